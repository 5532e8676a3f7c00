// Secrets that no name or look gives away: those in env files, and those that a workflow declares.
import { describe, expect, test } from 'vitest';
import { workflowSecrets } from '../../src/project/workflow-secrets.ts';
import { workflowTexts } from '../../src/project/workflows.ts';
import { Redactor } from '../../src/sanitize/redact.ts';
import { addSecretsOf } from '../../src/sanitize/run-secrets.ts';
import { wholeValueMasker } from '../../src/sanitize/masker.ts';
import { WORKFLOW } from '../support/action.js';
import { project } from '../support/project.js';

const KEY = 'Zk3xQ9vT7mB2nR8wL5cY1hD6fJ4gS0aP';
const inDefinition = (redactor, text) => wholeValueMasker(redactor.secrets, '***')(text);

describe('an env file', () => {
  function redactorFor(files, line, env = {}) {
    const [command, ...args] = Array.isArray(line) ? line : line.split(' ');
    const launch = { transport: 'stdio', command, args, env, cwd: project(files).root };
    const redactor = new Redactor();
    addSecretsOf([{ launch, variables: new Map() }], redactor);
    return redactor;
  }

  test.each([
    ['node --env-file=conf/vars s.mjs'],
    ['node --env-file conf/vars s.mjs'],
    ['node --env-file-if-exists=conf/vars s.mjs'],
    ['docker run -i --env-file conf/vars image'],
    ['uv run --directory conf --env-file vars s.py'],
    ['npx -y dotenv-cli@8 -e conf/vars -- node s.mjs'],
    ['dotenvx run -f conf/vars -- node s.mjs'],
    ['node -r dotenv/config s.js dotenv_config_path=conf/vars'],
    [['sh', '-c', 'cd conf && . ./vars && node s.mjs']],
    ['uv run s.py', { UV_ENV_FILE: 'other conf/vars' }],
    ['node s.mjs', { DOTENV_CONFIG_PATH: 'conf/vars' }],
  ])('is searched for secrets: %s %j', (line, env) => {
    const text = `\uFEFFexport ACCOUNT="${KEY}"\r\nDB_PASSWORD=hunter\r\nREGION=eu-west-1\r\n`;
    const redactor = redactorFor({ 'conf/vars': text }, line, env);
    expect(inDefinition(redactor, `${KEY} hunter eu-west-1`)).toBe('*** *** eu-west-1');
  });

  test('counts unnamed where the server starts, but not for a common word or a sample', () => {
    const files = {
      '.env.local': `A=${KEY}\nDB_PASSWORD=notes`,
      '.env.example': 'TOKEN=change-me',
    };
    const redactor = redactorFor(files, 'bun s.ts');
    expect(inDefinition(redactor, `${KEY} notes change-me`)).toBe('*** notes change-me');
    expect(redactor.redact('Wrong password: notes')).toBe('Wrong password: ***');
  });
});

describe('a value that a workflow fills from its secrets', () => {
  const SECRET = 'correct-horse-battery';
  const step = (more) => `jobs:\n  a:\n    steps:\n      - uses: o/mcp-rollcall@v2\n${more}\n`;

  function redactorFor(files, env) {
    const redactor = new Redactor();
    redactor.add(workflowSecrets(workflowTexts(project(files).root, env), env).values);
    return redactor;
  }

  test.each([
    ['the workflow', `env:\n  ACCOUNT: \${{ secrets.A }}\n${step('')}`],
    ['a job', step('    env: { ACCOUNT: "${{ secrets[\'A\'] }}" }')],
    [
      'a block',
      step('        env:\n          ACCOUNT: >-\n            ${{ vars.B || secrets.A }}'),
    ],
    [
      'another variable',
      `env:\n  A: \${{ secrets.A }}\n${step('        env:\n          ACCOUNT: ${{ env.A }}')}`,
    ],
    [
      'a script',
      step(
        '      - run: echo "ACCOUNT=$A" >> "$GITHUB_ENV"\n        env:\n          A: ${{ secrets.A }}',
      ),
    ],
    ['a local action', step('      - uses: ./ci\n        with:\n          who: ${{ secrets.A }}')],
    [
      'a called workflow',
      step('  b:\n    uses: ./.github/workflows/called.yml\n    secrets: inherit'),
    ],
    ['a part of a value', step('        env:\n          DSN: app:${{ secrets.A }}@db')],
    ['an input', step('        with:\n          command: node s.mjs --login ${{ secrets.A }} -v')],
  ])('is masked when it comes through %s', async (_, workflow) => {
    const files = {
      [WORKFLOW]: workflow,
      'ci/action.yml': 'runs:\n  steps:\n    - env:\n        ACCOUNT: ${{ inputs.who }}\n',
      '.github/workflows/called.yml': 'env:\n  ACCOUNT: ${{ secrets.A }}\n',
    };
    const env = {
      ACCOUNT: SECRET,
      DSN: `app:${SECRET}@db`,
      INPUT_COMMAND: `node s.mjs --login ${SECRET} -v`,
    };
    const redactor = redactorFor(files, env);
    const text = `node s.mjs as ${SECRET}`;
    expect([redactor.redact(text), inDefinition(redactor, text)]).toEqual(
      Array(2).fill('node s.mjs as ***'),
    );
  });

  test.each([
    ['true', 'Defaults to true.'],
    ['staging', 'Deploys to staging.'],
    ['8080', 'The port, such as 8080.'],
    ['https://api.example.com/v1/tenants/a8Kq2Zx9Lm4T', 'See https://api.example.com/v1/tenants/.'],
    ['{"type":"service_account","private_key":"a8Kq2Zx9Lm4T"}', 'The type is service_account.'],
  ])('does not damage a definition by being %s', async (value, text) => {
    const files = { [WORKFLOW]: step('    env:\n      A: ${{ secrets.A }}') };
    expect(inDefinition(redactorFor(files, { A: value }), text)).toBe(text);
  });

  test.each(['b: *absent', 'b: &b { c: *b }'])(
    'is no fault in a workflow with %s',
    async (line) => {
      const files = { [WORKFLOW]: `${step('    env:\n      A: ${{ secrets.A }}')}${line}\n` };
      expect(redactorFor(files, { A: SECRET }).secrets).toEqual([]);
    },
  );

  test('is not what `vars` or an unrelated workflow fills', async () => {
    const files = {
      [WORKFLOW]: step('    env:\n      A: ${{ vars.A }} # not ${{ secrets.A }}'),
      '.github/workflows/deploy.yml': 'env:\n  A: ${{ secrets.A }}\n',
    };
    expect(redactorFor(files, { A: SECRET }).secrets).toEqual([]);
  });
});
