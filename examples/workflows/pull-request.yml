# Fails a pull request that loses or renames an MCP tool, and says why in one comment.
name: MCP tools

on: pull_request

permissions: {}

# Two runs at once could each post a comment.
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
      - uses: OWNER/mcp-rollcall@v2
