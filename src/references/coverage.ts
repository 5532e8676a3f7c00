// Which tools a rule applies to, as its client would match it.
import { notationOf } from '../clients/index.ts';
import { stemOf } from '../clients/names.ts';
import type { Reference } from '../model/reference.ts';
import { unique } from '../support/collections.ts';
import type { KnownServer } from './known-servers.ts';
import { matcherOf } from './pattern.ts';

/** A tool of a server, now or before a rename. */
export interface ToolId {
  server: string;
  tool: string;
}

/** It may throw or never end, as a user's pattern can. */
export type Covers = (reference: Reference, tool: ToolId) => boolean;

/** What one client may call a tool, and its whole server. */
interface Spellings {
  names: string[];
  stems: string[];
}

export function coverageOf(servers: readonly KnownServer[]): Covers {
  const matchers = new Map<Reference, (name: string) => boolean>();
  const spellings = new Map<string, Spellings>();
  const spellingsOf = (client: string, { server, tool }: ToolId): Spellings => {
    const { spell, alsoSpells = spell, alias, takesBareNames } = notationOf(client);
    const entries = servers.filter(({ name }) => name === server);
    const clients = entries.flatMap((entry) => entry.clients);
    const prefixes = unique([
      alias?.(server, clients) ?? server,
      ...entries.flatMap((entry) => entry.prefixes),
    ]);
    const full = prefixes.flatMap((prefix) => [spell(prefix, tool), alsoSpells(prefix, tool)]);
    return {
      names: unique(takesBareNames ? [...full, tool] : full),
      stems: prefixes.map((prefix) => stemOf(spell, prefix)),
    };
  };
  return (reference, id) => {
    const matches = matchers.get(reference) ?? matcherOf(reference);
    matchers.set(reference, matches);
    if (reference.server !== undefined) return reference.server === id.server && matches(id.tool);
    return reference.clients.some((client) => {
      const key = `${client}\0${id.server}\0${id.tool}`;
      const spelled = spellings.get(key) ?? spellingsOf(client, id);
      spellings.set(key, spelled);
      // A rule such as `mcp__docs` is for the whole server.
      const isWhole = !reference.syntax && spelled.stems.includes(reference.text);
      return isWhole || spelled.names.some(matches);
    });
  };
}
