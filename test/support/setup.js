// Before each test file: the worker forgets this machine's variables and home. The library, git and
// the `@actions` packages read them from the process.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

const KEPT = /^(PATH|TMPDIR|NPM_BIN|NODE_ENV|VITEST.*)$/;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];

const { PATH } = process.env;
const home = fs.mkdtempSync(path.join(tmpdir(), 'rollcall-home-'));
const standIns = path.join(home, 'bin');

// These come first on the PATH, so that no config in a test can fetch and run a package.
fs.mkdirSync(standIns);
for (const name of ['npx', 'uvx', 'docker']) {
  const script = `#!/bin/sh\necho "Error: this ${name} is a stand-in, and runs nothing." >&2\nexit 1\n`;
  fs.writeFileSync(path.join(standIns, name), script, { mode: 0o755 });
}
process.env.HOME = home;
process.env.PATH = [standIns, path.dirname(process.execPath), PATH].join(path.delimiter);

afterAll(() => {
  process.env.PATH = PATH;
  fs.rmSync(home, { recursive: true, force: true });
});
