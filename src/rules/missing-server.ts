import { titleOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import { standsForAny } from '../diff/pairs.ts';
import { COMMAND_SOURCE, INLINE_SOURCE } from '../model/server.ts';
import { FAILURE_CAUSES, failureOf, isOff, type FailureCause } from '../model/snapshot.ts';
import { code, codeList } from '../support/text.ts';
import { aboutServer, isNeeded, type Detection, type Evidence, type Rule } from './rule.ts';
import { adviceOn, remedyFor, type Remedy } from './server-advice.ts';
import { isExcused } from './unchecked.ts';

export type MissingServerData =
  /** `remedy` is what the user can set about it. */
  | { why: 'failed'; failure: string; remedy?: Remedy }
  /** The client passes its entry over. */
  | { why: 'refused'; refusal: string }
  | { why: 'not-configured'; clients?: string[] }
  /** It was recorded from a source that this run was not given. */
  | { why: 'other-source'; source?: string }
  | { why: 'not-saved' }
  /** An edit took it out of the inventory, for these clients or for all. */
  | { why: 'removed'; clients?: string[] };

type Found = Detection<MissingServerData, FailureCause>;

function absence(match: Match, { diff, committed }: Evidence): MissingServerData {
  const { name, clients, survey, expected, fromElsewhere } = match;
  if (diff === 'edit') {
    const staysForOthers = committed?.entries.some((entry) => entry.name === name);
    return { why: 'removed', ...(staysForOthers && { clients }) };
  }
  if (survey.origin === 'saved') return { why: 'not-saved' };
  if (fromElsewhere) return { why: 'other-source', source: expected?.source };
  return { why: 'not-configured', ...(!standsForAny(match) && !match.byNameOnly && { clients }) };
}

/** Why a match has no list, unless `unchecked` answers for that. */
function causeOf(match: Match, evidence: Evidence): Found | undefined {
  const { snapshot, expected } = match;
  const { inventory } = evidence.comparison;
  if (!snapshot) return { cause: 'not-configured', data: absence(match, evidence) };
  const failure = failureOf(snapshot);
  // A server that is off on purpose is no fault. Nor, for `list`, is a refused one that answers.
  if (!expected && (isOff(snapshot) || (evidence.diff === 'listing' && !failure))) return;
  if (snapshot.refusal)
    return { cause: 'not-configured', data: { why: 'refused', refusal: snapshot.refusal } };
  if (!failure || isExcused(match, inventory)) return;
  const [server] = snapshot.entries;
  const remedy: Remedy | undefined = isNeeded(match, inventory)
    ? server && remedyFor(failure, server, inventory, evidence.settings?.root ?? '.')
    : { by: 'select', file: inventory.file };
  return { cause: failure.cause, data: { why: 'failed', failure: failure.message, remedy } };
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
        ...place,
        data: { why: 'refused', refusal: `${reason}.` },
      }))
  );
}

function sourceText(source: string | undefined): string {
  if (source === undefined) return 'a command, URL or named config';
  return source === COMMAND_SOURCE
    ? 'a command or URL'
    : source === INLINE_SOURCE
      ? 'an inline config'
      : code(source);
}

export const missingServer: Rule<'missing-server', MissingServerData, typeof FAILURE_CAUSES> = {
  kind: 'missing-server',
  details: FAILURE_CAUSES,
  title: 'An MCP server gave no complete list of tools',
  severity: 'error',
  reads: ['drift', 'edit', 'release', 'listing'],
  change: 'removal',
  section: 'Removed',
  word: 'missing',
  coversServer: true,

  detect: (evidence) =>
    evidence.comparison.matches.flatMap((match): Found[] => {
      const found = causeOf(match, evidence);
      if (!found) return shadowed(match);
      const severity = isNeeded(match, evidence.comparison.inventory) ? 'error' : 'warning';
      return [{ ...aboutServer(match), ...found, severity }];
    }),

  message({ data }) {
    switch (data.why) {
      case 'failed':
        return data.failure;
      case 'refused':
        return `Its entry is not loaded. ${data.refusal}`;
      case 'not-configured':
        return `In no config ${data.clients ? `of ${data.clients.map(titleOf).join(' or ')}` : 'that was read'}.`;
      case 'other-source':
        return `In no config that was read. It was recorded from ${sourceText(data.source)}, so give that again.`;
      case 'not-saved':
        return 'Not in the saved listing or run.';
      case 'removed':
        return `Removed from the inventory${data.clients ? ` for ${codeList(data.clients, 20)}` : ''}.`;
    }
  },

  releaseNote: () => '',
  isFailure: ({ cause, data }) => data.why === 'failed' && cause !== 'disabled',
  needsRepair: ({ cause, data }) =>
    data.why === 'refused' || (cause !== 'not-configured' && cause !== 'disabled'),

  advice: (findings) =>
    adviceOn(
      findings.flatMap(({ server = '', data }) =>
        data.why === 'failed' && data.remedy ? { server, remedy: data.remedy } : [],
      ),
    ),
};
