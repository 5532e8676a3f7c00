// A pull request changes one server, while another has drifted upstream and a third needs a secret.
import { expect, test } from 'vitest';
import { blocksOf, INVENTORY } from '../support/action.js';
import { scene } from './scene.js';

test("neither the patch nor the comment's command takes in what upstream did", async () => {
  const repo = await scene('npx -y docs');
  const env = { TICKETS_TOKEN: 'a-token-that-only-the-runner-has' };
  const own = repo.server({ tools: ['deploy', 'undo'] });
  const tickets = repo.server(
    { tools: ['file'], needs: 'TICKETS_TOKEN' },
    { env: { TICKETS_TOKEN: '${TICKETS_TOKEN}' } },
  );
  repo.configure({ docs: repo.docs, own, tickets });
  await repo.update([], { env });
  repo.merge();
  repo.release('search');
  own.rewrite({ tools: ['deploy'] });

  const { outputs } = await repo.pull({ env });
  expect(repo.json(outputs.patch).servers.map(({ name }) => name)).toEqual(['own']);
  expect(repo.read(outputs.proposed)).toContain('fetch');

  await repo.pull({ env, inputs: {} });
  const [command] = blocksOf(repo.hub.comments[0].body, 'sh');
  const args = command.trim().split(' ').slice(3);
  expect(args.slice(0, 3)).toEqual(['update', '--server', 'own']);
  expect((await repo.cli(args)).code).toBe(0);
  expect(repo.read(INVENTORY)).toBe(repo.read(outputs.proposed));
});
