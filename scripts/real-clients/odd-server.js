// Plays a script with two things that the scripted server cannot do: `banner` is printed once, at
// the start, and the field `without` is left out of each page.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { play } from '../../test/fixtures/script.js';

const script = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { answer } = play(script, {});
process.stdout.write(script.banner ?? '');
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(JSON.parse(line));
  if (reply?.result?.tools) delete reply.result[script.without];
  if (reply) console.log(JSON.stringify(reply));
}
