import type { Baseline } from './base-branch.ts';
import type { Config } from './config/load.ts';
import { originOf, type Origin } from './config/origin.ts';
import type { Inventory } from './inventory/inventory.ts';
import type { Finding } from './model.ts';
import { groupBy, namesOf } from './support/collections.ts';
import { sameJson } from './support/json.ts';

const UPSTREAM_KINDS = new Set(['missing-server', 'missing', 'renamed', 'merged', 'unusable']);
// These come from the workflow or the settings, which the pull request may well have changed.
const LOCAL_CAUSES = new Set([
  'not-configured',
  'disabled',
  'not-found',
  'unset-variable',
  'filtered',
  'displaced',
]);

const NOT_CAUSED_HERE = 'This pull request did not cause it';
const ON_BASE = 'or update the inventory on the base branch.';
const REMARKS: Partial<Record<Origin, string>> = {
  unpinned: `${NOT_CAUSED_HERE}: the server is not pinned. Pin it, ${ON_BASE}`,
  remote: `${NOT_CAUSED_HERE}: the server is remote. Pin its version if you can, ${ON_BASE}`,
  loopback: `${NOT_CAUSED_HERE}, unless it changes what runs at that address. Pin that server, ${ON_BASE}`,
};

/** Says so where a gap comes from a server that can change with no commit. */
export function blameUpstream(
  findings: Finding[],
  config: Config,
  head: Inventory,
  baseline: Baseline,
  root: string,
): Finding[] {
  const toolsIn = (inventory: Inventory | undefined, server: string): string[][] | undefined =>
    inventory?.entries.filter(({ name }) => name === server).map(({ tools }) => namesOf(tools));
  const remarks = new Map<string | undefined, string | undefined>();
  for (const [name, servers] of groupBy(config.servers, (server) => server.name)) {
    const isUntouched =
      servers.every((server) => baseline.isSame(server)) &&
      sameJson(toolsIn(head, name), toolsIn(baseline.inventory, name));
    if (isUntouched) remarks.set(name, REMARKS[originOf(servers[0], root)]);
  }
  return findings.map((one) => {
    const remark =
      one.severity === 'error' &&
      UPSTREAM_KINDS.has(one.kind) &&
      !LOCAL_CAUSES.has(one.cause ?? '') &&
      remarks.get(one.server);
    return remark ? { ...one, message: `${one.message} ${remark}` } : one;
  });
}
