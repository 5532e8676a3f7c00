import type { ClientProfile, Sources } from '../../clients/profile.ts';
import type { Reference } from '../../model/reference.ts';
import type { Server } from '../../model/server.ts';
import type { Settings } from '../../model/settings.ts';
import { defined, namesOf } from '../../support/collections.ts';
import { globMatcher, isGlob } from '../../support/glob.ts';
import { code } from '../../support/text.ts';
import type { Layer, ReadFile } from './entry.ts';
import type { LaunchContext } from './launch.ts';
import { combineLayers } from './layers.ts';
import type { ConfigProblem } from './problems.ts';
import { belongsToRunner, usableVariable, usableVariables } from '../../launch/runner-variables.ts';
import { mentionsOf, serverOf, type Switches } from './server.ts';
import { misnamedSettings, unknownServers, unusedStarts } from '../settings/file.ts';
import { entriesOfLayer } from './shapes.ts';
import { diskReader, findViews, isExplicit, sourcesOf, type View } from './sources.ts';

export interface Config {
  servers: Server[];
  /** Where the settings name the sources: the clients that they are layers of. */
  onlyClients?: string[];
  /** The named sources that were read, as in `Server.source`. */
  sources: string[];
  /** The tools that the servers' entries name in their own lists. */
  mentions: Reference[];
  problems: ConfigProblem[];
  notes: string[];
  /** Every file that was looked for, with its text if it is there. */
  files: Map<string, string | undefined>;
  /** Those of them that may switch off a server or rule on its tools. */
  ruleFiles: string[];
}

export function emptyConfig(): Config {
  return {
    servers: [],
    sources: [],
    mentions: [],
    problems: [],
    notes: [],
    files: new Map(),
    ruleFiles: [],
  };
}

function passedVariables({ passEnv, io: { env } }: Settings): LaunchContext['passed'] {
  const names = passEnv.flatMap((pattern) =>
    isGlob(pattern) ? [...usableVariables(env).keys()].filter(globMatcher(pattern)) : [pattern],
  );
  return new Map(
    names.filter((name) => !belongsToRunner(name)).map((name) => [name, usableVariable(name, env)]),
  );
}

/** A client that reads another client's file in place of its own has only that file's servers. */
function applyShadowing(config: Config, view: View, views: View[], context: LaunchContext): void {
  const { id: client, title, seenOn, files } = view.profile;
  for (const layer of view.layers) {
    const { file } = layer.document;
    const other = files.find(({ path }) => path === file)?.unless;
    if (other === undefined || context.read(other) === undefined) continue;
    const instead = emptyConfig();
    const layers = views
      .flatMap(({ layers }) => layers)
      .filter(({ document }) => document.file === other)
      .map(({ document, bom }) => ({ ...layer, document, bom }));
    addView(instead, { ...view, layers }, context);
    const reason = `${title} ${seenOn} reads ${code(other)} and not ${code(file)}, where both exist`;
    config.servers = config.servers.map((server) => {
      const { name, place, definition } = server;
      const winner = instead.servers.find((rival) => rival.name === name);
      if (place?.file !== file || winner?.definition === definition) return server;
      const found = { reader: client, value: file, expected: [other] };
      config.problems.push({ id: 'shadowed', ...found, client, server: name, place });
      return winner ?? { ...server, filter: () => ({ basis: 'shadowed', reason, place }) };
    });
  }
}

/** A shared layer that overrides one client's server does not give that server to the others. */
function withoutStrayOverrides(servers: Server[], views: View[]): Server[] {
  const ownLayers = views.flatMap(({ layers }) => layers.filter(({ own }) => own));
  const namesIn = (layer: Layer): string[] =>
    namesOf(entriesOfLayer(layer, []).read).map((name) => `${layer.reader.id}\0${name}`);
  const own = new Set(ownLayers.flatMap(namesIn));
  const ownFiles = new Set<string | undefined>(ownLayers.map(({ document }) => document.file));
  const isOwn = ({ client, name }: Server): boolean => own.has(`${client}\0${name}`);
  const overrides = new Set(namesOf(servers.filter(isOwn)));
  return servers.filter(
    (server) => isOwn(server) || ownFiles.has(server.place?.file) || !overrides.has(server.name),
  );
}

function switchesOf(profile: ClientProfile, sources: Sources): Switches {
  return defined({
    disables: profile.offSwitch?.(sources),
    permissions: profile.permissionsIn?.(sources),
  });
}

function addView(config: Config, view: View, context: LaunchContext): void {
  const { profile, layers } = view;
  const { chosen, problems } = combineLayers(profile, layers, config.notes);
  const sources = sourcesOf(context.settings, layers, (file) => {
    config.ruleFiles.push(file);
    return context.read(file);
  });
  const own = chosen.length > 0 ? switchesOf(profile, sources) : {};
  // A file in another client's shape brings that client's off switches and rules with it.
  const borrowed = new Map<Layer, Switches>();
  for (const layer of layers.filter(({ reader }) => reader !== profile)) {
    const alone = sourcesOf(context.settings, [layer], () => undefined);
    borrowed.set(layer, switchesOf(layer.reader, alone));
  }
  for (const winner of chosen) {
    const switches = { ...own, ...borrowed.get(winner.entry.layer) };
    const { server, problems: more } = serverOf(winner, profile.id, switches, context);
    config.servers.push(server);
    config.mentions.push(...mentionsOf(winner.entry, profile.id));
    problems.push(...more);
  }
  config.problems.push(...problems.map((problem) => ({ ...problem, client: profile.id })));
  config.sources.push(...layers.flatMap(({ source }) => source ?? []));
}

/** Every client's servers, as that client would read them. Starts nothing. */
export function loadConfig(settings: Settings, source = diskReader(settings)): Config {
  const config = emptyConfig();
  const read: ReadFile = (file) => {
    if (!config.files.has(file)) config.files.set(file, source(file));
    return config.files.get(file);
  };
  const views = findViews(settings, read, config.notes);
  const context = { settings, read, passed: passedVariables(settings) };
  for (const view of views) addView(config, view, context);
  for (const name of settings.passEnv.filter(
    (pattern) => belongsToRunner(pattern) && !pattern.includes('*'),
  )) {
    config.notes.push(
      `${code(name)} belongs to the runner, so ${code('pass-env')} does not pass it on.`,
    );
  }
  if (isExplicit(settings)) {
    config.onlyClients = views.map(({ profile }) => profile.id);
    config.servers = withoutStrayOverrides(config.servers, views);
  } else for (const view of views) applyShadowing(config, view, views, context);
  config.problems.push(...misnamedSettings(settings.root));
  if (!settings.namesSource)
    config.problems.push(
      ...unknownServers(settings, config.servers),
      ...unusedStarts(settings, config.servers),
    );
  return config;
}
