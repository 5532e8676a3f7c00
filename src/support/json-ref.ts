import { unescape } from 'node:querystring';
import { isString } from './json.ts';

/** `unescape` lets a stray percent sign stand for itself. */
const keyOf = (segment: string): string =>
  unescape(segment).replaceAll('~1', '/').replaceAll('~0', '~');

/**
 * The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
 * Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
 */
export function refPath(ref: unknown): string[] | undefined {
  return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split('/').slice(1).map(keyOf) : undefined;
}
