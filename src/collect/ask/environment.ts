// The variables of an agent that is asked: the job's own, without what could reach a model.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { MODEL_VARIABLE, unsafe } from '../../clients/ask/recipe.ts';
import { usableVariables } from '../../launch/runner-variables.ts';
import type { Settings } from '../../model/settings.ts';
import type { Setup } from '../../project/load.ts';
import { isSecretName } from '../../sanitize/names.ts';
import { anyGlobMatcher } from '../../support/glob.ts';
import { code } from '../../support/text.ts';
import type { Command } from './command.ts';

const HOME_VARIABLE = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+_HOME)$/i;
/** What launchers keep in the real home. Without it they would install every server again, or fail. */
const TOOLCHAINS = {
  NPM_CONFIG_CACHE: '.npm',
  NPM_CONFIG_USERCONFIG: '.npmrc',
  UV_CACHE_DIR: '.cache/uv',
  UV_PYTHON_INSTALL_DIR: '.local/share/uv/python',
  VOLTA_HOME: '.volta',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  PYENV_ROOT: '.pyenv',
  CARGO_HOME: '.cargo',
  RUSTUP_HOME: '.rustup',
  DOCKER_CONFIG: '.docker',
};

const isOurs = (name: string): boolean => MODEL_VARIABLE.test(name) || HOME_VARIABLE.test(name);

export function refuseOwnVariables({ env }: Command): void {
  const name = Object.keys(env).find(isOurs);
  if (name)
    throw unsafe(
      `the command sets ${code(name)}, which could lead it past the stand-in. Leave that out of ${code('ask')}.`,
    );
}

/** The secrets that the agent does not get: any may be a model's key, unless these texts name it. */
export function keptBack({ settings, secretVariables }: Setup, texts: string[]): string[] {
  const { io, passEnv } = settings;
  const isPassed = anyGlobMatcher(passEnv);
  return [...usableVariables(io.env).keys()].filter(
    (name) =>
      (isSecretName(name) || secretVariables?.has(name)) &&
      !isOurs(name) &&
      !isPassed(name) &&
      !texts.some((text) => text.includes(name)),
  );
}

export function agentEnvironment(
  { io }: Settings,
  { env, binFolder }: Command,
  { home, secrets }: { home: string; secrets: string[] },
): Record<string, string> {
  const inherited = [...usableVariables(io.env)].filter(
    ([name]) => !isOurs(name) && !secrets.includes(name),
  );
  const given = new Set(inherited.map(([name]) => name.toUpperCase()));
  const toolchains = Object.entries(TOOLCHAINS)
    .map(([name, folder]) => [name, path.join(io.home, folder)] as const)
    .filter(([name, folder]) => !given.has(name) && existsSync(folder));
  const all = { ...Object.fromEntries([...toolchains, ...inherited]), ...env };
  const pathName = Object.keys(all).find((name) => /^path$/i.test(name)) ?? 'PATH';
  const noProxy = [all.NO_PROXY ?? all.no_proxy ?? [], '127.0.0.1'].flat().join();
  return {
    ...all,
    ...(binFolder && { [pathName]: [binFolder, all[pathName]].join(path.delimiter) }),
    ...(process.platform === 'win32' && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home }),
    HOME: home,
    NO_PROXY: noProxy,
    no_proxy: noProxy,
  };
}
