// The action that the workflow of `init` uses.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors.ts';
import { textOrEmpty } from '../support/files.ts';
import { dig } from '../support/json.ts';
import { tryJson } from '../support/jsonc.ts';
import { dependencyOf, manifestIn } from '../support/manifest.ts';
import { code } from '../support/text.ts';

const ACTION = /^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/;

/** npm, and so npx, notes the git source of each package beside its `node_modules`. */
function installedFrom(program: string): string | undefined {
  const folder = path.resolve(realpathSync(program), '../..');
  const name = path.basename(folder);
  const lockfile = tryJson(textOrEmpty(path.join(folder, '../.package-lock.json')));
  const resolved = String(dig(lockfile, ['packages', `node_modules/${name}`, 'resolved']));
  const [, repository, commit] =
    /^git\+(?:ssh|https?):\/\/[^/]+\/([^/]+\/[^/]+?)(?:\.git)?#(\w+)$/.exec(resolved) ?? [];
  const asked = String(dependencyOf(manifestIn(path.join(folder, '../..')), name));
  return repository && `${repository}@${/#([\w./-]+)$/.exec(asked)?.[1] ?? commit}`;
}

export function actionRef(given: string | undefined, program: string): string {
  const action = given ?? installedFrom(program);
  if (action !== undefined && ACTION.test(action)) return action;
  throw new InputError(
    given === undefined
      ? 'It is not known which repository this CLI was installed from. Name the action for the workflow with `--action OWNER/REPO@REF`.'
      : `\`--action\` takes \`OWNER/REPO@REF\`, not ${code(given)}.`,
  );
}
