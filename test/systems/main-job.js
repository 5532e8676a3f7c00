// The main job through dist/, on any system. It needs only Node, so that it also runs under Wine.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { play, tool } from '../fixtures/script.js';

const REPOSITORY = path.join(import.meta.dirname, '../..');
const SCRIPTED = path.join(REPOSITORY, 'test/fixtures/scripted-server.js');
const INVENTORY = 'mcp-inventory.json';
const WINDOWS = process.platform === 'win32';
// On a runner, nothing here may reach the real job's files or API.
const OWN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB_|RUNNER_|INPUT_)/.test(name)),
);

function scratch(t, parent = tmpdir()) {
  fs.mkdirSync(parent, { recursive: true });
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(parent, 'roll call-')));
  // Windows frees a killed process's folder a moment later, and `rmSync` does not wait for that.
  t.after(() => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function project(t) {
  const [root, home] = [scratch(t), scratch(t)];
  const read = (file) => fs.readFileSync(path.resolve(root, file), 'utf8');
  function write(file, content) {
    const location = path.resolve(root, file);
    fs.mkdirSync(path.dirname(location), { recursive: true });
    fs.writeFileSync(
      location,
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
    return location;
  }
  const run = (entryPoint, args, variables) =>
    new Promise((resolve) => {
      const env = { ...OWN_ENV, HOME: home, USERPROFILE: home, ...variables };
      const file = path.join(REPOSITORY, 'dist', entryPoint);
      execFile(process.execPath, [file, ...args], { cwd: root, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, output: stdout + stderr }),
      );
    });
  return {
    root,
    home,
    read,
    write,
    configure: (docs, file = '.mcp.json') => write(file, { mcpServers: { docs } }),
    server: (script) => ({ command: 'node', args: [SCRIPTED, write('script.json', script)] }),
    /** Gives the JSON report, once the exit code is the expected one. */
    async cli(expected, ...args) {
      const result = await run('cli.js', [...args, '--settle', '0', '--format', 'json']);
      assert.equal(result.code, expected, result.output);
      return JSON.parse(result.stdout);
    },
    async action(expected, inputs) {
      const given = Object.entries({ settle: '0', ...inputs });
      const result = await run('action.js', [], {
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
        GITHUB_ACTION_REPOSITORY: 'tools/mcp-rollcall',
        GITHUB_EVENT_NAME: 'workflow_dispatch',
        GITHUB_EVENT_PATH: write(path.join(home, 'event.json'), {}),
        GITHUB_OUTPUT: write(path.join(home, 'output'), ''),
        GITHUB_STEP_SUMMARY: write(path.join(home, 'summary'), ''),
        GITHUB_WORKSPACE: root,
        RUNNER_TEMP: home,
      });
      assert.equal(result.code, expected, result.output);
      return result.stdout;
    },
  };
}

const places = ({ findings }) => findings.map(({ kind, file }) => `${kind} ${file}`);

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // On Linux, a killed process that nothing has reaped yet still takes signals.
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

await test('update records a server, and check catches a rename and its reference', async (t) => {
  const p = project(t);
  p.configure(p.server({ tools: ['fetch', 'search'] }));
  p.write('.claude/settings.json', { permissions: { allow: ['mcp__docs__search'] } });
  await p.cli(0, 'update');
  // Git checks files out like this on Windows.
  p.write(INVENTORY, p.read(INVENTORY).replaceAll('\n', '\r\n'));
  assert.equal((await p.cli(0, 'update')).changed, false);

  p.server({ tools: ['fetch', { ...tool('search'), name: 'find' }] });
  assert.deepEqual(places(await p.cli(1, 'check')), [
    `renamed ${INVENTORY}`,
    'stale-reference .claude/settings.json',
  ]);
  assert.match(await p.action(1), /^::error .*file=\.claude\/settings\.json,line=4/m);
});

await test('a launcher script on the PATH that the entry sets gets its arguments whole', async (t) => {
  const p = project(t);
  const script = WINDOWS ? `@"${process.execPath}" %*` : `#!/bin/sh\n"${process.execPath}" "$@"`;
  fs.chmodSync(p.write(WINDOWS ? 'bin/launch.cmd' : 'bin/launch', script), 0o755);
  const env = { PATH: `${path.join(p.root, 'bin')}${path.delimiter}\${PATH}` };
  p.configure({ ...p.server({ tools: ['search'] }), command: 'launch', env });
  assert.equal((await p.cli(0, 'list')).servers[0].tools[0].name, 'search');
});

await test('a server over HTTP is listed', async (t) => {
  const { answer } = play({ tools: ['search'] }, {});
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await json(request));
    response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply));
  });
  t.after(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  assert.equal((await project(t).cli(0, 'list', '--url', url)).servers[0].tools[0].name, 'search');
});

