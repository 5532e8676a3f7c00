import type { Report } from '../model.ts';
import { renderJson } from '../report/json.ts';
import { renderLines } from '../report/lines.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderSarif } from '../report/sarif.ts';
import { painted, renderText } from '../report/text.ts';
import type { Context } from '../report/verdict.ts';
import { NAME } from '../support/package.ts';
import type { Format } from './flags.ts';
import { wantsColour } from './progress.ts';

/** Resolves once the text has left, so that the process can end. A closed pipe is no error. */
function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (stream.listenerCount('error') === 0) stream.on('error', () => {});
  return new Promise((resolve) => stream.write(text, () => resolve()));
}

export function print(text: string): Promise<void> {
  return write(process.stdout, text);
}

export function printProblem(message: string): Promise<void> {
  return write(process.stderr, `${NAME}: ${painted(message, wantsColour(process.stderr))}\n`);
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
