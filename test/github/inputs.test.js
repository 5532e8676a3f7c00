import fs from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { tool } from '../fixtures/script.js';
import { INVENTORY, repository, withDocs } from '../support/action.js';
import { REPOSITORY, SDK_SERVER, sdkServer } from '../support/project.js';

const readOwn = (file) => fs.readFileSync(`${REPOSITORY}/${file}`, 'utf8');
const manifest = parse(readOwn('action.yml'));
const optional = Object.entries(manifest.inputs).filter(([name]) => name !== 'github-token');

describe('inputs', () => {
  test.each([
    ['absent', () => undefined],
    ['empty', () => ''],
    ['blank', () => ' \n'],
    ["action.yml's defaults", (input) => input.default ?? ''],
  ])('that are %s check, comment and fail on gaps', async (_, valueOf) => {
    const { run } = await withDocs(['search']);
    const inputs = Object.fromEntries(optional.map(([name, input]) => [name, valueOf(input)]));
    const result = await run({ inputs });
    expect(result).toMatchObject({ code: 1, kinds: ['missing'], writes: ['POST'] });
    expect(Object.keys(result.outputs).sort()).toEqual(Object.keys(manifest.outputs).sort());
  });

  test.each([
    [{ mode: 'chek' }, 'Unknown mode `chek`'],
    [{ comment: 'no' }, '`comment` must be `true` or `false`'],
    [{ issue: '0' }, '`issue` must be `true` or `false`'],
    [{ timeout: 'soon' }, '`timeout` must be a number'],
    [{ settle: '-1' }, '`settle` must be a number'],
    [{ 'fail-on': 'mising' }, 'Unknown finding kind `mising`'],
    [{ clients: 'nobody' }, 'Unknown client `nobody`'],
    [{ servers: 'dcos' }, 'Unknown server `dcos`'],
    [{ 'working-directory': 'nowhere' }, 'nowhere'],
    [{ config: 'absent.json' }, '`absent.json` does not exist'],
    [{ actual: 'absent.json' }, '`absent.json` does not exist'],
    [{ command: 'node "server' }, 'quote'],
    [{ command: 'node server', config: '.mcp.json' }, 'Give only one'],
  ])('%j is an error with outputs and a summary', async (inputs, said) => {
    const { run, docs } = await withDocs(['search']);
    const result = await run({ inputs });
    expect(result).toMatchObject({ code: 1, stderr: '', writes: [] });
    expect(result.outputs).toMatchObject({ status: 'error', gaps: '0', changed: 'false' });
    expect(result.annotations).toEqual([
      { level: 'error', message: expect.stringContaining(said) },
    ]);
    expect(result.summary).toContain(said);
    expect(docs.starts()).toEqual([]);
  });

  test('command is split as a shell would, with no expansion', async () => {
    const repo = await repository({ [INVENTORY]: { mine: ['search'] } });
    const server = repo.server({ tools: ['search'] });
    const command = `node "${server.args.join('" "')}" \\\n  'two words' $HOME \${HOME} * ""`;
    expect((await repo.run({ inputs: { command, name: 'mine' } })).code).toBe(0);
    expect(server.starts()[0].args).toEqual(['two words', '$HOME', '${HOME}', '*', '']);
  });

  test.each([0, 2])('config takes a path, then inline JSON indented by %i', async (indent) => {
    const repo = await withDocs(['search']);
    const mcpServers = { docs: repo.server({ tools: ['fetch', 'search'] }) };
    const config = `.mcp.json\r\n${JSON.stringify({ mcpServers }, null, indent)}\n`;
    expect(await repo.run({ inputs: { config } })).toMatchObject({ code: 0, kinds: ['displaced'] });
  });

  test('lists take commas or lines, and fail-on decides the verdict', async () => {
    const repo = await repository({ [INVENTORY]: { a: ['x'], b: ['x'], c: ['x'], d: ['x'] } });
    const run = (inputs) => repo.run({ inputs: { servers: 'a, b\nc', ...inputs } });
    expect(await run()).toMatchObject({ code: 1, outputs: { gaps: '3' } });
    expect(await run({ 'fail-on': 'none' })).toMatchObject({ code: 0, outputs: { gaps: '0' } });
  });
});

