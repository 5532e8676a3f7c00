import type { Redactor } from '../../sanitize/redact.ts';
import { nestsDeeperThan } from '../../support/json.ts';
import { LIMITS } from '../../support/limits.ts';
import { shorten, visible } from '../../support/text.ts';

const MAX_LINE_LENGTH = 2000;

export type Log = (text: string, message?: object) => void;

/** Makes lines such as `[docs +120 ms] listed 3 tools`. A text is redacted before it is cut. */
export function serverLog(server: string, redactor: Redactor, write: (line: string) => void): Log {
  const began = Date.now();
  return (text, message) => {
    if (message)
      text += nestsDeeperThan(message, LIMITS.depth) ? ' …' : ` ${JSON.stringify(message)}`;
    const line = `[${server} +${Date.now() - began} ms] ${redactor.redact(text)}`;
    write(visible(shorten(line, MAX_LINE_LENGTH)));
  };
}
