import {
  LEGACY_REVISIONS,
  type Listing,
  type Tool,
  type WireDefect,
  type WrongAnswer,
} from '../../model/listing.ts';
import type { Server } from '../../model/server.ts';
import type { Loss } from '../../model/snapshot.ts';
import { nestsDeeperThan } from '../../support/json.ts';
import { code, grouped } from '../../support/text.ts';
import type { ClientProfile } from '../profile.ts';
import type { DefectKind } from './defect-kinds.ts';
import type { ToolDefect } from './defects.ts';
import { resultDefects, type ResultDefect } from './result-defects.ts';

/** One server's listing, as it is offered to one client. */
export interface ServerListing {
  server: Pick<Server, 'name' | 'prefix' | 'startTimeoutMs' | 'filter'>;
  listing: Listing;
  defects: ToolDefect[];
}

/** A subject with only the pages that the client reads, and the defects on those. */
export interface Offer extends ServerListing {
  /** Every tool's name, once. */
  names: string[];
  spell: (tool: string) => string;
}

/** A loss as a rule states it. By default, it rests on what the profile does. */
export interface RuleLoss extends Omit<Loss, 'client' | 'basis' | 'lost'> {
  lost: string[] | 'all';
  basis?: 'docs' | 'timing' | 'spec';
}

export type LossRule = (offer: Offer) => RuleLoss[];

export type ToolCheck = (tool: Tool, offer: Offer) => string | false | undefined;

/** How many pages a client reads, if not all, and why. */
export type StopRule = (listing: Listing) => { pages: number; reason: string } | undefined;

/** The whole server is lost wherever `reasonFor` gives a reason. */
export function refusesWhen(reasonFor: (offer: Offer) => string | false): LossRule {
  return (offer) => {
    const reason = reasonFor(offer);
    return reason ? [{ lost: 'all', reason }] : [];
  };
}

/** The same, for a reason that is a breach of the specification. */
function refusesBreach(reasonFor: (offer: Offer) => string | false): LossRule {
  return withDefaults(refusesWhen(reasonFor), { breaksSpec: true });
}

function withDefaults(rule: LossRule, fields: Partial<RuleLoss>): LossRule {
  return (offer) => rule(offer).map((loss) => ({ ...fields, ...loss }));
}

/** One tool with a defect of these kinds costs the whole server. */
export function refusesDefects(...kinds: DefectKind[]): LossRule {
  return ({ defects }) =>
    defects
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ tool, reason }) => ({ tool, lost: 'all', reason }));
}

/** Why a tool has a defect of these kinds, if it has. */
export function having(...kinds: DefectKind[]): ToolCheck {
  return ({ name }, { defects }) =>
    defects.find(({ tool, kind }) => tool === name && kinds.includes(kind))?.reason;
}

export function refusesOverTools(limit: number): LossRule {
  return refusesWhen(
    ({ names }) => names.length > limit && `it takes ${grouped(limit)} tools at most`,
  );
}

/** Each tool is lost for which `reasonFor` gives a reason. */
export function dropsEach(reasonFor: ToolCheck): LossRule {
  return (offer) =>
    offer.listing.tools.flatMap((tool) => {
      const reason = reasonFor(tool, offer);
      return reason ? [{ tool: tool.name, lost: [tool.name], reason }] : [];
    });
}

export function dropsLongNames(limit: number): LossRule {
  return dropsEach(({ name }, { spell }) => {
    const { length } = spell(name);
    return (
      length > limit && `its full name there has ${length} characters, and the limit is ${limit}`
    );
  });
}

/** The whole server is lost for any defect in its results that the client does not put up with. */
export function validatesResults(
  ...tolerated: ((defect: ResultDefect, listing: Listing) => boolean)[]
): LossRule {
  return refusesBreach(({ listing }) => {
    const minded = resultDefects(listing).find(
      (defect) => !tolerated.some((is) => is(defect, listing)),
    );
    return minded?.reason ?? false;
  });
}

// `JSON.stringify` writes a surrogate as an escape only where it has no partner.
const hasHalfPair = (value: unknown): boolean =>
  /\\ud[89a-f]/.test(JSON.stringify(value ?? '').replaceAll('\\\\', ''));

// A message may have 127 levels, of which three are around a tool.
const MAX_TOOL_DEPTH = 124;

