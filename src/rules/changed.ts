import { TEXT_CHANGES } from '../diff/changes/change.ts';
import { changedItems, describeChanges, OF_CHANGES, type ChangesData } from './changes.ts';
import type { Rule } from './rule.ts';

export const changed: Rule<'changed', ChangesData, typeof TEXT_CHANGES> = {
  kind: 'changed',
  details: TEXT_CHANGES,
  title: "An MCP tool's description or a server's instructions changed",
  severity: 'warning',
  reads: ['drift', 'edit', 'release'],
  change: 'edit',
  section: 'Wording',
  noun: ({ data }) =>
    data.changes.some(({ id }) => id === 'safety') ? 'safety change' : 'rewording',
  ...OF_CHANGES,

  detect: ({ comparison }) => [
    ...comparison.matches.flatMap(({ name: server, clients, expected, diff }) =>
      diff?.instructions
        ? {
            server,
            clients,
            ...expected?.placeOf?.(),
            detail: diff.instructions.id,
            data: { changes: [diff.instructions] },
          }
        : [],
    ),
    ...changedItems(comparison).flatMap(({ subject, changed: changes }) =>
      changes[0] ? { ...subject, detail: changes[0].id, data: { changes } } : [],
    ),
  ],

  message: ({ data }) => describeChanges(data.changes),
};
