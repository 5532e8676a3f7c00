import { expect, test } from 'vitest';
import { project, REPOSITORY, start } from '../support/project.js';

test.runIf(process.platform === 'linux')(
  '1,000 loads and unloads leave no process, handle or memory behind',
  async () => {
    const p = project();
    const { code, stdout, stderr } = await start(
      process.execPath,
      ['--expose-gc', `${REPOSITORY}/test/fixtures/roster-cycles.js`],
      { cwd: p.root, env: p.env },
    ).done;
    expect([code, stderr]).toEqual([0, '']);
    const { before, after } = JSON.parse(stdout);
    expect(after).toMatchObject({
      listed: 1100,
      children: '',
      files: before.files,
      listeners: before.listeners,
      resources: before.resources,
    });
    // That leaves room for compiled code, and is 2 kB a cycle.
    expect(after.heap - before.heap).toBeLessThan(2_000_000);
  },
);
