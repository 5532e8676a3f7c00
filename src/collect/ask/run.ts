// Runs an agent until it has shown its tools, and then stops it with all that it started.
import { createInterface } from 'node:readline';
import type { Recipe } from '../../clients/ask/recipe.ts';
import { profileOf } from '../../clients/index.ts';
import type { StdioLaunch } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import type { Failure } from '../../model/snapshot.ts';
import type { Redactor } from '../../sanitize/redact.ts';
import { unlessAborted } from '../../support/async.ts';
import { InputError } from '../../support/errors.ts';
import { tryJson } from '../../support/jsonc.ts';
import { code, codeList, sentences } from '../../support/text.ts';
import { outputLines } from '../live/failure.ts';
import { findCause } from '../live/process/cause-line.ts';
import { OutputTail } from '../live/process/output-tail.ts';
import { ProcessTree } from '../live/process/tree.ts';
import type { ModelStandIn } from './model.ts';
import type { ModelRequest } from './request.ts';

const REFUSAL_LINES = 8;

/** What an agent has shown of its tools. */
export type Shown =
  | { request: ModelRequest }
  /** The message in which the client itself lists its tools. */
  | { report: unknown }
  /** The failure of a client that would not start in this project. */
  | { refusal: Failure };

/** Where it showed nothing, `how` says whether it exited or ran out of time. */
type Answer = Shown | { how: string; output: string };

export async function runAgent(
  { command, args, cwd, env }: Omit<StdioLaunch, 'transport'>,
  model: ModelStandIn,
  { timeoutMs, signal, report }: Pick<Settings, 'timeoutMs' | 'signal'> & { report?: RegExp },
): Promise<Answer> {
  const tree = new ProcessTree(command, args, { cwd, env });
  const { child } = tree;
  const output = new OutputTail();
  let timer: NodeJS.Timeout | undefined;
  const answer = new Promise<Answer>((resolve, reject) => {
    const end = (how: string): void => resolve({ how, output: output.text() });
    child.on('error', ({ code: reason }: NodeJS.ErrnoException) => {
      const problem =
        reason === 'ENOENT'
          ? 'is not installed. Install it in an earlier step'
          : `could not be started: ${code(reason ?? 'error')}`;
      reject(new InputError(`${code(command)} ${problem}.`));
    });
    if (child.pid === undefined) return;
    // A client reads its prompt from a pipe until that is closed.
    child.stdin.on('error', () => {}).end();
    output.follow(child);
    if (report)
      createInterface({ input: child.stdout }).on('line', (line) => {
        const message = report.test(line) ? tryJson(line) : undefined;
        if (message !== undefined) resolve({ report: message });
      });
    model.firstWithTools.then((request) => resolve({ request }), reject);
    tree.onOwnExit(end);
    timer = setTimeout(end, timeoutMs, `Was stopped after ${timeoutMs / 1000} s`);
  });
  try {
    return await (signal ? unlessAborted(answer, signal) : answer);
  } finally {
    clearTimeout(timer);
    const stopped = tree.stop();
    // Unlike a server, an agent does not end when its input does. On Windows the tree needs its root.
    if (process.platform !== 'win32') child.kill();
    await stopped;
  }
}

/** Throws where the agent made no request, unless that is because it refuses the project. */
export function shownBy(
  answer: Answer,
  {
    recipe,
    wasCalled,
    secrets,
    redactor,
  }: { recipe?: Recipe; wasCalled: boolean; secrets: string[]; redactor: Redactor },
): Shown {
  if (!('how' in answer)) return answer;
  if (wasCalled) return { request: { tools: [], referred: [] } };
  const lines = outputLines({ output: () => answer.output }, redactor);
  const first = lines.findIndex((line) => recipe?.refusal.test(line));
  if (recipe && first >= 0) {
    const printed = lines.slice(first, first + REFUSAL_LINES).map((line) => line.trim());
    const message = `${profileOf(recipe.client).title} refuses to start here. It printed ${code(printed.join(' '), 600)}.`;
    return { refusal: { cause: 'exited', message, isBroken: true } };
  }
  const printed = findCause(lines)?.lines.map((line) => code(line, 400));
  const named = secrets.filter((name) => answer.output.includes(name));
  throw new InputError(
    sentences(
      `The agent made no request to the stand-in for its model. ${answer.how}.`,
      printed ? `It printed ${printed.join(' and ')}.` : 'It printed nothing.',
      named.length > 0 &&
        `It was not given ${codeList(named)}. Name what it needs in ${code('pass-env')}.`,
    ),
  );
}
