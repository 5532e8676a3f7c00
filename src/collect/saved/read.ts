// From the files of `--actual` and `compare` to surveys. Each shape has its reader in this folder.
import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import type { Io, Workspace } from '../../model/io.ts';
import { inventoryOf } from '../../project/inventory/read.ts';
import { asSnapshot, type InventoryEntry } from '../../model/inventory.ts';
import { requireKnownServers, type Settings } from '../../model/settings.ts';
import type { Listed, Snapshot, Survey } from '../../model/snapshot.ts';
import { normaliseDefinitions } from '../../sanitize/normalise.ts';
import { Redactor } from '../../sanitize/redact.ts';
import { readUpTo } from '../../support/async.ts';
import { defined, unique } from '../../support/collections.ts';
import type { Document } from '../../support/document.ts';
import { InputError } from '../../support/errors.ts';
import { decodeText, readText, tooLarge } from '../../support/files.ts';
import { dig, isArray } from '../../support/json.ts';
import { parseJsonc, requireUniqueKeys, tryJson } from '../../support/jsonc.ts';
import { LIMITS } from '../../support/limits.ts';
import { at, code } from '../../support/text.ts';
import { fromRunLog } from './agent-runs.ts';
import { joinSaved } from './join.ts';
import { fromReport, fromServerMap, type SavedFinding } from './listings.ts';
import { withOmitted } from './omitted.ts';
import { fromPrinted, requireUnwrapped } from './printed.ts';
import { SHARD, type SavedRun } from './saved.ts';
import { STANDARD_INPUT, type NameClues } from './server-name.ts';
import { fromNameList } from './spelled-names.ts';

const LOGS = PROFILES.flatMap(({ title, runLog }) =>
  runLog ? `${title}'s ${runLog.description}` : [],
);
const SHAPES = `These shapes are read: a list of names like ${code('mcp__server__tool')}; ${code('{"server": ["tool"]}')}; ${code('{"server": {"tools": [...]}}')}; an inventory; the JSON report of ${code('list')}; a ${code('tools/list')} result, as the MCP Inspector prints it; the file of ${code('fastmcp inspect --format mcp -o FILE')}; ${code('mcporter list --json')}; ${LOGS.join('; ')}.`;

