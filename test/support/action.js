// Runs the action as a runner does, in a scratch repository and against the stand-in.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import MarkdownIt from 'markdown-it';
import { vi } from 'vitest';
import { main } from '../../src/github/main.ts';
import { github, PULL, SLUG, TOKENS } from './github.js';
import { memoryIo, setsProxy, startServer } from './in-process.js';
import { project, REPOSITORY, start } from './project.js';

const ACTION = path.join(REPOSITORY, 'dist/action.js');
export const INVENTORY = 'mcp-inventory.json';
export const WORKFLOW = '.github/workflows/mcp.yml';

const BASE_SHA = 'b'.repeat(40);

export const markdown = new MarkdownIt({ html: true, linkify: true });

export function pullRequest({
  from = SLUG,
  sender = 'contributor',
  headSha = 'a'.repeat(40),
} = {}) {
  return {
    number: PULL,
    sender: { login: sender },
    pull_request: {
      number: PULL,
      base: { sha: BASE_SHA, ref: 'main', repo: { full_name: SLUG } },
      head: { sha: headSha, ref: 'topic', repo: from && { full_name: from } },
    },
  };
}

/** Options for a run from a fork. */
export const FORK = { payload: pullRequest({ from: 'visitor/project' }), token: TOKENS.readOnly };

/** The code blocks of some Markdown that are in this language, as a reader would copy them. */
export function blocksOf(text, language) {
  return markdown
    .parse(text, {})
    .filter(({ type, info }) => type === 'fence' && info === language)
    .map(({ content }) => content);
}

function outputsOf(text) {
  const all = text.matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms);
  return Object.fromEntries(Array.from(all, ([, name, , value]) => [name, value]));
}

function annotationsOf(stdout) {
  return Array.from(
    stdout.matchAll(/^::(error|warning|notice)(?: (.*?))?::(.*)$/gm),
    ([, level, properties, message]) => ({
      level,
      message,
      ...Object.fromEntries(properties?.split(',').map((pair) => pair.split('=')) ?? []),
    }),
  );
}

let isRunning = false;

/**
 * The action's source, in this process. `@actions/core` finds its two files through the process's
 * environment, and uses the process's stdout and exit code, so a run borrows those.
 */
async function runInProcess(options) {
  if (isRunning) throw new Error('For runs side by side, use `{ real: true }`.');
  isRunning = true;
  const { io, output } = memoryIo({ program: ACTION, ...options });
  for (const name of ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY']) vi.stubEnv(name, io.env[name]);
  // It keeps the path of the first summary.
  core.summary._filePath = undefined;
  const write = vi
    .spyOn(process.stdout, 'write')
    .mockImplementation((text) => io.stdout.write(text));
  try {
    await main(io, { startServer });
    return { code: process.exitCode ?? 0, signal: null, ...output };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
    isRunning = false;
  }
}

/** A project with a stand-in for its GitHub. With `real`, or given an `action`, a run is a process. */
export async function repository(files, { real = false } = {}) {
  const here = project(files, { real });
  const hub = await github();

  /** Makes the files, as they are now, those of the base branch. */
  function publish(refs = [BASE_SHA, 'main']) {
    const bytes = fs
      .readdirSync(here.root, { recursive: true })
      .filter((file) => !file.startsWith('.git/') && fs.statSync(here.path(file)).isFile())
      .map((file) => [file, fs.readFileSync(here.path(file))]);
    for (const ref of refs) hub.commits.set(ref, new Map(bytes));
  }

  async function update(args = [], options = {}) {
    const { code, stdout, stderr } = await here.cli(['update', '--settle', '0', ...args], options);
    if (code !== 0) throw new Error(`The update failed: ${stdout}${stderr}`);
  }

  async function run({ event = 'pull_request', token = TOKENS.workflow, ...options } = {}) {
    const { inputs, env, action = real || setsProxy(env) ? ACTION : undefined } = options;
    const { payload = event.startsWith('pull_request') ? pullRequest() : {} } = options;
    const temp = fs.mkdtempSync(path.join(here.outside, 'runner-'));
    const file = (name, text = '') => {
      here.write(path.join(temp, name), text);
      return path.join(temp, name);
    };
    const given = Object.entries({ 'github-token': token, settle: '0', ...inputs });
    const variables = {
      ...here.env,
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION_REPOSITORY: 'tools/mcp-rollcall',
      GITHUB_ACTION_REF: 'v1',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: file('event.json', payload),
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary'),
      GITHUB_ENV: file('env'),
      GITHUB_REPOSITORY: SLUG,
      GITHUB_WORKFLOW_REF: `${SLUG}/${WORKFLOW}@refs/pull/${PULL}/merge`,
      GITHUB_WORKSPACE: here.root,
      RUNNER_TEMP: temp,
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
      // Last, so that no test can send a token anywhere else.
      GITHUB_API_URL: hub.url,
    };
    const seen = hub.requests.length;
    const place = { cwd: here.root, env: variables };
    const result = await (action
      ? start(process.execPath, [action], place).done
      : runInProcess(place));
    const outputs = outputsOf(here.read(path.join(temp, 'output')));
    const report = outputs.report ? here.json(outputs.report) : undefined;
    const requests = hub.requests.slice(seen);
    const annotations = annotationsOf(result.stdout);
    return {
      ...result,
      outputs,
      report,
      requests,
      annotations,
      kinds: report?.findings.map(({ kind }) => kind),
      summary: here.read(path.join(temp, 'summary')),
      writes: requests.map(({ line }) => line.split(' ')[0]).filter((method) => method !== 'GET'),
      /** The warnings about the run itself, and not about a finding. */
      warnings: annotations
        .filter(({ level, title }) => level === 'warning' && !title)
        .map(({ message }) => message),
    };
  }

  /** Configures the servers, records them, and makes that the base branch. */
  async function settle(servers, options) {
    here.configure(servers);
    await update([], options);
    publish();
  }

  return { ...here, hub, publish, update, run, settle };
}

/** A repository whose one server, `docs`, had `search` and `fetch` on the base branch. */
export async function withDocs(now) {
  const repo = await repository({ [INVENTORY]: { docs: ['fetch', 'search'] } });
  const docs = repo.server({ tools: now });
  repo.configure({ docs });
  repo.publish();
  return { ...repo, docs };
}
