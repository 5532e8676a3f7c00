// Collects what the servers offer, from the servers themselves, from saved files or from an agent.
import { bridgeTarget } from '../launch/bridge.ts';
import type { InventoryEntry } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { Snapshot, Survey } from '../model/snapshot.ts';
import type { Setup } from '../project/load.ts';
import type { ConnectionHooks } from './live/connection.ts';
import { Discovery, type Discovered, type Progress } from './live/discover.ts';
import { startsOf, type Start } from './live/starts.ts';
import { planFor, prepareToCollect, surveyOf, withoutBridge } from './plan.ts';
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

  /**
   * Starts the servers at once, and resolves when all have answered or failed. The `recorded` lists
   * stand in for those that are excused, and for the remote ones that `findUnaffected` names.
   */
  async collect(
    setup: Setup,
    recorded: InventoryEntry[],
    findUnaffected?: (remotes: Server[]) => Promise<Set<string>>,
  ): Promise<Offers> {
    if (setup.settings.actual.length > 0 || setup.settings.ask)
      return collectSaved(setup, recorded, this.#hooks);
    prepareToCollect(setup);
    const plan = planFor(setup, recorded);
    const remotes = plan.starts.filter(({ server }) => findUnaffected && isRemote(server));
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
    const rounds = await Promise.all([
      this.#start(
        setup,
        plan.starts.filter((start) => !remotes.includes(start)),
      ),
      contactAffected(),
    ]);
    const discovered = await this.#behindBridges(setup, rounds.flat());
    const options = {
      env: setup.settings.io.env,
      alsoAs: setup.settings.clients,
      secretVariables: setup.secretVariables,
      onRunner: setup.settings.onRunner,
    };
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
