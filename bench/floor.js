// The least that any client must do: start every server, follow the cursors, print a count.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

async function countTools({ command, args, env }) {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const send = (message) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({
    id: 0,
    method: 'initialize',
    params: {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'floor', version: '1' },
    },
  });
  let count = 0;
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = line.startsWith('{') ? JSON.parse(line) : {};
    if (!result) continue;
    if (id === 0) send({ method: 'notifications/initialized' });
    count += result.tools?.length ?? 0;
    if (id > 0 && !result.nextCursor) break;
    send({ id: id + 1, method: 'tools/list', params: { cursor: result.nextCursor } });
  }
  child.kill('SIGKILL');
  return count;
}

const servers = Object.values(JSON.parse(readFileSync(process.argv[2], 'utf8')).mcpServers);
console.log((await Promise.all(servers.map(countTools))).reduce((a, b) => a + b));
process.exit();
