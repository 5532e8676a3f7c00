// Compares definitions in which placeholders stand for secrets, folders and the time.
import { HOME, MASK, NAME_MASK, NOW, ROOT } from '../../sanitize/placeholders.ts';
import { isArray, isObject, isString, type JsonObject } from '../../support/json.ts';

/** Prose may name the system that a server ran on. A literal, such as an allowed value, may not. */
type TextKind = 'prose' | 'literal';

/** Never stored. It marks where the newer text names the system that we run on. */
const THIS_SYSTEM = '${system}';
const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'linux',
  darwin: 'darwin|mac ?os(?: x)?',
  win32: 'win32|windows',
};
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DATE = [
  String.raw`\d{4}[-/]\d\d[-/]\d\d`,
  String.raw`\d\d?/\d\d?/\d{4}`,
  String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${MONTH} \d\d?,?|\d\d? ${MONTH}) \d{4}`,
].join('|');
const TIME = String.raw`(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: [ap]m)?(?:Z| GMT| UTC)?(?:[+-]\d\d:?\d\d)?`;
const EPOCH = String.raw`\d{10}(?:\d{3}){0,3}(?:\.\d{1,9})?`;
// A fixed path such as `/app/data` is recorded as `${root}/data` on a machine whose root is `/app`.
// The system's own folders are nobody's root or home.
const FOLDER =
  /(?!\/(?:etc|bin|sbin|lib|boot|dev|proc|sys|usr(?!\/(?:src|local|app))|var(?!\/))\b)(?:\/?[a-z]:)?(?:[\\/][\w.@+~-]+){1,30}/iy;

/** The longest text that each placeholder can stand for, from some position on. */
const VALUES = new Map([
  // One word at most, so that a sentence that is added beside a secret is still a change.
  [MASK, /(?:(?!\*\*\*)\S){0,4000}/y],
  [ROOT, FOLDER],
  [HOME, FOLDER],
  [NOW, new RegExp(String.raw`(?:(?:${DATE})(?:${TIME})?|${EPOCH})\b`, 'iy')],
  [THIS_SYSTEM, new RegExp(String.raw`(?:${Object.values(SYSTEMS).join('|')})\b`, 'iy')],
]);
const PLACEHOLDERS = [...VALUES.keys()];
/** Beyond this many ways to line two texts or sets up, they count as different. */
const MAX_ALIGNMENTS = 200_000;

function placeholderAt(text: string, index: number): string | undefined {
  if (text[index] !== '*' && text[index] !== '$') return;
  return PLACEHOLDERS.find((placeholder) => text.startsWith(placeholder, index));
}

/** Where a value of the other side's placeholder may end, if it starts at `start` in `text`. */
function valueEnds(placeholder: string | undefined, text: string, start: number): number[] {
  const pattern = VALUES.get(placeholder ?? '');
  if (!pattern) return [];
  pattern.lastIndex = start;
  if (!pattern.test(text)) return [];
  const longest = pattern.lastIndex;
  if (placeholder === NOW || placeholder === THIS_SYSTEM) return [longest];
  const ends = Array.from({ length: longest - start + 1 }, (_, length) => start + length);
  return placeholder === MASK
    ? // Otherwise `***` would match `admin:***`.
      ends.filter((end) => !text.startsWith(MASK, end))
    : ends.filter((end) => end > start + 1 && !/[\w-]/.test(text.charAt(end)));
}

/** Wildcard matching with placeholders on both sides. Two that meet stand for the same value. */
export function matches(a: string, b: string): boolean {
  const pending: [number, number][] = [[0, 0]];
  const seen = new Set<number>();
  let tries = 0;
  const tryFrom = (i: number, j: number): void => {
    tries++;
    const key = i * (b.length + 1) + j;
    if (!seen.has(key)) pending.push([i, j]);
    seen.add(key);
  };
  for (let next = pending.pop(); next && tries < MAX_ALIGNMENTS; next = pending.pop()) {
    let [i, j] = next;
    while (i < a.length && a[i] === b[j] && placeholderAt(a, i) === placeholderAt(b, j)) {
      const step = placeholderAt(a, i)?.length ?? 1;
      [i, j] = [i + step, j + step];
    }
    if (i === a.length && j === b.length) return true;
    const inA = placeholderAt(a, i);
    const inB = placeholderAt(b, j);
    for (const end of valueEnds(inA, b, j)) tryFrom(i + (inA?.length ?? 0), end);
    for (const end of valueEnds(inB, a, i)) tryFrom(end, j + (inB?.length ?? 0));
  }
  return false;
}

/** One spelling for masks, and for the separators in a path below the root or the home. */
function comparable(text: string): string {
  return text
    .replaceAll(NAME_MASK, MASK)
    .replace(/\$\{(?:root|home)\}[\\/][^\n"'`]*/g, (file) => file.replace(/\\+/g, '/'));
}

