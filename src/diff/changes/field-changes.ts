import { unique } from '../../support/collections.ts';
import { dig, entriesOf, isObject, sameJson } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Change, TextChange } from './change.ts';

const PROSE = ['description', 'title'];
const COMPARED_ELSEWHERE = new Set(['name', 'inputSchema', 'outputSchema', ...PROSE]);

// An absent hint has the specification's default: a tool may write, and may destroy.
function isReadOnly(tool: unknown): boolean {
  return dig(tool, ['annotations', 'readOnlyHint']) === true;
}

function isDestructive(tool: unknown): boolean {
  const hint = dig(tool, ['annotations', 'destructiveHint']);
  return hint === true || (hint !== false && !isReadOnly(tool));
}

function safetyChanges(before: unknown, after: unknown): Change[] {
  const losses = [
    isReadOnly(before) && !isReadOnly(after) && 'no longer read-only',
    !isDestructive(before) && isDestructive(after) && 'now counts as destructive',
  ];
  const [readOnly, destructive] = losses;
  if (!readOnly && !destructive) return [];
  const effect = `${readOnly ? 'is ' : ''}${losses.filter(Boolean).join(' and ')}`;
  return [{ kind: 'changed', id: 'safety', subject: 'it', effect }];
}

function keysOf(before: unknown, after: unknown): string[] {
  return unique([...entriesOf(before), ...entriesOf(after)].map(([key]) => key)).sort(byText);
}

function taskChanges(before: unknown = 'forbidden', after: unknown = 'forbidden'): Change[] {
  if (sameJson(before, after)) return [];
  const breaking = { kind: 'breaking', id: 'task', subject: 'it' } as const;
  if (after === 'required') return [{ ...breaking, effect: 'must now run as a task' }];
  if (after === 'forbidden') return [{ ...breaking, effect: 'can no longer run as a task' }];
  return valueChanges('its task support', before, after);
}

function valueChanges(
  subject: string,
  before: unknown,
  after: unknown,
  id: TextChange['id'] = 'metadata',
): Change[] {
  return sameJson(before, after) ? [] : [{ kind: 'changed', id, subject, before, after }];
}

/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherChanges(field: string, before: unknown, after: unknown): Change[] {
  if (!isObject(before ?? {}) || !isObject(after ?? {})) {
    return valueChanges(`the field ${code(field)}`, before, after);
  }
  return keysOf(before, after).flatMap((key) => {
    const [was, is] = [dig(before, [key]), dig(after, [key])];
    if (field === 'execution' && key === 'taskSupport') return taskChanges(was, is);
    const label =
      field === 'annotations' ? `annotation ${code(key)}` : `field ${code(`${field}.${key}`)}`;
    return valueChanges(`the ${label}`, was, is);
  });
}

/** The differences outside the schemas: what matters most, and the rest. */
export function fieldChanges(before: unknown, after: unknown): { first: Change[]; last: Change[] } {
  const prose = PROSE.flatMap((field) =>
    valueChanges(
      `the ${field}`,
      dig(before, [field]) ?? '',
      dig(after, [field]) ?? '',
      'description',
    ),
  );
  return {
    first: [...safetyChanges(before, after), ...prose],
    last: keysOf(before, after)
      .filter((field) => !COMPARED_ELSEWHERE.has(field))
      .flatMap((field) => otherChanges(field, dig(before, [field]), dig(after, [field]))),
  };
}
