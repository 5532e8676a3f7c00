// References that are meant for tools that are there, and that reach none of them.
import { punctuationOf } from '../clients/names.ts';
import type { Reference } from '../model/reference.ts';
import { globMatcher } from '../support/glob.ts';
import type { Watchdog } from '../support/watchdog.ts';
import type { Catalog, Namespace } from './catalog.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

type Cause = Pick<Stale, 'reason' | 'namespace' | 'corrected'>;

/** A name without what the clients' spellings differ in. */
const essenceOf = (name: string): string => name.toLowerCase().replace(/^mcp|[^a-z\d]/g, '');

/** The client's own servers that have a tool which the pattern names. */
function reachedBy(pattern: Pattern, catalog: Catalog, watchdog: Watchdog): Namespace[] {
  const { start, shape, compile } = pattern;
  const { present, byHead } = catalog;
  const reaches = ({ head, stem }: Namespace): boolean => {
    if (shape === 'name') return start === stem || (start.startsWith(head) && present.has(start));
    const names = present.startingWith(head).filter((name) => name.startsWith(start));
    if (shape === 'open' || names.length === 0) return names.length > 0;
    return watchdog(() => compile && names.some(compile())) === true;
  };
  return [...byHead.values()]
    .flat()
    .filter((namespace) => namespace.complete && reaches(namespace));
}

/** Another client's spelling, as `mcp_docs_a` is in a hook of Claude Code. */
function foreignSpelling({ text, start, shape }: Pattern, catalog: Catalog): Cause | undefined {
  const opening = punctuationOf(catalog.notation.spell).start;
  // A well-formed name may be that of a server in the user's own config.
  const isWellFormed = start.startsWith(opening) && start[opening.length] !== '_';
  if (!opening.startsWith('mcp_') || isWellFormed || !/[_:-]/.test(start)) return;
  const essence = essenceOf(start);
  for (const namespace of [...catalog.byHead.values()].flat().reverse()) {
    const { head, complete } = namespace;
    if (!complete || !essence.startsWith(essenceOf(head))) continue;
    const meant = shape === 'name' ? catalog.present.startingWith(head) : [head];
    const right = meant.find((name) => essenceOf(name) === essence);
    if (right)
      return { reason: 'misspelled', namespace, corrected: text.replace(start, () => right) };
  }
  return undefined;
}

function causeOf(
  reference: Reference,
  pattern: Pattern,
  catalog: Catalog,
  watchdog: Watchdog,
): Cause | undefined {
  const { role, allows, hasArguments, unreadKey, inPlugin, toolList } = reference;
  const { refusesArguments, skipsGrant } = catalog.notation;
  const isSkipped = role === 'allow' && skipsGrant?.(pattern.text);
  const isVoid = hasArguments && refusesArguments && role !== 'hook' && !allows;
  const isPlainInPlugin = inPlugin && role !== 'prose';
  if (!unreadKey && !isSkipped && !isVoid && !isPlainInPlugin && !toolList) return;

  const reached = reachedBy(pattern, catalog, watchdog);
  const [namespace] = reached;
  if (!namespace) return;
  if (unreadKey) return { reason: 'unread-key', namespace };
  if (isVoid) return { reason: 'arguments', namespace, corrected: pattern.text };
  // A plugin's own prefix comes after its server's plain name.
  const spellings = [...catalog.byHead.values()]
    .flat()
    .filter(({ server }) => server === namespace.server);
  const { head, stem } = spellings.at(-1) ?? namespace;
  if (isSkipped) return { reason: 'no-server', namespace, corrected: `${head}*` };
  if (
    isPlainInPlugin &&
    !reached.some(({ prefix, server }) => prefix !== server) &&
    stem !== namespace.stem
  )
    return {
      reason: 'misspelled',
      namespace,
      corrected: pattern.text.replace(namespace.stem, () => stem),
    };
  if (!toolList || pattern.shape !== 'name' || pattern.start === namespace.stem) return;
  const tool = pattern.start.slice(namespace.head.length);
  const isListed = toolList.some((item) =>
    spellings.some((spelling) => item === spelling.stem || globMatcher(item)(spelling.head + tool)),
  );
  return isListed ? undefined : { reason: 'not-selected', namespace };
}

/** For a reference that names no tool which is gone. */
export function withoutEffect(
  reference: Reference,
  pattern: Pattern,
  catalog: Catalog,
  watchdog: Watchdog,
): Stale | undefined {
  const { role, doubtful, server, clients, isOfAnyClient } = reference;
  if (doubtful || server !== undefined) return;
  const isOwnRule = role !== 'prose' && clients.length === 1 && !isOfAnyClient;
  const cause =
    causeOf(reference, pattern, catalog, watchdog) ??
    (isOwnRule && !catalog.present.has(pattern.start)
      ? foreignSpelling(pattern, catalog)
      : undefined);
  return cause && { ...cause, catalog, lost: [] };
}
