import { stripVTControlCharacters } from 'node:util';
import type { Failure, Server } from '../model.ts';
import { unique } from '../support/collections.ts';
import { code, codeList, shorten } from '../support/text.ts';
import { findCause } from './cause-line.ts';
import { damagedNpxFolder } from './npx-cache.ts';
import type { Redactor } from '../sanitize/redact.ts';
import type { ServerFailure, Wire } from './wire.ts';

const TAIL_LINES = 30;
const MAX_LINE_LENGTH = 400;

/** The variables that these entries use and that are unset or empty. */
export function emptyVariables(servers: readonly Server[]): string[] {
  return unique(
    servers.flatMap(({ variables }) =>
      [...variables].filter(([, value]) => value === '').map(([name]) => name),
    ),
  );
}

/** The lines that are not blank. They are redacted before they are cut, so no secret is split. */
function outputLines(output: string, redactor: Redactor): string[] {
  const half = MAX_LINE_LENGTH / 2;
  return redactor
    .redact(stripVTControlCharacters(redactor.redact(output)))
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .map((line) =>
      line.length > MAX_LINE_LENGTH ? shorten(line, half) + line.slice(-half) : line,
    );
}

/** Adds to a failure what the server printed, and which of its variables are unset. */
export function describeFailure(
  { cause, message, details }: ServerFailure,
  wire: Wire | undefined,
  server: Server,
  redactor: Redactor,
): Failure {
  const lines = outputLines(wire?.output?.() ?? '', redactor);
  const stderr = lines.length > 0 ? { stderr: lines.slice(-TAIL_LINES).join('\n') } : {};
  const sentences = [message];
  let { advice } = details;

  if (cause === 'exited' || cause === 'timeout') {
    const printed = findCause(lines);
    if (printed)
      sentences.push(`It printed ${printed.lines.map((line) => code(line)).join(' and ')}.`);
    // More time does not help a server that has reported an error.
    if (printed?.isError) advice = undefined;
    const folder = damagedNpxFolder(lines) ?? wire?.unfinishedInstall?.();
    if (folder) {
      const shown = code(redactor.redact(folder));
      sentences.push(`The install in ${shown} looks broken. Delete that folder, and run again.`);
      advice = undefined;
    }
  }

  const empty = emptyVariables([server]);
  if (empty.length === 0 || details.unrelatedToVariables)
    return { cause, message: [...sentences, ...(advice ? [advice] : [])].join(' '), ...stderr };
  const [verb, them] = empty.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return {
    cause: 'unset-variable',
    message: `${codeList(empty)} ${verb} unset or empty. Set ${them}, in a workflow under ${code('env:')}. ${sentences.join(' ')}`,
    ...stderr,
  };
}
