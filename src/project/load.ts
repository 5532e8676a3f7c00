// All that a run reads from a project's files.
import type { Inventory } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import type { Redactor } from '../sanitize/redact.ts';
import { once } from '../support/once.ts';
import { NameMap } from '../support/name-map.ts';
import type { Place } from '../support/text.ts';
import { committedServers } from './base/git.ts';
import type { BaseBranch, Baseline } from './base/read.ts';
import { emptyConfig, loadConfig, type Config } from './config/load.ts';
import { unreadNotes } from './config/unread.ts';
import { untrustedRuns } from './references/headless.ts';
import { scanReferences, type References } from './references/scan.ts';
import { workflowSecrets } from './workflow-secrets.ts';
import { workflowTexts } from './workflows.ts';

/** What it takes to start the servers. */
export interface Setup {
  settings: Settings;
  inventory: Inventory;
  config: Config;
  /** Knows the secrets of the environment and the config. */
  redactor: Redactor;
  /**
   * The variables that the workflow fills from `secrets`, and on a fork from `vars` too. The first
   * read parses the workflows, so neither read nor spread this before the servers start.
   */
  secretVariables?: ReadonlySet<string>;
}

export interface Project extends Setup {
  references: References;
  baseline?: Baseline;
  /** The servers of git's `HEAD`, where one may have been renamed since. */
  committedServers?: Server[];
  /** An edit of a reference there would fail, or would not be pushed with the others. */
  isStuck?: (place: Place) => boolean;
}

/** No setting weakens a hand-picked list, which says what a task cannot do without. */
function settingsFor(inventory: Inventory, settings: Settings): Settings {
  if (inventory.shape === 'full') return settings;
  const servers = [...settings.serverSettings].map(
    ([name, own]) => [name, { ...own, needs: undefined }] as const,
  );
  return { ...settings, serverSettings: new NameMap(servers) };
}

export function readSetup(
  given: Pick<Setup, 'settings' | 'redactor'> & { hooks?: { base?: BaseBranch } },
  inventory: Inventory,
): Setup {
  const settings = settingsFor(inventory, given.settings);
  const workflows = workflowTexts(settings.root, settings.io.env);
  // Parsing them takes a while, so it waits until the servers boot, or until a text is redacted.
  const declared = once(() => workflowSecrets(workflows, settings.io.env));
  given.redactor.addOnDemand(() => declared().values);
  // What a run or an agent had decides, so no config is judged beside it.
  const config = settings.actual.length > 0 || settings.ask ? emptyConfig() : loadConfig(settings);
  return {
    settings,
    inventory,
    config,
    redactor: given.redactor,
    get secretVariables() {
      const { variables, fromVars } = declared();
      return new Set([...variables, ...(given.hooks?.base?.secretsWithheld ? fromVars : [])]);
    },
  };
}

/** The config, with a note on each file that has servers and was not read. */
export function withUnreadNotes({ settings, config }: Setup): Config {
  return { ...config, notes: [...config.notes, ...unreadNotes(settings, config)] };
}

/** The rest of the project. Call it once the servers have been started, to read while they boot. */
export async function readProject(setup: Setup, baseline?: Promise<Baseline>): Promise<Project> {
  const config = withUnreadNotes(setup);
  const problems = [...config.problems, ...untrustedRuns(setup.settings.root, config.servers)];
  return {
    ...setup,
    config: { ...config, problems },
    references: scanReferences(setup.settings.root),
    committedServers: committedServers(setup),
    baseline: await baseline,
  };
}
