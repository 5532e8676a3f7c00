import type { Env } from '../../model/io.ts';
import type { Repository } from '../repository.ts';
import type { SetupStep } from '../steps.ts';
import type { Usage } from '../usage.ts';

/** Steps that may make a runner able to start a server. */
export type Candidate = SetupStep[];

/** One project of the repository that a launch may run. */
export interface Target extends Usage {
  /** The folder of its manifest, or the launch's own if there is none. */
  folder: string;
  /** The project's own program, where the launch looks for that on the `PATH`. */
  program?: string;
  /** This machine's environment, which shows its toolchains. */
  env: Env;
}

/** A language, with its package managers. */
export interface Ecosystem {
  /** Matches its programs, and the files that they run. */
  runs: RegExp;
  /** The files that mark a project. The first may declare programs. */
  manifests: [string, ...string[]];
  /** The programs that installing the project in a folder puts on the `PATH`. */
  programsOf?: (folder: string, repository: Repository) => string[];
  /** The likeliest first. */
  candidatesFor: (target: Target) => Candidate[];
}
