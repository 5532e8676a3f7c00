# Lists many servers in several jobs that cannot write, and judges them together in one comment.
name: MCP tools

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  list:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        # A server of the inventory that is in no shard is reported as missing.
        servers:
          - docs, search
          - browser
          - database, tickets
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: list
        uses: OWNER/mcp-rollcall@v2
        with:
          mode: list
          servers: ${{ matrix.servers }}
          fail-on: none # the last job gives the verdict
      - uses: actions/upload-artifact@v7
        with:
          name: mcp-list-${{ strategy.job-index }}
          path: ${{ steps.list.outputs.report }}
          retention-days: 1

  check:
    needs: list
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: mcp-list-*
          path: ${{ runner.temp }}/mcp-lists
      - uses: OWNER/mcp-rollcall@v2
        with:
          actual: ${{ runner.temp }}/mcp-lists
