import type { Comparison, Match } from '../diff/compare.ts';
import { displacerOf, type LostItem } from '../diff/items.ts';
import type { Inventory } from '../model/inventory.ts';
import { hasDefinition } from '../model/listing.ts';
import type { Need } from '../model/settings.ts';
import { standInOf, toolsOf } from '../model/snapshot.ts';
import type { Baseline } from '../project/base/read.ts';
import { namesOf } from '../support/collections.ts';
import { areEmpty, code, codeList, sentences } from '../support/text.ts';
import { aboutServer, isNeeded, type Detection, type Rule } from './rule.ts';

export type UncheckedData =
  /** `absent` are the expected tools that a server lacks, if it did list some. */
  | { why: 'withheld'; secrets: string[]; absent?: string[] }
  | { why: 'pending' | 'referred'; status: string }
  /** `needs` excuses it. `empty` are the variables that should have held its credential. */
  | { why: Need; isRecorded: boolean; empty?: string[]; failure?: string }
  /** The same, for an entry that differs from the base's. */
  | { why: 'edited'; needs: Need }
  /** A saved report was listed with other capabilities than these clients declare. */
  | { why: 'capabilities'; clients: string[] }
  /** The last two are edits of the inventory that make it guard less. */
  | { why: 'ignored'; glob: string }
  | { why: 'names-only' };

const DETAILS = [
  'withheld',
  'pending',
  'referred',
  'login',
  'local',
  'edited',
  'capabilities',
  'ignored',
  'names-only',
] as const;

type Found = Detection<UncheckedData, (typeof DETAILS)[number]>;

const isStillCompared = ({ why }: UncheckedData): boolean => why === 'capabilities';

/** Whether a server that gave no list is let off. Otherwise it is `missing-server`. */
export function isExcused({ snapshot, expected, survey }: Match, { shape }: Inventory): boolean {
  if (snapshot?.state !== 'pending')
    return snapshot?.state === 'failed' && snapshot.withheld !== undefined;
  // A hand-picked list says what a task needs, and the agent ran that task without this server.
  const wasNeeded = survey.origin === 'saved' && shape === 'hand-picked' && expected !== undefined;
  return !wasNeeded || snapshot.usedLater === true || snapshot.isReferred === true;
}

/** The lost items that a withheld secret can explain. Otherwise they are `missing`. */
export function isExcusedItem({ snapshot }: Match, item: LostItem): boolean {
  return snapshot?.withheld !== undefined && !item.successor && !displacerOf(snapshot);
}

function isEdited({ snapshot }: Match, baseline: Baseline | undefined): boolean {
  return (snapshot?.entries ?? []).some(({ name, client, definition }) =>
    baseline?.servers?.some(
      (old) => old.name === name && old.client === client && old.definition !== definition,
    ),
  );
}

function whyUnchecked(
  match: Match,
  inventory: Inventory,
  baseline?: Baseline,
): UncheckedData | undefined {
  const { snapshot, diff } = match;
  if (!snapshot || snapshot.refusal) return;
  const { why, failure, isRecorded = false } = standInOf(snapshot) ?? {};
  if (why && why !== 'unaffected') {
    if (isEdited(match, baseline)) return { why: 'edited', needs: why };
    return why === 'login'
      ? { why, isRecorded, empty: failure?.variables }
      : { why, isRecorded, failure: failure?.message };
  }
  const secrets = snapshot.withheld ?? [];
  if (isExcused(match, inventory))
    return snapshot.state === 'pending'
      ? { why: snapshot.isReferred ? 'referred' : 'pending', status: snapshot.failure.message }
      : { why: 'withheld', secrets };
  const absent = (diff?.lost ?? []).filter((item) => isExcusedItem(match, item));
  if (absent.length > 0)
    return { why: 'withheld', secrets, absent: absent.map(({ definition }) => definition.name) };
  const clients = isNeeded(match, inventory) && snapshot.state === 'listed' && snapshot.notListedAs;
  return clients ? { why: 'capabilities', clients } : undefined;
}

