import type { JsonPath } from '../../support/json.ts';
import { code } from '../../support/text.ts';

/** What can be wrong with one tool, and whether that breaks the specification. */
export const BREAKS_SPEC = {
  'no-name': true,
  'empty-name': false,
  'odd-name': true,
  'null-field': true,
  'field-type': true,
  'icon-theme': true,
  'bad-execution': true,
  'app-only': false,
  'no-input-schema': true,
  'input-root-type': true,
  'input-root-shape': true,
  'property-not-schema': true,
  'boolean-property': false,
  'odd-property-name': false,
  'invalid-schema': true,
  'invalid-in-draft': true,
  'dangling-reference': true,
  'unreadable-schema': false,
  'bad-header': true,
  'output-null': true,
  'output-not-object': true,
  'output-root-type': true,
  'output-root-shape': false,
  'invalid-output': true,
  'uncompilable-output': false,
} as const;

export type DefectKind = keyof typeof BREAKS_SPEC;

/** Breaches of the specification that every observed client accepts. We assume that others do too. */
export const HARMLESS = new Set<DefectKind>([
  'odd-name',
  'invalid-in-draft',
  'dangling-reference',
  'invalid-output',
]);

/** Records a defect of the tool that is being checked. */
export type Note = (kind: DefectKind, path: JsonPath, problem: string) => void;

export function mustBe(wanted: string, value: unknown): string {
  const found = value === undefined ? 'absent' : code(JSON.stringify(value), 40);
  return `must be ${wanted}, but is ${found}`;
}
