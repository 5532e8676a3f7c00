import { homedir } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Listing, Tool } from '../model.ts';
import { namesOf, unique } from '../support/collections.ts';
import { isArray, isObject, isString } from '../support/json.ts';
import { escapeRegExp } from '../support/text.ts';
import type { Redactor } from './redact.ts';
import { isPlainWord } from './secrets.ts';

const NOW = '${now}';
const DAY_MS = 86_400_000;
const SAME_CLOCK_MS = 600_000;
const MOMENT =
  /(?<![\d/-])\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?(?![\d-])/g;
const MAY_VARY = /\d{4}-\d\d-\d\d|"default":\d{10}/;

type Rewrite = (text: string) => string;

/** About now, or a whole number of days from now, as in "the last 30 days". */
function isFromClock(text: string): boolean {
  const distance = Math.abs(Date.parse(text) - Date.now());
  if (distance < 1.6 * DAY_MS) return true;
  const offDays = Math.abs(distance - Math.round(distance / DAY_MS) * DAY_MS);
  return (
    /:\d\d:(?!00(\.0+)?(\D|$))/.test(text) && offDays < SAME_CLOCK_MS && distance < 400 * DAY_MS
  );
}

function isEpochNow(value: number): boolean {
  return [value, value * 1000].some((ms) => Math.abs(ms - Date.now()) < DAY_MS);
}

function placeRewrites(root: string, sample: string): Rewrite[] {
  const places: [string, string][] = [
    [root, '${root}'],
    [homedir(), '${home}'],
  ];
  return places
    .filter(([folder]) => folder.length > 3)
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([folder, placeholder]) =>
      unique([folder, folder.replaceAll('\\', '/'), pathToFileURL(folder).pathname])
        .filter((form) => sample.includes(JSON.stringify(form).slice(1, -1)))
        .map((form): Rewrite => {
          const pattern = new RegExp(`(?<![\\w.}-])${escapeRegExp(form)}(?![\\w-]|\\.\\w)`, 'g');
          return (text) => text.replace(pattern, () => placeholder);
        }),
    );
}

function rewritten(value: unknown, text: Rewrite, name: Rewrite, key?: string): unknown {
  if (isString(value)) return text(value);
  if (typeof value === 'number') return key === 'default' && isEpochNow(value) ? NOW : value;
  if (isArray(value))
    return value.map((item) => rewritten(item, key === 'required' ? name : text, name));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([inner, item]) => [name(inner), rewritten(item, text, name, inner)]),
  );
}

/** The listing with no secret in it, and with placeholders for what varies by run or machine. */
export function normalise(listing: Listing, root: string, redactor: Redactor): Listing {
  const { tools, instructions } = listing;
  const revision = redactor.redact(listing.revision);
  const sample = JSON.stringify([tools, instructions]);
  const isInName = (value: string): boolean => namesOf(tools).some((name) => name.includes(value));
  // A name is an identifier: it is masked only for what is certain to be a secret.
  const name =
    redactor.maskFor(sample, ({ value, named }) => named && !isPlainWord(value)) ?? String;
  const mask = redactor.maskFor(
    sample,
    ({ value, named }) => (named && !isPlainWord(value)) || !isInName(value),
  );
  const rewrites = [...placeRewrites(root, sample), ...(mask ? [mask] : [])];
  if (MAY_VARY.test(sample))
    rewrites.push((text) => text.replace(MOMENT, (moment) => (isFromClock(moment) ? NOW : moment)));
  if (rewrites.length === 0) return { ...listing, revision };

  const text: Rewrite = (value) => rewrites.reduce((rest, rewrite) => rewrite(rest), value);
  return {
    ...listing,
    tools: tools.map((tool) => ({
      ...(rewritten(tool, text, name) as Tool),
      name: name(tool.name),
    })),
    late: listing.late.map((tool) => name(tool)),
    instructions: instructions && text(instructions),
    revision,
  };
}
