import { isArray, isObject, isString } from '../../support/json.ts';

const NOW = '${now}';
const HOME = '${home}';
const ANY_HOME = /\/(?:root\b|(?:home|Users)\/[\w.-]+)/g;
const SYSTEM = /linux|darwin|mac ?os(?: x)?|win32|windows/;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DATE = [
  String.raw`\d{4}[-/]\d\d[-/]\d\d`,
  String.raw`\d\d?/\d\d?/\d{4}`,
  String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${MONTH} \d\d?,?|\d\d? ${MONTH}) \d{4}`,
].join('|');
const TIME = String.raw`(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: [ap]m)?(?:Z| GMT| UTC)?(?:[+-]\d\d:?\d\d)?`;
const EPOCH = String.raw`\d{10}(?:\d{3}){0,3}(?:\.\d{1,9})?`;
const VOLATILE = new RegExp(
  String.raw`(\$\{now\}|\b(?:(?:${DATE})(?:${TIME})?|${EPOCH}|${SYSTEM.source})\b)`,
  'i',
);

function isSystem(word: string): boolean {
  return SYSTEM.test(word.toLowerCase());
}

/** Whether two texts differ only in what depends on when and where the server ran. */
export function sameText(a: string, b: string, anySystem = true): boolean {
  if (a === b) return true;
  // A fixed path such as `/root/.bashrc` is recorded as in the home of the one user who has it.
  if (a.includes(HOME) !== b.includes(HOME))
    [a, b] = [a.replace(ANY_HOME, HOME), b.replace(ANY_HOME, HOME)];
  // With its one group, `split` puts the volatile spots at the odd places.
  const [left, right] = [a.split(VOLATILE), b.split(VOLATILE)];
  return (
    left.length === right.length &&
    left.every((x, index) => {
      const y = right[index] ?? '';
      if (x === y || index % 2 === 0) return x === y;
      if (isSystem(x) || isSystem(y)) return anySystem && isSystem(x) && isSystem(y);
      return x === NOW || y === NOW;
    })
  );
}

/** `after`, with the old value wherever the two differ only by clock or machine. */
export function steadied(before: unknown, after: unknown, anySystem = true): unknown {
  if (isArray(before) && isArray(after)) {
    return after.map((item, index) => steadied(before[index], item, anySystem));
  }
  if (isObject(before) && isObject(after)) {
    const entries = Object.entries(after);
    for (const entry of entries) {
      const [key, value] = entry;
      // An allowed value is not prose: a call with `linux` fails where only `darwin` is left.
      const isProse = anySystem && key !== 'enum' && key !== 'const';
      if (Object.hasOwn(before, key)) entry[1] = steadied(before[key], value, isProse);
    }
    return Object.fromEntries(entries);
  }
  if (isString(before) && isString(after))
    return sameText(before, after, anySystem) ? before : after;
  const epoch = before === NOW ? after : after === NOW ? before : undefined;
  return typeof epoch === 'number' && sameText(NOW, String(epoch)) ? before : after;
}
