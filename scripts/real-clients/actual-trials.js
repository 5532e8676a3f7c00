// A client's own account of a run, with one server dead and one tool dropped, goes to `--actual`.
import { tool } from '../../test/fixtures/script.js';
import { json } from './drivers.js';
import { inScene } from './scene.js';

const INVENTORY = { docs: ['get.page', 'search', 'broken'], notes: ['add-note'], dead: ['ping'] };
const BROKEN = tool('broken', {
  inputSchema: { type: 'object', properties: { id: { type: 'string', required: true } } },
});
const STATUS_REQUESTS = [
  { id: 1, method: 'initialize', params: { clientInfo: { name: 'trial', version: '1.0.0' } } },
  { method: 'initialized' },
  { id: 2, method: 'mcpServerStatus/list', params: {} },
];

export const ACTUAL_CASES = [
  {
    name: 'actual/stream-json',
    only: ['claude-code'],
    record: (scene) => scene.client(),
  },
  {
    name: 'actual/server-status',
    only: ['codex'],
    // With no thread, the app server reads no project's config.
    record: (scene) =>
      scene.client(
        [
          'app-server',
          '-c',
          scene
            .read(scene.driver.file)
            .trim()
            .replace(/^"(\w+)" = /, '$1='),
        ],
        {
          input: STATUS_REQUESTS.map((request) => `${JSON.stringify(request)}\n`).join(''),
          until: (output) => /^\{"id":2,.*\n/m.test(output),
        },
      ),
  },
];

function tryActual(client, { name, record }) {
  return inScene(client, async (scene) => {
    scene.configure({
      docs: scene.server({ tools: ['get.page', 'search', BROKEN] }),
      notes: scene.server({ tools: INVENTORY.notes }),
      dead: scene.server({ exit: 1 }),
    });
    scene.write('mcp-inventory.json', json(INVENTORY));
    const { stdout } = await record(scene);
    const { findings } = await scene.rollcall(['check', '--actual', '-'], stdout);
    const gaps = findings.filter(({ gap }) => gap).map((one) => `${one.server}/${one.tool ?? '*'}`);
    const seen = findings.map((one) => `${one.kind} ${one.server}/${one.tool ?? '*'}`).join(', ');
    const isRight = findings.length === 2 && gaps.sort().join() === 'dead/*,docs/broken';
    return { name, seen, problems: isRight ? [] : [`check names: ${seen || 'nothing'}`] };
  });
}

export async function* actualTrials(client, cases) {
  for (const one of cases) yield await tryActual(client, one);
}
