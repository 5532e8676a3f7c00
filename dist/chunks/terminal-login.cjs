Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
var require_vendor_modelcontextprotocol_client = onFirstUse(() => require_vendor_modelcontextprotocol_client = require("../vendor/modelcontextprotocol-client.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var node_crypto = onFirstUse(() => node_crypto = require("node:crypto"));
var node_events = onFirstUse(() => node_events = require("node:events"));
var node_http = onFirstUse(() => node_http = require("node:http"));
var require_tokens = onFirstUse(() => require_tokens = require("./collect-oauth-tokens.cjs"));
var require_cli = onFirstUse(() => require_cli = require("./cli.cjs"));
// src/collect/oauth/callback.ts
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function isLoopback({ protocol, hostname }) {
	return protocol === "http:" && LOOPBACK_HOST.test(hostname);
}
/** An address with no port gets a free one, as RFC 8252 allows. */
async function listenForCallback(oauth) {
	const written = oauth.redirectUri ?? oauth.defaultRedirectUri ?? "http://127.0.0.1/callback";
	const url = URL.canParse(written) ? new URL(written) : void 0;
	if (!url || !isLoopback(url)) throw new Error("The entry's redirect address is not an http URL on this machine");
	const isExact = oauth.redirectUri !== void 0 && url.port !== "";
	const port = isExact ? Number(url.port) : oauth.port ?? Number(url.port);
	const host = url.hostname.replace("localhost", "127.0.0.1").replace(/^\[|\]$/g, "");
	const listener = (0, node_http.createServer)().listen(port, host);
	await (0, node_events.once)(listener, "listening").catch((error) => {
		throw new Error(`Port ${port}, to which the browser must return, is not free (${error.code})`);
	});
	url.port = String(listener.address().port);
	const state = (0, node_crypto.randomBytes)(24).toString("base64url");
	const query = new Promise((resolve) => {
		listener.on("request", (request, response) => {
			const returned = new URLSearchParams(/\?(.*)/.exec(request.url ?? "")?.[1]);
			response.setHeader("content-type", "text/plain");
			if (returned.get("state") !== state) {
				response.writeHead(400).end("This is not the expected log-in.");
				return;
			}
			response.once("close", () => resolve(returned)).end(`Go back to ${require_support.NAME} in your terminal.`);
		});
	});
	return {
		redirectUri: isExact ? written : url.href,
		state,
		query,
		close: () => listener.close().closeAllConnections()
	};
}
// src/collect/oauth/authorize.ts
/** The SDK goes ahead where PKCE is not mentioned, and the specification says to refuse. */
function requirePkce({ authorizationServerMetadata, resourceMetadata }) {
	if (!authorizationServerMetadata && !resourceMetadata) return;
	if (!authorizationServerMetadata?.code_challenge_methods_supported?.includes("S256")) throw new Error("Its authorization server does not offer PKCE with S256");
}
function providerFor(url, { redirectUri: redirectUrl, state }, options) {
	const { clientId, clientSecret } = options.oauth;
	let client = clientId ? {
		client_id: clientId,
		client_secret: clientSecret || void 0
	} : void 0;
	let discovery;
	let resource;
	let verifier = "";
	return {
		redirectUrl,
		clientMetadata: {
			client_name: require_support.NAME,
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
		saveDiscoveryState(found) {
			requirePkce(found);
			const metadata = found.authorizationServerMetadata;
			if (!client && metadata && !metadata.registration_endpoint) throw new Error("It registers no clients by itself, so give its entry an OAuth client id");
			discovery = found;
		},
		saveResourceUrl: (found) => void (resource = found),
		codeVerifier: () => verifier,
		saveCodeVerifier: (made) => void (verifier = made),
		redirectToAuthorization(address) {
			if (address.protocol === "https:" || isLoopback(address)) return options.visit(address);
			throw new Error("Its authorization endpoint is not an https URL");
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
			const file = require_tokens.loginFile(url, options.io);
			await require_tokens.withLock(file, () => require_tokens.writeLogin(file, require_tokens.withTokens(login, tokens)));
		}
	};
}
/** Has the person log in to the server at this URL, and stores the tokens. */
async function authorize(url, options) {
	const { scope, resourceMetadataUrl, oauth, redactor, timeoutMs } = options;
	require_tokens.addSecrets(redactor, oauth.clientSecret);
	const callback = await listenForCallback(oauth);
	try {
		const provider = providerFor(url, callback, options);
		const request = {
			serverUrl: url,
			scope,
			resourceMetadataUrl,
			fetchFn: require_tokens.oauthFetch(options.io.env)
		};
		await require_vendor_modelcontextprotocol_client.auth(provider, request);
		if (!await require_support.settlesWithin(callback.query, timeoutMs)) throw new Error(`Nobody logged in within ${timeoutMs / 1e3} s`);
		const { code, iss, error = "no code", error_description } = Object.fromEntries(await callback.query);
		if (!code) throw new Error(error_description ? `${error}: ${error_description}` : error);
		require_tokens.addSecrets(redactor, code, await provider.codeVerifier());
		await require_vendor_modelcontextprotocol_client.auth(provider, {
			...request,
			authorizationCode: code,
			iss
		});
	} finally {
		callback.close();
	}
}
// src/terminal/login.ts
const LISTING_MS = 6e4;
const MAX_AUTHORIZATIONS = 2;
function targetOf(server) {
	const { launch } = server;
	const name = require_support.code(server.name);
	if (!require_model.isStartable(launch)) throw new require_support.InputError(`${name} has no URL in use. ${launch.message}`);
	if (launch.transport === "stdio") throw new require_support.InputError(require_launch.bridgeTarget(launch) ? `${name} is behind a bridge, which keeps its own log-in. Run the entry's command by hand to log in, or give the entry a ${require_support.code("url")} in place of the bridge.` : `${name} is a stdio server, and only a server with a URL has a log-in.`);
	if (require_support.isHttpUrl(launch.url)) return {
		server,
		launch,
		url: new URL(launch.url)
	};
	throw new require_support.InputError(`The ${require_support.code("url")} of ${name} is not a whole http or https URL.`);
}
function hasOwnAuthorization({ launch, url }) {
	return Object.keys(launch.headers).some((key) => /^authorization$/i.test(key)) || url.username !== "" || url.password !== "";
}
/** One for each URL that the clients have under the chosen name. */
function targetsOf(servers, chosen) {
	if (chosen.length !== 1) throw new require_support.InputError(`Name one server, with ${require_support.code("--server NAME")} or ${require_support.code("--url URL")}.`);
	require_model.requireKnownServers(chosen, servers);
	const entries = servers.filter(({ name }) => name === chosen[0]);
	const remote = entries.filter(({ launch }) => "url" in launch);
	const targets = (remote.length > 0 ? remote : entries).map(targetOf);
	return [...require_support.groupBy(targets, ({ url }) => url.href).values()].map((alike) => {
		const usable = alike.filter((target) => !hasOwnAuthorization(target));
		return usable.find(({ server }) => server.oauth) ?? usable[0] ?? alike[0];
	});
}
/** Claude Code and VS Code keep a client's secret out of the entry. The variable is Claude Code's. */
function oauthSettings({ name, oauth = {} }, { env }) {
	const { clientId, clientSecret } = oauth;
	if ([clientId, clientSecret].some((text) => text === "" || text?.startsWith("${"))) throw new require_support.InputError(`The OAuth client id or secret of ${require_support.code(name)} is empty. Set the variable that it uses.`);
	return {
		...oauth,
		clientSecret: clientSecret ?? env.MCP_CLIENT_SECRET
	};
}
async function visit({ href }, io) {
	await require_support.writeStream(io, "stderr", `To log in, open this address in a browser:\n${require_support.visible(href)}\n`);
	if (!io.stderr.isTTY) return;
	const openers = {
		darwin: ["open"],
		win32: ["rundll32", "url.dll,FileProtocolHandler"]
	};
	const { BROWSER } = io.env;
	const [program = "xdg-open", ...args] = BROWSER ? [BROWSER] : openers[process.platform] ?? [];
	(0, node_child_process.spawn)(program, [...args, href], {
		stdio: "ignore",
		detached: true,
		env: io.env
	}).on("error", () => {}).unref();
}
async function logIn(target, { root, io, timeoutMs }, redactor, hooks) {
	const { server, launch, url } = target;
	const name = require_support.code(server.name);
	if (hasOwnAuthorization(target)) throw new require_support.InputError(`${name} has its own ${require_support.code("Authorization")} header, which is sent in place of a log-in. Remove it to log in.`);
	const oauth = oauthSettings(server, io);
	const list = async (own) => {
		const options = {
			root,
			io,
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
		const connection = new require_collect.Connection(running, {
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
	if (failure && failure.credentialSent === void 0) throw new require_support.InputError(`${name} cannot be logged in to. ${failure.message}`);
	let scope;
	for (let round = 0; round < MAX_AUTHORIZATIONS; round++) {
		const asked = require_vendor_modelcontextprotocol_client.extractWWWAuthenticateParams(new Response(null, { headers: { "www-authenticate": challenge } }));
		const wider = oauth.scope ?? require_vendor_modelcontextprotocol_client.computeScopeUnion(scope, asked.scope);
		if (round > 0 && wider === scope) break;
		scope = wider;
		await authorize(url, {
			...asked,
			scope,
			oauth,
			io,
			redactor,
			timeoutMs,
			visit: (address) => visit(address, io)
		}).catch((error) => {
			const reason = require_support.code(redactor.redact(require_support.messageOf(error)), 500);
			throw new require_support.InputError(`The log-in to ${name} failed: ${reason}.${listing ? " It lists its tools without one." : ""}`);
		});
		({listing, failure, challenge} = await list(hooks));
		if (failure?.credentialSent !== void 0) continue;
		return `Logged in to ${name}. ${listing ? `It lists ${require_support.plural(listing.tools.length, "tool")}.` : failure?.message}\nThe tokens are in ${require_support.code(require_tokens.loginFile(url, io), 1e3)}.`;
	}
	const scopes = oauth.scope ? `, and whether the entry's scopes ${require_support.code(oauth.scope)} are enough` : "";
	throw new require_support.InputError(`${name} refuses the token of this log-in. Check the account's access${scopes}.`);
}
async function logOut({ server, url }, io) {
	const name = require_support.code(server.name);
	return await require_tokens.removeLogin(require_tokens.loginFile(url, io)) ? `Logged out of ${name}.` : `No log-in is stored for ${name}.`;
}
async function changeLogin(command, settings, hooks) {
	const { io } = settings;
	const redactor = require_sanitize.environmentRedactor(io.env);
	try {
		const { servers } = require_project.loadConfig(settings);
		require_sanitize.addSecretsOf(servers, redactor);
		for (const target of targetsOf(servers, settings.servers)) {
			const done = command === "login" ? logIn(target, settings, redactor, hooks) : logOut(target, io);
			await require_cli.print(io, `${await done}\n`);
		}
	} catch (error) {
		throw require_sanitize.withoutSecrets(error, settings.configs, redactor);
	}
}
exports.changeLogin = changeLogin;
