import { text } from 'node:stream/consumers';
import type { RemoteLaunch } from '../../../model/server.ts';
import { unlessAborted } from '../../../support/async.ts';
import { isObject, isString } from '../../../support/json.ts';
import { tryJson } from '../../../support/jsonc.ts';
import { code } from '../../../support/text.ts';
import { childEnvironment } from '../process/environment.ts';
import { ProcessTree } from '../process/tree.ts';
import { ServerFailure, type ConnectionContext } from '../transport.ts';

/** Starts an entry's `headersHelper`, a shell command that prints headers as JSON. */
export function startHelper(
  { command, env }: NonNullable<RemoteLaunch['headersHelper']>,
  context: ConnectionContext,
): ProcessTree {
  return new ProcessTree(command, [], {
    cwd: context.root,
    env: childEnvironment(context, env),
    shell: true,
  });
}

/** The helper's output is never shown, since it is a credential. */
export async function readHelperHeaders(
  tree: ProcessTree,
  context: ConnectionContext,
): Promise<Record<string, string>> {
  const { child } = tree;
  try {
    child.stdin.end();
    child.stderr.resume();
    const printed = text(child.stdout);
    child.stdout.on('data', (chunk: Buffer) => {
      const excess = context.limiter.count(chunk);
      if (excess) context.fail(excess);
    });
    const [output] = await unlessAborted(Promise.all([printed, tree.exited]), context.signal);
    const headers = tryJson(output);
    if (child.exitCode === 0 && isObject(headers) && Object.values(headers).every(isString)) {
      return headers as Record<string, string>;
    }
    const problem =
      child.exitCode === 0
        ? 'printed no JSON object of headers'
        : `exited with code ${child.exitCode}`;
    throw new ServerFailure(
      'unauthorized',
      `Its ${code('headersHelper')} ${problem}. Run it by hand to see why.`,
      // The entry's own credential is at fault. This is no demand to log in.
      { credentialSent: true },
    );
  } finally {
    void tree.stop();
  }
}
