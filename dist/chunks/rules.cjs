/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_diff_changes = onFirstUse(() => require_diff_changes = require("./diff-changes.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_references = onFirstUse(() => require_references = require("./references.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
// src/rules/rule.ts
/** The tool, prompt or template that a finding is about. */
function itemOf(subject) {
	const list = [
		require_model.LISTS.tools,
		require_model.LISTS.prompts,
		require_model.LISTS.resourceTemplates
	].find(({ type }) => subject[type] !== void 0);
	return list && {
		name: subject[list.type] ?? "",
		noun: list.noun
	};
}
/** The same text for findings on the same thing. */
function subjectKey({ server, tool, prompt, resourceTemplate }) {
	return `${server}\0${tool}\0${prompt}\0${resourceTemplate}`;
}
function releasesOf({ expected, snapshot }) {
	const from = expected?.release;
	const to = snapshot?.release;
	if (!from || !to || from.name !== to.name || from.version === to.version) return {};
	return { releases: {
		from: from.version,
		to: to.version,
		...snapshot?.isPackage && { package: to.name }
	} };
}
/** A match's server, placed at its config entry, or else at its entry in the inventory. */
function aboutServer(match) {
	const { name, clients, snapshot, expected } = match;
	const entries = snapshot?.entries ?? [];
	const entry = entries.find(({ client }) => clients.includes(client)) ?? entries[0];
	return {
		server: name,
		clients,
		...releasesOf(match),
		...entry?.place ?? expected?.placeOf?.()
	};
}
/** One item of a match, placed at its line in the inventory. */
function aboutItem(match, { list, definition }) {
	const { name, clients, expected } = match;
	return {
		server: name,
		[require_model.LISTS[list].type]: definition.name,
		clients,
		...releasesOf(match),
		...expected?.placeOf?.(definition.name, list)
	};
}
/** A hand-picked list expects nothing of the servers that it leaves out. */
function isNeeded({ expected }, { shape }) {
	return expected !== void 0 || shape === "full";
}
/** A hand-picked list leaves things out on purpose, so they are news only where `--fail-on` asks. */
function wantsNews(kind, { shape }, settings) {
	return shape === "full" || settings?.failOn.includes(kind) === true;
}
/** Each lost item of each match. */
function lostItems({ matches }) {
	return matches.flatMap((match) => (match.diff?.lost ?? []).map((item) => ({
		match,
		item
	})));
}
/** The snapshots that were listed and are judged, each once, with its first match. */
function listedSnapshots({ matches }) {
	return [...require_support.groupBy(matches, ({ snapshot }) => snapshot)].flatMap(([snapshot, own]) => snapshot?.state === "listed" ? [[snapshot, own]] : []);
}
// src/rules/added.ts
function aboutNewTool(tool, list = "tools") {
	const hasHints = list === "tools" && require_model.hasDefinition(tool);
	return {
		summary: require_model.summaryOf(tool),
		readOnly: hasHints ? require_model.isReadOnly(tool) : void 0
	};
}
function describeNew({ summary, readOnly }, noun = "tool") {
	return `New${noun === "tool" ? readOnly === void 0 ? "" : readOnly ? ", and read-only" : ", and not read-only" : ` ${noun}`}${summary ? `: ${require_support.code(summary)}` : "."}`;
}
/** The tools that are recorded as `dropped`, and that the client now gets. They are not guarded yet. */
function regained({ name: server, clients, expected, snapshot, diff }) {
	if (!diff || !expected?.dropped.size || snapshot?.state !== "listed" || snapshot.standIn || snapshot.entries.length === 0) return [];
	const offered = new Set(require_support.namesOf(snapshot.tools));
	return clients.flatMap((client) => {
		const lost = new Set(snapshot.losses.filter((loss) => loss.client === client).flatMap((loss) => loss.lost));
		return (expected.dropped.get(client) ?? []).filter((tool) => offered.has(tool) && !lost.has(tool)).map((tool) => ({
			server,
			tool,
			clients: [client],
			...expected.placeOf?.(tool),
			detail: "regained",
			data: { regainedBy: client }
		}));
	});
}
function gained({ name: server, clients, expected, diff }) {
	return (diff?.gained ?? []).filter(({ succeeds }) => !succeeds).map(({ list, definition }) => ({
		server,
		[require_model.LISTS[list].type]: definition.name,
		clients,
		...expected?.placeOf?.(),
		data: aboutNewTool(definition, list)
	}));
}
const added = {
	kind: "added",
	details: ["regained"],
	title: "An MCP tool is not in the inventory",
	severity: "notice",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "addition",
	section: "Added",
	noun: (finding) => `new ${itemOf(finding)?.noun}`,
	namesClients: true,
	detect: ({ comparison: { inventory, matches }, settings }) => wantsNews("added", inventory, settings) ? matches.flatMap((match) => [...regained(match), ...gained(match)]) : [],
	releaseNote: ({ data }) => data.summary ? require_support.code(data.summary) : "",
	message: ({ data, ...subject }) => data.regainedBy === void 0 ? describeNew(data, itemOf(subject)?.noun) : `The inventory records it as dropped, but ${require_clients.titleOf(data.regainedBy)} gets it now.`
};
// src/rules/added-server.ts
const MAX_DESCRIBED = 100;
function dataOf(tools) {
	const described = tools.toSorted((a, b) => Number(require_model.isReadOnly(a)) - Number(require_model.isReadOnly(b))).slice(0, MAX_DESCRIBED).map((tool) => ({
		name: tool.name,
		...aboutNewTool(tool)
	}));
	return {
		tools: tools.length,
		described
	};
}
const addedServer = {
	kind: "added-server",
	details: [],
	title: "An MCP server is not in the inventory",
	severity: "notice",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "addition",
	section: "Added",
	noun: () => "new server",
	detect({ comparison: { inventory, matches }, settings }) {
		if (!wantsNews("added-server", inventory, settings)) return [];
		return matches.flatMap((match) => {
			const { expected, snapshot } = match;
			return !expected && snapshot?.state === "listed" && !snapshot.refusal && !snapshot.standIn ? {
				...aboutServer(match),
				data: dataOf(snapshot.tools)
			} : [];
		});
	},
	statements: ({ data: { tools, described } }) => [{ text: `A new server with ${require_support.plural(tools, "tool")}${tools > described.length ? `. These are the first ${described.length}` : ""}.` }, ...described.map((tool) => ({
		tool: tool.name,
		text: describeNew(tool)
	}))],
	message: ({ data }) => `A new server with ${require_support.plural(data.tools, "tool")}.`
};
// src/rules/changes.ts
const MAX_CLAUSES = 4;
const MAX_INLINE = 24;
function byKind(subject, changes, { losses }) {
	const name = itemOf(subject)?.name;
	const ofSchemas = losses.some(({ breaksSpec, tool }) => breaksSpec && tool === name) ? [] : changes.filter((change) => change.kind !== "changed");
	return {
		subject,
		breaking: ofSchemas.filter(({ kind }) => kind === "breaking"),
		compatible: ofSchemas.filter(({ kind }) => kind === "compatible"),
		changed: changes.filter((change) => change.kind === "changed")
	};
}
/** It has the successor's names, and stands where the inventory has the old item. */
function changedSuccessor(match, item, matches) {
	const { list, definition, successor } = item;
	if (!successor?.changes.length) return [];
	const { toServer } = successor;
	const isHome = (other) => other.snapshot?.name === toServer && require_diff.shareClients(match, other);
	const home = toServer === void 0 ? match : matches.find(isHome) ?? match;
	return [byKind({
		...aboutItem(home, {
			list,
			definition: successor.definition
		}),
		...match.expected?.placeOf?.(definition.name, list)
	}, successor.changes, home)];
}
/** The items that kept their names, and the successors of those that were renamed or moved. */
function changedItems({ matches }) {
	return matches.flatMap((match) => {
		const { changed = [], lost = [] } = match.diff ?? {};
		return [...changed.map((item) => byKind(aboutItem(match, item), item.changes, match)), ...lost.flatMap((item) => changedSuccessor(match, item, matches))];
	});
}
function clauseOf({ subject, effect, before, after }) {
	return `${subject} ${effect ?? `changed: ${require_diff_changes.valueChange(before, after)}`}`;
}
function statementOf(change) {
	const { subject, effect, before = "", after = "" } = change;
	const text = `${require_support.capitalized(clauseOf(change))}.`;
	if ("description" in change && change.description) return {
		text,
		diff: {
			text,
			before: "",
			after: change.description
		}
	};
	const texts = {
		before: require_diff_changes.asText(before),
		after: require_diff_changes.asText(after)
	};
	const isShort = Math.max(texts.before.length, texts.after.length) <= MAX_INLINE;
	if (effect !== void 0 || isShort && change.id !== "description") return { text };
	return {
		text,
		diff: {
			text: `${require_support.capitalized(subject)} changed.`,
			...texts
		}
	};
}
const OF_CHANGES = {
	detailsOf: ({ changes }) => changes.map(({ id }) => id),
	statements: ({ data }) => data.changes.map(statementOf),
	releaseNote: ({ data }) => data.changes.map(statementOf).map(({ text, diff }) => diff?.text ?? text).join(" ")
};
/** One sentence, with `aside` before its full stop. */
function describeChanges(changes, aside = "") {
	const clauses = changes.slice(0, MAX_CLAUSES).map(clauseOf);
	if (changes.length > MAX_CLAUSES) clauses.push(`and ${require_support.grouped(changes.length - MAX_CLAUSES)} more`);
	return `${require_support.capitalized(clauses.join("; "))}${aside}.`;
}
// src/rules/breaking.ts
const breaking = {
	kind: "breaking",
	details: require_diff_changes.SCHEMA_CHANGES,
	title: "Old calls may not fit an MCP tool's new schema",
	severity: "warning",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "edit",
	section: "Breaking changes",
	noun: () => "breaking change",
	...OF_CHANGES,
	detect: ({ comparison }) => changedItems(comparison).flatMap(({ subject, breaking: changes, compatible }) => changes[0] ? {
		...subject,
		detail: changes[0].id,
		data: {
			changes,
			compatible: compatible.length
		}
	} : []),
	message: ({ data }) => describeChanges(data.changes, data.compatible > 0 ? ` (also ${require_support.plural(data.compatible, "compatible change")})` : "")
};
// src/rules/budget.ts
const UNITS = ["tools", "tokens"];
const clientsOf = ({ clients }) => clients.length > 0 ? clients : [require_model.SPEC];
/** Only what reaches the client's model counts. */
function sharesOf(snapshots, client, unit) {
	return snapshots.flatMap((snapshot) => {
		if (snapshot.state !== "listed" || snapshot.refusal) return [];
		if (snapshot.clients.length > 0 && !snapshot.clients.includes(client)) return [];
		const lost = require_model.lostBy(client, snapshot.losses);
		const tools = lost.size === 0 ? snapshot.tools : snapshot.tools.filter(({ name }) => !lost.has(name));
		const amount = unit === "tools" ? tools.length : require_model.estimateTokens({
			...snapshot,
			tools
		});
		return amount ? {
			server: snapshot.name,
			amount
		} : [];
	}).sort((a, b) => b.amount - a.amount);
}
const sum = (shares) => shares.reduce((total, { amount }) => total + amount, 0);
const budget = {
	kind: "budget",
	details: UNITS,
	title: "A client's MCP tools are over the budget",
	severity: "error",
	reads: ["drift"],
	word: "over budget",
	showsPlace: true,
	namesClients: true,
	detect({ comparison: { surveys, selection }, settings, baseline }) {
		if (!settings?.budget) return [];
		const onBase = baseline?.inventory?.entries.filter(({ name }) => selection.includes(name)).map(require_model.asSnapshot);
		const withUnrecorded = (old, live) => {
			const now = live.find(({ name, clients }) => name === old.name && (old.clients.length === 0 || clients.some((id) => old.clients.includes(id))));
			if (now?.state !== "listed" || old.state !== "listed") return old;
			const isUnrecorded = ({ name }) => selection.ignores(old.name, name) && !old.tools.some((tool) => tool.name === name);
			const isUntouched = now.entries.every((server) => baseline?.isSame(server));
			if (now.upstream || now.hasUnknownOrigin) return {
				...now,
				clients: old.clients,
				losses: old.losses
			};
			return isUntouched ? {
				...old,
				tools: [...old.tools, ...now.tools.filter(isUnrecorded)]
			} : old;
		};
		return surveys.flatMap(({ snapshots }) => require_support.unique(snapshots.flatMap(clientsOf)).flatMap((client) => UNITS.flatMap((unit) => {
			const limit = settings.budget?.[unit];
			if (limit === void 0) return [];
			const shares = sharesOf(snapshots, client, unit);
			const total = sum(shares);
			if (total <= limit) return [];
			const before = onBase && sum(sharesOf(onBase.map((old) => withUnrecorded(old, snapshots)), client, unit));
			return [{
				clients: [client],
				detail: unit,
				severity: before !== void 0 && total <= before ? "warning" : "error",
				...settings.file?.placeOf(["budget", unit]),
				data: {
					unit,
					total,
					limit,
					before,
					shares
				}
			}];
		})));
	},
	message({ clients = [], data: { unit, total, limit, before, shares } }) {
		const titles = clients.filter((id) => id !== require_model.SPEC).map((id) => require_clients.profileOf(id).title);
		const whose = titles.length > 0 ? ` for ${titles.join(", ")}` : "";
		const was = before === void 0 ? "" : ` The base has ${require_support.grouped(before)}.`;
		const largest = shares.map(({ server, amount }) => `${require_support.code(server)} ${require_support.grouped(amount)}`);
		return `There are ${unit === "tokens" ? "about " : ""}${require_support.grouped(total)} ${unit}${whose}, and the budget is ${require_support.grouped(limit)}.${was} By server: ${require_support.someOf(largest, 3)}.`;
	},
	advice: () => [`Filter out the tools that the agent does not need, or raise ${require_support.code("budget")}.`]
};
// src/rules/changed.ts
const changed = {
	kind: "changed",
	details: require_diff_changes.TEXT_CHANGES,
	title: "An MCP tool's description or a server's instructions changed",
	severity: "warning",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "edit",
	section: "Wording",
	noun: ({ data }) => data.changes.some(({ id }) => id === "safety") ? "safety change" : "rewording",
	...OF_CHANGES,
	detect: ({ comparison }) => [...comparison.matches.flatMap(({ name: server, clients, expected, diff }) => diff?.instructions ? {
		server,
		clients,
		...expected?.placeOf?.(),
		detail: diff.instructions.id,
		data: { changes: [diff.instructions] }
	} : []), ...changedItems(comparison).flatMap(({ subject, changed: changes }) => changes[0] ? {
		...subject,
		detail: changes[0].id,
		data: { changes }
	} : [])],
	message: ({ data }) => describeChanges(data.changes)
};
// src/rules/collision.ts
const collision = {
	kind: "collision",
	details: [],
	title: "Two MCP tools share a name",
	severity: "warning",
	reads: ["drift", "listing"],
	standalone: true,
	detect: ({ comparison }) => listedSnapshots(comparison).flatMap(([{ name: server, duplicates = [], entries }]) => duplicates.map(({ tool, count }) => ({
		server,
		tool,
		...entries[0]?.place,
		data: { count }
	}))),
	message: ({ data }) => `The server lists ${require_support.plural(data.count, "tool")} by this name, and a client keeps only one.`
};
// src/rules/compatible.ts
const ALWAYS_BREAKING = /* @__PURE__ */ new Set([
	"property-removed",
	"property-renamed",
	"task",
	"uri",
	"too-complex"
]);
const compatible = {
	kind: "compatible",
	details: require_diff_changes.SCHEMA_CHANGES.filter((id) => !ALWAYS_BREAKING.has(id)),
	title: "An MCP tool's schema changed, and old calls still fit",
	severity: "notice",
	reads: ["drift", "release"],
	change: "addition",
	section: "Compatible changes",
	noun: () => "compatible change",
	...OF_CHANGES,
	detect: ({ comparison }) => changedItems(comparison).flatMap(({ subject, breaking, compatible: changes }) => changes[0] && breaking.length === 0 ? {
		...subject,
		detail: changes[0].id,
		data: { changes }
	} : []),
	message: ({ data }) => describeChanges(data.changes)
};
// src/rules/config.ts
/** A server may list its tools with no token, and then fail every call. */
function emptyVariableProblems(comparison) {
	return listedSnapshots(comparison).flatMap(([{ name: server, entries, withheld, standIn }]) => entries.flatMap(({ client, emptyVariables }) => emptyVariables.filter(({ name, optional }) => !optional && !standIn && !withheld?.includes(name)).map(({ name, place }) => ({
		id: "empty-variable",
		key: name,
		server,
		client,
		place
	}))));
}
function olderReleaseProblems({ surveys }) {
	return surveys.flatMap(({ snapshots }) => [...require_support.groupBy(snapshots, ({ name }) => name).values()]).flatMap((namesakes) => namesakes.flatMap((snapshot) => {
		const newer = require_diff.newerRelease(snapshot, namesakes);
		if (!newer) return [];
		return snapshot.clients.map((client) => ({
			id: "older-release",
			server: snapshot.name,
			client,
			reader: client,
			value: snapshot.release?.version,
			key: newer.client,
			expected: [newer.version],
			place: snapshot.entries.find((entry) => entry.client === client)?.place
		}));
	}));
}
function aboutProblem(problem) {
	const { place, server, ...data } = problem;
	return {
		server,
		clients: data.client === void 0 ? void 0 : [data.client],
		detail: data.id,
		...place && require_project.inFile(place),
		data
	};
}
const config = {
	kind: "config",
	details: require_project.PROBLEM_IDS,
	title: "A client would refuse or misread a config entry",
	severity: "warning",
	reads: ["drift", "listing"],
	standalone: true,
	showsPlace: true,
	namesClients: true,
	detect: ({ problems = [], comparison }) => [
		...problems,
		...emptyVariableProblems(comparison),
		...olderReleaseProblems(comparison)
	].map(aboutProblem),
	message: ({ data }) => require_project.describeProblem(data)
};
function cutBy(client, match) {
	const { snapshot, expected } = match;
	const { cuts } = require_clients.profileOf(client);
	if (!cuts || snapshot?.state !== "listed" || snapshot.refusal) return [];
	const found = (data, { isRecorded, tool }) => ({
		...aboutServer(match),
		tool,
		clients: [client],
		detail: data.part,
		severity: isRecorded ? "notice" : "warning",
		data
	});
	const lost = require_model.lostBy(client, snapshot.losses);
	const ofTools = snapshot.tools.flatMap((tool) => ["description", "schema"].flatMap((part) => {
		const reason = !lost.has(tool.name) && cuts[part]?.(tool);
		if (!reason) return [];
		const recorded = expected?.tools.find(({ name }) => name === tool.name);
		return found({
			part,
			reason
		}, {
			isRecorded: require_support.sameJson(recorded, tool),
			tool: tool.name
		});
	}));
	const { instructions } = snapshot;
	const reason = instructions !== void 0 && cuts.instructions?.(instructions);
	if (!reason) return ofTools;
	return [found({
		part: "instructions",
		reason
	}, { isRecorded: expected?.instructions === instructions }), ...ofTools];
}
const degraded = {
	kind: "degraded",
	details: [
		"description",
		"schema",
		"instructions"
	],
	title: "A client would cut an MCP tool's text",
	severity: "warning",
	reads: ["drift", "listing"],
	namesClients: true,
	detect: ({ comparison, settings }) => comparison.matches.flatMap((match) => require_support.unique([...match.clients, ...settings?.clients ?? []]).flatMap((id) => cutBy(id, match))),
	message({ clients = [], data: { part, reason } }) {
		const who = clients.map(require_clients.profileOf).map(({ title, seenOn }) => `${title} ${seenOn}`);
		const what = part === "instructions" ? "the server's instructions" : `this tool's ${part}`;
		return `${require_support.series(who, "and")} cuts ${what}: ${reason}.`;
	}
};
// src/rules/displaced.ts
const displaced = {
	kind: "displaced",
	details: [],
	title: "A config layer hides an MCP server",
	severity: "warning",
	reads: ["drift", "listing"],
	standalone: true,
	detect: ({ servers = [] }) => servers.flatMap(({ name: server, client, place, hides }) => (hides?.all ?? []).map((hidden) => ({
		server,
		clients: [client],
		...place,
		data: {
			layer: place ?? { file: "inline config" },
			hidden
		}
	}))),
	message: ({ data }) => `${require_support.at(data.layer)} displaces the server in ${require_support.at(data.hidden)}, which is not started.`
};
// src/rules/exposed.ts
const DETAILS$4 = [
	"new",
	"not-read-only",
	"widened",
	"not-denied",
	"not-guarded",
	"server"
];
const keyOf = (server, tool) => `${server}\0${tool}`;
/** By the names that the tools have now. */
function formerTools({ matches }, client, isSameLaunch) {
	const all = matches.flatMap(({ name: server, clients, expected, snapshot, diff }) => {
		if (!expected || !snapshot || clients.length > 0 && !clients.includes(client)) return [];
		const successors = new Map(diff?.lost.map((item) => [item.definition, item.successor]));
		return expected.tools.map((definition) => {
			const { to = definition.name, toServer, kind, scored } = successors.get(definition) ?? {};
			const home = toServer ?? snapshot.name;
			const isRenamed = home === snapshot.name;
			const launch = {
				isRenamed,
				isSameLaunch: home === server || (isSameLaunch?.(server, home) ?? isRenamed)
			};
			const lineage = {
				isMerged: kind === "merged",
				scored,
				server: launch
			};
			return {
				key: keyOf(home, to),
				server,
				definition,
				lineage
			};
		});
	});
	return require_support.groupBy(all, ({ key }) => key);
}
const WHY_IN_DOUBT = {
	merged: "new",
	uncertain: "new",
	"other-launch": "new",
	"less-read-only": "not-read-only",
	"weaker-hints": "widened"
};
function exposureOf(tool, now, formers) {
	const allowedBy = now?.role === "allow" ? now.place : void 0;
	const denial = formers.find(({ permission }) => permission?.role === "deny")?.permission;
	if (denial) return {
		why: "not-denied",
		allowedBy,
		deniedBy: denial.place
	};
	if (now?.role !== "allow" || require_model.isReadOnly(tool)) return;
	const self = formers.find(({ lineage }) => !lineage.isMerged);
	if (!self) return {
		why: "new",
		allowedBy
	};
	if (self.permission?.role !== "allow") return {
		why: "widened",
		allowedBy
	};
	const doubt = require_references.doubtAbout(self.definition, tool, self.lineage);
	const isInPlace = doubt === "weaker-hints" && self.definition.name === tool.name;
	return doubt && !isInPlace ? {
		why: WHY_IN_DOUBT[doubt],
		allowedBy
	} : void 0;
}
function renamedFinder({ comparison, references = [] }) {
	let renames;
	const watchdog = require_support.createWatchdog();
	return (tool, client) => {
		const known = renames ??= new require_references.Renames({
			references,
			servers: require_references.knownServers(comparison)
		});
		return watchdog(() => ({
			grant: known.grantFor(tool, client)?.place,
			guardedBy: known.guardLeftBehind(tool)?.place
		})) ?? {};
	};
}
/** The approvals that have passed to a server which has the old one's tools, but not its launch. */
function movedApprovals({ comparison, references = [], isSameLaunch }) {
	return comparison.matches.flatMap(({ name, renamed }) => {
		if (!renamed || isSameLaunch?.(name, renamed.to) !== false) return [];
		return references.filter(({ allows, server }) => allows === "server" && server === renamed.to).map(({ place, clients }) => ({
			server: renamed.to,
			clients: [...clients],
			...place,
			detail: "server",
			data: {
				why: "server",
				allowedBy: place,
				formerName: name
			}
		}));
	});
}
function exposedIn(match, server, formers, rulesOnRenamed, permissionBefore) {
	const { snapshot } = match;
	if (snapshot?.state !== "listed" || snapshot.refusal) return [];
	const lost = require_model.lostBy(server.client, snapshot.losses);
	const { releases } = aboutServer(match);
	return snapshot.tools.flatMap((tool) => {
		const rule = server.permission?.(tool.name);
		if (lost.has(tool.name) || rule?.role === "deny" || !require_model.hasDefinition(tool)) return [];
		const olds = formers.get(keyOf(server.name, tool.name)) ?? [];
		const { grant, guardedBy } = olds.some((former) => former.server !== server.name || former.definition.name !== tool.name) ? rulesOnRenamed({
			server: server.name,
			tool: tool.name
		}, server.client) : {};
		const elsewhere = !rule && grant ? {
			role: "allow",
			place: grant
		} : void 0;
		const now = rule ?? elsewhere;
		const before = olds.map((former) => ({
			...former,
			permission: permissionBefore(former, now) ?? elsewhere
		}));
		const isUnguarded = guardedBy !== void 0 && now?.role === "allow";
		const exposure = exposureOf(tool, now, before) ?? (isUnguarded && {
			why: "not-guarded",
			allowedBy: now.place,
			guardedBy
		});
		if (!exposure) return [];
		return {
			server: server.name,
			tool: tool.name,
			clients: [server.client],
			releases,
			...exposure.allowedBy ?? now?.place,
			detail: exposure.why,
			data: {
				...exposure,
				summary: require_model.summaryOf(tool)
			}
		};
	});
}
const WHAT_HAPPENED = {
	new: "New, and not read-only",
	"not-read-only": "No longer read-only",
	widened: "Not read-only, and newly allowed",
	"not-denied": "No longer denied",
	"not-guarded": "No longer guarded"
};
const exposed = {
	kind: "exposed",
	details: DETAILS$4,
	title: "An MCP tool newly runs without asking, or is no longer denied",
	severity: "warning",
	reads: ["release"],
	isProminent: true,
	detect(evidence) {
		const { comparison, baseline, servers = [], isSameLaunch } = evidence;
		if (comparison.inventory.shape !== "full" || !comparison.inventory.document) return [];
		const oldServers = baseline?.servers;
		if (![...servers, ...oldServers ?? []].some(({ permission }) => permission) && !comparison.matches.some(({ renamed, diff }) => renamed ?? diff?.lost.length)) return [];
		const rulesOnRenamed = renamedFinder(evidence);
		const byClient = require_support.groupBy(oldServers ?? servers, ({ client }) => client);
		const formersOf = /* @__PURE__ */ new Map();
		const tools = comparison.matches.flatMap((match) => (match.snapshot?.entries ?? []).flatMap((server) => {
			const { client } = server;
			if (!match.renamed && !match.clients.includes(client)) return [];
			const formers = formersOf.get(client) ?? formerTools(comparison, client, isSameLaunch);
			formersOf.set(client, formers);
			return exposedIn(match, server, formers, rulesOnRenamed, ({ server: name, definition }, now) => {
				const old = byClient.get(client)?.find((entry) => entry.name === name);
				if (oldServers) return old?.permission?.(definition.name);
				return old?.permission?.(definition.name) ?? server.permission?.(definition.name, name) ?? (now?.isExact || name !== server.name ? now : void 0);
			});
		}));
		return [...movedApprovals(evidence), ...tools];
	},
	message({ data: { why, summary, allowedBy, deniedBy, guardedBy, formerName = "" } }) {
		if (why === "server") return require_support.sentences(`It has the tools of ${require_support.code(formerName)}, but is started differently.`, allowedBy && `Approved by ${require_support.at(allowedBy)}.`);
		const text = why !== "not-read-only" && summary;
		const allowed = allowedBy ? `Allowed by ${require_support.at(allowedBy)}.` : why !== "not-denied" && "Allowed by the inline config.";
		return require_support.sentences(`${WHAT_HAPPENED[why]}${text ? `: ${require_support.code(text)}` : "."}`, deniedBy && `The rule that denied it was at ${require_support.at(deniedBy)}.`, guardedBy && `The rule or hook at ${require_support.at(guardedBy)} still has its old name.`, allowed);
	}
};
// src/rules/merged.ts
/** The end of a sentence that has just named the successor. */
function describeSuccessor({ summary, readOnly }) {
	return (readOnly === void 0 ? "" : `, which is ${readOnly ? "" : "not "}read-only`) + (summary ? `: ${require_support.code(summary)}` : ".");
}
const merged = {
	kind: "merged",
	details: [],
	title: "An MCP tool was merged into another",
	severity: "error",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "removal",
	section: "Renamed",
	detect: ({ comparison }) => lostItems(comparison).flatMap(({ match, item }) => {
		if (item.successor?.kind !== "merged") return [];
		const { to, evidence, definition } = item.successor;
		return {
			...aboutItem(match, item),
			to,
			data: {
				evidence,
				...aboutNewTool(definition, item.list)
			}
		};
	}),
	summaries: (findings) => [...require_support.groupBy(findings, ({ to = "" }) => to)].flatMap(([to, own]) => {
		const text = `Merged into ${require_support.code(to)}${describeSuccessor(own[0].data)}`;
		return own.length > 1 ? own.map((finding) => [finding, { text }]) : [];
	}),
	releaseNote: ({ to = "", data }) => `Now a part of ${require_support.code(to)}${describeSuccessor(data)}`,
	message: ({ to = "", data }) => `Merged into ${require_support.code(to)} (${data.evidence})${describeSuccessor(data)}`
};
// src/rules/server-advice.ts
const MAX_SERVERS_SHOWN = 8;
/** There is none for a server that needs a build or a fix. Its failure says what to do. */
function remedyFor(failure, server, inventory, root) {
	const { cause, variables, notPassed, credentialSent } = failure;
	const file = require_model.SETTINGS_FILE;
	if (notPassed) return {
		by: "pass-env",
		names: notPassed,
		file
	};
	const isStdio = server.transport === "stdio";
	if (variables && isStdio && !server.behindBridge) return {
		by: "placeholder",
		names: variables,
		file
	};
	const origin = require_launch.originOf(server, root);
	const mayBeLocal = require_launch.explainsFailure(server, failure, root) || cause === "unsupported" || cause === "not-found" && origin === "elsewhere";
	const isWaitingBridge = server.behindBridge && cause === "timeout";
	const by = credentialSent === false || isWaitingBridge ? "login" : mayBeLocal && require_model.isUnavailable(failure) ? "local" : void 0;
	if (!by || server.needs === by) return;
	return inventory.shape === "full" ? {
		by,
		file
	} : {
		by: "ignore",
		file: inventory.file
	};
}
function adviceFor({ by, file, names = [] }, servers) {
	const add = (key, value) => `add ${require_support.code(`"${key}": ${JSON.stringify(value, null, 1).replace(/\n\s*/g, " ")}`, 1e3)} to ${require_support.code(file)}`;
	const forEach = (own) => add("servers", Object.fromEntries(servers.map((name) => [name, own])));
	const subject = require_support.codeList(servers, MAX_SERVERS_SHOWN);
	const placeholders = Object.fromEntries(names.map((name) => [name, "placeholder"]));
	switch (by) {
		case "login": return `To let ${subject} pass without a log-in, ${forEach({ needs: "login" })}. To check it in CI too, put ${require_support.code("\"headers\": { \"Authorization\": \"Bearer ${TOKEN}\" }")} beside that, and set \`TOKEN\` from a secret.`;
		case "local": return `If ${subject} can run only on people's own machines, ${forEach({ needs: "local" })}.`;
		case "placeholder": return `A placeholder is often enough to list tools. To try that, ${forEach({ env: placeholders })}.`;
		case "pass-env": return `${require_support.codeList(names)} is set here, but a server gets only the variables that its entry names. To pass it on, ${add("passEnv", names)}.`;
		case "select": return `${require_support.code(file)} names no tool of ${subject}, so this check does not depend on ${servers.length > 1 ? "them" : "it"}. To check only the servers that you need, name those with \`--server\` or the action's input \`servers\`.`;
		case "ignore": return `If ${subject} cannot run here, add ${require_support.code(`"ignore": [${servers.map((name) => JSON.stringify(name)).join(", ")}]`, 1e3)} to ${require_support.code(file)}.`;
	}
}
/** One sentence or two for all the servers that have the same remedy. */
function adviceOn(failed) {
	return [...require_support.groupBy(failed, ({ remedy }) => require_support.canonical(remedy)).values()].map((group) => adviceFor(group[0].remedy, require_support.unique(group.map(({ server }) => server)).slice(0, MAX_SERVERS_SHOWN)));
}
// src/rules/unchecked.ts
const DETAILS$3 = [
	"withheld",
	"pending",
	"referred",
	"login",
	"local",
	"edited",
	"capabilities",
	"ignored",
	"names-only"
];
const isStillCompared = ({ why }) => why === "capabilities";
/** Whether a server that gave no list is let off. Otherwise it is `missing-server`. */
function isExcused({ snapshot, expected, survey }, { shape }) {
	if (snapshot?.state !== "pending") return snapshot?.state === "failed" && snapshot.withheld !== void 0;
	return !(survey.origin === "saved" && shape === "hand-picked" && expected !== void 0) || snapshot.usedLater === true || snapshot.isReferred === true;
}
/** The lost items that a withheld secret can explain. Otherwise they are `missing`. */
function isExcusedItem({ snapshot }, item) {
	return snapshot?.withheld !== void 0 && !item.successor && !require_diff.displacerOf(snapshot);
}
function isEdited({ snapshot }, baseline) {
	return (snapshot?.entries ?? []).some(({ name, client, definition }) => baseline?.servers?.some((old) => old.name === name && old.client === client && old.definition !== definition));
}
function whyUnchecked(match, inventory, baseline) {
	const { snapshot, diff } = match;
	if (!snapshot || snapshot.refusal) return;
	const { why, failure, isRecorded = false } = require_model.standInOf(snapshot) ?? {};
	if (why && why !== "unaffected") {
		if (isEdited(match, baseline)) return {
			why: "edited",
			needs: why
		};
		return why === "login" ? {
			why,
			isRecorded,
			empty: failure?.variables
		} : {
			why,
			isRecorded,
			failure: failure?.message
		};
	}
	const secrets = snapshot.withheld ?? [];
	if (isExcused(match, inventory)) return snapshot.state === "pending" ? {
		why: snapshot.isReferred ? "referred" : "pending",
		status: snapshot.failure.message
	} : {
		why: "withheld",
		secrets
	};
	const absent = (diff?.lost ?? []).filter((item) => isExcusedItem(match, item));
	if (absent.length > 0) return {
		why: "withheld",
		secrets,
		absent: absent.map(({ definition }) => definition.name)
	};
	const clients = isNeeded(match, inventory) && snapshot.state === "listed" && snapshot.notListedAs;
	return clients ? {
		why: "capabilities",
		clients
	} : void 0;
}
/** Whether some of the tools that are expected of a server were not compared. */
function isUnchecked(match, inventory) {
	const data = whyUnchecked(match, inventory);
	return data !== void 0 && !isStillCompared(data);
}
/** The ways in which an edit leaves less to check, though it removes no tool. */
function weakenings({ inventory: base, matches }, edited) {
	const ignored = edited.ignore.filter((glob) => !base.ignore.includes(glob)).map((glob) => ({ data: {
		why: "ignored",
		glob
	} }));
	const data = { why: "names-only" };
	if (base.shape === "full" && edited.shape === "hand-picked") return [...ignored, { data }];
	const stripped = matches.flatMap(({ name: server, clients, expected, snapshot }) => {
		const defined = new Set(require_support.namesOf(expected?.tools.filter(require_model.hasDefinition) ?? []));
		return require_model.toolsOf(snapshot).filter((tool) => !require_model.hasDefinition(tool) && defined.has(tool.name)).map(({ name: tool }) => ({
			server,
			tool,
			clients,
			data
		}));
	});
	return [...ignored, ...stripped];
}
const unchecked = {
	kind: "unchecked",
	details: DETAILS$3,
	title: "An MCP server could not be checked",
	severity: "warning",
	reads: [
		"drift",
		"edit",
		"listing"
	],
	word: "not checked",
	coversServer: true,
	leavesUnjudged: true,
	isStillCompared,
	toolsOf: (data) => data.why === "withheld" ? data.absent : void 0,
	detect({ comparison, diff, committed, baseline }) {
		const found = diff === "edit" && committed ? weakenings(comparison, committed) : comparison.matches.flatMap((match) => {
			const data = whyUnchecked(match, comparison.inventory, baseline);
			return data ? {
				...aboutServer(match),
				data
			} : [];
		});
		const isAgreed = (data) => "isRecorded" in data && (!data.empty || baseline?.branch.secretsWithheld === true);
		return found.map(({ data, ...subject }) => ({
			...subject,
			..."clients" in data && { clients: data.clients },
			data,
			detail: data.why,
			severity: isAgreed(data) ? "notice" : "warning"
		}));
	},
	message({ tool, data }) {
		switch (data.why) {
			case "withheld": return require_support.sentences(`Not checked: ${require_support.areEmpty(data.secrets)}, since runs from forks and Dependabot are not given secrets.`, data.absent && `The server did not list ${require_support.codeList(data.absent, 40)}.`);
			case "pending":
			case "referred": return data.status;
			case "login":
			case "local": return require_support.sentences(data.why === "login" ? `Not checked: it wants a log-in${data.empty ? `, and ${require_support.areEmpty(data.empty)}` : ""}.` : require_support.sentences(`Not checked, which ${require_support.code("needs: local")} allows.`, data.failure), data.isRecorded ? "Its recorded tools stand in." : `None of its tools are recorded, so run ${require_support.code("update")} where it works.`);
			case "edited": return `Its entry has changed, and ${require_support.code(`needs: ${data.needs}`)} left it untried. Run ${require_support.code("check")} where it works.`;
			case "capabilities": return require_support.sentences(`Not checked: whether it keeps tools from ${require_support.codeList(data.clients)}, since the saved report was listed with other capabilities.`, `Save the report with ${require_support.code(`list --client ${data.clients.join()}`)}, beside any ${require_support.code("--client")} that it had.`);
			case "ignored": return `${require_support.code(data.glob)} is now in ${require_support.code("ignore")}, so it is no longer checked.`;
			case "names-only": return tool === void 0 ? "The inventory now has names alone, so definitions are no longer checked." : "Only its name is recorded now, so its definition is not checked.";
		}
	}
};
// src/rules/missing-server.ts
function absence(match, { diff, committed }) {
	const { name, clients, survey, expected, fromElsewhere } = match;
	if (diff === "edit") return {
		why: "removed",
		...committed?.entries.some((entry) => entry.name === name) && { clients }
	};
	if (survey.origin === "saved") return { why: "not-saved" };
	if (fromElsewhere) return {
		why: "other-source",
		source: expected?.source
	};
	return {
		why: "not-configured",
		...!require_diff.standsForAny(match) && !match.byNameOnly && { clients }
	};
}
/** Why a match has no list, unless `unchecked` answers for that. */
function causeOf(match, evidence) {
	const { snapshot, expected } = match;
	const { inventory } = evidence.comparison;
	if (!snapshot) return {
		cause: "not-configured",
		data: absence(match, evidence)
	};
	const failure = require_model.failureOf(snapshot);
	if (!expected && (require_model.isOff(snapshot) || evidence.diff === "listing" && !failure)) return;
	if (snapshot.refusal) return {
		cause: "not-configured",
		data: {
			why: "refused",
			refusal: snapshot.refusal
		}
	};
	if (!failure || isExcused(match, inventory)) return;
	const [server] = snapshot.entries;
	const remedy = isNeeded(match, inventory) ? server && remedyFor(failure, server, inventory, evidence.settings?.root ?? ".") : {
		by: "select",
		file: inventory.file
	};
	return {
		cause: failure.cause,
		data: {
			why: "failed",
			failure: failure.message,
			remedy
		}
	};
}
/** A client that reads another file in place of this entry's never starts the server. */
function shadowed({ name: server, expected, losses }) {
	return losses.filter(({ basis, costs, client }) => basis === "shadowed" && costs.length > 0 && expected?.clients.includes(client)).map(({ client, reason, place }) => ({
		server,
		clients: [client],
		cause: "not-configured",
		...place,
		data: {
			why: "refused",
			refusal: `${reason}.`
		}
	}));
}
function sourceText(source) {
	if (source === void 0) return "a command, URL or named config";
	return source === "command" ? "a command or URL" : source === "inline" ? "an inline config" : require_support.code(source);
}
const missingServer = {
	kind: "missing-server",
	details: require_model.FAILURE_CAUSES,
	title: "An MCP server gave no complete list of tools",
	severity: "error",
	reads: [
		"drift",
		"edit",
		"release",
		"listing"
	],
	change: "removal",
	section: "Removed",
	word: "missing",
	coversServer: true,
	detect: (evidence) => evidence.comparison.matches.flatMap((match) => {
		const found = causeOf(match, evidence);
		if (!found) return shadowed(match);
		const severity = isNeeded(match, evidence.comparison.inventory) ? "error" : "warning";
		return [{
			...aboutServer(match),
			...found,
			severity
		}];
	}),
	message({ data }) {
		switch (data.why) {
			case "failed": return data.failure;
			case "refused": return `Its entry is not loaded. ${data.refusal}`;
			case "not-configured": return `In no config ${data.clients ? `of ${data.clients.map(require_clients.titleOf).join(" or ")}` : "that was read"}.`;
			case "other-source": return `In no config that was read. It was recorded from ${sourceText(data.source)}, so give that again.`;
			case "not-saved": return "Not in the saved listing or run.";
			case "removed": return `Removed from the inventory${data.clients ? ` for ${require_support.codeList(data.clients, 20)}` : ""}.`;
		}
	},
	releaseNote: () => "",
	isFailure: ({ cause, data }) => data.why === "failed" && cause !== "disabled",
	needsRepair: ({ cause, data }) => data.why === "refused" || cause !== "not-configured" && cause !== "disabled",
	advice: (findings) => adviceOn(findings.flatMap(({ server = "", data }) => data.why === "failed" && data.remedy ? {
		server,
		remedy: data.remedy
	} : []))
};
// src/rules/prefixed.ts
function prefixed(match, { definition }, { shape }) {
	if (shape === "full") return {};
	const { name } = definition;
	const head = require_clients.PROFILES.map(({ spell }) => require_clients.affixesOf(spell, match.name).head).filter((prefix) => !/^[_.-]$/.test(prefix.slice(match.name.length))).find((prefix) => name.startsWith(prefix));
	const bareName = head ? name.slice(head.length) : require_clients.splitName(require_clients.DEFAULT_CLIENT.spell, name)?.[1];
	if (!bareName) return {};
	const prefix = name.slice(0, -bareName.length);
	return require_model.toolsOf(match.snapshot).some((tool) => tool.name.startsWith(prefix)) ? {} : { bareName };
}
function adviceOnPrefixes(findings) {
	const edits = findings.flatMap(({ tool = "", data: { bareName } }) => bareName === void 0 ? [] : `${require_support.code(bareName)} in place of ${require_support.code(tool)}`);
	return edits.length > 0 ? [`A hand-picked list names tools without a client's prefix. Write ${require_support.someOf(require_support.unique(edits), 3)}.`] : [];
}
// src/rules/missing.ts
const DETAILS$2 = [
	"displaced",
	"filtered",
	"denied",
	"failing"
];
function absentFrom({ survey }, { shows }) {
	if (survey.origin === "edit") return "inventory";
	return {
		all: "server",
		kept: "run",
		tools: "saved"
	}[shows];
}
function gone(match, item, inventory) {
	const { snapshot } = match;
	if (item.successor || snapshot?.state !== "listed" || isExcusedItem(match, item)) return [];
	const { hides, place } = require_diff.displacerOf(snapshot) ?? {};
	const subject = aboutItem(match, item);
	if (hides) return [{
		...subject,
		cause: "displaced",
		data: {
			displacedBy: place,
			hidden: hides.place
		}
	}];
	const { emptySecrets, authenticated, anonymous } = snapshot;
	const data = {
		absentFrom: absentFrom(match, snapshot),
		candidate: item.candidate,
		failure: snapshot.listFailures?.[item.list],
		explanation: snapshot.explanations?.get(item.definition.name),
		emptySecrets,
		anonymous,
		...prefixed(match, item, inventory)
	};
	return [{
		...subject,
		data: {
			...data,
			...authenticated && { authenticated }
		}
	}];
}
function keptFromModel({ name: server, losses }, { shape }) {
	const hits = losses.filter((loss) => require_model.isFilter(loss) && loss.basis !== "shadowed").flatMap((loss) => loss.costs.map((tool) => ({
		tool,
		loss
	})));
	return [...require_support.groupBy(hits, ({ tool }) => tool)].map(([tool, own]) => {
		const { basis, place } = own[0].loss;
		const cause = basis === "denied" ? "denied" : "filtered";
		return {
			server,
			tool,
			cause,
			severity: cause === "denied" && shape === "full" ? "warning" : "error",
			clients: own.map(({ loss }) => loss.client),
			...place,
			data: { filters: own.map(({ loss: { reason, place } }) => ({
				reason,
				place
			})) }
		};
	});
}
/** A tool that the run did not have, or whose server failed, has a finding for that. */
function failedCalls({ name: server, clients, snapshot, expected }, { shape }) {
	const isNeeded = (tool) => expected?.tools.some(({ name }) => name === tool) === true;
	const wasOffered = (tool) => snapshot?.state === "pending" ? snapshot.usedLater === true : require_model.toolsOf(snapshot).some(({ name }) => name === tool);
	return (snapshot?.failing ?? []).filter(({ tool }) => wasOffered(tool)).map(({ tool, isDown, ...data }) => ({
		server,
		tool,
		clients,
		cause: "failing",
		severity: isDown && shape === "hand-picked" && isNeeded(tool) ? "error" : "warning",
		data
	}));
}
const ABSENCES = {
	server: "Missing: the server no longer lists it.",
	run: "Missing: the run did not have it.",
	saved: "Missing: the saved listing does not have it.",
	inventory: "Removed from the inventory."
};
function hintAt({ to, toServer, evidence }) {
	return toServer === void 0 ? `${require_support.code(to)} may be its successor (${evidence}).` : `The server ${require_support.code(toServer)} has a tool of that name, which may be another one.`;
}
function credentialHint(data) {
	const { emptySecrets, anonymous, authenticated } = data;
	if (anonymous === "login-failed") return `Its stored log-in failed, so run ${require_support.code("login")} and try again.`;
	if (emptySecrets) return `${require_support.areEmpty(emptySecrets)}, and the server may hide tools because of that.`;
	if (anonymous) return `No credential was sent. If it needs a log-in, give CI a token, or ${require_support.code("ignore")} it.`;
	return authenticated ? "The list may depend on the credential." : void 0;
}
function isFailure$1({ data }) {
	return "failure" in data && Boolean(data.failure);
}
const missing = {
	kind: "missing",
	details: DETAILS$2,
	title: "An expected MCP tool is gone",
	severity: "error",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "removal",
	section: "Removed",
	detect: ({ comparison }) => [
		...comparison.matches.flatMap((match) => keptFromModel(match, comparison.inventory)),
		...comparison.matches.flatMap((match) => failedCalls(match, comparison.inventory)),
		...lostItems(comparison).flatMap(({ match, item }) => gone(match, item, comparison.inventory))
	],
	isFailure: isFailure$1,
	needsRepair: (finding) => isFailure$1(finding) || finding.cause === "denied" || finding.cause === "failing" || "explanation" in finding.data && finding.data.explanation !== void 0 || finding.data.bareName !== void 0,
	advice: adviceOnPrefixes,
	releaseNote: ({ data }) => "candidate" in data && data.candidate ? `See ${require_support.code(data.candidate.to)}.` : "",
	message({ data }) {
		if ("filters" in data) return `Blocked: the server has it, but ${data.filters.map(({ reason, place }) => place ? `${reason} in ${require_support.at(place)}` : reason).join(", and ")}.`;
		if ("lastError" in data) return `Failing: the run had it, but ${data.calls > 1 ? `all ${require_support.plural(data.calls, "call")} failed, the last` : "its only call failed"} with ${require_support.code(data.lastError)}.`;
		if ("hidden" in data) return `Missing: ${data.displacedBy ? require_support.at(data.displacedBy) : "the inline config"} displaces the server in ${require_support.at(data.hidden)}.`;
		if (data.failure) return `Missing: its list could not be had. ${data.failure}`;
		if (data.bareName !== void 0) return "Missing: no tool has this name.";
		const { absentFrom, candidate, explanation } = data;
		return require_support.sentences(explanation ? `Missing: the agent does not have it. ${explanation}` : ABSENCES[absentFrom], absentFrom !== "inventory" && candidate && hintAt(candidate), credentialHint(data));
	}
};
// src/rules/protocol.ts
const protocol = {
	kind: "protocol",
	details: require_model.DEFECT_IDS,
	title: "An MCP server breaks the specification",
	severity: "warning",
	reads: ["drift", "listing"],
	standalone: true,
	detect: ({ comparison }) => listedSnapshots(comparison).flatMap(([{ name: server, defects = [], losses, entries }]) => {
		const costly = new Set(losses.filter(({ breaksSpec }) => breaksSpec).map(({ tool }) => tool));
		return defects.filter(({ id, tool }) => id !== "definition" || !costly.has(tool)).map(({ id, tool, text }) => ({
			server,
			tool,
			detail: id,
			...entries[0]?.place,
			data: {
				id,
				text
			}
		}));
	}),
	message: ({ data: { id, text } }) => id === "definition" ? `${text}. That breaks the specification, and other clients may refuse it.` : id === "list" ? `It cannot list all that it declares. ${text}` : text
};
// src/rules/rename-patterns.ts
const FEWEST_IN_BULK = 4;
const BOUNDARY = /(?<=[^A-Za-z\d])|(?=[^A-Za-z\d])|(?<=[a-z\d])(?=[A-Z])/;
function styleOf(name) {
	if (name.includes("-")) return "kebab-case";
	if (name.includes(".")) return "dotted.names";
	if (name.includes("_")) return "snake_case";
	return /[a-z][A-Z]/.test(name) ? "camelCase" : "one word";
}
function wordsOf(name) {
	return name.split(BOUNDARY).filter((part) => /[A-Za-z\d]/.test(part)).map((word) => word.toLowerCase());
}
/** What was done to a name, in words that are the same for every name that it was done to. */
function renamePattern(from, to) {
	const before = wordsOf(from);
	const after = wordsOf(to);
	if (before.join() === after.join()) return `from ${require_support.code(styleOf(from))} to ${require_support.code(styleOf(to))}`;
	if (before.toSorted().join() === after.toSorted().join()) return "by putting the same words in another order";
	const a = from.split(BOUNDARY);
	const b = to.split(BOUNDARY);
	const shared = Math.min(a.length, b.length);
	let head = 0;
	let tail = 0;
	while (tail < shared && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
	while (head + tail < shared && a[head] === b[head]) head++;
	const outline = (parts) => require_support.code(`${head ? "*" : ""}${parts.slice(head, parts.length - tail).join("")}${tail ? "*" : ""}`);
	return `from ${outline(a)} to ${outline(b)}`;
}
/** The renames that are one of several alike, each with their pattern and an example. */
function bulkRenames(findings) {
	const renames = findings.filter(({ tool, toServer }) => tool !== void 0 && !toServer);
	return [...require_support.groupBy(renames, ({ tool = "", to = "" }) => renamePattern(tool, to))].flatMap(([pattern, own]) => {
		const [{ tool = "", to = "" }] = own;
		const text = `Renamed ${pattern}, as ${require_support.code(tool)} is now ${require_support.code(to)}.`;
		return own.length < FEWEST_IN_BULK ? [] : own.map((finding) => [finding, {
			text,
			alsoListsEach: true
		}]);
	});
}
function renamedServer({ name, clients, expected, renamed }) {
	if (!renamed || !expected) return [];
	const data = {
		kept: renamed.kept,
		of: expected.tools.length
	};
	return [{
		server: name,
		toServer: renamed.to,
		clients,
		detail: "server",
		...expected.placeOf?.(),
		data
	}];
}
const renamed = {
	kind: "renamed",
	details: ["moved", "server"],
	title: "An MCP tool or server has a new name",
	severity: "error",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "removal",
	section: "Renamed",
	coversServer: true,
	isStillCompared: (data) => "kept" in data,
	summaries: bulkRenames,
	advice: adviceOnPrefixes,
	detect: ({ comparison }) => [...comparison.matches.flatMap(renamedServer), ...lostItems(comparison).flatMap(({ match, item }) => {
		if (item.successor?.kind !== "renamed") return [];
		const { to, toServer, changes } = item.successor;
		const evidence = changes.length > 0 ? item.successor.evidence.replace("same definition", "same description and input") : item.successor.evidence;
		const detail = toServer === void 0 ? void 0 : "moved";
		const data = {
			evidence,
			...prefixed(match, item, comparison.inventory)
		};
		return [{
			...aboutItem(match, item),
			to,
			toServer,
			detail,
			data
		}];
	})],
	releaseNote({ to, toServer }) {
		if (to === void 0) return `It is now called ${require_support.code(toServer ?? "")}.`;
		return `Use ${require_support.code(to)}${toServer === void 0 ? "" : ` of ${require_support.code(toServer)}`} instead.`;
	},
	message({ tool, to = "", toServer, data }) {
		if ("kept" in data) {
			const tools = data.kept === data.of ? "same tool names" : `${data.kept} of its ${data.of} tools`;
			return `The server is now called ${require_support.code(toServer ?? "")} (${tools}), which changes every tool's full name.`;
		}
		return toServer === void 0 ? `Renamed to ${require_support.code(to)} (${data.evidence}).` : `Moved to the server ${require_support.code(toServer)}${to === tool ? "" : ` as ${require_support.code(to)}`} (${data.evidence}).`;
	}
};
// src/rules/stale-reference.ts
const GUARDS = {
	deny: "deny rule",
	ask: "ask rule",
	hook: "hook"
};
/** Servers hide tools by flag or token, so only a name from the inventory is sure to be wrong. */
function wasKnown({ reason }) {
	return reason === "former" || reason === "gone-server" || reason === "escaped";
}
/** It names a server that was removed, and nothing took the place of what it names. */
function isLeftOver({ serverGone, renamedTo, replacements }) {
	return serverGone && renamedTo === void 0 && replacements.length === 0;
}
function severityOf(data) {
	if (isLeftOver(data) && wasKnown(data)) return "warning";
	if (wasKnown(data)) return data.role === "prose" ? "warning" : "error";
	return data.role === "deny" && data.reason === "unknown" ? "notice" : "warning";
}
function whatIsWrong(server, { reason, text, isName, isBare, serverGone, renamedTo, lost, unreadKey }) {
	const name = require_support.code(text);
	if (unreadKey) return `${name} is under ${require_support.code(unreadKey.key)}, which the client does not read`;
	if (reason === "no-server") return `${name} has a wildcard where the client needs a server's name`;
	if (reason === "not-selected") return `The agent is told to use ${name}, which its ${require_support.code("tools")} leaves out`;
	if (reason === "misspelled") return `${name} is not how the client spells the server ${require_support.code(server)}`;
	if (reason === "arguments") return `${name} has arguments in parentheses, which an MCP tool's rule cannot have`;
	if (reason === "older-release") return `${name} is only in the older of the releases of ${require_support.code(server)} that the clients run`;
	if (reason === "server-as-tool") return `${name} is compared with whole tool names`;
	if (reason === "gone-server" || reason === "unknown" && serverGone) {
		const change = renamedTo ? `is now ${require_support.code(renamedTo)}` : "is gone";
		return isBare ? `The server ${require_support.code(server)} ${change}` : `${name} names the server ${require_support.code(server)}, which ${change}`;
	}
	if (reason === "unknown") return `${name} ${isName ? "is not a" : "matches no"} tool of ${require_support.code(server)}`;
	if (isName && lost.length === 1) return `${name} no longer exists`;
	return `${name} matched only ${require_support.codeList(lost, 3)}, which no longer ${lost.length > 1 ? "exist" : "exists"}`;
}
function effectOf(data) {
	const { role, isPart } = data;
	if (role === "prose") return "";
	if (role === "allow") return ", so this entry has no effect";
	return `, so ${`${isPart ? "this part of the" : "this"} ${GUARDS[role]}`} ${wasKnown(data) ? "no longer guards anything" : "guards nothing"}`;
}
function whatElse({ why, tool, readOnly, summary }) {
	if (why === "less-read-only") return `It was read-only and ${require_support.code(tool)} is not, so decide anew whether this should cover it.`;
	return `${`It was merged into ${require_support.code(tool)}, which does more${readOnly ? "" : " and is not read-only"}`}${summary ? `: ${require_support.code(summary)}` : ""}. Decide whether this should cover all of that.`;
}
function whatToDo(data) {
	const { replacements, underServer, wider, fix } = data;
	if (wider) return whatElse(wider);
	if (data.unreadKey) return `Move it to ${require_support.code(data.unreadKey.instead)}.`;
	if (data.reason === "not-selected") return "Add it there, or change the text.";
	if (data.reason === "no-server") return `Name each server, as in ${require_support.codeList(replacements)}.`;
	if (data.reason === "older-release") return "Give every client the same release, and name the tools that it has.";
	if (replacements.length > 0 && require_references.wouldWiden(fix)) return `Decide whether to write ${require_support.codeList(replacements, 3)} instead: ${require_references.reasonFor(fix)}.`;
	if (replacements.length > 0) return `Write ${require_support.codeList(replacements, 3)}${underServer ? ` under the server ${require_support.code(underServer)}` : ""} instead.`;
	return wasKnown(data) || data.serverGone ? "Remove it, or name what does that job now." : "Correct or remove it, unless other flags or credentials make the server offer it.";
}
function describeEscape({ text, lost, replacements }) {
	const names = replacements.length > 0 ? require_support.codeList(replacements, 3) : "what took its place";
	return `${require_support.code(text)} guarded ${require_support.codeList(lost, 3)}, and does not match the new name. Guard ${names} too.`;
}
const staleReference = {
	kind: "stale-reference",
	details: require_references.STALE_REASONS,
	title: "A file names an MCP tool that is not there",
	severity: "error",
	reads: ["drift"],
	noun: () => "stale reference",
	showsPlace: true,
	namesClients: true,
	afterUpdate: "Edit the old names by hand, and run `update` once more.",
	isMentionable: (data) => isLeftOver(data) || !(wasKnown(data) && require_model.isGuard(data)) && !data.wider && !require_references.wouldWiden(data.fix),
	detect: ({ staleReferences = [] }) => staleReferences.map((stale) => ({
		...stale,
		detail: stale.data.reason,
		severity: severityOf(stale.data)
	})),
	message: ({ server = "", data }) => data.reason === "escaped" ? describeEscape(data) : `${whatIsWrong(server, data)}${effectOf(data)}. ${whatToDo(data)}`
};
// src/rules/unusable.ts
const DETAILS = [
	"observed",
	"spec",
	"docs",
	"timing"
];
const START_MARGIN_MS = 500;
/** A slow start matters where an agent runs unattended, which a hand-picked list suggests too. */
function missedFirstTurn(match, { comparison, waits, settings }) {
	const { name, snapshot, expected, losses } = match;
	if (!waits || snapshot?.state !== "listed" || snapshot.refusal) return [];
	if ((snapshot.startMs ?? 0) <= START_MARGIN_MS) return [];
	const { inventory, selection } = comparison;
	const isPicked = inventory.shape === "hand-picked";
	if (isPicked && !expected) return [];
	return require_support.unique([...match.clients, ...settings?.clients ?? []]).flatMap((client) => {
		const { headless } = require_clients.profileOf(client);
		const wait = waits(client, name);
		if (!headless || !wait || !(wait.isInWorkflow || isPicked)) return [];
		const entry = snapshot.entries.find((server) => server.client === client);
		const ms = Math.max(wait.ms, headless.waitIn(entry?.definition ?? "", name) ?? 0);
		if ((snapshot.startMs ?? 0) <= ms + START_MARGIN_MS) return [];
		const gone = new Set(losses.flatMap((loss) => loss.client === client ? loss.lost : []));
		const lost = require_support.namesOf(snapshot.tools).filter((tool) => !gone.has(tool) && !selection.ignores(name, tool));
		const where = headless.settingsFile ? ` at the top of ${require_support.code(headless.settingsFile)}` : "";
		const data = {
			basis: "timing",
			reason: `in a headless run it sends its first request after about ${ms / 1e3} s, and the server takes longer to start. To make it wait, set ${require_support.code(headless.advice)}${where}`,
			offered: snapshot.tools.length
		};
		return lost.length > 0 ? [{
			...aboutServer(match),
			clients: [client],
			lost,
			detail: "timing",
			severity: "warning",
			data
		}] : [];
	});
}
function detectIn(match, { comparison, diff }) {
	const { snapshot, expected } = match;
	if (snapshot?.state !== "listed") return [];
	const hasFailed = comparison.inventory.shape === "full" && diff !== "listing" && diff !== "edit" && require_model.isRefused(snapshot);
	return match.losses.filter((loss) => !require_model.isFilter(loss)).map((loss) => {
		const { client, tool, lost, basis, reason, breaksSpec, costs, isNewBreach } = loss;
		const isError = require_model.isCertain(loss) && (costs.length > 0 || isNewBreach || hasFailed);
		return {
			...aboutServer(match),
			tool,
			clients: [client],
			lost,
			detail: DETAILS.find((detail) => detail === basis),
			severity: isError ? "error" : "warning",
			...snapshot.entries[0]?.place ?? expected?.placeOf?.(tool),
			data: {
				basis,
				reason,
				...breaksSpec && { breaksSpec },
				offered: snapshot.tools.length
			}
		};
	});
}
function whatIsLost({ tool, lost = [] }, offered) {
	if (lost.length === 0 || lost.length === 1 && lost[0] === tool) return "this tool";
	const amount = `${lost.length === offered && offered > 1 ? "all " : ""}${require_support.plural(lost.length, "tool")}`;
	return tool === void 0 ? amount : `${amount} because of this one`;
}
// src/rules/upstream.ts
/** What the runner lacks is nobody's change: not this one's, and not upstream's. */
function lacksSomething({ failure }) {
	return failure?.cause === "unset-variable" || failure?.cause === "not-found";
}
function describeTools({ lost, added, changed }) {
	const gone = lost.flatMap(({ name, to }) => to === void 0 ? name : []);
	const renames = lost.flatMap(({ name, to }) => to === void 0 ? [] : `${require_support.code(name)} → ${require_support.code(to)}`);
	return require_support.sentences(gone.length > 0 && `Gone: ${require_support.codeList(gone)}.`, renames.length > 0 && `Renamed: ${require_support.someOf(renames, 5)}.`, changed.length > 0 && `Changed: ${require_support.codeList(changed)}.`, added.length > 0 && `New: ${require_support.codeList(added)}.`);
}
// src/rules/index.ts
/** Every kind of finding, the most important first. */
const RULES = [
	missingServer,
	missing,
	renamed,
	merged,
	{
		kind: "unusable",
		details: DETAILS,
		title: "A client would drop an MCP tool",
		severity: "error",
		reads: [
			"drift",
			"edit",
			"release",
			"listing"
		],
		change: "removal",
		section: "Breaking changes",
		word: "dropped",
		namesClients: true,
		detect: (evidence) => evidence.comparison.matches.flatMap((match) => [...detectIn(match, evidence), ...missedFirstTurn(match, evidence)]),
		message(finding) {
			const { clients = [], severity, data } = finding;
			const who = clients.map(require_clients.profileOf).map(({ title, seenOn }) => data.basis === "observed" && seenOn ? `${title} ${seenOn}` : title);
			const verb = !require_model.isCertain(data) ? "may drop" : who.length > 1 ? "drop" : "drops";
			const source = data.basis === "docs" ? ", going by the docs or source" : "";
			return require_support.sentences(`${require_support.series(who, "and")} ${verb} ${whatIsLost(finding, data.offered)}${source}: ${data.reason}.`, severity === "error" && data.breaksSpec && "The server needs a fix, or a version that works.");
		}
	},
	staleReference,
	budget,
	exposed,
	unchecked,
	breaking,
	changed,
	degraded,
	displaced,
	config,
	protocol,
	collision,
	addedServer,
	added,
	compatible,
	{
		kind: "upstream",
		details: [],
		title: "An MCP server differs from the inventory, and does so on the base too",
		severity: "notice",
		reads: ["drift"],
		detect: ({ comparison }) => comparison.matches.flatMap((match) => {
			const change = require_model.standInOf(match.snapshot)?.change;
			return change ? {
				...aboutServer(match),
				data: change
			} : [];
		}),
		message({ data }) {
			const { failure, emptySecrets, releases } = data;
			const standsIn = "Its recorded tools stand in.";
			if (lacksSomething(data)) return require_support.sentences("Not checked, here or on the base.", failure?.message, standsIn);
			const versions = releases ? ` (${require_support.code(releases.from)} → ${require_support.code(releases.to)})` : "";
			const lead = failure ? `It fails upstream${versions}, in the same way on the base.` : emptySecrets ? `It differs in the same way on the base, where ${require_support.areEmpty(emptySecrets)} too.` : `It changed upstream${versions}, in the same way on the base.`;
			return require_support.sentences(lead, failure?.message, describeTools(data), standsIn);
		}
	}
];
// src/rules/finding.ts
const KINDS = RULES.map(({ kind }) => kind);
const RULE_IDS = RULES.flatMap(({ kind, details }) => [kind, ...details.map((detail) => `${kind}/${detail}`)]);
const BY_KIND = Object.fromEntries(RULES.map((rule) => [rule.kind, rule]));
/** A finding's rule. Its functions take any data, so give them only that finding's own. */
function ruleOf({ kind }) {
	return BY_KIND[kind];
}
/** A finding's word in the verdict and in tallies. */
function wordOf({ kind, cause }) {
	if (cause === "failing") return cause;
	return cause === "filtered" || cause === "denied" ? "blocked" : ruleOf({ kind }).word ?? kind;
}
function isFailure(finding) {
	return ruleOf(finding).isFailure?.(finding) === true;
}
function isRemoval(finding) {
	return ruleOf(finding).change === "removal";
}
/** Whether it is an error, or fails the run as if it were one. */
function countsAsError({ gap, severity }) {
	return gap === true || severity === "error";
}
/** Whether a finding is about all of a server's tools at once. */
function isAboutServer(finding) {
	return !itemOf(finding) && ruleOf(finding).coversServer === true;
}
/** The same text for findings that say the same, whatever their server and clients. */
function gistOf(finding) {
	const { kind, severity, to, toServer, lost, data, file, line } = finding;
	const place = ruleOf(finding).showsPlace && [file, line];
	return JSON.stringify([
		kind,
		severity,
		itemOf(finding),
		to,
		toServer,
		lost,
		data,
		place
	]);
}
/** The same finding for several clients, or from several saved runs, is one finding. */
function joinAlike(findings) {
	return [...require_support.groupBy(findings, (finding) => [
		finding.server,
		finding.message,
		gistOf(finding)
	].join("\0")).values()].map((group) => {
		const clients = require_support.unique(group.flatMap((finding) => finding.clients ?? [])).sort();
		return {
			...group[0],
			clients: clients.length > 0 ? clients : void 0
		};
	});
}
function draftOf(kind, detection) {
	const { detail = detection.cause, severity = ruleOf({ kind }).severity, ...rest } = detection;
	return {
		kind,
		rule: detail ? `${kind}/${detail}` : kind,
		severity,
		...rest
	};
}
/** Runs each rule on the comparisons that it reads. One that goes by two names is read once. */
function detect(diffs, facts = {}) {
	const found = {
		drift: [],
		edit: [],
		release: [],
		listing: []
	};
	for (const rule of RULES) for (const [comparison, names] of require_support.groupBy(rule.reads, (name) => diffs[name])) {
		if (!comparison) continue;
		const drafts = joinAlike(rule.detect({
			...facts,
			diff: names[0],
			comparison
		}).map((detection) => draftOf(rule.kind, detection)));
		for (const name of names) found[name] = found[name].concat(drafts);
	}
	return found;
}
Object.defineProperty(exports, "KINDS", {
	enumerable: true,
	get: function() {
		return KINDS;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "RULE_IDS", {
	enumerable: true,
	get: function() {
		return RULE_IDS;
	}
});
Object.defineProperty(exports, "aboutProblem", {
	enumerable: true,
	get: function() {
		return aboutProblem;
	}
});
Object.defineProperty(exports, "countsAsError", {
	enumerable: true,
	get: function() {
		return countsAsError;
	}
});
Object.defineProperty(exports, "describeChanges", {
	enumerable: true,
	get: function() {
		return describeChanges;
	}
});
Object.defineProperty(exports, "detect", {
	enumerable: true,
	get: function() {
		return detect;
	}
});
Object.defineProperty(exports, "draftOf", {
	enumerable: true,
	get: function() {
		return draftOf;
	}
});
Object.defineProperty(exports, "isAboutServer", {
	enumerable: true,
	get: function() {
		return isAboutServer;
	}
});
Object.defineProperty(exports, "isFailure", {
	enumerable: true,
	get: function() {
		return isFailure;
	}
});
Object.defineProperty(exports, "isRemoval", {
	enumerable: true,
	get: function() {
		return isRemoval;
	}
});
Object.defineProperty(exports, "isUnchecked", {
	enumerable: true,
	get: function() {
		return isUnchecked;
	}
});
Object.defineProperty(exports, "itemOf", {
	enumerable: true,
	get: function() {
		return itemOf;
	}
});
Object.defineProperty(exports, "joinAlike", {
	enumerable: true,
	get: function() {
		return joinAlike;
	}
});
Object.defineProperty(exports, "ruleOf", {
	enumerable: true,
	get: function() {
		return ruleOf;
	}
});
Object.defineProperty(exports, "severityOf", {
	enumerable: true,
	get: function() {
		return severityOf;
	}
});
Object.defineProperty(exports, "subjectKey", {
	enumerable: true,
	get: function() {
		return subjectKey;
	}
});
Object.defineProperty(exports, "wordOf", {
	enumerable: true,
	get: function() {
		return wordOf;
	}
});
