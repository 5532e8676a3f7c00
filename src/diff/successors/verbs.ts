import { isFiller, split, stem } from './words.ts';

const SYNONYMS = {
  get: 'get read fetch retrieve show view download print return',
  describe: 'describe inspect',
  list: 'list ls browse enumerate',
  search: 'search find query lookup',
  create: 'create add new insert make post generate append',
  update: 'update edit modify set patch change put replace',
  write: 'write save upsert',
  manage: 'manage',
  delete: 'delete remove rm del drop destroy clear purge',
  run: 'run execute exec trigger launch start begin invoke',
  stop: 'stop cancel kill abort terminate',
};

export type Verb = keyof typeof SYNONYMS;

const VERBS = new Map(
  Object.entries(SYNONYMS).flatMap(([verb, words]) =>
    words.split(' ').map((word) => [stem(word), verb as Verb] as const),
  ),
);

export const READS: Verb[] = ['get', 'describe', 'list', 'search'];

/** The other verbs under which a job may live on. Listing is not fetching one, nor writing deleting. */
const NEAR: Partial<Record<Verb, Verb[]>> = {
  get: ['describe'],
  describe: ['get'],
  list: ['search'],
  search: ['list'],
  create: ['write', 'manage', 'run'],
  update: ['write', 'manage'],
  write: ['create', 'update', 'manage'],
  manage: ['create', 'update', 'write'],
  run: ['create'],
};

const OPPOSITES = `open/close enable/disable import/export upload/download push/pull
  back/forward next/previous approve/reject accept/decline pause/resume show/hide attach/detach
  encode/decode encrypt/decrypt login/logout grant/revoke allow/deny increase/decrease min/max
  archive/restore send/receive up/down left/right`
  .split(/\s+/)
  .map((pair) => pair.split('/').map(stem));

const OPPOSITE = new Map(OPPOSITES.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

export function verbOf(term: string): Verb | undefined {
  return VERBS.get(term);
}

/** A tool's name or a job's value, such as `list_books`. */
export interface Phrase {
  words: string[];
  /** The first verb alone counts: in `get_workflow_run`, `run` is a noun. */
  verb?: Verb;
  /** The words, less the verb. */
  subject: string[];
  /** True for `get_books` and `books_by_author`, which list whatever their verb. */
  plural: boolean;
}

export function parsePhrase(text: string, words: string[]): Phrase {
  const at = words.findIndex((term) => VERBS.has(term));
  const all = split(text);
  const end = all.findIndex((word) => /^(?:by|for|from|in|of)$/.test(word));
  const noun = all.at(end > 0 ? end - 1 : -1) ?? '';
  return {
    words,
    verb: verbOf(words[at] ?? ''),
    subject: words.filter((_, index) => index !== at),
    plural: /[^siu]s$/.test(noun) && !isFiller(stem(noun)),
  };
}

/** 1 if one phrase does what the other did, less for a near verb, and 0 for another or none. */
export function verbFit(
  old: Pick<Phrase, 'verb' | 'plural'>,
  { verb, plural }: Pick<Phrase, 'verb' | 'plural'>,
): number {
  if (!old.verb || !verb) return 0;
  if (old.verb === verb) return 1;
  const was = old.verb === 'get' && old.plural ? 'list' : old.verb;
  const is = verb === 'get' && plural ? 'list' : verb;
  return was === is || NEAR[was]?.includes(is) || NEAR[old.verb]?.includes(verb) ? 0.8 : 0;
}

/** Whether one name says the reverse of the other, as `lock` and `unlock` do. */
export function opposed(a: readonly string[], b: readonly string[]): boolean {
  const onlyB = b.filter((term) => !a.includes(term));
  return a.some(
    (x) =>
      !b.includes(x) && onlyB.some((y) => OPPOSITE.get(x) === y || negates(x, y) || negates(y, x)),
  );
}

function negates(a: string, b: string): boolean {
  return b.length > 2 && a.endsWith(b) && /^(?:un|de|dis)$/.test(a.slice(0, -b.length));
}
