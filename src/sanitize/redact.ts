import type { InventoryEntry } from '../model/inventory.ts';
import { mapStrings } from '../support/json.ts';
import { isWeak } from './forms.ts';
import { fragmentMasker, type Masker } from './masker.ts';
import { NAME_MASK } from './placeholders.ts';
import type { Secret } from './secrets.ts';

const CERTAINTY = { word: 0, setting: 1, guessed: 2, named: 3 };

/** Knows a run's secrets, and hides them in any text that leaves the program. */
export class Redactor {
  readonly #secrets = new Map<string, Secret>();
  /** The inventory's tool names. They are public already, whichever secret they resemble. */
  readonly recordedNames = new Set<string>();
  /** Those of them in which a secret was masked. */
  readonly maskedNames = new Set<string>();
  /** Built on first use, since many runs redact nothing. */
  #maskers: { all?: Masker; certain?: Masker } = {};
  readonly #sources: (() => Iterable<Secret>)[] = [];

  get secrets(): Secret[] {
    this.#askSources();
    return [...this.#secrets.values()];
  }

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      const known = this.#secrets.get(secret.value);
      if (known && CERTAINTY[known.kind] >= CERTAINTY[secret.kind]) continue;
      this.#secrets.set(secret.value, secret);
      this.#maskers = {};
    }
  }

  /** For secrets that take time to find. They are looked for before any text is redacted. */
  addOnDemand(source: () => Iterable<Secret>): void {
    this.#sources.push(source);
  }

  #askSources(): void {
    while (this.#sources.length > 0) this.add(this.#sources.shift()?.() ?? []);
  }

  addRecordedNames(entries: readonly InventoryEntry[]): void {
    for (const { tools } of entries) {
      for (const { name } of tools) {
        this.recordedNames.add(name);
        if (name.includes(NAME_MASK)) this.maskedNames.add(name);
      }
    }
  }

  /** Replaces every fragment of a secret with `***`. */
  redact(text: string): string {
    // First, since a new secret replaces `#maskers`, and the next line would fill the old object.
    this.#askSources();
    this.#maskers.all ??= fragmentMasker(this.secrets.filter(({ kind }) => kind !== 'setting'));
    return this.#maskers.all(text);
  }

  /**
   * The last pass, over every string of a value that has our own words and tools' names in it too.
   * A weak password such as `neo4j` must not change those, so it hides only what is unmistakable.
   */
  redactJson<T>(value: T): T {
    const certain = this.secrets.filter(({ kind, value }) => kind === 'named' && !isWeak(value));
    if (certain.length === 0) return value;
    const mask = (this.#maskers.certain ??= fragmentMasker(certain));
    return mapStrings(value, (text) => (this.recordedNames.has(text) ? text : mask(text))) as T;
  }
}
