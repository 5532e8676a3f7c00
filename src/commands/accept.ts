import { compareWith } from '../diff/compare.ts';
import { releaseOf, type Diffs } from '../diff/diffs.ts';
import { newFilterNotes, withFilters } from '../edit/filters.ts';
import { fullText } from '../edit/inventory-text.ts';
import {
  entriesAt,
  parsePatch,
  patchTextAt,
  requireFit,
  requireOwnPatch,
  type Patch,
} from '../edit/patch.ts';
import { rewriteReferences } from '../edit/references.ts';
import { writeEdits } from '../edit/write.ts';
import { asSnapshot, isEmpty } from '../model/inventory.ts';
import { isChosen, requireKnownServers } from '../model/settings.ts';
import type { Survey } from '../model/snapshot.ts';
import { inSelection, LEFT_TO_EDIT, markGaps, withRecorded } from '../policy/gaps.ts';
import { judge, staleIn } from '../policy/judge.ts';
import { readInventory } from '../project/inventory/read.ts';
import { readProject, readSetup, type Project } from '../project/load.ts';
import { isPlainPath } from '../project/references/project-files.ts';
import { sourcesOf } from '../project/references/sources.ts';
import type { StaleReference } from '../references/explain.ts';
import { editsOf } from '../references/plan-fix.ts';
import { buildReport } from '../report/build.ts';
import { bumpOf } from '../report/changelog.ts';
import { briefReport, serverReports } from '../report/server-reports.ts';
import { detect } from '../rules/finding.ts';
import { addSecretsOf } from '../sanitize/run-secrets.ts';
import { namesOf } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { at } from '../support/text.ts';
import { baselineOf } from './gather.ts';
import type { Hooks, Run, Scope } from './run.ts';

/** A link could make any file pass for one with references, so a file is edited only under its own name. */
function withStuckFiles(project: Project, { canPush = () => true }: Hooks): Project {
  const { root } = project.settings;
  const known = [...sourcesOf(root).map(({ file }) => file), ...project.config.files.keys()];
  const writable = new Set(known.filter((file) => isPlainPath(root, file) && canPush(file)));
  return { ...project, isStuck: ({ file }) => !writable.has(file) };
}

/**
 * Applies a patch to the inventory, and rewrites the references. Starts no server. It also records
 * the new filters of the servers that the patch does not have, unless it is `onlyPatched`.
 */
export async function accept(
  scope: Scope,
  whole: Patch,
  { onlyPatched = false } = {},
): Promise<Run & { written: string[] }> {
  const { settings, hooks, redactor } = scope;
  const { root, inventory: file } = settings;
  if (!isPlainPath(root, file))
    throw new InputError(
      `${at({ file })} is behind a link or outside the project, so nothing was written.`,
    );
  requireOwnPatch(root, file, whole);
  const inventory = readInventory(root, file);
  requireKnownServers(settings.servers, inventory.entries, whole.servers);
  const patch = { servers: whole.servers.filter(({ name }) => isChosen(settings.servers, name)) };
  requireFit(inventory, patch);
  const setup = readSetup(scope, inventory);
  addSecretsOf(setup.config.servers, redactor);
  // The old names come from the patch, so that references follow even where it is already applied.
  const before = { ...inventory, entries: entriesAt('before', inventory, patch) };
  const after = { ...inventory, entries: entriesAt('after', inventory, patch) };
  if (isEmpty(after))
    throw new InputError(`${at({ file })} was not written: the patch would leave it empty.`);
  const project = withStuckFiles(
    await readProject({ ...setup, inventory: before }, baselineOf(scope, setup)),
    hooks,
  );

  const surveys: Survey[] = [{ origin: 'edit', snapshots: after.entries.map(asSnapshot) }];
  const replaced = compareWith(before, surveys, settings.servers);
  const diffs: Diffs = {
    drift: compareWith(after, surveys, settings.servers),
    release: releaseOf(replaced, project.baseline?.formerInventory, settings.servers),
  };
  const staleOf = (state: Project): StaleReference[] =>
    inSelection(staleIn(state, diffs, replaced), replaced.selection).map((stale) =>
      editsOf(stale.data) && project.isStuck?.(stale)
        ? { ...stale, data: { ...stale.data, fix: { left: 'unwritable' } } }
        : stale,
    );
  const { fixed, edits } = rewriteReferences(project, staleOf);

  const patched = new Set(namesOf(patch.servers));
  const filtering = fixed.config.servers.filter(
    ({ name }) => replaced.selection.includes(name) && (patched.has(name) || !onlyPatched),
  );
  const text = fullText(
    inventory,
    after.entries.map((entry) => withFilters(entry, filtering)),
  );
  const changed = text !== inventory.document?.text;

  const stale = staleOf(fixed);
  const { findings, changes } = judge(fixed, { surveys }, diffs, stale);
  // All else that a check finds is about the servers, which this run has not seen.
  const left = findings.filter(({ kind }) => LEFT_TO_EDIT.includes(kind));
  const accepted = inSelection(detect({ release: replaced }).release, replaced.selection);
  const report = buildReport(redactor, {
    findings: markGaps(withRecorded(left, changed ? accepted : []), settings.failOn, {
      except: LEFT_TO_EDIT,
    }),
    servers: serverReports(replaced, briefReport).filter(({ name }) => patched.has(name)),
    changed,
    bump: bumpOf(changes),
    notes: [
      ...fixed.config.notes,
      ...after.entries.flatMap((entry) => newFilterNotes(entry, filtering)),
    ],
  });

  if (changed) edits.push({ file, before: inventory.document?.text, after: text });
  writeEdits(root, edits);
  const written = edits.map((edit) => edit.file);
  return { command: 'update', report, project: fixed, drift: replaced, changes, stale, written };
}

export function acceptFile(scope: Scope, file: string): Promise<Run> {
  return accept(scope, parsePatch(patchTextAt(scope.settings.root, file), file));
}
