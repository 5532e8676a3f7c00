import { groupBy } from '../../support/collections.ts';
import type { Profile } from './profile.ts';
import { verbOf, verbsAgree } from './verbs.ts';
import { isNumber } from './words.ts';

/** A name with up to two words taken off one end. */
interface Cut {
  tool: Profile;
  end: 'prefix' | 'suffix';
  affix: string[];
  rest: string;
}

/** A rest that more names share points at none of them. */
const MOST_ALIKE = 4;
/** Families of tools come and go in threes and fives, so a few alike prove only a prefix. */
const LEAST_SUPPORT = { prefix: 3, suffix: 8 };

function cutsOf(tool: Profile): Cut[] {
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

/** The words that most names of a server carry, such as the product's name. */
function brandOf(tools: readonly Profile[]): Set<string> {
  const uses = groupBy(
    tools.flatMap(({ words }) => [...new Set(words)]),
    (word) => word,
  );
  const least = Math.max(3, tools.length * 0.75);
  return new Set([...uses.keys()].filter((w) => !verbOf(w) && uses.get(w)!.length >= least));
}

function changesTheJob(from: Cut, to: Cut): boolean {
  const [old, heir] = [from.tool, to.tool];
  if (old.verb && heir.verb && !verbsAgree(old.verb, heir.verb)) return true;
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
  lost: readonly Profile[],
  added: readonly Profile[],
  before: readonly Profile[],
  after: readonly Profile[],
): { old: Profile; heir: Profile; end: Cut['end'] }[] {
  const heirs = groupBy(added.flatMap(cutsOf), ({ rest }) => rest);
  const edits: { from: Cut; to: Cut }[] = [];
  for (const [rest, froms] of groupBy(lost.flatMap(cutsOf), (cut) => cut.rest)) {
    const tos = heirs.get(rest) ?? [];
    if (froms.length > MOST_ALIKE || tos.length > MOST_ALIKE) continue;
    for (const from of froms) {
      for (const to of tos) if (!changesTheJob(from, to)) edits.push({ from, to });
    }
  }
  const [oldBrand, newBrand] = [brandOf(before), brandOf(after)];
  const rules = groupBy(
    edits,
    ({ from, to }) => `${from.end} ${from.affix.join()} ${to.affix.join()}`,
  );
  return [...rules.values()]
    .filter(([{ from, to }, ...others]) => {
      const rebranded =
        from.affix.every((word) => oldBrand.has(word)) &&
        to.affix.every((word) => newBrand.has(word));
      return rebranded || others.length + 1 >= LEAST_SUPPORT[from.end];
    })
    .sort((a, b) => b.length - a.length)
    .flat()
    .map(({ from, to }) => ({ old: from.tool, heir: to.tool, end: from.end }));
}
