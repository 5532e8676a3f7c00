import { strictestFirst, type FindRuling } from '../../clients/permissions.ts';
import type { Target } from '../../clients/profile.ts';
import { itemsIn, type NameList } from '../../clients/readers/lists.ts';
import type { Tree } from '../../clients/readers/tree.ts';
import { withoutArguments, type Reference } from '../../model/reference.ts';
import type { Permission, Server } from '../../model/server.ts';
import type { Failure } from '../../model/snapshot.ts';
import { canonical, isArray, isObject, stringsOf } from '../../support/json.ts';
import { at, type Place } from '../../support/text.ts';
import type { Entry, ReadFile } from './entry.ts';
import { keysFor, spellingsOf } from './field-reader.ts';
import { behindBridge, launchOf, suppliedFor, type LaunchContext } from './launch.ts';
import { targetOf, type Chosen } from './layers.ts';
import { oauthOf } from './oauth.ts';
import type { ConfigProblem } from './problems.ts';
import { INLINE_CONFIG } from './sources.ts';
import { Expander } from './variables.ts';

const EXCLUDED = { basis: 'excluded', reason: 'a rule excludes it' } as const;

/** What switches off a server or a tool from outside the server's entry. */
export interface Switches {
  disables?: (server: string, target: Target) => Place | undefined;
  permissions?: FindRuling;
}

/** Inline JSON and a bare command are in no file. */
export function inFile(place: Place): Place | undefined {
  return place.file === INLINE_CONFIG ? undefined : place;
}

function filterOf(
  { entry, fields }: Chosen,
  prefix: string,
  { permissions }: Switches,
): Server['filter'] {
  const { include, exclude } = fields;
  if (!include && !exclude?.names.size && !permissions) return;
  return (tool) => {
    if (exclude?.names.has(tool)) return { ...EXCLUDED, place: inFile(entry.placeOf(exclude.key)) };
    const rule = permissions?.(prefix, tool);
    if (rule?.hidesTool)
      return { ...EXCLUDED, reason: rule.reason ?? EXCLUDED.reason, place: rule.place };
    if (!include || include.names.has(tool)) return;
    const place = inFile(entry.placeOf(include.key));
    return { basis: 'not-included', reason: 'the include list leaves it out', place };
  };
}

function permissionOf(
  { entry, fields }: Chosen,
  prefix: string,
  { permissions }: Switches,
): Server['permission'] {
  const { raw, layer, placeOf } = entry;
  const { dialect } = layer.reader;
  const [approveKey = ''] = keysFor(dialect, 'approve').filter((key) => isArray(raw[key]));
  const approved = new Set(stringsOf(raw[approveKey]));
  const { include, exclude } = fields;
  if (!permissions && !exclude && !approveKey && !dialect.trusts) return;
  const ofEntry = (tool: string): Permission | undefined => {
    if (exclude?.names.has(tool)) return { role: 'deny', place: inFile(placeOf(exclude.key)) };
    const isExact = approved.has(tool);
    const path = isExact || approved.has('*') ? [approveKey] : dialect.trusts?.(raw, tool);
    return path && { role: 'allow', place: inFile(placeOf(...path)), isExact };
  };
  return (tool, name = entry.name) => {
    const server = name === entry.name ? prefix : name;
    const [rule] = strictestFirst([ofEntry(tool), permissions?.(server, tool)]);
    // A tool that the include list leaves out does not run at all.
    return rule?.role === 'deny' || !include || include.names.has(tool) ? rule : undefined;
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
  const prefix = layer.plugin?.prefix(name) ?? name;
  const files: string[] = [];
  const read: ReadFile = (file) => {
    files.push(file);
    return context.read(file);
  };
  const [supplied, ofSettings] = suppliedFor(entry, context);
  const fromSettings = (variable: string): string | undefined =>
    supplied.env.find((value) => value.name === variable && value.empty.length === 0)?.text;
  const expander = new Expander(entry, context.settings, read, fromSettings);
  const own = { ...context, read, expander, supplied };
  const { timeout } = context.settings.serverSettings.get(name) ?? {};
  const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name, fields);
  const below = hidden.at(-1);
  const launch = disabledAt(off) ?? launchOf(entry, fields, own);
  // CI never logs in, so the variables of a log-in are not among those that the server needs.
  const ofLogin = new Expander(entry, context.settings, context.read, fromSettings);
  const server: Server = {
    name,
    client,
    prefix,
    place: inFile(entry.placeOf()),
    // A layer that overrides a server is not where that server comes from.
    source: chosen.layers.some(({ source }) => source === undefined) ? undefined : layer.source,
    transport: fields.transport,
    launch,
    behindBridge: behindBridge(launch, own),
    oauth: oauthOf(entry, (text) => ofLogin.expand(text, 'oauth')),
    needs: supplied.needs,
    timeoutMs: timeout && timeout * 1000,
    files,
    refusal,
    // A layer that only hands CI a token is still the same server.
    hides: below && {
      place: below.placeOf(),
      sameServer: !fields.command && targetOf(below) === targetOf(entry),
      all: hidden.map(({ placeOf }) => placeOf()),
    },
    variables: new Map([...ofSettings.used, ...expander.used]),
    secrets: [...new Set([...ofSettings.secrets, ...expander.secrets])],
    emptyVariables: expander.empty,
    definition: canonical(raw),
    filter: filterOf(chosen, prefix, switches),
    permission: permissionOf(chosen, prefix, switches),
    startTimeoutMs: fields.startTimeoutMs,
  };
  return { server, problems: [...expander.problems, ...ofSettings.problems] };
}

/** The tools that an entry names in its own lists. */
export function mentionsOf(
  { name: server, raw, layer, placeOf }: Entry,
  client: string,
): Reference[] {
  if (layer.document.file === INLINE_CONFIG) return [];
  const { dialect } = layer.reader;
  const tree: Tree = { value: raw, placeOf: (path) => placeOf(...path) };
  const scope = { clients: [client], server };
  const mentionsIn = (keys: string[], list: Omit<NameList, 'at'>): Reference[] =>
    keys
      .filter((key) => (list.inKeys ? isObject : isArray)(raw[key]))
      .flatMap((key) => itemsIn(tree, [{ ...list, at: [key] }]))
      .map(({ text, role, allows, place }) => ({
        ...scope,
        text: withoutArguments(text),
        role,
        allows,
        place: place(),
      }));
  // To include a tool of a trusted server is to let it run without asking.
  const trustsAll =
    dialect.trusts?.(raw, '*') ??
    spellingsOf('approve').some((key) => stringsOf(raw[key]).includes('*'));
  return [
    ...mentionsIn(keysFor(dialect, 'include'), trustsAll ? {} : { allows: 'selection' }),
    ...mentionsIn(keysFor(dialect, 'exclude'), { role: 'deny' }),
    // People copy these lists between clients, so they are checked in any client's file.
    ...mentionsIn(spellingsOf('approve'), {}),
    ...mentionsIn(keysFor(dialect, 'toolSettings'), { inKeys: true }),
  ].filter(({ text }) => text !== '*');
}
