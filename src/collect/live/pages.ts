import { isTool, LISTS, type Listing, type ListKey } from '../../model/listing.ts';
import { namesOf } from '../../support/collections.ts';
import { dig, isArray, isString, nestsDeeperThan, sameJson } from '../../support/json.ts';
import { LIMITS } from '../../support/limits.ts';
import { code, plural } from '../../support/text.ts';
import { overLimit, ServerFailure, SessionExpired } from './transport.ts';

// A cursor that stands for state on the server may repeat over a stretch of empty pages.
const MAX_EMPTY_REPEATS = 100;
const MAX_RESTARTS_AFTER_ERRORS = 5;

/** The result of following every cursor once. */
export interface ToolList extends Pick<Listing, 'tools' | 'nameless' | 'pages' | 'defects'> {
  /** The shortest time for which a page says that it may be kept. */
  ttlMs?: number;
  isPrivate: boolean;
}

type FetchPage = (cursor: string | undefined) => Promise<unknown>;

async function readPage(
  fetchPage: FetchPage,
  cursor: string | undefined,
  number: number,
  key: ListKey,
): Promise<{ page: unknown; items: unknown[]; next: string | null | undefined }> {
  const { method, noun } = LISTS[key];
  const broken = (message: string): ServerFailure =>
    number === 1
      ? new ServerFailure('protocol', message)
      : new ServerFailure('paging', `Page ${number} of its ${noun}s failed. ${message}`);
  const page = await fetchPage(cursor).catch((error: unknown) => {
    const isPaging =
      error instanceof ServerFailure &&
      !(error instanceof SessionExpired) &&
      ['protocol', 'unreachable'].includes(error.cause);
    throw isPaging && number > 1 ? broken(error.message) : error;
  });
  const items = dig(page, [key]);
  const next = dig(page, ['nextCursor']);
  if (!isArray(items)) throw broken(`Its answer to ${code(method)} has no ${code(key)} list.`);
  if (next === undefined && dig(page, ['next_cursor'])) {
    throw new ServerFailure(
      'paging',
      `It gives ${code('next_cursor')} for ${code('nextCursor')}, so no client gets past that page.`,
    );
  }
  if (next !== undefined && next !== null && !isString(next)) {
    throw new ServerFailure('paging', `Its ${code('nextCursor')} is not a string.`);
  }
  if (items.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, LISTS[key].noun));
  if (nestsDeeperThan(items, LIMITS.depth + 1))
    throw overLimit(`${LIMITS.depth} levels of nesting depth in a tool`);
  return { page, items, next };
}

/** Follows every cursor. It gives the whole list or throws, and never a part. */
export async function listAllPages(
  fetchPage: FetchPage,
  { key = 'tools', modern = false }: { key?: ListKey; modern?: boolean } = {},
): Promise<ToolList> {
  const list: ToolList = { tools: [], nameless: [], pages: [], defects: [], isPrivate: false };
  const seen = new Map<string, number>();
  let firstPage: string | undefined;
  for (let cursor: string | undefined; list.pages.length < LIMITS.pages;) {
    const { page, items, next } = await readPage(fetchPage, cursor, list.pages.length + 1, key);
    const names = JSON.stringify(items.map((item) => (isTool(item) ? item.name : '')).sort());
    const signature = `${names}${JSON.stringify(next)}`;
    // Some servers end the list with an empty cursor, and then take that for no cursor at all.
    if (
      cursor === '' &&
      (signature === firstPage || (items.length > 0 && firstPage?.startsWith(names)))
    ) {
      list.defects.push({
        id: 'paging',
        text: `Its last page has ${code('"nextCursor": ""')}, which leads back to page one. It should leave the field out.`,
      });
      return list;
    }
    firstPage ??= signature;
    const repeats = seen.get(signature) ?? 0;
    if (repeats > (items.length === 0 ? MAX_EMPTY_REPEATS : 0)) {
      throw new ServerFailure(
        'paging',
        `Its cursor goes in a circle: page ${list.pages.length + 1} repeats an earlier one, so the list has no end. The server's paging needs a fix.`,
      );
    }
    seen.set(signature, repeats + 1);

    for (const item of items) {
      if (isTool(item)) list.tools.push(item);
      else list.nameless.push(`tools[${list.tools.length + list.nameless.length}]`);
    }
    if (list.tools.length + list.nameless.length > LIMITS.tools)
      throw overLimit(plural(LIMITS.tools, LISTS[key].noun));
    const rest = { ...(page as object), tools: undefined };
    list.pages.push({
      end: list.tools.length,
      namelessEnd: list.nameless.length,
      cursor: next,
      rest,
    });
    noteCaching(list, page, { modern });
    if (next === undefined || next === null) return list;
    cursor = next;
  }
  throw overLimit(plural(LIMITS.pages, 'page'));
}

function noteCaching(list: ToolList, page: unknown, { modern }: { modern: boolean }): void {
  const ttlMs = dig(page, ['ttlMs']);
  if (typeof ttlMs === 'number' && ttlMs > 0) list.ttlMs = Math.min(ttlMs, list.ttlMs ?? ttlMs);
  list.isPrivate ||= dig(page, ['cacheScope']) === 'private';
  const absent =
    modern &&
    list.pages.length === 1 &&
    ['resultType', 'ttlMs', 'cacheScope'].find((key) => dig(page, [key]) === undefined);
  if (absent)
    list.defects.push({
      id: 'paging',
      text: `Its pages lack ${code(absent)}, which its protocol revision requires.`,
    });
}

export function sameNames(a: ToolList, b: ToolList): boolean {
  return sameJson(namesOf(a.tools).sort(), namesOf(b.tools).sort());
}

/** A change between two pages can hide a tool, so such a listing starts again from page one. */
export async function consistentList(
  listPages: () => Promise<ToolList>,
  changedMeanwhile: () => boolean,
): Promise<ToolList> {
  let previous: ToolList | undefined;
  for (let errors = 0; ;) {
    try {
      const list = await listPages();
      // A tool that comes twice may have been pushed to the next page by a new one.
      const hasRepeats = new Set(namesOf(list.tools)).size < list.tools.length;
      const isSuspect = list.pages.length > 1 && (changedMeanwhile() || hasRepeats);
      if (!isSuspect || (previous && sameNames(previous, list))) return list;
      previous = list;
    } catch (error) {
      // A change may also make the server refuse its own cursor.
      const isPaging = error instanceof ServerFailure && error.cause === 'paging';
      if (!isPaging || !changedMeanwhile() || ++errors > MAX_RESTARTS_AFTER_ERRORS) throw error;
    }
  }
}
