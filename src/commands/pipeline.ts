// The one way from files to a report: load, plan, collect, diff, rules, policy, report, publish.
import { emptyConfig, loadConfig } from '../project/config/load.ts';
import { unreadNotes } from '../project/config/unread.ts';
import { compareWith, type Comparison } from '../diff/compare.ts';
import { blankInventory } from '../model/inventory.ts';
import type { Settings } from '../model/settings.ts';
import type { Survey } from '../model/snapshot.ts';
import { requireAccounted } from '../policy/accounting.ts';
import { markUpstream, withExcuses } from '../policy/baseline.ts';
import { gapRule, inSelection, requireSomethingJudged, withRecorded } from '../policy/gaps.ts';
import { isIncomplete, settingsFor } from '../policy/needs.ts';
import { withOverrides } from '../policy/overrides.ts';
import { knownServers } from '../references/known-servers.ts';
import { NO_REFERENCES, scanReferences } from '../project/references/scan.ts';
import { staleReferences } from '../references/stale.ts';
import { buildReport } from '../report/build.ts';
import { bumpOf } from '../report/changelog.ts';
import { detect, joinAlike, KINDS, RULE_IDS, ruleOf, type Draft } from '../rules/finding.ts';
import type { Evidence } from '../rules/rule.ts';
import { environmentRedactor } from '../sanitize/run-secrets.ts';
import { unique } from '../support/collections.ts';
import { unaffectedServers } from './affected.ts';
import { readBaseline } from './base-branch.ts';
import { collect, type Collection } from './collect.ts';
import type { Command, Hooks, Project, Run } from './command.ts';
import { withoutSecrets } from '../sanitize/errors.ts';
import { baseAtRef } from './git-base.ts';

/** The findings that a saved report of `list` made about the configs and the servers. */
function carriedFindings({ carried = [] }: Project): Draft[] {
  return carried.flatMap(({ rule, data = {}, ...saved }) => {
    const kind = KINDS.find((one) => one === saved.kind && ruleOf({ kind: one }).standalone);
    if (!kind) return [];
    return { ...saved, rule: RULE_IDS.find((id) => id === rule) ?? kind, data } as Draft;
  });
}

/** How the servers differ from the base's inventory, or else from the one on disk. */
function sinceBase({ baseline, settings }: Project, onDisk: Comparison): Comparison {
  // A base that was read and has no inventory offered nothing.
  const inventory =
    baseline?.inventory ?? (baseline?.servers && blankInventory(settings.inventory));
  return inventory && inventory !== onDisk.inventory
    ? compareWith(inventory, onDisk.surveys, settings.servers)
    : onDisk;
}

function historyOf({ baseline }: Project, comparison: Comparison): Evidence['history'] {
  const { shape, document } = comparison.inventory;
  // A hand-picked list does not say what else was there.
  if (shape !== 'full' || !document) return;
  return { comparison, servers: baseline?.servers };
}

function evidenceOf(
  command: Command,
  project: Project,
  comparison: Comparison,
  since: Comparison,
  earlier?: Comparison,
): Evidence {
  const { config, references } = project;
  // The base's names are followed to the servers themselves: an include list that still has an old
  // name has kept the new one out of the inventory.
  const older = unique([earlier ?? comparison, since]).filter((one) => one !== comparison);
  const namesTools =
    command.hasExpectations && references.found.length + config.mentions.length > 0;
  return {
    comparison,
    onlyListing: !command.hasExpectations,
    settings: project.settings,
    secretsWithheld: project.baseline?.secretsWithheld,
    problems: [...config.problems, ...references.problems],
    servers: config.servers,
    waits: references.waits,
    baseInventory: project.baseline?.inventory,
    history: command.hasExpectations ? historyOf(project, since) : undefined,
    staleReferences: namesTools
      ? staleReferences(references.found, config.mentions, knownServers(comparison, older))
      : [],
  };
}

