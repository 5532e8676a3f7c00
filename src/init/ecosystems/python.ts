// Python projects, with uv, Poetry or pip.
import path from 'node:path';
import { quote } from 'shlex';
import { programName } from '../../launch/launcher.ts';
import { unique } from '../../support/collections.ts';
import { dig, entriesOf } from '../../support/json.ts';
import type { Repository } from '../repository.ts';
import { runIn, type SetupStep } from '../steps.ts';
import { poetryStep, pythonStep, UV } from '../toolchains.ts';
import type { Candidate, Ecosystem, Target } from './ecosystem.ts';

const VENV_PROGRAM = /^(.+)\/bin\/[^/]+$/;

/** `venv` is `.venv`, here or in a folder above. */
const addToPath = (venv: string): string => `echo "$PWD/${venv}/bin" >> "$GITHUB_PATH"`;

/** The optional dependencies or groups that have to do with MCP. */
function forMcp(table: unknown): string[] {
  return entriesOf(table)
    .filter((entry) => /mcp/i.test(JSON.stringify(entry)))
    .map(([name]) => name)
    .sort((a, b) => Number(/mcp/i.test(b)) - Number(/mcp/i.test(a)))
    .slice(0, 1);
}

function extrasOf({ repository, folder }: Target): string[] {
  const project = repository.data(folder, 'pyproject.toml');
  return forMcp(
    dig(project, ['project', 'optional-dependencies']) ??
      dig(project, ['tool', 'poetry', 'extras']),
  );
}

function requirementsOf({ repository, folder, folders }: Target): string[] {
  const special = repository.files.filter(
    (file) => path.posix.dirname(file) === folder && /requirements.*mcp.*\.txt$/.test(file),
  );
  const nearest = [folders[0] ?? folder, folder].flatMap(
    (start) => repository.above(start, ['requirements.txt']).at(0) ?? [],
  );
  return unique([...special, ...nearest]).map(
    (file) => `-r ${quote(path.posix.relative(folder, file))}`,
  );
}

function withUv(target: Target, { isLauncher }: { isLauncher: boolean }): Candidate[] {
  const { repository, folder } = target;
  // A member of a workspace has its environment beside the lockfile.
  const root = path.posix.dirname(repository.above(folder, ['uv.lock'])[0] ?? `${folder}/uv.lock`);
  const venv = path.posix.join(path.posix.relative(folder, root), '.venv');
  const groups = forMcp(dig(repository.data(folder, 'pyproject.toml'), ['dependency-groups']));
  // `uv run` mends a stale lockfile, so `--locked` would fail where the server does not.
  const syncs = [
    'uv sync',
    ...extrasOf(target).map((extra) => `uv sync --extra ${quote(extra)}`),
    ...groups.map((group) => `uv sync --group ${quote(group)}`),
    ...(repository.text(folder, 'pyproject.toml').includes('tool.uv.workspace')
      ? ['uv sync --all-packages']
      : []),
  ];
  const step = (run: string, where: string): Candidate => [
    UV,
    runIn(folder, isLauncher ? run : `${run}\n${addToPath(where)}`),
  ];
  return [
    ...(repository.has(folder, 'pyproject.toml') ? syncs.map((run) => step(run, venv)) : []),
    ...(isLauncher ? requirementsOf(target) : []).map((what) =>
      step(`uv venv --allow-existing\nuv pip install ${what}`, '.venv'),
    ),
  ];
}

function withPoetry(target: Target, python: SetupStep): Candidate[] {
  const { repository, folder } = target;
  const options = ['', ' --no-root', ...extrasOf(target).map((name) => ` -E ${quote(name)}`)];
  return options.map((option) => [
    python,
    poetryStep(repository.text(folder, 'poetry.lock')),
    runIn(folder, `python -m venv .venv\npoetry install${option}\n${addToPath('.venv')}`),
  ]);
}

function withPip(target: Target, python: SetupStep): Candidate[] {
  const { repository, folder, code, program } = target;
  const isPackage =
    repository.has(folder, 'setup.py') ||
    /^\[(project|build-system)\]/m.test(repository.text(folder, 'pyproject.toml'));
  const requirements = requirementsOf(target);
  const itself = isPackage
    ? ['-e .', ...extrasOf(target).map((extra) => `-e ${quote(`.[${extra}]`)}`)]
    : [];
  const both = isPackage ? requirements.map((file) => `${file} -e .`) : [];
  const installs = program ? [...itself, ...both] : [...requirements, ...itself, ...both];
  const venv = code
    .filter((file) => !repository.has(file))
    .map((file) => VENV_PROGRAM.exec(file)?.[1])
    .find(Boolean);
  if (venv === undefined)
    return installs.map((what) => [python, runIn(folder, `pip install ${what}`)]);
  const where = path.posix.relative(folder, venv);
  const create = `python -m venv ${quote(where)}`;
  return [
    ...installs.map((what) => `${create}\n${quote(`${where}/bin/pip`)} install ${what}`),
    create,
  ].map((run) => [python, runIn(folder, run)]);
}

function programsOf(folder: string, repository: Repository): string[] {
  const project = repository.data(folder, 'pyproject.toml');
  return [dig(project, ['project', 'scripts']), dig(project, ['tool', 'poetry', 'scripts'])]
    .flatMap(entriesOf)
    .map(([name]) => name);
}

export const python: Ecosystem = {
  runs: /^(python[\d.]*|uvx?|poetry|pip3?|fastmcp|uvicorn)$|\.py$|venv[\w.-]*\/bin\//,
  manifests: ['pyproject.toml', 'requirements.txt', 'setup.py'],
  programsOf,
  candidatesFor(target) {
    const { repository, folder, words, commands, env } = target;
    const runs = (name: string): boolean => words.some((word) => programName(word) === name);
    if (runs('uvx') && !runs('uv')) return [[UV]];
    if (runs('uv')) {
      // These bring their own dependencies.
      const isSelfContained =
        commands.some((command) => command.includes('--no-project')) ||
        target.code.some((file) => /^# \/\/\/ script/m.test(repository.text(file)));
      const installs = withUv(target, { isLauncher: true });
      return isSelfContained ? [[UV], ...installs] : [...installs, [UV]];
    }
    const interpreter = pythonStep({ folder, repository, words, env });
    const isPoetry = runs('poetry') || repository.has(folder, 'poetry.lock');
    const uv = withUv(target, { isLauncher: false });
    const pip = withPip(target, interpreter);
    return [
      ...(isPoetry ? withPoetry(target, interpreter) : []),
      // uv also installs the dependencies of a `pyproject.toml` that is no package.
      ...(repository.above(folder, ['uv.lock']).length > 0 ? [...uv, ...pip] : [...pip, ...uv]),
      [interpreter],
    ];
  },
};
