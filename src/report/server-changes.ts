// What stands under each server's name: its changes, with each thing said once.
import { ruleOf, wordOf, type Finding } from '../rules/finding.ts';
import { itemOf, type Statement } from '../rules/rule.ts';
import { groupBy, unique } from '../support/collections.ts';
import { code, codeList, grouped, plural } from '../support/text.ts';
import type { Report } from './report.ts';
import { briefMessage, placesOf } from './messages.ts';
import { upgradeOf } from './subjects.ts';
import { diffLines } from './text-diff.ts';

const NAMES_IN_A_LINE = 40;

/** One item of a server's list. All text is safe inline Markdown. */
export interface Entry {
  severity: Finding['severity'];
  tools: string;
  text: string;
  /** The same with a diff, for where there is room. */
  long?: { text: string; lines: string[] };
}

export interface ServerChanges {
  title: string;
  entries: Entry[];
}

export function tally(findings: Finding[]): string {
  const nounOf = (finding: Finding): string | undefined => ruleOf(finding).noun?.(finding);
  return [...groupBy(findings, (finding) => nounOf(finding) ?? wordOf(finding))]
    .map(([word, own]) =>
      nounOf(own[0]) ? plural(own.length, word) : `${grouped(own.length)} ${word}`,
    )
    .join(', ');
}

export function signed(amount: number): string {
  return `${amount > 0 ? '+' : '-'}${grouped(Math.abs(amount))}`;
}

function statementsOf(finding: Finding): (Statement & { finding: Finding })[] {
  const statements = ruleOf(finding).statements?.(finding) ?? [{ text: briefMessage(finding) }];
  const tool = itemOf(finding)?.name;
  return statements.map((statement) => ({ tool, ...statement, finding }));
}

/** Tools of which the same is said share an entry, and so do the sentences on the same tools. */
function entriesOf(findings: Finding[]): Entry[] {
  const alike = groupBy(findings.flatMap(statementsOf), ({ text, diff }) =>
    JSON.stringify([text, diff]),
  );
  const entries = [...alike.values()].flatMap((own): Entry[] => {
    const [{ finding: first, text: said, diff }] = own;
    const { severity } = first;
    const alikeFindings = own.map(({ finding }) => finding);
    const places = ruleOf(first).showsPlace && placesOf(alikeFindings, NAMES_IN_A_LINE);
    const text = places ? `${places}: ${said}` : said;
    const lines = diff ? diffLines(diff.before, diff.after) : [];
    const long = diff && lines.length > 0 ? { text: diff.text, lines } : undefined;
    const names = unique(own.flatMap(({ tool }) => tool ?? []));
    return Array.from({ length: Math.ceil(names.length / NAMES_IN_A_LINE) || 1 }, (_, i) => {
      const part = names.slice(i * NAMES_IN_A_LINE, (i + 1) * NAMES_IN_A_LINE);
      return { severity, tools: codeList(part, NAMES_IN_A_LINE), text, long };
    });
  });
  return [...groupBy(entries, ({ tools }) => tools).values()].flatMap((own) => {
    const plain = own.filter(({ long, tools }) => tools && !long);
    const joined = plain[0] && { ...plain[0], text: plain.map(({ text }) => text).join(' ') };
    return [...(joined ? [joined] : []), ...own.filter(({ long, tools }) => !tools || long)];
  });
}

/**
 * `findings` are counted in each title, and those that `isListed` takes are listed below it.
 * Servers that changed alike are shown as one.
 */
export function changesByServer(
  findings: Finding[],
  { servers, accepted }: Report,
  isListed: (finding: Finding) => boolean,
): ServerChanges[] {
  const reports = groupBy(servers, ({ name }) => name);
  const isAccepted = new Set(accepted);
  const all = [...groupBy(findings, ({ server }) => server)].map(([name, own]) => {
    const { tokens = 0, baseTokens, expected } = reports.get(name ?? '')?.[0] ?? {};
    const before = isAccepted.has(own[0]) ? baseTokens : (expected?.tokens ?? tokens);
    const moved = tokens && before !== undefined ? tokens - before : 0;
    const upgrade = upgradeOf(own.find(({ releases }) => releases) ?? own[0]);
    const facts = `${upgrade}: ${tally(own)}${moved ? `, ${signed(moved)} tokens` : ''}`;
    return { name, facts, entries: entriesOf(own.filter(isListed)) };
  });
  const twins = groupBy(all, ({ facts, entries }) => JSON.stringify([facts, entries]));
  return [...twins.values()].map((own) => {
    const names = own.map(({ name }) => (name === undefined ? 'The project' : code(name)));
    return { title: names.join(', ') + own[0].facts, entries: own[0].entries };
  });
}