/** Diff, rules, policy and report. It starts nothing and writes nothing. */
export function judge(command: Command, project: Project, collected: Survey[]): Run {
  const { settings, config, baseline, redactor } = project;
  const surveys = collected.map((survey) => withExcuses(survey, baseline));
  const expectation = command.expect(project, surveys);
  const { inventory, earlier, accepted, recorded, advisory = [], text } = expectation;
  const comparison = compareWith(inventory, surveys, settings.servers);

  if (command.mustJudge) requireSomethingJudged(comparison, settings.servers);
  const onDisk = recorded && earlier ? earlier : comparison;
  const since = sinceBase(project, onDisk);
  const detected = detect(evidenceOf(command, project, comparison, since, earlier));
  requireAccounted(comparison, detected);

  const selected = inSelection(
    [...detected, ...joinAlike(carriedFindings(project))],
    comparison.selection,
  );
  const { findings: standing, switchedOff } = withOverrides(
    selected,
    settings.overrides,
    // No setting weakens a hand-picked list.
    inventory.shape === 'hand-picked',
  );
  const changes = inSelection(
    since === comparison ? detected : detect({ comparison: since }),
    since.selection,
  );
  const all = recorded
    ? withRecorded(standing, recorded)
    : markUpstream(standing, config.servers, inventory, baseline, settings);
  const [isGap, isAskedFor] = [
    gapRule(command.failsOn, settings.failOn),
    gapRule('none', settings.failOn),
  ];
  const findings = all.map((one): Draft =>
    (advisory.includes(one.kind) ? isAskedFor : isGap)(one) ? { ...one, gap: true } : one,
  );

  const described = command.describe(project, onDisk, expectation);
  const notes = [...config.notes, ...(expectation.notes ?? []), ...(described.notes ?? [])];
  const parts = {
    ...described,
    findings,
    accepted,
    switchedOff,
    bump: command.hasExpectations ? bumpOf(changes) : undefined,
    notes,
    incomplete: isIncomplete(detected, comparison),
  };
  return {
    command: command.name,
    report: buildReport(parts, redactor),
    project,
    comparison: onDisk,
    changes,
    stale: selected.filter((one) => one.kind === 'stale-reference'),
    text,
  };
}

/** Runs a command from its settings to its report. It resolves once every server has stopped. */
export async function execute(command: Command, given: Settings, hooks: Hooks = {}): Promise<Run> {
  const redactor = environmentRedactor();
  let collection: Collection | undefined;
  try {
    given.signal?.throwIfAborted();
    const inventory = command.readInventory(given);
    const settings = settingsFor(inventory, given);
    const config = settings.actual.length > 0 ? emptyConfig() : await loadConfig(settings);
    config.servers = command.prepare?.(config.servers, settings) ?? config.servers;
    const files = { settings, inventory, config, redactor };
    const { onlyAffected } = hooks;
    const base = given.against === undefined ? hooks.base : baseAtRef(given.root, given.against);
    const reading = base && readBaseline(base, files, onlyAffected);
    const maySkip = reading && onlyAffected && inventory.shape === 'full';
    collection = collect(
      command,
      files,
      hooks,
      maySkip ? await unaffectedServers(files, reading, base) : undefined,
    );
    // The rest is read while the servers boot.
    config.notes.push(...unreadNotes(settings, config));
    const [{ surveys, carried, notes = [] }, references, baseline] = await Promise.all([
      collection.results,
      command.hasExpectations ? scanReferences(settings.root) : NO_REFERENCES,
      reading,
    ]);
    config.notes.push(...notes);
    const project = { ...files, references, carried, baseline };
    const run =
      settings.fix && command.fixes
        ? await (
            await import('./fix.ts')
          ).withFixes(project, surveys, (...state) => judge(command, ...state))
        : judge(command, project, surveys);
    command.save?.(run);
    await hooks.publish?.(run);
    return run;
  } catch (error) {
    throw withoutSecrets(error, given.configs, redactor);
  } finally {
    await collection?.stop();
  }
}
