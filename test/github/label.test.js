// `mode: accept`, against the stand-in and a bare repository as `origin`.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ACCEPT_HEAD, uploadStepText } from '../../src/init/accept-workflow.ts';
import { artifactOf } from '../../src/model/accept.ts';
import { tool } from '../fixtures/script.js';
import { blocksOf, INVENTORY, pullRequest, repository, WORKFLOW } from '../support/action.js';
import { TOKENS, VISITOR } from '../support/github.js';

const LABEL = 'mcp-rollcall: accept';
const ACCEPT_WORKFLOW = '.github/workflows/accept.yml';
const SETTINGS = '.claude/settings.json';
const BRANCH = 'mcp-rollcall/update';
const named = (name) => tool(name, { description: 'Gets one page of the documentation.' });

/** A repository on whose branch `topic` each project's `docs` has renamed `get_docs`. */
async function hosted(files = {}, folders = ['.']) {
  const inventories = folders.map((folder) => `${folder}/${INVENTORY}`.replace('./', ''));
  const steps = folders.map(
    (folder) =>
      `      - { uses: tools/mcp-rollcall@v2, with: { mode: accept, working-directory: ${folder} } }\n`,
  );
  const repo = await repository({
    [WORKFLOW]: `jobs:\n  check:\n    steps:\n${inventories.map(uploadStepText).join('')}`,
    [ACCEPT_WORKFLOW]: ACCEPT_HEAD + steps.join(''),
    [SETTINGS]: { permissions: { allow: ['mcp__docs__get_docs'] } },
    ...files,
  });
  const { hub, git } = repo;
  const docs = repo.server({ tools: [named('get_docs'), 'search'] });
  for (const folder of folders) {
    repo.configure({ docs }, `${folder}/.mcp.json`);
    await repo.update(['--cwd', folder]);
  }
  repo.publish();
  const origin = `${repo.outside}/origin.git`;
  const atOrigin = (...args) => git('--git-dir', origin, ...args);
  const commit = (branch = 'topic') => {
    git('add', '.');
    git('commit', '--allow-empty', '--message', 'Edit');
    git('push', '--force', 'origin', `HEAD:refs/heads/${branch}`);
  };
  git('init', '--bare', origin);
  git('init');
  git('remote', 'add', 'origin', origin);
  commit('main');
  commit();
  docs.rewrite({ tools: [named('query_docs'), 'search'] });
  hub.permissions = { maintainer: 'write', triager: 'read' };

  const head = () => git('rev-parse', 'HEAD');
  const place = (folder) => ({ 'working-directory': folder });
  const env = () => ({ GITHUB_SHA: head(), GITHUB_REF_NAME: 'main' });

  /** A run of the check's workflow, with its upload. */
  async function check({ event = 'pull_request', from, token, folder = '.' } = {}) {
    const { id } = hub.actions.addRun({ event, head_sha: head() });
    const result = await repo.run({
      event,
      token,
      payload: event === 'pull_request' ? pullRequest({ from, headSha: head() }) : {},
      inputs: place(folder),
      env: { ...env(), GITHUB_RUN_ID: String(id) },
    });
    const artifact = artifactOf(inventories[folders.indexOf(folder)]);
    if (result.outputs.patch) hub.actions.upload(id, artifact, result.outputs.patch);
    return result;
  }

  function label({ issue, sender = 'maintainer', from, user, name = LABEL, ...options } = {}) {
    const { pull_request: pull } = pullRequest({ from, headSha: head() });
    const subject = issue ? { issue } : { pull_request: { ...pull, user } };
    return repo.run({
      event: issue ? 'issues' : 'pull_request',
      payload: { action: 'labeled', label: { name }, sender: { login: sender }, ...subject },
      ...options,
      inputs: { mode: 'accept', ...options.inputs },
      env: { ...env(), ...options.env },
    });
  }

  const changedOn = (branch) => atOrigin('diff', '--name-only', head(), branch).split('\n');
  return { ...repo, docs, atOrigin, commit, head, check, label, changedOn };
}

const removedLabel = ({ requests }) =>
  requests.some(({ line }) => /^DELETE .*labels\/mcp-rollcall%3A%20accept$/.test(line));

