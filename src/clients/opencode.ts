import { globMatcher } from '../support/glob.ts';
import { dig, entriesOf } from '../support/json.ts';
import type { ClientProfile } from './profile.ts';
import * as rules from './rules.ts';

const spell = (server: string, tool: string): string => `${server}_${tool}`.replace(/[^\w-]/g, '_');

export const opencode: ClientProfile = {
  id: 'opencode',
  title: 'opencode',
  seenOn: '1.18.33',
  files: ['~/.config/opencode/', '', '.opencode/'].flatMap((folder) =>
    ['json', 'jsonc'].map((ending) => ({ path: `${folder}opencode.${ending}`, general: true })),
  ),
  dialect: {
    maps: [['mcp', 'servers'], ['mcp']],
    variables: ['{env:VAR}'],
    types: ['local', 'remote'],
    fields: ['command[]', 'environment', 'cwd', 'headers', 'enabled', 'disabled'],
    refuses: {
      'top-key': 'file',
      'field-type': 'file',
      'unknown-type': 'file',
      'untyped-url': 'unobserved',
      'untyped-command': 'unobserved',
    },
  },
  mergesFields: true,
  switches({ layers }) {
    const switches = layers.flatMap((layer) =>
      entriesOf(dig(layer.value, ['tools'])).map(([glob, on]) => ({
        matches: globMatcher(glob),
        offAt: on === false ? () => layer.placeOf(['tools', glob]) : undefined,
      })),
    );
    return {
      denies: (server, tool) =>
        switches.findLast(({ matches }) => matches(spell(server, tool)))?.offAt?.(),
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
    'null-field': 'server',
    'field-type': 'server',
    'invalid-output-schema': 'server',
  },
  rules: [
    rules.needsOlderRevision,
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    rules.refusesNullCursor(),
    rules.refusesEmptyLastCursor,
    rules.refusesRepeatedCursor,
    rules.refusesOverPages(1000),
    rules.startsWithin(30),
  ],
};
