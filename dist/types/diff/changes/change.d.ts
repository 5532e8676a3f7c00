/** The ways in which what a tool takes or gives can change. Each may be breaking or compatible. */
export declare const SCHEMA_CHANGES: readonly ['required-added', 'required-removed', 'property-added', 'property-removed', 'property-renamed', 'type', 'values', 'limit', 'constraint', 'output-schema', 'task', 'uri', 'too-complex'];
/** The ways in which what a model reads can change. */
export declare const TEXT_CHANGES: readonly ['safety', 'description', 'instructions', 'schema', 'metadata'];
export type SchemaChangeId = (typeof SCHEMA_CHANGES)[number];
interface Difference {
    /** What changed, as the start of a clause: "the description", "parameter `query`". */
    subject: string;
    /** Where in the input or output that is. */
    path?: string;
    /** The rest of the clause, such as "is now required". Without it, `before` became `after`. */
    effect?: string;
    before?: unknown;
    after?: unknown;
}
export interface SchemaChange extends Difference {
    kind: 'breaking' | 'compatible';
    id: SchemaChangeId;
    /** What a new property tells the model. */
    description?: string;
}
export interface TextChange extends Difference {
    kind: 'changed';
    id: (typeof TEXT_CHANGES)[number];
}
/** One difference between two definitions of a tool. */
export type Change = SchemaChange | TextChange;
export {};
