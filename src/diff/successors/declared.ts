// Successors that a server points to in its own words.
import { groupBy } from '../../support/collections.ts';
import { sameJson } from '../../support/json.ts';
import { sole } from '../keys.ts';
import { isDistinctive, namesClash } from './certain.ts';
import { jobEvidence } from './jobs.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { isNumber, sameWord, split, stem } from './words.ts';

const NAME = /[\w-]+(?:\.[\w-]+)*/g;
const RETIRED = /\b(?:deprecated|renamed|replaced by|superseded|alias (?:of|for))\b/gi;
const SUCCEEDS =
  /\b(?:replaces|supersedes|formerly|previously (?:named|called)|renamed from|consolidates)\b/gi;
const NOTE_LENGTH = 120;

/** The tools that a description names shortly after one of the given phrases. */
function namedAfter(phrases: RegExp, text: string, tools: Map<string, ToolTerms>): Set<ToolTerms> {
  const named = new Set<ToolTerms>();
  for (const { index } of text.matchAll(phrases)) {
    const note = text.slice(index, index + NOTE_LENGTH);
    for (const { 0: word, index: at } of note.matchAll(NAME)) {
      const tool = tools.get(word);
      // A name such as `search` is also plain English.
      const marked = /.[A-Z_.-]/.test(word) || /(?:['"`]|\buse )$/i.test(note.slice(0, at));
      if (tool && marked) named.add(tool);
    }
  }
  return named;
}

function isAlias(old: ToolTerms, twin: ToolTerms): boolean {
  const numbered = old.words.some(isNumber);
  return (
    !numbered &&
    !namesClash(old, twin) &&
    sameJson(old.definition.inputSchema, twin.definition.inputSchema)
  );
}

/** Finds successors by a note in a description, a job with the old name, or an alias. */
export function declaredSuccessors(open: readonly ToolTerms[], upgrade: Upgrade): Claim[] {
  if (open.length === 0) return [];
  const byName = (tools: readonly ToolTerms[]): Map<string, ToolTerms> =>
    new Map(tools.map((tool) => [tool.name, tool]));
  const lost = byName(open);
  const offered = byName(upgrade.after);
  const claims: Claim[] = [];
  const claim = (
    old: ToolTerms,
    candidate: ToolTerms,
    evidence: string,
    kind: Claim['kind'] = 'renamed',
  ): void => {
    if (lost.delete(old.name)) claims.push({ kind, old, candidate, evidence });
  };

  for (const old of open) {
    const [candidate, other] = namedAfter(RETIRED, old.description, offered);
    if (candidate && !other) claim(old, candidate, 'named in the old description');
  }
  for (const candidate of upgrade.after) {
    for (const old of namedAfter(SUCCEEDS, candidate.description, lost)) {
      claim(old, candidate, 'its description names the old tool');
    }
  }
  const spelt = groupBy(
    open.filter(({ words }) => words.length > 1),
    ({ words }) => words.join(),
  );
  for (const candidate of upgrade.after) {
    for (const job of candidate.jobs) {
      const isOld = upgrade.earlier.get(candidate)?.jobs.some(({ value }) => value === job.value);
      const [old, other] = spelt.get(job.words.join()) ?? [];
      if (old && !other && job.selects && !isOld) claim(old, candidate, jobEvidence(job), 'merged');
    }
  }
  const twins = groupBy(upgrade.before.filter(isDistinctive), ({ description }) => description);
  for (const old of open) {
    const pair = twins.get(old.description) ?? [];
    const twin = pair.length === 2 ? pair.find((tool) => tool !== old) : undefined;
    const candidate = twin && offered.get(twin.name);
    if (candidate && isAlias(old, twin))
      claim(old, candidate, 'was an alias with the same definition');
  }
  return claims;
}

/** "Get or list", "list/get" or "it lists them", but not "a list of versions" or `list_secrets`. */
const LISTS = /(?:^|[.,;:/]|\b(?:or|and|will|it|also|otherwise)\b)\s?(?:list|lists)(?![\w-])/i;
/** How many words may stand between "all" and its noun, as in "all the stored secrets". */
const MAX_GAP = 2;

function saysThatItLists({ description, subject }: ToolTerms): boolean {
  if (LISTS.test(description.replace(/\s+/g, ' '))) return true;
  const isSubjects = (word: string): boolean =>
    word.endsWith('s') && sameWord(stem(word), subject.at(-1) ?? '');
  const words = split(description);
  return words.some(
    (word, at) => word === 'all' && words.slice(at + 1, at + 2 + MAX_GAP).some(isSubjects),
  );
}

/** Whether the tool lists, and needs no name or id that the old tool did not take. */
function doesTheListing(tool: ToolTerms, old: ToolTerms): boolean {
  return saysThatItLists(tool) && tool.required.every((name) => old.parameters.has(name));
}

function subjectKey({ subject }: ToolTerms): string {
  return subject.toSorted().join();
}

/**
 * Finds a `secret_list` that was folded into `secret_get`. The model cannot: to it, listing and
 * fetching one are different jobs, as they nearly always are.
 */
export function foldedLists(open: readonly ToolTerms[], { after, earlier }: Upgrade): Claim[] {
  const getters = groupBy(
    after.filter(({ verb }) => verb === 'get' || verb === 'describe'),
    subjectKey,
  );
  return open.flatMap((old): Claim[] => {
    if (old.verb !== 'list' || old.subject.length === 0) return [];
    const candidate = sole(
      getters.get(subjectKey(old))?.filter((tool) => doesTheListing(tool, old)),
    );
    const was = candidate && earlier.get(candidate);
    // A tool that stayed must have gained the job in this upgrade.
    if (!candidate || (was && doesTheListing(was, old))) return [];
    return [{ kind: 'renamed', old, candidate, evidence: 'its description says that it lists' }];
  });
}
