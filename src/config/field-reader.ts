import type { Dialect } from '../clients/profile.ts';
import { entriesOf, isArray, isObject, isString } from '../support/json.ts';
import type { Entry } from './entry.ts';
import type { ConfigProblem } from './problems.ts';

export function reads({ fields }: Dialect, key: string): boolean {
  return fields.includes(key) || fields.includes('*');
}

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

  /** Whether the client reads a key that is there. If not, that is noted. */
  takes(key: string, spellings: string[] = []): boolean {
    if (!this.entry.layer.own || reads(this.dialect, key)) return true;
    const expected = spellings.filter((other) => reads(this.dialect, other)).slice(0, 1);
    this.note({ id: 'ignored-field', key, expected });
    return false;
  }

  /** The first of these keys that is there and that the client reads. */
  keyOf(spellings: string[]): string | undefined {
    return spellings.find(
      (key) => (this.entry.raw[key] ?? undefined) !== undefined && this.takes(key, spellings),
    );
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
