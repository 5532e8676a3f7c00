const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
var require_patch = onFirstUse(() => require_patch = require("./edit-patch.cjs"));
var require_references = onFirstUse(() => require_references = require("./edit-references.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_policy = onFirstUse(() => require_policy = require("./policy.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_references$1 = onFirstUse(() => require_references$1 = require("./references.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
// src/commands/accept.ts
var accept_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ acceptFile: () => acceptFile });
/** A link could make any file pass for one with references, so a file is edited only under its own name. */
function withStuckFiles(project, { canPush = () => true }) {
	const { root } = project.settings;
	const known = [...require_project.sourcesOf(root).map(({ file }) => file), ...project.config.files.keys()];
	const writable = new Set(known.filter((file) => require_project.isPlainPath(root, file) && canPush(file)));
	return {
		...project,
		isStuck: ({ file }) => !writable.has(file)
	};
}
/**
* Applies a patch to the inventory, and rewrites the references. Starts no server. It also records
* the new filters of the servers that the patch does not have, unless it is `onlyPatched`.
*/
async function accept(scope, whole, { onlyPatched = false } = {}) {
	const { settings, hooks, redactor } = scope;
	const { root, inventory: file } = settings;
	if (!require_project.isPlainPath(root, file)) throw new require_support.InputError(`${require_support.at({ file })} is behind a link or outside the project, so nothing was written.`);
	require_patch.requireOwnPatch(root, file, whole);
	const inventory = require_project.readInventory(root, file);
	require_model.requireKnownServers(settings.servers, inventory.entries, whole.servers);
	const patch = { servers: whole.servers.filter(({ name }) => require_model.isChosen(settings.servers, name)) };
	require_patch.requireFit(inventory, patch);
	const setup = require_project.readSetup(scope, inventory);
	require_sanitize.addSecretsOf(setup.config.servers, redactor);
	const before = {
		...inventory,
		entries: require_patch.entriesAt("before", inventory, patch)
	};
	const after = {
		...inventory,
		entries: require_patch.entriesAt("after", inventory, patch)
	};
	if (require_model.isEmpty(after)) throw new require_support.InputError(`${require_support.at({ file })} was not written: the patch would leave it empty.`);
	const project = withStuckFiles(await require_project.readProject({
		...setup,
		inventory: before
	}, require_commands.baselineOf(scope, setup)), hooks);
	const surveys = [{
		origin: "edit",
		snapshots: after.entries.map(require_model.asSnapshot)
	}];
	const replaced = require_diff.compareWith(before, surveys, settings.servers);
	const diffs = {
		drift: require_diff.compareWith(after, surveys, settings.servers),
		release: require_diff.releaseOf(replaced, project.baseline?.formerInventory, settings.servers)
	};
	const staleOf = (state) => require_policy.inSelection(require_policy.staleIn(state, diffs, replaced), replaced.selection).map((stale) => require_references$1.editsOf(stale.data) && project.isStuck?.(stale) ? {
		...stale,
		data: {
			...stale.data,
			fix: { left: "unwritable" }
		}
	} : stale);
	const { fixed, edits } = require_references.rewriteReferences(project, staleOf);
	const patched = new Set(require_support.namesOf(patch.servers));
	const filtering = fixed.config.servers.filter(({ name }) => replaced.selection.includes(name) && (patched.has(name) || !onlyPatched));
	const text = require_edit.fullText(inventory, after.entries.map((entry) => require_edit.withFilters(entry, filtering)));
	const changed = text !== inventory.document?.text;
	const stale = staleOf(fixed);
	const { findings, changes } = require_policy.judge(fixed, { surveys }, diffs, stale);
	const left = findings.filter(({ kind }) => require_policy.LEFT_TO_EDIT.includes(kind));
	const accepted = require_policy.inSelection(require_rules.detect({ release: replaced }).release, replaced.selection);
	const report = require_report.buildReport(redactor, {
		findings: require_policy.markGaps(require_policy.withRecorded(left, changed ? accepted : []), settings.failOn, { except: require_policy.LEFT_TO_EDIT }),
		servers: require_report.serverReports(replaced, require_report.briefReport).filter(({ name }) => patched.has(name)),
		changed,
		bump: require_report.bumpOf(changes),
		notes: [...fixed.config.notes, ...after.entries.flatMap((entry) => require_edit.newFilterNotes(entry, filtering))]
	});
	if (changed) edits.push({
		file,
		before: inventory.document?.text,
		after: text
	});
	require_edit.writeEdits(root, edits);
	return {
		command: "update",
		report,
		project: fixed,
		drift: replaced,
		changes,
		stale,
		written: edits.map((edit) => edit.file)
	};
}
function acceptFile(scope, file) {
	return accept(scope, require_patch.parsePatch(require_patch.patchTextAt(scope.settings.root, file), file));
}
Object.defineProperty(exports, "accept", {
	enumerable: true,
	get: function() {
		return accept;
	}
});
Object.defineProperty(exports, "accept_exports", {
	enumerable: true,
	get: function() {
		return accept_exports;
	}
});
