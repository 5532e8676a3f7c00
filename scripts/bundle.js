// Builds dist/: the three entry points, their types, the inventory's schema and the licences.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

process.chdir(path.join(import.meta.dirname, '..'));
const outdir = process.argv[2] ?? 'dist';
const scratch = fs.mkdtempSync(path.join(tmpdir(), 'bundle-'));
const manifestOf = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));

const common = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
};

// Without this, every change to a script or a dependency's version would change the bundle.
const nameAndVersionOnly = {
  name: 'manifest',
  setup(bundler) {
    const { name, version } = manifestOf('.');
    bundler.onLoad({ filter: /package\.json$/ }, (file) =>
      file.path === path.resolve('package.json')
        ? { contents: JSON.stringify({ name, version }), loader: 'json' }
        : undefined,
    );
  },
};

async function bundleCode() {
  const { metafile } = await build({
    ...common,
    entryPoints: ['src/action.ts', 'src/cli.ts', 'src/index.ts'],
    outdir,
    // Chunks let the servers start before the SDK, the parsers and the API's client load.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    minify: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    // write-file-atomic names its temporary files after this.
    define: { __filename: 'import.meta.url' },
    plugins: [nameAndVersionOnly],
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
  });
  fs.writeFileSync(`${outdir}/package.json`, '{ "type": "module" }\n');
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

function writeLicences(inputs) {
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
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
      .replace(/(["'])\.\/([\w-]+)\.ts\1/g, (_, quote, name) => {
        files.add(name);
        return `${quote}./${name}.js${quote}`;
      });
    fs.writeFileSync(`${outdir}/${file}.d.ts`, text);
  }
}

async function writeSchema() {
  const contents = `
    import * as z from 'zod/v4';
    import { fullInventory, namesInventory } from './src/inventory/schema.ts';
    export default z.toJSONSchema(z.union([fullInventory, namesInventory]).meta({ title: 'mcp-rollcall inventory' }));`;
  const outfile = `${scratch}/schema.mjs`;
  await build({ ...common, stdin: { contents, resolveDir: '.' }, outfile });
  const schema = (await import(pathToFileURL(outfile).href)).default;
  fs.writeFileSync(`${outdir}/inventory.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

fs.rmSync(outdir, { recursive: true, force: true });
writeLicences(await bundleCode());
writeTypes();
await writeSchema();
fs.rmSync(scratch, { recursive: true });
