// Runs the chosen cases on each client, one run at a time. main.js starts it with no network.
import { networkInterfaces } from 'node:os';
import picomatch from 'picomatch';
import { ACTUAL_CASES, actualTrials } from './actual-trials.js';
import { ASK_CASES, askTrials } from './ask-trials.js';
import { CONFIG_CASES } from './config-cases.js';
import { configTrials } from './config-trials.js';
import { DRIVERS } from './drivers.js';
import { KNOWN } from './known.js';
import { NOTIFICATION_CASES, notificationTrials } from './notification-trials.js';
import { SDK_CASES, sdkTrials } from './sdk-trials.js';
import { SERVER_CASES } from './server-cases.js';
import { serverTrials } from './server-trials.js';
import { WAIT_CASES, waitTrials } from './wait-trials.js';

const SUITES = [
  [SERVER_CASES, serverTrials],
  [CONFIG_CASES, configTrials],
  [NOTIFICATION_CASES, notificationTrials],
  [WAIT_CASES, waitTrials],
  [ACTUAL_CASES, actualTrials],
  [ASK_CASES, askTrials],
  [SDK_CASES, sdkTrials],
];

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  console.error('The network can be reached from here. Use `npm run clients`.');
  process.exit(2);
}
const { clients, cases: globs, verbose } = JSON.parse(process.argv[2]);
const isChosen = picomatch(globs);
let [tried, disagreements] = [0, 0];

for (const client of clients) {
  console.log(`\n${client.id} ${client.version}`);
  const counts = { agrees: 0, known: 0, DISAGREES: 0 };
  for (const [all, trials] of SUITES) {
    const cases = all.filter(
      ({ name, only = Object.keys(DRIVERS) }) => isChosen(name) && only.includes(client.id),
    );
    for await (const { name, seen, problems } of trials(client, cases)) {
      const known = KNOWN[client.id]?.[name];
      const agrees = problems.length === 0;
      const verdict = agrees === Boolean(known) ? 'DISAGREES' : known ? 'known' : 'agrees';
      counts[verdict]++;
      const detail = {
        agrees: seen,
        known,
        DISAGREES: agrees ? 'the difference in known.js is gone' : problems.join('; '),
      }[verdict];
      if (verbose || verdict !== 'agrees') console.log(`  ${verdict.padEnd(9)} ${name}: ${detail}`);
    }
  }
  console.log(`  ${counts.agrees} agree, ${counts.known} known, ${counts.DISAGREES} disagree`);
  tried += counts.agrees + counts.known + counts.DISAGREES;
  disagreements += counts.DISAGREES;
}
if (tried === 0) console.error(`No case matches ${globs.join(' or ')}.`);
process.exitCode = tried === 0 ? 2 : Number(disagreements > 0);