/** Whether two texts differ only in what depends on when, where and with which secrets a server ran. */
function sameText(before: string, after: string, kind: TextKind = 'prose'): boolean {
  if (before === after) return true;
  const a = comparable(before);
  const b = comparable(after);
  if (matches(a, b)) return true;
  // A server may trim the space before an empty secret.
  if (a.endsWith(` ${MASK}`) ? matches(a, `${b} `) : b.endsWith(` ${MASK}`) && matches(`${a} `, b))
    return true;
  const system = kind === 'prose' && SYSTEMS[process.platform];
  const marked = system ? b.replace(new RegExp(`\\b(?:${system})\\b`, 'gi'), () => THIS_SYSTEM) : b;
  return marked !== b && matches(a, marked);
}

/** Without indentation and outer white space. Python 3.13 strips those from a docstring. */
export function unindented(text: string): string {
  return text.replace(/[ \t\r\n]+/g, (space, start: number) => {
    if (start === 0 || start + space.length === text.length) return '';
    return space.includes('\n') ? space.replace(/[^\n]/g, '') : space;
  });
}

/** As `sameText`, for what is written to be read, so that its indentation means nothing. */
export function sameWording(before: string, after: string): boolean {
  return before === after || sameText(unindented(before), unindented(after));
}

function isSameValue(before: unknown, after: unknown, kind: TextKind): boolean {
  if (before === after || before === MASK || after === MASK) return true;
  if (isString(before) && isString(after)) return sameText(before, after, kind);
  const [number, other] = typeof before === 'number' ? [before, after] : [after, before];
  if (typeof number !== 'number') return false;
  if (other === NOW) return sameText(NOW, String(number));
  // Older inventories have `null` for `1e999`.
  return Math.abs(number) >= Number.MAX_VALUE && (other === null || other === number * Infinity);
}

/** Gives each new member of a set the old member that it stands for, wherever that one is. */
function stabilisedMembers<T>(before: T[], after: T[]): T[] {
  const old = new Set(before);
  const current = new Set(after);
  // A bare mask matches anything, so it has the last pick.
  const lost = before
    .filter((member) => !current.has(member) || member === MASK)
    .sort((x, y) => Number(x === MASK) - Number(y === MASK));
  const mayVary = (member: T): boolean => isString(member) && /\*\*\*|\$\{|_REDACTED_/.test(member);
  if (!lost.some(mayVary) && !after.some(mayVary)) return after;
  const result = [...after];
  const gained = [...after.keys()]
    .filter((index) => !old.has(after[index] as T) || after[index] === MASK)
    .sort((x, y) => Number(after[x] === MASK) - Number(after[y] === MASK));
  if (lost.length * gained.length > MAX_ALIGNMENTS) return after;
  // Masks on both sides stand for each other before they stand for anything else.
  for (const isMatch of [Object.is, (x: T, y: T) => isSameValue(x, y, 'literal')]) {
    for (const index of gained.splice(0)) {
      const found = lost.findIndex((member) => isMatch(member, after[index] as T));
      if (found < 0) gained.push(index);
      else result[index] = lost.splice(found, 1)[0] as T;
    }
  }
  return result;
}

function stabilisedObject(before: JsonObject, after: JsonObject, kind: TextKind): JsonObject {
  const keys = stabilisedMembers(Object.keys(before), Object.keys(after));
  const entries = Object.values(after).map((value, index): [string, unknown] => {
    const key = keys[index] ?? '';
    if (!Object.hasOwn(before, key)) return [key, value];
    const old = before[key];
    if (key === 'enum' && isArray(old) && isArray(value) && !value.some(isObject))
      return [key, stabilisedMembers(old, value)];
    // An allowed value is not prose: a call with `linux` fails where only `darwin` is left.
    return [key, stabilised(old, value, key, key === 'enum' || key === 'const' ? 'literal' : kind)];
  });
  const result = Object.fromEntries(entries);
  // A server leaves out a default that comes from an empty secret.
  if (before.default === MASK) result.default = MASK;
  else if (result.default === MASK && !Object.hasOwn(before, 'default')) delete result.default;
  return result;
}

/** A copy of `after` with the old value wherever the two differ only by secret, clock, machine or indentation. */
export function stabilised(
  before: unknown,
  after: unknown,
  key = '',
  kind: TextKind = 'prose',
): unknown {
  // A bare mask may be any default, but it is not a whole sentence.
  if ((key === 'description' || key === 'title') && isString(before) && isString(after))
    return (kind === 'prose' ? sameWording(before, after) : sameText(before, after, kind))
      ? before
      : after;
  if (isArray(before) && isArray(after)) {
    return after.map((item, index) =>
      index < before.length ? stabilised(before[index], item, '', kind) : item,
    );
  }
  if (isObject(before) && isObject(after)) return stabilisedObject(before, after, kind);
  return isSameValue(before, after, kind) ? before : after;
}
