import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { settlesWithin } from '../support/async.ts';
import { membersOf, TREE_VARIABLE } from './strays.ts';

// Long enough for a launcher such as `docker run` to hand the signal on.
const GRACE_MS = 40;
// Trees that end close together share one look at the process table.
const BATCH_MS = 50;
const WINDOWS = process.platform === 'win32';

const running = new Set<ProcessTree>();
let removeExitHook: (() => void) | undefined;
let started = 0;
let batch: { trees: ProcessTree[]; done: Promise<void>; start: () => void } | undefined;

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

function signalAll(trees: ProcessTree[], members: number[], name: NodeJS.Signals): void {
  for (const { child, leader } of trees) {
    if (child.pid !== undefined && !WINDOWS) signal(-child.pid, name);
    else if (leader)
      spawnSync('taskkill', ['/pid', String(leader), '/T', '/F'], { windowsHide: true });
  }
  for (const pid of members) signal(pid, name);
}

async function stopAll(trees: ProcessTree[]): Promise<void> {
  // Ancestry must be read while the leaders are alive.
  const members = membersOf(trees);
  const strays = members.filter((pid) => !trees.some(({ leader }) => leader === pid));
  signalAll(trees, strays, 'SIGTERM');
  const exited = Promise.all(trees.map((tree) => tree.exited));
  await settlesWithin(exited, GRACE_MS);
  signalAll(trees, strays, 'SIGKILL');
  await settlesWithin(exited, 1000);
  for (const tree of trees) {
    for (const stream of tree.child.stdio ?? []) stream?.destroy();
    running.delete(tree);
  }
  if (running.size > 0) return;
  removeExitHook?.();
  removeExitHook = undefined;
}

function stopSoon(tree: ProcessTree): Promise<void> {
  if (!batch) {
    const trees: ProcessTree[] = [];
    let start = (): void => {};
    const ready = settlesWithin(new Promise<void>((resolve) => (start = resolve)), BATCH_MS);
    const done = ready.then(() => {
      batch = undefined;
      return stopAll(trees);
    });
    batch = { trees, done, start };
  }
  batch.trees.push(tree);
  if (running.size < 10 || [...running].every((one) => one.stopping !== undefined || one === tree))
    batch.start();
  return batch.done;
}

/** A child in a process group of its own, which ends with all that it started. */
export class ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<void>;
  readonly mark = `${process.pid}.${Date.now()}.${started++}`;
  stopping: Promise<void> | undefined;

  constructor(
    command: string,
    args: string[],
    options: { cwd: string; env: Record<string, string>; shell?: boolean },
  ) {
    // A group of its own misses Ctrl-C, so the end of this process has to end it.
    removeExitHook ??= onExit(() => signalAll([...running], membersOf([...running]), 'SIGKILL'));
    this.child = spawn(command, args, {
      ...options,
      env: { ...options.env, [TREE_VARIABLE]: this.mark },
      detached: !WINDOWS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    running.add(this);
    this.exited = new Promise((resolve) => {
      this.child.once('exit', () => resolve()).on('error', () => resolve());
    });
  }

  /** The child's id while it is alive. After that, the id may be another's. */
  get leader(): number | undefined {
    return this.child.exitCode === null && this.child.signalCode === null
      ? this.child.pid
      : undefined;
  }

  stop(): Promise<void> {
    return (this.stopping ??= stopSoon(this));
  }
}
