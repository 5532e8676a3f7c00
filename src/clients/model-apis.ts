// A model's API refuses a whole request for one tool that it cannot read. These profiles have no
// files, so they apply only where they are named. None was run, so each rule cites its source.
import { isArray, isString } from '../support/json.ts';
import { code } from '../support/text.ts';
import type { DefectKind } from './losses/defect-kinds.ts';
import { arrayWithoutItems, firstInSchema, type KeywordCheck } from './losses/json-schema.ts';
import { dropsEach, having, type LossRule, type ToolCheck } from './losses/rules.ts';
import type { ClientProfile } from './profile.ts';
import { spec } from './spec.ts';

const REFUSES = 'it refuses the whole request';

function api(id: string, title: string, checks: [ToolCheck, source: string][]): ClientProfile {
  const rules = checks.map(([check, source]): LossRule =>
    dropsEach((tool, offer) => {
      const problem = check(tool, offer);
      return problem && `${problem}, so ${REFUSES} (${source})`;
    }),
  );
  return { ...spec, id, title, defects: {}, rules };
}

const named =
  (pattern: RegExp): ToolCheck =>
  ({ name }) =>
    !pattern.test(name) && `its name does not match ${code(pattern.source)}`;

const inSchema =
  (check: KeywordCheck): ToolCheck =>
  ({ inputSchema }) =>
    firstInSchema(inputSchema, check);

const atRoot = (...keywords: string[]): ToolCheck =>
  inSchema(
    (keyword, _value, _schema, path) =>
      path.length === 2 && keywords.includes(keyword) && 'is not allowed at the root',
  );

const NO_OBJECT: DefectKind[] = ['no-input-schema', 'input-root-type'];

const ANTHROPIC_DOCS = 'https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools';

export const anthropicApi: ClientProfile = {
  ...api('anthropic-api', 'The Anthropic API', [
    [named(/^[a-zA-Z0-9_-]{1,128}$/), ANTHROPIC_DOCS],
    [
      having(...NO_OBJECT, 'invalid-schema', 'invalid-in-draft', 'odd-property-name'),
      ANTHROPIC_DOCS,
    ],
    [atRoot('oneOf', 'allOf', 'anyOf'), 'https://github.com/anthropics/claude-code/issues/40075'],
  ]),
  onDuplicate: `${REFUSES} (https://github.com/anthropics/claude-code/issues/10687)`,
};

const OPENAI_SDK = 'https://github.com/openai/openai-node/blob/05245b4/src/resources/shared.ts';
const OPENAI_ROOT = 'https://github.com/langchain-ai/langchainjs/issues/9804';
const OPENAI_AGENTS = 'https://github.com/openai/openai-agents-python/issues';

const rootWithoutProperties: KeywordCheck = (keyword, value, { properties }, path) =>
  path.length === 2 &&
  keyword === 'type' &&
  value === 'object' &&
  !properties &&
  `is an object with no ${code('properties')}`;

export const openaiApi: ClientProfile = {
  ...api('openai-api', 'The OpenAI API', [
    [named(/^[a-zA-Z0-9_-]{1,64}$/), OPENAI_SDK],
    [having(...NO_OBJECT), OPENAI_ROOT],
    [having('invalid-schema', 'invalid-in-draft'), OPENAI_SDK],
    [atRoot('oneOf', 'allOf', 'anyOf', 'enum', 'not'), OPENAI_ROOT],
    [inSchema(arrayWithoutItems), 'https://github.com/spacelift-io/spacectl/issues/402'],
    [inSchema(rootWithoutProperties), `${OPENAI_AGENTS}/449`],
  ]),
  onDuplicate: `its Agents SDK refuses to run with both (${OPENAI_AGENTS}/464)`,
  total: {
    tools: 128,
    beyond: `Chat Completions refuses the whole request (https://github.com/anomalyco/opencode/issues/1814)`,
  },
};

const GEMINI_DOCS =
  'https://docs.cloud.google.com/gemini-enterprise-agent-platform/reference/rest/Shared.Types/FunctionDeclaration';
const GEMINI_SDK =
  'https://googleapis.github.io/js-genai/release_docs/interfaces/types.Schema.html';
// The fields of its `Schema`. Nearly every server sends the last two, and clients strip them.
const GEMINI_KEYWORDS = new Set(
  `anyOf default description enum example format items maxItems maxLength maxProperties maximum
  minItems minLength minProperties minimum nullable pattern properties propertyOrdering required
  title type $schema additionalProperties`.split(/\s+/),
);

const outsideGeminiSchema: KeywordCheck = (keyword, value) => {
  const fits =
    GEMINI_KEYWORDS.has(keyword) &&
    !(
      isArray(value) &&
      (['type', 'items'].includes(keyword) || (keyword === 'enum' && !value.every(isString)))
    );
  return (
    !fits && `is outside what ${code('parameters')} takes, unlike ${code('parametersJsonSchema')}`
  );
};

export const geminiApi: ClientProfile = {
  ...api('gemini-api', 'The Gemini API', [
    [named(/^[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}$/), GEMINI_DOCS],
    [having(...NO_OBJECT, 'invalid-schema', 'invalid-in-draft'), GEMINI_DOCS],
    [inSchema(arrayWithoutItems), 'https://github.com/cline/cline/issues/7339'],
    [inSchema(outsideGeminiSchema), GEMINI_SDK],
  ]),
  onDuplicate: `${REFUSES} (https://github.com/rikkahub/rikkahub/issues/1311)`,
  total: {
    tools: 512,
    beyond: `${REFUSES} (https://github.com/google-gemini/gemini-cli/issues/19083)`,
  },
};
