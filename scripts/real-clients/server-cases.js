// Each case maps server names to scripts for test/fixtures/scripted-server.js.
import { numbered, tool } from '../../test/fixtures/script.js';
import { UNSEEN } from './unseen-cases.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
const TEXT = { type: 'string' };
const TUPLE = { type: 'array', items: [TEXT, TEXT] };

const withTool = (fields) => ({ tools: ['before', tool('odd', fields), 'after'] });
const withInput = (fields) => withTool({ inputSchema: { type: 'object', ...fields } });
const withOutput = (fields) => withTool({ outputSchema: { type: 'object', ...fields } });
const withProperty = (schema, root) => withInput({ ...root, properties: { field: schema } });
const withOutputProperty = (schema, root) => withOutput({ ...root, properties: { field: schema } });
const nested = (schema) => ({ type: 'object', properties: { inner: schema } });
const named = (...names) => ({ tools: ['before', ...names, 'after'] });
const plain = (fields) => ({ tools: ['before', 'after'], ...fields });
const modern = (script) => ({ ...script, modern: 'only' });
const page = (name, nextCursor, fields) => ({ tools: [tool(name, fields)], nextCursor });

const FIELDS = {
  'title-null': withTool({ title: null }),
  'title-number': withTool({ title: 7 }),
  'description-null': withTool({ description: null }),
  'description-number': withTool({ description: 7 }),
  'description-absent': withTool({ description: undefined }),
  'annotations-null': withTool({ annotations: null }),
  'annotations-list': withTool({ annotations: [] }),
  'annotations-text': withTool({ annotations: 'safe' }),
  'annotations-title-number': withTool({ annotations: { title: 7 } }),
  'hint-null': withTool({ annotations: { readOnlyHint: null } }),
  'hint-text': withTool({ annotations: { destructiveHint: 'no' } }),
  'icons-valid': withTool({ icons: [{ src: 'data:,', sizes: ['any'], theme: 'dark' }] }),
  'icons-null': withTool({ icons: null }),
  'icons-text': withTool({ icons: 'icon.png' }),
  'icon-no-src': withTool({ icons: [{ mimeType: 'image/png' }] }),
  'icon-sizes-text': withTool({ icons: [{ src: 'data:,', sizes: '48x48' }] }),
  'icon-type-null': withTool({ icons: [{ src: 'data:,', mimeType: null }] }),
  'icon-theme-unknown': withTool({ icons: [{ src: 'data:,', theme: 'sepia' }] }),
  'icon-src-number': withTool({ icons: [{ src: 7 }] }),
  'execution-null': withTool({ execution: null }),
  'execution-text': withTool({ execution: 'task' }),
  'task-unknown': withTool({ execution: { taskSupport: 'always' } }),
  'task-required': withTool({ execution: { taskSupport: 'required' } }),
  'meta-null': withTool({ _meta: null }),
  'meta-text': withTool({ _meta: 'x' }),
  'app-only': withTool({ _meta: { ui: { visibility: ['app'] } } }),
  'visible-to-none': withTool({ _meta: { ui: { visibility: [] } } }),
  'unknown-field': withTool({ category: null }),
  'name-number': withTool({ name: 7 }),
  'name-empty': withTool({ name: '' }),
};

