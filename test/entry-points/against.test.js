import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const tool = (name) => ({
  name,
  description: `The tool ${name}.`,
  inputSchema: { type: 'object' },
});

test.each(['.', 'packages/app'])(
  'the files at a ref are the base of a project in %s',
  async (cwd) => {
    const p = project();
    const docs = p.server({ tools: [tool('search'), tool('purge')] });
    p.configure({ docs }, `${cwd}/.mcp.json`);
    p.write(`${cwd}/.claude/settings.json`, { permissions: { deny: ['mcp__docs__purge'] } });
    p.git('init', '-b', 'main');
    await p.cli(['update', '--cwd', cwd]);
    // A link is followed at the ref too.
    fs.renameSync(p.path(`${cwd}/mcp-inventory.json`), p.path('shared.json'));
    fs.symlinkSync(
      `${cwd === '.' ? '' : '../../'}shared.json`,
      p.path(`${cwd}/mcp-inventory.json`),
    );
    p.git('add', '.');
    p.git('commit', '-m', 'Record');
    docs.rewrite({ tools: [tool('search')] });
    await p.cli(['update', '--cwd', cwd]);

    expect((await p.report(['check', '--cwd', cwd])).code).toBe(0);
    const report = await p.report(['check', '--cwd', cwd, '--against', 'main']);
    expect(report.accepted).toMatchObject([{ kind: 'missing', tool: 'purge' }]);
    expect(report.errors).toMatchObject([{ kind: 'stale-reference', tool: 'purge' }]);
  },
);

test('a ref that cannot be read is exit 2, and nothing is started or written', async () => {
  const p = project();
  const docs = p.server({ tools: [tool('search')] });
  p.configure({ docs });
  const outside = await p.cli(['update', '--against', 'main']);
  expect([outside.code, outside.stderr]).toEqual([2, expect.stringContaining('git repository')]);
  p.git('init', '-b', 'main');
  p.git('commit', '--allow-empty', '-m', 'Start');
  for (const ref of ['nope', '--all', '^main', 'main..main']) {
    const { code, stderr } = await p.cli(['update', `--against=${ref}`]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('is unknown here')]);
  }
  expect([docs.starts(), p.exists('mcp-inventory.json')]).toEqual([[], false]);
});
