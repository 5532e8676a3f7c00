// A git repository whose server `docs` comes through a launcher, with a base to compare with.
import fs from 'node:fs';
import path from 'node:path';
import { split } from 'shlex';
import { pullRequest, repository, WORKFLOW } from '../support/action.js';
import { REPOSITORY } from '../support/project.js';

export const ONLY_AFFECTED = { 'only-affected': 'true' };

export const workflowWith = ({ steps = '', env = '{}', checkout = 'v6' } = {}) => `on: pull_request
jobs:
  mcp:
    steps:
      - uses: actions/checkout@${checkout}
${steps}      - uses: tools/mcp-rollcall@v2
        env: ${env}
`;

/** `line` launches the server, from the project in the folder `cwd`. `env` is the job's. */
export async function scene(
  line,
  { files, entry, cwd = '.', env = {}, tools = 'fetch search' } = {},
) {
  const repo = await repository({ [WORKFLOW]: workflowWith(), 'README.md': '', ...files });
  const bin = path.join(repo.outside, 'bin');
  fs.mkdirSync(bin);
  for (const name of ['npx', 'uvx', 'bunx', 'pipx', 'pnpm', 'docker', 'my-server'])
    fs.symlinkSync(path.join(REPOSITORY, 'test/fixtures/launcher.sh'), path.join(bin, name));
  repo.env.PATH = bin + path.delimiter + repo.env.PATH;

  const atHome = (file, content) => repo.write(path.join(repo.home, file), content);
  const [command, ...args] = split(line.replaceAll('ROOT', repo.root));
  const docs = { command, args, ...entry };
  atHome('upstream', tools);
  atHome('image.json', [{ RepoDigests: ['acme/docs@sha256:0'] }]);
  repo.configure({ docs }, `${cwd}/.mcp.json`);
  repo.git('init', '--quiet', '--initial-branch', 'main');
  await repo.update(['--cwd', cwd], { env });

  let base;
  /** Makes the files, as they are now, those of the base. */
  function merge() {
    repo.git('add', '--all');
    repo.git('commit', '--quiet', '--allow-empty', '--message', 'Base');
    base = repo.git('rev-parse', 'HEAD');
    repo.publish([base, 'main']);
    atHome('starts', '');
  }
  merge();

  return {
    ...repo,
    docs,
    atHome,
    merge,
    release: (names) => atHome('upstream', names),
    remove: (file) => fs.rmSync(repo.path(file), { recursive: true }),
    /** The folders in which the server has been started since the base was made. */
    starts: () => repo.read(path.join(repo.home, 'starts')).split('\n').filter(Boolean),
    /** The action, on a pull request that has the files as they are now. */
    pull({ inputs = ONLY_AFFECTED, from, sender, ...options } = {}) {
      const payload = pullRequest({ from, sender });
      payload.pull_request.base.sha = base;
      return repo.run({
        payload,
        ...options,
        inputs: { 'working-directory': cwd, ...inputs },
        env: { ...env, ...options.env },
      });
    },
    /** The same on a laptop. */
    check: (...flags) =>
      repo.report(['check', '--cwd', cwd, '--settle', '0', '--against', 'main', ...flags], { env }),
  };
}
