import path from 'node:path';
import { readText } from '../support/files.ts';
import { repositoryRoot } from './checkout.ts';

// `NAME: ${{ secrets.X }}`, as under `env:`. The job's own token is never withheld.
const FROM_SECRETS =
  /([A-Za-z_]\w*)["']?\s*:[^\n:]*?\$\{\{[^}\n]*\bsecrets\s*(?:\.(?!GITHUB_TOKEN\b)|\[)/g;

/** The running workflow's path in the repository, and its text if the checkout has it. */
export function currentWorkflow(root: string): { file: string; text?: string } | undefined {
  const [, file] = /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  return file ? { file, text: readText(path.join(repositoryRoot(root), file), file) } : undefined;
}

/** The variables that the workflow fills from `secrets`, whatever they are called. */
export function secretVariablesOf(root: string): Set<string> {
  const text = (currentWorkflow(root)?.text ?? '').replace(/(^|\s)#.*/g, '');
  return new Set(Array.from(text.matchAll(FROM_SECRETS), ([, name = '']) => name));
}
