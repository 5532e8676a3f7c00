import { domainToASCII } from 'node:url';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';
import { placeInList } from './switches.ts';

function clean(name: string): string {
  const dashed = name.replace(/[^\w\u{80}-\u{10ffff}-]/gu, '-');
  return /[^ -~]/.test(dashed) ? domainToASCII(dashed) || dashed : dashed;
}

export const copilotCli: ClientProfile = {
  id: 'copilot-cli',
  title: 'Copilot CLI',
  seenOn: '1.0.102',
  files: [
    { path: '~/.copilot/mcp-config.json' },
    { path: '.github/mcp.json', unless: '.mcp.json' },
  ],
  dialect: {
    maps: [['mcpServers'], []],
    variables: ['${VAR}', '$VAR'],
    keepsUnset: 'everywhere',
    types: ['local', 'stdio', 'http', 'sse'],
    fields: ['env', 'cwd', 'headers', 'disabled', 'tools'],
    refuses: {
      comment: 'file',
      'trailing-comma': 'file',
      'top-key': 'file',
      'field-type': 'entry',
      'unknown-type': 'entry',
      'no-target': 'entry',
    },
  },
  switches({ read }) {
    const settings = read('~/.copilot/settings.json');
    return { disables: (server) => placeInList(settings, ['disabledMcpServers'], server) };
  },
  spell: (server, tool) => `${clean(server)}-${clean(tool)}`.slice(0, 64),
  collision: { keeps: 'last', acrossServersOnly: true },
  faults: {},
  rules: [
    rules.refusesEmptyLastCursor,
    rules.refusesRepeatedCursor,
    rules.refusesOverPages(1000),
    rules.startsWithin(60),
  ],
};
