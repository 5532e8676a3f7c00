import { PROFILES } from '../../clients/index.ts';
import type { Headless } from '../../clients/profile.ts';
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

export function waitsIn(root: string): Waits {
  const jobs = filesAt(root, '.github/workflows/*.{yml,yaml}').flatMap((file) =>
    jobsIn(textOf(root, file)),
  );
  const waitOf = ({ seconds, runs, waitIn, settingsFile }: Headless) => {
    // In TOML, a key after a table's heading belongs to that table.
    const [settings = ''] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
    const own = jobs.filter((job) => runs.test(job));
    return (server: string) => {
      const usual = waitIn(settings, server) ?? seconds * 1000;
      const all = own.map((job) => waitIn(job, server) ?? usual);
      return { ms: all.length > 0 ? Math.min(...all) : usual, isInWorkflow: all.length > 0 };
    };
  };
  const byClient = new Map(PROFILES.map(({ id, headless }) => [id, headless && waitOf(headless)]));
  return (client, server) => byClient.get(client)?.(server);
}
