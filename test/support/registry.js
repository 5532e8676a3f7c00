import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { listen } from './remote.js';

/** The one beside Node. On the PATH, a stand-in comes first. */
export const REAL_NPX = path.join(path.dirname(process.execPath), 'npx');

/**
 * A loopback npm registry with version 1.0.0 of each package in `packages`, which maps a name to
 * its `index.js`, or to `null` for a package with no program. Each download waits for `onDownload`.
 * Returns a function that makes a config entry for the real `npx`.
 */
export async function npmRegistry(p, packages, onDownload = async () => {}) {
  const manifestOf = (name) => ({
    name,
    version: '1.0.0',
    ...(packages[name] !== null && { bin: { [name]: 'index.js' } }),
  });
  const tarballOf = (name) => {
    const cwd = path.join(p.outside, name);
    p.write(`${cwd}/package/package.json`, manifestOf(name));
    p.write(`${cwd}/package/index.js`, `#!/usr/bin/env node\n${packages[name]}`);
    return execFileSync('tar', ['czf', '-', 'package'], { cwd });
  };
  const { origin } = await listen(async ({ url }, response) => {
    const [, name, file] = url.split('/');
    if (!Object.hasOwn(packages, name)) return void response.writeHead(404).end('{}');
    if (file) {
      await onDownload();
      return void response.end(tarballOf(name));
    }
    const version = { ...manifestOf(name), dist: { tarball: `${origin}/${name}/package.tgz` } };
    response.end(
      JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } }),
    );
  });
  const env = {
    npm_config_registry: origin,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  return (...args) => ({ command: 'npx', args: ['-y', ...args], env });
}
