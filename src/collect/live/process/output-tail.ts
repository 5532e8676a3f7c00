import type { ChildProcessWithoutNullStreams } from 'node:child_process';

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

  /** Adds all that the child prints from now on, on either stream. */
  follow({ stdout, stderr }: ChildProcessWithoutNullStreams): void {
    for (const stream of [stdout, stderr])
      stream.setEncoding('utf8').on('data', (text: string) => this.add(text));
  }

  text(): string {
    // The cut may have split a secret, and half of one would not be recognised.
    return this.#isCut ? this.#text.slice(MAX_LENGTH / 4) : this.#text;
  }
}
