import type { Listing } from '../model/listing.js';
import { type ToolFaultKind } from './fault-kinds.js';
export interface ToolFault {
    kind: ToolFaultKind;
    tool?: string;
    /** Its place in the listing's `tools`, or in `nameless` if it has no `tool`. */
    index: number;
    reason: string;
    breaksSpec: boolean;
}
/** Every fault of every tool, whether or not a client minds. */
export declare function toolFaults(listing: Pick<Listing, 'tools' | 'nameless' | 'modern' | 'transport'>): ToolFault[];
