// The last line of defence against a wrong pass. It trusts neither the pairing nor the rules, and
// asks of every expected tool what became of it.
import type { Comparison, Match } from '../diff/compare.ts';
import { knownAbsences, offeredList } from '../diff/items.ts';
import { clientIdsOf } from '../diff/pairs.ts';
import { LISTS, OTHER_LISTS, type Tool } from '../model/listing.ts';
import { isCertain } from '../model/snapshot.ts';
import { isRemoval, ruleOf, type Draft } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';

type ToolStatus = 'present' | 'finding' | 'ignored' | 'dropped-on-record';

const keyOf = (server?: string, tool?: string): string => subjectKey({ server, tool });

function statusesOf(
  match: Match,
  { selection }: Comparison,
  reported: Set<string>,
): (tool: string) => ToolStatus | undefined {
  const { name, snapshot, expected } = match;
  const list = snapshot?.state === 'listed' && !snapshot.refusal ? snapshot : undefined;
  const offered = new Set(namesOf(list?.tools ?? []));
  const absent = list && knownAbsences(match, list);
  for (const loss of list?.losses ?? []) {
    const { client, basis, lost } = loss;
    // A shadowed entry is lost only to a client that the inventory names.
    const counts = basis === 'shadowed' ? expected?.clients.includes(client) : isCertain(loss);
    if (!counts || !match.clients.includes(client)) continue;
    const recorded = new Set(expected?.dropped.get(client));
    for (const tool of lost) if (!recorded.has(tool)) offered.delete(tool);
  }
  return (tool) => {
    if (offered.has(tool)) return 'present';
    if (selection.ignores(name, tool)) return 'ignored';
    if (absent?.has(tool)) return 'dropped-on-record';
    return reported.has(keyOf(name, tool)) || reported.has(keyOf(name)) ? 'finding' : undefined;
  };
}

function unaccountedItem(match: Match, reported: Set<string>): Tool | undefined {
  const { name: server, expected, snapshot } = match;
  // Where the server gave no list, or lacks a secret, its tools' status is that of all else.
  if (snapshot?.state !== 'listed' || snapshot.refusal || snapshot.withheld) return;
  return OTHER_LISTS.flatMap((key) => {
    const offered = new Set(namesOf(offeredList(key, snapshot, match) ?? expected?.[key] ?? []));
    return (
      expected?.[key]?.filter(
        ({ name }) =>
          !offered.has(name) && !reported.has(subjectKey({ server, [LISTS[key].type]: name })),
      ) ?? []
    );
  })[0];
}

/** Throws unless every expected tool is present, in a finding, ignored, or set aside for a reason. */
export function requireAccounted(comparison: Comparison, findings: Draft[]): void {
  const { inventory, matches, setAside, surveys } = comparison;
  const reported = new Set(
    findings.flatMap((finding) => {
      const rule = ruleOf(finding);
      if (!(isRemoval(finding) || rule.leavesUnjudged) || rule.isStillCompared?.(finding.data))
        return [];
      const tools = rule.toolsOf?.(finding.data) ?? finding.lost;
      return tools?.map((tool) => keyOf(finding.server, tool)) ?? [subjectKey(finding)];
    }),
  );
  const byEntry = groupBy(matches, ({ expected }) => expected);
  const aside = groupBy(setAside, ({ entry }) => entry);
  for (const entry of inventory.entries) {
    const own = byEntry.get(entry) ?? [];
    for (const id of clientIdsOf(entry)) {
      const judged = unique(
        own.filter(({ covers }) => covers.includes(id)).map(({ survey }) => survey),
      );
      const excused = aside.get(entry)?.filter(({ client }) => client === id) ?? [];
      if (judged.length + excused.length !== surveys.length)
        throw new Error(`The server ${entry.name} was neither judged nor set aside for ${id}`);
    }
    for (const match of own) {
      const statusOf = statusesOf(match, comparison, reported);
      const lost =
        entry.tools.find(({ name }) => !statusOf(name)) ?? unaccountedItem(match, reported);
      if (lost) throw new Error(`${lost.name} of ${entry.name} is not accounted for`);
    }
  }
}
