// Who caused a difference: upstream, a secret that a fork is not given, or the change itself.
import type { CollectorHooks, Offers } from '../collect/collector.ts';
import type { Comparison, Match } from '../diff/compare.ts';
import type { Server } from '../model/server.ts';
import { failed, isFilter, standInOf, type Snapshot } from '../model/snapshot.ts';
import type { Baseline } from '../project/base/read.ts';
import type { Setup } from '../project/load.ts';
import { groupBy, namesOf } from '../support/collections.ts';
import { at, codeList } from '../support/text.ts';
import type { Control } from './control.ts';
import { withheldFrom } from './forks.ts';
import { provenanceOf } from './outside.ts';
import { screen, type Unproven, type Screening } from './screen.ts';
import { asUpstream, wasStarted } from './upstream.ts';

interface AttributeOptions extends CollectorHooks {
  /** How the offers differ from the inventory. Only a server that differs has a cause to find. */
  drift: () => Comparison;
  /** Whether to look for upstream's differences too, and not only for withheld secrets. */
  blamesUpstream: boolean;
  /** Resolves once the first start of each server has ended, which may hold a port or a lock. */
  stopServers(): Promise<void>;
}

/** What is known of a snapshot before the control. */
interface Inquiry {
  snapshot: Snapshot;
  /** How its server differs from the inventory. */
  matches: Match[];
  screening: Screening;
  /** The empty secrets that would excuse it on a fork. */
  withheld: string[];
  /** It has an excuse that holds only if the control agrees. */
  needsControl: boolean;
}

/**
 * The offers, with each server's cause. With `only-affected`, upstream's are replaced by their
 * records. They are the same object if there is nothing to add, so that `drift` still holds.
 */
export async function attribute(
  offers: Offers,
  setup: Setup,
  baseline: Baseline,
  options: AttributeOptions,
): Promise<Offers> {
  const [survey] = offers.surveys;
  if (survey?.origin !== 'live') return offers;
  const matchesOf = groupBy(options.drift().matches, ({ snapshot }) => snapshot?.name);

  const context = { setup, baseline, blamesUpstream: options.blamesUpstream };
  const byServer = [...groupBy(survey.snapshots, ({ name }) => name)].map(([name, own]) =>
    inquire(own, matchesOf.get(name) ?? [], context),
  );
  const inquiries = (await Promise.all(byServer)).flat();
  const controls = await controlsFor(inquiries, setup, baseline, options);

  const snapshots = inquiries
    .flatMap((inquiry) => conclude(inquiry, controls.get(inquiry.snapshot.name), setup))
    .map((snapshot) => withDeletedFile(snapshot, baseline));
  const unprovenByServer = inquiries.map(
    ({ snapshot: { name }, screening }) =>
      [name, screening.unproven ?? controls.get(name)?.unproven] as const,
  );
  // An empty secret already explains these.
  const excused = namesOf(snapshots.filter(({ withheld }) => withheld));
  const notes = notesOn(new Map(unprovenByServer.filter(([name]) => !excused.includes(name))));
  const isUntouched =
    snapshots.length === survey.snapshots.length &&
    snapshots.every((snapshot, index) => snapshot === survey.snapshots[index]);
  if (isUntouched && notes.length === 0) return offers;
  return { ...offers, surveys: [{ ...survey, snapshots }], notes };
}

/** The names of the remote servers that the change cannot have affected, so that they need no contact. */
export async function unaffectedAmong(
  remotes: Server[],
  setup: Setup,
  baseline: Baseline,
): Promise<Set<string>> {
  const names = [...groupBy(remotes, ({ name }) => name)].map(async ([name, entries]) =>
    (await screen(entries, setup, baseline)).passes ? name : [],
  );
  return new Set((await Promise.all(names)).flat());
}

