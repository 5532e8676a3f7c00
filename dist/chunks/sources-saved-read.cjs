const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/sources/saved/join.ts
const UNFINISHED = {
	cause: "paging",
	message: "The saved page still has a `nextCursor`, so the listing is incomplete. Give every page, or use `list --format json`."
};
/** The pages of a server that go with those in a folder. One with a whole series keeps to itself. */
function seriesOf(runs, server, folder) {
	const folders = [...require_core.groupBy(runs, (run) => run.folder)].map(([name, own]) => {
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
			if (!isLast) return all.some((page) => page.isLast) ? [] : [require_core.failed(snapshot.name, [], UNFINISHED)];
			const parts = [snapshot, ...all.filter((page) => !page.isLast).map((page) => page.snapshot)];
			const losses = parts.flatMap((part) => part.losses);
			return [require_core.listed(snapshot.name, parts.flatMap(({ tools }) => tools), {
				...snapshot,
				losses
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
function completed(run, runs) {
	const own = new Set(require_core.namesOf(answered(run)));
	const named = new Set(require_core.namesOf(run.snapshots));
	const shares = (run.mayBeShard && named.size > 0 ? runs.filter(({ mayBeShard }) => mayBeShard) : [run]).map((other) => {
		const theirs = answered(other);
		return {
			other,
			taken: other === run || theirs.every(({ name }) => !own.has(name)) ? theirs : theirs.filter(({ name }) => named.has(name) && !own.has(name))
		};
	});
	const snapshots = shares.flatMap(({ taken }) => taken);
	const filled = new Set(require_core.namesOf(snapshots));
	return {
		parts: shares.filter(({ other, taken }) => other === run || taken.length > 0).map(({ other }) => other),
		snapshots: [...snapshots, ...run.snapshots.filter(({ name }) => !filled.has(name))]
	};
}
/** The union of some lists, unless one of them is unknown. */
function unionOf(lists) {
	return lists.every((list) => list !== void 0) ? require_core.unique(lists.flat()) : void 0;
}
function joinSaved(files) {
	const runs = joinPages(files);
	const ids = new Map(runs.flatMap(answered).map((snapshot, i) => [snapshot, i]));
	const surveys = runs.map((run, i) => {
		const { parts, snapshots } = completed(run, runs);
		return [run.mayBeShard ? snapshots.map((one) => ids.get(one) ?? one.name).join() : `#${i}`, {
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
// src/sources/saved/saved.ts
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
	const why = cause === "disabled" ? "" : ` To see why, run ${require_core.code("check")} on the config itself.`;
	return {
		cause,
		message: `${client} reports it as ${require_core.code(status)}.${why}`,
		...cause === "unauthorized" && { credentialSent: false }
	};
}
/** What a client would lose of each server's definitions, if it had no defects and gave them on one page. */
function lossesOfTools(client, servers) {
	const subjects = servers.map(({ name, tools }) => {
		const listing = require_core.soundListing(tools);
		return {
			server: {
				name,
				prefix: name
			},
			listing,
			defects: require_core.toolDefects(listing)
		};
	});
	return [...require_core.predictLosses(require_core.profileOf(client), subjects).values()];
}
// src/sources/saved/spelled-names.ts
/** For each full name that a client would give an expected tool, that tool. */
function spellings(profile, servers, entries) {
	const byName = require_core.groupBy(entries, ({ name }) => name);
	const known = /* @__PURE__ */ new Map();
	for (const { name, prefix } of servers) {
		const own = byName.get(name) ?? [];
		const dropped = new Set(own.flatMap((entry) => entry.dropped.get(profile.id) ?? []));
		const tools = require_core.unique(own.flatMap((entry) => require_core.namesOf(entry.tools)));
		for (const tool of [...tools.filter((one) => !dropped.has(one)), ...dropped]) for (const spelled of [profile.spell(prefix, tool), profile.spellOnCollision?.(prefix, tool)]) if (spelled !== void 0 && !known.has(spelled)) known.set(spelled, [name, tool]);
	}
	return known;
}
/** Sorts a client's full names into servers and tools. Built-in tools are passed over. */
function toolsByServer(names, servers, entries, profile) {
	const known = spellings(profile, servers, entries);
	const prefixes = servers.map(({ name, prefix }) => ({
		name,
		text: require_core.affixesOf(profile.spell, prefix).head
	})).sort((a, b) => b.text.length - a.text.length);
	const found = names.flatMap((spelled) => {
		const exact = known.get(spelled);
		if (exact) return [exact];
		const owner = prefixes.find(({ text }) => spelled.startsWith(text));
		if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
		const guess = require_core.splitName(require_core.DEFAULT_CLIENT.spell, spelled);
		return guess ? [guess] : [];
	});
	return new Map([...require_core.groupBy(found, ([server]) => server)].map(([server, own]) => [server, require_core.unique(own.map(([, tool]) => tool))]));
}
/** Bare names, in one client's spelling. */
function fromNameList(list, entries, client = require_core.DEFAULT_CLIENT.id) {
	if (!require_core.isStrings(list)) return [];
	const names = require_core.unique(require_core.namesOf(entries));
	const { spell, plugins } = require_core.DEFAULT_CLIENT;
	const inPlugins = require_core.unique(list.flatMap((spelled) => require_core.splitName(spell, spelled)?.[0] ?? [])).flatMap((prefix) => {
		const name = plugins?.serverOf(prefix, names);
		return name === void 0 ? [] : [{
			name,
			prefix
		}];
	});
	const unrivalled = [...require_core.groupBy(inPlugins, ({ name }) => name)].flatMap(([name, fitting]) => {
		const { head } = require_core.affixesOf(require_core.profileOf(client).spell, name);
		return fitting.length > 1 || list.some((spelled) => spelled.startsWith(head)) ? [] : fitting;
	});
	return [{
		snapshots: [...toolsByServer(list, [...names.map((name) => ({
			name,
			prefix: name
		})), ...unrivalled], entries, require_core.profileOf(client))].map(([server, tools]) => require_core.listed(server, require_core.namesAsTools(tools), { shows: "kept" })),
		likelyClients: [client]
	}];
}
// src/sources/saved/agent-runs.ts
/** The tools that the inventory expects a server to have in a client. */
function expectedOf(server, client, entries) {
	return entries.filter(({ name, clients }) => name === server && (clients.length === 0 || clients.includes(client))).flatMap(({ tools, dropped }) => require_core.namesOf(tools).filter((tool) => !dropped.get(client)?.includes(tool)));
}
/** The tools whose last call found nothing, though an earlier call had shown their server to be up. */
function missedOnceUp(calls = [], isOwn) {
	const first = calls.findIndex(({ name, found }) => found && isOwn(name));
	if (first < 0) return [];
	const last = new Map(calls.slice(first).map((call) => [call.name, call]));
	return require_core.namesOf([...last.values()].filter(({ found }) => !found));
}
function snapshotsOfRun(profile, run, entries) {
	const { id: client, title, headless } = profile;
	const clients = [client];
	const expected = new Set(require_core.namesOf(entries));
	const servers = run.servers.map(({ name, prefix = name, ...rest }) => {
		const isTaken = run.servers.some((other) => other.prefix === name);
		return {
			...rest,
			prefix,
			name: expected.has(prefix) || isTaken ? prefix : name
		};
	});
	const byServer = (names = []) => toolsByServer(names, servers, entries, profile);
	const [offered, denied] = [byServer(run.offered), byServer(run.denied)];
	const used = byServer(require_core.namesOf(run.calls?.filter(({ found }) => found) ?? []));
	const logged = new Map(servers.map((server) => [server.name, server]));
	return require_core.unique([...offered.keys(), ...logged.keys()]).map((name) => {
		const { status = "connected", connectedLater, error, tools = [] } = logged.get(name) ?? {};
		const refused = denied.get(name);
		if (status === "pending") {
			const missed = byServer(missedOnceUp(run.calls, (call) => byServer([call]).has(name))).get(name);
			const wanted = expectedOf(name, client, entries);
			const left = wanted.filter((tool) => !missed?.includes(tool));
			if (left.length < wanted.length) return require_core.listed(name, require_core.namesAsTools(left), {
				clients,
				shows: "kept"
			});
			const message = require_core.sentences("It was still starting when the run began, so the first request went without its tools.", headless && `To make ${title} wait, set ${require_core.code(headless.advice)}.`);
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
		if (status !== "connected") return require_core.failed(name, clients, reportedFailure(title, status, error));
		const losses = lossesOfTools(client, [{
			name,
			tools
		}]).flat().filter(({ tool, lost }) => lost.length === 1 && lost[0] === tool);
		const reason = "the run was refused permission to call it";
		if (refused) losses.push({
			client,
			basis: "denied",
			lost: refused,
			reason
		});
		const names = offered.get(name) ?? require_core.namesOf(tools);
		return require_core.listed(name, require_core.namesAsTools(names), {
			clients,
			shows: "kept",
			losses
		});
	});
}
/** The runs in a log, whichever client wrote it. */
function fromRunLog(messages, file, entries) {
	return require_core.PROFILES.flatMap((profile) => (profile.runLog?.read(messages, file) ?? []).map((run) => ({
		onlyClients: [profile.id],
		snapshots: snapshotsOfRun(profile, run, entries)
	})));
}
// src/sources/saved/listings.ts
const names = require_vendor_zod.array(require_vendor_zod.string());
const place = require_vendor_zod.object({
	file: require_vendor_zod.string(),
	line: require_vendor_zod.number$1().optional()
});
const sentence = require_vendor_zod.string().transform(require_core.inert);
const items = require_vendor_zod.custom((list) => require_core.isArray(list) && list.every(require_core.isTool));
const server = require_vendor_zod.object({
	name: require_vendor_zod.string(),
	clients: names,
	status: require_vendor_zod._enum([
		"listed",
		"failed",
		"unchecked",
		"skipped"
	]),
	tools: items,
	prompts: items.optional(),
	resourceTemplates: items.optional(),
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
	usable: require_vendor_zod.record(require_vendor_zod.string(), require_vendor_zod.number$1()).default({}),
	failure: require_vendor_zod.object({
		cause: require_vendor_zod._enum(require_core.FAILURE_CAUSES).catch("exited"),
		message: sentence,
		stderr: require_vendor_zod.string().optional(),
		credentialSent: require_vendor_zod.boolean().optional(),
		variables: names.optional()
	}).optional(),
	losses: require_vendor_zod.array(require_vendor_zod.object({
		client: require_vendor_zod.string(),
		basis: require_vendor_zod.custom(require_core.isString),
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
		data: require_vendor_zod.custom(require_core.isObject).optional().catch(void 0),
		...place.partial().shape
	}))
});
function snapshotOf(saved, asked, judgedAs) {
	const { status, tools, instructions, failure, losses, needs, usable: _, ...rest } = saved;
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
	return require_core.listed(saved.name, tools, {
		...identity,
		instructions,
		judgedAs,
		shows: tools.length > 0 && !tools.some(require_core.hasDefinition) ? "tools" : "all",
		losses: losses.filter(({ client }) => asked.includes(client) || saved.clients.includes(client))
	});
}
/** Our own JSON report. */
function fromReport(value, alsoAs) {
	const { data } = report.safeParse(value);
	if (!data) return [];
	const { servers, findings, onlyClients, judgedAs } = data;
	const read = servers.map((saved) => {
		const own = servers.flatMap(({ name, clients }) => name === saved.name ? clients : []);
		const asked = [...alsoAs, ...judgedAs].filter((id) => !own.includes(id));
		return {
			saved,
			asked,
			snapshot: snapshotOf(saved, asked, judgedAs)
		};
	});
	for (const client of alsoAs.filter((id) => !judgedAs.includes(id))) {
		const open = read.flatMap(({ saved: { name, tools, usable }, asked, snapshot }) => snapshot.state === "listed" && asked.includes(client) ? {
			name,
			tools: tools.filter(require_core.hasDefinition),
			usable,
			snapshot
		} : []);
		const predicted = lossesOfTools(client, open);
		for (const [i, { usable, snapshot }] of open.entries()) {
			if (usable[client] === void 0) snapshot.losses.push(...predicted[i] ?? []);
			const key = require_core.isCoveredBy(client, snapshot.clients) ? "judgedAs" : "notListedAs";
			snapshot[key] = [...snapshot[key] ?? [], client];
		}
	}
	return [{
		snapshots: read.map(({ snapshot }) => snapshot),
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
	if (!require_core.isObject(value)) return [];
	const run = {
		snapshots: [],
		pages: []
	};
	for (const [name, listing] of require_core.entriesOf(value).filter(([key]) => key !== "$schema")) {
		const items = require_core.isObject(listing) ? listing.tools : listing;
		const tools = require_core.isArray(items) ? items.map((item) => require_core.isString(item) ? { name: item } : item) : void 0;
		if (!tools?.every(require_core.isTool) || name === "tools" && require_core.isArray(listing) && listing.some(require_core.isObject)) return [];
		const losses = alsoAs.flatMap((client) => lossesOfTools(client, [{
			name,
			tools: tools.filter(require_core.hasDefinition)
		}]).flat());
		const snapshot = require_core.listed(name, tools, {
			shows: "tools",
			losses
		});
		if (require_core.isObject(listing)) run.pages.push({
			snapshot,
			isLast: !require_core.isString(listing.nextCursor)
		});
		else run.snapshots.push(snapshot);
	}
	return [{
		...run,
		likelyClients: alsoAs,
		mayBeShard: true,
		partial: true
	}];
}
// src/sources/saved/read.ts
var read_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ readSaved: () => readSaved });
const LOGS = require_core.PROFILES.flatMap(({ title, runLog }) => runLog ? `${title}'s ${runLog.description}` : []);
const SHAPES = `These shapes are read: a list of names like ${require_core.code("mcp__server__tool")}; ${require_core.code("{\"server\": [\"tool\"]}")}; ${require_core.code("{\"server\": {\"tools\": [...]}}")}; an inventory; the JSON report of ${require_core.code("list")}; ${LOGS.join("; ")}.`;
function isFullInventory(value) {
	return typeof require_core.dig(value, ["version"]) === "number" && require_core.dig(value, ["findings"]) === void 0;
}
function runsIn(document, entries, clients) {
	const { value, file } = document;
	if (isFullInventory(value)) return [{
		snapshots: require_core.inventoryOf(document).entries.map(require_core.asSnapshot),
		mayBeShard: true,
		partial: true
	}];
	const messages = require_core.isArray(value) ? value : [value];
	const readers = [
		() => fromReport(value, clients),
		() => fromRunLog(messages, file, entries),
		() => fromNameList(value, entries, clients[0]),
		() => fromServerMap(value, clients)
	];
	for (const read of readers) {
		const runs = read();
		if (runs.length > 0) return runs;
	}
	throw new require_core.InputError(`${require_core.at({ file })} is ${value === void 0 ? "empty" : "in no known shape"}. ${SHAPES}`);
}
/** The job that saved a file may not have known this one's secrets. */
function sanitized(snapshot, { root, redactor }) {
	if (snapshot.state === "listed") return require_core.normaliseDefinitions(snapshot, root, redactor);
	if (snapshot.state === "skipped") return snapshot;
	const { message, stderr } = snapshot.failure;
	const failure = {
		...snapshot.failure,
		message: redactor.redact(message),
		stderr: stderr && redactor.redact(stderr)
	};
	return {
		...snapshot,
		failure: require_core.defined(failure)
	};
}
/** What a saved value says, whichever of the known shapes it has. */
function savedRunsOf(document, entries, context) {
	require_core.requireUniqueKeys(document);
	context.redactor.addRecordedNames(entries);
	return runsIn(document, entries, context.clients).map((run) => ({
		...run,
		snapshots: run.snapshots.map((snapshot) => sanitized(snapshot, context)),
		pages: run.pages?.map((page) => ({
			...page,
			snapshot: require_core.normaliseDefinitions(page.snapshot, context.root, context.redactor)
		}))
	}));
}
function hasVitalMessage(text) {
	return require_core.PROFILES.some(({ runLog }) => runLog?.vital.test(text));
}
/** One JSON value, one on each line, or bare names. */
function parseSaved(text, file) {
	const whole = require_core.tryJson(text);
	if (whole !== void 0) return require_core.parseJsonc(text, file, whole);
	const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
	const isMessage = (line) => line.startsWith("{") && require_core.tryJson(line) !== void 0;
	const messages = lines.filter((line) => require_core.PROFILES.some(({ runLog }) => runLog?.sign.test(line)) && isMessage(line));
	if (messages.length > 0) {
		const line = lines.findIndex((one) => hasVitalMessage(one) && !isMessage(one)) + 1;
		if (line === 0) return require_core.parseJsonc(`[${messages.join(",")}]`, file);
		throw new require_core.InputError(`${require_core.at({
			file,
			line
		})} is not one whole JSON message, and may tell of a lost tool. Save the run's output again, unchanged.`);
	}
	const names = text.split(/[\s,]+/).filter(Boolean);
	if (!/["{[]/.test(text) && names.some((name) => name.startsWith("mcp_"))) return require_core.parseJsonc(JSON.stringify(names), file);
	try {
		return require_core.parseJsonc(text, file);
	} catch (error) {
		throw error instanceof require_core.InputError ? new require_core.InputError(`${error.message} ${SHAPES}`) : error;
	}
}
async function standardInput() {
	const chunks = [];
	let size = 0;
	for await (const chunk of process.stdin) {
		if ((size += chunk.length) > require_core.LIMITS.fileBytes) throw require_core.tooLarge("-", require_core.LIMITS.fileBytes);
		chunks.push(chunk);
	}
	return require_core.decodeText(Buffer.concat(chunks), "-");
}
/** A file's text, and its name in messages. */
async function readSavedText(root, file) {
	const text = file === "-" ? await standardInput() : require_core.readText(node_path.default.resolve(root, file), file);
	if (text === void 0) throw new require_core.InputError(`${require_core.at({ file })} does not exist.`);
	return [text, file === "-" ? "standard input" : file];
}
/** A folder stands for the files in it, as a download of a matrix's artifacts leaves them. */
function filesIn(root, file, seen = /* @__PURE__ */ new Set()) {
	if (file === "-") return [file];
	let folder, names;
	try {
		folder = (0, node_fs.realpathSync)(node_path.default.resolve(root, file));
		names = (0, node_fs.readdirSync)(folder);
	} catch (error) {
		if (require_core.dig(error, ["code"]) === "EACCES") throw new require_core.InputError(`${require_core.at({ file })} cannot be read: EACCES.`);
		return [file];
	}
	if (seen.has(folder)) return [];
	seen.add(folder);
	return names.flatMap((name) => filesIn(root, node_path.default.join(file, name), seen));
}
async function readSaved(settings, entries, redactor) {
	const { root, actual } = settings;
	const [runs, notes] = [[], []];
	for (const given of require_core.unique(actual).sort()) {
		const before = runs.length;
		for (const file of filesIn(root, given).sort()) {
			const folder = node_path.default.dirname(node_path.default.resolve(root, file));
			let text = "";
			try {
				const read = await readSavedText(root, file);
				[text] = read;
				const own = savedRunsOf(parseSaved(...read), entries, {
					...settings,
					redactor
				});
				runs.push(...own.map((run) => ({
					...run,
					folder
				})));
			} catch (error) {
				const isOurs = file === given || /\.(nd)?jsonl?$/i.test(file) || hasVitalMessage(text);
				if (!(error instanceof require_core.InputError) || isOurs) throw error;
				notes.push(`${require_core.at({ file })} is passed over, since it is no saved listing or agent run.`);
			}
		}
		if (runs.length === before) throw new require_core.InputError(`The folder ${require_core.at({ file: given })} has no saved listing or agent run in it.`);
	}
	return {
		surveys: joinSaved(runs),
		carried: runs.flatMap(({ findings = [] }) => findings),
		notes
	};
}
Object.defineProperty(exports, "isFullInventory", {
	enumerable: true,
	get: function() {
		return isFullInventory;
	}
});
Object.defineProperty(exports, "joinSaved", {
	enumerable: true,
	get: function() {
		return joinSaved;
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
