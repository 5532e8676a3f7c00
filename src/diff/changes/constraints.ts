// Compares the type, the allowed values, the bounds and the other constraints of two forms.
import { byText, code, codeList } from '../../support/text.ts';
import { allKeys } from '../keys.ts';
import type { SchemaChangeId } from './change.ts';
import type { Rules } from './document.ts';
import { limitOf, tightness, type Limit } from './facets.ts';
import { covers, type Form } from './forms.ts';
import { BOUNDS, HOLDS_SCHEMA } from './keywords.ts';

/** Whether fewer values fit than before, or more. */
export type Direction = 'narrows' | 'widens';
type Effect = Direction | 'both';

/** A change in what fits, with the end of a sentence about its place: "is now required". */
export type Delta = [effect: Effect, id: SchemaChangeId, what: string, description?: string];

export function valueList(values: Iterable<string>): string {
  // A plain word reads better bare; any other string keeps its quotes, to tell "1" from 1.
  const bare = (json: string): string =>
    json.replace(/^"(?!true"|false"|null")([a-z][\w./-]*)"$/i, '$1');
  return codeList([...values].sort(byText).map(bare));
}

export function typeDelta(old: Form, next: Form): Delta | undefined {
  const slip = 'a type that none of its values has';
  if (next.contradictory && !old.contradictory) return ['narrows', 'type', `now has ${slip}`];
  if (old.contradictory && !next.contradictory) return ['widens', 'type', `no longer has ${slip}`];
  if (old.type === next.type) return;
  const what = `changed type from ${code(old.type)} to ${code(next.type)}`;
  if (covers(next.type, old.type)) return ['widens', 'type', what];
  return [covers(old.type, next.type) ? 'narrows' : 'both', 'type', what];
}

export function valueDeltas({ values: old }: Form, { values: next }: Form): Delta[] {
  if (!next) return old ? [['widens', 'values', `is no longer limited to ${valueList(old)}`]] : [];
  if (!old) return [['narrows', 'values', `is now limited to ${valueList(next)}`]];
  const lost = [...old].filter((value) => !next.has(value));
  const gained = [...next].filter((value) => !old.has(value));
  const deltas: Delta[] = [];
  if (lost.length > 0) deltas.push(['narrows', 'values', `no longer allows ${valueList(lost)}`]);
  if (gained.length > 0) deltas.push(['widens', 'values', `now allows ${valueList(gained)}`]);
  return deltas;
}

function limitText({ value, exclusive }: Limit): string {
  return code(String(value)) + (exclusive ? ' (exclusive)' : '');
}

export function boundDeltas(old: Form, next: Form): Delta[] {
  return BOUNDS.flatMap((bound): Delta[] => {
    const was = limitOf(old, bound);
    const is = limitOf(next, bound);
    const tighter = tightness(is, was, bound);
    if (tighter === 0) return [];
    const keyword = code(bound.keyword);
    const what = !is
      ? `no longer has a ${keyword}`
      : `now has a ${keyword} of ${limitText(is)}${was ? `, not ${limitText(was)}` : ''}`;
    return [[tighter > 0 ? 'narrows' : 'widens', 'limit', what]];
  });
}

/** Rounded, since 0.3 / 0.1 is not quite 3 in floating point. */
function divides([divisor]: string[], [multiple]: string[]): boolean {
  return Number.isInteger(Number((Number(multiple) / Number(divisor)).toPrecision(12)));
}

function ruleEffect(keyword: string, was: string[], is: string[]): Effect {
  // Without it, one item must match, which may be more or fewer.
  if (keyword === 'minContains') return 'both';
  if (was.every((rule) => is.includes(rule))) return 'narrows';
  if (is.every((rule) => was.includes(rule))) return 'widens';
  if (keyword !== 'multipleOf' || was.length + is.length > 2) return 'both';
  return divides(is, was) ? 'widens' : divides(was, is) ? 'narrows' : 'both';
}

export function ruleDeltas(old: Rules, next: Rules): Delta[] {
  return allKeys(old, next).flatMap((keyword): Delta[] => {
    const was = old.get(keyword) ?? [];
    const is = next.get(keyword) ?? [];
    if (was.join() === is.join()) return [];
    const name = keyword === '$ref' ? `unresolved ${code(keyword)}` : `${code(keyword)} rule`;
    const readable = !HOLDS_SCHEMA.has(keyword) && !keyword.startsWith('depend');
    const what =
      is.length === 0
        ? `lost its ${name}`
        : `has a ${was.length === 0 ? 'new' : 'different'} ${name}${readable ? ` (${valueList(is)})` : ''}`;
    return [[ruleEffect(keyword, was, is), 'constraint', what]];
  });
}
