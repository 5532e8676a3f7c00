// Applies the `rules` of the settings, which set a finding's severity or switch it off.
import type { Override } from '../model/settings.ts';
import { ruleOf, type Draft } from '../rules/finding.ts';
import { groupBy } from '../support/collections.ts';
import { globMatcher } from '../support/glob.ts';

const STRICTEST_FIRST: Override['severity'][] = ['error', 'warning', 'notice', 'off'];

/** A rule of the settings, and how many findings it switches off. */
export type SwitchedOff = Omit<Override, 'severity'> & { count: number };

function matcherOf(glob: string | undefined): (name: string | undefined) => boolean {
  if (glob === undefined) return () => true;
  const matches = globMatcher(glob);
  return (name) => name !== undefined && matches(name);
}

/** With `onlyStricter`, no finding becomes milder than it was. */
export function withOverrides(
  findings: Draft[],
  overrides: Override[],
  { onlyStricter }: { onlyStricter: boolean },
): { findings: Draft[]; switchedOff: SwitchedOff[] } {
  if (overrides.length === 0) return { findings, switchedOff: [] };
  const rules = overrides.map((rule) => ({
    rule,
    hasServer: matcherOf(rule.server),
    hasTool: matcherOf(rule.tool),
  }));
  const outcomeOf = (finding: Draft): Override | Draft => {
    const { kind, server, lost } = finding;
    const details = ruleOf(finding).detailsOf?.(finding.data);
    const ids = details?.map((detail) => `${kind}/${detail}`) ?? [finding.rule];
    const tools = lost?.length ? lost : [finding.tool];
    // One finding may cover several changes or tools, and a rule on one must not hide the others.
    const outcomes = ids.flatMap((id) =>
      tools.map(
        (tool) =>
          rules.findLast(
            ({ rule: { match }, hasServer, hasTool }) =>
              (match === kind || match === id) && hasServer(server) && hasTool(tool),
          )?.rule ?? finding,
      ),
    );
    return [...outcomes, ...(onlyStricter ? [finding] : [])].reduce((a, b) =>
      STRICTEST_FIRST.indexOf(b.severity) < STRICTEST_FIRST.indexOf(a.severity) ? b : a,
    );
  };
  const outcomes = findings.map((finding) => ({ finding, outcome: outcomeOf(finding) }));
  const counts = groupBy(outcomes, ({ outcome }) => outcome);
  return {
    findings: outcomes.flatMap(({ finding, outcome: { severity } }) =>
      severity === 'off'
        ? []
        : severity === finding.severity
          ? finding
          : { ...finding, severity, overridden: true },
    ),
    switchedOff: overrides.flatMap((rule) => {
      const { severity, ...rest } = rule;
      const count = counts.get(rule)?.length;
      return severity === 'off' && count ? { ...rest, count } : [];
    }),
  };
}
