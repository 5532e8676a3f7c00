// Settings that would do nothing, or less than they seem to.
import { expect, test } from 'vitest';
import { fullInventory, project } from '../support/project.js';

const [INVENTORY, SETTINGS] = ['mcp-inventory.json', 'mcp-rollcall.json'];

test('settings under a like name are pointed out, and a report is not', async () => {
  const names = [
    '.mcp-rollcall.json',
    'mcp-rollcall.config.json',
    'mcp-rollcall.json.txt',
    'mcp-rollcall.jsonc',
    'mcp_rollcall.yaml',
  ];
  const p = project({ [INVENTORY]: { docs: ['a'] } });
  for (const name of [...names, 'mcp-rollcall.sarif', 'mcp-rollcall-report.json'])
    p.write(name, {});
  p.configure({ docs: p.server({ tools: ['a'] }) });
  const { code, findings } = await p.report(['check']);
  expect([code, findings.map(({ rule, file }) => `${rule} ${file}`).sort()]).toEqual([
    0,
    names.map((name) => `config/misnamed-settings ${name}`),
  ]);
});

test('a rule for a server that no config has is pointed out', async () => {
  const rules = ['dosc', 'do*'].map((server) => ({ match: 'changed', server, severity: 'error' }));
  const p = project({ [INVENTORY]: { docs: ['a'] }, [SETTINGS]: { rules } });
  p.configure({ docs: p.server({ tools: ['a'] }) });
  expect((await p.report(['check'])).findings).toMatchObject([
    { rule: 'config/unknown-server', file: SETTINGS, line: 5, data: { key: 'dosc' } },
  ]);
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])(
  'a server in %s has the settings, rules and inventory that name it in %s',
  async (own, other) => {
    const name = 'café'.normalize(other);
    const p = project({
      [INVENTORY]: { ...fullInventory({ [name]: ['a', 'b', 'c'] }), ignore: [`${name}/b`] },
      [SETTINGS]: {
        servers: { [name]: { env: { KEY: 'placeholder' } } },
        rules: [{ match: 'missing', server: name, severity: 'notice' }],
      },
    });
    p.configure({ ['café'.normalize(own)]: p.server({ tools: ['a'], needs: 'KEY' }) });
    expect((await p.report(['check'])).findings).toMatchObject([
      { rule: 'missing', tool: 'c', severity: 'notice' },
    ]);
  },
);

test('a variable that only pass-env supplies is a warning where the client keeps it back', async () => {
  const p = project({ [INVENTORY]: { bare: ['a'], named: ['a'] } });
  const server = p.server({ tools: ['a'], needs: 'DOCS_KEY' });
  const named = { ...server, env: { DOCS_KEY: '${DOCS_KEY}' } };
  const toml = `command = ${JSON.stringify(server.command)}\nargs = ${JSON.stringify(server.args)}`;
  p.write(
    '.codex/config.toml',
    `[mcp_servers.bare]\n${toml}\n[mcp_servers.named]\n${toml}\nenv_vars = ["DOCS_KEY"]\n`,
  );
  for (const file of ['.mcp.json', '.gemini/settings.json'])
    p.configure({ bare: server, named }, file);
  const options = { env: { DOCS_KEY: 'placeholder' } };
  const { code, findings } = await p.report(
    ['check', '--pass-env', 'DOCS_KEY,PATH,UNSET'],
    options,
  );
  const warning = {
    rule: 'config/withheld-variable',
    server: 'bare',
    data: { expected: ['DOCS_KEY'] },
  };
  expect([code, findings]).toMatchObject([
    0,
    [
      { ...warning, clients: ['codex'] },
      { ...warning, clients: ['gemini-cli'] },
    ],
  ]);
});
