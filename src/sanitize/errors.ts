import type { Redactor } from './redact.ts';
import { environmentRedactor } from './run-secrets.ts';
import { secretsIn } from './secrets.ts';
import type { Env } from '../model/io.ts';
import { InputError } from '../support/errors.ts';
import { stringsOf } from '../support/json.ts';
import { code, messageOf, visible } from '../support/text.ts';

/** The same error, with no secret of the redactor's or of `inputs`, which it may quote. */
export function withoutSecrets(
  error: unknown,
  inputs: readonly string[],
  redactor: Redactor,
): unknown {
  if (!(error instanceof Error)) return error;
  // A flag may name the word after it as a secret, and one input may be a whole config.
  redactor.add([...secretsIn(inputs), ...inputs.flatMap(secretsIn)]);
  for (const field of ['message', 'stack'] as const) {
    const text = redactor.redact(error[field] ?? '');
    if (text !== (error[field] ?? '')) Object.defineProperty(error, field, { value: text });
  }
  return error;
}

/** For the library, whose caller may log an error. */
export function safely<T>(work: () => T, env: Env, inputs: unknown[] = []): T {
  try {
    return work();
  } catch (error) {
    throw withoutSecrets(error, stringsOf(inputs.flat()), environmentRedactor(env));
  }
}

/** What to say where a run ends with no report. */
export function problemOf(error: unknown, inputs: readonly string[], redactor: Redactor): string {
  const message = messageOf(withoutSecrets(error, inputs, redactor));
  return error instanceof InputError
    ? message
    : `Unexpected fault: ${code(message, 1000)}. Please report it.`;
}

/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
export function stackOf(error: unknown, inputs: readonly string[], redactor: Redactor): string[] {
  if (!(error instanceof Error) || error instanceof InputError) return [];
  withoutSecrets(error, inputs, redactor);
  return (error.stack ?? '').split('\n').map(visible);
}
