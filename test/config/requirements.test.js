import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, sdkProgram } from '../support/project.js';

const entry = (line) => {
  const [command, ...args] = line.split(' ');
  return { command, args };
};
const LOCAL = { needs: 'local' };

test('servers says what a runner lacks, from each entry alone', async () => {
  const cases = {
    'npx -y docs .': {},
    'npx files /tmp': {},
    'npx docs --endpoint /mcp postgres://localhost/db': {},
    'node s.js --base-path /api/v1 --log /tmp/mcp.log': {},
    'node /tmp/server.js': LOCAL,
    '/bin/sh run.sh': {},
    'cmd /c npx docs': {},
    'node ../shared/server.js': {},
    'docker run -i --rm -v ./data:/srv/data image /srv/data': {},
    'npx mcp-remote https://mcp.test/mcp': {},
    'npx files /Users/me/code': LOCAL,
    'npx files --root=~/code': LOCAL,
    'npx files ${HOME}/code': LOCAL,
    'node C:\\tools\\server.js': LOCAL,
    'node ../../server.js': LOCAL,
    '/opt/homebrew/bin/npx docs': LOCAL,
    'docker run --rm -v /home/me:/data image': LOCAL,
    'docker exec -i app mcp': LOCAL,
    'docker compose -f dev.yml exec app mcp': LOCAL,
    'npx mcp-remote http://localhost:3000/mcp': LOCAL,
    'uvx docs': { setup: ['uv'] },
    'env A=1 bunx docs': { setup: ['bun'] },
    'python3 -m docs': { setup: ['python'] },
    'notes-mcp serve': { setup: ['notes-mcp'] },
    'npx docs --token ${DOCS} --level ${LEVEL}': { secrets: ['DOCS'] },
    'docker run -i -e API_KEY --env=LEVEL image -e OTHER_KEY': { secrets: ['API_KEY'] },
  };
  const p = project();
  p.git('init');
  p.configure(
    Object.fromEntries(Object.keys(cases).map((line) => [line, entry(line)])),
    'app/.mcp.json',
  );
  const { servers } = await p.report(['servers', '--cwd', 'app']);
  const found = servers.map(({ name, needs, setup, secrets }) => [name, { needs, setup, secrets }]);
  expect(Object.fromEntries(found)).toEqual(cases);
  expect((await p.cli(['servers', '--cwd', 'app'])).stdout).toMatch(/Needs +Setup +Secrets/);
});

test.each([[['/c', 'node.exe', 'server.js']], [['/d', '/C', 'node server.js']]])(
  'cmd %j runs without cmd',
  async (args) => {
    const p = project({ 'server.js': sdkProgram('search') });
    p.configure({ docs: { command: 'cmd', args } });
    expect((await p.report(['list', '--settle', '0'])).names('docs')).toEqual(['search']);
  },
);

test('a variable that docker passes on reaches it, and explains a failure when unset', async () => {
  const p = project({
    docker: `#!/usr/bin/env node\nif (process.env.API_KEY) ${sdkProgram('search')}`,
  });
  fs.chmodSync(p.path('docker'), 0o755);
  p.configure({ docs: entry('./docker run -i -e API_KEY image') });
  const list = (env) => p.report(['list', '--settle', '0'], { env });
  expect((await list({ API_KEY: 'placeholder' })).names('docs')).toEqual(['search']);
  expect((await list({})).servers[0].failure).toMatchObject({ variables: ['API_KEY'] });
});

test('servers that no run sees are pointed out, also where there is no other config', async () => {
  const p = project({ '.claude/settings.local.json': {}, 'done/mcp-inventory.json': {} });
  const unseen = ['.claude/mcp.json', '.claude/settings.json', 'packages/api/.cursor/mcp.json'];
  for (const file of [...unseen, 'done/.mcp.json', 'node_modules/a/.mcp.json'])
    p.configure({ docs: entry('docs') }, file);
  const { code, stderr } = await p.cli(['list']);
  expect([code, unseen.filter((file) => stderr.includes(file))]).toEqual([2, unseen]);
  p.configure({ own: entry('own') });
  expect((await p.report(['servers'])).notes).toEqual(
    unseen.map((file) => expect.stringContaining(file)),
  );
});
