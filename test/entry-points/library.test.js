import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { check, compare, InputError, list, Roster, update } from '../../dist/index.js';
import { isAlive, realProject as project, REPOSITORY, start } from '../support/project.js';

test('update, check and list resolve to the report that the CLI prints', async () => {
  const p = project();
  const server = p.server({ tools: ['a', 'b'] });
  p.configure({ docs: server });
  expect(await update({ cwd: p.root })).toMatchObject({ status: 'ok', changed: true });
  server.rewrite({ tools: ['a'] });
  expect(await check({ cwd: p.root })).toEqual(
    JSON.parse((await p.cli(['check', '--format', 'json'])).stdout),
  );
  expect((await check({ cwd: p.root, failOn: ['none'], timeout: 30 })).status).toBe('ok');
  const listed = await list({
    cwd: p.root,
    command: [server.command, ...server.args],
    name: 'docs',
  });
  expect(compare(p.json('mcp-inventory.json'), listed).findings).toMatchObject([
    { kind: 'missing', tool: 'b' },
  ]);
});

test('bad input rejects with an InputError', async () => {
  const { root: cwd } = project();
  await expect(check({ cwd })).rejects.toThrow(InputError);
  await expect(list({ cwd, command: 'node server.js' })).rejects.toThrow(/as a list/);
  await expect(list({ cwd, timeOut: 5 })).rejects.toThrow(/Unknown option `timeOut`/);
  expect(() => compare({}, { s: ['a'] })).toThrow(InputError);
});

test('an abort stops the servers, rejects with its reason, and writes nothing', async () => {
  const p = project();
  const server = p.server({ hangOn: 'tools/list', stubborn: true });
  p.configure({ slow: server, fast: p.server({ tools: ['a'] }) });
  const stop = new AbortController();
  const running = update({ cwd: p.root, signal: stop.signal }).catch((error) => error);
  await vi.waitFor(() => expect(server.starts()).toHaveLength(1), 20_000);
  stop.abort('enough');
  expect(await running).toBe('enough');
  expect([isAlive(server.starts()[0].started), p.exists('mcp-inventory.json')]).toEqual([
    false,
    false,
  ]);
});

/** Runs the code block that follows a heading in the library's manual. */
function runExample(p, heading) {
  const manual = fs.readFileSync(`${REPOSITORY}/docs/library.md`, 'utf8');
  const [, code] = /```js\n(.*?)```/s.exec(manual.slice(manual.indexOf(`## ${heading}`)));
  fs.mkdirSync(p.path('node_modules'), { recursive: true });
  if (!p.exists('node_modules/mcp-rollcall'))
    fs.symlinkSync(REPOSITORY, p.path('node_modules/mcp-rollcall'));
  p.write('example.mjs', code);
  return start(process.execPath, ['example.mjs'], { cwd: p.root, env: p.env }).done;
}

test("the manual's pre-flight check runs, prints nothing of its own, and lets the process end", async () => {
  const p = project({ 'needed-tools.json': { docs: ['search'] } });
  const server = p.server({ tools: ['search'], stderr: 'chatter\n' });
  p.configure({ docs: server });
  expect(await runExample(p, 'A check before an agent starts')).toMatchObject({
    code: 0,
    stdout: 'Starting the agent.\n',
    stderr: '',
  });
  server.rewrite({ tools: ['other'] });
  expect(await runExample(p, 'A check before an agent starts')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('docs search'),
  });
});

test("the manual's host runs", async () => {
  const p = project();
  p.configure({
    docs: p.server({ tools: ['search'] }),
    notes: p.server({ tools: ['search', 'save'] }),
  });
  const { code, stdout } = await runExample(p, 'A host that loads and unloads servers');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /docs\/search, notes\/save, notes\/search\n.*notes unloaded.*\ndocs\/search\n/s,
  );
});

test('an error about bad input quotes no secret', async () => {
  const secret = 'Zk3x9QmT7vLp2RwY8cHd';
  vi.stubEnv('DOCS_TOKEN', secret);
  onTestFinished(() => vi.unstubAllEnvs());
  const repeated = `{"${secret}": ["a"], "${secret}": ["b"]}`;
  expect(() => compare(repeated, { s: ['a'] })).toThrow(/repeats the key `\*\*\*`/);
  await expect(new Roster({ config: secret }).load('a')).rejects.toThrow(/config `\*\*\*`/);
  await expect(check({ client: secret })).rejects.toThrow(/Unknown client `\*\*\*`/);
});
