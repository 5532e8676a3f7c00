import { PROFILES } from '../../clients/index.ts';
import type { Dialect, EntryKeys, FieldShape } from '../../clients/profile.ts';
import { unique } from '../../support/collections.ts';
import { entriesOf, isArray, isObject, isString } from '../../support/json.ts';
import type { Entry } from './entry.ts';
import type { ConfigProblem } from './problems.ts';

type Field = keyof EntryKeys;

/** The keys that any client has for a field. */
export function spellingsOf(field: Field): string[] {
  return unique(
    PROFILES.flatMap(({ dialect: { keys } }) => (keys === 'any' ? [] : (keys[field] ?? []))),
  );
}

/** The keys under which a client reads a field. */
export function keysFor({ keys }: Dialect, field: Field): string[] {
  return keys === 'any' ? spellingsOf(field) : [keys[field] ?? []].flat();
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;

const FITS: Record<FieldShape, (value: unknown) => boolean> = {
  text: isString,
  flag: (value) => typeof value === 'boolean',
  number: (value) => typeof value === 'number',
  count: isCount,
  list: isArray,
  map: (value) => isObject(value) && !Object.values(value).includes(null),
  object: isObject,
  'object-or-false': (value) => isObject(value) || value === false,
  'count-or-object': (value) => isCount(value) || isObject(value),
  absent: () => false,
};

/** Reads the fields of one entry, and notes what its client would refuse or pass over. */
export class FieldReader {
  readonly problems: ConfigProblem[] = [];
  readonly entry: Entry;
  readonly dialect: Dialect;
  broken: ConfigProblem | undefined;

  constructor(entry: Entry) {
    this.entry = entry;
    this.dialect = entry.layer.reader.dialect;
  }

  /** The problem is placed at its `key`, or else at `field`. */
  note(problem: ConfigProblem, field = problem.key): ConfigProblem {
    const { name: server, layer, placeOf } = this.entry;
    const place = field === undefined ? placeOf() : placeOf(field);
    const placed = { ...problem, reader: layer.reader.id, server, place };
    this.problems.push(placed);
    return placed;
  }

  /** Notes a problem with which the entry cannot be started. */
  break(problem: ConfigProblem): undefined {
    const placed = this.note(problem);
    this.broken ??= placed;
    return undefined;
  }

  /** Notes each key that the client's own check would refuse, unless reading it has said so. */
  check(kind: 'local' | 'remote'): void {
    for (const [key, shape] of Object.entries(this.dialect.checks?.[kind] ?? {})) {
      const value = this.entry.raw[key];
      const isNoted = this.problems.some((noted) => noted.id === 'field-type' && noted.key === key);
      if (this.entry.layer.own && value !== undefined && !FITS[shape](value) && !isNoted)
        this.note({ id: 'field-type', key, shape });
    }
  }

  /** Whether the client reads a key that is there as one of these fields. If not, that is noted. */
  takes(key: string, ...fields: Field[]): boolean {
    const own = fields.flatMap((field) => keysFor(this.dialect, field));
    if (!this.entry.layer.own || own.includes(key)) return true;
    this.note({ id: 'ignored-field', key, expected: own.slice(0, 1) });
    return false;
  }

  /** The first key for a field whose value `fits`, and which the client reads. */
  keyOf(field: Field, fits?: (value: unknown, key: string) => boolean): string | undefined {
    return spellingsOf(field).find((key) => {
      const value = this.entry.raw[key] ?? undefined;
      return value !== undefined && fits?.(value, key) !== false && this.takes(key, field);
    });
  }

  text(key: string | undefined, value: unknown = key && this.entry.raw[key]): string | undefined {
    if (value === undefined || value === null) return;
    if (isString(value)) return value;
    if (typeof value === 'object') return this.break({ id: 'field-type', key, shape: 'text' });
    if (this.dialect.refuses?.['field-type']) {
      this.note({ id: 'field-type', key, shape: 'quoted' });
    }
    return JSON.stringify(value);
  }

  list(key: string | undefined, value: unknown = key && this.entry.raw[key]): string[] | undefined {
    if (value === undefined || value === null) return;
    if (isArray(value)) return value.flatMap((item) => this.text(key, item) ?? []);
    return this.break({ id: 'field-type', key, shape: 'list' });
  }

  pairs(key: string | undefined, value: unknown = key && this.entry.raw[key]): [string, string][] {
    if (value !== undefined && value !== null && !isObject(value)) {
      this.break({ id: 'field-type', key, shape: 'map' });
    }
    return entriesOf(value).flatMap(([name, item]): [string, string][] => {
      const text = this.text(key, item);
      return text === undefined ? [] : [[name, text]];
    });
  }
}
