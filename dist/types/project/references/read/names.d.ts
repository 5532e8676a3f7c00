import type { Contents } from '../../../clients/profile.js';
import type { Spot, Tree } from '../../../clients/readers/tree.js';
import { type Reference, type Role } from '../../../model/reference.js';
/** Finds the references in one file's text. */
export type Reader = (source: {
    root: string;
    file: string;
    text: string;
}) => Reference[];
export declare function withOwnServers(references: Reference[], ownServers: string[]): Reference[];
/** The MCP tools' names in one rule, or in a string of `several`. */
export declare function namesIn(text: string, client: string, { role, several, anySpelling }: {
    role: Role;
    several?: boolean;
    anySpelling?: boolean;
}): Spot[];
export declare function referencesIn(tree: Tree, { lists, clients }: Contents): Reference[];
