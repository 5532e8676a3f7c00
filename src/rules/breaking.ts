import { SCHEMA_CHANGES } from '../diff/changes/change.ts';
import { plural } from '../support/text.ts';
import { changedItems, describeChanges, OF_CHANGES, type ChangesData } from './changes.ts';
import type { Rule } from './rule.ts';

export const breaking: Rule<
  'breaking',
  ChangesData & { compatible: number },
  typeof SCHEMA_CHANGES
> = {
  kind: 'breaking',
  details: SCHEMA_CHANGES,
  title: "Old calls may not fit an MCP tool's new schema",
  severity: 'warning',
  reads: ['drift', 'edit', 'release'],
  change: 'edit',
  section: 'Breaking changes',
  noun: () => 'breaking change',
  ...OF_CHANGES,

  detect: ({ comparison }) =>
    changedItems(comparison).flatMap(({ subject, breaking: changes, compatible }) =>
      changes[0]
        ? { ...subject, detail: changes[0].id, data: { changes, compatible: compatible.length } }
        : [],
    ),

  message: ({ data }) =>
    describeChanges(
      data.changes,
      data.compatible > 0 ? ` (also ${plural(data.compatible, 'compatible change')})` : '',
    ),
};
