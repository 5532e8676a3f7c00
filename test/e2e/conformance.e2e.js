import { expect, test } from 'vitest';
import { CLI, project, start } from '../support/project.js';

const SUITE = `${import.meta.dirname}/node_modules/@modelcontextprotocol/conformance/dist/index.js`;

test('the official conformance scenario `initialize` passes', async () => {
  const { root: cwd, env } = project();
  // The suite appends its server's URL.
  const args = [SUITE, 'client', '--command', `node ${CLI} list --url`, '--scenario', 'initialize'];
  const { code, stdout, stderr } = await start(process.execPath, args, { cwd, env }).done;
  expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  expect(code).toBe(0);
});
