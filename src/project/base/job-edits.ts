// Whether a change edits the job in which the check runs.
import path from 'node:path';
import { parseDocument } from 'yaml';
import type { Env } from '../../model/io.ts';
import { isFile, relativeTo, textOrEmpty } from '../../support/files.ts';
import { canonical, dig } from '../../support/json.ts';
import { tryJson } from '../../support/jsonc.ts';
import { walk } from '../../support/walk.ts';
import { workflowFiles, workflowMembers, type Workflows } from '../workflows.ts';

// All else in a `package.json` is the project's own business.
const TOOLCHAIN_FIELDS = ['packageManager', 'engines', 'devEngines', 'volta'];
const ACTION = /^action\.ya?ml$/;

type ReadBase = (location: string) => Promise<string | undefined>;

export function parseWorkflows(top: string, env: Env): Workflows {
  return workflowMembers(workflowFiles(top, env).values());
}

/** What counts in a file: no comments, no line ends, and no refs of the actions that it uses. */
function essenceOf(location: string, text = ''): string {
  if (path.basename(location) === 'package.json')
    return canonical(TOOLCHAIN_FIELDS.map((field) => dig(tryJson(text), [field]) ?? null));
  if (!/\.ya?ml$/.test(location)) return text.replaceAll('\r\n', '\n').trim();
  const withoutRefs = text.replace(/^([\s-]*uses:\s*["']?[^\s@]+)@[^\s"']+/gm, '$1');
  // An alias is left as its name, so that none is expanded.
  const { contents, errors } = parseDocument(withoutRefs, { logLevel: 'silent' });
  return errors.length > 0 ? withoutRefs : JSON.stringify(contents);
}

/** The first of these files that differs from the base's, by its path from the top. */
export async function firstEdited(
  locations: string[],
  top: string,
  readBase: ReadBase,
): Promise<string | undefined> {
  const edits = locations.map(async (location) => {
    const before = await readBase(location);
    const after = isFile(location) ? textOrEmpty(location) : undefined;
    if (before === after) return false;
    return essenceOf(location, before) !== essenceOf(location, after);
  });
  const edited = locations[(await Promise.all(edits)).indexOf(true)];
  return edited && relativeTo(top, edited);
}

/** A local action is all of its folder, unless that is the whole repository. */
function filesBeside(definition: string, top: string): string[] {
  const folder = path.dirname(definition);
  const folders = folder === top ? [] : [...walk(folder, { skip: [/^(node_modules|\.git)$/] })];
  return folders
    .flatMap((own) => own.names.map((name) => path.join(folder, own.folder, name)))
    .filter(isFile);
}

/** The first workflow, or file of a local action, that the change edits. */
export async function editedWorkflow(
  top: string,
  env: Env,
  readBase: ReadBase,
): Promise<string | undefined> {
  const files = [...workflowFiles(top, env)].map(async ([location]) => {
    if (!ACTION.test(path.basename(location))) return location;
    // An action that the base lacks, though the workflow is the same, comes from a second checkout.
    if ((await readBase(location)) === undefined) return [];
    return [location, ...filesBeside(location, top)];
  });
  return firstEdited((await Promise.all(files)).flat(), top, readBase);
}
