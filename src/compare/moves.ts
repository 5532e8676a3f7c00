import { finding, type Finding, type Tool } from '../model.ts';
import { hasDefinition } from '../observation.ts';
import { groupBy } from '../support/collections.ts';
import { canonical, isString, sameJson } from '../support/json.ts';
import { code } from '../support/text.ts';
import { standsForAny, type Pair } from './pairs.ts';

// The share of a server's tools by which it is known again under another name.
const SAME_SERVER = 0.6;

function shareClients(a: Pair, b: Pair): boolean {
  return (
    standsForAny(a) || standsForAny(b) || a.clients.some((client) => b.clients.includes(client))
  );
}

/** Many servers have a `search`, so a name is not enough where there are definitions. */
function isSameTool(before: Tool, after: Tool): boolean {
  if (!hasDefinition(before) || !hasDefinition(after)) return true;
  if (before.description)
    return (
      before.description === after.description ||
      (sameJson(before.inputSchema, after.inputSchema) &&
        canonical(before.inputSchema).length > 120)
    );
  return sameJson(before.inputSchema, after.inputSchema);
}

function only<T>(items: T[] | undefined): T | undefined {
  return items?.length === 1 ? items[0] : undefined;
}

/** Joins each server that is gone with a new one that has its tools. */
export function followServerRenames(pairs: Pair[]): { pairs: Pair[]; findings: Finding[] } {
  const gone = pairs.filter(({ expected, observed }) => expected && !observed);
  const fresh = pairs.filter(
    ({ expected, observed }) => !expected && observed?.status === 'listed' && !observed.refusal,
  );
  if (gone.length === 0 || fresh.length === 0) return { pairs, findings: [] };
  const offers = fresh.map((pair) => ({
    pair,
    tools: new Map(pair.observed?.tools.map((tool) => [tool.name, tool])),
  }));
  const matches = gone.flatMap((old) => {
    const tools = old.expected?.tools ?? [];
    const scored = offers
      .filter(({ pair }) => pair.name !== old.name && shareClients(old, pair))
      .map(({ pair, tools: offered }) => {
        const namesakes = tools.flatMap((tool) =>
          offered.has(tool.name) ? [[tool, offered.get(tool.name) ?? tool] as const] : [],
        );
        // Several names in common speak for themselves.
        return {
          pair,
          kept:
            namesakes.length > 2
              ? namesakes.length
              : namesakes.filter(([a, b]) => isSameTool(a, b)).length,
        };
      })
      .filter(({ kept }) => kept > 0 && kept >= tools.length * SAME_SERVER);
    const most = Math.max(...scored.map(({ kept }) => kept));
    const best = only(scored.filter(({ kept }) => kept === most));
    return best ? [{ old, ...best, of: tools.length }] : [];
  });
  const joined = [...groupBy(matches, ({ pair }) => pair).values()].flatMap((claims) =>
    new Set(claims.map(({ old }) => old.name)).size === 1 ? claims : [],
  );
  const used = new Set(joined.flatMap(({ old, pair }) => [old, pair]));
  return {
    pairs: [
      ...pairs.filter((pair) => !used.has(pair)),
      ...joined.map(({ old, pair }) => ({ ...old, observed: pair.observed })),
    ],
    findings: joined.map(({ old, pair, kept, of }) =>
      finding(
        'renamed',
        `The server is now called ${code(pair.name)} (${kept === of ? 'same tools' : `${kept} of its ${of} tools`}), which changes every tool's full name.`,
        {
          server: old.name,
          toServer: pair.name,
          clients: old.clients,
          ...old.expected?.placeOf?.(),
        },
      ),
    ),
  };
}

export interface Stray {
  pair: Pair;
  tool: Tool;
}

/** For each lost tool that one other server has gained: where it is now. */
export function findMoves(
  lost: Stray[],
  gained: Stray[],
): Map<Stray, Stray & { evidence: string }> {
  const moves = new Map<Stray, Stray & { evidence: string }>();
  if (lost.length === 0 || gained.length === 0) return moves;
  // A description this long is particular to its tool.
  const definitionOf = ({ tool }: Stray): string | undefined =>
    isString(tool.description) && tool.description.length >= 20
      ? canonical([tool.description, tool.inputSchema])
      : undefined;
  const [byName, byDefinition] = [
    groupBy(gained, ({ tool }) => tool.name),
    groupBy(gained, definitionOf),
  ];
  const lostByDefinition = groupBy(lost, definitionOf);
  for (const stray of lost) {
    const isElsewhere = ({ pair }: Stray): boolean =>
      pair.name !== stray.pair.name && shareClients(pair, stray.pair);
    const namesake = only(
      byName
        .get(stray.tool.name)
        ?.filter((other) => isElsewhere(other) && isSameTool(stray.tool, other.tool)),
    );
    const definition = namesake ? undefined : definitionOf(stray);
    const twin =
      definition !== undefined &&
      only(lostByDefinition.get(definition)) &&
      only(byDefinition.get(definition));
    if (namesake) moves.set(stray, { ...namesake, evidence: 'same name' });
    else if (twin && isElsewhere(twin)) moves.set(stray, { ...twin, evidence: 'same definition' });
  }
  return moves;
}
