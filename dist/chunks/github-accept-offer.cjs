/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_api = onFirstUse(() => require_api = require("./github-api.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
// src/github/own-posts.ts
const BODY_BYTES = 6e4;
function digest(value) {
	return require_support.hashOf("sha256", JSON.stringify(value)).slice(0, 16);
}
/** The first line of this step's comment or issue. */
function markerOf({ commentKey, settings }) {
	const { inventory, servers, single, actual } = settings;
	const key = commentKey ?? [
		require_github.repositoryPaths(settings)(inventory),
		single ? [] : servers.toSorted(),
		single?.name,
		actual.length > 0
	];
	return `<!-- ${require_support.NAME}:${digest(key)} -->`;
}
/** A post with what a later run must know of it, as data in a hidden last line. */
function withState(body, state) {
	return `${body.trimEnd()}\n\n<!-- state:${JSON.stringify(state)} -->`;
}
/** Only the last such line counts, since what a server printed may stand above it. */
function stateOf({ body }) {
	const json = [...(body ?? "").matchAll(/^<!-- state:(.*) -->\r?$/gm)].at(-1)?.[1];
	try {
		const state = JSON.parse(json ?? "{}");
		return require_support.isObject(state) ? state : {};
	} catch {
		return {};
	}
}
/** A workflow's own token may not ask who it is, and then it is a bot's. */
async function ownLogin({ octokit }) {
	try {
		return (await octokit.rest.users.getAuthenticated()).data.login;
	} catch (error) {
		if (!require_github.isRefusal(error) && require_github.statusOf(error) !== 401) throw error;
		if (require_support.messageOf(error).includes("read:user")) throw new require_support.InputError(`the token needs the scope ${require_support.code("read:user")}, to know its own posts.`);
		return;
	}
}
/** The first post that starts with the marker and that is ours, and not someone's copy. */
async function findOwn(api, pages, marker, fits = () => true) {
	let login;
	for await (const { data } of pages) for (const post of data.filter((candidate) => candidate.body?.startsWith(marker) && fits(candidate))) {
		const own = await (login ??= ownLogin(api));
		if (own === void 0 ? post.user?.type === "Bot" : post.user?.login === own) return post;
	}
}
function findComment(api, issue, marker) {
	const { octokit, repo } = api;
	return findOwn(api, octokit.paginate.iterator(octokit.rest.issues.listComments, {
		...repo,
		issue_number: issue,
		per_page: 100
	}), marker);
}
// src/github/accept/offer.ts
const MARKER_START = `<!-- ${require_support.NAME}:`;
const JOB_TOKEN_LOGIN = "github-actions[bot]";
const offer = require_vendor_zod.object({
	artifact: require_vendor_zod.string(),
	run: require_vendor_zod.number$1(),
	digest: require_vendor_zod.string()
});
function digestOf(patch) {
	return require_support.hashOf("sha256", patch);
}
function offerIn(post) {
	return offer.safeParse(stateOf(post).offer).data;
}
/** Those that a check wrote, with its job's own token or with the one that this step has. */
async function postsOfChecks(api, posts) {
	const own = [];
	for (const post of posts.filter(({ body }) => body?.startsWith(MARKER_START))) if (post.user?.login === JOB_TOKEN_LOGIN || await findOwn(api, [{ data: [post] }], MARKER_START)) own.push(post);
	return own;
}
/** So that the label is in the list from which a person picks. */
function createLabel(api) {
	const { octokit, repo } = api;
	return require_api.retrying(api, async () => {
		if ((await octokit.paginate(octokit.rest.issues.listLabelsForRepo, {
			...repo,
			per_page: 100
		})).some(({ name }) => name === require_accept.ACCEPT_LABEL)) return;
		const description = "Commit the MCP changes that the check shows";
		await octokit.rest.issues.createLabel({
			...repo,
			name: require_accept.ACCEPT_LABEL,
			color: "0e8a16",
			description
		}).catch(require_github.allowing(422));
	});
}
function removeLabel(api, number) {
	return require_api.retrying(api, async () => {
		await api.octokit.rest.issues.removeLabel({
			...api.repo,
			issue_number: number,
			name: require_accept.ACCEPT_LABEL
		}).catch(require_github.allowing(404));
	});
}
Object.defineProperty(exports, "BODY_BYTES", {
	enumerable: true,
	get: function() {
		return BODY_BYTES;
	}
});
Object.defineProperty(exports, "createLabel", {
	enumerable: true,
	get: function() {
		return createLabel;
	}
});
Object.defineProperty(exports, "digest", {
	enumerable: true,
	get: function() {
		return digest;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "findComment", {
	enumerable: true,
	get: function() {
		return findComment;
	}
});
Object.defineProperty(exports, "findOwn", {
	enumerable: true,
	get: function() {
		return findOwn;
	}
});
Object.defineProperty(exports, "markerOf", {
	enumerable: true,
	get: function() {
		return markerOf;
	}
});
Object.defineProperty(exports, "offerIn", {
	enumerable: true,
	get: function() {
		return offerIn;
	}
});
Object.defineProperty(exports, "postsOfChecks", {
	enumerable: true,
	get: function() {
		return postsOfChecks;
	}
});
Object.defineProperty(exports, "removeLabel", {
	enumerable: true,
	get: function() {
		return removeLabel;
	}
});
Object.defineProperty(exports, "stateOf", {
	enumerable: true,
	get: function() {
		return stateOf;
	}
});
Object.defineProperty(exports, "withState", {
	enumerable: true,
	get: function() {
		return withState;
	}
});
