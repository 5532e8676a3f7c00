import fs from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import schema from '../../dist/inventory.schema.json' with { type: 'json' };
import { tool } from '../fixtures/script.js';
import { project, REPOSITORY } from '../support/project.js';

const FILE = 'mcp-inventory.json';

describe('update', () => {
  test('writes the same bytes whatever the order of servers, tools and keys, and wherever it runs', async () => {
    const texts = await Promise.all(
      [(list) => list, (list) => list.toReversed()].map(async (order) => {
        const p = project();
        const keys = (object) => Object.fromEntries(order(Object.entries(object)));
        const varying = keys({
          name: 'where',
          description: 'Reads under {{CWD}}/src and {{HOME}}/.cache. Today is {{NOW}}.',
          inputSchema: keys({
            type: 'object',
            properties: keys({
              since: { type: 'string', default: '{{NOW}}' },
              until: { type: 'string', default: '2020-01-01T00:00:00Z' },
            }),
          }),
        });
        p.configure(
          keys({
            a: p.server({ tools: order(['Zed', 'é', '__proto__', varying]) }),
            b: p.server({ tools: ['x'] }),
          }),
        );
        await p.cli(['update']);
        expect(await p.report(['check'])).toMatchObject({
          code: 0,
          findings: [{ kind: 'protocol', tool: 'é' }],
        });
        return p.read(FILE);
      }),
    );
    expect(texts[0]).toBe(texts[1]);
    const { tools } = JSON.parse(texts[0]).servers[0];
    expect(tools.map(({ name }) => name)).toEqual(['Zed', '__proto__', 'where', 'é']);
    expect(tools[2].description).toBe(
      'Reads under ${root}/src and ${home}/.cache. Today is ${now}.',
    );
    expect(tools[2].inputSchema.properties).toMatchObject({
      since: { default: '${now}' },
      until: { default: '2020-01-01T00:00:00Z' },
    });
    expect(new Ajv().validate(schema, JSON.parse(texts[0]))).toBe(true);
  });

  test("another machine's operating system in a description is no change", async () => {
    const p = project();
    const server = p.server({ tools: [tool('run', { description: 'Runs a command on macOS.' })] });
    p.configure({ shell: server });
    await p.cli(['update']);
    server.rewrite({
      tools: [tool('run', { description: `Runs a command on ${process.platform}.` })],
    });
    expect(await p.report(['update'])).toMatchObject({ changed: false, findings: [] });
  });

  test('a server that fails or is refused keeps its entry, while the others are refreshed', async () => {
    const p = project();
    const [a, b, c] = ['a', 'b', 'c'].map((name) => p.server({ tools: [name] }));
    p.configure({ a, b, c });
    await p.cli(['update']);
    const before = p.json(FILE).servers;
    a.rewrite({ exit: 3 });
    b.rewrite({ tools: ['b', tool('bad', { inputSchema: { type: 'array' } })] });
    c.rewrite({ tools: ['c', 'd'] });
    const { code, errors } = await p.report(['update']);
    expect([code, errors]).toMatchObject([
      1,
      [
        { kind: 'missing-server', server: 'a' },
        { kind: 'unusable', server: 'b' },
      ],
    ]);
    expect(p.json(FILE).servers).toMatchObject([
      before[0],
      before[1],
      { tools: [{ name: 'c' }, { name: 'd' }] },
    ]);
  });

  test('never leaves an empty inventory', async () => {
    const p = project();
    const server = p.server({ exit: 1 });
    p.configure({ docs: server });
    expect((await p.cli(['update'])).code).toBe(1);
    server.rewrite({ tools: [] });
    expect(await p.cli(['update'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('would leave it empty'),
    });
    expect(p.exists(FILE)).toBe(false);
  });

  test('does not pass off a failure or an empty list as up to date', async () => {
    const p = project();
    const server = p.server({ exit: 1 });
    p.configure({ docs: server });
    expect((await p.cli(['update', '--fail-on', 'changed'])).code).toBe(1);
    expect((await p.cli(['update', '--fail-on', 'none'])).stdout).toContain(
      'was not changed. `docs` could not be listed',
    );
    server.rewrite({ tools: ['a'] });
    p.write(FILE, { docs: [] });
    expect((await p.cli(['update'])).code).toBe(2);
  });

  test('says what it recorded apart from what failed', async () => {
    const p = project();
    const [docs, notes] = [p.server({ tools: ['a', 'b'] }), p.server({ tools: ['c'] })];
    p.configure({ docs, notes });
    await p.cli(['update']);
    docs.rewrite({ tools: ['a'] });
    notes.rewrite({ exit: 1 });
    expect((await p.cli(['update'])).stdout).toMatch(
      /✗ notes[^]*not recorded[^]*\nRecorded\n {2}\+ docs: b\n/,
    );
  });

  test('does not overwrite an edit that is made while it runs', async () => {
    const p = project();
    const { command, args } = p.server({ tools: ['a'] });
    p.configure({
      docs: {
        command: 'sh',
        args: ['-c', `echo '{"ignore": ["x"]}' > ${FILE}; exec "$@"`, 'sh', command, ...args],
      },
    });
    expect(await p.cli(['update'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('was edited'),
    });
    expect(p.json(FILE)).toEqual({ ignore: ['x'] });
  });

  test("today's date as an allowed value, and a fixed path in this user's home, are not taken to vary", async () => {
    const p = project();
    const today = new Date().toISOString().slice(0, 10);
    const inputSchema = { type: 'object', properties: { api: { enum: [today] } } };
    p.configure({
      docs: p.server({
        tools: [tool('a', { description: 'Such as /home/user/notes.', inputSchema })],
      }),
    });
    await p.cli(['update'], { env: { HOME: '/home/user' } });
    expect(p.json(FILE).servers[0].tools[0].inputSchema).toEqual(inputSchema);
    expect((await p.report(['check'])).findings).toEqual([]);
  });

  test('keeps ignore, comments and line ends, and never starts an ignored server', async () => {
    const p = project({
      [FILE]: '{\r\n  // needs a log-in\r\n  "ignore": ["fig*", "docs/beta_*"]\r\n}\r\n',
    });
    const [docs, figma] = [p.server({ tools: ['a', 'beta_1'] }), p.server({ exit: 1 })];
    p.configure({ docs, figma });
    expect((await p.cli(['update'])).code).toBe(0);
    expect(p.read(FILE)).toContain('// needs a log-in\r\n');
    expect(p.read(FILE)).not.toMatch(/beta_1|[^\r]\n/);
    docs.rewrite({ tools: ['a', 'beta_2'] });
    expect(await p.report(['check'])).toMatchObject({ code: 0, findings: [] });
    expect((await p.cli(['list'])).code).toBe(0);
    expect(figma.starts()).toEqual([]);
  });

  test('leaves a reformatted inventory alone, and writes through a link', async () => {
    const p = project();
    const server = p.server({ tools: ['a'] });
    p.configure({ docs: server });
    await p.cli(['update', '--inventory', 'deep/real.json']);
    p.write('deep/real.json', JSON.stringify(p.json('deep/real.json')));
    fs.symlinkSync('deep/real.json', p.path(FILE));
    expect((await p.report(['update'])).changed).toBe(false);
    server.rewrite({ tools: ['a', 'b'] });
    await p.cli(['update']);
    expect(p.json('deep/real.json').servers[0].tools).toHaveLength(2);
    expect(fs.readdirSync(p.path('deep'))).toEqual(['real.json']);
  });

  test('a hand-picked list follows renames in place, gains nothing and loses nothing', async () => {
    const p = project({ [FILE]: '{ "docs": ["search", /* ours */ "getUser"] }\n' });
    const server = p.server({ tools: ['get_user', 'search', 'other'] });
    p.configure({ docs: server, more: p.server({ tools: ['x'] }) });
    expect((await p.cli(['update'])).code).toBe(0);
    expect(p.read(FILE)).toBe('{ "docs": ["search", /* ours */ "get_user"] }\n');
    server.rewrite({ tools: ['get_user'] });
    expect(await p.report(['update'])).toMatchObject({
      code: 1,
      changed: false,
      errors: [{ kind: 'missing', tool: 'search' }],
    });
  });

  test('a hand-picked list follows a server with exactly its names, and no coincidence', async () => {
    const text = '{ "old": ["a", "b"], "docs": ["search", /* ours */ "fetch"], "gone": ["c"] }';
    const p = project({ [FILE]: text });
    p.configure({
      fresh: p.server({ tools: ['a', 'b'] }),
      docs: p.server({ tools: ['search'] }),
      web: p.server({ tools: ['fetch', 'c'] }),
    });
    expect((await p.report(['check'])).findings).toMatchObject([
      { kind: 'missing-server', server: 'gone' },
      { kind: 'missing', server: 'docs', tool: 'fetch', message: expect.stringContaining('`web`') },
      { kind: 'renamed', server: 'old', toServer: 'fresh' },
    ]);
    expect((await p.cli(['update'])).code).toBe(1);
    expect(p.read(FILE)).toBe(text.replace('old', 'fresh'));
  });

  test('lists the references that it leaves behind, and edits none', async () => {
    const settings = '{ "permissions": { "deny": ["mcp__docs__dropTable"] } }';
    const p = project({ '.claude/settings.json': settings });
    const server = p.server({ tools: ['dropTable', 'search'] });
    p.configure({ docs: server });
    expect((await p.report(['update'])).notes).toEqual([expect.stringContaining('`dropTable`')]);
    expect((await p.cli(['check'])).code).toBe(0);
    server.rewrite({ tools: ['drop_table', 'search'] });
    const { code, findings } = await p.report(['update']);
    expect(code).toBe(0);
    expect(findings.find(({ kind }) => kind === 'stale-reference')).toMatchObject({
      file: '.claude/settings.json',
      line: 1,
      to: 'drop_table',
    });
    expect(p.read('.claude/settings.json')).toBe(settings);
  });
});

describe('a bad inventory is exit 2, and is never overwritten', () => {
  test.each([
    ['empty', '', /:1` is empty/],
    ['an empty object', '{}', /:1` is empty/],
    [
      'conflicted',
      '{\n<<<<<<< HEAD\n"a": []\n=======\n>>>>>>> main\n}',
      /:2` has a merge conflict/,
    ],
    ['cut short', '{\n"docs": ["a"', /:2` is not valid JSON/],
    ['in a Markdown fence', '```json\n{}\n```', /:1` is not valid JSON.*fence/],
    ['a no-break space', '{\n"docs":\u00a0[]}', /:2` is not valid JSON.*no-break/],
    ['a list', '["a"]', /:1` is not an inventory/],
    ['a name that is no text', '{\n"docs": [\n1]}', /:3` is not an inventory: at `docs\[0\]`/],
    [
      'a tool with no name',
      '{"version": 1,\n"servers": [{"name": "a",\n"tools": [{}]}]}',
      /:3` is not an inventory: at `servers\[0\].tools\[0\].name`/,
    ],
    ['a repeated server', '{"docs": ["a"],\n"docs": ["b"]}', /:2` repeats the key `docs`/],
    [
      'a repeated ignore',
      '{"version": 1, "ignore": ["a"],\n"ignore": ["b"], "servers": []}',
      /:2` repeats the key `ignore`/,
    ],
    [
      'from a later release',
      '{\n"version": 3, "servers": {}}',
      /:2` has format version 3.*Upgrade/,
    ],
    ['a report', '{"version": 1, "servers": [], "findings": []}', /is a report/],
    ['Latin-1', Buffer.from('{"é": ["a"]}', 'latin1'), /not UTF-8/],
    ['nested too deep', '['.repeat(100_000), /limit of 500 levels/],
  ])('%s', async (_, content, message) => {
    const p = project({ [FILE]: content });
    const server = p.server({ tools: ['a'] });
    p.configure({ docs: server });
    for (const { code, stderr } of await Promise.all([p.cli(['check']), p.cli(['update'])])) {
      expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
      expect(stderr).toContain(FILE);
    }
    expect(fs.readFileSync(p.path(FILE))).toEqual(Buffer.from(content));
  });

  test.each([[undefined], [{ version: 1, servers: [] }], [{ docs: [] }]])(
    'check does not pass on %j',
    async (content) => {
      const p = project(content && { [FILE]: content });
      p.configure({ docs: p.server({ tools: ['a'] }) });
      expect(await p.cli(['check'])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('Run `update`'),
      });
    },
  );
});

// Never edit this fixture: it stands for every inventory that users have committed.
test('an inventory of format 1 opens whole', async () => {
  const text = fs.readFileSync(`${REPOSITORY}/test/fixtures/inventory-format-1.json`, 'utf8');
  const frozen = JSON.parse(text);
  const p = project({ [FILE]: text });
  const [docs, notes, otherNotes] = frozen.servers.map(({ tools, instructions }, i) =>
    p.server({ tools, instructions, pageSize: i === 0 ? 2 : undefined }),
  );
  p.configure({ docs, notes, figma: p.server({ exit: 1 }) });
  p.configure({ docs, notes: otherNotes }, '.gemini/settings.json');
  const { code, findings, servers } = await p.report(['check']);
  expect([code, findings]).toMatchObject([
    0,
    [{ kind: 'unusable', severity: 'warning', clients: ['gemini-cli'], lost: ['search'] }],
  ]);
  expect(servers.flatMap(({ expected }) => expected?.tools ?? [])).toEqual([3, 1, 2]);
  expect(p.read(FILE)).toBe(text);
  expect(await p.report(['update'])).toMatchObject({ code: 0, changed: true });
  const migrated = frozen.servers.map((entry) => ({
    ...entry,
    prompts: [],
    resourceTemplates: [],
    release: { name: 'scripted', version: '1.0.0' },
  }));
  expect(p.json(FILE)).toEqual({ ...frozen, version: 2, servers: migrated });

  docs.rewrite({
    tools: frozen.servers[0].tools.slice(1).map((one) => ({ ...one, description: 'Other.' })),
  });
  const kinds = (await p.report(['check'])).findings.map(({ kind, tool: name }) => [kind, name]);
  expect(kinds).toEqual([
    ['missing', '__proto__'],
    ['changed', undefined],
    ['changed', 'fetch'],
    ['changed', 'search'],
    ['added', 'search'],
  ]);
});
