import type { Change, SchemaChange, TextChange } from '../diff/changes/change.js';
import type { Comparison } from '../diff/compare.js';
import { type Statement, type Subject } from './rule.js';
export interface ChangesData {
    changes: Change[];
}
interface ChangedItem {
    subject: Subject;
    breaking: SchemaChange[];
    compatible: SchemaChange[];
    changed: TextChange[];
}
/** The items that kept their names, and the successors of those that were renamed or moved. */
export declare function changedItems({ matches }: Comparison): ChangedItem[];
export declare const OF_CHANGES: {
    detailsOf: ({ changes }: ChangesData) => string[];
    statements: ({ data }: {
        data: ChangesData;
    }) => Statement[];
    releaseNote: ({ data }: {
        data: ChangesData;
    }) => string;
};
/** One sentence, with `aside` before its full stop. */
export declare function describeChanges(changes: readonly Change[], aside?: string): string;
export {};
