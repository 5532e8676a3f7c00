import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { settlesWithin } from '../../../support/async.ts';
import {
  processTable,
  TREE_VARIABLE,
  windowsProcessTable,
  withDescendants,
  type ProcessInfo,
} from './table.ts';

// https://modelcontextprotocol.io/specification/2025-06-18/basic/lifecycle#shutdown
const SHUTDOWN_STEPS = [
  { action: 'close-stdin', waitMs: 1000 },
  { action: 'SIGTERM', waitMs: 2000 },
  // A process that is stuck in the kernel outlasts even this, so the last wait has an end too.
  { action: 'SIGKILL', waitMs: 1000 },
] as const;
const POLL_MS = 50;
// How long to wait for the last output after an exit. A grandchild may keep the pipes open forever.
const DRAIN_MS = 200;
const WINDOWS = process.platform === 'win32';

const running = new Set<ProcessTree>();
const ignore = (): void => {};
let removeExitHook: (() => void) | undefined;
let timer: NodeJS.Timeout | undefined;
let isPollDue = false;
let treeCount = 0;
/** The read in progress, which trees that stop together share. */
let windowsTable: Promise<ProcessInfo[]> | undefined;

/** Whether the signal reached a process. A negative id means a process group. */
function kill(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Advances every tree that is stopping. They share one read of the process table. */
function poll(): void {
  isPollDue = false;
  const table = processTable();
  for (const tree of running) if (tree.isStopping) tree.advanceShutdown(table);
  clearTimeout(timer);
  if ([...running].some((tree) => tree.isStopping)) timer = setTimeout(poll, POLL_MS);
  if (running.size > 0) return;
  removeExitHook?.();
  removeExitHook = undefined;
}

/** Before any further work, so that a server ends while its list is being judged. */
function pollSoon(): void {
  if (!isPollDue) queueMicrotask(poll);
  isPollDue = true;
}

/**
 * Runs only when this process is about to end anyway, by `process.exit` or by a signal that nothing
 * else handles. The event loop will not turn again, so this blocks until the trees have stopped.
 */
function stopAllBeforeExit(): void {
  // A second Ctrl-C must not end this process before the servers.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.on(signal, ignore);
  // Removing the hook while `signal-exit` runs its hooks would make it skip the next one.
  removeExitHook = undefined;
  for (const tree of running) tree.isStopping = true;
  for (poll(); running.size > 0; poll())
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  for (const signal of signals) process.off(signal, ignore);
}

/** A child in a process group of its own, which is stopped together with all that it started. */
export class ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves when the child itself has ended. Its descendants may still run. */
  readonly exited: Promise<void>;
  isStopping = false;
  #stopped: Promise<void> | undefined;
  readonly #mark = `${process.pid}.${Date.now()}.${treeCount++}`;
  readonly #steps = [...SHUTDOWN_STEPS];
  #nextStepAt = 0;
  #members: ProcessInfo[] = [];
  #onStopped: (() => void) | undefined;

  constructor(
    command: string,
    args: string[],
    options: { cwd: string; env: Record<string, string>; shell?: boolean },
  ) {
    // Ctrl-C does not reach another process group, so the end of this process has to stop it. The
    // hook comes first, or a signal right after the spawn would leave the child running.
    removeExitHook ??= onExit(stopAllBeforeExit);
    this.child = spawn(command, args, {
      ...options,
      env: { ...options.env, [TREE_VARIABLE]: this.#mark },
      detached: !WINDOWS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    running.add(this);
    // Node ignores this signal, so that a write past the file size limit fails like any other.
    // `signal-exit` would make it fatal, unless it has another listener.
    if (!process.listeners('SIGXFSZ').includes(ignore)) process.on('SIGXFSZ', ignore);
    this.exited = new Promise((resolve) => {
      this.child.once('exit', () => resolve()).on('error', () => resolve());
    });
  }

  /** Tells how the child ended, once its last output is read, unless it was being stopped. */
  onOwnExit(listener: (how: string) => void): void {
    const drained = new Promise((resolve) => this.child.once('close', resolve));
    this.child.once('exit', (status, signal) => {
      if (this.#stopped) return;
      const how = status === null ? `Was killed by ${signal}` : `Exited with code ${status}`;
      void settlesWithin(drained, DRAIN_MS).then(() => listener(how));
    });
  }

  /** Resolves as soon as the whole tree has ended. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#shutDown());
  }

  async #shutDown(): Promise<void> {
    if (WINDOWS && this.#isChildRunning()) {
      // Windows has no process groups, so the tree must be read while its root still runs.
      windowsTable ??= windowsProcessTable().finally(() => (windowsTable = undefined));
      const shared = await windowsTable;
      // A query that another tree began may be older than this process.
      const isIn = shared.length === 0 || shared.some(({ pid }) => pid === this.child.pid);
      const table = isIn || !this.#isChildRunning() ? shared : await windowsProcessTable();
      if (this.#isChildRunning())
        this.#members = withDescendants(table, ({ pid }) => pid === this.child.pid);
    }
    if (!running.has(this)) return;
    this.isStopping = true;
    pollSoon();
    void this.exited.then(() => running.has(this) && pollSoon());
    await new Promise<void>((resolve) => (this.#onStopped = resolve));
  }

  #isChildRunning(): boolean {
    const { pid, exitCode, signalCode } = this.child;
    return pid !== undefined && exitCode === null && signalCode === null && kill(pid, 0);
  }

  /** Takes the next of the `SHUTDOWN_STEPS` if it is due, or finishes if nothing is left. */
  advanceShutdown(table: ProcessInfo[] | undefined): void {
    const { pid } = this.child;
    if (pid === undefined || !this.#isAlive(pid, table)) return this.#finish();
    const now = process.uptime() * 1000;
    if (now < this.#nextStepAt) return;
    const step = this.#steps.shift();
    if (!step) return this.#finish();
    if (step.action === 'close-stdin') this.child.stdin.destroy();
    else this.#signal(pid, step.action);
    this.#nextStepAt = now + step.waitMs;
  }

  #isAlive(pid: number, table: ProcessInfo[] | undefined): boolean {
    if (WINDOWS) {
      this.#members = this.#members.filter((member) => kill(member.pid, 0));
      return this.#members.length > 0 || this.#isChildRunning();
    }
    if (!table) return kill(-pid, 0);
    // Members are remembered, because nothing else may lead to one once its parent has ended.
    const isKnown = (info: ProcessInfo): boolean =>
      this.#members.some((member) => member.pid === info.pid && member.started === info.started);
    this.#members = withDescendants(
      table,
      (info) => info.group === pid || info.mark === this.#mark || isKnown(info),
    );
    return this.#members.length > 0;
  }

  /** Each process gets the signal once: a second SIGTERM makes npm give up its rollback. */
  #signal(pid: number, signal: NodeJS.Signals): void {
    if (!WINDOWS) kill(-pid, signal);
    else if (this.#isChildRunning())
      spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], {
        windowsHide: true,
        stdio: 'ignore',
        timeout: 5000,
      });
    for (const member of this.#members) if (member.group !== pid) kill(member.pid, signal);
  }

  #finish(): void {
    // This catches a process that was forked while the table was being read.
    if (this.child.pid !== undefined && !WINDOWS) kill(-this.child.pid, 'SIGKILL');
    for (const stream of this.child.stdio ?? []) stream?.destroy();
    running.delete(this);
    this.#onStopped?.();
  }
}
