import { dig, isArray } from '../support/json.ts';
import * as paging from './paging.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';
import { placeInList } from './switches.ts';

function spell(server: string, tool: string): string {
  const joined = `${server}_${tool}`;
  const name = (joined.startsWith('mcp_') ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, '_');
  return name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
}

export const geminiCli: ClientProfile = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  seenOn: '0.61.0',
  files: [
    { path: '~/.gemini/settings.json', general: true },
    { path: '.gemini/settings.json', general: true },
  ],
  dialect: {
    maps: [['mcpServers']],
    variables: ['${VAR}', '$VAR'],
    keepsUnset: 'outside-env',
    emptyIsSet: true,
    types: ['*'],
    fields: ['env', 'cwd', 'headers', 'httpUrl', 'includeTools', 'excludeTools'],
    refuses: { 'top-key': 'file', 'trailing-comma': 'file', 'field-type': 'unobserved' },
  },
  switches({ layers, read }) {
    const allowing = layers.findLast(({ value }) => {
      const allowed = dig(value, ['mcp', 'allowed']);
      return isArray(allowed) && allowed.length > 0;
    });
    const enablement = read('~/.gemini/mcp-server-enablement.json');
    return {
      disables(server) {
        if (allowing && !placeInList([allowing], ['mcp', 'allowed'], server)) {
          return allowing.placeOf(['mcp', 'allowed']);
        }
        const flag = [server.toLowerCase(), 'enabled'];
        return (
          placeInList(layers, ['mcp', 'excluded'], server) ??
          enablement.find(({ value }) => dig(value, flag) === false)?.placeOf(flag)
        );
      },
    };
  },
  spell,
  collision: { keeps: 'last' },
  faults: {
    'no-name': 'server',
    'no-input-schema': 'server',
    'input-root-type': 'server',
    'input-root-shape': 'server',
    'boolean-property': 'server',
    'property-not-schema': 'server',
    'null-field': 'server',
    'field-type': 'server',
    'output-null': 'server',
    'output-not-object': 'server',
    'output-root-type': 'server',
    'output-root-shape': 'server',
    'empty-name': 'tool',
  },
  stops: [paging.readsPages(1)],
  rules: [
    rules.needsOlderRevision,
    rules.refusesQuirks(),
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    paging.refusesNullCursor,
  ],
};
