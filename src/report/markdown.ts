import { fenceFor, mapSpans, plural, visible } from '../support/text.ts';
import { RANKS, type Block } from './blocks.ts';
import type { Report } from './report.ts';
import type { Row } from './rows.ts';
import type { Entry } from './server-changes.ts';
import type { Context } from './context.ts';
import { layoutOf } from './layout.ts';

const MARKS = { pass: '✅', new: '🆕', warn: '⚠️', fail: '❌' };
// With the heading, the next step and the folds, these fill one screen.
const MAX_ROWS = 6;
// For the line that says how much was left out.
const RESERVED_BYTES = 200;

/** One row of a block. Its `long` form takes its place where there is room. */
interface Piece {
  text: string;
  long?: string;
  rank?: number;
}

/** A block as the text that opens it, its rows, and the text that closes it. */
interface Framed {
  rank: number;
  open: string;
  pieces: Piece[];
  close: string;
}

function tableRow(cells: string[]): Piece {
  return { text: `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n` };
}

function tableHead(cells: string[]): string {
  return `${tableRow(cells).text}|${'---|'.repeat(cells.length)}\n`;
}

export function fenced(text: string, language = 'text'): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}\n`;
}

/** Markdown is not read inside a fold's title, so its code spans become HTML. */
export function fold(title: string, isOpen = false): [open: string, close: string] {
  const escaped = (text: string): string =>
    text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const html = mapSpans(title, (text) => `<code>${escaped(text)}</code>`, escaped);
  return [`<details${isOpen ? ' open' : ''}><summary>${html}</summary>\n\n`, '\n</details>\n'];
}

/** Text that began with three backticks would open a code block. */
function paragraph(text: string): string {
  return `${text.startsWith('```') ? 'Note: ' : ''}${text}\n`;
}

function listItem({ severity, tools, text, long }: Entry): Piece {
  const line = (said: string): string => `- ${paragraph(tools ? `${tools}: ${said}` : said)}`;
  const diff = long && fenced(long.lines.join('\n'), 'diff').replace(/^(?=.)/gm, '  ');
  return { text: line(text), long: long && line(long.text) + diff, rank: RANKS[severity] };
}

function findingsTable(rows: Row[], { omitsServer = false }): [head: string, pieces: Piece[]] {
  const hasErrors = rows.some(({ severity }) => severity === 'error');
  const isShown = [
    !omitsServer && rows.some(({ server }) => server),
    rows.some(({ tools }) => tools),
    true,
  ];
  const shown = (cells: string[]): string[] => cells.filter((_, column) => isShown[column]);
  const pieces = rows.map(({ severity, server, tools, message }) =>
    tableRow(
      shown([server, tools, hasErrors && severity === 'warning' ? `⚠️ ${message}` : message]),
    ),
  );
  return [tableHead(shown(['Server', 'Tool', 'What happened'])), pieces];
}

function contentOf(block: Block): [head: string, pieces: Piece[]] {
  switch (block.type) {
    case 'findings':
      return findingsTable(block.rows, block);
    case 'changes':
      return ['', block.rows.map(listItem)];
    case 'table':
      return [tableHead(block.head), block.rows.map(tableRow)];
    case 'output':
      return [
        '',
        block.rows.map(({ server, text }) => ({
          text: `From ${server}:\n\n${fenced(text.split('\n').map(visible).join('\n'))}\n`,
        })),
      ];
    case 'paragraphs':
      return [
        '',
        block.rows.map(({ text, commands }, i) => ({
          text: `${i > 0 ? '\n' : ''}${paragraph(text)}${commands ? `\n${fenced(commands.map(visible).join('\n'), 'sh')}` : ''}`,
        })),
      ];
  }
}

function framed(block: Block): Framed {
  const [head, pieces] = contentOf(block);
  const { title = '', rank } = block;
  const [open, close] = block.fold
    ? fold(title, block.fold === 'open')
    : [title && `**${title}**\n\n`, ''];
  return { rank, open: `\n${open}${head}`, pieces, close };
}

/** The text of each row that fits, the most important first. Diffs follow the rows of their rank. */
function fit(blocks: Framed[], bytes: number): Map<Piece, string> {
  const forms = blocks.flatMap((block) =>
    block.pieces.flatMap((piece) => {
      const { text, long, rank = block.rank } = piece;
      const short = { block, piece, text, rank };
      return long ? [short, { ...short, text: long, rank: rank + 0.5 }] : [short];
    }),
  );
  const kept = new Map<Piece, string>();
  const opened = new Set<Framed>();
  let left = bytes;
  let fullAt = Infinity;
  for (const { block, piece, text, rank } of forms.sort((a, b) => a.rank - b.rank)) {
    const frame = opened.has(block) ? '' : block.open + block.close;
    const size = Buffer.byteLength(frame + text) - Buffer.byteLength(kept.get(piece) ?? '');
    if (rank > fullAt) break;
    if (size <= left) {
      left -= size;
      kept.set(piece, text);
      opened.add(block);
    } else if (text === piece.text) fullAt = rank;
  }
  return kept;
}

/** The links that end the text. */
export function footerOf({ runUrl, helpUrl }: Pick<Context, 'runUrl' | 'helpUrl'>): string {
  const links = [
    runUrl && `Checked in [this run](${runUrl}).`,
    helpUrl && `For help, see [My check is red](${helpUrl}).`,
  ].filter(Boolean);
  return links.length > 0 ? `\n<sub>${links.join(' ')}</sub>\n` : '';
}

/** The comment, the issue and the job summary. `rest` says where to find what does not fit. */
export function renderMarkdown(
  report: Report,
  context: Context,
  maxBytes = Infinity,
  rest = 'the JSON report',
): string {
  const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS);
  const heading = `### ${MARKS[mark]} ${line}\n`;
  const parts = blocks.map(framed);
  const footer = footerOf(context);
  const kept = fit(parts, maxBytes - Buffer.byteLength(heading + footer) - RESERVED_BYTES);
  const body = parts.map(({ open, pieces, close }) => {
    const rows = pieces.flatMap((piece) => kept.get(piece) ?? []);
    return rows.length > 0 ? open + rows.join('') + close : '';
  });
  const cut = parts
    .flatMap(({ pieces }) => pieces)
    .filter((piece) => kept.get(piece) !== (piece.long ?? piece.text));
  const remark = `\n${plural(cut.length, 'row')} did not fit here, or not in full. See ${rest}.\n`;
  return heading + body.join('') + (cut.length > 0 ? remark : '') + footer;
}
