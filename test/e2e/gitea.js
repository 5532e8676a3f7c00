import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const settingsFor = (home, port) => `
RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

/** Starts a Gitea on loopback that has these accounts. */
export async function startGitea(accounts) {
  const home = fs.mkdtempSync(path.join(tmpdir(), 'gitea-'));
  const [port, password] = [await freePort(), randomUUID()];
  const url = `http://127.0.0.1:${port}`;
  const flags = ['--config', path.join(home, 'app.ini'), '--work-path', home];
  const options = {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, USER: userInfo().username },
  };
  let server;
  let exited = Promise.resolve();
  let log = '';

  async function stop() {
    server?.kill('SIGKILL');
    await exited;
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function call(account, method, route, body) {
    const response = await fetch(`${url}/api/v1/${route}`, {
      method,
      headers: {
        authorization: `Basic ${btoa(`${account}:${password}`)}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${route}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  try {
    fs.writeFileSync(flags[1], settingsFor(home, port));
    const gitea = (...args) =>
      execFileSync('gitea', [...flags, ...args], { ...options, stdio: 'pipe' });
    gitea('migrate');
    for (const name of accounts) {
      const fields = [
        `--username=${name}`,
        `--password=${password}`,
        `--email=${name}@example.com`,
      ];
      gitea('admin', 'user', 'create', ...fields, '--must-change-password=false');
    }
    server = spawn('gitea', [...flags, 'web'], options);
    exited = once(server, 'exit');
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
    const deadline = Date.now() + 120_000;
    while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null || Date.now() > deadline)
        throw new Error(`Gitea did not start:\n${log}`);
      await sleep(100);
    }
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url,
    call,
    stop,
    remoteOf: (account, slug) => `http://${account}:${password}@127.0.0.1:${port}/${slug}.git`,
    tokenOf: async (account, scopes) =>
      (await call(account, 'POST', `users/${account}/tokens`, { name: randomUUID(), scopes })).sha1,
  };
}
