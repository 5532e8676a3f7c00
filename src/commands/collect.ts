// Plans which servers a run starts, and collects snapshots from them or from saved files.
import { bridgeTarget } from '../launch/bridge.ts';
import { describeProblem, type ProblemId } from '../project/config/problems.ts';
import { inFile } from '../project/config/server.ts';
import { unreadNotes } from '../project/config/unread.ts';
import { selectionOf, type InventoryEntry } from '../model/inventory.ts';
import { isStartable, type Server } from '../model/server.ts';
import { requireKnownServers } from '../model/settings.ts';
import type { Failure, Snapshot, Survey } from '../model/snapshot.ts';
import { excuseFor } from '../policy/needs.ts';
import { addSecretsOf } from '../sanitize/run-secrets.ts';
import { Discovery, type Discovered } from '../collect/live/discover.ts';
import { identityOf, snapshotsOf, type SnapshotOptions } from '../collect/live/snapshots.ts';
import { startsOf, type Start } from '../collect/live/starts.ts';
import type { SavedFinding } from '../collect/saved/listings.ts';
import { savedStandIn, standIns } from '../collect/stand-ins.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at, sentences } from '../support/text.ts';
import type { Command, Hooks, Project } from './command.ts';

type Files = Pick<Project, 'settings' | 'inventory' | 'config' | 'redactor'>;

export interface Collected {
  surveys: Survey[];
  carried?: SavedFinding[];
  notes?: string[];
}

export interface Collection {
  results: Promise<Collected>;
  /** Resolves once every server has stopped. */
  stop(): Promise<unknown>;
}

export interface Plan {
  starts: Start[];
  /** The servers that are not started, since their recorded lists stand in. */
  standIns: Discovered[];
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

/** `recorded` are the entries that may stand in, and `unaffected` the servers that need no start. */
export function planFor(
  { settings, config, inventory }: Omit<Files, 'redactor'>,
  recorded: InventoryEntry[],
  unaffected = new Set<string>(),
): Plan {
  const selection = selectionOf(inventory, settings.servers);
  const groups = groupBy(config.servers, ({ name, launch, needs }) => {
    if (!selection.includes(name)) return 'skipped';
    if (!isStartable(launch)) return 'started';
    const hasStart = launch.transport !== 'stdio' && launch.start !== undefined;
    return needs === 'local' && settings.onRunner && !hasStart
      ? 'local'
      : unaffected.has(name)
        ? 'unaffected'
        : 'started';
  });
  const skipped = [...groupBy(groups.get('skipped') ?? [], ({ name }) => name).values()];
  const started = groups
    .get('started')
    ?.map((one) => (one.needs === 'login' && settings.onRunner ? withoutBridge(one) : one));
  return {
    starts: startsOf(started ?? []),
    standIns: [
      ...standIns(groups.get('local') ?? [], recorded, { why: 'local', failure: NOT_STARTED }),
      ...standIns(groups.get('unaffected') ?? [], recorded, { why: 'unaffected' }),
    ],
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
function excused(discovered: Discovered, recorded: InventoryEntry[]): Discovered[] {
  const { start } = discovered;
  const { failure } = discovered.outcome;
  const byExcuse = groupBy(
    start.entries,
    ({ needs, mayNeed }) => failure && excuseFor(needs ?? mayNeed?.(failure), failure),
  );
  return [...byExcuse].flatMap(([why, entries]) =>
    why
      ? standIns(entries, recorded, { why, failure })
      : [{ ...discovered, start: { ...start, entries } }],
  );
}

export function surveyOf(
  plan: Plan,
  discovered: Discovered[],
  recorded: InventoryEntry[],
  options: SnapshotOptions,
): Survey {
  const all = [...discovered.flatMap((one) => excused(one, recorded)), ...plan.standIns];
  return { ...plan.survey, snapshots: [...snapshotsOf(all, options), ...plan.survey.snapshots] };
}

function requireServers({ settings, config }: Files): void {
  const { servers, notes, problems } = config;
  if (servers.length > 0) return;
  const reasons = problems.map((problem) => {
    const place = problem.place && inFile(problem.place);
    return `${place ? `${at(place)}: ` : ''}${describeProblem(problem)}`;
  });
  throw new InputError(
    sentences(
      'No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.',
      ...notes,
      ...unreadNotes(settings, config),
      ...reasons,
    ),
  );
}

/** Learns the config's secrets, and refuses a `--server` that is nowhere. */
export function prepareToCollect({ settings, inventory, config, redactor }: Files): void {
  addSecretsOf(config.servers, redactor);
  redactor.addRecordedNames(inventory.entries);
  requireKnownServers(settings.servers, config.servers, inventory.entries);
}

async function collectSaved(
  { settings, inventory, redactor }: Files,
  recorded: InventoryEntry[],
): Promise<Collected> {
  const { readSaved } = await import('../collect/saved/read.ts');
  const saved = await readSaved(settings, inventory.entries, redactor);
  requireKnownServers(
    settings.servers,
    inventory.entries,
    saved.surveys.flatMap(({ snapshots }) => snapshots),
  );
  // Whatever a saved report says, only this run's settings excuse a server.
  const withStandIn = (snapshot: Snapshot): Snapshot => {
    const failure = snapshot.state === 'failed' && !snapshot.refusal ? snapshot.failure : undefined;
    const why = failure && excuseFor(settings.serverSettings.get(snapshot.name)?.needs, failure);
    return why ? savedStandIn(snapshot, recorded, { why, failure }) : snapshot;
  };
  return {
    ...saved,
    surveys: saved.surveys.map((one) => ({ ...one, snapshots: one.snapshots.map(withStandIn) })),
  };
}

export function collect(
  command: Command,
  files: Files,
  hooks: Hooks,
  unaffected?: Set<string>,
): Collection {
  const { settings, inventory, redactor } = files;
  const recorded = command.hasExpectations ? inventory.entries : [];
  const stop = async (): Promise<void> => {};
  if (settings.actual.length > 0) return { results: collectSaved(files, recorded), stop };
  prepareToCollect(files);
  if (!command.startsServers) return { results: Promise.resolve({ surveys: [] }), stop };
  if (command.needsServers) requireServers(files);
  const plan = planFor(files, recorded, unaffected);
  const options = {
    alsoAs: settings.clients,
    withOutlook: !command.hasExpectations,
    secretVariables: hooks.secretVariables,
  };
  const rounds: Discovery[] = [];
  const start = (starts: Start[]): Promise<Discovered[]> => {
    const discovery = new Discovery(starts, { ...settings, ...hooks, redactor });
    rounds.push(discovery);
    return discovery.results();
  };
  const results = start(plan.starts).then(async (first) => {
    // A bridge that fails does not tell why. Its URL does, if it is a log-in that is wanted.
    const bridges = first.filter(
      ({ start: { server }, outcome }) =>
        outcome.failure && server.needs === 'login' && bridgeTarget(server.launch),
    );
    const asked = await start(
      bridges.map(({ start: one }) => ({ ...one, server: withoutBridge(one.server) })),
    );
    const discovered = first.map((one) => {
      const direct = bridges.includes(one)
        ? asked.find(({ start: { key } }) => key === one.start.key)
        : undefined;
      return direct?.outcome.failure?.credentialSent === false ? direct : one;
    });
    return { surveys: [surveyOf(plan, discovered, recorded, options)] };
  });
  return { results, stop: () => Promise.all(rounds.map((one) => one.stop())) };
}
