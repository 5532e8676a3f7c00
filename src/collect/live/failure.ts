import { stripVTControlCharacters } from 'node:util';
import { usableVariable } from '../../launch/runner-variables.ts';
import type { Workspace } from '../../model/io.ts';
import { processOf, type EmptyVariable, type Server } from '../../model/server.ts';
import type { Failure } from '../../model/snapshot.ts';
import { isSecretName } from '../../sanitize/names.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { defined, namesOf, unique } from '../../support/collections.ts';
import { code, codeList, sentences, shorten } from '../../support/text.ts';
import { findCause } from './process/cause-line.ts';
import { childEnvironment } from './process/environment.ts';
import { damagedNpxFolder } from './process/npx-cache.ts';
import type { ConnectionContext, ServerFailure, ServerTransport } from './transport.ts';

const TAIL_LINES = 30;
const MAX_LINE_LENGTH = 400;

// What launchers and runtimes print where the server's code is not there, or does not parse.
const BROKEN_CODE =
  /Cannot find (module|package)|MODULE_NOT_FOUND|No module named|can't open file|: (command )?not found$|is not recognized as|\bE404\b|\bETARGET\b|No solution found|could not determine executable|^(Syntax|Indentation)Error\b(?!.*JSON)/m;

/** Whether an empty variable can explain a failure. */
function canExplain(
  { name, field }: EmptyVariable,
  { cause, details }: ServerFailure,
  lines: string[],
): boolean {
  if (details.unrelatedToVariables) return false;
  if (cause === 'not-found') return field === 'command' || field === 'cwd';
  if (cause === 'unreachable') return field === 'url';
  if (cause === 'paging') return false;
  // A variable may be part of the script's path, but a secret is not.
  return (
    (['args', 'start'].includes(field) && !isSecretName(name)) ||
    !lines.some((line) => BROKEN_CODE.test(line))
  );
}

/** What a server printed, without blank lines. It is redacted before it is cut, so no secret is split. */
export function outputLines(
  transport: Pick<ServerTransport, 'output'> | undefined,
  redactor: Redactor,
): string[] {
  const half = MAX_LINE_LENGTH / 2;
  return redactor
    .redact(stripVTControlCharacters(redactor.redact(transport?.output?.() ?? '')))
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .map((line) =>
      line.length > MAX_LINE_LENGTH ? shorten(line, half) + line.slice(-half) : line,
    );
}

/** A real client hands a server its whole environment, and we only a part of it. */
function namedButNotPassed(lines: string[], { launch }: Server, workspace: Workspace): string[] {
  const local = processOf(launch);
  if (!local) return [];
  const passed = childEnvironment(workspace, local.env);
  const named = unique(
    lines.slice(-TAIL_LINES).flatMap((line) => line.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? []),
  );
  return named.filter((name) => usableVariable(name, workspace.io.env) && !(name in passed));
}

/** Adds to a failure what the server printed, and which of its variables are unset. */
export function describeFailure(
  failure: ServerFailure,
  transport: ServerTransport | undefined,
  context: ConnectionContext,
): Failure {
  const { server, redactor } = context;
  const { cause, message, details } = failure;
  const lines = outputLines(transport, redactor);
  const notPassed = namedButNotPassed(lines, server, context);
  const facts = defined({
    notPassed: notPassed.length > 0 ? notPassed : undefined,
    stderr: lines.slice(-TAIL_LINES).join('\n') || undefined,
    credentialSent: details.credentialSent,
    isBroken: details.isBroken,
  });
  const parts = [message];
  let { advice } = details;

  if (cause === 'exited' || cause === 'timeout') {
    const printed = findCause(lines);
    if (printed) parts.push(`It printed ${printed.lines.map((line) => code(line)).join(' and ')}.`);
    // More time does not help a server that has reported an error.
    if (printed?.isError) advice = undefined;
    const folder = damagedNpxFolder(lines) ?? transport?.unfinishedInstall?.();
    if (folder) {
      const shown = code(redactor.redact(folder));
      parts.push(`The install in ${shown} looks broken. Delete that folder, and run again.`);
      advice = undefined;
    }
  }

  const empty = unique(
    namesOf(server.emptyVariables.filter((variable) => canExplain(variable, failure, lines))),
  );
  if (empty.length === 0) return { cause, message: sentences(...parts, advice), ...facts };
  const [verb, them] = empty.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return {
    cause: 'unset-variable',
    variables: empty,
    message: `${codeList(empty)} ${verb} unset or empty. Set ${them}, in a workflow under ${code('env:')}. ${parts.join(' ')}`,
    ...facts,
  };
}
