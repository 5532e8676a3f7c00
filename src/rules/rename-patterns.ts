import { groupBy } from '../support/collections.ts';
import { code } from '../support/text.ts';
import type { Subject, Summary } from './rule.ts';

const FEWEST_IN_BULK = 4;
const BOUNDARY = /(?<=[^A-Za-z\d])|(?=[^A-Za-z\d])|(?<=[a-z\d])(?=[A-Z])/;

function styleOf(name: string): string {
  if (name.includes('-')) return 'kebab-case';
  if (name.includes('.')) return 'dotted.names';
  if (name.includes('_')) return 'snake_case';
  return /[a-z][A-Z]/.test(name) ? 'camelCase' : 'one word';
}

function wordsOf(name: string): string[] {
  return name
    .split(BOUNDARY)
    .filter((part) => /[A-Za-z\d]/.test(part))
    .map((word) => word.toLowerCase());
}

/** What was done to a name, in words that are the same for every name that it was done to. */
function renamePattern(from: string, to: string): string {
  const before = wordsOf(from);
  const after = wordsOf(to);
  if (before.join() === after.join()) return `from ${code(styleOf(from))} to ${code(styleOf(to))}`;
  if (before.toSorted().join() === after.toSorted().join())
    return 'by putting the same words in another order';
  const a = from.split(BOUNDARY);
  const b = to.split(BOUNDARY);
  const shared = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (tail < shared && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  while (head + tail < shared && a[head] === b[head]) head++;
  const outline = (parts: string[]): string =>
    code(`${head ? '*' : ''}${parts.slice(head, parts.length - tail).join('')}${tail ? '*' : ''}`);
  return `from ${outline(a)} to ${outline(b)}`;
}

/** The renames that are one of several alike, each with their pattern and an example. */
export function bulkRenames(findings: Subject[]): [Subject, Summary][] {
  const renames = findings.filter(({ tool, toServer }) => tool !== undefined && !toServer);
  const alike = groupBy(renames, ({ tool = '', to = '' }) => renamePattern(tool, to));
  return [...alike].flatMap(([pattern, own]) => {
    const [{ tool = '', to = '' }] = own;
    const text = `Renamed ${pattern}, as ${code(tool)} is now ${code(to)}.`;
    return own.length < FEWEST_IN_BULK
      ? []
      : own.map((finding) => [finding, { text, alsoListsEach: true }]);
  });
}
