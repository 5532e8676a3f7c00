import { profileOf } from '../../clients/index.ts';
import { absentFilesOf } from '../../launch/requirements.ts';
import { loadConfig } from '../config/load.ts';
import { settingsEdits } from '../settings/file.ts';
import { inventoryOf } from '../inventory/read.ts';
import { SETTINGS_FILE } from '../../model/settings.ts';
import { blankInventory, type Inventory } from '../../model/inventory.ts';
import type { Server } from '../../model/server.ts';
import type { ConfigProblem } from '../config/problems.ts';
import { InputError } from '../../support/errors.ts';
import { ignoredFiles } from '../../support/git.ts';
import { parseJsonc } from '../../support/jsonc.ts';
import { at } from '../../support/text.ts';
import type { Setup } from '../load.ts';

/** How a pull request's run reaches the branch that it is compared with. */
export interface BaseBranch {
  /** A file's text there, by its path from the project's root. Undefined if it is not there. */
  read(file: string): Promise<string | undefined>;
  isInRepository(file: string): boolean;
  /** The workflow as it is in this run. */
  workflowText(): string | undefined;
  /** Why a read failed, as the end of a sentence. */
  explain(error: unknown): string;
  /** Whether the workflow, which holds the action's inputs, is the same there. */
  sameWorkflow(): Promise<boolean>;
  /** The run comes from a fork or from Dependabot. */
  secretsWithheld: boolean;
}

/** What the base branch has. If it cannot be read, nothing counts as the same. */
export interface Baseline {
  inventory?: Inventory;
  /** What was offered there. A base that was read and has no inventory offered nothing. */
  formerInventory?: Inventory;
  /** As the configs there have them. Undefined if the base could not be read. */
  servers?: Server[];
  /** A config, the settings or the inventory is known to differ. */
  touched: boolean;
  settingsEdits?: ConfigProblem[];
  /** By the name of a `local` server, a file that its entry names and that only the base has. */
  deletedFiles?: Map<string, string>;
  /** The text of the workflow that is running. */
  workflow?: string;
  /** Whether the server's entry and the settings are as they are there. */
  isSame(server: Server): boolean;
  /** The run comes from a fork or from Dependabot. */
  secretsWithheld: boolean;
  notes: string[];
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

/** Any other server is started, and so fails by itself. */
async function deletedFilesOf(
  servers: Server[],
  root: string,
  base: BaseBranch,
): Promise<Map<string, string>> {
  const absent = servers
    .filter(({ needs }) => needs === 'local')
    .flatMap((server) => absentFilesOf(server, root).map((file) => [server.name, file] as const))
    .filter(([, file]) => base.isInRepository(file));
  const texts = await Promise.all(absent.map(([, file]) => base.read(file)));
  return new Map(absent.filter((_, index) => texts[index] !== undefined));
}

/** `withAbsent` also looks there for the layers that are not here, which the change may have deleted. */
export async function readBaseline(
  base: BaseBranch,
  { settings, config, inventory: head }: Setup,
  withAbsent = false,
): Promise<Baseline> {
  const { secretsWithheld } = base;
  // A file of rules that the change deletes has taken its denials with it.
  const layers = config.servers.flatMap(({ client }) => profileOf(client).files);
  const absent = [...config.ruleFiles, ...(withAbsent ? layers.map(({ path }) => path) : [])];
  const wanted = [...config.files]
    .filter(([file, text]) => text !== undefined || absent.includes(file))
    .map(([file]) => file)
    .filter((file) => !file.startsWith('~/') && base.isInRepository(file));
  // No commit has a file that git ignores.
  const ignored = ignoredFiles(settings.root, wanted);
  const files = wanted.filter((file) => !ignored.has(file));
  try {
    const [inventoryText, settingsText, sameWorkflow, deletedFiles, ...texts] = await Promise.all([
      base.read(head.file),
      base.read(SETTINGS_FILE),
      config.servers.some(({ place }) => !place) && base.sameWorkflow(),
      deletedFilesOf(config.servers, settings.root, base),
      ...files.map((file) => base.read(file)),
    ]);
    const there = new Map([...config.files, ...files.map((file, i) => [file, texts[i]] as const)]);
    const sameConfig = files.every((file) => sameLines(there.get(file), config.files.get(file)));
    const sameSettings = sameLines(settingsText, settings.file?.text);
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
      formerInventory: sameInventory ? head : (inventory ?? blankInventory(head.file)),
      servers,
      touched: !sameConfig || !sameInventory || !sameSettings,
      settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
      deletedFiles,
      workflow: base.workflowText(),
      isSame: ({ client, name, definition, place }) =>
        sameSettings &&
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
