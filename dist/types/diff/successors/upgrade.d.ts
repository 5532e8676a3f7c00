import type { Tool } from '../../model/listing.js';
import { type ToolTerms } from './tool-terms.js';
/** Two lists of one server's tools, each sorted by name. */
export interface Upgrade {
    before: ToolTerms[];
    after: ToolTerms[];
    lost: ToolTerms[];
    added: ToolTerms[];
    /** The earlier state of each tool in `after` that stayed. */
    earlier: Map<ToolTerms, ToolTerms>;
}
export declare function upgradeOf(oldTools: readonly Tool[], newTools: readonly Tool[]): Upgrade;
export interface Succession {
    /** `unsure` names a candidate that is too weak to call the successor. */
    kind: 'renamed' | 'merged' | 'unsure';
    to: string;
    /** A few lower-case words. */
    evidence: string;
    /** It rests on a model's score, and not on an exact rule or the server's own word. */
    scored?: boolean;
}
/** A lost tool and what seems to do its job now. */
export interface Claim extends Omit<Succession, 'to'> {
    old: ToolTerms;
    candidate: ToolTerms;
}
