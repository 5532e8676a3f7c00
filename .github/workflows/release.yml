name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The tag must be the version that dist/ has
        run: test "$TAG" = "v$(node dist/cli.js --version)"
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${TAG%%.*}"
          sha="$(git rev-parse HEAD)"
          refs="repos/$GITHUB_REPOSITORY/git"
          if gh api --silent "$refs/ref/tags/$major"; then
            gh api --silent --method PATCH "$refs/refs/tags/$major" -f sha="$sha" -F force=true
          else
            gh api --silent "$refs/refs" -f ref="refs/tags/$major" -f sha="$sha"
          fi
