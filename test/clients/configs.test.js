import { expect, test } from 'vitest';
import { project } from '../support/project.js';

/** Checks for the tool `a` of `docs`, in the files that `filesOf` makes from its entry. */
async function check(filesOf, ...flags) {
  const here = project({ 'mcp-inventory.json': { docs: ['a'] } });
  for (const [file, content] of Object.entries(filesOf(here.server({ tools: ['a'] }), here)))
    here.write(file, content);
  const { findings, servers } = await here.report(['check', ...flags]);
  return {
    rules: findings.map(({ rule }) => rule),
    clients: servers.flatMap(({ clients }) => clients),
  };
}

const REFUSED = 'missing-server/not-configured';
const OFF = 'missing-server/disabled';
const wordsOf = ({ command, args }) => [command, ...args];
const policy = (settingsOf) => (docs) => ({
  '.mcp.json': { mcpServers: { docs } },
  '.claude/settings.json': settingsOf(wordsOf(docs)),
});

test.each([
  ['a denied name', policy(() => ({ deniedMcpServers: [{ serverName: 'docs' }] })), [OFF]],
  [
    'a denied command',
    policy((serverCommand) => ({ deniedMcpServers: [{ serverCommand }] })),
    [OFF],
  ],
  ['an allowed name', policy(() => ({ allowedMcpServers: [{ serverName: 'docs' }] })), []],
  [
    'an allowed name beside a command',
    policy(() => ({ allowedMcpServers: [{ serverName: 'docs' }, { serverCommand: ['x'] }] })),
    [OFF],
  ],
  [
    'a byte order mark for Gemini CLI',
    (docs) => ({ '.gemini/settings.json': `\uFEFF${JSON.stringify({ mcpServers: { docs } })}` }),
    [REFUSED, 'config/bom'],
  ],
  [
    "a number in Gemini CLI's env",
    (docs) => ({
      '.gemini/settings.json': { mcpServers: { docs: { ...docs, env: { PORT: 1 } } } },
    }),
    [REFUSED, 'config/field-type'],
  ],
  [
    'a faulty neighbour with no `enabled` in opencode',
    (docs) => ({
      'opencode.json': {
        mcp: {
          docs: { type: 'local', command: wordsOf(docs) },
          other: { type: 'stdio', command: ['x'] },
        },
      },
    }),
    expect.arrayContaining([REFUSED]),
  ],
  [
    "one name in both of Copilot CLI's files",
    (docs, here) => ({
      '.github/mcp.json': { mcpServers: { docs } },
      '.mcp.json': { mcpServers: { docs: here.server({ tools: ['b'] }) } },
    }),
    ['missing', 'config/shadowed'],
  ],
  [
    '`servers` with no solution',
    (docs) => ({ '.mcp.json': { servers: { docs } } }),
    [REFUSED, 'config/top-key'],
  ],
  [
    'no `enabled` for gptme',
    ({ command, args }) => ({
      'gptme.toml': `[[mcp.servers]]\nname = "docs"\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\n`,
    }),
    ['config/not-enabled'],
  ],
  [
    "one of VS Code's settings as a variable",
    (docs) => ({
      '.vscode/mcp.json': { servers: { docs: { ...docs, env: { A: '${config:x}' } } } },
    }),
    ['config/editor-variable'],
  ],
])('%s', async (_, filesOf, rules) => expect((await check(filesOf)).rules).toEqual(rules));

test.each([
  ['visual-studio', (docs) => ({ '.mcp.json': { servers: { docs } }, 'src/App.slnx': '' })],
  ['visual-studio', (docs) => ({ '.mcp.json': { servers: { docs } } }), '--client=visual-studio'],
  ['junie', (docs) => ({ '.junie/mcp/mcp.json': { mcpServers: { docs } } })],
  ['kilo', (docs) => ({ '.kilocode/mcp.json': { mcpServers: { docs } } })],
  ['kilo', (docs) => ({ '.kilo/mcp.json': { mcpServers: { docs } } })],
  [
    'kilo',
    (docs) => ({
      '.kilocode/kilo.json': { mcp: { docs: { type: 'local', command: wordsOf(docs) } } },
    }),
  ],
  [
    'kilo',
    (docs) => ({ 'kilo.jsonc': { mcp: { docs: { type: 'local', command: wordsOf(docs) } } } }),
  ],
  [
    'cursor',
    (docs) => ({
      '.cursor/mcp.json': { mcpServers: { docs: { command: `node "${docs.args.join('" "')}"` } } },
    }),
  ],
  [
    'vscode',
    ({ args: [program, script] }, here) => ({
      [`${here.home}/script.json`]: here.read(script),
      '.vscode/mcp.json': {
        servers: {
          docs: { command: 'node', args: [program, '~/script.json'], env: { PATH: '/absent' } },
        },
      },
    }),
  ],
])('a valid config of %s passes (%#)', async (client, filesOf, ...flags) =>
  expect(await check(filesOf, ...flags.filter((flag) => typeof flag === 'string'))).toEqual({
    rules: [],
    clients: [client],
  }),
);
