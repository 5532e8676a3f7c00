// Plays a script, but leaves the field `without` out of each page, which no script can say.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { play } from '../../test/fixtures/script.js';

const script = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { answer } = play(script, {});
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(JSON.parse(line));
  if (reply?.result?.tools) delete reply.result[script.without];
  if (reply) console.log(JSON.stringify(reply));
}
