// A project's settings outrank all that we can give Gemini CLI, so some projects cannot be asked.
import path from 'node:path';
import { parseEnv } from 'node:util';
import type { Document } from '../../support/document.ts';
import { canonical, dig } from '../../support/json.ts';
import { tryJson } from '../../support/jsonc.ts';
import { at, code } from '../../support/text.ts';
import { geminiCli } from '../gemini-cli.ts';
import { readFlags } from './flags.ts';
import {
  copiesOf,
  DUMMY_KEY,
  MODEL_VARIABLE,
  pick,
  PROMPT,
  unsafe,
  type AskContext,
  type AskPlan,
  type Recipe,
} from './recipe.ts';

const FLAGS = {
  kept: `--skip-trust -y,--yolo --approval-mode= --policy... --admin-policy... --allowed-tools...
    --allowed-mcp-server-names... -e,--extensions... --include-directories...`,
  replaced: `-p,--prompt= -i,--prompt-interactive= -m,--model= -o,--output-format= -d,--debug
    -s,--sandbox --session-id= --screen-reader --raw-output --accept-raw-output-risk`,
};
const AUTH_TYPE = 'gemini-api-key';
const TOOL_RULES = ['allowed', 'exclude', 'core', 'confirmationRequired'];
const ENABLEMENT = 'mcp-server-enablement.json';
const SYSTEM_SETTINGS = [
  '/etc/gemini-cli',
  '/Library/Application Support/GeminiCli',
  'C:/ProgramData/gemini-cli',
].map((folder) => `${folder}/settings.json`);

interface Hazard {
  /** Dotted paths, with white space between them. */
  settings: string;
  /** By default, any value is one. */
  when?: (value: unknown) => boolean;
  effect: string;
}

const HAZARDS: Hazard[] = [
  { settings: 'hooksConfig.enabled', when: Boolean, effect: 'would run its hooks' },
  { settings: 'tools.discoveryCommand', when: Boolean, effect: 'would run that command' },
  {
    settings: 'security.auth.selectedType',
    when: (type) => type !== AUTH_TYPE,
    effect: 'would not use the stand-in',
  },
  {
    settings: 'modelConfigs',
    when: (configs) => /"baseUrl"/.test(canonical(configs)),
    effect: 'could send a request to the `baseUrl` in it',
  },
  {
    settings: 'experimental.gemmaModelRouter.enabled',
    when: Boolean,
    effect: 'could call a local model',
  },
  {
    // `migrateDeprecatedSettings` in packages/cli/src/config/settings.ts
    settings: `general.disableAutoUpdate general.disableUpdateNag tools.approvalMode
      ui.accessibility.disableLoadingPhrases ui.accessibility.enableLoadingPhrases
      context.fileFiltering.disableFuzzySearch experimental.codebaseInvestigatorSettings
      experimental.cliHelpAgentSettings experimental.plan`,
    effect: 'would rewrite the file, since that name is outdated',
  },
];

function refuseHazards(document: Document): void {
  for (const { settings, when = () => true, effect } of HAZARDS) {
    for (const setting of settings.split(/\s+/)) {
      const keys = setting.split('.');
      const value = dig(document.value, keys);
      if (value === undefined || !when(value)) continue;
      throw unsafe(
        `${at(document.placeOf(keys))} sets ${code(setting)}, so Gemini CLI ${effect}. Remove that setting, or run ${code('check')} without ${code('ask')}.`,
      );
    }
  }
}

