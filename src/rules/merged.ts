import { groupBy } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { aboutNewTool, type AddedData } from './added.ts';
import { aboutItem, lostItems, type Rule } from './rule.ts';

/** `summary` and `readOnly` describe the successor, which no `added` finding does. */
export interface MergedData extends Pick<AddedData, 'summary' | 'readOnly'> {
  evidence: string;
}

/** The end of a sentence that has just named the successor. */
function describeSuccessor({ summary, readOnly }: MergedData): string {
  const safety = readOnly === undefined ? '' : `, which is ${readOnly ? '' : 'not '}read-only`;
  return safety + (summary ? `: ${code(summary)}` : '.');
}

export const merged: Rule<'merged', MergedData> = {
  kind: 'merged',
  details: [],
  title: 'An MCP tool was merged into another',
  severity: 'error',
  reads: ['drift', 'edit', 'release'],
  change: 'removal',
  section: 'Renamed',

  detect: ({ comparison }) =>
    lostItems(comparison).flatMap(({ match, item }) => {
      if (item.successor?.kind !== 'merged') return [];
      const { to, evidence, definition } = item.successor;
      return {
        ...aboutItem(match, item),
        to,
        data: { evidence, ...aboutNewTool(definition, item.list) },
      };
    }),

  summaries: (findings) =>
    [...groupBy(findings, ({ to = '' }) => to)].flatMap(([to, own]) => {
      const text = `Merged into ${code(to)}${describeSuccessor(own[0].data)}`;
      return own.length > 1 ? own.map((finding) => [finding, { text }]) : [];
    }),

  releaseNote: ({ to = '', data }) => `Now a part of ${code(to)}${describeSuccessor(data)}`,

  message: ({ to = '', data }) =>
    `Merged into ${code(to)} (${data.evidence})${describeSuccessor(data)}`,
};
