// Made-up projects through the whole pipeline, with real servers on loopback.
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, InputError, list, update } from '../../dist/index.js';
import { play } from '../fixtures/script.js';
import { project } from '../support/project.js';
import { listen } from '../support/remote.js';

const FILE = 'mcp-inventory.json';
const FILES = {
  claude: '.mcp.json',
  cursor: '.cursor/mcp.json',
  gemini: '.gemini/settings.json',
  layer: 'ci.json',
};

const tools = fc.subarray(['search', 'get_page', 'getPage', 'save', 'purge'], { minLength: 1 });
const servers = fc.dictionary(fc.constantFrom('docs', 'notes', 'web'), tools, {
  minKeys: 1,
  noNullPrototype: true,
});
/** For each config file, the tools of each of its servers. */
const worlds = fc.dictionary(fc.constantFrom(...Object.keys(FILES)), servers, {
  minKeys: 1,
  noNullPrototype: true,
});

/** One address for every server: the query says which tools it has. */
async function setUp() {
  const { origin } = await listen(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const names = new URL(request.url, origin).searchParams.getAll('t');
    if (names.includes('down')) return void response.writeHead(404).end();
    const reply = play({ tools: names }, {}).answer(await json(request));
    response
      .writeHead(reply ? 200 : 202, { 'content-type': 'application/json' })
      .end(JSON.stringify(reply));
  });
  const entryOf = (names) => ({
    type: 'http',
    url: `${origin}/?${names.map((name) => `t=${name}`).join('&')}`,
  });
  return (p, world) => {
    for (const [source, file] of Object.entries(FILES))
      p.configure(mapValues(world[source] ?? {}, entryOf), file);
    const config =
      world.layer &&
      Object.keys(FILES)
        .filter((source) => world[source])
        .map((source) => FILES[source]);
    return { cwd: p.root, config };
  };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const without = (lists, server, tool) => ({
  ...lists,
  [server]: lists[server].filter((name) => name !== tool),
});
const pairsOf = (lists) =>
  Object.entries(lists).flatMap(([server, names]) => names.map((name) => [server, name]));
const spelled = (lists) => pairsOf(lists).map(([server, name]) => `mcp__${server}__${name}`);

const SHAPES = {
  names: spelled,
  run: (lists) => ({
    type: 'system',
    subtype: 'init',
    tools: spelled(lists),
    mcp_servers: Object.keys(lists).map((name) => ({ name, status: 'connected' })),
  }),
  codex: (lists) => ({
    data: Object.entries(lists).map(([name, names]) => ({
      name,
      tools: Object.fromEntries(names.map((one) => [one, { inputSchema: {} }])),
    })),
  }),
  map: (lists) => lists,
  pages: (lists) => mapValues(lists, (names) => ({ tools: names })),
  report: (lists) => ({
    version: 1,
    servers: Object.entries(lists).map(([name, names]) => ({
      name,
      clients: ['claude-code'],
      status: 'listed',
      tools: names.map((one) => ({ name: one })),
    })),
    findings: [],
  }),
};
const shapes = fc.constantFrom(...Object.keys(SHAPES));

const inventoryOf = (lists, clients) =>
  clients === 'hand-picked'
    ? lists
    : {
        version: 2,
        servers: Object.entries(lists).map(([name, names]) => ({
          name,
          clients,
          tools: names.map((one) => ({ name: one })),
        })),
      };
const inventoryShapes = fc.constantFrom('hand-picked', [], ['spec'], ['claude-code'], ['cursor']);

async function statusOf(lists, clients, files) {
  const p = project({ [FILE]: inventoryOf(lists, clients) });
  files.forEach(([shape, own], i) => p.write(`runs/${i}.json`, SHAPES[shape](own)));
  return (await check({ cwd: p.root, actual: 'runs' })).status;
}

