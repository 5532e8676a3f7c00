import fs from 'node:fs';
import path from 'node:path';
import { project, REPOSITORY } from '../support/project.js';

const FAKE = path.join(REPOSITORY, 'test/fixtures/fake-agent.js');

export const request = (...names) => ({ body: { tools: names.map((name) => ({ name })) } });

/** Claude Code's first message. */
export const init = (tools, servers = { docs: 'connected' }) =>
  JSON.stringify({
    type: 'system',
    subtype: 'init',
    tools,
    mcp_servers: Object.entries(servers).map(([name, status]) => ({ name, status })),
  });

/** Puts the fake agent on a project's PATH, under the names of the clients and as `agent`. */
export function withAgent(
  script,
  files = {},
  p = project({ 'mcp-inventory.json': { docs: ['a', 'b'] }, ...files }),
) {
  const bin = path.join(p.outside, 'bin');
  const file = path.join(p.outside, 'agent.json');
  for (const name of ['claude', 'codex', 'gemini', 'opencode', 'agent']) {
    p.write(path.join(bin, name), `#!/bin/sh\nexec node ${FAKE} "$@"\n`);
    fs.chmodSync(path.join(bin, name), 0o755);
  }
  p.write(file, script);
  Object.assign(p.env, { PATH: `${bin}:${p.env.PATH}`, FAKE_AGENT: file });
  const events = () =>
    p.exists(`${file}.log`)
      ? p
          .read(`${file}.log`)
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return Object.assign(p, {
    events,
    ask: (command, flags = [], options) => p.report(['check', '--ask', command, ...flags], options),
    /** The error of a command that must start nothing. */
    async refusal(command) {
      const { code, stderr } = await p.cli(['check', '--ask', command]);
      return code === 2 && events().length === 0 ? stderr : `exit ${code}, and it was started`;
    },
  });
}
