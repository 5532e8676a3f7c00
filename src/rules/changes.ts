// What `breaking`, `compatible` and `changed` have in common.
import type { Change, SchemaChange, TextChange } from '../diff/changes/change.ts';
import { asText, valueChange } from '../diff/changes/text-change.ts';
import type { Comparison, Match } from '../diff/compare.ts';
import type { LostItem } from '../diff/items.ts';
import { shareClients } from '../diff/moves.ts';
import { capitalized, grouped } from '../support/text.ts';
import { aboutItem, itemOf, type Statement, type Subject } from './rule.ts';

const MAX_CLAUSES = 4;
// A longer value reads better as a diff.
const MAX_INLINE = 24;

export interface ChangesData {
  changes: Change[];
}

interface ChangedItem {
  subject: Subject;
  breaking: SchemaChange[];
  compatible: SchemaChange[];
  changed: TextChange[];
}

function byKind(subject: Subject, changes: Change[], { losses }: Match): ChangedItem {
  // A definition that broke the specification is `unusable`, and its schemas are not judged again.
  const name = itemOf(subject)?.name;
  const isBroken = losses.some(({ breaksSpec, tool }) => breaksSpec && tool === name);
  const ofSchemas = isBroken ? [] : changes.filter((change) => change.kind !== 'changed');
  return {
    subject,
    breaking: ofSchemas.filter(({ kind }) => kind === 'breaking'),
    compatible: ofSchemas.filter(({ kind }) => kind === 'compatible'),
    changed: changes.filter((change) => change.kind === 'changed'),
  };
}

/** It has the successor's names, and stands where the inventory has the old item. */
function changedSuccessor(match: Match, item: LostItem, matches: Match[]): ChangedItem[] {
  const { list, definition, successor } = item;
  if (!successor?.changes.length) return [];
  const { toServer } = successor;
  const isHome = (other: Match): boolean =>
    other.snapshot?.name === toServer && shareClients(match, other);
  const home = toServer === undefined ? match : (matches.find(isHome) ?? match);
  const subject = {
    ...aboutItem(home, { list, definition: successor.definition }),
    ...match.expected?.placeOf?.(definition.name, list),
  };
  return [byKind(subject, successor.changes, home)];
}

/** The items that kept their names, and the successors of those that were renamed or moved. */
export function changedItems({ matches }: Comparison): ChangedItem[] {
  return matches.flatMap((match) => {
    const { changed = [], lost = [] } = match.diff ?? {};
    return [
      ...changed.map((item) => byKind(aboutItem(match, item), item.changes, match)),
      ...lost.flatMap((item) => changedSuccessor(match, item, matches)),
    ];
  });
}

function clauseOf({ subject, effect, before, after }: Change): string {
  return `${subject} ${effect ?? `changed: ${valueChange(before, after)}`}`;
}

function statementOf(change: Change): Statement {
  const { subject, effect, before = '', after = '' } = change;
  const text = `${capitalized(clauseOf(change))}.`;
  if ('description' in change && change.description)
    return { text, diff: { text, before: '', after: change.description } };
  const texts = { before: asText(before), after: asText(after) };
  const isShort = Math.max(texts.before.length, texts.after.length) <= MAX_INLINE;
  if (effect !== undefined || (isShort && change.id !== 'description')) return { text };
  return { text, diff: { text: `${capitalized(subject)} changed.`, ...texts } };
}

export const OF_CHANGES = {
  detailsOf: ({ changes }: ChangesData): string[] => changes.map(({ id }) => id),
  statements: ({ data }: { data: ChangesData }): Statement[] => data.changes.map(statementOf),
  releaseNote: ({ data }: { data: ChangesData }): string =>
    data.changes
      .map(statementOf)
      .map(({ text, diff }) => diff?.text ?? text)
      .join(' '),
};

/** One sentence, with `aside` before its full stop. */
export function describeChanges(changes: readonly Change[], aside = ''): string {
  const clauses = changes.slice(0, MAX_CLAUSES).map(clauseOf);
  if (changes.length > MAX_CLAUSES)
    clauses.push(`and ${grouped(changes.length - MAX_CLAUSES)} more`);
  return `${capitalized(clauses.join('; '))}${aside}.`;
}
