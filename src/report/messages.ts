// The one place where findings become sentences.
import { SETTINGS_FILE } from '../model/settings.ts';
import { isFailure, ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { code, sentences } from '../support/text.ts';

export const NO_SECRETS = `This run was given no secrets, since it comes from a fork or from Dependabot. If the server lists its tools with a placeholder, give it one under ${code('env')} or ${code('headers')} in ${code(SETTINGS_FILE)}. For Dependabot, add a Dependabot secret of the same name.`;

export function upstreamRemark(finding: Draft): string | undefined {
  const { upstream, against, cause, releases } = finding;
  if (!upstream) return;
  const change = against === undefined ? 'This pull request' : `Your change since ${code(against)}`;
  const lead = `${change} did not cause it`;
  // No pin ends an outage or renews a token.
  const isOutage =
    isFailure(finding) && (!releases || cause === 'unauthorized' || cause === 'unreachable');
  if (isOutage) return `${lead}.`;
  const version =
    releases?.package === undefined ? '' : ` to ${code(`${releases.package}@${releases.from}`)}`;
  const remarks = {
    unpinned: `: the server is not pinned. Pin it${version}`,
    remote: ': the server is remote. Pin its version if you can',
    pinned:
      ': the base gets the same answer, though the server is pinned. Pin its dependencies too',
  };
  const where = against === undefined ? ' on the base branch' : '';
  return `${lead}${remarks[upstream]}, or update the inventory${where}.`;
}

export function messageFor(finding: Draft): string {
  const rule = ruleOf(finding);
  const { message, releases } = finding;
  const upgrade =
    releases && `The server went from ${code(releases.from)} to ${code(releases.to)}.`;
  return (
    message ??
    sentences(
      rule.message(finding),
      upgrade,
      ...(rule.advice?.([finding]) ?? []),
      upstreamRemark(finding),
      finding.withoutSecrets && NO_SECRETS,
    )
  );
}

/** The message for a row of a table, which shows the releases and the advice elsewhere. */
export function briefMessage(finding: Finding): string {
  const rule = ruleOf(finding);
  return rule.standalone
    ? finding.message
    : sentences(rule.message(finding), upstreamRemark(finding));
}

/** The message with its subject, for places that show it with no table around it. */
export function withSubject(finding: Finding): string {
  const { server, message } = finding;
  const subject = [server, itemOf(finding)?.name].flatMap((name) =>
    name === undefined ? [] : code(name),
  );
  return subject.length > 0 ? `${subject.join(' ')}: ${message}` : message;
}
