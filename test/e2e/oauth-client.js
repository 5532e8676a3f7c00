// What the conformance suite runs: `login`, with this script as the browser, and then `list`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const CLI = `${import.meta.dirname}/../../dist/cli.js`;

// A scenario with no dynamic registration tells of the client that it knows.
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const oauth = { clientId: context.client_id, clientSecret: context.client_secret };
const url = process.argv.at(-1);
const config = JSON.stringify({ mcpServers: { suite: { url, oauth } } });
const target = oauth.clientId ? ['--config', config, '--server', 'suite'] : ['--url', url];

async function run(command) {
  const args = [CLI, command, ...target];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'pipe'] });
  createInterface(child.stderr).on('line', (line) => {
    if (line.startsWith('http')) void fetch(line);
    else console.error(line);
  });
  return (await once(child, 'close'))[0];
}

process.exitCode = (await run('login')) || (await run('list'));
