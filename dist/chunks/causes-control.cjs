Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
let node_fs = require("node:fs");
let node_path = require("node:path");
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_scratch_repository = onFirstUse(() => require_scratch_repository = require("./project-base-scratch-repository.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_causes = onFirstUse(() => require_causes = require("./causes.cjs"));
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/project/base/copy.ts
function submodulesIn(listing = "") {
	return listing.split("\0").filter((entry) => entry.startsWith("160000 "));
}
/** Submodules need credentials of their own, so the checkout lends those that the change leaves alone. */
async function lendSubmodules(top, copy, run) {
	const listing = [
		"ls-files",
		"--stage",
		"-z"
	];
	const here = submodulesIn(require_support.git(top, ...listing));
	for (const entry of submodulesIn(await run(listing))) {
		const folder = entry.slice(entry.indexOf("	") + 1);
		if (!here.includes(entry)) throw new require_scratch_repository.NoCopy(`The change moves the submodule ${require_support.code(folder)}.`);
		const filter = (source) => node_path.default.basename(source) !== ".git";
		if (node_fs.default.existsSync(node_path.default.join(top, folder))) node_fs.default.cpSync(node_path.default.join(top, folder), node_path.default.join(copy, folder), {
			recursive: true,
			verbatimSymlinks: true,
			filter
		});
	}
}
/** Reads the copy in place of the checkout. */
function readerOf({ relocate }) {
	return async (location) => require_support.isFile(relocate(location)) ? require_support.textOrEmpty(relocate(location)) : void 0;
}
/** Lends a copy of the base to `work`. Throws `NoCopy` where there can be none. */
async function withBaseCopy(base, settings, work) {
	const ref = base.ref();
	if (ref === void 0) throw new require_scratch_repository.NoCopy("The event names no base.");
	return require_scratch_repository.withScratchRepository(base, settings, async ({ top, run, checkOut }) => {
		await checkOut(ref).catch(require_scratch_repository.asNoCopy(settings));
		if (require_support.isFile(node_path.default.join(top, ".gitmodules"))) await lendSubmodules(base.top, top, run).catch(require_scratch_repository.asNoCopy(settings));
		return work({
			top,
			relocate: require_support.mover(base.top, top),
			restore: require_support.mover(top, base.top)
		});
	});
}
// src/causes/hidden-edit.ts
/** Whether the change deletes what the base has at a location, or alters a byte but for line ends. */
function isAltered(location, copy) {
	const bytesOf = (file) => (0, node_fs.readFileSync)(file, "latin1");
	const before = copy.relocate(location);
	if (!require_support.isFile(before)) return (0, node_fs.existsSync)(before) && !(0, node_fs.existsSync)(location);
	return !require_support.isFile(location) || !require_project.sameLines(bytesOf(location), bytesOf(before));
}
/** The first file that the change edits, and whose effect on a server the control cannot show. */
async function hiddenEdit(snapshots, { settings, config, inventory }, copy, workflows) {
	const { root } = settings;
	const top = copy.restore(copy.top);
	const entries = snapshots.flatMap((snapshot) => snapshot.entries);
	const compared = [
		...config.files.keys(),
		inventory.file,
		require_model.SETTINGS_FILE
	].filter((file) => !entries.some(({ files }) => files.includes(file))).map((file) => node_path.default.resolve(root, file));
	const counts = (location) => !compared.includes(location) && copy.relocate(location) !== location;
	const altered = (snapshots.some(require_model.failureOf) ? entries.flatMap((own) => require_causes.namedLocations(own, root)) : []).find((location) => counts(location) && isAltered(location, copy));
	if (altered) return require_support.relativeTo(top, altered);
	const scripts = require_causes.locationsInScripts(workflows, top).filter((location) => counts(location) && require_support.isFile(copy.relocate(location)));
	const toolchain = entries.flatMap((server) => require_causes.toolchainFiles(server, workflows, root, top));
	return require_project.firstEdited([...toolchain, ...scripts], top, readerOf(copy));
}
// src/causes/control.ts
const ONE_OFF = /\b[\d.]+ ?([nµμum]?s|(milli)?sec(ond)?s?)\b|\[\d+\]|\b(?=[a-f-]*\d)[\da-f-]{4,}\b/gi;
/** What the control shows of each of these servers, by name. */
async function runControls(suspects, setup, { branch }, hooks) {
	try {
		return await withBaseCopy(branch, setup.settings, (copy) => controlsIn(copy, suspects, setup, hooks));
	} catch (error) {
		if (!(error instanceof require_scratch_repository.NoCopy)) throw error;
		const untried = {
			agrees: false,
			provesUpstream: false,
			unproven: { noBase: error.message }
		};
		return new Map(suspects.map(({ name }) => [name, untried]));
	}
}
/** The setup that a run in the copy would have, with only the named servers. */
function setupIn(copy, setup, names) {
	const moved = (value) => require_support.mapStrings(value, copy.relocate);
	const { root, configs, io } = setup.settings;
	const settings = {
		...setup.settings,
		root: moved(root),
		configs: moved(configs),
		servers: [],
		io: {
			...io,
			env: moved({ ...io.env })
		}
	};
	const config = require_support.unlessBroken(() => require_project.loadConfig(settings));
	if (!config) return;
	const servers = config.servers.filter(({ name }) => names.includes(name)).map((server) => ({
		...server,
		launch: moved(server.launch)
	}));
	return {
		...setup,
		settings,
		config: {
			...config,
			servers
		}
	};
}
/** All that a server's answer means to one client. The same definitions on other pages are another answer. */
function answerTo(client, snapshot, alsoAs, copy) {
	const failure = require_model.failureOf(snapshot);
	if (failure) return [failure.cause, require_sanitize.withoutClock(copy.restore(failure.message)).replace(ONE_OFF, "")];
	const [alone] = require_clients.predict({
		origin: "live",
		snapshots: [snapshot]
	}, {
		servers: [],
		alsoAs
	}).snapshots;
	if (alone?.state !== "listed" || alone.standIn) return null;
	const losses = alone.losses.filter((loss) => !require_model.isFilter(loss) && loss.basis !== "timing" && [client, ...alsoAs].includes(loss.client)).map((loss) => [loss.client, loss.lost.toSorted()]);
	return [
		alone.tools,
		require_model.otherListsOf(alone),
		alone.instructions ?? "",
		losses
	];
}
/** Whether the copy is true to the base, and the two starts did not just lack the same file or image. */
function isFairTrial(snapshot, baseSetup, copy, settings) {
	const failure = require_model.failureOf(snapshot);
	return snapshot.entries.every((server) => {
		const twin = baseSetup.config.servers.find((other) => require_model.isSameEntry(other, server));
		return twin?.definition === server.definition && require_causes.provenanceOf(twin, copy.top) === require_causes.provenanceOf(server, copy.restore(copy.top)) && !require_causes.failsOnAbsentFile(server, failure) && require_causes.hasPulledImages(server, settings, failure);
	});
}
async function controlsIn(copy, suspects, setup, hooks) {
	const { settings } = setup;
	const workflows = require_project.parseWorkflows(copy.restore(copy.top), settings.io.env);
	const baseSetup = setupIn(copy, setup, require_support.namesOf(suspects));
	const answers = baseSetup ? await require_collect.listOnce(baseSetup, hooks, { recorded: [] }) : [];
	const answerOf = (client, snapshot) => answerTo(client, snapshot, settings.clients, copy);
	const isAlike = (base, head) => require_support.sameJson(base, head) || require_support.sameJson(require_support.mapStrings(base, copy.restore), head);
	const isAnsweredAlike = (snapshot) => snapshot.clients.every((client) => {
		const twin = answers.find(({ name, clients }) => name === snapshot.name && clients.includes(client));
		return twin !== void 0 && isAlike(answerOf(client, twin), answerOf(client, snapshot));
	});
	const controls = /* @__PURE__ */ new Map();
	for (const [name, own] of require_support.groupBy(suspects, (snapshot) => snapshot.name)) {
		const agrees = own.every((snapshot) => baseSetup && isAnsweredAlike(snapshot) && isFairTrial(snapshot, baseSetup, copy, settings));
		const mayProve = agrees && !own.some(({ entries }) => entries.some((server) => require_causes.namesUncommittedFile(server, copy.relocate)));
		const edited = mayProve ? await hiddenEdit(own, setup, copy, workflows) : void 0;
		controls.set(name, {
			agrees,
			provesUpstream: mayProve && !edited,
			unproven: edited ? { edited } : void 0
		});
	}
	return controls;
}
exports.runControls = runControls;
