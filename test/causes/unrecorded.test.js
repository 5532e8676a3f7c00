import { expect, test } from 'vitest';
import { WORKFLOW } from '../support/action.js';
import { scene, workflowWith } from './scene.js';

const LOCKED = ['--fail-on', 'unrecorded'];
const own = () => scene('npx tsx server.ts', { files: { 'server.ts': '' } });

test('a change must record a tool that it adds', async () => {
  const repo = await own();
  repo.write('tools.yaml', 'deploy');
  const { code, summary } = await repo.pull({ inputs: { 'fail-on': 'unrecorded' } });
  expect([code, summary]).toEqual([1, expect.stringMatching(/`deploy`[^]*update/)]);
  await repo.update();
  expect((await repo.check(...LOCKED)).code).toBe(0);
});

test('it adds nothing with no base, or for what is switched off', async () => {
  const repo = await own();
  repo.write('tools.yaml', 'deploy');
  expect((await repo.cli(['check', '--settle', '0', ...LOCKED])).code).toBe(0);
  repo.write('mcp-rollcall.json', {
    rules: [{ match: 'added', severity: 'off', reason: 'They come and go.' }],
  });
  expect((await repo.check(...LOCKED)).code).toBe(0);
});

test("upstream's new tool passes, and the change's own does not", async () => {
  const repo = await scene('npx -y pkg');
  repo.release('fetch search ask');
  expect(await repo.check(...LOCKED)).toMatchObject({ code: 0, findings: [{ kind: 'added' }] });
  repo.write('tools.yaml', 'deploy');
  expect((await repo.check(...LOCKED)).code).toBe(1);
});

test.each([
  ['its entry', (repo) => repo.configure({ docs: { ...repo.docs, args: ['--all'] } })],
  ['the job', (repo) => repo.write(WORKFLOW, workflowWith({ env: '{ A: b }' }))],
])('a program on the PATH is spared, unless the change edits %s', async (_, edit) => {
  const repo = await scene('my-server');
  repo.release('fetch search ask');
  expect((await repo.check(...LOCKED)).code).toBe(0);
  edit(repo);
  expect((await repo.check(...LOCKED)).code).toBe(1);
});