/** Whether some of the tools that are expected of a server were not compared. */
export function isUnchecked(match: Match, inventory: Inventory): boolean {
  const data = whyUnchecked(match, inventory);
  return data !== undefined && !isStillCompared(data);
}

/** The ways in which an edit leaves less to check, though it removes no tool. */
function weakenings(
  { inventory: base, matches }: Comparison,
  edited: Inventory,
): Omit<Found, 'detail'>[] {
  const ignored = edited.ignore
    .filter((glob) => !base.ignore.includes(glob))
    .map((glob) => ({ data: { why: 'ignored', glob } as const }));
  const data = { why: 'names-only' } as const;
  if (base.shape === 'full' && edited.shape === 'hand-picked') return [...ignored, { data }];
  const stripped = matches.flatMap(({ name: server, clients, expected, snapshot }) => {
    const defined = new Set(namesOf(expected?.tools.filter(hasDefinition) ?? []));
    return toolsOf(snapshot)
      .filter((tool) => !hasDefinition(tool) && defined.has(tool.name))
      .map(({ name: tool }) => ({ server, tool, clients, data }));
  });
  return [...ignored, ...stripped];
}

export const unchecked: Rule<'unchecked', UncheckedData, typeof DETAILS> = {
  kind: 'unchecked',
  details: DETAILS,
  title: 'An MCP server could not be checked',
  severity: 'warning',
  reads: ['drift', 'edit', 'listing'],
  word: 'not checked',
  coversServer: true,
  leavesUnjudged: true,
  isStillCompared,
  toolsOf: (data) => (data.why === 'withheld' ? data.absent : undefined),

  detect({ comparison, diff, committed, baseline }) {
    const found =
      diff === 'edit' && committed
        ? weakenings(comparison, committed)
        : comparison.matches.flatMap((match) => {
            const data = whyUnchecked(match, comparison.inventory, baseline);
            return data ? { ...aboutServer(match), data } : [];
          });
    // What `needs` excuses was agreed to, unless a secret that should be there is not.
    const isAgreed = (data: UncheckedData): boolean =>
      'isRecorded' in data && (!data.empty || baseline?.branch.secretsWithheld === true);
    return found.map(({ data, ...subject }) => ({
      ...subject,
      ...('clients' in data && { clients: data.clients }),
      data,
      detail: data.why,
      severity: isAgreed(data) ? 'notice' : 'warning',
    }));
  },

  message({ tool, data }) {
    switch (data.why) {
      case 'withheld':
        return sentences(
          `Not checked: ${areEmpty(data.secrets)}, since runs from forks and Dependabot are not given secrets.`,
          data.absent && `The server did not list ${codeList(data.absent, 40)}.`,
        );
      case 'pending':
      case 'referred':
        return data.status;
      case 'login':
      case 'local':
        return sentences(
          data.why === 'login'
            ? `Not checked: it wants a log-in${data.empty ? `, and ${areEmpty(data.empty)}` : ''}.`
            : sentences(`Not checked, which ${code('needs: local')} allows.`, data.failure),
          data.isRecorded
            ? 'Its recorded tools stand in.'
            : `None of its tools are recorded, so run ${code('update')} where it works.`,
        );
      case 'edited':
        return `Its entry has changed, and ${code(`needs: ${data.needs}`)} left it untried. Run ${code('check')} where it works.`;
      case 'capabilities':
        return sentences(
          `Not checked: whether it keeps tools from ${codeList(data.clients)}, since the saved report was listed with other capabilities.`,
          `Save the report with ${code(`list --client ${data.clients.join()}`)}, beside any ${code('--client')} that it had.`,
        );
      case 'ignored':
        return `${code(data.glob)} is now in ${code('ignore')}, so it is no longer checked.`;
      case 'names-only':
        return tool === undefined
          ? 'The inventory now has names alone, so definitions are no longer checked.'
          : 'Only its name is recorded now, so its definition is not checked.';
    }
  },
};
