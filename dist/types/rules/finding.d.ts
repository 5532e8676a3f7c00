import type { Comparison } from '../diff/compare.js';
import type { Upstream } from '../model/snapshot.js';
import { RULES } from './index.js';
import { type Detection, type DiffName, type Facts, type Rule, type Severity, type Subject } from './rule.js';
type AnyRule = (typeof RULES)[number];
export type FindingKind = AnyRule['kind'];
/** A stable id: the kind, or `kind/detail`. */
export type RuleId = {
    [R in AnyRule as R['kind']]: R['kind'] | `${R['kind']}/${R['details'][number]}`;
}[FindingKind];
/** The facts that each kind's message is made from. */
export type FindingData = {
    [R in AnyRule as R['kind']]: Parameters<R['message']>[0]['data'];
};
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
    [K in Kind]: Common & {
        kind: K;
        data: FindingData[K];
        message?: string;
    };
}[Kind];
/** One thing that a run found. One removal is one finding. */
export type Finding<Kind extends FindingKind = FindingKind> = Draft<Kind> & {
    /** One line. Text from servers and users stands in Markdown code spans. */
    message: string;
};
export declare const KINDS: FindingKind[];
export declare const RULE_IDS: string[];
/** A finding's rule. Its functions take any data, so give them only that finding's own. */
export declare function ruleOf({ kind, }: {
    kind: FindingKind;
}): Rule<FindingKind, unknown, readonly string[]>;
/** A finding's word in the verdict and in tallies. */
export declare function wordOf({ kind, cause }: Draft): string;
export declare function isFailure(finding: Draft): boolean;
export declare function isRemoval(finding: {
    kind: FindingKind;
}): boolean;
/** Whether it is an error, or fails the run as if it were one. */
export declare function countsAsError({ gap, severity }: Draft): boolean;
/** Whether a finding is about all of a server's tools at once. */
export declare function isAboutServer(finding: Draft): boolean;
/** The same finding for several clients, or from several saved runs, is one finding. */
export declare function joinAlike(findings: Draft[]): Draft[];
export declare function draftOf(kind: FindingKind, detection: Detection<unknown, string>): Draft;
/** Runs each rule on the comparisons that it reads. One that goes by two names is read once. */
export declare function detect(diffs: Partial<Record<DiffName, Comparison>>, facts?: Facts): Record<DiffName, Draft[]>;
export {};
