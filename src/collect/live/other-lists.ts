// A server's prompts, templates and resources. They are listed last and cannot fail the listing, so
// that a fault in them never hides the tools.
import type { ListFailures, Listing, ListKey, OtherLists, Tool } from '../../model/listing.ts';
import { groupBy } from '../../support/collections.ts';
import { dig, isString } from '../../support/json.ts';
import { messageOf } from '../../support/text.ts';
import { listAllPages, type ToolList } from './pages.ts';
import type { Session } from './session.ts';
import { ServerFailure, type ConnectionContext } from './transport.ts';

type Key = Exclude<ListKey, 'tools'>;

export type OtherListings = Pick<Listing, keyof OtherLists | 'listFailures' | 'firstPages'>;

/** Templates are told apart by their URIs, so two may share a name. Ours must differ. */
export function withDistinctNames(items: Tool[]): Tool[] {
  return [...groupBy(items, ({ name }) => name).values()].flatMap((namesakes) =>
    namesakes.map((item) =>
      namesakes.length > 1 && isString(item.uriTemplate)
        ? { ...item, name: `${item.name} (${item.uriTemplate})` }
        : item,
    ),
  );
}

/** `inTime` reads one list, and rejects if that takes too long or the connection ends. */
export async function listOthers(
  session: Session,
  keys: Key[],
  context: ConnectionContext,
  inTime: (key: Key, read: () => Promise<ToolList>) => Promise<ToolList>,
): Promise<OtherListings> {
  const lists: OtherLists = {};
  const listFailures: ListFailures = {};
  const firstPages: Listing['firstPages'] = {};
  for (const key of keys) {
    const fetchPage = async (cursor?: string): Promise<unknown> => {
      const page = await session.page(key, cursor);
      firstPages[key] ??= page;
      // There may be millions of resources, and only whether it answers is of interest.
      return key === 'resources' ? { [key]: dig(page, [key]) } : page;
    };
    const read = (): Promise<ToolList> => listAllPages(fetchPage, { key });
    try {
      context.limiter.startList();
      const items = session.declares(key) ? (await inTime(key, read)).tools : [];
      if (key !== 'resources') lists[key] = withDistinctNames(items);
    } catch (error) {
      listFailures[key] =
        error instanceof ServerFailure ? error.message : `${context.quote(messageOf(error))}.`;
    }
  }
  return { ...lists, listFailures, firstPages };
}
