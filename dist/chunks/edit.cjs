const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_diff_changes = onFirstUse(() => require_diff_changes = require("./diff-changes.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
require("./project-inventory-schema.cjs");
let node_path = require("node:path");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/inventory-text.ts
/** The fields that a reviewer reads first come first. */
function storedTool({ name, title, description, ...rest }) {
	const head = Object.entries({
		title,
		description
	}).filter(([, value]) => value !== void 0);
	return {
		name,
		...Object.fromEntries(head),
		...require_support.sortKeys(rest)
	};
}
function storedEntry(entry) {
	const { name, clients, source, release, dropped, instructions, tools, neverListed } = entry;
	const losses = [...dropped].filter(([, lost]) => lost.length > 0).sort(([a], [b]) => require_support.byText(a, b));
	return {
		name,
		...clients.length > 0 && { clients: clients.toSorted() },
		...source !== void 0 && { source },
		...release && { release },
		...losses.length > 0 && { dropped: Object.fromEntries(losses.map(([client, lost]) => [client, lost.toSorted()])) },
		...instructions !== void 0 && { instructions },
		...!neverListed && { tools: tools.toSorted(require_support.byName) },
		...require_model.otherListsOf(entry, (items) => items.toSorted(require_support.byName))
	};
}
const formatted = (value) => `${JSON.stringify(value, null, 2)}\n`;
function storedEntries(entries) {
	return entries.map(storedEntry).sort((a, b) => require_support.byName(a, b) || require_support.byText(String(a.clients), String(b.clients)));
}
function sameEntries(a, b) {
	return require_support.sameJson(storedEntries(a), storedEntries(b));
}
/** Whether `b` expects what `a` does. Sources, releases and lists that `a` does not record do not count. */
function expectSame(a, b) {
	const lacking = require_model.OTHER_LISTS.map((key) => [key, new Set(require_support.namesOf(a.filter((entry) => !entry[key])))]);
	const essence = (entry) => ({
		...entry,
		source: void 0,
		release: void 0,
		...Object.fromEntries(lacking.flatMap(([key, names]) => names.has(entry.name) ? [[key, void 0]] : []))
	});
	return sameEntries(a.map(essence), b.map(essence));
}
/** The text of a full inventory with these entries. All that the user wrote around them is kept. */
function fullText({ document, entries: before }, entries) {
	const old = document?.value ?? {};
	const stored = storedEntries(entries);
	const isSame = document !== void 0 && require_support.sameJson(storedEntries(before), stored);
	if (isSame && old.version === 2) return document.text;
	const written = old.servers ?? [];
	const servers = isSame ? written : require_support.inOldOrder(stored, written, (entry) => require_support.canonical([entry.name, entry.clients])).map((entry) => {
		const tools = written.find(({ name }) => name === entry.name)?.tools ?? [];
		return require_support.defined({
			...entry,
			...require_model.otherListsOf(entry, (items) => items.map(storedTool)),
			tools: entry.tools && require_support.inOldOrder(entry.tools, tools, ({ name }) => name).map(storedTool)
		});
	});
	const head = "version" in old ? {} : {
		$schema: old.$schema,
		version: 2
	};
	const value = require_support.defined({
		...head,
		...old,
		version: 2,
		servers
	});
	return !document || document.text === formatted(old) ? formatted(value) : require_support.editJson(document.text, old, value);
}
// src/edit/filters.ts
function configsOf(entry, servers) {
	return servers.filter(({ name, client }) => name === entry.name && entry.clients.includes(client));
}
/**
* The entry as `update` would record it under the filters of `servers`, if its server still had the
* recorded tools. What is recorded as dropped stays so, since the cause may be another.
*/
function withFilters(entry, servers) {
	const own = configsOf(entry, servers);
	if (!own.some(({ filter }) => filter)) return entry;
	const isWantedBy = (client, tool) => own.find((server) => server.client === client)?.filter?.(tool)?.basis !== "not-included";
	const tools = entry.tools.filter(({ name }) => entry.clients.some((client) => isWantedBy(client, name)));
	const unwanted = new Set(require_support.namesOf(entry.tools));
	for (const { name } of tools) unwanted.delete(name);
	const dropped = new Map(entry.dropped);
	for (const { client, filter } of own) {
		const filtered = require_support.namesOf(tools).filter((tool) => filter?.(tool));
		const recorded = (dropped.get(client) ?? []).filter((tool) => !unwanted.has(tool));
		dropped.set(client, require_support.unique([...recorded, ...filtered]));
	}
	return {
		...entry,
		tools,
		dropped
	};
}
/** Says what `withFilters` records of an entry, with the rule that is the cause. */
function newFilterNotes(entry, servers) {
	const next = withFilters(entry, servers);
	if (next === entry) return [];
	const staying = new Set(require_support.namesOf(next.tools));
	return configsOf(entry, servers).flatMap(({ client, filter }) => {
		const isNew = (tool) => !staying.has(tool) || !entry.dropped.get(client)?.includes(tool);
		const tools = require_support.namesOf(entry.tools).filter((tool) => filter?.(tool) && isNew(tool));
		const place = tools[0] === void 0 ? void 0 : filter?.(tools[0])?.place;
		return tools.length > 0 ? droppedNote({
			server: entry.name,
			client,
			tools,
			place
		}) : [];
	});
}
function droppedNote({ server, client, tools, place }) {
	const by = place ? `, by ${require_support.at(place)}` : "";
	return `Recorded as dropped for ${require_support.code(client)}${by}: ${require_support.codeList(tools)} of ${require_support.code(server)}.`;
}
// src/edit/record.ts
function isRecordable(snapshot) {
	return snapshot?.state === "listed" && !require_model.isRefused(snapshot);
}
function goneForGood({ diff }, list = "tools") {
	return (diff?.lost ?? []).filter((item) => item.list === list && !item.successor).map(({ definition }) => definition);
}
/** What becomes of the part of an old entry that a match covers. */
function treatmentOf(match) {
	const { snapshot, fromElsewhere, byNameOnly, covers, survey } = match;
	const isOthers = byNameOnly && !covers.some(require_diff.isAnyClient);
	if (!snapshot || require_model.isOff(snapshot)) return fromElsewhere || isOthers || !snapshot && survey.partial ? "kept-unless-forced" : "replaced";
	if (!isRecordable(snapshot) || isOthers && !require_diff.standsForAny(snapshot)) return "kept";
	return fromElsewhere && goneForGood(match).length > 0 ? "kept-unless-forced" : "replaced";
}
function mayHideTools(snapshot) {
	return Boolean(snapshot.emptySecrets?.length) || require_model.lacksLogin(snapshot);
}
/** For a server that is gone, the new ones that gave no whole list by which to know it again. */
function unlistedSuccessors(gone, matches) {
	if (gone.snapshot || !gone.expected?.tools.length || treatmentOf(gone) !== "replaced") return [];
	const former = new Set(require_support.namesOf(gone.expected.tools));
	const isUnlisted = (snapshot) => {
		if (snapshot.state !== "listed") return !require_model.isOff(snapshot);
		if (snapshot.standIn) return !snapshot.standIn.isRecorded;
		return mayHideTools(snapshot) && snapshot.tools.every(({ name }) => former.has(name));
	};
	return matches.filter((match) => !match.expected && match.snapshot && isUnlisted(match.snapshot) && require_diff.shareClients(gone, match));
}
/** The entries that `--server` leaves out and that no config has, as a whole run would match them. */
function goneUnselected({ setAside, surveys, selection }) {
	return surveys.flatMap((survey) => {
		const configured = new Set(require_support.namesOf(survey.snapshots));
		return require_support.unique(setAside.flatMap(({ entry, why }) => why === "not-selected" ? entry : [])).filter(({ name, source }) => source === void 0 && !configured.has(name)).filter(({ name }) => !selection.ignores(name)).map((expected) => {
			const { name, clients } = expected;
			return {
				name,
				clients,
				survey,
				expected,
				covers: require_diff.clientIdsOf(expected),
				losses: []
			};
		});
	});
}
/** Whether a server's entries come wholly from this run, so that nothing rests on the old ones. */
function isRecordedAnew({ matches, setAside, selection }, name) {
	const isAnew = (match) => treatmentOf(match) === "replaced" && unlistedSuccessors(match, matches).length === 0 && !(isRecordable(match.snapshot) && (match.snapshot.standIn || mayHideTools(match.snapshot)));
	return selection.includes(name) && !setAside.some(({ entry }) => entry.name === name) && matches.filter((match) => match.name === name).every(isAnew);
}
function withClients(entry, clients) {
	const isGone = (id) => entry.clients.includes(id) && !clients.includes(id);
	return {
		...entry,
		clients: entry.clients.filter((id) => !isGone(id)),
		dropped: new Map([...entry.dropped].filter(([id]) => !isGone(id)))
	};
}
function sameLists(a, b) {
	const same = (key) => require_support.sameJson(a[key]?.toSorted(require_support.byName), b[key]?.toSorted(require_support.byName));
	return a.instructions === b.instructions && same("tools") && require_model.OTHER_LISTS.every(same);
}
/**
* A mask matches any value, so a recorded text that "has not changed" may spell out the secret. A
* password that is a common word stays, since masking that word would give the password away.
*/
function hidesMore(listed, recorded) {
	const now = JSON.stringify(listed ?? "").replaceAll(require_sanitize.NAME_MASK, "***");
	const before = JSON.stringify(recorded ?? "").replaceAll(require_sanitize.NAME_MASK, "***");
	return now.split("***").length > before.split("***").length && before.split(/[\s"*]+|\$\{\w+\}/).some((word) => require_sanitize.isStrong(word) && !now.includes(word));
}
/**
* The new entry for the clients of one match. `keepsMissing` is for a server that may hide tools,
* and `unjudged` are the clients whose losses stay, since nobody looked for them.
*/
function entryOf(match, snapshot, selection, { keepsMissing, unjudged }) {
	const { name } = snapshot;
	const { expected: old, diff } = match;
	const unwanted = require_diff.unwantedTools(snapshot);
	const isKept = (tool) => !unwanted.has(tool) && !selection.ignores(name, tool);
	const refreshed = (list, items) => {
		const changed = new Set(diff?.changed.filter((item) => item.list === list).map(({ definition }) => definition.name));
		const isCurrent = (item) => (list === "tools" ? Boolean(item.inputSchema) : require_model.hasDefinition(item)) && !changed.has(item.name);
		const unchanged = new Map(old?.[list]?.filter(isCurrent).map((item) => [item.name, item]));
		return [...items.map((item) => {
			const recorded = unchanged.get(item.name);
			return recorded && !hidesMore(item, recorded) ? recorded : item;
		}), ...keepsMissing ? goneForGood(match, list) : []].sort(require_support.byName);
	};
	const hiddenNames = new Set(require_support.namesOf(keepsMissing ? goneForGood(match) : []));
	const isForOthers = old !== void 0 && require_diff.standsForAny(snapshot) && !match.covers.some(require_diff.isAnyClient);
	const offered = new Set(require_support.namesOf(snapshot.tools).filter(isKept)).add("");
	const stays = (id, tool) => hiddenNames.has(tool) || unjudged.includes(id) && offered.has(tool);
	const dropped = new Map([...old?.dropped ?? []].map(([id, tools]) => [id, isForOthers || snapshot.standIn ? tools : tools.filter((tool) => stays(id, tool))]));
	for (const { client, lost } of snapshot.losses.filter(require_model.isCertain)) {
		const names = lost.length > 0 ? lost.filter(isKept) : [""];
		dropped.set(client, require_support.unique([...dropped.get(client) ?? [], ...names]));
	}
	const isSameText = snapshot.shows !== "all" || !(require_diff_changes.instructionsChange(old?.instructions, snapshot.instructions) || hidesMore(snapshot.instructions, old?.instructions));
	const entry = {
		name,
		clients: isForOthers ? match.covers : snapshot.clients,
		source: isForOthers ? old.source : snapshot.source,
		dropped,
		neverListed: snapshot.standIn?.isRecorded === false,
		instructions: isSameText ? old?.instructions : snapshot.instructions,
		tools: refreshed("tools", snapshot.tools.filter((tool) => isKept(tool.name)))
	};
	for (const key of require_model.OTHER_LISTS) entry[key] = snapshot[key] ? refreshed(key, snapshot[key]) : old?.[key];
	entry.release = old !== void 0 && sameLists(entry, old) || snapshot.standIn ? old?.release ?? snapshot.release : snapshot.release;
	return isForOthers || match.renamed ? entry : withClients(entry, require_diff.standsForAny(snapshot) ? snapshot.clients : match.clients);
}
/** The clients that an earlier `--client` recorded losses for, and that this run did not judge. */
function unjudgedClients({ name, expected }, snapshot, matches) {
	const isConfigured = (id) => matches.some((other) => other.name === name && other.clients.includes(id));
	return [...expected?.dropped.keys() ?? []].filter((id) => !snapshot.judgedAs?.includes(id) && !expected?.clients.includes(id) && !isConfigured(id));
}
/** A list is stored once, however many clients have it. */
function joinEqual(entries) {
	return [...require_support.groupBy(entries, ({ name }) => name).values()].flatMap((namesakes) => {
		const joined = [];
		for (const entry of namesakes) {
			const twin = joined.find((other) => other.source === entry.source && !other.neverListed === !entry.neverListed && sameLists(other, entry));
			if (!twin) joined.push({ ...entry });
			else {
				twin.clients = require_support.unique([...twin.clients, ...entry.clients]);
				twin.dropped = new Map([...twin.dropped, ...entry.dropped]);
			}
		}
		return joined;
	});
}
/** The entries of the next inventory. `force` also drops what could not be looked for. */
function record(comparison, { force = false }) {
	const { inventory, matches, selection } = comparison;
	const result = {
		entries: [],
		keptEntries: [],
		maybeRenamed: [],
		keptTools: [],
		filterNotes: []
	};
	const undecided = /* @__PURE__ */ new Set();
	for (const match of force ? [] : [...matches, ...goneUnselected(comparison)]) {
		const successors = unlistedSuccessors(match, matches);
		if (successors.length === 0) continue;
		result.maybeRenamed.push({
			server: match.name,
			to: require_support.unique(require_support.namesOf(successors))
		});
		for (const party of [match, ...successors]) undecided.add(party);
	}
	const isReplaced = (match) => treatmentOf(match) === "replaced" && !undecided.has(match) || force && treatmentOf(match) === "kept-unless-forced";
	const byEntry = require_support.groupBy(matches, ({ expected }) => expected);
	for (const entry of inventory.entries) {
		const staying = require_diff.clientIdsOf(entry).filter((id) => {
			const own = byEntry.get(entry)?.filter(({ covers }) => covers.includes(id)) ?? [];
			return own.length === 0 || !own.every(isReplaced);
		});
		if (staying.length === 0) continue;
		const kept = withClients(entry, staying);
		const unlisted = (byEntry.get(entry) ?? []).flatMap(({ snapshot }) => snapshot?.state === "failed" && !require_model.isOff(snapshot) ? snapshot.entries : []);
		result.entries.push(withFilters(kept, unlisted));
		result.filterNotes.push(...newFilterNotes(kept, unlisted));
	}
	const recorded = /* @__PURE__ */ new Map();
	for (const match of matches) {
		const { snapshot } = match;
		const isWaiting = match.expected && treatmentOf(match) === "kept-unless-forced" && !force;
		if (isWaiting) result.keptEntries.push(match.name);
		if (isWaiting || undecided.has(match) || !isRecordable(snapshot)) continue;
		const { withheld } = snapshot;
		const keepsMissing = mayHideTools(snapshot) && (withheld !== void 0 || !force);
		const hidden = keepsMissing ? goneForGood(match) : [];
		if (hidden.length > 0 && !withheld) result.keptTools.push({
			snapshot,
			tools: require_support.namesOf(hidden)
		});
		const entry = entryOf(match, snapshot, selection, {
			keepsMissing,
			unjudged: force ? [] : unjudgedClients(match, snapshot, matches)
		});
		const done = recorded.get(snapshot) ?? [];
		const clients = require_diff.clientIdsOf(entry).filter((id) => !done.includes(id));
		if (clients.length > 0) result.entries.push(withClients(entry, clients));
		recorded.set(snapshot, [...done, ...clients]);
	}
	return {
		...result,
		entries: joinEqual(result.entries)
	};
}
// src/edit/propose.ts
/** Throws where there is nothing to record, unless a failed server explains that in the report. */
function nextInventory(drift, options) {
	const { file, document, ignore } = drift.inventory;
	const notWritten = (why) => new require_support.InputError(`${require_support.at({ file })} was not written: ${why}.`);
	if (drift.matches.length === 0 && ignore.length > 0) throw notWritten(`${require_support.code("ignore")} leaves no server to record`);
	const { text, obstacle, notes = [] } = proposedText(drift, options);
	if (obstacle && !hasFailure(drift)) throw notWritten(obstacle);
	const isNew = text !== void 0 && text !== document?.text;
	const inventory = isNew ? require_project.inventoryOf(require_support.parseJsonc(text, file)) : drift.inventory;
	return {
		inventory,
		text: isNew ? text : void 0,
		edits: isNew ? [{
			file,
			before: document?.text,
			after: text
		}] : [],
		notes: [...notes, ...droppedNotes(inventory, drift)]
	};
}
/** The inventory's text as `update` would write it. */
function proposedText(comparison, { force = false } = {}) {
	const { inventory, matches, surveys } = comparison;
	if (inventory.shape === "hand-picked" && inventory.document) {
		if (require_model.isEmpty(inventory)) return { obstacle: "it is a hand-picked list with no name in it. Add names, or delete it" };
		const text = followRenames(inventory.document, matches);
		return {
			text,
			differs: text !== inventory.document.text
		};
	}
	const snapshots = matches.flatMap(({ snapshot }) => snapshot ?? []);
	if (snapshots.some(isNamesOnly)) return { obstacle: "names alone cannot refresh it. Give it the report of `list`" };
	const recorded = record(comparison, { force });
	const disputed = surveys[0]?.origin === "saved" ? disputedServer(recorded.entries) : void 0;
	if (disputed !== void 0) return { obstacle: `the saved files disagree on ${require_support.code(disputed)}. Give only one of them` };
	if (require_model.isEmpty(recorded)) {
		const secrets = require_support.unique(snapshots.flatMap(({ emptySecrets = [] }) => emptySecrets));
		return { obstacle: `no server offers a tool, which would leave it empty${secrets.length > 0 ? `. That may be because ${require_support.areEmpty(secrets)}` : ""}` };
	}
	const { entries } = recorded;
	const differs = !expectSame(inventory.entries, entries);
	return {
		text: fullText(inventory, entries),
		differs,
		notes: [...keptNotes(recorded), ...recorded.filterNotes]
	};
}
/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
function followRenames(document, matches) {
	const byServer = require_support.groupBy(matches, ({ name }) => name);
	const members = require_support.entriesOf(document.value).map(([server, value]) => {
		const own = byServer.get(server);
		if (!own) return [server, value];
		const lost = own.flatMap(({ diff }) => diff?.lost ?? []);
		const successors = new Map(lost.map(({ definition, successor }) => [definition.name, successor?.to]));
		const present = new Set(require_support.stringsOf(value));
		const names = require_support.stringsOf(value).flatMap((name) => {
			const to = successors.get(name);
			if (to === void 0) return [name];
			if (present.has(to)) return [];
			present.add(to);
			return [to];
		});
		return [own[0].renamed?.to ?? server, names];
	});
	return require_support.editJson(document.text, document.value, Object.fromEntries(members));
}
function isNamesOnly(snapshot) {
	if (snapshot.state !== "listed" || snapshot.shows === "all") return false;
	return snapshot.shows === "kept" || snapshot.tools.some((tool) => !tool.inputSchema);
}
/** The server for which separate saved runs give one client different lists, if there is one. */
function disputedServer(entries) {
	const claims = entries.flatMap((entry) => require_diff.clientIdsOf(entry).map((id) => ({
		id,
		name: entry.name
	})));
	return [...require_support.groupBy(claims, require_support.canonical).values()].find(({ length }) => length > 1)?.[0].name;
}
function whyHidden({ anonymous, emptySecrets }) {
	if (anonymous === "login-failed") return "its stored log-in failed";
	return emptySecrets?.length ? require_support.areEmpty(emptySecrets) : "it needs a log-in and was sent no credential";
}
function keptNotes({ keptEntries, maybeRenamed, keptTools }) {
	const force = `run ${require_support.code("update --force")}`;
	const entries = `Kept ${require_support.codeList(require_support.unique(keptEntries))}, which this run did not look for where it was recorded from. To check it, give that source or leave it out with \`--server\`. To drop it, ${force}.`;
	const servers = maybeRenamed.map(({ server, to }) => `Kept ${require_support.code(server)}, since ${require_support.codeList(to)} could not be listed, and may be its new name. If so, run ${require_support.code("update --fix")} where it works, or rename its entry in the inventory. If not, ${force}.`);
	const tools = keptTools.map(({ snapshot, tools: names }) => `Kept ${require_support.codeList(names)} of ${require_support.code(snapshot.name)}, since ${whyHidden(snapshot)}. If they are really gone, ${force}.`);
	return [...keptEntries.length > 0 ? [entries] : [], ...require_support.unique([...servers, ...tools])];
}
/** Says which of the recorded losses come from the user's own filters. */
function droppedNotes({ entries }, { matches }) {
	const byServer = require_support.groupBy(entries, ({ name }) => name);
	const notes = matches.flatMap(({ name, losses }) => losses.filter(require_model.isFilter).flatMap(({ client, lost, place }) => {
		const recorded = new Set(byServer.get(name)?.flatMap(({ dropped }) => dropped.get(client) ?? []));
		const tools = lost.filter((tool) => recorded.has(tool));
		return tools.length > 0 ? droppedNote({
			server: name,
			client,
			tools,
			place
		}) : [];
	}));
	return require_support.unique(notes);
}
function hasFailure({ matches }) {
	return matches.some(({ snapshot }) => snapshot?.state === "listed" ? require_model.isRefused(snapshot) : snapshot?.state === "failed" && !require_model.isOff(snapshot) && !snapshot.withheld);
}
// src/edit/write.ts
/** Writes all of the files or none, and never over what someone has saved in the meantime. */
function writeEdits(root, edits) {
	const writes = edits.map(({ file, before, after }) => {
		if (Buffer.byteLength(after) > require_support.LIMITS.fileBytes) throw require_support.tooLarge(file, require_support.LIMITS.fileBytes);
		const location = node_path.default.resolve(root, file);
		if (require_support.readText(location, file) === before) return {
			location,
			file,
			text: after
		};
		throw new require_support.InputError(`${require_support.at({ file })} was edited while the servers were listed, so it was not written. Run ${require_support.code("update")} again.`);
	});
	require_support.writeTexts(writes);
}
Object.defineProperty(exports, "expectSame", {
	enumerable: true,
	get: function() {
		return expectSame;
	}
});
Object.defineProperty(exports, "fullText", {
	enumerable: true,
	get: function() {
		return fullText;
	}
});
Object.defineProperty(exports, "isRecordedAnew", {
	enumerable: true,
	get: function() {
		return isRecordedAnew;
	}
});
Object.defineProperty(exports, "newFilterNotes", {
	enumerable: true,
	get: function() {
		return newFilterNotes;
	}
});
Object.defineProperty(exports, "nextInventory", {
	enumerable: true,
	get: function() {
		return nextInventory;
	}
});
Object.defineProperty(exports, "proposedText", {
	enumerable: true,
	get: function() {
		return proposedText;
	}
});
Object.defineProperty(exports, "sameEntries", {
	enumerable: true,
	get: function() {
		return sameEntries;
	}
});
Object.defineProperty(exports, "storedEntries", {
	enumerable: true,
	get: function() {
		return storedEntries;
	}
});
Object.defineProperty(exports, "withFilters", {
	enumerable: true,
	get: function() {
		return withFilters;
	}
});
Object.defineProperty(exports, "writeEdits", {
	enumerable: true,
	get: function() {
		return writeEdits;
	}
});
