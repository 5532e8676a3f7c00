// The one place where findings become sentences.
import { ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { code, sentences } from '../support/text.ts';

const NOT_CAUSED_HERE = 'This pull request did not cause it';
const ON_BASE = 'or update the inventory on the base branch.';
const UPSTREAM = {
  unpinned: `${NOT_CAUSED_HERE}: the server is not pinned. Pin it, ${ON_BASE}`,
  remote: `${NOT_CAUSED_HERE}: the server is remote. Pin its version if you can, ${ON_BASE}`,
  loopback: `${NOT_CAUSED_HERE}, unless it changes what runs at that address. Pin that server, ${ON_BASE}`,
};

export function upstreamRemark({ upstream }: Draft): string | undefined {
  return upstream && UPSTREAM[upstream];
}

export function messageFor(finding: Draft): string {
  const rule = ruleOf(finding);
  return (
    finding.message ??
    sentences(rule.message(finding), rule.advice?.(finding), upstreamRemark(finding))
  );
}

/** The message for a row of a table, below which the advice is given once. */
export function withoutAdvice(finding: Finding): string {
  const rule = ruleOf(finding);
  return rule.advice ? sentences(rule.message(finding), upstreamRemark(finding)) : finding.message;
}

/** The message with its subject, for places that show it with no table around it. */
export function withSubject({
  server,
  tool,
  message,
}: Pick<Finding, 'server' | 'tool' | 'message'>): string {
  const subject = [server, tool].flatMap((name) => (name === undefined ? [] : code(name)));
  return subject.length > 0 ? `${subject.join(' ')}: ${message}` : message;
}
