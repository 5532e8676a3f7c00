// Takes secrets, and what varies by run or machine, out of tool definitions.
import type { Workspace } from '../model/io.ts';
import { otherListsOf, type Listing, type OtherLists, type Tool } from '../model/listing.ts';
import { isArray, isObject, isString } from '../support/json.ts';
import { encodedForms, FRAGMENT, isWeak, PIECE, randomPiecesOf } from './forms.ts';
import { wholeValueMasker } from './masker.ts';
import { foldersIn, isEpochNow, withoutClock } from './noise.ts';
import { MASK, NAME_MASK, NOW } from './placeholders.ts';
import type { Redactor } from './redact.ts';
import type { Secret } from './secrets.ts';

interface Definitions extends OtherLists {
  tools: Tool[];
  instructions?: string;
}

type RewriteText = (text: string) => string;

interface Rewrites {
  /** For prose and sample values. */
  text: RewriteText;
  /** For the values that a schema allows, which do not come from the clock. */
  allowed: RewriteText;
  /** For identifiers, which are masked only for what is certain to be a secret. */
  name: RewriteText;
  pattern: RewriteText;
  isSecretNumber: (value: number) => boolean;
}

/** A date, a timestamp, or a number that JSON cannot write. */
const MAY_VARY = /\d{4}-\d\d-\d\d|"default":\d{10}|[:,[]null/;
const keywords = (list: string): Set<string> => new Set(list.split(' '));
const HOLDS_NAME = keywords(
  'type format required $ref $schema $anchor $dynamicRef $dynamicAnchor contentEncoding contentMediaType propertyName x-mcp-header taskSupport mimeType theme visibility',
);
const HOLDS_DATA = keywords('default const enum examples example');
const BOUND = /^(min|max|exclusiveM|multipleOf)/;
/** Their keys are the server's own names, so a property called `default` is no keyword. */
const HOLDS_MAP = keywords(
  'properties patternProperties $defs definitions dependentSchemas dependentRequired dependencies',
);

/** `keyword` is the nearest one above the value. Nothing below one that holds data is a keyword. */
function rewritten(value: unknown, rewrites: Rewrites, keyword = ''): unknown {
  if (isString(value)) {
    if (HOLDS_NAME.has(keyword)) return rewrites.name(value);
    if (keyword === 'pattern') return rewrites.pattern(value);
    return keyword === 'enum' || keyword === 'const'
      ? rewrites.allowed(value)
      : rewrites.text(value);
  }
  if (typeof value === 'number') {
    if (!BOUND.test(keyword) && rewrites.isSecretNumber(value)) return MASK;
    if (keyword === 'default' && isEpochNow(value)) return NOW;
    // `1e999` is read as Infinity, which `JSON.stringify` would write as `null`.
    return Number.isFinite(value) ? value : Math.sign(value) * Number.MAX_VALUE;
  }
  if (isArray(value)) return value.map((item) => rewritten(item, rewrites, keyword));
  if (!isObject(value)) return value;
  const keywordOf = (key: string, item: unknown): string => {
    if (HOLDS_DATA.has(keyword)) return keyword;
    if (!HOLDS_MAP.has(keyword)) return key;
    // A list in such a map, as in `dependentRequired`, holds names.
    return isArray(item) ? 'required' : '';
  };
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      rewrites.name(key),
      rewritten(item, rewrites, keywordOf(key, item)),
    ]),
  );
}

/** A quick test that spares most listings a search of every string. No escape changes a letter. */
function mayOccur({ value, kind }: Secret, json: string): boolean {
  if (kind === 'word') return false;
  const [longest = ''] = value.split(/[^A-Za-z\d]+/).sort((a, b) => b.length - a.length);
  const encoded = encodedForms(value).map((form) => /[A-Za-z\d]{6,}/.exec(form)?.[0] ?? form);
  // Cut a secret into blocks of half a piece, and each piece has a whole block in it.
  const size = PIECE / 2;
  const blocks = randomPiecesOf(value).map((piece) => {
    const start = Math.ceil(value.indexOf(piece) / size) * size;
    return JSON.stringify(value.slice(start, start + size)).slice(1, -1);
  });
  return [...new Set([longest.replace(/^0+/, ''), ...encoded, ...blocks])].some((part) =>
    json.includes(part),
  );
}

