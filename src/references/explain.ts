// Turns a verdict on a reference into plain data: what it named, and what to write instead.
import { affixesOf } from '../clients/names.ts';
import type { Reference, Role } from '../model/reference.ts';
import { unique } from '../support/collections.ts';
import type { Place } from '../support/text.ts';
import { fixFor, type Fix } from './plan-fix.ts';
import type { Wider } from './known-servers.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

export interface StaleData {
  reason: Stale['reason'];
  role: Role;
  /** The name or pattern as it is written. */
  text: string;
  /** It is one exact name, and no pattern. */
  isName: boolean;
  /** It stands in a list that belongs to one server, so it has no prefix. */
  isBare: boolean;
  /** It is one of several in a hook's matcher. */
  isPart: boolean;
  serverGone: boolean;
  renamedTo?: string;
  /** The former tools that it matched. */
  lost: string[];
  /** What to write instead, in the client's spelling. */
  replacements: string[];
  /** Set where a bare name's successor belongs in another server's list. */
  underServer?: string;
  /** For `unread-key`. */
  unreadKey?: Reference['unreadKey'];
  /** Set where a successor can do more than the tool that was named. */
  wider?: Wider;
  /** What `update --fix` does with it. Absent where nothing took the name's place. */
  fix?: Fix;
}

export interface StaleReference extends Place {
  server: string;
  tool?: string;
  to?: string;
  toServer?: string;
  data: StaleData;
}

function replacementsOf(
  { reason, namespace, catalog, lost, corrected }: Stale,
  pattern: Pattern,
  { server }: Reference,
): string[] {
  if (corrected !== undefined) return [corrected];
  if (reason === 'server-as-tool') return [`${namespace.head}.*`];
  if (reason === 'unknown')
    return [(pattern.shape === 'name' && catalog.lookalikeOf(pattern.start)) || []].flat();
  if (reason === 'gone-server') {
    if (namespace.renamedTo === undefined) return [];
    if (server !== undefined) return [namespace.renamedTo];
    const stem = catalog.stemFor(namespace.renamedTo, namespace);
    return [pattern.text.replace(namespace.stem, () => stem)];
  }
  const followed = lost.filter(({ wider }) => wider?.why !== 'merged');
  return unique(followed.flatMap((former) => catalog.successorOf(former) ?? []));
}

function subjectOf(
  { reason, namespace, lost, catalog }: Stale,
  pattern: Pattern,
): Pick<StaleReference, 'tool' | 'to' | 'toServer'> {
  if (reason === 'gone-server') return { toServer: namespace.renamedTo };
  const [only] = lost.length === 1 ? lost : [];
  if (only) return { tool: only.tool, to: only.to, toServer: only.toServer };
  if (reason !== 'unknown' || pattern.shape !== 'name') return {};
  const { head, tail } = affixesOf(catalog.notation.spell, namespace.prefix);
  return { tool: pattern.start.slice(head.length, pattern.start.length - tail.length) };
}

export function explainStale(stale: Stale, reference: Reference, pattern: Pattern): StaleReference {
  const { reason, namespace, lost } = stale;
  const isBare = reference.server !== undefined;
  const movedTo = lost.find(({ to, toServer }) => to && toServer)?.toServer;
  return {
    server: namespace.server,
    ...subjectOf(stale, pattern),
    ...reference.place,
    data: {
      reason,
      role: reference.role,
      text: pattern.text,
      isName: pattern.shape === 'name',
      isBare,
      isPart: pattern.partial === true,
      serverGone: namespace.state === 'gone',
      renamedTo: namespace.renamedTo,
      lost: lost.map(({ tool }) => tool),
      replacements: replacementsOf(stale, pattern, reference),
      underServer:
        isBare && reason === 'former' && movedTo !== namespace.server ? movedTo : undefined,
      unreadKey: reason === 'unread-key' ? reference.unreadKey : undefined,
      // A guard may well cover a tool that can do more, but not the other jobs of a merged one.
      wider: lost.find(
        ({ wider }) => wider?.why === 'merged' || (wider && reference.role === 'allow'),
      )?.wider,
      fix: fixFor(stale, reference, pattern),
    },
  };
}
