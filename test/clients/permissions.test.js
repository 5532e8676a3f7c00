import { expect, test } from 'vitest';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { loadConfig } from '../../src/project/config/load.ts';
import { project } from '../support/project.js';

const TOOLS = ['get', 'drop_db'];

/** For each tool: `hidden` from the model, the role of the rule that decides, or `-`. */
async function rulings(files, options = {}) {
  const { root } = project(files);
  const [server] = loadConfig(resolveSettings({ cwd: root, ...options }, processIo)).servers;
  const rulingOn = (tool) =>
    server.filter?.(tool) ? 'hidden' : (server.permission?.(tool)?.role ?? '-');
  return TOOLS.map(rulingOn).join(' ');
}

test.each([
  [{ deny: ['*drop_db'] }, '- hidden'],
  [{ deny: ['mcp_*'] }, 'hidden hidden'],
  [{ deny: ['mcp__d*'] }, 'hidden hidden'],
  [{ deny: ['mcp*'] }, '- -'],
  [{ deny: ['mcp__db__ge?', 'mcp__db__{drop_db,x}', '*db__get(x)'] }, '- -'],
  [{ allow: ['mcp__*', '*', 'mcp__d*', 'mcp__*__get', '*_db'] }, '- -'],
  [{ allow: ['mcp__db__g*'] }, 'allow -'],
  [{ allow: ['mcp__db'], ask: ['*'] }, 'ask ask'],
  [{ allow: ['mcp__db'], ask: ['*__drop*'] }, 'allow ask'],
  [{ deny: ['mcp__db__get', 7] }, 'hidden -'],
  [{ deny: ['mcp__db__get'], allow: 'all' }, '- -'],
  [{ deny: ['mcp__db__get'], defaultMode: 'odd' }, '- -'],
  [{ deny: ['mcp__db__get'], defaultMode: 'plan' }, 'hidden -'],
])('Claude Code with the permissions %j: %s', async (permissions, expected) => {
  const files = {
    '.mcp.json': { mcpServers: { db: { command: 'db' } } },
    '.claude/settings.json': { permissions },
  };
  expect(await rulings(files)).toBe(expected);
});

const MCP = { mcp: { db: { type: 'local', command: ['db'] } } };
const DENY_ALL = { permission: { 'db_*': 'deny' } };
const ALLOW_GET = 'tools:\n  db_get: true';

test.each([
  [{}, { 'agents/build': 'permission:\n  db_get: deny' }, 'hidden -'],
  [{}, { 'modes/build': 'tools:\r\n  db_get: false' }, 'hidden -'],
  [{}, { 'agents/other': 'permission:\n  db_get: deny' }, '- -'],
  [{}, { 'agents/build': 'name: other\npermission: deny' }, '- -'],
  [{}, { 'agents/build': 'permission:\n  db_get: *unknown' }, '- -'],
  [
    { ...DENY_ALL, default_agent: 'team/lead' },
    { 'agent/team/lead': `description: Leads: the team\n${ALLOW_GET}` },
    'allow hidden',
  ],
  [
    { default_agent: 'lead', agent: { lead: DENY_ALL } },
    { 'agents/other': `name: lead\n${ALLOW_GET}` },
    'allow hidden',
  ],
  [
    {
      ...DENY_ALL,
      agent: {
        build: { disable: true, permission: { db_drop_db: 'allow' } },
        plan: { permission: { db_get: 'ask' } },
      },
    },
    {},
    'ask hidden',
  ],
  [
    { ...DENY_ALL, agent: { plan: { disable: true } } },
    {
      'agents/build': 'disable: true',
      'agents/helper': 'mode: subagent\npermission: allow',
      'agents/lead': ALLOW_GET,
    },
    'allow hidden',
  ],
  [{ permission: { db_get: { '*': 'deny', x: 'allow' } } }, {}, 'deny -'],
  [{ permission: { db_get: { x: 'allow', '*': 'deny' } } }, {}, 'hidden -'],
  [{ permission: { '*': 'ask', db_get: { x: 'allow', default: 'deny' } } }, {}, 'ask ask'],
  [{ permission: { 'db_ge?': 'deny', 'db_{drop_db,x}': 'deny' } }, {}, 'hidden -'],
  [
    { tools: { db_get: true, 'db_*': false }, permission: { db_get: 'allow' } },
    {},
    'hidden hidden',
  ],
])('opencode with %j and the agents %j: %s', async (settings, agents, expected) => {
  const files = Object.entries(agents).map(([name, matter]) => [
    `.opencode/${name}.md`,
    `---\n${matter}\n---\nHelp.\n`,
  ]);
  const config = { 'opencode.json': { ...MCP, ...settings } };
  expect(await rulings({ ...config, ...Object.fromEntries(files) })).toBe(expected);
});

test('opencode takes rules from a config that has no servers', async () => {
  const files = { 'opencode.json': MCP, '.opencode/opencode.json': DENY_ALL };
  expect(await rulings(files)).toBe('hidden hidden');
});

test("Zed takes `agent` from the user's settings, and not from a project's", async () => {
  const settings = {
    context_servers: { db: { command: 'db' } },
    agent: { tool_permissions: { tools: { 'mcp:db:get': { default: 'allow' } } } },
  };
  const users = 'home/.config/zed/settings.json';
  expect(await rulings({ '.zed/settings.json': settings })).toBe('- -');
  expect(await rulings({ [users]: settings }, { config: [users] })).toBe('allow -');
});

test("a deleted agent file's denial is found on the base", async () => {
  const agent = '.opencode/agents/build.md';
  const here = project({ [agent]: '---\npermission:\n  db_drop_db: deny\n---\n' });
  const { command, args } = here.server({ tools: TOOLS });
  here.write('opencode.json', { mcp: { db: { type: 'local', command: [command, ...args] } } });
  await here.cli(['update']);
  here.git('init', '-b', 'main');
  here.git('add', '.');
  here.git('commit', '-m', 'Record');
  here.git('rm', agent);
  const { findings } = await here.report(['check', '--against', 'main']);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'exposed/not-denied', tool: 'drop_db' }),
  );
});
