import type { Finding } from '../model.ts';
import type { Document } from '../support/document.ts';
import { editJson } from '../support/json-edit.ts';
import { entriesOf, stringsOf } from '../support/json.ts';
import { pickedLists } from './inventory.ts';

/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
export function namesText(document: Document, renames: Finding[]): string {
  const successors = new Map(renames.map((one) => [`${one.server}\0${one.tool}`, one]));
  const lists = new Map(entriesOf(document.value));
  for (const [server, tools] of pickedLists(document)) {
    const names = stringsOf(tools);
    const followed = names.flatMap((tool) => {
      const { to = tool, toServer } = successors.get(`${server}\0${tool}`) ?? {};
      if (toServer) lists.set(toServer, [...stringsOf(lists.get(toServer)), to]);
      return toServer || (to !== tool && names.includes(to)) ? [] : [to];
    });
    lists.set(server, [...new Set(followed)]);
  }
  const renamed = [...lists].map(([server, tools]) => [
    successors.get(`${server}\0undefined`)?.toServer ?? server,
    tools,
  ]);
  return editJson(document.text, document.value, Object.fromEntries(renamed));
}
