const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
let node_path = require("node:path");
var node_url = onFirstUse(() => node_url = require("node:url"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/clients/losses/defect-kinds.ts
/** What can be wrong with one tool, and whether that breaks the specification. */
const BREAKS_SPEC = {
	"no-name": true,
	"empty-name": false,
	"odd-name": true,
	"null-field": true,
	"field-type": true,
	"icon-theme": true,
	"bad-execution": true,
	"app-only": false,
	"no-input-schema": true,
	"input-root-type": true,
	"input-root-shape": true,
	"property-not-schema": true,
	"boolean-property": false,
	"odd-property-name": false,
	"invalid-schema": true,
	"invalid-in-draft": true,
	"dangling-reference": true,
	"unreadable-schema": false,
	"bad-header": true,
	"output-null": true,
	"output-not-object": true,
	"output-root-type": true,
	"output-root-shape": false,
	"invalid-output": true,
	"uncompilable-output": false
};
/** Breaches of the specification that every observed client accepts. We assume that others do too. */
const HARMLESS = /* @__PURE__ */ new Set([
	"odd-name",
	"invalid-in-draft",
	"dangling-reference",
	"invalid-output"
]);
function mustBe(wanted, value) {
	return `must be ${wanted}, but is ${value === void 0 ? "absent" : require_support.code(JSON.stringify(value), 40)}`;
}
// src/clients/losses/field-defects.ts
const TOOL_NAME = /^[\w.-]{1,128}$/;
const HINTS = [
	"readOnlyHint",
	"destructiveHint",
	"idempotentHint",
	"openWorldHint"
];
const THEMES = /* @__PURE__ */ new Set([
	void 0,
	"light",
	"dark"
]);
const TASK_SUPPORT = /* @__PURE__ */ new Set([
	void 0,
	"forbidden",
	"optional",
	"required"
]);
const TYPES$2 = {
	"a string": require_support.isString,
	"a boolean": (value) => typeof value === "boolean",
	"an object": require_support.isObject,
	"a count": (value) => Number.isInteger(value) && Number(value) >= 0,
	"\"public\" or \"private\"": (value) => value === "public" || value === "private",
	"a list": require_support.isArray,
	"a list of strings": require_support.isStrings
};
const FIELDS = /* @__PURE__ */ new Map([
	["description", "a string"],
	["title", "a string"],
	["_meta", "an object"],
	["annotations", "an object"]
]);
function checkOptional(owner, path, type, note) {
	const value = require_support.dig(owner, path);
	if (value === void 0 || TYPES$2[type](value)) return;
	note(value === null ? "null-field" : "field-type", path, mustBe(type, value));
}
function checkIcons(owner, path, note) {
	checkOptional(owner, path, "a list", note);
	const icons = require_support.dig(owner, path);
	for (const [i, icon] of (require_support.isArray(icons) ? icons : []).entries()) {
		const src = require_support.dig(icon, ["src"]);
		const theme = require_support.dig(icon, ["theme"]);
		if (!require_support.isString(src)) note("field-type", [
			...path,
			i,
			"src"
		], mustBe("a string", src));
		checkOptional(owner, [
			...path,
			i,
			"mimeType"
		], "a string", note);
		checkOptional(owner, [
			...path,
			i,
			"sizes"
		], "a list of strings", note);
		if (theme !== null && !THEMES.has(theme)) note("icon-theme", [
			...path,
			i,
			"theme"
		], mustBe("\"light\" or \"dark\"", theme));
	}
}
function checkExecution(execution, note) {
	if (execution === void 0) return;
	if (!require_support.isObject(execution)) return note("bad-execution", ["execution"], mustBe("an object", execution));
	if (TASK_SUPPORT.has(execution.taskSupport)) return;
	note("bad-execution", ["execution", "taskSupport"], mustBe("\"forbidden\", \"optional\" or \"required\"", execution.taskSupport));
}
/** Everything in a tool apart from its schemas. */
function checkFields(tool, modern, note) {
	if (tool.name === "") note("empty-name", ["name"], "is empty");
	if (!TOOL_NAME.test(tool.name)) note("odd-name", ["name"], `should be 1 to 128 of ${require_support.code("A-Za-z0-9_.-")}`);
	for (const field in tool) {
		const type = FIELDS.get(field);
		if (type) checkOptional(tool, [field], type, note);
	}
	if (require_support.isObject(tool.annotations)) {
		checkOptional(tool, ["annotations", "title"], "a string", note);
		for (const hint of HINTS) checkOptional(tool, ["annotations", hint], "a boolean", note);
	}
	if (tool.icons !== void 0) checkIcons(tool, ["icons"], note);
	if (!modern) checkExecution(tool.execution, note);
	const visibility = tool._meta && require_support.dig(tool._meta, ["ui", "visibility"]);
	if (require_support.isArray(visibility) && !visibility.includes("model")) note("app-only", [
		"_meta",
		"ui",
		"visibility"
	], "hides it from the model");
}
// src/clients/losses/result-defects.ts
const CAPABILITIES = [
	["an object", "tools prompts resources logging completions experimental experimental.*"],
	["an object", "extensions extensions.* tasks tasks.list tasks.cancel tasks.requests"],
	["a boolean", "tools.listChanged prompts.listChanged resources.listChanged resources.subscribe"]
];
const HANDSHAKE = [["a string", "instructions serverInfo.title serverInfo.description serverInfo.websiteUrl"], ["an object", "_meta"]];
const PAGE = [
	["an object", "_meta"],
	["a count", "ttlMs"],
	["\"public\" or \"private\"", "cacheScope"]
];
const ITEM = [
	["a string", "name uri title description mimeType"],
	["an object", "_meta"],
	["a list", "arguments"]
];
const ARGUMENT = [["a string", "name description"], ["a boolean", "required"]];
function checkAll(result, top, fields, note) {
	for (const [type, paths] of fields) for (const path of paths.split(" ").map((text) => [...top, ...text.split(".")])) {
		const parent = path.slice(0, -1);
		const keys = path.at(-1) === "*" ? require_support.entriesOf(require_support.dig(result, parent)).map(([key]) => key) : path.slice(-1);
		for (const key of keys) checkOptional(result, [...parent, key], type, note);
	}
}
function resultDefects({ handshake, pages, modern }) {
	const defects = [];
	const noteIn = (method, result, { isRequired = false } = {}) => (_kind, path, problem) => {
		const value = require_support.dig(result, path);
		const reason = `${require_support.code(require_support.pathText(path))} in its answer to ${require_support.code(method)} ${problem.replace(/, but is .*/s, "")}`;
		defects.push({
			field: [method, ...path].join("."),
			value,
			isNull: value === null && !isRequired,
			reason
		});
	};
	if (handshake !== void 0) {
		const method = modern ? "server/discover" : "initialize";
		const note = noteIn(method, handshake);
		const required = noteIn(method, handshake, { isRequired: true });
		checkOptional(handshake, ["capabilities"], "an object", required);
		checkOptional(handshake, ["protocolVersion"], "a string", required);
		checkAll(handshake, ["capabilities"], CAPABILITIES, note);
		checkAll(handshake, [], HANDSHAKE, note);
		checkIcons(handshake, ["serverInfo", "icons"], note);
	}
	for (const { rest } of pages) checkAll(rest, [], PAGE, noteIn("tools/list", rest));
	return defects;
}
/** What is wrong with the first page of a server's prompts or resources, if anything. */
function firstPageProblem(listing, key) {
	const { firstPages, listFailures = {} } = listing;
	const page = firstPages?.[key];
	const method = require_support.code(require_model.LISTS[key].method);
	const hasFailed = listFailures[key] !== void 0 && (key === "prompts" || listFailures[key] !== listFailures.resourceTemplates);
	if (page === void 0) return hasFailed ? `the server fails at ${method}` : void 0;
	const problems = [];
	const note = (_kind, path) => void problems.push(`${require_support.code(require_support.pathText(path))} in its answer to ${method} is malformed`);
	const checkItems = (path, fields, required) => [require_support.dig(page, path)].filter(require_support.isArray).flat().map((item, i) => {
		checkAll(page, [...path, i], fields, note);
		for (const name of required) if (require_support.dig(item, [name]) === void 0) note("field-type", [
			...path,
			i,
			name
		], "");
		return [...path, i];
	});
	if (!require_support.isArray(require_support.dig(page, [key]))) note("field-type", [key], "");
	checkOptional(page, ["nextCursor"], "a string", note);
	for (const item of checkItems([key], ITEM, key === "resources" ? ["name", "uri"] : ["name"])) {
		checkItems([...item, "arguments"], ARGUMENT, ["name"]);
		checkIcons(page, [...item, "icons"], note);
	}
	return problems[0];
}
/** The older revisions have no cache hints, so most clients read them only in the newest. */
function isEarlyCacheHint({ field }, { modern }) {
	return !modern && /^tools\/list\.(ttlMs|cacheScope)$/.test(field);
}
/** Version 1 of the TypeScript SDK takes a list for an object whose keys it does not know. */
function isListForOpenObject({ field, value }) {
	return Array.isArray(value) && /\.(logging|completions|(experimental|extensions|tasks)\..+)$/.test(field);
}
// src/clients/losses/rules.ts
/** The whole server is lost wherever `reasonFor` gives a reason. */
function refusesWhen(reasonFor) {
	return (offer) => {
		const reason = reasonFor(offer);
		return reason ? [{
			lost: "all",
			reason
		}] : [];
	};
}
/** The same, for a reason that is a breach of the specification. */
function refusesBreach(reasonFor) {
	return withDefaults(refusesWhen(reasonFor), { breaksSpec: true });
}
function withDefaults(rule, fields) {
	return (offer) => rule(offer).map((loss) => ({
		...fields,
		...loss
	}));
}
/** One tool with a defect of these kinds costs the whole server. */
function refusesDefects(...kinds) {
	return ({ defects }) => defects.filter(({ kind }) => kinds.includes(kind)).map(({ tool, reason }) => ({
		tool,
		lost: "all",
		reason
	}));
}
/** Why a tool has a defect of these kinds, if it has. */
function having(...kinds) {
	return ({ name }, { defects }) => defects.find(({ tool, kind }) => tool === name && kinds.includes(kind))?.reason;
}
function refusesOverTools(limit) {
	return refusesWhen(({ names }) => names.length > limit && `it takes ${require_support.grouped(limit)} tools at most`);
}
/** Each tool is lost for which `reasonFor` gives a reason. */
function dropsEach(reasonFor) {
	return (offer) => offer.listing.tools.flatMap((tool) => {
		const reason = reasonFor(tool, offer);
		return reason ? [{
			tool: tool.name,
			lost: [tool.name],
			reason
		}] : [];
	});
}
function dropsLongNames(limit) {
	return dropsEach(({ name }, { spell }) => {
		const { length } = spell(name);
		return length > limit && `its full name there has ${length} characters, and the limit is ${limit}`;
	});
}
/** The whole server is lost for any defect in its results that the client does not put up with. */
function validatesResults(...tolerated) {
	return refusesBreach(({ listing }) => {
		return resultDefects(listing).find((defect) => !tolerated.some((is) => is(defect, listing)))?.reason ?? false;
	});
}
const hasHalfPair = (value) => /\\ud[89a-f]/.test(JSON.stringify(value ?? "").replaceAll("\\\\", ""));
const MAX_TOOL_DEPTH = 124;
function whyUnparsable(value) {
	if (hasHalfPair(value)) return "has half of a surrogate pair, as where text is cut inside an emoji";
	return require_support.nestsDeeperThan(value, MAX_TOOL_DEPTH) && `nests deeper than ${MAX_TOOL_DEPTH} levels`;
}
/** Some clients' JSON parsers refuse messages that JavaScript's takes. */
const parsesStrictly = ({ listing: { tools, pages, handshake } }) => {
	const tool = tools.slice(0, pages.at(-1)?.end).find(whyUnparsable);
	const why = whyUnparsable(tool ?? handshake);
	const reason = `${tool ? "its definition" : "the handshake"} ${why}`;
	return why ? [{
		tool: tool?.name,
		lost: "all",
		reason
	}] : [];
};
const needsOlderRevision = refusesWhen(({ listing }) => listing.modern && `the server speaks only revision ${listing.revision}`);
const needsKnownRevision = refusesBreach(({ listing: { revision, modern } }) => !modern && !require_model.LEGACY_REVISIONS.includes(revision) && `the server answers with the unknown revision ${require_support.code(revision)}`);
const needsToolsCapability = refusesBreach(({ listing }) => !listing.declaresTools && `the server does not declare the ${require_support.code("tools")} capability`);
const WIRE_DEFECTS = {
	"server-info": `${require_support.code("serverInfo")} lacks a ${require_support.code("name")} or a ${require_support.code("version")}`,
	"log-while-listing": "the server prints a line that is no message on stdout while it is asked for its tools",
	"text-before-first-reply": "the server prints text with no line break before its first reply",
	"text-before-later-reply": "the server prints text with no line break before a reply",
	batch: "the server wraps a reply in a list",
	"extra-key": "a reply has a key that JSON-RPC does not define",
	"null-error": `a reply has ${require_support.code("\"error\": null")} beside its result`,
	"jsonrpc-version": `a reply lacks ${require_support.code("\"jsonrpc\": \"2.0\"")}`
};
function refusesWireDefects({ but } = { but: [] }) {
	return refusesBreach(({ listing }) => {
		return listing.wireDefects.filter((defect) => !but.includes(defect)).map((defect) => WIRE_DEFECTS[defect]).find(Boolean) ?? false;
	});
}
const WRONG_ANSWERS = {
	"reply-to-notification": "a reply, where it must send none",
	"no-message-in-200": "HTTP 200 and no valid message, where it must send 202",
	"text-in-200": "HTTP 200 and text, where it must send 202"
};
function refusesAnswer(answer) {
	return refusesBreach(({ listing }) => listing.wireDefects.includes(answer) && `the server answers ${require_support.code("notifications/initialized")} with ${WRONG_ANSWERS[answer]}`);
}
const SHORTEST_START_MS = 100;
function startsWithin(seconds) {
	return ({ listing, server }) => {
		const limit = server.startTimeoutMs ?? seconds * 1e3;
		if (limit < SHORTEST_START_MS) return [{
			lost: "all",
			reason: `the entry's timeout is ${limit} milliseconds, in which no server starts`
		}];
		if (listing.startMs <= limit) return [];
		return [{
			lost: "all",
			basis: "timing",
			reason: `the server took over the ${limit / 1e3} s that it waits`
		}];
	};
}
const neverListsAgain = ({ listing: { late } }) => late.length > 0 ? [{
	lost: late,
	basis: "timing",
	reason: "it lists once, before the server has added them"
}] : [];
/** All the rules that a client is judged by, each with what it rests on. */
function rulesOf({ seenOn, defects, rules = [] }) {
	return [...(defects ? [] : [needsToolsCapability, needsKnownRevision]).map((rule) => withDefaults(rule, { basis: "spec" })), ...rules.map((rule) => seenOn ? rule : withDefaults(rule, { basis: "docs" }))];
}
// src/clients/losses/paging.ts
/** The pages that a client reads, the defects on them, and the loss of the tools after them. */
function readPart(stops, listing, defects) {
	const [stop] = stops.flatMap((rule) => rule(listing) ?? []).sort((a, b) => a.pages - b.pages);
	const last = stop && listing.pages[stop.pages - 1];
	if (!stop || !last) return {
		listing,
		defects,
		unread: []
	};
	const read = new Set(require_support.namesOf(listing.tools.slice(0, last.end)));
	const lost = require_support.unique(require_support.namesOf(listing.tools)).filter((name) => !read.has(name));
	return {
		listing: {
			...listing,
			pages: listing.pages.slice(0, stop.pages)
		},
		defects: defects.filter(({ tool, index }) => index < (tool === void 0 ? last.namelessEnd : last.end)),
		unread: lost.length > 0 ? [{
			lost,
			reason: stop.reason
		}] : []
	};
}
function readsPages(pages) {
	const reason = `it reads only the first ${pages === 1 ? "page" : require_support.plural(pages, "page")} of tools`;
	return () => ({
		pages,
		reason
	});
}
function inOlderRevisions(rule) {
	return (listing) => listing.modern ? void 0 : rule(listing);
}
function stopAt(index, reason) {
	return index < 0 ? void 0 : {
		pages: index + 1,
		reason
	};
}
/** The index of the first page whose cursor an earlier page gave too, or -1. */
function firstRepeat({ pages }) {
	const seen = /* @__PURE__ */ new Set();
	return pages.findIndex(({ cursor }) => seen.size === seen.add(cursor).size);
}
const stopsAtEmptyCursor = ({ pages }) => stopAt(pages.findIndex(({ cursor }) => cursor === ""), "it takes an empty cursor for the end of the list");
const stopsAtRepeatedCursor = (listing) => stopAt(firstRepeat(listing), "it stops where the server gives the same cursor twice");
function refusesOverPages(limit) {
	return refusesWhen(({ listing }) => listing.pages.length > limit && `it gives up after ${require_support.plural(limit, "page")}`);
}
const refusesNullCursor = refusesWhen(({ listing }) => listing.pages.at(-1)?.cursor === null && `the last page has ${require_support.code("\"nextCursor\": null")}, where the field should be left out`);
const refusesEmptyLastCursor = refusesWhen(({ listing }) => listing.pages.at(-1)?.cursor === "" && `it follows the last page's ${require_support.code("\"nextCursor\": \"\"")} in a circle`);
const refusesRepeatedCursor = refusesWhen(({ listing }) => firstRepeat(listing) >= 0 && "the server gives the same cursor twice");
// src/clients/permissions.ts
const STRICTEST_FIRST = [
	"deny",
	"ask",
	"allow"
];
function strictestFirst(rules) {
	return STRICTEST_FIRST.flatMap((role) => rules.flatMap((rule) => rule?.role === role ? [rule] : []));
}
/** The first of the rules that matches a tool decides on it. */
function firstRuleIn(items, { spell, spellServer, denialHidesTool }) {
	const rules = items.filter(({ isLone }) => !isLone);
	if (rules.length === 0) return;
	const firstMatch = require_support.firstMatchOf(rules.map(({ text }) => text));
	return (server, tool) => {
		const name = spell(server, tool);
		const forServer = spellServer ? firstMatch(spellServer(server), { exactly: true }) : 1e400;
		const rule = rules[Math.min(firstMatch(name), forServer)];
		if (!rule) return;
		const role = rule.role === "deny" || rule.role === "ask" ? rule.role : "allow";
		const hidesTool = denialHidesTool && role === "deny";
		return {
			role,
			place: rule.place(),
			isExact: rule.text === name,
			hidesTool
		};
	};
}
// src/clients/readers/tree.ts
/** The paths of the items of a list, or of the values of a map. */
function childrenOf(tree, path) {
	const value = require_support.dig(tree.value, path);
	return (require_support.isArray(value) ? [...value.keys()] : require_support.isObject(value) ? Object.keys(value) : []).map((key) => [...path, key]);
}
function keyOf(path) {
	return String(path.at(-1));
}
function stringAt(tree, path) {
	const value = require_support.dig(tree.value, path);
	return require_support.isString(value) ? value : void 0;
}
function spotsOf(text, pattern) {
	return Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({
		word,
		from: index
	}));
}
const SERVER = "<server>";
/** Leads to each hook whose `matcher` is compared with a tool's name. */
const TOOL_HOOKS = [
	"hooks",
	/Tool(Use|$)|^Permission/,
	"*"
];
function roleOf$1(decision) {
	if (decision === false || decision === "deny") return "deny";
	return [
		"ask",
		"ask_user",
		"confirm",
		"prompt"
	].some((word) => word === decision) ? "ask" : "allow";
}
function pathsAt(tree, steps) {
	const follow = (path, step) => {
		if (step === "*" || step === "<server>") return childrenOf(tree, path);
		if (!(step instanceof RegExp)) return [[...path, step]];
		return childrenOf(tree, path).filter((child) => step.test(keyOf(child)));
	};
	return steps.reduce((paths, step) => paths.flatMap((p) => follow(p, step)), [[]]);
}
function itemsIn(tree, lists) {
	return lists.flatMap(({ at, ...list }) => pathsAt(tree, at).flatMap((top) => {
		const server = at.includes("<server>") ? String(top[at.indexOf(SERVER)]) : list.server;
		const whole = require_support.dig(tree.value, top);
		if (list.inKeys && require_support.isString(whole) && /^(allow|ask|deny)$/.test(whole)) return [{
			...list,
			text: "*",
			role: roleOf$1(whole),
			server,
			place: () => tree.placeOf(top)
		}];
		const isLone = !list.inKeys && !require_support.isArray(whole);
		return (isLone ? [top] : childrenOf(tree, top)).flatMap((path) => {
			const value = require_support.dig(tree.value, path);
			const text = list.inKeys ? keyOf(path) : value;
			const decision = require_support.dig(value, ["default"]) ?? require_support.dig(value, ["approval_mode"]) ?? require_support.dig(value, ["*"]) ?? value;
			const role = list.role ?? (list.inKeys ? roleOf$1(decision) : "allow");
			const place = (spot) => tree.placeOf(path, spot);
			return require_support.isString(text) ? [{
				...list,
				text,
				role,
				path: top,
				server,
				isLone,
				place
			}] : [];
		});
	}));
}
/** Where a list in one of the files holds the name. */
function placeInList(trees, at, name) {
	return trees.flatMap((tree) => itemsIn(tree, [{ at: [...at] }])).find(({ text, isLone }) => text === name && !isLone)?.place();
}
/** False for a name with a variable or a placeholder in it. */
function isNameOrGlob({ word }) {
	return /^[\p{L}\p{N}_*?@/:. -]+$/u.test(word);
}
/** The names in a list such as `Read, Bash(git add, git commit) mcp__docs__search`. */
function wordsIn(list) {
	const names = [];
	let depth = 0;
	for (const { 0: word, index } of list.matchAll(/[()]|[^\s,()"'\\]+/g)) if (word === "(") depth++;
	else if (word === ")") depth = Math.max(depth - 1, 0);
	else if (depth === 0) names.push({
		word,
		from: index
	});
	return names.filter(isNameOrGlob);
}
// src/clients/server-policy.ts
function matchesUrl(pattern, url) {
	const parts = pattern.split("*").map((part) => part.replace(/\W/g, "\\$&"));
	const anyPath = /\/\/.*\//.test(pattern) ? "" : "(/.*)?";
	const expression = new RegExp(`^${parts.join(".*")}${anyPath}$`, "i");
	return expression.test(url) || expression.test(`${url}/`);
}
function matchesTarget(entry, { command, args, url }) {
	const pattern = require_support.dig(entry, ["serverUrl"]);
	if (command !== void 0) return require_support.sameJson(require_support.dig(entry, ["serverCommand"]), [command, ...args]);
	return require_support.isString(pattern) && url !== void 0 && matchesUrl(pattern, url);
}
function entriesAt(settings, key) {
	return settings.flatMap(({ value, placeOf }) => [require_support.dig(value, [key])].filter(require_support.isArray).flat().map((entry, i) => ({
		entry,
		place: () => placeOf([key, i])
	})));
}
/** Where the settings keep a server from starting, if they do. */
function blockedAt(settings, name, target) {
	const hasName = (entry) => require_support.dig(entry, ["serverName"]) === name;
	const denied = entriesAt(settings, "deniedMcpServers").find(({ entry }) => hasName(entry) || matchesTarget(entry, target));
	if (denied) return denied.place();
	const key = "allowedMcpServers";
	const allowed = entriesAt(settings, key).map(({ entry }) => entry);
	const targets = allowed.flatMap((entry) => require_support.dig(entry, [target.command === void 0 ? "serverUrl" : "serverCommand"]) ?? []);
	const words = require_support.stringsOf([
		...targets,
		target.command,
		...target.args,
		target.url
	]);
	return (targets.length === 0 ? allowed.some(hasName) : words.some((word) => word.includes("${")) || allowed.some((entry) => matchesTarget(entry, target))) ? void 0 : settings.findLast(({ value }) => require_support.isArray(require_support.dig(value, [key])))?.placeOf([key]);
}
// src/clients/claude-code.ts
const ID$1 = "claude-code";
const MANIFEST = ".claude-plugin/plugin.json";
const RESERVED = [
	"workspace",
	"claude-in-chrome",
	"computer-use",
	"Claude Preview",
	"Claude Browser"
];
const MAX_TEXT = 4096;
const cutsText = (text) => require_support.isString(text) && text.length > MAX_TEXT && `it keeps the first ${require_support.grouped(MAX_TEXT)} of ${require_support.grouped(text.length)} characters`;
const clean$3 = (name) => name.replace(/[^\w-]/g, "_");
const spell$4 = (server, tool) => `mcp__${clean$3(server)}__${clean$3(tool)}`;
const SETTINGS_FILES = [
	"~/.claude/settings.json",
	".claude/settings.json",
	".claude/settings.local.json"
];
const ACTION_SERVERS = "github github_ci github_comment github_file_ops github_inline_comment";
/** Finds a name like `mcp__docs__search` in prose. */
const PREFIXED_NAME = /(?<![\w-])mcp__[\w-]*/g;
const PERMISSIONS = [
	"allow",
	"ask",
	"deny"
].map((role) => ({
	at: ["permissions", role],
	role
}));
const HOOKS = [{
	at: [...TOOL_HOOKS, "matcher"],
	role: "hook",
	syntax: "matcher",
	clients: ["claude-code"]
}, {
	at: [
		...TOOL_HOOKS,
		"hooks",
		"*",
		"if"
	],
	role: "hook",
	clients: ["claude-code"]
}];
const SERVER_LISTS = [
	{
		at: ["enabledMcpjsonServers"],
		isServer: true,
		allows: "server"
	},
	{
		at: [
			"allowedMcpServers",
			"*",
			"serverName"
		],
		isServer: true,
		allows: "server"
	},
	{
		at: ["disabledMcpjsonServers"],
		isServer: true,
		role: "deny"
	},
	{
		at: [
			"deniedMcpServers",
			"*",
			"serverName"
		],
		isServer: true,
		role: "deny"
	}
];
const UNREAD_LISTS = [
	["allow", /^(allow|auto_?approve|always_?allow)/i],
	["ask", /^ask/i],
	["deny", /^(den[iy]|disallow|block)/i]
].flatMap(([role, key]) => [[key], ["permissions", new RegExp(`^(?!${role}$)${key.source}`, "i")]].map((at) => ({
	at,
	role,
	instead: `permissions.${role}`
})));
const SETTINGS$2 = {
	format: "settings",
	sign: /mcp[_*:]|edMcp(json)?Servers|"\*\w/,
	lists: [
		...PERMISSIONS,
		...UNREAD_LISTS,
		...SERVER_LISTS,
		...HOOKS
	]
};
const AGENT_RULES = [
	...["allowed-tools", "allowedTools"].map((key) => ({ at: [key] })),
	...["disallowedTools", "disallowed-tools"].map((key) => ({
		at: [key],
		role: "deny"
	})),
	...HOOKS
];
const AGENT$2 = {
	format: "agent",
	sign: /mcp/,
	lists: [{
		at: ["tools"],
		allows: "selection"
	}, ...AGENT_RULES],
	refineKeys: ["permissionMode"],
	refine: ({ value }) => ["auto", "bypassPermissions"].includes(String(require_support.dig(value, ["permissionMode"]))) ? { lists: [{ at: ["tools"] }, ...AGENT_RULES] } : {}
};
const SKILL_FILES = [{
	...AGENT$2,
	path: "skills/*/SKILL.md"
}, {
	format: "prose",
	path: "skills/**/*.md"
}];
/** Other clients' skills share this format, and are often written for Claude Code or Codex. */
function skillsIn(folder) {
	const clients = ["claude-code", "codex"];
	return SKILL_FILES.map((kind) => ({
		...kind,
		path: `${folder}/${kind.path}`,
		clients
	}));
}
/** A subagent does not read the key by which a skill or a command allows tools. */
function asSubagent(lists) {
	return lists.map((list) => String(list.at[0]).startsWith("allowed") ? {
		...list,
		instead: "tools"
	} : list);
}
const AGENT_FILES = [
	{
		...AGENT$2,
		path: "agents/**/*.md",
		toolsKey: "tools",
		refine: (tree) => ({ lists: asSubagent(AGENT$2.refine(tree).lists ?? AGENT$2.lists) })
	},
	{
		...AGENT$2,
		path: "commands/**/*.md"
	},
	...SKILL_FILES
];
const PLUGIN_FILES = [...[MANIFEST, "hooks/hooks.json"].map((path) => ({
	...SETTINGS$2,
	path
})), ...AGENT_FILES];
const MODES = [
	"acceptEdits",
	"auto",
	"bypassPermissions",
	"default",
	"dontAsk",
	"manual",
	"plan"
];
/** It ignores a whole settings file for one malformed key. Only `permissions` is checked here. */
function isUsable({ value }) {
	const mode = require_support.dig(value, ["permissions", "defaultMode"]);
	return PERMISSIONS.map((list) => require_support.dig(value, list.at)).every((rules) => rules === void 0 || require_support.isArray(rules)) && (mode === void 0 || MODES.some((known) => known === mode));
}
/** A glob that allows or selects tools must spell out their server. */
const skipsGrant = (rule) => rule.includes("*") && !/^mcp__[^*]+__/.test(rule);
/** Whether it applies a rule to MCP tools: https://code.claude.com/docs/en/permissions */
function appliesToMcp({ text, role }) {
	if (!/^[\w*-]+$/.test(text) || !/^mcp__|\*/.test(text)) return false;
	if (role === "allow") return !skipsGrant(text);
	return text.includes("_") || !/^[a-z]/.test(text);
}
function permissionsIn$1({ read }) {
	const rules = read(...SETTINGS_FILES).filter(isUsable).flatMap((settings) => itemsIn(settings, PERMISSIONS)).filter(appliesToMcp);
	const spellServer = (server) => `mcp__${clean$3(server)}`;
	return firstRuleIn(strictestFirst(rules), {
		spell: spell$4,
		spellServer,
		denialHidesTool: true
	});
}
function itemsAt(messages, path) {
	return messages.flatMap((message) => require_support.listAt(message, ...path));
}
function callsIn(messages) {
	const blocks = itemsAt(messages, ["message", "content"]).filter(require_support.isObject);
	const missed = new Set(blocks.filter((block) => block.is_error === true && /No such tool/i.test(require_support.canonical(block.content))).map((block) => block.tool_use_id));
	return blocks.flatMap(({ type, id, name }) => type === "tool_use" && require_support.isString(name) ? {
		name,
		found: !missed.has(id)
	} : []);
}
/** A call that the log breaks off after has no result. */
function resultsIn(messages) {
	const blocks = itemsAt(messages, ["message", "content"]).filter(require_support.isObject);
	const names = new Map(blocks.map(({ id, name }) => [id, name]));
	return blocks.flatMap(({ type, tool_use_id: id, is_error: isError, content }) => {
		const name = names.get(id);
		if (type !== "tool_result" || !require_support.isString(name)) return [];
		const texts = [content].flat().map((part) => require_support.dig(part, ["text"]) ?? part);
		return {
			name,
			error: isError === true ? require_support.stringsOf(texts).join(" ") : void 0
		};
	});
}
function serversOf({ mcp_servers: listed = [] }) {
	if (!require_support.isArray(listed)) return;
	const servers = listed.filter(require_support.isObject).flatMap(({ name, status }) => require_support.isString(name) && require_support.isString(status) ? [{
		name: name.replace(/^plugin:[^:]+:/, ""),
		prefix: name,
		status
	}] : []);
	return servers.length === listed.length ? servers : void 0;
}
const isInit = ({ type, subtype }) => type === "system" && subtype === "init";
/** One session of `stream-json` output. It has a further `init` each time that it is resumed. */
function readSession(messages, file) {
	const results = resultsIn(messages);
	return messages.filter(isInit).map((init) => {
		const { tools } = init;
		const servers = serversOf(init);
		if (!servers || !require_support.isStrings(tools)) throw new require_support.InputError(`${require_support.at({ file })} has a \`stream-json\` \`init\` message whose tools or servers cannot be read.`);
		const later = messages.slice(messages.indexOf(init) + 1);
		const connected = later.filter(isInit).flatMap((message) => serversOf(message) ?? []).flatMap(({ prefix, status }) => status === "connected" ? prefix : []);
		const denied = itemsAt(later, ["permission_denials"]).map((denial) => require_support.dig(denial, ["tool_name"]));
		return {
			servers: servers.map((server) => ({
				...server,
				connectedLater: connected.includes(server.prefix)
			})),
			offered: tools,
			calls: callsIn(later),
			results,
			denied: require_support.stringsOf(denied)
		};
	});
}
/** Several runs may have been appended to one log. */
function readSessions(messages, file) {
	const sessions = [[]];
	for (const message of messages.filter(require_support.isObject)) {
		const id = message.session_id;
		const own = sessions.find(([first]) => id !== void 0 && first?.session_id === id);
		if (message.subtype === "init" && !own) sessions.push([message]);
		else (own ?? sessions.at(-1))?.push(message);
	}
	return sessions.flatMap((session) => readSession(session, file));
}
const PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";
const PROJECT_DIR = "CLAUDE_PROJECT_DIR";
const plugins = {
	find({ read }) {
		const manifest = read(MANIFEST)[0]?.value ?? itemsAt([read(".claude-plugin/marketplace.json")[0]?.value], ["plugins"]).find((plugin) => [".", "./"].includes(String(require_support.dig(plugin, ["source"]))));
		const name = require_support.dig(manifest, ["name"]);
		if (!require_support.isString(name)) return;
		return {
			name,
			files: require_support.stringsOf([require_support.dig(manifest, ["mcpServers"])].flat()).map((file) => file.replace(`\${${PLUGIN_ROOT}}`, ".")),
			prefix: (server) => `plugin:${name}:${server}`,
			rootVariable: PLUGIN_ROOT
		};
	},
	serverOf: (prefix, servers) => servers.filter((server) => /^plugin_./.test(prefix) && prefix.endsWith(`_${clean$3(server)}`)).sort((a, b) => b.length - a.length)[0],
	variables: { project: PROJECT_DIR },
	folderOf(variable, { root, home, folder, plugin, owner, isNamed }) {
		if (variable === PROJECT_DIR) return owner && !plugin ? {} : { folder: root };
		if (variable === "CLAUDE_PLUGIN_DATA") return { folder: node_path.default.join(home, ".claude/plugins/data", plugin?.name ?? "plugin") };
		if (variable !== PLUGIN_ROOT) return {};
		if (plugin || owner !== ID$1) return { folder };
		return {
			folder: isNamed ? folder : void 0,
			needsPlugin: true
		};
	}
};
const claudeCode = {
	id: ID$1,
	title: "Claude Code",
	seenOn: "2.1.328",
	files: [
		{
			path: "~/.claude.json",
			general: true
		},
		{
			path: MANIFEST,
			general: true
		},
		{
			path: ".mcp.json",
			mistakenFor: [
				"mcp",
				".mcp",
				"mcp-servers",
				"mcp_servers",
				"settings",
				"settings.local"
			].map((name) => `.claude/${name}.json`)
		},
		{
			path: "~/.claude.json",
			general: true,
			maps: (root) => [[
				"projects",
				root,
				"mcpServers"
			]]
		}
	],
	dialect: {
		maps: [["mcpServers"], []],
		variables: ["${VAR}", "plugin"],
		unexpanded: ({ text }) => text,
		emptyIsSet: true,
		ruleAdvice: "Its rules on tools belong under `permissions` in `.claude/settings.json`.",
		types: [
			"stdio",
			"http",
			"streamable-http",
			"sse",
			"ws"
		],
		keys: {
			env: "env",
			headers: "headers",
			headersHelper: "headersHelper"
		},
		oauth: {
			scopes: "oauth.scopes",
			clientId: "oauth.clientId",
			port: "oauth.callbackPort",
			defaultRedirectUri: "http://localhost/callback"
		},
		checks: {
			local: {
				args: "list",
				env: "map",
				timeout: "count",
				alwaysLoad: "flag"
			},
			remote: {
				headers: "map",
				headersHelper: "text",
				oauth: "object",
				timeout: "count"
			}
		},
		refuses: {
			comment: "file",
			"trailing-comma": "file",
			"utf-16": "file",
			"top-key": "file",
			"flat-map": "file",
			"field-type": "entry",
			"unknown-type": "entry",
			"no-target": "entry",
			"untyped-url": "entry"
		}
	},
	plugins,
	offSwitch({ root, read }) {
		const settings = read(...SETTINGS_FILES).filter(isUsable);
		const state = read("~/.claude.json");
		return (server, target) => blockedAt(settings, server, target) ?? placeInList(settings, ["disabledMcpjsonServers"], server) ?? placeInList(state, [
			"projects",
			root,
			"disabledMcpServers"
		], server) ?? placeInList(state, [
			"projects",
			root,
			"disabledMcpjsonServers"
		], server);
	},
	permissionsIn: permissionsIn$1,
	strictestRuleWins: true,
	capabilities: {
		roots: { listChanged: true },
		elicitation: {
			form: {},
			url: {}
		}
	},
	headless: {
		seconds: 2,
		runs: /uses:\s*["']?anthropics\/claude-code(-base)?-action|\bclaude(-code\S*)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--print)\b/,
		waitIn(text) {
			const ms = [...text.matchAll(/CLAUDE_CODE_MCP_STARTUP_WAIT_MS["']?\s*[:=]\s*["']?(\$|\d+)/g)].at(-1)?.[1];
			return /--mcp-config[ =]["']?(\$\{\{[^}]*\}\})?\S*\.mcp\.json/.test(text) || ms === "$" ? 1e400 : Number(ms) || void 0;
		},
		advice: "CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000"
	},
	spell: spell$4,
	collision: { keeps: "first" },
	defects: {
		"no-name": "server",
		"no-input-schema": "server",
		"input-root-type": "server",
		"input-root-shape": "server",
		"null-field": "server",
		"field-type": "server",
		"icon-theme": "server",
		"bad-execution": "server",
		"output-null": "server",
		"output-not-object": "server",
		"invalid-schema": "tool",
		"odd-property-name": "tool",
		"app-only": "tool",
		"bad-header": "tool"
	},
	stops: [
		stopsAtRepeatedCursor,
		inOlderRevisions(stopsAtEmptyCursor),
		inOlderRevisions(readsPages(20))
	],
	rules: [
		refusesWireDefects({ but: ["text-before-first-reply", "log-while-listing"] }),
		needsToolsCapability,
		needsKnownRevision,
		validatesResults(isEarlyCacheHint),
		refusesNullCursor,
		refusesOverPages(64),
		dropsLongNames(128),
		startsWithin(30),
		refusesWhen(({ server }) => RESERVED.includes(server.prefix) && "the server's name is reserved")
	],
	cuts: {
		description({ description }) {
			const cut = cutsText(description);
			return cut && `${cut}, or up to 16,384 where the model loads the tool by tool search`;
		},
		instructions: cutsText
	},
	notation: {
		mcpName: /^mcp__/,
		namesIn: wordsIn,
		inProse: PREFIXED_NAME,
		refusesArguments: true,
		skipsGrant
	},
	instructions: {
		name: "CLAUDE.md",
		imports: true
	},
	projectMarkers: [".mcp.json", ".claude-plugin"],
	references: [
		{
			...SETTINGS$2,
			path: ".claude/settings.json"
		},
		{
			...SETTINGS$2,
			path: ".claude/settings.local.json"
		},
		{
			format: "prose",
			path: ".claude/CLAUDE.md",
			imports: true
		},
		{
			format: "prose",
			path: ".claude/rules/**/*.md"
		},
		...AGENT_FILES.map((kind) => ({
			...kind,
			path: `.claude/${kind.path}`
		})),
		...PLUGIN_FILES.map((kind) => ({
			...kind,
			onlyWith: ".claude-plugin",
			inPlugin: true
		}))
	],
	workflow: {
		sign: SETTINGS$2.sign,
		allow: /^(--)?allowed[-_]?tools$/i,
		deny: /^(--)?disallowed[-_]?tools$/i,
		prompt: /^((direct_|override_)?prompt|custom_instructions|--(append-)?system-prompt)$/,
		config: /^(mcp_config|--mcp-config)$/,
		settings: SETTINGS$2.lists,
		configFile: /\.mcp\.json/,
		actionServers: (uses) => /base-action|gemini/.test(uses) ? [] : ACTION_SERVERS.split(" ")
	},
	runLog: {
		description: "`stream-json` output, with its `init` message",
		sign: /"(init|tool_use|tool_result|is_error|permission_denials)"/,
		vital: /"subtype":\s*"init"|"type":\s*"result"|"(mcp_servers|permission_denials)":\s*\[|"[^"\n]{0,40}No such tool/,
		read: readSessions
	}
};
// src/clients/dialect.ts
/** An `adjust` for a client that tries a URL as Streamable HTTP only. */
function withoutSseFallback(launch) {
	return launch.transport === "stdio" ? launch : {
		...launch,
		fallback: false
	};
}
// src/clients/losses/codex-schema.ts
const MAX_BYTES = 5e3;
const PLAIN = [
	"type",
	"description",
	"enum",
	"required",
	"$ref"
];
const NESTED = [
	"items",
	"additionalProperties",
	"anyOf",
	"oneOf",
	"allOf"
];
/** The keywords that it keeps. Each `$ref` is added to `references`. */
function modelOf(schema, references) {
	if (require_support.isArray(schema)) return schema.map((item) => modelOf(item, references));
	if (!require_support.isObject(schema)) return schema;
	if (require_support.isString(schema.$ref)) references.add(schema.$ref.split("/", 3).join("/"));
	const model = {};
	for (const key of PLAIN) model[key] = schema[key];
	for (const key of NESTED) model[key] = modelOf(schema[key], references);
	if ("const" in schema) model.enum = [schema.const];
	const types = [schema.type].flat();
	if (types.includes("array")) model.items ??= { type: "string" };
	if (types.includes("object") || schema.properties) model.properties = Object.fromEntries(require_support.entriesOf(schema.properties).map(([name, property]) => [name, modelOf(property, references)]));
	return model;
}
function compactsSchema({ inputSchema }) {
	const references = /* @__PURE__ */ new Set();
	const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value) ?? "");
	let bytes = sizeOf(modelOf(inputSchema, references));
	for (const reference of references) {
		const [table = "", name = ""] = require_support.refPath(reference) ?? [];
		const definition = /^(\$defs|definitions)$/.test(table) && require_support.dig(inputSchema, [table, name]);
		if (definition) bytes += sizeOf({ [name]: modelOf(definition, references) });
	}
	return bytes > MAX_BYTES && `its schema takes about ${require_support.grouped(bytes)} bytes, and over ${require_support.grouped(MAX_BYTES)} it strips every parameter's description, and then nested detail`;
}
// src/clients/codex.ts
const NAME_LIMIT = 128;
const RUNS = /uses:\s*["']?openai\/codex-action|\bcodex(@\S+)?\s([^;&|\n]*\s)?e(xec)?\s/;
const CHECKS$3 = {
	enabled: "flag",
	required: "flag",
	startup_timeout_sec: "number",
	startup_timeout_ms: "number",
	tool_timeout_sec: "number",
	enabled_tools: "list",
	disabled_tools: "list",
	bearer_token: "absent"
};
const clean$2 = (name) => name.replace(/[^A-Za-z0-9_]/gu, "_") || "_";
const plain = (server, tool) => `mcp__${clean$2(server)}__${clean$2(tool)}`;
function hashed(server, tool) {
	const identity = [
		server,
		server,
		"",
		tool,
		tool
	].join("\0");
	const suffix = `_${require_support.hashOf("sha1", identity).slice(0, 12)}`;
	return plain(server, tool).slice(0, NAME_LIMIT - suffix.length) + suffix;
}
function serverIn(item) {
	if (!require_support.isObject(item) || !require_support.isString(item.name) || !item.tools) return [];
	const { name, toolsError: error, authStatus } = item;
	const tools = require_support.entriesOf(item.tools).map(([key, tool]) => require_model.isTool(tool) ? tool : {
		...tool,
		name: key
	});
	if (tools.length === 0 && authStatus === "notLoggedIn") return [{
		name,
		status: authStatus
	}];
	return [error && require_support.isString(error) ? {
		name,
		status: "failed",
		error
	} : {
		name,
		status: "connected",
		tools
	}];
}
/** The replies to `mcpServerStatus/list`, among any other messages. A last page ends a run. */
function readStatusPages(messages, file) {
	const pages = messages.map((message) => require_support.dig(message, ["result"]) ?? message).filter(require_support.isObject).flatMap(({ data, nextCursor }) => {
		const servers = require_support.isArray(data) ? data.flatMap(serverIn) : [];
		return require_support.isArray(data) && servers.length === data.length ? [{
			servers,
			nextCursor
		}] : [];
	});
	if (pages.every(({ servers, nextCursor }) => servers.length === 0 && nextCursor === void 0)) return [];
	if (require_support.isString(pages.at(-1)?.nextCursor)) throw new require_support.InputError(`${require_support.at({ file })} still has a \`nextCursor\`, so its list of servers is incomplete. Save every page.`);
	const seen = [];
	return pages.flatMap(({ servers, nextCursor }) => {
		seen.push(...servers);
		return require_support.isString(nextCursor) ? [] : [{ servers: seen.splice(0) }];
	});
}
const codex = {
	id: "codex",
	title: "Codex",
	seenOn: "0.169.0",
	files: [{
		path: "~/.codex/config.toml",
		general: true
	}, {
		path: ".codex/config.toml",
		general: true
	}],
	dialect: {
		maps: [["mcp_servers"]],
		variables: [],
		variableAdvice: `Name the variable in ${require_support.code("env_vars")}, or for a URL in ${require_support.code("bearer_token_env_var")} or ${require_support.code("env_http_headers")}.`,
		inherits: {
			names: /^(HOME|LOGNAME|PATH|SHELL|USER|LANG|LC_ALL|TERM|TMPDIR|TZ)$/,
			advice: `Name what it needs in the entry's ${require_support.code("env_vars")}.`
		},
		types: ["*"],
		adjust: withoutSseFallback,
		keys: {
			env: "env",
			cwd: "cwd",
			envNames: "env_vars",
			headers: "http_headers",
			headerVariables: "env_http_headers",
			bearerVariable: "bearer_token_env_var",
			enabled: "enabled",
			include: "enabled_tools",
			exclude: "disabled_tools",
			toolSettings: "tools",
			startSeconds: "startup_timeout_sec",
			startMs: "startup_timeout_ms"
		},
		oauth: {
			scopes: "scopes",
			clientId: "oauth.client_id",
			redirectUri: "oauth.callback_url",
			port: "oauth.callback_port"
		},
		checks: {
			local: {
				...CHECKS$3,
				env_vars: "list",
				cwd: "text",
				url: "absent",
				bearer_token_env_var: "absent",
				http_headers: "absent",
				env_http_headers: "absent"
			},
			remote: {
				...CHECKS$3,
				scopes: "list",
				args: "absent",
				env: "absent",
				env_vars: "absent",
				cwd: "absent"
			}
		},
		refuses: {
			"utf-16": "file",
			"top-key": "file",
			"field-type": "file",
			"no-target": "file"
		},
		trusts(entry, tool) {
			const path = [[
				"tools",
				tool,
				"approval_mode"
			], ["default_tools_approval_mode"]].find((setting) => require_support.dig(entry, setting) !== void 0);
			return path && require_support.dig(entry, path) === "approve" ? path : void 0;
		}
	},
	shapes: [{ at: ["mcp_servers"] }],
	mergesFields: true,
	capabilities: {
		experimental: { "codex/auth-change": {} },
		elicitation: {
			form: {},
			url: {}
		}
	},
	headless: {
		seconds: 1,
		runs: RUNS,
		waitIn(text, server) {
			const required = `"required":true|\\.["']?${require_support.escapeRegExp(server)}["']?\\.required\\s*=\\s*true`;
			const [, ms] = /mcp_optional_startup_grace_ms["']?\s*=\s*([\d_]+)/.exec(text) ?? [];
			if (ms === "0" || new RegExp(required).test(text)) return 1e400;
			return ms === void 0 ? void 0 : Number(ms.replaceAll("_", ""));
		},
		settingsFile: ".codex/config.toml",
		advice: "mcp_optional_startup_grace_ms = 0"
	},
	trust: {
		runs: RUNS,
		grantedBy: /\s--trust(?![\w-])|trust_level(?<!(-c|--config)[ =]["']?projects\.\\?".*)|CODEX_HOME|codex-home|(~|HOME\}?"?)\/\.codex\b|\bmcp add\b|mcp_servers\S*\.(command|url)|\[mcp_servers/,
		files: [".codex/config.toml"],
		advice: `If the checkout is safe, pass ${require_support.code("--trust")}.`
	},
	spell: (server, tool) => plain(server, tool).length > NAME_LIMIT ? hashed(server, tool) : plain(server, tool),
	spellOnCollision: hashed,
	defects: {
		"no-name": "server",
		"no-input-schema": "server",
		"field-type": "server",
		"output-not-object": "server",
		"icon-theme": "server",
		"unreadable-schema": "tool",
		"app-only": "tool"
	},
	rules: [
		refusesWhen(({ server }) => /[^\w:@/.-]/.test(server.name) && `it starts only servers whose names are made of ${require_support.code("A-Za-z0-9_:@/.-")}`),
		needsOlderRevision,
		refusesWireDefects({ but: ["log-while-listing", "extra-key"] }),
		validatesResults(({ isNull, field }) => isNull || field.includes(".capabilities.tasks")),
		refusesAnswer("no-message-in-200"),
		parsesStrictly,
		refusesEmptyLastCursor,
		refusesRepeatedCursor,
		refusesOverPages(100),
		refusesOverTools(2048),
		startsWithin(30),
		neverListsAgain
	],
	cuts: { schema: compactsSchema },
	notation: { inProse: PREFIXED_NAME },
	references: [
		...skillsIn(".agents"),
		...skillsIn(".codex"),
		{
			format: "settings",
			path: ".codex/config.toml",
			sign: /\btools\b/,
			lists: [{
				at: [
					"mcp_servers",
					SERVER,
					"tools"
				],
				inKeys: true
			}]
		},
		{
			format: "settings",
			path: ".codex/agents/*.toml",
			hasProse: true,
			lists: [
				{
					at: [
						"mcp_servers",
						SERVER,
						"tools"
					],
					inKeys: true
				},
				{
					at: [
						"mcp_servers",
						SERVER,
						"enabled_tools"
					],
					allows: "selection"
				},
				{
					at: [
						"mcp_servers",
						SERVER,
						"disabled_tools"
					],
					role: "deny"
				}
			],
			refine: ({ value }) => ({ ownServers: require_support.entriesOf(require_support.dig(value, ["mcp_servers"])).filter(([, entry]) => require_support.dig(entry, ["command"]) ?? require_support.dig(entry, ["url"])).map(([name]) => name) })
		},
		{
			format: "settings",
			path: ".codex/hooks.json",
			sign: /mcp_/,
			lists: [{
				at: [...TOOL_HOOKS, "matcher"],
				role: "hook",
				syntax: "regex"
			}],
			clients: ["codex", "claude-code"]
		}
	],
	runLog: {
		description: "`mcpServerStatus/list` reply",
		sign: /"data"/,
		vital: /"result":\s*\{\s*"data"|"(toolsError|authStatus)"|"data":\s*\[\s*\{\s*"name"/,
		read: readStatusPages
	}
};
// src/clients/losses/json-schema.ts
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";
const TYPES$1 = new Set("null boolean object array number string integer".split(" "));
const isTypeName = (value) => TYPES$1.has(value);
const isSchema = (value) => require_support.isObject(value) || typeof value === "boolean";
const isDistinct = (list) => list.length < 2 || new Set(list).size === list.length;
const TEXT = [require_support.isString, "a string"];
const ID = [(value) => require_support.isString(value) && !/#./.test(value), "a URI with no fragment"];
const NUMBER = [(value) => typeof value === "number", "a number"];
const POSITIVE = [(value) => typeof value === "number" && value > 0, "a number above 0"];
const COUNT = [(value) => Number.isInteger(value) && Number(value) >= 0, "a count"];
const FLAG = [(value) => typeof value === "boolean", "true or false"];
const LIST = [require_support.isArray, "a list"];
const SCHEMA = [isSchema, "a schema"];
const SCHEMA_LIST = [(value) => require_support.isArray(value) && value.length > 0 && value.every(isSchema), "a list of schemas"];
const SCHEMA_MAP = [(value) => require_support.isObject(value) && Object.values(value).every(isSchema), "a map of schemas"];
const TYPE = [(value) => isTypeName(value) || require_support.isArray(value) && value.length > 0 && value.every(isTypeName) && isDistinct(value), "a JSON type"];
const NAMES = [(value) => require_support.isStrings(value) && isDistinct(value), "a list of distinct names"];
const all = (keywords, check) => keywords.split(" ").map((keyword) => [keyword, check]);
const KEYWORDS = new Map([
	...all("type", TYPE),
	...all("required", NAMES),
	...all("$id", ID),
	...all("$ref $comment title description pattern format", TEXT),
	...all("minimum maximum exclusiveMinimum exclusiveMaximum", NUMBER),
	...all("multipleOf", POSITIVE),
	...all("minLength maxLength minItems maxItems minProperties maxProperties", COUNT),
	...all("uniqueItems deprecated readOnly writeOnly", FLAG),
	...all("enum examples", LIST),
	...all("items contains additionalProperties propertyNames not if then else", SCHEMA),
	...all("unevaluatedItems unevaluatedProperties", SCHEMA),
	...all("allOf anyOf oneOf prefixItems", SCHEMA_LIST),
	...all("properties patternProperties dependentSchemas $defs definitions", SCHEMA_MAP)
]);
/** Visits each keyword of a schema and of those inside it. `path` is only valid during a visit. */
function walkSchema(schema, path, visit, follows) {
	if (!require_support.isObject(schema)) return;
	for (const keyword in schema) {
		const value = schema[keyword];
		path.push(keyword);
		visit(keyword, value, schema, path);
		const check = typeof value === "object" && follows?.(keyword) !== false && KEYWORDS.get(keyword);
		if (check === SCHEMA && !require_support.isArray(value)) walkSchema(value, path, visit, follows);
		else if (check === SCHEMA || check === SCHEMA_LIST || check === SCHEMA_MAP) for (const key in value) {
			path.push(require_support.isArray(value) ? Number(key) : key);
			walkSchema(value[key], path, visit, follows);
			path.pop();
		}
		path.pop();
	}
}
const FOLLOWED = new Set("properties items additionalProperties allOf anyOf oneOf".split(" "));
/** As `walkSchema`, but only the parts that describe a value: definitions count once referred to. */
function walkUsedParts(root, name, visit) {
	const references = /* @__PURE__ */ new Set(["#"]);
	const follows = (keyword) => FOLLOWED.has(keyword);
	const note = (keyword, value, schema, path) => {
		if (keyword === "$ref" && require_support.isString(value) && value.startsWith("#/")) references.add(value);
		visit(keyword, value, schema, path);
	};
	for (const reference of references) {
		const keys = require_support.refPath(reference) ?? [];
		walkSchema(require_support.dig(root, keys), [name, ...keys], note, follows);
	}
}
/** What a keyword's value should have been, if it is not valid in draft 2020-12. */
function wantedInstead(keyword, value) {
	const check = KEYWORDS.get(keyword);
	return check && !check[0](value) ? check[1] : void 0;
}
function isDraft2020(schema) {
	const dialect = schema.$schema ?? DRAFT_2020;
	return dialect === DRAFT_2020 || dialect === `${DRAFT_2020}#`;
}
/** Whether a keyword that is invalid in draft 2020-12 is so in every draft since 4. */
function isInvalidInAnyDraft(keyword) {
	return [
		"type",
		"required",
		"properties",
		"enum",
		"description"
	].includes(keyword);
}
/** Whether a `$ref` is a JSON Pointer into its own schema, with nothing at its end. */
function leadsNowhere(reference, root) {
	return require_support.dig(root, require_support.refPath(reference) ?? []) === void 0 && !JSON.stringify(Object.values(root)).includes("\"$id\":\"");
}
/** The first problem in an input schema, with its place. */
function firstInSchema(schema, check) {
	let first;
	walkSchema(schema, ["inputSchema"], (keyword, value, parent, path) => {
		const problem = first === void 0 && check(keyword, value, parent, path);
		if (problem) first = `${require_support.code(require_support.pathText(path))} ${problem}`;
	});
	return first;
}
const arrayWithoutItems = (keyword, value, { items }) => keyword === "type" && value === "array" && !items && `is an array with no ${require_support.code("items")}`;
// src/clients/vscode.ts
const TOOL_SETS = "agent browser edit execute new read runCommands runNotebooks runTasks search todo vscode web".split(" ");
/** The servers that Copilot's cloud agent has by itself. */
const CLOUD_SERVERS = ["github", "playwright"];
/** VS Code names a server's tool set so: `My Docs` is `my-docs`. See microsoft/vscode#278152. */
const toolSetOf = (server) => server.toLowerCase().replace(/\s+/g, "-");
const EDITOR_NOTATION = {
	inCodeSpan: /(?<=`)[\w.-]+\/[\w./-]+(?=`)/g,
	builtIn: [...TOOL_SETS, ..."changes codebase fetch memory problems shell usages".split(" ")],
	sharedServers: TOOL_SETS
};
/** An agent, prompt or chat mode. Its `target` says where it runs. */
const EDITOR_AGENT = {
	format: "agent",
	lists: [{
		at: ["tools"],
		allows: "selection"
	}],
	refineKeys: ["target"],
	refine(tree) {
		const target = stringAt(tree, ["target"]);
		if (target === "vscode") return { clients: ["vscode"] };
		return target === "github-copilot" ? {
			ownServers: CLOUD_SERVERS,
			lists: [{ at: ["tools"] }]
		} : {};
	}
};
/** It expands `~`, adds an entry's `PATH` to its own, and tries SSE even for `"type": "http"`. */
function adjust(launch, io) {
	if (launch.transport !== "stdio") return {
		...launch,
		fallback: launch.transport === "http"
	};
	const { command, args, env } = launch;
	const fromHome = (word) => word.replace(/^~(?=$|[/\\])/, () => io.home);
	const PATH = [io.env.PATH, env.PATH].filter(Boolean).join(node_path.default.delimiter);
	return {
		...launch,
		command: fromHome(command),
		args: args.map(fromHome),
		env: env.PATH === void 0 ? env : {
			...env,
			PATH
		}
	};
}
const spell$3 = (server, tool) => `${server}/${tool.replace(/[^\w-]/g, "_")}`;
const vscode = {
	id: "vscode",
	title: "VS Code",
	files: [
		{ path: "~/.config/Code/User/mcp.json" },
		{ path: "~/Library/Application Support/Code/User/mcp.json" },
		{ path: "~/AppData/Roaming/Code/User/mcp.json" },
		{
			path: ".vscode/settings.json",
			general: true,
			maps: () => [["mcp", "servers"]]
		},
		{ path: ".vscode/mcp.json" }
	],
	dialect: {
		maps: [["servers"]],
		variables: [
			"${env:VAR}",
			"${input:id}",
			"${workspaceFolder}"
		],
		types: [
			"stdio",
			"http",
			"sse"
		],
		keys: {
			env: "env",
			cwd: "cwd",
			envFile: "envFile",
			headers: "headers"
		},
		oauth: {
			clientId: "oauth.clientId",
			defaultRedirectUri: "http://127.0.0.1:33418/"
		},
		adjust,
		refuses: {
			"top-key": "unobserved",
			"unknown-type": "unobserved"
		}
	},
	shapes: [
		{ at: ["servers"] },
		{ at: [
			"customizations",
			"vscode",
			"mcp",
			"servers"
		] },
		{ at: ["mcp", "servers"] },
		{ at: ["mcp", "mcpServers"] }
	],
	capabilities: {
		roots: { listChanged: true },
		sampling: {},
		elicitation: {
			form: {},
			url: {}
		}
	},
	spell: spell$3,
	collision: {
		keeps: "last",
		by: (server, tool) => spell$3(server, tool.slice(0, 58))
	},
	rules: [
		needsOlderRevision,
		refusesNullCursor,
		refusesEmptyLastCursor,
		dropsEach(having("invalid-in-draft", "app-only")),
		dropsEach(({ inputSchema }) => firstInSchema(inputSchema, arrayWithoutItems))
	],
	total: {
		tools: 128,
		beyond: "it does not pass them all on"
	},
	notation: {
		...EDITOR_NOTATION,
		inProse: /(?<=#tool:)[\w./-]*[A-Za-z\d](?=\.?(?:[\s`,;:)]|$))/g,
		alias: toolSetOf,
		takesBareNames: true,
		alsoReads: ["claude-code"]
	},
	references: [
		{
			format: "prose",
			path: ".github/copilot-instructions.md"
		},
		{
			format: "prose",
			path: ".github/instructions/**/*.instructions.md"
		},
		{
			...EDITOR_AGENT,
			path: ".github/prompts/*.prompt.md"
		},
		{
			...EDITOR_AGENT,
			path: ".github/chatmodes/*.chatmode.md"
		}
	]
};
// src/clients/copilot-cli.ts
function clean$1(name) {
	const dashed = name.replace(/[^\w\u{80}-\u{10ffff}-]/gu, "-");
	return /[^ -~]/.test(dashed) ? (0, node_url.domainToASCII)(dashed) || dashed : dashed;
}
const uncut = (server, tool) => `${clean$1(server)}-${clean$1(tool)}`;
const CHECKS$2 = {
	tools: "list",
	excludeTools: "list",
	disabled: "flag",
	timeout: "count"
};
const BUILT_IN_RULE = /^(shell|write|read|url|memory|github|github-mcp-server)(\(|$)/;
/** The rules in a flag's value, such as `docs(search)` and `docs`. */
function rulesIn(text) {
	return spotsOf(text, /[^\s,()]+(\([^()]*\))?/g).filter(({ word }) => /^[\w./-]+(\([\w.-]+\))?$/.test(word) && !BUILT_IN_RULE.test(word));
}
const copilotCli = {
	id: "copilot-cli",
	title: "Copilot CLI",
	seenOn: "1.0.102",
	files: [{ path: "~/.copilot/mcp-config.json" }, {
		path: ".github/mcp.json",
		unless: ".mcp.json"
	}],
	dialect: {
		maps: [["mcpServers"], []],
		variables: ["${VAR}", "$VAR"],
		unexpanded: ({ text }) => text,
		emptyIsSet: true,
		types: [
			"local",
			"stdio",
			"http",
			"streamable-http",
			"sse"
		],
		keys: {
			env: "env",
			cwd: "cwd",
			headers: "headers",
			disabled: "disabled",
			include: "tools",
			exclude: "excludeTools"
		},
		oauth: { clientId: "oauthClientId" },
		includeAll: "*",
		checks: {
			local: {
				...CHECKS$2,
				args: "list",
				env: "map",
				cwd: "text"
			},
			remote: {
				...CHECKS$2,
				headers: "map"
			}
		},
		refuses: {
			bom: "file",
			"utf-16": "file",
			comment: "file",
			"trailing-comma": "file",
			"top-key": "file",
			"field-type": "entry",
			"unknown-type": "entry",
			"no-target": "entry"
		}
	},
	offSwitch({ read }) {
		const settings = read("~/.copilot/settings.json");
		return (server) => placeInList(settings, ["disabledMcpServers"], server);
	},
	capabilities: {
		sampling: {},
		elicitation: {
			form: {},
			url: {}
		}
	},
	trust: {
		runs: /\bcopilot(@\S+)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--prompt)\b/,
		grantedBy: /(PROMPT_MODE_WORKSPACE_MCP|COPILOT_ALLOW_ALL)["']?\s*[:=]\s*["']?(true|\$)|trusted_?folders|mcp-config|\bmcp add\b/i,
		files: [".mcp.json", ".github/mcp.json"],
		advice: `If the checkout is safe, set ${require_support.code("GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP=true")}.`
	},
	spell: (server, tool) => uncut(server, tool).slice(0, 64),
	collision: {
		keeps: "last",
		by: uncut
	},
	defects: {},
	rules: [
		refusesWireDefects({ but: [
			"text-before-first-reply",
			"log-while-listing",
			"extra-key",
			"null-error"
		] }),
		validatesResults(({ isNull, field }) => isNull || field.includes(".capabilities.tasks"), ({ field }, { modern }) => !modern && field.startsWith("tools/list")),
		refusesAnswer("text-in-200"),
		parsesStrictly,
		refusesEmptyLastCursor,
		refusesRepeatedCursor,
		refusesOverPages(1e3),
		startsWithin(60)
	],
	notation: {
		spell: (server, tool) => `${server}/${tool}`,
		alsoSpells: vscode.spell,
		inCodeSpan: EDITOR_NOTATION.inCodeSpan,
		alias: (server, clients) => clients.includes(vscode.id) ? toolSetOf(server) : server,
		takesBareNames: true,
		alsoReads: ["vscode", "claude-code"],
		builtIn: [...EDITOR_NOTATION.builtIn, ...CLOUD_SERVERS],
		sharedServers: [...EDITOR_NOTATION.sharedServers, ...CLOUD_SERVERS]
	},
	otherNotation: {
		spell: (server, tool) => `${server}(${tool})`,
		namesIn: rulesIn,
		alsoReads: ["claude-code"]
	},
	references: [...skillsIn(".github"), {
		...EDITOR_AGENT,
		path: ".github/agents/*.md"
	}],
	workflow: {
		sign: /--(allow|deny)-tool/,
		allow: /^--allow-tool$/,
		deny: /^--deny-tool$/,
		config: /^--additional-mcp-config$/,
		configFile: /mcp-config\.json/
	}
};
// src/clients/notation.ts
/** After a client's id, it stands for that client with its `otherNotation`. */
const OTHER_NOTATION = ":other";
// src/clients/cursor.ts
const dropsLongPairs = dropsEach(({ name }, { server }) => {
	const length = server.name.length + name.length;
	return length > 60 && `its name and the server's have ${length} characters, and the limit is 60`;
});
/** It takes a whole command line in `command`, as in `npx @playwright/mcp@latest`. */
function splitCommand(launch) {
	if (launch.transport !== "stdio" || require_support.isFile(node_path.default.resolve(launch.cwd, launch.command))) return launch;
	const [command = "", ...args] = (launch.command.match(/("[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
	return {
		...launch,
		command,
		args: [...args, ...launch.args]
	};
}
const spellInRule = (server, tool) => `Mcp(${server}:${tool})`;
const RULES$1 = ["allow", "deny"].map((role) => ({
	at: ["permissions", role],
	role
}));
const ALLOWLIST = [{ at: ["mcpAllowlist"] }];
const cursor = {
	id: "cursor",
	title: "Cursor",
	files: [{ path: "~/.cursor/mcp.json" }, { path: ".cursor/mcp.json" }],
	dialect: {
		maps: [["mcpServers"]],
		variables: ["${env:VAR}", "${workspaceFolder}"],
		types: ["*"],
		keys: {
			env: "env",
			envFile: "envFile",
			headers: "headers"
		},
		oauth: {
			scopes: "auth.scopes",
			clientId: "auth.CLIENT_ID",
			clientSecret: "auth.CLIENT_SECRET",
			defaultRedirectUri: "http://localhost:8787/callback"
		},
		adjust: splitCommand,
		refuses: { "top-key": "unobserved" }
	},
	permissionsIn({ read }) {
		const rules = read(".cursor/cli.json").flatMap((settings) => itemsIn(settings, RULES$1));
		const allowed = read("~/.cursor/permissions.json", ".cursor/permissions.json").flatMap((settings) => itemsIn(settings, ALLOWLIST)).map((item) => ({
			...item,
			text: `Mcp(${item.text})`
		}));
		return firstRuleIn(strictestFirst([...rules, ...allowed]), { spell: spellInRule });
	},
	spell: (server, tool) => `${server}:${tool}`,
	rules: [dropsLongPairs],
	notation: {
		spell: spellInRule,
		namesIn: (text) => spotsOf(text, /^Mcp\([^\s(),]+\)$/g)
	},
	otherNotation: { mcpName: /:/ },
	references: [
		...skillsIn(".cursor"),
		{
			format: "prose",
			path: ".cursor/rules/**/*.{md,mdc}"
		},
		{
			format: "settings",
			path: ".cursor/cli.json",
			sign: /Mcp\(/,
			lists: RULES$1
		},
		{
			format: "settings",
			path: ".cursor/permissions.json",
			sign: /mcpAllowlist/,
			lists: ALLOWLIST,
			clients: [`cursor${OTHER_NOTATION}`]
		}
	]
};
// src/clients/gemini-cli.ts
function spell$2(server, tool) {
	const joined = `${server}_${tool}`;
	const name = (joined.startsWith("mcp_") ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, "_");
	return name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
}
const MCP_NAME = /^mcp_(?!_)/;
const BUILT_IN$1 = `google_web_search list_directory read_file read_many_files run_shell_command
  save_memory search_file_content web_fetch write_file write_todos`;
const CHECKS$1 = {
	includeTools: "list",
	excludeTools: "list",
	timeout: "number"
};
const TOOL_RULES = [
	{ at: ["tools", "allowed"] },
	{
		at: ["tools", "exclude"],
		role: "deny"
	},
	{ at: ["allowedTools"] },
	{
		at: ["excludeTools"],
		role: "deny"
	}
];
const SETTINGS$1 = [...TOOL_RULES, {
	at: [...TOOL_HOOKS, "matcher"],
	role: "hook",
	syntax: "regex"
}];
/** It passes a `null` in `env` on as text, and prefers a URL to a command if no `type` decides. */
function normalize({ command, ...entry }) {
	const isRemote = entry.type === void 0 && (entry.url ?? entry.httpUrl) !== void 0;
	const variables = require_support.entriesOf(entry.env).map(([name, value]) => [name, value ?? "null"]);
	return {
		...entry,
		...command !== void 0 && !isRemote && { command },
		...require_support.isObject(entry.env) && { env: Object.fromEntries(variables) }
	};
}
/** A policy's rule names tools in full, or a server and its bare tools, or a whole server. */
function policyRules(tree) {
	return { lists: childrenOf(tree, ["rule"]).map((rule) => {
		const role = roleOf$1(require_support.dig(tree.value, [...rule, "decision"]));
		const server = stringAt(tree, [...rule, "mcpName"]);
		const isServer = require_support.dig(tree.value, [...rule, "toolName"]) === void 0;
		return {
			at: [...rule, isServer ? "mcpName" : "toolName"],
			role,
			server,
			isServer
		};
	}) };
}
/**
* `tools.exclude` keeps a tool from the model. So does `tools.core`, if no list names that tool.
* Its only wildcards stand for all tools, all MCP tools, or all of one server's.
*/
function hidingRules({ layers }) {
	const rulesUnder = (...keys) => layers.flatMap((layer) => keys.flatMap((key) => itemsIn(layer, [{ at: ["tools", key] }])));
	const excluded = new Map(rulesUnder("exclude").map(({ text, place }) => [text, place]));
	const kept = new Set(rulesUnder("core", "allowed", "confirmationRequired").map(({ text }) => require_model.withoutArguments(text)));
	const core = layers.findLast(({ value }) => require_support.isArray(require_support.dig(value, ["tools", "core"])));
	if (excluded.size === 0 && !core) return;
	return (server, tool) => {
		const names = [
			spell$2(server, tool),
			`mcp_${server}_*`,
			"mcp_*",
			"*"
		];
		const [place] = [...names, tool].flatMap((name) => excluded.get(name)?.() ?? []);
		if (place) return {
			role: "deny",
			hidesTool: true,
			place
		};
		if (!core || names.some((name) => kept.has(name))) return;
		return {
			role: "deny",
			hidesTool: true,
			reason: `neither it nor ${require_support.code(`mcp_${server}_*`)} is named by ${require_support.code("tools.core")}`,
			place: core.placeOf(["tools", "core"])
		};
	};
}
function permissionsIn(sources) {
	const hiding = hidingRules(sources);
	const onCall = firstRuleIn(strictestFirst(sources.layers.flatMap((layer) => itemsIn(layer, TOOL_RULES)).filter(({ text, role }) => MCP_NAME.test(text) || role === "deny" && text === "*")), { spell: spell$2 });
	if (!hiding) return onCall;
	return (server, tool) => hiding(server, tool) ?? onCall?.(server, tool);
}
const geminiCli = {
	id: "gemini-cli",
	title: "Gemini CLI",
	seenOn: "0.61.0",
	files: [{
		path: "~/.gemini/settings.json",
		general: true
	}, {
		path: ".gemini/settings.json",
		general: true
	}],
	dialect: {
		maps: [["mcpServers"]],
		variables: ["${VAR}", "$VAR"],
		unexpanded: ({ text, field }) => field === "env" && text.startsWith("$") ? "" : text,
		emptyIsSet: true,
		inherits: {
			names: /^(HOME|LOGNAME|PATH|SHELL|USER|LANG|TERM|TMPDIR|GEMINI_CLI_\w+)$/,
			advice: `It keeps back what looks like a secret, and in GitHub Actions nearly all else. Put what the server needs in the entry's ${require_support.code("env")}, as ${require_support.code("\"NAME\": \"$NAME\"")}.`
		},
		types: ["*"],
		keys: {
			env: "env",
			cwd: "cwd",
			headers: "headers",
			httpUrl: "httpUrl",
			include: "includeTools",
			exclude: "excludeTools",
			startMs: "timeout"
		},
		oauth: {
			scopes: "oauth.scopes",
			clientId: "oauth.clientId",
			clientSecret: "oauth.clientSecret",
			redirectUri: "oauth.redirectUri",
			defaultRedirectUri: "http://localhost:7777/oauth/callback"
		},
		normalize,
		checks: {
			local: CHECKS$1,
			remote: CHECKS$1
		},
		refuses: {
			bom: "file",
			"utf-16": "file",
			"top-key": "file",
			"trailing-comma": "file",
			"field-type": "unobserved",
			"field-type:env": "entry",
			"field-type:includeTools": "entry"
		},
		trusts: (entry) => require_support.dig(entry, ["trust"]) === true ? ["trust"] : void 0
	},
	shapes: [{
		at: ["mcpServers"],
		when: (file) => ["allowed", "excluded"].some((key) => require_support.isArray(require_support.dig(file, ["mcp", key])))
	}],
	offSwitch({ layers, read }) {
		const allowing = layers.findLast(({ value }) => {
			const allowed = require_support.dig(value, ["mcp", "allowed"]);
			return require_support.isArray(allowed) && allowed.length > 0;
		});
		const enablement = read("~/.gemini/mcp-server-enablement.json");
		return (server) => {
			if (allowing && !placeInList([allowing], ["mcp", "allowed"], server)) return allowing.placeOf(["mcp", "allowed"]);
			const flag = [server.toLowerCase(), "enabled"];
			return placeInList(layers, ["mcp", "excluded"], server) ?? placeInList(layers, ["mcp", "excluded"], "*") ?? enablement.find(({ value }) => require_support.dig(value, flag) === false)?.placeOf(flag);
		};
	},
	capabilities: { roots: { listChanged: true } },
	listsResources: true,
	trust: {
		runs: /uses:\s*["']?google-github-actions\/run-gemini-cli|\bgemini(-cli(@\S+)?)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--prompt|--yolo)\b|\bgemini -y\b|\|[ \t]*gemini\s/,
		grantedBy: /GEMINI_CLI_TRUST_WORKSPACE["']?\s*[:=]\s*["']?(true|\$)|trustedFolders|TRUSTED_FOLDERS|folderTrust|(~|HOME\}?"?)\/\.gemini\b/,
		files: [".gemini/settings.json"],
		advice: `If the checkout is safe, set ${require_support.code("GEMINI_CLI_TRUST_WORKSPACE=true")}.`
	},
	permissionsIn,
	spell: spell$2,
	collision: { keeps: "last" },
	defects: {
		"no-name": "server",
		"no-input-schema": "server",
		"input-root-type": "server",
		"input-root-shape": "server",
		"boolean-property": "server",
		"property-not-schema": "server",
		"null-field": "server",
		"field-type": "server",
		"output-null": "server",
		"output-not-object": "server",
		"output-root-type": "server",
		"output-root-shape": "server",
		"empty-name": "tool"
	},
	stops: [readsPages(1)],
	rules: [
		needsOlderRevision,
		refusesWireDefects(),
		refusesAnswer("reply-to-notification"),
		needsToolsCapability,
		needsKnownRevision,
		validatesResults(isEarlyCacheHint, isListForOpenObject, ({ field }) => /\.capabilities\.(tasks|extensions)|\.serverInfo\.(description|icons.*theme)/.test(field)),
		refusesNullCursor,
		startsWithin(600),
		refusesWhen(({ listing }) => firstPageProblem(listing, "prompts") ?? firstPageProblem(listing, "resources") ?? false)
	],
	notation: {
		mcpName: MCP_NAME,
		inProse: /(?<![\w-])mcp_(?!_)[\w-]+/g,
		isAmbiguous: true,
		builtIn: BUILT_IN$1.split(/\s+/)
	},
	instructions: {
		name: "GEMINI.md",
		imports: true
	},
	references: [
		...skillsIn(".gemini"),
		{
			format: "settings",
			path: ".gemini/settings.json",
			sign: /mcp_/,
			lists: SETTINGS$1
		},
		{
			format: "settings",
			path: ".gemini/policies/*.toml",
			sign: /mcp/,
			refine: policyRules
		},
		{
			format: "agent",
			path: ".gemini/agents/*.md",
			toolsKey: "tools",
			sign: /mcp/,
			lists: [{
				at: ["tools"],
				allows: "selection"
			}]
		},
		{
			format: "prose",
			path: ".gemini/commands/**/*.toml"
		}
	],
	workflow: {
		sign: /mcp_|(in|ex)cludeTools/,
		allow: /^(--)?allowed[-_]?tools$/i,
		deny: /^(--)?disallowed[-_]?tools$/i,
		settings: [
			...SETTINGS$1,
			{ at: [
				"mcpServers",
				SERVER,
				"includeTools"
			] },
			{
				at: [
					"mcpServers",
					SERVER,
					"excludeTools"
				],
				role: "deny"
			}
		],
		configFile: /\.gemini\/settings\.json/
	}
};
// src/clients/gptme.ts
const ENABLED = ["mcp", "enabled"];
/** A URL with no transport is SSE if its path ends in `/sse`. */
function withTransport(entry) {
	const { command, url } = entry;
	return command === void 0 && require_support.isString(url) && /\/sse\/?(\?|$)/.test(url) ? {
		transport: "sse",
		...entry
	} : entry;
}
const gptme = {
	id: "gptme",
	title: "gptme",
	files: [{
		path: "~/.config/gptme/config.toml",
		general: true
	}, {
		path: "gptme.toml",
		general: true
	}],
	dialect: {
		maps: [["mcp", "servers"]],
		variables: [],
		types: ["*"],
		adjust: withoutSseFallback,
		normalize: withTransport,
		keys: {
			env: "env",
			headers: "headers",
			transport: "transport",
			enabled: "enabled"
		},
		isList: true,
		faultIn: (file) => require_support.dig(file, ENABLED) === void 0 ? ["not-enabled", ENABLED] : void 0,
		refuses: { "top-key": "unobserved" }
	},
	shapes: [{
		at: ["mcp", "servers"],
		when: (file) => require_support.isArray(require_support.dig(file, ["mcp", "servers"]))
	}],
	offSwitch({ layers }) {
		const deciding = layers.findLast(({ value }) => require_support.dig(value, ENABLED) !== void 0);
		return () => require_support.dig(deciding?.value, ENABLED) === false ? deciding?.placeOf(ENABLED) : void 0;
	},
	spell: (server, tool) => `${server}.${tool}`,
	stops: [readsPages(1)]
};
// src/clients/spec.ts
/** For a source that is no client's own: reads every dialect's fields, and refuses nothing. */
const spec = {
	id: require_model.SPEC,
	title: "A client that follows the specification",
	files: [],
	dialect: {
		maps: [["mcpServers"], []],
		variables: [
			"${VAR}",
			"${env:VAR}",
			"${input:id}",
			"${workspaceFolder}",
			"plugin"
		],
		types: ["*"],
		keys: "any"
	},
	spell: (server, tool) => `${server}/${tool}`
};
// src/clients/junie.ts
const junie = {
	id: "junie",
	title: "Junie",
	files: [{ path: "~/.junie/mcp/mcp.json" }, {
		path: ".junie/mcp/mcp.json",
		general: true
	}],
	dialect: {
		maps: [["mcpServers"]],
		variables: [],
		types: ["*"],
		keys: {
			env: "env",
			headers: "headers",
			enabled: "enabled",
			disabled: "disabled"
		},
		refuses: { "top-key": "unobserved" }
	},
	spell: spec.spell,
	references: [{
		format: "prose",
		path: ".junie/guidelines.md"
	}]
};
// src/clients/opencode-agents.ts
const PRIMARY_AGENTS = ["build", "plan"];
const AGENT_FOLDERS = [
	"agent",
	"agents",
	"mode",
	"modes"
];
const AGENT_KEYS = [
	"name",
	"mode",
	"hidden",
	"disable",
	"tools",
	"permission"
];
function roleOf(action) {
	if (action === false || action === "deny") return "deny";
	return action === "ask" ? "ask" : "allow";
}
/** Merges as the config's layers do: a key keeps its first position, and takes its last value. */
function mergedRules(maps) {
	const byGlob = /* @__PURE__ */ new Map();
	for (const { tree, path } of maps) {
		const isForAll = require_support.isString(require_support.dig(tree.value, path));
		for (const entry of isForAll ? [path] : childrenOf(tree, path)) {
			const glob = isForAll ? "*" : keyOf(entry);
			const isNested = require_support.isObject(require_support.dig(tree.value, entry));
			const lower = byGlob.get(glob);
			const rules = isNested && lower?.isNested ? lower.rules : /* @__PURE__ */ new Map();
			for (const action of isNested ? childrenOf(tree, entry) : [entry]) {
				const pattern = isNested ? keyOf(action) : "*";
				const role = roleOf(require_support.dig(tree.value, action));
				rules.set(pattern, {
					glob,
					pattern,
					role,
					place: () => tree.placeOf(action)
				});
			}
			byGlob.set(glob, {
				isNested,
				rules
			});
		}
	}
	return [...byGlob.values()].flatMap(({ rules }) => [...rules.values()]);
}
function under(key, { tree, path }) {
	return {
		tree,
		path: [...path, key]
	};
}
function agentsIn(tree, key) {
	return require_support.entriesOf(require_support.dig(tree.value, [key])).map(([name]) => ({
		tree,
		path: [key, name],
		name,
		isMode: key === "mode"
	}));
}
/** The Markdown agents in a config folder that may have one of these names, or else all of them. */
function agentFiles(folder, sources, names) {
	const sign = names ? new RegExp(`^name:\\s*["']?(${names.map(require_support.escapeRegExp).join("|")})["']?(\\s|$)`, "m") : /^\s*---/;
	const agents = [];
	for (const kind of AGENT_FOLDERS) {
		const top = `${folder}${kind}/`;
		const isMode = kind.startsWith("mode");
		const files = require_support.unique([...(names ?? []).map((name) => `${top}${name}.md`), ...sources.find(`${top}${isMode ? "" : "**/"}*.md`, sign)]);
		for (const tree of sources.readFrontMatter(files, AGENT_KEYS)) {
			const name = stringAt(tree, ["name"]) ?? tree.file.slice(top.length, -3);
			agents.push({
				tree,
				path: [],
				name,
				isMode
			});
		}
	}
	return agents;
}
function canStart(blocks) {
	const valueOf = (key) => blocks.map(({ tree, path, isMode }) => key === "mode" && isMode ? "primary" : require_support.dig(tree.value, [...path, key])).findLast((value) => value !== void 0);
	return valueOf("disable") !== true && valueOf("hidden") !== true && valueOf("mode") !== "subagent";
}
function rulingsOf(all, spell) {
	const rules = all.filter(({ glob }) => /^[\w*?-]+$/.test(glob)).reverse();
	if (rules.length === 0) return;
	const finderOf = (candidates) => {
		const firstMatch = require_support.firstMatchOf(candidates.map(({ glob }) => glob));
		return (name) => candidates[firstMatch(name)];
	};
	const forName = finderOf(rules);
	const forCall = finderOf(rules.filter(({ pattern }) => pattern === "*"));
	return (server, tool) => {
		const name = spell(server, tool);
		const rule = forCall(name);
		if (!rule) return;
		const hidesTool = rule.role === "deny" && rule === forName(name);
		return {
			role: rule.role,
			place: rule.place(),
			isExact: rule.glob === name,
			hidesTool
		};
	};
}
/** `layout` has the config files and the folders of agents, such as `.opencode/`, lowest first. */
function defaultAgentRulings(sources, layout, spell) {
	const isFolder = (path) => path.endsWith("/");
	const configAt = (path) => sources.layers.find(({ file }) => file === path) ?? sources.read(path);
	const parts = [...layout.flatMap((path) => isFolder(path) ? path : configAt(path)), ...sources.layers.filter(({ file }) => !layout.includes(file))];
	const configs = parts.filter((part) => typeof part !== "string");
	const chosen = configs.map((tree) => stringAt(tree, ["default_agent"])).findLast(require_support.isString);
	const firstThatStarts = (names) => {
		const blocks = [...parts.map((part) => require_support.isString(part) ? agentFiles(part, sources, names) : agentsIn(part, "agent")).flat(), ...configs.flatMap((tree) => agentsIn(tree, "mode"))];
		return (names ?? require_support.unique(blocks.map(({ name }) => name))).map((name) => blocks.filter((block) => block.name === name)).find(canStart);
	};
	let agent;
	for (const name of chosen === void 0 ? PRIMARY_AGENTS : [chosen]) agent ??= firstThatStarts([name]);
	if (chosen === void 0) agent ??= firstThatStarts();
	const keys = ["tools", "permission"];
	const shared = keys.flatMap((key) => configs.map((tree) => ({
		tree,
		path: [key]
	})));
	const own = (agent ?? []).flatMap((block) => keys.map((key) => under(key, block)));
	return rulingsOf([...mergedRules(shared), ...mergedRules(own)], spell);
}
// src/clients/opencode.ts
const BUILT_IN = `apply_patch bash codesearch doom_loop edit external_directory glob grep list lsp
  patch plan_enter plan_exit question read skill task todoread todowrite webfetch websearch write`;
const CHECKS = {
	enabled: "flag",
	timeout: "count-or-object"
};
const TYPES = ["local", "remote"];
const AGENT$1 = [{
	at: ["tools"],
	inKeys: true
}, {
	at: ["permission"],
	inKeys: true
}];
const SETTINGS = AGENT$1.flatMap((list) => [list, {
	...list,
	at: [
		/^(agent|mode)$/,
		"*",
		...list.at
	]
}]);
const configsIn$1 = (...folders) => folders.flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]);
const USERS = "~/.config/opencode/";
const LAYOUT = [
	...configsIn$1(USERS, ""),
	USERS,
	...configsIn$1(".opencode/"),
	".opencode/"
];
const spell$1 = (server, tool) => `${server}_${tool}`.replace(/[^\w-]/g, "_");
/** A faulty entry costs the whole file, unless it passes for a mere on-off switch. */
const costOfEntry = (entry) => typeof entry?.enabled === "boolean" ? "entry" : "file";
const compilesOutputSchemas = ({ defects }) => {
	if (defects.some(({ kind }) => kind.startsWith("output-"))) return [];
	return defects.filter(({ kind }) => kind === "uncompilable-output").map(({ tool, reason, breaksSpec }) => ({
		tool,
		lost: "all",
		reason,
		breaksSpec
	}));
};
const opencode = {
	id: "opencode",
	title: "opencode",
	seenOn: "1.18.33",
	files: configsIn$1(USERS, "", ".opencode/").map((path) => ({
		path,
		general: true
	})),
	dialect: {
		maps: [["mcp", "servers"], ["mcp"]],
		variables: ["{env:VAR}"],
		types: TYPES,
		keys: {
			env: "environment",
			cwd: "cwd",
			headers: "headers",
			enabled: "enabled",
			disabled: "disabled",
			startMs: "timeout"
		},
		oauth: {
			scopes: "oauth.scope",
			clientId: "oauth.clientId",
			clientSecret: "oauth.clientSecret",
			redirectUri: "oauth.redirectUri",
			port: "oauth.callbackPort",
			defaultRedirectUri: "http://127.0.0.1:19876/mcp/oauth/callback"
		},
		checks: {
			local: {
				...CHECKS,
				environment: "map",
				cwd: "text"
			},
			remote: {
				...CHECKS,
				headers: "map",
				oauth: "object-or-false"
			}
		},
		command: "list",
		normalize: (entry) => entry.enabled === true ? {
			...entry,
			disabled: false
		} : entry,
		unexpanded: ({ text, expand }) => text.startsWith("${env:") ? `$${expand(text.slice(1))}` : void 0,
		refuses: {
			"utf-16": "file",
			"top-key": "file",
			"field-type": costOfEntry,
			"unknown-type": costOfEntry,
			"untyped-url": costOfEntry,
			"untyped-command": costOfEntry,
			"no-target": costOfEntry
		}
	},
	mergesFields: true,
	shapes: [{
		at: ["mcp", "servers"],
		when: (file) => require_support.entriesOf(require_support.dig(file, ["mcp", "servers"])).some(([, entry]) => TYPES.includes(String(require_support.dig(entry, ["type"]))))
	}, { at: ["mcp"] }],
	permissionsIn: (sources) => defaultAgentRulings(sources, LAYOUT, spell$1),
	capabilities: { roots: {} },
	spell: spell$1,
	collision: { keeps: "last" },
	defects: {
		"no-name": "server",
		"no-input-schema": "server",
		"input-root-type": "server",
		"input-root-shape": "server",
		"boolean-property": "server",
		"property-not-schema": "server",
		"null-field": "server",
		"field-type": "server",
		"icon-theme": "server",
		"bad-execution": "server"
	},
	rules: [
		needsOlderRevision,
		refusesWireDefects({ but: ["log-while-listing"] }),
		compilesOutputSchemas,
		needsToolsCapability,
		needsKnownRevision,
		validatesResults(isEarlyCacheHint, isListForOpenObject),
		refusesNullCursor,
		refusesEmptyLastCursor,
		refusesRepeatedCursor,
		refusesOverPages(1e3),
		startsWithin(30)
	],
	notation: {
		builtIn: BUILT_IN.split(/\s+/),
		inCodeSpan: /(?<=`)[A-Za-z\d-]+_[\w-]+(?=`)/g
	},
	references: [
		...skillsIn(".opencode"),
		...configsIn$1("", ".opencode/").map((path) => ({
			format: "settings",
			path,
			sign: /tools|permission/,
			lists: SETTINGS
		})),
		...[
			"agent",
			"agents",
			"mode",
			"modes",
			"command",
			"commands"
		].map((folder) => ({
			format: "agent",
			path: `.opencode/${folder}/**/*.md`,
			sign: /[_*]/,
			lists: AGENT$1
		}))
	]
};
// src/clients/kilo.ts
const configsIn = (...folders) => folders.flatMap((folder) => [`${folder}kilo.jsonc`, `${folder}kilo.json`]).map((path) => ({
	path,
	general: true,
	maps: () => [["mcp"]]
}));
const kilo = {
	id: "kilo",
	title: "Kilo Code",
	files: [
		{ path: ".kilocode/mcp.json" },
		{ path: ".kilo/mcp.json" },
		...configsIn("~/.config/kilo/", "", ".kilocode/", ".kilo/")
	],
	dialect: {
		maps: [["mcpServers"]],
		variables: [
			"${env:VAR}",
			"${workspaceFolder}",
			"{env:VAR}"
		],
		types: ["*"],
		keys: "any",
		normalize: (entry) => entry.enabled === true ? {
			disabled: false,
			...entry
		} : entry,
		refuses: { "top-key": "unobserved" }
	},
	mergesFields: true,
	permissionsIn: (sources) => defaultAgentRulings(sources, [], opencode.spell),
	spell: opencode.spell,
	collision: opencode.collision,
	rules: [...opencode.rules ?? [], refusesDefects(...Object.keys(opencode.defects ?? {}))]
};
// src/clients/kiro.ts
const needsDescriptions = dropsEach(({ description }) => !description && "it has no description");
const AGENT = [
	{
		at: ["tools"],
		allows: "selection"
	},
	{ at: ["allowedTools"] },
	{
		at: ["toolAliases"],
		inKeys: true,
		allows: "selection"
	},
	{
		at: ["toolsSettings"],
		inKeys: true
	},
	{
		at: [...TOOL_HOOKS, "matcher"],
		role: "hook"
	}
];
const JSON_AGENTS = {
	format: "settings",
	sign: /@/,
	lists: AGENT,
	refine: (tree) => ({ ownServers: childrenOf(tree, ["mcpServers"]).map(keyOf) })
};
const kiro = {
	id: "kiro",
	title: "Kiro",
	files: [{ path: "~/.kiro/settings/mcp.json" }, { path: ".kiro/settings/mcp.json" }],
	dialect: {
		maps: [["mcpServers"], ["powers", "mcpServers"]],
		variables: ["${VAR}"],
		types: ["*"],
		keys: {
			env: "env",
			cwd: "cwd",
			headers: "headers",
			disabled: "disabled",
			exclude: "disabledTools",
			approve: "autoApprove"
		},
		oauth: {
			scopes: ["oauth.oauthScopes", "oauthScopes"],
			clientId: "oauth.clientId",
			clientSecret: "oauth.clientSecret",
			redirectUri: "oauth.redirectUri"
		},
		refuses: { "top-key": "unobserved" }
	},
	spell: (server, tool) => `@${server}/${tool}`,
	rules: [dropsLongNames(64), needsDescriptions],
	notation: {
		mcpName: /^@/,
		inCodeSpan: /(?<=`)@[\w./-]+(?=`)/g
	},
	references: [
		...skillsIn(".kiro"),
		{
			...JSON_AGENTS,
			path: ".kiro/agents/*.json"
		},
		{
			...JSON_AGENTS,
			path: ".amazonq/cli-agents/*.json"
		},
		{
			format: "agent",
			path: ".kiro/agents/*.md",
			sign: /@|mcp/,
			lists: AGENT
		},
		{
			format: "prose",
			path: ".kiro/steering/*.md"
		}
	]
};
// src/clients/model-apis.ts
const REFUSES = "it refuses the whole request";
function api(id, title, checks) {
	const rules = checks.map(([check, source]) => dropsEach((tool, offer) => {
		const problem = check(tool, offer);
		return problem && `${problem}, so ${REFUSES} (${source})`;
	}));
	return {
		...spec,
		id,
		title,
		defects: {},
		rules
	};
}
const named = (pattern) => ({ name }) => !pattern.test(name) && `its name does not match ${require_support.code(pattern.source)}`;
const inSchema = (check) => ({ inputSchema }) => firstInSchema(inputSchema, check);
const atRoot = (...keywords) => inSchema((keyword, _value, _schema, path) => path.length === 2 && keywords.includes(keyword) && "is not allowed at the root");
const NO_OBJECT = ["no-input-schema", "input-root-type"];
const ANTHROPIC_DOCS = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
const anthropicApi = {
	...api("anthropic-api", "The Anthropic API", [
		[named(/^[a-zA-Z0-9_-]{1,128}$/), ANTHROPIC_DOCS],
		[having(...NO_OBJECT, "invalid-schema", "invalid-in-draft", "odd-property-name"), ANTHROPIC_DOCS],
		[atRoot("oneOf", "allOf", "anyOf"), "https://github.com/anthropics/claude-code/issues/40075"]
	]),
	onDuplicate: `${REFUSES} (https://github.com/anthropics/claude-code/issues/10687)`
};
const OPENAI_SDK = "https://github.com/openai/openai-node/blob/05245b4/src/resources/shared.ts";
const OPENAI_ROOT = "https://github.com/langchain-ai/langchainjs/issues/9804";
const OPENAI_AGENTS = "https://github.com/openai/openai-agents-python/issues";
const rootWithoutProperties = (keyword, value, { properties }, path) => path.length === 2 && keyword === "type" && value === "object" && !properties && `is an object with no ${require_support.code("properties")}`;
const openaiApi = {
	...api("openai-api", "The OpenAI API", [
		[named(/^[a-zA-Z0-9_-]{1,64}$/), OPENAI_SDK],
		[having(...NO_OBJECT), OPENAI_ROOT],
		[having("invalid-schema", "invalid-in-draft"), OPENAI_SDK],
		[atRoot("oneOf", "allOf", "anyOf", "enum", "not"), OPENAI_ROOT],
		[inSchema(arrayWithoutItems), "https://github.com/spacelift-io/spacectl/issues/402"],
		[inSchema(rootWithoutProperties), `${OPENAI_AGENTS}/449`]
	]),
	onDuplicate: `its Agents SDK refuses to run with both (${OPENAI_AGENTS}/464)`,
	total: {
		tools: 128,
		beyond: `Chat Completions refuses the whole request (https://github.com/anomalyco/opencode/issues/1814)`
	}
};
const GEMINI_DOCS = "https://docs.cloud.google.com/gemini-enterprise-agent-platform/reference/rest/Shared.Types/FunctionDeclaration";
const GEMINI_SDK = "https://googleapis.github.io/js-genai/release_docs/interfaces/types.Schema.html";
const GEMINI_KEYWORDS = new Set(`anyOf default description enum example format items maxItems maxLength maxProperties maximum
  minItems minLength minProperties minimum nullable pattern properties propertyOrdering required
  title type $schema additionalProperties`.split(/\s+/));
const outsideGeminiSchema = (keyword, value) => {
	return !(GEMINI_KEYWORDS.has(keyword) && !(require_support.isArray(value) && (["type", "items"].includes(keyword) || keyword === "enum" && !value.every(require_support.isString)))) && `is outside what ${require_support.code("parameters")} takes, unlike ${require_support.code("parametersJsonSchema")}`;
};
const geminiApi = {
	...api("gemini-api", "The Gemini API", [
		[named(/^[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}$/), GEMINI_DOCS],
		[having(...NO_OBJECT, "invalid-schema", "invalid-in-draft"), GEMINI_DOCS],
		[inSchema(arrayWithoutItems), "https://github.com/cline/cline/issues/7339"],
		[inSchema(outsideGeminiSchema), GEMINI_SDK]
	]),
	onDuplicate: `${REFUSES} (https://github.com/rikkahub/rikkahub/issues/1311)`,
	total: {
		tools: 512,
		beyond: `${REFUSES} (https://github.com/google-gemini/gemini-cli/issues/19083)`
	}
};
// src/clients/roo.ts
function clean(name) {
	return name.replace(/\s+/g, "_").replace(/[^\w-]/g, "").replace(/-+/g, "-").replace(/^[\d-]/, "_$&") || "_unnamed";
}
const roo = {
	id: "roo",
	title: "Roo Code",
	files: [{ path: ".roo/mcp.json" }],
	dialect: {
		maps: [["mcpServers"]],
		variables: ["${env:VAR}", "${workspaceFolder}"],
		unexpanded: ({ text }) => text,
		types: [
			"stdio",
			"sse",
			"streamable-http"
		],
		keys: {
			env: "env",
			cwd: "cwd",
			headers: "headers",
			disabled: "disabled",
			exclude: "disabledTools",
			approve: "alwaysAllow"
		},
		refuses: {
			bom: "unobserved",
			"utf-16": "unobserved",
			comment: "unobserved",
			"trailing-comma": "unobserved",
			"top-key": "unobserved",
			"field-type": "unobserved",
			"unknown-type": "unobserved",
			"untyped-url": "unobserved"
		}
	},
	capabilities: {},
	spell: (server, tool) => `mcp--${clean(server)}--${clean(tool)}`.slice(0, 64),
	collision: { keeps: "first" },
	stops: [readsPages(1)],
	rules: [
		needsOlderRevision,
		refusesNullCursor,
		refusesDefects("no-name", "null-field", "field-type"),
		refusesDefects("no-input-schema", "input-root-type", "input-root-shape"),
		refusesDefects("output-null", "output-not-object", "output-root-type")
	]
};
// src/clients/visual-studio.ts
const visualStudio = {
	id: "visual-studio",
	title: "Visual Studio",
	files: [],
	shares: {
		path: ".mcp.json",
		sign: /\.slnx?$/i
	},
	dialect: {
		maps: [["servers"]],
		variables: ["${env:VAR}", "${input:id}"],
		types: ["*"],
		keys: {
			env: "env",
			cwd: "cwd",
			headers: "headers",
			transport: "transport"
		}
	},
	spell: spec.spell
};
// src/clients/zed.ts
const PROJECT_SETTINGS = ".zed/settings.json";
const RULES = {
	at: [
		"agent",
		"tool_permissions",
		"tools"
	],
	inKeys: true
};
const spell = (server, tool) => `mcp:${server}:${tool}`;
const distinctName = (server, tool) => tool.length > 62 ? tool.slice(0, 64) : `${server}:${tool}`;
// src/clients/index.ts
const PROFILES = [
	claudeCode,
	codex,
	geminiCli,
	opencode,
	copilotCli,
	vscode,
	cursor,
	roo,
	kiro,
	{
		id: "zed",
		title: "Zed",
		files: [{
			path: "~/.config/zed/settings.json",
			general: true
		}, {
			path: PROJECT_SETTINGS,
			general: true
		}],
		dialect: {
			maps: [["context_servers"]],
			variables: [],
			types: ["*"],
			adjust: withoutSseFallback,
			keys: {
				env: "env",
				headers: "headers",
				enabled: "enabled"
			},
			oauth: {
				clientId: "oauth.client_id",
				clientSecret: "oauth.client_secret"
			},
			command: "object",
			normalize: (entry) => entry.command || entry.url ? entry : void 0,
			refuses: { "top-key": "unobserved" }
		},
		shapes: [{ at: ["context_servers"] }],
		permissionsIn({ layers }) {
			return firstRuleIn(layers.filter(({ file }) => !`/${file}`.endsWith(`/${PROJECT_SETTINGS}`)).flatMap((settings) => itemsIn(settings, [RULES])).reverse(), { spell });
		},
		capabilities: {},
		spell,
		collision: {
			keeps: "last",
			by: distinctName
		},
		stops: [readsPages(1)],
		rules: [needsOlderRevision, refusesDefects("no-name", "no-input-schema", "field-type")]
	},
	gptme,
	junie,
	kilo,
	visualStudio,
	anthropicApi,
	openaiApi,
	geminiApi,
	spec
];
/** The client in whose spelling a bare list of names is, unless another is given. */
const DEFAULT_CLIENT = claudeCode;
/** The clients whose rules were seen in real runs. */
const OBSERVED = PROFILES.filter(({ seenOn }) => seenOn);
/** An id from a later release, as an inventory may hold, gets the specification's rules. */
function profileOf(id) {
	return PROFILES.find((profile) => profile.id === id) ?? spec;
}
/** A client's title for the middle of a sentence. */
function titleOf(id) {
	return profileOf(id).title.replace(/^A /, "a ");
}
/** A client whose capabilities are unknown is taken to declare what the default one does. */
function capabilitiesOf(id) {
	return profileOf(id).capabilities ?? DEFAULT_CLIENT.capabilities ?? {};
}
/** The capabilities for which a server may offer other tools. */
const FEATURES = [
	"roots",
	"elicitation",
	"sampling"
];
function featuresOf(capabilities) {
	return FEATURES.filter((feature) => capabilities[feature]).join();
}
/** Whether a server is taken to offer these two clients the same. */
function declareAlike(a, b) {
	return featuresOf(capabilitiesOf(a)) === featuresOf(capabilitiesOf(b));
}
/** A model's API and the specification have no config. They judge what the configured clients get. */
function connectsToServers(id) {
	const { files, shares } = profileOf(id);
	return files.length > 0 || shares !== void 0;
}
/** Whether the list that a server gave to these others shows what it offers a client. */
function isCoveredBy(client, others) {
	const listsResources = (id) => profileOf(id).listsResources === true;
	return !connectsToServers(client) || others.some((id) => declareAlike(id, client)) && (!listsResources(client) || others.some(listsResources));
}
/** The id of the notation in which a client's flags name tools. It can stand for a client's id. */
function flagNotationOf(client) {
	return profileOf(client).otherNotation ? client + OTHER_NOTATION : client;
}
function notationOf(id) {
	const client = id.replace(OTHER_NOTATION, "");
	const { spell, notation, otherNotation } = profileOf(client);
	return {
		client,
		spell,
		...client === id ? notation : otherNotation
	};
}
// src/clients/names.ts
/** What stands before and after a tool's own name: `Mcp(docs:` and `)`, for example. */
function affixesOf(spell, server) {
	const sample = spell(server, "X");
	const index = sample.lastIndexOf("X");
	return {
		head: sample.slice(0, index),
		tail: index < 0 ? "" : sample.slice(index + 1)
	};
}
/** What stands before the server's name, and between that and the tool's: `mcp__` and `__`. */
function punctuationOf(spell) {
	const [start = "", separator = ""] = affixesOf(spell, "SERVER").head.split("SERVER");
	return {
		start,
		separator
	};
}
/** The name of a whole server, such as `mcp__docs`. */
function stemOf(spell, server) {
	const { head } = affixesOf(spell, server);
	return head.slice(0, head.length - punctuationOf(spell).separator.length);
}
/** Splits a full name at its first separator. That is a guess, since a name may hold one too. */
function splitName(spell, name) {
	const { start, separator } = punctuationOf(spell);
	const index = name.startsWith(start) ? name.indexOf(separator, start.length + 1) : -1;
	const tool = name.slice(index + separator.length);
	return index < 0 || tool === "" ? void 0 : [name.slice(start.length, index), tool];
}
// src/clients/losses/input-defects.ts
const ROOT$1 = "inputSchema";
const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_TYPES = /* @__PURE__ */ new Set([
	"string",
	"integer",
	"boolean"
]);
const TYPED = /* @__PURE__ */ new Set([
	"properties",
	"items",
	"required",
	"enum",
	"description"
]);
/** What the protocol itself says of the root, which differs by revision. */
function checkRoot$1(schema, modern, note) {
	const expect = (key, fits, wanted) => {
		if (schema[key] === void 0 || fits(schema[key])) return;
		note("input-root-shape", [ROOT$1, key], mustBe(wanted, schema[key]));
	};
	if (schema.type !== "object") note("input-root-type", [ROOT$1, "type"], mustBe("\"object\"", schema.type));
	if (modern) return expect("$schema", require_support.isString, "a string");
	expect("required", require_support.isStrings, "a list of names");
	expect("properties", require_support.isObject, "a map");
}
function checkProperties(properties, note) {
	for (const name in properties) {
		const property = properties[name];
		if (typeof property === "object" && property && PROPERTY_NAME.test(name)) continue;
		const path = [
			ROOT$1,
			"properties",
			name
		];
		if (!PROPERTY_NAME.test(name)) note("odd-property-name", path, `is not a name of 1 to 64 of ${require_support.code("A-Za-z0-9_.-")}`);
		if (typeof property === "boolean") note("boolean-property", path, "is a boolean schema");
		else if (typeof property !== "object" || property === null) note("property-not-schema", path, mustBe("a schema", property));
	}
}
/** Whether any keyword has a value that draft 2020-12 does not allow. */
function checkKeywords(schema, note) {
	const strict = isDraft2020(schema);
	let found = false;
	walkSchema(schema, [ROOT$1], (keyword, value, parent, path) => {
		if (keyword === "$ref" && leadsNowhere(value, schema)) note("dangling-reference", path, "leads nowhere");
		const wanted = wantedInstead(keyword, value);
		if (!wanted || value === null && parent === schema) return;
		found = true;
		if (strict) note("invalid-schema", path, mustBe(wanted, value));
		else if (isInvalidInAnyDraft(keyword)) note("invalid-in-draft", path, mustBe(wanted, value));
	});
	return found;
}
function checkTypedKeywords(schema, note) {
	walkUsedParts(schema, ROOT$1, (keyword, value, parent, path) => {
		if (!TYPED.has(keyword) || value === null || keyword === "required" && require_support.isStrings(value)) return;
		if (keyword === "description" && parent.type === void 0) return;
		const wanted = wantedInstead(keyword, value);
		if (wanted) note("unreadable-schema", path, mustBe(wanted, value));
	});
}
function checkHeaders(schema, note) {
	const headers = [];
	walkSchema(schema, [ROOT$1], (keyword, value, parent, path) => {
		if (keyword !== "x-mcp-header") return;
		const onProperty = path.length > 2 && path.slice(1, -1).every((k, i) => i % 2 || k === "properties");
		if (!require_support.isString(value) || !HEADER_NAME.test(value) || headers.includes(value.toLowerCase())) note("bad-header", path, mustBe("a header name that the tool uses once", value));
		else if (!onProperty || !HEADER_TYPES.has(parent.type)) note("bad-header", path, "is allowed only on a string, integer or boolean property");
		else headers.push(value.toLowerCase());
	});
}
function checkInput(schema, modern, overHttp, note) {
	if (!require_support.isObject(schema)) return note("no-input-schema", [ROOT$1], mustBe("a schema", schema));
	checkRoot$1(schema, modern, note);
	if (require_support.isObject(schema.properties)) checkProperties(schema.properties, note);
	if (checkKeywords(schema, note)) checkTypedKeywords(schema, note);
	if (modern && overHttp) checkHeaders(schema, note);
}
// src/clients/losses/output-defects.ts
const ROOT = "outputSchema";
const BOUND = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/;
function isPattern(text) {
	try {
		return Boolean(new RegExp(text, "u"));
	} catch {
		return false;
	}
}
/** What a validator that compiles the schema without checking it first needs a keyword to be. */
function neededToCompile(keyword, value) {
	if (keyword === "type") return value !== null && ![value].flat().every(isTypeName) && "a JSON type";
	if (keyword === "enum") return !(require_support.isArray(value) && value.length > 0) && "a list of values";
	if (BOUND.test(keyword)) return typeof value !== "number" && "a number";
	if (keyword === "required") return typeof value === "boolean" && "a list of names";
	return keyword === "pattern" && require_support.isString(value) && !isPattern(value) && "a Unicode regular expression";
}
/** What the older revisions say of the root. */
function checkRoot({ type, required, properties }, note) {
	if (type !== "object") note("output-root-type", [ROOT, "type"], mustBe("\"object\"", type));
	if (required !== void 0 && !require_support.isStrings(required)) note("output-root-shape", [ROOT, "required"], mustBe("a list of names", required));
	for (const [name, property] of require_support.entriesOf(properties)) {
		if (typeof property === "object" && property !== null) continue;
		note("output-root-shape", [
			ROOT,
			"properties",
			name
		], mustBe("an object", property));
	}
}
function checkOutput(schema, modern, note) {
	if (schema === void 0) return;
	if (!require_support.isObject(schema)) return note(schema === null ? "output-null" : "output-not-object", [ROOT], mustBe("a schema", schema));
	if (!modern) checkRoot(schema, note);
	walkUsedParts(schema, ROOT, (keyword, value, _parent, path) => {
		const wanted = neededToCompile(keyword, value);
		if (wanted) note("uncompilable-output", path, mustBe(wanted, value));
		const valid = isInvalidInAnyDraft(keyword) && wantedInstead(keyword, value);
		if (valid) note("invalid-output", path, mustBe(valid, value));
		if (keyword === "$ref" && leadsNowhere(value, schema)) note("dangling-reference", path, "leads nowhere");
	});
}
// src/clients/losses/defects.ts
/** Every defect of every tool, whether or not a client minds. */
function toolDefects(listing) {
	const { modern } = listing;
	const defects = listing.nameless.map((path, index) => ({
		kind: "no-name",
		index,
		reason: `${require_support.code(`${path}.name`)} must be a string`,
		breaksSpec: true
	}));
	for (const [index, tool] of listing.tools.entries()) {
		const note = (kind, path, problem) => {
			const reason = `${require_support.code(require_support.pathText(path))} ${problem}`;
			defects.push({
				kind,
				tool: tool.name,
				index,
				reason,
				breaksSpec: BREAKS_SPEC[kind]
			});
		};
		checkFields(tool, modern, note);
		checkInput(tool.inputSchema, modern, listing.transport === "http", note);
		checkOutput(tool.outputSchema, modern, note);
	}
	return defects;
}
// src/clients/losses/losses-of.ts
function defectLosses(profile, defects) {
	const costOf = (defect) => profile.defects ? profile.defects[defect.kind] : defect.breaksSpec && !HARMLESS.has(defect.kind) ? "tool" : void 0;
	const losses = [];
	for (const [tool, own] of require_support.groupBy(defects.filter(costOf), (defect) => defect.tool)) {
		const fatal = own.find((defect) => costOf(defect) === "server");
		const { reason, breaksSpec } = fatal ?? own[0];
		const lost = fatal ? "all" : tool === void 0 ? [] : [tool];
		losses.push({
			tool,
			lost,
			reason,
			breaksSpec,
			...!profile.defects && { basis: "spec" }
		});
	}
	return losses;
}
/** Each lost tool is reported once: under a certain cause first, then under the widest. */
function withoutOverlap(losses, names) {
	const gone = /* @__PURE__ */ new Set();
	const rank = (loss) => (require_model.isCertain(loss) ? 0 : 2) + (loss.lost === "all" ? 0 : 1);
	return losses.toSorted((a, b) => rank(a) - rank(b)).flatMap((loss) => {
		if (gone.size === names.length && names.length > 0) return [];
		const lost = (loss.lost === "all" ? names : loss.lost).filter((name) => !gone.has(name));
		for (const name of lost) gone.add(name);
		const isNameless = loss.lost !== "all" && loss.lost.length === 0;
		return lost.length > 0 || isNameless ? [{
			...loss,
			lost
		}] : [];
	});
}
function lossOf({ id, seenOn }, { basis, ...loss }) {
	return {
		client: id,
		basis: basis ?? (seenOn ? "observed" : "docs"),
		...loss
	};
}
function serverLosses(profile, subject) {
	const { server } = subject;
	const names = require_support.unique(require_support.namesOf(subject.listing.tools));
	const spell = (tool) => profile.spell(server.prefix, tool);
	const { listing, defects, unread } = readPart(profile.stops ?? [], subject.listing, subject.defects);
	const offer = {
		listing,
		defects,
		server,
		names,
		spell
	};
	const losses = rulesOf(profile).flatMap((rule) => rule(offer));
	return withoutOverlap([
		...unread,
		...losses,
		...defectLosses(profile, defects)
	], names).map((loss) => lossOf(profile, loss));
}
/** Adds the tools that lose their name to another once the client has respelled both. */
function addCollisions(profile, losses) {
	if (!profile.collision) return;
	const { keeps, by = profile.spell } = profile.collision;
	const holders = /* @__PURE__ */ new Map();
	for (const [subject, own] of keeps === "first" ? losses : [...losses].reverse()) {
		const gone = new Set(own.filter(require_model.isCertain).flatMap(({ lost }) => lost));
		const names = require_support.unique(require_support.namesOf(subject.listing.tools));
		for (const tool of keeps === "first" ? names : names.reverse()) {
			if (gone.has(tool)) continue;
			const spelled = by(subject.server.prefix, tool);
			const holder = holders.get(spelled);
			if (!holder) holders.set(spelled, {
				subject,
				tool
			});
			else if (holder.subject === subject || holder.subject.server.name !== subject.server.name) {
				const both = `both become ${require_support.code(spelled)}`;
				const reason = holder.subject === subject ? `it and ${require_support.code(holder.tool)} ${both}` : `it and ${require_support.code(holder.tool)} of ${require_support.code(holder.subject.server.name)} ${both}, and either may be the one that is lost`;
				own.push(lossOf(profile, {
					tool,
					lost: [tool],
					reason
				}));
			}
		}
	}
}
/** Adds each tool whose name another has, in its own server or in an earlier one. */
function addDuplicates(profile, losses) {
	if (!profile.onDuplicate) return;
	const owners = /* @__PURE__ */ new Map();
	for (const [{ server, listing }, own] of losses) for (const [tool, { length }] of require_support.groupBy(listing.tools, ({ name }) => name)) {
		if (server.filter?.(tool)) continue;
		const owner = owners.get(tool) ?? server.name;
		owners.set(tool, owner);
		const reason = `${require_support.code(owner)} has another tool of that name, and ${profile.onDuplicate}`;
		if (length > 1 || owner !== server.name) own.push(lossOf(profile, {
			tool,
			lost: [tool],
			reason
		}));
	}
}
/** Adds the tools that are over the client's limit for all its servers together. */
function addExcess(profile, losses) {
	if (!profile.total) return;
	const { tools: limit, beyond } = profile.total;
	const counted = /* @__PURE__ */ new Map();
	const kept = [...losses].map(([{ server, listing }, own]) => {
		const gone = new Set(own.flatMap(({ lost }) => lost));
		const seen = counted.get(server.name) ?? /* @__PURE__ */ new Set();
		const names = require_support.unique(require_support.namesOf(listing.tools)).filter((name) => !gone.has(name) && !seen.has(name) && !server.filter?.(name));
		counted.set(server.name, /* @__PURE__ */ new Set([...seen, ...names]));
		return {
			own,
			names
		};
	});
	const total = kept.reduce((sum, { names }) => sum + names.length, 0);
	const reason = `its servers have ${require_support.grouped(total)} tools in all, and over ${require_support.grouped(limit)} ${beyond}`;
	let room = limit;
	for (const { own, names } of kept) {
		if (names.length > room) own.push(lossOf(profile, {
			lost: names.slice(room),
			reason
		}));
		room = Math.max(0, room - names.length);
	}
}
/** What one client would lose of each of the servers that it has. */
function predictLosses(profile, subjects) {
	const losses = new Map(subjects.map((subject) => [subject, serverLosses(profile, subject)]));
	addCollisions(profile, losses);
	addDuplicates(profile, losses);
	addExcess(profile, losses);
	return losses;
}
// src/clients/predict.ts
/** Pure: the survey, with what each of its clients would lose of each server. */
function predict(survey, options) {
	const { alsoAs = [], withOtherClients } = options;
	const configured = require_support.groupBy(options.servers, ({ name }) => name);
	const snapshots = survey.snapshots.map((snapshot) => snapshot.state === "listed" ? withFilterLosses(snapshot, configured.get(snapshot.name)) : snapshot);
	const answered = snapshots.filter((snapshot) => Boolean(snapshot.state === "listed" && snapshot.sent));
	const defectsOf = sharedDefects();
	const isLive = survey.origin === "live";
	for (const snapshot of answered.filter(({ standIn }) => isLive && !standIn)) {
		const breaches = breachesIn(defectsOf(snapshot, snapshot.sent));
		snapshot.defects = [...snapshot.defects ?? [], ...breaches];
	}
	for (const client of require_support.unique([...answered.flatMap(({ clients }) => clients), ...alsoAs])) {
		const own = answered.filter(({ clients, shows }) => clients.includes(client) || alsoAs.includes(client) && shows !== "kept");
		const predicted = lossesOf(client, own, defectsOf);
		for (const [index, snapshot] of own.entries()) if (!snapshot.reportedFor?.includes(client)) snapshot.losses = snapshot.losses.concat(predicted[index] ?? []);
	}
	if (withOtherClients && isLive) addOtherClients(answered, alsoAs, defectsOf);
	return {
		...survey,
		snapshots
	};
}
function filterLosses({ client, filter }, tools) {
	if (!filter) return [];
	const filtered = tools.flatMap(({ name }) => {
		const rule = filter(name);
		return rule ? [{
			name,
			rule
		}] : [];
	});
	return [...require_support.groupBy(filtered, ({ rule }) => require_support.canonical(rule)).values()].map((group) => ({
		client,
		...group[0].rule,
		lost: require_support.namesOf(group)
	}));
}
/** A copy of the snapshot, under the filters of these entries of its server. */
function withFilterLosses(snapshot, namesakes = []) {
	const { clients, entries, losses, tools } = snapshot;
	const own = namesakes.filter(({ client }) => clients.includes(client));
	const entryOf = (id) => own.find(({ client }) => client === id);
	return {
		...snapshot,
		entries: entries.map((entry) => entryOf(entry.client) ?? entry),
		losses: [...own.flatMap((server) => filterLosses(server, tools)), ...losses.filter((loss) => !require_model.isFilter(loss) || !entryOf(loss.client))]
	};
}
/** Looking for defects takes a while in a long list, so all clients share one search. */
function sharedDefects() {
	const known = /* @__PURE__ */ new Map();
	return ({ standIn }, listing) => {
		const defects = known.get(listing) ?? toolDefects(standIn ? {
			...listing,
			tools: listing.tools.filter(require_model.hasDefinition)
		} : listing);
		known.set(listing, defects);
		return defects;
	};
}
/** The first breach of the specification in each tool. */
function breachesIn(defects) {
	const breaches = defects.filter(({ breaksSpec }) => breaksSpec);
	return [...require_support.groupBy(breaches, ({ tool }) => tool)].map(([tool, [{ reason }]]) => ({
		id: "definition",
		tool,
		text: reason
	}));
}
/** The answer to a client of `--client`, which has no entry for the server. */
function answerTo({ answers }, client) {
	return answers?.find((answer) => answer.client === client && !answer.hasEntry);
}
/** The tools that a server keeps from a client, for the capabilities that it declares. */
function notOffered(snapshot, client, answer) {
	if (!answer) return [];
	const { listing } = answer;
	const offered = new Set(require_support.namesOf(listing?.tools ?? []));
	const lost = require_support.namesOf(snapshot.tools).filter((name) => !offered.has(name));
	const reason = `the server ${listing ? "offers less to" : "fails for"} a client with its capabilities`;
	const basis = profileOf(client).seenOn ? "observed" : "docs";
	return lost.length > 0 ? [{
		client,
		basis,
		lost,
		reason
	}] : [];
}
/** A client is given all its servers at once, since their tools' names can collide. */
function lossesOf(client, snapshots, defectsOf) {
	const subjects = snapshots.map((snapshot) => {
		const { name, entries, sent } = snapshot;
		const borrowed = {
			name,
			prefix: name,
			...entries[0],
			filter: void 0
		};
		const server = entries.find((entry) => entry.client === client) ?? borrowed;
		const listing = answerTo(snapshot, client)?.listing ?? sent;
		return {
			server,
			listing,
			defects: defectsOf(snapshot, listing)
		};
	});
	const predicted = [...predictLosses(profileOf(client), subjects).values()];
	return snapshots.map((snapshot, index) => {
		const losses = predicted[index] ?? [];
		return snapshot.shows === "kept" ? losses.filter(({ tool, lost }) => lost.length === 1 && lost[0] === tool) : [...notOffered(snapshot, client, answerTo(snapshot, client)), ...losses];
	});
}
/** For `list`: what the observed clients that nobody asked about would lose. */
function addOtherClients(snapshots, judged, defectsOf) {
	for (const { id } of OBSERVED) {
		const predicted = lossesOf(id, snapshots, defectsOf);
		for (const [index, snapshot] of snapshots.entries()) {
			const alike = snapshot.answers?.find(({ client }) => declareAlike(id, client));
			const wasAsked = snapshot.clients.includes(id) || answerTo(snapshot, id);
			const isJudged = judged.includes(id) || snapshot.clients.includes(id);
			snapshot.otherLosses = [
				...snapshot.otherLosses ?? [],
				...wasAsked ? [] : notOffered(snapshot, id, alike),
				...isJudged ? [] : predicted[index] ?? []
			];
		}
	}
}
Object.defineProperty(exports, "DEFAULT_CLIENT", {
	enumerable: true,
	get: function() {
		return DEFAULT_CLIENT;
	}
});
Object.defineProperty(exports, "OBSERVED", {
	enumerable: true,
	get: function() {
		return OBSERVED;
	}
});
Object.defineProperty(exports, "PROFILES", {
	enumerable: true,
	get: function() {
		return PROFILES;
	}
});
Object.defineProperty(exports, "TOOL_HOOKS", {
	enumerable: true,
	get: function() {
		return TOOL_HOOKS;
	}
});
Object.defineProperty(exports, "affixesOf", {
	enumerable: true,
	get: function() {
		return affixesOf;
	}
});
Object.defineProperty(exports, "capabilitiesOf", {
	enumerable: true,
	get: function() {
		return capabilitiesOf;
	}
});
Object.defineProperty(exports, "childrenOf", {
	enumerable: true,
	get: function() {
		return childrenOf;
	}
});
Object.defineProperty(exports, "claudeCode", {
	enumerable: true,
	get: function() {
		return claudeCode;
	}
});
Object.defineProperty(exports, "connectsToServers", {
	enumerable: true,
	get: function() {
		return connectsToServers;
	}
});
Object.defineProperty(exports, "featuresOf", {
	enumerable: true,
	get: function() {
		return featuresOf;
	}
});
Object.defineProperty(exports, "flagNotationOf", {
	enumerable: true,
	get: function() {
		return flagNotationOf;
	}
});
Object.defineProperty(exports, "geminiCli", {
	enumerable: true,
	get: function() {
		return geminiCli;
	}
});
Object.defineProperty(exports, "isCoveredBy", {
	enumerable: true,
	get: function() {
		return isCoveredBy;
	}
});
Object.defineProperty(exports, "isEarlyCacheHint", {
	enumerable: true,
	get: function() {
		return isEarlyCacheHint;
	}
});
Object.defineProperty(exports, "isNameOrGlob", {
	enumerable: true,
	get: function() {
		return isNameOrGlob;
	}
});
Object.defineProperty(exports, "itemsIn", {
	enumerable: true,
	get: function() {
		return itemsIn;
	}
});
Object.defineProperty(exports, "keyOf", {
	enumerable: true,
	get: function() {
		return keyOf;
	}
});
Object.defineProperty(exports, "notationOf", {
	enumerable: true,
	get: function() {
		return notationOf;
	}
});
Object.defineProperty(exports, "predict", {
	enumerable: true,
	get: function() {
		return predict;
	}
});
Object.defineProperty(exports, "profileOf", {
	enumerable: true,
	get: function() {
		return profileOf;
	}
});
Object.defineProperty(exports, "punctuationOf", {
	enumerable: true,
	get: function() {
		return punctuationOf;
	}
});
Object.defineProperty(exports, "readPart", {
	enumerable: true,
	get: function() {
		return readPart;
	}
});
Object.defineProperty(exports, "resultDefects", {
	enumerable: true,
	get: function() {
		return resultDefects;
	}
});
Object.defineProperty(exports, "splitName", {
	enumerable: true,
	get: function() {
		return splitName;
	}
});
Object.defineProperty(exports, "spotsOf", {
	enumerable: true,
	get: function() {
		return spotsOf;
	}
});
Object.defineProperty(exports, "stemOf", {
	enumerable: true,
	get: function() {
		return stemOf;
	}
});
Object.defineProperty(exports, "strictestFirst", {
	enumerable: true,
	get: function() {
		return strictestFirst;
	}
});
Object.defineProperty(exports, "stringAt", {
	enumerable: true,
	get: function() {
		return stringAt;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "wordsIn", {
	enumerable: true,
	get: function() {
		return wordsIn;
	}
});
