import { expect, test } from 'vitest';
import { withDocs } from '../support/action.js';
import { realProject as project } from '../support/project.js';
import { remoteServer } from '../support/remote.js';

const SECRET = 'Zq8vN2xKw7Lp4Rt9Yb3M';

test('it logs the launch, timings and messages on stderr, and leaves stdout alone', async () => {
  const p = project();
  p.configure({ docs: p.server({ tools: ['search'], stderr: 'Ready.\n' }) });
  const [quiet, verbose] = await Promise.all([p.cli(['list']), p.cli(['list', '--verbose'])]);
  expect([quiet.stderr, verbose.stdout]).toEqual(['', quiet.stdout]);
  expect(verbose.stderr).toMatch(/^(\[docs \+\d+ ms\] .*\n)+$/);
  expect(verbose.stderr).toMatch(
    /starting .*scripted-server.*sent .*"initialize".*received .*"search".*listed 1 tool.*printed: Ready\..*stopped\n$/s,
  );
});

test('a secret is redacted however it is split, and output is inert', async () => {
  const script = `
    const pieces = process.env.API_KEY.match(/.{3}|.+/g);
    for (const text of [...pieces, '\\n', ...pieces.map((piece) => piece + '\\n')]) {
      process.stderr.write(text);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    console.error('\\x1b[2J::error::one\\r##[error]two\\u202e');`;
  const p = project({ 'server.mjs': script });
  const env = { API_KEY: SECRET };
  const talker = p.server(
    { tools: [{ name: 'a', description: `${'x '.repeat(940)}{{API_KEY}}` }] },
    { env },
  );
  const remote = await remoteServer({ tools: ['b'], instructions: SECRET });
  p.configure({
    split: { command: process.execPath, args: ['server.mjs', `--token=${SECRET}`], env },
    talker,
    remote: { type: 'http', url: `${remote.url}?key=${SECRET}`, headers: { 'X-Key': SECRET } },
  });
  const { stderr } = await p.cli(['list', '--verbose']);
  for (const piece of SECRET.match(/.{3}/g))
    expect(stderr.replaceAll(p.outside, '').replaceAll(p.root, '')).not.toContain(piece);
  expect(stderr).toMatch(/printed: \*\*\*/);
  expect(stderr).toMatch(/\[remote .* POST http:.*: HTTP 200/);
  expect(stderr).not.toMatch(/^[^[]|##\[|\u202e|[^\P{Cc}\n]/mu);
});

test('an unexpected fault gets its stack, and bad input does not', async () => {
  const p = project();
  const fault = `const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (value?.findings) throw new Error('Broken ${SECRET}');
      return stringify(value, ...rest);
    };`;
  p.write('fault.cjs', fault);
  p.configure({ docs: p.server({ tools: [] }) });
  const options = { env: { NODE_OPTIONS: '--require ./fault.cjs', API_KEY: SECRET } };
  const run = async (...flags) =>
    (await p.cli(['servers', '--format', 'json', ...flags], options)).stderr;
  expect(await run('--verbose')).toMatch(/^Error: Broken \*\*\*\n +at .*Unexpected fault/s);
  expect(await run()).toMatch(/^mcp-rollcall: Unexpected fault.*\n$/);
  expect(await run('--verbose', '--server', 'other')).toMatch(/^mcp-rollcall: Unknown.*\n$/);
});

test("the action logs under the runner's debug logging", async () => {
  const repo = await withDocs(['search']);
  expect((await repo.run()).stderr).toBe('');
  expect((await repo.run({ env: { RUNNER_DEBUG: '1' } })).stderr).toMatch(/^\[docs .* starting /);
});
