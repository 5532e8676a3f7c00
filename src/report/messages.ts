// The one place where findings become sentences.
import { isFailure, ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { code, sentences } from '../support/text.ts';

export function upstreamRemark(finding: Draft): string | undefined {
  const { upstream, against, cause, releases } = finding;
  if (!upstream) return;
  const change = against === undefined ? 'This pull request' : `Your change since ${code(against)}`;
  const lead = `${change} did not cause it`;
  const unless = upstream === 'loopback' ? ', unless it changes what runs at that address.' : '';
  // No pin ends an outage or renews a token.
  const isOutage =
    isFailure(finding) && (!releases || cause === 'unauthorized' || cause === 'unreachable');
  if (isOutage) return lead + (unless || '.');
  const version =
    releases?.package === undefined ? '' : ` to ${code(`${releases.package}@${releases.from}`)}`;
  const remarks = {
    unpinned: `: the server is not pinned. Pin it${version}`,
    remote: ': the server is remote. Pin its version if you can',
    loopback: `${unless} Pin that server`,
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
