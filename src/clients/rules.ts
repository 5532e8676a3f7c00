import { LEGACY_REVISIONS, type Quirk } from '../model/listing.ts';
import { code, grouped } from '../support/text.ts';
import type { Drop, DropRule, Offer } from './profile.ts';

/** The whole server is lost wherever `reasonFor` gives a reason. */
export function refusesWhen(reasonFor: (offer: Offer) => string | false): DropRule {
  return (offer) => {
    const reason = reasonFor(offer);
    return reason ? [{ lost: offer.names, reason }] : [];
  };
}

/** A tool is lost wherever `reasonFor` gives a reason. */
function dropsWhen(reasonFor: (name: string, offer: Offer) => string | false): DropRule {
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

const QUIRKS: Record<Quirk, string> = {
  'server-info': `${code('serverInfo')} lacks a ${code('name')} or a ${code('version')}`,
  'null-instructions': `the server gives ${code('"instructions": null')}, where the field should be left out`,
  'text-before-first-reply': 'the server prints text with no line break before its first reply',
  'text-before-later-reply': 'the server prints text with no line break before a reply',
  batch: 'the server wraps a reply in a list',
  'extra-key': 'a reply has a key that JSON-RPC does not define',
  'null-error': `a reply has ${code('"error": null')} beside its result`,
  'jsonrpc-version': `a reply lacks ${code('"jsonrpc": "2.0"')}`,
};

export function refusesQuirks({ but }: { but: Quirk[] } = { but: [] }): DropRule {
  const rule = refusesWhen(({ listing }) => {
    const quirk = listing.quirks.find((one) => !but.includes(one));
    return quirk !== undefined && QUIRKS[quirk];
  });
  return amend(rule, { breaksSpec: true });
}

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
