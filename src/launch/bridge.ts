// Bridges are stdio programs that pass everything on to a remote server, and do its log-in.
import { isStartable, type RemoteLaunch, type Server } from '../model/server.ts';
import { commandsOf } from './launcher.ts';

const BRIDGE = /(^|\/)(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;

/** Whether a header's value lacks what a variable should have put there. */
export function isBlankHeader(value: string): boolean {
  return /\$\{|^(bearer|basic)?\s*$/i.test(value);
}

/** The remote server behind a launch, if that is a bridge. */
export function bridgeTarget(launch: Server['launch']): RemoteLaunch | undefined {
  if (!isStartable(launch) || launch.transport !== 'stdio') return;
  const words = commandsOf(launch).flat();
  const rest = words.slice(words.findIndex((word) => BRIDGE.test(word)));
  const url = rest.find((word) => /^https?:\/\//.test(word));
  if (url === undefined || !BRIDGE.test(rest[0] ?? '')) return;
  const headers = rest.flatMap((word, i): [string, string][] => {
    const [, name, text] = (rest[i - 1] === '--header' && /^([\w-]+):\s*(.*)$/s.exec(word)) || [];
    // `mcp-remote` expands its own environment's variables in a header.
    const value = text?.replace(
      /\$\{(\w+)\}/g,
      (whole, variable: string) => launch.env[variable] || whole,
    );
    return name === undefined || !value || isBlankHeader(value) ? [] : [[name, value]];
  });
  return { transport: 'http', url, headers: Object.fromEntries(headers), fallback: true };
}
