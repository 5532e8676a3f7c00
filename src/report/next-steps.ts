import { ruleOf, type Finding } from '../rules/finding.ts';
import { groupBy } from '../support/collections.ts';
import { code } from '../support/text.ts';
import type { Report } from './report.ts';
import type { Context } from './verdict.ts';

const ONLY_AFFECTED =
  'With the input `only-affected: true`, a pull request starts only the servers that it can have affected, and a scheduled run reports what changes upstream.';
const ALIAS = "A server's author can avoid such a break by keeping the old name as an alias.";

/** A paragraph, and the command that it leads to. */
export interface Step {
  text: string;
  command?: string;
}

/** Takes the place of the command for a hand-picked list, in which `update` only follows renames. */
export const BY_HAND = 'edit the list by hand';

/** Whether a tool is gone with no successor, which `update` never takes out of a hand-picked list. */
export function hasLossForGood({ findings }: Report): boolean {
  return findings.some(
    (one) =>
      one.severity === 'error' &&
      ruleOf(one).change === 'loss' &&
      (one.to ?? one.toServer) === undefined,
  );
}

/** Whether someone may have meant it, so that the fix is to record it. */
function isIntendable(finding: Finding): boolean {
  const { kind, cause, severity } = finding;
  if (kind === 'missing-server')
    return finding.data.why !== 'refused' && (cause === 'not-configured' || cause === 'disabled');
  const { change } = ruleOf(finding);
  return change === 'edit' || (change === 'loss' && severity === 'error' && cause !== 'denied');
}

function afterUpdate(findings: Finding[]): string[] {
  const stays =
    findings.some(({ gap }) => gap) &&
    `What failed was not recorded. Put it right, and run ${code('update')} again.`;
  const stale =
    findings.some(({ kind, severity }) => kind === 'stale-reference' && severity === 'error') &&
    `Edit the old names by hand, and run ${code('update')} once more.`;
  return [stays, stale].filter((step) => step !== false);
}

function afterComparing(findings: Finding[], { inventory, howToUpdate }: Context): string[] {
  const isBreak = ({ kind, tool, toServer }: Finding): boolean =>
    (kind === 'renamed' || kind === 'merged') && tool !== undefined && toServer === undefined;
  const alias = findings.some(isBreak) ? [ALIAS] : [];
  if (howToUpdate === undefined) return alias;
  const update = `${howToUpdate} and commit ${code(inventory)}.`;
  if (findings.some(isIntendable)) return [[`If this is intended, ${update}`, ...alias].join(' ')];
  const hasNews = findings.some((one) => ruleOf(one).change === 'addition');
  return hasNews &&
    howToUpdate !== BY_HAND &&
    !findings.some(({ gap, kind }) => gap && kind === 'missing-server')
    ? [`To record what is new, ${update}`]
    : [];
}

/** What to do next, a sentence or two each. */
export function nextSteps({ findings }: Report, context: Context): string[] {
  const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
  const isUpstream =
    context.couldSkipUnaffected &&
    findings.some(({ gap, upstream }) => gap && upstream && upstream !== 'loopback');
  return [
    ...(context.command === 'update' ? afterUpdate(findings) : afterComparing(findings, context)),
    ...advice,
    ...(isUpstream ? [ONLY_AFFECTED] : []),
  ];
}
