// What `init` tells its user.
import { execute, type Hooks } from '../commands/run.ts';
import { init, type InitResult } from '../init/init.ts';
import type { Obstacle, ServerPlan } from '../init/plans.ts';
import type { Attempt, RehearsalProgress } from '../init/rehearsal.ts';
import type { FileResult } from '../init/save.ts';
import { SUBMODULES, type SetupStep } from '../init/steps.ts';
import type { EnvBinding } from '../init/workflow.ts';
import type { LocalReason } from '../launch/requirements.ts';
import type { Io } from '../model/io.ts';
import { SETTINGS_FILE } from '../model/settings.ts';
import { resolveSettings } from '../options/resolve.ts';
import { linesOf } from '../report/messages.ts';
import type { Finding } from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { at, code, plural, sentences, series, shorten, visible } from '../support/text.ts';
import type { Invocation } from './flags.ts';
import { print } from './print.ts';

const OUTPUT_LINES = 6;

type Quote = (text: string) => string;

function stepName(step: SetupStep): string {
  if (step === SUBMODULES) return 'a checkout with submodules';
  const commands = step.run?.split('\n').filter((line) => !line.includes('GITHUB_PATH'));
  const folder = step['working-directory'];
  return code(step.uses ?? commands?.join(' && ') ?? '') + (folder ? ` in ${code(folder)}` : '');
}

const stepList = (steps: SetupStep[]): string => series(unique(steps.map(stepName)), 'and');

function progressOn(io: Io): RehearsalProgress {
  // If this cannot be written, the result cannot be either, and that is reported.
  const say = (line: string): void => void print(io, `${line}\n`).catch(() => {});
  return {
    server: (name) => say(`Rehearsing ${code(name)} in a fresh copy of the repository.`),
    step: (step) => say(`  Running ${stepName(step)}`),
  };
}

function whyLocal(reason: LocalReason, quote: Quote): string {
  switch (reason.kind) {
    case 'loopback':
      return 'its URL is on loopback.';
    case 'container':
      return 'it needs a container that is already running.';
    case 'desktop':
      return 'it needs Docker Desktop.';
    case 'image':
      return `the image ${quote(reason.name)} was built on this machine.`;
    case 'variable':
      return `${quote(reason.name)} points to a service on this machine.`;
    case 'path':
      return `${quote(reason.name)} is outside the project.`;
    case 'program':
      return `no step installs ${quote(reason.name)}.`;
  }
}

const IF_IT_CAN = `If a runner can do without it, remove the server's \`needs\` from ${code(SETTINGS_FILE)}.`;
const TO_CHECK_IN_CI: Partial<Record<LocalReason['kind'], string>> = {
  loopback: `If this repository has its code, put ${code('"start": "COMMAND"')} in place of its \`needs\` in ${code(SETTINGS_FILE)}, and run \`init\` again.`,
  path: IF_IT_CAN,
  variable: IF_IT_CAN,
  program:
    'To check it in CI instead, add a step that installs that program before the action, and remove its `needs`.',
};

function whyUntried(untried: NonNullable<ServerPlan['untried']>): string {
  switch (untried.because) {
    case 'flag':
      return 'you gave `--no-rehearsal`';
    case 'windows':
      return 'the steps are for Linux';
    case 'container':
      return 'it runs in a container';
    case 'lacks':
      return `this machine has no ${code(untried.program)}`;
    case 'own-steps':
      return 'the workflow has steps of your own, which `init` does not run';
  }
}

function attemptLines(attempt: Attempt, { name }: ServerPlan, redact: Quote): string[] {
  const { steps, failedStep, server = name, message, output } = attempt;
  const before = steps.filter((step) => step !== failedStep);
  const other = server !== name && `These steps break ${code(redact(server))}.`;
  const what = failedStep
    ? `${stepName(failedStep)} ${message}.`
    : sentences(other, redact(message));
  const printed = redact(output)
    .split(/[\r\n]+/)
    .filter((line) => !/^\s*$|^\s+at /.test(line));
  return [
    `  ${before.length > 0 ? `After ${stepList(before)}` : 'With no set-up'}: ${what}`,
    ...printed.slice(-OUTPUT_LINES).map((line) => `    | ${shorten(visible(line), 200)}`),
  ];
}

