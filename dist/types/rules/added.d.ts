import type { ItemList } from '../diff/items.js';
import { type Tool } from '../model/listing.js';
import { type Rule } from './rule.js';
export interface AddedData {
    /** The start of its description. */
    summary?: string;
    /** Undefined for what is no tool, or is known only by name. */
    readOnly?: boolean;
    /** The client that gets a tool which the inventory records as dropped. */
    regainedBy?: string;
}
export declare function aboutNewTool(tool: Tool, list?: ItemList): AddedData;
export declare function describeNew({ summary, readOnly }: AddedData, noun?: string): string;
export declare const added: Rule<'added', AddedData, ['regained']>;