function differs({ snapshot, expected, diff, losses }: Match): boolean {
  if (!snapshot || !wasStarted(snapshot)) return false;
  if (!expected || !diff) return true;
  const isNewLoss = losses.some(
    (loss) => !isFilter(loss) && (loss.costs.length > 0 || loss.isNewBreach),
  );
  return (
    isNewLoss ||
    diff.instructions !== undefined ||
    diff.lost.length + diff.gained.length + diff.changed.length > 0
  );
}

/** `needs: local` says that a server runs on people's machines, which it cannot without its files. */
function withDeletedFile(snapshot: Snapshot, { deletedFiles }: Baseline): Snapshot {
  const { name, clients, entries, source } = snapshot;
  const file = deletedFiles?.get(name);
  if (file === undefined || standInOf(snapshot)?.why !== 'local') return snapshot;
  const message = `Its entry names ${at({ file })}, which this change deletes. Restore the file, or change the entry.`;
  const failure = { cause: 'not-found', message, isBroken: true } as const;
  return { ...failed(name, clients, failure), entries, source };
}

function notesOn(unprovenByServer: Map<string, Unproven | undefined>): string[] {
  const reasons = [...unprovenByServer].flatMap(([name, unproven]) => {
    if (!unproven) return [];
    const reason =
      'edited' in unproven
        ? `this change edits ${at({ file: unproven.edited })}, which can have the same effect. To tell them apart, make that edit by itself.`
        : `the base could not be tried. ${unproven.noBase}`;
    return { name, reason };
  });
  return [...groupBy(reasons, ({ reason }) => reason)].map(
    ([reason, own]) => `${codeList(namesOf(own))} may have changed upstream, but ${reason}`,
  );
}

/** What can be told of one server without starting it again. */
async function inquire(
  snapshots: Snapshot[],
  matches: Match[],
  {
    setup,
    baseline,
    blamesUpstream,
  }: { setup: Setup; baseline: Baseline; blamesUpstream: boolean },
): Promise<Inquiry[]> {
  const entries = snapshots.filter(wasStarted).flatMap((snapshot) => snapshot.entries);
  const isDifferent = matches.some(differs);
  const mayBeUpstream = isDifferent && blamesUpstream && setup.inventory.shape === 'full';
  const screening = mayBeUpstream ? await screen(entries, setup, baseline) : { passes: false };
  const inquiries = snapshots.map(async (snapshot) => {
    const withheld = await withheldFrom(snapshot, baseline, setup.settings);
    const hasExcuse =
      isDifferent && wasStarted(snapshot) && (screening.passes || withheld.length > 0);
    const isFetched = (server: Server): boolean =>
      provenanceOf(server, baseline.branch.top) === 'registry';
    return {
      snapshot,
      matches,
      screening,
      withheld,
      needsControl: hasExcuse && snapshot.entries.some(isFetched),
    };
  });
  return Promise.all(inquiries);
}

/** A snapshot with its cause. Where no control was needed, as for a URL, the screening decides. */
function conclude(inquiry: Inquiry, control: Control | undefined, setup: Setup): Snapshot[] {
  const { snapshot, matches, screening, withheld, needsControl } = inquiry;
  const isExcused = withheld.length > 0 && (!needsControl || control?.agrees);
  const { hasUnknownOrigin } = screening;
  const marked =
    isExcused || hasUnknownOrigin
      ? { ...snapshot, hasUnknownOrigin, withheld: isExcused ? withheld : undefined }
      : snapshot;
  const isUpstream = screening.passes && wasStarted(snapshot) && (control?.provesUpstream ?? true);
  return isUpstream ? asUpstream(marked, matches, setup) : [marked];
}

async function controlsFor(
  inquiries: Inquiry[],
  setup: Setup,
  baseline: Baseline,
  options: AttributeOptions,
): Promise<Map<string, Control>> {
  const suspects = inquiries
    .filter(({ needsControl }) => needsControl)
    .map(({ snapshot }) => snapshot);
  if (suspects.length === 0) return new Map();
  const [{ runControls }] = await Promise.all([import('./control.ts'), options.stopServers()]);
  return runControls(suspects, setup, baseline, options);
}
