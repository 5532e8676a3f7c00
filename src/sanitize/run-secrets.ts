import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { envFilesOf } from '../launch/env-files.ts';
import type { Env } from '../model/io.ts';
import { isStartable, processOf, type Server } from '../model/server.ts';
import { namesOf, unique } from '../support/collections.ts';
import { textOrEmpty } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { isSecretName } from './names.ts';
import { Redactor } from './redact.ts';
import { inHeaders, inValue, inVariable, inWords, sparingWords, type Secret } from './secrets.ts';

function* secretsOf({ launch, variables, behindBridge }: Server): Generator<Secret, void> {
  yield* inHeaders(behindBridge?.headers ?? {});
  for (const [name, value] of variables) yield* inVariable(name, value);
  const local = processOf(launch);
  if (local) {
    for (const [name, value] of Object.entries(local.env)) yield* inValue(name, value);
    yield* inWords([local.command, ...local.args]);
  }
  if (isStartable(launch) && launch.transport !== 'stdio') {
    yield* inValue('', launch.url);
    yield* inHeaders(launch.headers);
    yield* inValue('', launch.headersHelper?.command ?? '');
  }
}

function* inEnvFiles(files: string[]): Generator<Secret, void> {
  for (const file of unique(files)) {
    const variables = parseEnv(textOrEmpty(file, LIMITS.referenceBytes));
    for (const [name, value = ''] of Object.entries(variables)) yield* inValue(name, value);
  }
}

/** What a server's own env files fail to give it: the secrets that are blank, or else the file. */
export function lackingInEnvFiles({ launch, emptyVariables }: Server): string[] {
  const local = processOf(launch);
  if (!local) return [];
  const { named } = envFilesOf(local);
  const present = named.filter((file) => existsSync(file));
  const blank = present
    .flatMap((file) => Object.entries(parseEnv(textOrEmpty(file, LIMITS.referenceBytes))))
    .flatMap(([name, value]) => (!value && isSecretName(name) && !local.env[name] ? name : []));
  return [
    ...namesOf(emptyVariables.filter(({ field }) => field === 'envFile')),
    ...(present.length > 0 ? blank : named.map((file) => `{file:${path.basename(file)}}`)),
  ];
}

/** An environment is full of ids and hashes, so a value's look counts only in a few places. */
function* inEnvironment(env: Env): Generator<Secret, void> {
  for (const [name, value = ''] of Object.entries(env)) {
    // A primary key is a column to a database, and a credential to Azure.
    if (isSecretName(name) || /primary_?key/i.test(name)) yield* inValue(name, value);
    else if (/:\/\/|^\S+@\S+$/.test(value.slice(0, 1000))) {
      yield* [...inValue(name, value)].filter(({ kind }) => kind === 'named');
      // A package index takes a token as the user's name or in the path, and may be one of a list.
      for (const [url] of value.matchAll(/https?:\/\/[^\s,|"']+/gi)) yield* inValue('', url);
    }
  }
}

/** A redactor for the run's environment: variables named like secrets, and credentials in URLs. */
export function environmentRedactor(env: Env): Redactor {
  const redactor = new Redactor();
  redactor.add(inEnvironment(env));
  return redactor;
}

/** Adds the servers' secrets. Each counts for every server, whichever of them are started. */
export function addSecretsOf(servers: readonly Server[], redactor: Redactor): void {
  for (const server of servers) redactor.add(secretsOf(server));
  const envFiles = servers.flatMap(({ launch }) => processOf(launch) ?? []).map(envFilesOf);
  redactor.add(inEnvFiles(envFiles.flatMap(({ named }) => named)));
  redactor.add(sparingWords(inEnvFiles(envFiles.flatMap(({ nearby }) => nearby))));
}
