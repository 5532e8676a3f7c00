import { groupBy } from '../../support/collections.ts';
import { brandOf } from './similarity.ts';
import type { ToolTerms } from './tool-terms.ts';
import { verbOf } from './verbs.ts';
import { isNumber } from './words.ts';

/** A name with up to two words taken off one end. */
interface Cut {
  tool: ToolTerms;
  end: 'prefix' | 'suffix';
  affix: string[];
  rest: string;
}

/** If more names than this are equal without their affix, the match is ambiguous. */
const MAX_ALIKE = 4;
/** How many renames must follow a pattern. Sibling tools often share a suffix, so it takes more. */
const MIN_SUPPORT = { prefix: 3, suffix: 8 };
const MIN_SUPPORT_IF_SHARED = 20;

function cutsOf(tool: ToolTerms): Cut[] {
  const { words } = tool;
  const cuts: Cut[] = [];
  for (let size = 0; size <= 2 && size < words.length; size++) {
    const kept = words.length - size;
    cuts.push(
      { tool, end: 'prefix', affix: words.slice(0, size), rest: `<${words.slice(size).join()}` },
      { tool, end: 'suffix', affix: words.slice(kept), rest: `>${words.slice(0, kept).join()}` },
    );
  }
  return cuts;
}

function affixKey({ end, affix }: Pick<Cut, 'end' | 'affix'>): string {
  return `${end} ${affix.join()}`;
}

function affixesOf(tools: readonly ToolTerms[]): Set<string> {
  const affixes = new Set<string>();
  for (const { words } of tools) {
    for (let size = 1; size <= 2 && size < words.length; size++) {
      affixes.add(affixKey({ end: 'prefix', affix: words.slice(0, size) }));
      affixes.add(affixKey({ end: 'suffix', affix: words.slice(-size) }));
    }
  }
  return affixes;
}

function changesTheJob(from: Cut, to: Cut): boolean {
  const old = from.tool;
  const candidate = to.tool;
  if (old.verb && candidate.verb && old.verb !== candidate.verb) return true;
  // `get_wiki` and `get_label` have nothing in common but their verb.
  const replaced = from.affix.length > 0 && to.affix.length > 0;
  const onlyVerbs = from.rest
    .slice(1)
    .split(',')
    .every((word) => verbOf(word));
  return replaced && (onlyVerbs || [...from.affix, ...to.affix].some(isNumber));
}

/** Renames that put on, take off or swap the same prefix or suffix, the commonest first. */
export function patternRenames(
  lost: readonly ToolTerms[],
  added: readonly ToolTerms[],
  before: readonly ToolTerms[],
  after: readonly ToolTerms[],
): { old: ToolTerms; candidate: ToolTerms; end: Cut['end'] }[] {
  const matches = groupBy(added.flatMap(cutsOf), ({ rest }) => rest);
  const edits: { from: Cut; to: Cut }[] = [];
  for (const [rest, froms] of groupBy(lost.flatMap(cutsOf), (cut) => cut.rest)) {
    const tos = matches.get(rest) ?? [];
    if (froms.length > MAX_ALIKE || tos.length > MAX_ALIKE) continue;
    for (const from of froms) {
      for (const to of tos) if (!changesTheJob(from, to)) edits.push({ from, to });
    }
  }
  if (edits.length === 0) return [];
  const oldBrand = brandOf(before, 0.75);
  const newBrand = brandOf(after, 0.75);
  const oldAffixes = affixesOf(before);
  const newAffixes = affixesOf(after);
  const rules = groupBy(edits, ({ from, to }) => `${affixKey(from)} ${affixKey(to)}`);
  return [...rules.values()]
    .filter(([{ from, to }, ...others]) => {
      const rebranded =
        from.affix.every((word) => oldBrand.has(word)) &&
        to.affix.every((word) => newBrand.has(word));
      // An affix that both lists use marks a family of siblings, not a new spelling.
      const shared = newAffixes.has(affixKey(from)) || oldAffixes.has(affixKey(to));
      const support = others.length + 1;
      return rebranded || support >= (shared ? MIN_SUPPORT_IF_SHARED : MIN_SUPPORT[from.end]);
    })
    .sort((a, b) => b.length - a.length)
    .flat()
    .map(({ from, to }) => ({ old: from.tool, candidate: to.tool, end: from.end }));
}
