import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { main } from '../../src/terminal/main.ts';
import { memoryIo, SCRIPTED, setsProxy, startServer } from './in-process.js';

export const REPOSITORY = path.join(import.meta.dirname, '../..');
export const CLI = path.join(REPOSITORY, 'dist/cli.js');
export { SCRIPTED };
export const SDK_SERVER = path.join(REPOSITORY, 'test/fixtures/sdk-server.js');

export const sdkServer = (...words) => ({
  command: process.execPath,
  args: [SDK_SERVER, ...words],
});

/** The text of a script that is such a server, wherever it is saved. */
export const sdkProgram = (...words) =>
  `require('child_process').fork(${JSON.stringify(SDK_SERVER)}, ${JSON.stringify(words)});\n`;

/** A full inventory that has only these names, for any client. */
export const fullInventory = (lists) => ({
  version: 2,
  servers: Object.entries(lists).map(([name, tools]) => ({
    name,
    tools: tools.map((tool) => ({ name: tool })),
  })),
});

/** A killed process that nothing has reaped yet counts as gone. */
export function isAlive(pid) {
  if (typeof pid !== 'number') throw new Error(`${pid} is no process. Use realProject.`);
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).includes(
      'Z',
    );
  } catch {
    return false;
  }
}

/** Starts a process. `done` has its exit code and output. */
export function start(command, args, { input, ...options }) {
  const child = spawn(command, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => {}).end(input);
  onTestFinished(() => void child.kill());
  const done = new Promise((resolve) =>
    child.on('close', (code, signal) => resolve({ code, signal, ...output })),
  );
  return { child, output, done };
}

/** The CLI's source, in this process. */
async function runInProcess(args, options, hooks) {
  const { io, output } = memoryIo({ program: CLI, ...options });
  const code = await main(args, io, hooks);
  return { code, signal: null, ...output };
}

/** A project whose `cli` and `report` start `dist/cli.js`, and so real servers too. */
export const realProject = (files) => project(files, { real: true });

/** A project whose `cli` and `report` run in this process, and start every server for real. */
export const spawningProject = (files) => project(files, { hooks: {} });

/**
 * A scratch project with a scratch home, both removed when the test ends. Its `cli` and `report`
 * run in this process, with the scripted server in memory. Its `start` starts `dist/cli.js`.
 */
export function project(files = {}, { real = false, hooks = { startServer } } = {}) {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'rollcall-')));
  const [root, home, outside] = ['project', 'home', 'outside'].map((name) => path.join(base, name));
  for (const folder of [root, home, outside]) fs.mkdirSync(folder);
  onTestFinished(() => fs.rmSync(base, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: home };
  let scripts = 0;

  const self = {
    root,
    home,
    outside,
    env,
    path: (file) => path.resolve(root, file),
    exists: (file) => fs.existsSync(self.path(file)),
    read: (file) => fs.readFileSync(self.path(file), 'utf8'),
    json: (file) => JSON.parse(self.read(file)),
    /** Saves by rename, so that nothing ever reads half a file. */
    write(file, content) {
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      fs.mkdirSync(path.dirname(self.path(file)), { recursive: true });
      fs.writeFileSync(
        `${self.path(file)}~`,
        isRaw ? content : `${JSON.stringify(content, null, 2)}\n`,
      );
      fs.renameSync(`${self.path(file)}~`, self.path(file));
    },
    /** A config entry for the scripted server. `rewrite` and `events` are not part of its JSON. */
    server(script, entry = {}) {
      const file = path.join(outside, `script-${scripts++}.json`);
      const rewrite = (next) => self.write(file, { log: `${file}.log`, ...next });
      const events = () =>
        self.exists(`${file}.log`)
          ? self
              .read(`${file}.log`)
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line))
          : [];
      rewrite(script);
      return Object.defineProperties(
        { command: process.execPath, ...entry, args: [SCRIPTED, file, ...(entry.args ?? [])] },
        {
          rewrite: { value: rewrite },
          events: { value: events },
          starts: { value: () => events().filter(({ started }) => started) },
        },
      );
    },
    configure: (servers, file = '.mcp.json') => self.write(file, { mcpServers: servers }),
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd: root,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim(),
    start: (args, options = {}) =>
      start(process.execPath, [CLI, ...args], {
        cwd: root,
        ...options,
        env: { ...env, ...options.env },
      }),
    cli: (args, options = {}) =>
      real || setsProxy(options.env)
        ? self.start(args, options).done
        : runInProcess(args, { cwd: root, ...options, env: { ...env, ...options.env } }, hooks),
    /** Runs a command for its JSON report. */
    async report([command, ...args], options) {
      const result = await self.cli([command, '--format', 'json', ...args], options);
      if (result.stdout === '')
        throw new Error(`No report (exit ${result.code}): ${result.stderr}`);
      const report = JSON.parse(result.stdout);
      const names = (server) =>
        report.servers.find(({ name }) => name === server).tools.map(({ name }) => name);
      const errors = report.findings.filter(({ severity }) => severity === 'error');
      return { ...result, ...report, errors, names };
    },
  };
  for (const [file, content] of Object.entries(files)) self.write(file, content);
  return self;
}
