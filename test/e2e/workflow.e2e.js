// The workflows that `init` writes, under the linters.
import { expect, test } from 'vitest';
import { realProject as project, REPOSITORY, start } from '../support/project.js';

const FILE = '.github/workflows/mcp-rollcall.yml';
const FILES = [FILE, '.github/workflows/mcp-rollcall-accept.yml'];

test.each(['.', "my app: #'"])(
  'with every kind of step, in the folder %s, it is clean under actionlint and zizmor',
  async (folder) => {
    const p = project({ '.github/zizmor.yml': '' });
    const locks = {
      npm: 'package-lock.json',
      pnpm: 'pnpm-lock.yaml',
      yarn: 'yarn.lock',
      bun: 'bun.lock',
      uv: 'uv.lock',
      poetry: 'poetry.lock',
      pip: 'requirements.txt',
    };
    const servers = Object.entries(locks).map(([name, lock], i) => {
      p.write(`${folder}/${name}/${lock}`, '');
      p.write(`${folder}/${name}/package.json`, { scripts: { build: 'tsc' } });
      const [command, script] = i < 4 ? ['node', 'dist/server.js'] : ['python', 'server.py'];
      return [name, { command, args: [`${name}/${script}`] }];
    });
    const env = { A: '${GITHUB_TOKEN}', B: '${REGION}', C: '${A-B_TOKEN}' };
    const others = { '${{ secrets.X }}': { command: 'deno', env }, net: { command: 'dnx' } };
    p.configure({ ...Object.fromEntries(servers), ...others }, `${folder}/.mcp.json`);
    p.git('init');
    // With nothing on the PATH, nothing is started.
    await p.cli(['init', '--cwd', folder, '--action', 'tools/mcp-rollcall@v2'], {
      env: { PATH: p.outside },
    });
    expect(p.read(FILE).match(/^ {6}- /gm).length).toBeGreaterThan(15);
    const zizmor = ['--offline', '--config', `${REPOSITORY}/.github/zizmor.yml`, ...FILES];
    for (const [linter, args] of Object.entries({ actionlint: FILES, zizmor })) {
      const { code, stdout } = await start(linter, args, { cwd: p.root, env: p.env }).done;
      expect(code, stdout).toBe(0);
    }
  },
);
