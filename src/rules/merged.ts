import { groupBy } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { aboutItem, lostItems, type Rule } from './rule.ts';

export const merged: Rule<'merged', { evidence: string }> = {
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
      const { to, evidence } = item.successor;
      return { ...aboutItem(match, item), to, data: { evidence } };
    }),

  summaries: (findings) =>
    [...groupBy(findings, ({ to = '' }) => to)].flatMap(([to, own]) =>
      own.length > 1 ? own.map((one) => [one, { text: `Merged into ${code(to)}.` }]) : [],
    ),

  releaseNote: ({ to = '' }) => `It is now a part of ${code(to)}.`,

  message: ({ to = '', data }) => `Merged into ${code(to)} (${data.evidence}).`,
};
