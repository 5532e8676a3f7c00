import { PROFILES } from '../../clients/index.ts';
import type { ReferenceFile } from '../../clients/profile.ts';
import { namesOf } from '../../support/collections.ts';
import { entriesIn, walk } from '../../support/walk.ts';
import { importedBy } from './imports.ts';
import { filesAt, SET_ASIDE } from './project-files.ts';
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

/** The files of instructions, in any folder. */
function instructionsIn(root: string): Source[] {
  const folders = walk(root, {
    skip: [SET_ASIDE, NOT_SOURCE],
    projectMarkers: ['.git', ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)],
    maxFolders: 5000,
    maxEntries: 100_000,
  });
  return [...folders].flatMap(({ folder, names }) =>
    INSTRUCTIONS.filter(({ name }) => names.includes(name)).map((kind) => ({
      ...kind,
      file: folder + kind.name,
    })),
  );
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
    .flatMap(({ file, read }) => importedBy(root, file).map((one) => ({ file: one, read })));
  return [...sources, ...imported];
}
