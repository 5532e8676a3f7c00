// Finds the steps that a server needs, by trying them on a fresh copy of the repository.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { listOnce } from '../collect/collector.ts';
import type { Scope } from '../commands/run.ts';
import { setupOf } from '../launch/requirements.ts';
import { parseLaunch } from '../launch/launcher.ts';
import { isSameEntry, processOf, type Server } from '../model/server.ts';
import { failureOf, type Snapshot } from '../model/snapshot.ts';
import { loadConfig } from '../project/config/load.ts';
import type { Setup } from '../project/load.ts';
import { mover } from '../support/files.ts';
import { mapStrings } from '../support/json.ts';
import { withScratchFolder } from '../support/scratch.ts';
import type { Prospect } from './candidates.ts';
import type { Repository } from './repository.ts';
import { Stage, type StepFailure } from './stage.ts';
import { isSameStep, merged, TOOLCHAINS, type SetupStep } from './steps.ts';
import { bindingsOf } from './workflow.ts';

const MAX_ATTEMPTS = 12;
const MAX_TIMEOUTS = 2;

/** Steps after which a server did not list its tools. */
export interface Attempt extends StepFailure {
  steps: SetupStep[];
  /** Set where it is not the server that failed, but the last of the steps. */
  failedStep?: SetupStep;
  /** The server that failed. The steps may have broken one that was proven before. */
  server?: string;
  isTimeout?: boolean;
}

export type Untried =
  { because: 'flag' | 'windows' | 'container' } | { because: 'lacks'; program: string };

export interface Rehearsal {
  /** The steps that worked, or else the likeliest. */
  steps: SetupStep[];
  attempts: Attempt[];
  /** What it listed. Without this or `untried`, every attempt failed. */
  snapshots?: Snapshot[];
  untried?: Untried;
}

/** What the terminal is told while a rehearsal runs. */
export interface RehearsalProgress {
  server(name: string): void;
  /** Called before the step runs. */
  step(step: SetupStep): void;
}

interface Context {
  scope: Scope;
  setup: Setup;
  repository: Repository;
  stage: Stage;
  progress: RehearsalProgress;
}

/** Starts these entries as the copy has them, with only the variables that the workflow gives. */
async function listOnStage(entries: Server[], context: Context): Promise<Snapshot[]> {
  const { scope, setup, repository, stage } = context;
  const move = mover(repository.top, stage.top);
  const moved = <T>(value: T): T => mapStrings(value, move) as T;
  const { root, configs, io } = setup.settings;
  const given = bindingsOf(entries, repository.top).map(({ variable }) => [
    variable,
    io.env[variable],
  ]);
  const env = { ...moved(Object.fromEntries(given) as typeof io.env), ...stage.env };
  const settings = {
    ...setup.settings,
    root: moved(root),
    configs: moved(configs),
    servers: [],
    io: { ...io, env, home: stage.home },
  };
  if (configs.some((file) => !existsSync(path.resolve(settings.root, move(file))))) return [];
  const config = loadConfig(settings);
  // An absolute path is reported by itself. The steps are for the entry that it will become.
  const servers = config.servers
    .filter((server) => entries.some((entry) => isSameEntry(entry, server)))
    .map((server) => ({
      ...server,
      launch: moved(server.launch),
      needs: server.needs === 'login' ? server.needs : undefined,
    }));
  return listOnce({ ...setup, settings, config: { ...config, servers } }, scope.hooks);
}

/** Runs the steps, and lists the entries after them. */
async function attempt(
  steps: SetupStep[],
  entries: Server[],
  context: Context,
): Promise<Attempt | Snapshot[]> {
  const { stage, progress, repository } = context;
  const restore = mover(stage.top, repository.top);
  for (const step of stage.prepare(steps)) {
    if (step.run && !step.standIn) progress.step(step);
    const failure = await stage.run(step);
    if (!failure) continue;
    const tried = steps.slice(0, steps.indexOf(step) + 1);
    return { ...failure, output: restore(failure.output), steps: tried, failedStep: step };
  }
  const snapshots = await listOnStage(entries, context);
  const failed = snapshots.find(failureOf);
  const failure = failed && failureOf(failed);
  if (!failure)
    return snapshots.length > 0
      ? snapshots
      : {
          steps,
          message: 'Its config is not among the files that git has or would add.',
          output: '',
        };
  const { message, stderr = '', cause } = failure;
  return {
    steps,
    server: failed.entries[0]?.name,
    message: restore(message),
    output: restore(stderr),
    isTimeout: cause === 'timeout',
  };
}

