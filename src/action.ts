import { check, type Run } from './check.ts';
import { baseBranchOf } from './github/base.ts';
import { refuseUnsafeEvent } from './github/event.ts';
import { readJob, type Job } from './github/job.ts';
import { NoInventory } from './inventory/file.ts';

async function runMode(job: Job): Promise<Run> {
  const { mode, settings } = job.inputs;
  refuseUnsafeEvent(job.event, settings);
  const hooks = { base: baseBranchOf(job) };
  if (mode === 'update') return (await import('./update.ts')).update(settings, hooks);
  if (mode === 'list') return (await import('./list.ts')).list(settings, hooks);
  return check(settings, hooks);
}

/** With no inventory the step fails, but it still lists the servers, to propose one. */
async function firstLook(job: Job): Promise<PromiseSettledResult<Run>> {
  const { planUpdate } = await import('./update.ts');
  const hooks = { base: baseBranchOf(job) };
  return (await Promise.allSettled([planUpdate(job.inputs.settings, hooks)]))[0];
}

async function main(): Promise<void> {
  let job: Job | undefined;
  try {
    job = readJob();
    const run = await runMode(job);
    await (await import('./github/publish.ts')).publishResult(job, run);
  } catch (error) {
    const first = job && error instanceof NoInventory ? await firstLook(job) : undefined;
    await (await import('./github/publish.ts')).publishProblem(error, job, first);
  }
}

// An idle connection to the API would keep the step waiting.
void main().then(() => process.stdout.write('', () => process.exit()));
