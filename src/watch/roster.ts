import { EventEmitter } from 'node:events';
import { predict } from '../clients/predict.ts';
import { safely, withoutSecrets } from '../sanitize/errors.ts';
import type { Options } from '../options/options.ts';
import { processIo } from '../options/process-io.ts';
import { resolveSettings } from '../options/resolve.ts';
import { loadConfig } from '../project/config/load.ts';
import type { Tool } from '../model/listing.ts';
import type { Settings } from '../model/settings.ts';
import type { Snapshot } from '../model/snapshot.ts';
import type { ServerReport } from '../report/report.ts';
import { wholeReport } from '../report/server-reports.ts';
import { addSecretsOf, environmentRedactor } from '../sanitize/run-secrets.ts';
import { snapshotsOf } from '../collect/live/snapshots.ts';
import { startsOf } from '../collect/live/starts.ts';
import { namesOf, unique } from '../support/collections.ts';
import { InputError, requireKnown } from '../support/errors.ts';
import { sameJson } from '../support/json.ts';
import { code } from '../support/text.ts';
import { Ledger } from './ledger.ts';

/** A server's entry, as under `mcpServers` in a config. `${VAR}` is expanded. */
export type ServerDefinition =
  | { command: string; args?: string[]; env?: Record<string, string>; cwd?: string }
  | { url: string; type?: 'http' | 'sse'; headers?: Record<string, string> };

export type RosterOptions = Pick<
  Options,
  'cwd' | 'config' | 'user' | 'timeout' | 'settle' | 'passEnv' | 'signal'
>;

/** One row of the table. Two servers may have a tool of the same name. */
export interface RosterEntry {
  server: string;
  tool: Tool;
}

/** What happened to one server's tools. The table already shows it. */
export interface RosterChange {
  server: string;
  status: 'listed' | 'failed' | 'unloaded';
  added: string[];
  removed: string[];
  /** Tools whose definition differs. */
  changed: string[];
}

/** A host must not be handed a tool that the config's own rules keep from the model. */
function withoutFiltered(snapshot: Snapshot): Snapshot {
  if (snapshot.state !== 'listed') return snapshot;
  const filters = snapshot.losses.filter(
    ({ basis }) => basis === 'excluded' || basis === 'not-included',
  );
  const filtered = new Set(filters.flatMap(({ lost }) => lost));
  return { ...snapshot, tools: snapshot.tools.filter(({ name }) => !filtered.has(name)) };
}

/**
 * A live table of tools, with a ledger of which server gave which. A loaded server is listed again
 * when it announces a change, and is started again, with back-off, when it fails.
 */
export class Roster {
  readonly #settings: Settings;
  readonly #events = new EventEmitter();
  readonly #ledger = new Ledger((name) => this.#refresh(name));
  readonly #table = new Map<string, ServerReport>();

  constructor(options: RosterOptions = {}) {
    this.#settings = safely(
      () => resolveSettings(options, processIo),
      processIo.env,
      Object.values(options),
    );
    options.signal?.addEventListener('abort', () => void this.close(), { once: true });
  }

  /**
   * Connects one server and adds its tools. With no definition, the project's config gives it.
   * Loading it again, or at the same time, keeps the one connection, unless the definition differs.
   * A server that fails resolves with the status `failed`, and is tried until it is unloaded.
   */
  load(name: string, definition?: ServerDefinition): Promise<ServerReport> {
    return this.#load(name, definition).catch((error: unknown) => {
      const { configs, io } = this.#settings;
      throw withoutSecrets(error, configs, environmentRedactor(io.env));
    });
  }

  async #load(name: string, definition?: ServerDefinition): Promise<ServerReport> {
    this.#settings.signal?.throwIfAborted();
    const settings = definition
      ? {
          ...this.#settings,
          user: false,
          configs: [JSON.stringify({ mcpServers: { [name]: definition } })],
        }
      : this.#settings;
    const config = loadConfig(settings);
    requireKnown('server', [name], unique(namesOf(config.servers)));
    const [start, other] = startsOf(config.servers.filter((server) => server.name === name));
    if (other)
      throw new InputError(
        `Clients define ${code(name)} in different ways. Name one file in ${code('config')}.`,
      );
    const redactor = environmentRedactor(settings.io.env);
    addSecretsOf(config.servers, redactor);
    if (start) await this.#ledger.load(name, start, { ...settings, redactor, otherLists: [] });
    return this.#table.get(name) ?? { name, clients: [], status: 'skipped', tools: [] };
  }

  /** Removes one server's tools at once, and resolves when the server has stopped. */
  unload(name: string): Promise<void> {
    return this.#ledger.unload(name);
  }

  /** Unloads every server. */
  close(): Promise<void> {
    return this.#ledger.close();
  }

  /** The tools of the servers that are up, by server and then by name. */
  tools(): RosterEntry[] {
    return this.servers().flatMap(({ name: server, tools }) =>
      tools.map((tool) => ({ server, tool })),
    );
  }

  /** The loaded servers by name, each with its whole tools or its failure. */
  servers(): ServerReport[] {
    return [...this.#table.keys()].sort().flatMap((name) => this.#table.get(name) ?? []);
  }

  on(event: 'change', listener: (change: RosterChange) => void): this {
    this.#events.on(event, listener);
    return this;
  }

  off(event: 'change', listener: (change: RosterChange) => void): this {
    this.#events.off(event, listener);
    return this;
  }

  #refresh(server: string): void {
    const discovered = this.#ledger.get(server);
    const before = this.#table.get(server);
    const survey = {
      origin: 'live',
      snapshots: discovered ? snapshotsOf(discovered, { env: this.#settings.io.env }) : [],
    } as const;
    const [after] = predict(survey, { servers: discovered?.start.entries ?? [] })
      .snapshots.map(withoutFiltered)
      .map(wholeReport);
    if (after) this.#table.set(server, after);
    else this.#table.delete(server);

    const toolsIn = (report: typeof after): Map<string, Tool> =>
      new Map(report?.tools.map((tool) => [tool.name, tool]));
    const old = toolsIn(before);
    const now = toolsIn(after);
    const added = [...now.keys()].filter((name) => !old.has(name));
    const removed = [...old.keys()].filter((name) => !now.has(name));
    const changed = [...now.keys()].filter(
      (name) => old.has(name) && !sameJson(old.get(name), now.get(name)),
    );
    if (before?.status === after?.status && added.length + removed.length + changed.length === 0)
      return;
    const status = !after ? 'unloaded' : after.status === 'listed' ? 'listed' : 'failed';
    const change: RosterChange = { server, status, added, removed, changed };
    // A listener that throws, or that loads and unloads, must not do so inside our bookkeeping.
    queueMicrotask(() => this.#events.emit('change', change));
  }
}
