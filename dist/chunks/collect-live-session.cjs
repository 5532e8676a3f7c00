Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var node_url = onFirstUse(() => node_url = require("node:url"));
var require_vendor_modelcontextprotocol_client = onFirstUse(() => require_vendor_modelcontextprotocol_client = require("../vendor/modelcontextprotocol-client.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/collect/live/interceptor.ts
const COMPLETE = {
	resultType: "complete",
	ttlMs: 0,
	cacheScope: "private"
};
const CAPABILITIES = {
	tools: { listChanged: true },
	prompts: {},
	resources: {}
};
const SUBSTITUTES = new Map([
	...Object.entries(require_model.LISTS).map(([key, { method }]) => [method, () => ({
		...COMPLETE,
		[key]: []
	})]),
	["server/discover", (result) => ({
		...COMPLETE,
		capabilities: CAPABILITIES,
		supportedVersions: require_support.dig(result, ["supportedVersions"])
	})],
	["initialize", (result) => ({
		protocolVersion: require_model.LEGACY_REVISIONS.find((known) => known === require_support.dig(result, ["protocolVersion"])) ?? require_model.LEGACY_REVISIONS[0],
		capabilities: CAPABILITIES,
		serverInfo: {
			name: "server",
			version: "0"
		}
	})]
]);
/**
* Stands between the SDK's client and a transport, and keeps results as the server sent them. The
* client would refuse a whole page for one bad tool, and strip or drop others without a word.
*/
var Interceptor = class {
	onmessage;
	onclose;
	/** The latest raw result of each intercepted method. */
	results = /* @__PURE__ */ new Map();
	hasPerRequestStream;
	#inner;
	#context;
	#pending = /* @__PURE__ */ new Map();
	constructor(inner, context) {
		this.#inner = inner;
		this.#context = context;
		this.hasPerRequestStream = inner.hasPerRequestStream;
		inner.onmessage = (message, extra) => {
			context.limiter.endMessage();
			context.log?.("received", message);
			if (require_support.dig(message, ["method"]) === "notifications/tools/list_changed") context.changed();
			else this.onmessage?.(this.#intercept(message), extra);
		};
		inner.onclose = () => this.onclose?.();
	}
	start() {
		return this.#inner.start();
	}
	close() {
		return this.#inner.close();
	}
	setProtocolVersion(version) {
		this.#inner.setProtocolVersion?.(version);
	}
	send(message, options) {
		this.#context.log?.("sent", message);
		if (!("method" in message && "id" in message && SUBSTITUTES.has(message.method))) return this.#inner.send(message, options);
		const id = String(message.id);
		this.#pending.set(id, message.method);
		const onRequestStreamEnd = () => {
			const problem = `It ended its reply to ${require_support.code(message.method)} with no valid answer in it.`;
			if (this.#pending.has(id)) this.#context.fail(new require_collect.ServerFailure("protocol", problem));
		};
		return this.#inner.send(message, {
			...options,
			onRequestStreamEnd
		});
	}
	#intercept(message) {
		if ("method" in message || message.id === void 0) return message;
		const { id } = message;
		const method = this.#pending.get(String(id));
		if (method === void 0) return message;
		this.#pending.delete(String(id));
		if ("error" in message) {
			const { code: number, message: text } = message.error;
			return {
				jsonrpc: "2.0",
				id,
				error: {
					...message.error,
					code: Number.isInteger(number) ? Number(number) : -32603,
					message: typeof text === "string" ? text : ""
				}
			};
		}
		if (require_support.isObject(message.result) && message.result.resultType === "input_required") return message;
		this.results.set(method, message.result);
		return {
			jsonrpc: "2.0",
			id,
			result: SUBSTITUTES.get(method)?.(message.result) ?? {}
		};
	}
};
// src/collect/live/session.ts
const MODERN_REVISION = "2026-07-28";
const METHOD_NOT_FOUND = -32601;
const UNSUPPORTED_REVISION = -32022;
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
const UNANSWERED_MS = 5e3;
const RELISTEN_MS = 500;
const ANY_RESULT = require_vendor_zod.unknown();
const SILENT = {
	debug() {},
	info() {},
	warn() {},
	error() {}
};
/** One SDK client that has completed the handshake with a server. */
var Session = class Session {
	modern;
	/** Whether `list_changed` notifications are sure to reach us. */
	isSubscribed;
	#client;
	#context;
	#transport;
	#interceptor;
	constructor(transport, context, { modern }) {
		this.modern = modern;
		this.isSubscribed = !modern && transport.kind !== "http";
		this.#context = context;
		this.#transport = transport;
		const { declared: capabilities } = context.server.clientCapabilities ?? require_collect.widestCapabilities([context.server.client]);
		this.#client = new require_vendor_modelcontextprotocol_client.Client({
			name: require_support.NAME,
			version: require_support.VERSION
		}, {
			capabilities,
			logger: SILENT,
			...modern && { versionNegotiation: { mode: { pin: MODERN_REVISION } } }
		});
		const root = {
			uri: (0, node_url.pathToFileURL)(context.root).href,
			name: node_path.default.basename(context.root)
		};
		if (capabilities.roots) this.#client.setRequestHandler("roots/list", () => ({ roots: [root] }));
		if (capabilities.elicitation) this.#client.setRequestHandler("elicitation/create", () => ({ action: "decline" }));
	}
	/**
	* `initialize` goes first, since older servers may ignore or die on anything else. A refusal
	* leads to the newest revision on the same process, and then to the older SSE transport.
	*/
	static async open(transport, context) {
		const errors = [];
		const attempt = async ({ modern }) => {
			context.signal.throwIfAborted();
			const session = new Session(transport, context, { modern });
			try {
				await session.#connect({ mayBeIgnored: modern && require_support.dig(errors[0], ["code"]) !== UNSUPPORTED_REVISION });
				return session;
			} catch (error) {
				errors.push(error);
				return;
			}
		};
		let session = await attempt({ modern: context.server.clientCapabilities?.isNewest === true });
		const [first] = errors;
		const refusedOverHttp = first instanceof require_vendor_modelcontextprotocol_client.SdkHttpError && [
			400,
			404,
			405
		].includes(first.status);
		if (refusedOverHttp || first instanceof require_vendor_modelcontextprotocol_client.ProtocolError) session = await attempt({ modern: true });
		if (!session && refusedOverHttp && transport.fallBack?.()) session = await attempt({ modern: false });
		if (session) return session;
		const failures = errors.map((error) => explain(error, "initialize", transport, context));
		const unauthorized = failures.find(({ cause }) => cause === "unauthorized");
		if (failures[0] && (first instanceof require_vendor_modelcontextprotocol_client.ProtocolError || refusedOverHttp && first.status === 400)) failures[0].details.refusedHandshake = true;
		throw unauthorized ?? failures[0];
	}
	/** A field of the server's answer to the handshake. */
	#declared(...keys) {
		const method = this.modern ? "server/discover" : "initialize";
		return require_support.dig(this.#interceptor?.results.get(method), keys);
	}
	get handshake() {
		return this.#declared();
	}
	get revision() {
		const revision = this.modern ? MODERN_REVISION : this.#declared("protocolVersion");
		return require_support.isString(revision) ? revision : "";
	}
	declares(key) {
		return require_support.isObject(this.#declared("capabilities", require_model.LISTS[key].capability));
	}
	get announcesChanges() {
		return this.#declared("capabilities", "tools", "listChanged") === true;
	}
	get announcesPrompts() {
		return this.#declared("capabilities", "prompts", "listChanged") === true;
	}
	get serverInfo() {
		const info = this.#declared("serverInfo") ?? this.#declared("_meta", "io.modelcontextprotocol/serverInfo");
		const name = require_support.dig(info, ["name"]);
		const version = require_support.dig(info, ["version"]);
		return require_support.isString(name) && require_support.isString(version) ? {
			name,
			version
		} : void 0;
	}
	get instructions() {
		const instructions = this.#declared("instructions");
		return require_support.isString(instructions) && instructions !== "" ? instructions : void 0;
	}
	/** One page as the server sent it, never from a cache. */
	async page(key, cursor) {
		const { method } = require_model.LISTS[key];
		try {
			await this.#client.request({
				method,
				...cursor !== void 0 && { params: { cursor } }
			}, ANY_RESULT, NO_TIMEOUT);
		} catch (error) {
			if (cursor === void 0 && (key !== "tools" || !this.declares(key)) && require_support.dig(error, ["code"]) === METHOD_NOT_FOUND) return { [key]: [] };
			throw explain(error, method, this.#transport, this.#context);
		}
		const page = this.#interceptor?.results.get(method);
		this.#interceptor?.results.delete(method);
		return page;
	}
	async #connect({ mayBeIgnored }) {
		const inner = await this.#transport.open();
		this.#interceptor = new Interceptor(inner, this.#context);
		await this.#client.connect(this.#interceptor, mayBeIgnored ? { timeout: UNANSWERED_MS } : NO_TIMEOUT);
		inner.onerror = (error) => {
			if (this.#transport.kind === "sse" && !isInvalidMessage(error)) this.#context.fail(explain(error, "tools/list", this.#transport, this.#context));
		};
		if (!this.modern) {
			const has = (key) => require_support.isString(this.#declared("serverInfo", key));
			const text = `Its ${require_support.code("serverInfo")} has no ${require_support.code("version")}, and strict clients refuse that.`;
			if (!has("version")) this.#context.defect("handshake", text);
			if (!has("name") || !has("version")) this.#context.wireDefect("server-info");
		}
		if (this.modern && this.announcesChanges) await this.#listen();
	}
	/** In the newest revision, a server sends notifications only to a client that subscribes. */
	async #listen() {
		try {
			const timeout = Math.min(UNANSWERED_MS, this.#context.remainingMs() / 2);
			const { honoredFilter, closed } = await this.#client.listen({ toolsListChanged: true }, { timeout });
			this.isSubscribed = honoredFilter.toolsListChanged === true;
			require_support.inBackground(closed.then(() => this.#listenAgain()));
		} catch {
			this.#context.defect("notifications", `It announces ${require_support.code("listChanged")}, but does not accept ${require_support.code("subscriptions/listen")}.`);
		}
	}
	async #listenAgain() {
		this.isSubscribed = false;
		await (0, node_timers_promises.setTimeout)(RELISTEN_MS, void 0, { signal: this.#context.signal });
		await this.#listen();
		this.#context.changed();
	}
};
function isInvalidMessage(error) {
	return error instanceof SyntaxError || require_support.dig(error, ["name"]) === "ZodError";
}
function explain(error, method, transport, context) {
	const known = error instanceof require_collect.ServerFailure ? error : transport.explain?.(error);
	if (known) return known;
	const problem = isInvalidMessage(error) ? "is not valid JSON-RPC" : `is an error${error instanceof require_vendor_modelcontextprotocol_client.ProtocolError ? ` (${error.code})` : ""}: ${context.quote(require_support.messageOf(error))}`;
	return new require_collect.ServerFailure("protocol", `Its answer to ${require_support.code(method)} ${problem}.`);
}
exports.Session = Session;