/** What is wrong, and then any lines that show it. */
function obstacleLines(obstacle: Obstacle, plan: ServerPlan, { project }: InitResult): string[] {
  const redact: Quote = (text) => project.redactor.redact(text);
  const quote: Quote = (text) => code(redact(text));
  const setting = JSON.stringify({ servers: { [plan.name]: { needs: 'local' } } });
  const excuse = `If a runner cannot start it, put ${quote(setting)} in ${code(SETTINGS_FILE)}.`;
  const tie =
    plan.localReason && `A runner is not this machine: ${whyLocal(plan.localReason, quote)}`;
  switch (obstacle.kind) {
    case 'absolute-path': {
      const { absolute, relative } = obstacle.found;
      const how = `Write ${quote(relative)}, or run \`init --fix\`.`;
      return [
        sentences(
          `${quote(absolute)} is this checkout's absolute path.`,
          relative !== absolute && how,
        ),
      ];
    }
    case 'rehearsal':
      return [
        sentences('It did not list its tools in a fresh copy of the repository.', tie),
        ...obstacle.attempts.flatMap((attempt, index) =>
          attemptLines(attempt, plan, redact).slice(
            0,
            attempt.output === obstacle.attempts[index - 1]?.output ? 1 : undefined,
          ),
        ),
        `  Commit what it lacks, or add the steps that it needs to the workflow. ${excuse}`,
      ];
    case 'machine':
      return [
        sentences(
          tie,
          plan.localReason?.kind === 'loopback' ? 'Give its command with `--start`.' : excuse,
        ),
      ];
    case 'gap':
      return [sentences(obstacle.finding.message, plan.isOwn && tie && `${tie} ${excuse}`)];
    case 'ignored-file':
      return [`${quote(obstacle.file)} is not committed, so add a step that makes it. ${excuse}`];
    case 'failing-step':
      return [
        `A step of the workflow fails in a fresh copy. It lists its tools ${plan.steps.length > 0 ? `after ${stepList(plan.steps)}` : 'with no set-up'}.`,
        ...attemptLines(obstacle.attempt, plan, redact),
      ];
    case 'lacking-steps':
      return [`The workflow lacks ${stepList(plan.lacking)}.`];
  }
}

/** `✓` is checked, `!` is in doubt, `-` is left out, and `✗` fails. */
function verdictOf(plan: ServerPlan, result: InitResult): { mark: string; text: string } {
  const { report, project, lacksCheck } = result;
  const quote: Quote = (text) => code(project.redactor.redact(text));
  const { entries, started, needs, localReason, portable, steps, obstacle, untried } = plan;
  const own = report.servers.filter(({ name }) => name === plan.name);
  const listed = own.find(({ status }) => status === 'listed');
  const where = plan.isRehearsed ? 'in a fresh copy' : 'here';
  const recorded = listed && `It lists ${plural(listed.tools.length, 'tool')} ${where}.`;
  const say = (
    mark: string,
    ...parts: Parameters<typeof sentences>
  ): ReturnType<typeof verdictOf> => ({
    mark,
    text: sentences(...parts),
  });
  if (obstacle)
    return {
      mark: '✗',
      text: `CI will fail on it. ${obstacleLines(obstacle, plan, result).join('\n')}`,
    };
  if (entries.length === 0)
    return say('-', 'CI will not start it.', own[0]?.failure?.message ?? 'It is ignored.');
  if (started.length === 0) {
    const other = localReason && portable[0]?.place;
    return say(
      other ? '!' : '-',
      `CI will not start it (\`local\`): ${localReason ? whyLocal(localReason, quote) : 'the settings say so.'}`,
      localReason && TO_CHECK_IN_CI[localReason.kind],
      other &&
        `Its entry in ${at(other)} goes unchecked too, since \`needs\` covers every entry of that name.`,
      recorded ??
        sentences(own[0]?.failure?.message, 'To record its tools, run `update` where it works.'),
    );
  }
  if (needs === 'login' && !listed)
    return say(
      '-',
      'CI will check only that it answers (`login`): it wants a log-in.',
      'To record its tools, run `login --server` with its name, and then `update`.',
    );
  const after = steps.length > 0 ? `, after ${stepList(steps)}` : '';
  if (lacksCheck) return say('!', 'The workflow has no step for it yet.', recorded);
  if (!untried) return say('✓', `CI will check it${after}.`, recorded);
  const guess =
    untried.because === 'own-steps'
      ? untried.inPlaceOf && `They must do the work of ${stepList(untried.inPlaceOf)}.`
      : after && `The workflow starts it${after}.`;
  return say(
    '!',
    `It was not tried as CI will run it, since ${whyUntried(untried)}.`,
    guess,
    recorded,
  );
}

function versionLines(plans: ServerPlan[]): string[] {
  const lines = plans
    .flatMap(({ otherVersions }) => otherVersions)
    .map(
      ({ toolchain, here, asked }) =>
        `The rehearsal used this machine's ${code(toolchain)} ${here}. The workflow asks for ${code(asked)}, so CI may behave differently.`,
    );
  return unique(lines);
}

