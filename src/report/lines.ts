import type { Report } from '../model.ts';
import { groupBy, unique } from '../support/collections.ts';
import { visible } from '../support/text.ts';

/** One line for each name that differs, in the format of `mcp_tool_inventory.py`. */
export function renderLines({ servers, findings }: Report): string {
  const lines: string[] = [];
  let [missingTools, missingServers] = [0, 0];
  const lost = groupBy(
    findings.filter(
      ({ severity, kind }) =>
        severity === 'error' &&
        (kind === 'unusable' || kind === 'missing' || kind === 'missing-server'),
    ),
    ({ server }) => server,
  );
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
