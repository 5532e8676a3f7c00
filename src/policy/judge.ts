// From the comparisons to the findings that count. It starts nothing and writes nothing.
import type { Offers } from '../collect/collector.ts';
import type { Comparison } from '../diff/compare.ts';
import type { Diffs } from '../diff/diffs.ts';
import type { Baseline } from '../project/base/read.ts';
import type { Project, Setup } from '../project/load.ts';
import { knownServers } from '../references/known-servers.ts';
import { staleReferences } from '../references/stale.ts';
import type { StaleReference } from '../references/explain.ts';
import { launchComparer, type LaunchComparer } from '../references/successor.ts';
import { aboutProblem } from '../rules/config.ts';
import {
  detect,
  draftOf,
  isRemoval,
  joinAlike,
  KINDS,
  RULE_IDS,
  ruleOf,
  type Draft,
} from '../rules/finding.ts';
import { unique } from '../support/collections.ts';
import { requireAccounted } from './accounting.ts';
import { withBlame } from './blame.ts';
import { inSelection } from './gaps.ts';
import { withOverrides, type SwitchedOff } from './overrides.ts';

export interface Standing {
  /** What stands against the project as it is. None is marked as a gap yet. */
  findings: Draft[];
  switchedOff: SwitchedOff[];
  /** Whether some of what should have been judged could not be. */
  incomplete: boolean;
}

export interface Judgement extends Standing {
  /** What a change accepts by editing the inventory or the settings. */
  accepted: Draft[];
  /** What has changed since the base, for release notes. */
  changes: Draft[];
}

/** Runs the rules, and keeps the findings that count. `update` too verifies its proposal with this. */
export function judge(
  project: Project,
  offers: Offers,
  diffs: Diffs,
  stale: StaleReference[],
): Judgement {
  const { settings, config, references, baseline } = project;
  const found = detect(diffs, {
    settings,
    committed: diffs.drift.inventory,
    servers: config.servers,
    problems: [...config.problems, ...references.problems],
    waits: references.waits,
    references: [...references.found.filter(({ unreadKey }) => !unreadKey), ...config.mentions],
    staleReferences: stale,
    isSameLaunch: launchesIn(project),
    baseline,
  });
  requireAccounted(diffs.drift, found.drift);
  // A change since the base only goes into the release notes. Its consequences, such as a tool that
  // now runs without asking, stand beside the findings of the drift.
  const changes = found.release.filter((finding) => ruleOf(finding).change);
  const consequences = found.release.filter((finding) => !ruleOf(finding).change);
  return {
    ...standingOf(
      [...withBlame(found.drift, diffs.drift, project), ...consequences],
      diffs.drift,
      project,
      offers,
    ),
    accepted: acceptedBy(found.edit, project),
    changes: inSelection(changes, diffs.release.selection),
  };
}

/** For `list` and `servers`, which expect nothing: what is wrong with the config or the answers. */
export function inspect(
  setup: Setup & { baseline?: Baseline },
  offers: Offers,
  listing: Comparison,
): Standing {
  const { settings, config, baseline } = setup;
  const found = detect(
    { listing },
    { settings, servers: config.servers, problems: config.problems, baseline },
  );
  return standingOf(found.listing, listing, setup, offers);
}

/**
 * The names in the project's files that lead nowhere. A tool's old name is known from the base's
 * inventory, and for `update` from `driftBefore`, which has the inventory that it replaces.
 */
export function staleIn(
  project: Project,
  diffs: Diffs,
  driftBefore?: Comparison,
): StaleReference[] {
  const { references, config, isStuck } = project;
  if (references.found.length + config.mentions.length === 0) return [];
  // The base's names are also followed to the servers themselves: an include list that still has an
  // old name has kept the new one out of the inventory.
  const older = unique([driftBefore, diffs.edit, diffs.release]).flatMap((diff) =>
    diff && diff !== diffs.drift ? diff : [],
  );
  const servers = knownServers(diffs.drift, older, launchesIn(project));
  return staleReferences(references.found, config.mentions, servers, {
    unshared: references.unshared,
    isStuck,
  });
}

/** The findings that a saved report of `list` made about the configs and the servers. */
function savedFindingsOf({ savedFindings = [] }: Offers): Draft[] {
  const drafts = savedFindings.flatMap(({ rule, data = {}, ...saved }) => {
    const kind = KINDS.find((known) => known === saved.kind);
    if (!kind || !ruleOf({ kind }).standalone) return [];
    return { ...saved, rule: RULE_IDS.find((id) => id === rule) ?? kind, data } as Draft;
  });
  return joinAlike(drafts);
}

function isIncomplete(findings: Draft[], { matches }: Comparison): boolean {
  const unchecked = findings.filter((finding) => ruleOf(finding).leavesUnjudged);
  const hasJudged = matches.some(
    ({ snapshot }) => snapshot?.state === 'listed' && !snapshot.standIn?.failure,
  );
  return unchecked.some(({ severity }) => severity !== 'notice' || !hasJudged);
}

/** The findings under `ignore`, `--server` and the `rules` of the settings. */
function standingOf(
  found: Draft[],
  comparison: Comparison,
  { settings }: Setup,
  offers: Offers,
): Standing {
  const selected = inSelection([...found, ...savedFindingsOf(offers)], comparison.selection);
  return {
    // No setting weakens a hand-picked list.
    ...withOverrides(selected, settings.overrides, {
      onlyStricter: comparison.inventory.shape === 'hand-picked',
    }),
    incomplete: isIncomplete(found, comparison),
  };
}

/** Settings are code, like a config, so every edit to them is shown beside those of the inventory. */
function acceptedBy(edits: Draft[], { baseline }: Project): Draft[] {
  const ofSettings = (baseline?.settingsEdits ?? []).map((edit) =>
    draftOf('config', { ...aboutProblem(edit), severity: 'notice' }),
  );
  const ofInventory = edits
    // A removal that is no error is of something that nobody expected.
    .filter((edit) => !isRemoval(edit) || edit.severity === 'error')
    .map(({ file: _file, line: _line, ...edit }): Draft => ({ ...edit, severity: 'notice' }));
  return [...ofSettings, ...ofInventory];
}

function launchesIn({ baseline, committedServers, config }: Project): LaunchComparer {
  return launchComparer([baseline?.servers, committedServers], config.servers);
}
