// The control: the same servers, started once more in a copy of the base's files.
import { predict } from '../clients/predict.ts';
import { listOnce, type CollectorHooks } from '../collect/collector.ts';
import { otherListsOf } from '../model/listing.ts';
import { isSameEntry, type Server } from '../model/server.ts';
import { failureOf, isFilter, type Snapshot } from '../model/snapshot.ts';
import type { Settings } from '../model/settings.ts';
import { withBaseCopy, type BaseCopy } from '../project/base/copy.ts';
import type { Baseline } from '../project/base/read.ts';
import { parseWorkflows } from '../project/base/job-edits.ts';
import { NoCopy } from '../project/base/scratch-repository.ts';
import { loadConfig } from '../project/config/load.ts';
import type { Setup } from '../project/load.ts';
import { withoutClock } from '../sanitize/noise.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { unlessBroken } from '../support/errors.ts';
import { mapStrings, sameJson } from '../support/json.ts';
import { hiddenEdit } from './hidden-edit.ts';
import {
  hasPulledImages,
  failsOnAbsentFile,
  namesUncommittedFile,
  provenanceOf,
} from './outside.ts';
import type { Unproven } from './screen.ts';

// A duration, or a process's or a request's id, which is new with each start. A status code is shorter.
const ONE_OFF =
  /\b[\d.]+ ?([nµμum]?s|(milli)?sec(ond)?s?)\b|\[\d+\]|\b(?=[a-f-]*\d)[\da-f-]{4,}\b/gi;

export interface Control {
  /** The server gave the very same answer with the base's files, which is all that a fork's excuse needs. */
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
function answerTo(client: string, snapshot: Snapshot, alsoAs: string[], copy: BaseCopy): unknown {
  const failure = failureOf(snapshot);
  if (failure)
    return [failure.cause, withoutClock(copy.restore(failure.message)).replace(ONE_OFF, '')];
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

/** Whether the copy is true to the base, and the two starts did not just lack the same file or image. */
function isFairTrial(
  snapshot: Snapshot,
  baseSetup: Setup,
  copy: BaseCopy,
  settings: Settings,
): boolean {
  const failure = failureOf(snapshot);
  return snapshot.entries.every((server) => {
    const twin = baseSetup.config.servers.find((other) => isSameEntry(other, server));
    return (
      twin?.definition === server.definition &&
      // A package that the base had as a dependency ran in the version of its lockfile.
      provenanceOf(twin, copy.top) === provenanceOf(server, copy.restore(copy.top)) &&
      !failsOnAbsentFile(server, failure) &&
      hasPulledImages(server, settings, failure)
    );
  });
}

async function controlsIn(
  copy: BaseCopy,
  suspects: Snapshot[],
  setup: Setup,
  hooks: CollectorHooks,
): Promise<Map<string, Control>> {
  const { settings } = setup;
  const workflows = parseWorkflows(copy.restore(copy.top), settings.io.env);
  const baseSetup = setupIn(copy, setup, namesOf(suspects));
  const answers = baseSetup ? await listOnce(baseSetup, hooks, { recorded: [] }) : [];
  const answerOf = (client: string, snapshot: Snapshot): unknown =>
    answerTo(client, snapshot, settings.clients, copy);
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

  const controls = new Map<string, Control>();
  for (const [name, own] of groupBy(suspects, (snapshot) => snapshot.name)) {
    const agrees = own.every(
      (snapshot) =>
        baseSetup && isAnsweredAlike(snapshot) && isFairTrial(snapshot, baseSetup, copy, settings),
    );
    const mayProve =
      agrees &&
      !own.some(({ entries }) =>
        entries.some((server) => namesUncommittedFile(server, copy.relocate)),
      );
    const edited = mayProve ? await hiddenEdit(own, setup, copy, workflows) : undefined;
    controls.set(name, {
      agrees,
      provesUpstream: mayProve && !edited,
      unproven: edited ? { edited } : undefined,
    });
  }
  return controls;
}
