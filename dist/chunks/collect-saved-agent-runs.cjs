/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
// src/collect/saved/failing-tools.ts
const CONNECTION = /connection (closed|refused|reset|lost)|not connected|No such tool|unable to connect|fetch failed|socket hang up|\bE(CONN\w+|NOTFOUND|PIPE|TIMEDOUT)\b|Error POSTing to endpoint|session expired|MCP error -3200[01]\b/i;
const CREDENTIAL = /unauthori[sz]ed|unauthenticated|^(\w+: )?(403 )?forbidden\b|\b403 forbidden|(HTTP|status|code)\W{1,3}40[13]\b|bad credentials|(invalid|expired|missing|revoked)[ _](\w+[ _])?(token|api.?key|credentials?)\b|token (has |is )?expired|authentication (failed|required)|needs (authentication|you to sign in)|re-authorization|Dynamic Client Registration/i;
const isDown = (error) => CONNECTION.test(error) || CREDENTIAL.test(error);
/** Each is named in the client's spelling. A call that was refused permission has its own finding. */
function failingTools({ results = [], denied = [] }) {
	return [...require_support.groupBy(results, ({ name }) => name)].flatMap(([tool, own]) => {
		const errors = own.flatMap(({ error }) => error ?? []);
		if (errors.length < own.length || denied.includes(tool)) return [];
		return {
			tool,
			calls: own.length,
			lastError: errors.at(-1) ?? "",
			isDown: errors.every(isDown)
		};
	});
}
// src/collect/saved/saved.ts
/** Such a file may be one of several, each with some of the servers. */
const SHARD = {
	mayBeShard: true,
	partial: true
};
/** Tools, prompts or templates. Every key of theirs is kept, which `z.object` would not do. */
const items = require_vendor_zod.custom((list) => require_support.isArray(list) && list.every(require_model.isTool));
/** A client's own word that a server failed. Only its wording hints at the cause. */
function reportedFailure(client, status, detail) {
	const text = `${status} ${detail ?? ""}`;
	const cause = [
		[/disabled/i, "disabled"],
		[/auth|log.?in/i, "unauthorized"],
		[/pagination|cursor/i, "paging"],
		[/timed? ?out/i, "timeout"],
		[/no such file|ENOENT/i, "not-found"],
		[/unexpected response/i, "protocol"]
	].find(([pattern]) => pattern.test(text))?.[1] ?? "exited";
	const why = cause === "disabled" ? "" : ` To see why, run ${require_support.code("check")} on the config itself.`;
	return {
		cause,
		message: `${client} reports it as ${require_support.code(status)}.${why}`,
		...cause === "unauthorized" && { credentialSent: false }
	};
}
// src/collect/saved/spelled-names.ts
/** For each full name that a client would give an expected tool, that tool. */
function spellings(profile, servers, entries) {
	const byName = require_support.groupBy(entries, ({ name }) => name);
	const known = /* @__PURE__ */ new Map();
	for (const { name, prefix } of servers) {
		const own = byName.get(name) ?? [];
		const dropped = new Set(own.flatMap((entry) => entry.dropped.get(profile.id) ?? []));
		const tools = require_support.unique(own.flatMap((entry) => require_support.namesOf(entry.tools)));
		for (const tool of [...tools.filter((candidate) => !dropped.has(candidate)), ...dropped]) for (const spelled of [profile.spell(prefix, tool), profile.spellOnCollision?.(prefix, tool)]) if (spelled !== void 0 && !known.has(spelled)) known.set(spelled, [name, tool]);
	}
	return known;
}
/** Sorts a client's full names into servers and tools. Built-in tools are passed over. */
function toolsByServer(names, servers, entries, profile) {
	const known = spellings(profile, servers, entries);
	const prefixes = servers.map(({ name, prefix }) => ({
		name,
		text: require_clients.affixesOf(profile.spell, prefix).head
	})).sort((a, b) => b.text.length - a.text.length);
	const found = names.flatMap((spelled) => {
		const exact = known.get(spelled);
		if (exact) return [exact];
		const owner = prefixes.find(({ text }) => spelled.startsWith(text));
		if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
		const guess = require_clients.splitName(require_clients.DEFAULT_CLIENT.spell, spelled);
		return guess ? [guess] : [];
	});
	return new Map([...require_support.groupBy(found, ([server]) => server)].map(([server, own]) => [server, require_support.unique(own.map(([, tool]) => tool))]));
}
/** Bare names, in one client's spelling. */
function fromNameList(list, entries, client = require_clients.DEFAULT_CLIENT.id) {
	if (!require_support.isStrings(list)) return [];
	const names = require_support.unique(require_support.namesOf(entries));
	const { spell, plugins } = require_clients.DEFAULT_CLIENT;
	const inPlugins = require_support.unique(list.flatMap((spelled) => require_clients.splitName(spell, spelled)?.[0] ?? [])).flatMap((prefix) => {
		const name = plugins?.serverOf(prefix, names);
		return name === void 0 ? [] : [{
			name,
			prefix
		}];
	});
	const unrivalled = [...require_support.groupBy(inPlugins, ({ name }) => name)].flatMap(([name, fitting]) => {
		const { head } = require_clients.affixesOf(require_clients.profileOf(client).spell, name);
		return fitting.length > 1 || list.some((spelled) => spelled.startsWith(head)) ? [] : fitting;
	});
	return [{
		snapshots: [...toolsByServer(list, [...names.map((name) => ({
			name,
			prefix: name
		})), ...unrivalled], entries, require_clients.profileOf(client))].map(([server, tools]) => require_model.listed(server, require_model.namesAsTools(tools), { shows: "kept" })),
		likelyClients: [client]
	}];
}
// src/collect/saved/agent-runs.ts
/** The tools that the inventory expects a server to have in a client. */
function expectedOf(server, client, entries) {
	return entries.filter(({ name, clients }) => name === server && (clients.length === 0 || clients.includes(client))).flatMap(({ tools, dropped }) => require_support.namesOf(tools).filter((tool) => !dropped.get(client)?.includes(tool)));
}
/** The tools whose last call found nothing, though an earlier call had shown their server to be up. */
function missedOnceUp(calls = [], isOwn) {
	const first = calls.findIndex(({ name, found }) => found && isOwn(name));
	if (first < 0) return [];
	const last = new Map(calls.slice(first).map((call) => [call.name, call]));
	return require_support.namesOf([...last.values()].filter(({ found }) => !found));
}
function snapshotsOfRun(profile, run, entries) {
	const { id: client, title, headless } = profile;
	const clients = [client];
	const expected = new Set(require_support.namesOf(entries));
	const servers = run.servers.map(({ name, prefix = name, ...rest }) => {
		const isTaken = run.servers.some((other) => other.prefix === name);
		return {
			...rest,
			prefix,
			name: expected.has(prefix) || isTaken ? prefix : name
		};
	});
	const byServer = (names = []) => toolsByServer(names, servers, entries, profile);
	const offered = byServer(run.offered);
	const denied = byServer(run.denied);
	const used = byServer(require_support.namesOf(run.calls?.filter(({ found }) => found) ?? []));
	const logged = new Map(servers.map((server) => [server.name, server]));
	const snapshots = require_support.unique([...offered.keys(), ...logged.keys()]).map((name) => {
		const { status = "connected", connectedLater, error, tools = [] } = logged.get(name) ?? {};
		const refused = denied.get(name);
		if (status === "pending") {
			const missed = byServer(missedOnceUp(run.calls, (call) => byServer([call]).has(name))).get(name);
			const wanted = expectedOf(name, client, entries);
			const left = wanted.filter((tool) => !missed?.includes(tool));
			if (left.length < wanted.length) return require_model.listed(name, require_model.namesAsTools(left), {
				clients,
				shows: "kept"
			});
			const message = require_support.sentences("It was still starting when the run began, so the first request went without its tools.", headless && `To make ${title} wait, set ${require_support.code(headless.advice)}.`);
			const usedLater = (used.has(name) || connectedLater) && !refused;
			return {
				name,
				clients,
				entries: [],
				state: "pending",
				failure: {
					cause: "timeout",
					message
				},
				usedLater
			};
		}
		if (status !== "connected") return require_model.failed(name, clients, reportedFailure(title, status, error));
		const losses = refused ? [{
			client,
			basis: "denied",
			lost: refused,
			reason: "the run was refused permission to call it"
		}] : [];
		const names = offered.get(name) ?? require_support.namesOf(tools);
		const sent = require_model.soundListing(tools);
		return require_model.listed(name, require_model.namesAsTools(names), {
			clients,
			shows: "kept",
			sent,
			losses
		});
	});
	const failing = failingTools(run).flatMap((failure) => [...byServer([failure.tool])].map(([server, [tool = ""]]) => ({
		server,
		failure: {
			...failure,
			tool
		}
	})));
	return snapshots.map((snapshot) => ({
		...snapshot,
		failing: failing.filter(({ server }) => server === snapshot.name).map(({ failure }) => failure).filter(({ tool }) => snapshot.state !== "pending" || used.get(snapshot.name)?.includes(tool))
	}));
}
/** The runs in a log, whichever client wrote it. */
function fromRunLog(messages, file, entries) {
	return require_clients.PROFILES.flatMap((profile) => (profile.runLog?.read(messages, file) ?? []).map((run) => ({
		onlyClients: [profile.id],
		snapshots: snapshotsOfRun(profile, run, entries)
	})));
}
Object.defineProperty(exports, "SHARD", {
	enumerable: true,
	get: function() {
		return SHARD;
	}
});
Object.defineProperty(exports, "fromNameList", {
	enumerable: true,
	get: function() {
		return fromNameList;
	}
});
Object.defineProperty(exports, "fromRunLog", {
	enumerable: true,
	get: function() {
		return fromRunLog;
	}
});
Object.defineProperty(exports, "items", {
	enumerable: true,
	get: function() {
		return items;
	}
});
Object.defineProperty(exports, "reportedFailure", {
	enumerable: true,
	get: function() {
		return reportedFailure;
	}
});
Object.defineProperty(exports, "toolsByServer", {
	enumerable: true,
	get: function() {
		return toolsByServer;
	}
});
