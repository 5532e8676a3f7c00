// What the name of a variable, flag, header or field says about its value.

const SECRET_WORD =
  /(token|secrets?|passwords?|passwd|passphrase|passcode|credentials?|authorization|cookies?|signature|(api|access|secret|private|auth|license|master)keys?)\d*(_|$)|(^|_)(pass|pwd?|pat|sig|jwt|bearer|creds?|pin|salt)\d*(_|$)|(^|_)auth$|(^|_)(api|auth|access|bearer)_tokens|^tokens$/;
const KEY = /(^|_)keys?\d*(_|$)/;
const LOOKUP_KEY =
  /(^|_)(primary|unique|composite|index|shard|lookup|group|git_config|partition|sort|range|row|hash|foreign|cache|public|project|space|issue|comment|idempotency|routing|object)_key/;
const CONNECTION =
  /(^|_)(dsn|webhook|conn(ection)?_?str(ing)?)(_|$)|(database|db|postgres(ql)?|mysql|redis|mongo|amqp|connection|webhook)_ur[il](_|$)/;
// `TOKEN_FILE` and `API_KEY_HEADER` say something about a secret, and hold none.
const ABOUT_A_SECRET =
  /_(file|path|dir|url|uri|endpoint|host|domain|port|column|field|name|user|username|type|mode|method|format|header|prefix|env|var|scopes?|ttl|timeout|expiry|limit|budget|count|length|size|enabled|required|store|provider|algorithm|version|through)$|^(max|min|use|no|skip|enable|disable|require|allow)_/;
const ADDRESS =
  /(^|_)(host|hostname|server|source|addr|address|endpoint|port|database|db|dbname|catalog|user|username|uid|account_name)$/;

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/^_|_$/g, '')
    .toLowerCase();
}

/** A DSN or a webhook's URL: it holds a secret, but its host is none. */
export function isConnectionName(name: string): boolean {
  return CONNECTION.test(snakeCase(name));
}

/** Whether a variable is named like a secret, as `GH_TOKEN` is and `LOG_LEVEL` is not. */
export function isSecretName(name: string): boolean {
  // The shell's working directory.
  if (name === 'PWD') return false;
  const words = snakeCase(name);
  if (ABOUT_A_SECRET.test(words.replace(/_ur[il]$/, CONNECTION.test(words) ? '' : '$&')))
    return false;
  return (
    SECRET_WORD.test(words) ||
    CONNECTION.test(words) ||
    (KEY.test(words) && !LOOKUP_KEY.test(words))
  );
}

/** A name such as `SESSION_ID`, under which anything but words is taken for a secret. */
export function hintsAtSecret(name: string): boolean {
  return /token|secret|passw|credential|auth|session|(^|_)key/.test(snakeCase(name));
}

/** The host, database or user of a connection, which a diagnostic needs to show. */
export function isAddressName(name: string): boolean {
  return ADDRESS.test(snakeCase(name));
}
