// The sentences that the table has on each finding. `rows.ts` joins those that are alike.
import { ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf, subjectKey, type Subject, type Summary } from '../rules/rule.ts';
import { groupBy } from '../support/collections.ts';
import { sentences } from '../support/text.ts';
import { breakagesOf } from './breaking-rows.ts';
import { briefMessage, whyItCounts } from './messages.ts';

export interface Remark extends Summary {
  finding: Finding;
  /** The findings on its successor that the text tells of. */
  successors?: Finding[];
}

function breakingRemarks(findings: readonly Finding[]): (Remark & { isShared: boolean })[] {
  const breaking = findings.filter((finding) => finding.kind === 'breaking');
  return [...groupBy(breaking, ({ server }) => server).values()]
    .flatMap(breakagesOf)
    .flatMap(({ text, findings: own, isShared }) =>
      own.map((finding) => ({ finding, text, isShared })),
    );
}

function successorKey(finding: Finding): string {
  const { to, toServer = finding.server } = finding;
  const renamed = (name?: string): string | undefined => name && (to ?? name);
  const { tool, prompt, resourceTemplate } = finding;
  return subjectKey({
    server: toServer,
    tool: renamed(tool),
    prompt: renamed(prompt),
    resourceTemplate: renamed(resourceTemplate),
  });
}

/** A renamed tool has one row, which also says how its successor differs. */
export function remarksOn(findings: readonly Finding[], rewordings: readonly Finding[]): Remark[] {
  const alike = groupBy(findings, ({ kind, severity, server }) => [kind, severity, server].join());
  const summaries = new Map<Subject, Summary>(
    [...alike.values()].flatMap((own) => ruleOf(own[0]).summaries?.(own) ?? []),
  );
  const breakages = breakingRemarks(findings);
  const breakagesOn = groupBy(breakages, ({ finding }) => subjectKey(finding));
  const rewordingsOn = groupBy(rewordings, subjectKey);
  const told = new Set<Remark>();
  const remarks = findings
    .filter(({ kind }) => kind !== 'breaking')
    .map((finding): Remark => {
      const summary = summaries.get(finding);
      if (summary)
        return { finding, ...summary, text: sentences(summary.text, whyItCounts(finding)) };
      if (finding.kind !== 'renamed' || !itemOf(finding))
        return { finding, text: briefMessage(finding) };
      const key = successorKey(finding);
      const broken = (breakagesOn.get(key) ?? []).filter(({ isShared }) => !isShared);
      const reworded = rewordingsOn.get(key) ?? [];
      for (const remark of broken) told.add(remark);
      const text = sentences(
        ruleOf(finding).message(finding),
        ...broken.map((remark) => remark.text),
        ...reworded.slice(0, 1).map(whatIsReworded),
        whyItCounts(finding),
      );
      return { finding, text, successors: broken.map((remark) => remark.finding) };
    });
  const untold = breakages
    .filter((remark) => !told.has(remark))
    .map((remark) => ({ ...remark, text: sentences(remark.text, whyItCounts(remark.finding)) }));
  return [...remarks, ...untold];
}

/** Without diffs. A change to safety comes first, and must not hide one to the description. */
function whatIsReworded(finding: Finding): string {
  const statements = ruleOf(finding).statements?.(finding) ?? [];
  return sentences(...statements.slice(0, 2).map(({ text, diff }) => diff?.text ?? text));
}
