import { plural } from '../support/text.ts';
import { aboutServer, wantsNews, type Rule } from './rule.ts';

export const addedServer: Rule<'added-server', { tools: number }> = {
  kind: 'added-server',
  details: [],
  title: 'An MCP server is not in the inventory',
  severity: 'notice',
  change: 'addition',
  word: 'new',

  detect({ comparison: { inventory, matches }, onlyListing, settings }) {
    if (onlyListing || !wantsNews('added-server', inventory, settings)) return [];
    return matches.flatMap((match) => {
      const { expected, snapshot } = match;
      const isNew =
        !expected && snapshot?.state === 'listed' && !snapshot.refusal && !snapshot.standIn;
      return isNew ? { ...aboutServer(match), data: { tools: snapshot.tools.length } } : [];
    });
  },

  message: ({ data }) => `A new server with ${plural(data.tools, 'tool')}.`,
};
