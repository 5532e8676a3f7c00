// Works out how a stale reference would be rewritten, and `grants.ts` then decides whether it may be.
// Pure: the result is data on the finding.
import type { Reference } from '../model/reference.ts';
import { at, code, type Place } from '../support/text.ts';
import type { Former } from './catalog.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';
import type { Doubt } from './successor.ts';

/** The part of a reference that changes, and no more. */
export interface Edit {
  from: string;
  to: string;
  /** The whole name or pattern afterwards. Absent where it is a server's name that stands apart. */
  result?: string;
}

const DOUBTS: Record<Doubt, string> = {
  merged: 'the tool was merged into one that does more',
  'less-read-only': 'the tool was read-only and its successor is not',
  uncertain: 'the successor is not marked read-only, and is not certainly the same tool',
  'weaker-hints': 'the successor is marked as less safe',
  'other-launch': 'neither the base nor the last commit shows the new server to be the same one',
};

/** Those that protect the user. The place of the rule that is the cause follows each that ends in "at". */
const WIDENINGS = {
  ...DOUBTS,
  'more-tools': 'it would also allow new tools that are not read-only',
  guarded: 'the old name is still guarded by the rule or hook at',
  'stricter-rule': 'the new name has a stricter rule at',
  'slow-pattern': 'a pattern in a rule or hook takes too long to tell what it guards',
};

const REASONS = {
  ...WIDENINGS,
  pattern: 'the pattern cannot be rewritten exactly',
  code: "it stands in a hook's command or script",
  'broken-up': 'the name is broken up at its hyphens',
  'unsafe-name': `the new name has a character outside ${code('A-Za-z0-9_.-')}`,
  'other-list': "the tool has moved, and belongs in another server's list",
  'no-successor': 'no tool is sure to have taken its place',
  outside: 'the file is outside the project',
  unwritable: 'the file is behind a link, or is part of a workflow, which a job may not push',
  'not-text': 'the file is not UTF-8 text',
  entangled: 'the new name is already a key there, or the edit would change other rules too',
};

/** Why a reference is not rewritten. */
export interface Left {
  left: keyof typeof REASONS;
  /** The rule or hook that is the cause. */
  by?: Place;
}

/** As the words after "since". */
export function reasonFor({ left, by }: Left): string {
  return by ? `${REASONS[left]} ${at(by)}` : REASONS[left];
}

/** Whether the edit is left because it could widen what an agent may do. */
export function wouldWiden(fix: Fix | undefined): fix is Left {
  return fix !== undefined && 'left' in fix && fix.left in WIDENINGS;
}

export type Fix = { edits: Edit[]; weighed: boolean } | Left;

/** Undefined where the reference is left as it is. */
export function editsOf({ fix }: { fix?: Fix }): Edit[] | undefined {
  return fix && 'edits' in fix ? fix.edits : undefined;
}

// A server chooses its tools' names, and some references stand in shell lines.
const SAFE_NAME = /^[A-Za-z0-9_.-]+$/;

/** `whole` becomes `next` within the pattern. The edit is the part of them that `cut` leaves. */
function editWithin({ text }: Pattern, whole: string, next: string, cut = 0): Edit | undefined {
  if (!text.includes(whole)) return;
  return { from: whole.slice(cut), to: next.slice(cut), result: text.replace(whole, () => next) };
}

function toolEdit({ catalog }: Stale, pattern: Pattern, former: Former): Edit | undefined {
  const { prefix, head } = former.namespace;
  const old = catalog.notation.spell(prefix, former.tool);
  const next = catalog.successorOf(former) ?? old;
  // Only the tool's part is sought, since `mcp__docs__(a|b)` does not hold the whole name.
  const cut = next.startsWith(head) && old.startsWith(head) ? head.length : 0;
  return pattern.start === old ? editWithin(pattern, old, next, cut) : undefined;
}

export function fixFor(stale: Stale, reference: Reference, pattern: Pattern): Fix | undefined {
  const { reason, namespace, catalog, lost } = stale;
  if (reason === 'escaped') return { left: 'pattern' };
  // The client that runs the older release still needs the old name.
  if (reason === 'older-release') return;
  const { server, renamedTo } = namespace;
  const isWhole = reason === 'gone-server' || (reason === 'unknown' && !reference.doubtful);
  const followed = isWhole ? [] : lost.filter(({ to }) => to !== undefined);
  const [first] = followed;
  const toServer = first?.toServer ?? (isWhole ? renamedTo : undefined);
  if (!first && toServer === undefined) return;

  if (reference.isCode) return { left: 'code' };
  if (reference.readings && reference.text !== reference.readings.at(-1))
    return { left: 'broken-up' };
  if (followed.some(({ wider }) => wider?.why === 'merged')) return { left: 'merged' };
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
    edits.push(editWithin(pattern, namespace.stem, catalog.stemFor(toServer, namespace)));

  // In a regular expression, a dot would match any character.
  const isLiteral = (edit?: Edit): edit is Edit =>
    edit !== undefined && !(reference.syntax && edit.to.includes('.'));
  if (!edits.every(isLiteral)) return { left: 'pattern' };
  return { edits, weighed: [namespace, ...followed].some(({ scored }) => scored) };
}
