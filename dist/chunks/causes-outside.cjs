const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/launch/dependencies.ts
const NODE_LOCKFILES = [
	"package-lock.json",
	"npm-shrinkwrap.json",
	"pnpm-lock.yaml",
	"yarn.lock",
	"bun.lock"
];
const PYTHON_FILES = [
	"pyproject.toml",
	"requirements.txt",
	"requirements-dev.txt",
	"uv.lock",
	"poetry.lock",
	"Pipfile.lock"
];
const IN_NODE_MODULES = /.*node_modules[\\/](?!\.bin)((?:@[^\\/]+[\\/])?[^\\/]+)/;
/** A folder and those above it, as far as they are inside `top`. */
function foldersUpTo(folder, top) {
	if (require_core.isOutside(require_core.relativeTo(top, folder))) return [];
	return require_core.relativeTo(top, folder) === "" ? [folder] : [folder, ...foldersUpTo(node_path.default.dirname(folder), top)];
}
/** Each statement about a package in a manifest or lockfile, with the version that follows it. */
function mentionsOf(name, text) {
	const mention = `(?<=^|[\\s"']|node_modules/)${require_core.escapeRegExp(name).replace(/\\?-|\\x2d|_/g, "[-_]")}(?=["'@:=<>~[])[^,\\n]*(\\s*"?version\\b[^,\\n]*)?`;
	return require_core.unique(Array.from(text.matchAll(new RegExp(mention, "gm")), ([found]) => found.trim())).sort();
}
/** `npx` and `bunx` prefer what the project or a folder above it has, and `uvx` an installed tool. */
function isProjects(name, tool, folder) {
	const textOf = (file) => require_core.textOrEmpty(node_path.default.join(folder, file));
	if (tool === "uv" || tool === "pipx") return new RegExp(`^name\\s*=\\s*["']${require_core.escapeRegExp(name)}["']`, "m").test(textOf("pyproject.toml"));
	const manifest = require_core.manifestIn(folder);
	return [require_core.dependencyOf(manifest, name), require_core.dig(manifest, ["bin", name])].some((value) => value !== void 0) || require_core.dig(manifest, ["name"]) === name || require_core.isInstalled(name, folder) || NODE_LOCKFILES.some((file) => mentionsOf(name, textOf(file)).length > 0);
}
/** The packages that a launcher may take from the project, in place of fetching them. */
function dependenciesOf(launch, top) {
	return require_core.parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }) => {
		const folders = require_core.unique([directory, launch.cwd].flatMap((folder) => foldersUpTo(folder, top)));
		return packages.map(require_core.packageName).filter((name) => folders.some((folder) => isProjects(name, tool, folder)));
	});
}
/** The names under which the project may depend on what a launch runs. Most words are no such name. */
function packagesNamedBy(launch, folders) {
	const words = require_core.parseLaunch(launch).words.filter((word) => !word.startsWith("-") && !require_core.isRuntime(word));
	const programs = words.flatMap((word) => folders.map((folder) => node_path.default.join(folder, "node_modules/.bin", require_core.programName(word)))).filter(require_core.isFile).map((link) => (0, node_fs.realpathSync)(link));
	return require_core.unique([...words, ...programs].map((word) => IN_NODE_MODULES.exec(word)?.[1] ?? require_core.packageName(word)));
}
/** Whether a manifest or lockfile has another version than the base's of a package that a launch runs. */
async function isUpgraded(launch, top, readBase) {
	const directories = require_core.parseLaunch(launch).invocations.map(({ directory }) => directory);
	const folders = require_core.unique([launch.cwd, ...directories].flatMap((folder) => foldersUpTo(folder, top)));
	const names = packagesNamedBy(launch, folders);
	const versionsIn = (location, text = "") => JSON.stringify(names.map((name) => node_path.default.basename(location) === "package.json" ? require_core.dependencyOf(require_core.tryJson(text), name) : mentionsOf(name, text)));
	const changes = folders.flatMap((folder) => [
		"package.json",
		...NODE_LOCKFILES,
		...PYTHON_FILES
	].map((file) => node_path.default.join(folder, file))).filter(require_core.isFile).map(async (location) => versionsIn(location, require_core.textOrEmpty(location)) !== versionsIn(location, await readBase(location)));
	return (await Promise.all(changes)).includes(true);
}
// src/causes/outside.ts
const THIS_MACHINE = /(?<![\w-])(localhost|127(\.\d+){3}|0\.0\.0\.0|host\.(docker|containers)\.internal)(?![\w-])|\[::1?\]/i;
const NO_SUCH_IMAGE = /denied|not found|manifest unknown|does not exist|no such image|not known/i;
const INSPECT_MS = 3e4;
const isSetUp = ({ words }) => /^(\(?cd|pushd|export|set)$/.test(words[0] ?? "");
function isFetched({ words, packages, container }, definition) {
	const isSpelled = (name) => definition.includes(name) && !node_path.default.isAbsolute(name);
	if (container?.image !== void 0) return isSpelled(container.image);
	const rest = words.slice(words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? "")) + 1);
	const wraps = rest.some((word, index) => require_core.isRuntime(word) || rest[index - 1] === "--" && /^\w/.test(word));
	return packages.length > 0 && packages.every((name) => isSpelled(name) && !require_core.isRuntime(name)) && !wraps;
}
function isOnPath({ words: [program = ""], launchers, container }) {
	const runsOtherCode = require_core.isRuntime(program) || require_core.isShell(program) || launchers.length > 0 || container;
	return /^[\w.+-]+$/.test(program) && !runsOtherCode;
}
/** `top` is the repository's root. */
function provenanceOf({ launch, definition }, top) {
	if (!require_core.isStartable(launch)) return "here";
	if (launch.transport !== "stdio") {
		const [site = ""] = /^\w+:\/\/[^/?#]*/.exec(launch.url) ?? [];
		if (launch.start || launch.headersHelper) return "here";
		if (!site || !definition.includes(site)) return "unknown";
		return THIS_MACHINE.test(site) || !/[.[]/.test(site) ? "here" : "url";
	}
	if (require_core.runsOwnCode(launch, top) || dependenciesOf(launch, top).length > 0) return "here";
	const commands = require_core.parseLaunch(launch).invocations.filter((invocation) => !isSetUp(invocation));
	if (commands.length > 0 && commands.every((command) => isFetched(command, definition))) return "registry";
	return commands.some(isOnPath) ? "unknown" : "here";
}
/** Every location that a word of the entry may stand for. Most are no files at all. */
function locationsIn(launch) {
	return require_core.parseLaunch(launch).invocations.flatMap(({ words, packages, container, directory }) => {
		const code = [
			words[0],
			...packages,
			container?.image,
			container?.action
		];
		const values = Object.entries(launch.env).flatMap(([name, value]) => name === "PATH" ? [] : value);
		const given = [...words.filter((word) => !code.includes(word)), ...values];
		return require_core.unique(require_core.partsOf(given)).filter((word) => !word.startsWith("-") && !word.startsWith("//")).map((word) => ({
			word,
			location: node_path.default.resolve(directory, word)
		}));
	});
}
/** An ignored file is made by an earlier step, so the copy of the base would lack it too. */
function namesIgnoredFile({ launch, files }, { root }, top) {
	const inside = [..."command" in launch ? [launch.cwd, ...locationsIn(launch).map(({ location }) => location)] : [], ...files.map((file) => node_path.default.resolve(root, file))].map((location) => require_core.relativeTo(top, location)).filter((file) => file !== "" && !require_core.isOutside(file));
	return require_core.ignoredFiles(top, inside.flatMap((file) => [file, `${file}/`])).size > 0;
}
/**
* A file that is in no commit may come from an earlier step, which the change may have broken. So
* may a folder in the checkout. `relocate` leads from there into the copy of the base.
*/
function namesUncommittedFile({ launch }, relocate, failure) {
	const isMissed = (word) => /^[^@:]*\w\.[a-z]+$/i.test(word) && Boolean(failure?.stderr?.includes(word));
	return "command" in launch && locationsIn(launch).some(({ word, location }) => relocate(location) === location ? require_core.isFile(location) || isMissed(word) : ((0, node_fs.existsSync)(location) || isMissed(word)) && !(0, node_fs.existsSync)(relocate(location)));
}
function namesThisMachine({ launch }) {
	if (!("command" in launch)) return false;
	const values = Object.entries(launch.env).flatMap(([name, value]) => /proxy$/i.test(name) ? [] : value);
	return [...launch.args, ...values].some((text) => THIS_MACHINE.test(text));
}
/** Asks the container engine whether each image of a launch came from a registry. */
function hasPulledImages({ launch }, settings, failure) {
	if (!("command" in launch)) return true;
	return require_core.parseLaunch(launch).invocations.every(({ words: [engine = ""], container }) => {
		if (container?.image === void 0) return true;
		const { status, stdout } = (0, node_child_process.spawnSync)(engine, [
			"image",
			"inspect",
			container.image
		], {
			cwd: launch.cwd,
			env: require_core.childEnvironment(settings, launch.env),
			encoding: "utf8",
			timeout: INSPECT_MS
		});
		if (status !== 0) return failure !== void 0 && !NO_SUCH_IMAGE.test(failure.stderr ?? "");
		const image = require_core.dig(require_core.tryJson(stdout), [0]);
		const digests = require_core.dig(image, ["RepoDigests"]);
		const builds = require_core.dig(image, ["Identity", "Build"]);
		return require_core.isArray(digests) && digests.length > 0 && !(require_core.isArray(builds) && builds.length > 0);
	});
}
Object.defineProperty(exports, "dependenciesOf", {
	enumerable: true,
	get: function() {
		return dependenciesOf;
	}
});
Object.defineProperty(exports, "foldersUpTo", {
	enumerable: true,
	get: function() {
		return foldersUpTo;
	}
});
Object.defineProperty(exports, "hasPulledImages", {
	enumerable: true,
	get: function() {
		return hasPulledImages;
	}
});
Object.defineProperty(exports, "isUpgraded", {
	enumerable: true,
	get: function() {
		return isUpgraded;
	}
});
Object.defineProperty(exports, "namesIgnoredFile", {
	enumerable: true,
	get: function() {
		return namesIgnoredFile;
	}
});
Object.defineProperty(exports, "namesThisMachine", {
	enumerable: true,
	get: function() {
		return namesThisMachine;
	}
});
Object.defineProperty(exports, "namesUncommittedFile", {
	enumerable: true,
	get: function() {
		return namesUncommittedFile;
	}
});
Object.defineProperty(exports, "provenanceOf", {
	enumerable: true,
	get: function() {
		return provenanceOf;
	}
});
