import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { patiently } from '../support/patience.js';
import { fullInventory, isAlive, realProject as project } from '../support/project.js';

test('watch reports each change, restarts only what changed, and leaves no process', async () => {
  const p = project({ 'mcp-inventory.json': fullInventory({ docs: ['a'], notes: ['n'] }) });
  const docs = p.server({ tools: ['a'], listChanged: true, follow: true, stubborn: true });
  const [notes, newNotes, extra] = [['n'], ['n', 'm'], ['e']].map((tools) => p.server({ tools }));
  p.configure({ docs, notes });
  const { child, output, done } = p.start(['watch', '--format', 'json']);
  const latest = () => JSON.parse(output.stdout.trimEnd().split('\n').at(-1));
  const shows = (findings) =>
    vi.waitFor(
      () =>
        expect(latest().findings.map(({ kind, server }) => `${kind} ${server}`)).toEqual(findings),
      20_000,
    );
  const alive = () =>
    [docs, notes, newNotes, extra].map((server) =>
      server.starts().map(({ started }) => isAlive(started)),
    );
  await shows([]);

  docs.rewrite({ tools: [] });
  await shows(['missing docs']);
  p.configure({ docs, notes: newNotes });
  await shows(['missing docs', 'added notes']);
  expect(alive()).toEqual([[true], [false], [true], []]);

  const config = p.read('.mcp.json');
  fs.writeFileSync(p.path('.mcp.json'), config.slice(0, 40));
  await vi.waitFor(
    () => expect(output.stderr).toMatch(/\.mcp\.json:\d+` is not valid JSON/),
    20_000,
  );
  fs.writeFileSync(p.path('.mcp.json'), config);
  p.write('mcp-inventory.json', fullInventory({ notes: ['m', 'n'] }));
  await shows(['added-server docs']);
  p.configure({ extra }, '.kiro/settings/mcp.json');
  await shows(['added-server docs', 'added-server extra']);
  expect(alive()).toEqual([[true], [false], [true], [true]]);
  fs.rmSync(p.path('.kiro'), { recursive: true });
  await shows(['added-server docs']);

  child.kill('SIGINT');
  expect((await done).code).toBe(0);
  expect(alive().flat()).toEqual([false, false, false, false]);
});

test('neither a server that hangs nor a config that is moved away and back holds up or restarts another', async () => {
  await patiently(async () => {
    const p = project({ 'mcp-inventory.json': { docs: ['a'] } });
    const [docs, hanging] = [
      p.server({ tools: ['a'], listChanged: true, follow: true }),
      p.server({ hangOn: 'initialize' }),
    ];
    p.configure({ docs });
    const { output } = p.start(['watch']);
    await vi.waitFor(() => expect(output.stdout).toContain('No MCP tool is missing'), 20_000);
    fs.rmSync(p.path('.mcp.json'));
    await new Promise((resolve) => setTimeout(resolve, 250));
    p.configure({ docs, hanging });
    await vi.waitFor(() => expect(hanging.starts()).toHaveLength(1), 20_000);
    docs.rewrite({ tools: [] });
    await vi.waitFor(
      () => expect(output.stdout).toMatch(/still starting[^]*`\w+` is missing/),
      20_000,
    );
    expect(docs.starts()).toHaveLength(1);
  });
});
