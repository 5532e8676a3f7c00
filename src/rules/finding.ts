import type { Comparison } from '../diff/compare.ts';
import type { Upstream } from '../model/snapshot.ts';
import { groupBy, unique } from '../support/collections.ts';
import { RULES } from './index.ts';
import {
  itemOf,
  type Detection,
  type DiffName,
  type Facts,
  type Rule,
  type Severity,
  type Subject,
} from './rule.ts';

type AnyRule = (typeof RULES)[number];

export type FindingKind = AnyRule['kind'];

/** A stable id: the kind, or `kind/detail`. */
export type RuleId = {
  [R in AnyRule as R['kind']]: R['kind'] | `${R['kind']}/${R['details'][number]}`;
}[FindingKind];

/** The facts that each kind's message is made from. */
export type FindingData = { [R in AnyRule as R['kind']]: Parameters<R['message']>[0]['data'] };

interface Common extends Subject {
  rule: RuleId;
  severity: Severity;
  /** Set where the pull request did not cause it, since the server can change with no commit. */
  upstream?: Upstream;
  /** With `upstream`: the git ref of `--against`, where that is the base and there is no pull request. */
  against?: string;
  /** With `fail-on: unrecorded`: a difference that the change must record. */
  unrecorded?: true;
  /** The server has an empty secret, in a run from a fork or from Dependabot. */
  withoutSecrets?: true;
  /** From `update`: the inventory now has this change, so it fails nothing. */
  recorded?: true;
  /** Set where a rule in the settings gave it another severity. */
  overridden?: true;
  /** Set where the finding fails the run. */
  gap?: true;
}

/** A finding on its way through the pipeline. Only one from a saved report has a message yet. */
export type Draft<Kind extends FindingKind = FindingKind> = {
  [K in Kind]: Common & { kind: K; data: FindingData[K]; message?: string };
}[Kind];

/** One thing that a run found. One removal is one finding. */
export type Finding<Kind extends FindingKind = FindingKind> = Draft<Kind> & {
  /** One line. Text from servers and users stands in Markdown code spans. */
  message: string;
};

export const KINDS: FindingKind[] = RULES.map(({ kind }) => kind);

export const RULE_IDS = RULES.flatMap(({ kind, details }) => [
  kind,
  ...details.map((detail) => `${kind}/${detail}`),
]);

const BY_KIND = Object.fromEntries(RULES.map((rule) => [rule.kind, rule]));

/** A finding's rule. Its functions take any data, so give them only that finding's own. */
export function ruleOf({
  kind,
}: {
  kind: FindingKind;
}): Rule<FindingKind, unknown, readonly string[]> {
  return BY_KIND[kind] as AnyRule;
}

/** A finding's word in the verdict and in tallies. */
export function wordOf({ kind, cause }: Draft): string {
  if (cause === 'failing') return cause;
  return cause === 'filtered' || cause === 'denied' ? 'blocked' : (ruleOf({ kind }).word ?? kind);
}

export function isFailure(finding: Draft): boolean {
  return ruleOf(finding).isFailure?.(finding) === true;
}

export function isRemoval(finding: { kind: FindingKind }): boolean {
  return ruleOf(finding).change === 'removal';
}

/** Whether it is an error, or fails the run as if it were one. */
export function countsAsError({ gap, severity }: Draft): boolean {
  return gap === true || severity === 'error';
}

/** Whether a finding is about all of a server's tools at once. */
export function isAboutServer(finding: Draft): boolean {
  return !itemOf(finding) && ruleOf(finding).coversServer === true;
}

/** The same text for findings that say the same, whatever their server and clients. */
function gistOf(finding: Draft): string {
  const { kind, severity, to, toServer, lost, data, file, line } = finding;
  const place = ruleOf(finding).showsPlace && [file, line];
  return JSON.stringify([kind, severity, itemOf(finding), to, toServer, lost, data, place]);
}

/** The same finding for several clients, or from several saved runs, is one finding. */
export function joinAlike(findings: Draft[]): Draft[] {
  const alike = groupBy(findings, (finding) =>
    [finding.server, finding.message, gistOf(finding)].join('\0'),
  );
  return [...alike.values()].map((group) => {
    const clients = unique(group.flatMap((finding) => finding.clients ?? [])).sort();
    return { ...group[0], clients: clients.length > 0 ? clients : undefined };
  });
}

export function draftOf(kind: FindingKind, detection: Detection<unknown, string>): Draft {
  const { detail = detection.cause, severity = ruleOf({ kind }).severity, ...rest } = detection;
  return { kind, rule: detail ? `${kind}/${detail}` : kind, severity, ...rest } as Draft;
}

/** Runs each rule on the comparisons that it reads. One that goes by two names is read once. */
export function detect(
  diffs: Partial<Record<DiffName, Comparison>>,
  facts: Facts = {},
): Record<DiffName, Draft[]> {
  const found: Record<DiffName, Draft[]> = { drift: [], edit: [], release: [], listing: [] };
  for (const rule of RULES) {
    for (const [comparison, names] of groupBy(rule.reads, (name) => diffs[name])) {
      if (!comparison) continue;
      const detections = rule.detect({ ...facts, diff: names[0], comparison });
      const drafts = joinAlike(detections.map((detection) => draftOf(rule.kind, detection)));
      for (const name of names) found[name] = found[name].concat(drafts);
    }
  }
  return found;
}
