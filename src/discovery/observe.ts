import { profileOf } from '../clients/index.ts';
import { predictLosses, type Subject } from '../clients/predict.ts';
import { toolFaults, type ToolFault } from '../clients/tool-faults.ts';
import { finding, type Failure, type Finding, type Listing, type Loss } from '../model.ts';
import type { Observation, Server, Tool } from '../model.ts';
import { distinctTools, newObservation } from '../observation.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { canonical } from '../support/json.ts';
import { code, plural } from '../support/text.ts';
import type { Discovered } from './discover.ts';

function clientsOf(servers: Server[]): string[] {
  return unique(servers.map(({ client }) => client)).sort();
}

export function unlisted(servers: [Server, ...Server[]], failure?: Failure): Observation {
  const status = !failure || failure.cause === 'disabled' ? 'skipped' : 'failed';
  return newObservation(servers[0].name, { clients: clientsOf(servers), status, failure, servers });
}

function filterLosses({ client, filter }: Server, tools: Tool[]): Loss[] {
  if (!filter) return [];
  const filtered = tools.flatMap(({ name }) => {
    const rule = filter(name);
    return rule ? [{ name, rule }] : [];
  });
  return [...groupBy(filtered, ({ rule }) => canonical(rule)).values()].map((group) => ({
    client,
    ...group[0].rule,
    lost: namesOf(group),
  }));
}

function duplicates(server: string, tools: Tool[], distinct: number): Finding[] {
  if (tools.length === distinct) return [];
  return [...groupBy(tools, ({ name }) => name)]
    .filter(([, same]) => same.length > 1)
    .map(([tool, same]) =>
      finding(
        'collision',
        `The server lists ${plural(same.length, 'tool')} by this name, and a client keeps only one.`,
        { server, tool },
      ),
    );
}

/** Faults that cost none of these clients anything, though they may cost others. */
function toleratedFaults(server: string, faults: ToolFault[], losses: Loss[]): Finding[] {
  const culprits = new Set(
    losses.filter(({ breaksSpec }) => breaksSpec !== undefined).map(({ tool }) => tool),
  );
  const breaches = faults.filter(({ breaksSpec, tool }) => breaksSpec && !culprits.has(tool));
  return [...groupBy(breaches, ({ tool }) => tool)].map(([tool, [{ reason }]]) =>
    finding(
      'protocol',
      `${reason}. That breaks the specification, and other clients may refuse it.`,
      { server, tool },
    ),
  );
}

/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }: Server, listing: Listing): Failure | undefined {
  if (
    listing.transport !== 'sse' ||
    !('fallback' in launch) ||
    launch.fallback ||
    launch.transport === 'sse'
  )
    return;
  return {
    cause: 'protocol',
    message: `It speaks only the older SSE transport. Its entry needs ${code('"type": "sse"')}.`,
  };
}

/** What each server offers, and what its own clients and those in `alsoAs` would lose of that. */
export function observe(discovered: Discovered[], alsoAs: readonly string[]): Observation[] {
  const observations: Observation[] = [];
  const judged: { client: string; subject: Subject; observation: Observation }[] = [];
  const remarks: (() => void)[] = [];
  for (const {
    start,
    outcome: { listing, failure },
  } of discovered) {
    const failureOf = (entry: Server): Failure | undefined =>
      failure ?? (listing && wrongTransport(entry, listing));
    const [tools, faults] = listing
      ? [distinctTools(listing.tools), toolFaults(listing)]
      : [[], []];
    for (const servers of groupBy(
      start.entries,
      (entry) => `${entry.name}\0${!failureOf(entry)}\0${entry.refusal}`,
    ).values()) {
      const [first] = servers;
      if (!listing || failureOf(first)) {
        observations.push(unlisted(servers, failureOf(first)));
        continue;
      }
      const observation = newObservation(first.name, {
        clients: clientsOf(servers),
        tools,
        instructions: listing.instructions,
        personal: listing.personal,
        refusal: first.refusal,
        losses: servers.flatMap((server) => filterLosses(server, tools)),
        servers,
      });
      observations.push(observation);
      for (const client of unique([...observation.clients, ...alsoAs])) {
        const server = servers.find((one) => one.client === client) ?? first;
        judged.push({ client, subject: { server, listing, faults }, observation });
      }
      remarks.push(() => {
        observation.findings = [
          ...listing.bends.map((message) => finding('protocol', message, { server: first.name })),
          ...duplicates(first.name, listing.tools, tools.length),
          ...toleratedFaults(first.name, faults, observation.losses),
        ];
      });
    }
  }
  for (const [client, group] of groupBy(judged, (one) => one.client)) {
    const losses = predictLosses(
      profileOf(client),
      group.map(({ subject }) => subject),
    );
    for (const { subject, observation } of group)
      observation.losses = observation.losses.concat(losses.get(subject) ?? []);
  }
  for (const remark of remarks) remark();
  return observations;
}