const SCHEMAS = {
  'input-absent': withTool({ inputSchema: undefined }),
  'input-text': withTool({ inputSchema: '{}' }),
  'root-string': withInput({ type: 'string' }),
  'root-one-of': withInput({ oneOf: [nested(TEXT), { required: ['other'] }] }),
  'properties-null': withInput({ properties: null }),
  'properties-list': withInput({ properties: [] }),
  'property-null': withProperty(null),
  'property-text': withProperty('string'),
  'property-list': withProperty([]),
  'property-false': withProperty(false),
  'property-bracket': withInput({ properties: { 'ids[]': TEXT } }),
  'required-twice': withProperty(TEXT, { required: ['field', 'field'] }),
  'required-text': withProperty(TEXT, { required: 'field' }),
  'required-number': withProperty(TEXT, { required: [1] }),
  'required-root-flag': withProperty(TEXT, { required: true }),
  'required-flag': withProperty({ ...TEXT, required: false }),
  'required-nested-flag': withProperty(nested({ ...TEXT, required: true })),
  'required-items-flag': withProperty({ type: 'array', items: { ...TEXT, required: true } }),
  'required-unused-flag': withInput({ $defs: { unused: { ...TEXT, required: true } } }),
  'required-not-flag': withProperty({ ...TEXT, not: { required: true } }),
  'required-nested-null': withProperty({ ...nested(TEXT), required: null }),
  'required-nested-text': withProperty({ ...nested(TEXT), required: 'inner' }),
  tuple: withProperty(TUPLE),
  'tuple-2020': withProperty(TUPLE, { $schema: DRAFT_2020 }),
  'tuple-07': withProperty(TUPLE, { $schema: DRAFT_07 }),
  'type-unknown': withProperty({ type: 'int' }),
  'type-unknown-07': withProperty({ type: 'int' }, { $schema: DRAFT_07 }),
  'type-twice': withProperty({ type: ['string', 'string'] }),
  'required-flag-07': withProperty({ ...TEXT, required: true }, { $schema: DRAFT_07 }),
  'dialect-number': withProperty(TEXT, { $schema: 7 }),
  'dialect-null': withProperty(TEXT, { $schema: null }),
  'dialect-number-invalid': withProperty({ type: 'int' }, { $schema: 7 }),
  'dialect-unknown': withProperty({ type: 'int' }, { $schema: 'urn:example:dialect' }),
  'dialect-2020-http': withProperty({ type: 'int' }, { $schema: DRAFT_2020.replace('s:', ':') }),
  'dialect-2020-hash': withProperty({ type: 'int' }, { $schema: `${DRAFT_2020}#` }),
  'text-null': withProperty({ ...TEXT, description: null }),
  'text-number': withProperty({ ...TEXT, description: 7 }),
  'enum-empty': withProperty({ ...TEXT, enum: [] }),
  'enum-text': withProperty({ ...TEXT, enum: 'a' }),
  'any-of-empty': withProperty({ anyOf: [] }),
  'minimum-text': withProperty({ type: 'number', minimum: '0' }),
  'multiple-of-zero': withProperty({ type: 'number', multipleOf: 0 }),
  'examples-text': withProperty({ ...TEXT, examples: 'a' }),
  'pattern-broken': withProperty({ ...TEXT, pattern: '(' }),
  'nested-properties-list': withProperty({ type: 'object', properties: [] }),
  'nested-property-text': withProperty(nested('string')),
  'required-flag-referenced': withProperty(
    { $ref: '#/$defs/used' },
    { $defs: { used: { ...TEXT, required: true } } },
  ),
  'required-flag-any-of': withProperty({ anyOf: [{ ...TEXT, required: true }, { type: 'null' }] }),
  'required-flag-one-of': withProperty({ oneOf: [{ ...TEXT, required: true }, { type: 'null' }] }),
  'required-flag-all-of': withProperty({ allOf: [{ ...TEXT, required: true }] }),
  'required-flag-additional': withProperty({
    type: 'object',
    additionalProperties: { ...TEXT, required: true },
  }),
  'required-flag-large': withProperty(
    nested(nested(nested({ ...TEXT, required: true, description: 'x'.repeat(9000) }))),
  ),
  'required-nested-twice': withProperty({ ...nested(TEXT), required: ['inner', 'inner'] }),
  'root-text-null': withProperty(TEXT, { description: null }),
  'items-text': withProperty({ type: 'array', items: 'string' }),
  'items-null': withProperty({ type: 'array', items: null }),
  'items-empty': withProperty({ type: 'array', items: [] }),
  'text-number-untyped': withProperty({ description: 7 }),
  'required-flag-untyped': withProperty({ required: true }),
  'required-flag-unknown-type': withProperty({ type: 'int', required: true }),
  'items-on-string': withProperty({ ...TEXT, items: [TEXT] }),
  'property-named-required': withInput({
    properties: { required: { type: 'boolean' }, items: TEXT },
  }),
  'reference-dangling': withProperty({ $ref: '#/$defs/absent' }),
  'array-no-items': withProperty({ type: 'array' }),
  'enum-null': withProperty({ ...TEXT, enum: null }),
  'output-null': withTool({ outputSchema: null }),
  'output-text': withTool({ outputSchema: 'object' }),
  'output-empty': withTool({ outputSchema: {} }),
  'output-list': withOutput({ type: 'array' }),
  'output-list-invalid': withOutput({ type: 'array', items: { type: 'int' } }),
  'output-required-null': withOutput({ required: null }),
  'output-property-true': withOutputProperty(true),
  'output-type-unknown': withOutputProperty({ type: 'int' }),
  'output-type-twice': withOutputProperty({ type: ['string', 'string'] }),
  'output-type-unused': withOutput({ $defs: { unused: { type: 'int' } } }),
  'output-required-flag': withOutputProperty({ ...TEXT, required: true }),
  'output-pattern-broken': withOutputProperty({ ...TEXT, pattern: '(' }),
  'output-tuple-07': withOutputProperty(TUPLE, { $schema: DRAFT_07 }),
  'output-pattern-escape': withOutputProperty({ ...TEXT, pattern: String.raw`^a\-b$` }),
  'output-type-referenced': withOutputProperty(
    { $ref: '#/$defs/used' },
    { $defs: { used: { type: 'int' } } },
  ),
  'output-two-faults': named(
    tool('odd', { outputSchema: nested({ type: 'int' }) }),
    tool('other', { outputSchema: null }),
  ),
  'output-bound-flag': withOutputProperty({ type: 'number', exclusiveMinimum: true }),
  'output-bound-text': withOutputProperty({ ...TEXT, maxLength: '9' }),
  'output-tuple': withOutputProperty(TUPLE),
};

