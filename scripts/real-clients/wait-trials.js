// Runs a client at its default waits against a slow server, and compares its first request with
// what `check` says of a hand-picked list.
import { profileOf } from './profiles.js';
import { inScene } from './scene.js';

export const WAIT_CASES = [
  { name: 'wait/default' },
  {
    name: 'wait/settings-file',
    only: ['claude-code'],
    files: { '.claude/settings.json': { env: { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: '60000' } } },
  },
  { name: 'wait/grace', only: ['codex'], top: { mcp_optional_startup_grace_ms: 0 } },
  { name: 'wait/required', only: ['codex'], entry: { required: true } },
];

function tryWait(client, { name, files, top, entry }) {
  return inScene({ ...client, waits: false }, async ({ driver, mock, ...scene }) => {
    const slow = driver.local({
      ...scene.server({ tools: ['one'], startDelayMs: 3000 }),
      ...entry,
    });
    scene.write(driver.file, driver.format({ ...top, [driver.key]: { slow } }));
    for (const [file, value] of Object.entries({
      ...files,
      'mcp-inventory.json': { slow: ['one'] },
    }))
      scene.write(file, JSON.stringify(value));
    await scene.client();
    const { findings } = await scene.rollcall(['check', '--settle', '0']);
    const spelled = profileOf(client.id).spell('slow', 'one');
    const isMissed = !mock.tools?.some((tool) => tool.name === spelled);
    const isWarned = findings.some(({ rule }) => rule === 'unusable/timing');
    const seen = `the first request ${isMissed ? 'lacks' : 'has'} the tool`;
    return { name, seen, problems: isMissed === isWarned ? [] : [`${seen}; predicted otherwise`] };
  });
}

export async function* waitTrials(client, cases) {
  for (const one of cases) yield await tryWait(client, one);
}
