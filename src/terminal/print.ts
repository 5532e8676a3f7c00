import type { Report } from '../model.ts';
import { renderJson } from '../report/json.ts';
import { renderLines } from '../report/lines.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderSarif } from '../report/sarif.ts';
import { painted, renderText } from '../report/text.ts';
import type { Context } from '../report/verdict.ts';
import { NAME } from '../support/package.ts';
import { writeStream } from '../support/write.ts';
import type { Format } from './flags.ts';
import { wantsColour } from './progress.ts';

export function print(text: string): Promise<void> {
  return writeStream('stdout', text);
}

export function printProblem(message: string): Promise<void> {
  return writeStream('stderr', `${NAME}: ${painted(message, wantsColour(process.stderr))}\n`);
}

export function printReport(report: Report, format: Format, context: Context): Promise<void> {
  const renderers: Record<Format, () => string> = {
    text: () => renderText(report, context, wantsColour(process.stdout)),
    json: () => renderJson(report),
    markdown: () => renderMarkdown(report, context),
    lines: () => renderLines(report),
    sarif: () => renderSarif(report, context.inventory),
  };
  return print(renderers[format]());
}
