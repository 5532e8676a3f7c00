import { notationOf } from '../clients/index.ts';
import type { Reference } from '../model/reference.ts';
import { SPEC } from '../model/server.ts';
import { groupBy, unique } from '../support/collections.ts';
import { byName, byText } from '../support/text.ts';
import { createWatchdog, type Watchdog } from '../support/watchdog.ts';
import { wideningRewrites, type Surroundings } from './grants.ts';
import { escapedFrom } from './guards.ts';
import { editsOf } from './plan-fix.ts';
import { Catalog } from './catalog.ts';
import { explainStale, type StaleReference } from './explain.ts';
import { patternsOf, type Pattern } from './pattern.ts';
import { verdictOn, type Stale, type Verdict } from './verdict.ts';
import type { KnownServer } from './known-servers.ts';

/** Gives the catalog of all servers in a client's spelling, or of one server's bare names. */
function catalogsOf(servers: readonly KnownServer[]): (client: string, server?: string) => Catalog {
  const entries = groupBy(servers.toSorted(byName), ({ name }) => name);
  const catalogs = new Map<string, Catalog>();
  return (client, server) => {
    const key = JSON.stringify([client, server]);
    const catalog =
      catalogs.get(key) ??
      (server === undefined
        ? new Catalog(notationOf(client), entries, entries.keys())
        : new Catalog({ client, spell: (_server, tool) => tool }, entries, [server]));
    catalogs.set(key, catalog);
    return catalog;
  };
}

/** Of the verdicts in several clients' spellings, the one that says most. */
function decisive(verdicts: Verdict[]): Stale | undefined {
  if (verdicts.includes('sound')) return;
  const stale = verdicts.filter((verdict) => typeof verdict === 'object');
  return stale.find(({ reason }) => reason !== 'unknown') ?? stale[0];
}

// `fetch-page`, `fetch_page` and `fetchPage` are no ordinary words, as `fetch` is.
const COMPOUND = /[A-Za-z\d][_.-]+[A-Za-z\d]|[a-z][A-Z]/;

/** The server that a name with no server beside it was meant for: the only one that ever had it. */
function formerOwner(
  { text, clients, server }: Reference,
  servers: readonly KnownServer[],
  offered: Set<string>,
): string | undefined {
  const mayBeBare = clients.length === 0 || clients.some((id) => notationOf(id).takesBareNames);
  if (server !== undefined || !mayBeBare || !COMPOUND.test(text) || offered.has(text)) return;
  const owners = servers.filter(({ former }) => former.has(text));
  const [owner, other] = unique(owners.map(({ name, renamedTo }) => renamedTo ?? name));
  return other === undefined ? owner : undefined;
}

/** Judges references against one set of servers. */
function judgeFor(
  servers: readonly KnownServer[],
  references: readonly Reference[],
  watchdog: Watchdog,
): {
  staleOf: (reference: Reference, pattern: Pattern) => Stale | undefined;
  rejoined: (reference: Reference) => Reference;
} {
  const catalogOf = catalogsOf(servers);
  const offered = new Set(servers.flatMap(({ tools }) => tools));
  return {
    staleOf(reference, pattern) {
      const owner = formerOwner(reference, servers, offered);
      const catalogs = [
        ...reference.clients.map((client) => catalogOf(client, reference.server)),
        ...(owner === undefined ? [] : [catalogOf(SPEC, owner)]),
      ];
      return (
        decisive(catalogs.map((catalog) => verdictOn(reference, pattern, catalog, watchdog))) ??
        catalogs.flatMap(
          (catalog) => escapedFrom(reference, pattern, catalog, references, watchdog) ?? [],
        )[0]
      );
    },
    // A name that may be broken up is read as the longest one that is or was a tool's.
    rejoined(reference) {
      const isKnown = (name: string): boolean =>
        reference.clients
          .map((client) => catalogOf(client))
          .some(({ present, former }) => present.has(name) || former.has(name));
      const text = reference.readings?.find(isKnown);
      return text === undefined ? reference : { ...reference, text };
    },
  };
}

/** Finds prose that fits only an outdated release, though a client with the newer one reads it too. */
function olderReleaseFinder(
  servers: readonly KnownServer[],
  watchdog: Watchdog,
): (reference: Reference, pattern: Pattern) => Stale | undefined {
  const current = servers.filter(({ isOutdated }) => !isOutdated);
  const { staleOf } = judgeFor(current, [], watchdog);
  return (reference, pattern) => {
    const { audience } = reference;
    const stale = audience && current.length < servers.length && staleOf(reference, pattern);
    if (!stale || stale.reason !== 'former') return;
    const runsNewer = (client: string): boolean =>
      current.some(
        ({ name, clients }) => name === stale.namespace.server && clients.includes(client),
      );
    const isMisled = audience.length === 0 || audience.some(runsNewer);
    const isInOlder = servers.some(
      ({ name, tools }) =>
        name === stale.namespace.server && stale.lost.some(({ tool }) => tools.includes(tool)),
    );
    return isMisled && isInOlder ? { ...stale, reason: 'older-release' } : undefined;
  };
}

/** People list several spellings of one rule on purpose, so that one of them fits. */
function hasRightTwin({ file, data }: StaleReference, references: readonly Reference[]): boolean {
  const isTwin = (reference: Reference): boolean =>
    reference.place.file === file &&
    reference.role === data.role &&
    !reference.hasArguments &&
    !reference.unreadKey &&
    patternsOf(reference).some(({ text }) => data.replacements.includes(text));
  return ['misspelled', 'arguments', 'no-server'].includes(data.reason) && references.some(isTwin);
}

function byPlace(a: StaleReference, b: StaleReference): number {
  return (
    byText(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    byText(a.data.text, b.data.text) ||
    byText(a.data.role, b.data.role) ||
    byText(a.server, b.server)
  );
}

/** What bears on a fix, beside the references that are judged. */
export interface FixLimits extends Pick<Surroundings, 'isStuck'> {
  /** The references in files that git does not have. They give no finding, but their guards count. */
  unshared?: readonly Reference[];
}

/**
 * Pure: the references and mentions that name a tool which its server does not have, in file order,
 * each with what `--fix` does about it.
 */
export function staleReferences(
  references: readonly Reference[],
  mentions: readonly Reference[],
  servers: readonly KnownServer[],
  { unshared = [], isStuck }: FixLimits = {},
): StaleReference[] {
  if (references.length + mentions.length === 0) return [];
  const watchdog = createWatchdog();
  const { staleOf, rejoined } = judgeFor(servers, references, watchdog);
  const inOlderRelease = olderReleaseFinder(servers, watchdog);
  const all = [...references, ...mentions];
  // A whole hook's matcher is a reference of its own too.
  const judged = all.filter(({ readCode }) => !readCode).map(rejoined);
  const found = judged.flatMap((reference) =>
    patternsOf(reference).flatMap((pattern) => {
      const stale = inOlderRelease(reference, pattern) ?? staleOf(reference, pattern);
      return stale ? [{ reference, finding: explainStale(stale, reference, pattern) }] : [];
    }),
  );
  const rewrites = found.flatMap(({ reference, finding: { server, data } }) => {
    const edits = editsOf(data);
    return edits ? { reference, text: data.text, edits, server, data } : [];
  });
  const surroundings = { references: [...all, ...unshared], servers, isStuck };
  for (const [{ data }, left] of wideningRewrites(rewrites, surroundings, watchdog))
    data.fix = left;
  return found
    .map(({ finding }) => finding)
    .filter((finding) => !hasRightTwin(finding, references))
    .sort(byPlace);
}
