import type { Comparison, Match } from '../diff/compare.ts';
import { hasDefinition, isReadOnly, summaryOf, type Tool } from '../model/listing.ts';
import type { Permission, Server } from '../model/server.ts';
import { lostBy } from '../model/snapshot.ts';
import type { ToolId } from '../references/coverage.ts';
import { Renames } from '../references/grants.ts';
import { knownServers } from '../references/known-servers.ts';
import { doubtAbout, type LaunchComparer, type Lineage } from '../references/successor.ts';
import { groupBy } from '../support/collections.ts';
import { at, code, sentences, type Place } from '../support/text.ts';
import { createWatchdog } from '../support/watchdog.ts';
import { aboutServer, type Detection, type Evidence, type Rule } from './rule.ts';

const DETAILS = ['new', 'not-read-only', 'widened', 'not-denied', 'not-guarded', 'server'] as const;

export interface ExposedData {
  why: (typeof DETAILS)[number];
  /** The start of its description. */
  summary?: string;
  /** The rule that lets it run without asking. */
  allowedBy?: Place;
  /** The rule that denied it, as it stood before. */
  deniedBy?: Place;
  /** The ask rule or hook that still has its old name. */
  guardedBy?: Place;
  /** The name of the server that was approved before this one. */
  formerName?: string;
}

/** What a tool was in the older inventory, under this name or another. */
interface Predecessor {
  server: string;
  definition: Tool;
  lineage: Lineage;
}

type Found = Detection<ExposedData, ExposedData['why']>;

const keyOf = (server: string, tool: string): string => `${server}\0${tool}`;

/** By the names that the tools have now. */
function formerTools(
  { matches }: Comparison,
  client: string,
  isSameLaunch?: LaunchComparer,
): Map<string, Predecessor[]> {
  const all = matches.flatMap(({ name: server, clients, expected, snapshot, diff }) => {
    if (!expected || !snapshot || (clients.length > 0 && !clients.includes(client))) return [];
    const successors = new Map(diff?.lost.map((item) => [item.definition, item.successor]));
    return expected.tools.map((definition) => {
      const { to = definition.name, toServer, kind, scored } = successors.get(definition) ?? {};
      const home = toServer ?? snapshot.name;
      // A server with a new name is another one only if its old entry is there to show that.
      const isRenamed = home === snapshot.name;
      const launch = {
        isRenamed,
        isSameLaunch: home === server || (isSameLaunch?.(server, home) ?? isRenamed),
      };
      const lineage = { isMerged: kind === 'merged', scored, server: launch };
      return { key: keyOf(home, to), server, definition, lineage };
    });
  });
  return groupBy(all, ({ key }) => key);
}

/** For a renamed tool: a grant on it in any file, and a guard that it has left behind. */
type RenamedFinder = (tool: ToolId, client: string) => { grant?: Place; guardedBy?: Place };

const WHY_IN_DOUBT = {
  merged: 'new',
  uncertain: 'new',
  'other-launch': 'new',
  'less-read-only': 'not-read-only',
  'weaker-hints': 'widened',
} as const;

function exposureOf(
  tool: Tool,
  now: Permission | undefined,
  formers: (Predecessor & { permission?: Permission })[],
): Omit<ExposedData, 'summary'> | undefined {
  const allowedBy = now?.role === 'allow' ? now.place : undefined;
  const denial = formers.find(({ permission }) => permission?.role === 'deny')?.permission;
  if (denial) return { why: 'not-denied', allowedBy, deniedBy: denial.place };
  if (now?.role !== 'allow' || isReadOnly(tool)) return;
  // A tool that others were merged into does more than any of them did.
  const self = formers.find(({ lineage }) => !lineage.isMerged);
  if (!self) return { why: 'new', allowedBy };
  if (self.permission?.role !== 'allow') return { why: 'widened', allowedBy };
  const doubt = doubtAbout(self.definition, tool, self.lineage);
  // New hints on a tool that keeps its name are `changed/safety`.
  const isInPlace = doubt === 'weaker-hints' && self.definition.name === tool.name;
  return doubt && !isInPlace ? { why: WHY_IN_DOUBT[doubt], allowedBy } : undefined;
}

function renamedFinder({ comparison, references = [] }: Evidence): RenamedFinder {
  let renames: Renames | undefined;
  const watchdog = createWatchdog();
  return (tool, client) => {
    const known = (renames ??= new Renames({ references, servers: knownServers(comparison) }));
    const found = watchdog(() => ({
      grant: known.grantFor(tool, client)?.place,
      guardedBy: known.guardLeftBehind(tool)?.place,
    }));
    return found ?? {};
  };
}

/** The approvals that have passed to a server which has the old one's tools, but not its launch. */
function movedApprovals({ comparison, references = [], isSameLaunch }: Evidence): Found[] {
  return comparison.matches.flatMap(({ name, renamed }) => {
    if (!renamed || isSameLaunch?.(name, renamed.to) !== false) return [];
    return references
      .filter(({ allows, server }) => allows === 'server' && server === renamed.to)
      .map(({ place, clients }): Found => ({
        server: renamed.to,
        clients: [...clients],
        ...place,
        detail: 'server',
        data: { why: 'server', allowedBy: place, formerName: name },
      }));
  });
}

