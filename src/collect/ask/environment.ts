// The variables of an agent that is asked: the job's own, without what could reach a model.
import path from 'node:path';
import { MODEL_VARIABLE, unsafe } from '../../clients/ask/recipe.ts';
import { usableVariables } from '../../launch/runner-variables.ts';
import type { Settings } from '../../model/settings.ts';
import type { Setup } from '../../project/load.ts';
import { isSecretName } from '../../sanitize/names.ts';
import { anyGlobMatcher } from '../../support/glob.ts';
import { code } from '../../support/text.ts';
import { toolchainHomes } from '../live/process/environment.ts';
import type { Command } from './command.ts';

const HOME_VARIABLE = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+_HOME)$/i;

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
  const toolchains = toolchainHomes(io.home).filter(([name]) => !given.has(name));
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
