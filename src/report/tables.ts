// The tables of servers and tools.
import { connectsToServers, isCoveredBy, OBSERVED, profileOf } from '../clients/index.ts';
import { hasDefinition, summaryOf } from '../model/listing.ts';
import { estimateToolTokens } from '../model/tokens.ts';
import { groupBy, namesOf, unique } from '../support/collections.ts';
import { at, code, codeList, grouped, plural } from '../support/text.ts';
import { RANKS, type Block, type Content } from './blocks.ts';
import type { Report, ServerReport } from './report.ts';
import { signed } from './server-changes.ts';
import type { Context } from './context.ts';
import { totals } from './heading.ts';

const COSTLIEST = 5;

function tokenCell({ tokens, expected }: ServerReport): string {
  if (tokens === undefined) return '';
  const moved = expected?.tokens === undefined ? 0 : tokens - expected.tokens;
  return `~${grouped(tokens)}${moved === 0 ? '' : ` (${signed(moved)})`}`;
}

function clientsCell({ clients }: ServerReport): string {
  return clients.map((id) => (profileOf(id).id === id ? id : code(id))).join(', ');
}

function toolsCell({ status, tools, failure, pending }: ServerReport): string {
  if (status === 'listed') return grouped(tools.length);
  if (pending) return 'pending';
  if (status !== 'failed') return 'not checked';
  return failure ? 'failed' : 'missing';
}

function serverTable({ servers }: Report): Content {
  const rows = servers.map((server) => [
    code(server.name),
    clientsCell(server),
    toolsCell(server),
    tokenCell(server),
  ]);
  return { type: 'table', head: ['Server', 'Clients', 'Tools', 'Tokens'], rows };
}

function configTable({ servers }: Report): Content {
  const rows = servers.map((server) => {
    const { name, file, line, alsoIn = [], transport = '', note = '' } = server;
    const places = [...(file === undefined ? [] : [{ file, line }]), ...alsoIn];
    const { needs = '', setup = [], secrets = [] } = server;
    const lacks = [needs, codeList(setup), codeList(secrets)];
    return [code(name), clientsCell(server), transport, places.map(at).join(', '), ...lacks, note];
  });
  return {
    type: 'table',
    head: ['Server', 'Clients', 'Transport', 'Where', 'Needs', 'Setup', 'Secrets', 'Note'],
    rows,
  };
}

function clientTable({ servers, judgedAs = [] }: Report): Content {
  const cell = (usable: number, offered: number, isTried: boolean): string => {
    if (usable === 0 && offered > 0) return 'none';
    const share = `${grouped(usable)} of ${grouped(offered)}`;
    // A server may keep tools from a client whose capabilities it was never shown.
    return !isTried ? `up to ${share}` : usable === offered ? 'all' : share;
  };
  const rows = servers.flatMap(({ name, clients, usable, tools }) => {
    if (!usable) return [];
    const tried = [...clients, ...judgedAs.filter(connectsToServers)];
    const cells = OBSERVED.map(({ id }) =>
      cell(usable[id] ?? 0, tools.length, isCoveredBy(id, tried)),
    );
    return [[code(name), ...cells]];
  });
  return { type: 'table', head: ['Server', ...OBSERVED.map(({ title }) => title)], rows };
}

function toolTable({ servers }: Report): Content {
  const rows = servers.flatMap(({ name, tools }) =>
    tools.map((tool) => {
      const summary = summaryOf(tool, 70);
      return [code(name), code(tool.name), summary ? code(summary) : ''];
    }),
  );
  return { type: 'table', head: ['Server', 'Tool', 'Description'], rows };
}

function costTable({ servers }: Report): Content {
  const costs = servers.flatMap(({ name, tools }) =>
    tools.map((tool) => ({
      name,
      tool: tool.name,
      cost: hasDefinition(tool) ? estimateToolTokens(tool) : 0,
    })),
  );
  const distinct = [...groupBy(costs, ({ name, tool }) => `${name}\0${tool}`).values()];
  const rows = distinct
    .map(([first]) => first)
    .filter(({ cost }) => cost > 0 && distinct.length > 1)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ name, tool, cost }) => [code(name), code(tool), `~${grouped(cost)}`]);
  return { type: 'table', head: ['Server', 'Tool', 'Tokens'], rows };
}

/** Counts the servers whose recorded lists stood in. */
function notListed({ servers }: Report): string {
  const groups = [
    [({ needs }) => needs === 'login', 'needs a log-in', 'need a log-in'],
    [({ needs }) => needs === 'local', 'is local only', 'are local only'],
    [({ unaffected }) => unaffected, 'is not affected', 'are not affected'],
  ] satisfies [(server: ServerReport) => unknown, string, string][];
  const counts = groups.flatMap(([applies, ofOne, ofMany]) => {
    const total = unique(namesOf(servers.filter(applies))).length;
    return total > 0 ? `${plural(total, 'server')} ${total === 1 ? ofOne : ofMany}` : [];
  });
  return counts.length > 0 ? ` (${counts.join(', ')})` : '';
}

export function overviewOf(report: Report, { command }: Context): Block[] {
  if (command === 'servers') return [{ ...configTable(report), rank: RANKS.lead }];
  if (command !== 'list') {
    const title = `${totals(report)}${command === 'update' ? '' : ' checked'}${notListed(report)}`;
    return [{ ...serverTable(report), title, fold: 'closed', rank: RANKS.table }];
  }
  return [
    { ...toolTable(report), title: 'Tools', fold: 'closed', rank: RANKS.table },
    { ...costTable(report), title: 'The costliest tools', rank: RANKS.note },
    { ...serverTable(report), title: `Servers${notListed(report)}`, rank: RANKS.note },
    { ...clientTable(report), title: 'Tools that each client would pass on', rank: RANKS.note },
  ];
}
