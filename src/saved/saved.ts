import type { Failure, Finding, Observation } from '../model.ts';
import { code } from '../support/text.ts';

/** What one or more saved files say that the servers offered. */
export interface Saved {
  observations: Observation[];
  /** The client whose run or config it was, if it tells. */
  client?: string;
  /** What was found in the configs at the time. */
  findings?: Finding[];
}

/** A client's own word that a server failed. Only its wording hints at the cause. */
export function reportedFailure(client: string, status: string, detail?: string): Failure {
  const text = `${status} ${detail ?? ''}`;
  const causes: [RegExp, Failure['cause']][] = [
    [/disabled/i, 'disabled'],
    [/auth|log.?in/i, 'unauthorized'],
    [/pagination|cursor/i, 'paging'],
    [/timed? ?out/i, 'timeout'],
    [/no such file|ENOENT/i, 'not-found'],
    [/unexpected response/i, 'protocol'],
  ];
  const cause = causes.find(([pattern]) => pattern.test(text))?.[1] ?? 'exited';
  const why = cause === 'disabled' ? '' : ` To see why, run ${code('check')} on the config itself.`;
  return { cause, message: `${client} reports it as ${code(status)}.${why}` };
}
