import { type Listing, type Tool, type WireDefect, type WrongAnswer } from '../../model/listing.js';
import type { Server } from '../../model/server.js';
import type { Loss } from '../../model/snapshot.js';
import type { ClientProfile } from '../profile.js';
import type { DefectKind } from './defect-kinds.js';
import type { ToolDefect } from './defects.js';
import { type ResultDefect } from './result-defects.js';
/** One server's listing, as it is offered to one client. */
export interface ServerListing {
    server: Pick<Server, 'name' | 'prefix' | 'startTimeoutMs' | 'filter'>;
    listing: Listing;
    defects: ToolDefect[];
}
/** A subject with only the pages that the client reads, and the defects on those. */
export interface Offer extends ServerListing {
    /** Every tool's name, once. */
    names: string[];
    spell: (tool: string) => string;
}
/** A loss as a rule states it. By default, it rests on what the profile does. */
export interface RuleLoss extends Omit<Loss, 'client' | 'basis' | 'lost'> {
    lost: string[] | 'all';
    basis?: 'docs' | 'timing' | 'spec';
}
export type LossRule = (offer: Offer) => RuleLoss[];
export type ToolCheck = (tool: Tool, offer: Offer) => string | false | undefined;
/** How many pages a client reads, if not all, and why. */
export type StopRule = (listing: Listing) => {
    pages: number;
    reason: string;
} | undefined;
/** The whole server is lost wherever `reasonFor` gives a reason. */
export declare function refusesWhen(reasonFor: (offer: Offer) => string | false): LossRule;
/** One tool with a defect of these kinds costs the whole server. */
export declare function refusesDefects(...kinds: DefectKind[]): LossRule;
/** Why a tool has a defect of these kinds, if it has. */
export declare function having(...kinds: DefectKind[]): ToolCheck;
export declare function refusesOverTools(limit: number): LossRule;
/** Each tool is lost for which `reasonFor` gives a reason. */
export declare function dropsEach(reasonFor: ToolCheck): LossRule;
export declare function dropsLongNames(limit: number): LossRule;
/** The whole server is lost for any defect in its results that the client does not put up with. */
export declare function validatesResults(...tolerated: ((defect: ResultDefect, listing: Listing) => boolean)[]): LossRule;
/** Some clients' JSON parsers refuse messages that JavaScript's takes. */
export declare const parsesStrictly: LossRule;
export declare const needsOlderRevision: LossRule;
export declare const needsKnownRevision: LossRule;
export declare const needsToolsCapability: LossRule;
export declare function refusesWireDefects({ but }?: {
    but: WireDefect[];
}): LossRule;
export declare function refusesAnswer(answer: WrongAnswer): LossRule;
export declare function startsWithin(seconds: number): LossRule;
export declare const neverListsAgain: LossRule;
/** All the rules that a client is judged by, each with what it rests on. */
export declare function rulesOf({ seenOn, defects, rules }: ClientProfile): LossRule[];
