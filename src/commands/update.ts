import { compareWith, type Comparison } from '../diff/compare.ts';
import { clientIdsOf } from '../diff/pairs.ts';
import { followRenames } from '../edit/hand-picked.ts';
import { inventoryOf, readInventory } from '../project/inventory/read.ts';
import { record, type Recorded } from '../edit/record.ts';
import { expectSame, fullText, writeInventory } from '../edit/inventory-text.ts';
import { isEmpty, type Inventory, type InventoryEntry } from '../model/inventory.ts';
import { DEFAULT_INVENTORY } from '../model/settings.ts';
import { isFilter, isOff, isRefused, type Snapshot } from '../model/snapshot.ts';
import { inSelection } from '../policy/gaps.ts';
import { serverReports } from '../report/server-reports.ts';
import { detect } from '../rules/finding.ts';
import { groupBy, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { canonical } from '../support/json.ts';
import { parseJsonc } from '../support/jsonc.ts';
import { areEmpty, at, code, codeList } from '../support/text.ts';
import type { Command } from './command.ts';

interface Proposal {
  /** Undefined where there is nothing to record. */
  text?: string;
  /** Why there is nothing, as the end of a sentence. */
  obstacle?: string;
  /** Whether more than the file's format would change. */
  differs?: boolean;
  notes?: string[];
}

function isNamesOnly(snapshot: Snapshot): boolean {
  if (snapshot.state !== 'listed' || snapshot.shows === 'all') return false;
  return snapshot.shows === 'kept' || snapshot.tools.some((tool) => !tool.inputSchema);
}

/** The server for which separate saved runs give one client different lists, if there is one. */
function disputedServer(entries: InventoryEntry[]): string | undefined {
  const claims = entries.flatMap((entry) =>
    clientIdsOf(entry).map((id) => ({ id, name: entry.name })),
  );
  return [...groupBy(claims, canonical).values()].find(({ length }) => length > 1)?.[0].name;
}

function keptNotes({ keptEntries, keptTools }: Recorded): string[] {
  const force = `run ${code('update --force')}`;
  const entries = `Kept ${codeList(unique(keptEntries))}, which this run did not look for where it was recorded from. To check it, give that source or leave it out with \`--server\`. To drop it, ${force}.`;
  const tools = keptTools.map(
    ({ server, tools: names, secrets }) =>
      `Kept ${codeList(names)} of ${code(server)}, since ${areEmpty(secrets)}. If they are really gone, ${force}.`,
  );
  return [...(keptEntries.length > 0 ? [entries] : []), ...unique(tools)];
}

/** What `update` would write. */
export function propose(comparison: Comparison, force = false): Proposal {
  const { inventory, matches, surveys } = comparison;
  if (inventory.shape === 'hand-picked' && inventory.document) {
    if (isEmpty(inventory))
      return { obstacle: 'it is a hand-picked list with no name in it. Add names, or delete it' };
    const text = followRenames(inventory.document, matches);
    return { text, differs: text !== inventory.document.text };
  }
  const snapshots = matches.flatMap(({ snapshot }) => snapshot ?? []);
  if (snapshots.some(isNamesOnly))
    return { obstacle: 'names alone cannot refresh it. Give it the report of `list`' };
  const recorded = record(comparison, force);
  const disputed = surveys[0]?.origin === 'saved' ? disputedServer(recorded.entries) : undefined;
  if (disputed !== undefined)
    return { obstacle: `the saved files disagree on ${code(disputed)}. Give only one of them` };
  if (isEmpty(recorded)) {
    const secrets = unique(snapshots.flatMap(({ emptySecrets = [] }) => emptySecrets));
    const hint = secrets.length > 0 ? `. That may be because ${areEmpty(secrets)}` : '';
    return { obstacle: `no server offers a tool, which would leave it empty${hint}` };
  }
  const { entries } = recorded;
  const differs = !expectSame(inventory.entries, entries);
  return { text: fullText(inventory, entries), differs, notes: keptNotes(recorded) };
}

function filterNotes({ entries }: Inventory, { matches }: Comparison): string[] {
  const byServer = groupBy(entries, ({ name }) => name);
  const notes = matches.flatMap(({ name, losses }) =>
    losses.filter(isFilter).flatMap(({ client, lost, place }) => {
      const recorded = new Set(
        byServer.get(name)?.flatMap(({ dropped }) => dropped.get(client) ?? []),
      );
      const tools = lost.filter((tool) => recorded.has(tool));
      const by = place ? `, by ${at(place)}` : '';
      return tools.length > 0
        ? `Recorded as dropped for ${code(client)}${by}: ${codeList(tools)} of ${code(name)}.`
        : [];
    }),
  );
  return unique(notes);
}

function hasFailure({ matches }: Comparison): boolean {
  return matches.some(({ snapshot }) =>
    snapshot?.state === 'listed'
      ? isRefused(snapshot)
      : snapshot?.state === 'failed' && !isOff(snapshot) && !snapshot.withheld,
  );
}

/** All of `update` but the writing. What it makes is checked like any other inventory. */
export const dryUpdate: Command = {
  name: 'update',
  failsOn: 'gaps',
  startsServers: true,
  needsServers: true,
  hasExpectations: true,
  readInventory: ({ root, inventory }) => readInventory(root, inventory),

  expect({ inventory: before, settings }, surveys) {
    const { file, document } = before;
    const earlier = compareWith(before, surveys, settings.servers);
    if (earlier.matches.length === 0) {
      const why = `${code('ignore')} leaves no server to record`;
      if (before.ignore.length > 0)
        throw new InputError(`${at({ file })} was not written: ${why}.`);
    }
    const { text, obstacle, notes = [] } = propose(earlier, settings.force);
    // A server's failure says more than the obstacle that it causes.
    if (obstacle && !hasFailure(earlier))
      throw new InputError(`${at({ file })} was not written: ${obstacle}.`);
    const isNew = text !== undefined && text !== document?.text;
    const inventory = isNew ? inventoryOf(parseJsonc(text, file)) : before;
    return {
      inventory,
      earlier,
      recorded: isNew ? inSelection(detect({ comparison: earlier }), earlier.selection) : [],
      notes: [...notes, ...filterNotes(inventory, earlier)],
      text: isNew ? text : undefined,
      // Both rest on the old inventory, so the next `check` does not fail on them either.
      advisory: ['stale-reference', 'exposed'],
    };
  },

  describe: (_project, comparison, { text }) => ({
    servers: serverReports(comparison, false),
    changed: text !== undefined,
  }),
};

export const update: Command = {
  ...dryUpdate,
  fixes: true,

  readInventory(settings) {
    if (settings.user && !settings.namesInventory) {
      throw new InputError(
        `With \`--user\`, \`update\` needs its own \`--inventory\`, so that your own servers do not end up in the shared ${code(DEFAULT_INVENTORY)}.`,
      );
    }
    return dryUpdate.readInventory(settings);
  },

  save({ project: { settings, inventory }, text }) {
    if (text !== undefined) writeInventory(settings.root, inventory, text);
  },
};
