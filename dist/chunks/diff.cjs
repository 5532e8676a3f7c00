/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_diff_keys = onFirstUse(() => require_diff_keys = require("./diff-keys.cjs"));
var require_diff_changes = onFirstUse(() => require_diff_changes = require("./diff-changes.cjs"));
var require_diff_successors = onFirstUse(() => require_diff_successors = require("./diff-successors.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
// src/diff/items.ts
/** The tools that no client's include list asks for. They are nobody's concern. */
function unwantedTools({ clients, losses }) {
	const left = losses.filter(({ basis }) => basis === "not-included").flatMap(({ lost }) => lost);
	const counts = [...require_support.groupBy(left, (tool) => tool)];
	return new Set(counts.filter(([, { length }]) => length >= clients.length).map(([tool]) => tool));
}
/** An agent's log lists only what the client kept, so tools recorded as `dropped` are absent. */
function knownAbsences({ expected, clients }, snapshot) {
	if (snapshot.shows !== "kept") return /* @__PURE__ */ new Set();
	const [first = [], ...others] = (clients.length > 0 ? clients : expected?.clients ?? []).map((client) => new Set(expected?.dropped.get(client)));
	const dropped = [...first].filter((tool) => others.every((list) => list.has(tool)));
	return /* @__PURE__ */ new Set([...dropped, ...snapshot.leftOut ?? []]);
}
/** The entry by which a higher layer puts an altogether different server under this name. */
function displacerOf({ entries }) {
	return entries.find(({ hides }) => hides && !hides.sameServer);
}
/** A prompt's arguments, or a template's variables, as a tool's input, so that one code compares all. */
function asTool(list, item) {
	if (list === "tools") return item;
	const { arguments: declared, ...rest } = item;
	const variables = require_support.isString(item.uriTemplate) ? item.uriTemplate.match(/(?<=[{,][+#./;?&]?)\w+/g) ?? [] : [];
	const all = [...require_support.isArray(declared) ? declared.filter(require_model.isTool) : [], ...require_model.namesAsTools(variables)];
	const properties = Object.fromEntries(all.map(({ name, required: _, ...text }) => [name, text]));
	return {
		...rest,
		inputSchema: {
			type: "object",
			properties,
			required: require_support.namesOf(all.filter((argument) => argument.required === true))
		}
	};
}
function sameUri({ uriTemplate }, after) {
	const twin = uriTemplate !== void 0 && after.find((item) => item.uriTemplate === uriTemplate);
	return twin ? {
		kind: "renamed",
		to: twin.name,
		evidence: "same URI"
	} : void 0;
}
/** How an item differs from an earlier one, which may have had another name. */
function itemChanges(list, old, now, watchdog) {
	if (require_support.sameJson(old.name === now.name ? old : {
		...old,
		name: now.name
	}, now)) return [];
	if (list === "tools" && !(require_model.hasDefinition(old) && require_model.hasDefinition(now))) return [];
	return require_diff_changes.toolChanges(asTool(list, old), asTool(list, now), watchdog);
}
function withSuccessors(list, lost, { before, after }, watchdog) {
	if (lost.length === 0) return [];
	const comparable = (items) => items.map((item) => require_model.hasDefinition(item) ? asTool(list, item) : item);
	const successions = require_diff_successors.findSuccessors(comparable(before), comparable(after));
	const offered = new Map(after.map((item) => [item.name, item]));
	return lost.map((definition) => {
		const succession = sameUri(definition, after) ?? successions.get(definition.name);
		const now = succession && offered.get(succession.to);
		if (!now) return {
			list,
			definition
		};
		const { kind, ...candidate } = succession;
		if (kind === "unsure") return {
			list,
			definition,
			candidate
		};
		const changes = kind === "renamed" ? itemChanges(list, definition, now, watchdog) : [];
		return {
			list,
			definition,
			successor: {
				...candidate,
				kind,
				definition: now,
				changes
			}
		};
	});
}
function diffList(list, before, after, scope) {
	const offered = new Map(after.map((item) => [item.name, item]));
	const gone = [];
	const changed = [];
	const watchdog = require_support.createWatchdog();
	for (const old of before.filter(({ name }) => scope.isJudged(name))) {
		const now = offered.get(old.name);
		if (!now && !scope.absent?.has(old.name)) gone.push(old);
		if (!now) continue;
		const changes = itemChanges(list, old, now, watchdog);
		if (changes.length > 0) changed.push({
			list,
			definition: now,
			before: old,
			changes
		});
	}
	const lost = withSuccessors(list, gone, {
		before,
		after: scope.isAnother ? [] : after
	}, watchdog);
	const successors = new Set(lost.map(({ successor }) => successor?.to));
	const known = new Set(require_support.namesOf(before));
	return {
		lost,
		gained: after.filter(({ name }) => !known.has(name) && !scope.unwanted?.has(name) && scope.isJudged(name)).map((definition) => ({
			list,
			definition,
			succeeds: successors.has(definition.name)
		})),
		changed
	};
}
/** A template's name has its URI added only while it has a namesake. That is no rename. */
function namedAsIn(expected) {
	const identityOf = ({ name, uriTemplate }) => require_support.isString(uriTemplate) ? `${name.replace(` (${uriTemplate})`, "")}\0${uriTemplate}` : name;
	const names = new Map(expected.map((item) => [identityOf(item), item.name]));
	return (item) => ({
		...item,
		name: names.get(identityOf(item)) ?? item.name
	});
}
/** What an expected list is compared with. Undefined where a saved file does not have that list. */
function offeredList(key, snapshot, { survey: { origin }, expected }) {
	return snapshot[key]?.map(namedAsIn(expected?.[key] ?? [])) ?? (snapshot.listFailures?.[key] !== void 0 || origin === "edit" ? [] : void 0);
}
/** What `ignore` covers is in none of the lists. */
function diffItems(pair, expected, snapshot, selection) {
	const isAnother = displacerOf(snapshot) !== void 0;
	const diffs = [diffList("tools", expected.tools, snapshot.tools, {
		isJudged: (name) => !selection.ignores(pair.name, name),
		absent: knownAbsences(pair, snapshot),
		unwanted: unwantedTools(snapshot),
		isAnother
	}), ...require_model.OTHER_LISTS.flatMap((key) => {
		const before = expected[key];
		const after = offeredList(key, snapshot, pair);
		return before && after ? diffList(key, before, after, {
			isJudged: () => true,
			isAnother
		}) : [];
	})];
	const hasInstructions = snapshot.shows === "all" && (expected.tools.some(require_model.hasDefinition) || expected.prompts !== void 0);
	return {
		lost: diffs.flatMap(({ lost }) => lost),
		gained: diffs.flatMap(({ gained }) => gained),
		changed: diffs.flatMap(({ changed }) => changed),
		instructions: hasInstructions ? require_diff_changes.instructionsChange(expected.instructions, snapshot.instructions) : void 0
	};
}
// src/diff/pairs.ts
/** `spec` is no real client, and an id that we do not know must not escape judgement. */
function isAnyClient(id) {
	return require_clients.profileOf(id).id === require_model.SPEC;
}
function clientIdsOf({ clients }) {
	return clients.length > 0 ? clients : [require_model.SPEC];
}
function standsForAny(subject) {
	return clientIdsOf(subject).some(isAnyClient);
}
function isFromElsewhere(entry, id, survey) {
	if (!survey.sources) return false;
	if (entry.source !== void 0) return !survey.sources.includes(entry.source);
	return entry.clients.length > 0 && isAnyClient(id) && !survey.onlyClients?.includes(id);
}
/** The snapshots of a server that must each hold what is expected for one client. */
function partnersOf(id, snapshots) {
	if (isAnyClient(id)) {
		const on = snapshots.filter((snapshot) => !require_model.isOff(snapshot));
		return on.length > 0 ? on : snapshots;
	}
	const own = snapshots.filter(({ clients }) => clients.includes(id));
	return own.length > 0 ? own : snapshots.filter(standsForAny);
}
/** The clients whose entries of one server a survey answers for. Undefined for all. */
function clientsInScope({ onlyClients, likelyClients = [] }, entries, snapshots) {
	const hasLikely = entries.some(({ clients }) => clients.some((id) => likelyClients.includes(id)));
	return onlyClients ?? (hasLikely && snapshots.every(standsForAny) ? likelyClients : void 0);
}
function pairsOfEntry(expected, ids, snapshots, common, sources) {
	const links = ids.flatMap((id) => {
		const partners = partnersOf(common.byNameOnly ? require_model.SPEC : id, snapshots);
		return (partners.length > 0 ? partners : [void 0]).map((snapshot) => ({
			id,
			snapshot
		}));
	});
	return [...require_support.groupBy(links, ({ snapshot }) => snapshot)].map(([snapshot, own]) => {
		const covers = own.map(({ id }) => id);
		const isAny = common.byNameOnly || covers.some(isAnyClient);
		const isSkipped = snapshot?.state === "skipped";
		return {
			...common,
			name: expected.name,
			clients: isAny && snapshot ? snapshot.clients : covers.filter((id) => expected.clients.includes(id)),
			expected,
			covers,
			snapshot: isSkipped ? void 0 : snapshot,
			fromElsewhere: isSkipped || covers.some((id) => isFromElsewhere(expected, id, {
				...common.survey,
				sources
			}))
		};
	});
}
/** A pair for the clients of a snapshot that no entry is about. */
function newPairs(snapshot, pairs, survey) {
	const own = pairs.filter((pair) => pair.snapshot === snapshot);
	const clients = snapshot.clients.filter((id) => !own.some((pair) => pair.clients.includes(id)));
	return (own.length === 0 || clients.some((id) => !isAnyClient(id))) && snapshot.state !== "skipped" ? [{
		name: snapshot.name,
		clients,
		survey,
		covers: [],
		snapshot
	}] : [];
}
const NOT_ASCII = /\P{ASCII}/u;
function respelled(expected, offered) {
	const expectedNames = new Set(require_support.namesOf(expected));
	const offeredNames = new Set(require_support.namesOf(offered));
	const unclaimed = [...offeredNames].filter((name) => !expectedNames.has(name));
	const twins = new Map(unclaimed.map((name) => [name.normalize(), name]));
	return expected.map((item) => {
		const twin = offeredNames.has(item.name) ? void 0 : twins.get(item.name.normalize());
		return twin === void 0 ? item : {
			...item,
			name: twin
		};
	});
}
/**
* The inventory, with each name in the Unicode form in which it is on offer. `é` can be one
* character or two, and editors and file systems swap these forms unseen.
*/
function spelledAsOffered(inventory, snapshots) {
	const lists = ["tools", ...require_model.OTHER_LISTS];
	const hasAccents = (items = []) => items.some(({ name }) => NOT_ASCII.test(name));
	const { entries } = inventory;
	if (!hasAccents(entries) && !entries.some((entry) => lists.some((list) => hasAccents(entry[list])))) return inventory;
	return {
		...inventory,
		entries: respelled(entries, snapshots).map((entry) => {
			const copy = { ...entry };
			for (const list of lists) {
				const offered = snapshots.flatMap((snapshot) => snapshot.name === entry.name && snapshot.state === "listed" ? snapshot[list] ?? [] : []);
				const expected = entry[list];
				if (expected) copy[list] = respelled(expected, offered);
			}
			return copy;
		})
	};
}
/** Every client of every entry ends up either in a pair or set aside. */
function pairUp({ entries }, survey, selection) {
	const { onlyClients } = survey;
	const byNameOnly = onlyClients !== void 0 && !entries.some(({ name, clients }) => selection.includes(name) && clients.some((id) => onlyClients.includes(id)));
	const expected = require_support.groupBy(entries, ({ name }) => name);
	const seen = require_support.groupBy(survey.snapshots, ({ name }) => name);
	const isSameInline = entries.some(({ name, source }) => source === "inline" && seen.has(name));
	const sources = survey.sources?.filter((source) => source !== "inline" || isSameInline);
	const setAside = [];
	return {
		pairs: require_support.unique([...expected.keys(), ...seen.keys()]).sort().flatMap((name) => {
			const own = expected.get(name) ?? [];
			const snapshots = seen.get(name) ?? [];
			const isSelected = selection.includes(name);
			const inScope = byNameOnly ? void 0 : clientsInScope(survey, own, snapshots);
			const isJudged = (id) => isSelected && (!inScope || isAnyClient(id) || inScope.includes(id));
			const known = own.flatMap((entry) => {
				const ids = clientIdsOf(entry);
				for (const client of ids.filter((id) => !isJudged(id))) setAside.push({
					entry,
					client,
					why: isSelected ? "other-client" : "not-selected"
				});
				return pairsOfEntry(entry, ids.filter(isJudged), snapshots, {
					survey,
					byNameOnly
				}, sources);
			});
			return isSelected ? [...known, ...snapshots.flatMap((snapshot) => newPairs(snapshot, known, survey))] : [];
		}),
		setAside
	};
}
// src/diff/moves.ts
const SAME_SERVER = .6;
function shareClients(a, b) {
	return standsForAny(a) || standsForAny(b) || a.clients.some((id) => b.clients.includes(id));
}
const TELLING_SCHEMA = 120;
/** Many servers have a `search`, so a name is not enough where there are definitions. */
function isSameTool(before, after) {
	if (!require_model.hasDefinition(before) || !require_model.hasDefinition(after)) return true;
	const sameInput = require_support.sameJson(before.inputSchema, after.inputSchema);
	if (!before.description) return sameInput;
	return before.description === after.description || sameInput && require_support.canonical(before.inputSchema).length > TELLING_SCHEMA;
}
/** How many of the expected tools a new server has, if that is enough to take it for the same. */
function toolsKept(expected, offered, shape) {
	const namesakes = expected.filter(({ name }) => offered.has(name));
	if (shape === "hand-picked") return expected.length > 1 && namesakes.length === Math.max(expected.length, offered.size) ? namesakes.length : 0;
	const { length } = namesakes.length > 2 ? namesakes : namesakes.filter((tool) => isSameTool(tool, offered.get(tool.name) ?? tool));
	return length >= expected.length * SAME_SERVER ? length : 0;
}
/** Joins each server that is gone with a new one that has its tools. */
function followServerRenames(pairs, shape) {
	const gone = pairs.filter(({ snapshot, fromElsewhere }) => !snapshot && !fromElsewhere);
	if (gone.length === 0) return pairs;
	const fresh = pairs.filter(({ expected, snapshot }) => !expected && !snapshot?.refusal).map((pair) => ({
		pair,
		tools: new Map(require_model.toolsOf(pair.snapshot).map((tool) => [tool.name, tool]))
	}));
	const claims = gone.flatMap((old) => {
		const scored = fresh.filter(({ pair }) => pair.name !== old.name && shareClients(old, pair)).map(({ pair, tools }) => ({
			old,
			pair,
			kept: toolsKept(old.expected?.tools ?? [], tools, shape)
		}));
		const most = Math.max(1, ...scored.map(({ kept }) => kept));
		return require_diff_keys.sole(scored.filter(({ kept }) => kept === most)) ?? [];
	});
	const joined = [...require_support.groupBy(claims, ({ pair }) => pair).values()].flatMap((rivals) => new Set(rivals.map(({ old }) => old.name)).size === 1 ? rivals : []);
	const used = new Set(joined.flatMap(({ old, pair }) => [old, pair]));
	return [...pairs.filter((pair) => !used.has(pair)), ...joined.map(({ old, pair, kept }) => ({
		...old,
		snapshot: pair.snapshot,
		renamed: {
			to: pair.name,
			kept
		}
	}))];
}
/** A description of this length is particular to its tool. */
function definitionKey({ item }) {
	const { description, inputSchema } = item.definition;
	return require_support.isString(description) && description.length >= 20 ? require_support.canonical([description, inputSchema]) : void 0;
}
/** Gives each lost item that exactly one other server has gained its successor there. */
function followMoves(pairs, shape) {
	const lost = pairs.flatMap((pair) => (pair.diff?.lost ?? []).filter(({ successor }) => !successor).map((item) => ({
		pair,
		item
	})));
	if (lost.length === 0) return;
	const gained = pairs.flatMap((pair) => {
		const all = pair.expected ? [] : require_model.toolsOf(pair.snapshot).map((definition) => ({
			list: "tools",
			definition
		}));
		return (pair.diff?.gained.filter(({ succeeds }) => !succeeds) ?? all).map((item) => ({
			pair,
			item
		}));
	});
	const byName = require_support.groupBy(gained, ({ item }) => item.definition.name);
	const twins = new Map(require_diff_keys.soleMatches(require_support.groupBy(lost, definitionKey), require_support.groupBy(gained, definitionKey)));
	const watchdog = require_support.createWatchdog();
	for (const located of lost) {
		const { pair, item } = located;
		const isElsewhere = (other) => other.pair.name !== pair.name && other.item.list === item.list && shareClients(other.pair, pair);
		const namesake = require_diff_keys.sole(byName.get(item.definition.name)?.filter((other) => isElsewhere(other) && isSameTool(item.definition, other.item.definition)));
		const target = namesake ?? twins.get(located);
		if (!target || !isElsewhere(target)) continue;
		const move = {
			to: target.item.definition.name,
			toServer: target.pair.snapshot?.name,
			evidence: namesake ? "same name" : "same definition"
		};
		if (shape === "hand-picked") item.candidate ??= move;
		else {
			const { definition } = target.item;
			const changes = itemChanges(item.list, item.definition, definition, watchdog);
			item.successor = {
				kind: "renamed",
				...move,
				definition,
				changes
			};
			target.item.succeeds = true;
		}
	}
}
// src/diff/compare.ts
/** `takesOthers` adds the clients that were only asked about with `--client`. */
function judgeLosses({ name, clients, expected }, snapshot, selection, { takesOthers }) {
	const own = snapshot.losses.filter(({ client }) => clients.includes(client) || takesOthers && (client === "spec" || !snapshot.clients.includes(client)));
	if (own.length === 0) return [];
	const wanted = new Set(require_support.namesOf(expected?.tools ?? []));
	const recorded = new Map([...expected?.dropped ?? []].map(([client, tools]) => [client, new Set(tools)]));
	return own.flatMap((loss) => {
		const lost = loss.lost.filter((tool) => !selection.ignores(name, tool)).sort();
		if (lost.length === 0 && loss.lost.length > 0) return [];
		const isNews = (tool) => !recorded.get(loss.client)?.has(tool);
		const culprits = loss.tool === void 0 ? lost.length > 0 ? lost : [""] : [loss.tool];
		return {
			...loss,
			lost,
			costs: lost.filter((tool) => wanted.has(tool) && isNews(tool)),
			isNewBreach: loss.breaksSpec === true && culprits.every(isNews)
		};
	});
}
function matchesOf(pairs, { shape }, selection) {
	const joined = followServerRenames(pairs, shape);
	const known = new Set(joined.map(({ expected, snapshot }) => expected && snapshot));
	const matches = joined.map((pair) => {
		const { expected, snapshot } = pair;
		if (snapshot?.state !== "listed" || snapshot.refusal) return {
			...pair,
			losses: []
		};
		return {
			...pair,
			diff: expected && diffItems(pair, expected, snapshot, selection),
			losses: judgeLosses(pair, snapshot, selection, { takesOthers: expected !== void 0 || !known.has(snapshot) })
		};
	});
	followMoves(matches, shape);
	return matches;
}
/** The surveys paired with nothing. Only the inventory's `ignore` applies. */
function withoutExpectations(inventory, surveys, servers) {
	return compareWith({
		...inventory,
		shape: "full",
		entries: []
	}, surveys, servers);
}
/** Pure: how each survey, by itself, differs from the inventory. `servers` is empty for all. */
function compareWith(recorded, surveys, servers) {
	const inventory = spelledAsOffered(recorded, surveys.flatMap(({ snapshots }) => snapshots));
	const selection = require_model.selectionOf(inventory, servers);
	const paired = surveys.map((survey) => pairUp(inventory, survey, selection));
	return {
		inventory,
		selection,
		surveys,
		matches: paired.flatMap(({ pairs }) => matchesOf(pairs, inventory, selection)),
		setAside: paired.flatMap(({ setAside }) => setAside)
	};
}
// src/diff/diffs.ts
/** `servers` is empty for all. */
function releaseOf(drift, base, servers) {
	return base && base !== drift.inventory ? compareWith(base, drift.surveys, servers) : drift;
}
function editOf(committed, base, servers) {
	if (!base?.document || base === committed) return;
	return compareWith(base, [{
		origin: "edit",
		snapshots: committed.entries.map(require_model.asSnapshot)
	}], servers);
}
// src/diff/releases.ts
function byVersion(a, b) {
	const sortable = (version) => version.replace(/^[\d.]+$/, "$&-zzz");
	return sortable(a).localeCompare(sortable(b), "en", { numeric: true });
}
/** The newest release of the same server that another client runs, if that is newer than this one. */
function newerRelease(snapshot, namesakes) {
	const releaseOf = (subject) => subject.state === "listed" && !require_model.standInOf(subject) ? subject.release : void 0;
	const own = releaseOf(snapshot);
	if (!own) return;
	return namesakes.flatMap((other) => {
		const release = releaseOf(other);
		const client = other.clients.find((id) => !snapshot.clients.includes(id));
		return client && release?.name === own.name ? {
			client,
			version: release.version
		} : [];
	}).filter(({ version }) => byVersion(version, own.version) > 0).sort((a, b) => byVersion(b.version, a.version))[0];
}
Object.defineProperty(exports, "clientIdsOf", {
	enumerable: true,
	get: function() {
		return clientIdsOf;
	}
});
Object.defineProperty(exports, "compareWith", {
	enumerable: true,
	get: function() {
		return compareWith;
	}
});
Object.defineProperty(exports, "displacerOf", {
	enumerable: true,
	get: function() {
		return displacerOf;
	}
});
Object.defineProperty(exports, "editOf", {
	enumerable: true,
	get: function() {
		return editOf;
	}
});
Object.defineProperty(exports, "isAnyClient", {
	enumerable: true,
	get: function() {
		return isAnyClient;
	}
});
Object.defineProperty(exports, "knownAbsences", {
	enumerable: true,
	get: function() {
		return knownAbsences;
	}
});
Object.defineProperty(exports, "newerRelease", {
	enumerable: true,
	get: function() {
		return newerRelease;
	}
});
Object.defineProperty(exports, "offeredList", {
	enumerable: true,
	get: function() {
		return offeredList;
	}
});
Object.defineProperty(exports, "releaseOf", {
	enumerable: true,
	get: function() {
		return releaseOf;
	}
});
Object.defineProperty(exports, "shareClients", {
	enumerable: true,
	get: function() {
		return shareClients;
	}
});
Object.defineProperty(exports, "standsForAny", {
	enumerable: true,
	get: function() {
		return standsForAny;
	}
});
Object.defineProperty(exports, "unwantedTools", {
	enumerable: true,
	get: function() {
		return unwantedTools;
	}
});
Object.defineProperty(exports, "withoutExpectations", {
	enumerable: true,
	get: function() {
		return withoutExpectations;
	}
});
