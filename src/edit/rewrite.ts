// Applies edits to a file's text, whatever its format. The same word may also stand in a comment or
// in another server's list, and the new one may repeat a key. So each occurrence is tried, and
// stays only if the file, read again, differs in exactly the references that were to change.
import { isGuard, type Reference, type Role } from '../model/reference.ts';
import { groupBy } from '../support/collections.ts';
import { escapeRegExp } from '../support/text.ts';
import { patternsOf } from '../references/pattern.ts';
import type { Edit } from '../references/plan-fix.ts';

/** One name or pattern, as a file's reader finds it. */
export interface Use {
  line?: number;
  role: Role;
  /** Set where the file names the server apart. */
  server?: string;
  text: string;
}

export interface Rewrite {
  use: Use;
  edits: Edit[];
}

const keyOf = ({ line, role, server, text }: Use): string =>
  JSON.stringify([line, role, server, text]);

function usesIn(references: Reference[]): Use[] {
  const settings = references.filter(({ isCode, readCode }) => !isCode && !readCode);
  return settings.flatMap((reference) => {
    const { place, role, server } = reference;
    return patternsOf(reference).map(({ text }) => ({ line: place.line, role, server, text }));
  });
}

/** The uses that `a` has more often than `b`. */
function surplus(a: Use[], b: Use[]): Use[] {
  const others = groupBy(b, keyOf);
  return [...groupBy(a, keyOf)].flatMap(([key, own]) => own.slice(others.get(key)?.length ?? 0));
}

/** Finds a word also where a string escapes some of it, as in `docs\/a` and `get\u005fpage`. */
function writtenAs(word: string): RegExp {
  const forms = word.split('').map((unit) => {
    const hex = unit.charCodeAt(0).toString(16).padStart(4, '0');
    const backslash = /\w/.test(unit) ? '' : String.raw`\\?`;
    return String.raw`(?:${backslash}${escapeRegExp(unit)}|\\u(?:${hex}|${hex.toUpperCase()}))`;
  });
  return new RegExp(String.raw`${forms.join('')}(?![A-Za-z\d])`, 'g');
}

/** What an edit should make of a use, if it is meant for that one. */
function goalsOf(own: { use: Use; edit: Edit }[]): (use: Use) => Use | undefined {
  const results = new Map(own.map(({ use, edit }) => [keyOf(use), edit.result]));
  const meant = new Set(own.map(({ use }) => keyOf(use)));
  const apart = own.find(({ edit }) => edit.result === undefined)?.edit;
  return (use) => {
    // A server's name can head several uses. A guard may be carried along, but a grant only by its own edit.
    if (apart) {
      const mayMove = isGuard(use) || meant.has(keyOf(use));
      return use.server === apart.from && mayMove ? { ...use, server: apart.to } : undefined;
    }
    const text = results.get(keyOf(use));
    return text === undefined ? undefined : { ...use, text };
  };
}

function isAsMeant(before: Use[], after: Use[], goalOf: (use: Use) => Use | undefined): boolean {
  const goals = surplus(before, after).map(goalOf);
  const wanted = new Set(goals.map((goal) => goal && keyOf(goal)));
  const found = new Set(surplus(after, before).map(keyOf));
  return found.size > 0 && found.size === wanted.size && [...found].every((key) => wanted.has(key));
}

/** The new text, and the rewrites that could not be made in it. */
export function rewrite<T extends Rewrite>(
  original: string,
  rewrites: T[],
  read: (text: string) => Reference[],
): { text: string; failed: T[] } {
  let text = original;
  let uses = usesIn(read(original));
  const usesOfTrial = (tried: string): typeof uses => {
    try {
      return usesIn(read(tried));
    } catch {
      // An edit that breaks the file achieves nothing, so it is not kept.
      return uses;
    }
  };
  const steps = rewrites
    .flatMap(({ use, edits }) => {
      const text = edits.find(({ result }) => result !== undefined)?.result ?? use.text;
      return edits.map((edit) => ({
        use: edit.result === undefined ? { ...use, text } : use,
        edit,
      }));
    })
    // A server's name comes last, since the uses under it are known by the old one.
    .sort((a, b) => Number(a.edit.result === undefined) - Number(b.edit.result === undefined));
  const alike = groupBy(steps, ({ edit }) => JSON.stringify([edit.from, edit.to, !edit.result]));
  for (const own of alike.values()) {
    const { from, to } = own[0].edit;
    const goalOf = goalsOf(own);
    // From the end, so that an edit moves none of the occurrences that are still to be tried.
    for (const { 0: word, index } of [...text.matchAll(writtenAs(from))].reverse()) {
      const tried = text.slice(0, index) + to + text.slice(index + word.length);
      const after = usesOfTrial(tried);
      if (isAsMeant(uses, after, goalOf)) [text, uses] = [tried, after];
    }
  }
  const now = new Set(uses.map(keyOf));
  const isDone = ({ use, edits }: Rewrite): boolean => {
    const goal = edits.reduce(
      (current, edit) => goalsOf([{ use: current, edit }])(current) ?? current,
      use,
    );
    return now.has(keyOf(goal)) && !now.has(keyOf(use));
  };
  return { text, failed: rewrites.filter((wanted) => !isDone(wanted)) };
}
