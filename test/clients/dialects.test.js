import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const gaps = ({ errors }) => errors.map(({ server, cause }) => `${server} ${cause}`);

test('a trailing comma costs Gemini CLI the whole file', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a'] } });
  const servers = JSON.stringify({ docs: here.server({ tools: ['a'] }) });
  here.write('.gemini/settings.json', `{ "mcpServers": ${servers}, }`);
  expect(gaps(await here.report(['check']))).toEqual(['docs not-configured']);
});

test('opencode skips an entry with no type, and keeps its neighbour', async () => {
  const here = project({ 'mcp-inventory.json': { typed: ['a'], untyped: ['a'] } });
  const entry = () => {
    const { command, args } = here.server({ tools: ['a'] });
    return { command: [command, ...args], enabled: true };
  };
  here.write('opencode.json', { mcp: { typed: { type: 'local', ...entry() }, untyped: entry() } });
  expect(gaps(await here.report(['check']))).toEqual(['untyped not-configured']);
});

test('Copilot CLI reads excludeTools, and takes an empty variable as set', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['a', 'b'] } });
  const docs = here.server({ tools: ['a', 'b'] }, { excludeTools: ['b'], args: ['${BLANK:-x}'] });
  here.configure({ docs }, '.github/mcp.json');
  const report = await here.report(['check'], { env: { BLANK: '' } });
  expect(report.findings).toMatchObject([{ kind: 'missing', tool: 'b', cause: 'filtered' }]);
  expect(docs.starts()[0].args).toEqual(['']);
});
