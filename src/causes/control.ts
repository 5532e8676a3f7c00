// The control: the same servers, started once more in a copy of the base's files.
import path from 'node:path';
import { predict } from '../clients/predict.ts';
import { Collector, type CollectorHooks } from '../collect/collector.ts';
import { otherListsOf } from '../model/listing.ts';
import type { Server } from '../model/server.ts';
import { failureOf, isFilter, type Snapshot } from '../model/snapshot.ts';
import { SETTINGS_FILE, type Settings } from '../model/settings.ts';
import { readerOf, withBaseCopy, type BaseCopy } from '../project/base/copy.ts';
import type { Baseline } from '../project/base/read.ts';
import { firstEdited, parseWorkflows } from '../project/base/job-edits.ts';
import { NoCopy } from '../project/base/scratch-repository.ts';
import { loadConfig } from '../project/config/load.ts';
import type { Setup } from '../project/load.ts';
import { withoutClock } from '../sanitize/noise.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { unlessBroken } from '../support/errors.ts';
import { isFile } from '../support/files.ts';
import { mapStrings, sameJson } from '../support/json.ts';
import { locationsInScripts, toolchainFiles } from './job.ts';
import {
  hasPulledImages,
  missesUncommittedFile,
  namedLocations,
  namesUncommittedFile,
  provenanceOf,
} from './outside.ts';
import type { Unproven } from './screen.ts';

// A duration, or a process's or a request's id, which is new with each start. A status code is shorter.
const ONE_OFF = /\b[\d.]+ ?m?s\b|\[\d+\]|\b(?=[a-f-]*\d)[\da-f-]{4,}\b/gi;

export interface Control {
  /** The server gave the very same answer with the base's files. */
  agrees: boolean;
  /** It agrees, and the change leaves alone the files whose effect the control cannot show. */
  provesUpstream: boolean;
  unproven?: Unproven;
}

/** What the control shows of each of these servers, by name. */
export async function runControls(
  suspects: Snapshot[],
  setup: Setup,
  { branch }: Baseline,
  hooks: CollectorHooks,
): Promise<Map<string, Control>> {
  try {
    return await withBaseCopy(branch, setup.settings, (copy) =>
      controlsIn(copy, suspects, setup, hooks),
    );
  } catch (error) {
    if (!(error instanceof NoCopy)) throw error;
    const untried = { agrees: false, provesUpstream: false, unproven: { noBase: error.message } };
    return new Map(suspects.map(({ name }) => [name, untried]));
  }
}

/** The setup that a run in the copy would have, with only the named servers. */
function setupIn(copy: BaseCopy, setup: Setup, names: string[]): Setup | undefined {
  const moved = <T>(value: T): T => mapStrings(value, copy.relocate) as T;
  const { root, configs, io } = setup.settings;
  const settings = {
    ...setup.settings,
    root: moved(root),
    configs: moved(configs),
    servers: [],
    io: { ...io, env: moved({ ...io.env }) },
  };
  const config = unlessBroken(() => loadConfig(settings));
  if (!config) return;
  const servers = config.servers
    .filter(({ name }) => names.includes(name))
    .map((server): Server => ({ ...server, launch: moved(server.launch) }));
  return { ...setup, settings, config: { ...config, servers } };
}

/** All that a server's answer means to one client. The same definitions on other pages are another answer. */
function answerTo(client: string, snapshot: Snapshot, alsoAs: string[]): unknown {
  const failure = failureOf(snapshot);
  if (failure) return [failure.cause, withoutClock(failure.message).replace(ONE_OFF, '')];
  const [alone] = predict(
    { origin: 'live', snapshots: [snapshot] },
    { servers: [], alsoAs },
  ).snapshots;
  if (alone?.state !== 'listed' || alone.standIn) return null;
  const losses = alone.losses
    .filter(
      (loss) =>
        !isFilter(loss) && loss.basis !== 'timing' && [client, ...alsoAs].includes(loss.client),
    )
    .map((loss) => [loss.client, loss.lost.toSorted()]);
  return [alone.tools, otherListsOf(alone), alone.instructions ?? '', losses];
}

