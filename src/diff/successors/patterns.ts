// Renames that put on, take off or swap one prefix or suffix on many names.
import { groupBy } from '../../support/collections.ts';
import { brandOf } from './similarity.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Upgrade } from './upgrade.ts';
import { verbOf } from './verbs.ts';
import { isNumber } from './words.ts';

/** A name with up to two words taken off one end. */
interface Cut {
  tool: ToolTerms;
  end: 'prefix' | 'suffix';
  affix: string[];
  rest: string[];
}

/** If more names than this are equal without their affix, the match is ambiguous. */
const MAX_ALIKE = 4;
/** How many renames must follow a pattern. Sibling tools often share a suffix, so it takes more. */
const MIN_SUPPORT = { prefix: 3, suffix: 8 };
const MIN_SUPPORT_IF_SHARED = 20;

function cutsOf(tool: ToolTerms): Cut[] {
  const { words } = tool;
  return [0, 1, 2].slice(0, words.length).flatMap((size): Cut[] => {
    const kept = words.length - size;
    return [
      { tool, end: 'prefix', affix: words.slice(0, size), rest: words.slice(size) },
      { tool, end: 'suffix', affix: words.slice(kept), rest: words.slice(0, kept) },
    ];
  });
}

const affixKey = ({ end, affix }: Cut): string => `${end} ${affix.join()}`;
const restKey = ({ end, rest }: Cut): string => `${end} ${rest.join()}`;

function affixesOf(tools: ToolTerms[]): Set<string> {
  const cuts = tools.flatMap(cutsOf).filter(({ affix }) => affix.length > 0);
  return new Set(cuts.map(affixKey));
}

function changesTheJob(from: Cut, to: Cut): boolean {
  const [old, candidate] = [from.tool, to.tool];
  if (old.verb && candidate.verb && old.verb !== candidate.verb) return true;
  // `get_wiki` and `get_label` have nothing in common but their verb.
  const replaced = from.affix.length > 0 && to.affix.length > 0;
  return replaced && (from.rest.every(verbOf) || [...from.affix, ...to.affix].some(isNumber));
}

/** The commonest pattern comes first. */
export function patternRenames(
  lost: ToolTerms[],
  added: ToolTerms[],
  { before, after }: Upgrade,
): { pair: [ToolTerms, ToolTerms]; end: Cut['end'] }[] {
  const matches = groupBy(added.flatMap(cutsOf), restKey);
  const edits = [...groupBy(lost.flatMap(cutsOf), restKey)].flatMap(([rest, froms]) => {
    const tos = matches.get(rest) ?? [];
    if (froms.length > MAX_ALIKE || tos.length > MAX_ALIKE) return [];
    return froms.flatMap((from) =>
      tos.flatMap((to) => (changesTheJob(from, to) ? [] : { from, to })),
    );
  });
  if (edits.length === 0) return [];
  const [oldBrand, newBrand] = [brandOf(before, 0.75), brandOf(after, 0.75)];
  const [oldAffixes, newAffixes] = [affixesOf(before), affixesOf(after)];
  const patterns = groupBy(edits, ({ from, to }) => `${affixKey(from)} ${affixKey(to)}`);
  return [...patterns.values()]
    .filter(({ 0: { from, to }, length }) => {
      const rebranded =
        from.affix.every((word) => oldBrand.has(word)) &&
        to.affix.every((word) => newBrand.has(word));
      // An affix that both lists use marks a family of siblings, not a new spelling.
      const shared = newAffixes.has(affixKey(from)) || oldAffixes.has(affixKey(to));
      return rebranded || length >= (shared ? MIN_SUPPORT_IF_SHARED : MIN_SUPPORT[from.end]);
    })
    .sort((a, b) => b.length - a.length)
    .flat()
    .map(({ from, to }) => ({ pair: [from.tool, to.tool], end: from.end }));
}
