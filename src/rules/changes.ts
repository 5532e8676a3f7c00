// What `breaking`, `compatible` and `changed` have in common.
import type { Change, SchemaChange, TextChange } from '../diff/changes/change.ts';
import { asText, valueChange } from '../diff/changes/text-change.ts';
import type { Comparison } from '../diff/compare.ts';
import { capitalized, grouped } from '../support/text.ts';
import { aboutItem, type Statement, type Subject } from './rule.ts';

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

export function changedItems({ matches }: Comparison): ChangedItem[] {
  return matches.flatMap((match) => {
    // A definition that broke the specification is `unusable`, and its schemas are not judged again.
    const broken = new Set(
      match.losses.filter(({ breaksSpec }) => breaksSpec).map(({ tool }) => tool),
    );
    return (match.diff?.changed ?? []).map((item) => {
      const ofSchemas = broken.has(item.definition.name)
        ? []
        : item.changes.filter((one) => one.kind !== 'changed');
      return {
        subject: aboutItem(match, item),
        breaking: ofSchemas.filter(({ kind }) => kind === 'breaking'),
        compatible: ofSchemas.filter(({ kind }) => kind === 'compatible'),
        changed: item.changes.filter((one) => one.kind === 'changed'),
      };
    });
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
