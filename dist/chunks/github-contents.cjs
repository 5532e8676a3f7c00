Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_api = onFirstUse(() => require_api = require("./github-api.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
// src/github/contents.ts
/** A file's text at a commit, or undefined. JSON first and the blob second, which Gitea takes too. */
function readAt(api, path, ref) {
	const { octokit, repo } = api;
	return require_api.retrying(api, async () => {
		const file = (await octokit.rest.repos.getContent({
			...repo,
			path,
			ref
		}).catch(require_github.allowing(404)))?.data;
		if (!file || Array.isArray(file) || file.type !== "file") return void 0;
		const { content } = file.encoding === "base64" ? file : (await octokit.rest.git.getBlob({
			...repo,
			file_sha: file.sha
		})).data;
		return require_support.decodeLeniently(Buffer.from(content, "base64"));
	});
}
exports.readAt = readAt;
