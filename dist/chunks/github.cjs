const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
let node_path = require("node:path");
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/github/checkout.ts
const GITHUB = "https://github.com";
/** The server that the job belongs to, which may be Enterprise Server or Gitea. */
function serverUrlOf(env) {
	return env.GITHUB_SERVER_URL ?? "https://github.com";
}
/** The folder in which the job's steps start. */
function workspaceOf(io) {
	return io.env.GITHUB_WORKSPACE || io.cwd;
}
/** The repository's root: the workspace, or the folder in it that a checkout was given. */
function repositoryRoot({ root, io }) {
	const given = workspaceOf(io);
	const workspace = (0, node_fs.existsSync)(given) ? (0, node_fs.realpathSync)(given) : root;
	return [workspace, ...require_support.foldersAbove(root).filter((folder) => folder.startsWith(workspace + node_path.default.sep))].find(require_support.isRepository) ?? workspace;
}
/** Gives a file's path from the repository's root, as GitHub wants it. */
function repositoryPaths(workspace) {
	const repository = repositoryRoot(workspace);
	return (file) => require_support.relativeTo(repository, node_path.default.resolve(workspace.root, file));
}
/** A job's own token may not push a workflow, so a commit of the fixes has to leave those out. */
function canPush(file) {
	return !/^\.github\/(workflows|actions)\//.test(file);
}
/** The commit that is checked out where this folder is, if any is. */
function headOf(folder) {
	return require_support.git(folder, "rev-parse", "HEAD");
}
/** Whether the files are those of this commit, with none taken in from another. */
function isCheckoutOf(root, sha) {
	return sha !== void 0 && headOf(root) === sha && require_support.git(root, "diff-index", "--cached", "--quiet", "HEAD") !== void 0;
}
/** The base side of the merge that is checked out, which may be newer than the event's `base.sha`. */
function mergedBase(root, headSha) {
	const header = require_support.git(root, "cat-file", "-p", "HEAD")?.split("\n\n")[0] ?? "";
	const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, sha]) => sha);
	return parents.length === 2 && parents[1] === headSha ? parents[0] : void 0;
}
// src/github/trouble.ts
const MINUTE_MS = 6e4;
function statusOf(error) {
	const status = require_support.dig(error, ["status"]);
	return typeof status === "number" ? status : 0;
}
/** For `catch`: this status is an answer, and any other error stays one. */
function allowing(status) {
	return (error) => {
		if (statusOf(error) !== status) throw error;
	};
}
function headerOf(error, name) {
	return [require_support.dig(error, [
		"response",
		"headers",
		name
	])].find(require_support.isString);
}
/** The wait that GitHub asks for, if the error is a rate limit. A 403 may be one too. */
function rateLimitWaitMs(error) {
	const status = statusOf(error);
	if (status !== 403 && status !== 429) return;
	const reset = Number(headerOf(error, "x-ratelimit-reset")) * 1e3 - Date.now();
	const untilReset = headerOf(error, "x-ratelimit-remaining") === "0" && !Number.isNaN(reset) ? Math.max(reset, 0) + 250 : void 0;
	const unstated = status === 429 || /rate limit/i.test(require_support.messageOf(error)) ? MINUTE_MS : void 0;
	return require_support.retryAfterMs(headerOf(error, "retry-after")) ?? untilReset ?? unstated;
}
/** Whether the token may not do this. What a token may not even see is a 404. */
function isRefusal(error) {
	return [403, 404].includes(statusOf(error)) && rateLimitWaitMs(error) === void 0;
}
/** Why a call that needs this permission failed, as the end of a sentence. */
function explain(error, permission, token) {
	if (error instanceof require_support.InputError) return error.message;
	if (statusOf(error) === 401) return `the input ${require_support.code("github-token")} is not valid.`;
	const said = require_support.code(token ? require_support.messageOf(error).replaceAll(token, "***") : require_support.messageOf(error));
	return isRefusal(error) ? `the token needs ${require_support.code(permission)} (${said}).` : `${said}.`;
}
Object.defineProperty(exports, "GITHUB", {
	enumerable: true,
	get: function() {
		return GITHUB;
	}
});
Object.defineProperty(exports, "allowing", {
	enumerable: true,
	get: function() {
		return allowing;
	}
});
Object.defineProperty(exports, "canPush", {
	enumerable: true,
	get: function() {
		return canPush;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "headerOf", {
	enumerable: true,
	get: function() {
		return headerOf;
	}
});
Object.defineProperty(exports, "isCheckoutOf", {
	enumerable: true,
	get: function() {
		return isCheckoutOf;
	}
});
Object.defineProperty(exports, "isRefusal", {
	enumerable: true,
	get: function() {
		return isRefusal;
	}
});
Object.defineProperty(exports, "mergedBase", {
	enumerable: true,
	get: function() {
		return mergedBase;
	}
});
Object.defineProperty(exports, "rateLimitWaitMs", {
	enumerable: true,
	get: function() {
		return rateLimitWaitMs;
	}
});
Object.defineProperty(exports, "repositoryPaths", {
	enumerable: true,
	get: function() {
		return repositoryPaths;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "serverUrlOf", {
	enumerable: true,
	get: function() {
		return serverUrlOf;
	}
});
Object.defineProperty(exports, "statusOf", {
	enumerable: true,
	get: function() {
		return statusOf;
	}
});
Object.defineProperty(exports, "workspaceOf", {
	enumerable: true,
	get: function() {
		return workspaceOf;
	}
});
