import { stem } from './words.ts';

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

const READS: Verb[] = ['get', 'describe', 'list', 'search'];

/** The verbs under which a job may live on. */
const NEAR: Record<Verb, Verb[]> = {
  get: [...READS, 'manage'],
  describe: [...READS, 'manage'],
  list: [...READS, 'manage'],
  search: [...READS, 'manage'],
  create: ['write', 'manage', 'run'],
  update: ['write', 'manage'],
  write: ['create', 'update', 'manage'],
  manage: ['create', 'update', 'write'],
  delete: ['write', 'manage'],
  run: ['create', 'write', 'manage'],
  stop: ['write', 'manage'],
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

/** The first verb alone counts: in `get_workflow_run`, `run` is a noun. */
export function parsePhrase(terms: readonly string[]): { verb?: Verb; subject: string[] } {
  const at = terms.findIndex((term) => VERBS.has(term));
  return { verb: verbOf(terms[at] ?? ''), subject: terms.filter((_, index) => index !== at) };
}

export function verbsAgree(old: Verb, candidate: Verb): boolean {
  return old === candidate || NEAR[old].includes(candidate);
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
