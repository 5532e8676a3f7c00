import type { ClientProfile, ProblemCost } from '../../clients/profile.js';
import { type Place } from '../../support/text.js';
/** Something in a project's files that a client would refuse or misread. */
export interface ConfigProblem {
    id: ProblemId;
    /** The client by whose rules the file was read. */
    reader?: string;
    /** The key or variable that is wrong. */
    key?: string;
    value?: string;
    /** What would be right. */
    expected?: string[];
    /** For `field-type`: what the field must hold. */
    shape?: keyof typeof SHAPES;
    /** For `foreign-variable`: the client does not even leave the text as it is. */
    isGarbled?: boolean;
    /** What the client ignores because of it. */
    cost?: ProblemCost;
    /** The client whose servers it concerns. */
    client?: string;
    server?: string;
    place?: Place;
}
declare const SHAPES: {
    text: string;
    quoted: string;
    flag: string;
    number: string;
    count: string;
    list: string;
    object: string;
    'object-or-false': string;
    'count-or-object': string;
    absent: string;
    map: string;
    'command-list': string;
    'command-text': string;
};
/** A problem's parts, ready for a sentence. `right` is the first of `expected`. */
type Wording = Pick<ClientProfile, 'title' | 'seenOn' | 'dialect' | 'trust'> & Record<'key' | 'value' | 'right', string> & {
    expected: string[];
    raw: Pick<ConfigProblem, 'key' | 'value' | 'shape' | 'isGarbled'>;
};
declare const mustBeType: ({ expected }: Wording) => string;
declare const TEXTS: {
    bom: () => string;
    'utf-16': () => string;
    comment: () => string;
    'trailing-comma': () => string;
    'repeated-key': ({ key }: Wording) => string;
    unreadable: ({ raw }: Wording) => string;
    shadowed: ({ title, seenOn, right, value }: Wording) => string;
    'top-key': ({ right, key }: Wording) => string;
    'flat-map': ({ title, right }: Wording) => string;
    'no-servers': ({ right }: Wording) => string;
    'not-enabled': ({ title, key }: Wording) => string;
    'not-a-map': ({ key }: Wording) => string;
    'not-an-entry': ({ key }: Wording) => string;
    'no-target': ({ raw, right, key, expected }: Wording) => string;
    'field-type': ({ key, raw }: Wording) => string;
    'ignored-field': ({ title, key, expected, right, raw }: Wording) => string;
    'unknown-type': typeof mustBeType;
    'untyped-url': ({ expected }: Wording) => string;
    'untyped-command': typeof mustBeType;
    'no-transport': ({ value }: Wording) => string;
    'empty-variable': ({ key }: Wording) => string;
    'foreign-variable': ({ title, value, dialect, raw }: Wording) => string;
    'editor-variable': ({ value }: Wording) => string;
    'runner-variable': ({ key }: Wording) => string;
    'plugin-variable': ({ title, key }: Wording) => string;
    'plugin-folder': ({ title, value, right }: Wording) => string;
    'untrusted-folder': ({ title, trust, expected }: Wording) => string;
    'undeclared-input': ({ key }: Wording) => string;
    'withheld-variable': ({ title, dialect, expected }: Wording) => string;
    'older-release': ({ title, value, right, raw }: Wording) => string;
    'misnamed-settings': ({ right }: Wording) => string;
    'unknown-server': ({ key, expected }: Wording) => string;
    'unused-start': ({ key }: Wording) => string;
    setting({ raw, key }: Wording): string;
};
export type ProblemId = keyof typeof TEXTS;
export declare const PROBLEM_IDS: ProblemId[];
/** Says what is wrong, what to write, and what it costs. */
export declare function describeProblem(problem: ConfigProblem): string;
export {};
