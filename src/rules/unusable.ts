import { profileOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import { isCertain, isFilter, isRefused, type Loss } from '../model/snapshot.ts';
import { namesOf, unique } from '../support/collections.ts';
import { code, plural, sentences, series } from '../support/text.ts';
import { aboutServer, type Detection, type Evidence, type Rule, type Subject } from './rule.ts';

export interface UnusableData extends Pick<Loss, 'basis' | 'reason' | 'breaksSpec'> {
  /** How many tools the server offers. */
  offered: number;
}

const DETAILS = ['observed', 'spec', 'docs', 'timing'] as const;

// A start varies from run to run, and a client's wait is not exact.
const START_MARGIN_MS = 500;

type Found = Detection<UnusableData, (typeof DETAILS)[number]>;

/** A slow start matters where an agent runs unattended, which a hand-picked list suggests too. */
function missedFirstTurn(match: Match, { comparison, waits, settings }: Evidence): Found[] {
  const { name, snapshot, expected, losses } = match;
  if (!waits || snapshot?.state !== 'listed' || snapshot.refusal) return [];
  // No wait is too short for a quick server, so the workflows need not be read.
  if ((snapshot.startMs ?? 0) <= START_MARGIN_MS) return [];
  const { inventory, selection } = comparison;
  const isPicked = inventory.shape === 'hand-picked';
  if (isPicked && !expected) return [];
  return unique([...match.clients, ...(settings?.clients ?? [])]).flatMap((client): Found[] => {
    const { headless } = profileOf(client);
    const wait = waits(client, name);
    if (!headless || !wait || !(wait.isInWorkflow || isPicked)) return [];
    const entry = snapshot.entries.find((server) => server.client === client);
    const ms = Math.max(wait.ms, headless.waitIn(entry?.definition ?? '', name) ?? 0);
    if ((snapshot.startMs ?? 0) <= ms + START_MARGIN_MS) return [];
    const gone = new Set(losses.flatMap((loss) => (loss.client === client ? loss.lost : [])));
    const lost = namesOf(snapshot.tools).filter(
      (tool) => !gone.has(tool) && !selection.ignores(name, tool),
    );
    const where = headless.settingsFile ? ` at the top of ${code(headless.settingsFile)}` : '';
    const reason = `in a headless run it sends its first request after about ${ms / 1000} s, and the server takes longer to start. To make it wait, set ${code(headless.advice)}${where}`;
    const data = { basis: 'timing', reason, offered: snapshot.tools.length } as const;
    return lost.length > 0
      ? [
          {
            ...aboutServer(match),
            clients: [client],
            lost,
            detail: 'timing',
            severity: 'warning',
            data,
          },
        ]
      : [];
  });
}

function detectIn(match: Match, { comparison, diff }: Evidence): Found[] {
  const { snapshot, expected } = match;
  if (snapshot?.state !== 'listed') return [];
  // A server that none of its clients gets anything of has failed, whether it is recorded or not.
  const hasFailed =
    comparison.inventory.shape === 'full' &&
    diff !== 'listing' &&
    diff !== 'edit' &&
    isRefused(snapshot);
  return match.losses
    .filter((loss) => !isFilter(loss))
    .map((loss) => {
      const { client, tool, lost, basis, reason, breaksSpec, costs, isNewBreach } = loss;
      const isError = isCertain(loss) && (costs.length > 0 || isNewBreach || hasFailed);
      return {
        ...aboutServer(match),
        tool,
        clients: [client],
        lost,
        detail: DETAILS.find((detail) => detail === basis),
        severity: isError ? 'error' : 'warning',
        ...(snapshot.entries[0]?.place ?? expected?.placeOf?.(tool)),
        data: { basis, reason, ...(breaksSpec && { breaksSpec }), offered: snapshot.tools.length },
      };
    });
}

function whatIsLost({ tool, lost = [] }: Subject, offered: number): string {
  if (lost.length === 0 || (lost.length === 1 && lost[0] === tool)) return 'this tool';
  const amount = `${lost.length === offered && offered > 1 ? 'all ' : ''}${plural(lost.length, 'tool')}`;
  return tool === undefined ? amount : `${amount} because of this one`;
}

export const unusable: Rule<'unusable', UnusableData, typeof DETAILS> = {
  kind: 'unusable',
  details: DETAILS,
  title: 'A client would drop an MCP tool',
  severity: 'error',
  reads: ['drift', 'edit', 'release', 'listing'],
  change: 'removal',
  section: 'Breaking changes',
  word: 'dropped',
  namesClients: true,

  detect: (evidence) =>
    evidence.comparison.matches.flatMap((match) => [
      ...detectIn(match, evidence),
      ...missedFirstTurn(match, evidence),
    ]),

  message(finding) {
    const { clients = [], severity, data } = finding;
    const who = clients
      .map(profileOf)
      .map(({ title, seenOn }) =>
        data.basis === 'observed' && seenOn ? `${title} ${seenOn}` : title,
      );
    const verb = !isCertain(data) ? 'may drop' : who.length > 1 ? 'drop' : 'drops';
    const source = data.basis === 'docs' ? ', going by the docs or source' : '';
    return sentences(
      `${series(who, 'and')} ${verb} ${whatIsLost(finding, data.offered)}${source}: ${data.reason}.`,
      severity === 'error' && data.breaksSpec && 'The server needs a fix, or a version that works.',
    );
  },
};
