import path from 'node:path';
import { runningWorkflow } from '../project/workflow-secrets.ts';
import { readText } from '../support/files.ts';
import { repositoryRoot } from './checkout.ts';

/** The running workflow's path in the repository, and its text if the checkout has it. */
export function currentWorkflow(root: string): { file: string; text?: string } | undefined {
  const file = runningWorkflow(process.env);
  return file ? { file, text: readText(path.join(repositoryRoot(root), file), file) } : undefined;
}
