import { isAboutServer, isRemoval, type Finding } from '../rules/finding.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { visible } from '../support/text.ts';
import type { Report } from './report.ts';

const isCounted = (finding: Finding): boolean =>
  finding.severity === 'error' &&
  isRemoval(finding) &&
  (finding.prompt ?? finding.resourceTemplate) === undefined;

/** Tells whether this format has a line for a finding. */
export function hasLineIn({ servers }: Report): (finding: Finding) => boolean {
  const expected = new Set(namesOf(servers.filter((server) => server.expected)));
  return (finding) =>
    isCounted(finding) && expected.has(finding.server ?? '') && finding.lost?.length !== 0;
}

/** One line for each name that differs, in the format of `mcp_tool_inventory.py`. */
export function renderLines({ servers, findings }: Report): string {
  const lines: string[] = [];
  let missingTools = 0;
  let missingServers = 0;
  const lost = groupBy(findings.filter(isCounted), ({ server }) => server);
  for (const [name, entries] of groupBy(
    servers.filter(({ expected }) => expected),
    (server) => server.name,
  )) {
    const own = lost.get(name) ?? [];
    const absent =
      entries.find(({ status }) => status === 'failed') ??
      (own.some(isAboutServer) ? entries[0] : undefined);
    if (absent) {
      missingServers++;
      lines.push(`MISSING-SERVER ${name} (${absent.expected?.tools} expected tools)`);
      continue;
    }
    const dropped = own.flatMap(({ tool, lost: tools }) => tools ?? tool ?? []);
    const missing = unique([
      ...entries.flatMap(({ expected, status }) => (status === 'listed' && expected?.absent) || []),
      ...dropped,
    ]).sort();
    const extra = unique(entries.flatMap(({ expected }) => expected?.extra ?? [])).sort();
    missingTools += missing.length;
    for (const tool of missing) lines.push(`MISSING ${name} ${tool}`);
    for (const tool of extra) lines.push(`EXTRA ${name} ${tool}`);
  }
  lines.push(`${missingTools} expected tools missing, ${missingServers} servers missing`);
  return `${lines.map(visible).join('\n')}\n`;
}
