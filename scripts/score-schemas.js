// Scores the verdict `breaking` on labelled pairs of input schemas, as docs/figures.md describes.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.js';

const FLOOR = 0.93;

const { values: options, positionals } = parseArgs({
  options: { mistakes: { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error('Usage: node scripts/score-schemas.js PAIRS.json [--mistakes]');
  process.exit(2);
}

const { schemaChanges } = await loadSource('diff/changes/schema-changes.ts');
const pairs = JSON.parse(readFileSync(positionals[0], 'utf8')).filter(({ disputed }) => !disputed);
const wrong = pairs.filter(
  ({ before, after, breaking }) =>
    schemaChanges(before, after, 'input').some(({ kind }) => kind === 'breaking') !== breaking,
);
const missed = wrong.filter(({ breaking }) => breaking);
const right = pairs.length - wrong.length;
const share = right / pairs.length;

console.log(`Right on ${right} of ${pairs.length} undisputed pairs (${(share * 100).toFixed(1)}%)`);
console.log(`Missed: ${missed.length}. False alarms: ${wrong.length - missed.length}.`);
for (const { id, breaking } of options.mistakes ? wrong : missed)
  console.log(`  ${breaking ? 'missed' : 'false alarm'}: ${id}`);
if (!(share >= FLOOR) || missed.length > 0) {
  console.error(`The floor is ${FLOOR * 100}% right, with no breaking change missed.`);
  process.exitCode = 1;
}
