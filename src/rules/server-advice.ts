// What to add to the settings for a server that fails, by the cause.
import { originOf } from '../launch/origin.ts';
import { explainsFailure } from '../launch/requirements.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Server } from '../model/server.ts';
import { SETTINGS_FILE } from '../model/settings.ts';
import { isUnavailable, type Failure } from '../model/snapshot.ts';
import { groupBy, unique } from '../support/collections.ts';
import { canonical, type JsonObject } from '../support/json.ts';
import { code, codeList } from '../support/text.ts';

/** The way out for a failed server. `names` are the variables that it concerns. */
export interface Remedy {
  by: 'login' | 'local' | 'placeholder' | 'pass-env' | 'ignore' | 'select';
  names?: string[];
  /** The file to add it to. For `select`, the hand-picked list that leaves the server out. */
  file: string;
}

const MAX_SERVERS_SHOWN = 8;

/** There is none for a server that needs a build or a fix. Its failure says what to do. */
export function remedyFor(
  failure: Failure,
  server: Server,
  inventory: Inventory,
  root: string,
): Remedy | undefined {
  const { cause, variables, notPassed, credentialSent } = failure;
  const file = SETTINGS_FILE;
  if (notPassed) return { by: 'pass-env', names: notPassed, file };
  const isStdio = server.transport === 'stdio';
  if (variables && isStdio && !server.behindBridge)
    return { by: 'placeholder', names: variables, file };
  const origin = originOf(server, root);
  const mayBeLocal =
    explainsFailure(server, failure, root) ||
    cause === 'unsupported' ||
    (cause === 'not-found' && origin === 'elsewhere');
  const isWaitingBridge = server.behindBridge && cause === 'timeout';
  const by =
    credentialSent === false || isWaitingBridge
      ? 'login'
      : mayBeLocal && isUnavailable(failure)
        ? 'local'
        : undefined;
  if (!by || server.needs === by) return;
  // A hand-picked list takes no `needs`.
  return inventory.shape === 'full' ? { by, file } : { by: 'ignore', file: inventory.file };
}

function adviceFor({ by, file, names = [] }: Remedy, servers: string[]): string {
  const add = (key: string, value: unknown): string =>
    `add ${code(`"${key}": ${JSON.stringify(value, null, 1).replace(/\n\s*/g, ' ')}`, 1000)} to ${code(file)}`;
  const forEach = (own: JsonObject): string =>
    add('servers', Object.fromEntries(servers.map((name) => [name, own])));
  const subject = codeList(servers, MAX_SERVERS_SHOWN);
  const placeholders = Object.fromEntries(names.map((name) => [name, 'placeholder']));
  switch (by) {
    case 'login':
      return `To let ${subject} pass without a log-in, ${forEach({ needs: 'login' })}. To check it in CI too, put ${code('"headers": { "Authorization": "Bearer ${TOKEN}" }')} beside that, and set \`TOKEN\` from a secret.`;
    case 'local':
      return `If ${subject} can run only on people's own machines, ${forEach({ needs: 'local' })}.`;
    case 'placeholder':
      return `A placeholder is often enough to list tools. To try that, ${forEach({ env: placeholders })}.`;
    case 'pass-env':
      return `${codeList(names)} is set here, but a server gets only the variables that its entry names. To pass it on, ${add('passEnv', names)}.`;
    case 'select':
      return `${code(file)} names no tool of ${subject}, so this check does not depend on ${servers.length > 1 ? 'them' : 'it'}. To check only the servers that you need, name those with \`--server\` or the action's input \`servers\`.`;
    case 'ignore':
      return `If ${subject} cannot run here, add ${code(`"ignore": [${servers.map((name) => JSON.stringify(name)).join(', ')}]`, 1000)} to ${code(file)}.`;
  }
}

/** One sentence or two for all the servers that have the same remedy. */
export function adviceOn(failed: { server: string; remedy: Remedy }[]): string[] {
  return [...groupBy(failed, ({ remedy }) => canonical(remedy)).values()].map((group) =>
    adviceFor(
      group[0].remedy,
      unique(group.map(({ server }) => server)).slice(0, MAX_SERVERS_SHOWN),
    ),
  );
}
