// The parts of a result, as both the terminal and Markdown show them.
import type { Step } from './next-steps.ts';
import type { Row } from './rows.ts';
import type { Entry } from './server-changes.ts';

/** Where space is short, these are kept in this order. */
export const RANKS = {
  step: 0,
  lead: 1,
  note: 2,
  error: 3,
  warning: 4,
  output: 5,
  notice: 6,
  table: 7,
};

export type Content =
  | {
      type: 'findings';
      rows: Row[]; /** The heading has named the one server that all rows are about. */
      omitsServer?: boolean;
    }
  | { type: 'changes'; rows: Entry[] }
  | { type: 'table'; head: string[]; rows: string[][] }
  | { type: 'output'; rows: { server: string; text: string }[] }
  | { type: 'paragraphs'; rows: Step[] };

export type Block = Content & {
  title?: string;
  fold?: 'closed' | 'open';
  rank: number;
};
