import type { Tool } from '../../model/listing.ts';
import { dig, isArray, isObject, isString, isStrings, type JsonPath } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { mustBe, type Note } from './defect-kinds.ts';

const TOOL_NAME = /^[\w.-]{1,128}$/;
const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];
const THEMES = new Set<unknown>([undefined, 'light', 'dark']);
const TASK_SUPPORT = new Set<unknown>([undefined, 'forbidden', 'optional', 'required']);

const TYPES = {
  'a string': isString,
  'a boolean': (value: unknown) => typeof value === 'boolean',
  'an object': isObject,
  'a count': (value: unknown) => Number.isInteger(value) && Number(value) >= 0,
  '"public" or "private"': (value: unknown) => value === 'public' || value === 'private',
  'a list': isArray,
  'a list of strings': isStrings,
};

export type FieldType = keyof typeof TYPES;

const FIELDS = new Map<string, FieldType>([
  ['description', 'a string'],
  ['title', 'a string'],
  ['_meta', 'an object'],
  ['annotations', 'an object'],
]);

export function checkOptional(owner: unknown, path: JsonPath, type: FieldType, note: Note): void {
  const value = dig(owner, path);
  if (value === undefined || TYPES[type](value)) return;
  note(value === null ? 'null-field' : 'field-type', path, mustBe(type, value));
}

export function checkIcons(owner: unknown, path: JsonPath, note: Note): void {
  checkOptional(owner, path, 'a list', note);
  const icons = dig(owner, path);
  for (const [i, icon] of (isArray(icons) ? icons : []).entries()) {
    const src = dig(icon, ['src']);
    const theme = dig(icon, ['theme']);
    if (!isString(src)) note('field-type', [...path, i, 'src'], mustBe('a string', src));
    checkOptional(owner, [...path, i, 'mimeType'], 'a string', note);
    checkOptional(owner, [...path, i, 'sizes'], 'a list of strings', note);
    if (theme !== null && !THEMES.has(theme)) {
      note('icon-theme', [...path, i, 'theme'], mustBe('"light" or "dark"', theme));
    }
  }
}

function checkExecution(execution: unknown, note: Note): void {
  if (execution === undefined) return;
  if (!isObject(execution))
    return note('bad-execution', ['execution'], mustBe('an object', execution));
  if (TASK_SUPPORT.has(execution.taskSupport)) return;
  const problem = mustBe('"forbidden", "optional" or "required"', execution.taskSupport);
  note('bad-execution', ['execution', 'taskSupport'], problem);
}

/** Everything in a tool apart from its schemas. */
export function checkFields(tool: Tool, modern: boolean, note: Note): void {
  if (tool.name === '') note('empty-name', ['name'], 'is empty');
  if (!TOOL_NAME.test(tool.name))
    note('odd-name', ['name'], `should be 1 to 128 of ${code('A-Za-z0-9_.-')}`);
  for (const field in tool) {
    const type = FIELDS.get(field);
    if (type) checkOptional(tool, [field], type, note);
  }
  if (isObject(tool.annotations)) {
    checkOptional(tool, ['annotations', 'title'], 'a string', note);
    for (const hint of HINTS) checkOptional(tool, ['annotations', hint], 'a boolean', note);
  }
  if (tool.icons !== undefined) checkIcons(tool, ['icons'], note);
  // The newest revision has no such field.
  if (!modern) checkExecution(tool.execution, note);
  const visibility = tool._meta && dig(tool._meta, ['ui', 'visibility']);
  if (isArray(visibility) && !visibility.includes('model')) {
    note('app-only', ['_meta', 'ui', 'visibility'], 'hides it from the model');
  }
}
