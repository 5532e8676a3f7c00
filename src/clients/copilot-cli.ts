import { domainToASCII } from 'node:url';
import * as paging from './paging.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';
import { placeInList } from './switches.ts';

function clean(name: string): string {
  const dashed = name.replace(/[^\w\u{80}-\u{10ffff}-]/gu, '-');
  return /[^ -~]/.test(dashed) ? domainToASCII(dashed) || dashed : dashed;
}

const uncut = (server: string, tool: string): string => `${clean(server)}-${clean(tool)}`;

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
    emptyIsSet: true,
    types: ['local', 'stdio', 'http', 'streamable-http', 'sse'],
    fields: ['env', 'cwd', 'headers', 'disabled', 'tools', 'excludeTools'],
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
  spell: (server, tool) => uncut(server, tool).slice(0, 64),
  // Names that only the cut makes alike are numbered, and kept.
  collision: { keeps: 'last', by: uncut },
  faults: {},
  rules: [
    rules.refusesQuirks({
      but: ['text-before-first-reply', 'null-instructions', 'extra-key', 'null-error'],
    }),
    paging.refusesEmptyLastCursor,
    paging.refusesRepeatedCursor,
    paging.refusesOverPages(1000),
    rules.startsWithin(60),
  ],
};
