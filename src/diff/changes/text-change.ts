import { diffArrays } from 'diff';
import { canonical, isString } from '../../support/json.ts';
import { code, someOf } from '../../support/text.ts';
import { matches, sameWording, unindented } from './volatile.ts';

/** A stretch that differs, and the unchanged words on either side. */
interface Hunk {
  lead: string;
  removed: string;
  added: string;
  tail: string;
}

const MAX_HUNKS = 3;
const MAX_SHOWN = 160;
const CONTEXT_TOKENS = 4;
// The diff takes time in proportion to their product.
const MAX_TOKENS = 10_000;
const MAX_EDITS = 100;

/** Long runs are cut up, so that a change shows even in a text with no spaces. */
const TOKEN = /\s{1,40}|\S{1,40}/gu;
/** The selector that follows an emoji is in plain sight. */
const HIDDEN = /(?!(?<=\p{Emoji})\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t\n\r]/gu;

/** A value in the place of a placeholder is not what changed, so it makes no hunk. */
function sameToken(a = '', b = ''): boolean {
  return a === b || (/\*\*\*|\$\{/.test(a + b) && matches(a, b));
}

function hunksOf(before: string, after: string): Hunk[] {
  const old: string[] = before.match(TOKEN) ?? [];
  const next: string[] = after.match(TOKEN) ?? [];
  const shorter = Math.min(old.length, next.length);
  let start = 0;
  let end = 0;
  while (start < shorter && sameToken(old[start], next[start])) start++;
  while (end < shorter - start && sameToken(old.at(-1 - end), next.at(-1 - end))) end++;
  const removed = old.slice(start, old.length - end);
  const added = next.slice(start, next.length - end);
  const small = removed.length + added.length <= MAX_TOKENS;
  const parts = (small &&
    diffArrays(removed, added, { maxEditLength: MAX_EDITS, comparator: sameToken })) || [
    { value: removed, removed: true, added: false },
    { value: added, removed: false, added: true },
  ];

  const contextBefore = (tokens: string[]): string => tokens.slice(-CONTEXT_TOKENS).join('');
  const contextAfter = (tokens: string[]): string => tokens.slice(0, CONTEXT_TOKENS).join('');
  const hunks: Hunk[] = [];
  let hunk: Hunk = { lead: contextBefore(old.slice(0, start)), removed: '', added: '', tail: '' };
  for (const part of parts) {
    const text = part.value.join('');
    if (!part.added && !part.removed && part.value.length > CONTEXT_TOKENS * 2) {
      hunks.push({ ...hunk, tail: contextAfter(part.value) });
      hunk = { lead: contextBefore(part.value), removed: '', added: '', tail: '' };
      continue;
    }
    if (!part.added) hunk.removed += text;
    if (!part.removed) hunk.added += text;
  }
  return [...hunks, { ...hunk, tail: contextAfter(old.slice(old.length - end)) }];
}

function hunkText({ lead, removed, added, tail }: Hunk): string {
  const shown = (text: string): string => code(text, MAX_SHOWN);
  const trimmed = (text: string): string => shown(text.replace(/^ | $/g, ''));
  if (removed === '' && added.trim() !== '') return `added ${trimmed(added)}`;
  if (added === '' && removed.trim() !== '') return `removed ${trimmed(removed)}`;
  const start = lead.slice(-MAX_SHOWN / 4);
  return `${shown(start + removed + tail)} became ${shown(start + added + tail)}`;
}

/** A short diff as a lower-case clause, or nothing where the texts say the same. */
export function textChange(before: string, after: string): string | undefined {
  if (sameWording(before, after)) return;
  const diff = someOf(hunksOf(unindented(before), unindented(after)).map(hunkText), MAX_HUNKS);
  // The diff is cut short, and this is what someone would hide past the cut.
  const hidden = after.match(HIDDEN) ?? [];
  const grew = hidden.length > (before.match(HIDDEN)?.length ?? 0);
  return grew ? `${diff}, with invisible characters (${code(hidden.join(''), 8)})` : diff;
}

export function asText(value: unknown): string {
  return isString(value) ? value : canonical(value);
}

/** As `textChange`, for a field that may be absent or hold any JSON. The values must differ. */
export function valueChange(before: unknown, after: unknown): string {
  const diff = textChange(asText(before), asText(after));
  return diff ?? `${jsonOf(before)} became ${jsonOf(after)}`;
}

function jsonOf(value: unknown): string {
  return value === undefined ? 'nothing' : code(canonical(value), MAX_SHOWN);
}
