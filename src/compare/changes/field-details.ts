import { unique } from '../../support/collections.ts';
import { dig, entriesOf, isObject, sameJson } from '../../support/json.ts';
import { byText, code } from '../../support/text.ts';
import type { Detail } from './detail.ts';
import { valueChange } from './text-change.ts';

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

function safetyDetails(before: unknown, after: unknown): Detail[] {
  const losses = [
    isReadOnly(before) && !isReadOnly(after) && 'no longer read-only',
    !isDestructive(before) && isDestructive(after) && 'now counts as destructive',
  ];
  const [readOnly, destructive] = losses;
  if (!readOnly && !destructive) return [];
  const text = `it ${readOnly ? 'is ' : ''}${losses.filter(Boolean).join(' and ')}`;
  return [{ kind: 'changed', text: () => text }];
}

function keysOf(before: unknown, after: unknown): string[] {
  return unique([...entriesOf(before), ...entriesOf(after)].map(([key]) => key)).sort(byText);
}

function taskDetails(before: unknown = 'forbidden', after: unknown = 'forbidden'): Detail[] {
  if (sameJson(before, after)) return [];
  if (after === 'required') return [{ kind: 'breaking', text: () => 'it must now run as a task' }];
  if (after === 'forbidden')
    return [{ kind: 'breaking', text: () => 'it can no longer run as a task' }];
  return [
    { kind: 'changed', text: () => `its task support changed: ${valueChange(before, after)}` },
  ];
}

function valueDetails(label: string, before: unknown, after: unknown): Detail[] {
  if (sameJson(before, after)) return [];
  return [{ kind: 'changed', text: () => `${label} changed: ${valueChange(before, after)}` }];
}

/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherDetails(field: string, before: unknown, after: unknown): Detail[] {
  if (!isObject(before ?? {}) || !isObject(after ?? {})) {
    return valueDetails(`the field ${code(field)}`, before, after);
  }
  return keysOf(before, after).flatMap((key) => {
    const [was, is] = [dig(before, [key]), dig(after, [key])];
    if (field === 'execution' && key === 'taskSupport') return taskDetails(was, is);
    const label =
      field === 'annotations' ? `annotation ${code(key)}` : `field ${code(`${field}.${key}`)}`;
    return valueDetails(`the ${label}`, was, is);
  });
}

/** The differences outside the schemas: what matters most, and the rest. */
export function fieldDetails(before: unknown, after: unknown): { first: Detail[]; last: Detail[] } {
  const prose = PROSE.flatMap((field) =>
    valueDetails(`the ${field}`, dig(before, [field]) ?? '', dig(after, [field]) ?? ''),
  );
  return {
    first: [...safetyDetails(before, after), ...prose],
    last: keysOf(before, after)
      .filter((field) => !COMPARED_ELSEWHERE.has(field))
      .flatMap((field) => otherDetails(field, dig(before, [field]), dig(after, [field]))),
  };
}
