// What the repository's workflows have of accepting, so that a check offers only what would work.
import { artifactOf, inventoriesAcceptedBy } from '../../model/accept.ts';
import { parseYaml } from '../../project/references/read/yaml.ts';
import { workflowFiles } from '../../project/workflows.ts';
import { dig } from '../../support/json.ts';
import { repositoryPaths, repositoryRoot } from '../checkout.ts';
import type { Job } from '../job.ts';

export function inventoryPath({ inputs: { settings } }: Job): string {
  return repositoryPaths(settings)(settings.inventory);
}

/** Where the patch will be, if the running workflow uploads it. */
export function uploadOf(job: Job): { artifact: string; run: number } | undefined {
  const { settings } = job.inputs;
  const artifact = artifactOf(inventoryPath(job));
  const run = Number(settings.io.env.GITHUB_RUN_ID);
  const named = new RegExp(`\\bname["']?: *["']?${artifact}(?![\\w-])`);
  const texts = [...workflowFiles(repositoryRoot(settings), settings.io.env).values()];
  return run && texts.some((text) => named.test(text)) ? { artifact, run } : undefined;
}

/** Whether the label, added to what this job posts, would start a step for this project. */
export function hasAcceptStep(job: Job): boolean {
  const event = job.event.isChange ? 'pull_request' : 'issues';
  // With no running workflow named, these are all that use this action.
  const files = workflowFiles(repositoryRoot(job.inputs.settings), {});
  return [...files].some(([file, text]) => {
    const workflow = parseYaml(text, file).value;
    const types = [dig(workflow, ['on', event, 'types'])].flat();
    return (
      types.includes('labeled') && inventoriesAcceptedBy(workflow).includes(inventoryPath(job))
    );
  });
}
