// Which findings count, and which of them fail the run.
import type { Comparison } from '../diff/compare.ts';
import { isEmpty, type InventoryEntry, type Selection } from '../model/inventory.ts';
import { isChosen } from '../model/settings.ts';
import { ruleOf, type Draft, type FindingKind } from '../rules/finding.ts';
import { subjectKey, type Subject } from '../rules/rule.ts';
import { namesOf, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at, codeList } from '../support/text.ts';

export type FailOn = FindingKind | 'gaps' | 'unrecorded' | 'any' | 'none';

/**
 * What `update` and `accept` leave for a person to edit. These rest on the old inventory, so the next
 * `check` does not fail on them, and neither do those commands unless `--fail-on` names them.
 */
export const LEFT_TO_EDIT: FindingKind[] = ['stale-reference', 'exposed'];

/** Leaves out what `ignore` and `--server` do not ask about. */
export function inSelection<T extends Subject>(findings: T[], selection: Selection): T[] {
  // An ignored tool can still cost a client other tools, which `lost` names.
  return findings.filter(
    ({ server, tool, lost }) =>
      server === undefined ||
      (selection.includes(server) && (lost || !selection.ignores(server, tool))),
  );
}

/**
 * Marks the findings that fail the run. `--fail-on` adds to the command's own `standard`, unless it
 * has `none`. The standard does not apply to the kinds in `except`.
 */
export function markGaps(
  findings: Draft[],
  failOn: readonly string[],
  { standard = 'gaps', except = [] }: { standard?: FailOn; except?: FindingKind[] } = {},
): Draft[] {
  const fails = ({ kind, severity, recorded, unrecorded }: Draft): boolean => {
    const chosen =
      failOn.includes('none') || except.includes(kind) ? failOn : [standard, ...failOn];
    return (
      !recorded &&
      (chosen.includes(kind) ||
        unrecorded === true ||
        (chosen.includes('gaps') && severity === 'error') ||
        (chosen.includes('any') && severity !== 'notice'))
    );
  };
  return findings.map((finding) => (fails(finding) ? { ...finding, gap: true } : finding));
}

/** After an update: what still stands, and the changes from before it that no longer do. */
export function withRecorded(standing: Draft[], before: Draft[]): Draft[] {
  const keyOf = (finding: Draft): string => finding.kind + subjectKey(finding);
  const stands = new Set(standing.map(keyOf));
  const recorded = before
    .filter((finding) => ruleOf(finding).change && !stands.has(keyOf(finding)))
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
  const chosen = entries.filter(({ name }) => isChosen(servers, name));
  const ofServers = servers.length > 0 ? ` of ${codeList(servers)}` : '';
  const why =
    ignore.length > 0 && !isEmpty({ entries: chosen })
      ? `has ${codeList(ignore)} in \`ignore\`, which leaves this run no tool${ofServers}`
      : `has no tool${ofServers} for this run. It has ${codeList(unique(namesOf(entries)), 30)}`;
  throw new InputError(`Nothing would be checked: ${at({ file })} ${why}.`);
}
