# Unpinned and remote servers change with no commit. This keeps one issue open while they differ.
name: MCP drift

on:
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write # for the tracking issue
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/mcp-rollcall@v2
