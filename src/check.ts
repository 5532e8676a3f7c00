import { blameUpstream } from './blame.ts';
import { acceptedChanges } from './compare/accepted.ts';
import { compareWith, isSilenced, type Comparison } from './compare/compare.ts';
import { knownServers, type History } from './compare/known-servers.ts';
import { isForeign, selector } from './compare/pairs.ts';
import { requireInventoryText } from './inventory/file.ts';
import { ignoresOf, type Inventory } from './inventory/inventory.ts';
import { SPEC, type Finding, type Report } from './model.ts';
import { staleReferences } from './references/stale.ts';
import { buildReport, gapRule } from './report/build.ts';
import { serverReports } from './report/server-reports.ts';
import type { Settings } from './settings.ts';
import { unique } from './support/collections.ts';
import { parseJsonc } from './support/jsonc.ts';
import { codeList } from './support/text.ts';
import { survey, type Hooks, type Survey } from './survey.ts';

// One of this size parses in a moment, so a fault in its syntax need not start any server.
const SMALL_INVENTORY = 500_000;

/** A report, with what it was made from. */
export interface Run {
  report: Report;
  inventory: Inventory;
  survey: Survey;
  comparison: Comparison;
}

/** Findings about the repository's own files: its configs, and where it names tools. */
export function fileFindings(found: Survey, history: History): Finding[] {
  const { inventory, config, references, observations, skipped, scope } = found;
  const ignores = ignoresOf(inventory);
  const isSelected = selector(scope, ignores);
  const hasNames = references.length + config.mentions.length > 0;
  const stale = hasNames
    ? staleReferences(
        references,
        config.mentions,
        knownServers([...observations, ...skipped], history),
      )
    : [];
  return [...config.findings, ...stale].filter(
    (one) => (one.server === undefined || isSelected(one.server)) && !isSilenced(one, ignores),
  );
}

function unreadClients(inventory: Inventory, scope: Survey['scope']): string[] {
  const { onlyClients = [], saved } = scope;
  if (saved || onlyClients.length === 0 || isForeign(inventory, scope)) return [];
  const others = unique(inventory.entries.flatMap(({ clients }) => clients)).filter(
    (id) => id !== SPEC && !onlyClients.includes(id),
  );
  return others.length > 0
    ? [
        `The inventory's entries for ${codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`,
      ]
    : [];
}

export function judge(settings: Settings, found: Survey): Run {
  const { inventory, config, scope, observations, skipped, baseline } = found;
  const comparison = compareWith(inventory, observations, scope);
  const base = baseline?.inventory === inventory ? undefined : baseline?.inventory;
  const accepted = base ? acceptedChanges(base, inventory, scope.servers) : [];
  const history = {
    entries: [...inventory.entries, ...(base?.entries ?? [])],
    findings: [...accepted, ...comparison.findings],
    removed: new Set(
      accepted.filter(({ kind }) => kind === 'missing-server').map(({ server }) => server),
    ),
  };
  const own = baseline
    ? blameUpstream(comparison.findings, config, inventory, baseline, settings.root)
    : comparison.findings;
  const report = buildReport(
    {
      servers: serverReports(comparison, skipped),
      findings: [...own, ...fileFindings(found, history)],
      accepted,
      notes: [...config.notes, ...unreadClients(inventory, scope), ...(baseline?.notes ?? [])],
    },
    gapRule(settings.failOn),
  );
  return { report, inventory, survey: found, comparison };
}

export async function check(settings: Settings, hooks: Hooks = {}): Promise<Run> {
  const { root, inventory: file, servers } = settings;
  const text = requireInventoryText(root, file);
  const small = text.length < SMALL_INVENTORY ? parseJsonc(text, file) : undefined;
  const validate = async (): Promise<Inventory> =>
    (await import('./inventory/read.ts')).checkableInventory(small ?? parseJsonc(text, file));
  // Unless the inventory has a say in which servers start, it is validated while they boot.
  const hasSay = /"ignore"/.test(text) || servers.length > 0;
  return judge(
    settings,
    await survey('check', settings, hasSay ? await validate() : validate, hooks),
  );
}
