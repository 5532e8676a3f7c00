import { stripVTControlCharacters } from 'node:util';
import type { Failure, Server } from '../model.ts';
import { unique } from '../support/collections.ts';
import { code, codeList, shorten } from '../support/text.ts';
import type { Redactor } from '../sanitize/redact.ts';
import type { ServerFailure } from './wire.ts';

const TAIL_LINES = 30;
const LINE_LENGTH = 400;

/** The variables that these entries use and that are unset or empty. */
export function emptyVariables(servers: readonly Server[]): string[] {
  return unique(
    servers.flatMap(({ variables }) =>
      [...variables].filter(([, value]) => value === '').map(([name]) => name),
    ),
  );
}

/** Redacted before it is cut, so that no secret is split. */
function tailOf(output: string, redactor: Redactor): string[] {
  const lines = redactor
    .redact(stripVTControlCharacters(redactor.redact(output)))
    .split(/\r\n?|\n/);
  const last = lines.filter((line) => line.trim()).slice(-TAIL_LINES);
  // The end of a very long line is the newer part.
  return last.map((line) =>
    line.length > LINE_LENGTH
      ? `${shorten(line, LINE_LENGTH / 2)}${line.slice(-LINE_LENGTH / 2)}`
      : line,
  );
}

/** The line that most likely tells why, since a stack trace ends with the least useful ones. */
function tellingLine(lines: string[]): string | undefined {
  return (
    lines.findLast((line) => /^[\w.]*(Error|Exception)\b.*:|^(fatal|panic|error)\b/i.test(line)) ??
    lines.at(-1)
  );
}

export function describeFailure(
  error: ServerFailure,
  output: string,
  server: Server,
  redactor: Redactor,
): Failure {
  const lines = tailOf(output, redactor);
  const telling = ['exited', 'timeout'].includes(error.cause) ? tellingLine(lines) : undefined;
  const message = telling ? `${error.message} It printed ${code(telling.trim())}.` : error.message;
  const stderr = lines.length > 0 ? { stderr: lines.join('\n') } : {};
  const empty = emptyVariables([server]);
  // No variable installs a program or lifts a limit.
  const unrelated =
    error.cause === 'limit' ||
    (error.cause === 'not-found' &&
      /not installed/.test(error.message) &&
      !error.message.includes('${'));
  if (empty.length === 0 || unrelated)
    return {
      cause: error.cause,
      message: error.advice ? `${message} ${error.advice}` : message,
      ...stderr,
    };
  const [verb, them] = empty.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return {
    cause: 'unset-variable',
    message: `${codeList(empty)} ${verb} unset or empty. Set ${them}, in a workflow under ${code('env:')}. ${message}`,
    ...stderr,
  };
}
