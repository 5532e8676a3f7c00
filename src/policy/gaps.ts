// Which findings count, and which of them fail the run.
import type { Comparison } from '../diff/compare.ts';
import { isEmpty, type InventoryEntry, type Selection } from '../model/inventory.ts';
import { ruleOf, type Draft, type FindingKind } from '../rules/finding.ts';
import { subjectKey } from '../rules/rule.ts';
import { namesOf, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at, codeList } from '../support/text.ts';

export type FailOn = FindingKind | 'gaps' | 'any' | 'none';

/** Leaves out what `ignore` and `--server` do not ask about. */
export function inSelection(findings: Draft[], selection: Selection): Draft[] {
  // An ignored tool can still cost a client other tools, which `lost` names.
  return findings.filter(
    ({ server, tool, lost }) =>
      server === undefined ||
      (selection.includes(server) && (lost || !selection.ignores(server, tool))),
  );
}

/** What `--fail-on` chooses adds to the command's own `standard`, unless it has `none`. */
export function gapRule(standard: FailOn, failOn: readonly string[]): (finding: Draft) => boolean {
  const chosen = new Set(failOn.includes('none') ? failOn : [standard, ...failOn]);
  return ({ kind, severity, recorded }) =>
    !recorded &&
    (chosen.has(kind) ||
      (chosen.has('gaps') && severity === 'error') ||
      (chosen.has('any') && severity !== 'notice'));
}

/** After an update: what still stands, and the changes from before it that no longer do. */
export function withRecorded(standing: Draft[], before: Draft[]): Draft[] {
  const keyOf = (one: Draft): string => one.kind + subjectKey(one);
  const stands = new Set(standing.map(keyOf));
  const recorded = before
    .filter((one) => ruleOf(one).change && !stands.has(keyOf(one)))
    .map(({ file: _file, line: _line, ...change }): Draft => ({ ...change, recorded: true }));
  return [...standing, ...recorded];
}

/** A run that would judge nothing must not pass. */
export function requireSomethingJudged(
  { inventory, matches, selection }: Comparison,
  servers: readonly string[],
): void {
  const { file, entries, ignore, shape } = inventory;
  const expected = matches.flatMap((match) => match.expected ?? []);
  const isJudged = ({ name, tools }: InventoryEntry): boolean =>
    tools.some((tool) => !selection.ignores(name, tool.name)) ||
    (tools.length === 0 && shape === 'full');
  if (expected.some(isJudged)) return;
  const chosen = entries.filter(({ name }) => servers.length === 0 || servers.includes(name));
  const ofServers = servers.length > 0 ? ` of ${codeList(servers)}` : '';
  const why =
    ignore.length > 0 && !isEmpty({ entries: chosen })
      ? `has ${codeList(ignore)} in \`ignore\`, which leaves this run no tool${ofServers}`
      : `has no tool${ofServers} for this run. It has ${codeList(unique(namesOf(entries)), 30)}`;
  throw new InputError(`Nothing would be checked: ${at({ file })} ${why}.`);
}
