import { predict } from '../clients/predict.ts';
import { requireServers } from '../collect/plan.ts';
import { withoutExpectations } from '../diff/compare.ts';
import { markGaps } from '../policy/gaps.ts';
import { inspect } from '../policy/judge.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readSetup, withUnreadNotes } from '../project/load.ts';
import { NO_REFERENCES } from '../project/references/scan.ts';
import { buildReport } from '../report/build.ts';
import { serverReports, wholeReport } from '../report/server-reports.ts';
import { baselineOf, withCauses } from './gather.ts';
import type { Run, Scope } from './run.ts';

/** Shows what the servers offer now. Only `ignore` is taken from the inventory, if there is one. */
export async function list(scope: Scope): Promise<Run> {
  const { root, inventory: file } = scope.settings;
  const setup = readSetup(scope, readInventory(root, file));
  const { settings, inventory, redactor } = setup;
  requireServers(setup);
  const collecting = scope.collector.collect(setup, { recorded: [] });
  const config = withUnreadNotes(setup);
  // Only a fork needs the base, to tell which servers its empty secrets excuse.
  const reading = scope.hooks.base?.secretsWithheld ? baselineOf(scope, setup) : undefined;
  const [listed, baseline] = await Promise.all([collecting, reading]);
  const offers = await withCauses(scope, { ...setup, baseline }, listed);

  const surveys = offers.surveys.map((survey) =>
    predict(survey, { servers: config.servers, alsoAs: settings.clients, withOtherClients: true }),
  );
  const listing = withoutExpectations(inventory, surveys, settings.servers);
  const { findings, ...standing } = inspect({ ...setup, baseline }, offers, listing);
  const wasListedAs = (client: string): boolean =>
    listing.matches.every(
      ({ snapshot }) => snapshot?.state !== 'listed' || !snapshot.notListedAs?.includes(client),
    );
  const report = buildReport(redactor, {
    ...standing,
    findings: markGaps(findings, settings.failOn, { standard: 'missing-server' }),
    servers: serverReports(listing, wholeReport),
    onlyClients: surveys[0]?.onlyClients,
    judgedAs: settings.clients.filter(wasListedAs),
    notes: [...config.notes, ...(offers.notes ?? [])],
  });
  const project = { ...setup, references: NO_REFERENCES };
  return { command: 'list', report, project, drift: listing, changes: [], stale: [] };
}
