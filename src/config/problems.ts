import { profileOf } from '../clients/index.ts';
import type { ProblemCost } from '../clients/profile.ts';
import { SPEC } from '../model/server.ts';
import { code, codeList, sentences, series, type Place } from '../support/text.ts';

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
  /** What the client ignores because of it. */
  cost?: ProblemCost;
  /** The client whose servers it concerns. */
  client?: string;
  server?: string;
  place?: Place;
}

export const PROBLEM_IDS = [
  'bom',
  'utf-16',
  'comment',
  'trailing-comma',
  'repeated-key',
  'unreadable',
  'shadowed',
  'top-key',
  'flat-map',
  'no-servers',
  'not-enabled',
  'not-a-map',
  'not-an-entry',
  'no-target',
  'field-type',
  'ignored-field',
  'unknown-type',
  'untyped-url',
  'untyped-command',
  'no-transport',
  'empty-variable',
  'foreign-variable',
  'editor-variable',
  'runner-variable',
  'plugin-variable',
  'undeclared-input',
  'unknown-server',
  'unused-start',
  'setting',
] as const;

export type ProblemId = (typeof PROBLEM_IDS)[number];

const SHAPES = {
  text: 'hold text',
  quoted: 'hold text. Put the value in quotes',
  list: 'be a list',
  map: 'map names to values',
  'command-list': 'be a list of the program and its arguments',
  'command-text': 'be the program, with its arguments in `args`',
};

function whatIsWrong({
  id,
  reader = SPEC,
  expected = [],
  shape = 'text',
  ...found
}: ConfigProblem): string {
  const { title, seenOn, dialect } = profileOf(reader);
  const [key, value, right] = [
    code(found.key ?? ''),
    code(found.value ?? ''),
    code(expected[0] ?? ''),
  ];
  const types = `\`type\` must be one of ${codeList(expected)}.`;
  const ownSyntax = dialect.variables[0]
    ? `It reads ${code(dialect.variables[0])}.`
    : 'It expands no variables.';
  const texts: Record<ProblemId, string> = {
    bom: 'The file starts with a byte order mark. Save it as UTF-8 without one.',
    'utf-16': 'The file is in UTF-16. Save it as UTF-8, with no byte order mark.',
    'not-enabled': `${title} starts no server unless ${key} is \`true\`, here or in the user's config.`,
    'editor-variable': `Only the editor can resolve ${value}, so here the server gets that text.`,
    comment: 'A comment is not valid JSON. Remove it.',
    'trailing-comma': 'A trailing comma is not valid JSON. Remove it.',
    'repeated-key': `The key ${key} is repeated, and only the last one counts.`,
    unreadable: `The tool names in this file are not checked: ${found.value}`,
    shadowed: `${title} ${seenOn} reads ${right} and not ${value}, where both exist. Put this server in ${right}.`,
    'top-key': `The servers must be under ${right}, not ${key}.`,
    'flat-map': `Outside a plugin, ${title} reads servers only under ${right}.`,
    'no-servers': `The file has no ${right} key, so it defines no server.`,
    'not-a-map': `${key} must map each server's name to its entry.`,
    'not-an-entry': `${key} is not a server's entry.`,
    'no-target': found.key
      ? `The address must be in ${right}, not in ${key}.`
      : `The entry needs a ${series(
          expected.map((one) => code(one)),
          'or',
        )}.`,
    'field-type': `${key} must ${SHAPES[shape]}.`,
    'ignored-field': sentences(
      `${title} does not read ${key}.`,
      expected.length > 0 && `Use ${right}.`,
    ),
    'unknown-type': types,
    'untyped-url': `A \`url\` needs a \`type\`. Add ${code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? 'http'}"`)}.`,
    'untyped-command': types,
    'no-transport': `${value} is no transport, so the \`command\` is started.`,
    'empty-variable': `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
    'foreign-variable': `${title} does not expand ${value}, so the server gets that text. ${dialect.variableAdvice ?? ownSyntax}`,
    'runner-variable': `${key} belongs to the runner, and no server is given it.`,
    'plugin-variable': `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
    'unknown-server': sentences(
      `No config has a server called ${key}, so its settings do nothing.`,
      expected.length > 0 && `There is ${codeList(expected, 12)}.`,
    ),
    'unused-start': `The \`start\` of ${key} is not run, since its entry has a \`command\` and no \`url\`.`,
    setting: !found.key
      ? 'The file is edited, and its values are the same.'
      : found.value
        ? `${key} is now ${code(found.value, 2000)}.`
        : `${key} is removed.`,
    'undeclared-input': `The input ${key} is not declared in \`inputs\`.`,
  };
  return texts[id];
}

/** Says what is wrong, what to write, and what it costs. */
export function describeProblem(problem: ConfigProblem): string {
  const { id, reader = SPEC, cost } = problem;
  const { title, seenOn } = profileOf(reader);
  const lost = id === 'top-key' ? 'them' : cost === 'file' ? 'the whole file' : 'this server';
  const verdict =
    cost === 'unobserved'
      ? `${title} may refuse it otherwise.`
      : `${title} ${seenOn} ignores ${lost} otherwise.`;
  return sentences(whatIsWrong(problem), cost && verdict);
}
