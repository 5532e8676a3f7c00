// The files from which a server, its launcher or a wrapper loads variables.
import path from 'node:path';
import type { StdioLaunch } from '../model/server.ts';
import { namesOf, unique } from '../support/collections.ts';
import { entriesIn } from '../support/walk.ts';
import { packageName, parseLaunch, programName } from './launcher.ts';

const ENV_FILE = /(^|[\\/])(\.env([.-][\w.-]+)?|[\w.-]+\.env|\.dev\.vars)$/;
const SAMPLE = /[.-](example|sample|template|dist)$|^(example|sample)\./;
/** An option or variable whose value is such a file, whatever that is called. */
const NAMES_ENV_FILE = /env[-_]?(file|path)|dotenv|^(source|\.)$/i;
/** These take the file as `-e` or `-f`, which mean other things to other programs. */
const LOADER = /^(dotenv(-cli|x)?|env-cmd)$/;
const LOADER_OPTION = /^(-[ef]|--file)$/;

/** `before` is the variable that has these words as its value, if one does. */
function filesIn(words: string[], before = ''): string[] {
  const hasLoader = words.some((word) => LOADER.test(packageName(programName(word))));
  const parts = [before, ...words.flatMap((word) => word.split(/(?<=^[\w-]+)=/))];
  return parts.filter((part, index) => {
    const option = parts[index - 1] ?? '';
    return (
      ENV_FILE.test(part) ||
      NAMES_ENV_FILE.test(option) ||
      (hasLoader && LOADER_OPTION.test(option))
    );
  });
}

/**
 * Absolute paths, which need not exist. `nearby` has the files in the folders where the server
 * starts, since Bun, dotenv and their like load those without being told to.
 */
export function envFilesOf(launch: StdioLaunch): { named: string[]; nearby: string[] } {
  const { invocations } = parseLaunch(launch);
  const folders = unique([launch.cwd, ...invocations.map(({ directory }) => directory)]);
  const files = [
    ...invocations.flatMap(({ words }) => filesIn(words)),
    // uv takes several files in one variable.
    ...Object.entries(launch.env).flatMap(([name, value]) =>
      unique([value, ...value.split(' ')]).flatMap((word) => filesIn([word], name)),
    ),
  ];
  return {
    named: folders.flatMap((folder) => files.map((file) => path.resolve(folder, file))),
    nearby: folders.flatMap((folder) =>
      namesOf(entriesIn(folder))
        .filter((name) => ENV_FILE.test(name) && !SAMPLE.test(name))
        .map((name) => path.join(folder, name)),
    ),
  };
}
