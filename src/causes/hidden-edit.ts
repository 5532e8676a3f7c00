// The edits that can change a server's answer although the control agrees.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../model/settings.ts';
import { failureOf, type Snapshot } from '../model/snapshot.ts';
import { readerOf, type BaseCopy } from '../project/base/copy.ts';
import { firstEdited } from '../project/base/job-edits.ts';
import { sameLines } from '../project/base/read.ts';
import type { Setup } from '../project/load.ts';
import type { Workflows } from '../project/workflows.ts';
import { isFile, relativeTo } from '../support/files.ts';
import { locationsInScripts, toolchainFiles } from './job.ts';
import { namedLocations } from './outside.ts';

/** Whether the change deletes what the base has at a location, or alters a byte but for line ends. */
function isAltered(location: string, copy: BaseCopy): boolean {
  const bytesOf = (file: string): string => readFileSync(file, 'latin1');
  const before = copy.relocate(location);
  if (!isFile(before)) return existsSync(before) && !existsSync(location);
  return !isFile(location) || !sameLines(bytesOf(location), bytesOf(before));
}

/** The first file that the change edits, and whose effect on a server the control cannot show. */
export async function hiddenEdit(
  snapshots: Snapshot[],
  { settings, config, inventory }: Setup,
  copy: BaseCopy,
  workflows: Workflows,
): Promise<string | undefined> {
  const { root } = settings;
  const top = copy.restore(copy.top);
  const entries = snapshots.flatMap((snapshot) => snapshot.entries);
  // These are compared by their values, server by server. An entry's env files are not.
  const compared = [...config.files.keys(), inventory.file, SETTINGS_FILE]
    .filter((file) => !entries.some(({ files }) => files.includes(file)))
    .map((file) => path.resolve(root, file));
  const counts = (location: string): boolean =>
    !compared.includes(location) && copy.relocate(location) !== location;

  // A server that fails on both sides may never have come to read what its entry names.
  const named = snapshots.some(failureOf)
    ? entries.flatMap((own) => namedLocations(own, root))
    : [];
  const altered = named.find((location) => counts(location) && isAltered(location, copy));
  if (altered) return relativeTo(top, altered);

  const scripts = locationsInScripts(workflows, top).filter(
    (location) => counts(location) && isFile(copy.relocate(location)),
  );
  const toolchain = entries.flatMap((server) => toolchainFiles(server, workflows, root, top));
  return firstEdited([...toolchain, ...scripts], top, readerOf(copy));
}
