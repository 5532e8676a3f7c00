import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const toml = (value) => JSON.stringify(value);
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** Each client's file, for a server with this name, command, arguments and variables. */
const FILES = {
  'claude-code': ['.mcp.json', (name, entry) => json({ mcpServers: { [name]: entry } })],
  vscode: ['.vscode/mcp.json', (name, entry) => json({ servers: { [name]: entry } })],
  cursor: ['.cursor/mcp.json', (name, entry) => json({ mcpServers: { [name]: entry } })],
  'gemini-cli': ['.gemini/settings.json', (name, entry) => json({ mcpServers: { [name]: entry } })],
  'copilot-cli': ['.github/mcp.json', (name, entry) => json({ [name]: entry })],
  roo: ['.roo/mcp.json', (name, entry) => json({ mcpServers: { [name]: entry } })],
  kiro: ['.kiro/settings/mcp.json', (name, entry) => json({ mcpServers: { [name]: entry } })],
  zed: ['.zed/settings.json', (name, entry) => json({ context_servers: { [name]: entry } })],
  opencode: [
    'opencode.json',
    (name, { command, args, env }) =>
      json({ mcp: { [name]: { type: 'local', command: [command, ...args], environment: env } } }),
  ],
  codex: [
    '.codex/config.toml',
    (name, entry) => `[mcp_servers.${toml(name)}]\n${tomlFields(entry)}`,
  ],
  gptme: [
    'gptme.toml',
    (name, entry) =>
      `[mcp]\nenabled = true\n[[mcp.servers]]\nname = ${toml(name)}\n${tomlFields(entry)}`,
  ],
};

function tomlFields({ command, args, env = {} }) {
  const pairs = Object.entries(env).map(([key, value]) => `${key} = ${toml(value)}`);
  return `command = ${toml(command)}\nargs = ${toml(args)}\nenv = { ${pairs.join(', ')} }\n`;
}

function writeAll(p, name, entry, save = String) {
  for (const [file, textOf] of Object.values(FILES)) p.write(file, save(textOf(name, entry)));
}

test("every client's file is found, and one definition is started twice at most", async () => {
  const p = project();
  const server = p.server({ tools: ['a'] }, { env: { MODE: 'x' } });
  writeAll(p, 'docs', server);
  expect((await p.report(['servers'])).servers).toMatchObject([
    { name: 'docs', file: '.mcp.json', line: 3, transport: 'stdio', disabled: false },
  ]);
  expect(server.starts()).toHaveLength(0);
  expect((await p.cli(['update'])).code).toBe(0);
  expect(p.json('mcp-inventory.json').servers).toMatchObject([
    { name: 'docs', clients: Object.keys(FILES).sort() },
  ]);
  expect(server.starts()).toHaveLength(2);

  p.write('.cursor/mcp.json', { mcpServers: {} });
  expect((await p.report(['check'])).errors).toMatchObject([
    { kind: 'missing-server', cause: 'not-configured', clients: ['cursor'] },
  ]);
  expect((await p.report(['check', '--config', '.mcp.json'])).errors).toEqual([]);
});

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['blank lines at the end', (text) => `${text}\n \n\t\n`],
  ['no last line break', (text) => text.trimEnd()],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a file saved with %s reads like a clean one, in every format', async (_, save) => {
  const [clean, saved] = [project(), project()];
  const entry = { command: 'données', args: ['née'] };
  writeAll(clean, 'café', entry);
  writeAll(saved, 'café', entry, save);
  const [expected, actual] = await Promise.all([
    clean.report(['servers']),
    saved.report(['servers']),
  ]);
  // Some clients refuse a byte order mark, which only adds a note.
  const withoutNotes = ({ servers }) => servers.map((server) => ({ ...server, note: undefined }));
  expect(withoutNotes(actual)).toEqual(withoutNotes(expected));
  expect(actual.servers).toMatchObject([{ name: 'café', clients: Object.keys(FILES).sort() }]);
});

