import { notationOf, PROFILES } from '../../../clients/index.ts';
import { spotsOf, type Spot } from '../../../clients/readers/tree.ts';
import type { Reference } from '../../../model/reference.ts';
import { groupBy } from '../../../support/collections.ts';

// Clients that declare the same pattern share each name that it finds.
const IN_PROSE = groupBy(
  PROFILES.map(({ id }) => notationOf(id)),
  ({ inProse }) => inProse?.source,
);
// A code span with a name alone, or with a call of it.
const BARE_NAME = /(?<=`)[\w.-]+(?=(\([^`\n]{0,200}\))?`)/g;
const GOES_ON = /^([<{[$%…\\]|\.\.\.|\.\w)/;

/** The name at an offset as a name or glob, or nothing where it is only the start of one. */
function completed(text: string, word: string, from: number): string | undefined {
  const after = text.slice(from + word.length, from + word.length + 3);
  const isOpen = /[_-]$/.test(word);
  const closesEmphasis = !isOpen && (text[from - 1] === '*' || /^\.?\*\*/.test(after));
  if (/^[.\\]?\*/.test(after) && !closesEmphasis) return `${word}*`;
  return isOpen || GOES_ON.test(after) ? undefined : word;
}

/** The tool names in running text that is written for `clients`, or for any if that is empty. */
export function proseIn(
  text: string,
  clients: readonly string[],
  placeOf: (spot: Spot) => Reference['place'],
): Reference[] {
  const found = (
    spot: Spot,
    name: string,
    readers: readonly string[],
    doubtful?: boolean,
  ): Reference => ({ text: name, role: 'prose', place: placeOf(spot), clients: readers, doubtful });
  const prefixed = [...IN_PROSE.values()].flatMap((notations) => {
    const [{ inProse, isAmbiguous }] = notations;
    const all = notations.map(({ client }) => client);
    const own = all.filter((client) => clients.includes(client));
    return (inProse ? spotsOf(text, inProse) : []).flatMap((spot) => {
      const name = completed(text, spot.word, spot.from);
      if (name === undefined) return [];
      return own.length > 0 ? found(spot, name, own) : found(spot, name, all, isAmbiguous);
    });
  });
  const { inCodeSpan, builtIn } = notationOf(clients[0] ?? '');
  const spans = inCodeSpan ? spotsOf(text, inCodeSpan) : [];
  const bare = spotsOf(text, BARE_NAME).filter(({ word }) => !builtIn?.includes(word));
  return [
    ...prefixed,
    ...spans.map((spot) => found(spot, spot.word, clients, true)),
    ...bare.map((spot) => found(spot, spot.word, [], true)),
  ];
}
