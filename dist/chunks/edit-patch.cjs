const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/patch.ts
const PATCH_VERSION = 1;
const patchFile = require_vendor_zod.strictObject({
	version: require_vendor_zod.literal(PATCH_VERSION),
	commit: require_vendor_zod.string().optional(),
	servers: require_vendor_zod.array(require_vendor_zod.strictObject({
		name: require_vendor_zod.string(),
		before: require_vendor_zod.array(require_core.storedEntry),
		after: require_vendor_zod.array(require_core.storedEntry)
	}))
});
/** The servers of which `after` expects something else than `before` does. */
function changedServers(before, after) {
	const olds = require_core.groupBy(before, ({ name }) => name);
	const news = require_core.groupBy(after, ({ name }) => name);
	return require_core.unique([...olds.keys(), ...news.keys()]).sort().map((name) => ({
		name,
		before: olds.get(name) ?? [],
		after: news.get(name) ?? []
	})).filter((server) => !require_core.expectSame(server.before, server.after));
}
function patchText({ commit, servers }) {
	const stored = servers.map(({ name, before, after }) => ({
		name,
		before: require_core.storedEntries(before),
		after: require_core.storedEntries(after)
	}));
	return `${JSON.stringify({
		version: PATCH_VERSION,
		commit,
		servers: stored
	}, null, 2)}\n`;
}
/** A patch comes from a job that ran other people's code, so nothing in it is taken on trust. */
function parsePatch(text, file) {
	const notAPatch = (why) => new require_core.InputError(`${require_core.at({ file })} is not a patch from the action's ${require_core.code("patch")} output: ${why}.`);
	const document = require_core.parseJsonc(text, file);
	require_core.requireUniqueKeys(document);
	const [issue] = patchFile.safeParse(document.value).error?.issues ?? [];
	if (issue) throw notAPatch((issue.path.length > 0 ? `at ${require_core.code(require_core.pathText(issue.path))}, ` : "") + require_core.code(issue.message.replace(/^Invalid input: /, "")));
	const { commit, servers } = document.value;
	if (require_core.unique(require_core.namesOf(servers)).length < servers.length) throw notAPatch("it has a server twice");
	const entriesOf = (name, stored) => {
		if (stored.some((entry) => entry.name !== name)) throw notAPatch(`under ${require_core.code(name)}, it has an entry of another server`);
		const inventory = JSON.stringify({
			version: 2,
			servers: stored
		});
		try {
			const { entries } = require_core.inventoryOf(require_core.parseJsonc(inventory, file));
			return entries.map((entry) => ({
				...entry,
				placeOf: void 0
			}));
		} catch {
			throw notAPatch(`the entries of ${require_core.code(name)} repeat a client or a tool, or are malformed`);
		}
	};
	return {
		commit,
		servers: servers.map(({ name, before, after }) => ({
			name,
			before: entriesOf(name, before),
			after: entriesOf(name, after)
		}))
	};
}
function patchTextAt(folder, file) {
	const text = require_core.readText(node_path.default.resolve(folder, file), file);
	if (text === void 0) throw new require_core.InputError(`There is no patch ${require_core.at({ file })}.`);
	return text;
}
/** The inventory's entries, with those of the patch's servers as one side of the patch has them. */
function entriesAt(side, { entries }, { servers }) {
	const patched = new Set(require_core.namesOf(servers));
	return [...entries.filter(({ name }) => !patched.has(name)), ...servers.flatMap((server) => server[side])];
}
/** Refuses a patch that would undo an edit which its check did not see. */
function requireFit({ file, shape, entries }, { servers }) {
	if (shape === "hand-picked") throw new require_core.InputError(`${require_core.at({ file })} is a hand-picked list, which takes no patch. Edit it, or run ${require_core.code("update")}.`);
	const current = require_core.groupBy(entries, ({ name }) => name);
	const edited = servers.filter(({ name, before, after }) => [before, after].every((side) => !require_core.sameEntries(current.get(name) ?? [], side)));
	if (edited.length === 0) return;
	throw new require_core.InputError(`Nothing was written, since what ${require_core.at({ file })} has for ${require_core.codeList(require_core.namesOf(edited))} is not what the check saw. Bring the branch up to date with its base, and take the patch of a new check.`);
}
Object.defineProperty(exports, "changedServers", {
	enumerable: true,
	get: function() {
		return changedServers;
	}
});
Object.defineProperty(exports, "entriesAt", {
	enumerable: true,
	get: function() {
		return entriesAt;
	}
});
Object.defineProperty(exports, "parsePatch", {
	enumerable: true,
	get: function() {
		return parsePatch;
	}
});
Object.defineProperty(exports, "patchText", {
	enumerable: true,
	get: function() {
		return patchText;
	}
});
Object.defineProperty(exports, "patchTextAt", {
	enumerable: true,
	get: function() {
		return patchTextAt;
	}
});
Object.defineProperty(exports, "requireFit", {
	enumerable: true,
	get: function() {
		return requireFit;
	}
});