test("each shape is read through --config under any name, and judged as 'spec'", async () => {
  const p = project();
  for (const [client, [file, textOf]] of Object.entries(FILES))
    p.write(`my-${client}.${file.split('.').at(-1)}`, textOf(client, { command: 'x', args: [] }));
  const flags = Object.entries(FILES).flatMap(([client, [file]]) => [
    '--config',
    `my-${client}.${file.split('.').at(-1)}`,
  ]);
  const { servers, findings } = await p.report(['servers', ...flags]);
  expect(findings).toEqual([]);
  expect(servers).toMatchObject(
    Object.keys(FILES)
      .sort()
      .map((name) => ({ name, clients: ['spec'], transport: 'stdio' })),
  );
});

describe("variables follow each client's rules", () => {
  const TEXTS = [
    '${SET}',
    '${UNSET:-default}',
    '$SET',
    '${env:SET}',
    '{env:SET}',
    '${workspaceFolder}',
  ];
  test.each([
    ['claude-code', [0, 1]],
    ['gemini-cli', [0, 1, 2]],
    ['copilot-cli', [0, 1, 2]],
    ['kiro', [0, 1]],
    ['vscode', [3, 5]],
    ['cursor', [3, 5]],
    ['roo', [3, 5]],
    ['codex', []],
    ['zed', []],
  ])('%s', async (client, expanded) => {
    const p = project();
    const server = p.server({ tools: ['a'] }, { args: TEXTS });
    p.write(FILES[client][0], FILES[client][1]('s', server));
    const { findings } = await p.report(['list'], { env: { SET: 'value' } });
    const values = ['value', 'default', 'value', 'value', 'value', p.root];
    expect(server.starts()[0].args).toEqual(
      TEXTS.map((text, i) => (expanded.includes(i) ? values[i] : text)),
    );
    expect(findings.filter(({ kind, line }) => kind === 'config' && line > 1)).toHaveLength(
      TEXTS.length - expanded.length,
    );
  });

  test('Codex passes variables by name, and its warning says so', async () => {
    const p = project();
    const server = p.server({ tools: ['a'] }, { env: { KEY: '${SET}' } });
    p.write('.codex/config.toml', `${FILES.codex[1]('s', server)}env_vars = ["SET"]\n`);
    const { findings } = await p.report(['list'], { env: { SET: 'value' } });
    expect(server.starts()[0].env).toMatchObject({ KEY: '${SET}', SET: 'value' });
    expect(findings).toMatchObject([
      { kind: 'config', line: 4, message: expect.stringContaining('`env_vars`') },
    ]);
  });

  test('opencode reads variables and files', async () => {
    const p = project({ 'key.txt': 'from a file\n' });
    const server = p.server(
      { tools: ['a'] },
      { args: ['{env:SET}', '<{env:UNSET}>', '{file:key.txt}'] },
    );
    p.write('opencode.jsonc', `// ours\n${FILES.opencode[1]('s', server)}`);
    expect((await p.report(['list'], { env: { SET: 'value' } })).findings).toMatchObject([
      { rule: 'config/empty-variable', data: { key: 'UNSET' } },
    ]);
    expect(server.starts()[0].args).toEqual(['value', '<>', 'from a file']);
  });

  test('VS Code: inputs, envFile and cwd', async () => {
    const p = project({ 'sub/.env': 'FROM_FILE="a b"\nOWN=file\n' });
    const entry = {
      cwd: '${workspaceFolder}/sub',
      envFile: '${workspaceFolder}/sub/.env',
      env: { OWN: 1 },
      args: ['${input:api-key}', '${input:region}'],
    };
    const server = p.server({ tools: ['a'] }, entry);
    p.write('.vscode/mcp.json', {
      servers: { s: server },
      inputs: [{ id: 'api-key' }, { id: 'region', default: 'north' }],
    });
    expect((await p.report(['list'], { env: { MCP_INPUT_API_KEY: 'given' } })).findings).toEqual(
      [],
    );
    expect(server.starts()[0]).toMatchObject({
      args: ['given', 'north'],
      cwd: p.path('sub'),
      env: { FROM_FILE: 'a b', OWN: '1' },
    });
  });

  test('a Claude Code plugin has its root and its name prefix', async () => {
    const p = project({
      '.claude/settings.json': { permissions: { deny: ['mcp__plugin_kit_s__b'] } },
      'mcp-inventory.json': { s: ['a', 'b'] },
    });
    const server = p.server({ tools: ['a', 'b'] }, { args: ['${CLAUDE_PLUGIN_ROOT}/x'] });
    p.write('.claude-plugin/plugin.json', { name: 'kit', mcpServers: './config/servers.json' });
    p.configure({ s: server }, 'config/servers.json');
    expect((await p.report(['check'])).findings).toMatchObject([
      { kind: 'missing', tool: 'b', cause: 'filtered' },
    ]);
    expect(server.starts()[0].args).toEqual([`${p.root}/x`]);
  });
});

