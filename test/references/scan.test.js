import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scanReferences } from '../../src/project/references/scan.ts';
import { brief, findings, findingsAt, project } from './project.js';

const OLD = 'mcp__docs__purge';
const AGENT = `---\nname: a\ntools: ${OLD}\n---\n${OLD}\n`;
const SETTINGS = `{ // rules\n"permissions": { "allow": [\n"${OLD}",\n] } }`;
const filesOf = (found) => [...new Set(found.map(({ file }) => file))];

test('an empty or absent folder has no references', async () => {
  expect(scanReferences(project({}))).toMatchObject({ found: [], problems: [] });
  expect(scanReferences(path.join(project({}), 'absent'))).toMatchObject({
    found: [],
    problems: [],
  });
});

test.each([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text.replace(/rules|name: a/, '$&é'), 'latin1')],
])('%s changes nothing', async (_name, encode) => {
  const files = { '.claude/agents/a.md': encode(AGENT), '.claude/settings.json': encode(SETTINGS) };
  expect(brief(await findings(files))).toEqual([
    '3 error purge',
    '5 warning purge',
    '3 error purge',
  ]);
});

test('broken files cost only themselves', async () => {
  const root = project({
    'CLAUDE.md': OLD,
    'AGENTS.md/folder': '',
    'GEMINI.md': `${OLD} ${'x'.repeat(9 * 1024 * 1024)}`,
    '.claude/settings.json': `{ "mcp__ ${'['.repeat(100_000)}`,
    '.claude/agents/binary.md': Buffer.from([0, 255, 254, 0, 128]),
    '.claude/agents/alias.md': '---\ntools: *mcp_undefined\n---\n',
    '.claude/commands': 'a file in place of a folder',
    '.gemini/policies/a.toml': '[[rule mcp',
    '.github/workflows/a.yml': 'jobs: [mcp__: {\n\t"',
    'opencode.json': '["tools", null]',
  });
  symlinkSync('.', path.join(root, '.claude/agents/loop'));
  symlinkSync('self.md', path.join(root, '.claude/agents/self.md'));
  symlinkSync('.', path.join(root, 'loop'));
  expect(filesOf(await findingsAt(root))).toEqual(['CLAUDE.md']);
});

test('a linked file is reported once, at its target, and never from outside', async () => {
  const root = project({ 'AGENTS.md': OLD, 'shared/a/SKILL.md': OLD, '.claude/keep': '' });
  symlinkSync('AGENTS.md', path.join(root, 'CLAUDE.md'));
  symlinkSync('../shared', path.join(root, '.claude/skills'));
  symlinkSync(path.join(project({ 'a.md': OLD }), 'a.md'), path.join(root, 'GEMINI.md'));
  expect((await findingsAt(root)).map(({ file }) => file)).toEqual([
    'AGENTS.md',
    'shared/a/SKILL.md',
  ]);
});

test('only the paths that clients load are read', async () => {
  const read = ['.claude/settings.local.json', 'CLAUDE.md', 'packages/api/src/AGENTS.md'];
  const unread = [
    'README.md',
    'CLAUDE.local.md',
    'node_modules/a/CLAUDE.md',
    'vendor/a/AGENTS.md',
    'docs/archive/CLAUDE.md',
    '.claude/agents/_archive/a.md',
    'old/.claude/agents/a.md',
    '.claude/worktrees/a/CLAUDE.md',
    'submodule/CLAUDE.md',
    'submodule/.git',
  ];
  const files = Object.fromEntries([...read, ...unread].map((file) => [file, AGENT]));
  const found = await findings({ ...files, '.claude/settings.local.json': SETTINGS });
  expect(filesOf(found)).toEqual(read);
});

test('what git ignores is left out, unless that is the whole project', async () => {
  const root = project({
    '.gitignore': '.claude/\nscratch/\n',
    '.claude/agents/a.md': AGENT,
    'CLAUDE.md': OLD,
    'scratch/CLAUDE.md': OLD,
  });
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  expect(filesOf(await findingsAt(root))).toEqual(['CLAUDE.md']);
  expect(filesOf(await findingsAt(path.join(root, 'scratch')))).toEqual(['CLAUDE.md']);
});

test('nested instructions are read where the root has none, however many folders come first', async () => {
  const others = Array.from({ length: 40 }, (_, index) => [`app-${index}/index.js`, '']);
  const files = { ...Object.fromEntries(others), 'web/docs/CLAUDE.md': `Call ${OLD}.\n` };
  expect(filesOf(await findings(files))).toEqual(['web/docs/CLAUDE.md']);
});

test('past the limit of the walk, git says where the instructions are', async () => {
  const read = ['web/docs/CLAUDE.md', 'web/new/AGENTS.md'];
  const unread = ['web/vendor/CLAUDE.md', 'web/other/CLAUDE.md', 'web/other/.mcp.json'];
  const root = project(Object.fromEntries([...read, ...unread].map((file) => [file, OLD])));
  for (let index = 0; index < 5000; index++) mkdirSync(path.join(root, `app-${index}`));
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['add', 'web/docs'], { cwd: root });
  expect(filesOf(await findingsAt(root))).toEqual(read);
});
