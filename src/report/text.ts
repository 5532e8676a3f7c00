import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';
import { mapSpans, visible } from '../support/text.ts';
import type { Block } from './blocks.ts';
import type { Report } from './report.ts';
import type { Row } from './rows.ts';
import type { Entry } from './server-changes.ts';
import type { Context } from './context.ts';
import { layoutOf } from './layout.ts';

// Past this many lines of changes, a terminal gets only each server's totals.
const MAX_CHANGE_LINES = 60;
const MAX_ROWS = 20;

type Colors = ReturnType<typeof picocolors.createColors>;

function plain(text: string): string {
  return mapSpans(text, String, String);
}

/** Colour sets quoted text apart. Without it, the backticks do. */
export function painted(text: string, colour: boolean): string {
  return colour ? mapSpans(text, picocolors.createColors(true).cyan, String) : text;
}

function signOf({ severity }: Pick<Row, 'severity'>, colors: Colors): string {
  return { error: colors.red('✗'), warning: colors.yellow('!'), notice: colors.dim('+') }[severity];
}

function entryLines(entry: Entry, colors: Colors): string[] {
  const { tools, text, long } = entry;
  const subject = tools && `${colors.bold(visible(plain(tools)))}: `;
  const said = painted(long?.text ?? text, colors.isColorSupported);
  const diff = long?.lines.map((line) => (line[0] === '+' ? colors.green : colors.red)(line)) ?? [];
  return [`  ${signOf(entry, colors)} ${subject}${said}`, ...diff.map((line) => `      ${line}`)];
}

function findingLines(row: Row, colors: Colors): string[] {
  const { server, tools, message } = row;
  const sign = signOf(row, colors);
  const subject = [server, tools].filter(Boolean).map(plain).join(': ');
  const said = painted(message, colors.isColorSupported);
  return subject
    ? [`  ${sign} ${colors.bold(visible(subject))}`, `      ${said}`]
    : [`  ${sign} ${said}`];
}

function padded(cell: string, width: number): string {
  return cell + ' '.repeat(width - stringWidth(cell));
}

function tableLines(head: string[], cells: string[][], colors: Colors): string[] {
  const rows = cells.map((row) => row.map(plain));
  const widths = head.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[i] ?? '')), title.length),
  );
  const used = head.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
  const line = (row: string[]): string =>
    visible(`  ${used.map((i) => padded(row[i] ?? '', widths[i] ?? 0)).join('  ')}`.trimEnd());
  return [colors.dim(line(head)), ...rows.map(line)];
}

function blockLines(block: Block, colors: Colors): string[] {
  switch (block.type) {
    case 'findings':
      return block.rows.flatMap((row) => findingLines(row, colors));
    case 'changes':
      return block.rows.flatMap((entry) => entryLines(entry, colors));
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
      return block.rows.flatMap(({ text, commands = [] }) => [
        `${colors.dim('→')} ${painted(text, colors.isColorSupported)}`,
        ...commands.map((command) => `    ${colors.cyan(visible(command))}`),
      ]);
  }
}

/** With `whole`, as for a log, a large result is not summed up. */
export function renderText(
  report: Report,
  context: Context,
  { colour = false, whole = false },
): string {
  const colors = picocolors.createColors(colour);
  const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS);
  const sign = {
    pass: colors.green('✓'),
    new: colors.green('+'),
    warn: colors.yellow('!'),
    fail: colors.red('✗'),
  }[mark];
  const drawn = blocks.map((block) => ({ ...block, lines: blockLines(block, colors) }));
  const changes = drawn.filter(({ type }) => type === 'changes');
  const isLarge = !whole && changes.flatMap(({ lines }) => lines).length > MAX_CHANGE_LINES;
  const titleLine = (title = ''): string => colors.bold(visible(plain(title)));
  const totals = [
    ...changes.map(({ title }) => titleLine(title)),
    colors.dim('For each of these, use --format markdown or --format json.'),
  ];
  const sections = drawn.flatMap((block) => {
    if (isLarge && block.type === 'changes') return block === changes[0] ? totals.join('\n') : [];
    return [...(block.title ? [titleLine(block.title)] : []), ...block.lines].join('\n');
  });
  // The heading comes last, so that it does not scroll away.
  return `${[...sections, `${sign} ${colors.bold(painted(line, colour))}`].join('\n\n')}\n`;
}
