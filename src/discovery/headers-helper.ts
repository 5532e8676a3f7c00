import { text } from 'node:stream/consumers';
import type { RemoteLaunch } from '../model.ts';
import { unlessAborted } from '../support/async.ts';
import { isObject, isString } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { code } from '../support/text.ts';
import { childEnvironment } from './environment.ts';
import { ProcessTree } from './process-tree.ts';
import { ServerFailure, type WireOwner } from './wire.ts';

/** Runs Claude Code's `headersHelper`. Its output is never shown, since that is a credential. */
export async function helperHeaders(
  { command, env }: NonNullable<RemoteLaunch['headersHelper']>,
  owner: WireOwner,
): Promise<Record<string, string>> {
  const tree = new ProcessTree(command, [], {
    cwd: owner.root,
    env: childEnvironment(owner.root, env),
    shell: true,
  });
  const { child } = tree;
  try {
    child.stdin.end();
    child.stderr.resume();
    const printed = text(child.stdout);
    child.stdout.on('data', (chunk: Buffer) => {
      const excess = owner.meter.count(chunk);
      if (excess) owner.fail(excess);
    });
    const [output] = await unlessAborted(Promise.all([printed, tree.exited]), owner.signal);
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
    );
  } finally {
    await tree.stop();
  }
}
