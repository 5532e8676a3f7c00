import { join } from 'shlex';
import { contextOf, type Run } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import { isSavedListing } from '../model/snapshot.ts';
import type { RawOptions } from '../options/resolve.ts';
import { updateFlags } from '../options/update-flags.ts';
import { finish } from '../report/build.ts';
import { renderChangelog } from '../report/changelog.ts';
import { renderJson } from '../report/json.ts';
import { hasLineIn, renderLines } from '../report/lines.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { linesOf } from '../report/messages.ts';
import { renderSarif } from '../report/sarif.ts';
import { painted, renderText } from '../report/text.ts';
import type { Context } from '../report/context.ts';
import { ruleOf, type Finding } from '../rules/finding.ts';
import { lineReader } from '../support/files.ts';
import { NAME } from '../support/package.ts';
import { code } from '../support/text.ts';
import { writeStream } from '../support/write.ts';
import type { Format } from './flags.ts';
import { wantsColour } from './progress.ts';

export function print(io: Io, text: string): Promise<void> {
  return writeStream(io, 'stdout', text);
}

export function printProblem(io: Io, message: string): Promise<void> {
  return writeStream(
    io,
    'stderr',
    `${NAME}: ${painted(message, wantsColour(io.stderr, io.env))}\n`,
  );
}

function howToUpdate(
  { project, drift }: Run,
  options: RawOptions,
  { fixFlags = [] }: Context,
): string {
  const { settings, redactor } = project;
  // A server's words may hold a secret, and whoever typed them still has them.
  const needsSameFlags = settings.single || drift.surveys.some(isSavedListing);
  const flags = needsSameFlags ? undefined : updateFlags(settings, options, settings.io.cwd);
  const isSafe = flags?.every((word) => redactor.redact(word) === word);
  const command = join([NAME, 'update', ...fixFlags, ...((isSafe && flags) || [])]);
  return `run ${code(command, 2000)}${isSafe ? '' : ' with the same flags'}`;
}

export async function printRun(run: Run, format: Format, options: RawOptions): Promise<void> {
  const { report } = run;
  const { io } = run.project.settings;
  const context = contextOf(run);
  const hasAdvice = report.findings.length > 0 || context.fixFlags !== undefined;
  if (hasAdvice && (run.command === 'check' || run.command === 'update'))
    context.howToUpdate = howToUpdate(run, options, context);
  const renderers: Record<Format, () => string> = {
    text: () => renderText(report, context, { colour: wantsColour(io.stdout, io.env) }),
    json: () => renderJson(report),
    markdown: () => renderMarkdown(report, context),
    lines: () => renderLines(report),
    changelog: () => renderChangelog(finish(run.changes, run.project.redactor), report, context),
    sarif: () => renderSarif(report, context.inventory, lineReader(run.project.settings.root)),
  };
  await print(io, renderers[format]());
  // These formats have no room for every reason to fail.
  if (format !== 'lines' && format !== 'changelog') return;
  const isSaid =
    format === 'lines' ? hasLineIn(report) : (finding: Finding) => ruleOf(finding).section;
  const unsaid = report.findings.filter(
    (finding) => (finding.gap && !isSaid(finding)) || ruleOf(finding).leavesUnjudged,
  );
  for (const line of [...linesOf(unsaid), ...(report.notes ?? [])]) await printProblem(io, line);
}
