version: 2
updates:
  # An update of a run-time package also needs `npm run bundle`. CI fails until dist/ has it.
  - package-ecosystem: npm
    directories: [/, /test/e2e]
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      run-time:
        dependency-type: production
        update-types: [minor, patch]
      development:
        dependency-type: development
        update-types: [minor, patch]

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