function plan(context: AskContext): AskPlan {
  const { args, url, folders, env, read, text } = context;
  const flags = readFlags(args, FLAGS);
  const project = read('.gemini/settings.json');
  for (const document of [project, ...SYSTEM_SETTINGS.map(read)])
    if (document) refuseHazards(document);

  const userFolder = `${env.GEMINI_CLI_HOME ?? '~'}/.gemini`;
  const user = read(`${userFolder}/settings.json`)?.value;
  const settings = {
    ...pick(user, ['mcpServers', 'mcp', 'policyPaths']),
    tools: pick(dig(user, ['tools']), TOOL_RULES),
    security: {
      ...pick(dig(user, ['security']), ['folderTrust']),
      auth: { selectedType: AUTH_TYPE },
    },
    hooksConfig: { enabled: false },
    privacy: { usageStatisticsEnabled: false },
    general: {
      ...pick(dig(user, ['general']), ['defaultApprovalMode']),
      enableAutoUpdate: false,
      enableAutoUpdateNotification: false,
    },
  };
  const trusted = text(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH ?? `${userFolder}/trustedFolders.json`);
  // It loads a `.env` from here or above, but leaves alone a variable that is set, even to nothing.
  const emptied = folders
    .flatMap((folder) => ['.env', '.gemini/.env'].map((file) => path.join(folder, file)))
    .flatMap((file) => Object.keys(parseEnv(text(file))))
    .filter((name) => MODEL_VARIABLE.test(name));
  const mode = flags.valuesOf('--yolo')
    ? 'yolo'
    : (flags.valuesOf('--approval-mode')?.at(-1) ??
      dig(project?.value, ['general', 'defaultApprovalMode']) ??
      dig(user, ['general', 'defaultApprovalMode']));
  const isTrustedLate =
    flags.valuesOf('--skip-trust') &&
    env.GEMINI_CLI_TRUST_WORKSPACE !== 'true' &&
    !folders.some((folder) => dig(tryJson(trusted), [folder]));
  const grants = [flags.valuesOf('--allowed-tools'), dig(project?.value, ['tools', 'allowed'])];
  const hasGrants =
    flags.valuesOf('--allowed-mcp-server-names') !== undefined || /\bmcp_/.test(canonical(grants));
  return {
    args: [...flags.kept, '-p', PROMPT, '-m', 'gemini-2.5-flash'],
    env: {
      ...Object.fromEntries(emptied.map((name) => [name, ''])),
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: DUMMY_KEY,
      GEMINI_CLI_NO_RELAUNCH: 'true',
      GEMINI_SANDBOX: 'false',
      GEMINI_TELEMETRY_ENABLED: 'false',
    },
    home: {
      ...copiesOf(context, { from: userFolder, to: '.gemini', glob: 'policies/*.toml' }),
      '.gemini/settings.json': JSON.stringify(settings),
      '.gemini/trustedFolders.json': trusted || '{}',
      [`.gemini/${ENABLEMENT}`]: text(`${userFolder}/${ENABLEMENT}`) || '{}',
    },
    explain({ name, definition, source, permission }, tool) {
      if (!project && source === undefined)
        return 'Gemini CLI reads the settings of the folder that it starts in, and of none above.';
      if (isTrustedLate && source === undefined)
        return `${code('--skip-trust')} takes effect only after the project's settings have been passed over. Set ${code('GEMINI_CLI_TRUST_WORKSPACE=true')}.`;
      if (mode === 'plan') return 'In plan mode, a headless Gemini CLI sends no MCP tool.';
      if (mode === 'yolo') return;
      if (dig(tryJson(definition), ['trust']) === true)
        return (
          tool !== undefined &&
          geminiCli.spell(name, tool).includes('...') &&
          `Gemini CLI cuts its long name, and ${code('"trust": true')} then does not cover it. Give the server a shorter name.`
        );
      const isAllowed = tool === undefined ? hasGrants : permission?.(tool)?.role === 'allow';
      return (
        !isAllowed &&
        `A headless Gemini CLI withholds the tools that it would have to ask about. Add ${code('"trust": true')} to the entry.`
      );
    },
  };
}

export const recipe: Recipe = {
  client: 'gemini-cli',
  plan,
  refusal: /^Error in .*settings\.json|not running in a trusted directory/,
};
