import type { Tool } from '../model/listing.js';
import type { Document } from '../support/document.js';
import type { JsonObject, JsonPath } from '../support/json.js';
import type { Place } from '../support/text.js';
import type { Dialect, Plugins } from './dialect.js';
import type { DefectKind } from './losses/defect-kinds.js';
import type { LossRule, StopRule } from './losses/rules.js';
import type { Notation, ReferenceFile, WorkflowUse } from './notation.js';
import type { FindRuling } from './permissions.js';
import type { Tree } from './readers/tree.js';
import type { RunLog } from './run-log.js';
export type * from './dialect.js';
export type * from './notation.js';
export type * from './run-log.js';
export type Spell = (server: string, tool: string) => string;
/** All that we know of one client. A quirk is a function in its file, which shared code calls. */
export interface ClientProfile {
    id: string;
    title: string;
    /** The version on which its rules were observed. Without one, they rest on its docs or source. */
    seenOn?: string;
    /** Its config files, lowest layer first. A path from `~/` is the user's own. */
    files: ConfigFile[];
    /** Another client's file that it keeps servers in too, in a project with a file like `sign`. */
    shares?: {
        path: string;
        sign: RegExp;
    };
    dialect: Dialect;
    /** How to tell that a file at some other path is in its dialect: by where the servers are. */
    shapes?: {
        at: JsonPath;
        when?: (file: unknown) => boolean;
    }[];
    /** A higher layer changes single fields of an entry, and does not replace it. */
    mergesFields?: boolean;
    /** Finds where a server is switched off outside its own entry. */
    offSwitch?: (sources: Sources) => (server: string, target: Target) => Place | undefined;
    /** Finds what its settings decide for a tool: hide it, refuse it, ask first, or run it. */
    permissionsIn?: (sources: Sources) => FindRuling | undefined;
    /** The order of its rules does not matter, so `--fix` may rewrite one beside a stricter one. */
    strictestRuleWins?: boolean;
    plugins?: Plugins;
    /** What it declares in the handshake, where that is known. */
    capabilities?: JsonObject;
    /** It asks for a server's resources at the start, and minds how that goes. */
    listsResources?: boolean;
    headless?: Headless;
    trust?: Trust;
    /** The name that the model sees. */
    spell: Spell;
    /** The other spelling, if any, that it uses where two names collide. */
    spellOnCollision?: Spell;
    /** Which of two tools with one spelling it keeps, comparing `by` or `spell`. By default, both. */
    collision?: {
        keeps: 'first' | 'last';
        by?: Spell;
    };
    /** What follows if two tools have one name, where it is given their names with no server's. */
    onDuplicate?: string;
    /** What each defect in a tool costs. Without this, it is held to the specification. */
    defects?: Partial<Record<DefectKind, 'tool' | 'server'>>;
    /** Where it stops reading a list that goes on. The earliest counts. */
    stops?: StopRule[];
    rules?: LossRule[];
    /** How many tools it takes from all its servers together, and what it does with more. */
    total?: {
        tools: number;
        beyond: string;
    };
    /** Each gives the reason, if the client passes that part on with text cut or stripped. */
    cuts?: {
        description?: (tool: Tool) => string | false;
        schema?: (tool: Tool) => string | false;
        instructions?: (text: string) => string | false;
    };
    /** How its settings write a tool's name, where `spell` does not say it all. */
    notation?: Partial<Notation>;
    /** A second way to write a name, which some of its flags or files have. */
    otherNotation?: Partial<Notation>;
    /** The project's files that may name tools. */
    references?: ReferenceFile[];
    /** The file of instructions that it reads in any folder. */
    instructions?: {
        name: string;
    } & Pick<ReferenceFile, 'imports'>;
    /** A folder that holds one of these is a project of its own, with other servers. */
    projectMarkers?: string[];
    workflow?: WorkflowUse;
    runLog?: RunLog;
}
/** What an entry starts or connects to, as it is written. */
export interface Target {
    command?: string;
    args: string[];
    url?: string;
}
/** A client that, with nobody at the keyboard, does not wait for a slow server. */
export interface Headless {
    /** How long it waits before its first request. */
    seconds: number;
    /** Matches a workflow's job that runs it. */
    runs: RegExp;
    /** The wait for a server, in ms, that a job, the `settingsFile` or an entry's JSON sets. */
    waitIn: (text: string, server: string) => number | undefined;
    settingsFile?: string;
    /** The setting, as a reader would write it. */
    advice: string;
}
/** A client that passes over a project's servers until someone trusts the folder. */
export interface Trust {
    /** Matches a workflow's job that runs it with nobody there to ask. */
    runs: RegExp;
    /** Matches a job that trusts the folder, or that gives the client servers in another way. */
    grantedBy: RegExp;
    /** The project's files whose servers it then has. */
    files: string[];
    advice: string;
}
export interface ConfigFile {
    path: string;
    /** Where the servers are, if not in the dialect's usual place. */
    maps?: (root: string) => JsonPath[];
    /** A file of general settings, which need not have any servers. */
    general?: boolean;
    /** Another client's file that this client reads in its place, where both exist. */
    unless?: string;
    /** The files in which people put servers that belong in this one, and that it does not read. */
    mistakenFor?: string[];
}
export interface Sources {
    root: string;
    /** The client's config files that were read, lowest first. */
    layers: Document[];
    /** Those of these JSON files that exist. The user's own come only with `--user`. */
    read: (...paths: string[]) => Document[];
    /** Likewise for Markdown files, of whose front matter only these keys are parsed. */
    readFrontMatter: (paths: string[], keys: string[]) => (Tree & {
        file: string;
    })[];
    /** The paths that match a glob, of the files whose text matches `sign`. */
    find: (glob: string, sign: RegExp) => string[];
}
