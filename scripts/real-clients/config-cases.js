// Each case is a project config with a `subject` server beside a `control`. `entry` gives the
// subject's entry, `document` the whole file's value, and `text` changes the file as it is saved.
// `files` gives further files of the project.
const JSON_CLIENTS = ['claude-code', 'gemini-cli', 'opencode', 'copilot-cli'];
const REFERENCES = [
  '${SHADE}',
  '$SHADE',
  '{env:SHADE}',
  '${UNSET}',
  '$UNSET',
  '{env:UNSET}',
  '${UNSET:-grey}',
  '${BLANK:-grey}',
];

const local = (fields) => ({
  entry: ({ driver, launch }) => driver.local({ ...launch, ...fields }),
});
const raw = (fields) => ({
  entry: ({ driver, launch }) => ({ ...driver.local(launch), ...fields }),
});
const remote = (fields) => ({ entry: ({ driver, url }) => ({ ...driver.remote(url), ...fields }) });
const handing = (...values) => ({
  entry: ({ driver, launch }) =>
    driver.local({
      ...launch,
      args: [...launch.args, ...values],
      env: Object.fromEntries(values.map((value, i) => [`PROBE_${i}`, value])),
    }),
});

const policy = (settings) => ({
  files: ({ launch }) => ({ '.claude/settings.json': settings([launch.command, ...launch.args]) }),
  only: ['claude-code'],
});
const beside = (client, settings) => ({
  document: ({ servers, key }) => ({ [key]: servers, ...settings }),
  only: [client],
});
const CONTROL = { serverName: 'control' };

const ONE = 'mcp__subject__one';

/** opencode's settings, and the front matter of each file under `.opencode/`. */
const withAgents = (settings, agents) => ({
  ...beside('opencode', settings),
  files: () =>
    Object.fromEntries(
      Object.entries(agents).map(([name, matter]) => [
        `.opencode/${name}.md`,
        `---\n${matter}\n---\nHelp.\n`,
      ]),
    ),
});

