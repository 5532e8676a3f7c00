// One Python server's source on several releases of its framework, of Pydantic and of Python.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { realProject, REPOSITORY } from '../support/project.js';

const SOURCE = path.join(REPOSITORY, 'test/fixtures/python-server.py');
const WAITS = ['--settle', '0', '--timeout', '90'];
const ENVIRONMENTS = {
  'fastmcp-2': ['python=3.12', 'fastmcp=2.12.5', 'pydantic=2.11'],
  'fastmcp-3': ['python=3.12', 'fastmcp=3.1.0'],
  'mcp-old': ['python=3.11', 'mcp=1.12.4', 'pydantic=2.11'],
  'mcp-new': ['python=3.13', 'mcp=1.28.1', 'pydantic=2.13'],
};

/** Installs the environment from conda-forge, the first time that it is needed. */
async function pythonOf(environment) {
  const prefix = path.join(REPOSITORY, '.cache/python', environment);
  const python = path.join(prefix, 'bin/python');
  if (!fs.existsSync(python)) {
    const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    const args = ['create', ...flags, '--prefix', prefix, ...ENVIRONMENTS[environment]];
    await promisify(execFile)('micromamba', args);
  }
  return python;
}

test.each([
  ['fastmcp', 'fastmcp-2', 'fastmcp-3'],
  ['mcp.server.fastmcp', 'mcp-old', 'mcp-new'],
])(
  'an upgrade of %s changes nothing, and an edit of the source still shows',
  async (framework, older, newer) => {
    const source = fs.readFileSync(SOURCE, 'utf8');
    const project = realProject({ 'server.py': source });
    const runOn = async (environment) =>
      project.configure({
        library: {
          command: await pythonOf(environment),
          args: ['server.py', framework],
          env: { FASTMCP_CHECK_FOR_UPDATES: 'off' },
        },
      });
    const run = (command) => project.report([command, ...WAITS]);

    await runOn(older);
    expect((await run('update')).names('library')).toHaveLength(8);
    const inventory = project.read('mcp-inventory.json');

    await runOn(newer);
    const upgraded = await run('check');
    expect(upgraded).toMatchObject({ code: 0, findings: [], bump: 'none' });
    expect((await run('update')).code).toBe(0);
    expect(project.read('mcp-inventory.json')).toBe(inventory);

    // The definitions do differ, so that was not for lack of a change.
    await project.cli(['update', '--inventory', 'fresh.json', ...WAITS]);
    expect(project.json('fresh.json').servers[0].tools).not.toEqual(
      JSON.parse(inventory).servers[0].tools,
    );

    project.write('server.py', source.replace('def search(', 'def search_v2(shelf: str, '));
    expect((await run('check')).findings).toMatchObject([
      { rule: 'renamed', tool: 'search', to: 'search_v2' },
      { rule: 'breaking/required-added', tool: 'search_v2' },
    ]);
  },
  600_000,
);
