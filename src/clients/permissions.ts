import type { Permission } from '../model/server.ts';
import { firstMatchOf } from '../support/glob.ts';
import type { Item } from './readers/lists.ts';

/** What a client's settings decide for one tool. */
export interface Ruling extends Permission {
  /** The model never sees the tool. Any other denial only refuses the call. */
  hidesTool?: boolean;
}

export type FindRuling = (server: string, tool: string) => Ruling | undefined;

const STRICTEST_FIRST = ['deny', 'ask', 'allow'] as const;

export function strictestFirst<T extends Pick<Item, 'role'>>(rules: (T | undefined)[]): T[] {
  return STRICTEST_FIRST.flatMap((role) =>
    rules.flatMap((rule) => (rule?.role === role ? [rule] : [])),
  );
}

interface Matching {
  /** The name that a rule's glob is compared with. */
  spell: (server: string, tool: string) => string;
  /** A name that stands for all the tools of a server, as `mcp__docs` does. */
  spellServer?: (server: string) => string;
  denialHidesTool?: boolean;
}

/** The first of the rules that matches a tool decides on it. */
export function firstRuleIn(
  items: Item[],
  { spell, spellServer, denialHidesTool }: Matching,
): FindRuling | undefined {
  const rules = items.filter(({ isLone }) => !isLone);
  if (rules.length === 0) return;
  const firstMatch = firstMatchOf(rules.map(({ text }) => text));
  return (server, tool) => {
    const name = spell(server, tool);
    const forServer = spellServer ? firstMatch(spellServer(server), { exactly: true }) : Infinity;
    const rule = rules[Math.min(firstMatch(name), forServer)];
    if (!rule) return;
    const role = rule.role === 'deny' || rule.role === 'ask' ? rule.role : 'allow';
    const hidesTool = denialHidesTool && role === 'deny';
    return { role, place: rule.place(), isExact: rule.text === name, hidesTool };
  };
}
