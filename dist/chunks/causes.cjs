const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
let node_path = require("node:path");
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/causes/forks.ts
function isOwnServer({ launch }, top) {
	const process = require_model.processOf(launch);
	if (!process || [process.command, ...process.args].some((word) => word.includes("node_modules"))) return false;
	return !("command" in launch) || require_launch.runsOwnCode(process, top);
}
/**
* The empty secrets that can explain a snapshot, through no fault of the change. A package or an
* image also needs the control to agree, which the caller sees to.
*/
async function withheldFrom(snapshot, baseline, { failOn }) {
	const { entries, emptySecrets = [] } = snapshot;
	const { top, read, secretsWithheld } = baseline.branch;
	if (!secretsWithheld || require_model.standInOf(snapshot)) return [];
	if (!entries.every((server) => baseline.isSame(server))) return [];
	const failure = require_model.failureOf(snapshot);
	const secrets = emptySecrets.filter((name) => !failure || failure.variables?.includes(name));
	if (secrets.length === 0) return [];
	if (!failure && failOn.includes("unrecorded") && entries.some((server) => isOwnServer(server, top))) return [];
	const processes = entries.flatMap(({ launch }) => require_model.processOf(launch) ?? []);
	return (await Promise.all(processes.map((process) => require_launch.isUpgraded(process, top, read).catch(() => true)))).includes(true) ? [] : secrets;
}
// src/causes/outside.ts
const THIS_MACHINE = /(?<![\w-])(localhost|127(\.\d+){3}|0\.0\.0\.0|host\.(docker|containers)\.internal)(?![\w-])|\[::1?\]/i;
const NO_SUCH_IMAGE = /denied|not found|manifest unknown|does not exist|no such image|not known/i;
const FILE_NAME = /^[^@:]*\w\.[a-z]+$/i;
const HOST_NAME = /^[\w.-]+\.(com|net|org|io|ai|co|app|cloud|internal|test|example)$/i;
const INSPECT_MS = 3e4;
const isSetUp = ({ words }) => /^(\(?cd|pushd|export|set)$/.test(words[0] ?? "");
function isFetched({ words, packages, container }, definition) {
	const isSpelled = (name) => definition.includes(name) && !node_path.default.isAbsolute(name);
	if (container?.image !== void 0) return isSpelled(container.image);
	const rest = words.slice(words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? "")) + 1);
	const wraps = rest.some((word, index) => require_launch.isRuntime(word) || rest[index - 1] === "--" && /^\w/.test(word));
	return packages.length > 0 && packages.every((name) => isSpelled(name) && !require_launch.isRuntime(name)) && !wraps;
}
function isOnPath({ words: [program = ""], launchers, container }) {
	const runsOtherCode = require_launch.isRuntime(program) || require_launch.isShell(program) || launchers.length > 0 || container;
	return /^[\w.+-]+$/.test(program) && !runsOtherCode;
}
/** `top` is the repository's root. */
function provenanceOf({ launch, definition }, top) {
	if (!require_model.isStartable(launch)) return "here";
	if (launch.transport !== "stdio") {
		const [site = ""] = /^\w+:\/\/[^/?#]*/.exec(launch.url) ?? [];
		if (launch.start || launch.headersHelper) return "here";
		if (!site || !definition.includes(site)) return "unknown";
		return THIS_MACHINE.test(site) || !/[.[]/.test(site) ? "here" : "url";
	}
	if (require_launch.runsOwnCode(launch, top) || require_launch.dependenciesOf(launch, top).length > 0) return "here";
	const commands = require_launch.parseLaunch(launch).invocations.filter((invocation) => !isSetUp(invocation));
	if (commands.length > 0 && commands.every((command) => isFetched(command, definition))) return "registry";
	return commands.some(isOnPath) ? "unknown" : "here";
}
/** Every location that a word of the entry may stand for. Most are no files at all. */
function locationsIn(launch) {
	const isNoPath = (word) => /^(-|\/\/(?!\/))/.test(word);
	return require_launch.parseLaunch(launch).invocations.flatMap(({ words, packages, container, directory }) => {
		const code = [
			words[0],
			...packages,
			container?.image,
			container?.action
		];
		const values = Object.entries(launch.env).flatMap(([name, value]) => name === "PATH" ? [] : value);
		const given = [...words.filter((word) => !code.includes(word)), ...values];
		return require_support.unique(require_launch.partsOf(given)).filter((word) => !isNoPath(word)).map((word) => ({
			word,
			location: node_path.default.resolve(directory, word)
		}));
	});
}
/** An ignored file is made by an earlier step, so the copy of the base would lack it too. */
function namesIgnoredFile(server, { root }, top) {
	const inside = [..."command" in server.launch ? [server.launch.cwd] : [], ...namedLocations(server, root)].map((location) => require_support.relativeTo(top, location)).filter((file) => file !== "" && !require_support.isOutside(file));
	return require_support.ignoredFiles(top, inside.flatMap((file) => [file, `${file}/`])).size > 0;
}
/** Every location that a server's entry may name, its env files among them. */
function namedLocations({ launch, files }, root) {
	return [..."command" in launch ? locationsIn(launch).map(({ location }) => location) : [], ...files.map((file) => node_path.default.resolve(root, file))];
}
/**
* A file that is in no commit may come from an earlier step, which the change may have broken. So
* may a folder in the checkout. `relocate` leads from there into the copy of the base.
*/
function namesUncommittedFile({ launch }, relocate) {
	return "command" in launch && locationsIn(launch).some(({ location }) => {
		return relocate(location) !== location ? (0, node_fs.existsSync)(location) && !(0, node_fs.existsSync)(relocate(location)) : require_support.isFile(location);
	});
}
/** Whether a server that failed has spoken of a file that its entry names, and that is not there. */
function failsOnAbsentFile({ launch }, failure) {
	return "command" in launch && locationsIn(launch).some(({ word, location }) => FILE_NAME.test(word) && !HOST_NAME.test(word) && !(0, node_fs.existsSync)(location) && failure?.stderr?.includes(node_path.default.basename(location)));
}
function namesThisMachine({ launch }) {
	if (!("command" in launch)) return false;
	const values = Object.entries(launch.env).flatMap(([name, value]) => /proxy$/i.test(name) ? [] : value);
	return [...launch.args, ...values].some((text) => THIS_MACHINE.test(text));
}
/** Asks the container engine whether each image of a launch came from a registry. */
function hasPulledImages({ launch }, settings, failure) {
	if (!("command" in launch)) return true;
	return require_launch.parseLaunch(launch).invocations.every(({ words: [engine = ""], container }) => {
		if (container?.image === void 0) return true;
		const { status, stdout } = (0, node_child_process.spawnSync)(engine, [
			"image",
			"inspect",
			container.image
		], {
			cwd: launch.cwd,
			env: require_collect.childEnvironment(settings, launch.env),
			encoding: "utf8",
			timeout: INSPECT_MS
		});
		if (status !== 0) return failure !== void 0 && !NO_SUCH_IMAGE.test(failure.stderr ?? "");
		const image = require_support.dig(require_support.tryJson(stdout), [0]);
		const digests = require_support.dig(image, ["RepoDigests"]);
		const builds = require_support.dig(image, ["Identity", "Build"]);
		return require_support.isArray(digests) && digests.length > 0 && !(require_support.isArray(builds) && builds.length > 0);
	});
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
const PLAIN_ACTION = new RegExp(`^actions/|/setup-\\w+@|${require_support.NAME}`);
function valuesOf(workflows, wanted) {
	return workflows.flatMap(([key, value]) => key === wanted ? [value] : []);
}
function isComputed(value, workflows) {
	if (!require_support.isString(value)) return false;
	const matrices = /\bmatrix\s*[.[]/.test(value) ? valuesOf(workflows, "matrix") : [];
	return COMPUTED.test(value) || COMPUTED.test(JSON.stringify(matrices));
}
/** The steps that can run before the check, which a local action may hold. */
function earlierSteps(workflows) {
	const mayCheck = (step) => /rollcall|"uses":"\.\//.test(JSON.stringify(step));
	const ofJobs = valuesOf(workflows, "steps").filter(require_support.isArray).flatMap((steps) => steps.slice(0, steps.findLastIndex(mayCheck) + 1));
	const ofActions = valuesOf(workflows, "runs").flatMap((runs) => require_support.dig(runs, ["steps"]) ?? []);
	return [...ofJobs, ...ofActions];
}
/**
* Every location that a word in an earlier step's script may stand for. What such a step has done
* to the machine, the control shares.
*/
function locationsInScripts(workflows, top) {
	const scripts = earlierSteps(workflows).map((step) => require_support.dig(step, ["run"])).filter(require_support.isString);
	const words = require_launch.partsOf(scripts.flatMap((script) => script.split(/["'`;&|<>]/))).map((word) => word.replace(/^.*(\}|GITHUB_WORKSPACE)\//, ""));
	const folders = [".", ...valuesOf(workflows, "working-directory").filter(require_support.isString)];
	return require_support.unique(folders.flatMap((folder) => words.map((word) => node_path.default.join(top, folder, word))));
}
/** Every file that can choose a toolchain or a registry for a server, whether it exists or not. */
function toolchainFiles({ launch }, workflows, root, top) {
	const starts = "command" in launch ? require_launch.parseLaunch(launch).invocations.map(({ directory }) => directory) : [];
	const folders = require_support.unique([root, ...starts].flatMap((folder) => require_launch.foldersUpTo(folder, top)));
	const named = workflows.flatMap(([key, value]) => key.endsWith("-version-file") && require_support.isString(value) ? node_path.default.resolve(top, value) : []);
	const usual = folders.flatMap((folder) => TOOLCHAIN_FILES.map((file) => node_path.default.join(folder, file)));
	const present = usual.filter(require_support.isFile).map((location) => require_support.relativeTo(top, location));
	const ignored = require_support.ignoredFiles(top, present);
	return require_support.unique([...usual.filter((location) => !ignored.has(require_support.relativeTo(top, location))), ...named]);
}
/** Whether a server gets a value that an earlier step has worked out, or should have. */
function dependsOnEarlierStep(server, workflows, { io }) {
	const scripts = valuesOf(workflows, "run").filter(require_support.isString);
	const exports = scripts.filter((script) => script.includes("GITHUB_ENV"));
	const hasOwnSteps = scripts.length > 0 || valuesOf(workflows, "uses").some((uses) => !PLAIN_ACTION.test(String(uses)));
	const isFromStep = (name) => {
		const assignment = new RegExp(`\\b${require_support.escapeRegExp(name)}(=|<<)`);
		if (exports.some((script) => assignment.test(script))) return true;
		const declared = valuesOf(workflows, "env").flatMap((env) => require_support.dig(env, [name]) ?? []);
		if (declared.length > 0) return declared.some((value) => isComputed(value, workflows));
		return io.env.GITHUB_ACTIONS === "true" && hasOwnSteps && Boolean(io.env[name]) && !require_collect.isInherited(name) && !OF_RUNNER.test(name);
	};
	const inputs = server.place ? [] : valuesOf(workflows, "with").flatMap(require_support.entriesOf);
	return [...server.variables.keys(), ...require_support.namesOf(server.emptyVariables)].some(isFromStep) || inputs.some(([name, value]) => /^(command|url|headers|config)$/.test(name) && isComputed(value, workflows)) || inputs.some(([name, value]) => name === "url" && HOST_FROM_VARIABLE.test(String(value)));
}
// src/causes/screen.ts
function hasSameRecord(name, head, base) {
	const entriesOf = ({ entries }) => entries.filter((entry) => entry.name === name);
	return base !== void 0 && require_model.selectionOf(base).includes(name) && require_edit.expectSame(entriesOf(head), entriesOf(base));
}
/** `entries` are those of one server, in every client. */
async function screen(entries, { settings, inventory }, baseline) {
	const { branch } = baseline;
	const { top } = branch;
	const provenances = entries.map((server) => provenanceOf(server, top));
	if (provenances.includes("here")) return { passes: false };
	const hasUnknownOrigin = provenances.includes("unknown");
	const workflows = require_project.parseWorkflows(top, settings.io.env);
	const isSealed = (server) => !namesThisMachine(server) && !namesIgnoredFile(server, settings, top) && !dependsOnEarlierStep(server, workflows, settings);
	if (!hasUnknownOrigin && !entries.every(isSealed)) return { passes: false };
	if (baseline.trouble) return {
		passes: false,
		unproven: { noBase: baseline.trouble }
	};
	const isSame = (server) => baseline.isSame(server) && (hasUnknownOrigin || hasSameRecord(server.name, inventory, baseline.inventory));
	if (!entries.every(isSame)) return { passes: false };
	const toolchain = entries.flatMap((server) => toolchainFiles(server, workflows, settings.root, top)).filter(require_support.isFile);
	const variableFiles = entries.flatMap(({ transport, files }) => transport === "stdio" ? [] : files).map((file) => node_path.default.resolve(settings.root, file)).filter((location) => !require_support.isOutside(require_support.relativeTo(top, location)));
	try {
		const edited = (await Promise.all([require_project.editedWorkflow(top, settings.io.env, branch.read), require_project.firstEdited([...toolchain, ...variableFiles], top, branch.read)])).find(Boolean);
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
	return state !== "skipped" && !require_model.standInOf(snapshot) && entries.every(({ launch }) => require_model.isStartable(launch));
}
function changeOf(snapshot, all) {
	const matches = all.filter((match) => match.snapshot?.name === snapshot.name && match.snapshot.clients.some((id) => snapshot.clients.includes(id)));
	const { diff, expected } = matches[0] ?? {};
	const from = expected?.release?.version;
	const to = snapshot.release?.version;
	const dropped = matches.flatMap(({ losses }) => losses.flatMap(({ costs }) => costs));
	return require_support.defined({
		failure: require_model.failureOf(snapshot),
		emptySecrets: snapshot.emptySecrets,
		releases: from && to && from !== to ? {
			from,
			to
		} : void 0,
		lost: diff?.lost.map(({ definition, successor }) => require_support.defined({
			name: definition.name,
			to: successor?.to
		})) ?? [],
		added: diff?.gained.filter(({ succeeds }) => !succeeds).map(({ definition }) => definition.name) ?? [],
		changed: require_support.unique([...diff?.changed.map(({ definition }) => definition.name) ?? [], ...dropped])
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
		return require_collect.standIns(entries, inventory.entries, standIn).flatMap((recorded) => require_collect.snapshotsOf(recorded, {
			env: settings.io.env,
			alsoAs: settings.clients
		}));
	}
	const origin = entries[0] && require_launch.originOf(entries[0], settings.root);
	const upstream = origin === "remote" || origin === "unpinned" ? origin : "pinned";
	return [{
		...snapshot,
		upstream
	}];
}
// src/causes/attribute.ts
/**
* The offers, with each server's cause. With `only-affected`, upstream's are replaced by their
* records. They are the same object if there is nothing to add, so that `drift` still holds.
*/
async function attribute(offers, setup, baseline, options) {
	const [survey] = offers.surveys;
	if (survey?.origin !== "live") return offers;
	const matchesOf = require_support.groupBy(options.drift().matches, ({ snapshot }) => snapshot?.name);
	const context = {
		setup,
		baseline,
		blamesUpstream: options.blamesUpstream
	};
	const byServer = [...require_support.groupBy(survey.snapshots, ({ name }) => name)].map(([name, own]) => inquire(own, matchesOf.get(name) ?? [], context));
	const inquiries = (await Promise.all(byServer)).flat();
	const controls = await controlsFor(inquiries, setup, baseline, options);
	const snapshots = inquiries.flatMap((inquiry) => conclude(inquiry, controls.get(inquiry.snapshot.name), setup)).map((snapshot) => withDeletedFile(snapshot, baseline));
	const unprovenByServer = inquiries.map(({ snapshot: { name }, screening }) => [name, screening.unproven ?? controls.get(name)?.unproven]);
	const excused = require_support.namesOf(snapshots.filter(({ withheld }) => withheld));
	const notes = notesOn(new Map(unprovenByServer.filter(([name]) => !excused.includes(name))));
	if (snapshots.length === survey.snapshots.length && snapshots.every((snapshot, index) => snapshot === survey.snapshots[index]) && notes.length === 0) return offers;
	return {
		...offers,
		surveys: [{
			...survey,
			snapshots
		}],
		notes
	};
}
/** The names of the remote servers that the change cannot have affected, so that they need no contact. */
async function unaffectedAmong(remotes, setup, baseline) {
	const names = [...require_support.groupBy(remotes, ({ name }) => name)].map(async ([name, entries]) => (await screen(entries, setup, baseline)).passes ? name : []);
	return new Set((await Promise.all(names)).flat());
}
function differs({ snapshot, expected, diff, losses }) {
	if (!snapshot || !wasStarted(snapshot)) return false;
	if (!expected || !diff) return true;
	return losses.some((loss) => !require_model.isFilter(loss) && (loss.costs.length > 0 || loss.isNewBreach)) || diff.instructions !== void 0 || diff.lost.length + diff.gained.length + diff.changed.length > 0;
}
/** `needs: local` says that a server runs on people's machines, which it cannot without its files. */
function withDeletedFile(snapshot, { deletedFiles }) {
	const { name, clients, entries, source } = snapshot;
	const file = deletedFiles?.get(name);
	if (file === void 0 || require_model.standInOf(snapshot)?.why !== "local") return snapshot;
	const failure = {
		cause: "not-found",
		message: `Its entry names ${require_support.at({ file })}, which this change deletes. Restore the file, or change the entry.`,
		isBroken: true
	};
	return {
		...require_model.failed(name, clients, failure),
		entries,
		source
	};
}
function notesOn(unprovenByServer) {
	const reasons = [...unprovenByServer].flatMap(([name, unproven]) => {
		if (!unproven) return [];
		return {
			name,
			reason: "edited" in unproven ? `this change edits ${require_support.at({ file: unproven.edited })}, which can have the same effect. To tell them apart, make that edit by itself.` : `the base could not be tried. ${unproven.noBase}`
		};
	});
	return [...require_support.groupBy(reasons, ({ reason }) => reason)].map(([reason, own]) => `${require_support.codeList(require_support.namesOf(own))} may have changed upstream, but ${reason}`);
}
/** What can be told of one server without starting it again. */
async function inquire(snapshots, matches, { setup, baseline, blamesUpstream }) {
	const entries = snapshots.filter(wasStarted).flatMap((snapshot) => snapshot.entries);
	const isDifferent = matches.some(differs);
	const screening = isDifferent && blamesUpstream && setup.inventory.shape === "full" ? await screen(entries, setup, baseline) : { passes: false };
	const inquiries = snapshots.map(async (snapshot) => {
		const withheld = await withheldFrom(snapshot, baseline, setup.settings);
		const hasExcuse = isDifferent && wasStarted(snapshot) && (screening.passes || withheld.length > 0);
		const isFetched = (server) => provenanceOf(server, baseline.branch.top) === "registry";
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
	const { hasUnknownOrigin } = screening;
	const marked = isExcused || hasUnknownOrigin ? {
		...snapshot,
		hasUnknownOrigin,
		withheld: isExcused ? withheld : void 0
	} : snapshot;
	return screening.passes && wasStarted(snapshot) && (control?.provesUpstream ?? true) ? asUpstream(marked, matches, setup) : [marked];
}
async function controlsFor(inquiries, setup, baseline, options) {
	const suspects = inquiries.filter(({ needsControl }) => needsControl).map(({ snapshot }) => snapshot);
	if (suspects.length === 0) return /* @__PURE__ */ new Map();
	const [{ runControls }] = await Promise.all([Promise.resolve().then(() => require("./causes-control.cjs")), options.stopServers()]);
	return runControls(suspects, setup, baseline, options);
}
Object.defineProperty(exports, "attribute", {
	enumerable: true,
	get: function() {
		return attribute;
	}
});
Object.defineProperty(exports, "failsOnAbsentFile", {
	enumerable: true,
	get: function() {
		return failsOnAbsentFile;
	}
});
Object.defineProperty(exports, "hasPulledImages", {
	enumerable: true,
	get: function() {
		return hasPulledImages;
	}
});
Object.defineProperty(exports, "locationsInScripts", {
	enumerable: true,
	get: function() {
		return locationsInScripts;
	}
});
Object.defineProperty(exports, "namedLocations", {
	enumerable: true,
	get: function() {
		return namedLocations;
	}
});
Object.defineProperty(exports, "namesUncommittedFile", {
	enumerable: true,
	get: function() {
		return namesUncommittedFile;
	}
});
Object.defineProperty(exports, "provenanceOf", {
	enumerable: true,
	get: function() {
		return provenanceOf;
	}
});
Object.defineProperty(exports, "toolchainFiles", {
	enumerable: true,
	get: function() {
		return toolchainFiles;
	}
});
Object.defineProperty(exports, "unaffectedAmong", {
	enumerable: true,
	get: function() {
		return unaffectedAmong;
	}
});
