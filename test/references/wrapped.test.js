import { expect, test } from 'vitest';
import { findings, server } from './project.js';

const docs = server('docs', ['resolve-library-id', 'search', 'query-docs'], {
  'get-library-docs': { to: 'query-docs' },
});
const inProse = (text, servers = [docs]) => findings({ 'CLAUDE.md': text }, servers);
const BREAKS = [' - ', ' -\n  ', '-\n', '-\r\n  ', '\n  -'];

test.each(BREAKS)('a name with %j for its hyphens is one name', async (hyphen) => {
  const broken = (name) => `\`\`\`js\nmcp__docs__${name.replaceAll('-', hyphen)}({});\n\`\`\`\n`;
  expect(await inProse(broken('resolve-library-id'))).toEqual([]);
  expect(await inProse(broken('get-library-docs'))).toMatchObject([
    { line: 2, tool: 'get-library-docs', to: 'query-docs', data: { fix: { left: 'broken-up' } } },
  ]);
  expect(await inProse(broken('never-a-tool'))).toMatchObject([{ tool: 'never-a-tool' }]);
});

test('a name with no call after it, and a hyphen in the name of its server', async () => {
  expect(await inProse('mcp__docs__resolve - library - id - finds the id')).toEqual([]);
  const servers = [server('my-docs', ['get-page'], { 'old-page': {} })];
  expect(await inProse('mcp__my - docs__get - page;', servers)).toEqual([]);
  expect(await inProse('mcp__my - docs__old - page;', servers)).toMatchObject([
    { tool: 'old-page' },
  ]);
});

test('a dash after a whole name, or the next item of a list, is no part of it', async () => {
  expect(await inProse('mcp__docs__search - finds(all)\n- mcp__docs__search\n- next')).toEqual([]);
  expect(await inProse('mcp__docs__serch - finds pages')).toMatchObject([{ tool: 'serch' }]);
  expect(await inProse('mcp__docs__get-library-docs - reads')).toMatchObject([
    { tool: 'get-library-docs', data: { fix: { edits: [{ to: 'query-docs' }] } } },
  ]);
});
