// One file for each server URL, in the user's own directory.
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import * as z from 'zod/v4';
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
export function loginFile(url: URL): string {
  const { XDG_STATE_HOME: given = '' } = process.env;
  const state = path.isAbsolute(given) ? given : path.join(homedir(), '.local', 'state');
  const hash = hashOf('sha256', url.origin + url.pathname + url.search);
  return path.join(state, NAME, 'logins', `${hash}.json`);
}

/** A file that cannot be read counts as no log-in. */
export function readLogin(url: URL): Login | undefined {
  try {
    return storedLogin.parse(JSON.parse(fs.readFileSync(loginFile(url), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeLogin(url: URL, login: Login): void {
  const file = loginFile(url);
  writeText(file, file, `${JSON.stringify(login, null, 2)}\n`, 0o600);
}

/** Whether there was one to remove. */
export async function removeLogin(url: URL): Promise<boolean> {
  if (!fs.existsSync(loginFile(url))) return false;
  await withLock(url, () => fs.rmSync(loginFile(url), { force: true }));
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

/** Runs `work` while no other run, in this process or another, changes that URL's log-in. */
export async function withLock<T>(
  url: URL,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const lock = `${loginFile(url)}.lock`;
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
