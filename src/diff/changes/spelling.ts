// What zod 3, zod 4 and Pydantic write differently for one and the same declaration.
import { dig, isString, type JsonObject } from '../../support/json.ts';

/** How the patterns start that zod 4 adds to the formats `email`, `uuid`, `date` and so on. */
const FORMAT_PATTERNS = [
  String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9]`,
  String.raw`^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9]`,
  String.raw`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-`,
  String.raw`^(?:(?:\d\d[2468][048]|\d\d[13579][26]|`,
  String.raw`^P(?:(\d+W)|(?!.*W)`,
].map((start) => JSON.stringify(start).slice(0, -1));

/** Whether a pattern, as JSON, only spells out a `format`. */
export function restatesFormat(pattern: string): boolean {
  return FORMAT_PATTERNS.some((start) => pattern.startsWith(start));
}

/** One spelling for "starts with", "ends with" and "includes". Other patterns stay as they are. */
export function plainPattern(pattern: string): string {
  const [, start, text, end] =
    /^(?:\.\*|(\^))?((?:[^\\^$.*+?()[\]{}|]|\\\W)*)(?:\.\*|(\$))?$/.exec(pattern) ?? [];
  if (text === undefined) return pattern;
  const bare = text.replace(/\\(\W)/g, (escape, sign: string) =>
    '\\^$.*+?()[]{}|'.includes(sign) ? escape : sign,
  );
  return (start ?? '') + bare + (end ?? '');
}

/** Without the annotations that Pydantic derives from the code, and that tell a model nothing new. */
export function withoutDerived(part: JsonObject, name: string): JsonObject {
  const { title, discriminator, default: fallback } = part;
  const bare = (text: string): string => text.replace(/[ _-]/g, '').toLowerCase();
  const isClass = Boolean(part.properties ?? part.enum) && /^\w{1,64}$/.test(String(title));
  return {
    ...part,
    title: isString(title) && (isClass || bare(title) === bare(name)) ? undefined : title,
    default: fallback ?? undefined,
    discriminator: part.oneOf && dig(discriminator, ['propertyName']) ? undefined : discriminator,
  };
}
