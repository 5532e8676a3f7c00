import { isTool, type Listing } from '../../model/listing.ts';
import { dig, isArray, isString, nestsDeeperThan } from '../../support/json.ts';
import { LIMITS } from '../../support/limits.ts';
import { code, plural } from '../../support/text.ts';
import { overLimit, ServerFailure, SessionExpired } from './wire.ts';

// A cursor that stands for state on the server may repeat over a stretch of empty pages.
const MOST_EMPTY_REPEATS = 100;

/** One pass over all pages. */
export interface Walk extends Pick<Listing, 'tools' | 'nameless' | 'pages' | 'defects'> {
  /** The shortest time for which a page says that it may be kept. */
  ttlMs?: number;
  isPrivate: boolean;
}

type FetchPage = (cursor: string | undefined) => Promise<unknown>;

async function readPage(
  fetchPage: FetchPage,
  cursor: string | undefined,
  number: number,
): Promise<{ page: unknown; items: unknown[]; next: string | null | undefined }> {
  const broken = (message: string): ServerFailure =>
    number === 1
      ? new ServerFailure('protocol', message)
      : new ServerFailure('paging', `Page ${number} of its tools failed. ${message}`);
  const page = await fetchPage(cursor).catch((error: unknown) => {
    const isPaging =
      error instanceof ServerFailure &&
      !(error instanceof SessionExpired) &&
      ['protocol', 'unreachable'].includes(error.cause);
    throw isPaging && number > 1 ? broken(error.message) : error;
  });
  const [items, next] = [dig(page, ['tools']), dig(page, ['nextCursor'])];
  if (!isArray(items))
    throw broken(`Its answer to ${code('tools/list')} has no ${code('tools')} list.`);
  if (next === undefined && dig(page, ['next_cursor'])) {
    throw new ServerFailure(
      'paging',
      `It gives ${code('next_cursor')} for ${code('nextCursor')}, so no client gets past that page.`,
    );
  }
  if (next !== undefined && next !== null && !isString(next)) {
    throw new ServerFailure('paging', `Its ${code('nextCursor')} is not a string.`);
  }
  if (items.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, 'tool'));
  if (nestsDeeperThan(items, LIMITS.depth + 1))
    throw overLimit(`${LIMITS.depth} levels of nesting depth in a tool`);
  return { page, items, next };
}

/** Follows every cursor. It gives the whole list or throws, and never a part. */
export async function walkPages(fetchPage: FetchPage, modern: boolean): Promise<Walk> {
  const walk: Walk = { tools: [], nameless: [], pages: [], defects: [], isPrivate: false };
  const seen = new Map<string, number>();
  let firstPage: string | undefined;
  for (let cursor: string | undefined; walk.pages.length < LIMITS.pages;) {
    const { page, items, next } = await readPage(fetchPage, cursor, walk.pages.length + 1);
    const names = JSON.stringify(items.map((item) => (isTool(item) ? item.name : '')).sort());
    const print = `${names}${JSON.stringify(next)}`;
    if (
      cursor === '' &&
      (print === firstPage || (items.length > 0 && firstPage?.startsWith(names)))
    ) {
      walk.defects.push({
        id: 'paging',
        text: `Its last page has ${code('"nextCursor": ""')}, which leads back to page one. It should leave the field out.`,
      });
      return walk;
    }
    firstPage ??= print;
    const repeats = seen.get(print) ?? 0;
    if (repeats > (items.length === 0 ? MOST_EMPTY_REPEATS : 0)) {
      throw new ServerFailure(
        'paging',
        `Its cursor goes in a circle: page ${walk.pages.length + 1} repeats an earlier one, so the list has no end. The server's paging needs a fix.`,
      );
    }
    seen.set(print, repeats + 1);

    for (const item of items) {
      if (isTool(item)) walk.tools.push(item);
      else walk.nameless.push(`tools[${walk.tools.length + walk.nameless.length}]`);
    }
    if (walk.tools.length + walk.nameless.length > LIMITS.tools)
      throw overLimit(plural(LIMITS.tools, 'tool'));
    walk.pages.push({ end: walk.tools.length, namelessEnd: walk.nameless.length, cursor: next });
    noteCaching(walk, page, modern);
    if (next === undefined || next === null) return walk;
    cursor = next;
  }
  throw overLimit(plural(LIMITS.pages, 'page'));
}

function noteCaching(walk: Walk, page: unknown, modern: boolean): void {
  const ttlMs = dig(page, ['ttlMs']);
  if (typeof ttlMs === 'number' && ttlMs > 0) walk.ttlMs = Math.min(ttlMs, walk.ttlMs ?? ttlMs);
  walk.isPrivate ||= dig(page, ['cacheScope']) === 'private';
  const absent =
    modern &&
    walk.pages.length === 1 &&
    ['resultType', 'ttlMs', 'cacheScope'].find((key) => dig(page, [key]) === undefined);
  if (absent)
    walk.defects.push({
      id: 'paging',
      text: `Its pages lack ${code(absent)}, which its protocol revision requires.`,
    });
}
