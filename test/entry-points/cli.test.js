import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { CLI, project, realProject, SDK_SERVER, sdkServer, start } from '../support/project.js';

const FAST = ['--settle', '0'];

describe('the main job', () => {
  test('update, a clean check, then a rename, a loss and an addition', async () => {
    const p = realProject();
    p.configure({
      docs: sdkServer('get-docs=docs', 'search', 'translate'),
      notes: sdkServer('note_get'),
    });
    expect(await p.cli(['update', ...FAST])).toMatchObject({ code: 0, stderr: '' });
    const written = p.read('mcp-inventory.json');
    expect(await p.report(['check'])).toMatchObject({
      code: 0,
      version: 1,
      status: 'ok',
      findings: [],
    });

    p.configure({
      docs: sdkServer('query-docs=docs', 'search', 'weather'),
      extra: sdkServer('ping'),
    });
    const { code, status, findings, servers } = await p.report(['check', ...FAST]);
    expect([code, status]).toEqual([1, 'gaps']);
    expect(findings).toMatchObject([
      {
        kind: 'missing-server',
        severity: 'error',
        server: 'notes',
        cause: 'not-configured',
        file: 'mcp-inventory.json',
      },
      { kind: 'missing', severity: 'error', server: 'docs', tool: 'translate' },
      { kind: 'renamed', severity: 'error', server: 'docs', tool: 'get-docs', to: 'query-docs' },
      { kind: 'added-server', severity: 'notice', server: 'extra' },
      { kind: 'added', severity: 'notice', server: 'docs', tool: 'weather' },
    ]);
    expect(written.split('\n')[findings[1].line - 1]).toContain('"translate"');
    expect(servers[0]).toMatchObject({ name: 'docs', clients: ['claude-code'], status: 'listed' });
    expect(servers[0].tools).toEqual([
      { name: 'query-docs' },
      { name: 'search' },
      { name: 'weather' },
    ]);
    expect(p.read('mcp-inventory.json')).toBe(written);

    const updated = await p.report(['update', ...FAST]);
    expect(updated).toMatchObject({ code: 0, changed: true });
    expect(updated.findings.map(({ kind }) => kind)).toEqual(findings.map(({ kind }) => kind));
    expect(await p.report(['check', ...FAST])).toMatchObject({ code: 0, findings: [] });
    expect(await p.report(['update', ...FAST])).toMatchObject({ code: 0, changed: false });
  });

  test("a server's author needs no config, and their words are not expanded", async () => {
    const p = realProject();
    const command = [
      '--name',
      'mine',
      '--',
      process.execPath,
      SDK_SERVER,
      'getUser',
      '--x=${HOME}',
    ];
    expect((await p.cli(['update', ...FAST, ...command])).code).toBe(0);
    expect(p.json('mcp-inventory.json').servers).toMatchObject([
      { name: 'mine', clients: ['spec'] },
    ]);
    const { code, stdout } = await p.cli(['check', ...FAST, ...command.with(5, 'get_user')]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/Renamed to `get_user`[^]*as an alias[^]*`mine` renames 1 tool/);

    const server = p.server({ tools: ['a'] }, { args: ['${HOME}', '$HOME'] });
    await p.cli(['list', '--', server.command, ...server.args]);
    expect(server.starts()[0].args).toEqual(['${HOME}', '$HOME']);
  });

  test('list gives whole definitions, needs no inventory, and never calls a tool', async () => {
    const p = realProject();
    const server = p.server({ tools: ['b', 'a'], instructions: 'Ask first.' });
    p.configure({ docs: server });
    const { code, servers } = await p.report(['list']);
    expect(code).toBe(0);
    expect(servers[0]).toMatchObject({
      instructions: 'Ask first.',
      tools: [{ name: 'a', inputSchema: { type: 'object' } }, { name: 'b' }],
    });
    expect(server.events().flatMap(({ method }) => method ?? [])).toEqual([
      'initialize',
      'notifications/initialized',
      'tools/list',
    ]);
    expect(fs.readdirSync(p.root)).toEqual(['.mcp.json']);
  });

  test('all servers start at once, each once', async () => {
    const p = realProject();
    // Each answers only when all ten have started, so starting them in turn would time out.
    const wait =
      'touch "up-$0"; until [ "$(ls up-* | wc -l)" -ge 10 ]; do sleep 0.05; done; exec "$@"';
    const servers = Array.from({ length: 10 }, () => p.server({ tools: ['a'] }));
    p.configure(
      Object.fromEntries(
        servers.map(({ command, args }, i) => [
          `s${i}`,
          { command: 'sh', args: ['-c', wait, `${i}`, command, ...args] },
        ]),
      ),
    );
    expect((await p.report(['list', '--timeout', '30'])).status).toBe('ok');
    expect(servers.map((server) => server.starts().length)).toEqual(Array(10).fill(1));
  });

  test('--server starts and judges only those, and update keeps the other entries', async () => {
    const p = realProject();
    const [docs, notes] = [p.server({ tools: ['a'] }), p.server({ tools: ['b'] })];
    p.configure({ docs, notes });
    await p.cli(['update']);
    docs.rewrite({ tools: ['a', 'c'] });
    notes.rewrite({ exit: 1 });
    const { code, servers } = await p.report(['check', '--server', 'docs']);
    expect([code, servers.map(({ status }) => status)]).toEqual([0, ['listed', 'skipped']]);
    expect((await p.cli(['update', '--server', 'docs'])).code).toBe(0);
    expect(p.json('mcp-inventory.json').servers.map(({ tools }) => tools.length)).toEqual([2, 1]);
    expect(notes.starts()).toHaveLength(1);
  });

  test.each([
    ['gaps', 0],
    ['any', 1],
    ['none', 0],
    ['added', 1],
    ['missing, changed', 1],
    ['missing', 0],
  ])('--fail-on %s with a changed and an added tool exits %i', async (failOn, code) => {
    const p = realProject({
      'mcp-inventory.json': {
        version: 1,
        servers: [
          {
            name: 'docs',
            tools: [{ name: 'a', description: 'Old.', inputSchema: { type: 'object' } }],
          },
        ],
      },
    });
    p.configure({ docs: p.server({ tools: ['a', 'b'] }) });
    expect(await p.report(['check', '--fail-on', failOn])).toMatchObject({
      code,
      status: code ? 'gaps' : 'ok',
    });
  });

  test('a deleted config is a gap, not bad input', async () => {
    const { code, findings } = await realProject({ 'mcp-inventory.json': { docs: ['a'] } }).report([
      'check',
    ]);
    expect([code, findings]).toMatchObject([
      1,
      [{ kind: 'missing-server', cause: 'not-configured' }],
    ]);
  });
});

