// What the tests of `init` share, and a runner that knows nothing of how `init` rehearses.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { CLI, start } from '../support/project.js';

export const WORKFLOW = '.github/workflows/mcp-rollcall.yml';
export const SETTINGS = 'mcp-rollcall.json';

export const init = (p, args = [], options = {}) =>
  p.cli(['init', '--action', 'tools/mcp-rollcall@v2', '--settle', '0', ...args], options);

/** The steps up to the check. */
export function stepsOf(p) {
  const { steps } = parse(p.read(WORKFLOW)).jobs['mcp-rollcall'];
  return steps.slice(0, steps.findLastIndex(({ uses }) => uses?.includes('rollcall')) + 1);
}

/** The first line of each step between the checkout and the check, with no version of an action. */
export const setupOf = (p) =>
  stepsOf(p)
    .slice(1, -1)
    .map(({ uses, run }) => uses?.split('@')[0] ?? run.split('\n')[0]);

/** A server with no dependency, as CommonJS or as a module. */
export const nodeServer = (
  tool = 'deploy',
) => `import('node:readline').then(({ createInterface }) =>
  createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'own', version: '1' } },
      'tools/list': { tools: [{ name: '${tool}', inputSchema: { type: 'object' } }] },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: 'Unknown' } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  }));
`;

/** Commits the project, and runs the workflow's steps in a fresh clone. Gives the first that fails, or the check. */
export async function runWorkflow(p, given = {}) {
  p.git('add', '--all');
  p.git('commit', '--allow-empty', '--message', 'Add the check');
  const runner = fs.mkdtempSync(path.join(p.outside, 'runner-'));
  const [clone, home, added] = ['clone', 'home', 'path'].map((name) => path.join(runner, name));
  fs.mkdirSync(`${home}/bin`, { recursive: true });
  fs.writeFileSync(added, '');
  const run = (command, args, folder = '.') => {
    const folders = fs.readFileSync(added, 'utf8').split('\n').filter(Boolean).reverse();
    const env = {
      ...given,
      PATH: [...folders, `${home}/bin`, given.PATH ?? p.env.PATH].join(':'),
      HOME: home,
      CI: 'true',
      GITHUB_PATH: added,
      GITHUB_WORKSPACE: clone,
      NPM_CONFIG_PREFIX: home,
      CARGO_INSTALL_ROOT: home,
      GOBIN: `${home}/bin`,
      GOFLAGS: '-modcacherw',
    };
    return start(command, args, { cwd: path.join(clone, folder), env }).done;
  };
  const [checkout, ...steps] = stepsOf(p);
  const { with: inputs } = steps.pop();
  const submodules = checkout.with.submodules ? ['--recurse-submodules'] : [];
  p.git('-c', 'protocol.file.allow=always', 'clone', ...submodules, '.', clone);
  for (const step of steps) {
    const [, file] = Object.entries(step.with ?? {}).find(([name]) => name.endsWith('-file')) ?? [];
    if (file && !fs.existsSync(path.join(clone, file))) return { code: 1, stdout: `No ${file}` };
    // The toolchains on the PATH stand in for those that the steps fetch.
    const script = step.uses?.includes('setup-python')
      ? 'python3 -m venv ~/python; echo ~/python/bin >> "$GITHUB_PATH"'
      : step.run
          ?.replace(/^pipx install poetry.*/, '')
          .replace('corepack enable', '$& --install-directory ~/bin');
    const result = script && (await run('bash', ['-e', '-c', script], step['working-directory']));
    if (result && result.code !== 0) return result;
  }
  const flags = Object.entries(inputs)
    .filter(([name]) => ['settle', 'timeout', 'config', 'url', 'start', 'name'].includes(name))
    .flatMap(([name, value]) => [`--${name}`, value]);
  const command = inputs.command ? ['--', ...inputs.command.split(' ')] : [];
  return run(process.execPath, [CLI, 'check', ...flags, ...command], inputs['working-directory']);
}
