Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_compare = onFirstUse(() => require_compare = require("./commands-compare.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_read = onFirstUse(() => require_read = require("./collect-saved-read.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var node_events = onFirstUse(() => node_events = require("node:events"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_ledger = onFirstUse(() => require_ledger = require("./watch-ledger.cjs"));
// src/watch/roster.ts
/** A host must not be handed a tool that the config's own rules keep from the model. */
function withoutFiltered(snapshot) {
	if (snapshot.state !== "listed") return snapshot;
	const filters = snapshot.losses.filter(({ basis }) => basis === "excluded" || basis === "not-included");
	const filtered = new Set(filters.flatMap(({ lost }) => lost));
	return {
		...snapshot,
		tools: snapshot.tools.filter(({ name }) => !filtered.has(name))
	};
}
/**
* A live table of tools, with a ledger of which server gave which. A loaded server is listed again
* when it announces a change, and is started again, with back-off, when it fails.
*/
var Roster = class {
	#settings;
	#events = new node_events.EventEmitter();
	#ledger = new require_ledger.Ledger((name) => this.#refresh(name));
	#table = /* @__PURE__ */ new Map();
	constructor(options = {}) {
		this.#settings = require_sanitize.safely(() => require_options.resolveSettings(options, require_options.processIo), require_options.processIo.env, Object.values(options));
		options.signal?.addEventListener("abort", () => void this.close(), { once: true });
	}
	/**
	* Connects one server and adds its tools. With no definition, the project's config gives it.
	* Loading it again, or at the same time, keeps the one connection, unless the definition differs.
	* A server that fails resolves with the status `failed`, and is tried until it is unloaded.
	*/
	load(name, definition) {
		return this.#load(name, definition).catch((error) => {
			const { configs, io } = this.#settings;
			throw require_sanitize.withoutSecrets(error, configs, require_sanitize.environmentRedactor(io.env));
		});
	}
	async #load(name, definition) {
		this.#settings.signal?.throwIfAborted();
		const settings = definition ? {
			...this.#settings,
			user: false,
			configs: [JSON.stringify({ mcpServers: { [name]: definition } })]
		} : this.#settings;
		const config = require_project.loadConfig(settings);
		require_support.requireKnown("server", [name], require_support.unique(require_support.namesOf(config.servers)));
		const [start, other] = require_collect.startsOf(config.servers.filter((server) => server.name === name));
		if (other) throw new require_support.InputError(`Clients define ${require_support.code(name)} in different ways. Name one file in ${require_support.code("config")}.`);
		const redactor = require_sanitize.environmentRedactor(settings.io.env);
		require_sanitize.addSecretsOf(config.servers, redactor);
		if (start) await this.#ledger.load(name, start, {
			...settings,
			redactor,
			otherLists: []
		});
		return this.#table.get(name) ?? {
			name,
			clients: [],
			status: "skipped",
			tools: []
		};
	}
	/** Removes one server's tools at once, and resolves when the server has stopped. */
	unload(name) {
		return this.#ledger.unload(name);
	}
	/** Unloads every server. */
	close() {
		return this.#ledger.close();
	}
	/** The tools of the servers that are up, by server and then by name. */
	tools() {
		return this.servers().flatMap(({ name: server, tools }) => tools.map((tool) => ({
			server,
			tool
		})));
	}
	/** The loaded servers by name, each with its whole tools or its failure. */
	servers() {
		return [...this.#table.keys()].sort().flatMap((name) => this.#table.get(name) ?? []);
	}
	on(event, listener) {
		this.#events.on(event, listener);
		return this;
	}
	off(event, listener) {
		this.#events.off(event, listener);
		return this;
	}
	#refresh(server) {
		const discovered = this.#ledger.get(server);
		const before = this.#table.get(server);
		const survey = {
			origin: "live",
			snapshots: discovered ? require_collect.snapshotsOf(discovered, { env: this.#settings.io.env }) : []
		};
		const [after] = require_clients.predict(survey, { servers: discovered?.start.entries ?? [] }).snapshots.map(withoutFiltered).map(require_report.wholeReport);
		if (after) this.#table.set(server, after);
		else this.#table.delete(server);
		const toolsIn = (report) => new Map(report?.tools.map((tool) => [tool.name, tool]));
		const old = toolsIn(before);
		const now = toolsIn(after);
		const added = [...now.keys()].filter((name) => !old.has(name));
		const removed = [...old.keys()].filter((name) => !now.has(name));
		const changed = [...now.keys()].filter((name) => old.has(name) && !require_support.sameJson(old.get(name), now.get(name)));
		if (before?.status === after?.status && added.length + removed.length + changed.length === 0) return;
		const change = {
			server,
			status: !after ? "unloaded" : after.status === "listed" ? "listed" : "failed",
			added,
			removed,
			changed
		};
		queueMicrotask(() => this.#events.emit("change", change));
	}
};
// src/index.ts
async function run(command, options) {
	const settings = require_sanitize.safely(() => require_options.resolveSettings(options, require_options.processIo), require_options.processIo.env, Object.values(options));
	return (await require_commands.execute(command, settings)).report;
}
/**
* Starts the servers, lists their tools and compares them with the inventory. Writes nothing.
* Gaps are in the report; only bad usage or input rejects, with an {@link InputError}.
*/
function check(options = {}) {
	return run(require_commands.check, options);
}
/** Creates or refreshes the inventory. The report says what changed. */
function update(options = {}) {
	return run(require_commands.update, options);
}
/** Lists what the servers offer now, with whole definitions. Needs no inventory. */
function list(options = {}) {
	return run(require_commands.list, options);
}
/**
* Compares an inventory with an inventory, a `list` report, or anything else that `actual` reads.
* Each may be the parsed value or the file's text. It is pure: it starts and reads nothing.
*/
function compare(expected, actual) {
	const textOf = (value) => typeof value === "string" ? value.replace(/^\uFEFF/, "") : JSON.stringify(value) ?? "";
	const { report } = require_sanitize.safely(() => require_compare.compareDocuments(require_support.parseJsonc(textOf(expected), "expected"), require_read.parseSaved(textOf(actual), "actual"), require_compare.comparisonSettings({}, require_options.processIo)), require_options.processIo.env);
	return {
		...report,
		findings: report.findings.map(({ file: _file, line: _line, ...finding }) => finding)
	};
}
exports.InputError = require_support.InputError;
exports.Roster = Roster;
exports.check = check;
exports.compare = compare;
exports.list = list;
exports.update = update;
