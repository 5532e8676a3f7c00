import { isString } from './json.ts';

function unescaped(segment: string): string {
  let text = segment;
  try {
    text = decodeURIComponent(segment);
  } catch {
    // A stray percent sign stands for itself.
  }
  return text.replaceAll('~1', '/').replaceAll('~0', '~');
}

/**
 * The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
 * Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
 */
export function refPath(ref: unknown): string[] | undefined {
  return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split('/').slice(1).map(unescaped) : undefined;
}
