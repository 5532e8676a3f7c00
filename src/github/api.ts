import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import pRetry from 'p-retry';
import { retryAfterMs } from '../support/async.ts';
import { dig, isString } from '../support/json.ts';
import { messageOf } from '../support/text.ts';

const RETRIES = 3;
const REQUEST_MS = 20_000;
const MINUTE_MS = 60_000;
// A primary limit can take an hour to lift, which is not worth a runner's time.
const MOST_WAITING_MS = 90_000;

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** How long the calls so far have waited for rate limits and retries. */
  waitedMs: number;
}

export function connect(token: string): Api {
  const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
  const silent = (): void => {};
  const octokit = getOctokit(token, {
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
  });
  return { octokit, repo: { owner, repo }, waitedMs: 0 };
}

export function statusOf(error: unknown): number | undefined {
  const status = dig(error, ['status']);
  return typeof status === 'number' ? status : undefined;
}

/** The wait that GitHub asks for, if the error is a rate limit. A 403 may be one too. */
export function rateLimitWaitMs(error: unknown): number | undefined {
  const status = statusOf(error);
  const header = (name: string): string | undefined =>
    [dig(error, ['response', 'headers', name])].find(isString);
  if (status !== 403 && status !== 429) return;
  const reset = Number(header('x-ratelimit-reset')) * 1000 - Date.now();
  const untilReset =
    header('x-ratelimit-remaining') === '0' && !Number.isNaN(reset)
      ? Math.max(reset, 0) + 250
      : undefined;
  const unstated = status === 429 || /rate limit/i.test(messageOf(error)) ? MINUTE_MS : undefined;
  return retryAfterMs(header('retry-after')) ?? untilReset ?? unstated;
}

/** Runs `work` again after a passing fault. A write must look first whether it already happened. */
export function retrying<T>(api: Api, work: (attempt: number) => Promise<T>): Promise<T> {
  return pRetry(work, {
    retries: RETRIES,
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const asked = retryAfterMs(
        [dig(error, ['response', 'headers', 'retry-after'])].find(isString),
      );
      const backOff =
        (statusOf(error) ?? 0) >= 500 ? (asked ?? 250 * 2 ** attemptNumber) : undefined;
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