function whyUnparsable(value: unknown): string | false {
  if (hasHalfPair(value))
    return 'has half of a surrogate pair, as where text is cut inside an emoji';
  return nestsDeeperThan(value, MAX_TOOL_DEPTH) && `nests deeper than ${MAX_TOOL_DEPTH} levels`;
}

/** Some clients' JSON parsers refuse messages that JavaScript's takes. */
export const parsesStrictly: LossRule = ({ listing: { tools, pages, handshake } }) => {
  const tool = tools.slice(0, pages.at(-1)?.end).find(whyUnparsable);
  const why = whyUnparsable(tool ?? handshake);
  const reason = `${tool ? 'its definition' : 'the handshake'} ${why}`;
  return why ? [{ tool: tool?.name, lost: 'all', reason }] : [];
};

export const needsOlderRevision = refusesWhen(
  ({ listing }) => listing.modern && `the server speaks only revision ${listing.revision}`,
);

export const needsKnownRevision = refusesBreach(
  ({ listing: { revision, modern } }) =>
    !modern &&
    !LEGACY_REVISIONS.includes(revision) &&
    `the server answers with the unknown revision ${code(revision)}`,
);

export const needsToolsCapability = refusesBreach(
  ({ listing }) =>
    !listing.declaresTools && `the server does not declare the ${code('tools')} capability`,
);

const WIRE_DEFECTS: Partial<Record<WireDefect, string>> = {
  'server-info': `${code('serverInfo')} lacks a ${code('name')} or a ${code('version')}`,
  'log-while-listing':
    'the server prints a line that is no message on stdout while it is asked for its tools',
  'text-before-first-reply': 'the server prints text with no line break before its first reply',
  'text-before-later-reply': 'the server prints text with no line break before a reply',
  batch: 'the server wraps a reply in a list',
  'extra-key': 'a reply has a key that JSON-RPC does not define',
  'null-error': `a reply has ${code('"error": null')} beside its result`,
  'jsonrpc-version': `a reply lacks ${code('"jsonrpc": "2.0"')}`,
};

export function refusesWireDefects({ but }: { but: WireDefect[] } = { but: [] }): LossRule {
  return refusesBreach(({ listing }) => {
    const minded = listing.wireDefects.filter((defect) => !but.includes(defect));
    return minded.map((defect) => WIRE_DEFECTS[defect]).find(Boolean) ?? false;
  });
}

const WRONG_ANSWERS: Record<WrongAnswer, string> = {
  'reply-to-notification': 'a reply, where it must send none',
  'no-message-in-200': 'HTTP 200 and no valid message, where it must send 202',
  'text-in-200': 'HTTP 200 and text, where it must send 202',
};

export function refusesAnswer(answer: WrongAnswer): LossRule {
  return refusesBreach(
    ({ listing }) =>
      listing.wireDefects.includes(answer) &&
      `the server answers ${code('notifications/initialized')} with ${WRONG_ANSWERS[answer]}`,
  );
}

// A shorter timeout was meant in seconds, and no server starts within it.
const SHORTEST_START_MS = 100;

export function startsWithin(seconds: number): LossRule {
  return ({ listing, server }) => {
    const limit = server.startTimeoutMs ?? seconds * 1000;
    if (limit < SHORTEST_START_MS)
      return [
        {
          lost: 'all',
          reason: `the entry's timeout is ${limit} milliseconds, in which no server starts`,
        },
      ];
    if (listing.startMs <= limit) return [];
    return [
      {
        lost: 'all',
        basis: 'timing',
        reason: `the server took over the ${limit / 1000} s that it waits`,
      },
    ];
  };
}

export const neverListsAgain: LossRule = ({ listing: { late } }) =>
  late.length > 0
    ? [{ lost: late, basis: 'timing', reason: 'it lists once, before the server has added them' }]
    : [];

/** All the rules that a client is judged by, each with what it rests on. */
export function rulesOf({ seenOn, defects, rules = [] }: ClientProfile): LossRule[] {
  const ofSpec = defects ? [] : [needsToolsCapability, needsKnownRevision];
  return [
    ...ofSpec.map((rule) => withDefaults(rule, { basis: 'spec' })),
    ...rules.map((rule) => (seenOn ? rule : withDefaults(rule, { basis: 'docs' }))),
  ];
}
