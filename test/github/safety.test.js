import { describe, expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { INVENTORY, markdown, repository, withDocs } from '../support/action.js';
import { TOKENS } from '../support/github.js';

/** Everything that a run leaves for others to read. */
function tracesOf({ hub, read }, { stdout, stderr, summary, outputs }) {
  const files = [outputs.report, outputs.sarif, outputs.proposed].filter(Boolean).map(read);
  const posts = [...hub.comments, ...hub.issues].map(({ body }) => body);
  return [stdout, stderr, summary, ...files, ...posts].join('\n');
}

describe("events that could run a stranger's config", () => {
  async function committed() {
    const repo = await withDocs(['fetch', 'search']);
    repo.git('init');
    repo.git('add', '.');
    repo.git('commit', '-m', 'Start');
    return { ...repo, env: { GITHUB_SHA: repo.git('rev-parse', 'HEAD') } };
  }

  function expectRefusal(result, { docs }) {
    expect(result).toMatchObject({ code: 1, writes: [], outputs: { status: 'error' } });
    expect(result.summary).toMatch(/Nothing was started.*Use `pull_request`/);
    expect(docs.starts()).toEqual([]);
  }

  test('pull_request_target starts nothing, in any mode and with no inventory', async () => {
    const repo = await committed();
    for (const inputs of [{}, { mode: 'update' }, { mode: 'list' }, { inventory: 'absent.json' }])
      expectRefusal(await repo.run({ event: 'pull_request_target', env: repo.env, inputs }), repo);
  });

  test.each(['issue_comment', 'workflow_run'])(
    '%s needs a checkout of GITHUB_SHA',
    async (event) => {
      const repo = await committed();
      const run = (inputs) => repo.run({ event, env: repo.env, inputs });
      repo.write('theirs.txt', '');
      repo.git('add', '.');
      expectRefusal(await run(), repo);
      repo.git('commit', '-m', 'Theirs');
      expectRefusal(await run(), repo);
      repo.git('clone', '.', 'theirs');
      repo.git('checkout', repo.env.GITHUB_SHA);
      expectRefusal(await run({ 'working-directory': 'theirs' }), repo);
      expectRefusal(await run({ config: 'theirs/.mcp.json' }), repo);
      expect(await run({ config: '.mcp.json' })).toMatchObject({ code: 0, writes: [] });
    },
  );

  test('so does a folder that is no checkout at all', async () => {
    const repo = await withDocs(['fetch', 'search']);
    expectRefusal(await repo.run({ event: 'workflow_run' }), repo);
  });

  test.each(['pull_request_target', 'issue_comment', 'workflow_run'])(
    '%s allows actual',
    async (event) => {
      const repo = await withDocs([]);
      repo.write('saved.json', { docs: ['search'] });
      const result = await repo.run({ event, inputs: { actual: 'saved.json' } });
      expect(result).toMatchObject({ code: 1, kinds: ['missing'] });
      expect(repo.docs.starts()).toEqual([]);
    },
  );
});

test("the token and the runner's variables reach no server, by any route", async () => {
  const repo = await repository({ [INVENTORY]: { docs: ['search'] } });
  const names = ['INPUT_GITHUB-TOKEN', 'ACTIONS_RUNTIME_TOKEN', 'GITHUB_ENV', 'GITHUB_OUTPUT'];
  const uses = names.map((name) => `\${${name}}`);
  const docs = repo.server(
    { tools: ['search'] },
    { args: uses, env: { ALL: uses.join(), OWN: '${GITHUB_TOKEN}' } },
  );
  repo.configure({ docs });
  const env = { ACTIONS_RUNTIME_TOKEN: 'runtime-0123456789', GITHUB_TOKEN: 'given-0123456789' };
  for (const passEnv of ['', `*,${names.join()}`])
    await repo.run({ env, inputs: { 'pass-env': passEnv } });
  expect(docs.starts()).toHaveLength(2);
  for (const start of docs.starts()) {
    expect(start.env.OWN).toBe(env.GITHUB_TOKEN);
    expect(Object.keys(start.env).join()).not.toMatch(/INPUT_|ACTIONS_|_OUTPUT|_ENV\b|_SUMMARY/);
    expect(JSON.stringify(start)).not.toMatch(/ghs_|runtime-0|runner-\w+\/(env|output|summary)/);
  }
  expect(docs.starts()[0].env).not.toHaveProperty('GITHUB_TOKEN');
});

describe('secrets', () => {
  const SECRET = 'c0rrect/horse+battery=staple';
  const FORMS = [SECRET, encodeURIComponent(SECRET), btoa(SECRET), TOKENS.workflow];

  test.each(['pull_request', 'schedule'])(
    'that servers repeat leave no trace on %s',
    async (event) => {
      const repo = await repository();
      const env = { DOCS_KEY: SECRET };
      const [loud, chatty] = [1, 2].map(() =>
        repo.server({ tools: ['search'] }, { env: { KEY: '${DOCS_KEY}' } }),
      );
      await repo.settle({ loud, chatty }, { env });
      loud.rewrite({ echo: ['KEY'], stderr: `Found ${TOKENS.workflow}\n`, exit: 1 });
      chatty.rewrite({
        tools: [tool('search', { description: 'Uses {{KEY}}.' })],
        instructions: '{{KEY}}',
      });
      const result = await repo.run({ event, env });
      expect(result).toMatchObject({
        writes: ['POST'],
        outputs: { proposed: expect.stringMatching(/./) },
      });
      for (const form of FORMS) expect(tracesOf(repo, result)).not.toContain(form);
    },
  );

  test.each([
    ['command', `node -e 0 --api-key ${SECRET}`],
    ['command', `node -e 0 ${SECRET}`],
    ['command', `node "${SECRET}`],
    ['url', `ftp://user:${SECRET}@127.0.0.1`],
    ['config', JSON.stringify({ mcpServers: { a: { command: 'true', env: { KEY: SECRET } } } })],
    ['config', `{"mcpServers": {"a": {"env": {"KEY": ${SECRET}}}}}`],
  ])('nor does one that a workflow puts in %s: %s', async (name, value) => {
    const repo = await withDocs([]);
    const result = await repo.run({ inputs: { [name]: value, inventory: 'absent.json' } });
    expect(result.code).toBe(1);
    for (const form of FORMS) expect(tracesOf(repo, result)).not.toContain(form);
  });
});

describe("a server's text stays text", () => {
  const TEXTS = [
    '::add-mask::a',
    ' \t::stop-commands::b',
    'c ##[add-mask]c',
    'd\n::add-mask::d\r::add-mask::d',
    '\u001b[2J`` ``` | @octocat #1 <img src=x> ![e](http://127.0.0.1/e)',
  ];

  test.each([
    ['check', INVENTORY],
    ['check', 'absent.json'],
    ['update', INVENTORY],
    ['list', INVENTORY],
  ])('in mode %s with %s', async (mode, inventory) => {
    const repo = await repository();
    const docs = repo.server({ tools: ['search', ...TEXTS.map((text) => `${text} old`)] });
    const down = repo.server({ tools: ['ping'] });
    await repo.settle({ [TEXTS[0]]: docs, [TEXTS[2]]: down });
    docs.rewrite({
      tools: [tool('search', { description: TEXTS.join('\n') }), ...TEXTS],
      noise: `${TEXTS.join('\n')}\n`,
    });
    down.rewrite({ exit: 1, stderr: TEXTS.join('\n') });
    const { stdout, stderr, summary } = await repo.run({ inputs: { mode, inventory } });
    expect([stdout, stderr]).toEqual([expect.stringContaining('add-mask'), '']);
    const commands = stdout.split(/[\r\n]/).filter((line) => /^\s*::|##\[|\p{Cc}/u.test(line));
    expect(commands.filter((line) => !/^::(error|warning)[ :]/.test(line))).toEqual([]);
    expect(stdout).not.toContain('##[');
    for (const text of [summary, ...repo.hub.comments.map(({ body }) => body)]) {
      const prose = markdown.render(text).replace(/<code[ >].*?<\/code>/gs, '');
      const ownLink =
        '<a href="https://github.com/tools/mcp-rollcall/blob/v1/docs/guides/red-check.md">';
      expect(prose.replace(ownLink, '')).not.toMatch(/<img|<a |@octocat|#1/);
    }
  });

  test('and so does an input', async () => {
    const { run } = await withDocs([]);
    const { stdout } = await run({ inputs: { mode: TEXTS.join('\n') } });
    expect(stdout).toMatch(/^::error::Unknown mode .*\n$/);
    expect(stdout).not.toContain('##[');
  });
});
