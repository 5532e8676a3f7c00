// Whether what was allowed for one tool may be taken as allowed for its successor. `--fix` moves a
// grant only where there is no doubt, and `exposed` reports a grant that moved in spite of one.
import { split, stem } from '../diff/successors/words.ts';
import { hasDefinition, isReadOnly, type Tool } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import { spellingsOf } from '../project/config/field-reader.ts';
import { canonical, dig, entriesOf, isString, sameJson } from '../support/json.ts';

export type Doubt = 'merged' | 'less-read-only' | 'uncertain' | 'weaker-hints' | 'other-launch';

/** How a tool came to have its successor. */
export interface Lineage {
  isMerged?: boolean;
  /** The successor is a guess from similarity. */
  scored?: boolean;
  /** Set where the successor is under another server name: the old one's new name, or a second server's. */
  server?: { isRenamed: boolean; isSameLaunch: boolean };
}

/** Each hint's value that promises safety. An absent hint promises nothing. */
const SAFE_HINTS = { destructiveHint: false, idempotentHint: true, openWorldHint: false };

function hasWeakerHint(before: Tool, after: Tool): boolean {
  return Object.entries(SAFE_HINTS).some(
    ([hint, safe]) =>
      dig(before, ['annotations', hint]) === safe && dig(after, ['annotations', hint]) !== safe,
  );
}

function descriptionOf({ description }: Tool): string {
  return isString(description) ? description.trim().replace(/\s+/g, ' ') : '';
}

function wordsOf({ name }: Tool): string {
  return split(name).map(stem).sort().join();
}

function isSameTool(before: Tool, after: Tool, { scored }: Lineage): boolean {
  if (!hasDefinition(before) || descriptionOf(before) !== descriptionOf(after)) return false;
  if (wordsOf(before) === wordsOf(after)) return true;
  // `draft_email` and `send_email` take the same parameters, so those alone prove nothing. Nor does
  // a description that several tools share, which leaves the choice among them to a guess.
  return !scored && descriptionOf(before) !== '' && sameJson(before.inputSchema, after.inputSchema);
}

/** Why a grant for `before` must not pass to `after`. Undefined if it may. */
export function doubtAbout(before: Tool, after: Tool, lineage: Lineage): Doubt | undefined {
  const { isMerged, server } = lineage;
  if (isMerged) return 'merged';
  // Staging and production have the very same tools.
  if (server && !server.isSameLaunch && (server.isRenamed || !isReadOnly(after)))
    return 'other-launch';
  if (isReadOnly(after)) return;
  if (isReadOnly(before)) return 'less-read-only';
  if (hasWeakerHint(before, after)) return 'weaker-hints';
  return before.name === after.name || isSameTool(before, after, lineage) ? undefined : 'uncertain';
}

/** Whether the server `to` is started as `from` was. Undefined if no config has one of the two. */
export type LaunchComparer = (from: string, to: string) => boolean | undefined;

/** The entry as it is written, less its lists of tools. Two unset variables still differ. */
function launchOf({ definition }: Server): string {
  const lists = (['include', 'exclude', 'approve', 'toolSettings'] as const).flatMap(spellingsOf);
  const fields = entriesOf(JSON.parse(definition)).filter(([key]) => !lists.includes(key));
  return canonical(Object.fromEntries(fields));
}

/** `versions` are the servers of earlier configs. The first that has the old name decides. */
export function launchComparer(
  versions: readonly (readonly Server[] | undefined)[],
  now: readonly Server[],
): LaunchComparer {
  const named = (servers: readonly Server[] = [], wanted: string): Server[] =>
    servers.filter(({ name }) => name === wanted);
  return (from, to) => {
    const olds = versions.map((servers) => named(servers, from)).find(({ length }) => length > 0);
    const news = named(now, to);
    if (!olds || news.length === 0) return;
    return news.every((server) => {
      const ofClient = olds.filter(({ client }) => client === server.client);
      return (ofClient.length > 0 ? ofClient : olds).some(
        (old) => launchOf(old) === launchOf(server),
      );
    });
  };
}
