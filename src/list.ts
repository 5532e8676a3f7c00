import { fileFindings, type Run } from './check.ts';
import { OBSERVED } from './clients/index.ts';
import { compareWith } from './compare/compare.ts';
import { refusedBy } from './compare/losses.ts';
import { observe } from './discovery/observe.ts';
import { readInventory } from './inventory/read.ts';
import type { Finding, Observation, ServerReport } from './model.ts';
import { alsoFailingOn, buildReport, gapRule } from './report/build.ts';
import { observedReport } from './report/server-reports.ts';
import type { Settings } from './settings.ts';
import { survey, type Hooks } from './survey.ts';

function usableCounts(outlook: Observation | undefined): Pick<ServerReport, 'usable'> {
  if (outlook?.status !== 'listed') return {};
  const counts = OBSERVED.map(({ id }) => [id, outlook.tools.length - refusedBy(id, outlook).size]);
  return { usable: Object.fromEntries(counts) as Record<string, number> };
}

export async function list(settings: Settings, hooks: Hooks = {}): Promise<Run> {
  const { root, inventory: file, failOn } = settings;
  // Only `ignore` and the servers' names are taken from the inventory, if there is one.
  const inventory = readInventory(root, file);
  const found = await survey('list', settings, inventory, hooks);
  const { observations, skipped, scope, config } = found;
  const comparison = compareWith({ ...inventory, entries: [] }, observations, scope);
  const findings = comparison.findings
    .filter(({ kind }) => kind !== 'added-server')
    .map((one): Finding => (one.kind === 'missing-server' ? { ...one, severity: 'error' } : one));
  // The same observations again, in the same order, with every observed client's losses.
  const outlooks = observe(found.discovered, [
    ...settings.clients,
    ...OBSERVED.map(({ id }) => id),
  ]);
  const servers = [...observations, ...skipped].map((observed, i) => {
    const status =
      observed.withheld && observed.status === 'failed' ? 'unchecked' : observed.status;
    const losses = outlooks[i]?.losses ?? observed.losses;
    return {
      ...observedReport({ ...observed, status, losses }, true),
      ...usableCounts(outlooks[i]),
    };
  });
  const inFiles = fileFindings(
    { ...found, config: { ...config, mentions: [] } },
    {
      entries: [],
      findings: [],
      removed: new Set(),
    },
  );
  const report = buildReport(
    {
      servers,
      findings: [...findings, ...inFiles],
      notes: config.notes,
      onlyClients: scope.onlyClients,
      judgedAs: settings.clients,
    },
    gapRule(alsoFailingOn('missing-server', failOn)),
  );
  return { report, inventory, survey: found, comparison };
}