const PAGING = {
  'three-pages': { count: 5, pageSize: 2 },
  'many-pages': { count: 22, pageSize: 1 },
  'over-100-pages': { count: 102, pageSize: 1 },
  'fault-on-page-2': { pages: [page('one', 'next'), page('two', undefined, { inputSchema: 1 })] },
  'nameless-on-page-2': { pages: [page('one', 'next'), page('two', undefined, { name: null })] },
  'null-cursor': { pages: [page('one', null)] },
  'null-cursor-on-page-2': { pages: [page('one', 'next'), page('two', null)] },
  'empty-cursor': { pages: [page('one', ''), page('two')] },
  'empty-then-null-cursor': { pages: [page('one', ''), page('two', null)] },
  'empty-last-cursor': { pages: [page('one', '')], loop: true },
  'constant-cursor': { pages: [page('one', 'more'), page('two', 'more'), page('three')] },
  'empty-first-page': { pages: [{ tools: [], nextCursor: 'next' }, page('two')] },
};

const PROTOCOL = {
  'no-tools': { tools: [] },
  'no-capability': plain({ capabilities: {} }),
  'no-version': plain({ serverInfo: { name: 'scripted' } }),
  'no-server-name': plain({ serverInfo: { version: '1.0.0' } }),
  'instructions-null': plain({ instructions: null }),
  'revision-old': plain({ revision: '2024-10-07' }),
  'revision-unknown': plain({ revision: '1.0' }),
  'both-eras': plain({ modern: 'dual' }),
  'both-eras-many-pages': { modern: 'dual', count: 22, pageSize: 1 },
  'modern-only': modern(plain()),
  'modern-null-ttl': modern({ pages: [{ ...page('one'), ttlMs: null }] }),
  'modern-no-ttl': modern(plain({ without: 'ttlMs' })),
  'modern-no-cache-scope': modern(plain({ without: 'cacheScope' })),
  'modern-no-result-type': modern(plain({ without: 'resultType' })),
  'modern-65-pages': modern({ count: 65, pageSize: 1 }),
  'modern-null-cursor': modern({ pages: [page('one', null)] }),
  'modern-constant-cursor': modern(PAGING['constant-cursor']),
  'modern-output-list': modern(SCHEMAS['output-list']),
  'modern-title-null': modern(FIELDS['title-null']),
  'modern-execution-text': modern(FIELDS['execution-text']),
  'modern-property-text': modern(SCHEMAS['property-text']),
  'modern-icons-text': modern(FIELDS['icons-text']),
  'modern-required-text': modern(SCHEMAS['required-text']),
  'modern-properties-list': modern(SCHEMAS['properties-list']),
  'modern-dialect-number': modern(SCHEMAS['dialect-number']),
  'modern-bad-header': modern(withProperty({ ...TEXT, 'x-mcp-header': 'two words' })),
  banner: plain({ banner: 'Ready\n' }),
  'banner-unended': plain({ banner: 'Ready ' }),
  'log-lines': plain({ noise: 'Working\n' }),
  'log-unended': plain({ noise: 'Working ' }),
  'envelope-extra-key': plain({ envelope: { took: 3 } }),
  'envelope-error-null': plain({ envelope: { error: null } }),
  'envelope-version': plain({ envelope: { jsonrpc: '1.0' } }),
  batch: plain({ batch: true }),
};

