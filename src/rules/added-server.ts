import { isReadOnly, type Tool } from '../model/listing.ts';
import { plural } from '../support/text.ts';
import { aboutNewTool, describeNew, type AddedData } from './added.ts';
import { aboutServer, wantsNews, type Rule } from './rule.ts';

const MAX_DESCRIBED = 100;

export interface AddedServerData {
  tools: number;
  /** The first of its tools, with those that are not read-only ahead. */
  described: (AddedData & { name: string })[];
}

function dataOf(tools: Tool[]): AddedServerData {
  const described = tools
    .toSorted((a, b) => Number(isReadOnly(a)) - Number(isReadOnly(b)))
    .slice(0, MAX_DESCRIBED)
    .map((tool) => ({ name: tool.name, ...aboutNewTool(tool) }));
  return { tools: tools.length, described };
}

export const addedServer: Rule<'added-server', AddedServerData> = {
  kind: 'added-server',
  details: [],
  title: 'An MCP server is not in the inventory',
  severity: 'notice',
  reads: ['drift', 'edit', 'release'],
  change: 'addition',
  section: 'Added',
  noun: () => 'new server',

  detect({ comparison: { inventory, matches }, settings }) {
    if (!wantsNews('added-server', inventory, settings)) return [];
    return matches.flatMap((match) => {
      const { expected, snapshot } = match;
      const isNew =
        !expected && snapshot?.state === 'listed' && !snapshot.refusal && !snapshot.standIn;
      return isNew ? { ...aboutServer(match), data: dataOf(snapshot.tools) } : [];
    });
  },

  statements: ({ data: { tools, described } }) => [
    {
      text: `A new server with ${plural(tools, 'tool')}${tools > described.length ? `. These are the first ${described.length}` : ''}.`,
    },
    ...described.map((tool) => ({ tool: tool.name, text: describeNew(tool) })),
  ],

  message: ({ data }) => `A new server with ${plural(data.tools, 'tool')}.`,
};
