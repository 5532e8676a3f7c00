import { plural } from '../support/text.ts';
import { aboutServer, type Rule } from './rule.ts';

export const addedServer: Rule<'added-server', { tools: number }> = {
  kind: 'added-server',
  details: [],
  title: 'An MCP server is not in the inventory',
  severity: 'notice',
  change: 'addition',
  word: 'new',

  detect({ comparison: { inventory, matches }, onlyListing }) {
    // A hand-picked list leaves servers out on purpose.
    if (onlyListing || inventory.shape === 'hand-picked') return [];
    return matches.flatMap((match) => {
      const { expected, snapshot } = match;
      const isNew = !expected && snapshot?.state === 'listed' && !snapshot.refusal;
      return isNew ? { ...aboutServer(match), data: { tools: snapshot.tools.length } } : [];
    });
  },

  message: ({ data }) => `A new server with ${plural(data.tools, 'tool')}.`,
};
