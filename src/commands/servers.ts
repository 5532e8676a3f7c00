import { requirementsOf } from '../launch/requirements.ts';
import { isStartable, type Server } from '../model/server.ts';
import type { ServerReport } from '../report/report.ts';
import { startsOf } from '../collect/live/starts.ts';
import { defined, groupBy, namesOf } from '../support/collections.ts';
import { code, codeList } from '../support/text.ts';
import { prepareWithRecordedNames } from '../collect/plan.ts';
import { withoutExpectations } from '../diff/compare.ts';
import type { Selection } from '../model/inventory.ts';
import { isChosen } from '../model/settings.ts';
import { markGaps } from '../policy/gaps.ts';
import { inspect } from '../policy/judge.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readSetup, withUnreadNotes, type Setup } from '../project/load.ts';
import { NO_REFERENCES } from '../project/references/scan.ts';
import { buildReport } from '../report/build.ts';
import type { Run, Scope } from './run.ts';

function noteOn(
  { name, launch, emptyVariables }: Server,
  selection: Selection,
): string | undefined {
  if (!isStartable(launch)) return launch.message;
  if (selection.ignores(name)) return `It is in the inventory's ${code('ignore')}.`;
  return emptyVariables.length > 0
    ? `Unset or empty: ${codeList(namesOf(emptyVariables))}.`
    : undefined;
}

/** An entry with nothing to start is no server, and has its warning. */
function isServer({ transport, launch }: Server): boolean {
  return transport !== undefined || (!isStartable(launch) && launch.cause !== 'not-configured');
}

/** One for each definition of each chosen server, with the clients that share it. */
function reportsOf({ config, settings }: Setup, selection: Selection): ServerReport[] {
  const chosen = config.servers.filter(({ name }) => isChosen(settings.servers, name));
  const alike = startsOf(chosen.filter(isServer)).flatMap(({ entries }) => [
    ...groupBy(entries, ({ name }) => name).values(),
  ]);
  return alike.map((group): ServerReport => {
    const [server, ...others] = group;
    return defined({
      name: server.name,
      clients: group.map(({ client }) => client).sort(),
      status: 'skipped',
      ...requirementsOf(server, settings.root),
      ...server.place,
      transport: server.transport,
      disabled: !isStartable(server.launch) && server.launch.cause === 'disabled',
      alsoIn: others.length > 0 ? others.flatMap(({ place }) => place ?? []) : undefined,
      note: noteOn(server, selection),
      tools: [],
    });
  });
}

/** Shows what is configured, where, and for which client. Starts nothing. */
export async function servers(scope: Scope): Promise<Run> {
  const { root, inventory: file } = scope.settings;
  const setup = readSetup(scope, readInventory(root, file));
  const { settings, inventory, redactor } = setup;
  prepareWithRecordedNames(setup);
  const listing = withoutExpectations(inventory, [], settings.servers);
  const { findings, ...standing } = inspect(setup, { surveys: [] }, listing);
  const report = buildReport(redactor, {
    ...standing,
    findings: markGaps(findings, settings.failOn),
    servers: reportsOf(setup, listing.selection),
    notes: withUnreadNotes(setup).notes,
  });
  const project = { ...setup, references: NO_REFERENCES };
  return { command: 'servers', report, project, drift: listing, changes: [], stale: [] };
}
