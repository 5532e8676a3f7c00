// Why an agent lacks a server or a tool, as far as its config tells. Nothing here decides a result.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isStartable, processOf, type Server } from '../../model/server.ts';
import { relativeTo } from '../../support/files.ts';
import { at, code, sentences, type Place } from '../../support/text.ts';
import type { Expected } from './match.ts';
import type { Agent } from './survey.ts';

const inFile = (place?: Place): string => (place ? ` in ${at(place)}` : '');

function unexplained({ profile }: Agent): string {
  return profile
    ? `Nothing that we know of ${profile.title} explains that. Run ${code('check')} without ${code('ask')} to try the server itself.`
    : 'We cannot tell why, since the program is not a client that we know.';
}

/** A relative path in an entry that leads nowhere from the sub-folder in which the client starts. */
export function strayPath(
  { settings: { root }, folder }: Agent,
  server: Server,
): string | undefined {
  const { command, args = [] } = processOf(server.launch) ?? {};
  const stray = [command ?? '', ...args].find(
    (word) => existsSync(path.resolve(root, word)) && !existsSync(path.resolve(folder, word)),
  );
  return (
    stray &&
    `The agent starts in ${code(relativeTo(root, folder))}, where there is no ${code(stray)}.`
  );
}

function adviceToWait({ profile, plan, env }: Agent, entry?: Server): string | undefined {
  const given = [...Object.entries(env).map((variable) => variable.join('=')), ...plan.args];
  if (!profile?.headless || profile.headless.waitIn(given.join(' '), entry?.name ?? '')) return;
  return `If it is slow to start, set ${code(profile.headless.advice)}.`;
}

/** With `isCertain`, the client passes the server over whether it works or not. */
export function explainServer(
  agent: Agent,
  entry: Server | undefined,
): { reason: string; isCertain: boolean } {
  const { profile, servers, plan } = agent;
  if (profile && servers && !entry)
    return { reason: `No config of ${profile.title} has it.`, isCertain: true };
  const reason = entry && (entry.refusal ?? plan.explain?.(entry));
  if (reason) return { reason, isCertain: true };
  const failure =
    entry && (isStartable(entry.launch) ? strayPath(agent, entry) : entry.launch.message);
  return {
    reason: failure ?? sentences(unexplained(agent), adviceToWait(agent, entry)),
    isCertain: false,
  };
}

export function explainTool(
  agent: Agent,
  { server, tool }: Expected,
  prefix: string,
  rival?: Expected,
): string {
  const { servers, plan } = agent;
  const entry = servers?.find(({ name }) => name === server);
  const filter = entry?.filter?.(tool.name);
  if (filter) return `The config keeps it back: ${filter.reason}${inFile(filter.place)}.`;
  if (plan.agent?.leavesOut(prefix, tool.name))
    return `It runs as ${code(plan.agent.name)}, whose ${code('tools')}${inFile(plan.agent.place)} leaves it out.`;
  if (rival)
    return `It and ${code(rival.tool.name)} of ${code(rival.server)} have one name there, so only one of the two arrives.`;
  return (entry && plan.explain?.(entry, tool.name)) || unexplained(agent);
}
