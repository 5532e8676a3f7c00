import type { Place } from '../support/text.js';
import { type Defect, type ListFailures, type Listing, type OtherLists, type Release, type Tool } from './listing.js';
import type { Server } from './server.js';
import type { Need } from './settings.js';
/** Why a server gave no complete list. */
export declare const FAILURE_CAUSES: readonly ['not-configured', 'disabled', 'not-found', 'exited', 'timeout', 'unreachable', 'unauthorized', 'unset-variable', 'paging', 'protocol', 'unsupported', 'limit', 'absent'];
export type FailureCause = (typeof FAILURE_CAUSES)[number];
export interface Failure {
    cause: FailureCause;
    message: string;
    /** The end of what the server printed. */
    stderr?: string;
    /** With the cause `unset-variable`: the empty variables that can explain the failure. */
    variables?: string[];
    /**
     * Set where a live server is `unauthorized`, also if an empty variable then became the cause.
     * False only for a demand to log in, when no credential was sent and no log-in is stored.
     */
    credentialSent?: boolean;
    /** It is there and is at fault, or its code is gone. No `needs` excuses that. */
    isBroken?: boolean;
    /** The variables that its output names, and that are set here but were not passed on to it. */
    notPassed?: string[];
}
/** Whether a server that is configured did not start or did not answer. */
export declare function isUnavailable({ cause, credentialSent, isBroken }: Failure): boolean;
/** Tools that a server offers and one client does not pass on to its model. */
export interface Loss {
    client: string;
    /**
     * What the claim rests on. The last four are the user's own doing: a filter, a config that the
     * client passes over for another, or a permission that a saved run was refused.
     */
    basis: 'spec' | 'observed' | 'docs' | 'timing' | 'excluded' | 'not-included' | 'shadowed' | 'denied';
    /** The tool that causes the loss, if one does. */
    tool?: string;
    lost: string[];
    /** A clause that follows the client's name and verdict, as in "... drops it: <reason>". */
    reason: string;
    breaksSpec?: boolean;
    place?: Place;
}
/** A loss that does not rest on timing or on docs alone. */
export declare function isCertain({ basis }: Partial<Pick<Loss, 'basis'>>): boolean;
/** A loss that comes from the user's own settings, and not from the server or the client. */
export declare function isFilter({ basis }: Loss): boolean;
/** How a server that no commit has touched can change all the same. A pinned one has dependencies. */
export type Upstream = 'unpinned' | 'pinned' | 'remote';
/** How a server's answer differs from its recorded list, where the base gets the same answer. */
export interface UpstreamChange {
    failure?: Failure;
    emptySecrets?: string[];
    releases?: {
        from: string;
        to: string;
    };
    lost: {
        name: string;
        to?: string;
    }[];
    added: string[];
    changed: string[];
}
/** Why a snapshot is the inventory's own list, and not the server's answer. */
export interface StandIn {
    why: Need | 'unaffected';
    /** What `needs` excuses. */
    failure?: Failure;
    /** What `only-affected` passes. A remote server that was not contacted has none. */
    change?: UpstreamChange;
    /** False for a server that was never listed, of which nothing is known. */
    isRecorded: boolean;
}
/** Why a server was listed with no credential. With `needs-login`, the settings say that it wants one. */
export declare const ANONYMOUS_REASONS: readonly ['login-failed', 'needs-login', 'no-credential'];
export type Anonymous = (typeof ANONYMOUS_REASONS)[number];
/** A tool that a saved run called, and never with success. */
export interface FailingTool {
    tool: string;
    calls: number;
    lastError: string;
    /** Each call failed on the connection or the credential, so no other input would have helped. */
    isDown: boolean;
}
interface Identity {
    name: string;
    /** Empty where a saved file does not tell, so that the snapshot stands for any client. */
    clients: string[];
    /** The config entries behind it. A saved file has none. */
    entries: Server[];
    /** See `Server.source`. */
    source?: string;
    release?: Release;
    /** The release is a package's, which can be pinned. */
    isPackage?: boolean;
    /** Why its clients ignore its entry, whatever it offers. */
    refusal?: string;
    /** The secrets that its entry uses and that are empty. A server may hide tools without them. */
    emptySecrets?: string[];
    /** Those of them that excuse it, because runs from forks and Dependabot get no secrets. */
    withheld?: string[];
    failing?: FailingTool[];
    /** Set where its difference from the inventory is proven to be upstream's. */
    upstream?: Upstream;
    /** The change leaves it alone, but it is a program on the `PATH` or a URL from a variable. */
    hasUnknownOrigin?: boolean;
}
/** A server's answer to the capabilities of one client. */
export interface Answer {
    client: string;
    /** The client has an entry for this server, and so a snapshot of its own. */
    hasEntry: boolean;
    /** Undefined where the server failed. */
    listing?: Listing;
}
export interface Listed extends Identity, OtherLists {
    state: 'listed';
    standIn?: StandIn;
    listFailures?: ListFailures;
    /** Sorted by name, each name once. */
    tools: Tool[];
    instructions?: string;
    /**
     * How much of the server it shows. A saved page has its `tools` but no instructions. An agent's
     * log has only the names that the client `kept`.
     */
    shows: 'all' | 'tools' | 'kept';
    /** Its file has no annotations, so those in `tools` are the inventory's and vouch for nothing. */
    lacksHints?: boolean;
    /** For an agent that was asked: a sentence on each expected tool that it lacks. */
    explanations?: Map<string, string>;
    /** The expected tools that such an agent is not meant to have. */
    leftOut?: string[];
    /** The list may depend on a credential. */
    authenticated?: boolean;
    anonymous?: Anonymous;
    /** The answer as it was sent, from which each client's losses are predicted. */
    sent?: Listing;
    /** What a live server sent to each client that it was listed as. */
    answers?: Answer[];
    /** The clients whose losses a saved report gives, so that they are not predicted again. */
    reportedFor?: string[];
    /** What its own clients, and those of `--client`, would lose. The prediction adds most of these. */
    losses: Loss[];
    /** The clients of `--client` whose losses were looked for. */
    judgedAs?: readonly string[];
    /** Those of `--client` whose capabilities a saved report never declared to the server. */
    notListedAs?: string[];
    /** What other clients would lose. It is only shown, and never judged. */
    otherLosses?: Loss[];
    defects?: Defect[];
    /** How long a live server took to give its first list. */
    startMs?: number;
    /** The names that the server lists more than once, and how often. */
    duplicates?: {
        tool: string;
        count: number;
    }[];
}
/** What one server offered, to all the clients that define it alike. */
export type Snapshot = Listed | (Identity & {
    state: 'failed';
    failure: Failure;
}) | (Identity & {
    state: 'pending';
    failure: Failure;
    usedLater?: boolean;
    isReferred?: boolean;
}) | (Identity & {
    state: 'skipped';
});
/** The snapshots that are judged together: those of one live run, or of one saved run. */
export interface Survey {
    /** `edit` is a newer inventory, taken as what the servers offer. */
    origin: 'live' | 'saved' | 'edit';
    snapshots: Snapshot[];
    /** The clients whose configs or run it covers, if not all. */
    onlyClients?: string[];
    /** The clients that a snapshot with none of its own is most likely of. */
    likelyClients?: string[];
    /** The named sources that were read, as in `Server.source`. Undefined if that is not known. */
    sources?: string[];
    /** It may be a part only, as a shard or a broken config is, so a server that it lacks need not be gone. */
    partial?: boolean;
}
export declare function listed(name: string, tools: readonly Tool[], fields: Partial<Listed>): Listed;
export declare function failed(name: string, clients: string[], failure: Failure): Snapshot;
export declare function toolsOf(snapshot: Snapshot | undefined): Tool[];
export declare function failureOf(snapshot: Snapshot | undefined): Failure | undefined;
export declare function standInOf(snapshot: Snapshot | undefined): StandIn | undefined;
/** Whether the server is known to have a log-in, and was listed without it. It may have more tools. */
export declare function lacksLogin(snapshot: Snapshot): boolean;
/** Whether it was not even tried: it is switched off, or was left out. */
export declare function isOff(snapshot: Snapshot): boolean;
/** The tools that are sure not to reach a client's model. */
export declare function lostBy(client: string, losses: readonly Loss[]): Set<string>;
/** The same, apart from those that the user filters out. */
export declare function droppedBy(client: string, losses: readonly Loss[]): Set<string>;
/** Whether no client of the server gets anything of it. */
export declare function isRefused({ refusal, clients, tools, losses }: Listed): boolean;
/** Whether it is another program's list of tools, whose servers no config of the project need have. */
export declare function isSavedListing({ origin, snapshots }: Survey): boolean;
export {};
