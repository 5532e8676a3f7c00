import path from 'node:path';
import type { Io } from '../model/io.ts';
import type { Launch } from '../model/server.ts';
import { arrayWithoutItems, firstInSchema } from './losses/json-schema.ts';
import { refusesEmptyLastCursor, refusesNullCursor } from './losses/paging.ts';
import { dropsEach, having, needsOlderRevision } from './losses/rules.ts';
import type { ClientProfile, ReferenceFile, Spell } from './profile.ts';
import { stringAt } from './readers/tree.ts';

const TOOL_SETS =
  'agent browser edit execute new read runCommands runNotebooks runTasks search todo vscode web'.split(
    ' ',
  );

/** The servers that Copilot's cloud agent has by itself. */
export const CLOUD_SERVERS = ['github', 'playwright'];

/** VS Code names a server's tool set so: `My Docs` is `my-docs`. See microsoft/vscode#278152. */
export const toolSetOf = (server: string): string => server.toLowerCase().replace(/\s+/g, '-');

export const EDITOR_NOTATION = {
  inCodeSpan: /(?<=`)[\w.-]+\/[\w./-]+(?=`)/g,
  builtIn: [...TOOL_SETS, ...'changes codebase fetch memory problems shell usages'.split(' ')],
  sharedServers: TOOL_SETS,
};

/** An agent, prompt or chat mode. Its `target` says where it runs. */
export const EDITOR_AGENT = {
  format: 'agent',
  lists: [{ at: ['tools'], allows: 'selection' }],
  refineKeys: ['target'],
  refine(tree) {
    const target = stringAt(tree, ['target']);
    if (target === 'vscode') return { clients: ['vscode'] };
    // The cloud agent never asks, so there the list is a grant.
    const inCloud = { ownServers: CLOUD_SERVERS, lists: [{ at: ['tools'] }] };
    return target === 'github-copilot' ? inCloud : {};
  },
} satisfies Partial<ReferenceFile>;

/** It expands `~`, adds an entry's `PATH` to its own, and tries SSE even for `"type": "http"`. */
function adjust(launch: Launch, io: Io): Launch {
  if (launch.transport !== 'stdio') return { ...launch, fallback: launch.transport === 'http' };
  const { command, args, env } = launch;
  const fromHome = (word: string): string => word.replace(/^~(?=$|[/\\])/, () => io.home);
  const PATH = [io.env.PATH, env.PATH].filter(Boolean).join(path.delimiter);
  return {
    ...launch,
    command: fromHome(command),
    args: args.map(fromHome),
    env: env.PATH === undefined ? env : { ...env, PATH },
  };
}

// It respells names, and leaves out a tool whose schema is not valid draft 7:
// https://github.com/microsoft/vscode/blob/0052d68/src/vs/workbench/contrib/mcp/common/mcpServer.ts
const spell: Spell = (server, tool) => `${server}/${tool.replace(/[^\w-]/g, '_')}`;

export const vscode: ClientProfile = {
  id: 'vscode',
  title: 'VS Code',
  files: [
    { path: '~/.config/Code/User/mcp.json' },
    { path: '~/Library/Application Support/Code/User/mcp.json' },
    { path: '~/AppData/Roaming/Code/User/mcp.json' },
    { path: '.vscode/settings.json', general: true, maps: () => [['mcp', 'servers']] },
    { path: '.vscode/mcp.json' },
  ],
  dialect: {
    maps: [['servers']],
    variables: ['${env:VAR}', '${input:id}', '${workspaceFolder}'],
    types: ['stdio', 'http', 'sse'],
    keys: { env: 'env', cwd: 'cwd', envFile: 'envFile', headers: 'headers' },
    oauth: { clientId: 'oauth.clientId', defaultRedirectUri: 'http://127.0.0.1:33418/' },
    adjust,
    refuses: { 'top-key': 'unobserved', 'unknown-type': 'unobserved' },
  },
  shapes: [
    { at: ['servers'] },
    { at: ['customizations', 'vscode', 'mcp', 'servers'] },
    { at: ['mcp', 'servers'] },
    { at: ['mcp', 'mcpServers'] },
  ],
  capabilities: { roots: { listChanged: true }, sampling: {}, elicitation: { form: {}, url: {} } },
  spell,
  // A tool's id is cut to 64 characters, of which a prefix like `mcp_a_` takes at least 6.
  collision: { keeps: 'last', by: (server, tool) => spell(server, tool.slice(0, 58)) },
  rules: [
    needsOlderRevision,
    // Only a page with no cursor at all ends its list:
    // https://github.com/microsoft/vscode/blob/0f02991/src/vs/workbench/contrib/mcp/common/mcpServerRequestHandler.ts
    refusesNullCursor,
    refusesEmptyLastCursor,
    dropsEach(having('invalid-in-draft', 'app-only')),
    // https://github.com/microsoft/vscode/blob/1e35be9/extensions/copilot/src/extension/tools/common/toolSchemaNormalizer.ts
    dropsEach(({ inputSchema }) => firstInSchema(inputSchema, arrayWithoutItems)),
  ],
  total: { tools: 128, beyond: 'it does not pass them all on' },
  notation: {
    ...EDITOR_NOTATION,
    inProse: /(?<=#tool:)[\w./-]*[A-Za-z\d](?=\.?(?:[\s`,;:)]|$))/g,
    alias: toolSetOf,
    takesBareNames: true,
    alsoReads: ['claude-code'],
  },
  references: [
    { format: 'prose', path: '.github/copilot-instructions.md' },
    { format: 'prose', path: '.github/instructions/**/*.instructions.md' },
    { ...EDITOR_AGENT, path: '.github/prompts/*.prompt.md' },
    { ...EDITOR_AGENT, path: '.github/chatmodes/*.chatmode.md' },
  ],
};
