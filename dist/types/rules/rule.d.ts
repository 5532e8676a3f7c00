import type { ConfigProblem } from '../project/config/problems.js';
import type { Comparison, Match } from '../diff/compare.js';
import type { Diffs } from '../diff/diffs.js';
import type { Baseline } from '../project/base/read.js';
import type { Item, LostItem } from '../diff/items.js';
import type { Inventory } from '../model/inventory.js';
import type { Server } from '../model/server.js';
import type { Settings } from '../model/settings.js';
import type { FailureCause, Listed } from '../model/snapshot.js';
import type { Waits } from '../project/references/headless.js';
import type { Reference } from '../model/reference.js';
import type { LaunchComparer } from '../references/successor.js';
import type { StaleReference } from '../references/explain.js';
export type Severity = 'error' | 'warning' | 'notice';
/** What a finding is about. */
export interface Subject {
    server?: string;
    tool?: string;
    /** In place of `tool`, where it is about one of these. */
    prompt?: string;
    resourceTemplate?: string;
    /** The successor of a renamed or merged tool. */
    to?: string;
    /** The server that a tool moved to, or the new name of a whole server. */
    toServer?: string;
    cause?: FailureCause | 'displaced' | 'filtered' | 'denied' | 'failing';
    /** The clients that it concerns. */
    clients?: string[];
    /** Every tool that an `unusable` finding costs those clients. */
    lost?: string[];
    /** Set where the server's release is not the one that the inventory has. `package` can be pinned. */
    releases?: {
        from: string;
        to: string;
        package?: string;
    };
    /** Relative to the project's root. */
    file?: string;
    line?: number;
}
export interface Detection<Data, Detail extends string = never> extends Subject {
    /** What follows the kind in the rule's id, as in `breaking/required-added`. By default, `cause`. */
    detail?: Detail;
    /** By default, the kind's usual one. */
    severity?: Severity;
    data: Data;
}
/** A comparison that a rule can read: one of `Diffs`, or the `listing` of a command that expects nothing. */
export type DiffName = keyof Diffs | 'listing';
/** What the rules may look at beside their comparison. */
export interface Facts {
    settings?: Settings;
    /** The committed inventory, or the one that `update` is about to write. */
    committed?: Inventory;
    problems?: ConfigProblem[];
    servers?: Server[];
    waits?: Waits;
    references?: Reference[];
    staleReferences?: StaleReference[];
    isSameLaunch?: LaunchComparer;
    baseline?: Baseline;
}
export interface Evidence extends Facts {
    /** Which comparison this is. */
    diff: DiffName;
    comparison: Comparison;
}
export type Section = 'Removed' | 'Renamed' | 'Breaking changes' | 'Added' | 'Compatible changes' | 'Wording';
/** How the other stages treat a kind, so that none of them needs a list of kinds. */
export interface Traits {
    /** One line about the kind, as for an alert in code scanning. */
    title: string;
    severity: Severity;
    /**
     * The comparisons that the rule runs on, once each. Which one it is decides where a finding goes:
     * - `drift`: it stands in the report, and can fail a check.
     * - `edit`: it is shown as accepted.
     * - `release`: a `change` goes into the release notes. Any other stands as one of `drift` does.
     * - `listing`: it stands in the report of `list` or `servers`.
     */
    reads: readonly DiffName[];
    /** Set for a difference between an inventory and the servers, which `update` can record. */
    change?: 'removal' | 'edit' | 'addition';
    /** Its word in tallies, where it has no `noun`. By default, the kind. */
    word?: string;
    /** Where release notes list it, which also decides the version's bump. */
    section?: Section;
    /** It is in the heading and in the table, whatever its severity. */
    isProminent?: boolean;
    /** Without a tool, it is about all of its server's tools. */
    coversServer?: boolean;
    /** It needs no inventory, so a saved report of `list` can carry it. */
    standalone?: boolean;
    /** Its place is where the fix goes, so the place is shown, and tells findings apart. */
    showsPlace?: boolean;
    /** Its message says which clients it concerns. */
    namesClients?: boolean;
    /** It says what was not judged, which no output may leave out. */
    leavesUnjudged?: boolean;
    /** What to do where it is still an error after `update`. */
    afterUpdate?: string;
}
/** One sentence of a finding. */
export interface Statement {
    /** The tool that it is about, if the finding is about a whole server. */
    tool?: string;
    text: string;
    /** Where there is room for a diff of two texts: those, and the sentence that leads to it. */
    diff?: {
        text: string;
        before: string;
        after: string;
    };
}
/** One sentence for several findings. With `alsoListsEach`, each of them is also listed by itself. */
export interface Summary {
    text: string;
    alsoListsEach?: boolean;
}
export interface Rule<Kind extends string, Data, Details extends readonly string[] = []> extends Traits {
    kind: Kind;
    details: Details;
    detect(evidence: Evidence): Detection<Data, Details[number]>[];
    /** One line of Markdown. Text from servers and users goes into it only through `code`. */
    message(finding: Subject & {
        severity: Severity;
        data: Data;
    }): string;
    /** What one finding is counted as, such as "new tool". By default its `word` stands alone. */
    noun?(finding: Subject & {
        data: Data;
    }): string;
    /** All that a finding has to say, where its message is only the start of that. */
    statements?(finding: Subject & {
        data: Data;
    }): Statement[];
    /** In release notes, in place of the message. */
    releaseNote?(finding: Subject & {
        data: Data;
    }): string;
    /** Every detail that applies, where one finding can have several. */
    detailsOf?(data: Data): string[];
    /** What to do about these findings. It ends a message, but stands only once below a table. */
    advice?(findings: (Subject & {
        data: Data;
    })[]): string[];
    /** For those of one server's findings that can share a row, though their messages differ. */
    summaries?(findings: (Subject & {
        data: Data;
    })[]): [Subject, Summary][];
    /** The tools that it is about, where it names no tool and is not about all of them. */
    toolsOf?(data: Data): string[] | undefined;
    /** Whether the server's tools are compared one by one all the same, so that it excuses none. */
    isStillCompared?(data: Data): boolean;
    /** Whether the row of the removed tool that it is about can mention it, in place of its own row. */
    isMentionable?(data: Data): boolean;
    /** Whether a server, or one of its lists, could not be had. What it offers is then unknown. */
    isFailure?(finding: Subject & {
        data: Data;
    }): boolean;
    /** Whether nobody can have meant this removal, so that `update` is not the fix. */
    needsRepair?(finding: Subject & {
        data: Data;
    }): boolean;
}
/** The tool, prompt or template that a finding is about. */
export declare function itemOf(subject: Subject): {
    name: string;
    noun: string;
} | undefined;
/** The same text for findings on the same thing. */
export declare function subjectKey({ server, tool, prompt, resourceTemplate }: Subject): string;
/** A match's server, placed at its config entry, or else at its entry in the inventory. */
export declare function aboutServer(match: Match): Subject;
/** One item of a match, placed at its line in the inventory. */
export declare function aboutItem(match: Match, { list, definition }: Item): Subject;
/** A hand-picked list expects nothing of the servers that it leaves out. */
export declare function isNeeded({ expected }: Match, { shape }: Inventory): boolean;
/** A hand-picked list leaves things out on purpose, so they are news only where `--fail-on` asks. */
export declare function wantsNews(kind: string, { shape }: Inventory, settings: Settings | undefined): boolean;
/** Each lost item of each match. */
export declare function lostItems({ matches }: Comparison): {
    match: Match;
    item: LostItem;
}[];
/** The snapshots that were listed and are judged, each once, with its first match. */
export declare function listedSnapshots({ matches }: Comparison): [Listed, Match[]][];
