import type { Inventory } from '../model/inventory.js';
import type { Server } from '../model/server.js';
import type { Settings } from '../model/settings.js';
import type { Redactor } from '../sanitize/redact.js';
import type { Place } from '../support/text.js';
import type { BaseBranch, Baseline } from './base/read.js';
import { type Config } from './config/load.js';
import { type References } from './references/scan.js';
/** What it takes to start the servers. */
export interface Setup {
    settings: Settings;
    inventory: Inventory;
    config: Config;
    /** Knows the secrets of the environment and the config. */
    redactor: Redactor;
    /**
     * The variables that the workflow fills from `secrets`, and on a fork from `vars` too. The first
     * read parses the workflows, so neither read nor spread this before the servers start.
     */
    secretVariables?: ReadonlySet<string>;
}
export interface Project extends Setup {
    references: References;
    baseline?: Baseline;
    /** The servers of git's `HEAD`, where one may have been renamed since. */
    committedServers?: Server[];
    /** An edit of a reference there would fail, or would not be pushed with the others. */
    isStuck?: (place: Place) => boolean;
}
export declare function readSetup(given: Pick<Setup, 'settings' | 'redactor'> & {
    hooks?: {
        base?: BaseBranch;
    };
}, inventory: Inventory): Setup;
/** The config, with a note on each file that has servers and was not read. */
export declare function withUnreadNotes({ settings, config }: Setup): Config;
/** The rest of the project. Call it once the servers have been started, to read while they boot. */
export declare function readProject(setup: Setup, baseline?: Promise<Baseline>): Promise<Project>;
