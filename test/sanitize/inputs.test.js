// Secrets that come by other ways than from a live server.
import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { INVENTORY, withDocs } from '../support/action.js';
import { project } from '../support/project.js';

const SECRET = ['Zq8v', 'N3xW', '7kLp', 'R2mT', '9bHs'].join('');
const FRAGMENT = new RegExp(Array.from({ length: 13 }, (_, i) => SECRET.slice(i, i + 8)).join('|'));

test("a token from the step's environment is masked in saved files and in an old inventory", async () => {
  const repo = await withDocs([]);
  const old = tool('a', { description: `Was ${SECRET}.` });
  repo.write(INVENTORY, {
    version: 1,
    servers: [
      { name: 'docs', tools: [old] },
      { name: 'db', tools: [tool('b')] },
    ],
  });
  const failure = { cause: 'exited', message: `Bad ${SECRET}.`, stderr: SECRET.slice(0, 12) };
  repo.write('saved.json', {
    version: 1,
    servers: [
      {
        name: 'docs',
        clients: [],
        status: 'listed',
        tools: [tool('a', { description: `Now ${SECRET}!` })],
      },
      { name: 'db', clients: [], status: 'failed', tools: [], failure },
    ],
    findings: [{ kind: 'config', severity: 'warning', message: `It has ${SECRET}.` }],
  });
  const { stdout, outputs, kinds } = await repo.run({
    inputs: { actual: 'saved.json' },
    env: { DB_TOKEN: SECRET },
  });
  expect(kinds).toEqual(['missing-server', 'changed', 'config']);
  const files = [outputs.report, outputs.sarif, outputs.proposed].map(repo.read);
  expect([stdout, repo.hub.comments[0].body, ...files].join()).not.toMatch(FRAGMENT);
});

test.each([
  [['--pass-env', `NAME=${SECRET}`]],
  [['--config', `'{"mcpServers": {"a": {"env": {"X": "${SECRET}"}}}}'`]],
  [[`--token=${SECRET}`]],
  [[`API_KEY=${SECRET}`]],
])('a mistake in the flags is not echoed: %#', async (flags) => {
  const { code, stderr } = await project().cli(['list', ...flags]);
  expect([code, stderr]).toEqual([2, expect.not.stringMatching(FRAGMENT)]);
});

test("a secret that is part of a tool's name changes no verdict", async () => {
  const env = { MY_KEY: 's3bucket2024x' };
  const p = project({ 'run.json': ['mcp__docs__read_s3bucket2024x'] });
  const docs = p.server({ tools: ['read_s3bucket2024x'] });
  p.configure({ docs });
  const clean = { code: 0, findings: [] };
  await p.cli(['update']);
  expect(await p.report(['check'], { env })).toMatchObject(clean);
  expect(await p.report(['check', '--actual', 'run.json'], { env })).toMatchObject(clean);

  p.write(INVENTORY, { docs: ['read__REDACTED_'] });
  expect(await p.report(['check'])).toMatchObject(clean);
  docs.rewrite({ tools: ['read_something_else'] });
  expect((await p.report(['check'])).code).toBe(1);
});
