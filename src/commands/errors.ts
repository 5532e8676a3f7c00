import { environmentRedactor } from '../sanitize/run-secrets.ts';
import { secretsIn } from '../sanitize/secrets.ts';
import { InputError } from '../support/errors.ts';
import { code, messageOf, visible } from '../support/text.ts';

function redact(text: string, inputs: readonly string[]): string {
  const redactor = environmentRedactor();
  redactor.add(secretsIn(inputs));
  return redactor.redact(text);
}

/** What to say where a run ends with no report. `inputs` are those that it may quote. */
export function problemOf(error: unknown, inputs: readonly string[]): string {
  const message = redact(messageOf(error), inputs);
  return error instanceof InputError
    ? message
    : `Unexpected fault: ${code(message, 1000)}. Please report it.`;
}

/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
export function stackOf(error: unknown, inputs: readonly string[]): string[] {
  if (!(error instanceof Error) || error instanceof InputError) return [];
  return redact(error.stack ?? '', inputs)
    .split('\n')
    .map(visible);
}
