import fs from 'node:fs';
import { expect, test } from 'vitest';
import { walk } from '../../src/support/walk.ts';
import { project } from '../support/project.js';

test.each([
  [{}, ['', 'a/', 'b/', 'a/deep/', 'b/deep/']],
  [{ maxDepth: 1 }, ['', 'a/', 'b/']],
  [{ maxFolders: 2 }, ['', 'a/']],
  [{ maxEntries: 3 }, ['']],
  [{ skip: [/^a$/] }, ['', 'b/', 'b/deep/']],
  [{ projectMarkers: ['marker'] }, ['', 'a/', 'a/deep/']],
  [{ followLinks: true, maxDepth: 1 }, ['', 'a/', 'b/', 'link/']],
])('a walk with %o goes to the nearest folders first', (options, expected) => {
  const p = project({ marker: '', 'a/deep/file': '', 'b/deep/file': '', 'b/marker': '' });
  fs.symlinkSync('a', p.path('link'));
  expect([...walk(p.root, options)].map(({ folder }) => folder)).toEqual(expected);
});
