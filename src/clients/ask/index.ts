// Which program is which client, and how each is asked.
import { packageName, programName } from '../../launch/launcher.ts';
import { recipe as claudeCode, refuseClaudeGateway } from './claude-code.ts';
import { recipe as codex } from './codex.ts';
import { recipe as geminiCli } from './gemini-cli.ts';
import { DUMMY_KEY, type AskContext, type AskPlan, type Recipe } from './recipe.ts';

export const RECIPES: Recipe[] = [claudeCode, codex, geminiCli];

/** Each client's programs, and then its packages. One with no recipe cannot be asked. */
const NAMES = {
  'claude-code': 'claude @anthropic-ai/claude-code',
  codex: 'codex @openai/codex',
  'gemini-cli': 'gemini @google/gemini-cli',
  opencode: 'opencode opencode-ai',
  'copilot-cli': 'copilot @github/copilot',
  vscode: 'code code-insiders',
  cursor: 'cursor cursor-agent',
  roo: 'roo',
  kiro: 'kiro kiro-cli',
  zed: 'zed',
  gptme: 'gptme',
  junie: 'junie',
  kilo: 'kilo kilocode @kilocode/cli',
};

/** The client that a word names: as a program, as a package, or as a file in its package. */
export function clientNamed(word: string): string | undefined {
  const [, installed] =
    /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(word.replaceAll('\\', '/')) ?? [];
  const candidates = [programName(word), packageName(word), installed];
  return Object.entries(NAMES).find(([, names]) =>
    names.split(' ').some((name) => candidates.includes(name)),
  )?.[0];
}

/** For an agent that someone wrote on an SDK. It keeps its arguments, and gets the SDKs' variables. */
export function planForProgram(context: AskContext, root: string): AskPlan {
  refuseClaudeGateway(context, root);
  const { args, url } = context;
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_URL: url,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_BASE: `${url}/v1`,
    GOOGLE_GEMINI_BASE_URL: url,
    ANTHROPIC_API_KEY: DUMMY_KEY,
    OPENAI_API_KEY: DUMMY_KEY,
    GEMINI_API_KEY: DUMMY_KEY,
    GOOGLE_API_KEY: DUMMY_KEY,
    ENABLE_TOOL_SEARCH: 'false',
    // Traces go to OpenAI's own address, whatever the base URL.
    OPENAI_AGENTS_DISABLE_TRACING: '1',
  };
  return { args, env, home: {} };
}
