// Gives JSON text a new value, and keeps the layout and the comments that a person gave it.
// `modify` of jsonc-parser will not do: it deletes the comments beside a member that it removes.
import { diffArrays } from 'diff';
import { parseTree, type Node } from 'jsonc-parser';
import { inOldOrder } from './collections.ts';
import { canonical, dig, isArray, isObject, sameJson } from './json.ts';

/** A property, or an item of a list. An item's key is its `name`, or else its whole value. */
type Member = [key: string, value: unknown];

/** One item of a list or property of an object, with the white space and comments around it. */
interface Slot {
  before: string;
  /** Empty where only the comments of a removed member are left. */
  text: string;
  beforeComma: string;
  /** The rest of the line. */
  afterComma: string;
}

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;
// The diff takes time in proportion to the square of this.
const MAX_EDITS = 2000;

export const commentsIn = (text: string): string[] =>
  (text.match(STRING_OR_COMMENT) ?? []).filter((token) => token.startsWith('/'));

/** The same text with no commas or line breaks in its block comments, so that a search skips them. */
const blanked = (gap: string): string =>
  gap.replace(STRING_OR_COMMENT, (comment) => '#'.repeat(comment.length));

function membersOf(value: unknown): Member[] {
  if (!isArray(value)) return Object.entries(value as object);
  return value.map((item) => [canonical(dig(item, ['name']) ?? item), item]);
}

/** The new members in order, each with the index of the old one whose place it takes. */
function align(oldKeys: string[], members: Member[]): { index?: number; member?: Member }[] {
  const keys = members.map(([key]) => key);
  const runs = diffArrays(oldKeys, keys, { maxEditLength: MAX_EDITS }) ?? [
    { count: oldKeys.length, removed: true, added: false },
    { count: keys.length, removed: false, added: true },
  ];
  const steps: { index?: number; member?: Member }[] = [];
  let oldAt = 0;
  let newAt = 0;
  let vacant = 0;
  for (const { count, added, removed } of runs) {
    for (let i = 0; i < count; i++) {
      // A member that comes where another went is a rename, and takes that one's place.
      const vacated = added ? steps[vacant] : undefined;
      const step = vacated ?? {};
      if (!vacated) steps.push(step);
      if (!added) step.index = oldAt++;
      if (!removed) step.member = members[newAt++];
      if (!removed) vacant = added ? vacant + 1 : steps.length;
    }
  }
  return steps;
}

class Editor {
  readonly #text: string;
  readonly #eol: string;
  readonly #indent: string;

  constructor(text: string) {
    this.#text = text;
    this.#eol = text.includes('\r\n') ? '\r\n' : '\n';
    this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /** The new text of a node. `margin` is the indentation of its line, if it has one to itself. */
  edit(node: Node, old: unknown, next: unknown, margin: string | undefined): string {
    const source = this.#text.slice(node.offset, node.offset + node.length);
    if (sameJson(old, next)) return source;
    const isSameType = isArray(old) ? isArray(next) : isObject(old) && isObject(next);
    return isSameType && node.children?.length
      ? this.#editMembers(node, old, next)
      : this.#join([...commentsIn(source), this.#render(next, margin)]);
  }

  /** With no margin, the value stays on one line. */
  #render(value: unknown, margin: string | undefined): string {
    return margin === undefined
      ? JSON.stringify(value)
      : JSON.stringify(value, null, this.#indent).replaceAll('\n', this.#eol + margin);
  }

  /** Nothing may follow a `//` comment on its line. */
  #join(pieces: string[]): string {
    return pieces
      .filter(Boolean)
      .map((piece, i, all) => {
        const isOpen = commentsIn(piece).some(
          (comment) => comment[1] === '/' && piece.endsWith(comment),
        );
        return isOpen && !/^[\r\n]/.test(all[i + 1] ?? '') ? piece + this.#eol : piece;
      })
      .join('');
  }

