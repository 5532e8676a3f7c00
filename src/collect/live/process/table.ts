import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Every process that a server starts inherits this variable, whose value names that server. */
export const TREE_VARIABLE = 'MCP_ROLLCALL_TREE';

const MARK = new RegExp(`(?:^|\0)${TREE_VARIABLE}=([^\0]*)`);

export interface ProcessInfo {
  pid: number;
  parent: number;
  group?: number;
  /** In the system's own unit. It tells a process from a later one that reuses its id. */
  started: number;
  /** The value of `TREE_VARIABLE` in its environment. */
  mark?: string;
}

function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** Undefined once it has ended. https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html */
function readProcess(pid: string): ProcessInfo | undefined {
  const stat = procFile(pid, 'stat');
  // The name in parentheses may hold anything, so the fields are counted from its end.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // The state is the main thread's. Until the other threads end too, the process holds its ports.
  if (!stat || (fields[0] === 'Z' && Number(fields[17]) <= 1)) return;
  return {
    pid: Number(pid),
    parent: Number(fields[1]),
    group: Number(fields[2]),
    started: Number(fields[19]),
  };
}

/** The running processes that are no older than this one. Undefined without Linux's `/proc`. */
export function processTable(): ProcessInfo[] | undefined {
  const self = process.platform === 'linux' ? readProcess(String(process.pid)) : undefined;
  if (!self) return;
  return readdirSync('/proc').flatMap((name) => {
    const info = /^\d+$/.test(name) ? readProcess(name) : undefined;
    if (!info || info.started < self.started) return [];
    return { ...info, mark: MARK.exec(procFile(name, 'environ'))?.[1] };
  });
}

/**
 * How long a process and its descendants were ready to run and had no processor. It is 0 without
 * Linux's `/proc`. https://docs.kernel.org/scheduler/sched-stats.html#proc-pid-schedstat
 */
export function processorWaitMs(pid: number): number {
  const nanoseconds = Number(procFile(String(pid), 'schedstat').split(' ')[1] ?? 0);
  const children = procFile(String(pid), `task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + processorWaitMs(Number(child)), nanoseconds / 1e6);
}

// https://learn.microsoft.com/windows/win32/cimwin32prov/win32-process
const WINDOWS_QUERY = [
  'Get-CimInstance Win32_Process',
  'Where-Object CreationDate',
  "ForEach-Object { ($_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTime()) -join ' ' }",
].join(' | ');
const WINDOWS_QUERY_MS = 10_000;

/** The running processes on Windows, or none if PowerShell fails. It is too slow to poll. */
export function windowsProcessTable(): Promise<ProcessInfo[]> {
  const args = ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_QUERY];
  // A step's shell is PowerShell 7, whose modules the built-in PowerShell cannot load.
  const env = { ...process.env, PSModulePath: undefined };
  return new Promise<string>((resolve) => {
    const options = { env, timeout: WINDOWS_QUERY_MS, windowsHide: true };
    execFile('powershell', args, options, (error, stdout) =>
      resolve(error ? '' : stdout),
    ).stdin?.end();
  }).then(
    (text) =>
      Array.from(text.matchAll(/^(\d+) (\d+) (\d+)/gm), ([, pid, parent, started]) => ({
        pid: Number(pid),
        parent: Number(parent),
        started: Number(started),
      })),
    () => [],
  );
}

/** The processes that pass the test, and all their descendants. */
export function withDescendants(
  table: ProcessInfo[],
  test: (info: ProcessInfo) => boolean,
): ProcessInfo[] {
  const found = new Set(table.filter(test));
  for (const { pid, started } of found) {
    // On Windows an orphan keeps its parent's id, which a later process may have been given.
    for (const info of table) if (info.parent === pid && info.started >= started) found.add(info);
  }
  return [...found];
}
