import { describeProblem, PROBLEM_IDS, type ConfigProblem } from '../project/config/problems.ts';
import { inFile } from '../project/config/server.ts';
import type { Comparison } from '../diff/compare.ts';
import { newerRelease } from '../diff/releases.ts';
import { groupBy } from '../support/collections.ts';
import { listedSnapshots, type Detection, type Rule } from './rule.ts';

/** A server may list its tools with no token, and then fail every call. */
function emptyVariableProblems(comparison: Comparison): ConfigProblem[] {
  return listedSnapshots(comparison).flatMap(([{ name: server, entries, withheld, standIn }]) =>
    entries.flatMap(({ client, emptyVariables }) =>
      emptyVariables
        .filter(({ name, optional }) => !optional && !standIn && !withheld?.includes(name))
        .map(({ name, place }): ConfigProblem => ({
          id: 'empty-variable',
          key: name,
          server,
          client,
          place,
        })),
    ),
  );
}

function olderReleaseProblems({ surveys }: Comparison): ConfigProblem[] {
  const servers = surveys.flatMap(({ snapshots }) => [
    ...groupBy(snapshots, ({ name }) => name).values(),
  ]);
  return servers.flatMap((namesakes) =>
    namesakes.flatMap((snapshot) => {
      const newer = newerRelease(snapshot, namesakes);
      if (!newer) return [];
      return snapshot.clients.map((client): ConfigProblem => ({
        id: 'older-release',
        server: snapshot.name,
        client,
        reader: client,
        value: snapshot.release?.version,
        key: newer.client,
        expected: [newer.version],
        place: snapshot.entries.find((entry) => entry.client === client)?.place,
      }));
    }),
  );
}

type ConfigData = Omit<ConfigProblem, 'place' | 'server'>;

export function aboutProblem(problem: ConfigProblem): Detection<ConfigData, ConfigData['id']> {
  const { place, server, ...data } = problem;
  const clients = data.client === undefined ? undefined : [data.client];
  return { server, clients, detail: data.id, ...(place && inFile(place)), data };
}

export const config: Rule<'config', ConfigData, typeof PROBLEM_IDS> = {
  kind: 'config',
  details: PROBLEM_IDS,
  title: 'A client would refuse or misread a config entry',
  severity: 'warning',
  reads: ['drift', 'listing'],
  standalone: true,
  showsPlace: true,
  namesClients: true,

  detect: ({ problems = [], comparison }) =>
    [...problems, ...emptyVariableProblems(comparison), ...olderReleaseProblems(comparison)].map(
      aboutProblem,
    ),

  message: ({ data }) => describeProblem(data),
};
