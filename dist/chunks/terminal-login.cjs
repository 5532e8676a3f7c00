Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_child_process = require("node:child_process");
const require_vendor_modelcontextprotocol_client = require("../vendor/modelcontextprotocol-client.cjs");
const require_core = require("./core.cjs");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_http = require("node:http");
const require_tokens = require("./sources-oauth-tokens.cjs");
const require_cli = require("./cli.cjs");
// src/sources/oauth/authorize.ts
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The query of the browser's return. Any web page can call this port, but none knows `state`. */
function callbackQuery(listener, state) {
	return new Promise((resolve) => {
		listener.on("request", ({ url = "" }, response) => {
			const query = new URLSearchParams(/^\/callback\?(.*)/.exec(url)?.[1]);
			response.setHeader("content-type", "text/plain");
			if (query.get("state") !== state) response.writeHead(400).end("This is not the expected log-in.");
			else response.once("close", () => resolve(query)).end(`Go back to ${require_core.NAME} in your terminal.`);
		});
	});
}
function providerFor(url, redirectUrl, state, options) {
	let client;
	let discovery;
	let resource;
	let verifier = "";
	return {
		redirectUrl,
		clientMetadata: {
			client_name: require_core.NAME,
			redirect_uris: [redirectUrl],
			grant_types: ["authorization_code", "refresh_token"],
			response_types: ["code"],
			token_endpoint_auth_method: "none"
		},
		sdkLogger: { warn() {} },
		state: () => state,
		clientInformation: () => client,
		saveClientInformation(registered) {
			require_tokens.addSecrets(options.redactor, registered.client_secret);
			client = registered;
		},
		discoveryState: () => discovery,
		saveDiscoveryState: (found) => void (discovery = found),
		saveResourceUrl: (found) => void (resource = found),
		codeVerifier: () => verifier,
		saveCodeVerifier: (made) => void (verifier = made),
		redirectToAuthorization(address) {
			const isLocal = address.protocol === "http:" && LOOPBACK_HOST.test(address.hostname);
			if (address.protocol === "https:" || isLocal) return options.visit(address);
			throw new Error("Its authorization endpoint is not an https URL.");
		},
		tokens: () => void 0,
		async saveTokens(tokens) {
			require_tokens.addSecrets(options.redactor, tokens.access_token, tokens.refresh_token);
			if (!client || !discovery) throw new Error("Tokens came before the registration.");
			const { authorizationServerUrl, authorizationServerMetadata: metadata } = discovery;
			const login = {
				authorizationServer: authorizationServerUrl,
				metadata,
				resource,
				client
			};
			await require_tokens.withLock(url, () => require_tokens.writeLogin(url, require_tokens.withTokens(login, tokens)));
		}
	};
}
/** Has the person log in to the server at this URL, and stores the tokens. */
async function authorize(url, options) {
	const { scope, resourceMetadataUrl, redactor, timeoutMs } = options;
	const listener = (0, node_http.createServer)().listen(0, "127.0.0.1");
	try {
		await (0, node_events.once)(listener, "listening");
		const { port } = listener.address();
		const state = (0, node_crypto.randomBytes)(24).toString("base64url");
		const callback = callbackQuery(listener, state);
		const provider = providerFor(url, `http://127.0.0.1:${port}/callback`, state, options);
		const request = {
			serverUrl: url,
			scope,
			resourceMetadataUrl,
			fetchFn: require_tokens.oauthFetch
		};
		await require_vendor_modelcontextprotocol_client.auth(provider, request);
		if (!await require_core.settlesWithin(callback, timeoutMs)) throw new Error(`Nobody logged in within ${timeoutMs / 1e3} s.`);
		const { code, iss, error = "no code", error_description } = Object.fromEntries(await callback);
		if (!code) throw new Error(error_description ? `${error}: ${error_description}` : error);
		require_tokens.addSecrets(redactor, code, await provider.codeVerifier());
		await require_vendor_modelcontextprotocol_client.auth(provider, {
			...request,
			authorizationCode: code,
			iss
		});
	} finally {
		listener.close().closeAllConnections();
	}
}
// src/terminal/login.ts
const LISTING_MS = 6e4;
const MAX_AUTHORIZATIONS = 2;
function targetOf(server) {
	const { launch } = server;
	const name = require_core.code(server.name);
	if (!require_core.isStartable(launch)) throw new require_core.InputError(`${name} has no URL in use. ${launch.message}`);
	if (launch.transport === "stdio") throw new require_core.InputError(require_core.bridgeTarget(launch) ? `${name} is behind a bridge, which keeps its own log-in. Run the entry's command by hand to log in, or give the entry a ${require_core.code("url")} in place of the bridge.` : `${name} is a stdio server, and only a server with a URL has a log-in.`);
	if (require_core.isHttpUrl(launch.url)) return {
		server,
		launch,
		url: new URL(launch.url)
	};
	throw new require_core.InputError(`The ${require_core.code("url")} of ${name} is not a whole http or https URL.`);
}
/** One for each URL that the clients have under the chosen name. */
function targetsOf(servers, chosen) {
	if (chosen.length !== 1) throw new require_core.InputError(`Name one server, with ${require_core.code("--server NAME")} or ${require_core.code("--url URL")}.`);
	require_core.requireKnownServers(chosen, servers);
	const entries = servers.filter(({ name }) => name === chosen[0]);
	const remote = entries.filter(({ launch }) => "url" in launch);
	const targets = (remote.length > 0 ? remote : entries).map(targetOf);
	return [...new Map(targets.map((target) => [target.url.href, target])).values()];
}
async function visit({ href }) {
	await require_core.writeStream("stderr", `To log in, open this address in a browser:\n${require_core.visible(href)}\n`);
	if (!process.stderr.isTTY) return;
	const openers = {
		darwin: ["open"],
		win32: ["rundll32", "url.dll,FileProtocolHandler"]
	};
	const { BROWSER } = process.env;
	const [program = "xdg-open", ...args] = BROWSER ? [BROWSER] : openers[process.platform] ?? [];
	(0, node_child_process.spawn)(program, [...args, href], {
		stdio: "ignore",
		detached: true
	}).on("error", () => {}).unref();
}
async function logIn({ server, launch, url }, { root, timeoutMs }, redactor, hooks) {
	const name = require_core.code(server.name);
	if (url.username || url.password || Object.keys(launch.headers).some((key) => /^authorization$/i.test(key))) throw new require_core.InputError(`${name} has its own ${require_core.code("Authorization")} header, which is sent in place of a log-in. Remove it to log in.`);
	const list = async (own) => {
		const options = {
			root,
			redactor,
			timeoutMs: Math.min(timeoutMs, LISTING_MS),
			settleMs: 0
		};
		const running = {
			...server,
			launch: {
				...launch,
				start: void 0
			}
		};
		const connection = new require_core.Connection(running, {
			...options,
			...own
		});
		const outcome = await connection.open();
		await connection.close();
		return {
			...outcome,
			challenge: connection.challenge ?? ""
		};
	};
	let { listing, failure, challenge } = await list({ log: hooks.log });
	if (failure && failure.credentialSent === void 0) throw new require_core.InputError(`${name} cannot be logged in to. ${failure.message}`);
	let scope;
	for (let round = 0; round < MAX_AUTHORIZATIONS; round++) {
		const asked = require_vendor_modelcontextprotocol_client.extractWWWAuthenticateParams(new Response(null, { headers: { "www-authenticate": challenge } }));
		const wider = require_vendor_modelcontextprotocol_client.computeScopeUnion(scope, asked.scope);
		if (round > 0 && wider === scope) break;
		scope = wider;
		await authorize(url, {
			...asked,
			scope,
			redactor,
			timeoutMs,
			visit
		}).catch((error) => {
			const reason = require_core.code(redactor.redact(require_core.messageOf(error)), 500);
			throw new require_core.InputError(`The log-in to ${name} failed: ${reason}.${listing ? " It lists its tools without one." : ""}`);
		});
		({listing, failure, challenge} = await list(hooks));
		if (failure?.credentialSent !== void 0) continue;
		return `Logged in to ${name}. ${listing ? `It lists ${require_core.plural(listing.tools.length, "tool")}.` : failure?.message}\nThe tokens are in ${require_core.code(require_tokens.loginFile(url), 1e3)}.`;
	}
	throw new require_core.InputError(`${name} refuses the token of this log-in. Check the account's access.`);
}
async function logOut({ server, url }) {
	const name = require_core.code(server.name);
	return await require_tokens.removeLogin(url) ? `Logged out of ${name}.` : `No log-in is stored for ${name}.`;
}
async function changeLogin(command, settings, hooks) {
	const redactor = require_core.environmentRedactor();
	try {
		const { servers } = await require_core.loadConfig(settings);
		require_core.addSecretsOf(servers, redactor);
		for (const target of targetsOf(servers, settings.servers)) {
			const done = command === "login" ? logIn(target, settings, redactor, hooks) : logOut(target);
			await require_cli.print(`${await done}\n`);
		}
	} catch (error) {
		throw require_core.withoutSecrets(error, settings.configs, redactor);
	}
}
exports.changeLogin = changeLogin;
