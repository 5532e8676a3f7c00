import { sameLines, type BaseBranch } from '../project/base/read.ts';
import { isOutside } from '../support/files.ts';
import { repositoryPaths } from './checkout.ts';
import type { Job } from './job.ts';
import { explain } from './trouble.ts';
import { currentWorkflow } from './workflow.ts';

/** The base branch through the API, so that a shallow checkout will do. */
export function baseBranchOf({ inputs, event, api }: Job): BaseBranch | undefined {
  const { root } = inputs.settings;
  if (!event.isChange && !event.secretsWithheld) return;
  let ref: string | undefined;
  const texts = new Map<string, Promise<string | undefined>>();
  const readFromTop = (file: string): Promise<string | undefined> => {
    if (!texts.has(file)) texts.set(file, fetchText(file));
    return texts.get(file) as Promise<string | undefined>;
  };
  const fetchText = async (file: string): Promise<string | undefined> => {
    if (isOutside(file)) return;
    const [{ readAt }, connected] = await Promise.all([import('./contents.ts'), api()]);
    ref ??= event.baseRef();
    if (ref === undefined) throw new Error('the event names no base');
    return readAt(connected, file, ref);
  };
  const pathOf = repositoryPaths(root);
  return {
    secretsWithheld: event.secretsWithheld,
    isInRepository: (file) => !isOutside(pathOf(file)),
    workflowText: () => currentWorkflow(root)?.text,
    explain: (error) => explain(error, 'contents: read', inputs.token),
    read: (file) => readFromTop(pathOf(file)),
    async sameWorkflow() {
      const workflow = currentWorkflow(root);
      return (
        workflow?.text !== undefined && sameLines(workflow.text, await readFromTop(workflow.file))
      );
    },
  };
}
