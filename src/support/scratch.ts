// Temporary folders. One may hold secrets or a whole checkout, so none outlasts a Ctrl-C.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';
import { NAME } from './package.ts';

export function removeFolder(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    // Go makes its module cache read-only, and Windows holds on to a file for a moment.
    spawnSync('chmod', ['-R', 'u+w', folder]);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Lends `work` an empty folder, which is in the system's temporary one unless `parent` names another. */
export async function withScratchFolder<T>(
  { purpose, parent }: { purpose: string; parent?: string },
  work: (folder: string) => T | Promise<T>,
): Promise<T> {
  const prefix = path.join(parent || tmpdir(), `${NAME}-${purpose}-`);
  const folder = fs.realpathSync(fs.mkdtempSync(prefix));
  // The last hook, since a process that still runs could write there again.
  const unhook = onExit(() => removeFolder(folder), { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    unhook();
    removeFolder(folder);
  }
}
