import { ruleOf, type Finding } from '../rules/finding.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { visible } from '../support/text.ts';
import type { Report } from './report.ts';

const isCounted = (one: Finding): boolean =>
  one.severity === 'error' &&
  ruleOf(one).change === 'loss' &&
  (one.prompt ?? one.resourceTemplate) === undefined;

/** What a reader must be told that this format has no line for. */
export function unsaidInLines({ servers, findings }: Report): Finding[] {
  const expected = new Set<string | undefined>(
    namesOf(servers.filter((server) => server.expected)),
  );
  const hasLine = (one: Finding): boolean =>
    isCounted(one) && expected.has(one.server) && one.lost?.length !== 0;
  return findings.filter((one) => (one.gap && !hasLine(one)) || one.kind === 'unchecked');
}

/** One line for each name that differs, in the format of `mcp_tool_inventory.py`. */
export function renderLines({ servers, findings }: Report): string {
  const lines: string[] = [];
  let [missingTools, missingServers] = [0, 0];
  const lost = groupBy(findings.filter(isCounted), ({ server }) => server);
  for (const [name, entries] of groupBy(
    servers.filter(({ expected }) => expected),
    (server) => server.name,
  )) {
    const own = lost.get(name) ?? [];
    const absent =
      entries.find(({ status }) => status === 'failed') ??
      (own.some(({ kind }) => kind === 'missing-server') ? entries[0] : undefined);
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
