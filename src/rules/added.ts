import { titleOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import type { ItemList } from '../diff/items.ts';
import { hasDefinition, isReadOnly, LISTS, summaryOf, type Tool } from '../model/listing.ts';
import { namesOf } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { itemOf, wantsNews, type Detection, type Rule } from './rule.ts';

export interface AddedData {
  /** The start of its description. */
  summary?: string;
  /** Undefined for what is no tool, or is known only by name. */
  readOnly?: boolean;
  /** The client that gets a tool which the inventory records as dropped. */
  regainedBy?: string;
}

export function aboutNewTool(tool: Tool, list: ItemList = 'tools'): AddedData {
  const hasHints = list === 'tools' && hasDefinition(tool);
  return { summary: summaryOf(tool), readOnly: hasHints ? isReadOnly(tool) : undefined };
}

export function describeNew({ summary, readOnly }: AddedData, noun = 'tool'): string {
  const safety = readOnly === undefined ? '' : readOnly ? ', and read-only' : ', and not read-only';
  return `New${noun === 'tool' ? safety : ` ${noun}`}${summary ? `: ${code(summary)}` : '.'}`;
}

type Found = Detection<AddedData, 'regained'>;

/** The tools that are recorded as `dropped`, and that the client now gets. They are not guarded yet. */
function regained({ name: server, clients, expected, snapshot, diff }: Match): Found[] {
  if (
    !diff ||
    !expected?.dropped.size ||
    snapshot?.state !== 'listed' ||
    snapshot.standIn ||
    snapshot.entries.length === 0
  )
    return [];
  const offered = new Set(namesOf(snapshot.tools));
  return clients.flatMap((client) => {
    const lost = new Set(
      snapshot.losses.filter((loss) => loss.client === client).flatMap((loss) => loss.lost),
    );
    return (expected.dropped.get(client) ?? [])
      .filter((tool) => offered.has(tool) && !lost.has(tool))
      .map((tool): Found => ({
        server,
        tool,
        clients: [client],
        ...expected.placeOf?.(tool),
        detail: 'regained',
        data: { regainedBy: client },
      }));
  });
}

function gained({ name: server, clients, expected, diff }: Match): Found[] {
  return (diff?.gained ?? [])
    .filter(({ succeeds }) => !succeeds)
    .map(({ list, definition }) => ({
      server,
      [LISTS[list].type]: definition.name,
      clients,
      ...expected?.placeOf?.(),
      data: aboutNewTool(definition, list),
    }));
}

export const added: Rule<'added', AddedData, ['regained']> = {
  kind: 'added',
  details: ['regained'],
  title: 'An MCP tool is not in the inventory',
  severity: 'notice',
  reads: ['drift', 'edit', 'release'],
  change: 'addition',
  section: 'Added',
  noun: (finding) => `new ${itemOf(finding)?.noun}`,
  namesClients: true,

  detect: ({ comparison: { inventory, matches }, settings }) =>
    wantsNews('added', inventory, settings)
      ? matches.flatMap((match) => [...regained(match), ...gained(match)])
      : [],

  releaseNote: ({ data }) => (data.summary ? code(data.summary) : ''),

  message: ({ data, ...subject }) =>
    data.regainedBy === undefined
      ? describeNew(data, itemOf(subject)?.noun)
      : `The inventory records it as dropped, but ${titleOf(data.regainedBy)} gets it now.`,
};
