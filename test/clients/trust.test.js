import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const CHECKOUT = 'uses: actions/checkout@v5';
const workflow = (...steps) =>
  `# Nightly\njobs:\n  other:\n    steps:\n      - run: echo trust_level\n  agent:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;

async function warningsFor(
  text,
  files = ['.codex/config.toml', '.gemini/settings.json', '.mcp.json'],
) {
  const here = project({
    '.github/workflows/a.yml': text,
    '.github/actions/setup/action.yml': 'runs:\n  steps:\n    - run: sh ci/trust.sh\n',
    'ci/trust.sh': 'cp ci/trusted.toml ~/.codex/config.toml\n',
    'mcp-inventory.json': { docs: ['a'] },
  });
  const docs = here.server({ tools: ['a'] });
  const toml = `command = ${JSON.stringify(docs.command)}\nargs = ${JSON.stringify(docs.args)}`;
  for (const file of files) {
    if (file.endsWith('.toml')) here.write(file, `[mcp_servers.docs]\n${toml}\n`);
    else here.configure({ docs }, file);
  }
  const { findings } = await here.report(['check']);
  return findings
    .filter(({ rule }) => rule === 'config/untrusted-folder')
    .map(({ severity, clients, line }) => `${severity} ${clients} ${line}`);
}

test.each([
  ['run: codex exec hi', 'codex'],
  ['run: npx @openai/codex@1 exec --dangerously-bypass-approvals-and-sandbox hi', 'codex'],
  [`run: codex exec -c 'projects."/a".trust_level="trusted"' hi`, 'codex'],
  ['uses: openai/codex-action@v1', 'codex'],
  ['run: gemini -p hi # GEMINI_CLI_TRUST_WORKSPACE=true', 'gemini-cli'],
  ['run: npx @google/gemini-cli --skip-trust --prompt hi', 'gemini-cli'],
  ['run: cat prompt.md | gemini', 'gemini-cli'],
  ['run: gemini --yolo hi', 'gemini-cli'],
  ['run: echo "$(codex exec hi)"', 'codex'],
  ['run: ./other.sh && codex exec --trusted hi', 'codex'],
  ['uses: google-github-actions/run-gemini-cli@v0', 'gemini-cli'],
  ['run: copilot --allow-all -p hi', 'copilot-cli'],
  ['run: GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP=false copilot -p hi', 'copilot-cli'],
])('nothing trusts the folder for %s', async (step, client) =>
  expect(await warningsFor(workflow(CHECKOUT, step))).toEqual([`warning ${client} 9`]),
);

test.each([
  'run: claude -p hi',
  'run: codex exec -c "projects={\\"$PWD\\"={trust_level=\\"trusted\\"}}" hi',
  'run: codex exec --trust hi',
  'run: ./ci/trust.sh && codex exec hi',
  'uses: ./.github/actions/setup\n      - run: codex exec hi',
  'run: echo "Now run codex exec yourself" && codex exec --help',
  'run: python eval.py --model gemini -p hi',
  'run: npm i -g @google/gemini-cli -y',
  'run: CODEX_HOME=.codex codex exec hi',
  'run: cp .codex/config.toml ~/.codex/ && codex exec hi',
  'run: GEMINI_CLI_TRUST_WORKSPACE=true gemini -p hi',
  'run: copilot -p hi --additional-mcp-config @.mcp.json',
  "run: copilot -p hi\n        env: { COPILOT_ALLOW_ALL: 'true' }",
  'run: npm i -g @github/copilot @google/gemini-cli && mkdir -p out',
  'name: Prepare for codex exec runs',
])('there is no warning for %s', async (step) =>
  expect(await warningsFor(workflow(CHECKOUT, step))).toEqual([]),
);

test('a job that would have none of the servers anyway gets no warning', async () => {
  expect(await warningsFor(workflow('run: codex exec hi'))).toEqual([]);
  expect(await warningsFor(workflow(CHECKOUT, 'run: codex exec hi'), ['.mcp.json'])).toEqual([]);
});
