// A stand-in for a fresh runner: a copy of the repository, a scratch home, and a shell for the steps.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isInherited, toolchainHomes } from '../collect/live/process/environment.ts';
import { OutputTail } from '../collect/live/process/output-tail.ts';
import { ProcessTree } from '../collect/live/process/tree.ts';
import { isShellScript } from '../launch/launcher.ts';
import type { Io } from '../model/io.ts';
import { inValue } from '../sanitize/secrets.ts';
import { settlesWithin } from '../support/async.ts';
import {
  findOnPath,
  isOutside,
  mover,
  relativeTo,
  statsOf,
  textOrEmpty,
} from '../support/files.ts';
import { NAME } from '../support/package.ts';
import { removeFolder } from '../support/scratch.ts';
import { entriesIn } from '../support/walk.ts';
import type { Repository } from './repository.ts';
import { isSameStep, SUBMODULES, type SetupStep } from './steps.ts';
import { TIMEOUT_MINUTES } from './workflow.ts';

/** Inherited variables that lead to the user's own packages, caches and credentials. */
const PERSONAL =
  /^(XDG_|PYTHON|CONDA_|GEM_|PIPX_|UV_(TOOL|PYTHON$))|CACHE|PREFIX|CONFIG$|^(VIRTUAL_ENV|NODE_PATH|GOPATH|BUN_INSTALL|DENO_DIR|(CARGO|PNPM|COREPACK)_HOME)$/i;
/** The programs that a runner has only after a step, by toolchain. */
const BROUGHT_BY: Record<string, string[]> = {
  uv: ['uv', 'uvx'],
  bun: ['bun', 'bunx'],
  pnpm: ['pnpm', 'pnpx'],
  deno: ['deno'],
  poetry: ['poetry'],
};
const GLOBAL_PACKAGE = /lib\/node_modules\/(?!(npm|corepack|yarn|bun|@yarnpkg)\/)/;
/** Where, in a home, installers put the programs of one user. */
const OWN_PROGRAMS = /^(\.?(local|go|cargo|bun|deno|yarn)\/)?bin$|^(\.local\/share|Library)\/pnpm$/;
/** The toolchains that a runner has too, and the version managers that they are started through. */
const ON_RUNNER =
  /^(node|np[mx]|corepack|yarn.*|pip[x\d.]*|python.*|cargo|rust.*|go|dotnet|php|composer|asdf|mise)$/;
const SYSTEM_PATH = /^\/(usr|bin|etc|dev)\//;
/** Put before a path that only this machine has. Nothing can be read or made below it. */
const NOWHERE = '/dev/null/not-on-a-runner';

/** How a step ended, if not well, and the end of what it printed. */
export interface StepFailure {
  message: string;
  output: string;
}

function machineEnvironment({ env, home }: Io): Record<string, string> {
  const homes = toolchainHomes(home).filter(([name]) => !PERSONAL.test(name));
  const inherited = Object.entries(env).flatMap(([name, value = '']) =>
    isInherited(name) && !PERSONAL.test(name) && [...inValue('', value)].length === 0
      ? [[name, value] as const]
      : [],
  );
  return Object.fromEntries([...homes, ...inherited]);
}

/** The folders of the `PATH`, without those of the project and its virtual environment. */
function machinePath({ top }: Repository, { env }: Io): string[] {
  const isProjects = (folder: string): boolean =>
    [top, env.VIRTUAL_ENV].some((own) => own && !isOutside(relativeTo(own, folder)));
  return (env.PATH ?? '').split(path.delimiter).filter((folder) => !isProjects(folder));
}

/** The version of a toolchain that a rehearsal runs. */
export function versionHere(program: string, repository: Repository, io: Io): string | undefined {
  const PATH = machinePath(repository, io).join(path.delimiter);
  const { stdout } = spawnSync(program, [program === 'go' ? 'version' : '--version'], {
    cwd: repository.top,
    env: { ...machineEnvironment(io), PATH },
    encoding: 'utf8',
    timeout: 10_000,
  });
  return /\d+(\.\d+)+/.exec(stdout ?? '')?.[0];
}

