import path from 'node:path';
import { namesOf } from '../support/collections.ts';
import * as agents from './read/agent-files.ts';
import { prose } from './read/prose.ts';
import * as settings from './read/settings.ts';
import { document, type Reader } from './read/tree.ts';
import { workflow } from './read/workflow.ts';
import { entriesIn, filesUnder, nestedFiles } from './walk.ts';

/** A file, or with `name`, a folder of them. */
type Location = [path: string, read: Reader, name?: RegExp, depth?: number];

const CLAUDE = ['claude-code'];
const SHARED = ['claude-code', 'codex'];
const MARKDOWN = /\.md$/;
const SKILL = /^SKILL\.md$/;
const YAML = /\.ya?ml$/;
const NESTED = 6;

// A whole walk is worth its time only where the root shows that agents are in use.
const FOLDERS_SEARCHED = { withAgents: 5000, without: 16 };

const INSTRUCTIONS = new Map([
  ['AGENTS.md', prose(SHARED)],
  ['CLAUDE.md', prose(CLAUDE)],
  ['GEMINI.md', prose(['gemini-cli'])],
]);

const claudeFolders = (base: string): Location[] => [
  [`${base}agents`, agents.claude(CLAUDE), MARKDOWN, NESTED],
  [`${base}commands`, agents.claude(CLAUDE), MARKDOWN, NESTED],
  [`${base}skills`, agents.claude(CLAUDE), SKILL, 1],
];

const claudeSettings = document(settings.claude, /mcp_/);

const LOCATIONS: Location[] = [
  ...['.agents', '.codex', '.github', '.gemini', '.cursor', '.opencode', '.kiro'].map(
    (folder): Location => [`${folder}/skills`, agents.claude(SHARED), SKILL, 1],
  ),
  ['.claude/settings.json', claudeSettings],
  ['.claude/CLAUDE.md', prose(CLAUDE)],
  ['.claude/rules', prose(CLAUDE), MARKDOWN, NESTED],
  ...claudeFolders('.claude/'),
  ['.codex/config.toml', document(settings.codex, /\btools\b/)],
  ['.codex/hooks.json', document(settings.codexHooks, /mcp_/)],
  ['.gemini/settings.json', document(settings.gemini, /mcp_/)],
  ['.gemini/policies', document(settings.geminiPolicy, /mcp/), /\.toml$/],
  ['.gemini/agents', agents.gemini, MARKDOWN],
  ['.gemini/commands', prose(['gemini-cli']), /\.toml$/, NESTED],
  ...['opencode.json', 'opencode.jsonc']
    .flatMap((file) => [file, `.opencode/${file}`])
    .map((file): Location => [file, document(settings.opencode, /tools|permission/)]),
  ...['agent', 'agents', 'command', 'commands'].map((folder): Location => [
    `.opencode/${folder}`,
    agents.opencode,
    MARKDOWN,
    NESTED,
  ]),
  ['.cursor/cli.json', document(settings.cursor, /Mcp\(/)],
  ['.cursor/rules', prose(SHARED), /\.mdc?$/, NESTED],
  ['.zed/settings.json', document(settings.zed, /"agent"/)],
  ['.kiro/agents', document(settings.kiro, /@/), /\.json$/],
  ['.kiro/agents', agents.kiro, MARKDOWN],
  ['.kiro/steering', prose(['kiro']), MARKDOWN],
  ['.amazonq/cli-agents', document(settings.kiro, /@/), /\.json$/],
  ['.github/copilot-instructions.md', prose(['vscode'])],
  ['.github/instructions', prose(['vscode']), /\.instructions\.md$/, NESTED],
  ['.github/prompts', agents.copilot('vscode'), /\.prompt\.md$/],
  ['.github/chatmodes', agents.copilot('vscode'), /\.chatmode\.md$/],
  ['.github/agents', agents.copilot('copilot-cli'), MARKDOWN],
  ['.github/workflows', workflow, YAML],
  ['.github/actions', workflow, /^action\.ya?ml$/, 2],
  ['.gitea/workflows', workflow, YAML],
];

const PLUGIN_LOCATIONS: Location[] = [
  ['.claude-plugin/plugin.json', claudeSettings],
  ['hooks/hooks.json', claudeSettings],
  ...claudeFolders(''),
];

/** The paths that clients load, each with its reader. Some may not exist. */
export function sourcesOf(root: string): { file: string; read: Reader }[] {
  const top = new Set(namesOf(entriesIn(root, '')));
  const usesAgents = ['.claude', ...INSTRUCTIONS.keys()].some((name) => top.has(name));
  const folders = FOLDERS_SEARCHED[usesAgents ? 'withAgents' : 'without'];
  const instructions = nestedFiles(root, new Set(INSTRUCTIONS.keys()), folders).flatMap((file) => {
    const read = INSTRUCTIONS.get(path.posix.basename(file));
    return read ? [{ file, read }] : [];
  });
  const located = [...LOCATIONS, ...(top.has('.claude-plugin') ? PLUGIN_LOCATIONS : [])]
    .filter(([location]) => top.has(location.replace(/\/.*/, '')))
    .flatMap(([location, read, name, depth = 0]) =>
      (name ? filesUnder(root, location, name, depth) : [location]).map((file) => ({ file, read })),
    );
  return [...instructions, ...located];
}
