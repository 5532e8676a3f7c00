import { type Listing } from '../../model/listing.js';
export interface ResultDefect {
    /** The method and the path, as in `initialize.capabilities.logging`. */
    field: string;
    value: unknown;
    /** The field may be left out, and is `null` instead. */
    isNull: boolean;
    reason: string;
}
export declare function resultDefects({ handshake, pages, modern }: Listing): ResultDefect[];
/** What is wrong with the first page of a server's prompts or resources, if anything. */
export declare function firstPageProblem(listing: Listing, key: 'prompts' | 'resources'): string | undefined;
/** The older revisions have no cache hints, so most clients read them only in the newest. */
export declare function isEarlyCacheHint({ field }: ResultDefect, { modern }: Listing): boolean;
/** Version 1 of the TypeScript SDK takes a list for an object whose keys it does not know. */
export declare function isListForOpenObject({ field, value }: ResultDefect): boolean;
