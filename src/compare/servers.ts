import { profileOf } from '../clients/index.ts';
import { finding, SPEC, type Failure, type Finding } from '../model.ts';
import { code, codeList, plural } from '../support/text.ts';
import { standsForAny, type Pair, type Scope } from './pairs.ts';

export interface Wording extends Scope {
  inventory: string;
  /** The tools come from saved files, and not from a config. */
  saved: boolean;
}

// Causes that CI may have no way to remove.
const MAY_BE_IGNORED = new Set([
  'not-found',
  'exited',
  'timeout',
  'unreachable',
  'unauthorized',
  'unset-variable',
  'unsupported',
]);

export function ignoreAdvice(servers: string[], inventory: string, subject = 'it'): string {
  const line = `"ignore": [${servers.map((server) => JSON.stringify(server)).join(', ')}]`;
  return `If ${subject} cannot run here, add ${code(line, 500)} to ${code(inventory)}.`;
}

/** Finds that advice in a finding's message. A server's own text cannot pass for it. */
export const IGNORE_ADVICE =
  / If it cannot run here, add `"ignore": \[[^`]*` to `[^`]*`\.(?=[^`]*$)/;

export function uncheckedFinding(
  { name: server, clients, observed }: Pair,
  message?: string,
): Finding {
  const names = observed?.withheld ?? [];
  const withheld = `Not checked: ${codeList(names)} ${names.length > 1 ? 'are' : 'is'} empty, since runs from forks and Dependabot are not given secrets.`;
  return finding('unchecked', message ?? withheld, {
    server,
    clients,
    ...observed?.servers[0]?.place,
  });
}

function absence(pair: Pair, { saved, onlyClients }: Wording): Failure | undefined {
  const { observed, clients } = pair;
  if (observed?.refusal)
    return { cause: 'not-configured', message: `Its entry is not loaded. ${observed.refusal}` };
  if (observed) return observed.failure;
  const whose = standsForAny(pair)
    ? 'that was read'
    : `of ${clients.map((id) => profileOf(id).title).join(' or ')}`;
  const wasNamed =
    clients.includes(SPEC) && !onlyClients
      ? ' It was recorded from a command, URL or named config, so give that again.'
      : '';
  return {
    cause: 'not-configured',
    message: saved ? 'Not in the saved listing or run.' : `In no config ${whose}.${wasNamed}`,
  };
}

/** The finding for a server that gave no list to compare, or that is new. Otherwise none. */
export function serverFindings(pair: Pair, wording: Wording): Finding[] | undefined {
  const { name: server, clients, expected, observed } = pair;
  const place = observed?.servers.find(({ client }) => clients.includes(client))?.place;
  const failure = absence(pair, wording);
  if (!failure) {
    if (expected) return undefined;
    if (observed?.status !== 'listed') return [];
    const message = `A new server with ${plural(observed.tools.length, 'tool')}.`;
    return [finding('added-server', message, { server, clients, ...place })];
  }
  const { cause, message } = failure;
  if (observed?.status === 'unchecked')
    return [uncheckedFinding(pair, observed.withheld ? undefined : message)];
  // A refusal has its own warning, and a server that is off on purpose needs none.
  if (!expected && (cause === 'disabled' || (observed?.refusal && !observed.failure))) return [];
  if (observed?.withheld && cause !== 'not-configured' && cause !== 'disabled')
    return [uncheckedFinding(pair)];
  const hint =
    place && MAY_BE_IGNORED.has(cause) ? ` ${ignoreAdvice([server], wording.inventory)}` : '';
  return [
    finding('missing-server', message + hint, {
      severity: expected?.tools.length ? 'error' : 'warning',
      server,
      cause,
      clients,
      ...(place ?? expected?.placeOf?.()),
    }),
  ];
}
