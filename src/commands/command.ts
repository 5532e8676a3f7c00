import type { Config } from '../project/config/load.ts';
import type { Comparison } from '../diff/compare.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import type { Survey } from '../model/snapshot.ts';
import type { Baseline } from '../policy/baseline.ts';
import type { FailOn } from '../policy/gaps.ts';
import type { References } from '../project/references/scan.ts';
import type { ReportParts } from '../report/build.ts';
import type { Report } from '../report/report.ts';
import type { CommandName } from '../report/verdict.ts';
import type { Draft, FindingKind } from '../rules/finding.ts';
import { Redactor } from '../sanitize/redact.ts';
import type { ConnectionHooks } from '../collect/live/connection.ts';
import type { Progress } from '../collect/live/discover.ts';
import type { SavedFinding } from '../collect/saved/listings.ts';
import type { BaseBranch } from './base-branch.ts';

/** What a door adds to a run. */
export interface Hooks extends ConnectionHooks {
  progress?: Progress;
  base?: BaseBranch;
  /** Start only the servers that the change from `base` can have affected. */
  onlyAffected?: boolean;
  /** The variables that hold secrets, whatever their names say. */
  secretVariables?: ReadonlySet<string>;
  /** Gets the result before the servers are stopped, which can take seconds. */
  publish?: (run: Run) => Promise<void>;
}

/** All that a run reads from files. */
export interface Project {
  settings: Settings;
  inventory: Inventory;
  config: Config;
  references: References;
  /** The findings of saved reports that need no inventory. */
  carried?: SavedFinding[];
  baseline?: Baseline;
  redactor: Redactor;
}

/** What the surveys are judged against, and what a command adds to the report. */
export interface Expectation {
  inventory: Inventory;
  /** How an older inventory differs from it: the base branch's, or the one that `update` replaces. */
  earlier?: Comparison;
  /** The findings of `earlier` that a pull request accepts. */
  accepted?: Draft[];
  /** The findings of `earlier` that `update` records. */
  recorded?: Draft[];
  notes?: string[];
  /** The inventory's new text, if it is to be written. */
  text?: string;
  /** Kinds that this command shows and does not fail on, unless `--fail-on` asks. */
  advisory?: FindingKind[];
}

/** What sets one command apart. The pipeline does the rest. */
export interface Command {
  name: CommandName;
  /** What fails it, unless `--fail-on` has `none`. */
  failsOn: FailOn;
  startsServers: boolean;
  /** Whether a project with no server is bad input. For `check` it is a gap like any other. */
  needsServers?: boolean;
  /** Whether a run that would judge nothing of the inventory is bad input. */
  mustJudge?: boolean;
  /** False where it only shows what there is, and compares nothing with the inventory. */
  hasExpectations: boolean;
  readInventory(settings: Settings): Inventory;
  /** Changes the servers before they are started. */
  prepare?(servers: Server[], settings: Settings): Server[];
  expect(project: Project, surveys: Survey[]): Expectation;
  /** The servers and other fields of its report. */
  describe(
    project: Project,
    comparison: Comparison,
    expectation: Expectation,
  ): Omit<ReportParts, 'findings'>;
  /** Whether `fix` applies to it. */
  fixes?: boolean;
  /** Writes what the run made, before it is published. */
  save?(run: Run): void;
}

export interface Run {
  command: CommandName;
  report: Report;
  project: Project;
  /** How the servers differ from the inventory on disk. */
  comparison: Comparison;
  /** What has changed since the base, or else since that inventory, for release notes. */
  changes: Draft[];
  /** The stale references before redaction, which would spoil their edits. */
  stale: Draft<'stale-reference'>[];
  /** The inventory's new text, if it is to be written. */
  text?: string;
}
