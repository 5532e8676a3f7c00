// What happens where a workflow runs a client with nobody at the keyboard.
import { profileOf, PROFILES } from '../../clients/index.ts';
import { isStartable, type Server } from '../../model/server.ts';
import { namesOf, unique } from '../../support/collections.ts';
import { lineFinder } from '../../support/document.ts';
import type { ConfigProblem } from '../config/problems.ts';
import { filesAt, projectText } from './project-files.ts';

/** How long a client waits for a server at its shortest, and whether a workflow runs that client. */
export type Waits = (
  client: string,
  server: string,
) => { ms: number; isInWorkflow: boolean } | undefined;

const WORKFLOWS = '.github/workflows/*.{yml,yaml}';

/** Text that may name a client and runs none: a title, a message, a call for help, a flag's value. */
const MENTION =
  /^[ -]*name:.*|\becho +("[^"`(\n]*"|'[^'\n]*')|\bexec +--help\b|--(client|model|provider)[ =]\S+/gm;
const SCRIPT = /[\w./-]+\.(sh|bash|[cm]?js|py)\b|(?<=uses: *["']?)\.\/[\w./-]+/g;

const blank = ({ length }: string): string => ' '.repeat(length);

/** Without comments, and with a command's continued lines joined. Every word keeps its offset. */
function textOf(root: string, file: string): string {
  return projectText(root, file)
    .replace(/("[^"\n]*")|(?:^|[ \t])#.*/gm, (text, quoted?: string) => quoted ?? blank(text))
    .replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, blank);
}

/** Each job's own text, and `all` that applies to it. Most runs need no YAML parser. */
function jobsIn(workflow: string): { own: string; all: string }[] {
  const [block, indent] = /^jobs:\s*\n( +)[^]*?(?=^\S|(?![^]))/m.exec(workflow) ?? [];
  if (!block) return [{ own: workflow, all: workflow }];
  const shared = workflow.replace(block, '');
  const jobs = block.split(new RegExp(`^(?=${indent}\\S)`, 'm'));
  return jobs.map((own) => ({ own, all: `${shared}\n${own}` }));
}

/** A job's text with that of the local actions and scripts that it names, and that those name. */
function withScripts(root: string, text: string, depth = 2): string {
  if (depth === 0) return text;
  const named = unique(text.match(SCRIPT) ?? [])
    .flatMap((file) => [file, `${file}/action.yml`, `${file}/action.yaml`])
    .map((file) => withScripts(root, textOf(root, file), depth - 1));
  return [text, ...named].join('\n');
}

/** The jobs that check out the project and run a client there, which will not have its servers. */
export function untrustedRuns(root: string, servers: Server[]): ConfigProblem[] {
  return PROFILES.flatMap(({ id: client, trust }) => {
    const own = servers.filter(
      ({ place, launch }) => place && trust?.files.includes(place.file) && isStartable(launch),
    );
    if (!trust || own.length === 0) return [];
    const expected = unique(namesOf(own));
    return filesAt(root, WORKFLOWS).flatMap((file) => {
      const text = textOf(root, file);
      return jobsIn(text).flatMap((job): ConfigProblem[] => {
        const run = trust.runs.exec(job.own.replace(MENTION, blank));
        if (!run || !/checkout|\bclone\b/.test(job.own)) return [];
        if (trust.grantedBy.test(withScripts(root, job.all))) return [];
        const line = lineFinder(projectText(root, file))(text.indexOf(job.own) + run.index);
        return [
          { id: 'untrusted-folder', reader: client, client, expected, place: { file, line } },
        ];
      });
    });
  });
}

/** Only a slow server makes the wait matter, so no file is read before the first call. */
export function waitsIn(root: string): Waits {
  let allJobs: string[] | undefined;
  return (client, server) => {
    const { headless } = profileOf(client);
    if (!headless) return;
    const { seconds, runs, waitIn, settingsFile } = headless;
    allJobs ??= filesAt(root, WORKFLOWS).flatMap((file) =>
      jobsIn(textOf(root, file)).map(({ all }) => all),
    );
    // In TOML, a key after a table's heading belongs to that table.
    const [settings = ''] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
    const usual = waitIn(settings, server) ?? seconds * 1000;
    const waits = allJobs
      .filter((job) => runs.test(job.replace(MENTION, blank)))
      .map((job) => waitIn(job, server) ?? usual);
    return { ms: waits.length > 0 ? Math.min(...waits) : usual, isInWorkflow: waits.length > 0 };
  };
}
