import { profileOf } from '../clients/index.ts';
import { predictLosses } from '../clients/predict.ts';
import { toolFaults } from '../clients/tool-faults.ts';
import type { Failure, Finding, Listing, Loss, Observation, Tool } from '../model.ts';
import { code } from '../support/text.ts';

const SOUND: Omit<Listing, 'tools' | 'pages'> = {
  nameless: [],
  revision: '2025-11-25',
  modern: false,
  transport: 'stdio',
  declaresTools: true,
  late: [],
  startMs: 0,
  personal: false,
  bends: [],
  quirks: [],
};

/** What one or more saved files say that the servers offered. */
export interface Saved {
  observations: Observation[];
  /** The clients whose run or configs it was, if it tells. */
  onlyClients?: string[];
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

/** What a client would lose of these definitions, were they all on one page of a sound server. */
export function lossesOfTools(client: string, name: string, tools: Tool[]): Loss[] {
  const listing: Listing = {
    ...SOUND,
    tools,
    pages: [{ end: tools.length, namelessEnd: 0, cursor: undefined }],
  };
  const subject = { server: { name, prefix: name }, listing, faults: toolFaults(listing) };
  return predictLosses(profileOf(client), [subject]).get(subject) ?? [];
}
