import type { Env } from '../model/io.ts';

const RUNNER_VARIABLE =
  /^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;

/** The action's own token and inputs, and the files that steer a job. No server gets these. */
export function belongsToRunner(name: string): boolean {
  return RUNNER_VARIABLE.test(name);
}

/** The variables that a config or `pass-env` may draw on. */
export function usableVariables(env: Env): Map<string, string> {
  const all = Object.entries(env);
  return new Map(
    all.flatMap(([name, value]) =>
      value === undefined || belongsToRunner(name) ? [] : [[name, value]],
    ),
  );
}

export function usableVariable(name: string, env: Env): string | undefined {
  return belongsToRunner(name) || !Object.hasOwn(env, name) ? undefined : env[name];
}
