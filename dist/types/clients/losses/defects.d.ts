import type { Listing } from '../../model/listing.js';
import { type DefectKind } from './defect-kinds.js';
export interface ToolDefect {
    kind: DefectKind;
    tool?: string;
    /** Its place in the listing's `tools`, or in `nameless` if it has no `tool`. */
    index: number;
    reason: string;
    breaksSpec: boolean;
}
/** Every defect of every tool, whether or not a client minds. */
export declare function toolDefects(listing: Pick<Listing, 'tools' | 'nameless' | 'modern' | 'transport'>): ToolDefect[];
