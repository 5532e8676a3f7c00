# Keeps one pull request open with the refreshed inventory and the references that follow from it.
# The servers run in a job that cannot write, and only the patch leaves that job.
name: Update the MCP inventory

on:
  schedule:
    - cron: '41 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      patch: ${{ steps.check.outputs.patch }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: check
        uses: OWNER/mcp-rollcall@v2
        with:
          fail-on: none
          issue: false
      - if: steps.check.outputs.patch != ''
        uses: actions/upload-artifact@v7
        with:
          name: mcp-rollcall-patch
          path: ${{ steps.check.outputs.patch }}

  accept:
    needs: check
    if: needs.check.outputs.patch != ''
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the branch
      pull-requests: write # for the pull request
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: mcp-rollcall-patch
          path: ${{ runner.temp }}
      - uses: OWNER/mcp-rollcall@v2
        with:
          mode: accept
          patch: ${{ runner.temp }}/patch.json
