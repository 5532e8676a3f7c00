import { SCHEMA_CHANGES, type SchemaChangeId } from '../diff/changes/change.ts';
import { changedItems, describeChanges, OF_CHANGES, type ChangesData } from './changes.ts';
import type { Rule } from './rule.ts';

const ALWAYS_BREAKING = new Set([
  'property-removed',
  'property-renamed',
  'task',
  'uri',
  'too-complex',
]);
const DETAILS = SCHEMA_CHANGES.filter((id) => !ALWAYS_BREAKING.has(id));

export const compatible: Rule<'compatible', ChangesData, SchemaChangeId[]> = {
  kind: 'compatible',
  details: DETAILS,
  title: "An MCP tool's schema changed, and old calls still fit",
  severity: 'notice',
  reads: ['drift', 'release'],
  change: 'addition',
  section: 'Compatible changes',
  noun: () => 'compatible change',
  ...OF_CHANGES,

  // A tool gets one verdict on its schemas, so `breaking` counts these where there is one.
  detect: ({ comparison }) =>
    changedItems(comparison).flatMap(({ subject, breaking, compatible: changes }) =>
      changes[0] && breaking.length === 0
        ? { ...subject, detail: changes[0].id, data: { changes } }
        : [],
    ),

  message: ({ data }) => describeChanges(data.changes),
};
