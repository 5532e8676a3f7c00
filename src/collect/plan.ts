// Plans which servers a run starts, and makes one survey of their answers.
import { selectionOf, type InventoryEntry } from '../model/inventory.ts';
import { isStartable, type Server } from '../model/server.ts';
import { requireKnownServers } from '../model/settings.ts';
import type { Failure, Survey } from '../model/snapshot.ts';
import { describeProblem, type ProblemId } from '../project/config/problems.ts';
import { inFile } from '../project/config/server.ts';
import { withUnreadNotes, type Setup } from '../project/load.ts';
import { addSecretsOf } from '../sanitize/run-secrets.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at, code, sentences } from '../support/text.ts';
import type { Discovered } from './live/discover.ts';
import { identityOf, snapshotsOf, type SnapshotOptions } from './live/snapshots.ts';
import { startsOf, type Start } from './live/starts.ts';
import { excuseFor, standIns } from './stand-ins.ts';

export interface Plan {
  starts: Start[];
  /** The servers that are not started, since their recorded lists stand in. */
  local: Server[];
  /** The survey so far, with the servers that are left out. */
  survey: Survey;
}

const NOT_STARTED: Failure = {
  cause: 'unreachable',
  message: "It runs only on people's own machines, so it was not started.",
};
// With one of these, a server that is not in the config may only be unreadable.
const HIDES_SERVERS: ProblemId[] = ['not-a-map', 'not-an-entry', 'no-servers'];

/** On a runner a bridge would wait for a person to log in, so its URL is asked instead. */
export function withoutBridge(server: Server): Server {
  return server.behindBridge ? { ...server, launch: server.behindBridge } : server;
}

export function planFor({ settings, config, inventory }: Setup): Plan {
  const selection = selectionOf(inventory, settings.servers);
  const groups = groupBy(config.servers, ({ name, launch, needs }) => {
    if (!selection.includes(name)) return 'skipped';
    if (!isStartable(launch)) return 'started';
    const hasStart = launch.transport !== 'stdio' && launch.start !== undefined;
    return needs === 'local' && settings.onRunner && !hasStart ? 'local' : 'started';
  });
  const skipped = [...groupBy(groups.get('skipped') ?? [], ({ name }) => name).values()];
  const started = groups
    .get('started')
    ?.map((server) =>
      server.needs === 'login' && settings.onRunner ? withoutBridge(server) : server,
    );
  return {
    starts: startsOf(started ?? []),
    local: groups.get('local') ?? [],
    survey: {
      origin: 'live',
      snapshots: skipped.map((entries) => {
        return { ...identityOf(entries), emptySecrets: undefined, state: 'skipped' };
      }),
      onlyClients: config.onlyClients,
      sources: config.sources,
      partial: config.problems.some(({ id }) => HIDES_SERVERS.includes(id)),
    },
  };
}

/** Puts the recorded list in the place of each failure that `needs` excuses. */
function excused(
  discovered: Discovered,
  recorded: InventoryEntry[],
  withToken: Set<string>,
): Discovered[] {
  const { start } = discovered;
  const { failure } = discovered.outcome;
  const byExcuse = groupBy(start.entries, ({ name, needs, mayNeed }) => {
    // `needs` covers every client's entry, so it would excuse the one that has a token too.
    const guess = failure && !withToken.has(name) ? mayNeed?.(failure) : undefined;
    return failure && excuseFor(needs ?? guess, failure);
  });
  return [...byExcuse].flatMap(([why, entries]) =>
    why
      ? standIns(entries, recorded, { why, failure })
      : [{ ...discovered, start: { ...start, entries } }],
  );
}

/** `recorded` are the entries that may stand in. */
export function surveyOf(
  plan: Plan,
  discovered: Discovered[],
  recorded: InventoryEntry[],
  options: SnapshotOptions,
): Survey {
  const withToken = new Set(
    discovered.flatMap(({ start, outcome }) =>
      outcome.listing?.credential === 'sent' ? namesOf(start.entries) : [],
    ),
  );
  const all = [
    ...discovered.flatMap((result) => excused(result, recorded, withToken)),
    ...standIns(plan.local, recorded, { why: 'local', failure: NOT_STARTED }),
  ];
  const snapshots = all.flatMap((result) => snapshotsOf(result, options));
  return { ...plan.survey, snapshots: [...snapshots, ...plan.survey.snapshots] };
}

/** For the commands to which a project with no server is bad input. For `check` it is a gap. */
export function requireServers(setup: Setup): void {
  if (setup.config.servers.length > 0 || setup.settings.actual.length > 0) return;
  const { notes, problems } = withUnreadNotes(setup);
  const reasons = problems.map((problem) => {
    const place = problem.place && inFile(problem.place);
    return `${place ? `${at(place)}: ` : ''}${describeProblem(problem)}`;
  });
  throw new InputError(
    sentences(
      'No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.',
      ...notes,
      ...reasons,
    ),
  );
}

/** Learns the config's secrets, and refuses a `--server` that is nowhere or a list that is ambiguous. */
export function prepareToStart({ settings, inventory, config, redactor }: Setup): void {
  addSecretsOf(config.servers, redactor);
  if (settings.servers.length > 0)
    requireKnownServers(settings.servers, config.servers, inventory.entries);
  const hasIgnoreList = inventory.shape === 'hand-picked' && inventory.ignore.length > 0;
  if (hasIgnoreList && namesOf(config.servers).includes('ignore'))
    throw new InputError(
      `In ${at({ file: inventory.file })}, ${code('ignore')} lists what not to check, so it cannot list the tools of the server ${code('ignore')}. Rename that server, or use a full inventory.`,
    );
}

/** `prepareToStart` for a command that has read its inventory: recorded names are never masked. */
export function prepareWithRecordedNames(setup: Setup): void {
  prepareToStart(setup);
  setup.redactor.addRecordedNames(setup.inventory.entries);
}
