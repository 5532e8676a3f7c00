// Two clients may keep their servers in one file, each under its own key.
import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import type { Settings } from '../../model/settings.ts';
import { dig } from '../../support/json.ts';
import { walk } from '../../support/walk.ts';
import type { Layer } from './entry.ts';

/** Whether a folder, or one up to two below it, has a file whose name matches. */
function hasFile(folder: string, sign: RegExp): boolean {
  for (const { names } of walk(folder, { skip: [/^(\.|node_modules$)/], maxDepth: 2 })) {
    if (names.some((name) => sign.test(name))) return true;
  }
  return false;
}

/** The layer as each client that has servers in it reads it. */
export function withSharers(layer: Layer, { clients }: Settings): Layer[] {
  const { document, own, folder } = layer;
  const hasServers = ({ dialect }: ClientProfile): boolean =>
    dialect.maps.some((map) => map.length > 0 && dig(document.value, map) !== undefined);
  // Where the file's usual client is named, a file with nothing for it stays that client's fault.
  const isAskedAbout = clients.includes(layer.reader.id) && !hasServers(layer.reader);
  const reader = PROFILES.find(
    (profile) =>
      own &&
      profile.shares?.path === path.basename(document.file) &&
      hasServers(profile) &&
      (clients.includes(profile.id) || (!isAskedAbout && hasFile(folder, profile.shares.sign))),
  );
  if (!reader) return [layer];
  const { maps } = reader.dialect;
  return [
    ...(hasServers(layer.reader) ? [{ ...layer, othersMaps: maps }] : []),
    { ...layer, reader, maps, othersMaps: layer.maps },
  ];
}