/** Whether a value is too long and too random to stand in a text by chance. */
export const isStrong = (value: string): boolean => value.length >= FRAGMENT && !isWeak(value);

/** A tool's name as the inventory has it, whichever secrets this run and the recording one had. */
function asRecorded(
  { recordedNames, maskedNames }: Redactor,
  mask: RewriteText = (name) => name,
): RewriteText {
  const withMask = [...maskedNames];
  const standsFor = (recorded: string, name: string): boolean => {
    const [head = '', tail = ''] = recorded.split(NAME_MASK);
    const value = name.slice(head.length, name.length - tail.length);
    return isStrong(value) && name.replaceAll(value, NAME_MASK) === recorded;
  };
  return (name) =>
    recordedNames.has(name)
      ? name
      : (withMask.find((recorded) => standsFor(recorded, name)) ?? mask(name));
}

/** Undefined where there is nothing to rewrite. */
function rewritesFor(json: string, workspace: Workspace, redactor: Redactor): Rewrites | undefined {
  const secrets = redactor.secrets.filter((secret) => mayOccur(secret, json));
  const folders = foldersIn(json, workspace);
  if (secrets.length === 0 && folders.length === 0 && !MAY_VARY.test(json)) return;
  const withoutFolders = (text: string, mask?: string): string =>
    folders.reduce((rest, [folder, name]) => rest.replace(folder, () => mask ?? name), text);
  const strong = secrets.filter(({ value }) => isStrong(value));
  const maskAll = wholeValueMasker(secrets, MASK);
  const maskStrong = wholeValueMasker(strong, NAME_MASK);
  const numbers = new Set(secrets.map(({ value }) => Number(value)));
  const allowed: RewriteText = (text) => withoutFolders(maskAll(text));
  return {
    allowed,
    text: (text) => withoutClock(allowed(text)),
    name: wholeValueMasker(
      strong.filter(({ kind }) => kind === 'named'),
      NAME_MASK,
    ),
    pattern: (text) => withoutFolders(maskStrong(text), NAME_MASK),
    isSecretNumber: (value) => numbers.has(value),
  };
}

/** The same definitions and instructions, with placeholders for secrets and for what varies by machine. */
export function normaliseDefinitions<T extends Definitions>(
  definitions: T,
  workspace: Workspace,
  redactor: Redactor,
): T {
  const { tools, instructions } = definitions;
  const rewrites = rewritesFor(
    JSON.stringify({ tools, instructions, ...otherListsOf(definitions) }),
    workspace,
    redactor,
  );
  if (!rewrites && redactor.maskedNames.size === 0) return definitions;
  const nameOf = asRecorded(redactor, rewrites?.name);
  const normalised = (items: Tool[]): Tool[] =>
    items.map((item) => ({
      ...(rewrites ? (rewritten(item, rewrites) as Tool) : item),
      name: nameOf(item.name),
    }));
  return {
    ...definitions,
    ...otherListsOf(definitions, normalised),
    tools: normalised(tools),
    ...(rewrites && instructions && { instructions: rewrites.text(instructions) }),
  };
}

/** `normaliseDefinitions`, and the other text that a live listing has from its server. */
export function normalise(listing: Listing, workspace: Workspace, redactor: Redactor): Listing {
  const late = listing.late.map((name) => ({ name }));
  return {
    ...normaliseDefinitions(listing, workspace, redactor),
    late: normaliseDefinitions({ tools: late }, workspace, redactor).tools.map(({ name }) => name),
    revision: /^\d{4}-\d\d-\d\d$/.test(listing.revision)
      ? listing.revision
      : redactor.redact(listing.revision),
  };
}
