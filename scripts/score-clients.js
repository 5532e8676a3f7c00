// Scores the profiles against recorded runs of the real clients. The file maps each case's name to
// { server, pages, got: { client: [names sent to the model] } } and the options read below.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CLI, isSpelling, keptBy, profileOf, SCRIPTED } from './real-clients/profiles.js';

const BAR = 0.98;
const ODD = path.join(import.meta.dirname, 'real-clients/odd-server.js');

function listCase({ server, pages, got, loop, modern, proto, caps, noise, crash }, folder) {
  const script = {
    pages,
    loop,
    modern,
    revision: proto,
    capabilities: caps,
    banner: noise && 'Starting up\n',
    exit: crash && 1,
  };
  const file = path.join(folder, 'script.json');
  fs.writeFileSync(file, JSON.stringify(script));
  const flags = ['--client', Object.keys(got).join(), '--format', 'json', '--settle', '0'];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, 'list', ...flags, '--name', server, '--', process.execPath, noise ? ODD : SCRIPTED, file],
    { cwd: folder, encoding: 'utf8', maxBuffer: Infinity },
  );
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout).servers[0];
}

/** Pairs each name that was sent with one predicted tool, and gives what is left of both. */
function differences(client, server, sent) {
  const missed = keptBy(client, server);
  const unforeseen = sent.filter((name) => {
    const at = missed.findIndex((tool) => isSpelling(client, server.name, tool, name));
    if (at >= 0) missed.splice(at, 1);
    return at < 0;
  });
  // A nameless entry that a client passes on is no tool of the listing.
  const nameless = profileOf(client).spell(server.name, '');
  const hasEmptyName = server.tools.some(({ name }) => name === '');
  return { missed, falseAlarms: unforeseen.filter((name) => hasEmptyName || name !== nameless) };
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: node scripts/score-clients.js OBSERVED.json');
  process.exit(2);
}
const cases = Object.entries(JSON.parse(fs.readFileSync(file, 'utf8')));
const folder = fs.mkdtempSync(path.join(tmpdir(), 'score-clients-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

const results = cases.flatMap(([name, observed]) => {
  const server = listCase(observed, folder);
  if (server.status !== 'listed') {
    console.log(`${name}: no complete list (${server.failure.cause}), so not scored`);
    return [];
  }
  return Object.entries(observed.got).map(([client, sent]) => {
    const { missed, falseAlarms } = differences(client, server, sent);
    if (missed.length > 0) console.log(`${name}, ${client}: missed the loss of ${missed.join()}`);
    if (falseAlarms.length > 0)
      console.log(`${name}, ${client}: false alarm for ${falseAlarms.join()}`);
    return { matches: missed.length + falseAlarms.length === 0, alarm: falseAlarms.length > 0 };
  });
});
const matches = results.filter((result) => result.matches).length;
const alarms = results.filter((result) => result.alarm).length;
const share = matches / results.length;
console.log(`${matches} of ${results.length} client-cases match (${(share * 100).toFixed(1)}%).`);
console.log(`False alarms: ${alarms}.`);
process.exitCode = share >= BAR && alarms === 0 ? 0 : 1;
