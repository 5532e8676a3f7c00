// Fails where a folder of src/ imports from one below it in the table of docs/architecture.md.
import fs from 'node:fs';
import path from 'node:path';

process.chdir(path.join(import.meta.dirname, '..'));
const [, table] = fs.readFileSync('docs/architecture.md', 'utf8').split('\n## Folders\n');
const rows = table.split('\n## ')[0].match(/^\| `[^|]*/gm);
const partOf = (file) => path.relative('src', file).replace(/[\\/].*/, '/');
const rankOf = (file) => rows.findIndex((row) => row.includes(`\`${partOf(file)}\``));

function complain(place, message) {
  console.error(`${place}: ${message} in docs/architecture.md.`);
  process.exitCode = 1;
}

for (const name of fs.readdirSync('src', { recursive: true })) {
  if (!name.endsWith('.ts')) continue;
  const file = path.join('src', name);
  if (rankOf(file) < 0) {
    complain(file, `${partOf(file)} has no row`);
    continue;
  }
  const text = fs.readFileSync(file, 'utf8');
  for (const { 1: target, index } of text.matchAll(/\b(?:from|import)[\s(]*'(\.[^']*\.ts)'/g)) {
    const imported = path.join(path.dirname(file), target);
    if (rankOf(imported) <= rankOf(file)) continue;
    const line = text.slice(0, index).split('\n').length;
    complain(`${file}:${line}`, `${partOf(imported)} comes after ${partOf(file)}`);
  }
}