function fileLines({ file, state, lacks }: FileResult): string {
  if (state === 'written') return `Wrote ${at({ file })}.`;
  if (state === 'fixed') return `Made the paths in ${at({ file })} relative.`;
  const left = `${at({ file })} exists, and was left alone.`;
  if (state === 'unknown') return left;
  if (state === 'complete') return `${left} It lacks nothing.`;
  if (lacks === undefined) return `${left} To record what differs, run \`update\`.`;
  return `${left} Add this to it:\n\n${lacks.split('\n').map(visible).join('\n')}`;
}

function bindingLines(bindings: EnvBinding[]): string[] {
  const names = (context: EnvBinding['context']): string =>
    bindings
      .filter((binding) => binding.context === context)
      .map(
        ({ name, variable }) => code(name) + (name === variable ? '' : ` (for ${code(variable)})`),
      )
      .join(', ');
  const secrets = names('secrets');
  const variables = names('vars');
  return [
    secrets &&
      `Create these Actions secrets: ${secrets}. A placeholder is often enough to list tools.`,
    variables && `Create these Actions variables: ${variables}.`,
  ];
}

/** How many servers CI will check, and what is left to do. */
function closingLines(result: InitResult, counts: { checked: number; untried: number }): string[] {
  const { report, plans, files, bindings, uncommitted, isRed } = result;
  const { checked, untried } = counts;
  const guardsNothing = plans.every(
    ({ started, needs, name }) =>
      started.length === 0 ||
      (needs &&
        !report.servers.some((server) => server.name === name && server.status === 'listed')),
  );
  const total = plural(plans.length, 'server');
  const todo = files.some(({ state }) => state === 'outdated')
    ? 'Bring those files up to date, commit and push.'
    : 'Commit these files and push.';
  return [
    sentences(
      isRed
        ? `The first run would fail. ${checked} of ${total} would pass.`
        : `CI will check ${checked} of ${total}${untried > 0 ? ' for certain' : ''}.`,
      untried > 0 && `It may check ${untried} that ${untried === 1 ? 'was' : 'were'} not tried.`,
      guardsNothing && !isRed && "So the check would guard no server's tools.",
    ),
    ...uncommitted.map((file) => `CI needs ${at({ file })}, which git ignores or cannot add.`),
    ...bindingLines(bindings),
    isRed
      ? 'Put that right, and run `init` again.'
      : `${todo} Then make \`mcp-rollcall\` a required check.`,
  ];
}

function initText(result: InitResult): string {
  const { report, project, plans, files } = result;
  const verdicts = plans.map((plan) => ({ plan, ...verdictOf(plan, result) }));
  // A server that has failed its rehearsal is tried in the checkout too, and mostly fails alike.
  const isSaid = (finding: Finding): boolean =>
    plans.some(({ name, obstacle }) =>
      obstacle?.kind === 'gap'
        ? obstacle.finding === finding
        : obstacle !== undefined && finding.kind === 'missing-server' && finding.server === name,
    );
  const notStarted = plans.filter(({ started }) => started.length === 0).map(({ name }) => name);
  const others = report.findings
    .filter((finding) => !isSaid(finding))
    .filter(
      ({ gap, severity, recorded, server = '' }) =>
        gap || (severity === 'warning' && !recorded && !notStarted.includes(server)),
    );
  const counts = {
    checked: verdicts.filter(({ mark }) => mark === '✓').length,
    untried: verdicts.filter(({ mark, plan }) => mark === '!' && plan.untried).length,
  };
  const sections = [
    verdicts.map(
      ({ plan, mark, text }) => `${mark} ${code(project.redactor.redact(plan.name))}: ${text}`,
    ),
    [...versionLines(plans), ...linesOf(others), ...(report.notes ?? [])],
    files.map(fileLines),
    closingLines(result, counts),
  ];
  const texts = sections.map((section) => section.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

/** Resolves to the exit code. */
export async function runInit(
  { options: flags, action, noRehearsal }: Invocation,
  io: Io,
  hooks: Hooks,
): Promise<number> {
  // The servers are tried as on a runner, except that the local ones are started too.
  const settings = { ...resolveSettings(flags, io), onRunner: false };
  const options = { flags, action, noRehearsal, progress: progressOn(io) };
  const result = await execute((scope) => init(scope, options), settings, {
    ...hooks,
    logins: undefined,
  });
  await print(io, initText(result));
  return result.isRed ? 1 : 0;
}
