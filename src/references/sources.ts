import path from 'node:path';
import { PROFILES } from '../clients/index.ts';
import type { ReferenceFile } from '../clients/profile.ts';
import { namesOf } from '../support/collections.ts';
import { importedBy } from './imports.ts';
import { readerOf } from './read/files.ts';
import { workflow } from './read/workflow.ts';
import type { Reader } from './reference.ts';
import { entriesIn, filesAt, nestedFiles } from './walk.ts';

type Kind = Pick<ReferenceFile, 'imports'> & { read: Reader };
type Location = Pick<ReferenceFile, 'path' | 'onlyWith'> & Kind;
type Source = Kind & { file: string };

// A whole walk is worth its time only where the root shows that agents are in use.
const MAX_FOLDERS = { withAgents: 5000, without: 16 };

const INSTRUCTIONS = new Map<string, Kind>([
  // Most clients read this one, so it is in no client's notation.
  ['AGENTS.md', { read: readerOf({ format: 'prose' }) }],
  ...PROFILES.flatMap(({ id, instructions }): [string, Kind][] =>
    instructions
      ? [
          [
            instructions.name,
            { ...instructions, read: readerOf({ format: 'prose', clients: [id] }) },
          ],
        ]
      : [],
  ),
]);
const SIGNS_OF_AGENTS = PROFILES.flatMap(({ instructions }) => instructions?.folder ?? []);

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

/** The paths that clients load, each with its reader. Some may not exist. */
export function sourcesOf(root: string): Source[] {
  const top = new Set(namesOf(entriesIn(root, '')));
  const usesAgents = [...SIGNS_OF_AGENTS, ...INSTRUCTIONS.keys()].some((name) => top.has(name));
  const folders = MAX_FOLDERS[usesAgents ? 'withAgents' : 'without'];
  const instructions = nestedFiles(root, new Set(INSTRUCTIONS.keys()), folders).flatMap((file) => {
    const kind = INSTRUCTIONS.get(path.posix.basename(file));
    return kind ? [{ ...kind, file }] : [];
  });
  const located = LOCATIONS.filter(
    ({ path, onlyWith }) => top.has(path.replace(/\/.*/, '')) && (!onlyWith || top.has(onlyWith)),
  ).flatMap((kind) => filesAt(root, kind.path).map((file) => ({ ...kind, file })));
  const sources = [...instructions, ...located];
  const imported = sources
    .filter(({ imports }) => imports)
    .flatMap(({ file, read }) => importedBy(root, file).map((one) => ({ file: one, read })));
  return [...sources, ...imported];
}
