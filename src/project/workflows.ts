// The files that make up the job in which the check runs.
import path from 'node:path';
import type { Env } from '../model/io.ts';
import { namesOf } from '../support/collections.ts';
import { isFile, textOrEmpty } from '../support/files.ts';
import { topFolder } from '../support/git.ts';
import { entriesOf, isArray } from '../support/json.ts';
import { LIMITS } from '../support/limits.ts';
import { entriesIn } from '../support/walk.ts';
import { parseYaml } from './references/read/yaml.ts';

const FOLDERS = ['.github/workflows', '.gitea/workflows'];
const LOCAL_USES = /\buses["']?\s*:\s*["']?\.\/([^\s"',}]*)/g;

/** Every key in the job's files with its value, at any depth. */
export type Workflows = [key: string, value: unknown][];

/** The running workflow's path in the repository. */
function runningWorkflow(env: Env): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}

/** A workflow, and the reusable workflows and local actions that it uses. */
function withUsed(workflow: string, top: string): [location: string, text: string][] {
  const locations = new Set([path.join(top, workflow)]);
  const files: [string, string][] = [];
  for (const location of locations) {
    const text = textOrEmpty(location, LIMITS.referenceBytes);
    files.push([location, text]);
    for (const [, used = ''] of text.matchAll(LOCAL_USES)) {
      const candidates = ['', 'action.yml', 'action.yaml'].map((name) =>
        path.join(top, used, name),
      );
      for (const candidate of candidates.filter(isFile)) locations.add(candidate);
    }
  }
  return files;
}

/**
 * The texts of the job's files, by location. Where no workflow is running, all that run this check
 * stand in for it, so that a laptop sees what a runner would. `top` is the repository's root.
 */
export function workflowFiles(top: string, env: Env): Map<string, string> {
  const running = runningWorkflow(env);
  if (running) return new Map(withUsed(running, top));
  const jobs = FOLDERS.flatMap((folder) =>
    namesOf(entriesIn(path.join(top, folder)))
      .filter((name) => /\.ya?ml$/.test(name))
      .map((name) => withUsed(`${folder}/${name}`, top)),
  );
  return new Map(
    jobs.filter((files) => files.some(([, text]) => text.includes('rollcall'))).flat(),
  );
}

/** The same texts for a project, which may lie deep in its repository. */
export function workflowTexts(root: string, env: Env): string[] {
  const textsAt = (top: string): string[] => [...workflowFiles(top, env).values()].filter(Boolean);
  const texts = textsAt(topFolder(root));
  // A checkout that was downloaded as an archive has no `.git`.
  return texts.length === 0 && env.GITHUB_WORKSPACE ? textsAt(env.GITHUB_WORKSPACE) : texts;
}

function membersOf(value: unknown): Workflows {
  if (isArray(value)) return value.flatMap(membersOf);
  return entriesOf(value).flatMap((member) => [member, ...membersOf(member[1])]);
}

export function workflowMembers(texts: Iterable<string>): Workflows {
  return [...texts].flatMap((text) => {
    try {
      return membersOf(parseYaml(text, '').value);
    } catch {
      // An alias is dangling or circular, so no runner would run this file.
      return [];
    }
  });
}
