import { readBaseline, withWithheld, type BaseBranch, type Baseline } from './base-branch.ts';
import { selector, type Scope } from './compare/pairs.ts';
import { emptyConfig, loadConfig, type Config } from './config/load.ts';
import { Discovery, type Discovered, type Progress } from './discovery/discover.ts';
import { observe } from './discovery/observe.ts';
import { redactorFor } from './sanitize/run-secrets.ts';
import { blankInventory, ignoresOf, type Inventory } from './inventory/inventory.ts';
import { InputError, type Observation } from './model.ts';
import { expectations, planFor } from './plan.ts';
import type { Reference } from './references/reference.ts';
import { scanReferences } from './references/scan.ts';
import { requireKnownServers, type Settings } from './settings.ts';
import { inBackground } from './support/async.ts';
import { at, code } from './support/text.ts';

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
}

function requireServers({ servers, notes, findings }: Config): void {
  if (servers.length > 0) return;
  const reasons = [
    ...notes,
    ...findings.map(({ file, line, message }) =>
      file === undefined ? message : `${at({ file, line })}: ${message}`,
    ),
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
  requireKnownServers(settings.servers, saved.observations, inventory.entries);
  const scope = { servers: settings.servers, onlyClients: saved.onlyClients, saved: true };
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
    };
  } finally {
    await discovery.stop();
  }
}
