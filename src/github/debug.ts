import type { Io } from '../model/io.ts';
import { stderrLog } from '../support/write.ts';

/** The action's `--verbose`. It tests what `isDebug` of `@actions/core` does, which loads later. */
export function debugLog(io: Io): ((line: string) => void) | undefined {
  return io.env.RUNNER_DEBUG === '1' ? stderrLog(io) : undefined;
}
