Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var require_vendor_chokidar = onFirstUse(() => require_vendor_chokidar = require("../vendor/chokidar.cjs"));
var require_ledger = onFirstUse(() => require_ledger = require("./watch-ledger.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_cli = onFirstUse(() => require_cli = require("./cli.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/support/file-watcher.ts
function ancestorsOf(file) {
	const parent = node_path.default.dirname(file);
	return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}
/**
* Calls back when one of the files is written, replaced, created or removed. It watches folders,
* since an editor that saves by rename replaces the file itself.
*/
async function watchFiles(files, onChange) {
	const wanted = new Set(files.flatMap((file) => [file, ...ancestorsOf(file)]));
	const folders = require_support.unique(files.flatMap((file) => ancestorsOf(file).find(node_fs.existsSync) ?? []));
	const watcher = require_vendor_chokidar.watch(folders, {
		ignoreInitial: true,
		ignored: (file) => !wanted.has(node_path.default.resolve(file))
	});
	watcher.on("all", onChange).on("error", onChange).on("raw", (_event, file) => {
		if (files.some((watched) => node_path.default.basename(watched) === node_path.default.basename(file ?? ""))) onChange();
	});
	await new Promise((resolve) => watcher.once("ready", resolve));
	return watcher;
}
// src/watch/watch.ts
const SAVE_MS = 100;
const RETURN_MS = 1e3;
async function readFiles(options, io, redactor, previous) {
	const settings = require_options.resolveSettings(options, io);
	const inventory = require_project.requireInventory(settings.root, settings.inventory);
	const had = (file) => Boolean(previous?.config.files.get(file)?.trim());
	let setup = require_project.readSetup({
		settings,
		redactor
	}, inventory);
	if ([...setup.config.files].some(([file, text]) => text === void 0 && had(file))) {
		await (0, node_timers_promises.setTimeout)(RETURN_MS);
		setup = require_project.readSetup({
			settings,
			redactor
		}, inventory);
	}
	const emptied = [...setup.config.files].find(([file, text]) => text?.trim() === "" && had(file));
	if (emptied) throw new require_support.InputError(`${require_support.at({ file: emptied[0] })} is empty, as if it were half saved.`);
	require_collect.prepareWithRecordedNames(setup);
	return {
		...setup,
		references: require_project.scanReferences(settings.root),
		plan: require_collect.planFor(setup)
	};
}
function stillStarting({ entries }) {
	return {
		...require_collect.identityOf(entries),
		state: "pending",
		failure: {
			cause: "timeout",
			message: "It is still starting."
		}
	};
}
function locationsOf(settings, { config, references }) {
	const { root, inventory } = settings;
	const files = [
		require_model.SETTINGS_FILE,
		...config.files.keys(),
		...references.found.map(({ place }) => place.file)
	];
	return [.../* @__PURE__ */ new Set([node_path.default.resolve(root, inventory), ...files.map((file) => require_project.locate(settings, file))])].sort();
}
/** Keeps the servers connected, and reports each change until the signal aborts. */
async function watch(options, io, listener, signal, hooks) {
	const redactor = require_sanitize.environmentRedactor(io.env);
	let files = await readFiles(options, io, redactor);
	let watching;
	let lastSaid = "";
	let reloading = Promise.resolve();
	let timer;
	let reported = /* @__PURE__ */ new Set();
	/** A report waits for servers that are starting, unless it has news of another. */
	const publish = ({ urgent = false } = {}) => {
		const { plan } = files;
		const discovered = plan.starts.flatMap(({ key }) => ledger.get(key) ?? []);
		const starting = plan.starts.filter(({ key }) => !ledger.get(key));
		if (signal.aborted || starting.length > 0 && !urgent) return;
		reported = new Set(discovered.map(({ start }) => start.key));
		const survey = require_collect.surveyOf(plan, discovered, files.inventory.entries, {
			env: io.env,
			alsoAs: files.settings.clients
		});
		const snapshots = [...survey.snapshots, ...starting.map(stillStarting)];
		const run = require_commands.checkOffers(files, { surveys: [{
			...survey,
			snapshots
		}] });
		const said = JSON.stringify(run.report, (key, value) => key === "stderr" ? void 0 : value);
		if (said !== lastSaid) listener.report(run);
		lastSaid = said;
	};
	const ledger = new require_ledger.Ledger((key) => queueMicrotask(() => publish({ urgent: reported.has(key) && ledger.get(key) !== void 0 })));
	const apply = async () => {
		const { plan, settings } = files;
		const keys = new Set(plan.starts.map(({ key }) => key));
		await Promise.all(ledger.ids().filter((key) => !keys.has(key)).map((key) => ledger.unload(key)));
		for (const start of plan.starts) ledger.load(start.key, start, {
			...settings,
			...hooks,
			redactor
		});
		const locations = locationsOf(settings, files);
		if (!require_support.sameJson(locations, watching?.locations)) {
			const watcher = await watchFiles(locations, onSave);
			await watching?.close();
			watching = {
				locations,
				close: () => watcher.close()
			};
			onSave();
		}
		publish();
	};
	const reload = async () => {
		try {
			files = await readFiles(options, io, redactor, files);
			await apply();
		} catch (error) {
			if (!(error instanceof require_support.InputError)) throw error;
			if (error.message !== lastSaid) listener.problem(redactor.redact(error.message));
			lastSaid = error.message;
		}
	};
	const onSave = () => {
		clearTimeout(timer);
		if (!signal.aborted) timer = setTimeout(() => void (reloading = reloading.then(reload)), SAVE_MS);
	};
	await (reloading = apply());
	if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
	clearTimeout(timer);
	await reloading;
	await Promise.all([watching?.close(), ledger.close()]);
}
// src/terminal/watch.ts
/** Prints each report of `watch`, until a signal comes or the output cannot be written. */
async function watchUntilSignal(options, format, io, hooks) {
	const stop = new AbortController();
	io.onInterrupt(() => stop.abort());
	io.stdout.on("error", () => stop.abort());
	let printed = Promise.resolve();
	const queue = (write) => {
		printed = printed.then(write);
		printed.catch(() => stop.abort());
	};
	const report = (run) => queue(() => format === "json" ? require_cli.print(io, require_report.renderJson(run.report, 0)) : require_cli.printRun(run, format, options).then(() => require_cli.print(io, "\n")));
	await watch(options, io, {
		report,
		problem: (message) => queue(() => require_cli.printProblem(io, message))
	}, stop.signal, hooks);
	await printed;
}
exports.watchUntilSignal = watchUntilSignal;
