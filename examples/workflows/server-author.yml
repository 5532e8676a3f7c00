# For the repository of an MCP server: a change may not drop a tool or a prompt, or break its
# callers, unnoticed. `.mcp.json` names the server's variants, and `mcp-rollcall.json` starts them.
name: MCP tools

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # for the tags
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci
      - run: npm run build --if-present
      - uses: OWNER/mcp-rollcall@v2
        with:
          fail-on: breaking, unrecorded
      - name: Release notes since the last tag
        if: github.event_name == 'push'
        run: |
          tag=$(git describe --tags --abbrev=0) || exit 0 # no release yet
          npx --yes --allow-git=root github:OWNER/mcp-rollcall#v2 \
            check --against "$tag" --format changelog >> "$GITHUB_STEP_SUMMARY"
