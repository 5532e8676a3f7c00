import path from 'node:path';
import type { Launch } from '../model/server.ts';
import { isFile } from '../support/files.ts';
import { skillsIn } from './claude-code.ts';
import { dropsEach } from './losses/rules.ts';
import { OTHER_NOTATION } from './notation.ts';
import { firstRuleIn, strictestFirst } from './permissions.ts';
import type { ClientProfile, Spell } from './profile.ts';
import { itemsIn } from './readers/lists.ts';
import { spotsOf } from './readers/tree.ts';

const dropsLongPairs = dropsEach(({ name }, { server }) => {
  const length = server.name.length + name.length;
  return length > 60 && `its name and the server's have ${length} characters, and the limit is 60`;
});

/** It takes a whole command line in `command`, as in `npx @playwright/mcp@latest`. */
function splitCommand(launch: Launch): Launch {
  if (launch.transport !== 'stdio' || isFile(path.resolve(launch.cwd, launch.command)))
    return launch;
  const words = launch.command.match(/("[^"]*"|'[^']*'|\S)+/g) ?? [];
  const [command = '', ...args] = words.map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
  return { ...launch, command, args: [...args, ...launch.args] };
}

const spellInRule: Spell = (server, tool) => `Mcp(${server}:${tool})`;

const RULES = (['allow', 'deny'] as const).map((role) => ({ at: ['permissions', role], role }));

// The editor's own list. https://cursor.com/docs/reference/permissions
const ALLOWLIST = [{ at: ['mcpAllowlist'] }];

export const cursor: ClientProfile = {
  id: 'cursor',
  title: 'Cursor',
  files: [{ path: '~/.cursor/mcp.json' }, { path: '.cursor/mcp.json' }],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${env:VAR}', '${workspaceFolder}'],
    types: ['*'],
    keys: { env: 'env', envFile: 'envFile', headers: 'headers' },
    oauth: {
      scopes: 'auth.scopes',
      clientId: 'auth.CLIENT_ID',
      clientSecret: 'auth.CLIENT_SECRET',
      defaultRedirectUri: 'http://localhost:8787/callback',
    },
    adjust: splitCommand,
    refuses: { 'top-key': 'unobserved' },
  },
  permissionsIn({ read }) {
    const rules = read('.cursor/cli.json').flatMap((settings) => itemsIn(settings, RULES));
    const allowed = read('~/.cursor/permissions.json', '.cursor/permissions.json')
      .flatMap((settings) => itemsIn(settings, ALLOWLIST))
      .map((item) => ({ ...item, text: `Mcp(${item.text})` }));
    return firstRuleIn(strictestFirst([...rules, ...allowed]), { spell: spellInRule });
  },
  spell: (server, tool) => `${server}:${tool}`,
  rules: [dropsLongPairs],
  notation: {
    spell: spellInRule,
    namesIn: (text) => spotsOf(text, /^Mcp\([^\s(),]+\)$/g),
  },
  otherNotation: { mcpName: /:/ },
  references: [
    ...skillsIn('.cursor'),
    { format: 'prose', path: '.cursor/rules/**/*.{md,mdc}' },
    {
      format: 'settings',
      path: '.cursor/cli.json',
      sign: /Mcp\(/,
      lists: RULES,
    },
    {
      format: 'settings',
      path: '.cursor/permissions.json',
      sign: /mcpAllowlist/,
      lists: ALLOWLIST,
      clients: [`cursor${OTHER_NOTATION}`],
    },
  ],
};