const declaring = (capabilities) => plain({ capabilities: { tools: {}, ...capabilities } });
const introduced = (fields) => plain({ serverInfo: { name: 'scripted', version: '1', ...fields } });
const amending = (method, fields) => plain({ amend: { [method]: fields } });
const listing = (kind, answer) => ({
  ...declaring({ [kind]: {} }),
  amend: { [`${kind}/list`]: answer },
});
const lists = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const failing = (code) => ({ error: { code, message: 'No.' } });

// Each field of the results that a client reads, with a wrong type and with `null`.
const RESULTS = {
  'logging-true': declaring({ logging: true }),
  'logging-null': declaring({ logging: null }),
  'logging-list': declaring({ logging: [] }),
  'completions-true': declaring({ completions: true }),
  'prompts-false': declaring({ prompts: false }),
  'prompts-list': declaring({ prompts: [] }),
  'resources-null': declaring({ resources: null }),
  'tools-true': declaring({ tools: true }),
  'changed-text': declaring({ tools: { listChanged: 'yes' } }),
  'changed-null': declaring({ tools: { listChanged: null } }),
  'subscribe-number': declaring({ resources: { subscribe: 1 } }),
  'experimental-flag': declaring({ experimental: { fast: true } }),
  'experimental-null': declaring({ experimental: null }),
  'extensions-flag': declaring({ extensions: { fast: true } }),
  'tasks-true': declaring({ tasks: true }),
  'tasks-list-true': declaring({ tasks: { list: true } }),
  'unknown-true': declaring({ sampling: true }),
  'capabilities-null': plain({ capabilities: null }),
  'info-title-number': introduced({ title: 7 }),
  'info-title-null': introduced({ title: null }),
  'info-description-number': introduced({ description: 7 }),
  'info-website-null': introduced({ websiteUrl: null }),
  'info-icons-text': introduced({ icons: 'icon.png' }),
  'info-icon-sizes': introduced({ icons: [{ src: 'data:,', sizes: '48x48' }] }),
  'info-icon-theme': introduced({ icons: [{ src: 'data:,', theme: 'sepia' }] }),
  'instructions-list': plain({ instructions: ['Be brief.'] }),
  'revision-number': plain({ revision: 20241105 }),
  'handshake-meta-null': amending('initialize', { _meta: null }),
  'handshake-meta-text': amending('initialize', { _meta: 'x' }),
  'page-meta-null': amending('tools/list', { _meta: null }),
  'page-meta-text': amending('tools/list', { _meta: 'x' }),
  'page-ttl-text': amending('tools/list', { ttlMs: 'soon' }),
  'page-scope-unknown': amending('tools/list', { cacheScope: 'shared' }),
  'modern-ttl-negative': modern(plain({ ttlMs: -1 })),
  'modern-ttl-text': modern(plain({ ttlMs: 'soon' })),
  'modern-scope-unknown': modern(plain({ cacheScope: 'shared' })),
  'modern-logging-true': modern(declaring({ logging: true })),
  'half-pair': withTool({ description: 'Cut \ud83d' }),
  'half-pair-schema': withProperty({ ...TEXT, description: '\ude00' }),
  'half-pair-instructions': plain({ instructions: 'Cut \ud83d' }),
  'depth-124': withProperty({ default: lists(120) }),
  'depth-125': withProperty({ default: lists(121) }),
  'json-log-lines': plain({ noise: '{"level":"info"}\n' }),
};

