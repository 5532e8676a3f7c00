import { INLINE_CONFIG } from '../project/config/sources.ts';
import { at, type Place } from '../support/text.ts';
import type { Rule } from './rule.ts';

export const displaced: Rule<'displaced', { layer: Place; hidden: Place }> = {
  kind: 'displaced',
  details: [],
  title: 'A config layer hides an MCP server',
  severity: 'warning',
  reads: ['drift', 'listing'],
  standalone: true,

  detect: ({ servers = [] }) =>
    servers.flatMap(({ name: server, client, place, hides }) =>
      (hides?.all ?? []).map((hidden) => ({
        server,
        clients: [client],
        ...place,
        data: { layer: place ?? { file: INLINE_CONFIG }, hidden },
      })),
    ),

  message: ({ data }) =>
    `${at(data.layer)} displaces the server in ${at(data.hidden)}, which is not started.`,
};
