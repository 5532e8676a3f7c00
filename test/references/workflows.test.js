import { expect, test } from 'vitest';
import { brief, docs, findings, server } from './project.js';

const ACTION = 'uses: anthropics/claude-code-action@v1';
const servers = [docs, server('github', ['get_me'], { get_issue: {} })];

/** Judges a workflow whose steps start on line 4. */
async function judged(steps, files = {}) {
  const text = `jobs:\n  agent:\n    steps:${steps.replaceAll('\n', '\n    ')}`;
  return brief(await findings({ '.github/workflows/agent.yml': text, ...files }, servers));
}

test('flags in claude_args, each name on its own line', async () => {
  const steps = `
- ${ACTION}
  with:
    claude_args: >-
      --model \${{ vars.MODEL || 'x' }}
      --allowedTools "Bash(echo mcp__docs__purge),mcp__docs__resolve,
      mcp__docs__purge,mcp__docs__\${{ matrix.tool }}" mcp__docs__get-docs
      --disallowed-tools=mcp__docs__never
      --name mcp__docs__purge`;
  expect(await judged(steps)).toEqual(['9 error get-docs', '9 error purge', '10 notice never']);
});

test('the older inputs, the prompt and inline settings', async () => {
  const steps = `
- ${ACTION}
  with:
    allowed_tools: |
      # mcp__docs__purge
      mcp__docs__get-docs
    prompt: Call mcp__docs__purge.
    settings: |
      { "env": { "A": \${{ toJSON(vars.A) }} }, "permissions": {
        "deny": ["mcp__docs__never"],
        "allow": ["mcp__docs__never"] } }`;
  expect(await judged(steps)).toEqual([
    '8 error get-docs',
    '9 warning purge',
    '12 notice never',
    '13 warning never',
  ]);
});

test('commands in a script', async () => {
  const steps = `
- run: |
    # it's not --allowedTools mcp__docs__never
    claude -p hi --allowedTools Read \\
      mcp__github__get_issue
    echo mcp__docs__never
    gemini --allowed-tools mcp_docs_purge
    copilot --allow-tool 'docs(get-docs)' --allow-tool docs --deny-tool 'shell(rm)'`;
  expect(await judged(steps)).toEqual(['7 error get_issue', '9 error purge', '10 error get-docs']);
});

test("the action's own github server is not judged", async () => {
  const steps = `
- ${ACTION}
  with:
    claude_args: --allowedTools mcp__github__get_issue,mcp__github__x1,mcp__docs__purge`;
  expect(await judged(steps)).toEqual(['6 error purge']);
});

test.each([
  [`'{"mcpServers":{"docs":{"command":"\${{ env.X }}"}}}'`, []],
  [`'{"mcpServers":{"other":{"command":"x"}}}'`, ['4 error purge']],
  ['/tmp/made-earlier.json', []],
  ['ci/docs.json', []],
  ['ci/other.json', ['4 error purge']],
  ['.mcp.json', ['4 error purge']],
])('--mcp-config %s', async (config, expected) => {
  const files = {
    'ci/docs.json': { mcpServers: { docs: {} } },
    'ci/other.json': { mcpServers: { other: {} } },
  };
  const steps = `\n- run: claude --allowedTools mcp__docs__purge --mcp-config ${config}`;
  expect(await judged(steps, files)).toEqual(expected);
});

test.each(['claude mcp add -t http docs "$URL"', 'echo "$CONFIG" > .mcp.json'])(
  'a server that the job sets up with %s is not judged',
  async (script) => {
    const steps = `\n- run: ${script}\n- run: claude --allowedTools mcp__docs__purge`;
    expect(await judged(steps)).toEqual([]);
  },
);

test("Gemini's inline settings are judged for the servers that they do not define", async () => {
  const steps = `
- uses: google-github-actions/run-gemini-cli@v0
  with:
    settings: |-
      { "mcpServers": {
        "github": { "command": "docker", "includeTools": ["get_issue"] },
        "docs": { "includeTools": ["resolve", "get-docs"] } } }`;
  expect(await judged(steps)).toEqual(['9 error get-docs']);
});

test('a composite action', async () => {
  const text = 'runs:\n  steps:\n    - run: claude --allowedTools mcp__docs__purge';
  expect(brief(await findings({ '.github/actions/a/action.yml': text }))).toEqual([
    '3 error purge',
  ]);
});
