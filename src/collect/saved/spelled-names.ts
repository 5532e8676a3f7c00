import { DEFAULT_CLIENT, profileOf } from '../../clients/index.ts';
import { affixesOf, splitName } from '../../clients/names.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import type { InventoryEntry } from '../../model/inventory.ts';
import { namesAsTools } from '../../model/listing.ts';
import { listed } from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { isStrings } from '../../support/json.ts';
import type { SavedRun } from './saved.ts';

export interface SpelledServer {
  name: string;
  /** The name from which its tools' names are built. */
  prefix: string;
}

/** For each full name that a client would give an expected tool, that tool. */
function spellings(
  profile: ClientProfile,
  servers: SpelledServer[],
  entries: InventoryEntry[],
): Map<string, [string, string]> {
  const byName = groupBy(entries, ({ name }) => name);
  const known = new Map<string, [string, string]>();
  for (const { name, prefix } of servers) {
    const own = byName.get(name) ?? [];
    const dropped = new Set(own.flatMap((entry) => entry.dropped.get(profile.id) ?? []));
    const tools = unique(own.flatMap((entry) => namesOf(entry.tools)));
    // Of two tools with one spelling, the one that is on record as dropped is not the one meant.
    for (const tool of [...tools.filter((candidate) => !dropped.has(candidate)), ...dropped]) {
      for (const spelled of [
        profile.spell(prefix, tool),
        profile.spellOnCollision?.(prefix, tool),
      ]) {
        if (spelled !== undefined && !known.has(spelled)) known.set(spelled, [name, tool]);
      }
    }
  }
  return known;
}

/** Sorts a client's full names into servers and tools. Built-in tools are passed over. */
export function toolsByServer(
  names: string[],
  servers: SpelledServer[],
  entries: InventoryEntry[],
  profile: ClientProfile,
): Map<string, string[]> {
  const known = spellings(profile, servers, entries);
  const prefixes = servers
    .map(({ name, prefix }) => ({ name, text: affixesOf(profile.spell, prefix).head }))
    .sort((a, b) => b.text.length - a.text.length);
  const found = names.flatMap((spelled): [string, string][] => {
    const exact = known.get(spelled);
    if (exact) return [exact];
    const owner = prefixes.find(({ text }) => spelled.startsWith(text));
    if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
    // The server is not in the inventory, so its name has to be guessed from the tool's.
    const guess = splitName(DEFAULT_CLIENT.spell, spelled);
    return guess ? [guess] : [];
  });
  return new Map(
    [...groupBy(found, ([server]) => server)].map(([server, own]) => [
      server,
      unique(own.map(([, tool]) => tool)),
    ]),
  );
}

/** Bare names, in one client's spelling. */
export function fromNameList(
  list: unknown,
  entries: InventoryEntry[],
  client = DEFAULT_CLIENT.id,
): SavedRun[] {
  if (!isStrings(list)) return [];
  const names = unique(namesOf(entries));
  const { spell, plugins } = DEFAULT_CLIENT;
  const prefixes = unique(list.flatMap((spelled) => splitName(spell, spelled)?.[0] ?? []));
  const inPlugins = prefixes.flatMap((prefix) => {
    const name = plugins?.serverOf(prefix, names);
    return name === undefined ? [] : [{ name, prefix }];
  });
  // `plugin_acme_google_docs` may be `docs` or `google_docs`, so it counts only if nothing else fits.
  const unrivalled = [...groupBy(inPlugins, ({ name }) => name)].flatMap(([name, fitting]) => {
    const { head } = affixesOf(profileOf(client).spell, name);
    return fitting.length > 1 || list.some((spelled) => spelled.startsWith(head)) ? [] : fitting;
  });
  const servers = [...names.map((name) => ({ name, prefix: name })), ...unrivalled];
  const snapshots = [...toolsByServer(list, servers, entries, profileOf(client))].map(
    ([server, tools]) => listed(server, namesAsTools(tools), { shows: 'kept' }),
  );
  return [{ snapshots, likelyClients: [client] }];
}
