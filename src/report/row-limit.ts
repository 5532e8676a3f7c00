// Keeps a table within one screen. Each topic keeps its first rows, and one row counts its others.
import { ruleOf, type Finding } from '../rules/finding.ts';
import { itemOf } from '../rules/rule.ts';
import { common, groupBy, unique } from '../support/collections.ts';
import { capitalized, code, codeList, sentences, someOf } from '../support/text.ts';
import { placesOf, whyItCounts } from './messages.ts';
import { stillUsedIn, type Row } from './rows.ts';
import { countOf, serversOf } from './subjects.ts';
import { byTopic, type Topic } from './topics.ts';

const NAMES_IN_A_SUM = 4;

/** Shares out `room` rows, one at a time to each topic that wants more. Each gets at least one. */
function sharesOf(wanted: number[], room: number): number[] {
  const shares = wanted.map(() => 1);
  let left = room - shares.length;
  for (let round = 1; round < room; round++) {
    for (const [index, count] of wanted.entries()) {
      if (count <= round || left <= 0) continue;
      shares[index] = round + 1;
      left--;
    }
  }
  return shares;
}

/** The names in a sum. Merged tools are many, so their successors stand for them. */
function namesIn(findings: Finding[]): string {
  const names = findings.map((finding) => {
    const name = code(itemOf(finding)?.name ?? '');
    if (finding.to === undefined) return name;
    return finding.kind === 'merged' ? code(finding.to) : `${name} → ${code(finding.to)}`;
  });
  const isRenamed = findings.some(({ kind }) => kind === 'renamed');
  return someOf(unique(names), isRenamed ? NAMES_IN_A_SUM / 2 : NAMES_IN_A_SUM);
}

function sumOf(rows: Row[], topic: Topic, { isRest }: { isRest: boolean }): Row {
  const findings = unique(rows.flatMap((row) => row.findings));
  const uses = unique(rows.flatMap((row) => row.uses));
  const placed = findings.filter((finding) => ruleOf(finding).showsPlace);
  const allowed = findings.filter(({ kind, file }) => kind === 'exposed' && file !== undefined);
  const text = topic.label
    ? `${topic.label} ${namesIn(findings)}`
    : capitalized(topic.say(findings)) + (placed.length > 0 ? `: ${placesOf(placed)}` : '');
  return {
    severity: rows[0]?.severity ?? 'notice',
    server: codeList(serversOf(findings), 3),
    tools: topic.label ? countOf(findings, isRest ? 'more ' : '') : '',
    message: sentences(
      `${text}.`,
      allowed.length > 0 && `See ${placesOf(allowed)}.`,
      common(findings.map(whyItCounts)),
      stillUsedIn(uses),
    ),
    findings,
    uses,
    summarised: unique([...findings, ...uses, ...rows.flatMap((row) => row.summarised)]),
  };
}

/** A name that the project's files use matters most, and then a change to many tools. */
function byWeight(a: Row, b: Row): number {
  return (
    Math.sign(b.uses.length) - Math.sign(a.uses.length) || b.findings.length - a.findings.length
  );
}

export function withinLimit(rows: Row[], room: number): Row[] {
  if (rows.length <= room) return rows;
  const leaders = rows.flatMap(({ findings }) => findings.slice(0, 1));
  const topics = new Map<Finding | undefined, Topic>(
    byTopic(leaders).flatMap(([topic, own]) => own.map((finding) => [finding, topic] as const)),
  );
  const groups = [...groupBy(rows, ({ findings }) => topics.get(findings[0]))];
  const fairShares = sharesOf(
    groups.map(([, own]) => own.length),
    room,
  );
  const wanted = groups.map(([topic, own], index) =>
    topic?.isSummedWhole && own.length > (fairShares[index] ?? 1)
      ? Math.min(own.length, own.filter(({ uses }) => uses.length > 0).length + 1)
      : own.length,
  );
  const shares = sharesOf(wanted, room);
  return groups.flatMap(([topic, own], index) => {
    const share = shares[index] ?? 1;
    if (!topic || own.length <= share) return own;
    const sorted = own.toSorted(byWeight);
    const kept = sorted.slice(0, share - 1);
    const summed = sorted.slice(share - 1);
    // A tool with several breaking changes can be in rows of both parts.
    const shown = new Set(kept.flatMap(({ findings }) => findings));
    const isRest =
      shown.size > 0 &&
      !summed.some(({ findings }) => findings.some((finding) => shown.has(finding)));
    return [...kept, sumOf(summed, topic, { isRest })];
  });
}
