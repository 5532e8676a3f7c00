import * as z from 'zod/v4';
import {
  FINDING_KINDS,
  type Finding,
  type FindingKind,
  type Observation,
  type Report,
  type Tool,
} from '../model.ts';
import { distinctTools, hasDefinition, newObservation } from '../observation.ts';
import { dig, entriesOf, isArray, isObject, isString } from '../support/json.ts';
import { code, inert } from '../support/text.ts';
import { lossesOfTools, type Saved } from './saved.ts';

const names = z.array(z.string());
const tools = z.array(z.object({ name: z.string() }));
const place = { file: z.string().optional(), line: z.number().optional() };

const report = z.object({
  version: z.literal(1),
  onlyClients: names.optional(),
  judgedAs: names.optional(),
  servers: z.array(
    z.object({
      name: z.string(),
      clients: names,
      status: z.enum(['listed', 'failed', 'unchecked', 'skipped']),
      tools,
      instructions: z.string().optional(),
      refusal: z.string().optional(),
      withheld: names.optional(),
      failure: z
        .object({ cause: z.string(), message: z.string(), stderr: z.string().optional() })
        .optional(),
      losses: z
        .array(
          z.object({
            client: z.string(),
            basis: z.string(),
            tool: z.string().optional(),
            lost: names,
            reason: z.string(),
            place: z.object({ ...place, file: z.string() }).optional(),
          }),
        )
        .optional(),
    }),
  ),
  findings: z.array(
    z.object({
      kind: z.enum(Object.keys(FINDING_KINDS)),
      severity: z.enum(['error', 'warning', 'notice']),
      message: z.string(),
      server: z.string().optional(),
      tool: z.string().optional(),
      clients: names.optional(),
      ...place,
    }),
  ),
});

// The findings of a `list` that do not depend on an inventory.
const CARRIED: FindingKind[] = ['config', 'displaced', 'protocol', 'collision'];

/** Our own JSON report. Its messages came through a file, so they are made inert again. */
export function fromReport(value: unknown, alsoAs: string[]): Saved | undefined {
  if (!report.safeParse(value).success) return;
  const { servers, findings, onlyClients, judgedAs } = value as Report;
  // It has every observed client's losses, but not all of those clients were asked about.
  const asked = new Set([...alsoAs, ...(judgedAs ?? [])]);
  const observations = servers
    .filter(({ status, failure }) => status !== 'skipped' || failure)
    .map(
      ({ name, clients, status, tools, instructions, refusal, withheld, failure, losses = [] }) => {
        const said = failure ?? { cause: 'exited' as const, message: 'It could not be listed.' };
        return newObservation(name, {
          clients,
          status,
          tools: distinctTools(tools),
          instructions,
          partial: tools.length > 0 && !tools.some(hasDefinition),
          refusal: refusal && inert(refusal),
          withheld,
          failure:
            status === 'listed' || (status === 'unchecked' && withheld && !failure)
              ? undefined
              : { ...said, message: inert(said.message) },
          losses: losses
            .filter((loss) => asked.has(loss.client) || clients.includes(loss.client))
            .map((loss) => ({ ...loss, reason: inert(loss.reason) })),
        });
      },
    );
  const carried = findings
    .filter(({ kind }) => CARRIED.includes(kind))
    .map(({ gap: _, ...one }): Finding => ({ ...one, message: inert(one.message) }));
  return { observations, onlyClients, findings: carried };
}

function toolsOf(list: unknown): Tool[] | undefined {
  if (!isArray(list)) return;
  const all = list.map((item) => (isString(item) ? { name: item } : item));
  return all.every((item) => isObject(item) && isString(item.name)) ? (all as Tool[]) : undefined;
}

/** `{"server": ["tool"]}` and `{"server": {"tools": [...]}}`, in any mixture. */
export function fromServerMap(value: unknown, alsoAs: string[]): Saved | undefined {
  if (!isObject(value)) return;
  const observations: Observation[] = [];
  for (const [name, listing] of entriesOf(value).filter(([key]) => key !== '$schema')) {
    const list = toolsOf(isObject(listing) ? listing.tools : listing);
    // A bare page, `{"tools": [...]}`, does not say whose tools they are.
    if (!list || (name === 'tools' && isArray(listing) && listing.some(isObject))) return;
    const unfinished = isString(dig(listing, ['nextCursor']));
    const message = `The saved page still has a ${code('nextCursor')}, so the listing is incomplete. Give every page, or use ${code('list --format json')}.`;
    const failure = unfinished ? { cause: 'paging' as const, message } : undefined;
    const losses = alsoAs.flatMap((client) =>
      lossesOfTools(client, name, list.filter(hasDefinition)),
    );
    observations.push(
      newObservation(name, { tools: distinctTools(list), partial: true, failure, losses }),
    );
  }
  return { observations };
}
