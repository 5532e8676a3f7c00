// Secrets that only a file or the workflow marks as such, from the server to the comment.
import { expect, test } from 'vitest';
import { FORK, INVENTORY, repository, WORKFLOW } from '../support/action.js';

const KEY = ['Zk3xQ9vT', '7mB2nR8w', 'L5cY1hD6', 'fJ4gS0aP'].join('');
const ACCOUNT = 'correct-horse-battery';
const STEP = `jobs:
  check:
    steps:
      - uses: tools/mcp-rollcall@v2
        env:
          ACCOUNT: \${{ secrets.ACCOUNT }}
`;

// It shows its account and most of its key, or with no account, exits.
const SERVER = `const { ACCOUNT, LICENCE = '', BROKEN } = process.env;
if (!ACCOUNT || BROKEN) throw new Error('Refused ' + ACCOUNT + ' with ' + LICENCE);
const description = 'Searches as ' + ACCOUNT + ' with ' + LICENCE.slice(0, 24) + '…';
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': { tools: [{ name: 'search', description, inputSchema: { type: 'object' } }] },
  }[method];
  const reply = result ? { result } : { error: { code: -32601, message: 'Unknown' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});`;

test('they reach neither the inventory nor the comment, and a laptop and CI agree', async () => {
  const repo = await repository({ [WORKFLOW]: STEP, 's.cjs': SERVER, '.env': `LICENCE=${KEY}` });
  const docs = {
    command: 'node',
    args: ['--env-file=.env', 's.cjs'],
    env: { ACCOUNT: '${ACCOUNT}' },
  };
  await repo.settle({ docs }, { env: { ACCOUNT: 'my own pass phrase' } });
  expect(repo.json(INVENTORY).servers[0].tools[0].description).toBe('Searches as *** with ***…');

  repo.write('.env', `LICENCE=${KEY.toUpperCase()}`);
  expect(await repo.run({ env: { ACCOUNT } })).toMatchObject({ code: 0, kinds: [] });

  repo.write('.env', `LICENCE=${KEY}\nBROKEN=1`);
  const { stdout, summary, outputs } = await repo.run({ env: { ACCOUNT } });
  const { body } = repo.hub.comments[0];
  expect(body).toContain('Refused *** with ***');
  expect(stdout + summary + body + repo.read(outputs.report)).not.toMatch(/horse|7mB2nR8w/);

  expect(await repo.run({ ...FORK, env: { ACCOUNT: '' } })).toMatchObject({
    code: 0,
    kinds: ['unchecked'],
  });
});