/** The programs in these folders that the user has installed, with npm or into their home. */
function installedPrograms(folders: string[], home: string): string[] {
  const isOwn = (folder: string): boolean => OWN_PROGRAMS.test(relativeTo(home, folder));
  const PATH = folders.filter((folder) => !isOwn(folder)).join(path.delimiter);
  return folders.flatMap((folder) =>
    entriesIn(folder)
      .filter((entry) =>
        isOwn(folder)
          ? !ON_RUNNER.test(entry.name) && !findOnPath(entry.name, { PATH })
          : entry.isSymbolicLink() &&
            GLOBAL_PACKAGE.test(fs.readlinkSync(path.join(folder, entry.name))),
      )
      .map(({ name }) => name),
  );
}

/** A link or a script must not lead back to these folders of the user, to read or to write. */
function copyEntry(source: string, copy: string, stats: fs.Stats, folders: string[]): void {
  if (stats.isSymbolicLink()) {
    const target = fs.readlinkSync(source);
    const isPortable = !path.isAbsolute(target) || SYSTEM_PATH.test(target);
    fs.symlinkSync(isPortable ? target : NOWHERE + target, copy);
  }
  if (!stats.isFile()) return;
  const isNamedScript = /(\.(ba|z)?sh|\/package\.json|\/Makefile)$/.test(source);
  const text = isNamedScript || !path.extname(source) ? textOrEmpty(source) : '';
  const cutOff = folders.reduce((rest, folder) => mover(folder, NOWHERE + folder)(rest), text);
  if (cutOff !== text && (isNamedScript || isShellScript(text)))
    fs.writeFileSync(copy, cutOff, { mode: stats.mode });
  else fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
}

export class Stage {
  /** The copy's root. */
  readonly top: string;
  readonly home: string;
  /** The steps that the copy has been through. Undefined before the first, and after a failure. */
  #done: SetupStep[] | undefined;
  readonly #repository: Repository;
  readonly #io: Io;
  /** All that is made anew for another set of steps. The home keeps its downloads. */
  readonly #job: string;
  readonly #machinePath: string[];
  readonly #lacking: string[];

