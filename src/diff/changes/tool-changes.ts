import { isReadOnly, type Tool } from '../../model/listing.ts';
import { dig, entriesOf, isObject, sameJson } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { Watchdog } from '../../support/watchdog.ts';
import { allKeys } from '../keys.ts';
import type { Change, TextChange } from './change.ts';
import { schemaChanges } from './schema-changes.ts';
import { sameText, stabilised } from './volatile.ts';

const PROSE = ['description', 'title'];
const COMPARED_ELSEWHERE = new Set(['name', 'inputSchema', 'outputSchema', ...PROSE]);

// An absent hint has the specification's default: a tool that may write may also destroy.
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
  return allKeys(new Map(entriesOf(before)), new Map(entriesOf(after)));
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

/** Fields such as `annotations` and `_meta` are compared key by key, but for the keys in `said`. */
function otherChanges(field: string, before: unknown, after: unknown, said: string[]): Change[] {
  if (field === 'uriTemplate' && before !== after)
    return [{ kind: 'breaking', id: 'uri', subject: 'its URI', before, after }];
  if (!isObject(before ?? {}) || !isObject(after ?? {})) {
    return valueChanges(`the field ${code(field)}`, before, after);
  }
  return keysOf(before, after).flatMap((key) => {
    if (said.includes(key)) return [];
    const [was, is] = [dig(before, [key]), dig(after, [key])];
    if (field === 'execution' && key === 'taskSupport') return taskChanges(was, is);
    const label =
      field === 'annotations' ? `annotation ${code(key)}` : `field ${code(`${field}.${key}`)}`;
    return valueChanges(`the ${label}`, was, is);
  });
}

/** How a tool that kept its name differs, with what matters most first. */
export function toolChanges(before: Tool, after: Tool, watchdog?: Watchdog): Change[] {
  const stable = stabilised(before, after);
  const valuesOf = (field: string): [unknown, unknown] => [
    dig(before, [field]),
    dig(stable, [field]),
  ];
  const safety = safetyChanges(before, stable);
  const said = safety.length > 0 ? ['readOnlyHint', 'destructiveHint'] : [];
  return [
    ...safety,
    ...PROSE.flatMap((field) => {
      const [was, is] = valuesOf(field);
      return valueChanges(`the ${field}`, was ?? '', is ?? '', 'description');
    }),
    ...schemaChanges(...valuesOf('inputSchema'), 'input', watchdog),
    ...schemaChanges(...valuesOf('outputSchema'), 'output', watchdog),
    ...keysOf(before, stable)
      .filter((field) => !COMPARED_ELSEWHERE.has(field))
      .flatMap((field) =>
        otherChanges(field, ...valuesOf(field), field === 'annotations' ? said : []),
      ),
  ];
}

export function instructionsChange(before = '', after = ''): TextChange | undefined {
  if (sameText(before, after)) return;
  return { kind: 'changed', id: 'instructions', subject: 'its instructions', before, after };
}
