// The commands `login` and `logout`.
import { spawn } from 'node:child_process';
import { computeScopeUnion, extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import type { Io } from '../model/io.ts';
import { withoutSecrets } from '../sanitize/errors.ts';
import { bridgeTarget } from '../launch/bridge.ts';
import { loadConfig } from '../project/config/load.ts';
import {
  isStartable,
  type OAuthSettings,
  type RemoteLaunch,
  type Server,
} from '../model/server.ts';
import { requireKnownServers, type Settings } from '../model/settings.ts';
import type { Redactor } from '../sanitize/redact.ts';
import { addSecretsOf, environmentRedactor } from '../sanitize/run-secrets.ts';
import { Connection, type ConnectionHooks, type Outcome } from '../collect/live/connection.ts';
import { authorize } from '../collect/oauth/authorize.ts';
import { loginFile, removeLogin } from '../collect/oauth/store.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { code, isHttpUrl, messageOf, plural, visible } from '../support/text.ts';
import { writeStream } from '../support/write.ts';
import { print } from './print.ts';

const LISTING_MS = 60_000;
// A server may ask for more scopes once it sees a token. The person is asked this often at most.
const MAX_AUTHORIZATIONS = 2;

interface LoginTarget {
  server: Server;
  launch: RemoteLaunch;
  url: URL;
}

function targetOf(server: Server): LoginTarget {
  const { launch } = server;
  const name = code(server.name);
  if (!isStartable(launch)) throw new InputError(`${name} has no URL in use. ${launch.message}`);
  if (launch.transport === 'stdio') {
    throw new InputError(
      bridgeTarget(launch)
        ? `${name} is behind a bridge, which keeps its own log-in. Run the entry's command by hand to log in, or give the entry a ${code('url')} in place of the bridge.`
        : `${name} is a stdio server, and only a server with a URL has a log-in.`,
    );
  }
  if (isHttpUrl(launch.url)) return { server, launch, url: new URL(launch.url) };
  throw new InputError(`The ${code('url')} of ${name} is not a whole http or https URL.`);
}

function hasOwnAuthorization({ launch, url }: LoginTarget): boolean {
  const hasHeader = Object.keys(launch.headers).some((key) => /^authorization$/i.test(key));
  return hasHeader || url.username !== '' || url.password !== '';
}

/** One for each URL that the clients have under the chosen name. */
function targetsOf(servers: Server[], chosen: string[]): LoginTarget[] {
  if (chosen.length !== 1)
    throw new InputError(`Name one server, with ${code('--server NAME')} or ${code('--url URL')}.`);
  requireKnownServers(chosen, servers);
  const entries = servers.filter(({ name }) => name === chosen[0]);
  const remote = entries.filter(({ launch }) => 'url' in launch);
  const targets = (remote.length > 0 ? remote : entries).map(targetOf);
  return [...groupBy(targets, ({ url }) => url.href).values()].map((alike) => {
    const usable = alike.filter((target) => !hasOwnAuthorization(target));
    return usable.find(({ server }) => server.oauth) ?? usable[0] ?? alike[0];
  });
}

/** Claude Code and VS Code keep a client's secret out of the entry. The variable is Claude Code's. */
function oauthSettings({ name, oauth = {} }: Server, { env }: Io): OAuthSettings {
  const { clientId, clientSecret } = oauth;
  if ([clientId, clientSecret].some((text) => text === '' || text?.startsWith('${')))
    throw new InputError(
      `The OAuth client id or secret of ${code(name)} is empty. Set the variable that it uses.`,
    );
  return { ...oauth, clientSecret: clientSecret ?? env.MCP_CLIENT_SECRET };
}

async function visit({ href }: URL, io: Io): Promise<void> {
  await writeStream(io, 'stderr', `To log in, open this address in a browser:\n${visible(href)}\n`);
  if (!io.stderr.isTTY) return;
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const { BROWSER } = io.env;
  const [program = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (openers[process.platform] ?? []);
  // If no browser opens, the printed address still works.
  spawn(program, [...args, href], { stdio: 'ignore', detached: true, env: io.env })
    .on('error', () => {})
    .unref();
}

async function logIn(
  target: LoginTarget,
  { root, io, timeoutMs }: Settings,
  redactor: Redactor,
  hooks: ConnectionHooks,
): Promise<string> {
  const { server, launch, url } = target;
  const name = code(server.name);
  if (hasOwnAuthorization(target))
    throw new InputError(
      `${name} has its own ${code('Authorization')} header, which is sent in place of a log-in. Remove it to log in.`,
    );
  const oauth = oauthSettings(server, io);
  const list = async (own: ConnectionHooks): Promise<Outcome & { challenge: string }> => {
    const options = { root, io, redactor, timeoutMs: Math.min(timeoutMs, LISTING_MS), settleMs: 0 };
    // A log-in needs the server between the listings too, so the person keeps it running.
    const running = { ...server, launch: { ...launch, start: undefined } };
    const connection = new Connection(running, { ...options, ...own });
    const outcome = await connection.open();
    await connection.close();
    return { ...outcome, challenge: connection.challenge ?? '' };
  };

  // The refusal of a request with no token names the scopes, and where the metadata is.
  let { listing, failure, challenge } = await list({ log: hooks.log });
  if (failure && failure.credentialSent === undefined)
    throw new InputError(`${name} cannot be logged in to. ${failure.message}`);
  let scope: string | undefined;
  for (let round = 0; round < MAX_AUTHORIZATIONS; round++) {
    const headers = { 'www-authenticate': challenge };
    const asked = extractWWWAuthenticateParams(new Response(null, { headers }));
    // The entry's scopes are all that its author means to grant, whatever the server asks for.
    const wider = oauth.scope ?? computeScopeUnion(scope, asked.scope);
    if (round > 0 && wider === scope) break;
    scope = wider;
    await authorize(url, {
      ...asked,
      scope,
      oauth,
      io,
      redactor,
      timeoutMs,
      visit: (address) => visit(address, io),
    }).catch((error: unknown) => {
      const reason = code(redactor.redact(messageOf(error)), 500);
      const aside = listing ? ' It lists its tools without one.' : '';
      throw new InputError(`The log-in to ${name} failed: ${reason}.${aside}`);
    });
    ({ listing, failure, challenge } = await list(hooks));
    if (failure?.credentialSent !== undefined) continue;
    const result = listing ? `It lists ${plural(listing.tools.length, 'tool')}.` : failure?.message;
    return `Logged in to ${name}. ${result}\nThe tokens are in ${code(loginFile(url, io), 1000)}.`;
  }
  const scopes = oauth.scope
    ? `, and whether the entry's scopes ${code(oauth.scope)} are enough`
    : '';
  throw new InputError(
    `${name} refuses the token of this log-in. Check the account's access${scopes}.`,
  );
}

async function logOut({ server, url }: LoginTarget, io: Io): Promise<string> {
  const name = code(server.name);
  return (await removeLogin(loginFile(url, io)))
    ? `Logged out of ${name}.`
    : `No log-in is stored for ${name}.`;
}

export async function changeLogin(
  command: 'login' | 'logout',
  settings: Settings,
  hooks: ConnectionHooks,
): Promise<void> {
  const { io } = settings;
  const redactor = environmentRedactor(io.env);
  try {
    const { servers } = loadConfig(settings);
    addSecretsOf(servers, redactor);
    for (const target of targetsOf(servers, settings.servers)) {
      const done =
        command === 'login' ? logIn(target, settings, redactor, hooks) : logOut(target, io);
      await print(io, `${await done}\n`);
    }
  } catch (error) {
    throw withoutSecrets(error, settings.configs, redactor);
  }
}
