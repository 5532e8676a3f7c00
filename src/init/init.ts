// `init`: from a rehearsal and a trial of the servers to the inventory, the settings and the workflows.
import path from 'node:path';
import { join } from 'shlex';
import { startsOf } from '../collect/live/starts.ts';
import { prepareWithRecordedNames, requireServers } from '../collect/plan.ts';
import type { Run, Scope } from '../commands/run.ts';
import { writeEdits } from '../edit/write.ts';
import { selectionOf } from '../model/inventory.ts';
import { isStartable } from '../model/server.ts';
import { isInline, startWordsOf, type Settings } from '../model/settings.ts';
import type { RawOptions } from '../options/resolve.ts';
import { repeatedOptions } from '../options/table.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readSetup, type Setup } from '../project/load.ts';
import { inValue, inWords } from '../sanitize/secrets.ts';
import { defined, groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { isOutside, readText, relativeTo } from '../support/files.ts';
import { ignoredFiles, topFolder } from '../support/git.ts';
import { pathEdits, relativeIn } from './absolute-paths.ts';
import { checkIdOf } from './accept-workflow.ts';
import { actionRef } from './action-ref.ts';
import { prospectOf, type Prospect } from './candidates.ts';
import { existingJob, lacksOf, type ExistingJob } from './existing.ts';
import { localReasonHere } from './machine.ts';
import { isStartedInCi, plansOf, type ServerPlan } from './plans.ts';
import { rehearse, withoutRehearsal, type RehearsalProgress } from './rehearsal.ts';
import { Repository } from './repository.ts';
import { inventoryResult, save, settingsResult, workflowResults, type FileResult } from './save.ts';
import type { Step } from './steps.ts';
import { trial } from './trial.ts';
import { bindingsOf, stepText, WORKFLOW_FILE, type EnvBinding } from './workflow.ts';

export interface InitOptions {
  /** The flags as they were given. */
  flags: RawOptions;
  action?: string;
  noRehearsal?: boolean;
  progress: RehearsalProgress;
}

export interface InitResult extends Run {
  plans: ServerPlan[];
  /** The secrets and variables that the workflow reads. */
  bindings: EnvBinding[];
  files: FileResult[];
  /** Files that the check reads, and that a fresh clone would not have. */
  uncommitted: string[];
  /** A workflow exists, and has no step for this project yet. */
  lacksCheck: boolean;
  /** It is known that the first run would fail. */
  isRed: boolean;
}

/** The inputs for a server that has no config. A workflow is public, so they may hold no secret. */
function singleInputs(
  { settings, redactor }: Setup,
  top: string,
): Record<string, string | undefined> {
  if (!settings.single) return {};
  const { name, entry, start } = settings.single;
  const portable = (text: string): string => relativeIn(text, top, settings.root);
  const words = startWordsOf(settings.single);
  const url = 'url' in entry ? entry.url : undefined;
  const text = [...words, url].join(' ');
  if ([...inWords(words), ...inValue('', url ?? '')].length > 0 || redactor.redact(text) !== text)
    throw new InputError(
      'Nothing was written, since the command or URL seems to hold a secret, which would end up in the workflow. Put the server in a `.mcp.json`, with a variable in place of the secret.',
    );
  const source = url
    ? { url, start: start && portable(start) }
    : { command: join(words.map(portable)) };
  return { ...source, name: name === 'server' ? undefined : name };
}

function inventoryPath({ root, inventory }: Settings, top: string): string {
  return relativeTo(top, path.resolve(root, inventory));
}

/** The flags of `init` become inputs, so that the workflow checks what was recorded. */
function checkStep({ action, flags }: InitOptions, setup: Setup, top: string): Step {
  const { settings } = setup;
  const { root, configs, io } = settings;
  const uses = actionRef(action, io.program);
  const repeated = repeatedOptions(flags, settings).map(({ row, value }) => [row.input, value]);
  const inputs = {
    'working-directory': relativeTo(top, root) || undefined,
    config: flags.config && configs.map((file) => relativeTo(root, file)).join('\n'),
    ...singleInputs(setup, top),
    ...(Object.fromEntries(repeated) as Step['with']),
    'only-affected': true,
    'fail-on': 'unrecorded',
  };
  const step = { uses, id: checkIdOf(inventoryPath(settings, top)), with: defined(inputs) } as Step;
  // What cannot be written is refused before anything runs.
  stepText(step);
  return step;
}

/** One for each distinct launch. On a second run, the steps that the job has are tried first. */
function prospectsOf(setup: Setup, repository: Repository, job?: ExistingJob): Prospect[] {
  const { config, inventory, settings } = setup;
  const selection = selectionOf(inventory, settings.servers);
  const servers = config.servers.filter(
    ({ name, launch }) => selection.includes(name) && isStartable(launch),
  );
  const written = (steps: Step[]): number =>
    job && lacksOf(job, steps).length === 0 ? steps.length : 0;
  return [...groupBy(servers, ({ name }) => name).values()]
    .flatMap(startsOf)
    .map(({ entries }) => prospectOf(entries, repository, settings))
    .map((prospect) => ({
      ...prospect,
      candidates: prospect.candidates.toSorted((a, b) => written(b) - written(a)),
    }));
}

function needsRehearsal(
  { entries: [server], usesRepository, isOwn }: Prospect,
  settings: Settings,
): boolean {
  // A bridge would wait for a person to log in.
  if (!usesRepository || server.behindBridge || !isStartedInCi(server, server.needs)) return false;
  // Somebody else's server that is tied to this machine is going to be `local`.
  const reason = isOwn ? undefined : localReasonHere(server, settings, { works: true });
  return reason === undefined || reason.kind === 'program';
}

function uncommittedOf({ root, configs }: Settings, files: FileResult[], top: string): string[] {
  const needed = [...configs, ...files.map(({ file }) => file)].map((file) =>
    relativeTo(root, file),
  );
  const outside = needed.filter(
    (file) => file.startsWith('~/') || isOutside(relativeTo(top, path.resolve(root, file))),
  );
  return [
    ...outside,
    ...ignoredFiles(
      root,
      needed.filter((file) => !outside.includes(file)),
    ),
  ];
}

/** `scope` must have no stored log-ins, since a runner has none. */
export async function init(scope: Scope, options: InitOptions): Promise<InitResult> {
  const { settings } = scope;
  const { root } = settings;
  if (options.flags.config && settings.configs.some(isInline))
    throw new InputError('`init` needs its servers in a config file, and not as inline JSON.');
  const top = topFolder(root);
  const read = (): Setup => readSetup(scope, readInventory(root, settings.inventory));
  const asWritten = read();
  prepareWithRecordedNames(asWritten);
  const check = checkStep(options, asWritten, top);
  requireServers(asWritten);
  const fixes = settings.fix ? pathEdits(asWritten, top) : [];
  writeEdits(root, fixes);
  const setup = fixes.length > 0 ? read() : asWritten;

  const repository = new Repository(top);
  const job = existingJob(
    repository,
    readText(path.join(top, WORKFLOW_FILE), WORKFLOW_FILE),
    check,
  );
  const prospects = prospectsOf(setup, repository, job);
  const inRepository = prospects.filter((prospect) => needsRehearsal(prospect, settings));
  const rehearsals = options.noRehearsal
    ? new Map(
        inRepository.map((prospect) => [prospect, withoutRehearsal(prospect, { because: 'flag' })]),
      )
    : await rehearse(inRepository, { scope, setup, repository, progress: options.progress });
  // What CI will see is recorded, and not what an old build in this checkout gives.
  const run = await trial(scope, {
    rehearsed: [...rehearsals.values()].flatMap(({ snapshots }) => snapshots ?? []),
    own: prospects.filter(({ isOwn }) => isOwn).map(({ entries }) => entries[0].name),
  });

  const plans = await plansOf({ run, repository, prospects, rehearsals, job });
  const bindings = bindingsOf(
    plans.flatMap(({ started }) => started),
    top,
  );
  const inventory = inventoryPath(settings, top);
  const files = [
    ...fixes.map(({ file }): FileResult => ({ file, state: 'fixed' })),
    ...inventoryResult(run),
    ...settingsResult(settings, plans),
    ...workflowResults({ check, inventory, plans, bindings, job }, repository, root),
  ];
  save(files, root);
  const uncommitted = uncommittedOf(settings, files, top);
  const isRed =
    run.report.status === 'gaps' ||
    uncommitted.length > 0 ||
    plans.some(({ obstacle }) => obstacle) ||
    files.some(({ isBlocking }) => isBlocking);
  return {
    ...run,
    plans,
    bindings,
    files,
    uncommitted,
    lacksCheck: job !== undefined && !job.check,
    isRed,
  };
}
