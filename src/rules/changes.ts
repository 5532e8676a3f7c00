// What `breaking`, `compatible` and `changed` have in common.
import type { Change, SchemaChange, TextChange } from '../diff/changes/change.ts';
import { valueChange } from '../diff/changes/text-change.ts';
import type { Comparison } from '../diff/compare.ts';
import { capitalized, grouped } from '../support/text.ts';
import { aboutItem, type Subject } from './rule.ts';

const MAX_CLAUSES = 4;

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

/** One sentence, with `aside` before its full stop. */
export function describeChanges(changes: readonly Change[], aside = ''): string {
  const clauses = changes
    .slice(0, MAX_CLAUSES)
    .map(
      ({ subject, effect, before, after }) =>
        `${subject} ${effect ?? `changed: ${valueChange(before, after)}`}`,
    );
  if (changes.length > MAX_CLAUSES)
    clauses.push(`and ${grouped(changes.length - MAX_CLAUSES)} more`);
  return `${capitalized(clauses.join('; '))}${aside}.`;
}
