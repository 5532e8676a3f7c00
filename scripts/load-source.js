// Imports TypeScript from src/, which Node 20 cannot do by itself.
import path from 'node:path';
import { build } from 'rolldown';

/** Everything that these files export. They share one copy of what they import. */
export async function loadSource(...files) {
  const exports = files.map(
    (file) => `export * from ${JSON.stringify(path.join(import.meta.dirname, '../src', file))};`,
  );
  const entry = {
    name: 'entry',
    resolveId(id) {
      if (id === 'entry') return id;
      // A package is left to Node, since a `data:` URL has no folder to `require` from.
      return /^[@a-z]/.test(id) ? { id: import.meta.resolve(id), external: true } : null;
    },
    load: (id) => (id === 'entry' ? exports.join('') : null),
  };
  const { output } = await build({
    input: 'entry',
    platform: 'node',
    plugins: [entry],
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
