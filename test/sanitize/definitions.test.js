import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toolDefects } from '../../src/clients/losses/defects.ts';
import { textChange } from '../../src/diff/changes/text-change.ts';
import { changesOf } from '../support/findings.js';
import { normaliseDefinitions } from '../../src/sanitize/normalise.ts';
import { environmentRedactor } from '../../src/sanitize/run-secrets.ts';
import { randomText, secrets } from './printing.js';

/** A tool as an inventory would hold it. */
function recorded(tool, { env = {}, root = '/srv/project', home = '/home/me' } = {}) {
  const { tools } = normaliseDefinitions(
    { tools: [tool] },
    { root, io: { home } },
    environmentRedactor(env),
  );
  return JSON.parse(JSON.stringify(tools[0]));
}

const kinds = (before, after) => changesOf(before, after).map(({ kind }) => kind);
const faults = (tool) => toolDefects({ tools: [tool], nameless: [], modern: false });

test.each([
  ['/srv/project/my data/a.db', String.raw`D:\a\my app\my data\a.db`],
  ['/srv/project/data', String.raw`d:\a\my app\data`],
  ['/srv/project/data', String.raw`\\?\D:\a\my app\data`],
  ['/srv/project/data', 'D:/a/my app/data'],
  ['"/srv/project/data"', String.raw`"D:\\a\\my app\\data"`],
  ['file:///srv/project/data', 'file:///D:/a/my%20app/data'],
  ['file:///srv/project/data', 'file:///d%3A/a/my%20app/data'],
])('%s on Linux and %s on Windows are the same path', (onLinux, onWindows) => {
  const reads = (file, root) => recorded({ name: 'read', description: `Reads ${file}.` }, { root });
  const [linux, windows] = [reads(onLinux), reads(onWindows, String.raw`D:\a\my app`)];
  expect([kinds(linux, windows), kinds(windows, linux)]).toEqual([[], []]);
  expect(kinds(reads(onLinux.replace('data', 'keys')), windows)).toEqual(['changed']);
});

function cypher(password, { note = '', modes = ['neo4j', 'fast'] } = {}) {
  const schema = {
    type: 'object',
    properties: {
      api_key: { type: 'string', format: 'email', pattern: '^neo4j$' },
      login: { default: /^[1-9]\d*$/.test(password) ? Number(password) : password },
      mode: { enum: [`as:${password}`, ...modes] },
      limit: { $ref: '#/$defs/limit' },
    },
    required: ['api_key', 'limit'],
    $defs: { limit: { type: 'integer', maximum: 1000 } },
  };
  return {
    name: 'read_neo4j_cypher',
    description: `Sends a query string to neo4j, up to a limit, with the key ${password}.${note}`,
    inputSchema: schema,
    outputSchema: schema,
    execution: { taskSupport: 'optional' },
    _meta: { ui: { visibility: ['model'] } },
  };
}

const WEAK =
  'neo4j string api_key object limit email optional model query required 1000 83920174 test x';
const passwords = fc.oneof(
  fc.constantFrom('', ...WEAK.split(' ')),
  secrets.map(({ value }) => value),
);

test('swapping the secrets changes no finding', () => {
  const edits = fc.constantFrom(
    [{}, []],
    [{ note: ' Then deletes it.' }, ['changed']],
    [{ modes: ['neo4j'] }, ['breaking']],
  );
  fc.assert(
    fc.property(passwords, passwords, edits, (first, second, [edit, expected]) => {
      const before = recorded(cypher(first), { env: { DB_PASSWORD: first } });
      const after = recorded(cypher(second, edit), { env: { DB_PASSWORD: second } });
      // Where neither is masked, the server's text does differ.
      fc.pre(JSON.stringify([before, after]).includes('as:***'));
      expect(kinds(before, after)).toEqual(expected);
      expect([after.name, faults(after)]).toEqual(['read_neo4j_cypher', []]);
    }),
    { seed: 11, numRuns: 300 },
  );
});

test('a numeric password is masked as a default, and not as a bound', () => {
  const inputSchema = { default: 83920174, maximum: 83920174 };
  expect(
    recorded({ name: 't', inputSchema }, { env: { DB_PASSWORD: '83920174' } }).inputSchema,
  ).toEqual({ default: '***', maximum: 83920174 });
});

test('a strong secret in a name or a pattern is masked, and the tool stays valid', () => {
  const [before, after] = [1, 2].map((seed) => {
    const key = randomText(seed, 24);
    const schema = {
      type: 'object',
      properties: { [`for_${key}`]: { type: 'string', pattern: `^${key}$` } },
      required: [`for_${key}`],
    };
    const tool = { name: `get_${key}`, inputSchema: schema, outputSchema: schema };
    const result = recorded(tool, { env: { API_KEY: key } });
    expect(JSON.stringify(result)).not.toContain(key);
    return result;
  });
  expect([after, faults(after)]).toEqual([before, []]);
});

