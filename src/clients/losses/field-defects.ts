import type { Tool } from '../../model/listing.ts';
import { dig, isArray, isObject, isString, type JsonPath } from '../../support/json.ts';
import { mustBe, type Note } from './defect-kinds.ts';

const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];
const THEMES = new Set<unknown>([undefined, 'light', 'dark']);
const TASK_SUPPORT = new Set<unknown>([undefined, 'forbidden', 'optional', 'required']);

const TYPES = {
  'a string': isString,
  'a boolean': (value: unknown) => typeof value === 'boolean',
  'an object': isObject,
  'a list': isArray,
  'a list of strings': (value: unknown) => isArray(value) && value.every(isString),
};

const FIELDS = new Map<string, keyof typeof TYPES>([
  ['description', 'a string'],
  ['title', 'a string'],
  ['_meta', 'an object'],
  ['annotations', 'an object'],
]);

function checkOptional(tool: Tool, path: JsonPath, type: keyof typeof TYPES, note: Note): void {
  const value = dig(tool, path);
  if (value === undefined || TYPES[type](value)) return;
  note(value === null ? 'null-field' : 'field-type', path, mustBe(type, value));
}

function checkIcons(tool: Tool, note: Note): void {
  checkOptional(tool, ['icons'], 'a list', note);
  for (const [i, icon] of (isArray(tool.icons) ? tool.icons : []).entries()) {
    const [src, theme] = [dig(icon, ['src']), dig(icon, ['theme'])];
    if (!isString(src)) note('field-type', ['icons', i, 'src'], mustBe('a string', src));
    checkOptional(tool, ['icons', i, 'mimeType'], 'a string', note);
    checkOptional(tool, ['icons', i, 'sizes'], 'a list of strings', note);
    if (theme !== null && !THEMES.has(theme)) {
      note('icon-theme', ['icons', i, 'theme'], mustBe('"light" or "dark"', theme));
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
  for (const field in tool) {
    const type = FIELDS.get(field);
    if (type) checkOptional(tool, [field], type, note);
  }
  if (isObject(tool.annotations)) {
    checkOptional(tool, ['annotations', 'title'], 'a string', note);
    for (const hint of HINTS) checkOptional(tool, ['annotations', hint], 'a boolean', note);
  }
  if (tool.icons !== undefined) checkIcons(tool, note);
  // The newest revision has no such field.
  if (!modern) checkExecution(tool.execution, note);
  const visibility = tool._meta && dig(tool._meta, ['ui', 'visibility']);
  if (isArray(visibility) && !visibility.includes('model')) {
    note('app-only', ['_meta', 'ui', 'visibility'], 'hides it from the model');
  }
}
