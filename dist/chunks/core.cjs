const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_vendor_picomatch = require("../vendor/picomatch.cjs");
const require_vendor_exodus_bytes = require("../vendor/exodus-bytes.cjs");
const require_vendor_diff = require("../vendor/diff.cjs");
const require_vendor_shlex = require("../vendor/shlex.cjs");
const require_vendor_jsonc_parser = require("../vendor/jsonc-parser.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
const require_vendor_cross_spawn = require("../vendor/cross-spawn.cjs");
const require_vendor_signal_exit = require("../vendor/signal-exit.cjs");
const require_vendor_fast_string_width = require("../vendor/fast-string-width.cjs");
const require_vendor_picocolors = require("../vendor/picocolors.cjs");
let node_vm = require("node:vm");
let node_querystring = require("node:querystring");
let node_path = require("node:path");
let node_url = require("node:url");
let node_fs = require("node:fs");
let node_util = require("node:util");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
let node_perf_hooks = require("node:perf_hooks");
let node_os = require("node:os");
let node_string_decoder = require("node:string_decoder");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/support/collections.ts
var import_picomatch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picomatch.require_picomatch(), 1);
/** `Map.groupBy`, which Node 20 lacks. No group is empty. */
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function unique(items) {
	return [...new Set(items)];
}
/** The same items, with those that `old` has too in the order that they have there. */
function inOldOrder(items, old, keyOf) {
	const ranks = new Map(old.map((item, rank) => [keyOf(item), rank]));
	const rankOf = (item) => ranks.get(keyOf(item)) ?? -1;
	const staying = items.filter((item) => rankOf(item) >= 0).sort((a, b) => rankOf(b) - rankOf(a));
	return items.map((item) => rankOf(item) >= 0 && staying.pop() || item);
}
function namesOf(items) {
	return items.map(({ name }) => name);
}
/** Without the keys that have no value. */
function defined(fields) {
	return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== void 0));
}
// src/support/text.ts
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
function escaped$1(character) {
	return character === "\n" ? "\\n" : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
/** One line in which nothing hides, drives a terminal or reads as a workflow command. */
function visible(text) {
	return text.replace(INVISIBLE, escaped$1).replaceAll("##[", `##${escaped$1("[")}`).replace(/^(\s*:):/, `$1${escaped$1(":")}`);
}
function shorten(text, limit) {
	return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}
/** A run of backticks longer than any in the text. */
function fenceFor(text, minLength) {
	let length = minLength;
	for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
	return "`".repeat(length);
}
/** The only way that text from a server or user enters a message: as a Markdown code span. */
function code(text, limit = 200) {
	const shown = visible(shorten(text, limit)).replaceAll("\\|", `${escaped$1("\\")}|`) || "\"\"";
	const fence = fenceFor(shown, 1);
	return fence.length > 1 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}
/** The first few of many, and how many more there are. */
function someOf(items, max, separator = ", ") {
	const shown = items.slice(0, max).join(separator);
	return items.length > max ? `${shown} and ${plural(items.length - max, "more", "more")}` : shown;
}
function codeList(names, max = 5) {
	return someOf(names.map((name, index) => index < max ? code(name) : name), max);
}
/** `a, b and c`, with the given last word. */
function series(items, word) {
	return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : items[0] ?? "";
}
/** Those of the sentences that are there, as one text. */
function sentences(...parts) {
	return parts.filter(Boolean).join(" ");
}
function capitalized(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
function areEmpty(variables) {
	return `${codeList(variables)} ${variables.length > 1 ? "are" : "is"} empty`;
}
/** `file:line` as a code span. */
function at({ file, line }) {
	return code(line === void 0 ? file : `${file}:${line}`, 500);
}
function plural(count, one, many = `${one}s`) {
	return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** With thousands separators. `toLocaleString` would load locale data at start-up. */
function grouped(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
/** By code unit, so that the order is the same on every machine. */
function byText(a, b) {
	return a < b ? -1 : a > b ? 1 : 0;
}
function byName(a, b) {
	return byText(a.name, b.name);
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function isHttpUrl(text) {
	return /^\s*https?:\/\//i.test(text) && URL.canParse(text);
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
/** Rewrites the code spans of a message, given their content, and the text between them. */
function mapSpans(message, span, between) {
	return message.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s).map((part, i, parts) => {
		if (i % 3 === 0) return between(part);
		return i % 3 === 1 ? "" : span(parts[i - 1] === "`" ? part : part.replace(/^ (.*) $/s, "$1"));
	}).join("");
}
/** A message from a saved report, with anything that Markdown could act on put into code spans. */
function inert(message) {
	const isPlain = (text) => !/[`@#<[\]\\*_~&$|]|:\/\/|www\.|GH-\d|[\da-f]{7}/i.test(text);
	const quote = (text) => code(text, 5e3);
	return mapSpans(shorten(message, 5e3), quote, (text) => isPlain(text) ? visible(text) : ` ${quote(text)} `);
}
// src/support/errors.ts
/** Bad usage or input. The message names the place and the fix. */
var InputError = class extends Error {
	name = "InputError";
};
function requireKnown(what, given, known) {
	const unknown = given.find((name) => !known.includes(name));
	if (unknown === void 0) return;
	const choices = known.length > 0 ? `Use one of: ${codeList(known, 30)}.` : "There is none.";
	throw new InputError(`Unknown ${what} ${code(unknown)}. ${choices}`);
}
// src/support/limits.ts
const MB = 1048576;
/** Far above real use. Past one of these, we refuse and name it. */
const LIMITS = {
	pages: 2e4,
	tools: 2e5,
	/** In one message. */
	objects: 4e6,
	messageBytes: 80 * MB,
	listBytes: 128 * MB,
	fileBytes: 256 * MB,
	configBytes: 80 * MB,
	/** For a file that is searched for tool names. */
	referenceBytes: 8 * MB,
	globLength: 2e3,
	/** In levels of JSON. One level of schema `properties` takes two. */
	depth: 500
};
function megabytes(bytes) {
	return `${bytes / MB} MB`;
}
// src/support/glob.ts
function isGlob(text) {
	return /[*?[{]/.test(text);
}
function startOf$1(glob) {
	return /^[\w:-]*/.exec(glob.normalize())?.[0] ?? "";
}
/** Matches names in any Unicode form, not paths: `*` crosses slashes and dots, and `!` is a letter. */
function globMatcher(glob) {
	const matches = exactMatcher(glob.normalize());
	return (name) => matches(name.normalize());
}
function exactMatcher(glob) {
	if (!isGlob(glob)) return (name) => name === glob;
	if (glob.length > LIMITS.globLength) {
		const limit = plural(LIMITS.globLength, "character");
		throw new InputError(`The glob ${code(glob, 40)} is over the limit of ${limit}.`);
	}
	const start = startOf$1(glob);
	let matches;
	return (name) => name.startsWith(start) && (matches ??= (0, import_picomatch.default)(glob.replace(/[()]/g, "\\$&"), {
		bash: true,
		dot: true,
		nonegate: true,
		noextglob: true
	}))(name);
}
/**
* Gives the index of the first glob that matches a name, or Infinity. With `exactly`, only a glob
* that is the name itself counts. There may be thousands, so they are looked up by their plain start.
*/
function firstMatchOf(globs) {
	const byStart = groupBy(globs.map((glob, index) => ({
		glob,
		index,
		matches: globMatcher(glob)
	})), ({ glob }) => startOf$1(glob));
	const lengths = unique([...byStart.keys()].map(({ length }) => length));
	return (name, options) => lengths.reduce((first, length) => {
		const found = byStart.get(name.slice(0, length))?.find(({ glob, matches }) => options?.exactly ? glob === name : matches(name));
		return Math.min(first, found?.index ?? 1e400);
	}, 1e400);
}
function anyGlobMatcher(globs) {
	const firstMatch = firstMatchOf(globs);
	return (name) => firstMatch(name) < 1e400;
}
// src/support/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isArray(value) {
	return Array.isArray(value);
}
function isString(value) {
	return typeof value === "string";
}
/** The value at a path, through own properties only. */
function dig(value, path) {
	let current = value;
	for (const key of path) {
		if (typeof current !== "object" || current === null || !Object.hasOwn(current, key)) return;
		current = current[key];
	}
	return current;
}
function entriesOf$2(value) {
	return isObject(value) ? Object.entries(value) : [];
}
function stringsOf(value) {
	return isArray(value) ? value.filter(isString) : [];
}
/** Equality of JSON values, whatever the order of keys or the objects' prototypes. */
function sameJson(a, b) {
	if (a === b) return true;
	if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
	if (isArray(a) || isArray(b)) {
		if (!isArray(a) || !isArray(b) || a.length !== b.length) return false;
		for (let i = 0; i < a.length; i++) if (!sameJson(a[i], b[i])) return false;
		return true;
	}
	let surplus = 0;
	for (const key in a) {
		const mine = a[key];
		const theirs = b[key];
		if (mine !== theirs && !(Object.hasOwn(b, key) && sameJson(mine, theirs))) return false;
		surplus++;
	}
	for (const key in b) if (Object.hasOwn(b, key)) surplus--;
	return surplus === 0;
}
function sortKeys(value) {
	if (isArray(value)) return value.map(sortKeys);
	if (!isObject(value)) return value;
	const keys = Object.keys(value).sort(byText);
	return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}
function mapStrings(value, change) {
	if (isString(value)) return change(value);
	if (isArray(value)) return value.map((item) => mapStrings(item, change));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}
/** The same text for equal values. */
function canonical(value) {
	return JSON.stringify(sortKeys(value)) ?? "";
}
function nestsDeeperThan(value, levels) {
	if (typeof value !== "object" || value === null) return false;
	if (levels === 0) return true;
	if (isArray(value)) {
		for (let i = 0; i < value.length; i++) if (typeof value[i] === "object" && nestsDeeperThan(value[i], levels - 1)) return true;
		return false;
	}
	for (const key in value) {
		const item = value[key];
		if (typeof item === "object" && nestsDeeperThan(item, levels - 1)) return true;
	}
	return false;
}
function pathText(path) {
	return path.map((key, i) => typeof key === "number" ? `[${key}]` : `${i ? "." : ""}${String(key)}`).join("");
}
function isStrings(value) {
	return isArray(value) && value.every(isString);
}
// src/model/listing.ts
function isTool(item) {
	return isObject(item) && isString(item.name);
}
/** Sorted, each name once. Of two with one name, the choice does not depend on their order. */
function distinctTools(tools) {
	return tools.toSorted((a, b) => byName(a, b) || byText(canonical(a), canonical(b))).filter((tool, i, sorted) => sorted[i - 1]?.name !== tool.name);
}
/** A tool from a list of names has nothing else to compare. */
function hasDefinition(tool) {
	for (const field in tool) if (field !== "name") return true;
	return false;
}
function namesAsTools(names) {
	return names.map((name) => ({ name }));
}
/** What a server lists. A prompt or template has a `name` too, so it is typed as a `Tool`. */
const LISTS$1 = {
	tools: {
		type: "tool",
		noun: "tool",
		method: "tools/list",
		capability: "tools"
	},
	prompts: {
		type: "prompt",
		noun: "prompt",
		method: "prompts/list",
		capability: "prompts"
	},
	resourceTemplates: {
		type: "resourceTemplate",
		noun: "resource template",
		method: "resources/templates/list",
		capability: "resources"
	},
	resources: {
		type: "resource",
		noun: "resource",
		method: "resources/list",
		capability: "resources"
	}
};
/** The lists that are recorded beside the tools. */
const OTHER_LISTS = ["prompts", "resourceTemplates"];
function otherListsOf(subject, change = (items) => items) {
	return Object.fromEntries(OTHER_LISTS.flatMap((key) => subject?.[key] ? [[key, change(subject[key])]] : []));
}
const DEFECT_IDS = [
	"definition",
	"stdout",
	"envelope",
	"handshake",
	"notifications",
	"paging",
	"list"
];
/** The protocol revisions that start with `initialize`, newest first. */
const LEGACY_REVISIONS = [
	"2025-11-25",
	"2025-06-18",
	"2025-03-26",
	"2024-11-05",
	"2024-10-07"
];
/** These tools as one page of a server with no defects of its own. */
function soundListing(tools) {
	return {
		revision: "2025-11-25",
		modern: false,
		transport: "stdio",
		declaresTools: true,
		tools,
		pages: [{
			end: tools.length,
			namelessEnd: 0,
			cursor: void 0
		}],
		nameless: [],
		late: [],
		startMs: 0,
		authenticated: false,
		defects: [],
		wireDefects: []
	};
}
/** An absent hint has the specification's default: a tool may write. */
function isReadOnly(tool) {
	return dig(tool, ["annotations", "readOnlyHint"]) === true;
}
/** The start of a description, on one line. */
function summaryOf({ description }, limit = 160) {
	return shorten((isString(description) ? description.trim().slice(0, limit * 10) : "").replace(/[ \t\r\n]+/g, " "), limit) || void 0;
}
// src/model/snapshot.ts
/** Why a server gave no complete list. */
const FAILURE_CAUSES = [
	"not-configured",
	"disabled",
	"not-found",
	"exited",
	"timeout",
	"unreachable",
	"unauthorized",
	"unset-variable",
	"paging",
	"protocol",
	"unsupported",
	"limit",
	"absent"
];
/** Whether a server that is configured did not start or did not answer. */
function isUnavailable({ cause, credentialSent, isBroken }) {
	if (credentialSent || isBroken) return false;
	return ![
		"not-configured",
		"disabled",
		"paging",
		"limit"
	].includes(cause);
}
/** A loss that does not rest on timing or on docs alone. */
function isCertain({ basis }) {
	return basis !== "timing" && basis !== "docs";
}
/** A loss that comes from the user's own settings, and not from the server or the client. */
function isFilter({ basis }) {
	return [
		"excluded",
		"not-included",
		"shadowed",
		"denied"
	].includes(basis);
}
/** Why a server was listed with no credential. With `needs-login`, the settings say that it wants one. */
const ANONYMOUS_REASONS = [
	"login-failed",
	"needs-login",
	"no-credential"
];
function listed(name, tools, fields) {
	return {
		name,
		state: "listed",
		shows: "all",
		clients: [],
		entries: [],
		losses: [],
		...fields,
		...otherListsOf(fields, distinctTools),
		tools: distinctTools(tools)
	};
}
function failed(name, clients, failure) {
	return {
		name,
		clients,
		entries: [],
		state: "failed",
		failure
	};
}
function toolsOf(snapshot) {
	return snapshot?.state === "listed" ? snapshot.tools : [];
}
function failureOf(snapshot) {
	return snapshot && "failure" in snapshot ? snapshot.failure : void 0;
}
function standInOf(snapshot) {
	return snapshot?.state === "listed" ? snapshot.standIn : void 0;
}
/** Whether the server is known to have a log-in, and was listed without it. It may have more tools. */
function lacksLogin(snapshot) {
	const why = snapshot.state === "listed" ? snapshot.anonymous : void 0;
	return why === "login-failed" || why === "needs-login";
}
/** Whether it was not even tried: it is switched off, or was left out. */
function isOff(snapshot) {
	return snapshot.state === "skipped" || failureOf(snapshot)?.cause === "disabled";
}
/** The tools that are sure not to reach a client's model. */
function lostBy$1(client, losses) {
	const own = losses.filter((loss) => loss.client === client && isCertain(loss));
	return new Set(own.flatMap(({ lost }) => lost));
}
/** The same, apart from those that the user filters out. */
function droppedBy(client, losses) {
	return lostBy$1(client, losses.filter((loss) => !isFilter(loss)));
}
/** Whether no client of the server gets anything of it. */
function isRefused({ refusal, clients, tools, losses }) {
	const losesAll = (client) => droppedBy(client, losses).size === tools.length;
	return refusal !== void 0 || tools.length > 0 && clients.length > 0 && clients.every(losesAll);
}
// src/model/inventory.ts
function blankInventory(file) {
	return {
		file,
		shape: "full",
		ignore: [],
		entries: []
	};
}
function isEmpty({ entries }) {
	return entries.every(({ tools, prompts, resourceTemplates, neverListed }) => !tools.length && !prompts?.length && !resourceTemplates?.length && !neverListed);
}
/** `servers` is empty for all. */
function selectionOf({ ignore }, servers = []) {
	const matchesServer = anyGlobMatcher(ignore);
	const matchesTool = anyGlobMatcher(ignore.filter((glob) => glob.includes("/")));
	return {
		includes: (name) => (servers.length === 0 || servers.includes(name)) && !matchesServer(name),
		ignores: (server, tool) => ignore.length > 0 && (matchesServer(server) || tool !== void 0 && matchesTool(`${server}/${tool}`))
	};
}
/** An entry as what its server once offered. */
function asSnapshot(entry) {
	const { name, clients, source, dropped, instructions, release, tools } = entry;
	const reason = "the inventory records that";
	return listed(name, tools, {
		clients,
		...otherListsOf(entry),
		source,
		release,
		instructions,
		shows: tools.some(hasDefinition) ? "all" : "tools",
		losses: [...dropped].map(([client, lost]) => ({
			client,
			basis: "spec",
			lost,
			reason
		}))
	});
}
// src/model/server.ts
/** The source of a server that is given as a command or a URL. */
const COMMAND_SOURCE = "command";
/** The source of a server in inline JSON. */
const INLINE_SOURCE = "inline";
function isStartable(launch) {
	return "transport" in launch;
}
/** The process that runs a server here, if there is one. A `start` is given as a shell's words. */
function processOf(launch) {
	if (!isStartable(launch)) return;
	if (launch.transport === "stdio") return launch;
	const { start } = launch;
	return start && {
		...start,
		transport: "stdio",
		command: "sh",
		args: ["-c", start.command]
	};
}
/** The client whose profile holds only the specification's rules. */
const SPEC = "spec";
// src/support/watchdog.ts
const PATIENCE_MS = 500;
const MAX_FAILURES = 6;
/**
* Runs a user's patterns, which can backtrack for ever. Only a script's timeout interrupts a
* match. A task that fails gives undefined, as all do once several have failed.
*/
function createWatchdog() {
	let runner;
	let failures = 0;
	return (task) => {
		if (failures >= MAX_FAILURES) return;
		runner ??= {
			script: new node_vm.Script("task()"),
			context: (0, node_vm.createContext)()
		};
		try {
			const context = Object.assign(runner.context, { task });
			return runner.script.runInContext(context, { timeout: PATIENCE_MS });
		} catch {
			failures++;
			return;
		}
	};
}
// src/diff/keys.ts
/** The keys that any of them has, sorted. */
function allKeys(...collections) {
	return unique(collections.flatMap((collection) => [...collection.keys()])).sort(byText);
}
function sole(items = []) {
	const [first, second] = items;
	return second === void 0 ? first : void 0;
}
/** The pairs of an old and a new item that each have one and the same key to themselves. */
function soleMatches(before, after) {
	return [...before].flatMap(([key, group]) => {
		const old = sole(group);
		const next = sole(after.get(key));
		return key !== void 0 && old && next ? [[old, next]] : [];
	});
}
// src/support/json-ref.ts
/** `unescape` lets a stray percent sign stand for itself. */
const keyOf$4 = (segment) => (0, node_querystring.unescape)(segment).replaceAll("~1", "/").replaceAll("~0", "~");
/**
* The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
* Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
*/
function refPath(ref) {
	return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split("/").slice(1).map(keyOf$4) : void 0;
}
// src/diff/changes/resolver.ts
/** Stands for the schemas `false` and `{"not":{}}`, which nothing fits. */
const NOTHING = { enum: [] };
let documents = 0;
/** Every object within a value, the outer ones first. */
function objectsIn(root) {
	const values = [root];
	for (const value of values) if (isObject(value) || isArray(value)) for (const inner of Object.values(value)) values.push(inner);
	return values.filter(isObject);
}
/** Follows the references within one schema document. It never fetches. */
var Resolver = class {
	id = documents++;
	#root;
	#ids = /* @__PURE__ */ new Map();
	#anchors;
	constructor(root) {
		this.#root = root;
	}
	/** What a reference points to, or nothing where it dangles. */
	target(reference) {
		if (!isString(reference)) return;
		const path = refPath(reference);
		if (path) return dig(this.#root, path);
		this.#anchors ??= new Map(objectsIn(this.#root).map((part) => [isString(part.$anchor) ? `#${part.$anchor}` : part.$id, part]));
		return this.#anchors.get(reference);
	}
	/** All that a value must fit to fit these schemas, through `$ref` and `allOf`. */
	parts(schemas) {
		const parts = /* @__PURE__ */ new Set();
		const pending = [...schemas];
		for (const schema of pending) {
			if (schema === void 0 || schema === true) continue;
			const part = schema === false || sameJson(schema, { not: {} }) ? NOTHING : isObject(schema) ? schema : { schema };
			if (parts.has(part)) continue;
			parts.add(part);
			pending.push(this.target(part.$ref));
			if (isArray(part.allOf)) for (const inner of part.allOf) pending.push(inner);
		}
		return [...parts];
	}
	/** The same for the same parts, whichever reference led to them. */
	keyOf(parts) {
		const ids = [];
		for (const part of parts) {
			if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
			if (!(Object.keys(part).length === 1 && this.target(part.$ref) !== void 0)) ids.push(this.#ids.get(part) ?? 0);
		}
		return ids.sort((a, b) => a - b).join();
	}
};
// src/diff/changes/keywords.ts
/** The limits on each type of value: the keyword, its exclusive twin, and which way is tighter. */
const BOUNDS = [
	{
		type: "number",
		keyword: "minimum",
		exclusive: "exclusiveMinimum",
		sign: 1
	},
	{
		type: "number",
		keyword: "maximum",
		exclusive: "exclusiveMaximum",
		sign: -1
	},
	{
		type: "string",
		keyword: "minLength",
		sign: 1
	},
	{
		type: "string",
		keyword: "maxLength",
		sign: -1
	},
	{
		type: "array",
		keyword: "minItems",
		sign: 1
	},
	{
		type: "array",
		keyword: "maxItems",
		sign: -1
	},
	{
		type: "object",
		keyword: "minProperties",
		sign: 1
	},
	{
		type: "object",
		keyword: "maxProperties",
		sign: -1
	}
];
/** Constraints that are only compared for sameness, with the type of value that each applies to. */
const RULES$3 = /* @__PURE__ */ new Map([
	["pattern", "string"],
	["format", "any"],
	["multipleOf", "number"],
	["uniqueItems", "array"],
	["contains", "array"],
	["minContains", "array"],
	["maxContains", "array"],
	["unevaluatedItems", "array"],
	["propertyNames", "object"],
	["dependencies", "object"],
	["dependentRequired", "object"],
	["dependentSchemas", "object"],
	["unevaluatedProperties", "object"],
	["not", "any"],
	["if", "any"],
	["then", "any"],
	["else", "any"],
	["$dynamicRef", "any"],
	["$ref", "any"]
]);
const HOLDS_SCHEMA = /* @__PURE__ */ new Set([
	"contains",
	"unevaluatedItems",
	"propertyNames",
	"unevaluatedProperties",
	"not",
	"if",
	"then",
	"else"
]);
const always = () => true;
const isNumber$1 = (value) => typeof value === "number";
const isBoolean = (value) => typeof value === "boolean";
const all$2 = (keywords, check) => keywords.map((keyword) => [keyword, check]);
/** The keywords that the comparison understands, each with the values that it may have. */
const WELL_FORMED = new Map([
	...all$2(BOUNDS.map(({ keyword }) => keyword), isNumber$1),
	...all$2([
		...RULES$3.keys(),
		"const",
		"items",
		"additionalItems",
		"additionalProperties"
	], always),
	...all$2([
		"$schema",
		"$id",
		"$anchor",
		"$defs",
		"definitions"
	], always),
	...all$2([
		"enum",
		"anyOf",
		"oneOf",
		"allOf",
		"prefixItems"
	], isArray),
	...all$2(["exclusiveMinimum", "exclusiveMaximum"], (value) => isNumber$1(value) || isBoolean(value)),
	...all$2(["properties", "patternProperties"], isObject),
	["type", (value) => isString(value) || isStrings(value)],
	["nullable", isBoolean],
	["required", isStrings]
]);
/**
* An annotation, in the sense of JSON Schema, constrains nothing, but a model reads it: prose, a
* default, or a malformed keyword.
*/
function isAnnotation(keyword, value) {
	return value !== void 0 && !WELL_FORMED.get(keyword)?.(value);
}
/** Whether a keyword can refuse a value that has the right type and is among those listed. */
function constrainsFurther(keyword) {
	return WELL_FORMED.has(keyword) && !/^(?:type|nullable|enum|const|\$.*|(?:any|one|all)Of|definitions)$/.test(keyword);
}
/** Whether a keyword for one type says anything about values of another. */
function appliesTo(keywordType, valueType) {
	return keywordType === "any" || valueType === "any" || keywordType === (valueType === "integer" ? "number" : valueType);
}
// src/diff/changes/spelling.ts
/** How the patterns start that zod 4 adds to the formats `email`, `uuid`, `date` and so on. */
const FORMAT_PATTERNS = [
	String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9]`,
	String.raw`^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9]`,
	String.raw`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-`,
	String.raw`^(?:(?:\d\d[2468][048]|\d\d[13579][26]|`,
	String.raw`^P(?:(\d+W)|(?!.*W)`
];
/** How the pattern starts that some releases of Pydantic add to the string form of a `Decimal`. */
const DECIMAL_PATTERN = "^(?!^[-+.]*$)[+-]?0*";
/** What newer releases of FastMCP say of the object that they put around a plain result. */
const WRAPPER_DESCRIPTION = "Generic wrapper for non-object return types.";
function startsWith(patternAsJson, start) {
	return patternAsJson.startsWith(JSON.stringify(start).slice(0, -1));
}
function restatesFormat(patternAsJson) {
	return FORMAT_PATTERNS.some((start) => startsWith(patternAsJson, start));
}
function restatesDecimal(patternAsJson) {
	return startsWith(patternAsJson, DECIMAL_PATTERN);
}
/** Pydantic takes a `Decimal` as a number or a string, which tells it from a plain string. */
function takesDecimal(parts) {
	return parts.some(({ anyOf }) => isArray(anyOf) && anyOf.some((branch) => dig(branch, ["type"]) === "number"));
}
/** One spelling for "starts with", "ends with" and "includes". Other patterns stay as they are. */
function plainPattern(pattern) {
	const [, start, text, end] = /^(?:\.\*|(\^))?((?:[^\\^$.*+?()[\]{}|]|\\\W)*)(?:\.\*|(\$))?$/.exec(pattern) ?? [];
	if (text === void 0) return pattern;
	const bare = text.replace(/\\(\W)/g, (escape, sign) => "\\^$.*+?()[]{}|".includes(sign) ? escape : sign);
	return (start ?? "") + bare + (end ?? "");
}
/** Without the annotations that a framework derives from the code, and that tell a model nothing new. */
function withoutDerived(part, name) {
	const { title, description, discriminator, default: fallback } = part;
	const bare = (text) => text.replace(/[ _-]/g, "").toLowerCase();
	const members = part.properties ?? part.additionalProperties ?? part.enum;
	const isClass = Boolean(members) && /^\w{1,64}$/.test(String(title));
	return {
		...part,
		title: isString(title) && (isClass || bare(title) === bare(name)) ? void 0 : title,
		description: description === WRAPPER_DESCRIPTION ? void 0 : description,
		default: fallback ?? void 0,
		discriminator: part.oneOf && dig(discriminator, ["propertyName"]) ? void 0 : discriminator
	};
}
// src/diff/changes/annotations.ts
function joined(values) {
	if (values.length === 1) return values[0];
	const byJson = new Map(values.map((value) => [canonical(value), value]));
	const distinct = [...byJson.keys()].sort(byText).map((key) => byJson.get(key));
	if (distinct.length === 1) return distinct[0];
	return distinct.every(isString) ? distinct.join(" ") : distinct;
}
/** The values of each annotation in some parts, in an order that does not depend on theirs. */
function annotationsOf(parts) {
	const groups = [...groupBy(parts.flatMap(Object.entries).filter((entry) => isAnnotation(...entry)), ([keyword]) => keyword)];
	return new Map(groups.map(([keyword, group]) => [keyword, joined(group.map(([, v]) => v))]));
}
/** All that a model reads about the property `name`, less what a generator derives from it. */
function annotationsAt(name, parts, resolver) {
	const rules = parts.flatMap(Object.entries).filter(([keyword]) => RULES$3.has(keyword));
	const prose = resolver.parts(objectsIn(rules)).map((part) => Object.fromEntries(Object.entries(part).filter(([, value]) => isString(value))));
	return annotationsOf([...parts.map((part) => withoutDerived(part, name)), ...prose]);
}
// src/diff/changes/budget.ts
/** Stops a comparison that cannot be finished. */
var TooComplex = class extends Error {};
/** A budget whose steps also count against that of the larger task, if there is one. */
function budgetOf(limit, larger) {
	let spent = 0;
	return (steps) => {
		spent += steps;
		if (spent > limit) throw new TooComplex();
		larger?.(steps);
	};
}
/** The result of some work, or undefined if it was too complex. */
function withinBudget(work) {
	try {
		return work();
	} catch (error) {
		if (!(error instanceof TooComplex)) throw error;
	}
}
// src/diff/changes/facets.ts
function membersOf$2(form, keyword) {
	if (!appliesTo("object", form.type)) return /* @__PURE__ */ new Map();
	const groups = groupBy(form.parts.flatMap((part) => entriesOf$2(part[keyword])), ([name]) => name);
	return new Map([...groups].map(([name, group]) => [name, group.map(([, schema]) => schema)]));
}
function oneOfsIn(parts) {
	return parts.map(({ oneOf }) => oneOf).filter(isArray);
}
function requiredOf({ type, parts }) {
	return new Set(appliesTo("object", type) ? parts.flatMap((part) => stringsOf(part.required)) : []);
}
function additionalPropertiesOf({ type, parts }) {
	return appliesTo("object", type) ? parts.map((part) => part.additionalProperties) : [];
}
function matches$2(pattern, name, watchdog) {
	const found = watchdog(() => {
		try {
			return new RegExp(pattern, pattern.includes("\\p{") ? "u" : "").test(name);
		} catch {
			return false;
		}
	});
	if (found === void 0) throw new TooComplex();
	return found;
}
/** What a property of this name must fit, whether each part declares it or not. */
function propertyOf({ type, parts }, name, watchdog) {
	if (!appliesTo("object", type)) return [];
	return parts.flatMap((part) => {
		const { properties, patternProperties, additionalProperties, unevaluatedProperties } = part;
		const rest = additionalProperties ?? (parts.length === 1 ? unevaluatedProperties : void 0);
		const matching = entriesOf$2(patternProperties).filter(([pattern]) => matches$2(pattern, name, watchdog));
		const own = [dig(properties, [name]), ...matching.map(([, schema]) => schema)];
		return own.some((schema) => schema !== void 0) ? own : [rest];
	});
}
function tupleLength({ type, parts }) {
	if (!appliesTo("array", type)) return 0;
	return parts.flatMap((part) => [part.prefixItems, part.items]).filter(isArray).reduce((most, { length }) => Math.max(most, length), 0);
}
/** The schemas of the item at an index, in either draft's spelling of a tuple. */
function itemOf$1({ type, parts }, index) {
	if (!appliesTo("array", type)) return [];
	return parts.map(({ items, prefixItems, additionalItems }) => {
		if (isArray(items)) return items[index] ?? additionalItems;
		return (isArray(prefixItems) ? prefixItems[index] : void 0) ?? items;
	});
}
/** Above 0 where `a` allows less than `b`. */
function tightness(a, b, { sign }) {
	if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
	return (a.value - b.value) * sign || Number(a.exclusive) - Number(b.exclusive);
}
function limitOf({ type, parts }, bound) {
	if (!appliesTo(bound.type, type)) return;
	let tightest;
	const consider = ({ value, exclusive }) => {
		if (typeof value !== "number" || value * bound.sign <= -Number.MAX_SAFE_INTEGER) return;
		if (value === 0 && bound.sign === 1 && bound.type !== "number") return;
		const limit = exclusive && type === "integer" && Number.isInteger(value) ? {
			value: value + bound.sign,
			exclusive: false
		} : {
			value,
			exclusive
		};
		if (tightness(limit, tightest, bound) > 0) tightest = limit;
	};
	for (const part of parts) {
		const exclusive = "exclusive" in bound ? part[bound.exclusive] : void 0;
		consider({
			value: part[bound.keyword],
			exclusive: exclusive === true
		});
		consider({
			value: exclusive,
			exclusive: true
		});
	}
	return tightest;
}
// src/diff/changes/forms.ts
/** The parts of each branch, with unions within unions spread out. */
function branchesOf$1(start, resolver, budget) {
	const branches = [];
	const pending = [{
		parts: start,
		chosen: /* @__PURE__ */ new Set()
	}];
	for (const { parts, chosen } of pending) {
		const union = parts.flatMap((part) => [part.anyOf, part.oneOf]).filter(isArray).find((list) => !chosen.has(list));
		if (!union) {
			branches.push(parts);
			continue;
		}
		const chosenNow = new Set(chosen).add(union);
		for (const branch of union) {
			const own = resolver.parts([branch]);
			if (own.some((part) => part.anyOf === union || part.oneOf === union)) continue;
			const all = unique([...parts, ...own]);
			budget(all.length);
			pending.push({
				parts: all,
				chosen: chosenNow
			});
		}
	}
	return branches;
}
function covers$1(wide, narrow) {
	return wide === narrow || wide === "any" || wide === "number" && narrow === "integer";
}
function typesOf(parts) {
	let types = ["any"];
	for (const { type, nullable } of parts) {
		const own = isString(type) ? [type] : stringsOf(type);
		if (own.length === 0) continue;
		if (nullable === true) own.push("null");
		types = unique(types.flatMap((a) => own.flatMap((b) => covers$1(a, b) ? b : covers$1(b, a) ? a : [])));
	}
	return types.filter((type) => type !== "integer" || !types.includes("number"));
}
function valuesOf$3(parts) {
	const [first, ...others] = parts.flatMap((part) => [part.enum, part.const === void 0 ? void 0 : [part.const]]).filter(isArray);
	const allowed = others.map((values) => new Set(values.map(canonical)));
	return first?.filter((value) => allowed.every((set) => set.has(canonical(value))));
}
function typeOf(value) {
	if (value === null) return "null";
	if (isArray(value)) return "array";
	return Number.isInteger(value) ? "integer" : typeof value;
}
function formsOfBranch(parts) {
	const types = typesOf(parts);
	const listed = valuesOf$3(parts);
	if (!listed) return types.map((type) => ({
		type,
		parts
	}));
	const fitting = listed.filter((value) => types.some((type) => covers$1(type, typeOf(value))));
	const contradictory = fitting.length === 0;
	return [...groupBy(contradictory ? listed : fitting, typeOf)].map(([type, group]) => {
		const all = type === "null" || type === "boolean" && unique(group).length === 2;
		return {
			type,
			parts,
			contradictory,
			values: all ? void 0 : new Set(group.map(canonical))
		};
	});
}
function formsOf(parts, resolver, budget) {
	const forms = branchesOf$1(parts, resolver, budget).flatMap(formsOfBranch);
	if (forms.length < 2) return forms;
	const isList = ({ values, contradictory, parts }) => Boolean(values) && !contradictory && !parts.flatMap(Object.keys).some(constrainsFurther);
	return [...groupBy(forms, (form) => isList(form) ? form.type : form).values()].map((group) => {
		if (group.length === 1) return group[0];
		return {
			type: group[0].type,
			values: new Set(group.flatMap(({ values = [] }) => [...values])),
			parts: unique(group.flatMap((form) => form.parts))
		};
	});
}
// src/diff/changes/constraints.ts
function valueList(values) {
	const bare = (json) => json.replace(/^"(?!true"|false"|null")([a-z][\w./-]*)"$/i, "$1");
	return codeList([...values].sort(byText).map(bare));
}
function typeDelta(old, next) {
	const slip = "a type that none of its values has";
	if (next.contradictory && !old.contradictory) return [
		"narrows",
		"type",
		`now has ${slip}`
	];
	if (old.contradictory && !next.contradictory) return [
		"widens",
		"type",
		`no longer has ${slip}`
	];
	if (old.type === next.type) return;
	const what = `changed type from ${code(old.type)} to ${code(next.type)}`;
	if (covers$1(next.type, old.type)) return [
		"widens",
		"type",
		what
	];
	return [
		covers$1(old.type, next.type) ? "narrows" : "both",
		"type",
		what
	];
}
function valueDeltas({ values: old }, { values: next }) {
	if (!next) return old ? [[
		"widens",
		"values",
		`is no longer limited to ${valueList(old)}`
	]] : [];
	if (!old) return [[
		"narrows",
		"values",
		`is now limited to ${valueList(next)}`
	]];
	const lost = [...old].filter((value) => !next.has(value));
	const gained = [...next].filter((value) => !old.has(value));
	const deltas = [];
	if (lost.length > 0) deltas.push([
		"narrows",
		"values",
		`no longer allows ${valueList(lost)}`
	]);
	if (gained.length > 0) deltas.push([
		"widens",
		"values",
		`now allows ${valueList(gained)}`
	]);
	return deltas;
}
function limitText({ value, exclusive }) {
	return code(String(value)) + (exclusive ? " (exclusive)" : "");
}
function boundDeltas(old, next) {
	return BOUNDS.flatMap((bound) => {
		const was = limitOf(old, bound);
		const is = limitOf(next, bound);
		const tighter = tightness(is, was, bound);
		if (tighter === 0) return [];
		const keyword = code(bound.keyword);
		const what = !is ? `no longer has a ${keyword}` : `now has a ${keyword} of ${limitText(is)}${was ? `, not ${limitText(was)}` : ""}`;
		return [[
			tighter > 0 ? "narrows" : "widens",
			"limit",
			what
		]];
	});
}
/** Rounded, since 0.3 / 0.1 is not quite 3 in floating point. */
function divides([divisor], [multiple]) {
	return Number.isInteger(Number((Number(multiple) / Number(divisor)).toPrecision(12)));
}
function ruleEffect(keyword, was, is) {
	if (keyword === "minContains") return "both";
	if (was.every((rule) => is.includes(rule))) return "narrows";
	if (is.every((rule) => was.includes(rule))) return "widens";
	if (keyword !== "multipleOf" || was.length + is.length > 2) return "both";
	return divides(is, was) ? "widens" : divides(was, is) ? "narrows" : "both";
}
function ruleDeltas(old, next) {
	return allKeys(old, next).flatMap((keyword) => {
		const was = old.get(keyword) ?? [];
		const is = next.get(keyword) ?? [];
		if (was.join() === is.join()) return [];
		const name = keyword === "$ref" ? `unresolved ${code(keyword)}` : `${code(keyword)} rule`;
		const readable = !HOLDS_SCHEMA.has(keyword) && !keyword.startsWith("depend");
		const what = is.length === 0 ? `lost its ${name}` : `has a ${was.length === 0 ? "new" : "different"} ${name}${readable ? ` (${valueList(is)})` : ""}`;
		return [[
			ruleEffect(keyword, was, is),
			"constraint",
			what
		]];
	});
}
// src/diff/changes/pairing.ts
const MAX_NAMED = 8;
function branchOf(form, document) {
	const properties = membersOf$2(form, "properties");
	const tags = /* @__PURE__ */ new Map();
	for (const [name, schemas] of properties) {
		const value = sole(sole(document.shape(schemas).forms)?.values);
		if (value) tags.set(name, value);
	}
	const rules = document.rules(form);
	const traits = /* @__PURE__ */ new Set([
		`type ${form.type}`,
		...[
			1,
			2,
			3,
			5
		].map((depth) => `to depth ${depth}: ${document.formFingerprint(form, depth)}`),
		`listed ${Boolean(form.values)}`,
		...[...properties.keys()].map((name) => `has ${name}`),
		...[...requiredOf(form)].map((name) => `needs ${name}`),
		...[...rules].map((rule) => rule.join())
	]);
	const isOpen = !form.values && rules.size === 0 && !form.parts.flatMap(Object.keys).some(constrainsFurther);
	return {
		form,
		fingerprint: document.formFingerprint(form),
		traits,
		tags,
		isOpen
	};
}
function branchText({ form, tags }) {
	if (form.values) return valueList(form.values);
	const [tag] = [...tags].sort(([a], [b]) => byText(a, b));
	return tag ? `the form with ${code(tag[0])} ${valueList([tag[1]])}` : code(form.type);
}
function typesMeet(a, b) {
	return covers$1(a.type, b.type) || covers$1(b.type, a.type);
}
function differingTags(a, b) {
	return [...a.tags.keys()].filter((tag) => b.tags.has(tag) && b.tags.get(tag) !== a.tags.get(tag));
}
/** Whether an edit could have turned one branch into the other. */
function areAlike(a, b) {
	return typesMeet(a.form, b.form) && differingTags(a, b).length === 0;
}
/** Whether it is plain that no value fits both. A tag tells them apart only if one requires it. */
function areApart(a, b) {
	if (!typesMeet(a.form, b.form)) return true;
	if (a.form.values && b.form.values) return ![...a.form.values].some((value) => b.form.values?.has(value));
	const isNeeded = (tag) => [a, b].some(({ traits }) => traits.has(`needs ${tag}`));
	return [a.form.type, b.form.type].includes("object") && differingTags(a, b).some(isNeeded);
}
/** Where one form became several that each require something else: "now requires one of `x` or `y`". */
function newChoice([old, other], after) {
	if (!old || other) return;
	const needed = requiredOf(old.form);
	const needs = after.filter((next) => areAlike(old, next)).map(({ form }) => requiredOf(form));
	const options = needs.map((names) => [...names].filter((name) => !needed.has(name) && !needs.every((required) => required.has(name))));
	if (options.length < 2 || options.some((names) => names.length === 0)) return;
	return {
		text: `now requires one of ${unique(options.map((names) => names.map((name) => code(name)).join(" with "))).join(" or ")}`,
		names: options.flat()
	};
}
/**
* Names the `narrow` branches, if they are of several types and `wide` takes any value or any
* number. No single branch then stands for the wide side, so pairing would give untrue sentences.
*/
function splitOf$1(wide, narrow) {
	const types = unique(narrow.map(({ form }) => form.type));
	if (types.length < 2 || types.includes("any")) return;
	const takesAll = ({ form, isOpen }) => isOpen && [...wide, ...narrow].every((other) => covers$1(form.type, other.form.type));
	if (!wide.some(takesAll)) return;
	const texts = unique(narrow.map(branchText));
	return texts.length > MAX_NAMED ? someOf(texts, MAX_NAMED) : series(texts, "or");
}
/** The Jaccard index of two branches' traits. */
function closeness(a, b) {
	const shared = [...a.traits].filter((trait) => b.traits.has(trait)).length;
	return shared / (a.traits.size + b.traits.size - shared);
}
/** Pairs the branches of two unions, whatever their order: equal ones first, then the closest. */
function pairBranches(before, after, budget) {
	const olds = groupBy(before, ({ fingerprint }) => fingerprint);
	const news = groupBy(after, ({ fingerprint }) => fingerprint);
	const pairs = [];
	for (const [print, [old]] of olds) {
		const same = news.get(print)?.[0];
		if (same) pairs.push([old.form, same.form]);
	}
	const lost = new Set([...olds].filter(([print]) => !news.has(print)).map(([, [old]]) => old));
	const gained = new Set([...news].filter(([print]) => !olds.has(print)).map(([, [next]]) => next));
	const ranked = (from, to) => [...from].flatMap((a) => {
		budget(to.length / 10);
		return to.filter((b) => areAlike(a, b)).map((b) => ({
			a,
			b,
			fit: closeness(a, b)
		}));
	}).sort((x, y) => y.fit - x.fit);
	for (const { a, b } of ranked(lost, [...gained])) {
		if (!lost.has(a) || !gained.has(b)) continue;
		lost.delete(a);
		gained.delete(b);
		pairs.push([a.form, b.form]);
	}
	return {
		pairs,
		lost: [...lost].map((branch) => [branch, ranked([branch], after)[0]?.b.form]),
		gained: [...gained].map((branch) => [branch, ranked([branch], before)[0]?.b.form])
	};
}
// src/diff/changes/formula.ts
/** Every JSON value is of exactly one. */
const VALUE_TYPES = [
	"string",
	"integer",
	"fraction",
	"true",
	"false",
	"null",
	"array",
	"object"
];
const MAX_NESTING = 50;
const UNDERSTOOD = /^(?:not|if|then|else|\$ref|depend.*)$/;
const all$1 = (formulas) => ({ all: formulas });
const any = (formulas) => ({ any: formulas });
const truth = (holds) => holds ? all$1([]) : any([]);
function not(formula) {
	if ("all" in formula) return any(formula.all.map(not));
	if ("any" in formula) return all$1(formula.any.map(not));
	return {
		...formula,
		negated: !formula.negated
	};
}
function has(key, resolver) {
	return not({
		key,
		member: {
			schemas: [false],
			resolver
		}
	});
}
function equalTo(value, kind, resolver) {
	if ((typeof value === "boolean" ? String(value) : typeOf(value)) !== (kind === "fraction" ? "number" : kind)) return truth(false);
	if (value === null || typeof value === "boolean") return truth(true);
	const sized = (size) => [1, -1].map((sign) => ({ limit: {
		value: size,
		exclusive: false,
		sign
	} }));
	if (typeof value === "number") return all$1(sized(value));
	if (value === "") return all$1(sized(0));
	if (isString(value)) return all$1([{
		text: canonical(value),
		isValue: true
	}, ...sized(Array.from(value).length)]);
	const members = Object.entries(value).map(([key, inner]) => all$1([has(key, resolver), {
		key,
		member: {
			schemas: [{ const: inner }],
			resolver
		}
	}]));
	return all$1([...members, ...sized(members.length)]);
}
/** What a value of one of the `VALUE_TYPES` must be like for the claim to hold. */
function formulaOf(claim, kind, budget) {
	const { resolver } = claim;
	const type = {
		fraction: "number",
		true: "boolean",
		false: "boolean"
	}[kind] ?? kind;
	const member = (schema) => ({
		schemas: [schema],
		resolver
	});
	const opaque = (value) => {
		const text = `rule ${canonical(value)}`;
		return { text: text.includes("\"$ref\"") ? `${resolver.id} ${text}` : text };
	};
	function* membersOf(part) {
		const { items, prefixItems, additionalItems, additionalProperties, patternProperties } = part;
		const tuple = [
			items,
			prefixItems,
			[]
		].find(isArray) ?? [];
		const named = kind === "array" ? Object.entries(tuple) : entriesOf$2(part.properties);
		const rest = kind === "object" ? additionalProperties : isArray(items) ? additionalItems : items;
		const except = named.map(([key]) => key);
		for (const [key, schema] of named) yield {
			key,
			member: member(schema)
		};
		if (kind === "object" && patternProperties) yield opaque([
			patternProperties,
			except,
			rest
		]);
		else if (rest !== void 0) yield {
			except,
			member: member(rest)
		};
	}
	function* keywordsOf(part, of) {
		if (isArray(part.enum)) yield any(part.enum.map((value) => equalTo(value, kind, resolver)));
		if (part.const !== void 0) yield equalTo(part.const, kind, resolver);
		if (isArray(part.anyOf)) yield any(part.anyOf.map(of));
		if (isArray(part.oneOf)) {
			budget(part.oneOf.length ** 2);
			const branches = part.oneOf.map(of);
			const others = branches.map(not);
			yield any(branches.map((branch, at) => all$1(others.with(at, branch))));
		}
		if (part.not !== void 0) yield not(of(part.not));
		if (part.if !== void 0) yield any([all$1([of(part.if), of(part.then)]), all$1([not(of(part.if)), of(part.else)])]);
		if (part.$ref !== void 0 && resolver.target(part.$ref) === void 0) yield opaque(part.$ref);
		for (const bound of BOUNDS) {
			const limit = limitOf({
				type,
				parts: [part]
			}, bound);
			if (limit) yield { limit: {
				...limit,
				sign: bound.sign
			} };
		}
		if (kind === "array" || kind === "object") yield* membersOf(part);
		if (kind === "object") yield* stringsOf(part.required).map((key) => has(key, resolver));
		for (const [keyword, value] of Object.entries(part)) {
			if (!appliesTo(RULES$3.get(keyword) ?? "", type)) continue;
			if (keyword.startsWith("depend")) for (const [key, needs] of entriesOf$2(value)) yield any([not(has(key, resolver)), of(isArray(needs) ? { required: needs } : needs)]);
			else if (keyword === "multipleOf" && Number.isSafeInteger(value) && Number(value) > 0) yield kind === "integer" ? { step: Number(value) } : truth(false);
			else if (!UNDERSTOOD.test(keyword)) yield opaque([keyword, /contains|unevaluated/i.test(keyword) ? part : value]);
		}
	}
	function fitting(schemas, nesting) {
		const parts = resolver.parts(schemas);
		if (nesting > MAX_NESTING) throw new TooComplex();
		budget(1 + parts.length);
		if (!typesOf(parts).some((allowed) => covers$1(allowed, type))) return truth(false);
		const of = (schema) => fitting([schema], nesting + 1);
		return all$1(parts.flatMap((part) => [...keywordsOf(part, of)]));
	}
	const formula = fitting(claim.schemas, 0);
	return claim.negated ? not(formula) : formula;
}
// src/diff/changes/proof.ts
const MAX_STEPS$2 = 2e4;
const MAX_DEPTH$2 = 16;
const MAX_TRIALS = 1e3;
/** The range that the facts leave for a number, a length or a count of properties, if any. */
function sizesOf(facts, kind, least) {
	const whole = kind !== "fraction";
	const ends = {
		[1]: {
			value: least,
			open: false
		},
		[-1]: {
			value: 1e400,
			open: false
		}
	};
	for (const { limit, negated = false } of facts) {
		if (!limit) continue;
		const sign = negated ? -limit.sign : limit.sign;
		const at = limit.value * sign;
		const open = limit.exclusive !== negated;
		const value = sign * (whole ? open ? Math.floor(at) + 1 : Math.ceil(at) : at);
		if (value * sign > ends[sign].value * sign) ends[sign] = {
			value,
			open
		};
		else if (value === ends[sign].value) ends[sign].open ||= open;
	}
	const low = ends[1].value;
	const high = ends[-1].value;
	const isOut = !whole && (ends[1].open || ends[-1].open || Number.isInteger(low));
	return low > high || low === high && isOut ? void 0 : [low, high];
}
/** Multiples repeat, so one period of the range shows them all. */
function hasMultiple(facts, [low, high]) {
	const steps = facts.flatMap(({ step, negated }) => step ? {
		step,
		negated
	} : []);
	const period = unique(steps.map(({ step }) => step)).reduce((a, b) => a * b, 1);
	const length = Math.min(period, high - low + 1);
	const start = [low, high - period + 1].find(Number.isFinite) ?? 0;
	if (length > MAX_TRIALS || !Number.isSafeInteger(start)) return true;
	return Array.from({ length }, (_, at) => start + at).some((value) => steps.every(({ step, negated }) => value % step === 0 === !negated));
}
/** A value is one string at most, and cannot both obey a rule and break it. */
function textsAgree(facts) {
	const held = facts.filter(({ negated }) => !negated);
	const texts = new Set(held.map(({ text }) => text));
	return unique(held.filter(({ isValue }) => isValue).map(({ text }) => text)).length < 2 && !facts.some(({ text, negated }) => negated && text && texts.has(text));
}
/** Whether a value of this kind may exist of which all the facts hold. */
function areConsistent(facts, kind, mayFit) {
	if (!textsAgree(facts)) return false;
	const denied = facts.filter(({ negated }) => negated);
	const present = unique(denied.flatMap(({ key }) => key ?? []));
	const sizes = sizesOf(facts, kind, kind === "integer" || kind === "fraction" ? -1e400 : present.length);
	if (!sizes || kind === "integer" && !hasMultiple(facts, sizes)) return false;
	const named = new Set(facts.flatMap(({ key, except }) => key ?? except ?? []));
	let unnamed = 0;
	while (named.has(String(unnamed))) unnamed++;
	const keys = [...named, String(unnamed)];
	const isAbout = ({ key, except }, name) => key === name || except?.includes(name) === false;
	const canHave = (name, ...more) => {
		if (kind === "array" && Number(name) >= sizes[1]) return false;
		return mayFit([...facts.filter((fact) => fact.negated ? fact.key === name : isAbout(fact, name)), ...more].flatMap(({ member, negated }) => member ? {
			...member,
			negated
		} : []));
	};
	const filled = kind === "array" ? keys.filter((index) => Number(index) < sizes[0]) : [];
	return [...present, ...filled].every((name) => canHave(name)) && denied.every((fact) => !fact.except || keys.some((name) => isAbout(fact, name) && canHave(name, fact)));
}
function isPossible(claims, budget, depth = 0) {
	const mayFit = (inner) => depth >= MAX_DEPTH$2 || isPossible(inner, budget, depth + 1);
	/** Gathers what must hold, and then tries each way through the shortest open choice. */
	function search(pending, known, kind) {
		const facts = [...known];
		const choices = [];
		for (const formula of pending) if ("all" in formula) for (const part of formula.all) pending.push(part);
		else if ("any" in formula) choices.push(formula.any);
		else facts.push(formula);
		const [choice, ...later] = choices.sort((a, b) => a.length - b.length);
		if (choice?.length === 0) return false;
		budget(pending.length + facts.length);
		if (!areConsistent(facts, kind, mayFit)) return false;
		const rest = later.map((any) => ({ any }));
		return !choice || choice.some((option) => search([option, ...rest], facts, kind));
	}
	return VALUE_TYPES.some((kind) => search([all$1(claims.map((claim) => formulaOf(claim, kind, budget)))], [], kind));
}
/** Whether it is certain that no value satisfies all the claims. */
function isImpossible(budget, claims) {
	return withinBudget(() => isPossible(claims, budgetOf(MAX_STEPS$2, budget))) === false;
}
// src/support/hash.ts
/** In hex. `node:crypto` loads on first use, since few runs need it before a server starts. */
function hashOf(algorithm, text) {
	return process.getBuiltinModule("node:crypto").createHash(algorithm).update(text).digest("hex");
}
// src/diff/changes/document.ts
/** How deep a fingerprint looks. A recursive schema has no end. */
const MAX_DEPTH$1 = 12;
const STRING = { type: "string" };
function digest(value) {
	return hashOf("sha256", canonical(value));
}
/** What takes members out of the reach of `unevaluatedProperties` and `unevaluatedItems`. */
function evaluatedBy(parts) {
	return unique(parts.flatMap((part) => [
		...Object.keys(part).filter((key) => /^(?:additional|items|contains|if|then|else|dependentS)/.test(key)),
		...entriesOf$2(part.patternProperties).map(([pattern]) => pattern),
		...isArray(part.prefixItems) ? [String(part.prefixItems.length)] : []
	])).sort(byText).join();
}
/** One side of a comparison. It works each place out once, however many references lead there. */
var SchemaDocument = class {
	resolver;
	#budget;
	#shapes = /* @__PURE__ */ new Map();
	#prints = /* @__PURE__ */ new Map();
	constructor(root, budget) {
		this.resolver = new Resolver(root);
		this.#budget = budget;
	}
	shape(schemas) {
		const parts = this.resolver.parts(schemas);
		this.#budget(parts.length);
		const key = this.resolver.keyOf(parts);
		let shape = this.#shapes.get(key);
		if (!shape) {
			const forms = formsOf(parts, this.resolver, this.#budget);
			shape = {
				key,
				forms,
				parts: unique([...parts, ...forms.flatMap((form) => form.parts)])
			};
			this.#shapes.set(key, shape);
		}
		return shape;
	}
	rules({ type, parts }, depth = MAX_DEPTH$1) {
		const rules = /* @__PURE__ */ new Map();
		for (const part of parts) for (const [keyword, value] of Object.entries(part)) {
			const about = RULES$3.get(keyword);
			if (!about || !appliesTo(about, type) || this.#hasNoEffect(keyword, value)) continue;
			const scope = keyword.startsWith("unevaluated") ? evaluatedBy(parts) : "";
			const text = this.#ruleText(keyword, value, depth) + scope;
			rules.set(keyword, unique([...rules.get(keyword) ?? [], text]).sort(byText));
		}
		return rules;
	}
	/** Equal for forms that say the same, however they are spelt. */
	formFingerprint(form, depth = MAX_DEPTH$1) {
		const printOf = (schemas) => this.fingerprint(schemas, depth - 1);
		const members = (keyword) => Object.fromEntries([...membersOf$2(form, keyword)].map(([name, schemas]) => [name, printOf(schemas)]));
		return digest([
			form.type,
			form.values && [...form.values].sort(byText),
			[...requiredOf(form)].sort(byText),
			BOUNDS.map((bound) => limitOf(form, bound)),
			form.contradictory === true,
			{
				...Object.fromEntries(annotationsOf(form.parts)),
				title: void 0
			},
			Object.fromEntries(this.rules(form, depth)),
			members("properties"),
			members("patternProperties"),
			printOf(additionalPropertiesOf(form)),
			Array.from({ length: tupleLength(form) + 1 }, (_, index) => printOf(itemOf$1(form, index)))
		]);
	}
	/** The fingerprint of a whole place. */
	fingerprint(schemas, depth = MAX_DEPTH$1) {
		const { key, forms, parts } = this.shape(schemas);
		if (depth < 0 || parts.every((part) => Object.keys(part).length === 0)) return "any";
		let print = this.#prints.get(`${depth} ${key}`);
		if (print === void 0) {
			const prints = unique(forms.map((form) => this.formFingerprint(form, depth)));
			const exclusive = oneOfsIn(parts).map((branches) => branches.map((branch) => this.fingerprint([branch], depth - 1)).sort());
			const chosen = forms.map((form) => oneOfsIn(form.parts).length).sort((a, b) => a - b);
			print = digest([prints.sort(), exclusive.length > 0 && [exclusive, chosen]]);
			this.#prints.set(`${depth} ${key}`, print);
		}
		return print;
	}
	#hasNoEffect(keyword, value) {
		if (keyword === "$ref") return this.resolver.target(value) !== void 0;
		if (keyword === "format") return /^(?:starts_with|ends_with|includes)$/.test(String(value));
		if (keyword === "pattern") return value === "";
		if (keyword === "propertyNames") return canonical(value) === "{\"type\":\"string\"}";
		return keyword === "uniqueItems" && value === false;
	}
	#ruleText(keyword, value, depth) {
		if (nestsDeeperThan(value, MAX_DEPTH$1)) return canonical(value);
		if (keyword === "pattern" && isString(value)) return canonical(plainPattern(value));
		if (keyword === "propertyNames") return this.fingerprint([value, STRING], depth - 1);
		if (HOLDS_SCHEMA.has(keyword)) return this.fingerprint([value], depth - 1);
		if (!isObject(value)) return canonical(value);
		const dependencies = entriesOf$2(value).map(([name, needs]) => [name, isArray(needs) ? needs.map(canonical).sort(byText) : this.fingerprint([needs], depth - 1)]);
		return canonical(Object.fromEntries(dependencies));
	}
};
// src/diff/changes/walk.ts
/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS$1 = 3e5;
const MAX_PROOF_STEPS = 2e5;
const MAX_PATH = 120;
function below(position, step) {
	const joint = position.path === "" || step.startsWith("[") ? "" : ".";
	return {
		...position,
		path: position.path + joint + step
	};
}
var Walk = class {
	budget = budgetOf(MAX_STEPS$1);
	proofBudget = budgetOf(MAX_PROOF_STEPS);
	pending = [];
	/** By what they say, since several branches of a union may change alike. */
	schemaChanges = /* @__PURE__ */ new Map();
	textChanges = [];
	old;
	next;
	breaking;
	harmless;
	watchdog;
	side;
	constructor(before, after, side, watchdog) {
		this.watchdog = watchdog;
		this.old = new SchemaDocument(before, this.budget);
		this.next = new SchemaDocument(after, this.budget);
		this.breaking = side === "input" ? "narrows" : "widens";
		this.harmless = side === "input" ? "widens" : "narrows";
		this.side = side;
	}
	/** Proofs are costly, so each is tried only when a change is suspected, and only once. */
	proofFor(before, after) {
		const proven = {};
		return (direction) => proven[direction] ??= isImpossible(this.proofBudget, [{
			schemas: before,
			resolver: this.old.resolver,
			negated: direction === "widens"
		}, {
			schemas: after,
			resolver: this.next.resolver,
			negated: direction === "narrows"
		}]);
	}
	/** A place as a sentence names it: "parameter `rows[].id`". */
	subjectAt(path) {
		const noun = this.side === "input" ? "parameter" : "output field";
		if (path === "") return `the ${this.side} schema`;
		if (path === "*") return `any other ${noun}`;
		const half = MAX_PATH / 2;
		const shown = path.length > MAX_PATH ? `${path.slice(0, half)}…${path.slice(-60)}` : path;
		if (shown.endsWith(".*")) return `any other field of ${noun} ${code(shown.slice(0, -2))}`;
		return `${noun} ${code(shown)}`;
	}
	/** Any difference in spelling is suspected. Those that provably change nothing are dropped here. */
	report({ path, only, proofs }, ...deltas) {
		for (const [effect, id, what, description] of deltas) {
			const happens = (direction) => (effect === direction || effect === "both") && (only ?? direction) === direction && (id.startsWith("property") || !proofs.some(({ rulesOut }) => rulesOut(direction)));
			const kind = happens(this.breaking) ? "breaking" : happens(this.harmless) && "compatible";
			if (!kind) continue;
			this.schemaChanges.set(`${kind} ${path} ${what}`, {
				kind,
				id,
				subject: this.subjectAt(path),
				path,
				effect: what,
				...description && { description }
			});
		}
	}
};
// src/diff/changes/properties.ts
/** Maps an old name to a new one, where those two alone share a schema. */
function renamesOf(walk, had, has) {
	const gone = [...had].filter(([name]) => !has.has(name));
	const come = [...has].filter(([name]) => !had.has(name));
	if (gone.length === 0 || come.length === 0) return /* @__PURE__ */ new Map();
	const matches = soleMatches(groupBy(gone, ([, schemas]) => walk.old.fingerprint(schemas)), groupBy(come, ([, schemas]) => walk.next.fingerprint(schemas)));
	return new Map(matches.map(([[from], [to]]) => [from, to]));
}
/** The descriptions at any depth, since a model reads them all. */
function descriptionsIn(schemas) {
	return stringsOf(objectsIn(schemas).map(({ description }) => description)).join("\n");
}
function propertyDescriptions(forms) {
	return descriptionsIn(forms.flatMap((form) => [...membersOf$2(form, "properties").values()]));
}
/**
* Whether the object only gained `"additionalProperties": false`. Frameworks add that in an upgrade,
* and callers use only declared properties. A nested object that declares none is a map, though.
*/
function isOnlyClosed(old, next, { path }) {
	const wasSilent = additionalPropertiesOf(old).every((schema) => schema === void 0);
	const isMap = path !== "" && membersOf$2(old, "properties").size === 0;
	return wasSilent && !isMap && additionalPropertiesOf(next).includes(false);
}
/**
* Whether a newly declared property may have been used before. Nobody sends or reads one that was
* not declared, unless the object is a map. A declaration that only forbids values shows that
* somebody does.
*/
function wasInUse(walk, owner, was, is, at) {
	const old = walk.old.shape(was);
	const isFreeForm = at.path !== at.name && !owner.parts.some(({ properties }) => properties);
	const isTyped = old.parts.some((part) => Object.keys(part).length > 0);
	const forbids = walk.next.shape(is).parts.some((part) => part.not && !part.type);
	return old.forms.length > 0 && (isFreeForm || isTyped || forbids);
}
/** `alternatives` are newly required names that were already reported as a choice. */
function compareProperties(walk, old, next, position, alternatives) {
	const { breaking, harmless, pending } = walk;
	const had = membersOf$2(old, "properties");
	const has = membersOf$2(next, "properties");
	const needed = requiredOf(old);
	const needs = requiredOf(next);
	const renames = renamesOf(walk, had, has);
	const formerly = new Map([...renames].map(([from, to]) => [to, from]));
	for (const name of allKeys(had, has, needed, needs)) {
		const at = {
			...below(position, name || "\"\""),
			name
		};
		if (had.has(name) && !has.has(name)) {
			const successor = renames.get(name);
			if (successor !== void 0) walk.report(at, [
				breaking,
				"property-renamed",
				`was renamed to ${code(successor)}`
			]);
			else if (next.type === old.type || next.type !== "any") walk.report(at, [
				breaking,
				"property-removed",
				"was removed"
			]);
			continue;
		}
		const was = propertyOf(old, name, walk.watchdog);
		const is = propertyOf(next, name, walk.watchdog);
		const wasNeeded = needed.has(formerly.get(name) ?? name);
		const isNew = has.has(name) && !had.has(name) && !formerly.has(name);
		const description = isNew ? descriptionsIn(is) : void 0;
		if (needs.has(name) && !wasNeeded && !alternatives.includes(name)) {
			const what = isNew ? "is new and required" : "is now required";
			walk.report(at, [
				"narrows",
				"required-added",
				what,
				description
			]);
		} else if (isNew) walk.report(at, [
			harmless,
			"property-added",
			"is new",
			description
		]);
		if (wasNeeded && !needs.has(name)) walk.report(at, [
			"widens",
			"required-removed",
			"is no longer required"
		]);
		if (had.has(name)) pending.push([
			was,
			is,
			at
		]);
		else if (at.only !== harmless && (needed.has(name) || wasInUse(walk, old, was, is, at))) pending.push([
			was,
			is,
			{
				...at,
				only: breaking
			}
		]);
	}
	const oldExtras = additionalPropertiesOf(old);
	const newExtras = additionalPropertiesOf(next);
	const oldPatterns = membersOf$2(old, "patternProperties");
	const newPatterns = membersOf$2(next, "patternProperties");
	for (const pattern of allKeys(oldPatterns, newPatterns)) {
		const at = below(position, `/${pattern}/`);
		pending.push([
			oldPatterns.get(pattern) ?? oldExtras,
			newPatterns.get(pattern) ?? newExtras,
			at
		]);
	}
	if (!isOnlyClosed(old, next, position)) pending.push([
		oldExtras,
		newExtras,
		below(position, "*")
	]);
}
// src/sanitize/placeholders.ts
/** The mask in a name or a regular expression, where clients would refuse `***`. */
const NAME_MASK = "_REDACTED_";
const ROOT$2 = "${root}";
const HOME = "${home}";
const NOW = "${now}";
// src/diff/changes/volatile.ts
/** Never stored. It marks where the newer text names the system that we run on. */
const THIS_SYSTEM = "${system}";
const SYSTEMS = {
	linux: "linux",
	darwin: "darwin|mac ?os(?: x)?",
	win32: "win32|windows"
};
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const DATE = [
	String.raw`\d{4}[-/]\d\d[-/]\d\d`,
	String.raw`\d\d?/\d\d?/\d{4}`,
	String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${MONTH} \d\d?,?|\d\d? ${MONTH}) \d{4}`
].join("|");
const TIME = String.raw`(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: [ap]m)?(?:Z| GMT| UTC)?(?:[+-]\d\d:?\d\d)?`;
const EPOCH = String.raw`\d{10}(?:\d{3}){0,3}(?:\.\d{1,9})?`;
const FOLDER$1 = /(?!\/(?:etc|bin|sbin|lib|boot|dev|proc|sys|usr(?!\/(?:src|local|app))|var(?!\/))\b)(?:\/?[a-z]:)?(?:[\\/][\w.@+~-]+){1,30}/iy;
/** The longest text that each placeholder can stand for, from some position on. */
const VALUES = /* @__PURE__ */ new Map([
	["***", /(?:(?!\*\*\*)\S){0,4000}/y],
	[ROOT$2, FOLDER$1],
	[HOME, FOLDER$1],
	[NOW, new RegExp(String.raw`(?:(?:${DATE})(?:${TIME})?|${EPOCH})\b`, "iy")],
	[THIS_SYSTEM, new RegExp(String.raw`(?:${Object.values(SYSTEMS).join("|")})\b`, "iy")]
]);
const PLACEHOLDERS = [...VALUES.keys()];
/** Beyond this many ways to line two texts or sets up, they count as different. */
const MAX_ALIGNMENTS = 2e5;
function placeholderAt(text, index) {
	if (text[index] !== "*" && text[index] !== "$") return;
	return PLACEHOLDERS.find((placeholder) => text.startsWith(placeholder, index));
}
/** Where a value of the other side's placeholder may end, if it starts at `start` in `text`. */
function valueEnds(placeholder, text, start) {
	const pattern = VALUES.get(placeholder ?? "");
	if (!pattern) return [];
	pattern.lastIndex = start;
	if (!pattern.test(text)) return [];
	const longest = pattern.lastIndex;
	if (placeholder === "${now}" || placeholder === THIS_SYSTEM) return [longest];
	const ends = Array.from({ length: longest - start + 1 }, (_, length) => start + length);
	return placeholder === "***" ? ends.filter((end) => !text.startsWith("***", end)) : ends.filter((end) => end > start + 1 && !/[\w-]/.test(text.charAt(end)));
}
/** Wildcard matching with placeholders on both sides. Two that meet stand for the same value. */
function matches$1(a, b) {
	const pending = [[0, 0]];
	const seen = /* @__PURE__ */ new Set();
	let tries = 0;
	const tryFrom = (i, j) => {
		tries++;
		const key = i * (b.length + 1) + j;
		if (!seen.has(key)) pending.push([i, j]);
		seen.add(key);
	};
	for (let next = pending.pop(); next && tries < MAX_ALIGNMENTS; next = pending.pop()) {
		let [i, j] = next;
		while (i < a.length && a[i] === b[j] && placeholderAt(a, i) === placeholderAt(b, j)) {
			const step = placeholderAt(a, i)?.length ?? 1;
			[i, j] = [i + step, j + step];
		}
		if (i === a.length && j === b.length) return true;
		const inA = placeholderAt(a, i);
		const inB = placeholderAt(b, j);
		for (const end of valueEnds(inA, b, j)) tryFrom(i + (inA?.length ?? 0), end);
		for (const end of valueEnds(inB, a, i)) tryFrom(end, j + (inB?.length ?? 0));
	}
	return false;
}
/** One spelling for masks, and for the separators in a path below the root or the home. */
function comparable(text) {
	return text.replaceAll(NAME_MASK, "***").replace(/\$\{(?:root|home)\}[\\/][^\n"'`]*/g, (file) => file.replace(/\\+/g, "/"));
}
/** Whether two texts differ only in what depends on when, where and with which secrets a server ran. */
function sameText(before, after, kind = "prose") {
	if (before === after) return true;
	const a = comparable(before);
	const b = comparable(after);
	if (matches$1(a, b)) return true;
	if (a.endsWith(` ***`) ? matches$1(a, `${b} `) : b.endsWith(` ***`) && matches$1(`${a} `, b)) return true;
	const system = kind === "prose" && SYSTEMS[process.platform];
	const marked = system ? b.replace(new RegExp(`\\b(?:${system})\\b`, "gi"), () => THIS_SYSTEM) : b;
	return marked !== b && matches$1(a, marked);
}
/** Without indentation and outer white space. Python 3.13 strips those from a docstring. */
function unindented(text) {
	return text.replace(/[ \t\r\n]+/g, (space, start) => {
		if (start === 0 || start + space.length === text.length) return "";
		return space.includes("\n") ? space.replace(/[^\n]/g, "") : space;
	});
}
/** As `sameText`, for what is written to be read, so that its indentation means nothing. */
function sameWording(before, after) {
	return before === after || sameText(unindented(before), unindented(after));
}
function isSameValue(before, after, kind) {
	if (before === after || before === "***" || after === "***") return true;
	if (isString(before) && isString(after)) return sameText(before, after, kind);
	const [number, other] = typeof before === "number" ? [before, after] : [after, before];
	if (typeof number !== "number") return false;
	if (other === "${now}") return sameText(NOW, String(number));
	return Math.abs(number) >= Number.MAX_VALUE && (other === null || other === number * 1e400);
}
/** Gives each new member of a set the old member that it stands for, wherever that one is. */
function stabilisedMembers(before, after) {
	const old = new Set(before);
	const current = new Set(after);
	const lost = before.filter((member) => !current.has(member) || member === "***").sort((x, y) => Number(x === "***") - Number(y === "***"));
	const mayVary = (member) => isString(member) && /\*\*\*|\$\{|_REDACTED_/.test(member);
	if (!lost.some(mayVary) && !after.some(mayVary)) return after;
	const result = [...after];
	const gained = [...after.keys()].filter((index) => !old.has(after[index]) || after[index] === "***").sort((x, y) => Number(after[x] === "***") - Number(after[y] === "***"));
	if (lost.length * gained.length > MAX_ALIGNMENTS) return after;
	for (const isMatch of [Object.is, (x, y) => isSameValue(x, y, "literal")]) for (const index of gained.splice(0)) {
		const found = lost.findIndex((member) => isMatch(member, after[index]));
		if (found < 0) gained.push(index);
		else result[index] = lost.splice(found, 1)[0];
	}
	return result;
}
function stabilisedObject(before, after, kind) {
	const keys = stabilisedMembers(Object.keys(before), Object.keys(after));
	const entries = Object.values(after).map((value, index) => {
		const key = keys[index] ?? "";
		if (!Object.hasOwn(before, key)) return [key, value];
		const old = before[key];
		if (key === "enum" && isArray(old) && isArray(value) && !value.some(isObject)) return [key, stabilisedMembers(old, value)];
		return [key, stabilised(old, value, key, key === "enum" || key === "const" ? "literal" : kind)];
	});
	const result = Object.fromEntries(entries);
	if (before.default === "***") result.default = "***";
	else if (result.default === "***" && !Object.hasOwn(before, "default")) delete result.default;
	return result;
}
/** A copy of `after` with the old value wherever the two differ only by secret, clock, machine or indentation. */
function stabilised(before, after, key = "", kind = "prose") {
	if ((key === "description" || key === "title") && isString(before) && isString(after)) return (kind === "prose" ? sameWording(before, after) : sameText(before, after, kind)) ? before : after;
	if (isArray(before) && isArray(after)) return after.map((item, index) => index < before.length ? stabilised(before[index], item, "", kind) : item);
	if (isObject(before) && isObject(after)) return stabilisedObject(before, after, kind);
	return isSameValue(before, after, kind) ? before : after;
}
// src/diff/changes/schema-diff.ts
const MAX_OUTER_PROOFS = 3;
/** Returns whether any annotation differs. */
function compareAnnotations(walk, old, next, { path, only, name }) {
	if (only) return false;
	const was = annotationsAt(name, old, walk.old.resolver);
	const is = annotationsAt(name, next, walk.next.resolver);
	const changed = allKeys(was, is).map((keyword) => ({
		path,
		keyword,
		before: was.get(keyword),
		after: is.get(keyword)
	})).filter(({ keyword, before, after }) => !sameJson(before, stabilised(before, after, keyword)));
	for (const { keyword, ...values } of changed) {
		const subject = `the ${/^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword)} of ${walk.subjectAt(path)}`;
		walk.textChanges.push({
			kind: "changed",
			id: "schema",
			subject,
			...values
		});
	}
	return changed.length > 0;
}
/** Leaves out a `pattern` that only one side has, where it spells out a type that both have. */
function compareRules(walk, old, next) {
	const was = walk.old.rules(old);
	const is = walk.next.rules(next);
	const pattern = sole([was, is].flatMap((rules) => rules.get("pattern") ?? [])) ?? "";
	const hasFormat = was.has("format") && is.has("format");
	const isDecimal = walk.side === "output" || takesDecimal(old.parts) && takesDecimal(next.parts);
	if (hasFormat && restatesFormat(pattern) || isDecimal && restatesDecimal(pattern)) {
		was.delete("pattern");
		is.delete("pattern");
	}
	return ruleDeltas(was, is);
}
function compareForms(walk, old, next, position, alternatives = []) {
	if (old.contradictory && next.contradictory) position = {
		...position,
		proofs: []
	};
	const retyped = typeDelta(old, next);
	if (retyped) walk.report(position, retyped);
	if (retyped?.[0] === "both") return;
	walk.report(position, ...valueDeltas(old, next), ...boundDeltas(old, next), ...compareRules(walk, old, next));
	compareProperties(walk, old, next, position, alternatives);
	const length = Math.max(tupleLength(old), tupleLength(next));
	for (let index = 0; index <= length; index++) {
		const step = index < length ? `[${index}]` : "[]";
		walk.pending.push([
			itemOf$1(old, index),
			itemOf$1(next, index),
			below(position, step)
		]);
	}
}
function compareShapes(walk, old, next, position) {
	const isReworded = compareAnnotations(walk, old.parts, next.parts, position);
	const [[was], [is]] = [old.forms, next.forms];
	if (!was || !is) {
		if (was) walk.report(position, [
			"narrows",
			"constraint",
			"is no longer allowed"
		]);
		const isExtra = position.path.endsWith("*");
		if (is && !(isExtra && next.key === "")) walk.report(position, [
			isExtra ? walk.harmless : "widens",
			"constraint",
			"is now allowed"
		]);
		return;
	}
	if (sole(old.forms) && sole(next.forms)) return compareForms(walk, was, is, position);
	const before = old.forms.map((form) => branchOf(form, walk.old));
	const after = next.forms.map((form) => branchOf(form, walk.next));
	const limits = splitOf$1(before, after);
	if (limits) {
		const description = propertyDescriptions(next.forms);
		return walk.report(position, [
			"narrows",
			"type",
			`is now limited to ${limits}`,
			description
		]);
	}
	const formerLimits = splitOf$1(after, before);
	if (formerLimits) return walk.report(position, [
		"widens",
		"type",
		`is no longer limited to ${formerLimits}`
	]);
	const choice = newChoice(before, after);
	if (choice) walk.report(position, [
		"narrows",
		"required-added",
		choice.text
	]);
	const { pairs, lost, gained } = pairBranches(before, after, walk.budget);
	for (const [was, is] of pairs) {
		if (!isReworded && pairs.length > 1) compareAnnotations(walk, was.parts, is.parts, position);
		compareForms(walk, was, is, position, choice?.names);
	}
	for (const [branch, nearest] of position.only === "widens" ? [] : lost) if (nearest) compareForms(walk, branch.form, nearest, {
		...position,
		only: "narrows"
	});
	else walk.report(position, [
		"narrows",
		"type",
		`no longer allows ${branchText(branch)}`
	]);
	for (const [branch, nearest] of position.only === "narrows" ? [] : gained) if (nearest) compareForms(walk, nearest, branch.form, {
		...position,
		only: "widens"
	});
	else walk.report(position, [
		"widens",
		"type",
		`now allows ${branchText(branch)}`
	]);
}
/** The pairs of branches in a union that are not plainly apart. */
function suspectsIn(walk, document, union) {
	walk.budget(union.length ** 2 / 20);
	const branches = union.map((schema) => ({
		schema,
		forms: document.shape([schema]).forms.map((form) => branchOf(form, document))
	}));
	return branches.flatMap((a, at) => branches.slice(at + 1).filter((b) => !a.forms.every((x) => b.forms.every((y) => areApart(x, y)))).map((b) => [a.schema, b.schema]));
}
/** A value that fits two branches of a `oneOf` is refused, so a wider branch can allow less. */
function compareOverlaps(walk, before, after, at) {
	const old = {
		document: walk.old,
		resolver: walk.old.resolver,
		schemas: before
	};
	const next = {
		document: walk.next,
		resolver: walk.next.resolver,
		schemas: after
	};
	for (const [allowing, { document, resolver, schemas }, effect, verb] of [[
		old,
		next,
		"narrows",
		"now refuses"
	], [
		next,
		old,
		"widens",
		"no longer refuses"
	]]) {
		const unions = oneOfsIn(document.shape(schemas).parts);
		if (unions.length === 0) continue;
		if (walk.old.fingerprint(before) === walk.next.fingerprint(after)) return;
		const refusesSome = unions.flatMap((union) => suspectsIn(walk, document, union)).some((both) => !isImpossible(walk.proofBudget, [{
			schemas: both,
			resolver
		}, allowing]));
		const what = `${verb} values that fit several branches of a ${code("oneOf")}`;
		if (refusesSome) walk.report(at, [
			effect,
			"constraint",
			what
		]);
	}
}
/** Visits each pair of places once, breadth first, so that a change is told at its shortest path. */
function compareAll(walk) {
	const seen = /* @__PURE__ */ new Set();
	for (const [before, after, outer] of walk.pending) {
		const old = walk.old.shape(before);
		const next = walk.next.shape(after);
		const key = `${old.key} ${next.key} ${outer.only}`;
		if (seen.has(key) || old.key === "" && next.key === "") continue;
		seen.add(key);
		const isPlainObject = [sole(old.forms), sole(next.forms)].every((form) => form?.type === "object" && !form.values);
		const around = outer.proofs.filter((proof) => !proof.isPlainObject).slice(0, MAX_OUTER_PROOFS);
		const proofs = [{
			rulesOut: walk.proofFor(before, after),
			isPlainObject
		}, ...around];
		compareShapes(walk, old, next, {
			...outer,
			proofs
		});
		compareOverlaps(walk, before, after, {
			...outer,
			proofs
		});
	}
	return true;
}
function diffSchemas(before, after, side, watchdog) {
	const walk = new Walk(before, after, side, watchdog);
	const rooted = (root) => side === "input" && !dig(root, ["type"]) ? [root, { type: "object" }] : [root];
	walk.pending.push([
		rooted(before),
		rooted(after),
		{
			path: "",
			name: "",
			proofs: []
		}
	]);
	const isComplete = withinBudget(() => compareAll(walk));
	const changes = [...walk.schemaChanges.values()];
	if (!isComplete) changes.push({
		kind: "breaking",
		id: "too-complex",
		subject: walk.subjectAt(""),
		effect: "differs, and is too complex to compare in full"
	});
	return [...changes, ...walk.textChanges];
}
// src/diff/changes/schema-changes.ts
function definitionsOf(schema) {
	return ["$defs", "definitions"].flatMap((keyword) => entriesOf$2(dig(schema, [keyword])));
}
/** No reference leads the comparison to these, but a model reads them all the same. */
function newUnusedDefinitions(before, after) {
	const definitions = definitionsOf(after);
	if (definitions.length === 0) return [];
	const resolver = new Resolver(after);
	const used = new Set(objectsIn(after).map(({ $ref }) => resolver.target($ref)));
	const known = new Set(definitionsOf(before).map(([, schema]) => canonical(schema)));
	return definitions.filter(([, schema]) => !used.has(schema) && !known.has(canonical(schema))).map(([name]) => name).sort(byText);
}
function schemaChanges(before, after, side, watchdog = createWatchdog()) {
	if (sameJson(before, after)) return [];
	const id = "output-schema";
	if (side === "output" && (before ?? void 0) === void 0) return after ? [{
		kind: "compatible",
		id,
		subject: "an output schema",
		effect: "was added"
	}] : [];
	if (side === "output" && (after ?? void 0) === void 0) return [{
		kind: "breaking",
		id,
		subject: "the output schema",
		effect: "was removed"
	}];
	const changes = diffSchemas(before, after, side, watchdog);
	for (const name of newUnusedDefinitions(before, after)) {
		const subject = `the unused ${side} definition ${code(name)}`;
		changes.push({
			kind: "changed",
			id: "schema",
			subject,
			effect: "is new or changed"
		});
	}
	return changes;
}
// src/diff/changes/tool-changes.ts
const PROSE = ["description", "title"];
const COMPARED_ELSEWHERE = /* @__PURE__ */ new Set([
	"name",
	"inputSchema",
	"outputSchema",
	...PROSE
]);
const SAFETY_HINTS = /* @__PURE__ */ new Set(["annotations.readOnlyHint", "annotations.destructiveHint"]);
/** What a field means where it is absent. Writing that out is no change. */
const DEFAULTS$1 = /* @__PURE__ */ new Map([
	["annotations.readOnlyHint", false],
	["annotations.destructiveHint", true],
	["annotations.idempotentHint", false],
	["annotations.openWorldHint", true],
	["mimeType", "text/plain"]
]);
/** A framework's own bookkeeping, which no model reads. */
const FRAMEWORK_FIELDS = /* @__PURE__ */ new Set(["_meta._fastmcp", "_meta.fastmcp"]);
/** By the specification, `destructiveHint` means something only for a tool that may write. */
function isDestructive(tool) {
	return !isReadOnly(tool) && dig(tool, ["annotations", "destructiveHint"]) !== false;
}
function safetyChanges(before, after) {
	const effects = [isReadOnly(before) && !isReadOnly(after) && "is no longer read-only", !isDestructive(before) && isDestructive(after) && "now counts as destructive"].filter(Boolean);
	if (effects.length === 0) return [];
	return [{
		kind: "changed",
		id: "safety",
		subject: "it",
		effect: effects.join(" and ")
	}];
}
function keysOf$1(before, after) {
	return allKeys(new Map(entriesOf$2(before)), new Map(entriesOf$2(after)));
}
function taskChanges(before = "forbidden", after = "forbidden") {
	if (sameJson(before, after)) return [];
	const breaking = {
		kind: "breaking",
		id: "task",
		subject: "it"
	};
	if (after === "required") return [{
		...breaking,
		effect: "must now run as a task"
	}];
	if (after === "forbidden") return [{
		...breaking,
		effect: "can no longer run as a task"
	}];
	return valueChanges("its task support", before, after);
}
function valueChanges(subject, before, after, id = "metadata") {
	return sameJson(before, after) ? [] : [{
		kind: "changed",
		id,
		subject,
		before,
		after
	}];
}
/** `path` is a field's name, or `field.key` for one key of it. */
function fieldChanges(path, before, after) {
	if (path === "execution.taskSupport") return taskChanges(before, after);
	if (path === "uriTemplate" && before !== after) return [{
		kind: "breaking",
		id: "uri",
		subject: "its URI",
		before,
		after
	}];
	const fallback = DEFAULTS$1.get(path);
	if (FRAMEWORK_FIELDS.has(path) || sameJson(before ?? fallback, after ?? fallback)) return [];
	const hint = /^annotations\.(.*)/s.exec(path)?.[1];
	return valueChanges(hint === void 0 ? `the field ${code(path)}` : `the annotation ${code(hint)}`, before, after);
}
/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherFieldsOf(before, after) {
	return keysOf$1(before, after).filter((field) => !COMPARED_ELSEWHERE.has(field)).flatMap((field) => {
		const was = dig(before, [field]);
		const is = dig(after, [field]);
		if (!isObject(was ?? {}) || !isObject(is ?? {})) return [[
			field,
			was,
			is
		]];
		return keysOf$1(was, is).map((key) => [
			`${field}.${key}`,
			dig(was, [key]),
			dig(is, [key])
		]);
	});
}
/** How two definitions of a tool differ, apart from its name, with what matters most first. */
function toolChanges(before, after, watchdog) {
	const stable = stabilised(before, after);
	const valuesOf = (field) => [dig(before, [field]), dig(stable, [field])];
	const safety = safetyChanges(before, stable);
	return [
		...safety,
		...PROSE.flatMap((field) => {
			const was = dig(before, [field]) ?? "";
			const is = stabilised(was, dig(after, [field]) ?? "", field);
			return valueChanges(`the ${field}`, was, is, "description");
		}),
		...schemaChanges(...valuesOf("inputSchema"), "input", watchdog),
		...schemaChanges(...valuesOf("outputSchema"), "output", watchdog),
		...otherFieldsOf(before, stable).filter(([path]) => safety.length === 0 || !SAFETY_HINTS.has(path)).flatMap((field) => fieldChanges(...field))
	];
}
function instructionsChange(before = "", after = "") {
	if (sameWording(before, after)) return;
	return {
		kind: "changed",
		id: "instructions",
		subject: "its instructions",
		before,
		after
	};
}
// src/diff/successors/words.ts
const WORD = /[vV]\d+|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu;
const STOP_WORDS = new Set(`a an the and or of for to from in on at by with as is are be it its this that these those if
  you your can will not no do does`.split(/\s+/));
/** Words that any description may have. In a name they do mean something. */
const BOILERPLATE = new Set(`use uses given specific specified optional optionally provided tool mcp description todo tbd
  placeholder something thing operation perform helper utility generic available`.split(/\s+/).map(stem));
function isBoilerplate(term) {
	return BOILERPLATE.has(term);
}
/** Words that come and go in a name while its job stays. */
const FILLER = new Set("info information details data all one single multiple tool id my resource object entity".split(" ").map(stem));
function isFiller(term) {
	return FILLER.has(term);
}
/** The lower-case words of a name or text, in any case or separator style. */
function split(text) {
	return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}
/** Just enough to make `creates`, `creating` and `create` one term. */
function stem(word) {
	if (word.length < 4) return word;
	return word.replace(/ie[sd]$/, "y").replace(/(?<![su])s$/, "").replace(/(?<=.{3})(?:ing|ed|e)$/, "");
}
/** A description gives its tool's purpose near the start. */
const MAX_TEXT$1 = 2e3;
function textOf$1(value) {
	return isString(value) ? value.slice(0, MAX_TEXT$1) : "";
}
/** Gives the stems of the words that carry meaning. It caches them, as words repeat. */
function tokenizer() {
	const known = /* @__PURE__ */ new Map();
	return (text) => {
		const terms = [];
		for (const word of text.match(WORD) ?? []) {
			let term = known.get(word);
			if (term === void 0) {
				const lower = word.toLowerCase();
				term = STOP_WORDS.has(lower) ? "" : stem(lower);
				known.set(word, term);
			}
			if (term) terms.push(term);
		}
		return terms;
	};
}
/** Whether two terms are one word, or one is the other cut short: `repo` and `repository`. */
function sameWord(a, b) {
	if (a === b) return true;
	const [short, long] = a.length < b.length ? [a, b] : [b, a];
	return short.length >= 3 && long.startsWith(short) && !isNumber(short);
}
function isNumber(term) {
	return /^\d/.test(term);
}
// src/diff/successors/verbs.ts
const VERBS = new Map(Object.entries({
	get: "get read fetch retrieve show view download print return",
	describe: "describe inspect",
	list: "list ls browse enumerate",
	search: "search find query lookup",
	create: "create add new insert make post generate append",
	update: "update edit modify set patch change put replace",
	write: "write save upsert",
	manage: "manage",
	delete: "delete remove rm del drop destroy clear purge",
	run: "run execute exec trigger launch start begin invoke",
	stop: "stop cancel kill abort terminate"
}).flatMap(([verb, words]) => words.split(" ").map((word) => [stem(word), verb])));
const READS = [
	"get",
	"describe",
	"list",
	"search"
];
/** The other verbs under which a job may live on. Listing is not fetching one, nor writing deleting. */
const NEAR = {
	get: ["describe"],
	describe: ["get"],
	list: ["search"],
	search: ["list"],
	create: [
		"write",
		"manage",
		"run"
	],
	update: ["write", "manage"],
	write: [
		"create",
		"update",
		"manage"
	],
	manage: [
		"create",
		"update",
		"write"
	],
	run: ["create"]
};
const OPPOSITES = `open/close enable/disable import/export upload/download push/pull
  back/forward next/previous approve/reject accept/decline pause/resume show/hide attach/detach
  encode/decode encrypt/decrypt login/logout grant/revoke allow/deny increase/decrease min/max
  archive/restore send/receive up/down left/right`.split(/\s+/).map((pair) => pair.split("/").map(stem));
const OPPOSITE = new Map(OPPOSITES.flatMap(([a, b]) => [[a, b], [b, a]]));
function verbOf(term) {
	return VERBS.get(term);
}
function parsePhrase(text, words) {
	const at = words.findIndex((term) => VERBS.has(term));
	const all = split(text);
	const end = all.findIndex((word) => /^(?:by|for|from|in|of)$/.test(word));
	const noun = all.at(end > 0 ? end - 1 : -1) ?? "";
	return {
		words,
		verb: verbOf(words[at] ?? ""),
		subject: words.filter((_, index) => index !== at),
		plural: /[^siu]s$/.test(noun) && !isFiller(stem(noun))
	};
}
/** 1 if one phrase does what the other did, less for a near verb, and 0 for another or none. */
function verbFit(old, { verb, plural }) {
	if (!old.verb || !verb) return 0;
	if (old.verb === verb) return 1;
	const was = old.verb === "get" && old.plural ? "list" : old.verb;
	const is = verb === "get" && plural ? "list" : verb;
	return was === is || NEAR[was]?.includes(is) || NEAR[old.verb]?.includes(verb) ? .8 : 0;
}
/** Whether one name says the reverse of the other, as `lock` and `unlock` do. */
function opposed(a, b) {
	const onlyB = b.filter((term) => !a.includes(term));
	return a.some((x) => !b.includes(x) && onlyB.some((y) => OPPOSITE.get(x) === y || negates(x, y) || negates(y, x)));
}
function negates(a, b) {
	return b.length > 2 && a.endsWith(b) && /^(?:un|de|dis)$/.test(a.slice(0, -b.length));
}
// src/diff/successors/similarity.ts
const FILLER_WEIGHT = .25;
function counts(tools, termsOf) {
	const counted = /* @__PURE__ */ new Map();
	for (const tool of tools) for (const term of termsOf(tool)) counted.set(term, (counted.get(term) ?? 0) + 1);
	return counted;
}
/** Each list is counted apart, so that a prefix on every name of either weighs nothing. */
function idfsOf(before, after) {
	const size = Math.max(before.length, after.length) + 1;
	const idf = (termsOf) => {
		const weights = /* @__PURE__ */ new Map();
		for (const tools of [before, after]) for (const [term, count] of counts(tools, termsOf)) weights.set(term, Math.min(weights.get(term) ?? 1, Math.log(size / count) / Math.log(size)));
		return (term) => weights.get(term) ?? 1;
	};
	const name = idf((tool) => new Set(tool.words));
	return {
		name: (term) => name(term) * (isFiller(term) ? FILLER_WEIGHT : 1),
		prose: idf((tool) => tool.prose),
		parameters: idf((tool) => tool.parameters)
	};
}
/** The words that at least the given share of the names carry, such as a product's name. */
function brandOf(tools, share) {
	const least = Math.max(3, tools.length * share);
	const common = [...counts(tools, ({ words }) => new Set(words))].filter(([word, count]) => count >= least && !verbOf(word));
	return new Set(common.map(([word]) => word));
}
/** Additive smoothing, so that a few common terms do not count as a perfect match. */
const SMOOTHING = .3;
/** The mean credit of some terms, weighted by IDF. No terms at all give `neutral`. */
function share(terms, idf, credit, neutral = 0) {
	let found = SMOOTHING * neutral;
	let all = SMOOTHING;
	for (const term of terms) {
		const weight = idf(term);
		all += weight;
		found += weight * credit(term);
	}
	return found / all;
}
/** The cosine similarity of two sets of terms, weighted by IDF. */
function cosine(a, b, idf) {
	let shared = 0;
	for (const term of a) if (b.has(term)) shared += idf(term);
	return shared && shared / Math.sqrt(weightOf(a, idf) * weightOf(b, idf));
}
function weightOf(terms, idf) {
	let weight = SMOOTHING;
	for (const term of terms) weight += idf(term);
	return weight;
}
function mentions({ prose, details }, term) {
	return prose.has(term) || details.has(term);
}
function among(words, term) {
	return words.some((word) => sameWord(word, term));
}
/** Whether a tool mentions a term at all, with less credit where only a parameter does. */
function covers(tool, term) {
	if (tool.prose.has(term) || among(tool.words, term)) return 1;
	return tool.details.has(term) ? .6 : 0;
}
/** How prominently a tool mentions a term, from 0 for never to 1 for in its name. */
function prominence(tool, term) {
	if (among(tool.words, term)) return 1;
	if (tool.summary.has(term)) return .8;
	if (tool.prose.has(term)) return .6;
	return tool.details.has(term) ? .5 : 0;
}
// src/diff/successors/patterns.ts
/** If more names than this are equal without their affix, the match is ambiguous. */
const MAX_ALIKE = 4;
/** How many renames must follow a pattern. Sibling tools often share a suffix, so it takes more. */
const MIN_SUPPORT = {
	prefix: 3,
	suffix: 8
};
const MIN_SUPPORT_IF_SHARED = 20;
function cutsOf(tool) {
	const { words } = tool;
	const cuts = [];
	for (let size = 0; size <= 2 && size < words.length; size++) {
		const kept = words.length - size;
		cuts.push({
			tool,
			end: "prefix",
			affix: words.slice(0, size),
			rest: `<${words.slice(size).join()}`
		}, {
			tool,
			end: "suffix",
			affix: words.slice(kept),
			rest: `>${words.slice(0, kept).join()}`
		});
	}
	return cuts;
}
function affixKey({ end, affix }) {
	return `${end} ${affix.join()}`;
}
function affixesOf$1(tools) {
	const affixes = /* @__PURE__ */ new Set();
	for (const { words } of tools) for (let size = 1; size <= 2 && size < words.length; size++) {
		affixes.add(affixKey({
			end: "prefix",
			affix: words.slice(0, size)
		}));
		affixes.add(affixKey({
			end: "suffix",
			affix: words.slice(-size)
		}));
	}
	return affixes;
}
function changesTheJob(from, to) {
	const old = from.tool;
	const candidate = to.tool;
	if (old.verb && candidate.verb && old.verb !== candidate.verb) return true;
	const replaced = from.affix.length > 0 && to.affix.length > 0;
	const onlyVerbs = from.rest.slice(1).split(",").every((word) => verbOf(word));
	return replaced && (onlyVerbs || [...from.affix, ...to.affix].some(isNumber));
}
/** Renames that put on, take off or swap the same prefix or suffix, the commonest first. */
function patternRenames(lost, added, before, after) {
	const matches = groupBy(added.flatMap(cutsOf), ({ rest }) => rest);
	const edits = [];
	for (const [rest, froms] of groupBy(lost.flatMap(cutsOf), (cut) => cut.rest)) {
		const tos = matches.get(rest) ?? [];
		if (froms.length > MAX_ALIKE || tos.length > MAX_ALIKE) continue;
		for (const from of froms) for (const to of tos) if (!changesTheJob(from, to)) edits.push({
			from,
			to
		});
	}
	if (edits.length === 0) return [];
	const oldBrand = brandOf(before, .75);
	const newBrand = brandOf(after, .75);
	const oldAffixes = affixesOf$1(before);
	const newAffixes = affixesOf$1(after);
	return [...groupBy(edits, ({ from, to }) => `${affixKey(from)} ${affixKey(to)}`).values()].filter(([{ from, to }, ...others]) => {
		const rebranded = from.affix.every((word) => oldBrand.has(word)) && to.affix.every((word) => newBrand.has(word));
		const shared = newAffixes.has(affixKey(from)) || oldAffixes.has(affixKey(to));
		const support = others.length + 1;
		return rebranded || support >= (shared ? MIN_SUPPORT_IF_SHARED : MIN_SUPPORT[from.end]);
	}).sort((a, b) => b.length - a.length).flat().map(({ from, to }) => ({
		old: from.tool,
		candidate: to.tool,
		end: from.end
	}));
}
// src/diff/successors/certain.ts
/** Too little text, such as "Runs it", fits any tool. */
function isDistinctive({ prose, parameters }) {
	const terms = [...prose].filter((term) => verbOf(term) !== "run");
	return terms.length >= 2 && terms.some((term) => !verbOf(term)) || parameters.size >= 3;
}
/** Whether the names convert in opposite directions, as `html_to_pdf` and `pdf_to_html` do. */
function runsTheOtherWay(a, b) {
	const [first, second] = [a, b].map(({ name }) => /([a-z\d]+)[_-]to[_-]([a-z\d]+)/i.exec(name.slice(0, 200)));
	if (!first || !second) return false;
	const [, from, to] = first;
	return from !== to && second[1] === to && second[2] === from;
}
/** Whether the names make them different jobs on the same thing. */
function namesClash(a, b) {
	if (opposed(a.words, b.words) || runsTheOtherWay(a, b)) return true;
	if (!a.verb || !b.verb || verbFit(a, b) > 0) return false;
	if (b.verb === "manage" || READS.includes(a.verb) && READS.includes(b.verb)) return false;
	return a.subject.join() === b.subject.join();
}
/** The tools whose description one of the others has too. It spares most schemas a close look. */
function describedAlike(tools, others) {
	const descriptions = new Set(others.map(({ description }) => description));
	return tools.filter(({ description }) => descriptions.has(description));
}
function definitionKey$1(tool) {
	return isDistinctive(tool) ? tool.description + canonical(tool.definition.inputSchema) : void 0;
}
function descriptionKey(tool) {
	return tool.prose.size >= 6 && tool.jobs.length === 0 ? tool.description : void 0;
}
function spellingKey({ name }) {
	return name.toLowerCase().replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, "") || void 0;
}
function wordsKey({ name }) {
	const words = split(name).map(stem);
	return (words.some((word) => /^(?:to|from|into|by|for|\d+)$/.test(word)) ? words : words.sort()).join(" ") || void 0;
}
function synonymKey({ words, subject, verb }) {
	return subject.length > 0 && subject.length < words.length ? `${verb} ${subject.join()}` : void 0;
}
function unversionedKey({ words }) {
	return words.filter((word) => !/^v\d{1,2}$/.test(word)).join() || void 0;
}
/** The pairs of an old and a new tool that have a key to themselves. */
function matchesBy(before, after, keyOf) {
	return soleMatches(groupBy(before, keyOf), groupBy(after, keyOf));
}
/** The renames that exact rules settle, the most reliable rule first. */
function certainRenames({ before, after, ...upgrade }) {
	const lost = new Set(upgrade.lost);
	const added = new Set(upgrade.added);
	const claims = [];
	const accept = ([old, candidate], evidence) => {
		if (!lost.has(old) || !added.has(candidate) || namesClash(old, candidate)) return;
		lost.delete(old);
		added.delete(candidate);
		claims.push({
			kind: "renamed",
			old,
			candidate,
			evidence
		});
	};
	const olds = describedAlike(before, upgrade.added);
	const news = describedAlike(after, upgrade.lost);
	for (const pair of matchesBy(olds, news, definitionKey$1)) accept(pair, "same definition");
	for (const key of [spellingKey, wordsKey]) for (const pair of matchesBy(lost, added, key)) accept(pair, "same words");
	for (const pair of matchesBy(olds, news, descriptionKey)) accept(pair, "same description");
	if (lost.size === 0 || added.size === 0) return claims;
	const settled = claims.filter(({ evidence }) => evidence !== "same words");
	for (const { old, candidate, end } of patternRenames([...lost, ...settled.map(({ old }) => old)], [...added, ...settled.map(({ candidate }) => candidate)], before, after)) if (!candidate.jobs.some(({ verb }) => verb) || old.jobs.length > 0) accept([old, candidate], `same name but for its ${end}`);
	for (const pair of matchesBy(lost, added, unversionedKey)) accept(pair, "same name but for its version");
	for (const pair of matchesBy(lost, added, synonymKey)) accept(pair, "same words but for a like verb");
	return claims;
}
// src/diff/successors/features.ts
/** How many of the old tool's parameters another tool takes. */
function parametersIn(tool, old, { parameters }) {
	return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), .5);
}
function growthOf(old, candidate, was, idfs) {
	const gained = (terms, idf, has) => share([...terms].filter((term) => !has(was, term)), idf, (term) => Number(has(candidate, term)));
	return Math.max(gained(old.words, idfs.name, mentions), gained(old.summary, idfs.prose, mentions), gained(old.parameters, idfs.parameters, (tool, key) => tool.parameters.has(key)));
}
function doesOtherwise(old, candidate) {
	if (opposed(old.words, candidate.words)) return true;
	if (old.readOnly === false && candidate.readOnly === true) return true;
	if (!old.verb) return false;
	const offered = [...candidate.verbs, ...candidate.jobs.map(({ verb }) => verb)];
	if (!offered.some((verb) => verb && verb !== "manage")) return old.verb === "delete" && ![...candidate.prose].map(verbOf).includes("delete");
	return !old.verbs.some((was) => offered.some((verb) => verbFit({
		verb: was,
		plural: old.plural
	}, {
		verb,
		plural: candidate.plural
	})));
}
function featuresOf$1(old, candidate, context, job) {
	const { idfs, brand, lasting } = context;
	const { name, prose } = idfs;
	const telling = (terms) => terms.filter((term) => !brand.has(term) && !isFiller(term));
	const rarestBelow = (least, terms, tool) => Math.max(0, ...terms.filter((term) => prominence(tool, term) < least).map(name));
	const oldTerms = telling(old.subject);
	const newTerms = telling(old.verb ? candidate.subject : candidate.words);
	const subject = telling(candidate.subject);
	const wordLost = rarestBelow(.5, oldTerms, candidate);
	const otherVerb = !job && doesOtherwise(old, candidate);
	const broader = !otherVerb && wordLost === 0 && newTerms.every((term) => among(old.words, term));
	const setsApart = (terms, other) => {
		const inUse = terms.filter((term) => lasting.has(term));
		return Math.max(0, ...inUse.map((term) => name(term) * (1 - prominence(other, term) ** 2)));
	};
	const parametersKept = parametersIn(candidate, old, idfs);
	const was = context.earlier.get(candidate);
	return {
		name: Math.sqrt(share(old.subject, name, (term) => Number(among(candidate.words, term))) * share(subject, name, (term) => Number(among(old.words, term)))),
		subjectKept: share(old.subject, name, (term) => prominence(candidate, term), .5),
		wordLost,
		wordGained: job ? 0 : rarestBelow(.5, newTerms, old),
		contrast: job ? 0 : (setsApart(oldTerms, candidate) + setsApart(subject, old)) / 2,
		broader: Number(broader),
		job,
		sameVerb: old.verb ? Number(candidate.verb === old.verb) : Number(among(candidate.words, oldTerms[0] ?? "")),
		otherVerb: Number(otherVerb),
		description: cosine(old.prose, candidate.prose, prose),
		descriptionKept: share(old.summary.size > 0 ? old.summary : old.words, prose, (term) => covers(candidate, term)),
		parametersKept,
		parametersStandOut: Math.max(0, parametersKept - context.siblingParameters),
		requiresMore: share(old.defined ? candidate.required : [], idfs.parameters, (key) => Number(!old.parameters.has(key))),
		unchanged: was ? 1 - growthOf(old, candidate, was, idfs) : 0,
		rivalled: 0
	};
}
// src/diff/successors/term-index.ts
/** The index entries read for one lost tool. Its rarest terms are read first. */
const MAX_ENTRIES = 150;
const MAX_CANDIDATES = 12;
/** Past this many lost tools, each gets less effort, down to a sixth. */
const FULL_EFFORT = 500;
/** The share of the best overlap below which a tool is not worth a close look. */
const MIN_SHARE = .15;
/** In a large list each word is common, and only the combination is rare. */
function bigrams(words) {
	return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}
function keysOf(tool, isLarge) {
	const keys = [
		...tool.words,
		...tool.prose,
		...tool.parameters,
		`verb ${tool.verb}`
	];
	keys.push(`all ${tool.subject.join()}`);
	for (const { subject } of [tool, ...tool.jobs]) {
		for (const word of subject) keys.push(word, `name ${word}`);
		keys.push(...bigrams(subject));
	}
	return isLarge ? keys.concat(bigrams([...tool.summary])) : keys;
}
function indexOf(tools, isLarge) {
	const index = /* @__PURE__ */ new Map();
	for (const tool of tools) for (const key of keysOf(tool, isLarge)) {
		const holders = index.get(key);
		if (!holders) index.set(key, [tool]);
		else if (holders.length <= MAX_ENTRIES && holders.at(-1) !== tool) holders.push(tool);
	}
	return index;
}
/** A look-up of the few tools that share the most with a lost one, at a bounded cost for each. */
function candidateFinder(tools, lookUps) {
	const isLarge = tools.length > FULL_EFFORT;
	const index = indexOf(tools, isLarge);
	const effort = Math.max(1 / 6, Math.min(1, FULL_EFFORT / lookUps));
	const budget = MAX_ENTRIES * Math.sqrt(effort);
	return (old) => {
		const entries = /* @__PURE__ */ new Set();
		for (const key of keysOf(old, isLarge)) {
			const holders = index.get(key);
			if (holders && holders.length <= budget) entries.add(holders);
		}
		const overlaps = /* @__PURE__ */ new Map();
		let left = budget;
		let best = 0;
		for (const holders of [...entries].sort((a, b) => a.length - b.length)) {
			left -= holders.length;
			if (left < 0) break;
			const weight = 1 / Math.sqrt(holders.length);
			for (const tool of holders) {
				if (tool === old) continue;
				const overlap = (overlaps.get(tool) ?? 0) + weight;
				overlaps.set(tool, overlap);
				best = Math.max(best, overlap);
			}
		}
		return [...overlaps].filter(([, overlap]) => overlap >= best * (MIN_SHARE / Math.sqrt(effort))).sort((a, b) => b[1] - a[1] || byName(a[0], b[0])).slice(0, Math.round(MAX_CANDIDATES * effort)).map(([tool]) => tool);
	};
}
// src/diff/successors/candidates.ts
function jobVerbFit(old, candidate, job) {
	if (job.verb) return verbFit(old, job);
	if (job.selects && old.subject.length === old.words.length) return 1;
	if (job.selects && !candidate.verb) return old.verb === "delete" ? 0 : .7;
	return verbFit(old, {
		verb: candidate.verb,
		plural: job.plural || candidate.plural
	});
}
/** The job that, read with the name of its tool, comes closest to the old name. */
function closestJob(old, candidate, was, idf, brand) {
	let best = { fit: 0 };
	if (candidate.jobs.length === 0) return best;
	const kinds = candidate.jobs.flatMap(({ selects, subject }) => selects ? [] : subject);
	const otherSubject = candidate.subject.some((term) => !brand.has(term) && !isFiller(term) && prominence(old, term) < .6);
	const isKind = old.subject.length > 0 && old.subject.every((term) => kinds.includes(term));
	for (const job of candidate.jobs) {
		const known = job.subject.filter((term) => prominence(old, term) >= .8).length;
		const adds = job.subject.some((term) => among(old.words, term) && !among(candidate.words, term));
		if (known === 0 && (job.subject.length > 0 || !job.verb || otherSubject && !isKind)) continue;
		if (!job.selects && (otherSubject || !adds) || opposed(old.words, job.words)) continue;
		const spelt = (term) => among(job.subject, term) || among(candidate.words, term) || job.selects && kinds.includes(term) ? 1 : prominence(candidate, term) * .6;
		const fit = share(old.subject, idf, spelt, 1) ** 2 * ((known + 1) / (job.subject.length + 1)) * jobVerbFit(old, candidate, job);
		if (fit > best.fit) best = {
			job,
			fit
		};
	}
	return was?.jobs.some(({ value }) => value === best.job?.value) ? { fit: 0 } : best;
}
const GOOD_JOB_FIT = .45;
/** Past this many lost tools, siblings are not looked up: what they share has almost no IDF. */
const MAX_WITH_SIBLINGS = 2e3;
function hasChanged(tool, was) {
	return was.defined && (was.description !== tool.description || was.details.size !== tool.details.size);
}
/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates) {
	const suits = ({ features }) => (features.name + features.description + features.parametersKept) / 3;
	for (const rivals of groupBy(candidates, ({ candidate }) => candidate).values()) {
		const best = rivals.reduce((most, pair) => Math.max(most, suits(pair)), 0);
		for (const pair of rivals) pair.features.rivalled = pair.job || pair.features.broader ? 0 : best - suits(pair);
	}
}
/** For each lost tool, the few tools that may do its job, with their features. */
function candidatesFor(open, upgrade, renames) {
	if (open.length === 0) return [];
	const { before, after } = upgrade;
	const earlier = new Map(upgrade.earlier);
	for (const { candidate, old } of renames) if (old.defined) earlier.set(candidate, old);
	const idfs = idfsOf(before, after);
	const find = candidateFinder(after.filter((tool) => {
		const was = earlier.get(tool);
		return !was || hasChanged(tool, was);
	}), open.length);
	const siblingsOf = candidateFinder(open.length > MAX_WITH_SIBLINGS ? [] : before, open.length);
	const brand = brandOf(after, .5);
	const oldWords = new Set(before.flatMap(({ subject }) => subject));
	const lasting = new Set(after.flatMap(({ subject }) => subject.filter((word) => oldWords.has(word))));
	const candidates = open.map((old) => {
		const matches = find(old);
		const siblings = matches.length > 0 ? siblingsOf(old).slice(0, 3) : [];
		const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
		const context = {
			idfs,
			brand,
			lasting,
			earlier,
			siblingParameters
		};
		return matches.flatMap((candidate) => {
			const closest = closestJob(old, candidate, earlier.get(candidate), idfs.name, brand);
			const job = closest.fit >= GOOD_JOB_FIT ? closest.job : void 0;
			if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb)) return [];
			return [{
				old,
				candidate,
				job,
				stayed: earlier.has(candidate),
				features: featuresOf$1(old, candidate, context, job ? closest.fit : 0)
			}];
		});
	});
	noteRivals(candidates.flat());
	return candidates;
}
// src/diff/successors/jobs.ts
const SELECTOR = /^(?:method|action|operation|op|command|subcommand|mode)s?$|[_-](?:action|operation)$|^(?:action|operation)_?type$/i;
const KIND = /^(?:kind|resource|entity|target|source|scope|include|expand)$|type$/i;
/** An item of a list in prose, such as "1. get_diff - ..." or "- 'add': ...". */
const LISTED_VALUE = /^[ \t]*(?:\d+\.|[-*])[ \t]*['"`]?([\w-]+)['"`]?[ \t]*[-:(]/gm;
/** `created` and `updated_at` are states or sort keys, not commands. */
const PARTICIPLE = /ed(?![a-z])|ED(?![A-Z])/;
function jobsOf(parameter, values, help, read) {
	const named = SELECTOR.test(parameter);
	const listed = named ? [...help.matchAll(LISTED_VALUE)].map((match) => match[1] ?? "") : [];
	const phrases = (values.length > 0 ? values : listed).map((value) => {
		const text = value.slice(0, 100);
		return {
			parameter,
			value,
			...parsePhrase(text, read(text))
		};
	});
	const commands = phrases.filter(({ verb, value }) => verb && !PARTICIPLE.test(value));
	const selects = named || commands.length * 2 > phrases.length;
	if (!selects && !KIND.test(parameter)) return [];
	return phrases.filter(({ verb }) => selects || !verb).map((job) => ({
		...job,
		selects
	}));
}
/** Jobs that are the keys of an object: `{ "action": { "list_books": { ... } } }`. */
function nestedJobsOf(parameter, inner, read) {
	if (!SELECTOR.test(parameter)) return [];
	return jobsOf(parameter, inner.filter(([, schema]) => dig(schema, ["type"]) === "object").map(([key]) => key), "", read);
}
function jobEvidence({ parameter, value }) {
	return `${code(parameter)} has the value ${code(value)}`;
}
// src/diff/successors/declared.ts
const NAME$1 = /[\w-]+(?:\.[\w-]+)*/g;
const RETIRED$1 = /\b(?:deprecated|renamed|replaced by|superseded|alias (?:of|for))\b/gi;
const SUCCEEDS = /\b(?:replaces|supersedes|formerly|previously (?:named|called)|renamed from|consolidates)\b/gi;
const NOTE_LENGTH = 120;
/** The tools that a description names shortly after one of the given phrases. */
function namedAfter(phrases, text, tools) {
	const named = /* @__PURE__ */ new Set();
	for (const { index } of text.matchAll(phrases)) {
		const note = text.slice(index, index + NOTE_LENGTH);
		for (const { 0: word, index: at } of note.matchAll(NAME$1)) {
			const tool = tools.get(word);
			const marked = /.[A-Z_.-]/.test(word) || /(?:['"`]|\buse )$/i.test(note.slice(0, at));
			if (tool && marked) named.add(tool);
		}
	}
	return named;
}
function isAlias(old, twin) {
	return !old.words.some(isNumber) && !namesClash(old, twin) && sameJson(old.definition.inputSchema, twin.definition.inputSchema);
}
/** Finds successors by a note in a description, a job with the old name, or an alias. */
function declaredSuccessors(open, upgrade) {
	if (open.length === 0) return [];
	const byName = (tools) => new Map(tools.map((tool) => [tool.name, tool]));
	const lost = byName(open);
	const offered = byName(upgrade.after);
	const claims = [];
	const claim = (old, candidate, evidence, kind = "renamed") => {
		if (lost.delete(old.name)) claims.push({
			kind,
			old,
			candidate,
			evidence
		});
	};
	for (const old of open) {
		const [candidate, other] = namedAfter(RETIRED$1, old.description, offered);
		if (candidate && !other) claim(old, candidate, "named in the old description");
	}
	for (const candidate of upgrade.after) for (const old of namedAfter(SUCCEEDS, candidate.description, lost)) claim(old, candidate, "its description names the old tool");
	const spelt = groupBy(open.filter(({ words }) => words.length > 1), ({ words }) => words.join());
	for (const candidate of upgrade.after) for (const job of candidate.jobs) {
		const isOld = upgrade.earlier.get(candidate)?.jobs.some(({ value }) => value === job.value);
		const [old, other] = spelt.get(job.words.join()) ?? [];
		if (old && !other && job.selects && !isOld) claim(old, candidate, jobEvidence(job), "merged");
	}
	const twins = groupBy(upgrade.before.filter(isDistinctive), ({ description }) => description);
	for (const old of open) {
		const pair = twins.get(old.description) ?? [];
		const twin = pair.length === 2 ? pair.find((tool) => tool !== old) : void 0;
		const candidate = twin && offered.get(twin.name);
		if (candidate && isAlias(old, twin)) claim(old, candidate, "was an alias with the same definition");
	}
	return claims;
}
/** "Get or list", "list/get" or "it lists them", but not "a list of versions" or `list_secrets`. */
const LISTS = /(?:^|[.,;:/]|\b(?:or|and|will|it|also|otherwise)\b)\s?(?:list|lists)(?![\w-])/i;
/** How many words may stand between "all" and its noun, as in "all the stored secrets". */
const MAX_GAP = 2;
function saysThatItLists({ description, subject }) {
	if (LISTS.test(description.replace(/\s+/g, " "))) return true;
	const isSubjects = (word) => word.endsWith("s") && sameWord(stem(word), subject.at(-1) ?? "");
	const words = split(description);
	return words.some((word, at) => word === "all" && words.slice(at + 1, at + 2 + MAX_GAP).some(isSubjects));
}
/** Whether the tool lists, and needs no name or id that the old tool did not take. */
function doesTheListing(tool, old) {
	return saysThatItLists(tool) && tool.required.every((name) => old.parameters.has(name));
}
function subjectKey$1({ subject }) {
	return subject.toSorted().join();
}
/**
* Finds a `secret_list` that was folded into `secret_get`. The model cannot: to it, listing and
* fetching one are different jobs, as they nearly always are.
*/
function foldedLists(open, { after, earlier }) {
	const getters = groupBy(after.filter(({ verb }) => verb === "get" || verb === "describe"), subjectKey$1);
	return open.flatMap((old) => {
		if (old.verb !== "list" || old.subject.length === 0) return [];
		const candidate = sole(getters.get(subjectKey$1(old))?.filter((tool) => doesTheListing(tool, old)));
		const was = candidate && earlier.get(candidate);
		if (!candidate || was && doesTheListing(was, old)) return [];
		return [{
			kind: "renamed",
			old,
			candidate,
			evidence: "its description says that it lists"
		}];
	});
}
// src/diff/successors/evidence.ts
function numberedApart(old, candidate) {
	const [a, b] = [old, candidate].map(({ words }) => words.filter(isNumber).map(Number).join());
	return a !== "" && b !== "" && a !== b;
}
/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function narrowsToPart(old, candidate) {
	const last = candidate.subject.at(-1) ?? "";
	return old.subject.length > 0 && old.subject.every((term) => candidate.subject.includes(term)) && prominence(old, last) === 0 && [...candidate.summary].slice(0, 4).includes(last);
}
/** As a general `get` with a `type` of `book` does, where `get_books` gave them all. */
function fetchesOneOfMany({ old, candidate, job, features }) {
	return candidate.verb === "get" && features.name < .2 && !job?.selects && old.plural && !candidate.plural && !job?.plural && features.description < .5;
}
/** A job that fits this well is proof enough, even where only the old name is known. */
function spellsTheName({ features }) {
	return features.job >= .75;
}
/** Parameters that the old tool's siblings took too prove nothing. */
function hasItsParameters({ old, features }) {
	return (old.parameters.size > 1 || features.wordLost === 0) && features.parametersStandOut >= .3 && isDistinctive(old);
}
function hasItsSubject({ features }) {
	const { subjectKept, wordLost, wordGained } = features;
	return wordGained > 0 ? subjectKept >= .65 && wordLost === 0 : subjectKept >= .45;
}
/** The candidate has the same action, and either the same subject or the same definition. */
function isPlausible(pair) {
	const { old, candidate, job, features } = pair;
	const sameText = features.description >= .7 && isDistinctive(old);
	if (numberedApart(old, candidate) && !sameText || fetchesOneOfMany(pair)) return false;
	if (spellsTheName(pair)) return true;
	if (!old.defined || !candidate.defined) return false;
	if (job) return true;
	if (narrowsToPart(old, candidate)) return false;
	const takesOldCalls = features.parametersKept >= .8 && features.requiresMore === 0;
	if (features.otherVerb) return features.description >= .5 && takesOldCalls && hasItsParameters(pair);
	return sameText || hasItsParameters(pair) || hasItsSubject(pair);
}
/** A merged tool has a job for the old one, or mentions its whole subject, or has its parameters. */
function provesMerge(pair) {
	const { job, stayed, features } = pair;
	if (job) return true;
	if (stayed && (features.unchanged > .7 || features.requiresMore >= .5)) return false;
	return features.wordLost === 0 || hasItsParameters(pair);
}
/** Each reason is a measure that the pair reached. A few words in common are no reason. */
function evidenceFor({ old, candidate, job, features }) {
	if (job) return jobEvidence(job);
	const alike = [
		features.name >= .4 && "name",
		features.description >= .3 && "description",
		features.parametersKept > .5 && "parameters"
	].filter(Boolean);
	if (alike.length > 0) return `similar ${alike.join(", ").replace(/, (\w+)$/, " and $1")}`;
	const shared = old.subject.filter((term) => prominence(candidate, term) > 0);
	if (features.broader && shared.some((term) => !among(candidate.words, term))) return "a more general tool that mentions its subject";
}
// src/diff/successors/weights.ts
/** Log-odds for each feature. docs/figures.md says how to fit them again. */
const WEIGHTS = {
	base: -2.8,
	name: 0,
	subjectKept: 0,
	wordLost: -1,
	wordGained: -.5,
	contrast: -3.8,
	broader: 1.2,
	job: 1.9,
	sameVerb: 1,
	otherVerb: -.5,
	description: 0,
	descriptionKept: 3,
	parametersKept: 1.7,
	parametersStandOut: 1.3,
	requiresMore: -.3,
	unchanged: -2.4,
	rivalled: -1.7
};
function oddsOf(features, weights) {
	let odds = weights.base;
	for (const name in features) odds += features[name] * weights[name];
	return odds;
}
// src/diff/successors/likely.ts
const MIN_ODDS = -.3;
const MIN_HINT_ODDS = -3;
const MIN_LEAD = .15;
const MAX_PRIOR = 1.5;
/** Without an old definition the odds are always poor, so similar names are enough for a hint. */
function deservesHint({ old, features, odds }) {
	return odds >= MIN_HINT_ODDS || features.job + (old.defined ? 0 : features.name) >= .6;
}
/** Zero where the best candidate is not plausible. */
function chanceOf([best]) {
	return best && isPlausible(best) ? 1 / (1 + Math.exp(-best.odds)) : 0;
}
/**
* The log-odds that the outcome for the other lost tools adds. In a redesign most have a successor;
* where a default set was trimmed, most have none.
*/
function priorOdds(othersFound, others) {
	const share = (othersFound + 1.5) / (others + 3);
	return Math.min(MAX_PRIOR, Math.log(share / (1 - share)));
}
/** Each lost tool's best candidate. It is `unsure` without good odds and a lead over the next. */
function likelySuccessors(candidates, weights) {
	const rankings = candidates.map((pairs) => pairs.map((pair) => ({
		...pair,
		odds: oddsOf(pair.features, weights)
	})).sort((a, b) => b.odds - a.odds));
	const chances = rankings.map(chanceOf);
	const found = chances.reduce((sum, chance) => sum + chance, 0);
	const sure = rankings.flatMap(([best, next], at) => {
		if (!best || !chances[at] || next && best.odds - next.odds < MIN_LEAD) return [];
		const prior = priorOdds(found - chances[at], rankings.length - 1);
		return spellsTheName(best) || best.odds + prior >= MIN_ODDS ? [best] : [];
	});
	const accepted = new Set([...groupBy(sure, ({ candidate }) => candidate).values()].flatMap((claims) => claims.sort((a, b) => b.odds - a.odds).filter((pair, at) => at === 0 && !pair.stayed || provesMerge(pair))));
	return rankings.flatMap(([best]) => {
		if (!best || !(accepted.has(best) || deservesHint(best))) return [];
		const evidence = evidenceFor(best) ?? (accepted.has(best) && "the closest match");
		if (!evidence) return [];
		const { old, candidate, job } = best;
		const kind = job && old.jobs.length === 0 && candidate.jobs.length > 1 ? "merged" : "renamed";
		return [{
			kind: accepted.has(best) ? kind : "unsure",
			old,
			candidate,
			evidence
		}];
	});
}
// src/diff/successors/inputs.ts
const MAX_PARAMETERS = 200;
const MAX_VALUES = 100;
const MAX_JOBS = 300;
const MAX_BRANCHES = 50;
/** A schema together with its items and branches, and the definitions that those refer to. */
function partsOf$1(schema, root) {
	const parts = [schema];
	for (const part of parts) {
		if (!isObject(part) || parts.length > MAX_BRANCHES) continue;
		const path = refPath(part.$ref) ?? [];
		const target = path.length === 2 && (path[0] === "$defs" || path[0] === "definitions") && dig(root, path);
		if (target && !parts.includes(target)) parts.push(target);
		if (part.items) parts.push(part.items);
		for (const branches of [
			part.anyOf,
			part.oneOf,
			part.allOf
		]) if (isArray(branches)) parts.push(...branches.slice(0, MAX_BRANCHES));
	}
	return parts;
}
function propertiesOf(parts) {
	const properties = [];
	for (const part of parts) {
		if (!isObject(part) || !part.properties) continue;
		const own = entriesOf$2(part.properties).sort(([a], [b]) => byText(a, b));
		properties.push(...own.slice(0, MAX_PARAMETERS));
	}
	return properties;
}
function valuesOf$2(parts) {
	const values = [];
	for (const part of parts) {
		if (!isObject(part)) continue;
		if (isArray(part.enum)) values.push(...stringsOf(part.enum.slice(0, MAX_VALUES)));
		if (isString(part.const)) values.push(part.const);
	}
	return values.slice(0, MAX_VALUES);
}
function inputsOf(root, read) {
	const parameters = /* @__PURE__ */ new Set();
	const details = /* @__PURE__ */ new Set();
	const jobs = [];
	const keyOf = (name) => read(name).join("") || name;
	const queue = propertiesOf(partsOf$1(root, root)).slice(0, MAX_PARAMETERS);
	const outermost = queue.length;
	for (const [at, [name, schema]] of queue.entries()) {
		const parts = partsOf$1(schema, root);
		const values = valuesOf$2(parts);
		const help = textOf$1(dig(schema, ["description"]));
		parameters.add(keyOf(name));
		for (const term of read(textOf$1(`${name} ${values.join(" ")} ${help}`))) details.add(term);
		const own = jobsOf(name, values, help, read);
		jobs.push(...at < outermost ? own : own.filter(({ selects }) => selects));
		const inner = queue.length < MAX_PARAMETERS ? propertiesOf(parts) : [];
		if (inner.length === 0) continue;
		jobs.push(...nestedJobsOf(name, inner, read));
		queue.push(...inner.slice(0, MAX_PARAMETERS - queue.length));
	}
	jobs.splice(MAX_JOBS);
	return {
		parameters,
		required: stringsOf(dig(root, ["required"])).slice(0, MAX_PARAMETERS).filter((name) => !jobs.some(({ parameter }) => parameter === name)).map(keyOf).sort(byText),
		details,
		jobs
	};
}
// src/diff/successors/tool-terms.ts
const MAX_WORDS = 16;
const SUMMARY_TERMS = 10;
function toolTermsOf(tool, read) {
	const description = textOf$1(tool.description);
	const name = textOf$1(tool.name);
	const named = parsePhrase(name, read(name).slice(0, MAX_WORDS));
	const prose = read(description).filter((term) => !isBoilerplate(term));
	const firstOther = prose.findIndex((term) => !verbOf(term));
	const opening = prose.slice(0, firstOther < 0 ? void 0 : firstOther).map(verbOf);
	const offered = [
		named.verb,
		...opening,
		verbOf(named.subject[0] ?? "")
	];
	const lists = named.verb === "list" || named.verb === "search";
	return {
		name: tool.name,
		description,
		definition: tool,
		defined: description !== "" || isObject(tool.inputSchema),
		...named,
		verb: named.verb ?? opening[0],
		verbs: [...new Set(offered)].filter((verb) => verb !== void 0).filter((verb) => !lists || verb !== "get"),
		readOnly: dig(tool, ["annotations", "readOnlyHint"]),
		prose: new Set(prose),
		summary: new Set(prose.slice(0, SUMMARY_TERMS)),
		...inputsOf(tool.inputSchema, read)
	};
}
// src/diff/successors/upgrade.ts
function termsByName(tools, termsOf) {
	const named = /* @__PURE__ */ new Map();
	for (const tool of tools.toSorted(byName)) named.set(tool.name, termsOf(named.has(tool.name) ? { name: tool.name } : tool));
	return named;
}
function upgradeOf$1(oldTools, newTools) {
	const read = tokenizer();
	const was = termsByName(oldTools, (tool) => toolTermsOf(tool, read));
	const is = termsByName(newTools, (tool) => {
		const old = was.get(tool.name);
		return old && sameJson(old.definition, tool) ? { ...old } : toolTermsOf(tool, read);
	});
	const before = [...was.values()];
	const after = [...is.values()];
	const earlier = /* @__PURE__ */ new Map();
	for (const tool of after) {
		const old = was.get(tool.name);
		if (old) earlier.set(tool, old);
	}
	return {
		before,
		after,
		lost: before.filter(({ name }) => !is.has(name)),
		added: after.filter(({ name }) => !was.has(name)),
		earlier
	};
}
// src/diff/successors/find.ts
function unclaimed(tools, claims) {
	const claimed = new Set(claims.map(({ old }) => old));
	return tools.filter((tool) => !claimed.has(tool));
}
/** What became of each tool that one server lost. A tool with no candidate has no entry. */
function findSuccessors(before, after, weights = WEIGHTS) {
	const offered = new Set(namesOf(after));
	if (after.length === 0 || before.every(({ name }) => offered.has(name))) return /* @__PURE__ */ new Map();
	const upgrade = upgradeOf$1(before, after);
	const certain = certainRenames(upgrade);
	const settled = [...certain, ...declaredSuccessors(unclaimed(upgrade.lost, certain), upgrade)];
	const scored = likelySuccessors(candidatesFor(unclaimed(upgrade.lost, settled), upgrade, certain), weights);
	const found = [...settled, ...scored.filter(({ kind }) => kind !== "unsure")];
	const sure = [...found, ...foldedLists(unclaimed(upgrade.lost, found), upgrade)];
	const open = new Set(unclaimed(upgrade.lost, sure));
	const claims = [...sure, ...scored.filter(({ old }) => open.has(old))];
	const predecessors = groupBy(sure, ({ candidate }) => candidate);
	const exact = new Set(settled.map(({ old }) => old));
	return new Map(claims.map(({ kind, old, candidate, evidence }) => {
		const shared = upgrade.earlier.has(candidate) || predecessors.get(candidate)?.length !== 1;
		const scored = kind !== "unsure" && !exact.has(old) || void 0;
		return [old.name, {
			kind: kind === "renamed" && shared ? "merged" : kind,
			to: candidate.name,
			evidence,
			scored
		}];
	}));
}
// src/diff/items.ts
/** The tools that no client's include list asks for. They are nobody's concern. */
function unwantedTools({ clients, losses }) {
	const counts = [...groupBy(losses.filter(({ basis }) => basis === "not-included").flatMap(({ lost }) => lost), (tool) => tool)];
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
	const variables = isString(item.uriTemplate) ? item.uriTemplate.match(/(?<=[{,][+#./;?&]?)\w+/g) ?? [] : [];
	const all = [...isArray(declared) ? declared.filter(isTool) : [], ...namesAsTools(variables)];
	const properties = Object.fromEntries(all.map(({ name, required: _, ...text }) => [name, text]));
	return {
		...rest,
		inputSchema: {
			type: "object",
			properties,
			required: namesOf(all.filter((argument) => argument.required === true))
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
	if (sameJson(old.name === now.name ? old : {
		...old,
		name: now.name
	}, now)) return [];
	if (list === "tools" && !(hasDefinition(old) && hasDefinition(now))) return [];
	return toolChanges(asTool(list, old), asTool(list, now), watchdog);
}
function withSuccessors(list, lost, { before, after }, watchdog) {
	if (lost.length === 0) return [];
	const comparable = (items) => items.map((item) => hasDefinition(item) ? asTool(list, item) : item);
	const successions = findSuccessors(comparable(before), comparable(after));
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
	const watchdog = createWatchdog();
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
	const known = new Set(namesOf(before));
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
	const identityOf = ({ name, uriTemplate }) => isString(uriTemplate) ? `${name.replace(` (${uriTemplate})`, "")}\0${uriTemplate}` : name;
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
	}), ...OTHER_LISTS.flatMap((key) => {
		const before = expected[key];
		const after = offeredList(key, snapshot, pair);
		return before && after ? diffList(key, before, after, {
			isJudged: () => true,
			isAnother
		}) : [];
	})];
	const hasInstructions = snapshot.shows === "all" && (expected.tools.some(hasDefinition) || expected.prompts !== void 0);
	return {
		lost: diffs.flatMap(({ lost }) => lost),
		gained: diffs.flatMap(({ gained }) => gained),
		changed: diffs.flatMap(({ changed }) => changed),
		instructions: hasInstructions ? instructionsChange(expected.instructions, snapshot.instructions) : void 0
	};
}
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
	return `must be ${wanted}, but is ${value === void 0 ? "absent" : code(JSON.stringify(value), 40)}`;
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
	"a string": isString,
	"a boolean": (value) => typeof value === "boolean",
	"an object": isObject,
	"a count": (value) => Number.isInteger(value) && Number(value) >= 0,
	"\"public\" or \"private\"": (value) => value === "public" || value === "private",
	"a list": isArray,
	"a list of strings": isStrings
};
const FIELDS = /* @__PURE__ */ new Map([
	["description", "a string"],
	["title", "a string"],
	["_meta", "an object"],
	["annotations", "an object"]
]);
function checkOptional(owner, path, type, note) {
	const value = dig(owner, path);
	if (value === void 0 || TYPES$2[type](value)) return;
	note(value === null ? "null-field" : "field-type", path, mustBe(type, value));
}
function checkIcons(owner, path, note) {
	checkOptional(owner, path, "a list", note);
	const icons = dig(owner, path);
	for (const [i, icon] of (isArray(icons) ? icons : []).entries()) {
		const src = dig(icon, ["src"]);
		const theme = dig(icon, ["theme"]);
		if (!isString(src)) note("field-type", [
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
	if (!isObject(execution)) return note("bad-execution", ["execution"], mustBe("an object", execution));
	if (TASK_SUPPORT.has(execution.taskSupport)) return;
	note("bad-execution", ["execution", "taskSupport"], mustBe("\"forbidden\", \"optional\" or \"required\"", execution.taskSupport));
}
/** Everything in a tool apart from its schemas. */
function checkFields(tool, modern, note) {
	if (tool.name === "") note("empty-name", ["name"], "is empty");
	if (!TOOL_NAME.test(tool.name)) note("odd-name", ["name"], `should be 1 to 128 of ${code("A-Za-z0-9_.-")}`);
	for (const field in tool) {
		const type = FIELDS.get(field);
		if (type) checkOptional(tool, [field], type, note);
	}
	if (isObject(tool.annotations)) {
		checkOptional(tool, ["annotations", "title"], "a string", note);
		for (const hint of HINTS) checkOptional(tool, ["annotations", hint], "a boolean", note);
	}
	if (tool.icons !== void 0) checkIcons(tool, ["icons"], note);
	if (!modern) checkExecution(tool.execution, note);
	const visibility = tool._meta && dig(tool._meta, ["ui", "visibility"]);
	if (isArray(visibility) && !visibility.includes("model")) note("app-only", [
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
		const keys = path.at(-1) === "*" ? entriesOf$2(dig(result, parent)).map(([key]) => key) : path.slice(-1);
		for (const key of keys) checkOptional(result, [...parent, key], type, note);
	}
}
function resultDefects({ handshake, pages, modern }) {
	const defects = [];
	const noteIn = (method, result, { isRequired = false } = {}) => (_kind, path, problem) => {
		const value = dig(result, path);
		const reason = `${code(pathText(path))} in its answer to ${code(method)} ${problem.replace(/, but is .*/s, "")}`;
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
	const method = code(LISTS$1[key].method);
	const hasFailed = listFailures[key] !== void 0 && (key === "prompts" || listFailures[key] !== listFailures.resourceTemplates);
	if (page === void 0) return hasFailed ? `the server fails at ${method}` : void 0;
	const problems = [];
	const note = (_kind, path) => void problems.push(`${code(pathText(path))} in its answer to ${method} is malformed`);
	const checkItems = (path, fields, required) => [dig(page, path)].filter(isArray).flat().map((item, i) => {
		checkAll(page, [...path, i], fields, note);
		for (const name of required) if (dig(item, [name]) === void 0) note("field-type", [
			...path,
			i,
			name
		], "");
		return [...path, i];
	});
	if (!isArray(dig(page, [key]))) note("field-type", [key], "");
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
	return refusesWhen(({ names }) => names.length > limit && `it takes ${grouped(limit)} tools at most`);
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
	return nestsDeeperThan(value, MAX_TOOL_DEPTH) && `nests deeper than ${MAX_TOOL_DEPTH} levels`;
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
const needsKnownRevision = refusesBreach(({ listing: { revision, modern } }) => !modern && !LEGACY_REVISIONS.includes(revision) && `the server answers with the unknown revision ${code(revision)}`);
const needsToolsCapability = refusesBreach(({ listing }) => !listing.declaresTools && `the server does not declare the ${code("tools")} capability`);
const WIRE_DEFECTS = {
	"server-info": `${code("serverInfo")} lacks a ${code("name")} or a ${code("version")}`,
	"log-while-listing": "the server prints a line that is no message on stdout while it is asked for its tools",
	"text-before-first-reply": "the server prints text with no line break before its first reply",
	"text-before-later-reply": "the server prints text with no line break before a reply",
	batch: "the server wraps a reply in a list",
	"extra-key": "a reply has a key that JSON-RPC does not define",
	"null-error": `a reply has ${code("\"error\": null")} beside its result`,
	"jsonrpc-version": `a reply lacks ${code("\"jsonrpc\": \"2.0\"")}`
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
	return refusesBreach(({ listing }) => listing.wireDefects.includes(answer) && `the server answers ${code("notifications/initialized")} with ${WRONG_ANSWERS[answer]}`);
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
	const read = new Set(namesOf(listing.tools.slice(0, last.end)));
	const lost = unique(namesOf(listing.tools)).filter((name) => !read.has(name));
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
	const reason = `it reads only the first ${pages === 1 ? "page" : plural(pages, "page")} of tools`;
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
	return refusesWhen(({ listing }) => listing.pages.length > limit && `it gives up after ${plural(limit, "page")}`);
}
const refusesNullCursor = refusesWhen(({ listing }) => listing.pages.at(-1)?.cursor === null && `the last page has ${code("\"nextCursor\": null")}, where the field should be left out`);
const refusesEmptyLastCursor = refusesWhen(({ listing }) => listing.pages.at(-1)?.cursor === "" && `it follows the last page's ${code("\"nextCursor\": \"\"")} in a circle`);
const refusesRepeatedCursor = refusesWhen(({ listing }) => firstRepeat(listing) >= 0 && "the server gives the same cursor twice");
// src/clients/permissions.ts
const STRICTEST_FIRST$1 = [
	"deny",
	"ask",
	"allow"
];
function strictestFirst(rules) {
	return STRICTEST_FIRST$1.flatMap((role) => rules.flatMap((rule) => rule?.role === role ? [rule] : []));
}
/** The first of the rules that matches a tool decides on it. */
function firstRuleIn(items, { spell, spellServer, denialHidesTool }) {
	const rules = items.filter(({ isLone }) => !isLone);
	if (rules.length === 0) return;
	const firstMatch = firstMatchOf(rules.map(({ text }) => text));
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
	const value = dig(tree.value, path);
	return (isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : []).map((key) => [...path, key]);
}
function keyOf$3(path) {
	return String(path.at(-1));
}
function stringAt(tree, path) {
	const value = dig(tree.value, path);
	return isString(value) ? value : void 0;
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
		return childrenOf(tree, path).filter((child) => step.test(keyOf$3(child)));
	};
	return steps.reduce((paths, step) => paths.flatMap((p) => follow(p, step)), [[]]);
}
function itemsIn(tree, lists) {
	return lists.flatMap(({ at, ...list }) => pathsAt(tree, at).flatMap((top) => {
		const server = at.includes("<server>") ? String(top[at.indexOf(SERVER)]) : list.server;
		const whole = dig(tree.value, top);
		if (list.inKeys && isString(whole) && /^(allow|ask|deny)$/.test(whole)) return [{
			...list,
			text: "*",
			role: roleOf$1(whole),
			server,
			place: () => tree.placeOf(top)
		}];
		const isLone = !list.inKeys && !isArray(whole);
		return (isLone ? [top] : childrenOf(tree, top)).flatMap((path) => {
			const value = dig(tree.value, path);
			const text = list.inKeys ? keyOf$3(path) : value;
			const decision = dig(value, ["default"]) ?? dig(value, ["approval_mode"]) ?? dig(value, ["*"]) ?? value;
			const role = list.role ?? (list.inKeys ? roleOf$1(decision) : "allow");
			const place = (spot) => tree.placeOf(path, spot);
			return isString(text) ? [{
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
	const pattern = dig(entry, ["serverUrl"]);
	if (command !== void 0) return sameJson(dig(entry, ["serverCommand"]), [command, ...args]);
	return isString(pattern) && url !== void 0 && matchesUrl(pattern, url);
}
function entriesAt$1(settings, key) {
	return settings.flatMap(({ value, placeOf }) => [dig(value, [key])].filter(isArray).flat().map((entry, i) => ({
		entry,
		place: () => placeOf([key, i])
	})));
}
/** Where the settings keep a server from starting, if they do. */
function blockedAt(settings, name, target) {
	const hasName = (entry) => dig(entry, ["serverName"]) === name;
	const denied = entriesAt$1(settings, "deniedMcpServers").find(({ entry }) => hasName(entry) || matchesTarget(entry, target));
	if (denied) return denied.place();
	const key = "allowedMcpServers";
	const allowed = entriesAt$1(settings, key).map(({ entry }) => entry);
	const targets = allowed.flatMap((entry) => dig(entry, [target.command === void 0 ? "serverUrl" : "serverCommand"]) ?? []);
	const words = stringsOf([
		...targets,
		target.command,
		...target.args,
		target.url
	]);
	return (targets.length === 0 ? allowed.some(hasName) : words.some((word) => word.includes("${")) || allowed.some((entry) => matchesTarget(entry, target))) ? void 0 : settings.findLast(({ value }) => isArray(dig(value, [key])))?.placeOf([key]);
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
const cutsText = (text) => isString(text) && text.length > MAX_TEXT && `it keeps the first ${grouped(MAX_TEXT)} of ${grouped(text.length)} characters`;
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
const HOOKS$1 = [{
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
		...HOOKS$1
	]
};
const AGENT_RULES = [
	...["allowed-tools", "allowedTools"].map((key) => ({ at: [key] })),
	...["disallowedTools", "disallowed-tools"].map((key) => ({
		at: [key],
		role: "deny"
	})),
	...HOOKS$1
];
const AGENT$2 = {
	format: "agent",
	sign: /mcp/,
	lists: [{
		at: ["tools"],
		allows: "selection"
	}, ...AGENT_RULES],
	refineKeys: ["permissionMode"],
	refine: ({ value }) => ["auto", "bypassPermissions"].includes(String(dig(value, ["permissionMode"]))) ? { lists: [{ at: ["tools"] }, ...AGENT_RULES] } : {}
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
	const mode = dig(value, ["permissions", "defaultMode"]);
	return PERMISSIONS.map((list) => dig(value, list.at)).every((rules) => rules === void 0 || isArray(rules)) && (mode === void 0 || MODES.some((known) => known === mode));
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
	return messages.flatMap((message) => [dig(message, path)].filter(isArray).flat());
}
function callsIn(messages) {
	const blocks = itemsAt(messages, ["message", "content"]).filter(isObject);
	const missed = new Set(blocks.filter((block) => block.is_error === true && /No such tool/i.test(canonical(block.content))).map((block) => block.tool_use_id));
	return blocks.flatMap(({ type, id, name }) => type === "tool_use" && isString(name) ? {
		name,
		found: !missed.has(id)
	} : []);
}
/** A call that the log breaks off after has no result. */
function resultsIn(messages) {
	const blocks = itemsAt(messages, ["message", "content"]).filter(isObject);
	const names = new Map(blocks.map(({ id, name }) => [id, name]));
	return blocks.flatMap(({ type, tool_use_id: id, is_error: isError, content }) => {
		const name = names.get(id);
		if (type !== "tool_result" || !isString(name)) return [];
		const texts = [content].flat().map((part) => dig(part, ["text"]) ?? part);
		return {
			name,
			error: isError === true ? stringsOf(texts).join(" ") : void 0
		};
	});
}
function serversOf$1({ mcp_servers: listed = [] }) {
	if (!isArray(listed)) return;
	const servers = listed.filter(isObject).flatMap(({ name, status }) => isString(name) && isString(status) ? [{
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
		const servers = serversOf$1(init);
		if (!servers || !isStrings(tools)) throw new InputError(`${at({ file })} has a \`stream-json\` \`init\` message whose tools or servers cannot be read.`);
		const later = messages.slice(messages.indexOf(init) + 1);
		const connected = later.filter(isInit).flatMap((message) => serversOf$1(message) ?? []).flatMap(({ prefix, status }) => status === "connected" ? prefix : []);
		const denied = itemsAt(later, ["permission_denials"]).map((denial) => dig(denial, ["tool_name"]));
		return {
			servers: servers.map((server) => ({
				...server,
				connectedLater: connected.includes(server.prefix)
			})),
			offered: tools,
			calls: callsIn(later),
			results,
			denied: stringsOf(denied)
		};
	});
}
/** Several runs may have been appended to one log. */
function readSessions(messages, file) {
	const sessions = [[]];
	for (const message of messages.filter(isObject)) {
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
		const manifest = read(MANIFEST)[0]?.value ?? itemsAt([read(".claude-plugin/marketplace.json")[0]?.value], ["plugins"]).find((plugin) => [".", "./"].includes(String(dig(plugin, ["source"]))));
		const name = dig(manifest, ["name"]);
		if (!isString(name)) return;
		return {
			name,
			files: stringsOf([dig(manifest, ["mcpServers"])].flat()).map((file) => file.replace(`\${${PLUGIN_ROOT}}`, ".")),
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
const MAX_BYTES$1 = 5e3;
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
	if (isArray(schema)) return schema.map((item) => modelOf(item, references));
	if (!isObject(schema)) return schema;
	if (isString(schema.$ref)) references.add(schema.$ref.split("/", 3).join("/"));
	const model = {};
	for (const key of PLAIN) model[key] = schema[key];
	for (const key of NESTED) model[key] = modelOf(schema[key], references);
	if ("const" in schema) model.enum = [schema.const];
	const types = [schema.type].flat();
	if (types.includes("array")) model.items ??= { type: "string" };
	if (types.includes("object") || schema.properties) model.properties = Object.fromEntries(entriesOf$2(schema.properties).map(([name, property]) => [name, modelOf(property, references)]));
	return model;
}
function compactsSchema({ inputSchema }) {
	const references = /* @__PURE__ */ new Set();
	const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value) ?? "");
	let bytes = sizeOf(modelOf(inputSchema, references));
	for (const reference of references) {
		const [table = "", name = ""] = refPath(reference) ?? [];
		const definition = /^(\$defs|definitions)$/.test(table) && dig(inputSchema, [table, name]);
		if (definition) bytes += sizeOf({ [name]: modelOf(definition, references) });
	}
	return bytes > MAX_BYTES$1 && `its schema takes about ${grouped(bytes)} bytes, and over ${grouped(MAX_BYTES$1)} it strips every parameter's description, and then nested detail`;
}
// src/clients/codex.ts
const NAME_LIMIT$1 = 128;
const RUNS = /uses:\s*["']?openai\/codex-action|(?<!--client[ =])\bcodex(@\S+)?\s([^;&|\n]*\s)?e(xec)?\s/;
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
const plain$2 = (server, tool) => `mcp__${clean$2(server)}__${clean$2(tool)}`;
function hashed(server, tool) {
	const suffix = `_${hashOf("sha1", [
		server,
		server,
		"",
		tool,
		tool
	].join("\0")).slice(0, 12)}`;
	return plain$2(server, tool).slice(0, NAME_LIMIT$1 - suffix.length) + suffix;
}
function serverIn(item) {
	if (!isObject(item) || !isString(item.name) || !item.tools) return [];
	const { name, toolsError: error, authStatus } = item;
	const tools = entriesOf$2(item.tools).map(([key, tool]) => isTool(tool) ? tool : {
		...tool,
		name: key
	});
	if (tools.length === 0 && authStatus === "notLoggedIn") return [{
		name,
		status: authStatus
	}];
	return [error && isString(error) ? {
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
	const pages = messages.map((message) => dig(message, ["result"]) ?? message).filter(isObject).flatMap(({ data, nextCursor }) => {
		const servers = isArray(data) ? data.flatMap(serverIn) : [];
		return isArray(data) && servers.length === data.length ? [{
			servers,
			nextCursor
		}] : [];
	});
	if (pages.every(({ servers, nextCursor }) => servers.length === 0 && nextCursor === void 0)) return [];
	if (isString(pages.at(-1)?.nextCursor)) throw new InputError(`${at({ file })} still has a \`nextCursor\`, so its list of servers is incomplete. Save every page.`);
	const seen = [];
	return pages.flatMap(({ servers, nextCursor }) => {
		seen.push(...servers);
		return isString(nextCursor) ? [] : [{ servers: seen.splice(0) }];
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
		variableAdvice: `Name the variable in ${code("env_vars")}, or for a URL in ${code("bearer_token_env_var")} or ${code("env_http_headers")}.`,
		inherits: {
			names: /^(HOME|LOGNAME|PATH|SHELL|USER|LANG|LC_ALL|TERM|TMPDIR|TZ)$/,
			advice: `Name what it needs in the entry's ${code("env_vars")}.`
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
			], ["default_tools_approval_mode"]].find((setting) => dig(entry, setting) !== void 0);
			return path && dig(entry, path) === "approve" ? path : void 0;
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
			const required = `"required":true|\\.["']?${escapeRegExp(server)}["']?\\.required\\s*=\\s*true`;
			const [, ms] = /mcp_optional_startup_grace_ms["']?\s*=\s*([\d_]+)/.exec(text) ?? [];
			if (ms === "0" || new RegExp(required).test(text)) return 1e400;
			return ms === void 0 ? void 0 : Number(ms.replaceAll("_", ""));
		},
		settingsFile: ".codex/config.toml",
		advice: "mcp_optional_startup_grace_ms = 0"
	},
	trust: {
		runs: RUNS,
		grantedBy: /trust_level(?<!(-c|--config)[ =]["']?projects\.\\?".*)|CODEX_HOME|codex-home|(~|HOME\}?"?)\/\.codex\b|\bmcp add\b|mcp_servers\S*\.(command|url)|\[mcp_servers/,
		files: [".codex/config.toml"],
		advice: `If the checkout is safe, pass ${code("-c \"projects={\\\"$PWD\\\"={trust_level=\\\"trusted\\\"}}\"")}.`
	},
	spell: (server, tool) => plain$2(server, tool).length > NAME_LIMIT$1 ? hashed(server, tool) : plain$2(server, tool),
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
		refusesWhen(({ server }) => /[^\w:@/.-]/.test(server.name) && `it starts only servers whose names are made of ${code("A-Za-z0-9_:@/.-")}`),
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
			refine: ({ value }) => ({ ownServers: entriesOf$2(dig(value, ["mcp_servers"])).filter(([, entry]) => dig(entry, ["command"]) ?? dig(entry, ["url"])).map(([name]) => name) })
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
const isSchema = (value) => isObject(value) || typeof value === "boolean";
const isDistinct = (list) => list.length < 2 || new Set(list).size === list.length;
const TEXT = [isString, "a string"];
const ID = [(value) => isString(value) && !/#./.test(value), "a URI with no fragment"];
const NUMBER = [(value) => typeof value === "number", "a number"];
const POSITIVE = [(value) => typeof value === "number" && value > 0, "a number above 0"];
const COUNT = [(value) => Number.isInteger(value) && Number(value) >= 0, "a count"];
const FLAG = [(value) => typeof value === "boolean", "true or false"];
const LIST = [isArray, "a list"];
const SCHEMA = [isSchema, "a schema"];
const SCHEMA_LIST = [(value) => isArray(value) && value.length > 0 && value.every(isSchema), "a list of schemas"];
const SCHEMA_MAP = [(value) => isObject(value) && Object.values(value).every(isSchema), "a map of schemas"];
const TYPE = [(value) => isTypeName(value) || isArray(value) && value.length > 0 && value.every(isTypeName) && isDistinct(value), "a JSON type"];
const NAMES = [(value) => isStrings(value) && isDistinct(value), "a list of distinct names"];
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
	if (!isObject(schema)) return;
	for (const keyword in schema) {
		const value = schema[keyword];
		path.push(keyword);
		visit(keyword, value, schema, path);
		const check = typeof value === "object" && follows?.(keyword) !== false && KEYWORDS.get(keyword);
		if (check === SCHEMA && !isArray(value)) walkSchema(value, path, visit, follows);
		else if (check === SCHEMA || check === SCHEMA_LIST || check === SCHEMA_MAP) for (const key in value) {
			path.push(isArray(value) ? Number(key) : key);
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
		if (keyword === "$ref" && isString(value) && value.startsWith("#/")) references.add(value);
		visit(keyword, value, schema, path);
	};
	for (const reference of references) {
		const keys = refPath(reference) ?? [];
		walkSchema(dig(root, keys), [name, ...keys], note, follows);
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
	return dig(root, refPath(reference) ?? []) === void 0 && !JSON.stringify(Object.values(root)).includes("\"$id\":\"");
}
/** The first problem in an input schema, with its place. */
function firstInSchema(schema, check) {
	let first;
	walkSchema(schema, ["inputSchema"], (keyword, value, parent, path) => {
		const problem = first === void 0 && check(keyword, value, parent, path);
		if (problem) first = `${code(pathText(path))} ${problem}`;
	});
	return first;
}
const arrayWithoutItems = (keyword, value, { items }) => keyword === "type" && value === "array" && !items && `is an array with no ${code("items")}`;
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
		advice: `If the checkout is safe, set ${code("GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP=true")}.`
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
// src/support/files.ts
/** A path as reports give it: from the root, with forward slashes. */
function relativeTo(root, file) {
	return node_path.default.relative(root, node_path.default.resolve(root, file)).replaceAll(node_path.default.sep, "/");
}
/** Whether a result of `relativeTo` leaves the root. It is absolute for another drive on Windows. */
function isOutside(relative) {
	return /^\.\.(\/|$)/.test(relative) || node_path.default.isAbsolute(relative);
}
/** What is at a path, or undefined whatever is wrong with that path. */
function statsOf(location, stat = node_fs.statSync) {
	try {
		return stat(location);
	} catch {
		return;
	}
}
function isFile(location) {
	return statsOf(location)?.isFile() === true;
}
/** The file that a program's bare name leads to. */
function findOnPath(program, env) {
	const endings = ["", ...env.PATHEXT?.split(";") ?? []];
	return (env.PATH ?? "").split(node_path.default.delimiter).flatMap((folder) => endings.map((ending) => node_path.default.join(folder, program + ending))).find(isFile);
}
function tooLarge(file, limit) {
	return new InputError(`${at({ file })} is over the file size limit of ${megabytes(limit)}.`);
}
/** A file that is not text, or does not parse. */
var BrokenFile = class extends InputError {
	#text;
	constructor(message, text) {
		super(message);
		this.#text = text;
	}
	has(pattern) {
		return pattern.test(this.#text);
	}
};
/** As `decodeText`, but a stray byte becomes U+FFFD. */
function decodeLeniently(bytes) {
	return new TextDecoder(require_vendor_exodus_bytes.getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}
/** UTF-8, or the UTF-16 that a byte order mark announces. */
function decodeText(bytes, file) {
	try {
		return new TextDecoder(require_vendor_exodus_bytes.getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw new BrokenFile(`${at({ file })} is not UTF-8 text. Save it as UTF-8.`, decodeLeniently(bytes).replaceAll("\0", ""));
	}
}
/** The encoding that a file's byte order mark announces. Its text no longer shows that. */
function bomOf(location) {
	return isFile(location) && require_vendor_exodus_bytes.getBOMEncoding((0, node_fs.readFileSync)(location)) || void 0;
}
/** A file's text, or undefined if there is no such file. `file` is its name in messages. */
function readText(location, file, limit = LIMITS.fileBytes) {
	try {
		const stats = (0, node_fs.statSync)(location);
		if (stats.size > limit) throw tooLarge(file, limit);
		if (stats.isDirectory() || stats.isCharacterDevice()) throw new InputError(`${at({ file })} is not a file.`);
		return decodeText((0, node_fs.readFileSync)(location), file);
	} catch (error) {
		if (error instanceof InputError) throw error;
		const reason = error.code;
		if (reason === "ENOENT" || reason === "ENOTDIR") return;
		throw new InputError(`${at({ file })} cannot be read: ${reason ?? visible(messageOf(error))}.`);
	}
}
/** The text of a file that a run can do without. Empty, whatever is wrong with that file. */
function textOrEmpty(location, limit = LIMITS.fileBytes) {
	try {
		const stats = (0, node_fs.statSync)(location);
		return stats.isFile() && stats.size <= limit ? decodeLeniently((0, node_fs.readFileSync)(location)) : "";
	} catch {
		return "";
	}
}
/** Gives one line of a project's file, or an empty text if it cannot be read. */
function lineReader(root) {
	const files = /* @__PURE__ */ new Map();
	return (file, line) => {
		if (!files.has(file)) files.set(file, textOrEmpty(node_path.default.resolve(root, file)).split(/\r\n?|\n/));
		return files.get(file)?.[line - 1] ?? "";
	};
}
// src/clients/notation.ts
/** After a client's id, it stands for that client with its `otherNotation`. */
const OTHER_NOTATION = ":other";
// src/clients/cursor.ts
const dropsLongPairs = dropsEach(({ name }, { server }) => {
	const length = server.name.length + name.length;
	return length > 60 && `its name and the server's have ${length} characters, and the limit is 60`;
});
/** It takes a whole command line in `command`, as in `npx @playwright/mcp@latest`. */
function splitCommand$1(launch) {
	if (launch.transport !== "stdio" || isFile(node_path.default.resolve(launch.cwd, launch.command))) return launch;
	const [command = "", ...args] = (launch.command.match(/("[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
	return {
		...launch,
		command,
		args: [...args, ...launch.args]
	};
}
const spellInRule = (server, tool) => `Mcp(${server}:${tool})`;
const RULES$2 = ["allow", "deny"].map((role) => ({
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
		adjust: splitCommand$1,
		refuses: { "top-key": "unobserved" }
	},
	permissionsIn({ read }) {
		const rules = read(".cursor/cli.json").flatMap((settings) => itemsIn(settings, RULES$2));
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
			lists: RULES$2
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
// src/model/reference.ts
/** A deny rule, an ask rule or a hook. */
const isGuard = ({ role }) => role !== "allow" && role !== "prose";
function withoutArguments(rule) {
	return rule.replace(/\(.*/s, "").trim();
}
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
	const variables = entriesOf$2(entry.env).map(([name, value]) => [name, value ?? "null"]);
	return {
		...entry,
		...command !== void 0 && !isRemote && { command },
		...isObject(entry.env) && { env: Object.fromEntries(variables) }
	};
}
/** A policy's rule names tools in full, or a server and its bare tools, or a whole server. */
function policyRules(tree) {
	return { lists: childrenOf(tree, ["rule"]).map((rule) => {
		const role = roleOf$1(dig(tree.value, [...rule, "decision"]));
		const server = stringAt(tree, [...rule, "mcpName"]);
		const isServer = dig(tree.value, [...rule, "toolName"]) === void 0;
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
	const kept = new Set(rulesUnder("core", "allowed", "confirmationRequired").map(({ text }) => withoutArguments(text)));
	const core = layers.findLast(({ value }) => isArray(dig(value, ["tools", "core"])));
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
			reason: `neither it nor ${code(`mcp_${server}_*`)} is named by ${code("tools.core")}`,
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
			advice: `It keeps back what looks like a secret, and in GitHub Actions nearly all else. Put what the server needs in the entry's ${code("env")}, as ${code("\"NAME\": \"$NAME\"")}.`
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
		trusts: (entry) => dig(entry, ["trust"]) === true ? ["trust"] : void 0
	},
	shapes: [{
		at: ["mcpServers"],
		when: (file) => ["allowed", "excluded"].some((key) => isArray(dig(file, ["mcp", key])))
	}],
	offSwitch({ layers, read }) {
		const allowing = layers.findLast(({ value }) => {
			const allowed = dig(value, ["mcp", "allowed"]);
			return isArray(allowed) && allowed.length > 0;
		});
		const enablement = read("~/.gemini/mcp-server-enablement.json");
		return (server) => {
			if (allowing && !placeInList([allowing], ["mcp", "allowed"], server)) return allowing.placeOf(["mcp", "allowed"]);
			const flag = [server.toLowerCase(), "enabled"];
			return placeInList(layers, ["mcp", "excluded"], server) ?? placeInList(layers, ["mcp", "excluded"], "*") ?? enablement.find(({ value }) => dig(value, flag) === false)?.placeOf(flag);
		};
	},
	capabilities: { roots: { listChanged: true } },
	listsResources: true,
	trust: {
		runs: /uses:\s*["']?google-github-actions\/run-gemini-cli|\bgemini(-cli(@\S+)?)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--prompt)\b/,
		grantedBy: /GEMINI_CLI_TRUST_WORKSPACE["']?\s*[:=]\s*["']?(true|\$)|trustedFolders|TRUSTED_FOLDERS|folderTrust|(~|HOME\}?"?)\/\.gemini\b/,
		files: [".gemini/settings.json"],
		advice: `If the checkout is safe, set ${code("GEMINI_CLI_TRUST_WORKSPACE=true")}.`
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
	return command === void 0 && isString(url) && /\/sse\/?(\?|$)/.test(url) ? {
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
		faultIn: (file) => dig(file, ENABLED) === void 0 ? ["not-enabled", ENABLED] : void 0,
		refuses: { "top-key": "unobserved" }
	},
	shapes: [{
		at: ["mcp", "servers"],
		when: (file) => isArray(dig(file, ["mcp", "servers"]))
	}],
	offSwitch({ layers }) {
		const deciding = layers.findLast(({ value }) => dig(value, ENABLED) !== void 0);
		return () => dig(deciding?.value, ENABLED) === false ? deciding?.placeOf(ENABLED) : void 0;
	},
	spell: (server, tool) => `${server}.${tool}`,
	stops: [readsPages(1)]
};
// src/clients/spec.ts
/** For a source that is no client's own: reads every dialect's fields, and refuses nothing. */
const spec = {
	id: SPEC,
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
		const isForAll = isString(dig(tree.value, path));
		for (const entry of isForAll ? [path] : childrenOf(tree, path)) {
			const glob = isForAll ? "*" : keyOf$3(entry);
			const isNested = isObject(dig(tree.value, entry));
			const lower = byGlob.get(glob);
			const rules = isNested && lower?.isNested ? lower.rules : /* @__PURE__ */ new Map();
			for (const action of isNested ? childrenOf(tree, entry) : [entry]) {
				const pattern = isNested ? keyOf$3(action) : "*";
				const role = roleOf(dig(tree.value, action));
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
	return entriesOf$2(dig(tree.value, [key])).map(([name]) => ({
		tree,
		path: [key, name],
		name,
		isMode: key === "mode"
	}));
}
/** The Markdown agents in a config folder that may have one of these names, or else all of them. */
async function agentFiles(folder, sources, names) {
	const sign = names ? new RegExp(`^name:\\s*["']?(${names.map(escapeRegExp).join("|")})["']?(\\s|$)`, "m") : /^\s*---/;
	const agents = [];
	for (const kind of AGENT_FOLDERS) {
		const top = `${folder}${kind}/`;
		const isMode = kind.startsWith("mode");
		const files = unique([...(names ?? []).map((name) => `${top}${name}.md`), ...sources.find(`${top}${isMode ? "" : "**/"}*.md`, sign)]);
		for (const tree of await sources.readFrontMatter(files, AGENT_KEYS)) {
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
	const valueOf = (key) => blocks.map(({ tree, path, isMode }) => key === "mode" && isMode ? "primary" : dig(tree.value, [...path, key])).findLast((value) => value !== void 0);
	return valueOf("disable") !== true && valueOf("hidden") !== true && valueOf("mode") !== "subagent";
}
function rulingsOf(all, spell) {
	const rules = all.filter(({ glob }) => /^[\w*?-]+$/.test(glob)).reverse();
	if (rules.length === 0) return;
	const finderOf = (candidates) => {
		const firstMatch = firstMatchOf(candidates.map(({ glob }) => glob));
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
async function defaultAgentRulings(sources, layout, spell) {
	const isFolder = (path) => path.endsWith("/");
	const configAt = (path) => sources.layers.find(({ file }) => file === path) ?? sources.read(path);
	const parts = [...layout.flatMap((path) => isFolder(path) ? path : configAt(path)), ...sources.layers.filter(({ file }) => !layout.includes(file))];
	const configs = parts.filter((part) => typeof part !== "string");
	const chosen = configs.map((tree) => stringAt(tree, ["default_agent"])).findLast(isString);
	const firstThatStarts = async (names) => {
		const blocks = [...(await Promise.all(parts.map(async (part) => isString(part) ? agentFiles(part, sources, names) : agentsIn(part, "agent")))).flat(), ...configs.flatMap((tree) => agentsIn(tree, "mode"))];
		return (names ?? unique(blocks.map(({ name }) => name))).map((name) => blocks.filter((block) => block.name === name)).find(canStart);
	};
	let agent;
	for (const name of chosen === void 0 ? PRIMARY_AGENTS : [chosen]) agent ??= await firstThatStarts([name]);
	if (chosen === void 0) agent ??= await firstThatStarts();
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
		when: (file) => entriesOf$2(dig(file, ["mcp", "servers"])).some(([, entry]) => TYPES.includes(String(dig(entry, ["type"]))))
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
	refine: (tree) => ({ ownServers: childrenOf(tree, ["mcpServers"]).map(keyOf$3) })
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
const named$1 = (pattern) => ({ name }) => !pattern.test(name) && `its name does not match ${code(pattern.source)}`;
const inSchema = (check) => ({ inputSchema }) => firstInSchema(inputSchema, check);
const atRoot = (...keywords) => inSchema((keyword, _value, _schema, path) => path.length === 2 && keywords.includes(keyword) && "is not allowed at the root");
const NO_OBJECT = ["no-input-schema", "input-root-type"];
const ANTHROPIC_DOCS = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
const anthropicApi = {
	...api("anthropic-api", "The Anthropic API", [
		[named$1(/^[a-zA-Z0-9_-]{1,128}$/), ANTHROPIC_DOCS],
		[having(...NO_OBJECT, "invalid-schema", "invalid-in-draft", "odd-property-name"), ANTHROPIC_DOCS],
		[atRoot("oneOf", "allOf", "anyOf"), "https://github.com/anthropics/claude-code/issues/40075"]
	]),
	onDuplicate: `${REFUSES} (https://github.com/anthropics/claude-code/issues/10687)`
};
const OPENAI_SDK = "https://github.com/openai/openai-node/blob/05245b4/src/resources/shared.ts";
const OPENAI_ROOT = "https://github.com/langchain-ai/langchainjs/issues/9804";
const OPENAI_AGENTS = "https://github.com/openai/openai-agents-python/issues";
const rootWithoutProperties = (keyword, value, { properties }, path) => path.length === 2 && keyword === "type" && value === "object" && !properties && `is an object with no ${code("properties")}`;
const openaiApi = {
	...api("openai-api", "The OpenAI API", [
		[named$1(/^[a-zA-Z0-9_-]{1,64}$/), OPENAI_SDK],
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
	return !(GEMINI_KEYWORDS.has(keyword) && !(isArray(value) && (["type", "items"].includes(keyword) || keyword === "enum" && !value.every(isString)))) && `is outside what ${code("parameters")} takes, unlike ${code("parametersJsonSchema")}`;
};
const geminiApi = {
	...api("gemini-api", "The Gemini API", [
		[named$1(/^[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}$/), GEMINI_DOCS],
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
const RULES$1 = {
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
			return firstRuleIn(layers.filter(({ file }) => !`/${file}`.endsWith(`/${PROJECT_SETTINGS}`)).flatMap((settings) => itemsIn(settings, [RULES$1])).reverse(), { spell });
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
// src/diff/pairs.ts
/** `spec` is no real client, and an id that we do not know must not escape judgement. */
function isAnyClient(id) {
	return profileOf(id).id === SPEC;
}
function clientIdsOf({ clients }) {
	return clients.length > 0 ? clients : [SPEC];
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
		const on = snapshots.filter((snapshot) => !isOff(snapshot));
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
	return [...groupBy(ids.flatMap((id) => {
		const partners = partnersOf(common.byNameOnly ? SPEC : id, snapshots);
		return (partners.length > 0 ? partners : [void 0]).map((snapshot) => ({
			id,
			snapshot
		}));
	}), ({ snapshot }) => snapshot)].map(([snapshot, own]) => {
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
	const expectedNames = new Set(namesOf(expected));
	const offeredNames = new Set(namesOf(offered));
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
	const lists = ["tools", ...OTHER_LISTS];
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
	const expected = groupBy(entries, ({ name }) => name);
	const seen = groupBy(survey.snapshots, ({ name }) => name);
	const isSameInline = entries.some(({ name, source }) => source === "inline" && seen.has(name));
	const sources = survey.sources?.filter((source) => source !== "inline" || isSameInline);
	const setAside = [];
	return {
		pairs: unique([...expected.keys(), ...seen.keys()]).sort().flatMap((name) => {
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
function isSameTool$1(before, after) {
	if (!hasDefinition(before) || !hasDefinition(after)) return true;
	const sameInput = sameJson(before.inputSchema, after.inputSchema);
	if (!before.description) return sameInput;
	return before.description === after.description || sameInput && canonical(before.inputSchema).length > TELLING_SCHEMA;
}
/** How many of the expected tools a new server has, if that is enough to take it for the same. */
function toolsKept(expected, offered, shape) {
	const namesakes = expected.filter(({ name }) => offered.has(name));
	if (shape === "hand-picked") return expected.length > 1 && namesakes.length === Math.max(expected.length, offered.size) ? namesakes.length : 0;
	const { length } = namesakes.length > 2 ? namesakes : namesakes.filter((tool) => isSameTool$1(tool, offered.get(tool.name) ?? tool));
	return length >= expected.length * SAME_SERVER ? length : 0;
}
/** Joins each server that is gone with a new one that has its tools. */
function followServerRenames(pairs, shape) {
	const gone = pairs.filter(({ snapshot, fromElsewhere }) => !snapshot && !fromElsewhere);
	if (gone.length === 0) return pairs;
	const fresh = pairs.filter(({ expected, snapshot }) => !expected && !snapshot?.refusal).map((pair) => ({
		pair,
		tools: new Map(toolsOf(pair.snapshot).map((tool) => [tool.name, tool]))
	}));
	const joined = [...groupBy(gone.flatMap((old) => {
		const scored = fresh.filter(({ pair }) => pair.name !== old.name && shareClients(old, pair)).map(({ pair, tools }) => ({
			old,
			pair,
			kept: toolsKept(old.expected?.tools ?? [], tools, shape)
		}));
		const most = Math.max(1, ...scored.map(({ kept }) => kept));
		return sole(scored.filter(({ kept }) => kept === most)) ?? [];
	}), ({ pair }) => pair).values()].flatMap((rivals) => new Set(rivals.map(({ old }) => old.name)).size === 1 ? rivals : []);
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
	return isString(description) && description.length >= 20 ? canonical([description, inputSchema]) : void 0;
}
/** Gives each lost item that exactly one other server has gained its successor there. */
function followMoves(pairs, shape) {
	const lost = pairs.flatMap((pair) => (pair.diff?.lost ?? []).filter(({ successor }) => !successor).map((item) => ({
		pair,
		item
	})));
	if (lost.length === 0) return;
	const gained = pairs.flatMap((pair) => {
		const all = pair.expected ? [] : toolsOf(pair.snapshot).map((definition) => ({
			list: "tools",
			definition
		}));
		return (pair.diff?.gained.filter(({ succeeds }) => !succeeds) ?? all).map((item) => ({
			pair,
			item
		}));
	});
	const byName = groupBy(gained, ({ item }) => item.definition.name);
	const twins = new Map(soleMatches(groupBy(lost, definitionKey), groupBy(gained, definitionKey)));
	const watchdog = createWatchdog();
	for (const located of lost) {
		const { pair, item } = located;
		const isElsewhere = (other) => other.pair.name !== pair.name && other.item.list === item.list && shareClients(other.pair, pair);
		const namesake = sole(byName.get(item.definition.name)?.filter((other) => isElsewhere(other) && isSameTool$1(item.definition, other.item.definition)));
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
	const wanted = new Set(namesOf(expected?.tools ?? []));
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
	const selection = selectionOf(inventory, servers);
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
		snapshots: committed.entries.map(asSnapshot)
	}], servers);
}
// src/rules/rule.ts
/** The tool, prompt or template that a finding is about. */
function itemOf(subject) {
	const list = [
		LISTS$1.tools,
		LISTS$1.prompts,
		LISTS$1.resourceTemplates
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
		[LISTS$1[list].type]: definition.name,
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
	return [...groupBy(matches, ({ snapshot }) => snapshot)].flatMap(([snapshot, own]) => snapshot?.state === "listed" ? [[snapshot, own]] : []);
}
// src/rules/added.ts
function aboutNewTool(tool, list = "tools") {
	const hasHints = list === "tools" && hasDefinition(tool);
	return {
		summary: summaryOf(tool),
		readOnly: hasHints ? isReadOnly(tool) : void 0
	};
}
function describeNew({ summary, readOnly }, noun = "tool") {
	return `New${noun === "tool" ? readOnly === void 0 ? "" : readOnly ? ", and read-only" : ", and not read-only" : ` ${noun}`}${summary ? `: ${code(summary)}` : "."}`;
}
/** The tools that are recorded as `dropped`, and that the client now gets. They are not guarded yet. */
function regained({ name: server, clients, expected, snapshot, diff }) {
	if (!diff || !expected?.dropped.size || snapshot?.state !== "listed" || snapshot.standIn || snapshot.entries.length === 0) return [];
	const offered = new Set(namesOf(snapshot.tools));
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
		[LISTS$1[list].type]: definition.name,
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
	releaseNote: ({ data }) => data.summary ? code(data.summary) : "",
	message: ({ data, ...subject }) => data.regainedBy === void 0 ? describeNew(data, itemOf(subject)?.noun) : `The inventory records it as dropped, but ${profileOf(data.regainedBy).title} gets it now.`
};
// src/rules/added-server.ts
const MAX_DESCRIBED = 100;
function dataOf(tools) {
	const described = tools.toSorted((a, b) => Number(isReadOnly(a)) - Number(isReadOnly(b))).slice(0, MAX_DESCRIBED).map((tool) => ({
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
	statements: ({ data: { tools, described } }) => [{ text: `A new server with ${plural(tools, "tool")}${tools > described.length ? `. These are the first ${described.length}` : ""}.` }, ...described.map((tool) => ({
		tool: tool.name,
		text: describeNew(tool)
	}))],
	message: ({ data }) => `A new server with ${plural(data.tools, "tool")}.`
};
// src/diff/changes/change.ts
/** The ways in which what a tool takes or gives can change. Each may be breaking or compatible. */
const SCHEMA_CHANGES = [
	"required-added",
	"required-removed",
	"property-added",
	"property-removed",
	"property-renamed",
	"type",
	"values",
	"limit",
	"constraint",
	"output-schema",
	"task",
	"uri",
	"too-complex"
];
/** The ways in which what a model reads can change. */
const TEXT_CHANGES = [
	"safety",
	"description",
	"instructions",
	"schema",
	"metadata"
];
// src/diff/changes/text-change.ts
const MAX_HUNKS = 3;
const MAX_SHOWN = 160;
const CONTEXT_TOKENS = 4;
const MAX_TOKENS = 1e4;
const MAX_EDITS$2 = 100;
/** Long runs are cut up, so that a change shows even in a text with no spaces. */
const TOKEN$2 = /\s{1,40}|\S{1,40}/gu;
/** The selector that follows an emoji is in plain sight. */
const HIDDEN = /(?!(?<=\p{Emoji})\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t\n\r]/gu;
/** A value in the place of a placeholder is not what changed, so it makes no hunk. */
function sameToken(a = "", b = "") {
	return a === b || /\*\*\*|\$\{/.test(a + b) && matches$1(a, b);
}
function hunksOf(before, after) {
	const old = before.match(TOKEN$2) ?? [];
	const next = after.match(TOKEN$2) ?? [];
	const shorter = Math.min(old.length, next.length);
	let start = 0;
	let end = 0;
	while (start < shorter && sameToken(old[start], next[start])) start++;
	while (end < shorter - start && sameToken(old.at(-1 - end), next.at(-1 - end))) end++;
	const removed = old.slice(start, old.length - end);
	const added = next.slice(start, next.length - end);
	const parts = removed.length + added.length <= MAX_TOKENS && require_vendor_diff.diffArrays(removed, added, {
		maxEditLength: MAX_EDITS$2,
		comparator: sameToken
	}) || [{
		value: removed,
		removed: true,
		added: false
	}, {
		value: added,
		removed: false,
		added: true
	}];
	const contextBefore = (tokens) => tokens.slice(-4).join("");
	const contextAfter = (tokens) => tokens.slice(0, CONTEXT_TOKENS).join("");
	const hunks = [];
	let hunk = {
		lead: contextBefore(old.slice(0, start)),
		removed: "",
		added: "",
		tail: ""
	};
	for (const part of parts) {
		const text = part.value.join("");
		if (!part.added && !part.removed && part.value.length > 8) {
			hunks.push({
				...hunk,
				tail: contextAfter(part.value)
			});
			hunk = {
				lead: contextBefore(part.value),
				removed: "",
				added: "",
				tail: ""
			};
			continue;
		}
		if (!part.added) hunk.removed += text;
		if (!part.removed) hunk.added += text;
	}
	return [...hunks, {
		...hunk,
		tail: contextAfter(old.slice(old.length - end))
	}];
}
function hunkText({ lead, removed, added, tail }) {
	const shown = (text) => code(text, MAX_SHOWN);
	const trimmed = (text) => shown(text.replace(/^ | $/g, ""));
	if (removed === "" && added.trim() !== "") return `added ${trimmed(added)}`;
	if (added === "" && removed.trim() !== "") return `removed ${trimmed(removed)}`;
	const start = lead.slice(-40);
	return `${shown(start + removed + tail)} became ${shown(start + added + tail)}`;
}
/** A short diff as a lower-case clause, or nothing where the texts say the same. */
function textChange(before, after) {
	if (sameWording(before, after)) return;
	const diff = someOf(hunksOf(unindented(before), unindented(after)).map(hunkText), MAX_HUNKS);
	const hidden = after.match(HIDDEN) ?? [];
	return hidden.length > (before.match(HIDDEN)?.length ?? 0) ? `${diff}, with invisible characters (${code(hidden.join(""), 8)})` : diff;
}
function asText(value) {
	return isString(value) ? value : canonical(value);
}
/** As `textChange`, for a field that may be absent or hold any JSON. The values must differ. */
function valueChange(before, after) {
	return textChange(asText(before), asText(after)) ?? `${jsonOf(before)} became ${jsonOf(after)}`;
}
function jsonOf(value) {
	return value === void 0 ? "nothing" : code(canonical(value), MAX_SHOWN);
}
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
	const isHome = (other) => other.snapshot?.name === toServer && shareClients(match, other);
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
	return `${subject} ${effect ?? `changed: ${valueChange(before, after)}`}`;
}
function statementOf(change) {
	const { subject, effect, before = "", after = "" } = change;
	const text = `${capitalized(clauseOf(change))}.`;
	if ("description" in change && change.description) return {
		text,
		diff: {
			text,
			before: "",
			after: change.description
		}
	};
	const texts = {
		before: asText(before),
		after: asText(after)
	};
	const isShort = Math.max(texts.before.length, texts.after.length) <= MAX_INLINE;
	if (effect !== void 0 || isShort && change.id !== "description") return { text };
	return {
		text,
		diff: {
			text: `${capitalized(subject)} changed.`,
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
	if (changes.length > MAX_CLAUSES) clauses.push(`and ${grouped(changes.length - MAX_CLAUSES)} more`);
	return `${capitalized(clauses.join("; "))}${aside}.`;
}
// src/rules/breaking.ts
const breaking = {
	kind: "breaking",
	details: SCHEMA_CHANGES,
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
	message: ({ data }) => describeChanges(data.changes, data.compatible > 0 ? ` (also ${plural(data.compatible, "compatible change")})` : "")
};
// src/model/tokens.ts
const COST = {
	word: 1.01,
	marks: 1.31,
	backslash: .39,
	cjk: .78,
	letter: .3
};
const CLASSES = [
	"other",
	"lower",
	"upper",
	"digit",
	"space",
	"mark"
];
function classOf(unit) {
	if (unit >= 97 && unit <= 122) return "lower";
	if (unit >= 65 && unit <= 90) return "upper";
	if (unit >= 48 && unit <= 57) return "digit";
	return unit <= 32 ? "space" : "mark";
}
/** By its block: alphabets, symbols, CJK. An emoji is two code units, and costs a token for each. */
function costBeyondAscii(unit) {
	if (unit < 8192) return COST.letter;
	return unit >= 12288 && unit < 55296 ? COST.cjk : 1;
}
/** What an ASCII character adds, after two of these classes. */
function costOf$1(earlier, previous, unit) {
	const current = classOf(unit);
	const starts = current !== previous;
	const isSecond = !starts && earlier !== current;
	if (current === "space") return isSecond ? 1 : 0;
	if (current === "digit") return starts ? 1 : isSecond ? 0 : 1 / 3;
	if (current === "mark") return (starts ? COST.marks : 0) + (unit === 92 ? COST.backslash : 0);
	if (!starts || previous === "upper") return 0;
	return COST.word - (previous === "mark" && earlier !== "mark" ? COST.marks : 0);
}
const ASCII = 128;
const UNKNOWN = -1e3;
const CLASS_OF = Uint8Array.from({ length: ASCII }, (_, unit) => CLASSES.indexOf(classOf(unit)));
const KNOWN = new Int16Array(CLASSES.length ** 2 * ASCII).fill(UNKNOWN);
/** Whole hundredths add up to the same in any order of the tools, which fractions do not. */
function hundredthsIn(text) {
	let sum = 0;
	for (let at = 0, earlier = 0, previous = 0; at < text.length; at++) {
		const unit = text.charCodeAt(at);
		if (unit >= ASCII) {
			sum += Math.round(100 * costBeyondAscii(unit));
			previous = 0;
			continue;
		}
		const cell = (earlier * CLASSES.length + previous) * ASCII + unit;
		if (KNOWN[cell] === UNKNOWN) KNOWN[cell] = Math.round(100 * costOf$1(CLASSES[earlier], CLASSES[previous], unit));
		sum += KNOWN[cell] ?? 0;
		earlier = previous;
		previous = CLASS_OF[unit] ?? 0;
	}
	return sum;
}
function sentOf({ name, description, inputSchema }) {
	return {
		name,
		description,
		inputSchema
	};
}
/** About what one tool's definition costs in a model's context. */
function estimateToolTokens(tool) {
	return Math.round(hundredthsIn(JSON.stringify(sentOf(tool))) / 100);
}
/** About what a server's definitions and instructions cost in a model's context. */
function estimateTokens({ tools, instructions = "" }) {
	if (!tools.some(hasDefinition)) return;
	return Math.round(hundredthsIn(JSON.stringify(tools.map(sentOf)) + instructions) / 100);
}
// src/rules/budget.ts
const UNITS = ["tools", "tokens"];
const clientsOf$1 = ({ clients }) => clients.length > 0 ? clients : [SPEC];
/** Only what reaches the client's model counts. */
function sharesOf$1(snapshots, client, unit) {
	return snapshots.flatMap((snapshot) => {
		if (snapshot.state !== "listed" || snapshot.refusal) return [];
		if (snapshot.clients.length > 0 && !snapshot.clients.includes(client)) return [];
		const lost = lostBy$1(client, snapshot.losses);
		const tools = snapshot.tools.filter(({ name }) => !lost.has(name));
		const amount = unit === "tools" ? tools.length : estimateTokens({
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
const budget$1 = {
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
		const onBase = baseline?.inventory?.entries.filter(({ name }) => selection.includes(name)).map(asSnapshot);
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
		return surveys.flatMap(({ snapshots }) => unique(snapshots.flatMap(clientsOf$1)).flatMap((client) => UNITS.flatMap((unit) => {
			const limit = settings.budget?.[unit];
			if (limit === void 0) return [];
			const shares = sharesOf$1(snapshots, client, unit);
			const total = sum(shares);
			if (total <= limit) return [];
			const before = onBase && sum(sharesOf$1(onBase.map((old) => withUnrecorded(old, snapshots)), client, unit));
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
		const titles = clients.filter((id) => id !== SPEC).map((id) => profileOf(id).title);
		const whose = titles.length > 0 ? ` for ${titles.join(", ")}` : "";
		const was = before === void 0 ? "" : ` The base has ${grouped(before)}.`;
		const largest = shares.map(({ server, amount }) => `${code(server)} ${grouped(amount)}`);
		return `There are ${unit === "tokens" ? "about " : ""}${grouped(total)} ${unit}${whose}, and the budget is ${grouped(limit)}.${was} By server: ${someOf(largest, 3)}.`;
	},
	advice: () => [`Filter out the tools that the agent does not need, or raise ${code("budget")}.`]
};
// src/rules/changed.ts
const changed = {
	kind: "changed",
	details: TEXT_CHANGES,
	title: "An MCP tool's description or a server's instructions changed",
	severity: "warning",
	reads: [
		"drift",
		"edit",
		"release"
	],
	change: "edit",
	section: "Wording",
	noun: () => "rewording",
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
	message: ({ data }) => `The server lists ${plural(data.count, "tool")} by this name, and a client keeps only one.`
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
	details: SCHEMA_CHANGES.filter((id) => !ALWAYS_BREAKING.has(id)),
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
// src/project/config/problems.ts
const SHAPES$1 = {
	text: "hold text",
	quoted: "hold text. Put the value in quotes",
	flag: "be `true` or `false`",
	number: "be a number",
	count: "be a whole number above 0",
	list: "be a list",
	object: "be an object",
	"object-or-false": "be an object, or `false`",
	"count-or-object": "be a whole number above 0",
	absent: "be left out of this entry",
	map: "map names to values",
	"command-list": "be a list of the program and its arguments",
	"command-text": "be the program, with its arguments in `args`"
};
const mustBeType = ({ expected }) => `\`type\` must be one of ${codeList(expected)}.`;
function variableAdvice({ variableAdvice, variables: [syntax] }) {
	return variableAdvice ?? (syntax ? `It reads ${code(syntax)}.` : "It expands no variables.");
}
const TEXTS = {
	bom: () => "The file starts with a byte order mark. Save it as UTF-8 without one.",
	"utf-16": () => "The file is in UTF-16. Save it as UTF-8, with no byte order mark.",
	comment: () => "A comment is not valid JSON. Remove it.",
	"trailing-comma": () => "A trailing comma is not valid JSON. Remove it.",
	"repeated-key": ({ key }) => `The key ${key} is repeated, and only the last one counts.`,
	unreadable: ({ raw }) => `The tool names in this file are not checked: ${raw.value}`,
	shadowed: ({ title, seenOn, right, value }) => `${title} ${seenOn} reads ${right} and not ${value}, where both exist. Put this server in ${right}.`,
	"top-key": ({ right, key }) => `The servers must be under ${right}, not ${key}.`,
	"flat-map": ({ title, right }) => `Outside a plugin, ${title} reads servers only under ${right}.`,
	"no-servers": ({ right }) => `The file has no ${right} key, so it defines no server.`,
	"not-enabled": ({ title, key }) => `${title} starts no server unless ${key} is \`true\`, here or in the user's config.`,
	"not-a-map": ({ key }) => `${key} must map each server's name to its entry.`,
	"not-an-entry": ({ key }) => `${key} is not a server's entry.`,
	"no-target": ({ raw, right, key, expected }) => raw.key ? `The address must be in ${right}, not in ${key}.` : `The entry needs a ${expected.map((field) => code(field)).join(" or ")}.`,
	"field-type": ({ key, raw }) => `${key} must ${SHAPES$1[raw.shape ?? "text"]}.`,
	"ignored-field": ({ title, key, expected, right, raw }) => sentences(`${title} does not read ${key}.`, expected.length > 0 ? `Use ${right}.` : raw.value),
	"unknown-type": mustBeType,
	"untyped-url": ({ expected }) => `A \`url\` needs a \`type\`. Add ${code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? "http"}"`)}.`,
	"untyped-command": mustBeType,
	"no-transport": ({ value }) => `${value} is no transport, so the \`command\` is started.`,
	"empty-variable": ({ key }) => `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
	"foreign-variable": ({ title, value, dialect, raw }) => `${title} does not expand ${value}, so the server gets ${raw.isGarbled ? "the wrong value" : "that text"}. ${variableAdvice(dialect)}`,
	"editor-variable": ({ value }) => `Only the editor can resolve ${value}, so here the server gets that text.`,
	"runner-variable": ({ key }) => `${key} belongs to the runner, and no server is given it.`,
	"plugin-variable": ({ title, key }) => `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
	"plugin-folder": ({ title, value, right }) => `${title} does not set ${value}, so the server gets that text. For the plugin's folder, write ${right}.`,
	"untrusted-folder": ({ title, trust, expected }) => `${title} uses a project's servers only in a folder that it trusts, and nothing in this job is seen to trust it. So it may run without ${codeList(expected)}. ${trust?.advice}`,
	"undeclared-input": ({ key }) => `The input ${key} is not declared in \`inputs\`.`,
	"withheld-variable": ({ title, dialect, expected }) => `The server gets ${codeList(expected, 12)} in this check, but its entry does not ask ${title} for that, so it may lack tools there. ${dialect.inherits?.advice}`,
	"older-release": ({ title, value, right, raw }) => `${title} runs release ${value} of this server, and ${profileOf(raw.key ?? "spec").title} runs ${right}. Give them the same one, so that rules and instructions fit both.`,
	"misnamed-settings": ({ right }) => `This file is not read. The settings must be in ${right}.`,
	"unknown-server": ({ key, expected }) => sentences(`No config has a server called ${key}, so its settings do nothing.`, expected.length > 0 && `There is ${codeList(expected, 12)}.`),
	"unused-start": ({ key }) => `The \`start\` of ${key} is not run, since its entry has a \`command\` and no \`url\`.`,
	setting({ raw, key }) {
		if (!raw.key) return "The file is edited, and its values are the same.";
		return raw.value ? `${key} is now ${code(raw.value, 2e3)}.` : `${key} is removed.`;
	}
};
const PROBLEM_IDS = Object.keys(TEXTS);
/** Says what is wrong, what to write, and what it costs. */
function describeProblem(problem) {
	const { id, reader = SPEC, cost, expected = [] } = problem;
	const { title, seenOn, dialect, trust } = profileOf(reader);
	const key = code(problem.key ?? "");
	const value = code(problem.value ?? "");
	const right = code(expected[0] ?? "");
	const text = TEXTS[id]({
		title,
		seenOn,
		dialect,
		trust,
		key,
		value,
		right,
		expected,
		raw: problem
	});
	const verdict = cost === "unobserved" ? `${title} may refuse it otherwise.` : `${title} ${seenOn} ignores ${id === "top-key" ? "them" : cost === "file" ? "the whole file" : "this server"} otherwise.`;
	return sentences(text, cost && verdict);
}
// src/project/config/field-reader.ts
/** The keys that any client has for a field. */
function spellingsOf$1(field) {
	return unique(PROFILES.flatMap(({ dialect: { keys } }) => keys === "any" ? [] : keys[field] ?? []));
}
/** The keys under which a client reads a field. */
function keysFor({ keys }, field) {
	return keys === "any" ? spellingsOf$1(field) : [keys[field] ?? []].flat();
}
const isCount = (value) => Number.isInteger(value) && Number(value) > 0;
const FITS = {
	text: isString,
	flag: (value) => typeof value === "boolean",
	number: (value) => typeof value === "number",
	count: isCount,
	list: isArray,
	map: (value) => isObject(value) && !Object.values(value).includes(null),
	object: isObject,
	"object-or-false": (value) => isObject(value) || value === false,
	"count-or-object": (value) => isCount(value) || isObject(value),
	absent: () => false
};
/** Reads the fields of one entry, and notes what its client would refuse or pass over. */
var FieldReader = class {
	problems = [];
	entry;
	dialect;
	broken;
	constructor(entry) {
		this.entry = entry;
		this.dialect = entry.layer.reader.dialect;
	}
	/** The problem is placed at its `key`, or else at `field`. */
	note(problem, field = problem.key) {
		const { name: server, layer, placeOf } = this.entry;
		const place = field === void 0 ? placeOf() : placeOf(field);
		const placed = {
			...problem,
			reader: layer.reader.id,
			server,
			place
		};
		this.problems.push(placed);
		return placed;
	}
	/** Notes a problem with which the entry cannot be started. */
	break(problem) {
		const placed = this.note(problem);
		this.broken ??= placed;
	}
	/** Notes each key that the client's own check would refuse, unless reading it has said so. */
	check(kind) {
		for (const [key, shape] of Object.entries(this.dialect.checks?.[kind] ?? {})) {
			const value = this.entry.raw[key];
			const isNoted = this.problems.some((noted) => noted.id === "field-type" && noted.key === key);
			if (this.entry.layer.own && value !== void 0 && !FITS[shape](value) && !isNoted) this.note({
				id: "field-type",
				key,
				shape
			});
		}
	}
	/** Whether the client reads a key that is there as one of these fields. If not, that is noted. */
	takes(key, ...fields) {
		const own = fields.flatMap((field) => keysFor(this.dialect, field));
		if (!this.entry.layer.own || own.includes(key)) return true;
		this.note({
			id: "ignored-field",
			key,
			expected: own.slice(0, 1)
		});
		return false;
	}
	/** The first key for a field whose value `fits`, and which the client reads. */
	keyOf(field, fits) {
		return spellingsOf$1(field).find((key) => {
			const value = this.entry.raw[key] ?? void 0;
			return value !== void 0 && fits?.(value, key) !== false && this.takes(key, field);
		});
	}
	text(key, value = key && this.entry.raw[key]) {
		if (value === void 0 || value === null) return;
		if (isString(value)) return value;
		if (typeof value === "object") return this.break({
			id: "field-type",
			key,
			shape: "text"
		});
		if (this.dialect.refuses?.["field-type"]) this.note({
			id: "field-type",
			key,
			shape: "quoted"
		});
		return JSON.stringify(value);
	}
	list(key, value = key && this.entry.raw[key]) {
		if (value === void 0 || value === null) return;
		if (isArray(value)) return value.flatMap((item) => this.text(key, item) ?? []);
		return this.break({
			id: "field-type",
			key,
			shape: "list"
		});
	}
	pairs(key, value = key && this.entry.raw[key]) {
		if (value !== void 0 && value !== null && !isObject(value)) this.break({
			id: "field-type",
			key,
			shape: "map"
		});
		return entriesOf$2(value).flatMap(([name, item]) => {
			const text = this.text(key, item);
			return text === void 0 ? [] : [[name, text]];
		});
	}
};
// src/sanitize/names.ts
const SECRET_WORD = /(token|secrets?|passwords?|passwd|passphrase|passcode|credentials?|authorization|cookies?|signature|(api|access|secret|private|auth|license|master)keys?)\d*(_|$)|(^|_)(pass|pwd?|pat|sig|jwt|bearer|creds?|pin|salt)\d*(_|$)|(^|_)auth$|(^|_)(api|auth|access|bearer)_tokens|^tokens$/;
const KEY = /(^|_)keys?\d*(_|$)/;
const LOOKUP_KEY = /(^|_)(primary|unique|composite|index|shard|lookup|group|git_config|partition|sort|range|row|hash|foreign|cache|public|project|space|issue|comment|idempotency|routing|object)_key/;
const CONNECTION = /(^|_)(dsn|webhook|conn(ection)?_?str(ing)?)(_|$)|(database|db|postgres(ql)?|mysql|redis|mongo|amqp|connection|webhook)_ur[il](_|$)/;
const ABOUT_A_SECRET = /_(file|path|dir|url|uri|endpoint|host|domain|port|column|field|name|user|username|type|mode|method|format|header|prefix|env|var|scopes?|ttl|timeout|expiry|limit|budget|count|length|size|enabled|required|store|provider|algorithm|version|through)$|^(max|min|use|no|skip|enable|disable|require|allow)_/;
const ADDRESS = /(^|_)(host|hostname|server|source|addr|address|endpoint|port|database|db|dbname|catalog|user|username|uid|account_name)$/;
function snakeCase(name) {
	return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[^A-Za-z\d]+/g, "_").replace(/^_|_$/g, "").toLowerCase();
}
/** A DSN or a webhook's URL: it holds a secret, but its host is none. */
function isConnectionName(name) {
	return CONNECTION.test(snakeCase(name));
}
/** Whether a variable is named like a secret, as `GH_TOKEN` is and `LOG_LEVEL` is not. */
function isSecretName(name) {
	if (name === "PWD") return false;
	const words = snakeCase(name);
	if (ABOUT_A_SECRET.test(words.replace(/_ur[il]$/, CONNECTION.test(words) ? "" : "$&"))) return false;
	return SECRET_WORD.test(words) || CONNECTION.test(words) || KEY.test(words) && !LOOKUP_KEY.test(words);
}
/** A name such as `SESSION_ID`, under which anything but words is taken for a secret. */
function hintsAtSecret(name) {
	return /token|secret|passw|credential|auth|session|(^|_)key/.test(snakeCase(name));
}
/** The host, database or user of a connection, which a diagnostic needs to show. */
function isAddressName(name) {
	return ADDRESS.test(snakeCase(name));
}
// src/launch/launcher.ts
const LAUNCHERS = [
	{
		tool: "npm",
		commands: [
			"npx",
			"npm exec",
			"npm x"
		],
		packageOptions: ["-p", "--package"]
	},
	{
		tool: "pnpm",
		commands: ["pnpx", "pnpm dlx"],
		packageOptions: ["--package"]
	},
	{
		tool: "yarn",
		commands: ["yarn dlx"],
		packageOptions: ["-p", "--package"]
	},
	{
		tool: "bun",
		commands: ["bunx", "bun x"],
		packageOptions: ["-p", "--package"]
	},
	{
		tool: "uv",
		commands: ["uvx", "uv tool run"],
		packageOptions: ["--from"],
		directoryOptions: ["--directory"]
	},
	{
		tool: "pipx",
		commands: ["pipx run"],
		packageOptions: ["--spec"]
	},
	{
		tool: "dotnet",
		commands: ["dnx", "dotnet tool exec"],
		packageOptions: []
	},
	{
		tool: "uv",
		commands: ["uv run"],
		directoryOptions: ["--directory", "--project"]
	},
	{
		tool: "cargo",
		commands: ["cargo run"]
	},
	{
		tool: "dotnet",
		commands: ["dotnet run"]
	},
	{
		tool: "maven",
		commands: ["mvn", "mvnw"]
	},
	{
		tool: "gradle",
		commands: ["gradle", "gradlew"]
	}
];
const TAKES_VALUE = new RegExp(`^(-[cipw]|--(${[
	"package|call|registry|cache|prefix|workspace|userconfig|loglevel|node-options|allow-\\w+",
	"from|spec|with(-\\w+)?|python(-\\w+)?|(default-|extra-)?index(-\\w+)?|find-links|pip-args",
	"directory|project|(env|config)-file|cache-dir|constraints?|prerelease|exclude-newer|source",
	"(refresh|reinstall|upgrade)-package"
].join("|")}))$`);
const CONTAINER_SWITCH = /^(-[ditqPT]+|--(rm|init|interactive|tty|detach|quiet|privileged|read-only|no-[\w-]+|build))$/;
const SIMPLE_COMMAND = /(?:'[^']*'|"[^"]*"|[<>]&|[^;&|\n])+/g;
const SCRIPT_OPTION = /^(-[a-z]*c|\/c|-command)$/i;
/** A file of code, as opposed to one of data. */
const SCRIPT = /^[^-].*\.([cm]?[jt]sx?|py|sh|rb|php|go|jar|dll)$/;
/** Matches from a command that runs the project in its folder, and names no file. */
const RUNS_PROJECT = /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (-\S+ (\S+ )?)?(run|start|task)|make|mvnw?|gradlew?)( |$)|^(python[\d.]*|fastmcp run) (-\w )?-m /;
const RUNTIME = /^(node(mon)?|bun|deno|tsx|(ts|vite|babel)-node(-\w+)?|jiti|esno|python[\d.]*|fastmcp|uvicorn|p?npm|yarn)$/;
/** The bare name of a program: `npx` for `C:\nodejs\npx.cmd`. */
function programName(word) {
	return node_path.default.win32.basename(word).replace(/\.(cmd|exe|bat)$/i, "");
}
function isShell(word) {
	return /^((ba|da|z)?sh|cmd|pwsh|powershell)$/i.test(programName(word));
}
function isDocker(word) {
	return /^(docker|podman)$/.test(programName(word));
}
/** A package without its version: `@scope/docs` for `@scope/docs@1.2.3`. */
function packageName(spec) {
	return spec.replace(/(?<=.)[@=<>~[].*/, "");
}
/** Whether a program or a package is no server itself, and only runs the code that it is given. */
function isRuntime(word) {
	return RUNTIME.test(packageName(programName(word)));
}
/** Also behind a wrapper, as in `dotenv -- npm start`. */
function runsProject(words) {
	return words.some((word, index) => RUNS_PROJECT.test([programName(word), ...words.slice(index + 1)].join(" ")));
}
function splitWords(text) {
	try {
		return require_vendor_shlex.split(text);
	} catch {
		return text.trim().split(/\s+/);
	}
}
/** The commands that these words run, with the script of `sh -c` or `cmd /c` taken apart. */
function commandsIn(words) {
	const shell = words.findIndex(isShell);
	const option = words.findIndex((word, index) => index > shell && SCRIPT_OPTION.test(word));
	const runsFile = words.slice(shell + 1, option).some((word) => /\.\w+$/.test(word));
	if (shell < 0 || option < 0 || runsFile) return [words];
	const inner = (words.slice(option + 1).join(" ").replaceAll("\\", "/").match(SIMPLE_COMMAND) ?? []).flatMap((text) => commandsIn(splitWords(text)));
	return [words.slice(0, shell), ...inner].filter((command) => command.length > 0);
}
function commandsOf({ command, args }) {
	return commandsIn([command, ...args]);
}
/** `cmd /c` is there only because Windows cannot start `npx` without it, so elsewhere it is dropped. */
function withoutCmd(words) {
	const option = words.findIndex((word) => /^\/c$/i.test(word));
	if (process.platform === "win32" || !/^cmd$/i.test(programName(words[0] ?? "")) || option < 0) return words;
	const rest = words.slice(option + 1);
	const commands = commandsIn(words);
	const [program, ...args] = rest.length > 1 ? rest : commands[0] ?? [];
	const isScript = rest.length > 1 ? rest.some((word) => /^[&|]+$/.test(word)) : commands.length > 1;
	return program === void 0 || isScript ? words : [program.replace(/\.(cmd|exe)$/i, ""), ...args];
}
/** Reads options up to the given number of operands. What follows those belongs to the server. */
function parseArguments(args, takesValue, operandCount) {
	const rest = [...args];
	const operands = [];
	const options = [];
	while (rest.length > 0 && operands.length < operandCount) {
		const word = rest.shift() ?? "";
		const [name = "", inline] = word.split(/=(.*)/s);
		if (!/^[-+]/.test(word)) operands.push(word);
		else if (takesValue(name)) options.push([name, inline ?? rest.shift() ?? ""]);
	}
	return {
		options,
		operands,
		rest
	};
}
function valuesOf$1(options, names = []) {
	return options.filter(([name]) => names.includes(name)).map(([, value]) => value);
}
/** A `docker run` or `exec`, also of Compose or Podman. */
function parseContainer(words) {
	const program = words.findIndex((word) => /^(docker|podman)(-compose)?$/.test(programName(word)));
	const [action, ...args] = words.slice(words.findIndex((word, index) => index > program && /^(run|exec)$/.test(word)));
	if (program < 0 || action !== "run" && action !== "exec") return;
	const { options, operands, rest } = parseArguments(args, (name) => !CONTAINER_SWITCH.test(name), 1);
	const mounts = options.flatMap(([name, value]) => {
		const field = (key) => new RegExp(`\\b(?:${key})=([^,]+)`).exec(value)?.[1];
		const [source, target = ""] = name === "--mount" ? [field("src|source"), field("dst|destination|target")] : value.split(/(?<!^[a-z]):/i);
		return source && /^(-v|--volume|--mount)$/.test(name) ? {
			source,
			target
		} : [];
	});
	const image = isDocker(words[0] ?? "") && words[1] === "run" ? operands[0] : void 0;
	return {
		action,
		options,
		mounts,
		operands: [...operands, ...rest],
		image
	};
}
/** The launcher that the first of these words is, if it is one. */
function parseLauncher([program = "", ...args], cwd) {
	const takesValue = (option) => TAKES_VALUE.test(option);
	for (const { tool, commands, packageOptions, directoryOptions } of LAUNCHERS) for (const [name, ...subcommands] of commands.map((command) => command.split(" "))) {
		if (name !== programName(program)) continue;
		const { options, operands } = parseArguments(args, takesValue, subcommands.length + 1);
		if (subcommands.some((word, index) => word !== operands[index])) continue;
		const named = valuesOf$1(options, packageOptions);
		return {
			tool,
			packages: packageOptions && !named[0] ? operands.slice(subcommands.length) : named,
			extras: valuesOf$1(options, ["--with", "--with-editable"]),
			directory: node_path.default.resolve(cwd, ...valuesOf$1(options, directoryOptions))
		};
	}
}
function parseLaunch(launch) {
	let { cwd } = launch;
	const invocations = commandsOf(launch).map((words) => {
		if (/^\(?(cd|pushd)$/.test(words[0] ?? "")) cwd = node_path.default.resolve(cwd, words.at(-1) ?? "");
		const launchers = words.flatMap((_, i) => parseLauncher(words.slice(i), cwd) ?? []);
		const packages = launchers.flatMap((launcher) => launcher.packages);
		const directory = launchers[0]?.directory ?? cwd;
		return {
			words,
			launchers,
			packages,
			container: parseContainer(words),
			directory
		};
	});
	return {
		invocations,
		cwd: launch.cwd,
		words: invocations.flatMap(({ words }) => words),
		launchers: invocations.flatMap(({ launchers }) => launchers),
		packages: invocations.flatMap(({ packages }) => packages),
		image: invocations.flatMap(({ container }) => container?.image ?? []).at(-1)
	};
}
/** The words, and their parts that can be paths: `main.py` of `--app=main.py:mcp`. */
function partsOf(words) {
	return words.flatMap((word) => [word, ...word.split(/[\s=:,()]/)]).filter(Boolean);
}
// src/launch/bridge.ts
const BRIDGE = /(^|\/)(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;
/** Whether a header's value lacks what a variable should have put there. */
function isBlankHeader(value) {
	return /\$\{|^(bearer|basic)?\s*$/i.test(value);
}
/** The URL of the remote server, if these words start a bridge. */
function bridgeUrlIn(words) {
	return fromBridge(words).find((word) => /^https?:\/\//.test(word));
}
/** The bridge's own word, and all that follow it. */
function fromBridge(words) {
	const index = words.findIndex((word) => BRIDGE.test(word));
	return index < 0 ? [] : words.slice(index);
}
/** The remote server behind a launch, if that is a bridge. */
function bridgeTarget(launch) {
	if (!isStartable(launch) || launch.transport !== "stdio") return;
	const rest = fromBridge(commandsOf(launch).flat());
	const url = bridgeUrlIn(rest);
	if (url === void 0) return;
	const headers = rest.flatMap((word, i) => {
		const [, name, text] = rest[i - 1] === "--header" && /^([\w-]+):\s*(.*)$/s.exec(word) || [];
		const value = text?.replace(/\$\{(\w+)\}/g, (whole, variable) => launch.env[variable] || whole);
		return name === void 0 || !value || isBlankHeader(value) ? [] : [[name, value]];
	});
	return {
		transport: "http",
		url,
		headers: Object.fromEntries(headers),
		fallback: true
	};
}
// src/launch/runner-variables.ts
const RUNNER_VARIABLE = /^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
/** The action's own token and inputs, and the files that steer a job. No server gets these. */
function belongsToRunner(name) {
	return RUNNER_VARIABLE.test(name);
}
/** The variables that a config or `pass-env` may draw on. */
function usableVariables(env) {
	const all = Object.entries(env);
	return new Map(all.flatMap(([name, value]) => value === void 0 || belongsToRunner(name) ? [] : [[name, value]]));
}
function usableVariable(name, env) {
	return belongsToRunner(name) || !Object.hasOwn(env, name) ? void 0 : env[name];
}
// src/model/settings.ts
const DEFAULT_INVENTORY = "mcp-inventory.json";
const SETTINGS_FILE = "mcp-rollcall.json";
/** The longest wait that can be set. */
const MAX_SECONDS = 86400;
/** Refuses a selected server that is in none of these lists. */
function requireKnownServers(selected, ...lists) {
	requireKnown("server", selected, unique(namesOf(lists.flat())).sort());
}
function isInline(config) {
	return config.trimStart().startsWith("{");
}
// src/support/git.ts
const CONFIG = [
	"-c",
	"safe.directory=*",
	"-c",
	"core.fsmonitor=false"
];
function run(cwd, args, input) {
	const { status, stdout } = (0, node_child_process.spawnSync)("git", [...CONFIG, ...args], {
		cwd,
		input,
		encoding: "utf8",
		maxBuffer: 1e400
	});
	return {
		status: status ?? -1,
		stdout: stdout ?? ""
	};
}
/** What a git command prints. Undefined if it fails, or if git is not installed. */
function git(cwd, ...args) {
	const { status, stdout } = run(cwd, args);
	return status === 0 ? stdout.trim() : void 0;
}
/** The root of the repository that a folder is in, or else that folder itself. */
function topFolder(start, folder = start) {
	if ((0, node_fs.existsSync)(node_path.default.join(folder, ".git"))) return folder;
	return node_path.default.dirname(folder) === folder ? start : topFolder(start, node_path.default.dirname(folder));
}
/** A file in a commit, by its path from the repository's root. Undefined if it is not there. */
function bytesAt(cwd, commit, file) {
	const { status, stdout } = (0, node_child_process.spawnSync)("git", [
		...CONFIG,
		"cat-file",
		"--batch=%(objecttype)",
		"--follow-symlinks"
	], {
		cwd,
		input: `${commit}:${file}\n`,
		maxBuffer: 1e400
	});
	if (status !== 0) throw new Error(`git cannot read ${file}`);
	return stdout.indexOf("blob\n") === 0 ? stdout.subarray(5, -1) : void 0;
}
function checkIgnore(cwd, files) {
	const { status, stdout } = run(cwd, [
		"check-ignore",
		"-z",
		"--stdin"
	], files.join("\0"));
	return status > 1 && files.length > 1 && git(cwd, "rev-parse") !== void 0 ? files.flatMap((file) => checkIgnore(cwd, [file])) : stdout.split("\0").filter(Boolean);
}
/** A file such as `settings.local.json` is one person's own until it is committed. */
function untrackedLocalFiles(cwd, files) {
	const local = files.filter((file) => file.includes(".local."));
	if (local.length === 0) return [];
	const { stdout } = run(cwd, [
		"--literal-pathspecs",
		"ls-files",
		"-z",
		"--others",
		"--",
		...local
	]);
	return stdout.split("\0").filter(Boolean);
}
/** Those of a project's files that git ignores and does not track, so that CI will not have them. */
function ignoredFiles(root, files) {
	if (files.length === 0 || !(0, node_fs.existsSync)(node_path.default.join(topFolder(root), ".git"))) return /* @__PURE__ */ new Set();
	const ignored = [...checkIgnore(root, files), ...untrackedLocalFiles(root, files)];
	const isOutsider = ignored.length > 0 && !(0, node_fs.existsSync)(node_path.default.join(root, ".git")) && checkIgnore(node_path.default.dirname(root), [node_path.default.basename(root)]).length > 0;
	return new Set(isOutsider ? [] : ignored);
}
// src/support/document.ts
/** Gives the line of an offset. The index is built on first use. */
function lineFinder(text) {
	let breaks;
	return (offset) => {
		breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
		let low = 0;
		let high = breaks.length;
		while (low < high) {
			const middle = low + high >> 1;
			if ((breaks[middle] ?? 0) < offset) low = middle + 1;
			else high = middle;
		}
		return low + 1;
	};
}
/** The entry for a path or its nearest ancestor, in a map whose keys are paths as JSON. */
function nearestEntry(entries, path) {
	return entries.get(JSON.stringify(path)) ?? (path.length > 0 ? nearestEntry(entries, path.slice(0, -1)) : void 0);
}
const PASTE_MISTAKES = [
	[/^\s*```/, "Remove the Markdown fence."],
	[/[\u00a0\u200b\u202f]/, "That line has a no-break or zero-width space. Type it again."],
	[/[“”]/, "That line has curly quotes. Use straight ones."],
	[/"[A-Za-z]:\\[^\\]/, "Double each backslash in that path."]
];
/** Where git has marked a merge conflict, if it has. */
function conflictIn(text, file) {
	const marker = /^(<{7}|>{7})( |$)/m.exec(text);
	return marker ? {
		file,
		line: lineFinder(text)(marker.index)
	} : void 0;
}
/** The error for text that does not parse. It never quotes the text, which may hold a secret. */
function syntaxError(text, place, syntax, problem) {
	const conflict = conflictIn(text, place.file);
	if (conflict) return new BrokenFile(`${at(conflict)} has a merge conflict marker. Resolve the conflict.`, text);
	const line = text.split(/\r\n?|\n/, place.line).at(-1) ?? "";
	const fix = PASTE_MISTAKES.find(([sign]) => sign.test(line))?.[1] ?? "Fix that line.";
	return new BrokenFile(`${at(place)} is not valid ${syntax}: ${problem}. ${fix}`, text);
}
function tooDeep(file) {
	return new InputError(`${at({ file })} nests deeper than the limit of ${LIMITS.depth} levels.`);
}
// src/support/jsonc.ts
const LENIENT = {
	allowTrailingComma: true,
	allowEmptyContent: true
};
const FILE_DEPTH = LIMITS.depth + 10;
const USUAL_DEPTH = 5;
/** Strict JSON, or undefined. */
function tryJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
/** As much as can be read of the value that a text starts with, whatever is wrong in or after it. */
function leadingJson(text) {
	try {
		const value = tryJson(text) ?? require_vendor_jsonc_parser.parse(text, [], LENIENT);
		return nestsDeeperThan(value, FILE_DEPTH) ? void 0 : value;
	} catch {
		return;
	}
}
function treeOf(text, file) {
	const errors = [];
	let tree;
	try {
		tree = require_vendor_jsonc_parser.parseTree(text, errors, LENIENT);
	} catch {
		throw tooDeep(file);
	}
	const [first] = errors;
	if (!first) return tree;
	const problem = require_vendor_jsonc_parser.printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
	throw syntaxError(text, {
		file,
		line: lineFinder(text)(first.offset)
	}, "JSON", problem.toLowerCase());
}
function laxSyntaxIn(text) {
	const found = [];
	const keys = [];
	require_vendor_jsonc_parser.visit(text, {
		onObjectBegin: () => void keys.push(/* @__PURE__ */ new Set()),
		onObjectEnd: () => void keys.pop(),
		onObjectProperty: (key, _offset, _length, line) => {
			if (keys.at(-1)?.has(key)) found.push({
				kind: "repeated-key",
				line: line + 1,
				key
			});
			keys.at(-1)?.add(key);
		},
		onComment: (_offset, _length, line) => found.push({
			kind: "comment",
			line: line + 1
		})
	}, LENIENT);
	const refused = [];
	require_vendor_jsonc_parser.parse(text, refused, { allowEmptyContent: true });
	if (refused[0]) {
		const comma = text.lastIndexOf(",", refused[0].offset);
		found.push({
			kind: "trailing-comma",
			line: lineFinder(text)(comma)
		});
	}
	return found;
}
/** The offset of each value, or of its key, down to `depth`. A syntax tree would take far more memory. */
function offsetsOf(text, depth) {
	const offsets = /* @__PURE__ */ new Map();
	const note = (path, offset) => {
		const key = JSON.stringify(path);
		if (!isString(path.at(-1))) offsets.set(key, offset);
		return path.length < depth;
	};
	require_vendor_jsonc_parser.visit(text, {
		onObjectBegin: (offset, _length, _line, _column, path) => note(path(), offset),
		onArrayBegin: (offset, _length, _line, _column, path) => note(path(), offset),
		onObjectEnd: () => {},
		onArrayEnd: () => {},
		onLiteralValue: (_value, offset, _length, _line, _column, path) => void note(path(), offset),
		onObjectProperty: (key, offset, _length, _line, _column, path) => void offsets.set(JSON.stringify([...path(), key]), offset)
	}, LENIENT);
	return offsets;
}
/** JSON with comments and trailing commas. */
function parseJsonc(text, file, strict = tryJson(text)) {
	const tree = strict === void 0 ? treeOf(text, file) : void 0;
	const value = tree ? require_vendor_jsonc_parser.getNodeValue(tree) : strict;
	if (nestsDeeperThan(value, FILE_DEPTH)) throw tooDeep(file);
	const lineAt = lineFinder(text);
	let [offsets, depth] = [/* @__PURE__ */ new Map(), -1];
	return {
		file,
		text,
		value,
		oddities: () => laxSyntaxIn(text),
		placeOf(path) {
			if (path.length > depth) offsets = offsetsOf(text, depth = Math.max(path.length, USUAL_DEPTH));
			return {
				file,
				line: lineAt(nearestEntry(offsets, path) ?? 0)
			};
		}
	};
}
function countKeys(value) {
	if (typeof value !== "object") return 0;
	let count = 0;
	if (Array.isArray(value)) for (let i = 0; i < value.length; i++) count += countKeys(value[i]);
	else for (const key in value) count += 1 + countKeys(value[key]);
	return count;
}
/** A repeated key hides the value of the first, as where a merge has fused two objects. */
function requireUniqueKeys({ file, text, value, oddities }) {
	let keyEnds = 0;
	for (const pattern = /(?<![^\\]\\)"\s*[:/]/g; pattern.test(text);) keyEnds++;
	if (keyEnds === countKeys(value)) return;
	const repeated = oddities().find(({ kind }) => kind === "repeated-key");
	if (repeated) throw new InputError(`${at({
		file,
		line: repeated.line
	})} repeats the key ${code(repeated.key ?? "")}. Join the two, or take one side of the merge.`);
}
// src/support/parse.ts
/** TOML or JSON, by the file's name. */
async function parseDocument(text, file) {
	if (!/\.toml$/i.test(file)) return parseJsonc(text, file);
	return (await Promise.resolve().then(() => require("./support-toml.cjs")).then((n) => n.toml_exports)).parseToml(text, file);
}
// src/support/walk.ts
/** Empty for what is absent, unreadable or no folder. */
function entriesIn(location) {
	try {
		return (0, node_fs.readdirSync)(location, { withFileTypes: true });
	} catch {
		return [];
	}
}
/** `top` and the folders below it, nearest first. `folder` is empty for `top`, and else like `a/b/`. */
function* walk(top, options) {
	const { skip = [], projectMarkers = [], followLinks, only, onLimit } = options;
	const { maxDepth = 1e400, maxFolders = 1e400, maxEntries = 1e400 } = options;
	const mayEnter = (entry) => (followLinks ? !entry.isFile() : entry.isDirectory()) && !skip.some((pattern) => pattern.test(entry.name));
	const queue = [{
		folder: "",
		depth: 0
	}];
	let entryCount = 0;
	for (const { folder, depth } of queue) {
		if (entryCount > maxEntries) return onLimit?.();
		const entries = entriesIn(node_path.default.join(top, folder));
		entryCount += entries.length;
		const names = namesOf(entries);
		if (depth > 0 && projectMarkers.some((marker) => names.includes(marker))) continue;
		yield {
			folder,
			names
		};
		if (depth === maxDepth) continue;
		for (const { name } of entries.filter(mayEnter).sort(byName)) {
			const next = `${folder}${name}/`;
			if (only && !only.has(next)) continue;
			if (queue.length < maxFolders) queue.push({
				folder: next,
				depth: depth + 1
			});
			else onLimit?.();
		}
	}
}
// src/project/references/project-files.ts
/** The folders of what is another's, or is no longer in use. */
const SET_ASIDE = /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;
/** The files that match a glob of a client's profile. A plain path need not exist. */
function filesAt(root, glob) {
	if (!isGlob(glob)) return [glob];
	const parts = node_path.default.posix.dirname(glob).split("/");
	const top = parts.filter((part) => !isGlob(part)).join("/");
	const fits = globMatcher(node_path.default.posix.basename(glob));
	return [...walk(node_path.default.join(root, top), {
		skip: [SET_ASIDE],
		followLinks: true,
		maxDepth: parts.includes("**") ? 6 : parts.filter(isGlob).length,
		maxFolders: 2e3
	})].flatMap(({ folder, names }) => names.filter(fits).sort().map((name) => `${top}/${folder}${name}`));
}
/** Where a path really leads, if that is a regular file inside the project. */
function resolveInside(root, file) {
	try {
		const real = node_fs.realpathSync.native(node_path.default.resolve(root, file));
		const stats = (0, node_fs.statSync)(real);
		const relative = relativeTo(node_fs.realpathSync.native(root), real);
		return stats.isFile() && !isOutside(relative) ? relative : void 0;
	} catch {
		return;
	}
}
/** Whether a path lies in the project, with no link on the way. Nothing need be there yet. */
function isPlainPath(root, file) {
	const parts = relativeTo(root, file).split("/");
	const isLink = (_part, index) => statsOf(node_path.default.join(root, ...parts.slice(0, index + 1)), node_fs.lstatSync)?.isSymbolicLink() === true;
	return !isOutside(relativeTo(root, file)) && !parts.includes(".git") && !parts.some(isLink);
}
/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
function readProjectFile(root, file) {
	const location = node_path.default.join(root, file);
	if ((0, node_fs.statSync)(location).size > LIMITS.referenceBytes) throw tooLarge(file, LIMITS.referenceBytes);
	return withLineFeeds(decodeLeniently((0, node_fs.readFileSync)(location)));
}
/** Empty for a file that is outside the project or cannot be read. The scan reports the latter. */
function projectText(root, file) {
	const real = resolveInside(root, file);
	return real ? withLineFeeds(textOrEmpty(node_path.default.join(root, real), LIMITS.referenceBytes)) : "";
}
/** The readers know only one kind of line break. */
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
// src/project/references/read/front-matter.ts
const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;
/** The keys under which an agent's front matter defines servers. */
const SERVER_KEYS = [
	"mcpServers",
	"mcp-servers",
	"mcp_servers"
];
const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:/;
const BARE_LIST = /^([^:]+:[ \t]+)([^\s"'[{|>&#].*?: .*|@.*)$/;
function frontMatterIn(text) {
	return FRONT_MATTER.exec(text)?.[0] ?? "";
}
/**
* Splits a Markdown file into the front matter's entries under lower-case `keys`, and the rest. Each part has
* blank lines in place of the other's, so lines keep their numbers. A description that is not
* valid YAML, as many are, thus never reaches the parser.
*/
function splitFrontMatter(text, keys) {
	const matter = frontMatterIn(text);
	const settings = [];
	const rest = [];
	let wanted = false;
	for (const line of matter.split("\n")) {
		const key = TOP_KEY.exec(line)?.[1];
		if (key !== void 0 || line.startsWith("---")) wanted = keys.has(key?.toLowerCase() ?? "");
		settings.push(wanted ? key === void 0 ? line : quoted(line) : "");
		rest.push(wanted || line.startsWith("#") ? "" : line);
	}
	return {
		settings: settings.join("\n"),
		rest: rest.join("\n") + text.slice(matter.length)
	};
}
function quoted(line) {
	const [, key, list] = BARE_LIST.exec(line.replace(/ #.*/, "")) ?? [];
	return list === void 0 ? line : `${key}${JSON.stringify(list)}`;
}
// src/project/config/server-maps.ts
const SERVERS_KEY = /mcp[-_]?servers$/i;
const TARGET_KEYS = [
	"command",
	"url",
	"serverUrl",
	...spellingsOf$1("httpUrl")
];
function isServer(value) {
	return TARGET_KEYS.some((key) => dig(value, [key]) !== void 0);
}
/** Stricter than `isServer`, since a schema of a config has these keys too. */
function hasTarget(value) {
	return TARGET_KEYS.some((key) => isString([dig(value, [key])].flat()[0]));
}
/** The paths of all maps and lists of servers, at any depth. An item of a list may be a map too. */
function serverMapsIn(value, path = []) {
	if (!isObject(value) && !isArray(value)) return [];
	const members = isArray(value) ? [...value.entries()] : Object.entries(value);
	if (SERVERS_KEY.test(String(path.findLast(isString))) && members.some(([, member]) => hasTarget(member))) return [path];
	return members.flatMap(([key, member]) => serverMapsIn(member, [...path, key]));
}
/** The configs that a text holds as JSON, as a workflow's step does in an input or a script. */
function inlineConfigsIn(text) {
	return Array.from(text.matchAll(/"mcpServers"\s*:/g), ({ 0: key, index }) => ({ mcpServers: leadingJson(text.slice(index + key.length)) }));
}
/** A YAML value with its inline configs parsed, and with `${{ secrets.NAME }}` as `${NAME}`. */
function withInlineConfigs(value) {
	return JSON.parse(JSON.stringify(value), (_key, text) => {
		if (!isString(text)) return text;
		const plain = text.replace(/\$\{\{\s*(?:secrets|env|vars)\.(\w+)\s*\}\}/g, "$${$1}");
		const configs = inlineConfigsIn(plain);
		return configs.length > 0 ? configs : plain;
	});
}
// src/project/config/registry.ts
/** The 2025-07 schema has snake_case where later ones have camelCase. */
function field(object, name) {
	const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
	return dig(object, [name]) ?? dig(object, [snake]);
}
function listAt(object, name) {
	const list = field(object, name);
	return isArray(list) ? list.filter(isObject) : [];
}
function textAt(object, name) {
	const value = field(object, name);
	return isString(value) ? value : void 0;
}
function reference(name, input) {
	const fallback = textAt(input, "value") ?? textAt(input, "default");
	return `\${${name.replace(/\W/g, "_")}${fallback === void 0 ? "" : `:-${fallback}`}}`;
}
/** Each `{placeholder}` becomes the environment variable of that name, in capitals. */
function filled(template, input) {
	const variables = new Map(entriesOf$2(field(input, "variables")));
	return template.replace(/\{([\w-]+)\}/g, (_, name) => reference(name.toUpperCase(), variables.get(name)));
}
function valueOf(input, variable, env) {
	const value = textAt(input, "value");
	if (value !== void 0) return filled(value, input);
	return field(input, "isRequired") === true || textAt(input, "default") !== void 0 || env[variable] ? reference(variable, input) : void 0;
}
function variableFor(name) {
	return name.replace(/^-+/, "").replace(/\W/g, "_").toUpperCase();
}
function argumentsAt(item, list, env) {
	return listAt(item, list).flatMap((argument) => {
		const flag = argument.type === "named" ? textAt(argument, "name") : void 0;
		const value = valueOf(argument, variableFor(flag ?? textAt(argument, "valueHint") ?? "argument"), env);
		return value === void 0 ? [] : flag ? [flag, value] : [value];
	});
}
function namedValues(inputs, variable, env) {
	const pairs = inputs.flatMap((input) => {
		const name = textAt(input, "name");
		const value = name === void 0 ? void 0 : valueOf(input, variable(name), env);
		return name === void 0 || value === void 0 ? [] : [[name, value]];
	});
	return Object.fromEntries(pairs);
}
function packageEntry(item, env) {
	const id = textAt(item, "identifier") ?? textAt(item, "name");
	if (!id || (dig(item, ["transport", "type"]) ?? "stdio") !== "stdio") return;
	const version = textAt(item, "version");
	const pinned = version ? `${id}@${version}` : id;
	const variables = namedValues(listAt(item, "environmentVariables"), (name) => name, env);
	const runtime = argumentsAt(item, "runtimeArguments", env);
	const image = version && !/:[^/]*$/.test(id) ? `${id}:${version}` : id;
	const forwarded = Object.keys(variables).flatMap((name) => ["-e", name]);
	const [command, ...args] = (/* @__PURE__ */ new Map([
		["npm", [
			"npx",
			"-y",
			...runtime,
			pinned
		]],
		["pypi", [
			"uvx",
			...runtime,
			pinned
		]],
		["nuget", [
			"dnx",
			...runtime,
			pinned,
			"--yes",
			"--"
		]],
		["oci", [
			"docker",
			"run",
			"-i",
			"--rm",
			...forwarded,
			...runtime,
			image
		]]
	])).get(textAt(item, "registryType") ?? textAt(item, "registryName") ?? "") ?? [];
	return command ? {
		command,
		args: [...args, ...argumentsAt(item, "packageArguments", env)],
		env: variables
	} : void 0;
}
function remoteEntry(remote, env) {
	return {
		type: textAt(remote, "type") ?? textAt(remote, "transportType"),
		url: filled(textAt(remote, "url") ?? "", remote),
		headers: namedValues(listAt(remote, "headers"), variableFor, env)
	};
}
/** A registry `server.json` as a config entry: its first stdio package, or else its first remote. */
function registryServer(value, env) {
	const name = textAt(value, "name");
	const packages = listAt(value, "packages");
	const remotes = listAt(value, "remotes");
	if (name === void 0 || packages.length + remotes.length === 0) return;
	const startable = packages.map((item) => packageEntry(item, env)).find(Boolean) ?? remotes.map((remote) => remoteEntry(remote, env))[0];
	const served = packages.map((item) => item.transport).filter(isObject).filter(({ url }) => url).map((remote) => remoteEntry(remote, env))[0];
	return {
		name,
		raw: startable ?? served ?? { type: `${textAt(packages[0], "registryType")} package` }
	};
}
// src/project/config/shapes.ts
const SHAPES = PROFILES.flatMap((profile) => (profile.shapes ?? []).map((shape) => ({
	...shape,
	profile
})));
const MISSPELT = [
	"mcp-servers",
	"mcpservers",
	"mcpServer",
	"mcp_server"
];
const KNOWN_MAPS = [...groupBy([
	["mcpServers"],
	...SHAPES.map(({ at }) => at),
	...MISSPELT.map((key) => [key])
], pathText).values()].map(([path]) => path);
/** A flat map has nothing to say that it lists servers, so everything in it must look like one. */
function isFlatMap(value) {
	const members = entriesOf$2(value).filter(([key]) => key !== "$schema");
	return members.length > 0 && members.every(([, member]) => isServer(member));
}
/** Whether some client keeps its servers in a list at this path. */
function isListPath(path) {
	return PROFILES.some(({ dialect }) => dialect.isList && dialect.maps.some((map) => sameJson(map, path)));
}
function holdsServers(value, path) {
	const map = dig(value, path);
	return (isObject(map) || isArray(map) && isListPath(path)) && Object.values(map).some(isServer);
}
/** For a file that is at no client's own path: the dialect that its shape suggests. */
function shapeOf$1(value) {
	const path = KNOWN_MAPS.find((map) => holdsServers(value, map));
	const shapes = SHAPES.filter(({ at }) => sameJson(at, path));
	const reader = (shapes.find(({ when }) => when?.(value)) ?? shapes.find(({ when }) => !when))?.profile ?? profileOf("spec");
	const maps = path ? [path] : serverMapsIn(value);
	return {
		reader,
		maps: maps.length > 0 ? maps : reader.dialect.maps
	};
}
/** The client, and its file, whose own path this is. */
function ownerOf(file) {
	for (const profile of PROFILES) {
		const own = profile.files.find(({ path }) => `/${file}`.endsWith(path.replace(/^(~\/)?/, "/")));
		if (own) return [profile, own];
	}
}
/** Whether a folder, or one up to two below it, has a file whose name matches. */
function hasFile(folder, sign) {
	for (const { names } of walk(folder, {
		skip: [/^(\.|node_modules$)/],
		maxDepth: 2
	})) if (names.some((name) => sign.test(name))) return true;
	return false;
}
/** Two clients may keep their servers in one file, each under its own key. Each gets a layer. */
function withSharers(layer, { clients }) {
	const { document, own, folder } = layer;
	const hasServers = ({ dialect }) => dialect.maps.some((map) => map.length > 0 && dig(document.value, map) !== void 0);
	const isAskedAbout = clients.includes(layer.reader.id) && !hasServers(layer.reader);
	const reader = PROFILES.find((profile) => own && profile.shares?.path === (0, node_path.basename)(document.file) && hasServers(profile) && (clients.includes(profile.id) || !isAskedAbout && hasFile(folder, profile.shares.sign)));
	if (!reader) return [layer];
	const { maps } = reader.dialect;
	return [...hasServers(layer.reader) ? [{
		...layer,
		othersMaps: maps
	}] : [], {
		...layer,
		reader,
		maps,
		othersMaps: layer.maps
	}];
}
function entriesAt(layer, path, problems) {
	const { document, maps } = layer;
	const map = dig(document.value, path);
	const members = isArray(map) && (isListPath(path) || !layer.own) ? [...map.entries()] : entriesOf$2(map);
	if (map !== void 0 && map !== null && !isObject(map) && members.length === 0) {
		if (layer.plugin !== void 0 || isArray(map) && map.length === 0) return [];
		problems.push({
			id: "not-a-map",
			key: pathText(path),
			place: document.placeOf(path)
		});
	}
	return members.flatMap(([key, raw]) => {
		const inner = pathText([...path, key]);
		const isSetting = maps.some((map) => pathText(map.slice(0, -1)) === pathText(path) && map.length > 1) && !isServer(raw) && dig(raw, ["enabled"]) === void 0 && dig(raw, ["type"]) === void 0;
		if (key === "$schema" || isSetting && path.length > 0) return [];
		const name = isString(key) ? key : dig(raw, ["name"]);
		const placeOf = (...keys) => document.placeOf([
			...path,
			key,
			...keys
		]);
		if (isObject(raw) && isString(name)) return [{
			name,
			raw,
			layer,
			placeOf
		}];
		problems.push({
			id: "not-an-entry",
			key: inner,
			place: placeOf()
		});
		return [];
	});
}
function mapsWithServers({ document: { value }, maps }) {
	const present = maps.filter((path) => path.length > 0 && dig(value, path) !== void 0);
	const flat = present.length === 0 && maps.some((path) => path.length === 0);
	const misplaced = KNOWN_MAPS.some((path) => holdsServers(value, path));
	if (flat && !misplaced && isFlatMap(value)) return [[]];
	return present.filter((path) => !(isListPath(path) && isServer(dig(value, path))));
}
/** The server entries of one file. Those under a key that its client does not read count too. */
function entriesOfLayer(layer, problems) {
	const { document, maps } = layer;
	const registered = layer.own ? void 0 : registryServer(document.value, layer.env);
	if (registered) return {
		read: [{
			...registered,
			layer,
			placeOf: () => document.placeOf(["name"])
		}],
		misplaced: []
	};
	const paths = mapsWithServers(layer);
	const read = paths.flatMap((path) => entriesAt(layer, path, problems));
	const right = pathText(maps.findLast((path) => path.length === 1) ?? maps[0] ?? []);
	if (layer.own && !layer.plugin && layer.reader.dialect.refuses?.["flat-map"] && paths[0]?.length === 0) problems.push({
		id: "flat-map",
		expected: [right],
		place: document.placeOf([])
	});
	const understood = new Set([
		...maps,
		...layer.reader.dialect.maps,
		...layer.othersMaps ?? []
	].map(pathText));
	const wrong = KNOWN_MAPS.filter((path) => !understood.has(pathText(path)) && holdsServers(document.value, path));
	const misplaced = (layer.own ? wrong : []).flatMap((path) => {
		problems.push({
			id: "top-key",
			key: pathText(path),
			expected: [right],
			place: document.placeOf(path)
		});
		return entriesAt(layer, path, []);
	});
	if (paths.length + misplaced.length === 0 && !layer.general && entriesOf$2(document.value).length > 0) problems.push({
		id: "no-servers",
		expected: [right],
		place: document.placeOf([])
	});
	return {
		read,
		misplaced
	};
}
// src/project/config/sources.ts
const INLINE_CONFIG = "inline config";
const MAP_KEYS = PROFILES.flatMap(({ dialect }) => dialect.maps.flatMap((map) => map.slice(-1)));
const ABOUT_MCP = new RegExp([
	"mcp",
	"[\"[](servers|tools)\\b",
	...MAP_KEYS.filter((key) => key !== "servers")
].join("|"), "i");
const isUsers = (file) => file.startsWith("~/");
function locate({ root, io }, file) {
	return isUsers(file) ? node_path.default.join(io.home, file.slice(2)) : node_path.default.resolve(root, file);
}
/** The folder of the plugin or extension whose manifest this is, as in `.codex-plugin/plugin.json`. */
function manifestFolder(workspace, file) {
	return node_path.default.dirname(locate(workspace, file)).replace(/[/\\]\.[\w-]*plugin$/, "");
}
function diskReader(workspace) {
	return (file) => {
		const text = readText(locate(workspace, file), file, LIMITS.configBytes);
		if (text === void 0 && statsOf(locate(workspace, file), node_fs.lstatSync)) throw new InputError(`${at({ file })} is a link to a file that does not exist.`);
		return text;
	};
}
/** A broken settings file is not ours to report if it has nothing to do with MCP. */
function unlessUnrelated(read) {
	try {
		return read();
	} catch (error) {
		if (error instanceof BrokenFile && !error.has(ABOUT_MCP)) return void 0;
		throw error;
	}
}
/** Those of the project's files that exist here, and that CI will not have. */
function ignoredHere(workspace, files) {
	return ignoredFiles(workspace.root, files.filter((file) => !isUsers(file) && (0, node_fs.existsSync)(locate(workspace, file))));
}
function documentsOf(files, read) {
	return files.flatMap((file) => unlessUnrelated(() => {
		const text = read(file);
		return text === void 0 ? void 0 : parseJsonc(text, file);
	}) ?? []);
}
async function frontMatterOf(files, keys, read) {
	const trees = [];
	for (const file of files) {
		const { settings } = splitFrontMatter(withLineFeeds(unlessUnrelated(() => read(file)) ?? ""), new Set(keys));
		if (settings.trim() === "") continue;
		const { parseYaml } = await Promise.resolve().then(() => require("./project-references-read-yaml.cjs"));
		try {
			trees.push({
				...parseYaml(settings, file),
				file
			});
		} catch {}
	}
	return trees;
}
/** What a client's hooks may read. CI has neither the user's files nor those that git ignores. */
function sourcesOf$1(settings, layers, read) {
	const { root, user, io } = settings;
	const readable = (files) => {
		if (user) return files;
		const ignored = ignoredHere(settings, files);
		return files.filter((file) => !isUsers(file) && !ignored.has(file));
	};
	return {
		root,
		layers: layers.map(({ document }) => document),
		read: (...files) => documentsOf(readable(files), read),
		readFrontMatter: (files, keys) => frontMatterOf(readable(files), keys, read),
		find(glob, sign) {
			if (isUsers(glob) && !user) return [];
			return (isUsers(glob) ? filesAt(io.home, glob.slice(2)).map((file) => `~/${file}`) : filesAt(root, glob)).filter((file) => sign.test(textOrEmpty(locate(settings, file), LIMITS.configBytes)));
		}
	};
}
function layerOf(document, workspace, owner) {
	const { root } = workspace;
	const { env } = workspace.io;
	const general = owner?.[1].general ?? false;
	if (!isObject(document.value) && !(general && document.value === void 0)) {
		const state = document.value === void 0 ? "is empty" : "does not hold an object";
		throw new InputError(`${at(document.placeOf([]))} ${state}. A config looks like ${code("{\"mcpServers\": {\"name\": {\"command\": \"...\"}}}")}.`);
	}
	if (!owner) return {
		document,
		...shapeOf$1(document.value),
		own: false,
		general,
		folder: root,
		env
	};
	const [reader, file] = owner;
	const folder = isUsers(file.path) ? root : node_path.default.resolve(root, document.file, ...file.path.split("/").map(() => ".."));
	return {
		document,
		reader,
		maps: file.maps?.(root) ?? reader.dialect.maps,
		own: true,
		bom: bomOf(locate(workspace, document.file)),
		general,
		folder,
		env
	};
}
async function ownLayers(profile, files, workspace, read) {
	const layers = [];
	for (const file of files) {
		const text = file.general ? unlessUnrelated(() => read(file.path)) : read(file.path);
		if (text === void 0 || file.general && !ABOUT_MCP.test(text)) continue;
		const layer = layerOf(await parseDocument(text, file.path), workspace, [profile, file]);
		layers.push({
			...layer,
			source: isUsers(file.path) ? file.path : void 0
		});
	}
	return layers;
}
async function viewOf(profile, found, settings, read) {
	const { root } = settings;
	const own = found.filter((layer) => layer.own && !isUsers(layer.document.file));
	const folder = own.at(-1)?.folder ?? root;
	const inFolder = (file) => relativeTo(root, node_path.default.resolve(folder, file));
	const plugin = profile.plugins?.find({
		...sourcesOf$1(settings, found, read),
		...isExplicit(settings) && { read: (...files) => documentsOf(files.map(inFolder), read) }
	});
	return {
		profile,
		layers: [...await ownLayers(profile, (own.some(({ general }) => general) ? plugin?.files ?? [] : []).map((file) => ({ path: inFolder(file) })).filter((file) => file.path.endsWith(".json") && !own.some(({ document }) => document.file === file.path)), settings, read), ...found].map((layer) => plugin && !isUsers(layer.document.file) ? {
			...layer,
			plugin,
			folder
		} : layer)
	};
}
/** Beside the formats of the clients' own files, YAML and the front matter of Markdown. */
async function parseNamed(text, file) {
	if (!/\.(ya?ml|md)$/i.test(file)) return parseDocument(text, file);
	const keys = new Set(SERVER_KEYS.map((key) => key.toLowerCase()));
	const whole = withLineFeeds(text);
	const yaml = /\.md$/i.test(file) ? splitFrontMatter(whole, keys).settings : whole;
	const { parseStrictYaml } = await Promise.resolve().then(() => require("./project-references-read-yaml.cjs"));
	const document = parseStrictYaml(yaml, file);
	return {
		...document,
		value: withInlineConfigs(document.value) ?? void 0
	};
}
async function explicitLayer(config, workspace, read) {
	if (isInline(config)) return {
		...layerOf(parseJsonc(config, INLINE_CONFIG), workspace),
		source: INLINE_SOURCE
	};
	if (/"\s*:/.test(config)) throw new InputError("The inline config must start with `{`. Remove the quotes or the text around it.");
	const given = config.replaceAll(node_path.default.sep, "/");
	const file = isUsers(given) ? given : relativeTo(workspace.root, config) || ".";
	const text = read(file);
	if (text === void 0) throw new InputError(`The config ${at({ file })} does not exist. Paths start at the project's root.`);
	const owner = ownerOf(locate(workspace, file).replaceAll(node_path.default.sep, "/"));
	const source = !isUsers(file) && owner?.[0].files.some((own) => own.path === file) ? void 0 : isOutside(file) ? `.../${node_path.default.basename(file)}` : file;
	let document = await parseNamed(text, file);
	const target = owner ? void 0 : dig(document.value, ["mcpServers"]);
	if (isString(target)) {
		const other = relativeTo(workspace.root, node_path.default.resolve(manifestFolder(workspace, file), target));
		const otherText = read(other);
		if (otherText === void 0) throw new InputError(`${at({ file })} names ${at({ file: other })}, which does not exist.`);
		document = await parseNamed(otherText, other);
	}
	return {
		...layerOf(document, workspace, owner),
		source
	};
}
/** The server of `command` or `url`. Its words are taken as they are, with no expansion. */
function singleLayer({ name, entry }, { root, io }) {
	return {
		document: parseJsonc(JSON.stringify({ servers: { [name]: entry } }), INLINE_CONFIG),
		reader: profileOf(SPEC),
		maps: [["servers"]],
		own: false,
		general: false,
		literal: true,
		source: COMMAND_SOURCE,
		folder: root,
		env: io.env
	};
}
/** The sources that the settings name. One that is no client's own is a layer of each client's. */
async function explicitViews(settings, read, notes) {
	const { configs, single, user } = settings;
	const all = single ? [singleLayer(single, settings)] : (await Promise.all(configs.map((config) => explicitLayer(config, settings, read)))).flatMap((layer) => withSharers(layer, settings));
	const owners = unique(all.filter(({ own }) => own).map(({ reader }) => reader));
	if (user && owners.length === 0) notes.push(`${code("--user")} adds no layer, since no config is at a client's own path.`);
	const views = (owners.length > 0 ? owners : [profileOf(SPEC)]).map(async (profile) => {
		return viewOf(profile, [...await ownLayers(profile, user ? profile.files.filter((file) => isUsers(file.path)) : [], settings, read), ...all.filter(({ own, reader }) => !own || reader === profile)], settings, read);
	});
	return Promise.all(views);
}
function isExplicit({ configs, single }) {
	return configs.length > 0 || single !== void 0;
}
/** Each client's view of the project: the one that the settings name, or all that are found. */
async function findViews(settings, read, notes) {
	if (isExplicit(settings)) return explicitViews(settings, read, notes);
	const { user } = settings;
	const ignored = ignoredHere(settings, PROFILES.flatMap(({ files }) => files.map((file) => file.path)));
	for (const file of ignored) notes.push(`${at({ file })} is passed over: git ignores it, so CI will not have it. To read it, name it with ${code("--config")}.`);
	const found = PROFILES.map((profile) => {
		return ownLayers(profile, profile.files.filter((file) => isUsers(file.path) ? user : !ignored.has(file.path)), settings, read);
	});
	const all = (await Promise.all(found)).flat().flatMap((layer) => withSharers(layer, settings));
	return Promise.all([...groupBy(all, ({ reader }) => reader)].map(([profile, layers]) => viewOf(profile, layers, settings, read)));
}
// src/project/config/variables.ts
/** What one client or another calls the folder of a plugin or extension. */
const PLUGIN_FOLDER = /^((\w+_)?PLUGIN_(ROOT|DIR|PATH)|pluginRoot|extensionPath)$/;
const PLACEHOLDER$1 = /\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([A-Za-z_]\w*)|\{(env|file):([^{}]+)\}/g;
/** The environment variable that stands in for a value that a client would prompt for. */
function inputVariable$1(id) {
	return `MCP_INPUT_${id.replace(/\W/g, "_").toUpperCase()}`;
}
/** Expands the variables of one entry as its client would, and records which it used. */
var Expander = class {
	used = /* @__PURE__ */ new Map();
	secrets = /* @__PURE__ */ new Set();
	empty = [];
	problems = [];
	#entry;
	#workspace;
	#read;
	#fromSettings;
	/** The value that is being expanded goes into a field that is named like a secret. */
	#fillsSecret = false;
	/** `fromSettings` gives the value for a variable that is unset or empty. */
	constructor(entry, workspace, read, fromSettings) {
		this.#entry = entry;
		this.#workspace = workspace;
		this.#read = read;
		this.#fromSettings = fromSettings;
	}
	/** Its empty variables are not recorded yet, since the settings may supply another value. */
	named(name, expand) {
		const before = this.empty.length;
		this.#fillsSecret = isSecretName(name);
		const text = expand();
		this.#fillsSecret = false;
		return {
			name,
			text,
			empty: this.empty.splice(before)
		};
	}
	/** `key` is the field that the text is from. */
	expand(text, key) {
		if (this.#entry.layer.literal) return text;
		const { dialect } = this.#entry.layer.reader;
		return text.replace(PLACEHOLDER$1, (whole, braced, bare, kind, name) => {
			const placeholder = this.#classify(key, braced, bare, kind, name);
			if (!placeholder) return whole;
			const isForeign = !dialect.variables.includes(placeholder.syntax);
			const expand = (inner) => this.expand(inner, key);
			const value = (isForeign ? void 0 : placeholder.resolve()) ?? dialect.unexpanded?.({
				text: whole,
				field: key,
				isForeign,
				expand
			}) ?? (isForeign ? whole : "");
			if (isForeign && this.#isMeantAsVariable(text, key, placeholder.syntax)) {
				const shown = whole.replace(/:-.*/s, ":-…}");
				const garbled = value !== whole && { isGarbled: true };
				this.#note(key, {
					id: "foreign-variable",
					value: shown,
					...garbled
				});
			}
			return value;
		});
	}
	/** Records that the entry's `field` uses a variable, which comes to `value`. */
	use(name, value, field, { optional = false } = {}) {
		this.used.set(name, value);
		const isSecret = this.#fillsSecret || isSecretName(name);
		if (isSecret && !name.startsWith("{file:")) this.secrets.add(name);
		if (value === "") this.empty.push({
			name,
			field,
			optional,
			isSecret,
			place: this.#entry.placeOf(field)
		});
	}
	variable(name, key, fallback) {
		if (belongsToRunner(name)) this.#note(key, {
			id: "runner-variable",
			key: name
		});
		const given = usableVariable(name, this.#workspace.io.env);
		const value = given || this.#fromSettings(name) || given;
		const result = (this.#entry.layer.reader.dialect.emptyIsSet ? value !== void 0 : Boolean(value)) || fallback === void 0 ? value : this.expand(fallback, key);
		const isOptional = fallback !== void 0;
		if ((value !== void 0 || !isOptional || this.#fillsSecret || isSecretName(name)) && (value || !result)) this.use(name, value ?? "", key, { optional: isOptional || belongsToRunner(name) });
		return result;
	}
	#classify(key, braced, bare, kind, name = "") {
		if (bare) return {
			syntax: "$VAR",
			resolve: () => this.variable(bare, key)
		};
		if (kind === "env") return {
			syntax: "{env:VAR}",
			resolve: () => this.variable(name, key)
		};
		if (kind) return {
			syntax: "{env:VAR}",
			resolve: () => this.#fileText(name, key)
		};
		const [, scope, rest = ""] = /^(env:|input:|user_config\.)?(.*)$/s.exec(braced ?? "") ?? [];
		if (scope === "env:") return {
			syntax: "${env:VAR}",
			resolve: () => this.variable(rest, key)
		};
		if (scope === "input:") return {
			syntax: "${input:id}",
			resolve: () => this.#input(rest, key)
		};
		if (scope) return {
			syntax: "plugin",
			resolve: () => this.#input(rest, key)
		};
		const folder = this.#editorVariable(rest.replace(/^(workspaceFolder):(?!-).*/, "$1"));
		if (folder !== void 0) return {
			syntax: "${workspaceFolder}",
			resolve: () => folder
		};
		const [, variable, fallback] = /^([A-Za-z_][\w-]*)(?::-(.*))?$/s.exec(rest) ?? [];
		if (/^(config|command):(?!-)/.test(rest)) this.#note(key, {
			id: "editor-variable",
			value: `\${${rest}}`
		});
		if (variable === void 0) return;
		const pluginPath = this.#pluginVariable(variable, key);
		const { plugin, own, source, document } = this.#entry.layer;
		const isUnsetFolder = pluginPath === void 0 && fallback === void 0 && PLUGIN_FOLDER.test(variable) && !usableVariable(variable, this.#workspace.io.env);
		if (isUnsetFolder && plugin) {
			const expected = [`\${${plugin.rootVariable}}`];
			this.#note(key, {
				id: "plugin-folder",
				value: `\${${variable}}`,
				expected
			});
			return;
		}
		if (isUnsetFolder && !own && source !== void 0) return {
			syntax: "${VAR}",
			resolve: () => manifestFolder(this.#workspace, document.file)
		};
		if (pluginPath === void 0) return {
			syntax: "${VAR}",
			resolve: () => this.variable(variable, key, fallback)
		};
		return {
			syntax: fallback === void 0 ? "plugin" : "${VAR}",
			resolve: () => pluginPath
		};
	}
	#editorVariable(name) {
		if ([
			"workspaceFolder",
			"workspaceRoot",
			"cwd"
		].includes(name)) return this.#entry.layer.folder;
		if (name === "workspaceFolderBasename") return node_path.default.basename(this.#entry.layer.folder);
		if (name === "pathSeparator" || name === "/") return node_path.default.sep;
		return name === "userHome" ? this.#workspace.io.home : void 0;
	}
	#pluginVariable(name, key) {
		const { own, plugin, folder, reader, source } = this.#entry.layer;
		const { root, io } = this.#workspace;
		const owner = own ? reader.id : void 0;
		const layer = {
			root,
			home: io.home,
			folder,
			plugin,
			owner,
			isNamed: source !== void 0
		};
		const answers = PROFILES.flatMap(({ plugins }) => plugins?.folderOf(name, layer) ?? []);
		if (answers.some(({ needsPlugin }) => needsPlugin)) this.#note(key, {
			id: "plugin-variable",
			key: name
		});
		return answers.find((answer) => answer.folder)?.folder;
	}
	#input(id, key) {
		const { value } = this.#entry.layer.document;
		const inputs = dig(value, ["inputs"]) ?? dig(value, ["mcp", "inputs"]);
		const declared = (isArray(inputs) ? inputs : []).find((input) => dig(input, ["id"]) === id);
		if (!declared && this.#entry.layer.reader.dialect.variables.includes("${input:id}")) this.#note(key, {
			id: "undeclared-input",
			key: id
		});
		const fallback = dig(declared, ["default"]);
		return this.variable(inputVariable$1(id), key, isString(fallback) ? fallback : void 0);
	}
	#fileText(name, key) {
		const folder = node_path.default.posix.dirname(this.#entry.layer.document.file);
		const text = this.#read(/^(~\/|\/)/.test(name) ? name : node_path.default.posix.join(folder, name))?.trim();
		this.use(`{file:${name}}`, text ?? "", key);
		return text;
	}
	/** A shell expands its own script, and a lone dollar sign is common in passwords. */
	#isMeantAsVariable(text, key, syntax) {
		if (syntax !== "$VAR" && syntax !== "${VAR}") return true;
		const program = [this.#entry.raw.command].flat()[0];
		if (isString(program) && isShell(program) && key !== "env") return false;
		return syntax === "${VAR}" || /^(\w+ |[\w-]+=)?\$[A-Z][A-Z\d_]*$/.test(text);
	}
	#note(field, problem) {
		const { name: server, layer, placeOf } = this.#entry;
		this.problems.push({
			...problem,
			reader: layer.reader.id,
			server,
			place: placeOf(field)
		});
	}
};
// src/project/config/launch.ts
const isLacking = ({ text, empty }) => text === "" || empty.length > 0;
function expandAll(pairs, field, expander) {
	return pairs.map(([name, text]) => expander.named(name, () => expander.expand(text, field)));
}
/** The settings are expanded by the specification's rules, whichever client has the server. */
function suppliedFor(entry, { settings, read }) {
	const { env = {}, headers = {}, needs, start } = settings.serverSettings.get(entry.name) ?? {};
	const layer = {
		...entry.layer,
		reader: profileOf(SPEC),
		own: false,
		literal: false
	};
	const placeOf = (...keys) => settings.file?.placeOf([
		"servers",
		entry.name,
		...keys
	]) ?? entry.placeOf();
	const expander = new Expander({
		...entry,
		layer,
		placeOf
	}, settings, read, () => void 0);
	return [{
		needs,
		start: start === void 0 ? void 0 : expander.named("", () => expander.expand(start, "start")),
		env: expandAll(Object.entries(env), "env", expander),
		headers: expandAll(Object.entries(headers), "headers", expander)
	}, expander];
}
/** The entry's own values, and the supplied ones wherever those are absent or empty. */
function merged$1(own, supplied, expander, keyOf = (name) => name) {
	const values = new Map(own.map((value) => [keyOf(value.name), value]));
	for (const value of supplied) {
		const mine = values.get(keyOf(value.name));
		if (!mine || isLacking(mine)) values.set(keyOf(value.name), value);
	}
	for (const { empty } of values.values()) expander.empty.push(...empty);
	return [...values.values()];
}
function recordOf(values) {
	return Object.fromEntries(values.map(({ name, text }) => [name, text]));
}
/** Values that are taken as they are. Without a value, a name is left out of the environment. */
function optionalValues(values, field, expander) {
	return [...values].map(([name, value = ""]) => expander.named(name, () => {
		expander.use(name, value, field, { optional: true });
		return value;
	}));
}
function envFileValues(file, { settings, read, expander }) {
	const name = relativeTo(settings.root, expander.expand(file, "envFile"));
	const text = read(name);
	if (text === void 0) expander.use(`{file:${name}}`, "", "envFile", { optional: true });
	return optionalValues(Object.entries((0, node_util.parseEnv)(text ?? "")).filter(([key, value]) => value || isSecretName(key)), "envFile", expander);
}
/** `docker run -e NAME` takes the value from its own environment. */
function containerVariables({ command = "", args, env }) {
	return commandsOf({
		command,
		args
	}).flatMap((words) => valuesOf$1(parseContainer(words)?.options ?? [], ["-e", "--env"])).filter((name) => /^\w+$/.test(name) && !env.some(([own]) => own === name));
}
/** Warns of variables that this check hands to a server, and that its real client would keep back. */
function noteWithheld(entry, fields, handedOn, expander) {
	const { id: reader, dialect } = entry.layer.reader;
	const named = /* @__PURE__ */ new Set([...fields.envNames, ...fields.env.map(([name]) => name)]);
	const withheld = handedOn.filter(({ name, text }) => text !== "" && !named.has(name) && dialect.inherits?.names.test(name) === false);
	if (withheld.length === 0) return;
	expander.problems.push({
		id: "withheld-variable",
		reader,
		server: entry.name,
		expected: unique(namesOf(withheld)),
		place: entry.placeOf()
	});
}
function stdioLaunch(entry, fields, context) {
	const { settings, passed, expander, supplied } = context;
	const { plugin, folder } = entry.layer;
	const byName = (field) => (name) => expander.named(name, () => expander.variable(name, field) ?? "");
	const handedOn = [
		...containerVariables(fields).map(byName("args")),
		...optionalValues(passed, "env", expander),
		...fields.envNames.map(byName(fields.envNamesKey ?? "env"))
	];
	noteWithheld(entry, fields, handedOn, expander);
	const own = [
		...handedOn,
		...plugin ? [{
			name: plugin.rootVariable,
			text: folder,
			empty: []
		}] : [],
		...fields.envFile === void 0 ? [] : envFileValues(fields.envFile, context),
		...expandAll(fields.env, "env", expander)
	];
	const isUnset = (value) => handedOn.includes(value) && value.text === "" && !(value.name in settings.io.env);
	const [command = "", ...args] = withoutCmd([expander.expand(fields.command ?? "", "command"), ...fields.args.map((text, i) => {
		const value = expander.named(/^-[\w-]+=/.exec(text)?.[0] ?? fields.args[i - 1] ?? "", () => expander.expand(text, "args"));
		expander.empty.push(...value.empty);
		return value.text;
	})]);
	return {
		transport: "stdio",
		command,
		args,
		cwd: node_path.default.resolve(settings.root, expander.expand(fields.cwd ?? ".", "cwd")),
		env: recordOf(merged$1(own, supplied.env, expander).filter((value) => !isUnset(value)))
	};
}
/** A header with an empty variable is still sent if the real client would send it and be refused. */
function headersOf(typed, byName, { supplied, expander }) {
	return recordOf(merged$1([...typed, ...byName], supplied.headers, expander, (name) => name.toLowerCase()).filter((header) => !isLacking(header) || typed.includes(header) && supplied.needs !== "login"));
}
/** The environment of a shell command that goes with a remote server. */
function shellEnv({ passed, expander }, supplied = []) {
	return recordOf(merged$1(optionalValues(passed, "env", expander), supplied, expander).filter(({ text }) => text));
}
/** The flag wins over the settings, and is taken as it is. */
function startOf(context) {
	const { settings, supplied, expander } = context;
	const flag = settings.single?.start;
	const command = flag ?? supplied.start?.text;
	if (command === void 0) return;
	if (flag === void 0) expander.empty.push(...supplied.start?.empty ?? []);
	return {
		command,
		env: shellEnv(context, supplied.env),
		cwd: settings.root
	};
}
function remoteLaunch(transport, fields, context) {
	const { expander } = context;
	const byName = fields.headerVariables.map(([name, variable, before]) => expander.named(name, () => {
		const value = expander.variable(variable, "headers");
		return value?.trim() ? before + value : "";
	}));
	const { headersHelper: helper } = fields;
	return {
		transport,
		url: expander.expand(fields.url ?? "", "url"),
		headers: headersOf(expandAll(fields.headers, "headers", expander), byName, context),
		fallback: fields.fallback,
		start: startOf(context),
		...helper !== void 0 && { headersHelper: {
			command: expander.expand(helper, "headersHelper"),
			env: shellEnv(context)
		} }
	};
}
/** The remote server that a bridge leads to, with the settings' headers. */
function behindBridge(launch, context) {
	const target = bridgeTarget(launch);
	const own = Object.entries(target?.headers ?? {}).map(([name, text]) => ({
		name,
		text,
		empty: []
	}));
	return target && {
		...target,
		headers: headersOf(own, [], context)
	};
}
/** How to start an entry that is switched on, or why it cannot be started. */
function launchOf$1(entry, fields, context) {
	const { transport, unknownType, url, broken } = fields;
	if (broken) return {
		cause: "not-configured",
		message: `Its entry cannot be started. ${describeProblem(broken)}`
	};
	const adjusted = (launch) => entry.layer.reader.dialect.adjust?.(launch, context.settings.io) ?? launch;
	if (transport === "stdio") return adjusted(stdioLaunch(entry, fields, context));
	const socket = /^(unix|pipe):/.exec(url ?? "")?.[1];
	if (socket || transport !== "http" && transport !== "sse") return {
		cause: "unsupported",
		message: `It uses the ${code(socket ?? transport ?? unknownType ?? "")} transport, and only stdio, Streamable HTTP and SSE are supported.`
	};
	if (url === "") return {
		cause: "disabled",
		message: `Its ${code("url")} is empty.`
	};
	return adjusted(remoteLaunch(transport, fields, context));
}
// src/project/config/fields.ts
const TRANSPORTS = /* @__PURE__ */ new Map([
	["stdio", "stdio"],
	["local", "stdio"],
	["http", "http"],
	["streamablehttp", "http"],
	["remote", "http"],
	["sse", "sse"],
	["ws", "ws"],
	["websocket", "ws"]
]);
function commandOf(reader) {
	const { command } = reader.entry.raw;
	const env = reader.pairs(reader.keyOf("env"));
	const form = isArray(command) ? "list" : isObject(command) ? "object" : void 0;
	const wantsList = reader.dialect.command === "list";
	if (command !== void 0 && reader.dialect.keys !== "any" && (form ? form !== reader.dialect.command : wantsList)) reader.note({
		id: "field-type",
		key: "command",
		shape: wantsList ? "command-list" : "command-text"
	});
	const args = reader.list("args") ?? [];
	if (isObject(command)) return {
		command: reader.text("command", command.path ?? null),
		args: reader.list("command", command.args ?? null) ?? args,
		env: [...env, ...reader.pairs("command", command.env ?? null)]
	};
	if (!isArray(command)) return {
		command: reader.text("command"),
		args,
		env
	};
	const [program, ...rest] = reader.list("command") ?? [];
	return {
		command: program,
		args: [...rest, ...args],
		env
	};
}
function urlOf(reader) {
	const { raw } = reader.entry;
	const present = [...new Map([
		...spellingsOf$1("httpUrl").map((key) => [key, raw[key]]),
		["url", raw.url],
		["serverUrl", raw.serverUrl],
		["transport", dig(raw.transport, ["url"])]
	])].filter(([, url]) => url !== void 0);
	const isRead = (key) => key === "url" || key !== "transport" && reader.dialect.keys === "any" || keysFor(reader.dialect, "httpUrl").includes(key);
	const [key, url] = present.find(([key]) => isRead(key)) ?? present[0] ?? [];
	if (key === void 0) return;
	if (!isRead(key)) reader.note({
		id: "no-target",
		key,
		expected: ["url"]
	});
	return reader.text(key, url);
}
function transportOf(reader, command, url) {
	const { dialect, entry: { raw } } = reader;
	const declared = reader.text("type");
	const key = declared === void 0 ? reader.keyOf("transport", isString) : void 0;
	const type = declared ?? stringsOf([
		key && raw[key],
		raw.transport,
		dig(raw.transport, ["type"]),
		raw.transportType
	])[0];
	const expected = dialect.types;
	if (declared !== void 0 && !dialect.types.includes(declared) && !dialect.types.includes("*")) reader.note({
		id: "unknown-type",
		expected
	}, "type");
	else if (declared === void 0 && dialect.refuses?.["untyped-url"] && url && !command) reader.note({
		id: "untyped-url",
		expected
	}, "url");
	else if (declared === void 0 && dialect.refuses?.["untyped-command"] && command) reader.note({
		id: "untyped-command",
		expected
	}, "command");
	if (type !== void 0) {
		const transport = TRANSPORTS.get(type.toLowerCase().replace(/[-_]/g, ""));
		if (!transport && command !== void 0 && dialect.types.includes("*")) {
			reader.note({
				id: "no-transport",
				value: type
			}, "type");
			return {
				transport: "stdio",
				fallback: false
			};
		}
		return {
			transport,
			unknownType: transport ? void 0 : type,
			fallback: type === "remote"
		};
	}
	if (url === void 0 || command !== void 0) return {
		transport: command === void 0 ? void 0 : "stdio",
		fallback: false
	};
	if (/^wss?:/i.test(url)) return {
		transport: "ws",
		fallback: false
	};
	return {
		transport: "http",
		fallback: spellingsOf$1("httpUrl").every((urlKey) => raw[urlKey] === void 0)
	};
}
/** Whether a value is a list of names that filters anything. People put other things there too. */
function isFilterList(value, key) {
	if (!isStrings(value)) return false;
	return !PROFILES.some(({ dialect }) => value.some((name) => name === dialect.includeAll) && keysFor(dialect, "include").includes(key));
}
function filtersOf(reader) {
	const listOf = (field) => {
		const key = reader.keyOf(field, isFilterList);
		const names = reader.list(key)?.map((name) => name.replace(/\(.*\)$/, ""));
		return key === void 0 ? void 0 : {
			key,
			names: new Set(names)
		};
	};
	const offBy = (field) => spellingsOf$1(field).find((key) => reader.entry.raw[key] === (field === "disabled") && reader.takes(key, "enabled", "disabled"));
	return {
		offBy: offBy("enabled") ?? offBy("disabled"),
		include: listOf("include"),
		exclude: listOf("exclude")
	};
}
const TOOL_LISTS = [
	["exclude", /^(disallow|disabl|exclud|den[iy]|block)\w*tools$/i],
	["approve", /^(auto_?approve|always_?allow)/i],
	["include", /^(allow|enabl|includ)\w*tools$/i]
];
/** Notes each further list of tools that the client does not read, and that thus does nothing. */
function noteUnreadLists(reader) {
	const { dialect, entry, problems } = reader;
	for (const [key, value] of Object.entries(entry.layer.own ? entry.raw : {})) {
		const [field] = TOOL_LISTS.find(([, pattern]) => pattern.test(key)) ?? [];
		const isNoted = problems.some((problem) => problem.key === key);
		if (!field || isNoted || !isStrings(value) || value.length === 0) continue;
		const expected = keysFor(dialect, field);
		if (!expected.includes(key)) reader.note({
			id: "ignored-field",
			key,
			expected,
			value: dialect.ruleAdvice
		});
	}
}
function byNameOf(reader) {
	const envNamesKey = reader.keyOf("envNames");
	const named = envNamesKey && reader.entry.raw[envNamesKey];
	const bearer = reader.text(reader.keyOf("bearerVariable"));
	const headers = reader.pairs(reader.keyOf("headerVariables"));
	return {
		envNamesKey,
		envNames: stringsOf(isArray(named) ? named.map((item) => dig(item, ["name"]) ?? item) : []),
		headerVariables: [...headers.map(([header, variable]) => [
			header,
			variable,
			""
		]), ...bearer ? [[
			"Authorization",
			bearer,
			"Bearer "
		]] : []]
	};
}
function startTimeoutOf({ raw, layer }) {
	const [seconds, ms] = ["startSeconds", "startMs"].map((field) => keysFor(layer.reader.dialect, field).map((key) => raw[key]).find((value) => typeof value === "number"));
	return seconds === void 0 ? ms : seconds * 1e3;
}
function readFields(entry) {
	const reader = new FieldReader(entry);
	const launch = commandOf(reader);
	const url = urlOf(reader);
	const transport = transportOf(reader, launch.command, url);
	const filters = filtersOf(reader);
	noteUnreadLists(reader);
	if ((transport.transport === "stdio" ? launch.command || void 0 : url) === void 0 && !filters.offBy && !transport.unknownType && !reader.broken) {
		const expected = transport.transport ? [transport.transport === "stdio" ? "command" : "url"] : ["command", "url"];
		reader.break({
			id: "no-target",
			expected
		});
	}
	const staysInRoot = entry.raw.cwd === "." || entry.raw.cwd === "./";
	const fields = {
		...launch,
		...transport,
		...filters,
		...byNameOf(reader),
		url,
		cwd: reader.text(staysInRoot && keysFor(reader.dialect, "cwd").length === 0 ? void 0 : reader.keyOf("cwd")),
		envFile: reader.text(reader.keyOf("envFile")),
		headers: reader.pairs(reader.keyOf("headers")),
		headersHelper: reader.text(reader.keyOf("headersHelper")),
		startTimeoutMs: startTimeoutOf(entry),
		broken: reader.broken
	};
	if (fields.transport) reader.check(fields.transport === "stdio" ? "local" : "remote");
	return {
		fields,
		problems: reader.problems
	};
}
// src/project/config/layers.ts
/** What a problem costs, if the file is at its client's own path and that client minds. */
function costOf({ own, reader, source }, { id, key }, entry) {
	if (!own || id === "flat-map" && source !== void 0) return;
	const costs = reader.dialect.refuses ?? {};
	const cost = costs[`${id}:${key}`] ?? costs[id];
	return typeof cost === "function" ? cost(entry?.raw) : cost;
}
function fileProblems(layer) {
	const { file, oddities, value, placeOf } = layer.document;
	const all = oddities();
	const firstComment = all.find(({ kind }) => kind === "comment");
	const found = all.filter((oddity) => oddity.kind !== "comment" || oddity === firstComment).map(({ kind: id, line, key }) => ({
		id,
		key,
		place: {
			file,
			line
		}
	}));
	if (layer.bom) found.push({
		id: layer.bom === "utf-8" ? "bom" : "utf-16",
		place: {
			file,
			line: 1
		}
	});
	const problems = found.filter((problem) => problem.id === "repeated-key" || costOf(layer, problem));
	const [id, path] = layer.own && layer.reader.dialect.faultIn?.(value) || [];
	if (id && path) problems.push({
		id,
		key: pathText(path),
		place: placeOf(path)
	});
	return problems;
}
function mergeObjects(lower, upper) {
	const merged = Object.entries(upper).map(([key, value]) => {
		const below = dig(lower, [key]);
		return [key, isObject(value) && isObject(below) ? mergeObjects(below, value) : value];
	});
	return {
		...lower,
		...Object.fromEntries(merged)
	};
}
function mergeEntries(lower, upper) {
	return {
		...upper,
		raw: mergeObjects(lower.raw, upper.raw),
		placeOf: (...keys) => (dig(upper.raw, keys) === void 0 ? lower : upper).placeOf(...keys)
	};
}
/** What an entry starts or connects to, apart from its environment and headers. */
function targetOf$1({ raw }) {
	return canonical([
		raw.command,
		raw.args,
		raw.url,
		...spellingsOf$1("httpUrl").map((key) => raw[key])
	]);
}
/** An extension's server is left out, since only the client itself can start it. */
function normalized(entry, notes) {
	const { name, layer, placeOf } = entry;
	const { normalize } = layer.reader.dialect;
	const raw = normalize ? normalize(entry.raw) : entry.raw;
	if (raw || !layer.own) return [{
		...entry,
		raw: raw ?? entry.raw
	}];
	notes.push(`${code(name)} in ${at(placeOf())} belongs to an extension, so it is passed over.`);
	return [];
}
/** Combines one client's layers, lowest first, as that client does. */
function combineLayers(profile, layers, notes) {
	const problems = [];
	const refusals = /* @__PURE__ */ new Map();
	const record = (layer, found, entries) => {
		for (const fault of found) {
			const cost = costOf(layer, fault, entries[0]);
			const problem = {
				...fault,
				reader: layer.reader.id,
				cost
			};
			problems.push(problem);
			if (cost !== "file" && cost !== "entry") continue;
			const refusal = `${at(fault.place ?? layer.document)}: ${describeProblem(problem)}`;
			for (const lost of cost === "file" && fault.id !== "top-key" ? [layer] : entries) refusals.set(lost, refusal);
		}
	};
	const entries = layers.flatMap((layer) => {
		const found = [];
		const written = entriesOfLayer(layer, found);
		const misplaced = written.misplaced.flatMap((entry) => normalized(entry, notes));
		const read = written.read.flatMap((entry) => normalized(entry, notes));
		const hasEntries = written.read.length + written.misplaced.length > 0;
		record(layer, [...hasEntries ? fileProblems(layer) : [], ...found], misplaced);
		return [...misplaced, ...read];
	});
	const inspect = (entry) => {
		const { fields, problems: found } = readFields(entry);
		record(entry.layer, found, [entry]);
		return {
			entry,
			fields
		};
	};
	const refusalOf = (entry) => refusals.get(entry) ?? refusals.get(entry.layer);
	return {
		chosen: [...groupBy(entries, ({ name }) => name).values()].map((stack) => {
			const live = stack.filter((entry) => !refusalOf(entry));
			const merges = profile.mergesFields && live.length > 1;
			return {
				stack,
				candidates: (merges ? [live.reduce(mergeEntries)] : stack).map(inspect),
				merges
			};
		}).flatMap(({ stack, candidates, merges }) => {
			const winner = candidates.findLast(({ entry }) => !refusalOf(entry)) ?? candidates.at(-1);
			if (!winner) return [];
			const { entry } = winner;
			const hidden = stack.slice(0, merges ? -1 : stack.indexOf(entry)).filter((below) => !refusalOf(below)).filter((below) => merges ? (below.raw.command ?? below.raw.url) && targetOf$1(below) !== targetOf$1(entry) : canonical(below.raw) !== canonical(entry.raw));
			return [{
				...winner,
				hidden,
				layers: stack.map(({ layer }) => layer),
				refusal: refusalOf(entry)
			}];
		}),
		problems
	};
}
// src/project/config/oauth.ts
function settingsAt(keys, { raw }, expand) {
	const valueAt = (paths = []) => [paths].flat().map((path) => dig(raw, path.split("."))).find((value) => value !== void 0);
	const textAt = (paths) => {
		const words = stringsOf([valueAt(paths)].flat());
		return words.length > 0 ? expand(words.join(" ")) : void 0;
	};
	const settings = {
		scope: textAt(keys.scopes) || void 0,
		clientId: textAt(keys.clientId),
		clientSecret: textAt(keys.clientSecret),
		redirectUri: textAt(keys.redirectUri)?.replace(/^[\w.]*(:\d+)$/, "http://localhost$1/oauth/callback"),
		port: Number(valueAt(keys.port)) || void 0
	};
	if (Object.values(settings).every((value) => value === void 0)) return;
	const isFixed = settings.clientId !== void 0 || settings.port !== void 0;
	return {
		...settings,
		defaultRedirectUri: isFixed ? keys.defaultRedirectUri : void 0
	};
}
/** A file that is no client's own is read in the dialect that understands most of it. */
function oauthOf(entry, expand) {
	const { dialect } = entry.layer.reader;
	const dialects = dialect.keys === "any" ? PROFILES.map((profile) => profile.dialect) : [dialect];
	const size = (settings) => Object.values(settings).filter(Boolean).length;
	return dialects.flatMap(({ oauth }) => (oauth && settingsAt(oauth, entry, expand)) ?? []).sort((a, b) => size(b) - size(a))[0];
}
// src/project/config/server.ts
const EXCLUDED = {
	basis: "excluded",
	reason: "a rule excludes it"
};
/** Inline JSON and a bare command are in no file. */
function inFile(place) {
	return place.file === "inline config" ? void 0 : place;
}
function filterOf({ entry, fields }, prefix, { permissions }) {
	const { include, exclude } = fields;
	if (!include && !exclude?.names.size && !permissions) return;
	return (tool) => {
		if (exclude?.names.has(tool)) return {
			...EXCLUDED,
			place: inFile(entry.placeOf(exclude.key))
		};
		const rule = permissions?.(prefix, tool);
		if (rule?.hidesTool) return {
			...EXCLUDED,
			reason: rule.reason ?? EXCLUDED.reason,
			place: rule.place
		};
		if (!include || include.names.has(tool)) return;
		return {
			basis: "not-included",
			reason: "the include list leaves it out",
			place: inFile(entry.placeOf(include.key))
		};
	};
}
function permissionOf({ entry, fields }, prefix, { permissions }) {
	const { raw, layer, placeOf } = entry;
	const { dialect } = layer.reader;
	const [approveKey = ""] = keysFor(dialect, "approve").filter((key) => isArray(raw[key]));
	const approved = new Set(stringsOf(raw[approveKey]));
	const { include, exclude } = fields;
	if (!permissions && !exclude && !approveKey && !dialect.trusts) return;
	const ofEntry = (tool) => {
		if (exclude?.names.has(tool)) return {
			role: "deny",
			place: inFile(placeOf(exclude.key))
		};
		const isExact = approved.has(tool);
		const path = isExact || approved.has("*") ? [approveKey] : dialect.trusts?.(raw, tool);
		return path && {
			role: "allow",
			place: inFile(placeOf(...path)),
			isExact
		};
	};
	return (tool, name = entry.name) => {
		const server = name === entry.name ? prefix : name;
		const [rule] = strictestFirst([ofEntry(tool), permissions?.(server, tool)]);
		return rule?.role === "deny" || !include || include.names.has(tool) ? rule : void 0;
	};
}
function disabledAt(place) {
	return place && {
		cause: "disabled",
		message: `It is switched off in ${at(place)}.`
	};
}
function serverOf(chosen, client, switches, context) {
	const { entry, fields, hidden, refusal } = chosen;
	const { name, layer, raw } = entry;
	const prefix = layer.plugin?.prefix(name) ?? name;
	const files = [];
	const read = (file) => {
		files.push(file);
		return context.read(file);
	};
	const [supplied, ofSettings] = suppliedFor(entry, context);
	const fromSettings = (variable) => supplied.env.find((value) => value.name === variable && value.empty.length === 0)?.text;
	const expander = new Expander(entry, context.settings, read, fromSettings);
	const own = {
		...context,
		read,
		expander,
		supplied
	};
	const { timeout } = context.settings.serverSettings.get(name) ?? {};
	const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name, fields);
	const below = hidden.at(-1);
	const launch = disabledAt(off) ?? launchOf$1(entry, fields, own);
	const ofLogin = new Expander(entry, context.settings, context.read, fromSettings);
	return {
		server: {
			name,
			client,
			prefix,
			place: inFile(entry.placeOf()),
			source: chosen.layers.some(({ source }) => source === void 0) ? void 0 : layer.source,
			transport: fields.transport,
			launch,
			behindBridge: behindBridge(launch, own),
			oauth: oauthOf(entry, (text) => ofLogin.expand(text, "oauth")),
			needs: supplied.needs,
			timeoutMs: timeout && timeout * 1e3,
			files,
			refusal,
			hides: below && {
				place: below.placeOf(),
				sameServer: !fields.command && targetOf$1(below) === targetOf$1(entry),
				all: hidden.map(({ placeOf }) => placeOf())
			},
			variables: new Map([...ofSettings.used, ...expander.used]),
			secrets: [.../* @__PURE__ */ new Set([...ofSettings.secrets, ...expander.secrets])],
			emptyVariables: expander.empty,
			definition: canonical(raw),
			filter: filterOf(chosen, prefix, switches),
			permission: permissionOf(chosen, prefix, switches),
			startTimeoutMs: fields.startTimeoutMs
		},
		problems: [...expander.problems, ...ofSettings.problems]
	};
}
/** The tools that an entry names in its own lists. */
function mentionsOf({ name: server, raw, layer, placeOf }, client) {
	if (layer.document.file === "inline config") return [];
	const { dialect } = layer.reader;
	const tree = {
		value: raw,
		placeOf: (path) => placeOf(...path)
	};
	const scope = {
		clients: [client],
		server
	};
	const mentionsIn = (keys, list) => keys.filter((key) => (list.inKeys ? isObject : isArray)(raw[key])).flatMap((key) => itemsIn(tree, [{
		...list,
		at: [key]
	}])).map(({ text, role, allows, place }) => ({
		...scope,
		text: withoutArguments(text),
		role,
		allows,
		place: place()
	}));
	const trustsAll = dialect.trusts?.(raw, "*") ?? spellingsOf$1("approve").some((key) => stringsOf(raw[key]).includes("*"));
	return [
		...mentionsIn(keysFor(dialect, "include"), trustsAll ? {} : { allows: "selection" }),
		...mentionsIn(keysFor(dialect, "exclude"), { role: "deny" }),
		...mentionsIn(spellingsOf$1("approve"), {}),
		...mentionsIn(keysFor(dialect, "toolSettings"), { inKeys: true })
	].filter(({ text }) => text !== "*");
}
// src/diff/releases.ts
function byVersion(a, b) {
	const sortable = (version) => version.replace(/^[\d.]+$/, "$&-zzz");
	return sortable(a).localeCompare(sortable(b), "en", { numeric: true });
}
/** The newest release of the same server that another client runs, if that is newer than this one. */
function newerRelease(snapshot, namesakes) {
	const releaseOf = (subject) => subject.state === "listed" && !standInOf(subject) ? subject.release : void 0;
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
	return surveys.flatMap(({ snapshots }) => [...groupBy(snapshots, ({ name }) => name).values()]).flatMap((namesakes) => namesakes.flatMap((snapshot) => {
		const newer = newerRelease(snapshot, namesakes);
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
		...place && inFile(place),
		data
	};
}
const config = {
	kind: "config",
	details: PROBLEM_IDS,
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
	message: ({ data }) => describeProblem(data)
};
function cutBy(client, match) {
	const { snapshot, expected } = match;
	const { cuts } = profileOf(client);
	if (!cuts || snapshot?.state !== "listed" || snapshot.refusal) return [];
	const found = (data, { isRecorded, tool }) => ({
		...aboutServer(match),
		tool,
		clients: [client],
		detail: data.part,
		severity: isRecorded ? "notice" : "warning",
		data
	});
	const lost = lostBy$1(client, snapshot.losses);
	const ofTools = snapshot.tools.flatMap((tool) => ["description", "schema"].flatMap((part) => {
		const reason = !lost.has(tool.name) && cuts[part]?.(tool);
		if (!reason) return [];
		const recorded = expected?.tools.find(({ name }) => name === tool.name);
		return found({
			part,
			reason
		}, {
			isRecorded: sameJson(recorded, tool),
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
	detect: ({ comparison, settings }) => comparison.matches.flatMap((match) => unique([...match.clients, ...settings?.clients ?? []]).flatMap((id) => cutBy(id, match))),
	message({ clients = [], data: { part, reason } }) {
		const who = clients.map(profileOf).map(({ title, seenOn }) => `${title} ${seenOn}`);
		const what = part === "instructions" ? "the server's instructions" : `this tool's ${part}`;
		return `${series(who, "and")} cuts ${what}: ${reason}.`;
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
	message: ({ data }) => `${at(data.layer)} displaces the server in ${at(data.hidden)}, which is not started.`
};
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
// src/references/branches.ts
const TOKEN$1 = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|./gs;
const MAX_STEPS = 2e3;
/** Splits a pattern at each `|` outside groups, and finds its first group that can be opened. */
function splitOf(source) {
	const parts = [];
	let group;
	let depth = 0;
	let partStart = 0;
	let open = 0;
	let opener = "";
	for (const { 0: token, index } of source.matchAll(TOKEN$1)) if (token.startsWith("(") && depth++ === 0) [open, opener] = [index, token];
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
		compile: () => globMatcher(text)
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
function matcherOf$1(reference) {
	const { text, syntax } = reference;
	if (syntax === void 0) return globMatcher(text);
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
		const { spell, alsoSpells = spell, alias, takesBareNames } = notationOf(client);
		const entries = servers.filter(({ name }) => name === server);
		const clients = entries.flatMap((entry) => entry.clients);
		const prefixes = unique([alias?.(server, clients) ?? server, ...entries.flatMap((entry) => entry.prefixes)]);
		const full = prefixes.flatMap((prefix) => [spell(prefix, tool), alsoSpells(prefix, tool)]);
		return {
			names: unique(takesBareNames ? [...full, tool] : full),
			stems: prefixes.map((prefix) => stemOf(spell, prefix))
		};
	};
	return (reference, id) => {
		const matches = matchers.get(reference) ?? matcherOf$1(reference);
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
	if (!isGuard(reference) || !pattern.compile) return;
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
const keyOf$2 = ({ server, tool }) => `${server}\0${tool}`;
function movesOf(servers) {
	const offered = new Set(servers.flatMap(({ name, tools }) => tools.map((tool) => keyOf$2({
		server: name,
		tool
	}))));
	return servers.flatMap(({ name, renamedTo, former }) => [...former].flatMap(([tool, { to, toServer = renamedTo ?? name, doubt }]) => {
		if (to === void 0 && !offered.has(keyOf$2({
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
function edited$1({ reference, text, edits }) {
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
		return new RegExp(`(?<![a-z\\d])${escapeRegExp(from[part])}(?![a-z\\d])`, "i").test(rest);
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
		this.#movesTo = groupBy(this.#moves, ({ to }) => keyOf$2(to));
		this.#writers = servers.flatMap(({ name, writers = [] }) => writers.map((tool) => ({
			server: name,
			tool
		})));
		this.#guards = references.filter(isGuard);
	}
	/** Notes that a guard follows its tools. */
	rewrite(guard) {
		const { reference } = guard;
		if (this.#surroundings.isStuck?.(reference.place)) return;
		this.#rewritten.set(reference, [...this.#rewritten.get(reference) ?? [], edited$1(guard)]);
	}
	objectionTo(rewritable) {
		const { reference, text, server } = rewritable;
		const before = {
			...reference,
			text
		};
		const after = edited$1(rewritable);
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
		if (isGuard(reference)) return;
		const guard = moves.map(({ to }) => this.guardLeftBehind(to)).find(Boolean);
		return guard && {
			left: "guarded",
			by: guard.place
		};
	}
	/** A guard that has one of a tool's old names, and will not apply to the tool. */
	guardLeftBehind(tool) {
		return (this.#movesTo.get(keyOf$2(tool)) ?? []).map((move) => this.#guardLeftBy(move)).find(Boolean);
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
		const vouched = new Set(moves.filter(({ doubt }) => !doubt).map(({ to }) => keyOf$2(to)));
		const stranger = this.#writers.find((id) => this.#covers(after, id) && !vouched.has(keyOf$2(id)));
		return stranger && (moves.find(({ to }) => keyOf$2(to) === keyOf$2(stranger))?.doubt ?? "more-tools");
	}
	/** Where the last rule wins, an edit could take a tool from a stricter one that has it now. */
	#overridden(rule, moves) {
		const strictness = STRICTNESS.indexOf(rule.role);
		const strictestWins = rule.clients.every((id) => profileOf(id).strictestRuleWins);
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
	const guards = settings.filter(({ reference }) => isGuard(reference));
	for (const rewrite of [...guards, ...settings.filter(({ reference }) => !isGuard(reference))]) {
		const { objection } = watchdog(() => ({ objection: renames.objectionTo(rewrite) })) ?? { objection: { left: "slow-pattern" } };
		if (objection) objections.set(rewrite, objection);
		else if (isGuard(rewrite.reference)) renames.rewrite(rewrite);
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
	return Object.entries(SAFE_HINTS).some(([hint, safe]) => dig(before, ["annotations", hint]) === safe && dig(after, ["annotations", hint]) !== safe);
}
function descriptionOf({ description }) {
	return isString(description) ? description.trim().replace(/\s+/g, " ") : "";
}
function wordsOf$2({ name }) {
	return split(name).map(stem).sort().join();
}
function isSameTool(before, after, { scored }) {
	if (!hasDefinition(before) || descriptionOf(before) !== descriptionOf(after)) return false;
	if (wordsOf$2(before) === wordsOf$2(after)) return true;
	return !scored && descriptionOf(before) !== "" && sameJson(before.inputSchema, after.inputSchema);
}
/** Why a grant for `before` must not pass to `after`. Undefined if it may. */
function doubtAbout(before, after, lineage) {
	const { isMerged, server } = lineage;
	if (isMerged) return "merged";
	if (server && !server.isSameLaunch && (server.isRenamed || !isReadOnly(after))) return "other-launch";
	if (isReadOnly(after)) return;
	if (isReadOnly(before)) return "less-read-only";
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
	].flatMap(spellingsOf$1);
	const fields = entriesOf$2(JSON.parse(definition)).filter(([key]) => !lists.includes(key));
	return canonical(Object.fromEntries(fields));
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
	const readOnly = isReadOnly(next);
	const summary = summaryOf(next);
	if (!isMerged && (readOnly || !isReadOnly(old))) return;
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
	const had = groupBy(history.toReversed().flatMap(({ inventory }) => inventory.entries), ({ name }) => name);
	const matches = groupBy(history.flatMap((comparison) => comparison.matches), ({ name }) => name);
	const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
	const namesakes = groupBy(snapshots, ({ name }) => name);
	const complete = new Set(namesOf(snapshots.filter(isComplete)));
	const definitions = groupBy(snapshots.flatMap((snapshot) => toolsOf(snapshot).map((tool) => ({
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
		const own = entries.filter((entry) => standsForAny(entry) || entry.clients.some((id) => clients.includes(id)));
		const ownTools = new Set(namesOf(own.flatMap(({ tools }) => tools)));
		return namesOf(entries.flatMap(({ tools }) => tools)).filter((tool) => !ownTools.has(tool));
	};
	const present = snapshots.map((snapshot) => {
		const { name, withheld, entries } = snapshot;
		const offered = namesOf(toolsOf(snapshot));
		const hidden = withheld !== void 0 || lacksLogin(snapshot) ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
		const tools = [...offered, ...hidden.map(([tool]) => tool)];
		const isOutdated = newerRelease(snapshot, namesakes.get(name) ?? []) !== void 0;
		const former = formerOf(name, isOutdated ? [...tools, ...onlyOthersHad(snapshot)] : tools);
		const prompts = namesOf(snapshot.state === "listed" && snapshot.prompts || []).filter((prompt) => !former.has(prompt));
		return {
			name,
			prefixes: unique([name, ...entries.map(({ prefix }) => prefix)]),
			clients: standsForAny(snapshot) ? [] : snapshot.clients,
			isOutdated,
			state: isComplete(snapshot) ? "listed" : "unlisted",
			tools: [...tools, ...prompts],
			writers: namesOf(toolsOf(snapshot).filter((tool) => lacksHints(snapshot) || !isReadOnly(tool))),
			former
		};
	});
	const seen = new Set(namesOf(snapshots));
	const expected = new Set(namesOf(now.inventory.entries));
	const mayBeRenamed = [...seen].some((name) => !expected.has(name) && !complete.has(name));
	const isRemoved = (name) => !mayBeRenamed && !now.setAside.some(({ entry }) => entry.name === name) && now.matches.some((match) => match.name === name && match.survey.origin === "live" && !match.fromElsewhere);
	const absent = [...had].filter(([name]) => !seen.has(name)).map(([name, [entry]]) => {
		const { renamed, expected: old } = renameOf(name) ?? {};
		const renamedTo = renamed?.to;
		return {
			name,
			prefixes: [name],
			clients: standsForAny(entry) ? [] : entry.clients,
			state: renamedTo !== void 0 || !expected.has(name) || isRemoved(name) ? "gone" : "unlisted",
			tools: [],
			former: formerOf(name, []),
			renamedTo,
			scored: renamed?.kept !== old?.tools.length
		};
	});
	return [...present, ...absent];
}
// src/rules/exposed.ts
const DETAILS$4 = [
	"new",
	"not-read-only",
	"widened",
	"not-denied",
	"not-guarded",
	"server"
];
const keyOf$1 = (server, tool) => `${server}\0${tool}`;
/** By the names that the tools have now. */
function formerTools({ matches }, client, isSameLaunch) {
	return groupBy(matches.flatMap(({ name: server, clients, expected, snapshot, diff }) => {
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
				key: keyOf$1(home, to),
				server,
				definition,
				lineage
			};
		});
	}), ({ key }) => key);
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
	if (now?.role !== "allow" || isReadOnly(tool)) return;
	const self = formers.find(({ lineage }) => !lineage.isMerged);
	if (!self) return {
		why: "new",
		allowedBy
	};
	if (self.permission?.role !== "allow") return {
		why: "widened",
		allowedBy
	};
	const doubt = doubtAbout(self.definition, tool, self.lineage);
	const isInPlace = doubt === "weaker-hints" && self.definition.name === tool.name;
	return doubt && !isInPlace ? {
		why: WHY_IN_DOUBT[doubt],
		allowedBy
	} : void 0;
}
function renamedFinder({ comparison, references = [] }) {
	let renames;
	const watchdog = createWatchdog();
	return (tool, client) => {
		const known = renames ??= new Renames({
			references,
			servers: knownServers(comparison)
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
	const lost = lostBy$1(server.client, snapshot.losses);
	const { releases } = aboutServer(match);
	return snapshot.tools.flatMap((tool) => {
		const rule = server.permission?.(tool.name);
		if (lost.has(tool.name) || rule?.role === "deny" || !hasDefinition(tool)) return [];
		const olds = formers.get(keyOf$1(server.name, tool.name)) ?? [];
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
				summary: summaryOf(tool)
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
		const byClient = groupBy(oldServers ?? servers, ({ client }) => client);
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
		if (why === "server") return sentences(`It has the tools of ${code(formerName)}, but is started differently.`, allowedBy && `Approved by ${at(allowedBy)}.`);
		const text = why !== "not-read-only" && summary;
		const allowed = allowedBy ? `Allowed by ${at(allowedBy)}.` : why !== "not-denied" && "Allowed by the inline config.";
		return sentences(`${WHAT_HAPPENED[why]}${text ? `: ${code(text)}` : "."}`, deniedBy && `The rule that denied it was at ${at(deniedBy)}.`, guardedBy && `The rule or hook at ${at(guardedBy)} still has its old name.`, allowed);
	}
};
// src/rules/merged.ts
/** The end of a sentence that has just named the successor. */
function describeSuccessor({ summary, readOnly }) {
	return (readOnly === void 0 ? "" : `, which is ${readOnly ? "" : "not "}read-only`) + (summary ? `: ${code(summary)}` : ".");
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
	summaries: (findings) => [...groupBy(findings, ({ to = "" }) => to)].flatMap(([to, own]) => {
		const text = `Merged into ${code(to)}${describeSuccessor(own[0].data)}`;
		return own.length > 1 ? own.map((finding) => [finding, { text }]) : [];
	}),
	releaseNote: ({ to = "", data }) => `It is now a part of ${code(to)}${describeSuccessor(data)}`,
	message: ({ to = "", data }) => `Merged into ${code(to)} (${data.evidence})${describeSuccessor(data)}`
};
// src/support/manifest.ts
/** Undefined if the folder has no `package.json` that can be read. */
function manifestIn(folder) {
	return tryJson(textOrEmpty(node_path.default.join(folder, "package.json")));
}
/** The version or source that a manifest asks for, if it depends on the package. */
function dependencyOf(manifest, name) {
	return [
		"dependencies",
		"devDependencies",
		"optionalDependencies"
	].map((key) => dig(manifest, [key, name])).find((range) => range !== void 0);
}
/** Whether the project's `node_modules` has a package or a program of this name. */
function isInstalled(name, cwd) {
	return [`${name}/package.json`, `.bin/${name}`].some((own) => isFile(`${cwd}/node_modules/${own}`));
}
// src/launch/origin.ts
const ENDINGS = [
	".js",
	".mjs",
	".cjs",
	".ts",
	".mts",
	".cts",
	".tsx",
	".py"
];
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE$1 = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;
function isLoopback(url) {
	return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(url);
}
function operandsOf(words) {
	return words.filter((word) => !word.startsWith("-"));
}
/** A relative path may leave the project's folder, and still be in the repository. */
function isInside(file, root) {
	return !node_path.default.isAbsolute(file) || !isOutside(relativeTo(root, file));
}
function isOwnCode(invocation, root) {
	const { words, launchers, packages, container, directory } = invocation;
	const stats = (file) => isInside(file, root) ? statsOf(node_path.default.resolve(directory, file)) : void 0;
	const isOwnPackage = (name) => /^(file:|\.\.?([/[]|$))/.test(name) || name.includes("/") && stats(name) !== void 0 || dig(manifestIn(directory), ["name"]) === name || dig(manifestIn(directory), ["bin", name]) !== void 0;
	const isCode = (file) => {
		const found = stats(file);
		if (found?.isFile()) return SCRIPT.test(file) || (found.mode & 64) !== 0;
		const endsWith = (ending) => stats(file + ending) !== void 0;
		return !found && (ENDINGS.some(endsWith) || !!stats(`${file.replaceAll(".", "/")}.py`));
	};
	if (container) {
		const { operands, mounts } = container;
		return (runsProject(operands) || operands.some((word) => SCRIPT.test(word) || isRuntime(word))) && mounts.some(({ source }) => stats(source));
	}
	const all = words.flatMap((word) => word.split(/\s+/));
	const operands = operandsOf(all);
	return runsProject(all) || partsOf(words.slice(1)).some(isCode) || [...packages, ...launchers.flatMap(({ extras }) => extras)].some(isOwnPackage) || operands.some((word, i) => isRuntime(operands[i - 1] ?? "") && stats(word)) || packages.length === 0 && operandsOf(words).slice(0, 2).some((word) => stats(word)?.isFile());
}
/** Whether a launch runs code that is written in the repository, and not only a dependency. */
function runsOwnCode(launch, root) {
	return parseLaunch(launch).invocations.some((invocation) => isOwnCode(invocation, root));
}
function stdioOrigin(parsed, root) {
	const { invocations, words, launchers, packages, image, cwd } = parsed;
	const url = bridgeUrlIn(words);
	if (invocations.some((invocation) => isOwnCode(invocation, root)) && (!url || words.some((word) => SCRIPT.test(word)))) return "repository";
	if (url !== void 0) return isLoopback(url) ? "loopback" : "remote";
	if (image !== void 0) {
		if (!PULLED_IMAGE.test(image)) return "repository";
		return EXACT_IMAGE$1.test(image) ? "elsewhere" : "unpinned";
	}
	const isDependency = (name, folder) => dependencyOf(manifestIn(folder), name) !== void 0 || isInstalled(name, folder);
	if (launchers.some(({ packages, directory }) => packages.some((name) => isDependency(name, directory) || isDependency(name, cwd)))) return "repository";
	return packages.length === 0 || words.some((word) => EXACT_VERSION.test(word)) ? "elsewhere" : "unpinned";
}
function originOf({ launch, place }, root) {
	if (!isStartable(launch)) return "elsewhere";
	if (launch.transport === "stdio") return stdioOrigin(parseLaunch(launch), root);
	if (launch.start) return "repository";
	if (!isLoopback(launch.url)) return "remote";
	return place ? "loopback" : "repository";
}
/** The servers whose author the user is likely to be: the repository's own, and a bare program. */
function ownServers(servers, root) {
	const isOwn = (server) => {
		if (!("command" in server.launch)) return originOf(server, root) === "repository";
		const parsed = parseLaunch(server.launch);
		return server.source === "command" && parsed.launchers.length === 0 && parsed.image === void 0 || stdioOrigin(parsed, root) === "repository";
	};
	return namesOf(servers.filter(isOwn).filter(({ definition }) => !definition.includes("node_modules")));
}
// src/launch/requirements.ts
const SYSTEM = "(ba|da)?sh|env|git|make|perl|python3|docker";
const ON_RUNNER = new RegExp(`^(${SYSTEM}|node|np[mx]|yarn|pipx|podman|go|cargo|java|mvn|gradle|dotnet|php|composer|ruby|pwsh|cd|set|export|source|echo|test|true|\\.|\\[)$`);
const TOOLCHAINS = /* @__PURE__ */ new Map([
	["uv", /^uvx?$/],
	["bun", /^bunx?$/],
	["pnpm", /^pnp[mx]$/],
	["python", /^python[\d.]*$/]
]);
const ON_ANY_MACHINE = new RegExp(`^/((usr/)?bin/(${SYSTEM})|tmp/?|dev/\\w+|var/run/docker.sock|[a-z]?|mcp|sse|(api|v\\d+)(/.*)?)$`);
const HOME_OR_DRIVE = /^(~([\\/]|$)|[a-z]:[\\/]|\\\\|%\w+%|\$\{?(env:)?(HOME|userHome)\b)/i;
const THIS_MACHINE = /(^|[/@,])(localhost|127\.0\.0\.1|\[::1\]|host\.(docker|containers)\.internal)([:/,]|$)/;
const PERSONAL = /^\/(Users|home|root|Applications|Volumes|opt|mnt)\//;
const NO_SERVICE = /NO_PROXY|REDIRECT|CALLBACK|ORIGIN|ALLOWED|LISTEN|BIND/i;
const SCRATCH = /^(-\S*(log|out|cache|te?mp|pid)\S*|\d?>+)[ =](\/var)?\/tmp\/|[ =]\/tmp\/[^/]+\.log$/;
/** The words that can name a file of this machine. The paths inside a container do not. */
function hostWords({ words, container }) {
	if (!container) return words.filter((word, i) => SCRIPT.test(word) || ![word, `${words[i - 1]} ${word}`].some((text) => SCRATCH.test(text))).flatMap((word) => [word, ...word.split("=").slice(1)]);
	const envFiles = valuesOf$1(container.options, ["--env-file"]);
	return [
		...words.slice(0, 1),
		...container.mounts.map(({ source }) => source),
		...envFiles
	];
}
function outsidePath(launch, root, works) {
	const { command, cwd } = launch;
	const top = topFolder(root);
	if (HOME_OR_DRIVE.test(node_path.default.relative(root, cwd))) return node_path.default.relative(root, cwd);
	const isElsewhere = (word) => HOME_OR_DRIVE.test(word) || !ON_ANY_MACHINE.test(word) && isOutside(relativeTo(top, node_path.default.resolve(cwd, word.replaceAll("\\", "/"))));
	const outside = [
		cwd,
		command,
		...parseLaunch(launch).invocations.flatMap(hostWords)
	].map((word) => word.replace(/^(file|sqlite):\/\/(?=\/)/, "")).filter(isElsewhere);
	const isHere = (word) => (0, node_fs.existsSync)(node_path.default.resolve(cwd, word));
	if (works) return outside.find((word) => isHere(word) || HOME_OR_DRIVE.test(word) || PERSONAL.test(word));
	return outside.find((word) => !isHere(word)) ?? outside[0];
}
/**
* The words of an entry that may be files and are not there, as paths from the project's root. The
* value of a variable is left out, since it may be a secret.
*/
function absentFilesOf({ launch, definition, files }, root) {
	const local = processOf(launch);
	return unique([...(local ? parseLaunch(local).invocations : []).flatMap((invocation) => partsOf(hostWords(invocation)).filter((word) => /^[^-=][^=]*$/.test(word) && /[./]/.test(word)).filter((word) => definition.includes(node_path.default.basename(word))).map((word) => node_path.default.resolve(invocation.directory, word))), ...files.map((file) => node_path.default.resolve(root, file))]).filter((file) => !(0, node_fs.existsSync)(file)).map((file) => relativeTo(root, file));
}
/** The toolchains and other programs that a server looks for on the `PATH`, and a runner lacks. */
function setupOf(server) {
	const launch = processOf(server.launch);
	if (!launch) return [];
	const { invocations, launchers } = parseLaunch(launch);
	const programs = invocations.flatMap(({ words }) => words.find((word) => !/^(\w+=|-|exec$|(\S*\/)?env$)/.test(word)) ?? []).filter((word) => /^[\w.+-]+$/.test(word)).map(programName).map((program) => [...TOOLCHAINS].find(([, brings]) => brings.test(program))?.[0] ?? program);
	const behindWrappers = launchers.map(({ tool }) => tool).filter((tool) => TOOLCHAINS.has(tool));
	return unique([...programs, ...behindWrappers].filter((name) => !ON_RUNNER.test(name)));
}
/** A variable that the entry points at a service on this machine, also one for a container. */
function loopbackVariable({ definition, transport }, launch) {
	const ofContainers = parseLaunch(launch).invocations.flatMap(({ container }) => valuesOf$1(container?.options ?? [], ["-e", "--env"])).map((pair) => pair.split(/=(.*)/s));
	const isService = (value) => transport === "stdio" || value.includes("://");
	return [...Object.entries(launch.env), ...ofContainers].find(([name = "", value = ""]) => {
		const host = THIS_MACHINE.exec(value)?.[2];
		return host && definition.includes(host) && isService(value) && !NO_SERVICE.test(name);
	})?.[0];
}
/** `works` is for a server that is known to list its tools on this machine. */
function localReasonOf(server, root, works = false) {
	const launch = processOf(server.launch);
	if (originOf(server, root) === "loopback") return { kind: "loopback" };
	if (!launch) return;
	const { invocations } = parseLaunch(launch);
	if (invocations.some(({ container }) => container?.action === "exec")) return { kind: "container" };
	if (invocations.some(({ words }) => isDocker(words[0] ?? "") && words[1] === "mcp")) return { kind: "desktop" };
	const outside = outsidePath(launch, root, works);
	if (outside !== void 0) return {
		kind: "path",
		name: outside
	};
	const variable = loopbackVariable(server, launch);
	return variable === void 0 ? void 0 : {
		kind: "variable",
		name: variable
	};
}
/** Whether a server failed for want of a person's machine, and not for a typo or a crash. */
function explainsFailure(server, { cause, stderr }, root) {
	const reason = localReasonOf(server, root);
	if (server.behindBridge) return reason?.kind === "loopback";
	const launch = processOf(server.launch);
	if (reason?.kind === "variable") return cause === "timeout" || /refused|connect|localhost|127\.0\.0\.1|\.internal/i.test(stderr ?? "");
	if (reason?.kind !== "path" || !launch) return reason !== void 0;
	const isMissing = !(0, node_fs.existsSync)(node_path.default.resolve(launch.cwd, reason.name));
	const folders = parseLaunch(launch).launchers.map(({ directory }) => directory);
	if ([
		launch.command,
		launch.cwd,
		...folders
	].includes(reason.name)) return isMissing;
	if (cause === "not-found") return setupOf(server).every((program) => TOOLCHAINS.has(program));
	const end = node_path.default.win32.basename(reason.name);
	const mentions = [
		reason.name,
		`/${end}`,
		`\\${end}`
	];
	return isMissing && (!stderr || mentions.some((mention) => stderr.includes(mention)));
}
function requirementsOf(server, root) {
	const setup = setupOf(server);
	return {
		...localReasonOf(server, root) && { needs: "local" },
		...setup.length > 0 && { setup },
		...server.secrets.length > 0 && { secrets: server.secrets }
	};
}
// src/rules/server-advice.ts
const MAX_SERVERS_SHOWN = 8;
/** There is none for a server that needs a build or a fix. Its failure says what to do. */
function remedyFor(failure, server, inventory, root) {
	const { cause, variables, notPassed, credentialSent } = failure;
	const file = SETTINGS_FILE;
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
	const origin = originOf(server, root);
	const mayBeLocal = explainsFailure(server, failure, root) || cause === "unsupported" || cause === "not-found" && origin === "elsewhere";
	const isWaitingBridge = server.behindBridge && cause === "timeout";
	const by = credentialSent === false || isWaitingBridge ? "login" : mayBeLocal && isUnavailable(failure) ? "local" : void 0;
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
	const add = (key, value) => `add ${code(`"${key}": ${JSON.stringify(value, null, 1).replace(/\n\s*/g, " ")}`, 1e3)} to ${code(file)}`;
	const forEach = (own) => add("servers", Object.fromEntries(servers.map((name) => [name, own])));
	const subject = codeList(servers, MAX_SERVERS_SHOWN);
	const placeholders = Object.fromEntries(names.map((name) => [name, "placeholder"]));
	switch (by) {
		case "login": return `To let ${subject} pass without a log-in, ${forEach({ needs: "login" })}. To check it in CI too, put ${code("\"headers\": { \"Authorization\": \"Bearer ${TOKEN}\" }")} beside that, and set \`TOKEN\` from a secret.`;
		case "local": return `If ${subject} can run only on people's own machines, ${forEach({ needs: "local" })}.`;
		case "placeholder": return `A placeholder is often enough to list tools. To try that, ${forEach({ env: placeholders })}.`;
		case "pass-env": return `${codeList(names)} is set here, but a server gets only the variables that its entry names. To pass it on, ${add("passEnv", names)}.`;
		case "select": return `${code(file)} names no tool of ${subject}, so this check does not depend on ${servers.length > 1 ? "them" : "it"}. To check only the servers that you need, name those with \`--server\` or the action's input \`servers\`.`;
		case "ignore": return `If ${subject} cannot run here, add ${code(`"ignore": [${servers.map((name) => JSON.stringify(name)).join(", ")}]`, 1e3)} to ${code(file)}.`;
	}
}
/** One sentence or two for all the servers that have the same remedy. */
function adviceOn(failed) {
	return [...groupBy(failed, ({ remedy }) => canonical(remedy)).values()].map((group) => adviceFor(group[0].remedy, unique(group.map(({ server }) => server)).slice(0, MAX_SERVERS_SHOWN)));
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
	return snapshot?.withheld !== void 0 && !item.successor && !displacerOf(snapshot);
}
function isEdited({ snapshot }, baseline) {
	return (snapshot?.entries ?? []).some(({ name, client, definition }) => baseline?.servers?.some((old) => old.name === name && old.client === client && old.definition !== definition));
}
function whyUnchecked(match, inventory, baseline) {
	const { snapshot, diff } = match;
	if (!snapshot || snapshot.refusal) return;
	const { why, failure, isRecorded = false } = standInOf(snapshot) ?? {};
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
		const defined = new Set(namesOf(expected?.tools.filter(hasDefinition) ?? []));
		return toolsOf(snapshot).filter((tool) => !hasDefinition(tool) && defined.has(tool.name)).map(({ name: tool }) => ({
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
			case "withheld": return sentences(`Not checked: ${areEmpty(data.secrets)}, since runs from forks and Dependabot are not given secrets.`, data.absent && `The server did not list ${codeList(data.absent, 40)}.`);
			case "pending":
			case "referred": return data.status;
			case "login":
			case "local": return sentences(data.why === "login" ? `Not checked: it wants a log-in${data.empty ? `, and ${areEmpty(data.empty)}` : ""}.` : sentences(`Not checked, which ${code("needs: local")} allows.`, data.failure), data.isRecorded ? "Its recorded tools stand in." : `None of its tools are recorded, so run ${code("update")} where it works.`);
			case "edited": return `Its entry has changed, and ${code(`needs: ${data.needs}`)} left it untried. Run ${code("check")} where it works.`;
			case "capabilities": return sentences(`Not checked: whether it keeps tools from ${codeList(data.clients)}, since the saved report was listed with other capabilities.`, `Save the report with ${code(`list --client ${data.clients.join()}`)}, beside any ${code("--client")} that it had.`);
			case "ignored": return `${code(data.glob)} is now in ${code("ignore")}, so it is no longer checked.`;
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
		...!standsForAny(match) && !match.byNameOnly && { clients }
	};
}
/** Why a match has no list, unless `unchecked` answers for that. */
function causeOf$1(match, evidence) {
	const { snapshot, expected } = match;
	const { inventory } = evidence.comparison;
	if (!snapshot) return {
		cause: "not-configured",
		data: absence(match, evidence)
	};
	const failure = failureOf(snapshot);
	if (!expected && (isOff(snapshot) || evidence.diff === "listing" && !failure)) return;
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
	return source === "command" ? "a command or URL" : source === "inline" ? "an inline config" : code(source);
}
const missingServer = {
	kind: "missing-server",
	details: FAILURE_CAUSES,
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
		const found = causeOf$1(match, evidence);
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
			case "not-configured": return `In no config ${data.clients ? `of ${data.clients.map((id) => profileOf(id).title).join(" or ")}` : "that was read"}.`;
			case "other-source": return `In no config that was read. It was recorded from ${sourceText(data.source)}, so give that again.`;
			case "not-saved": return "Not in the saved listing or run.";
			case "removed": return `Removed from the inventory${data.clients ? ` for ${codeList(data.clients, 20)}` : ""}.`;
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
	const head = PROFILES.map(({ spell }) => affixesOf(spell, match.name).head).filter((prefix) => !/^[_.-]$/.test(prefix.slice(match.name.length))).find((prefix) => name.startsWith(prefix));
	const bareName = head ? name.slice(head.length) : splitName(DEFAULT_CLIENT.spell, name)?.[1];
	if (!bareName) return {};
	const prefix = name.slice(0, -bareName.length);
	return toolsOf(match.snapshot).some((tool) => tool.name.startsWith(prefix)) ? {} : { bareName };
}
function adviceOnPrefixes(findings) {
	const edits = findings.flatMap(({ tool = "", data: { bareName } }) => bareName === void 0 ? [] : `${code(bareName)} in place of ${code(tool)}`);
	return edits.length > 0 ? [`A hand-picked list names tools without a client's prefix. Write ${someOf(unique(edits), 3)}.`] : [];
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
	const { hides, place } = displacerOf(snapshot) ?? {};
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
	return [...groupBy(losses.filter((loss) => isFilter(loss) && loss.basis !== "shadowed").flatMap((loss) => loss.costs.map((tool) => ({
		tool,
		loss
	}))), ({ tool }) => tool)].map(([tool, own]) => {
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
	const wasOffered = (tool) => snapshot?.state === "pending" ? snapshot.usedLater === true : toolsOf(snapshot).some(({ name }) => name === tool);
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
	return toServer === void 0 ? `${code(to)} may be its successor (${evidence}).` : `The server ${code(toServer)} has a tool of that name, which may be another one.`;
}
function credentialHint(data) {
	const { emptySecrets, anonymous, authenticated } = data;
	if (anonymous === "login-failed") return `Its stored log-in failed, so run ${code("login")} and try again.`;
	if (emptySecrets) return `${areEmpty(emptySecrets)}, and the server may hide tools because of that.`;
	if (anonymous) return `No credential was sent. If it needs a log-in, give CI a token, or ${code("ignore")} it.`;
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
	needsRepair: (finding) => isFailure$1(finding) || finding.cause === "denied" || finding.cause === "failing" || finding.data.bareName !== void 0,
	advice: adviceOnPrefixes,
	releaseNote: ({ data }) => "candidate" in data && data.candidate ? `See ${code(data.candidate.to)}.` : "",
	message({ data }) {
		if ("filters" in data) return `Blocked: the server has it, but ${data.filters.map(({ reason, place }) => place ? `${reason} in ${at(place)}` : reason).join(", and ")}.`;
		if ("lastError" in data) return `Failing: the run had it, but ${data.calls > 1 ? `all ${plural(data.calls, "call")} failed, the last` : "its only call failed"} with ${code(data.lastError)}.`;
		if ("hidden" in data) return `Missing: ${data.displacedBy ? at(data.displacedBy) : "the inline config"} displaces the server in ${at(data.hidden)}.`;
		if (data.failure) return `Missing: its list could not be had. ${data.failure}`;
		if (data.bareName !== void 0) return "Missing: no tool has this name.";
		const { absentFrom, candidate, explanation } = data;
		return sentences(explanation ? `Missing: the agent does not have it. ${explanation}` : ABSENCES[absentFrom], absentFrom !== "inventory" && candidate && hintAt(candidate), credentialHint(data));
	}
};
// src/rules/protocol.ts
const protocol = {
	kind: "protocol",
	details: DEFECT_IDS,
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
function wordsOf$1(name) {
	return name.split(BOUNDARY).filter((part) => /[A-Za-z\d]/.test(part)).map((word) => word.toLowerCase());
}
/** What was done to a name, in words that are the same for every name that it was done to. */
function renamePattern(from, to) {
	const before = wordsOf$1(from);
	const after = wordsOf$1(to);
	if (before.join() === after.join()) return `from ${code(styleOf(from))} to ${code(styleOf(to))}`;
	if (before.toSorted().join() === after.toSorted().join()) return "by putting the same words in another order";
	const a = from.split(BOUNDARY);
	const b = to.split(BOUNDARY);
	const shared = Math.min(a.length, b.length);
	let head = 0;
	let tail = 0;
	while (tail < shared && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
	while (head + tail < shared && a[head] === b[head]) head++;
	const outline = (parts) => code(`${head ? "*" : ""}${parts.slice(head, parts.length - tail).join("")}${tail ? "*" : ""}`);
	return `from ${outline(a)} to ${outline(b)}`;
}
/** The renames that are one of several alike, each with their pattern and an example. */
function bulkRenames(findings) {
	return [...groupBy(findings.filter(({ tool, toServer }) => tool !== void 0 && !toServer), ({ tool = "", to = "" }) => renamePattern(tool, to))].flatMap(([pattern, own]) => {
		const [{ tool = "", to = "" }] = own;
		const text = `Renamed ${pattern}, as ${code(tool)} is now ${code(to)}.`;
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
		const { to, toServer, evidence } = item.successor;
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
		if (to === void 0) return `It is now called ${code(toServer ?? "")}.`;
		return `Use ${code(to)}${toServer === void 0 ? "" : ` of ${code(toServer)}`} instead.`;
	},
	message({ tool, to = "", toServer, data }) {
		if ("kept" in data) {
			const tools = data.kept === data.of ? "same tools" : `${data.kept} of its ${data.of} tools`;
			return `The server is now called ${code(toServer ?? "")} (${tools}), which changes every tool's full name.`;
		}
		return toServer === void 0 ? `Renamed to ${code(to)} (${data.evidence}).` : `Moved to the server ${code(toServer)}${to === tool ? "" : ` as ${code(to)}`} (${data.evidence}).`;
	}
};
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
	"unsafe-name": `the new name has a character outside ${code("A-Za-z0-9_.-")}`,
	"other-list": "the tool has moved, and belongs in another server's list",
	"no-successor": "no tool is sure to have taken its place",
	outside: "the file is outside the project",
	unwritable: "the file is behind a link, or is part of a workflow, which a job may not push",
	"not-text": "the file is not UTF-8 text",
	entangled: "the new name is already a key there, or the edit would change other rules too"
};
/** As the words after "since". */
function reasonFor({ left, by }) {
	return by ? `${REASONS[left]} ${at(by)}` : REASONS[left];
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
	const opening = punctuationOf(catalog.notation.spell).start;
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
	return toolList.some((item) => spellings.some((spelling) => item === spelling.stem || globMatcher(item)(spelling.head + tool))) ? void 0 : {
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
		return pattern.start === stemOf(notation.spell, server) || couldMatchUnder(pattern, affixesOf(notation.spell, server).head);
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
const plain$1 = (name) => name.toLowerCase().replace(/[.-]/g, "_");
/**
* A rule for a server that nobody has, which would match if that were spelled as one of ours:
* `mcp__my_docs__a` for `my-docs`. A plugin's prefix may be right on someone's machine, so that
* counts only in a guard, which leaves our server's tool unguarded, and in the plugin's own files.
*/
function misspelled({ role, doubtful, inPlugin }, { text, start, shape }, catalog) {
	const { notation, separator, present, byHead } = catalog;
	if (role === "prose" || doubtful || separator === "") return;
	const opening = punctuationOf(notation.spell).start;
	const [prefix = ""] = start.slice(opening.length).split(separator);
	const plugins = isGuard({ role }) || inPlugin ? profileOf(notation.client).plugins : void 0;
	for (const namespace of [...byHead.values()].flat().reverse()) {
		const { head, stem, server, complete } = namespace;
		const isAlike = plain$1(start + separator).startsWith(plain$1(head));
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
	const name = code(text);
	if (unreadKey) return `${name} is under ${code(unreadKey.key)}, which the client does not read`;
	if (reason === "no-server") return `${name} has a wildcard where the client needs a server's name`;
	if (reason === "not-selected") return `The agent is told to use ${name}, which its ${code("tools")} leaves out`;
	if (reason === "misspelled") return `${name} is not how the client spells the server ${code(server)}`;
	if (reason === "arguments") return `${name} has arguments in parentheses, which an MCP tool's rule cannot have`;
	if (reason === "older-release") return `${name} is only in the older of the releases of ${code(server)} that the clients run`;
	if (reason === "server-as-tool") return `${name} is compared with whole tool names`;
	if (reason === "gone-server" || reason === "unknown" && serverGone) {
		const change = renamedTo ? `is now ${code(renamedTo)}` : "is gone";
		return isBare ? `The server ${code(server)} ${change}` : `${name} names the server ${code(server)}, which ${change}`;
	}
	if (reason === "unknown") return `${name} ${isName ? "is not a" : "matches no"} tool of ${code(server)}`;
	if (isName && lost.length === 1) return `${name} no longer exists`;
	return `${name} matched only ${codeList(lost, 3)}, which no longer ${lost.length > 1 ? "exist" : "exists"}`;
}
function effectOf(data) {
	const { role, isPart } = data;
	if (role === "prose") return "";
	if (role === "allow") return ", so this entry has no effect";
	return `, so ${`${isPart ? "this part of the" : "this"} ${GUARDS[role]}`} ${wasKnown(data) ? "no longer guards anything" : "guards nothing"}`;
}
function whatElse({ why, tool, readOnly, summary }) {
	if (why === "less-read-only") return `It was read-only and ${code(tool)} is not, so decide anew whether this should cover it.`;
	return `${`It was merged into ${code(tool)}, which does more${readOnly ? "" : " and is not read-only"}`}${summary ? `: ${code(summary)}` : ""}. Decide whether this should cover all of that.`;
}
function whatToDo(data) {
	const { replacements, underServer, wider, fix } = data;
	if (wider) return whatElse(wider);
	if (data.unreadKey) return `Move it to ${code(data.unreadKey.instead)}.`;
	if (data.reason === "not-selected") return "Add it there, or change the text.";
	if (data.reason === "no-server") return `Name each server, as in ${codeList(replacements)}.`;
	if (data.reason === "older-release") return "Give every client the same release, and name the tools that it has.";
	if (replacements.length > 0 && wouldWiden(fix)) return `Decide whether to write ${codeList(replacements, 3)} instead: ${reasonFor(fix)}.`;
	if (replacements.length > 0) return `Write ${codeList(replacements, 3)}${underServer ? ` under the server ${code(underServer)}` : ""} instead.`;
	return wasKnown(data) || data.serverGone ? "Remove it, or name what does that job now." : "Correct or remove it, unless other flags or credentials make the server offer it.";
}
function describeEscape({ text, lost, replacements }) {
	const names = replacements.length > 0 ? codeList(replacements, 3) : "what took its place";
	return `${code(text)} guarded ${codeList(lost, 3)}, and does not match the new name. Guard ${names} too.`;
}
const staleReference = {
	kind: "stale-reference",
	details: STALE_REASONS,
	title: "A file names an MCP tool that is not there",
	severity: "error",
	reads: ["drift"],
	word: "stale",
	showsPlace: true,
	namesClients: true,
	afterUpdate: "Edit the old names by hand, and run `update` once more.",
	isMentionable: (data) => isLeftOver(data) || !(wasKnown(data) && isGuard(data)) && !data.wider && !wouldWiden(data.fix),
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
	return unique([...match.clients, ...settings?.clients ?? []]).flatMap((client) => {
		const { headless } = profileOf(client);
		const wait = waits(client, name);
		if (!headless || !wait || !(wait.isInWorkflow || isPicked)) return [];
		const entry = snapshot.entries.find((server) => server.client === client);
		const ms = Math.max(wait.ms, headless.waitIn(entry?.definition ?? "", name) ?? 0);
		if ((snapshot.startMs ?? 0) <= ms + START_MARGIN_MS) return [];
		const gone = new Set(losses.flatMap((loss) => loss.client === client ? loss.lost : []));
		const lost = namesOf(snapshot.tools).filter((tool) => !gone.has(tool) && !selection.ignores(name, tool));
		const where = headless.settingsFile ? ` at the top of ${code(headless.settingsFile)}` : "";
		const data = {
			basis: "timing",
			reason: `in a headless run it sends its first request after about ${ms / 1e3} s, and the server takes longer to start. To make it wait, set ${code(headless.advice)}${where}`,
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
	const hasFailed = comparison.inventory.shape === "full" && diff !== "listing" && diff !== "edit" && isRefused(snapshot);
	return match.losses.filter((loss) => !isFilter(loss)).map((loss) => {
		const { client, tool, lost, basis, reason, breaksSpec, costs, isNewBreach } = loss;
		const isError = isCertain(loss) && (costs.length > 0 || isNewBreach || hasFailed);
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
	const amount = `${lost.length === offered && offered > 1 ? "all " : ""}${plural(lost.length, "tool")}`;
	return tool === void 0 ? amount : `${amount} because of this one`;
}
// src/rules/upstream.ts
/** What the runner lacks is nobody's change: not this one's, and not upstream's. */
function lacksSomething({ failure }) {
	return failure?.cause === "unset-variable" || failure?.cause === "not-found";
}
function describeTools({ lost, added, changed }) {
	const gone = lost.flatMap(({ name, to }) => to === void 0 ? name : []);
	const renames = lost.flatMap(({ name, to }) => to === void 0 ? [] : `${code(name)} → ${code(to)}`);
	return sentences(gone.length > 0 && `Gone: ${codeList(gone)}.`, renames.length > 0 && `Renamed: ${someOf(renames, 5)}.`, changed.length > 0 && `Changed: ${codeList(changed)}.`, added.length > 0 && `New: ${codeList(added)}.`);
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
			const who = clients.map(profileOf).map(({ title, seenOn }) => data.basis === "observed" && seenOn ? `${title} ${seenOn}` : title);
			const verb = !isCertain(data) ? "may drop" : who.length > 1 ? "drop" : "drops";
			const source = data.basis === "docs" ? ", going by the docs or source" : "";
			return sentences(`${series(who, "and")} ${verb} ${whatIsLost(finding, data.offered)}${source}: ${data.reason}.`, severity === "error" && data.breaksSpec && "The server needs a fix, or a version that works.");
		}
	},
	staleReference,
	budget$1,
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
			const change = standInOf(match.snapshot)?.change;
			return change ? {
				...aboutServer(match),
				data: change
			} : [];
		}),
		message({ data }) {
			const { failure, emptySecrets, releases } = data;
			const standsIn = "Its recorded tools stand in.";
			if (lacksSomething(data)) return sentences("Not checked, here or on the base.", failure?.message, standsIn);
			const versions = releases ? ` (${code(releases.from)} → ${code(releases.to)})` : "";
			return sentences(failure ? `It fails upstream${versions}, in the same way on the base.` : emptySecrets ? `It differs in the same way on the base, where ${areEmpty(emptySecrets)} too.` : `It changed upstream${versions}, in the same way on the base.`, failure?.message, describeTools(data), standsIn);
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
	return [...groupBy(findings, (finding) => [
		finding.server,
		finding.message,
		gistOf(finding)
	].join("\0")).values()].map((group) => {
		const clients = unique(group.flatMap((finding) => finding.clients ?? [])).sort();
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
	for (const rule of RULES) for (const [comparison, names] of groupBy(rule.reads, (name) => diffs[name])) {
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
// src/policy/gaps.ts
/** Leaves out what `ignore` and `--server` do not ask about. */
function inSelection(findings, selection) {
	return findings.filter(({ server, tool, lost }) => server === void 0 || selection.includes(server) && (lost || !selection.ignores(server, tool)));
}
/**
* Marks the findings that fail the run. `--fail-on` adds to the command's own `standard`, unless it
* has `none`. The standard does not apply to the kinds in `except`.
*/
function markGaps(findings, failOn, { standard = "gaps", except = [] } = {}) {
	const fails = ({ kind, severity, recorded, unrecorded }) => {
		const chosen = failOn.includes("none") || except.includes(kind) ? failOn : [standard, ...failOn];
		return !recorded && (chosen.includes(kind) || unrecorded === true || chosen.includes("gaps") && severity === "error" || chosen.includes("any") && severity !== "notice");
	};
	return findings.map((finding) => fails(finding) ? {
		...finding,
		gap: true
	} : finding);
}
/** After an update: what still stands, and the changes from before it that no longer do. */
function withRecorded(standing, before) {
	const keyOf = (finding) => finding.kind + subjectKey(finding);
	const stands = new Set(standing.map(keyOf));
	const recorded = before.filter((finding) => ruleOf(finding).change && !stands.has(keyOf(finding))).map(({ file: _file, line: _line, ...change }) => ({
		...change,
		recorded: true
	}));
	return [...standing, ...recorded];
}
/** A run that would judge nothing must not pass. */
function requireSomethingJudged({ inventory, matches, selection }, servers) {
	const { file, entries, ignore, shape } = inventory;
	const expected = matches.flatMap((match) => match.expected ?? []);
	const isJudged = ({ name, tools }) => tools.some((tool) => !selection.ignores(name, tool.name)) || tools.length === 0 && shape === "full";
	if (expected.some(isJudged)) return;
	const chosen = entries.filter(({ name }) => servers.length === 0 || servers.includes(name));
	const ofServers = servers.length > 0 ? ` of ${codeList(servers)}` : "";
	const why = ignore.length > 0 && !isEmpty({ entries: chosen }) ? `has ${codeList(ignore)} in \`ignore\`, which leaves this run no tool${ofServers}` : `has no tool${ofServers} for this run. It has ${codeList(unique(namesOf(entries)), 30)}`;
	throw new InputError(`Nothing would be checked: ${at({ file })} ${why}.`);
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
	const read = [SPEC, ...notation.alsoReads ?? []];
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
		this.separator = punctuationOf(notation.spell).separator;
		this.#servers = servers;
		for (const name of notation.builtIn ?? []) this.present.set(name, true);
		const namespaces = [...names].flatMap((name) => this.#add(name));
		this.unlisted = namespaces.filter(({ state }) => state === "unlisted");
		this.byHead = groupBy(namespaces, ({ head }) => head);
		this.byStem = groupBy(namespaces, ({ stem }) => stem);
		this.#headLengths = unique(namespaces.map(({ head }) => head.length)).sort((a, b) => b - a);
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
		return stemOf(this.notation.spell, this.#prefixOf(server, beside));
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
		return unique(entries.length > 0 ? names : []).map((prefix) => {
			const { head } = affixesOf(spell, prefix);
			const namespace = {
				...shared,
				prefix,
				head,
				stem: stemOf(spell, prefix)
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
	return unique(lost.filter(({ wider }) => wider?.why !== "merged").flatMap((former) => catalog.successorOf(former) ?? []));
}
function subjectOf$1({ reason, namespace, lost, catalog }, pattern) {
	if (reason === "gone-server") return { toServer: namespace.renamedTo };
	const [only] = lost.length === 1 ? lost : [];
	if (only) return {
		tool: only.tool,
		to: only.to,
		toServer: only.toServer
	};
	if (reason !== "unknown" || pattern.shape !== "name") return {};
	const { head, tail } = affixesOf(catalog.notation.spell, namespace.prefix);
	return { tool: pattern.start.slice(head.length, pattern.start.length - tail.length) };
}
function explainStale(stale, reference, pattern) {
	const { reason, namespace, lost } = stale;
	const isBare = reference.server !== void 0;
	const movedTo = lost.find(({ to, toServer }) => to && toServer)?.toServer;
	return {
		server: namespace.server,
		...subjectOf$1(stale, pattern),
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
	const entries = groupBy(servers.toSorted(byName), ({ name }) => name);
	const catalogs = /* @__PURE__ */ new Map();
	return (client, server) => {
		const key = JSON.stringify([client, server]);
		const catalog = catalogs.get(key) ?? (server === void 0 ? new Catalog(notationOf(client), entries, entries.keys()) : new Catalog({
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
	const mayBeBare = clients.length === 0 || clients.some((id) => notationOf(id).takesBareNames);
	if (server !== void 0 || !mayBeBare || !COMPOUND.test(text) || offered.has(text)) return;
	const [owner, other] = unique(servers.filter(({ former }) => former.has(text)).map(({ name, renamedTo }) => renamedTo ?? name));
	return other === void 0 ? owner : void 0;
}
/** Judges references against one set of servers. */
function judgeFor(servers, references, watchdog) {
	const catalogOf = catalogsOf(servers);
	const offered = new Set(servers.flatMap(({ tools }) => tools));
	return {
		staleOf(reference, pattern) {
			const owner = formerOwner(reference, servers, offered);
			const catalogs = [...reference.clients.map((client) => catalogOf(client, reference.server)), ...owner === void 0 ? [] : [catalogOf(SPEC, owner)]];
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
	return byText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || byText(a.data.text, b.data.text) || byText(a.data.role, b.data.role) || byText(a.server, b.server);
}
/**
* Pure: the references and mentions that name a tool which its server does not have, in file order,
* each with what `--fix` does about it.
*/
function staleReferences(references, mentions, servers, { unshared = [], isStuck } = {}) {
	if (references.length + mentions.length === 0) return [];
	const watchdog = createWatchdog();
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
// src/policy/accounting.ts
const keyOf = (server, tool) => subjectKey({
	server,
	tool
});
function statusesOf(match, { selection }, reported) {
	const { name, snapshot, expected } = match;
	const list = snapshot?.state === "listed" && !snapshot.refusal ? snapshot : void 0;
	const offered = new Set(namesOf(list?.tools ?? []));
	const absent = list && knownAbsences(match, list);
	for (const loss of list?.losses ?? []) {
		const { client, basis, lost } = loss;
		if (!(basis === "shadowed" ? expected?.clients.includes(client) : isCertain(loss)) || !match.clients.includes(client)) continue;
		const recorded = new Set(expected?.dropped.get(client));
		for (const tool of lost) if (!recorded.has(tool)) offered.delete(tool);
	}
	return (tool) => {
		if (offered.has(tool)) return "present";
		if (selection.ignores(name, tool)) return "ignored";
		if (absent?.has(tool)) return "dropped-on-record";
		return reported.has(keyOf(name, tool)) || reported.has(keyOf(name)) ? "finding" : void 0;
	};
}
function unaccountedItem(match, reported) {
	const { name: server, expected, snapshot } = match;
	if (snapshot?.state !== "listed" || snapshot.refusal || snapshot.withheld) return;
	return OTHER_LISTS.flatMap((key) => {
		const offered = new Set(namesOf(offeredList(key, snapshot, match) ?? expected?.[key] ?? []));
		return expected?.[key]?.filter(({ name }) => !offered.has(name) && !reported.has(subjectKey({
			server,
			[LISTS$1[key].type]: name
		}))) ?? [];
	})[0];
}
/** Throws unless every expected tool is present, in a finding, ignored, or set aside for a reason. */
function requireAccounted(comparison, findings) {
	const { inventory, matches, setAside, surveys } = comparison;
	const reported = new Set(findings.flatMap((finding) => {
		const rule = ruleOf(finding);
		if (!(isRemoval(finding) || rule.leavesUnjudged) || rule.isStillCompared?.(finding.data)) return [];
		return (rule.toolsOf?.(finding.data) ?? finding.lost)?.map((tool) => keyOf(finding.server, tool)) ?? [subjectKey(finding)];
	}));
	const byEntry = groupBy(matches, ({ expected }) => expected);
	const aside = groupBy(setAside, ({ entry }) => entry);
	for (const entry of inventory.entries) {
		const own = byEntry.get(entry) ?? [];
		for (const id of clientIdsOf(entry)) {
			const judged = unique(own.filter(({ covers }) => covers.includes(id)).map(({ survey }) => survey));
			const excused = aside.get(entry)?.filter(({ client }) => client === id) ?? [];
			if (judged.length + excused.length !== surveys.length) throw new Error(`The server ${entry.name} was neither judged nor set aside for ${id}`);
		}
		for (const match of own) {
			const statusOf = statusesOf(match, comparison, reported);
			const lost = entry.tools.find(({ name }) => !statusOf(name)) ?? unaccountedItem(match, reported);
			if (lost) throw new Error(`${lost.name} of ${entry.name} is not accounted for`);
		}
	}
}
// src/policy/blame.ts
const LOCAL_CAUSES = [
	"not-configured",
	"disabled",
	"not-found",
	"unset-variable",
	"filtered",
	"displaced"
];
/** A removal that is no error is only suspected, or is in the inventory already. */
function isDifference(finding) {
	return ruleOf(finding).change !== void 0 && (!isRemoval(finding) || finding.severity === "error");
}
function blameOf(finding, snapshots, project) {
	const { settings, inventory, baseline } = project;
	const upstream = snapshots.find((snapshot) => snapshot.upstream)?.upstream;
	const isUnexplained = !upstream && !snapshots.some(({ hasUnknownOrigin }) => hasUnknownOrigin);
	const isLockfile = settings.failOn.includes("unrecorded") && inventory.shape === "full";
	const lacksSecrets = snapshots.some(({ emptySecrets }) => emptySecrets);
	const isBlamable = isRemoval(finding) && !LOCAL_CAUSES.includes(finding.cause) && !(lacksSecrets && !finding.to);
	return {
		...upstream && isBlamable && {
			upstream,
			against: settings.against
		},
		...isLockfile && isUnexplained && { unrecorded: true },
		...baseline?.branch.secretsWithheld && lacksSecrets && isRemoval(finding) && { withoutSecrets: true }
	};
}
/** Marks each difference from the inventory with what is known of its cause. That takes a base. */
function withBlame(findings, { surveys }, project) {
	if (!project.baseline) return findings;
	const byServer = groupBy(surveys.flatMap(({ snapshots }) => snapshots), ({ name }) => name);
	return findings.map((finding) => isDifference(finding) ? {
		...finding,
		...blameOf(finding, byServer.get(finding.server) ?? [], project)
	} : finding);
}
// src/policy/overrides.ts
const STRICTEST_FIRST = [
	"error",
	"warning",
	"notice",
	"off"
];
function matcherOf(glob) {
	if (glob === void 0) return () => true;
	const matches = globMatcher(glob);
	return (name) => name !== void 0 && matches(name);
}
/** With `onlyStricter`, no finding becomes milder than it was. */
function withOverrides(findings, overrides, { onlyStricter }) {
	if (overrides.length === 0) return {
		findings,
		switchedOff: []
	};
	const rules = overrides.map((rule) => ({
		rule,
		hasServer: matcherOf(rule.server),
		hasTool: matcherOf(rule.tool)
	}));
	const outcomeOf = (finding) => {
		const { kind, server, lost } = finding;
		const ids = (ruleOf(finding).detailsOf?.(finding.data))?.map((detail) => `${kind}/${detail}`) ?? [finding.rule];
		const tools = lost?.length ? lost : [finding.tool];
		return [...ids.flatMap((id) => tools.map((tool) => rules.findLast(({ rule: { match }, hasServer, hasTool }) => (match === kind || match === id) && hasServer(server) && hasTool(tool))?.rule ?? finding)), ...onlyStricter ? [finding] : []].reduce((a, b) => STRICTEST_FIRST.indexOf(b.severity) < STRICTEST_FIRST.indexOf(a.severity) ? b : a);
	};
	const outcomes = findings.map((finding) => ({
		finding,
		outcome: outcomeOf(finding)
	}));
	const counts = groupBy(outcomes, ({ outcome }) => outcome);
	return {
		findings: outcomes.flatMap(({ finding, outcome: { severity } }) => severity === "off" ? [] : severity === finding.severity ? finding : {
			...finding,
			severity,
			overridden: true
		}),
		switchedOff: overrides.flatMap((rule) => {
			const { severity, ...rest } = rule;
			const count = counts.get(rule)?.length;
			return severity === "off" && count ? {
				...rest,
				count
			} : [];
		})
	};
}
// src/policy/judge.ts
/** Runs the rules, and keeps the findings that count. `update` too verifies its proposal with this. */
function judge(project, offers, diffs, stale) {
	const { settings, config, references, baseline } = project;
	const found = detect(diffs, {
		settings,
		committed: diffs.drift.inventory,
		servers: config.servers,
		problems: [...config.problems, ...references.problems],
		waits: references.waits,
		references: [...references.found.filter(({ unreadKey }) => !unreadKey), ...config.mentions],
		staleReferences: stale,
		isSameLaunch: launchesIn(project),
		baseline
	});
	requireAccounted(diffs.drift, found.drift);
	const changes = found.release.filter((finding) => ruleOf(finding).change);
	const consequences = found.release.filter((finding) => !ruleOf(finding).change);
	return {
		...standingOf([...withBlame(found.drift, diffs.drift, project), ...consequences], diffs.drift, project, offers),
		accepted: acceptedBy(found.edit, project),
		changes: inSelection(changes, diffs.release.selection)
	};
}
/** For `list` and `servers`, which expect nothing: what is wrong with the config or the answers. */
function inspect(setup, offers, listing) {
	const { settings, config, baseline } = setup;
	return standingOf(detect({ listing }, {
		settings,
		servers: config.servers,
		problems: config.problems,
		baseline
	}).listing, listing, setup, offers);
}
/**
* The names in the project's files that lead nowhere. A tool's old name is known from the base's
* inventory, and for `update` from `driftBefore`, which has the inventory that it replaces.
*/
function staleIn(project, diffs, driftBefore) {
	const { references, config, isStuck } = project;
	if (references.found.length + config.mentions.length === 0) return [];
	const older = unique([
		driftBefore,
		diffs.edit,
		diffs.release
	]).flatMap((diff) => diff && diff !== diffs.drift ? diff : []);
	const servers = knownServers(diffs.drift, older, launchesIn(project));
	return staleReferences(references.found, config.mentions, servers, {
		unshared: references.unshared,
		isStuck
	});
}
/** The findings that a saved report of `list` made about the configs and the servers. */
function savedFindingsOf({ savedFindings = [] }) {
	return joinAlike(savedFindings.flatMap(({ rule, data = {}, ...saved }) => {
		const kind = KINDS.find((known) => known === saved.kind);
		if (!kind || !ruleOf({ kind }).standalone) return [];
		return {
			...saved,
			rule: RULE_IDS.find((id) => id === rule) ?? kind,
			data
		};
	}));
}
function isIncomplete(findings, { matches }) {
	const unchecked = findings.filter((finding) => ruleOf(finding).leavesUnjudged);
	const hasJudged = matches.some(({ snapshot }) => snapshot?.state === "listed" && !snapshot.standIn?.failure);
	return unchecked.some(({ severity }) => severity !== "notice" || !hasJudged);
}
/** The findings under `ignore`, `--server` and the `rules` of the settings. */
function standingOf(found, comparison, { settings }, offers) {
	return {
		...withOverrides(inSelection([...found, ...savedFindingsOf(offers)], comparison.selection), settings.overrides, { onlyStricter: comparison.inventory.shape === "hand-picked" }),
		incomplete: isIncomplete(found, comparison)
	};
}
/** Settings are code, like a config, so every edit to them is shown beside those of the inventory. */
function acceptedBy(edits, { baseline }) {
	const ofSettings = (baseline?.settingsEdits ?? []).map((edit) => draftOf("config", {
		...aboutProblem(edit),
		severity: "notice"
	}));
	const ofInventory = edits.filter((edit) => !isRemoval(edit) || edit.severity === "error").map(({ file: _file, line: _line, ...edit }) => ({
		...edit,
		severity: "notice"
	}));
	return [...ofSettings, ...ofInventory];
}
function launchesIn({ baseline, committedServers, config }) {
	return launchComparer([baseline?.servers, committedServers], config.servers);
}
const names$2 = require_vendor_zod.array(require_vendor_zod.string());
const items$1 = require_vendor_zod.array(require_vendor_zod.object({ name: require_vendor_zod.string() })).optional();
const storedEntry$1 = require_vendor_zod.strictObject({
	name: require_vendor_zod.string(),
	clients: names$2.optional().describe("The clients whose config had the server."),
	source: require_vendor_zod.string().optional().describe("Where it was recorded from, if that is no project file that is found by itself."),
	dropped: require_vendor_zod.record(require_vendor_zod.string(), names$2).optional().describe("The tools that each client is known to lose."),
	instructions: require_vendor_zod.string().optional().describe("The server's instructions to the model."),
	release: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		version: require_vendor_zod.string()
	}).optional().describe("The release that gave this list."),
	tools: items$1.describe("MCP tool objects, sorted by name. Absent if it was never listed."),
	prompts: items$1.describe("If absent, nothing is expected of its prompts."),
	resourceTemplates: items$1.describe("If absent, nothing is expected of its templates.")
});
const shared = {
	$schema: require_vendor_zod.string().optional(),
	ignore: require_vendor_zod.array(require_vendor_zod.string().min(1)).optional().describe("Globs of the form server or server/tool.")
};
const fullInventory = require_vendor_zod.looseObject({
	...shared,
	version: require_vendor_zod.literal([1, 2]),
	servers: require_vendor_zod.array(storedEntry$1).optional()
}).describe("What `mcp-rollcall update` writes.");
const namesInventory = require_vendor_zod.object(shared).catchall(names$2).describe("A hand-picked list: each server, with the names of the tools that are needed.");
// src/project/inventory/read.ts
/** An inventory that cannot be used, and that an update replaces. Each entry point has its own way to update. */
var InventoryError = class extends InputError {
	#advice;
	/** There is nothing to check against, which the action answers with a proposal. */
	isBlank;
	constructor(advice, { isBlank = false, cliHint } = {}) {
		super(sentences(advice("run `update`"), cliHint));
		this.#advice = advice;
		this.isBlank = isBlank;
	}
	/** The message, with this clause in place of "run `update`". */
	messageWith(update) {
		return this.#advice(update);
	}
};
/** The inventory has git's conflict markers, which only `update` gets past. */
var ConflictError = class extends InventoryError {
	#text;
	constructor(place, text) {
		super((update) => `${at(place)} has a merge conflict marker. To merge its sides, ${update}.`);
		this.#text = text;
	}
	get text() {
		return this.#text;
	}
};
/** The servers of a hand-picked list, each with its names, without the file's own settings. */
function pickedLists({ value }) {
	return entriesOf$2(value).filter(([key]) => key !== "ignore" && key !== "$schema").map(([server, names]) => [server, stringsOf(names)]);
}
function damaged(place, problem, remedy = "Fix it, or delete it") {
	return new InventoryError((update) => `${at(place)} ${problem}. ${remedy} and ${update}.`);
}
function fullEntries(document) {
	const { servers = [] } = document.value;
	const claimed = /* @__PURE__ */ new Set();
	return servers.map((stored, i) => {
		const { name, clients = [], source, dropped = {}, instructions, release, tools = [] } = stored;
		for (const client of unique(clients).filter((id) => id !== SPEC)) {
			if (claimed.has(`${client}\0${name}`)) throw damaged(document.placeOf(["servers", i]), `has ${code(name)} a second time for ${code(client)}`);
			claimed.add(`${client}\0${name}`);
		}
		const indexes = new Map(["tools", ...OTHER_LISTS].map((key) => [key, new Map(stored[key]?.map(({ name }, j) => [name, j]))]));
		const placeOf = (item, key = "tools") => {
			const index = indexes.get(key)?.get(item);
			return document.placeOf([
				"servers",
				i,
				...index === void 0 ? [] : [key, index],
				"name"
			]);
		};
		const distinct = (key, items) => items.filter((item, j) => {
			const last = indexes.get(key)?.get(item.name) ?? j;
			if (!sameJson(item, items[last])) throw damaged(placeOf(item.name, key), `has a second definition of ${code(item.name)}`);
			return last === j;
		});
		if (!isArray(dig(dropped, ["__proto__"]) ?? [])) throw damaged(document.placeOf([
			"servers",
			i,
			"dropped"
		]), "is not an inventory: `dropped` must hold lists");
		return {
			name,
			clients: unique(clients),
			source,
			dropped: new Map(Object.entries(dropped)),
			instructions,
			release,
			tools: distinct("tools", tools),
			prompts: stored.prompts && distinct("prompts", stored.prompts),
			resourceTemplates: stored.resourceTemplates && distinct("resourceTemplates", stored.resourceTemplates),
			neverListed: !stored.tools,
			placeOf
		};
	});
}
function pickedEntries(document) {
	return pickedLists(document).map(([name, names]) => {
		const indexes = new Map(names.map((tool, i) => [tool, i]));
		const placeOf = (tool) => document.placeOf([name, indexes.get(tool) ?? -1]);
		return {
			name,
			clients: [],
			dropped: /* @__PURE__ */ new Map(),
			tools: namesAsTools(unique(names)),
			placeOf
		};
	});
}
function shapeOf(value) {
	const version = dig(value, ["version"]);
	const servers = dig(value, ["servers"]);
	return version !== void 0 && !isArray(version) || isArray(servers) && servers.some(isObject) ? "full" : "hand-picked";
}
function validate(document, shape) {
	const { value } = document;
	const version = dig(value, ["version"]);
	if (typeof version === "number" && version > 2) {
		const problem = `has format version ${version}, and this release reads up to 2`;
		throw new InputError(`${at(document.placeOf(["version"]))} ${problem}. Upgrade mcp-rollcall.`);
	}
	if (shape === "full" && isArray(dig(value, ["findings"]))) throw damaged(document.placeOf([]), "is a report, not an inventory", "Delete it");
	requireUniqueKeys(document);
	const [issue] = (shape === "full" ? fullInventory : namesInventory).safeParse(value).error?.issues ?? [];
	if (issue) {
		const where = [...issue.path, ...issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []];
		const problem = code(issue.message.replace(/^Invalid input: /, ""));
		throw damaged(document.placeOf(where), `is not an inventory: ${where.length > 0 ? `at ${code(pathText(where))}, ` : ""}${problem}`);
	}
	if (shape === "hand-picked" && !isArray(dig(value, ["__proto__"]) ?? [])) throw damaged(document.placeOf(["__proto__"]), "is not an inventory");
}
function inventoryOf(document) {
	const { file, value } = document;
	if (value === void 0 || isObject(value) && Object.keys(value).length === 0) throw damaged({
		file,
		line: 1
	}, "is empty", "Restore it, or delete it");
	const ignore = dig(value, ["ignore"]);
	const onlyIgnores = ignore !== void 0 && entriesOf$2(value).length === 1;
	const shape = shapeOf(value);
	validate(document, shape);
	return {
		file,
		shape: onlyIgnores ? "full" : shape,
		ignore: ignore ?? [],
		entries: shape === "full" ? fullEntries(document) : pickedEntries(document),
		document
	};
}
/** The inventory, or a blank one if there is no such file. */
function readInventory(root, file) {
	const text = readText(node_path.default.resolve(root, file), file);
	if (text === void 0) return blankInventory(file);
	const conflict = conflictIn(text, file);
	if (conflict) throw new ConflictError(conflict, text);
	return inventoryOf(parseJsonc(text, file));
}
/** An inventory that a check can rest on. */
function requireInventory(root, file) {
	const inventory = readInventory(root, file);
	if (!isEmpty(inventory)) return inventory;
	const problem = inventory.document ? `${at({
		file,
		line: 1
	})} is empty: it has no tool to check.` : `There is no inventory ${at({ file })}.`;
	throw new InventoryError((update) => `${problem} ${capitalized(update)}, and commit the file.`, {
		isBlank: true,
		cliHint: inventory.document ? void 0 : "For a first set-up, run `init` instead, which also writes a workflow."
	});
}
// src/support/name-map.ts
/** A map whose keys match in any Unicode form, since a file may spell `é` as one character or two. */
var NameMap = class extends Map {
	set(name, value) {
		return super.set(name.normalize(), value);
	}
	get(name) {
		return super.get(name.normalize());
	}
	has(name) {
		return super.has(name.normalize());
	}
};
// src/project/settings/schema.ts
const names$1 = require_vendor_zod.array(require_vendor_zod.string());
const values = require_vendor_zod.record(require_vendor_zod.string(), require_vendor_zod.string());
const seconds = require_vendor_zod.number$1().positive().max(MAX_SECONDS);
const server = require_vendor_zod.strictObject({
	needs: require_vendor_zod._enum(["login", "local"]).optional().describe("Why a runner cannot list this server."),
	env: values.optional().describe("Values for the variables that are otherwise absent or empty."),
	headers: values.optional().describe("Values for the headers that are otherwise absent or empty."),
	start: require_vendor_zod.string().regex(/\S/).optional().describe("A shell command that starts the server at its URL."),
	timeout: seconds.optional().describe("Seconds for this server.")
});
const rule = require_vendor_zod.strictObject({
	match: require_vendor_zod.string().describe("A kind of finding, or a rule id."),
	server: require_vendor_zod.string().optional().describe("A glob for the server."),
	tool: require_vendor_zod.string().optional().describe("A glob for the tool."),
	severity: require_vendor_zod._enum([
		"error",
		"warning",
		"notice",
		"off"
	]),
	reason: require_vendor_zod.string().optional().describe("Why. It is required with `off`.")
}).refine(({ severity, reason }) => severity !== "off" || Boolean(reason?.trim()), { message: "a rule that is off needs a reason" });
const most = require_vendor_zod.int().min(0).optional();
const budget = require_vendor_zod.strictObject({
	tools: most,
	tokens: most
});
const settingsSchema = require_vendor_zod.strictObject({
	$schema: require_vendor_zod.string().optional(),
	config: names$1.optional().describe("Config files, as layers. By default, all that are found."),
	clients: names$1.optional().describe("Judge the servers as these clients would, too."),
	timeout: seconds.optional().describe("Seconds for one server, from start to last page."),
	settle: require_vendor_zod.number$1().min(0).max(MAX_SECONDS * 1e3).optional().describe("Milliseconds for which a changing list must be quiet."),
	passEnv: names$1.optional().describe("More variables for started servers, as names or globs."),
	servers: require_vendor_zod.record(require_vendor_zod.string(), server).optional().describe("For that server, in every client."),
	rules: require_vendor_zod.array(rule).optional().describe("Severities for findings. The last match wins."),
	budget: budget.optional().describe("The most that one client may get from all its servers.")
}).meta({ title: "mcp-rollcall settings" });
/** The keys that are known at each top-level key, and at the top itself. */
const KNOWN_KEYS = {
	"": Object.keys(settingsSchema.shape),
	servers: Object.keys(server.shape),
	rules: Object.keys(rule.shape),
	budget: Object.keys(budget.shape)
};
// src/project/settings/file.ts
const LIKE_SETTINGS_FILE = /^\.?(mcp[-_.]?)?roll[-_]?call(rc|(rc|[-_.](config|settings))?(\.json)?\.(json[c5]?|ya?ml|toml|txt))$/i;
function nearest(key, known) {
	const distance = (other) => require_vendor_diff.diffChars(key.slice(0, 100), other, { ignoreCase: true }).filter(({ added, removed }) => added || removed).reduce((sum, { count }) => sum + count, 0);
	return known.toSorted((a, b) => distance(a) - distance(b))[0];
}
function requireKnownRules(document, rules, ruleIds) {
	for (const [i, { match }] of rules.entries()) {
		if (ruleIds.includes(match)) continue;
		throw new InputError(`${at(document.placeOf([
			"rules",
			i,
			"match"
		]))} has the unknown rule ${code(match)}. The nearest known one is ${code(nearest(match, ruleIds) ?? "")}.`);
	}
}
/** What a settings file says. Anything unknown in it is refused, since a typo would weaken a check. */
function settingsIn(document, ruleIds) {
	requireUniqueKeys(document);
	const value = document.value ?? {};
	const { data, error } = settingsSchema.safeParse(value);
	const [issue] = error?.issues ?? [];
	if (!issue) {
		requireKnownRules(document, data?.rules ?? [], ruleIds);
		return value;
	}
	const where = issue.path;
	if (issue.code !== "unrecognized_keys") {
		const problem = code(issue.message.replace(/^Invalid \w+: /, ""));
		const what = where.length > 0 ? `a wrong ${code(pathText(where))}` : "no settings";
		throw new InputError(`${at(document.placeOf(where))} has ${what}: ${problem}.`);
	}
	const [key = ""] = issue.keys;
	const known = nearest(key, KNOWN_KEYS[where[0] ?? ""] ?? []);
	throw new InputError(`${at(document.placeOf([...where, key]))} has the unknown key ${code(key)}. The nearest known key is ${code(known ?? "")}.`);
}
function readSettingsFile(root) {
	const text = readText(node_path.default.join(root, SETTINGS_FILE), SETTINGS_FILE, LIMITS.configBytes);
	return text === void 0 ? void 0 : parseJsonc(text, SETTINGS_FILE);
}
/** Files that were meant to be the settings, and are not read under that name. */
function misnamedSettings(root) {
	return namesOf(entriesIn(root)).filter((file) => file !== "mcp-rollcall.json" && LIKE_SETTINGS_FILE.test(file)).map((file) => ({
		id: "misnamed-settings",
		expected: [SETTINGS_FILE],
		place: { file }
	}));
}
/** The servers that the settings name, by themselves or in a rule, and that no config has. */
function unknownServers({ file, serverSettings, overrides }, servers) {
	const known = unique(namesOf(servers));
	const problemAt = (key, where) => ({
		id: "unknown-server",
		key,
		expected: known,
		place: file?.placeOf(where)
	});
	return [...[...serverSettings.keys()].filter((name) => !known.some((other) => other.normalize() === name)).map((name) => problemAt(name, ["servers", name])), ...overrides.flatMap(({ server }, index) => server === void 0 || known.some(globMatcher(server)) ? [] : problemAt(server, [
		"rules",
		index,
		"server"
	]))];
}
/** The servers that have a `start`, and no URL in any client. */
function unusedStarts({ file, serverSettings }, servers) {
	return [...groupBy(servers, ({ name }) => name)].filter(([name]) => serverSettings.get(name)?.start !== void 0).filter(([, entries]) => entries.every(({ transport }) => transport === "stdio")).map(([name]) => ({
		id: "unused-start",
		key: name,
		place: file?.placeOf([
			"servers",
			name,
			"start"
		])
	}));
}
/** Each setting under its own path. Servers and rules are taken apart, so that each edit is shown. */
function settingsByPath(value) {
	const all = entriesOf$2(value).flatMap(([key, own]) => key === "servers" ? entriesOf$2(own).flatMap(([name, fields]) => entriesOf$2(fields).map(([field, value]) => ({
		path: [
			key,
			name,
			field
		],
		value
	}))) : key === "rules" && isArray(own) ? own.map((value, i) => ({
		path: [key, i],
		value
	})) : [{
		path: [key],
		value: own
	}]);
	return new Map(all.map((setting) => [pathText(setting.path), setting]));
}
/** Whether the settings that apply to a server have the same values as in the base's text. */
function sameSettingsFor(server, baseText, head) {
	const applying = (value) => [...settingsByPath(value).values()].flatMap(({ path: [key, name, field], value: own }) => {
		const glob = dig(own, ["server"]);
		if (key === "rules") return !isString(glob) || globMatcher(glob)(server) ? [[key, own]] : [];
		if (key === "servers") return String(name).normalize() === server.normalize() ? [[field, own]] : [];
		return key === "$schema" || key === "budget" ? [] : [[key, own]];
	});
	const sorted = (value) => applying(value).map(canonical).sort();
	return sameJson(sorted(require_vendor_jsonc_parser.parse(baseText ?? "")), sorted(head?.value));
}
/** How a pull request edits the settings. There is at least one, even if only a comment differs. */
function settingsEdits(baseText, head) {
	const before = settingsByPath(require_vendor_jsonc_parser.parse(baseText ?? ""));
	const after = settingsByPath(head?.value);
	const edits = [...new Map([...before, ...after])].filter(([key]) => !sameJson(before.get(key)?.value, after.get(key)?.value)).map(([key, { path, value }]) => {
		const shown = path.includes("env") || path.includes("headers") ? withoutValues(value) : value;
		return {
			id: "setting",
			key,
			value: after.has(key) ? JSON.stringify(shown) : void 0,
			place: head?.placeOf(path)
		};
	});
	return edits.length > 0 ? edits : [{
		id: "setting",
		place: { file: SETTINGS_FILE }
	}];
}
function withoutValues(value) {
	return Object.fromEntries(entriesOf$2(value).map(([name]) => [name, "…"]));
}
// src/project/config/load.ts
function emptyConfig() {
	return {
		servers: [],
		sources: [],
		mentions: [],
		problems: [],
		notes: [],
		files: /* @__PURE__ */ new Map(),
		ruleFiles: []
	};
}
function passedVariables({ passEnv, io: { env } }) {
	const names = passEnv.flatMap((pattern) => isGlob(pattern) ? [...usableVariables(env).keys()].filter(globMatcher(pattern)) : [pattern]);
	return new Map(names.filter((name) => !belongsToRunner(name)).map((name) => [name, usableVariable(name, env)]));
}
/** A client that reads another client's file in place of its own has only that file's servers. */
async function applyShadowing(config, view, views, context) {
	const { id: client, title, seenOn, files } = view.profile;
	for (const layer of view.layers) {
		const { file } = layer.document;
		const other = files.find(({ path }) => path === file)?.unless;
		if (other === void 0 || context.read(other) === void 0) continue;
		const instead = emptyConfig();
		const layers = views.flatMap(({ layers }) => layers).filter(({ document }) => document.file === other).map(({ document, bom }) => ({
			...layer,
			document,
			bom
		}));
		await addView(instead, {
			...view,
			layers
		}, context);
		const reason = `${title} ${seenOn} reads ${code(other)} and not ${code(file)}, where both exist`;
		config.servers = config.servers.map((server) => {
			const { name, place, definition } = server;
			const winner = instead.servers.find((rival) => rival.name === name);
			if (place?.file !== file || winner?.definition === definition) return server;
			const found = {
				reader: client,
				value: file,
				expected: [other]
			};
			config.problems.push({
				id: "shadowed",
				...found,
				client,
				server: name,
				place
			});
			return winner ?? {
				...server,
				filter: () => ({
					basis: "shadowed",
					reason,
					place
				})
			};
		});
	}
}
/** A shared layer that overrides one client's server does not give that server to the others. */
function withoutStrayOverrides(servers, views) {
	const ownLayers = views.flatMap(({ layers }) => layers.filter(({ own }) => own));
	const namesIn = (layer) => namesOf(entriesOfLayer(layer, []).read).map((name) => `${layer.reader.id}\0${name}`);
	const own = new Set(ownLayers.flatMap(namesIn));
	const ownFiles = new Set(ownLayers.map(({ document }) => document.file));
	const isOwn = ({ client, name }) => own.has(`${client}\0${name}`);
	const overrides = new Set(namesOf(servers.filter(isOwn)));
	return servers.filter((server) => isOwn(server) || ownFiles.has(server.place?.file) || !overrides.has(server.name));
}
async function switchesOf(profile, sources) {
	return defined({
		disables: profile.offSwitch?.(sources),
		permissions: await profile.permissionsIn?.(sources)
	});
}
async function addView(config, view, context) {
	const { profile, layers } = view;
	const { chosen, problems } = combineLayers(profile, layers, config.notes);
	const sources = sourcesOf$1(context.settings, layers, (file) => {
		config.ruleFiles.push(file);
		return context.read(file);
	});
	const own = chosen.length > 0 ? await switchesOf(profile, sources) : {};
	const borrowed = /* @__PURE__ */ new Map();
	for (const layer of layers.filter(({ reader }) => reader !== profile)) {
		const alone = sourcesOf$1(context.settings, [layer], () => void 0);
		borrowed.set(layer, await switchesOf(layer.reader, alone));
	}
	for (const winner of chosen) {
		const switches = {
			...own,
			...borrowed.get(winner.entry.layer)
		};
		const { server, problems: more } = serverOf(winner, profile.id, switches, context);
		config.servers.push(server);
		config.mentions.push(...mentionsOf(winner.entry, profile.id));
		problems.push(...more);
	}
	config.problems.push(...problems.map((problem) => ({
		...problem,
		client: profile.id
	})));
	config.sources.push(...layers.flatMap(({ source }) => source ?? []));
}
/** Every client's servers, as that client would read them. Starts nothing. */
async function loadConfig(settings, source = diskReader(settings)) {
	const config = emptyConfig();
	const read = (file) => {
		if (!config.files.has(file)) config.files.set(file, source(file));
		return config.files.get(file);
	};
	const views = await findViews(settings, read, config.notes);
	const context = {
		settings,
		read,
		passed: passedVariables(settings)
	};
	for (const view of views) await addView(config, view, context);
	for (const name of settings.passEnv.filter((pattern) => belongsToRunner(pattern) && !pattern.includes("*"))) config.notes.push(`${code(name)} belongs to the runner, so ${code("pass-env")} does not pass it on.`);
	if (isExplicit(settings)) {
		config.onlyClients = views.map(({ profile }) => profile.id);
		config.servers = withoutStrayOverrides(config.servers, views);
	} else for (const view of views) await applyShadowing(config, view, views, context);
	config.problems.push(...misnamedSettings(settings.root));
	if (!settings.namesSource) config.problems.push(...unknownServers(settings, config.servers), ...unusedStarts(settings, config.servers));
	return config;
}
// src/project/base/git.ts
function commitOf(ref, { root, onlyAffected }) {
	const commit = git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
	if (commit === void 0 || !/^\w+$/.test(commit)) throw new InputError(`The git ref ${code(ref)} is unknown here. Correct it, or fetch it with ${code("git fetch")}.`);
	if (!onlyAffected) return commit;
	const fork = git(root, "merge-base", commit, "HEAD");
	if (fork !== void 0) return fork;
	throw new InputError(`${code(ref)} and ${code("HEAD")} have no common commit here. In a shallow clone, run ${code("git fetch --unshallow")}.`);
}
/** The files at the git ref of `--against`, in the place of a pull request's base branch. */
function baseAtRef(ref, settings) {
	const { root } = settings;
	const up = git(root, "rev-parse", "--show-cdup");
	if (up === void 0) throw new InputError(`${code("against")} needs git, and a project in a git repository.`);
	const top = node_path.default.resolve(root, up);
	const commit = commitOf(ref, settings);
	return {
		top,
		ref: () => commit,
		read: async (location) => {
			const file = relativeTo(top, location);
			const bytes = isOutside(file) ? void 0 : bytesAt(root, commit, file);
			return bytes && decodeLeniently(bytes);
		},
		explain: (error) => `${code(messageOf(error))}.`,
		secretsWithheld: false
	};
}
/**
* The servers of `HEAD`, which can show that a server with a new name is the same one. Undefined if
* no recorded server has left the config, or if `HEAD` cannot be read.
*/
async function committedServers({ settings, inventory, config }) {
	const names = new Set(config.servers.map(({ name }) => name));
	if (names.size === 0 || inventory.entries.every(({ name }) => names.has(name))) return;
	const folder = git(settings.root, "rev-parse", "--show-prefix");
	if (folder === void 0) return;
	const read = (file) => {
		const fromTop = node_path.default.posix.join(folder, file);
		if (config.files.get(file) === void 0 || isOutside(fromTop)) return;
		const bytes = bytesAt(settings.root, "HEAD", fromTop);
		return bytes && decodeLeniently(bytes);
	};
	return (await loadConfig(settings, read).catch(() => void 0))?.servers;
}
// src/project/config/unread.ts
const WALKED_FOLDERS = 200;
const MAX_FILES$1 = 1e3;
const MAX_BYTES = 1048576;
const MAX_NOTES = 10;
const NOT_IN_USE = /^[._]*(git|cache|node_modules|vendor(ed)?|third[_-]?party|dist|build|target|venv|archived?|backups?|(.*[_-])?(docs?|documentation|tests?|e2e|fixtures?|testdata|snapshots?|mocks?|examples?|samples?|demos?|templates?))_*$/i;
const SAMPLE_NAME = /(^|[._-])(example|sample|template|schema|test|fixture|lock)s?[._-]/i;
const SAMPLE_TEXT = /path[/\\_]+to[/\\_]/i;
const CONFIG_FILES$1 = PROFILES.flatMap(({ files }) => files.map((file) => file.path));
const FORMATS = [
	"*.json",
	"*.jsonc",
	"*.yaml",
	"*.yml",
	"*.toml",
	"*agents/*.md"
];
const FORMAT = /\.(jsonc?|ya?ml|toml)$|(^|\/)agents\/.*\.md$/;
const USUAL_PLACE = /^[^/]*$|(^|\/)(\.[^/]+\/([^/]+\/){0,2}|agents\/|[^/]*(mcp|plugin|extension|opencode|kilo|gptme))[^/]*$/i;
const YAML_SERVERS = /^([ -]*)[\w."']*mcp[-_]?servers["']?:(.*(?:\n(?:\1[ -].*)?$)*)/gim;
const TOML_SERVERS = /^(\[+|)mcp[_.]servers\b(.*(?:\n(?!\[).*)*)/gm;
const TARGET = /(?<![\w#-]|# )(command|url|httpUrl)["']?\s*[:=]/;
/** The files that may hold servers. A large project is not walked, since git has a list. */
function candidatesIn(root) {
	const folders = [...walk(root, {
		skip: [NOT_IN_USE],
		maxFolders: WALKED_FOLDERS
	})];
	const nearest = folders.flatMap(({ folder, names }) => names.filter((name) => /\.(jsonc?|ya?ml|toml|md)$/.test(name)).map((name) => folder + name));
	const tracked = ((folders.length < WALKED_FOLDERS ? "" : git(root, "ls-files", "-z", ...FORMATS)) ?? "").split("\0");
	return {
		files: unique([...nearest, ...tracked].filter((file) => USUAL_PLACE.test(file) && FORMAT.test(file))).filter((file) => !SAMPLE_NAME.test(node_path.default.posix.basename(file))).filter((file) => !foldersOf(file).some((folder) => NOT_IN_USE.test(node_path.default.basename(folder)))).slice(0, MAX_FILES$1),
		tracked
	};
}
/** `a` and `a/b`, for `a/b/c.json`. */
function foldersOf(file) {
	return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}
function hasServers(file, text) {
	if (/\.jsonc?$/.test(file)) {
		const isNamed = /mcp/i.test(file) || ownerOf(file) !== void 0;
		if (!isNamed && !/mcp|context_servers/i.test(text)) return false;
		const value = leadingJson(text);
		const maps = shapeOf$1(value).maps.filter((map) => isNamed || /mcp|context/i.test(map.join()));
		return serverMapsIn(value).length > 0 || maps.some((map) => entriesOf$2(dig(value, map)).some(([, entry]) => hasTarget(entry))) || file.endsWith("server.json") && registryServer(value, {}) !== void 0;
	}
	const settings = file.endsWith(".md") ? frontMatterIn(text) : text;
	return [...settings.matchAll(file.endsWith(".toml") ? TOML_SERVERS : YAML_SERVERS)].some(({ 2: block = "" }) => TARGET.test(block)) || serverMapsIn(inlineConfigsIn(settings.replace(/^\s*#.*/gm, ""))).length > 0;
}
function noteOn(file) {
	for (const { title, files } of PROFILES) {
		const home = files.find(({ mistakenFor }) => mistakenFor?.includes(file));
		if (home) return `${title} reads no servers from ${at({ file })}. Move them to ${code(home.path)}.`;
	}
	const own = CONFIG_FILES$1.find((config) => file.endsWith(`/${config}`));
	const folder = own && file.slice(0, -own.length - 1);
	if (folder && !node_path.default.basename(folder).startsWith(".")) return `${at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${code("init")} in ${code(folder)}.`;
	return `${at({ file })} has servers, and is not read. To check them, run ${code("update")} and then ${code("check")} with ${code(`--config ${file}`)} and an ${code("--inventory")} of their own.`;
}
function unreadNotes({ root, namesSource, configs }, config) {
	if (namesSource || configs.length > 0) return [];
	const read = /* @__PURE__ */ new Set([...CONFIG_FILES$1, ...config.servers.flatMap(({ place, hides }) => [place ?? [], hides?.all ?? []].flat()).map(({ file }) => file)]);
	const isCheckedApart = (folder) => [DEFAULT_INVENTORY, ".git"].some((marker) => (0, node_fs.existsSync)(node_path.default.join(root, folder, marker)));
	const { files, tracked } = candidatesIn(root);
	const found = files.filter((file) => {
		if (read.has(file)) return false;
		const text = textOrEmpty(node_path.default.join(root, file), MAX_BYTES).replace(/\r\n?/g, "\n");
		return hasServers(file, text) && !SAMPLE_TEXT.test(text) && !foldersOf(file).some(isCheckedApart);
	});
	const ignored = ignoredFiles(root, found.filter((file) => !tracked.includes(file)));
	const unread = found.filter((file) => !ignored.has(file)).sort();
	const rest = unread.slice(MAX_NOTES);
	const more = `Servers are not read from ${plural(rest.length, "more file")}: ${codeList(rest)}.`;
	return [...unread.slice(0, MAX_NOTES).map(noteOn), ...rest.length > 0 ? [more] : []];
}
// src/project/references/headless.ts
const WORKFLOWS = ".github/workflows/*.{yml,yaml}";
const blank = ({ length }) => " ".repeat(length);
/** Without comments, and with a command's continued lines joined. Every word keeps its offset. */
function textOf(root, file) {
	return projectText(root, file).replace(/("[^"\n]*")|(?:^|[ \t])#.*/gm, (text, quoted) => quoted ?? blank(text)).replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, blank);
}
/** Each job's own text, and `all` that applies to it. Most runs need no YAML parser. */
function jobsIn(workflow) {
	const [block, indent] = /^jobs:\s*\n( +)[^]*?(?=^\S|(?![^]))/m.exec(workflow) ?? [];
	if (!block) return [{
		own: workflow,
		all: workflow
	}];
	const shared = workflow.replace(block, "");
	return block.split(new RegExp(`^(?=${indent}\\S)`, "m")).map((own) => ({
		own,
		all: `${shared}\n${own}`
	}));
}
/** The jobs that check out the project and run a client there, which will not have its servers. */
function untrustedRuns(root, servers) {
	return PROFILES.flatMap(({ id: client, trust }) => {
		const own = servers.filter(({ place, launch }) => place && trust?.files.includes(place.file) && isStartable(launch));
		if (!trust || own.length === 0) return [];
		const expected = unique(namesOf(own));
		return filesAt(root, WORKFLOWS).flatMap((file) => {
			const text = textOf(root, file);
			return jobsIn(text).flatMap((job) => {
				const run = trust.runs.exec(job.own.replace(/^[ -]*name:.*/gm, blank));
				if (!run || !/checkout|\bclone\b/.test(job.own) || trust.grantedBy.test(job.all)) return [];
				const line = lineFinder(projectText(root, file))(text.indexOf(job.own) + run.index);
				return [{
					id: "untrusted-folder",
					reader: client,
					client,
					expected,
					place: {
						file,
						line
					}
				}];
			});
		});
	});
}
/** Only a slow server makes the wait matter, so no file is read before the first call. */
function waitsIn(root) {
	let allJobs;
	return (client, server) => {
		const { headless } = profileOf(client);
		if (!headless) return;
		const { seconds, runs, waitIn, settingsFile } = headless;
		allJobs ??= filesAt(root, WORKFLOWS).flatMap((file) => jobsIn(textOf(root, file)).map(({ all }) => all));
		const [settings = ""] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
		const usual = waitIn(settings, server) ?? seconds * 1e3;
		const waits = allJobs.filter((job) => runs.test(job)).map((job) => waitIn(job, server) ?? usual);
		return {
			ms: waits.length > 0 ? Math.min(...waits) : usual,
			isInWorkflow: waits.length > 0
		};
	};
}
// src/project/references/read/hooks.ts
const [HOOKS, TOOL_EVENT] = TOOL_HOOKS;
const CODE_KEY = /^(command|args|prompt)$/;
const FULL_NAME = /(?<![\w-])mcp_[\w-]+/g;
const NOT_CODE = /\.(mdx?|jsonc?|toml|ya?ml)$/i;
const MAX_FILES = 20;
/** The project's files that some code names, also behind a variable such as `$CLAUDE_PROJECT_DIR`. */
function filesNamedIn(code, root, folder = ".") {
	return unique(unique([/[^\s"'`;|&<>()=,]+/g, /(?<=["'])[^"'\n]+(?=["'])/g].flatMap((pattern) => code.match(pattern) ?? []).filter((word) => /[./]/.test(word)).flatMap((word) => [word, word.replace(/^[^/]*\//, "")])).flatMap((name) => unique([name, node_path.default.join(folder, name)]).flatMap((file) => resolveInside(root, file) ?? [])));
}
/** The text of the scripts, and of what they name in turn: a library, or a list of tools. */
function textsFrom(scripts, root) {
	const texts = new Map(scripts.map((file) => [file, projectText(root, file)]));
	for (const [file, text] of texts) {
		if (NOT_CODE.test(file)) continue;
		for (const next of filesNamedIn(text, root, node_path.default.dirname(file))) if (texts.size < MAX_FILES && !texts.has(next)) texts.set(next, projectText(root, next));
	}
	return [...texts.values()];
}
function namesIn$2(code, clients, placeOf) {
	return spotsOf(code, FULL_NAME).map((spot) => ({
		text: spot.word.replace(/(?<=[_-])$/, "*"),
		role: "hook",
		clients,
		place: placeOf(spot),
		doubtful: true,
		isCode: true
	}));
}
/** Each hook on tools as a whole, and the full names in its code. */
function hooksIn(tree, contents, root) {
	const matchers = contents.lists?.find(({ at }) => at[0] === HOOKS && at.at(-1) === "matcher");
	if (!matchers) return [];
	const clients = matchers.clients ?? contents.clients ?? [];
	const entries = childrenOf(tree, [HOOKS]).filter((event) => TOOL_EVENT.test(keyOf$3(event))).flatMap((event) => childrenOf(tree, event));
	const read = /* @__PURE__ */ new Set();
	const inScript = (file) => {
		if (read.has(file) || NOT_CODE.test(file)) return [];
		read.add(file);
		const text = projectText(root, file);
		const lineAt = lineFinder(text);
		return namesIn$2(text, clients, ({ from }) => ({
			file,
			line: lineAt(from)
		}));
	};
	return entries.flatMap((entry) => {
		const commands = itemsIn(tree, [{ at: [...entry, CODE_KEY] }, { at: [
			...entry,
			HOOKS,
			"*",
			CODE_KEY
		] }]);
		const [first] = commands;
		if (!first) return [];
		const scripts = unique(commands.flatMap(({ text }) => filesNamedIn(text, root)));
		const matcher = stringAt(tree, [...entry, "matcher"]) || "*";
		let code;
		const hook = {
			text: matcher,
			syntax: matcher === "*" ? void 0 : matchers.syntax,
			role: "hook",
			clients,
			place: first.place(),
			readCode: () => code ??= [...commands.map(({ text }) => text), ...textsFrom(scripts, root)].join("\n")
		};
		return [
			...commands.flatMap(({ text, place }) => namesIn$2(text, clients, place)),
			...scripts.flatMap(inScript),
			hook
		];
	});
}
// src/project/references/read/names.ts
function withOwnServers(references, ownServers) {
	return references.map((reference) => ({
		...reference,
		ownServers
	}));
}
/** The MCP tools' names in one rule, or in a string of `several`. */
function namesIn$1(text, client, { role, several, anySpelling }) {
	const { namesIn: ownSyntax, mcpName } = notationOf(client);
	const names = ownSyntax?.(text) ?? (several ? wordsIn(text) : [{
		word: withoutArguments(text),
		from: 0
	}].filter(isNameOrGlob));
	const isOpen = (word) => isGuard({ role }) && /^\w*\*./.test(word);
	const isOthers = (word) => anySpelling === true && /^mcp[_:]/.test(word);
	return names.filter(({ word }) => (mcpName?.test(word) ?? true) || isOpen(word) || isOthers(word));
}
function namesOfItem({ text, role, server, syntax, inKeys, isServer, isLone }, client) {
	if (isServer) return [{
		word: "*",
		from: 0
	}];
	if (syntax || inKeys && server !== void 0) return [{
		word: text,
		from: 0
	}];
	if (server !== void 0) return [{
		word: withoutArguments(text),
		from: 0
	}].filter(isNameOrGlob);
	return namesIn$1(text, client, {
		role,
		several: isLone,
		anySpelling: true
	}).filter(({ word }) => !inKeys || word === text);
}
function referencesIn(tree, { lists = [], clients = [] }) {
	return itemsIn(tree, lists).flatMap((item) => {
		const { role, allows, syntax, isServer, text, instead, path = [] } = item;
		const unreadKey = instead === void 0 ? void 0 : {
			key: pathText(path),
			instead
		};
		const scope = {
			role,
			allows,
			server: isServer ? text : item.server,
			syntax,
			clients: item.clients ?? clients
		};
		return namesOfItem(item, scope.clients[0] ?? "").map((spot) => ({
			...scope,
			text: spot.word,
			unreadKey,
			hasArguments: text[spot.from + spot.word.length] === "(",
			place: item.place(item.inKeys ? void 0 : spot)
		}));
	});
}
// src/project/references/read/prose.ts
const IN_PROSE = groupBy(PROFILES.map(({ id }) => notationOf(id)), ({ inProse }) => inProse?.source);
const BARE_NAME = /(?<=`)[\w.-]+(?=(\([^`\n]{0,200}\))?`)/g;
const GOES_ON = /^([<{[$%…\\]|\.\.\.|\.\w)/;
/** The name at an offset as a name or glob, or nothing where it is only the start of one. */
function completed(text, word, from) {
	const after = text.slice(from + word.length, from + word.length + 3);
	const isOpen = /[_-]$/.test(word);
	const closesEmphasis = !isOpen && (text[from - 1] === "*" || /^\.?\*\*/.test(after));
	if (/^[.\\]?\*/.test(after) && !closesEmphasis) return `${word}*`;
	return isOpen || GOES_ON.test(after) ? void 0 : word;
}
const BROKEN_REST = /^(?:(?:\s{1,80}-\s{1,80}|-[ \t]*\r?\n[ \t]*|\r?\n[ \t]*-)\w+(?:-\w+)*)+/;
const MAX_BROKEN_LENGTH = 400;
/** The name at a spot, with the longer names that it may be the start of. */
function nameAt(text, { word, from }) {
	const name = completed(text, word, from);
	const start = word.replace(/-$/, "");
	const after = text.slice(from + start.length, from + start.length + MAX_BROKEN_LENGTH);
	const [rest] = BROKEN_REST.exec(after) ?? [];
	if (rest === void 0) return name === void 0 ? void 0 : { text: name };
	const parts = [start, ...rest.match(/\w+/g) ?? []];
	const readings = parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
	return {
		text: name === void 0 || /^[(;]/.test(after.slice(rest.length)) ? parts.join("-") : name,
		readings
	};
}
/** The tool names in running text that is written for `clients`, or for any if that is empty. */
function proseIn(text, clients, placeOf) {
	const referenceAt = (spot, fields) => ({
		text: spot.word,
		role: "prose",
		place: placeOf(spot),
		clients,
		audience: clients,
		...fields
	});
	const prefixed = [...IN_PROSE.values()].flatMap((notations) => {
		const [{ inProse, isAmbiguous }] = notations;
		const all = notations.map(({ client }) => client);
		const own = all.filter((client) => clients.includes(client));
		const readers = own.length > 0 ? { clients: own } : {
			clients: all,
			doubtful: isAmbiguous
		};
		return (inProse ? spotsOf(text, inProse) : []).flatMap((spot) => {
			const name = nameAt(text, spot);
			return name ? referenceAt(spot, {
				...name,
				...readers
			}) : [];
		});
	});
	const { inCodeSpan, builtIn } = notationOf(clients[0] ?? "");
	const spans = inCodeSpan ? spotsOf(text, inCodeSpan) : [];
	const bare = spotsOf(text, BARE_NAME).filter(({ word }) => !builtIn?.includes(word));
	return [
		...prefixed,
		...spans.map((spot) => referenceAt(spot, { doubtful: true })),
		...bare.map((spot) => referenceAt(spot, {
			clients: [],
			doubtful: true
		}))
	];
}
// src/project/references/read/files.ts
const NO_ORDER = /\b(no|not|never|cannot|without|avoid|instead|delegate|parent|caller)\b|n['’]t\b/i;
const SETTING_KEYS = new Set(PROFILES.flatMap(({ references = [] }) => references).filter(({ format }) => format === "agent").flatMap(({ lists = [], refineKeys = [] }) => [...lists.map(({ at }) => at[0]), ...refineKeys]).concat(SERVER_KEYS).map((key) => String(key).toLowerCase()));
/** The servers that the front matter defines. A mere name in a list is one of the project's. */
function serversDefinedIn(tree) {
	return SERVER_KEYS.flatMap((key) => isArray(dig(tree.value, [key])) ? childrenOf(tree, [key]) : [[key]]).flatMap((map) => childrenOf(tree, map).map(keyOf$3).concat(stringAt(tree, [...map, "name"]) ?? []));
}
/** Gives the agent's list of tools to each name that its text tells it to use. */
function withToolList(prose, tree, key, text) {
	const items = itemsIn(tree, [{ at: [key] }]);
	if (items.length === 0) return prose;
	const toolList = items.flatMap((item) => wordsIn(item.text)).map(({ word }) => word);
	const lines = text.split("\n");
	return prose.map((reference) => NO_ORDER.test(lines[(reference.place.line ?? 1) - 1] ?? "") ? reference : {
		...reference,
		toolList
	});
}
/** Reads one kind of a client's files, as its profile describes it. */
function readerOf(kind) {
	const { format, sign = /\S/, clients = [], refine, hasProse, inPlugin, toolsKey } = kind;
	const mayHook = (text) => text.includes("hooks") && (kind.lists ?? []).some(({ role }) => role === "hook");
	return async ({ root, file, text }) => {
		const proseOf = (part) => {
			const lineAt = lineFinder(part);
			return proseIn(part, clients, ({ from }) => ({
				file,
				line: lineAt(from)
			}));
		};
		const inSettings = (tree, prose, defined = []) => {
			const contents = {
				...kind,
				...refine?.(tree)
			};
			const ownServers = [...defined, ...contents.ownServers ?? []];
			const found = [
				...referencesIn(tree, contents),
				...hooksIn(tree, contents, root),
				...prose
			];
			return withOwnServers(inPlugin ? found.map((reference) => ({
				...reference,
				inPlugin
			})) : found, ownServers);
		};
		if (format === "prose") return proseOf(text);
		if (format === "settings") {
			if (!sign.test(text)) {
				const tree = mayHook(text) && await parseDocument(text, file).catch(() => void 0);
				return tree ? inSettings(tree, []) : [];
			}
			return inSettings(await parseDocument(text, file), hasProse ? proseOf(text) : []);
		}
		const { settings, rest } = splitFrontMatter(text, SETTING_KEYS);
		const prose = proseOf(rest);
		const mayOrder = toolsKey !== void 0 && prose.some(({ doubtful }) => !doubtful);
		if (!sign.test(settings) && !mayHook(settings) && !mayOrder) return prose;
		const tree = (await Promise.resolve().then(() => require("./project-references-read-yaml.cjs"))).parseYaml(settings, file);
		return inSettings(tree, mayOrder ? withToolList(prose, tree, toolsKey, text) : prose, serversDefinedIn(tree));
	};
}
// src/project/references/read/embedded.ts
/** A workflow's string, with each `${{ }}` blotted out to the same length. */
function literalAt(tree, path) {
	return (stringAt(tree, path) ?? "").replace(/\$\{\{.{0,2000}?\}\}/gs, (expression) => "$".repeat(expression.length));
}
/** JSON that stands inside the string at a path, or undefined if that text is something else. */
function embeddedJson(outer, path, { word, from }) {
	const text = word.replace(/[:[,]\s*\$+(?=\s*[,\]}])/g, (blot) => blot.replaceAll("$", "1"));
	const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
	try {
		const inner = parseJsonc(text, "");
		if (!isObject(inner.value)) return;
		return {
			value: inner.value,
			placeOf(innerPath, spot) {
				const lineStart = lineStarts[(inner.placeOf(innerPath).line ?? 1) - 1] ?? 0;
				return outer.placeOf(path, spot && {
					word: spot.word,
					from: from + lineStart
				});
			}
		};
	} catch {
		return;
	}
}
// src/project/references/read/step-servers.ts
const CONFIG_FILES = PROFILES.flatMap(({ workflow }) => workflow?.configFile?.source ?? []);
const WRITES_CONFIG = new RegExp(String.raw`(?:>|\btee |\b(?:cp|mv) \S+ )\s*\S{0,200}(?:${CONFIG_FILES.join("|")})`);
/** The servers of a config that a step is given, as JSON or as a file. */
function serversInConfig(root, tree, path, config) {
	const name = config.word.trim().replace(/^@/, "");
	if (/^(\.\/|\$+\/)?\.mcp\.json$/.test(name)) return [];
	const file = resolveInside(root, name);
	const servers = dig(file ? tryJson(readProjectFile(root, file)) : embeddedJson(tree, path, config)?.value, ["mcpServers"]);
	return servers === void 0 ? ["*"] : entriesOf$2(servers).map(([server]) => server);
}
/** The servers that a step's script sets up for the steps after it. */
function serversSetUp(tree, step) {
	const script = literalAt(tree, [...step, "run"]).replaceAll("\\\n", " ");
	if (WRITES_CONFIG.test(script)) return ["*"];
	return Array.from(script.matchAll(/\bmcp add\S*(.*)/g)).flatMap(([, words = ""]) => words.match(/[^\s"']+/g) ?? []);
}
// src/project/references/read/workflow.ts
const USES = PROFILES.flatMap(({ id, workflow }) => workflow ? [{
	id,
	...workflow
}] : []);
const TOKEN = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;
/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
function flagsAt(tree, path, { isScript = false } = {}) {
	const values = [];
	let flag;
	for (const { 0: token, index } of literalAt(tree, path).matchAll(TOKEN)) {
		if (token.startsWith("#") || token === "\\\n" || token === "\n" && !isScript) continue;
		const [opening = "", name] = /^(-[\w-]+)=?|^[\n;|&<>]/.exec(token) ?? [];
		if (opening) flag = name;
		const value = token.slice(opening.length);
		if (flag === void 0 || value === "") continue;
		const word = value.replace(/^(["'])(.*)\1$/s, "$2");
		values.push({
			flag,
			word,
			from: index + opening.length,
			path
		});
	}
	return values;
}
function optionsOf(tree, step) {
	return [...childrenOf(tree, [...step, "with"]).flatMap((path) => keyOf$3(path).endsWith("args") ? flagsAt(tree, path) : [{
		flag: keyOf$3(path),
		word: literalAt(tree, path),
		from: 0,
		path
	}]), ...flagsAt(tree, [...step, "run"], { isScript: true })].filter(({ word }) => word !== "");
}
/** The servers that inline settings define, and do not merely filter. */
function definedIn(json) {
	return entriesOf$2(dig(json.value, ["mcpServers"])).flatMap(([name, entry]) => isServer(entry) ? [name] : []);
}
function inOption(tree, { flag, word: value, from: start, path }) {
	const placeOf = ({ word, from }) => tree.placeOf(path, {
		word,
		from: start + from
	});
	if (USES.some(({ prompt }) => prompt?.test(flag))) return proseIn(value, [], placeOf);
	return USES.flatMap(({ id, allow, deny }) => {
		const notation = flagNotationOf(id);
		const role = deny?.test(flag) ? "deny" : allow?.test(flag) && "allow";
		if (!role) return [];
		const list = value.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length));
		return namesIn$1(list, notation, {
			role,
			several: true
		}).map((spot) => ({
			text: spot.word,
			clients: [notation],
			role,
			hasArguments: list[spot.from + spot.word.length] === "(",
			isOfAnyClient: true,
			place: placeOf(spot)
		}));
	});
}
function inStep(root, tree, step, setUp) {
	const options = optionsOf(tree, step);
	const jsons = options.filter(({ flag }) => /^(--)?settings$/.test(flag)).flatMap((option) => embeddedJson(tree, option.path, option) ?? []);
	const inSettings = (json) => USES.map(({ id, settings }) => ({
		lists: settings,
		clients: [id]
	})).flatMap((contents) => [...referencesIn(json, contents), ...hooksIn(json, contents, root)]).map((reference) => ({
		...reference,
		isOfAnyClient: true
	}));
	const action = stringAt(tree, [...step, "uses"]);
	return withOwnServers([...options.flatMap((option) => inOption(tree, option)), ...jsons.flatMap(inSettings)], [
		...setUp,
		...action === void 0 ? [] : USES.flatMap((use) => use.actionServers?.(action) ?? []),
		...jsons.flatMap(definedIn),
		...options.filter(({ flag }) => USES.some(({ config }) => config?.test(flag))).flatMap((option) => serversInConfig(root, tree, option.path, option))
	]);
}
/** A workflow or a composite action. */
const workflow = async ({ root, file, text }) => {
	if (!USES.some(({ sign }) => sign.test(text))) return [];
	const tree = (await Promise.resolve().then(() => require("./project-references-read-yaml.cjs"))).parseYaml(text, file);
	return [...childrenOf(tree, ["jobs"]), ["runs"]].flatMap((job) => {
		const steps = [job, ...childrenOf(tree, [...job, "steps"])];
		const setUp = steps.flatMap((step) => serversSetUp(tree, step));
		return steps.flatMap((step) => inStep(root, tree, step, setUp));
	});
};
// src/project/references/sources.ts
const NOT_SOURCE = /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;
const INSTRUCTIONS = [{
	name: "AGENTS.md",
	read: readerOf({ format: "prose" })
}, ...PROFILES.flatMap(({ id, instructions }) => instructions ? {
	...instructions,
	read: readerOf({
		format: "prose",
		clients: [id]
	})
} : [])];
const LOCATIONS = [
	...PROFILES.flatMap(({ id, references = [] }) => references.map((kind) => ({
		clients: [id],
		...kind
	}))).sort((a, b) => Number(a.format === "prose") - Number(b.format === "prose") || b.clients.length - a.clients.length).map((kind) => ({
		...kind,
		read: readerOf(kind)
	})),
	{
		path: ".github/workflows/*.{yml,yaml}",
		read: workflow
	},
	{
		path: ".github/actions/*/*/action.{yml,yaml}",
		read: workflow
	},
	{
		path: ".gitea/workflows/*.{yml,yaml}",
		read: workflow
	}
];
/** The folders on the way to each file of instructions that git has or would add. */
function foldersByGit(root) {
	const listed = git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard", ...INSTRUCTIONS.map(({ name }) => `*/${name}`));
	return new Set((listed ?? "").split("\0").flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index + 1))));
}
/** The files of instructions, in any folder. A tree that is too large to walk is left to git. */
function instructionsIn(root) {
	const scope = {
		skip: [SET_ASIDE, NOT_SOURCE],
		projectMarkers: [".git", ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)]
	};
	let isCutShort = false;
	const onLimit = () => void (isCutShort = true);
	const maxFolders = (0, node_fs.existsSync)(node_path.default.join(root, ".git")) ? 1e3 : 5e3;
	const nearest = [...walk(root, {
		...scope,
		maxFolders,
		maxEntries: 1e5,
		onLimit
	})];
	const further = isCutShort ? walk(root, {
		...scope,
		only: foldersByGit(root)
	}) : [];
	return [...nearest, ...further].flatMap(({ folder, names }) => INSTRUCTIONS.filter(({ name }) => names.includes(name)).map((kind) => ({
		...kind,
		file: folder + kind.name
	})));
}
const CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]*`/gm;
const IMPORT = /(?<=(?:^|[\s(*])@)[\w./-]*\w/g;
const TEXT_FILE = /^(\.(mdx?|markdown|txt))?$/i;
/** The text files that a file of instructions brings in with `@path`, and those that they do. */
function importedBy(root, first) {
	const files = new Set([resolveInside(root, first) ?? []].flat());
	for (const file of files) for (const [name] of projectText(root, file).replace(CODE, "").matchAll(IMPORT)) {
		const target = resolveInside(root, node_path.default.resolve(root, node_path.default.dirname(file), name));
		if (target !== void 0 && TEXT_FILE.test(node_path.default.extname(name))) files.add(target);
	}
	return [...files].slice(1);
}
/** The paths that clients load, each with its reader. Some may not exist. */
function sourcesOf(root) {
	const top = new Set(namesOf(entriesIn(root)));
	const located = LOCATIONS.filter(({ path, onlyWith }) => top.has(path.replace(/\/.*/, "")) && (!onlyWith || top.has(onlyWith))).flatMap((kind) => filesAt(root, kind.path).map((file) => ({
		...kind,
		file
	})));
	const sources = [...instructionsIn(root), ...located];
	const imported = sources.filter(({ imports }) => imports).flatMap(({ file, read }) => importedBy(root, file).map((target) => ({
		file: target,
		read
	})));
	return [...sources, ...imported];
}
// src/project/references/scan.ts
const NO_REFERENCES = {
	found: [],
	unshared: [],
	problems: [],
	readers: /* @__PURE__ */ new Map()
};
/** A file that cannot be parsed may guard any name in it, as a hook's script may. */
function possibleGuard(root, place) {
	return {
		text: "*",
		role: "hook",
		clients: PROFILES.map(({ id }) => id),
		place,
		readCode: () => projectText(root, place.file)
	};
}
/** Every spot where the project's agent files may name an MCP tool. `edited` has the texts that are not written yet. It never throws. */
async function scanReferences(root, edited) {
	const lists = [];
	const problems = [];
	const readers = /* @__PURE__ */ new Map();
	for (const source of sourcesOf(root)) {
		const file = resolveInside(root, source.file);
		if (file === void 0 || readers.has(file)) continue;
		readers.set(file, source.read);
		try {
			const unsaved = edited?.(file);
			const text = unsaved === void 0 ? readProjectFile(root, file) : withLineFeeds(unsaved);
			lists.push(await source.read({
				root,
				file,
				text
			}));
		} catch (error) {
			const value = error instanceof InputError ? error.message : `${code(messageOf(error))}.`;
			problems.push({
				id: "unreadable",
				value,
				place: { file }
			});
		}
	}
	const found = lists.flat();
	const ignored = ignoredFiles(root, unique([...found, ...problems].map(({ place }) => place.file)));
	const isShared = ({ place }) => !ignored.has(place.file);
	return {
		found: found.filter(isShared),
		unshared: [...found.filter((reference) => !isShared(reference)), ...problems.map(({ place }) => possibleGuard(root, place))],
		problems: problems.filter(isShared),
		waits: waitsIn(root),
		readers
	};
}
// src/sanitize/words.ts
const PLACEHOLDER_WORD = /^(my|api|access|auth|token|secret|passw(or)?d|key|your|test|example|dummy|placeholder)*(token|secret|passw(or)?d|key|your|test(ing)?|example|dummy|placeholder)s?$/i;
/** Whether a value says what it is, as `your-api-key` and `testToken1` do and `hockey` does not. */
function describesItself(value) {
	return value.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => PLACEHOLDER_WORD.test(word));
}
function isPronounceable(letters) {
	return letters.length <= 4 || letters.length <= 15 && !/[^aeiouy]{5}/i.test(letters);
}
/** A word or a short number, also in camel case or with a number in it: `getUser`, `neo4j`. */
function isWord(part) {
	if (/^(\d{0,7}|20\d{6}|[a-z\d]{1,4})$/.test(part)) return true;
	const pieces = part.split(/\d{1,4}/);
	return pieces.length <= 2 && pieces.every((piece) => /^([A-Z]*|[A-Z]?[a-z]*|[A-Z]?[a-z]{2,}([A-Z][a-z]{2,})+)$/.test(piece) && piece.split(/(?=[A-Z][a-z])/).every(isPronounceable));
}
/** A name, setting or weak password, such as `eu-west-2`, `api_key` or `hunter2`. */
function isMadeOfWords(value) {
	const parts = value.split(/[-_.,/:@~ ]/);
	return parts.filter((part) => part.length >= 4 && /\d/.test(part)).length <= 2 && parts.every(isWord);
}
/** A short word or number, or the name of a stage. It is far more often text than a password. */
function isCommonWord(value) {
	return /^([a-z]{0,7}|\d{0,5}|(production|development|database|localhost))$/i.test(value) && isWord(value);
}
function isPath(value) {
	return /^([~.]{0,2}[\\/]|[A-Za-z]:[\\/])/.test(value);
}
/** A path, a file's name, a host or an email address. */
function isLocation(value) {
	return isPath(value) || /^[\w.@/-]+\.[a-z]{1,8}(:\d+)?$/.test(value);
}
function looksRandom(value) {
	if (value.length < 10 || /\s/.test(value) || isLocation(value)) return false;
	if (/^[a-z@][\w./-]*(@|==)[\w.^~-]+$|^[a-z@][a-z\d.-]*\/[a-z\d_./:@-]+$/.test(value)) return false;
	if (isMadeOfWords(value)) return false;
	return /\d/.test(value) && /[A-Za-z]/.test(value) || /^[A-Za-z]{20,}$/.test(value);
}
// src/sanitize/secrets.ts
const MIN_SECRET_LENGTH = 4;
/** How many values may be nested in each other. */
const MAX_DEPTH = 12;
const STAND_INS = new Set(`true false null none undefined test dummy token secret password api_key postgres mysql redis root admin
   user guest default example local browser oauth basic bearer string number integer boolean object array`.split(/\s+/));
/** A variable that its client left as it is, or a value that is masked already. */
const UNEXPANDED = /^(\$\{[\w:.-]+\}|\{(\w+:[\w.-]+|[A-Z_]+|[a-z_]+)\}|\*+)$/;
const URL_PARTS = /^[a-z][\w+.:-]{0,40}:\/\/([^/?#;\s]*)([^?#;\s]*)(\S*)$/i;
const URL_USER = /^(?!https?:\/\/[^:/]*:\d+\/)[a-z][\w+.:-]{0,40}:\/\/([^:/\s]*):(.+)@[^@]*$/i;
const BARE_USER = /^(?:jdbc:\w+:\w+:)?([\w.-]+)[:/](.+)@(?:\w+\(|\/|[\w.-]+[:/]|[\w-]+\.[\w.-]+$)/;
const CONNECTION_FIELD = /(^|[;\s])(host|server|data source|\w*endpoint|dbname|database|dsn)\s?=/i;
const RELATIVE_KEY_FILE = /^[\w.\\/-]+\.(json|ya?ml|pem|p8|p12|pfx)$|^[\w.-]+[\\/][\w.\\/-]+\.(key|txt)$/;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** A value with its name, as in `a=b`, `"a": "b"` or `--a b`; or else a single word. */
const FIELD = new RegExp(String.raw`(?:(?<name>-{0,2}[A-Za-z_][\w.-]{0,80})\\?["']?[ \t]{0,8}(?:=(?!=)|:(?!//))[ \t]{0,8}|(?<flag>--[\w-]{1,80}|bearer)(?:["'],\s{0,40}|[ \t]{1,8})(?!["']?--))` + String.raw`(?<value>${QUOTED}|\{[^{}"\n]*\}|(?:(?:bearer|basic|token) )?[^\s;"'{[][^\s;]*)|[^\s;,"'{}[\]]+`, "gi");
function unquoted(text) {
	const parsed = text.startsWith("\"") ? tryJson(text) : void 0;
	return isString(parsed) ? parsed : text.replace(/^(["'])(.*)\1$/s, "$2");
}
/** `SSH_KEY=~/.ssh/id_rsa` names a secret's file. `STRIPE_KEY=/Zk3x==` only starts like a path. */
function isKeyFile(name, value) {
	if (/pass|pwd/i.test(name)) return false;
	if (!isPath(value)) return RELATIVE_KEY_FILE.test(value);
	return /\.\w{2,5}$/.test(value) || isMadeOfWords(value.replaceAll("\\", "/"));
}
function* inJson(name, value, depth) {
	if (depth > MAX_DEPTH) return;
	if (isString(value) || typeof value === "number") yield* inValue(name, String(value), depth);
	if (isArray(value)) {
		for (const item of value) yield* inJson(name, item, depth + 1);
		yield* inWords(value.filter(isString), depth + 1);
	}
	for (const [key, item] of entriesOf$2(value)) yield* inJson(key, item, depth + 1);
}
/** Text in any syntax: a command line, a connection string, or a config that does not parse. */
function* inFields(text, depth) {
	for (const { 0: whole, groups = {} } of text.matchAll(FIELD)) {
		const { name = groups.flag ?? "", value = whole } = groups;
		if (value === text) continue;
		for (const form of unique([value.replace(/^\{(.*)\}$/, "$1"), value.replace(/^([^"'{].*?)["',}\]]{1,8}$/, "$1")])) yield* inValue(name.replace(/^PWD$/, "pwd"), form, depth);
	}
	for (const [, password = ""] of text.matchAll(/;\s?(?:password|pwd)=([^;"'{][^;]*)/gi)) yield* inValue("password", password, depth);
}
function* inUserPart([, user = "", password = ""], depth) {
	yield* inValue("", (0, node_querystring.unescape)(user), depth);
	yield* inValue("password", password, depth);
	yield* inValue("password", (0, node_querystring.unescape)(password), depth);
}
function* inUrl(url, depth) {
	const userPart = URL_USER.exec(url);
	if (userPart) yield* inUserPart(userPart, depth);
	const [, authority = "", path = "", rest = ""] = URL_PARTS.exec(url) ?? [];
	if (!userPart && authority.includes("@")) yield* inValue("session", (0, node_querystring.unescape)(authority.replace(/:?@[^@]*$/, "")), depth);
	if (/^(http|ws)/i.test(url)) for (const segment of path.split("/")) yield* inValue("", (0, node_querystring.unescape)(segment), depth);
	for (const [name, value] of new URLSearchParams(rest.replace(/[#;]/g, "&"))) {
		yield* inValue(name, value, depth);
		yield* inValue(name, value.replaceAll(" ", "+"), depth);
	}
}
/** The secrets of a value that has public parts too. Undefined if it has no such structure. */
function inStructure(name, value, depth) {
	const json = /^[{[]/.test(value) ? tryJson(value) : void 0;
	if (json !== void 0) return inJson(name, json, depth);
	if (URL_PARTS.test(value) || URL_USER.test(value)) return inUrl(value, depth);
	if (CONNECTION_FIELD.test(value)) return inFields(value, depth);
	const userPart = (isSecretName(name) ? isConnectionName(name) : /^[^/]*:/.test(value)) && !/\s|@sha256:/.test(value) && BARE_USER.exec(value);
	return userPart ? inUserPart(userPart, depth) : void 0;
}
/** The members of a secret that is a list, or a pair such as `user:token`. */
function* inMembers(value, depth) {
	const members = value.split(/[,;|\s]+/);
	if (members.length > 1) {
		for (const member of members) if (!/\s/.test(value) || !/^[A-Za-z]*$/.test(member) || !isMadeOfWords(member)) yield* inValue("secret", member, depth);
		return;
	}
	const [, user = "", password = ""] = /^([^:=]*)[:=]([^=].*)$/.exec(value) ?? /^([a-z\d]+)\/([^/]+)$/.exec(value) ?? [];
	yield* inValue("", user, depth);
	yield* inValue("secret", password, depth);
	yield* inValue("secret", BARE_USER.exec(value)?.[2] ?? "", depth);
}
function fromBase64(value) {
	if (!/^[\w+/-]{8,}={0,2}$/.test(value)) return "";
	const text = Buffer.from(value, "base64").toString();
	return /[^\P{C}\t\r\n]|\ufffd/u.test(text) ? "" : text;
}
/** The secrets in one value. `name` is that of its variable, flag or field, and may be empty. */
function* inValue(name, text, depth = 0) {
	const value = unquoted(text.trim());
	if (value.length < MIN_SECRET_LENGTH || depth++ > MAX_DEPTH) return;
	if (STAND_INS.has(value.toLowerCase()) || UNEXPANDED.test(value)) return;
	const [, credential] = /^(?:bearer|basic|token)\s+(\S+)$/i.exec(value) ?? [];
	if (credential) return yield* inValue("token", credential, depth);
	const [, pemBody] = /^-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.+)-----END/s.exec(value) ?? [];
	if (pemBody) return yield {
		value: pemBody.replaceAll("\\n", "\n").trim(),
		kind: "named"
	};
	const isNamed = isSecretName(name) && !isKeyFile(name, value);
	const structure = inStructure(name, value, depth);
	if (structure) {
		const parts = [...structure];
		if (!isNamed || isConnectionName(name)) return yield* parts;
		if (value.startsWith("{") && !parts.some(({ kind }) => kind === "named")) for (const [, field] of entriesOf$2(tryJson(value))) parts.push(...inJson(name, field, depth));
		yield* parts;
		if (parts.length > 0) return yield {
			value,
			kind: "setting"
		};
	}
	if (isNamed) {
		yield {
			value,
			kind: "named"
		};
		if (!structure) yield* inMembers(value, depth);
	} else if (isAddressName(name)) return;
	else if (/[\s;"'{[]|^[\w.,-]+(=[^=]|:)/.test(value)) yield* inFields(value, depth);
	else if (looksRandom(value) || hintsAtSecret(name) && value.length >= 8 && !isMadeOfWords(value) && !isLocation(value)) {
		for (const member of value.split(",")) if (member.length >= 8 && !isMadeOfWords(member)) yield {
			value: member,
			kind: "guessed"
		};
		yield {
			value,
			kind: "guessed"
		};
	}
	yield* inValue(name, fromBase64(value), depth);
}
/** The secrets in a command's arguments, where a flag names the word after it. */
function* inWords(words, depth = 0) {
	for (const [i, word] of words.entries()) {
		const before = words[i - 1] ?? "";
		const name = /^--?[\w-]+$|^bearer$|^[\w-]+:$/i.test(before) ? before : "";
		const [, flag, joined = ""] = /^-([A-Za-z])(.+)$/.exec(word) ?? [];
		if (!joined.includes("=")) yield* inValue(flag === "p" ? "session" : "", joined, depth);
		if (/^--[A-Za-z][\w-]*$/.test(word) || /^-\w+$/.test(word) && !isSecretName(name)) continue;
		yield* inValue(name, word, depth);
		const [, ownName = "", value = ""] = /^([\w.-]+)(?:=|: )(.+)$/.exec(word) ?? [];
		if (isSecretName(ownName) && !/^[-/]l?c$/.test(before) && !CONNECTION_FIELD.test(word)) yield* inValue(ownName, value, depth);
	}
}
/** The secrets in any input: a list of arguments, or text such as a config or `NAME=value`. */
function secretsIn(input) {
	return [...isString(input) ? inValue("", input) : inWords(input)];
}
/** Any header may carry a credential, whatever it is called. */
function* inHeaders(headers) {
	for (const [name, value] of Object.entries(headers)) {
		yield* inValue(name, value);
		if (!/^(accept|content-type|user-agent)/i.test(name)) yield* inValue("session", value);
	}
}
/** For secrets that a server may not even use, which must not change its definitions by chance. */
function* sparingWords(secrets) {
	for (const secret of secrets) yield isCommonWord(secret.value) ? {
		...secret,
		kind: "word"
	} : secret;
}
/** A value that its owner keeps among the secrets, whatever it is called and however it looks. */
function* inDeclaredSecret(text) {
	const [, address] = /^\w+:\/\/(\S+?)\/?$/.exec(text.trim()) ?? [];
	if (address === void 0) return yield* sparingWords(inValue("secret", text));
	yield* inVariable("", text);
	yield* sparingWords([{
		value: address,
		kind: "guessed"
	}]);
}
/** Whatever a config takes from a variable may be kept out of the file for a reason. */
function* inVariable(name, text) {
	const parts = [...inValue(name, text)];
	yield* parts;
	const value = text.trim();
	const isUrl = value.includes("://");
	if (value.length < 8 || isLocation(value)) return;
	if (!isUrl && isMadeOfWords(value) && value.split(/[\W_]/).length <= 5) return;
	yield {
		value,
		kind: !/[\s{[]|:\/\//.test(value) && !isMadeOfWords(value) && !isAddressName(name) && parts.length === 0 ? "guessed" : "setting"
	};
	if (isUrl) yield {
		value: value.replace(/\/$/, ""),
		kind: "setting"
	};
}
// src/project/workflows.ts
const FOLDERS = [".github/workflows", ".gitea/workflows"];
const LOCAL_USES = /\buses["']?\s*:\s*["']?\.\/([^\s"',}]*)/g;
/** The running workflow's path in the repository. */
function runningWorkflow(env) {
	return /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
}
/** A workflow, and the reusable workflows and local actions that it uses. */
function withUsed(workflow, top) {
	const locations = /* @__PURE__ */ new Set([node_path.default.join(top, workflow)]);
	const files = [];
	for (const location of locations) {
		const text = textOrEmpty(location, LIMITS.referenceBytes);
		files.push([location, text]);
		for (const [, used = ""] of text.matchAll(LOCAL_USES)) {
			const candidates = [
				"",
				"action.yml",
				"action.yaml"
			].map((name) => node_path.default.join(top, used, name));
			for (const candidate of candidates.filter(isFile)) locations.add(candidate);
		}
	}
	return files;
}
/**
* The texts of the job's files, by location. Where no workflow is running, all that run this check
* stand in for it, so that a laptop sees what a runner would. `top` is the repository's root.
*/
function workflowFiles(top, env) {
	const running = runningWorkflow(env);
	if (running) return new Map(withUsed(running, top));
	const jobs = FOLDERS.flatMap((folder) => namesOf(entriesIn(node_path.default.join(top, folder))).filter((name) => /\.ya?ml$/.test(name)).map((name) => withUsed(`${folder}/${name}`, top)));
	return new Map(jobs.filter((files) => files.some(([, text]) => text.includes("rollcall"))).flat());
}
/** The same texts for a project, which may lie deep in its repository. */
function workflowTexts(root, env) {
	const textsAt = (top) => [...workflowFiles(top, env).values()].filter(Boolean);
	const texts = textsAt(topFolder(root));
	return texts.length === 0 && env.GITHUB_WORKSPACE ? textsAt(env.GITHUB_WORKSPACE) : texts;
}
function membersOf$1(value) {
	if (isArray(value)) return value.flatMap(membersOf$1);
	return entriesOf$2(value).flatMap((member) => [member, ...membersOf$1(member[1])]);
}
async function workflowMembers(texts) {
	const { parseYaml } = await Promise.resolve().then(() => require("./project-references-read-yaml.cjs"));
	return [...texts].flatMap((text) => {
		try {
			return membersOf$1(parseYaml(text, "").value);
		} catch {
			return [];
		}
	});
}
// src/project/workflow-secrets.ts
const EXPRESSION = /\$\{\{(.*?)\}\}/s;
const SECRETS_CONTEXT = /(?<![\w.-])secrets\b(?!\.GITHUB_TOKEN\b)/i;
const FROM_VARS = /\$\{\{[^}]*(?<![\w.-])vars\s*[.[]/i;
const SCRIPT_ASSIGNMENT = /\b([A-Za-z_]\w*)=["']?(.*?)["']?\s*>>.*GITHUB_ENV/g;
function inputVariable(input) {
	return `INPUT_${input.toUpperCase()}`;
}
/** At every level: the workflow, a job, its container, a step, and a script that sets a variable. */
function assignmentsIn([key, value]) {
	if (key === "run" && isString(value)) return [...value.matchAll(SCRIPT_ASSIGNMENT)].map(([, variable = "", template = ""]) => ({
		variable,
		template: template.replace(/\$\{?([A-Za-z_]\w*)\}?/g, "${{ env.$1 }}")
	}));
	if (key !== "env" && key !== "with") return [];
	return entriesOf$2(value).flatMap(([name, template]) => isString(template) ? {
		variable: key === "env" ? name : inputVariable(name),
		template
	} : []);
}
/** Whether an expression draws on a secret, directly or through one of these variables. */
function drawsOnSecret(expression, filled) {
	const used = expression.matchAll(/\b(env|inputs)(?:\.|\[')([\w-]+)/g);
	return SECRETS_CONTEXT.test(expression) || [...used].some(([, context, name = ""]) => filled.has(context === "env" ? name : inputVariable(name)));
}
/** Each expression of a template, with the part of `value` that it came to. Undefined if they differ. */
function aligned(template, value) {
	const [head = "", ...rest] = template.trim().split(EXPRESSION);
	if (!value.startsWith(head)) return;
	const parts = [];
	let start = head.length;
	for (let index = 0; index < rest.length; index += 2) {
		const literal = rest[index + 1] ?? "";
		const end = index === rest.length - 2 ? value.lastIndexOf(literal) : value.indexOf(literal, start);
		if (end < start) return;
		parts.push([rest[index] ?? "", value.slice(start, end)]);
		start = end + literal.length;
	}
	return parts;
}
function* valuesOf({ variable, template }, env, filled) {
	const value = env[variable]?.trim();
	if (!value) return;
	const parts = aligned(template.replace(/\}\}\$\{\{/g, " "), value);
	if (!parts && !variable.startsWith("INPUT_")) yield* inDeclaredSecret(value);
	for (const [expression, text] of parts ?? []) if (drawsOnSecret(expression, filled)) yield* inDeclaredSecret(text);
}
async function workflowSecrets(root, env) {
	const texts = workflowTexts(root, env);
	const variables = /* @__PURE__ */ new Set();
	if (!texts.some((text) => /\$\{\{[^}]*(secrets|vars)/i.test(text))) return {
		variables,
		fromVars: [],
		values: []
	};
	const assignments = (await workflowMembers(texts)).flatMap(assignmentsIn);
	const isSecret = ({ template }) => template.split(EXPRESSION).some((part, index) => index % 2 && drawsOnSecret(part, variables));
	for (let known = -1; known < variables.size;) {
		known = variables.size;
		for (const { variable } of assignments.filter(isSecret)) variables.add(variable);
	}
	const values = assignments.filter(isSecret).flatMap((assignment) => [...valuesOf(assignment, env, variables)]);
	return {
		variables,
		fromVars: assignments.filter(({ template }) => FROM_VARS.test(template)).map(({ variable }) => variable),
		values
	};
}
// src/project/load.ts
/** No setting weakens a hand-picked list, which says what a task cannot do without. */
function settingsFor(inventory, settings) {
	if (inventory.shape === "full") return settings;
	const servers = [...settings.serverSettings].map(([name, own]) => [name, {
		...own,
		needs: void 0
	}]);
	return {
		...settings,
		serverSettings: new NameMap(servers)
	};
}
async function readSetup(given, inventory) {
	const settings = settingsFor(inventory, given.settings);
	const { variables, fromVars, values } = await workflowSecrets(settings.root, settings.io.env);
	given.redactor.add(values);
	const config = settings.actual.length > 0 || settings.ask ? emptyConfig() : await loadConfig(settings);
	const secretVariables = /* @__PURE__ */ new Set([...variables, ...given.hooks?.base?.secretsWithheld ? fromVars : []]);
	return {
		settings,
		inventory,
		config,
		redactor: given.redactor,
		secretVariables
	};
}
/** The config, with a note on each file that has servers and was not read. */
function withUnreadNotes({ settings, config }) {
	return {
		...config,
		notes: [...config.notes, ...unreadNotes(settings, config)]
	};
}
/** The rest of the project. Call it once the servers have been started, to read while they boot. */
async function readProject(setup, baseline) {
	const config = withUnreadNotes(setup);
	const problems = [...config.problems, ...untrustedRuns(setup.settings.root, config.servers)];
	return {
		...setup,
		config: {
			...config,
			problems
		},
		references: await scanReferences(setup.settings.root),
		committedServers: await committedServers(setup),
		baseline: await baseline
	};
}
// src/sanitize/decode.ts
/** Enough for a URL inside JSON inside JSON, quoted in one of our messages. */
const MAX_LAYERS = 4;
const MAX_LINE_PREFIX = 200;
const ESCAPE = /'\\''|'"'"'|\\(?:u\{(\p{AHex}{1,6})\}|u(\p{AHex}{4})|U(\p{AHex}{8})|x(\p{AHex}{2})|([0-3][0-7]{2})|([^A-Za-z\d\n]|[nrte]))|%(\p{AHex}{2})|&(?:#[xX](\p{AHex}{1,6})|#(\d{1,7})|([a-z]{2,6}));/gu;
const NAMED_ESCAPES = new Map(Object.entries({
	n: "\n",
	r: "\r",
	t: "	",
	e: "\x1B"
}).concat(Object.entries({
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'"
})));
const COLOUR = /\x1b\[[\d;:?]{0,40}[A-Za-z]/g;
/** Padding and the sides of a box. */
const BORDER$1 = /[ \t|\u2500-\u259f]/;
const NOT_ALPHANUMERIC = /[^A-Za-z\d]+/g;
function once(compute) {
	let value;
	return () => value ??= compute();
}
function originsAfter(source, edits, length) {
	const from = source.origins();
	const starts = new Uint32Array(length);
	const ends = new Uint32Array(length);
	let read = 0;
	let written = 0;
	const copyUpTo = (end) => {
		for (; read < end; read++, written++) {
			starts[written] = from.starts[read] ?? 0;
			ends[written] = from.ends[read] ?? 0;
		}
	};
	for (const [start, end, replacement] of edits) {
		copyUpTo(start);
		starts.fill(from.starts[start] ?? 0, written, written + replacement.length);
		ends.fill(from.ends[end - 1] ?? 0, written, written + replacement.length);
		read = end;
		written += replacement.length;
	}
	copyUpTo(source.text.length);
	return {
		starts,
		ends
	};
}
function edited(source, edits) {
	let text = "";
	let read = 0;
	for (const [start, end, replacement] of edits) {
		text += source.text.slice(read, start) + replacement;
		read = end;
	}
	text += source.text.slice(read);
	return {
		text,
		origins: once(() => originsAfter(source, edits, text.length))
	};
}
function removals(text, pattern) {
	return Array.from(text.matchAll(pattern), ({ 0: found, index }) => [
		index,
		index + found.length,
		""
	]);
}
function colours(text) {
	return text.includes("\x1B") ? removals(text, COLOUR) : [];
}
function unescaped(match) {
	const [, braced, short, long, byte, octal, plain, percent, entity, decimal, name] = match;
	const hex = braced ?? short ?? long ?? byte ?? percent ?? entity;
	const digits = hex ?? octal ?? decimal;
	if (digits) return String.fromCodePoint(parseInt(digits, hex ? 16 : octal ? 8 : 10) % 1114112);
	return NAMED_ESCAPES.get(plain ?? name ?? "") ?? plain ?? (name ? "" : "'");
}
function escapes(text) {
	if (!/[\\%&]|'"'/.test(text)) return [];
	return Array.from(text.matchAll(ESCAPE), (match) => [
		match.index,
		match.index + match[0].length,
		unescaped(match)
	]);
}
/** The length of a logger's prefix: what two lines both start with, apart from their digits. */
function sharedPrefix(text, previous, line) {
	let length = 0;
	for (let i = 0; i < MAX_LINE_PREFIX; i++) {
		const a = text.charAt(previous + i);
		const b = text.charAt(line + i);
		if (b === "" || b === "\n" || b === "\r" || a !== b && !/^\d\d$/.test(a + b)) break;
		if (" 	]>:".includes(b)) length = i + 1;
	}
	return length;
}
/** Each line break, with the borders around it and the next line's prefix. */
function lineBreaks(text) {
	if (!text.includes("\n") && !text.includes("\r")) return [];
	const edits = [];
	let previous = 0;
	let done = 0;
	for (const { 0: found, index } of text.matchAll(/[\r\n]+/g)) {
		const line = index + found.length;
		let start = index;
		let end = line + sharedPrefix(text, previous, line);
		while (start > done && BORDER$1.test(text.charAt(start - 1))) start--;
		while (BORDER$1.test(text.charAt(end))) end++;
		edits.push([
			start,
			end,
			""
		]);
		previous = line;
		done = end;
	}
	return edits;
}
/** The text as it is, and again after each layer of escapes, and of wrapping if `unwrap`, is removed. */
function decodingsOf(text, { unwrap = false } = {}) {
	let decoded = {
		text,
		origins: once(() => {
			const offsets = new Uint32Array(text.length + 1).map((_, i) => i);
			return {
				starts: offsets,
				ends: offsets.subarray(1)
			};
		})
	};
	const layers = [decoded];
	for (let layer = 0; layer < MAX_LAYERS; layer++) {
		const count = layers.length;
		for (const step of unwrap ? [
			colours,
			lineBreaks,
			escapes
		] : [escapes]) {
			const edits = step(decoded.text);
			if (edits.length > 0) layers.push(decoded = edited(decoded, edits));
		}
		if (layers.length === count) break;
	}
	return layers;
}
function alphanumeric(text) {
	return text.replace(NOT_ALPHANUMERIC, "").toLowerCase();
}
/** Letters and digits alone, so that a secret is found whatever it is split by. */
function onlyAlphanumeric(source) {
	const text = alphanumeric(source.text);
	return {
		text,
		origins: once(() => originsAfter(source, removals(source.text, NOT_ALPHANUMERIC), text.length))
	};
}
const COMMON_WORD = /password|postgres|database|localhost|production|development/gi;
/** A weak secret may occur by chance, as `neo4j` does in `read_neo4j_cypher`. */
function isWeak(secret) {
	return /^\w{0,5}$/.test(secret) || isMadeOfWords(secret);
}
/** The ways in which a secret may stand in a text once that is decoded. */
function plainForms(secret) {
	return unique([
		...decodingsOf(secret).map(({ text }) => text),
		JSON.stringify(secret).slice(1, -1),
		Buffer.from(secret).toString("latin1"),
		secret.replaceAll(" ", "+"),
		secret.replace(/\s/g, "")
	]);
}
/** Hex and base64. Base64 depends on where the secret starts, so each of three offsets has a form. */
function encodedForms(secret) {
	const bytes = Buffer.from(secret);
	const shifted = [
		0,
		1,
		2
	].map((offset) => {
		return Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
	});
	const base64 = [bytes.toString("base64"), ...shifted];
	const urlSafe = base64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"));
	return unique([
		...base64,
		...urlSafe,
		bytes.toString("hex")
	]).filter(({ length }) => length >= 8);
}
/** The length of what comes before the random part: `github_pat_`, or the user of `user:token`. */
function publicPrefixLength(secret) {
	let length = 0;
	for (const { 0: part, index } of secret.slice(0, 64).matchAll(/([A-Za-z\d]+)[-_.:@]/gy)) {
		if (!isWord(part.slice(0, -1))) break;
		const prefix = secret.slice(0, index + part.length);
		if (!/[A-Z]|\d{4}/.test(prefix) && secret.length - prefix.length >= 12 || prefix.endsWith(":") || describesItself(prefix)) length = prefix.length;
	}
	return length;
}
/** The long words in a secret, in lower case. Alone, each is only a word. */
function wordsOf(secret) {
	return [...secret.split(/[^A-Za-z\d]+/).filter(isWord).flatMap((part) => part.split(/\d+/)), ...secret.match(COMMON_WORD) ?? []].filter((word) => word.length >= 6 && word !== secret).map((word) => word.toLowerCase());
}
/** Every run of `size` characters. */
function fragmentsOf(text, size = 8) {
	return Array.from({ length: text.length - size + 1 }, (_, i) => text.slice(i, i + size));
}
/**
* The runs of `PIECE` characters that no text has by chance. Those are the ones from a key's random
* part, and not from its vendor's prefix, its words, a URL's host or a filler such as `xxxx`.
*/
function randomPiecesOf(secret) {
	if (isWeak(secret)) return [];
	const blank = ({ length }) => " ".repeat(length);
	const isPlainWord = (part) => isWord(part) && /[g-z]/i.test(part) && /[a-z]{3}/i.test(part);
	return fragmentsOf(secret.replace(/^\w+:\/\/[\w.-]+(?![^/]*@)/, blank).replace(/^eyJ[\w-]+(?=\.)/, blank).replace(/[A-Za-z\d]+/g, (part) => isPlainWord(part) ? blank(part) : part), 10).flatMap((piece, index) => {
		const characters = piece.replace(/[^A-Za-z\d]/g, "");
		return characters.length >= 8 && new Set(characters).size >= 5 ? secret.slice(index, index + 10) : [];
	});
}
// src/sanitize/string-set.ts
/** No string in a set is shorter than this. */
const HEAD = 4;
/** A hash of the `HEAD` characters at `index`, small enough for V8 to keep it unboxed. */
function headAt(text, index) {
	let hash = 0;
	for (let i = index; i < index + HEAD; i++) hash = hash * 131 + text.charCodeAt(i) & 0x3fffffff;
	return hash;
}
/** Finds any number of strings in one pass: each position costs one look-up for each length. */
var StringSet = class {
	#strings = /* @__PURE__ */ new Set();
	#lengthsByHead = /* @__PURE__ */ new Map();
	add(texts) {
		for (const text of texts.filter(({ length }) => length >= HEAD)) {
			this.#strings.add(text);
			const head = headAt(text, 0);
			const lengths = this.#lengthsByHead.get(head) ?? [];
			if (!lengths.includes(text.length)) this.#lengthsByHead.set(head, [...lengths, text.length]);
		}
	}
	/** Where the strings occur. Occurrences that overlap are joined. */
	rangesIn(text) {
		const ranges = [];
		if (this.#strings.size === 0) return ranges;
		for (let start = 0; start + HEAD <= text.length; start++) {
			const lengths = this.#lengthsByHead.get(headAt(text, start));
			if (!lengths) continue;
			for (const length of lengths) {
				const end = start + length;
				if (end > text.length || !this.#strings.has(text.slice(start, end))) continue;
				const last = ranges.at(-1);
				if (last && start < last[1]) last[1] = Math.max(last[1], end);
				else ranges.push([start, end]);
			}
		}
		return ranges;
	}
};
// src/sanitize/masker.ts
/** A longer secret is covered by its fragments, which keeps the number of lengths to look up small. */
const MAX_WHOLE = 80;
const MAX_PASSES = 5;
/** Whether a range goes on into a longer word or identifier, in the original text too. */
function isInsideName({ text, origins }, [start, end]) {
	const { starts, ends } = origins();
	const touches = (index) => ends[index - 1] === starts[index];
	return /\w-?$/.test(text.slice(Math.max(0, start - 2), start)) && touches(start) || /^-?\w/.test(text.slice(end, end + 2)) && touches(end);
}
/** Marks in `hidden` the characters of the original text that a match came from. */
function mark(hidden, original, decoded, [start, end]) {
	const { starts, ends } = decoded.origins();
	for (let i = start; i < end; i++) {
		const own = starts[i] ?? 0;
		const gap = i > start ? ends[i - 1] ?? 0 : own;
		const keepsGap = gap < own && /[\r\n`]/.test(original.slice(gap, own));
		hidden.fill(1, keepsGap ? own : Math.min(gap, own), ends[i]);
	}
}
/** Replaces each stretch of `text` that the matches came from with `mask`. */
function masked(text, matches, mask) {
	let hidden;
	for (const [decoded, range] of matches) mark(hidden ??= new Uint8Array(text.length + 1), text, decoded, range);
	if (!hidden) return text;
	let result = "";
	let shown = 0;
	for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, shown)) {
		result += text.slice(shown, start) + mask;
		shown = hidden.indexOf(0, start);
	}
	return result + text.slice(shown);
}
/** A strong secret matches anywhere. A weak one does not match inside a longer name. */
function* occurrencesIn(decoded, strong, weak, isExempt) {
	for (const range of strong.rangesIn(decoded.text)) yield [decoded, range];
	for (const range of weak.rangesIn(decoded.text)) if (!isInsideName(decoded, range) && !isExempt?.(decoded.text.slice(...range))) yield [decoded, range];
}
/** Each stretch of a secret that has a random piece in it, together with the prefix or words beside that. */
function* piecesIn(decoded, pieces, random) {
	for (const range of pieces.rangesIn(decoded.text)) if (random.rangesIn(decoded.text.slice(...range)).length > 0) yield [decoded, range];
}
/** For definitions, which must not change because they share a word or a prefix with a secret. */
function wholeValueMasker(secrets, mask) {
	if (secrets.length === 0) return (text) => text;
	const strong = new StringSet();
	const weak = new StringSet();
	const pieces = new StringSet();
	const random = new StringSet();
	for (const { value, kind } of secrets) {
		if (kind === "word") continue;
		if (kind !== "setting") {
			pieces.add(fragmentsOf(value, 10));
			random.add(randomPiecesOf(value));
		}
		(kind !== "setting" && isWeak(value) ? weak : strong).add(plainForms(value));
		strong.add(encodedForms(value));
	}
	return (text) => {
		return masked(text, decodingsOf(text).flatMap((decoded) => [...occurrencesIn(decoded, strong, weak), ...piecesIn(decoded, pieces, random)]), mask);
	};
}
/** For diagnostics, in which a secret may be cut, wrapped or split. Linear in the text. */
function fragmentMasker(secrets) {
	if (secrets.length === 0) return (text) => text;
	const strong = new StringSet();
	const weak = new StringSet();
	const letters = new StringSet();
	const weakForms = /* @__PURE__ */ new Set();
	const weakWords = /* @__PURE__ */ new Set();
	function addWeak(form) {
		weak.add([form]);
		weakForms.add(form);
		if (describesItself(form)) return;
		weak.add(fragmentsOf(form));
		for (const word of wordsOf(form)) weakWords.add(word);
	}
	/** A public prefix such as `github_pat_`, and the given words, stay readable by themselves. */
	function addStrong(form, prefix = 0, words = []) {
		const ofWords = new Set(words.flatMap((word) => fragmentsOf(` ${word} `)));
		const isRandom = (fragment) => ofWords.size === 0 || !ofWords.has(fragment.toLowerCase().replace(/[^a-z\d]/g, " "));
		if (prefix > 0) strong.add([form.slice(0, prefix + 8)]);
		strong.add([form.slice(0, MAX_WHOLE)]);
		strong.add(fragmentsOf(form.slice(Math.max(0, prefix - 4))).filter(isRandom));
		letters.add(fragmentsOf(alphanumeric(form.slice(prefix))).filter(isRandom));
	}
	for (const { value } of secrets) {
		for (const form of plainForms(value)) if (isWeak(value)) addWeak(form);
		else addStrong(form, publicPrefixLength(form), wordsOf(form));
		for (const form of encodedForms(value)) addStrong(form);
	}
	const isOnlyWord = (found) => weakWords.has(found.replace(/^[\W_]|[\W_]$/g, "").toLowerCase()) && !weakForms.has(found);
	function* find(text) {
		for (const decoded of decodingsOf(text, { unwrap: true })) {
			yield* occurrencesIn(decoded, strong, weak, isOnlyWord);
			const bare = onlyAlphanumeric(decoded);
			for (const range of letters.rangesIn(bare.text)) yield [bare, range];
		}
	}
	return (text) => {
		for (let pass = 0, before; pass < MAX_PASSES && text !== before; pass++) [before, text] = [text, masked(text, find(text), "***")];
		return text;
	};
}
// src/sanitize/redact.ts
const CERTAINTY = {
	word: 0,
	setting: 1,
	guessed: 2,
	named: 3
};
/** Knows a run's secrets, and hides them in any text that leaves the program. */
var Redactor = class {
	#secrets = /* @__PURE__ */ new Map();
	/** The inventory's tool names. They are public already, whichever secret they resemble. */
	recordedNames = /* @__PURE__ */ new Set();
	/** Those of them in which a secret was masked. */
	maskedNames = /* @__PURE__ */ new Set();
	/** Built on first use, since many runs redact nothing. */
	#maskers = {};
	get secrets() {
		return [...this.#secrets.values()];
	}
	add(secrets) {
		for (const secret of secrets) {
			const known = this.#secrets.get(secret.value);
			if (known && CERTAINTY[known.kind] >= CERTAINTY[secret.kind]) continue;
			this.#secrets.set(secret.value, secret);
			this.#maskers = {};
		}
	}
	addRecordedNames(entries) {
		for (const { tools } of entries) for (const { name } of tools) {
			this.recordedNames.add(name);
			if (name.includes("_REDACTED_")) this.maskedNames.add(name);
		}
	}
	/** Replaces every fragment of a secret with `***`. */
	redact(text) {
		this.#maskers.all ??= fragmentMasker(this.secrets.filter(({ kind }) => kind !== "setting"));
		return this.#maskers.all(text);
	}
	/**
	* The last pass, over every string of a value that has our own words and tools' names in it too.
	* A weak password such as `neo4j` must not change those, so it hides only what is unmistakable.
	*/
	redactJson(value) {
		const certain = this.secrets.filter(({ kind, value }) => kind === "named" && !isWeak(value));
		if (certain.length === 0) return value;
		const mask = this.#maskers.certain ??= fragmentMasker(certain);
		return mapStrings(value, (text) => this.recordedNames.has(text) ? text : mask(text));
	}
};
// src/report/messages.ts
const MAX_STALE_LINES = 3;
const NO_SECRETS = `This run was given no secrets, since it comes from a fork or from Dependabot. If the server lists its tools with a placeholder, give it one under ${code("env")} or ${code("headers")} in ${code(SETTINGS_FILE)}. For Dependabot, add a Dependabot secret of the same name.`;
function upstreamRemark(finding) {
	const { upstream, against, cause, releases } = finding;
	if (!upstream) return;
	const lead = `${against === void 0 ? "This pull request" : `Your change since ${code(against)}`} did not cause it`;
	if (isFailure(finding) && (!releases || cause === "unauthorized" || cause === "unreachable")) return `${lead}.`;
	const remarks = {
		unpinned: `: the server is not pinned. Pin it${releases?.package === void 0 ? "" : ` to ${code(`${releases.package}@${releases.from}`)}`}`,
		remote: ": the server is remote. Pin its version if you can",
		pinned: ": the base gets the same answer, though the server is pinned. Pin its dependencies too"
	};
	const where = against === void 0 ? " on the base branch" : "";
	return `${lead}${remarks[upstream]}, or update the inventory${where}.`;
}
/** Who caused a finding, and why it fails the run where that is not plain. */
function whyItCounts(finding) {
	return sentences(finding.gap && finding.severity === "notice" && ruleOf(finding).change && "It is not recorded in the inventory.", upstreamRemark(finding));
}
function messageFor(finding) {
	const rule = ruleOf(finding);
	const { message, releases } = finding;
	const upgrade = releases && `The server went from ${code(releases.from)} to ${code(releases.to)}.`;
	return message ?? sentences(rule.message(finding), upgrade, ...rule.advice?.([finding]) ?? [], whyItCounts(finding), finding.withoutSecrets && NO_SECRETS);
}
/** The message for a row of a table, which shows the releases and the advice elsewhere. */
function briefMessage(finding) {
	const rule = ruleOf(finding);
	return rule.standalone ? finding.message : sentences(rule.message(finding), whyItCounts(finding));
}
/** The message with its subject, for places that show it with no table around it. */
function withSubject(finding) {
	const { server, message } = finding;
	const subject = [server, itemOf(finding)?.name].flatMap((name) => name === void 0 ? [] : code(name));
	return subject.length > 0 ? `${subject.join(" ")}: ${message}` : message;
}
function placesOf(findings, max = 3) {
	return someOf(unique(findings.flatMap(({ file, line }) => file === void 0 ? [] : at({
		file,
		line
	}))), max);
}
/** A line for each finding, except that a server's many stale references share one. */
function linesOf$1(findings) {
	return [...groupBy(findings, (finding) => finding.kind === "stale-reference" ? finding.server : finding).values()].flatMap((own) => {
		const names = unique(own.flatMap(({ kind, data }) => kind === "stale-reference" ? data.text : []));
		if (own.length > MAX_STALE_LINES) return `${code(own[0].server ?? "")}: ${plural(own.length, "reference")} to ${codeList(names, 3)} are out of date, in ${placesOf(own)}.`;
		return own.map((finding) => names.length > 0 ? `${placesOf([finding])}: ${finding.message}` : withSubject(finding));
	});
}
// src/report/build.ts
const KEY_ORDER = Object.fromEntries("kind rule severity server tool prompt resourceTemplate to toServer cause clients lost releases file line upstream against unrecorded withoutSecrets recorded overridden gap message data".split(" ").map((key) => [key, void 0]));
const SEVERITY_RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
function byImportance(a, b) {
	return Number(b.gap ?? false) - Number(a.gap ?? false) || SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity] || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || byText(a.server ?? "", b.server ?? "") || (ruleOf(a).isProminent ? byText(a.rule, b.rule) : 0) || byText(a.tool ?? "", b.tool ?? "") || byText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0);
}
/** Makes the messages, and sorts the findings. */
function finish$1(drafts, redactor) {
	return redactor.redactJson(drafts).map((draft) => defined({
		...KEY_ORDER,
		...draft,
		message: messageFor(draft)
	})).sort(byImportance);
}
/** Puts everything in one order, however it was put together. */
function buildReport(redactor, parts) {
	const { accepted, switchedOff, bump, notes, onlyClients, judgedAs, changed, incomplete } = parts;
	const findings = finish$1(parts.findings, redactor);
	const servers = parts.servers.map((server) => ({
		...redactor.redactJson({
			...server,
			tools: []
		}),
		tools: server.tools
	}));
	return defined({
		version: 1,
		status: findings.some(({ gap }) => gap) ? "gaps" : incomplete ? "incomplete" : "ok",
		bump,
		onlyClients,
		judgedAs: judgedAs?.length ? judgedAs : void 0,
		changed,
		servers: servers.sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients))),
		findings,
		accepted: accepted?.length ? finish$1(accepted, redactor) : void 0,
		switchedOff: switchedOff?.length ? redactor.redactJson(switchedOff) : void 0,
		notes: notes?.length ? redactor.redactJson(notes) : void 0
	});
}
// src/report/changelog.ts
/** In the order of the notes. */
const BUMPS = {
	Removed: "major",
	Renamed: "major",
	"Breaking changes": "major",
	Added: "minor",
	"Compatible changes": "minor",
	Wording: "patch"
};
const SECTIONS = Object.keys(BUMPS);
function sectionOf(change) {
	if (change.cause === "filtered" || change.cause === "failing") return;
	return isRemoval(change) && change.severity !== "error" ? void 0 : ruleOf(change).section;
}
/** Against a base with no inventory all would look new, so there is no bump. */
function bumpOf(changes, baseline) {
	if (baseline?.formerInventory && !baseline.formerInventory.document) return;
	const sections = new Set(changes.map(sectionOf));
	const first = SECTIONS.find((section) => sections.has(section));
	return first ? BUMPS[first] : "none";
}
function entriesOf$1(changes, namesServers) {
	return [...groupBy(changes.map((change) => {
		const rule = ruleOf(change);
		const item = itemOf(change);
		const subject = (item?.noun === "tool" ? "" : `The ${item?.noun ?? "server"} `) + code(item?.name ?? change.server ?? "");
		const text = rule.releaseNote?.(change) ?? rule.message(change);
		return {
			line: text ? `${subject}: ${text}` : subject,
			server: item && change.server
		};
	}), ({ line }) => line)].map(([line, own]) => {
		const servers = unique(own.flatMap(({ server }) => server ?? []));
		return `- ${line}${namesServers && servers.length > 0 ? ` (in ${codeList(servers, 20)})` : ""}\n`;
	});
}
function renderChangelog(changes, { bump, servers }, { against = "HEAD", inventory }) {
	if (bump === void 0) return `There are no release notes, since ${code(against)} has no inventory: ${code(inventory)} is not there, or cannot be read.\n`;
	const namesServers = unique(namesOf(servers)).length > 1;
	const failures = changes.filter(isFailure);
	if (failures.length > 0) return `There are no release notes, since not everything could be listed.\n\n${unique(failures.map((finding) => `- ${withSubject(finding)}\n`)).join("")}`;
	const bySection = groupBy(changes, sectionOf);
	const sections = SECTIONS.flatMap((title) => {
		const own = bySection.get(title);
		return own ? `\n### ${title}\n\n${entriesOf$1(own, namesServers).join("")}` : [];
	});
	if (bump === "none") return "No tool, prompt or resource template has changed.\n";
	return `These changes make a **${bump}** release.\n${sections.join("")}`;
}
// src/report/server-reports.ts
function statusOf$1(snapshot) {
	if (isOff(snapshot) || standInOf(snapshot)) return "skipped";
	return snapshot.state === "listed" ? "listed" : "failed";
}
/** With its tools' names alone. */
function briefReport(snapshot) {
	const { name, clients, release, refusal, emptySecrets, withheld } = snapshot;
	const { why, failure = failureOf(snapshot) } = standInOf(snapshot) ?? {};
	return defined({
		name,
		clients,
		status: statusOf$1(snapshot),
		tokens: snapshot.state === "listed" ? estimateTokens(snapshot) : void 0,
		release,
		needs: why === "unaffected" ? void 0 : why,
		unaffected: why === "unaffected" || void 0,
		pending: snapshot.state === "pending" || void 0,
		failure,
		refusal,
		emptySecrets,
		withheld,
		tools: namesAsTools(namesOf(toolsOf(snapshot))),
		...snapshot.state === "listed" && otherListsOf(snapshot, (items) => namesAsTools(namesOf(items)))
	});
}
/** With all that it takes to judge the server later, from the report alone. */
function wholeReport(snapshot) {
	const brief = defined({
		...briefReport(snapshot),
		source: snapshot.source,
		losses: []
	});
	if (snapshot.state !== "listed" || snapshot.standIn) return brief;
	const { tools, instructions, anonymous, otherLosses } = snapshot;
	const listFailures = Object.keys(snapshot.listFailures ?? {}).length > 0 ? snapshot.listFailures : void 0;
	const losses = [...snapshot.losses, ...otherLosses ?? []].map(defined);
	const usable = otherLosses && Object.fromEntries(OBSERVED.map(({ id }) => [id, tools.length - droppedBy(id, losses).size]));
	return defined({
		...brief,
		instructions,
		anonymous,
		losses,
		usable,
		tools,
		...otherListsOf(snapshot),
		listFailures
	});
}
function expectationOf({ expected, snapshot, diff }, tokens) {
	if (!expected) return;
	const isSame = diff && !diff.instructions && diff.lost.length + diff.changed.length === 0 && expected.tools.length === toolsOf(snapshot).length;
	const names = (items = []) => items.filter(({ list }) => list === "tools").map(({ definition }) => definition.name).sort();
	return defined({
		tools: expected.tools.length,
		tokens: isSame && expected.tools[0]?.inputSchema ? tokens : estimateTokens(expected),
		absent: names(diff?.lost),
		extra: names(diff?.gained)
	});
}
/** One for each server that was seen, expected or left out. */
function serverReports({ matches, surveys, inventory }, reportOf) {
	const absent = matches.filter(({ snapshot, renamed }) => !snapshot || renamed).map((match) => {
		const { name, clients } = match;
		return {
			name,
			clients,
			status: "failed",
			tools: [],
			expected: expectationOf({
				...match,
				diff: void 0
			})
		};
	});
	const bySnapshot = groupBy(matches.filter(({ renamed }) => !renamed), ({ snapshot }) => snapshot);
	const absentNames = new Set(namesOf(absent));
	const seen = unique(surveys.flatMap(({ snapshots }) => snapshots)).filter(({ name, state }) => state !== "skipped" || !absentNames.has(name)).map((snapshot) => {
		const report = reportOf(snapshot);
		const own = bySnapshot.get(snapshot) ?? [];
		const match = own.find(({ diff }) => diff?.lost.length) ?? own.find(({ expected }) => expected);
		const status = own.some((candidate) => isUnchecked(candidate, inventory)) ? "unchecked" : report.status;
		return defined({
			...report,
			status,
			expected: match && expectationOf(match, report.tokens)
		});
	});
	const all = [...absent, ...seen];
	return surveys.length > 1 ? [...new Map(all.map((report) => [JSON.stringify(report), report])).values()] : all;
}
function withBaseTokens(servers, base) {
	if (!base) return servers;
	const entries = groupBy(base.entries, ({ name }) => name);
	return servers.map((server) => {
		const own = entries.get(server.name);
		const entry = own?.find(({ clients }) => clients.some((id) => server.clients.includes(id))) ?? own?.[0];
		return defined({
			...server,
			baseTokens: entry ? estimateTokens(entry) : 0
		});
	});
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
	if (modern) return expect("$schema", isString, "a string");
	expect("required", isStrings, "a list of names");
	expect("properties", isObject, "a map");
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
		if (!PROPERTY_NAME.test(name)) note("odd-property-name", path, `is not a name of 1 to 64 of ${code("A-Za-z0-9_.-")}`);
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
		if (!TYPED.has(keyword) || value === null || keyword === "required" && isStrings(value)) return;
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
		if (!isString(value) || !HEADER_NAME.test(value) || headers.includes(value.toLowerCase())) note("bad-header", path, mustBe("a header name that the tool uses once", value));
		else if (!onProperty || !HEADER_TYPES.has(parent.type)) note("bad-header", path, "is allowed only on a string, integer or boolean property");
		else headers.push(value.toLowerCase());
	});
}
function checkInput(schema, modern, overHttp, note) {
	if (!isObject(schema)) return note("no-input-schema", [ROOT$1], mustBe("a schema", schema));
	checkRoot$1(schema, modern, note);
	if (isObject(schema.properties)) checkProperties(schema.properties, note);
	if (checkKeywords(schema, note)) checkTypedKeywords(schema, note);
	if (modern && overHttp) checkHeaders(schema, note);
}
// src/clients/losses/output-defects.ts
const ROOT = "outputSchema";
const BOUND$1 = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/;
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
	if (keyword === "enum") return !(isArray(value) && value.length > 0) && "a list of values";
	if (BOUND$1.test(keyword)) return typeof value !== "number" && "a number";
	if (keyword === "required") return typeof value === "boolean" && "a list of names";
	return keyword === "pattern" && isString(value) && !isPattern(value) && "a Unicode regular expression";
}
/** What the older revisions say of the root. */
function checkRoot({ type, required, properties }, note) {
	if (type !== "object") note("output-root-type", [ROOT, "type"], mustBe("\"object\"", type));
	if (required !== void 0 && !isStrings(required)) note("output-root-shape", [ROOT, "required"], mustBe("a list of names", required));
	for (const [name, property] of entriesOf$2(properties)) {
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
	if (!isObject(schema)) return note(schema === null ? "output-null" : "output-not-object", [ROOT], mustBe("a schema", schema));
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
		reason: `${code(`${path}.name`)} must be a string`,
		breaksSpec: true
	}));
	for (const [index, tool] of listing.tools.entries()) {
		const note = (kind, path, problem) => {
			const reason = `${code(pathText(path))} ${problem}`;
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
	for (const [tool, own] of groupBy(defects.filter(costOf), (defect) => defect.tool)) {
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
	const rank = (loss) => (isCertain(loss) ? 0 : 2) + (loss.lost === "all" ? 0 : 1);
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
	const names = unique(namesOf(subject.listing.tools));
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
		const gone = new Set(own.filter(isCertain).flatMap(({ lost }) => lost));
		const names = unique(namesOf(subject.listing.tools));
		for (const tool of keeps === "first" ? names : names.reverse()) {
			if (gone.has(tool)) continue;
			const spelled = by(subject.server.prefix, tool);
			const holder = holders.get(spelled);
			if (!holder) holders.set(spelled, {
				subject,
				tool
			});
			else if (holder.subject === subject || holder.subject.server.name !== subject.server.name) {
				const both = `both become ${code(spelled)}`;
				const reason = holder.subject === subject ? `it and ${code(holder.tool)} ${both}` : `it and ${code(holder.tool)} of ${code(holder.subject.server.name)} ${both}, and either may be the one that is lost`;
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
	for (const [{ server, listing }, own] of losses) for (const [tool, { length }] of groupBy(listing.tools, ({ name }) => name)) {
		if (server.filter?.(tool)) continue;
		const owner = owners.get(tool) ?? server.name;
		owners.set(tool, owner);
		const reason = `${code(owner)} has another tool of that name, and ${profile.onDuplicate}`;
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
		const names = unique(namesOf(listing.tools)).filter((name) => !gone.has(name) && !seen.has(name) && !server.filter?.(name));
		counted.set(server.name, /* @__PURE__ */ new Set([...seen, ...names]));
		return {
			own,
			names
		};
	});
	const reason = `its servers have ${grouped(kept.reduce((sum, { names }) => sum + names.length, 0))} tools in all, and over ${grouped(limit)} ${beyond}`;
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
	const configured = groupBy(options.servers, ({ name }) => name);
	const snapshots = survey.snapshots.map((snapshot) => snapshot.state === "listed" ? withFilterLosses(snapshot, configured.get(snapshot.name)) : snapshot);
	const answered = snapshots.filter((snapshot) => Boolean(snapshot.state === "listed" && snapshot.sent));
	const defectsOf = sharedDefects();
	const isLive = survey.origin === "live";
	for (const snapshot of answered.filter(({ standIn }) => isLive && !standIn)) {
		const breaches = breachesIn(defectsOf(snapshot, snapshot.sent));
		snapshot.defects = [...snapshot.defects ?? [], ...breaches];
	}
	for (const client of unique([...answered.flatMap(({ clients }) => clients), ...alsoAs])) {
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
	return [...groupBy(tools.flatMap(({ name }) => {
		const rule = filter(name);
		return rule ? [{
			name,
			rule
		}] : [];
	}), ({ rule }) => canonical(rule)).values()].map((group) => ({
		client,
		...group[0].rule,
		lost: namesOf(group)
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
		losses: [...own.flatMap((server) => filterLosses(server, tools)), ...losses.filter((loss) => !isFilter(loss) || !entryOf(loss.client))]
	};
}
/** Looking for defects takes a while in a long list, so all clients share one search. */
function sharedDefects() {
	const known = /* @__PURE__ */ new Map();
	return ({ standIn }, listing) => {
		const defects = known.get(listing) ?? toolDefects(standIn ? {
			...listing,
			tools: listing.tools.filter(hasDefinition)
		} : listing);
		known.set(listing, defects);
		return defects;
	};
}
/** The first breach of the specification in each tool. */
function breachesIn(defects) {
	return [...groupBy(defects.filter(({ breaksSpec }) => breaksSpec), ({ tool }) => tool)].map(([tool, [{ reason }]]) => ({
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
	const offered = new Set(namesOf(listing?.tools ?? []));
	const lost = namesOf(snapshot.tools).filter((name) => !offered.has(name));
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
// src/project/base/read.ts
function sameLines(a, b) {
	return a?.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}
/** A broken file on the base branch is not this pull request's fault, and may be what it mends. */
async function unlessBroken(read) {
	try {
		return await read();
	} catch (error) {
		if (error instanceof InputError) return void 0;
		throw error;
	}
}
async function hasSameWorkflows({ top, read }, { io }) {
	const { editedWorkflow } = await Promise.resolve().then(() => require("./project-base-job-edits.cjs")).then((n) => n.job_edits_exports);
	return await editedWorkflow(top, io.env, read) === void 0;
}
function isInRepository(file, root, { top }) {
	return !file.startsWith("~/") && !isOutside(relativeTo(top, node_path.default.resolve(root, file)));
}
/** Any other server is started, and so fails by itself. */
async function deletedFilesOf(servers, root, base) {
	const absent = servers.filter(({ needs }) => needs === "local").flatMap((server) => absentFilesOf(server, root).map((file) => [server.name, file])).filter(([, file]) => isInRepository(file, root, base));
	const texts = await Promise.all(absent.map(([, file]) => base.read(node_path.default.resolve(root, file))));
	return new Map(absent.filter((_, index) => texts[index] !== void 0));
}
async function readBaseline(base, { settings, config, inventory: head }) {
	const read = (file) => base.read(node_path.default.resolve(settings.root, file));
	const layers = config.servers.flatMap(({ client }) => profileOf(client).files);
	const absent = [...config.ruleFiles, ...settings.onlyAffected ? layers.map(({ path }) => path) : []];
	const wanted = [...config.files].filter(([file, text]) => text !== void 0 || absent.includes(file)).map(([file]) => file).filter((file) => isInRepository(file, settings.root, base));
	const ignored = ignoredFiles(settings.root, wanted);
	const files = wanted.filter((file) => !ignored.has(file));
	try {
		const [inventoryText, settingsText, sameWorkflow, deletedFiles, ...texts] = await Promise.all([
			read(head.file),
			read(SETTINGS_FILE),
			config.servers.some(({ place }) => !place) && hasSameWorkflows(base, settings),
			deletedFilesOf(config.servers, settings.root, base),
			...files.map(read)
		]);
		const baseTexts = new Map([...config.files, ...files.map((file, i) => [file, texts[i]])]);
		const sameConfig = files.every((file) => sameLines(baseTexts.get(file), config.files.get(file)));
		const sameSettings = sameLines(settingsText, settings.file?.text);
		const sameInventory = sameLines(inventoryText, head.document?.text);
		const servers = sameConfig ? config.servers : (await unlessBroken(() => loadConfig(settings, (file) => baseTexts.get(file))))?.servers ?? [];
		const inventory = sameInventory || inventoryText === void 0 ? void 0 : await unlessBroken(() => inventoryOf(parseJsonc(inventoryText, head.file)));
		const unread = !sameInventory && !inventory && head.document;
		return {
			inventory: sameInventory ? head : inventory,
			formerInventory: sameInventory ? head : inventory ?? blankInventory(head.file),
			servers,
			touched: !sameConfig || !sameInventory || !sameSettings,
			settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
			deletedFiles,
			branch: base,
			isSame: ({ client, name, definition, place }) => (sameSettings || sameSettingsFor(name, settingsText, settings.file)) && (place ? files.includes(place.file) : sameWorkflow) && servers.some((old) => old.client === client && old.name === name && old.definition === definition),
			notes: unread ? [`The base branch has no readable ${at({ file: head.file })}, so edits to it are not shown.`] : []
		};
	} catch (error) {
		const trouble = base.explain(error);
		return {
			branch: base,
			trouble,
			touched: false,
			isSame: () => false,
			notes: [`The base branch could not be read, so edits to the inventory are not shown: ${trouble}`]
		};
	}
}
// src/commands/gather.ts
const loadCauses = () => Promise.resolve().then(() => require("./causes-attribute.cjs")).then((n) => n.attribute_exports);
/** Starts the servers, and reads the base and the rest of the project while they boot. */
async function gather(scope, setup) {
	const { settings, inventory } = setup;
	const baseline = baselineOf(scope, setup);
	const findUnaffected = baseline && settings.onlyAffected && inventory.shape === "full" ? async (remotes) => (await loadCauses()).unaffectedAmong(remotes, setup, await baseline) : void 0;
	const [offers, project] = await Promise.all([scope.collector.collect(setup, inventory.entries, findUnaffected), readProject(setup, baseline)]);
	return {
		project,
		offers
	};
}
/** Reads the ref of `--against`, or else the pull request's base. Undefined where there is neither. */
function baselineOf({ hooks }, setup) {
	const { against } = setup.settings;
	const base = against === void 0 ? hooks.base : baseAtRef(against, setup.settings);
	return base && readBaseline(base, setup);
}
/** The offers with what the base shows of each difference. It may start a server again, as a control. */
async function withCauses({ hooks, collector }, project, offers, { blamesUpstream = false } = {}) {
	if (!project.baseline) return offers;
	const { attribute } = await loadCauses();
	return attribute(offers, project, project.baseline, {
		...hooks,
		blamesUpstream,
		stopServers: () => collector.stop()
	});
}
/** How what the clients would get differs from the project's inventory, and from the base's. */
function diffsOf({ settings, inventory, config, baseline }, offers) {
	const drift = compareWith(inventory, offers.surveys.map((survey) => predict(survey, {
		servers: config.servers,
		alsoAs: settings.clients
	})), settings.servers);
	return {
		drift,
		release: releaseOf(drift, baseline?.formerInventory, settings.servers)
	};
}
// src/commands/check.ts
/** Lists the servers and compares them with the inventory. Writes nothing. */
async function check(scope) {
	const { root, inventory: file, onlyAffected, against } = scope.settings;
	if (onlyAffected && against === void 0 && !scope.hooks.base) throw new InputError(`${code("only-affected")} needs a base to compare with. Add ${code("--against main")}.`);
	const { project, offers: listed } = await gather(scope, await readSetup(scope, requireInventory(root, file)));
	return checkOffers(project, await withCauses(scope, project, listed, { blamesUpstream: true }));
}
/** The part of `check` that needs no server, which `compare` and `watch` share. */
function checkOffers(project, offers) {
	const { settings, inventory, config, baseline, redactor } = project;
	const { drift, release } = diffsOf(project, offers);
	const edit = editOf(inventory, baseline?.inventory, settings.servers);
	requireSomethingJudged(drift, settings.servers);
	const diffs = {
		drift,
		edit,
		release
	};
	const stale = staleIn(project, diffs);
	const { findings, changes, ...judgement } = judge(project, offers, diffs, stale);
	return {
		command: "check",
		report: buildReport(redactor, {
			...judgement,
			findings: markGaps(findings, settings.failOn),
			servers: withBaseTokens(serverReports(drift, briefReport), edit?.inventory),
			bump: bumpOf(changes, baseline),
			notes: [
				...config.notes,
				...offers.notes ?? [],
				...notesOnUnreadClients(drift),
				...baseline?.notes ?? []
			]
		}),
		project,
		drift,
		changes,
		stale,
		offers
	};
}
/** A note on the clients that the inventory has, and whose configs `--config` left out. */
function notesOnUnreadClients({ setAside, surveys }) {
	const others = unique(setAside.filter(({ why }) => why === "other-client").map(({ client }) => client));
	if (others.length === 0 || surveys[0]?.origin !== "live") return [];
	return [`The inventory's entries for ${codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`];
}
// src/support/async.ts
/** The promise's result, unless the signal aborts first. */
function unlessAborted(promise, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		if (signal.aborted) abort();
		else signal.addEventListener("abort", abort, { once: true });
		promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
/** Whether the promise settles in time. It leaves no timer behind. */
function settlesWithin(promise, ms) {
	return new Promise((resolve) => {
		const timer = setTimeout(resolve, Math.max(0, ms), false);
		const done = () => {
			clearTimeout(timer);
			resolve(true);
		};
		promise.then(done, done);
	});
}
/** For a promise that is awaited only later, or not at all if something else fails first. */
function inBackground(promise) {
	promise.catch(() => {});
	return promise;
}
/** The wait that a `Retry-After` header asks for, as seconds or as a date. */
function retryAfterMs(header) {
	if (!header) return;
	const ms = /^[\d.\s]+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
	return Number.isNaN(ms) ? void 0 : Math.max(0, ms);
}
// src/sanitize/noise.ts
const DAY_MS = 864e5;
const SAME_CLOCK_MS = 6e5;
const MOMENT = /(?<![\d/-])\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?(?![\d-])/g;
/** About now, or a whole number of days from now, as in "the last 30 days". */
function isFromClock(text) {
	const distance = Math.abs(Date.parse(text) - Date.now());
	if (distance < 1.6 * DAY_MS) return true;
	const offDays = Math.abs(distance - Math.round(distance / DAY_MS) * DAY_MS);
	return /:\d\d:(?!00(\.0+)?(\D|$))/.test(text) && offDays < SAME_CLOCK_MS && distance < 400 * DAY_MS;
}
function withoutClock(text) {
	return text.replace(MOMENT, (moment) => isFromClock(moment) ? NOW : moment);
}
function isEpochNow(value) {
	return [value, value * 1e3].some((ms) => Math.abs(ms - Date.now()) < DAY_MS);
}
/** The ways to write a folder. One that holds another comes first. */
function spellingsOf(folder) {
	if (folder.startsWith("/")) return unique([folder, (0, node_url.pathToFileURL)(folder).pathname]);
	const inUrl = (0, node_url.pathToFileURL)(folder, { windows: true }).href.slice(7);
	const forms = [
		inUrl,
		inUrl.replace(":", "%3A"),
		`\\\\?\\${folder}`,
		folder,
		folder.replaceAll("\\", "\\\\"),
		folder.replaceAll("\\", "/")
	];
	const inCase = (change) => forms.map((form) => form.replace(/[a-z](?=:|%3A)/i, (drive) => drive[change]()));
	return unique([...inCase("toUpperCase"), ...inCase("toLowerCase")]);
}
/** A pattern and a placeholder for each spelling of the root or the home that is in `json`. */
function foldersIn(json, { root, io: { home } }) {
	return [.../* @__PURE__ */ new Map([[root, ROOT$2], [home, home === root ? "***" : HOME]])].filter(([folder]) => folder.length > 3 && folder !== "/tmp").sort(([a], [b]) => b.length - a.length).flatMap(([folder, placeholder]) => spellingsOf(folder).filter((form) => json.includes(JSON.stringify(form).slice(1, -1))).map((form) => [new RegExp(`(?<![\\w.}-])${escapeRegExp(form)}(?![\\w-]|\\.\\w)`, "g"), placeholder]));
}
// src/sanitize/normalise.ts
/** A date, a timestamp, or a number that JSON cannot write. */
const MAY_VARY = /\d{4}-\d\d-\d\d|"default":\d{10}|[:,[]null/;
const keywords = (list) => new Set(list.split(" "));
const HOLDS_NAME = keywords("type format required $ref $schema $anchor $dynamicRef $dynamicAnchor contentEncoding contentMediaType propertyName x-mcp-header taskSupport mimeType theme visibility");
const HOLDS_DATA = keywords("default const enum examples example");
const BOUND = /^(min|max|exclusiveM|multipleOf)/;
/** Their keys are the server's own names, so a property called `default` is no keyword. */
const HOLDS_MAP = keywords("properties patternProperties $defs definitions dependentSchemas dependentRequired dependencies");
/** `keyword` is the nearest one above the value. Nothing below one that holds data is a keyword. */
function rewritten(value, rewrites, keyword = "") {
	if (isString(value)) {
		if (HOLDS_NAME.has(keyword)) return rewrites.name(value);
		if (keyword === "pattern") return rewrites.pattern(value);
		return keyword === "enum" || keyword === "const" ? rewrites.allowed(value) : rewrites.text(value);
	}
	if (typeof value === "number") {
		if (!BOUND.test(keyword) && rewrites.isSecretNumber(value)) return "***";
		if (keyword === "default" && isEpochNow(value)) return NOW;
		return Number.isFinite(value) ? value : Math.sign(value) * Number.MAX_VALUE;
	}
	if (isArray(value)) return value.map((item) => rewritten(item, rewrites, keyword));
	if (!isObject(value)) return value;
	const keywordOf = (key, item) => {
		if (HOLDS_DATA.has(keyword)) return keyword;
		if (!HOLDS_MAP.has(keyword)) return key;
		return isArray(item) ? "required" : "";
	};
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [rewrites.name(key), rewritten(item, rewrites, keywordOf(key, item))]));
}
/** A quick test that spares most listings a search of every string. No escape changes a letter. */
function mayOccur({ value, kind }, json) {
	if (kind === "word") return false;
	const [longest = ""] = value.split(/[^A-Za-z\d]+/).sort((a, b) => b.length - a.length);
	const encoded = encodedForms(value).map((form) => /[A-Za-z\d]{6,}/.exec(form)?.[0] ?? form);
	const size = 5;
	const blocks = randomPiecesOf(value).map((piece) => {
		const start = Math.ceil(value.indexOf(piece) / size) * size;
		return JSON.stringify(value.slice(start, start + size)).slice(1, -1);
	});
	return [.../* @__PURE__ */ new Set([
		longest.replace(/^0+/, ""),
		...encoded,
		...blocks
	])].some((part) => json.includes(part));
}
const isStrong = (value) => value.length >= 8 && !isWeak(value);
/** A tool's name as the inventory has it, whichever secrets this run and the recording one had. */
function asRecorded({ recordedNames, maskedNames }, mask = (name) => name) {
	const withMask = [...maskedNames];
	const standsFor = (recorded, name) => {
		const [head = "", tail = ""] = recorded.split(NAME_MASK);
		const value = name.slice(head.length, name.length - tail.length);
		return isStrong(value) && name.replaceAll(value, "_REDACTED_") === recorded;
	};
	return (name) => recordedNames.has(name) ? name : withMask.find((recorded) => standsFor(recorded, name)) ?? mask(name);
}
/** Undefined where there is nothing to rewrite. */
function rewritesFor(json, workspace, redactor) {
	const secrets = redactor.secrets.filter((secret) => mayOccur(secret, json));
	const folders = foldersIn(json, workspace);
	if (secrets.length === 0 && folders.length === 0 && !MAY_VARY.test(json)) return;
	const withoutFolders = (text, mask) => folders.reduce((rest, [folder, name]) => rest.replace(folder, () => mask ?? name), text);
	const strong = secrets.filter(({ value }) => isStrong(value));
	const maskAll = wholeValueMasker(secrets, "***");
	const maskStrong = wholeValueMasker(strong, NAME_MASK);
	const numbers = new Set(secrets.map(({ value }) => Number(value)));
	const allowed = (text) => withoutFolders(maskAll(text));
	return {
		allowed,
		text: (text) => withoutClock(allowed(text)),
		name: wholeValueMasker(strong.filter(({ kind }) => kind === "named"), NAME_MASK),
		pattern: (text) => withoutFolders(maskStrong(text), NAME_MASK),
		isSecretNumber: (value) => numbers.has(value)
	};
}
/** The same definitions and instructions, with placeholders for secrets and for what varies by machine. */
function normaliseDefinitions(definitions, workspace, redactor) {
	const { tools, instructions } = definitions;
	const rewrites = rewritesFor(JSON.stringify({
		tools,
		instructions,
		...otherListsOf(definitions)
	}), workspace, redactor);
	if (!rewrites && redactor.maskedNames.size === 0) return definitions;
	const nameOf = asRecorded(redactor, rewrites?.name);
	const normalised = (items) => items.map((item) => ({
		...rewrites ? rewritten(item, rewrites) : item,
		name: nameOf(item.name)
	}));
	return {
		...definitions,
		...otherListsOf(definitions, normalised),
		tools: normalised(tools),
		...rewrites && instructions && { instructions: rewrites.text(instructions) }
	};
}
/** `normaliseDefinitions`, and the other text that a live listing has from its server. */
function normalise(listing, workspace, redactor) {
	const late = listing.late.map((name) => ({ name }));
	return {
		...normaliseDefinitions(listing, workspace, redactor),
		late: normaliseDefinitions({ tools: late }, workspace, redactor).tools.map(({ name }) => name),
		revision: /^\d{4}-\d\d-\d\d$/.test(listing.revision) ? listing.revision : redactor.redact(listing.revision)
	};
}
// src/collect/live/process/cause-line.ts
function anyOf(...patterns) {
	return new RegExp(patterns.map(({ source }) => source).join("|"));
}
const BORDER = /^[\s│┃║|]+|[\s│┃║|]+$/g;
const WRAP = /(?<=^\S.{58,}\S) \n(?=[a-z])/gm;
const RUST_CAUSES = /^ *Caused by:\n(?: +\d+: .*\n(?= +\d+: ))* +(?:\d+: )?/gm;
const RUST_BACKTRACE = /^([Ss]tack backtrace|Location):(\n .*)+/gm;
const CARETS = /^[~^]+$/;
const BEFORE_SOURCE = /^File ".*", line \d|:\d+: \w*Warning: /;
const NAMED = /^[\w.$<>]*[A-Z][\w$]*( \[\w+\])?(: |:?$)/;
const END_OF_TRACEBACK = /^File ".*", line \d|^╰─+╯$|^\[Previous line repeated/;
const STACK_FRAME = /^at .*(:\d+|[)>])[,{ ]*$/;
/** Lines that never give a cause. */
const NOISE = anyOf(STACK_FRAME, /^\[Previous line repeated|^\.\.\. ?<?\d+ |^File ".*", line \d|Traceback \(most recent/, /^(❱ *)?\d+ (│|$)|^❱|:\d+ in \S+$|^[╭╰┌└]─[^▶]|^goroutine \d|\.go:\d+( \+0x\w+)?$/, /^\w+: (undefined|null|true|false|\[\w+\]|-?\d+),?$/, /^Node\.js v\d|^\(Use `node |^note: run with|^exit status \d|^(Run|See|Try) '.*--help'/, /^npm (error|ERR!)( (code|errno|syscall|path|dest|signal|command|workspace|location) |$)/, /^npm (error|ERR!) +(A complete log|Lifecycle script|.*-debug(-\d+)?\.log$)|ELIFECYCLE/, /^error:? (Command failed with exit|script ".*" exited)|^make(\[\d+\])?: \*\*\*/);
/** Lines that give the cause only if there is nothing else. */
const ASIDE = anyOf(/^npm (warn|WARN|notice)|\w+Warning: |^\W*(WARN(ING)?|[Ww]arning|hint|help)\b/, /^([Ss]ee|[Ff]or (more|further|details)|[Ll]earn|[Rr]ead (more|the)|[Dd]oc(s|umentation)|[Mm]ore)\b.*https?:\/\/|^\W*https?:\/\/\S+$/);
/** `TypeError: …`, `httpx.ConnectTimeout: …`, or a panic of Go or Rust. */
const EXCEPTION = anyOf(/^(Uncaught |\[cause\]: |Exception in thread ".*" |Unhandled exception\. |---> |npm error )?[\w.$]*(Error|Exception|ExceptionGroup|Rejection)( \[\w+\])?(:|$)/, /^([a-z_]\w*\.)+([A-Z]\w+|\w*error|timeout): |^panic: |^thread '.*panicked at|^Caused by: /);
const NPM_ERROR = /^npm (error|ERR!) /;
const ERROR_LOG = anyOf(/^\W*([Ee]rror|[Ff]atal|cause|docker)(\[\w+\])?:|^(×|╰─▶) |^(\{.* )?message: ['"]/, /\b(ERROR|FATAL|CRITICAL|ERR_\w+)\b|\b([Ff]atal error|\w*Error: )|level"?[=:] ?"?(error|fatal)/);
const COMPLAINT = /\b(error|fail(ed|ure)|cannot|can't|could not|unable|missing|required|invalid|denied|refused|must|no such|no module|not (found|set))\b/i;
const RETIRED = /deprecated|no longer|has moved|archived/i;
const CHAINED = /^(The above exception was|During handling of the above|\[?cause\]?:|Caused by:|╰─▶|--->)/;
const CONTINUES = /[:[{]$|validation errors? for \w+$/;
function indentOf(line) {
	return line.search(/[^\s|]/);
}
/** The lines without their borders, and with source code blanked. */
function withoutSource(output) {
	const lines = output.map((line) => line.replace(BORDER, ""));
	let frameIndent = 1e400;
	return lines.map((text, index) => {
		const indent = indentOf(output[index] ?? "");
		if (indent > frameIndent) return "";
		frameIndent = BEFORE_SOURCE.test(text) ? indent : 1e400;
		return CARETS.test(lines[index + 1] ?? "") ? "" : text;
	});
}
function meaningfulLines(output) {
	const unwrapped = output.join("\n").replace(WRAP, " ").replace(RUST_BACKTRACE, "").replace(RUST_CAUSES, "Caused by: ");
	const texts = withoutSource(unwrapped.split("\n")).filter(Boolean);
	const hasTraceback = unwrapped.includes("Traceback (most recent");
	return texts.flatMap((text, index) => {
		if (!/\p{L}/u.test(text) || NOISE.test(text)) return [];
		const isBesideFrames = hasTraceback && END_OF_TRACEBACK.test(texts[index - 1] ?? "") || STACK_FRAME.test(texts[index + 1] ?? "");
		return {
			text,
			isException: EXCEPTION.test(text) || isBesideFrames && NAMED.test(text)
		};
	});
}
/** Picks the cause from the lines that a server printed, which mostly end with something else. */
function findCause(output) {
	const all = meaningfulLines(output).slice(-60);
	const main = all.filter(({ text }) => !ASIDE.test(text));
	const lines = main.length > 0 ? main : all;
	const texts = lines.map(({ text }) => text);
	const last = (pattern) => texts.findLastIndex((text) => pattern.test(text));
	const errors = [
		lines.findLastIndex(({ isException }) => isException),
		texts.findIndex((text) => NPM_ERROR.test(text)),
		last(ERROR_LOG)
	];
	const at = [
		...errors,
		last(COMPLAINT),
		last(RETIRED),
		lines.length - 1
	].find((i) => i >= 0);
	if (at === void 0) return;
	const count = CONTINUES.test(texts[at] ?? "") ? 5 : 1;
	const found = texts.slice(at, at + count).join(" ");
	const before = lines.slice(0, at).findLastIndex(({ text, isException }) => isException || ERROR_LOG.test(text));
	const earlier = texts.slice(before + 1, at + 1).some((text) => CHAINED.test(text)) ? texts[before] : void 0;
	return {
		lines: earlier ? [earlier, found] : [found],
		isError: errors.includes(at)
	};
}
// src/collect/live/process/environment.ts
const INHERITED = [
	"PATH HOME USER LOGNAME SHELL TERM TZ TMPDIR TMP TEMP LANG LANGUAGE LC_.* XDG_.*_(HOME|DIR|DIRS)",
	"APPDATA LOCALAPPDATA USERPROFILE USERNAME HOMEDRIVE HOMEPATH SYSTEMDRIVE SYSTEMROOT WINDIR",
	"COMSPEC PATHEXT PROGRAMDATA PROGRAMFILES.* PROCESSOR_ARCHITECTURE",
	"(HTTP|HTTPS|ALL|NO)_PROXY NODE_USE_ENV_PROXY NODE_EXTRA_CA_CERTS SSL_CERT_(FILE|DIR)",
	"(REQUESTS|CURL)_CA_BUNDLE",
	"NPM_CONFIG_(REGISTRY|CACHE|PREFIX|CAFILE|USERCONFIG|OFFLINE|PROXY|HTTPS_PROXY)",
	"NODE_PATH NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR (ASDF|MISE)_DATA_DIR",
	"VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYTHON(PATH|HOME|HASHSEED) PIP_(INDEX_URL|CACHE_DIR|CERT)",
	"PIPX_(HOME|BIN_DIR) UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|TOOL_DIR|TOOL_BIN_DIR|OFFLINE)",
	"UV_(DEFAULT_INDEX|INDEX_URL|NATIVE_TLS) LD_LIBRARY_PATH JAVA_HOME DOTNET_ROOT GEM_(HOME|PATH)",
	"GO(PATH|ROOT|CACHE|MODCACHE|PROXY|TOOLCHAIN) (CARGO|RUSTUP)_HOME PLAYWRIGHT_BROWSERS_PATH",
	"DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS_VERIFY)",
	"RUNNER_TRACKING_ID"
].flatMap((line) => line.split(" "));
const IS_INHERITED = new RegExp(`^(${INHERITED.join("|")})$`, "i");
const DEFAULTS = { PYTHONHASHSEED: "0" };
function isInherited(name) {
	return IS_INHERITED.test(name);
}
/** The allow list's part of our environment, under a server's own variables. */
function childEnvironment({ root, io }, own) {
	const folded = new Set(process.platform === "win32" ? Object.keys(own).map((name) => name.toUpperCase()) : []);
	const inherited = [...Object.entries(DEFAULTS), ...usableVariables(io.env)].filter(([name]) => isInherited(name) && !folded.has(name.toUpperCase()));
	const ofProject = PROFILES.flatMap(({ plugins }) => plugins ? [[plugins.variables.project, root]] : []);
	return {
		...Object.fromEntries([...inherited, ...ofProject]),
		...own
	};
}
// src/collect/live/process/npx-cache.ts
const FOLDER = /(?:[A-Z]:)?[\\/][^'"\n:]*[\\/]_npx[\\/][\da-f]{16}/;
const FILE_ERROR = /^npm .*\b(ENOTEMPTY|ENOENT|EEXIST|EJSONPARSE)\b.*_npx/;
const MISSING_MODULE = /Cannot find (module|package)/;
/**
* The folder in which npx installs a launch's packages. For its name, see
* https://github.com/npm/cli/blob/latest/workspaces/libnpmexec/lib/index.js
*/
function npxFolderOf(launch, inherited) {
	const packages = parseLaunch(launch).launchers.find(({ tool }) => tool === "npm")?.packages;
	if (!packages) return;
	const env = {
		...inherited,
		...launch.env
	};
	const standard = process.platform === "win32" ? `${env.LOCALAPPDATA}/npm-cache` : `${env.HOME}/.npm`;
	const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? standard;
	const hash = hashOf("sha512", packages.toSorted().join("\n"));
	return node_path.default.resolve(launch.cwd, cache, "_npx", hash.slice(0, 16));
}
/** That folder, if it holds an unfinished install. npm 11 waits in silence for the lock in it. */
function unfinishedNpxFolder(launch, inherited) {
	const folder = npxFolderOf(launch, inherited);
	const has = (name) => folder !== void 0 && (0, node_fs.existsSync)(node_path.default.join(folder, name));
	return has("concurrency.lock") || has("node_modules") && !has("package.json") ? folder : void 0;
}
/** The folder in npx's cache that a server's output shows to have missing or leftover files. */
function damagedNpxFolder(lines) {
	const at = lines.findLastIndex((line) => FILE_ERROR.test(line) || MISSING_MODULE.test(line));
	return at < 0 ? void 0 : FOLDER.exec(lines.slice(at, at + 3).join("\n"))?.[0];
}
// src/collect/live/failure.ts
const MAX_LINE_LENGTH$1 = 400;
const BROKEN_CODE = /Cannot find (module|package)|MODULE_NOT_FOUND|No module named|can't open file|: (command )?not found$|is not recognized as|\bE404\b|\bETARGET\b|No solution found|could not determine executable|^(Syntax|Indentation)Error\b(?!.*JSON)/m;
/** Whether an empty variable can explain a failure. */
function canExplain({ name, field }, { cause, details }, lines) {
	if (details.unrelatedToVariables) return false;
	if (cause === "not-found") return field === "command" || field === "cwd";
	if (cause === "unreachable") return field === "url";
	if (cause === "paging") return false;
	return ["args", "start"].includes(field) && !isSecretName(name) || !lines.some((line) => BROKEN_CODE.test(line));
}
/** What a server printed, without blank lines. It is redacted before it is cut, so no secret is split. */
function outputLines(transport, redactor) {
	const half = MAX_LINE_LENGTH$1 / 2;
	return redactor.redact((0, node_util.stripVTControlCharacters)(redactor.redact(transport?.output?.() ?? ""))).split(/\r\n?|\n/).filter((line) => line.trim()).map((line) => line.length > MAX_LINE_LENGTH$1 ? shorten(line, half) + line.slice(-200) : line);
}
/** A real client hands a server its whole environment, and we only a part of it. */
function namedButNotPassed(lines, { launch }, workspace) {
	const local = processOf(launch);
	if (!local) return [];
	const passed = childEnvironment(workspace, local.env);
	return unique(lines.slice(-30).flatMap((line) => line.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? [])).filter((name) => usableVariable(name, workspace.io.env) && !(name in passed));
}
/** Adds to a failure what the server printed, and which of its variables are unset. */
function describeFailure(failure, transport, context) {
	const { server, redactor } = context;
	const { cause, message, details } = failure;
	const lines = outputLines(transport, redactor);
	const notPassed = namedButNotPassed(lines, server, context);
	const facts = defined({
		notPassed: notPassed.length > 0 ? notPassed : void 0,
		stderr: lines.slice(-30).join("\n") || void 0,
		credentialSent: details.credentialSent,
		isBroken: details.isBroken
	});
	const parts = [message];
	let { advice } = details;
	if (cause === "exited" || cause === "timeout") {
		const printed = findCause(lines);
		if (printed) parts.push(`It printed ${printed.lines.map((line) => code(line)).join(" and ")}.`);
		if (printed?.isError) advice = void 0;
		const folder = damagedNpxFolder(lines) ?? transport?.unfinishedInstall?.();
		if (folder) {
			const shown = code(redactor.redact(folder));
			parts.push(`The install in ${shown} looks broken. Delete that folder, and run again.`);
			advice = void 0;
		}
	}
	const empty = unique(namesOf(server.emptyVariables.filter((variable) => canExplain(variable, failure, lines))));
	if (empty.length === 0) return {
		cause,
		message: sentences(...parts, advice),
		...facts
	};
	const [verb, them] = empty.length === 1 ? ["is", "it"] : ["are", "them"];
	return {
		cause: "unset-variable",
		variables: empty,
		message: `${codeList(empty)} ${verb} unset or empty. Set ${them}, in a workflow under ${code("env:")}. ${parts.join(" ")}`,
		...facts
	};
}
// src/collect/live/log.ts
const MAX_LINE_LENGTH = 2e3;
/** Makes lines such as `[docs +120 ms] listed 3 tools`. A text is redacted before it is cut. */
function serverLog(server, redactor, write) {
	const began = Date.now();
	return (text, message) => {
		if (message) text += nestsDeeperThan(message, LIMITS.depth) ? " …" : ` ${JSON.stringify(message)}`;
		write(visible(shorten(`[${server} +${Date.now() - began} ms] ${redactor.redact(text)}`, MAX_LINE_LENGTH)));
	};
}
// src/collect/live/transport.ts
const [OPEN_BRACE, OPEN_BRACKET] = Buffer.from("{[");
/** Why a server gave no listing, before its output and its variables are taken into account. */
var ServerFailure = class extends Error {
	cause;
	details;
	constructor(cause, message, details = {}) {
		super(message);
		this.cause = cause;
		this.details = details;
	}
};
/** The server has forgotten our HTTP session, and a new one may do. */
var SessionExpired = class extends ServerFailure {};
function overLimit(what) {
	return new ServerFailure("limit", `It went past the limit of ${what}.`, { unrelatedToVariables: true });
}
/** Counts the bytes that a server sends, against the limits. */
var SizeLimiter = class {
	#message = 0;
	#list = 0;
	#objects = 0;
	/** Gives a failure once a limit is passed. */
	count(chunk) {
		this.#message += chunk.length;
		this.#list += chunk.length;
		if (this.#message > LIMITS.objects) {
			for (const byte of chunk) if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.#objects++;
		}
		if (this.#objects > LIMITS.objects) return overLimit(`${plural(LIMITS.objects, "object")} in one message`);
		if (this.#message > LIMITS.messageBytes) return overLimit(`${megabytes(LIMITS.messageBytes)} for one message`);
		if (this.#list > LIMITS.listBytes) return overLimit(`${megabytes(LIMITS.listBytes)} for one listing`);
	}
	endMessage() {
		this.#message = this.#objects = 0;
	}
	startList() {
		this.#list = 0;
	}
};
// src/collect/live/pages.ts
const MAX_EMPTY_REPEATS = 100;
const MAX_RESTARTS_AFTER_ERRORS = 5;
async function readPage(fetchPage, cursor, number, key) {
	const { method, noun } = LISTS$1[key];
	const broken = (message) => number === 1 ? new ServerFailure("protocol", message) : new ServerFailure("paging", `Page ${number} of its ${noun}s failed. ${message}`);
	const page = await fetchPage(cursor).catch((error) => {
		throw error instanceof ServerFailure && !(error instanceof SessionExpired) && ["protocol", "unreachable"].includes(error.cause) && number > 1 ? broken(error.message) : error;
	});
	const items = dig(page, [key]);
	const next = dig(page, ["nextCursor"]);
	if (!isArray(items)) throw broken(`Its answer to ${code(method)} has no ${code(key)} list.`);
	if (next === void 0 && dig(page, ["next_cursor"])) throw new ServerFailure("paging", `It gives ${code("next_cursor")} for ${code("nextCursor")}, so no client gets past that page.`);
	if (next !== void 0 && next !== null && !isString(next)) throw new ServerFailure("paging", `Its ${code("nextCursor")} is not a string.`);
	if (items.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, LISTS$1[key].noun));
	if (nestsDeeperThan(items, LIMITS.depth + 1)) throw overLimit(`${LIMITS.depth} levels of nesting depth in a tool`);
	return {
		page,
		items,
		next
	};
}
/** Follows every cursor. It gives the whole list or throws, and never a part. */
async function listAllPages(fetchPage, { key = "tools", modern = false } = {}) {
	const list = {
		tools: [],
		nameless: [],
		pages: [],
		defects: [],
		isPrivate: false
	};
	const seen = /* @__PURE__ */ new Map();
	let firstPage;
	for (let cursor; list.pages.length < LIMITS.pages;) {
		const { page, items, next } = await readPage(fetchPage, cursor, list.pages.length + 1, key);
		const names = JSON.stringify(items.map((item) => isTool(item) ? item.name : "").sort());
		const signature = `${names}${JSON.stringify(next)}`;
		if (cursor === "" && (signature === firstPage || items.length > 0 && firstPage?.startsWith(names))) {
			list.defects.push({
				id: "paging",
				text: `Its last page has ${code("\"nextCursor\": \"\"")}, which leads back to page one. It should leave the field out.`
			});
			return list;
		}
		firstPage ??= signature;
		const repeats = seen.get(signature) ?? 0;
		if (repeats > (items.length === 0 ? MAX_EMPTY_REPEATS : 0)) throw new ServerFailure("paging", `Its cursor goes in a circle: page ${list.pages.length + 1} repeats an earlier one, so the list has no end. The server's paging needs a fix.`);
		seen.set(signature, repeats + 1);
		for (const item of items) if (isTool(item)) list.tools.push(item);
		else list.nameless.push(`tools[${list.tools.length + list.nameless.length}]`);
		if (list.tools.length + list.nameless.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, LISTS$1[key].noun));
		const rest = {
			...page,
			tools: void 0
		};
		list.pages.push({
			end: list.tools.length,
			namelessEnd: list.nameless.length,
			cursor: next,
			rest
		});
		noteCaching(list, page, { modern });
		if (next === void 0 || next === null) return list;
		cursor = next;
	}
	throw overLimit(plural(LIMITS.pages, "page"));
}
function noteCaching(list, page, { modern }) {
	const ttlMs = dig(page, ["ttlMs"]);
	if (typeof ttlMs === "number" && ttlMs > 0) list.ttlMs = Math.min(ttlMs, list.ttlMs ?? ttlMs);
	list.isPrivate ||= dig(page, ["cacheScope"]) === "private";
	const absent = modern && list.pages.length === 1 && [
		"resultType",
		"ttlMs",
		"cacheScope"
	].find((key) => dig(page, [key]) === void 0);
	if (absent) list.defects.push({
		id: "paging",
		text: `Its pages lack ${code(absent)}, which its protocol revision requires.`
	});
}
function sameNames(a, b) {
	return sameJson(namesOf(a.tools).sort(), namesOf(b.tools).sort());
}
/** A change between two pages can hide a tool, so such a listing starts again from page one. */
async function consistentList(listPages, changedMeanwhile) {
	let previous;
	for (let errors = 0;;) try {
		const list = await listPages();
		const hasRepeats = new Set(namesOf(list.tools)).size < list.tools.length;
		if (!(list.pages.length > 1 && (changedMeanwhile() || hasRepeats)) || previous && sameNames(previous, list)) return list;
		previous = list;
	} catch (error) {
		if (!(error instanceof ServerFailure && error.cause === "paging") || !changedMeanwhile() || ++errors > MAX_RESTARTS_AFTER_ERRORS) throw error;
	}
}
// src/collect/live/other-lists.ts
/** Templates are told apart by their URIs, so two may share a name. Ours must differ. */
function withDistinctNames(items) {
	return [...groupBy(items, ({ name }) => name).values()].flatMap((namesakes) => namesakes.map((item) => namesakes.length > 1 && isString(item.uriTemplate) ? {
		...item,
		name: `${item.name} (${item.uriTemplate})`
	} : item));
}
/** `inTime` reads one list, and rejects if that takes too long or the connection ends. */
async function listOthers(session, keys, context, inTime) {
	const lists = {};
	const listFailures = {};
	const firstPages = {};
	for (const key of keys) {
		const fetchPage = async (cursor) => {
			const page = await session.page(key, cursor);
			firstPages[key] ??= page;
			return key === "resources" ? { [key]: dig(page, [key]) } : page;
		};
		const read = () => listAllPages(fetchPage, { key });
		try {
			context.limiter.startList();
			const items = session.declares(key) ? (await inTime(key, read)).tools : [];
			if (key !== "resources") lists[key] = withDistinctNames(items);
		} catch (error) {
			listFailures[key] = error instanceof ServerFailure ? error.message : `${context.quote(messageOf(error))}.`;
		}
	}
	return {
		...lists,
		listFailures,
		firstPages
	};
}
// src/collect/live/process/table.ts
/** Every process that a server starts inherits this variable, whose value names that server. */
const TREE_VARIABLE = "MCP_ROLLCALL_TREE";
const MARK = new RegExp(`(?:^|\0)${TREE_VARIABLE}=([^\0]*)`);
function procFile(pid, name) {
	try {
		return (0, node_fs.readFileSync)(`/proc/${pid}/${name}`, "utf8");
	} catch {
		return "";
	}
}
/** Undefined once it has ended. https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html */
function readProcess(pid) {
	const stat = procFile(pid, "stat");
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	if (!stat || fields[0] === "Z" && Number(fields[17]) <= 1) return;
	return {
		pid: Number(pid),
		parent: Number(fields[1]),
		group: Number(fields[2]),
		started: Number(fields[19])
	};
}
/** The running processes that are no older than this one. Undefined without Linux's `/proc`. */
function processTable() {
	const self = process.platform === "linux" ? readProcess(String(process.pid)) : void 0;
	if (!self) return;
	return (0, node_fs.readdirSync)("/proc").flatMap((name) => {
		const info = /^\d+$/.test(name) ? readProcess(name) : void 0;
		if (!info || info.started < self.started) return [];
		return {
			...info,
			mark: MARK.exec(procFile(name, "environ"))?.[1]
		};
	});
}
/**
* How long a process and its descendants were ready to run and had no processor. It is 0 without
* Linux's `/proc`. https://docs.kernel.org/scheduler/sched-stats.html#proc-pid-schedstat
*/
function processorWaitMs(pid) {
	const nanoseconds = Number(procFile(String(pid), "schedstat").split(" ")[1] ?? 0);
	return (procFile(String(pid), `task/${pid}/children`).match(/\d+/g) ?? []).reduce((sum, child) => sum + processorWaitMs(Number(child)), nanoseconds / 1e6);
}
const WINDOWS_QUERY = [
	"Get-CimInstance Win32_Process",
	"Where-Object CreationDate",
	"ForEach-Object { ($_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToFileTime()) -join ' ' }"
].join(" | ");
const WINDOWS_QUERY_MS = 1e4;
/** The running processes on Windows, or none if PowerShell fails. It is too slow to poll. */
function windowsProcessTable() {
	const args = [
		"-NoProfile",
		"-NonInteractive",
		"-Command",
		WINDOWS_QUERY
	];
	const env = {
		...process.env,
		PSModulePath: void 0
	};
	return new Promise((resolve) => {
		(0, node_child_process.execFile)("powershell", args, {
			env,
			timeout: WINDOWS_QUERY_MS,
			windowsHide: true
		}, (error, stdout) => resolve(error ? "" : stdout)).stdin?.end();
	}).then((text) => Array.from(text.matchAll(/^(\d+) (\d+) (\d+)/gm), ([, pid, parent, started]) => ({
		pid: Number(pid),
		parent: Number(parent),
		started: Number(started)
	})), () => []);
}
/** The processes that pass the test, and all their descendants. */
function withDescendants(table, test) {
	const found = new Set(table.filter(test));
	for (const { pid, started } of found) for (const info of table) if (info.parent === pid && info.started >= started) found.add(info);
	return [...found];
}
// src/collect/live/process/start-clock.ts
/** A server that kept us waiting for less than this was ready as soon as we were. */
const READY_MS = 250;
/**
* Times a server's start as an idle machine would. On a busy one, most of a quick start goes by
* while the server waits for a processor, or while this process is too busy to read its answer.
*/
function startClock() {
	const before = node_perf_hooks.performance.eventLoopUtilization();
	return (pid) => {
		const { idle, active } = node_perf_hooks.performance.eventLoopUtilization(before);
		const waited = Math.max(0, idle - (pid === void 0 ? 0 : processorWaitMs(pid)));
		return Math.round(waited < READY_MS ? waited : waited + active);
	};
}
// src/collect/live/process/start-queue.ts
const MAX_STARTING = Math.max(16, 4 * (0, node_os.availableParallelism)());
const waiting = /* @__PURE__ */ new Set();
const starting = /* @__PURE__ */ new Set();
function locksOf(launch) {
	return parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }) => {
		if (packages.length === 0) return [{ key: `${tool} in ${directory}` }];
		if (tool === "npm" && packages.every((name) => isInstalled(name, directory))) return [];
		const installs = [tool, ...packages.toSorted()].join(" ");
		return packages.map((spec) => ({
			key: `${tool} ${spec.split(/(?!^)[@=<>~[]/)[0]}`,
			installs
		}));
	});
}
function startWaiting() {
	for (const queued of waiting) {
		if (starting.size >= MAX_STARTING) return;
		const held = new Set([...starting].flatMap(({ locks }) => locks.map(({ key }) => key)));
		if (queued.locks.some(({ key }) => held.has(key))) continue;
		waiting.delete(queued);
		starting.add(queued);
		queued.run();
	}
}
function finish(queued, { succeeded }) {
	starting.delete(queued);
	const isFilled = ({ installs }) => installs !== void 0 && queued.locks.some((lock) => lock.installs === installs);
	if (succeeded) for (const other of waiting) other.locks = other.locks.filter((lock) => !isFilled(lock));
	startWaiting();
}
/**
* Calls `start` once there is a free place and no other launch holds its locks: synchronously, if
* that is so already. A start that fails keeps both until `cleanUp` is done, because its launcher
* may still be rolling back. The signal takes a waiting launch out of the queue.
*/
function queueStart(launch, signal, start, cleanUp) {
	return new Promise((resolve, reject) => {
		const queued = {
			locks: locksOf(launch),
			run() {
				const result = start();
				result.then(() => finish(queued, { succeeded: true }), (error) => cleanUp(error).finally(() => finish(queued, { succeeded: false })));
				resolve(result);
			}
		};
		signal.throwIfAborted();
		signal.addEventListener("abort", () => waiting.delete(queued) && reject(signal.reason));
		waiting.add(queued);
		startWaiting();
	});
}
// src/collect/live/process/framing.ts
const ENVELOPE = /* @__PURE__ */ new Set([
	"jsonrpc",
	"id",
	"method",
	"params",
	"result",
	"error"
]);
const OUR_METHODS = /^(initialize|server\/discover|[\w/]+(?<!roots|tasks)\/list|subscriptions\/listen)$/;
const MAX_STARTS_TRIED = 8;
function isMessage(value) {
	if (!isObject(value)) return false;
	if (isString(value.method)) return value.jsonrpc !== void 0 && !OUR_METHODS.test(value.method);
	if (value.jsonrpc === void 0) return isObject(value.result) && Object.keys(value).sort().join() === "id,result";
	return "result" in value || isObject(value.error);
}
function isStrict(message) {
	return Object.keys(message).every((key) => ENVELOPE.has(key) && (message[key] !== null || key === "id")) && message.jsonrpc === "2.0";
}
function wireDefectsOf(reply, { inBatch }) {
	if (!reply) return;
	const wireDefects = inBatch ? ["batch"] : [];
	if (reply.jsonrpc !== "2.0") wireDefects.push("jsonrpc-version");
	if (reply.error === null) wireDefects.push("null-error");
	if (Object.keys(reply).some((key) => !ENVELOPE.has(key))) wireDefects.push("extra-key");
	return wireDefects;
}
/** The SDK drops a message with any other key, and then waits for it until the timeout. */
function repair({ id, method, params, result, error }) {
	const head = {
		jsonrpc: "2.0",
		...id !== void 0 && id !== null && { id }
	};
	if (isString(method)) return {
		...head,
		method,
		...isObject(params) && { params }
	};
	return isObject(error) ? {
		...head,
		error
	} : {
		...head,
		result
	};
}
/** The messages on one line of a server's stdout, which may follow a banner or come as a batch. */
function parseLine(line) {
	let start = line.search(/[{[]/);
	for (let tries = 0; start >= 0 && tries < MAX_STARTS_TRIED; tries++) {
		const value = tryJson(line.slice(start));
		const messages = isArray(value) ? value : [value];
		if (messages.length > 0 && messages.every(isMessage)) {
			const repaired = !messages.every(isStrict);
			return {
				messages: repaired ? messages.map(repair) : messages,
				noise: line.slice(0, start).replace(/^[ \t]+$/, "") || void 0,
				repaired,
				wireDefects: wireDefectsOf(messages.find(({ result }) => isObject(result)), { inBatch: isArray(value) })
			};
		}
		start = line.indexOf("{\"", start + 1);
	}
	return {
		messages: [],
		noise: line.trim() || void 0
	};
}
// src/collect/live/process/output-tail.ts
const MAX_LENGTH = 65536;
/** The end of what a process has printed. */
var OutputTail = class {
	#text = "";
	#isCut = false;
	add(text) {
		this.#text += text;
		if (this.#text.length <= 2 * MAX_LENGTH) return;
		this.#text = this.#text.slice(-65536);
		this.#isCut = true;
	}
	text() {
		return this.#isCut ? this.#text.slice(MAX_LENGTH / 4) : this.#text;
	}
};
// src/collect/live/process/spawn-failure.ts
const INSTALLED_BY = /* @__PURE__ */ new Map([
	["uvx", "astral-sh/setup-uv"],
	["uv", "astral-sh/setup-uv"],
	["bunx", "oven-sh/setup-bun"],
	["bun", "oven-sh/setup-bun"],
	["deno", "denoland/setup-deno"],
	["pnpm", "pnpm/action-setup"]
]);
function linkTarget(file) {
	try {
		return (0, node_fs.readlinkSync)(file);
	} catch {
		return;
	}
}
/** The system also says "no such file" of a file that is there, if what it needs to run is not. */
function whatItLacks(file, context) {
	if (!(0, node_fs.existsSync)(file)) {
		const target = linkTarget(file);
		return target && `is a link to ${context.quote(target)}, which leads to no file. Install it again.`;
	}
	const [, interpreter, lineEnd] = /^#![ \t]*(\S+)(\r?)/.exec(textOrEmpty(file)) ?? [];
	if (!interpreter) return "exists, but the loader that it needs does not. It may be built for another system.";
	return lineEnd ? `has Windows line endings, which break its ${code("#!")} line. Save it with LF.` : `exists, but its interpreter ${context.quote(interpreter)} does not. Install the program again, or correct its ${code("#!")} line.`;
}
/** `launch` has the server's whole environment. */
function spawnFailure(error, { command, cwd, env }, context) {
	const reason = error.code;
	const program = context.quote(command);
	const notFound = (message) => new ServerFailure("not-found", message);
	if (!(0, node_fs.existsSync)(cwd)) return notFound(`Its working directory ${context.quote(relativeTo(context.root, cwd))} does not exist.`);
	if (reason === "EACCES") return notFound(`${program} is not executable.`);
	if (reason !== "ENOENT") return notFound(`${program} could not be started: ${code(reason ?? "error")}.`);
	const isPath = /[\\/]/.test(command);
	const file = isPath ? node_path.default.resolve(cwd, command) : findOnPath(command, env);
	const lack = file && whatItLacks(file, context);
	if (lack) return notFound(`${program} ${lack}`);
	if (/^[\w.-]+\s/.test(command)) return notFound(`There is no program ${program}. Give the program alone, and its arguments in ${code("args")} or as further words.`);
	if (isPath) return notFound(`${program} does not exist. Build or install it in an earlier step.`);
	const action = INSTALLED_BY.get(command);
	return new ServerFailure("not-found", `${program} is not installed on this runner or machine. Install it in an earlier step${action ? `, such as ${code(action)}` : ""}.`, { unrelatedToVariables: !command.includes("${") });
}
// src/collect/live/process/tree.ts
var import_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_cross_spawn.require_cross_spawn(), 1);
const SHUTDOWN_STEPS = [
	{
		action: "close-stdin",
		waitMs: 1e3
	},
	{
		action: "SIGTERM",
		waitMs: 2e3
	},
	{
		action: "SIGKILL",
		waitMs: 1e3
	}
];
const POLL_MS = 50;
const DRAIN_MS = 200;
const WINDOWS = process.platform === "win32";
const running = /* @__PURE__ */ new Set();
const ignore = () => {};
let removeExitHook;
let timer;
let isPollDue = false;
let treeCount = 0;
/** The read in progress, which trees that stop together share. */
let windowsTable;
/** Whether the signal reached a process. A negative id means a process group. */
function kill(pid, signal) {
	try {
		return process.kill(pid, signal);
	} catch {
		return false;
	}
}
/** Advances every tree that is stopping. They share one read of the process table. */
function poll() {
	isPollDue = false;
	const table = processTable();
	for (const tree of running) if (tree.isStopping) tree.advanceShutdown(table);
	clearTimeout(timer);
	if ([...running].some((tree) => tree.isStopping)) timer = setTimeout(poll, POLL_MS);
	if (running.size > 0) return;
	removeExitHook?.();
	removeExitHook = void 0;
}
/** Before any further work, so that a server ends while its list is being judged. */
function pollSoon() {
	if (!isPollDue) queueMicrotask(poll);
	isPollDue = true;
}
/**
* Runs only when this process is about to end anyway, by `process.exit` or by a signal that nothing
* else handles. The event loop will not turn again, so this blocks until the trees have stopped.
*/
function stopAllBeforeExit() {
	const signals = [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	];
	for (const signal of signals) process.on(signal, ignore);
	removeExitHook = void 0;
	for (const tree of running) tree.isStopping = true;
	for (poll(); running.size > 0; poll()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
	for (const signal of signals) process.off(signal, ignore);
}
/** A child in a process group of its own, which is stopped together with all that it started. */
var ProcessTree = class {
	child;
	/** Resolves when the child itself has ended. Its descendants may still run. */
	exited;
	isStopping = false;
	#stopped;
	#mark = `${process.pid}.${Date.now()}.${treeCount++}`;
	#steps = [...SHUTDOWN_STEPS];
	#nextStepAt = 0;
	#members = [];
	#onStopped;
	constructor(command, args, options) {
		this.child = (0, import_cross_spawn.default)(command, args, {
			...options,
			env: {
				...options.env,
				[TREE_VARIABLE]: this.#mark
			},
			detached: !WINDOWS,
			windowsHide: true
		});
		running.add(this);
		removeExitHook ??= require_vendor_signal_exit.onExit(stopAllBeforeExit);
		if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
		this.exited = new Promise((resolve) => {
			this.child.once("exit", () => resolve()).on("error", () => resolve());
		});
	}
	/** Tells how the child ended, once its last output is read, unless it was being stopped. */
	onOwnExit(listener) {
		const drained = new Promise((resolve) => this.child.once("close", resolve));
		this.child.once("exit", (status, signal) => {
			if (this.#stopped) return;
			const how = status === null ? `Was killed by ${signal}` : `Exited with code ${status}`;
			settlesWithin(drained, DRAIN_MS).then(() => listener(how));
		});
	}
	/** Resolves as soon as the whole tree has ended. */
	stop() {
		return this.#stopped ??= this.#shutDown();
	}
	async #shutDown() {
		if (WINDOWS && this.#isChildRunning()) {
			windowsTable ??= windowsProcessTable().finally(() => windowsTable = void 0);
			const shared = await windowsTable;
			const table = shared.length === 0 || shared.some(({ pid }) => pid === this.child.pid) || !this.#isChildRunning() ? shared : await windowsProcessTable();
			if (this.#isChildRunning()) this.#members = withDescendants(table, ({ pid }) => pid === this.child.pid);
		}
		if (!running.has(this)) return;
		this.isStopping = true;
		pollSoon();
		this.exited.then(() => running.has(this) && pollSoon());
		await new Promise((resolve) => this.#onStopped = resolve);
	}
	#isChildRunning() {
		const { pid, exitCode, signalCode } = this.child;
		return pid !== void 0 && exitCode === null && signalCode === null && kill(pid, 0);
	}
	/** Takes the next of the `SHUTDOWN_STEPS` if it is due, or finishes if nothing is left. */
	advanceShutdown(table) {
		const { pid } = this.child;
		if (pid === void 0 || !this.#isAlive(pid, table)) return this.#finish();
		const now = process.uptime() * 1e3;
		if (now < this.#nextStepAt) return;
		const step = this.#steps.shift();
		if (!step) return this.#finish();
		if (step.action === "close-stdin") this.child.stdin.destroy();
		else this.#signal(pid, step.action);
		this.#nextStepAt = now + step.waitMs;
	}
	#isAlive(pid, table) {
		if (WINDOWS) {
			this.#members = this.#members.filter((member) => kill(member.pid, 0));
			return this.#members.length > 0 || this.#isChildRunning();
		}
		if (!table) return kill(-pid, 0);
		const isKnown = (info) => this.#members.some((member) => member.pid === info.pid && member.started === info.started);
		this.#members = withDescendants(table, (info) => info.group === pid || info.mark === this.#mark || isKnown(info));
		return this.#members.length > 0;
	}
	/** Each process gets the signal once: a second SIGTERM makes npm give up its rollback. */
	#signal(pid, signal) {
		if (!WINDOWS) kill(-pid, signal);
		else if (this.#isChildRunning()) (0, node_child_process.spawnSync)("taskkill", [
			"/pid",
			String(pid),
			"/T",
			"/F"
		], {
			windowsHide: true,
			stdio: "ignore",
			timeout: 5e3
		});
		for (const member of this.#members) if (member.group !== pid) kill(member.pid, signal);
	}
	#finish() {
		if (this.child.pid !== void 0 && !WINDOWS) kill(-this.child.pid, "SIGKILL");
		for (const stream of this.child.stdio ?? []) stream?.destroy();
		running.delete(this);
		this.#onStopped?.();
	}
};
// src/collect/live/process/stdio.ts
const startProcess = ({ command, args, cwd, env }) => new ProcessTree(command, args, {
	cwd,
	env
});
/** A server as a child process. It starts at once, so that it boots while the SDK loads. */
var StdioTransport = class {
	kind = "stdio";
	authenticated = false;
	unfinishedInstall;
	#context;
	#process;
	#sdkTransport;
	#decoder = new node_string_decoder.StringDecoder();
	#partialLine = "";
	#output = new OutputTail();
	#hasReplied = false;
	/** The ids of our requests that have no reply yet. */
	#unanswered = /* @__PURE__ */ new Set();
	#hasNotified = false;
	#firstList;
	constructor(launch, context, start = startProcess) {
		this.#context = context;
		const env = childEnvironment(context, launch.env);
		context.log?.(`starting ${[launch.command, ...launch.args].join(" ")} in ${launch.cwd}`);
		context.log?.(`variables: ${Object.keys(env).join(" ")}`);
		const wasUnfinished = unfinishedNpxFolder(launch, context.io.env);
		this.unfinishedInstall = () => wasUnfinished && unfinishedNpxFolder(launch, context.io.env);
		try {
			this.#process = start({
				...launch,
				env
			});
		} catch (error) {
			context.fail(spawnFailure(error, {
				...launch,
				env
			}, context));
			return;
		}
		const { child } = this.#process;
		child.on("error", (error) => context.fail(spawnFailure(error, {
			...launch,
			env
		}, context)));
		if (child.pid === void 0) return;
		child.stdin.on("error", () => {});
		child.stdout.on("data", (chunk) => this.#receive(chunk));
		child.stderr.setEncoding("utf8").on("data", (chunk) => this.#output.add(chunk));
		this.#process.onOwnExit((how) => {
			this.#output.add(this.#partialLine);
			context.fail(new ServerFailure("exited", how));
		});
	}
	get pid() {
		return this.#process?.child.pid;
	}
	open() {
		const transport = {
			start: () => Promise.resolve(),
			send: async (message) => {
				if ("method" in message) {
					if ("id" in message) this.#unanswered.add(String(message.id));
					if (message.method === "notifications/initialized") this.#hasNotified = true;
					if (message.method === "tools/list") this.#firstList ??= "asked";
				}
				this.#process?.child.stdin.write(`${JSON.stringify(message)}\n`);
			},
			close: async () => transport.onclose?.()
		};
		return Promise.resolve(this.#sdkTransport = transport);
	}
	output() {
		return this.#output.text();
	}
	async close() {
		await Promise.all([this.#process?.stop(), this.#sdkTransport?.close()]);
	}
	#receive(bytes) {
		const context = this.#context;
		if (context.signal.aborted) return;
		const excess = context.limiter.count(bytes);
		if (excess) {
			this.#partialLine = "";
			return context.fail(excess);
		}
		const chunk = this.#decoder.write(bytes);
		const end = chunk.lastIndexOf("\n");
		if (end < 0) return void (this.#partialLine += chunk);
		const text = this.#partialLine + chunk.slice(0, end);
		this.#partialLine = chunk.slice(end + 1);
		context.limiter.endMessage();
		for (const line of text.includes("{") ? text.split("\n") : [text]) this.#deliver(line);
	}
	/** Whether a message is a reply to none of our requests. */
	#isStray(message) {
		return !("method" in message) && !this.#unanswered.delete(String(message.id));
	}
	#deliver(line) {
		const { messages, noise, repaired, wireDefects } = parseLine(line);
		const strays = messages.filter((message) => this.#isStray(message));
		if (strays.length > 0 && this.#hasNotified && this.#firstList !== "answered") {
			this.#context.defect("notifications", "It replies to `notifications/initialized`. A notification must get no reply.");
			this.#context.wireDefect("reply-to-notification");
			if (strays.length === messages.length) return;
		}
		if (noise !== void 0) {
			this.#output.add(`${noise}\n`);
			this.#context.defect("stdout", "It prints text on stdout, which is for protocol messages alone. Logs belong on stderr.");
		}
		if (this.#firstList === "asked" && messages.length === 0) this.#context.wireDefect("log-while-listing");
		if (repaired) this.#context.defect("envelope", "Its messages are not strict JSON-RPC 2.0, and strict clients drop them.");
		if (wireDefects) {
			for (const wireDefect of wireDefects) this.#context.wireDefect(wireDefect);
			if (noise?.trim()) this.#context.wireDefect(this.#hasReplied ? "text-before-later-reply" : "text-before-first-reply");
			this.#hasReplied = true;
			this.#firstList &&= "answered";
		}
		for (const message of messages) this.#sdkTransport?.onmessage?.(message);
	}
};
// src/collect/live/connection.ts
const FINAL_LISTING_MS = 5e3;
const MAX_NEW_SESSIONS = 2;
/** One server, from its start to its end. It gives a complete listing or a named failure. */
var Connection = class {
	server;
	root;
	io;
	redactor;
	log;
	logins;
	limiter = new SizeLimiter();
	/** Called when the list may have changed. */
	onChange;
	/** For how long the last listing says that it may be kept. */
	ttlMs;
	/** Whether a change was announced after the last listing began. */
	isStale = false;
	#options;
	#ending = new AbortController();
	#defects = /* @__PURE__ */ new Map();
	#wireDefects = /* @__PURE__ */ new Set();
	#transport;
	#session;
	#deadline = 1e400;
	#stage = "before it answered";
	#hasAnnounced = false;
	#wake;
	#closing;
	#startMs = 0;
	#firstNames = /* @__PURE__ */ new Set();
	constructor(server, options) {
		this.server = server;
		this.#options = {
			...options,
			timeoutMs: server.timeoutMs ?? options.timeoutMs
		};
		this.root = options.root;
		this.io = options.io;
		this.redactor = options.redactor;
		this.logins = options.logins;
		this.log = options.log && serverLog(server.name, options.redactor, options.log);
	}
	get signal() {
		return this.#ending.signal;
	}
	get challenge() {
		return this.#transport?.challenge;
	}
	/** Starts the server when its turn comes, and lists its tools once they have settled. */
	open() {
		const { launch } = this.server;
		if (!isStartable(launch)) return Promise.resolve({ failure: launch });
		const { timeoutMs, settleMs } = this.#options;
		let started = 0;
		const start = () => {
			started = Date.now();
			const readClock = startClock();
			return this.#within(timeoutMs, async () => {
				await this.#connect(launch);
				const list = await this.#list();
				this.#startMs = readClock(this.#transport?.pid);
				return list;
			});
		};
		const cleanUp = (error) => {
			this.#abortWith(error);
			return this.close();
		};
		return this.#outcomeOf(async () => {
			const local = processOf(launch);
			const first = await (local ? queueStart(local, this.signal, start, cleanUp) : start());
			this.#firstNames = new Set(namesOf(first.tools));
			const { announcesChanges, announcesPrompts } = this.#opened().session;
			return (announcesChanges || announcesPrompts || this.#hasAnnounced) && settleMs > 0 ? this.#settle(first, started + timeoutMs) : first;
		});
	}
	/** Lists the tools of an open connection again, with no wait. */
	relist() {
		return this.#outcomeOf(() => this.#within(this.#options.timeoutMs, () => this.#list()));
	}
	/** Why the connection is over. */
	failure() {
		return describeFailure(this.signal.reason, this.#transport, this);
	}
	/** Resolves once the server has stopped. */
	close() {
		this.#ending.abort(new ServerFailure("exited", "It was stopped."));
		return this.#closing ??= this.#stop();
	}
	async #stop() {
		await this.#transport?.close();
		if (this.log) for (const line of outputLines(this.#transport, this.redactor)) this.log(`printed: ${line}`);
		this.log?.("stopped");
	}
	remainingMs() {
		return this.signal.aborted ? 0 : Math.min(this.#deadline - Date.now(), this.#options.timeoutMs);
	}
	fail(failure) {
		if (failure.cause === "exited") failure.message += ` ${this.#currentStage()}.`;
		this.#ending.abort(failure);
	}
	defect(id, text) {
		this.#defects.set(text, {
			id,
			text
		});
	}
	wireDefect(wireDefect) {
		this.#wireDefects.add(wireDefect);
	}
	changed() {
		this.isStale = this.#hasAnnounced = true;
		this.#wake?.();
		this.onChange?.();
	}
	quote(text) {
		return code(this.redactor.redact(text), 300);
	}
	async #connect(launch) {
		if (launch.transport === "stdio") this.#transport = new StdioTransport(launch, this, this.#options.startServer);
		else {
			const { HttpTransport } = await Promise.resolve().then(() => require("./collect-live-http-remote.cjs"));
			this.signal.throwIfAborted();
			this.#transport = new HttpTransport(launch, this);
		}
		await this.#handshake(this.#transport);
	}
	async #handshake(transport) {
		const sdk = await Promise.resolve().then(() => require("./collect-live-session.cjs"));
		this.#session = await sdk.Session.open(transport, this);
		this.#stage = "before it had listed its tools";
	}
	#opened() {
		if (!this.#session || !this.#transport) throw new Error("The connection is not open.");
		return {
			session: this.#session,
			transport: this.#transport
		};
	}
	async #list(newSessions = MAX_NEW_SESSIONS) {
		const { session, transport } = this.#opened();
		const listPages = () => {
			this.isStale = false;
			this.limiter.startList();
			return listAllPages((cursor) => session.page("tools", cursor), { modern: session.modern });
		};
		try {
			return await consistentList(listPages, () => this.isStale);
		} catch (error) {
			if (error instanceof ServerFailure && error.cause !== "unauthorized") error.details.isBroken = true;
			if (!(error instanceof SessionExpired) || newSessions === 0) throw error;
			await this.#handshake(transport);
			return this.#list(newSessions - 1);
		}
	}
	#otherLists() {
		const { timeoutMs, otherLists = OTHER_LISTS } = this.#options;
		const probes = this.server.clientCapabilities?.probesResources ? ["resources"] : [];
		return listOthers(this.#opened().session, [...otherLists, ...probes], this, async (key, read) => {
			this.#stage = `while it listed its ${LISTS$1[key].noun}s`;
			const reading = unlessAborted(read(), this.signal);
			if (await settlesWithin(reading, timeoutMs)) return reading;
			throw this.#timeout(this.#stage);
		});
	}
	/** The list once it has not changed for `settleMs`. */
	async #settle(list, deadline) {
		const { timeoutMs, settleMs } = this.#options;
		this.#stage = "while its list was settling";
		for (let quietSince = Date.now();;) {
			const remaining = quietSince + settleMs - Date.now();
			const announced = await this.#announced(remaining);
			if (!announced && this.#opened().session.isSubscribed) return list;
			const allowed = Math.max(deadline - Date.now(), Math.min(timeoutMs, FINAL_LISTING_MS));
			const next = await this.#within(allowed, () => this.#list());
			const differs = !sameNames(list, next) || announced && !sameJson(list.tools, next.tools);
			if (!differs && (!announced || remaining <= 0)) return next;
			if (differs && Date.now() > deadline) throw this.#timeout("while its list was still changing");
			if (differs) quietSince = Date.now();
			list = next;
		}
	}
	/** Whether a change is announced within this time, or has been since the last listing began. */
	async #announced(ms) {
		if (!this.isStale) await settlesWithin(unlessAborted(new Promise((wake) => this.#wake = wake), this.signal), ms);
		this.#wake?.();
		await (0, node_timers_promises.setImmediate)();
		this.signal.throwIfAborted();
		return this.isStale;
	}
	async #within(ms, work) {
		this.#deadline = Date.now() + ms;
		const timer = setTimeout(() => this.fail(this.#timeout(this.#currentStage())), ms);
		try {
			return await unlessAborted(work(), this.signal);
		} finally {
			clearTimeout(timer);
			this.#deadline = 1e400;
		}
	}
	#currentStage() {
		return this.#transport?.stage ?? this.#stage;
	}
	#timeout(stage) {
		const message = `Timed out after ${this.#options.timeoutMs / 1e3} s ${stage}.`;
		const defect = [...this.#defects.keys()].at(-1);
		if (defect) return new ServerFailure("timeout", `${message} ${defect}`);
		return new ServerFailure("timeout", message, { advice: `If it is only slow, raise ${code("timeout")}.` });
	}
	#abortWith(error) {
		this.#ending.abort(error instanceof ServerFailure ? error : new ServerFailure("protocol", `Listing it failed: ${this.quote(messageOf(error))}.`));
	}
	async #outcomeOf(work) {
		try {
			const list = await work();
			this.#stage = "after it had listed its tools";
			this.ttlMs = list.ttlMs;
			this.log?.(`listed ${plural(list.tools.length, "tool")}`);
			return { listing: normalise({
				...this.#listingOf(list),
				...await this.#otherLists()
			}, this, this.redactor) };
		} catch (error) {
			this.#abortWith(error);
			this.log?.(`failed: ${messageOf(this.signal.reason)}`);
			const { refusedHandshake } = this.signal.reason.details;
			return {
				failure: this.failure(),
				refusedHandshake
			};
		}
	}
	#listingOf({ tools, nameless, pages, defects, isPrivate }) {
		const { session, transport } = this.#opened();
		return {
			tools,
			nameless,
			pages,
			handshake: session.handshake,
			revision: session.revision,
			modern: session.modern,
			transport: transport.kind,
			declaresTools: session.declares("tools"),
			instructions: session.instructions,
			serverInfo: session.serverInfo && this.redactor.redactJson(session.serverInfo),
			late: namesOf(tools).filter((name) => !this.#firstNames.has(name)),
			startMs: this.#startMs,
			authenticated: isPrivate || transport.authenticated,
			credential: transport.credential,
			defects: [...this.#defects.values(), ...defects],
			wireDefects: [...this.#wireDefects]
		};
	}
};
// src/collect/live/client-capabilities.ts
/** Every capability that any of these clients declares. */
function widestCapabilities(clients) {
	const joined = [...groupBy(clients.flatMap((id) => Object.entries(capabilitiesOf(id))), ([key]) => key)].map(([key, own]) => [key, Object.fromEntries(own.flatMap(([, value]) => entriesOf$2(value)))]);
	return {
		declared: Object.fromEntries(joined),
		probesResources: clients.some((id) => profileOf(id).listsResources)
	};
}
function isSame(a, b) {
	if (a === b) return true;
	const offerOf = (listing) => [
		distinctTools(listing.tools),
		otherListsOf(listing, distinctTools),
		listing.instructions ?? ""
	];
	return a.listing && b.listing ? sameJson(offerOf(a.listing), offerOf(b.listing)) : a.failure?.message === b.failure?.message;
}
/** Whether the client would read more of this list in the newest revision. Such a client tries that first. */
function readsMoreInNewest(client, { listing }) {
	const { stops = [] } = profileOf(client);
	if (!listing || listing.modern) return false;
	const pagesRead = ({ modern }) => readPart(stops, {
		...listing,
		modern
	}, []).listing.pages.length;
	return pagesRead({ modern: true }) > pagesRead({ modern: false });
}
/**
* What each client gets. Clients with equal lists get the same object. The server is first told
* all that they declare, and then what they have in common. Only if those two lists differ,
* or if it refuses the first handshake, is it asked about each client.
*/
async function outcomesFor(clients, list) {
	const combined = widestCapabilities(clients);
	const all = combined.declared;
	const widest = await list(combined);
	const known = /* @__PURE__ */ new Map([[featuresOf(all), widest]]);
	const outcomeWith = async (capabilities) => {
		const outcome = known.get(featuresOf(capabilities)) ?? await list({
			...combined,
			declared: capabilities
		});
		const shared = [...known.values()].find((earlier) => isSame(earlier, outcome)) ?? outcome;
		known.set(featuresOf(capabilities), shared);
		return shared;
	};
	const common = Object.entries(all).filter(([key]) => clients.every((id) => capabilitiesOf(id)[key]));
	const isAlike = widest.listing ? await outcomeWith(Object.fromEntries(common)) === widest : !widest.refusedHandshake;
	const outcomes = /* @__PURE__ */ new Map();
	for (const client of clients) {
		const capabilities = capabilitiesOf(client);
		const usual = isAlike ? widest : await outcomeWith(capabilities);
		const newest = readsMoreInNewest(client, usual) && await list({
			declared: capabilities,
			isNewest: true
		});
		outcomes.set(client, newest && newest.listing ? newest : usual);
	}
	return outcomes;
}
// src/collect/live/discover.ts
/** Lists the servers side by side, as far as the start queue allows, and stops each as soon as it has answered. */
var Discovery = class {
	#connections = [];
	#results;
	#options;
	#isStopped = false;
	constructor(starts, options) {
		this.#options = options;
		options.signal?.throwIfAborted();
		this.#results = starts.map((start) => this.#discover(start));
	}
	/** One result for each group of the start's clients that get the same list. */
	async #discover(start) {
		const { server, entries } = start;
		const asked = this.#options.clients?.filter(connectsToServers) ?? [];
		const progress = isStartable(server.launch) ? this.#options.progress : void 0;
		const own = entries.map(({ client }) => client);
		let last;
		progress?.started(server.name);
		const outcomes = await outcomesFor(unique([...own, ...asked]), async (clientCapabilities) => {
			if (last) await last.close();
			if (last && this.#isStopped) return { failure: last.failure() };
			last = new Connection({
				...server,
				clientCapabilities
			}, this.#options);
			this.#connections.push(last);
			return last.open();
		});
		progress?.finished(server.name);
		last?.close();
		const answers = [...outcomes].map(([client, { listing }]) => ({
			client,
			hasEntry: own.includes(client),
			listing
		}));
		return [...groupBy(entries, ({ client }) => outcomes.get(client))].flatMap(([outcome, group]) => outcome ? {
			start: {
				...start,
				entries: group
			},
			outcome,
			answers
		} : []);
	}
	/** Resolves once every server has answered or failed. Some may still be stopping. */
	results() {
		const { signal } = this.#options;
		const all = Promise.all(this.#results).then((results) => results.flat());
		return signal ? unlessAborted(all, signal) : all;
	}
	/** Stops the servers, starts no more, and resolves once all their processes have ended. */
	async stop() {
		this.#isStopped = true;
		await Promise.all([...this.#connections.map((connection) => connection.close()), ...this.#results]);
	}
};
// src/collect/live/starts.ts
function identityOf$1(launch) {
	return canonical("fallback" in launch ? {
		...launch,
		fallback: void 0
	} : launch);
}
function sharedLaunch(entries) {
	const fallsBack = (launch) => "fallback" in launch && launch.fallback;
	return entries.map(({ launch }) => launch).find(fallsBack) ?? entries[0].launch;
}
/** A definition that several clients have is started once. One client's own entries never share. */
function startsOf(servers) {
	return [...groupBy(servers, ({ launch, name }) => isStartable(launch) ? identityOf$1(launch) : canonical([name, launch]))].flatMap(([identity, entries]) => {
		const oneEach = new Set(entries.map(({ client }) => client)).size === entries.length;
		return [...groupBy(entries, ({ name }) => oneEach ? "" : name).values()].map((group) => ({
			key: `${group.map(({ name }) => name).sort()[0]}\0${identity}`,
			entries: group,
			server: {
				...group[0],
				launch: sharedLaunch(group),
				clientCapabilities: widestCapabilities(group.map(({ client }) => client)),
				timeoutMs: group.find(({ timeoutMs }) => timeoutMs)?.timeoutMs,
				emptyVariables: group.flatMap(({ emptyVariables }) => emptyVariables),
				variables: new Map(group.flatMap(({ variables }) => [...variables]))
			}
		}));
	});
}
// src/launch/env-files.ts
const ENV_FILE = /(^|[\\/])(\.env([.-][\w.-]+)?|[\w.-]+\.env|\.dev\.vars)$/;
const SAMPLE = /[.-](example|sample|template|dist)$|^(example|sample)\./;
/** An option or variable whose value is such a file, whatever that is called. */
const NAMES_ENV_FILE = /env[-_]?(file|path)|dotenv|^(source|\.)$/i;
/** These take the file as `-e` or `-f`, which mean other things to other programs. */
const LOADER = /^(dotenv(-cli|x)?|env-cmd)$/;
const LOADER_OPTION = /^(-[ef]|--file)$/;
/** `before` is the variable that has these words as its value, if one does. */
function filesIn(words, before = "") {
	const hasLoader = words.some((word) => LOADER.test(packageName(programName(word))));
	const parts = [before, ...words.flatMap((word) => word.split(/(?<=^[\w-]+)=/))];
	return parts.filter((part, index) => {
		const option = parts[index - 1] ?? "";
		return ENV_FILE.test(part) || NAMES_ENV_FILE.test(option) || hasLoader && LOADER_OPTION.test(option);
	});
}
/**
* Absolute paths, which need not exist. `nearby` has the files in the folders where the server
* starts, since Bun, dotenv and their like load those without being told to.
*/
function envFilesOf(launch) {
	const { invocations } = parseLaunch(launch);
	const folders = unique([launch.cwd, ...invocations.map(({ directory }) => directory)]);
	const files = [...invocations.flatMap(({ words }) => filesIn(words)), ...Object.entries(launch.env).flatMap(([name, value]) => unique([value, ...value.split(" ")]).flatMap((word) => filesIn([word], name)))];
	return {
		named: folders.flatMap((folder) => files.map((file) => node_path.default.resolve(folder, file))),
		nearby: folders.flatMap((folder) => namesOf(entriesIn(folder)).filter((name) => ENV_FILE.test(name) && !SAMPLE.test(name)).map((name) => node_path.default.join(folder, name)))
	};
}
// src/sanitize/run-secrets.ts
function* secretsOf({ launch, variables, behindBridge }) {
	yield* inHeaders(behindBridge?.headers ?? {});
	for (const [name, value] of variables) yield* inVariable(name, value);
	const local = processOf(launch);
	if (local) {
		for (const [name, value] of Object.entries(local.env)) yield* inValue(name, value);
		yield* inWords([local.command, ...local.args]);
	}
	if (isStartable(launch) && launch.transport !== "stdio") {
		yield* inValue("", launch.url);
		yield* inHeaders(launch.headers);
		yield* inValue("", launch.headersHelper?.command ?? "");
	}
}
function* inEnvFiles(files) {
	for (const file of unique(files)) {
		const variables = (0, node_util.parseEnv)(textOrEmpty(file, LIMITS.referenceBytes));
		for (const [name, value = ""] of Object.entries(variables)) yield* inValue(name, value);
	}
}
/** What a server's own env files fail to give it: the secrets that are blank, or else the file. */
function lackingInEnvFiles({ launch, emptyVariables }) {
	const local = processOf(launch);
	if (!local) return [];
	const { named } = envFilesOf(local);
	const present = named.filter((file) => (0, node_fs.existsSync)(file));
	const blank = present.flatMap((file) => Object.entries((0, node_util.parseEnv)(textOrEmpty(file, LIMITS.referenceBytes)))).flatMap(([name, value]) => !value && isSecretName(name) && !local.env[name] ? name : []);
	return [...namesOf(emptyVariables.filter(({ field }) => field === "envFile")), ...present.length > 0 ? blank : named.map((file) => `{file:${node_path.default.basename(file)}}`)];
}
/** An environment is full of ids and hashes, so a value's look counts only in a few places. */
function* inEnvironment(env) {
	for (const [name, value = ""] of Object.entries(env)) if (isSecretName(name) || /primary_?key/i.test(name)) yield* inValue(name, value);
	else if (/:\/\/|^\S+@\S+$/.test(value.slice(0, 1e3))) {
		yield* [...inValue(name, value)].filter(({ kind }) => kind === "named");
		for (const [url] of value.matchAll(/https?:\/\/[^\s,|"']+/gi)) yield* inValue("", url);
	}
}
/** A redactor for the run's environment: variables named like secrets, and credentials in URLs. */
function environmentRedactor(env) {
	const redactor = new Redactor();
	redactor.add(inEnvironment(env));
	return redactor;
}
/** Adds the servers' secrets. Each counts for every server, whichever of them are started. */
function addSecretsOf(servers, redactor) {
	for (const server of servers) redactor.add(secretsOf(server));
	const envFiles = servers.flatMap(({ launch }) => processOf(launch) ?? []).map(envFilesOf);
	redactor.add(inEnvFiles(envFiles.flatMap(({ named }) => named)));
	redactor.add(sparingWords(inEnvFiles(envFiles.flatMap(({ nearby }) => nearby))));
}
// src/collect/live/release.ts
const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;
function releaseIn(folder) {
	const manifest = manifestIn(folder);
	const name = dig(manifest, ["name"]);
	const version = dig(manifest, ["version"]);
	return isString(name) && isString(version) ? {
		name,
		version
	} : void 0;
}
function pinIn(text, pattern) {
	const [, name, version, other] = pattern.exec(text) ?? [];
	return name ? {
		name,
		version: version ?? other ?? ""
	} : void 0;
}
/** From an exact pin, or from the manifest that npm installed. Call it once the server has run. */
function packageRelease(launch, env) {
	if (!isStartable(launch) || launch.transport !== "stdio" || bridgeTarget(launch)) return;
	const { words, launchers } = parseLaunch(launch);
	const [launcher] = launchers;
	const [spec] = launcher?.packages ?? [];
	if (!launcher || spec === void 0) {
		if (isDocker(launch.command)) return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
		const folder = words.flatMap((word) => INSTALLED.exec(word.replaceAll("\\", "/"))?.[1] ?? [])[0];
		return folder === void 0 ? void 0 : releaseIn(node_path.default.resolve(launch.cwd, folder));
	}
	const pin = pinIn(spec, EXACT);
	if (pin || launcher.tool !== "npm") return pin;
	const name = packageName(spec);
	const inCache = releaseIn(node_path.default.join(npxFolderOf(launch, env) ?? "", "node_modules", name));
	const inProject = releaseIn(node_path.default.join(launcher.directory, "node_modules", name));
	return name === spec ? inProject ?? inCache : inCache ?? inProject;
}
// src/collect/live/snapshots.ts
function identityOf(entries, { secretVariables, onRunner } = {}) {
	const [{ name, source, refusal }] = entries;
	const secrets = unique([...namesOf(entries.flatMap(({ emptyVariables }) => emptyVariables).filter(({ name, isSecret }) => isSecret || secretVariables?.has(name))), ...onRunner ? [] : entries.flatMap(lackingInEnvFiles)]);
	return {
		name,
		clients: unique(entries.map(({ client }) => client)).sort(),
		entries,
		source,
		refusal,
		emptySecrets: secrets.length > 0 ? secrets : void 0
	};
}
/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }, { transport }) {
	if (transport !== "sse" || !isStartable(launch) || launch.transport !== "http" || launch.fallback) return;
	return {
		cause: "protocol",
		message: `It speaks only the older SSE transport. Its entry needs ${code("\"type\": \"sse\"")}.`
	};
}
/** The breaches of the specification outside the tools' own definitions. */
function defectsOf(listing) {
	return [
		...listing.defects,
		...resultDefects(listing).filter((defect) => !isEarlyCacheHint(defect, listing)).slice(0, 1).map(({ reason }) => ({
			id: "definition",
			text: reason
		})),
		...Object.values(listing.listFailures ?? {}).map((text) => ({
			id: "list",
			text
		}))
	];
}
function whyAnonymous({ credential }, { needs, launch }) {
	if (credential === "failed") return "login-failed";
	if (credential !== "none") return;
	if (needs === "login") return "needs-login";
	return processOf(launch) ? void 0 : "no-credential";
}
function listedSnapshot(name, listing, fields) {
	const snapshot = listed(name, listing.tools, {
		...otherListsOf(listing),
		sent: listing,
		listFailures: listing.listFailures,
		release: listing.serverInfo,
		instructions: listing.instructions,
		authenticated: listing.authenticated,
		startMs: listing.startMs,
		defects: defectsOf(listing),
		...fields
	});
	if (snapshot.tools.length === listing.tools.length) return snapshot;
	const duplicates = [...groupBy(listing.tools, (tool) => tool.name)].map(([tool, { length: count }]) => ({
		tool,
		count
	})).filter(({ count }) => count > 1);
	return {
		...snapshot,
		duplicates
	};
}
/** One snapshot for each group of a start's entries that get the same result. */
function snapshotsOf({ start, outcome: { listing, failure }, standIn, answers }, { env, alsoAs, secretVariables, onRunner }) {
	const release = standIn ? void 0 : packageRelease(start.server.launch, env);
	const failureFor = (entry) => listing ? wrongTransport(entry, listing) : failure;
	return [...groupBy(start.entries, (entry) => canonical([
		entry.name,
		!failureFor(entry),
		entry.refusal,
		entry.source
	])).values()].flatMap((entries) => {
		const identity = {
			...identityOf(entries, {
				secretVariables,
				onRunner
			}),
			...release && {
				release,
				isPackage: true
			}
		};
		const ownFailure = failureFor(entries[0]);
		if (ownFailure) return [{
			...identity,
			state: "failed",
			failure: ownFailure
		}];
		const ofStandIn = standIn && {
			standIn,
			emptySecrets: void 0,
			defects: []
		};
		const anonymous = listing && whyAnonymous(listing, entries[0]);
		const fields = {
			...identity,
			anonymous,
			answers,
			judgedAs: alsoAs,
			...ofStandIn
		};
		return listing ? [listedSnapshot(identity.name, listing, fields)] : [];
	});
}
// src/collect/stand-ins.ts
/** The `needs` that excuses this failure, if it does. */
function excuseFor(needs, failure) {
	return (needs === "login" ? failure.credentialSent === false : isUnavailable(failure)) ? needs : void 0;
}
/** The entry that stands in for a server, as one client has it. Another may be offered other tools. */
function recordedEntry(entries, name, clients) {
	const own = entries.filter((entry) => entry.name === name);
	const isForAny = (ids) => ids.length === 0 || !ids.every(connectsToServers);
	return own.find((entry) => entry.clients.some((id) => clients.includes(id))) ?? own.find((entry) => isForAny(entry.clients) || isForAny(clients));
}
/** The servers as if they had answered with their recorded lists. */
function standIns(servers, entries, standIn) {
	return [...groupBy(servers, ({ name, client }) => recordedEntry(entries, name, [client]) ?? name)].map(([found, own]) => {
		const entry = isString(found) ? void 0 : found;
		return {
			start: {
				key: own[0].name,
				entries: own,
				server: own[0]
			},
			outcome: { listing: {
				...soundListing(entry?.tools ?? []),
				...otherListsOf(entry),
				instructions: entry?.instructions,
				serverInfo: entry?.release
			} },
			standIn: {
				...standIn,
				isRecorded: entry !== void 0 && !entry.neverListed
			}
		};
	});
}
/** The same for a saved run, which has no config whose rules could apply. */
function savedStandIn(snapshot, entries, standIn) {
	const { name, clients, source } = snapshot;
	const entry = recordedEntry(entries, name, clients);
	return listed(name, entry?.tools ?? [], {
		...otherListsOf(entry),
		clients,
		source,
		instructions: entry?.instructions,
		standIn: {
			...standIn,
			isRecorded: entry !== void 0 && !entry.neverListed
		}
	});
}
// src/collect/plan.ts
const NOT_STARTED = {
	cause: "unreachable",
	message: "It runs only on people's own machines, so it was not started."
};
const HIDES_SERVERS = [
	"not-a-map",
	"not-an-entry",
	"no-servers"
];
/** On a runner a bridge would wait for a person to log in, so its URL is asked instead. */
function withoutBridge(server) {
	return server.behindBridge ? {
		...server,
		launch: server.behindBridge
	} : server;
}
/** `recorded` are the entries that may stand in. */
function planFor({ settings, config, inventory }, recorded) {
	const selection = selectionOf(inventory, settings.servers);
	const groups = groupBy(config.servers, ({ name, launch, needs }) => {
		if (!selection.includes(name)) return "skipped";
		if (!isStartable(launch)) return "started";
		const hasStart = launch.transport !== "stdio" && launch.start !== void 0;
		return needs === "local" && settings.onRunner && !hasStart ? "local" : "started";
	});
	const skipped = [...groupBy(groups.get("skipped") ?? [], ({ name }) => name).values()];
	return {
		starts: startsOf(groups.get("started")?.map((server) => server.needs === "login" && settings.onRunner ? withoutBridge(server) : server) ?? []),
		standIns: standIns(groups.get("local") ?? [], recorded, {
			why: "local",
			failure: NOT_STARTED
		}),
		survey: {
			origin: "live",
			snapshots: skipped.map((entries) => {
				return {
					...identityOf(entries),
					emptySecrets: void 0,
					state: "skipped"
				};
			}),
			onlyClients: config.onlyClients,
			sources: config.sources,
			partial: config.problems.some(({ id }) => HIDES_SERVERS.includes(id))
		}
	};
}
/** Puts the recorded list in the place of each failure that `needs` excuses. */
function excused(discovered, recorded, withToken) {
	const { start } = discovered;
	const { failure } = discovered.outcome;
	return [...groupBy(start.entries, ({ name, needs, mayNeed }) => {
		const guess = failure && !withToken.has(name) ? mayNeed?.(failure) : void 0;
		return failure && excuseFor(needs ?? guess, failure);
	})].flatMap(([why, entries]) => why ? standIns(entries, recorded, {
		why,
		failure
	}) : [{
		...discovered,
		start: {
			...start,
			entries
		}
	}]);
}
function surveyOf(plan, discovered, recorded, options) {
	const withToken = new Set(discovered.flatMap(({ start, outcome }) => outcome.listing?.credential === "sent" ? namesOf(start.entries) : []));
	const snapshots = [...discovered.flatMap((result) => excused(result, recorded, withToken)), ...plan.standIns].flatMap((result) => snapshotsOf(result, options));
	return {
		...plan.survey,
		snapshots: [...snapshots, ...plan.survey.snapshots]
	};
}
/** For the commands to which a project with no server is bad input. For `check` it is a gap. */
function requireServers(setup) {
	if (setup.config.servers.length > 0 || setup.settings.actual.length > 0) return;
	const { notes, problems } = withUnreadNotes(setup);
	const reasons = problems.map((problem) => {
		const place = problem.place && inFile(problem.place);
		return `${place ? `${at(place)}: ` : ""}${describeProblem(problem)}`;
	});
	throw new InputError(sentences("No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.", ...notes, ...reasons));
}
/** Learns the config's secrets, and refuses a `--server` that is nowhere or a list that is ambiguous. */
function prepareToCollect({ settings, inventory, config, redactor }) {
	addSecretsOf(config.servers, redactor);
	redactor.addRecordedNames(inventory.entries);
	requireKnownServers(settings.servers, config.servers, inventory.entries);
	if (inventory.shape === "hand-picked" && inventory.ignore.length > 0 && namesOf(config.servers).includes("ignore")) throw new InputError(`In ${at({ file: inventory.file })}, ${code("ignore")} lists what not to check, so it cannot list the tools of the server ${code("ignore")}. Rename that server, or use a full inventory.`);
}
// src/collect/collector.ts
const isRemote = ({ launch }) => "url" in launch && !launch.start;
/** From saved files, or from an agent, whose answer is judged like a saved run. */
async function collectSaved(setup, recorded, { base, log }) {
	const { settings, inventory, redactor } = setup;
	const saved = settings.ask ? await (await Promise.resolve().then(() => require("./collect-ask-ask.cjs"))).ask(setup, settings.ask, log) : await (await Promise.resolve().then(() => require("./collect-saved-read.cjs")).then((n) => n.read_exports)).readSaved(settings, inventory.entries, redactor);
	const withStandIn = (given) => {
		const snapshot = base?.secretsWithheld ? given : {
			...given,
			withheld: void 0
		};
		const failure = snapshot.state === "failed" && !snapshot.refusal ? snapshot.failure : void 0;
		const why = failure && excuseFor(settings.serverSettings.get(snapshot.name)?.needs, failure);
		return why ? savedStandIn(snapshot, recorded, {
			why,
			failure
		}) : snapshot;
	};
	const surveys = saved.surveys.map((survey) => ({
		...survey,
		snapshots: survey.snapshots.map(withStandIn)
	}));
	return {
		...saved,
		surveys
	};
}
/** Owns the servers that one command starts. */
var Collector = class {
	#hooks;
	#discoveries = [];
	constructor(hooks) {
		this.#hooks = hooks;
	}
	/**
	* Starts the servers at once, and resolves when all have answered or failed. The `recorded` lists
	* stand in for those that are excused, and for the remote ones that `findUnaffected` names.
	*/
	async collect(setup, recorded, findUnaffected) {
		if (setup.settings.actual.length > 0 || setup.settings.ask) return collectSaved(setup, recorded, this.#hooks);
		prepareToCollect(setup);
		const plan = planFor(setup, recorded);
		const remotes = plan.starts.filter(({ server }) => findUnaffected && isRemote(server));
		const contactAffected = async () => {
			if (remotes.length === 0) return [];
			const entries = remotes.flatMap((start) => start.entries);
			const unaffected = await findUnaffected?.(entries);
			const isUnaffected = ({ name }) => unaffected?.has(name) === true;
			return [...standIns(entries.filter(isUnaffected), recorded, { why: "unaffected" }), ...await this.#start(setup, startsOf(entries.filter((server) => !isUnaffected(server))))];
		};
		const rounds = await Promise.all([this.#start(setup, plan.starts.filter((start) => !remotes.includes(start))), contactAffected()]);
		return { surveys: [surveyOf(plan, await this.#behindBridges(setup, rounds.flat()), recorded, {
			env: setup.settings.io.env,
			alsoAs: setup.settings.clients,
			secretVariables: setup.secretVariables,
			onRunner: setup.settings.onRunner
		})] };
	}
	/** Resolves once every server has stopped. */
	async stop() {
		await Promise.all(this.#discoveries.map((discovery) => discovery.stop()));
	}
	#start({ settings, redactor }, starts) {
		const discovery = new Discovery(starts, {
			...settings,
			...this.#hooks,
			redactor
		});
		this.#discoveries.push(discovery);
		return discovery.results();
	}
	/** A bridge that fails does not tell why. Its URL does, if it is a log-in that is wanted. */
	async #behindBridges(setup, discovered) {
		const bridges = discovered.filter(({ start: { server }, outcome }) => outcome.failure && server.needs === "login" && bridgeTarget(server.launch));
		const remotes = await this.#start(setup, bridges.map(({ start }) => ({
			...start,
			server: withoutBridge(start.server)
		})));
		return discovered.map((result) => {
			const remote = bridges.includes(result) ? remotes.find(({ start }) => start.key === result.start.key) : void 0;
			return remote?.outcome.failure?.credentialSent === false ? remote : result;
		});
	}
};
// src/sanitize/errors.ts
/** The same error, with no secret of the redactor's or of `inputs`, which it may quote. */
function withoutSecrets(error, inputs, redactor) {
	if (!(error instanceof Error)) return error;
	redactor.add([...secretsIn(inputs), ...inputs.flatMap(secretsIn)]);
	for (const field of ["message", "stack"]) {
		const text = redactor.redact(error[field] ?? "");
		if (text !== (error[field] ?? "")) Object.defineProperty(error, field, { value: text });
	}
	return error;
}
/** For the library, whose caller may log an error. */
function safely(work, env, inputs = []) {
	try {
		return work();
	} catch (error) {
		throw withoutSecrets(error, stringsOf(inputs.flat()), environmentRedactor(env));
	}
}
/** What to say where a run ends with no report. */
function problemOf(error, inputs, env) {
	const message = messageOf(withoutSecrets(error, inputs, environmentRedactor(env)));
	return error instanceof InputError ? message : `Unexpected fault: ${code(message, 1e3)}. Please report it.`;
}
/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
function stackOf(error, inputs, env) {
	if (!(error instanceof Error) || error instanceof InputError) return [];
	withoutSecrets(error, inputs, environmentRedactor(env));
	return (error.stack ?? "").split("\n").map(visible);
}
// src/commands/run.ts
/** Runs a command, keeps secrets out of its errors, and resolves once every server has stopped. */
async function execute(command, settings, hooks = {}) {
	const redactor = environmentRedactor(settings.io.env);
	const collector = new Collector(hooks);
	try {
		settings.signal?.throwIfAborted();
		const run = await command({
			settings,
			hooks,
			redactor,
			collector
		});
		await hooks.publish?.(run);
		return run;
	} catch (error) {
		throw withoutSecrets(error, settings.configs, redactor);
	} finally {
		await collector.stop();
	}
}
// src/commands/list.ts
/** Shows what the servers offer now. Only `ignore` is taken from the inventory, if there is one. */
async function list(scope) {
	const { root, inventory: file } = scope.settings;
	const setup = await readSetup(scope, readInventory(root, file));
	const { settings, inventory, redactor } = setup;
	requireServers(setup);
	const collecting = scope.collector.collect(setup, []);
	const config = withUnreadNotes(setup);
	const reading = scope.hooks.base?.secretsWithheld ? baselineOf(scope, setup) : void 0;
	const [listed, baseline] = await Promise.all([collecting, reading]);
	const offers = await withCauses(scope, {
		...setup,
		baseline
	}, listed);
	const surveys = offers.surveys.map((survey) => predict(survey, {
		servers: config.servers,
		alsoAs: settings.clients,
		withOtherClients: true
	}));
	const listing = withoutExpectations(inventory, surveys, settings.servers);
	const { findings, ...standing } = inspect({
		...setup,
		baseline
	}, offers, listing);
	const wasListedAs = (client) => listing.matches.every(({ snapshot }) => snapshot?.state !== "listed" || !snapshot.notListedAs?.includes(client));
	return {
		command: "list",
		report: buildReport(redactor, {
			...standing,
			findings: markGaps(findings, settings.failOn, { standard: "missing-server" }),
			servers: serverReports(listing, wholeReport),
			onlyClients: surveys[0]?.onlyClients,
			judgedAs: settings.clients.filter(wasListedAs),
			notes: [...config.notes, ...offers.notes ?? []]
		}),
		project: {
			...setup,
			references: NO_REFERENCES
		},
		drift: listing,
		changes: [],
		stale: []
	};
}
// src/support/json-edit.ts
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;
const MAX_EDITS$1 = 2e3;
const commentsIn = (text) => (text.match(STRING_OR_COMMENT) ?? []).filter((token) => token.startsWith("/"));
/** The same text with no commas or line breaks in its block comments, so that a search skips them. */
const blanked = (gap) => gap.replace(STRING_OR_COMMENT, (comment) => "#".repeat(comment.length));
function membersOf(value) {
	if (!isArray(value)) return Object.entries(value);
	return value.map((item) => [canonical(dig(item, ["name"]) ?? item), item]);
}
/** The new members in order, each with the index of the old one whose place it takes. */
function align(oldKeys, members) {
	const keys = members.map(([key]) => key);
	const runs = require_vendor_diff.diffArrays(oldKeys, keys, { maxEditLength: MAX_EDITS$1 }) ?? [{
		count: oldKeys.length,
		removed: true,
		added: false
	}, {
		count: keys.length,
		removed: false,
		added: true
	}];
	const steps = [];
	let oldAt = 0;
	let newAt = 0;
	let vacant = 0;
	for (const { count, added, removed } of runs) for (let i = 0; i < count; i++) {
		const vacated = added ? steps[vacant] : void 0;
		const step = vacated ?? {};
		if (!vacated) steps.push(step);
		if (!added) step.index = oldAt++;
		if (!removed) step.member = members[newAt++];
		if (!removed) vacant = added ? vacant + 1 : steps.length;
	}
	return steps;
}
var Editor = class {
	#text;
	#eol;
	#indent;
	constructor(text) {
		this.#text = text;
		this.#eol = text.includes("\r\n") ? "\r\n" : "\n";
		this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	}
	/** The new text of a node. `margin` is the indentation of its line, if it has one to itself. */
	edit(node, old, next, margin) {
		const source = this.#text.slice(node.offset, node.offset + node.length);
		if (sameJson(old, next)) return source;
		return (isArray(old) ? isArray(next) : isObject(old) && isObject(next)) && node.children?.length ? this.#editMembers(node, old, next) : this.#join([...commentsIn(source), this.#render(next, margin)]);
	}
	/** With no margin, the value stays on one line. */
	#render(value, margin) {
		return margin === void 0 ? JSON.stringify(value) : JSON.stringify(value, null, this.#indent).replaceAll("\n", this.#eol + margin);
	}
	/** Nothing may follow a `//` comment on its line. */
	#join(pieces) {
		return pieces.filter(Boolean).map((piece, i, all) => {
			return commentsIn(piece).some((comment) => comment[1] === "/" && piece.endsWith(comment)) && !/^[\r\n]/.test(all[i + 1] ?? "") ? piece + this.#eol : piece;
		}).join("");
	}
	/** A node's slots, the text after the last, and whether that one has a trailing comma. */
	#slotsOf({ offset, length, children = [] }) {
		let before = this.#text.slice(offset + 1, children[0]?.offset);
		let comma = -1;
		return [
			children.map((child, i) => {
				const childEnd = child.offset + child.length;
				const gap = this.#text.slice(childEnd, children[i + 1]?.offset ?? offset + length - 1);
				comma = blanked(gap).indexOf(",");
				const rest = gap.slice(comma + 1);
				const lineEnd = Math.max(blanked(rest).search(/[\r\n]/), 0);
				const slot = {
					before,
					text: this.#text.slice(child.offset, childEnd),
					beforeComma: gap.slice(0, Math.max(comma, 0)),
					afterComma: rest.slice(0, lineEnd)
				};
				before = rest.slice(lineEnd);
				return slot;
			}),
			before,
			comma >= 0
		];
	}
	#editMembers(node, old, next) {
		const children = node.children ?? [];
		const [slots, end, hasTrailingComma] = this.#slotsOf(node);
		const oldMembers = isArray(old) ? membersOf(old) : children.map(({ children: [key] = [] }) => {
			return [String(key?.value), dig(old, [String(key?.value)])];
		});
		const oldKeys = oldMembers.map(([key]) => key);
		const lineBreak = /\r?\n[ \t]*$/.exec(slots.at(-1)?.before ?? "")?.[0];
		const margin = lineBreak?.replace(/^\r?\n/, "");
		const edited = align(oldKeys, isArray(next) ? membersOf(next) : inOldOrder(membersOf(next), oldMembers, ([key]) => key)).flatMap(({ index = -1, member }) => {
			const slot = slots[index];
			const child = children[index];
			if (!member) return slot ? commentsOnly(slot) : [];
			const [key, value] = member;
			if (!slot || !child) {
				const text = `${isArray(next) ? "" : `${JSON.stringify(key)}: `}${this.#render(value, margin)}`;
				return [{
					before: lineBreak ?? " ",
					text,
					beforeComma: "",
					afterComma: ""
				}];
			}
			const [oldKey, oldValue] = oldMembers[index] ?? [];
			const [name, inner = child] = child.type === "property" ? child.children ?? [] : [];
			const head = this.#text.slice(child.offset, inner.offset);
			const label = name && key !== oldKey ? JSON.stringify(key) + head.slice(name.length) : head;
			return [{
				...slot,
				text: label + this.edit(inner, oldValue, value, margin)
			}];
		});
		const [first] = edited;
		if (first?.before === " " && slots[0]?.before.trim() === "") first.before = slots[0].before;
		const last = hasTrailingComma ? -1 : edited.findLastIndex(({ text }) => text !== "");
		const pieces = edited.flatMap(({ before, text, beforeComma, afterComma }, i) => [
			before,
			text,
			beforeComma,
			text && i !== last ? "," : "",
			afterComma
		]);
		return this.#join([
			isArray(next) ? "[" : "{",
			...pieces,
			end,
			isArray(next) ? "]" : "}"
		]);
	}
};
/** What is left of a removed member: the comments in and beside it. */
function commentsOnly({ before, text, beforeComma, afterComma }) {
	const comments = commentsIn(before + text + beforeComma + afterComma);
	const space = /^\s*/.exec(before)?.[0] || " ";
	return comments.map((comment) => ({
		before: space + comment,
		text: "",
		beforeComma: "",
		afterComma: ""
	}));
}
/** `text`, which holds `old`, changed as little as possible to hold `next`. */
function editJson(text, old, next) {
	const tree = require_vendor_jsonc_parser.parseTree(text, [], { allowTrailingComma: true });
	if (!tree) throw new Error("There is no JSON to edit.");
	const edited = new Editor(text).edit(tree, old, next, "");
	return text.slice(0, tree.offset) + edited + text.slice(tree.offset + tree.length);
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
	const unwanted = new Set(namesOf(entry.tools));
	for (const { name } of tools) unwanted.delete(name);
	const dropped = new Map(entry.dropped);
	for (const { client, filter } of own) {
		const filtered = namesOf(tools).filter((tool) => filter?.(tool));
		const recorded = (dropped.get(client) ?? []).filter((tool) => !unwanted.has(tool));
		dropped.set(client, unique([...recorded, ...filtered]));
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
	const staying = new Set(namesOf(next.tools));
	return configsOf(entry, servers).flatMap(({ client, filter }) => {
		const isNew = (tool) => !staying.has(tool) || !entry.dropped.get(client)?.includes(tool);
		const tools = namesOf(entry.tools).filter((tool) => filter?.(tool) && isNew(tool));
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
	const by = place ? `, by ${at(place)}` : "";
	return `Recorded as dropped for ${code(client)}${by}: ${codeList(tools)} of ${code(server)}.`;
}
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
		...sortKeys(rest)
	};
}
function storedEntry(entry) {
	const { name, clients, source, release, dropped, instructions, tools, neverListed } = entry;
	const losses = [...dropped].filter(([, lost]) => lost.length > 0).sort(([a], [b]) => byText(a, b));
	return {
		name,
		...clients.length > 0 && { clients: clients.toSorted() },
		...source !== void 0 && { source },
		...release && { release },
		...losses.length > 0 && { dropped: Object.fromEntries(losses.map(([client, lost]) => [client, lost.toSorted()])) },
		...instructions !== void 0 && { instructions },
		...!neverListed && { tools: tools.toSorted(byName) },
		...otherListsOf(entry, (items) => items.toSorted(byName))
	};
}
const formatted = (value) => `${JSON.stringify(value, null, 2)}\n`;
function storedEntries(entries) {
	return entries.map(storedEntry).sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
}
function sameEntries(a, b) {
	return sameJson(storedEntries(a), storedEntries(b));
}
/** Whether `b` expects what `a` does. Sources, releases and lists that `a` does not record do not count. */
function expectSame(a, b) {
	const lacking = OTHER_LISTS.map((key) => [key, new Set(namesOf(a.filter((entry) => !entry[key])))]);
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
	const isSame = document !== void 0 && sameJson(storedEntries(before), stored);
	if (isSame && old.version === 2) return document.text;
	const written = old.servers ?? [];
	const servers = isSame ? written : inOldOrder(stored, written, (entry) => canonical([entry.name, entry.clients])).map((entry) => {
		const tools = written.find(({ name }) => name === entry.name)?.tools ?? [];
		return defined({
			...entry,
			...otherListsOf(entry, (items) => items.map(storedTool)),
			tools: entry.tools && inOldOrder(entry.tools, tools, ({ name }) => name).map(storedTool)
		});
	});
	const value = defined({
		..."version" in old ? {} : {
			$schema: old.$schema,
			version: 2
		},
		...old,
		version: 2,
		servers
	});
	return !document || document.text === formatted(old) ? formatted(value) : editJson(document.text, old, value);
}
// src/edit/record.ts
function isRecordable(snapshot) {
	return snapshot?.state === "listed" && !isRefused(snapshot);
}
function goneForGood({ diff }, list = "tools") {
	return (diff?.lost ?? []).filter((item) => item.list === list && !item.successor).map(({ definition }) => definition);
}
/** What becomes of the part of an old entry that a match covers. */
function treatmentOf(match) {
	const { snapshot, fromElsewhere, byNameOnly, covers, survey } = match;
	const isOthers = byNameOnly && !covers.some(isAnyClient);
	if (!snapshot || isOff(snapshot)) return fromElsewhere || isOthers || !snapshot && survey.partial ? "kept-unless-forced" : "replaced";
	if (!isRecordable(snapshot) || isOthers && !standsForAny(snapshot)) return "kept";
	return fromElsewhere && goneForGood(match).length > 0 ? "kept-unless-forced" : "replaced";
}
function mayHideTools(snapshot) {
	return Boolean(snapshot.emptySecrets?.length) || lacksLogin(snapshot);
}
/** For a server that is gone, the new ones that gave no whole list by which to know it again. */
function unlistedSuccessors(gone, matches) {
	if (gone.snapshot || !gone.expected?.tools.length || treatmentOf(gone) !== "replaced") return [];
	const former = new Set(namesOf(gone.expected.tools));
	const isUnlisted = (snapshot) => {
		if (snapshot.state !== "listed") return !isOff(snapshot);
		if (snapshot.standIn) return !snapshot.standIn.isRecorded;
		return mayHideTools(snapshot) && snapshot.tools.every(({ name }) => former.has(name));
	};
	return matches.filter((match) => !match.expected && match.snapshot && isUnlisted(match.snapshot) && shareClients(gone, match));
}
/** The entries that `--server` leaves out and that no config has, as a whole run would match them. */
function goneUnselected({ setAside, surveys, selection }) {
	return surveys.flatMap((survey) => {
		const configured = new Set(namesOf(survey.snapshots));
		return unique(setAside.flatMap(({ entry, why }) => why === "not-selected" ? entry : [])).filter(({ name, source }) => source === void 0 && !configured.has(name)).filter(({ name }) => !selection.ignores(name)).map((expected) => {
			const { name, clients } = expected;
			return {
				name,
				clients,
				survey,
				expected,
				covers: clientIdsOf(expected),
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
	const same = (key) => sameJson(a[key]?.toSorted(byName), b[key]?.toSorted(byName));
	return a.instructions === b.instructions && same("tools") && OTHER_LISTS.every(same);
}
/** A mask matches any value, so a recorded text that "has not changed" may spell out the secret. */
function hidesMore(listed, recorded) {
	const masksIn = (value) => JSON.stringify(value ?? "").replaceAll(NAME_MASK, "***").split("***").length;
	return masksIn(listed) > masksIn(recorded);
}
/**
* The new entry for the clients of one match. `keepsMissing` is for a server that may hide tools,
* and `unjudged` are the clients whose losses stay, since nobody looked for them.
*/
function entryOf(match, snapshot, selection, { keepsMissing, unjudged }) {
	const { name } = snapshot;
	const { expected: old, diff } = match;
	const unwanted = unwantedTools(snapshot);
	const isKept = (tool) => !unwanted.has(tool) && !selection.ignores(name, tool);
	const refreshed = (list, items) => {
		const changed = new Set(diff?.changed.filter((item) => item.list === list).map(({ definition }) => definition.name));
		const isCurrent = (item) => (list === "tools" ? Boolean(item.inputSchema) : hasDefinition(item)) && !changed.has(item.name);
		const unchanged = new Map(old?.[list]?.filter(isCurrent).map((item) => [item.name, item]));
		return [...items.map((item) => {
			const recorded = unchanged.get(item.name);
			return recorded && !hidesMore(item, recorded) ? recorded : item;
		}), ...keepsMissing ? goneForGood(match, list) : []].sort(byName);
	};
	const hiddenNames = new Set(namesOf(keepsMissing ? goneForGood(match) : []));
	const isForOthers = old !== void 0 && standsForAny(snapshot) && !match.covers.some(isAnyClient);
	const offered = new Set(namesOf(snapshot.tools).filter(isKept)).add("");
	const stays = (id, tool) => hiddenNames.has(tool) || unjudged.includes(id) && offered.has(tool);
	const dropped = new Map([...old?.dropped ?? []].map(([id, tools]) => [id, isForOthers || snapshot.standIn ? tools : tools.filter((tool) => stays(id, tool))]));
	for (const { client, lost } of snapshot.losses.filter(isCertain)) {
		const names = lost.length > 0 ? lost.filter(isKept) : [""];
		dropped.set(client, unique([...dropped.get(client) ?? [], ...names]));
	}
	const isSameText = snapshot.shows !== "all" || !(instructionsChange(old?.instructions, snapshot.instructions) || hidesMore(snapshot.instructions, old?.instructions));
	const entry = {
		name,
		clients: isForOthers ? match.covers : snapshot.clients,
		source: isForOthers ? old.source : snapshot.source,
		dropped,
		neverListed: snapshot.standIn?.isRecorded === false,
		instructions: isSameText ? old?.instructions : snapshot.instructions,
		tools: refreshed("tools", snapshot.tools.filter((tool) => isKept(tool.name)))
	};
	for (const key of OTHER_LISTS) entry[key] = snapshot[key] ? refreshed(key, snapshot[key]) : old?.[key];
	entry.release = old !== void 0 && sameLists(entry, old) || snapshot.standIn ? old?.release ?? snapshot.release : snapshot.release;
	return isForOthers || match.renamed ? entry : withClients(entry, standsForAny(snapshot) ? snapshot.clients : match.clients);
}
/** The clients that an earlier `--client` recorded losses for, and that this run did not judge. */
function unjudgedClients({ name, expected }, snapshot, matches) {
	const isConfigured = (id) => matches.some((other) => other.name === name && other.clients.includes(id));
	return [...expected?.dropped.keys() ?? []].filter((id) => !snapshot.judgedAs?.includes(id) && !expected?.clients.includes(id) && !isConfigured(id));
}
/** A list is stored once, however many clients have it. */
function joinEqual(entries) {
	return [...groupBy(entries, ({ name }) => name).values()].flatMap((namesakes) => {
		const joined = [];
		for (const entry of namesakes) {
			const twin = joined.find((other) => other.source === entry.source && !other.neverListed === !entry.neverListed && sameLists(other, entry));
			if (!twin) joined.push({ ...entry });
			else {
				twin.clients = unique([...twin.clients, ...entry.clients]);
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
			to: unique(namesOf(successors))
		});
		for (const party of [match, ...successors]) undecided.add(party);
	}
	const isReplaced = (match) => treatmentOf(match) === "replaced" && !undecided.has(match) || force && treatmentOf(match) === "kept-unless-forced";
	const byEntry = groupBy(matches, ({ expected }) => expected);
	for (const entry of inventory.entries) {
		const staying = clientIdsOf(entry).filter((id) => {
			const own = byEntry.get(entry)?.filter(({ covers }) => covers.includes(id)) ?? [];
			return own.length === 0 || !own.every(isReplaced);
		});
		if (staying.length === 0) continue;
		const kept = withClients(entry, staying);
		const unlisted = (byEntry.get(entry) ?? []).flatMap(({ snapshot }) => snapshot?.state === "failed" && !isOff(snapshot) ? snapshot.entries : []);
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
			tools: namesOf(hidden)
		});
		const entry = entryOf(match, snapshot, selection, {
			keepsMissing,
			unjudged: force ? [] : unjudgedClients(match, snapshot, matches)
		});
		const done = recorded.get(snapshot) ?? [];
		const clients = clientIdsOf(entry).filter((id) => !done.includes(id));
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
	const notWritten = (why) => new InputError(`${at({ file })} was not written: ${why}.`);
	if (drift.matches.length === 0 && ignore.length > 0) throw notWritten(`${code("ignore")} leaves no server to record`);
	const { text, obstacle, notes = [] } = proposedText(drift, options);
	if (obstacle && !hasFailure(drift)) throw notWritten(obstacle);
	const isNew = text !== void 0 && text !== document?.text;
	const inventory = isNew ? inventoryOf(parseJsonc(text, file)) : drift.inventory;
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
		if (isEmpty(inventory)) return { obstacle: "it is a hand-picked list with no name in it. Add names, or delete it" };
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
	if (disputed !== void 0) return { obstacle: `the saved files disagree on ${code(disputed)}. Give only one of them` };
	if (isEmpty(recorded)) {
		const secrets = unique(snapshots.flatMap(({ emptySecrets = [] }) => emptySecrets));
		return { obstacle: `no server offers a tool, which would leave it empty${secrets.length > 0 ? `. That may be because ${areEmpty(secrets)}` : ""}` };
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
	const byServer = groupBy(matches, ({ name }) => name);
	const members = entriesOf$2(document.value).map(([server, value]) => {
		const own = byServer.get(server);
		if (!own) return [server, value];
		const lost = own.flatMap(({ diff }) => diff?.lost ?? []);
		const successors = new Map(lost.map(({ definition, successor }) => [definition.name, successor?.to]));
		const present = new Set(stringsOf(value));
		const names = stringsOf(value).flatMap((name) => {
			const to = successors.get(name);
			if (to === void 0) return [name];
			if (present.has(to)) return [];
			present.add(to);
			return [to];
		});
		return [own[0].renamed?.to ?? server, names];
	});
	return editJson(document.text, document.value, Object.fromEntries(members));
}
function isNamesOnly(snapshot) {
	if (snapshot.state !== "listed" || snapshot.shows === "all") return false;
	return snapshot.shows === "kept" || snapshot.tools.some((tool) => !tool.inputSchema);
}
/** The server for which separate saved runs give one client different lists, if there is one. */
function disputedServer(entries) {
	return [...groupBy(entries.flatMap((entry) => clientIdsOf(entry).map((id) => ({
		id,
		name: entry.name
	}))), canonical).values()].find(({ length }) => length > 1)?.[0].name;
}
function whyHidden({ anonymous, emptySecrets }) {
	if (anonymous === "login-failed") return "its stored log-in failed";
	return emptySecrets?.length ? areEmpty(emptySecrets) : "it needs a log-in and was sent no credential";
}
function keptNotes({ keptEntries, maybeRenamed, keptTools }) {
	const force = `run ${code("update --force")}`;
	const entries = `Kept ${codeList(unique(keptEntries))}, which this run did not look for where it was recorded from. To check it, give that source or leave it out with \`--server\`. To drop it, ${force}.`;
	const servers = maybeRenamed.map(({ server, to }) => `Kept ${code(server)}, since ${codeList(to)} could not be listed, and may be its new name. If so, run ${code("update --fix")} where it works, or rename its entry in the inventory. If not, ${force}.`);
	const tools = keptTools.map(({ snapshot, tools: names }) => `Kept ${codeList(names)} of ${code(snapshot.name)}, since ${whyHidden(snapshot)}. If they are really gone, ${force}.`);
	return [...keptEntries.length > 0 ? [entries] : [], ...unique([...servers, ...tools])];
}
/** Says which of the recorded losses come from the user's own filters. */
function droppedNotes({ entries }, { matches }) {
	const byServer = groupBy(entries, ({ name }) => name);
	return unique(matches.flatMap(({ name, losses }) => losses.filter(isFilter).flatMap(({ client, lost, place }) => {
		const recorded = new Set(byServer.get(name)?.flatMap(({ dropped }) => dropped.get(client) ?? []));
		const tools = lost.filter((tool) => recorded.has(tool));
		return tools.length > 0 ? droppedNote({
			server: name,
			client,
			tools,
			place
		}) : [];
	})));
}
function hasFailure({ matches }) {
	return matches.some(({ snapshot }) => snapshot?.state === "listed" ? isRefused(snapshot) : snapshot?.state === "failed" && !isOff(snapshot) && !snapshot.withheld);
}
// src/support/write.ts
function writeError(name, error) {
	return new InputError(`${name} cannot be written: ${code(error.code ?? messageOf(error))}.`);
}
/** Where a link leads, even if nothing is there yet. */
function targetOf(location) {
	if (node_fs.existsSync(location)) return node_fs.realpathSync(location);
	if (!node_fs.lstatSync(location, { throwIfNoEntry: false })) return location;
	node_fs.statSync(location, { throwIfNoEntry: false });
	return targetOf(node_path.default.resolve(node_fs.realpathSync(node_path.default.dirname(location)), node_fs.readlinkSync(location)));
}
/** The text in the encoding that the old bytes have, byte order mark included. */
function encodedLike(old, text) {
	const encoding = require_vendor_exodus_bytes.getBOMEncoding(old);
	if (!encoding) return Buffer.from(text);
	const bytes = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
	return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
/** `write-file-atomic` will not do: it takes a short write for a success. */
function stage({ location, file, text, mode }, staged) {
	const target = targetOf(location);
	const stats = node_fs.statSync(target, { throwIfNoEntry: false });
	const old = stats && node_fs.readFileSync(target);
	const temporary = `${target}.${process.pid}.tmp`;
	node_fs.mkdirSync(node_path.default.dirname(target), { recursive: true });
	staged.push({
		file,
		target,
		temporary,
		old
	});
	node_fs.writeFileSync(temporary, old ? encodedLike(old, text) : text, {
		flush: true,
		mode
	});
	if (stats) node_fs.chmodSync(temporary, mode ?? stats.mode);
	if (stats && process.getuid?.() === 0) node_fs.chownSync(temporary, stats.uid, stats.gid);
}
function naming(file, work) {
	try {
		work();
	} catch (error) {
		throw writeError(at({ file }), error);
	}
}
/** Replaces all of the files whole, or none. Each keeps its links, mode, owner and encoding. */
function writeTexts(writes) {
	const staged = [];
	const replaced = [];
	try {
		for (const write of writes) naming(write.file, () => stage(write, staged));
		for (const version of staged) {
			naming(version.file, () => node_fs.renameSync(version.temporary, version.target));
			replaced.push(version);
		}
	} catch (error) {
		for (const { temporary } of staged) if (node_fs.existsSync(temporary)) node_fs.rmSync(temporary);
		for (const { target, old } of replaced) if (old) node_fs.writeFileSync(target, old);
		else node_fs.rmSync(target);
		throw error;
	}
}
function writeText(location, file, text, mode) {
	writeTexts([{
		location,
		file,
		text,
		mode
	}]);
}
/** For the lines of `--verbose`. A log that cannot be written does not fail the run. */
function stderrLog(streams) {
	return (line) => void writeStream(streams, "stderr", `${line}\n`).catch(() => {});
}
/** Under Wine, `fstat` fails on a handle that can be written all the same. */
function leadsToFile(descriptor) {
	try {
		return node_fs.fstatSync(descriptor).isFile();
	} catch {
		return false;
	}
}
/** Resolves once all of the text has left. A reader that stops early, as `head` does, is no error. */
async function writeStream(streams, name, text) {
	const stream = streams[name];
	try {
		if (stream.fd !== void 0 && leadsToFile(stream.fd)) return node_fs.writeFileSync(stream.fd, text);
		if (stream.listenerCount("error") === 0) stream.on("error", () => {});
		await new Promise((resolve, reject) => stream.write(text, (error) => error ? reject(error) : resolve()));
	} catch (error) {
		const reason = error.code ?? "";
		if (![
			"EPIPE",
			"EOF",
			"ERR_STREAM_DESTROYED"
		].includes(reason)) throw writeError(name, error);
	}
}
// src/edit/write.ts
/** Writes all of the files or none, and never over what someone has saved in the meantime. */
function writeEdits(root, edits) {
	writeTexts(edits.map(({ file, before, after }) => {
		if (Buffer.byteLength(after) > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes);
		const location = node_path.default.resolve(root, file);
		if (readText(location, file) === before) return {
			location,
			file,
			text: after
		};
		throw new InputError(`${at({ file })} was edited while the servers were listed, so it was not written. Run ${code("update")} again.`);
	}));
}
// src/commands/update.ts
/** Records what the servers offer. It proposes in memory, verifies that, and only then writes. */
async function update(scope) {
	const { settings } = scope;
	if (settings.user && !settings.namesInventory) throw new InputError(`With \`--user\`, \`update\` needs its own \`--inventory\`, so that your own servers do not end up in the shared ${code(DEFAULT_INVENTORY)}.`);
	const { inventory, merge } = await readOrMerge(settings);
	const setup = await readSetup(scope, inventory);
	requireServers(setup);
	const { project, offers: listed } = await gather(scope, setup);
	const offers = await withCauses(scope, project, listed);
	const { fixed, edits } = settings.fix ? await fixReferences(project, offers, scope.hooks) : {
		fixed: project,
		edits: []
	};
	const proposal = propose(fixed, offers, merge);
	const run = verify(fixed, offers, proposal);
	writeEdits(settings.root, [...proposal.edits, ...edits]);
	return run;
}
/** What `update` would report for these offers, with no fix. Writes nothing. */
function dryUpdate(project, offers) {
	return verify(project, offers, propose(project, offers));
}
/** An inventory with conflict markers is read from git's three versions, and merged in memory. */
async function readOrMerge({ root, inventory: file }) {
	try {
		return { inventory: readInventory(root, file) };
	} catch (error) {
		if (!(error instanceof ConflictError)) throw error;
		const merge = (await Promise.resolve().then(() => require("./edit-merge.cjs"))).mergeInventory(root, file, error.text);
		return {
			inventory: merge.inventory,
			merge
		};
	}
}
function propose(project, offers, merge) {
	const { servers, force } = project.settings;
	const { drift: driftBefore, release } = diffsOf(project, offers);
	const next = nextInventory(driftBefore, { force });
	const drift = next.text === void 0 ? driftBefore : compareWith(next.inventory, driftBefore.surveys, servers);
	return {
		...merge?.finish(next, driftBefore) ?? next,
		diffs: {
			drift,
			release
		},
		driftBefore
	};
}
/** The project with its stale references rewritten in memory, and the edits that make it so. */
async function fixReferences(project, offers, { canPush = () => true }) {
	const { rewriteReferences, withMentions } = await Promise.resolve().then(() => require("./edit-references.cjs")).then((n) => n.references_exports);
	const unfixed = await withMentions({
		...project,
		isStuck: ({ file }) => !canPush(file)
	});
	const { diffs, driftBefore } = propose(unfixed, offers);
	return rewriteReferences(unfixed, (edited) => inSelection(staleIn(edited, diffs, driftBefore), driftBefore.selection));
}
/** Judges the proposal with `check`'s own code, so that a clean update means a clean check. */
function verify(project, offers, proposal) {
	const { settings, config, redactor } = project;
	const { diffs, driftBefore, text, notes } = proposal;
	const stale = staleIn(project, diffs, driftBefore);
	const { findings, changes, switchedOff, incomplete } = judge(project, offers, diffs, stale);
	const sinceLastUpdate = diffs.release === driftBefore ? changes : inSelection(detect({ release: driftBefore }).release, driftBefore.selection);
	return {
		command: "update",
		report: buildReport(redactor, {
			findings: markGaps(withRecorded(findings, text === void 0 ? [] : sinceLastUpdate), settings.failOn, { except: ["stale-reference", "exposed"] }),
			switchedOff,
			incomplete,
			servers: serverReports(driftBefore, briefReport),
			changed: text !== void 0,
			bump: bumpOf(changes, project.baseline),
			notes: [
				...config.notes,
				...offers.notes ?? [],
				...notes
			]
		}),
		project,
		drift: driftBefore,
		changes,
		stale,
		text
	};
}
// src/github/checkout.ts
/** The folder in which the job's steps start. */
function workspaceOf(io) {
	return io.env.GITHUB_WORKSPACE || io.cwd;
}
/** The repository's root: the workspace, or the folder in it that a checkout was given. */
function repositoryRoot({ root, io }) {
	const given = workspaceOf(io);
	const workspace = (0, node_fs.existsSync)(given) ? (0, node_fs.realpathSync)(given) : root;
	if ((0, node_fs.existsSync)(node_path.default.join(workspace, ".git"))) return workspace;
	for (let folder = root; folder.startsWith(workspace + node_path.default.sep); folder = node_path.default.dirname(folder)) if ((0, node_fs.existsSync)(node_path.default.join(folder, ".git"))) return folder;
	return workspace;
}
/** Gives a file's path from the repository's root, as GitHub wants it. */
function repositoryPaths(workspace) {
	const repository = repositoryRoot(workspace);
	return (file) => relativeTo(repository, node_path.default.resolve(workspace.root, file));
}
/** A job's own token may not push a workflow, so a commit of the fixes has to leave those out. */
function canPush(file) {
	return !/^\.github\/(workflows|actions)\//.test(file);
}
/** The commit that is checked out where this folder is, if any is. */
function headOf(folder) {
	return git(folder, "rev-parse", "HEAD");
}
/** Whether the files are those of this commit, with none taken in from another. */
function isCheckoutOf(root, sha) {
	return sha !== void 0 && headOf(root) === sha && git(root, "diff-index", "--cached", "--quiet", "HEAD") !== void 0;
}
/** The base side of the merge that is checked out, which may be newer than the event's `base.sha`. */
function mergedBase(root, headSha) {
	const header = git(root, "cat-file", "-p", "HEAD")?.split("\n\n")[0] ?? "";
	const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, sha]) => sha);
	return parents.length === 2 && parents[1] === headSha ? parents[0] : void 0;
}
// src/github/trouble.ts
const MINUTE_MS = 6e4;
function statusOf(error) {
	const status = dig(error, ["status"]);
	return typeof status === "number" ? status : 0;
}
function headerOf$1(error, name) {
	return [dig(error, [
		"response",
		"headers",
		name
	])].find(isString);
}
/** The wait that GitHub asks for, if the error is a rate limit. A 403 may be one too. */
function rateLimitWaitMs(error) {
	const status = statusOf(error);
	if (status !== 403 && status !== 429) return;
	const reset = Number(headerOf$1(error, "x-ratelimit-reset")) * 1e3 - Date.now();
	const untilReset = headerOf$1(error, "x-ratelimit-remaining") === "0" && !Number.isNaN(reset) ? Math.max(reset, 0) + 250 : void 0;
	const unstated = status === 429 || /rate limit/i.test(messageOf(error)) ? MINUTE_MS : void 0;
	return retryAfterMs(headerOf$1(error, "retry-after")) ?? untilReset ?? unstated;
}
/** Whether the token may not do this. What a token may not even see is a 404. */
function isRefusal(error) {
	return [403, 404].includes(statusOf(error)) && rateLimitWaitMs(error) === void 0;
}
/** Why a call that needs this permission failed, as the end of a sentence. */
function explain(error, permission, token) {
	if (error instanceof InputError) return error.message;
	if (statusOf(error) === 401) return `the input ${code("github-token")} is not valid.`;
	const said = code(token ? messageOf(error).replaceAll(token, "***") : messageOf(error));
	return isRefusal(error) ? `the token needs ${code(permission)} (${said}).` : `${said}.`;
}
// src/options/split-command.ts
/** Splits a command line as a shell would, and expands nothing. `subject` names it in an error. */
function splitCommand(text, subject) {
	const line = text.replace(/\\\r?\n/g, "");
	const hidden = process.platform === "win32" ? line.replace(/\\(?!\\*")/g, "\0") : line;
	try {
		return require_vendor_shlex.split(hidden).map((word) => word.replaceAll("\0", "\\"));
	} catch {
		throw new InputError(`${subject} has a quote that is not closed, or ends in a backslash.`);
	}
}
// src/options/table.ts
const COMMANDS = {
	init: "Try the servers, and write the inventory, the settings and a workflow",
	check: "Start the servers, list their tools, and compare with the inventory",
	update: "Create or refresh the inventory, and say what changed",
	accept: "Apply the patch FILE of a check in CI, and fix the references; start nothing",
	list: "Print what the servers offer now",
	servers: "Print what is configured, where, and for which client; start nothing",
	compare: "Compare two files, EXPECTED and ACTUAL, in the format lines by default",
	watch: "Keep the servers connected, and report each change",
	login: "Log in to the server of --server or --url, and keep its tokens",
	logout: "Remove the tokens of that server"
};
const STARTING = [
	"check",
	"update",
	"list",
	"watch"
];
const READING = [...STARTING, "servers"];
const LOGINS = ["login", "logout"];
const REPORTING = [
	...READING,
	"accept",
	"compare"
];
/** The options that reach `resolveSettings`. `Options` describes each to the library's users. */
const RUN_OPTIONS = {
	cwd: {
		type: "text",
		flag: ["--cwd DIR", "The project's root; relative paths start here"],
		input: "working-directory"
	},
	config: {
		type: "configs",
		flag: ["--config FILE", "A config file or inline JSON; repeat it for layers, the later winning"],
		helpFor: { init: "A config file; repeat it for layers, the later winning" },
		commands: [
			...READING,
			...LOGINS,
			"init",
			"accept"
		],
		input: "config",
		mayHoldSecret: true
	},
	command: {
		type: "words",
		commands: [...READING, "init"],
		input: "command",
		mayHoldSecret: true
	},
	url: {
		type: "text",
		flag: ["--url URL", "One remote server, with no config file"],
		commands: [
			...READING,
			...LOGINS,
			"init"
		],
		input: "url",
		mayHoldSecret: true
	},
	header: {
		type: "lines",
		flag: ["--header 'NAME: VALUE'", "A header for the server of --url; repeat it for more"],
		commands: READING,
		input: "headers",
		mayHoldSecret: true
	},
	start: {
		type: "text",
		flag: ["--start COMMAND", "A shell command that starts the server of --url; it is stopped after"],
		commands: [...READING, "init"],
		input: "start",
		mayHoldSecret: true
	},
	name: {
		type: "text",
		flag: ["--name NAME", "The name of the server of --url or -- COMMAND (default: server)"],
		commands: [
			...READING,
			...LOGINS,
			"init"
		],
		input: "name"
	},
	inventory: {
		type: "text",
		flag: ["--inventory FILE", `The inventory (default: ${DEFAULT_INVENTORY})`],
		commands: [
			...READING,
			"init",
			"accept"
		],
		input: "inventory",
		repeatAs: ({ inventory }) => inventory === "mcp-inventory.json" ? void 0 : inventory
	},
	server: {
		type: "names",
		flag: ["--server NAME", "Only these servers"],
		commands: [...REPORTING, ...LOGINS],
		input: "servers",
		repeatAs: ({ single, servers }) => single ? void 0 : servers.join()
	},
	client: {
		type: "names",
		flag: ["--client ID", "Judge the servers as these clients would, too"],
		commands: [...STARTING, "init"],
		input: "clients",
		repeatAs: ({ clients }) => clients.join()
	},
	user: {
		type: "switch",
		flag: ["--user", "Also read the user's own config layers"],
		commands: [...READING, ...LOGINS]
	},
	actual: {
		type: "lines",
		flag: ["--actual FILE", "Take the tools from a saved listing or agent run (- is stdin)"],
		commands: [
			"check",
			"update",
			"list"
		],
		input: "actual"
	},
	ask: {
		type: "text",
		flag: ["--ask COMMAND", "Take the tools from the agent that this command runs, with no model"],
		commands: ["check"],
		input: "ask",
		modes: ["check"],
		mayHoldSecret: true
	},
	passEnv: {
		type: "names",
		flag: ["--pass-env NAME", "More variables for the servers that are started; globs are allowed"],
		commands: [...READING, "init"],
		input: "pass-env",
		repeatAs: ({ passEnv }) => passEnv.join()
	},
	timeout: {
		type: "text",
		flag: ["--timeout SECONDS", "For one server, from start to last page (default: 60)"],
		helpFor: { login: `How long to wait for you to log in (default: 300)` },
		commands: [
			...STARTING,
			"login",
			"init"
		],
		input: "timeout",
		repeatAs: ({ timeoutMs }) => String(Math.round(timeoutMs) / 1e3)
	},
	settle: {
		type: "text",
		flag: ["--settle MS", "How long a changing list must be quiet (default: 2000)"],
		commands: [...STARTING, "init"],
		input: "settle",
		repeatAs: ({ settleMs }) => String(settleMs)
	},
	failOn: {
		type: "names",
		flag: ["--fail-on KIND,...", "More kinds that fail the run, unrecorded, or any; with none, these alone"],
		commands: REPORTING,
		input: "fail-on"
	},
	against: {
		type: "text",
		flag: ["--against REF", "Take the files at this git ref as the base branch"],
		commands: [
			"check",
			"update",
			"accept"
		]
	},
	onlyAffected: {
		type: "switch",
		flag: ["--only-affected", "With --against: pass a difference that upstream caused, as CI does"],
		commands: ["check"],
		input: "only-affected"
	},
	fix: {
		type: "switch",
		flag: ["--fix", "Also rewrite the references to renamed tools and servers"],
		helpFor: { init: "Also rewrite an entry's absolute path into this checkout as a relative one" },
		commands: ["update", "init"],
		input: "fix",
		modes: ["update"]
	},
	force: {
		type: "switch",
		flag: ["--force", "Also drop what could not be looked for"],
		commands: ["update"]
	}
};
/** The options that the CLI or the action keeps to itself, as `Invocation` and `Inputs`. */
const ENTRY_OPTIONS = {
	action: {
		type: "text",
		flag: ["--action OWNER/REPO@REF", "The workflow's action (default: where this CLI came from)"],
		commands: ["init"]
	},
	noRehearsal: {
		type: "switch",
		flag: ["--no-rehearsal", "Do not try the workflow's steps in a fresh copy of the repository"],
		commands: ["init"]
	},
	format: {
		type: "text",
		flag: ["--format FORMAT", "text, json, markdown or sarif; after a comparison, also lines or changelog"],
		helpFor: {
			list: "text, json, markdown or sarif",
			servers: "text, json, markdown or sarif"
		},
		commands: REPORTING
	},
	verbose: {
		type: "switch",
		flag: ["--verbose", "Log each server's launch, timings and messages on stderr"]
	},
	help: {
		type: "switch",
		flag: ["--help", "Print this help"]
	},
	version: {
		type: "switch",
		flag: ["--version", "Print the version"]
	},
	mode: {
		type: "text",
		input: "mode"
	},
	patch: {
		type: "text",
		input: "patch",
		modes: ["accept"]
	},
	token: {
		type: "text",
		input: "github-token"
	},
	comment: {
		type: "switch",
		input: "comment",
		isOnByDefault: true
	},
	issue: {
		type: "switch",
		input: "issue",
		isOnByDefault: true
	},
	commentKey: {
		type: "text",
		input: "comment-key"
	}
};
const ROWS = Object.values({
	...RUN_OPTIONS,
	...ENTRY_OPTIONS
});
/** Reads each row of a table that has a flag, or an input. What is not given is left out. */
function readOptions(table, field, read) {
	const values = Object.entries(table).map(([key, row]) => [key, row[field] && read(row)]);
	return Object.fromEntries(values.filter(([, value]) => value !== void 0));
}
/** As in `--pass-env`. */
function flagOf({ flag }) {
	return flag?.[0].split(" ")[0] ?? "";
}
/** Those of the given options that another run must be given too, with their values. */
function repeatedOptions(given, settings) {
	return Object.entries(RUN_OPTIONS).flatMap(([key, row]) => {
		const value = given[key] === void 0 ? void 0 : row.repeatAs?.(settings);
		return value ? {
			row,
			value
		} : [];
	});
}
// src/options/resolve.ts
const OPTION_NAMES = [...Object.keys(RUN_OPTIONS), "signal"];
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t -~\x80-\xff]*)$/;
function texts(option, value) {
	const list = [value ?? []].flat();
	if (list.every(isString)) return list;
	throw new InputError(`${code(option)} takes text, or a list of texts.`);
}
function names(option, value) {
	return unique(texts(option, value).flatMap((text) => text.split(/[\r\n]|,(?![^{}]*\})/)).map((part) => part.trim()).filter(Boolean));
}
function amount(option, value, unit, least, most) {
	const number = isString(value) && /^\s*\d*\.?\d+\s*$/.test(value) ? Number(value) : value;
	if (typeof number === "number" && number >= least && number <= most) return number;
	throw new InputError(`${code(option)} must be a number of ${unit} from ${least} to ${most}, not ${code(String(value))}.`);
}
function rootOf(cwd, io) {
	try {
		const folder = node_path.default.isAbsolute(cwd) ? cwd : node_path.default.resolve(io.cwd, cwd);
		if ((0, node_fs.statSync)(folder).isDirectory()) return (0, node_fs.realpathSync)(folder);
	} catch {}
	throw new InputError(`The working directory ${code(cwd)} is not a directory that exists.`);
}
/** The message never quotes a header, since any part of a malformed one may be a secret. */
function headerOf(line, index) {
	const [, name, value = ""] = HEADER.exec(line) ?? [];
	if (name !== void 0) return [name, value.trim()];
	throw new InputError(`Header ${index + 1} must be ${code("NAME: VALUE")}, with no line break or other character that HTTP forbids.`);
}
function singleServer(options) {
	const { command, url, name } = options;
	const headers = texts("header", options.header).map(headerOf);
	const start = texts("start", options.start).at(-1);
	if (start?.trim() === "") throw new InputError(`${code("start")} is empty.`);
	if (url === void 0 && (start !== void 0 || headers.length > 0)) throw new InputError(`${start ? code("start") : "A header"} is for the server of ${code("url")}. For a server in a config, set ${code(start ? "start" : "headers")} in ${code(SETTINGS_FILE)}.`);
	if (name === "") throw new InputError(`${code("name")} is empty.`);
	if (url !== void 0) {
		if (isHttpUrl(url)) return {
			name: name ?? "server",
			entry: {
				url,
				...headers.length > 0 && { headers: Object.fromEntries(headers) }
			},
			start
		};
		throw new InputError(`${code("url")} must be a whole URL that starts with http or https.`);
	}
	if (command !== void 0) {
		const [program, ...args] = isArray(command) ? texts("command", command) : [];
		if (program) return {
			name: name ?? "server",
			entry: {
				command: program,
				args
			}
		};
		throw new InputError(`${code("command")} needs a program and its arguments, as a list.`);
	}
	if (name === void 0) return;
	throw new InputError(`${code("name")} names the server of a command or URL. To pick one from a config, use ${code("server")}.`);
}
function agentCommand({ ask }) {
	if (ask === void 0) return;
	const words = isString(ask) ? splitCommand(ask, code("ask")) : texts("ask", ask);
	if (words[0]) return words;
	throw new InputError(`${code("ask")} needs the agent's command, such as ${code("claude")}.`);
}
/** A flag or input wins over the settings file, which `compare` does not read. */
function resolveSettings(options, io, readFile = readSettingsFile) {
	requireKnown("option", Object.keys(options), OPTION_NAMES);
	const sources = [
		"config",
		"command",
		"url",
		"actual",
		"ask"
	].filter((key) => options[key] !== void 0 && (key === "command" || key === "ask" || options[key].length > 0));
	if (sources.length > 1) throw new InputError(`${codeList(sources)} each say where the tools come from. Give only one.`);
	const root = rootOf(options.cwd ?? ".", io);
	const file = readFile(root);
	const saved = file ? settingsIn(file, RULE_IDS) : {};
	const clients = names("client", options.client ?? saved.clients);
	const failOn = names("fail-on", options.failOn);
	requireKnown("client", clients, PROFILES.map(({ id }) => id));
	requireKnown("finding kind", failOn, [
		"gaps",
		"any",
		"none",
		"unrecorded",
		...KINDS
	]);
	const passEnv = names("pass-env", options.passEnv ?? saved.passEnv);
	if (passEnv.some((name) => name.includes("="))) throw new InputError("`pass-env` takes names, not `NAME=value`. Set the variable, in a workflow under `env:`, and give only its name here.");
	const single = singleServer(options);
	const servers = names("server", options.server);
	if (single) requireKnown("server", servers, [single.name]);
	return {
		root,
		io,
		file,
		serverSettings: new NameMap(Object.entries(saved.servers ?? {}).map(([name, own]) => [name, options.timeout === void 0 ? own : {
			...own,
			timeout: void 0
		}])),
		overrides: saved.rules ?? [],
		budget: saved.budget,
		onRunner: options.onlyAffected === true && options.against !== void 0 || !/^(|0|false)$/i.test(io.env.CI ?? ""),
		namesSource: sources.length > 0,
		configs: texts("config", sources.length > 0 ? options.config : saved.config),
		single,
		inventory: relativeTo(root, options.inventory ?? "mcp-inventory.json") || ".",
		namesInventory: options.inventory !== void 0,
		servers: single ? [single.name] : servers,
		clients,
		user: options.user ?? false,
		actual: texts("actual", options.actual),
		ask: agentCommand(options),
		timeoutMs: amount("timeout", options.timeout ?? saved.timeout ?? 60, "seconds", .001, MAX_SECONDS) * 1e3,
		settleMs: amount("settle", options.settle ?? saved.settle ?? 2e3, "milliseconds", 0, MAX_SECONDS * 1e3),
		passEnv,
		failOn,
		onlyAffected: options.onlyAffected === true,
		against: texts("against", options.against).at(-1),
		fix: options.fix === true,
		force: options.force ?? false,
		signal: options.signal
	};
}
// src/init/trial.ts
const REHEARSED = {
	cause: "disabled",
	message: "It has been listed already."
};
/** Also for entries that were read from two copies of the project. */
function isSameEntry(a, b) {
	return a.name === b.name && a.client === b.client;
}
function overlaps({ entries }, others) {
	return entries.some((entry) => others.some((other) => isSameEntry(entry, other)));
}
/** The repository's own servers. Any commit can break one, so only a person may give it `needs`. */
function ownNames(servers, root) {
	const isOwn = (server) => {
		const local = processOf(server.launch);
		if (!local || originOf(server, root) !== "repository") return false;
		return server.transport !== "stdio" || runsOwnCode(local, root);
	};
	return new Set(namesOf(servers.filter(isOwn)));
}
/** As with `login`: `Bearer` with no token would be taken for a credential that was refused. */
function withoutBlankHeaders(server) {
	const { launch } = server;
	if (!("headers" in launch)) return server;
	const headers = Object.entries(launch.headers).filter(([, value]) => !isBlankHeader(value));
	return {
		...server,
		launch: {
			...launch,
			headers: Object.fromEntries(headers)
		}
	};
}
/**
* An `update` that writes nothing, starts no bridge, and excuses what `needs` would excuse. The
* `rehearsed` servers are not started again, and `own` names more of the repository's own.
*/
async function trial(scope, { rehearsed = [], own = [] } = {}) {
	const { root, inventory } = scope.settings;
	const setup = await readSetup(scope, readInventory(root, inventory));
	requireServers(setup);
	const allOwn = [...own, ...ownNames(setup.config.servers, root)];
	const servers = setup.config.servers.map((server) => ({
		...withoutBlankHeaders(withoutBridge(server)),
		mayNeed: allOwn.includes(server.name) ? void 0 : (failure) => explainsFailure(server, failure, root) ? "local" : "login"
	}));
	const toStart = servers.map((server) => rehearsed.some((snapshot) => overlaps(snapshot, [server])) ? {
		...server,
		launch: REHEARSED
	} : server);
	const gathered = await gather(scope, {
		...setup,
		config: {
			...setup.config,
			servers: toStart
		}
	});
	const project = {
		...gathered.project,
		config: {
			...gathered.project.config,
			servers
		}
	};
	const surveys = gathered.offers.surveys.map((survey) => {
		const all = [...survey.snapshots, ...rehearsed];
		const snapshots = all.filter(({ entries }, index) => !all.slice(index + 1).some((later) => overlaps(later, entries)));
		return {
			...survey,
			snapshots
		};
	});
	return dryUpdate(project, await withCauses(scope, project, {
		...gathered.offers,
		surveys
	}));
}
/** The servers that the trial excused, though the settings do not. */
function excusedIn({ report, project }) {
	return new Map(report.servers.flatMap(({ name, needs }) => needs && !project.settings.serverSettings.get(name)?.needs ? [[name, needs]] : []));
}
/** The settings file with these `needs` added. */
function settingsText({ file }, needs) {
	const old = file?.value ?? {};
	const added = [...needs].map(([name, need]) => [name, {
		...old.servers?.[name],
		needs: need
	}]);
	const next = {
		...old,
		servers: {
			...old.servers,
			...Object.fromEntries(added)
		}
	};
	return file?.value ? editJson(file.text, old, next) : `${JSON.stringify(next, null, 2)}\n`;
}
// src/options/process-io.ts
/** This process. Getters, since a stream takes time to open and a folder may not exist. */
const processIo = {
	get env() {
		return process.env;
	},
	get cwd() {
		return process.cwd();
	},
	get home() {
		return (0, node_os.homedir)();
	},
	program: process.argv[1] ?? ".",
	get stdin() {
		return process.stdin;
	},
	get stdout() {
		return process.stdout;
	},
	get stderr() {
		return process.stderr;
	},
	onInterrupt(listener) {
		process.on("SIGINT", listener).on("SIGTERM", listener);
	}
};
// package.json
var name = "mcp-rollcall";
var version = "2.0.0";
// src/support/package.ts
const NAME = name;
const VERSION = version;
// src/commands/update-hint.ts
/** The flags for the servers' source. They may hold a secret, so doubt gives none. */
function sourceFlags({ root, configs, single, io }, from) {
	const isShared = (file) => !isOutside(relativeTo(from, node_path.default.resolve(root, file)));
	const portable = (word) => node_path.default.isAbsolute(word) && isShared(word) ? `./${relativeTo(root, word)}` : word;
	if (!single) return configs.every((config) => !isInline(config) && isShared(config)) ? configs.flatMap((config) => ["--config", portable(config)]) : void 0;
	const { name, entry, start } = single;
	const named = name === "server" ? [] : ["--name", name];
	const words = ("url" in entry ? start?.split(" ") ?? [] : [entry.command, ...entry.args]).map(portable);
	const committed = workflowTexts(root, io.env).join("\n");
	const isPublic = (word) => new RegExp(`(?<![^\\s"'])${escapeRegExp(word)}(?![^\\s"',}])`).test(committed) || isShared(word) && (0, node_fs.existsSync)(node_path.default.resolve(root, word));
	if (words.filter((word, index) => !(index === 0 && isRuntime(word) && /^\w+$/.test(word)) && !isPublic(word)).length > 0 || [...inWords(words)].length > 0) return;
	if (!("url" in entry)) return [
		...named,
		"--",
		...words
	];
	if (!isPublic(entry.url) || [...inValue("", entry.url)].length > 0 || entry.headers) return;
	return [
		...named,
		"--url",
		entry.url,
		...start ? ["--start", words.join(" ")] : []
	];
}
/** The flags with which `update`, run in the folder `from`, has this run's servers and inventory. */
function updateFlags(settings, options, from) {
	const source = settings.namesSource ? sourceFlags(settings, from) : [];
	if (!source || settings.user) return;
	const cwd = relativeTo(from, settings.root);
	const flags = repeatedOptions(options, settings).flatMap(({ row, value }) => [flagOf(row), value]);
	return [
		...cwd ? ["--cwd", cwd] : [],
		...flags,
		...source
	];
}
/** The flags with which `update` would rewrite some of a run's stale references, if any would. */
function fixFlagsFor({ project, stale, text }, base) {
	const { settings, inventory, baseline } = project;
	if (settings.fix || !stale.some(({ data }) => editsOf(data))) return;
	return text !== void 0 || (baseline?.inventory ?? inventory) !== inventory ? [
		"--fix",
		"--against",
		settings.against ?? base?.() ?? "HEAD"
	] : ["--fix"];
}
/** The part of a renderer's context that every entry point has. `base` gives the base branch's git ref. */
function contextOf(run, base) {
	const { settings, inventory, config } = run.project;
	const concerned = new Set(run.report.findings.map(({ server }) => server));
	return {
		command: run.command,
		inventory: settings.inventory,
		against: settings.against,
		isHandPicked: inventory.shape === "hand-picked",
		fixFlags: fixFlagsFor(run, base),
		ownServers: ownServers(config.servers.filter(({ name }) => concerned.has(name)), settings.root)
	};
}
// src/report/json.ts
const ACTIVE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
/** JSON that is safe to print. It parses to the same value. */
function renderJson(value, indent = 2) {
	return `${JSON.stringify(value, null, indent).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
// src/report/blocks.ts
/** Where space is short, these are kept in this order. */
const RANKS = {
	step: 0,
	lead: 1,
	note: 2,
	error: 3,
	warning: 4,
	output: 5,
	notice: 6,
	table: 7
};
// src/report/next-steps.ts
const ONLY_AFFECTED = "With the input `only-affected: true`, a pull request passes what is proven to be upstream's, and a scheduled run reports it.";
const BY_PATCH = "Or take what this run saw, which needs no server and no secret:";
const ALIAS = "To spare this server's users the break, keep the old name as an alias.";
function needsRepair(finding) {
	return ruleOf(finding).needsRepair?.(finding) === true;
}
/** Whether someone may have meant it, so that the fix is to record it. */
function isIntendable(finding) {
	if (isRemoval(finding)) return finding.severity === "error" && !needsRepair(finding);
	return ruleOf(finding).change === "edit";
}
/** Whether `update` would leave a hand-picked list failing, or has no rename to follow in it. */
function takesHandEdit(findings, { isHandPicked, fixFlags }) {
	const removals = findings.filter((finding) => finding.severity === "error" && isRemoval(finding));
	const isGoneForGood = removals.some(({ to, toServer }) => (to ?? toServer) === void 0);
	return isHandPicked === true && (isGoneForGood || removals.length === 0 && !fixFlags);
}
function afterUpdate(findings, { fixFlags, howToUpdate }) {
	const stays = findings.some((finding) => finding.gap && ruleOf(finding).change) ? [`What failed was not recorded. Put it right, and run ${code("update")} again.`] : [];
	const how = howToUpdate ?? `run ${code(["update", ...fixFlags ?? []].join(" "))}`;
	if (fixFlags) return [...stays, `To rewrite the old names, ${how}.`];
	const errors = findings.filter(({ severity }) => severity === "error");
	return [...stays, ...unique(errors.flatMap((finding) => ruleOf(finding).afterUpdate ?? []))];
}
function whenToUpdate(findings, context) {
	if (findings.some(isIntendable)) return "If this is intended";
	if (context.fixFlags) return "To rewrite the old names";
	const hasNews = findings.some((finding) => ruleOf(finding).change === "addition");
	const isBroken = findings.some((finding) => finding.gap && needsRepair(finding));
	return hasNews && !context.isHandPicked && !isBroken ? "To record what is new" : void 0;
}
function afterComparing(findings, context) {
	const { inventory, howToUpdate, updateCommand, acceptCommands, fixFlags, ownServers = [] } = context;
	const isOwnBreak = ({ server = "", to, toServer }) => ownServers.includes(server) && to !== void 0 && toServer === void 0;
	const alias = findings.some(isOwnBreak) ? [{ text: ALIAS }] : [];
	const when = howToUpdate && whenToUpdate(findings, context);
	if (!when) return alias;
	const advice = (how) => `${when}, ${how} and commit ${fixFlags ? "the result" : code(inventory)}.`;
	return [
		takesHandEdit(findings, context) ? { text: advice("edit the list by hand") } : {
			text: advice(howToUpdate),
			commands: updateCommand ? [updateCommand] : void 0
		},
		...acceptCommands ? [{
			text: BY_PATCH,
			commands: acceptCommands
		}] : [],
		...alias
	];
}
/** What to do next, a sentence or two each. */
function nextSteps({ findings }, context) {
	const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
	const isUpstream = context.couldSkipUnaffected && findings.some(({ gap, upstream }) => gap && upstream);
	const isUpdate = context.command === "update";
	const texts = [
		...isUpdate ? afterUpdate(findings, context) : [],
		...unique(advice),
		...isUpstream ? [ONLY_AFFECTED] : [],
		...findings.some(({ gap, withoutSecrets }) => gap && withoutSecrets) ? [NO_SECRETS] : []
	];
	return [...isUpdate ? [] : afterComparing(findings, context), ...texts.map((text) => ({ text }))];
}
// src/report/breaking-rows.ts
const FEWEST_SHARING = 3;
const NAMES_IN_A_SENTENCE = 3;
function pathsOf(changes, id) {
	return unique(changes.flatMap((change) => change.id === id && change.path || []));
}
/** The parameters that a call now needs. */
function requiredBy(changes) {
	return pathsOf(changes, "required-added");
}
function named(paths) {
	return paths.length > NAMES_IN_A_SENTENCE ? codeList(paths, NAMES_IN_A_SENTENCE) : series(paths.map((path) => code(path)), "and");
}
function briefly(changes) {
	const required = requiredBy(changes);
	const removed = pathsOf(changes, "property-removed");
	const isSaid = ({ id, path }) => Boolean(path) && (id === "required-added" || id === "property-removed");
	const others = changes.filter((change) => !isSaid(change));
	const shown = others.slice(0, 1);
	const rest = others.length - shown.length;
	return sentences(required.length > 0 && `Now requires ${named(required)}.`, removed.length > 0 && `No longer has ${named(removed)}.`, shown.length > 0 && describeChanges(shown), rest > 0 && `And ${plural(rest, "more change")}.`);
}
/** For the findings of one server. The most widely shared change comes first. */
function breakagesOf(findings) {
	const all = findings.flatMap((finding) => finding.data.changes.map((change) => ({
		finding,
		change
	})));
	const shared = [...groupBy(all, ({ change }) => briefly([change])).values()].filter((uses) => unique(uses.map(({ finding }) => finding)).length >= FEWEST_SHARING).sort((a, b) => b.length - a.length);
	const isShared = new Set(shared.flat());
	const common = [...groupBy(shared, (uses) => uses.map(({ finding }) => findings.indexOf(finding)).join()).values()].map((changes) => {
		const [[first, ...others]] = changes;
		return {
			text: briefly(changes.map(([{ change }]) => change)),
			findings: [first.finding, ...others.map(({ finding }) => finding)],
			isShared: true
		};
	});
	const own = [...groupBy(all.filter((use) => !isShared.has(use)), ({ finding }) => finding)].map(([finding, uses]) => ({
		text: briefly(uses.map(({ change }) => change)),
		findings: [finding],
		isShared: false
	}));
	return [...common, ...own];
}
function serversOf(findings) {
	return unique(findings.flatMap(({ server }) => server ?? []));
}
/** The names of tools, prompts and templates, by noun. Variants of a server share those. */
function namesByNoun(findings) {
	const byNoun = groupBy(findings, (finding) => itemOf(finding)?.noun ?? "tool");
	const namesOf = (finding) => finding.lost?.length ? finding.lost : itemOf(finding)?.name ?? [];
	return [...byNoun].map(([noun, own]) => [noun, unique(own.flatMap(namesOf))]);
}
/** Names one item, and counts several. */
function items(findings, ofOne, ofMany = ofOne) {
	const groups = namesByNoun(findings);
	const [only, other] = groups.flatMap(([, names]) => names);
	if (only !== void 0 && other === void 0) {
		const noun = groups[0]?.[0];
		return `${noun === "tool" ? "" : `the ${noun} `}${code(only, 60)} ${ofOne}`;
	}
	return `${series(groups.map(([noun, names]) => plural(names.length, noun)), "and")} ${ofMany}`;
}
const itemsAre = (findings, state) => items(findings, `is ${state}`, `are ${state}`);
const serversAre = (findings, state) => `${serversOf(findings).length > 1 ? "are" : "is"} ${state}`;
/** Such as " to `query-docs`", where all have one successor. */
function target(word, names) {
	const [only, other] = unique(names);
	return only !== void 0 && other === void 0 ? ` ${word} ${code(only, 60)}` : "";
}
const successors = (findings) => findings.map(({ to }) => to);
const newHomes = (findings) => findings.map(({ toServer }) => toServer);
function sayBreaking(findings) {
	const [commonest = []] = [...groupBy(findings.flatMap((finding) => requiredBy(finding.data.changes).map((name) => ({
		name,
		finding
	}))), ({ name }) => name).values()].sort((a, b) => b.length - a.length);
	const requiring = new Set(commonest.map(({ finding }) => finding));
	if (!commonest[0] || requiring.size * 2 <= findings.length) return items(findings, "has a breaking change", "have breaking changes");
	const name = code(commonest[0].name, 60);
	const lead = items([...requiring], `now requires ${name}`, `now require ${name}`);
	const others = findings.filter((finding) => !requiring.has(finding));
	return others.length > 0 ? `${lead}, and ${items(others, "has another breaking change", "have other breaking changes")}` : lead;
}
function sayNewServers(findings) {
	const [first] = findings;
	if (!first || serversOf(findings).length > 1) return "are new servers";
	const { tools, described } = first.data;
	const writers = described.filter(({ readOnly }) => readOnly === false).length;
	const lead = `is a new server with ${plural(tools, "tool")}`;
	if (writers === 0) return lead;
	if (writers === tools) return `${lead}, ${tools > 1 ? "and none is" : "which is not"} read-only`;
	return `${lead}, and ${writers === described.length ? "at least " : ""}${writers} of them can write`;
}
function changes(finding, id) {
	return finding.kind === "changed" && finding.data.changes.some((change) => change.id === id);
}
function sayReworded(findings) {
	return `the ${findings.every((finding) => changes(finding, "description")) ? "description" : "definition"}${findings.length > 1 ? "s" : ""} of ${items(findings, "changed")}`;
}
function sayStale(findings) {
	const files = unique(findings.flatMap(({ file }) => file ?? []));
	const where = files.length > 1 ? plural(files.length, "file") : codeList(files);
	const verb = findings.length > 1 ? "are" : "is";
	return `${plural(findings.length, "reference")} in ${where} ${verb} out of date`;
}
/** Tests for kinds of finding, and for rule ids. */
const is = (...ids) => ({ kind, rule }) => ids.includes(kind) || ids.includes(rule);
/** An accepted finding is a notice whatever it was, and only a loss that is sure is accepted. */
const isSure = (finding) => finding.severity !== "warning";
const isFailedServer = (finding) => finding.kind === "missing-server" && isFailure(finding);
const FAILURES = {
	unreachable: "cannot be reached",
	unauthorized: "refused access",
	timeout: "did not answer in time",
	"not-found": "could not be started"
};
function sayFailed(findings) {
	const phrases = unique(findings.map(({ cause = "" }) => FAILURES[cause]));
	return phrases.length === 1 && phrases[0] || "could not be listed";
}
/** A finding belongs to the first topic that has it. */
const TOPICS = [
	{
		tier: 1,
		has: (finding) => isFailedServer(finding) && isSure(finding),
		isOfServers: true,
		say: sayFailed
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "missing-server" && isSure(finding),
		isOfServers: true,
		say: (own) => serversAre(own, own.some(countsAsError) ? "missing" : "removed")
	},
	{
		tier: 1,
		has: is("renamed/server"),
		isOfServers: true,
		say: (own) => serversAre(own, `renamed${target("to", newHomes(own))}`)
	},
	{
		tier: 1,
		has: is("missing/failing"),
		label: "Failing:",
		say: (own) => itemsAre(own, "failing")
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "missing" && !is("missing/filtered", "missing/denied")(finding),
		verb: "lose",
		label: "Missing:",
		isSummedWhole: true,
		say: (own) => itemsAre(own, own.every(({ severity }) => severity === "notice") ? "removed" : "missing")
	},
	{
		tier: 1,
		has: is("missing"),
		label: "Blocked:",
		say: (own) => itemsAre(own, "blocked")
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "unusable" && isSure(finding),
		say: (own) => itemsAre(own, `dropped by ${clientsOf(own)}`)
	},
	{
		tier: 1,
		has: is("renamed/moved"),
		verb: "move",
		label: "Moved:",
		say: (own) => items(own, `moved${target("to", newHomes(own))}`)
	},
	{
		tier: 1,
		has: is("renamed"),
		verb: "rename",
		label: "Renamed:",
		say: (own) => itemsAre(own, `renamed${target("to", successors(own))}`)
	},
	{
		tier: 1,
		has: is("merged"),
		verb: "merge",
		label: "Merged into",
		say: (own) => itemsAre(own, `merged${target("into", successors(own))}`)
	},
	{
		tier: 1,
		has: is("exposed/not-denied", "exposed/not-guarded"),
		label: "No longer guarded:",
		say: (own) => itemsAre(own, "no longer guarded")
	},
	{
		tier: 1,
		has: is("exposed/server"),
		isOfServers: true,
		say: (own) => serversAre(own, "newly approved")
	},
	{
		tier: 1,
		has: is("exposed"),
		label: "Newly run without asking:",
		isSummedWhole: true,
		say: (own) => items(own, "newly runs without asking", "newly run without asking")
	},
	{
		tier: 1,
		has: is("breaking"),
		verb: "break",
		label: "Breaking changes:",
		say: sayBreaking
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "budget" && countsAsError(finding),
		say: () => "the MCP tools are over the budget"
	},
	{
		tier: 2,
		has: is("stale-reference"),
		isSummedWhole: true,
		say: sayStale
	},
	{
		tier: 2,
		has: is("unchecked/edited"),
		isOfServers: true,
		say: (own) => serversAre(own, "edited, and could not be checked")
	},
	{
		tier: 2,
		has: (finding) => changes(finding, "safety"),
		say: (own) => `the safety hints of ${items(own, "changed")}`
	},
	{
		tier: 2,
		has: is("added-server"),
		isOfServers: true,
		say: sayNewServers
	},
	{
		tier: 2,
		has: is("added"),
		verb: "add",
		say: (own) => itemsAre(own, "new")
	},
	{
		tier: 2,
		has: is("changed/instructions"),
		say: () => "the instructions changed"
	},
	{
		tier: 2,
		has: is("changed"),
		verb: "reword",
		say: sayReworded
	},
	{
		tier: 3,
		has: is("unchecked/ignored", "unchecked/names-only"),
		say: () => "the inventory now checks less"
	},
	{
		tier: 3,
		has: (finding) => finding.rule === "unchecked/capabilities",
		isOfServers: true,
		say: () => "could be checked only in part"
	},
	{
		tier: 3,
		has: (finding) => finding.kind === "unchecked" && !isSure(finding),
		isOfServers: true,
		say: () => "could not be checked"
	},
	{
		tier: 3,
		has: isFailedServer,
		isOfServers: true,
		say: sayFailed
	},
	{
		tier: 3,
		has: is("unusable"),
		say: (own) => items(own, `may be dropped by ${clientsOf(own)}`)
	},
	{
		tier: 3,
		has: is("compatible"),
		say: (own) => items(own, "has a compatible change", "have compatible changes")
	},
	{
		tier: 3,
		has: (finding) => finding.kind === "config" && finding.severity === "notice",
		say: () => "the settings changed"
	}
];
function clientsOf(findings) {
	const titles = unique(findings.flatMap((finding) => finding.clients ?? [])).map((id) => profileOf(id).title);
	return titles.length > 2 ? `${titles.length} clients` : series(titles, "and") || "a client";
}
/** For the other kinds, whose rule's title is all that a heading needs. */
const OTHER = {
	tier: 3,
	has: () => true,
	say: ([first]) => first ? ruleOf(first).title.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) : ""
};
/** The most important first. */
function byTopic(findings) {
	const topics = [...TOPICS, OTHER];
	const groups = groupBy(findings, (finding) => topics.find((topic) => topic.has(finding)));
	return topics.flatMap((topic) => {
		const own = groups.get(topic);
		return own ? [[topic, own]] : [];
	});
}
// src/report/heading.ts
const MAX_TOPICS = 4;
const MAX_NAMED_SERVERS = 3;
/** Such as " 1.0.33 → 2.0.0". A version is a server's text, so only digits may stand unquoted. */
function upgradeOf({ releases }) {
	const shown = (version) => /^v?\d{1,8}(\.\d{1,8}){1,3}$/.test(version) ? version : code(version, 40);
	return releases ? ` ${shown(releases.from)} → ${shown(releases.to)}` : "";
}
function subjectOf(findings) {
	const servers = serversOf(findings);
	if (servers.length > MAX_NAMED_SERVERS) return plural(servers.length, "server");
	const names = servers.map((server) => code(server, 60));
	const [upgrade = "", other] = unique(findings.map(upgradeOf).filter(Boolean));
	const isOfAll = servers.length === 1 || findings.every(({ releases }) => releases);
	return series(names, "and") + (isOfAll && other === void 0 ? upgrade : "");
}
/** Such as "renames 1 tool and breaks 2". */
function deedsOf(stories, servers) {
	const counted = stories.map(([{ verb }, own]) => ({
		verb,
		groups: namesByNoun(own)
	}));
	const areTools = counted.every(({ groups }) => groups.every(([noun]) => noun === "tool"));
	return series(counted.map(({ verb, groups }, index) => {
		const counts = groups.map(([noun, { length }]) => areTools && index > 0 ? grouped(length) : plural(length, noun));
		return `${verb}${servers > 1 ? "" : "s"} ${series(counts, "and")}`;
	}), "and");
}
/** One sentence for all that happened to tools, with the servers named once. */
function aboutTools(stories) {
	const findings = stories.flatMap(([, own]) => own);
	const subject = subjectOf(findings);
	const clausesOf = (some) => some.map(([topic, own]) => topic.say(own)).join(", and ");
	const deeds = stories.filter(([{ verb }]) => verb);
	if (deeds.length < 2) return `${subject}: ${clausesOf(stories)}`;
	const told = deedsOf(deeds, serversOf(findings).length);
	const others = clausesOf(stories.filter(([{ verb }]) => !verb));
	return `${subject} ${told}${others && `; ${others}`}`;
}
function sentencesOf$1(stories) {
	const ofTools = stories.filter(([topic, own]) => !topic.isOfServers && serversOf(own).length > 0);
	return stories.flatMap((story) => {
		const [topic, own] = story;
		if (topic.isOfServers) return `${subjectOf(own)} ${topic.say(own)}`;
		if (!ofTools.includes(story)) return topic.say(own);
		return story === ofTools[0] ? aboutTools(ofTools) : [];
	});
}
function ofFirstTier(stories) {
	const first = Math.min(...stories.map(([{ tier }]) => tier));
	return stories.filter(([{ tier }]) => tier === first);
}
/** What fails the run comes first. Beside that, only the first tier is worth the room. */
function storiesOf(failing, others) {
	const leading = ofFirstTier(byTopic(failing));
	const isTold = (topic) => leading.some(([told]) => told === topic);
	const further = leading.length > 0 ? byTopic(others).filter(([topic]) => topic.tier === 1 && !isTold(topic)) : ofFirstTier(byTopic(others));
	return [...leading, ...further].filter(([, [first]], index) => index < MAX_TOPICS || first && ruleOf(first).isProminent);
}
/** Other notices, such as that of a server which `needs` excuses, are no news. */
function isNews(finding) {
	return finding.severity !== "notice" || finding.gap === true || ruleOf(finding).section === "Added";
}
/** A change that fails the run only because `fail-on` wants it in the inventory. */
function isUnrecorded(finding) {
	const { change } = ruleOf(finding);
	return finding.gap === true && (change === "edit" || change === "addition");
}
/** Where nothing was committed and no release came out, a server that fails is down. */
function isOutage(findings) {
	const isDown = (finding) => isFailure(finding) && (!finding.releases || finding.cause === "unreachable");
	return findings.length > 0 && findings.every(isDown);
}
/** The gaps, or else the errors that `fail-on` lets pass. */
function failingIn({ findings }, { command }) {
	const gaps = findings.filter(({ gap }) => gap);
	const stands = (finding) => finding.severity === "error" && !finding.recorded && (command !== "update" || ruleOf(finding).change !== void 0);
	return gaps.length > 0 ? gaps : findings.filter(stands);
}
function newsOf(report, context) {
	const { findings, accepted = [] } = report;
	const { command, against, isScheduled } = context;
	const standing = findings.filter((finding) => !finding.recorded && isNews(finding));
	const failing = failingIn(report, context);
	const stories = storiesOf(failing, command === "check" || command === "compare" ? [...standing, ...failing.length > 0 ? [] : accepted] : standing.filter((finding) => ruleOf(finding).isProminent));
	const told = stories.flatMap(([, own]) => own);
	if (told.length === 0) return { line: "" };
	const edits = new Set(accepted);
	const share = told.every((finding) => edits.has(finding)) ? "" : "partly ";
	const since = against === void 0 ? "" : ` since ${code(against)}`;
	const remark = told.some((finding) => edits.has(finding)) ? ` (${share}accepted${since})` : failing.length > 0 && failing.every(isUnrecorded) ? " (not recorded)" : "";
	const lead = isScheduled && isOutage(told) ? "Outage: " : "";
	const [server, other] = serversOf(told);
	return {
		line: capitalized(lead + sentencesOf$1(stories).join("; ") + remark),
		server: other === void 0 ? server : void 0
	};
}
function allowsRemoval({ findings, switchedOff = [] }) {
	const isOff = (kind) => switchedOff.some(({ match }) => match.split("/")[0] === kind);
	return KINDS.filter((kind) => isRemoval({ kind })).some((kind) => isOff(kind) || findings.some((finding) => finding.kind === kind && finding.overridden));
}
function withoutNews(report) {
	if (report.status === "incomplete") return "Not all MCP tools could be checked";
	return allowsRemoval(report) ? "The settings excuse all that is lost" : "No MCP tool is missing";
}
function markOf({ findings, accepted = [], status }) {
	if (status === "gaps") return "fail";
	const isAddition = (finding) => ruleOf(finding).section === "Added";
	const isCalm = ({ severity, recorded }) => severity === "notice" || severity === "error" && recorded === true;
	if (status !== "ok" || !findings.every(isCalm) || !accepted.every(isAddition)) return "warn";
	const isNew = (finding) => isAddition(finding) && !finding.recorded;
	return [...findings, ...accepted].some(isNew) ? "new" : "pass";
}
function totals({ servers }) {
	const listed = servers.filter(({ status }) => status === "listed");
	const names = unique(listed.map(({ name }) => name));
	const tools = unique(listed.flatMap(({ name, tools }) => tools.map((tool) => `${name}\0${tool.name}`)));
	return `${plural(names.length, "server")}, ${plural(tools.length, "tool")}`;
}
function headingOf(report, context) {
	const { command, inventory } = context;
	const mark = markOf(report);
	if (command === "servers") return {
		mark,
		line: `${plural(report.servers.length, "MCP server")} configured`
	};
	const { line: news, server } = newsOf(report, context);
	const after = (deed) => ({
		mark,
		server,
		line: news ? `${deed}. ${news}` : deed
	});
	if (command === "list") return after(`Listed ${totals(report)}`);
	if (command !== "update") return {
		mark,
		server,
		line: news || withoutNews(report)
	};
	if (report.changed) return after(`Wrote ${code(inventory)}`);
	const hasFailed = failingIn(report, context).length > 0;
	return after(`${code(inventory)} ${hasFailed ? "was not changed" : "is up to date"}`);
}
// src/report/rows.ts
const NAMES_IN_A_ROW = 3;
const CHARACTERS_IN_A_CELL = 60;
const PLACES_IN_A_ROW = 3;
function stillUsedIn(uses) {
	return uses.length > 0 ? `Still used in ${placesOf(uses, PLACES_IN_A_ROW)}.` : "";
}
/** Whether it is about one name that is gone or has changed, which files may still use. */
function removesName(finding) {
	return isRemoval(finding) && !finding.lost && Boolean(itemOf(finding) ?? isAboutServer(finding));
}
/** By removal, the stale references that its own row can mention. */
function usesByRemoval(findings) {
	const removals = groupBy(findings.filter(removesName), subjectKey);
	const byRemoval = groupBy(findings.flatMap((use) => {
		if (!ruleOf(use).isMentionable?.(use.data)) return [];
		const isServerGone = use.kind === "stale-reference" && use.data.serverGone;
		return (removals.get(subjectKey(use)) ?? (isServerGone ? removals.get(subjectKey({ server: use.server })) : []) ?? []).map((removal) => ({
			removal,
			use
		}));
	}), ({ removal }) => removal);
	return new Map([...byRemoval].map(([removal, own]) => [removal, own.map(({ use }) => use)]));
}
/** Names the clients, where the findings are not true of all that have the server. */
function forSome(group, servers) {
	const clients = unique(group.flatMap((finding) => finding.clients ?? []));
	const all = group.flatMap(({ server }) => servers.get(server) ?? []);
	return clients.length > 0 && !ruleOf(group[0]).namesClients && all.some((server) => server.clients.some((client) => !clients.includes(client))) ? ` in ${clients.map((id) => profileOf(id).title).join(", ")}` : "";
}
function allToolsOf(group, servers) {
	const [first] = group;
	const some = ruleOf(first).toolsOf?.(first.data);
	if (some) return codeList(some, NAMES_IN_A_ROW);
	const count = serversOf(group).reduce((sum, name) => sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0), 0);
	return count > 1 ? `all ${plural(count, "tool")}` : count === 1 ? "its one tool" : "";
}
function toolsIn(group) {
	return unique(group.flatMap((finding) => itemOf(finding)?.name ?? finding.lost ?? []));
}
/** Such as "12 tools", or with `adjective` "12 more tools". */
function countOf(group, adjective = "") {
	return namesByNoun(group).map(([noun, names]) => plural(names.length, adjective + noun)).join(", ");
}
function fitsCell(names) {
	return names.length <= NAMES_IN_A_ROW || names.join(", ").length <= CHARACTERS_IN_A_CELL;
}
/** A few names, or else their count. A summary brings its own example. */
function toolsCell$1(group, { alsoListsEach }) {
	const names = toolsIn(group);
	if (alsoListsEach) return countOf(group);
	return fitsCell(names) ? codeList(names, names.length) : `${countOf(group)}, such as ${code(names[0] ?? "")}`;
}
function hasMoreToSay(finding) {
	const [first, second] = ruleOf(finding).statements?.(finding) ?? [];
	return second !== void 0 || first?.diff !== void 0;
}
function breakingRemarks(findings) {
	return [...groupBy(findings.filter((finding) => finding.kind === "breaking"), ({ server }) => server).values()].flatMap(breakagesOf).flatMap(({ text, findings: own, isShared }) => own.map((finding) => ({
		finding,
		text,
		isShared
	})));
}
function successorKey(finding) {
	const { to, toServer = finding.server } = finding;
	const renamed = (name) => name && (to ?? name);
	const { tool, prompt, resourceTemplate } = finding;
	return subjectKey({
		server: toServer,
		tool: renamed(tool),
		prompt: renamed(prompt),
		resourceTemplate: renamed(resourceTemplate)
	});
}
/** A renamed tool has one row, which also says how its successor differs. */
function remarksOn(findings, rewordings) {
	const alike = groupBy(findings, ({ kind, severity, server }) => [
		kind,
		severity,
		server
	].join());
	const summaries = new Map([...alike.values()].flatMap((own) => ruleOf(own[0]).summaries?.(own) ?? []));
	const breakages = breakingRemarks(findings);
	const breakagesOn = groupBy(breakages, ({ finding }) => subjectKey(finding));
	const rewordingsOn = groupBy(rewordings, subjectKey);
	const told = /* @__PURE__ */ new Set();
	const remarks = findings.filter(({ kind }) => kind !== "breaking").map((finding) => {
		const summary = summaries.get(finding);
		if (summary) return {
			finding,
			...summary,
			text: sentences(summary.text, whyItCounts(finding))
		};
		if (finding.kind !== "renamed" || !itemOf(finding)) return {
			finding,
			text: briefMessage(finding)
		};
		const key = successorKey(finding);
		const broken = (breakagesOn.get(key) ?? []).filter(({ isShared }) => !isShared);
		const reworded = rewordingsOn.get(key) ?? [];
		for (const remark of broken) told.add(remark);
		return {
			finding,
			text: sentences(ruleOf(finding).message(finding), ...broken.map((remark) => remark.text), ...reworded.slice(0, 1).map(whatIsReworded), whyItCounts(finding)),
			successors: broken.map((remark) => remark.finding)
		};
	});
	const untold = breakages.filter((remark) => !told.has(remark)).map((remark) => ({
		...remark,
		text: sentences(remark.text, whyItCounts(remark.finding))
	}));
	return [...remarks, ...untold];
}
/** The first change alone, without its diff. Changes to safety come first. */
function whatIsReworded(finding) {
	const [first] = ruleOf(finding).statements?.(finding) ?? [];
	return first?.diff?.text ?? first?.text ?? "";
}
function rowOf(remarks, servers, uses) {
	const [{ finding: first, text, alsoListsEach }] = remarks;
	const group = remarks.map(({ finding }) => finding);
	const names = serversOf(group);
	const places = ruleOf(first).showsPlace ? placesOf(group, PLACES_IN_A_ROW) : "";
	const isCut = alsoListsEach || !fitsCell(toolsIn(group)) || names.length > NAMES_IN_A_ROW || places !== "" && group.length > PLACES_IN_A_ROW;
	const successors = remarks.flatMap((remark) => remark.successors ?? []);
	return {
		severity: first.gap ? "error" : first.severity,
		server: codeList(names, NAMES_IN_A_ROW) + forSome(group, servers),
		tools: isAboutServer(first) ? allToolsOf(group, servers) : toolsCell$1(group, remarks[0]),
		message: sentences(places && `${places}:`, text, stillUsedIn(uses)),
		findings: group,
		uses,
		summarised: [
			...isCut ? group : group.filter(hasMoreToSay),
			...successors,
			...uses.length > PLACES_IN_A_ROW ? uses : []
		]
	};
}
/** `rewordings` get no row, but that of a renamed tool mentions its successor's. */
function rowsOf(findings, report, rewordings = []) {
	const servers = groupBy(report.servers, ({ name }) => name);
	const uses = usesByRemoval(findings);
	const mentioned = new Set([...uses.values()].flat());
	const remarks = remarksOn(findings.filter((finding) => !mentioned.has(finding)), rewordings);
	const keyOf = ({ finding, text }) => [
		finding.kind,
		finding.severity,
		forSome([finding], servers),
		finding.releases,
		text
	];
	return [...groupBy(groupBy(remarks, (remark) => JSON.stringify([remark.finding.server, ...keyOf(remark)])).values(), (own) => JSON.stringify([toolsIn(own.map(({ finding }) => finding)), ...keyOf(own[0])])).values()].map(([own, ...others]) => {
		const all = [...own, ...others.flat()];
		return rowOf(all, servers, unique(all.flatMap(({ finding }) => uses.get(finding) ?? [])));
	});
}
/** A server's change of release stands only in its first row. */
function withUpgrades(rows) {
	const said = /* @__PURE__ */ new Set();
	return rows.map((row) => {
		const [upgrade = "", other] = unique(row.findings.map(upgradeOf));
		const server = row.server + upgrade;
		if (other !== void 0 || said.has(server)) return row;
		said.add(server);
		return {
			...row,
			server
		};
	});
}
// src/report/row-limit.ts
const NAMES_IN_A_SUM = 4;
/** Shares out `room` rows, one at a time to each topic that wants more. Each gets at least one. */
function sharesOf(wanted, room) {
	const shares = wanted.map(() => 1);
	let left = room - shares.length;
	for (let round = 1; round < room; round++) for (const [index, count] of wanted.entries()) {
		if (count <= round || left <= 0) continue;
		shares[index] = round + 1;
		left--;
	}
	return shares;
}
/** The names in a sum. Merged tools are many, so their successors stand for them. */
function namesIn(findings) {
	const names = findings.map((finding) => {
		const name = code(itemOf(finding)?.name ?? "");
		if (finding.to === void 0) return name;
		return finding.kind === "merged" ? code(finding.to) : `${name} → ${code(finding.to)}`;
	});
	const isRenamed = findings.some(({ kind }) => kind === "renamed");
	return someOf(unique(names), isRenamed ? NAMES_IN_A_SUM / 2 : NAMES_IN_A_SUM);
}
function sumOf(rows, topic, { isRest }) {
	const findings = unique(rows.flatMap((row) => row.findings));
	const uses = unique(rows.flatMap((row) => row.uses));
	const placed = findings.filter((finding) => ruleOf(finding).showsPlace);
	const allowed = findings.filter(({ kind, file }) => kind === "exposed" && file !== void 0);
	const [why, otherWhy] = unique(findings.map(whyItCounts));
	const text = topic.label ? `${topic.label} ${namesIn(findings)}` : capitalized(topic.say(findings)) + (placed.length > 0 ? `: ${placesOf(placed)}` : "");
	return {
		severity: rows[0]?.severity ?? "notice",
		server: codeList(serversOf(findings), 3),
		tools: topic.label ? countOf(findings, isRest ? "more " : "") : "",
		message: sentences(`${text}.`, allowed.length > 0 && `See ${placesOf(allowed)}.`, otherWhy === void 0 && why, stillUsedIn(uses)),
		findings,
		uses,
		summarised: unique([
			...findings,
			...uses,
			...rows.flatMap((row) => row.summarised)
		])
	};
}
/** A name that the project's files use matters most, and then a change to many tools. */
function byWeight(a, b) {
	return Math.sign(b.uses.length) - Math.sign(a.uses.length) || b.findings.length - a.findings.length;
}
function withinLimit(rows, room) {
	if (rows.length <= room) return rows;
	const leaders = rows.flatMap(({ findings }) => findings.slice(0, 1));
	const topics = new Map(byTopic(leaders).flatMap(([topic, own]) => own.map((finding) => [finding, topic])));
	const groups = [...groupBy(rows, ({ findings }) => topics.get(findings[0]))];
	const fairShares = sharesOf(groups.map(([, own]) => own.length), room);
	const shares = sharesOf(groups.map(([topic, own], index) => topic?.isSummedWhole && own.length > (fairShares[index] ?? 1) ? Math.min(own.length, own.filter(({ uses }) => uses.length > 0).length + 1) : own.length), room);
	return groups.flatMap(([topic, own], index) => {
		const share = shares[index] ?? 1;
		if (!topic || own.length <= share) return own;
		const sorted = own.toSorted(byWeight);
		const kept = sorted.slice(0, share - 1);
		const summed = sorted.slice(share - 1);
		const shown = new Set(kept.flatMap(({ findings }) => findings));
		const isRest = shown.size > 0 && !summed.some(({ findings }) => findings.some((finding) => shown.has(finding)));
		return [...kept, sumOf(summed, topic, { isRest })];
	});
}
// src/report/text-diff.ts
const MAX_EDITS = 200;
const LINE = /(.{1,88})(?: |$)|.{88}/gsu;
function sentencesOf(text) {
	return text.split(/\r?\n|(?<=[.!?]) (?=\S)|(?<=[。！？])/).map((sentence) => sentence.replace(/[ \t]+/g, " ").replace(/^ | $/g, "")).filter(Boolean);
}
function linesOf(sign, sentences) {
	return sentences.flatMap((sentence) => [...visible(sentence).matchAll(LINE)].map(([all, words = all]) => `${sign} ${words}`));
}
/** Every sentence that was removed or added. Empty where only white space differs. */
function diffLines(before, after) {
	const old = sentencesOf(before);
	const next = sentencesOf(after);
	const parts = require_vendor_diff.diffArrays(old, next, { maxEditLength: MAX_EDITS });
	if (!parts) return [...linesOf("-", old), ...linesOf("+", next)];
	return parts.flatMap(({ added, removed, value }) => added || removed ? linesOf(added ? "+" : "-", value) : []);
}
// src/report/server-changes.ts
const NAMES_IN_A_LINE = 40;
function tally(findings) {
	const nounOf = (finding) => ruleOf(finding).noun?.(finding);
	return [...groupBy(findings, (finding) => nounOf(finding) ?? wordOf(finding))].map(([word, own]) => nounOf(own[0]) ? plural(own.length, word) : `${grouped(own.length)} ${word}`).join(", ");
}
function signed(amount) {
	return `${amount > 0 ? "+" : "-"}${grouped(Math.abs(amount))}`;
}
function statementsOf(finding) {
	const statements = ruleOf(finding).statements?.(finding) ?? [{ text: briefMessage(finding) }];
	const tool = itemOf(finding)?.name;
	return statements.map((statement) => ({
		tool,
		...statement,
		finding
	}));
}
/** Tools of which the same is said share an entry, and so do the sentences on the same tools. */
function entriesOf(findings) {
	return [...groupBy([...groupBy(findings.flatMap(statementsOf), ({ text, diff }) => JSON.stringify([text, diff])).values()].flatMap((own) => {
		const [{ finding: first, text: said, diff }] = own;
		const { severity } = first;
		const alikeFindings = own.map(({ finding }) => finding);
		const places = ruleOf(first).showsPlace && placesOf(alikeFindings, NAMES_IN_A_LINE);
		const text = places ? `${places}: ${said}` : said;
		const lines = diff ? diffLines(diff.before, diff.after) : [];
		const long = diff && lines.length > 0 ? {
			text: diff.text,
			lines
		} : void 0;
		const names = unique(own.flatMap(({ tool }) => tool ?? []));
		return Array.from({ length: Math.ceil(names.length / NAMES_IN_A_LINE) || 1 }, (_, i) => {
			const part = names.slice(i * NAMES_IN_A_LINE, (i + 1) * NAMES_IN_A_LINE);
			return {
				severity,
				tools: codeList(part, NAMES_IN_A_LINE),
				text,
				long
			};
		});
	}), ({ tools }) => tools).values()].flatMap((own) => {
		const plain = own.filter(({ long, tools }) => tools && !long);
		const joined = plain[0] && {
			...plain[0],
			text: plain.map(({ text }) => text).join(" ")
		};
		return [...joined ? [joined] : [], ...own.filter(({ long, tools }) => !tools || long)];
	});
}
/**
* `findings` are counted in each title, and those that `isListed` takes are listed below it.
* Servers that changed alike are shown as one.
*/
function changesByServer(findings, { servers, accepted }, isListed) {
	const reports = groupBy(servers, ({ name }) => name);
	const isAccepted = new Set(accepted);
	return [...groupBy([...groupBy(findings, ({ server }) => server)].map(([name, own]) => {
		const { tokens = 0, baseTokens, expected } = reports.get(name ?? "")?.[0] ?? {};
		const before = isAccepted.has(own[0]) ? baseTokens : expected?.tokens ?? tokens;
		const moved = tokens && before !== void 0 ? tokens - before : 0;
		return {
			name,
			facts: `${upgradeOf(own.find(({ releases }) => releases) ?? own[0])}: ${tally(own)}${moved ? `, ${signed(moved)} tokens` : ""}`,
			entries: entriesOf(own.filter(isListed))
		};
	}), ({ facts, entries }) => JSON.stringify([facts, entries])).values()].map((own) => {
		return {
			title: own.map(({ name }) => name === void 0 ? "The project" : code(name)).join(", ") + own[0].facts,
			entries: own[0].entries
		};
	});
}
// src/report/tables.ts
const COSTLIEST = 5;
function tokenCell({ tokens, expected }) {
	if (tokens === void 0) return "";
	const moved = expected?.tokens === void 0 ? 0 : tokens - expected.tokens;
	return `~${grouped(tokens)}${moved === 0 ? "" : ` (${signed(moved)})`}`;
}
function clientsCell({ clients }) {
	return clients.map((id) => profileOf(id).id === id ? id : code(id)).join(", ");
}
function toolsCell({ status, tools, failure, pending }) {
	if (status === "listed") return grouped(tools.length);
	if (pending) return "pending";
	if (status !== "failed") return "not checked";
	return failure ? "failed" : "missing";
}
function serverTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Clients",
			"Tools",
			"Tokens"
		],
		rows: servers.map((server) => [
			code(server.name),
			clientsCell(server),
			toolsCell(server),
			tokenCell(server)
		])
	};
}
function configTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Clients",
			"Transport",
			"Where",
			"Needs",
			"Setup",
			"Secrets",
			"Note"
		],
		rows: servers.map((server) => {
			const { name, file, line, alsoIn = [], transport = "", note = "" } = server;
			const places = [...file === void 0 ? [] : [{
				file,
				line
			}], ...alsoIn];
			const { needs = "", setup = [], secrets = [] } = server;
			const lacks = [
				needs,
				codeList(setup),
				codeList(secrets)
			];
			return [
				code(name),
				clientsCell(server),
				transport,
				places.map(at).join(", "),
				...lacks,
				note
			];
		})
	};
}
function clientTable({ servers, judgedAs = [] }) {
	const cell = (usable, offered, isTried) => {
		if (usable === 0 && offered > 0) return "none";
		const share = `${grouped(usable)} of ${grouped(offered)}`;
		return !isTried ? `up to ${share}` : usable === offered ? "all" : share;
	};
	const rows = servers.flatMap(({ name, clients, usable, tools }) => {
		if (!usable) return [];
		const tried = [...clients, ...judgedAs.filter(connectsToServers)];
		const cells = OBSERVED.map(({ id }) => cell(usable[id] ?? 0, tools.length, isCoveredBy(id, tried)));
		return [[code(name), ...cells]];
	});
	return {
		type: "table",
		head: ["Server", ...OBSERVED.map(({ title }) => title)],
		rows
	};
}
function toolTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Tool",
			"Description"
		],
		rows: servers.flatMap(({ name, tools }) => tools.map((tool) => {
			const summary = summaryOf(tool, 70);
			return [
				code(name),
				code(tool.name),
				summary ? code(summary) : ""
			];
		}))
	};
}
function costTable({ servers }) {
	const distinct = [...groupBy(servers.flatMap(({ name, tools }) => tools.map((tool) => ({
		name,
		tool: tool.name,
		cost: hasDefinition(tool) ? estimateToolTokens(tool) : 0
	}))), ({ name, tool }) => `${name}\0${tool}`).values()];
	return {
		type: "table",
		head: [
			"Server",
			"Tool",
			"Tokens"
		],
		rows: distinct.map(([first]) => first).filter(({ cost }) => cost > 0 && distinct.length > 1).sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST).map(({ name, tool, cost }) => [
			code(name),
			code(tool),
			`~${grouped(cost)}`
		])
	};
}
/** Counts the servers whose recorded lists stood in. */
function notListed({ servers }) {
	const counts = [
		[
			({ needs }) => needs === "login",
			"needs a log-in",
			"need a log-in"
		],
		[
			({ needs }) => needs === "local",
			"is local only",
			"are local only"
		],
		[
			({ unaffected }) => unaffected,
			"is not affected",
			"are not affected"
		]
	].flatMap(([applies, ofOne, ofMany]) => {
		const total = unique(namesOf(servers.filter(applies))).length;
		return total > 0 ? `${plural(total, "server")} ${total === 1 ? ofOne : ofMany}` : [];
	});
	return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}
function overviewOf(report, { command }) {
	if (command === "servers") return [{
		...configTable(report),
		rank: RANKS.lead
	}];
	if (command !== "list") {
		const title = `${totals(report)}${command === "update" ? "" : " checked"}${notListed(report)}`;
		return [{
			...serverTable(report),
			title,
			fold: "closed",
			rank: RANKS.table
		}];
	}
	return [
		{
			...toolTable(report),
			title: "Tools",
			fold: "closed",
			rank: RANKS.table
		},
		{
			...costTable(report),
			title: "The costliest tools",
			rank: RANKS.note
		},
		{
			...serverTable(report),
			title: `Servers${notListed(report)}`,
			rank: RANKS.note
		},
		{
			...clientTable(report),
			title: "Tools that each client would pass on",
			rank: RANKS.note
		}
	];
}
// src/report/layout.ts
/** While nothing fails, the first servers' lists are unfolded, as far as the screen has room. */
const MAX_OPEN_LINES = 20;
const LINES_OF_A_ROW = 3;
/** Whether it is one of a server's everyday changes, which stand under that server's name. */
function isEveryday(finding) {
	const { change, section } = ruleOf(finding);
	return (change === "edit" || change === "addition") && section !== "Breaking changes" && !countsAsError(finding);
}
/** A table of what matters most, and under each server's name all that the table does not say. */
function arrange(findings, report, { heading, maxRows, label }) {
	const everyday = findings.filter(isEveryday);
	const rows = withinLimit(rowsOf(findings.filter((finding) => !isEveryday(finding)), report, everyday.filter(({ kind }) => kind === "changed")), maxRows);
	const kindOf = ({ server, kind }) => `${server}\0${kind}`;
	const foldedKinds = new Set([...rows.flatMap((row) => row.summarised), ...everyday].map(kindOf));
	const prominent = report.findings.filter((finding) => ruleOf(finding).isProminent);
	const said = new Set(prominent.map(subjectKey));
	const isListed = (finding) => ruleOf(finding).section !== "Added" || !said.has(subjectKey(finding));
	const servers = changesByServer(findings.filter((finding) => foldedKinds.has(kindOf(finding))), report, isListed).map(({ title, entries }) => ({
		type: "changes",
		rows: entries,
		title: label ? `${label} in ${title}` : title,
		fold: "closed",
		rank: RANKS.error
	}));
	const named = heading.server === void 0 ? void 0 : code(heading.server);
	const omitsServer = rows.every(({ server }) => server === named);
	return {
		table: {
			type: "findings",
			rows: withUpgrades(rows),
			omitsServer,
			title: label,
			rank: RANKS.lead
		},
		servers
	};
}
function withFirstOpen(blocks, tableRows) {
	let lines = tableRows * LINES_OF_A_ROW;
	return blocks.map((block) => {
		if (block.type !== "changes") return block;
		for (const { long } of block.rows) lines += 1 + (long ? long.lines.length + 2 : 0);
		return lines <= MAX_OPEN_LINES ? {
			...block,
			fold: "open"
		} : block;
	});
}
function notesOf({ notes = [], switchedOff = [] }) {
	const off = switchedOff.map(({ match, count, reason = "" }) => `The settings switch off ${plural(count, "finding")} of ${code(match)}: ${code(reason)}`);
	return [...notes, ...off].map((text) => ({ text }));
}
/** `maxRows` bounds the tables that show without unfolding. */
function layoutOf(report, context, maxRows) {
	const heading = headingOf(report, context);
	const isSettled = ({ recorded, severity }) => recorded === true && severity === "error";
	const standing = report.findings.filter((finding) => !isSettled(finding));
	const hasErrors = standing.some(countsAsError);
	const uses = [...usesByRemoval(standing)].filter(([removal]) => countsAsError(removal));
	const mentioned = new Set(uses.flatMap(([, own]) => own));
	const isMain = (finding) => {
		const { isProminent = false, change } = ruleOf(finding);
		if (countsAsError(finding) || isProminent || mentioned.has(finding)) return true;
		return change === "edit" || change === "addition" || finding.severity === "warning" && !hasErrors;
	};
	const places = groupBy(standing, (finding) => isMain(finding) ? "main" : finding.severity);
	const main = arrange(places.get("main") ?? [], report, {
		heading,
		maxRows
	});
	const settled = report.findings.filter(isSettled).map((finding) => ({
		...finding,
		severity: "notice"
	}));
	const edits = arrange(report.accepted ?? settled, report, {
		heading,
		maxRows: maxRows - main.table.rows.length,
		label: report.accepted ? "Accepted" : "Recorded"
	});
	const aside = (severity, title) => {
		const own = places.get(severity) ?? [];
		return {
			type: "findings",
			rows: withUpgrades(rowsOf(own, report)),
			title: `${title}: ${tally(own)}`,
			fold: "closed",
			rank: RANKS[severity]
		};
	};
	const servers = [...main.servers, ...edits.servers];
	const overview = overviewOf(report, context);
	const showsInventory = context.command === "list" || context.command === "servers";
	const notes = {
		type: "paragraphs",
		rows: notesOf(report),
		rank: RANKS.note
	};
	const tableRows = main.table.rows.length + edits.table.rows.length;
	const blocks = [
		...showsInventory ? overview : [],
		main.table,
		{
			type: "paragraphs",
			rows: nextSteps(report, context),
			rank: RANKS.step
		},
		...hasErrors ? [notes] : [],
		edits.table,
		{
			type: "output",
			rows: report.servers.flatMap(({ name, failure, needs }) => needs !== "login" && failure?.stderr ? [{
				server: code(name),
				text: failure.stderr
			}] : []),
			title: "What the failed servers printed",
			fold: "closed",
			rank: RANKS.output
		},
		...hasErrors ? servers : withFirstOpen(servers, tableRows),
		aside("warning", "Warnings"),
		aside("notice", "Notices"),
		...showsInventory ? [] : overview,
		...hasErrors ? [] : [notes]
	];
	return {
		...heading,
		blocks: blocks.filter(({ rows }) => rows.length > 0)
	};
}
// src/report/markdown.ts
const MARKS = {
	pass: "✅",
	new: "🆕",
	warn: "⚠️",
	fail: "❌"
};
const MAX_ROWS$1 = 6;
const RESERVED_BYTES = 200;
function tableRow(cells) {
	return { text: `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n` };
}
function tableHead(cells) {
	return `${tableRow(cells).text}|${"---|".repeat(cells.length)}\n`;
}
function fenced(text, language = "text") {
	const fence = fenceFor(text, 3);
	return `${fence}${language}\n${text}\n${fence}\n`;
}
/** Markdown is not read inside a fold's title, so its code spans become HTML. */
function fold(title, isOpen = false) {
	const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
	const html = mapSpans(title, (text) => `<code>${escaped(text)}</code>`, escaped);
	return [`<details${isOpen ? " open" : ""}><summary>${html}</summary>\n\n`, "\n</details>\n"];
}
/** Text that began with three backticks would open a code block. */
function paragraph(text) {
	return `${text.startsWith("```") ? "Note: " : ""}${text}\n`;
}
function listItem({ severity, tools, text, long }) {
	const line = (said) => `- ${paragraph(tools ? `${tools}: ${said}` : said)}`;
	const diff = long && fenced(long.lines.join("\n"), "diff").replace(/^(?=.)/gm, "  ");
	return {
		text: line(text),
		long: long && line(long.text) + diff,
		rank: RANKS[severity]
	};
}
function findingsTable(rows, { omitsServer = false }) {
	const hasErrors = rows.some(({ severity }) => severity === "error");
	const isShown = [
		!omitsServer && rows.some(({ server }) => server),
		rows.some(({ tools }) => tools),
		true
	];
	const shown = (cells) => cells.filter((_, column) => isShown[column]);
	const pieces = rows.map(({ severity, server, tools, message }) => tableRow(shown([
		server,
		tools,
		hasErrors && severity === "warning" ? `⚠️ ${message}` : message
	])));
	return [tableHead(shown([
		"Server",
		"Tool",
		"What happened"
	])), pieces];
}
function contentOf(block) {
	switch (block.type) {
		case "findings": return findingsTable(block.rows, block);
		case "changes": return ["", block.rows.map(listItem)];
		case "table": return [tableHead(block.head), block.rows.map(tableRow)];
		case "output": return ["", block.rows.map(({ server, text }) => ({ text: `From ${server}:\n\n${fenced(text.split("\n").map(visible).join("\n"))}\n` }))];
		case "paragraphs": return ["", block.rows.map(({ text, commands }, i) => ({ text: `${i > 0 ? "\n" : ""}${paragraph(text)}${commands ? `\n${fenced(commands.map(visible).join("\n"), "sh")}` : ""}` }))];
	}
}
function framed(block) {
	const [head, pieces] = contentOf(block);
	const { title = "", rank } = block;
	const [open, close] = block.fold ? fold(title, block.fold === "open") : [title && `**${title}**\n\n`, ""];
	return {
		rank,
		open: `\n${open}${head}`,
		pieces,
		close
	};
}
/** The text of each row that fits, the most important first. Diffs follow the rows of their rank. */
function fit(blocks, bytes) {
	const forms = blocks.flatMap((block) => block.pieces.flatMap((piece) => {
		const { text, long, rank = block.rank } = piece;
		const short = {
			block,
			piece,
			text,
			rank
		};
		return long ? [short, {
			...short,
			text: long,
			rank: rank + .5
		}] : [short];
	}));
	const kept = /* @__PURE__ */ new Map();
	const opened = /* @__PURE__ */ new Set();
	let left = bytes;
	let fullAt = 1e400;
	for (const { block, piece, text, rank } of forms.sort((a, b) => a.rank - b.rank)) {
		const frame = opened.has(block) ? "" : block.open + block.close;
		const size = Buffer.byteLength(frame + text) - Buffer.byteLength(kept.get(piece) ?? "");
		if (rank > fullAt) break;
		if (size <= left) {
			left -= size;
			kept.set(piece, text);
			opened.add(block);
		} else if (text === piece.text) fullAt = rank;
	}
	return kept;
}
/** The links that end the text. */
function footerOf({ runUrl }) {
	const links = runUrl === void 0 ? [] : [`Checked in [this run](${runUrl}).`];
	return links.length > 0 ? `\n<sub>${links.join(" ")}</sub>\n` : "";
}
/** The comment, the issue and the job summary. `rest` says where to find what does not fit. */
function renderMarkdown(report, context, maxBytes = 1e400, rest = "the JSON report") {
	const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS$1);
	const heading = `### ${MARKS[mark]} ${line}\n`;
	const parts = blocks.map(framed);
	const footer = footerOf(context);
	const kept = fit(parts, maxBytes - Buffer.byteLength(heading + footer) - RESERVED_BYTES);
	const body = parts.map(({ open, pieces, close }) => {
		const rows = pieces.flatMap((piece) => kept.get(piece) ?? []);
		return rows.length > 0 ? open + rows.join("") + close : "";
	});
	const cut = parts.flatMap(({ pieces }) => pieces).filter((piece) => kept.get(piece) !== (piece.long ?? piece.text));
	const remark = `\n${plural(cut.length, "row")} did not fit here, or not in full. See ${rest}.\n`;
	return heading + body.join("") + (cut.length > 0 ? remark : "") + footer;
}
// src/report/sarif.ts
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
/** In SARIF, brackets make a link and braces a placeholder. */
const escaped = (text) => text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
/** Each result's message has its own cause and fix, so a rule's help only leads to the manual. */
function descriptorOf({ kind, title, severity }) {
	const help = `${title}. The alert's message gives the details. For more, see ${code(kind)} in ${code("docs/findings.md")} of ${NAME}.`;
	return {
		id: kind,
		shortDescription: { text: title },
		fullDescription: { text: `${title}.` },
		help: {
			text: help,
			markdown: help
		},
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function uriOf(file) {
	if (node_path.default.isAbsolute(file)) return (0, node_url.pathToFileURL)(file).href;
	return file.split("/").map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
}
/** A finding knows only its line, so the region is that line without the space around it. */
function regionOf(line, text) {
	return {
		startLine: line,
		startColumn: Math.max(text.search(/\S/), 0) + 1,
		endLine: line,
		endColumn: text.trimEnd().length + 1
	};
}
/**
* Code scanning tells alerts apart by `primaryLocationLineHash` alone. A hash of the line would
* confuse the findings on one line, so this is a hash of the subject, and a count where that recurs.
*/
function fingerprinter() {
	const counts = /* @__PURE__ */ new Map();
	return (finding, file) => {
		const subject = [
			finding.rule,
			finding.server,
			itemOf(finding)?.name,
			file,
			finding.clients
		];
		const hash = hashOf("sha256", JSON.stringify(subject)).slice(0, 16);
		const count = (counts.get(hash) ?? 0) + 1;
		counts.set(hash, count);
		return `${hash}:${count}`;
	};
}
/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
function renderSarif({ findings }, inventory, lineOf, pathOf = String) {
	const fingerprintOf = fingerprinter();
	const results = findings.filter(({ recorded }) => !recorded).map((finding) => {
		const { kind, severity, gap, file = inventory, line = 1 } = finding;
		const physicalLocation = {
			artifactLocation: { uri: uriOf(pathOf(file)) },
			region: regionOf(line, lineOf(file, line))
		};
		return {
			ruleId: kind,
			level: gap ? "error" : LEVELS[severity],
			message: { text: escaped(withSubject(finding)) },
			locations: [{ physicalLocation }],
			partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding, file) }
		};
	});
	return renderJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: NAME,
				version: VERSION,
				rules: RULES.map(descriptorOf)
			} },
			columnKind: "utf16CodeUnits",
			results
		}]
	});
}
// src/report/text.ts
var import_picocolors = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picocolors.require_picocolors(), 1);
const MAX_CHANGE_LINES = 60;
const MAX_ROWS = 20;
function plain(text) {
	return mapSpans(text, String, String);
}
/** Colour sets quoted text apart. Without it, the backticks do. */
function painted(text, colour) {
	return colour ? mapSpans(text, import_picocolors.default.createColors(true).cyan, String) : text;
}
function signOf({ severity }, colors) {
	return {
		error: colors.red("✗"),
		warning: colors.yellow("!"),
		notice: colors.dim("+")
	}[severity];
}
function entryLines(entry, colors) {
	const { tools, text, long } = entry;
	const subject = tools && `${colors.bold(visible(plain(tools)))}: `;
	const said = painted(long?.text ?? text, colors.isColorSupported);
	const diff = long?.lines.map((line) => (line[0] === "+" ? colors.green : colors.red)(line)) ?? [];
	return [`  ${signOf(entry, colors)} ${subject}${said}`, ...diff.map((line) => `      ${line}`)];
}
function findingLines(row, colors) {
	const { server, tools, message } = row;
	const sign = signOf(row, colors);
	const subject = [server, tools].filter(Boolean).map(plain).join(": ");
	const said = painted(message, colors.isColorSupported);
	return subject ? [`  ${sign} ${colors.bold(visible(subject))}`, `      ${said}`] : [`  ${sign} ${said}`];
}
function padded(cell, width) {
	return cell + " ".repeat(width - require_vendor_fast_string_width.fastStringWidth(cell));
}
function tableLines(head, cells, colors) {
	const rows = cells.map((row) => row.map(plain));
	const widths = head.map((title, i) => rows.reduce((most, row) => Math.max(most, require_vendor_fast_string_width.fastStringWidth(row[i] ?? "")), title.length));
	const used = head.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
	const line = (row) => visible(`  ${used.map((i) => padded(row[i] ?? "", widths[i] ?? 0)).join("  ")}`.trimEnd());
	return [colors.dim(line(head)), ...rows.map(line)];
}
function blockLines(block, colors) {
	switch (block.type) {
		case "findings": return block.rows.flatMap((row) => findingLines(row, colors));
		case "changes": return block.rows.flatMap((entry) => entryLines(entry, colors));
		case "table": return tableLines(block.head, block.rows, colors);
		case "output": return block.rows.flatMap(({ server, text }) => text.split("\n").map((line) => colors.dim(visible(`  [${plain(server)}] ${line.replaceAll("	", "  ")}`))));
		case "paragraphs": return block.rows.flatMap(({ text, commands = [] }) => [`${colors.dim("→")} ${painted(text, colors.isColorSupported)}`, ...commands.map((command) => `    ${colors.cyan(visible(command))}`)]);
	}
}
/** With `whole`, as for a log, a large result is not summed up. */
function renderText(report, context, { colour = false, whole = false }) {
	const colors = import_picocolors.default.createColors(colour);
	const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS);
	const sign = {
		pass: colors.green("✓"),
		new: colors.green("+"),
		warn: colors.yellow("!"),
		fail: colors.red("✗")
	}[mark];
	const drawn = blocks.map((block) => ({
		...block,
		lines: blockLines(block, colors)
	}));
	const changes = drawn.filter(({ type }) => type === "changes");
	const isLarge = !whole && changes.flatMap(({ lines }) => lines).length > MAX_CHANGE_LINES;
	const titleLine = (title = "") => colors.bold(visible(plain(title)));
	const totals = [...changes.map(({ title }) => titleLine(title)), colors.dim("For each of these, use --format markdown or --format json.")];
	return `${[...drawn.flatMap((block) => {
		if (isLarge && block.type === "changes") return block === changes[0] ? totals.join("\n") : [];
		return [...block.title ? [titleLine(block.title)] : [], ...block.lines].join("\n");
	}), `${sign} ${colors.bold(painted(line, colour))}`].join("\n\n")}\n`;
}
Object.defineProperty(exports, "ANONYMOUS_REASONS", {
	enumerable: true,
	get: function() {
		return ANONYMOUS_REASONS;
	}
});
Object.defineProperty(exports, "BrokenFile", {
	enumerable: true,
	get: function() {
		return BrokenFile;
	}
});
Object.defineProperty(exports, "COMMANDS", {
	enumerable: true,
	get: function() {
		return COMMANDS;
	}
});
Object.defineProperty(exports, "COMMAND_SOURCE", {
	enumerable: true,
	get: function() {
		return COMMAND_SOURCE;
	}
});
Object.defineProperty(exports, "Collector", {
	enumerable: true,
	get: function() {
		return Collector;
	}
});
Object.defineProperty(exports, "Connection", {
	enumerable: true,
	get: function() {
		return Connection;
	}
});
Object.defineProperty(exports, "DEFAULT_CLIENT", {
	enumerable: true,
	get: function() {
		return DEFAULT_CLIENT;
	}
});
Object.defineProperty(exports, "DEFAULT_INVENTORY", {
	enumerable: true,
	get: function() {
		return DEFAULT_INVENTORY;
	}
});
Object.defineProperty(exports, "ENTRY_OPTIONS", {
	enumerable: true,
	get: function() {
		return ENTRY_OPTIONS;
	}
});
Object.defineProperty(exports, "FAILURE_CAUSES", {
	enumerable: true,
	get: function() {
		return FAILURE_CAUSES;
	}
});
Object.defineProperty(exports, "InputError", {
	enumerable: true,
	get: function() {
		return InputError;
	}
});
Object.defineProperty(exports, "InventoryError", {
	enumerable: true,
	get: function() {
		return InventoryError;
	}
});
Object.defineProperty(exports, "LEGACY_REVISIONS", {
	enumerable: true,
	get: function() {
		return LEGACY_REVISIONS;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "LISTS", {
	enumerable: true,
	get: function() {
		return LISTS$1;
	}
});
Object.defineProperty(exports, "NAME", {
	enumerable: true,
	get: function() {
		return NAME;
	}
});
Object.defineProperty(exports, "NO_REFERENCES", {
	enumerable: true,
	get: function() {
		return NO_REFERENCES;
	}
});
Object.defineProperty(exports, "OTHER_LISTS", {
	enumerable: true,
	get: function() {
		return OTHER_LISTS;
	}
});
Object.defineProperty(exports, "OutputTail", {
	enumerable: true,
	get: function() {
		return OutputTail;
	}
});
Object.defineProperty(exports, "PROFILES", {
	enumerable: true,
	get: function() {
		return PROFILES;
	}
});
Object.defineProperty(exports, "ProcessTree", {
	enumerable: true,
	get: function() {
		return ProcessTree;
	}
});
Object.defineProperty(exports, "ROWS", {
	enumerable: true,
	get: function() {
		return ROWS;
	}
});
Object.defineProperty(exports, "RUN_OPTIONS", {
	enumerable: true,
	get: function() {
		return RUN_OPTIONS;
	}
});
Object.defineProperty(exports, "SCRIPT", {
	enumerable: true,
	get: function() {
		return SCRIPT;
	}
});
Object.defineProperty(exports, "SETTINGS_FILE", {
	enumerable: true,
	get: function() {
		return SETTINGS_FILE;
	}
});
Object.defineProperty(exports, "SPEC", {
	enumerable: true,
	get: function() {
		return SPEC;
	}
});
Object.defineProperty(exports, "ServerFailure", {
	enumerable: true,
	get: function() {
		return ServerFailure;
	}
});
Object.defineProperty(exports, "SessionExpired", {
	enumerable: true,
	get: function() {
		return SessionExpired;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "addSecretsOf", {
	enumerable: true,
	get: function() {
		return addSecretsOf;
	}
});
Object.defineProperty(exports, "affixesOf", {
	enumerable: true,
	get: function() {
		return affixesOf;
	}
});
Object.defineProperty(exports, "anyGlobMatcher", {
	enumerable: true,
	get: function() {
		return anyGlobMatcher;
	}
});
Object.defineProperty(exports, "asSnapshot", {
	enumerable: true,
	get: function() {
		return asSnapshot;
	}
});
Object.defineProperty(exports, "at", {
	enumerable: true,
	get: function() {
		return at;
	}
});
Object.defineProperty(exports, "baselineOf", {
	enumerable: true,
	get: function() {
		return baselineOf;
	}
});
Object.defineProperty(exports, "belongsToRunner", {
	enumerable: true,
	get: function() {
		return belongsToRunner;
	}
});
Object.defineProperty(exports, "blankInventory", {
	enumerable: true,
	get: function() {
		return blankInventory;
	}
});
Object.defineProperty(exports, "bridgeTarget", {
	enumerable: true,
	get: function() {
		return bridgeTarget;
	}
});
Object.defineProperty(exports, "briefReport", {
	enumerable: true,
	get: function() {
		return briefReport;
	}
});
Object.defineProperty(exports, "buildReport", {
	enumerable: true,
	get: function() {
		return buildReport;
	}
});
Object.defineProperty(exports, "bumpOf", {
	enumerable: true,
	get: function() {
		return bumpOf;
	}
});
Object.defineProperty(exports, "bytesAt", {
	enumerable: true,
	get: function() {
		return bytesAt;
	}
});
Object.defineProperty(exports, "canPush", {
	enumerable: true,
	get: function() {
		return canPush;
	}
});
Object.defineProperty(exports, "canonical", {
	enumerable: true,
	get: function() {
		return canonical;
	}
});
Object.defineProperty(exports, "check", {
	enumerable: true,
	get: function() {
		return check;
	}
});
Object.defineProperty(exports, "checkOffers", {
	enumerable: true,
	get: function() {
		return checkOffers;
	}
});
Object.defineProperty(exports, "childEnvironment", {
	enumerable: true,
	get: function() {
		return childEnvironment;
	}
});
Object.defineProperty(exports, "claudeCode", {
	enumerable: true,
	get: function() {
		return claudeCode;
	}
});
Object.defineProperty(exports, "clientIdsOf", {
	enumerable: true,
	get: function() {
		return clientIdsOf;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "codeList", {
	enumerable: true,
	get: function() {
		return codeList;
	}
});
Object.defineProperty(exports, "commandsOf", {
	enumerable: true,
	get: function() {
		return commandsOf;
	}
});
Object.defineProperty(exports, "compareWith", {
	enumerable: true,
	get: function() {
		return compareWith;
	}
});
Object.defineProperty(exports, "conflictIn", {
	enumerable: true,
	get: function() {
		return conflictIn;
	}
});
Object.defineProperty(exports, "contextOf", {
	enumerable: true,
	get: function() {
		return contextOf;
	}
});
Object.defineProperty(exports, "countsAsError", {
	enumerable: true,
	get: function() {
		return countsAsError;
	}
});
Object.defineProperty(exports, "decodeLeniently", {
	enumerable: true,
	get: function() {
		return decodeLeniently;
	}
});
Object.defineProperty(exports, "decodeText", {
	enumerable: true,
	get: function() {
		return decodeText;
	}
});
Object.defineProperty(exports, "defined", {
	enumerable: true,
	get: function() {
		return defined;
	}
});
Object.defineProperty(exports, "dependencyOf", {
	enumerable: true,
	get: function() {
		return dependencyOf;
	}
});
Object.defineProperty(exports, "detect", {
	enumerable: true,
	get: function() {
		return detect;
	}
});
Object.defineProperty(exports, "diffsOf", {
	enumerable: true,
	get: function() {
		return diffsOf;
	}
});
Object.defineProperty(exports, "dig", {
	enumerable: true,
	get: function() {
		return dig;
	}
});
Object.defineProperty(exports, "diskReader", {
	enumerable: true,
	get: function() {
		return diskReader;
	}
});
Object.defineProperty(exports, "editJson", {
	enumerable: true,
	get: function() {
		return editJson;
	}
});
Object.defineProperty(exports, "editsOf", {
	enumerable: true,
	get: function() {
		return editsOf;
	}
});
Object.defineProperty(exports, "emptyConfig", {
	enumerable: true,
	get: function() {
		return emptyConfig;
	}
});
Object.defineProperty(exports, "entriesIn", {
	enumerable: true,
	get: function() {
		return entriesIn;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf$2;
	}
});
Object.defineProperty(exports, "envFilesOf", {
	enumerable: true,
	get: function() {
		return envFilesOf;
	}
});
Object.defineProperty(exports, "environmentRedactor", {
	enumerable: true,
	get: function() {
		return environmentRedactor;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "excusedIn", {
	enumerable: true,
	get: function() {
		return excusedIn;
	}
});
Object.defineProperty(exports, "execute", {
	enumerable: true,
	get: function() {
		return execute;
	}
});
Object.defineProperty(exports, "expectSame", {
	enumerable: true,
	get: function() {
		return expectSame;
	}
});
Object.defineProperty(exports, "explain", {
	enumerable: true,
	get: function() {
		return explain;
	}
});
Object.defineProperty(exports, "failed", {
	enumerable: true,
	get: function() {
		return failed;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "findCause", {
	enumerable: true,
	get: function() {
		return findCause;
	}
});
Object.defineProperty(exports, "findOnPath", {
	enumerable: true,
	get: function() {
		return findOnPath;
	}
});
Object.defineProperty(exports, "findSuccessors", {
	enumerable: true,
	get: function() {
		return findSuccessors;
	}
});
Object.defineProperty(exports, "finish", {
	enumerable: true,
	get: function() {
		return finish$1;
	}
});
Object.defineProperty(exports, "fixReferences", {
	enumerable: true,
	get: function() {
		return fixReferences;
	}
});
Object.defineProperty(exports, "flagOf", {
	enumerable: true,
	get: function() {
		return flagOf;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "fullText", {
	enumerable: true,
	get: function() {
		return fullText;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "globMatcher", {
	enumerable: true,
	get: function() {
		return globMatcher;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "hasDefinition", {
	enumerable: true,
	get: function() {
		return hasDefinition;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "headOf", {
	enumerable: true,
	get: function() {
		return headOf;
	}
});
Object.defineProperty(exports, "headerOf", {
	enumerable: true,
	get: function() {
		return headerOf$1;
	}
});
Object.defineProperty(exports, "headingOf", {
	enumerable: true,
	get: function() {
		return headingOf;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf;
	}
});
Object.defineProperty(exports, "ignoredFiles", {
	enumerable: true,
	get: function() {
		return ignoredFiles;
	}
});
Object.defineProperty(exports, "inBackground", {
	enumerable: true,
	get: function() {
		return inBackground;
	}
});
Object.defineProperty(exports, "inHeaders", {
	enumerable: true,
	get: function() {
		return inHeaders;
	}
});
Object.defineProperty(exports, "inSelection", {
	enumerable: true,
	get: function() {
		return inSelection;
	}
});
Object.defineProperty(exports, "inValue", {
	enumerable: true,
	get: function() {
		return inValue;
	}
});
Object.defineProperty(exports, "inWords", {
	enumerable: true,
	get: function() {
		return inWords;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "inspect", {
	enumerable: true,
	get: function() {
		return inspect;
	}
});
Object.defineProperty(exports, "inventoryOf", {
	enumerable: true,
	get: function() {
		return inventoryOf;
	}
});
Object.defineProperty(exports, "isAboutServer", {
	enumerable: true,
	get: function() {
		return isAboutServer;
	}
});
Object.defineProperty(exports, "isAnyClient", {
	enumerable: true,
	get: function() {
		return isAnyClient;
	}
});
Object.defineProperty(exports, "isArray", {
	enumerable: true,
	get: function() {
		return isArray;
	}
});
Object.defineProperty(exports, "isCheckoutOf", {
	enumerable: true,
	get: function() {
		return isCheckoutOf;
	}
});
Object.defineProperty(exports, "isCoveredBy", {
	enumerable: true,
	get: function() {
		return isCoveredBy;
	}
});
Object.defineProperty(exports, "isEmpty", {
	enumerable: true,
	get: function() {
		return isEmpty;
	}
});
Object.defineProperty(exports, "isFailure", {
	enumerable: true,
	get: function() {
		return isFailure;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isFilter", {
	enumerable: true,
	get: function() {
		return isFilter;
	}
});
Object.defineProperty(exports, "isGuard", {
	enumerable: true,
	get: function() {
		return isGuard;
	}
});
Object.defineProperty(exports, "isHttpUrl", {
	enumerable: true,
	get: function() {
		return isHttpUrl;
	}
});
Object.defineProperty(exports, "isInherited", {
	enumerable: true,
	get: function() {
		return isInherited;
	}
});
Object.defineProperty(exports, "isInline", {
	enumerable: true,
	get: function() {
		return isInline;
	}
});
Object.defineProperty(exports, "isInstalled", {
	enumerable: true,
	get: function() {
		return isInstalled;
	}
});
Object.defineProperty(exports, "isMadeOfWords", {
	enumerable: true,
	get: function() {
		return isMadeOfWords;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isOff", {
	enumerable: true,
	get: function() {
		return isOff;
	}
});
Object.defineProperty(exports, "isOutage", {
	enumerable: true,
	get: function() {
		return isOutage;
	}
});
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
	}
});
Object.defineProperty(exports, "isPlainPath", {
	enumerable: true,
	get: function() {
		return isPlainPath;
	}
});
Object.defineProperty(exports, "isRecordedAnew", {
	enumerable: true,
	get: function() {
		return isRecordedAnew;
	}
});
Object.defineProperty(exports, "isRefusal", {
	enumerable: true,
	get: function() {
		return isRefusal;
	}
});
Object.defineProperty(exports, "isRemoval", {
	enumerable: true,
	get: function() {
		return isRemoval;
	}
});
Object.defineProperty(exports, "isRuntime", {
	enumerable: true,
	get: function() {
		return isRuntime;
	}
});
Object.defineProperty(exports, "isSameEntry", {
	enumerable: true,
	get: function() {
		return isSameEntry;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "isShell", {
	enumerable: true,
	get: function() {
		return isShell;
	}
});
Object.defineProperty(exports, "isStartable", {
	enumerable: true,
	get: function() {
		return isStartable;
	}
});
Object.defineProperty(exports, "isString", {
	enumerable: true,
	get: function() {
		return isString;
	}
});
Object.defineProperty(exports, "isStrings", {
	enumerable: true,
	get: function() {
		return isStrings;
	}
});
Object.defineProperty(exports, "isTool", {
	enumerable: true,
	get: function() {
		return isTool;
	}
});
Object.defineProperty(exports, "itemsIn", {
	enumerable: true,
	get: function() {
		return itemsIn;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "lineFinder", {
	enumerable: true,
	get: function() {
		return lineFinder;
	}
});
Object.defineProperty(exports, "lineReader", {
	enumerable: true,
	get: function() {
		return lineReader;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf$1;
	}
});
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "listed", {
	enumerable: true,
	get: function() {
		return listed;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
	}
});
Object.defineProperty(exports, "localReasonOf", {
	enumerable: true,
	get: function() {
		return localReasonOf;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "manifestIn", {
	enumerable: true,
	get: function() {
		return manifestIn;
	}
});
Object.defineProperty(exports, "mapStrings", {
	enumerable: true,
	get: function() {
		return mapStrings;
	}
});
Object.defineProperty(exports, "markGaps", {
	enumerable: true,
	get: function() {
		return markGaps;
	}
});
Object.defineProperty(exports, "megabytes", {
	enumerable: true,
	get: function() {
		return megabytes;
	}
});
Object.defineProperty(exports, "mergedBase", {
	enumerable: true,
	get: function() {
		return mergedBase;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "namesAsTools", {
	enumerable: true,
	get: function() {
		return namesAsTools;
	}
});
Object.defineProperty(exports, "namesOf", {
	enumerable: true,
	get: function() {
		return namesOf;
	}
});
Object.defineProperty(exports, "nearestEntry", {
	enumerable: true,
	get: function() {
		return nearestEntry;
	}
});
Object.defineProperty(exports, "nestsDeeperThan", {
	enumerable: true,
	get: function() {
		return nestsDeeperThan;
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
Object.defineProperty(exports, "normaliseDefinitions", {
	enumerable: true,
	get: function() {
		return normaliseDefinitions;
	}
});
Object.defineProperty(exports, "originOf", {
	enumerable: true,
	get: function() {
		return originOf;
	}
});
Object.defineProperty(exports, "otherListsOf", {
	enumerable: true,
	get: function() {
		return otherListsOf;
	}
});
Object.defineProperty(exports, "outputLines", {
	enumerable: true,
	get: function() {
		return outputLines;
	}
});
Object.defineProperty(exports, "ownNames", {
	enumerable: true,
	get: function() {
		return ownNames;
	}
});
Object.defineProperty(exports, "packageName", {
	enumerable: true,
	get: function() {
		return packageName;
	}
});
Object.defineProperty(exports, "painted", {
	enumerable: true,
	get: function() {
		return painted;
	}
});
Object.defineProperty(exports, "parseDocument", {
	enumerable: true,
	get: function() {
		return parseDocument;
	}
});
Object.defineProperty(exports, "parseJsonc", {
	enumerable: true,
	get: function() {
		return parseJsonc;
	}
});
Object.defineProperty(exports, "parseLaunch", {
	enumerable: true,
	get: function() {
		return parseLaunch;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "pathText", {
	enumerable: true,
	get: function() {
		return pathText;
	}
});
Object.defineProperty(exports, "patternsOf", {
	enumerable: true,
	get: function() {
		return patternsOf;
	}
});
Object.defineProperty(exports, "planFor", {
	enumerable: true,
	get: function() {
		return planFor;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "predict", {
	enumerable: true,
	get: function() {
		return predict;
	}
});
Object.defineProperty(exports, "prepareToCollect", {
	enumerable: true,
	get: function() {
		return prepareToCollect;
	}
});
Object.defineProperty(exports, "problemOf", {
	enumerable: true,
	get: function() {
		return problemOf;
	}
});
Object.defineProperty(exports, "processIo", {
	enumerable: true,
	get: function() {
		return processIo;
	}
});
Object.defineProperty(exports, "processOf", {
	enumerable: true,
	get: function() {
		return processOf;
	}
});
Object.defineProperty(exports, "profileOf", {
	enumerable: true,
	get: function() {
		return profileOf;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "proposedText", {
	enumerable: true,
	get: function() {
		return proposedText;
	}
});
Object.defineProperty(exports, "rateLimitWaitMs", {
	enumerable: true,
	get: function() {
		return rateLimitWaitMs;
	}
});
Object.defineProperty(exports, "readInventory", {
	enumerable: true,
	get: function() {
		return readInventory;
	}
});
Object.defineProperty(exports, "readOptions", {
	enumerable: true,
	get: function() {
		return readOptions;
	}
});
Object.defineProperty(exports, "readProject", {
	enumerable: true,
	get: function() {
		return readProject;
	}
});
Object.defineProperty(exports, "readSetup", {
	enumerable: true,
	get: function() {
		return readSetup;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "reasonFor", {
	enumerable: true,
	get: function() {
		return reasonFor;
	}
});
Object.defineProperty(exports, "relativeTo", {
	enumerable: true,
	get: function() {
		return relativeTo;
	}
});
Object.defineProperty(exports, "releaseOf", {
	enumerable: true,
	get: function() {
		return releaseOf;
	}
});
Object.defineProperty(exports, "renderChangelog", {
	enumerable: true,
	get: function() {
		return renderChangelog;
	}
});
Object.defineProperty(exports, "renderJson", {
	enumerable: true,
	get: function() {
		return renderJson;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
Object.defineProperty(exports, "renderSarif", {
	enumerable: true,
	get: function() {
		return renderSarif;
	}
});
Object.defineProperty(exports, "renderText", {
	enumerable: true,
	get: function() {
		return renderText;
	}
});
Object.defineProperty(exports, "repeatedOptions", {
	enumerable: true,
	get: function() {
		return repeatedOptions;
	}
});
Object.defineProperty(exports, "repositoryPaths", {
	enumerable: true,
	get: function() {
		return repositoryPaths;
	}
});
Object.defineProperty(exports, "repositoryRoot", {
	enumerable: true,
	get: function() {
		return repositoryRoot;
	}
});
Object.defineProperty(exports, "requireInventory", {
	enumerable: true,
	get: function() {
		return requireInventory;
	}
});
Object.defineProperty(exports, "requireKnown", {
	enumerable: true,
	get: function() {
		return requireKnown;
	}
});
Object.defineProperty(exports, "requireKnownServers", {
	enumerable: true,
	get: function() {
		return requireKnownServers;
	}
});
Object.defineProperty(exports, "requireServers", {
	enumerable: true,
	get: function() {
		return requireServers;
	}
});
Object.defineProperty(exports, "requireUniqueKeys", {
	enumerable: true,
	get: function() {
		return requireUniqueKeys;
	}
});
Object.defineProperty(exports, "requirementsOf", {
	enumerable: true,
	get: function() {
		return requirementsOf;
	}
});
Object.defineProperty(exports, "resolveInside", {
	enumerable: true,
	get: function() {
		return resolveInside;
	}
});
Object.defineProperty(exports, "resolveSettings", {
	enumerable: true,
	get: function() {
		return resolveSettings;
	}
});
Object.defineProperty(exports, "retryAfterMs", {
	enumerable: true,
	get: function() {
		return retryAfterMs;
	}
});
Object.defineProperty(exports, "ruleOf", {
	enumerable: true,
	get: function() {
		return ruleOf;
	}
});
Object.defineProperty(exports, "runsOwnCode", {
	enumerable: true,
	get: function() {
		return runsOwnCode;
	}
});
Object.defineProperty(exports, "safely", {
	enumerable: true,
	get: function() {
		return safely;
	}
});
Object.defineProperty(exports, "sameEntries", {
	enumerable: true,
	get: function() {
		return sameEntries;
	}
});
Object.defineProperty(exports, "sameJson", {
	enumerable: true,
	get: function() {
		return sameJson;
	}
});
Object.defineProperty(exports, "sameLines", {
	enumerable: true,
	get: function() {
		return sameLines;
	}
});
Object.defineProperty(exports, "scanReferences", {
	enumerable: true,
	get: function() {
		return scanReferences;
	}
});
Object.defineProperty(exports, "secretsIn", {
	enumerable: true,
	get: function() {
		return secretsIn;
	}
});
Object.defineProperty(exports, "selectionOf", {
	enumerable: true,
	get: function() {
		return selectionOf;
	}
});
Object.defineProperty(exports, "sentences", {
	enumerable: true,
	get: function() {
		return sentences;
	}
});
Object.defineProperty(exports, "series", {
	enumerable: true,
	get: function() {
		return series;
	}
});
Object.defineProperty(exports, "serverLog", {
	enumerable: true,
	get: function() {
		return serverLog;
	}
});
Object.defineProperty(exports, "serverReports", {
	enumerable: true,
	get: function() {
		return serverReports;
	}
});
Object.defineProperty(exports, "settingsText", {
	enumerable: true,
	get: function() {
		return settingsText;
	}
});
Object.defineProperty(exports, "settlesWithin", {
	enumerable: true,
	get: function() {
		return settlesWithin;
	}
});
Object.defineProperty(exports, "setupOf", {
	enumerable: true,
	get: function() {
		return setupOf;
	}
});
Object.defineProperty(exports, "severityOf", {
	enumerable: true,
	get: function() {
		return severityOf;
	}
});
Object.defineProperty(exports, "shorten", {
	enumerable: true,
	get: function() {
		return shorten;
	}
});
Object.defineProperty(exports, "snapshotsOf", {
	enumerable: true,
	get: function() {
		return snapshotsOf;
	}
});
Object.defineProperty(exports, "soundListing", {
	enumerable: true,
	get: function() {
		return soundListing;
	}
});
Object.defineProperty(exports, "sourcesOf", {
	enumerable: true,
	get: function() {
		return sourcesOf;
	}
});
Object.defineProperty(exports, "sourcesOf$1", {
	enumerable: true,
	get: function() {
		return sourcesOf$1;
	}
});
Object.defineProperty(exports, "splitCommand", {
	enumerable: true,
	get: function() {
		return splitCommand;
	}
});
Object.defineProperty(exports, "splitName", {
	enumerable: true,
	get: function() {
		return splitName;
	}
});
Object.defineProperty(exports, "stackOf", {
	enumerable: true,
	get: function() {
		return stackOf;
	}
});
Object.defineProperty(exports, "staleIn", {
	enumerable: true,
	get: function() {
		return staleIn;
	}
});
Object.defineProperty(exports, "standInOf", {
	enumerable: true,
	get: function() {
		return standInOf;
	}
});
Object.defineProperty(exports, "standIns", {
	enumerable: true,
	get: function() {
		return standIns;
	}
});
Object.defineProperty(exports, "startsOf", {
	enumerable: true,
	get: function() {
		return startsOf;
	}
});
Object.defineProperty(exports, "statsOf", {
	enumerable: true,
	get: function() {
		return statsOf;
	}
});
Object.defineProperty(exports, "statusOf", {
	enumerable: true,
	get: function() {
		return statusOf;
	}
});
Object.defineProperty(exports, "stderrLog", {
	enumerable: true,
	get: function() {
		return stderrLog;
	}
});
Object.defineProperty(exports, "stemOf", {
	enumerable: true,
	get: function() {
		return stemOf;
	}
});
Object.defineProperty(exports, "storedEntries", {
	enumerable: true,
	get: function() {
		return storedEntries;
	}
});
Object.defineProperty(exports, "storedEntry", {
	enumerable: true,
	get: function() {
		return storedEntry$1;
	}
});
Object.defineProperty(exports, "stringsOf", {
	enumerable: true,
	get: function() {
		return stringsOf;
	}
});
Object.defineProperty(exports, "subjectKey", {
	enumerable: true,
	get: function() {
		return subjectKey;
	}
});
Object.defineProperty(exports, "surveyOf", {
	enumerable: true,
	get: function() {
		return surveyOf;
	}
});
Object.defineProperty(exports, "syntaxError", {
	enumerable: true,
	get: function() {
		return syntaxError;
	}
});
Object.defineProperty(exports, "textOrEmpty", {
	enumerable: true,
	get: function() {
		return textOrEmpty;
	}
});
Object.defineProperty(exports, "tooDeep", {
	enumerable: true,
	get: function() {
		return tooDeep;
	}
});
Object.defineProperty(exports, "tooLarge", {
	enumerable: true,
	get: function() {
		return tooLarge;
	}
});
Object.defineProperty(exports, "topFolder", {
	enumerable: true,
	get: function() {
		return topFolder;
	}
});
Object.defineProperty(exports, "trial", {
	enumerable: true,
	get: function() {
		return trial;
	}
});
Object.defineProperty(exports, "tryJson", {
	enumerable: true,
	get: function() {
		return tryJson;
	}
});
Object.defineProperty(exports, "unique", {
	enumerable: true,
	get: function() {
		return unique;
	}
});
Object.defineProperty(exports, "unlessAborted", {
	enumerable: true,
	get: function() {
		return unlessAborted;
	}
});
Object.defineProperty(exports, "unlessBroken", {
	enumerable: true,
	get: function() {
		return unlessBroken;
	}
});
Object.defineProperty(exports, "update", {
	enumerable: true,
	get: function() {
		return update;
	}
});
Object.defineProperty(exports, "updateFlags", {
	enumerable: true,
	get: function() {
		return updateFlags;
	}
});
Object.defineProperty(exports, "usableVariables", {
	enumerable: true,
	get: function() {
		return usableVariables;
	}
});
Object.defineProperty(exports, "visible", {
	enumerable: true,
	get: function() {
		return visible;
	}
});
Object.defineProperty(exports, "walk", {
	enumerable: true,
	get: function() {
		return walk;
	}
});
Object.defineProperty(exports, "wholeReport", {
	enumerable: true,
	get: function() {
		return wholeReport;
	}
});
Object.defineProperty(exports, "widestCapabilities", {
	enumerable: true,
	get: function() {
		return widestCapabilities;
	}
});
Object.defineProperty(exports, "withDistinctNames", {
	enumerable: true,
	get: function() {
		return withDistinctNames;
	}
});
Object.defineProperty(exports, "withFilters", {
	enumerable: true,
	get: function() {
		return withFilters;
	}
});
Object.defineProperty(exports, "withLineFeeds", {
	enumerable: true,
	get: function() {
		return withLineFeeds;
	}
});
Object.defineProperty(exports, "withRecorded", {
	enumerable: true,
	get: function() {
		return withRecorded;
	}
});
Object.defineProperty(exports, "withSubject", {
	enumerable: true,
	get: function() {
		return withSubject;
	}
});
Object.defineProperty(exports, "withUnreadNotes", {
	enumerable: true,
	get: function() {
		return withUnreadNotes;
	}
});
Object.defineProperty(exports, "withoutArguments", {
	enumerable: true,
	get: function() {
		return withoutArguments;
	}
});
Object.defineProperty(exports, "withoutClock", {
	enumerable: true,
	get: function() {
		return withoutClock;
	}
});
Object.defineProperty(exports, "withoutExpectations", {
	enumerable: true,
	get: function() {
		return withoutExpectations;
	}
});
Object.defineProperty(exports, "withoutSecrets", {
	enumerable: true,
	get: function() {
		return withoutSecrets;
	}
});
Object.defineProperty(exports, "wordsIn", {
	enumerable: true,
	get: function() {
		return wordsIn;
	}
});
Object.defineProperty(exports, "workflowFiles", {
	enumerable: true,
	get: function() {
		return workflowFiles;
	}
});
Object.defineProperty(exports, "workflowMembers", {
	enumerable: true,
	get: function() {
		return workflowMembers;
	}
});
Object.defineProperty(exports, "workspaceOf", {
	enumerable: true,
	get: function() {
		return workspaceOf;
	}
});
Object.defineProperty(exports, "writeEdits", {
	enumerable: true,
	get: function() {
		return writeEdits;
	}
});
Object.defineProperty(exports, "writeError", {
	enumerable: true,
	get: function() {
		return writeError;
	}
});
Object.defineProperty(exports, "writeStream", {
	enumerable: true,
	get: function() {
		return writeStream;
	}
});
Object.defineProperty(exports, "writeText", {
	enumerable: true,
	get: function() {
		return writeText;
	}
});
