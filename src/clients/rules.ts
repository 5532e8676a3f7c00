import { LEGACY_REVISIONS, type Listing } from '../model.ts';
import { namesOf } from '../support/collections.ts';
import { code, grouped, plural } from '../support/text.ts';
import type { Drop, DropRule, Offer } from './profile.ts';

/** The whole server is lost wherever `reasonFor` gives a reason. */
export function refusesWhen(reasonFor: (offer: Offer) => string | false): DropRule {
  return (offer) => {
    const reason = reasonFor(offer);
    return reason ? [{ lost: offer.names, reason }] : [];
  };
}

/** A tool is lost wherever `reasonFor` gives a reason. */
export function dropsWhen(reasonFor: (name: string, offer: Offer) => string | false): DropRule {
  return (offer) =>
    offer.names.flatMap((tool) => {
      const reason = reasonFor(tool, offer);
      return reason ? [{ tool, lost: [tool], reason }] : [];
    });
}

function amend(rule: DropRule, fields: Partial<Drop>): DropRule {
  return (offer) => rule(offer).map((drop) => ({ ...drop, ...fields }));
}

export const byDocs = (rule: DropRule): DropRule => amend(rule, { basis: 'docs' });

/** Chooses the rules by the protocol era in which the server was listed. */
export function byEra(legacy: DropRule[], modern: DropRule[]): DropRule {
  return (offer) => (offer.listing.modern ? modern : legacy).flatMap((rule) => rule(offer));
}

function afterPages({ tools, pages }: Listing, count: number, reason: string): Drop[] {
  const last = pages[count - 1];
  if (!last) return [];
  const seen = new Set(namesOf(tools.slice(0, last.end)));
  const lost = new Set(namesOf(tools.slice(last.end)).filter((name) => !seen.has(name)));
  return lost.size > 0 ? [{ lost: [...lost], reason, unread: true }] : [];
}

export function readsPages(count: number): DropRule {
  const pages = count === 1 ? 'page' : plural(count, 'page');
  return ({ listing }) => afterPages(listing, count, `it reads only the first ${pages} of tools`);
}

export const stopsAtEmptyCursor: DropRule = ({ listing }) =>
  afterPages(
    listing,
    listing.pages.findIndex(({ cursor }) => cursor === '') + 1,
    'it takes an empty cursor for the end of the list',
  );

export function refusesOverPages(limit: number): DropRule {
  return refusesWhen(
    ({ listing }) => listing.pages.length > limit && `it gives up after ${plural(limit, 'page')}`,
  );
}

export function refusesOverTools(limit: number): DropRule {
  return refusesWhen(
    ({ names }) => names.length > limit && `it takes ${grouped(limit)} tools at most`,
  );
}

export function keepsFirstTools(limit: number): DropRule {
  const reason = `it passes on ${grouped(limit)} tools at most`;
  return ({ names }) => (names.length > limit ? [{ lost: names.slice(limit), reason }] : []);
}

export function dropsLongNames(limit: number): DropRule {
  return dropsWhen(
    (tool, { spell }) =>
      spell(tool).length > limit &&
      `its full name there has ${spell(tool).length} characters, and the limit is ${limit}`,
  );
}

/** `pagesRead` is how far the client reads, since it cannot trip over a later page. */
export function refusesNullCursor(pagesRead = Infinity): DropRule {
  return refusesWhen(
    ({ listing: { pages } }) =>
      pages.length <= pagesRead &&
      pages.at(-1)?.cursor === null &&
      `the last page has ${code('"nextCursor": null')}, where the field should be left out`,
  );
}

export const refusesEmptyLastCursor = refusesWhen(
  ({ listing }) =>
    listing.pages.at(-1)?.cursor === '' &&
    `it follows the last page's ${code('"nextCursor": ""')} in a circle`,
);

export const refusesRepeatedCursor = refusesWhen(({ listing }) => {
  const cursors = listing.pages.map(({ cursor }) => cursor);
  return new Set(cursors).size < cursors.length && 'the server gives the same cursor twice';
});

export const needsOlderRevision = refusesWhen(
  ({ listing }) => listing.modern && `the server speaks only revision ${listing.revision}`,
);

export const needsKnownRevision = amend(
  refusesWhen(
    ({ listing: { revision, modern } }) =>
      !modern &&
      !LEGACY_REVISIONS.includes(revision) &&
      `the server answers with the unknown revision ${code(revision)}`,
  ),
  { breaksSpec: true },
);

export const needsToolsCapability = amend(
  refusesWhen(
    ({ listing }) =>
      !listing.declaresTools && `the server does not declare the ${code('tools')} capability`,
  ),
  { breaksSpec: true },
);

export function startsWithin(seconds: number): DropRule {
  const tooSlow = refusesWhen(({ listing, server }) => {
    const limit = server.startTimeoutMs ?? seconds * 1000;
    return listing.startMs > limit && `the server took over the ${limit / 1000} s that it waits`;
  });
  return amend(tooSlow, { basis: 'timing' });
}

export const neverListsAgain: DropRule = ({ listing: { late } }) =>
  late.length > 0
    ? [{ lost: late, basis: 'timing', reason: 'it lists once, before the server has added them' }]
    : [];
