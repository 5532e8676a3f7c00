import { tool } from '../fixtures/script.js';
import { project } from '../support/project.js';

export const OBSERVED = ['claude-code', 'codex', 'gemini-cli', 'opencode', 'copilot-cli'];

export const withTool = (fields) => ({ tools: ['good', tool('odd', fields)] });
export const withProperty = (schema, root) =>
  withTool({ inputSchema: { type: 'object', properties: { field: schema }, ...root } });

/** A project whose servers play these scripts, in a file that is no client's own by default. */
export function projectOf(scripts, file = 'servers.json') {
  const here = project();
  const entries = Object.entries(scripts).map(([name, script]) => [name, here.server(script)]);
  const servers = Object.fromEntries(entries);
  here.configure(servers, file);
  return { ...here, servers, flags: ['--config', file, '--settle', '0'] };
}

/** For each server, what each observed client loses: `all`, `-`, or the tools' names. */
export async function lossesOf(scripts) {
  const here = projectOf(scripts);
  const { servers } = await here.report(['list', ...here.flags, '--client', OBSERVED.join()]);
  const cell = ({ tools, losses = [] }, id) => {
    const lost = losses.filter(({ client }) => client === id).flatMap((loss) => loss.lost);
    return lost.length === 0 ? '-' : lost.length === tools.length ? 'all' : lost.join();
  };
  return Object.fromEntries(
    servers.map((server) => [
      server.name,
      server.failure?.message ?? OBSERVED.map((id) => cell(server, id)).join(' '),
    ]),
  );
}
