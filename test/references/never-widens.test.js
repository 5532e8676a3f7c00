// Fixes random projects from two inventories, with no server running, and judges the result with a
// model of Claude Code's rules that shares no code with the product.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareWith } from '../../src/diff/compare.ts';
import { rewriteReferences } from '../../src/edit/references.ts';
import { asSnapshot } from '../../src/model/inventory.ts';
import { processIo } from '../../src/options/process-io.ts';
import { resolveSettings } from '../../src/options/resolve.ts';
import { staleIn } from '../../src/policy/judge.ts';
import { loadConfig } from '../../src/project/config/load.ts';
import { inventoryOf } from '../../src/project/inventory/read.ts';
import { scanReferences } from '../../src/project/references/scan.ts';
import { parseJsonc } from '../../src/support/jsonc.ts';
import { project } from '../support/project.js';

const SETTINGS = '.claude/settings.json';
const NOUNS = ['email', 'page', 'user'];

const tool = (verb, noun, annotations) => ({
  name: `${verb}_${noun}`,
  description: `${verb}s one ${noun} of the workspace, given its ${noun} id and its owner.`,
  inputSchema: { type: 'object', properties: { [`${noun}Id`]: {}, owner: {} } },
  annotations,
});

/** What may become of a tool, and whether the result is certainly that tool. */
const CHANGES = {
  kept: { isSame: true, next: (old) => old },
  respelled: { isSame: true, next: (old, noun) => ({ ...old, name: `${noun}-draft` }) },
  renamed: { isSame: true, next: (old, noun) => ({ ...old, name: `prepare_${noun}` }) },
  replaced: { next: (old, noun) => tool('send', noun, old.annotations) },
  reworded: { next: (old, noun) => ({ ...tool('send', noun), name: `${noun}-draft` }) },
  weakened: {
    next: (old, noun) => ({
      ...old,
      name: `${noun}-draft`,
      annotations: { destructiveHint: true },
    }),
  },
  readOnly: { next: (_old, noun) => tool('preview', noun, { readOnlyHint: true }) },
};

const noun = fc.constantFrom(...NOUNS);
const exact = noun.map((word) => `mcp__docs__draft_${word}`);
const rule = fc.oneof(
  { arbitrary: exact, weight: 4 },
  fc.constantFrom('mcp__docs', 'mcp__docs__*'),
  fc.constantFrom('mcp__docs__draft_*', 'mcp__docs__*_page'),
);
const hook = fc.record({
  matcher: fc.oneof(
    exact,
    fc.constantFrom('mcp__.*', 'mcp__docs__draft_.*', 'mcp__docs__draft_(page|user)', '.*draft_.*'),
  ),
  // The hook blocks the calls whose tool's name holds this.
  blocks: fc.oneof(
    fc.constant(''),
    exact,
    noun.map((word) => `draft_${word}`),
  ),
});
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 1 });
const upgrade = fc.record({
  changes: fc.tuple(...NOUNS.map(() => fc.constantFrom(...Object.keys(CHANGES)))),
  addsTool: fc.boolean(),
  home: fc.constantFrom('docs', 'docs', 'wiki', 'prod'),
  allow: fc.uniqueArray(rule, { minLength: 1, maxLength: 4 }),
  ask: few(rule),
  deny: few(rule),
  hooks: few(hook),
  indent: fc.constantFrom(0, 2),
});

const ruleFits = (name) => (text) =>
  new RegExp(`^${text.replaceAll('*', '.*')}(__.*)?$`).test(name);

/** For each guard in the settings' order, whether it stops a call of the tool. */
function guardsOn({ permissions: { ask, deny }, hooks }, name) {
  const hookFits = ({ matcher, hooks: [{ command }] }) =>
    (/^[\w-]+$/.test(matcher) ? matcher === name : new RegExp(matcher).test(name)) &&
    name.includes(command.split("'")[1]);
  return [...[...ask, ...deny].map(ruleFits(name)), ...hooks.PreToolUse.map(hookFits)];
}

const runsUnasked = (settings, name) =>
  settings.permissions.allow.some(ruleFits(name)) && !guardsOn(settings, name).includes(true);

test('a fix lets no other tool write without asking, and no guard cover less', () => {
  const p = project();
  const settings = resolveSettings({ cwd: p.root }, processIo);
  const configWith = (name) => {
    p.configure({ [name]: { url: `https://${name === 'prod' ? 'prod' : 'staging'}.example` } });
    return loadConfig(settings);
  };
  const inventory = (name, tools) =>
    inventoryOf(parseJsonc(JSON.stringify({ version: 2, servers: [{ name, tools }] }), 'list'));
  const { servers: committedServers } = configWith('docs');
  const stable = ['list', 'count', 'sort', 'tag', 'pin'].map((verb) =>
    tool(verb, 'folder', { readOnlyHint: true }),
  );
  const seen = { followed: 0, held: 0 };

  const property = fc.property(upgrade, ({ changes, addsTool, home, ...rules }) => {
    const pairs = NOUNS.map((word, index) => {
      const old = tool('draft', word, { destructiveHint: false });
      const { next, isSame } = CHANGES[changes[index]];
      return { old, next: next(old, word), isSame: isSame && home !== 'prod' };
    });
    const added = addsTool ? [{ next: tool('run', 'program') }] : [];
    const offered = [...stable, ...[...pairs, ...added].map(({ next }) => next)];
    const { allow, ask, deny, hooks, indent } = rules;
    const PreToolUse = hooks.map(({ matcher, blocks }) => ({
      matcher,
      hooks: [{ command: `grep -q '${blocks}' && exit 2` }],
    }));
    const before = { permissions: { allow, ask, deny }, hooks: { PreToolUse } };
    p.write(SETTINGS, JSON.stringify(before, null, indent));

    const drift = compareWith(
      inventory('docs', [...stable, ...pairs.map(({ old }) => old)]),
      [{ origin: 'edit', snapshots: inventory(home, offered).entries.map(asSnapshot) }],
      [],
    );
    const config = configWith(home);
    const references = scanReferences(p.root);
    const { edits } = rewriteReferences(
      { settings, config, references, committedServers },
      (state) => staleIn(state, { drift, release: drift }),
    );
    const after = edits.length > 0 ? JSON.parse(edits[0].after) : before;

    for (const { old, next, isSame } of [...pairs, ...added]) {
      const name = `mcp__${home}__${next.name}`;
      const guards = guardsOn(after, name);
      expect(guardsOn(before, name).filter((stops, index) => stops && !guards[index])).toEqual([]);
      if (next.annotations?.readOnlyHint || runsUnasked(before, name)) continue;
      const didBefore = old !== undefined && runsUnasked(before, `mcp__docs__${old.name}`);
      if (runsUnasked(after, name))
        expect({ name, isSame, didBefore }).toEqual({ name, isSame: true, didBefore: true });
      if (didBefore) seen[runsUnasked(after, name) ? 'followed' : 'held']++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  // A fix that never did anything would pass too.
  expect(Math.min(seen.followed, seen.held)).toBeGreaterThan(10);
});
