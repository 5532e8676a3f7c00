import type { Document } from '../support/document.ts';
import { dig, isArray, isString, type JsonPath } from '../support/json.ts';
import type { Place } from '../support/text.ts';

/** The strings of the list at `path` in each document, with a way to find each. */
export function listed(
  documents: Document[],
  path: JsonPath,
): { text: string; place: () => Place }[] {
  return documents.flatMap((document) => {
    const list = dig(document.value, path);
    return (isArray(list) ? list : []).flatMap((text, i) =>
      isString(text) ? [{ text, place: () => document.placeOf([...path, i]) }] : [],
    );
  });
}

/** Where a list at `path` holds the name. */
export function placeInList(
  documents: Document[],
  path: JsonPath,
  name: string,
): Place | undefined {
  return listed(documents, path)
    .find(({ text }) => text === name)
    ?.place();
}
