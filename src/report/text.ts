import picocolors from 'picocolors';
import { mapSpans, visible } from '../support/text.ts';
import type { Report } from './report.ts';
import type { Row } from './rows.ts';
import type { Context } from './verdict.ts';
import { viewOf, type Block } from './view.ts';

type Colors = ReturnType<typeof picocolors.createColors>;

function plain(text: string): string {
  return mapSpans(text, String, String);
}

/** Colour sets quoted text apart. Without it, the backticks do. */
export function painted(text: string, colour: boolean): string {
  return colour ? mapSpans(text, picocolors.createColors(true).cyan, String) : text;
}

function findingLines({ severity, server, tools, message }: Row, colors: Colors): string[] {
  const sign = { error: colors.red('✗'), warning: colors.yellow('!'), notice: colors.dim('+') }[
    severity
  ];
  const subject = [server, tools].filter(Boolean).map(plain).join(': ');
  const said = painted(message, colors.isColorSupported);
  return subject
    ? [`  ${sign} ${colors.bold(visible(subject))}`, `      ${said}`]
    : [`  ${sign} ${said}`];
}

function tableLines(head: string[], cells: string[][], colors: Colors): string[] {
  const rows = cells.map((row) => row.map(plain));
  const widths = head.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), title.length),
  );
  const used = head.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
  const line = (row: string[]): string =>
    visible(`  ${used.map((i) => (row[i] ?? '').padEnd(widths[i] ?? 0)).join('  ')}`.trimEnd());
  return [colors.dim(line(head)), ...rows.map(line)];
}

function blockLines(block: Block, colors: Colors): string[] {
  switch (block.type) {
    case 'findings':
      return block.rows.flatMap((row) => findingLines(row, colors));
    case 'table':
      return tableLines(block.head, block.rows, colors);
    case 'output':
      return block.rows.flatMap(({ server, text }) =>
        text
          .split('\n')
          .map((line) =>
            colors.dim(visible(`  [${plain(server)}] ${line.replaceAll('\t', '  ')}`)),
          ),
      );
    case 'paragraphs':
      return block.rows.map(
        (text) => `${colors.dim('→')} ${painted(text, colors.isColorSupported)}`,
      );
  }
}

export function renderText(report: Report, context: Context, colour: boolean): string {
  const colors = picocolors.createColors(colour);
  const { mark, line, blocks } = viewOf(report, context);
  const verdict = { pass: colors.green('✓'), warn: colors.yellow('!'), fail: colors.red('✗') }[
    mark
  ];
  const sections = blocks.map((block) =>
    [...(block.title ? [colors.bold(block.title)] : []), ...blockLines(block, colors)].join('\n'),
  );
  return `${[`${verdict} ${colors.bold(painted(line, colour))}`, ...sections].join('\n\n')}\n`;
}
