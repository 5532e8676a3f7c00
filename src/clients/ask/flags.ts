// Reads the arguments that a user gives a client. A flag that we do not know may do anything.
import { code } from '../../support/text.ts';
import { unsafe } from './recipe.ts';

/**
 * Each list has flags with spaces between them, as in `--bare -a,--agent= --tools...`. Commas join
 * the spellings of one flag. With `=` it takes a value, and with `...` all up to the next flag.
 */
export interface FlagTable {
  kept: string;
  /** These choose the prompt, the model or the output, which are ours to choose. */
  replaced: string;
}

export interface Flags {
  /** The arguments to pass on. A prompt or a subcommand is not among them. */
  kept: string[];
  /** By the flag's last spelling in the table. Undefined where it was not given. */
  valuesOf: (flag: string) => string[] | undefined;
}

function rowsOf(list: string): { names: string[]; most: number }[] {
  return list.split(/\s+/).map((row) => ({
    names: row.replace(/(=|\.\.\.)$/, '').split(','),
    most: row.endsWith('...') ? Infinity : Number(row.endsWith('=')),
  }));
}

export function readFlags(args: string[], table: FlagTable): Flags {
  const keptRows = rowsOf(table.kept);
  const rows = [...keptRows, ...rowsOf(table.replaced)];
  const rest = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const isFlag = (word: string): boolean => /^--?[a-z][\w-]*(=|$)/i.test(word);
  const kept: string[] = [];
  const given = new Map<string | undefined, string[]>();
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (!isFlag(word)) continue;
    const [name = '', inline] = word.split(/=(.*)/s);
    const row = rows.find(({ names }) => names.includes(name));
    if (!row)
      throw unsafe(
        `${code(name)} is not known to be safe while the client is asked. Leave it out of ${code('ask')}.`,
      );
    const next = rest.findIndex(isFlag);
    const values =
      inline === undefined ? rest.splice(0, Math.min(row.most, next < 0 ? Infinity : next)) : [];
    if (keptRows.includes(row)) {
      // Otherwise it would take the first of our own flags for its value.
      if (row.most > 0 && inline === undefined && values.length === 0)
        throw unsafe(`${code(name)} has no value.`);
      kept.push(word, ...values);
    }
    const key = row.names.at(-1);
    given.set(key, [...(given.get(key) ?? []), ...(inline === undefined ? values : [inline])]);
  }
  return { kept, valuesOf: (flag) => given.get(flag) };
}
