const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
var require_project_inventory_schema = onFirstUse(() => require_project_inventory_schema = require("./project-inventory-schema.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/patch.ts
const PATCH_VERSION = 1;
const patchFile = require_vendor_zod.strictObject({
	version: require_vendor_zod.literal(PATCH_VERSION),
	commit: require_vendor_zod.string().optional(),
	inventory: require_vendor_zod.string().optional(),
	servers: require_vendor_zod.array(require_vendor_zod.strictObject({
		name: require_vendor_zod.string(),
		before: require_vendor_zod.array(require_project_inventory_schema.storedEntry),
		after: require_vendor_zod.array(require_project_inventory_schema.storedEntry)
	}))
});
/** The servers of which `after` expects something else than `before` does. */
function changedServers(before, after) {
	const olds = require_support.groupBy(before, ({ name }) => name);
	const news = require_support.groupBy(after, ({ name }) => name);
	return require_support.unique([...olds.keys(), ...news.keys()]).sort().map((name) => ({
		name,
		before: olds.get(name) ?? [],
		after: news.get(name) ?? []
	})).filter((server) => !require_edit.expectSame(server.before, server.after));
}
function patchText({ commit, inventory, servers }) {
	const stored = servers.map(({ name, before, after }) => ({
		name,
		before: require_edit.storedEntries(before),
		after: require_edit.storedEntries(after)
	}));
	return `${JSON.stringify({
		version: PATCH_VERSION,
		commit,
		inventory,
		servers: stored
	}, null, 2)}\n`;
}
/** A patch comes from a job that ran other people's code, so nothing in it is taken on trust. */
function parsePatch(text, file) {
	const notAPatch = (why) => new require_support.InputError(`${require_support.at({ file })} is not a patch from the action's ${require_support.code("patch")} output: ${why}.`);
	const value = require_support.tryJson(text);
	if (value === void 0) throw notAPatch("it is not valid JSON. Download it again");
	const document = require_support.parseJsonc(text, file, value);
	require_support.requireUniqueKeys(document);
	const [issue] = patchFile.safeParse(document.value).error?.issues ?? [];
	if (issue) throw notAPatch((issue.path.length > 0 ? `at ${require_support.code(require_support.pathText(issue.path))}, ` : "") + require_support.code(issue.message.replace(/^Invalid input: /, "")));
	const { commit, inventory, servers } = document.value;
	if (require_support.unique(require_support.namesOf(servers)).length < servers.length) throw notAPatch("it has a server twice");
	const entriesOf = (name, stored) => {
		if (stored.some((entry) => entry.name !== name)) throw notAPatch(`under ${require_support.code(name)}, it has an entry of another server`);
		const asInventory = JSON.stringify({
			version: 2,
			servers: stored
		});
		try {
			const { entries } = require_project.inventoryOf(require_support.parseJsonc(asInventory, file));
			return entries.map((entry) => ({
				...entry,
				placeOf: void 0
			}));
		} catch {
			throw notAPatch(`the entries of ${require_support.code(name)} repeat a client or a tool, or are malformed`);
		}
	};
	return {
		commit,
		inventory,
		servers: servers.map(({ name, before, after }) => ({
			name,
			before: entriesOf(name, before),
			after: entriesOf(name, after)
		}))
	};
}
function patchTextAt(folder, file) {
	if (file.endsWith(".zip")) throw new require_support.InputError(`Unpack ${require_support.at({ file })}, and give the ${require_support.code(require_accept.PATCH_FILE)} that is in it.`);
	const text = require_support.readText(node_path.default.resolve(folder, file), file);
	if (text === void 0) throw new require_support.InputError(`There is no patch ${require_support.at({ file })}.`);
	return text;
}
/** The inventory's entries, with those of the patch's servers as one side of the patch has them. */
function entriesAt(side, { entries }, { servers }) {
	const patched = new Set(require_support.namesOf(servers));
	return [...entries.filter(({ name }) => !patched.has(name)), ...servers.flatMap((server) => server[side])];
}
/** Projects of one repository often have the same entries, so those cannot tell their patches apart. */
function requireOwnPatch(root, file, { inventory }) {
	const folder = require_support.git(root, "rev-parse", "--show-prefix");
	if (folder === void 0 || inventory === void 0) return;
	const own = node_path.default.posix.join(folder, require_support.relativeTo(root, node_path.default.resolve(root, file)));
	if (own === inventory || require_support.git(root, "rev-parse", "--show-superproject-working-tree")) return;
	throw new require_support.InputError(`Nothing was written, since the patch is for ${require_support.at({ file: inventory })} and not for ${require_support.at({ file: own })}. Choose that project with ${require_support.code("--cwd")} or ${require_support.code("--inventory")}.`);
}
/** Refuses a patch that would undo an edit which its check did not see. */
function requireFit({ file, shape, entries }, { servers }) {
	if (shape === "hand-picked") throw new require_support.InputError(`${require_support.at({ file })} is a hand-picked list, which takes no patch. Edit it, or run ${require_support.code("update")}.`);
	const current = require_support.groupBy(entries, ({ name }) => name);
	const edited = servers.filter(({ name, before, after }) => [before, after].every((side) => !require_edit.sameEntries(current.get(name) ?? [], side)));
	if (edited.length === 0) return;
	throw new require_support.InputError(`Nothing was written, since what ${require_support.at({ file })} has for ${require_support.codeList(require_support.namesOf(edited))} is not what the check saw. Bring the branch up to date with its base, and take the patch of a new check.`);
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
Object.defineProperty(exports, "requireOwnPatch", {
	enumerable: true,
	get: function() {
		return requireOwnPatch;
	}
});
