Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
let node_path = require("node:path");
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_vendor_yaml = onFirstUse(() => require_vendor_yaml = require("../vendor/yaml.cjs"));
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
let node_fs = require("node:fs");
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
var require_init = onFirstUse(() => require_init = require("./init.cjs"));
var require_causes = onFirstUse(() => require_causes = require("./causes.cjs"));
var require_ports = onFirstUse(() => require_ports = require("./support-ports.cjs"));
var require_scratch = onFirstUse(() => require_scratch = require("./support-scratch.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_cli = onFirstUse(() => require_cli = require("./cli.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/init/absolute-paths.ts
/** The text with its paths into `top` starting at `from`. With `./`, no launcher takes one for a package. */
function relativeIn(text, top, from) {
	const paths = new RegExp(`(?<!/)${require_support.pathPattern(top).source}([\\\\/][^\\s:;,"'&|]*)?`, "g");
	return text.replace(paths, (location) => {
		const relative = require_support.relativeTo(from, location) || ".";
		return /^\.\.?(\/|$)/.test(relative) ? relative : `./${relative}`;
	});
}
function absolutePathsOf(server, { settings }, top) {
	const { root, serverSettings, single } = settings;
	const launch = require_model.processOf(server.launch);
	if (!launch || single) return [];
	const entry = JSON.parse(server.definition);
	const { invocations, words } = require_launch.parseLaunch(launch);
	const directory = words.includes("--directory") ? invocations.at(-1)?.directory : void 0;
	const baseOf = (text) => {
		if (text === require_support.dig(entry, ["cwd"])) return root;
		return directory && node_path.default.resolve(text) !== directory ? directory : launch.cwd;
	};
	const found = [];
	require_support.mapStrings([entry, serverSettings.get(server.name)], (text) => {
		if (require_support.pathPattern(top).test(text)) found.push({
			absolute: text,
			relative: relativeIn(text, top, baseOf(text))
		});
		return text;
	});
	return found;
}
/** Replaces the first whole string of this value in an entry, in JSON's quotes or in TOML's. */
function respelled(text, { name, place }, { absolute, relative }) {
	const line = text.split("\n", (place?.line ?? 1) - 1).join("\n").length;
	const start = Math.max(line, text.indexOf(name, line));
	const spellings = [JSON.stringify(absolute), `'${absolute}'`].map(require_support.escapeRegExp).join("|");
	const rest = text.slice(start).replace(new RegExp(spellings), () => JSON.stringify(relative));
	return text.slice(0, start) + rest;
}
/** The edits of `init --fix`. They leave the rest of each file as it is. */
function pathEdits(setup, top) {
	const { servers, files } = setup.config;
	return [...require_support.groupBy(servers, ({ place }) => place?.file)].flatMap(([file, all]) => {
		const before = file && files.get(file);
		if (!before) return [];
		let after = before;
		for (const [server] of require_support.groupBy(all, ({ name }) => name).values()) for (const found of absolutePathsOf(server, setup, top)) after = respelled(after, server, found);
		return after === before ? [] : {
			file,
			before,
			after
		};
	});
}
// src/init/steps.ts
var import_dist = onFirstUse(() => import_dist = require_vendor_yaml.require_dist());
/** The programs that a runner lacks, and that `init` has a step for. */
const TOOLCHAINS = [
	"uv",
	"python",
	"bun",
	"deno",
	"dnx",
	"pnpm",
	"yarn",
	"poetry"
];
const CHECKOUT = {
	uses: "actions/checkout@v7",
	with: { "persist-credentials": false }
};
/** Takes the place of the plain checkout. */
const SUBMODULES = {
	...CHECKOUT,
	with: {
		...CHECKOUT.with,
		submodules: "recursive"
	}
};
/** `folder` is a path from the repository's root. */
function runIn(folder, run) {
	return folder === "." ? { run } : {
		run,
		"working-directory": folder
	};
}
function keyOf({ uses, run, "working-directory": folder, with: inputs }) {
	return require_support.canonical([
		uses,
		run,
		folder,
		inputs
	]);
}
function isSameStep(a, b) {
	return keyOf(a) === keyOf(b);
}
/** Each step once: the checkout, the actions, the other toolchains, and then the rest in order. */
function merged(...lists) {
	const steps = lists.flat();
	const repeats = (a, b) => isSameStep(a, b) || a.toolchain !== void 0 && a.toolchain === b.toolchain;
	const rankOf = (step) => step === SUBMODULES ? 0 : step.uses ? 1 : step.toolchain ? 2 : 3;
	return steps.filter((step, index) => steps.findIndex((other) => repeats(step, other)) === index).sort((a, b) => rankOf(a) - rankOf(b));
}
// src/init/workflow.ts
const WORKFLOW_FILE = ".github/workflows/mcp-rollcall.yml";
const HEAD = `# Fails a pull request that loses an MCP tool. The nightly run keeps an issue on upstream changes.
name: MCP tools

on:
  pull_request:
  merge_group:
  # GitHub stops the schedules of a public repository that has been idle for 60 days.
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions: {}

# Two runs at once could each post a comment.
concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  mcp-rollcall:
    name: mcp-rollcall
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write # for the comment
      issues: write # for the nightly issue
    steps:
`;
const SET_BY_RUNNER = /^(PWD|CI|RUNNER_\w+|GITHUB_(WORKSPACE|REPOSITORY(_OWNER)?(_ID)?|SHA|(BASE_|HEAD_)?REF|REF_(NAME|TYPE)|ACTIONS|ACTOR(_ID)?|(API|GRAPHQL|SERVER)_URL|EVENT_(NAME|PATH)|JOB|RUN_(ID|NUMBER|ATTEMPT)|WORKFLOW))$/;
const SWITCH_OR_NUMBER = /^(true|false|yes|no|on|off|\d{1,5})$/i;
const PLAIN_URL = /^https?:\/\/[a-z\d.-]+(:\d+)?(\/(mcp|sse|api|v\d+))*\/?$/;
const SETTING_NAME = /(^|_)(REGION|ZONE|LEVEL|MODE|ENV|ENVIRONMENT|STAGE|LOCALE|TIMEZONE|FORMAT|TOOLSETS?|TRANSPORT)$/i;
/** GitHub prints a configuration variable in the log, and a password may be made of words too. */
function isPlainlyHarmless(name, value) {
	if (value === "" || !require_sanitize.isMadeOfWords(value.replace(/^https?:/, ""))) return false;
	return SWITCH_OR_NUMBER.test(value) || PLAIN_URL.test(value) || SETTING_NAME.test(name);
}
/** Only plain names are bound, since any other would be code inside an expression. */
function bindingsOf(servers, top) {
	const secrets = servers.flatMap((server) => server.secrets);
	const required = servers.flatMap(({ variables, definition }) => [...variables.keys()].filter((name) => !new RegExp(`\\b${require_support.escapeRegExp(name)}:-`).test(definition)));
	const values = new Map(servers.flatMap(({ variables }) => [...variables]));
	const isPublic = (name) => !secrets.includes(name) && isPlainlyHarmless(name, values.get(name) ?? "");
	const isRunners = (name) => require_launch.belongsToRunner(name) || require_collect.isInherited(name) || SET_BY_RUNNER.test(name);
	return require_support.unique([...secrets, ...required]).filter((variable) => /^[A-Za-z_]\w*$/.test(variable) && !isRunners(variable)).map((variable) => {
		if (values.get(variable) === top) return {
			variable,
			context: "github",
			name: "workspace"
		};
		const name = variable.replace(/^(GITHUB|GITEA)_/i, "MCP_$&");
		return {
			variable,
			context: isPublic(variable) ? "vars" : "secrets",
			name
		};
	});
}
/** One step as an item of `steps:`. Only `bindings` become expressions. */
function stepText({ toolchain: _toolchain, standIn: _standIn, ...step }, bindings = [], { forZizmor = false } = {}) {
	const yaml = (value) => (0, import_dist.stringify)(value, {
		lineWidth: 0,
		singleQuote: true
	});
	const text = yaml([require_support.defined(step)]);
	const [expression] = /.*\$\{\{.*/.exec(text) ?? [];
	if (expression) throw new require_support.InputError(`Nothing was written, since a workflow would take part of ${require_support.code(expression.trim())} for an expression. Use a name without \`\${{\`.`);
	const env = bindings.map(({ variable, context, name }) => {
		const comment = forZizmor && context === "secrets" ? " # zizmor: ignore[secrets-outside-env]" : "";
		return `    ${yaml({ [variable]: `\${{ ${context}.${name} }}` }).trim()}${comment}\n`;
	});
	return [text, ...env.length > 0 ? ["  env:\n", ...env] : []].join("").replace(/^(?=.)/gm, "      ");
}
/** A checkout, the set-up and the action. */
function stepTexts(setup, action, bindings, options) {
	return [...(setup.includes(SUBMODULES) ? setup : [CHECKOUT, ...setup]).map((step) => stepText(step)), stepText(action, bindings, options)];
}
function workflowText(steps) {
	return HEAD + steps.join("");
}
/** Our triggers that are not among these events, as text to add. */
function lackingTriggers(events) {
	const { on } = (0, import_dist.parse)(HEAD);
	const lacking = Object.entries(on).filter(([event]) => !events.includes(event));
	return lacking.length > 0 ? (0, import_dist.stringify)({ on: Object.fromEntries(lacking) }, { nullStr: "" }) : "";
}
// src/init/accept-workflow.ts
const ACCEPT_WORKFLOW_FILE = ".github/workflows/mcp-rollcall-accept.yml";
/** A workflow of its own, since a required check that a label's event skips would count as passed. */
const ACCEPT_HEAD = `# Commits what the check has shown, when someone who may write adds the label "${require_accept.ACCEPT_LABEL}".
# It starts no server, and runs none of this repository's code.
name: Accept MCP changes

on:
  pull_request:
    types: [labeled]
  issues:
    types: [labeled]

permissions: {}

jobs:
  accept:
    name: accept
    if: "github.event.label.name == '${require_accept.ACCEPT_LABEL}'"
    runs-on: ubuntu-latest
    concurrency: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.event.issue.number }}
    permissions:
      actions: read # for the check's artifact
      contents: write # for the commit
      pull-requests: write # for the comment, the label and the issue's pull request
      issues: write # for the same on the nightly issue
    steps:
`;
const SHARED_INPUTS = [
	"working-directory",
	"inventory",
	"config"
];
/** The step that accepts what the step `check` finds. */
function acceptStep(check) {
	const inputs = Object.entries(check.with ?? {}).filter(([name]) => SHARED_INPUTS.includes(name));
	return {
		uses: check.uses,
		with: {
			mode: "accept",
			...Object.fromEntries(inputs)
		}
	};
}
function acceptWorkflowText(check) {
	return ACCEPT_HEAD + stepTexts([], acceptStep(check), []).join("");
}
/** The step that an existing workflow lacks for this project, as text to add. */
function acceptLacksOf(old, check, inventory) {
	const accepted = require_accept.inventoriesAcceptedBy((0, import_dist.parseDocument)(old).toJS());
	const step = {
		if: "success() || failure()",
		...acceptStep(check)
	};
	return accepted.includes(inventory) ? "" : stepText(step);
}
/** A project's check has this `id`. `inventory` is a path from the repository's root. */
function checkIdOf(inventory) {
	return require_accept.artifactOf(inventory).replace("-patch", "");
}
/** The step after the check. Where there are no artifacts, as on Enterprise Server, it fails nothing. */
function uploadStepText(inventory) {
	const patch = `steps.${checkIdOf(inventory)}.outputs.patch`;
	return `      - name: Keep the patch for accepting
        if: \${{ !cancelled() && ${patch} != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: ${require_accept.artifactOf(inventory)}
          path: \${{ ${patch} }}
`;
}
// src/init/action-ref.ts
const ACTION = /^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/;
/** npm, and so npx, notes the git source of each package beside its `node_modules`. */
function installedFrom(program) {
	const folder = node_path.default.resolve((0, node_fs.realpathSync)(program), "../..");
	const name = node_path.default.basename(folder);
	const lockfile = require_support.tryJson(require_support.textOrEmpty(node_path.default.join(folder, "../.package-lock.json")));
	const resolved = String(require_support.dig(lockfile, [
		"packages",
		`node_modules/${name}`,
		"resolved"
	]));
	const [, repository, commit] = /^git\+(?:ssh|https?):\/\/[^/]+\/([^/]+\/[^/]+?)(?:\.git)?#(\w+)$/.exec(resolved) ?? [];
	const asked = String(require_support.dependencyOf(require_support.manifestIn(node_path.default.join(folder, "../..")), name));
	return repository && `${repository}@${/#([\w./-]+)$/.exec(asked)?.[1] ?? commit}`;
}
function actionRef(given, program) {
	const action = given ?? installedFrom(program);
	if (action !== void 0 && ACTION.test(action)) return action;
	throw new require_support.InputError(given === void 0 ? "It is not known which repository this CLI was installed from. Name the action for the workflow with `--action OWNER/REPO@REF`." : `\`--action\` takes \`OWNER/REPO@REF\`, not ${require_support.code(given)}.`);
}
// src/init/toolchains.ts
const action = (toolchain, uses, inputs) => ({
	uses,
	with: inputs,
	toolchain,
	standIn: toolchain
});
const UV = action("uv", "astral-sh/setup-uv@v10.3.3");
const SETUP_DOTNET = "actions/setup-dotnet@v6";
const PNPM_FOR_LOCKFILE = {
	5: ["7"],
	6: ["8"],
	9: [
		"9",
		"10",
		"latest"
	]
};
/** The nearest of these files that names a version of the tool. */
function versionFile(folder, repository, signs) {
	return repository.above(folder, Object.keys(signs)).find((file) => signs[node_path.default.posix.basename(file)]?.test(repository.text(file)));
}
/** The version or the range that a toolchain's step asks for, itself or through a file. */
function versionAsked({ with: inputs = {} }, toolchain, repository) {
	const direct = inputs[`${toolchain}-version`];
	if (direct) return String(direct);
	const file = inputs[`${toolchain}-version-file`] ?? inputs["global-json-file"];
	const text = file ? repository.text(String(file)) : "";
	const name = toolchain === "dotnet" ? "version" : `${toolchain}(?:js)?`;
	const key = `^(?:requires-)?${name}[\\s=]+["']?|"${name}(?:":\\s*"|@)`;
	return (new RegExp(`(?:${key})([^"'\\n#]+)`, "m").exec(text) ?? /^([\w./*-]+)\s*$/m.exec(text))?.[1]?.trim();
}
/** Only a plain version can be told to agree, since a range leaves the choice to the runner. */
function isSameRelease(toolchain, asked, here) {
	const release = (/^v?(\d+(?:\.\d+)*)(?:\.x)*$/.exec(asked)?.[1]?.split("."))?.slice(0, toolchain === "node" ? 1 : 2).join(".");
	return `${here}.`.startsWith(`${release}.`);
}
function nodeStep(folder, repository) {
	const file = versionFile(folder, repository, {
		".nvmrc": /\S/,
		".node-version": /\S/,
		".tool-versions": /^node(js)?\s/m,
		"mise.toml": /^node\s*=/m
	}) ?? versionFile(folder, repository, { "package.json": /"(engines|volta)":\s*\{[^}]*"node"/ });
	if (file === void 0) return [];
	const inputs = {
		"node-version-file": file,
		.../"packageManager":\s*("npm|\{)/.test(repository.text("package.json")) && { "package-manager-cache": false }
	};
	return [action("node", "actions/setup-node@v7", inputs)];
}
function corepackStep(manager, folder, repository) {
	const file = String(nodeStep(folder, repository)[0]?.with?.["node-version-file"] ?? "");
	const version = file && repository.text(file);
	return {
		run: (file.endsWith(".json") ? /"node":\s*"\D*(2[5-9]|[3-9]\d)/.test(version) : /^(node(js)?\W+)?(v?(2[5-9]|[3-9]\d)|lts\/\*|latest|lts$|node$)/m.test(version)) ? "npm install --global --force corepack" : "corepack enable",
		toolchain: manager
	};
}
function pnpmVersions(folder, repository) {
	const [lockfile = ""] = repository.above(folder, ["pnpm-lock.yaml"]);
	const root = node_path.default.posix.dirname(lockfile);
	const format = /^lockfileVersion: '?(\d+)/.exec(repository.text(lockfile))?.[1] ?? "";
	const installed = require_support.textOrEmpty(node_path.default.join(repository.top, root, "node_modules/.modules.yaml"));
	const asked = require_support.dig(repository.data(root, "package.json"), ["engines", "pnpm"]);
	const hasSettings = /^(?!packages|catalog)\w+:/m.test(repository.text(root, "pnpm-workspace.yaml"));
	const known = [
		/\bpnpm@(\d+)/.exec(installed)?.[1],
		/^[\^~]?(\d+)/.exec(String(asked))?.[1],
		hasSettings && "10"
	];
	return require_support.unique([...known.filter(require_support.isString), ...PNPM_FOR_LOCKFILE[format] ?? ["10"]]);
}
function bunStep(folder, repository) {
	const file = versionFile(folder, repository, {
		".bun-version": /\S/,
		".tool-versions": /^bun\s/m,
		"package.json": /"packageManager":\s*"bun@/
	});
	return action("bun", "oven-sh/setup-bun@v2", file ? { "bun-version-file": file } : void 0);
}
/** The ways to get a package manager, the likeliest first. A runner has npm and Yarn 1. */
function packageManagerSteps(manager, folder, repository) {
	if (manager === "npm") return [[]];
	if (manager === "bun") return [[bunStep(folder, repository)]];
	const manifest = versionFile(folder, repository, { "package.json": new RegExp(`"packageManager":\\s*"${manager}@`) });
	const withNpm = (version) => [{
		run: `npm install --global pnpm@${version}`,
		toolchain: "pnpm"
	}];
	if (!manifest) return manager === "yarn" ? [[]] : pnpmVersions(folder, repository).map(withNpm);
	const pinned = /"packageManager":\s*"pnpm@([\d.]+)/.exec(repository.text(manifest))?.[1];
	return [[corepackStep(manager, folder, repository)], ...pinned ? [withNpm(pinned)] : []];
}
/** Where the project names no version, this machine's is the one that is known to work. */
function pythonStep({ folder, repository, words, env }) {
	const step = (inputs, standIn = "python3") => ({
		...action("python", "actions/setup-python@v7", inputs),
		standIn
	});
	const exact = words.map(require_launch.programName).find((word) => /^python3\.\d+$/.test(word));
	if (exact) return step({ "python-version": exact.slice(6) }, exact);
	const file = versionFile(folder, repository, {
		".python-version": /^\d[\d.]*\s*$/m,
		".tool-versions": /^python\s/m
	}) ?? versionFile(folder, repository, { "pyproject.toml": /^(requires-)?python\s*=\s*["'](?!.*[~!=]=)/m });
	if (file) return step({ "python-version-file": file });
	const { stdout } = (0, node_child_process.spawnSync)("python3", ["--version"], {
		env,
		encoding: "utf8"
	});
	return step({ "python-version": /\b3\.\d+/.exec(stdout ?? "")?.[0] ?? "3.x" });
}
/** Poetry 2 reads the lockfiles of version 1, which does not run on a runner's Python. */
function poetryStep(lockfile) {
	const version = /@generated by Poetry ([2-9]\.\d+\.\d+)/.exec(lockfile)?.[1];
	return {
		run: `pipx install poetry${version ? `==${version}` : ""}`,
		toolchain: "poetry",
		standIn: "poetry"
	};
}
function goStep(folder, repository) {
	const file = versionFile(folder, repository, { "go.mod": /^go\s+\d/m });
	return file ? [action("go", "actions/setup-go@v7", {
		"go-version-file": file,
		cache: false
	})] : [];
}
function dotnetStep(project, repository) {
	const folder = node_path.default.posix.dirname(project);
	const file = versionFile(folder, repository, { "global.json": /"sdk"/ });
	const settings = [project, ...repository.above(folder, ["Directory.Build.props"])];
	const [, version] = /<TargetFrameworks?>net(\d+\.\d+)/.exec(settings.map((name) => repository.text(name)).join()) ?? [];
	const inputs = {
		...file && { "global-json-file": file },
		...version && { "dotnet-version": `${version}.x` }
	};
	return file || version ? [action("dotnet", SETUP_DOTNET, inputs)] : [];
}
function phpStep(folder, repository) {
	const manifest = repository.data(folder, "composer.json");
	const asked = require_support.dig(manifest, [
		"config",
		"platform",
		"php"
	]) ?? require_support.dig(manifest, ["require", "php"]);
	const locked = repository.text(folder, "composer.lock").matchAll(/"php": "(?:\^|>=) ?(\d\.\d)[.\d]*"/g);
	const version = [/\d\.\d/.exec(String(asked))?.[0], ...Array.from(locked, ([, least]) => least)].filter(require_support.isString).sort().at(-1);
	return version ? [action("php", "shivammathur/setup-php@v2", { "php-version": version })] : [];
}
/** The toolchains that a launch's own words ask for, whatever project they run. */
function toolchainsOf(usage, env) {
	const { repository, words, commands, cwd: folder } = usage;
	const programs = words.filter((word) => !word.includes("/"));
	const runs = (pattern, among = programs) => among.some((word) => pattern.test(require_launch.programName(word)));
	const manager = (name) => packageManagerSteps(name, folder, repository)[0] ?? [];
	const leading = commands.flatMap(([program = ""]) => program.includes("/") ? [] : program);
	return [
		...runs(/^uvx?$/) ? [UV] : [],
		...runs(/^python(3\.\d+)?$/, leading) ? [pythonStep({
			folder,
			repository,
			words,
			env
		})] : [],
		...runs(/^poetry$/) ? [poetryStep(repository.text(folder, "poetry.lock"))] : [],
		...runs(/^bunx?$/) ? manager("bun") : [],
		...runs(/^pnp[mx]$/) ? manager("pnpm") : [],
		...runs(/^yarn$/) ? manager("yarn") : [],
		...runs(/^deno$/) ? [action("deno", "denoland/setup-deno@v2")] : [],
		...runs(/^dnx$/) ? [action("dnx", SETUP_DOTNET, { "dotnet-version": "10.x" })] : []
	];
}
// src/init/repository.ts
const INSTALLED$1 = /^(\.git|node_modules|\.?venv)$/;
const MAX_ENTRIES = 1e5;
/** Undefined outside a repository. A submodule is listed as one entry. */
function filesOfGit(folder) {
	return require_support.git(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")?.split("\0").filter(Boolean).map((file) => file.replace(/\/$/, ""));
}
function filesOnDisk(top) {
	return [...require_support.walk(top, {
		skip: [INSTALLED$1],
		maxEntries: MAX_ENTRIES
	})].flatMap(({ folder, names }) => names.map((name) => folder + name));
}
function submodulesIn(folder) {
	const text = require_support.textOrEmpty(node_path.default.join(folder, ".gitmodules"));
	return Array.from(text.matchAll(/^\s*path\s*=\s*(.*\S)/gm), ([, name = ""]) => name);
}
function withSubmodules(folder, files) {
	const inner = submodulesIn(folder).filter((name) => files.includes(name) && (0, node_fs.existsSync)(node_path.default.join(folder, name, ".git"))).flatMap((name) => {
		const location = node_path.default.join(folder, name);
		return withSubmodules(location, filesOfGit(location) ?? []).map((file) => `${name}/${file}`);
	});
	return [...files, ...inner];
}
/** A folder and those above it, nearest first. The last is `.`. */
function upFrom(folder) {
	return folder === "." ? [folder] : [folder, ...upFrom(node_path.default.posix.dirname(folder))];
}
/** Every path here starts at `top`, has forward slashes, and is `.` for `top` itself. */
var Repository = class {
	top;
	/** Those inside the submodules are among them. */
	files;
	submodules;
	/** Without git, the files still include those that `.gitignore` names. */
	isGit;
	#paths;
	constructor(top) {
		const listed = filesOfGit(top);
		this.top = top;
		this.isGit = listed !== void 0;
		this.submodules = submodulesIn(top);
		this.files = listed ? withSubmodules(top, listed) : filesOnDisk(top);
		this.#paths = /* @__PURE__ */ new Set([".", ...this.files.flatMap(upFrom)]);
	}
	/** Whether it has this file or folder. */
	has(...parts) {
		return this.#paths.has(node_path.default.posix.join(...parts));
	}
	/** Undefined where git takes a file's mode from the disk. Otherwise it keeps the one in its index. */
	executables() {
		if (require_support.git(this.top, "config", "--bool", "core.fileMode") !== "false") return void 0;
		const index = require_support.git(this.top, "ls-files", "-z", "--stage", "--recurse-submodules") ?? "";
		return new Set(index.match(/(?<=(^|\0)100755 \w+ \d\t)[^\0]+/g));
	}
	isInSubmodule(file) {
		return this.submodules.some((folder) => file.startsWith(`${folder}/`));
	}
	/** The files of these names in a folder and above it, nearest first. */
	above(folder, names) {
		return upFrom(folder).flatMap((parent) => names.map((name) => node_path.default.posix.join(parent, name))).filter((file) => this.has(file));
	}
	/** The files of this name anywhere, except in packages that were committed. */
	named(name) {
		return this.files.filter((file) => node_path.default.posix.basename(file) === name && !/(^|\/)(node_modules|vendor)\//.test(file));
	}
	/** Empty for a file that it does not have. */
	text(...parts) {
		return this.has(...parts) ? require_support.textOrEmpty(node_path.default.join(this.top, ...parts)) : "";
	}
	/** What a JSON or TOML file holds. Undefined for a broken one, which the rehearsal will show up. */
	data(...parts) {
		const file = node_path.default.posix.join(...parts);
		if (!file.endsWith(".toml")) return require_support.tryJson(this.text(file));
		try {
			return require_support.parseToml(this.text(file), file).value;
		} catch {
			return;
		}
	}
};
// src/init/usage.ts
/** What a package manager makes. */
const INSTALLED = /(^|\/)(node_modules|[\w.-]*venv[\w.-]*|\.?env|vendor)\/(?!$)/;
const SHELL_FOLDER = /\$\([^()]*\)|\$\{[^}]*\}|\$\w+/g;
/** A rough split. A wrong word costs at most one more plan to try. */
function commandsInScript(text) {
	return text.replace(/(^|\s)#.*/g, "").replace(/\\\n/g, " ").replace(SHELL_FOLDER, ".").split(/[\n;&|]+/).map((line) => line.replace(/["'()]/g, "").match(/\S+/g) ?? []).filter((words) => words.length > 0);
}
/** The files that a package runs as a whole, as with `node .`. */
function entryPointsOf(manifest) {
	const bin = require_support.dig(manifest, ["bin"]);
	return [
		require_support.dig(manifest, ["main"]),
		bin,
		...require_support.entriesOf(bin).map(([, file]) => file)
	].filter(require_support.isString);
}
/** `homes` are the folders of the projects whose own program the launch runs. */
function usageOf(launch, repository, homes) {
	const { top } = repository;
	const parsed = require_launch.parseLaunch(launch);
	const inside = (location) => {
		const file = require_support.relativeTo(top, location) || ".";
		return require_support.isOutside(file) ? [] : [file];
	};
	/** Of several places that a relative path may start at, the first where it leads somewhere. */
	const locate = (word, bases) => {
		const files = bases.flatMap((base) => inside(node_path.default.resolve(top, base, word)));
		const isThere = (file) => (0, node_fs.existsSync)(node_path.default.join(top, file));
		const isNear = (file) => repository.has(upFrom(file).at(-2) ?? ".");
		return [
			...files.filter(isThere),
			...files.filter(isNear),
			...files
		].slice(0, 1);
	};
	const commands = [];
	const code = [];
	const named = [];
	const followed = /* @__PURE__ */ new Set();
	const follow = (key, script, bases) => {
		if (!require_support.isString(script) || followed.has(key)) return;
		followed.add(key);
		let current = bases;
		for (const words of commandsInScript(script)) {
			read(words, current);
			if (words[0] === "cd") current = [...locate(words.at(-1) ?? ".", current), ...current];
		}
	};
	const read = (words, bases) => {
		commands.push(words);
		const paths = require_launch.partsOf(words).flatMap((word) => locate(word, bases));
		named.push(...paths.filter((file) => (0, node_fs.existsSync)(node_path.default.join(top, file))));
		const program = words.find((word) => !/^(\w+=|exec$)/.test(word));
		const files = words.filter((word) => !/[=*]|:\/\//.test(word)).filter((word) => require_launch.SCRIPT.test(word) || word === program && word.includes("/")).flatMap((word) => locate(word, bases));
		code.push(...files);
		for (const file of paths.filter((name) => repository.has(name))) {
			const text = repository.text(file);
			if (file.endsWith(".sh") || require_launch.isShellScript(text)) follow(file, text, [...bases, node_path.default.posix.dirname(file)]);
		}
		if (!words.some((word) => /^(p?np[mx]|yarn|bunx?|node)$/.test(require_launch.programName(word)))) return;
		const byName = repository.named("package.json").filter((file) => words.includes(String(require_support.dig(repository.data(file), ["name"]))));
		const byFolder = paths.flatMap((folder) => repository.above(folder, ["package.json"]).at(0) ?? []);
		const nearest = repository.above(bases[0] ?? ".", ["package.json"]);
		for (const file of require_support.unique([
			...byName,
			...byFolder,
			...nearest.slice(0, 1)
		])) {
			const folder = node_path.default.posix.dirname(file);
			const manifest = repository.data(file);
			const scripts = words.filter((word) => require_support.isString(require_support.dig(manifest, ["scripts", word])));
			for (const name of scripts) follow(`${file} ${name}`, require_support.dig(manifest, ["scripts", name]), [folder]);
			if (scripts.length > 0) named.push(folder);
			else if (files.length === 0 && (byName.includes(file) || paths.includes(folder))) code.push(...entryPointsOf(manifest).flatMap((entry) => locate(entry, [folder])));
		}
	};
	const directories = parsed.invocations.flatMap(({ directory }) => inside(directory));
	const [cwd = "."] = inside(launch.cwd);
	for (const { words, directory } of parsed.invocations) read(words, require_support.unique([...inside(directory), cwd]));
	const imported = (launch.env.PYTHONPATH?.split(":") ?? []).flatMap((word) => locate(word, [cwd]));
	const own = require_support.unique(code).filter((file) => !file.endsWith(".sh"));
	const folders = [
		...homes,
		...own.map((file) => node_path.default.posix.dirname(file)),
		...directories.filter((folder) => folder !== cwd),
		...[...named, ...imported].filter((file) => file !== "." && repository.has(file)),
		cwd
	];
	return {
		repository,
		commands,
		words: commands.flat(),
		cwd,
		code: require_support.unique(code),
		folders: require_support.unique(folders),
		ignored: require_support.unique([...named, cwd]).filter((file) => !repository.has(file) && !/^\.git(\/|$)/.test(file))
	};
}
/** The code that a fresh clone lacks, and that no install brings. A build has to make it. */
function unbuiltOf({ code, repository }) {
	return code.filter((file) => !repository.has(file) && !INSTALLED.test(file));
}
// src/init/ecosystems/compiled.ts
const CARGO_OPTION = /^(-[pF]|--(package|bin|example|features|manifest-path|profile))$/;
const CARGO_SWITCH = /^(-r|--(release|locked|all-features|no-default-features)|--\S+=.*)$/;
/** The words after `PROGRAM run`, up to those that are the server's own. */
function runArguments({ commands }, program) {
	const words = commands.find((command) => command.map(require_launch.programName).includes(program) && command.includes("run"));
	const end = words?.includes("--") ? words.indexOf("--") : void 0;
	return words?.slice(words.indexOf("run") + 1, end);
}
/** A path as Go wants it, from one folder to another. */
const goPath = (from, to) => `./${node_path.default.posix.relative(from, to)}`.replace(/\/$/, "");
/** A module's `main` packages, by the names of their programs. */
function goPrograms(module, repository) {
	const name = /^module\s+(\S+?)(\/v\d+)?\s*$/m.exec(repository.text(module, "go.mod"))?.[1];
	const folders = repository.files.filter((file) => /^((cmd\/[^/]+|[^/.]+)\/)?[^/]+\.go$/.test(node_path.default.posix.relative(module, file))).filter((file) => /^package main\b/m.test(repository.text(file))).map((file) => node_path.default.posix.dirname(file));
	return new Map(folders.map((folder) => [node_path.default.posix.basename(folder === module ? name ?? "" : folder), folder]));
}
const go = {
	runs: /^go$|\.go$/,
	manifests: ["go.mod"],
	programsOf: (folder, repository) => [...goPrograms(folder, repository).keys()],
	candidatesFor(target) {
		const { repository, folder, program, code } = target;
		const toolchain = goStep(folder, repository);
		const mains = goPrograms(folder, repository);
		const main = (name) => require_vendor_shlex.quote(goPath(folder, mains.get(name) ?? folder));
		const inModule = (run) => [...toolchain, runIn(folder, run)];
		if (program) return [inModule(`go install ${main(program)}`)];
		if (runArguments(target, "go")) {
			const files = code.filter((file) => file.endsWith(".go"));
			const named = target.folders.filter((name) => [...mains.values()].includes(name));
			const what = (files.length > 0 ? files : named.slice(0, 1)).map((to) => goPath(folder, to));
			return [...[...what.length > 0 ? [`-o /dev/null ${require_vendor_shlex.join(what)}`] : [], "./..."].map((words) => inModule(`go build ${words}`)), toolchain];
		}
		return unbuiltOf(target).flatMap((binary) => {
			const scoreOf = (name) => 2 * Number(name === node_path.default.posix.basename(binary)) + Number(/mcp/.test(name));
			const output = require_vendor_shlex.quote(node_path.default.posix.relative(folder, binary));
			return [...mains.keys()].sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, 2).map((name) => inModule(`go build -o ${output} ${main(name)}`));
		});
	}
};
function cargoPrograms(folder, repository) {
	const manifest = repository.data(folder, "Cargo.toml");
	const bins = require_support.dig(manifest, ["bin"]);
	const found = repository.files.map((file) => /^src\/bin\/([^/]+?)(\.rs|\/main\.rs)$/.exec(node_path.default.posix.relative(folder, file))?.[1]);
	return [
		...require_support.isArray(bins) ? bins.map((bin) => require_support.dig(bin, ["name"])) : [],
		repository.has(folder, "src/main.rs") && require_support.dig(manifest, ["package", "name"]),
		...found
	].filter(require_support.isString);
}
const rust = {
	runs: /^cargo$|(^|\/)target\/(debug|release)\//,
	manifests: ["Cargo.toml"],
	programsOf: cargoPrograms,
	candidatesFor(target) {
		const { repository, folder, program, cwd } = target;
		const run = runArguments(target, "cargo");
		if (run) {
			const options = run.filter((word, i) => CARGO_SWITCH.test(word) || [word, run[i - 1] ?? ""].some((text) => CARGO_OPTION.test(text)));
			return [[runIn(run.some((word) => word.startsWith("--manifest-path")) ? cwd : folder, require_vendor_shlex.join([
				"cargo",
				"build",
				...options
			]))]];
		}
		const locked = repository.above(folder, ["Cargo.lock"]).length > 0 ? " --locked" : "";
		return (program ? [`cargo install --debug${locked} --path . --bin ${require_vendor_shlex.quote(program)}`] : unbuiltOf(target).map((binary) => {
			return `cargo build${binary.includes("release/") ? " --release" : ""} --workspace --bin ${require_vendor_shlex.quote(node_path.default.posix.basename(binary))}`;
		})).flatMap((command) => [command, `${command} --all-features`]).map((command) => [runIn(folder, command)]);
	}
};
const dotnet = {
	runs: /^dotnet$|\.(dll|[cf]sproj)$/,
	manifests: ["global.json"],
	candidatesFor(target) {
		const { repository, folders, words } = target;
		const projects = repository.files.filter((file) => /\.[cf]sproj$/.test(file));
		const nearest = folders.flatMap((folder) => projects.filter((file) => file === folder || `${folder}/`.startsWith(`${node_path.default.posix.dirname(file)}/`)));
		const atTop = projects.filter((file) => !file.includes("/"));
		const profile = words.some((word) => /\bRelease\b/.test(word)) ? " -c Release" : "";
		return require_support.unique([...nearest, ...atTop]).map((project) => [...dotnetStep(project, repository), runIn(".", `dotnet build ${require_vendor_shlex.quote(project)}${profile}`)]);
	}
};
// src/init/ecosystems/node.ts
const LOCKFILES = /* @__PURE__ */ new Map([
	["pnpm-lock.yaml", "pnpm"],
	["yarn.lock", "yarn"],
	["bun.lock", "bun"],
	["bun.lockb", "bun"],
	["package-lock.json", "npm"],
	["npm-shrinkwrap.json", "npm"]
]);
const IS_NO_BUILD = /\b(watch|deploy|publish|release|push|upload|docker)\b/;
const MAX_BUILDS = 3;
function installsOf(target) {
	const { repository, folder: own } = target;
	const manifests = repository.above(own, ["package.json"]);
	const declared = manifests.map((file) => require_support.dig(repository.data(file), ["packageManager"])).find(require_support.isString)?.split("@")[0];
	const withManager = (manager, folder, command) => packageManagerSteps(manager, folder, repository).map((toolchain) => ({
		manager,
		folder,
		steps: [...toolchain, runIn(folder, `${manager} ${command}`)]
	}));
	const locked = repository.above(own, [...LOCKFILES.keys()]).flatMap((file) => {
		const manager = LOCKFILES.get(node_path.default.posix.basename(file)) ?? "npm";
		const isBerry = manager === "yarn" && repository.text(file).includes("__metadata:");
		const command = manager === "npm" ? "ci" : `install ${isBerry ? "--immutable" : "--frozen-lockfile"}`;
		return withManager(manager, node_path.default.posix.dirname(file), command);
	});
	const isDeclared = ({ manager }) => Number(manager === declared);
	const [likeliest] = locked.sort((a, b) => isDeclared(b) - isDeclared(a));
	const workspace = manifests.map((file) => node_path.default.posix.dirname(file)).find((folder) => repository.has(folder, "pnpm-workspace.yaml") || require_support.dig(repository.data(folder, "package.json"), ["workspaces"]));
	const manager = likeliest?.manager ?? declared ?? (workspace && repository.has(workspace, "pnpm-workspace.yaml") ? "pnpm" : void 0) ?? target.words.find((word) => /^(pnpm|yarn|bun)$/.test(word)) ?? "npm";
	const unlock = manager === "pnpm" && likeliest ? " --no-frozen-lockfile" : "";
	const unlocked = require_support.unique([workspace ?? own, own]).flatMap((folder) => /^(p?npm|yarn|bun)$/.test(manager) ? withManager(manager, folder, `install${unlock}`).slice(0, 1) : []);
	return likeliest?.folder !== own && workspace === void 0 ? [...unlocked, ...locked] : [...locked, ...unlocked];
}
/** The names of a package's build scripts, the likeliest first. */
function buildsOf(folder, target) {
	const hints = unbuiltOf(target).flatMap((file) => node_path.default.posix.relative(folder, file).replace(/\.\w+$/, "").split("/")).filter((part) => !/^(dist|build|out|lib|src|index|main|\.\.)$/.test(part));
	const scoreOf = ([name, script]) => 4 * Number(hints.some((hint) => `${name} ${String(script)}`.includes(hint))) + 3 * Number(/mcp/i.test(name)) + 2 * Number(name === "build") + Number(/server|cli/.test(name));
	return require_support.entriesOf(require_support.dig(target.repository.data(folder, "package.json"), ["scripts"])).filter(([name]) => name.startsWith("build")).filter(([name, script]) => !IS_NO_BUILD.test(`${name} ${String(script)}`)).sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MAX_BUILDS).map(([name]) => name);
}
/** The repository's packages that this one depends on, each after those that it depends on. */
function siblingsOf(own, repository) {
	const packages = repository.named("package.json").map((file) => ({
		folder: node_path.default.posix.dirname(file),
		name: require_support.dig(repository.data(file), ["name"])
	}));
	const seen = /* @__PURE__ */ new Set([own]);
	const below = (parent) => {
		const manifest = repository.data(parent, "package.json");
		return packages.flatMap(({ folder, name }) => {
			if (seen.has(folder) || !require_support.isString(name) || !require_support.dependencyOf(manifest, name)) return [];
			seen.add(folder);
			return [...below(folder), folder];
		});
	};
	return below(own);
}
/** The ways to build, one of which is not to. */
function buildStepsOf({ manager, folder: root }, target) {
	const { repository, folder } = target;
	const build = (where, script) => runIn(where, `${manager} run ${require_vendor_shlex.quote(script)}`);
	const siblings = siblingsOf(folder, repository).flatMap((sibling) => buildsOf(sibling, target).includes("build") ? build(sibling, "build") : []);
	const builds = [...buildsOf(folder, target).map((script) => [...siblings, build(folder, script)]), ...root === folder ? [] : buildsOf(root, target).map((script) => [build(root, script)])];
	const importsBuild = target.code.some((file) => /['"]\.{1,2}\/(dist|build)\//.test(require_support.textOrEmpty(node_path.default.join(repository.top, file))));
	return unbuiltOf(target).length > 0 || importsBuild || target.program ? [...builds, []] : [
		[],
		siblings,
		...builds
	];
}
function programsOf$1(folder, repository) {
	const manifest = repository.data(folder, "package.json");
	const bin = require_support.dig(manifest, ["bin"]);
	return require_support.isString(bin) ? [node_path.default.posix.basename(String(require_support.dig(manifest, ["name"])))] : require_support.entriesOf(bin).map(([name]) => name);
}
const node = {
	runs: /^(node|p?np[mx]|yarn|bunx?|tsx|ts-node)$|\.[cm]?[jt]sx?$|node_modules\//,
	manifests: ["package.json"],
	programsOf: programsOf$1,
	candidatesFor(target) {
		const { repository, folder, program } = target;
		const runtime = nodeStep(folder, repository);
		if (!repository.has(folder, "package.json")) return [runtime];
		const link = program ? [runIn(folder, "npm link --ignore-scripts")] : [];
		return [...installsOf(target).flatMap((install) => buildStepsOf(install, target).map((build) => [
			...runtime,
			...install.steps,
			...build,
			...link
		])), [...runtime, ...link]];
	}
};
// src/init/ecosystems/php.ts
const php = {
	runs: /^(php|composer)$|\.php$/,
	manifests: ["composer.json", "composer.lock"],
	candidatesFor({ repository, folder }) {
		const toolchain = phpStep(folder, repository);
		return [...php.manifests.some((name) => repository.has(folder, name)) ? [[...toolchain, runIn(folder, "composer install")]] : [], toolchain];
	}
};
// src/init/ecosystems/python.ts
const VENV_PROGRAM = /^(.+)\/bin\/[^/]+$/;
/** `venv` is `.venv`, here or in a folder above. */
const addToPath = (venv) => `echo "$PWD/${venv}/bin" >> "$GITHUB_PATH"`;
/** The optional dependencies or groups that have to do with MCP. */
function forMcp(table) {
	return require_support.entriesOf(table).filter((entry) => /mcp/i.test(JSON.stringify(entry))).map(([name]) => name).sort((a, b) => Number(/mcp/i.test(b)) - Number(/mcp/i.test(a))).slice(0, 1);
}
function extrasOf({ repository, folder }) {
	const project = repository.data(folder, "pyproject.toml");
	return forMcp(require_support.dig(project, ["project", "optional-dependencies"]) ?? require_support.dig(project, [
		"tool",
		"poetry",
		"extras"
	]));
}
function requirementsOf({ repository, folder, folders }) {
	const special = repository.files.filter((file) => node_path.default.posix.dirname(file) === folder && /requirements.*mcp.*\.txt$/.test(file));
	const nearest = [folders[0] ?? folder, folder].flatMap((start) => repository.above(start, ["requirements.txt"]).at(0) ?? []);
	return require_support.unique([...special, ...nearest]).map((file) => `-r ${require_vendor_shlex.quote(node_path.default.posix.relative(folder, file))}`);
}
function withUv(target, { isLauncher }) {
	const { repository, folder } = target;
	const root = node_path.default.posix.dirname(repository.above(folder, ["uv.lock"])[0] ?? `${folder}/uv.lock`);
	const venv = node_path.default.posix.join(node_path.default.posix.relative(folder, root), ".venv");
	const groups = forMcp(require_support.dig(repository.data(folder, "pyproject.toml"), ["dependency-groups"]));
	const syncs = [
		"uv sync",
		...extrasOf(target).map((extra) => `uv sync --extra ${require_vendor_shlex.quote(extra)}`),
		...groups.map((group) => `uv sync --group ${require_vendor_shlex.quote(group)}`),
		...repository.text(folder, "pyproject.toml").includes("tool.uv.workspace") ? ["uv sync --all-packages"] : []
	];
	const step = (run, where) => [UV, runIn(folder, isLauncher ? run : `${run}\n${addToPath(where)}`)];
	return [...repository.has(folder, "pyproject.toml") ? syncs.map((run) => step(run, venv)) : [], ...(isLauncher ? requirementsOf(target) : []).map((what) => step(`uv venv --allow-existing\nuv pip install ${what}`, ".venv"))];
}
function withPoetry(target, python) {
	const { repository, folder } = target;
	return [
		"",
		" --no-root",
		...extrasOf(target).map((name) => ` -E ${require_vendor_shlex.quote(name)}`)
	].map((option) => [
		python,
		poetryStep(repository.text(folder, "poetry.lock")),
		runIn(folder, `python -m venv .venv\npoetry install${option}\n${addToPath(".venv")}`)
	]);
}
function withPip(target, python) {
	const { repository, folder, code, program } = target;
	const isPackage = repository.has(folder, "setup.py") || /^\[(project|build-system)\]/m.test(repository.text(folder, "pyproject.toml"));
	const requirements = requirementsOf(target);
	const itself = isPackage ? ["-e .", ...extrasOf(target).map((extra) => `-e ${require_vendor_shlex.quote(`.[${extra}]`)}`)] : [];
	const both = isPackage ? requirements.map((file) => `${file} -e .`) : [];
	const installs = program ? [...itself, ...both] : [
		...requirements,
		...itself,
		...both
	];
	const venv = code.filter((file) => !repository.has(file)).map((file) => VENV_PROGRAM.exec(file)?.[1]).find(Boolean);
	if (venv === void 0) return installs.map((what) => [python, runIn(folder, `pip install ${what}`)]);
	const where = node_path.default.posix.relative(folder, venv);
	const create = `python -m venv ${require_vendor_shlex.quote(where)}`;
	return [...installs.map((what) => `${create}\n${require_vendor_shlex.quote(`${where}/bin/pip`)} install ${what}`), create].map((run) => [python, runIn(folder, run)]);
}
function programsOf(folder, repository) {
	const project = repository.data(folder, "pyproject.toml");
	return [require_support.dig(project, ["project", "scripts"]), require_support.dig(project, [
		"tool",
		"poetry",
		"scripts"
	])].flatMap(require_support.entriesOf).map(([name]) => name);
}
const python = {
	runs: /^(python[\d.]*|uvx?|poetry|pip3?|fastmcp|uvicorn)$|\.py$|venv[\w.-]*\/bin\//,
	manifests: [
		"pyproject.toml",
		"requirements.txt",
		"setup.py"
	],
	programsOf,
	candidatesFor(target) {
		const { repository, folder, words, commands, env } = target;
		const runs = (name) => words.some((word) => require_launch.programName(word) === name);
		if (runs("uvx") && !runs("uv")) return [[UV]];
		if (runs("uv")) {
			const isSelfContained = commands.some((command) => command.includes("--no-project")) || target.code.some((file) => /^# \/\/\/ script/m.test(repository.text(file)));
			const installs = withUv(target, { isLauncher: true });
			return isSelfContained ? [[UV], ...installs] : [...installs, [UV]];
		}
		const interpreter = pythonStep({
			folder,
			repository,
			words,
			env
		});
		const isPoetry = runs("poetry") || repository.has(folder, "poetry.lock");
		const uv = withUv(target, { isLauncher: false });
		const pip = withPip(target, interpreter);
		return [
			...isPoetry ? withPoetry(target, interpreter) : [],
			...repository.above(folder, ["uv.lock"]).length > 0 ? [...uv, ...pip] : [...pip, ...uv],
			[interpreter]
		];
	}
};
// src/init/candidates.ts
const ECOSYSTEMS = [
	node,
	python,
	go,
	rust,
	dotnet,
	php
];
/** The projects that make a program which the launch looks for on the `PATH`. */
function makersOf(server, repository) {
	return require_launch.setupOf(server).filter((name) => !TOOLCHAINS.includes(name)).flatMap((program) => ECOSYSTEMS.flatMap((ecosystem) => repository.named(ecosystem.manifests[0]).map((file) => node_path.default.posix.dirname(file)).filter((folder) => ecosystem.programsOf?.(folder, repository).includes(program)).map((folder) => ({
		ecosystem,
		folder,
		program
	}))));
}
/** The ecosystems whose programs or files are among these words, in the order of the words. */
function ecosystemsIn(words) {
	return require_support.unique(words.flatMap((word) => ECOSYSTEMS.filter(({ runs }) => runs.test(word) || runs.test(require_launch.programName(word)))));
}
/** The projects that a launch may run. A binary does not tell its language, so any may have made it. */
function projectsOf(usage) {
	const { repository, folders, words, cwd } = usage;
	const named = ecosystemsIn(words);
	return (named.length > 0 ? named : [
		go,
		rust,
		python,
		node,
		php
	]).flatMap((ecosystem) => {
		const manifests = folders.flatMap((folder) => repository.above(folder, ecosystem.manifests));
		const found = require_support.unique(manifests.map((file) => node_path.default.posix.dirname(file))).slice(0, 2);
		return (found.length === 0 && named.length > 0 ? [cwd] : found).map((folder) => ({
			ecosystem,
			folder
		}));
	});
}
/** A submodule costs time and may be private, so it is checked out only for a server that needs it. */
function alsoWithSubmodules(candidates, { repository, code, folders }) {
	if (repository.submodules.length === 0) return candidates;
	const checkedOut = candidates.map((steps) => [SUBMODULES, ...steps]);
	return [...code, ...folders].some((file) => repository.isInSubmodule(`${file}/`)) ? checkedOut : candidates.flatMap((steps) => [steps, [SUBMODULES, ...steps]]);
}
function prospectOf(entries, repository, { root, io: { env } }) {
	const [server] = entries;
	const launch = require_model.processOf(server.launch);
	const isFromRepository = require_launch.originOf(server, root) === "repository";
	if (!launch) return {
		entries,
		candidates: [[]],
		isOwn: isFromRepository,
		usesRepository: false,
		ignored: []
	};
	const makers = makersOf(server, repository);
	const usage = usageOf(launch, repository, makers.map(({ folder }) => folder));
	const { ignored } = usage;
	const toolchains = toolchainsOf(usage, env);
	const { packages, invocations } = require_launch.parseLaunch(launch);
	const isContainer = invocations.some(({ container }) => container);
	const namesCode = packages.length === 0 && !isContainer && usage.code.length > 0;
	const isOwn = require_init.isOwnServer(server, root) || makers.length > 0 || namesCode && unbuiltOf(usage).length > 0;
	const isInstalled = require_launch.dependenciesOf(launch, repository.top).length > 0 || usage.code.some((file) => INSTALLED.test(file));
	const runsHere = isOwn || isFromRepository || namesCode || isInstalled;
	if (!runsHere || isContainer) return {
		entries,
		candidates: [toolchains],
		isOwn,
		usesRepository: runsHere || ignored.length > 0,
		ignored
	};
	const guesses = (makers.length > 0 ? makers : projectsOf(usage)).flatMap(({ ecosystem, ...project }) => ecosystem.candidatesFor({
		...usage,
		...project,
		env
	}));
	const complete = (guesses.length > 0 ? guesses : [[]]).map((steps) => merged(steps, toolchains));
	return {
		entries,
		candidates: alsoWithSubmodules([...require_support.groupBy(complete, require_support.canonical).values()].map(([steps]) => steps), usage),
		isOwn,
		usesRepository: true,
		ignored
	};
}
// src/init/existing.ts
const actionOf = ({ uses = "" }) => uses.replace(/@.*/, "");
const folderOf = (folder) => node_path.default.posix.join(require_support.isString(folder) ? folder : ".", "./").slice(0, -1);
const wordsOf = ({ run = "" }) => run.match(/\S+/g) ?? [];
function valueOf(text) {
	try {
		const document = (0, import_dist.parseDocument)(text);
		return document.errors.length > 0 ? void 0 : document.toJS();
	} catch {
		return;
	}
}
/** What tells one project's check from another's. A matrix makes one step the check of several. */
function subjectsOf(step, job) {
	const input = (name) => require_support.dig(step, ["with", name]);
	const folder = input("working-directory");
	const [, key] = /^\$\{\{\s*matrix\.([\w-]+)\s*\}\}$/.exec(String(folder)) ?? [];
	const folders = key ? [require_support.dig(job, [
		"strategy",
		"matrix",
		key
	])].flat() : [folder];
	const inventory = [input("inventory")].find(require_support.isString) ?? "mcp-inventory.json";
	const only = input("command") ?? input("url") ? input("name") ?? "server" : input("servers");
	return folders.map((name) => [node_path.default.posix.join(folderOf(name), inventory), only].join("\0"));
}
function jobsIn(file, text, wanted) {
	const workflow = valueOf(text);
	const on = require_support.dig(workflow, ["on"]);
	const events = require_support.isObject(on) ? Object.keys(on) : [on].flat().filter(require_support.isString);
	return require_support.entriesOf(require_support.dig(workflow, ["jobs"])).map(([, job]) => {
		const [folder] = [job, workflow].flatMap((level) => require_support.dig(level, [
			"defaults",
			"run",
			"working-directory"
		]) ?? []);
		const steps = require_support.listAt(job, "steps").filter((step) => require_support.isString(require_support.dig(step, ["uses"]) ?? require_support.dig(step, ["run"]))).filter((step) => require_support.dig(step, ["if"]) !== false).map((step) => ({
			"working-directory": folder,
			...step
		}));
		const index = steps.findIndex((step) => (actionOf(step) === actionOf(wanted) || actionOf(step).includes("rollcall")) && (require_support.dig(step, ["with", "mode"]) ?? "check") === "check" && !require_support.dig(step, ["with", "actual"]) && subjectsOf(step, job).includes(subjectsOf(wanted)[0] ?? ""));
		const step = steps[index];
		if (!step) return {
			file,
			text,
			events,
			before: steps,
			after: []
		};
		const variables = [
			workflow,
			job,
			step
		].flatMap((level) => require_support.entriesOf(require_support.dig(level, ["env"])).map(([name]) => name));
		const hasServices = require_support.isObject(require_support.dig(job, ["services"]));
		const check = {
			...step,
			variables
		};
		return {
			file,
			text,
			events,
			before: steps.slice(0, index),
			check,
			after: steps.slice(index + 1),
			hasServices
		};
	});
}
/** The job that checks this project, or else the one of our own file. Undefined on a first run. */
function existingJob(repository, ownText, wanted) {
	const own = ownText === void 0 ? [] : jobsIn(WORKFLOW_FILE, ownText, wanted);
	const others = repository.files.filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file)).flatMap((file) => jobsIn(file, repository.text(file), wanted)).filter(({ events }) => events.includes("pull_request"));
	const empty = {
		file: WORKFLOW_FILE,
		text: "",
		events: [],
		before: [],
		after: []
	};
	return [...own, ...others].find(({ check }) => check) ?? (ownText === void 0 ? void 0 : own[0] ?? empty);
}
/** Whether a step of the job has the effect of one of ours. The version of a toolchain is the user's choice. */
function does(theirs, ours) {
	const text = `${actionOf(theirs)} ${theirs.run ?? ""}`;
	if (ours === SUBMODULES) return Boolean(theirs.with?.submodules) || text.includes("git submodule");
	if (!ours.toolchain) return wordsOf(theirs).join() === wordsOf(ours).join() && folderOf(theirs["working-directory"]) === folderOf(ours["working-directory"]);
	const name = ours.toolchain === "dnx" ? "dotnet" : ours.toolchain;
	const installs = `(setup-|install-|install (-\\S+ )*)${name}\\b|${name}/(action-setup|install)|mise-action`;
	return new RegExp(installs).test(text) || /^(pnpm|yarn)$/.test(name) && text.includes("corepack");
}
function lacksOf({ before }, steps) {
	const lacking = steps.filter((ours) => !before.some((theirs) => does(theirs, ours)));
	const isOptional = ({ toolchain = "" }) => /^(node|python|go|dotnet|php)$/.test(toolchain);
	return lacking.every(isOptional) ? [] : lacking;
}
/** The user's own steps that may prepare a server with these candidates. `known` are all of ours. */
function correctionsOf(job, steps, known) {
	const folders = [".", ...steps.map((step) => folderOf(step["working-directory"]))];
	const ecosystems = ecosystemsIn(steps.flatMap((step) => [step.toolchain ?? "", ...wordsOf(step)]));
	const mayPrepare = (step) => {
		if (step.uses) return step.uses.startsWith("./");
		const own = ecosystemsIn(wordsOf(step).slice(0, 1));
		return (own.length === 0 || own.some((ecosystem) => ecosystems.includes(ecosystem))) && folders.includes(folderOf(step["working-directory"]));
	};
	return (job.check ? job.before : []).filter(mayPrepare).filter((theirs) => !known.some((ours) => does(theirs, ours)));
}
/** An older major version of the action cannot read what this one records. */
function isOlder({ check, text }, { uses = "" }) {
	const line = text.split("\n").find((own) => check?.uses && own.includes(check.uses)) ?? "";
	const majorIn = (ref) => /@(?:\w+ +# *)?v(\d+)/.exec(ref)?.[1];
	return Number(majorIn(line)) < Number(majorIn(uses) ?? 2);
}
// src/init/machine.ts
const UNKNOWN = {
	cause: "exited",
	message: ""
};
/** Adds an image that was built here, and a program that no step installs. */
function localReasonHere(server, settings, { works }) {
	const reason = require_launch.localReasonOf(server, settings.root, works);
	const launch = require_model.processOf(server.launch);
	if (reason) return reason;
	if (!launch) return require_launch.originOf(server, settings.root) === "repository" ? { kind: "loopback" } : void 0;
	const { image } = require_launch.parseLaunch(launch);
	if (works && image && !require_causes.hasPulledImages(server, settings, UNKNOWN)) return {
		kind: "image",
		name: image
	};
	const name = require_launch.setupOf(server).find((program) => !TOOLCHAINS.includes(program) && require_support.findOnPath(program, settings.io.env));
	return name === void 0 ? void 0 : {
		kind: "program",
		name
	};
}
/** Whether a server that listed its tools in the rehearsal may have had this machine's help. */
async function mayHaveHelped(reason, server) {
	if (reason.kind === "program") return false;
	if (reason.kind === "path") return node_path.default.isAbsolute(reason.name) && (0, node_fs.existsSync)(reason.name);
	if (reason.kind !== "variable") return true;
	const ports = [...server.definition.matchAll(/(?:localhost|127\.0\.0\.1|\[::1\]|host\.\w+\.internal)(?::(\d+))?/g)].map(([, port]) => Number(port));
	if (!ports.every((port) => port > 0 && port < 2 ** 16)) return true;
	return (await Promise.all(ports.map((port) => require_ports.isListening(port, "localhost")))).includes(true);
}
// src/init/stage.ts
/** Inherited variables that lead to the user's own packages, caches and credentials. */
const PERSONAL = /^(XDG_|PYTHON|CONDA_|GEM_|PIPX_|UV_(TOOL|PYTHON$))|CACHE|PREFIX|CONFIG$|^(VIRTUAL_ENV|NODE_PATH|GOPATH|BUN_INSTALL|DENO_DIR|(CARGO|PNPM|COREPACK)_HOME)$/i;
/** The programs that a runner has only after a step, by toolchain. */
const BROUGHT_BY = {
	uv: ["uv", "uvx"],
	bun: ["bun", "bunx"],
	pnpm: ["pnpm", "pnpx"],
	deno: ["deno"],
	poetry: ["poetry"]
};
const GLOBAL_PACKAGE = /lib\/node_modules\/(?!(npm|corepack|yarn|bun|@yarnpkg)\/)/;
/** Where, in a home, installers put the programs of one user. */
const OWN_PROGRAMS = /^(\.?(local|go|cargo|bun|deno|yarn)\/)?bin$|^(\.local\/share|Library)\/pnpm$/;
/** The toolchains that a runner has too, and the version managers that they are started through. */
const ON_RUNNER = /^(node|np[mx]|corepack|yarn.*|pip[x\d.]*|python.*|cargo|rust.*|go|dotnet|php|composer|asdf|mise)$/;
const SYSTEM_PATH = /^\/(usr|bin|etc|dev)\//;
/** Put before a path that only this machine has. Nothing can be read or made below it. */
const NOWHERE = "/dev/null/not-on-a-runner";
function machineEnvironment({ env, home }) {
	const homes = require_collect.toolchainHomes(home).filter(([name]) => !PERSONAL.test(name));
	const inherited = Object.entries(env).flatMap(([name, value = ""]) => require_collect.isInherited(name) && !PERSONAL.test(name) && [...require_sanitize.inValue("", value)].length === 0 ? [[name, value]] : []);
	return Object.fromEntries([...homes, ...inherited]);
}
/** The folders of the `PATH`, without those of the project and its virtual environment. */
function machinePath({ top }, { env }) {
	const isProjects = (folder) => [top, env.VIRTUAL_ENV].some((own) => own && !require_support.isOutside(require_support.relativeTo(own, folder)));
	return (env.PATH ?? "").split(node_path.default.delimiter).filter((folder) => !isProjects(folder));
}
/** The version of a toolchain that a rehearsal runs. */
function versionHere(program, repository, io) {
	const PATH = machinePath(repository, io).join(node_path.default.delimiter);
	const { stdout } = (0, node_child_process.spawnSync)(program, [program === "go" ? "version" : "--version"], {
		cwd: repository.top,
		env: {
			...machineEnvironment(io),
			PATH
		},
		encoding: "utf8",
		timeout: 1e4
	});
	return /\d+(\.\d+)+/.exec(stdout ?? "")?.[0];
}
/** The programs in these folders that the user has installed, with npm or into their home. */
function installedPrograms(folders, home) {
	const isOwn = (folder) => OWN_PROGRAMS.test(require_support.relativeTo(home, folder));
	const PATH = folders.filter((folder) => !isOwn(folder)).join(node_path.default.delimiter);
	return folders.flatMap((folder) => require_support.entriesIn(folder).filter((entry) => isOwn(folder) ? !ON_RUNNER.test(entry.name) && !require_support.findOnPath(entry.name, { PATH }) : entry.isSymbolicLink() && GLOBAL_PACKAGE.test(node_fs.default.readlinkSync(node_path.default.join(folder, entry.name)))).map(({ name }) => name));
}
/** A link or a script must not lead back to these folders of the user, to read or to write. */
function copyEntry(source, copy, stats, folders) {
	if (stats.isSymbolicLink()) {
		const target = node_fs.default.readlinkSync(source);
		const isPortable = !node_path.default.isAbsolute(target) || SYSTEM_PATH.test(target);
		node_fs.default.symlinkSync(isPortable ? target : NOWHERE + target, copy);
	}
	if (!stats.isFile()) return;
	const isNamedScript = /(\.(ba|z)?sh|\/package\.json|\/Makefile)$/.test(source);
	const text = isNamedScript || !node_path.default.extname(source) ? require_support.textOrEmpty(source) : "";
	const cutOff = folders.reduce((rest, folder) => require_support.mover(folder, NOWHERE + folder)(rest), text);
	if (cutOff !== text && (isNamedScript || require_launch.isShellScript(text))) node_fs.default.writeFileSync(copy, cutOff, { mode: stats.mode });
	else node_fs.default.copyFileSync(source, copy, node_fs.default.constants.COPYFILE_FICLONE);
}
var Stage = class {
	/** The copy's root. */
	top;
	home;
	/** The steps that the copy has been through. Undefined before the first, and after a failure. */
	#done;
	#repository;
	#io;
	/** All that is made anew for another set of steps. The home keeps its downloads. */
	#job;
	#machinePath;
	#lacking;
	/** `scratch` is an empty folder. `lacking` are programs that this machine may have, and a runner has not. */
	constructor(scratch, repository, io, lacking) {
		this.#repository = repository;
		this.#io = io;
		this.#machinePath = machinePath(repository, io);
		this.#lacking = [...lacking, ...installedPrograms(this.#machinePath, io.home)];
		this.#job = node_path.default.join(scratch, "job");
		this.home = node_path.default.join(scratch, "home");
		this.top = node_path.default.join(this.#job, "work", node_path.default.basename(repository.top));
		node_fs.default.mkdirSync(this.home);
	}
	/** The environment of the next step. */
	get env() {
		const inJob = (name) => node_path.default.join(this.#job, name);
		const folders = [...require_support.textOrEmpty(inJob("path")).split("\n").filter(Boolean).reverse(), ...[
			"prefix/bin",
			"python/bin",
			"lacking"
		].map(inJob)];
		return {
			...machineEnvironment(this.#io),
			PATH: [...folders, ...this.#machinePath].join(node_path.default.delimiter),
			HOME: this.home,
			PWD: this.top,
			CI: "true",
			GITHUB_WORKSPACE: this.top,
			GITHUB_PATH: inJob("path"),
			NPM_CONFIG_PREFIX: inJob("prefix"),
			CARGO_INSTALL_ROOT: inJob("prefix"),
			GOBIN: inJob("prefix/bin")
		};
	}
	/** A program that these steps take from this machine, and that it does not have. */
	lacks(steps) {
		const installed = steps.filter(({ standIn }) => !standIn).map(({ toolchain }) => toolchain);
		return [
			"git",
			"bash",
			...steps.flatMap(({ standIn, run = "" }) => standIn ?? run.split(" ")[0] ?? [])
		].filter((name) => ![
			"",
			"python",
			"pip",
			...installed
		].includes(name)).find((name) => !this.#onMachine(name));
	}
	/** The steps that are still to run. Makes a fresh copy, unless this one has been through the others. */
	prepare(steps) {
		const done = this.#done;
		const rest = steps.filter((step) => !done?.some((old) => isSameStep(old, step)));
		const canGoOn = done && done.length + rest.length === steps.length && !rest.includes(SUBMODULES);
		if (!canGoOn) this.#reset(steps.includes(SUBMODULES));
		return canGoOn ? rest : steps;
	}
	async run(step) {
		for (const name of BROUGHT_BY[step.toolchain ?? ""] ?? []) node_fs.default.rmSync(node_path.default.join(this.#job, "lacking", name), { force: true });
		const command = this.#commandFor(step);
		const failure = command && await this.#shell(command, step["working-directory"]);
		this.#done = failure ? void 0 : [...this.#done ?? [], step];
		return failure || void 0;
	}
	/** This machine's toolchains stand in for those that an action would fetch. */
	#commandFor({ run, toolchain, standIn }) {
		if (toolchain === "python") return `${standIn} -m venv "\${GITHUB_PATH%/*}/python"`;
		if (run === "corepack enable") return `${run} --install-directory "$NPM_CONFIG_PREFIX/bin"`;
		return standIn ? void 0 : run;
	}
	#onMachine(program) {
		return Boolean(require_support.findOnPath(program, { PATH: this.#machinePath.join(node_path.default.delimiter) }));
	}
	#reset(hasSubmodules) {
		const repository = this.#repository;
		require_scratch.removeFolder(this.#job);
		for (const folder of [
			"prefix/bin",
			"prefix/lib",
			"lacking"
		]) node_fs.default.mkdirSync(node_path.default.join(this.#job, folder), { recursive: true });
		for (const name of [...this.#lacking, ...Object.values(BROUGHT_BY).flat()]) {
			const script = "#!/bin/sh\necho \"${0##*/}: a runner does not have this program\" >&2\nexit 127\n";
			if (this.#onMachine(name)) node_fs.default.writeFileSync(node_path.default.join(this.#job, "lacking", name), script, { mode: 493 });
		}
		node_fs.default.mkdirSync(this.top, { recursive: true });
		const folders = [repository.top, this.#io.home].filter((folder) => folder.length > 1);
		const executables = repository.executables();
		for (const file of repository.files) {
			const source = node_path.default.join(repository.top, file);
			const stats = require_support.statsOf(source, node_fs.default.lstatSync);
			if (!stats || !hasSubmodules && repository.isInSubmodule(file)) continue;
			const copy = node_path.default.join(this.top, file);
			node_fs.default.mkdirSync(stats.isDirectory() ? copy : node_path.default.dirname(copy), { recursive: true });
			copyEntry(source, copy, stats, folders);
			if (executables && stats.isFile()) node_fs.default.chmodSync(copy, executables.has(file) ? 493 : 420);
		}
		const identity = [
			"-c",
			`user.name=${require_support.NAME}`,
			"-c",
			`user.email=${require_support.NAME}@localhost`
		];
		const git = (...args) => (0, node_child_process.spawnSync)("git", [...identity, ...args], {
			cwd: this.top,
			env: this.env,
			stdio: "ignore"
		});
		git("init", "--template=");
		if (!repository.isGit) git("clean", "-dfX");
		git("add", "--all", "--force");
		git("commit", "--allow-empty", "--message=Rehearsal");
		this.#done = [];
	}
	async #shell(command, folder = ".") {
		const cwd = node_path.default.join(this.top, folder);
		if (!node_fs.default.existsSync(cwd)) return {
			message: "has no folder to run in",
			output: ""
		};
		const tree = new require_collect.ProcessTree("bash", [
			"-e",
			"-c",
			command
		], {
			cwd,
			env: this.env
		});
		const output = new require_collect.OutputTail();
		tree.child.stdin.on("error", () => {}).end();
		output.follow(tree.child);
		const ended = new Promise((resolve) => {
			tree.onOwnExit(resolve);
			tree.child.on("error", ({ message }) => resolve(message));
		});
		const isInTime = await require_support.settlesWithin(ended, 12e5);
		await tree.stop();
		if (isInTime && tree.child.exitCode === 0) return;
		return {
			message: (isInTime ? await ended : `Took more than 20 minutes`).toLowerCase(),
			output: output.text()
		};
	}
};
// src/init/rehearsal.ts
const MAX_ATTEMPTS = 12;
const MAX_TIMEOUTS = 2;
/** Starts these entries as the copy has them, with only the variables that the workflow gives. */
async function listOnStage(entries, context) {
	const { scope, setup, repository, stage } = context;
	const move = require_support.mover(repository.top, stage.top);
	const moved = (value) => require_support.mapStrings(value, move);
	const { root, configs, io } = setup.settings;
	const given = bindingsOf(entries, repository.top).map(({ variable }) => [variable, io.env[variable]]);
	const env = {
		...moved(Object.fromEntries(given)),
		...stage.env
	};
	const settings = {
		...setup.settings,
		root: moved(root),
		configs: moved(configs),
		servers: [],
		io: {
			...io,
			env,
			home: stage.home
		}
	};
	if (configs.some((file) => !(0, node_fs.existsSync)(node_path.default.resolve(settings.root, move(file))))) return [];
	const config = require_project.loadConfig(settings);
	const servers = config.servers.filter((server) => entries.some((entry) => require_model.isSameEntry(entry, server))).map((server) => ({
		...server,
		launch: moved(server.launch),
		needs: server.needs === "login" ? server.needs : void 0
	}));
	return require_collect.listOnce({
		...setup,
		settings,
		config: {
			...config,
			servers
		}
	}, scope.hooks);
}
/** Runs the steps, and lists the entries after them. */
async function attempt(steps, entries, context) {
	const { stage, progress, repository } = context;
	const restore = require_support.mover(stage.top, repository.top);
	for (const step of stage.prepare(steps)) {
		if (step.run && !step.standIn) progress.step(step);
		const failure = await stage.run(step);
		if (!failure) continue;
		const tried = steps.slice(0, steps.indexOf(step) + 1);
		return {
			...failure,
			output: restore(failure.output),
			steps: tried,
			failedStep: step
		};
	}
	const snapshots = await listOnStage(entries, context);
	const failed = snapshots.find(require_model.failureOf);
	const failure = failed && require_model.failureOf(failed);
	if (!failure) return snapshots.length > 0 ? snapshots : {
		steps,
		message: "Its config is not among the files that git has or would add.",
		output: ""
	};
	const { message, stderr = "", cause } = failure;
	return {
		steps,
		server: failed.entries[0]?.name,
		message: restore(message),
		output: restore(stderr),
		isTimeout: cause === "timeout"
	};
}
function isWorthTrying(steps, attempts) {
	const repeats = ({ steps: tried, failedStep }) => (failedStep !== void 0 || tried.length === steps.length) && tried.every((step, index) => isSameStep(step, steps[index] ?? {}));
	return attempts.length < MAX_ATTEMPTS && attempts.filter(({ isTimeout }) => isTimeout).length < MAX_TIMEOUTS && !attempts.some(repeats);
}
/** All servers share one job, so a candidate follows the `proven` steps, and must not spoil them. */
async function choose({ entries, candidates }, proven, context) {
	const attempts = [];
	let untried;
	let likeliest;
	for (const own of candidates) {
		const steps = merged(proven.steps, own);
		const program = context.stage.lacks(steps);
		if (program && attempts.length === 0) untried ??= {
			steps: own,
			attempts,
			untried: {
				because: "lacks",
				program
			}
		};
		if (program || !isWorthTrying(steps, attempts)) continue;
		const others = steps.length > proven.steps.length ? proven.entries : [];
		const result = await attempt(steps, [...entries, ...others], context);
		if (Array.isArray(result)) return {
			steps: own,
			attempts,
			snapshots: result
		};
		attempts.push(result);
		if (!result.failedStep) likeliest ??= own;
	}
	return untried ?? {
		steps: likeliest ?? candidates[0] ?? [],
		attempts
	};
}
function whyUntried$1({ entries: [{ launch }] }) {
	const local = require_model.processOf(launch);
	if (process.platform === "win32") return { because: "windows" };
	return local && require_launch.parseLaunch(local).invocations.some(({ container }) => container) ? { because: "container" } : void 0;
}
function withoutRehearsal({ candidates: [steps = []] }, untried) {
	return {
		steps,
		attempts: [],
		untried
	};
}
/** Leaves no folder or process behind. */
async function rehearse(prospects, given) {
	const rehearsals = /* @__PURE__ */ new Map();
	if (prospects.length === 0) return rehearsals;
	const lacking = prospects.flatMap(({ entries: [server] }) => require_launch.setupOf(server)).filter((program) => !TOOLCHAINS.includes(program));
	const { io } = given.setup.settings;
	const proven = {
		steps: [],
		entries: []
	};
	return require_scratch.withScratchFolder({
		purpose: "init",
		parent: io.env.TMPDIR
	}, async (scratch) => {
		const stage = new Stage(scratch, given.repository, io, lacking);
		for (const prospect of prospects) {
			const untried = whyUntried$1(prospect);
			if (!untried) given.progress.server(prospect.entries[0].name);
			const rehearsal = untried ? withoutRehearsal(prospect, untried) : await choose(prospect, proven, {
				...given,
				stage
			});
			rehearsals.set(prospect, rehearsal);
			if (!rehearsal.snapshots) continue;
			proven.steps = merged(proven.steps, rehearsal.steps);
			proven.entries.push(...prospect.entries);
		}
		return rehearsals;
	});
}
// src/init/plans.ts
/** With `needs: local`, a runner still runs a server's `start`. */
function isStartedInCi({ launch }, needs) {
	return needs !== "local" || "start" in launch && launch.start !== void 0;
}
/** A file of variables that a container is given. Any other server is rehearsed without it. */
function ignoredEnvFile({ entries: [server], ignored }, top) {
	const launch = require_model.processOf(server.launch);
	const named = launch ? require_launch.envFilesOf(launch).named : [];
	return ignored.find((file) => named.includes(node_path.default.join(top, file)));
}
/** How one launch stands with the workflow: its steps, and what is in their way. */
function setUpOf(prospect, { repository, prospects, rehearsals, job }) {
	const rehearsal = rehearsals.get(prospect);
	const { steps, attempts, snapshots, untried } = rehearsal ?? withoutRehearsal(prospect);
	const hasFailed = rehearsal !== void 0 && !snapshots && !untried;
	const lacking = job ? lacksOf(job, steps) : [];
	const known = prospects.flatMap(({ candidates }) => candidates.flat());
	if ((job ? correctionsOf(job, prospect.candidates.flat(), known) : []).length > 0 && (hasFailed || lacking.length > 0) && rehearsal) return {
		steps,
		lacking: [],
		isRehearsed: false,
		untried: {
			because: "own-steps",
			inPlaceOf: snapshots && lacking
		}
	};
	const attempt = attempts.find(({ failedStep }) => failedStep && !failedStep.toolchain && job?.before.some((step) => does(step, failedStep)));
	const isWithSameTools = attempt?.steps.every((step) => !step.toolchain || steps.includes(step));
	const file = snapshots ? void 0 : ignoredEnvFile(prospect, repository.top);
	return {
		steps,
		lacking,
		obstacle: [
			hasFailed && {
				kind: "rehearsal",
				attempts
			},
			file !== void 0 && {
				kind: "ignored-file",
				file
			},
			attempt && isWithSameTools && {
				kind: "failing-step",
				attempt
			},
			lacking.length > 0 && job?.check && !untried && { kind: "lacking-steps" }
		].find(Boolean) || void 0,
		untried,
		isRehearsed: snapshots !== void 0
	};
}
function otherVersionsOf(steps, { run, repository, job }) {
	return steps.flatMap((ours) => {
		const { toolchain, standIn } = ours;
		const step = job?.check ? job.before.find((theirs) => does(theirs, ours)) : ours;
		const asked = step && toolchain && versionAsked(step, toolchain, repository);
		const here = asked && standIn && versionHere(standIn, repository, run.project.settings.io);
		return here && !isSameRelease(toolchain, asked, here) ? {
			toolchain,
			here,
			asked
		} : [];
	});
}
function hasOwnSteps({ job, prospects }) {
	const known = prospects.flatMap(({ candidates }) => candidates.flat());
	return job !== void 0 && (job.hasServices === true || correctionsOf(job, known, known).length > 0);
}
async function planOf(name, prospects, evidence) {
	const { run, repository } = evidence;
	const { report, project } = run;
	const entries = prospects.flatMap((prospect) => prospect.entries);
	const works = report.servers.every((server) => server.name !== name || server.status === "listed");
	const reasons = entries.map((entry) => localReasonHere(entry, project.settings, { works }));
	const localReason = reasons.find(Boolean);
	const isOwn = prospects.some((prospect) => prospect.isOwn) || localReason?.kind === "image" && repository.named("Dockerfile").length > 0;
	const given = project.settings.serverSettings.get(name)?.needs;
	const isProven = prospects.every((prospect) => evidence.rehearsals.get(prospect)?.snapshots);
	const isTied = (await Promise.all(entries.map(async (entry, index) => {
		const reason = reasons[index];
		return reason !== void 0 && (!isProven || await mayHaveHelped(reason, entry));
	}))).includes(true) && !(localReason?.kind === "program" && prospects.some((prospect) => prospect.isOwn));
	const needs = given ?? require_init.excusedIn(run).get(name) ?? (works && isTied && !isOwn ? "local" : void 0);
	const started = entries.filter((entry) => isStartedInCi(entry, needs));
	const setUps = prospects.filter(({ entries: [entry] }) => started.includes(entry) && !(needs && entry.behindBridge)).map((prospect) => setUpOf(prospect, evidence));
	const untried = setUps.find((setUp) => setUp.untried)?.untried;
	const tried = setUps.filter(({ isRehearsed, obstacle }) => isRehearsed || obstacle?.kind === "rehearsal");
	const [found] = started.flatMap((entry) => absolutePathsOf(entry, project, repository.top));
	const finding = report.findings.find(({ gap, server }) => gap && server === name);
	const obstacles = [
		found && {
			kind: "absolute-path",
			found
		},
		...setUps.map(({ obstacle }) => obstacle),
		finding && {
			kind: "gap",
			finding
		},
		isTied && !needs && !hasOwnSteps(evidence) && { kind: "machine" }
	];
	return {
		name,
		entries,
		started,
		needs,
		isOwn,
		localReason: isTied ? localReason : void 0,
		portable: entries.filter((_, index) => !reasons[index]),
		steps: setUps.flatMap(({ steps }) => steps),
		lacking: setUps.flatMap(({ lacking }) => lacking),
		isRehearsed: setUps.length > 0 && setUps.every(({ isRehearsed }) => isRehearsed),
		otherVersions: otherVersionsOf(merged(...tried.map(({ steps }) => steps)), evidence),
		obstacle: obstacles.find(Boolean) || void 0,
		untried: isTied && !needs ? { because: "own-steps" } : untried
	};
}
function plansOf(evidence) {
	const byName = require_support.groupBy(evidence.prospects, ({ entries }) => entries[0].name);
	const names = require_support.groupBy(evidence.run.project.config.servers, ({ name }) => name).keys();
	return Promise.all([...names].map((name) => planOf(name, byName.get(name) ?? [], evidence)));
}
// src/init/save.ts
function existing(file, lacks) {
	return lacks ? {
		file,
		state: "outdated",
		lacks
	} : {
		file,
		state: "complete"
	};
}
function inventoryResult({ project: { inventory }, text }) {
	const { file, document } = inventory;
	if (text === void 0) return document ? [{
		file,
		state: "complete"
	}] : [];
	return [document ? {
		file,
		state: "outdated",
		isBlocking: true
	} : {
		file,
		state: "written",
		text
	}];
}
function settingsResult(settings, plans) {
	const file = require_model.SETTINGS_FILE;
	const added = plans.flatMap(({ name, needs }) => needs && !settings.serverSettings.get(name)?.needs ? [[name, needs]] : []);
	if (added.length === 0) return settings.file ? [{
		file,
		state: "complete"
	}] : [];
	const text = require_init.settingsText({
		...settings,
		file: void 0
	}, new Map(added));
	return [settings.file ? {
		...existing(file, text),
		isBlocking: true
	} : {
		file,
		state: "written",
		text
	}];
}
/** zizmor would have each secret in an environment, which makes every pull request a deployment. */
function usesZizmor(repository) {
	return repository.files.some((file) => /(^|\/)zizmor\.ya?ml$/.test(file) || /^(\.github\/workflows\/|\.pre-commit-config)/.test(file) && repository.text(file).includes("zizmor"));
}
function checkWorkflowResult(workflow, repository) {
	const { check, inventory, plans, bindings, job } = workflow;
	const options = { forZizmor: usesZizmor(repository) };
	const upload = uploadStepText(inventory);
	if (!job) {
		const steps = [...stepTexts(merged(...plans.toSorted((a, b) => Number(b.isRehearsed) - Number(a.isRehearsed)).map(({ steps }) => steps)), check, bindings, options), upload];
		return {
			file: WORKFLOW_FILE,
			state: "written",
			text: workflowText(steps)
		};
	}
	const unbound = bindings.filter(({ variable }) => !job.check?.variables.includes(variable));
	const isBlocking = job.check && (isOlder(job, check) || unbound.length > 0);
	const keepsPatch = job.after.some((step) => String(step.with?.path).includes("outputs.patch"));
	const text = [
		job.file === ".github/workflows/mcp-rollcall.yml" ? lackingTriggers(job.events) : "",
		...merged(...plans.map(({ lacking }) => lacking)).map((step) => stepText(step)),
		!job.check || isBlocking || !keepsPatch && job.check.id !== check.id ? stepText(check, bindings, options) : "",
		keepsPatch ? "" : upload
	].join("");
	if (!text && plans.some(({ untried }) => untried)) return {
		file: job.file,
		state: "unknown"
	};
	return {
		...existing(job.file, text),
		isBlocking: job.check && isOlder(job, check)
	};
}
function acceptWorkflowResult({ check, inventory }, { top }) {
	const file = ACCEPT_WORKFLOW_FILE;
	const old = require_support.readText(node_path.default.join(top, file), file);
	return old === void 0 ? {
		file,
		state: "written",
		text: acceptWorkflowText(check)
	} : existing(file, acceptLacksOf(old, check, inventory));
}
function workflowResults(workflow, repository, root) {
	return [checkWorkflowResult(workflow, repository), acceptWorkflowResult(workflow, repository)].map((result) => ({
		...result,
		file: require_support.relativeTo(root, node_path.default.join(repository.top, result.file))
	}));
}
function save(files, root) {
	require_edit.writeEdits(root, files.flatMap(({ file, text }) => text === void 0 ? [] : {
		file,
		after: text
	}));
}
// src/init/init.ts
/** The inputs for a server that has no config. A workflow is public, so they may hold no secret. */
function singleInputs({ settings, redactor }, top) {
	if (!settings.single) return {};
	const { name, entry, start } = settings.single;
	const portable = (text) => relativeIn(text, top, settings.root);
	const words = require_model.startWordsOf(settings.single);
	const url = "url" in entry ? entry.url : void 0;
	const text = [...words, url].join(" ");
	if ([...require_sanitize.inWords(words), ...require_sanitize.inValue("", url ?? "")].length > 0 || redactor.redact(text) !== text) throw new require_support.InputError("Nothing was written, since the command or URL seems to hold a secret, which would end up in the workflow. Put the server in a `.mcp.json`, with a variable in place of the secret.");
	return {
		...url ? {
			url,
			start: start && portable(start)
		} : { command: require_vendor_shlex.join(words.map(portable)) },
		name: name === "server" ? void 0 : name
	};
}
function inventoryPath({ root, inventory }, top) {
	return require_support.relativeTo(top, node_path.default.resolve(root, inventory));
}
/** The flags of `init` become inputs, so that the workflow checks what was recorded. */
function checkStep({ action, flags }, setup, top) {
	const { settings } = setup;
	const { root, configs, io } = settings;
	const uses = actionRef(action, io.program);
	const repeated = require_options.repeatedOptions(flags, settings).map(({ row, value }) => [row.input, value]);
	const inputs = {
		"working-directory": require_support.relativeTo(top, root) || void 0,
		config: flags.config && configs.map((file) => require_support.relativeTo(root, file)).join("\n"),
		...singleInputs(setup, top),
		...Object.fromEntries(repeated),
		"only-affected": true,
		"fail-on": "unrecorded"
	};
	const step = {
		uses,
		id: checkIdOf(inventoryPath(settings, top)),
		with: require_support.defined(inputs)
	};
	stepText(step);
	return step;
}
/** One for each distinct launch. On a second run, the steps that the job has are tried first. */
function prospectsOf(setup, repository, job) {
	const { config, inventory, settings } = setup;
	const selection = require_model.selectionOf(inventory, settings.servers);
	const servers = config.servers.filter(({ name, launch }) => selection.includes(name) && require_model.isStartable(launch));
	const written = (steps) => job && lacksOf(job, steps).length === 0 ? steps.length : 0;
	return [...require_support.groupBy(servers, ({ name }) => name).values()].flatMap(require_collect.startsOf).map(({ entries }) => prospectOf(entries, repository, settings)).map((prospect) => ({
		...prospect,
		candidates: prospect.candidates.toSorted((a, b) => written(b) - written(a))
	}));
}
function needsRehearsal({ entries: [server], usesRepository, isOwn }, settings) {
	if (!usesRepository || server.behindBridge || !isStartedInCi(server, server.needs)) return false;
	const reason = isOwn ? void 0 : localReasonHere(server, settings, { works: true });
	return reason === void 0 || reason.kind === "program";
}
function uncommittedOf({ root, configs }, files, top) {
	const needed = [...configs, ...files.map(({ file }) => file)].map((file) => require_support.relativeTo(root, file));
	const outside = needed.filter((file) => file.startsWith("~/") || require_support.isOutside(require_support.relativeTo(top, node_path.default.resolve(root, file))));
	return [...outside, ...require_support.ignoredFiles(root, needed.filter((file) => !outside.includes(file)))];
}
/** `scope` must have no stored log-ins, since a runner has none. */
async function init(scope, options) {
	const { settings } = scope;
	const { root } = settings;
	if (options.flags.config && settings.configs.some(require_model.isInline)) throw new require_support.InputError("`init` needs its servers in a config file, and not as inline JSON.");
	const top = require_support.topFolder(root);
	const read = () => require_project.readSetup(scope, require_project.readInventory(root, settings.inventory));
	const asWritten = read();
	require_collect.prepareWithRecordedNames(asWritten);
	const check = checkStep(options, asWritten, top);
	require_collect.requireServers(asWritten);
	const fixes = settings.fix ? pathEdits(asWritten, top) : [];
	require_edit.writeEdits(root, fixes);
	const setup = fixes.length > 0 ? read() : asWritten;
	const repository = new Repository(top);
	const job = existingJob(repository, require_support.readText(node_path.default.join(top, WORKFLOW_FILE), WORKFLOW_FILE), check);
	const prospects = prospectsOf(setup, repository, job);
	const inRepository = prospects.filter((prospect) => needsRehearsal(prospect, settings));
	const rehearsals = options.noRehearsal ? new Map(inRepository.map((prospect) => [prospect, withoutRehearsal(prospect, { because: "flag" })])) : await rehearse(inRepository, {
		scope,
		setup,
		repository,
		progress: options.progress
	});
	const run = await require_init.trial(scope, {
		rehearsed: [...rehearsals.values()].flatMap(({ snapshots }) => snapshots ?? []),
		own: prospects.filter(({ isOwn }) => isOwn).map(({ entries }) => entries[0].name)
	});
	const plans = await plansOf({
		run,
		repository,
		prospects,
		rehearsals,
		job
	});
	const bindings = bindingsOf(plans.flatMap(({ started }) => started), top);
	const inventory = inventoryPath(settings, top);
	const files = [
		...fixes.map(({ file }) => ({
			file,
			state: "fixed"
		})),
		...inventoryResult(run),
		...settingsResult(settings, plans),
		...workflowResults({
			check,
			inventory,
			plans,
			bindings,
			job
		}, repository, root)
	];
	save(files, root);
	const uncommitted = uncommittedOf(settings, files, top);
	const isRed = run.report.status === "gaps" || uncommitted.length > 0 || plans.some(({ obstacle }) => obstacle) || files.some(({ isBlocking }) => isBlocking);
	return {
		...run,
		plans,
		bindings,
		files,
		uncommitted,
		lacksCheck: job !== void 0 && !job.check,
		isRed
	};
}
// src/terminal/init.ts
function stepName(step) {
	if (step === SUBMODULES) return "a checkout with submodules";
	const commands = step.run?.split("\n").filter((line) => !line.includes("GITHUB_PATH"));
	const folder = step["working-directory"];
	return require_support.code(step.uses ?? commands?.join(" && ") ?? "") + (folder ? ` in ${require_support.code(folder)}` : "");
}
const stepList = (steps) => require_support.series(require_support.unique(steps.map(stepName)), "and");
function progressOn(io) {
	const say = (line) => void require_cli.print(io, `${line}\n`).catch(() => {});
	return {
		server: (name) => say(`Rehearsing ${require_support.code(name)} in a fresh copy of the repository.`),
		step: (step) => say(`  Running ${stepName(step)}`)
	};
}
function whyLocal(reason, quote) {
	switch (reason.kind) {
		case "loopback": return "its URL is on loopback.";
		case "container": return "it needs a container that is already running.";
		case "desktop": return "it needs Docker Desktop.";
		case "image": return `the image ${quote(reason.name)} was built on this machine.`;
		case "variable": return `${quote(reason.name)} points to a service on this machine.`;
		case "path": return `${quote(reason.name)} is outside the project.`;
		case "program": return `no step installs ${quote(reason.name)}.`;
	}
}
const IF_IT_CAN = `If a runner can do without it, remove the server's \`needs\` from ${require_support.code(require_model.SETTINGS_FILE)}.`;
const TO_CHECK_IN_CI = {
	loopback: `If this repository has its code, put ${require_support.code("\"start\": \"COMMAND\"")} in place of its \`needs\` in ${require_support.code(require_model.SETTINGS_FILE)}, and run \`init\` again.`,
	path: IF_IT_CAN,
	variable: IF_IT_CAN,
	program: "To check it in CI instead, add a step that installs that program before the action, and remove its `needs`."
};
function whyUntried(untried) {
	switch (untried.because) {
		case "flag": return "you gave `--no-rehearsal`";
		case "windows": return "the steps are for Linux";
		case "container": return "it runs in a container";
		case "lacks": return `this machine has no ${require_support.code(untried.program)}`;
		case "own-steps": return "the workflow has steps of your own, which `init` does not run";
	}
}
function attemptLines(attempt, { name }, redact) {
	const { steps, failedStep, server = name, message, output } = attempt;
	const before = steps.filter((step) => step !== failedStep);
	const other = server !== name && `These steps break ${require_support.code(redact(server))}.`;
	const what = failedStep ? `${stepName(failedStep)} ${message}.` : require_support.sentences(other, redact(message));
	const printed = redact(output).split(/[\r\n]+/).filter((line) => !/^\s*$|^\s+at /.test(line));
	return [`  ${before.length > 0 ? `After ${stepList(before)}` : "With no set-up"}: ${what}`, ...printed.slice(-6).map((line) => `    | ${require_support.shorten(require_support.visible(line), 200)}`)];
}
/** What is wrong, and then any lines that show it. */
function obstacleLines(obstacle, plan, { project }) {
	const redact = (text) => project.redactor.redact(text);
	const quote = (text) => require_support.code(redact(text));
	const excuse = `If a runner cannot start it, put ${quote(JSON.stringify({ servers: { [plan.name]: { needs: "local" } } }))} in ${require_support.code(require_model.SETTINGS_FILE)}.`;
	const tie = plan.localReason && `A runner is not this machine: ${whyLocal(plan.localReason, quote)}`;
	switch (obstacle.kind) {
		case "absolute-path": {
			const { absolute, relative } = obstacle.found;
			const how = `Write ${quote(relative)}, or run \`init --fix\`.`;
			return [require_support.sentences(`${quote(absolute)} is this checkout's absolute path.`, relative !== absolute && how)];
		}
		case "rehearsal": return [
			require_support.sentences("It did not list its tools in a fresh copy of the repository.", tie),
			...obstacle.attempts.flatMap((attempt, index) => attemptLines(attempt, plan, redact).slice(0, attempt.output === obstacle.attempts[index - 1]?.output ? 1 : void 0)),
			`  Commit what it lacks, or add the steps that it needs to the workflow. ${excuse}`
		];
		case "machine": return [require_support.sentences(tie, plan.localReason?.kind === "loopback" ? "Give its command with `--start`." : excuse)];
		case "gap": return [require_support.sentences(obstacle.finding.message, plan.isOwn && tie && `${tie} ${excuse}`)];
		case "ignored-file": return [`${quote(obstacle.file)} is not committed, so add a step that makes it. ${excuse}`];
		case "failing-step": return [`A step of the workflow fails in a fresh copy. It lists its tools ${plan.steps.length > 0 ? `after ${stepList(plan.steps)}` : "with no set-up"}.`, ...attemptLines(obstacle.attempt, plan, redact)];
		case "lacking-steps": return [`The workflow lacks ${stepList(plan.lacking)}.`];
	}
}
/** `✓` is checked, `!` is in doubt, `-` is left out, and `✗` fails. */
function verdictOf(plan, result) {
	const { report, project, lacksCheck } = result;
	const quote = (text) => require_support.code(project.redactor.redact(text));
	const { entries, started, needs, localReason, portable, steps, obstacle, untried } = plan;
	const own = report.servers.filter(({ name }) => name === plan.name);
	const listed = own.find(({ status }) => status === "listed");
	const where = plan.isRehearsed ? "in a fresh copy" : "here";
	const recorded = listed && `It lists ${require_support.plural(listed.tools.length, "tool")} ${where}.`;
	const say = (mark, ...parts) => ({
		mark,
		text: require_support.sentences(...parts)
	});
	if (obstacle) return {
		mark: "✗",
		text: `CI will fail on it. ${obstacleLines(obstacle, plan, result).join("\n")}`
	};
	if (entries.length === 0) return say("-", "CI will not start it.", own[0]?.failure?.message ?? "It is ignored.");
	if (started.length === 0) {
		const other = localReason && portable[0]?.place;
		return say(other ? "!" : "-", `CI will not start it (\`local\`): ${localReason ? whyLocal(localReason, quote) : "the settings say so."}`, localReason && TO_CHECK_IN_CI[localReason.kind], other && `Its entry in ${require_support.at(other)} goes unchecked too, since \`needs\` covers every entry of that name.`, recorded ?? require_support.sentences(own[0]?.failure?.message, "To record its tools, run `update` where it works."));
	}
	if (needs === "login" && !listed) return say("-", "CI will check only that it answers (`login`): it wants a log-in.", "To record its tools, run `login --server` with its name, and then `update`.");
	const after = steps.length > 0 ? `, after ${stepList(steps)}` : "";
	if (lacksCheck) return say("!", "The workflow has no step for it yet.", recorded);
	if (!untried) return say("✓", `CI will check it${after}.`, recorded);
	const guess = untried.because === "own-steps" ? untried.inPlaceOf && `They must do the work of ${stepList(untried.inPlaceOf)}.` : after && `The workflow starts it${after}.`;
	return say("!", `It was not tried as CI will run it, since ${whyUntried(untried)}.`, guess, recorded);
}
function versionLines(plans) {
	const lines = plans.flatMap(({ otherVersions }) => otherVersions).map(({ toolchain, here, asked }) => `The rehearsal used this machine's ${require_support.code(toolchain)} ${here}. The workflow asks for ${require_support.code(asked)}, so CI may behave differently.`);
	return require_support.unique(lines);
}
function fileLines({ file, state, lacks }) {
	if (state === "written") return `Wrote ${require_support.at({ file })}.`;
	if (state === "fixed") return `Made the paths in ${require_support.at({ file })} relative.`;
	const left = `${require_support.at({ file })} exists, and was left alone.`;
	if (state === "unknown") return left;
	if (state === "complete") return `${left} It lacks nothing.`;
	if (lacks === void 0) return `${left} To record what differs, run \`update\`.`;
	return `${left} Add this to it:\n\n${lacks.split("\n").map(require_support.visible).join("\n")}`;
}
function bindingLines(bindings) {
	const names = (context) => bindings.filter((binding) => binding.context === context).map(({ name, variable }) => require_support.code(name) + (name === variable ? "" : ` (for ${require_support.code(variable)})`)).join(", ");
	const secrets = names("secrets");
	const variables = names("vars");
	return [secrets && `Create these Actions secrets: ${secrets}. A placeholder is often enough to list tools.`, variables && `Create these Actions variables: ${variables}.`];
}
/** How many servers CI will check, and what is left to do. */
function closingLines(result, counts) {
	const { report, plans, files, bindings, uncommitted, isRed } = result;
	const { checked, untried } = counts;
	const guardsNothing = plans.every(({ started, needs, name }) => started.length === 0 || needs && !report.servers.some((server) => server.name === name && server.status === "listed"));
	const total = require_support.plural(plans.length, "server");
	const todo = files.some(({ state }) => state === "outdated") ? "Bring those files up to date, commit and push." : "Commit these files and push.";
	return [
		require_support.sentences(isRed ? `The first run would fail. ${checked} of ${total} would pass.` : `CI will check ${checked} of ${total}${untried > 0 ? " for certain" : ""}.`, untried > 0 && `It may check ${untried} that ${untried === 1 ? "was" : "were"} not tried.`, guardsNothing && !isRed && "So the check would guard no server's tools."),
		...uncommitted.map((file) => `CI needs ${require_support.at({ file })}, which git ignores or cannot add.`),
		...bindingLines(bindings),
		isRed ? "Put that right, and run `init` again." : `${todo} Then make \`mcp-rollcall\` a required check.`
	];
}
function initText(result) {
	const { report, project, plans, files } = result;
	const verdicts = plans.map((plan) => ({
		plan,
		...verdictOf(plan, result)
	}));
	const isSaid = (finding) => plans.some(({ name, obstacle }) => obstacle?.kind === "gap" ? obstacle.finding === finding : obstacle !== void 0 && finding.kind === "missing-server" && finding.server === name);
	const notStarted = plans.filter(({ started }) => started.length === 0).map(({ name }) => name);
	const others = report.findings.filter((finding) => !isSaid(finding)).filter(({ gap, severity, recorded, server = "" }) => gap || severity === "warning" && !recorded && !notStarted.includes(server));
	const counts = {
		checked: verdicts.filter(({ mark }) => mark === "✓").length,
		untried: verdicts.filter(({ mark, plan }) => mark === "!" && plan.untried).length
	};
	return `${[
		verdicts.map(({ plan, mark, text }) => `${mark} ${require_support.code(project.redactor.redact(plan.name))}: ${text}`),
		[
			...versionLines(plans),
			...require_report.linesOf(others),
			...report.notes ?? []
		],
		files.map(fileLines),
		closingLines(result, counts)
	].map((section) => section.filter(Boolean).join("\n")).filter(Boolean).join("\n\n")}\n`;
}
/** Resolves to the exit code. */
async function runInit({ options: flags, action, noRehearsal }, io, hooks) {
	const settings = {
		...require_options.resolveSettings(flags, io),
		onRunner: false
	};
	const options = {
		flags,
		action,
		noRehearsal,
		progress: progressOn(io)
	};
	const result = await require_commands.execute((scope) => init(scope, options), settings, {
		...hooks,
		logins: void 0
	});
	await require_cli.print(io, initText(result));
	return result.isRed ? 1 : 0;
}
exports.runInit = runInit;
