// Bridges are stdio programs that pass everything on to a remote server, and do its log-in.
import { isStartable, type RemoteLaunch, type Server } from '../model/server.ts';
import { commandsOf } from './launcher.ts';

const BRIDGE = /(^|\/)(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;

/** Whether a header's value lacks what a variable should have put there. */
export function isBlankHeader(value: string): boolean {
  return /\$\{|^(bearer|basic)?\s*$/i.test(value);
}

/** The URL of the remote server, if these words start a bridge. */
export function bridgeUrlIn(words: string[]): string | undefined {
  return fromBridge(words).find((word) => /^https?:\/\//.test(word));
}

/** The bridge's own word, and all that follow it. */
function fromBridge(words: string[]): string[] {
  const index = words.findIndex((word) => BRIDGE.test(word));
  return index < 0 ? [] : words.slice(index);
}

/** The remote server behind a launch, if that is a bridge. */
export function bridgeTarget(launch: Server['launch']): RemoteLaunch | undefined {
  if (!isStartable(launch) || launch.transport !== 'stdio') return;
  const rest = fromBridge(commandsOf(launch).flat());
  const url = bridgeUrlIn(rest);
  if (url === undefined) return;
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
