const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/model/accept.ts
const ACCEPT_LABEL = `${require_support.NAME}: accept`;
const PATCH_FILE = "patch.json";
/** Keeps the projects of one repository apart. `inventory` is a path from the repository's root. */
function suffixOf(inventory) {
	return inventory === "mcp-inventory.json" ? "" : `-${require_support.hashOf("sha256", inventory).slice(0, 8)}`;
}
function artifactOf(inventory) {
	return `${require_support.NAME}-patch${suffixOf(inventory)}`;
}
/** The branch of the pull request that accepts what a scheduled run has found. */
function updateBranchOf(inventory) {
	return `${require_support.NAME}/update${suffixOf(inventory)}`;
}
/** The inventories, from the repository's root, of a parsed workflow's steps in `mode: accept`. */
function inventoriesAcceptedBy(workflow) {
	return require_support.entriesOf(require_support.dig(workflow, ["jobs"])).flatMap(([, job]) => require_support.listAt(job, "steps")).flatMap((step) => {
		const input = (name) => [require_support.dig(step, ["with", name])].find(require_support.isString);
		return input("mode") === "accept" ? node_path.default.posix.join(input("working-directory") ?? ".", input("inventory") ?? "mcp-inventory.json") : [];
	});
}
Object.defineProperty(exports, "ACCEPT_LABEL", {
	enumerable: true,
	get: function() {
		return ACCEPT_LABEL;
	}
});
Object.defineProperty(exports, "PATCH_FILE", {
	enumerable: true,
	get: function() {
		return PATCH_FILE;
	}
});
Object.defineProperty(exports, "artifactOf", {
	enumerable: true,
	get: function() {
		return artifactOf;
	}
});
Object.defineProperty(exports, "inventoriesAcceptedBy", {
	enumerable: true,
	get: function() {
		return inventoriesAcceptedBy;
	}
});
Object.defineProperty(exports, "updateBranchOf", {
	enumerable: true,
	get: function() {
		return updateBranchOf;
	}
});
