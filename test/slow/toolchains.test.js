// `init` with real toolchains. The workflow that it writes must then pass in a fresh clone.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { init, nodeServer, runWorkflow, SETTINGS, setupOf } from '../init/scene.js';
import { realProject, REPOSITORY } from '../support/project.js';

// `.ci/run` installs these.
const TOOLCHAINS = `${REPOSITORY}/.cache/toolchains`;
const MANAGERS = `${REPOSITORY}/.cache/package-managers/node_modules/.bin`;

const INITIALIZED =
  '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"own","version":"1"}}';
const LISTED = '{"tools":[{"name":"deploy","inputSchema":{"type":"object"}}]}';
const UNKNOWN = '{"code":-32601,"message":"Unknown"}';
const PYTHON = `import json, sys
def main():
    for request in map(json.loads, sys.stdin):
        result = {"initialize": ${INITIALIZED}, "tools/list": ${LISTED}}.get(request.get("method"))
        answer = {"result": result} if result else {"error": ${UNKNOWN}}
        if "id" in request: print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
if __name__ == "__main__": main()
`;
const GO = `package main
import ("bufio"; "os"; "regexp"; "strings")
func main() {
  for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
    answer := \`"error":${UNKNOWN}\`
    if strings.Contains(lines.Text(), \`"initialize"\`) { answer = \`"result":${INITIALIZED}\` }
    if strings.Contains(lines.Text(), "tools/list") { answer = \`"result":${LISTED}\` }
    if id := regexp.MustCompile(\`"id":[^,}]+\`).FindString(lines.Text()); id != "" {
      os.Stdout.WriteString(\`{"jsonrpc":"2.0",\` + id + "," + answer + "}\\n")
    }
  }
}
`;
const RUST = `fn main() {
  for line in std::io::stdin().lines().map(Result::unwrap) {
    let Some(id) = line.split(r#""id":"#).nth(1).and_then(|rest| rest.split([',', '}']).next()) else { continue };
    let answer = if line.contains(r#""initialize""#) { r#""result":${INITIALIZED}"# }
      else if line.contains("tools/list") { r#""result":${LISTED}"# } else { r#""error":${UNKNOWN}"# };
    println!(r#"{{"jsonrpc":"2.0","id":{id},{answer}}}"#);
  }
}
`;
// A build backend of a few lines, so that no package is fetched.
const BACKEND = `import os, zipfile
def build_wheel(folder, *args, **options):
    name, info = "notes-1-py3-none-any.whl", "notes-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.write("notes.py")
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: notes\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\\nnotes-mcp = notes:main\\n")
        wheel.writestr(info + "RECORD", "")
    return name
build_editable = build_wheel
`;
const NO_PACKAGE = '[project]\nname = "notes"\nversion = "1"\nrequires-python = ">=3.10"\n';
const pythonPackage = (folder = '.') => ({
  [`${folder}/notes.py`]: PYTHON,
  [`${folder}/backend.py`]: BACKEND,
  [`${folder}/pyproject.toml`]: `${NO_PACKAGE}[project.scripts]\nnotes-mcp = "notes:main"\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n`,
});
const workspace = (range, root = { workspaces: ['packages/*'] }) => ({
  'package.json': { name: 'root', private: true, ...root },
  'packages/core/source.js': nodeServer(),
  'packages/core/package.json': {
    name: 'core',
    version: '1.0.0',
    main: 'dist/index.js',
    scripts: { build: 'mkdir -p dist && cp source.js dist/index.js' },
  },
  'packages/mcp/source.js': 'require("core")',
  'packages/mcp/package.json': {
    name: 'mcp',
    version: '1.0.0',
    dependencies: { core: range },
    scripts: { build: 'mkdir -p dist && cp source.js dist/index.js' },
  },
});
const PNPM = { 'pnpm-workspace.yaml': 'packages:\n  - packages/*\n' };
const BUILT = 'node packages/mcp/dist/index.js';
const builds = (manager) => [`${manager} run build`, `${manager} run build`];
const GO_MODULE = {
  'go.mod': 'module example.com/notes\n\ngo 1.22\n',
  'cmd/notes-mcp/main.go': GO,
};
const CRATE = {
  'Cargo.toml':
    '[package]\nname = "notes"\nversion = "1.0.0"\nedition = "2021"\n[[bin]]\nname = "notes-mcp"\npath = "main.rs"\n',
  'main.rs': RUST,
};

