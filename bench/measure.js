import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const REPOSITORY = path.join(import.meta.dirname, '..');
export const CLI = path.join(REPOSITORY, 'dist/cli.js');

const scratch = fs.mkdtempSync(path.join(tmpdir(), 'rollcall-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => fs.mkdtempSync(path.join(scratch, 'folder-'));

/** A folder for the `PATH`, with a shell script for each of these programs. */
export function programs(scripts) {
  const folder = newFolder();
  for (const [name, script] of Object.entries(scripts))
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

const noLaunchers = programs({ npx: 'exit 1', uvx: 'exit 1', docker: 'exit 1' });

// Peers and servers get nothing of the user's, and whatever they fetch goes to a closed port.
export const ENV = {
  PATH: `${noLaunchers}:${path.dirname(process.execPath)}:/usr/bin:/bin`,
  HOME: scratch,
  HTTPS_PROXY: 'http://127.0.0.1:1',
  NO_PROXY: '127.0.0.1',
};

export function git(cwd, ...args) {
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  const options = { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...author, ...args], options).trim();
}

/** Makes a folder a repository, and gives the one commit that has all its files. */
export function commitAll(cwd) {
  git(cwd, 'init', '--initial-branch', 'main');
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-m', 'Base');
  return git(cwd, 'rev-parse', 'HEAD');
}

/** Prints a table with one column for each input. */
export function printColumns(columns) {
  const rows = Object.keys(Object.values(columns)[0]).map((name) => [
    name,
    Object.fromEntries(Object.entries(columns).map(([input, ms]) => [input, ms[name]])),
  ]);
  console.table(Object.fromEntries(rows));
}

export const benchServer = (tools, pageSize = tools, delayMs = 0) => ({
  command: process.execPath,
  args: [path.join(import.meta.dirname, 'server.js'), ...[tools, pageSize, delayMs].map(String)],
});

export const several = (count, server) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}`, server]));

/** The wall time of one whole Node process. It throws unless `expect` is in what it printed. */
export function time(cwd, { args, env, expect, code = 0, untilPrinted = false, prepare }) {
  prepare?.();
  const file = path.join(scratch, 'output.txt');
  const output = fs.openSync(file, 'w');
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...ENV, ...env },
    stdio: ['ignore', output, output],
  });
  return new Promise((resolve, reject) => {
    child.on('exit', (status) => {
      // The file was last written when the result was printed.
      const early = untilPrinted ? Date.now() - fs.fstatSync(output).mtimeMs : 0;
      const ms = performance.now() - started - early;
      fs.closeSync(output);
      const printed = fs.readFileSync(file, 'utf8');
      if (status === code && printed.includes(expect)) resolve({ ms, printed });
      else
        reject(
          new Error(
            `${args.join(' ')} exited with ${status} and printed: ${printed.slice(0, 500)}`,
          ),
        );
    });
  });
}

/** A project with these servers in `.mcp.json`, and their inventory. */
export async function projectWith(mcpServers) {
  const cwd = newFolder();
  fs.writeFileSync(path.join(cwd, '.mcp.json'), JSON.stringify({ mcpServers }));
  fs.writeFileSync(path.join(cwd, 'servers.json'), JSON.stringify({ mcpServers, imports: [] }));
  await time(cwd, { args: [CLI, 'update', '--config', 'servers.json'], expect: 'Wrote' });
  return cwd;
}

/** Each contender's median, from runs that take turns, after one run to warm the disk cache. */
export async function medians(cwd, contenders, rounds) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const { ms } = await time(cwd, contender);
      if (round > 0) times[name].push(ms);
    }
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, all]) => [
      name,
      Math.round(all.sort((a, b) => a - b)[all.length >> 1]),
    ]),
  );
}
