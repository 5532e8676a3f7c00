// Plans which servers a run starts, and collects snapshots from them or from saved files.
import type { Config } from '../config/load.ts';
import { describeProblem } from '../config/problems.ts';
import { inFile } from '../config/server.ts';
import { selectionOf } from '../model/inventory.ts';
import { requireKnownServers } from '../model/settings.ts';
import type { Snapshot, Survey } from '../model/snapshot.ts';
import { addSecretsOf } from '../sanitize/run-secrets.ts';
import { Discovery } from '../sources/live/discover.ts';
import { identityOf, snapshotsOf } from '../sources/live/snapshots.ts';
import { startsOf, type Start } from '../sources/live/starts.ts';
import type { SavedFinding } from '../sources/saved/saved.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at, sentences } from '../support/text.ts';
import type { Command, Hooks, Project } from './command.ts';

type Files = Pick<Project, 'settings' | 'inventory' | 'config' | 'redactor'>;

export interface Collected {
  surveys: Survey[];
  carried?: SavedFinding[];
  notes?: string[];
}

export interface Collection {
  results: Promise<Collected>;
  /** Resolves once every server has stopped. */
  stop(): Promise<void>;
}

export interface Plan {
  starts: Start[];
  /** The survey so far, with the servers that are not started. */
  survey: Survey;
}

export function planFor({ settings, config, inventory }: Omit<Files, 'redactor'>): Plan {
  const selection = selectionOf(inventory, settings.servers);
  const byChoice = groupBy(config.servers, ({ name }) => selection.includes(name));
  const skipped = [...groupBy(byChoice.get(false) ?? [], ({ name }) => name).values()];
  return {
    starts: startsOf(byChoice.get(true) ?? []),
    survey: {
      origin: 'live',
      snapshots: skipped.map((entries) => {
        return { ...identityOf(entries), emptySecrets: undefined, state: 'skipped' };
      }),
      onlyClients: config.onlyClients,
      sources: config.sources,
    },
  };
}

function requireServers({ servers, notes, problems }: Config): void {
  if (servers.length > 0) return;
  const reasons = problems.map((problem) => {
    const place = problem.place && inFile(problem.place);
    return `${place ? `${at(place)}: ` : ''}${describeProblem(problem)}`;
  });
  throw new InputError(
    sentences(
      'No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.',
      ...notes,
      ...reasons,
    ),
  );
}

/** Learns the config's secrets, and refuses what cannot be run. */
export function admit(command: Command, files: Files): void {
  const { settings, inventory, config, redactor } = files;
  addSecretsOf(config.servers, redactor);
  redactor.addRecordedNames(inventory.entries);
  requireKnownServers(settings.servers, config.servers, inventory.entries);
  command.validate?.(files);
}

export function surveyOf({ survey }: Plan, ...snapshots: Snapshot[][]): Survey {
  return { ...survey, snapshots: [...snapshots.flat(), ...survey.snapshots] };
}

function finished(collected: Collected): Collection {
  return { results: Promise.resolve(collected), stop: async () => {} };
}

export async function collect(command: Command, files: Files, hooks: Hooks): Promise<Collection> {
  const { settings, inventory, config, redactor } = files;
  if (settings.actual.length > 0) {
    const { readSaved } = await import('../sources/saved/read.ts');
    const saved = await readSaved(settings, inventory.entries, redactor);
    requireKnownServers(
      settings.servers,
      saved.surveys.flatMap(({ snapshots }) => snapshots),
      inventory.entries,
    );
    command.validate?.(files);
    return finished(saved);
  }
  admit(command, files);
  if (!command.startsServers) return finished({ surveys: [] });
  // For `check`, a config that is gone is a gap like any other.
  if (command.name !== 'check') requireServers(config);
  const plan = planFor(files);
  const discovery = new Discovery(plan.starts, { ...settings, redactor, progress: hooks.progress });
  const options = {
    alsoAs: settings.clients,
    withOutlook: !command.hasExpectations,
    secretVariables: hooks.secretVariables,
  };
  const results = discovery.results().then((discovered) => ({
    surveys: [surveyOf(plan, snapshotsOf(discovered, options))],
  }));
  return { results, stop: () => discovery.stop() };
}
