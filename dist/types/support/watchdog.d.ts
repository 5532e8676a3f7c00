export type Watchdog = <T>(task: () => T) => T | undefined;
/**
 * Runs a user's patterns, which can backtrack for ever. Only a script's timeout interrupts a
 * match. A task that fails gives undefined, as all do once several have failed.
 */
export declare function createWatchdog(): Watchdog;
