import { existsSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import type { ReferenceFile } from '../../clients/profile.ts';
import { namesOf } from '../../support/collections.ts';
import { git } from '../../support/git.ts';
import { entriesIn, walk } from '../../support/walk.ts';
import { filesAt, projectText, resolveInside, SET_ASIDE } from './project-files.ts';
import { readerOf } from './read/files.ts';
import type { Reader } from './read/names.ts';
import { workflow } from './read/workflow.ts';

type Kind = Pick<ReferenceFile, 'imports'> & { read: Reader };
type Location = Pick<ReferenceFile, 'path' | 'onlyWith'> & Kind;
type Source = Kind & { file: string };

const NOT_SOURCE =
  /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;

const INSTRUCTIONS: (Kind & { name: string })[] = [
  // Most clients read this one, so it is in no client's notation.
  { name: 'AGENTS.md', read: readerOf({ format: 'prose' }) },
  ...PROFILES.flatMap(({ id, instructions }) =>
    instructions ? { ...instructions, read: readerOf({ format: 'prose', clients: [id] }) } : [],
  ),
];

const LOCATIONS: Location[] = [
  ...PROFILES.flatMap(({ id, references = [] }) =>
    references.map((kind) => ({ clients: [id], ...kind })),
  )
    // A file that is linked into several places is read once: for its settings, in the most notations.
    .sort(
      (a, b) =>
        Number(a.format === 'prose') - Number(b.format === 'prose') ||
        b.clients.length - a.clients.length,
    )
    .map((kind) => ({ ...kind, read: readerOf(kind) })),
  { path: '.github/workflows/*.{yml,yaml}', read: workflow },
  { path: '.github/actions/*/*/action.{yml,yaml}', read: workflow },
  { path: '.gitea/workflows/*.{yml,yaml}', read: workflow },
];

/** The folders on the way to each file of instructions that git has or would add. */
function foldersByGit(root: string): Set<string> {
  const globs = INSTRUCTIONS.map(({ name }) => `*/${name}`);
  const listed = git(
    root,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    ...globs,
  );
  return new Set(
    (listed ?? '')
      .split('\0')
      .flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index + 1))),
  );
}

/** The files of instructions, in any folder. A tree that is too large to walk is left to git. */
function instructionsIn(root: string): Source[] {
  const scope = {
    skip: [SET_ASIDE, NOT_SOURCE],
    projectMarkers: ['.git', ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)],
  };
  let isCutShort = false;
  const onLimit = (): void => void (isCutShort = true);
  // Git searches faster than we do, so in a repository it takes over early.
  const maxFolders = existsSync(path.join(root, '.git')) ? 1000 : 5000;
  const nearest = [...walk(root, { ...scope, maxFolders, maxEntries: 100_000, onLimit })];
  const further = isCutShort ? walk(root, { ...scope, only: foldersByGit(root) }) : [];
  return [...nearest, ...further].flatMap(({ folder, names }) =>
    INSTRUCTIONS.filter(({ name }) => names.includes(name)).map((kind) => ({
      ...kind,
      file: folder + kind.name,
    })),
  );
}

const CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]*`/gm;
const IMPORT = /(?<=(?:^|[\s(*])@)[\w./-]*\w/g;
// Source code and data can be imported too, but a name in them is no instruction.
const TEXT_FILE = /^(\.(mdx?|markdown|txt))?$/i;

/** The text files that a file of instructions brings in with `@path`, and those that they do. */
function importedBy(root: string, first: string): string[] {
  const files = new Set([resolveInside(root, first) ?? []].flat());
  for (const file of files) {
    for (const [name] of projectText(root, file).replace(CODE, '').matchAll(IMPORT)) {
      const target = resolveInside(root, path.resolve(root, path.dirname(file), name));
      if (target !== undefined && TEXT_FILE.test(path.extname(name))) files.add(target);
    }
  }
  return [...files].slice(1);
}

/** The paths that clients load, each with its reader. Some may not exist. */
export function sourcesOf(root: string): Source[] {
  const top = new Set(namesOf(entriesIn(root)));
  const located = LOCATIONS.filter(
    ({ path, onlyWith }) => top.has(path.replace(/\/.*/, '')) && (!onlyWith || top.has(onlyWith)),
  ).flatMap((kind) => filesAt(root, kind.path).map((file) => ({ ...kind, file })));
  const sources = [...instructionsIn(root), ...located];
  const imported = sources
    .filter(({ imports }) => imports)
    .flatMap(({ file, read }) => importedBy(root, file).map((target) => ({ file: target, read })));
  return [...sources, ...imported];
}
