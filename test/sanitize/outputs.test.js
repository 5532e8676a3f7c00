import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { INVENTORY, repository } from '../support/action.js';
import { project } from '../support/project.js';
import { leaks, printers, randomText, secrets } from './printing.js';

test('nothing that a server prints of a secret reaches the terminal, the report or the comment', async () => {
  const cases = fc.tuple(secrets, fc.array(printers, { minLength: 6, maxLength: 6 }));
  for (const [{ value, random }, ways] of fc.sample(cases, { seed: 11, numRuns: 3 })) {
    const repo = await repository({ [INVENTORY]: { exits: ['a'], errs: ['a'] } });
    const printed = ways.map((way) => way.print(value)).join('\n');
    const entry = { env: { API_TOKEN: '${API_TOKEN}' } };
    repo.configure({
      exits: repo.server({ exit: 1, stderr: printed }, entry),
      errs: repo.server({ pages: [{ error: { code: 1, message: printed } }] }, entry),
    });
    repo.publish();
    const env = { API_TOKEN: value };
    const [cli, action] = await Promise.all([repo.cli(['check'], { env }), repo.run({ env })]);
    const { body } = repo.hub.comments[0];
    const { stdout, summary, report } = action;
    const outputs = [cli.stdout, cli.stderr, stdout, summary, JSON.stringify(report), body];
    expect(body).toContain('***');
    expect(leaks(random, outputs.join('\n'))).toEqual([]);
  }
});

test('other secrets, another base URL and another home give no finding, and leave the inventory alone', async () => {
  const p = project();
  const description =
    'Calls {{BASE}}/db as {{PASSWORD}}, and caches neo4j data in /tmp and {{HOME}}.';
  const env = { PASSWORD: '${DB_PASSWORD}', BASE: '${BASE_URL:-https://example.com/v1}' };
  p.configure({ db: p.server({ tools: [tool('read_neo4j_cypher', { description })] }, { env }) });
  const first = { DB_PASSWORD: randomText(1, 20), BASE_URL: 'https://one.example.com' };
  await p.cli(['update'], { env: first });
  const inventory = p.read(INVENTORY);
  expect(inventory).toContain('Calls ***/db as ***, and');
  for (const other of [
    { DB_PASSWORD: 'neo4j', BASE_URL: 'http://localhost:7474', HOME: '/tmp' },
    { DB_PASSWORD: 'string' },
    { DB_PASSWORD: 'api_key' },
  ]) {
    expect(await p.report(['check'], { env: other })).toMatchObject({ code: 0, findings: [] });
    await p.cli(['update'], { env: other });
    expect(p.read(INVENTORY)).toBe(inventory);
  }
});
