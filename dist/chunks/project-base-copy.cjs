const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_util = require("node:util");
const require_vendor_signal_exit = require("../vendor/signal-exit.cjs");
const require_core = require("./core.cjs");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/project/base/copy.ts
const FETCH_MS = 3e5;
const CONFIG = [
	"safe.directory=*",
	"core.hooksPath=/dev/null",
	"core.fsmonitor=false",
	"gc.auto=0",
	"maintenance.auto=false"
];
const QUIET = {
	GIT_TERMINAL_PROMPT: "0",
	GIT_LFS_SKIP_SMUDGE: "1"
};
/** The base's files could not be had. The message is a sentence. */
var NoCopy = class extends Error {};
function gitIn(cwd, { io, signal }) {
	const inherited = Object.entries(io.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX)$/.test(name));
	return async (args, env) => {
		const { stdout } = await (0, node_util.promisify)(node_child_process.execFile)("git", [...CONFIG.flatMap((setting) => ["-c", setting]), ...args], {
			cwd,
			env: {
				...Object.fromEntries(inherited),
				...QUIET,
				...env
			},
			maxBuffer: 1e400,
			timeout: FETCH_MS,
			signal
		});
		return stdout;
	};
}
/** Borrows the objects of the user's repository. False if that lacks some, as a shallow one does. */
async function borrow(source, ref, copy, run) {
	const objects = require_core.git(source.top, "rev-parse", "--git-path", "objects");
	if (objects === void 0 || !/^[\da-f]{40,}$/.test(ref)) return false;
	const alternates = node_path.default.join(copy, ".git/objects/info/alternates");
	const shallow = node_path.default.join(copy, ".git/shallow");
	node_fs.default.writeFileSync(alternates, `${node_path.default.resolve(source.top, objects)}\n`);
	node_fs.default.writeFileSync(shallow, `${ref}\n`);
	try {
		await run([
			"rev-list",
			"--quiet",
			"--objects",
			ref
		]);
		return true;
	} catch {
		for (const file of [alternates, shallow]) node_fs.default.rmSync(file);
		return false;
	}
}
/** For a command that reaches `origin`. The token travels in its environment, so that no file has it. */
function withToken({ tokenFor }, origin, run) {
	const token = origin && tokenFor?.(origin);
	const header = token && {
		GIT_CONFIG_COUNT: "2",
		GIT_CONFIG_KEY_0: `http.${origin}.extraheader`,
		GIT_CONFIG_VALUE_0: "",
		GIT_CONFIG_KEY_1: `http.${origin}.extraheader`,
		GIT_CONFIG_VALUE_1: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`
	};
	return async (args) => {
		if (origin === void 0) throw new NoCopy(`The checkout lacks that commit, and has no ${require_core.code("origin")}.`);
		return run(args, header || void 0);
	};
}
function submodulesIn(listing = "") {
	return listing.split("\0").filter((entry) => entry.startsWith("160000 "));
}
/** Submodules need credentials of their own, so the checkout lends those that the change leaves alone. */
async function lendSubmodules(top, copy, run) {
	const listing = [
		"ls-files",
		"--stage",
		"-z"
	];
	const here = submodulesIn(require_core.git(top, ...listing));
	for (const entry of submodulesIn(await run(listing))) {
		const folder = entry.slice(entry.indexOf("	") + 1);
		if (!here.includes(entry)) throw new NoCopy(`The change moves the submodule ${require_core.code(folder)}.`);
		const filter = (source) => node_path.default.basename(source) !== ".git";
		if (node_fs.default.existsSync(node_path.default.join(top, folder))) node_fs.default.cpSync(node_path.default.join(top, folder), node_path.default.join(copy, folder), {
			recursive: true,
			verbatimSymlinks: true,
			filter
		});
	}
}
async function initialize(source, top, settings) {
	if (require_core.git(source.top, "rev-parse") === void 0) throw new NoCopy("It takes git, and a checkout that git made.");
	const run = gitIn(top, settings);
	await run([
		"init",
		"--quiet",
		"--template="
	]);
	const given = require_core.git(source.top, "remote", "get-url", "origin");
	const origin = given?.startsWith(".") ? node_path.default.resolve(source.top, given) : given?.replace(/^(https?:\/\/)[^/]*@/, "$1");
	if (origin !== void 0) await run([
		"remote",
		"add",
		"--",
		"origin",
		origin
	]);
	const remote = withToken(source, origin, run);
	const fetch = async (ref) => {
		await remote([
			"fetch",
			...[
				"--quiet",
				"--depth=1",
				"--no-tags",
				"--no-recurse-submodules"
			],
			"origin",
			`+${ref}:refs/base`
		]);
		return (await run(["rev-parse", "refs/base"])).trim();
	};
	const checkOut = async (ref) => {
		const commit = await borrow(source, ref, top, run) ? ref : await fetch(ref);
		await run([
			"checkout",
			"--quiet",
			"--detach",
			commit
		]);
	};
	return {
		top,
		run,
		remote,
		fetch,
		checkOut
	};
}
function mover(from, to) {
	const whole = new RegExp(`(?<![\\w.-])${require_core.escapeRegExp(from)}(?![\\w.-])`, "g");
	return (text) => text.replace(whole, () => to);
}
/** Reads the copy in place of the checkout. */
function readerOf({ relocate }) {
	return async (location) => require_core.isFile(relocate(location)) ? require_core.textOrEmpty(relocate(location)) : void 0;
}
/** Why a git command failed, as a sentence. */
function gitProblem(error) {
	if (error instanceof NoCopy) return error.message;
	const lines = require_core.messageOf(error).trim().split("\n");
	const printed = lines.find((line) => line.startsWith(" ! ")) ?? lines.at(-1) ?? "";
	return `Git printed ${require_core.code(printed.trim())}.`;
}
function asNoCopy({ signal }) {
	return (error) => {
		signal?.throwIfAborted();
		throw new NoCopy(gitProblem(error));
	};
}
/** Lends `work` an empty repository with the checkout's `origin`, and removes it afterwards. */
async function withScratch(source, settings, work) {
	const folder = node_fs.default.realpathSync(node_fs.default.mkdtempSync(node_path.default.join(settings.io.env.RUNNER_TEMP || (0, node_os.tmpdir)(), `${require_core.NAME}-base-`)));
	const remove = () => node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	const unhook = require_vendor_signal_exit.onExit(remove);
	const top = node_path.default.join(folder, node_path.default.basename(source.top));
	try {
		node_fs.default.mkdirSync(top, { recursive: true });
		return await work(await initialize(source, top, settings).catch(asNoCopy(settings)));
	} finally {
		unhook();
		remove();
	}
}
/** Lends a copy of the base to `work`. Throws `NoCopy` where there can be none. */
async function withBaseCopy(base, settings, work) {
	const ref = base.ref();
	if (ref === void 0) throw new NoCopy("The event names no base.");
	return withScratch(base, settings, async ({ top, run, checkOut }) => {
		await checkOut(ref).catch(asNoCopy(settings));
		if (require_core.isFile(node_path.default.join(top, ".gitmodules"))) await lendSubmodules(base.top, top, run).catch(asNoCopy(settings));
		return work({
			top,
			relocate: mover(base.top, top),
			restore: mover(top, base.top)
		});
	});
}
Object.defineProperty(exports, "NoCopy", {
	enumerable: true,
	get: function() {
		return NoCopy;
	}
});
Object.defineProperty(exports, "gitProblem", {
	enumerable: true,
	get: function() {
		return gitProblem;
	}
});
Object.defineProperty(exports, "readerOf", {
	enumerable: true,
	get: function() {
		return readerOf;
	}
});
Object.defineProperty(exports, "withBaseCopy", {
	enumerable: true,
	get: function() {
		return withBaseCopy;
	}
});
Object.defineProperty(exports, "withScratch", {
	enumerable: true,
	get: function() {
		return withScratch;
	}
});
