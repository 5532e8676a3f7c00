import type { Switches } from '../clients/profile.ts';
import type { Server, ToolMention } from '../model/server.ts';
import type { Failure } from '../model/snapshot.ts';
import { canonical, entriesOf, isArray, isString } from '../support/json.ts';
import { at, type Place } from '../support/text.ts';
import type { Entry } from './entry.ts';
import { reads } from './field-reader.ts';
import { EXCLUDE_KEYS, INCLUDE_KEYS } from './fields.ts';
import { launchOf, type LaunchContext } from './launch.ts';
import { targetOf, type Chosen } from './layers.ts';
import type { ConfigProblem } from './problems.ts';
import { INLINE_CONFIG } from './sources.ts';
import { Expander } from './variables.ts';

const EXCLUDED = { basis: 'excluded', reason: 'a rule excludes it' } as const;
const APPROVE_KEYS = ['alwaysAllow', 'autoApprove'];

/** Inline JSON and a bare command are in no file. */
export function inFile(place: Place): Place | undefined {
  return place.file === INLINE_CONFIG ? undefined : place;
}

function filterOf(
  { entry, fields }: Chosen,
  prefix: string,
  { denies }: Switches,
): Server['filter'] {
  const [include, exclude] = [fields.include && new Set(fields.include), new Set(fields.exclude)];
  if (!include && exclude.size === 0 && !denies) return;
  const placeOf = (keys: string[]): Place | undefined =>
    inFile(entry.placeOf(...keys.filter((key) => key in entry.raw).slice(0, 1)));
  return (tool) => {
    if (exclude.has(tool)) return { ...EXCLUDED, place: placeOf(EXCLUDE_KEYS) };
    const denied = denies?.(prefix, tool);
    if (denied) return { ...EXCLUDED, place: denied };
    return include && !include.has(tool)
      ? {
          basis: 'not-included',
          reason: 'the include list leaves it out',
          place: placeOf(INCLUDE_KEYS),
        }
      : undefined;
  };
}

function disabledAt(place: Place | undefined): Failure | undefined {
  return place && { cause: 'disabled', message: `It is switched off in ${at(place)}.` };
}

export function serverOf(
  chosen: Chosen,
  client: string,
  switches: Switches,
  context: LaunchContext,
): { server: Server; problems: ConfigProblem[] } {
  const { entry, fields, hidden, refusal } = chosen;
  const { name, layer, raw } = entry;
  const prefix = layer.plugin === undefined ? name : `plugin:${layer.plugin}:${name}`;
  const expander = new Expander(entry, context.root, context.read);
  const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name);
  const below = hidden.at(-1);
  const server: Server = {
    name,
    client,
    prefix,
    place: inFile(entry.placeOf()),
    // A layer that overrides a server is not where that server comes from.
    source: [...hidden, entry].some((one) => one.layer.source === undefined)
      ? undefined
      : layer.source,
    transport: fields.transport,
    launch: disabledAt(off) ?? launchOf(entry, fields, expander, context),
    refusal,
    // A layer that only hands CI a token is still the same server.
    hides: below && {
      place: below.placeOf(),
      sameServer: !fields.command && targetOf(below) === targetOf(entry),
      all: hidden.map(({ placeOf }) => placeOf()),
    },
    variables: expander.used,
    emptyVariables: expander.empty,
    definition: canonical(raw),
    filter: filterOf(chosen, prefix, switches),
    startTimeoutMs: fields.startTimeoutMs,
  };
  return { server, problems: expander.problems };
}

/** The tools that an entry names in its own lists. */
export function mentionsOf(
  { name: server, raw, layer, placeOf }: Entry,
  client: string,
): ToolMention[] {
  if (layer.document.file === INLINE_CONFIG) return [];
  const lists = [...INCLUDE_KEYS, ...EXCLUDE_KEYS].filter((key) =>
    reads(layer.reader.dialect, key),
  );
  const listed = [...lists, ...APPROVE_KEYS].flatMap((list) => {
    const role = EXCLUDE_KEYS.includes(list) ? 'deny' : 'allow';
    const items = raw[list];
    return (isArray(items) ? items : []).flatMap((tool, i): ToolMention[] =>
      isString(tool) ? [{ server, client, tool, list, role, place: placeOf(list, i) }] : [],
    );
  });
  // Codex keeps each tool's approval mode in a table of that name.
  const tables = entriesOf(
    reads(layer.reader.dialect, 'enabled_tools') ? raw.tools : undefined,
  ).map(([tool]): ToolMention => ({
    server,
    client,
    tool,
    list: 'tools',
    role: 'allow',
    place: placeOf('tools', tool),
  }));
  return [...listed, ...tables];
}
