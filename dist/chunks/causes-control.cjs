Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_copy = require("./project-base-copy.cjs");
const require_job_edits = require("./project-base-job-edits.cjs");
const require_attribute = require("./causes-attribute.cjs");
const require_outside = require("./causes-outside.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/causes/control.ts
const ONE_OFF_ID = /\[\d+\]|\b(?=[a-f-]*\d)[\da-f-]{4,}\b/gi;
/** What the control shows of each of these servers, by name. */
async function runControls(suspects, setup, { branch }, hooks) {
	try {
		return await require_copy.withBaseCopy(branch, setup.settings, (copy) => controlsIn(copy, suspects, setup, hooks));
	} catch (error) {
		if (!(error instanceof require_copy.NoCopy)) throw error;
		const untried = {
			agrees: false,
			provesUpstream: false,
			unproven: { noBase: error.message }
		};
		return new Map(suspects.map(({ name }) => [name, untried]));
	}
}
/** The setup that a run in the copy would have, with only the named servers. */
async function setupIn(copy, setup, names) {
	const moved = (value) => require_core.mapStrings(value, copy.relocate);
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
	const config = await require_core.unlessBroken(() => require_core.loadConfig(settings));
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
function answerTo(client, snapshot, alsoAs) {
	const failure = require_core.failureOf(snapshot);
	if (failure) return [failure.cause, require_core.withoutClock(failure.message).replace(ONE_OFF_ID, "")];
	const [alone] = require_core.predict({
		origin: "live",
		snapshots: [snapshot]
	}, {
		servers: [],
		alsoAs
	}).snapshots;
	if (alone?.state !== "listed" || alone.standIn) return null;
	const losses = alone.losses.filter((loss) => !require_core.isFilter(loss) && loss.basis !== "timing" && [client, ...alsoAs].includes(loss.client)).map((loss) => [loss.client, loss.lost.toSorted()]);
	return [
		alone.tools,
		require_core.otherListsOf(alone),
		alone.instructions ?? "",
		losses
	];
}
/** Whether the copy is true to the base, and the server needs nothing that it lacks. */
function isFairTrial(snapshot, baseSetup, copy, settings) {
	const failure = require_core.failureOf(snapshot);
	return snapshot.entries.every((server) => {
		const twin = baseSetup.config.servers.find(({ name, client }) => name === server.name && client === server.client);
		return twin?.definition === server.definition && require_outside.provenanceOf(twin, copy.top) === require_outside.provenanceOf(server, copy.restore(copy.top)) && !require_outside.namesUncommittedFile(server, copy.relocate, failure) && require_outside.hasPulledImages(server, settings, failure);
	});
}
async function answersIn(baseSetup, hooks) {
	const collector = new require_core.Collector(hooks);
	try {
		return (await collector.collect(baseSetup, [])).surveys.flatMap(({ snapshots }) => snapshots);
	} finally {
		await collector.stop();
	}
}
async function controlsIn(copy, suspects, setup, hooks) {
	const { settings } = setup;
	const top = copy.restore(copy.top);
	const baseSetup = await setupIn(copy, setup, require_core.namesOf(suspects));
	const answers = baseSetup ? await answersIn(baseSetup, hooks) : [];
	const answerOf = (client, snapshot) => require_core.canonical(require_core.mapStrings(answerTo(client, snapshot, settings.clients), copy.restore));
	const isAnsweredAlike = (snapshot) => snapshot.clients.every((client) => {
		const twin = answers.find(({ name, clients }) => name === snapshot.name && clients.includes(client));
		return twin !== void 0 && answerOf(client, twin) === answerOf(client, snapshot);
	});
	const workflows = await require_job_edits.parseWorkflows(top, settings.io.env);
	const compared = [
		...setup.config.files.keys(),
		setup.inventory.file,
		require_core.SETTINGS_FILE
	].map((file) => node_path.default.resolve(settings.root, file));
	const scripts = require_attribute.locationsInScripts(workflows, top).filter((location) => !compared.includes(location) && copy.relocate(location) !== location && require_core.isFile(copy.relocate(location)));
	const controls = /* @__PURE__ */ new Map();
	for (const [name, own] of require_core.groupBy(suspects, (snapshot) => snapshot.name)) {
		const agrees = own.every((snapshot) => baseSetup && isAnsweredAlike(snapshot) && isFairTrial(snapshot, baseSetup, copy, settings));
		const toolchain = own.flatMap(({ entries }) => entries).flatMap((server) => require_attribute.toolchainFiles(server, workflows, settings.root, top));
		const edited = agrees ? await require_job_edits.firstEdited([...toolchain, ...scripts], top, require_copy.readerOf(copy)) : void 0;
		controls.set(name, {
			agrees,
			provesUpstream: agrees && !edited,
			unproven: edited ? { edited } : void 0
		});
	}
	return controls;
}
exports.runControls = runControls;
