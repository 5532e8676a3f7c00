import type { Match } from '../diff/compare.ts';
import { groupBy } from '../support/collections.ts';
import type { Document } from '../support/document.ts';
import { editJson } from '../support/json-edit.ts';
import { entriesOf, stringsOf } from '../support/json.ts';

/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
export function followRenames(document: Document, matches: Match[]): string {
  const byServer = groupBy(matches, ({ name }) => name);
  const members = entriesOf(document.value).map(([server, value]) => {
    const own = byServer.get(server);
    if (!own) return [server, value];
    const lost = own.flatMap(({ diff }) => diff?.lost ?? []);
    const successors = new Map(
      lost.map(({ definition, successor }) => [definition.name, successor?.to]),
    );
    const present = new Set(stringsOf(value));
    const names = stringsOf(value).flatMap((name) => {
      const to = successors.get(name);
      if (to === undefined) return [name];
      if (present.has(to)) return [];
      present.add(to);
      return [to];
    });
    return [own[0].renamed?.to ?? server, names];
  });
  return editJson(document.text, document.value, Object.fromEntries(members));
}
