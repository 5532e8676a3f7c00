// What a server may need on a runner. These are guesses, and the rehearsal chooses among them.
import path from 'node:path';
import { dependenciesOf } from '../launch/dependencies.ts';
import { parseLaunch, programName } from '../launch/launcher.ts';
import { originOf } from '../launch/origin.ts';
import { setupOf } from '../launch/requirements.ts';
import type { Workspace } from '../model/io.ts';
import { processOf, type Server } from '../model/server.ts';
import { groupBy, unique } from '../support/collections.ts';
import { canonical } from '../support/json.ts';
import { dotnet, go, rust } from './ecosystems/compiled.ts';
import type { Candidate, Ecosystem } from './ecosystems/ecosystem.ts';
import { node } from './ecosystems/node.ts';
import { php } from './ecosystems/php.ts';
import { python } from './ecosystems/python.ts';
import type { Repository } from './repository.ts';
import { merged, SUBMODULES, TOOLCHAINS } from './steps.ts';
import { toolchainsOf } from './toolchains.ts';
import { isOwnServer } from './trial.ts';
import { INSTALLED, unbuiltOf, usageOf, type Usage } from './usage.ts';

const ECOSYSTEMS = [node, python, go, rust, dotnet, php];

/** One way in which a server is started, and what is known of it before anything runs. */
export interface Prospect {
  /** The entries, of one name and several clients, that have this launch. */
  entries: [Server, ...Server[]];
  /** At least one, the likeliest first. */
  candidates: Candidate[];
  /** Its code is written in the repository, so only a person may give it `needs`. */
  isOwn: boolean;
  /** Whether it can start depends on the repository's files. */
  usesRepository: boolean;
  /** The files that it names and that git ignores. */
  ignored: string[];
}

/** A project of the repository that a launch may run. */
interface Subproject {
  ecosystem: Ecosystem;
  folder: string;
  /** Set where installing the project puts the launch's program on the `PATH`. */
  program?: string;
}

/** The projects that make a program which the launch looks for on the `PATH`. */
function makersOf(server: Server, repository: Repository): Subproject[] {
  const programs = setupOf(server).filter((name) => !TOOLCHAINS.includes(name));
  return programs.flatMap((program) =>
    ECOSYSTEMS.flatMap((ecosystem) =>
      repository
        .named(ecosystem.manifests[0])
        .map((file) => path.posix.dirname(file))
        .filter((folder) => ecosystem.programsOf?.(folder, repository).includes(program))
        .map((folder) => ({ ecosystem, folder, program })),
    ),
  );
}

/** The ecosystems whose programs or files are among these words, in the order of the words. */
export function ecosystemsIn(words: string[]): Ecosystem[] {
  return unique(
    words.flatMap((word) =>
      ECOSYSTEMS.filter(({ runs }) => runs.test(word) || runs.test(programName(word))),
    ),
  );
}

/** The projects that a launch may run. A binary does not tell its language, so any may have made it. */
function projectsOf(usage: Usage): Subproject[] {
  const { repository, folders, words, cwd } = usage;
  const named = ecosystemsIn(words);
  return (named.length > 0 ? named : [go, rust, python, node, php]).flatMap((ecosystem) => {
    const manifests = folders.flatMap((folder) => repository.above(folder, ecosystem.manifests));
    const found = unique(manifests.map((file) => path.posix.dirname(file))).slice(0, 2);
    const isNeeded = found.length === 0 && named.length > 0;
    return (isNeeded ? [cwd] : found).map((folder) => ({ ecosystem, folder }));
  });
}

/** A submodule costs time and may be private, so it is checked out only for a server that needs it. */
function alsoWithSubmodules(
  candidates: Candidate[],
  { repository, code, folders }: Usage,
): Candidate[] {
  if (repository.submodules.length === 0) return candidates;
  const checkedOut = candidates.map((steps) => [SUBMODULES, ...steps]);
  const isNamed = [...code, ...folders].some((file) => repository.isInSubmodule(`${file}/`));
  return isNamed ? checkedOut : candidates.flatMap((steps) => [steps, [SUBMODULES, ...steps]]);
}

export function prospectOf(
  entries: Prospect['entries'],
  repository: Repository,
  { root, io: { env } }: Workspace,
): Prospect {
  const [server] = entries;
  const launch = processOf(server.launch);
  // Only an author gives a bare URL on loopback.
  const isFromRepository = originOf(server, root) === 'repository';
  if (!launch)
    return {
      entries,
      candidates: [[]],
      isOwn: isFromRepository,
      usesRepository: false,
      ignored: [],
    };
  const makers = makersOf(server, repository);
  const homes = makers.map(({ folder }) => folder);
  const usage = usageOf(launch, repository, homes);
  const { ignored } = usage;
  const toolchains = toolchainsOf(usage, env);
  const { packages, invocations } = parseLaunch(launch);
  const isContainer = invocations.some(({ container }) => container);
  const namesCode = packages.length === 0 && !isContainer && usage.code.length > 0;
  const isOwn =
    isOwnServer(server, root) || makers.length > 0 || (namesCode && unbuiltOf(usage).length > 0);
  const isInstalled =
    dependenciesOf(launch, repository.top).length > 0 ||
    usage.code.some((file) => INSTALLED.test(file));
  const runsHere = isOwn || isFromRepository || namesCode || isInstalled;
  if (!runsHere || isContainer)
    return {
      entries,
      candidates: [toolchains],
      isOwn,
      usesRepository: runsHere || ignored.length > 0,
      ignored,
    };

  const projects = makers.length > 0 ? makers : projectsOf(usage);
  const guesses = projects.flatMap(({ ecosystem, ...project }) =>
    ecosystem.candidatesFor({ ...usage, ...project, env }),
  );
  const complete = (guesses.length > 0 ? guesses : [[]]).map((steps) => merged(steps, toolchains));
  const distinct = [...groupBy(complete, canonical).values()].map(([steps]) => steps);
  const candidates = alsoWithSubmodules(distinct, usage);
  return { entries, candidates, isOwn, usesRepository: true, ignored };
}
