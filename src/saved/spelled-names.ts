import { profileOf } from '../clients/index.ts';
import type { ClientProfile } from '../clients/profile.ts';
import type { InventoryEntry } from '../inventory/inventory.ts';
import type { Observation } from '../model.ts';
import { distinctTools, newObservation } from '../observation.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';

const SPELLED_PREFIX = 'mcp__';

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
    for (const tool of [...tools.filter((one) => !dropped.has(one)), ...dropped]) {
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
export function fromSpelledNames(
  names: string[],
  servers: SpelledServer[],
  entries: InventoryEntry[],
  clients: string[],
): Observation[] {
  const profiles = clients.map(profileOf);
  const known = profiles.map((profile) => spellings(profile, servers, entries));
  const prefixes = servers
    .flatMap(({ name, prefix }) =>
      [
        `${SPELLED_PREFIX}${prefix}__`,
        ...profiles.map((profile) => profile.spell(prefix, 'x').slice(0, -1)),
      ].map((text) => ({ name, text })),
    )
    .filter(({ text }) => text.startsWith(SPELLED_PREFIX))
    .sort((a, b) => b.text.length - a.text.length);
  const found = names.flatMap((spelled): [string, string][] => {
    const exact = known.find((map) => map.has(spelled))?.get(spelled);
    if (exact) return [exact];
    const owner = prefixes.find(({ text }) => spelled.startsWith(text));
    if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
    // Nothing is known of this server, so its name can only be read off.
    const [, server, tool] = /^mcp__(.+?)__(.+)$/s.exec(spelled) ?? [];
    return server && tool ? [[server, tool]] : [];
  });
  return [...groupBy(found, ([server]) => server)].map(([server, own]) =>
    newObservation(server, {
      tools: distinctTools(own.map(([, name]) => ({ name }))),
      partial: true,
      afterLosses: true,
    }),
  );
}
