import { expect, onTestFinished, test, vi } from 'vitest';
import { missing } from '../../src/rules/missing.ts';
import { project } from '../support/project.js';

test('a rule that overlooks a lost tool stops the run, and does not pass it', async () => {
  const here = project({ 'mcp-inventory.json': { docs: ['fetch', 'search'] } });
  here.configure({ docs: here.server({ tools: ['search'] }) });
  expect((await here.cli(['check'])).code).toBe(1);

  const broken = vi.spyOn(missing, 'detect').mockReturnValue([]);
  onTestFinished(() => broken.mockRestore());
  expect(await here.cli(['check'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('fetch of docs is not accounted for'),
  });
});
