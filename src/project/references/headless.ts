import { profileOf } from '../../clients/index.ts';
import { filesAt, projectText } from './project-files.ts';

/** How long a client waits for a server at its shortest, and whether a workflow runs that client. */
export type Waits = (
  client: string,
  server: string,
) => { ms: number; isInWorkflow: boolean } | undefined;

/** Without comments, and with a command's continued lines joined. */
function textOf(root: string, file: string): string {
  return projectText(root, file)
    .replace(/("[^"\n]*")|(?:^|[ \t])#.*/gm, '$1')
    .replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, ' ');
}

/** Each job's text, after what the workflow sets for all of them. Most runs need no YAML parser. */
function jobsIn(workflow: string): string[] {
  const [block, indent] = /^jobs:\s*\n( +)[^]*?(?=^\S|(?![^]))/m.exec(workflow) ?? [];
  if (!block) return [workflow];
  const shared = workflow.replace(block, '');
  return block.split(new RegExp(`^(?=${indent}\\S)`, 'm')).map((job) => `${shared}\n${job}`);
}

/** Only a slow server makes the wait matter, so no file is read before the first call. */
export function waitsIn(root: string): Waits {
  let allJobs: string[] | undefined;
  return (client, server) => {
    const { headless } = profileOf(client);
    if (!headless) return;
    const { seconds, runs, waitIn, settingsFile } = headless;
    allJobs ??= filesAt(root, '.github/workflows/*.{yml,yaml}').flatMap((file) =>
      jobsIn(textOf(root, file)),
    );
    // In TOML, a key after a table's heading belongs to that table.
    const [settings = ''] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
    const usual = waitIn(settings, server) ?? seconds * 1000;
    const waits = allJobs
      .filter((job) => runs.test(job))
      .map((job) => waitIn(job, server) ?? usual);
    return { ms: waits.length > 0 ? Math.min(...waits) : usual, isInWorkflow: waits.length > 0 };
  };
}
