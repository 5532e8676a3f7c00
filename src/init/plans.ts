// What CI will do with each server, from its rehearsal, its trial and the job that is there.
import path from 'node:path';
import type { Run } from '../commands/run.ts';
import { envFilesOf } from '../launch/env-files.ts';
import type { LocalReason } from '../launch/requirements.ts';
import { processOf, type Server } from '../model/server.ts';
import type { Need } from '../model/settings.ts';
import type { Finding } from '../rules/finding.ts';
import { groupBy } from '../support/collections.ts';
import { absolutePathsOf, type AbsolutePath } from './absolute-paths.ts';
import type { Prospect } from './candidates.ts';
import { correctionsOf, does, lacksOf, type ExistingJob } from './existing.ts';
import { localReasonHere, mayHaveHelped } from './machine.ts';
import { withoutRehearsal, type Attempt, type Rehearsal, type Untried } from './rehearsal.ts';
import type { Repository } from './repository.ts';
import { versionHere } from './stage.ts';
import { merged, type SetupStep } from './steps.ts';
import { isSameRelease, versionAsked } from './toolchains.ts';
import { excusedIn } from './trial.ts';

/** Why the first run would be red. */
export type Obstacle =
  | { kind: 'absolute-path'; found: AbsolutePath }
  | { kind: 'rehearsal'; attempts: Attempt[] }
  | { kind: 'machine' }
  | { kind: 'gap'; finding: Finding }
  | { kind: 'ignored-file'; file: string }
  | { kind: 'failing-step'; attempt: Attempt }
  | { kind: 'lacking-steps' };

/** A toolchain that the rehearsal took from this machine, and that a runner may have in another version. */
export interface OtherVersion {
  toolchain: string;
  here: string;
  asked: string;
}

export interface ServerPlan {
  name: string;
  /** Those that can be started. None for a server that is ignored or switched off. */
  entries: Server[];
  /** Those that a runner starts or asks. */
  started: Server[];
  needs?: Need;
  isOwn: boolean;
  localReason?: LocalReason;
  /** The entries that could run on any machine. A `needs` covers them too. */
  portable: Server[];
  steps: SetupStep[];
  /** Those of them that the existing job should get. */
  lacking: SetupStep[];
  isRehearsed: boolean;
  otherVersions: OtherVersion[];
  obstacle?: Obstacle;
  /** Why a rehearsal that applies has not shown that CI can start it. */
  untried?: Untried | { because: 'own-steps'; inPlaceOf?: SetupStep[] };
}

export interface Evidence {
  run: Run;
  repository: Repository;
  prospects: Prospect[];
  rehearsals: Map<Prospect, Rehearsal>;
  job?: ExistingJob;
}

/** With `needs: local`, a runner still runs a server's `start`. */
export function isStartedInCi({ launch }: Server, needs: Need | undefined): boolean {
  return needs !== 'local' || ('start' in launch && launch.start !== undefined);
}

/** A file of variables that a container is given. Any other server is rehearsed without it. */
function ignoredEnvFile({ entries: [server], ignored }: Prospect, top: string): string | undefined {
  const launch = processOf(server.launch);
  const named = launch ? envFilesOf(launch).named : [];
  return ignored.find((file) => named.includes(path.join(top, file)));
}

/** How one launch stands with the workflow: its steps, and what is in their way. */
function setUpOf(
  prospect: Prospect,
  { repository, prospects, rehearsals, job }: Evidence,
): Pick<ServerPlan, 'steps' | 'lacking' | 'obstacle' | 'untried' | 'isRehearsed'> {
  const rehearsal = rehearsals.get(prospect);
  const { steps, attempts, snapshots, untried } = rehearsal ?? withoutRehearsal(prospect);
  const hasFailed = rehearsal !== undefined && !snapshots && !untried;
  const lacking = job ? lacksOf(job, steps) : [];
  const known = prospects.flatMap(({ candidates }) => candidates.flat());
  const corrections = job ? correctionsOf(job, prospect.candidates.flat(), known) : [];
  // They could do anything, so they are not run.
  if (corrections.length > 0 && (hasFailed || lacking.length > 0) && rehearsal) {
    const untried = { because: 'own-steps' as const, inPlaceOf: snapshots && lacking };
    return { steps, lacking: [], isRehearsed: false, untried };
  }
  const attempt = attempts.find(
    ({ failedStep }) =>
      failedStep && !failedStep.toolchain && job?.before.some((step) => does(step, failedStep)),
  );
  const isWithSameTools = attempt?.steps.every((step) => !step.toolchain || steps.includes(step));
  const file = snapshots ? undefined : ignoredEnvFile(prospect, repository.top);
  const obstacles: (Obstacle | false | undefined)[] = [
    hasFailed && { kind: 'rehearsal', attempts },
    file !== undefined && { kind: 'ignored-file', file },
    attempt && isWithSameTools && { kind: 'failing-step', attempt },
    lacking.length > 0 && job?.check && !untried && { kind: 'lacking-steps' },
  ];
  const obstacle = obstacles.find(Boolean) || undefined;
  return { steps, lacking, obstacle, untried, isRehearsed: snapshots !== undefined };
}

