// Decides what `update --fix` does with a stale reference. Pure: the result is data on the finding.
import type { Reference } from '../model/reference.ts';
import type { Former } from './catalog.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';
import type { Wider } from './known-servers.ts';

/** The part of a reference that changes, and no more. */
export interface Edit {
  from: string;
  to: string;
  /** The whole name or pattern afterwards. Absent where it is a server's name that stands apart. */
  result?: string;
}

export type LeftBecause = Wider['why'] | 'pattern' | 'unsafe-name' | 'other-list' | 'guarded';

export type Fix = { edits: Edit[]; weighed: boolean } | { left: LeftBecause };

/** Undefined where the reference is left as it is. */
export function editsOf({ fix }: { fix?: Fix }): Edit[] | undefined {
  return fix && 'edits' in fix ? fix.edits : undefined;
}

// A server chooses its tools' names, and some references stand in shell lines.
const SAFE_NAME = /^[A-Za-z0-9_.-]+$/;

/** `whole` becomes `next` within the pattern. The edit is the part of them that `cut` leaves. */
function editOf({ text }: Pattern, whole: string, next: string, cut = 0): Edit | undefined {
  if (!text.includes(whole)) return;
  return { from: whole.slice(cut), to: next.slice(cut), result: text.replace(whole, () => next) };
}

function toolEdit({ catalog }: Stale, pattern: Pattern, former: Former): Edit | undefined {
  const { prefix, head } = former.namespace;
  const old = catalog.notation.spell(prefix, former.tool);
  const next = catalog.successorOf(former) ?? old;
  // Only the tool's part is sought, since `mcp__docs__(a|b)` does not hold the whole name.
  const cut = next.startsWith(head) && old.startsWith(head) ? head.length : 0;
  return pattern.start === old ? editOf(pattern, old, next, cut) : undefined;
}

export function fixFor(stale: Stale, reference: Reference, pattern: Pattern): Fix | undefined {
  const { reason, namespace, catalog, lost } = stale;
  if (reason === 'escaped') return { left: 'pattern' };
  const { server, renamedTo } = namespace;
  const isWhole = reason === 'gone-server' || (reason === 'unknown' && !reference.doubtful);
  const followed = isWhole ? [] : lost.filter(({ to }) => to !== undefined);
  const [first] = followed;
  const toServer = first?.toServer ?? (isWhole ? renamedTo : undefined);
  if (!first && toServer === undefined) return;

  const wider = followed.find((one) => one.wider)?.wider;
  if (wider) return { left: wider.why };
  const newNames = [
    ...followed.flatMap(({ tool, to }) => (to === tool ? [] : (to ?? []))),
    ...(toServer === undefined ? [] : [catalog.aliasOf(toServer)]),
  ];
  if (!newNames.every((name) => SAFE_NAME.test(name))) return { left: 'unsafe-name' };
  const isApart = reference.server !== undefined;
  if (isApart && toServer !== undefined && toServer !== renamedTo) return { left: 'other-list' };

  const edits: (Edit | undefined)[] = [];
  const keepsTools = followed.every(
    ({ tool, to, toServer: home }) => to === tool && home === toServer,
  );
  // A pattern over a server that stays would take in other tools if it followed a move.
  const isExact = pattern.shape === 'name' && lost.length === 1;
  const onlyServer = keepsTools && toServer !== undefined && (toServer === renamedTo || isExact);
  if (!onlyServer) edits.push(first && isExact ? toolEdit(stale, pattern, first) : undefined);
  if (isApart && toServer !== undefined) edits.push({ from: server, to: toServer });
  else if (onlyServer)
    edits.push(editOf(pattern, namespace.stem, catalog.stemFor(toServer, namespace)));

  // In a regular expression, a dot would match any character.
  const isLiteral = (edit?: Edit): edit is Edit =>
    edit !== undefined && !(reference.syntax && edit.to.includes('.'));
  if (!edits.every(isLiteral)) return { left: 'pattern' };
  return { edits, weighed: [namespace, ...followed].some(({ weighed }) => weighed) };
}
