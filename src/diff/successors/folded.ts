// Finds a `secret_list` that was folded into `secret_get`. The model cannot: to it, listing and
// fetching one are different jobs, as they nearly always are.
import { groupBy } from '../../support/collections.ts';
import { sole } from '../keys.ts';
import type { ToolTerms } from './tool-terms.ts';
import type { Claim, Upgrade } from './upgrade.ts';
import { sameWord, split, stem } from './words.ts';

/** "Get or list", "list/get", "lists the secrets", "returns all secrets". */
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

/** It lists, and needs no name or id that the old tool did not take. */
function doesTheListing(tool: ToolTerms, old: ToolTerms): boolean {
  return saysThatItLists(tool) && tool.required.every((name) => old.parameters.has(name));
}

function subjectKey({ subject }: ToolTerms): string {
  return subject.toSorted().join();
}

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
