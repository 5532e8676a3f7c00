// Successors that the server itself points to: by a note in a description, or by an alias.
import { groupBy } from '../../support/collections.ts';
import { sameJson } from '../../support/json.ts';
import { only } from '../keys.ts';
import { isDistinctive, type ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { namesClash } from './verbs.ts';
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

function byName(tools: readonly ToolTerms[]): Map<string, ToolTerms> {
  return new Map(tools.map((tool) => [tool.name, tool]));
}

/** Numbered tools are often copies of one definition, and not aliases. */
function isAlias(old: ToolTerms, twin: ToolTerms): boolean {
  const isNumbered = old.words.some(isNumber);
  return (
    !isNumbered &&
    !namesClash(old, twin) &&
    sameJson(old.definition.inputSchema, twin.definition.inputSchema)
  );
}

export function declaredSuccessors(open: ToolTerms[], { before, after }: Upgrade): Claim[] {
  const [lost, offered] = [byName(open), byName(after)];
  const claims: Claim[] = [];
  const claim = (old: ToolTerms, candidate: ToolTerms, evidence: string): void => {
    if (lost.delete(old.name)) claims.push({ kind: 'renamed', old, candidate, evidence });
  };
  for (const old of open) {
    const candidate = only(namedAfter(RETIRED, old.description, offered));
    if (candidate) claim(old, candidate, 'named in the old description');
  }
  for (const candidate of after) {
    for (const old of namedAfter(SUCCEEDS, candidate.description, lost))
      claim(old, candidate, 'its description names the old tool');
  }
  const twins = groupBy(before.filter(isDistinctive), ({ description }) => description);
  for (const old of open) {
    const group = twins.get(old.description) ?? [];
    const twin = group.length === 2 && only(group.filter((tool) => tool !== old));
    const candidate = twin && isAlias(old, twin) && offered.get(twin.name);
    if (candidate) claim(old, candidate, 'was an alias with the same definition');
  }
  return claims;
}
