import { plural } from '../support/text.ts';
import { listedSnapshots, type Rule } from './rule.ts';

export const collision: Rule<'collision', { count: number }> = {
  kind: 'collision',
  details: [],
  title: 'Two MCP tools share a name',
  severity: 'warning',
  reads: ['drift', 'listing'],
  standalone: true,

  detect: ({ comparison }) =>
    listedSnapshots(comparison).flatMap(([{ name: server, duplicates = [], entries }]) =>
      duplicates.map(({ tool, count }) => ({
        server,
        tool,
        ...entries[0]?.place,
        data: { count },
      })),
    ),

  message: ({ data }) =>
    `The server lists ${plural(data.count, 'tool')} by this name, and a client keeps only one.`,
};
