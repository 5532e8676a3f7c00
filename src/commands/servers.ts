import { requirementsOf } from '../launch/requirements.ts';
import { isStartable, type Server } from '../model/server.ts';
import type { ServerReport } from '../report/report.ts';
import { startsOf } from '../collect/live/starts.ts';
import { defined, groupBy, namesOf } from '../support/collections.ts';
import { code, codeList } from '../support/text.ts';
import type { Command } from './command.ts';
import { withoutExpectations } from './list.ts';

function noteOn({ launch, emptyVariables }: Server, isIgnored: boolean): string | undefined {
  if (!isStartable(launch)) return launch.message;
  if (isIgnored) return `It is in the inventory's ${code('ignore')}.`;
  return emptyVariables.length > 0
    ? `Unset or empty: ${codeList(namesOf(emptyVariables))}.`
    : undefined;
}

/** An entry with nothing to start is no server, and has its warning. */
function isServer({ transport, launch }: Server): boolean {
  return transport !== undefined || (!isStartable(launch) && launch.cause !== 'not-configured');
}

/** What is configured, where, and for which client. */
export const servers: Command = {
  ...withoutExpectations,
  name: 'servers',
  failsOn: 'gaps',
  startsServers: false,

  describe({ config, settings }, { selection }) {
    const isChosen = ({ name }: Server): boolean =>
      settings.servers.length === 0 || settings.servers.includes(name);
    const alike = startsOf(config.servers.filter(isChosen).filter(isServer)).flatMap(
      ({ entries }) => [...groupBy(entries, ({ name }) => name).values()],
    );
    const reports = alike.map((group): ServerReport => {
      const [server, ...others] = group;
      return defined({
        name: server.name,
        clients: group.map(({ client }) => client).sort(),
        status: 'skipped',
        ...requirementsOf(server, settings.root),
        ...server.place,
        transport: server.transport,
        disabled: !isStartable(server.launch) && server.launch.cause === 'disabled',
        alsoIn: others.length > 0 ? others.flatMap(({ place }) => place ?? []) : undefined,
        note: noteOn(server, selection.ignores(server.name)),
        tools: [],
      });
    });
    return { servers: reports };
  },
};
