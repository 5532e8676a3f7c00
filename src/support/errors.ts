import { code, codeList } from './text.ts';

/** Bad usage or input. The message names the place and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

export function requireKnown(what: string, given: string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choices = known.length > 0 ? `Use one of: ${codeList(known, 30)}.` : 'There is none.';
  throw new InputError(`Unknown ${what} ${code(unknown)}. ${choices}`);
}
