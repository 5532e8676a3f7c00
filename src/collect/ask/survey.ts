// What the agent showed, as the survey of a saved run. That decides, and the config only explains it.
import type { AskPlan } from '../../clients/ask/recipe.ts';
import { DEFAULT_CLIENT } from '../../clients/index.ts';
import type { ClientProfile } from '../../clients/profile.ts';
import { isAnyClient } from '../../diff/pairs.ts';
import type { Inventory } from '../../model/inventory.ts';
import type { Env } from '../../model/io.ts';
import { namesAsTools } from '../../model/listing.ts';
import { isStartable, type Server } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import { failed, listed, type Failure, type Listed, type Snapshot } from '../../model/snapshot.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import { dig, stringsOf } from '../../support/json.ts';
import { sentences } from '../../support/text.ts';
import { fromRunLog } from '../saved/agent-runs.ts';
import { toolsByServer } from '../saved/spelled-names.ts';
import { explainServer, explainTool, strayPath } from './explain.ts';
import { letters, matchTools, type Expected } from './match.ts';
import type { ModelRequest } from './request.ts';
import type { Shown } from './run.ts';

/** What is known of an agent before it answers. */
export interface Agent {
  settings: Settings;
  inventory: Inventory;
  /** Undefined for a program that is no client of ours. */
  profile?: ClientProfile;
  /** The client's entries, as its profile reads them. Undefined if they could not be read. */
  servers?: Server[];
  plan: AskPlan;
  folder: string;
  /** Its variables, the job's among them. */
  env: Env;
}

const clientsOf = ({ profile }: Agent): string[] => (profile ? [profile.id] : []);

/** The entries that the agent answers for: its client's, or all if the inventory has none of those. */
function entriesFor({ inventory: { entries }, profile }: Agent): Inventory['entries'] {
  const isOwn = (id: string): boolean => id === profile?.id;
  return entries.some(({ clients }) => clients.some(isOwn))
    ? entries.filter(
        ({ clients }) => clients.length === 0 || clients.some((id) => isOwn(id) || isAnyClient(id)),
      )
    : entries;
}

function expectedOf(agent: Agent): Expected[] {
  const all = entriesFor(agent).flatMap(({ name: server, tools, dropped, clients }) => {
    const ids = agent.profile ? clientsOf(agent) : clients;
    const isDropped = (tool: string): boolean =>
      ids.length > 0 && ids.every((id) => dropped.get(id)?.includes(tool));
    return tools.map((tool) => ({ server, tool, isDropped: isDropped(tool.name) }));
  });
  return [...groupBy(all, ({ server, tool }) => `${server}\0${tool.name}`).values()].map(
    ([first]) => first,
  );
}

function fromRequest(
  agent: Agent,
  { referred }: ModelRequest,
  found: Expected[],
  rest: string[],
): Snapshot[] {
  const { profile = DEFAULT_CLIENT, servers = [] } = agent;
  const clients = clientsOf(agent);
  const expected = unique(namesOf(entriesFor(agent)));
  const known = unique([...expected, ...namesOf(servers)]).map((name) => ({ name, prefix: name }));
  const others = toolsByServer(rest, known, [], profile);
  const own = groupBy(found, ({ server }) => server);
  const isReferred = (name: string): boolean =>
    referred.some((label) => [name, `mcp${name}`].map(letters).includes(letters(label)));
  const message =
    'Not checked: the request only refers to this server, and does not list its tools.';
  return unique([...own.keys(), ...others.keys(), ...expected.filter(isReferred)]).map(
    (name): Snapshot => {
      const tools = [
        ...(own.get(name) ?? []).map(({ tool }) => tool.name),
        ...(others.get(name) ?? []),
      ];
      if (tools.length > 0) return listed(name, namesAsTools(tools), { clients, shows: 'kept' });
      return {
        name,
        clients,
        entries: [],
        state: 'pending',
        failure: { cause: 'unsupported', message },
        isReferred: true,
      };
    },
  );
}

/** The name from which the client builds those of a server's tools. */
function prefixOf({ servers }: Agent, server: string): string {
  return servers?.find(({ name }) => name === server)?.prefix ?? server;
}

