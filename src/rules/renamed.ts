import type { Match } from '../diff/compare.ts';
import { code } from '../support/text.ts';
import { adviceOnPrefixes, prefixed, type Prefixed } from './prefixed.ts';
import { bulkRenames } from './rename-patterns.ts';
import { aboutItem, lostItems, type Detection, type Rule } from './rule.ts';

/** For a tool, the evidence. For a whole server, how many of its tools the new one has. */
export type RenamedData = Prefixed & ({ evidence: string } | { kept: number; of: number });

const DETAILS = ['moved', 'server'] as const;

type Found = Detection<RenamedData, (typeof DETAILS)[number]>;

function renamedServer({ name, clients, expected, renamed }: Match): Found[] {
  if (!renamed || !expected) return [];
  const data = { kept: renamed.kept, of: expected.tools.length };
  return [
    {
      server: name,
      toServer: renamed.to,
      clients,
      detail: 'server',
      ...expected.placeOf?.(),
      data,
    },
  ];
}

export const renamed: Rule<'renamed', RenamedData, typeof DETAILS> = {
  kind: 'renamed',
  details: DETAILS,
  title: 'An MCP tool or server has a new name',
  severity: 'error',
  reads: ['drift', 'edit', 'release'],
  change: 'removal',
  section: 'Renamed',
  coversServer: true,
  isStillCompared: (data) => 'kept' in data,
  summaries: bulkRenames,
  advice: adviceOnPrefixes,

  detect: ({ comparison }) => [
    ...comparison.matches.flatMap(renamedServer),
    ...lostItems(comparison).flatMap(({ match, item }): Found[] => {
      if (item.successor?.kind !== 'renamed') return [];
      const { to, toServer, changes } = item.successor;
      // The search for a successor does not compare hints or outputs.
      const evidence =
        changes.length > 0
          ? item.successor.evidence.replace('same definition', 'same description and input')
          : item.successor.evidence;
      const detail = toServer === undefined ? undefined : 'moved';
      const data = { evidence, ...prefixed(match, item, comparison.inventory) };
      return [{ ...aboutItem(match, item), to, toServer, detail, data }];
    }),
  ],

  releaseNote({ to, toServer }) {
    if (to === undefined) return `It is now called ${code(toServer ?? '')}.`;
    return `Use ${code(to)}${toServer === undefined ? '' : ` of ${code(toServer)}`} instead.`;
  },

  message({ tool, to = '', toServer, data }) {
    if ('kept' in data) {
      const tools =
        data.kept === data.of ? 'same tool names' : `${data.kept} of its ${data.of} tools`;
      return `The server is now called ${code(toServer ?? '')} (${tools}), which changes every tool's full name.`;
    }
    return toServer === undefined
      ? `Renamed to ${code(to)} (${data.evidence}).`
      : `Moved to the server ${code(toServer)}${to === tool ? '' : ` as ${code(to)}`} (${data.evidence}).`;
  },
};
