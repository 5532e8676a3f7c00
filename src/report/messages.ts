// The one place where findings become sentences.
import { SETTINGS_FILE } from '../model/settings.ts';
import { isFailure, ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { groupBy, unique } from '../support/collections.ts';
import { at, code, codeList, plural, sentences, someOf } from '../support/text.ts';

const MAX_STALE_LINES = 3;

export const NO_SECRETS = `This run was given no secrets, since it comes from a fork or from Dependabot. If the server lists its tools with a placeholder, give it one under ${code('env')} or ${code('headers')} in ${code(SETTINGS_FILE)}. For Dependabot, add a Dependabot secret of the same name.`;

function upstreamRemark(finding: Draft): string | undefined {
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

/** Who caused a finding, and why it fails the run where that is not plain. */
export function whyItCounts(finding: Draft): string {
  const isUnrecorded = finding.gap && finding.severity === 'notice' && ruleOf(finding).change;
  return sentences(isUnrecorded && 'It is not recorded in the inventory.', upstreamRemark(finding));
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
      whyItCounts(finding),
      finding.withoutSecrets && NO_SECRETS,
    )
  );
}

/** The message for a row of a table, which shows the releases and the advice elsewhere. */
export function briefMessage(finding: Finding): string {
  const rule = ruleOf(finding);
  return rule.standalone ? finding.message : sentences(rule.message(finding), whyItCounts(finding));
}

/** The message with its subject, for places that show it with no table around it. */
export function withSubject(finding: Finding): string {
  const { server, message } = finding;
  const subject = [server, itemOf(finding)?.name].flatMap((name) =>
    name === undefined ? [] : code(name),
  );
  return subject.length > 0 ? `${subject.join(' ')}: ${message}` : message;
}

export function placesOf(findings: Finding[], max = 3): string {
  const places = findings.flatMap(({ file, line }) =>
    file === undefined ? [] : at({ file, line }),
  );
  return someOf(unique(places), max);
}

/** A line for each finding, except that a server's many stale references share one. */
export function linesOf(findings: Finding[]): string[] {
  const groups = groupBy(findings, (finding) =>
    finding.kind === 'stale-reference' ? finding.server : finding,
  );
  return [...groups.values()].flatMap((own) => {
    const names = unique(
      own.flatMap(({ kind, data }) => (kind === 'stale-reference' ? data.text : [])),
    );
    if (own.length > MAX_STALE_LINES)
      return `${code(own[0].server ?? '')}: ${plural(own.length, 'reference')} to ${codeList(names, 3)} are out of date, in ${placesOf(own)}.`;
    return own.map((finding) =>
      names.length > 0 ? `${placesOf([finding])}: ${finding.message}` : withSubject(finding),
    );
  });
}
