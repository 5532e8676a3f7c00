// What the job around a check can do to a server: choose its toolchain, and give it values.
import path from 'node:path';
import { isInherited } from '../collect/live/process/environment.ts';
import { foldersUpTo } from '../launch/dependencies.ts';
import { parseLaunch, partsOf } from '../launch/launcher.ts';
import type { Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import type { Workflows } from '../project/workflows.ts';
import { namesOf, unique } from '../support/collections.ts';
import { isFile, relativeTo } from '../support/files.ts';
import { ignoredFiles } from '../support/git.ts';
import { dig, entriesOf, isArray, isString } from '../support/json.ts';
import { NAME } from '../support/package.ts';
import { escapeRegExp } from '../support/text.ts';

const TOOLCHAIN_FILES = [
  '.nvmrc .node-version .bun-version .python-version .python-versions .tool-versions package.json',
  'mise.toml .mise.toml .prototools global.json rust-toolchain.toml .java-version .sdkmanrc',
  '.npmrc .yarnrc .yarnrc.yml bunfig.toml pnpm-workspace.yaml uv.toml pip.conf nuget.config NuGet.Config',
].flatMap((line) => line.split(' '));
// An expression whose value comes from another step, or from the change itself.
const COMPUTED =
  /\$\{\{((?!\}\})[^])*(?<![\w.])((steps|needs|env|inputs)\s*[.[]|hashFiles|github\.(?!token|repository|workspace|server_url|api_url))/;
const HOST_FROM_VARIABLE = /^(\w+:\/\/)?[^/]*\$\{\{\s*(vars|secrets)\b/;
const OF_RUNNER = /^(CI|PWD|RUNNER_\w+|GITHUB_(WORKSPACE|REPOSITORY\w*|SERVER_URL|API_URL))$/;
// These set no variable of the user's own.
const PLAIN_ACTION = new RegExp(`^actions/|/setup-\\w+@|${NAME}`);

function valuesOf(workflows: Workflows, wanted: string): unknown[] {
  return workflows.flatMap(([key, value]) => (key === wanted ? [value] : []));
}

function isComputed(value: unknown, workflows: Workflows): boolean {
  if (!isString(value)) return false;
  const matrices = /\bmatrix\s*[.[]/.test(value) ? valuesOf(workflows, 'matrix') : [];
  return COMPUTED.test(value) || COMPUTED.test(JSON.stringify(matrices));
}

/** The steps that can run before the check, which a local action may hold. */
function earlierSteps(workflows: Workflows): unknown[] {
  const mayCheck = (step: unknown): boolean => /rollcall|"uses":"\.\//.test(JSON.stringify(step));
  const ofJobs = valuesOf(workflows, 'steps')
    .filter(isArray)
    .flatMap((steps) => steps.slice(0, steps.findLastIndex(mayCheck) + 1));
  const ofActions = valuesOf(workflows, 'runs').flatMap((runs) => dig(runs, ['steps']) ?? []);
  return [...ofJobs, ...ofActions];
}

/**
 * Every location that a word in an earlier step's script may stand for. What such a step has done
 * to the machine, the control shares.
 */
export function locationsInScripts(workflows: Workflows, top: string): string[] {
  const scripts = earlierSteps(workflows)
    .map((step) => dig(step, ['run']))
    .filter(isString);
  const words = partsOf(scripts.flatMap((script) => script.split(/["'`;&|<>]/))).map((word) =>
    word.replace(/^.*(\}|GITHUB_WORKSPACE)\//, ''),
  );
  const folders = ['.', ...valuesOf(workflows, 'working-directory').filter(isString)];
  return unique(folders.flatMap((folder) => words.map((word) => path.join(top, folder, word))));
}

/** Every file that can choose a toolchain or a registry for a server, whether it exists or not. */
export function toolchainFiles(
  { launch }: Server,
  workflows: Workflows,
  root: string,
  top: string,
): string[] {
  const starts =
    'command' in launch ? parseLaunch(launch).invocations.map(({ directory }) => directory) : [];
  const folders = unique([root, ...starts].flatMap((folder) => foldersUpTo(folder, top)));
  // As in `node-version-file` of `actions/setup-node`.
  const named = workflows.flatMap(([key, value]) =>
    key.endsWith('-version-file') && isString(value) ? path.resolve(top, value) : [],
  );
  const usual = folders.flatMap((folder) => TOOLCHAIN_FILES.map((file) => path.join(folder, file)));
  // One that git ignores is a person's own, and no part of the change.
  const present = usual.filter(isFile).map((location) => relativeTo(top, location));
  const ignored = ignoredFiles(top, present);
  return unique([...usual.filter((location) => !ignored.has(relativeTo(top, location))), ...named]);
}

/** Whether a server gets a value that an earlier step has worked out, or should have. */
export function dependsOnEarlierStep(
  server: Server,
  workflows: Workflows,
  { io }: Settings,
): boolean {
  const scripts = valuesOf(workflows, 'run').filter(isString);
  const exports = scripts.filter((script) => script.includes('GITHUB_ENV'));
  const hasOwnSteps =
    scripts.length > 0 ||
    valuesOf(workflows, 'uses').some((uses) => !PLAIN_ACTION.test(String(uses)));

  const isFromStep = (name: string): boolean => {
    const assignment = new RegExp(`\\b${escapeRegExp(name)}(=|<<)`);
    if (exports.some((script) => assignment.test(script))) return true;
    const declared = valuesOf(workflows, 'env').flatMap((env) => dig(env, [name]) ?? []);
    if (declared.length > 0) return declared.some((value) => isComputed(value, workflows));
    // The workflow does not give it, so on a runner only a step can have.
    return (
      io.env.GITHUB_ACTIONS === 'true' &&
      hasOwnSteps &&
      Boolean(io.env[name]) &&
      !isInherited(name) &&
      !OF_RUNNER.test(name)
    );
  };
  // A server with no place in a file is written in the step's own inputs.
  const inputs = server.place ? [] : valuesOf(workflows, 'with').flatMap(entriesOf);
  return (
    [...server.variables.keys(), ...namesOf(server.emptyVariables)].some(isFromStep) ||
    inputs.some(
      ([name, value]) =>
        /^(command|url|headers|config)$/.test(name) && isComputed(value, workflows),
    ) ||
    inputs.some(([name, value]) => name === 'url' && HOST_FROM_VARIABLE.test(String(value)))
  );
}
