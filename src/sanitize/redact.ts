import { mapStrings } from '../support/json.ts';
import { isWeak } from './forms.ts';
import { Masker } from './masker.ts';
import { MASK } from './placeholders.ts';
import type { Secret } from './secrets.ts';

const CERTAINTY = { setting: 0, guessed: 1, named: 2 };
const MAX_PASSES = 5;

/** Knows a run's secrets, and hides them in any text that leaves the program. */
export class Redactor {
  readonly #secrets = new Map<string, Secret>();
  readonly #masker = new Masker('fragments');
  /** Many runs redact nothing, so a secret is indexed only when there is text to search. */
  readonly #unindexed: string[] = [];
  #isEmpty = true;
  /** Knows only the secrets that cannot be mistaken for a name or a word. */
  #certain: Redactor | undefined;

  get secrets(): Secret[] {
    return [...this.#secrets.values()];
  }

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      const known = this.#secrets.get(secret.value);
      if (known && CERTAINTY[known.kind] >= CERTAINTY[secret.kind]) continue;
      this.#secrets.set(secret.value, secret);
      this.#certain = undefined;
      if (secret.kind === 'setting') continue;
      this.#unindexed.push(secret.value);
      this.#isEmpty = false;
    }
  }

  /** Replaces every fragment of a secret with `***`, in time linear in the text. */
  redact(text: string): string {
    if (this.#isEmpty) return text;
    for (const secret of this.#unindexed.splice(0)) this.#masker.add(secret);
    // Masking can expose a weak secret that was joined to another, so repeat until nothing changes.
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const masked = this.#masker.mask(text, MASK);
      if (masked === text) break;
      text = masked;
    }
    return text;
  }

  /**
   * The last pass, over every string of a value that has our own words and tools' names in it too.
   * A weak password such as `neo4j` must not change those, so it hides only what is unmistakable.
   */
  redactJson<T>(value: T): T {
    if (!this.#certain) {
      this.#certain = new Redactor();
      this.#certain.add(
        this.secrets.filter(({ kind, value }) => kind === 'named' && !isWeak(value)),
      );
    }
    const certain = this.#certain;
    return certain.#isEmpty ? value : (mapStrings(value, (text) => certain.redact(text)) as T);
  }
}
