import { isFailure, ruleOf, type Finding } from '../rules/finding.ts';
import { groupBy } from '../support/collections.ts';
import { code } from '../support/text.ts';
import type { Report } from './report.ts';
import type { Context } from './verdict.ts';

const ONLY_AFFECTED =
  'With the input `only-affected: true`, a pull request starts only the servers that it can have affected, and a scheduled run reports what changes upstream.';
const ALIAS = "To spare this server's users the break, keep the old name as an alias.";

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
  if (isFailure(finding)) return false;
  const { change } = ruleOf(finding);
  return change === 'edit' || (change === 'loss' && severity === 'error' && cause !== 'denied');
}

function afterUpdate(findings: Finding[], { fixFlags }: Context): string[] {
  const stays =
    findings.some((one) => one.gap && ruleOf(one).change) &&
    `What failed was not recorded. Put it right, and run ${code('update')} again.`;
  const stale =
    findings.some(({ kind, severity }) => kind === 'stale-reference' && severity === 'error') &&
    `Edit the old names by hand, and run ${code('update')} once more.`;
  const fix =
    fixFlags && `To rewrite the old names, run ${code(['update', ...fixFlags].join(' '))}.`;
  return [stays, fix ?? stale].filter((step) => step !== false);
}

function whenToUpdate(findings: Finding[], { howToUpdate, fixFlags }: Context): string | undefined {
  if (findings.some(isIntendable)) return 'If this is intended';
  if (fixFlags) return 'To rewrite the old names';
  const hasNews = findings.some((one) => ruleOf(one).change === 'addition');
  const hasFailure = findings.some(({ gap, kind }) => gap && kind === 'missing-server');
  return hasNews && howToUpdate !== BY_HAND && !hasFailure ? 'To record what is new' : undefined;
}

function afterComparing(findings: Finding[], context: Context): Step[] {
  const { inventory, howToUpdate, updateCommand, fixFlags, ownServers = [] } = context;
  const isOwnBreak = ({ server = '', to, toServer }: Finding): boolean =>
    ownServers.includes(server) && to !== undefined && toServer === undefined;
  const alias = findings.some(isOwnBreak) ? [{ text: ALIAS }] : [];
  const when = howToUpdate && whenToUpdate(findings, context);
  if (!when) return alias;
  const text = `${when}, ${howToUpdate} and commit ${fixFlags ? 'the result' : code(inventory)}.`;
  return [{ text, command: updateCommand }, ...alias];
}

/** What to do next, a sentence or two each. */
export function nextSteps({ findings }: Report, context: Context): Step[] {
  const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
  const isUpstream =
    context.couldSkipUnaffected &&
    findings.some(({ gap, upstream }) => gap && upstream && upstream !== 'loopback');
  const isUpdate = context.command === 'update';
  const texts = [
    ...(isUpdate ? afterUpdate(findings, context) : []),
    ...advice,
    ...(isUpstream ? [ONLY_AFFECTED] : []),
  ];
  return [
    ...(isUpdate ? [] : afterComparing(findings, context)),
    ...texts.map((text) => ({ text })),
  ];
}
