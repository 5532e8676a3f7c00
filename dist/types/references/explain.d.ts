import type { Reference, Role } from '../model/reference.js';
import type { Place } from '../support/text.js';
import { type Fix } from './plan-fix.js';
import type { Wider } from './known-servers.js';
import type { Pattern } from './pattern.js';
import type { Stale } from './verdict.js';
export interface StaleData {
    reason: Stale['reason'];
    role: Role;
    /** The name or pattern as it is written. */
    text: string;
    /** It is one exact name, and no pattern. */
    isName: boolean;
    /** It stands in a list that belongs to one server, so it has no prefix. */
    isBare: boolean;
    /** It is one of several in a hook's matcher. */
    isPart: boolean;
    serverGone: boolean;
    renamedTo?: string;
    /** The former tools that it matched. */
    lost: string[];
    /** What to write instead, in the client's spelling. */
    replacements: string[];
    /** Set where a bare name's successor belongs in another server's list. */
    underServer?: string;
    /** For `unread-key`. */
    unreadKey?: Reference['unreadKey'];
    /** Set where a successor can do more than the tool that was named. */
    wider?: Wider;
    /** What `update --fix` does with it. Absent where nothing took the name's place. */
    fix?: Fix;
}
export interface StaleReference extends Place {
    server: string;
    tool?: string;
    to?: string;
    toServer?: string;
    data: StaleData;
}
export declare function explainStale(stale: Stale, reference: Reference, pattern: Pattern): StaleReference;
