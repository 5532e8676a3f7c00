// What the readers of saved files share.
import * as z from 'zod/v4';
import { isTool, type Tool } from '../../model/listing.ts';
import type { Failure, FailureCause, Listed, Survey } from '../../model/snapshot.ts';
import { isArray } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import type { SavedFinding } from './listings.ts';
import type { Omits } from './omitted.ts';

/** What one saved listing or agent run says that the servers offered. */
export interface SavedRun extends Omit<Survey, 'origin'> {
  /** Files of its shape can each hold some of the servers, as the jobs of a matrix write them. */
  mayBeShard?: boolean;
  /** The servers of which it has a page, and whether that is the last. */
  pages?: { snapshot: Listed; isLast: boolean }[];
  /** Where its file is, which tells one run's pages from another's. */
  folder?: string;
  findings?: SavedFinding[];
  /** What its format leaves out of each definition. */
  omits?: Omits;
}

/** Such a file may be one of several, each with some of the servers. */
export const SHARD = { mayBeShard: true, partial: true };

/** Tools, prompts or templates. Every key of theirs is kept, which `z.object` would not do. */
export const items = z.custom<Tool[]>((list) => isArray(list) && list.every(isTool));

/** A client's own word that a server failed. Only its wording hints at the cause. */
export function reportedFailure(client: string, status: string, detail?: string): Failure {
  const text = `${status} ${detail ?? ''}`;
  const causes: [RegExp, FailureCause][] = [
    [/disabled/i, 'disabled'],
    [/auth|log.?in/i, 'unauthorized'],
    [/pagination|cursor/i, 'paging'],
    [/timed? ?out/i, 'timeout'],
    [/no such file|ENOENT/i, 'not-found'],
    [/unexpected response/i, 'protocol'],
  ];
  const cause = causes.find(([pattern]) => pattern.test(text))?.[1] ?? 'exited';
  const why = cause === 'disabled' ? '' : ` To see why, run ${code('check')} on the config itself.`;
  const message = `${client} reports it as ${code(status)}.${why}`;
  return { cause, message, ...(cause === 'unauthorized' && { credentialSent: false }) };
}