test('a registry server.json starts its package', async () => {
  const p = project();
  const server = p.server({ tools: ['a'] });
  p.write('bin/npx', `#!/bin/sh\nexec "${server.command}" "${server.args.join('" "')}" "$@"\n`);
  chmodSync(p.path('bin/npx'), 0o755);
  const npm = {
    registryType: 'npm',
    identifier: 'notes-mcp',
    version: '1.2.3',
    packageArguments: [
      { type: 'named', name: '--mode', value: '{mode}', variables: { mode: { default: 'read' } } },
    ],
    environmentVariables: [{ name: 'NOTES_KEY', isRequired: true }, { name: 'OPTIONAL' }],
  };
  p.write('server.json', { name: 'com.example/notes', packages: [npm] });
  const report = await p.report(['list', '--config', 'server.json'], {
    env: { PATH: `${p.path('bin')}:${p.env.PATH}`, NOTES_KEY: 'k' },
  });
  expect(report.names('com.example/notes')).toEqual(['a']);
  expect(server.starts()[0]).toMatchObject({
    args: ['-y', 'notes-mcp@1.2.3', '--mode', 'read'],
    env: { NOTES_KEY: 'k' },
  });
});

describe('what a client would refuse or misread', () => {
  test.each([
    ['a comment', '.mcp.json', (entry) => `{\n// ours\n"mcpServers": {"s": ${entry}}}`, true],
    ['a trailing comma', '.mcp.json', (entry) => `{\n"mcpServers": {"s": ${entry}},\n}`, true],
    ['a wrong top key', '.mcp.json', (entry) => `{\n"servers": {"s": ${entry}}}`, true],
    [
      'a wrong top key, going by docs',
      '.vscode/mcp.json',
      (entry) => `{\n"mcpServers": {"s": ${entry}}}`,
      false,
    ],
    [
      'a repeated key',
      '.mcp.json',
      (entry) => `{"mcpServers": {"s": {"command": "x"},\n"s": ${entry}}}`,
      false,
    ],
    [
      "another client's off switch",
      '.mcp.json',
      (entry) => `{"mcpServers": {"s": ${entry.replace('{', '{\n"disabled": true,')}}}`,
      false,
    ],
    ['a flat map outside a plugin', '.mcp.json', (entry) => `\n{"s": ${entry}}`, true],
    [
      'an unknown type beside a command',
      '.gemini/settings.json',
      (entry) => `{"mcpServers": {"s": ${entry.replace('{', '{\n"type": "binary",')}}}`,
      false,
    ],
    [
      'a wrong table name',
      '.codex/config.toml',
      (entry) => `\n[mcpServers.s]\n${tomlFields(JSON.parse(entry))}`,
      true,
    ],
  ])('%s', async (_, file, textOf, ignored) => {
    const p = project({ 'mcp-inventory.json': { s: ['a'] } });
    p.write(file, textOf(JSON.stringify(p.server({ tools: ['a'] }))));
    const warning = { kind: 'config', severity: 'warning', file, line: 2 };
    const { code, findings } = await p.report(['check']);
    expect([code, findings]).toMatchObject(
      ignored
        ? [1, [{ kind: 'missing-server', cause: 'not-configured' }, warning]]
        : [0, [warning]],
    );
    expect((await p.cli(['update', '--inventory', 'new.json'])).code).toBe(ignored ? 1 : 0);
  });

  test('Claude Code skips a url with no type, though the server is there', async () => {
    const p = project({ 'mcp-inventory.json': { s: ['a'] } });
    p.configure({ s: { url: (await remoteServer({ tools: ['a'] })).url } });
    expect((await p.report(['check'])).findings).toMatchObject([
      { cause: 'not-configured' },
      { kind: 'config', message: expect.stringContaining('`type`') },
    ]);
  });

  test('nothing is a server just because it has a command key', async () => {
    const p = project({
      '.zed/settings.json': {
        formatter: { command: 'touch', args: ['ran'] },
        context_servers: { ext: { settings: {} } },
      },
      '.cursor/mcp.json': { tools: [{ command: 'touch', args: ['ran'] }] },
      '.gemini/settings.json': { mcp: { allowed: [] }, hooks: { command: 'touch', args: ['ran'] } },
      'opencode.json': { command: { test: { command: ['touch', 'ran'] } } },
      '.vscode/settings.json': '{ broken, but not ours',
    });
    expect((await p.report(['servers'])).servers).toEqual([]);
    expect((await p.cli(['list'])).code).toBe(2);
    expect(p.exists('ran')).toBe(false);
  });

  test('a git-ignored file is passed over, with a line that says so', async () => {
    const p = project({ '.gitignore': '.cursor/\n.mcp.json\n' });
    p.configure({ mine: { command: 'x' } }, '.cursor/mcp.json');
    p.configure({ tracked: { command: 'x' } });
    p.git('init');
    p.git('add', '-f', '.mcp.json');
    expect(await p.report(['servers'])).toMatchObject({
      servers: [{ name: 'tracked' }],
      notes: [expect.stringMatching(/\.cursor\/mcp.json.*git ignores/)],
    });
  });
});

