// Builds dist/: the three entry points, their types, the inventory's schema and the licences.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'rolldown';
import { lazyRequires } from './lazy-requires.js';
import { loadSource } from './load-source.js';

process.chdir(path.join(import.meta.dirname, '..'));
const outdir = process.argv[2] ?? 'dist';
const scratch = fs.mkdtempSync(path.join(tmpdir(), 'bundle-'));
const manifestOf = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));

const ENTRIES = { action: 'src/action.ts', cli: 'src/cli.ts', index: 'src/index.ts' };
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
// These stay out of their folders' chunks. Only the library imports them without `import()`.
const LIBRARY_ONLY = /^(watch\/|collect\/saved\/|commands\/compare)/;
// Few runs need these parts of a folder, or none does before its servers have started. `diff/keys`
// is shared by the other parts of `diff/`, whose chunks would else import each other.
const OWN_CHUNK = /^(diff\/(changes|successors|keys)|project\/(inventory|settings)\/schema)\b/;

/** The code that the entry points share has a file for each folder of `src/`, such as `rules`. */
function folderChunk(file) {
  const source = path.relative('src', file).replaceAll(path.sep, '/');
  if (source === '../package.json') return 'support';
  if (LIBRARY_ONLY.test(source) || !source.endsWith('.ts')) return null;
  return OWN_CHUNK.exec(source)?.[0].replaceAll('/', '-') ?? source.split('/')[0];
}

/** A package's code gets a file of its own, such as `vendor/actions-core`. */
function vendorChunk(file) {
  const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
  if (!folder) return null;
  // A second version of a package lies inside the package that needs it.
  const names = path.relative('node_modules', folder).replaceAll('@', '').split('/node_modules/');
  return `vendor/${names.join('+').replaceAll('/', '-')}`;
}

/** Code that loads on first use is named after its source file, such as `collect-live-session`. */
function chunkFile({ name, moduleIds }) {
  if (name.startsWith('vendor/')) return `${name}.cjs`;
  const source = moduleIds.findLast((file) => path.basename(file) === `${name}.ts`);
  return `chunks/${source ? path.relative('src', source).slice(0, -3).replaceAll('/', '-') : name}.cjs`;
}

// Without this, every change to a script or a dependency's version would change the bundle.
const nameAndVersionOnly = {
  name: 'manifest',
  load(file) {
    const { name, version } = manifestOf('.');
    return file === path.resolve('package.json') ? JSON.stringify({ name, version }) : null;
  },
};

/** The code is CommonJS behind ES entry points, since Node loads that in half the time. */
async function bundleCode() {
  const { output } = await build({
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node20' },
    input: ENTRIES,
    preserveEntrySignatures: 'allow-extension',
    // The library needs at once some code that the other entry points load late.
    checks: { ineffectiveDynamicImport: false },
    plugins: [nameAndVersionOnly, lazyRequires],
    output: {
      dir: outdir,
      format: 'cjs',
      entryFileNames: 'chunks/[name].cjs',
      chunkFileNames: chunkFile,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          { name: vendorChunk, debugName: 'vendor' },
          { name: folderChunk, debugName: 'folders', tags: ['$initial'], minShareCount: 2 },
        ],
      },
      dynamicImportInCjs: false,
    },
  });
  const { exports } = output.find(({ isEntry, name }) => isEntry && name === 'index');
  const load = (name) => `createRequire(import.meta.url)('./chunks/${name}.cjs');\n`;
  const head = "import { createRequire } from 'node:module';\n\n";
  fs.writeFileSync(`${outdir}/action.js`, head + load('action'));
  // From Node 22, later runs reuse the compiled code. A runner is always new, so the action does not.
  const cache = "createRequire(import.meta.url)('node:module').enableCompileCache?.();\n";
  fs.writeFileSync(`${outdir}/cli.js`, `#!/usr/bin/env node\n${head}${cache}${load('cli')}`, {
    mode: 0o755,
  });
  fs.writeFileSync(
    `${outdir}/index.js`,
    `${head}export const { ${exports.join(', ')} } = ${load('index')}`,
  );
  fs.writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n');
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}

function writeLicences(inputs) {
  const folders = new Set(inputs.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const sections = [...folders].map((folder) => {
    const { name, version, license } = manifestOf(folder);
    const files = fs
      .readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort();
    const texts = files.map((file) =>
      fs.readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim(),
    );
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  fs.writeFileSync(
    `${outdir}/licenses.txt`,
    `${[...new Set(sections)].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
  );
}

/** Copies the declarations that the library's own reach. */
function writeTypes() {
  const tsc = [
    'node_modules/typescript/bin/tsc',
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--rootDir',
    '.',
    '--outDir',
    scratch,
  ];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  const files = new Set(['index']);
  for (const file of files) {
    const text = fs
      .readFileSync(`${scratch}/src/${file}.d.ts`, 'utf8')
      .replace(/(["'])(\.[\w./-]+)\.ts\1/g, (_, quote, target) => {
        files.add(path.posix.join(path.posix.dirname(file), target));
        return `${quote}${target}.js${quote}`;
      });
    fs.mkdirSync(path.dirname(`${outdir}/types/${file}`), { recursive: true });
    fs.writeFileSync(`${outdir}/types/${file}.d.ts`, text);
  }
  fs.writeFileSync(`${outdir}/index.d.ts`, "export * from './types/index.js';\n");
}

async function writeSchema() {
  const { settingsSchema } = await loadSource('project/settings/schema.ts');
  fs.writeFileSync(
    `${outdir}/settings.schema.json`,
    `${JSON.stringify(settingsSchema.toJSONSchema({ io: 'input' }), null, 2)}\n`,
  );
  const { fullInventory, namesInventory } = await loadSource('project/inventory/schema.ts');
  const either = fullInventory.or(namesInventory).meta({ title: 'mcp-rollcall inventory' });
  fs.writeFileSync(
    `${outdir}/inventory.schema.json`,
    `${JSON.stringify(either.toJSONSchema({ io: 'input' }), null, 2)}\n`,
  );
}

fs.rmSync(outdir, { recursive: true, force: true });
writeLicences(await bundleCode());
writeTypes();
await writeSchema();
fs.rmSync(scratch, { recursive: true });