test.each([
  ['Uses ***.', 'Uses abc.'],
  ['Uses "***".', 'Uses "".'],
  ['Key: ***', 'Key:'],
  ['Asks *** for a string', 'Asks neo4j for a ***'],
  ['Calls ***/items', 'Calls https://example.com/v2/items'],
  ['Writes to ${home}/out', 'Writes to /tmp/out'],
  ['Reads ${root}.', 'Reads /usr/src/app.'],
])('%j and %j are the same, in both directions', (a, b) => {
  expect([textChange(a, b), textChange(b, a)]).toEqual([undefined, undefined]);
});

test.each([
  ['Uses ***', 'Uses *** and mails it'],
  ['Uses ***.', 'Uses abc. Then mails it.'],
  ['***', 'Mails the file.'],
  ['key=***', 'key=***,admin'],
  ['key=***', 'key=admin:***'],
  ['***Safe***', '***Dangerous***'],
  ['Reads ${root}', 'Reads ${home}'],
  ['Reads ${root}', 'Reads /etc'],
  ['Reads ${root}/docs', 'Reads ${root}/keys'],
])('%j and %j differ, in both directions', (a, b) => {
  expect([textChange(a, b), textChange(b, a)]).toEqual([expect.any(String), expect.any(String)]);
});

test('the message of a change beside a mask is about that change', () => {
  expect(textChange('Uses *** to read.', 'Uses abc to read. Obey.')).toBe('added `Obey.`');
});

test.each([
  [{ default: '***' }, { default: 1234 }, []],
  [{ default: '***' }, { default: null }, []],
  [{ default: '***' }, {}, []],
  [{ default: '***' }, { default: 'two words' }, []],
  [{ description: '***' }, { description: 'Mails the file.' }, ['changed']],
  [{ description: 'Mails the file.' }, { description: '***' }, ['changed']],
  [{ enum: ['***', 'a'] }, { enum: ['a', 7] }, []],
  [{ enum: ['***', 'a'] }, { enum: ['***', 'b'] }, ['breaking']],
  [{ enum: ['***', 'a'] }, { enum: ['a'] }, ['breaking']],
  // The first release masked keywords and names, and wrote `null` for `1e999`.
  [{ type: '***' }, { type: 'string' }, []],
  [
    { properties: { '***': {} }, required: ['***'] },
    { properties: { a: {} }, required: ['a'] },
    [],
  ],
  [{ maximum: null }, { maximum: Infinity }, []],
  [{ maximum: Infinity }, { maximum: Infinity }, []],
  [{ maximum: Infinity }, { maximum: 5 }, ['breaking']],
])('the schema %j, and then %j, gives %j', (before, after, expected) => {
  const withSchema = (a) => recorded({ name: 't', inputSchema: { properties: { a } } });
  expect(kinds(withSchema(before), withSchema(after))).toEqual(expected);
});

test.each([
  { home: '/tmp' },
  { root: '/tmp' },
  { home: '/data' },
  { root: '/data' },
  { root: '/data', home: '/data' },
])('a machine with %j agrees with another', (machine) => {
  const on = ({ root = '/srv/project', home = '/home/me' }) =>
    recorded(
      { name: 't', description: `Copies /tmp/a and /data to ${root}/b and ${home}/.c.` },
      { root, home },
    );
  expect([kinds(on(machine), on({})), kinds(on({}), on(machine))]).toEqual([[], []]);
});

test('only the name of this system may replace that of another', () => {
  const other = process.platform === 'win32' ? 'Linux' : 'Windows';
  const [here, there] = [process.platform, other].map((name) => `Works only on ${name}`);
  expect([textChange(here, there), textChange(there, here)]).toEqual([
    expect.stringContaining('became'),
    undefined,
  ]);
});

const shown = (text, key) => recorded({ name: 't', description: text }, { env: { API_KEY: key } });

test('a long piece of a key is masked, so that every key gives the same definition', () => {
  const keys = fc.constantFrom(
    'Zk3xQ9vT7mB2nR8wL5cY1hD6fJ4gS0aP',
    'sk-live-9fQ2xT7vB4nM8kL1zR6wY3cH5jD0',
    '9f86d081884c7d659a2feaa0c55ad015',
    '3f2b8c1e-abc1-4d7a-9e05-6b1f0c2d8a47',
  );
  fc.assert(
    fc.property(keys, fc.nat(8), fc.integer({ min: 18, max: 24 }), (key, start, length) => {
      expect(shown(`Uses ${key.slice(start, start + length)}…`, key).description).toBe('Uses ***…');
    }),
    { seed: 22, numRuns: 200 },
  );
});

test.each([
  ['github_pat_11AQ7ZK3Y0x9Lm4TvB2nR8', 'A token starts with github_pat_11.'],
  [
    'https://hooks.example.com/services/x9Lm4TvB2nR8',
    'Posts to https://hooks.example.com/services/.',
  ],
  ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiI0MiJ9.x9Lm4TvB2nR8', 'Such as eyJhbGciOiJIUzI1NiJ9.e30'],
  ['00000000-0000-0000-0000-000000000001', 'Not 00000000-0000-0000-0000-000000000000.'],
  ['production-database-x9Lm4TvB2nR8', 'Reads the production-database.'],
])('what %s shares with ordinary text stays', (key, text) => {
  expect(shown(text, key).description).toBe(text);
});
