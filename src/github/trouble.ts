import { retryAfterMs } from '../support/async.ts';
import { InputError } from '../support/errors.ts';
import { dig, isString } from '../support/json.ts';
import { code, messageOf } from '../support/text.ts';

const MINUTE_MS = 60_000;

export function statusOf(error: unknown): number {
  const status = dig(error, ['status']);
  return typeof status === 'number' ? status : 0;
}

/** For `catch`: this status is an answer, and any other error stays one. */
export function allowing(status: number): (error: unknown) => undefined {
  return (error) => {
    if (statusOf(error) !== status) throw error;
  };
}

export function headerOf(error: unknown, name: string): string | undefined {
  return [dig(error, ['response', 'headers', name])].find(isString);
}

/** The wait that GitHub asks for, if the error is a rate limit. A 403 may be one too. */
export function rateLimitWaitMs(error: unknown): number | undefined {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return;
  const reset = Number(headerOf(error, 'x-ratelimit-reset')) * 1000 - Date.now();
  const untilReset =
    headerOf(error, 'x-ratelimit-remaining') === '0' && !Number.isNaN(reset)
      ? Math.max(reset, 0) + 250
      : undefined;
  const unstated = status === 429 || /rate limit/i.test(messageOf(error)) ? MINUTE_MS : undefined;
  return retryAfterMs(headerOf(error, 'retry-after')) ?? untilReset ?? unstated;
}

/** Whether the token may not do this. What a token may not even see is a 404. */
export function isRefusal(error: unknown): boolean {
  return [403, 404].includes(statusOf(error)) && rateLimitWaitMs(error) === undefined;
}

/** Why a call that needs this permission failed, as the end of a sentence. */
export function explain(error: unknown, permission: string, token?: string): string {
  if (error instanceof InputError) return error.message;
  if (statusOf(error) === 401) return `the input ${code('github-token')} is not valid.`;
  const said = code(token ? messageOf(error).replaceAll(token, '***') : messageOf(error));
  return isRefusal(error) ? `the token needs ${code(permission)} (${said}).` : `${said}.`;
}