describe('the terminal', () => {
  test('--help and --version', async () => {
    const p = realProject();
    expect(await p.cli(['--version'])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
    expect(await p.cli(['check', '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Usage: mcp-rollcall'),
    });
  });

  test.runIf(process.platform === 'linux')(
    'colour and live progress come on a terminal alone, and NO_COLOR stops the colour',
    async () => {
      const p = realProject();
      p.configure({ slow: p.server({ tools: ['a'], startDelayMs: 400 }) });
      const onTerminal = (env) =>
        start('script', ['-qec', `"${process.execPath}" "${CLI}" list`, '/dev/null'], {
          cwd: p.root,
          env: { ...p.env, TERM: 'xterm', ...env },
        }).done;
      const [coloured, plain, piped] = await Promise.all([
        onTerminal(),
        onTerminal({ NO_COLOR: '1' }),
        p.cli(['list']),
      ]);
      expect(coloured.stdout).toContain('Listing slow');
      expect(coloured.stdout).toContain('\x1b[32m');
      expect(plain.stdout).toContain('Listing slow');
      expect(plain.stdout).not.toContain('\x1b[32m');
      expect(piped.stdout + piped.stderr).not.toContain('\x1b');
    },
  );
});

describe('bad usage', () => {
  test.each([
    [[], /Give a command/],
    [['chek'], /Unknown command `chek`.*`check`/],
    [['check', '--nope'], /Unknown flag `--nope`/],
    [['check', '--timeout'], /`--timeout` needs a value/],
    [['check', '--timeout', '1m'], /`timeout` must be a number of seconds/],
    [['check', '--settle=-1'], /`settle` must be a number/],
    [['check', '--format', 'xml'], /Unknown format `xml`/],
    [['check', '--fail-on', 'lost'], /Unknown finding kind `lost`.*`missing`/],
    [['check', '--client', 'claude'], /Unknown client `claude`.*`claude-code`/],
    [['check', '--server', 'doc'], /Unknown server `doc`.*`docs`/],
    [['check', '--config', 'no.json'], /`no.json` does not exist/],
    [['check', '--cwd', 'nowhere'], /`nowhere` is not a directory/],
    [['check', '--url', 'localhost'], /whole URL/],
    [['check', '--url', 'http://127.0.0.1/', '--', 'node'], /Give only one/],
    [['check', 'node', 'server.js'], /goes after `--`/],
    [['check', '--'], /needs a program/],
    [['compare', 'one.json'], /takes two files/],
    [['update', '--user'], /needs its own `--inventory`/],
    [['list'], /No MCP server is configured/],
    [['list', '--config', '{"a": 1}'], /or a URL\. The file has no `mcpServers` key/],
  ])('%j', async (args, message) => {
    const { code, stdout, stderr } = await project({ 'mcp-inventory.json': { docs: ['a'] } }).cli(
      args,
    );
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr.trimEnd()).not.toContain('\n');
  });
});
