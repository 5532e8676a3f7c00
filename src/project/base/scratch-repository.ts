// A git repository in a temporary folder, for the base or for a commit to push. The user's own checkout is only read.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Settings } from '../../model/settings.ts';
import { git } from '../../support/git.ts';
import { withScratchFolder } from '../../support/scratch.ts';
import { code, messageOf } from '../../support/text.ts';
import type { BaseBranch } from './read.ts';

const FETCH_MS = 300_000;
// A hook is the user's code, and large files would need a credential of their own.
const CONFIG = [
  'safe.directory=*',
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
];
const QUIET = { GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' };

/** A commit's files could not be had. The message is a sentence. */
export class NoCopy extends Error {}

export type Git = (args: string[], env?: Record<string, string>) => Promise<string>;

/** The checkout whose objects and `origin` a scratch repository uses. */
type Source = Pick<BaseBranch, 'top' | 'tokenFor'>;

/** A repository of our own, which has none of the checkout's config, hooks or untracked files. */
export interface ScratchRepository {
  top: string;
  run: Git;
  /** Runs a command that reaches `origin`. */
  remote: Git;
  /** Gives the commit that a ref of `origin` is at. */
  fetch: (ref: string) => Promise<string>;
  checkOut: (ref: string) => Promise<void>;
}

function gitIn(cwd: string, { io, signal }: Settings): Git {
  // Inside a git hook, these would point every command at the user's own repository.
  const inherited = Object.entries(io.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX)$/.test(name),
  );
  return async (args, env) => {
    const { stdout } = await promisify(execFile)(
      'git',
      [...CONFIG.flatMap((setting) => ['-c', setting]), ...args],
      {
        cwd,
        env: { ...Object.fromEntries(inherited), ...QUIET, ...env },
        maxBuffer: Infinity,
        timeout: FETCH_MS,
        signal,
      },
    );
    return stdout;
  };
}

/** Borrows the objects of the user's repository. False if that lacks some, as a shallow one does. */
async function borrow(source: Source, ref: string, copy: string, run: Git): Promise<boolean> {
  const objects = git(source.top, 'rev-parse', '--git-path', 'objects');
  // A branch of that name in the checkout may be an old one.
  if (objects === undefined || !/^[\da-f]{40,}$/.test(ref)) return false;
  const alternates = path.join(copy, '.git/objects/info/alternates');
  const shallow = path.join(copy, '.git/shallow');
  fs.writeFileSync(alternates, `${path.resolve(source.top, objects)}\n`);
  fs.writeFileSync(shallow, `${ref}\n`);
  try {
    await run(['rev-list', '--quiet', '--objects', ref]);
    return true;
  } catch {
    for (const file of [alternates, shallow]) fs.rmSync(file);
    return false;
  }
}

/** For a command that reaches `origin`. The token travels in its environment, so that no file has it. */
function withToken({ tokenFor }: Source, origin: string | undefined, run: Git): Git {
  const token = origin && tokenFor?.(origin);
  const header = token && {
    GIT_CONFIG_COUNT: '2',
    // An empty value first drops a header that the user's config may add.
    GIT_CONFIG_KEY_0: `http.${origin}.extraheader`,
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: `http.${origin}.extraheader`,
    GIT_CONFIG_VALUE_1: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  };
  return async (args) => {
    if (origin === undefined)
      throw new NoCopy(`The checkout lacks that commit, and has no ${code('origin')}.`);
    return run(args, header || undefined);
  };
}

async function initialize(
  source: Source,
  top: string,
  settings: Settings,
): Promise<ScratchRepository> {
  if (git(source.top, 'rev-parse') === undefined)
    throw new NoCopy('It takes git, and a checkout that git made.');
  const run = gitIn(top, settings);
  await run(['init', '--quiet', '--template=']);
  const given = git(source.top, 'remote', 'get-url', 'origin');
  // The copy's config must not keep a password that is part of the URL.
  const origin = given?.startsWith('.')
    ? path.resolve(source.top, given)
    : given?.replace(/^(https?:\/\/)[^/]*@/, '$1');
  if (origin !== undefined) await run(['remote', 'add', '--', 'origin', origin]);
  const remote = withToken(source, origin, run);
  const fetch = async (ref: string): Promise<string> => {
    const options = ['--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules'];
    await remote(['fetch', ...options, 'origin', `+${ref}:refs/base`]);
    return (await run(['rev-parse', 'refs/base'])).trim();
  };
  const checkOut = async (ref: string): Promise<void> => {
    const commit = (await borrow(source, ref, top, run)) ? ref : await fetch(ref);
    await run(['checkout', '--quiet', '--detach', commit]);
  };
  return { top, run, remote, fetch, checkOut };
}

/** Why a git command failed, as a sentence. */
export function gitProblem(error: unknown): string {
  if (error instanceof NoCopy) return error.message;
  // The message of a failed command ends with what it printed. A refused push says why before its end.
  const lines = messageOf(error).trim().split('\n');
  const printed = lines.find((line) => line.startsWith(' ! ')) ?? lines.at(-1) ?? '';
  return `Git printed ${code(printed.trim())}.`;
}

export function asNoCopy({ signal }: Settings): (error: unknown) => never {
  return (error) => {
    signal?.throwIfAborted();
    throw new NoCopy(gitProblem(error));
  };
}

/** Lends `work` an empty repository with the checkout's `origin`, and removes it afterwards. */
export function withScratchRepository<T>(
  source: Source,
  settings: Settings,
  work: (scratch: ScratchRepository) => Promise<T>,
): Promise<T> {
  const parent = settings.io.env.RUNNER_TEMP;
  return withScratchFolder({ purpose: 'base', parent }, async (folder) => {
    // Some servers name the project after its folder.
    const top = path.join(folder, path.basename(source.top));
    fs.mkdirSync(top, { recursive: true });
    return work(await initialize(source, top, settings).catch(asNoCopy(settings)));
  });
}
