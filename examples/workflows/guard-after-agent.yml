# Fails if the agent ran without a tool that its task needs. It reads the run's output and starts nothing.
# .github/agent-tools.json names those tools: {"docs": ["query-docs", "resolve-library-id"]}
name: Agent

on: workflow_dispatch

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  agent:
    runs-on: ubuntu-latest
    environment: agent # holds the API key
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Run the agent
        id: agent
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: Check the examples in README.md against the current documentation.
          claude_args: --allowedTools mcp__docs
        env:
          CLAUDE_CODE_MCP_STARTUP_WAIT_MS: 60000 # or its first request may go without slow servers
      # With an empty `actual`, the step would start the configured servers instead.
      - name: Check which tools the agent had
        if: ${{ !cancelled() && steps.agent.outputs.execution_file != '' }}
        uses: OWNER/mcp-rollcall@v2
        with:
          actual: ${{ steps.agent.outputs.execution_file }}
          inventory: .github/agent-tools.json
          fail-on: gaps, unchecked # a server that was still starting counts too
