// Claude Code's `deniedMcpServers` and `allowedMcpServers`, whose entries each give a server's
// name, its whole command, or a pattern for its URL.
import type { Document } from '../support/document.ts';
import { dig, isArray, isString, sameJson, stringsOf } from '../support/json.ts';
import type { Place } from '../support/text.ts';
import type { Target } from './profile.ts';

function matchesUrl(pattern: string, url: string): boolean {
  const parts = pattern.split('*').map((part) => part.replace(/\W/g, '\\$&'));
  // A pattern with no path is about the host alone.
  const anyPath = /\/\/.*\//.test(pattern) ? '' : '(/.*)?';
  const expression = new RegExp(`^${parts.join('.*')}${anyPath}$`, 'i');
  return expression.test(url) || expression.test(`${url}/`);
}

function matchesTarget(entry: unknown, { command, args, url }: Target): boolean {
  const pattern = dig(entry, ['serverUrl']);
  if (command !== undefined) return sameJson(dig(entry, ['serverCommand']), [command, ...args]);
  return isString(pattern) && url !== undefined && matchesUrl(pattern, url);
}

function entriesAt(settings: Document[], key: string): { entry: unknown; place: () => Place }[] {
  return settings.flatMap(({ value, placeOf }) =>
    [dig(value, [key])]
      .filter(isArray)
      .flat()
      .map((entry, i) => ({ entry, place: () => placeOf([key, i]) })),
  );
}

/** Where the settings keep a server from starting, if they do. */
export function blockedAt(settings: Document[], name: string, target: Target): Place | undefined {
  const hasName = (entry: unknown): boolean => dig(entry, ['serverName']) === name;
  const denied = entriesAt(settings, 'deniedMcpServers').find(
    ({ entry }) => hasName(entry) || matchesTarget(entry, target),
  );
  if (denied) return denied.place();

  const key = 'allowedMcpServers';
  const allowed = entriesAt(settings, key).map(({ entry }) => entry);
  // Once the list has a command, a name no longer lets a local server in. The same holds for URLs.
  const targets = allowed.flatMap(
    (entry) => dig(entry, [target.command === undefined ? 'serverUrl' : 'serverCommand']) ?? [],
  );
  // It expands variables on both sides before it compares them, so those may well match.
  const words = stringsOf([...targets, target.command, ...target.args, target.url]);
  const isAllowed =
    targets.length === 0
      ? allowed.some(hasName)
      : words.some((word) => word.includes('${')) ||
        allowed.some((entry) => matchesTarget(entry, target));
  return isAllowed
    ? undefined
    : settings.findLast(({ value }) => isArray(dig(value, [key])))?.placeOf([key]);
}
