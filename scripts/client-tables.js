// Makes the manual's tables of clients from the profiles, and writes each between its two marks:
// `<!-- table:NAME -->` and `<!-- /table -->`. A test fails where a page is behind.
import fs from 'node:fs';
import path from 'node:path';
import { loadSource } from './load-source.js';

export const PAGES = ['docs/clients.md', 'docs/login.md', 'docs/internals/clients.md'];

const code = (text) => `\`${text}\``;
const codeList = (texts) => [...new Set(texts.flat().filter(Boolean))].map(code).join(', ');

function table(head, rows) {
  const line = (cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|\n`;
  return `${line(head)}|${'---|'.repeat(head.length)}\n${rows.map(line).join('')}`;
}

/** A row for each client of which there is something to say. */
function byClient(profiles, head, cellsOf) {
  const rows = profiles.map((profile) => [profile.title, ...cellsOf(profile)]);
  return table(
    ['Client', ...head],
    rows.filter((row) => row.slice(1).some(Boolean)),
  );
}

/** A column for each client, and a row for each case. */
function byCase(profiles, subject, cases, cellOf) {
  const rows = Object.entries(cases).map(([title, sample]) => [
    title,
    ...profiles.map((profile) => cellOf(profile, sample)),
  ]);
  return table([subject, ...profiles.map(({ title }) => title)], rows);
}

function pathsOf({ files, shares }, { isUsers }) {
  const paths = [...files, ...(shares ? [shares] : [])].map((file) => file.path);
  return paths.filter((file) => file.startsWith('~/') === isUsers);
}

const SYNTAX_NAMES = { plugin: '${CLAUDE_PLUGIN_ROOT}' };

const CONFIG_FAULTS = {
  'No key, outside a plugin': 'flat-map',
  'A byte order mark': 'bom',
  'UTF-16': 'utf-16',
  'A comment': 'comment',
  'A trailing comma': 'trailing-comma',
  'A field of the wrong type': 'field-type',
  'An unknown `type`': 'unknown-type',
  'A `url` with no `type`': 'untyped-url',
  'A `command` with no `type`': 'untyped-command',
};

function costOfFault({ dialect: { refuses = {} } }, fault) {
  const cost = refuses[fault];
  if (typeof cost === 'function')
    return [...new Set([cost({ enabled: true }), cost({})])].join(' or ');
  if (cost !== 'unobserved') return cost;
  const fields = Object.keys(refuses).flatMap((key) => key.split(`${fault}:`).slice(1));
  return fields.map((field) => `${refuses[`${fault}:${field}`]} for ${code(field)}`).join('; ');
}

const soundTool = (name) => ({
  name,
  description: 'Works.',
  inputSchema: { type: 'object', properties: {} },
});
const soundTools = (count) => Array.from({ length: count }, (_, i) => soundTool(`tool${i}`));
const withTool = (fields) => ({ tools: [soundTool('sound'), { ...soundTool('odd'), ...fields }] });
const withInput = (fields) =>
  withTool({ inputSchema: { type: 'object', properties: {}, ...fields } });
const withProperty = (schema) => withInput({ properties: { query: schema } });
const withCursors = (cursors) => ({
  tools: soundTools(cursors.length),
  pages: cursors.map((cursor, i) => ({ end: i + 1, namelessEnd: 0, cursor })),
});
const withPages = (count) =>
  withCursors(Array.from({ length: count }, (_, i) => (i + 1 < count ? `page${i}` : undefined)));
const withWireDefect = (defect) => ({ wireDefects: [defect] });

/** How each sample differs from a sound listing. */
const COMMON_FAULTS = {
  'No `inputSchema`': withTool({ inputSchema: undefined }),
  'A `null` description': withTool({ description: null }),
  'An input that is no object': withInput({ type: 'string' }),
  'A property whose schema is `true`': withProperty(true),
  'A property named `a[]`': withInput({ properties: { 'a[]': { type: 'string' } } }),
  'A name of 130 characters': withTool({ name: 'a'.repeat(130) }),
  'Two pages': withPages(2),
  '`"nextCursor": null`': withCursors([null]),
  'A log line on stdout while listing': withWireDefect('log-while-listing'),
  'Only revision 2026-07-28': { modern: true, revision: '2026-07-28' },
};

const RARE_FAULTS = {
  'A description that is a number': withTool({ description: 1 }),
  'An array with no `items`': withProperty({ type: 'array' }),
  'No description': withTool({ description: undefined }),
  'An unknown icon `theme`': withTool({ icons: [{ src: 'https://example.com/a', theme: 'red' }] }),
  'A malformed `execution`': withTool({ execution: { taskSupport: 'maybe' } }),
  'An app-only tool': withTool({ _meta: { ui: { visibility: ['app'] } } }),
  'A malformed `required` at the root': withInput({ required: 'query' }),
  'A property whose schema is text': withProperty('string'),
  'A malformed `enum`': withProperty({ type: 'string', enum: 'a' }),
  'A `null` `outputSchema`': withTool({ outputSchema: null }),
  'An `outputSchema` that is text': withTool({ outputSchema: 'text' }),
  'An `outputSchema` that is no object': withTool({ outputSchema: { type: 'string' } }),
  'An `outputSchema` with a bad `pattern`': withTool({
    outputSchema: { type: 'object', properties: { id: { type: 'string', pattern: '(' } } },
  }),
  'Half of a surrogate pair': withTool({ description: '\ud83d' }),
  '21 pages': withPages(21),
  '101 pages': withPages(101),
  '1,001 pages': withPages(1001),
  '2,049 tools': { tools: soundTools(2049) },
  '`""` as a cursor between pages': withCursors(['', undefined]),
  '`""` as the last cursor': withCursors(['']),
  'One cursor twice': withCursors(['a', 'a', undefined]),
  'An unknown revision': { revision: '2020-01-01' },
  'No `tools` capability': { declaresTools: false },
  '`"logging": true` in the handshake': {
    handshake: { protocolVersion: '2025-06-18', capabilities: { logging: true } },
  },
  'Prompts that it cannot list': { listFailures: { prompts: 'It failed.' } },
  'No `name` or `version` in `serverInfo`': withWireDefect('server-info'),
  'A banner with no line break': withWireDefect('text-before-first-reply'),
  'Such text before a later reply': withWireDefect('text-before-later-reply'),
  'A reply in a batch': withWireDefect('batch'),
  'A wrong `jsonrpc`': withWireDefect('jsonrpc-version'),
  '`"error": null` beside a result': withWireDefect('null-error'),
  'An extra key in a reply': withWireDefect('extra-key'),
  'A reply to `notifications/initialized`': withWireDefect('reply-to-notification'),
  'HTTP 200 and no message for it': withWireDefect('no-message-in-200'),
  'HTTP 200 and text for it': withWireDefect('text-in-200'),
  'A start of 31 s': { startMs: 31_000 },
  'A start of 61 s': { startMs: 61_000 },
  'A tool that comes late': { late: ['tool1'] },
};

/** What the product's own prediction says that a client loses of a sample. */
function lossOf({ predictLosses, toolDefects }, profile, sample) {
  const { tools = soundTools(2) } = sample;
  const listing = {
    tools,
    nameless: [],
    pages: [{ end: tools.length, namelessEnd: 0, cursor: undefined }],
    revision: '2025-06-18',
    modern: false,
    transport: 'stdio',
    declaresTools: true,
    late: [],
    startMs: 0,
    wireDefects: [],
    ...sample,
  };
  const subject = {
    server: { name: 'docs', prefix: 'docs' },
    listing,
    defects: toolDefects(listing),
  };
  const losses = predictLosses(profile, [subject]).get(subject);
  const { size } = new Set(losses.flatMap(({ lost }) => lost));
  if (size === 0) return '';
  if (size === tools.length) return 'all';
  return sample.pages || size > 1 ? 'the rest' : 'tool';
}

/** `source` has the exports of the modules that the end of this file loads. */
export function clientTables(source) {
  const { PROFILES, OBSERVED, capabilitiesOf, connectsToServers, featuresOf } = source;
  const clients = PROFILES.filter(({ id }) => connectsToServers(id));
  const unobserved = clients.filter(({ seenOn, rules, stops }) => !seenOn && (rules ?? stops));
  const losses = (profiles, faults) =>
    byCase(profiles, 'The server has', faults, (profile, sample) =>
      lossOf(source, profile, sample),
    );
  return {
    files: byClient(clients, ['ID', 'Observed', 'Project files', 'Variables'], (profile) => [
      code(profile.id),
      profile.seenOn,
      codeList(pathsOf(profile, { isUsers: false })),
      codeList(profile.dialect.variables.map((syntax) => SYNTAX_NAMES[syntax] ?? syntax)),
    ]),
    keys: byClient(
      clients.filter(({ dialect }) => dialect.keys !== 'any'),
      ['Servers under', 'Off switch and filters in an entry'],
      ({ dialect: { maps, keys } }) => [
        codeList(maps.map((map) => map.join('.'))),
        codeList([keys.enabled, keys.disabled, keys.include, keys.exclude]),
      ],
    ),
    headless: byClient(
      clients,
      ['Waits', 'To make it wait', 'To trust the folder'],
      ({ headless, trust }) => [
        headless && `${headless.seconds} s`,
        headless && code(headless.advice),
        trust?.advice,
      ],
    ),
    oauth: byClient(clients, ['Keys'], ({ dialect: { oauth = {} } }) => [
      codeList([oauth.scopes, oauth.clientId, oauth.clientSecret, oauth.redirectUri, oauth.port]),
    ]),
    'common-losses': losses(OBSERVED, COMMON_FAULTS),
    'rare-losses': losses(OBSERVED, RARE_FAULTS),
    'unobserved-losses': losses(unobserved, { ...COMMON_FAULTS, ...RARE_FAULTS }),
    'config-faults': byCase(OBSERVED, 'Fault', CONFIG_FAULTS, costOfFault),
    layers: byClient(clients, ["The user's files", 'A higher layer'], (profile) => [
      codeList(pathsOf(profile, { isUsers: true })),
      profile.mergesFields ? 'merges fields' : 'replaces the entry',
    ]),
    handshake: byClient(
      clients,
      ['Declares', '`get.page` of `my-docs`', 'Of two names that become one, keeps'],
      ({ id, spell, collision }) => [
        codeList(featuresOf(capabilitiesOf(id)).split(',')),
        code(spell('my-docs', 'get.page')),
        collision ? `the ${collision.keeps}` : 'both',
      ],
    ),
  };
}

export function withTables(page, tables) {
  return page.replace(/(<!-- table:(\S+) -->\n).*?(?=<!-- \/table -->)/gs, (_, mark, name) => {
    if (!tables[name]) throw new Error(`There is no table called ${name}.`);
    return `${mark}\n${tables[name]}\n`;
  });
}

if (process.argv[1] === import.meta.filename) {
  const tables = clientTables(
    await loadSource(
      'clients/index.ts',
      'clients/losses/losses-of.ts',
      'clients/losses/defects.ts',
    ),
  );
  for (const page of PAGES) {
    const file = path.join(import.meta.dirname, '..', page);
    fs.writeFileSync(file, withTables(fs.readFileSync(file, 'utf8'), tables));
  }
}