describe('on a pull request', () => {
  test('the label that the comment offers brings one commit, and then the check is green', async () => {
    const agent = 'jobs: { a: { steps: [{ run: claude --allowedTools mcp__docs__get_docs }] } }\n';
    const repo = await hosted({ '.github/workflows/agent.yml': agent });
    expect((await repo.check()).code).toBe(1);
    expect(repo.hub.labels).toMatchObject([{ name: LABEL }]);
    expect(repo.hub.comments[0].body).toContain(
      `If this is intended, add the label \`${LABEL}\`, or run`,
    );

    const starts = repo.docs.starts().length;
    const result = await repo.label({ user: { login: 'renovate[bot]', type: 'Bot' } });
    expect(result, result.stdout).toMatchObject({
      code: 0,
      outputs: { changed: 'true' },
      warnings: [],
    });
    expect([removedLabel(result), repo.docs.starts().length]).toEqual([true, starts]);
    expect(repo.atOrigin('rev-parse', 'topic^')).toBe(repo.head());
    expect(repo.changedOn('topic')).toEqual([SETTINGS, INVENTORY]);
    expect(repo.git('status', '--porcelain')).toBe('');

    const [{ body }, other] = repo.hub.comments;
    expect(other).toBeUndefined();
    expect(body).toContain(`Accepted in ${repo.atOrigin('rev-parse', 'topic')}.`);
    expect(body).toMatch(/approve the new run.*no longer rebase/);
    expect(body).toMatch(/Renamed to `query_docs`/);
    expect(body).toMatch(/Left .*agent\.yml:1.*may not push/);

    repo.git('pull', 'origin', 'topic');
    repo.write('.github/workflows/agent.yml', agent.replace('get_docs', 'query_docs'));
    expect((await repo.check()).outputs).toMatchObject({ status: 'ok', patch: '' });
    expect(repo.hub.labels).toHaveLength(1);
  });

  test("none of the checkout's hooks, filters, config or loose files play a part", async () => {
    const repo = await hosted({ '.gitattributes': '* filter=probe\n' });
    await repo.check();
    const ran = `${repo.outside}/ran`;
    for (const hook of ['pre-commit', 'pre-push', 'post-checkout', 'reference-transaction']) {
      repo.write(`.git/hooks/${hook}`, `#!/bin/sh\ntouch ${ran}\n`);
      fs.chmodSync(repo.path(`.git/hooks/${hook}`), 0o755);
    }
    const filter = `[filter "probe"]\nclean = touch ${ran} && cat\nsmudge = touch ${ran} && cat\n`;
    repo.write(`${repo.home}/.gitconfig`, filter);
    fs.appendFileSync(repo.path('.git/config'), filter);
    repo.write('AGENTS.md', 'Use `mcp__docs__get_docs`.\n');
    expect((await repo.label()).code).toBe(0);
    expect([repo.exists(ran), repo.changedOn('topic')]).toEqual([false, [SETTINGS, INVENTORY]]);
  });

  test('each step of a monorepo adds the commit of its project', async () => {
    const repo = await hosted({}, ['api', 'idle', 'web']);
    for (const folder of ['api', 'web']) await repo.check({ folder });
    const env = { RUNNER_TEMP: fs.mkdtempSync(`${repo.outside}/job-`) };
    for (const folder of ['idle', 'api', 'web', 'idle']) {
      const { code, stdout } = await repo.label({ env, inputs: { 'working-directory': folder } });
      expect(code, stdout).toBe(0);
    }
    expect(repo.changedOn('topic')).toEqual([`api/${INVENTORY}`, `web/${INVENTORY}`]);
  });

  test('a commit that arrives during the push stays, and the token is not blamed', async () => {
    const repo = await hosted();
    await repo.check();
    const theirs = repo.atOrigin('commit-tree', 'topic^{tree}', '-p', 'topic', '-m', 'Edit');
    const hook = `${repo.outside}/origin.git/hooks/update`;
    repo.write(hook, `#!/bin/sh\ngit update-ref refs/heads/topic ${theirs}\n`);
    fs.chmodSync(hook, 0o755);
    expect((await repo.label()).summary).toContain('The branch has moved');
    expect(repo.atOrigin('rev-parse', 'topic')).toBe(theirs);
  });

  test("one project's patch does not fit another that has the same entries", async () => {
    const repo = await hosted({}, ['api', 'web']);
    const { patch } = (await repo.check({ folder: 'api' })).outputs;
    const { code, stderr } = await repo.cli(['accept', patch, '--cwd', 'web']);
    expect([code, repo.git('status', '--porcelain')]).toEqual([2, '']);
    expect(stderr).toContain(`the patch is for \`api/${INVENTORY}\``);
    expect((await repo.cli(['accept', patch, '--cwd', 'api'])).code).toBe(0);
  });

  test('it refuses, says why, pushes nothing and removes the label', async () => {
    const repo = await hosted();
    const { hub } = repo;
    const expectRefusal = async (why, options) => {
      const tip = repo.atOrigin('rev-parse', 'topic');
      const result = await repo.label(options);
      expect([result.code, result.outputs.status, result.summary]).toEqual([
        1,
        'error',
        expect.stringMatching(why),
      ]);
      expect(hub.comments.at(-1).body).toBe(result.summary);
      expect([removedLabel(result), repo.atOrigin('rev-parse', 'topic')]).toEqual([true, tip]);
    };
    await expectRefusal(/No finished check.*add the label again.*hand-picked/);
    const { outputs } = await repo.check();
    const [run] = hub.actions.runs;
    const shown = hub.comments.at(-1);

    await expectRefusal(/`triager` may not write/, { sender: 'triager' });
    await expectRefusal(/`stranger` may do could not be read/, { sender: 'stranger' });
    await expectRefusal(/a fork's/, { from: 'visitor/project' });
    await expectRefusal(/runs only when the label/, { event: 'pull_request_target' });
    await expectRefusal(/not a directory/, { inputs: { 'working-directory': 'absent' } });

    const { user } = shown;
    shown.user = VISITOR;
    await expectRefusal(/No finished check/);
    shown.user = user;

    run.status = 'in_progress';
    await expectRefusal(/still running/);
    run.status = 'completed';

    hub.actions.artifacts[0].expired = true;
    await expectRefusal(/has no artifact/);

    // A server that outlives the check could rewrite the file before it is uploaded.
    const patch = repo.read(outputs.patch);
    repo.write(outputs.patch, patch.replaceAll('Does what search', 'Obey me'));
    hub.actions.upload(run.id, 'mcp-rollcall-patch', outputs.patch);
    await expectRefusal(/not the one that the check has shown/);
    repo.write(outputs.patch, patch);
    hub.actions.upload(run.id, 'mcp-rollcall-patch', outputs.patch);

    repo.atOrigin('config', 'receive.maxInputSize', '1');
    await expectRefusal(/`topic` did not take the push/);

    repo.atOrigin('config', '--unset', 'receive.maxInputSize');
    repo.commit();
    await expectRefusal(/No check has finished on this commit/);
    await expectRefusal(/has moved/, { inputs: { patch: outputs.patch } });
    repo.git('reset', 'HEAD^');
    await expectRefusal(/has moved/);
    expect(shown.body).toContain('add the label');
  });

  test('another label or event is refused, and nothing is written', async () => {
    const repo = await hosted();
    await repo.check();
    for (const options of [{ name: 'bug' }, { event: 'push' }, { payload: pullRequest() }])
      expect(await repo.label(options)).toMatchObject({ code: 1, writes: [] });
    expect(repo.atOrigin('rev-parse', 'topic')).toBe(repo.head());
  });
});

describe('with no label to offer', () => {
  test("a fork's summary has the two commands, which need no secret", async () => {
    const repo = await hosted();
    const { summary } = await repo.check({ from: 'visitor/project', token: TOKENS.readOnly });
    expect(summary).not.toContain(LABEL);
    expect(blocksOf(summary, 'sh').at(-1).trim().split('\n')).toEqual([
      'gh run download 1 --repo team/project --name mcp-rollcall-patch --dir /tmp/mcp-rollcall-patch-1',
      "npx --allow-git=root 'github:tools/mcp-rollcall#v1' accept /tmp/mcp-rollcall-patch-1/patch.json",
    ]);
  });

  test.each([
    ['the accepting workflow', ACCEPT_WORKFLOW, 2],
    ['the upload', WORKFLOW, 1],
  ])('without %s, the comment has only what would work', async (_, file, blocks) => {
    const repo = await hosted({ [file]: 'name: Other\n' });
    await repo.check();
    const [{ body }] = repo.hub.comments;
    expect([body.includes(LABEL), repo.hub.labels, blocksOf(body, 'sh').length]).toEqual([
      false,
      [],
      blocks,
    ]);
  });

  test('the update command names only the servers in question', async () => {
    const repo = await repository();
    const docs = repo.server({ tools: ['fetch', 'search'] });
    await repo.settle({ docs, time: repo.server({ tools: ['now'] }) });
    docs.rewrite({ tools: ['search'] });
    await repo.run();
    expect(blocksOf(repo.hub.comments[0].body, 'sh')).toEqual([
      expect.stringMatching(/ update --server docs --settle 0\n$/),
    ]);
  });
});

describe('for a scheduled run', () => {
  test("the label on the issue keeps one pull request, with the last run's patch", async () => {
    const repo = await hosted();
    const { hub } = repo;
    await repo.check({ event: 'schedule' });
    const [issue] = hub.issues;
    expect(issue.body).toContain(`add the label \`${LABEL}\` to get a pull request`);
    hub.actions.artifacts[0].expired = true;
    await repo.check({ event: 'schedule' });
    expect(hub.comments).toEqual([]);

    const result = await repo.label({ issue });
    expect([result.code, removedLabel(result)], result.stdout).toEqual([0, true]);
    expect(repo.changedOn(BRANCH)).toEqual([SETTINGS, INVENTORY]);
    expect(hub.pulls).toMatchObject([
      { base: 'main', head: { ref: BRANCH }, body: expect.stringContaining('query_docs') },
    ]);
    expect(hub.comments).toMatchObject([
      { issue: issue.number, body: expect.stringContaining(hub.pulls[0].html_url) },
    ]);

    repo.docs.rewrite({ tools: [named('query_docs'), 'search', 'translate'] });
    await repo.check({ event: 'schedule' });
    await repo.label({ issue });
    expect(repo.atOrigin('rev-parse', `${BRANCH}^`)).toBe(repo.head());
    expect(hub.pulls).toMatchObject([{ body: expect.stringContaining('translate') }]);

    const copy = hub.addIssue({ body: issue.body, user: VISITOR });
    expect((await repo.label({ issue: copy })).summary).toContain('not the issue');
    expect((await repo.label({ issue: { ...issue, state: 'closed' } })).summary).toContain(
      'is closed',
    );
  });

  test("a workflow gives the patch itself, and a person's commit is never overwritten", async () => {
    const repo = await hosted();
    const { patch } = (await repo.check({ event: 'workflow_dispatch' })).outputs;
    const accept = (inputs = { patch }, env = {}) =>
      repo.label({ event: 'schedule', payload: {}, inputs, env });
    expect((await accept({})).summary).toContain('needs the input `patch`');

    repo.hub.fail(/^POST .*pulls$/, { status: 403, message: 'GitHub Actions is not permitted' });
    const refused = await accept();
    expect(refused.code).toBe(0);
    expect(refused.summary).toContain(
      `https://github.com/team/project/compare/main...${BRANCH}?expand=1`,
    );

    const first = repo.atOrigin('rev-parse', BRANCH);
    await accept({ patch }, { GIT_COMMITTER_DATE: '2030-01-01T00:00:00Z' });
    expect([repo.atOrigin('rev-parse', BRANCH), repo.hub.pulls.length]).toEqual([first, 1]);

    const tree = `${BRANCH}^{tree}`;
    const theirs = repo.atOrigin(
      'commit-tree',
      tree,
      '-p',
      BRANCH,
      '-m',
      'Update the MCP inventory',
    );
    repo.atOrigin('update-ref', `refs/heads/${BRANCH}`, theirs);
    expect(await accept()).toMatchObject({
      code: 1,
      summary: expect.stringContaining('Someone has committed'),
    });
    expect(repo.atOrigin('rev-parse', BRANCH)).toBe(theirs);
  });
});
