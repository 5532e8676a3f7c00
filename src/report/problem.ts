import { environmentRedactor } from '../sanitize/run-secrets.ts';
import { secretsIn } from '../sanitize/secrets.ts';
import { InputError } from '../support/errors.ts';
import { code, messageOf } from '../support/text.ts';

/** What to say where a run ends with no report. `inputs` are those that it may quote. */
export function problemOf(error: unknown, inputs: readonly string[]): string {
  const redactor = environmentRedactor();
  redactor.add(secretsIn(inputs));
  const message = redactor.redact(messageOf(error));
  return error instanceof InputError
    ? message
    : `Unexpected fault: ${code(message, 1000)}. Please report it.`;
}
