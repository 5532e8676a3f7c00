import type { ListFailures, OtherLists, Release, Tool, Transport } from '../model/listing.js';
import type { Need } from '../model/settings.js';
import type { Anonymous, Failure, Loss } from '../model/snapshot.js';
import type { SwitchedOff } from '../policy/overrides.js';
import type { Finding } from '../rules/finding.js';
import type { Place } from '../support/text.js';
export interface ServerReport extends OtherLists {
    name: string;
    /** The clients whose config has the server, or `spec`. */
    clients: string[];
    status: 'listed' | 'failed' | 'unchecked' | 'skipped';
    /** Whole definitions from `list`; otherwise names alone. So are `prompts` and `resourceTemplates`. */
    tools: Tool[];
    instructions?: string;
    /** The estimated context cost of the definitions and instructions. */
    tokens?: number;
    /** The same for the base's inventory, where a pull request edits it. */
    baseTokens?: number;
    /** What the inventory holds for this server, and how the names differ from it. */
    expected?: {
        tools: number;
        tokens?: number;
        absent: string[];
        extra: string[];
    };
    failure?: Failure;
    /** Why a list beside the tools could not be had. Only from `list`. */
    listFailures?: ListFailures;
    /** What its own clients, and the observed ones, would lose. Only from `list`. */
    losses?: Loss[];
    /** How many of its tools each of the observed clients would pass on, at most. Only from `list`. */
    usable?: Record<string, number>;
    /** Where it is defined, if that is no file that is found by itself. Only from `list`. */
    source?: string;
    /** The package that ran, from an exact pin or npm's manifest, or else the server's `serverInfo`. */
    release?: Release;
    /** What excuses it. From `servers`: `local`, if its entry shows that a runner cannot start it. */
    needs?: Need;
    /** From `servers`: the toolchains and other programs that a runner lacks. */
    setup?: string[];
    /** From `servers`: the secret variables that its entry uses. */
    secrets?: string[];
    /** `only-affected` did not start it. */
    unaffected?: true;
    /** It was still starting, which makes it `unchecked`, or `failed` where it was needed. */
    pending?: true;
    /** Why its clients ignore its entry. */
    refusal?: string;
    /** The secrets that its entry uses and that are empty. */
    emptySecrets?: string[];
    /** Those of them that excuse it, because the run was not given secrets. */
    withheld?: string[];
    /** Why a server with a URL was listed with no credential. Only from `list`. */
    anonymous?: Anonymous;
    file?: string;
    line?: number;
    transport?: Transport;
    disabled?: boolean;
    /** From `servers`: where other clients have the same definition. */
    alsoIn?: Place[];
    /** From `servers`: what stands in the way of starting it. */
    note?: string;
}
/** The part of a version that the changes call for. */
export type Bump = 'major' | 'minor' | 'patch' | 'none';
export interface Report {
    version: 1;
    /** `incomplete` means no gap, but a server could not be judged. */
    status: 'ok' | 'gaps' | 'incomplete';
    /** Since the base, or else since the inventory. Not from `list` or `servers`. */
    bump?: Bump;
    servers: ServerReport[];
    findings: Finding[];
    /** What a pull request changes in the inventory itself. These fail nothing. */
    accepted?: Finding[];
    /** The `rules` of the settings that took findings out of this report. */
    switchedOff?: SwitchedOff[];
    /** Remarks on the run, such as a file that was passed over. */
    notes?: string[];
    /** From `list`: the clients whose configs were named, if they were not searched for. */
    onlyClients?: string[];
    /** From `list`: the further clients that the servers were judged as. */
    judgedAs?: string[];
    /** From `update`: whether the inventory was written. */
    changed?: boolean;
}
