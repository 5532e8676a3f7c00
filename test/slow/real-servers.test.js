import { expect, test } from 'vitest';
import { REAL_SERVERS } from '../fixtures/real-servers.js';
import { realProject as project, REPOSITORY } from '../support/project.js';

test('five real servers give the same inventory twice, and check clean', async () => {
  const [first, second] = [project(), project()];
  for (const p of [first, second]) {
    p.configure(REAL_SERVERS);
    expect((await p.cli(['update'])).code).toBe(0);
  }
  expect(first.read('mcp-inventory.json')).toBe(second.read('mcp-inventory.json'));
  const report = await first.report(['check']);
  expect([report.code, report.findings]).toEqual([0, []]);
  expect(Object.fromEntries(report.servers.map(({ name, tools }) => [name, tools.length]))).toEqual(
    { everything: 16, files: 14, browser: 25, docs: 2, devops: 40 },
  );
});

test('the team example checks clean', async () => {
  expect(await project().report(['check', '--cwd', `${REPOSITORY}/examples/team`])).toMatchObject({
    code: 0,
    findings: [],
  });
});

test('the upgrade example reports the rename and the stale allow rule', async () => {
  const args = ['check', '--settle', '0', '--cwd', `${REPOSITORY}/examples/upgrade`];
  const p = project();
  expect(await p.report(args, { env: { CONTEXT7: '1' } })).toMatchObject({ code: 0, findings: [] });
  expect((await p.report(args)).errors).toMatchObject([
    { kind: 'renamed', tool: 'get-library-docs', to: 'query-docs' },
    {
      kind: 'stale-reference',
      file: '.claude/settings.json',
      line: 3,
      to: 'query-docs',
      message: expect.stringContaining('mcp__docs__query-docs'),
    },
  ]);
});
