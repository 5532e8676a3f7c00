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

// A formatter takes the hyphens in a code block for minus signs, and prose may be wrapped at them.
const BROKEN_REST = /^(?:(?:\s{1,80}-\s{1,80}|-[ \t]*\r?\n[ \t]*|\r?\n[ \t]*-)\w+(?:-\w+)*)+/;
const MAX_BROKEN_LENGTH = 400;

/** The name at a spot, with the longer names that it may be the start of. */
function nameAt(
  text: string,
  { word, from }: Spot,
): Pick<Reference, 'text' | 'readings'> | undefined {
  const name = completed(text, word, from);
  const start = word.replace(/-$/, '');
  const after = text.slice(from + start.length, from + start.length + MAX_BROKEN_LENGTH);
  const [rest] = BROKEN_REST.exec(after) ?? [];
  if (rest === undefined) return name === undefined ? undefined : { text: name };
  const parts = [start, ...(rest.match(/\w+/g) ?? [])];
  const readings = parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
  // In `mcp__docs__search - finds pages`, the hyphen is a dash.
  const isBroken = name === undefined || /^[(;]/.test(after.slice(rest.length));
  return { text: isBroken ? parts.join('-') : name, readings };
}

/** The tool names in running text that is written for `clients`, or for any if that is empty. */
export function proseIn(
  text: string,
  clients: readonly string[],
  placeOf: (spot: Spot) => Reference['place'],
): Reference[] {
  const referenceAt = (spot: Spot, fields: Partial<Reference>): Reference => ({
    text: spot.word,
    role: 'prose',
    place: placeOf(spot),
    clients,
    audience: clients,
    ...fields,
  });
  const prefixed = [...IN_PROSE.values()].flatMap((notations) => {
    const [{ inProse, isAmbiguous }] = notations;
    const all = notations.map(({ client }) => client);
    const own = all.filter((client) => clients.includes(client));
    const readers = own.length > 0 ? { clients: own } : { clients: all, doubtful: isAmbiguous };
    return (inProse ? spotsOf(text, inProse) : []).flatMap((spot) => {
      const name = nameAt(text, spot);
      return name ? referenceAt(spot, { ...name, ...readers }) : [];
    });
  });
  const { inCodeSpan, builtIn } = notationOf(clients[0] ?? '');
  const spans = inCodeSpan ? spotsOf(text, inCodeSpan) : [];
  const bare = spotsOf(text, BARE_NAME).filter(({ word }) => !builtIn?.includes(word));
  return [
    ...prefixed,
    ...spans.map((spot) => referenceAt(spot, { doubtful: true })),
    ...bare.map((spot) => referenceAt(spot, { clients: [], doubtful: true })),
  ];
}
