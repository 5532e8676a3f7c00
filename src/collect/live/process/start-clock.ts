import { performance } from 'node:perf_hooks';
import { processorWaitMs } from './table.ts';

/** A server that kept us waiting for less than this was ready as soon as we were. */
const READY_MS = 250;

/**
 * Times a server's start as an idle machine would. On a busy one, most of a quick start goes by
 * while the server waits for a processor, or while this process is too busy to read its answer.
 */
export function startClock(): (pid?: number) => number {
  const before = performance.eventLoopUtilization();
  return (pid) => {
    const { idle, active } = performance.eventLoopUtilization(before);
    const waited = Math.max(0, idle - (pid === undefined ? 0 : processorWaitMs(pid)));
    // A server that outlasted our own work was starting all through that, too.
    return Math.round(waited < READY_MS ? waited : waited + active);
  };
}
