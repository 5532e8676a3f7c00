import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { judge, type Run } from './check.ts';
import { loadConfig, type Config } from './config/load.ts';
import { locate } from './config/sources.ts';
import { Ledger } from './discovery/ledger.ts';
import { observe, unlisted } from './discovery/observe.ts';
import { Redactor } from './sanitize/redact.ts';
import { redactorFor } from './sanitize/run-secrets.ts';
import type { Start } from './discovery/starts.ts';
import { requireInventoryText } from './inventory/file.ts';
import type { Inventory } from './inventory/inventory.ts';
import { checkableInventory } from './inventory/read.ts';
import { InputError, type Observation } from './model.ts';
import { expectations, planFor, type Plan } from './plan.ts';
import type { Reference } from './references/reference.ts';
import { scanReferences } from './references/scan.ts';
import type { Settings } from './settings.ts';
import { watchFiles } from './support/file-watcher.ts';
import { sameJson } from './support/json.ts';
import { parseJsonc } from './support/jsonc.ts';
import { at } from './support/text.ts';

// Editors save in several steps.
const SAVE_MS = 100;
// Some move the old file away first, so a file that is gone gets longer to come back.
const RETURN_MS = 1000;

export interface WatchListener {
  report(run: Run): void;
  /** A file cannot be read at the moment. Everything goes on as it was. */
  problem(message: string): void;
}

interface Files {
  config: Config;
  inventory: Inventory;
  references: Reference[];
  plan: Plan;
}

async function readFiles(settings: Settings, previous: Files | undefined): Promise<Files> {
  const text = requireInventoryText(settings.root, settings.inventory);
  const inventory = checkableInventory(parseJsonc(text, settings.inventory));
  const had = (file: string): boolean => Boolean(previous?.config.files.get(file)?.trim());
  let config = await loadConfig(settings);
  if ([...config.files].some(([file, text]) => text === undefined && had(file))) {
    await sleep(RETURN_MS);
    config = await loadConfig(settings);
  }
  const emptied = [...config.files].find(([file, text]) => text?.trim() === '' && had(file));
  if (emptied)
    throw new InputError(`${at({ file: emptied[0] })} is empty, as if it were half saved.`);
  return {
    config,
    inventory,
    references: await scanReferences(settings.root),
    plan: planFor(settings, config, inventory),
  };
}

function stillStarting({ entries }: Start): Observation {
  return {
    ...unlisted(entries, { cause: 'timeout', message: 'It is still starting.' }),
    status: 'unchecked',
  };
}

function locationsOf({ root, inventory }: Settings, { config, references }: Files): string[] {
  const files = [...config.files.keys(), ...references.map(({ place }) => place.file)];
  return [
    ...new Set([path.resolve(root, inventory), ...files.map((file) => locate(root, file))]),
  ].sort();
}

/** Keeps the servers connected, and reports each change until the signal aborts. */
export async function watch(
  settings: Settings,
  listener: WatchListener,
  signal: AbortSignal,
): Promise<void> {
  let files = await readFiles(settings, undefined);
  let watching: { locations: string[]; close(): Promise<void> } | undefined;
  let [lastSaid, reloading] = ['', Promise.resolve()];
  let timer: NodeJS.Timeout | undefined;
  const redactor = new Redactor();

  // The servers that the last report had an answer from.
  let reported = new Set<string>();

  /** A report waits for servers that are starting, unless it has news of another. */
  const publish = (urgent: boolean): void => {
    const { config, inventory, references, plan } = files;
    const discovered = plan.starts.flatMap(({ key }) => ledger.get(key) ?? []);
    const starting = plan.starts.filter(({ key }) => !ledger.get(key));
    if (signal.aborted || (starting.length > 0 && !urgent)) return;
    reported = new Set(discovered.map(({ start }) => start.key));
    const observations = [...observe(discovered, settings.clients), ...starting.map(stillStarting)];
    const run = judge(settings, {
      inventory,
      ...plan,
      config,
      discovered,
      observations,
      references,
    });
    // A server that keeps failing prints something new each time, which is no change.
    const said = JSON.stringify(run.report, (key, value: unknown) =>
      key === 'stderr' ? undefined : value,
    );
    if (said !== lastSaid) listener.report(run);
    lastSaid = said;
  };
  const ledger = new Ledger((key) =>
    queueMicrotask(() => publish(reported.has(key) && ledger.get(key) !== undefined)),
  );

  const apply = async (): Promise<void> => {
    const { config, inventory, plan } = files;
    const expected = expectations(inventory, plan.scope);
    redactorFor(config.servers, redactor);
    const keys = new Set(plan.starts.map(({ key }) => key));
    // The old process may hold a port or a lock that the new one needs.
    await Promise.all(
      ledger
        .ids()
        .filter((key) => !keys.has(key))
        .map((key) => ledger.unload(key)),
    );
    for (const start of plan.starts)
      void ledger.load(start.key, start, { ...settings, redactor }, expected(start));
    const locations = locationsOf(settings, files);
    if (!sameJson(locations, watching?.locations)) {
      const watcher = await watchFiles(locations, onSave);
      await watching?.close();
      watching = { locations, close: () => watcher.close() };
      // A save may have come before the watcher was ready.
      onSave();
    }
    publish(false);
  };

  const reload = async (): Promise<void> => {
    try {
      files = await readFiles(settings, files);
      await apply();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.message !== lastSaid) listener.problem(error.message);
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
