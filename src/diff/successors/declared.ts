import { groupBy } from '../../support/collections.ts';
import { sameJson } from '../../support/json.ts';
import { isDistinctive, namesClash } from './certain.ts';
import { jobEvidence } from './jobs.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { isNumber } from './words.ts';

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

/** Successors that the server itself points to: by a note, a job of the old name, or an alias. */
export function declaredSuccessors(open: readonly ToolTerms[], upgrade: Upgrade): Claim[] {
  if (open.length === 0) return [];
  const byName = (tools: readonly ToolTerms[]): Map<string, ToolTerms> =>
    new Map(tools.map((tool) => [tool.name, tool]));
  const [lost, offered] = [byName(open), byName(upgrade.after)];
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

function isAlias(old: ToolTerms, twin: ToolTerms): boolean {
  const numbered = old.words.some(isNumber);
  return (
    !numbered &&
    !namesClash(old, twin) &&
    sameJson(old.definition.inputSchema, twin.definition.inputSchema)
  );
}
