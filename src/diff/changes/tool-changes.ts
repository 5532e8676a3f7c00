import type { Tool } from '../../model/listing.ts';
import { dig } from '../../support/json.ts';
import type { Change, TextChange } from './change.ts';
import { fieldChanges } from './field-changes.ts';
import { schemaChanges } from './schema-changes.ts';
import { sameText, steadied } from './volatile.ts';

/** How a tool that kept its name differs, with what matters most first. */
export function toolChanges(before: Tool, after: Tool): Change[] {
  const steady = steadied(before, after);
  const { first, last } = fieldChanges(before, steady);
  return [
    ...first,
    ...schemaChanges(before.inputSchema, dig(steady, ['inputSchema']), 'input'),
    ...schemaChanges(before.outputSchema, dig(steady, ['outputSchema']), 'output'),
    ...last,
  ];
}

export function instructionsChange(before = '', after = ''): TextChange | undefined {
  if (sameText(before, after)) return;
  return { kind: 'changed', id: 'instructions', subject: 'its instructions', before, after };
}
