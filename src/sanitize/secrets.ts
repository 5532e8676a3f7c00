// Finds the secrets in a value, and in the list, URL, JSON or command line that it may be.
import { unescape } from 'node:querystring';
import { unique } from '../support/collections.ts';
import { entriesOf, isArray, isString } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { hintsAtSecret, isAddressName, isConnectionName, isSecretName } from './names.ts';
import { isCommonWord, isLocation, isMadeOfWords, isPath, looksRandom } from './words.ts';

export interface Secret {
  value: string;
  /**
   * - `named`: its name or place says that it is a secret.
   * - `guessed`: it only looks like one.
   * - `setting`: it may differ between runs, as a base URL does. Only definitions lose it.
   * - `word`: any text may have it by chance, as `staging`. Only diagnostics lose it.
   */
  kind: 'named' | 'guessed' | 'setting' | 'word';
}

type Secrets = Generator<Secret, void, void>;

const MIN_SECRET_LENGTH = 4;
/** How many values may be nested in each other. */
const MAX_DEPTH = 12;
// Stand-ins and settings that people put under a secret's name. Hiding them would only mangle text.
const STAND_INS = new Set(
  `true false null none undefined test dummy token secret password api_key postgres mysql redis root admin
   user guest default example local browser oauth basic bearer string number integer boolean object array`.split(
    /\s+/,
  ),
);

