import { expect, test } from 'vitest';
import { repository } from '../support/action.js';

const PLACES = '`.claude/settings.json:4`, `.claude/settings.json:7`';

async function withoutNotes() {
  const permissions = { allow: ['mcp__notes'], deny: ['mcp__notes__erase'] };
  const repo = await repository({ '.claude/settings.json': { permissions } });
  const docs = repo.server({ tools: ['search'] });
  await repo.settle({ docs, notes: repo.server({ tools: ['erase', 'read'] }) });
  repo.configure({ docs });
  return repo;
}

test("a removed server's first comment lists the lines that still name it", async () => {
  const repo = await withoutNotes();
  expect((await repo.run()).code).toBe(1);
  expect(repo.hub.comments[0].body).toContain(
    `| all 2 tools | In no config of Claude Code. Still used in ${PLACES}. |`,
  );
});

test('after update, a run with a base and one with none agree', async () => {
  const repo = await withoutNotes();
  expect((await repo.cli(['update'])).stdout).toContain('`.claude/settings.json:7`');
  expect((await repo.cli(['check'])).code).toBe(0);
  expect((await repo.run()).code).toBe(0);
  expect(repo.hub.comments[0].body).toMatch(
    /`notes` is removed \(accepted\)[^]*settings\.json:4[^]*settings\.json:7/,
  );
});

test('a server that the run leaves out is not gone', async () => {
  const repo = await withoutNotes();
  expect((await repo.report(['check', '--server', 'docs'])).findings).toEqual([]);
});
