import { chmodSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { patiently } from '../support/patience.js';
import { spawningProject as project } from '../support/project.js';

const node = (source) => ({ command: 'node', args: ['-e', source] });

async function messageOf(entry, flags = [], p = project()) {
  p.configure({ s: entry });
  return (await p.report(['list', ...flags])).servers[0].failure.message;
}

test.each([
  ['require("absent")', "`Error: Cannot find module 'absent'`."],
  [
    'throw new TypeError("fetch failed", { cause: new Error("getaddrinfo EAI_AGAIN db") })',
    '`TypeError: fetch failed` and `[cause]: Error: getaddrinfo EAI_AGAIN db`.',
  ],
  ['throw new AggregateError([new Error("refused")])', '`Error: refused`.'],
  ['throw "no database"', '`no database`.'],
  ['throw { message: "no database", url: "x".repeat(80), code: 1 }', "`message: 'no database',`."],
  [
    'console.error("Set a key"); process.emitWarning("old", "DeprecationWarning"); process.exitCode = 1',
    '`Set a key`.',
  ],
  ['Error.stackTraceLimit = 99; (function f(n) { n ? f(n - 1) : g(); })(99)', '`ReferenceError: g'],
])('Node: %s', async (source, cause) => {
  expect(await messageOf(node(source))).toContain(`It printed ${cause}`);
});

test.each([
  [
    'a Python exception group',
    `  + Exception Group Traceback (most recent call last):
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "server.py", line 2, in connect
    |     raise ConnectionRefusedError("no database")
    | ConnectionRefusedError: no database
    +------------------------------------`,
    '`ConnectionRefusedError: no database`.',
  ],
  [
    'chained exceptions in rich',
    `KeyError: 'DB_URL'
The above exception was the direct cause of the following exception:
╭──── Traceback (most recent call last) ────╮
│ server.py:3 in <module>                   │
│ ❱ 3 raise RuntimeError(message)           │
╰───────────────────────────────────────────╯
RuntimeError: The database is not configured, and this message is so long \nthat it wraps`,
    "`KeyError: 'DB_URL'` and `RuntimeError: The database is not configured, and this message is so long that it wraps`.",
  ],
  ['a panel', '╭─ Error ───╮\n│ Missing option --db. │\n╰───────╯', '`Missing option --db.`.'],
  [
    'a deprecation notice',
    'This package is deprecated.\nUse the hosted server.\nSee https://example.com/docs',
    '`This package is deprecated.`.',
  ],
  [
    'uv',
    'error: No solution found\n  cause: docs was not found\nhint: Check the name',
    '`error: No solution found` and `cause: docs was not found`.',
  ],
  [
    'Go',
    'panic: no database\n\ngoroutine 1 [running]:\nmain.main()\n\tmain.go:2 +0x25\nexit status 2',
    '`panic: no database`.',
  ],
  [
    'Rust',
    "thread 'main' panicked at main.rs:1:32:\nbad port\nnote: run with RUST_BACKTRACE=1",
    "`thread 'main' panicked at main.rs:1:32: bad port`.",
  ],
  [
    'a Python exception of any name, after one that was only logged',
    `ERROR:root:cache is off
Traceback (most recent call last):
  File "server.py", line 3, in <module>
    try: int("x")
         ^^^^^^^^
ValueError: invalid literal for int() with base 10: 'x'
Traceback (most recent call last):
  File "server.py", line 5, in <module>
    raise ConfigProblem("set DB_URL")
ConfigProblem: set DB_URL`,
    'It printed `ConfigProblem: set DB_URL`.',
  ],
  [
    'an exception with no message, and a line after it',
    'ERROR: no cache\nTraceback (most recent call last):\n  File "s.py", line 5, in f\n    g()\n  [Previous line repeated 9 more times]\nNotConfigured\nShutting down',
    'It printed `NotConfigured`.',
  ],
  [
    'a traceback with no source lines',
    'Traceback (most recent call last):\n  File "<string>", line 5, in <module>\nConfigProblem: set DB_URL\nBye',
    'It printed `ConfigProblem: set DB_URL`.',
  ],
  [
    'the same inside an exception group',
    `  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "<string>", line 2, in connect
    | ConfigProblem: set DB_URL
    +------------------------------------`,
    'It printed `ConfigProblem: set DB_URL`.',
  ],
  [
    'an exception of any name in rich',
    'ERROR no cache\n╭── Traceback (most recent call last) ──╮\n│ server.py:3 in <module> │\n╰──────╯\nConfigProblem: set DB_URL',
    'It printed `ConfigProblem: set DB_URL`.',
  ],
  [
    'an exception of any name in Node',
    'Error: no cache\nConfigProblem: set DB_URL\n    at main (server.js:1:7)\nNode.js v22.1.0',
    'It printed `ConfigProblem: set DB_URL`.',
  ],
  [
    'Rust with one cause',
    'Error: cannot read the config\n\nCaused by:\n    No such file (os error 2)',
    '`Error: cannot read the config` and `Caused by: No such file (os error 2)`.',
  ],
  [
    'Rust with several causes and a backtrace',
    'Error: cannot start\n\nCaused by:\n    0: cannot read the config\n    1: No such file (os error 2)\n\nStack backtrace:\n   0: anyhow::Error::msg\n             at ./src/main.rs:4:5\n   1: main',
    '`Error: cannot start` and `Caused by: No such file (os error 2)`.',
  ],
  [
    'Cargo',
    'error: failed to parse manifest\n\nCaused by:\n  no targets specified',
    '`error: failed to parse manifest` and `Caused by: no targets specified`.',
  ],
  [
    'Java',
    'Exception in thread "main" a.StartException: no\n\tat M.main(M.java:1)\nCaused by: a.DbException: refused\n\t... 1 more',
    '`Caused by: a.DbException: refused`.',
  ],
  [
    'Docker',
    "docker: Cannot connect to the Docker daemon.\n\nRun 'docker run --help' for more information",
    '`docker: Cannot connect to the Docker daemon.`.',
  ],
])('%s', async (_, text, cause) => {
  const entry = { command: 'sh', args: ['-c', 'cat output >&2; exit 1'] };
  expect(await messageOf(entry, [], project({ output: text }))).toContain(cause);
});

test.each([
  ['Loading', true],
  ['Error: no database', false],
])('after %j, raising the timeout is advised: %s', async (line, advised) => {
  await patiently(async (factor) => {
    const hanging = { command: 'sh', args: ['-c', `echo ${line} >&2; cat > /dev/null`] };
    const message = await messageOf(hanging, ['--timeout', `${factor}`]);
    expect([message.includes(line), message.includes('raise')]).toEqual([true, advised]);
  });
});

test.skipIf(process.platform === 'win32').each([
  ['#!/gone/bin/python\n', 'exists, but its interpreter `/gone/bin/python` does not'],
  ['#!/bin/sh\r\n', 'has Windows line endings'],
])('a script that starts with %j is not called absent', async (script, cause) => {
  const p = project({ 'bin/serve': script });
  chmodSync(p.path('bin/serve'), 0o755);
  expect(await messageOf({ command: 'bin/serve' }, [], p)).toContain(cause);
  const onPath = { command: 'serve', env: { PATH: p.path('bin') } };
  expect(await messageOf(onPath, [], p)).toContain(cause);
});

test.skipIf(process.platform === 'win32')('a link that leads nowhere is named', async () => {
  const p = project();
  symlinkSync('/gone/bin/python3', p.path('python'));
  expect(await messageOf({ command: './python' }, [], p)).toContain(
    'a link to `/gone/bin/python3`',
  );
});
