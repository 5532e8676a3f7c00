name: Clients

# The profiles describe one version of each client. This fails when the newest one differs.
on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  compare:
    name: ${{ matrix.client }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        client: [claude-code, codex, gemini-cli, opencode, copilot-cli, sdk-agents]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - name: Allow the namespaces that cut the clients off from the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run clients -- --latest --client "$CLIENT"
        env:
          CLIENT: ${{ matrix.client }}
