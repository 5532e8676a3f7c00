// Who caused a difference: upstream, a secret that a fork is not given, or the change itself.
import { predict } from '../clients/predict.ts';
import type { CollectorHooks, Offers } from '../collect/collector.ts';
import { compareWith, type Match } from '../diff/compare.ts';
import type { Server } from '../model/server.ts';
import { failed, isFilter, standInOf, type Snapshot } from '../model/snapshot.ts';
import type { Baseline } from '../project/base/read.ts';
import type { Setup } from '../project/load.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { at, codeList } from '../support/text.ts';
import { withheldFrom } from './forks.ts';
import { provenanceOf } from './outside.ts';
import { screen, type Doubt, type Screening } from './suspects.ts';
import { asUpstream, wasStarted } from './upstream.ts';

export interface AttributeOptions extends CollectorHooks {
  /** Whether to look for upstream's differences too, and not only for withheld secrets. */
  blamesUpstream: boolean;
  /** Resolves once the first start of each server has ended, which may hold a port or a lock. */
  stopServers(): Promise<void>;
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

function notesOn(doubts: Map<string, Doubt | undefined>): string[] {
  const reasons = [...doubts].flatMap(([name, doubt]) => {
    if (!doubt) return [];
    const reason =
      'edited' in doubt
        ? `this change edits ${at({ file: doubt.edited })}, which can affect any server. To tell them apart, make that edit by itself.`
        : `the base could not be tried. ${doubt.noBase}`;
    return { name, reason };
  });
  return [...groupBy(reasons, ({ reason }) => reason)].map(
    ([reason, own]) => `${codeList(namesOf(own))} may have changed upstream, but ${reason}`,
  );
}

/** The entries of remote servers that the change cannot have affected, so that they need no contact. */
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

/** The offers, with each server's cause. With `only-affected`, upstream's are replaced by their records. */
export async function attribute(
  offers: Offers,
  setup: Setup,
  baseline: Baseline,
  options: AttributeOptions,
): Promise<Offers> {
  const { settings, inventory, config } = setup;
  const [survey] = offers.surveys;
  if (survey?.origin !== 'live') return offers;
  const predicted = predict(survey, { servers: config.servers, alsoAs: settings.clients });
  const { matches } = compareWith(inventory, [predicted], settings.servers);
  const differing = new Set(matches.filter(differs).map(({ snapshot }) => snapshot?.name));
  const suspects = survey.snapshots.filter(
    (snapshot) => differing.has(snapshot.name) && wasStarted(snapshot),
  );
  const isFetched = ({ entries }: Snapshot): boolean =>
    entries.some((server) => provenanceOf(server, baseline.branch.top) === 'registry');

  const screenings = new Map<string, Screening>();
  if (options.blamesUpstream && inventory.shape === 'full')
    for (const [name, own] of groupBy(suspects, (snapshot) => snapshot.name))
      screenings.set(
        name,
        await screen(
          own.flatMap(({ entries }) => entries),
          setup,
          baseline,
        ),
      );
  const withheld = new Map<Snapshot, string[]>();
  if (baseline.secretsWithheld)
    for (const snapshot of survey.snapshots)
      withheld.set(snapshot, await withheldFrom(snapshot, baseline, settings));

  const passes = ({ name }: Snapshot): boolean => screenings.get(name)?.passes === true;
  const subjects = suspects.filter(
    (snapshot) => (passes(snapshot) || withheld.get(snapshot)?.length) && isFetched(snapshot),
  );
  if (subjects.length > 0) await options.stopServers();
  const controls =
    subjects.length > 0
      ? await (await import('./control.ts')).runControls(subjects, setup, baseline, options)
      : undefined;

  const isUpstream = (snapshot: Snapshot): boolean =>
    passes(snapshot) &&
    wasStarted(snapshot) &&
    (controls?.get(snapshot.name)?.provesUpstream ?? true);
  const snapshots = survey.snapshots.flatMap((snapshot): Snapshot[] => {
    const isRefuted = subjects.includes(snapshot) && !controls?.get(snapshot.name)?.agrees;
    const secrets = isRefuted ? [] : (withheld.get(snapshot) ?? []);
    const { isOutOfSight } = screenings.get(snapshot.name) ?? {};
    const excused = {
      ...withDeletedFile(snapshot, baseline),
      isOutOfSight,
      withheld: secrets.length > 0 ? secrets : undefined,
    };
    return isUpstream(snapshot) ? asUpstream(excused, matches, setup) : [excused];
  });
  const doubts = new Map(
    unique(namesOf(suspects)).map((name) => {
      return [name, screenings.get(name)?.doubt ?? controls?.get(name)?.doubt];
    }),
  );
  return { ...offers, surveys: [{ ...survey, snapshots }], notes: notesOn(doubts) };
}
