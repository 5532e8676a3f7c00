// Takes the tools from the agent itself: runs its command against a stand-in for the model.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { planForProgram, RECIPES } from '../../clients/ask/index.ts';
import { unsafe, type AskContext, type Recipe } from '../../clients/ask/recipe.ts';
import { DEFAULT_CLIENT, profileOf, PROFILES } from '../../clients/index.ts';
import type { Server } from '../../model/server.ts';
import { requireKnownServers, type Settings } from '../../model/settings.ts';
import type { Survey } from '../../model/snapshot.ts';
import { loadConfig } from '../../project/config/load.ts';
import { diskReader, locate, sourcesOf } from '../../project/config/sources.ts';
import type { Setup } from '../../project/load.ts';
import { normaliseDefinitions } from '../../sanitize/normalise.ts';
import { addSecretsOf } from '../../sanitize/run-secrets.ts';
import { secretsIn } from '../../sanitize/secrets.ts';
import { unlessBroken } from '../../support/errors.ts';
import {
  BrokenFile,
  foldersAbove,
  isOutside,
  relativeTo,
  statsOf,
  textOrEmpty,
} from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { parseDocument } from '../../support/parse.ts';
import { withScratchFolder } from '../../support/scratch.ts';
import { code, codeList } from '../../support/text.ts';
import { serverLog } from '../live/log.ts';
import { readCommand, type ClientCommand, type Command } from './command.ts';
import { agentEnvironment, keptBack, refuseOwnVariables } from './environment.ts';
import { startModel } from './model.ts';
import { runAgent, shownBy } from './run.ts';
import { snapshotsOf, type Agent } from './survey.ts';

function recipeFor({ client }: ClientCommand): Recipe {
  const recipe = RECIPES.find((known) => known.client === client);
  if (recipe) return recipe;
  throw unsafe(
    `${profileOf(client).title} cannot be asked safely, since we cannot keep it from its model, its hooks and the project's files. Run ${code('check')} without ${code('ask')}.`,
  );
}

function recipeContext(
  settings: Settings,
  { folder, env }: Command,
  args: string[],
  url: string,
): AskContext {
  const { root, io } = settings;
  const locationOf = (file: string): string => locate({ root: folder, io }, file);
  const text = (file: string): string => textOrEmpty(locationOf(file));
  function read(file: string): ReturnType<AskContext['read']> {
    const relative = relativeTo(root, locationOf(file));
    const content = text(file);
    if (content.trim() === '') return;
    try {
      return parseDocument(content, isOutside(relative) ? file : relative);
    } catch (error) {
      // The client cannot read it either, and what it does then is for us to see.
      if (error instanceof BrokenFile) return undefined;
      throw error;
    }
  }
  const { find, readFrontMatter } = sourcesOf(
    { ...settings, user: true },
    [],
    diskReader(settings),
  );
  return {
    args,
    url,
    folders: foldersAbove(folder),
    env: { ...io.env, ...env },
    read,
    text,
    find,
    readFrontMatter,
  };
}

/** The client's servers as its profile reads them, or every client's, and the texts of their files. */
function readServers(settings: Settings, client?: string): { servers?: Server[]; texts: string[] } {
  const foreign = PROFILES.filter(({ id }) => client !== undefined && id !== client).flatMap(
    ({ files }) => files.map((file) => file.path),
  );
  const texts: string[] = [];
  const read = (file: string): string | undefined => {
    const text = foreign.includes(file) ? undefined : diskReader(settings)(file);
    if (text !== undefined) texts.push(text);
    return text;
  };
  const config = unlessBroken(() => loadConfig({ ...settings, user: client !== undefined }, read));
  const servers = config?.servers.filter((server) => (client ?? server.client) === server.client);
  return { servers, texts };
}

function inScratchHome<T>(
  files: Record<string, string>,
  work: (home: string) => Promise<T>,
): Promise<T> {
  return withScratchFolder({ purpose: 'home' }, (home) => {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
      writeFileSync(path.join(home, file), text);
    }
    return work(home);
  });
}

function notesOn({ plan }: Agent, { snapshots }: Survey): string[] {
  const leftOut = snapshots.flatMap(
    (snapshot) => (snapshot.state === 'listed' && snapshot.leftOut) || [],
  );
  return plan.agent && leftOut.length > 0
    ? [
        `The ${code('tools')} of the agent ${code(plan.agent.name)} leaves out ${codeList(leftOut)}, so that is no gap.`,
      ]
    : [];
}

export async function ask(
  setup: Setup,
  words: string[],
  write?: (line: string) => void,
): Promise<{ surveys: Survey[]; notes: string[] }> {
  const { settings, inventory, redactor } = setup;
  redactor.add(secretsIn(words));
  redactor.addRecordedNames(inventory.entries);
  const { root } = settings;
  const command = readCommand(words, root);
  if (!statsOf(command.folder)?.isDirectory())
    throw unsafe(`the folder ${code(relativeTo(root, command.folder))} does not exist.`);
  refuseOwnVariables(command);
  const recipe = 'client' in command ? recipeFor(command) : undefined;
  const { servers, texts } = readServers(settings, recipe?.client);
  requireKnownServers(settings.servers, servers ?? [], inventory.entries);
  addSecretsOf(servers ?? [], redactor);
  // A client that cannot parse a file may print a line of it.
  if (!servers) redactor.add(texts.flatMap((text) => text.split('\n').flatMap(secretsIn)));

  const model = await startModel();
  try {
    // Any other program runs as it was given, wrappers and all.
    const launched = 'client' in command ? command : { words, folder: root, env: {}, args: [] };
    const context = recipeContext(settings, command, launched.args, model.url);
    const plan = recipe ? recipe.plan(context) : planForProgram(context, root);
    const given = [...command.words, ...launched.args];
    const givenFiles = given.map((word) =>
      textOrEmpty(path.resolve(command.folder, word), LIMITS.referenceBytes),
    );
    // A secret that a config, the command or its script names is one that a server needs.
    const secrets = keptBack(setup, [...texts, ...given, ...givenFiles]);
    const [program = '', ...args] = [...launched.words, ...plan.args];
    const answer = await inScratchHome(plan.home, (home) => {
      const env = { ...agentEnvironment(settings, launched, { home, secrets }), ...plan.env };
      const log = write && serverLog('agent', redactor, write);
      log?.(`starting ${[program, ...args].join(' ')} in ${launched.folder}`);
      log?.(`variables: ${Object.keys(env).join(' ')}`);
      return runAgent({ command: program, args, cwd: launched.folder, env }, model, {
        ...settings,
        report: recipe?.report,
      });
    });
    const shown = shownBy(answer, { recipe, wasCalled: model.wasCalled, secrets, redactor });
    const profile = recipe && profileOf(recipe.client);
    const agent = {
      settings,
      inventory,
      profile,
      servers: profile && servers,
      plan,
      folder: command.folder,
      env: context.env,
    };
    const survey: Survey = {
      origin: 'saved',
      snapshots: snapshotsOf(agent, shown).map((snapshot) =>
        snapshot.state === 'listed' ? normaliseDefinitions(snapshot, settings, redactor) : snapshot,
      ),
      ...(profile
        ? { onlyClients: [profile.id] }
        : { likelyClients: [settings.clients[0] ?? DEFAULT_CLIENT.id] }),
    };
    return { surveys: [survey], notes: notesOn(agent, survey) };
  } finally {
    model.close();
  }
}
