// Finds the servers in a file that no profile describes, by the key that nearly every client uses.
import { dig, isArray, isObject, isString, type JsonPath } from '../../support/json.ts';
import { leadingJson } from '../../support/jsonc.ts';
import { spellingsOf } from './field-reader.ts';

const SERVERS_KEY = /mcp[-_]?servers$/i;
const TARGET_KEYS = ['command', 'url', 'serverUrl', ...spellingsOf('httpUrl')];

export function isServer(value: unknown): boolean {
  return TARGET_KEYS.some((key) => dig(value, [key]) !== undefined);
}

/** Stricter than `isServer`, since a schema of a config has these keys too. */
export function hasTarget(value: unknown): boolean {
  return TARGET_KEYS.some((key) => isString([dig(value, [key])].flat()[0]));
}

/** The paths of all maps and lists of servers, at any depth. An item of a list may be a map too. */
export function serverMapsIn(value: unknown, path: JsonPath = []): JsonPath[] {
  if (!isObject(value) && !isArray(value)) return [];
  const members: [string | number, unknown][] = isArray(value)
    ? [...value.entries()]
    : Object.entries(value);
  const isNamed = SERVERS_KEY.test(String(path.findLast(isString)));
  if (isNamed && members.some(([, member]) => hasTarget(member))) return [path];
  return members.flatMap(([key, member]) => serverMapsIn(member, [...path, key]));
}

/** The configs that a text holds as JSON, as a workflow's step does in an input or a script. */
export function inlineConfigsIn(text: string): unknown[] {
  return Array.from(text.matchAll(/"mcpServers"\s*:/g), ({ 0: key, index }) => ({
    mcpServers: leadingJson(text.slice(index + key.length)),
  }));
}

/** A YAML value with its inline configs parsed, and with `${{ secrets.NAME }}` as `${NAME}`. */
export function withInlineConfigs(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_key, text: unknown) => {
    if (!isString(text)) return text;
    const plain = text.replace(/\$\{\{\s*(?:secrets|env|vars)\.(\w+)\s*\}\}/g, '$${$1}');
    const configs = inlineConfigsIn(plain);
    return configs.length > 0 ? configs : plain;
  });
}
