import { profileOf } from '../../clients/index.ts';
import { COPILOT_FLAG } from '../reference.ts';

/** How one client's settings write a tool's name. */
export interface Notation {
  client: string;
  spell: (server: string, tool: string) => string;
  /** What stands between the server's name and the tool's. */
  separator: string;
  /** Other clients whose config files it reads too. */
  alsoReads?: string[];
  /** Its own tools and tool sets, where their names could pass for a server's. */
  builtIn?: string[];
  /** Server names under which it has tools of its own. */
  sharedServers?: string[];
}

const TOOL_SETS =
  'agent browser edit execute new read runCommands runNotebooks runTasks search todo vscode web'.split(
    ' ',
  );
const EDITOR = {
  separator: '/',
  builtIn: [...TOOL_SETS, ...'changes codebase fetch memory problems shell usages'.split(' ')],
  sharedServers: TOOL_SETS,
};
const OPENCODE_TOOLS =
  `apply_patch bash codesearch doom_loop edit external_directory glob grep list lsp patch
   plan_enter plan_exit question read skill task todoread todowrite webfetch websearch write`.split(
    /\s+/,
  );

// Where a client's settings need more than, or differ from, the name that its model sees.
const DETAILS: Record<string, Partial<Notation>> = {
  'gemini-cli': { separator: '_' },
  opencode: { separator: '_', builtIn: OPENCODE_TOOLS },
  zed: { separator: ':' },
  kiro: { separator: '/' },
  cursor: {
    separator: ':',
    spell: (server, tool) => `Mcp(${profileOf('cursor').spell(server, tool)})`,
  },
  vscode: { ...EDITOR, alsoReads: ['claude-code'] },
  'copilot-cli': {
    ...EDITOR,
    spell: profileOf('vscode').spell,
    alsoReads: ['vscode', 'claude-code'],
    builtIn: [...EDITOR.builtIn, 'github', 'playwright'],
    sharedServers: [...TOOL_SETS, 'github', 'playwright'],
  },
  [COPILOT_FLAG]: {
    client: 'copilot-cli',
    separator: '(',
    spell: (server, tool) => `${server}(${tool})`,
    alsoReads: ['claude-code'],
  },
};

export function notationOf(client: string): Notation {
  return { client, spell: profileOf(client).spell, separator: '__', ...DETAILS[client] };
}

/** For a list that belongs to one server. */
export function bareNotation(client: string): Notation {
  return { client, spell: (_server, tool) => tool, separator: '' };
}

/** What all of a server's tool names start with, such as `mcp__docs__`. */
export function headOf({ spell }: Notation, server: string): string {
  const spelled = spell(server, 'X');
  return spelled.slice(0, spelled.lastIndexOf('X'));
}

/** The name of a whole server, such as `mcp__docs`. */
export function stemOf(notation: Notation, server: string): string {
  const head = headOf(notation, server);
  return head.slice(0, head.length - notation.separator.length);
}