function otherVersionsOf(steps: SetupStep[], { run, repository, job }: Evidence): OtherVersion[] {
  return steps.flatMap((ours) => {
    const { toolchain, standIn } = ours;
    const step = job?.check ? job.before.find((theirs) => does(theirs, ours)) : ours;
    const asked = step && toolchain && versionAsked(step, toolchain, repository);
    const here = asked && standIn && versionHere(standIn, repository, run.project.settings.io);
    return here && !isSameRelease(toolchain, asked, here) ? { toolchain, here, asked } : [];
  });
}

function hasOwnSteps({ job, prospects }: Evidence): boolean {
  const known = prospects.flatMap(({ candidates }) => candidates.flat());
  return (
    job !== undefined && (job.hasServices === true || correctionsOf(job, known, known).length > 0)
  );
}

async function planOf(
  name: string,
  prospects: Prospect[],
  evidence: Evidence,
): Promise<ServerPlan> {
  const { run, repository } = evidence;
  const { report, project } = run;
  const entries = prospects.flatMap((prospect) => prospect.entries);
  const works = report.servers.every(
    (server) => server.name !== name || server.status === 'listed',
  );
  const reasons = entries.map((entry) => localReasonHere(entry, project.settings, { works }));
  const localReason = reasons.find(Boolean);
  const isOwn =
    prospects.some((prospect) => prospect.isOwn) ||
    (localReason?.kind === 'image' && repository.named('Dockerfile').length > 0);
  const given = project.settings.serverSettings.get(name)?.needs;
  const isProven = prospects.every((prospect) => evidence.rehearsals.get(prospect)?.snapshots);
  const helped = await Promise.all(
    entries.map(async (entry, index) => {
      const reason = reasons[index];
      return reason !== undefined && (!isProven || (await mayHaveHelped(reason, entry)));
    }),
  );
  // A program may come with the project's dependencies, which only a rehearsal shows.
  const isTied =
    helped.includes(true) &&
    !(localReason?.kind === 'program' && prospects.some((prospect) => prospect.isOwn));
  const needs =
    given ?? excusedIn(run).get(name) ?? (works && isTied && !isOwn ? 'local' : undefined);
  const started = entries.filter((entry) => isStartedInCi(entry, needs));
  // With `login`, a runner asks a bridge's URL and needs nothing for that.
  const setUps = prospects
    .filter(({ entries: [entry] }) => started.includes(entry) && !(needs && entry.behindBridge))
    .map((prospect) => setUpOf(prospect, evidence));
  const untried = setUps.find((setUp) => setUp.untried)?.untried;
  const tried = setUps.filter(
    ({ isRehearsed, obstacle }) => isRehearsed || obstacle?.kind === 'rehearsal',
  );
  const [found] = started.flatMap((entry) => absolutePathsOf(entry, project, repository.top));
  const finding = report.findings.find(({ gap, server }) => gap && server === name);
  const obstacles: (Obstacle | false | undefined)[] = [
    found && { kind: 'absolute-path', found },
    ...setUps.map(({ obstacle }) => obstacle),
    finding && { kind: 'gap', finding },
    // The user's own steps may start the service or build the image.
    isTied && !needs && !hasOwnSteps(evidence) && { kind: 'machine' },
  ];
  return {
    name,
    entries,
    started,
    needs,
    isOwn,
    localReason: isTied ? localReason : undefined,
    portable: entries.filter((_, index) => !reasons[index]),
    steps: setUps.flatMap(({ steps }) => steps),
    lacking: setUps.flatMap(({ lacking }) => lacking),
    isRehearsed: setUps.length > 0 && setUps.every(({ isRehearsed }) => isRehearsed),
    otherVersions: otherVersionsOf(merged(...tried.map(({ steps }) => steps)), evidence),
    obstacle: obstacles.find(Boolean) || undefined,
    untried: isTied && !needs ? { because: 'own-steps' } : untried,
  };
}

export function plansOf(evidence: Evidence): Promise<ServerPlan[]> {
  const byName = groupBy(evidence.prospects, ({ entries }) => entries[0].name);
  const names = groupBy(evidence.run.project.config.servers, ({ name }) => name).keys();
  return Promise.all([...names].map((name) => planOf(name, byName.get(name) ?? [], evidence)));
}
