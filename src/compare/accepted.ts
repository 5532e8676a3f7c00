import type { Inventory, InventoryEntry } from '../inventory/inventory.ts';
import { finding, type Finding, type Observation } from '../model.ts';
import { distinctTools, hasDefinition, newObservation } from '../observation.ts';
import { namesOf } from '../support/collections.ts';
import { code } from '../support/text.ts';
import { compareWith } from './compare.ts';
import type { Pair } from './pairs.ts';

const WORTH_SHOWING = new Set([
  'missing-server',
  'missing',
  'renamed',
  'merged',
  'unusable',
  'breaking',
  'changed',
]);

/** An inventory's entry as what a server once offered. */
export function asObserved({
  name,
  clients,
  dropped,
  instructions,
  tools,
}: InventoryEntry): Observation {
  return newObservation(name, {
    clients,
    tools: distinctTools(tools),
    instructions,
    partial: !tools.some(hasDefinition),
    losses: [...dropped].map(([client, lost]) => ({
      client,
      basis: 'spec',
      lost,
      reason: 'the inventory records that',
    })),
  });
}

/** Tools that keep their names in a full inventory, and lose their definitions. */
function stripped({ name: server, clients, expected, observed }: Pair): Finding[] {
  const defined = new Set(namesOf(expected?.tools.filter(hasDefinition) ?? []));
  return (observed?.tools ?? [])
    .filter((tool) => !hasDefinition(tool) && defined.has(tool.name))
    .map(({ name: tool }) =>
      finding('unchecked', 'Only its name is recorded now, so its definition is not checked.', {
        severity: 'notice',
        server,
        tool,
        clients,
      }),
    );
}

/** What an edit of the inventory gives up: with it, a check passes that would have failed. */
export function acceptedChanges(
  base: Inventory,
  head: Inventory,
  servers: readonly string[],
): Finding[] {
  const { findings, pairs } = compareWith(base, head.entries.map(asObserved), {
    servers,
    saved: true,
  });
  const edits = findings
    .filter(
      ({ kind, severity }) =>
        WORTH_SHOWING.has(kind) && (kind !== 'unusable' || severity === 'error'),
    )
    .map(({ file: _file, line: _line, ...edit }): Finding => {
      const isRemoval = edit.kind === 'missing' || edit.kind === 'missing-server';
      const forWhom =
        edit.kind === 'missing-server' && head.entries.some(({ name }) => name === edit.server)
          ? ` for ${(edit.clients ?? []).map((id) => code(id)).join(', ')}`
          : '';
      return {
        ...edit,
        severity: 'notice',
        message: isRemoval ? `Removed from the inventory${forWhom}.` : edit.message,
      };
    });
  const ignored = head.ignore
    .filter((glob) => !base.ignore.includes(glob))
    .map((glob) =>
      finding(
        'unchecked',
        `${code(glob)} is now in ${code('ignore')}, so it is no longer checked.`,
        { severity: 'notice' },
      ),
    );
  const weakened =
    base.shape === 'full' && head.shape === 'names'
      ? [
          finding(
            'unchecked',
            'The inventory now has names alone, so definitions are no longer checked.',
            { severity: 'notice' },
          ),
        ]
      : pairs.flatMap(stripped);
  return [...edits, ...ignored, ...weakened];
}
