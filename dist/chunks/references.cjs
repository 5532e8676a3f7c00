/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_diff_successors = onFirstUse(() => require_diff_successors = require("./diff-successors.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
// src/references/branches.ts
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|./gs;
const MAX_STEPS = 2e3;
/** Splits a pattern at each `|` outside groups, and finds its first group that can be opened. */
function splitOf(source) {
	const parts = [];
	let group;
	let depth = 0;
	let partStart = 0;
	let open = 0;
	let opener = "";
	for (const { 0: token, index } of source.matchAll(TOKEN)) if (token.startsWith("(") && depth++ === 0) [open, opener] = [index, token];
	else if (token === ")" && --depth === 0) {
		if (/^\((\?:)?$/.test(opener) && !/[?*+{]/.test(source[index + 1] ?? "")) group ??= [
			open,
			open + opener.length,
			index
		];
	} else if (token === "|" && depth === 0) {
		parts.push(source.slice(partStart, index));
		partStart = index + 1;
	}
	return {
		parts: [...parts, source.slice(partStart)],
		group
	};
}
/** `a(b|c)|d` as `ab`, `ac` and `d`. */
function branchesOf(source) {
	const outermost = splitOf(source).parts.map((part) => ({
		source: part,
		choices: 0
	}));
	const branches = [];
	const queue = [...outermost];
	for (const branch of queue) {
		if (queue.length > MAX_STEPS) return outermost;
		const { group } = splitOf(branch.source);
		if (!group) {
			branches.push(branch);
			continue;
		}
		const before = branch.source.slice(0, group[0]);
		const after = branch.source.slice(group[2] + 1);
		const { parts } = splitOf(branch.source.slice(group[1], group[2]));
		const combines = parts.length > 1 && /\w/.test(before + after);
		const choices = branch.choices + Number(combines);
		for (const part of parts) queue.push({
			source: before + part + after,
			choices
		});
	}
	return branches;
}
// src/references/pattern.ts
const LIST_OF_NAMES = /^[\w\s,|-]*$/;
const MAX_REGEX_LENGTH = 1e4;
function globPattern(text) {
	const wildcard = text.search(/[*?]/);
	if (wildcard < 0) return {
		text,
		start: text,
		shape: "name"
	};
	return {
		text,
		start: text.slice(0, wildcard),
		shape: /^\*+\)?$/.test(text.slice(wildcard)) ? "open" : "narrow",
		compile: () => require_support.globMatcher(text)
	};
}
function regexPattern(text) {
	const [, literal = "", rest = ""] = /^\^?((?:(?:[\w:-]|\\[.-])(?![?*{]))*)(.*)$/s.exec(text) ?? [];
	const start = literal.startsWith("mcp_") ? literal.replaceAll("\\", "") : "";
	const shape = /^\$?$/.test(rest) ? "name" : /^\.[*+]\$?$/.test(rest) ? "open" : "narrow";
	const compile = () => {
		const regex = new RegExp(text);
		return (name) => regex.test(name);
	};
	return {
		text,
		start,
		shape,
		compile
	};
}
function isRegex(source) {
	try {
		return source.length <= MAX_REGEX_LENGTH && Boolean(new RegExp(source));
	} catch {
		return false;
	}
}
function patternsOf({ text, syntax }) {
	if (syntax === void 0) return [globPattern(text)];
	if (syntax === "matcher" && LIST_OF_NAMES.test(text)) {
		const names = text.match(/[\w-]+/g) ?? [];
		return names.map((name) => ({
			...globPattern(name),
			partial: names.length > 1
		}));
	}
	if (!isRegex(text)) return [];
	if (/\\[1-9k]/.test(text)) return [{
		...regexPattern(text),
		start: "",
		shape: "narrow"
	}];
	const branches = branchesOf(text);
	const partial = branches.length > 1;
	return branches.filter(({ source }) => /mcp_|__|^\^?\.[*+]/.test(source)).map(({ source, choices }) => {
		const pattern = regexPattern(source);
		const incidental = choices > 1 || partial && pattern.shape !== "name";
		return {
			...pattern,
			partial,
			incidental
		};
	});
}
/** Tests a name against a whole reference, with all of its branches. */
function matcherOf(reference) {
	const { text, syntax } = reference;
	if (syntax === void 0) return require_support.globMatcher(text);
	if (syntax === "matcher" && LIST_OF_NAMES.test(text)) {
		const names = patternsOf(reference).map(({ start }) => start);
		return (name) => names.includes(name);
	}
	const regex = isRegex(text) ? new RegExp(text) : void 0;
	return (name) => regex?.test(name) ?? false;
}
// src/references/coverage.ts
function coverageOf(servers) {
	const matchers = /* @__PURE__ */ new Map();
	const spellings = /* @__PURE__ */ new Map();
	const spellingsOf = (client, { server, tool }) => {
		const { spell, alsoSpells = spell, alias, takesBareNames } = require_clients.notationOf(client);
		const entries = servers.filter(({ name }) => name === server);
		const clients = entries.flatMap((entry) => entry.clients);
		const prefixes = require_support.unique([alias?.(server, clients) ?? server, ...entries.flatMap((entry) => entry.prefixes)]);
		const full = prefixes.flatMap((prefix) => [spell(prefix, tool), alsoSpells(prefix, tool)]);
		return {
			names: require_support.unique(takesBareNames ? [...full, tool] : full),
			stems: prefixes.map((prefix) => require_clients.stemOf(spell, prefix))
		};
	};
	return (reference, id) => {
		const matches = matchers.get(reference) ?? matcherOf(reference);
		matchers.set(reference, matches);
		if (reference.server !== void 0) return reference.server === id.server && matches(id.tool);
		return reference.clients.some((client) => {
			const key = `${client}\0${id.server}\0${id.tool}`;
			const spelled = spellings.get(key) ?? spellingsOf(client, id);
			spellings.set(key, spelled);
			return !reference.syntax && spelled.stems.includes(reference.text) || spelled.names.some(matches);
		});
	};
}
// src/references/guards.ts
/** The patterns of `other` that can do a guard's job. A hook on many tools may well only log. */
function substitutesFor(guard, other) {
	if (other.role !== guard.role || other.isCode !== guard.isCode || other.readCode) return [];
	const isAnotherHook = guard.role === "hook" && other !== guard;
	return patternsOf(other).filter(({ shape }) => !isAnotherHook || shape === "name");
}
function matches({ start, compile }, name) {
	return name.startsWith(start) && (compile ? compile()(name) : name === start);
}
/** For a pattern that still matches other tools: those that have left it by taking a new name. */
function escapedFrom(reference, pattern, catalog, references, watchdog) {
	if (!require_model.isGuard(reference) || !pattern.compile) return;
	const names = catalog.former.startingWith(pattern.start);
	if (names.length === 0) return;
	const peers = references.filter(({ clients }) => clients.includes(catalog.notation.client)).flatMap((other) => substitutesFor(reference, other));
	const hasEscaped = (former) => {
		const name = catalog.successorOf(former);
		return name !== void 0 && ![pattern, ...peers].some((guard) => matches(guard, name));
	};
	const lost = watchdog(() => names.filter((name) => matches(pattern, name)).flatMap((name) => catalog.former.get(name) ?? []).filter(hasEscaped));
	return lost?.[0] && {
		reason: "escaped",
		namespace: lost[0].namespace,
		catalog,
		lost
	};
}
// src/references/grants.ts
const keyOf = ({ server, tool }) => `${server}\0${tool}`;
function movesOf(servers) {
	const offered = new Set(servers.flatMap(({ name, tools }) => tools.map((tool) => keyOf({
		server: name,
		tool
	}))));
	return servers.flatMap(({ name, renamedTo, former }) => [...former].flatMap(([tool, { to, toServer = renamedTo ?? name, doubt }]) => {
		if (to === void 0 && !offered.has(keyOf({
			server: toServer,
			tool
		}))) return [];
		return {
			from: {
				server: name,
				tool
			},
			to: {
				server: toServer,
				tool: to ?? tool
			},
			doubt
		};
	}));
}
function edited({ reference, text, edits }) {
	return edits.reduce((result, edit) => edit.result === void 0 ? {
		...result,
		server: edit.to
	} : {
		...result,
		text: edit.result
	}, {
		...reference,
		text
	});
}
/** Code can compare any part of a name, so the old word anywhere in it counts. */
function hasOldName(code, { from, to }) {
	return ["server", "tool"].some((part) => {
		const rest = to[part].includes(from[part]) ? code.replaceAll(to[part], " ") : code;
		return new RegExp(`(?<![a-z\\d])${require_support.escapeRegExp(from[part])}(?![a-z\\d])`, "i").test(rest);
	});
}
/** How a hook's output approves a call, in Claude Code, Codex and Gemini CLI. */
const APPROVES = /(decision|behavior)\W{1,8}(allow|approve)\b/i;
const STRICTNESS = [
	"allow",
	"ask",
	"deny"
];
/** Who grants and guards each renamed tool. Its methods run a user's patterns, so they need a watchdog. */
var Renames = class {
	#surroundings;
	#covers;
	#moves;
	#movesTo;
	#writers;
	#guards;
	/** What each guard's patterns will be, once they are rewritten. */
	#rewritten = /* @__PURE__ */ new Map();
	#stayers = /* @__PURE__ */ new Map();
	constructor(surroundings) {
		const { references, servers } = surroundings;
		this.#surroundings = surroundings;
		this.#covers = coverageOf(servers);
		this.#moves = movesOf(servers);
		this.#movesTo = require_support.groupBy(this.#moves, ({ to }) => keyOf(to));
		this.#writers = servers.flatMap(({ name, writers = [] }) => writers.map((tool) => ({
			server: name,
			tool
		})));
		this.#guards = references.filter(require_model.isGuard);
	}
	/** Notes that a guard follows its tools. */
	rewrite(guard) {
		const { reference } = guard;
		if (this.#surroundings.isStuck?.(reference.place)) return;
		this.#rewritten.set(reference, [...this.#rewritten.get(reference) ?? [], edited(guard)]);
	}
	objectionTo(rewritable) {
		const { reference, text, server } = rewritable;
		const before = {
			...reference,
			text
		};
		const after = edited(rewritable);
		const moves = this.#moves.filter(({ from }) => this.#covers(before, from));
		const stricter = this.#overridden(before, moves);
		if (stricter) return {
			left: "stricter-rule",
			by: stricter.place
		};
		if (!this.#grants(reference, moves)) return;
		const { renamedTo } = this.#surroundings.servers.find(({ name }) => name === server) ?? {};
		const ofServer = this.#moves.filter(({ from, to }) => from.server === server && to.server === renamedTo);
		if ([...moves, ...ofServer].some(({ doubt }) => doubt === "other-launch")) return { left: "other-launch" };
		const doubt = reference.allows === "server" ? void 0 : this.#doubtAbout(after, moves);
		if (doubt) return { left: doubt };
		if (require_model.isGuard(reference)) return;
		const guard = moves.map(({ to }) => this.guardLeftBehind(to)).find(Boolean);
		return guard && {
			left: "guarded",
			by: guard.place
		};
	}
	/** A guard that has one of a tool's old names, and will not apply to the tool. */
	guardLeftBehind(tool) {
		return (this.#movesTo.get(keyOf(tool)) ?? []).map((move) => this.#guardLeftBy(move)).find(Boolean);
	}
	/** A rule that lets the client run a tool without asking. */
	grantFor(tool, client) {
		return this.#surroundings.references.find((reference) => reference.role === "allow" && reference.allows === void 0 && reference.clients.includes(client) && this.#covers(reference, tool));
	}
	#grants({ role, allows, clients, place, text }, moves) {
		if (role === "hook") return this.#guards.some((hook) => hook.place.file === place.file && hook.text === text && APPROVES.test(hook.readCode?.() ?? ""));
		if (role !== "allow") return false;
		if (allows !== "selection") return true;
		return moves.some(({ to }) => clients.some((client) => this.grantFor(to, client)));
	}
	/** Each tool that writes, and that the rule would cover, must be one that it covered before. */
	#doubtAbout(after, moves) {
		const vouched = new Set(moves.filter(({ doubt }) => !doubt).map(({ to }) => keyOf(to)));
		const stranger = this.#writers.find((id) => this.#covers(after, id) && !vouched.has(keyOf(id)));
		return stranger && (moves.find(({ to }) => keyOf(to) === keyOf(stranger))?.doubt ?? "more-tools");
	}
	/** Where the last rule wins, an edit could take a tool from a stricter one that has it now. */
	#overridden(rule, moves) {
		const strictness = STRICTNESS.indexOf(rule.role);
		const strictestWins = rule.clients.every((id) => require_clients.profileOf(id).strictestRuleWins);
		if (strictness < 0 || rule.allows || strictestWins) return;
		const stricter = this.#guards.filter(({ role, place }) => place.file === rule.place.file && STRICTNESS.indexOf(role) > strictness);
		const hadBefore = ({ from, to }) => [from, {
			...from,
			server: to.server
		}].some((id) => stricter.some((guard) => this.#covers(guard, id)));
		return moves.filter((move) => !hadBefore(move)).map(({ to }) => stricter.find((guard) => this.#covers(guard, to))).find(Boolean);
	}
	#guardLeftBy(move) {
		const willCover = (guard) => [guard, ...this.#rewritten.get(guard) ?? []].some((form) => this.#covers(form, move.to));
		const stays = (guard) => {
			if (guard.readCode) return [move.from, move.to].some((id) => this.#covers(guard, id)) && hasOldName(guard.readCode(), move);
			return this.#covers(guard, move.from) && !willCover(guard) && !this.#guards.some((other) => other.place.file === guard.place.file && this.#covers(other, move.to) && substitutesFor(guard, other).some(({ text }) => this.#covers({
				...other,
				text
			}, move.to)));
		};
		if (!this.#stayers.has(move)) this.#stayers.set(move, this.#guards.find(stays));
		return this.#stayers.get(move);
	}
};
/** Pure: those of the rewrites that would widen what an agent may do, each with the reason. */
function wideningRewrites(rewrites, surroundings, watchdog) {
	const objections = /* @__PURE__ */ new Map();
	const settings = rewrites.filter(({ reference }) => reference.role !== "prose");
	if (settings.length === 0) return objections;
	const renames = new Renames(surroundings);
	const guards = settings.filter(({ reference }) => require_model.isGuard(reference));
	for (const rewrite of [...guards, ...settings.filter(({ reference }) => !require_model.isGuard(reference))]) {
		const { objection } = watchdog(() => ({ objection: renames.objectionTo(rewrite) })) ?? { objection: { left: "slow-pattern" } };
		if (objection) objections.set(rewrite, objection);
		else if (require_model.isGuard(rewrite.reference)) renames.rewrite(rewrite);
	}
	return objections;
}
// src/references/successor.ts
/** Each hint's value that promises safety. An absent hint promises nothing. */
const SAFE_HINTS = {
	destructiveHint: false,
	idempotentHint: true,
	openWorldHint: false
};
function hasWeakerHint(before, after) {
	return Object.entries(SAFE_HINTS).some(([hint, safe]) => require_support.dig(before, ["annotations", hint]) === safe && require_support.dig(after, ["annotations", hint]) !== safe);
}
function descriptionOf({ description }) {
	return require_support.isString(description) ? description.trim().replace(/\s+/g, " ") : "";
}
function wordsOf({ name }) {
	return require_diff_successors.split(name).map(require_diff_successors.stem).sort().join();
}
function isSameTool(before, after, { scored }) {
	if (!require_model.hasDefinition(before) || descriptionOf(before) !== descriptionOf(after)) return false;
	if (wordsOf(before) === wordsOf(after)) return true;
	return !scored && descriptionOf(before) !== "" && require_support.sameJson(before.inputSchema, after.inputSchema);
}
/** Why a grant for `before` must not pass to `after`. Undefined if it may. */
function doubtAbout(before, after, lineage) {
	const { isMerged, server } = lineage;
	if (isMerged) return "merged";
	if (server && !server.isSameLaunch && (server.isRenamed || !require_model.isReadOnly(after))) return "other-launch";
	if (require_model.isReadOnly(after)) return;
	if (require_model.isReadOnly(before)) return "less-read-only";
	if (hasWeakerHint(before, after)) return "weaker-hints";
	return before.name === after.name || isSameTool(before, after, lineage) ? void 0 : "uncertain";
}
/** The entry as it is written, less its lists of tools. Two unset variables still differ. */
function launchOf({ definition }) {
	const lists = [
		"include",
		"exclude",
		"approve",
		"toolSettings"
	].flatMap(require_project.spellingsOf);
	const fields = require_support.entriesOf(JSON.parse(definition)).filter(([key]) => !lists.includes(key));
	return require_support.canonical(Object.fromEntries(fields));
}
/** `versions` are the servers of earlier configs. The first that has the old name decides. */
function launchComparer(versions, now) {
	const named = (servers = [], wanted) => servers.filter(({ name }) => name === wanted);
	return (from, to) => {
		const olds = versions.map((servers) => named(servers, from)).find(({ length }) => length > 0);
		const news = named(now, to);
		if (!olds || news.length === 0) return;
		return news.every((server) => {
			const ofClient = olds.filter(({ client }) => client === server.client);
			return (ofClient.length > 0 ? ofClient : olds).some((old) => launchOf(old) === launchOf(server));
		});
	};
}
// src/references/known-servers.ts
function isComplete(snapshot) {
	if (snapshot.state !== "listed") return false;
	return snapshot.shows !== "kept" && snapshot.standIn?.isRecorded !== false;
}
function lacksHints(snapshot) {
	return snapshot.state === "listed" && snapshot.lacksHints === true;
}
function widerThan(old, next, { isMerged }) {
	const readOnly = require_model.isReadOnly(next);
	const summary = require_model.summaryOf(next);
	if (!isMerged && (readOnly || !require_model.isReadOnly(old))) return;
	return {
		why: isMerged ? "merged" : "less-read-only",
		tool: next.name,
		readOnly,
		summary
	};
}
/**
* Each server's tools now, and those that it had. `earlier` compare older inventories, whose names
* still count: the base branch's, and the one that `update` replaces.
*/
function knownServers(now, earlier = [], isSameLaunch) {
	const history = [...earlier, now];
	const had = require_support.groupBy(history.toReversed().flatMap(({ inventory }) => inventory.entries), ({ name }) => name);
	const matches = require_support.groupBy(history.flatMap((comparison) => comparison.matches), ({ name }) => name);
	const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
	const namesakes = require_support.groupBy(snapshots, ({ name }) => name);
	const complete = new Set(require_support.namesOf(snapshots.filter(isComplete)));
	const definitions = require_support.groupBy(snapshots.flatMap((snapshot) => require_model.toolsOf(snapshot).map((tool) => ({
		snapshot,
		tool
	}))), ({ snapshot, tool }) => `${snapshot.name}\0${tool.name}`);
	const renameOf = (name) => matches.get(name)?.find(({ renamed }) => renamed);
	const replacementsIn = (name) => {
		const lost = matches.get(name)?.flatMap(({ diff }) => diff?.lost.filter(({ list }) => list === "tools") ?? []) ?? [];
		const successors = new Map(lost.flatMap(({ definition, successor }) => successor ? [[definition.name, successor]] : []));
		const home = renameOf(name)?.renamed?.to ?? name;
		return (had.get(name) ?? []).flatMap(({ tools }) => tools).map((old) => {
			const { kind, to, toServer, scored } = successors.get(old.name) ?? {};
			const target = toServer ?? home;
			const versions = definitions.get(`${target}\0${to ?? old.name}`) ?? [];
			const next = versions.at(-1)?.tool;
			const isMerged = kind === "merged";
			const wider = next && widerThan(old, next, { isMerged });
			const server = target === name ? void 0 : {
				isRenamed: target === home,
				isSameLaunch: isSameLaunch?.(name, target) === true
			};
			const doubt = versions.map(({ snapshot, tool }) => doubtAbout(old, tool, {
				isMerged,
				scored,
				server
			}) ?? (lacksHints(snapshot) ? "uncertain" : void 0)).find(Boolean);
			const isGone = !next && complete.has(target);
			return [old.name, isGone ? {} : {
				to,
				toServer,
				scored,
				wider,
				doubt
			}];
		});
	};
	const formerOf = (name, tools) => {
		const offered = new Set(tools);
		const oldNames = [...had.keys()].filter((old) => renameOf(old)?.renamed?.to === name);
		return new Map([...oldNames, name].flatMap(replacementsIn).filter(([tool]) => !offered.has(tool)));
	};
	const onlyOthersHad = ({ name, clients }) => {
		const entries = had.get(name) ?? [];
		const own = entries.filter((entry) => require_diff.standsForAny(entry) || entry.clients.some((id) => clients.includes(id)));
		const ownTools = new Set(require_support.namesOf(own.flatMap(({ tools }) => tools)));
		return require_support.namesOf(entries.flatMap(({ tools }) => tools)).filter((tool) => !ownTools.has(tool));
	};
	const present = snapshots.map((snapshot) => {
		const { name, withheld, entries } = snapshot;
		const offered = require_support.namesOf(require_model.toolsOf(snapshot));
		const hidden = withheld !== void 0 || require_model.lacksLogin(snapshot) ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
		const tools = [...offered, ...hidden.map(([tool]) => tool)];
		const isOutdated = require_diff.newerRelease(snapshot, namesakes.get(name) ?? []) !== void 0;
		const former = formerOf(name, isOutdated ? [...tools, ...onlyOthersHad(snapshot)] : tools);
		const prompts = require_support.namesOf(snapshot.state === "listed" && snapshot.prompts || []).filter((prompt) => !former.has(prompt));
		return {
			name,
			prefixes: require_support.unique([name, ...entries.map(({ prefix }) => prefix)]),
			clients: require_diff.standsForAny(snapshot) ? [] : snapshot.clients,
			isOutdated,
			state: isComplete(snapshot) ? "listed" : "unlisted",
			tools: [...tools, ...prompts],
			writers: require_support.namesOf(require_model.toolsOf(snapshot).filter((tool) => lacksHints(snapshot) || !require_model.isReadOnly(tool))),
			former
		};
	});
	const seen = new Set(require_support.namesOf(snapshots));
	const expected = new Set(require_support.namesOf(now.inventory.entries));
	const mayBeRenamed = [...seen].some((name) => !expected.has(name) && !complete.has(name));
	const isRemoved = (name) => !mayBeRenamed && !now.setAside.some(({ entry }) => entry.name === name) && now.matches.some((match) => match.name === name && match.survey.origin === "live" && !match.fromElsewhere);
	const absent = [...had].filter(([name]) => !seen.has(name)).map(([name, [entry]]) => {
		const { renamed, expected: old } = renameOf(name) ?? {};
		const renamedTo = renamed?.to;
		return {
			name,
			prefixes: [name],
			clients: require_diff.standsForAny(entry) ? [] : entry.clients,
			state: renamedTo !== void 0 || !expected.has(name) || isRemoved(name) ? "gone" : "unlisted",
			tools: [],
			former: formerOf(name, []),
			renamedTo,
			scored: renamed?.kept !== old?.tools.length
		};
	});
	return [...present, ...absent];
}
// src/references/plan-fix.ts
/** Those that protect the user. The place of the rule that is the cause follows each that ends in "at". */
const WIDENINGS = {
	merged: "the tool was merged into one that does more",
	"less-read-only": "the tool was read-only and its successor is not",
	uncertain: "the successor is not marked read-only, and is not certainly the same tool",
	"weaker-hints": "the successor is marked as less safe",
	"other-launch": "neither the base nor the last commit shows the new server to be the same one",
	"more-tools": "it would also allow new tools that are not read-only",
	guarded: "the old name is still guarded by the rule or hook at",
	"stricter-rule": "the new name has a stricter rule at",
	"slow-pattern": "a pattern in a rule or hook takes too long to tell what it guards"
};
const REASONS = {
	...WIDENINGS,
	pattern: "the pattern cannot be rewritten exactly",
	code: "it stands in a hook's command or script",
	"broken-up": "the name is broken up at its hyphens",
	"unsafe-name": `the new name has a character outside ${require_support.code("A-Za-z0-9_.-")}`,
	"other-list": "the tool has moved, and belongs in another server's list",
	"no-successor": "no tool is sure to have taken its place",
	outside: "the file is outside the project",
	unwritable: "the file is behind a link, or is part of a workflow, which a job may not push",
	"not-text": "the file is not UTF-8 text",
	entangled: "the new name is already a key there, or the edit would change other rules too"
};
/** As the words after "since". */
function reasonFor({ left, by }) {
	return by ? `${REASONS[left]} ${require_support.at(by)}` : REASONS[left];
}
/** Whether the edit is left because it could widen what an agent may do. */
function wouldWiden(fix) {
	return fix !== void 0 && "left" in fix && fix.left in WIDENINGS;
}
/** Undefined where the reference is left as it is. */
function editsOf({ fix }) {
	return fix && "edits" in fix ? fix.edits : void 0;
}
const SAFE_NAME = /^[A-Za-z0-9_.-]+$/;
/** `whole` becomes `next` within the pattern. The edit is the part of them that `cut` leaves. */
function editWithin({ text }, whole, next, cut = 0) {
	if (!text.includes(whole)) return;
	return {
		from: whole.slice(cut),
		to: next.slice(cut),
		result: text.replace(whole, () => next)
	};
}
function toolEdit({ catalog }, pattern, former) {
	const { prefix, head } = former.namespace;
	const old = catalog.notation.spell(prefix, former.tool);
	const next = catalog.successorOf(former) ?? old;
	const cut = next.startsWith(head) && old.startsWith(head) ? head.length : 0;
	return pattern.start === old ? editWithin(pattern, old, next, cut) : void 0;
}
function fixFor(stale, reference, pattern) {
	const { reason, namespace, catalog, lost } = stale;
	if (reason === "escaped") return { left: "pattern" };
	if (reason === "older-release") return;
	const { server, renamedTo } = namespace;
	const isWhole = reason === "gone-server" || reason === "unknown" && !reference.doubtful;
	const followed = isWhole ? [] : lost.filter(({ to }) => to !== void 0);
	const [first] = followed;
	const toServer = first?.toServer ?? (isWhole ? renamedTo : void 0);
	if (!first && toServer === void 0) return;
	if (reference.isCode) return { left: "code" };
	if (reference.readings && reference.text !== reference.readings.at(-1)) return { left: "broken-up" };
	if (followed.some(({ wider }) => wider?.why === "merged")) return { left: "merged" };
	if (![...followed.flatMap(({ tool, to }) => to === tool ? [] : to ?? []), ...toServer === void 0 ? [] : [catalog.aliasOf(toServer)]].every((name) => SAFE_NAME.test(name))) return { left: "unsafe-name" };
	const isApart = reference.server !== void 0;
	if (isApart && toServer !== void 0 && toServer !== renamedTo) return { left: "other-list" };
	const edits = [];
	const keepsTools = followed.every(({ tool, to, toServer: home }) => to === tool && home === toServer);
	const isExact = pattern.shape === "name" && lost.length === 1;
	const onlyServer = keepsTools && toServer !== void 0 && (toServer === renamedTo || isExact);
	if (!onlyServer) edits.push(first && isExact ? toolEdit(stale, pattern, first) : void 0);
	if (isApart && toServer !== void 0) edits.push({
		from: server,
		to: toServer
	});
	else if (onlyServer) edits.push(editWithin(pattern, namespace.stem, catalog.stemFor(toServer, namespace)));
	const isLiteral = (edit) => edit !== void 0 && !(reference.syntax && edit.to.includes("."));
	if (!edits.every(isLiteral)) return { left: "pattern" };
	return {
		edits,
		weighed: [namespace, ...followed].some(({ scored }) => scored)
	};
}
// src/references/no-effect.ts
/** A name without what the clients' spellings differ in. */
const essenceOf = (name) => name.toLowerCase().replace(/^mcp|[^a-z\d]/g, "");
/** The client's own servers that have a tool which the pattern names. */
function reachedBy(pattern, catalog, watchdog) {
	const { start, shape, compile } = pattern;
	const { present, byHead } = catalog;
	const reaches = ({ head, stem }) => {
		if (shape === "name") return start === stem || start.startsWith(head) && present.has(start);
		const names = present.startingWith(head).filter((name) => name.startsWith(start));
		if (shape === "open" || names.length === 0) return names.length > 0;
		return watchdog(() => compile && names.some(compile())) === true;
	};
	return [...byHead.values()].flat().filter((namespace) => namespace.complete && reaches(namespace));
}
/** Another client's spelling, as `mcp_docs_a` is in a hook of Claude Code. */
function foreignSpelling({ text, start, shape }, catalog) {
	const opening = require_clients.punctuationOf(catalog.notation.spell).start;
	const isWellFormed = start.startsWith(opening) && start[opening.length] !== "_";
	if (!opening.startsWith("mcp_") || isWellFormed || !/[_:-]/.test(start)) return;
	const essence = essenceOf(start);
	for (const namespace of [...catalog.byHead.values()].flat().reverse()) {
		const { head, complete } = namespace;
		if (!complete || !essence.startsWith(essenceOf(head))) continue;
		const right = (shape === "name" ? catalog.present.startingWith(head) : [head]).find((name) => essenceOf(name) === essence);
		if (right) return {
			reason: "misspelled",
			namespace,
			corrected: text.replace(start, () => right)
		};
	}
}
function causeOf(reference, pattern, catalog, watchdog) {
	const { role, allows, hasArguments, unreadKey, inPlugin, toolList } = reference;
	const { refusesArguments, skipsGrant } = catalog.notation;
	const isSkipped = role === "allow" && skipsGrant?.(pattern.text);
	const isVoid = hasArguments && refusesArguments && role !== "hook" && !allows;
	const isPlainInPlugin = inPlugin && role !== "prose";
	if (!unreadKey && !isSkipped && !isVoid && !isPlainInPlugin && !toolList) return;
	const reached = reachedBy(pattern, catalog, watchdog);
	const [namespace] = reached;
	if (!namespace) return;
	if (unreadKey) return {
		reason: "unread-key",
		namespace
	};
	if (isVoid) return {
		reason: "arguments",
		namespace,
		corrected: pattern.text
	};
	const spellings = [...catalog.byHead.values()].flat().filter(({ server }) => server === namespace.server);
	const { head, stem } = spellings.at(-1) ?? namespace;
	if (isSkipped) return {
		reason: "no-server",
		namespace,
		corrected: `${head}*`
	};
	if (isPlainInPlugin && !reached.some(({ prefix, server }) => prefix !== server) && stem !== namespace.stem) return {
		reason: "misspelled",
		namespace,
		corrected: pattern.text.replace(namespace.stem, () => stem)
	};
	if (!toolList || pattern.shape !== "name" || pattern.start === namespace.stem) return;
	const tool = pattern.start.slice(namespace.head.length);
	return toolList.some((item) => spellings.some((spelling) => item === spelling.stem || require_support.globMatcher(item)(spelling.head + tool))) ? void 0 : {
		reason: "not-selected",
		namespace
	};
}
/** For a reference that names no tool which is gone. */
function withoutEffect(reference, pattern, catalog, watchdog) {
	const { role, doubtful, server, clients, isOfAnyClient } = reference;
	if (doubtful || server !== void 0) return;
	const isOwnRule = role !== "prose" && clients.length === 1 && !isOfAnyClient;
	const cause = causeOf(reference, pattern, catalog, watchdog) ?? (isOwnRule && !catalog.present.has(pattern.start) ? foreignSpelling(pattern, catalog) : void 0);
	return cause && {
		...cause,
		catalog,
		lost: []
	};
}
// src/references/verdict.ts
/**
* Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires.
* `misspelled` is `mcp__my_docs__a` for the server `my-docs`, and `arguments` is `mcp__docs__a(*)`.
* `no-server` is an allow rule such as `mcp__*`, and `unread-key` is any rule under a wrong key.
* With `not-selected` an agent is told to use a tool that its own list leaves out.
* With `escaped` it still matches some tools, but not one that it guarded before its rename.
* With `older-release` only a client that runs an older release of the server still has the tool.
*/
const STALE_REASONS = [
	"former",
	"gone-server",
	"unknown",
	"server-as-tool",
	"misspelled",
	"arguments",
	"no-server",
	"unread-key",
	"not-selected",
	"escaped",
	"older-release"
];
const PLACEHOLDER = /^((my|some|your|the)?[_-]?(tool|action|method|operation|function)s?[_-]?(name)?|name|foo|bar|x+|[A-Z_]+)$/;
/** The former tools that a pattern matches, unless it matches a present one. */
function lostBy({ start, shape, compile }, { present, former }, watchdog) {
	if (!compile) return present.has(start) ? "sound" : [former.get(start) ?? []].flat();
	const presentNames = present.startingWith(start);
	const formerNames = former.startingWith(start);
	const lostAmong = (matches) => presentNames.some(matches) ? "sound" : formerNames.filter(matches).flatMap((name) => former.get(name) ?? []);
	return shape === "open" && start !== "" || presentNames.length + formerNames.length === 0 ? lostAmong(() => true) : watchdog(() => lostAmong(compile()));
}
/** The server that a pattern names as a whole, as `mcp__docs` and `mcp__docs__*` do. */
function wholeServerOf({ start, shape }, catalog) {
	if (shape === "narrow") return;
	const named = catalog.byHead.get(start) ?? catalog.byStem.get(start) ?? [];
	return named.find(({ state }) => state !== "gone") ?? named[0];
}
function couldMatchUnder({ start, compile }, head) {
	return start.startsWith(head) || compile !== void 0 && head.startsWith(start);
}
function isOwnServers(reference, pattern, { notation }) {
	return (reference.ownServers ?? []).some((server) => {
		if (server === "*") return true;
		if (reference.server !== void 0) return server === reference.server;
		return pattern.start === require_clients.stemOf(notation.spell, server) || couldMatchUnder(pattern, require_clients.affixesOf(notation.spell, server).head);
	});
}
/** Whether a name that was never seen can only have been meant for this server. */
function isMeantFor({ head, complete, nested }, { start, shape, incidental }, { role, doubtful }, separator) {
	const rest = start.slice(head.length);
	if (!complete || doubtful || incidental) return false;
	if (role === "prose" && PLACEHOLDER.test(rest)) return false;
	if (separator === "_") return shape !== "open" || !rest.endsWith("_");
	return separator === "" || nested || !rest.includes(separator);
}
const plain = (name) => name.toLowerCase().replace(/[.-]/g, "_");
/**
* A rule for a server that nobody has, which would match if that were spelled as one of ours:
* `mcp__my_docs__a` for `my-docs`. A plugin's prefix may be right on someone's machine, so that
* counts only in a guard, which leaves our server's tool unguarded, and in the plugin's own files.
*/
function misspelled({ role, doubtful, inPlugin }, { text, start, shape }, catalog) {
	const { notation, separator, present, byHead } = catalog;
	if (role === "prose" || doubtful || separator === "") return;
	const opening = require_clients.punctuationOf(notation.spell).start;
	const [prefix = ""] = start.slice(opening.length).split(separator);
	const plugins = require_model.isGuard({ role }) || inPlugin ? require_clients.profileOf(notation.client).plugins : void 0;
	for (const namespace of [...byHead.values()].flat().reverse()) {
		const { head, stem, server, complete } = namespace;
		const isAlike = plain(start + separator).startsWith(plain(head));
		const isUnderPlugin = plugins?.serverOf(prefix, [server]) !== void 0;
		if (!complete || !(isAlike || isUnderPlugin)) continue;
		const written = isAlike ? start.slice(0, stem.length) : opening + prefix;
		const meant = stem + start.slice(written.length);
		const isThere = shape === "name" && meant !== stem ? present.has(meant) : present.startingWith(meant).length > 0;
		const corrected = text.replace(written, () => stem);
		if (isThere && corrected !== text) return {
			reason: "misspelled",
			namespace,
			catalog,
			lost: [],
			corrected
		};
	}
}
function isCatchAll({ text }) {
	return /^(mcp)?$/i.test(text.replace(/[^\p{L}\p{N}]/gu, ""));
}
function verdictOnName(reference, pattern, catalog, watchdog) {
	if (reference.server === void 0 && isCatchAll(pattern)) return;
	if (isOwnServers(reference, pattern, catalog)) return;
	const lost = lostBy(pattern, catalog, watchdog);
	if (lost === "sound" || lost === void 0) return lost;
	const stale = (reason, namespace) => {
		return {
			reason,
			namespace,
			catalog,
			lost
		};
	};
	const [first] = lost;
	const whole = wholeServerOf(pattern, catalog);
	if (whole && whole.state !== "gone" && !pattern.compile) return reference.syntax === "matcher" && whole.state === "listed" ? stale("server-as-tool", whole) : "sound";
	if (first && !pattern.compile) return stale("former", first.namespace);
	if (catalog.unlisted.some(({ head }) => couldMatchUnder(pattern, head))) return;
	if (whole?.state === "gone" && (first || whole.complete) && !reference.doubtful) return stale("gone-server", whole);
	if (first) return stale("former", first.namespace);
	const [namespace] = catalog.namespacesOf(pattern.start);
	if (whole) return;
	if (!namespace) return misspelled(reference, pattern, catalog);
	return isMeantFor(namespace, pattern, reference, catalog.separator) ? stale("unknown", namespace) : void 0;
}
function verdictOn(reference, pattern, catalog, watchdog) {
	const verdict = verdictOnName(reference, pattern, catalog, watchdog);
	if (typeof verdict === "object") return verdict;
	if (!isCatchAll(pattern) && isOwnServers(reference, pattern, catalog)) return verdict;
	return withoutEffect(reference, pattern, catalog, watchdog) ?? verdict;
}
// src/references/catalog.ts
/** Names that can be searched by their start. They are sorted on first use. */
var Names = class extends Map {
	#sorted;
	startingWith(start) {
		const sorted = this.#sorted ??= [...this.keys()].sort();
		const firstFrom = (bound) => {
			let low = 0;
			let high = sorted.length;
			while (low < high) {
				const middle = low + high >> 1;
				if ((sorted[middle] ?? "") < bound) low = middle + 1;
				else high = middle;
			}
			return low;
		};
		return sorted.slice(firstFrom(start), firstFrom(`${start}\uffff`));
	}
};
/** The entries of one name that the client starts, the likeliest source first. */
function startedBy(notation, entries) {
	const own = entries.filter(({ clients }) => clients.includes(notation.client));
	if (own.length > 0) return own;
	const read = [require_model.SPEC, ...notation.alsoReads ?? []];
	return entries.filter(({ clients }) => !clients[0] || clients.some((id) => read.includes(id)));
}
function loosely(name) {
	return name.toLowerCase().replace(/[_.-]/g, "");
}
/** Every present and former tool, spelled as one client would. Nothing is found by splitting. */
var Catalog = class {
	notation;
	/** What stands between a server's name and a tool's. Bare names have none. */
	separator;
	present = new Names();
	former = new Names();
	unlisted;
	byHead;
	byStem;
	#servers;
	#headLengths;
	#byLooseName;
	constructor(notation, servers, names) {
		this.notation = notation;
		this.separator = require_clients.punctuationOf(notation.spell).separator;
		this.#servers = servers;
		for (const name of notation.builtIn ?? []) this.present.set(name, true);
		const namespaces = [...names].flatMap((name) => this.#add(name));
		this.unlisted = namespaces.filter(({ state }) => state === "unlisted");
		this.byHead = require_support.groupBy(namespaces, ({ head }) => head);
		this.byStem = require_support.groupBy(namespaces, ({ stem }) => stem);
		this.#headLengths = require_support.unique(namespaces.map(({ head }) => head.length)).sort((a, b) => b - a);
	}
	/** The servers that a name could belong to, the one with the longest name first. */
	namespacesOf(name) {
		return this.#headLengths.flatMap((length) => length > name.length ? [] : this.byHead.get(name.slice(0, length)) ?? []);
	}
	/** A present name that differs only in case and punctuation. */
	lookalikeOf(name) {
		this.#byLooseName ??= new Map(this.present.startingWith("").map((known) => [loosely(known), known]));
		return this.#byLooseName.get(loosely(name));
	}
	/** The full name of the tool that took a former one's place, if one did. */
	successorOf({ namespace, to, toServer = namespace.server }) {
		return to && this.notation.spell(this.#prefixOf(toServer, namespace), to);
	}
	/** What takes the place of a namespace's `stem`, where that is to name `server`. */
	stemFor(server, beside) {
		return require_clients.stemOf(this.notation.spell, this.#prefixOf(server, beside));
	}
	/** The name from which the client builds the tool names of `server`, in the style of `beside`. */
	#prefixOf(server, beside) {
		if (server === beside.server) return beside.prefix;
		if (beside.prefix === this.aliasOf(beside.server)) return this.aliasOf(server);
		if (beside.prefix === beside.server) return server;
		return (this.#servers.get(server)?.flatMap((entry) => entry.prefixes))?.find((prefix) => prefix !== server) ?? server;
	}
	aliasOf(server) {
		const clients = this.#servers.get(server)?.flatMap((entry) => entry.clients) ?? [];
		return this.notation.alias?.(server, clients) ?? server;
	}
	#add(server) {
		const { spell, alsoSpells = spell, sharedServers } = this.notation;
		const all = this.#servers.get(server) ?? [];
		const started = startedBy(this.notation, all);
		const entries = started.length > 0 ? started : all;
		const state = ["unlisted", "listed"].find((wanted) => entries.some(({ state }) => state === wanted)) ?? "gone";
		const { renamedTo, scored } = entries.find((entry) => entry.renamedTo) ?? {};
		const movedTools = new Set(this.#servers.get(renamedTo ?? "")?.flatMap(({ tools }) => tools));
		const tools = entries.flatMap((entry) => entry.tools);
		const shared = {
			server,
			state,
			renamedTo,
			scored,
			complete: started.length > 0 && !sharedServers?.includes(server),
			nested: tools.some((tool) => tool.includes(this.separator))
		};
		const names = [this.aliasOf(server), ...entries.flatMap(({ prefixes }) => prefixes)];
		return require_support.unique(entries.length > 0 ? names : []).map((prefix) => {
			const { head } = require_clients.affixesOf(spell, prefix);
			const namespace = {
				...shared,
				prefix,
				head,
				stem: require_clients.stemOf(spell, prefix)
			};
			for (const tool of tools) this.present.set(spell(prefix, tool), true).set(alsoSpells(prefix, tool), true);
			for (const { former } of state === "unlisted" ? [] : entries) for (const [tool, successor] of former) {
				const toServer = successor.toServer ?? renamedTo;
				const to = successor.to ?? (successor.toServer || movedTools.has(tool) ? tool : void 0);
				this.former.set(spell(prefix, tool), {
					...successor,
					namespace,
					tool,
					to,
					toServer
				});
			}
			return namespace;
		});
	}
};
// src/references/explain.ts
function replacementsOf({ reason, namespace, catalog, lost, corrected }, pattern, { server }) {
	if (corrected !== void 0) return [corrected];
	if (reason === "server-as-tool") return [`${namespace.head}.*`];
	if (reason === "unknown") return [pattern.shape === "name" && catalog.lookalikeOf(pattern.start) || []].flat();
	if (reason === "gone-server") {
		if (namespace.renamedTo === void 0) return [];
		if (server !== void 0) return [namespace.renamedTo];
		const stem = catalog.stemFor(namespace.renamedTo, namespace);
		return [pattern.text.replace(namespace.stem, () => stem)];
	}
	const followed = lost.filter(({ wider }) => wider?.why !== "merged");
	return require_support.unique(followed.flatMap((former) => catalog.successorOf(former) ?? []));
}
function subjectOf({ reason, namespace, lost, catalog }, pattern) {
	if (reason === "gone-server") return { toServer: namespace.renamedTo };
	const [only] = lost.length === 1 ? lost : [];
	if (only) return {
		tool: only.tool,
		to: only.to,
		toServer: only.toServer
	};
	if (reason !== "unknown" || pattern.shape !== "name") return {};
	const { head, tail } = require_clients.affixesOf(catalog.notation.spell, namespace.prefix);
	return { tool: pattern.start.slice(head.length, pattern.start.length - tail.length) };
}
function explainStale(stale, reference, pattern) {
	const { reason, namespace, lost } = stale;
	const isBare = reference.server !== void 0;
	const movedTo = lost.find(({ to, toServer }) => to && toServer)?.toServer;
	return {
		server: namespace.server,
		...subjectOf(stale, pattern),
		...reference.place,
		data: {
			reason,
			role: reference.role,
			text: pattern.text,
			isName: pattern.shape === "name",
			isBare,
			isPart: pattern.partial === true,
			serverGone: namespace.state === "gone",
			renamedTo: namespace.renamedTo,
			lost: lost.map(({ tool }) => tool),
			replacements: replacementsOf(stale, pattern, reference),
			underServer: isBare && reason === "former" && movedTo !== namespace.server ? movedTo : void 0,
			unreadKey: reason === "unread-key" ? reference.unreadKey : void 0,
			wider: lost.find(({ wider }) => wider?.why === "merged" || wider && reference.role === "allow")?.wider,
			fix: fixFor(stale, reference, pattern)
		}
	};
}
// src/references/stale.ts
/** Gives the catalog of all servers in a client's spelling, or of one server's bare names. */
function catalogsOf(servers) {
	const entries = require_support.groupBy(servers.toSorted(require_support.byName), ({ name }) => name);
	const catalogs = /* @__PURE__ */ new Map();
	return (client, server) => {
		const key = JSON.stringify([client, server]);
		const catalog = catalogs.get(key) ?? (server === void 0 ? new Catalog(require_clients.notationOf(client), entries, entries.keys()) : new Catalog({
			client,
			spell: (_server, tool) => tool
		}, entries, [server]));
		catalogs.set(key, catalog);
		return catalog;
	};
}
/** Of the verdicts in several clients' spellings, the one that says most. */
function decisive(verdicts) {
	if (verdicts.includes("sound")) return;
	const stale = verdicts.filter((verdict) => typeof verdict === "object");
	return stale.find(({ reason }) => reason !== "unknown") ?? stale[0];
}
const COMPOUND = /[A-Za-z\d][_.-]+[A-Za-z\d]|[a-z][A-Z]/;
/** The server that a name with no server beside it was meant for: the only one that ever had it. */
function formerOwner({ text, clients, server }, servers, offered) {
	const mayBeBare = clients.length === 0 || clients.some((id) => require_clients.notationOf(id).takesBareNames);
	if (server !== void 0 || !mayBeBare || !COMPOUND.test(text) || offered.has(text)) return;
	const owners = servers.filter(({ former }) => former.has(text));
	const [owner, other] = require_support.unique(owners.map(({ name, renamedTo }) => renamedTo ?? name));
	return other === void 0 ? owner : void 0;
}
/** Judges references against one set of servers. */
function judgeFor(servers, references, watchdog) {
	const catalogOf = catalogsOf(servers);
	const offered = new Set(servers.flatMap(({ tools }) => tools));
	return {
		staleOf(reference, pattern) {
			const owner = formerOwner(reference, servers, offered);
			const catalogs = [...reference.clients.map((client) => catalogOf(client, reference.server)), ...owner === void 0 ? [] : [catalogOf(require_model.SPEC, owner)]];
			return decisive(catalogs.map((catalog) => verdictOn(reference, pattern, catalog, watchdog))) ?? catalogs.flatMap((catalog) => escapedFrom(reference, pattern, catalog, references, watchdog) ?? [])[0];
		},
		rejoined(reference) {
			const isKnown = (name) => reference.clients.map((client) => catalogOf(client)).some(({ present, former }) => present.has(name) || former.has(name));
			const text = reference.readings?.find(isKnown);
			return text === void 0 ? reference : {
				...reference,
				text
			};
		}
	};
}
/** Finds prose that fits only an outdated release, though a client with the newer one reads it too. */
function olderReleaseFinder(servers, watchdog) {
	const current = servers.filter(({ isOutdated }) => !isOutdated);
	const { staleOf } = judgeFor(current, [], watchdog);
	return (reference, pattern) => {
		const { audience } = reference;
		const stale = audience && current.length < servers.length && staleOf(reference, pattern);
		if (!stale || stale.reason !== "former") return;
		const runsNewer = (client) => current.some(({ name, clients }) => name === stale.namespace.server && clients.includes(client));
		const isMisled = audience.length === 0 || audience.some(runsNewer);
		const isInOlder = servers.some(({ name, tools }) => name === stale.namespace.server && stale.lost.some(({ tool }) => tools.includes(tool)));
		return isMisled && isInOlder ? {
			...stale,
			reason: "older-release"
		} : void 0;
	};
}
/** People list several spellings of one rule on purpose, so that one of them fits. */
function hasRightTwin({ file, data }, references) {
	const isTwin = (reference) => reference.place.file === file && reference.role === data.role && !reference.hasArguments && !reference.unreadKey && patternsOf(reference).some(({ text }) => data.replacements.includes(text));
	return [
		"misspelled",
		"arguments",
		"no-server"
	].includes(data.reason) && references.some(isTwin);
}
function byPlace(a, b) {
	return require_support.byText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || require_support.byText(a.data.text, b.data.text) || require_support.byText(a.data.role, b.data.role) || require_support.byText(a.server, b.server);
}
/**
* Pure: the references and mentions that name a tool which its server does not have, in file order,
* each with what `--fix` does about it.
*/
function staleReferences(references, mentions, servers, { unshared = [], isStuck } = {}) {
	if (references.length + mentions.length === 0) return [];
	const watchdog = require_support.createWatchdog();
	const { staleOf, rejoined } = judgeFor(servers, references, watchdog);
	const inOlderRelease = olderReleaseFinder(servers, watchdog);
	const all = [...references, ...mentions];
	const found = all.filter(({ readCode }) => !readCode).map(rejoined).flatMap((reference) => patternsOf(reference).flatMap((pattern) => {
		const stale = inOlderRelease(reference, pattern) ?? staleOf(reference, pattern);
		return stale ? [{
			reference,
			finding: explainStale(stale, reference, pattern)
		}] : [];
	}));
	const rewrites = found.flatMap(({ reference, finding: { server, data } }) => {
		const edits = editsOf(data);
		return edits ? {
			reference,
			text: data.text,
			edits,
			server,
			data
		} : [];
	});
	const surroundings = {
		references: [...all, ...unshared],
		servers,
		isStuck
	};
	for (const [{ data }, left] of wideningRewrites(rewrites, surroundings, watchdog)) data.fix = left;
	return found.map(({ finding }) => finding).filter((finding) => !hasRightTwin(finding, references)).sort(byPlace);
}
Object.defineProperty(exports, "Renames", {
	enumerable: true,
	get: function() {
		return Renames;
	}
});
Object.defineProperty(exports, "STALE_REASONS", {
	enumerable: true,
	get: function() {
		return STALE_REASONS;
	}
});
Object.defineProperty(exports, "doubtAbout", {
	enumerable: true,
	get: function() {
		return doubtAbout;
	}
});
Object.defineProperty(exports, "editsOf", {
	enumerable: true,
	get: function() {
		return editsOf;
	}
});
Object.defineProperty(exports, "knownServers", {
	enumerable: true,
	get: function() {
		return knownServers;
	}
});
Object.defineProperty(exports, "launchComparer", {
	enumerable: true,
	get: function() {
		return launchComparer;
	}
});
Object.defineProperty(exports, "patternsOf", {
	enumerable: true,
	get: function() {
		return patternsOf;
	}
});
Object.defineProperty(exports, "reasonFor", {
	enumerable: true,
	get: function() {
		return reasonFor;
	}
});
Object.defineProperty(exports, "staleReferences", {
	enumerable: true,
	get: function() {
		return staleReferences;
	}
});
Object.defineProperty(exports, "wouldWiden", {
	enumerable: true,
	get: function() {
		return wouldWiden;
	}
});
