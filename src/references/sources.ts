import path from 'node:path';
import { PROFILES } from '../clients/index.ts';
import type { ReferenceFile } from '../clients/profile.ts';
import { namesOf } from '../support/collections.ts';
import { readerOf } from './read/files.ts';
import { workflow } from './read/workflow.ts';
import type { Reader } from './reference.ts';
import { entriesIn, filesAt, nestedFiles } from './walk.ts';

type Location = Pick<ReferenceFile, 'path' | 'onlyWith'> & { read: Reader };

// A whole walk is worth its time only where the root shows that agents are in use.
const MAX_FOLDERS = { withAgents: 5000, without: 16 };

const INSTRUCTIONS = new Map([
  // Most clients read this one, so it is in no client's notation.
  ['AGENTS.md', readerOf({ format: 'prose' })],
  ...PROFILES.flatMap(({ id, instructions }): [string, Reader][] =>
    instructions ? [[instructions.name, readerOf({ format: 'prose', clients: [id] })]] : [],
  ),
]);
const SIGNS_OF_AGENTS = PROFILES.flatMap(({ instructions }) => instructions?.folder ?? []);

const LOCATIONS: Location[] = [
  ...PROFILES.flatMap(({ id, references = [] }) =>
    references.map((kind) => ({ clients: [id], ...kind })),
  )
    // A file that is linked into several places is read once, in the most notations.
    .sort((a, b) => b.clients.length - a.clients.length)
    .map((kind) => ({ ...kind, read: readerOf(kind) })),
  { path: '.github/workflows/*.{yml,yaml}', read: workflow },
  { path: '.github/actions/*/*/action.{yml,yaml}', read: workflow },
  { path: '.gitea/workflows/*.{yml,yaml}', read: workflow },
];

/** The paths that clients load, each with its reader. Some may not exist. */
export function sourcesOf(root: string): { file: string; read: Reader }[] {
  const top = new Set(namesOf(entriesIn(root, '')));
  const usesAgents = [...SIGNS_OF_AGENTS, ...INSTRUCTIONS.keys()].some((name) => top.has(name));
  const folders = MAX_FOLDERS[usesAgents ? 'withAgents' : 'without'];
  const instructions = nestedFiles(root, new Set(INSTRUCTIONS.keys()), folders).flatMap((file) => {
    const read = INSTRUCTIONS.get(path.posix.basename(file));
    return read ? [{ file, read }] : [];
  });
  const located = LOCATIONS.filter(
    ({ path, onlyWith }) => top.has(path.replace(/\/.*/, '')) && (!onlyWith || top.has(onlyWith)),
  ).flatMap(({ path, read }) => filesAt(root, path).map((file) => ({ file, read })));
  return [...instructions, ...located];
}