const OTHER_LISTS = Object.fromEntries(
  ['prompts', 'resources'].flatMap((kind) => [
    [`${kind}-unknown`, listing(kind, failing(-32601))],
    [`${kind}-error`, listing(kind, failing(-32603))],
    [`${kind}-malformed`, listing(kind, {})],
    [`${kind}-nameless`, listing(kind, { [kind]: [{ uri: 'a:b' }] })],
    [
      `${kind}-null-field`,
      listing(kind, { [kind]: [{ name: 'a', uri: 'a:b', description: null }] }),
    ],
    [`${kind}-null-cursor`, listing(kind, { [kind]: [], nextCursor: null })],
    [`${kind}-exit`, listing(kind, 'exit')],
  ]),
);

const GATED = Object.fromEntries(
  ['elicitation', 'sampling', 'roots'].map((name) => [name, plain({ gated: { [name]: 'gated' } })]),
);

const described = (length, fields) =>
  withProperty({ ...TEXT, description: 'x'.repeat(length), ...fields });
const LONG_TEXT = {
  'description-4000': withTool({ description: 'x'.repeat(4000) }),
  'description-4200': withTool({ description: 'x'.repeat(4200) }),
  'instructions-4096': plain({ instructions: 'a'.repeat(4096) }),
  'instructions-4097': plain({ instructions: 'b'.repeat(4097) }),
  // The schema around the description takes 75 bytes.
  'schema-5000': described(4925),
  'schema-5001': described(4926),
  'schema-20000': described(20_000),
  'schema-unread-keywords': described(100, { default: 'x'.repeat(6000) }),
};

const NAMES = {
  'same-name': named('twin', 'twin'),
  'dot-and-underscore': named('a.b', 'a_b'),
  'dot-and-dash': named('a-b', 'a.b'),
  'upper-and-lower': named('Find', 'find'),
  'odd-letters': named('größe', 'a/b', 'c d', '1st', 'x🙂'),
  long: named(...[54, 55, 60, 117, 118].map((length) => `n${length}`.padEnd(length, 'x'))),
  'long-tail': named(...numbered(2, 'x'.repeat(70))),
  'long-middle': named(...numbered(2).map((middle) => 'x'.repeat(35) + middle + 'y'.repeat(35))),
};

const one = (name) => ({ tools: [name] });
const SERVER_NAMES = [
  'two words',
  'café',
  'dot.ted',
  '@scope/pkg',
  'a:b',
  'c+d',
  'e(f)',
  'g,h',
  'i=j',
  'k#l',
  "m's",
  '7up',
  'mcp_own',
  'workspace',
  'computer-use',
  'claude-in-chrome',
  'Claude Preview',
  'Claude Browser',
];

const ACROSS_SERVERS = {
  'across-dot-first': { 'p.q': one('same'), p_q: one('same') },
  'across-dot-last': { r_s: one('same'), 'r.s': one('same') },
  'across-dash-first': { 't-u': one('same'), 't.u': one('same') },
  'across-dash-last': { 'v.w': one('same'), 'v-w': one('same') },
  'across-short-first': { e: one('f_g'), e_f: one('g') },
  'across-short-last': { h_i: one('j'), h: one('i_j') },
  'across-dashed-first': { k: one('l-m'), 'k-l': one('m') },
  'across-dashed-last': { 'n-o': one('x'), n: one('o-x') },
  'across-double': { b__c: one('d'), b: one('c__d') },
};

const casesOf = (table, serversOf) =>
  Object.keys(table).map((name) => ({ name: `server/${name}`, servers: serversOf(name) }));
const alone = (scripts, group = '') =>
  Object.entries(scripts).map(([name, script]) => ({
    name: `server/${group}${name}`,
    servers: { [group + name]: script },
  }));

export const SERVER_CASES = [
  ...alone({ ...FIELDS, ...SCHEMAS, ...PAGING, ...NAMES }),
  ...SERVER_NAMES.map((name) => ({
    name: `server/named-${name.replace('/', '-')}`,
    servers: { [name]: plain() },
  })),
  ...casesOf(ACROSS_SERVERS, (name) => ACROSS_SERVERS[name]),
  // These stay together, since a client waits out its timeout for several of them.
  ...alone(PROTOCOL),
  ...alone(RESULTS, 'result-'),
  ...alone(OTHER_LISTS, 'list-'),
  ...alone(GATED, 'gated-'),
  ...alone(LONG_TEXT, 'long-'),
  ...alone(UNSEEN, 'unseen-'),
];
