// `init`: from a trial of the servers to the inventory, the settings and the workflow.
import path from 'node:path';
import { execute, type Hooks, type Run } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import { resolveSettings, type RawOptions } from '../options/resolve.ts';
import { repeatedOptions } from '../options/table.ts';
import { loadConfig } from '../project/config/load.ts';
import type { LocalReason } from '../launch/requirements.ts';
import { writeEdits } from '../edit/write.ts';
import { isStartable, type Server } from '../model/server.ts';
import { isInline, SETTINGS_FILE, type Need, type Settings } from '../model/settings.ts';
import { defined, groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { readText, relativeTo } from '../support/files.ts';
import { topFolder } from '../support/git.ts';
import { writeText } from '../support/write.ts';
import {
  ACCEPT_WORKFLOW_FILE,
  acceptLacksOf,
  acceptWorkflowText,
  checkIdOf,
  uploadStepText,
} from './accept-workflow.ts';
import { actionRef } from './action-ref.ts';
import { setupFor, type Setup, type Step } from './steps.ts';
import { excusedIn, localReasonHere, ownNames, settingsText, trial } from './trial.ts';
import {
  bindingsOf,
  lacksOf,
  stepTexts,
  WORKFLOW_FILE,
  workflowText,
  type EnvBinding,
} from './workflow.ts';

/** What CI will do with one server, and why. */
export interface ServerPlan extends Setup {
  name: string;
  entries: Server[];
  needs?: Need;
  localReason?: LocalReason;
  /** The entries that could run on any machine. A `needs` covers them too. */
  portable: Server[];
}

export interface FileResult {
  file: string;
  state: 'written' | 'complete' | 'outdated';
  /** What to add to a file that was there already. */
  lacks?: string;
}

export interface InitResult {
  run: Run;
  plans: ServerPlan[];
  bindings: EnvBinding[];
  files: FileResult[];
}

function inventoryPath({ root, inventory }: Settings, top: string): string {
  return relativeTo(top, path.resolve(root, inventory));
}

/** The flags of `init` become inputs, so that the workflow checks what was recorded. */
function actionStep(uses: string, options: RawOptions, settings: Settings, top: string): Step {
  const { root, configs } = settings;
  const repeated = repeatedOptions(options, settings).map(({ row, value }): [string, string] => [
    row.input ?? '',
    value,
  ]);
  const inputs = {
    'working-directory': relativeTo(top, root) || undefined,
    config: options.config && configs.map((file) => relativeTo(root, file)).join('\n'),
    ...Object.fromEntries(repeated),
    'only-affected': true,
  };
  return {
    uses,
    id: checkIdOf(inventoryPath(settings, top)),
    with: defined(inputs) as Step['with'],
  };
}

function plansOf(servers: Server[], run: Run, top: string): ServerPlan[] {
  const { root } = run.project.settings;
  const excused = excusedIn(run);
  const own = ownNames(servers, root);
  return [...groupBy(servers, ({ name }) => name)].map(([name, all]) => {
    const isIgnored = !run.drift.selection.includes(name);
    const entries = isIgnored ? [] : all.filter(({ launch }) => isStartable(launch));
    const works = run.report.servers.every(
      (one) => one.name !== name || ['listed', 'skipped'].includes(one.status),
    );
    const reasons = entries.map((entry) => localReasonHere(entry, run.project.settings, works));
    const localReason = reasons.find(Boolean);
    const portable = entries.filter((_, index) => !reasons[index]);
    const isLocal = works && localReason && !own.has(name);
    const needs = all[0].needs ?? excused.get(name) ?? (isLocal ? 'local' : undefined);
    const started = entries.filter((one) => needs !== 'local' && !(needs && one.behindBridge));
    const setups = started.map((entry) => setupFor(entry, root, top));
    const steps = setups.flatMap((one) => one.steps);
    const absent = setups.flatMap((one) => one.absent);
    return { name, entries, needs, localReason, portable, steps, absent };
  });
}

function saveInventory({ project: { settings, inventory }, text }: Run): FileResult[] {
  const { file } = inventory;
  if (inventory.document) return [{ file, state: text === undefined ? 'complete' : 'outdated' }];
  if (text === undefined) return [];
  writeEdits(settings.root, [{ file, after: text }]);
  return [{ file, state: 'written' }];
}

function saveSettings(settings: Settings, plans: ServerPlan[]): FileResult[] {
  const file = SETTINGS_FILE;
  const added = plans.flatMap(({ name, needs }): [string, Need][] =>
    needs && !settings.serverSettings.get(name)?.needs ? [[name, needs]] : [],
  );
  if (added.length === 0) return settings.file ? [{ file, state: 'complete' }] : [];
  const text = settingsText({ ...settings, file: undefined }, new Map(added));
  if (settings.file) return [{ file, state: 'outdated', lacks: text }];
  writeText(path.join(settings.root, file), file, text);
  return [{ file, state: 'written' }];
}

function saveWorkflow(
  root: string,
  location: string,
  text: string,
  lacksIn: (old: string) => string,
): FileResult {
  const file = relativeTo(root, location);
  const old = readText(location, file);
  if (old === undefined) {
    writeText(location, file, text);
    return { file, state: 'written' };
  }
  const lacks = lacksIn(old);
  return lacks ? { file, state: 'outdated', lacks } : { file, state: 'complete' };
}

/** The workflow that checks, whose last step so far is `check`, and the one that accepts. */
function saveWorkflows(
  settings: Settings,
  top: string,
  check: Step,
  untilCheck: string[],
): FileResult[] {
  const { root } = settings;
  const inventory = inventoryPath(settings, top);
  const steps = [...untilCheck, uploadStepText(inventory)];
  return [
    saveWorkflow(root, path.join(top, WORKFLOW_FILE), workflowText(steps), (old) =>
      lacksOf(old, steps, untilCheck.at(-1)),
    ),
    saveWorkflow(root, path.join(top, ACCEPT_WORKFLOW_FILE), acceptWorkflowText(check), (old) =>
      acceptLacksOf(old, check, inventory),
    ),
  ];
}

/** `hooks` must have no stored log-ins, since a runner has none. */
export async function init(
  options: RawOptions,
  action: string | undefined,
  io: Io,
  hooks: Hooks,
): Promise<InitResult> {
  const settings = { ...resolveSettings(options, io), onRunner: false };
  if (settings.single || (options.config && settings.configs.some(isInline)))
    throw new InputError('`init` needs its servers in a config file.');
  const { root } = settings;
  const top = topFolder(root);
  const step = actionStep(actionRef(action, io.program), options, settings, top);
  const run = await execute(trial, settings, hooks);
  // The trial has put each bridge's URL in its place, and the plans need the entries as written.
  const plans = plansOf((await loadConfig(settings)).servers, run, top);
  const bindings = bindingsOf(
    plans.flatMap(({ needs, entries }) => (needs === 'local' ? [] : entries)),
  );
  const steps = stepTexts(
    plans.flatMap((plan) => plan.steps),
    step,
    bindings,
  );
  const files = [
    ...saveInventory(run),
    ...saveSettings(settings, plans),
    ...saveWorkflows(settings, top, step, steps),
  ];
  return { run, plans, bindings, files };
}
