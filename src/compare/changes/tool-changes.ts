import type { Tool } from '../../model.ts';
import { groupBy } from '../../support/collections.ts';
import { dig } from '../../support/json.ts';
import { plural } from '../../support/text.ts';
import type { Change, Detail } from './detail.ts';
import { fieldDetails } from './field-details.ts';
import { schemaDetails } from './schema-details.ts';
import { steadied } from './volatile.ts';

export type { Change };
export { textChange } from './text-change.ts';

const MOST_DETAILS = 4;

function sentence(details: readonly Detail[], compatible: number): string {
  const clauses = details.slice(0, MOST_DETAILS).map(({ text }) => text());
  if (details.length > MOST_DETAILS) {
    clauses.push(`and ${plural(details.length - MOST_DETAILS, 'more', 'more')}`);
  }
  const text = clauses.join('; ');
  const aside = compatible > 0 ? ` (also ${plural(compatible, 'compatible change')})` : '';
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${aside}.`;
}

/** How a tool that kept its name differs: at most one verdict on its schemas, and one on the rest. */
export function toolChanges(before: Tool, after: Tool): Change[] {
  const steady = steadied(before, after);
  const { first, last } = fieldDetails(before, steady);
  const details = [
    ...first,
    ...schemaDetails(before.inputSchema, dig(steady, ['inputSchema']), 'input'),
    ...schemaDetails(before.outputSchema, dig(steady, ['outputSchema']), 'output'),
    ...last,
  ];
  const byKind = groupBy(details, ({ kind }) => kind);
  const kinds: Change['kind'][] = [byKind.has('breaking') ? 'breaking' : 'compatible', 'changed'];
  return kinds.flatMap((kind) => {
    const own = byKind.get(kind);
    const folded = kind === 'breaking' ? (byKind.get('compatible')?.length ?? 0) : 0;
    return own ? { kind, message: sentence(own, folded) } : [];
  });
}
