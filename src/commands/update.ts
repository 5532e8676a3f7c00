import type { Offers } from '../collect/collector.ts';
import { requireServers } from '../collect/plan.ts';
import { compareWith, type Comparison } from '../diff/compare.ts';
import type { Diffs } from '../diff/diffs.ts';
import type { Merge } from '../edit/merge.ts';
import { nextInventory, type NextInventory } from '../edit/propose.ts';
import { writeEdits, type FileEdit } from '../edit/write.ts';
import type { Inventory } from '../model/inventory.ts';
import { DEFAULT_INVENTORY, type Settings } from '../model/settings.ts';
import { inSelection, LEFT_TO_EDIT, markGaps, withRecorded } from '../policy/gaps.ts';
import { judge, staleIn } from '../policy/judge.ts';
import { ConflictError, readInventory } from '../project/inventory/read.ts';
import { readSetup, type Project } from '../project/load.ts';
import { buildReport } from '../report/build.ts';
import { bumpOf } from '../report/changelog.ts';
import { briefReport, serverReports } from '../report/server-reports.ts';
import { detect } from '../rules/finding.ts';
import { InputError } from '../support/errors.ts';
import { code } from '../support/text.ts';
import { diffsOf, driftOf, gather, withCauses } from './gather.ts';
import type { Hooks, Run, Scope } from './run.ts';

/** A new inventory, in memory. */
interface Proposal extends NextInventory {
  /** The comparisons that `check` would make once it is written. */
  diffs: Diffs;
  /** The inventory on disk against the servers, which is the drift until the proposal is written. */
  driftBefore: Comparison;
}

/** Records what the servers offer. It proposes in memory, verifies that, and only then writes. */
export async function update(scope: Scope): Promise<Run> {
  const { settings } = scope;
  if (settings.user && !settings.namesInventory) {
    throw new InputError(
      `With \`--user\`, \`update\` needs its own \`--inventory\`, so that your own servers do not end up in the shared ${code(DEFAULT_INVENTORY)}.`,
    );
  }
  const { inventory, merge } = await readOrMerge(settings);
  const setup = readSetup(scope, inventory);
  requireServers(setup);
  const { project, offers: listed } = await gather(scope, setup);
  // On a fork, this marks the servers that an empty secret excuses, so that their tools are kept.
  const offers = await withCauses(scope, project, listed);
  const { fixed, edits } = settings.fix
    ? await fixReferences(project, offers, scope.hooks)
    : { fixed: project, edits: [] };
  // A fixed filter may let other tools through, so the inventory is made from the fixed project.
  const proposal = propose(fixed, offers, merge);
  const run = verify(fixed, offers, proposal);
  writeEdits(settings.root, [...proposal.edits, ...edits]);
  return run;
}

/** What `update` would report for these offers, with no fix. Writes nothing. */
export function dryUpdate(project: Project, offers: Offers): Run {
  return verify(project, offers, propose(project, offers));
}

/** An inventory with conflict markers is read from git's three versions, and merged in memory. */
async function readOrMerge({
  root,
  inventory: file,
}: Settings): Promise<{ inventory: Inventory; merge?: Merge }> {
  try {
    return { inventory: readInventory(root, file) };
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
    const merge = (await import('../edit/merge.ts')).mergeInventory(root, file, error.text);
    return { inventory: merge.inventory, merge };
  }
}

function propose(project: Project, offers: Offers, merge?: Merge): Proposal {
  const { servers, force } = project.settings;
  const { drift: driftBefore, release } = diffsOf(project, driftOf(project, offers));
  const next = nextInventory(driftBefore, { force });
  const drift =
    next.text === undefined
      ? driftBefore
      : compareWith(next.inventory, driftBefore.surveys, servers);
  return { ...(merge?.finish(next, driftBefore) ?? next), diffs: { drift, release }, driftBefore };
}

/** The project with its stale references rewritten in memory, and the edits that make it so. */
export async function fixReferences(
  project: Project,
  offers: Offers,
  { canPush = () => true }: Hooks,
): Promise<{ fixed: Project; edits: FileEdit[] }> {
  const { rewriteReferences, withMentions } = await import('../edit/references.ts');
  const unfixed = withMentions({ ...project, isStuck: ({ file }) => !canPush(file) });
  // A name is stale if the next inventory lacks it, so that inventory is drafted here already.
  const { diffs, driftBefore } = propose(unfixed, offers);
  return rewriteReferences(unfixed, (edited) =>
    inSelection(staleIn(edited, diffs, driftBefore), driftBefore.selection),
  );
}

/** Judges the proposal with `check`'s own code, so that a clean update means a clean check. */
function verify(project: Project, offers: Offers, proposal: Proposal): Run {
  const { settings, config, redactor } = project;
  const { diffs, driftBefore, text, notes } = proposal;
  const stale = staleIn(project, diffs, driftBefore);
  const { findings, changes, switchedOff, incomplete } = judge(project, offers, diffs, stale);
  // With no base, the release is that very comparison, and the rules need not run on it again.
  const sinceLastUpdate =
    diffs.release === driftBefore
      ? changes
      : inSelection(detect({ release: driftBefore }).release, driftBefore.selection);
  const recorded = text === undefined ? [] : sinceLastUpdate;
  const report = buildReport(redactor, {
    findings: markGaps(withRecorded(findings, recorded), settings.failOn, { except: LEFT_TO_EDIT }),
    switchedOff,
    incomplete,
    servers: serverReports(driftBefore, briefReport),
    changed: text !== undefined,
    bump: bumpOf(changes, project.baseline),
    notes: [...config.notes, ...(offers.notes ?? []), ...notes],
  });
  return { command: 'update', report, project, drift: driftBefore, changes, stale, text };
}
