import { check } from '../commands/check.ts';
import { execute, type Scope, type Hooks, type Run } from '../commands/run.ts';
import { list } from '../commands/list.ts';
import { update } from '../commands/update.ts';
import { baseBranchOf } from './base.ts';
import { canPush } from './checkout.ts';
import { debugLog } from './debug.ts';
import { refuseUnsafeEvent } from './event.ts';
import { textOf } from './inputs.ts';
import { checksChange, readJob, type Job } from './job.ts';
import { trial } from '../init/trial.ts';
import type { Io } from '../model/io.ts';
import { ENTRY_OPTIONS } from '../options/table.ts';
import { InventoryError } from '../project/inventory/read.ts';

const MODES = { check, update, list };

async function runMode(
  job: Job,
  command: (scope: Scope) => Promise<Run>,
  hooks: Hooks,
): Promise<Run> {
  // On other events, as on a schedule, upstream's changes are the very thing to report.
  const settings = {
    ...job.inputs.settings,
    onlyAffected: job.inputs.settings.onlyAffected && checksChange(job),
  };
  refuseUnsafeEvent(job.event, settings);
  return execute(command, settings, {
    base: baseBranchOf(job),
    canPush,
    log: debugLog(settings.io),
    ...hooks,
  });
}

/** One step. `@actions/core` sets the process's exit code. */
export async function main(io: Io, hooks: Hooks = {}): Promise<void> {
  if (textOf(ENTRY_OPTIONS.mode, io.env) === 'accept')
    return (await import('./accept/main.ts')).main(io);
  // `@actions/core` loads only once there is something to say, so that the servers start first.
  const publisher = (): Promise<typeof import('./publish.ts')> => import('./publish.ts');
  let job: Job | undefined;
  try {
    const own = (job = readJob(io));
    const publish = async (run: Run): Promise<void> => (await publisher()).publishResult(own, run);
    await runMode(own, MODES[own.inputs.mode as keyof typeof MODES], { ...hooks, publish });
  } catch (error) {
    // With no inventory the step fails, but it still lists the servers, to propose one.
    const isFirstRun = error instanceof InventoryError && error.isBlank;
    const [look] = await Promise.allSettled(job && isFirstRun ? [runMode(job, trial, hooks)] : []);
    await (await publisher()).publishProblem(io, error, job, look);
  }
}
