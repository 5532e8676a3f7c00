# Stops before the agent starts if a tool that its task needs is not there.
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
      - name: Check that the tools are there
        uses: OWNER/mcp-rollcall@v2
        with:
          config: .mcp.json
          inventory: .github/agent-tools.json
          servers: docs
      - name: Run the agent
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: Check the examples in README.md against the current documentation.
          claude_args: --allowedTools mcp__docs
