import type { ConfigProblem } from '../config/problems.js';
import type { Reference } from '../../model/reference.js';
import { type Waits } from './headless.js';
import type { Reader } from './read/names.js';
export interface References {
    found: Reference[];
    /** Those that only hold back a fix: in the files that git does not have, or that cannot be parsed. */
    unshared: Reference[];
    /** The files that may name tools and could not be read. */
    problems: ConfigProblem[];
    waits?: Waits;
    /** How each file was read. */
    readers: ReadonlyMap<string, Reader>;
}
export declare const NO_REFERENCES: References;
/** Every spot where the project's agent files may name an MCP tool. `edited` has the texts that are not written yet. It never throws. */
export declare function scanReferences(root: string, edited?: (file: string) => string | undefined): References;
