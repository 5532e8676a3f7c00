// Made-up secrets, and the ways in which programs print them.
import { inspect } from 'node:util';
import fc from 'fast-check';

export const BASE62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** The same random-looking text for the same seed. */
export function randomText(seed, length, alphabet = BASE62) {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return alphabet[Math.floor((state / 2 ** 32) * alphabet.length)];
  }).join('');
}

export const secrets = fc
  .record({
    prefix: fc.constantFrom('', '', 'ghp_', 'github_pat_', 'sk-ant-api03-'),
    seed: fc.nat(),
    length: fc.integer({ min: 16, max: 100 }),
    alphabet: fc.constantFrom(
      BASE62,
      '0123456789abcdef',
      `${BASE62}+/`,
      `${BASE62}-_`,
      `${BASE62}!"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~äö€`,
    ),
  })
  .map(({ prefix, seed, length, alphabet }) => {
    const random = `X${randomText(seed, length, alphabet)}7`;
    return { value: prefix + random, random };
  });

const HTML = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };
const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');

export const ESCAPES = {
  plain: (text) => text,
  json: (text) => JSON.stringify(text),
  asciiJson: (text) => JSON.stringify(text).replace(/[^ -~]|[<>&]/g, (c) => `\\u${hex(c, 4)}`),
  doubleJson: (text) => JSON.stringify(JSON.stringify({ text })),
  url: (text) => encodeURIComponent(text),
  inspect: (text) => inspect({ text }, { colors: true }),
  pythonBytes: (text) =>
    `b'${Buffer.from(text.replace(/['\\]/g, '\\$&'))
      .toString('latin1')
      .replace(/[^ -~]/g, (c) => `\\x${hex(c, 2)}`)}'`,
  html: (text) => text.replace(/[&<>"']/g, (c) => HTML[c]),
  shell: (text) => `'${text.replaceAll("'", `'\\''`)}'`,
  base64: (text) => Buffer.from(`user:${text}`).toString('base64'),
  hex: (text) => Buffer.from(text).toString('hex').toUpperCase(),
};

export const LINES = {
  bare: (piece) => piece,
  box: (piece) => `│ ${piece}   │`,
  logger: (piece, i) => `12:00:0${i % 10} ERROR [server] ${piece}`,
  colour: (piece) => `\x1b[31m${piece}\x1b[0m`,
};

export const wrapped = (text, width, line = LINES.bare) =>
  text
    .match(new RegExp(`[^]{1,${width}}`, 'g'))
    .map(line)
    .join('\n');

/** A function that cuts, escapes and wraps a secret, in that order. */
export const printers = fc
  .record({
    cut: fc.option(fc.tuple(fc.nat(6), fc.integer({ min: 10, max: 60 })), { freq: 2 }),
    escape: fc.constantFrom(...Object.keys(ESCAPES)),
    width: fc.option(fc.integer({ min: 12, max: 80 }), { freq: 2 }),
    line: fc.constantFrom(...Object.keys(LINES)),
  })
  .map((way) => ({
    ...way,
    print(secret) {
      const kept = way.cut ? secret.slice(way.cut[0], way.cut[0] + way.cut[1]) : secret;
      const text = `Bad key ${ESCAPES[way.escape](kept)} (401)`;
      return way.width ? wrapped(text, way.width, LINES[way.line]) : text;
    },
  }));

/** The runs of 8 characters of a secret that are in the output, as they are or escaped. */
export function leaks(secret, output) {
  const runs = (text) => Array.from(text.slice(7), (_, i) => text.slice(i, i + 8));
  const escaped = runs(secret).flatMap((run) => [
    run,
    JSON.stringify(run).slice(1, -1),
    ...['url', 'html', 'hex'].map((name) => ESCAPES[name](run)),
    ...['', 'a', 'ab'].map((lead) =>
      Buffer.from(lead + run)
        .toString('base64')
        .slice(lead ? lead.length + 1 : 0)
        .slice(0, 10),
    ),
  ]);
  return escaped.filter((run) => output.includes(run));
}
