/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
// src/watch/live-server.ts
const DEBOUNCE_MS = 50;
const MIN_TTL_MS = 1e3;
const HEARTBEAT_MS = 3e4;
const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 3e4;
const STABLE_MS = 1e4;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** One server, kept connected: listed again when it changes, and started again when it fails. */
var LiveServer = class {
	start;
	/** Undefined until the first attempt is over. */
	outcome;
	/** Settles after the first attempt. */
	ready;
	#options;
	#onChange;
	#connection;
	/** Resolves once the previous process has ended. */
	#closing;
	#timer;
	#dueAt = 1e400;
	#busy = false;
	#closed = false;
	#failures = 0;
	#connectedAt = 0;
	constructor(start, options, onChange, 
	/** Resolves once the server that this one replaces has stopped. */
	after) {
		this.start = start;
		this.#options = options;
		this.#onChange = onChange;
		this.#closing = after;
		this.ready = this.#connect();
	}
	async close() {
		this.#closed = true;
		this.#disconnect();
		await this.#closing;
	}
	#disconnect() {
		clearTimeout(this.#timer);
		this.#dueAt = 1e400;
		const connection = this.#connection;
		this.#connection = void 0;
		if (connection) this.#closing = connection.close();
	}
	async #connect() {
		await this.#closing;
		if (this.#closed) return;
		const connection = new require_collect.Connection(this.start.server, this.#options);
		this.#connection = connection;
		this.#connectedAt = Date.now();
		connection.onChange = () => this.#relistIn(DEBOUNCE_MS, connection);
		connection.signal.addEventListener("abort", () => {
			if (!this.#busy) this.#applyOutcome(connection, { failure: connection.failure() });
		});
		await this.#list(connection, () => connection.open());
	}
	async #list(connection, listing) {
		this.#busy = true;
		const outcome = await listing();
		this.#busy = false;
		this.#applyOutcome(connection, outcome.listing && connection.signal.aborted ? { failure: connection.failure() } : outcome);
	}
	#applyOutcome(connection, outcome) {
		if (connection !== this.#connection) return;
		const before = this.outcome;
		this.outcome = outcome;
		if (outcome.failure) this.#retry(before);
		else {
			const heartbeat = outcome.listing.transport === "stdio" ? 1e400 : HEARTBEAT_MS;
			const ttl = Math.max(connection.ttlMs ?? 1e400, MIN_TTL_MS);
			this.#relistIn(connection.isStale ? DEBOUNCE_MS : Math.min(ttl, heartbeat), connection);
		}
		this.#onChange();
	}
	#retry(before) {
		this.#disconnect();
		if (!require_model.isStartable(this.start.server.launch)) return;
		if (before?.listing && Date.now() - this.#connectedAt > STABLE_MS) this.#failures = 0;
		const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, MAX_RETRY_MS);
		this.#timer = setTimeout(() => void this.#connect(), wait);
	}
	/** An earlier time wins, so that a stream of announcements cannot put the listing off. */
	#relistIn(ms, connection) {
		if (this.#busy || connection !== this.#connection || ms > MAX_TIMER_MS || Date.now() + ms >= this.#dueAt) return;
		clearTimeout(this.#timer);
		this.#dueAt = Date.now() + ms;
		this.#timer = setTimeout(() => {
			this.#dueAt = 1e400;
			this.#list(connection, () => connection.relist());
		}, ms);
	}
};
// src/watch/ledger.ts
/** The live servers, each under an id of the caller's choosing. None affects another. */
var Ledger = class {
	#servers = /* @__PURE__ */ new Map();
	#closing = /* @__PURE__ */ new Map();
	#onChange;
	constructor(onChange) {
		this.#onChange = onChange;
	}
	ids() {
		return [...this.#servers.keys()];
	}
	/** Undefined while the server is still starting, or if it is not loaded. */
	get(id) {
		const live = this.#servers.get(id);
		return live?.outcome && {
			start: live.start,
			outcome: live.outcome
		};
	}
	/** The same definition keeps its connection. Another one takes its place. */
	async load(id, start, options) {
		let live = this.#servers.get(id);
		if (live?.start.key === start.key) live.start = start;
		else {
			live = new LiveServer(start, options, () => this.#onChange(id), this.unload(id));
			this.#servers.set(id, live);
		}
		await live.ready;
	}
	/** The tools go at once. The promise settles when the server has stopped. */
	async unload(id) {
		const live = this.#servers.get(id);
		if (live) {
			this.#servers.delete(id);
			const closing = Promise.all([this.#closing.get(id), live.close()]).finally(() => {
				if (this.#closing.get(id) === closing) this.#closing.delete(id);
			});
			this.#closing.set(id, closing);
			this.#onChange(id);
		}
		await this.#closing.get(id);
	}
	async close() {
		for (const id of this.ids()) this.unload(id);
		await Promise.all(this.#closing.values());
	}
};
Object.defineProperty(exports, "Ledger", {
	enumerable: true,
	get: function() {
		return Ledger;
	}
});
