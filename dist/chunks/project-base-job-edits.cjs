const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/project/base/job-edits.ts
var job_edits_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ editedWorkflow: () => editedWorkflow });
const TOOLCHAIN_FIELDS = [
	"packageManager",
	"engines",
	"devEngines",
	"volta"
];
const ACTION = /^action\.ya?ml$/;
function parseWorkflows(top, env) {
	return require_core.workflowMembers(require_core.workflowFiles(top, env).values());
}
/** What counts in a file: no comments, no line ends, and no refs of the actions that it uses. */
async function essenceOf(location, text = "") {
	if (node_path.default.basename(location) === "package.json") return require_core.canonical(TOOLCHAIN_FIELDS.map((field) => require_core.dig(require_core.tryJson(text), [field]) ?? null));
	if (!/\.ya?ml$/.test(location)) return text.replaceAll("\r\n", "\n").trim();
	const withoutRefs = text.replace(/^([\s-]*uses:\s*["']?[^\s@]+)@[^\s"']+/gm, "$1");
	const { parseDocument } = await Promise.resolve().then(() => require("../vendor/yaml.cjs")).then((n) => /* @__PURE__ */ require_rolldown_runtime.__toESM(n.require_dist(), 1));
	const { contents, errors } = parseDocument(withoutRefs, { logLevel: "silent" });
	return errors.length > 0 ? withoutRefs : JSON.stringify(contents);
}
/** The first of these files that differs from the base's, by its path from the top. */
async function firstEdited(locations, top, readBase) {
	const edits = locations.map(async (location) => {
		const before = await readBase(location);
		const after = require_core.isFile(location) ? require_core.textOrEmpty(location) : void 0;
		if (before === after) return false;
		return await essenceOf(location, before) !== await essenceOf(location, after);
	});
	const edited = locations[(await Promise.all(edits)).indexOf(true)];
	return edited && require_core.relativeTo(top, edited);
}
/** A local action is all of its folder, unless that is the whole repository. */
function filesBeside(definition, top) {
	const folder = node_path.default.dirname(definition);
	return (folder === top ? [] : [...require_core.walk(folder, { skip: [/^(node_modules|\.git)$/] })]).flatMap((own) => own.names.map((name) => node_path.default.join(folder, own.folder, name))).filter(require_core.isFile);
}
/** The first workflow, or file of a local action, that the change edits. */
async function editedWorkflow(top, env, readBase) {
	const files = [...require_core.workflowFiles(top, env)].map(async ([location]) => {
		if (!ACTION.test(node_path.default.basename(location))) return location;
		if (await readBase(location) === void 0) return [];
		return [location, ...filesBeside(location, top)];
	});
	return firstEdited((await Promise.all(files)).flat(), top, readBase);
}
Object.defineProperty(exports, "editedWorkflow", {
	enumerable: true,
	get: function() {
		return editedWorkflow;
	}
});
Object.defineProperty(exports, "firstEdited", {
	enumerable: true,
	get: function() {
		return firstEdited;
	}
});
Object.defineProperty(exports, "job_edits_exports", {
	enumerable: true,
	get: function() {
		return job_edits_exports;
	}
});
Object.defineProperty(exports, "parseWorkflows", {
	enumerable: true,
	get: function() {
		return parseWorkflows;
	}
});
