import type { Io } from '../model/io.ts';
import { InputError } from '../support/errors.ts';
import { code } from '../support/text.ts';
import type { Api } from './api.ts';
import { readEvent, type Event } from './event.ts';
import { readInputs, type Inputs } from './inputs.ts';

/** One run of the action. */
export interface Job {
  inputs: Inputs;
  event: Event;
  /** Loads the API's client on first use. */
  api: () => Promise<Api>;
}

export function readJob(io: Io): Job {
  const inputs = readInputs(io);
  const connect = async (): Promise<Api> => {
    if (inputs.token === undefined)
      throw new InputError(`the input ${code('github-token')} is empty.`);
    return (await import('./api.ts')).connect(inputs.token, io.env);
  };
  let api: Promise<Api> | undefined;
  return { inputs, event: readEvent(inputs.settings), api: () => (api ??= connect()) };
}

/** Whether `only-affected` would apply to the run. */
export function checksChange({ inputs, event }: Job): boolean {
  return inputs.mode === 'check' && event.isChange && inputs.settings.actual.length === 0;
}

/** Whether the run has a comment or an issue to keep. */
export function posts({ inputs, event }: Job): boolean {
  return (
    inputs.mode === 'check' &&
    ((inputs.comment === true && event.pullRequest !== undefined) ||
      (inputs.issue === true && event.name === 'schedule'))
  );
}
