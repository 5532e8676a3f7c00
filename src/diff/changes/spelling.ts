// What zod 3, zod 4, Pydantic and FastMCP write differently for one and the same declaration.
import { dig, isArray, isString, type JsonObject } from '../../support/json.ts';

/** How the patterns start that zod 4 adds to the formats `email`, `uuid`, `date` and so on. */
const FORMAT_PATTERNS = [
  String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9]`,
  String.raw`^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9]`,
  String.raw`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-`,
  String.raw`^(?:(?:\d\d[2468][048]|\d\d[13579][26]|`,
  String.raw`^P(?:(\d+W)|(?!.*W)`,
];

/** How the pattern starts that some releases of Pydantic add to the string form of a `Decimal`. */
const DECIMAL_PATTERN = '^(?!^[-+.]*$)[+-]?0*';

/** What newer releases of FastMCP say of the object that they put around a plain result. */
const WRAPPER_DESCRIPTION = 'Generic wrapper for non-object return types.';

function startsWith(patternAsJson: string, start: string): boolean {
  return patternAsJson.startsWith(JSON.stringify(start).slice(0, -1));
}

export function restatesFormat(patternAsJson: string): boolean {
  return FORMAT_PATTERNS.some((start) => startsWith(patternAsJson, start));
}

export function restatesDecimal(patternAsJson: string): boolean {
  return startsWith(patternAsJson, DECIMAL_PATTERN);
}

/** Pydantic takes a `Decimal` as a number or a string, which tells it from a plain string. */
export function takesDecimal(parts: JsonObject[]): boolean {
  return parts.some(
    ({ anyOf }) => isArray(anyOf) && anyOf.some((branch) => dig(branch, ['type']) === 'number'),
  );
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

/** Without the annotations that a framework derives from the code, and that tell a model nothing new. */
export function withoutDerived(part: JsonObject, name: string): JsonObject {
  const { title, description, discriminator, default: fallback } = part;
  const bare = (text: string): string => text.replace(/[ _-]/g, '').toLowerCase();
  const members = part.properties ?? part.additionalProperties ?? part.enum;
  const isClass = Boolean(members) && /^\w{1,64}$/.test(String(title));
  return {
    ...part,
    title: isString(title) && (isClass || bare(title) === bare(name)) ? undefined : title,
    description: description === WRAPPER_DESCRIPTION ? undefined : description,
    default: fallback ?? undefined,
    discriminator: part.oneOf && dig(discriminator, ['propertyName']) ? undefined : discriminator,
  };
}
