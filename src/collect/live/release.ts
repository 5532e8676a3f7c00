// Which release of which package a server is. `serverInfo` often has another version than that.
import path from 'node:path';
import { bridgeTarget } from '../../launch/bridge.ts';
import { isDocker, packageName, parseLaunch } from '../../launch/launcher.ts';
import type { Env } from '../../model/io.ts';
import type { Release } from '../../model/listing.ts';
import { isStartable, type Server } from '../../model/server.ts';
import { dig, isString } from '../../support/json.ts';
import { manifestIn } from '../../support/manifest.ts';
import { npxFolderOf } from './process/npx-cache.ts';

const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;

function releaseIn(folder: string): Release | undefined {
  const manifest = manifestIn(folder);
  const name = dig(manifest, ['name']);
  const version = dig(manifest, ['version']);
  return isString(name) && isString(version) ? { name, version } : undefined;
}

function pinIn(text: string, pattern: RegExp): Release | undefined {
  const [, name, version, other] = pattern.exec(text) ?? [];
  return name ? { name, version: version ?? other ?? '' } : undefined;
}

/** From an exact pin, or from the manifest that npm installed. Call it once the server has run. */
export function packageRelease(launch: Server['launch'], env: Env): Release | undefined {
  // A bridge's own version says nothing of the server behind it.
  if (!isStartable(launch) || launch.transport !== 'stdio' || bridgeTarget(launch)) return;
  const { words, launchers } = parseLaunch(launch);
  const [launcher] = launchers;
  const [spec] = launcher?.packages ?? [];
  if (!launcher || spec === undefined) {
    if (isDocker(launch.command)) return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
    const folder = words.flatMap(
      (word) => INSTALLED.exec(word.replaceAll('\\', '/'))?.[1] ?? [],
    )[0];
    return folder === undefined ? undefined : releaseIn(path.resolve(launch.cwd, folder));
  }
  const pin = pinIn(spec, EXACT);
  if (pin || launcher.tool !== 'npm') return pin;
  const name = packageName(spec);
  const inCache = releaseIn(path.join(npxFolderOf(launch, env) ?? '', 'node_modules', name));
  const inProject = releaseIn(path.join(launcher.directory, 'node_modules', name));
  // `npx` takes the project's copy of a bare name, and asks the registry about a tag or a range.
  return name === spec ? (inProject ?? inCache) : (inCache ?? inProject);
}
