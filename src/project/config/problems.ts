import { profileOf } from '../../clients/index.ts';
import type { ClientProfile, Dialect, ProblemCost } from '../../clients/profile.ts';
import { SPEC } from '../../model/server.ts';
import { code, codeList, sentences, type Place } from '../../support/text.ts';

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

const SHAPES = {
  text: 'hold text',
  quoted: 'hold text. Put the value in quotes',
  flag: 'be `true` or `false`',
  number: 'be a number',
  count: 'be a whole number above 0',
  list: 'be a list',
  object: 'be an object',
  'object-or-false': 'be an object, or `false`',
  'count-or-object': 'be a whole number above 0',
  absent: 'be left out of this entry',
  map: 'map names to values',
  'command-list': 'be a list of the program and its arguments',
  'command-text': 'be the program, with its arguments in `args`',
};

/** A problem's parts, ready for a sentence. `right` is the first of `expected`. */
type Wording = Pick<ClientProfile, 'title' | 'seenOn' | 'dialect' | 'trust'> &
  Record<'key' | 'value' | 'right', string> & {
    expected: string[];
    raw: Pick<ConfigProblem, 'key' | 'value' | 'shape' | 'isGarbled'>;
  };

const mustBeType = ({ expected }: Wording): string =>
  `\`type\` must be one of ${codeList(expected)}.`;

function variableAdvice({ variableAdvice, variables: [syntax] }: Dialect): string {
  return variableAdvice ?? (syntax ? `It reads ${code(syntax)}.` : 'It expands no variables.');
}

const TEXTS = {
  bom: () => 'The file starts with a byte order mark. Save it as UTF-8 without one.',
  'utf-16': () => 'The file is in UTF-16. Save it as UTF-8, with no byte order mark.',
  comment: () => 'A comment is not valid JSON. Remove it.',
  'trailing-comma': () => 'A trailing comma is not valid JSON. Remove it.',
  'repeated-key': ({ key }) => `The key ${key} is repeated, and only the last one counts.`,
  unreadable: ({ raw }) => `The tool names in this file are not checked: ${raw.value}`,
  shadowed: ({ title, seenOn, right, value }) =>
    `${title} ${seenOn} reads ${right} and not ${value}, where both exist. Put this server in ${right}.`,
  'top-key': ({ right, key }) => `The servers must be under ${right}, not ${key}.`,
  'flat-map': ({ title, right }) => `Outside a plugin, ${title} reads servers only under ${right}.`,
  'no-servers': ({ right }) => `The file has no ${right} key, so it defines no server.`,
  'not-enabled': ({ title, key }) =>
    `${title} starts no server unless ${key} is \`true\`, here or in the user's config.`,
  'not-a-map': ({ key }) => `${key} must map each server's name to its entry.`,
  'not-an-entry': ({ key }) => `${key} is not a server's entry.`,
  'no-target': ({ raw, right, key, expected }) =>
    raw.key
      ? `The address must be in ${right}, not in ${key}.`
      : `The entry needs a ${expected.map((field) => code(field)).join(' or ')}.`,
  'field-type': ({ key, raw }) => `${key} must ${SHAPES[raw.shape ?? 'text']}.`,
  'ignored-field': ({ title, key, expected, right, raw }) =>
    sentences(`${title} does not read ${key}.`, expected.length > 0 ? `Use ${right}.` : raw.value),
  'unknown-type': mustBeType,
  'untyped-url': ({ expected }) =>
    `A \`url\` needs a \`type\`. Add ${code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? 'http'}"`)}.`,
  'untyped-command': mustBeType,
  'no-transport': ({ value }) => `${value} is no transport, so the \`command\` is started.`,
  'empty-variable': ({ key }) =>
    `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
  'foreign-variable': ({ title, value, dialect, raw }) =>
    `${title} does not expand ${value}, so the server gets ${raw.isGarbled ? 'the wrong value' : 'that text'}. ${variableAdvice(dialect)}`,
  'editor-variable': ({ value }) =>
    `Only the editor can resolve ${value}, so here the server gets that text.`,
  'runner-variable': ({ key }) => `${key} belongs to the runner, and no server is given it.`,
  'plugin-variable': ({ title, key }) =>
    `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
  'plugin-folder': ({ title, value, right }) =>
    `${title} does not set ${value}, so the server gets that text. For the plugin's folder, write ${right}.`,
  'untrusted-folder': ({ title, trust, expected }) =>
    `${title} uses a project's servers only in a folder that it trusts, and nothing in this job is seen to trust it. So it may run without ${codeList(expected)}. ${trust?.advice}`,
  'undeclared-input': ({ key }) => `The input ${key} is not declared in \`inputs\`.`,
  'withheld-variable': ({ title, dialect, expected }) =>
    `The server gets ${codeList(expected, 12)} in this check, but its entry does not ask ${title} for that, so it may lack tools there. ${dialect.inherits?.advice}`,
  'older-release': ({ title, value, right, raw }) =>
    `${title} runs release ${value} of this server, and ${profileOf(raw.key ?? SPEC).title} runs ${right}. Give them the same one, so that rules and instructions fit both.`,
  'misnamed-settings': ({ right }) => `This file is not read. The settings must be in ${right}.`,
  'unknown-server': ({ key, expected }) =>
    sentences(
      `No config has a server called ${key}, so its settings do nothing.`,
      expected.length > 0 && `There is ${codeList(expected, 12)}.`,
    ),
  'unused-start': ({ key }) =>
    `The \`start\` of ${key} is not run, since its entry has a \`command\` and no \`url\`.`,
  setting({ raw, key }) {
    if (!raw.key) return 'The file is edited, and its values are the same.';
    return raw.value ? `${key} is now ${code(raw.value, 2000)}.` : `${key} is removed.`;
  },
} satisfies Record<string, (wording: Wording) => string>;

export type ProblemId = keyof typeof TEXTS;
export const PROBLEM_IDS = Object.keys(TEXTS) as ProblemId[];

/** Says what is wrong, what to write, and what it costs. */
export function describeProblem(problem: ConfigProblem): string {
  const { id, reader = SPEC, cost, expected = [] } = problem;
  const { title, seenOn, dialect, trust } = profileOf(reader);
  const key = code(problem.key ?? '');
  const value = code(problem.value ?? '');
  const right = code(expected[0] ?? '');
  const text = TEXTS[id]({
    title,
    seenOn,
    dialect,
    trust,
    key,
    value,
    right,
    expected,
    raw: problem,
  });
  const lost = id === 'top-key' ? 'them' : cost === 'file' ? 'the whole file' : 'this server';
  const verdict =
    cost === 'unobserved'
      ? `${title} may refuse it otherwise.`
      : `${title} ${seenOn} ignores ${lost} otherwise.`;
  return sentences(text, cost && verdict);
}
