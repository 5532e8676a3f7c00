import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { fenced, fold } from '../report/markdown.ts';
import { code } from '../support/text.ts';

// The runner drops a summary of over 1 MiB whole.
export const SUMMARY_BYTES = 1_000_000;
const MOST_CHANGED_LINES = 4000;

export interface Proposal {
  /** From the repository's root. */
  path: string;
  before?: string;
  after: string;
}

function forms({ path, before, after }: Proposal, what: string): string[] {
  const block = (title: string, use: string, text: string, language: string): string => {
    const [open, close] = fold(title);
    return `\n${open}${use}\n\n${fenced(text.replace(/\n$/, ''), language)}${close}`;
  };
  const options = {
    context: 3,
    maxEditLength: MOST_CHANGED_LINES,
    headerOptions: FILE_HEADERS_ONLY,
  };
  // A page that shows the patch drops its carriage returns, and then it no longer applies.
  const patch =
    before &&
    !before.includes('\r') &&
    createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, options);
  const whole = block(`The proposed ${what}`, `Save this as ${code(path)}.`, after, 'json');
  return patch
    ? [
        block(
          `The proposed ${what}, as a patch`,
          `Apply this with ${code('git apply')}.`,
          patch,
          'diff',
        ),
        whole,
      ]
    : [whole];
}

export function settingsProposal(proposal: Proposal): string {
  const why = `Some servers cannot be listed on a runner. The proposed inventory goes with these settings, which give them ${code('needs')}.`;
  return `\n${why}\n${forms(proposal, 'settings')[0]}`;
}

/** The summary, with the inventory that this run would record if there is room for it. */
export function withProposal(markdown: string, proposal: Proposal | undefined): string {
  if (!proposal) return markdown;
  const room = SUMMARY_BYTES - Buffer.byteLength(markdown);
  const tooLong = `\nThe proposed inventory is too long to show. The step's ${code('proposed')} output has its path.\n`;
  return (
    markdown +
    (forms(proposal, 'inventory').find((form) => Buffer.byteLength(form) <= room) ?? tooLong)
  );
}
