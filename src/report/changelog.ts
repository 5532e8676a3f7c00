// Release notes, and the part of the version that they call for.
import type { Baseline } from '../project/base/read.ts';
import { isFailure, isRemoval, ruleOf, type Draft, type Finding } from '../rules/finding.ts';
import { itemOf, type Section } from '../rules/rule.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { code, codeList } from '../support/text.ts';
import type { Context } from './context.ts';
import { withSubject } from './messages.ts';
import type { Bump, Report } from './report.ts';
import { serversOf } from './subjects.ts';

/** In the order of the notes. */
const BUMPS: Record<Section, Bump> = {
  Removed: 'major',
  Renamed: 'major',
  'Breaking changes': 'major',
  Added: 'minor',
  'Compatible changes': 'minor',
  Wording: 'patch',
};
const SECTIONS = Object.keys(BUMPS) as Section[];

function sectionOf(change: Draft): Section | undefined {
  // The project's own filters are no part of a release, and nor are a run's failed calls.
  if (change.cause === 'filtered' || change.cause === 'failing') return;
  // A removal that is no error is only suspected, or is of something that nobody expected.
  return isRemoval(change) && change.severity !== 'error' ? undefined : ruleOf(change).section;
}

/** Against a base with no inventory all would look new, so there is no bump. */
export function bumpOf(changes: Draft[], baseline?: Baseline): Bump | undefined {
  if (baseline?.formerInventory && !baseline.formerInventory.document) return;
  const sections = new Set(changes.map(sectionOf));
  const first = SECTIONS.find((section) => sections.has(section));
  return first ? BUMPS[first] : 'none';
}

function entriesOf(changes: Finding[], namesServers: boolean): string[] {
  const notes = changes.map((change) => {
    const rule = ruleOf(change);
    const item = itemOf(change);
    const noun = item?.noun === 'tool' ? '' : `The ${item?.noun ?? 'server'} `;
    const subject = noun + code(item?.name ?? change.server ?? '');
    const text = rule.releaseNote?.(change) ?? rule.message(change);
    return { subject, text, server: item && change.server };
  });
  // What is said of several tools of a server is said once.
  const alike = groupBy(notes, ({ subject, text, server }) =>
    JSON.stringify([server, text || subject]),
  );
  const lines = [...alike.values()].map((own) => {
    const [{ text, server }] = own;
    const subjects = unique(own.map(({ subject }) => subject)).join(', ');
    return { line: text ? `${subjects}: ${text}` : subjects, server };
  });
  // The variants of a server mostly change alike.
  return [...groupBy(lines, ({ line }) => line)].map(([line, own]) => {
    const servers = serversOf(own);
    return `- ${line}${namesServers && servers.length > 0 ? ` (in ${codeList(servers, 20)})` : ''}\n`;
  });
}

export function renderChangelog(
  changes: Finding[],
  { bump, servers }: Report,
  { against = 'HEAD', inventory }: Context,
): string {
  if (bump === undefined)
    return `There are no release notes, since ${code(against)} has no inventory: ${code(inventory)} is not there, or cannot be read.\n`;
  const namesServers = unique(namesOf(servers)).length > 1;
  const failures = changes.filter(isFailure);
  if (failures.length > 0) {
    const items = unique(failures.map((finding) => `- ${withSubject(finding)}\n`));
    return `There are no release notes, since not everything could be listed.\n\n${items.join('')}`;
  }
  const bySection = groupBy(changes, sectionOf);
  const sections = SECTIONS.flatMap((title) => {
    const own = bySection.get(title);
    return own ? `\n### ${title}\n\n${entriesOf(own, namesServers).join('')}` : [];
  });
  if (bump === 'none') return 'No tool, prompt or resource template has changed.\n';
  return `These changes make a **${bump}** release.\n${sections.join('')}`;
}
