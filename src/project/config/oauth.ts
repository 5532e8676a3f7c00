// What an entry says about logging in to its server.
import { PROFILES } from '../../clients/index.ts';
import type { OAuthKeys } from '../../clients/profile.ts';
import type { OAuthSettings } from '../../model/server.ts';
import { dig, stringsOf } from '../../support/json.ts';
import type { Entry } from './entry.ts';

function settingsAt(
  keys: OAuthKeys,
  { raw }: Entry,
  expand: (text: string) => string,
): OAuthSettings | undefined {
  const valueAt = (paths: string | string[] = []): unknown =>
    [paths]
      .flat()
      .map((path) => dig(raw, path.split('.')))
      .find((value) => value !== undefined);
  // Clients write scopes as one text, or as a list.
  const textAt = (paths?: string | string[]): string | undefined => {
    const words = stringsOf([valueAt(paths)].flat());
    return words.length > 0 ? expand(words.join(' ')) : undefined;
  };
  const settings = {
    scope: textAt(keys.scopes) || undefined,
    clientId: textAt(keys.clientId),
    clientSecret: textAt(keys.clientSecret),
    // Kiro takes a bare `host:port`, and makes this of it.
    redirectUri: textAt(keys.redirectUri)?.replace(
      /^[\w.]*(:\d+)$/,
      'http://localhost$1/oauth/callback',
    ),
    port: Number(valueAt(keys.port)) || undefined,
  };
  if (Object.values(settings).every((value) => value === undefined)) return;
  // A client that was registered by hand may return only to the address of its own program.
  const isFixed = settings.clientId !== undefined || settings.port !== undefined;
  return { ...settings, defaultRedirectUri: isFixed ? keys.defaultRedirectUri : undefined };
}

/** A file that is no client's own is read in the dialect that understands most of it. */
export function oauthOf(entry: Entry, expand: (text: string) => string): OAuthSettings | undefined {
  const { dialect } = entry.layer.reader;
  const dialects = dialect.keys === 'any' ? PROFILES.map((profile) => profile.dialect) : [dialect];
  const size = (settings: OAuthSettings): number => Object.values(settings).filter(Boolean).length;
  return dialects
    .flatMap(({ oauth }) => (oauth && settingsAt(oauth, entry, expand)) ?? [])
    .sort((a, b) => size(b) - size(a))[0];
}
