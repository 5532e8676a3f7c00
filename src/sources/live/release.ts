// Which release of which package a server is. `serverInfo` often has another version than that.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { bridgeTarget } from '../../config/bridge.ts';
import { commandsOf, launchersOf, packageName, programName } from '../../config/launcher.ts';
import type { Release } from '../../model/listing.ts';
import { isStartable, type Server } from '../../model/server.ts';
import { isString, type JsonObject } from '../../support/json.ts';
import { npxFolderOf } from './npx-cache.ts';

const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;

function manifestIn(folder: string): Release | undefined {
  try {
    const { name, version } = JSON.parse(
      readFileSync(path.join(folder, 'package.json'), 'utf8'),
    ) as JsonObject;
    return isString(name) && isString(version) ? { name, version } : undefined;
  } catch {
    return undefined;
  }
}

function pinIn(text: string, pattern: RegExp): Release | undefined {
  const [, name, version, other] = pattern.exec(text) ?? [];
  return name ? { name, version: version ?? other ?? '' } : undefined;
}

/** From an exact pin, or from the manifest that npm installed. Call it once the server has run. */
export function packageRelease(launch: Server['launch']): Release | undefined {
  // A bridge's own version says nothing of the server behind it.
  if (!isStartable(launch) || launch.transport !== 'stdio' || bridgeTarget(launch)) return;
  const words = commandsOf(launch).flat();
  const [launcher] = launchersOf(launch);
  const [spec] = launcher?.packages ?? [];
  if (!launcher || spec === undefined) {
    if (/^(docker|podman)$/.test(programName(launch.command)))
      return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
    const folder = words.flatMap(
      (word) => INSTALLED.exec(word.replaceAll('\\', '/'))?.[1] ?? [],
    )[0];
    return folder === undefined ? undefined : manifestIn(path.resolve(launch.cwd, folder));
  }
  const pin = pinIn(spec, EXACT);
  if (pin || launcher.tool !== 'npm') return pin;
  const name = packageName(spec);
  const inCache = manifestIn(path.join(npxFolderOf(launch) ?? '', 'node_modules', name));
  const inProject = manifestIn(path.join(launcher.directory, 'node_modules', name));
  // `npx` takes the project's copy of a bare name, and asks the registry about a tag or a range.
  return name === spec ? (inProject ?? inCache) : (inCache ?? inProject);
}
