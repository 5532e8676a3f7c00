// The files of `init`. One that exists is never changed, and only told what it lacks.
import path from 'node:path';
import type { Run } from '../commands/run.ts';
import { writeEdits } from '../edit/write.ts';
import { SETTINGS_FILE, type Need, type Settings } from '../model/settings.ts';
import { readText, relativeTo } from '../support/files.ts';
import {
  ACCEPT_WORKFLOW_FILE,
  acceptLacksOf,
  acceptWorkflowText,
  uploadStepText,
} from './accept-workflow.ts';
import { isOlder, type ExistingJob } from './existing.ts';
import type { ServerPlan } from './plans.ts';
import type { Repository } from './repository.ts';
import { merged, type Step } from './steps.ts';
import { settingsText } from './trial.ts';
import {
  lackingTriggers,
  stepText,
  stepTexts,
  WORKFLOW_FILE,
  workflowText,
  type EnvBinding,
} from './workflow.ts';

export interface FileResult {
  /** From the project's root. */
  file: string;
  /** `fixed` is a config whose absolute paths were rewritten. `unknown` has steps that were not run. */
  state: 'written' | 'fixed' | 'complete' | 'unknown' | 'outdated';
  /** The text of a new file. */
  text?: string;
  /** What to add to a file that was there already. */
  lacks?: string;
  /** The check fails until the file is brought up to date. */
  isBlocking?: boolean;
}

export interface Workflow {
  check: Step;
  /** The inventory's path from the repository's root. */
  inventory: string;
  plans: ServerPlan[];
  bindings: EnvBinding[];
  job?: ExistingJob;
}

function existing(file: string, lacks: string): FileResult {
  return lacks ? { file, state: 'outdated', lacks } : { file, state: 'complete' };
}

export function inventoryResult({ project: { inventory }, text }: Run): FileResult[] {
  const { file, document } = inventory;
  if (text === undefined) return document ? [{ file, state: 'complete' }] : [];
  return [
    document ? { file, state: 'outdated', isBlocking: true } : { file, state: 'written', text },
  ];
}

export function settingsResult(settings: Settings, plans: ServerPlan[]): FileResult[] {
  const file = SETTINGS_FILE;
  const added = plans.flatMap(({ name, needs }): [string, Need][] =>
    needs && !settings.serverSettings.get(name)?.needs ? [[name, needs]] : [],
  );
  if (added.length === 0) return settings.file ? [{ file, state: 'complete' }] : [];
  const text = settingsText({ ...settings, file: undefined }, new Map(added));
  return [
    settings.file
      ? { ...existing(file, text), isBlocking: true }
      : { file, state: 'written', text },
  ];
}

/** zizmor would have each secret in an environment, which makes every pull request a deployment. */
function usesZizmor(repository: Repository): boolean {
  return repository.files.some(
    (file) =>
      /(^|\/)zizmor\.ya?ml$/.test(file) ||
      (/^(\.github\/workflows\/|\.pre-commit-config)/.test(file) &&
        repository.text(file).includes('zizmor')),
  );
}

function checkWorkflowResult(workflow: Workflow, repository: Repository): FileResult {
  const { check, inventory, plans, bindings, job } = workflow;
  const options = { forZizmor: usesZizmor(repository) };
  const upload = uploadStepText(inventory);
  if (!job) {
    // The steps that were rehearsed together keep their order.
    const inOrder = plans.toSorted((a, b) => Number(b.isRehearsed) - Number(a.isRehearsed));
    const setup = merged(...inOrder.map(({ steps }) => steps));
    const steps = [...stepTexts(setup, check, bindings, options), upload];
    return { file: WORKFLOW_FILE, state: 'written', text: workflowText(steps) };
  }
  const unbound = bindings.filter(({ variable }) => !job.check?.variables.includes(variable));
  const isBlocking = job.check && (isOlder(job, check) || unbound.length > 0);
  const keepsPatch = job.after.some((step) => String(step.with?.path).includes('outputs.patch'));
  const lacks = [
    job.file === WORKFLOW_FILE ? lackingTriggers(job.events) : '',
    ...merged(...plans.map(({ lacking }) => lacking)).map((step) => stepText(step)),
    // The upload refers to the check by its `id`.
    !job.check || isBlocking || (!keepsPatch && job.check.id !== check.id)
      ? stepText(check, bindings, options)
      : '',
    keepsPatch ? '' : upload,
  ];
  const text = lacks.join('');
  if (!text && plans.some(({ untried }) => untried)) return { file: job.file, state: 'unknown' };
  return { ...existing(job.file, text), isBlocking: job.check && isOlder(job, check) };
}

function acceptWorkflowResult({ check, inventory }: Workflow, { top }: Repository): FileResult {
  const file = ACCEPT_WORKFLOW_FILE;
  const old = readText(path.join(top, file), file);
  return old === undefined
    ? { file, state: 'written', text: acceptWorkflowText(check) }
    : existing(file, acceptLacksOf(old, check, inventory));
}

export function workflowResults(
  workflow: Workflow,
  repository: Repository,
  root: string,
): FileResult[] {
  return [
    checkWorkflowResult(workflow, repository),
    acceptWorkflowResult(workflow, repository),
  ].map((result) => ({
    ...result,
    file: relativeTo(root, path.join(repository.top, result.file)),
  }));
}

export function save(files: FileResult[], root: string): void {
  writeEdits(
    root,
    files.flatMap(({ file, text }) => (text === undefined ? [] : { file, after: text })),
  );
}
