import type { Finding, Report } from '../model.ts';
import { groupBy } from '../support/collections.ts';
import { code, plural } from '../support/text.ts';

export type Command = 'check' | 'update' | 'list' | 'servers' | 'compare';

/** What a renderer needs beside the report. */
export interface Context {
  command: Command;
  inventory: string;
  /** How this user updates the inventory, as a clause such as "run `...`". */
  howToUpdate?: string;
}

export interface Verdict {
  mark: 'pass' | 'warn' | 'fail';
  line: string;
}

export const LOSSES = new Set(['missing', 'renamed', 'merged', 'unusable']);

function count<T>(items: T[], keyOf: (item: T) => unknown): number {
  return groupBy(items, keyOf).size;
}

function lossLine(findings: Finding[]): string | undefined {
  const isServer = ({ kind, tool }: Finding): boolean =>
    kind === 'missing-server' || (kind === 'renamed' && tool === undefined);
  const ofTools = findings.filter((one) => LOSSES.has(one.kind) && !isServer(one));
  const names = ofTools.flatMap(({ server, tool, lost }) =>
    (lost?.length ? lost : [tool]).map((name) => `${server}\0${name}`),
  );
  const [tools, servers] = [
    new Set(names).size,
    count(findings.filter(isServer), ({ server }) => server),
  ];
  if (tools + servers === 0) return;
  const kinds = new Set(
    [...ofTools, ...findings.filter(isServer)].map(({ kind }) => kind.replace('-server', '')),
  );
  const states = ['missing', 'renamed', 'merged', 'unusable'].filter((kind) => kinds.has(kind));
  const state =
    states.length > 1 ? `${states.slice(0, -1).join(', ')} or ${states.at(-1)}` : states[0];
  const subjects = [
    tools && plural(tools, 'MCP tool'),
    servers && plural(servers, tools ? 'server' : 'MCP server'),
  ];
  return `${subjects.filter(Boolean).join(' and ')} ${tools + servers === 1 ? 'is' : 'are'} ${state}`;
}

function problemLine(findings: Finding[]): string {
  const stale = findings.filter(({ kind }) => kind === 'stale-reference').length;
  if (stale === findings.length)
    return `${plural(stale, 'reference')} to MCP tools ${stale === 1 ? 'is' : 'are'} out of date`;
  if (findings.every(({ kind }) => kind === 'breaking'))
    return `${plural(findings.length, 'MCP tool')} ${findings.length === 1 ? 'has a breaking change' : 'have breaking changes'}`;
  return (
    lossLine(findings) ??
    `${plural(findings.length, 'MCP finding')} ${findings.length === 1 ? 'fails' : 'fail'} this check`
  );
}

export function totals({ servers }: Report): string {
  const listed = servers.filter(({ status }) => status === 'listed');
  const tools = new Set(
    listed.flatMap(({ name, tools: own }) => own.map((tool) => `${name}\0${tool.name}`)),
  );
  return `${plural(
    count(listed, ({ name }) => name),
    'server',
  )}, ${plural(tools.size, 'tool')}`;
}

function checkLine(report: Report, errors: Finding[]): string {
  if (errors.length > 0) return problemLine(errors);
  const unchecked = count(
    report.servers.filter(({ status }) => status === 'unchecked'),
    ({ name }) => name,
  );
  if (unchecked > 0) return `${plural(unchecked, 'MCP server')} could not be checked`;
  if (report.accepted)
    return `No MCP tool is missing, but the inventory accepts ${plural(report.accepted.length, 'change')}`;
  const warnings = report.findings.filter(({ severity }) => severity === 'warning').length;
  return `No MCP tool is missing${warnings > 0 ? `, but there ${warnings === 1 ? 'is' : 'are'} ${plural(warnings, 'warning')}` : ''}`;
}

/** Those that were tried and failed, and not those that are only no longer configured. */
export function failedServers({ servers }: Report): Set<string> {
  return new Set(
    servers.filter(({ status, failure }) => status === 'failed' && failure).map(({ name }) => name),
  );
}

export function verdictOf(report: Report, { command, inventory }: Context): Verdict {
  const gaps = report.findings.filter(({ gap }) => gap);
  // What `update` has recorded is no longer an error, but a server that failed still is.
  const failed = failedServers(report);
  const stands = ({ severity, server = '' }: Finding): boolean =>
    severity === 'error' && (command !== 'update' || failed.has(server));
  const errors = gaps.length > 0 ? gaps : report.findings.filter(stands);
  const isClean =
    errors.length === 0 &&
    !report.accepted &&
    report.findings.every(({ severity }) => severity !== 'warning');
  const mark = gaps.length > 0 ? 'fail' : isClean ? 'pass' : 'warn';
  const but = errors.length > 0 ? `, but ${problemLine(errors)}` : '';
  if (command === 'servers')
    return { mark, line: `${plural(report.servers.length, 'MCP server')} configured` };
  if (command === 'list') return { mark, line: `Listed ${totals(report)}${but}` };
  if (command !== 'update') return { mark, line: checkLine(report, errors) };
  const unchanged = errors.length > 0 ? 'was not changed' : 'is up to date';
  const line = report.changed
    ? `Wrote ${code(inventory)}${but}`
    : `${code(inventory)} ${unchanged}${but.replace(', but', ':')}`;
  return { mark, line };
}
