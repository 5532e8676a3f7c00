// The inventory entries that a run would change, as a file that another run can apply.
import path from 'node:path';
import * as z from 'zod/v4';
import { PATCH_FILE } from '../model/accept.ts';
import type { Inventory, InventoryEntry } from '../model/inventory.ts';
import { inventoryOf } from '../project/inventory/read.ts';
import { FORMAT_VERSION, storedEntry } from '../project/inventory/schema.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { readText, relativeTo } from '../support/files.ts';
import { git } from '../support/git.ts';
import { pathText } from '../support/json.ts';
import { parseJsonc, requireUniqueKeys, tryJson } from '../support/jsonc.ts';
import { at, code, codeList } from '../support/text.ts';
import { expectSame, sameEntries, storedEntries } from './inventory-text.ts';

/** A server has several entries where its clients get different lists, and none if it is new or gone. */
export interface ServerPatch {
  name: string;
  before: InventoryEntry[];
  after: InventoryEntry[];
}

export interface Patch {
  /** The commit that was checked, where a runner made the patch. */
  commit?: string;
  /** The inventory that was checked, from the repository's root. */
  inventory?: string;
  servers: ServerPatch[];
}

const PATCH_VERSION = 1;

const patchFile = z.strictObject({
  version: z.literal(PATCH_VERSION),
  commit: z.string().optional(),
  inventory: z.string().optional(),
  servers: z.array(
    z.strictObject({ name: z.string(), before: z.array(storedEntry), after: z.array(storedEntry) }),
  ),
});

/** The servers of which `after` expects something else than `before` does. */
export function changedServers(before: InventoryEntry[], after: InventoryEntry[]): ServerPatch[] {
  const olds = groupBy(before, ({ name }) => name);
  const news = groupBy(after, ({ name }) => name);
  return unique([...olds.keys(), ...news.keys()])
    .sort()
    .map((name) => ({ name, before: olds.get(name) ?? [], after: news.get(name) ?? [] }))
    .filter((server) => !expectSame(server.before, server.after));
}

export function patchText({ commit, inventory, servers }: Patch): string {
  const stored = servers.map(({ name, before, after }) => ({
    name,
    before: storedEntries(before),
    after: storedEntries(after),
  }));
  return `${JSON.stringify({ version: PATCH_VERSION, commit, inventory, servers: stored }, null, 2)}\n`;
}

/** A patch comes from a job that ran other people's code, so nothing in it is taken on trust. */
export function parsePatch(text: string, file: string): Patch {
  const notAPatch = (why: string): InputError =>
    new InputError(
      `${at({ file })} is not a patch from the action's ${code('patch')} output: ${why}.`,
    );
  // Nobody writes a patch by hand, so there is no line to mend.
  const value = tryJson(text);
  if (value === undefined) throw notAPatch('it is not valid JSON. Download it again');
  const document = parseJsonc(text, file, value);
  requireUniqueKeys(document);
  const [issue] = patchFile.safeParse(document.value).error?.issues ?? [];
  if (issue) {
    const where = issue.path.length > 0 ? `at ${code(pathText(issue.path))}, ` : '';
    throw notAPatch(where + code(issue.message.replace(/^Invalid input: /, '')));
  }
  // zod's own result would lack the keys that it does not know, which are most of a tool.
  const { commit, inventory, servers } = document.value as z.infer<typeof patchFile>;
  if (unique(namesOf(servers)).length < servers.length) throw notAPatch('it has a server twice');
  const entriesOf = (name: string, stored: { name: string }[]): InventoryEntry[] => {
    if (stored.some((entry) => entry.name !== name))
      throw notAPatch(`under ${code(name)}, it has an entry of another server`);
    const asInventory = JSON.stringify({ version: FORMAT_VERSION, servers: stored });
    try {
      const { entries } = inventoryOf(parseJsonc(asInventory, file));
      return entries.map((entry) => ({ ...entry, placeOf: undefined }));
    } catch {
      throw notAPatch(`the entries of ${code(name)} repeat a client or a tool, or are malformed`);
    }
  };
  return {
    commit,
    inventory,
    servers: servers.map(({ name, before, after }) => ({
      name,
      before: entriesOf(name, before),
      after: entriesOf(name, after),
    })),
  };
}

export function patchTextAt(folder: string, file: string): string {
  // A browser downloads an artifact as an archive.
  if (file.endsWith('.zip'))
    throw new InputError(`Unpack ${at({ file })}, and give the ${code(PATCH_FILE)} that is in it.`);
  const text = readText(path.resolve(folder, file), file);
  if (text === undefined) throw new InputError(`There is no patch ${at({ file })}.`);
  return text;
}

/** The inventory's entries, with those of the patch's servers as one side of the patch has them. */
export function entriesAt(
  side: 'before' | 'after',
  { entries }: Inventory,
  { servers }: Patch,
): InventoryEntry[] {
  const patched = new Set(namesOf(servers));
  return [
    ...entries.filter(({ name }) => !patched.has(name)),
    ...servers.flatMap((server) => server[side]),
  ];
}

/** Projects of one repository often have the same entries, so those cannot tell their patches apart. */
export function requireOwnPatch(root: string, file: string, { inventory }: Patch): void {
  const folder = git(root, 'rev-parse', '--show-prefix');
  if (folder === undefined || inventory === undefined) return;
  const own = path.posix.join(folder, relativeTo(root, path.resolve(root, file)));
  // In a submodule, git counts from another root than the check did.
  if (own === inventory || git(root, 'rev-parse', '--show-superproject-working-tree')) return;
  throw new InputError(
    `Nothing was written, since the patch is for ${at({ file: inventory })} and not for ${at({ file: own })}. Choose that project with ${code('--cwd')} or ${code('--inventory')}.`,
  );
}

/** Refuses a patch that would undo an edit which its check did not see. */
export function requireFit({ file, shape, entries }: Inventory, { servers }: Patch): void {
  if (shape === 'hand-picked')
    throw new InputError(
      `${at({ file })} is a hand-picked list, which takes no patch. Edit it, or run ${code('update')}.`,
    );
  const current = groupBy(entries, ({ name }) => name);
  const edited = servers.filter(({ name, before, after }) =>
    [before, after].every((side) => !sameEntries(current.get(name) ?? [], side)),
  );
  if (edited.length === 0) return;
  throw new InputError(
    `Nothing was written, since what ${at({ file })} has for ${codeList(namesOf(edited))} is not what the check saw. Bring the branch up to date with its base, and take the patch of a new check.`,
  );
}
