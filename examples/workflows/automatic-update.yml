# Keeps one pull request open with the refreshed inventory and the references that follow from it.
# The servers run in a job that cannot write, and only the inventory leaves that job.
# In the repository's settings, allow GitHub Actions to create pull requests.
name: Update the MCP inventory

on:
  schedule:
    - cron: '41 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  update:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      changed: ${{ steps.update.outputs.changed }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: update
        uses: OWNER/mcp-rollcall@v2
        with:
          mode: update
          fix: true # so that the inventory agrees with the fixed rules
      # A server that fails keeps its entry, and the others' changes are still proposed.
      - if: ${{ !cancelled() && steps.update.outputs.changed == 'true' }}
        uses: actions/upload-artifact@v7
        with:
          name: mcp-inventory
          path: mcp-inventory.json
          retention-days: 1

  propose:
    needs: update
    if: ${{ !cancelled() && needs.update.outputs.changed == 'true' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the branch
      pull-requests: write # to open the pull request
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: mcp-inventory
          path: ${{ runner.temp }}/new
      - name: Rewrite the old names
        uses: OWNER/mcp-rollcall@v2
        with:
          mode: update
          fix: true
          actual: ${{ runner.temp }}/new/mcp-inventory.json # starts no server
          fail-on: none
      - name: Open or refresh the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: update-mcp-inventory
        run: |
          cp "$RUNNER_TEMP/new/mcp-inventory.json" mcp-inventory.json
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add mcp-inventory.json
          git add --update -- . ':!.github/workflows' ':!.github/actions'
          git commit --message 'Update the MCP inventory'
          gh auth setup-git
          git push --force origin "HEAD:refs/heads/$BRANCH"
          if [ "$(gh pr list --head "$BRANCH" --json number --jq length)" = 0 ]; then
            gh pr create --head "$BRANCH" --title 'Update the MCP inventory' \
              --body 'The servers now offer other tools or definitions. Read the diff before you merge. Old names in workflow files are left to you.'
          fi
