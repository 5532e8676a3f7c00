import type { Match } from '../diff/compare.ts';
import { displacerOf, type Candidate, type LostItem } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import {
  isFilter,
  toolsOf,
  type Anonymous,
  type FailingTool,
  type Listed,
} from '../model/snapshot.ts';
import { groupBy } from '../support/collections.ts';
import { areEmpty, at, code, plural, sentences, type Place } from '../support/text.ts';
import { adviceOnPrefixes, prefixed, type Prefixed } from './prefixed.ts';
import { aboutItem, lostItems, type Detection, type Rule } from './rule.ts';
import { isExcusedItem } from './unchecked.ts';

export type MissingData = Prefixed & Absence;

type Absence =
  | {
      /** What lacks it: the server, an agent's run, some other saved file, or a newer inventory. */
      absentFrom: 'server' | 'run' | 'saved' | 'inventory';
      candidate?: Candidate;
      /** The server's secrets that are empty. */
      emptySecrets?: string[];
      authenticated?: boolean;
      anonymous?: Anonymous;
      /** Why its whole list could not be had. */
      failure?: string;
      /** Why an agent that was asked lacks it, or that we cannot tell. */
      explanation?: string;
    }
  /** A higher layer, or else the inline config, hides the server that had it. */
  | { displacedBy?: Place; hidden: Place }
  /** The server has it, and these keep it from the model. */
  | { filters: { reason: string; place?: Place }[] }
  /** A saved run had it, and its every call failed. */
  | Pick<FailingTool, 'calls' | 'lastError'>;

const DETAILS = ['displaced', 'filtered', 'denied', 'failing'] as const;

type Found = Detection<MissingData, (typeof DETAILS)[number]>;

function absentFrom(
  { survey }: Match,
  { shows }: Listed,
): 'server' | 'run' | 'saved' | 'inventory' {
  if (survey.origin === 'edit') return 'inventory';
  // A page or a list of names may be what is left after a client has dropped some.
  return ({ all: 'server', kept: 'run', tools: 'saved' } as const)[shows];
}

function gone(match: Match, item: LostItem, inventory: Inventory): Found[] {
  const { snapshot } = match;
  if (item.successor || snapshot?.state !== 'listed' || isExcusedItem(match, item)) return [];
  const { hides, place } = displacerOf(snapshot) ?? {};
  const subject = aboutItem(match, item);
  if (hides)
    return [{ ...subject, cause: 'displaced', data: { displacedBy: place, hidden: hides.place } }];
  const { emptySecrets, authenticated, anonymous } = snapshot;
  const data = {
    absentFrom: absentFrom(match, snapshot),
    candidate: item.candidate,
    failure: snapshot.listFailures?.[item.list],
    explanation: snapshot.explanations?.get(item.definition.name),
    emptySecrets,
    anonymous,
    ...prefixed(match, item, inventory),
  };
  return [{ ...subject, data: { ...data, ...(authenticated && { authenticated }) } }];
}

function keptFromModel({ name: server, losses }: Match, { shape }: Inventory): Found[] {
  const hits = losses
    .filter((loss) => isFilter(loss) && loss.basis !== 'shadowed')
    .flatMap((loss) => loss.costs.map((tool) => ({ tool, loss })));
  return [...groupBy(hits, ({ tool }) => tool)].map(([tool, own]) => {
    const { basis, place } = own[0].loss;
    const cause = basis === 'denied' ? 'denied' : 'filtered';
    return {
      server,
      tool,
      cause,
      // A full inventory has every tool, and few tasks are allowed them all.
      severity: cause === 'denied' && shape === 'full' ? 'warning' : 'error',
      clients: own.map(({ loss }) => loss.client),
      ...place,
      data: { filters: own.map(({ loss: { reason, place } }) => ({ reason, place })) },
    };
  });
}

