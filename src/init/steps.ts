// The steps that make a runner able to start a project's servers.
import path from 'node:path';
import { parseLaunch, partsOf, programName, SCRIPT } from '../launch/launcher.ts';
import { originOf, runsOwnCode } from '../launch/origin.ts';
import { setupOf } from '../launch/requirements.ts';
import { processOf, type Server, type StdioLaunch } from '../model/server.ts';
import { isFile, relativeTo } from '../support/files.ts';
import { ignoredFiles } from '../support/git.ts';
import { dig, isString } from '../support/json.ts';
import { manifestIn } from '../support/manifest.ts';

export interface Step {
  uses?: string;
  id?: string;
  run?: string;
  'working-directory'?: string;
  with?: Record<string, string | boolean>;
}

export const TOOLCHAIN_STEPS = new Map<string, Step>([
  // It has had no major tags since v8.
  ['uv', { uses: 'astral-sh/setup-uv@v10.3.3' }],
  ['python', { uses: 'actions/setup-python@v6', with: { 'python-version': '3.x' } }],
  ['bun', { uses: 'oven-sh/setup-bun@v2' }],
  ['deno', { uses: 'denoland/setup-deno@v2' }],
  ['dnx', { uses: 'actions/setup-dotnet@v5', with: { 'dotnet-version': '10.x' } }],
  ['pnpm', { run: 'corepack enable' }],
  ['yarn', { run: 'corepack enable' }],
  ['poetry', { run: 'pipx install poetry' }],
]);

const USE_VENV = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
const pip = (what: string): string =>
  `python -m venv .venv\n.venv/bin/pip install ${what}\n${USE_VENV}`;

interface Ecosystem {
  /** Matches its programs and scripts. */
  runs: RegExp;
  /** Lockfiles come before manifests. */
  installers: [file: string, tool: string, run: string][];
}

const NODE: Ecosystem = {
  runs: /^(node|p?np[mx]|yarn|bunx?|tsx)$|\.[cm]?[jt]s$|node_modules\//,
  installers: [
    ['pnpm-lock.yaml', 'pnpm', 'pnpm install --frozen-lockfile'],
    ['yarn.lock', 'yarn', 'yarn install --frozen-lockfile'],
    ['bun.lock', 'bun', 'bun install --frozen-lockfile'],
    ['bun.lockb', 'bun', 'bun install --frozen-lockfile'],
    ['package-lock.json', 'npm', 'npm ci'],
    ['npm-shrinkwrap.json', 'npm', 'npm ci'],
    ['package.json', 'npm', 'npm install'],
  ],
};
const ECOSYSTEMS: Ecosystem[] = [
  NODE,
  {
    runs: /^(python[\d.]*|uv|poetry)$|\.py$|\.venv\//,
    installers: [
      ['uv.lock', 'uv', `uv sync --locked\n${USE_VENV}`],
      ['poetry.lock', 'poetry', `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install\n${USE_VENV}`],
      ['requirements.txt', 'python', pip('-r requirements.txt')],
      ['pyproject.toml', 'python', pip('.')],
    ],
  },
  { runs: /^php$/, installers: [['composer.lock', 'composer', 'composer install']] },
];
const INSTALLED = /(^|\/)(node_modules|\.venv|vendor)\//;

/** The folders that have the file, from this one up to the repository's root. */
function foldersWith(file: string, folder: string, top: string): string[] {
  const above = path.dirname(folder);
  const rest = folder === top || above === folder ? [] : foldersWith(file, above, top);
  return isFile(path.join(folder, file)) ? [folder, ...rest] : rest;
}

function packageScript(folder: string | undefined, name = ''): string | undefined {
  const script = folder && dig(manifestIn(folder), ['scripts', name]);
  return isString(script) ? script : undefined;
}

/** The words of a launch, with those of the package script that it runs, and the files they name. */
function codeOf(
  launch: StdioLaunch,
  top: string,
): { words: string[]; files: string[]; data: string[]; cwd: string } {
  const { invocations, words: own } = parseLaunch(launch);
  const cwd = invocations.at(-1)?.directory ?? launch.cwd;
  const scripts = own.some((word) => /^(p?npm|yarn|bun)$/.test(word))
    ? own.map((word) => packageScript(foldersWith('package.json', cwd, top)[0], word))
    : [];
  const words = [...own, ...scripts.flatMap((script) => script?.split(/\s+/) ?? [])];
  const inRepository = (names: string[]): string[] =>
    names.map((name) => path.resolve(cwd, name)).filter((file) => file.startsWith(top + path.sep));
  const files = inRepository(
    words.filter((word, i) => SCRIPT.test(word) || (i === 0 && word.includes('/'))),
  );
  const data = inRepository(partsOf(words.filter((word) => !word.includes('-if-exists')))).filter(
    (file) => isFile(file) && !files.includes(file) && !INSTALLED.test(file),
  );
  return { words, files, data, cwd };
}

export interface Setup {
  steps: Step[];
  /** The files that it names, that are not committed, and that none of the steps makes. */
  absent: string[];
}

/** `top` is the repository's root, where a workflow's steps start. */
export function setupFor(server: Server, root: string, top: string): Setup {
  const launch = processOf(server.launch);
  const toolchain = (name: string): Step[] => [TOOLCHAIN_STEPS.get(name) ?? []].flat();
  const steps = setupOf(server).flatMap(toolchain);
  if (!launch) return { steps, absent: [] };
  const { words, files, data, cwd } = codeOf(launch, top);
  const ignoredOf = (all: string[]): Set<string> =>
    ignoredFiles(
      top,
      all.map((file) => relativeTo(top, file)),
    );
  const absent = [...ignoredOf(data)];
  const isPackage = parseLaunch(launch).packages.length > 0;
  const isOwn = originOf(server, root) === 'repository';
  if (!isOwn && (isPackage || files.length === 0)) return { steps, absent };

  const runIn = (folder: string, run: string): Step =>
    folder === top ? { run } : { run, 'working-directory': relativeTo(top, folder) };
  const start = files.find((file) => !INSTALLED.test(file)) ?? path.join(cwd, '.any');
  const ecosystem = ECOSYSTEMS.find(({ runs }) =>
    words.some((word) => runs.test(word) || runs.test(programName(word))),
  );
  const found = (ecosystem?.installers ?? []).flatMap(([file, tool, run]) => {
    const folder = foldersWith(file, path.dirname(start), top).at(0);
    return folder === undefined || ignoredFiles(folder, [file]).size > 0
      ? []
      : { file, tool, run, folder };
  });
  // A workspace's package has a manifest, and its lockfile is further up.
  const locks = found.filter(({ file }) => !/^(package\.json|pyproject\.toml)$/.test(file));
  const [install = found[0]] = locks.sort((a, b) => b.folder.length - a.folder.length);
  if (install) steps.push(...toolchain(install.tool), runIn(install.folder, install.run));

  // Any file of the project's own may import what the build makes.
  const isWritten =
    files.length > 0 ? files.some((file) => !INSTALLED.test(file)) : runsOwnCode(launch, root);
  const folder = foldersWith('package.json', path.dirname(start), top).find((one) =>
    packageScript(one, 'build'),
  );
  if (isWritten && folder && ecosystem === NODE)
    return { steps: [...steps, runIn(folder, `${install?.tool ?? 'npm'} run build`)], absent };
  const ignored = ignoredOf(files);
  const unbuilt = files
    .map((file) => relativeTo(top, file))
    .filter(
      (file) =>
        (ignored.has(file) || !isFile(path.join(top, file))) && !(install && INSTALLED.test(file)),
    );
  return { steps, absent: [...unbuilt, ...absent] };
}