/** A variable that its client left as it is, or a value that is masked already. */
const UNEXPANDED = /^(\$\{[\w:.-]+\}|\{(\w+:[\w.-]+|[A-Z_]+|[a-z_]+)\}|\*+)$/;
const URL_PARTS = /^[a-z][\w+.:-]{0,40}:\/\/([^/?#;\s]*)([^?#;\s]*)(\S*)$/i;
// People type passwords into URLs with no escapes, so the user part runs to the last `@`.
const URL_USER = /^(?!https?:\/\/[^:/]*:\d+\/)[a-z][\w+.:-]{0,40}:\/\/([^:/\s]*):(.+)@[^@]*$/i;
// The DSNs of Go's MySQL driver and of Oracle: `user:password@tcp(host)/db`, `user/password@host`.
const BARE_USER = /^(?:jdbc:\w+:\w+:)?([\w.-]+)[:/](.+)@(?:\w+\(|\/|[\w.-]+[:/]|[\w-]+\.[\w.-]+$)/;
const CONNECTION_FIELD = /(^|[;\s])(host|server|data source|\w*endpoint|dbname|database|dsn)\s?=/i;
const RELATIVE_KEY_FILE =
  /^[\w.\\/-]+\.(json|ya?ml|pem|p8|p12|pfx)$|^[\w.-]+[\\/][\w.\\/-]+\.(key|txt)$/;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** A value with its name, as in `a=b`, `"a": "b"` or `--a b`; or else a single word. */
const FIELD = new RegExp(
  String.raw`(?:(?<name>-{0,2}[A-Za-z_][\w.-]{0,80})\\?["']?[ \t]{0,8}(?:=(?!=)|:(?!//))[ \t]{0,8}|(?<flag>--[\w-]{1,80}|bearer)(?:["'],\s{0,40}|[ \t]{1,8})(?!["']?--))` +
    String.raw`(?<value>${QUOTED}|\{[^{}"\n]*\}|(?:(?:bearer|basic|token) )?[^\s;"'{[][^\s;]*)|[^\s;,"'{}[\]]+`,
  'gi',
);

function unquoted(text: string): string {
  const parsed = text.startsWith('"') ? tryJson(text) : undefined;
  return isString(parsed) ? parsed : text.replace(/^(["'])(.*)\1$/s, '$2');
}

/** `SSH_KEY=~/.ssh/id_rsa` names a secret's file. `STRIPE_KEY=/Zk3x==` only starts like a path. */
function isKeyFile(name: string, value: string): boolean {
  if (/pass|pwd/i.test(name)) return false;
  if (!isPath(value)) return RELATIVE_KEY_FILE.test(value);
  return /\.\w{2,5}$/.test(value) || isMadeOfWords(value.replaceAll('\\', '/'));
}

function* inJson(name: string, value: unknown, depth: number): Secrets {
  if (depth > MAX_DEPTH) return;
  if (isString(value) || typeof value === 'number') yield* inValue(name, String(value), depth);
  if (isArray(value)) {
    for (const item of value) yield* inJson(name, item, depth + 1);
    yield* inWords(value.filter(isString), depth + 1);
  }
  for (const [key, item] of entriesOf(value)) yield* inJson(key, item, depth + 1);
}

/** Text in any syntax: a command line, a connection string, or a config that does not parse. */
function* inFields(text: string, depth: number): Secrets {
  for (const { 0: whole, groups = {} } of text.matchAll(FIELD)) {
    const { name = groups.flag ?? '', value = whole } = groups;
    if (value === text) continue;
    // A bare value may be followed by the end of the quotes or the list that it is in.
    for (const form of unique([
      value.replace(/^\{(.*)\}$/, '$1'),
      value.replace(/^([^"'{].*?)["',}\]]{1,8}$/, '$1'),
    ]))
      yield* inValue(name.replace(/^PWD$/, 'pwd'), form, depth);
  }
  // In a connection string, only a semicolon ends a value.
  for (const [, password = ''] of text.matchAll(/;\s?(?:password|pwd)=([^;"'{][^;]*)/gi))
    yield* inValue('password', password, depth);
}

function* inUserPart([, user = '', password = '']: string[], depth: number): Secrets {
  yield* inValue('', unescape(user), depth);
  yield* inValue('password', password, depth);
  yield* inValue('password', unescape(password), depth);
}

function* inUrl(url: string, depth: number): Secrets {
  const userPart = URL_USER.exec(url);
  if (userPart) yield* inUserPart(userPart, depth);
  const [, authority = '', path = '', rest = ''] = URL_PARTS.exec(url) ?? [];
  if (!userPart && authority.includes('@'))
    yield* inValue('session', unescape(authority.replace(/:?@[^@]*$/, '')), depth);
  // In a DSN, the path is the database's name.
  if (/^(http|ws)/i.test(url))
    for (const segment of path.split('/')) yield* inValue('', unescape(segment), depth);
  for (const [name, value] of new URLSearchParams(rest.replace(/[#;]/g, '&'))) {
    yield* inValue(name, value, depth);
    yield* inValue(name, value.replaceAll(' ', '+'), depth);
  }
}

/** The secrets of a value that has public parts too. Undefined if it has no such structure. */
function inStructure(name: string, value: string, depth: number): Secrets | undefined {
  const json = /^[{[]/.test(value) ? tryJson(value) : undefined;
  if (json !== undefined) return inJson(name, json, depth);
  if (URL_PARTS.test(value) || URL_USER.test(value)) return inUrl(value, depth);
  if (CONNECTION_FIELD.test(value)) return inFields(value, depth);
  // A password, or an image such as `owner/name@sha256:...`, may have the same shape by chance.
  const mayBeDsn = isSecretName(name) ? isConnectionName(name) : /^[^/]*:/.test(value);
  const userPart = mayBeDsn && !/\s|@sha256:/.test(value) && BARE_USER.exec(value);
  return userPart ? inUserPart(userPart, depth) : undefined;
}

/** The members of a secret that is a list, or a pair such as `user:token`. */
function* inMembers(value: string, depth: number): Secrets {
  const members = value.split(/[,;|\s]+/);
  if (members.length > 1) {
    // A passphrase is not a list of words.
    for (const member of members)
      if (!/\s/.test(value) || !/^[A-Za-z]*$/.test(member) || !isMadeOfWords(member))
        yield* inValue('secret', member, depth);
    return;
  }
  const [, user = '', password = ''] =
    /^([^:=]*)[:=]([^=].*)$/.exec(value) ?? /^([a-z\d]+)\/([^/]+)$/.exec(value) ?? [];
  yield* inValue('', user, depth);
  yield* inValue('secret', password, depth);
  yield* inValue('secret', BARE_USER.exec(value)?.[2] ?? '', depth);
}

function fromBase64(value: string): string {
  if (!/^[\w+/-]{8,}={0,2}$/.test(value)) return '';
  const text = Buffer.from(value, 'base64').toString();
  return /[^\P{C}\t\r\n]|\ufffd/u.test(text) ? '' : text;
}

/** The secrets in one value. `name` is that of its variable, flag or field, and may be empty. */
export function* inValue(name: string, text: string, depth = 0): Secrets {
  const value = unquoted(text.trim());
  if (value.length < MIN_SECRET_LENGTH || depth++ > MAX_DEPTH) return;
  if (STAND_INS.has(value.toLowerCase()) || UNEXPANDED.test(value)) return;
  const [, credential] = /^(?:bearer|basic|token)\s+(\S+)$/i.exec(value) ?? [];
  if (credential) return yield* inValue('token', credential, depth);
  const [, pemBody] = /^-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.+)-----END/s.exec(value) ?? [];
  if (pemBody) return yield { value: pemBody.replaceAll('\\n', '\n').trim(), kind: 'named' };

  const isNamed = isSecretName(name) && !isKeyFile(name, value);
  const structure = inStructure(name, value, depth);
  if (structure) {
    const parts = [...structure];
    if (!isNamed || isConnectionName(name)) return yield* parts;
    // The name says that there is a secret. If no field claims to be it, any of them may be.
    if (value.startsWith('{') && !parts.some(({ kind }) => kind === 'named'))
      for (const [, field] of entriesOf(tryJson(value))) parts.push(...inJson(name, field, depth));
    yield* parts;
    if (parts.length > 0) return yield { value, kind: 'setting' };
  }
  if (isNamed) {
    yield { value, kind: 'named' };
    if (!structure) yield* inMembers(value, depth);
  } else if (isAddressName(name)) return;
  else if (/[\s;"'{[]|^[\w.,-]+(=[^=]|:)/.test(value)) yield* inFields(value, depth);
  else if (
    looksRandom(value) ||
    (hintsAtSecret(name) && value.length >= 8 && !isMadeOfWords(value) && !isLocation(value))
  ) {
    for (const member of value.split(','))
      if (member.length >= 8 && !isMadeOfWords(member)) yield { value: member, kind: 'guessed' };
    yield { value, kind: 'guessed' };
  }
  yield* inValue(name, fromBase64(value), depth);
}

/** The secrets in a command's arguments, where a flag names the word after it. */
export function* inWords(words: readonly string[], depth = 0): Secrets {
  for (const [i, word] of words.entries()) {
    const before = words[i - 1] ?? '';
    const name = /^--?[\w-]+$|^bearer$|^[\w-]+:$/i.test(before) ? before : '';
    // A short flag's value may be joined to it, as MySQL's password is in `-pVALUE`.
    const [, flag, joined = ''] = /^-([A-Za-z])(.+)$/.exec(word) ?? [];
    if (!joined.includes('=')) yield* inValue(flag === 'p' ? 'session' : '', joined, depth);
    // A password may start with a dash.
    if (/^--[A-Za-z][\w-]*$/.test(word) || (/^-\w+$/.test(word) && !isSecretName(name))) continue;
    yield* inValue(name, word, depth);
    // The shell has split the words, so a value runs to the word's end, unless the word is a script.
    const [, ownName = '', value = ''] = /^([\w.-]+)(?:=|: )(.+)$/.exec(word) ?? [];
    if (isSecretName(ownName) && !/^[-/]l?c$/.test(before) && !CONNECTION_FIELD.test(word))
      yield* inValue(ownName, value, depth);
  }
}

/** The secrets in any input: a list of arguments, or text such as a config or `NAME=value`. */
export function secretsIn(input: string | readonly string[]): Secret[] {
  return [...(isString(input) ? inValue('', input) : inWords(input))];
}

/** Any header may carry a credential, whatever it is called. */
export function* inHeaders(headers: Record<string, string>): Secrets {
  for (const [name, value] of Object.entries(headers)) {
    yield* inValue(name, value);
    if (!/^(accept|content-type|user-agent)/i.test(name)) yield* inValue('session', value);
  }
}

/** For secrets that a server may not even use, which must not change its definitions by chance. */
export function* sparingWords(secrets: Iterable<Secret>): Secrets {
  for (const secret of secrets)
    yield isCommonWord(secret.value) ? { ...secret, kind: 'word' } : secret;
}

/** A value that its owner keeps among the secrets, whatever it is called and however it looks. */
export function* inDeclaredSecret(text: string): Secrets {
  const [, address] = /^\w+:\/\/(\S+?)\/?$/.exec(text.trim()) ?? [];
  if (address === undefined) return yield* sparingWords(inValue('secret', text));
  yield* inVariable('', text);
  // Without its scheme, which every other URL has too.
  yield* sparingWords([{ value: address, kind: 'guessed' }]);
}

/** Whatever a config takes from a variable may be kept out of the file for a reason. */
export function* inVariable(name: string, text: string): Secrets {
  const parts = [...inValue(name, text)];
  yield* parts;
  const value = text.trim();
  const isUrl = value.includes('://');
  if (value.length < 8 || isLocation(value)) return;
  if (!isUrl && isMadeOfWords(value) && value.split(/[\W_]/).length <= 5) return;
  const isOpaque = !/[\s{[]|:\/\//.test(value) && !isMadeOfWords(value) && !isAddressName(name);
  yield { value, kind: isOpaque && parts.length === 0 ? 'guessed' : 'setting' };
  // Servers often strip the slash at the end of a base URL.
  if (isUrl) yield { value: value.replace(/\/$/, ''), kind: 'setting' };
}
