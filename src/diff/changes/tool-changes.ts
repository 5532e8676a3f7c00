import { isReadOnly, type Tool } from '../../model/listing.ts';
import { dig, entriesOf, isObject, sameJson } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { Watchdog } from '../../support/watchdog.ts';
import { allKeys } from '../keys.ts';
import type { Change, TextChange } from './change.ts';
import { schemaChanges } from './schema-changes.ts';
import { sameWording, stabilised } from './volatile.ts';

const PROSE = ['description', 'title'];
const COMPARED_ELSEWHERE = new Set(['name', 'inputSchema', 'outputSchema', ...PROSE]);
const SAFETY_HINTS = new Set(['annotations.readOnlyHint', 'annotations.destructiveHint']);

/** What a field means where it is absent. Writing that out is no change. */
const DEFAULTS = new Map<string, unknown>([
  ['annotations.readOnlyHint', false],
  ['annotations.destructiveHint', true],
  ['annotations.idempotentHint', false],
  ['annotations.openWorldHint', true],
  // Of a resource template. The Python SDK has always served this, and now says so.
  ['mimeType', 'text/plain'],
]);

/** A framework's own bookkeeping, which no model reads. */
const FRAMEWORK_FIELDS = new Set(['_meta._fastmcp', '_meta.fastmcp']);

/** By the specification, `destructiveHint` means something only for a tool that may write. */
function isDestructive(tool: unknown): boolean {
  return !isReadOnly(tool) && dig(tool, ['annotations', 'destructiveHint']) !== false;
}

function safetyChanges(before: unknown, after: unknown): Change[] {
  const effects = [
    isReadOnly(before) && !isReadOnly(after) && 'is no longer read-only',
    !isDestructive(before) && isDestructive(after) && 'now counts as destructive',
  ].filter(Boolean);
  if (effects.length === 0) return [];
  return [{ kind: 'changed', id: 'safety', subject: 'it', effect: effects.join(' and ') }];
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

/** `path` is a field's name, or `field.key` for one key of it. */
function fieldChanges(path: string, before: unknown, after: unknown): Change[] {
  if (path === 'execution.taskSupport') return taskChanges(before, after);
  if (path === 'uriTemplate' && before !== after)
    return [{ kind: 'breaking', id: 'uri', subject: 'its URI', before, after }];
  const fallback = DEFAULTS.get(path);
  if (FRAMEWORK_FIELDS.has(path) || sameJson(before ?? fallback, after ?? fallback)) return [];
  const hint = /^annotations\.(.*)/s.exec(path)?.[1];
  const subject = hint === undefined ? `the field ${code(path)}` : `the annotation ${code(hint)}`;
  return valueChanges(subject, before, after);
}

/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherFieldsOf(before: unknown, after: unknown): [string, unknown, unknown][] {
  return keysOf(before, after)
    .filter((field) => !COMPARED_ELSEWHERE.has(field))
    .flatMap((field): [string, unknown, unknown][] => {
      const was = dig(before, [field]);
      const is = dig(after, [field]);
      if (!isObject(was ?? {}) || !isObject(is ?? {})) return [[field, was, is]];
      return keysOf(was, is).map((key) => [`${field}.${key}`, dig(was, [key]), dig(is, [key])]);
    });
}

/** How two definitions of a tool differ, apart from its name, with what matters most first. */
export function toolChanges(before: Tool, after: Tool, watchdog?: Watchdog): Change[] {
  const stable = stabilised(before, after);
  const valuesOf = (field: string): [unknown, unknown] => [
    dig(before, [field]),
    dig(stable, [field]),
  ];
  const safety = safetyChanges(before, stable);
  return [
    ...safety,
    ...PROSE.flatMap((field) => {
      const was = dig(before, [field]) ?? '';
      const is = stabilised(was, dig(after, [field]) ?? '', field);
      return valueChanges(`the ${field}`, was, is, 'description');
    }),
    ...schemaChanges(...valuesOf('inputSchema'), 'input', watchdog),
    ...schemaChanges(...valuesOf('outputSchema'), 'output', watchdog),
    ...otherFieldsOf(before, stable)
      .filter(([path]) => safety.length === 0 || !SAFETY_HINTS.has(path))
      .flatMap((field) => fieldChanges(...field)),
  ];
}

export function instructionsChange(before = '', after = ''): TextChange | undefined {
  if (sameWording(before, after)) return;
  return { kind: 'changed', id: 'instructions', subject: 'its instructions', before, after };
}