  /** A node's slots, the text after the last, and whether that one has a trailing comma. */
  #slotsOf({ offset, length, children = [] }: Node): [Slot[], string, boolean] {
    let before = this.#text.slice(offset + 1, children[0]?.offset);
    let comma = -1;
    const slots = children.map((child, i): Slot => {
      const childEnd = child.offset + child.length;
      const gap = this.#text.slice(childEnd, children[i + 1]?.offset ?? offset + length - 1);
      comma = blanked(gap).indexOf(',');
      const rest = gap.slice(comma + 1);
      const lineEnd = Math.max(blanked(rest).search(/[\r\n]/), 0);
      const slot = {
        before,
        text: this.#text.slice(child.offset, childEnd),
        beforeComma: gap.slice(0, Math.max(comma, 0)),
        afterComma: rest.slice(0, lineEnd),
      };
      before = rest.slice(lineEnd);
      return slot;
    });
    return [slots, before, comma >= 0];
  }

  #editMembers(node: Node, old: unknown, next: unknown): string {
    const children = node.children ?? [];
    const [slots, end, hasTrailingComma] = this.#slotsOf(node);
    // The text has its own order of keys, which `Object.keys` changes where they are numbers.
    const oldMembers = isArray(old)
      ? membersOf(old)
      : children.map(({ children: [key] = [] }): Member => {
          return [String(key?.value), dig(old, [String(key?.value)])];
        });
    const oldKeys = oldMembers.map(([key]) => key);
    const lineBreak = /\r?\n[ \t]*$/.exec(slots.at(-1)?.before ?? '')?.[0];
    const margin = lineBreak?.replace(/^\r?\n/, '');

    const members = isArray(next)
      ? membersOf(next)
      : inOldOrder(membersOf(next), oldMembers, ([key]) => key);
    const edited = align(oldKeys, members).flatMap(({ index = -1, member }): Slot[] => {
      const slot = slots[index];
      const child = children[index];
      if (!member) return slot ? commentsOnly(slot) : [];
      const [key, value] = member;
      if (!slot || !child) {
        const text = `${isArray(next) ? '' : `${JSON.stringify(key)}: `}${this.#render(value, margin)}`;
        return [{ before: lineBreak ?? ' ', text, beforeComma: '', afterComma: '' }];
      }
      const [oldKey, oldValue] = oldMembers[index] ?? [];
      const [name, inner = child] = child.type === 'property' ? (child.children ?? []) : [];
      const head = this.#text.slice(child.offset, inner.offset);
      const label = name && key !== oldKey ? JSON.stringify(key) + head.slice(name.length) : head;
      return [{ ...slot, text: label + this.edit(inner, oldValue, value, margin) }];
    });

    // A new first member takes the old one's spacing after the bracket.
    const [first] = edited;
    if (first?.before === ' ' && slots[0]?.before.trim() === '') first.before = slots[0].before;
    const last = hasTrailingComma ? -1 : edited.findLastIndex(({ text }) => text !== '');
    const pieces = edited.flatMap(({ before, text, beforeComma, afterComma }, i) => [
      before,
      text,
      beforeComma,
      text && i !== last ? ',' : '',
      afterComma,
    ]);
    return this.#join([isArray(next) ? '[' : '{', ...pieces, end, isArray(next) ? ']' : '}']);
  }
}

/** What is left of a removed member: the comments in and beside it. */
function commentsOnly({ before, text, beforeComma, afterComma }: Slot): Slot[] {
  const comments = commentsIn(before + text + beforeComma + afterComma);
  const space = /^\s*/.exec(before)?.[0] || ' ';
  return comments.map((comment) => ({
    before: space + comment,
    text: '',
    beforeComma: '',
    afterComma: '',
  }));
}

/** `text`, which holds `old`, changed as little as possible to hold `next`. */
export function editJson(text: string, old: unknown, next: unknown): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  if (!tree) throw new Error('There is no JSON to edit.');
  const edited = new Editor(text).edit(tree, old, next, '');
  return text.slice(0, tree.offset) + edited + text.slice(tree.offset + tree.length);
}
