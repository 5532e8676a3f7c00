// A scratch project and home, in which both a real client and dist/cli.js can be run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { join } from 'shlex';
import { DRIVERS } from './drivers.js';
import { startMock } from './mock.js';
import { CLI, SCRIPTED, startModel } from './profiles.js';

const ODD = path.join(import.meta.dirname, 'odd-server.js');
const RUN_MS = 180_000;
const SCRATCH = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'real-clients-')));
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true, force: true }));

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Its input stays open until `until` holds for the output, if that is given. `ended` stops it. */
async function run([command, ...args], { input, until, ended, ...options }) {
  const child = spawn(command, args, { ...options, timeout: RUN_MS, killSignal: 'SIGKILL' });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
      if (until?.(output.stdout)) child.stdin.end();
    });
  }
  child.stdin.on('error', () => {}).write(input ?? '');
  if (!until) child.stdin.end();
  void ended?.then(() => child.kill());
  const [code] = await once(child, 'close');
  return { code, ...output };
}

/** Calls `work` with a fresh scene, and removes that afterwards. Without `waits`, timing is the client's own. */
export async function inScene({ id, program, waits = true }, work) {
  const driver = DRIVERS[id];
  const base = fs.mkdtempSync(path.join(SCRATCH, 'scene-'));
  const [root, home] = [path.join(base, 'project'), path.join(base, 'home')];
  for (const folder of [path.join(root, 'sub'), home]) fs.mkdirSync(folder, { recursive: true });
  const mock = await startMock();
  const model = await startModel();
  const setting = driver?.setUp({
    model: model.url,
    root,
    waits,
    cache: path.join(SCRATCH, 'cache'),
  });
  for (const [file, text] of Object.entries(setting?.home ?? {}))
    write(path.join(home, file), text);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: base, SHADE: 'teal', BLANK: '' };
  const log = path.join(base, 'log');
  let scripts = 0;

  function takeEvents() {
    const lines = fs.existsSync(log) ? fs.readFileSync(log, 'utf8').trim().split('\n') : [];
    fs.rmSync(log, { force: true });
    return lines.map((line) => JSON.parse(line));
  }

  const scene = {
    driver,
    root,
    home,
    mock,
    write: (file, text) => write(path.resolve(root, file), text),
    read: (file) => fs.readFileSync(path.join(root, file), 'utf8'),
    configure: (servers) => scene.write(driver.file, driver.format({ [driver.key]: servers })),
    /** The command and arguments of a server that plays this script. */
    server(script) {
      const file = path.join(base, `script-${scripts++}.json`);
      write(file, JSON.stringify({ log, ...script }));
      return {
        command: process.execPath,
        args: [(script.without ?? script.banner ?? script.amend) ? ODD : SCRIPTED, file],
      };
    },
    /** How the servers were started, or which tools were called, since the last call of either. */
    takeStarts: () => takeEvents().filter(({ started }) => started),
    takeCalls: () => takeEvents().filter(({ method }) => method === 'tools/call'),
    /** Runs the client up to its first request with tools, which `mock` then has as `tools` and `body`. */
    client(args = driver.args, options = {}) {
      const ended = model.firstWithTools.then(({ tools, body }) =>
        Object.assign(mock, { tools, body: JSON.stringify(body) }),
      );
      return run([program, ...args], {
        cwd: root,
        env: { ...env, ...setting?.env },
        ended,
        ...options,
      });
    },
    /** The exit code of `check --ask`, and its report or else its error. `line` makes the command. */
    async ask(expected, { args = driver.args, line = String, env: more } = {}) {
      const inventory = path.join(base, 'expected.json');
      write(inventory, JSON.stringify(expected));
      const flags = ['--inventory', inventory, '--format', 'json'];
      const command = [
        process.execPath,
        CLI,
        'check',
        '--ask',
        line(join([program, ...args])),
        ...flags,
      ];
      const { code, stdout, stderr } = await run(command, {
        cwd: root,
        env: { ...env, ...setting?.env, ...more },
      });
      return { code, ...(stdout === '' ? { error: stderr.trim() } : JSON.parse(stdout)) };
    },
    async rollcall(args, input) {
      const command = [process.execPath, CLI, ...args, '--format', 'json'];
      const { stdout, stderr } = await run(command, { cwd: root, env, input });
      if (stdout === '') throw new Error(`mcp-rollcall ${args[0]} gave no report: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
  try {
    return await work(scene);
  } finally {
    mock.close();
    model.close();
    fs.rmSync(base, { recursive: true, force: true, maxRetries: 3 });
  }
}
