import { DEFECT_IDS, type Defect } from '../model/listing.ts';
import { listedSnapshots, type Rule } from './rule.ts';

export const protocol: Rule<'protocol', Pick<Defect, 'id' | 'text'>, typeof DEFECT_IDS> = {
  kind: 'protocol',
  details: DEFECT_IDS,
  title: 'An MCP server breaks the specification',
  severity: 'warning',
  reads: ['drift', 'listing'],
  standalone: true,

  detect: ({ comparison }) =>
    listedSnapshots(comparison).flatMap(([{ name: server, defects = [], losses, entries }]) => {
      // A defect that costs a client something is reported as `unusable`.
      const costly = new Set(losses.filter(({ breaksSpec }) => breaksSpec).map(({ tool }) => tool));
      return defects
        .filter(({ id, tool }) => id !== 'definition' || !costly.has(tool))
        .map(({ id, tool, text }) => ({
          server,
          tool,
          detail: id,
          ...entries[0]?.place,
          data: { id, text },
        }));
    }),

  message: ({ data: { id, text } }) =>
    id === 'definition'
      ? `${text}. That breaks the specification, and other clients may refuse it.`
      : id === 'list'
        ? `It cannot list all that it declares. ${text}`
        : text,
};