function exposedIn(
  match: Match,
  server: Server,
  formers: Map<string, Predecessor[]>,
  rulesOnRenamed: RenamedFinder,
  permissionBefore: (former: Predecessor, now?: Permission) => Permission | undefined,
): Found[] {
  const { snapshot } = match;
  if (snapshot?.state !== 'listed' || snapshot.refusal) return [];
  const lost = lostBy(server.client, snapshot.losses);
  const { releases } = aboutServer(match);
  return snapshot.tools.flatMap((tool) => {
    const rule = server.permission?.(tool.name);
    if (lost.has(tool.name) || rule?.role === 'deny' || !hasDefinition(tool)) return [];
    const olds = formers.get(keyOf(server.name, tool.name)) ?? [];
    const isRenamed = olds.some(
      (former) => former.server !== server.name || former.definition.name !== tool.name,
    );
    const { grant, guardedBy } = isRenamed
      ? rulesOnRenamed({ server: server.name, tool: tool.name }, server.client)
      : {};
    // A grant in a skill or a workflow is taken to have followed the tool from its old name.
    const elsewhere = !rule && grant ? ({ role: 'allow', place: grant } as const) : undefined;
    const now = rule ?? elsewhere;
    const before = olds.map((former) => ({
      ...former,
      permission: permissionBefore(former, now) ?? elsewhere,
    }));
    const isUnguarded = guardedBy !== undefined && now?.role === 'allow';
    const exposure =
      exposureOf(tool, now, before) ??
      (isUnguarded && { why: 'not-guarded' as const, allowedBy: now.place, guardedBy });
    if (!exposure) return [];
    return {
      server: server.name,
      tool: tool.name,
      clients: [server.client],
      releases,
      ...(exposure.allowedBy ?? now?.place),
      detail: exposure.why,
      data: { ...exposure, summary: summaryOf(tool) },
    };
  });
}

const WHAT_HAPPENED = {
  new: 'New, and not read-only',
  'not-read-only': 'No longer read-only',
  widened: 'Not read-only, and newly allowed',
  'not-denied': 'No longer denied',
  'not-guarded': 'No longer guarded',
};

export const exposed: Rule<'exposed', ExposedData, typeof DETAILS> = {
  kind: 'exposed',
  details: DETAILS,
  title: 'An MCP tool newly runs without asking, or is no longer denied',
  severity: 'warning',
  reads: ['release'],
  isProminent: true,

  detect(evidence) {
    const { comparison, baseline, servers = [], isSameLaunch } = evidence;
    // Only a full inventory says what else was there.
    if (comparison.inventory.shape !== 'full' || !comparison.inventory.document) return [];
    const oldServers = baseline?.servers;
    const hasRules = [...servers, ...(oldServers ?? [])].some(({ permission }) => permission);
    if (!hasRules && !comparison.matches.some(({ renamed, diff }) => renamed ?? diff?.lost.length))
      return [];
    const rulesOnRenamed = renamedFinder(evidence);
    const byClient = groupBy(oldServers ?? servers, ({ client }) => client);
    const formersOf = new Map<string, Map<string, Predecessor[]>>();
    const tools = comparison.matches.flatMap((match) =>
      (match.snapshot?.entries ?? []).flatMap((server) => {
        const { client } = server;
        // The clients of a renamed server's match are the old entry's, which may name none.
        if (!match.renamed && !match.clients.includes(client)) return [];
        const formers = formersOf.get(client) ?? formerTools(comparison, client, isSameLaunch);
        formersOf.set(client, formers);
        return exposedIn(
          match,
          server,
          formers,
          rulesOnRenamed,
          ({ server: name, definition }, now) => {
            const old = byClient.get(client)?.find((entry) => entry.name === name);
            if (oldServers) return old?.permission?.(definition.name);
            // With no base the rules count as unchanged, so one with the new name has followed a rename.
            const same =
              old?.permission?.(definition.name) ?? server.permission?.(definition.name, name);
            return same ?? (now?.isExact || name !== server.name ? now : undefined);
          },
        );
      }),
    );
    return [...movedApprovals(evidence), ...tools];
  },

  message({ data: { why, summary, allowedBy, deniedBy, guardedBy, formerName = '' } }) {
    if (why === 'server')
      return sentences(
        `It has the tools of ${code(formerName)}, but is started differently.`,
        allowedBy && `Approved by ${at(allowedBy)}.`,
      );
    // Tools that only lost their mark can share a row, and their descriptions are known.
    const text = why !== 'not-read-only' && summary;
    const allowed = allowedBy
      ? `Allowed by ${at(allowedBy)}.`
      : why !== 'not-denied' && 'Allowed by the inline config.';
    return sentences(
      `${WHAT_HAPPENED[why]}${text ? `: ${code(text)}` : '.'}`,
      deniedBy && `The rule that denied it was at ${at(deniedBy)}.`,
      guardedBy && `The rule or hook at ${at(guardedBy)} still has its old name.`,
      allowed,
    );
  },
};
