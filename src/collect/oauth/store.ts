// One file for each server URL, in the user's own directory.
import * as fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import * as z from 'zod/v4';
import type { Io } from '../../model/io.ts';
import { hashOf } from '../../support/hash.ts';
import { NAME } from '../../support/package.ts';
import { at } from '../../support/text.ts';
import { writeError, writeText } from '../../support/write.ts';

/** A lock is held for one request at most. An older one was left by a process that was killed. */
const STALE_LOCK_MS = 30_000;
const LOCK_POLL_MS = 50;

const storedLogin = z.object({
  // A token goes into a header, where a line break must not.
  accessToken: z.string().regex(/^[ -~]+$/),
  refreshToken: z.string().optional(),
  expiresAt: z.number().optional(),
  // The rest is kept from the log-in, so that a server cannot later send a refresh elsewhere.
  authorizationServer: z.string(),
  metadata: z.looseObject({}).optional(),
  resource: z.string().optional(),
  client: z.looseObject({ client_id: z.string(), client_secret: z.string().optional() }),
});

export type Login = z.infer<typeof storedLogin>;

/** The file is named by a hash, since a URL may hold a secret. */
export function loginFile(url: URL, io: Io): string {
  const { XDG_STATE_HOME: given = '' } = io.env;
  const state = path.isAbsolute(given) ? given : path.join(io.home, '.local', 'state');
  const hash = hashOf('sha256', url.origin + url.pathname + url.search);
  return path.join(state, NAME, 'logins', `${hash}.json`);
}

/** A file that cannot be read counts as no log-in. */
export function readLogin(file: string): Login | undefined {
  try {
    return storedLogin.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeLogin(file: string, login: Login): void {
  writeText(file, file, `${JSON.stringify(login, null, 2)}\n`, 0o600);
}

/** Whether there was one to remove. */
export async function removeLogin(file: string): Promise<boolean> {
  if (!fs.existsSync(file)) return false;
  await withLock(file, () => fs.rmSync(file, { force: true }));
  return true;
}

function tryLock(lock: string): boolean {
  try {
    fs.mkdirSync(path.dirname(lock), { recursive: true, mode: 0o700 });
    const held = fs.statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS)
      fs.rmSync(lock, { force: true });
    fs.writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw writeError(at({ file: path.dirname(lock) }), error);
  }
}

/** Runs `work` while no other run, in this process or another, changes that log-in. */
export async function withLock<T>(
  file: string,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const lock = `${file}.lock`;
  while (!tryLock(lock)) await sleep(LOCK_POLL_MS, undefined, { signal });
  const unlock = (): void => fs.rmSync(lock, { force: true });
  const removeExitHook = onExit(unlock);
  try {
    return await work();
  } finally {
    removeExitHook();
    unlock();
  }
}
