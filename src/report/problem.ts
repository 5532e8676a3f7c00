import { InputError } from '../model.ts';
import { code, messageOf } from '../support/text.ts';

/** What to say where a run ends with no report. It never has a stack trace. */
export function problemOf(error: unknown): string {
  return error instanceof InputError
    ? error.message
    : `Unexpected fault: ${code(messageOf(error), 1000)}. Please report it.`;
}
