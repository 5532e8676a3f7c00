// The steps of a workflow, as data.
import { canonical } from '../support/json.ts';

export interface Step {
  uses?: string;
  id?: string;
  run?: string;
  'working-directory'?: string;
  with?: Record<string, string | boolean>;
}

/** A step before the check. Its own fields are not written. */
export interface SetupStep extends Step {
  /** The toolchain that it installs. A job has one version of each. */
  toolchain?: string;
  /** The program of this machine that takes its place in a rehearsal. */
  standIn?: string;
}

/** The programs that a runner lacks, and that `init` has a step for. */
export const TOOLCHAINS = ['uv', 'python', 'bun', 'deno', 'dnx', 'pnpm', 'yarn', 'poetry'];

export const CHECKOUT: Step = {
  uses: 'actions/checkout@v7',
  with: { 'persist-credentials': false },
};

/** Takes the place of the plain checkout. */
export const SUBMODULES: SetupStep = {
  ...CHECKOUT,
  with: { ...CHECKOUT.with, submodules: 'recursive' },
};

/** `folder` is a path from the repository's root. */
export function runIn(folder: string, run: string): SetupStep {
  return folder === '.' ? { run } : { run, 'working-directory': folder };
}

export function keyOf({ uses, run, 'working-directory': folder, with: inputs }: Step): string {
  return canonical([uses, run, folder, inputs]);
}

export function isSameStep(a: Step, b: Step): boolean {
  return keyOf(a) === keyOf(b);
}

/** Each step once: the checkout, the actions, the other toolchains, and then the rest in order. */
export function merged(...lists: SetupStep[][]): SetupStep[] {
  const steps = lists.flat();
  const repeats = (a: SetupStep, b: SetupStep): boolean =>
    isSameStep(a, b) || (a.toolchain !== undefined && a.toolchain === b.toolchain);
  const rankOf = (step: SetupStep): number =>
    step === SUBMODULES ? 0 : step.uses ? 1 : step.toolchain ? 2 : 3;
  return steps
    .filter((step, index) => steps.findIndex((other) => repeats(step, other)) === index)
    .sort((a, b) => rankOf(a) - rankOf(b));
}
