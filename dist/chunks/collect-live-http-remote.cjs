Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_querystring = onFirstUse(() => node_querystring = require("node:querystring"));
var require_vendor_modelcontextprotocol_client = onFirstUse(() => require_vendor_modelcontextprotocol_client = require("../vendor/modelcontextprotocol-client.cjs"));
var require_vendor_undici = onFirstUse(() => require_vendor_undici = require("../vendor/undici.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var node_events = onFirstUse(() => node_events = require("node:events"));
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var require_ports = onFirstUse(() => require_ports = require("./support-ports.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_fetch = onFirstUse(() => require_fetch = require("./collect-live-http-fetch.cjs"));
var node_stream_consumers = onFirstUse(() => node_stream_consumers = require("node:stream/consumers"));
// src/collect/live/process/start-command.ts
var import_undici = onFirstUse(() => import_undici = require_vendor_undici.require_undici());
const POLL_MS = 50;
const runsByPort = /* @__PURE__ */ new Map();
var StartCommand = class {
	/** What it waits for, as the end of a sentence. Undefined once the server listens. */
	stage;
	#launch;
	#context;
	#host;
	#port;
	#address;
	#run;
	constructor(launch, url, context) {
		this.#launch = launch;
		this.#context = context;
		this.#host = url.hostname.replace(/^\[|\]$/g, "");
		this.#port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
		this.#address = context.quote(url.host);
	}
	/** Runs or joins the command, and resolves once the URL's port accepts connections. */
	async start() {
		const { signal } = this.#context;
		this.stage = `while another server's ${require_support.code("start")} held ${this.#address}`;
		let run = runsByPort.get(this.#port);
		while (run && (run.isEnding || !require_support.sameJson(run.launch, this.#launch))) {
			await require_support.unlessAborted((0, node_events.once)(run.events, "free"), signal);
			run = runsByPort.get(this.#port);
		}
		signal.throwIfAborted();
		this.stage = `before its ${require_support.code("start")} command listened at ${this.#address}`;
		this.#run = run ?? {
			launch: this.#launch,
			users: /* @__PURE__ */ new Set(),
			output: new require_collect.OutputTail(),
			events: new EventTarget()
		};
		runsByPort.set(this.#port, this.#run);
		this.#run.users.add(this.#context);
		if (!run) await this.#spawn(this.#run);
		while (!this.#run.tree || !await require_ports.isListening(this.#port, this.#host)) await (0, node_timers_promises.setTimeout)(POLL_MS, void 0, { signal });
		this.stage = void 0;
	}
	output() {
		return this.#run?.output.text() ?? "";
	}
	/** The last user of a run stops it. */
	async stop() {
		const run = this.#run;
		if (!run?.users.delete(this.#context) || run.users.size > 0) return;
		run.isEnding = true;
		await run.tree?.stop();
		runsByPort.delete(this.#port);
		run.events.dispatchEvent(new Event("free"));
	}
	async #spawn(run) {
		const fail = (...reason) => {
			run.isEnding = true;
			for (const user of run.users) user.fail(new require_collect.ServerFailure(...reason));
		};
		if (await require_ports.isListening(this.#port, this.#host)) return fail("unreachable", `Something already listens at ${this.#address}, and may be another server or an old build, so ${require_support.code("start")} was not run. Stop that, or use another port.`, { unrelatedToVariables: true });
		if (run.isEnding) return;
		const { command, cwd } = this.#launch;
		const env = require_collect.childEnvironment(this.#context, this.#launch.env);
		this.#context.log?.(`starting ${command} in ${cwd}`);
		this.#context.log?.(`variables: ${Object.keys(env).join(" ")}`);
		run.tree = new require_collect.ProcessTree(command, [], {
			cwd,
			env,
			shell: true
		});
		const { child } = run.tree;
		child.on("error", (error) => fail("not-found", `Its ${require_support.code("start")} could not be run: ${require_support.code(error.message)}.`));
		if (child.pid === void 0) return;
		run.output.follow(child);
		run.tree.onOwnExit((how) => fail("exited", how, { isBroken: true }));
	}
};
// src/collect/live/http/failures.ts
function proxyFailure(error, { host, quote }) {
	const what = error.status === void 0 ? `cannot be reached: ${quote(error.message)}` : `refuses to connect to ${host}, with HTTP ${error.status}`;
	const advice = error.status === 407 ? "Check the user and password in the proxy's URL." : `Check the proxy, or add the server to ${require_support.code("NO_PROXY")}.`;
	return new require_collect.ServerFailure("unreachable", `The proxy ${quote(error.host)} ${what}. ${advice}`, { unrelatedToVariables: error.status === void 0 || error.status === 407 });
}
/** `reason` is the system's code for a connection that could not be made, or else a message. */
function adviceOn(reason, { isLocal, hasStart }) {
	if (/CERT|SIGNATURE/.test(reason)) return `Name its certificate authority in ${require_support.code("NODE_EXTRA_CA_CERTS")}.`;
	if (/SSL|TLS|EPROTO/.test(reason)) return `Check that the URL should start with ${require_support.code("https")}.`;
	if (reason === "ENOTFOUND") return "Check the host name, and whether only a private network has it.";
	if (hasStart) return `Check that its ${require_support.code("start")} command keeps listening at that URL.`;
	if (!isLocal) return "It may be down, or closed to this network. Check the URL, or try again later.";
	return reason === "ECONNREFUSED" ? `Check the URL, or give the server a ${require_support.code("start")} command.` : "Check the URL.";
}
function unreachable(error, peer) {
	const { host, quote } = peer;
	const cause = require_support.dig(error, ["cause"]) ?? error;
	if (cause instanceof require_fetch.ProxyError) return proxyFailure(cause, peer);
	const reason = require_support.dig(cause, ["code"]);
	const shown = require_support.isString(reason) && !reason.startsWith("UND_") ? reason : require_support.messageOf(cause);
	if (require_fetch.DROPPED_SOCKET.has(reason)) {
		const advice = peer.isLocal ? `Check the server's log, and whether the URL should start with ${require_support.code("https")}.` : "The server, or a proxy before it, may be down. Try again later.";
		return new require_collect.ServerFailure("unreachable", `${host} drops the connection: ${quote(shown)}. ${advice}`);
	}
	const advice = adviceOn(shown, peer);
	return new require_collect.ServerFailure("unreachable", `${host} cannot be reached: ${quote(shown)}. ${advice}`);
}
function refused(peer, status, body, reason = "") {
	const answer = `${peer.host} answers HTTP ${status}`;
	if (status === 401 || status === 403) {
		const { credentialSent, login, loginFailure } = peer;
		if (loginFailure) {
			const details = {
				advice: `Its stored log-in failed: ${loginFailure}. Run ${login}.`,
				credentialSent: true,
				unrelatedToVariables: true
			};
			return new require_collect.ServerFailure("unauthorized", `${answer}.`, details);
		}
		const advice = credentialSent ? `It refuses the credential, so check or renew that${login ? `, or run ${login}` : ""}.` : `It wants a log-in.${login ? ` Run ${login}.` : ""}`;
		return new require_collect.ServerFailure("unauthorized", `${answer}.`, {
			advice,
			credentialSent
		});
	}
	if (status >= 300 && status < 400) {
		const redirect = `${answer}, a redirect that is not followed: ${peer.quote(reason)}.`;
		return new require_collect.ServerFailure("unreachable", `${redirect} Use the final URL.`);
	}
	const text = require_support.isString(body) ? body.trim() : "";
	const said = text && !text.startsWith("<") ? `: ${peer.quote(text)}` : "";
	if (status === 429 || status >= 500) return new require_collect.ServerFailure("unreachable", `${answer}${said}, and retries did not help. Try again later.`);
	return new require_collect.ServerFailure(status === 404 ? "unreachable" : "protocol", `${answer}${said}. Check the URL and its ${require_support.code("type")}.`);
}
/** The failure that an error of the SDK's HTTP transports stands for. */
function explainHttp(error, peer) {
	if (require_fetch.DROPPED_SOCKET.has(require_support.dig(error, ["cause", "code"]))) return unreachable(error, peer);
	if (error instanceof require_vendor_modelcontextprotocol_client.InsufficientScopeError) return refused(peer, 403);
	if (error instanceof require_vendor_modelcontextprotocol_client.SdkHttpError) return refused(peer, error.status, require_support.dig(error.data, ["text"]), error.message);
	if (error instanceof require_vendor_modelcontextprotocol_client.SseError && error.code !== 200) return error.code === void 0 ? new require_collect.ServerFailure("unreachable", `${peer.host} closed its event stream.`) : refused(peer, error.code);
	return error instanceof require_vendor_modelcontextprotocol_client.SseError || error instanceof require_vendor_modelcontextprotocol_client.SdkError && error.code === require_vendor_modelcontextprotocol_client.SdkErrorCode.ClientHttpUnexpectedContent ? new require_collect.ServerFailure("protocol", `${peer.host} does not answer in MCP: ${peer.quote(error.message)}. Check the URL.`) : void 0;
}
// src/collect/live/http/headers-helper.ts
/** Starts an entry's `headersHelper`, a shell command that prints headers as JSON. */
function startHelper({ command, env }, context) {
	return new require_collect.ProcessTree(command, [], {
		cwd: context.root,
		env: require_collect.childEnvironment(context, env),
		shell: true
	});
}
/** The helper's output is never shown, since it is a credential. */
async function readHelperHeaders(tree, context) {
	const { child } = tree;
	try {
		child.stdin.end();
		child.stderr.resume();
		const printed = (0, node_stream_consumers.text)(child.stdout);
		child.stdout.on("data", (chunk) => {
			const excess = context.limiter.count(chunk);
			if (excess) context.fail(excess);
		});
		const [output] = await require_support.unlessAborted(Promise.all([printed, tree.exited]), context.signal);
		const headers = require_support.tryJson(output);
		if (child.exitCode === 0 && require_support.isObject(headers) && Object.values(headers).every(require_support.isString)) return headers;
		const problem = child.exitCode === 0 ? "printed no JSON object of headers" : `exited with code ${child.exitCode}`;
		throw new require_collect.ServerFailure("unauthorized", `Its ${require_support.code("headersHelper")} ${problem}. Run it by hand to see why.`, { credentialSent: true });
	} finally {
		tree.stop();
	}
}
// src/collect/live/http/notification.ts
/**
* Notes what is wrong with an HTTP 200 for a notification, and gives a stand-in for that response.
* https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#sending-messages-to-the-server
*/
async function inspectAnswer(response, context) {
	context.defect("notifications", "It answers `notifications/initialized` with HTTP 200. A notification must get 202, with no body.");
	const { status, headers } = response;
	const type = headers.get("content-type") ?? "";
	const standIn = new import_undici.Response(null, {
		status,
		headers
	});
	if (type.includes("event-stream") && headers.get("content-length") !== "0") {
		await response.body?.cancel();
		return standIn;
	}
	const body = await response.text().catch(() => "");
	const reply = require_support.tryJson(body);
	if (!(require_support.dig(reply, ["result"]) !== void 0 && (require_support.dig(reply, ["id"]) ?? null) !== null) && !require_support.isObject(require_support.dig(reply, ["error"]))) context.wireDefect("no-message-in-200");
	if (body !== "" && !type.includes("json")) context.wireDefect("text-in-200");
	return standIn;
}
// src/collect/live/http/remote.ts
const LOCAL_HOST = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const INITIALIZED = "\"method\":\"notifications/initialized\"";
const END_SESSION_MS = 1e3;
const CREDENTIAL_HEADER = /auth|key|token|cookie/i;
const RECONNECTION = {
	initialReconnectionDelay: 200,
	reconnectionDelayGrowFactor: 2,
	maxReconnectionDelay: 3e4,
	maxRetries: 1e400
};
/** A server behind a URL, over Streamable HTTP or the older SSE transport. */
var HttpTransport = class {
	kind;
	challenge;
	#launch;
	#context;
	#url;
	#dispatcher;
	#closing = new AbortController();
	#command;
	#helper;
	#headers;
	#sdkTransport;
	#streamOpened = false;
	/** The entry's headers or URL may change what the server lists. */
	#isPersonalised = false;
	#hasOwnCredential = false;
	/** Unset where the entry has its own `Authorization` header, which wins. */
	#logins;
	#token;
	#loginFailure;
	#loadingToken;
	constructor(launch, context) {
		if (!require_support.isHttpUrl(launch.url)) throw new require_collect.ServerFailure("unreachable", `Its ${require_support.code("url")} is not a whole http or https URL.`);
		this.kind = launch.transport;
		this.#launch = launch;
		this.#context = context;
		this.#url = new URL(launch.url);
		this.#dispatcher = require_fetch.createDispatcher(this.#url, context.io.env, { signal: this.#closing.signal });
		this.#command = launch.start && new StartCommand(launch.start, this.#url, context);
	}
	get stage() {
		return this.#command?.stage;
	}
	get authenticated() {
		return this.#isPersonalised || this.#token !== void 0;
	}
	get credential() {
		if (this.#loginFailure !== void 0) return "failed";
		return this.#hasOwnCredential || this.#token !== void 0 ? "sent" : "none";
	}
	async open() {
		if (!this.#headers) {
			await this.#command?.start();
			this.#headers = await this.#ownHeaders();
			if (!this.#headers.has("authorization")) this.#logins = this.#context.logins;
			await this.#loadToken();
		}
		await this.#sdkTransport?.close();
		this.#context.signal.throwIfAborted();
		const fetch = ((url, init) => this.#fetch(url, init ?? {}));
		this.#sdkTransport = this.kind === "sse" ? new require_vendor_modelcontextprotocol_client.SSEClientTransport(this.#url, { fetch }) : new require_vendor_modelcontextprotocol_client.StreamableHTTPClientTransport(this.#url, {
			fetch,
			reconnectionOptions: RECONNECTION
		});
		return this.#sdkTransport;
	}
	fallBack() {
		if (!this.#launch.fallback || this.kind === "sse") return false;
		this.kind = "sse";
		return true;
	}
	explain(error) {
		if (error instanceof require_vendor_modelcontextprotocol_client.SdkHttpError && error.status === 404 && this.#sdkTransport?.sessionId) return new require_collect.SessionExpired("unreachable", `${this.#peer().host} keeps ending the session before the list is complete.`);
		return explainHttp(error, this.#peer());
	}
	output() {
		return this.#command?.output() ?? "";
	}
	async close() {
		const transport = this.#sdkTransport;
		if (transport instanceof require_vendor_modelcontextprotocol_client.StreamableHTTPClientTransport) await require_support.settlesWithin(transport.terminateSession(), END_SESSION_MS);
		await transport?.close();
		await Promise.all([
			require_support.settlesWithin(this.#dispatcher.destroy(), END_SESSION_MS),
			this.#helper?.stop(),
			this.#command?.stop(),
			this.#loadingToken
		]);
		this.#closing.abort();
	}
	#peer() {
		const quote = (text) => this.#context.quote(text);
		return {
			host: quote(this.#url.host),
			isLocal: LOCAL_HOST.test(this.#url.hostname),
			hasStart: this.#command !== void 0,
			quote,
			credentialSent: this.credential === "sent",
			loginFailure: this.#loginFailure && quote(this.#loginFailure),
			login: this.#logins && quote(this.#logins.commandFor(this.#context.server))
		};
	}
	#loadToken(refused) {
		const use = (token, failure) => {
			this.#token = token;
			this.#loginFailure = failure;
		};
		return this.#loadingToken = this.#logins?.accessToken(this.#url, this.#context, refused).then(use, (error) => {
			this.#context.log?.(`the stored log-in failed: ${require_support.messageOf(error)}`);
			use(void 0, require_support.messageOf(error));
		});
	}
	async #ownHeaders() {
		const { headers, headersHelper, url } = this.#launch;
		const { username, password } = this.#url;
		const basic = Buffer.from(`${(0, node_querystring.unescape)(username)}:${(0, node_querystring.unescape)(password)}`).toString("base64");
		this.#url.username = this.#url.password = "";
		this.#helper = headersHelper && startHelper(headersHelper, this.#context);
		const all = {
			...(username || password) && { Authorization: `Basic ${basic}` },
			...headers,
			...this.#helper && await readHelperHeaders(this.#helper, this.#context)
		};
		const secrets = [...require_sanitize.inHeaders(all), ...require_sanitize.inValue("", url)];
		this.#context.redactor.add(secrets);
		this.#hasOwnCredential = Object.entries(all).some(([name, value]) => CREDENTIAL_HEADER.test(name) || [...require_sanitize.inValue(name, value)].length > 0) || [...require_sanitize.inValue("", url)].some(({ kind }) => kind === "named");
		this.#isPersonalised = this.#hasOwnCredential || secrets.length > 0;
		const checked = new import_undici.Headers();
		for (const [name, value] of Object.entries(all)) try {
			checked.set(name, value);
		} catch {
			throw new require_collect.ServerFailure("not-configured", `The header ${require_support.code(name)} has a line break or another character that HTTP forbids.`);
		}
		return checked;
	}
	/** Credentials go only to the server's own origin. */
	#send(url, init) {
		const isOwn = new URL(url).origin === this.#url.origin;
		const headers = new import_undici.Headers(isOwn ? this.#headers : void 0);
		if (isOwn && this.#token) headers.set("authorization", `Bearer ${this.#token}`);
		for (const [name, value] of new import_undici.Headers(init.headers)) headers.set(name, value);
		return require_fetch.fetchWithRetries(url, {
			...init,
			headers,
			dispatcher: this.#dispatcher
		}, this.#context);
	}
	/** After a 401, tries again with a refreshed token, or with none if the refresh fails. */
	async #sendWithRefresh(url, init) {
		const token = this.#token;
		const response = await this.#send(url, init);
		if (response.status !== 401 || !token || this.#context.signal.aborted) return response;
		await this.#loadToken(token);
		if (this.#token === token) return response;
		await response.body?.cancel();
		return this.#send(url, init);
	}
	async #fetch(url, init) {
		const context = this.#context;
		const isStream = (init.method ?? "GET") === "GET";
		const optional = init.method === "DELETE" || isStream && this.kind === "http";
		if (isStream && this.#streamOpened) context.changed();
		try {
			const response = await (optional ? this.#send(url, init) : this.#sendWithRefresh(url, init));
			if (!optional && !response.ok) this.challenge = response.headers.get("www-authenticate") ?? void 0;
			if (isStream && this.#streamOpened && response.ok) context.changed();
			this.#streamOpened ||= isStream && response.ok;
			if (response.status === 202 && this.kind === "http" && require_support.isString(init.body) && /^\{"method":"(initialize|tools\/list)"/.test(init.body)) context.defect("envelope", "It answers a request with HTTP 202, which has no reply in it.");
			const limited = require_fetch.sizeLimited(response, context);
			return require_support.isString(init.body) && init.body.includes(INITIALIZED) && this.kind === "http" && response.status === 200 ? await inspectAnswer(limited, context) : limited;
		} catch (error) {
			if (!optional && !init.signal?.aborted) context.fail(unreachable(error, this.#peer()));
			throw error;
		}
	}
};
exports.HttpTransport = HttpTransport;