/** The project's files, what its author has run, the server's command, and the steps that it needs. */
const CASES = {
  npm: [workspace('*'), 'npm install', BUILT, ['npm ci', ...builds('npm')]],
  'npm, with its own program': [
    {
      'package.json': { name: 'notes', bin: { 'notes-mcp': 'cli.js' } },
      'cli.js': `#!/usr/bin/env node\n${nodeServer()}`,
    },
    'true',
    'notes-mcp',
    ['npm install', 'npm link --ignore-scripts'],
  ],
  'pnpm 9, by its lockfile': [
    { ...workspace('workspace:*', {}), ...PNPM },
    'pnpm install --lockfile-only',
    BUILT,
    ['npm install --global pnpm@9', 'pnpm install --frozen-lockfile', ...builds('pnpm')],
  ],
  'pnpm, in the version of `packageManager`': [
    { ...workspace('workspace:*', { packageManager: 'pnpm@9.15.9' }), ...PNPM },
    'pnpm install --lockfile-only',
    BUILT,
    [
      expect.stringMatching(/^corepack enable$|pnpm@9\.15\.9$/),
      'pnpm install --frozen-lockfile',
      ...builds('pnpm'),
    ],
  ],
  Yarn: [
    workspace('1.0.0'),
    'yarn install',
    BUILT,
    ['yarn install --frozen-lockfile', ...builds('yarn')],
  ],
  Bun: [
    workspace('workspace:*'),
    'bun install',
    BUILT,
    ['oven-sh/setup-bun', 'bun install --frozen-lockfile', ...builds('bun')],
  ],
  'uv, with a stale lock and no package': [
    { 'pyproject.toml': NO_PACKAGE, 'server.py': PYTHON },
    `uv lock && sed -i 's/version = "1"/version = "2"/' pyproject.toml`,
    'uv run server.py',
    ['astral-sh/setup-uv', 'uv sync'],
  ],
  'uv, with a console script': [
    pythonPackage(),
    'uv lock',
    'notes-mcp',
    ['astral-sh/setup-uv', 'uv sync'],
  ],
  'pip, with a console script': [
    pythonPackage(),
    'true',
    'notes-mcp',
    ['actions/setup-python', 'pip install -e .'],
  ],
  'pip, into the environment that the entry names': [
    {
      ...pythonPackage('library'),
      'requirements.txt': './library\n',
      'server.py': 'import notes\nnotes.main()\n',
    },
    'true',
    'venv/bin/python server.py',
    ['actions/setup-python', 'python -m venv venv'],
  ],
  'Poetry, with no package': [
    { 'pyproject.toml': NO_PACKAGE, 'server.py': PYTHON },
    'poetry lock',
    'poetry run python server.py',
    [
      'actions/setup-python',
      expect.stringMatching(/^pipx install poetry==\d/),
      'python -m venv .venv',
    ],
  ],
  'go run': [
    GO_MODULE,
    'true',
    'go run ./cmd/notes-mcp',
    ['actions/setup-go', 'go build -o /dev/null ./cmd/notes-mcp'],
  ],
  'Go, with a built file': [
    GO_MODULE,
    'true',
    './dist/notes',
    ['actions/setup-go', 'go build -o dist/notes ./cmd/notes-mcp'],
  ],
  'Go, with its own program': [
    GO_MODULE,
    'true',
    'notes-mcp',
    ['actions/setup-go', 'go install ./cmd/notes-mcp'],
  ],
  'cargo run': [
    CRATE,
    'true',
    'cargo run -q --bin notes-mcp -- --stdio',
    ['cargo build --bin notes-mcp'],
  ],
  'Cargo, with a built file': [
    CRATE,
    'true',
    './target/debug/notes-mcp',
    ['cargo build --workspace --bin notes-mcp'],
  ],
  'Cargo, with its own program': [
    CRATE,
    'true',
    'notes-mcp',
    ['cargo install --debug --path . --bin notes-mcp'],
  ],
};

test.each(Object.entries(CASES))(
  '%s',
  { timeout: 900_000 },
  async (_, [files, before, launch, steps]) => {
    expect(fs.existsSync(TOOLCHAINS), 'Run `.ci/run` once, to install the toolchains.').toBe(true);
    const p = realProject(files);
    p.write('.gitignore', 'node_modules\ndist\ntarget\n.venv\nvenv\n');
    const [standIns, ...folders] = p.env.PATH.split(':');
    const PATH = [standIns, MANAGERS, `${TOOLCHAINS}/bin`, ...folders].join(':');
    // pnpm comes from the registry, which may have a certificate of this machine's.
    const env = { PATH, NODE_EXTRA_CA_CERTS: '/etc/ssl/certs/ca-certificates.crt' };
    const [command, ...args] = launch.split(' ');
    p.git('init');
    p.configure({ own: { command, args } });
    execFileSync('sh', ['-c', before], { cwd: p.root, env: { ...p.env, ...env }, stdio: 'pipe' });
    const { code, stdout } = await init(p, [], { env });
    expect([code, setupOf(p), p.exists(SETTINGS)], stdout).toEqual([0, steps, false]);
    expect(stdout).toContain('It lists 1 tool in a fresh copy.');
    const first = await runWorkflow(p, env);
    expect(first.code, first.stdout + first.stderr).toBe(0);
  },
);
