// What a launch uses of the repository, as far as its words and the scripts that it runs show.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isShellScript, parseLaunch, partsOf, programName, SCRIPT } from '../launch/launcher.ts';
import type { StdioLaunch } from '../model/server.ts';
import { unique } from '../support/collections.ts';
import { isOutside, relativeTo } from '../support/files.ts';
import { dig, entriesOf, isString } from '../support/json.ts';
import { upFrom, type Repository } from './repository.ts';

/** Paths are as in `Repository`. */
export interface Usage {
  repository: Repository;
  /** The launch's own commands, and then those of the shell and package scripts that it runs. */
  commands: string[][];
  words: string[];
  /** Where the launch starts. */
  cwd: string;
  /** The code that it names, which need not exist. */
  code: string[];
  /** The folders that it works in or names, those of its code first. */
  folders: string[];
  /** What it names that is on this machine, and would not be in a fresh clone. */
  ignored: string[];
}

/** What a package manager makes. */
export const INSTALLED = /(^|\/)(node_modules|[\w.-]*venv[\w.-]*|\.?env|vendor)\/(?!$)/;
// `$ROOT/`, `${ROOT}/` and `$(dirname "$0")/` lead to a folder that only the shell knows.
const SHELL_FOLDER = /\$\([^()]*\)|\$\{[^}]*\}|\$\w+/g;

/** A rough split. A wrong word costs at most one more plan to try. */
function commandsInScript(text: string): string[][] {
  return text
    .replace(/(^|\s)#.*/g, '')
    .replace(/\\\n/g, ' ')
    .replace(SHELL_FOLDER, '.')
    .split(/[\n;&|]+/)
    .map((line) => line.replace(/["'()]/g, '').match(/\S+/g) ?? [])
    .filter((words) => words.length > 0);
}

/** The files that a package runs as a whole, as with `node .`. */
function entryPointsOf(manifest: unknown): string[] {
  const bin = dig(manifest, ['bin']);
  return [dig(manifest, ['main']), bin, ...entriesOf(bin).map(([, file]) => file)].filter(isString);
}

/** `homes` are the folders of the projects whose own program the launch runs. */
export function usageOf(launch: StdioLaunch, repository: Repository, homes: string[]): Usage {
  const { top } = repository;
  const parsed = parseLaunch(launch);
  const inside = (location: string): string[] => {
    const file = relativeTo(top, location) || '.';
    return isOutside(file) ? [] : [file];
  };
  /** Of several places that a relative path may start at, the first where it leads somewhere. */
  const locate = (word: string, bases: string[]): string[] => {
    const files = bases.flatMap((base) => inside(path.resolve(top, base, word)));
    const isThere = (file: string): boolean => existsSync(path.join(top, file));
    const isNear = (file: string): boolean => repository.has(upFrom(file).at(-2) ?? '.');
    return [...files.filter(isThere), ...files.filter(isNear), ...files].slice(0, 1);
  };
  const commands: string[][] = [];
  const code: string[] = [];
  const named: string[] = [];
  const followed = new Set<string>();

  const follow = (key: string, script: unknown, bases: string[]): void => {
    if (!isString(script) || followed.has(key)) return;
    followed.add(key);
    let current = bases;
    for (const words of commandsInScript(script)) {
      read(words, current);
      if (words[0] === 'cd') current = [...locate(words.at(-1) ?? '.', current), ...current];
    }
  };
  const read = (words: string[], bases: string[]): void => {
    commands.push(words);
    const paths = partsOf(words).flatMap((word) => locate(word, bases));
    named.push(...paths.filter((file) => existsSync(path.join(top, file))));
    const program = words.find((word) => !/^(\w+=|exec$)/.test(word));
    const files = words
      .filter((word) => !/[=*]|:\/\//.test(word))
      .filter((word) => SCRIPT.test(word) || (word === program && word.includes('/')))
      .flatMap((word) => locate(word, bases));
    code.push(...files);
    for (const file of paths.filter((name) => repository.has(name))) {
      const text = repository.text(file);
      if (file.endsWith('.sh') || isShellScript(text))
        follow(file, text, [...bases, path.posix.dirname(file)]);
    }
    if (!words.some((word) => /^(p?np[mx]|yarn|bunx?|node)$/.test(programName(word)))) return;
    // A package is named by its folder, as with `--prefix`, or by its name, as with `--filter`.
    const byName = repository
      .named('package.json')
      .filter((file) => words.includes(String(dig(repository.data(file), ['name']))));
    const byFolder = paths.flatMap(
      (folder) => repository.above(folder, ['package.json']).at(0) ?? [],
    );
    const nearest = repository.above(bases[0] ?? '.', ['package.json']);
    for (const file of unique([...byName, ...byFolder, ...nearest.slice(0, 1)])) {
      const folder = path.posix.dirname(file);
      const manifest = repository.data(file);
      const scripts = words.filter((word) => isString(dig(manifest, ['scripts', word])));
      for (const name of scripts)
        follow(`${file} ${name}`, dig(manifest, ['scripts', name]), [folder]);
      if (scripts.length > 0) named.push(folder);
      else if (files.length === 0 && (byName.includes(file) || paths.includes(folder)))
        code.push(...entryPointsOf(manifest).flatMap((entry) => locate(entry, [folder])));
    }
  };

  const directories = parsed.invocations.flatMap(({ directory }) => inside(directory));
  const [cwd = '.'] = inside(launch.cwd);
  for (const { words, directory } of parsed.invocations)
    read(words, unique([...inside(directory), cwd]));
  const imported = (launch.env.PYTHONPATH?.split(':') ?? []).flatMap((word) => locate(word, [cwd]));
  const own = unique(code).filter((file) => !file.endsWith('.sh'));
  const folders = [
    ...homes,
    ...own.map((file) => path.posix.dirname(file)),
    ...directories.filter((folder) => folder !== cwd),
    ...[...named, ...imported].filter((file) => file !== '.' && repository.has(file)),
    cwd,
  ];
  return {
    repository,
    commands,
    words: commands.flat(),
    cwd,
    code: unique(code),
    folders: unique(folders),
    ignored: unique([...named, cwd]).filter(
      (file) => !repository.has(file) && !/^\.git(\/|$)/.test(file),
    ),
  };
}

/** The code that a fresh clone lacks, and that no install brings. A build has to make it. */
export function unbuiltOf({ code, repository }: Usage): string[] {
  return code.filter((file) => !repository.has(file) && !INSTALLED.test(file));
}
