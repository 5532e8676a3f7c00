// A second run: what the job that is there already does, by its meaning and not by its text.
import path from 'node:path';
import { parseDocument } from 'yaml';
import { DEFAULT_INVENTORY } from '../model/settings.ts';
import { dig, entriesOf, isObject, isString, listAt } from '../support/json.ts';
import { ecosystemsIn } from './candidates.ts';
import type { Repository } from './repository.ts';
import { SUBMODULES, type SetupStep, type Step } from './steps.ts';
import { WORKFLOW_FILE } from './workflow.ts';

/** A job that runs this action. */
export interface ExistingJob {
  /** From the repository's root. */
  file: string;
  text: string;
  events: string[];
  /** The steps before this project's check, each with the folder that it runs in. */
  before: Step[];
  /** This project's check, if the job has it, and the variables that it is given. */
  check?: Step & { variables: string[] };
  after: Step[];
  hasServices?: boolean;
}

const actionOf = ({ uses = '' }: Step): string => uses.replace(/@.*/, '');
const folderOf = (folder: unknown): string =>
  path.posix.join(isString(folder) ? folder : '.', './').slice(0, -1);
const wordsOf = ({ run = '' }: Step): string[] => run.match(/\S+/g) ?? [];

function valueOf(text: string): unknown {
  try {
    const document = parseDocument(text);
    return document.errors.length > 0 ? undefined : document.toJS();
  } catch {
    // An alias is dangling, so no runner would run this file.
    return undefined;
  }
}

/** What tells one project's check from another's. A matrix makes one step the check of several. */
function subjectsOf(step: Step, job?: unknown): string[] {
  const input = (name: string): unknown => dig(step, ['with', name]);
  const folder = input('working-directory');
  const [, key] = /^\$\{\{\s*matrix\.([\w-]+)\s*\}\}$/.exec(String(folder)) ?? [];
  const folders = key ? [dig(job, ['strategy', 'matrix', key])].flat() : [folder];
  const inventory = [input('inventory')].find(isString) ?? DEFAULT_INVENTORY;
  const only = (input('command') ?? input('url')) ? (input('name') ?? 'server') : input('servers');
  return folders.map((name) => [path.posix.join(folderOf(name), inventory), only].join('\0'));
}

function jobsIn(file: string, text: string, wanted: Step): ExistingJob[] {
  const workflow = valueOf(text);
  const on = dig(workflow, ['on']);
  const events = isObject(on) ? Object.keys(on) : [on].flat().filter(isString);
  return entriesOf(dig(workflow, ['jobs'])).map(([, job]) => {
    const [folder] = [job, workflow].flatMap(
      (level) => dig(level, ['defaults', 'run', 'working-directory']) ?? [],
    );
    const steps = listAt(job, 'steps')
      .filter((step) => isString(dig(step, ['uses']) ?? dig(step, ['run'])))
      .filter((step) => dig(step, ['if']) !== false)
      .map((step) => ({ 'working-directory': folder, ...(step as object) }) as Step);
    const index = steps.findIndex(
      (step) =>
        (actionOf(step) === actionOf(wanted) || actionOf(step).includes('rollcall')) &&
        (dig(step, ['with', 'mode']) ?? 'check') === 'check' &&
        !dig(step, ['with', 'actual']) &&
        subjectsOf(step, job).includes(subjectsOf(wanted)[0] ?? ''),
    );
    const step = steps[index];
    if (!step) return { file, text, events, before: steps, after: [] };
    const variables = [workflow, job, step].flatMap((level) =>
      entriesOf(dig(level, ['env'])).map(([name]) => name),
    );
    const hasServices = isObject(dig(job, ['services']));
    const check = { ...step, variables };
    return {
      file,
      text,
      events,
      before: steps.slice(0, index),
      check,
      after: steps.slice(index + 1),
      hasServices,
    };
  });
}

/** The job that checks this project, or else the one of our own file. Undefined on a first run. */
export function existingJob(
  repository: Repository,
  ownText: string | undefined,
  wanted: Step,
): ExistingJob | undefined {
  const own = ownText === undefined ? [] : jobsIn(WORKFLOW_FILE, ownText, wanted);
  // The user may have moved the job into another workflow.
  const others = repository.files
    .filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file))
    .flatMap((file) => jobsIn(file, repository.text(file), wanted))
    .filter(({ events }) => events.includes('pull_request'));
  const empty = { file: WORKFLOW_FILE, text: '', events: [], before: [], after: [] };
  return (
    [...own, ...others].find(({ check }) => check) ??
    (ownText === undefined ? undefined : (own[0] ?? empty))
  );
}

/** Whether a step of the job has the effect of one of ours. The version of a toolchain is the user's choice. */
export function does(theirs: Step, ours: SetupStep): boolean {
  const text = `${actionOf(theirs)} ${theirs.run ?? ''}`;
  if (ours === SUBMODULES)
    return Boolean(theirs.with?.submodules) || text.includes('git submodule');
  if (!ours.toolchain)
    return (
      wordsOf(theirs).join() === wordsOf(ours).join() &&
      folderOf(theirs['working-directory']) === folderOf(ours['working-directory'])
    );
  const name = ours.toolchain === 'dnx' ? 'dotnet' : ours.toolchain;
  const installs = `(setup-|install-|install (-\\S+ )*)${name}\\b|${name}/(action-setup|install)|mise-action`;
  return (
    new RegExp(installs).test(text) || (/^(pnpm|yarn)$/.test(name) && text.includes('corepack'))
  );
}

export function lacksOf({ before }: ExistingJob, steps: SetupStep[]): SetupStep[] {
  const lacking = steps.filter((ours) => !before.some((theirs) => does(theirs, ours)));
  // A runner has some version of these, so a job may well do without their steps.
  const isOptional = ({ toolchain = '' }: SetupStep): boolean =>
    /^(node|python|go|dotnet|php)$/.test(toolchain);
  return lacking.every(isOptional) ? [] : lacking;
}

/** The user's own steps that may prepare a server with these candidates. `known` are all of ours. */
export function correctionsOf(job: ExistingJob, steps: SetupStep[], known: SetupStep[]): Step[] {
  const folders = ['.', ...steps.map((step) => folderOf(step['working-directory']))];
  const ecosystems = ecosystemsIn(
    steps.flatMap((step) => [step.toolchain ?? '', ...wordsOf(step)]),
  );
  const mayPrepare = (step: Step): boolean => {
    if (step.uses) return step.uses.startsWith('./');
    const own = ecosystemsIn(wordsOf(step).slice(0, 1));
    const isRelated = own.length === 0 || own.some((ecosystem) => ecosystems.includes(ecosystem));
    return isRelated && folders.includes(folderOf(step['working-directory']));
  };
  return (job.check ? job.before : [])
    .filter(mayPrepare)
    .filter((theirs) => !known.some((ours) => does(theirs, ours)));
}

/** An older major version of the action cannot read what this one records. */
export function isOlder({ check, text }: ExistingJob, { uses = '' }: Step): boolean {
  const line = text.split('\n').find((own) => check?.uses && own.includes(check.uses)) ?? '';
  const majorIn = (ref: string): string | undefined => /@(?:\w+ +# *)?v(\d+)/.exec(ref)?.[1];
  return Number(majorIn(line)) < Number(majorIn(uses) ?? 2);
}
