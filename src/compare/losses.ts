import { profileOf } from '../clients/index.ts';
import { NAMELESS, type Ignores } from '../inventory/inventory.ts';
import { finding, type Finding, type Loss, type Observation } from '../model.ts';
import { isCertain } from '../observation.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { at, plural } from '../support/text.ts';
import type { Pair } from './pairs.ts';

export const isFilter = ({ basis }: Loss): boolean =>
  basis === 'excluded' || basis === 'not-included' || basis === 'shadowed';

/** The tools that a client is sure to drop, apart from those that the user filters out. */
export function refusedBy(client: string, { losses }: Observation): Set<string> {
  const own = losses.filter((loss) => loss.client === client && isCertain(loss) && !isFilter(loss));
  return new Set(own.flatMap(({ lost }) => lost));
}

/** The tools that no client's include list asks for. They are nobody's concern. */
export function unwantedTools({ clients, losses }: Observation): Set<string> {
  const left = losses.filter(({ basis }) => basis === 'not-included');
  if (left.length === 0) return new Set();
  // A tool that is both excluded and not included counts as excluded, so its rule stays guarded.
  const counts = groupBy(
    left.flatMap(({ lost }) => lost),
    (tool) => tool,
  );
  return new Set(
    [...counts].filter(([, times]) => times.length >= clients.length).map(([tool]) => tool),
  );
}

function subjectOf({ client, basis }: Loss): string {
  const { title, seenOn } = profileOf(client);
  return basis === 'observed' && seenOn ? `${title} ${seenOn}` : title;
}

function unusableMessage(losses: [Loss, ...Loss[]], lost: string[], offered: number): string {
  const [{ tool, basis, reason }] = losses;
  const subjects = losses.map(subjectOf);
  const who =
    subjects.length > 1
      ? `${subjects.slice(0, -1).join(', ')} and ${subjects.at(-1)}`
      : subjects[0];
  const verb =
    basis === 'timing' || basis === 'docs' ? 'may drop' : subjects.length > 1 ? 'drop' : 'drops';
  const isAlone = lost.length === 0 || (lost.length === 1 && lost[0] === tool);
  const amount =
    lost.length === offered && offered > 1
      ? `all ${plural(offered, 'tool')}`
      : plural(lost.length, 'tool');
  const what = isAlone
    ? 'this tool'
    : tool === undefined
      ? amount
      : `${amount} because of this one`;
  return `${who} ${verb} ${what}${basis === 'docs' ? ', going by the docs' : ''}: ${reason}.`;
}

/** What the clients of one pair would lose of the tools that are on offer. */
export function lossFindings(
  { name: server, clients, expected, observed }: Pair,
  takesOthers: boolean,
  ignores: Ignores,
): Finding[] {
  if (!observed || observed.losses.length === 0) return [];
  const wanted = new Set(namesOf(expected?.tools ?? []));
  const recorded = new Map(
    [...(expected?.dropped ?? [])].map(([client, tools]) => [client, new Set(tools)]),
  );
  // Clients that were only asked about belong to no pair, so one pair takes them all.
  const own = observed.losses.filter(
    ({ client }) => clients.includes(client) || (takesOthers && !observed.clients.includes(client)),
  );
  const judged = own.flatMap((loss) => {
    const lost = loss.lost.filter((tool) => !ignores(server, tool));
    if (lost.length === 0 && loss.lost.length > 0) return [];
    const isNews = (tool: string): boolean => !recorded.get(loss.client)?.has(tool);
    const costs = lost.filter((tool) => wanted.has(tool) && isNews(tool));
    const isNewBreach =
      loss.breaksSpec &&
      (loss.tool === undefined
        ? (lost.length > 0 ? lost : [NAMELESS]).every(isNews)
        : isNews(loss.tool));
    return [
      {
        loss,
        lost: lost.toSorted(),
        costs,
        isError: isCertain(loss) && (costs.length > 0 || isNewBreach === true),
      },
    ];
  });

  // What is expected of any client is not lost while the entry is there for some.
  const unread = judged
    .filter(
      ({ loss, costs }) =>
        loss.basis === 'shadowed' && costs.length > 0 && expected?.clients.includes(loss.client),
    )
    .map(({ loss: { client, reason, place } }) =>
      finding('missing-server', `Its entry is not loaded: ${reason}.`, {
        server,
        cause: 'not-configured',
        clients: [client],
        ...place,
      }),
    );
  const filtered = judged
    .filter(({ loss }) => isFilter(loss) && loss.basis !== 'shadowed')
    .flatMap(({ loss, costs }) => costs.map((tool) => ({ tool, loss })));
  const missing = [...groupBy(filtered, ({ tool }) => tool)].map(([tool, hits]) => {
    const reasons = hits.map(
      ({ loss }) => `${loss.reason}${loss.place ? ` in ${at(loss.place)}` : ''}`,
    );
    return finding('missing', `Missing: the server has it, but ${reasons.join(', and ')}.`, {
      server,
      tool,
      cause: 'filtered',
      clients: hits.map(({ loss }) => loss.client),
      ...hits[0].loss.place,
    });
  });

  const alike = groupBy(
    judged.filter(({ loss }) => !isFilter(loss)),
    ({ loss, lost, isError }) =>
      JSON.stringify([loss.tool, loss.reason, loss.basis, isError, lost]),
  );
  const unusable = [...alike.values()].map(([{ loss, lost, isError }, ...others]) => {
    const losses: [Loss, ...Loss[]] = [loss, ...others.map((other) => other.loss)];
    const advice =
      isError && loss.breaksSpec ? ' The server needs a fix, or a version that works.' : '';
    return finding('unusable', unusableMessage(losses, lost, observed.tools.length) + advice, {
      severity: isError ? 'error' : 'warning',
      server,
      tool: loss.tool,
      clients: losses.map(({ client }) => client).sort(),
      lost,
      ...(observed.servers[0]?.place ?? expected?.placeOf?.(loss.tool)),
    });
  });
  return [...unread, ...missing, ...unusable];
}

/** A loss on record is not guarded against, so one that no longer holds should leave the record. */
export function regainedFindings({ name: server, clients, expected, observed }: Pair): Finding[] {
  if (!expected?.dropped.size || !observed?.servers.length) return [];
  const offered = new Set(namesOf(observed.tools));
  return clients.flatMap((client) => {
    const lost = new Set(
      observed.losses.filter((loss) => loss.client === client).flatMap((loss) => loss.lost),
    );
    const message = `The inventory records it as dropped, but ${profileOf(client).title} gets it now.`;
    return (expected.dropped.get(client) ?? [])
      .filter((tool) => offered.has(tool) && !lost.has(tool))
      .map((tool) => finding('added', message, { server, tool, clients: [client] }));
  });
}
