import { readBaseline, withWithheld, type BaseBranch, type Baseline } from './base-branch.ts';
import { selector, splitByScope, type Scope } from './compare/pairs.ts';
import { emptyConfig, loadConfig, type Config } from './config/load.ts';
import { Discovery, type Discovered, type Progress } from './discovery/discover.ts';
import { observe, unlisted } from './discovery/observe.ts';
import type { Redactor } from './discovery/redact.ts';
import type { Expectation } from './discovery/settle.ts';
import { redactorFor, startsOf, type Start } from './discovery/starts.ts';
import { blankInventory, ignoresOf, type Inventory } from './inventory/inventory.ts';
import { InputError, type Observation, type Server } from './model.ts';
import type { Reference } from './references/reference.ts';
import { scanReferences } from './references/scan.ts';
import { requireKnown, type Settings } from './settings.ts';
import { inBackground } from './support/async.ts';
import { groupBy, namesOf, unique } from './support/collections.ts';
import { code } from './support/text.ts';

/** What a door adds to a run. */
export interface Hooks {
  progress?: Progress;
  base?: BaseBranch;
}

/** Everything that a run gathers before it judges. */
export interface Survey {
  inventory: Inventory;
  config: Config;
  scope: Scope & { saved: boolean };
  discovered: Discovered[];
  observations: Observation[];
  /** The servers that were not selected, or are ignored. */
  skipped: Observation[];
  references: Reference[];
  baseline?: Baseline;
  redactor: Redactor;
}

export interface Plan {
  scope: Survey['scope'];
  starts: Start[];
  skipped: Observation[];
}

/** Which of the configured servers a run starts. */
export function planFor(settings: Settings, config: Config, inventory: Inventory): Plan {
  requireKnown(
    'server',
    settings.servers,
    unique([...namesOf(config.servers), ...namesOf(inventory.entries)]).sort(),
  );
  const scope = { servers: settings.servers, client: config.onlyClient, saved: false };
  const isSelected = selector(scope, ignoresOf(inventory));
  const aside = config.servers.filter(({ name }) => !isSelected(name));
  return {
    scope,
    starts: startsOf(config.servers.filter(({ name }) => isSelected(name))),
    skipped: [...groupBy(aside, ({ name }) => name).values()].map((servers) => unlisted(servers)),
  };
}

/** When a server's list is the one that the inventory has, so that a short wait will do. */
export function expectations(inventory: Inventory, scope: Scope): (start: Start) => Expectation {
  const ignores = ignoresOf(inventory);
  const entries = groupBy(splitByScope(inventory, scope).judged, ({ name }) => name);
  const isMet = ({ name, client, filter }: Server, names: Set<string>): boolean => {
    const all = entries.get(name) ?? [];
    const own = all.filter(({ clients }) => clients.includes(client));
    return (own.length > 0 ? own : all).some(({ tools }) => {
      const wanted = new Set(namesOf(tools));
      const isKnown = (tool: string): boolean =>
        wanted.has(tool) || ignores(name, tool) || filter?.(tool)?.basis === 'not-included';
      return (
        [...wanted].every((tool) => names.has(tool) || ignores(name, tool)) &&
        (inventory.shape === 'names' || [...names].every(isKnown))
      );
    });
  };
  // A hand-picked list expects nothing of the servers that it leaves out.
  return (start) => (names) =>
    start.entries.every(
      (server) =>
        (inventory.shape === 'names' && !entries.has(server.name)) || isMet(server, names),
    );
}

export function requireServers({ servers, notes, findings }: Config): void {
  if (servers.length > 0) return;
  const reasons = [
    ...notes,
    ...findings.map(({ file, line, message }) => `${code(`${file}:${line}`)}: ${message}`),
  ];
  throw new InputError(
    [
      `No MCP server is configured here. Add a ${code('.mcp.json')}, or give a config, a command or a URL.`,
      ...reasons,
    ].join(' '),
  );
}

type Purpose = 'check' | 'update' | 'list';

async function surveySaved(
  settings: Settings,
  inventory: Inventory,
  hooks: Hooks,
): Promise<Survey> {
  const { readSaved } = await import('./saved/read.ts');
  const config = emptyConfig();
  const [saved, references, baseline] = await Promise.all([
    readSaved(settings, inventory.entries),
    scanReferences(settings.root),
    hooks.base && readBaseline(hooks.base, settings, config, inventory),
  ]);
  requireKnown(
    'server',
    settings.servers,
    unique([...namesOf(saved.observations), ...namesOf(inventory.entries)]).sort(),
  );
  const scope = { servers: settings.servers, client: saved.client, saved: true };
  const isSelected = selector(scope, ignoresOf(inventory));
  // Only this run can tell that secrets are withheld, whatever a saved report says.
  const observations = saved.observations.map((observed): Observation =>
    observed.withheld && !hooks.base?.secretsWithheld
      ? { ...observed, withheld: undefined, status: observed.failure ? 'failed' : 'listed' }
      : observed,
  );
  return {
    inventory,
    config: { ...config, findings: saved.findings ?? [] },
    scope,
    observations: observations.filter(({ name }) => isSelected(name)),
    discovered: [],
    skipped: [],
    references,
    baseline,
    redactor: redactorFor([]),
  };
}

/**
 * Lists the servers, and meanwhile reads whatever else the verdict needs. An inventory that is
 * given as a function is asked for only once the servers have started.
 */
export async function survey(
  purpose: Purpose,
  settings: Settings,
  source: Inventory | (() => Promise<Inventory>),
  hooks: Hooks,
): Promise<Survey> {
  settings.signal?.throwIfAborted();
  const [early, load] =
    typeof source === 'function'
      ? [blankInventory(settings.inventory), source]
      : [source, async () => source];
  if (settings.actual.length > 0) return surveySaved(settings, await load(), hooks);
  const config = await loadConfig(settings);
  if (purpose !== 'check') requireServers(config);
  const { scope, starts, skipped } = planFor(settings, config, early);
  const redactor = redactorFor(config.servers);
  const discovery = new Discovery(starts, { ...settings, redactor, progress: hooks.progress });
  try {
    const inventory = await load();
    if (purpose === 'check') discovery.expect(expectations(inventory, scope));
    const scan = inBackground(
      purpose === 'list' ? Promise.resolve([]) : scanReferences(settings.root),
    );
    const base = hooks.base && inBackground(readBaseline(hooks.base, settings, config, inventory));
    const discovered = await discovery.results();
    const [references, baseline] = [await scan, await base];
    const observations = withWithheld(observe(discovered, settings.clients), baseline);
    return {
      inventory,
      config,
      scope,
      discovered,
      observations,
      skipped,
      references,
      baseline,
      redactor,
    };
  } finally {
    await discovery.stop();
  }
}
