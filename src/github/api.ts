import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import pRetry from 'p-retry';
import type { Env } from '../model/io.ts';
import { retryAfterMs } from '../support/async.ts';
import { headerOf, rateLimitWaitMs, statusOf } from './trouble.ts';

const RETRIES = 3;
const REQUEST_MS = 20_000;
// A primary limit can take an hour to lift, which is not worth a runner's time.
const MOST_WAITING_MS = 90_000;

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** How long the calls so far have waited for rate limits and retries. */
  waitedMs: number;
}

export function connect(token: string, env: Env): Api {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const silent = (): void => {};
  const octokit = getOctokit(token, {
    baseUrl: env.GITHUB_API_URL || 'https://api.github.com',
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
  });
  octokit.hook.after('request', ({ data }, { method }) => {
    // Octokit hands back half an answer as text, which would read as no comment or no file.
    if (method === 'GET' && typeof data !== 'object')
      throw Object.assign(new Error('The answer broke off, or is not JSON'), { status: 502 });
  });
  return { octokit, repo: { owner, repo }, waitedMs: 0 };
}

/** Runs `work` again after a passing fault. A write must look first whether it already happened. */
export function retrying<T>(api: Api, work: (attempt: number) => Promise<T>): Promise<T> {
  return pRetry(work, {
    retries: RETRIES,
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const asked = retryAfterMs(headerOf(error, 'retry-after'));
      const backOff = statusOf(error) >= 500 ? (asked ?? 250 * 2 ** attemptNumber) : undefined;
      const wait = rateLimitWaitMs(error) ?? backOff;
      if (wait === undefined || wait > MOST_WAITING_MS - api.waitedMs) return false;
      const before = api.waitedMs;
      await sleep(wait);
      // Calls that wait side by side spend the time only once.
      api.waitedMs = Math.max(api.waitedMs, before + wait);
      return true;
    },
  });
}
