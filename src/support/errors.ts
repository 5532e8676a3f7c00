import { code, codeList } from './text.ts';

/** Bad usage or input. The message names the place and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** What `read` gives, or undefined where it finds bad input that is not this run's to report. */
export function unlessBroken<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function requireKnown(what: string, given: string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choices = known.length > 0 ? `Use one of: ${codeList(known, 30)}.` : 'There is none.';
  throw new InputError(`Unknown ${what} ${code(unknown)}. ${choices}`);
}
