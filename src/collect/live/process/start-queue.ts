import { availableParallelism } from 'node:os';
import { parseLaunch } from '../../../launch/launcher.ts';
import type { StdioLaunch } from '../../../model/server.ts';
import { isInstalled } from '../../../support/manifest.ts';

const MAX_STARTING = Math.max(16, 4 * availableParallelism());

/**
 * A package cache entry or a project's build folder, which only one launch may fill at a time.
 * Two `npx` of one package break each other's install: https://github.com/npm/cli/issues/8224
 */
interface Lock {
  key: string;
  /** The exact packages. Once one launch has installed them, the others only read them. */
  installs?: string;
}

interface QueuedStart {
  locks: Lock[];
  run(): void;
}

// One queue serves the whole process, since all of its runs share the caches and the processors.
const waiting = new Set<QueuedStart>();
const starting = new Set<QueuedStart>();

function locksOf(launch: StdioLaunch): Lock[] {
  return parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }): Lock[] => {
    if (packages.length === 0) return [{ key: `${tool} in ${directory}` }];
    if (tool === 'npm' && packages.every((name) => isInstalled(name, directory))) return [];
    const installs = [tool, ...packages.toSorted()].join(' ');
    // Some launchers keep `docs` and `docs@latest` in one entry, so the key has no version.
    return packages.map((spec) => ({ key: `${tool} ${spec.split(/(?!^)[@=<>~[]/)[0]}`, installs }));
  });
}

function startWaiting(): void {
  for (const queued of waiting) {
    if (starting.size >= MAX_STARTING) return;
    const held = new Set([...starting].flatMap(({ locks }) => locks.map(({ key }) => key)));
    if (queued.locks.some(({ key }) => held.has(key))) continue;
    waiting.delete(queued);
    starting.add(queued);
    queued.run();
  }
}

function finish(queued: QueuedStart, { succeeded }: { succeeded: boolean }): void {
  starting.delete(queued);
  const isFilled = ({ installs }: Lock): boolean =>
    installs !== undefined && queued.locks.some((lock) => lock.installs === installs);
  if (succeeded)
    for (const other of waiting) other.locks = other.locks.filter((lock) => !isFilled(lock));
  startWaiting();
}

/**
 * Calls `start` once there is a free place and no other launch holds its locks: synchronously, if
 * that is so already. A start that fails keeps both until `cleanUp` is done, because its launcher
 * may still be rolling back. The signal takes a waiting launch out of the queue.
 */
export function queueStart<T>(
  launch: StdioLaunch,
  signal: AbortSignal,
  start: () => Promise<T>,
  cleanUp: (error: unknown) => Promise<void>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const queued: QueuedStart = {
      locks: locksOf(launch),
      run() {
        const result = start();
        void result.then(
          () => finish(queued, { succeeded: true }),
          (error: unknown) => cleanUp(error).finally(() => finish(queued, { succeeded: false })),
        );
        resolve(result);
      },
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', () => waiting.delete(queued) && reject(signal.reason));
    waiting.add(queued);
    startWaiting();
  });
}
