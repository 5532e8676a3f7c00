// Finds what a definition takes from the clock or the machine.
import { pathToFileURL } from 'node:url';
import type { Workspace } from '../model/io.ts';
import { unique } from '../support/collections.ts';
import { escapeRegExp } from '../support/text.ts';
import { HOME, MASK, NOW, ROOT } from './placeholders.ts';

const DAY_MS = 86_400_000;
const SAME_CLOCK_MS = 600_000;
const MOMENT =
  /(?<![\d/-])\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?(?![\d-])/g;

/** About now, or a whole number of days from now, as in "the last 30 days". */
function isFromClock(text: string): boolean {
  const distance = Math.abs(Date.parse(text) - Date.now());
  if (distance < 1.6 * DAY_MS) return true;
  const offDays = Math.abs(distance - Math.round(distance / DAY_MS) * DAY_MS);
  return (
    /:\d\d:(?!00(\.0+)?(\D|$))/.test(text) && offDays < SAME_CLOCK_MS && distance < 400 * DAY_MS
  );
}

export function withoutClock(text: string): string {
  return text.replace(MOMENT, (moment) => (isFromClock(moment) ? NOW : moment));
}

export function isEpochNow(value: number): boolean {
  return [value, value * 1000].some((ms) => Math.abs(ms - Date.now()) < DAY_MS);
}

/** The ways to write a folder. One that holds another comes first. */
function spellingsOf(folder: string): string[] {
  if (folder.startsWith('/')) return unique([folder, pathToFileURL(folder).pathname]);
  const inUrl = pathToFileURL(folder, { windows: true }).href.slice('file://'.length);
  const forms = [
    inUrl,
    inUrl.replace(':', '%3A'),
    `\\\\?\\${folder}`,
    folder,
    folder.replaceAll('\\', '\\\\'),
    folder.replaceAll('\\', '/'),
  ];
  const inCase = (change: 'toLowerCase' | 'toUpperCase'): string[] =>
    forms.map((form) => form.replace(/[a-z](?=:|%3A)/i, (drive) => drive[change]()));
  return unique([...inCase('toUpperCase'), ...inCase('toLowerCase')]);
}

/** A pattern and a placeholder for each spelling of the root or the home that is in `json`. */
export function foldersIn(json: string, { root, io: { home } }: Workspace): [RegExp, string][] {
  // Where the two are one folder, there is no telling which of them a server means.
  const folders = new Map([
    [root, ROOT],
    [home, home === root ? MASK : HOME],
  ]);
  return (
    [...folders]
      // Every machine has a `/tmp`, so a text that names it rarely means the home or the root.
      .filter(([folder]) => folder.length > 3 && folder !== '/tmp')
      .sort(([a], [b]) => b.length - a.length)
      .flatMap(([folder, placeholder]) =>
        spellingsOf(folder)
          .filter((form) => json.includes(JSON.stringify(form).slice(1, -1)))
          .map((form): [RegExp, string] => [
            new RegExp(`(?<![\\w.}-])${escapeRegExp(form)}(?![\\w-]|\\.\\w)`, 'g'),
            placeholder,
          ]),
      )
  );
}
