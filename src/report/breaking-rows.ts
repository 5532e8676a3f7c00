// Breaking changes in few words: what many tools share is said once, and the rest by tool.
import type { Change } from '../diff/changes/change.ts';
import { describeChanges } from '../rules/changes.ts';
import type { Finding } from '../rules/finding.ts';
import { groupBy, unique } from '../support/collections.ts';
import { code, codeList, plural, sentences, series } from '../support/text.ts';

const FEWEST_SHARING = 3;
const NAMES_IN_A_SENTENCE = 3;

/** What one row says, and of which tools. */
export interface Breakage {
  text: string;
  findings: [Finding, ...Finding[]];
  /** The row has a change that many tools share, and they may have others. */
  isShared: boolean;
}

function pathsOf(changes: Change[], id: Change['id']): string[] {
  return unique(changes.flatMap((change) => (change.id === id && change.path) || []));
}

/** The parameters that a call now needs. */
export function requiredBy(changes: Change[]): string[] {
  return pathsOf(changes, 'required-added');
}

function named(paths: string[]): string {
  return paths.length > NAMES_IN_A_SENTENCE
    ? codeList(paths, NAMES_IN_A_SENTENCE)
    : series(
        paths.map((path) => code(path)),
        'and',
      );
}

function briefly(changes: Change[]): string {
  const required = requiredBy(changes);
  const removed = pathsOf(changes, 'property-removed');
  const isSaid = ({ id, path }: Change): boolean =>
    Boolean(path) && (id === 'required-added' || id === 'property-removed');
  const others = changes.filter((change) => !isSaid(change));
  return sentences(
    required.length > 0 && `Now requires ${named(required)}.`,
    removed.length > 0 && `No longer has ${named(removed)}.`,
    others.length > 0 && describeChanges(others.slice(0, 1)),
    others.length > 1 && `And ${plural(others.length - 1, 'more change')}.`,
  );
}

/** For the findings of one server. The most widely shared change comes first. */
export function breakagesOf(findings: Finding<'breaking'>[]): Breakage[] {
  const all = findings.flatMap((finding) =>
    finding.data.changes.map((change) => ({ finding, change })),
  );
  const shared = [...groupBy(all, ({ change }) => briefly([change])).values()]
    .filter((uses) => unique(uses.map(({ finding }) => finding)).length >= FEWEST_SHARING)
    .sort((a, b) => b.length - a.length);
  const isShared = new Set(shared.flat());
  // Changes that the very same tools share are one row.
  const ofTools = groupBy(shared, (uses) =>
    uses.map(({ finding }) => findings.indexOf(finding)).join(),
  );
  const ofMany = [...ofTools.values()].map((changes): Breakage => {
    const [[first, ...others]] = changes;
    return {
      text: briefly(changes.map(([{ change }]) => change)),
      findings: [first.finding, ...others.map(({ finding }) => finding)],
      isShared: true,
    };
  });
  const byTool = groupBy(
    all.filter((use) => !isShared.has(use)),
    ({ finding }) => finding,
  );
  const own = [...byTool].map(([finding, uses]): Breakage => ({
    text: briefly(uses.map(({ change }) => change)),
    findings: [finding],
    isShared: false,
  }));
  return [...ofMany, ...own];
}
