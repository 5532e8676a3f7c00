// What the base has: its inventory and servers, and how its files differ from the head's.
import path from 'node:path';
import { profileOf } from '../../clients/index.ts';
import { absentFilesOf } from '../../launch/requirements.ts';
import { loadConfig } from '../config/load.ts';
import { sameSettingsFor, settingsEdits } from '../settings/file.ts';
import { inventoryOf } from '../inventory/read.ts';
import { SETTINGS_FILE, type Settings } from '../../model/settings.ts';
import { blankInventory, type Inventory } from '../../model/inventory.ts';
import type { Server } from '../../model/server.ts';
import type { ConfigProblem } from '../config/problems.ts';
import { unlessBroken } from '../../support/errors.ts';
import { isOutside, relativeTo } from '../../support/files.ts';
import { ignoredFiles } from '../../support/git.ts';
import { parseJsonc } from '../../support/jsonc.ts';
import { at } from '../../support/text.ts';
import type { Setup } from '../load.ts';
import { editedWorkflow } from './job-edits.ts';

/** How a run reaches the branch or commit that it is compared with. */
export interface BaseBranch {
  /** The root of the checkout. */
  top: string;
  /** The base's commit, or its branch where the event names no commit. */
  ref: () => string | undefined;
  /** The text that a location in the checkout has on the base. Undefined if it is not there. */
  read: (location: string) => Promise<string | undefined>;
  /** The token with which git may fetch from this URL. */
  tokenFor?: (origin: string) => string | undefined;
  /** Why a read failed, as the end of a sentence. */
  explain(error: unknown): string;
  /** The run comes from a fork or from Dependabot. */
  secretsWithheld: boolean;
}

/** What the base branch has. If it cannot be read, nothing counts as the same. */
export interface Baseline {
  branch: BaseBranch;
  /** Why it could not be read. */
  trouble?: string;
  /** Undefined if it has none that can be read. It is the head's own object if the two are equal. */
  inventory?: Inventory;
  /** The same, but blank where the base was read and has none, so that all tools count as new. */
  formerInventory?: Inventory;
  /** As the configs there have them. Undefined if the base could not be read. */
  servers?: Server[];
  /** A config, the settings or the inventory is known to differ. */
  touched: boolean;
  settingsEdits?: ConfigProblem[];
  /** By the name of a `local` server, a file that its entry names and that only the base has. */
  deletedFiles?: Map<string, string>;
  /** Whether the server's entry, and the settings that apply to it, are as they are there. */
  isSame(server: Server): boolean;
  notes: string[];
}

export function sameLines(a: string | undefined, b: string | undefined): boolean {
  return a?.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
}

async function hasSameWorkflows({ top, read }: BaseBranch, { io }: Settings): Promise<boolean> {
  return (await editedWorkflow(top, io.env, read)) === undefined;
}

function isInRepository(file: string, root: string, { top }: BaseBranch): boolean {
  return !file.startsWith('~/') && !isOutside(relativeTo(top, path.resolve(root, file)));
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
    .filter(([, file]) => isInRepository(file, root, base));
  const texts = await Promise.all(absent.map(([, file]) => base.read(path.resolve(root, file))));
  return new Map(absent.filter((_, index) => texts[index] !== undefined));
}

export async function readBaseline(
  base: BaseBranch,
  { settings, config, inventory: head }: Setup,
): Promise<Baseline> {
  const read = (file: string): Promise<string | undefined> =>
    base.read(path.resolve(settings.root, file));
  // A file of rules that the change deletes has taken its denials with it.
  const layers = config.servers.flatMap(({ client }) => profileOf(client).files);
  const absent = [
    ...config.ruleFiles,
    ...(settings.onlyAffected ? layers.map(({ path }) => path) : []),
  ];
  const wanted = [...config.files]
    .filter(([file, text]) => text !== undefined || absent.includes(file))
    .map(([file]) => file)
    .filter((file) => isInRepository(file, settings.root, base));
  // No commit has a file that git ignores.
  const ignored = ignoredFiles(settings.root, wanted);
  const files = wanted.filter((file) => !ignored.has(file));
  try {
    const [inventoryText, settingsText, sameWorkflow, deletedFiles, ...texts] = await Promise.all([
      read(head.file),
      read(SETTINGS_FILE),
      // A server that is in no file is written in the workflow.
      config.servers.some(({ place }) => !place) && hasSameWorkflows(base, settings),
      deletedFilesOf(config.servers, settings.root, base),
      ...files.map(read),
    ]);
    const baseTexts = new Map([
      ...config.files,
      ...files.map((file, i) => [file, texts[i]] as const),
    ]);
    const sameConfig = files.every((file) =>
      sameLines(baseTexts.get(file), config.files.get(file)),
    );
    const sameSettings = sameLines(settingsText, settings.file?.text);
    const sameInventory = sameLines(inventoryText, head.document?.text);
    // A broken file on the base branch is not this pull request's fault, and may be what it mends.
    const servers = sameConfig
      ? config.servers
      : (unlessBroken(() => loadConfig(settings, (file) => baseTexts.get(file)))?.servers ?? []);
    const inventory =
      sameInventory || inventoryText === undefined
        ? undefined
        : unlessBroken(() => inventoryOf(parseJsonc(inventoryText, head.file)));
    const unread = !sameInventory && !inventory && head.document;
    return {
      inventory: sameInventory ? head : inventory,
      formerInventory: sameInventory ? head : (inventory ?? blankInventory(head.file)),
      servers,
      touched: !sameConfig || !sameInventory || !sameSettings,
      settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
      deletedFiles,
      branch: base,
      isSame: ({ client, name, definition, place }) =>
        (sameSettings || sameSettingsFor(name, settingsText, settings.file)) &&
        (place ? files.includes(place.file) : sameWorkflow) &&
        servers.some(
          (old) => old.client === client && old.name === name && old.definition === definition,
        ),
      notes: unread
        ? [
            `The base branch has no readable ${at({ file: head.file })}, so edits to it are not shown.`,
          ]
        : [],
    };
  } catch (error) {
    const trouble = base.explain(error);
    const note = `The base branch could not be read, so edits to the inventory are not shown: ${trouble}`;
    return { branch: base, trouble, touched: false, isSame: () => false, notes: [note] };
  }
}
