import fs from 'node:fs';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { provenanceOf } from '../../src/causes/outside.ts';
import { commandsOf } from '../../src/launch/launcher.ts';
import { project } from '../support/project.js';

function isFetched(line) {
  const files = ['index.js', 'server/index.ts', 'server/main.py', 'data/a.txt', 'bin/serve'];
  const p = project(Object.fromEntries(files.map((file) => [file, ''])));
  fs.chmodSync(p.path('bin/serve'), 0o755);
  const [command, ...args] = split(line);
  const launch = { transport: 'stdio', command, args, env: {}, cwd: p.root };
  return provenanceOf({ launch, definition: line }, p.root) === 'registry';
}

test.each([
  ['sh -c "cd server && npx -y tsx index.ts"'],
  ['sh -c "cd server && npx -y runner index.ts"'],
  ['sh -c "npx -y prepare && my-server"'],
  ['uvx fastmcp run server/main.py:mcp'],
  ['uvx fastmcp run'],
  ['uvx runner server.main:app'],
  ['uvx --directory server runner main.py'],
  ['uvx --with-editable . fastmcp run -m server'],
  ['uvx --with=./server runner'],
  ['npx -y dotenv-cli -- npm run -s mcp'],
  ['npx -y dotenv-cli -- my-server'],
  ['npx -y cross-env A=1 bin/serve'],
  ['npx -y cross-env A=1 yarn mcp'],
  ['npx -y supergateway --stdio "npm start"'],
  ['npx -y runner server/index'],
  ['npx -y tsx@4 watch server'],
  ['docker run -v .:/app denoland/deno run /app/server/index.ts'],
  ['docker run -v .:/app acme/base node /app'],
])("%s may run the repository's code", (line) => {
  expect(isFetched(line)).toBe(false);
});

test.each([
  'npx -y @modelcontextprotocol/server-filesystem . server data/a.txt',
  'sh -c "cd data && npx -y docs 2>&1"',
  'npx -y dotenv-cli -- npx -y docs',
  'npm exec -- docs',
  'uvx --with httpx mcp-server-git --repository .',
  'npx -y mcp-remote https://mcp.test/mcp',
  'docker run -i --rm -v cache:/cache acme/docs stdio',
  'docker run -i --mount type=bind,src=.,dst=/projects/app mcp/filesystem /projects',
])('%s does not', (line) => {
  expect(isFetched(line)).toBe(true);
});

test('a script is split only outside quotes and redirections', () => {
  const args = ['-c', `cd 'a;b' && docs --query "x|y" 2>&1 | tee log`];
  expect(commandsOf({ command: 'sh', args })).toEqual([
    ['cd', 'a;b'],
    ['docs', '--query', 'x|y', '2>&1'],
    ['tee', 'log'],
  ]);
});
