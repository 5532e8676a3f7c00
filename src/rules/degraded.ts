import { profileOf } from '../clients/index.ts';
import type { Match } from '../diff/compare.ts';
import { lostBy } from '../model/snapshot.ts';
import { unique } from '../support/collections.ts';
import { sameJson } from '../support/json.ts';
import { series } from '../support/text.ts';
import { aboutServer, type Detection, type Evidence, type Rule } from './rule.ts';

export interface DegradedData {
  part: 'description' | 'schema' | 'instructions';
  reason: string;
}

const DETAILS = ['description', 'schema', 'instructions'] as const;

type Found = Detection<DegradedData, DegradedData['part']>;

function cutBy(client: string, match: Match): Found[] {
  const { snapshot, expected } = match;
  const { cuts } = profileOf(client);
  if (!cuts || snapshot?.state !== 'listed' || snapshot.refusal) return [];
  const found = (
    data: DegradedData,
    { isRecorded, tool }: { isRecorded: boolean; tool?: string },
  ): Found => ({
    ...aboutServer(match),
    tool,
    clients: [client],
    detail: data.part,
    severity: isRecorded ? 'notice' : 'warning',
    data,
  });
  const lost = lostBy(client, snapshot.losses);
  const ofTools = snapshot.tools.flatMap((tool) =>
    (['description', 'schema'] as const).flatMap((part) => {
      const reason = !lost.has(tool.name) && cuts[part]?.(tool);
      if (!reason) return [];
      const recorded = expected?.tools.find(({ name }) => name === tool.name);
      return found({ part, reason }, { isRecorded: sameJson(recorded, tool), tool: tool.name });
    }),
  );
  const { instructions } = snapshot;
  const reason = instructions !== undefined && cuts.instructions?.(instructions);
  if (!reason) return ofTools;
  return [
    found(
      { part: 'instructions', reason },
      { isRecorded: expected?.instructions === instructions },
    ),
    ...ofTools,
  ];
}

export const degraded: Rule<'degraded', DegradedData, typeof DETAILS> = {
  kind: 'degraded',
  details: DETAILS,
  title: "A client would cut an MCP tool's text",
  severity: 'warning',
  reads: ['drift', 'listing'],
  namesClients: true,

  detect: ({ comparison, settings }: Evidence) =>
    comparison.matches.flatMap((match) =>
      unique([...match.clients, ...(settings?.clients ?? [])]).flatMap((id) => cutBy(id, match)),
    ),

  message({ clients = [], data: { part, reason } }) {
    const who = clients.map(profileOf).map(({ title, seenOn }) => `${title} ${seenOn}`);
    const what = part === 'instructions' ? "the server's instructions" : `this tool's ${part}`;
    return `${series(who, 'and')} cuts ${what}: ${reason}.`;
  },
};
