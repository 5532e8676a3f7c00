const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_outside = require("./causes-outside.cjs");
let node_path = require("node:path");
const require_job_edits = require("./project-base-job-edits.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/causes/forks.ts
function isOwnServer({ launch }, top) {
	const process = require_core.processOf(launch);
	if (!process || [process.command, ...process.args].some((word) => word.includes("node_modules"))) return false;
	return !("command" in launch) || require_core.runsOwnCode(process, top);
}
/**
* The empty secrets that can explain a snapshot, through no fault of the change. A package or an
* image also needs the control to agree, which the caller sees to.
*/
async function withheldFrom(snapshot, baseline, { failOn }) {
	const { entries, emptySecrets = [] } = snapshot;
	const { top, read, secretsWithheld } = baseline.branch;
	if (!secretsWithheld || require_core.standInOf(snapshot)) return [];
	if (!entries.every((server) => baseline.isSame(server))) return [];
	const failure = require_core.failureOf(snapshot);
	const secrets = emptySecrets.filter((name) => !failure || failure.variables?.includes(name));
	if (secrets.length === 0) return [];
	if (!failure && failOn.includes("unrecorded") && entries.some((server) => isOwnServer(server, top))) return [];
	const processes = entries.flatMap(({ launch }) => require_core.processOf(launch) ?? []);
	return (await Promise.all(processes.map((process) => require_outside.isUpgraded(process, top, read).catch(() => true)))).includes(true) ? [] : secrets;
}
// src/causes/job.ts
const TOOLCHAIN_FILES = [
	".nvmrc .node-version .bun-version .python-version .python-versions .tool-versions package.json",
	"mise.toml .mise.toml .prototools global.json rust-toolchain.toml .java-version .sdkmanrc",
	".npmrc .yarnrc .yarnrc.yml bunfig.toml pnpm-workspace.yaml uv.toml pip.conf nuget.config NuGet.Config"
].flatMap((line) => line.split(" "));
const COMPUTED = /\$\{\{((?!\}\})[^])*(?<![\w.])((steps|needs|env|inputs)\s*[.[]|hashFiles|github\.(?!token|repository|workspace|server_url|api_url))/;
const HOST_FROM_VARIABLE = /^(\w+:\/\/)?[^/]*\$\{\{\s*(vars|secrets)\b/;
const OF_RUNNER = /^(CI|PWD|RUNNER_\w+|GITHUB_(WORKSPACE|REPOSITORY\w*|SERVER_URL|API_URL))$/;
const PLAIN_ACTION = new RegExp(`^actions/|/setup-\\w+@|${require_core.NAME}`);
function valuesOf(workflows, wanted) {
	return workflows.flatMap(([key, value]) => key === wanted ? [value] : []);
}
function isComputed(value, workflows) {
	if (!require_core.isString(value)) return false;
	const matrices = /\bmatrix\s*[.[]/.test(value) ? valuesOf(workflows, "matrix") : [];
	return COMPUTED.test(value) || COMPUTED.test(JSON.stringify(matrices));
}
/** The steps that can run before the check, which a local action may hold. */
function earlierSteps(workflows) {
	const mayCheck = (step) => /rollcall|"uses":"\.\//.test(JSON.stringify(step));
	const ofJobs = valuesOf(workflows, "steps").filter(require_core.isArray).flatMap((steps) => steps.slice(0, steps.findLastIndex(mayCheck) + 1));
	const ofActions = valuesOf(workflows, "runs").flatMap((runs) => require_core.dig(runs, ["steps"]) ?? []);
	return [...ofJobs, ...ofActions];
}
/**
* Every location that a word in an earlier step's script may stand for. What such a step has done
* to the machine, the control shares.
*/
function locationsInScripts(workflows, top) {
	const scripts = earlierSteps(workflows).map((step) => require_core.dig(step, ["run"])).filter(require_core.isString);
	const words = require_core.partsOf(scripts.flatMap((script) => script.split(/["'`;&|<>]/))).map((word) => word.replace(/^.*(\}|GITHUB_WORKSPACE)\//, ""));
	const folders = [".", ...valuesOf(workflows, "working-directory").filter(require_core.isString)];
	return require_core.unique(folders.flatMap((folder) => words.map((word) => node_path.default.join(top, folder, word))));
}
/** Every file that can choose a toolchain or a registry for a server, whether it exists or not. */
function toolchainFiles({ launch }, workflows, root, top) {
	const starts = "command" in launch ? require_core.parseLaunch(launch).invocations.map(({ directory }) => directory) : [];
	const folders = require_core.unique([root, ...starts].flatMap((folder) => require_outside.foldersUpTo(folder, top)));
	const named = workflows.flatMap(([key, value]) => key.endsWith("-version-file") && require_core.isString(value) ? node_path.default.resolve(top, value) : []);
	const usual = folders.flatMap((folder) => TOOLCHAIN_FILES.map((file) => node_path.default.join(folder, file)));
	const present = usual.filter(require_core.isFile).map((location) => require_core.relativeTo(top, location));
	const ignored = require_core.ignoredFiles(top, present);
	return require_core.unique([...usual.filter((location) => !ignored.has(require_core.relativeTo(top, location))), ...named]);
}
/** Whether a server gets a value that an earlier step has worked out, or should have. */
function dependsOnEarlierStep(server, workflows, { io }) {
	const scripts = valuesOf(workflows, "run").filter(require_core.isString);
	const exports = scripts.filter((script) => script.includes("GITHUB_ENV"));
	const hasOwnSteps = scripts.length > 0 || valuesOf(workflows, "uses").some((uses) => !PLAIN_ACTION.test(String(uses)));
	const isFromStep = (name) => {
		const assignment = new RegExp(`\\b${require_core.escapeRegExp(name)}(=|<<)`);
		if (exports.some((script) => assignment.test(script))) return true;
		const declared = valuesOf(workflows, "env").flatMap((env) => require_core.dig(env, [name]) ?? []);
		if (declared.length > 0) return declared.some((value) => isComputed(value, workflows));
		return io.env.GITHUB_ACTIONS === "true" && hasOwnSteps && Boolean(io.env[name]) && !require_core.isInherited(name) && !OF_RUNNER.test(name);
	};
	const inputs = server.place ? [] : valuesOf(workflows, "with").flatMap(require_core.entriesOf);
	return [...server.variables.keys(), ...require_core.namesOf(server.emptyVariables)].some(isFromStep) || inputs.some(([name, value]) => /^(command|url|headers|config)$/.test(name) && isComputed(value, workflows)) || inputs.some(([name, value]) => name === "url" && HOST_FROM_VARIABLE.test(String(value)));
}
// src/causes/screen.ts
function hasSameRecord(name, head, base) {
	const entriesOf = ({ entries }) => entries.filter((entry) => entry.name === name);
	return base !== void 0 && require_core.selectionOf(base).includes(name) && require_core.expectSame(entriesOf(head), entriesOf(base));
}
/** `entries` are those of one server, in every client. */
async function screen(entries, { settings, inventory }, baseline) {
	const { branch } = baseline;
	const { top } = branch;
	const provenances = entries.map((server) => require_outside.provenanceOf(server, top));
	if (provenances.includes("here")) return { passes: false };
	const hasUnknownOrigin = provenances.includes("unknown");
	const workflows = await require_job_edits.parseWorkflows(top, settings.io.env);
	const isSealed = (server) => !require_outside.namesThisMachine(server) && !require_outside.namesIgnoredFile(server, settings, top) && !dependsOnEarlierStep(server, workflows, settings);
	if (!hasUnknownOrigin && !entries.every(isSealed)) return { passes: false };
	if (baseline.trouble) return {
		passes: false,
		unproven: { noBase: baseline.trouble }
	};
	const isSame = (server) => baseline.isSame(server) && (hasUnknownOrigin || hasSameRecord(server.name, inventory, baseline.inventory));
	if (!entries.every(isSame)) return { passes: false };
	const toolchain = entries.flatMap((server) => toolchainFiles(server, workflows, settings.root, top)).filter(require_core.isFile);
	const variableFiles = entries.flatMap(({ transport, files }) => transport === "stdio" ? [] : files).map((file) => node_path.default.resolve(settings.root, file)).filter((location) => !require_core.isOutside(require_core.relativeTo(top, location)));
	try {
		const edited = (await Promise.all([require_job_edits.editedWorkflow(top, settings.io.env, branch.read), require_job_edits.firstEdited([...toolchain, ...variableFiles], top, branch.read)])).find(Boolean);
		return edited ? {
			passes: false,
			unproven: { edited }
		} : {
			passes: !hasUnknownOrigin,
			hasUnknownOrigin
		};
	} catch (error) {
		return {
			passes: false,
			unproven: { noBase: branch.explain(error) }
		};
	}
}
// src/causes/upstream.ts
/** Whether a snapshot is what a running server answered, or how it failed to. */
function wasStarted(snapshot) {
	const { state, entries } = snapshot;
	return state !== "skipped" && !require_core.standInOf(snapshot) && entries.every(({ launch }) => require_core.isStartable(launch));
}
function changeOf(snapshot, all) {
	const matches = all.filter((match) => match.snapshot?.name === snapshot.name && match.snapshot.clients.some((id) => snapshot.clients.includes(id)));
	const { diff, expected } = matches[0] ?? {};
	const from = expected?.release?.version;
	const to = snapshot.release?.version;
	const dropped = matches.flatMap(({ losses }) => losses.flatMap(({ costs }) => costs));
	return require_core.defined({
		failure: require_core.failureOf(snapshot),
		emptySecrets: snapshot.emptySecrets,
		releases: from && to && from !== to ? {
			from,
			to
		} : void 0,
		lost: diff?.lost.map(({ definition, successor }) => require_core.defined({
			name: definition.name,
			to: successor?.to
		})) ?? [],
		added: diff?.gained.filter(({ succeeds }) => !succeeds).map(({ definition }) => definition.name) ?? [],
		changed: require_core.unique([...diff?.changed.map(({ definition }) => definition.name) ?? [], ...dropped])
	});
}
/** With `only-affected` its recorded list is judged in its place. Otherwise it is only marked. */
function asUpstream(snapshot, matches, { settings, inventory }) {
	const { entries } = snapshot;
	if (settings.onlyAffected) {
		const standIn = {
			why: "unaffected",
			change: changeOf(snapshot, matches)
		};
		return require_core.standIns(entries, inventory.entries, standIn).flatMap((recorded) => require_core.snapshotsOf(recorded, {
			env: settings.io.env,
			alsoAs: settings.clients
		}));
	}
	const origin = entries[0] && require_core.originOf(entries[0], settings.root);
	const upstream = origin === "remote" || origin === "unpinned" ? origin : "pinned";
	return [{
		...snapshot,
		upstream
	}];
}
// src/causes/attribute.ts
var attribute_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	attribute: () => attribute,
	unaffectedAmong: () => unaffectedAmong
});
/** The offers, with each server's cause. With `only-affected`, upstream's are replaced by their records. */
async function attribute(offers, setup, baseline, options) {
	const { settings, inventory, config } = setup;
	const [survey] = offers.surveys;
	if (survey?.origin !== "live") return offers;
	const predicted = require_core.predict(survey, {
		servers: config.servers,
		alsoAs: settings.clients
	});
	const { matches } = require_core.compareWith(inventory, [predicted], settings.servers);
	const matchesOf = require_core.groupBy(matches, ({ snapshot }) => snapshot?.name);
	const context = {
		setup,
		baseline,
		blamesUpstream: options.blamesUpstream
	};
	const byServer = [...require_core.groupBy(survey.snapshots, ({ name }) => name)].map(([name, own]) => inquire(own, matchesOf.get(name) ?? [], context));
	const inquiries = (await Promise.all(byServer)).flat();
	const controls = await controlsFor(inquiries, setup, baseline, options);
	const snapshots = inquiries.flatMap((inquiry) => conclude(inquiry, controls.get(inquiry.snapshot.name), setup)).map((snapshot) => withDeletedFile(snapshot, baseline));
	const unprovenByServer = inquiries.map(({ snapshot: { name }, screening }) => [name, screening.unproven ?? controls.get(name)?.unproven]);
	return {
		...offers,
		surveys: [{
			...survey,
			snapshots
		}],
		notes: notesOn(new Map(unprovenByServer))
	};
}
/** The names of the remote servers that the change cannot have affected, so that they need no contact. */
async function unaffectedAmong(remotes, setup, baseline) {
	const names = [...require_core.groupBy(remotes, ({ name }) => name)].map(async ([name, entries]) => (await screen(entries, setup, baseline)).passes ? name : []);
	return new Set((await Promise.all(names)).flat());
}
function differs({ snapshot, expected, diff, losses }) {
	if (!snapshot || !wasStarted(snapshot)) return false;
	if (!expected || !diff) return true;
	return losses.some((loss) => !require_core.isFilter(loss) && (loss.costs.length > 0 || loss.isNewBreach)) || diff.instructions !== void 0 || diff.lost.length + diff.gained.length + diff.changed.length > 0;
}
/** `needs: local` says that a server runs on people's machines, which it cannot without its files. */
function withDeletedFile(snapshot, { deletedFiles }) {
	const { name, clients, entries, source } = snapshot;
	const file = deletedFiles?.get(name);
	if (file === void 0 || require_core.standInOf(snapshot)?.why !== "local") return snapshot;
	const failure = {
		cause: "not-found",
		message: `Its entry names ${require_core.at({ file })}, which this change deletes. Restore the file, or change the entry.`,
		isBroken: true
	};
	return {
		...require_core.failed(name, clients, failure),
		entries,
		source
	};
}
function notesOn(unprovenByServer) {
	const reasons = [...unprovenByServer].flatMap(([name, unproven]) => {
		if (!unproven) return [];
		return {
			name,
			reason: "edited" in unproven ? `this change edits ${require_core.at({ file: unproven.edited })}, which can affect any server. To tell them apart, make that edit by itself.` : `the base could not be tried. ${unproven.noBase}`
		};
	});
	return [...require_core.groupBy(reasons, ({ reason }) => reason)].map(([reason, own]) => `${require_core.codeList(require_core.namesOf(own))} may have changed upstream, but ${reason}`);
}
/** What can be told of one server without starting it again. */
async function inquire(snapshots, matches, { setup, baseline, blamesUpstream }) {
	const entries = snapshots.filter(wasStarted).flatMap((snapshot) => snapshot.entries);
	const isDifferent = matches.some(differs);
	const screening = isDifferent && blamesUpstream && setup.inventory.shape === "full" ? await screen(entries, setup, baseline) : { passes: false };
	const inquiries = snapshots.map(async (snapshot) => {
		const withheld = await withheldFrom(snapshot, baseline, setup.settings);
		const hasExcuse = isDifferent && wasStarted(snapshot) && (screening.passes || withheld.length > 0);
		const isFetched = (server) => require_outside.provenanceOf(server, baseline.branch.top) === "registry";
		return {
			snapshot,
			matches,
			screening,
			withheld,
			needsControl: hasExcuse && snapshot.entries.some(isFetched)
		};
	});
	return Promise.all(inquiries);
}
/** A snapshot with its cause. Where no control was needed, as for a URL, the screening decides. */
function conclude(inquiry, control, setup) {
	const { snapshot, matches, screening, withheld, needsControl } = inquiry;
	const isExcused = withheld.length > 0 && (!needsControl || control?.agrees);
	const marked = {
		...snapshot,
		hasUnknownOrigin: screening.hasUnknownOrigin,
		withheld: isExcused ? withheld : void 0
	};
	return screening.passes && wasStarted(snapshot) && (control?.provesUpstream ?? true) ? asUpstream(marked, matches, setup) : [marked];
}
async function controlsFor(inquiries, setup, baseline, options) {
	const suspects = inquiries.filter(({ needsControl }) => needsControl).map(({ snapshot }) => snapshot);
	if (suspects.length === 0) return /* @__PURE__ */ new Map();
	const [{ runControls }] = await Promise.all([Promise.resolve().then(() => require("./causes-control.cjs")), options.stopServers()]);
	return runControls(suspects, setup, baseline, options);
}
exports.attribute = attribute;
Object.defineProperty(exports, "attribute_exports", {
	enumerable: true,
	get: function() {
		return attribute_exports;
	}
});
exports.locationsInScripts = locationsInScripts;
exports.toolchainFiles = toolchainFiles;
exports.unaffectedAmong = unaffectedAmong;
