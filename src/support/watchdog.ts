import { createContext, Script } from 'node:vm';

const PATIENCE_MS = 500;
const MAX_FAILURES = 6;

export type Watchdog = <T>(task: () => T) => T | undefined;

/**
 * Runs a user's patterns, which can backtrack for ever. Only a script's timeout interrupts a
 * match. A task that fails gives undefined, as all do once several have failed.
 */
export function createWatchdog(): Watchdog {
  let runner: { script: Script; context: object } | undefined;
  let failures = 0;
  return <T>(task: () => T): T | undefined => {
    if (failures >= MAX_FAILURES) return;
    runner ??= { script: new Script('task()'), context: createContext() };
    try {
      const context = Object.assign(runner.context, { task });
      return runner.script.runInContext(context, { timeout: PATIENCE_MS }) as T;
    } catch {
      failures++;
      return undefined;
    }
  };
}
