import { globMatcher } from '../support/glob.ts';
import { dig, entriesOf } from '../support/json.ts';
import * as paging from './paging.ts';
import type { ClientProfile, DropRule } from './profile.ts';
import * as rules from './rules.ts';

const spell = (server: string, tool: string): string => `${server}_${tool}`.replace(/[^\w-]/g, '_');

// A malformed `outputSchema` makes it list again without any, and so spares it the others' faults.
const compilesOutputSchemas: DropRule = ({ faults, names }) => {
  if (faults.some(({ kind }) => kind.startsWith('output-'))) return [];
  return faults
    .filter(({ kind }) => kind === 'uncompilable-output')
    .map(({ tool, reason, breaksSpec }) => ({ tool, lost: names, reason, breaksSpec }));
};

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
      // A faulty entry is skipped if it has `enabled`. Without that it costs the whole file.
      'field-type': 'entry',
      'unknown-type': 'entry',
      'untyped-url': 'entry',
      'untyped-command': 'entry',
      'no-target': 'entry',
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
    'property-not-schema': 'server',
    'null-field': 'server',
    'field-type': 'server',
    'icon-theme': 'server',
    'bad-execution': 'server',
  },
  rules: [
    rules.needsOlderRevision,
    rules.refusesQuirks(),
    compilesOutputSchemas,
    rules.needsToolsCapability,
    rules.needsKnownRevision,
    paging.refusesNullCursor,
    paging.refusesEmptyLastCursor,
    paging.refusesRepeatedCursor,
    paging.refusesOverPages(1000),
    rules.startsWithin(30),
  ],
};
