import { existsSync } from 'node:fs';
import path from 'node:path';
import { PROFILES } from '../../../clients/index.ts';
import { usableVariables } from '../../../launch/runner-variables.ts';
import type { Workspace } from '../../../model/io.ts';

// What launchers and toolchains need to find and fetch a server. docs/security.md sums these up.
const INHERITED = [
  // The system
  'PATH HOME USER LOGNAME SHELL TERM TZ TMPDIR TMP TEMP LANG LANGUAGE LC_.* XDG_.*_(HOME|DIR|DIRS)',
  // Windows
  'APPDATA LOCALAPPDATA USERPROFILE USERNAME HOMEDRIVE HOMEPATH SYSTEMDRIVE SYSTEMROOT WINDIR',
  'COMSPEC PATHEXT PROGRAMDATA PROGRAMFILES.* PROCESSOR_ARCHITECTURE',
  // Proxies and certificates
  '(HTTP|HTTPS|ALL|NO)_PROXY NODE_USE_ENV_PROXY NODE_EXTRA_CA_CERTS SSL_CERT_(FILE|DIR)',
  '(REQUESTS|CURL)_CA_BUNDLE',
  // Toolchains
  'NPM_CONFIG_(REGISTRY|CACHE|PREFIX|CAFILE|USERCONFIG|OFFLINE|PROXY|HTTPS_PROXY)',
  'NODE_PATH NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR (ASDF|MISE)_DATA_DIR',
  'VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYTHON(PATH|HOME|HASHSEED) PIP_(INDEX_URL|CACHE_DIR|CERT)',
  'PIPX_(HOME|BIN_DIR) UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|TOOL_DIR|TOOL_BIN_DIR|OFFLINE)',
  'UV_(DEFAULT_INDEX|INDEX_URL|NATIVE_TLS) LD_LIBRARY_PATH JAVA_HOME DOTNET_ROOT GEM_(HOME|PATH)',
  'GO(PATH|ROOT|CACHE|MODCACHE|PROXY|TOOLCHAIN) (CARGO|RUSTUP)_HOME PLAYWRIGHT_BROWSERS_PATH',
  'DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS_VERIFY)',
  // The runner finds stray processes by this one.
  'RUNNER_TRACKING_ID',
].flatMap((line) => line.split(' '));

const IS_INHERITED = new RegExp(`^(${INHERITED.join('|')})$`, 'i');

// Python orders a set anew on each run unless it has a seed, and sets end up in definitions.
const DEFAULTS = { PYTHONHASHSEED: '0' };

/** What launchers keep in the real home, by the variable that can lead them there. */
const IN_HOME = {
  NPM_CONFIG_CACHE: '.npm',
  NPM_CONFIG_USERCONFIG: '.npmrc',
  UV_CACHE_DIR: '.cache/uv',
  UV_PYTHON_INSTALL_DIR: '.local/share/uv/python',
  VOLTA_HOME: '.volta',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  PYENV_ROOT: '.pyenv',
  CARGO_HOME: '.cargo',
  RUSTUP_HOME: '.rustup',
  DOCKER_CONFIG: '.docker',
};

/** For a process with a scratch home, where launchers would install everything again, or fail. */
export function toolchainHomes(home: string): [variable: string, folder: string][] {
  return Object.entries(IN_HOME)
    .map(([variable, folder]): [string, string] => [variable, path.join(home, folder)])
    .filter(([, folder]) => existsSync(folder));
}

export function isInherited(name: string): boolean {
  return IS_INHERITED.test(name);
}

/** The allow list's part of our environment, under a server's own variables. */
export function childEnvironment(
  { root, io }: Workspace,
  own: Record<string, string>,
): Record<string, string> {
  // Windows takes `Path` for `PATH`, and Node would keep only one of the two.
  const folded = new Set(
    process.platform === 'win32' ? Object.keys(own).map((name) => name.toUpperCase()) : [],
  );
  const inherited = [...Object.entries(DEFAULTS), ...usableVariables(io.env)].filter(
    ([name]) => isInherited(name) && !folded.has(name.toUpperCase()),
  );
  // Some clients name the project's folder. Every server is told, so that clients can share a start.
  const ofProject = PROFILES.flatMap(({ plugins }): [string, string][] =>
    plugins ? [[plugins.variables.project, root]] : [],
  );
  return { ...Object.fromEntries([...inherited, ...ofProject]), ...own };
}
