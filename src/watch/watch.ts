import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkOffers } from '../commands/check.ts';
import { planFor, prepareWithRecordedNames, surveyOf, type Plan } from '../collect/plan.ts';
import type { Run } from '../commands/run.ts';
import type { Io } from '../model/io.ts';
import { resolveSettings, type RawOptions } from '../options/resolve.ts';
import { requireInventory } from '../project/inventory/read.ts';
import { readSetup, type Project } from '../project/load.ts';
import { locate } from '../project/config/sources.ts';
import { SETTINGS_FILE, type Settings } from '../model/settings.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { scanReferences } from '../project/references/scan.ts';
import { Redactor } from '../sanitize/redact.ts';
import { environmentRedactor } from '../sanitize/run-secrets.ts';
import type { ConnectionHooks } from '../collect/live/connection.ts';
import { identityOf } from '../collect/live/snapshots.ts';
import type { Start } from '../collect/live/starts.ts';
import { InputError } from '../support/errors.ts';
import { watchFiles } from '../support/file-watcher.ts';
import { sameJson } from '../support/json.ts';
import { at } from '../support/text.ts';
import { Ledger } from './ledger.ts';

// Editors save in several steps.
const SAVE_MS = 100;
// Some move the old file away first, so a file that is gone gets longer to come back.
const RETURN_MS = 1000;

export interface WatchListener {
  report(run: Run): void;
  /** A file cannot be read at the moment. Everything goes on as it was. */
  problem(message: string): void;
}

type Files = Project & { plan: Plan };

async function readFiles(
  options: RawOptions,
  io: Io,
  redactor: Redactor,
  previous?: Files,
): Promise<Files> {
  const settings = resolveSettings(options, io);
  const inventory = requireInventory(settings.root, settings.inventory);
  const had = (file: string): boolean => Boolean(previous?.config.files.get(file)?.trim());
  let setup = readSetup({ settings, redactor }, inventory);
  if ([...setup.config.files].some(([file, text]) => text === undefined && had(file))) {
    await sleep(RETURN_MS);
    setup = readSetup({ settings, redactor }, inventory);
  }
  const emptied = [...setup.config.files].find(([file, text]) => text?.trim() === '' && had(file));
  if (emptied)
    throw new InputError(`${at({ file: emptied[0] })} is empty, as if it were half saved.`);
  prepareWithRecordedNames(setup);
  return {
    ...setup,
    references: scanReferences(settings.root),
    plan: planFor(setup),
  };
}

function stillStarting({ entries }: Start): Snapshot {
  return {
    ...identityOf(entries),
    state: 'pending',
    failure: { cause: 'timeout', message: 'It is still starting.' },
  };
}

function locationsOf(settings: Settings, { config, references }: Files): string[] {
  const { root, inventory } = settings;
  const files = [
    SETTINGS_FILE,
    ...config.files.keys(),
    ...references.found.map(({ place }) => place.file),
  ];
  return [
    ...new Set([path.resolve(root, inventory), ...files.map((file) => locate(settings, file))]),
  ].sort();
}

/** Keeps the servers connected, and reports each change until the signal aborts. */
export async function watch(
  options: RawOptions,
  io: Io,
  listener: WatchListener,
  signal: AbortSignal,
  hooks: ConnectionHooks,
): Promise<void> {
  const redactor = environmentRedactor(io.env);
  let files = await readFiles(options, io, redactor);
  let watching: { locations: string[]; close(): Promise<void> } | undefined;
  let lastSaid = '';
  let reloading = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  // The servers that the last report had an answer from.
  let reported = new Set<string>();

  /** A report waits for servers that are starting, unless it has news of another. */
  const publish = ({ urgent = false } = {}): void => {
    const { plan } = files;
    const discovered = plan.starts.flatMap(({ key }) => ledger.get(key) ?? []);
    const starting = plan.starts.filter(({ key }) => !ledger.get(key));
    if (signal.aborted || (starting.length > 0 && !urgent)) return;
    reported = new Set(discovered.map(({ start }) => start.key));
    const survey = surveyOf(plan, discovered, files.inventory.entries, {
      env: io.env,
      alsoAs: files.settings.clients,
    });
    const snapshots = [...survey.snapshots, ...starting.map(stillStarting)];
    const run = checkOffers(files, { surveys: [{ ...survey, snapshots }] });
    // A server that keeps failing prints something new each time, which is no change.
    const said = JSON.stringify(run.report, (key, value: unknown) =>
      key === 'stderr' ? undefined : value,
    );
    if (said !== lastSaid) listener.report(run);
    lastSaid = said;
  };
  const ledger = new Ledger((key) =>
    queueMicrotask(() => publish({ urgent: reported.has(key) && ledger.get(key) !== undefined })),
  );

  const apply = async (): Promise<void> => {
    const { plan, settings } = files;
    const keys = new Set(plan.starts.map(({ key }) => key));
    // The old process may hold a port or a lock that the new one needs.
    await Promise.all(
      ledger
        .ids()
        .filter((key) => !keys.has(key))
        .map((key) => ledger.unload(key)),
    );
    for (const start of plan.starts)
      void ledger.load(start.key, start, { ...settings, ...hooks, redactor });
    const locations = locationsOf(settings, files);
    if (!sameJson(locations, watching?.locations)) {
      const watcher = await watchFiles(locations, onSave);
      await watching?.close();
      watching = { locations, close: () => watcher.close() };
      // A save may have come before the watcher was ready.
      onSave();
    }
    publish();
  };

  const reload = async (): Promise<void> => {
    try {
      files = await readFiles(options, io, redactor, files);
      await apply();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.message !== lastSaid) listener.problem(redactor.redact(error.message));
      lastSaid = error.message;
    }
  };
  const onSave = (): void => {
    clearTimeout(timer);
    if (!signal.aborted)
      timer = setTimeout(() => void (reloading = reloading.then(reload)), SAVE_MS);
  };

  await (reloading = apply());
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
  clearTimeout(timer);
  await reloading;
  await Promise.all([watching?.close(), ledger.close()]);
}
