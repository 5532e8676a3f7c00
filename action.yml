name: mcp-rollcall
description: Starts your MCP servers, lists every tool, and fails when one is missing or renamed.
branding:
  icon: check-square
  color: green

inputs:
  mode:
    description: >-
      check compares the tools with the inventory, update writes the inventory, list only prints
      the tools, and accept commits the patch of a check.
    default: check
  working-directory:
    description: The project's root. Relative paths start here.
    default: .
  config:
    description: >-
      Config files, one a line, or inline JSON. Several are layers of one client, and the later one
      wins. By default, every client's project file that git does not ignore.
  command:
    description: One stdio server, with no config file. Split into words as a shell would, with no expansion.
  url:
    description: One remote server, with no config file.
  headers:
    description: 'Headers for the server of url, one a line, as NAME: VALUE.'
  start:
    description: A shell command that starts the server of url. The action waits for it, lists it and stops it.
  name:
    description: The name of the server that command or url gives. By default, server.
  inventory:
    description: The path of the file that records the expected tools.
    default: mcp-inventory.json
  servers:
    description: Only these servers, separated by commas or lines.
  clients:
    description: Also check which tools these clients would drop, such as claude-code or gemini-cli.
  actual:
    description: Saved listings or agent runs to take the tools from, one file or folder a line. Starts nothing.
  ask:
    description: An agent's command, such as `claude --agent reviewer`. It is run with a stand-in for its model, and its tools are checked.
  timeout:
    description: Seconds for one server, from its start to its last page. By default, 60.
  settle:
    description: Milliseconds to wait for further changes to a server's list. By default, 2000.
  pass-env:
    description: More environment variables to pass to the servers, as names or globs.
  fail-on:
    description: >-
      Kinds of finding that fail the step, in addition to every error. Write "unrecorded" to add
      every difference that a pull request makes, "any" to add all warnings, "none" to fail on
      nothing, or "none,KIND" to fail on that kind alone.
  fix:
    description: With mode update, also rewrite the references to renamed tools and servers.
    default: 'false'
  only-affected:
    description: On a pull request or in a merge queue, pass a difference that the base gets too.
    default: 'false'
  patch:
    description: >-
      With mode accept, the path of a check's patch. After a label, by default, it is taken from
      the artifact of the check that offered that label.
  github-token:
    description: The token that reads the base branch, writes the comment and the tracking issue, and with mode accept pushes.
    default: ${{ github.token }}
  comment:
    description: Whether to keep a comment on the pull request.
    default: 'true'
  issue:
    description: Whether scheduled runs keep a tracking issue.
    default: 'true'
  comment-key:
    description: Keeps the comments and issues of several steps or matrix jobs apart.

outputs:
  status:
    description: ok, gaps, incomplete, or error for bad input.
  gaps:
    description: The number of findings that fail the step.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF report.
  changed:
    description: true if update changed the inventory.
  bump:
    description: major, minor, patch or none. The release that the changes since the base call for.
  proposed:
    description: The path of the inventory that update would write, if the committed one is absent or differs.
  patch:
    description: The path of a JSON file with each inventory entry that the run would change, for mode accept.

runs:
  using: node24
  main: dist/action.js
