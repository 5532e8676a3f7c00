const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
let node_fs = require("node:fs");
let node_path = require("node:path");
var node_util = onFirstUse(() => node_util = require("node:util"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_scratch = onFirstUse(() => require_scratch = require("./support-scratch.cjs"));
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/project/base/scratch-repository.ts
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
/** A commit's files could not be had. The message is a sentence. */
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
	const objects = require_support.git(source.top, "rev-parse", "--git-path", "objects");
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
		if (origin === void 0) throw new NoCopy(`The checkout lacks that commit, and has no ${require_support.code("origin")}.`);
		return run(args, header || void 0);
	};
}
async function initialize(source, top, settings) {
	if (require_support.git(source.top, "rev-parse") === void 0) throw new NoCopy("It takes git, and a checkout that git made.");
	const run = gitIn(top, settings);
	await run([
		"init",
		"--quiet",
		"--template="
	]);
	const given = require_support.git(source.top, "remote", "get-url", "origin");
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
/** Why a git command failed, as a sentence. */
function gitProblem(error) {
	if (error instanceof NoCopy) return error.message;
	const lines = require_support.messageOf(error).trim().split("\n");
	const printed = lines.find((line) => line.startsWith(" ! ")) ?? lines.at(-1) ?? "";
	return `Git printed ${require_support.code(printed.trim())}.`;
}
function asNoCopy({ signal }) {
	return (error) => {
		signal?.throwIfAborted();
		throw new NoCopy(gitProblem(error));
	};
}
/** Lends `work` an empty repository with the checkout's `origin`, and removes it afterwards. */
function withScratchRepository(source, settings, work) {
	const parent = settings.io.env.RUNNER_TEMP;
	return require_scratch.withScratchFolder({
		purpose: "base",
		parent
	}, async (folder) => {
		const top = node_path.default.join(folder, node_path.default.basename(source.top));
		node_fs.default.mkdirSync(top, { recursive: true });
		return work(await initialize(source, top, settings).catch(asNoCopy(settings)));
	});
}
Object.defineProperty(exports, "NoCopy", {
	enumerable: true,
	get: function() {
		return NoCopy;
	}
});
Object.defineProperty(exports, "asNoCopy", {
	enumerable: true,
	get: function() {
		return asNoCopy;
	}
});
Object.defineProperty(exports, "gitProblem", {
	enumerable: true,
	get: function() {
		return gitProblem;
	}
});
Object.defineProperty(exports, "withScratchRepository", {
	enumerable: true,
	get: function() {
		return withScratchRepository;
	}
});
