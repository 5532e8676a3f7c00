import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, REPOSITORY } from '../support/project.js';

const FILE = 'mcp-inventory.json';

// Never edit this fixture: it stands for every inventory that users have committed.
test('an inventory of format 2 opens whole', async () => {
  const text = fs.readFileSync(`${REPOSITORY}/test/fixtures/inventory-format-2.json`, 'utf8');
  const [docs, , notes] = JSON.parse(text).servers;
  const settings = {
    config: ['.mcp.json', 'ci.json'],
    servers: { figma: { needs: 'local' } },
  };
  const p = project({
    [FILE]: text,
    'mcp-rollcall.json': settings,
    '.claude/settings.json': { permissions: { deny: ['mcp__docs__purge'] } },
  });
  const server = p.server(docs);
  p.configure({ docs: server, figma: p.server({ exit: 1 }), beta: p.server({ exit: 1 }) });
  p.configure({ notes: p.server(notes) }, 'ci.json');
  expect(await p.report(['check'])).toMatchObject({ code: 0, findings: [{ kind: 'unchecked' }] });
  expect((await p.report(['update'])).changed).toBe(false);

  server.rewrite({ tools: [] });
  const { findings } = await p.report(['check']);
  expect(findings.filter(({ server }) => server === 'docs')).toMatchObject([
    { kind: 'missing', prompt: 'review', releases: { from: '0.9.0' } },
    { kind: 'missing', resourceTemplate: 'page' },
    { kind: 'missing', tool: 'purge' },
    { kind: 'missing', tool: 'search' },
    { kind: 'stale-reference', tool: 'purge' },
    { rule: 'changed/instructions' },
  ]);
});
