// For `only-affected`: the servers that a change cannot have affected. In doubt, a server is affected.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageName, parseLaunch, partsOf } from '../launch/launcher.ts';
import { isThirdParty } from '../launch/origin.ts';
import { standsForAny } from '../diff/pairs.ts';
import { expectSame } from '../edit/inventory-text.ts';
import type { Inventory, InventoryEntry } from '../model/inventory.ts';
import { isStartable, type Server, type StdioLaunch } from '../model/server.ts';
import { groupBy, unique } from '../support/collections.ts';
import { decodeLeniently, isFile, relativeTo, statsOf } from '../support/files.ts';
import { tryJson } from '../support/jsonc.ts';
import { dependencyOf } from '../support/manifest.ts';
import { sameLines, type BaseBranch, type Baseline } from '../project/base/read.ts';
import type { Setup } from '../project/load.ts';

// The project's files that change what a launcher fetches or how it runs it.
const NODE_FILES = ['.npmrc', '.yarnrc.yml', 'bunfig.toml', 'pnpm-workspace.yaml'];
const LAUNCHER_FILES: Record<string, string[]> = {
  npm: ['.npmrc'],
  pnpm: NODE_FILES,
  yarn: NODE_FILES,
  bun: NODE_FILES,
  uv: ['uv.toml', '.python-version'],
  dotnet: ['nuget.config', 'NuGet.Config'],
};
const LOOKS_LIKE_FILE = /^[\w./\\ -]*\.[A-Za-z]\w*$/;

/** The files that a launch depends on, whether or not they exist now. A folder does not count. */
function filesOf(launch: StdioLaunch, root: string): string[] {
  const { invocations, launchers } = parseLaunch(launch);
  const named = invocations.flatMap(({ words, directory }) =>
    partsOf([...words, ...Object.values(launch.env)])
      .filter(
        (word) => statsOf(path.resolve(directory, word))?.isFile() ?? LOOKS_LIKE_FILE.test(word),
      )
      .map((word) => path.resolve(directory, word)),
  );
  const configs = launchers.flatMap(({ tool, directory }) =>
    (LAUNCHER_FILES[tool] ?? []).flatMap((file) =>
      [directory, root].map((at) => path.join(at, file)),
    ),
  );
  return unique([...named, ...configs].map((file) => relativeTo(root, file)));
}

/** The names of the servers that need not be started. */
export async function unaffectedServers(
  { settings: { root }, inventory, config }: Setup,
  reading: Promise<Baseline>,
  base: BaseBranch,
): Promise<Set<string>> {
  const isUnchanged = async (file: string): Promise<boolean> => {
    const location = path.resolve(root, file);
    if (!base.isInRepository(file)) return true;
    const text = isFile(location) ? decodeLeniently(readFileSync(location)) : undefined;
    return sameLines(text, await base.read(file));
  };
  const isUnaffected = async (server: Server): Promise<boolean> => {
    const { name, client, launch, files } = server;
    const baseline = await reading;
    const isRecorded = inventory.entries.some(
      (entry) =>
        entry.name === name &&
        !entry.neverListed &&
        (entry.clients.includes(client) || standsForAny(entry)),
    );
    if (
      !isRecorded ||
      !isStartable(launch) ||
      !baseline.isSame(server) ||
      !isThirdParty(server, root, baseline.workflow)
    )
      return false;
    const isStdio = launch.transport === 'stdio';
    // A package that the base had as a dependency ran in the version of its lockfile.
    const packages = isStdio ? parseLaunch(launch).packages.map(packageName) : [];
    const [manifest, ...unchanged] = await Promise.all([
      packages.length > 0 ? base.read('package.json') : undefined,
      ...[...files, ...(isStdio ? filesOf(launch, root) : [])].map(isUnchanged),
    ]);
    const wasDependency = (one: string): boolean =>
      dependencyOf(tryJson(manifest ?? ''), one) !== undefined;
    return unchanged.every(Boolean) && !packages.some(wasDependency);
  };
  const entriesIn = (one: Inventory | undefined, name: string): InventoryEntry[] =>
    one?.entries.filter((entry) => entry.name === name) ?? [];
  const verdicts = [...groupBy(config.servers, ({ name }) => name)].map(async ([name, servers]) => {
    if (!expectSame(entriesIn(inventory, name), entriesIn((await reading).inventory, name)))
      return [];
    const running = servers.filter(({ launch }) => isStartable(launch));
    return (await Promise.all(running.map(isUnaffected))).every(Boolean) ? [name] : [];
  });
  try {
    const [sameWorkflow, ...names] = await Promise.all([base.sameWorkflow(), ...verdicts]);
    return new Set(sameWorkflow ? names.flat() : []);
  } catch {
    return new Set();
  }
}