export const CONFIG_CASES = Object.entries({
  variables: handing(...REFERENCES),
  'editor-variables': handing('${env:SHADE}', '${workspaceFolder}'),
  'plugin-root': { ...handing('${CLAUDE_PLUGIN_ROOT}'), only: ['claude-code', 'copilot-cli'] },
  'project-dir': {
    ...handing('${CLAUDE_PROJECT_DIR}', '${CLAUDE_PROJECT_DIR:-.}'),
    only: ['claude-code'],
  },
  'top-key': { document: ({ servers }) => ({ 'mcp-servers': servers }) },
  'top-key-beside': {
    document: ({ servers: { control, subject }, key }) => ({
      [key]: { control },
      servers: { subject },
    }),
  },
  'flat-map': { document: ({ servers }) => servers, only: ['claude-code', 'copilot-cli'] },
  'nested-map': { document: ({ servers }) => ({ mcp: { servers } }), only: ['opencode'] },
  comment: { text: (text) => `// Our servers.\n${text}`, only: JSON_CLIENTS },
  'trailing-comma': { text: (text) => text.replace(/\n}\n$/, ',\n}\n'), only: JSON_CLIENTS },
  bom: { text: (text) => `\uFEFF${text}` },
  'utf-16': { text: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le') },
  'flag-in-env': local({ env: { PROBE_DEBUG: true } }),
  'type-without-enabled': { ...raw({ type: 'stdio', enabled: undefined }), only: ['opencode'] },
  'untyped-without-enabled': {
    ...raw({ type: undefined, enabled: undefined }),
    only: ['opencode'],
  },
  'number-in-env': local({ env: { PROBE_PORT: 8080 } }),
  'number-in-args': {
    entry: ({ driver, launch }) => driver.local({ ...launch, args: [...launch.args, 8080] }),
  },
  'no-target': local({ command: undefined, args: undefined }),
  'unknown-type': raw({ type: 'process' }),
  'type-stdio': { ...raw({ type: 'stdio' }), only: JSON_CLIENTS },
  'type-local': { ...raw({ type: 'local' }), only: ['claude-code', 'gemini-cli', 'copilot-cli'] },
  'untyped-command': { ...raw({ type: undefined }), only: ['opencode'] },
  'enabled-alone': { entry: () => ({ enabled: true }), only: ['opencode'] },
  'number-without-enabled': {
    ...local({ env: { PROBE_PORT: 8080 }, enabled: undefined }),
    only: ['opencode'],
  },
  'type-camel-case': {
    ...remote({ type: 'streamableHttp' }),
    only: ['claude-code', 'copilot-cli'],
  },
  'untyped-url': remote({ type: undefined }),
  'type-streamable-http': { ...remote({ type: 'streamable-http' }), only: JSON_CLIENTS },
  'http-url': { entry: ({ url }) => ({ httpUrl: url }), only: ['claude-code', 'gemini-cli'] },
  headers: remote({
    headers: { 'x-probe-a': '${SHADE}' },
    http_headers: { 'x-probe-b': 'b' },
    env_http_headers: { 'x-probe-c': 'SHADE' },
  }),
  'cwd-and-env': raw({ cwd: 'sub', env: { PROBE_A: 'a' }, environment: { PROBE_B: 'b' } }),
  'both-files': {
    files: ({ server }) => ({
      '.mcp.json': { mcpServers: { subject: server({ tools: ['one'] }) } },
    }),
    only: ['copilot-cli'],
  },
  'policy-denied': policy(() => ({ deniedMcpServers: [{ serverName: 'subject' }] })),
  'policy-denied-text': policy(() => ({ deniedMcpServers: ['subject'] })),
  'policy-denied-command': policy((serverCommand) => ({ deniedMcpServers: [{ serverCommand }] })),
  'policy-denied-url': {
    ...remote(),
    ...policy(() => ({ deniedMcpServers: [{ serverUrl: 'http://127.0.0.1:*/*' }] })),
  },
  'policy-allowed': policy(() => ({ allowedMcpServers: [CONTROL] })),
  'policy-allowed-text': policy(() => ({ allowedMcpServers: ['control'] })),
  'policy-denied-host': {
    ...remote(),
    ...policy(() => ({ deniedMcpServers: [{ serverUrl: 'http://127.0.0.1:*' }] })),
  },
  'policy-allowed-none': policy(() => ({ allowedMcpServers: [] })),
  'policy-allowed-command': policy((serverCommand) => ({
    allowedMcpServers: [CONTROL, { serverCommand }],
  })),
  'policy-allowed-url': {
    ...remote(),
    ...policy(() => ({ allowedMcpServers: [CONTROL, { serverUrl: 'http://127.0.0.1:*/*' }] })),
  },
  'permission-denied': beside('opencode', { permission: { subject_one: 'deny' } }),
  'permission-glob': beside('opencode', {
    permission: { 'subject_*': 'deny', subject_two: 'ask' },
  }),
  'permission-nested': beside('opencode', { permission: { subject_one: { '*': 'deny' } } }),
  'permission-over-tools': beside('opencode', {
    permission: { subject_one: 'allow' },
    tools: { 'subject_*': false },
  }),
  'permission-of-agent': beside('opencode', {
    agent: { build: { permission: { subject_one: 'deny' }, tools: { subject_two: false } } },
  }),
  'permission-of-default-agent': beside('opencode', {
    default_agent: 'mine',
    tools: { 'subject_*': false },
    agent: {
      build: { tools: { subject_one: true } },
      mine: { mode: 'primary', tools: { subject_two: true } },
    },
  }),
  'permission-layers': {
    ...beside('opencode', {
      permission: { 'subject_*': 'deny', subject_one: 'allow' },
      mode: { build: { tools: { subject_three: true } } },
    }),
    files: () => ({
      '.opencode/opencode.json': {
        permission: { 'subject_*': 'deny' },
        tools: { subject_two: true },
      },
    }),
  },
  'deny-glob-end': policy(() => ({ permissions: { deny: ['*ject__one', '*two'] } })),
  'deny-glob-start': policy(() => ({ permissions: { deny: ['mcp*'] } })),
  'deny-glob-server': policy(() => ({ permissions: { deny: ['mcp__sub*'] } })),
  'deny-glob-others': policy(() => ({
    permissions: { deny: ['mcp__subject__on?', 'mcp__subject__{two,x}', 'mcp__subject__[t]hree'] },
  })),
  'deny-glob-stem': policy(() => ({ permissions: { deny: ['*subject'] } })),
  'deny-beside-bad-list': policy(() => ({ permissions: { deny: [ONE], ask: {} } })),
  'deny-beside-bad-rule': policy(() => ({ permissions: { deny: [ONE, 7, 'Bash('] } })),
  'deny-beside-bad-mode': policy(() => ({ permissions: { deny: [ONE], defaultMode: 'odd' } })),
  'deny-beside-bad-model': policy(() => ({ permissions: { deny: [ONE] }, model: 7 })),
  'deny-beside-bad-hooks': policy(() => ({ permissions: { deny: [ONE] }, hooks: { Odd: 7 } })),
  'agent-file-denies': withAgents({}, { 'agents/build': 'permission:\n  subject_one: deny' }),
  'agent-file-allows': withAgents(
    { default_agent: 'team/lead', permission: { 'subject_*': 'deny' } },
    { 'agent/team/lead': 'description: Leads: the team\ntools:\n  subject_one: true' },
  ),
  'agent-file-named': withAgents(
    { default_agent: 'lead', agent: { lead: { permission: { subject_one: 'deny' } } } },
    { 'agents/other': 'name: lead\ntools:\n  subject_one: true\n  subject_two: false' },
  ),
  'agent-build-disabled': beside('opencode', {
    permission: { 'subject_*': 'deny' },
    agent: {
      build: { disable: true, permission: { subject_one: 'allow' } },
      plan: { permission: { subject_two: 'allow' } },
    },
  }),
  'agent-first-primary': withAgents(
    { permission: { 'subject_*': 'deny' }, agent: { plan: { disable: true } } },
    {
      'agents/build': 'disable: true',
      'agents/helper': 'mode: subagent\ntools:\n  subject_one: true',
      'agents/lead': 'tools:\n  subject_two: true',
    },
  ),
  'permission-patterns': beside('opencode', {
    permission: {
      subject_one: { '*': 'deny', x: 'allow' },
      subject_two: { x: 'allow', '*': 'deny' },
      subject_three: { default: 'deny' },
    },
  }),
  'permission-keeps-order': beside('opencode', {
    tools: { subject_one: true, 'subject_*': false },
    permission: { subject_one: 'allow', subject_two: 'allow' },
  }),
  'permission-glob-others': beside('opencode', {
    permission: { 'subject_on?': 'deny', 'subject_{two,x}': 'deny', 'subject_[t]hree': 'deny' },
  }),
  'excluded-name': beside('gemini-cli', { tools: { exclude: ['mcp_subject_one'] } }),
  'excluded-glob': beside('gemini-cli', { tools: { exclude: ['mcp_subject_*'] } }),
  'excluded-part': beside('gemini-cli', { tools: { exclude: ['mcp_subject_t*'] } }),
  'excluded-bare': beside('gemini-cli', { tools: { exclude: ['one'] } }),
  'excluded-at-top': beside('gemini-cli', { excludeTools: ['mcp_subject_one'] }),
  'core-tools': beside('gemini-cli', {
    tools: { core: ['read_file', 'mcp_control_control', 'mcp_subject_one'] },
  }),
  'core-tools-wider': beside('gemini-cli', {
    tools: {
      core: ['mcp_control_*', 'one'],
      allowed: ['mcp_subject_two'],
      confirmationRequired: ['mcp_subject_three'],
    },
  }),
  'core-tools-trusted': {
    ...raw({ trust: true }),
    ...beside('gemini-cli', { tools: { core: ['mcp_control_*'] } }),
  },
  'core-tools-all': beside('gemini-cli', { tools: { core: ['mcp_*'] } }),
  'enabled-false': raw({ enabled: false }),
  'disabled-true': raw({ disabled: true, enabled: undefined }),
  'enabled-and-disabled': { ...raw({ enabled: true, disabled: true }), only: ['opencode'] },
  'short-start': { ...raw({ startup_timeout_ms: 30 }), only: ['codex'] },
  'include-lists': raw({ includeTools: ['one'], enabled_tools: ['two'] }),
  'tools-list': { ...raw({ tools: ['one'] }), only: JSON_CLIENTS },
  'exclude-lists': raw({
    excludeTools: ['one'],
    disabled_tools: ['two'],
    disabledTools: ['three'],
  }),

  // These were written after the profiles, and first run before any change to them.
  'unseen-deny-all': policy(() => ({ permissions: { deny: ['*'] } })),
  'unseen-deny-mcp': policy(() => ({ permissions: { deny: ['mcp__*__one'] } })),
  'unseen-settings-env': {
    ...handing('${FROM_SETTINGS}'),
    ...policy(() => ({ env: { FROM_SETTINGS: 'x' } })),
  },
  'unseen-invalid-settings': policy(() => ({
    permissions: { deny: ['mcp__subject__one'], allow: 'all' },
  })),
  'unseen-unknown-top-key': { document: ({ servers, key }) => ({ [key]: servers, surplus: true }) },
  'unseen-unknown-key': raw({ surplus: true }),
  'unseen-command-and-url': {
    entry: ({ driver, launch, url }) => ({ ...driver.local(launch), url }),
  },
  'unseen-env-for-url': remote({ env: { PROBE_A: 'a' } }),
  'unseen-args-for-url': remote({ args: ['a'] }),
  'unseen-headers-for-command': raw({ headers: { a: 'b' }, http_headers: { a: 'b' } }),
  'unseen-inline-bearer': { ...remote({ bearer_token: 'abc' }), only: ['codex'] },
  'unseen-text-timeout': raw({ timeout: '30000', startup_timeout_sec: '30' }),
  'unseen-timeout-in-seconds': raw({ timeout: 30 }),
  'unseen-text-enabled': raw({ enabled: 'false' }),
  'unseen-text-disabled': { ...raw({ disabled: 'true' }), only: JSON_CLIENTS },
  'unseen-null-env': { ...raw({ env: null, environment: null }), only: JSON_CLIENTS },
  'unseen-null-in-env': { ...local({ env: { PROBE_A: null } }), only: JSON_CLIENTS },
  'unseen-empty-include': raw({ includeTools: [], enabled_tools: [] }),
  'unseen-empty-tools': { ...raw({ tools: [] }), only: ['copilot-cli'] },
  'unseen-text-tools': { ...raw({ tools: '*' }), only: ['copilot-cli'] },
  'unseen-text-include': {
    ...raw({ includeTools: 'one', enabled_tools: 'one' }),
    only: ['codex', 'gemini-cli'],
  },
  'unseen-star-include': {
    ...raw({ includeTools: ['*'], enabled_tools: ['*'] }),
    only: ['codex', 'gemini-cli'],
  },
  'unseen-glob-tools': { ...raw({ tools: ['t*'] }), only: ['copilot-cli'] },
  'unseen-tool-off': { ...raw({ tools: { one: { enabled: false } } }), only: ['codex'] },
  'unseen-excluded-all': beside('gemini-cli', { mcp: { excluded: ['*'] } }),
  'unseen-excluded-case': beside('gemini-cli', { mcp: { excluded: ['Subject'] } }),
  'unseen-allowed-none': beside('gemini-cli', { mcp: { allowed: [] } }),
  'unseen-allowed-case': beside('gemini-cli', { mcp: { allowed: ['control', 'Subject'] } }),
  'unseen-policy-file': {
    files: () => ({
      '.gemini/policies/a.toml':
        '[[rule]]\nmcpName = "subject"\ntoolName = "one"\ndecision = "deny"\npriority = 100\n',
    }),
    only: ['gemini-cli'],
  },
  'unseen-permission-text': beside('opencode', { permission: 'deny' }),
  'unseen-tools-all': beside('opencode', { tools: { '*': false, 'control_*': true } }),
}).map(([name, fields]) => ({ name: `config/${name}`, ...fields }));
