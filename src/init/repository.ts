// The files that a fresh clone would have, once everything that git does not ignore is committed.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { textOrEmpty } from '../support/files.ts';
import { git } from '../support/git.ts';
import { tryJson } from '../support/jsonc.ts';
import { parseToml } from '../support/toml.ts';
import { walk } from '../support/walk.ts';

const INSTALLED = /^(\.git|node_modules|\.?venv)$/;
const MAX_ENTRIES = 100_000;

/** Undefined outside a repository. A submodule is listed as one entry. */
function filesOfGit(folder: string): string[] | undefined {
  return git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    ?.split('\0')
    .filter(Boolean)
    .map((file) => file.replace(/\/$/, ''));
}

function filesOnDisk(top: string): string[] {
  return [...walk(top, { skip: [INSTALLED], maxEntries: MAX_ENTRIES })].flatMap(
    ({ folder, names }) => names.map((name) => folder + name),
  );
}

function submodulesIn(folder: string): string[] {
  const text = textOrEmpty(path.join(folder, '.gitmodules'));
  return Array.from(text.matchAll(/^\s*path\s*=\s*(.*\S)/gm), ([, name = '']) => name);
}

function withSubmodules(folder: string, files: string[]): string[] {
  const inner = submodulesIn(folder)
    .filter((name) => files.includes(name) && existsSync(path.join(folder, name, '.git')))
    .flatMap((name) => {
      const location = path.join(folder, name);
      return withSubmodules(location, filesOfGit(location) ?? []).map((file) => `${name}/${file}`);
    });
  return [...files, ...inner];
}

/** A folder and those above it, nearest first. The last is `.`. */
export function upFrom(folder: string): string[] {
  return folder === '.' ? [folder] : [folder, ...upFrom(path.posix.dirname(folder))];
}

/** Every path here starts at `top`, has forward slashes, and is `.` for `top` itself. */
export class Repository {
  readonly top: string;
  /** Those inside the submodules are among them. */
  readonly files: string[];
  readonly submodules: string[];
  /** Without git, the files still include those that `.gitignore` names. */
  readonly isGit: boolean;
  readonly #paths: Set<string>;

  constructor(top: string) {
    const listed = filesOfGit(top);
    this.top = top;
    this.isGit = listed !== undefined;
    this.submodules = submodulesIn(top);
    this.files = listed ? withSubmodules(top, listed) : filesOnDisk(top);
    this.#paths = new Set(['.', ...this.files.flatMap(upFrom)]);
  }

  /** Whether it has this file or folder. */
  has(...parts: string[]): boolean {
    return this.#paths.has(path.posix.join(...parts));
  }

  /** Undefined where git takes a file's mode from the disk. Otherwise it keeps the one in its index. */
  executables(): Set<string> | undefined {
    if (git(this.top, 'config', '--bool', 'core.fileMode') !== 'false') return undefined;
    const index = git(this.top, 'ls-files', '-z', '--stage', '--recurse-submodules') ?? '';
    return new Set(index.match(/(?<=(^|\0)100755 \w+ \d\t)[^\0]+/g));
  }

  isInSubmodule(file: string): boolean {
    return this.submodules.some((folder) => file.startsWith(`${folder}/`));
  }

  /** The files of these names in a folder and above it, nearest first. */
  above(folder: string, names: string[]): string[] {
    return upFrom(folder)
      .flatMap((parent) => names.map((name) => path.posix.join(parent, name)))
      .filter((file) => this.has(file));
  }

  /** The files of this name anywhere, except in packages that were committed. */
  named(name: string): string[] {
    return this.files.filter(
      (file) => path.posix.basename(file) === name && !/(^|\/)(node_modules|vendor)\//.test(file),
    );
  }

  /** Empty for a file that it does not have. */
  text(...parts: string[]): string {
    return this.has(...parts) ? textOrEmpty(path.join(this.top, ...parts)) : '';
  }

  /** What a JSON or TOML file holds. Undefined for a broken one, which the rehearsal will show up. */
  data(...parts: string[]): unknown {
    const file = path.posix.join(...parts);
    if (!file.endsWith('.toml')) return tryJson(this.text(file));
    try {
      return parseToml(this.text(file), file).value;
    } catch {
      return undefined;
    }
  }
}