function isWorthTrying(steps: SetupStep[], attempts: Attempt[]): boolean {
  const repeats = ({ steps: tried, failedStep }: Attempt): boolean =>
    (failedStep !== undefined || tried.length === steps.length) &&
    tried.every((step, index) => isSameStep(step, steps[index] ?? {}));
  return (
    attempts.length < MAX_ATTEMPTS &&
    attempts.filter(({ isTimeout }) => isTimeout).length < MAX_TIMEOUTS &&
    !attempts.some(repeats)
  );
}

/** All servers share one job, so a candidate follows the `proven` steps, and must not spoil them. */
async function choose(
  { entries, candidates }: Prospect,
  proven: { steps: SetupStep[]; entries: Server[] },
  context: Context,
): Promise<Rehearsal> {
  const attempts: Attempt[] = [];
  let untried: Rehearsal | undefined;
  let likeliest: SetupStep[] | undefined;
  for (const own of candidates) {
    const steps = merged(proven.steps, own);
    const program = context.stage.lacks(steps);
    if (program && attempts.length === 0)
      untried ??= { steps: own, attempts, untried: { because: 'lacks', program } };
    if (program || !isWorthTrying(steps, attempts)) continue;
    const others = steps.length > proven.steps.length ? proven.entries : [];
    const result = await attempt(steps, [...entries, ...others], context);
    if (Array.isArray(result)) return { steps: own, attempts, snapshots: result };
    attempts.push(result);
    if (!result.failedStep) likeliest ??= own;
  }
  return untried ?? { steps: likeliest ?? candidates[0] ?? [], attempts };
}

function whyUntried({ entries: [{ launch }] }: Prospect): Untried | undefined {
  const local = processOf(launch);
  if (process.platform === 'win32') return { because: 'windows' };
  // The engine's images, mounts and log-ins are this machine's, whatever the folder.
  const isContainer = local && parseLaunch(local).invocations.some(({ container }) => container);
  return isContainer ? { because: 'container' } : undefined;
}

export function withoutRehearsal(
  { candidates: [steps = []] }: Prospect,
  untried?: Untried,
): Rehearsal {
  return { steps, attempts: [], untried };
}

/** Leaves no folder or process behind. */
export async function rehearse(
  prospects: Prospect[],
  given: Omit<Context, 'stage'>,
): Promise<Map<Prospect, Rehearsal>> {
  const rehearsals = new Map<Prospect, Rehearsal>();
  if (prospects.length === 0) return rehearsals;
  const lacking = prospects
    .flatMap(({ entries: [server] }) => setupOf(server))
    .filter((program) => !TOOLCHAINS.includes(program));
  const { io } = given.setup.settings;
  const proven = { steps: [] as SetupStep[], entries: [] as Server[] };
  return withScratchFolder({ purpose: 'init', parent: io.env.TMPDIR }, async (scratch) => {
    const stage = new Stage(scratch, given.repository, io, lacking);
    for (const prospect of prospects) {
      const untried = whyUntried(prospect);
      if (!untried) given.progress.server(prospect.entries[0].name);
      const rehearsal = untried
        ? withoutRehearsal(prospect, untried)
        : await choose(prospect, proven, { ...given, stage });
      rehearsals.set(prospect, rehearsal);
      if (!rehearsal.snapshots) continue;
      proven.steps = merged(proven.steps, rehearsal.steps);
      proven.entries.push(...prospect.entries);
    }
    return rehearsals;
  });
}
