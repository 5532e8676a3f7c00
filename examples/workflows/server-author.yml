# For the repository of an MCP server: a change may not drop a tool or break its callers unnoticed.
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
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run build
      - uses: OWNER/mcp-rollcall@v2
        with:
          command: node dist/server.js
          clients: claude-code, codex, gemini-cli
          fail-on: gaps, breaking
