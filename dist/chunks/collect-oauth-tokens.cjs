const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_vendor_modelcontextprotocol_client = onFirstUse(() => require_vendor_modelcontextprotocol_client = require("../vendor/modelcontextprotocol-client.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
var require_vendor_undici = onFirstUse(() => require_vendor_undici = require("../vendor/undici.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_fetch = onFirstUse(() => require_fetch = require("./collect-live-http-fetch.cjs"));
let node_fs = require("node:fs");
let node_path = require("node:path");
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var require_vendor_signal_exit = onFirstUse(() => require_vendor_signal_exit = require("../vendor/signal-exit.cjs"));
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/collect/oauth/store.ts
var import_undici = onFirstUse(() => import_undici = require_vendor_undici.require_undici());
/** A lock is held for one request at most. An older one was left by a process that was killed. */
const STALE_LOCK_MS = 3e4;
const LOCK_POLL_MS = 50;
const storedLogin = require_vendor_zod.object({
	accessToken: require_vendor_zod.string().regex(/^[ -~]+$/),
	refreshToken: require_vendor_zod.string().optional(),
	expiresAt: require_vendor_zod.number$1().optional(),
	authorizationServer: require_vendor_zod.string(),
	metadata: require_vendor_zod.looseObject({}).optional(),
	resource: require_vendor_zod.string().optional(),
	client: require_vendor_zod.looseObject({
		client_id: require_vendor_zod.string(),
		client_secret: require_vendor_zod.string().optional()
	})
});
/** The file is named by a hash, since a URL may hold a secret. */
function loginFile(url, io) {
	const { XDG_STATE_HOME: given = "" } = io.env;
	const state = node_path.default.isAbsolute(given) ? given : node_path.default.join(io.home, ".local", "state");
	const hash = require_support.hashOf("sha256", url.origin + url.pathname + url.search);
	return node_path.default.join(state, require_support.NAME, "logins", `${hash}.json`);
}
/** A file that cannot be read counts as no log-in. */
function readLogin(file) {
	try {
		return storedLogin.parse(JSON.parse(node_fs.readFileSync(file, "utf8")));
	} catch {
		return;
	}
}
function writeLogin(file, login) {
	require_support.writeText(file, file, `${JSON.stringify(login, null, 2)}\n`, 384);
}
/** Whether there was one to remove. */
async function removeLogin(file) {
	if (!node_fs.existsSync(file)) return false;
	await withLock(file, () => node_fs.rmSync(file, { force: true }));
	return true;
}
function tryLock(lock) {
	try {
		node_fs.mkdirSync(node_path.default.dirname(lock), {
			recursive: true,
			mode: 448
		});
		const held = node_fs.statSync(lock, { throwIfNoEntry: false });
		if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS) node_fs.rmSync(lock, { force: true });
		node_fs.writeFileSync(lock, "", {
			flag: "wx",
			mode: 384
		});
		return true;
	} catch (error) {
		const { code, syscall } = error;
		if (code === "EEXIST" && syscall === "open") return false;
		throw require_support.writeError(require_support.at({ file: node_path.default.dirname(lock) }), error);
	}
}
/** Runs `work` while no other run, in this process or another, changes that log-in. */
async function withLock(file, work, signal) {
	const lock = `${file}.lock`;
	while (!tryLock(lock)) await (0, node_timers_promises.setTimeout)(LOCK_POLL_MS, void 0, { signal });
	const unlock = () => node_fs.rmSync(lock, { force: true });
	const removeExitHook = require_vendor_signal_exit.onExit(unlock);
	try {
		return await work();
	} finally {
		removeExitHook();
		unlock();
	}
}
// src/collect/oauth/tokens.ts
var tokens_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ accessToken: () => accessToken });
const REQUEST_MS = 15e3;
const MAX_RESPONSE_BYTES = 1048576;
/** For OAuth's own requests. They honour proxies and CAs, and carry none of the entry's headers. */
const oauthFetch = (env) => async (url, init) => {
	const dispatcher = require_fetch.createDispatcher(new URL(url), env, { maxResponseSize: MAX_RESPONSE_BYTES });
	try {
		const signal = AbortSignal.timeout(REQUEST_MS);
		const response = await (0, import_undici.fetch)(url, {
			...init,
			dispatcher,
			signal
		});
		const { status, headers } = response;
		return new Response(await response.text() || null, {
			status,
			headers: [...headers]
		});
	} catch (error) {
		const reason = require_support.messageOf(require_support.dig(error, ["cause"]) ?? error);
		throw new TypeError(`${new URL(url).host} cannot be reached: ${reason}`);
	} finally {
		await dispatcher.destroy();
	}
};
function addSecrets(redactor, ...values) {
	redactor.add(values.flatMap((value) => value ? {
		value,
		kind: "named"
	} : []));
}
function withTokens(login, tokens) {
	const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
	const expiresAt = seconds === void 0 ? void 0 : Date.now() + seconds * 1e3;
	return {
		...login,
		accessToken,
		refreshToken,
		expiresAt
	};
}
async function refresh(login, refreshToken, env) {
	return withTokens(login, await require_vendor_modelcontextprotocol_client.refreshAuthorization(login.authorizationServer, {
		metadata: login.metadata,
		clientInformation: login.client,
		resource: login.resource,
		refreshToken,
		fetchFn: oauthFetch(env)
	}));
}
/** See `Logins.accessToken`. */
async function accessToken(url, { redactor, signal, log, io }, refused) {
	const file = loginFile(url, io);
	const read = () => {
		const login = readLogin(file);
		addSecrets(redactor, login?.accessToken, login?.refreshToken, login?.client.client_secret);
		return login;
	};
	const isUsable = ({ accessToken: token, refreshToken, expiresAt = 1e400 }) => Date.now() < expiresAt && (token !== refused || !refreshToken);
	const stored = read();
	if (!stored || isUsable(stored)) return stored?.accessToken;
	const refreshOnce = async () => {
		const login = read();
		if (!login || isUsable(login)) return login?.accessToken;
		if (!login.refreshToken) throw new Error("its token has expired");
		writeLogin(file, await refresh(login, login.refreshToken, io.env));
		log?.("refreshed the stored log-in");
		return read()?.accessToken;
	};
	return withLock(file, refreshOnce, signal);
}
Object.defineProperty(exports, "addSecrets", {
	enumerable: true,
	get: function() {
		return addSecrets;
	}
});
Object.defineProperty(exports, "loginFile", {
	enumerable: true,
	get: function() {
		return loginFile;
	}
});
Object.defineProperty(exports, "oauthFetch", {
	enumerable: true,
	get: function() {
		return oauthFetch;
	}
});
Object.defineProperty(exports, "removeLogin", {
	enumerable: true,
	get: function() {
		return removeLogin;
	}
});
Object.defineProperty(exports, "tokens_exports", {
	enumerable: true,
	get: function() {
		return tokens_exports;
	}
});
Object.defineProperty(exports, "withLock", {
	enumerable: true,
	get: function() {
		return withLock;
	}
});
Object.defineProperty(exports, "withTokens", {
	enumerable: true,
	get: function() {
		return withTokens;
	}
});
Object.defineProperty(exports, "writeLogin", {
	enumerable: true,
	get: function() {
		return writeLogin;
	}
});