/** Whether the copy is true to the base, and the server needs nothing that it lacks. */
function isFairTrial(
  snapshot: Snapshot,
  baseSetup: Setup,
  copy: BaseCopy,
  settings: Settings,
): boolean {
  const failure = failureOf(snapshot);
  return snapshot.entries.every((server) => {
    const twin = baseSetup.config.servers.find(
      ({ name, client }) => name === server.name && client === server.client,
    );
    return (
      twin?.definition === server.definition &&
      // A package that the base had as a dependency ran in the version of its lockfile.
      provenanceOf(twin, copy.top) === provenanceOf(server, copy.restore(copy.top)) &&
      !missesUncommittedFile(server, copy.relocate, failure) &&
      hasPulledImages(server, settings, failure)
    );
  });
}

async function answersIn(baseSetup: Setup, hooks: CollectorHooks): Promise<Snapshot[]> {
  const collector = new Collector(hooks);
  try {
    return (await collector.collect(baseSetup, { recorded: [] })).surveys.flatMap(
      ({ snapshots }) => snapshots,
    );
  } finally {
    await collector.stop();
  }
}

async function controlsIn(
  copy: BaseCopy,
  suspects: Snapshot[],
  setup: Setup,
  hooks: CollectorHooks,
): Promise<Map<string, Control>> {
  const { settings } = setup;
  const top = copy.restore(copy.top);
  const baseSetup = setupIn(copy, setup, namesOf(suspects));
  const answers = baseSetup ? await answersIn(baseSetup, hooks) : [];
  const answerOf = (client: string, snapshot: Snapshot): unknown =>
    answerTo(client, snapshot, settings.clients);
  // Few answers have a path in them, so most need no rewriting.
  const isAlike = (base: unknown, head: unknown): boolean =>
    sameJson(base, head) || sameJson(mapStrings(base, copy.restore), head);
  const isAnsweredAlike = (snapshot: Snapshot): boolean =>
    snapshot.clients.every((client) => {
      const twin = answers.find(
        ({ name, clients }) => name === snapshot.name && clients.includes(client),
      );
      return twin !== undefined && isAlike(answerOf(client, twin), answerOf(client, snapshot));
    });

  const workflows = parseWorkflows(top, settings.io.env);
  // These are compared by their values, server by server.
  const compared = [...setup.config.files.keys(), setup.inventory.file, SETTINGS_FILE].map((file) =>
    path.resolve(settings.root, file),
  );
  const isBaseFile = (location: string): boolean =>
    !compared.includes(location) &&
    copy.relocate(location) !== location &&
    isFile(copy.relocate(location));
  const scripts = locationsInScripts(workflows, top).filter(isBaseFile);
  const controls = new Map<string, Control>();
  for (const [name, own] of groupBy(suspects, (snapshot) => snapshot.name)) {
    const agrees = own.every(
      (snapshot) =>
        baseSetup && isAnsweredAlike(snapshot) && isFairTrial(snapshot, baseSetup, copy, settings),
    );
    const entries = own.flatMap((snapshot) => snapshot.entries);
    const mayProve =
      agrees && !entries.some((server) => namesUncommittedFile(server, copy.relocate));
    const toolchain = entries.flatMap((server) =>
      toolchainFiles(server, workflows, settings.root, top),
    );
    // A server that fails on both sides may never have come to read the files that its entry names.
    const unread = own.some(failureOf) ? entries.flatMap(namedLocations).filter(isBaseFile) : [];
    const edited = mayProve
      ? await firstEdited([...toolchain, ...scripts, ...unread], top, readerOf(copy))
      : undefined;
    controls.set(name, {
      agrees,
      provesUpstream: mayProve && !edited,
      unproven: edited ? { edited } : undefined,
    });
  }
  return controls;
}
