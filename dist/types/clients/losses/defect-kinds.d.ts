import type { JsonPath } from '../../support/json.js';
/** What can be wrong with one tool, and whether that breaks the specification. */
export declare const BREAKS_SPEC: {
    readonly 'no-name': true;
    readonly 'empty-name': false;
    readonly 'odd-name': true;
    readonly 'null-field': true;
    readonly 'field-type': true;
    readonly 'icon-theme': true;
    readonly 'bad-execution': true;
    readonly 'app-only': false;
    readonly 'no-input-schema': true;
    readonly 'input-root-type': true;
    readonly 'input-root-shape': true;
    readonly 'property-not-schema': true;
    readonly 'boolean-property': false;
    readonly 'odd-property-name': false;
    readonly 'invalid-schema': true;
    readonly 'invalid-in-draft': true;
    readonly 'dangling-reference': true;
    readonly 'unreadable-schema': false;
    readonly 'bad-header': true;
    readonly 'output-null': true;
    readonly 'output-not-object': true;
    readonly 'output-root-type': true;
    readonly 'output-root-shape': false;
    readonly 'invalid-output': true;
    readonly 'uncompilable-output': false;
};
export type DefectKind = keyof typeof BREAKS_SPEC;
/** Breaches of the specification that every observed client accepts. We assume that others do too. */
export declare const HARMLESS: Set<"app-only" | "bad-execution" | "bad-header" | "boolean-property" | "dangling-reference" | "empty-name" | "field-type" | "icon-theme" | "input-root-shape" | "input-root-type" | "invalid-in-draft" | "invalid-output" | "invalid-schema" | "no-input-schema" | "no-name" | "null-field" | "odd-name" | "odd-property-name" | "output-not-object" | "output-null" | "output-root-shape" | "output-root-type" | "property-not-schema" | "uncompilable-output" | "unreadable-schema">;
/** Records a defect of the tool that is being checked. */
export type Note = (kind: DefectKind, path: JsonPath, problem: string) => void;
export declare function mustBe(wanted: string, value: unknown): string;
