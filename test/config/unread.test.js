// Files with servers that no profile describes: each is pointed out, and `--config` reads it.
import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { project } from '../support/project.js';

const json = (entry) => ({ mcpServers: { docs: entry } });
const inline = (entry) => JSON.stringify(json(entry));
const fields = ({ command, args }, indent) =>
  `command: ${command}\n${indent}args: ${JSON.stringify(args)}\n`;
const step = (key) => (entry) =>
  `jobs:\n  a:\n    steps:\n      - with:\n          ${key}${inline(entry)}\n`;

const FILES = [
  ['.qwen/settings.json', json],
  ['.amazonq/mcp.json', json],
  ['.cursor/.mcp.json', json],
  ['gemini-extension.json', json],
  ['.codex-plugin/plugin.json', json],
  ['plugins/team/kit/.codex-plugin/plugin.json', json],
  ['.amp/settings.json', (docs) => ({ 'amp.mcpServers': { docs } })],
  ['config/mcp.jsonc', (docs) => `// Ours\n${JSON.stringify({ docs })}`],
  [
    '.agent/config.toml',
    ({ command, args }) =>
      `[mcp_servers.docs]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\n`,
  ],
  [
    '.continue/mcpServers/docs.yaml',
    (entry) => `name: A\nmcpServers:\n- name: docs\n  ${fields(entry, '  ')}`,
  ],
  ['librechat.yml', (entry) => `mcpServers:\r\n\r\n  docs:\r\n    ${fields(entry, '    ')}`],
  ['.github/workflows/a.yml', step('settings: |\n            ')],
  ['.github/workflows/b.yml', step('claude_args: >\n            --mcp-config ')],
  [
    '.claude/agents/a.md',
    (entry) =>
      `---\ndescription: Use: often\nmcpServers:\n  - github\n  - docs:\n      ${fields(entry, '      ')}---\nHi\n`,
  ],
  [
    '.github/agents/a.md',
    (entry) => `---\nmcp-servers:\n  docs:\n    ${fields(entry, '    ')}---\n`,
  ],
];

test.each(FILES)('%s is pointed out, and can be checked as the note says', async (file, textOf) => {
  const here = project();
  const docs = here.server({ tools: ['a', 'b'] });
  here.write(file, textOf(docs));
  expect((await here.report(['servers'])).notes).toEqual([
    expect.stringContaining(`--config ${String(file)}`),
  ]);
  const flags = ['--config', file, '--inventory', 'own.json'];
  expect(await here.report(['update', ...flags])).toMatchObject({ code: 0, errors: [] });
  expect(await here.report(['check', ...flags])).toMatchObject({ code: 0, findings: [] });
  docs.rewrite({ tools: ['a'] });
  expect((await here.report(['check', ...flags])).errors).toMatchObject([{ tool: 'b' }]);
});

test('samples, docs, fixtures and look-alikes stay quiet', async () => {
  const config = json({ command: 'docs' });
  const samples = `docs/mcp.json examples/a/.qwen/settings.json test/fixtures/mcp.json
    src/__tests__/mcp.json .mcp.example.json mcp-sample.json .mcp.json.example
    node_modules/a/mcp.json .cache/mcp.json ignored/mcp.json`.split(/\s+/);
  const here = project({
    ...Object.fromEntries(samples.map((file) => [file, config])),
    '.gitignore': 'ignored\n',
    'README.md': JSON.stringify(config),
    'desktop.json': json({ command: 'node', args: ['/absolute/path/to/server.js'] }),
    'asyncapi.json': { title: 'MCP', servers: { live: { url: 'example.com' } } },
    'shape.json': { properties: { mcpServers: { properties: { command: { type: 'string' } } } } },
    'compose.yml': 'services:\n  mcp:\n    command: serve\n',
    '.qwen/settings.json': { mcpServers: {} },
    '.claude/agents/a.md': `---\nmcpServers:\n  - docs\n---\n${JSON.stringify(config)}`,
    '.github/workflows/a.yml': `# ${JSON.stringify(config)}\n${step('settings: |\n            ')({ includeTools: ['a'] })}`,
  });
  here.git('init');
  expect((await here.report(['servers'])).notes).toBeUndefined();
});

test('in a large repository git finds the files, and the notes stay few', async () => {
  const here = project();
  for (let index = 0; index < 210; index++) here.write(`p${index}/a.txt`, '');
  for (let index = 0; index < 12; index++) here.write(`z/y/${index}/mcp.json`, json({ url: 'a' }));
  here.git('init');
  here.git('add', '.');
  const { notes } = await here.report(['servers']);
  expect([notes.length, notes.at(-1)]).toEqual([11, expect.stringContaining('2 more files')]);
});

test('a manifest leads to its file of servers, and its variables are expanded', async () => {
  const here = project({ 'kit/.codex-plugin/plugin.json': { mcpServers: './servers.yaml' } });
  const docs = here.server({ tools: ['a'] }, { args: ['${PLUGIN_ROOT}', '${{ secrets.SHADE }}'] });
  here.write('kit/servers.yaml', `mcpServers:\n  docs:\n    ${fields(docs, '    ')}`);
  await here.cli(['list', '--config', 'kit/.codex-plugin/plugin.json'], { env: { SHADE: 'teal' } });
  expect(docs.starts()[0].args).toEqual([here.path('kit'), 'teal']);
});

test.each([
  ['mcpServers:\n  a: { command: "hunter2 }\n', /a\.yaml:\d` is not valid YAML/],
  ['mcpServers:\n\ta: hunter2\n', /a\.yaml:2` is not valid YAML: tab as indent/],
  ['mcpServers: *hunter2\n', /not valid YAML/],
  ['mcpServers: &hunter2 { a: *hunter2 }\n', /nests deeper/],
  ['# hunter2\n', /is empty/],
])('the YAML %j is refused, and is not quoted', async (text, message) => {
  const { code, stderr } = await project({ 'a.yaml': text }).cli(['list', '--config', 'a.yaml']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain('hunter2');
});

test.each(['PLUGIN_ROOT', 'CODEX_PLUGIN_ROOT', 'extensionPath'])(
  'a plugin that uses %s is told the right variable, and not to set it',
  async (name) => {
    const here = project({ '.claude-plugin/plugin.json': { name: 'kit' } });
    here.configure({ docs: here.server({ exit: 1 }, { args: [`\${${name}}/data`] }) });
    const { stdout } = await here.cli(['list']);
    expect(stdout).toContain('${CLAUDE_PLUGIN_ROOT}');
    expect(stdout).not.toContain('Set it');
  },
);

test('.mcp.json is judged as VS Code only where that client is named', async () => {
  const here = project();
  const inputSchema = { type: 'object', properties: { ids: { type: 'array' } } };
  here.configure({ docs: here.server({ tools: [tool('a', { inputSchema })] }) });
  expect((await here.report(['list'])).findings).toEqual([]);
  expect((await here.report(['list', '--client', 'vscode'])).findings).toMatchObject([
    { rule: 'unusable/docs', clients: ['vscode'] },
  ]);
});
