// Whether one name or pattern still leads to a tool, in one client's spelling, and if not, why.
import { profileOf } from '../clients/index.ts';
import { affixesOf, punctuationOf, stemOf } from '../clients/names.ts';
import { ANY_SERVER, isGuard, type Reference } from '../model/reference.ts';
import type { Watchdog } from '../support/watchdog.ts';
import type { Catalog, Former, Namespace } from './catalog.ts';
import { withoutEffect } from './no-effect.ts';
import type { Pattern } from './pattern.ts';

/**
 * Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires.
 * `misspelled` is `mcp__my_docs__a` for the server `my-docs`, and `arguments` is `mcp__docs__a(*)`.
 * `no-server` is an allow rule such as `mcp__*`, and `unread-key` is any rule under a wrong key.
 * With `not-selected` an agent is told to use a tool that its own list leaves out.
 * With `escaped` it still matches some tools, but not one that it guarded before its rename.
 * With `older-release` only a client that runs an older release of the server still has the tool.
 */
export const STALE_REASONS = [
  'former',
  'gone-server',
  'unknown',
  'server-as-tool',
  'misspelled',
  'arguments',
  'no-server',
  'unread-key',
  'not-selected',
  'escaped',
  'older-release',
] as const;

export interface Stale {
  reason: (typeof STALE_REASONS)[number];
  namespace: Namespace;
  catalog: Catalog;
  /** The former tools that it matched. */
  lost: Former[];
  /** The pattern as it should be, where its tools are there. */
  corrected?: string;
}

/** Undefined where we cannot tell. */
export type Verdict = Stale | 'sound' | undefined;

const PLACEHOLDER =
  /^((my|some|your|the)?[_-]?(tool|action|method|operation|function)s?[_-]?(name)?|name|foo|bar|x+|[A-Z_]+)$/;

/** The former tools that a pattern matches, unless it matches a present one. */
function lostBy(
  { start, shape, compile }: Pattern,
  { present, former }: Catalog,
  watchdog: Watchdog,
): Former[] | 'sound' | undefined {
  if (!compile) return present.has(start) ? 'sound' : [former.get(start) ?? []].flat();
  const presentNames = present.startingWith(start);
  const formerNames = former.startingWith(start);
  const lostAmong = (matches: (name: string) => boolean): Former[] | 'sound' =>
    presentNames.some(matches)
      ? 'sound'
      : formerNames.filter(matches).flatMap((name) => former.get(name) ?? []);
  // Most patterns are settled by their start alone, which spares them the watchdog's thread.
  const isSettled =
    (shape === 'open' && start !== '') || presentNames.length + formerNames.length === 0;
  return isSettled ? lostAmong(() => true) : watchdog(() => lostAmong(compile()));
}

/** The server that a pattern names as a whole, as `mcp__docs` and `mcp__docs__*` do. */
function wholeServerOf({ start, shape }: Pattern, catalog: Catalog): Namespace | undefined {
  if (shape === 'narrow') return;
  const named = catalog.byHead.get(start) ?? catalog.byStem.get(start) ?? [];
  return named.find(({ state }) => state !== 'gone') ?? named[0];
}

function couldMatchUnder({ start, compile }: Pattern, head: string): boolean {
  return start.startsWith(head) || (compile !== undefined && head.startsWith(start));
}

function isOwnServers(reference: Reference, pattern: Pattern, { notation }: Catalog): boolean {
  return (reference.ownServers ?? []).some((server) => {
    if (server === ANY_SERVER) return true;
    if (reference.server !== undefined) return server === reference.server;
    return (
      pattern.start === stemOf(notation.spell, server) ||
      couldMatchUnder(pattern, affixesOf(notation.spell, server).head)
    );
  });
}

/** Whether a name that was never seen can only have been meant for this server. */
function isMeantFor(
  { head, complete, nested }: Namespace,
  { start, shape, incidental }: Pattern,
  { role, doubtful }: Reference,
  separator: string,
): boolean {
  const rest = start.slice(head.length);
  if (!complete || doubtful || incidental) return false;
  if (role === 'prose' && PLACEHOLDER.test(rest)) return false;
  // `docs_v2_*` and `mcp__docs__v2__get` may well belong to a server in the user's own config.
  if (separator === '_') return shape !== 'open' || !rest.endsWith('_');
  return separator === '' || nested || !rest.includes(separator);
}

