import { isStartable, type Server } from '../model/server.ts';
import { isSecretName } from './names.ts';
import { Redactor } from './redact.ts';
import { inHeaders, inValue, inVariable, inWords, type Secret } from './secrets.ts';

function* secretsOf({ launch, variables, behindBridge }: Server): Generator<Secret, void> {
  yield* inHeaders(behindBridge?.headers ?? {});
  for (const [name, value] of variables) yield* inVariable(name, value);
  if (!isStartable(launch)) return;
  if (launch.transport === 'stdio') {
    for (const [name, value] of Object.entries(launch.env)) yield* inValue(name, value);
    yield* inWords([launch.command, ...launch.args]);
  } else {
    yield* inValue('', launch.url);
    yield* inHeaders(launch.headers);
    yield* inValue('', launch.headersHelper?.command ?? '');
  }
}

/** Nothing is guessed here: an environment is full of ids and hashes that are no secrets. */
function* inEnvironment(env: NodeJS.ProcessEnv): Generator<Secret, void> {
  for (const [name, value = ''] of Object.entries(env)) {
    if (isSecretName(name)) yield* inValue(name, value);
    else if (/:\/\/|^\S+@\S+$/.test(value.slice(0, 1000)))
      yield* [...inValue(name, value)].filter(({ kind }) => kind === 'named');
  }
}

/** A redactor for our own environment: variables named like secrets, and passwords in URLs. */
export function environmentRedactor(env: NodeJS.ProcessEnv = process.env): Redactor {
  const redactor = new Redactor();
  redactor.add(inEnvironment(env));
  return redactor;
}

/** Adds the servers' secrets. Each counts for every server, whichever of them are started. */
export function addSecretsOf(servers: readonly Server[], redactor: Redactor): void {
  for (const server of servers) redactor.add(secretsOf(server));
}

/** The same error, with no secret in its text. */
export function redacted(error: unknown, redactor: Redactor): unknown {
  if (!(error instanceof Error)) return error;
  for (const field of ['message', 'stack'] as const) {
    const text = redactor.redact(error[field] ?? '');
    if (text !== (error[field] ?? '')) Object.defineProperty(error, field, { value: text });
  }
  return error;
}