  /** `scratch` is an empty folder. `lacking` are programs that this machine may have, and a runner has not. */
  constructor(scratch: string, repository: Repository, io: Io, lacking: string[]) {
    this.#repository = repository;
    this.#io = io;
    this.#machinePath = machinePath(repository, io);
    this.#lacking = [...lacking, ...installedPrograms(this.#machinePath, io.home)];
    this.#job = path.join(scratch, 'job');
    this.home = path.join(scratch, 'home');
    // Some servers name the project after its folder.
    this.top = path.join(this.#job, 'work', path.basename(repository.top));
    fs.mkdirSync(this.home);
  }

  /** The environment of the next step. */
  get env(): Record<string, string> {
    const inJob = (name: string): string => path.join(this.#job, name);
    const added = textOrEmpty(inJob('path')).split('\n').filter(Boolean).reverse();
    const folders = [...added, ...['prefix/bin', 'python/bin', 'lacking'].map(inJob)];
    return {
      ...machineEnvironment(this.#io),
      PATH: [...folders, ...this.#machinePath].join(path.delimiter),
      HOME: this.home,
      PWD: this.top,
      CI: 'true',
      GITHUB_WORKSPACE: this.top,
      GITHUB_PATH: inJob('path'),
      NPM_CONFIG_PREFIX: inJob('prefix'),
      CARGO_INSTALL_ROOT: inJob('prefix'),
      GOBIN: inJob('prefix/bin'),
    };
  }

  /** A program that these steps take from this machine, and that it does not have. */
  lacks(steps: SetupStep[]): string | undefined {
    const installed = steps.filter(({ standIn }) => !standIn).map(({ toolchain }) => toolchain);
    const programs = steps.flatMap(({ standIn, run = '' }) => standIn ?? run.split(' ')[0] ?? []);
    return ['git', 'bash', ...programs]
      .filter((name) => !['', 'python', 'pip', ...installed].includes(name))
      .find((name) => !this.#onMachine(name));
  }

  /** The steps that are still to run. Makes a fresh copy, unless this one has been through the others. */
  prepare(steps: SetupStep[]): SetupStep[] {
    const done = this.#done;
    const rest = steps.filter((step) => !done?.some((old) => isSameStep(old, step)));
    const canGoOn =
      done && done.length + rest.length === steps.length && !rest.includes(SUBMODULES);
    if (!canGoOn) this.#reset(steps.includes(SUBMODULES));
    return canGoOn ? rest : steps;
  }

  async run(step: SetupStep): Promise<StepFailure | undefined> {
    for (const name of BROUGHT_BY[step.toolchain ?? ''] ?? [])
      fs.rmSync(path.join(this.#job, 'lacking', name), { force: true });
    const command = this.#commandFor(step);
    const failure = command && (await this.#shell(command, step['working-directory']));
    this.#done = failure ? undefined : [...(this.#done ?? []), step];
    return failure || undefined;
  }

  /** This machine's toolchains stand in for those that an action would fetch. */
  #commandFor({ run, toolchain, standIn }: SetupStep): string | undefined {
    if (toolchain === 'python') return `${standIn} -m venv "\${GITHUB_PATH%/*}/python"`;
    // By default it writes beside Node itself.
    if (run === 'corepack enable') return `${run} --install-directory "$NPM_CONFIG_PREFIX/bin"`;
    return standIn ? undefined : run;
  }

  #onMachine(program: string): boolean {
    return Boolean(findOnPath(program, { PATH: this.#machinePath.join(path.delimiter) }));
  }

  #reset(hasSubmodules: boolean): void {
    const repository = this.#repository;
    removeFolder(this.#job);
    for (const folder of ['prefix/bin', 'prefix/lib', 'lacking'])
      fs.mkdirSync(path.join(this.#job, folder), { recursive: true });
    // The user's own copy of a program must not pass for one that a step has installed.
    for (const name of [...this.#lacking, ...Object.values(BROUGHT_BY).flat()]) {
      const script =
        '#!/bin/sh\necho "${0##*/}: a runner does not have this program" >&2\nexit 127\n';
      if (this.#onMachine(name))
        fs.writeFileSync(path.join(this.#job, 'lacking', name), script, { mode: 0o755 });
    }
    fs.mkdirSync(this.top, { recursive: true });
    const folders = [repository.top, this.#io.home].filter((folder) => folder.length > 1);
    const executables = repository.executables();
    for (const file of repository.files) {
      const source = path.join(repository.top, file);
      const stats = statsOf(source, fs.lstatSync);
      if (!stats || (!hasSubmodules && repository.isInSubmodule(file))) continue;
      const copy = path.join(this.top, file);
      fs.mkdirSync(stats.isDirectory() ? copy : path.dirname(copy), { recursive: true });
      copyEntry(source, copy, stats, folders);
      if (executables && stats.isFile()) fs.chmodSync(copy, executables.has(file) ? 0o755 : 0o644);
    }
    // A build or a server may ask git for the root or the commit.
    const identity = ['-c', `user.name=${NAME}`, '-c', `user.email=${NAME}@localhost`];
    const git = (...args: string[]): unknown =>
      spawnSync('git', [...identity, ...args], { cwd: this.top, env: this.env, stdio: 'ignore' });
    git('init', '--template=');
    if (!repository.isGit) git('clean', '-dfX');
    git('add', '--all', '--force');
    git('commit', '--allow-empty', '--message=Rehearsal');
    this.#done = [];
  }

  // https://docs.github.com/en/actions/reference/workflows-and-actions/workflow-syntax#jobsjob_idstepsshell
  async #shell(command: string, folder = '.'): Promise<StepFailure | undefined> {
    const cwd = path.join(this.top, folder);
    if (!fs.existsSync(cwd)) return { message: 'has no folder to run in', output: '' };
    const tree = new ProcessTree('bash', ['-e', '-c', command], { cwd, env: this.env });
    const output = new OutputTail();
    tree.child.stdin.on('error', () => {}).end();
    output.follow(tree.child);
    const ended = new Promise<string>((resolve) => {
      tree.onOwnExit(resolve);
      tree.child.on('error', ({ message }) => resolve(message));
    });
    const isInTime = await settlesWithin(ended, TIMEOUT_MINUTES * 60_000);
    await tree.stop();
    if (isInTime && tree.child.exitCode === 0) return;
    const how = isInTime ? await ended : `Took more than ${TIMEOUT_MINUTES} minutes`;
    return { message: how.toLowerCase(), output: output.text() };
  }
}
