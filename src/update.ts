import { fileFindings, type Run } from './check.ts';
import { compareWith, type Comparison } from './compare/compare.ts';
import { isFilter } from './compare/losses.ts';
import { isRefused, recordedEntries } from './compare/record.ts';
import { isEmpty, type Inventory } from './inventory/inventory.ts';
import { namesText } from './inventory/names-text.ts';
import { inventoryOf, readInventory } from './inventory/read.ts';
import { fullText, writeInventory } from './inventory/write.ts';
import { finding, InputError, type Finding, type Observation } from './model.ts';
import { alsoFailingOn, buildReport, gapRule } from './report/build.ts';
import { serverReports } from './report/server-reports.ts';
import { DEFAULT_INVENTORY, type Settings } from './settings.ts';
import { parseJsonc } from './support/jsonc.ts';
import { at, code, codeList } from './support/text.ts';
import { survey, type Hooks, type Survey } from './survey.ts';

const EDITS = new Set([
  'missing-server',
  'missing',
  'renamed',
  'merged',
  'breaking',
  'changed',
  'compatible',
  'added',
  'added-server',
]);

/** The text that `update` would write. Undefined where the run has too little to record. */
export function proposedText(
  inventory: Inventory,
  found: Survey,
  { pairs, findings }: Comparison,
): string | undefined {
  if (inventory.shape === 'names' && inventory.document) {
    if (isEmpty(inventory)) return;
    return namesText(
      inventory.document,
      findings.filter(({ kind }) => kind === 'renamed' || kind === 'merged'),
    );
  }
  if (
    found.observations.some(
      ({ afterLosses, partial, tools }) =>
        afterLosses || (partial && tools.some((tool) => !tool.inputSchema)),
    )
  )
    return;
  const entries = recordedEntries(inventory, pairs, found.scope);
  return isEmpty({ ...inventory, entries }) ? undefined : fullText(inventory, entries);
}

function isUnrecorded(observed: Observation): boolean {
  return !observed.withheld && (observed.status === 'failed' || isRefused(observed));
}

/** What `update` could not put right: the errors that remain, and every server that it left out. */
function remaining({ findings }: Comparison, observations: Observation[]): Finding[] {
  const unrecorded = observations.filter(isUnrecorded);
  const names = new Set<string | undefined>(unrecorded.map(({ name }) => name));
  const refusals = unrecorded
    .filter(
      ({ name, refusal }) =>
        refusal &&
        !findings.some(({ kind, server }) => kind === 'missing-server' && server === name),
    )
    .map(({ name: server, clients, refusal, servers }) =>
      finding('missing-server', `Its entry is not loaded. ${refusal}`, {
        server,
        clients,
        cause: 'not-configured',
        ...servers[0]?.place,
      }),
    );
  const raised = findings.map((one): Finding =>
    names.has(one.server) && ['missing-server', 'unusable'].includes(one.kind)
      ? { ...one, severity: 'error' }
      : one,
  );
  return [...raised, ...refusals].filter(({ kind }) => kind !== 'added' && kind !== 'added-server');
}

function filterNotes({ entries }: Inventory, observations: Observation[]): string[] {
  return observations.flatMap(({ name, losses }) =>
    losses.filter(isFilter).flatMap(({ client, lost, place }) => {
      const recorded = new Set(
        entries
          .filter((entry) => entry.name === name)
          .flatMap(({ dropped }) => dropped.get(client) ?? []),
      );
      const tools = lost.filter((tool) => recorded.has(tool));
      return tools.length > 0
        ? [
            `Recorded as dropped for ${code(client)}${place ? `, by ${at(place)}` : ''}: ${codeList(tools)} of ${code(name)}.`,
          ]
        : [];
    }),
  );
}

function whyNothing({ shape }: Inventory, { observations, scope }: Survey): string {
  if (shape === 'names')
    return 'it is a hand-picked list with no name in it. Add names, or delete it';
  return scope.saved && observations.some(({ tools }) => tools.length > 0)
    ? `names alone cannot refresh it. Give it the report of ${code('list')}`
    : 'no server offers a tool, which would leave it empty';
}

/** All of an update but the writing. */
export async function planUpdate(
  settings: Settings,
  hooks: Hooks,
): Promise<Run & { text?: string }> {
  const { root, inventory: file } = settings;
  const before = readInventory(root, file);
  const found = await survey('update', settings, before, hooks);
  const comparison = compareWith(before, found.observations, found.scope);
  const text = proposedText(before, found, comparison);
  if (text === undefined && !found.observations.some(isUnrecorded)) {
    const why = whyNothing(before, found);
    throw new InputError(`${at({ file })} was not written: ${why}.`);
  }
  const changed = text !== undefined && text !== before.document?.text;
  // The result is checked like any other inventory, so that a clean update means a clean check.
  const after = changed ? inventoryOf(parseJsonc(text, file)) : before;
  const left = remaining(
    changed ? compareWith(after, found.observations, found.scope) : comparison,
    found.observations,
  );
  const keyOf = ({ kind, server, tool }: Finding): string => JSON.stringify([kind, server, tool]);
  const unresolved = new Set(left.map(keyOf));
  const edits = comparison.findings
    .filter(
      (one) =>
        changed &&
        EDITS.has(one.kind) &&
        !unresolved.has(keyOf(one)) &&
        (before.shape === 'full' || one.severity === 'error'),
    )
    .map(({ file: _file, line: _line, ...edit }) => edit);
  const removed = new Set(
    edits.filter(({ cause }) => cause === 'not-configured').map(({ server }) => server),
  );
  const inFiles = fileFindings(found, {
    entries: before.entries,
    findings: comparison.findings,
    removed,
  });
  const [isSelected, standing] = [
    gapRule(alsoFailingOn('gaps', settings.failOn)),
    new Set([...left, ...(settings.failOn.length > 0 ? inFiles : [])]),
  ];
  const report = buildReport(
    {
      servers: serverReports(comparison, found.skipped),
      findings: [...left, ...edits, ...inFiles],
      notes: [...found.config.notes, ...filterNotes(after, found.observations)],
      changed,
    },
    (one) => standing.has(one) && isSelected(one),
  );
  return { report, inventory: before, survey: found, comparison, text: changed ? text : undefined };
}

export async function update(settings: Settings, hooks: Hooks = {}): Promise<Run> {
  if (settings.user && !settings.namesInventory) {
    throw new InputError(
      `With ${code('--user')}, ${code('update')} needs its own ${code('--inventory')}, so that your own servers do not end up in the shared ${code(DEFAULT_INVENTORY)}.`,
    );
  }
  const { text, ...run } = await planUpdate(settings, hooks);
  if (text !== undefined) writeInventory(settings.root, run.inventory, text);
  return run;
}
