import { profileOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import { standsForAny } from '../diff/pairs.ts';
import type { Inventory } from '../model/inventory.ts';
import { COMMAND_SOURCE, OTHER_SOURCE } from '../model/server.ts';
import { FAILURE_CAUSES, failureOf, isOff, type FailureCause } from '../model/snapshot.ts';
import { code, codeList } from '../support/text.ts';
import { aboutServer, type Detection, type Evidence, type Rule } from './rule.ts';
import { isExcused } from './unchecked.ts';

export type MissingServerData =
  /** `ignorableIn` names the inventory, if CI may have no way to remove the cause. */
  | { why: 'failed'; failure: string; ignorableIn?: string }
  /** The client passes its entry over. */
  | { why: 'refused'; refusal: string }
  /** `source` is set where it was recorded from one that this run was not given. */
  | { why: 'not-configured'; clients?: string[]; source?: string }
  | { why: 'not-saved' }
  /** An edit took it out of the inventory, for these clients or for all. */
  | { why: 'removed'; clients?: string[] };

type Found = Detection<MissingServerData, FailureCause>;

const NOT_IGNORABLE: FailureCause[] = ['not-configured', 'disabled', 'paging', 'protocol', 'limit'];

export function ignoreAdvice(servers: string[], inventory: string, subject = 'it'): string {
  const line = `"ignore": [${servers.map((server) => JSON.stringify(server)).join(', ')}]`;
  return `If ${subject} cannot run here, add ${code(line, 500)} to ${code(inventory)}.`;
}

function absence(match: Match, edited: Inventory | undefined): MissingServerData {
  const { name, clients, survey, expected, fromElsewhere } = match;
  if (edited) {
    const staysForOthers = edited.entries.some((entry) => entry.name === name);
    return { why: 'removed', ...(staysForOthers && { clients }) };
  }
  if (survey.origin === 'saved') return { why: 'not-saved' };
  if (fromElsewhere) return { why: 'not-configured', source: expected?.source ?? '' };
  return { why: 'not-configured', ...(!standsForAny(match) && !match.byNameOnly && { clients }) };
}

/** Why a match has no list, unless `unchecked` answers for that. */
function causeOf(
  match: Match,
  evidence: Evidence,
): (Pick<Found, 'data'> & { cause: FailureCause }) | undefined {
  const { snapshot, expected } = match;
  const { inventory } = evidence.comparison;
  if (!snapshot) return { cause: 'not-configured', data: absence(match, evidence.edited) };
  const failure = failureOf(snapshot);
  // A server that is off on purpose is no fault. Nor, for `list`, is a refused one that answers.
  if (!expected && (isOff(snapshot) || (evidence.onlyListing && !failure))) return;
  if (snapshot.refusal)
    return { cause: 'not-configured', data: { why: 'refused', refusal: snapshot.refusal } };
  if (!failure || isExcused(match, inventory)) return;
  const isIgnorable =
    snapshot.entries.some(({ place }) => place) && !NOT_IGNORABLE.includes(failure.cause);
  return {
    cause: failure.cause,
    data: {
      why: 'failed',
      failure: failure.message,
      ...(isIgnorable && { ignorableIn: inventory.file }),
    },
  };
}

/** A client that reads another file in place of this entry's never starts the server. */
function shadowed({ name: server, expected, losses }: Match): Found[] {
  return (
    losses
      // What is expected of any client is not lost while the entry is there for some.
      .filter(
        ({ basis, costs, client }) =>
          basis === 'shadowed' && costs.length > 0 && expected?.clients.includes(client),
      )
      .map(({ client, reason, place }) => ({
        server,
        clients: [client],
        cause: 'not-configured',
        detail: 'not-configured',
        ...place,
        data: { why: 'refused', refusal: `${reason}.` },
      }))
  );
}

function notConfigured({ clients, source }: { clients?: string[]; source?: string }): string {
  if (clients) return `In no config of ${clients.map((id) => profileOf(id).title).join(' or ')}.`;
  if (source === undefined) return 'In no config that was read.';
  const named = new Map([
    ['', 'a command, URL or named config'],
    [COMMAND_SOURCE, 'a command or URL'],
    [OTHER_SOURCE, 'a named config'],
  ]);
  return `In no config that was read. It was recorded from ${named.get(source) ?? code(source)}, so give that again.`;
}

export const missingServer: Rule<'missing-server', MissingServerData, typeof FAILURE_CAUSES> = {
  kind: 'missing-server',
  details: FAILURE_CAUSES,
  title: 'An MCP server gave no complete list of tools',
  severity: 'error',
  change: 'loss',
  word: 'missing',
  coversServer: true,

  detect: (evidence) =>
    evidence.comparison.matches.flatMap((match): Found[] => {
      const found = causeOf(match, evidence);
      if (!found) return shadowed(match);
      // A hand-picked list expects nothing of the servers that it leaves out.
      const isNeeded = match.expected || evidence.comparison.inventory.shape === 'full';
      return [
        {
          ...aboutServer(match),
          ...found,
          detail: found.cause,
          severity: isNeeded ? 'error' : 'warning',
        },
      ];
    }),

  message({ data }) {
    switch (data.why) {
      case 'failed':
        return data.failure;
      case 'refused':
        return `Its entry is not loaded. ${data.refusal}`;
      case 'not-configured':
        return notConfigured(data);
      case 'not-saved':
        return 'Not in the saved listing or run.';
      case 'removed':
        return `Removed from the inventory${data.clients ? ` for ${codeList(data.clients, 20)}` : ''}.`;
    }
  },

  advice: ({ server = '', data }) =>
    data.why === 'failed' && data.ignorableIn !== undefined
      ? ignoreAdvice([server], data.ignorableIn)
      : undefined,
};
