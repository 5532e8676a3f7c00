import { expect, test } from 'vitest';
import { repository } from '../support/action.js';
import { project } from '../support/project.js';

const FILE = 'mcp-inventory.json';
const review = { name: 'review', description: 'Reviews a change.', arguments: [{ name: 'diff' }] };
const plan = { name: 'plan', description: 'Plans the work of a week.' };
const page = { name: 'page', uriTemplate: 'docs://{id}' };
const SCRIPT = { tools: ['a'], prompts: [review, plan], resourceTemplates: [page] };

async function recorded(script = SCRIPT) {
  const p = project();
  const docs = p.server(script);
  p.configure({ docs });
  expect((await p.cli(['update'])).code).toBe(0);
  return { ...p, docs };
}

test.each([{}, { modern: 'only' }])(
  'prompts and templates are recorded from every page, and compared: %j',
  async (era) => {
    const p = await recorded({ ...SCRIPT, ...era });
    expect(p.json(FILE).servers[0]).toMatchObject({
      prompts: [plan, review],
      resourceTemplates: [page],
    });
    expect((await p.report(['check'])).findings).toEqual([]);
    const prompts = [
      { ...review, arguments: [{ name: 'diff', required: true }] },
      { name: 'greet' },
    ];
    p.docs.rewrite({
      tools: ['a', 'plan'],
      prompts,
      resourceTemplates: [{ ...page, name: 'article' }],
      ...era,
    });
    const { code, findings } = await p.report(['check']);
    expect([code, findings]).toMatchObject([
      1,
      [
        { kind: 'missing', prompt: 'plan' },
        { kind: 'renamed', resourceTemplate: 'page', to: 'article' },
        { rule: 'breaking/required-added', prompt: 'review' },
        { kind: 'added', prompt: 'greet' },
        { kind: 'added', tool: 'plan' },
      ],
    ]);
    expect(p.read(FILE).split('\n')[findings[0].line - 1]).toContain('"plan"');
    expect((await p.cli(['check'])).stdout).toContain(
      '`docs` loses 1 prompt, renames 1 resource template and breaks 1 prompt',
    );
    p.write('list.json', (await p.cli(['list', '--format', 'json'])).stdout);
    expect((await p.report(['check', '--actual', 'list.json'])).errors).toHaveLength(2);
  },
);

test.each(['fail', 'die'])(
  'a list that does %s hides no tool, and is a gap only where some are expected',
  async (how) => {
    const [some, none] = [await recorded(), await recorded({ tools: ['a'] })];
    for (const p of [some, none]) p.docs.rewrite({ tools: ['a'], prompts: how });
    expect(await none.report(['check'])).toMatchObject({
      code: 0,
      findings: [{ rule: 'protocol/list' }],
    });
    expect((await some.cli(['update'])).code).toBe(1);
    expect(some.json(FILE).servers[0].prompts).toHaveLength(2);
  },
);

test('a server with only prompts is fine, and a prompt is no stale reference', async () => {
  const p = await recorded({
    prompts: [plan],
    capabilities: { prompts: {} },
    pages: [{ error: { code: -32601, message: 'No' } }],
  });
  p.write('CLAUDE.md', 'Start with /mcp__docs__plan.');
  expect(await p.report(['check'])).toMatchObject({ code: 0, findings: [] });
});

test('format 1 alone causes no finding, comment or proposal', async () => {
  const repo = await repository();
  await repo.settle({ docs: repo.server(SCRIPT) });
  const migrated = repo.read(FILE);
  const { name, clients, tools } = repo.json(FILE).servers[0];
  repo.write(FILE, { version: 1, servers: [{ name, clients, tools }] });
  repo.publish();
  expect(await repo.run()).toMatchObject({ kinds: [], writes: [], outputs: { proposed: '' } });
  await repo.update();
  expect(repo.read(FILE)).toBe(migrated);
  expect(await repo.run()).toMatchObject({ kinds: [], writes: [] });
});

test('a template that gains or loses a namesake keeps its name', async () => {
  const other = { ...page, uriTemplate: 'wiki://{id}' };
  const p = await recorded();
  p.docs.rewrite({ ...SCRIPT, resourceTemplates: [page, other] });
  expect((await p.report(['check'])).findings).toMatchObject([{ kind: 'added' }]);
  await p.cli(['update']);
  p.docs.rewrite(SCRIPT);
  expect((await p.report(['check'])).findings).toMatchObject([
    { kind: 'missing', resourceTemplate: 'page (wiki://{id})' },
  ]);
});
