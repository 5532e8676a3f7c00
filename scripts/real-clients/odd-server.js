// Plays a script with what the scripted server cannot do: `banner` is printed once, at the start,
// and the field `without` is left out of each page. `amend` maps a method to further fields of its
// result, to `{ error }`, or to `exit`.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { play } from '../../test/fixtures/script.js';

const script = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { answer } = play(script, {});

function amended(reply, fields) {
  if (fields === 'exit') process.exit(70);
  const outcome = fields.error ? fields : { result: { ...reply.result, ...fields } };
  return { jsonrpc: '2.0', id: reply.id, ...outcome };
}

process.stdout.write(script.banner ?? '');
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const [reply, fields] = [answer(request), script.amend?.[request.method]];
  if (reply?.result?.tools) delete reply.result[script.without];
  if (reply) console.log(JSON.stringify(fields ? amended(reply, fields) : reply));
}
