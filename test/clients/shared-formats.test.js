import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test('a solution file does not hide that a named Claude Code gets nothing', async () => {
  const p = project({ 'mcp-inventory.json': { docs: ['a'] }, 'app.sln': '' });
  p.write('.mcp.json', { servers: { docs: p.server({ tools: ['a'] }) } });
  expect((await p.cli(['check'])).code).toBe(0);
  expect((await p.cli(['check', '--client', 'claude-code'])).code).toBe(1);
});

test("Kilo Code's newer files have opencode's layers and switches", async () => {
  const p = project({
    'mcp-inventory.json': { docs: ['a', 'b'] },
    '.kilo/kilo.json': { mcp: { docs: { enabled: true } } },
  });
  const { command, args } = p.server({ tools: ['a', 'b'] });
  const mcp = { docs: { type: 'local', command: [command, ...args] } };
  p.write('kilo.json', { mcp, tools: { docs_b: false } });
  expect((await p.report(['check'])).errors).toMatchObject([{ tool: 'b', cause: 'filtered' }]);
});

test.each([
  ['roo', 'my docs', 'mcp--my_docs--getpage'],
  ['roo', '1--docs', 'mcp--_1-docs--getpage'],
  ['kilo', 'my docs', 'my_docs_get_page'],
  ['vscode', 'docs', 'docs/get_page'],
])('a saved list is read in the spelling of %s: %s', async (client, server, spelled) => {
  const p = project({ 'mcp-inventory.json': { [server]: ['get.page'] }, 'saved.json': [spelled] });
  const report = await p.report(['check', '--actual', 'saved.json', '--client', client]);
  expect(report).toMatchObject({ status: 'ok', findings: [] });
});
