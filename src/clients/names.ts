// What follows from a client's `spell`, so that no profile has to say it a second time.
import type { Spell } from './profile.ts';

/** What stands before and after a tool's own name: `Mcp(docs:` and `)`, for example. */
export function affixesOf(spell: Spell, server: string): { head: string; tail: string } {
  const sample = spell(server, 'X');
  const index = sample.lastIndexOf('X');
  return { head: sample.slice(0, index), tail: index < 0 ? '' : sample.slice(index + 1) };
}

/** What stands before the server's name, and between that and the tool's: `mcp__` and `__`. */
export function punctuationOf(spell: Spell): { start: string; separator: string } {
  const [start = '', separator = ''] = affixesOf(spell, 'SERVER').head.split('SERVER');
  return { start, separator };
}

/** The name of a whole server, such as `mcp__docs`. */
export function stemOf(spell: Spell, server: string): string {
  const { head } = affixesOf(spell, server);
  return head.slice(0, head.length - punctuationOf(spell).separator.length);
}

/** Splits a full name at its first separator. That is a guess, since a name may hold one too. */
export function splitName(spell: Spell, name: string): [server: string, tool: string] | undefined {
  const { start, separator } = punctuationOf(spell);
  const index = name.startsWith(start) ? name.indexOf(separator, start.length + 1) : -1;
  const tool = name.slice(index + separator.length);
  return index < 0 || tool === '' ? undefined : [name.slice(start.length, index), tool];
}
