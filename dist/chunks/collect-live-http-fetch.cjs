/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var node_net = onFirstUse(() => node_net = require("node:net"));
var node_stream = onFirstUse(() => node_stream = require("node:stream"));
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var node_tls = onFirstUse(() => node_tls = require("node:tls"));
var require_vendor_undici = onFirstUse(() => require_vendor_undici = require("../vendor/undici.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_vendor_actions_http_client = onFirstUse(() => require_vendor_actions_http_client = require("../vendor/actions-http-client.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
// src/collect/live/http/proxy.ts
var import_undici = onFirstUse(() => import_undici = require_vendor_undici.require_undici());
/** The proxy did not open a tunnel to the server. */
var ProxyError = class extends Error {
	/** The proxy's host and port. The rest of its URL may hold a password. */
	host;
	/** Its HTTP status, if it answered. */
	status;
	constructor(host, reason, status) {
		super(reason);
		this.host = host;
		this.status = status;
	}
};
/** The proxy for a URL, chosen by the code that also chooses it for GitHub's API. */
function proxyFor(url) {
	try {
		const proxy = require_vendor_actions_http_client.getProxyUrl(url);
		if (!proxy) return;
		const whole = new URL(proxy.hostname ? proxy.href : `http://${proxy.href}`);
		if (/^https?:$/.test(whole.protocol)) return whole;
	} catch {}
	const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
	throw new require_collect.ServerFailure("unreachable", `${require_support.code(variable)} is not an http or https URL.`);
}
/** Tunnels with CONNECT, for plain HTTP too, as `@actions/http-client` does. */
function proxyAgent(proxy, options, connector) {
	const clientFactory = (origin, poolOptions) => {
		const pool = new import_undici.Pool(origin, {
			...poolOptions,
			connect: connector
		});
		const connect = pool.connect.bind(pool);
		const checkedConnect = async (request) => {
			const tunnel = await connect(request).catch((error) => {
				const reason = require_support.dig(error, ["code"]);
				throw new ProxyError(proxy.host, require_support.isString(reason) ? reason : require_support.messageOf(error));
			});
			if (tunnel.statusCode === 200) return tunnel;
			tunnel.socket.on("error", () => {}).destroy();
			throw new ProxyError(proxy.host, `HTTP ${tunnel.statusCode}`, tunnel.statusCode);
		};
		return Object.assign(pool, { connect: checkedConnect });
	};
	const login = decodeURIComponent(`${proxy.username}:${proxy.password}`);
	const token = login === ":" ? void 0 : `Basic ${Buffer.from(login).toString("base64")}`;
	return new import_undici.ProxyAgent({
		...options,
		uri: proxy.origin,
		token,
		clientFactory
	});
}
// src/collect/live/http/fetch.ts
const DROPPED_SOCKET = /* @__PURE__ */ new Set([
	"ECONNRESET",
	"EPIPE",
	"UND_ERR_SOCKET"
]);
const WORTH_A_RETRY = /* @__PURE__ */ new Set([...DROPPED_SOCKET, "EAI_AGAIN"]);
const MAX_SOCKET_RETRIES = 4;
/** Node itself reads only `NODE_EXTRA_CA_CERTS`, and forgets it once `ca` is given. */
function certificates(env) {
	const { SSL_CERT_FILE, REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE, NODE_EXTRA_CA_CERTS } = env;
	const bundles = [
		SSL_CERT_FILE,
		REQUESTS_CA_BUNDLE,
		CURL_CA_BUNDLE
	].filter(Boolean);
	if (bundles.length === 0) return;
	const read = (file = "") => {
		try {
			return [(0, node_fs.readFileSync)(file, "utf8")];
		} catch {
			return [];
		}
	};
	return { ca: [...node_tls.rootCertificates, ...[.../* @__PURE__ */ new Set([...bundles, NODE_EXTRA_CA_CERTS])].flatMap(read)] };
}
/**
* Works around two faults that undici has while it still compiles its HTTP parser: it misses the end
* of a socket that is read, and `destroy` misses the socket. So each is paused, and ends with `signal`.
*/
function guarded(connect, signal) {
	return (target, done) => {
		const socket = connect(target, (...result) => {
			result[1]?.pause();
			done(...result);
		});
		if (signal && socket instanceof node_net.Socket) (0, node_stream.addAbortSignal)(signal, socket).on("error", () => {});
	};
}
/** Honours the proxy and CA variables. Our own deadline takes the place of its timeouts. */
function createDispatcher(url, env, { maxResponseSize, signal } = {}) {
	const tls = certificates(env);
	const proxy = proxyFor(url);
	const limits = {
		bodyTimeout: 0,
		headersTimeout: 0,
		maxResponseSize
	};
	const connect = guarded((0, import_undici.buildConnector)({ ...tls }), signal);
	return proxy ? proxyAgent(proxy, {
		...limits,
		requestTls: tls
	}, connect) : new import_undici.Agent({
		...limits,
		connect
	});
}
/** Retries 429, 5xx and dropped sockets while the timeout allows. The last answer is returned. */
async function fetchWithRetries(url, init, context) {
	const hasTimeFor = (ms) => ms + 200 <= context.remainingMs();
	const maxSocketRetries = require_model.processOf(context.server.launch) ? 1e400 : MAX_SOCKET_RETRIES;
	for (let retries = 0;; retries++) {
		let wait = Math.min(100 * 2 ** retries, 4e3);
		try {
			const response = await (0, import_undici.fetch)(url, init);
			const { status, headers } = response;
			context.log?.(`${init.method ?? "GET"} ${new URL(url).origin}: HTTP ${status}`);
			wait = Math.max(wait, require_support.retryAfterMs(headers.get("retry-after")) ?? 0);
			if (!(status === 429 || status >= 500 && status !== 501) || !hasTimeFor(wait)) return response;
			await response.body?.cancel();
		} catch (error) {
			const cause = require_support.dig(error, ["cause"]);
			const reason = cause instanceof ProxyError ? cause.message : require_support.dig(cause, ["code"]);
			if (!WORTH_A_RETRY.has(reason) || retries >= maxSocketRetries || !hasTimeFor(wait)) throw error;
		}
		await (0, node_timers_promises.setTimeout)(wait, void 0, { signal: context.signal });
	}
}
/** The same response, with its body counted against the size limits. */
function sizeLimited(response, context) {
	if (!response.body || response.status > 599) return response;
	const counter = new TransformStream({ transform(chunk, stream) {
		const excess = context.limiter.count(chunk);
		if (!excess) return stream.enqueue(chunk);
		context.fail(excess);
		stream.error(excess);
	} });
	return new import_undici.Response(response.body.pipeThrough(counter), {
		status: response.status,
		headers: response.headers
	});
}
Object.defineProperty(exports, "DROPPED_SOCKET", {
	enumerable: true,
	get: function() {
		return DROPPED_SOCKET;
	}
});
Object.defineProperty(exports, "ProxyError", {
	enumerable: true,
	get: function() {
		return ProxyError;
	}
});
Object.defineProperty(exports, "createDispatcher", {
	enumerable: true,
	get: function() {
		return createDispatcher;
	}
});
Object.defineProperty(exports, "fetchWithRetries", {
	enumerable: true,
	get: function() {
		return fetchWithRetries;
	}
});
Object.defineProperty(exports, "sizeLimited", {
	enumerable: true,
	get: function() {
		return sizeLimited;
	}
});
