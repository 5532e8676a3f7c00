// Scores the search for successors on a labelled corpus, which docs/figures.md describes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.js';

/** An upgrade that renames this many tools is a bulk rename. */
const BULK = 8;
/** What a decoy counts for in the fit, against a real upgrade. */
const DECOY_WEIGHT = 0.1;
const SHRINKAGE = 0.25;
const AGAINST = new Set([
  'base',
  'otherVerb',
  'wordGained',
  'unchanged',
  'rivalled',
  'requiresMore',
  'wordLost',
  'contrast',
]);

function readCorpus(folder) {
  const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
  const toolsOf = (list) => list.tools ?? list;
  return read('pairs.json').map((pair) => ({
    ...pair,
    before: toolsOf(read('lists', pair.before)),
    after: toolsOf(read('lists', pair.after)),
    successors: new Map(Object.entries({ ...pair.renamed, ...pair.merged })),
  }));
}

/** Made-up upgrades with no successors: some tools go and their siblings come, in bulk or singly. */
function decoysOf({ id, server, before: tools }) {
  const decoy = (label, isNew, isLost) => ({
    id: `${id} decoy ${label}`,
    server,
    before: tools.filter((_, index) => !isNew(index)),
    after: tools.filter((_, index) => !isLost(index)),
    decoy: true,
    successors: new Map(),
    unsure: [],
  });
  const third = (turn) => (index) => index % 3 === turn % 3;
  const only = (at) => (index) => index === at;
  return [
    ...[0, 1, 2].map((turn) => decoy(`third ${turn}`, third(turn), third(turn + 1))),
    ...tools.slice(1).map((_, at) => decoy(`swap ${at}`, only(at), only(at + 1))),
  ];
}

function lostBy({ before, after, unsure }) {
  const passedOver = new Set([...after.map(({ name }) => name), ...unsure]);
  return before.map(({ name }) => name).filter((name) => !passedOver.has(name));
}

/** One row for each lost tool: what its label says, and what was found. */
function judge(pair, weights) {
  const found = findSuccessors(pair.before, pair.after, weights);
  return lostBy(pair).map((name) => {
    const result = found.get(name);
    const answer = result?.kind === 'unsure' ? undefined : result?.to;
    return { pair, name, result, answer, truth: pair.successors.get(name) };
  });
}

/** One example for each lost tool that no sure rule settles: its candidates, and the right one. */
function examplesOf(pair) {
  const upgrade = upgradeOf(pair.before, pair.after);
  const renames = certainRenames(upgrade);
  const settled = new Set(renames.map(({ old }) => old));
  const open = upgrade.lost.filter((tool) => !settled.has(tool));
  const names = Object.keys(WEIGHTS);
  return candidatesFor(open, upgrade, renames)
    .filter((candidates, at) => candidates.length > 0 && !pair.unsure.includes(open[at].name))
    .map((candidates) => ({
      server: pair.server,
      rows: candidates.map((each) => Float64Array.from(names, (name) => each.features[name] ?? 1)),
      right: candidates.findIndex(
        ({ old, candidate }) => pair.successors.get(old.name) === candidate.name,
      ),
      // Large upgrades would drown out small ones, and decoys the real ones.
      weight: (pair.decoy ? DECOY_WEIGHT : 1) / Math.sqrt(open.length),
    }));
}

/** The slope of the loss, where each candidate and "none" compete for one lost tool. */
function slopesAt(values, examples) {
  const slopes = values.map((value, at) => (at === 0 ? 0 : value * SHRINKAGE));
  for (const { rows, right, weight } of examples) {
    const chances = rows.map((row) => {
      let odds = 0;
      for (let at = 0; at < row.length; at++) odds += row[at] * values[at];
      return Math.exp(odds);
    });
    const all = chances.reduce((sum, chance) => sum + chance, 1);
    rows.forEach((row, index) => {
      const error = (chances[index] / all - Number(index === right)) * weight;
      for (let at = 0; at < row.length; at++) slopes[at] += error * row[at];
    });
  }
  return slopes;
}

/** Gradient descent with momentum. No weight may cross zero against its sense. */
function fit(examples) {
  const names = Object.keys(WEIGHTS);
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const [values, speeds] = [0, 0].map(() => new Float64Array(names.length));
  for (let round = 0; round < 250; round++) {
    slopesAt(values, examples).forEach((slope, at) => {
      const limit = AGAINST.has(names[at]) ? Math.min : Math.max;
      const next = limit(0, values[at] + 0.9 * speeds[at] - (1.5 * slope) / total);
      speeds[at] = next - values[at];
      values[at] = next;
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(values[at].toFixed(1)) || 0]));
}