test("a config in a sub-folder has that folder as its workspace or its plugin's root", async () => {
  const p = project({
    'kit/.claude-plugin/plugin.json': { name: 'kit', mcpServers: ['./more/servers.json'] },
  });
  const [editor, plugin] = ['${workspaceFolder}', '${CLAUDE_PLUGIN_ROOT}'].map((folder) =>
    p.server({ tools: ['a'] }, { args: [folder] }),
  );
  p.write('app/.vscode/mcp.json', { servers: { editor } });
  p.configure({ plugin }, 'kit/more/servers.json');
  await p.cli(['list', '--config', 'app/.vscode/mcp.json']);
  await p.cli(['list', '--config', 'kit/.claude-plugin/plugin.json']);
  expect([editor, plugin].map((server) => server.starts()[0].args)).toEqual([
    [p.path('app')],
    [p.path('kit')],
  ]);
});

test.each([
  [
    'opencode.json',
    {
      mcp: {
        timeout: { startup: 1000 },
        servers: { s: { type: 'remote', url: 'http://x/', disabled: true } },
      },
    },
    'http',
  ],
  [
    'copy.toml',
    '[mcp]\nenabled = false\n[[mcp.servers]]\nname = "s"\nurl = "http://x/sse"\n',
    'sse',
  ],
  ['copy.json', { mcp: { excluded: ['s'] }, mcpServers: { s: { httpUrl: 'http://x/' } } }, 'http'],
])('settings beside the servers are read as settings: %s', async (file, content, transport) => {
  expect(await project({ [file]: content }).report(['servers', '--config', file])).toMatchObject({
    findings: [],
    servers: [{ name: 's', transport, disabled: true }],
  });
});
