// npm run bench [-- LOAD...] [-- --rounds N]. Times are medians of whole processes, in ms.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { entryPoints } from './entry-points.js';
import { flows } from './flows.js';
import { LOADS } from './peers.js';

const loads = { ...LOADS, 'entry-points': entryPoints, flows };
const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '11' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(loads, name));
if (unknown)
  throw new Error(`There is no load ${unknown}. There are: ${Object.keys(loads).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(loads))
  await loads[name](Number(values.rounds));
