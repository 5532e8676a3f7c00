import { lineFinder } from '../../support/document.ts';
import type { Reference } from '../reference.ts';
import type { SourceFile, Spot } from './tree.ts';

type Mention = Spot & Pick<Reference, 'clients' | 'doubtful'>;

const PREFIXED = /(?<![\w-])mcp_[\w-]+/g;
const TOOL_VARIABLE = /(?<=#tool:)[\w./-]*[A-Za-z\d](?=\.?(?:[\s`,;:)]|$))/g;
// These spellings look like paths or identifiers, so they count only as a whole code span.
const IN_CODE_SPAN: Record<string, RegExp> = {
  vscode: /(?<=`)[\w.-]+\/[\w./-]+(?=`)/g,
  'copilot-cli': /(?<=`)[\w.-]+\/[\w./-]+(?=`)/g,
  kiro: /(?<=`)@[\w./-]+(?=`)/g,
  opencode: /(?<=`)[A-Za-z\d-]+_[\w-]+(?=`)/g,
};
const GOES_ON = /^([<{[$%…\\]|\.\.\.|\.\w)/;

/** The name at an offset as a name or glob, or nothing where it is only the start of one. */
function completed(text: string, word: string, from: number): string | undefined {
  const after = text.slice(from + word.length, from + word.length + 3);
  const isOpen = /[_-]$/.test(word);
  const closesEmphasis = !isOpen && (text[from - 1] === '*' || /^\.?\*\*/.test(after));
  if (/^[.\\]?\*/.test(after) && !closesEmphasis) return `${word}*`;
  return isOpen || GOES_ON.test(after) ? undefined : word;
}

function mentionsIn(text: string, clients: readonly string[]): Mention[] {
  const spots = (pattern: RegExp | undefined): Spot[] =>
    pattern ? Array.from(text.matchAll(pattern), (m) => ({ word: m[0], from: m.index })) : [];
  const doubled = clients.includes('claude-code') ? clients : ['claude-code', 'codex'];
  const prefixed = spots(PREFIXED).flatMap(({ word: start, from }): Mention[] => {
    const word = completed(text, start, from);
    if (word === undefined) return [];
    if (word.startsWith('mcp__')) return [{ word, from, clients: doubled }];
    return [{ word, from, clients: ['gemini-cli'], doubtful: clients[0] !== 'gemini-cli' }];
  });
  const variables = spots(TOOL_VARIABLE).map((spot) => ({ ...spot, clients: ['vscode'] }));
  const spans = spots(IN_CODE_SPAN[clients[0] ?? '']).map((spot) => ({
    ...spot,
    clients,
    doubtful: true,
  }));
  return [...prefixed, ...variables, ...spans];
}

/** The tool names in running text. `placeOf` says where one stands. */
export function proseIn(
  text: string,
  clients: readonly string[],
  placeOf: (spot: Spot) => Reference['place'],
): Reference[] {
  return mentionsIn(text, clients).map(({ word, from, ...reading }) => ({
    ...reading,
    text: word,
    role: 'prose',
    place: placeOf({ word: word.replace(/\*$/, ''), from }),
  }));
}

export function prose(clients: readonly string[]): (source: SourceFile) => Reference[] {
  return ({ file, text }) => {
    const lineAt = lineFinder(text);
    return proseIn(text, clients, ({ from }) => ({ file, line: lineAt(from) }));
  };
}
