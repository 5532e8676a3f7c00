import { unescape } from 'node:querystring';
import { isStartable, type Server } from '../model.ts';
import { entriesOf, isArray, isString } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';

export interface Secret {
  value: string;
  /** Its name or place says that it is a secret. Otherwise it only looks like one. */
  named: boolean;
}

const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|credentials?|apikey|authorization|cookie|signature|(^|_)(key|pass|pwd|pat|sig|jwt|bearer))(_(id|value|base64|b64|json|\d+))?$/;
const MAYBE_SECRET_NAME = /token|secret|passw|credential|auth|session|(^|_)key/;
// Stand-ins and settings that people put under such names. Hiding them would only mangle text.
const ORDINARY = new Set(
  'true false null none test dummy token secret password postgres mysql redis root admin user guest default example local browser oauth basic bearer'.split(
    ' ',
  ),
);

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/_$/, '')
    .toLowerCase();
}

export function isPlainWord(value: string): boolean {
  return /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/.test(value);
}

function isPath(value: string): boolean {
  return /^([~.]{0,2}[\\/]|[A-Za-z]:[\\/])/.test(value) || /^[\w.@/-]+\.[a-z]{1,6}$/.test(value);
}

function looksRandom(value: string): boolean {
  if (value.length < 10 || /\s|:\/\//.test(value) || isPath(value)) return false;
  // A package or an image.
  if (/^[a-z@][\w./-]*(@|==)[\w.^~-]+$|^[a-z@][a-z\d.-]*\/[a-z\d_./:@-]+$/.test(value))
    return false;
  if (/\d/.test(value) && /[A-Za-z]/.test(value)) return true;
  return /secret|passw/i.test(value) || /^[A-Za-z]{20,}$/.test(value);
}

function* inUrl(url: URL): Generator<Secret, void> {
  yield* inValue('password', unescape(url.password));
  yield* inValue(url.password ? '' : 'auth', unescape(url.username));
  for (const [name, value] of url.searchParams) yield* inValue(name, value);
  for (const segment of url.pathname.split('/')) yield* inValue('', unescape(segment));
}

function* inJson(name: string, value: unknown): Generator<Secret, void> {
  if (isString(value)) yield* inValue(name, value);
  if (isArray(value)) for (const item of value) yield* inJson(name, item);
  for (const [key, item] of entriesOf(value)) yield* inJson(key, item);
}

/** Arguments, where a flag names the word after it. */
export function* inWords(words: string[]): Generator<Secret, void> {
  for (const [i, word] of words.entries()) {
    const before = words[i - 1] ?? '';
    const isNamed = /^--?[\w-]+$|^(bearer|basic)$|^[\w-]+:$/i.test(before);
    if (!/^--?[A-Za-z][\w-]*$/.test(word)) yield* inValue(isNamed ? before : '', word);
  }
}

/** The secrets in one value, and in the URL, JSON, assignment or command line that it may be. */
export function* inValue(name: string, text: string): Generator<Secret, void> {
  const value = text.trim().replace(/^(["'])(.*)\1$/s, '$2');
  if (value.length < 4 || ORDINARY.has(value.toLowerCase()) || /^\$?\{[\w:.-]+\}$/.test(value))
    return;
  const [, scheme, credential] = /^(bearer|basic|token)\s+(\S+)$/i.exec(value) ?? [];
  if (scheme && credential) {
    yield* inValue('token', credential);
    const pair = /^basic$/i.test(scheme) ? Buffer.from(credential, 'base64').toString() : '';
    return yield* inValue('password', /^[ -9;-~]*:([ -~]+)$/.exec(pair)?.[1] ?? '');
  }
  const key = snakeCase(name);
  const [, innerName, innerValue] =
    /^(-{0,2}[A-Za-z_][\w.-]*)(?:=(?!=|$)|:(?!\/\/))\s*(.+)$/s.exec(value) ?? [];
  const isFile = /^([~.]{0,2}[\\/]|[A-Za-z]:\\).*\.\w+$/.test(value);
  if (SECRET_NAME.test(key) && !isFile) yield { value, named: true };
  else if (
    MAYBE_SECRET_NAME.test(key) &&
    value.length >= 8 &&
    !isPlainWord(value) &&
    !isPath(value) &&
    !value.includes('://')
  ) {
    yield { value, named: false };
  } else if (looksRandom(value) && !/^[{[-]/.test(value)) yield { value, named: false };

  if (/^[{[]/.test(value)) yield* inJson(name, tryJson(value));
  else if (/^[a-z][\w+.:-]*:\/\/\S+$/i.test(value) && URL.canParse(value))
    yield* inUrl(new URL(value));
  else if (value.includes('\n') && SECRET_NAME.test(key)) {
    for (const line of value.split(/\r?\n/))
      if (line.length >= 16) yield { value: line, named: true };
  } else if (/[\s;]/.test(value)) {
    if (innerName && innerValue && /^\S+:/.test(value) && innerValue.length < 4096)
      yield* inValue(innerName, innerValue);
    yield* inWords(value.split(/[\s;]+/));
  } else if (innerName && innerValue && value.length < 4096) yield* inValue(innerName, innerValue);
}

/** Any header may carry a credential, whatever it is called. */
export function* inHeaders(headers: Record<string, string>): Generator<Secret, void> {
  for (const [name, value] of Object.entries(headers)) {
    yield* inValue(name, value);
    if (!/^(accept|content-type|user-agent)/i.test(name) && !/^[a-z_,]+$/.test(value))
      yield* inValue('auth', value);
  }
}

export function* secretsOf({ launch, variables }: Server): Generator<Secret, void> {
  for (const [name, value] of variables) {
    yield* inValue(name, value);
    // Whatever is kept out of the file may be kept out for a reason.
    const isOrdinary =
      isPlainWord(value) || isPath(value) || /^[a-z]{1,12}[_ -][a-z]{1,12}$/.test(value);
    if (value.length >= 8 && !isOrdinary) yield { value: value.trim(), named: false };
  }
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

/** Tokens and proxy passwords in our own environment, which a server may come by in other ways. */
export function* ambientSecrets(): Generator<Secret, void> {
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (!/token|secret|passw|key$|auth|proxy|registry|index/i.test(name)) continue;
    for (const secret of inValue(name, value)) {
      if (secret.named && secret.value.length >= 8 && !isPlainWord(secret.value)) yield secret;
    }
  }
}
