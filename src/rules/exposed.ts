import type { Comparison, Match } from '../diff/compare.ts';
import { hasDefinition, isReadOnly, summaryOf, type Tool } from '../model/listing.ts';
import type { Permission, Server } from '../model/server.ts';
import { lostBy } from '../model/snapshot.ts';
import { groupBy } from '../support/collections.ts';
import { at, code, plural, sentences, type Place } from '../support/text.ts';
import { aboutServer, type Detection, type Rule } from './rule.ts';

const DETAILS = ['new', 'not-read-only', 'widened', 'not-denied'] as const;

export interface ExposedData {
  why: (typeof DETAILS)[number];
  /** The start of its description. */
  summary?: string;
  /** The rule that lets it run without asking. */
  allowedBy?: Place;
  /** The rule that denied it, as it stood before. */
  deniedBy?: Place;
}

/** What a tool was in the older inventory, under this name or another. */
interface Former {
  server: string;
  definition: Tool;
  isMerged?: boolean;
}

const keyOf = (server: string, tool: string): string => `${server}\0${tool}`;

/** By the names that the tools have now. */
function formerTools({ matches }: Comparison, client: string): Map<string, Former[]> {
  const all = matches.flatMap(({ name: server, clients, expected, snapshot, diff }) => {
    if (!expected || !snapshot || (clients.length > 0 && !clients.includes(client))) return [];
    const successors = new Map(diff?.lost.map((item) => [item.definition, item.successor]));
    return expected.tools.map((definition) => {
      const { to = definition.name, toServer, kind } = successors.get(definition) ?? {};
      const key = keyOf(toServer ?? snapshot.name, to);
      return { key, server, definition, isMerged: kind === 'merged' };
    });
  });
  return groupBy(all, ({ key }) => key);
}

function exposureOf(
  tool: Tool,
  now: Permission | undefined,
  formers: (Former & { permission?: Permission })[],
): Omit<ExposedData, 'summary'> | undefined {
  const allowedBy = now?.role === 'allow' ? now.place : undefined;
  const denial = formers.find(({ permission }) => permission?.role === 'deny')?.permission;
  if (denial) return { why: 'not-denied', allowedBy, deniedBy: denial.place };
  if (now?.role !== 'allow' || isReadOnly(tool)) return;
  // A tool that others were merged into does more than any of them did.
  const self = formers.find(({ isMerged }) => !isMerged);
  if (!self) return { why: 'new', allowedBy };
  if (self.permission?.role !== 'allow') return { why: 'widened', allowedBy };
  return isReadOnly(self.definition) ? { why: 'not-read-only', allowedBy } : undefined;
}

function exposedIn(
  match: Match,
  server: Server,
  formers: Map<string, Former[]>,
  permissionBefore: (former: Former, now?: Permission) => Permission | undefined,
): Detection<ExposedData, ExposedData['why']>[] {
  const { snapshot } = match;
  if (snapshot?.state !== 'listed' || snapshot.refusal) return [];
  const lost = lostBy(server.client, snapshot.losses);
  const { releases } = aboutServer(match);
  return snapshot.tools.flatMap((tool) => {
    const now = server.permission?.(tool.name);
    if (lost.has(tool.name) || now?.role === 'deny' || !hasDefinition(tool)) return [];
    const before = (formers.get(keyOf(server.name, tool.name)) ?? []).map((former) => ({
      ...former,
      permission: permissionBefore(former, now),
    }));
    const exposure = exposureOf(tool, now, before);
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
};

export const exposed: Rule<'exposed', ExposedData, typeof DETAILS> = {
  kind: 'exposed',
  details: DETAILS,
  title: 'An MCP tool newly runs without asking, or is no longer denied',
  severity: 'warning',
  reads: ['release'],
  isProminent: true,

  headline(count, findings) {
    const isAllowed = findings.every(({ data }) => data.why !== 'not-denied');
    const [tools, one] = [plural(count, 'tool'), count === 1];
    if (isAllowed) return `${tools} newly ${one ? 'runs' : 'run'} without asking`;
    return `${tools} ${one ? 'is' : 'are'} newly exposed`;
  },

  detect({ comparison, baseline, servers = [] }) {
    // Only a full inventory says what else was there.
    if (comparison.inventory.shape !== 'full' || !comparison.inventory.document) return [];
    const oldServers = baseline?.servers;
    if (![...servers, ...(oldServers ?? [])].some(({ permission }) => permission)) return [];
    const byClient = groupBy(oldServers ?? servers, ({ client }) => client);
    const formersOf = new Map<string, Map<string, Former[]>>();
    return comparison.matches.flatMap((match) =>
      (match.snapshot?.entries ?? []).flatMap((server) => {
        const { client } = server;
        if (!match.clients.includes(client)) return [];
        const formers = formersOf.get(client) ?? formerTools(comparison, client);
        formersOf.set(client, formers);
        return exposedIn(match, server, formers, ({ server: name, definition }, now) => {
          const old = byClient.get(client)?.find((one) => one.name === name);
          if (oldServers) return old?.permission?.(definition.name);
          // With no base the rules count as unchanged, so one with the new name has followed a rename.
          const same =
            old?.permission?.(definition.name) ?? server.permission?.(definition.name, name);
          return same ?? (now?.isExact || name !== server.name ? now : undefined);
        });
      }),
    );
  },

  message({ data: { why, summary, allowedBy, deniedBy } }) {
    // Tools that only lost their mark can share a row, and their descriptions are known.
    const text = why !== 'not-read-only' && summary;
    const allowed = allowedBy
      ? `Allowed by ${at(allowedBy)}.`
      : why !== 'not-denied' && 'Allowed by the inline config.';
    return sentences(
      `${WHAT_HAPPENED[why]}${text ? `: ${code(text)}` : '.'}`,
      deniedBy && `The rule that denied it was at ${at(deniedBy)}.`,
      allowed,
    );
  },
};
