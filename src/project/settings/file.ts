import path from 'node:path';
import { diffChars } from 'diff';
import { parse } from 'jsonc-parser';
import type { Server } from '../../model/server.ts';
import { SETTINGS_FILE, type Override, type Settings } from '../../model/settings.ts';
import { groupBy, namesOf, unique } from '../../support/collections.ts';
import type { Document } from '../../support/document.ts';
import { InputError } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';
import { globMatcher } from '../../support/glob.ts';
import {
  canonical,
  dig,
  entriesOf,
  isArray,
  isString,
  pathText,
  sameJson,
  type JsonObject,
  type JsonPath,
} from '../../support/json.ts';
import { parseJsonc, requireUniqueKeys } from '../../support/jsonc.ts';
import { LIMITS } from '../../support/limits.ts';
import { at, code } from '../../support/text.ts';
import { entriesIn } from '../../support/walk.ts';
import type { ConfigProblem } from '../config/problems.ts';
import { KNOWN_KEYS, settingsSchema, type SettingsFile } from './schema.ts';

const LIKE_SETTINGS_FILE =
  /^\.?(mcp[-_.]?)?roll[-_]?call(rc|(rc|[-_.](config|settings))?(\.json)?\.(json[c5]?|ya?ml|toml|txt))$/i;

function nearest(key: string, known: string[]): string | undefined {
  const distance = (other: string): number =>
    diffChars(key.slice(0, 100), other, { ignoreCase: true })
      .filter(({ added, removed }) => added || removed)
      .reduce((sum, { count }) => sum + count, 0);
  return known.toSorted((a, b) => distance(a) - distance(b))[0];
}

function requireKnownRules(document: Document, rules: Override[], ruleIds: string[]): void {
  for (const [i, { match }] of rules.entries()) {
    if (ruleIds.includes(match)) continue;
    throw new InputError(
      `${at(document.placeOf(['rules', i, 'match']))} has the unknown rule ${code(match)}. The nearest known one is ${code(nearest(match, ruleIds) ?? '')}.`,
    );
  }
}

/** What a settings file says. Anything unknown in it is refused, since a typo would weaken a check. */
export function settingsIn(document: Document, ruleIds: () => string[]): SettingsFile {
  requireUniqueKeys(document);
  const value = document.value ?? {};
  const { data, error } = settingsSchema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) {
    if (data?.rules) requireKnownRules(document, data.rules, ruleIds());
    return value;
  }
  const where = issue.path as JsonPath;
  if (issue.code !== 'unrecognized_keys') {
    const problem = code(issue.message.replace(/^Invalid \w+: /, ''));
    const what = where.length > 0 ? `a wrong ${code(pathText(where))}` : 'no settings';
    throw new InputError(`${at(document.placeOf(where))} has ${what}: ${problem}.`);
  }
  const [key = ''] = issue.keys;
  const known = nearest(key, KNOWN_KEYS[where[0] ?? ''] ?? []);
  throw new InputError(
    `${at(document.placeOf([...where, key]))} has the unknown key ${code(key)}. The nearest known key is ${code(known ?? '')}.`,
  );
}

export function readSettingsFile(root: string): Document | undefined {
  const text = readText(path.join(root, SETTINGS_FILE), SETTINGS_FILE, LIMITS.configBytes);
  return text === undefined ? undefined : parseJsonc(text, SETTINGS_FILE);
}

/** Files that were meant to be the settings, and are not read under that name. */
export function misnamedSettings(root: string): ConfigProblem[] {
  return namesOf(entriesIn(root))
    .filter((file) => file !== SETTINGS_FILE && LIKE_SETTINGS_FILE.test(file))
    .map((file) => ({ id: 'misnamed-settings', expected: [SETTINGS_FILE], place: { file } }));
}

/** The servers that the settings name, by themselves or in a rule, and that no config has. */
export function unknownServers(
  { file, serverSettings, overrides }: Settings,
  servers: Server[],
): ConfigProblem[] {
  const known = unique(namesOf(servers));
  const problemAt = (key: string, where: JsonPath): ConfigProblem => ({
    id: 'unknown-server',
    key,
    expected: known,
    place: file?.placeOf(where),
  });
  return [
    ...[...serverSettings.keys()]
      .filter((name) => !known.some((other) => other.normalize() === name))
      .map((name) => problemAt(name, ['servers', name])),
    ...overrides.flatMap(({ server }, index) =>
      server === undefined || known.some(globMatcher(server))
        ? []
        : problemAt(server, ['rules', index, 'server']),
    ),
  ];
}

/** The servers that have a `start`, and no URL in any client. */
export function unusedStarts(
  { file, serverSettings }: Settings,
  servers: Server[],
): ConfigProblem[] {
  return [...groupBy(servers, ({ name }) => name)]
    .filter(([name]) => serverSettings.get(name)?.start !== undefined)
    .filter(([, entries]) => entries.every(({ transport }) => transport === 'stdio'))
    .map(([name]) => ({
      id: 'unused-start',
      key: name,
      place: file?.placeOf(['servers', name, 'start']),
    }));
}

/** Each setting under its own path. Servers and rules are taken apart, so that each edit is shown. */
function settingsByPath(value: unknown): Map<string, { path: JsonPath; value: unknown }> {
  const all = entriesOf(value).flatMap(([key, own]): { path: JsonPath; value: unknown }[] =>
    key === 'servers'
      ? entriesOf(own).flatMap(([name, fields]) =>
          entriesOf(fields).map(([field, value]) => ({ path: [key, name, field], value })),
        )
      : key === 'rules' && isArray(own)
        ? own.map((value, i) => ({ path: [key, i], value }))
        : [{ path: [key], value: own }],
  );
  return new Map(all.map((setting) => [pathText(setting.path), setting]));
}

/** Whether the settings that apply to a server have the same values as in the base's text. */
export function sameSettingsFor(
  server: string,
  baseText: string | undefined,
  head: Document | undefined,
): boolean {
  const applying = (value: unknown): unknown[] =>
    [...settingsByPath(value).values()].flatMap(({ path: [key, name, field], value: own }) => {
      const glob = dig(own, ['server']);
      if (key === 'rules') return !isString(glob) || globMatcher(glob)(server) ? [[key, own]] : [];
      if (key === 'servers')
        return String(name).normalize() === server.normalize() ? [[field, own]] : [];
      return key === '$schema' || key === 'budget' ? [] : [[key, own]];
    });
  const sorted = (value: unknown): string[] => applying(value).map(canonical).sort();
  return sameJson(sorted(parse(baseText ?? '')), sorted(head?.value));
}

/** How a pull request edits the settings. There is at least one, even if only a comment differs. */
export function settingsEdits(
  baseText: string | undefined,
  head: Document | undefined,
): ConfigProblem[] {
  const before = settingsByPath(parse(baseText ?? '') as unknown);
  const after = settingsByPath(head?.value);
  const edits = [...new Map([...before, ...after])]
    .filter(([key]) => !sameJson(before.get(key)?.value, after.get(key)?.value))
    .map(([key, { path, value }]): ConfigProblem => {
      // These can hold secrets.
      const shown = path.includes('env') || path.includes('headers') ? withoutValues(value) : value;
      return {
        id: 'setting',
        key,
        value: after.has(key) ? JSON.stringify(shown) : undefined,
        place: head?.placeOf(path),
      };
    });
  return edits.length > 0 ? edits : [{ id: 'setting', place: { file: SETTINGS_FILE } }];
}

function withoutValues(value: unknown): JsonObject {
  return Object.fromEntries(entriesOf(value).map(([name]) => [name, '…']));
}