function figures(rows) {
  const right = rows.filter(({ answer, truth }) => truth && answer === truth).length;
  const labelled = rows.filter(({ truth }) => truth).length;
  const named = rows.filter(({ answer }) => answer).length;
  return { labelled, named, right, recall: right / labelled, precision: right / named };
}

function percent(share) {
  return Number.isNaN(share) ? '-' : `${(share * 100).toFixed(1)}%`;
}

function line(label, { labelled, named, right, recall, precision }) {
  const counts =
    labelled === undefined ? '' : `  (${right} right, ${named} named, ${labelled} labelled)`;
  console.log(
    `  ${label.padEnd(22)} recall ${percent(recall).padStart(6)}  precision ${percent(precision).padStart(6)}${counts}`,
  );
}

function report(title, rows, decoyRows) {
  console.log(title);
  const each = servers.map((server) => figures(rows.filter(({ pair }) => pair.server === server)));
  servers.forEach((server, index) => line(server, each[index]));
  const mean = (key) => {
    const known = each.map((server) => server[key]).filter((value) => !Number.isNaN(value));
    return known.reduce((sum, value) => sum + value, 0) / known.length;
  };
  line('all', figures(rows));
  line('mean of the servers', { recall: mean('recall'), precision: mean('precision') });
  line(
    'without bulk renames',
    figures(rows.filter(({ pair }) => Object.keys(pair.renamed).length < BULK)),
  );
  line('merges', {
    recall: figures(rows.filter(({ pair, name }) => Object.hasOwn(pair.merged, name))).recall,
    precision: figures(rows.filter(({ result }) => result?.kind === 'merged')).precision,
  });
  const fooled = decoyRows.filter(({ answer }) => answer).length;
  console.log(`  decoys given a successor: ${fooled} of ${decoyRows.length}`);
  if (!options.mistakes) return;
  for (const { pair, name, result, answer, truth } of [...rows, ...decoyRows]) {
    if (answer === truth) continue;
    const found = result ? `${result.kind} ${result.to} (${result.evidence})` : 'nothing';
    console.log(`  ${pair.id} ${name}: labelled ${truth ?? 'removed'}, found ${found}`);
  }
}

const { values: options, positionals } = parseArgs({
  options: { fit: { type: 'boolean' }, mistakes: { type: 'boolean' }, floor: { type: 'string' } },
  allowPositionals: true,
});
const floor = options.floor?.split(',').map(Number);
if (positionals.length === 0 || (floor && (floor.length !== 3 || floor.some(Number.isNaN)))) {
  console.error(
    'Usage: node scripts/score-renames.js CORPUS... [--fit] [--mistakes] [--floor RECALL,PRECISION,DECOYS]',
  );
  process.exit(2);
}

const { candidatesFor, certainRenames, findSuccessors, upgradeOf, WEIGHTS } = await loadSource(
  ...['find', 'candidates', 'certain', 'upgrade', 'weights'].map(
    (file) => `diff/successors/${file}.ts`,
  ),
);
const pairs = positionals.flatMap(readCorpus);
const servers = [...new Set(pairs.map(({ server }) => server))];
const decoys = servers.flatMap((name) => decoysOf(pairs.findLast(({ server }) => server === name)));
const judgeAll = (weightsFor) =>
  [pairs, decoys].map((set) => set.flatMap((pair) => judge(pair, weightsFor(pair.server))));

const [shipped, shippedDecoys] = judgeAll(() => WEIGHTS);
report('Shipped weights', shipped, shippedDecoys);

if (floor) {
  const { recall, precision } = figures(shipped);
  const fooled = figures(shippedDecoys).named / shippedDecoys.length;
  const holds = recall * 100 >= floor[0] && precision * 100 >= floor[1] && fooled * 100 < floor[2];
  console.log(
    `${holds ? 'Meets' : 'Misses'} the floor: recall ${floor[0]}%, precision ${floor[1]}%, decoys under ${floor[2]}%.`,
  );
  process.exit(holds ? 0 : 1);
}

const bare = (tools) => tools.map(({ name }) => ({ name }));
const namesOnly = (pair) => judge({ ...pair, before: bare(pair.before) }, WEIGHTS);
report('Only the names of the old tools', pairs.flatMap(namesOnly), decoys.flatMap(namesOnly));

if (options.fit) {
  const examples = [...pairs, ...decoys].flatMap(examplesOf);
  const without = new Map(
    servers.map((name) => [name, fit(examples.filter(({ server }) => server !== name))]),
  );
  report('Each server with weights fitted on the others', ...judgeAll((name) => without.get(name)));
  console.log('Weights fitted on all servers', fit(examples));
}
