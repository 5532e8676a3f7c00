import type { Permission } from '../model/server.ts';
import { firstMatchOf } from '../support/glob.ts';
import { stemOf } from './names.ts';
import type { ClientProfile, Permissions, Sources } from './profile.ts';
import { itemsIn, type Item } from './readers/lists.ts';

const STRICTEST_FIRST = ['deny', 'ask', 'allow'] as const;

/** The rules that may concern MCP tools. The first that matches a tool decides on it. */
function rulesOf(
  { notation }: ClientProfile,
  { files, lists, winner }: Permissions,
  sources: Sources,
): Item[] {
  const isMcpName = (text: string): boolean => notation?.mcpName?.test(text) ?? true;
  const documents = files ? sources.read(...files) : sources.layers;
  const rules = (typeof lists === 'function' ? lists(documents) : lists)
    .flatMap((list) => {
      const items = documents.flatMap((document) => itemsIn(document, [list]));
      // Layers are merged before their rules apply, so a key keeps its place and takes the last value.
      return list.inKeys ? [...new Map(items.map((item) => [item.text, item])).values()] : items;
    })
    .filter(
      ({ text, role, isLone }) => !isLone && (isMcpName(text) || (role === 'deny' && text === '*')),
    )
    .filter(({ text }) => !(notation?.refusesArguments && text.includes('(')));
  if (winner === 'last') return rules.reverse();
  return STRICTEST_FIRST.flatMap((role) => rules.filter((rule) => rule.role === role));
}

export function strictest(all: (Permission | undefined)[]): Permission | undefined {
  return STRICTEST_FIRST.flatMap((role) => all.find((one) => one?.role === role) ?? [])[0];
}

export type FindPermission = (server: string, tool: string) => Permission | undefined;

/** Finds the rule that decides on a tool. */
export function permissionFinder(
  profile: ClientProfile,
  permissions: Permissions | undefined,
  sources: Sources,
): FindPermission | undefined {
  const rules = permissions ? rulesOf(profile, permissions, sources) : [];
  if (rules.length === 0) return;
  const spell = profile.notation?.spell ?? profile.spell;
  const firstMatch = firstMatchOf(rules.map(({ text }) => text));
  return (server, tool) => {
    const name = spell(server, tool);
    const names = permissions?.namesServers ? [name, stemOf(spell, server)] : [name];
    const rule = rules[Math.min(...names.map((one, i) => firstMatch(one, i > 0)))];
    if (!rule) return;
    const role = STRICTEST_FIRST.find((one) => one === rule.role) ?? 'allow';
    return { role, place: rule.place(), isExact: rule.text === name };
  };
}