/** With a full inventory, an agent that the command names is meant to have only some of the tools. */
function isLeftOut(agent: Agent, { server, tool }: Expected): boolean {
  const { agent: filter } = agent.plan;
  return (
    agent.inventory.shape === 'full' &&
    filter?.isNamed === true &&
    filter.leavesOut(prefixOf(agent, server), tool.name)
  );
}

/** A server of which the agent showed nothing at all. */
function unseen(agent: Agent, name: string): Snapshot {
  const clients = clientsOf(agent);
  const entry = agent.servers?.find((server) => server.name === name);
  if (entry && !isStartable(entry.launch) && entry.launch.cause === 'disabled')
    return failed(name, clients, entry.launch);
  const { reason, isCertain } = explainServer(agent, entry);
  const failure: Failure = {
    cause: isCertain ? 'not-configured' : 'absent',
    message: sentences('The agent has none of its tools.', reason),
    // A scratch home has no log-in.
    ...(!isCertain &&
      agent.settings.serverSettings.get(name)?.needs === 'login' && { credentialSent: false }),
  };
  return { ...failed(name, clients, failure), ...(isCertain && { refusal: reason }) };
}

function explained(
  agent: Agent,
  snapshot: Listed,
  wanted: Expected[],
  rivals: Map<Expected, Expected>,
): Listed {
  const { name, tools, losses } = snapshot;
  const has = new Set(namesOf(tools));
  const absent = wanted.filter(({ tool }) => !has.has(tool.name));
  const prefix = prefixOf(agent, name);
  const refused = [...has].flatMap((tool) => {
    const refusal = agent.plan.refusesCall?.(prefix, tool);
    return refusal
      ? clientsOf(agent).map((client) => ({
          client,
          basis: 'denied' as const,
          lost: [tool],
          ...refusal,
        }))
      : [];
  });
  return {
    ...snapshot,
    losses: [...losses, ...refused],
    leftOut: absent.filter((expected) => isLeftOut(agent, expected)).map(({ tool }) => tool.name),
    explanations: new Map(
      absent.map((expected) => [
        expected.tool.name,
        explainTool(agent, expected, prefix, rivals.get(expected)),
      ]),
    ),
  };
}

export function snapshotsOf(agent: Agent, shown: Shown): Snapshot[] {
  const clients = clientsOf(agent);
  const names = unique(namesOf(entriesFor(agent)));
  if ('refusal' in shown) return names.map((name) => failed(name, clients, shown.refusal));

  const expected = expectedOf(agent);
  const sent =
    'request' in shown
      ? shown.request.tools
      : namesAsTools(stringsOf(dig(shown.report, ['tools'])));
  const { found, rivals, rest } = matchTools(sent, expected, agent.profile);
  const seen =
    'request' in shown
      ? fromRequest(agent, shown.request, found, rest)
      : fromRunLog([shown.report], 'the agent', agent.inventory.entries).flatMap(
          (run) => run.snapshots,
        );
  const byServer = groupBy(expected, ({ server }) => server);
  return unique([...namesOf(seen), ...names]).map((name) => {
    const wanted = byServer.get(name) ?? [];
    const snapshot = seen.find((other) => other.name === name);
    if (snapshot?.state === 'listed') return explained(agent, snapshot, wanted, rivals);
    const entry = agent.servers?.find((server) => server.name === name);
    const needed = wanted.filter((tool) => !tool.isDropped && !isLeftOut(agent, tool));
    // A request cannot tell a server that gives it no tool from one that did not start.
    const isAboutTools = needed.every(
      (tool) => rivals.has(tool) || (!snapshot && entry?.filter?.(tool.tool.name)),
    );
    if (
      names.includes(name) &&
      (isAboutTools || ('request' in shown && sent.length === 0 && !snapshot))
    )
      return explained(agent, listed(name, [], { clients, shows: 'kept' }), wanted, rivals);
    if (snapshot?.state !== 'failed') return snapshot ?? unseen(agent, name);
    const message = sentences(snapshot.failure.message, entry && strayPath(agent, entry));
    return { ...snapshot, failure: { ...snapshot.failure, message } };
  });
}
