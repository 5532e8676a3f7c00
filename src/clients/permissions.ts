import { globMatcher } from '../support/glob.ts';
import type { Place } from '../support/text.ts';
import { stemOf } from './names.ts';
import type { ClientProfile, Sources } from './profile.ts';
import { itemsIn, type Item } from './readers/lists.ts';

const STRICTEST_FIRST = ['deny', 'ask', 'allow'];

/** The rules that may concern MCP tools. The first that matches a tool decides on it. */
function permissionRules({ permissions, notation }: ClientProfile, sources: Sources): Item[] {
  if (!permissions) return [];
  const { files, lists, winner } = permissions;
  const rules = (files ? sources.read(...files) : sources.layers)
    .flatMap((document) => itemsIn(document, lists))
    .filter(({ text, isLone }) => !isLone && (notation?.mcpName?.test(text) ?? true))
    .filter(({ text }) => !(notation?.refusesArguments && text.includes('(')));
  if (winner === 'last') return rules.reverse();
  return STRICTEST_FIRST.flatMap((role) => rules.filter((rule) => rule.role === role));
}

/** Finds where a tool is denied. */
export function denyRules(
  profile: ClientProfile,
  sources: Sources,
): (server: string, tool: string) => Place | undefined {
  const { spell, permissions } = profile;
  const all = permissionRules(profile, sources);
  // The rules after the last denial cannot change the answer, and there may be hundreds.
  const rules = all
    .slice(0, all.findLastIndex(({ role }) => role === 'deny') + 1)
    .map((rule) => ({ ...rule, matches: globMatcher(rule.text) }));
  return (server, tool) => {
    const rule = rules.find(({ text, matches, server: only }) =>
      only === undefined
        ? matches(spell(server, tool)) ||
          (permissions?.namesServers && text === stemOf(spell, server))
        : only === server && matches(tool),
    );
    return rule?.role === 'deny' ? rule.place() : undefined;
  };
}
