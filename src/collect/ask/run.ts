// Runs an agent until it has shown its tools, and then stops it with all that it started.
import { createInterface } from 'node:readline';
import type { StdioLaunch } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import { unlessAborted } from '../../support/async.ts';
import { InputError } from '../../support/errors.ts';
import { tryJson } from '../../support/jsonc.ts';
import { code } from '../../support/text.ts';
import { OutputTail } from '../live/process/output-tail.ts';
import { ProcessTree } from '../live/process/tree.ts';
import type { ModelStandIn } from './model.ts';
import type { Request } from './request.ts';

export type Answer =
  | { request: Request }
  /** The message in which the client itself lists its tools. */
  | { report: unknown }
  /** It showed no tool. `how` says whether it exited or ran out of time. */
  | { how: string; output: string };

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
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => output.add(text));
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
