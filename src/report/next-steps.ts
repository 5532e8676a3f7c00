import { isRemoval, ruleOf, type Finding } from '../rules/finding.ts';
import { groupBy, unique } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { NO_SECRETS } from './messages.ts';
import type { Report } from './report.ts';
import type { Context } from './context.ts';

const ONLY_AFFECTED =
  "With the input `only-affected: true`, a pull request passes what is proven to be upstream's, and a scheduled run reports it.";
const BY_PATCH = 'Or take what this run saw, which needs no server and no secret:';
const ALIAS = "To spare this server's users the break, keep the old name as an alias.";

/** A paragraph, and the commands that it leads to. */
export interface Step {
  text: string;
  commands?: string[];
}

function needsRepair(finding: Finding): boolean {
  return ruleOf(finding).needsRepair?.(finding) === true;
}

/** Whether someone may have meant it, so that the fix is to record it. */
function isIntendable(finding: Finding): boolean {
  if (isRemoval(finding)) return finding.severity === 'error' && !needsRepair(finding);
  return ruleOf(finding).change === 'edit';
}

/** Whether `update` would leave a hand-picked list failing, or has no rename to follow in it. */
function takesHandEdit(findings: Finding[], { isHandPicked, fixFlags }: Context): boolean {
  const removals = findings.filter((finding) => finding.severity === 'error' && isRemoval(finding));
  const isGoneForGood = removals.some(({ to, toServer }) => (to ?? toServer) === undefined);
  return isHandPicked === true && (isGoneForGood || (removals.length === 0 && !fixFlags));
}

function afterUpdate(findings: Finding[], { fixFlags, howToUpdate }: Context): string[] {
  const stays = findings.some((finding) => finding.gap && ruleOf(finding).change)
    ? [`What failed was not recorded. Put it right, and run ${code('update')} again.`]
    : [];
  const how = howToUpdate ?? `run ${code(['update', ...(fixFlags ?? [])].join(' '))}`;
  if (fixFlags) return [...stays, `To rewrite the old names, ${how}.`];
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [...stays, ...unique(errors.flatMap((finding) => ruleOf(finding).afterUpdate ?? []))];
}

function whenToUpdate(findings: Finding[], context: Context): string | undefined {
  if (findings.some(isIntendable)) return 'If this is intended';
  if (context.fixFlags) return 'To rewrite the old names';
  const hasNews = findings.some((finding) => ruleOf(finding).change === 'addition');
  const isBroken = findings.some((finding) => finding.gap && needsRepair(finding));
  return hasNews && !context.isHandPicked && !isBroken ? 'To record what is new' : undefined;
}

function afterComparing(findings: Finding[], context: Context): Step[] {
  const {
    inventory,
    howToUpdate,
    updateCommand,
    acceptCommands,
    fixFlags,
    ownServers = [],
  } = context;
  const isOwnBreak = ({ server = '', to, toServer }: Finding): boolean =>
    ownServers.includes(server) && to !== undefined && toServer === undefined;
  const alias = findings.some(isOwnBreak) ? [{ text: ALIAS }] : [];
  const when = howToUpdate && whenToUpdate(findings, context);
  if (!when) return alias;
  const advice = (how: string): string =>
    `${when}, ${how} and commit ${fixFlags ? 'the result' : code(inventory)}.`;
  const step = takesHandEdit(findings, context)
    ? { text: advice('edit the list by hand') }
    : { text: advice(howToUpdate), commands: updateCommand ? [updateCommand] : undefined };
  const byPatch = acceptCommands ? [{ text: BY_PATCH, commands: acceptCommands }] : [];
  return [step, ...byPatch, ...alias];
}

/** What to do next, a sentence or two each. */
export function nextSteps({ findings }: Report, context: Context): Step[] {
  const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
  const isUpstream =
    context.couldSkipUnaffected && findings.some(({ gap, upstream }) => gap && upstream);
  const isUpdate = context.command === 'update';
  const texts = [
    ...(isUpdate ? afterUpdate(findings, context) : []),
    ...unique(advice),
    ...(isUpstream ? [ONLY_AFFECTED] : []),
    ...(findings.some(({ gap, withoutSecrets }) => gap && withoutSecrets) ? [NO_SECRETS] : []),
  ];
  return [
    ...(isUpdate ? [] : afterComparing(findings, context)),
    ...texts.map((text) => ({ text })),
  ];
}
