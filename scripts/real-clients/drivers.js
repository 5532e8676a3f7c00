// How to run each client headless, and how it wants a server written. The settings remove what
// rests on timing, trust and deferral, so that the first request has every tool that it would get.
import { tomlText } from './profiles.js';

const PLATFORM = `linux-${process.arch}`;
const START_MS = 20_000;

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

const usual = {
  key: 'mcpServers',
  format: json,
  local: (fields) => fields,
  remote: (url) => ({ type: 'http', url }),
};

/** The packages of the agents in `agents/`, which take the place of one more client. */
export const SDK_AGENTS = {
  id: 'sdk-agents',
  packages: {
    '@openai/agents': '0.20.0',
    ai: '6.0.347',
    '@ai-sdk/anthropic': '3.0.146',
    '@ai-sdk/mcp': '1.0.102',
    zod: '4.6.7',
  },
};

export const DRIVERS = {
  'claude-code': {
    ...usual,
    package: '@anthropic-ai/claude-code',
    program: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
    file: '.mcp.json',
    canBeAsked: true,
    args: ['-p', 'hi', '--output-format', 'stream-json', '--verbose'],
    setUp: ({ model, waits }) => ({
      env: {
        ANTHROPIC_BASE_URL: model,
        ANTHROPIC_API_KEY: 'dummy',
        ...(waits && { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: '120000' }),
        MCP_TIMEOUT: String(START_MS),
        MCP_SERVER_CONNECTION_BATCH_SIZE: '10',
        ENABLE_TOOL_SEARCH: 'false',
        // Its schema checks hang on remote flags, whose built-in defaults hold only with this.
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
  },
  codex: {
    ...usual,
    package: '@openai/codex',
    program: '@openai/codex/bin/codex.js',
    file: '.codex/config.toml',
    canBeAsked: true,
    key: 'mcp_servers',
    format: tomlText,
    remote: (url) => ({ url }),
    patience: { startup_timeout_ms: START_MS },
    args: ['exec', '--json', '--skip-git-repo-check', 'hi'],
    setUp: ({ model, root, waits }) => ({
      env: { MOCK_KEY: 'dummy' },
      home: {
        '.codex/config.toml': tomlText({
          model: 'mock-model',
          model_provider: 'mock',
          mcp_optional_startup_grace_ms: waits ? 0 : undefined,
          model_providers: {
            mock: {
              name: 'mock',
              base_url: `${model}/v1`,
              env_key: 'MOCK_KEY',
              wire_api: 'responses',
            },
          },
          projects: { [root]: { trust_level: 'trusted' } },
        }),
      },
    }),
  },
  'gemini-cli': {
    ...usual,
    package: '@google/gemini-cli',
    program: '@google/gemini-cli/bundle/gemini.js',
    file: '.gemini/settings.json',
    canBeAsked: true,
    patience: { timeout: START_MS },
    args: ['-p', 'hi', '-m', 'gemini-2.5-flash', '--approval-mode', 'yolo'],
    setUp: ({ model, root }) => ({
      env: {
        GOOGLE_GEMINI_BASE_URL: model,
        GEMINI_API_KEY: 'dummy',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
      home: {
        '.gemini/settings.json': json({
          security: { auth: { selectedType: 'gemini-api-key' } },
          privacy: { usageStatisticsEnabled: false },
        }),
        '.gemini/trustedFolders.json': json({ [root]: 'TRUST_FOLDER' }),
      },
    }),
  },
  opencode: {
    ...usual,
    package: 'opencode-ai',
    program: `opencode-${PLATFORM}/bin/opencode`,
    file: 'opencode.json',
    key: 'mcp',
    local: ({ command, args = [], env, ...rest }) => ({
      type: 'local',
      command: command && [command, ...args],
      environment: env,
      enabled: true,
      ...rest,
    }),
    remote: (url) => ({ type: 'remote', url, enabled: true }),
    patience: { timeout: START_MS },
    args: ['run', '--format', 'json', '--title', 'trial', 'hi'],
    setUp: ({ model }) => ({
      env: { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1' },
      home: {
        '.config/opencode/opencode.json': json({
          model: 'mock/model',
          provider: {
            mock: {
              npm: '@ai-sdk/openai-compatible',
              options: { baseURL: `${model}/v1`, apiKey: 'dummy' },
              models: { model: {} },
            },
          },
        }),
      },
    }),
  },
  'copilot-cli': {
    ...usual,
    package: '@github/copilot',
    program: `@github/copilot-${PLATFORM}/copilot`,
    file: '.github/mcp.json',
    args: ['-p', 'hi', '--output-format', 'json'],
    setUp: ({ model, cache }) => ({
      env: {
        COPILOT_PROVIDER_BASE_URL: `${model}/v1`,
        COPILOT_MODEL: 'mock-model',
        COPILOT_OFFLINE: 'true',
        GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP: 'true',
        // It unpacks itself there, which is too slow to do for each case.
        XDG_CACHE_HOME: cache,
      },
    }),
  },
};
