// Collects what the servers offer, from the servers themselves, from saved files or from an agent.
import { bridgeTarget } from '../launch/bridge.ts';
import type { InventoryEntry } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { Snapshot, Survey } from '../model/snapshot.ts';
import type { Setup } from '../project/load.ts';
import { inBackground } from '../support/async.ts';
import type { ConnectionHooks } from './live/connection.ts';
import { Discovery, type Discovered, type Progress } from './live/discover.ts';
import { startsOf, type Start } from './live/starts.ts';
import { planFor, prepareToStart, surveyOf, withoutBridge } from './plan.ts';
import type { SavedFinding } from './saved/listings.ts';
import { excuseFor, savedStandIn, standIns } from './stand-ins.ts';

/** What the servers offer, before any client has dropped some of it. */
export interface Offers {
  surveys: Survey[];
  /** The findings in saved reports. */
  savedFindings?: SavedFinding[];
  notes?: string[];
}

export interface CollectorHooks extends ConnectionHooks {
  progress?: Progress;
  base?: { secretsWithheld: boolean };
}

interface CollectOptions {
  /** The lists that stand in for the servers that are excused. By default, the inventory's. */
  recorded?: InventoryEntry[];
  /** Names the remote servers that need no contact, for which those lists stand in too. */
  findUnaffected?: (remotes: Server[]) => Promise<Set<string>>;
}

const isRemote = ({ launch }: Server): boolean => 'url' in launch && !launch.start;

/** From saved files, or from an agent, whose answer is judged like a saved run. */
async function collectSaved(
  setup: Setup,
  recorded: InventoryEntry[],
  { base, log }: CollectorHooks,
): Promise<Offers> {
  const { settings, inventory, redactor } = setup;
  const saved = settings.ask
    ? await (await import('./ask/ask.ts')).ask(setup, settings.ask, log)
    : await (await import('./saved/read.ts')).readSaved(settings, inventory.entries, redactor);
  // Whatever a saved report says, only this run's settings and event excuse a server.
  const withStandIn = (given: Snapshot): Snapshot => {
    const snapshot = base?.secretsWithheld ? given : { ...given, withheld: undefined };
    const failure = snapshot.state === 'failed' && !snapshot.refusal ? snapshot.failure : undefined;
    const why = failure && excuseFor(settings.serverSettings.get(snapshot.name)?.needs, failure);
    return why ? savedStandIn(snapshot, recorded, { why, failure }) : snapshot;
  };
  const surveys = saved.surveys.map((survey) => ({
    ...survey,
    snapshots: survey.snapshots.map(withStandIn),
  }));
  return { ...saved, surveys };
}

/** Owns the servers that one command starts. */
export class Collector {
  readonly #hooks: CollectorHooks;
  readonly #discoveries: Discovery[] = [];

  constructor(hooks: CollectorHooks) {
    this.#hooks = hooks;
  }

  /** Starts the servers at once, and resolves when all have answered or failed. */
  async collect(
    setup: Setup,
    { recorded: given, findUnaffected }: CollectOptions = {},
  ): Promise<Offers> {
    const { settings, inventory, redactor } = setup;
    if (settings.actual.length > 0 || settings.ask)
      return collectSaved(setup, given ?? inventory.entries, this.#hooks);
    prepareToStart(setup);
    const plan = planFor(setup);
    const remotes = plan.starts.filter(({ server }) => findUnaffected && isRemote(server));
    const others = plan.starts.filter((start) => !remotes.includes(start));
    const listing = inBackground(this.#start(setup, others));

    // While the servers boot, reading `entries` validates them and `secretVariables` parses YAML.
    redactor.addRecordedNames(inventory.entries);
    const recorded = given ?? inventory.entries;
    const options = {
      env: settings.io.env,
      alsoAs: settings.clients,
      secretVariables: setup.secretVariables,
      onRunner: settings.onRunner,
    };
    const contactAffected = async (): Promise<Discovered[]> => {
      if (remotes.length === 0) return [];
      const entries = remotes.flatMap((start) => start.entries);
      const unaffected = await findUnaffected?.(entries);
      const isUnaffected = ({ name }: Server): boolean => unaffected?.has(name) === true;
      return [
        ...standIns(entries.filter(isUnaffected), recorded, { why: 'unaffected' }),
        ...(await this.#start(setup, startsOf(entries.filter((server) => !isUnaffected(server))))),
      ];
    };
    const rounds = await Promise.all([listing, contactAffected()]);
    const discovered = await this.#behindBridges(setup, rounds.flat());
    return { surveys: [surveyOf(plan, discovered, recorded, options)] };
  }

  /** Resolves once every server has stopped. */
  async stop(): Promise<void> {
    await Promise.all(this.#discoveries.map((discovery) => discovery.stop()));
  }

  #start({ settings, redactor }: Setup, starts: Start[]): Promise<Discovered[]> {
    const discovery = new Discovery(starts, { ...settings, ...this.#hooks, redactor });
    this.#discoveries.push(discovery);
    return discovery.results();
  }

  /** A bridge that fails does not tell why. Its URL does, if it is a log-in that is wanted. */
  async #behindBridges(setup: Setup, discovered: Discovered[]): Promise<Discovered[]> {
    const bridges = discovered.filter(
      ({ start: { server }, outcome }) =>
        outcome.failure && server.needs === 'login' && bridgeTarget(server.launch),
    );
    const remotes = await this.#start(
      setup,
      bridges.map(({ start }) => ({ ...start, server: withoutBridge(start.server) })),
    );
    return discovered.map((result) => {
      const remote = bridges.includes(result)
        ? remotes.find(({ start }) => start.key === result.start.key)
        : undefined;
      return remote?.outcome.failure?.credentialSent === false ? remote : result;
    });
  }
}

/** Lists the servers of a copy of the project, beside the command's own, and stops them again. */
export async function listOnce(
  setup: Setup,
  hooks: CollectorHooks,
  options?: CollectOptions,
): Promise<Snapshot[]> {
  const collector = new Collector(hooks);
  try {
    const { surveys } = await collector.collect(setup, options);
    return surveys.flatMap(({ snapshots }) => snapshots);
  } finally {
    await collector.stop();
  }
}
