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

  get secrets(): Secret[] {
    return [...this.#secrets.values()];
  }

  add(secrets: Iterable<Secret>): void {
    for (const secret of secrets) {
      const known = this.#secrets.get(secret.value);
      if (known && CERTAINTY[known.kind] >= CERTAINTY[secret.kind]) continue;
      this.#secrets.set(secret.value, secret);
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
}
