import type { Observation } from '../model.ts';
import { distinctTools } from '../observation.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import type { Saved } from './saved.ts';

type Several = [Observation, ...Observation[]];

/** A report or a run gives a server's whole list, so none vouches for a tool that another lacks. */
function joinWhole(all: Several): Observation {
  const lists = all.map(({ tools }) => new Set(namesOf(tools)));
  const unlisted =
    all.find(({ status }) => status === 'failed') ?? all.find(({ status }) => status !== 'listed');
  return (
    unlisted ?? {
      ...all[0],
      tools: all[0].tools.filter(({ name }) => lists.every((list) => list.has(name))),
    }
  );
}

/** Names and pages add up. They are complete once the last page is among them. */
function joinParts(all: Several): Observation {
  const last = all.find(({ status }) => status === 'listed');
  if (!last) return { ...all[0], tools: [] };
  return {
    ...last,
    tools: distinctTools(all.flatMap(({ tools }) => tools)),
    losses: all.flatMap(({ losses }) => losses),
  };
}

/** Several files, such as those of a job matrix, as one. */
export function joinSaved(all: Saved[]): Saved {
  const scopes = all.map(({ onlyClients }) => onlyClients);
  const same = groupBy(
    all.flatMap(({ observations }) => observations),
    ({ name, clients: own }) => JSON.stringify([name, own]),
  );
  const findings = new Map(
    all.flatMap((saved) => saved.findings ?? []).map((one) => [JSON.stringify(one), one]),
  );
  return {
    observations: [...same.values()].map((group) =>
      group[0].clients.length > 0 ? joinWhole(group) : joinParts(group),
    ),
    onlyClients: scopes.every((scope) => scope !== undefined) ? unique(scopes.flat()) : undefined,
    findings: [...findings.values()],
  };
}
