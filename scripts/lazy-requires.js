// A bundler plugin that loads each file of dist/ when one of its exports is first used. The source
// keeps its plain imports, and a run pays only for the stages and packages that it reaches.

// How the bundler links a file to another one, to a module of Node's, or to a CommonJS package.
const LINK =
  /^(?:const|let|var) ([\w$]+) = (require\("[^"]+"\)|.*\brequire_vendor_\w+\.require_\w+\(\).*);$/gm;
const HELPER = `/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
`;

/** Whether the code does more with a module than read its exports, which a stand-in cannot serve. */
function isUsedWhole(name, code) {
  const word = name.replaceAll('$', '\\$');
  return [...code.matchAll(new RegExp(`(?<![\\w$])${word}(?![\\w$.])`, 'g'))].length > 1;
}

/** In a cycle, a file could read another's exports before they exist, depending on which loads first. */
function requireNoCycle(bundle, file, importers = [], checked = new Set()) {
  if (importers.includes(file))
    throw new Error(
      `These chunks import each other: ${[...importers, file].join(' > ')}. Give the file that they share a chunk of its own, with OWN_CHUNK in scripts/bundle.js.`,
    );
  if (checked.has(file)) return;
  for (const imported of bundle[file]?.imports ?? [])
    requireNoCycle(bundle, imported, [...importers, file], checked);
  checked.add(file);
}

export const lazyRequires = {
  name: 'lazy-requires',
  renderChunk(code) {
    const lazy = code.replace(LINK, (line, name, load) =>
      name === 'require_rolldown_runtime' || isUsedWhole(name, code)
        ? line
        : `var ${name} = onFirstUse(() => ${name} = ${load});`,
    );
    return lazy === code ? null : lazy.replace(/^(?=var [\w$]+ = onFirstUse)/m, HELPER);
  },
  generateBundle(_options, bundle) {
    for (const file of Object.keys(bundle)) requireNoCycle(bundle, file);
  },
};
