// Runs the source inside the test's own process, and the scripted server with it.
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
// The source loads this on first use, which would count against a test's short timeout.
import '../../src/collect/live/session.ts';
import { startProcess } from '../../src/collect/live/process/stdio.ts';
import { readScript, runScript } from '../fixtures/program.js';

export const SCRIPTED = path.join(import.meta.dirname, '../fixtures/scripted-server.js');

// A script with one of these is about its process, or has a timer that only an exit stops.
const NEEDS_PROCESS = ['children', 'stubborn', 'lock', 'outlivesStdin', 'follow', 'churnMs'];

let servers = 0;

/** The library that chooses a proxy reads the process's own environment, so such a run needs one. */
export const setsProxy = (env = {}) => Object.keys(env).some((name) => /_proxy$/i.test(name));

/** An `Io` that keeps what is written to it in `output`. */
export function memoryIo({ cwd, env, input = '', program = '', onStderr }) {
  const output = { stdout: '', stderr: '' };
  const collector = (name) =>
    new Writable({
      write(bytes, _, done) {
        output[name] += bytes;
        if (name === 'stderr') onStderr?.(String(bytes));
        done();
      },
    });
  const io = {
    // As for a child process, `undefined` is left out and any other value becomes text.
    env: Object.fromEntries(
      Object.entries(env).flatMap(([name, value]) =>
        value === undefined ? [] : [[name, String(value)]],
      ),
    ),
    cwd,
    home: env.HOME,
    program,
    stdin: Readable.from([Buffer.from(input)]),
    stdout: collector('stdout'),
    stderr: collector('stderr'),
    onInterrupt: onTestFinished,
  };
  return { io, output };
}

/** The hook `startServer`. It plays the scripted server in memory, and starts any other for real. */
export function startServer(launch) {
  const { command, args, cwd, env } = launch;
  if (command !== process.execPath || args[0] !== SCRIPTED || !fs.existsSync(cwd))
    return startProcess(launch);
  const ends = {
    // It is no number, so that no test can take it for a process that has ended.
    pid: `memory-${servers++}`,
    stdin: new PassThrough(),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
  };
  const child = Object.assign(new EventEmitter(), ends);
  let onOwnExit;
  const host = {
    ...ends,
    argv: [command, ...args],
    env,
    cwd: () => fs.realpathSync(cwd),
    exit(status) {
      for (const stream of [child.stdin, child.stdout]) stream.pause();
      setImmediate(() => onOwnExit?.(`Exited with code ${status}`));
    },
  };
  const script = readScript(host);
  if (NEEDS_PROCESS.some((key) => script[key])) return startProcess(launch);
  setImmediate(() => runScript(host, script));
  return {
    child,
    onOwnExit: (listener) => (onOwnExit = listener),
    async stop() {
      onOwnExit = undefined;
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data');
      // A process would still read what was sent to it.
      await new Promise(setImmediate);
    },
  };
}
