import type { Listing } from '../../model/listing.ts';
import { namesOf, unique } from '../../support/collections.ts';
import { code, plural } from '../../support/text.ts';
import type { ToolDefect } from './defects.ts';
import { refusesWhen, type LossRule, type RuleLoss, type StopRule } from './rules.ts';

/** The pages that a client reads, the defects on them, and the loss of the tools after them. */
export function readPart(
  stops: StopRule[],
  listing: Listing,
  defects: ToolDefect[],
): { listing: Listing; defects: ToolDefect[]; unread: RuleLoss[] } {
  const [stop] = stops.flatMap((rule) => rule(listing) ?? []).sort((a, b) => a.pages - b.pages);
  const last = stop && listing.pages[stop.pages - 1];
  if (!stop || !last) return { listing, defects, unread: [] };
  const read = new Set(namesOf(listing.tools.slice(0, last.end)));
  const lost = unique(namesOf(listing.tools)).filter((name) => !read.has(name));
  return {
    listing: { ...listing, pages: listing.pages.slice(0, stop.pages) },
    defects: defects.filter(
      ({ tool, index }) => index < (tool === undefined ? last.namelessEnd : last.end),
    ),
    unread: lost.length > 0 ? [{ lost, reason: stop.reason }] : [],
  };
}

export function readsPages(pages: number): StopRule {
  const reason = `it reads only the first ${pages === 1 ? 'page' : plural(pages, 'page')} of tools`;
  return () => ({ pages, reason });
}

export function inOlderRevisions(rule: StopRule): StopRule {
  return (listing) => (listing.modern ? undefined : rule(listing));
}

function stopAt(index: number, reason: string): ReturnType<StopRule> {
  return index < 0 ? undefined : { pages: index + 1, reason };
}

/** The index of the first page whose cursor an earlier page gave too, or -1. */
function firstRepeat({ pages }: Listing): number {
  const seen = new Set<unknown>();
  return pages.findIndex(({ cursor }) => seen.size === seen.add(cursor).size);
}

export const stopsAtEmptyCursor: StopRule = ({ pages }) =>
  stopAt(
    pages.findIndex(({ cursor }) => cursor === ''),
    'it takes an empty cursor for the end of the list',
  );

export const stopsAtRepeatedCursor: StopRule = (listing) =>
  stopAt(firstRepeat(listing), 'it stops where the server gives the same cursor twice');

export function refusesOverPages(limit: number): LossRule {
  return refusesWhen(
    ({ listing }) => listing.pages.length > limit && `it gives up after ${plural(limit, 'page')}`,
  );
}

export const refusesNullCursor = refusesWhen(
  ({ listing }) =>
    listing.pages.at(-1)?.cursor === null &&
    `the last page has ${code('"nextCursor": null')}, where the field should be left out`,
);

export const refusesEmptyLastCursor = refusesWhen(
  ({ listing }) =>
    listing.pages.at(-1)?.cursor === '' &&
    `it follows the last page's ${code('"nextCursor": ""')} in a circle`,
);

export const refusesRepeatedCursor = refusesWhen(
  ({ listing }) => firstRepeat(listing) >= 0 && 'the server gives the same cursor twice',
);
