import { expect, test } from 'vitest';
import { project } from '../support/project.js';

async function withReleases(claude, cursor, files = {}) {
  const p = project(files);
  const run = ({ name = 'docs-mcp', version, tools = ['search'] }) => ({
    docs: p.server({ serverInfo: { name, version }, tools }),
  });
  p.configure(run(claude));
  p.configure(run(cursor), '.cursor/mcp.json');
  await p.cli(['update']);
  return p;
}

const NEW = { version: '4.1.1', tools: ['search', 'query-docs'] };
const OLD = { version: '1.0.33', tools: ['search', 'get-library-docs'] };

test.each([
  [NEW, OLD, '.cursor/mcp.json'],
  [{ version: '1.9.0' }, { version: '1.10.0' }, '.mcp.json'],
  [{ version: '2.0.0' }, { version: '2.0.0-beta.1' }, '.cursor/mcp.json'],
])('of %j and %j, the older gets a warning', async (claude, cursor, file) => {
  const p = await withReleases(claude, cursor);
  const { code, findings } = await p.report(['check']);
  expect(code).toBe(0);
  expect(findings).toMatchObject([{ rule: 'config/older-release', severity: 'warning', file }]);
  expect(findings[0].message).toContain(claude.version);
  expect(findings[0].message).toContain(cursor.version);
});

test.each([
  [NEW, NEW],
  [NEW, { ...OLD, name: 'another-program' }],
])('%j and %j are not two releases of one server', async (claude, cursor) => {
  const p = await withReleases(claude, cursor);
  expect((await p.report(['check'])).findings).toEqual([]);
});

test('prose that names the old tool is reported where the newer release is in use too', async () => {
  const text = 'Call mcp__docs__get-library-docs.\nOr `get-library-docs`.\nOr `query-docs`.\n';
  const p = await withReleases(NEW, OLD, {
    'AGENTS.md': text,
    '.cursor/rules/docs.mdc': 'Call `get-library-docs`.\n',
  });
  const { code, findings } = await p.report(['check']);
  const stale = { rule: 'stale-reference/older-release', file: 'AGENTS.md' };
  expect(code).toBe(0);
  expect(findings.filter(({ kind }) => kind === 'stale-reference')).toMatchObject([
    { ...stale, line: 1, tool: 'get-library-docs' },
    { ...stale, line: 2, tool: 'get-library-docs' },
  ]);
  await p.cli(['update', '--fix']);
  expect(p.read('AGENTS.md')).toBe(text);
});

test('a tool of the newer release is not said to be gone from the older', async () => {
  const p = await withReleases(OLD, NEW, {
    '.claude/settings.json': { permissions: { allow: ['mcp__docs__query-docs'] } },
  });
  const { code, findings } = await p.report(['check']);
  expect(code).toBe(0);
  expect(findings).toMatchObject([
    { rule: 'stale-reference/unknown' },
    { rule: 'config/older-release' },
  ]);
});
