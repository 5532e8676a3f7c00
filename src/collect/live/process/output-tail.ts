const MAX_LENGTH = 64 * 1024;

/** The end of what a process has printed. */
export class OutputTail {
  #text = '';
  #isCut = false;

  add(text: string): void {
    this.#text += text;
    if (this.#text.length <= 2 * MAX_LENGTH) return;
    this.#text = this.#text.slice(-MAX_LENGTH);
    this.#isCut = true;
  }

  text(): string {
    // The cut may have split a secret, and half of one would not be recognised.
    return this.#isCut ? this.#text.slice(MAX_LENGTH / 4) : this.#text;
  }
}