const plain = (name: string): string => name.toLowerCase().replace(/[.-]/g, '_');

/**
 * A rule for a server that nobody has, which would match if that were spelled as one of ours:
 * `mcp__my_docs__a` for `my-docs`. A plugin's prefix may be right on someone's machine, so that
 * counts only in a guard, which leaves our server's tool unguarded, and in the plugin's own files.
 */
function misspelled(
  { role, doubtful, inPlugin }: Reference,
  { text, start, shape }: Pattern,
  catalog: Catalog,
): Stale | undefined {
  const { notation, separator, present, byHead } = catalog;
  if (role === 'prose' || doubtful || separator === '') return;
  const opening = punctuationOf(notation.spell).start;
  const [prefix = ''] = start.slice(opening.length).split(separator);
  const plugins = isGuard({ role }) || inPlugin ? profileOf(notation.client).plugins : undefined;
  // A plugin's own prefix comes after its server's plain name, and is the one to write.
  for (const namespace of [...byHead.values()].flat().reverse()) {
    const { head, stem, server, complete } = namespace;
    const isAlike = plain(start + separator).startsWith(plain(head));
    const isUnderPlugin = plugins?.serverOf(prefix, [server]) !== undefined;
    if (!complete || !(isAlike || isUnderPlugin)) continue;
    const written = isAlike ? start.slice(0, stem.length) : opening + prefix;
    const meant = stem + start.slice(written.length);
    const isThere =
      shape === 'name' && meant !== stem
        ? present.has(meant)
        : present.startingWith(meant).length > 0;
    const corrected = text.replace(written, () => stem);
    if (isThere && corrected !== text)
      return { reason: 'misspelled', namespace, catalog, lost: [], corrected };
  }
  return undefined;
}

function isCatchAll({ text }: Pattern): boolean {
  return /^(mcp)?$/i.test(text.replace(/[^\p{L}\p{N}]/gu, ''));
}

function verdictOnName(
  reference: Reference,
  pattern: Pattern,
  catalog: Catalog,
  watchdog: Watchdog,
): Verdict {
  if (reference.server === undefined && isCatchAll(pattern)) return;
  if (isOwnServers(reference, pattern, catalog)) return;
  const lost = lostBy(pattern, catalog, watchdog);
  if (lost === 'sound' || lost === undefined) return lost;
  const stale = (reason: Stale['reason'], namespace: Namespace): Stale => {
    return { reason, namespace, catalog, lost };
  };

  const [first] = lost;
  const whole = wholeServerOf(pattern, catalog);
  if (whole && whole.state !== 'gone' && !pattern.compile) {
    const neverFires = reference.syntax === 'matcher' && whole.state === 'listed';
    return neverFires ? stale('server-as-tool', whole) : 'sound';
  }
  if (first && !pattern.compile) return stale('former', first.namespace);
  if (catalog.unlisted.some(({ head }) => couldMatchUnder(pattern, head))) return;
  if (whole?.state === 'gone' && (first || whole.complete) && !reference.doubtful) {
    return stale('gone-server', whole);
  }
  if (first) return stale('former', first.namespace);
  const [namespace] = catalog.namespacesOf(pattern.start);
  if (whole) return;
  if (!namespace) return misspelled(reference, pattern, catalog);
  const isMeant = isMeantFor(namespace, pattern, reference, catalog.separator);
  return isMeant ? stale('unknown', namespace) : undefined;
}

export function verdictOn(
  reference: Reference,
  pattern: Pattern,
  catalog: Catalog,
  watchdog: Watchdog,
): Verdict {
  const verdict = verdictOnName(reference, pattern, catalog, watchdog);
  if (typeof verdict === 'object') return verdict;
  // A catch-all is not about the servers that a step brings, though it may match them too.
  if (!isCatchAll(pattern) && isOwnServers(reference, pattern, catalog)) return verdict;
  return withoutEffect(reference, pattern, catalog, watchdog) ?? verdict;
}
