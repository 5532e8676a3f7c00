import { claudeCode } from '../../clients/claude-code.ts';
import { profileOf } from '../../clients/index.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import type { InventoryEntry } from '../../model/inventory.ts';
import { namesAsTools } from '../../model/listing.ts';
import { listed } from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { isArray, isString } from '../../support/json.ts';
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
export function toolsByServer(
  names: string[],
  servers: SpelledServer[],
  entries: InventoryEntry[],
  profile: ClientProfile,
): Map<string, string[]> {
  const known = spellings(profile, servers, entries);
  const prefixes = servers
    .map(({ name, prefix }) => ({ name, text: profile.spell(prefix, 'x').slice(0, -1) }))
    .sort((a, b) => b.text.length - a.text.length);
  const found = names.flatMap((spelled): [string, string][] => {
    const exact = known.get(spelled);
    if (exact) return [exact];
    const owner = prefixes.find(({ text }) => spelled.startsWith(text));
    if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
    // Nothing is known of this server, so its name can only be read off.
    const [, server, tool] = /^mcp__(.+?)__(.+)$/s.exec(spelled) ?? [];
    return server && tool ? [[server, tool]] : [];
  });
  return new Map(
    [...groupBy(found, ([server]) => server)].map(([server, own]) => [
      server,
      unique(own.map(([, tool]) => tool)),
    ]),
  );
}

/** Bare names, in Claude Code's spelling unless another client is given. */
export function fromNameList(
  list: unknown,
  entries: InventoryEntry[],
  client = claudeCode.id,
): SavedRun[] {
  if (!isArray(list) || !list.every(isString)) return [];
  const plugins = unique(
    list.flatMap((spelled) => /^mcp__(plugin_.+?)__/.exec(spelled)?.[1] ?? []),
  );
  const names = unique(namesOf(entries));
  const cleaned = (name: string): string => claudeCode.spell(name, '').slice('mcp__'.length, -2);
  // A plugin's server has the plugin's name before its own. The longest name that fits is meant.
  const inPlugins = plugins.flatMap((prefix) => {
    const [name] = names
      .filter((one) => `_${prefix}`.endsWith(`_${cleaned(one)}`))
      .sort((a, b) => b.length - a.length);
    return name === undefined ? [] : [{ name, prefix }];
  });
  const servers = [...names.map((name) => ({ name, prefix: name })), ...inPlugins];
  const snapshots = [...toolsByServer(list, servers, entries, profileOf(client))].map(
    ([server, tools]) => listed(server, namesAsTools(tools), { shows: 'kept' }),
  );
  return [{ snapshots, likelyClients: [client] }];
}