test('a project that passes fails once one source loses one expected tool', async () => {
  const configure = await setUp();
  const property = fc.asyncProperty(
    worlds,
    fc.boolean(),
    fc.boolean(),
    fc.nat(),
    async (world, picked, saved, choice) => {
      // A layer hides the servers of the same name below it.
      const effective = Object.entries(world).flatMap(([source, lists]) =>
        pairsOf(lists)
          .filter(([server]) => source === 'layer' || !world.layer?.[server])
          .map((pair) => [source, ...pair]),
      );
      const [source, server, tool] = effective[choice % effective.length];
      const p = project(picked ? { [FILE]: { [server]: [tool] } } : {});
      const statusIn = async (now) => {
        const options = configure(p, now);
        if (saved) p.write('list.json', await list(options));
        return (await check(saved ? { cwd: p.root, actual: 'list.json' } : options)).status;
      };
      if (!picked) await update(configure(p, world));
      fc.pre((await statusIn(world)) === 'ok');
      expect(await statusIn({ ...world, [source]: without(world[source], server, tool) })).toBe(
        'gaps',
      );
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 50 });
});

test('so do saved runs that pass', async () => {
  const property = fc.asyncProperty(
    servers,
    inventoryShapes,
    fc.array(shapes, { minLength: 1, maxLength: 3 }),
    fc.nat(),
    async (lists, clients, kinds, choice) => {
      // A report that found no config of Cursor's rightly fails on Cursor's entries.
      fc.pre(clients[0] !== 'cursor' || !kinds.includes('report'));
      const files = kinds.map((shape) => [shape, lists]);
      expect(await statusOf(lists, clients, files)).toBe('ok');
      const [server, tool] = pairsOf(lists)[choice % pairsOf(lists).length];
      const at = choice % files.length;
      expect(
        await statusOf(lists, clients, files.with(at, [kinds[at], without(lists, server, tool)])),
      ).toBe('gaps');
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 120 });
});

test('shards apart, a file that fails alone also fails when joined, in any order', async () => {
  const files = fc.array(fc.tuple(shapes, servers), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    servers,
    inventoryShapes,
    fc.tuple(shapes, servers),
    files,
    async (lists, clients, file, others) => {
      const isShard = ([shape, own]) =>
        [shape, file[0]].every((one) => ['map', 'pages', 'report'].includes(one)) &&
        Object.keys(own).every((name) => !file[1][name]);
      const joined = [file, ...others.filter((other) => !isShard(other)), ['names', lists]];
      fc.pre((await statusOf(lists, clients, [file])) === 'gaps');
      expect(await statusOf(lists, clients, joined)).toBe('gaps');
      expect(await statusOf(lists, clients, joined.toReversed())).toBe('gaps');
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 80 });
});

test('after an update that passes, check passes', async () => {
  const configure = await setUp();
  const flags = fc.record(
    {
      force: fc.boolean(),
      server: fc.constant('docs'),
      client: fc.constant('codex'),
      config: fc.constantFrom(...Object.values(FILES)),
    },
    { requiredKeys: [] },
  );
  const steps = fc.array(fc.tuple(worlds, flags, fc.boolean()), { minLength: 2, maxLength: 3 });
  let passed = 0;
  const property = fc.asyncProperty(
    fc.option(fc.tuple(servers, inventoryShapes)),
    steps,
    async (first, all) => {
      const p = project(first ? { [FILE]: inventoryOf(...first) } : {});
      for (const [world, { force, ...more }, isDown] of all) {
        const options = {
          ...configure(p, isDown ? { ...world, gemini: { web: ['down'] } } : world),
          ...more,
        };
        const report = await update({ ...options, force }).catch((error) => {
          expect(error).toBeInstanceOf(InputError);
        });
        const hasServer =
          !more.server || (report?.status === 'ok' && p.read(FILE).includes('"docs"'));
        if (report?.status !== 'ok' || !hasServer) continue;
        passed++;
        expect((await check(options)).findings.filter(({ gap }) => gap)).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 60 });
  expect(passed).toBeGreaterThan(20);
});
