import { isStartable, type Launch, type Server } from '../../model/server.ts';
import { groupBy } from '../../support/collections.ts';
import { canonical } from '../../support/json.ts';
import { widestCapabilities } from './client-capabilities.ts';

/** The entries, in different clients' files, that one start of a server serves. */
export interface Start {
  /** Stays the same for as long as the definition does. */
  key: string;
  entries: [Server, ...Server[]];
  /** The entry to start, standing for them all. */
  server: Server;
}

function identityOf(launch: Server['launch']): string {
  return canonical('fallback' in launch ? { ...launch, fallback: undefined } : launch);
}

function sharedLaunch(entries: Start['entries']): Server['launch'] {
  const fallsBack = (launch: Server['launch']): launch is Launch =>
    'fallback' in launch && launch.fallback;
  return entries.map(({ launch }) => launch).find(fallsBack) ?? entries[0].launch;
}

/** A definition that several clients have is started once. One client's own entries never share. */
export function startsOf(servers: readonly Server[]): Start[] {
  const alike = groupBy(servers, ({ launch, name }) =>
    isStartable(launch) ? identityOf(launch) : canonical([name, launch]),
  );
  return [...alike].flatMap(([identity, entries]) => {
    const oneEach = new Set(entries.map(({ client }) => client)).size === entries.length;
    return [...groupBy(entries, ({ name }) => (oneEach ? '' : name)).values()].map((group) => ({
      key: `${group.map(({ name }) => name).sort()[0]}\0${identity}`,
      entries: group,
      server: {
        ...group[0],
        launch: sharedLaunch(group),
        clientCapabilities: widestCapabilities(group.map(({ client }) => client)),
        timeoutMs: group.find(({ timeoutMs }) => timeoutMs)?.timeoutMs,
        emptyVariables: group.flatMap(({ emptyVariables }) => emptyVariables),
        variables: new Map(group.flatMap(({ variables }) => [...variables])),
      },
    }));
  });
}
