// Whom some findings are about: their servers, their tools and the release that brought them.
import type { Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { groupBy, unique } from '../support/collections.ts';
import { code, plural } from '../support/text.ts';

export function serversOf(findings: Pick<Finding, 'server'>[]): string[] {
  return unique(findings.flatMap(({ server }) => server ?? []));
}

/** The names of tools, prompts and templates, by noun. Variants of a server share those. */
export function namesByNoun(findings: Finding[]): [noun: string, names: string[]][] {
  const byNoun = groupBy(findings, (finding) => itemOf(finding)?.noun ?? 'tool');
  const namesOf = (finding: Finding): string | string[] =>
    finding.lost?.length ? finding.lost : (itemOf(finding)?.name ?? []);
  return [...byNoun].map(([noun, own]) => [noun, unique(own.flatMap(namesOf))]);
}

/** Such as "12 tools", or with `adjective` "12 more tools". */
export function countOf(group: Finding[], adjective = ''): string {
  const counts = namesByNoun(group).map(([noun, names]) => plural(names.length, adjective + noun));
  return counts.join(', ');
}

/** Such as " 1.0.33 → 2.0.0". A version is a server's text, so only digits may stand unquoted. */
export function upgradeOf({ releases }: Finding): string {
  const shown = (version: string): string =>
    /^v?\d{1,8}(\.\d{1,8}){1,3}$/.test(version) ? version : code(version, 40);
  return releases ? ` ${shown(releases.from)} → ${shown(releases.to)}` : '';
}