const CODEX_EXEC = /^\{"type":\s*"thread\.started"/m;

export function isFullInventory(value: unknown): boolean {
  return typeof dig(value, ['version']) === 'number' && dig(value, ['findings']) === undefined;
}

export interface ReadContext
  extends Pick<Settings, 'root' | 'io' | 'clients' | 'servers'>, Pick<NameClues, 'isCompared'> {
  redactor: Redactor;
}

function runsIn(document: Document, entries: InventoryEntry[], context: ReadContext): SavedRun[] {
  const { value, file } = document;
  const { clients, servers, isCompared } = context;
  if (isFullInventory(value))
    return [{ snapshots: inventoryOf(document).entries.map(asSnapshot), ...SHARD }];
  const messages = isArray(value) ? value : [value];
  const forClients = (run: SavedRun): SavedRun => ({ ...run, likelyClients: clients });
  const readers = [
    () => fromReport(value, clients),
    () => fromRunLog(messages, file, entries),
    () => fromNameList(value, entries, clients[0]),
    () => fromPrinted(value, { file, entries, servers, isCompared }).map(forClients),
    () => fromServerMap(value, clients),
  ];
  for (const read of readers) {
    const runs = read();
    if (runs.length > 0) return runs;
  }
  throw new InputError(
    `${at({ file })} is ${value === undefined ? 'empty' : 'in no known shape'}. ${SHAPES}`,
  );
}

/** The job that saved a file may not have known this one's secrets. */
function redacted(given: Snapshot, redactor: Redactor): Snapshot {
  const failing = given.failing?.map((tool) => ({
    ...tool,
    lastError: redactor.redact(tool.lastError),
  }));
  const snapshot = { ...given, ...(failing && { failing }) };
  if (!('failure' in snapshot)) return snapshot;
  const { message, stderr } = snapshot.failure;
  const failure = {
    ...snapshot.failure,
    message: redactor.redact(message),
    stderr: stderr && redactor.redact(stderr),
  };
  return { ...snapshot, failure: defined(failure) };
}

/** What a saved value says, whichever of the known shapes it has. */
export function savedRunsOf(
  document: Document,
  entries: InventoryEntry[],
  context: ReadContext,
): SavedRun[] {
  requireUniqueKeys(document);
  context.redactor.addRecordedNames(entries);
  return runsIn(document, entries, context).map((run) => {
    const read = (snapshot: Listed): Listed => {
      const safe = normaliseDefinitions(snapshot, context, context.redactor);
      return run.omits ? withOmitted(safe, entries, run.omits) : safe;
    };
    return {
      ...run,
      snapshots: run.snapshots.map((snapshot) =>
        redacted(snapshot.state === 'listed' ? read(snapshot) : snapshot, context.redactor),
      ),
      pages: run.pages?.map((page) => ({ ...page, snapshot: read(page.snapshot) })),
    };
  });
}

/** What the reader of a file must know, lest a run with no finding mislead. */
export function notesOn(runs: SavedRun[], file: string): string[] {
  return runs.some(({ omits }) => omits?.('inputSchema'))
    ? [
        `${at({ file })} has no schemas, so parameters are not compared. ${code('mcporter list NAME --json')} prints them.`,
      ]
    : [];
}

function hasVitalMessage(text: string): boolean {
  return PROFILES.some(({ runLog }) => runLog?.vital.test(text));
}

/** One JSON value, one on each line, or bare names. */
export function parseSaved(text: string, file: string): Document {
  if (CODEX_EXEC.test(text))
    throw new InputError(
      `${at({ file })} is the output of ${code('codex exec --json')}, which does not say which tools Codex had. Use ${code("check --ask 'codex exec'")}.`,
    );
  const whole = tryJson(text);
  if (whole !== undefined) return parseJsonc(text, file, whole);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isMessage = (line: string): boolean => line.startsWith('{') && tryJson(line) !== undefined;
  // A run's output may have other lines in it, and may be cut short.
  const messages = lines.filter(
    (line) => PROFILES.some(({ runLog }) => runLog?.sign.test(line)) && isMessage(line),
  );
  if (messages.length > 0) {
    const line = lines.findIndex((other) => hasVitalMessage(other) && !isMessage(other)) + 1;
    if (line === 0) return parseJsonc(`[${messages.join(',')}]`, file);
    throw new InputError(
      `${at({ file, line })} is not one whole JSON message, and may tell of a lost tool. Save the run's output again, unchanged.`,
    );
  }
  const names = text.split(/[\s,]+/).filter(Boolean);
  if (!/["{[]/.test(text) && names.some((name) => name.startsWith('mcp_')))
    return parseJsonc(JSON.stringify(names), file);
  try {
    return parseJsonc(text, file);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} ${SHAPES}`) : error;
  }
}

async function standardInput({ stdin }: Io): Promise<string> {
  const bytes = await readUpTo(LIMITS.fileBytes, stdin);
  if (!bytes) throw tooLarge('-', LIMITS.fileBytes);
  return decodeText(bytes, '-');
}

/** A file's text, and its name in messages. */
export async function readSavedText(
  { root, io }: Workspace,
  file: string,
): Promise<[text: string, name: string]> {
  const text = file === '-' ? await standardInput(io) : readText(path.resolve(root, file), file);
  if (text === undefined) throw new InputError(`${at({ file })} does not exist.`);
  const name = file === '-' ? STANDARD_INPUT : file;
  requireUnwrapped(text, name);
  return [text, name];
}

/** A folder stands for the files in it, as a download of a matrix's artifacts leaves them. */
function filesIn(root: string, file: string, seen = new Set<string>()): string[] {
  if (file === '-') return [file];
  let folder: string, names: string[];
  try {
    folder = realpathSync(path.resolve(root, file));
    names = readdirSync(folder);
  } catch (error) {
    if (dig(error, ['code']) === 'EACCES')
      throw new InputError(`${at({ file })} cannot be read: EACCES.`);
    // It is no folder. If it is no file either, reading it says so.
    return [file];
  }
  // A link may lead back to a folder above it.
  if (seen.has(folder)) return [];
  seen.add(folder);
  return names.flatMap((name) => filesIn(root, path.join(file, name), seen));
}

/** The surveys of these runs. It refuses a `--server` that neither they nor the inventory have. */
export function surveysOf(
  runs: SavedRun[],
  entries: InventoryEntry[],
  servers: string[],
): Survey[] {
  const surveys = joinSaved(runs);
  requireKnownServers(servers, entries, ...surveys.map(({ snapshots }) => snapshots));
  return surveys;
}

export async function readSaved(
  settings: Settings,
  entries: InventoryEntry[],
  redactor: Redactor,
): Promise<{ surveys: Survey[]; savedFindings: SavedFinding[]; notes: string[] }> {
  const { root, actual } = settings;
  const runs: SavedRun[] = [];
  const notes: string[] = [];
  for (const given of unique(actual).sort()) {
    const before = runs.length;
    for (const file of filesIn(root, given).sort()) {
      const folder = path.dirname(path.resolve(root, file));
      let text = '';
      try {
        const [content, name] = await readSavedText(settings, file);
        text = content;
        const own = savedRunsOf(parseSaved(text, name), entries, { ...settings, redactor });
        notes.push(...notesOn(own, name));
        runs.push(...own.map((run) => ({ ...run, folder })));
      } catch (error) {
        // Artifacts bring other files along. One that is named, or looks like ours, must be readable.
        const isOurs = file === given || /\.(nd)?jsonl?$/i.test(file) || hasVitalMessage(text);
        if (!(error instanceof InputError) || isOurs) throw error;
        notes.push(`${at({ file })} is passed over, since it is no saved listing or agent run.`);
      }
    }
    if (runs.length === before)
      throw new InputError(
        `The folder ${at({ file: given })} has no saved listing or agent run in it.`,
      );
  }
  return {
    surveys: surveysOf(runs, entries, settings.servers),
    savedFindings: runs.flatMap(({ findings = [] }) => findings),
    notes,
  };
}
