import { processIo } from '../options/process-io.ts';
import { stderrLog } from '../support/write.ts';

/** The action's `--verbose`. It tests what `isDebug` of `@actions/core` does, which loads later. */
export const debugLog = process.env.RUNNER_DEBUG === '1' ? stderrLog(processIo) : undefined;
