import type { ConfigFault, Dialect } from '../clients/profile.ts';
import { entriesOf, isArray, isObject, isString } from '../support/json.ts';
import { code } from '../support/text.ts';
import type { Entry, Problem } from './entry.ts';

export function reads({ fields }: Dialect, key: string): boolean {
  return fields.includes(key) || fields.includes('*');
}

/** Reads the fields of one entry, and notes what its client would refuse or pass over. */
export class FieldReader {
  readonly problems: Problem[] = [];
  readonly entry: Entry;
  readonly dialect: Dialect;
  broken: string | undefined;

  constructor(entry: Entry) {
    this.entry = entry;
    this.dialect = entry.layer.reader.dialect;
  }

  note(key: string | undefined, message: string, fault?: ConfigFault): void {
    const place = key === undefined ? this.entry.placeOf() : this.entry.placeOf(key);
    this.problems.push({ message, place, server: this.entry.name, fault });
  }

  break(key: string | undefined, message: string, fault: ConfigFault): undefined {
    this.note(key, message, fault);
    this.broken ??= message;
    return undefined;
  }

  /** Whether the client reads a key that is there. If not, that is noted. */
  takes(key: string, spellings: string[] = []): boolean {
    if (!this.entry.layer.own || reads(this.dialect, key)) return true;
    const right = spellings.find((other) => reads(this.dialect, other));
    const advice = right ? `Use ${code(right)}.` : '';
    this.note(key, `${this.entry.layer.reader.title} does not read ${code(key)}. ${advice}`.trim());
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
    if (typeof value === 'object')
      return this.break(key, `${code(key ?? '')} must hold text.`, 'field-type');
    if (this.dialect.refuses?.['field-type']) {
      this.note(key, `${code(key ?? '')} must hold text. Put the value in quotes.`, 'field-type');
    }
    return JSON.stringify(value);
  }

  list(key: string | undefined, value: unknown = key && this.entry.raw[key]): string[] | undefined {
    if (value === undefined || value === null) return;
    if (isArray(value)) return value.flatMap((item) => this.text(key, item) ?? []);
    return this.break(key, `${code(key ?? '')} must be a list.`, 'field-type');
  }

  pairs(key: string | undefined, value: unknown = key && this.entry.raw[key]): [string, string][] {
    if (value !== undefined && value !== null && !isObject(value)) {
      this.break(key, `${code(key ?? '')} must map names to values.`, 'field-type');
    }
    return entriesOf(value).flatMap(([name, item]): [string, string][] => {
      const text = this.text(key, item);
      return text === undefined ? [] : [[name, text]];
    });
  }
}
