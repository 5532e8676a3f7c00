// Fails where a folder of src/ imports from one below it in the list of folders.js,
// or goes round `Io` to the process.
import fs from 'node:fs';
import path from 'node:path';
import { FOLDERS } from './folders.js';

process.chdir(path.join(import.meta.dirname, '..'));
const partOf = (file) => path.relative('src', file).replace(/[\\/].*/, '/');
const rankOf = (file) => FOLDERS.findIndex((row) => row.includes(partOf(file)));

const FROM_PROCESS = /\bprocess\.(env|cwd|argv|stdin|stdout|stderr)\b|\b(homedir|processIo)\b/g;
// The entry points, the Roster among them, and the table of processes, which all runs share.
const MAY_USE_PROCESS =
  /^(action|cli|index|options\/process-io|watch\/roster|collect\/live\/process\/table)\.ts$/;

function complain(place, message) {
  console.error(`${place}: ${message}.`);
  process.exitCode = 1;
}

for (const name of fs.readdirSync('src', { recursive: true })) {
  if (!name.endsWith('.ts')) continue;
  const file = path.join('src', name);
  if (rankOf(file) < 0) {
    complain(file, `${partOf(file)} has no row in scripts/folders.js`);
    continue;
  }
  const text = fs.readFileSync(file, 'utf8');
  const placeAt = (index) => `${file}:${text.slice(0, index).split('\n').length}`;
  if (!MAY_USE_PROCESS.test(name.replaceAll(path.sep, '/'))) {
    for (const { 0: use, index } of text.matchAll(FROM_PROCESS))
      complain(placeAt(index), `take ${use} from \`settings.io\``);
  }
  for (const { 1: target, index } of text.matchAll(/\b(?:from|import)[\s(]*'(\.[^']*\.ts)'/g)) {
    const imported = path.join(path.dirname(file), target);
    if (rankOf(imported) <= rankOf(file)) continue;
    complain(
      placeAt(index),
      `${partOf(imported)} comes after ${partOf(file)} in scripts/folders.js`,
    );
  }
}
