import { fenceFor, plural, visible } from '../support/text.ts';
import type { Report } from './report.ts';
import type { Context } from './verdict.ts';
import { viewOf, type Block } from './view.ts';

const MARKS = { pass: '✅', warn: '⚠️', fail: '❌' };
// For the line that says how many rows were left out.
const RESERVED_BYTES = 200;

/** A block as the text that opens it, its rows, and the text that closes it. */
interface Framed {
  rank: number;
  open: string;
  rows: string[];
  close: string;
}

function tableRow(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

function tableHead(cells: string[]): string {
  return `${tableRow(cells)}|${'---|'.repeat(cells.length)}\n`;
}

export function fenced(text: string, language = 'text'): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}\n`;
}

export function fold(title: string): [open: string, close: string] {
  return [`<details><summary>${title}</summary>\n\n`, '\n</details>\n'];
}

function contentOf(block: Block): [head: string, rows: string[]] {
  switch (block.type) {
    case 'findings':
      return [
        tableHead(['Server', 'Tool', 'What happened']),
        block.rows.map(({ server, tools, message }) => tableRow([server, tools, message])),
      ];
    case 'table':
      return [tableHead(block.head), block.rows.map(tableRow)];
    case 'output':
      return [
        '',
        block.rows.map(
          ({ server, text }) =>
            `From ${server}:\n\n${fenced(text.split('\n').map(visible).join('\n'))}\n`,
        ),
      ];
    case 'paragraphs':
      // A paragraph that began with three backticks would open a code block.
      return [
        '',
        block.rows.map(
          (text, i) => `${i > 0 ? '\n' : ''}${text.startsWith('```') ? 'Note: ' : ''}${text}\n`,
        ),
      ];
  }
}

function framed(block: Block): Framed {
  const [head, rows] = contentOf(block);
  const { title, folded, rank } = block;
  const [open, close] = folded ? fold(title ?? '') : [title ? `**${title}**\n\n` : '', ''];
  return { rank, open: `\n${open}${head}`, rows, close };
}

/** Keeps whole rows, the most important first, and gives the number that did not fit. */
function fit(blocks: Framed[], bytes: number): number {
  let [left, dropped] = [bytes, 0];
  for (const block of blocks.toSorted((a, b) => a.rank - b.rank)) {
    let frame = Buffer.byteLength(block.open + block.close);
    const count = block.rows.findIndex((row) => {
      const size = frame + Buffer.byteLength(row);
      if (dropped > 0 || size > left) return true;
      [left, frame] = [left - size, 0];
      return false;
    });
    if (count >= 0) dropped += block.rows.splice(count).length;
  }
  return dropped;
}

/** The comment, the issue and the job summary, in at most `maxBytes`. */
export function renderMarkdown(report: Report, context: Context, maxBytes = Infinity): string {
  const { mark, line, blocks } = viewOf(report, context);
  const heading = `### ${MARKS[mark]} ${line}\n`;
  const parts = blocks.map(framed);
  const dropped = fit(parts, maxBytes - Buffer.byteLength(heading) - RESERVED_BYTES);
  const body = parts
    .filter(({ rows }) => rows.length > 0)
    .map(({ open, rows, close }) => open + rows.join('') + close);
  const cut =
    dropped > 0
      ? `\n${plural(dropped, 'more row')} did not fit here. The job's log and the JSON report have them all.\n`
      : '';
  return heading + body.join('') + cut;
}
