// A diff of two texts for people to read: by sentence, and wrapped, since code blocks do not wrap.
import { diffArrays } from 'diff';
import { visible } from '../support/text.ts';

// The diff takes time in proportion to the edits. Past this many, all of both texts is shown.
const MAX_EDITS = 200;
const LINE = /(.{1,88})(?: |$)|.{88}/gsu;

function sentencesOf(text: string): string[] {
  return text
    .split(/\r?\n|(?<=[.!?]) (?=\S)|(?<=[。！？])/)
    .map((sentence) => sentence.replace(/[ \t]+/g, ' ').replace(/^ | $/g, ''))
    .filter(Boolean);
}

function linesOf(sign: string, sentences: string[]): string[] {
  return sentences.flatMap((sentence) =>
    [...visible(sentence).matchAll(LINE)].map(([all, words = all]) => `${sign} ${words}`),
  );
}

/** Every sentence that was removed or added. Empty where only white space differs. */
export function diffLines(before: string, after: string): string[] {
  const old = sentencesOf(before);
  const next = sentencesOf(after);
  const parts = diffArrays(old, next, { maxEditLength: MAX_EDITS });
  if (!parts) return [...linesOf('-', old), ...linesOf('+', next)];
  return parts.flatMap(({ added, removed, value }) =>
    added || removed ? linesOf(added ? '+' : '-', value) : [],
  );
}
