import path from 'node:path';
import { parseEnv } from 'node:util';
import type { Launch, RemoteLaunch, StdioLaunch } from '../model/server.ts';
import type { Failure } from '../model/snapshot.ts';
import { relativeTo } from '../support/files.ts';
import { code } from '../support/text.ts';
import type { Entry, ReadFile } from './entry.ts';
import type { Fields } from './fields.ts';
import { describeProblem } from './problems.ts';
import type { Expander } from './variables.ts';

export interface LaunchContext {
  root: string;
  read: ReadFile;
  /** What `pass-env` selects. A name that is unset has no value. */
  passed: Map<string, string | undefined>;
}

function envFileValues(
  file: string,
  expander: Expander,
  { root, read }: LaunchContext,
): Record<string, string> {
  const name = relativeTo(root, expander.expand(file, 'envFile'));
  const text = read(name);
  // It is usually git-ignored, so its absence is like a variable that is unset.
  if (text === undefined) expander.use(`{file:${name}}`, '', 'envFile', true);
  const values = parseEnv(text ?? '') as Record<string, string>;
  for (const [key, value] of Object.entries(values)) if (value) expander.use(key, value, 'envFile');
  return values;
}

function passedValues(expander: Expander, { passed }: LaunchContext): [string, string][] {
  for (const [name, value] of passed) expander.use(name, value ?? '', 'env', true);
  return [...passed].flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
}

function stdioLaunch(
  entry: Entry,
  fields: Fields,
  expander: Expander,
  context: LaunchContext,
): StdioLaunch {
  const { plugin, folder } = entry.layer;
  const named = fields.envNames.flatMap((name): [string, string][] => {
    const value = expander.variable(name, fields.envNamesKey ?? 'env');
    return value === undefined ? [] : [[name, value]];
  });
  const own = fields.env.map(([name, value]): [string, string] => [
    name,
    expander.expand(value, 'env'),
  ]);
  return {
    transport: 'stdio',
    command: expander.expand(fields.command ?? '', 'command'),
    args: fields.args.map((argument) => expander.expand(argument, 'args')),
    cwd: path.resolve(context.root, expander.expand(fields.cwd ?? '.', 'cwd')),
    env: {
      ...Object.fromEntries([...passedValues(expander, context), ...named]),
      ...(plugin && { [plugin.variables.root]: folder }),
      ...(fields.envFile !== undefined && envFileValues(fields.envFile, expander, context)),
      ...Object.fromEntries(own),
    },
  };
}

function remoteLaunch(
  transport: 'http' | 'sse',
  fields: Fields,
  expander: Expander,
  context: LaunchContext,
): RemoteLaunch {
  const typed = fields.headers.map(([name, value]): [string, string] => [
    name,
    expander.expand(value, 'headers'),
  ]);
  const named = fields.headerVariables.flatMap(([name, variable, before]): [string, string][] => {
    const value = expander.variable(variable, 'headers');
    return value?.trim() ? [[name, before + value]] : [];
  });
  const { headersHelper: helper } = fields;
  return {
    transport,
    url: expander.expand(fields.url ?? '', 'url'),
    headers: Object.fromEntries([...typed, ...named]),
    fallback: fields.fallback,
    ...(helper !== undefined && {
      headersHelper: {
        command: expander.expand(helper, 'headersHelper'),
        env: Object.fromEntries(passedValues(expander, context)),
      },
    }),
  };
}

/** How to start an entry that is switched on, or why it cannot be started. */
export function launchOf(
  entry: Entry,
  fields: Fields,
  expander: Expander,
  context: LaunchContext,
): Launch | Failure {
  const { transport, unknownType, url, broken } = fields;
  if (broken)
    return {
      cause: 'not-configured',
      message: `Its entry cannot be started. ${describeProblem(broken)}`,
    };
  if (transport === 'stdio') return stdioLaunch(entry, fields, expander, context);
  const socket = /^(unix|pipe):/.exec(url ?? '')?.[1];
  if (socket || (transport !== 'http' && transport !== 'sse')) {
    const name = code(socket ?? transport ?? unknownType ?? '');
    return {
      cause: 'unsupported',
      message: `It uses the ${name} transport, and only stdio, Streamable HTTP and SSE are supported.`,
    };
  }
  if (url === '') return { cause: 'disabled', message: `Its ${code('url')} is empty.` };
  return remoteLaunch(transport, fields, expander, context);
}