/** A tool that the run did not have, or whose server failed, has a finding for that. */
function failedCalls(
  { name: server, clients, snapshot, expected }: Match,
  { shape }: Inventory,
): Found[] {
  const isNeeded = (tool: string): boolean =>
    expected?.tools.some(({ name }) => name === tool) === true;
  const wasOffered = (tool: string): boolean =>
    snapshot?.state === 'pending'
      ? snapshot.usedLater === true
      : toolsOf(snapshot).some(({ name }) => name === tool);
  return (snapshot?.failing ?? [])
    .filter(({ tool }) => wasOffered(tool))
    .map(({ tool, isDown, ...data }) => ({
      server,
      tool,
      clients,
      cause: 'failing',
      severity: isDown && shape === 'hand-picked' && isNeeded(tool) ? 'error' : 'warning',
      data,
    }));
}

const ABSENCES = {
  server: 'Missing: the server no longer lists it.',
  run: 'Missing: the run did not have it.',
  saved: 'Missing: the saved listing does not have it.',
  inventory: 'Removed from the inventory.',
};

function hintAt({ to, toServer, evidence }: Candidate): string {
  return toServer === undefined
    ? `${code(to)} may be its successor (${evidence}).`
    : `The server ${code(toServer)} has a tool of that name, which may be another one.`;
}

function credentialHint(data: Extract<Absence, { absentFrom: unknown }>): string | undefined {
  const { emptySecrets, anonymous, authenticated } = data;
  if (anonymous === 'login-failed')
    return `Its stored log-in failed, so run ${code('login')} and try again.`;
  if (emptySecrets)
    return `${areEmpty(emptySecrets)}, and the server may hide tools because of that.`;
  if (anonymous)
    return `No credential was sent. If it needs a log-in, give CI a token, or ${code('ignore')} it.`;
  return authenticated ? 'The list may depend on the credential.' : undefined;
}

function isFailure({ data }: { data: MissingData }): boolean {
  return 'failure' in data && Boolean(data.failure);
}

export const missing: Rule<'missing', MissingData, typeof DETAILS> = {
  kind: 'missing',
  details: DETAILS,
  title: 'An expected MCP tool is gone',
  severity: 'error',
  reads: ['drift', 'edit', 'release'],
  change: 'removal',
  section: 'Removed',

  detect: ({ comparison }) => [
    ...comparison.matches.flatMap((match) => keptFromModel(match, comparison.inventory)),
    ...comparison.matches.flatMap((match) => failedCalls(match, comparison.inventory)),
    ...lostItems(comparison).flatMap(({ match, item }) => gone(match, item, comparison.inventory)),
  ],

  isFailure,
  needsRepair: (finding) =>
    isFailure(finding) ||
    finding.cause === 'denied' ||
    finding.cause === 'failing' ||
    // `update` lists the server, so it cannot record what only an agent lacks.
    ('explanation' in finding.data && finding.data.explanation !== undefined) ||
    finding.data.bareName !== undefined,
  advice: adviceOnPrefixes,

  releaseNote: ({ data }) =>
    'candidate' in data && data.candidate ? `See ${code(data.candidate.to)}.` : '',

  message({ data }) {
    if ('filters' in data) {
      const reasons = data.filters.map(({ reason, place }) =>
        place ? `${reason} in ${at(place)}` : reason,
      );
      return `Blocked: the server has it, but ${reasons.join(', and ')}.`;
    }
    if ('lastError' in data) {
      const calls =
        data.calls > 1
          ? `all ${plural(data.calls, 'call')} failed, the last`
          : 'its only call failed';
      return `Failing: the run had it, but ${calls} with ${code(data.lastError)}.`;
    }
    if ('hidden' in data) {
      const layer = data.displacedBy ? at(data.displacedBy) : 'the inline config';
      return `Missing: ${layer} displaces the server in ${at(data.hidden)}.`;
    }
    if (data.failure) return `Missing: its list could not be had. ${data.failure}`;
    if (data.bareName !== undefined) return 'Missing: no tool has this name.';
    const { absentFrom, candidate, explanation } = data;
    return sentences(
      explanation ? `Missing: the agent does not have it. ${explanation}` : ABSENCES[absentFrom],
      absentFrom !== 'inventory' && candidate && hintAt(candidate),
      credentialHint(data),
    );
  },
};
