const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_patch = require("./edit-patch.cjs");
const require_references = require("./edit-references.cjs");
// src/commands/accept.ts
var accept_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ acceptFile: () => acceptFile });
const LEFT_TO_EDIT = ["stale-reference", "exposed"];
/**
* Applies a patch to the inventory, and rewrites the references. Starts no server. It also records
* the new filters of the servers that the patch does not have, unless it is `onlyPatched`.
*/
async function accept(scope, whole, { onlyPatched = false } = {}) {
	const { settings, hooks, redactor } = scope;
	const { root, inventory: file } = settings;
	if (!require_core.isPlainPath(root, file)) throw new require_core.InputError(`${require_core.at({ file })} is behind a link or outside the project, so nothing was written.`);
	const inventory = require_core.readInventory(root, file);
	require_core.requireKnownServers(settings.servers, inventory.entries, whole.servers);
	const isChosen = (name) => settings.servers.length === 0 || settings.servers.includes(name);
	const patch = { servers: whole.servers.filter(({ name }) => isChosen(name)) };
	require_patch.requireFit(inventory, patch);
	const setup = await require_core.readSetup(scope, inventory);
	require_core.addSecretsOf(setup.config.servers, redactor);
	const before = {
		...inventory,
		entries: require_patch.entriesAt("before", inventory, patch)
	};
	const after = {
		...inventory,
		entries: require_patch.entriesAt("after", inventory, patch)
	};
	if (require_core.isEmpty(after)) throw new require_core.InputError(`${require_core.at({ file })} was not written: the patch would leave it empty.`);
	const project = withStuckFiles(await require_core.readProject({
		...setup,
		inventory: before
	}, require_core.baselineOf(scope, setup)), hooks);
	const surveys = [{
		origin: "edit",
		snapshots: after.entries.map(require_core.asSnapshot)
	}];
	const replaced = require_core.compareWith(before, surveys, settings.servers);
	const diffs = {
		drift: require_core.compareWith(after, surveys, settings.servers),
		release: require_core.releaseOf(replaced, project.baseline?.formerInventory, settings.servers)
	};
	const staleOf = (state) => require_core.inSelection(require_core.staleIn(state, diffs, replaced), replaced.selection).map((stale) => require_core.editsOf(stale.data) && project.isStuck?.(stale) ? {
		...stale,
		data: {
			...stale.data,
			fix: { left: "unwritable" }
		}
	} : stale);
	const { fixed, edits } = await require_references.rewriteReferences(project, staleOf);
	const patched = new Set(require_core.namesOf(patch.servers));
	const filtering = fixed.config.servers.filter(({ name }) => replaced.selection.includes(name) && (patched.has(name) || !onlyPatched));
	const text = require_core.fullText(inventory, after.entries.map((entry) => require_core.withFilters(entry, filtering)));
	const changed = text !== inventory.document?.text;
	const stale = staleOf(fixed);
	const { findings, changes } = require_core.judge(fixed, { surveys }, diffs, stale);
	const left = findings.filter(({ kind }) => LEFT_TO_EDIT.includes(kind));
	const accepted = require_core.inSelection(require_core.detect({ release: replaced }).release, replaced.selection);
	const report = require_core.buildReport(redactor, {
		findings: require_core.markGaps(require_core.withRecorded(left, changed ? accepted : []), settings.failOn, { except: LEFT_TO_EDIT }),
		servers: require_core.serverReports(replaced, require_core.briefReport).filter(({ name }) => patched.has(name)),
		changed,
		bump: require_core.bumpOf(changes),
		notes: [...fixed.config.notes, ...after.entries.flatMap((entry) => require_core.newFilterNotes(entry, filtering))]
	});
	if (changed) edits.push({
		file,
		before: inventory.document?.text,
		after: text
	});
	require_core.writeEdits(root, edits);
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
/** A link could make any file pass for one with references, so a file is edited only under its own name. */
function withStuckFiles(project, { canPush = () => true }) {
	const { root } = project.settings;
	const known = [...require_core.sourcesOf(root).map(({ file }) => file), ...project.config.files.keys()];
	const writable = new Set(known.filter((file) => require_core.isPlainPath(root, file) && canPush(file)));
	return {
		...project,
		isStuck: ({ file }) => !writable.has(file)
	};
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