await test("the input command takes this system's paths", async (t) => {
  const p = project(t);
  const script = p.write('script.json', { tools: ['search'], log: 'log' });
  p.write('dist/server.mjs', `import '${pathToFileURL(SCRIPTED).href}';`);
  const words = WINDOWS
    ? String.raw`\\host\share 'C:\a b\' "{\"a\":1}" out\ "end\\"`
    : String.raw`\\\\host\\share 'C:\a b\' "{\"a\":1}" out\\ "end\\"`;
  await p.action(0, {
    mode: 'list',
    command: `node dist${path.sep}server.mjs "${script}" ${words}`,
  });
  assert.deepEqual(JSON.parse(p.read('log').split('\n')[0]).args, [
    '\\\\host\\share',
    'C:\\a b\\',
    '{"a":1}',
    'out\\',
    'end\\',
  ]);
});

await test('paths that were recorded on Linux are no change', async (t) => {
  const p = project(t);
  const file = path.join(p.root, 'my data', 'a.db');
  const describe = (...paths) => [tool('search', { description: `Reads ${paths.join(', ')}.` })];
  const recorded = describe('${root}/my data/a.db', 'file://${root}/my%20data/a.db', '${home}/.x');
  p.write(INVENTORY, { version: 2, servers: [{ name: 'docs', tools: recorded }] });
  p.configure(p.server({ tools: describe(file, pathToFileURL(file), path.join(p.home, '.x')) }));
  assert.deepEqual(places(await p.cli(0, 'check')), []);
});

await test('a config outside the repository is not taken for one of its files', async (t) => {
  const p = project(t);
  // On a Windows runner and under Wine, this is another drive than the temporary folder's.
  const elsewhere = scratch(t, path.join(REPOSITORY, '.cache'));
  const config = p.configure(p.server({ exit: 1 }), path.join(elsewhere, 'servers.json'));
  p.write(INVENTORY, { version: 2, servers: [{ name: 'docs', tools: [tool('search')] }] });
  assert.match(await p.action(1, { config }), /^::error title=[^,]*::/m);
  p.server({ tools: ['fetch'] });
  assert.match(await p.action(1, { config }), /run the action with `?mode: update/);
});

await test('the children of a server that exits at the end of stdin are stopped', async (t) => {
  const p = project(t);
  // On Windows, Node itself ends the children that it has not detached.
  const server = `
    import { spawn } from 'node:child_process';
    import { writeFileSync } from 'node:fs';
    const options = { detached: ${WINDOWS}, stdio: 'ignore' };
    const { pid } = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], options);
    writeFileSync('child', String(pid));
    await import('${pathToFileURL(SCRIPTED).href}');`;
  const args = [p.write('server.mjs', server), p.write('script.json', { tools: ['search'] })];
  p.configure({ command: 'node', args });
  await p.cli(0, 'list');
  const child = Number(p.read('child'));
  const survived = isAlive(child);
  if (survived) process.kill(child);
  assert.equal(survived, false);
});

await test('a server that ignores the end of stdin is stopped', async (t) => {
  const p = project(t);
  p.configure(p.server({ tools: ['search'], outlivesStdin: true, log: 'log' }));
  await p.cli(0, 'list');
  assert.match(p.read('log'), /"stop":"EOF"/);
  assert.equal(isAlive(JSON.parse(p.read('log').split('\n')[0]).started), false);
});