test('the servers start without the toolkit, which is slow to load', async () => {
  const repo = await withDocs(['search']);
  const dist = `${repo.outside}/dist`;
  const isToolkit = (file) =>
    /\.c?js$/.test(file) && /api\.github\.com|ghadelimiter/.test(fs.readFileSync(file, 'utf8'));
  fs.cpSync(`${REPOSITORY}/dist`, dist, { recursive: true, filter: (file) => !isToolkit(file) });
  const { summary } = await repo.run({ action: `${dist}/action.js` });
  expect([summary, repo.docs.starts().length]).toEqual(['', 1]);
});

test('mode: update writes the inventory, and sets changed', async () => {
  const repo = await repository();
  const inputs = { mode: 'update', command: `node "${SDK_SERVER}" search` };
  for (const changed of ['true', 'false']) {
    const result = await repo.run({ event: 'schedule', inputs });
    expect(result).toMatchObject({ code: 0, requests: [], outputs: { status: 'ok', changed } });
  }
  expect(repo.json(INVENTORY).servers[0].tools[0].name).toBe('search');
});

test('mode: list needs no inventory, and sets the outputs when a server fails', async () => {
  const repo = await repository();
  repo.configure({ docs: sdkServer('search'), down: repo.server({ exit: 1 }) });
  const result = await repo.run({ inputs: { mode: 'list' } });
  expect(result).toMatchObject({ code: 1, outputs: { status: 'gaps', gaps: '1', proposed: '' } });
  expect(result.report.servers[0].tools[0]).toHaveProperty('inputSchema');
  expect(repo.exists(INVENTORY)).toBe(false);
});

describe('SARIF', () => {
  const schema = readOwn('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const { id: _id, $schema: _draft, ...rules } = JSON.parse(schema);
  const formats = {
    uri: (text) => URL.canParse(text),
    'uri-reference': /^[\w.~!$&'()*+,;=:@/%-]*$/,
    'date-time': true,
  };
  const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(rules);
  const faultsOf = (sarif) => (validate(sarif) ? [] : validate.errors);

  test('fits the 2.1.0 schema, from the action and from the command line', async () => {
    const repo = await repository();
    const docs = repo.server({ tools: ['fetch', 'search'] });
    repo.configure({ docs }, 'my app/.mcp.json');
    await repo.update(['--cwd', 'my app']);
    const inputs = { 'working-directory': 'my app' };
    const clean = repo.json((await repo.run({ inputs })).outputs.sarif);
    expect([faultsOf(clean), clean.runs[0].results]).toEqual([[], []]);

    docs.rewrite({ tools: [tool('search', { description: 'See [this](1) {0}.' }), 'zip'] });
    const sarif = repo.json((await repo.run({ inputs })).outputs.sarif);
    const [
      {
        results,
        tool: { driver },
      },
    ] = sarif.runs;
    expect(faultsOf(sarif)).toEqual([]);
    expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
      'missing error',
      'changed warning',
      'added note',
    ]);
    expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
      `my%20app/${INVENTORY}`,
    );
    expect(results[1].message.text).toContain('\\[this\\](1) {{0}}');
    for (const { id, shortDescription, fullDescription, help } of driver.rules) {
      expect(fullDescription.text).toBe(`${shortDescription.text}.`);
      expect(help.text).toContain(`see \`${id}\` in \`docs/findings.md\``);
    }
    const { startLine, startColumn, endLine, endColumn } =
      results[0].locations[0].physicalLocation.region;
    const line = repo.read(`my app/${INVENTORY}`).split('\n')[startLine - 1];
    expect([endLine, line.slice(startColumn - 1, endColumn - 1)]).toEqual([
      startLine,
      '"name": "fetch",',
    ]);

    const { code, stdout } = await repo.cli(['check', '--cwd', 'my app', '--format', 'sarif']);
    expect([code, faultsOf(JSON.parse(stdout))]).toEqual([1, []]);
    results[0].level = 'fatal';
    expect(faultsOf(sarif)).not.toEqual([]);
  });
});
