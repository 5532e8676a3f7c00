import { loadConfig, type Config } from '../config/load.ts';
import { inventoryOf } from '../inventory/read.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Settings } from '../model/settings.ts';
import type { Baseline } from '../policy/baseline.ts';
import { InputError } from '../support/errors.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { at } from '../support/text.ts';

/** How a pull request's run reaches the branch that it is compared with. */
export interface BaseBranch {
  /** A file's text there, by its path from the project's root. Undefined if it is not there. */
  read(file: string): Promise<string | undefined>;
  /** False for a file that no commit has, because it is git-ignored or outside the repository. */
  couldHold(file: string): boolean;
  /** Why a read failed, as the end of a sentence. */
  explain(error: unknown): string;
  /** Whether the workflow, which holds the action's inputs, is the same there. */
  sameWorkflow(): Promise<boolean>;
  /** The run comes from a fork or from Dependabot. */
  secretsWithheld: boolean;
}

export function sameLines(a: string | undefined, b: string | undefined): boolean {
  return a?.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
}

/** A broken file on the base branch is not this pull request's fault, and may be what it mends. */
async function unlessBroken<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export async function readBaseline(
  base: BaseBranch,
  settings: Settings,
  config: Config,
  head: Inventory,
): Promise<Baseline> {
  const { secretsWithheld } = base;
  const files = [...config.files]
    .filter(([file, text]) => text !== undefined && !file.startsWith('~/') && base.couldHold(file))
    .map(([file]) => file);
  try {
    const [inventoryText, sameWorkflow, ...texts] = await Promise.all([
      base.read(head.file),
      config.servers.some(({ place }) => !place) && base.sameWorkflow(),
      ...files.map((file) => base.read(file)),
    ]);
    const there = new Map([...config.files, ...files.map((file, i) => [file, texts[i]] as const)]);
    const sameConfig = files.every((file) => sameLines(there.get(file), config.files.get(file)));
    const sameInventory = sameLines(inventoryText, head.document?.text);
    const servers = sameConfig
      ? config.servers
      : ((await unlessBroken(() => loadConfig(settings, (file) => there.get(file))))?.servers ??
        []);
    const inventory =
      sameInventory || inventoryText === undefined
        ? undefined
        : await unlessBroken(() => inventoryOf(parseJsonc(inventoryText, head.file)));
    const unread = !sameInventory && !inventory && head.document;
    return {
      inventory: sameInventory ? head : inventory,
      touched: !sameConfig || !sameInventory,
      isSame: ({ client, name, definition, place }) =>
        (place ? files.includes(place.file) : sameWorkflow) &&
        servers.some(
          (old) => old.client === client && old.name === name && old.definition === definition,
        ),
      secretsWithheld,
      notes: unread
        ? [
            `The base branch has no readable ${at({ file: head.file })}, so edits to it are not shown.`,
          ]
        : [],
    };
  } catch (error) {
    const note = `The base branch could not be read, so edits to the inventory are not shown: ${base.explain(error)}`;
    return { touched: false, isSame: () => false, secretsWithheld, notes: [note] };
  }
}
