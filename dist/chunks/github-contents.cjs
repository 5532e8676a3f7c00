Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.cjs");
const require_api = require("./github-api.cjs");
// src/github/contents.ts
/** A file's text at a commit, or undefined. JSON first and the blob second, which Gitea takes too. */
function readAt(api, path, ref) {
	const { octokit, repo } = api;
	return require_api.retrying(api, async () => {
		const file = (await octokit.rest.repos.getContent({
			...repo,
			path,
			ref
		}).catch((error) => {
			if (require_core.statusOf(error) === 404) return void 0;
			throw error;
		}))?.data;
		if (!file || Array.isArray(file) || file.type !== "file") return void 0;
		const { content } = file.encoding === "base64" ? file : (await octokit.rest.git.getBlob({
			...repo,
			file_sha: file.sha
		})).data;
		return require_core.decodeLeniently(Buffer.from(content, "base64"));
	});
}
exports.readAt = readAt;
