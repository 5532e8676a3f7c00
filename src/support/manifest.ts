// What a project's `package.json` and `node_modules` say.
import path from 'node:path';
import { isFile, textOrEmpty } from './files.ts';
import { dig } from './json.ts';
import { tryJson } from './jsonc.ts';

/** Undefined if the folder has no `package.json` that can be read. */
export function manifestIn(folder: string): unknown {
  return tryJson(textOrEmpty(path.join(folder, 'package.json')));
}

/** The version or source that a manifest asks for, if it depends on the package. */
export function dependencyOf(manifest: unknown, name: string): unknown {
  return ['dependencies', 'devDependencies', 'optionalDependencies']
    .map((key) => dig(manifest, [key, name]))
    .find((range) => range !== undefined);
}

/** Whether the project's `node_modules` has a package or a program of this name. */
export function isInstalled(name: string, cwd: string): boolean {
  return [`${name}/package.json`, `.bin/${name}`].some((own) =>
    isFile(`${cwd}/node_modules/${own}`),
  );
}
