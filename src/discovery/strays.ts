import { readdirSync, readFileSync } from 'node:fs';

/** Every process that a server starts inherits this variable, whose value names that server. */
export const TREE_VARIABLE = 'MCP_ROLLCALL_TREE';

function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

function statusOf(pid: string): { parent: number; started: number } {
  const stat = procFile(pid, 'stat');
  // The name in parentheses may hold anything, so the fields are counted from its end.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { parent: Number(fields[1]), started: Number(fields[19]) };
}

/**
 * The processes of these trees, by ancestry or by the inherited mark. That includes those that left
 * their process group, which a signal to the group would miss. Only Linux can tell.
 */
export function membersOf(trees: { leader?: number; mark: string }[]): number[] {
  if (process.platform !== 'linux') return [];
  const marks = new Set(trees.map(({ mark }) => mark));
  const members = new Set(trees.flatMap(({ leader }) => leader ?? []));
  const ownStart = statusOf('self').started;
  const children = new Map<number, number[]>();
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const { parent, started } = statusOf(pid);
    // Older processes are not ours, and our own children are all leaders.
    if (!(started >= ownStart) || parent === process.pid) continue;
    children.set(parent, [...(children.get(parent) ?? []), Number(pid)]);
    const mark = new RegExp(`(?:^|\0)${TREE_VARIABLE}=([^\0]*)`).exec(procFile(pid, 'environ'));
    if (marks.has(mark?.[1] ?? '')) members.add(Number(pid));
  }
  for (const pid of members) for (const child of children.get(pid) ?? []) members.add(child);
  return [...members];
}
