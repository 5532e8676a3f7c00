const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
let node_path = require("node:path");
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_agent_runs = onFirstUse(() => require_agent_runs = require("./collect-saved-agent-runs.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
var require_diff_successors = onFirstUse(() => require_diff_successors = require("./diff-successors.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/collect/saved/join.ts
const UNFINISHED = {
	cause: "paging",
	message: "The saved page still has a `nextCursor`, so the listing is incomplete. Give every page, or use `list --format json`."
};
/** The pages of a server that go with those in a folder. One with a whole series keeps to itself. */
function seriesOf(runs, server, folder) {
	const folders = [...require_support.groupBy(runs, (run) => run.folder)].map(([name, own]) => {
		const pages = own.flatMap((run) => run.pages ?? []).filter(({ snapshot }) => snapshot.name === server);
		return {
			name,
			pages,
			isWhole: pages.some(({ isLast }) => isLast) && pages.some(({ isLast }) => !isLast)
		};
	});
	return folders.find(({ name, isWhole }) => isWhole && name === folder)?.pages ?? folders.flatMap(({ pages, isWhole }) => isWhole ? [] : pages);
}
/** Each last page of a server, with all the pages that lead to one. */
function joinPages(runs) {
	return runs.flatMap((run) => {
		const joined = (run.pages ?? []).flatMap(({ snapshot, isLast }) => {
			const all = seriesOf(runs, snapshot.name, run.folder);
			if (!isLast) return all.some((page) => page.isLast) ? [] : [require_model.failed(snapshot.name, [], UNFINISHED)];
			const parts = [snapshot, ...all.filter((page) => !page.isLast).map((page) => page.snapshot)];
			const tools = parts.flatMap((part) => part.tools);
			const sent = require_model.soundListing(parts.flatMap((part) => part.sent?.tools ?? []));
			return [require_model.listed(snapshot.name, tools, {
				...snapshot,
				sent
			})];
		});
		const snapshots = [...run.snapshots, ...joined];
		return run.pages?.length && snapshots.length === 0 ? [] : [{
			...run,
			snapshots
		}];
	});
}
const answered = ({ snapshots }) => snapshots.filter(({ state }) => state !== "skipped");
/**
* A shard with the servers that it leaves to others: those that it marks as skipped, and all of a
* file with which it has no server in common. Two files that share one are separate runs.
*/
function completed$1(run, runs) {
	const own = new Set(require_support.namesOf(answered(run)));
	const named = new Set(require_support.namesOf(run.snapshots));
	const shares = (run.mayBeShard && named.size > 0 ? runs.filter(({ mayBeShard }) => mayBeShard) : [run]).map((other) => {
		const theirs = answered(other);
		return {
			other,
			taken: other === run || theirs.every(({ name }) => !own.has(name)) ? theirs : theirs.filter(({ name }) => named.has(name) && !own.has(name))
		};
	});
	const snapshots = shares.flatMap(({ taken }) => taken);
	const filled = new Set(require_support.namesOf(snapshots));
	return {
		parts: shares.filter(({ other, taken }) => other === run || taken.length > 0).map(({ other }) => other),
		snapshots: [...snapshots, ...run.snapshots.filter(({ name }) => !filled.has(name))]
	};
}
/** The union of some lists, unless one of them is unknown. */
function unionOf(lists) {
	return lists.every((list) => list !== void 0) ? require_support.unique(lists.flat()) : void 0;
}
function joinSaved(files) {
	const runs = joinPages(files);
	const ids = new Map(runs.flatMap(answered).map((snapshot, i) => [snapshot, i]));
	const surveys = runs.map((run, i) => {
		const { parts, snapshots } = completed$1(run, runs);
		return [run.mayBeShard ? snapshots.map((snapshot) => ids.get(snapshot) ?? snapshot.name).join() : `#${i}`, {
			origin: "saved",
			snapshots,
			onlyClients: unionOf(parts.map(({ onlyClients }) => onlyClients)),
			likelyClients: run.likelyClients,
			sources: unionOf(parts.map(({ sources }) => sources)),
			partial: parts.some(({ partial }) => partial)
		}];
	});
	return [...new Map(surveys).values()];
}
// src/collect/saved/listings.ts
const names = require_vendor_zod.array(require_vendor_zod.string());
const place = require_vendor_zod.object({
	file: require_vendor_zod.string(),
	line: require_vendor_zod.number$1().optional()
});
const sentence = require_vendor_zod.string().transform(require_support.inert);
const server = require_vendor_zod.object({
	name: require_vendor_zod.string(),
	clients: names,
	status: require_vendor_zod._enum([
		"listed",
		"failed",
		"unchecked",
		"skipped"
	]),
	tools: require_agent_runs.items,
	prompts: require_agent_runs.items.optional(),
	resourceTemplates: require_agent_runs.items.optional(),
	listFailures: require_vendor_zod.record(require_vendor_zod.string(), sentence).optional(),
	instructions: require_vendor_zod.string().optional(),
	source: require_vendor_zod.string().optional(),
	release: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		version: require_vendor_zod.string()
	}).optional(),
	needs: require_vendor_zod.string().optional(),
	refusal: sentence.optional(),
	emptySecrets: names.optional(),
	withheld: names.optional(),
	anonymous: require_vendor_zod._enum(require_model.ANONYMOUS_REASONS).optional().catch(void 0),
	usable: require_vendor_zod.record(require_vendor_zod.string(), require_vendor_zod.number$1()).default({}),
	failure: require_vendor_zod.object({
		cause: require_vendor_zod._enum(require_model.FAILURE_CAUSES).catch("exited"),
		message: sentence,
		stderr: require_vendor_zod.string().optional(),
		credentialSent: require_vendor_zod.boolean().optional(),
		isBroken: require_vendor_zod.boolean().optional(),
		variables: names.optional()
	}).optional(),
	losses: require_vendor_zod.array(require_vendor_zod.object({
		client: require_vendor_zod.string(),
		basis: require_vendor_zod.custom(require_support.isString),
		tool: require_vendor_zod.string().optional(),
		lost: names,
		reason: sentence,
		breaksSpec: require_vendor_zod.boolean().optional(),
		place: place.optional()
	})).default([])
});
const report = require_vendor_zod.object({
	version: require_vendor_zod.literal(1),
	onlyClients: names.optional(),
	judgedAs: names.default([]),
	servers: require_vendor_zod.array(server),
	findings: require_vendor_zod.array(require_vendor_zod.object({
		kind: require_vendor_zod.string(),
		rule: require_vendor_zod.string().optional(),
		severity: require_vendor_zod._enum([
			"error",
			"warning",
			"notice"
		]),
		message: sentence,
		server: require_vendor_zod.string().optional(),
		tool: require_vendor_zod.string().optional(),
		clients: names.optional(),
		data: require_vendor_zod.custom(require_support.isObject).optional().catch(void 0),
		...place.partial().shape
	}))
});
/** `own` are the clients with an entry of the server's name, and `alsoAs` those of `--client`. */
function snapshotOf$1(saved, { own, alsoAs, judgedAs }) {
	const { status, tools, instructions, failure, losses, needs, usable, ...rest } = saved;
	const identity = {
		...rest,
		entries: []
	};
	if (status === "skipped" && !failure) return {
		...identity,
		state: "skipped"
	};
	if (status === "unchecked" && failure && !saved.withheld && !needs) return {
		...identity,
		state: "pending",
		failure
	};
	if (failure || status === "failed") return {
		...identity,
		state: "failed",
		failure: failure ?? {
			cause: "exited",
			message: "It could not be listed."
		}
	};
	const asked = [...alsoAs, ...judgedAs].filter((id) => !own.includes(id));
	const newlyAsked = asked.filter((id) => !judgedAs.includes(id));
	const notListedAs = newlyAsked.filter((id) => !require_clients.isCoveredBy(id, saved.clients));
	return require_model.listed(saved.name, tools, {
		...identity,
		instructions,
		judgedAs: [...judgedAs, ...newlyAsked.filter((id) => !notListedAs.includes(id))],
		notListedAs: notListedAs.length > 0 ? notListedAs : void 0,
		sent: require_model.soundListing(tools.filter(require_model.hasDefinition)),
		reportedFor: [
			...own,
			...judgedAs,
			...Object.keys(usable)
		],
		shows: tools.length > 0 && !tools.some(require_model.hasDefinition) ? "tools" : "all",
		losses: losses.filter(({ client }) => asked.includes(client) || saved.clients.includes(client))
	});
}
/** Our own JSON report. */
function fromReport(value, alsoAs) {
	const { data } = report.safeParse(value);
	if (!data) return [];
	const { servers, findings, onlyClients, judgedAs } = data;
	return [{
		snapshots: servers.map((saved) => {
			return snapshotOf$1(saved, {
				own: servers.flatMap(({ name, clients }) => name === saved.name ? clients : []),
				alsoAs,
				judgedAs
			});
		}),
		findings,
		mayBeShard: true,
		...onlyClients ? {
			onlyClients,
			partial: true
		} : { sources: [] }
	}];
}
/** `{"server": ["tool"]}` and `{"server": {"tools": [...]}}`, in any mixture. */
function fromServerMap(value, alsoAs) {
	if (!require_support.isObject(value)) return [];
	const run = {
		snapshots: [],
		pages: []
	};
	for (const [name, listing] of require_support.entriesOf(value).filter(([key]) => key !== "$schema")) {
		const given = require_support.isObject(listing) ? listing.tools : listing;
		const tools = require_support.isArray(given) ? given.map((item) => require_support.isString(item) ? { name: item } : item) : void 0;
		if (!tools?.every(require_model.isTool) || name === "tools" && require_support.isArray(listing) && listing.some(require_support.isObject)) return [];
		const sent = require_model.soundListing(tools.filter(require_model.hasDefinition));
		const snapshot = require_model.listed(name, tools, {
			shows: "tools",
			sent
		});
		if (require_support.isObject(listing)) run.pages.push({
			snapshot,
			isLast: !require_support.isString(listing.nextCursor)
		});
		else run.snapshots.push(snapshot);
	}
	return [{
		...run,
		likelyClients: alsoAs,
		...require_agent_runs.SHARD
	}];
}
// src/collect/saved/omitted.ts
/** A field's value with the omitted keys of the recorded one. Lists are matched by position. */
function withKeys(shown, recorded, isOmitted) {
	if (require_support.isArray(shown)) return shown.map((item, i) => withKeys(item, require_support.dig(recorded, [i]), isOmitted));
	const omitted = require_support.entriesOf(recorded).filter(([key]) => isOmitted(key));
	return omitted.length > 0 && require_support.isObject(shown ?? {}) ? Object.fromEntries([...omitted, ...require_support.entriesOf(shown)]) : shown;
}
/** `printed`, with the parts of `recorded` that its format leaves out. */
function completed(printed, recorded, omits) {
	const fields = require_support.entriesOf(recorded).map(([field, value]) => {
		const shown = require_support.dig(printed, [field]);
		return [field, omits(field) ? shown ?? value : withKeys(shown, value, (key) => omits(field, key))];
	});
	return {
		...printed,
		...require_support.defined(Object.fromEntries(fields))
	};
}
/** The recorded tool behind each renamed one, by its new name. Only what is printed can tell. */
function predecessors(recorded, printed, omits) {
	const asPrinted = recorded.map((tool) => ({
		...Object.fromEntries(require_support.entriesOf(tool).filter(([field]) => !omits(field))),
		name: tool.name
	}));
	const successors = require_diff_successors.findSuccessors(asPrinted, printed);
	return new Map(recorded.flatMap((tool) => {
		const successor = successors.get(tool.name);
		return successor?.kind === "renamed" ? [[successor.to, tool]] : [];
	}));
}
/** The entry that fits a list best: one of its name, or else one whose tools it mostly has. */
function entryFor({ name, tools }, entries) {
	const offered = new Set(require_support.namesOf(tools));
	const shared = (entry) => entry.tools.filter((tool) => offered.has(tool.name)).length;
	const namesakes = entries.filter((entry) => entry.name === name);
	return (namesakes.length > 0 ? namesakes : entries.filter((entry) => shared(entry) > entry.tools.length / 2)).toSorted((a, b) => shared(b) - shared(a))[0];
}
/** A snapshot with what its format leaves out, as far as the inventory has that. */
function withOmitted(snapshot, entries, omits) {
	const entry = entryFor(snapshot, entries);
	const complete = (printed, recorded = []) => {
		const byName = new Map([...predecessors(recorded, printed, omits), ...recorded.map((item) => [item.name, item])]);
		return printed.map((item) => completed(item, byName.get(item.name), omits));
	};
	const tools = complete(snapshot.tools, entry?.tools);
	const result = {
		...snapshot,
		tools,
		lacksHints: omits("annotations")
	};
	if (entry?.name === snapshot.name && entry.clients.join() === "spec") Object.assign(result, {
		clients: entry.clients,
		source: entry.source
	});
	if (snapshot.shows !== "all") result.instructions = entry?.instructions;
	for (const key of require_model.OTHER_LISTS) if (snapshot[key]) result[key] = complete(snapshot[key], entry?.[key]);
	if (omits("inputSchema")) result.sent = require_model.soundListing(tools.filter((tool) => tool.inputSchema));
	return result;
}
// src/collect/saved/server-name.ts
/** The name in messages of the file `-`. */
const STANDARD_INPUT = "standard input";
/** Whose `tools` they are. `ownName` is what the server calls itself, which a config need not. */
function serverNameFor(tools, clues, ownName) {
	const { file, entries, servers, isCompared } = clues;
	const known = require_support.unique([...require_support.namesOf(entries), ...servers]);
	const fileName = file === "standard input" ? void 0 : node_path.default.parse(file).name;
	const ifKnown = (name) => known.find((other) => other === name);
	const offered = new Set(require_support.namesOf(tools));
	const mayBeRecorded = isCompared || offered.size === 0 || entries.some((entry) => entry.tools.some(({ name }) => offered.has(name)));
	const name = known.length === 0 ? ownName ?? (isCompared ? "server" : fileName) : ifKnown(fileName) ?? require_support.common(servers) ?? ifKnown(ownName) ?? (mayBeRecorded ? require_support.common(known) : void 0);
	if (name !== void 0) return name;
	const doubt = known.length > 1 ? `, and there are several: ${require_support.codeList(known)}` : known.map((only) => `, and has none of the tools of ${require_support.code(only)}`).join("");
	const rename = fileName === void 0 ? "" : `, or call the file ${require_support.code("NAME.json")}`;
	throw new require_support.InputError(`${require_support.at({ file })} does not say which server it lists${doubt}. Give ${require_support.code("--server NAME")}${rename}.`);
}
// src/collect/saved/printed.ts
function snapshotOf(name, tools, fields = {}) {
	return require_model.listed(name, tools, {
		shows: "tools",
		sent: require_model.soundListing(tools),
		...fields
	});
}
const SPEC_FIELDS = [
	"name",
	"title",
	"description",
	"annotations",
	"icons",
	"_meta",
	"inputSchema",
	"outputSchema",
	"execution",
	"arguments",
	"uriTemplate",
	"mimeType"
];
const SPEC_KEYS = /* @__PURE__ */ new Map([
	["annotations", "title readOnlyHint destructiveHint idempotentHint openWorldHint".split(" ")],
	["execution", ["taskSupport"]],
	["icons", [
		"src",
		"mimeType",
		"sizes",
		"theme"
	]]
]);
/** A client on the official SDK, as the Inspector is, strips what the specification does not name. */
const omittedBySdk = (field, key) => key === void 0 ? !SPEC_FIELDS.includes(field) : SPEC_KEYS.get(field)?.includes(key) === false;
const toolsResult = require_vendor_zod.object({
	tools: require_agent_runs.items,
	nextCursor: require_vendor_zod.string().nullish()
});
/** A `tools/list` result, bare or in its JSON-RPC envelope. The Inspector prints either. */
function fromToolsResult(value, clues) {
	const refusal = require_support.dig(value, ["error", "message"]);
	if (require_support.isString(refusal)) throw new require_support.InputError(`${require_support.at(clues)} has an error in place of a list: ${require_support.code(refusal)}.`);
	const { data } = toolsResult.safeParse(require_support.dig(value, ["result"]) ?? value);
	if (!data) return;
	const pages = [{
		snapshot: snapshotOf(serverNameFor(data.tools, clues), data.tools),
		isLast: !require_support.isString(data.nextCursor)
	}];
	return {
		...require_agent_runs.SHARD,
		snapshots: [],
		pages,
		omits: omittedBySdk
	};
}
/** The fields whose own `null`s mean something, or are the server's to choose. */
const VERBATIM = [
	"inputSchema",
	"outputSchema",
	"_meta"
];
/** Python writes `null` for a field that is not set, where the server sends nothing. */
function withoutNulls(value) {
	if (require_support.isArray(value)) return value.map(withoutNulls);
	if (!require_support.isObject(value)) return value;
	const fields = require_support.entriesOf(value).filter(([, member]) => member !== null).map(([key, member]) => [key, VERBATIM.includes(key) ? member : withoutNulls(member)]);
	return Object.fromEntries(fields);
}
const environment = require_vendor_zod.object({ fastmcp: require_vendor_zod.string() });
const fastmcpAsMcp = require_vendor_zod.object({
	environment,
	serverInfo: require_vendor_zod.object({ name: require_vendor_zod.string() }),
	tools: require_agent_runs.items,
	prompts: require_agent_runs.items,
	resourceTemplates: require_agent_runs.items
});
/** `fastmcp inspect --format mcp`, which has all but the instructions. */
function fromFastmcpAsMcp(value, clues) {
	const { data } = fastmcpAsMcp.safeParse(value);
	if (!data) return;
	const snapshot = snapshotOf(serverNameFor(data.tools, clues, data.serverInfo.name), withoutNulls(data.tools), {
		prompts: withoutNulls(data.prompts),
		resourceTemplates: require_collect.withDistinctNames(withoutNulls(data.resourceTemplates))
	});
	return {
		...require_agent_runs.SHARD,
		snapshots: [snapshot],
		omits: () => false
	};
}
const fastmcp = require_vendor_zod.object({
	environment,
	server: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		instructions: require_vendor_zod.string().nullish(),
		generation: require_vendor_zod.number$1()
	}),
	tools: require_agent_runs.items,
	prompts: require_agent_runs.items,
	templates: require_agent_runs.items
});
/** One of FastMCP's own records, as its server would send it. */
function asSent(item, { keyIsName }) {
	const { key, uri_template: uri } = item;
	return withoutNulls({
		name: keyIsName && uri === void 0 && require_support.isString(key) ? key : item.name,
		title: item.title ?? require_support.dig(item, ["annotations", "title"]) ?? null,
		description: item.description ?? null,
		inputSchema: item.input_schema ?? null,
		outputSchema: item.output_schema ?? null,
		arguments: item.arguments ?? null,
		uriTemplate: uri === void 0 ? null : keyIsName ? key : uri,
		mimeType: item.mime_type ?? null,
		annotations: item.annotations ?? null,
		icons: item.icons ?? null,
		_meta: item.meta ?? null
	});
}
/** `fastmcp inspect --format fastmcp`, which shows the server's objects and not its answers. */
function fromFastmcp(value, clues) {
	const { data } = fastmcp.safeParse(value);
	if (!data) return;
	const { server } = data;
	const keyIsName = parseInt(data.environment.fastmcp) < 3;
	const offered = (records) => {
		const inOrder = records.filter(({ enabled }) => enabled !== false).sort((a, b) => String(a.key).localeCompare(String(b.key), "en", { numeric: true })).map((item) => asSent(item, { keyIsName }));
		return [...new Map(inOrder.map((item) => [item.uriTemplate ?? item.name, item])).values()];
	};
	const tools = offered(data.tools);
	const snapshot = snapshotOf(serverNameFor(tools, clues, server.name), tools, {
		shows: "all",
		instructions: server.instructions ?? void 0,
		prompts: offered(data.prompts),
		resourceTemplates: require_collect.withDistinctNames(offered(data.templates))
	});
	const absent = [
		"execution",
		...data.tools.some((tool) => "icons" in tool) ? [] : ["icons"],
		...server.generation === 1 ? [
			"title",
			"outputSchema",
			"annotations",
			"_meta"
		] : []
	];
	const omits = (field, key) => key === void 0 ? absent.includes(field) || !SPEC_FIELDS.includes(field) : field === "_meta" && /^_?fastmcp$/.test(key);
	return {
		...require_agent_runs.SHARD,
		snapshots: [snapshot],
		omits
	};
}
const mcporterServer = require_vendor_zod.object({
	name: require_vendor_zod.string(),
	status: require_vendor_zod.string(),
	source: require_vendor_zod.object({ path: require_vendor_zod.string() }).partial().optional(),
	instructions: require_vendor_zod.string().optional(),
	tools: require_agent_runs.items.optional(),
	error: require_vendor_zod.string().optional()
});
const mcporter = require_vendor_zod.discriminatedUnion("mode", [require_vendor_zod.object({
	mode: require_vendor_zod.literal("list"),
	servers: require_vendor_zod.array(mcporterServer)
}), mcporterServer.extend({ mode: require_vendor_zod.literal("server") })]);
/** `mcporter list --json`, which has descriptions, and `mcporter list NAME --json`, with schemas too. */
function fromMcporter(value, clues) {
	const { data } = mcporter.safeParse(value);
	if (!data) return;
	const printed = [
		"name",
		"description",
		...data.mode === "server" ? ["inputSchema", "outputSchema"] : []
	];
	const snapshots = (data.mode === "list" ? data.servers : [data]).map((server) => {
		const { status, tools, error, instructions, source } = server;
		const name = source?.path === "<adhoc>" ? serverNameFor(tools ?? [], clues, server.name) : server.name;
		if (status !== "ok" || !tools) return require_model.failed(name, [], require_agent_runs.reportedFailure("mcporter", status, error));
		return snapshotOf(name, tools.map((tool) => ({
			...Object.fromEntries(require_support.entriesOf(tool).filter(([field]) => printed.includes(field))),
			name: tool.name
		})), instructions ? {
			shows: "all",
			instructions
		} : {});
	});
	const omits = (field, key) => key === void 0 && !printed.includes(field);
	return {
		...require_agent_runs.SHARD,
		snapshots,
		omits
	};
}
function isToolsResult(value) {
	const tools = require_support.dig(value, ["tools"]) ?? require_support.dig(value, ["result", "tools"]);
	const hasOtherServers = require_support.entriesOf(value).some(([, member]) => member !== tools && require_support.dig(member, ["tools"]) !== tools && (require_support.isStrings(member) || require_support.isArray(require_support.dig(member, ["tools"]))));
	return require_support.isArray(tools) && !tools.some(require_support.isString) && !hasOtherServers || require_support.isString(require_support.dig(value, ["error", "message"]));
}
/** The reader for a value, if it has the marks of one of these programs. */
function readerOf(value) {
	if (require_support.isString(require_support.dig(value, ["mode"]))) return fromMcporter;
	if (require_support.isString(require_support.dig(value, ["environment", "fastmcp"]))) return require_support.dig(value, ["serverInfo"]) ? fromFastmcpAsMcp : fromFastmcp;
	return isToolsResult(value) ? fromToolsResult : void 0;
}
function isPrinted(value) {
	return readerOf(value) !== void 0;
}
/** The run in what another program printed. Empty if the value has none of their shapes. */
function fromPrinted(value, clues) {
	const run = readerOf(value)?.(value, clues);
	return run ? [run] : [];
}
/** Refuses JSON inside an event stream, and with the line breaks that FastMCP puts into it. */
function requireUnwrapped(text, file) {
	if (/^(?:event|id|data|retry)?:/.test(text) && /^data: ?\{/m.test(text)) throw new require_support.InputError(`${require_support.at({ file })} is an event stream, as ${require_support.code("curl")} prints it. Keep only its JSON, with ${require_support.code("sed -n 's/^data://p'")}, or ask the server itself with ${require_support.code("--url")}.`);
	if (!/^ {2}"environment": \{\s+"fastmcp":/m.test(text)) return;
	const endsInString = (line) => line.replace(/\\./g, "").split("\"").length % 2 === 0;
	if (!text.split("\n").some(endsInString)) return;
	throw new require_support.InputError(`${require_support.at({ file })} is not valid JSON. ${require_support.code("fastmcp inspect")} wraps the lines that it prints, so save them with its ${require_support.code("-o FILE")}.`);
}
// src/collect/saved/read.ts
var read_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ readSaved: () => readSaved });
const LOGS = require_clients.PROFILES.flatMap(({ title, runLog }) => runLog ? `${title}'s ${runLog.description}` : []);
const SHAPES = `These shapes are read: a list of names like ${require_support.code("mcp__server__tool")}; ${require_support.code("{\"server\": [\"tool\"]}")}; ${require_support.code("{\"server\": {\"tools\": [...]}}")}; an inventory; the JSON report of ${require_support.code("list")}; a ${require_support.code("tools/list")} result, as the MCP Inspector prints it; the file of ${require_support.code("fastmcp inspect --format mcp -o FILE")}; ${require_support.code("mcporter list --json")}; ${LOGS.join("; ")}.`;
const CODEX_EXEC = /^\{"type":\s*"thread\.started"/m;
function isFullInventory(value) {
	return typeof require_support.dig(value, ["version"]) === "number" && require_support.dig(value, ["findings"]) === void 0;
}
function runsIn(document, entries, context) {
	const { value, file } = document;
	const { clients, servers, isCompared } = context;
	if (isFullInventory(value)) return [{
		snapshots: require_project.inventoryOf(document).entries.map(require_model.asSnapshot),
		...require_agent_runs.SHARD
	}];
	const messages = require_support.isArray(value) ? value : [value];
	const forClients = (run) => ({
		...run,
		likelyClients: clients
	});
	const readers = [
		() => fromReport(value, clients),
		() => require_agent_runs.fromRunLog(messages, file, entries),
		() => require_agent_runs.fromNameList(value, entries, clients[0]),
		() => fromPrinted(value, {
			file,
			entries,
			servers,
			isCompared
		}).map(forClients),
		() => fromServerMap(value, clients)
	];
	for (const read of readers) {
		const runs = read();
		if (runs.length > 0) return runs;
	}
	throw new require_support.InputError(`${require_support.at({ file })} is ${value === void 0 ? "empty" : "in no known shape"}. ${SHAPES}`);
}
/** The job that saved a file may not have known this one's secrets. */
function redacted(given, redactor) {
	const failing = given.failing?.map((tool) => ({
		...tool,
		lastError: redactor.redact(tool.lastError)
	}));
	const snapshot = {
		...given,
		...failing && { failing }
	};
	if (!("failure" in snapshot)) return snapshot;
	const { message, stderr } = snapshot.failure;
	const failure = {
		...snapshot.failure,
		message: redactor.redact(message),
		stderr: stderr && redactor.redact(stderr)
	};
	return {
		...snapshot,
		failure: require_support.defined(failure)
	};
}
/** What a saved value says, whichever of the known shapes it has. */
function savedRunsOf(document, entries, context) {
	require_support.requireUniqueKeys(document);
	context.redactor.addRecordedNames(entries);
	return runsIn(document, entries, context).map((run) => {
		const read = (snapshot) => {
			const safe = require_sanitize.normaliseDefinitions(snapshot, context, context.redactor);
			return run.omits ? withOmitted(safe, entries, run.omits) : safe;
		};
		return {
			...run,
			snapshots: run.snapshots.map((snapshot) => redacted(snapshot.state === "listed" ? read(snapshot) : snapshot, context.redactor)),
			pages: run.pages?.map((page) => ({
				...page,
				snapshot: read(page.snapshot)
			}))
		};
	});
}
/** What the reader of a file must know, lest a run with no finding mislead. */
function notesOn(runs, file) {
	return runs.some(({ omits }) => omits?.("inputSchema")) ? [`${require_support.at({ file })} has no schemas, so parameters are not compared. ${require_support.code("mcporter list NAME --json")} prints them.`] : [];
}
function hasVitalMessage(text) {
	return require_clients.PROFILES.some(({ runLog }) => runLog?.vital.test(text));
}
/** One JSON value, one on each line, or bare names. */
function parseSaved(text, file) {
	if (CODEX_EXEC.test(text)) throw new require_support.InputError(`${require_support.at({ file })} is the output of ${require_support.code("codex exec --json")}, which does not say which tools Codex had. Use ${require_support.code("check --ask 'codex exec'")}.`);
	const whole = require_support.tryJson(text);
	if (whole !== void 0) return require_support.parseJsonc(text, file, whole);
	const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
	const isMessage = (line) => line.startsWith("{") && require_support.tryJson(line) !== void 0;
	const messages = lines.filter((line) => require_clients.PROFILES.some(({ runLog }) => runLog?.sign.test(line)) && isMessage(line));
	if (messages.length > 0) {
		const line = lines.findIndex((other) => hasVitalMessage(other) && !isMessage(other)) + 1;
		if (line === 0) return require_support.parseJsonc(`[${messages.join(",")}]`, file);
		throw new require_support.InputError(`${require_support.at({
			file,
			line
		})} is not one whole JSON message, and may tell of a lost tool. Save the run's output again, unchanged.`);
	}
	const names = text.split(/[\s,]+/).filter(Boolean);
	if (!/["{[]/.test(text) && names.some((name) => name.startsWith("mcp_"))) return require_support.parseJsonc(JSON.stringify(names), file);
	try {
		return require_support.parseJsonc(text, file);
	} catch (error) {
		throw error instanceof require_support.InputError ? new require_support.InputError(`${error.message} ${SHAPES}`) : error;
	}
}
async function standardInput({ stdin }) {
	const bytes = await require_support.readUpTo(require_support.LIMITS.fileBytes, stdin);
	if (!bytes) throw require_support.tooLarge("-", require_support.LIMITS.fileBytes);
	return require_support.decodeText(bytes, "-");
}
/** A file's text, and its name in messages. */
async function readSavedText({ root, io }, file) {
	const text = file === "-" ? await standardInput(io) : require_support.readText(node_path.default.resolve(root, file), file);
	if (text === void 0) throw new require_support.InputError(`${require_support.at({ file })} does not exist.`);
	const name = file === "-" ? STANDARD_INPUT : file;
	requireUnwrapped(text, name);
	return [text, name];
}
/** A folder stands for the files in it, as a download of a matrix's artifacts leaves them. */
function filesIn(root, file, seen = /* @__PURE__ */ new Set()) {
	if (file === "-") return [file];
	let folder, names;
	try {
		folder = (0, node_fs.realpathSync)(node_path.default.resolve(root, file));
		names = (0, node_fs.readdirSync)(folder);
	} catch (error) {
		if (require_support.dig(error, ["code"]) === "EACCES") throw new require_support.InputError(`${require_support.at({ file })} cannot be read: EACCES.`);
		return [file];
	}
	if (seen.has(folder)) return [];
	seen.add(folder);
	return names.flatMap((name) => filesIn(root, node_path.default.join(file, name), seen));
}
/** The surveys of these runs. It refuses a `--server` that neither they nor the inventory have. */
function surveysOf(runs, entries, servers) {
	const surveys = joinSaved(runs);
	require_model.requireKnownServers(servers, entries, ...surveys.map(({ snapshots }) => snapshots));
	return surveys;
}
async function readSaved(settings, entries, redactor) {
	const { root, actual } = settings;
	const runs = [];
	const notes = [];
	for (const given of require_support.unique(actual).sort()) {
		const before = runs.length;
		for (const file of filesIn(root, given).sort()) {
			const folder = node_path.default.dirname(node_path.default.resolve(root, file));
			let text = "";
			try {
				const [content, name] = await readSavedText(settings, file);
				text = content;
				const own = savedRunsOf(parseSaved(text, name), entries, {
					...settings,
					redactor
				});
				notes.push(...notesOn(own, name));
				runs.push(...own.map((run) => ({
					...run,
					folder
				})));
			} catch (error) {
				const isOurs = file === given || /\.(nd)?jsonl?$/i.test(file) || hasVitalMessage(text);
				if (!(error instanceof require_support.InputError) || isOurs) throw error;
				notes.push(`${require_support.at({ file })} is passed over, since it is no saved listing or agent run.`);
			}
		}
		if (runs.length === before) throw new require_support.InputError(`The folder ${require_support.at({ file: given })} has no saved listing or agent run in it.`);
	}
	return {
		surveys: surveysOf(runs, entries, settings.servers),
		savedFindings: runs.flatMap(({ findings = [] }) => findings),
		notes
	};
}
Object.defineProperty(exports, "isFullInventory", {
	enumerable: true,
	get: function() {
		return isFullInventory;
	}
});
Object.defineProperty(exports, "isPrinted", {
	enumerable: true,
	get: function() {
		return isPrinted;
	}
});
Object.defineProperty(exports, "joinSaved", {
	enumerable: true,
	get: function() {
		return joinSaved;
	}
});
Object.defineProperty(exports, "notesOn", {
	enumerable: true,
	get: function() {
		return notesOn;
	}
});
Object.defineProperty(exports, "parseSaved", {
	enumerable: true,
	get: function() {
		return parseSaved;
	}
});
Object.defineProperty(exports, "readSavedText", {
	enumerable: true,
	get: function() {
		return readSavedText;
	}
});
Object.defineProperty(exports, "read_exports", {
	enumerable: true,
	get: function() {
		return read_exports;
	}
});
Object.defineProperty(exports, "savedRunsOf", {
	enumerable: true,
	get: function() {
		return savedRunsOf;
	}
});
Object.defineProperty(exports, "surveysOf", {
	enumerable: true,
	get: function() {
		return surveysOf;
	}
});
