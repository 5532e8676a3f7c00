// What every command is given, and what it gives back.
import { Collector, type CollectorHooks, type Offers } from '../collect/collector.ts';
import type { Comparison } from '../diff/compare.ts';
import { ownServers } from '../launch/origin.ts';
import type { Settings } from '../model/settings.ts';
import type { BaseBranch } from '../project/base/read.ts';
import type { Project } from '../project/load.ts';
import { addJobSecrets } from '../project/workflow-secrets.ts';
import type { Report } from '../report/report.ts';
import type { CommandName, Context } from '../report/context.ts';
import type { StaleReference } from '../references/explain.ts';
import { editsOf } from '../references/plan-fix.ts';
import type { Draft } from '../rules/finding.ts';
import { withoutSecrets } from '../sanitize/errors.ts';
import type { Redactor } from '../sanitize/redact.ts';
import { environmentRedactor } from '../sanitize/run-secrets.ts';

/** What an entry point adds to a run. */
export interface Hooks extends CollectorHooks {
  base?: BaseBranch;
  /** Whether an edit of a file could be pushed with the others. By default, it could. */
  canPush?: (file: string) => boolean;
  /** Gets the result before the servers are stopped, which can take seconds. */
  publish?: (run: Run) => Promise<void>;
}

/** What a command works with. */
export interface Scope {
  settings: Settings;
  hooks: Hooks;
  redactor: Redactor;
  collector: Collector;
}

/** A command's report, with what the entry points need to say more than that. */
export interface Run {
  command: CommandName;
  report: Report;
  project: Project;
  /** How the servers differ from the inventory that the run found on disk. */
  drift: Comparison;
  /** What has changed since the base, or else since that inventory, for release notes. */
  changes: Draft[];
  /** The stale references before redaction, which would spoil their edits. */
  stale: StaleReference[];
  /** What a check has judged, from which its patch is made. */
  offers?: Offers;
  /** The inventory's new text, if `update` has one. */
  text?: string;
}

/** Runs a command, keeps secrets out of its errors, and resolves once every server has stopped. */
export async function execute<Result extends Run>(
  command: (scope: Scope) => Promise<Result>,
  settings: Settings,
  hooks: Hooks = {},
): Promise<Result> {
  const redactor = environmentRedactor(settings.io.env);
  const collector = new Collector(hooks);
  try {
    settings.signal?.throwIfAborted();
    const run = await command({ settings, hooks, redactor, collector });
    await hooks.publish?.(run);
    return run;
  } catch (error) {
    addJobSecrets(redactor, settings.root, settings.io.env);
    throw withoutSecrets(error, settings.configs, redactor);
  } finally {
    await collector.stop();
  }
}

/** The flags with which `update` would rewrite some of a run's stale references, if any would. */
function fixFlagsFor(
  { project, stale, text }: Run,
  base?: () => string | undefined,
): string[] | undefined {
  const { settings, inventory, baseline } = project;
  if (settings.fix || !stale.some(({ data }) => editsOf(data))) return;
  // Once the inventory is updated, only the base still has the old names.
  const isUpdated = text !== undefined || (baseline?.inventory ?? inventory) !== inventory;
  return isUpdated ? ['--fix', '--against', settings.against ?? base?.() ?? 'HEAD'] : ['--fix'];
}

/** The part of a renderer's context that every entry point has. `base` gives the base branch's git ref. */
export function contextOf(run: Run, base?: () => string | undefined): Context {
  const { settings, inventory, config } = run.project;
  const concerned = new Set(run.report.findings.map(({ server }) => server));
  return {
    command: run.command,
    inventory: settings.inventory,
    against: settings.against,
    isHandPicked: inventory.shape === 'hand-picked',
    fixFlags: fixFlagsFor(run, base),
    ownServers: ownServers(
      config.servers.filter(({ name }) => concerned.has(name)),
      settings.root,
    ),
  };
}
