import { split } from 'shlex';
import { InputError } from '../support/errors.ts';

/** Splits a command line as a shell would, and expands nothing. `subject` names it in an error. */
export function splitCommand(text: string, subject: string): string[] {
  const line = text.replace(/\\\r?\n/g, '');
  // On Windows a backslash is an escape only before a double quote. The others wait out the
  // splitting as NUL, which no input can hold.
  const hidden = process.platform === 'win32' ? line.replace(/\\(?!\\*")/g, '\0') : line;
  try {
    return split(hidden).map((word) => word.replaceAll('\0', '\\'));
  } catch {
    throw new InputError(`${subject} has a quote that is not closed, or ends in a backslash.`);
  }
}
