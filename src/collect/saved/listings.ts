import * as z from 'zod/v4';
import { isCoveredBy } from '../../clients/index.ts';
import { hasDefinition, isTool, soundListing } from '../../model/listing.ts';
import {
  ANONYMOUS_REASONS,
  FAILURE_CAUSES,
  listed,
  type Loss,
  type Snapshot,
} from '../../model/snapshot.ts';
import { entriesOf, isArray, isObject, isString } from '../../support/json.ts';
import { inert } from '../../support/text.ts';
import { items, SHARD, type SavedRun } from './saved.ts';

const names = z.array(z.string());
const place = z.object({ file: z.string(), line: z.number().optional() });
// Sentences that came through a file are made inert again.
const sentence = z.string().transform(inert);

const server = z.object({
  name: z.string(),
  clients: names,
  status: z.enum(['listed', 'failed', 'unchecked', 'skipped']),
  tools: items,
  prompts: items.optional(),
  resourceTemplates: items.optional(),
  listFailures: z.record(z.string(), sentence).optional(),
  instructions: z.string().optional(),
  source: z.string().optional(),
  release: z.object({ name: z.string(), version: z.string() }).optional(),
  needs: z.string().optional(),
  refusal: sentence.optional(),
  emptySecrets: names.optional(),
  withheld: names.optional(),
  anonymous: z.enum(ANONYMOUS_REASONS).optional().catch(undefined),
  usable: z.record(z.string(), z.number()).default({}),
  failure: z
    .object({
      cause: z.enum(FAILURE_CAUSES).catch('exited'),
      message: sentence,
      stderr: z.string().optional(),
      credentialSent: z.boolean().optional(),
      isBroken: z.boolean().optional(),
      variables: names.optional(),
    })
    .optional(),
  losses: z
    .array(
      z.object({
        client: z.string(),
        basis: z.custom<Loss['basis']>(isString),
        tool: z.string().optional(),
        lost: names,
        reason: sentence,
        breaksSpec: z.boolean().optional(),
        place: place.optional(),
      }),
    )
    .default([]),
});

const report = z.object({
  version: z.literal(1),
  onlyClients: names.optional(),
  judgedAs: names.default([]),
  servers: z.array(server),
  findings: z.array(
    z.object({
      kind: z.string(),
      rule: z.string().optional(),
      severity: z.enum(['error', 'warning', 'notice']),
      message: sentence,
      server: z.string().optional(),
      tool: z.string().optional(),
      clients: names.optional(),
      data: z.custom<object>(isObject).optional().catch(undefined),
      ...place.partial().shape,
    }),
  ),
});

/** A finding as a saved report has it. Its message is already inert. */
export type SavedFinding = z.infer<typeof report>['findings'][number];

/** `own` are the clients with an entry of the server's name, and `alsoAs` those of `--client`. */
function snapshotOf(
  saved: z.infer<typeof server>,
  { own, alsoAs, judgedAs }: Record<'own' | 'alsoAs' | 'judgedAs', string[]>,
): Snapshot {
  const { status, tools, instructions, failure, losses, needs, usable, ...rest } = saved;
  const identity = { ...rest, entries: [] };
  if (status === 'skipped' && !failure) return { ...identity, state: 'skipped' };
  if (status === 'unchecked' && failure && !saved.withheld && !needs)
    return { ...identity, state: 'pending', failure };
  if (failure || status === 'failed')
    return {
      ...identity,
      state: 'failed',
      failure: failure ?? { cause: 'exited', message: 'It could not be listed.' },
    };
  // A client with an entry of its own is judged by that.
  const asked = [...alsoAs, ...judgedAs].filter((id) => !own.includes(id));
  const newlyAsked = asked.filter((id) => !judgedAs.includes(id));
  const notListedAs = newlyAsked.filter((id) => !isCoveredBy(id, saved.clients));
  return listed(saved.name, tools, {
    ...identity,
    instructions,
    judgedAs: [...judgedAs, ...newlyAsked.filter((id) => !notListedAs.includes(id))],
    notListedAs: notListedAs.length > 0 ? notListedAs : undefined,
    sent: soundListing(tools.filter(hasDefinition)),
    // What the report says of a client rests on more than the definitions.
    reportedFor: [...own, ...judgedAs, ...Object.keys(usable)],
    shows: tools.length > 0 && !tools.some(hasDefinition) ? 'tools' : 'all',
    // A report has every observed client's losses. Only those of the clients in use are judged.
    losses: losses.filter(({ client }) => asked.includes(client) || saved.clients.includes(client)),
  });
}

/** Our own JSON report. */
export function fromReport(value: unknown, alsoAs: string[]): SavedRun[] {
  const { data } = report.safeParse(value);
  if (!data) return [];
  const { servers, findings, onlyClients, judgedAs } = data;
  const snapshots = servers.map((saved) => {
    const own = servers.flatMap(({ name, clients }) => (name === saved.name ? clients : []));
    return snapshotOf(saved, { own, alsoAs, judgedAs });
  });
  // A report of named configs does not say which they were, so it may lack servers.
  const scope = onlyClients ? { onlyClients, partial: true } : { sources: [] };
  return [{ snapshots, findings, mayBeShard: true, ...scope }];
}

/** `{"server": ["tool"]}` and `{"server": {"tools": [...]}}`, in any mixture. */
export function fromServerMap(value: unknown, alsoAs: string[]): SavedRun[] {
  if (!isObject(value)) return [];
  const run = { snapshots: [] as Snapshot[], pages: [] as NonNullable<SavedRun['pages']> };
  for (const [name, listing] of entriesOf(value).filter(([key]) => key !== '$schema')) {
    const given = isObject(listing) ? listing.tools : listing;
    const tools = isArray(given)
      ? given.map((item) => (isString(item) ? { name: item } : item))
      : undefined;
    // Definitions under `tools` are a result with other fields beside it, and no server's.
    if (!tools?.every(isTool) || (name === 'tools' && isArray(listing) && listing.some(isObject)))
      return [];
    const sent = soundListing(tools.filter(hasDefinition));
    const snapshot = listed(name, tools, { shows: 'tools', sent });
    if (isObject(listing)) run.pages.push({ snapshot, isLast: !isString(listing.nextCursor) });
    else run.snapshots.push(snapshot);
  }
  return [{ ...run, likelyClients: alsoAs, ...SHARD }];
}
