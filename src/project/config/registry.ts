import type { Env } from '../../model/io.ts';
import {
  dig,
  entriesOf,
  isArray,
  isObject,
  isString,
  type JsonObject,
} from '../../support/json.ts';

/** The 2025-07 schema has snake_case where later ones have camelCase. */
function field(object: unknown, name: string): unknown {
  const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return dig(object, [name]) ?? dig(object, [snake]);
}

function listAt(object: unknown, name: string): JsonObject[] {
  const list = field(object, name);
  return isArray(list) ? list.filter(isObject) : [];
}

function textAt(object: unknown, name: string): string | undefined {
  const value = field(object, name);
  return isString(value) ? value : undefined;
}

function reference(name: string, input: unknown): string {
  const fallback = textAt(input, 'value') ?? textAt(input, 'default');
  return `\${${name.replace(/\W/g, '_')}${fallback === undefined ? '' : `:-${fallback}`}}`;
}

/** Each `{placeholder}` becomes the environment variable of that name, in capitals. */
function filled(template: string, input: unknown): string {
  const variables = new Map(entriesOf(field(input, 'variables')));
  return template.replace(/\{([\w-]+)\}/g, (_, name: string) =>
    reference(name.toUpperCase(), variables.get(name)),
  );
}

function valueOf(input: JsonObject, variable: string, env: Env): string | undefined {
  const value = textAt(input, 'value');
  if (value !== undefined) return filled(value, input);
  const wanted = field(input, 'isRequired') === true || textAt(input, 'default') !== undefined;
  return wanted || env[variable] ? reference(variable, input) : undefined;
}

function variableFor(name: string): string {
  return name.replace(/^-+/, '').replace(/\W/g, '_').toUpperCase();
}

function argumentsAt(item: JsonObject, list: string, env: Env): string[] {
  return listAt(item, list).flatMap((argument) => {
    const flag = argument.type === 'named' ? textAt(argument, 'name') : undefined;
    const value = valueOf(
      argument,
      variableFor(flag ?? textAt(argument, 'valueHint') ?? 'argument'),
      env,
    );
    return value === undefined ? [] : flag ? [flag, value] : [value];
  });
}

function namedValues(
  inputs: JsonObject[],
  variable: (name: string) => string,
  env: Env,
): JsonObject {
  const pairs = inputs.flatMap((input): [string, string][] => {
    const name = textAt(input, 'name');
    const value = name === undefined ? undefined : valueOf(input, variable(name), env);
    return name === undefined || value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(pairs);
}

function packageEntry(item: JsonObject, env: Env): JsonObject | undefined {
  const id = textAt(item, 'identifier') ?? textAt(item, 'name');
  if (!id || (dig(item, ['transport', 'type']) ?? 'stdio') !== 'stdio') return;
  const version = textAt(item, 'version');
  const pinned = version ? `${id}@${version}` : id;
  const variables = namedValues(listAt(item, 'environmentVariables'), (name) => name, env);
  const runtime = argumentsAt(item, 'runtimeArguments', env);
  const image = version && !/:[^/]*$/.test(id) ? `${id}:${version}` : id;
  const forwarded = Object.keys(variables).flatMap((name) => ['-e', name]);
  const launchers = new Map([
    ['npm', ['npx', '-y', ...runtime, pinned]],
    ['pypi', ['uvx', ...runtime, pinned]],
    ['nuget', ['dnx', ...runtime, pinned, '--yes', '--']],
    ['oci', ['docker', 'run', '-i', '--rm', ...forwarded, ...runtime, image]],
  ]);
  const [command, ...args] =
    launchers.get(textAt(item, 'registryType') ?? textAt(item, 'registryName') ?? '') ?? [];
  return command
    ? { command, args: [...args, ...argumentsAt(item, 'packageArguments', env)], env: variables }
    : undefined;
}

function remoteEntry(remote: JsonObject, env: Env): JsonObject {
  return {
    type: textAt(remote, 'type') ?? textAt(remote, 'transportType'),
    url: filled(textAt(remote, 'url') ?? '', remote),
    headers: namedValues(listAt(remote, 'headers'), variableFor, env),
  };
}

/** A registry `server.json` as a config entry: its first stdio package, or else its first remote. */
export function registryServer(
  value: unknown,
  env: Env,
): { name: string; raw: JsonObject } | undefined {
  const name = textAt(value, 'name');
  const packages = listAt(value, 'packages');
  const remotes = listAt(value, 'remotes');
  if (name === undefined || packages.length + remotes.length === 0) return;
  const startable =
    packages.map((item) => packageEntry(item, env)).find(Boolean) ??
    remotes.map((remote) => remoteEntry(remote, env))[0];
  // A package that serves HTTP is connected to where it listens, once something has started it.
  const served = packages
    .map((item) => item.transport)
    .filter(isObject)
    .filter(({ url }) => url)
    .map((remote) => remoteEntry(remote, env))[0];
  return {
    name,
    raw: startable ?? served ?? { type: `${textAt(packages[0], 'registryType')} package` },
  };
}
