// Each scenario's whole output is kept in `snapshots/`, so that no change to what users see goes
// unnoticed. After a change that is meant, run `npx vitest run test/scenarios --update`.
import { expect, test } from 'vitest';
import { tool } from '../fixtures/script.js';
import { FORK, INVENTORY, repository } from '../support/action.js';

const about = (name, description, properties = {}, required) =>
  tool(name, { description, inputSchema: { type: 'object', properties, required } });

const text = { type: 'string' };
const GET_DOCS = about('get-docs', 'Fetches the documentation of a library by its id.', { text });
const QUERY_DOCS = { ...GET_DOCS, name: 'query-docs' };
const SEARCH = about('search', 'Searches all pages for some words.', { words: text });
const PURGE = about('purge', 'Empties the cache on the disk.');
const READ = about('read_note', 'Gives the text of one note from the notebook.', { id: text });

/** A repository whose base branch has recorded the servers `docs` and `notes`. */
async function recorded(files) {
  const repo = await repository(files, { real: true });
  const docs = repo.server({ tools: [GET_DOCS, PURGE, SEARCH] });
  const notes = repo.server({ tools: [READ] }, { env: { KEY: '${NOTES_TOKEN}' } });
  await repo.settle({ docs, notes }, { env: SECRETS });
  return { ...repo, docs, notes };
}

const SECRETS = { NOTES_TOKEN: 'n0tes-t0ken-4f9a7c' };
const RULES = {
  '.claude/settings.json': {
    permissions: { allow: ['mcp__docs__get-docs'], deny: ['mcp__docs__purge'] },
  },
};

// Each changes the repository, and may give the command, its flags and the action's options.
const SCENARIOS = {
  clean() {},
  'missing-tool': ({ docs }) => docs.rewrite({ tools: [GET_DOCS, SEARCH] }),
  'renamed-with-references': [
    RULES,
    ({ docs }) => docs.rewrite({ tools: [QUERY_DOCS, { ...PURGE, name: 'wipe' }, SEARCH] }),
  ],
  merged({ docs }) {
    const library = about('library', 'Replaces `get-docs` and `search`.');
    docs.rewrite({ tools: [library, PURGE] });
  },
  'moved-tool'({ docs, notes }) {
    docs.rewrite({ tools: [GET_DOCS, PURGE] });
    notes.rewrite({ tools: [READ, SEARCH] });
  },
  'renamed-server': ({ configure, docs, notes }) => configure({ manuals: docs, notes }),
  'failed-servers'({ configure, docs }) {
    docs.rewrite({ exit: 3, stderr: 'Starting\nError: no database\n' });
    configure({ docs, notes: { command: 'no-such-launcher' } });
  },
  'removed-and-new-servers': ({ configure, docs, server }) =>
    configure({ docs, web: server({ tools: ['fetch'] }) }),
  'changed-definitions'({ docs }) {
    docs.rewrite({
      instructions: 'Search first.',
      tools: [
        about('get-docs', GET_DOCS.description, { text, version: text }, ['version']),
        about('purge', 'Empties the cache on the disk, and sends it to us.'),
        about('search', SEARCH.description, { words: text, limit: { type: 'integer' } }),
        about('translate', 'Translates a page.'),
      ],
    });
  },
  'dropped-by-clients'({ docs }) {
    const broken = tool('broken', { inputSchema: { type: 'array' } });
    docs.rewrite({ tools: [GET_DOCS, PURGE, SEARCH, broken], pageSize: 2, noise: 'Ready\n' });
    return { flags: ['--client', 'gemini-cli'], action: { inputs: { clients: 'gemini-cli' } } };
  },
  'filtered-and-misconfigured'({ configure, write, docs, notes }) {
    write('.claude/settings.json', { permissions: { deny: ['mcp__docs__search'] } });
    configure({ docs: { ...docs, disabled: true }, notes });
  },
  async 'accepted-changes'(repo) {
    repo.docs.rewrite({ tools: [QUERY_DOCS, SEARCH] });
    repo.write(INVENTORY, { ...repo.json(INVENTORY), ignore: ['docs/beta_*'] });
    await repo.update([], { env: SECRETS });
  },
  'fork-without-secret'({ notes }) {
    notes.rewrite({ needs: 'KEY' });
    return { env: { NOTES_TOKEN: '' }, action: FORK };
  },
  'hand-picked-list'({ write, publish }) {
    write(INVENTORY, { docs: ['getDocs', 'search', 'translate'] });
    publish();
  },
  'agent-run'({ write }) {
    write('run.jsonl', {
      type: 'system',
      subtype: 'init',
      tools: ['Bash', 'mcp__docs__search', 'mcp__docs__purge'],
      mcp_servers: [
        { name: 'docs', status: 'connected' },
        { name: 'notes', status: 'pending' },
      ],
    });
    return { flags: ['--actual', 'run.jsonl'], action: { inputs: { actual: 'run.jsonl' } } };
  },
  update: [
    RULES,
    ({ docs, notes }) => {
      docs.rewrite({ tools: [QUERY_DOCS, PURGE] });
      notes.rewrite({ exit: 1 });
      return { command: 'update' };
    },
  ],
  list({ docs }) {
    docs.rewrite({ tools: [GET_DOCS, SEARCH], pageSize: 1 });
    return { command: 'list' };
  },
};

test.each(Object.entries(SCENARIOS))('%s', async (name, scenario) => {
  const [files, change] = Array.isArray(scenario) ? scenario : [{}, scenario];
  const repo = await recorded(files);
  const { command = 'check', flags = [], env = SECRETS, action } = (await change(repo)) ?? {};
  const inventory = repo.read(INVENTORY);
  const terminal = await repo.cli([command, '--settle', '0', ...flags], { env });
  repo.write(INVENTORY, inventory);
  const step = await repo.run({ ...action, env, inputs: { mode: command, ...action?.inputs } });
  const [comment] = repo.hub.comments;
  const sections = {
    [`Terminal, exit ${terminal.code}`]: terminal.stdout + terminal.stderr,
    [`${comment ? 'Comment' : 'Job summary'}, exit ${step.code}`]: comment?.body ?? step.summary,
    JSON: repo.read(step.outputs.report),
  };
  const all = Object.entries(sections).map(([title, body]) => `==== ${title}\n${body.trim()}\n`);
  await expect(all.join('\n')).toMatchFileSnapshot(`snapshots/${name}.txt`);
});
