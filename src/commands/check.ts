import type { Offers } from '../collect/collector.ts';
import type { Comparison } from '../diff/compare.ts';
import { editOf } from '../diff/diffs.ts';
import { markGaps, requireSomethingJudged } from '../policy/gaps.ts';
import { judge, staleIn } from '../policy/judge.ts';
import { requireInventory } from '../project/inventory/read.ts';
import { readSetup, type Project } from '../project/load.ts';
import { buildReport } from '../report/build.ts';
import { bumpOf } from '../report/changelog.ts';
import { briefReport, serverReports, withBaseTokens } from '../report/server-reports.ts';
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { once } from '../support/once.ts';
import { code, codeList } from '../support/text.ts';
import { diffsOf, driftOf, gather, withCauses } from './gather.ts';
import type { Run, Scope } from './run.ts';

/** Lists the servers and compares them with the inventory. Writes nothing. */
export async function check(scope: Scope): Promise<Run> {
  const { root, inventory: file, onlyAffected, against } = scope.settings;
  if (onlyAffected && against === undefined && !scope.hooks.base)
    throw new InputError(
      `${code('only-affected')} needs a base to compare with. Add ${code('--against main')}.`,
    );
  const setup = readSetup(scope, requireInventory(root, file));
  const { project, offers: listed } = await gather(scope, setup);
  const drift = once(() => driftOf(project, listed));
  const offers = await withCauses(scope, project, listed, { blamesUpstream: true, drift });
  return checkOffers(project, offers, offers === listed ? drift() : driftOf(project, offers));
}

/** The part of `check` that needs no server, which `compare` and `watch` share. */
export function checkOffers(
  project: Project,
  offers: Offers,
  drift = driftOf(project, offers),
): Run {
  const { settings, inventory, config, baseline, redactor } = project;
  const { release } = diffsOf(project, drift);
  const edit = editOf(inventory, baseline?.inventory, settings.servers);
  requireSomethingJudged(drift, settings.servers);

  const diffs = { drift, edit, release };
  const stale = staleIn(project, diffs);
  const { findings, changes, ...judgement } = judge(project, offers, diffs, stale);
  const report = buildReport(redactor, {
    ...judgement,
    findings: markGaps(findings, settings.failOn),
    servers: withBaseTokens(serverReports(drift, briefReport), edit?.inventory),
    bump: bumpOf(changes, baseline),
    notes: [
      ...config.notes,
      ...(offers.notes ?? []),
      ...notesOnUnreadClients(drift),
      ...(baseline?.notes ?? []),
    ],
  });
  return { command: 'check', report, project, drift, changes, stale, offers };
}

/** A note on the clients that the inventory has, and whose configs `--config` left out. */
function notesOnUnreadClients({ setAside, surveys }: Comparison): string[] {
  const others = unique(
    setAside.filter(({ why }) => why === 'other-client').map(({ client }) => client),
  );
  if (others.length === 0 || surveys[0]?.origin !== 'live') return [];
  return [
    `The inventory's entries for ${codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`,
  ];
}
