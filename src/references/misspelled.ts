import { profileOf } from '../clients/index.ts';
import { punctuationOf } from '../clients/names.ts';
import type { Reference } from '../model/reference.ts';
import type { Catalog } from './catalog.ts';
import type { Pattern } from './pattern.ts';
import type { Stale } from './verdict.ts';

const plain = (name: string): string => name.toLowerCase().replace(/[.-]/g, '_');

/**
 * A rule for a server that nobody has, which would match if that were spelled as one of ours:
 * `mcp__my_docs__a` for `my-docs`. A plugin's prefix may be right on someone's machine, so that
 * counts only in a deny rule, which leaves our server's tool unguarded.
 */
export function misspelled(
  { role, doubtful }: Reference,
  { text, start, shape }: Pattern,
  catalog: Catalog,
): Stale | undefined {
  const { notation, separator, present, byHead } = catalog;
  if (role === 'prose' || doubtful || separator === '') return;
  const opening = punctuationOf(notation.spell).start;
  const [prefix = ''] = start.slice(opening.length).split(separator);
  const plugins = role === 'deny' ? profileOf(notation.client).plugins : undefined;
  // A plugin's own prefix comes after its server's plain name, and is the one to write.
  for (const namespace of [...byHead.values()].flat().reverse()) {
    const { head, stem, server, complete } = namespace;
    const isAlike = plain(start + separator).startsWith(plain(head));
    const isUnderPlugin = plugins?.serverOf(prefix, [server]) !== undefined;
    if (!complete || !(isAlike || isUnderPlugin)) continue;
    const written = isAlike ? start.slice(0, stem.length) : opening + prefix;
    const meant = stem + start.slice(written.length);
    const isThere =
      shape === 'name' && meant !== stem
        ? present.has(meant)
        : present.startingWith(meant).length > 0;
    const corrected = text.replace(written, () => stem);
    if (isThere && corrected !== text)
      return { reason: 'misspelled', namespace, catalog, lost: [], corrected };
  }
  return undefined;
}
