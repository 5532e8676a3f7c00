const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_vendor_picomatch = require("../vendor/picomatch.cjs");
const require_vendor_exodus_bytes = require("../vendor/exodus-bytes.cjs");
const require_vendor_jsonc_parser = require("../vendor/jsonc-parser.cjs");
const require_vendor_diff = require("../vendor/diff.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
const require_vendor_shlex = require("../vendor/shlex.cjs");
const require_vendor_cross_spawn = require("../vendor/cross-spawn.cjs");
const require_vendor_signal_exit = require("../vendor/signal-exit.cjs");
const require_vendor_fast_string_width = require("../vendor/fast-string-width.cjs");
const require_vendor_picocolors = require("../vendor/picocolors.cjs");
let node_querystring = require("node:querystring");
let node_vm = require("node:vm");
let node_url = require("node:url");
let node_os = require("node:os");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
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
	return /^[\w:-]*/.exec(glob)?.[0] ?? "";
}
/** Matches names, not paths: `*` crosses slashes and dots, and a leading `!` is a letter. */
function globMatcher(glob) {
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
	return (name, exactly) => lengths.reduce((first, length) => {
		const found = byStart.get(name.slice(0, length))?.find(({ glob, matches }) => exactly ? glob === name : matches(name));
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
const LISTS = {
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
	"limit"
];
/** Whether a server that is configured did not start or did not answer. */
function isUnavailable({ cause, credentialSent }) {
	return !credentialSent && ![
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
// src/diff/keys.ts
/** The keys that any of them has, sorted. */
function allKeys(...collections) {
	return unique(collections.flatMap((each) => [...each.keys()])).sort(byText);
}
function sole(items = []) {
	const [first, second] = items;
	return second === void 0 ? first : void 0;
}
/** The pairs of an old and a new item that each have one and the same key to themselves. */
function soleMatches(before, after) {
	return [...before].flatMap(([key, group]) => {
		const [old, next] = [sole(group), sole(after.get(key))];
		return key !== void 0 && old && next ? [[old, next]] : [];
	});
}
// src/support/json-ref.ts
/** `unescape` lets a stray percent sign stand for itself. */
const keyOf$3 = (segment) => (0, node_querystring.unescape)(segment).replaceAll("~1", "/").replaceAll("~0", "~");
/**
* The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
* Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
*/
function refPath(ref) {
	return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split("/").slice(1).map(keyOf$3) : void 0;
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
].map((start) => JSON.stringify(start).slice(0, -1));
/** Whether a pattern, as JSON, only spells out a `format`. */
function restatesFormat(pattern) {
	return FORMAT_PATTERNS.some((start) => pattern.startsWith(start));
}
/** One spelling for "starts with", "ends with" and "includes". Other patterns stay as they are. */
function plainPattern(pattern) {
	const [, start, text, end] = /^(?:\.\*|(\^))?((?:[^\\^$.*+?()[\]{}|]|\\\W)*)(?:\.\*|(\$))?$/.exec(pattern) ?? [];
	if (text === void 0) return pattern;
	const bare = text.replace(/\\(\W)/g, (escape, sign) => "\\^$.*+?()[]{}|".includes(sign) ? escape : sign);
	return (start ?? "") + bare + (end ?? "");
}
/** Without the annotations that Pydantic derives from the code, and that tell a model nothing new. */
function withoutDerived(part, name) {
	const { title, discriminator, default: fallback } = part;
	const bare = (text) => text.replace(/[ _-]/g, "").toLowerCase();
	const isClass = Boolean(part.properties ?? part.enum) && /^\w{1,64}$/.test(String(title));
	return {
		...part,
		title: isString(title) && (isClass || bare(title) === bare(name)) ? void 0 : title,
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
// src/diff/changes/facets.ts
function membersOf$1(form, keyword) {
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
const watched = createWatchdog();
function matches$2(pattern, name) {
	const found = watched(() => {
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
function propertyOf({ type, parts }, name) {
	if (!appliesTo("object", type)) return [];
	return parts.flatMap((part) => {
		const { properties, patternProperties, additionalProperties, unevaluatedProperties } = part;
		const rest = additionalProperties ?? (parts.length === 1 ? unevaluatedProperties : void 0);
		const matching = entriesOf$2(patternProperties).filter(([pattern]) => matches$2(pattern, name));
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
	const consider = (value, exclusive) => {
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
		consider(part[bound.keyword], exclusive === true);
		consider(exclusive, true);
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
		const union = parts.flatMap((part) => [part.anyOf, part.oneOf]).filter(isArray).find((each) => !chosen.has(each));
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
function valuesOf$2(parts) {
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
	const listed = valuesOf$2(parts);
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
		const [was, is] = [limitOf(old, bound), limitOf(next, bound)];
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
		const [was, is] = [old.get(keyword) ?? [], next.get(keyword) ?? []];
		if (was.join() === is.join()) return [];
		const hasFormat = old.has("format") && next.has("format");
		const [only, other] = [...was, ...is];
		if (keyword === "pattern" && hasFormat && only && !other && restatesFormat(only)) return [];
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
function branchOf(form, document) {
	const properties = membersOf$1(form, "properties");
	const tags = /* @__PURE__ */ new Map();
	for (const [name, schemas] of properties) {
		const value = sole(sole(document.shape(schemas).forms)?.values);
		if (value) tags.set(name, value);
	}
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
		...[...document.rules(form)].map((rule) => rule.join())
	]);
	return {
		form,
		fingerprint: document.formFingerprint(form),
		traits,
		tags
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
/** Whether one could be the other after an edit. */
function areAlike(a, b) {
	return typesMeet(a.form, b.form) && differingTags(a, b).length === 0;
}
/** Whether it is plain that no value fits both. A tag tells them apart only if one requires it. */
function areApart(a, b) {
	const [x, y] = [a.form, b.form];
	if (!typesMeet(x, y)) return true;
	if (x.values && y.values) return ![...x.values].some((value) => y.values?.has(value));
	const isNeeded = (tag) => [a, b].some(({ traits }) => traits.has(`needs ${tag}`));
	return [x.type, y.type].includes("object") && differingTags(a, b).some(isNeeded);
}
/** Where one form became several that each require something else: "now requires one of `x` or `y`". */
function newChoice([old, other], after) {
	if (!old || other) return;
	const needed = requiredOf(old.form);
	const needs = after.filter((next) => areAlike(old, next)).map(({ form }) => requiredOf(form));
	const options = needs.map((names) => [...names].filter((name) => !needed.has(name) && !needs.every((each) => each.has(name))));
	if (options.length < 2 || options.some((names) => names.length === 0)) return;
	return {
		text: `now requires one of ${unique(options.map((names) => names.map((name) => code(name)).join(" with "))).join(" or ")}`,
		names: options.flat()
	};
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
		if (!typesOf(parts).some((each) => covers$1(each, type))) return truth(false);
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
		const [at, open] = [limit.value * sign, limit.exclusive !== negated];
		const value = sign * (whole ? open ? Math.floor(at) + 1 : Math.ceil(at) : at);
		if (value * sign > ends[sign].value * sign) ends[sign] = {
			value,
			open
		};
		else if (value === ends[sign].value) ends[sign].open ||= open;
	}
	const [low, high] = [ends[1].value, ends[-1].value];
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
		const [facts, choices] = [[...known], []];
		for (const formula of pending) if ("all" in formula) for (const each of formula.all) pending.push(each);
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
// src/diff/changes/overlaps.ts
/** The pairs of branches in a union that are not plainly apart. */
function suspectsIn(walk, document, union) {
	walk.budget(union.length ** 2 / 20);
	const branches = union.map((schema) => ({
		schema,
		forms: document.shape([schema]).forms.map((form) => branchOf(form, document))
	}));
	return branches.flatMap((a, at) => branches.slice(at + 1).filter((b) => !a.forms.every((x) => b.forms.every((y) => areApart(x, y)))).map((b) => [a.schema, b.schema]));
}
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
	/** The constraints of a form that are only compared for sameness, each as comparable texts. */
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
		const members = (keyword) => Object.fromEntries([...membersOf$1(form, keyword)].map(([name, each]) => [name, printOf(each)]));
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
	#side;
	constructor(before, after, side) {
		this.old = new SchemaDocument(before, this.budget);
		this.next = new SchemaDocument(after, this.budget);
		this.breaking = side === "input" ? "narrows" : "widens";
		this.harmless = side === "input" ? "widens" : "narrows";
		this.#side = side;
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
		const noun = this.#side === "input" ? "parameter" : "output field";
		if (path === "") return `the ${this.#side} schema`;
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
/** Old name to new, where exactly one property went and one came with some schema. */
function renamesOf(walk, had, has) {
	const gone = [...had].filter(([name]) => !has.has(name));
	const come = [...has].filter(([name]) => !had.has(name));
	if (gone.length === 0 || come.length === 0) return /* @__PURE__ */ new Map();
	const matches = soleMatches(groupBy(gone, ([, schemas]) => walk.old.fingerprint(schemas)), groupBy(come, ([, schemas]) => walk.next.fingerprint(schemas)));
	return new Map(matches.map(([[from], [to]]) => [from, to]));
}
/** At any depth, since a model reads them all. */
function descriptionsIn(schemas) {
	return stringsOf(objectsIn(schemas).map(({ description }) => description)).join("\n");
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
	const [had, has] = [membersOf$1(old, "properties"), membersOf$1(next, "properties")];
	const [needed, needs] = [requiredOf(old), requiredOf(next)];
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
		const [was, is] = [propertyOf(old, name), propertyOf(next, name)];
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
	const [oldExtras, newExtras] = [additionalPropertiesOf(old), additionalPropertiesOf(next)];
	const [was, is] = [membersOf$1(old, "patternProperties"), membersOf$1(next, "patternProperties")];
	for (const pattern of allKeys(was, is)) {
		const at = below(position, `/${pattern}/`);
		pending.push([
			was.get(pattern) ?? oldExtras,
			is.get(pattern) ?? newExtras,
			at
		]);
	}
	pending.push([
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
		const [x, y] = [placeholderAt(a, i), placeholderAt(b, j)];
		for (const end of valueEnds(x, b, j)) tryFrom(i + (x?.length ?? 0), end);
		for (const end of valueEnds(y, a, i)) tryFrom(end, j + (y?.length ?? 0));
	}
	return false;
}
/** One spelling for masks, and for the separators in a path below the root or the home. */
function comparable(text) {
	return text.replaceAll(NAME_MASK, "***").replace(/\$\{(?:root|home)\}[\\/][^\n"'`]*/g, (file) => file.replace(/\\+/g, "/"));
}
/** Whether two texts differ only in what depends on when, where and with which secrets a server ran. */
function sameText(before, after, isProse = true) {
	if (before === after) return true;
	const [a, b] = [comparable(before), comparable(after)];
	if (matches$1(a, b)) return true;
	if (a.endsWith(` ***`) ? matches$1(a, `${b} `) : b.endsWith(` ***`) && matches$1(`${a} `, b)) return true;
	const system = isProse && SYSTEMS[process.platform];
	const marked = system ? b.replace(new RegExp(`\\b(?:${system})\\b`, "gi"), () => THIS_SYSTEM) : b;
	return marked !== b && matches$1(a, marked);
}
function isSameValue(before, after, isProse) {
	if (before === after || before === "***" || after === "***") return true;
	if (isString(before) && isString(after)) return sameText(before, after, isProse);
	const [number, other] = typeof before === "number" ? [before, after] : [after, before];
	if (typeof number !== "number") return false;
	if (other === "${now}") return sameText(NOW, String(number));
	return Math.abs(number) >= Number.MAX_VALUE && (other === null || other === number * 1e400);
}
/** Gives each new member of a set the old member that it stands for, wherever that one is. */
function stabilisedMembers(before, after) {
	const [old, current] = [new Set(before), new Set(after)];
	const lost = before.filter((member) => !current.has(member) || member === "***").sort((x, y) => Number(x === "***") - Number(y === "***"));
	const mayVary = (member) => isString(member) && /\*\*\*|\$\{|_REDACTED_/.test(member);
	if (!lost.some(mayVary) && !after.some(mayVary)) return after;
	const result = [...after];
	const gained = [...after.keys()].filter((index) => !old.has(after[index]) || after[index] === "***").sort((x, y) => Number(after[x] === "***") - Number(after[y] === "***"));
	if (lost.length * gained.length > MAX_ALIGNMENTS) return after;
	for (const isMatch of [Object.is, (x, y) => isSameValue(x, y, false)]) for (const index of gained.splice(0)) {
		const found = lost.findIndex((member) => isMatch(member, after[index]));
		if (found < 0) gained.push(index);
		else result[index] = lost.splice(found, 1)[0];
	}
	return result;
}
function stabilisedObject(before, after, isProse) {
	const keys = stabilisedMembers(Object.keys(before), Object.keys(after));
	const entries = Object.values(after).map((value, index) => {
		const key = keys[index] ?? "";
		if (!Object.hasOwn(before, key)) return [key, value];
		const old = before[key];
		if (key === "enum" && isArray(old) && isArray(value) && !value.some(isObject)) return [key, stabilisedMembers(old, value)];
		return [key, stabilised(old, value, key, isProse && key !== "enum" && key !== "const")];
	});
	const result = Object.fromEntries(entries);
	if (before.default === "***") result.default = "***";
	else if (result.default === "***" && !Object.hasOwn(before, "default")) delete result.default;
	return result;
}
/** A copy of `after` with the old value wherever the two differ only by secret, clock or machine. */
function stabilised(before, after, key = "", isProse = true) {
	if ((key === "description" || key === "title") && isString(before) && isString(after)) return sameText(before, after, isProse) ? before : after;
	if (isArray(before) && isArray(after)) return after.map((item, index) => index < before.length ? stabilised(before[index], item, "", isProse) : item);
	if (isObject(before) && isObject(after)) return stabilisedObject(before, after, isProse);
	return isSameValue(before, after, isProse) ? before : after;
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
function compareForms(walk, old, next, position, alternatives = []) {
	if (old.contradictory && next.contradictory) position = {
		...position,
		proofs: []
	};
	const retyped = typeDelta(old, next);
	if (retyped) walk.report(position, retyped);
	if (retyped?.[0] === "both") return;
	walk.report(position, ...valueDeltas(old, next), ...boundDeltas(old, next), ...ruleDeltas(walk.old.rules(old), walk.next.rules(next)));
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
/** Visits each pair of places once, breadth first, so that a change is told at its shortest path. */
function compareAll(walk) {
	const seen = /* @__PURE__ */ new Set();
	for (const [before, after, outer] of walk.pending) {
		const [old, next] = [walk.old.shape(before), walk.next.shape(after)];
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
function diffSchemas(before, after, side) {
	const walk = new Walk(before, after, side);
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
function schemaChanges(before, after, side) {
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
	const changes = diffSchemas(before, after, side);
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
function isDestructive(tool) {
	const hint = dig(tool, ["annotations", "destructiveHint"]);
	return hint === true || hint !== false && !isReadOnly(tool);
}
function safetyChanges(before, after) {
	const losses = [isReadOnly(before) && !isReadOnly(after) && "no longer read-only", !isDestructive(before) && isDestructive(after) && "now counts as destructive"];
	const [readOnly, destructive] = losses;
	if (!readOnly && !destructive) return [];
	return [{
		kind: "changed",
		id: "safety",
		subject: "it",
		effect: `${readOnly ? "is " : ""}${losses.filter(Boolean).join(" and ")}`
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
/** Fields such as `annotations` and `_meta` are compared key by key, but for the keys in `said`. */
function otherChanges(field, before, after, said) {
	if (field === "uriTemplate" && before !== after) return [{
		kind: "breaking",
		id: "uri",
		subject: "its URI",
		before,
		after
	}];
	if (!isObject(before ?? {}) || !isObject(after ?? {})) return valueChanges(`the field ${code(field)}`, before, after);
	return keysOf$1(before, after).flatMap((key) => {
		if (said.includes(key)) return [];
		const [was, is] = [dig(before, [key]), dig(after, [key])];
		if (field === "execution" && key === "taskSupport") return taskChanges(was, is);
		return valueChanges(`the ${field === "annotations" ? `annotation ${code(key)}` : `field ${code(`${field}.${key}`)}`}`, was, is);
	});
}
/** How a tool that kept its name differs, with what matters most first. */
function toolChanges(before, after) {
	const stable = stabilised(before, after);
	const valuesOf = (field) => [dig(before, [field]), dig(stable, [field])];
	const safety = safetyChanges(before, stable);
	const said = safety.length > 0 ? ["readOnlyHint", "destructiveHint"] : [];
	return [
		...safety,
		...PROSE.flatMap((field) => {
			const [was, is] = valuesOf(field);
			return valueChanges(`the ${field}`, was ?? "", is ?? "", "description");
		}),
		...schemaChanges(...valuesOf("inputSchema"), "input"),
		...schemaChanges(...valuesOf("outputSchema"), "output"),
		...keysOf$1(before, stable).filter((field) => !COMPARED_ELSEWHERE.has(field)).flatMap((field) => otherChanges(field, ...valuesOf(field), field === "annotations" ? said : []))
	];
}
function instructionsChange(before = "", after = "") {
	if (sameText(before, after)) return;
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
	const [old, candidate] = [from.tool, to.tool];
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
	const [oldBrand, newBrand] = [brandOf(before, .75), brandOf(after, .75)];
	const [oldAffixes, newAffixes] = [affixesOf$1(before), affixesOf$1(after)];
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
/** As `html_to_pdf` and `pdf_to_html` do. */
function runsTheOtherWay(a, b) {
	const [x, y] = [a, b].map(({ name }) => /([a-z\d]+)[_-]to[_-]([a-z\d]+)/i.exec(name.slice(0, 200)));
	return Boolean(x && y && x[1] !== x[2] && x[1] === y[2] && x[2] === y[1]);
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
	const [lost, added] = [new Set(upgrade.lost), new Set(upgrade.added)];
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
	const [olds, news] = [describedAlike(before, upgrade.added), describedAlike(after, upgrade.lost)];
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
		const best = rivals.reduce((most, each) => Math.max(most, suits(each)), 0);
		for (const each of rivals) each.features.rivalled = each.job || each.features.broader ? 0 : best - suits(each);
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
/** Successors that the server itself points to: by a note, a job of the old name, or an alias. */
function declaredSuccessors(open, upgrade) {
	if (open.length === 0) return [];
	const byName = (tools) => new Map(tools.map((tool) => [tool.name, tool]));
	const [lost, offered] = [byName(open), byName(upgrade.after)];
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
function isAlias(old, twin) {
	return !old.words.some(isNumber) && !namesClash(old, twin) && sameJson(old.definition.inputSchema, twin.definition.inputSchema);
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
/** Those that its siblings took too prove nothing. */
function hasItsParameters({ old, features }) {
	return (old.parameters.size > 1 || features.wordLost === 0) && features.parametersStandOut >= .3 && isDistinctive(old);
}
function hasItsSubject({ features }) {
	const { subjectKept, wordLost, wordGained } = features;
	return wordGained > 0 ? subjectKept >= .65 && wordLost === 0 : subjectKept >= .45;
}
/** It does the same, and either to the same subject or with the same definition. */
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
/** Each reason is a measure that the pair reached. With nothing in common there is none. */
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
	return shared.length > 0 || features.description > 0 ? "some words in common" : void 0;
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
* The log-odds that the fate of the other lost tools adds. In a redesign most have a successor;
* where a default set was trimmed, most have none.
*/
function priorOdds(othersFound, others) {
	const share = (othersFound + 1.5) / (others + 3);
	return Math.min(MAX_PRIOR, Math.log(share / (1 - share)));
}
/** Each lost tool's best candidate. It is `unsure` without good odds and a lead over the next. */
function likelySuccessors(candidates, weights) {
	const rankings = candidates.map((each) => each.map((pair) => ({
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
		const evidence = best && evidenceFor(best);
		if (!evidence || !(accepted.has(best) || deservesHint(best))) return [];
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
function valuesOf$1(parts) {
	const values = [];
	for (const part of parts) {
		if (!isObject(part)) continue;
		if (isArray(part.enum)) values.push(...stringsOf(part.enum.slice(0, MAX_VALUES)));
		if (isString(part.const)) values.push(part.const);
	}
	return values.slice(0, MAX_VALUES);
}
function inputsOf(root, read) {
	const [parameters, details] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
	const jobs = [];
	const keyOf = (name) => read(name).join("") || name;
	const queue = propertiesOf(partsOf$1(root, root)).slice(0, MAX_PARAMETERS);
	const outermost = queue.length;
	for (const [at, [name, schema]] of queue.entries()) {
		const parts = partsOf$1(schema, root);
		const values = valuesOf$1(parts);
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
		verbs: [...new Set(offered)].filter((each) => each !== void 0).filter((each) => !lists || each !== "get"),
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
	const [before, after] = [[...was.values()], [...is.values()]];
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
	const candidates = candidatesFor(unclaimed(upgrade.lost, settled), upgrade, certain);
	const claims = [...settled, ...likelySuccessors(candidates, weights)];
	const predecessors = groupBy(claims.filter(({ kind }) => kind !== "unsure"), ({ candidate }) => candidate);
	const exact = new Set(settled.map(({ old }) => old));
	return new Map(claims.map(({ kind, old, candidate, evidence }) => {
		const shared = upgrade.earlier.has(candidate) || predecessors.get(candidate)?.length !== 1;
		const weighed = kind !== "unsure" && !exact.has(old) || void 0;
		return [old.name, {
			kind: kind === "renamed" && shared ? "merged" : kind,
			to: candidate.name,
			evidence,
			weighed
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
	return new Set([...first].filter((tool) => others.every((list) => list.has(tool))));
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
			required: namesOf(all.filter((one) => one.required === true))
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
function withSuccessors(list, lost, before, after) {
	const comparable = (items) => items.map((item) => hasDefinition(item) ? asTool(list, item) : item);
	if (lost.length === 0) return [];
	const successions = findSuccessors(comparable(before), comparable(after));
	return lost.map((definition) => {
		const succession = sameUri(definition, after) ?? successions.get(definition.name);
		if (!succession) return {
			list,
			definition
		};
		const { kind, ...rest } = succession;
		return kind === "unsure" ? {
			list,
			definition,
			candidate: rest
		} : {
			list,
			definition,
			successor: {
				kind,
				...rest
			}
		};
	});
}
function diffList(list, before, after, scope) {
	const offered = new Map(after.map((item) => [item.name, item]));
	const [gone, changed] = [[], []];
	for (const old of before.filter(({ name }) => scope.isJudged(name))) {
		const now = offered.get(old.name);
		if (!now && !scope.absent?.has(old.name)) gone.push(old);
		if (!now || sameJson(old, now) || list === "tools" && !(hasDefinition(old) && hasDefinition(now))) continue;
		const changes = toolChanges(asTool(list, old), asTool(list, now));
		if (changes.length > 0) changed.push({
			list,
			definition: now,
			before: old,
			changes
		});
	}
	const lost = withSuccessors(list, gone, before, scope.isAnother ? [] : after);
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
		const [before, after] = [expected[key], offeredList(key, snapshot, pair)];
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
// src/diff/losses.ts
/** `takesOthers` adds the clients that were only asked about with `--client`. */
function judgeLosses({ name, clients, expected }, snapshot, selection, takesOthers) {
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
		const [src, theme] = [dig(icon, ["src"]), dig(icon, ["theme"])];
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
	const noteIn = (method, result, isRequired = false) => (_kind, path, problem) => {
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
		const [note, required] = [noteIn(method, handshake), noteIn(method, handshake, true)];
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
	const [page, method] = [firstPages?.[key], code(LISTS[key].method)];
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
		return resultDefects(listing).find((one) => !tolerated.some((is) => is(one, listing)))?.reason ?? false;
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
		const wireDefect = listing.wireDefects.find((one) => !but.includes(one));
		return wireDefect !== void 0 && WIRE_DEFECTS[wireDefect];
	});
}
const SHORTEST_START_MS = 100;
function startsWithin(seconds) {
	return ({ listing, server }) => {
		const limit = server.startTimeoutMs ?? seconds * 1e3;
		if (listing.startMs <= limit) return [];
		if (limit < SHORTEST_START_MS) return [{
			lost: "all",
			reason: `the entry's timeout is ${limit} milliseconds, in which no server starts`
		}];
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
function rulesOf$1({ seenOn, defects, rules = [] }) {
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
// src/clients/readers/tree.ts
/** The paths of the items of a list, or of the values of a map. */
function childrenOf(tree, path) {
	const value = dig(tree.value, path);
	return (isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : []).map((key) => [...path, key]);
}
function keyOf$2(path) {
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
function roleOf(decision) {
	if (decision === false || decision === "deny") return "deny";
	return decision === "ask" || decision === "ask_user" || decision === "confirm" ? "ask" : "allow";
}
function pathsAt(tree, steps) {
	const follow = (path, step) => {
		if (step === "*" || step === "<server>") return childrenOf(tree, path);
		if (!(step instanceof RegExp)) return [[...path, step]];
		return childrenOf(tree, path).filter((child) => step.test(keyOf$2(child)));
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
			role: roleOf(whole),
			server,
			place: () => tree.placeOf(top)
		}];
		const isLone = !list.inKeys && !isArray(whole);
		return (isLone ? [top] : childrenOf(tree, top)).flatMap((path) => {
			const value = dig(tree.value, path);
			const text = list.inKeys ? keyOf$2(path) : value;
			const decision = dig(value, ["default"]) ?? dig(value, ["*"]) ?? value;
			const role = list.role ?? (list.inKeys ? roleOf(decision) : "allow");
			const place = (spot) => tree.placeOf(path, spot);
			return isString(text) ? [{
				...list,
				text,
				role,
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
const SETTINGS$2 = {
	format: "settings",
	sign: /mcp_/,
	lists: [...PERMISSIONS, ...HOOKS]
};
const AGENT$2 = {
	format: "agent",
	sign: /mcp/,
	lists: [
		...[
			"tools",
			"allowed-tools",
			"allowedTools"
		].map((key) => ({ at: [key] })),
		...["disallowedTools", "disallowed-tools"].map((key) => ({
			at: [key],
			role: "deny"
		})),
		...HOOKS
	]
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
const AGENT_FILES = [...["agents/**/*.md", "commands/**/*.md"].map((path) => ({
	...AGENT$2,
	path
})), ...SKILL_FILES];
const PLUGIN_FILES = [...[MANIFEST, "hooks/hooks.json"].map((path) => ({
	...SETTINGS$2,
	path
})), ...AGENT_FILES];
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
function serversOf({ mcp_servers: listed = [] }) {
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
	return messages.filter(isInit).map((init) => {
		const [{ tools }, servers] = [init, serversOf(init)];
		if (!servers || !isStrings(tools)) throw new InputError(`${at({ file })} has a \`stream-json\` \`init\` message whose tools or servers cannot be read.`);
		const later = messages.slice(messages.indexOf(init) + 1);
		const connected = later.filter(isInit).flatMap((one) => serversOf(one) ?? []).flatMap(({ prefix, status }) => status === "connected" ? prefix : []);
		const denied = itemsAt(later, ["permission_denials"]).map((one) => dig(one, ["tool_name"]));
		return {
			servers: servers.map((one) => ({
				...one,
				connectedLater: connected.includes(one.prefix)
			})),
			offered: tools,
			calls: callsIn(later),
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
const claudeCode = {
	id: "claude-code",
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
		{ path: ".mcp.json" },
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
	misplaced: {
		files: [
			"mcp",
			".mcp",
			"mcp-servers",
			"mcp_servers",
			"settings",
			"settings.local"
		].map((name) => `.claude/${name}.json`),
		home: ".mcp.json"
	},
	dialect: {
		maps: [["mcpServers"], []],
		variables: ["${VAR}", "plugin"],
		keepsUnset: "everywhere",
		emptyIsSet: true,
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
	plugins: {
		find({ read }) {
			const manifest = read(MANIFEST)[0]?.value ?? itemsAt([read(".claude-plugin/marketplace.json")[0]?.value], ["plugins"]).find((plugin) => [".", "./"].includes(String(dig(plugin, ["source"]))));
			const name = dig(manifest, ["name"]);
			const files = stringsOf([dig(manifest, ["mcpServers"])].flat());
			return isString(name) ? {
				name,
				files
			} : void 0;
		},
		prefix: (plugin, server) => `plugin:${plugin}:${server}`,
		serverOf: (prefix, servers) => servers.filter((server) => /^plugin_./.test(prefix) && `_${prefix}`.endsWith(`_${clean$3(server)}`)).sort((a, b) => b.length - a.length)[0],
		variables: {
			root: "CLAUDE_PLUGIN_ROOT",
			project: "CLAUDE_PROJECT_DIR",
			data: "CLAUDE_PLUGIN_DATA"
		},
		dataFolder: ".claude/plugins/data"
	},
	offSwitch({ root, read }) {
		const [settings, state] = [read(...SETTINGS_FILES), read("~/.claude.json")];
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
	permissions: {
		files: SETTINGS_FILES,
		lists: PERMISSIONS,
		winner: "strictest",
		namesServers: true
	},
	capabilities: {
		roots: { listChanged: true },
		elicitation: {
			form: {},
			url: {}
		}
	},
	triesNewest: true,
	headless: {
		seconds: 2,
		runs: /uses:\s*["']?anthropics\/claude-code(-base)?-action|\bclaude(-code\S*)?(?=\s)("[^"\n]*"|[^;&|"\n])*(?<!\S)(-p|--print)\b/,
		waitIn(text) {
			const ms = [...text.matchAll(/CLAUDE_CODE_MCP_STARTUP_WAIT_MS["']?\s*[:=]\s*["']?(\$|\d+)/g)].at(-1)?.[1];
			return /--mcp-config[ =]["']?(\$\{\{[^}]*\}\})?\S*\.mcp\.json/.test(text) || ms === "$" ? 1e400 : Number(ms) || void 0;
		},
		advice: "CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000"
	},
	spell: (server, tool) => `mcp__${clean$3(server)}__${clean$3(tool)}`,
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
		refusesArguments: true
	},
	instructions: {
		name: "CLAUDE.md",
		folder: ".claude",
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
			onlyWith: ".claude-plugin"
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
		sign: /"(init|tool_use|is_error|permission_denials)"/,
		vital: /"subtype":\s*"init"|"type":\s*"result"|"(mcp_servers|permission_denials)":\s*\[|"[^"\n]{0,40}No such tool/,
		read: readSessions
	}
};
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
	if (isArray(schema)) return schema.map((one) => modelOf(one, references));
	if (!isObject(schema)) return schema;
	if (isString(schema.$ref)) references.add(schema.$ref.split("/", 3).join("/"));
	const model = {};
	for (const key of PLAIN) model[key] = schema[key];
	for (const key of NESTED) model[key] = modelOf(schema[key], references);
	if ("const" in schema) model.enum = [schema.const];
	const types = [schema.type].flat();
	if (types.includes("array")) model.items ??= { type: "string" };
	if (types.includes("object") || schema.properties) model.properties = Object.fromEntries(entriesOf$2(schema.properties).map(([name, one]) => [name, modelOf(one, references)]));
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
	return bytes > MAX_BYTES && `its schema takes about ${grouped(bytes)} bytes, and over ${grouped(MAX_BYTES)} it strips every parameter's description, and then nested detail`;
}
// src/clients/codex.ts
const NAME_LIMIT = 128;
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
	return plain$2(server, tool).slice(0, NAME_LIMIT - suffix.length) + suffix;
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
		types: ["*"],
		noSseFallback: true,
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
			], ["default_tools_approval_mode"]].find((one) => dig(entry, one) !== void 0);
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
		runs: /uses:\s*["']?openai\/codex-action|(?<!--client[ =])\bcodex(@\S+)?\s([^;&|\n]*\s)?e(xec)?\s/,
		waitIn(text, server) {
			const required = `"required":true|\\.["']?${escapeRegExp(server)}["']?\\.required\\s*=\\s*true`;
			const [, ms] = /mcp_optional_startup_grace_ms["']?\s*=\s*([\d_]+)/.exec(text) ?? [];
			if (ms === "0" || new RegExp(required).test(text)) return 1e400;
			return ms === void 0 ? void 0 : Number(ms.replaceAll("_", ""));
		},
		settingsFile: ".codex/config.toml",
		advice: "mcp_optional_startup_grace_ms = 0"
	},
	spell: (server, tool) => plain$2(server, tool).length > NAME_LIMIT ? hashed(server, tool) : plain$2(server, tool),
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
				{ at: [
					"mcp_servers",
					SERVER,
					"enabled_tools"
				] },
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
	lists: [{ at: ["tools"] }],
	refineKeys: ["target"],
	refine(tree) {
		const target = stringAt(tree, ["target"]);
		if (target === "vscode") return { clients: ["vscode"] };
		return target === "github-copilot" ? { ownServers: CLOUD_SERVERS } : {};
	}
};
/** It expands `~`, and adds an entry's `PATH` to its own. */
function adjust({ command, args, env, ...launch }) {
	const fromHome = (word) => word.replace(/^~(?=$|[/\\])/, node_os.homedir);
	const PATH = [process.env.PATH, env.PATH].filter(Boolean).join(node_path.default.delimiter);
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
const spell$1 = (server, tool) => `${server}/${tool.replace(/[^\w-]/g, "_")}`;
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
		alwaysSseFallback: true,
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
	spell: spell$1,
	collision: {
		keeps: "last",
		by: (server, tool) => spell$1(server, tool.slice(0, 58))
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
		keepsUnset: "everywhere",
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
	otherNotations: { "copilot-flag": {
		spell: (server, tool) => `${server}(${tool})`,
		namesIn: rulesIn,
		alsoReads: ["claude-code"]
	} },
	references: [...skillsIn(".github"), {
		...EDITOR_AGENT,
		path: ".github/agents/*.md"
	}],
	workflow: {
		sign: /--(allow|deny)-tool/,
		allow: /^--allow-tool$/,
		deny: /^--deny-tool$/,
		notation: "copilot-flag",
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
// src/clients/cursor.ts
const dropsLongPairs = dropsEach(({ name }, { server }) => {
	const length = server.name.length + name.length;
	return length > 60 && `its name and the server's have ${length} characters, and the limit is 60`;
});
/** It takes a whole command line in `command`, as in `npx @playwright/mcp@latest`. */
function splitCommand(launch) {
	if (isFile(node_path.default.resolve(launch.cwd, launch.command))) return launch;
	const [command = "", ...args] = (launch.command.match(/("[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
	return {
		...launch,
		command,
		args: [...args, ...launch.args]
	};
}
const RULES$2 = ["allow", "deny"].map((role) => ({
	at: ["permissions", role],
	role
}));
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
		adjust: splitCommand,
		refuses: { "top-key": "unobserved" }
	},
	approvals: {
		files: [".cursor/cli.json"],
		lists: RULES$2,
		winner: "strictest"
	},
	spell: (server, tool) => `${server}:${tool}`,
	rules: [dropsLongPairs],
	notation: {
		spell: (server, tool) => `Mcp(${server}:${tool})`,
		namesIn: (text) => spotsOf(text, /^Mcp\([^\s(),]+\)$/g)
	},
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
		}
	]
};
// src/clients/gemini-cli.ts
function spell(server, tool) {
	const joined = `${server}_${tool}`;
	const name = (joined.startsWith("mcp_") ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, "_");
	return name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
}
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
/** A policy's rule names tools in full, or a server and its bare tools, or a whole server. */
function policyRules(tree) {
	return { lists: childrenOf(tree, ["rule"]).map((rule) => {
		const role = roleOf(dig(tree.value, [...rule, "decision"]));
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
function withholds({ layers }) {
	const placesIn = (...keys) => new Map(layers.flatMap((layer) => itemsIn(layer, keys.map((key) => ({ at: ["tools", key] })))).map(({ text, place }) => [text, place]));
	const [excluded, allowed] = [placesIn("exclude"), placesIn("core", "allowed", "confirmationRequired")];
	const kept = new Set([...allowed.keys()].map((rule) => rule.replace(/\(.*/s, "")));
	const core = layers.findLast(({ value }) => isArray(dig(value, ["tools", "core"])));
	if (excluded.size === 0 && !core) return;
	return (server, tool) => {
		const names = [
			spell(server, tool),
			`mcp_${server}_*`,
			"mcp_*",
			"*"
		];
		const [place] = [...names, tool].flatMap((name) => excluded.get(name)?.() ?? []);
		if (place) return {
			role: "deny",
			place
		};
		if (!core || names.some((name) => kept.has(name))) return;
		return {
			role: "deny",
			reason: `neither it nor ${code(`mcp_${server}_*`)} is named by ${code("tools.core")}`,
			place: core.placeOf(["tools", "core"])
		};
	};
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
		keepsUnset: "outside-env",
		emptyIsSet: true,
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
		prefersUrl: true,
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
	withholds,
	approvals: {
		lists: TOOL_RULES,
		winner: "strictest"
	},
	spell,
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
		needsToolsCapability,
		needsKnownRevision,
		validatesResults(isEarlyCacheHint, isListForOpenObject, ({ field }) => /\.capabilities\.(tasks|extensions)|\.serverInfo\.(description|icons.*theme)/.test(field)),
		refusesNullCursor,
		startsWithin(600),
		refusesWhen(({ listing }) => firstPageProblem(listing, "prompts") ?? firstPageProblem(listing, "resources") ?? false)
	],
	notation: {
		mcpName: /^mcp_(?!_)/,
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
			sign: /mcp/,
			lists: [{ at: ["tools"] }]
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
		noSseFallback: true,
		sseByPath: true,
		keys: {
			env: "env",
			headers: "headers",
			transport: "transport",
			enabled: "enabled"
		},
		isList: true,
		enabledBy: ENABLED,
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
/** The top-level rules, and then those of the agent that a run starts with. */
function rulesInForce(layers) {
	const agent = layers.map(({ value }) => dig(value, ["default_agent"])).findLast(isString);
	return [
		[],
		["agent", agent ?? "build"],
		["mode", agent ?? "build"]
	].flatMap((top) => AGENT$1.map((list) => ({
		...list,
		at: [...top, ...list.at]
	})));
}
const configsIn$1 = (...folders) => folders.flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]);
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
	files: configsIn$1("~/.config/opencode/", "", ".opencode/").map((path) => ({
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
		sparedBy: "enabled",
		refuses: {
			"utf-16": "file",
			"top-key": "file",
			"field-type": "entry",
			"unknown-type": "entry",
			"untyped-url": "entry",
			"untyped-command": "entry",
			"no-target": "entry"
		}
	},
	mergesFields: true,
	shapes: [{
		at: ["mcp", "servers"],
		when: (file) => entriesOf$2(dig(file, ["mcp", "servers"])).some(([, entry]) => TYPES.includes(String(dig(entry, ["type"]))))
	}, { at: ["mcp"] }],
	permissions: {
		lists: rulesInForce,
		winner: "last"
	},
	capabilities: { roots: {} },
	spell: (server, tool) => `${server}_${tool}`.replace(/[^\w-]/g, "_"),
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
		refuses: { "top-key": "unobserved" }
	},
	mergesFields: true,
	permissions: opencode.permissions,
	spell: opencode.spell,
	collision: opencode.collision,
	rules: [...opencode.rules ?? [], refusesDefects(...Object.keys(opencode.defects ?? {}))]
};
// src/clients/kiro.ts
const needsDescriptions = dropsEach(({ description }) => !description && "it has no description");
const AGENT = [
	{ at: ["tools"] },
	{ at: ["allowedTools"] },
	{
		at: ["toolAliases"],
		inKeys: true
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
	refine: (tree) => ({ ownServers: childrenOf(tree, ["mcpServers"]).map(keyOf$2) })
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
const named = (pattern) => ({ name }) => !pattern.test(name) && `its name does not match ${code(pattern.source)}`;
const inSchema = (check) => ({ inputSchema }) => firstInSchema(inputSchema, check);
const atRoot = (...keywords) => inSchema((keyword, _value, _schema, path) => path.length === 2 && keywords.includes(keyword) && "is not allowed at the root");
const NO_OBJECT = ["no-input-schema", "input-root-type"];
const ANTHROPIC_DOCS = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
const anthropicApi = api("anthropic-api", "The Anthropic API", [
	[named(/^[a-zA-Z0-9_-]{1,128}$/), ANTHROPIC_DOCS],
	[having(...NO_OBJECT, "invalid-schema", "invalid-in-draft", "odd-property-name"), ANTHROPIC_DOCS],
	[atRoot("oneOf", "allOf", "anyOf"), "https://github.com/anthropics/claude-code/issues/40075"]
]);
const OPENAI_SDK = "https://github.com/openai/openai-node/blob/05245b4/src/resources/shared.ts";
const OPENAI_ROOT = "https://github.com/langchain-ai/langchainjs/issues/9804";
const openaiApi = {
	...api("openai-api", "The OpenAI API", [
		[named(/^[a-zA-Z0-9_-]{1,64}$/), OPENAI_SDK],
		[having(...NO_OBJECT), OPENAI_ROOT],
		[having("invalid-schema", "invalid-in-draft"), OPENAI_SDK],
		[atRoot("oneOf", "allOf", "anyOf", "enum", "not"), OPENAI_ROOT],
		[inSchema(arrayWithoutItems), "https://github.com/spacelift-io/spacectl/issues/402"]
	]),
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
		[named(/^[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}$/), GEMINI_DOCS],
		[having(...NO_OBJECT, "invalid-schema", "invalid-in-draft"), GEMINI_DOCS],
		[inSchema(arrayWithoutItems), "https://github.com/cline/cline/issues/7339"],
		[inSchema(outsideGeminiSchema), GEMINI_SDK]
	]),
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
		keepsUnset: "everywhere",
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
const RULES$1 = {
	at: [
		"agent",
		"tool_permissions",
		"tools"
	],
	inKeys: true
};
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
			path: ".zed/settings.json",
			general: true
		}],
		dialect: {
			maps: [["context_servers"]],
			variables: [],
			types: ["*"],
			noSseFallback: true,
			keys: {
				env: "env",
				headers: "headers",
				enabled: "enabled"
			},
			command: "object",
			hasExtensions: true,
			refuses: { "top-key": "unobserved" }
		},
		shapes: [{ at: ["context_servers"] }],
		approvals: {
			lists: [RULES$1],
			winner: "last"
		},
		spell: (server, tool) => `mcp:${server}:${tool}`,
		collision: {
			keeps: "last",
			by: distinctName
		},
		stops: [readsPages(1)],
		rules: [needsOlderRevision, refusesDefects("no-name", "no-input-schema", "field-type")],
		references: [{
			format: "settings",
			path: ".zed/settings.json",
			sign: /"agent"/,
			lists: [RULES$1, {
				at: [
					"agent",
					"profiles",
					"*",
					"context_servers",
					SERVER,
					"tools"
				],
				inKeys: true
			}]
		}]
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
/** A client that was not observed is taken to declare what the default one does. */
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
/** A model's API and the specification have no config, so they greet no server. They judge what the configured clients get. */
function greetsServers(id) {
	const { files, shares } = profileOf(id);
	return files.length > 0 || shares !== void 0;
}
/** Whether the list that a server gave to these others shows what it offers a client. */
function isCoveredBy(client, others) {
	const listsResources = (id) => profileOf(id).listsResources === true;
	return !greetsServers(client) || others.some((id) => declareAlike(id, client)) && (!listsResources(client) || others.some(listsResources));
}
/** The notation of a client, or one of a client's `otherNotations`. */
function notationOf(id) {
	const owner = PROFILES.find(({ otherNotations }) => otherNotations?.[id]);
	const { spell, notation, otherNotations } = owner ?? profileOf(id);
	return {
		client: owner?.id ?? id,
		spell,
		...otherNotations?.[id] ?? notation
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
			const [own, snapshots] = [expected.get(name) ?? [], seen.get(name) ?? []];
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
			return isSelected ? [...known, ...snapshots.flatMap((one) => newPairs(one, known, survey))] : [];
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
	if (!hasDefinition(before) || !hasDefinition(after)) return true;
	const sameInput = sameJson(before.inputSchema, after.inputSchema);
	if (!before.description) return sameInput;
	return before.description === after.description || sameInput && canonical(before.inputSchema).length > TELLING_SCHEMA;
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
	for (const located of lost) {
		const { pair, item } = located;
		const isElsewhere = (other) => other.pair.name !== pair.name && other.item.list === item.list && shareClients(other.pair, pair);
		const namesake = sole(byName.get(item.definition.name)?.filter((other) => isElsewhere(other) && isSameTool(item.definition, other.item.definition)));
		const target = namesake ?? twins.get(located);
		if (!target || !isElsewhere(target)) continue;
		const move = {
			to: target.item.definition.name,
			toServer: target.pair.snapshot?.name,
			evidence: namesake ? "same name" : "same definition"
		};
		if (shape === "hand-picked") item.candidate ??= move;
		else {
			item.successor = {
				kind: "renamed",
				...move
			};
			target.item.succeeds = true;
		}
	}
}
// src/diff/compare.ts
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
			losses: judgeLosses(pair, snapshot, selection, expected !== void 0 || !known.has(snapshot))
		};
	});
	followMoves(matches, shape);
	return matches;
}
/** Pure: how each survey, by itself, differs from the inventory. `servers` is empty for all. */
function compareWith(inventory, surveys, servers) {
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
// src/support/document.ts
/** Gives the line of an offset. The index is built on first use. */
function lineFinder(text) {
	let breaks;
	return (offset) => {
		breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
		let [low, high] = [0, breaks.length];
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
// src/support/json-edit.ts
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;
const MAX_EDITS$2 = 2e3;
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
	const runs = require_vendor_diff.diffArrays(oldKeys, keys, { maxEditLength: MAX_EDITS$2 }) ?? [{
		count: oldKeys.length,
		removed: true,
		added: false
	}, {
		count: keys.length,
		removed: false,
		added: true
	}];
	const steps = [];
	let [oldAt, newAt, vacant] = [
		0,
		0,
		0
	];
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
			return commentsIn(piece).some((one) => one[1] === "/" && piece.endsWith(one)) && !/^[\r\n]/.test(all[i + 1] ?? "") ? piece + this.#eol : piece;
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
			const [slot, child] = [slots[index], children[index]];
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
	return comments.map((one) => ({
		before: space + one,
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
// src/inventory/hand-picked.ts
/** The servers of a hand-picked list, each with its names, without the file's own settings. */
function pickedLists({ value }) {
	return entriesOf$2(value).filter(([key]) => key !== "ignore" && key !== "$schema").map(([server, names]) => [server, stringsOf(names)]);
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
const names$2 = require_vendor_zod.array(require_vendor_zod.string());
const items = require_vendor_zod.array(require_vendor_zod.object({ name: require_vendor_zod.string() })).optional();
const entry = require_vendor_zod.strictObject({
	name: require_vendor_zod.string(),
	clients: names$2.optional().describe("The clients whose config had the server."),
	source: require_vendor_zod.string().optional().describe("Where it was recorded from, if that is no project file that is found by itself."),
	dropped: require_vendor_zod.record(require_vendor_zod.string(), names$2).optional().describe("The tools that each client is known to lose."),
	instructions: require_vendor_zod.string().optional().describe("The server's instructions to the model."),
	release: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		version: require_vendor_zod.string()
	}).optional().describe("The release that gave this list."),
	tools: items.describe("MCP tool objects, sorted by name. Absent if it was never listed."),
	prompts: items.describe("If absent, nothing is expected of its prompts."),
	resourceTemplates: items.describe("If absent, nothing is expected of its templates.")
});
const shared = {
	$schema: require_vendor_zod.string().optional(),
	ignore: require_vendor_zod.array(require_vendor_zod.string().min(1)).optional().describe("Globs of the form server or server/tool.")
};
const fullInventory = require_vendor_zod.looseObject({
	...shared,
	version: require_vendor_zod.literal([1, 2]),
	servers: require_vendor_zod.array(entry).optional()
}).describe("What `mcp-rollcall update` writes.");
const namesInventory = require_vendor_zod.object(shared).catchall(names$2).describe("A hand-picked list: each server, with the names of the tools that are needed.");
// src/inventory/read.ts
/** An inventory that cannot be used, and that an update replaces. Each door has its own way to update. */
var InventoryError = class extends InputError {
	#advice;
	/** There is nothing to check against, which the action answers with a proposal. */
	isBlank;
	constructor(advice, isBlank = false, cliHint) {
		super(sentences(advice("run `update`"), cliHint));
		this.#advice = advice;
		this.isBlank = isBlank;
	}
	/** The message, with this clause in place of "run `update`". */
	messageWith(update) {
		return this.#advice(update);
	}
};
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
function shapeOf$1(value) {
	const [version, servers] = [dig(value, ["version"]), dig(value, ["servers"])];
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
	const shape = shapeOf$1(value);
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
	if (conflict) throw damaged(conflict, "has a merge conflict marker", "Take either side");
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
	throw new InventoryError((update) => `${problem} ${capitalized(update)}, and commit the file.`, true, inventory.document ? void 0 : "For a first set-up, run `init` instead, which also writes a workflow.");
}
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
// src/rules/rule.ts
/** The tool, prompt or template that a finding is about. */
function itemOf(subject) {
	const list = [
		LISTS.tools,
		LISTS.prompts,
		LISTS.resourceTemplates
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
	const [from, to] = [expected?.release, snapshot?.release];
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
		[LISTS[list].type]: definition.name,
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
// src/rules/unchecked.ts
const DETAILS$6 = [
	"withheld",
	"pending",
	"login",
	"local",
	"capabilities",
	"ignored",
	"names-only"
];
const isStillCompared = ({ why }) => why === "capabilities";
/** Whether a server that gave no list is let off. Otherwise it is `missing-server`. */
function isExcused({ snapshot, expected, survey }, { shape }) {
	if (snapshot?.state !== "pending") return snapshot?.state === "failed" && snapshot.withheld !== void 0;
	return !(survey.origin === "saved" && shape === "hand-picked" && expected !== void 0) || snapshot.usedLater === true;
}
/** The lost items that a withheld secret can explain. Otherwise they are `missing`. */
function isExcusedItem({ snapshot }, item) {
	return snapshot?.withheld !== void 0 && !item.successor && !displacerOf(snapshot);
}
function whyUnchecked(match, inventory) {
	const { snapshot, diff } = match;
	if (!snapshot || snapshot.refusal) return;
	const { why, failure, isRecorded = false } = standInOf(snapshot) ?? {};
	if (why && why !== "unaffected") return why === "login" ? {
		why,
		isRecorded,
		empty: failure?.variables
	} : {
		why,
		isRecorded,
		failure: failure?.message
	};
	const secrets = snapshot.withheld ?? [];
	if (isExcused(match, inventory)) return snapshot.state === "pending" ? {
		why: "pending",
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
	details: DETAILS$6,
	title: "An MCP server could not be checked",
	severity: "warning",
	coversServer: true,
	leavesUnjudged: true,
	isStillCompared,
	toolsOf: (data) => data.why === "withheld" ? data.absent : void 0,
	detect({ comparison, edited, secretsWithheld }) {
		const found = edited ? weakenings(comparison, edited) : comparison.matches.flatMap((match) => {
			const data = whyUnchecked(match, comparison.inventory);
			return data ? {
				...aboutServer(match),
				data
			} : [];
		});
		const isAgreed = (data) => "isRecorded" in data && (!data.empty || secretsWithheld === true);
		return found.map((one) => ({
			...one,
			..."clients" in one.data && { clients: one.data.clients },
			detail: one.data.why,
			severity: isAgreed(one.data) ? "notice" : "warning"
		}));
	},
	message({ tool, data }) {
		switch (data.why) {
			case "withheld": return sentences(`Not checked: ${areEmpty(data.secrets)}, since runs from forks and Dependabot are not given secrets.`, data.absent && `The server did not list ${codeList(data.absent, 40)}.`);
			case "pending": return data.status;
			case "login":
			case "local": return sentences(data.why === "login" ? `Not checked: it wants a log-in${data.empty ? `, and ${areEmpty(data.empty)}` : ""}.` : sentences(`Not checked, which ${code("needs: local")} allows.`, data.failure), data.isRecorded ? "Its recorded tools stand in." : `None of its tools are recorded, so run ${code("update")} where it works.`);
			case "capabilities": return sentences(`Not checked: whether it keeps tools from ${codeList(data.clients)}, since the saved report was listed with other capabilities.`, `Save the report with ${code(`list --client ${data.clients.join()}`)}, beside any ${code("--client")} that it had.`);
			case "ignored": return `${code(data.glob)} is now in ${code("ignore")}, so it is no longer checked.`;
			case "names-only": return tool === void 0 ? "The inventory now has names alone, so definitions are no longer checked." : "Only its name is recorded now, so its definition is not checked.";
		}
	}
};
// src/report/server-reports.ts
function statusOf(snapshot) {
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
		status: statusOf(snapshot),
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
	const { tools, instructions, outlook } = snapshot;
	const listFailures = Object.keys(snapshot.listFailures ?? {}).length > 0 ? snapshot.listFailures : void 0;
	const losses = [...snapshot.losses, ...outlook ?? []].map(defined);
	const usable = outlook && Object.fromEntries(OBSERVED.map(({ id }) => [id, tools.length - droppedBy(id, losses).size]));
	return defined({
		...brief,
		instructions,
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
/** One for each server that was seen, expected or left out. `whole` is for `list`. */
function serverReports({ matches, surveys, inventory }, whole) {
	const reportOf = whole ? wholeReport : briefReport;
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
		const status = own.some((one) => isUnchecked(one, inventory)) ? "unchecked" : report.status;
		return defined({
			...report,
			status,
			expected: match && expectationOf(match, report.tokens)
		});
	});
	const all = [...absent, ...seen];
	return surveys.length > 1 ? [...new Map(all.map((one) => [JSON.stringify(one), one])).values()] : all;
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
// src/config/problems.ts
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
	"no-target": ({ raw, right, key, expected }) => raw.key ? `The address must be in ${right}, not in ${key}.` : `The entry needs a ${expected.map((one) => code(one)).join(" or ")}.`,
	"field-type": ({ key, raw }) => `${key} must ${SHAPES$1[raw.shape ?? "text"]}.`,
	"ignored-field": ({ title, key, expected, right }) => sentences(`${title} does not read ${key}.`, expected.length > 0 && `Use ${right}.`),
	"unknown-type": mustBeType,
	"untyped-url": ({ expected }) => `A \`url\` needs a \`type\`. Add ${code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? "http"}"`)}.`,
	"untyped-command": mustBeType,
	"no-transport": ({ value }) => `${value} is no transport, so the \`command\` is started.`,
	"empty-variable": ({ key }) => `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
	"foreign-variable": ({ title, value, dialect }) => `${title} does not expand ${value}, so the server gets that text. ${variableAdvice(dialect)}`,
	"editor-variable": ({ value }) => `Only the editor can resolve ${value}, so here the server gets that text.`,
	"runner-variable": ({ key }) => `${key} belongs to the runner, and no server is given it.`,
	"plugin-variable": ({ title, key }) => `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
	"undeclared-input": ({ key }) => `The input ${key} is not declared in \`inputs\`.`,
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
	const { title, seenOn, dialect } = profileOf(reader);
	const key = code(problem.key ?? "");
	const value = code(problem.value ?? "");
	const right = code(expected[0] ?? "");
	const text = TEXTS[id]({
		title,
		seenOn,
		dialect,
		key,
		value,
		right,
		expected,
		raw: problem
	});
	const verdict = cost === "unobserved" ? `${title} may refuse it otherwise.` : `${title} ${seenOn} ignores ${id === "top-key" ? "them" : cost === "file" ? "the whole file" : "this server"} otherwise.`;
	return sentences(text, cost && verdict);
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
// src/clients/permissions.ts
const STRICTEST_FIRST$1 = [
	"deny",
	"ask",
	"allow"
];
/** The rules that may concern MCP tools. The first that matches a tool decides on it. */
function rulesOf({ notation }, { files, lists, winner }, sources) {
	const isMcpName = (text) => notation?.mcpName?.test(text) ?? true;
	const documents = files ? sources.read(...files) : sources.layers;
	const rules = (typeof lists === "function" ? lists(documents) : lists).flatMap((list) => {
		const items = documents.flatMap((document) => itemsIn(document, [list]));
		return list.inKeys ? [...new Map(items.map((item) => [item.text, item])).values()] : items;
	}).filter(({ text, role, isLone }) => !isLone && (isMcpName(text) || role === "deny" && text === "*")).filter(({ text }) => !(notation?.refusesArguments && text.includes("(")));
	if (winner === "last") return rules.reverse();
	return STRICTEST_FIRST$1.flatMap((role) => rules.filter((rule) => rule.role === role));
}
function strictest(all) {
	return STRICTEST_FIRST$1.flatMap((role) => all.find((one) => one?.role === role) ?? [])[0];
}
/** Finds the rule that decides on a tool. */
function permissionFinder(profile, permissions, sources) {
	const rules = permissions ? rulesOf(profile, permissions, sources) : [];
	if (rules.length === 0) return;
	const spell = profile.notation?.spell ?? profile.spell;
	const firstMatch = firstMatchOf(rules.map(({ text }) => text));
	return (server, tool) => {
		const name = spell(server, tool);
		const names = permissions?.namesServers ? [name, stemOf(spell, server)] : [name];
		const rule = rules[Math.min(...names.map((one, i) => firstMatch(one, i > 0)))];
		if (!rule) return;
		return {
			role: STRICTEST_FIRST$1.find((one) => one === rule.role) ?? "allow",
			place: rule.place(),
			isExact: rule.text === name
		};
	};
}
// src/model/reference.ts
function withoutArguments(rule) {
	return rule.replace(/\(.*/s, "").trim();
}
// src/config/field-reader.ts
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
			const isNoted = this.problems.some((one) => one.id === "field-type" && one.key === key);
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
// src/config/launcher.ts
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
function valuesOf(options, names = []) {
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
		const named = valuesOf(options, packageOptions);
		return {
			tool,
			packages: packageOptions && !named[0] ? operands.slice(subcommands.length) : named,
			extras: valuesOf(options, ["--with", "--with-editable"]),
			directory: node_path.default.resolve(cwd, ...valuesOf(options, directoryOptions))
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
// src/config/bridge.ts
const BRIDGE = /(^|\/)(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;
/** Whether a header's value lacks what a variable should have put there. */
function isBlankHeader(value) {
	return /\$\{|^(bearer|basic)?\s*$/i.test(value);
}
/** The remote server behind a launch, if that is a bridge. */
function bridgeTarget(launch) {
	if (!isStartable(launch) || launch.transport !== "stdio") return;
	const words = commandsOf(launch).flat();
	const rest = words.slice(words.findIndex((word) => BRIDGE.test(word)));
	const url = rest.find((word) => /^https?:\/\//.test(word));
	if (url === void 0 || !BRIDGE.test(rest[0] ?? "")) return;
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
// src/config/runner-variables.ts
const RUNNER_VARIABLE = /^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
/** The action's own token and inputs, and the files that steer a job. No server gets these. */
function belongsToRunner(name) {
	return RUNNER_VARIABLE.test(name);
}
/** The variables that a config or `pass-env` may draw on. */
function usableVariables() {
	const all = Object.entries(process.env);
	return new Map(all.flatMap(([name, value]) => value === void 0 || belongsToRunner(name) ? [] : [[name, value]]));
}
function usableVariable(name) {
	return belongsToRunner(name) || !Object.hasOwn(process.env, name) ? void 0 : process.env[name];
}
// src/config/variables.ts
const PLACEHOLDER$1 = /\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([A-Za-z_]\w*)|\{(env|file):([^{}]+)\}/g;
/** The environment variable that stands in for a value that a client would prompt for. */
function inputVariable(id) {
	return `MCP_INPUT_${id.replace(/\W/g, "_").toUpperCase()}`;
}
/** Expands the variables of one entry as its client would, and records which it used. */
var Expander = class {
	used = /* @__PURE__ */ new Map();
	secrets = /* @__PURE__ */ new Set();
	empty = [];
	problems = [];
	#entry;
	#root;
	#read;
	#fromSettings;
	/** The value that is being expanded goes into a field that is named like a secret. */
	#fillsSecret = false;
	/** `fromSettings` gives the value for a variable that is unset or empty. */
	constructor(entry, root, read, fromSettings) {
		this.#entry = entry;
		this.#root = root;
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
			if (!dialect.variables.includes(placeholder.syntax)) {
				this.#noteForeign(text, whole, key, placeholder.syntax);
				return whole;
			}
			const keeps = dialect.keepsUnset === "everywhere" || dialect.keepsUnset === "outside-env" && key !== "env";
			return placeholder.resolve() ?? (keeps ? whole : "");
		});
	}
	/** Records that the entry's `field` uses a variable, which comes to `value`. */
	use(name, value, field, optional = false) {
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
		const value = usableVariable(name) || this.#fromSettings(name) || usableVariable(name);
		const result = (this.#entry.layer.reader.dialect.emptyIsSet ? value !== void 0 : Boolean(value)) || fallback === void 0 ? value : this.expand(fallback, key);
		const isOptional = fallback !== void 0;
		if ((value !== void 0 || !isOptional || this.#fillsSecret || isSecretName(name)) && (value || !result)) this.use(name, value ?? "", key, isOptional || belongsToRunner(name));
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
		return name === "userHome" ? (0, node_os.homedir)() : void 0;
	}
	#pluginVariable(name, key) {
		const { own, plugin, folder, reader, source } = this.#entry.layer;
		const isProject = own && plugin === void 0;
		const plugins = PROFILES.find((one) => Object.values(one.plugins?.variables ?? {}).includes(name))?.plugins;
		if (!plugins) return;
		if (name === plugins.variables.project) return isProject ? void 0 : this.#root;
		if (name === plugins.variables.data) return node_path.default.join((0, node_os.homedir)(), plugins.dataFolder, plugin?.name ?? "plugin");
		if (!isProject || !reader.plugins) return folder;
		this.#note(key, {
			id: "plugin-variable",
			key: name
		});
		return source === void 0 ? void 0 : folder;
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
		return this.variable(inputVariable(id), key, isString(fallback) ? fallback : void 0);
	}
	#fileText(name, key) {
		const folder = node_path.default.posix.dirname(this.#entry.layer.document.file);
		const text = this.#read(/^(~\/|\/)/.test(name) ? name : node_path.default.posix.join(folder, name))?.trim();
		this.use(`{file:${name}}`, text ?? "", key);
		return text;
	}
	#noteForeign(text, whole, key, syntax) {
		const { raw } = this.#entry;
		const program = [raw.command].flat()[0];
		if (syntax.includes("VAR") && !syntax.includes("env:")) {
			if (isString(program) && isShell(program) && key !== "env") return;
			if (syntax === "$VAR" && !/^(\w+ |[\w-]+=)?\$[A-Z][A-Z\d_]*$/.test(text)) return;
		}
		this.#note(key, {
			id: "foreign-variable",
			value: whole.replace(/:-.*/s, ":-…}")
		});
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
// src/config/launch.ts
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
	}, settings.root, read, () => void 0);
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
		expander.use(name, value, field, true);
		return value;
	}));
}
function envFileValues(file, { settings, read, expander }) {
	const name = relativeTo(settings.root, expander.expand(file, "envFile"));
	const text = read(name);
	if (text === void 0) expander.use(`{file:${name}}`, "", "envFile", true);
	return optionalValues(Object.entries((0, node_util.parseEnv)(text ?? "")).filter(([key, value]) => value || isSecretName(key)), "envFile", expander);
}
/** `docker run -e NAME` takes the value from its own environment. */
function containerVariables({ command = "", args, env }) {
	return commandsOf({
		command,
		args
	}).flatMap((words) => valuesOf(parseContainer(words)?.options ?? [], ["-e", "--env"])).filter((name) => /^\w+$/.test(name) && !env.some(([own]) => own === name));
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
	const own = [
		...handedOn,
		...plugin ? [{
			name: plugin.variables.root,
			text: folder,
			empty: []
		}] : [],
		...fields.envFile === void 0 ? [] : envFileValues(fields.envFile, context),
		...expandAll(fields.env, "env", expander)
	];
	const isUnset = (value) => handedOn.includes(value) && value.text === "" && !(value.name in process.env);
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
	return recordOf(merged$1([...typed, ...byName], supplied.headers, expander, (name) => name.toLowerCase()).filter((one) => !isLacking(one) || typed.includes(one) && supplied.needs !== "login"));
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
function launchOf(entry, fields, context) {
	const { transport, unknownType, url, broken } = fields;
	if (broken) return {
		cause: "not-configured",
		message: `Its entry cannot be started. ${describeProblem(broken)}`
	};
	if (transport === "stdio") {
		const launch = stdioLaunch(entry, fields, context);
		return entry.layer.reader.dialect.adjust?.(launch) ?? launch;
	}
	const socket = /^(unix|pipe):/.exec(url ?? "")?.[1];
	if (socket || transport !== "http" && transport !== "sse") return {
		cause: "unsupported",
		message: `It uses the ${code(socket ?? transport ?? unknownType ?? "")} transport, and only stdio, Streamable HTTP and SSE are supported.`
	};
	if (url === "") return {
		cause: "disabled",
		message: `Its ${code("url")} is empty.`
	};
	return remoteLaunch(transport, fields, context);
}
// src/config/fields.ts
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
		const fallback = type === "remote" || transport === "http" && dialect.alwaysSseFallback === true;
		return {
			transport,
			unknownType: transport ? void 0 : type,
			fallback
		};
	}
	if (url === void 0 || command !== void 0 && !dialect.prefersUrl) return {
		transport: command === void 0 ? void 0 : "stdio",
		fallback: false
	};
	if (/^wss?:/i.test(url)) return {
		transport: "ws",
		fallback: false
	};
	if (dialect.sseByPath && /\/sse\/?(\?|$)/.test(url)) return {
		transport: "sse",
		fallback: false
	};
	return {
		transport: "http",
		fallback: !dialect.noSseFallback && spellingsOf$1("httpUrl").every((one) => raw[one] === void 0)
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
	const { raw, layer, placeOf } = reader.entry;
	return {
		offBy: keysFor(reader.dialect, "enabled").some((key) => raw[key] === true && raw.disabled === true && (layer.reader.seenOn !== void 0 || placeOf(key).file !== placeOf("disabled").file)) ? void 0 : offBy("enabled") ?? offBy("disabled"),
		include: listOf("include"),
		exclude: listOf("exclude")
	};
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
// src/config/registry.ts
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
function valueOf(input, variable) {
	const value = textAt(input, "value");
	if (value !== void 0) return filled(value, input);
	return field(input, "isRequired") === true || textAt(input, "default") !== void 0 || process.env[variable] ? reference(variable, input) : void 0;
}
function variableFor(name) {
	return name.replace(/^-+/, "").replace(/\W/g, "_").toUpperCase();
}
function argumentsAt(item, list) {
	return listAt(item, list).flatMap((argument) => {
		const flag = argument.type === "named" ? textAt(argument, "name") : void 0;
		const value = valueOf(argument, variableFor(flag ?? textAt(argument, "valueHint") ?? "argument"));
		return value === void 0 ? [] : flag ? [flag, value] : [value];
	});
}
function namedValues(inputs, variable) {
	const pairs = inputs.flatMap((input) => {
		const name = textAt(input, "name");
		const value = name === void 0 ? void 0 : valueOf(input, variable(name));
		return name === void 0 || value === void 0 ? [] : [[name, value]];
	});
	return Object.fromEntries(pairs);
}
function packageEntry(item) {
	const id = textAt(item, "identifier") ?? textAt(item, "name");
	if (!id || (dig(item, ["transport", "type"]) ?? "stdio") !== "stdio") return;
	const version = textAt(item, "version");
	const pinned = version ? `${id}@${version}` : id;
	const env = namedValues(listAt(item, "environmentVariables"), (name) => name);
	const runtime = argumentsAt(item, "runtimeArguments");
	const image = version && !/:[^/]*$/.test(id) ? `${id}:${version}` : id;
	const forwarded = Object.keys(env).flatMap((name) => ["-e", name]);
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
		args: [...args, ...argumentsAt(item, "packageArguments")],
		env
	} : void 0;
}
function remoteEntry(remote) {
	return {
		type: textAt(remote, "type") ?? textAt(remote, "transportType"),
		url: filled(textAt(remote, "url") ?? "", remote),
		headers: namedValues(listAt(remote, "headers"), variableFor)
	};
}
/** A registry `server.json` as a config entry: its first stdio package, or else its first remote. */
function registryServer(value) {
	const name = textAt(value, "name");
	const [packages, remotes] = [listAt(value, "packages"), listAt(value, "remotes")];
	if (name === void 0 || packages.length + remotes.length === 0) return;
	const startable = packages.map(packageEntry).find(Boolean) ?? remotes.map(remoteEntry)[0];
	const served = packages.map((item) => item.transport).filter(isObject).filter(({ url }) => url).map(remoteEntry)[0];
	return {
		name,
		raw: startable ?? served ?? { type: `${textAt(packages[0], "registryType")} package` }
	};
}
// src/config/shapes.ts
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
function isServer(value) {
	return [
		"command",
		"url",
		"serverUrl",
		...spellingsOf$1("httpUrl")
	].some((key) => dig(value, [key]) !== void 0);
}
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
function shapeOf(value) {
	const path = KNOWN_MAPS.find((one) => holdsServers(value, one));
	const shapes = SHAPES.filter(({ at }) => sameJson(at, path));
	const reader = (shapes.find(({ when }) => when?.(value)) ?? shapes.find(({ when }) => !when))?.profile ?? profileOf("spec");
	return {
		reader,
		maps: path ? [path] : reader.dialect.maps
	};
}
/** The client, and its file, whose own path this is. */
function ownerOf(file) {
	for (const profile of PROFILES) {
		const own = profile.files.find(({ path }) => `/${file}`.endsWith(path.replace(/^(~\/)?/, "/")));
		if (own) return [profile, own];
	}
}
function entriesAt(layer, path, problems) {
	const { document, maps } = layer;
	const map = dig(document.value, path);
	const members = isArray(map) && isListPath(path) ? [...map.entries()] : entriesOf$2(map);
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
		const isSetting = maps.some((one) => pathText(one.slice(0, -1)) === pathText(path) && one.length > 1) && !isServer(raw) && dig(raw, ["enabled"]) === void 0 && dig(raw, ["type"]) === void 0;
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
	const registered = layer.own ? void 0 : registryServer(document.value);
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
	if (layer.own && layer.reader.plugins && layer.plugin === void 0 && paths[0]?.length === 0) problems.push({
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
// src/config/layers.ts
/** What a problem costs, if the file is at its client's own path and that client minds. */
function costOf({ own, reader, source }, { id, key }, entry) {
	if (!own || id === "flat-map" && source !== void 0) return;
	const { refuses = {}, sparedBy } = reader.dialect;
	const costs = refuses;
	const cost = costs[`${id}:${key}`] ?? costs[id];
	return cost === "entry" && sparedBy && typeof entry?.raw[sparedBy] !== "boolean" ? "file" : cost;
}
function fileProblems(layer) {
	const { file, oddities, value, placeOf } = layer.document;
	const { enabledBy } = layer.reader.dialect;
	const all = oddities();
	const firstComment = all.find(({ kind }) => kind === "comment");
	const found = all.filter((one) => one.kind !== "comment" || one === firstComment).map(({ kind: id, line, key }) => ({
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
	const problems = found.filter((one) => one.id === "repeated-key" || costOf(layer, one));
	if (layer.own && enabledBy && dig(value, enabledBy) === void 0) problems.push({
		id: "not-enabled",
		key: pathText(enabledBy),
		place: placeOf(enabledBy)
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
/** An extension's server, which only the client itself can start. */
function isExtension({ raw, layer }) {
	return layer.own && layer.reader.dialect.hasExtensions === true && !raw.command && !raw.url;
}
/** Combines one client's layers, lowest first, as that client does. */
function combineLayers(profile, layers, notes) {
	const problems = [];
	const refusals = /* @__PURE__ */ new Map();
	const record = (layer, found, entries) => {
		for (const one of found) {
			const cost = costOf(layer, one, entries[0]);
			const problem = {
				...one,
				reader: layer.reader.id,
				cost
			};
			problems.push(problem);
			if (cost !== "file" && cost !== "entry") continue;
			const refusal = `${at(one.place ?? layer.document)}: ${describeProblem(problem)}`;
			for (const lost of cost === "file" && one.id !== "top-key" ? [layer] : entries) refusals.set(lost, refusal);
		}
	};
	const entries = layers.flatMap((layer) => {
		const found = [];
		const { read, misplaced } = entriesOfLayer(layer, found);
		record(layer, [...read.length + misplaced.length > 0 ? fileProblems(layer) : [], ...found], misplaced);
		return [...misplaced, ...read];
	});
	for (const { name, placeOf } of entries.filter(isExtension)) notes.push(`${code(name)} in ${at(placeOf())} belongs to an extension, so it is passed over.`);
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
		chosen: [...groupBy(entries.filter((entry) => !isExtension(entry)), ({ name }) => name).values()].map((stack) => {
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
			const hidden = stack.slice(0, merges ? -1 : stack.indexOf(entry)).filter((one) => !refusalOf(one)).filter((one) => merges ? (one.raw.command ?? one.raw.url) && targetOf$1(one) !== targetOf$1(entry) : canonical(one.raw) !== canonical(entry.raw));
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
	const ignored = files.length > 0 ? [...checkIgnore(root, files), ...untrackedLocalFiles(root, files)] : [];
	const isOutsider = ignored.length > 0 && !(0, node_fs.existsSync)(node_path.default.join(root, ".git")) && checkIgnore(node_path.default.dirname(root), [node_path.default.basename(root)]).length > 0;
	return new Set(isOutsider ? [] : ignored);
}
// src/support/parse.ts
/** TOML or JSON, by the file's name. */
async function parseDocument(text, file) {
	if (!/\.toml$/i.test(file)) return parseJsonc(text, file);
	return (await Promise.resolve().then(() => require("./support-toml.cjs"))).parseToml(text, file);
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
	const { skip = [], projectMarkers = [], followLinks } = options;
	const { maxDepth = 1e400, maxFolders = 1e400, maxEntries = 1e400 } = options;
	const mayEnter = (entry) => (followLinks ? !entry.isFile() : entry.isDirectory()) && !skip.some((pattern) => pattern.test(entry.name));
	const queue = [{
		folder: "",
		depth: 0
	}];
	let entryCount = 0;
	for (const { folder, depth } of queue) {
		if (entryCount > maxEntries) return;
		const entries = entriesIn(node_path.default.join(top, folder));
		entryCount += entries.length;
		const names = namesOf(entries);
		if (depth > 0 && projectMarkers.some((marker) => names.includes(marker))) continue;
		yield {
			folder,
			names
		};
		if (depth === maxDepth) continue;
		for (const { name } of entries.filter(mayEnter).sort(byName)) if (queue.length < maxFolders) queue.push({
			folder: `${folder}${name}/`,
			depth: depth + 1
		});
	}
}
// src/config/shared-files.ts
/** Whether a folder, or one up to two below it, has a file whose name matches. */
function hasFile(folder, sign) {
	for (const { names } of walk(folder, {
		skip: [/^(\.|node_modules$)/],
		maxDepth: 2
	})) if (names.some((name) => sign.test(name))) return true;
	return false;
}
/** The layer as each client that has servers in it reads it. */
function withSharers(layer, { clients }) {
	const { document, own, folder } = layer;
	const hasServers = ({ dialect }) => dialect.maps.some((map) => map.length > 0 && dig(document.value, map) !== void 0);
	const isAskedAbout = clients.includes(layer.reader.id) && !hasServers(layer.reader);
	const reader = PROFILES.find((one) => own && one.shares?.path === node_path.default.basename(document.file) && hasServers(one) && (clients.includes(one.id) || !isAskedAbout && hasFile(folder, one.shares.sign)));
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
// src/config/sources.ts
const INLINE_CONFIG = "inline config";
const MAP_KEYS = PROFILES.flatMap(({ dialect }) => dialect.maps.flatMap((map) => map.slice(-1)));
const ABOUT_MCP = new RegExp([
	"mcp",
	"[\"[](servers|tools)\\b",
	...MAP_KEYS.filter((key) => key !== "servers")
].join("|"), "i");
const isUsers = (file) => file.startsWith("~/");
function locate(root, file) {
	return isUsers(file) ? node_path.default.join((0, node_os.homedir)(), file.slice(2)) : node_path.default.resolve(root, file);
}
function diskReader(root) {
	return (file) => {
		const text = readText(locate(root, file), file, LIMITS.configBytes);
		if (text === void 0 && statsOf(locate(root, file), node_fs.lstatSync)) throw new InputError(`${at({ file })} is a link to a file that does not exist.`);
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
function ignoredHere(root, files) {
	return ignoredFiles(root, files.filter((file) => !isUsers(file) && (0, node_fs.existsSync)(locate(root, file))));
}
function documentsOf(files, read) {
	return files.flatMap((file) => unlessUnrelated(() => {
		const text = read(file);
		return text === void 0 ? void 0 : parseJsonc(text, file);
	}) ?? []);
}
function sourcesOf$1({ root, user }, read, layers) {
	const shared = (files) => {
		const own = files.filter((file) => !isUsers(file));
		const ignored = ignoredHere(root, own);
		return own.filter((file) => !ignored.has(file));
	};
	return {
		root,
		layers: layers.map(({ document }) => document),
		read: (...files) => documentsOf(user ? files : shared(files), read)
	};
}
function layerOf(document, root, owner) {
	const general = owner?.[1].general ?? false;
	if (!isObject(document.value) && !(general && document.value === void 0)) {
		const state = document.value === void 0 ? "is empty" : "does not hold an object";
		throw new InputError(`${at(document.placeOf([]))} ${state}. A config looks like ${code("{\"mcpServers\": {\"name\": {\"command\": \"...\"}}}")}.`);
	}
	if (!owner) return {
		document,
		...shapeOf(document.value),
		own: false,
		general,
		folder: root
	};
	const [reader, file] = owner;
	const folder = isUsers(file.path) ? root : node_path.default.resolve(root, document.file, ...file.path.split("/").map(() => ".."));
	return {
		document,
		reader,
		maps: file.maps?.(root) ?? reader.dialect.maps,
		own: true,
		bom: bomOf(locate(root, document.file)),
		general,
		folder
	};
}
async function ownLayers(profile, files, root, read) {
	const layers = [];
	for (const file of files) {
		const text = file.general ? unlessUnrelated(() => read(file.path)) : read(file.path);
		if (text === void 0 || file.general && !ABOUT_MCP.test(text)) continue;
		const layer = layerOf(await parseDocument(text, file.path), root, [profile, file]);
		layers.push({
			...layer,
			source: isUsers(file.path) ? file.path : void 0
		});
	}
	return layers;
}
async function viewOf$1(profile, found, settings, read) {
	const { root } = settings;
	const own = found.filter((layer) => layer.own && !isUsers(layer.document.file));
	const folder = own.at(-1)?.folder ?? root;
	const inFolder = (file) => relativeTo(root, node_path.default.resolve(folder, file));
	const { plugins } = profile;
	const plugin = plugins?.find({
		...sourcesOf$1(settings, read, found),
		...isExplicit(settings) && { read: (...files) => documentsOf(files.map(inFolder), read) }
	});
	const layers = [...await ownLayers(profile, (own.some(({ general }) => general) ? plugin?.files ?? [] : []).map((file) => ({ path: inFolder(file.replace(`\${${plugins?.variables.root}}`, ".")) })).filter((file) => file.path.endsWith(".json") && !own.some(({ document }) => document.file === file.path)), root, read), ...found].map((layer) => plugins && plugin && !isUsers(layer.document.file) ? {
		...layer,
		plugin: {
			...plugins,
			name: plugin.name
		},
		folder
	} : layer);
	return {
		profile,
		layers,
		sources: sourcesOf$1(settings, read, layers)
	};
}
async function explicitLayer(config, root, read) {
	if (isInline(config)) return {
		...layerOf(parseJsonc(config, INLINE_CONFIG), root),
		source: INLINE_SOURCE
	};
	if (/"\s*:/.test(config)) throw new InputError("The inline config must start with `{`. Remove the quotes or the text around it.");
	const given = config.replaceAll(node_path.default.sep, "/");
	const file = isUsers(given) ? given : relativeTo(root, config) || ".";
	const text = read(file);
	if (text === void 0) throw new InputError(`The config ${at({ file })} does not exist. Paths start at the project's root.`);
	const owner = ownerOf(locate(root, file).replaceAll(node_path.default.sep, "/"));
	const source = !isUsers(file) && owner?.[0].files.some((own) => own.path === file) ? void 0 : isOutside(file) ? `.../${node_path.default.basename(file)}` : file;
	return {
		...layerOf(await parseDocument(text, file), root, owner),
		source
	};
}
/** The server of `command` or `url`. Its words are taken as they are, with no expansion. */
function singleLayer({ name, entry }, folder) {
	return {
		document: parseJsonc(JSON.stringify({ servers: { [name]: entry } }), INLINE_CONFIG),
		reader: profileOf(SPEC),
		maps: [["servers"]],
		own: false,
		general: false,
		literal: true,
		source: COMMAND_SOURCE,
		folder
	};
}
/** The sources that the settings name. One that is no client's own is a layer of each client's. */
async function explicitViews(settings, read, notes) {
	const { root, configs, single, user } = settings;
	const all = single ? [singleLayer(single, root)] : (await Promise.all(configs.map((config) => explicitLayer(config, root, read)))).flatMap((layer) => withSharers(layer, settings));
	const owners = unique(all.filter(({ own }) => own).map(({ reader }) => reader));
	if (user && owners.length === 0) notes.push(`${code("--user")} adds no layer, since no config is at a client's own path.`);
	const views = (owners.length > 0 ? owners : [profileOf(SPEC)]).map(async (profile) => {
		return viewOf$1(profile, [...await ownLayers(profile, user ? profile.files.filter((file) => isUsers(file.path)) : [], root, read), ...all.filter(({ own, reader }) => !own || reader === profile)], settings, read);
	});
	return Promise.all(views);
}
function isExplicit({ configs, single }) {
	return configs.length > 0 || single !== void 0;
}
/** Each client's view of the project: the one that the settings name, or all that are found. */
async function findViews(settings, read, notes) {
	if (isExplicit(settings)) return explicitViews(settings, read, notes);
	const { root, user } = settings;
	const ignored = ignoredHere(root, PROFILES.flatMap(({ files }) => files.map((file) => file.path)));
	for (const file of ignored) notes.push(`${at({ file })} is passed over: git ignores it, so CI will not have it. To read it, name it with ${code("--config")}.`);
	const found = PROFILES.map((profile) => {
		return ownLayers(profile, profile.files.filter((file) => isUsers(file.path) ? user : !ignored.has(file.path)), root, read);
	});
	const all = (await Promise.all(found)).flat().flatMap((layer) => withSharers(layer, settings));
	return Promise.all([...groupBy(all, ({ reader }) => reader)].map(([profile, layers]) => viewOf$1(profile, layers, settings, read)));
}
// src/config/server.ts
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
		if (rule?.role === "deny") return {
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
function permissionOf({ entry, fields }, prefix, { permissions, approvals }) {
	const { raw, layer, placeOf } = entry;
	const { dialect } = layer.reader;
	const [approveKey = ""] = keysFor(dialect, "approve").filter((key) => isArray(raw[key]));
	const approved = new Set(stringsOf(raw[approveKey]));
	const { include, exclude } = fields;
	if (!permissions && !approvals && !exclude && !approveKey && !dialect.trusts) return;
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
		const rule = strictest([
			ofEntry(tool),
			permissions?.(server, tool),
			approvals?.(server, tool)
		]);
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
	const prefix = layer.plugin?.prefix(layer.plugin.name, name) ?? name;
	const files = [];
	const read = (file) => {
		files.push(file);
		return context.read(file);
	};
	const [supplied, ofSettings] = suppliedFor(entry, context);
	const fromSettings = (variable) => supplied.env.find((one) => one.name === variable && one.empty.length === 0)?.text;
	const expander = new Expander(entry, context.settings.root, read, fromSettings);
	const own = {
		...context,
		read,
		expander,
		supplied
	};
	const { timeout } = context.settings.serverSettings.get(name) ?? {};
	const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name, fields);
	const below = hidden.at(-1);
	const launch = disabledAt(off) ?? launchOf(entry, fields, own);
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
	const mentionsIn = (keys, role, inKeys = false) => keys.filter((key) => (inKeys ? isObject : isArray)(raw[key])).flatMap((key) => itemsIn(tree, [{
		at: [key],
		inKeys
	}])).map(({ text, place }) => ({
		...scope,
		text: withoutArguments(text),
		role,
		place: place()
	}));
	return [
		...mentionsIn(keysFor(dialect, "include"), "allow"),
		...mentionsIn(keysFor(dialect, "exclude"), "deny"),
		...mentionsIn(spellingsOf$1("approve"), "allow"),
		...mentionsIn(keysFor(dialect, "toolSettings"), "allow", true)
	].filter(({ text }) => text !== "*");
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
	standalone: true,
	showsPlace: true,
	namesClients: true,
	detect: ({ problems = [], comparison }) => [...problems, ...emptyVariableProblems(comparison)].map(aboutProblem),
	message: ({ data }) => describeProblem(data)
};
// src/rules/added.ts
function aboutNewTool(tool) {
	return {
		summary: summaryOf(tool),
		readOnly: hasDefinition(tool) ? isReadOnly(tool) : void 0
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
			detail: "regained",
			data: { regainedBy: client }
		}));
	});
}
function gained({ name: server, clients, diff }) {
	return (diff?.gained ?? []).filter(({ succeeds }) => !succeeds).map(({ list, definition }) => ({
		server,
		[LISTS[list].type]: definition.name,
		clients,
		data: list === "tools" ? aboutNewTool(definition) : { summary: summaryOf(definition) }
	}));
}
const added = {
	kind: "added",
	details: ["regained"],
	title: "An MCP tool is not in the inventory",
	severity: "notice",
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
	change: "addition",
	section: "Added",
	noun: () => "new server",
	detect({ comparison: { inventory, matches }, onlyListing, settings }) {
		if (onlyListing || !wantsNews("added-server", inventory, settings)) return [];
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
const MAX_EDITS$1 = 100;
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
	const [removed, added] = [old.slice(start, old.length - end), next.slice(start, next.length - end)];
	const parts = removed.length + added.length <= MAX_TOKENS && require_vendor_diff.diffArrays(removed, added, {
		maxEditLength: MAX_EDITS$1,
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
	if (sameText(before, after)) return;
	const diff = someOf(hunksOf(before, after).map(hunkText), MAX_HUNKS);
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
function changedItems({ matches }) {
	return matches.flatMap((match) => {
		const broken = new Set(match.losses.filter(({ breaksSpec }) => breaksSpec).map(({ tool }) => tool));
		return (match.diff?.changed ?? []).map((item) => {
			const ofSchemas = broken.has(item.definition.name) ? [] : item.changes.filter((one) => one.kind !== "changed");
			return {
				subject: aboutItem(match, item),
				breaking: ofSchemas.filter(({ kind }) => kind === "breaking"),
				compatible: ofSchemas.filter(({ kind }) => kind === "compatible"),
				changed: item.changes.filter((one) => one.kind === "changed")
			};
		});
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
	change: "edit",
	section: "Breaking changes",
	noun: () => "breaking change",
	...OF_CHANGES,
	headline: (count) => `${plural(count, "MCP tool")} ${count === 1 ? "has a breaking change" : "have breaking changes"}`,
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
// src/rules/budget.ts
const UNITS = ["tools", "tokens"];
const clientsOf = ({ clients }) => clients.length > 0 ? clients : [SPEC];
/** Only what reaches the client's model counts. */
function sharesOf(snapshots, client, unit) {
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
	word: "over budget",
	headline: (count) => `${plural(count, "total")} of MCP tools ${count === 1 ? "is" : "are"} over the budget`,
	showsPlace: true,
	namesClients: true,
	detect({ comparison: { surveys, selection }, settings, baseInventory, onlyListing }) {
		if (onlyListing || !settings?.budget) return [];
		const onBase = baseInventory?.entries.filter(({ name }) => selection.includes(name)).map(asSnapshot);
		return surveys.flatMap(({ snapshots }) => unique(snapshots.flatMap(clientsOf)).flatMap((client) => UNITS.flatMap((unit) => {
			const limit = settings.budget?.[unit];
			if (limit === void 0) return [];
			const shares = sharesOf(snapshots, client, unit);
			const total = sum(shares);
			if (total <= limit) return [];
			const before = onBase && sum(sharesOf(onBase, client, unit));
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
function cutBy(client, match) {
	const { snapshot, expected } = match;
	const { cuts } = profileOf(client);
	if (!cuts || snapshot?.state !== "listed" || snapshot.refusal) return [];
	const found = (data, isRecorded, tool) => ({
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
		}, sameJson(recorded, tool), tool.name);
	}));
	const { instructions } = snapshot;
	const reason = instructions !== void 0 && cuts.instructions?.(instructions);
	if (!reason) return ofTools;
	return [found({
		part: "instructions",
		reason
	}, expected?.instructions === instructions), ...ofTools];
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
// src/rules/exposed.ts
const DETAILS$3 = [
	"new",
	"not-read-only",
	"widened",
	"not-denied"
];
const keyOf$1 = (server, tool) => `${server}\0${tool}`;
/** By the names that the tools have now. */
function formerTools({ matches }, client) {
	return groupBy(matches.flatMap(({ name: server, clients, expected, snapshot, diff }) => {
		if (!expected || !snapshot || clients.length > 0 && !clients.includes(client)) return [];
		const successors = new Map(diff?.lost.map((item) => [item.definition, item.successor]));
		return expected.tools.map((definition) => {
			const { to = definition.name, toServer, kind } = successors.get(definition) ?? {};
			return {
				key: keyOf$1(toServer ?? snapshot.name, to),
				server,
				definition,
				isMerged: kind === "merged"
			};
		});
	}), ({ key }) => key);
}
function exposureOf(tool, now, formers) {
	const allowedBy = now?.role === "allow" ? now.place : void 0;
	const denial = formers.find(({ permission }) => permission?.role === "deny")?.permission;
	if (denial) return {
		why: "not-denied",
		allowedBy,
		deniedBy: denial.place
	};
	if (now?.role !== "allow" || isReadOnly(tool)) return;
	const self = formers.find(({ isMerged }) => !isMerged);
	if (!self) return {
		why: "new",
		allowedBy
	};
	if (self.permission?.role !== "allow") return {
		why: "widened",
		allowedBy
	};
	return isReadOnly(self.definition) ? {
		why: "not-read-only",
		allowedBy
	} : void 0;
}
function exposedIn(match, server, formers, permissionBefore) {
	const { snapshot } = match;
	if (snapshot?.state !== "listed" || snapshot.refusal) return [];
	const lost = lostBy$1(server.client, snapshot.losses);
	const { releases } = aboutServer(match);
	return snapshot.tools.flatMap((tool) => {
		const now = server.permission?.(tool.name);
		if (lost.has(tool.name) || now?.role === "deny" || !hasDefinition(tool)) return [];
		const exposure = exposureOf(tool, now, (formers.get(keyOf$1(server.name, tool.name)) ?? []).map((former) => ({
			...former,
			permission: permissionBefore(former, now)
		})));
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
	"not-denied": "No longer denied"
};
const exposed = {
	kind: "exposed",
	details: DETAILS$3,
	title: "An MCP tool newly runs without asking, or is no longer denied",
	severity: "warning",
	isProminent: true,
	headline(count, findings) {
		const isAllowed = findings.every(({ data }) => data.why !== "not-denied");
		const [tools, one] = [plural(count, "tool"), count === 1];
		if (isAllowed) return `${tools} newly ${one ? "runs" : "run"} without asking`;
		return `${tools} ${one ? "is" : "are"} newly exposed`;
	},
	detect({ history, servers = [] }) {
		if (!history) return [];
		const { comparison, servers: oldServers } = history;
		if (![...servers, ...oldServers ?? []].some(({ permission }) => permission)) return [];
		const byClient = groupBy(oldServers ?? servers, ({ client }) => client);
		const formersOf = /* @__PURE__ */ new Map();
		return comparison.matches.flatMap((match) => (match.snapshot?.entries ?? []).flatMap((server) => {
			const { client } = server;
			if (!match.clients.includes(client)) return [];
			const formers = formersOf.get(client) ?? formerTools(comparison, client);
			formersOf.set(client, formers);
			return exposedIn(match, server, formers, ({ server: name, definition }, now) => {
				const old = byClient.get(client)?.find((one) => one.name === name);
				if (oldServers) return old?.permission?.(definition.name);
				return old?.permission?.(definition.name) ?? server.permission?.(definition.name, name) ?? (now?.isExact || name !== server.name ? now : void 0);
			});
		}));
	},
	message({ data: { why, summary, allowedBy, deniedBy } }) {
		const text = why !== "not-read-only" && summary;
		const allowed = allowedBy ? `Allowed by ${at(allowedBy)}.` : why !== "not-denied" && "Allowed by the inline config.";
		return sentences(`${WHAT_HAPPENED[why]}${text ? `: ${code(text)}` : "."}`, deniedBy && `The rule that denied it was at ${at(deniedBy)}.`, allowed);
	}
};
// src/rules/merged.ts
const merged = {
	kind: "merged",
	details: [],
	title: "An MCP tool was merged into another",
	severity: "error",
	change: "removal",
	section: "Renamed",
	detect: ({ comparison }) => lostItems(comparison).flatMap(({ match, item }) => {
		if (item.successor?.kind !== "merged") return [];
		const { to, evidence } = item.successor;
		return {
			...aboutItem(match, item),
			to,
			data: { evidence }
		};
	}),
	summaries: (findings) => [...groupBy(findings, ({ to = "" }) => to)].flatMap(([to, own]) => own.length > 1 ? own.map((one) => [one, { text: `Merged into ${code(to)}.` }]) : []),
	releaseNote: ({ to = "" }) => `It is now a part of ${code(to)}.`,
	message: ({ to = "", data }) => `Merged into ${code(to)} (${data.evidence}).`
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
// src/config/origin.ts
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
const BUILDS_IMAGE = /\b(docker|podman)\b.*\b(build|bake|load|tag)\b/;
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE$1 = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;
function isLoopback(url) {
	return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(url);
}
/** Whether an earlier step may have made the image. One with no registry or owner in its name was. */
function mayBeBuilt(image, workflow) {
	return !PULLED_IMAGE.test(image) || BUILDS_IMAGE.test(workflow) || workflow.includes(image.replace(/[:@][^/]*$/, ""));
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
	return parseLaunch(launch).invocations.some((one) => isOwnCode(one, root));
}
function stdioOrigin(launch, root, workflow) {
	const url = bridgeTarget(launch)?.url;
	const { words, launchers, packages, image } = parseLaunch(launch);
	if (runsOwnCode(launch, root) && (!url || words.some((word) => SCRIPT.test(word)))) return "repository";
	if (url !== void 0) return isLoopback(url) ? "loopback" : "remote";
	if (image !== void 0) {
		if (mayBeBuilt(image, workflow)) return "repository";
		return EXACT_IMAGE$1.test(image) ? "elsewhere" : "unpinned";
	}
	const isDependency = (name, folder) => dependencyOf(manifestIn(folder), name) !== void 0 || isInstalled(name, folder);
	if (launchers.some(({ packages, directory }) => packages.some((name) => isDependency(name, directory) || isDependency(name, launch.cwd)))) return "repository";
	return packages.length === 0 || words.some((word) => EXACT_VERSION.test(word)) ? "elsewhere" : "unpinned";
}
/** `workflow` is the text of the one that is running. */
function originOf({ launch, place }, root, workflow = "") {
	if (!isStartable(launch)) return "elsewhere";
	if (launch.transport === "stdio") return stdioOrigin(launch, root, workflow);
	if (launch.start) return "repository";
	if (!isLoopback(launch.url)) return "remote";
	return place ? "loopback" : "repository";
}
/** The servers whose author the user is likely to be: the repository's own, and a bare program. */
function ownServers(servers, root) {
	const isBareProgram = ({ source, launch }) => {
		if (source !== "command" || !("command" in launch)) return false;
		const { launchers, image } = parseLaunch(launch);
		return launchers.length === 0 && image === void 0;
	};
	return namesOf(servers.filter((one) => isBareProgram(one) || originOf(one, root) === "repository").filter(({ definition }) => !definition.includes("node_modules")));
}
/** Whether it is sure that a server runs no code from the repository or from an earlier step. */
function isThirdParty(server, root, workflow = "") {
	const { launch, definition, place } = server;
	const origin = originOf(server, root);
	if (!isStartable(launch) || origin === "repository" || origin === "loopback") return false;
	if (launch.transport !== "stdio") return !launch.headersHelper;
	if ([...Object.keys(launch.env), ...partsOf(launch.args)].some((name) => /^(PYTHON|NODE_)PATH$/.test(name))) return false;
	if (partsOf([launch.env.NODE_OPTIONS ?? ""]).some((word) => SCRIPT.test(word))) return false;
	const isWritten = (name) => definition.includes(name) && !name.startsWith("/");
	return parseLaunch(launch).invocations.every(({ words, packages, container }) => {
		if (/^(cd|export|set)$/.test(words[0] ?? "")) return true;
		if (container?.image !== void 0) {
			const { image, mounts, operands } = container;
			const mayRunMount = mounts.some(({ source, target }) => /^[./]/.test(source) && isInside(source, root) && !isFile(node_path.default.resolve(launch.cwd, source)) && !partsOf(operands).some((word) => `${target}/`.startsWith(`${word}/`)));
			return isWritten(image) && !mayRunMount && !mayBeBuilt(image, workflow);
		}
		if (packages.length > 0) {
			const last = words.findLastIndex((word) => word.endsWith(packages.at(-1) ?? ""));
			const rest = words.slice(last + 1);
			const wraps = rest.some((word, i) => isRuntime(word) || rest[i - 1] === "--" && /^\w/.test(word));
			return packages.every((one) => isWritten(one) && !isRuntime(one)) && !wraps;
		}
		const program = operandsOf(words).find((word) => SCRIPT.test(word)) ?? words[0] ?? "";
		return place !== void 0 && node_path.default.isAbsolute(program) && !workflow.includes(node_path.default.basename(program));
	});
}
// src/config/requirements.ts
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
const PERSONAL = /^\/(Users|home|root|Applications|Volumes|opt|mnt)\//;
const SCRATCH = /^(-\S*(log|out|cache|te?mp|pid)\S*|\d?>+)[ =](\/var)?\/tmp\/|[ =]\/tmp\/[^/]+\.log$/;
/** The words that can name a file of this machine. The paths inside a container do not. */
function hostWords({ words, container }) {
	if (!container) return words.filter((word, i) => SCRIPT.test(word) || ![word, `${words[i - 1]} ${word}`].some((text) => SCRATCH.test(text))).flatMap((word) => [word, ...word.split("=").slice(1)]);
	const envFiles = valuesOf(container.options, ["--env-file"]);
	return [
		...words.slice(0, 1),
		...container.mounts.map(({ source }) => source),
		...envFiles
	];
}
function outsidePath(launch, root, works) {
	const { command, cwd } = launch;
	const top = topFolder(root);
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
/** The toolchains and other programs that a server looks for on the `PATH`, and a runner lacks. */
function setupOf(server) {
	const launch = processOf(server.launch);
	if (!launch) return [];
	const { invocations, launchers } = parseLaunch(launch);
	const programs = invocations.flatMap(({ words }) => words.find((word) => !/^(\w+=|-|exec$|(\S*\/)?env$)/.test(word)) ?? []).filter((word) => /^[\w.+-]+$/.test(word)).map(programName).map((program) => [...TOOLCHAINS].find(([, brings]) => brings.test(program))?.[0] ?? program);
	const behindWrappers = launchers.map(({ tool }) => tool).filter((tool) => TOOLCHAINS.has(tool));
	return unique([...programs, ...behindWrappers].filter((name) => !ON_RUNNER.test(name)));
}
/** `works` is for a server that is known to list its tools on this machine. */
function localReasonOf(server, root, works = false) {
	const launch = processOf(server.launch);
	if (originOf(server, root) === "loopback") return { kind: "loopback" };
	if (!launch) return;
	if (parseLaunch(launch).invocations.some(({ container }) => container?.action === "exec")) return { kind: "container" };
	const name = outsidePath(launch, root, works);
	return name === void 0 ? void 0 : {
		kind: "path",
		name
	};
}
/** Whether a server failed for want of a person's machine, and not for a typo or a crash. */
function explainsFailure(server, { cause, stderr }, root) {
	const reason = localReasonOf(server, root);
	if (server.behindBridge) return reason?.kind === "loopback";
	const launch = processOf(server.launch);
	if (reason?.kind !== "path" || !launch) return reason !== void 0;
	const isMissing = !(0, node_fs.existsSync)(node_path.default.resolve(launch.cwd, reason.name));
	const folders = parseLaunch(launch).launchers.map(({ directory }) => directory);
	if ([
		launch.command,
		launch.cwd,
		...folders
	].includes(reason.name)) return isMissing;
	if (cause === "not-found") return setupOf(server).every((one) => TOOLCHAINS.has(one));
	const end = node_path.default.win32.basename(reason.name);
	const mentions = [
		reason.name,
		`/${end}`,
		`\\${end}`
	];
	return isMissing && (!stderr || mentions.some((one) => stderr.includes(one)));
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
// src/rules/missing-server.ts
function absence(match, edited) {
	const { name, clients, survey, expected, fromElsewhere } = match;
	if (edited) return {
		why: "removed",
		...edited.entries.some((entry) => entry.name === name) && { clients }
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
function causeOf(match, evidence) {
	const { snapshot, expected } = match;
	const { inventory } = evidence.comparison;
	if (!snapshot) return {
		cause: "not-configured",
		data: absence(match, evidence.edited)
	};
	const failure = failureOf(snapshot);
	if (!expected && (isOff(snapshot) || evidence.onlyListing && !failure)) return;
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
	const head = PROFILES.map(({ spell }) => affixesOf(spell, match.name).head).filter((one) => !/^[_.-]$/.test(one.slice(match.name.length))).find((one) => name.startsWith(one));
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
	"denied"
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
	const { emptySecrets, authenticated } = snapshot;
	const data = {
		absentFrom: absentFrom(match, snapshot),
		candidate: item.candidate,
		failure: snapshot.listFailures?.[item.list],
		emptySecrets,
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
const ABSENCES = {
	server: "Missing: the server no longer lists it.",
	run: "Missing: the run did not have it.",
	saved: "Missing: the saved listing does not have it.",
	inventory: "Removed from the inventory."
};
function hintAt({ to, toServer, evidence }) {
	return toServer === void 0 ? `${code(to)} may be its successor (${evidence}).` : `The server ${code(toServer)} has a tool of that name, which may be another one.`;
}
function isFailure$1({ data }) {
	return "failure" in data && Boolean(data.failure);
}
const missing = {
	kind: "missing",
	details: DETAILS$2,
	title: "An expected MCP tool is gone",
	severity: "error",
	change: "removal",
	section: "Removed",
	detect: ({ comparison }) => [...comparison.matches.flatMap((match) => keptFromModel(match, comparison.inventory)), ...lostItems(comparison).flatMap(({ match, item }) => gone(match, item, comparison.inventory))],
	isFailure: isFailure$1,
	needsRepair: (finding) => isFailure$1(finding) || finding.cause === "denied" || finding.data.bareName !== void 0,
	advice: adviceOnPrefixes,
	releaseNote: ({ data }) => "candidate" in data && data.candidate ? `See ${code(data.candidate.to)}.` : "",
	message({ data }) {
		if ("filters" in data) return `Blocked: the server has it, but ${data.filters.map(({ reason, place }) => place ? `${reason} in ${at(place)}` : reason).join(", and ")}.`;
		if ("hidden" in data) return `Missing: ${data.displacedBy ? at(data.displacedBy) : "the inline config"} displaces the server in ${at(data.hidden)}.`;
		if (data.failure) return `Missing: its list could not be had. ${data.failure}`;
		if (data.bareName !== void 0) return "Missing: no tool has this name.";
		const { absentFrom, candidate, emptySecrets, authenticated } = data;
		const credential = emptySecrets ? `${areEmpty(emptySecrets)}, and the server may hide tools because of that.` : authenticated && "The list may depend on the credential.";
		return sentences(ABSENCES[absentFrom], absentFrom !== "inventory" && candidate && hintAt(candidate), credential);
	}
};
// src/rules/protocol.ts
const protocol = {
	kind: "protocol",
	details: DEFECT_IDS,
	title: "An MCP server breaks the specification",
	severity: "warning",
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
	const [before, after] = [wordsOf$1(from), wordsOf$1(to)];
	if (before.join() === after.join()) return `from ${code(styleOf(from))} to ${code(styleOf(to))}`;
	if (before.toSorted().join() === after.toSorted().join()) return "by putting the same words in another order";
	const [a, b] = [from.split(BOUNDARY), to.split(BOUNDARY)];
	const shared = Math.min(a.length, b.length);
	let [head, tail] = [0, 0];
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
		return own.length < FEWEST_IN_BULK ? [] : own.map((one) => [one, {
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
// src/references/fix/plan.ts
/** Undefined where the reference is left as it is. */
function editsOf({ fix }) {
	return fix && "edits" in fix ? fix.edits : void 0;
}
const SAFE_NAME = /^[A-Za-z0-9_.-]+$/;
/** `whole` becomes `next` within the pattern. The edit is the part of them that `cut` leaves. */
function editOf({ text }, whole, next, cut = 0) {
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
	return pattern.start === old ? editOf(pattern, old, next, cut) : void 0;
}
function fixFor(stale, reference, pattern) {
	const { reason, namespace, catalog, lost } = stale;
	if (reason === "escaped") return { left: "pattern" };
	const { server, renamedTo } = namespace;
	const isWhole = reason === "gone-server" || reason === "unknown" && !reference.doubtful;
	const followed = isWhole ? [] : lost.filter(({ to }) => to !== void 0);
	const [first] = followed;
	const toServer = first?.toServer ?? (isWhole ? renamedTo : void 0);
	if (!first && toServer === void 0) return;
	const wider = followed.find((one) => one.wider)?.wider;
	if (wider) return { left: wider.why };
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
	else if (onlyServer) edits.push(editOf(pattern, namespace.stem, catalog.stemFor(toServer, namespace)));
	const isLiteral = (edit) => edit !== void 0 && !(reference.syntax && edit.to.includes("."));
	if (!edits.every(isLiteral)) return { left: "pattern" };
	return {
		edits,
		weighed: [namespace, ...followed].some(({ weighed }) => weighed)
	};
}
// src/references/judge/branches.ts
const TOKEN$1 = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|./gs;
const MAX_STEPS = 2e3;
/** Splits a pattern at each `|` outside groups, and finds its first group that can be opened. */
function splitOf(source) {
	const parts = [];
	let group;
	let [depth, partStart, open, opener] = [
		0,
		0,
		0,
		""
	];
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
/** `a(b|c)|d` as `ab`, `ac` and `d`. One with a back-reference cannot be taken apart. */
function branchesOf(source) {
	if (/\\[1-9k]/.test(source)) return [];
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
		const [before, after] = [branch.source.slice(0, group[0]), branch.source.slice(group[2] + 1)];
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
// src/references/judge/pattern.ts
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
	const branches = isRegex(text) ? branchesOf(text) : [];
	const partial = branches.length > 1;
	return branches.filter(({ source }) => /mcp_|__/.test(source)).map(({ source, choices }) => {
		const pattern = regexPattern(source);
		const incidental = choices > 1 || partial && pattern.shape !== "name";
		return {
			...pattern,
			partial,
			incidental
		};
	});
}
// src/references/guards.ts
const isGuard = ({ role }) => role !== "allow" && role !== "prose";
function matches({ start, compile }, name) {
	return name.startsWith(start) && (compile ? compile()(name) : name === start);
}
/** For a pattern that still matches other tools: those that have left it by taking a new name. */
function escapedFrom(reference, pattern, catalog, references, watchdog) {
	if (!isGuard(reference) || !pattern.compile) return;
	const names = catalog.former.startingWith(pattern.start);
	if (names.length === 0) return;
	const peers = references.filter(({ role, clients }) => role === reference.role && clients.includes(catalog.notation.client)).flatMap(patternsOf);
	const hasEscaped = (former) => {
		const name = catalog.successorOf(former);
		return name !== void 0 && ![pattern, ...peers].some((one) => matches(one, name));
	};
	const lost = watchdog(() => names.filter((name) => matches(pattern, name)).flatMap((name) => catalog.former.get(name) ?? []).filter(hasEscaped));
	return lost?.[0] && {
		reason: "escaped",
		namespace: lost[0].namespace,
		catalog,
		lost
	};
}
/** An allow rule must not follow a tool to its new name while a guard on that tool stays behind. */
function withoutLooseningFixes(findings) {
	const toolsOf = ({ server, data }) => data.lost.map((tool) => `${server}\0${tool}`);
	const unguarded = new Set(findings.filter(({ data }) => isGuard(data) && !editsOf(data)).flatMap(toolsOf));
	return findings.map((one) => one.data.role === "allow" && one.data.fix && toolsOf(one).some((tool) => unguarded.has(tool)) ? {
		...one,
		data: {
			...one.data,
			fix: { left: "guarded" }
		}
	} : one);
}
// src/references/judge/misspelled.ts
const plain$1 = (name) => name.toLowerCase().replace(/[.-]/g, "_");
/**
* A rule for a server that nobody has, which would match if that were spelled as one of ours:
* `mcp__my_docs__a` for `my-docs`. A plugin's prefix may be right on someone's machine, so that
* counts only in a deny rule, which leaves our server's tool unguarded.
*/
function misspelled({ role, doubtful }, { text, start, shape }, catalog) {
	const { notation, separator, present, byHead } = catalog;
	if (role === "prose" || doubtful || separator === "") return;
	const opening = punctuationOf(notation.spell).start;
	const [prefix = ""] = start.slice(opening.length).split(separator);
	const plugins = role === "deny" ? profileOf(notation.client).plugins : void 0;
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
// src/references/judge/verdict.ts
/**
* Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires.
* `misspelled` is `mcp__my_docs__a` for the server `my-docs`, and `arguments` is `mcp__docs__a(*)`.
* With `escaped` it still matches some tools, but not one that it guarded before its rename.
*/
const STALE_REASONS = [
	"former",
	"gone-server",
	"unknown",
	"server-as-tool",
	"misspelled",
	"arguments",
	"escaped"
];
const PLACEHOLDER = /^((my|some|your|the)?[_-]?(tool|action|method|operation|function)s?[_-]?(name)?|name|foo|bar|x+|[A-Z_]+)$/;
/** The former tools that a pattern matches, unless it matches a present one. */
function lostBy({ start, shape, compile }, { present, former }, watchdog) {
	if (!compile) return present.has(start) ? "sound" : [former.get(start) ?? []].flat();
	const [presentNames, formerNames] = [present.startingWith(start), former.startingWith(start)];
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
function judgeName(reference, pattern, catalog, watchdog) {
	if (reference.server === void 0 && /^(mcp)?$/i.test(pattern.text.replace(/[^\p{L}\p{N}]/gu, "")) || isOwnServers(reference, pattern, catalog)) return;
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
function judge$1(reference, pattern, catalog, watchdog) {
	const verdict = judgeName(reference, pattern, catalog, watchdog);
	const { role, hasArguments } = reference;
	const isVoid = hasArguments && catalog.notation.refusesArguments && (role === "deny" || role === "ask");
	if (verdict !== "sound" || !isVoid) return verdict;
	const namespace = catalog.namespacesOf(pattern.start)[0] ?? wholeServerOf(pattern, catalog);
	return namespace ? {
		reason: "arguments",
		namespace,
		catalog,
		lost: []
	} : verdict;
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
function severityOf(data) {
	if (wasKnown(data)) return data.role === "prose" ? "warning" : "error";
	return data.role === "deny" && data.reason === "unknown" ? "notice" : "warning";
}
function whatIsWrong(server, { reason, text, isName, isBare, serverGone, renamedTo, lost }) {
	const name = code(text);
	if (reason === "misspelled") return `${name} is not how the client spells the server ${code(server)}`;
	if (reason === "arguments") return `${name} has arguments in parentheses, which an MCP tool's rule cannot have`;
	if (reason === "server-as-tool") return `${name} is compared with whole tool names`;
	if (reason === "gone-server" || reason === "unknown" && serverGone) {
		const fate = renamedTo ? `is now ${code(renamedTo)}` : "is gone";
		return isBare ? `The server ${code(server)} ${fate}` : `${name} names the server ${code(server)}, which ${fate}`;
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
	const { replacements, underServer, wider } = data;
	if (wider) return whatElse(wider);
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
	word: "stale",
	headline: (count) => `${plural(count, "reference")} to MCP tools ${count === 1 ? "is" : "are"} out of date`,
	showsPlace: true,
	namesClients: true,
	afterUpdate: "Edit the old names by hand, and run `update` once more.",
	isMentionable: (data) => !(wasKnown(data) && isGuard(data)) && !data.wider,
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
	const { inventory, selection } = comparison;
	const isPicked = inventory.shape === "hand-picked";
	if (isPicked && !expected) return [];
	return unique([...match.clients, ...settings?.clients ?? []]).flatMap((client) => {
		const { headless } = profileOf(client);
		const wait = waits(client, name);
		if (!headless || !wait || !(wait.isInWorkflow || isPicked)) return [];
		const entry = snapshot.entries.find((one) => one.client === client);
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
function detectIn(match, { comparison, onlyListing }) {
	const { snapshot, expected } = match;
	if (snapshot?.state !== "listed") return [];
	const hasFailed = comparison.inventory.shape === "full" && !onlyListing && match.survey.origin !== "edit" && isRefused(snapshot);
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
		change: "removal",
		section: "Breaking changes",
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
	compatible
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
	return [...groupBy(findings, (one) => [
		one.server,
		one.message,
		gistOf(one)
	].join("\0")).values()].map((group) => {
		const clients = unique(group.flatMap((one) => one.clients ?? [])).sort();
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
/** Runs every rule. */
function detect(evidence) {
	return joinAlike(RULES.flatMap((rule) => rule.detect(evidence).map((found) => draftOf(rule.kind, found))));
}
// src/commands/check.ts
/** What an edit of the inventory gives up or lets in. With it, a check says nothing of these. */
function acceptedChanges(earlier, edited) {
	return detect({
		comparison: earlier,
		edited
	}).filter((one) => {
		const { change, section, leavesUnjudged = false } = ruleOf(one);
		return leavesUnjudged || change === "edit" || section === "Added" || change === "removal" && one.severity === "error";
	}).map(({ file: _file, line: _line, ...edit }) => ({
		...edit,
		severity: "notice"
	}));
}
function unreadClients({ setAside, surveys }) {
	const others = unique(setAside.filter(({ why }) => why === "other-client").map(({ client }) => client));
	if (others.length === 0 || surveys[0]?.origin !== "live") return [];
	return [`The inventory's entries for ${codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`];
}
const check = {
	name: "check",
	failsOn: "gaps",
	startsServers: true,
	hasExpectations: true,
	readInventory: ({ root, inventory }) => requireInventory(root, inventory),
	mustJudge: true,
	expect({ inventory, baseline, settings }) {
		const accepted = (baseline?.settingsEdits ?? []).map((edit) => draftOf("config", {
			...aboutProblem(edit),
			severity: "notice"
		}));
		if (!baseline?.inventory || baseline.inventory === inventory) return {
			inventory,
			accepted
		};
		const edit = {
			origin: "edit",
			snapshots: inventory.entries.map(asSnapshot)
		};
		const earlier = compareWith(baseline.inventory, [edit], settings.servers);
		return {
			inventory,
			earlier,
			accepted: [...accepted, ...acceptedChanges(earlier, inventory)]
		};
	},
	describe: ({ baseline }, comparison, { earlier }) => ({
		servers: withBaseTokens(serverReports(comparison, false), earlier?.inventory),
		notes: [...unreadClients(comparison), ...baseline?.notes ?? []]
	})
};
// src/commands/list.ts
/** Only `ignore` is taken from the inventory, if there is one. */
const withoutExpectations = {
	hasExpectations: false,
	readInventory: ({ root, inventory }) => readInventory(root, inventory),
	expect: ({ inventory }) => ({ inventory: {
		...inventory,
		shape: "full",
		entries: []
	} })
};
const list = {
	...withoutExpectations,
	name: "list",
	failsOn: "missing-server",
	startsServers: true,
	needsServers: true,
	describe: ({ settings }, comparison) => ({
		servers: serverReports(comparison, true),
		onlyClients: comparison.surveys[0]?.onlyClients,
		judgedAs: settings.clients.filter((id) => comparison.matches.every(({ snapshot }) => snapshot?.state !== "listed" || !snapshot.notListedAs?.includes(id)))
	})
};
// src/config/settings-schema.ts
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
// src/config/settings-file.ts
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
/** The servers that the settings name and no config has. */
function unknownServers({ file, serverSettings }, servers) {
	const known = unique(namesOf(servers));
	return [...serverSettings.keys()].filter((name) => !known.includes(name)).map((name) => ({
		id: "unknown-server",
		key: name,
		expected: known,
		place: file?.placeOf(["servers", name])
	}));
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
	const all = entriesOf$2(value).flatMap(([key, own]) => key === "servers" ? entriesOf$2(own).flatMap(([name, one]) => entriesOf$2(one).map(([field, value]) => ({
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
/** How a pull request edits the settings. There is at least one, even if only a comment differs. */
function settingsEdits(baseText, head) {
	const [before, after] = [settingsByPath(require_vendor_jsonc_parser.parse(baseText ?? "")), settingsByPath(head?.value)];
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
// src/config/load.ts
function emptyConfig() {
	return {
		servers: [],
		sources: [],
		mentions: [],
		problems: [],
		notes: [],
		files: /* @__PURE__ */ new Map()
	};
}
function passedVariables(patterns) {
	const names = patterns.flatMap((pattern) => isGlob(pattern) ? [...usableVariables().keys()].filter(globMatcher(pattern)) : [pattern]);
	return new Map(names.filter((name) => !belongsToRunner(name)).map((name) => [name, usableVariable(name)]));
}
/** A client that reads another client's file in place of its own has only that file's servers. */
function applyShadowing(config, view, views, context) {
	const { id: client, title, seenOn, files } = view.profile;
	for (const layer of view.layers) {
		const { file } = layer.document;
		const other = files.find(({ path }) => path === file)?.unless;
		if (other === void 0 || context.read(other) === void 0) continue;
		const instead = emptyConfig();
		const layers = views.flatMap((one) => one.layers).filter(({ document }) => document.file === other).map(({ document, bom }) => ({
			...layer,
			document,
			bom
		}));
		addView(instead, {
			...view,
			layers
		}, context);
		const reason = `${title} ${seenOn} reads ${code(other)} and not ${code(file)}, where both exist`;
		config.servers = config.servers.map((server) => {
			const { name, place, definition } = server;
			const winner = instead.servers.find((one) => one.name === name);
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
function switchesOf(profile, sources) {
	return defined({
		disables: profile.offSwitch?.(sources),
		permissions: profile.withholds?.(sources) ?? permissionFinder(profile, profile.permissions, sources),
		approvals: permissionFinder(profile, profile.approvals, sources)
	});
}
function addView(config, view, context) {
	const { profile, layers, sources } = view;
	const { chosen, problems } = combineLayers(profile, layers, config.notes);
	const own = switchesOf(profile, sources);
	const borrowed = new Map(layers.filter(({ reader }) => reader !== profile).map((layer) => [layer, switchesOf(layer.reader, {
		...sources,
		layers: [layer.document],
		read: () => []
	})]));
	for (const one of chosen) {
		const switches = {
			...own,
			...borrowed.get(one.entry.layer)
		};
		const { server, problems: more } = serverOf(one, profile.id, switches, context);
		config.servers.push(server);
		config.mentions.push(...mentionsOf(one.entry, profile.id));
		problems.push(...more);
	}
	config.problems.push(...problems.map((problem) => ({
		...problem,
		client: profile.id
	})));
	config.sources.push(...layers.flatMap(({ source }) => source ?? []));
}
/** Every client's servers, as that client would read them. Starts nothing. */
async function loadConfig(settings, source = diskReader(settings.root)) {
	const config = emptyConfig();
	const read = (file) => {
		if (!config.files.has(file)) config.files.set(file, source(file));
		return config.files.get(file);
	};
	const views = await findViews(settings, read, config.notes);
	const context = {
		settings,
		read,
		passed: passedVariables(settings.passEnv)
	};
	for (const view of views) addView(config, view, context);
	for (const name of settings.passEnv.filter((one) => belongsToRunner(one) && !one.includes("*"))) config.notes.push(`${code(name)} belongs to the runner, so ${code("pass-env")} does not pass it on.`);
	if (isExplicit(settings)) {
		config.onlyClients = views.map(({ profile }) => profile.id);
		config.servers = withoutStrayOverrides(config.servers, views);
	} else for (const view of views) applyShadowing(config, view, views, context);
	if (!settings.namesSource) config.problems.push(...unknownServers(settings, config.servers), ...unusedStarts(settings, config.servers));
	return config;
}
// src/config/unread.ts
const NO_PACKAGE = /^(\..*|node_modules|vendor|dist|build|target|venv|tests?|_*(fixtures?|testdata|examples?|templates?)_*)$/;
function misplacedServers(root) {
	return PROFILES.flatMap(({ title, misplaced }) => (misplaced?.files ?? []).flatMap((file) => {
		const value = tryJson(textOrEmpty(node_path.default.join(root, file)));
		const names = entriesOf$2(dig(value, ["mcpServers"]) ?? dig(value, ["servers"]));
		const note = `${title} reads no servers from ${at({ file })}, so it does not have ${codeList(names.map(([name]) => name))} from there. Move them to ${code(misplaced?.home ?? "")}.`;
		return names.length > 0 ? {
			file,
			note
		} : [];
	}));
}
/** The configs in folders below the root that have no inventory of their own. */
function nestedConfigs(root) {
	const configs = PROFILES.flatMap(({ files }) => files);
	const [, ...below] = walk(root, {
		skip: [NO_PACKAGE],
		projectMarkers: [DEFAULT_INVENTORY, ".git"],
		maxDepth: 3,
		maxFolders: 500
	});
	return below.flatMap(({ folder, names }) => configs.flatMap((config) => {
		if (!names.includes(config.path.replace(/\/.*/, ""))) return [];
		const file = folder + config.path;
		const note = `${at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${code("init")} in ${code(folder.slice(0, -1))}.`;
		return (config.general ? /mcp_?servers/i : /\S/).test(textOrEmpty(node_path.default.join(root, file))) ? {
			file,
			note
		} : [];
	}));
}
function unreadNotes({ root, namesSource, configs }, { servers }) {
	if (namesSource || configs.length > 0) return [];
	const found = [...misplacedServers(root), ...nestedConfigs(root)].filter(({ file }) => !servers.some(({ place }) => place?.file === file));
	const ignored = ignoredFiles(root, found.map(({ file }) => file));
	return found.filter(({ file }) => !ignored.has(file)).map(({ note }) => note);
}
// src/policy/accounting.ts
const keyOf = (server, tool) => subjectKey({
	server,
	tool
});
function outcomesOf(match, { selection }, reported) {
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
			[LISTS[key].type]: name
		}))) ?? [];
	})[0];
}
/** Throws unless every expected tool is present, in a finding, ignored, or set aside for a reason. */
function requireAccounted(comparison, findings) {
	const { inventory, matches, setAside, surveys } = comparison;
	const reported = new Set(findings.flatMap((one) => {
		const rule = ruleOf(one);
		if (!(isRemoval(one) || rule.leavesUnjudged) || rule.isStillCompared?.(one.data)) return [];
		return (rule.toolsOf?.(one.data) ?? one.lost)?.map((tool) => keyOf(one.server, tool)) ?? [subjectKey(one)];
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
			const outcomeOf = outcomesOf(match, comparison, reported);
			const lost = entry.tools.find(({ name }) => !outcomeOf(name)) ?? unaccountedItem(match, reported);
			if (lost) throw new Error(`${lost.name} of ${entry.name} is not accounted for`);
		}
	}
}
// src/policy/baseline.ts
const LOCAL_CAUSES = [
	"not-configured",
	"disabled",
	"not-found",
	"unset-variable",
	"filtered",
	"displaced"
];
/** The secrets that excuse a server: those that a fork lacks through no fault of its own. */
function withheldFrom(snapshot, baseline) {
	if (!baseline.secretsWithheld) return [];
	if (standInOf(snapshot)) return [];
	if (snapshot.entries.length === 0) return snapshot.withheld ?? [];
	if (!snapshot.entries.every((server) => baseline.isSame(server))) return [];
	const failure = failureOf(snapshot);
	return (snapshot.emptySecrets ?? []).filter((name) => !failure || failure.variables?.includes(name));
}
function withExcuses(survey, baseline) {
	const snapshots = survey.snapshots.map((snapshot) => {
		const withheld = baseline ? withheldFrom(snapshot, baseline) : [];
		return {
			...snapshot,
			withheld: withheld.length > 0 ? withheld : void 0
		};
	});
	return {
		...survey,
		snapshots
	};
}
/** Marks the removals that come from a server which can change with no commit. */
function markUpstream(findings, servers, head, baseline, { root, against }) {
	if (!baseline) return findings;
	const toolsIn = (inventory, server) => inventory?.entries.filter(({ name }) => name === server).map(({ tools }) => namesOf(tools));
	const origins = /* @__PURE__ */ new Map();
	for (const [name, own] of groupBy(servers, (server) => server.name)) if (own.every((server) => baseline.isSame(server)) && sameJson(toolsIn(head, name), toolsIn(baseline.inventory, name))) origins.set(name, originOf(own[0], root, baseline.workflow));
	return findings.map((one) => {
		const origin = origins.get(one.server);
		return one.severity === "error" && isRemoval(one) && !LOCAL_CAUSES.includes(one.cause) && origin && origin !== "repository" && origin !== "elsewhere" ? {
			...one,
			upstream: origin,
			against
		} : one;
	});
}
// src/policy/gaps.ts
/** Leaves out what `ignore` and `--server` do not ask about. */
function inSelection(findings, selection) {
	return findings.filter(({ server, tool, lost }) => server === void 0 || selection.includes(server) && (lost || !selection.ignores(server, tool)));
}
/** What `--fail-on` chooses adds to the command's own `standard`, unless it has `none`. */
function gapRule(standard, failOn) {
	const chosen = new Set(failOn.includes("none") ? failOn : [standard, ...failOn]);
	return ({ kind, severity, recorded }) => !recorded && (chosen.has(kind) || chosen.has("gaps") && severity === "error" || chosen.has("any") && severity !== "notice");
}
/** After an update: what still stands, and the changes from before it that no longer do. */
function withRecorded(standing, before) {
	const keyOf = (one) => one.kind + subjectKey(one);
	const stands = new Set(standing.map(keyOf));
	const recorded = before.filter((one) => ruleOf(one).change && !stands.has(keyOf(one))).map(({ file: _file, line: _line, ...change }) => ({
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
// src/policy/needs.ts
/** No setting weakens a hand-picked list, which says what a task cannot do without. */
function settingsFor(inventory, settings) {
	if (inventory.shape === "full") return settings;
	const servers = [...settings.serverSettings].map(([name, own]) => [name, {
		...own,
		needs: void 0
	}]);
	return {
		...settings,
		serverSettings: new Map(servers)
	};
}
/** Why a server that gave no list is let off, if it is. */
function excuseFor(needs, failure) {
	return (needs === "login" ? failure.credentialSent === false : isUnavailable(failure)) ? needs : void 0;
}
/** Whether a run with no gap still could not judge all that it should have. */
function isIncomplete(findings, { matches }) {
	const unchecked = findings.filter((one) => ruleOf(one).leavesUnjudged);
	const hasJudged = matches.some(({ snapshot }) => snapshot?.state === "listed" && !snapshot.standIn?.failure);
	return unchecked.some(({ severity }) => severity !== "notice" || !hasJudged);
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
function withOverrides(findings, overrides, onlyStricter) {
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
// src/references/known-servers.ts
function isComplete(one) {
	return one.state === "listed" && one.shows !== "kept" && one.standIn?.isRecorded !== false;
}
function widerThan(old, next, isMerge) {
	const [readOnly, summary] = [isReadOnly(next), summaryOf(next)];
	if (!isMerge && (readOnly || !isReadOnly(old))) return;
	return {
		why: isMerge ? "merged" : "less-read-only",
		tool: next.name,
		readOnly,
		summary
	};
}
/**
* Each server's tools now, and those that it had. `earlier` compare older inventories, whose names
* still count: the base branch's, and the one that `update` replaces.
*/
function knownServers(now, earlier = []) {
	const history = [...earlier, now];
	const had = groupBy(history.toReversed().flatMap(({ inventory }) => inventory.entries), ({ name }) => name);
	const matches = groupBy(history.flatMap((comparison) => comparison.matches), ({ name }) => name);
	const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
	const complete = new Set(namesOf(snapshots.filter(isComplete)));
	const definitions = new Map(snapshots.flatMap((one) => toolsOf(one).map((tool) => [`${one.name}\0${tool.name}`, tool])));
	const renameOf = (name) => matches.get(name)?.find(({ renamed }) => renamed);
	const fatesOf = (name) => {
		const lost = matches.get(name)?.flatMap(({ diff }) => diff?.lost.filter(({ list }) => list === "tools") ?? []) ?? [];
		const successors = new Map(lost.flatMap(({ definition, successor }) => successor ? [[definition.name, successor]] : []));
		const home = renameOf(name)?.renamed?.to ?? name;
		return (had.get(name) ?? []).flatMap(({ tools }) => tools).map((old) => {
			const { kind, to, toServer, weighed } = successors.get(old.name) ?? {};
			const next = definitions.get(`${toServer ?? home}\0${to ?? old.name}`);
			const wider = next && widerThan(old, next, kind === "merged");
			const isGone = !next && complete.has(toServer ?? home);
			return [old.name, isGone ? {} : {
				to,
				toServer,
				weighed,
				wider
			}];
		});
	};
	const formerOf = (name, tools) => {
		const offered = new Set(tools);
		const oldNames = [...had.keys()].filter((old) => renameOf(old)?.renamed?.to === name);
		return new Map([...oldNames, name].flatMap(fatesOf).filter(([tool]) => !offered.has(tool)));
	};
	const present = snapshots.map((snapshot) => {
		const { name, withheld, entries } = snapshot;
		const offered = namesOf(toolsOf(snapshot));
		const hidden = withheld ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
		const tools = [...offered, ...hidden.map(([tool]) => tool)];
		const former = formerOf(name, tools);
		const prompts = namesOf(snapshot.state === "listed" && snapshot.prompts || []).filter((prompt) => !former.has(prompt));
		return {
			name,
			prefixes: unique([name, ...entries.map(({ prefix }) => prefix)]),
			clients: standsForAny(snapshot) ? [] : snapshot.clients,
			state: isComplete(snapshot) ? "listed" : "unlisted",
			tools: [...tools, ...prompts],
			former
		};
	});
	const [seen, expected] = [new Set(namesOf(snapshots)), new Set(namesOf(now.inventory.entries))];
	const absent = [...had].filter(([name]) => !seen.has(name)).map(([name, [entry]]) => {
		const { renamed, expected: old } = renameOf(name) ?? {};
		const renamedTo = renamed?.to;
		return {
			name,
			prefixes: [name],
			clients: standsForAny(entry) ? [] : entry.clients,
			state: renamedTo !== void 0 || !expected.has(name) ? "gone" : "unlisted",
			tools: [],
			former: formerOf(name, []),
			renamedTo,
			weighed: renamed?.kept !== old?.tools.length
		};
	});
	return [...present, ...absent];
}
// src/references/project-files.ts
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
// src/references/headless.ts
/** Without comments, and with a command's continued lines joined. */
function textOf(root, file) {
	return projectText(root, file).replace(/("[^"\n]*")|(?:^|[ \t])#.*/gm, "$1").replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, " ");
}
/** Each job's text, after what the workflow sets for all of them. Most runs need no YAML parser. */
function jobsIn(workflow) {
	const [block, indent] = /^jobs:\s*\n( +)[^]*?(?=^\S|(?![^]))/m.exec(workflow) ?? [];
	if (!block) return [workflow];
	const shared = workflow.replace(block, "");
	return block.split(new RegExp(`^(?=${indent}\\S)`, "m")).map((job) => `${shared}\n${job}`);
}
function waitsIn(root) {
	const jobs = filesAt(root, ".github/workflows/*.{yml,yaml}").flatMap((file) => jobsIn(textOf(root, file)));
	const waitOf = ({ seconds, runs, waitIn, settingsFile }) => {
		const [settings = ""] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
		const own = jobs.filter((job) => runs.test(job));
		return (server) => {
			const usual = waitIn(settings, server) ?? seconds * 1e3;
			const all = own.map((job) => waitIn(job, server) ?? usual);
			return {
				ms: all.length > 0 ? Math.min(...all) : usual,
				isInWorkflow: all.length > 0
			};
		};
	};
	const byClient = new Map(PROFILES.map(({ id, headless }) => [id, headless && waitOf(headless)]));
	return (client, server) => byClient.get(client)?.(server);
}
// src/references/imports.ts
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
// src/references/read/front-matter.ts
const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;
const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:/;
const BARE_LIST = /^([^:]+:[ \t]+)([^\s"'[{|>&#].*?: .*|@.*)$/;
/**
* Splits a Markdown file into the front matter's entries under lower-case `keys`, and the rest. Each part has
* blank lines in place of the other's, so lines keep their numbers. A description that is not
* valid YAML, as many are, thus never reaches the parser.
*/
function splitFrontMatter(text, keys) {
	const matter = FRONT_MATTER.exec(text)?.[0] ?? "";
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
// src/references/read/names.ts
function withOwnServers(references, ownServers) {
	return references.map((reference) => ({
		...reference,
		ownServers
	}));
}
/** The MCP tools' names in one rule, or in a string of `several`. */
function namesIn(text, client, several = false) {
	const { namesIn: ownSyntax, mcpName } = notationOf(client);
	return (ownSyntax?.(text) ?? (several ? wordsIn(text) : [{
		word: withoutArguments(text),
		from: 0
	}].filter(isNameOrGlob))).filter(({ word }) => mcpName?.test(word) ?? true);
}
function namesOfItem({ text, server, syntax, inKeys, isServer, isLone }, client) {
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
	return namesIn(text, client, isLone).filter(({ word }) => !inKeys || word === text);
}
function referencesIn(tree, { lists = [], clients = [] }) {
	return itemsIn(tree, lists).flatMap((item) => {
		const { role, syntax, isServer, text } = item;
		const scope = {
			role,
			server: isServer ? text : item.server,
			syntax,
			clients: item.clients ?? clients
		};
		return namesOfItem(item, scope.clients[0] ?? "").map((spot) => ({
			...scope,
			text: spot.word,
			hasArguments: text[spot.from + spot.word.length] === "(",
			place: item.place(item.inKeys ? void 0 : spot)
		}));
	});
}
// src/references/read/prose.ts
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
/** The tool names in running text that is written for `clients`, or for any if that is empty. */
function proseIn(text, clients, placeOf) {
	const found = (spot, name, readers, doubtful) => ({
		text: name,
		role: "prose",
		place: placeOf(spot),
		clients: readers,
		doubtful
	});
	const prefixed = [...IN_PROSE.values()].flatMap((notations) => {
		const [{ inProse, isAmbiguous }] = notations;
		const all = notations.map(({ client }) => client);
		const own = all.filter((client) => clients.includes(client));
		return (inProse ? spotsOf(text, inProse) : []).flatMap((spot) => {
			const name = completed(text, spot.word, spot.from);
			if (name === void 0) return [];
			return own.length > 0 ? found(spot, name, own) : found(spot, name, all, isAmbiguous);
		});
	});
	const { inCodeSpan, builtIn } = notationOf(clients[0] ?? "");
	const spans = inCodeSpan ? spotsOf(text, inCodeSpan) : [];
	const bare = spotsOf(text, BARE_NAME).filter(({ word }) => !builtIn?.includes(word));
	return [
		...prefixed,
		...spans.map((spot) => found(spot, spot.word, clients, true)),
		...bare.map((spot) => found(spot, spot.word, [], true))
	];
}
// src/references/read/files.ts
const SERVER_KEYS = [
	"mcpServers",
	"mcp-servers",
	"mcp_servers"
];
const SETTING_KEYS = new Set(PROFILES.flatMap(({ references = [] }) => references).filter(({ format }) => format === "agent").flatMap(({ lists = [], refineKeys = [] }) => [...lists.map(({ at }) => at[0]), ...refineKeys]).concat(SERVER_KEYS).map((key) => String(key).toLowerCase()));
/** The servers that the front matter defines. A mere name in a list is one of the project's. */
function serversDefinedIn(tree) {
	return SERVER_KEYS.flatMap((key) => isArray(dig(tree.value, [key])) ? childrenOf(tree, [key]) : [[key]]).flatMap((map) => childrenOf(tree, map).map(keyOf$2).concat(stringAt(tree, [...map, "name"]) ?? []));
}
/** Reads one kind of a client's files, as its profile describes it. */
function readerOf(kind) {
	const { format, sign = /\S/, clients = [], refine, hasProse } = kind;
	return async ({ file, text }) => {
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
			return withOwnServers([...referencesIn(tree, contents), ...prose], ownServers);
		};
		if (format === "prose") return proseOf(text);
		if (format === "settings") {
			if (!sign.test(text)) return [];
			return inSettings(await parseDocument(text, file), hasProse ? proseOf(text) : []);
		}
		const { settings, rest } = splitFrontMatter(text, SETTING_KEYS);
		if (!sign.test(settings)) return proseOf(rest);
		const tree = (await Promise.resolve().then(() => require("./references-read-yaml.cjs"))).parseYaml(settings, file);
		return inSettings(tree, proseOf(rest), serversDefinedIn(tree));
	};
}
// src/references/read/embedded.ts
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
// src/references/read/flags.ts
const TOKEN = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;
/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
function flagValues(text, isScript) {
	const values = [];
	let flag;
	for (const { 0: token, index } of text.matchAll(TOKEN)) {
		if (token.startsWith("#") || token === "\\\n" || token === "\n" && !isScript) continue;
		const [opening = "", name] = /^(-[\w-]+)=?|^[\n;|&<>]/.exec(token) ?? [];
		if (opening) flag = name;
		const value = token.slice(opening.length);
		if (flag === void 0 || value === "") continue;
		const word = value.replace(/^(["'])(.*)\1$/s, "$2");
		values.push({
			flag,
			word,
			from: index + opening.length
		});
	}
	return values;
}
// src/references/read/step-servers.ts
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
// src/references/read/workflow.ts
const USES = PROFILES.flatMap(({ id, workflow }) => workflow ? [{
	id,
	...workflow
}] : []);
function optionsOf(tree, step) {
	const flagsAt = (path, isScript) => flagValues(literalAt(tree, path), isScript).map((value) => ({
		...value,
		path
	}));
	return [...childrenOf(tree, [...step, "with"]).flatMap((path) => keyOf$2(path).endsWith("args") ? flagsAt(path, false) : [{
		flag: keyOf$2(path),
		word: literalAt(tree, path),
		from: 0,
		path
	}]), ...flagsAt([...step, "run"], true)].filter(({ word }) => word !== "");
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
	return USES.flatMap(({ id, notation = id, allow, deny }) => {
		const role = deny?.test(flag) ? "deny" : allow?.test(flag) && "allow";
		if (!role) return [];
		return namesIn(value.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length)), notation, true).map((spot) => ({
			text: spot.word,
			clients: [notation],
			role,
			place: placeOf(spot)
		}));
	});
}
function inStep(root, tree, step, setUp) {
	const options = optionsOf(tree, step);
	const jsons = options.filter(({ flag }) => /^(--)?settings$/.test(flag)).flatMap((option) => embeddedJson(tree, option.path, option) ?? []);
	const inSettings = (json) => USES.flatMap(({ id, settings }) => referencesIn(json, {
		lists: settings,
		clients: [id]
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
	const tree = (await Promise.resolve().then(() => require("./references-read-yaml.cjs"))).parseYaml(text, file);
	return [...childrenOf(tree, ["jobs"]), ["runs"]].flatMap((job) => {
		const steps = [job, ...childrenOf(tree, [...job, "steps"])];
		const setUp = steps.flatMap((step) => serversSetUp(tree, step));
		return steps.flatMap((step) => inStep(root, tree, step, setUp));
	});
};
// src/references/sources.ts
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
const SIGNS_OF_AGENTS = PROFILES.flatMap(({ instructions }) => instructions?.folder ?? []);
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
/** The files of instructions, in any folder. `top` has the names in the root. */
function instructionsIn(root, top) {
	const maxFolders = [...SIGNS_OF_AGENTS, ...namesOf(INSTRUCTIONS)].some((name) => top.has(name)) ? 5e3 : 16;
	return [...walk(root, {
		skip: [SET_ASIDE, NOT_SOURCE],
		projectMarkers: [".git", ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)],
		maxFolders,
		maxEntries: maxFolders * 20
	})].flatMap(({ folder, names }) => INSTRUCTIONS.filter(({ name }) => names.includes(name)).map((kind) => ({
		...kind,
		file: folder + kind.name
	})));
}
/** The paths that clients load, each with its reader. Some may not exist. */
function sourcesOf(root) {
	const top = new Set(namesOf(entriesIn(root)));
	const located = LOCATIONS.filter(({ path, onlyWith }) => top.has(path.replace(/\/.*/, "")) && (!onlyWith || top.has(onlyWith))).flatMap((kind) => filesAt(root, kind.path).map((file) => ({
		...kind,
		file
	})));
	const sources = [...instructionsIn(root, top), ...located];
	const imported = sources.filter(({ imports }) => imports).flatMap(({ file, read }) => importedBy(root, file).map((one) => ({
		file: one,
		read
	})));
	return [...sources, ...imported];
}
// src/references/scan.ts
const NO_REFERENCES = {
	found: [],
	problems: [],
	readers: /* @__PURE__ */ new Map()
};
/** Every spot where the project's agent files may name an MCP tool. It never throws. */
async function scanReferences(root) {
	const lists = [];
	const problems = [];
	const readers = /* @__PURE__ */ new Map();
	for (const source of sourcesOf(root)) {
		const file = resolveInside(root, source.file);
		if (file === void 0 || readers.has(file)) continue;
		readers.set(file, source.read);
		try {
			lists.push(await source.read({
				root,
				file,
				text: readProjectFile(root, file)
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
		problems: problems.filter(isShared),
		waits: waitsIn(root),
		readers
	};
}
// src/references/judge/catalog.ts
/** Names that can be searched by their start. They are sorted on first use. */
var Names = class extends Map {
	#sorted;
	startingWith(start) {
		const sorted = this.#sorted ??= [...this.keys()].sort();
		const firstFrom = (bound) => {
			let [low, high] = [0, sorted.length];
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
		this.#byLooseName ??= new Map(this.present.startingWith("").map((one) => [loosely(one), one]));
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
		const state = ["unlisted", "listed"].find((one) => entries.some(({ state }) => state === one)) ?? "gone";
		const { renamedTo, weighed } = entries.find((entry) => entry.renamedTo) ?? {};
		const movedTools = new Set(this.#servers.get(renamedTo ?? "")?.flatMap(({ tools }) => tools));
		const tools = entries.flatMap((entry) => entry.tools);
		const shared = {
			server,
			state,
			renamedTo,
			weighed,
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
// src/references/judge/explain.ts
function replacementsOf({ reason, namespace, catalog, lost, corrected }, pattern, isBare) {
	if (corrected !== void 0) return [corrected];
	if (reason === "arguments") return [pattern.text];
	if (reason === "server-as-tool") return [`${namespace.head}.*`];
	if (reason === "unknown") return [pattern.shape === "name" && catalog.lookalikeOf(pattern.start) || []].flat();
	if (reason === "gone-server") {
		if (namespace.renamedTo === void 0) return [];
		if (isBare) return [namespace.renamedTo];
		const stem = catalog.stemFor(namespace.renamedTo, namespace);
		return [pattern.text.replace(namespace.stem, () => stem)];
	}
	return unique(lost.filter(({ wider }) => wider?.why !== "merged").flatMap((former) => catalog.successorOf(former) ?? []));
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
	const { head, tail } = affixesOf(catalog.notation.spell, namespace.prefix);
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
			replacements: replacementsOf(stale, pattern, isBare),
			underServer: isBare && reason === "former" && movedTo !== namespace.server ? movedTo : void 0,
			wider: lost.find(({ wider }) => wider)?.wider,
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
/** People list several spellings of one rule on purpose, so that one of them fits. */
function hasRightTwin({ file, data }, references) {
	return data.reason === "misspelled" && references.some(({ text, role, place }) => place.file === file && role === data.role && data.replacements.includes(text));
}
function byPlace(a, b) {
	return byText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || byText(a.data.text, b.data.text) || byText(a.data.role, b.data.role) || byText(a.server, b.server);
}
/** The references and mentions that name a tool which its server does not have, in file order. */
function staleReferences(references, mentions, servers) {
	if (references.length + mentions.length === 0) return [];
	const catalogOf = catalogsOf(servers);
	const watchdog = createWatchdog();
	const offered = new Set(servers.flatMap(({ tools }) => tools));
	return withoutLooseningFixes([...references, ...mentions].flatMap((reference) => patternsOf(reference).flatMap((pattern) => {
		const owner = formerOwner(reference, servers, offered);
		const catalogs = [...reference.clients.map((client) => catalogOf(client, reference.server)), ...owner === void 0 ? [] : [catalogOf(SPEC, owner)]];
		const stale = decisive(catalogs.map((one) => judge$1(reference, pattern, one, watchdog))) ?? catalogs.flatMap((one) => escapedFrom(reference, pattern, one, references, watchdog) ?? [])[0];
		return stale ? [explainStale(stale, reference, pattern)] : [];
	})).filter((one) => !hasRightTwin(one, references))).sort(byPlace);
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
	const [starts, ends] = [new Uint32Array(length), new Uint32Array(length)];
	let [read, written] = [0, 0];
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
		[read, written] = [end, written + replacement.length];
	}
	copyUpTo(source.text.length);
	return {
		starts,
		ends
	};
}
function edited(source, edits) {
	let [text, read] = ["", 0];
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
		const [a, b] = [text.charAt(previous + i), text.charAt(line + i)];
		if (b === "" || b === "\n" || b === "\r" || a !== b && !/^\d\d$/.test(a + b)) break;
		if (" 	]>:".includes(b)) length = i + 1;
	}
	return length;
}
/** Each line break, with the borders around it and the next line's prefix. */
function lineBreaks(text) {
	if (!text.includes("\n") && !text.includes("\r")) return [];
	const edits = [];
	let [previous, done] = [0, 0];
	for (const { 0: found, index } of text.matchAll(/[\r\n]+/g)) {
		const line = index + found.length;
		let [start, end] = [index, line + sharedPrefix(text, previous, line)];
		while (start > done && BORDER$1.test(text.charAt(start - 1))) start--;
		while (BORDER$1.test(text.charAt(end))) end++;
		edits.push([
			start,
			end,
			""
		]);
		[previous, done] = [line, end];
	}
	return edits;
}
/** The text as it is, and again after each layer of escapes, and of wrapping if `unwrap`, is removed. */
function decodingsOf(text, unwrap) {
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
const COMMON_WORD = /password|postgres|database|localhost|production|development/gi;
/** A weak secret may occur by chance, as `neo4j` does in `read_neo4j_cypher`. */
function isWeak(secret) {
	return /^\w{0,5}$/.test(secret) || isMadeOfWords(secret);
}
/** The ways in which a secret may stand in a text once that is decoded. */
function plainForms(secret) {
	return unique([
		...decodingsOf(secret, false).map(({ text }) => text),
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
/** Every run of `FRAGMENT` characters. */
function fragmentsOf(text) {
	return Array.from({ length: text.length - 8 + 1 }, (_, i) => text.slice(i, i + 8));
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
	let [result, shown] = ["", 0];
	for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, shown)) {
		result += text.slice(shown, start) + mask;
		shown = hidden.indexOf(0, start);
	}
	return result + text.slice(shown);
}
/** A strong secret matches anywhere. A weak one does not match inside a longer name. */
function* matchesIn(decoded, strong, weak, isExempt) {
	for (const range of strong.rangesIn(decoded.text)) yield [decoded, range];
	for (const range of weak.rangesIn(decoded.text)) if (!isInsideName(decoded, range) && !isExempt?.(decoded.text.slice(...range))) yield [decoded, range];
}
/** For definitions, which must not change because they share a few characters with a secret. */
function wholeValueMasker(secrets, mask) {
	if (secrets.length === 0) return (text) => text;
	const [strong, weak] = [new StringSet(), new StringSet()];
	for (const { value, kind } of secrets) {
		(kind !== "setting" && isWeak(value) ? weak : strong).add(plainForms(value));
		strong.add(encodedForms(value));
	}
	return (text) => {
		return masked(text, decodingsOf(text, false).flatMap((decoded) => [...matchesIn(decoded, strong, weak)]), mask);
	};
}
/** For diagnostics, in which a secret may be cut, wrapped or split. Linear in the text. */
function fragmentMasker(secrets) {
	if (secrets.length === 0) return (text) => text;
	const [strong, weak, letters] = [
		new StringSet(),
		new StringSet(),
		new StringSet()
	];
	const [weakForms, weakWords] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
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
		for (const decoded of decodingsOf(text, true)) {
			yield* matchesIn(decoded, strong, weak, isOnlyWord);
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
	setting: 0,
	guessed: 1,
	named: 2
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
function upstreamRemark(finding) {
	const { upstream, against, cause, releases } = finding;
	if (!upstream) return;
	const lead = `${against === void 0 ? "This pull request" : `Your change since ${code(against)}`} did not cause it`;
	const unless = upstream === "loopback" ? ", unless it changes what runs at that address." : "";
	if (isFailure(finding) && (!releases || cause === "unauthorized" || cause === "unreachable")) return lead + (unless || ".");
	const remarks = {
		unpinned: `: the server is not pinned. Pin it${releases?.package === void 0 ? "" : ` to ${code(`${releases.package}@${releases.from}`)}`}`,
		remote: ": the server is remote. Pin its version if you can",
		loopback: `${unless} Pin that server`
	};
	const where = against === void 0 ? " on the base branch" : "";
	return `${lead}${remarks[upstream]}, or update the inventory${where}.`;
}
function messageFor(finding) {
	const rule = ruleOf(finding);
	const { message, releases } = finding;
	const upgrade = releases && `The server went from ${code(releases.from)} to ${code(releases.to)}.`;
	return message ?? sentences(rule.message(finding), upgrade, ...rule.advice?.([finding]) ?? [], upstreamRemark(finding));
}
/** The message for a row of a table, which shows the releases and the advice elsewhere. */
function briefMessage(finding) {
	const rule = ruleOf(finding);
	return rule.standalone ? finding.message : sentences(rule.message(finding), upstreamRemark(finding));
}
/** The message with its subject, for places that show it with no table around it. */
function withSubject(finding) {
	const { server, message } = finding;
	const subject = [server, itemOf(finding)?.name].flatMap((name) => name === void 0 ? [] : code(name));
	return subject.length > 0 ? `${subject.join(" ")}: ${message}` : message;
}
// src/report/build.ts
const KEY_ORDER = Object.fromEntries("kind rule severity server tool prompt resourceTemplate to toServer cause clients lost releases file line upstream against recorded overridden gap message data".split(" ").map((key) => [key, void 0]));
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
function buildReport(parts, redactor) {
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
	if (change.cause === "filtered") return;
	return isRemoval(change) && change.severity !== "error" ? void 0 : ruleOf(change).section;
}
function bumpOf(changes) {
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
/** `namesServers` is for a project with more than one. */
function renderChangelog(changes, namesServers) {
	const failures = changes.filter(isFailure);
	if (failures.length > 0) return `There are no release notes, since not everything could be listed.\n\n${unique(failures.map((one) => `- ${withSubject(one)}\n`)).join("")}`;
	const bySection = groupBy(changes, sectionOf);
	const sections = SECTIONS.flatMap((title) => {
		const own = bySection.get(title);
		return own ? `\n### ${title}\n\n${entriesOf$1(own, namesServers).join("")}` : [];
	});
	const bump = bumpOf(changes);
	if (bump === "none") return "No tool, prompt or resource template has changed.\n";
	return `These changes make a **${bump}** release.\n${sections.join("")}`;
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
/** An environment is full of ids and hashes, so a value's look counts only in a few places. */
function* inEnvironment(env) {
	for (const [name, value = ""] of Object.entries(env)) if (isSecretName(name) || /primary_?key/i.test(name)) yield* inValue(name, value);
	else if (/:\/\/|^\S+@\S+$/.test(value.slice(0, 1e3))) {
		yield* [...inValue(name, value)].filter(({ kind }) => kind === "named");
		for (const [url] of value.matchAll(/https?:\/\/[^\s,|"']+/gi)) yield* inValue("", url);
	}
}
/** A redactor for our own environment: variables named like secrets, and credentials in URLs. */
function environmentRedactor(env = process.env) {
	const redactor = new Redactor();
	redactor.add(inEnvironment(env));
	return redactor;
}
/** Adds the servers' secrets. Each counts for every server, whichever of them are started. */
function addSecretsOf(servers, redactor) {
	for (const server of servers) redactor.add(secretsOf(server));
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
/**
* Replaces a file whole or not at all, and keeps its links, mode, owner and encoding. `file` is its
* name in messages. `write-file-atomic` will not do: it takes a short write for a success.
*/
function writeText(location, file, text, mode) {
	let temporary;
	try {
		const target = targetOf(location);
		const old = node_fs.statSync(target, { throwIfNoEntry: false });
		const bytes = old ? encodedLike(node_fs.readFileSync(target), text) : text;
		node_fs.mkdirSync(node_path.default.dirname(target), { recursive: true });
		temporary = `${target}.${process.pid}.tmp`;
		node_fs.writeFileSync(temporary, bytes, {
			flush: true,
			mode
		});
		if (old) node_fs.chmodSync(temporary, mode ?? old.mode);
		if (old && process.getuid?.() === 0) node_fs.chownSync(temporary, old.uid, old.gid);
		node_fs.renameSync(temporary, target);
	} catch (error) {
		if (temporary && node_fs.existsSync(temporary)) node_fs.rmSync(temporary);
		throw writeError(at({ file }), error);
	}
}
/** One line of `--verbose`. A log that cannot be written does not fail the run. */
function logToStderr(line) {
	writeStream("stderr", `${line}\n`).catch(() => {});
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
async function writeStream(name, text) {
	const stream = process[name];
	try {
		if (leadsToFile(stream.fd)) return node_fs.writeFileSync(stream.fd, text);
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
// src/inventory/write.ts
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
/** Whether `b` expects what `a` does. Sources, releases and lists that `a` does not record do not count. */
function expectSame(a, b) {
	const lacking = OTHER_LISTS.map((key) => [key, new Set(namesOf(a.filter((entry) => !entry[key])))]);
	const essence = (entry) => ({
		...entry,
		source: void 0,
		release: void 0,
		...Object.fromEntries(lacking.flatMap(([key, names]) => names.has(entry.name) ? [[key, void 0]] : []))
	});
	return sameJson(storedEntries(a.map(essence)), storedEntries(b.map(essence)));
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
function writeInventory(root, { file, document }, text) {
	if (Buffer.byteLength(text) > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes);
	const location = node_path.default.resolve(root, file);
	if (readText(location, file) !== document?.text) throw new InputError(`${at({ file })} was edited while the servers were listed, so it was not written. Run ${code("update")} again.`);
	writeText(location, file, text);
}
// src/commands/base-branch.ts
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
/** `withAbsent` also looks there for the layers that are not here, which the change may have deleted. */
async function readBaseline(base, { settings, config, inventory: head }, withAbsent = false) {
	const { secretsWithheld } = base;
	const absent = config.servers.flatMap(({ client }) => {
		const { files, permissions, approvals } = profileOf(client);
		return [
			...withAbsent ? files.map(({ path }) => path) : [],
			...permissions?.files ?? [],
			...approvals?.files ?? []
		];
	});
	const wanted = [...config.files].filter(([file, text]) => text !== void 0 || absent.includes(file)).map(([file]) => file).filter((file) => !file.startsWith("~/") && base.isInRepository(file));
	const ignored = ignoredFiles(settings.root, wanted);
	const files = wanted.filter((file) => !ignored.has(file));
	try {
		const [inventoryText, settingsText, sameWorkflow, ...texts] = await Promise.all([
			base.read(head.file),
			base.read(SETTINGS_FILE),
			config.servers.some(({ place }) => !place) && base.sameWorkflow(),
			...files.map((file) => base.read(file))
		]);
		const there = new Map([...config.files, ...files.map((file, i) => [file, texts[i]])]);
		const sameConfig = files.every((file) => sameLines(there.get(file), config.files.get(file)));
		const sameSettings = sameLines(settingsText, settings.file?.text);
		const sameInventory = sameLines(inventoryText, head.document?.text);
		const servers = sameConfig ? config.servers : (await unlessBroken(() => loadConfig(settings, (file) => there.get(file))))?.servers ?? [];
		const inventory = sameInventory || inventoryText === void 0 ? void 0 : await unlessBroken(() => inventoryOf(parseJsonc(inventoryText, head.file)));
		const unread = !sameInventory && !inventory && head.document;
		return {
			inventory: sameInventory ? head : inventory,
			servers,
			touched: !sameConfig || !sameInventory || !sameSettings,
			settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
			workflow: base.workflowText(),
			isSame: ({ client, name, definition, place }) => sameSettings && (place ? files.includes(place.file) : sameWorkflow) && servers.some((old) => old.client === client && old.name === name && old.definition === definition),
			secretsWithheld,
			notes: unread ? [`The base branch has no readable ${at({ file: head.file })}, so edits to it are not shown.`] : []
		};
	} catch (error) {
		return {
			touched: false,
			isSame: () => false,
			secretsWithheld,
			notes: [`The base branch could not be read, so edits to the inventory are not shown: ${base.explain(error)}`]
		};
	}
}
// src/commands/affected.ts
const NODE_FILES = [
	".npmrc",
	".yarnrc.yml",
	"bunfig.toml",
	"pnpm-workspace.yaml"
];
const LAUNCHER_FILES = {
	npm: [".npmrc"],
	pnpm: NODE_FILES,
	yarn: NODE_FILES,
	bun: NODE_FILES,
	uv: ["uv.toml", ".python-version"],
	dotnet: ["nuget.config", "NuGet.Config"]
};
const LOOKS_LIKE_FILE = /^[\w./\\ -]*\.[A-Za-z]\w*$/;
/** The files that a launch depends on, whether or not they exist now. A folder does not count. */
function filesOf(launch, root) {
	const { invocations, launchers } = parseLaunch(launch);
	const named = invocations.flatMap(({ words, directory }) => partsOf([...words, ...Object.values(launch.env)]).filter((word) => statsOf(node_path.default.resolve(directory, word))?.isFile() ?? LOOKS_LIKE_FILE.test(word)).map((word) => node_path.default.resolve(directory, word)));
	const configs = launchers.flatMap(({ tool, directory }) => (LAUNCHER_FILES[tool] ?? []).flatMap((file) => [directory, root].map((at) => node_path.default.join(at, file))));
	return unique([...named, ...configs].map((file) => relativeTo(root, file)));
}
/** The names of the servers that need not be started. */
async function unaffectedServers({ settings: { root }, inventory, config }, reading, base) {
	const isUnchanged = async (file) => {
		const location = node_path.default.resolve(root, file);
		if (!base.isInRepository(file)) return true;
		return sameLines(isFile(location) ? decodeLeniently((0, node_fs.readFileSync)(location)) : void 0, await base.read(file));
	};
	const isUnaffected = async (server) => {
		const { name, client, launch, files } = server;
		const baseline = await reading;
		if (!inventory.entries.some((entry) => entry.name === name && !entry.neverListed && (entry.clients.includes(client) || standsForAny(entry))) || !isStartable(launch) || !baseline.isSame(server) || !isThirdParty(server, root, baseline.workflow)) return false;
		const isStdio = launch.transport === "stdio";
		const packages = isStdio ? parseLaunch(launch).packages.map(packageName) : [];
		const [manifest, ...unchanged] = await Promise.all([packages.length > 0 ? base.read("package.json") : void 0, ...[...files, ...isStdio ? filesOf(launch, root) : []].map(isUnchanged)]);
		const wasDependency = (one) => dependencyOf(tryJson(manifest ?? ""), one) !== void 0;
		return unchanged.every(Boolean) && !packages.some(wasDependency);
	};
	const entriesIn = (one, name) => one?.entries.filter((entry) => entry.name === name) ?? [];
	const verdicts = [...groupBy(config.servers, ({ name }) => name)].map(async ([name, servers]) => {
		if (!expectSame(entriesIn(inventory, name), entriesIn((await reading).inventory, name))) return [];
		const running = servers.filter(({ launch }) => isStartable(launch));
		return (await Promise.all(running.map(isUnaffected))).every(Boolean) ? [name] : [];
	});
	try {
		const [sameWorkflow, ...names] = await Promise.all([base.sameWorkflow(), ...verdicts]);
		return new Set(sameWorkflow ? names.flat() : []);
	} catch {
		return /* @__PURE__ */ new Set();
	}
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
function foldersIn(json, root) {
	const home = (0, node_os.homedir)();
	return [.../* @__PURE__ */ new Map([[root, ROOT$2], [home, home === root ? "***" : HOME]])].filter(([folder]) => folder.length > 3 && folder !== "/tmp").sort(([a], [b]) => b.length - a.length).flatMap(([folder, placeholder]) => spellingsOf(folder).filter((form) => json.includes(JSON.stringify(form).slice(1, -1))).map((form) => [new RegExp(`(?<![\\w.}-])${escapeRegExp(form)}(?![\\w-]|\\.\\w)`, "g"), placeholder]));
}
// src/sanitize/normalise.ts
/** A date, a timestamp, or a number that JSON cannot write. */
const MAY_VARY = /\d{4}-\d\d-\d\d|"default":\d{10}|[:,[]null/;
const keywords = (list) => new Set(list.split(" "));
const HOLDS_NAME = keywords("type format required $ref $schema $anchor $dynamicRef $dynamicAnchor contentEncoding contentMediaType propertyName x-mcp-header taskSupport mimeType theme visibility");
const HOLDS_DATA = keywords("default const enum examples example");
const BOUND$1 = /^(min|max|exclusiveM|multipleOf)/;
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
		if (!BOUND$1.test(keyword) && rewrites.isSecretNumber(value)) return "***";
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
function mayOccur({ value }, json) {
	const [longest = ""] = value.split(/[^A-Za-z\d]+/).sort((a, b) => b.length - a.length);
	const encoded = encodedForms(value).map((form) => /[A-Za-z\d]{6,}/.exec(form)?.[0] ?? form);
	return [.../* @__PURE__ */ new Set([longest.replace(/^0+/, ""), ...encoded])].some((part) => json.includes(part));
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
	return (name) => recordedNames.has(name) ? name : withMask.find((one) => standsFor(one, name)) ?? mask(name);
}
/** Undefined where there is nothing to rewrite. */
function rewritesFor(json, root, redactor) {
	const secrets = redactor.secrets.filter((secret) => mayOccur(secret, json));
	const folders = foldersIn(json, root);
	if (secrets.length === 0 && folders.length === 0 && !MAY_VARY.test(json)) return;
	const withoutFolders = (text, mask) => folders.reduce((rest, [folder, name]) => rest.replace(folder, () => mask ?? name), text);
	const strong = secrets.filter(({ value }) => isStrong(value));
	const [maskAll, maskStrong] = [wholeValueMasker(secrets, "***"), wholeValueMasker(strong, NAME_MASK)];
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
function normaliseDefinitions(definitions, root, redactor) {
	const { tools, instructions } = definitions;
	const rewrites = rewritesFor(JSON.stringify({
		tools,
		instructions,
		...otherListsOf(definitions)
	}), root, redactor);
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
function normalise(listing, root, redactor) {
	const late = listing.late.map((name) => ({ name }));
	return {
		...normaliseDefinitions(listing, root, redactor),
		late: normaliseDefinitions({ tools: late }, root, redactor).tools.map(({ name }) => name),
		revision: /^\d{4}-\d\d-\d\d$/.test(listing.revision) ? listing.revision : redactor.redact(listing.revision)
	};
}
// src/sources/live/process/cause-line.ts
function anyOf(...patterns) {
	return new RegExp(patterns.map(({ source }) => source).join("|"));
}
const BORDER = /^[\s│┃║|]+|[\s│┃║|]+$/g;
const WRAP = /(?<=^\S.{58,}\S) \n(?=[a-z])/gm;
const CARETS = /^[~^]+$/;
const BEFORE_SOURCE = /^File ".*", line \d|:\d+: \w*Warning: /;
/** Lines that never give a cause. */
const NOISE = anyOf(/^at .*(:\d+|[)>])[,{ ]*$|^\.\.\. ?<?\d+ |^File ".*", line \d|Traceback \(most recent/, /^(❱ *)?\d+ (│|$)|^❱|:\d+ in \S+$|^[╭╰┌└]─[^▶]|^goroutine \d|\.go:\d+( \+0x\w+)?$/, /^\w+: (undefined|null|true|false|\[\w+\]|-?\d+),?$/, /^Node\.js v\d|^\(Use `node |^note: run with|^exit status \d|^(Run|See|Try) '.*--help'/, /^npm (error|ERR!)( (code|errno|syscall|path|dest|signal|command|workspace|location) |$)/, /^npm (error|ERR!) +(A complete log|Lifecycle script|.*-debug(-\d+)?\.log$)|ELIFECYCLE/, /^error:? (Command failed with exit|script ".*" exited)|^make(\[\d+\])?: \*\*\*/);
/** Lines that give the cause only if there is nothing else. */
const ASIDE = anyOf(/^npm (warn|WARN|notice)|\w+Warning: |^\W*(WARN(ING)?|[Ww]arning|hint|help)\b/, /^([Ss]ee|[Ff]or (more|further|details)|[Ll]earn|[Rr]ead (more|the)|[Dd]oc(s|umentation)|[Mm]ore)\b.*https?:\/\/|^\W*https?:\/\/\S+$/);
/** `TypeError: …`, `httpx.ConnectTimeout: …`, or a panic of Go or Rust. */
const EXCEPTION = anyOf(/^(Uncaught |\[cause\]: |Caused by: |Exception in thread ".*" |Unhandled exception\. |---> |npm error )?[\w.$]*(Error|Exception|ExceptionGroup|Rejection)( \[\w+\])?(:|$)/, /^([a-z_]\w*\.)+([A-Z]\w+|\w*error|timeout): |^panic: |^thread '.*panicked at/);
const NPM_ERROR = /^npm (error|ERR!) /;
const ERROR_LOG = anyOf(/^\W*([Ee]rror|[Ff]atal|cause|Caused by|docker)(\[\w+\])?:|^(×|╰─▶) |^(\{.* )?message: ['"]/, /\b(ERROR|FATAL|CRITICAL|ERR_\w+)\b|\b([Ff]atal error|\w*Error: )|level"?[=:] ?"?(error|fatal)/);
const COMPLAINT = /\b(error|fail(ed|ure)|cannot|can't|could not|unable|missing|required|invalid|denied|refused|must|no such|no module|not (found|set))\b/i;
const RETIRED = /deprecated|no longer|has moved|archived/i;
const CHAINED = /^(The above exception was|During handling of the above|\[?cause\]?:|Caused by:|╰─▶|--->)/;
const CONTINUES = /[:[{]$|validation errors? for \w+$/;
function meaningfulLines(output) {
	const lines = output.map((line) => line.replace(BORDER, ""));
	const isSource = (index) => CARETS.test(lines[index + 1] ?? "") || BEFORE_SOURCE.test(lines[index - 1] ?? "") && /^[ |]* {2}/.test(output[index] ?? "");
	return lines.filter((line, index) => /\p{L}/u.test(line) && !NOISE.test(line) && !isSource(index));
}
/** Picks the cause from the lines that a server printed, which mostly end with something else. */
function findCause(output) {
	const all = meaningfulLines(output.join("\n").replace(WRAP, " ").split("\n")).slice(-60);
	const main = all.filter((line) => !ASIDE.test(line));
	const lines = main.length > 0 ? main : all;
	const last = (pattern) => lines.findLastIndex((line) => pattern.test(line));
	const errors = [
		last(EXCEPTION),
		lines.findIndex((line) => NPM_ERROR.test(line)),
		last(ERROR_LOG)
	];
	const at = [
		...errors,
		last(COMPLAINT),
		last(RETIRED),
		lines.length - 1
	].find((i) => i >= 0);
	if (at === void 0) return;
	const count = CONTINUES.test(lines[at] ?? "") ? 5 : 1;
	const found = lines.slice(at, at + count).join(" ");
	const before = lines.slice(0, at).findLastIndex((line) => EXCEPTION.test(line) || ERROR_LOG.test(line));
	const earlier = lines.slice(before + 1, at + 1).some((line) => CHAINED.test(line)) ? lines[before] : void 0;
	return {
		lines: earlier ? [earlier, found] : [found],
		isError: errors.includes(at)
	};
}
// src/sources/live/process/environment.ts
const INHERITED = [
	"PATH HOME USER LOGNAME SHELL TERM TZ TMPDIR TMP TEMP LANG LANGUAGE LC_.* XDG_.*_(HOME|DIR|DIRS)",
	"APPDATA LOCALAPPDATA USERPROFILE USERNAME HOMEDRIVE HOMEPATH SYSTEMDRIVE SYSTEMROOT WINDIR",
	"COMSPEC PATHEXT PROGRAMDATA PROGRAMFILES.* PROCESSOR_ARCHITECTURE",
	"(HTTP|HTTPS|ALL|NO)_PROXY NODE_USE_ENV_PROXY NODE_EXTRA_CA_CERTS SSL_CERT_(FILE|DIR)",
	"(REQUESTS|CURL)_CA_BUNDLE",
	"NPM_CONFIG_(REGISTRY|CACHE|PREFIX|CAFILE|USERCONFIG|OFFLINE|PROXY|HTTPS_PROXY)",
	"NODE_PATH NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR (ASDF|MISE)_DATA_DIR",
	"VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYTHON(PATH|HOME) PIP_(INDEX_URL|CACHE_DIR|CERT)",
	"PIPX_(HOME|BIN_DIR) UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|TOOL_DIR|TOOL_BIN_DIR|OFFLINE)",
	"UV_(DEFAULT_INDEX|INDEX_URL|NATIVE_TLS) LD_LIBRARY_PATH JAVA_HOME DOTNET_ROOT GEM_(HOME|PATH)",
	"GO(PATH|ROOT|CACHE|MODCACHE|PROXY|TOOLCHAIN) (CARGO|RUSTUP)_HOME PLAYWRIGHT_BROWSERS_PATH",
	"DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS_VERIFY)",
	"RUNNER_TRACKING_ID"
].flatMap((line) => line.split(" "));
const IS_INHERITED = new RegExp(`^(${INHERITED.join("|")})$`, "i");
function isInherited(name) {
	return IS_INHERITED.test(name);
}
/** The allow list's part of our environment, under a server's own variables. */
function childEnvironment(root, own) {
	const folded = new Set(process.platform === "win32" ? Object.keys(own).map((name) => name.toUpperCase()) : []);
	const inherited = [...usableVariables()].filter(([name]) => isInherited(name) && !folded.has(name.toUpperCase()));
	const ofProject = PROFILES.flatMap(({ plugins }) => plugins ? [[plugins.variables.project, root]] : []);
	return {
		...Object.fromEntries([...inherited, ...ofProject]),
		...own
	};
}
// src/sources/live/process/npx-cache.ts
const FOLDER = /(?:[A-Z]:)?[\\/][^'"\n:]*[\\/]_npx[\\/][\da-f]{16}/;
const FILE_ERROR = /^npm .*\b(ENOTEMPTY|ENOENT|EEXIST|EJSONPARSE)\b.*_npx/;
const MISSING_MODULE = /Cannot find (module|package)/;
/**
* The folder in which npx installs a launch's packages. For its name, see
* https://github.com/npm/cli/blob/latest/workspaces/libnpmexec/lib/index.js
*/
function npxFolderOf(launch) {
	const packages = parseLaunch(launch).launchers.find(({ tool }) => tool === "npm")?.packages;
	if (!packages) return;
	const env = {
		...process.env,
		...launch.env
	};
	const standard = process.platform === "win32" ? `${env.LOCALAPPDATA}/npm-cache` : `${env.HOME}/.npm`;
	const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? standard;
	const hash = hashOf("sha512", packages.toSorted().join("\n"));
	return node_path.default.resolve(launch.cwd, cache, "_npx", hash.slice(0, 16));
}
/** That folder, if it holds an unfinished install. npm 11 waits in silence for the lock in it. */
function unfinishedNpxFolder(launch) {
	const folder = npxFolderOf(launch);
	const has = (name) => folder !== void 0 && (0, node_fs.existsSync)(node_path.default.join(folder, name));
	return has("concurrency.lock") || has("node_modules") && !has("package.json") ? folder : void 0;
}
/** The folder in npx's cache that a server's output shows to have missing or leftover files. */
function damagedNpxFolder(lines) {
	const at = lines.findLastIndex((line) => FILE_ERROR.test(line) || MISSING_MODULE.test(line));
	return at < 0 ? void 0 : FOLDER.exec(lines.slice(at, at + 3).join("\n"))?.[0];
}
// src/sources/live/failure.ts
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
function namedButNotPassed(lines, { launch }) {
	const local = processOf(launch);
	if (!local) return [];
	const passed = childEnvironment("", local.env);
	return unique(lines.slice(-30).flatMap((line) => line.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? [])).filter((name) => usableVariable(name) && !(name in passed));
}
/** Adds to a failure what the server printed, and which of its variables are unset. */
function describeFailure(failure, transport, server, redactor) {
	const { cause, message, details } = failure;
	const lines = outputLines(transport, redactor);
	const notPassed = namedButNotPassed(lines, server);
	const facts = defined({
		notPassed: notPassed.length > 0 ? notPassed : void 0,
		stderr: lines.slice(-30).join("\n") || void 0,
		credentialSent: details.credentialSent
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
	const empty = unique(namesOf(server.emptyVariables.filter((one) => canExplain(one, failure, lines))));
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
// src/sources/live/log.ts
const MAX_LINE_LENGTH = 2e3;
/** Makes lines such as `[docs +120 ms] listed 3 tools`. A text is redacted before it is cut. */
function serverLog(server, redactor, write) {
	const began = Date.now();
	return (text, message) => {
		if (message) text += nestsDeeperThan(message, LIMITS.depth) ? " …" : ` ${JSON.stringify(message)}`;
		write(visible(shorten(`[${server} +${Date.now() - began} ms] ${redactor.redact(text)}`, MAX_LINE_LENGTH)));
	};
}
// src/sources/live/transport.ts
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
// src/sources/live/pages.ts
const MAX_EMPTY_REPEATS = 100;
const MAX_RESTARTS_AFTER_ERRORS = 5;
async function readPage(fetchPage, cursor, number, key) {
	const { method, noun } = LISTS[key];
	const broken = (message) => number === 1 ? new ServerFailure("protocol", message) : new ServerFailure("paging", `Page ${number} of its ${noun}s failed. ${message}`);
	const page = await fetchPage(cursor).catch((error) => {
		throw error instanceof ServerFailure && !(error instanceof SessionExpired) && ["protocol", "unreachable"].includes(error.cause) && number > 1 ? broken(error.message) : error;
	});
	const [items, next] = [dig(page, [key]), dig(page, ["nextCursor"])];
	if (!isArray(items)) throw broken(`Its answer to ${code(method)} has no ${code(key)} list.`);
	if (next === void 0 && dig(page, ["next_cursor"])) throw new ServerFailure("paging", `It gives ${code("next_cursor")} for ${code("nextCursor")}, so no client gets past that page.`);
	if (next !== void 0 && next !== null && !isString(next)) throw new ServerFailure("paging", `Its ${code("nextCursor")} is not a string.`);
	if (items.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, LISTS[key].noun));
	if (nestsDeeperThan(items, LIMITS.depth + 1)) throw overLimit(`${LIMITS.depth} levels of nesting depth in a tool`);
	return {
		page,
		items,
		next
	};
}
/** Follows every cursor. It gives the whole list or throws, and never a part. */
async function listAllPages(fetchPage, modern, key = "tools") {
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
		if (list.tools.length + list.nameless.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, LISTS[key].noun));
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
		noteCaching(list, page, modern);
		if (next === void 0 || next === null) return list;
		cursor = next;
	}
	throw overLimit(plural(LIMITS.pages, "page"));
}
function noteCaching(list, page, modern) {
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
// src/sources/live/other-lists.ts
/** Templates are told apart by their URIs, so two may share a name. Ours must differ. */
function withDistinctNames(items) {
	return [...groupBy(items, ({ name }) => name).values()].flatMap((namesakes) => namesakes.map((item) => namesakes.length > 1 && isString(item.uriTemplate) ? {
		...item,
		name: `${item.name} (${item.uriTemplate})`
	} : item));
}
/** `inTime` reads one list, and rejects if that takes too long or the connection ends. */
async function listOthers(session, keys, context, inTime) {
	const [lists, listFailures] = [{}, {}];
	const firstPages = {};
	for (const key of keys) {
		const fetchPage = async (cursor) => {
			const page = await session.page(key, cursor);
			firstPages[key] ??= page;
			return key === "resources" ? { [key]: dig(page, [key]) } : page;
		};
		const read = () => listAllPages(fetchPage, false, key);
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
// src/sources/live/process/start-queue.ts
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
function startWaitingJobs() {
	for (const job of waiting) {
		if (starting.size >= MAX_STARTING) return;
		const held = new Set([...starting].flatMap(({ locks }) => locks.map(({ key }) => key)));
		if (job.locks.some(({ key }) => held.has(key))) continue;
		waiting.delete(job);
		starting.add(job);
		job.run();
	}
}
function finish(job, succeeded) {
	starting.delete(job);
	const isFilled = ({ installs }) => installs !== void 0 && job.locks.some((lock) => lock.installs === installs);
	if (succeeded) for (const other of waiting) other.locks = other.locks.filter((lock) => !isFilled(lock));
	startWaitingJobs();
}
/**
* Calls `start` once there is a free place and no other launch holds its locks: synchronously, if
* that is so already. A start that fails keeps both until `cleanUp` is done, because its launcher
* may still be rolling back. The signal takes a waiting launch out of the queue.
*/
function queueStart(launch, signal, start, cleanUp) {
	return new Promise((resolve, reject) => {
		const job = {
			locks: locksOf(launch),
			run() {
				const result = start();
				result.then(() => finish(job, true), (error) => cleanUp(error).finally(() => finish(job, false)));
				resolve(result);
			}
		};
		signal.throwIfAborted();
		signal.addEventListener("abort", () => waiting.delete(job) && reject(signal.reason));
		waiting.add(job);
		startWaitingJobs();
	});
}
// src/sources/live/process/framing.ts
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
	return "id" in value && ("result" in value || isObject(value.error));
}
function isStrict(message) {
	return Object.keys(message).every((key) => ENVELOPE.has(key) && (message[key] !== null || key === "id")) && message.jsonrpc === "2.0";
}
function wireDefectsOf(reply, inBatch) {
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
				wireDefects: wireDefectsOf(messages.find(({ result }) => isObject(result)), isArray(value))
			};
		}
		start = line.indexOf("{\"", start + 1);
	}
	return {
		messages: [],
		noise: line.trim() || void 0
	};
}
// src/sources/live/process/output-tail.ts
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
// src/sources/live/process/table.ts
var import_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_cross_spawn.require_cross_spawn(), 1);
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
	const [parent, group, started] = [
		Number(fields[1]),
		Number(fields[2]),
		Number(fields[19])
	];
	return {
		pid: Number(pid),
		parent,
		group,
		started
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
// src/sources/live/process/tree.ts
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
// src/sources/live/process/stdio.ts
const INSTALLED_BY = /* @__PURE__ */ new Map([
	["uvx", "astral-sh/setup-uv"],
	["uv", "astral-sh/setup-uv"],
	["bunx", "oven-sh/setup-bun"],
	["bun", "oven-sh/setup-bun"],
	["deno", "denoland/setup-deno"],
	["pnpm", "pnpm/action-setup"]
]);
function spawnFailure(error, { command, cwd }, context) {
	const reason = error.code;
	const program = context.quote(command);
	const notFound = (message) => new ServerFailure("not-found", message);
	if (!(0, node_fs.existsSync)(cwd)) return notFound(`Its working directory ${context.quote(relativeTo(context.root, cwd))} does not exist.`);
	if (reason === "EACCES") return notFound(`${program} is not executable.`);
	if (reason !== "ENOENT") return notFound(`${program} could not be started: ${code(reason ?? "error")}.`);
	if (/^[\w.-]+\s/.test(command)) return notFound(`There is no program ${program}. Give the program alone, and its arguments in ${code("args")} or as further words.`);
	if (/[\\/]/.test(command)) return notFound(`${program} does not exist. Build or install it in an earlier step.`);
	const action = INSTALLED_BY.get(command);
	return new ServerFailure("not-found", `${program} is not installed on this runner or machine. Install it in an earlier step${action ? `, such as ${code(action)}` : ""}.`, { unrelatedToVariables: !command.includes("${") });
}
/** A server as a child process. It starts at once, so that it boots while the SDK loads. */
var StdioTransport = class {
	kind = "stdio";
	authenticated = false;
	unfinishedInstall;
	#context;
	#tree;
	#sdkTransport;
	#decoder = new node_string_decoder.StringDecoder();
	#partialLine = "";
	#output = new OutputTail();
	#hasReplied = false;
	#firstList;
	constructor(launch, context) {
		this.#context = context;
		const env = childEnvironment(context.root, launch.env);
		context.log?.(`starting ${[launch.command, ...launch.args].join(" ")} in ${launch.cwd}`);
		context.log?.(`variables: ${Object.keys(env).join(" ")}`);
		const wasUnfinished = unfinishedNpxFolder(launch);
		this.unfinishedInstall = () => wasUnfinished && unfinishedNpxFolder(launch);
		try {
			this.#tree = new ProcessTree(launch.command, launch.args, {
				cwd: launch.cwd,
				env
			});
		} catch (error) {
			context.fail(spawnFailure(error, launch, context));
			return;
		}
		const { child } = this.#tree;
		child.on("error", (error) => context.fail(spawnFailure(error, launch, context)));
		if (child.pid === void 0) return;
		child.stdin.on("error", () => {});
		child.stdout.on("data", (chunk) => this.#receive(chunk));
		child.stderr.setEncoding("utf8").on("data", (chunk) => this.#output.add(chunk));
		this.#tree.onOwnExit((how) => {
			this.#output.add(this.#partialLine);
			context.fail(new ServerFailure("exited", how));
		});
	}
	open() {
		const transport = {
			start: () => Promise.resolve(),
			send: async (message) => {
				if ("method" in message && message.method === "tools/list") this.#firstList ??= "asked";
				this.#tree?.child.stdin.write(`${JSON.stringify(message)}\n`);
			},
			close: async () => transport.onclose?.()
		};
		return Promise.resolve(this.#sdkTransport = transport);
	}
	output() {
		return this.#output.text();
	}
	async close() {
		await Promise.all([this.#tree?.stop(), this.#sdkTransport?.close()]);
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
	#deliver(line) {
		const { messages, noise, repaired, wireDefects } = parseLine(line);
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
// src/sources/live/connection.ts
const FINAL_LISTING_MS = 5e3;
const MAX_NEW_SESSIONS = 2;
/** One server, from its start to its end. It gives a complete listing or a named failure. */
var Connection = class {
	server;
	root;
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
			return this.#within(timeoutMs, async () => {
				await this.#connect(launch);
				return this.#list();
			});
		};
		const cleanUp = (error) => {
			this.#abortWith(error);
			return this.close();
		};
		return this.#outcomeOf(async () => {
			const local = processOf(launch);
			const first = await (local ? queueStart(local, this.signal, start, cleanUp) : start());
			this.#startMs = Date.now() - started;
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
		return describeFailure(this.signal.reason, this.#transport, this.server, this.redactor);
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
		if (launch.transport === "stdio") this.#transport = new StdioTransport(launch, this);
		else {
			const { HttpTransport } = await Promise.resolve().then(() => require("./sources-live-http-remote.cjs"));
			this.signal.throwIfAborted();
			this.#transport = new HttpTransport(launch, this);
		}
		await this.#handshake(this.#transport);
	}
	async #handshake(transport) {
		const sdk = await Promise.resolve().then(() => require("./sources-live-session.cjs"));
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
			return listAllPages((cursor) => session.page("tools", cursor), session.modern);
		};
		try {
			return await consistentList(listPages, () => this.isStale);
		} catch (error) {
			if (!(error instanceof SessionExpired) || newSessions === 0) throw error;
			await this.#handshake(transport);
			return this.#list(newSessions - 1);
		}
	}
	#otherLists() {
		const { timeoutMs, otherLists = OTHER_LISTS } = this.#options;
		const probes = this.server.greeting?.probesResources ? ["resources"] : [];
		return listOthers(this.#opened().session, [...otherLists, ...probes], this, async (key, read) => {
			this.#stage = `while it listed its ${LISTS[key].noun}s`;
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
			}, this.root, this.redactor) };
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
			defects: [...this.#defects.values(), ...defects],
			wireDefects: [...this.#wireDefects]
		};
	}
};
// src/sources/live/greetings.ts
/** All that any of these clients declares. */
function widestGreeting(clients) {
	const joined = [...groupBy(clients.flatMap((id) => Object.entries(capabilitiesOf(id))), ([key]) => key)].map(([key, own]) => [key, Object.fromEntries(own.flatMap(([, value]) => entriesOf$2(value)))]);
	return {
		capabilities: Object.fromEntries(joined),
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
/** Whether the client would read more of this list in the newest revision, which it tries first. */
function readsMoreInNewest(client, { listing }) {
	const { triesNewest, stops = [] } = profileOf(client);
	if (!triesNewest || !listing || listing.modern) return false;
	const pagesRead = (modern) => readPart(stops, {
		...listing,
		modern
	}, []).listing.pages.length;
	return pagesRead(true) > pagesRead(false);
}
/**
* What each client gets. Clients with equal lists get the same object. The server is greeted with
* all that they declare, and then with what they have in common. Only if those two lists differ,
* or if it refuses the first handshake, is it asked about each client.
*/
async function outcomesFor(clients, list) {
	const greeting = widestGreeting(clients);
	const all = greeting.capabilities;
	const widest = await list(greeting);
	const known = /* @__PURE__ */ new Map([[featuresOf(all), widest]]);
	const outcomeWith = async (capabilities) => {
		const outcome = known.get(featuresOf(capabilities)) ?? await list({
			...greeting,
			capabilities
		});
		const shared = [...known.values()].find((one) => isSame(one, outcome)) ?? outcome;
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
			capabilities,
			isNewest: true
		});
		outcomes.set(client, newest && newest.listing ? newest : usual);
	}
	return outcomes;
}
// src/sources/live/discover.ts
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
		const asked = this.#options.clients?.filter(greetsServers) ?? [];
		const progress = isStartable(server.launch) ? this.#options.progress : void 0;
		const own = entries.map(({ client }) => client);
		let last;
		progress?.started(server.name);
		const outcomes = await outcomesFor(unique([...own, ...asked]), async (greeting) => {
			if (last) await last.close();
			if (last && this.#isStopped) return { failure: last.failure() };
			last = new Connection({
				...server,
				greeting
			}, this.#options);
			this.#connections.push(last);
			return last.open();
		});
		progress?.finished(server.name);
		last?.close();
		const offeredTo = new Map([...outcomes].filter(([client]) => !own.includes(client)));
		return [...groupBy(entries, ({ client }) => outcomes.get(client))].flatMap(([outcome, group]) => outcome ? {
			start: {
				...start,
				entries: group
			},
			outcome,
			offeredTo,
			outcomes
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
		await Promise.all([...this.#connections.map((one) => one.close()), ...this.#results]);
	}
};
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
	if (keyword === "enum") return !(isArray(value) && value.length > 0) && "a list of values";
	if (BOUND.test(keyword)) return typeof value !== "number" && "a number";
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
// src/clients/losses/predict.ts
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
	const losses = rulesOf$1(profile).flatMap((rule) => rule(offer));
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
	addExcess(profile, losses);
	return losses;
}
// src/sources/live/release.ts
const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED$1 = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;
function releaseIn(folder) {
	const manifest = manifestIn(folder);
	const [name, version] = [dig(manifest, ["name"]), dig(manifest, ["version"])];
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
function packageRelease(launch) {
	if (!isStartable(launch) || launch.transport !== "stdio" || bridgeTarget(launch)) return;
	const { words, launchers } = parseLaunch(launch);
	const [launcher] = launchers;
	const [spec] = launcher?.packages ?? [];
	if (!launcher || spec === void 0) {
		if (isDocker(launch.command)) return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
		const folder = words.flatMap((word) => INSTALLED$1.exec(word.replaceAll("\\", "/"))?.[1] ?? [])[0];
		return folder === void 0 ? void 0 : releaseIn(node_path.default.resolve(launch.cwd, folder));
	}
	const pin = pinIn(spec, EXACT);
	if (pin || launcher.tool !== "npm") return pin;
	const name = packageName(spec);
	const inCache = releaseIn(node_path.default.join(npxFolderOf(launch) ?? "", "node_modules", name));
	const inProject = releaseIn(node_path.default.join(launcher.directory, "node_modules", name));
	return name === spec ? inProject ?? inCache : inCache ?? inProject;
}
// src/sources/live/snapshots.ts
function identityOf$1(entries, secretVariables) {
	const [{ name, source, refusal }] = entries;
	const secrets = unique(namesOf(entries.flatMap(({ emptyVariables }) => emptyVariables).filter(({ name, isSecret }) => isSecret || secretVariables?.has(name))));
	return {
		name,
		clients: unique(entries.map(({ client }) => client)).sort(),
		entries,
		source,
		refusal,
		emptySecrets: secrets.length > 0 ? secrets : void 0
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
/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }, { transport }) {
	if (transport !== "sse" || !isStartable(launch) || launch.transport !== "http" || launch.fallback) return;
	return {
		cause: "protocol",
		message: `It speaks only the older SSE transport. Its entry needs ${code("\"type\": \"sse\"")}.`
	};
}
function offeredBy(entries, listing, defects, options) {
	const breaches = groupBy(defects.filter(({ breaksSpec }) => breaksSpec), ({ tool }) => tool);
	const snapshot = listed(entries[0].name, listing.tools, {
		...identityOf$1(entries, options.secretVariables),
		...otherListsOf(listing),
		listFailures: listing.listFailures,
		judgedAs: options.alsoAs,
		release: listing.serverInfo,
		instructions: listing.instructions,
		authenticated: listing.authenticated,
		startMs: listing.startMs,
		defects: [
			...listing.defects,
			...resultDefects(listing).filter((one) => !isEarlyCacheHint(one, listing)).slice(0, 1).map(({ reason }) => ({
				id: "definition",
				text: reason
			})),
			...Object.values(listing.listFailures ?? {}).map((text) => ({
				id: "list",
				text
			})),
			...[...breaches].map(([tool, [{ reason }]]) => ({
				id: "definition",
				tool,
				text: reason
			}))
		]
	});
	snapshot.losses = entries.flatMap((server) => filterLosses(server, snapshot.tools));
	if (snapshot.tools.length < listing.tools.length) snapshot.duplicates = [...groupBy(listing.tools, ({ name }) => name)].map(([tool, { length: count }]) => ({
		tool,
		count
	})).filter(({ count }) => count > 1);
	return {
		snapshot,
		entries,
		listing,
		defects
	};
}
/** A client is given all its servers at once, since their tools' names can collide. */
function lossesOf(client, offers) {
	const subjects = offers.map(({ entries, listing: usual, defects, offeredTo }) => {
		const server = entries.find((one) => one.client === client) ?? {
			...entries[0],
			filter: void 0
		};
		const listing = offeredTo?.get(client)?.listing ?? usual;
		return {
			server,
			listing,
			defects: listing === usual ? defects : toolDefects(listing)
		};
	});
	const losses = [...predictLosses(profileOf(client), subjects).values()];
	return new Map(offers.map((offer, i) => [offer.snapshot, [...notOffered(client, offer.snapshot, offer.offeredTo?.get(client)), ...losses[i] ?? []]]));
}
/** The tools that a server keeps from a client, for what that declares. */
function notOffered(client, snapshot, outcome) {
	const offered = new Set(namesOf(outcome?.listing?.tools ?? []));
	const lost = outcome ? namesOf(snapshot.tools).filter((name) => !offered.has(name)) : [];
	const reason = `the server ${outcome?.failure ? "fails for" : "offers less to"} a client with its capabilities`;
	const basis = profileOf(client).capabilities ? "observed" : "docs";
	return lost.length > 0 ? [{
		client,
		basis,
		lost,
		reason
	}] : [];
}
function snapshotsOf(discovered, options = {}) {
	const { alsoAs = [], withOutlook, secretVariables } = options;
	const offers = [];
	const snapshots = discovered.flatMap(({ start, outcome: { listing, failure }, standIn, offeredTo, outcomes }) => {
		const release = standIn ? void 0 : packageRelease(start.server.launch);
		const ofPackage = release && {
			release,
			isPackage: true
		};
		const failureFor = (entry) => listing ? wrongTransport(entry, listing) : failure;
		const defects = listing ? toolDefects(standIn ? {
			...listing,
			tools: listing.tools.filter(hasDefinition)
		} : listing) : [];
		return [...groupBy(start.entries, (entry) => canonical([
			entry.name,
			!failureFor(entry),
			entry.refusal,
			entry.source
		])).values()].flatMap((entries) => {
			const own = failureFor(entries[0]);
			if (own) return [{
				...identityOf$1(entries, secretVariables),
				...ofPackage,
				state: "failed",
				failure: own
			}];
			const offer = listing && offeredBy(entries, listing, defects, options);
			if (!offer) return [];
			Object.assign(offer.snapshot, ofPackage, standIn && {
				standIn,
				emptySecrets: void 0,
				defects: []
			});
			offers.push({
				...offer,
				offeredTo,
				outcomes
			});
			return [offer.snapshot];
		});
	});
	const isJudgedAs = (client, { clients }) => alsoAs.includes(client) || clients.includes(client);
	for (const client of unique([...offers.flatMap(({ snapshot }) => snapshot.clients), ...alsoAs])) {
		const own = offers.filter(({ snapshot }) => isJudgedAs(client, snapshot));
		for (const [snapshot, losses] of lossesOf(client, own)) snapshot.losses = snapshot.losses.concat(losses);
	}
	for (const { id } of withOutlook ? OBSERVED : []) {
		const predicted = lossesOf(id, offers);
		for (const { snapshot, offeredTo, outcomes = [] } of offers) {
			const [, seen] = [...outcomes].find(([other]) => declareAlike(id, other)) ?? [];
			const isKnown = offeredTo?.has(id) || snapshot.clients.includes(id);
			snapshot.outlook = (snapshot.outlook ?? []).concat(isKnown ? [] : notOffered(id, snapshot, seen), isJudgedAs(id, snapshot) ? [] : predicted.get(snapshot) ?? []);
		}
	}
	return snapshots;
}
// src/sources/live/starts.ts
function identityOf(launch) {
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
	return [...groupBy(servers, ({ launch, name }) => isStartable(launch) ? identityOf(launch) : canonical([name, launch]))].flatMap(([identity, entries]) => {
		const oneEach = new Set(entries.map(({ client }) => client)).size === entries.length;
		return [...groupBy(entries, ({ name }) => oneEach ? "" : name).values()].map((group) => ({
			key: `${group.map(({ name }) => name).sort()[0]}\0${identity}`,
			entries: group,
			server: {
				...group[0],
				launch: sharedLaunch(group),
				greeting: widestGreeting(group.map(({ client }) => client)),
				timeoutMs: group.find(({ timeoutMs }) => timeoutMs)?.timeoutMs,
				emptyVariables: group.flatMap(({ emptyVariables }) => emptyVariables),
				variables: new Map(group.flatMap(({ variables }) => [...variables]))
			}
		}));
	});
}
// src/sources/stand-ins.ts
/** The entry that stands in for a server, as one client has it. Another may be offered other tools. */
function recordedEntry(entries, name, clients) {
	const own = entries.filter((entry) => entry.name === name);
	const isForAny = (ids) => ids.length === 0 || !ids.every(greetsServers);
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
// src/commands/collect.ts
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
/** `recorded` are the entries that may stand in, and `unaffected` the servers that need no start. */
function planFor({ settings, config, inventory }, recorded, unaffected = /* @__PURE__ */ new Set()) {
	const selection = selectionOf(inventory, settings.servers);
	const groups = groupBy(config.servers, ({ name, launch, needs }) => {
		if (!selection.includes(name)) return "skipped";
		if (!isStartable(launch)) return "started";
		const hasStart = launch.transport !== "stdio" && launch.start !== void 0;
		return needs === "local" && settings.onRunner && !hasStart ? "local" : unaffected.has(name) ? "unaffected" : "started";
	});
	const skipped = [...groupBy(groups.get("skipped") ?? [], ({ name }) => name).values()];
	return {
		starts: startsOf(groups.get("started")?.map((one) => one.needs === "login" && settings.onRunner ? withoutBridge(one) : one) ?? []),
		standIns: [...standIns(groups.get("local") ?? [], recorded, {
			why: "local",
			failure: NOT_STARTED
		}), ...standIns(groups.get("unaffected") ?? [], recorded, { why: "unaffected" })],
		survey: {
			origin: "live",
			snapshots: skipped.map((entries) => {
				return {
					...identityOf$1(entries),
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
function excused(discovered, recorded) {
	const { start } = discovered;
	const { failure } = discovered.outcome;
	return [...groupBy(start.entries, ({ needs, mayNeed }) => failure && excuseFor(needs ?? mayNeed?.(failure), failure))].flatMap(([why, entries]) => why ? standIns(entries, recorded, {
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
	const all = [...discovered.flatMap((one) => excused(one, recorded)), ...plan.standIns];
	return {
		...plan.survey,
		snapshots: [...snapshotsOf(all, options), ...plan.survey.snapshots]
	};
}
function requireServers({ settings, config }) {
	const { servers, notes, problems } = config;
	if (servers.length > 0) return;
	const reasons = problems.map((problem) => {
		const place = problem.place && inFile(problem.place);
		return `${place ? `${at(place)}: ` : ""}${describeProblem(problem)}`;
	});
	throw new InputError(sentences("No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.", ...notes, ...unreadNotes(settings, config), ...reasons));
}
/** Learns the config's secrets, and refuses a `--server` that is nowhere. */
function prepareToCollect({ settings, inventory, config, redactor }) {
	addSecretsOf(config.servers, redactor);
	redactor.addRecordedNames(inventory.entries);
	requireKnownServers(settings.servers, config.servers, inventory.entries);
}
async function collectSaved({ settings, inventory, redactor }, recorded) {
	const { readSaved } = await Promise.resolve().then(() => require("./sources-saved-read.cjs")).then((n) => n.read_exports);
	const saved = await readSaved(settings, inventory.entries, redactor);
	requireKnownServers(settings.servers, inventory.entries, saved.surveys.flatMap(({ snapshots }) => snapshots));
	const withStandIn = (snapshot) => {
		const failure = snapshot.state === "failed" && !snapshot.refusal ? snapshot.failure : void 0;
		const why = failure && excuseFor(settings.serverSettings.get(snapshot.name)?.needs, failure);
		return why ? savedStandIn(snapshot, recorded, {
			why,
			failure
		}) : snapshot;
	};
	return {
		...saved,
		surveys: saved.surveys.map((one) => ({
			...one,
			snapshots: one.snapshots.map(withStandIn)
		}))
	};
}
function collect(command, files, hooks, unaffected) {
	const { settings, inventory, redactor } = files;
	const recorded = command.hasExpectations ? inventory.entries : [];
	const stop = async () => {};
	if (settings.actual.length > 0) return {
		results: collectSaved(files, recorded),
		stop
	};
	prepareToCollect(files);
	if (!command.startsServers) return {
		results: Promise.resolve({ surveys: [] }),
		stop
	};
	if (command.needsServers) requireServers(files);
	const plan = planFor(files, recorded, unaffected);
	const options = {
		alsoAs: settings.clients,
		withOutlook: !command.hasExpectations,
		secretVariables: hooks.secretVariables
	};
	const rounds = [];
	const start = (starts) => {
		const discovery = new Discovery(starts, {
			...settings,
			...hooks,
			redactor
		});
		rounds.push(discovery);
		return discovery.results();
	};
	return {
		results: start(plan.starts).then(async (first) => {
			const bridges = first.filter(({ start: { server }, outcome }) => outcome.failure && server.needs === "login" && bridgeTarget(server.launch));
			const asked = await start(bridges.map(({ start: one }) => ({
				...one,
				server: withoutBridge(one.server)
			})));
			const discovered = first.map((one) => {
				const direct = bridges.includes(one) ? asked.find(({ start: { key } }) => key === one.start.key) : void 0;
				return direct?.outcome.failure?.credentialSent === false ? direct : one;
			});
			return { surveys: [surveyOf(plan, discovered, recorded, options)] };
		}),
		stop: () => Promise.all(rounds.map((one) => one.stop()))
	};
}
// src/commands/errors.ts
/** The same error, with no secret of the environment or of `inputs`, which it may quote. */
function withoutSecrets(error, inputs, redactor = environmentRedactor()) {
	if (!(error instanceof Error)) return error;
	redactor.add([...secretsIn(inputs), ...inputs.flatMap(secretsIn)]);
	for (const field of ["message", "stack"]) {
		const text = redactor.redact(error[field] ?? "");
		if (text !== (error[field] ?? "")) Object.defineProperty(error, field, { value: text });
	}
	return error;
}
/** For the library, whose caller may log an error. */
function safely(work, inputs = []) {
	try {
		return work();
	} catch (error) {
		throw withoutSecrets(error, stringsOf(inputs.flat()));
	}
}
/** What to say where a run ends with no report. */
function problemOf(error, inputs) {
	const message = messageOf(withoutSecrets(error, inputs));
	return error instanceof InputError ? message : `Unexpected fault: ${code(message, 1e3)}. Please report it.`;
}
/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
function stackOf(error, inputs) {
	if (!(error instanceof Error) || error instanceof InputError) return [];
	withoutSecrets(error, inputs);
	return (error.stack ?? "").split("\n").map(visible);
}
// src/commands/git-base.ts
/** The files at the git ref of `--against`, in the place of a pull request's base branch. */
function baseAtRef(root, ref) {
	const folder = git(root, "rev-parse", "--show-prefix");
	if (folder === void 0) throw new InputError(`${code("against")} needs git, and a project in a git repository.`);
	const commit = git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
	if (commit === void 0 || !/^\w+$/.test(commit)) throw new InputError(`The git ref ${code(ref)} is unknown here. Correct it, or fetch it with ${code("git fetch")}.`);
	const fromTop = (file) => node_path.default.posix.join(folder, file);
	const isInRepository = (file) => !node_path.default.isAbsolute(file) && !isOutside(fromTop(file));
	return {
		read: async (file) => {
			const bytes = isInRepository(file) ? bytesAt(root, commit, fromTop(file)) : void 0;
			return bytes && decodeLeniently(bytes);
		},
		isInRepository,
		workflowText: () => void 0,
		explain: (error) => `${code(messageOf(error))}.`,
		sameWorkflow: async () => true,
		secretsWithheld: false
	};
}
// src/commands/pipeline.ts
/** The findings that a saved report of `list` made about the configs and the servers. */
function carriedFindings({ carried = [] }) {
	return carried.flatMap(({ rule, data = {}, ...saved }) => {
		const kind = KINDS.find((one) => one === saved.kind && ruleOf({ kind: one }).standalone);
		if (!kind) return [];
		return {
			...saved,
			rule: RULE_IDS.find((id) => id === rule) ?? kind,
			data
		};
	});
}
/** How the servers differ from the base's inventory, or else from the one on disk. */
function sinceBase({ baseline, settings }, onDisk) {
	const inventory = baseline?.inventory ?? (baseline?.servers && blankInventory(settings.inventory));
	return inventory && inventory !== onDisk.inventory ? compareWith(inventory, onDisk.surveys, settings.servers) : onDisk;
}
function historyOf({ baseline }, comparison) {
	const { shape, document } = comparison.inventory;
	if (shape !== "full" || !document) return;
	return {
		comparison,
		servers: baseline?.servers
	};
}
function evidenceOf(command, project, comparison, since, earlier) {
	const { config, references } = project;
	const older = unique([earlier ?? comparison, since]).filter((one) => one !== comparison);
	const namesTools = command.hasExpectations && references.found.length + config.mentions.length > 0;
	return {
		comparison,
		onlyListing: !command.hasExpectations,
		settings: project.settings,
		secretsWithheld: project.baseline?.secretsWithheld,
		problems: [...config.problems, ...references.problems],
		servers: config.servers,
		waits: references.waits,
		baseInventory: project.baseline?.inventory,
		history: command.hasExpectations ? historyOf(project, since) : void 0,
		staleReferences: namesTools ? staleReferences(references.found, config.mentions, knownServers(comparison, older)) : []
	};
}
/** Diff, rules, policy and report. It starts nothing and writes nothing. */
function judge(command, project, collected) {
	const { settings, config, baseline, redactor } = project;
	const surveys = collected.map((survey) => withExcuses(survey, baseline));
	const expectation = command.expect(project, surveys);
	const { inventory, earlier, accepted, recorded, advisory = [], text } = expectation;
	const comparison = compareWith(inventory, surveys, settings.servers);
	if (command.mustJudge) requireSomethingJudged(comparison, settings.servers);
	const onDisk = recorded && earlier ? earlier : comparison;
	const since = sinceBase(project, onDisk);
	const detected = detect(evidenceOf(command, project, comparison, since, earlier));
	requireAccounted(comparison, detected);
	const selected = inSelection([...detected, ...joinAlike(carriedFindings(project))], comparison.selection);
	const { findings: standing, switchedOff } = withOverrides(selected, settings.overrides, inventory.shape === "hand-picked");
	const changes = inSelection(since === comparison ? detected : detect({ comparison: since }), since.selection);
	const all = recorded ? withRecorded(standing, recorded) : markUpstream(standing, config.servers, inventory, baseline, settings);
	const [isGap, isAskedFor] = [gapRule(command.failsOn, settings.failOn), gapRule("none", settings.failOn)];
	const findings = all.map((one) => (advisory.includes(one.kind) ? isAskedFor : isGap)(one) ? {
		...one,
		gap: true
	} : one);
	const described = command.describe(project, onDisk, expectation);
	const notes = [
		...config.notes,
		...expectation.notes ?? [],
		...described.notes ?? []
	];
	const parts = {
		...described,
		findings,
		accepted,
		switchedOff,
		bump: command.hasExpectations ? bumpOf(changes) : void 0,
		notes,
		incomplete: isIncomplete(detected, comparison)
	};
	return {
		command: command.name,
		report: buildReport(parts, redactor),
		project,
		comparison: onDisk,
		changes,
		stale: selected.filter((one) => one.kind === "stale-reference"),
		text
	};
}
/** Runs a command from its settings to its report. It resolves once every server has stopped. */
async function execute(command, given, hooks = {}) {
	const redactor = environmentRedactor();
	let collection;
	try {
		given.signal?.throwIfAborted();
		const inventory = command.readInventory(given);
		const settings = settingsFor(inventory, given);
		const config = settings.actual.length > 0 ? emptyConfig() : await loadConfig(settings);
		config.servers = command.prepare?.(config.servers, settings) ?? config.servers;
		const files = {
			settings,
			inventory,
			config,
			redactor
		};
		const { onlyAffected } = hooks;
		const base = given.against === void 0 ? hooks.base : baseAtRef(given.root, given.against);
		const reading = base && readBaseline(base, files, onlyAffected);
		collection = collect(command, files, hooks, reading && onlyAffected && inventory.shape === "full" ? await unaffectedServers(files, reading, base) : void 0);
		config.notes.push(...unreadNotes(settings, config));
		const [{ surveys, carried, notes = [] }, references, baseline] = await Promise.all([
			collection.results,
			command.hasExpectations ? scanReferences(settings.root) : NO_REFERENCES,
			reading
		]);
		config.notes.push(...notes);
		const project = {
			...files,
			references,
			carried,
			baseline
		};
		const run = settings.fix && command.fixes ? await (await Promise.resolve().then(() => require("./commands-fix.cjs"))).withFixes(project, surveys, (...state) => judge(command, ...state)) : judge(command, project, surveys);
		command.save?.(run);
		await hooks.publish?.(run);
		return run;
	} catch (error) {
		throw withoutSecrets(error, given.configs, redactor);
	} finally {
		await collection?.stop();
	}
}
// src/inventory/record.ts
function isRecordable(snapshot) {
	return snapshot?.state === "listed" && !isRefused(snapshot);
}
function goneForGood({ diff }, list = "tools") {
	return (diff?.lost ?? []).filter((item) => item.list === list && !item.successor).map(({ definition }) => definition);
}
/** What becomes of the part of an old entry that a match covers. */
function fateOf(match) {
	const { snapshot, fromElsewhere, byNameOnly, covers, survey } = match;
	const isOthers = byNameOnly && !covers.some(isAnyClient);
	if (!snapshot || isOff(snapshot)) return fromElsewhere || isOthers || !snapshot && survey.partial ? "kept-unless-forced" : "replaced";
	if (!isRecordable(snapshot) || isOthers && !standsForAny(snapshot)) return "kept";
	return fromElsewhere && goneForGood(match).length > 0 ? "kept-unless-forced" : "replaced";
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
/**
* The new entry for the clients of one match. `keepsMissing` is for a server with an empty secret,
* and `unjudged` are the clients whose losses stay, since nobody looked for them.
*/
function entryOf(match, snapshot, keepsMissing, unjudged, selection) {
	const { name } = snapshot;
	const { expected: old, diff } = match;
	const unwanted = unwantedTools(snapshot);
	const isKept = (tool) => !unwanted.has(tool) && !selection.ignores(name, tool);
	const refreshed = (list, items) => {
		const changed = new Set(diff?.changed.filter((item) => item.list === list).map(({ definition }) => definition.name));
		const isCurrent = (item) => (list === "tools" ? Boolean(item.inputSchema) : hasDefinition(item)) && !changed.has(item.name);
		const unchanged = new Map(old?.[list]?.filter(isCurrent).map((item) => [item.name, item]));
		return [...items.map((item) => unchanged.get(item.name) ?? item), ...keepsMissing ? goneForGood(match, list) : []].sort(byName);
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
	const isSameText = snapshot.shows !== "all" || !instructionsChange(old?.instructions, snapshot.instructions);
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
/** `force` also drops what could not be looked for. */
function record({ inventory, matches, selection }, force) {
	const result = {
		entries: [],
		keptEntries: [],
		keptTools: []
	};
	const isReplaced = (match) => fateOf(match) === "replaced" || force && fateOf(match) === "kept-unless-forced";
	const byEntry = groupBy(matches, ({ expected }) => expected);
	for (const entry of inventory.entries) {
		const staying = clientIdsOf(entry).filter((id) => {
			const own = byEntry.get(entry)?.filter(({ covers }) => covers.includes(id)) ?? [];
			return own.length === 0 || !own.every(isReplaced);
		});
		if (staying.length > 0) result.entries.push(withClients(entry, staying));
	}
	const recorded = /* @__PURE__ */ new Map();
	for (const match of matches) {
		const { snapshot } = match;
		const isWaiting = match.expected && fateOf(match) === "kept-unless-forced" && !force;
		if (isWaiting) result.keptEntries.push(match.name);
		if (isWaiting || !isRecordable(snapshot)) continue;
		const { emptySecrets: secrets = [], withheld } = snapshot;
		const keepsMissing = secrets.length > 0 && (withheld !== void 0 || !force);
		const hidden = keepsMissing ? goneForGood(match) : [];
		if (hidden.length > 0 && !withheld) result.keptTools.push({
			server: snapshot.name,
			tools: namesOf(hidden),
			secrets
		});
		const entry = entryOf(match, snapshot, keepsMissing, force ? [] : unjudgedClients(match, snapshot, matches), selection);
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
// src/commands/update.ts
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
function keptNotes({ keptEntries, keptTools }) {
	const force = `run ${code("update --force")}`;
	const entries = `Kept ${codeList(unique(keptEntries))}, which this run did not look for where it was recorded from. To check it, give that source or leave it out with \`--server\`. To drop it, ${force}.`;
	const tools = keptTools.map(({ server, tools: names, secrets }) => `Kept ${codeList(names)} of ${code(server)}, since ${areEmpty(secrets)}. If they are really gone, ${force}.`);
	return [...keptEntries.length > 0 ? [entries] : [], ...unique(tools)];
}
/** What `update` would write. */
function propose(comparison, force = false) {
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
	const recorded = record(comparison, force);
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
		notes: keptNotes(recorded)
	};
}
function filterNotes({ entries }, { matches }) {
	const byServer = groupBy(entries, ({ name }) => name);
	return unique(matches.flatMap(({ name, losses }) => losses.filter(isFilter).flatMap(({ client, lost, place }) => {
		const recorded = new Set(byServer.get(name)?.flatMap(({ dropped }) => dropped.get(client) ?? []));
		const tools = lost.filter((tool) => recorded.has(tool));
		const by = place ? `, by ${at(place)}` : "";
		return tools.length > 0 ? `Recorded as dropped for ${code(client)}${by}: ${codeList(tools)} of ${code(name)}.` : [];
	})));
}
function hasFailure({ matches }) {
	return matches.some(({ snapshot }) => snapshot?.state === "listed" ? isRefused(snapshot) : snapshot?.state === "failed" && !isOff(snapshot) && !snapshot.withheld);
}
/** All of `update` but the writing. What it makes is checked like any other inventory. */
const dryUpdate = {
	name: "update",
	failsOn: "gaps",
	startsServers: true,
	needsServers: true,
	hasExpectations: true,
	readInventory: ({ root, inventory }) => readInventory(root, inventory),
	expect({ inventory: before, settings }, surveys) {
		const { file, document } = before;
		const earlier = compareWith(before, surveys, settings.servers);
		if (earlier.matches.length === 0) {
			const why = `${code("ignore")} leaves no server to record`;
			if (before.ignore.length > 0) throw new InputError(`${at({ file })} was not written: ${why}.`);
		}
		const { text, obstacle, notes = [] } = propose(earlier, settings.force);
		if (obstacle && !hasFailure(earlier)) throw new InputError(`${at({ file })} was not written: ${obstacle}.`);
		const isNew = text !== void 0 && text !== document?.text;
		const inventory = isNew ? inventoryOf(parseJsonc(text, file)) : before;
		return {
			inventory,
			earlier,
			recorded: isNew ? inSelection(detect({ comparison: earlier }), earlier.selection) : [],
			notes: [...notes, ...filterNotes(inventory, earlier)],
			text: isNew ? text : void 0,
			advisory: ["stale-reference", "exposed"]
		};
	},
	describe: (_project, comparison, { text }) => ({
		servers: serverReports(comparison, false),
		changed: text !== void 0
	})
};
const update = {
	...dryUpdate,
	fixes: true,
	readInventory(settings) {
		if (settings.user && !settings.namesInventory) throw new InputError(`With \`--user\`, \`update\` needs its own \`--inventory\`, so that your own servers do not end up in the shared ${code(DEFAULT_INVENTORY)}.`);
		return dryUpdate.readInventory(settings);
	},
	save({ project: { settings, inventory }, text }) {
		if (text !== void 0) writeInventory(settings.root, inventory, text);
	}
};
// src/github/checkout.ts
/** The repository's root: the workspace, or the folder in it that a checkout was given. */
function repositoryRoot(root) {
	const given = process.env.GITHUB_WORKSPACE || ".";
	const workspace = (0, node_fs.existsSync)(given) ? (0, node_fs.realpathSync)(given) : root;
	if ((0, node_fs.existsSync)(node_path.default.join(workspace, ".git"))) return workspace;
	for (let folder = root; folder.startsWith(workspace + node_path.default.sep); folder = node_path.default.dirname(folder)) if ((0, node_fs.existsSync)(node_path.default.join(folder, ".git"))) return folder;
	return workspace;
}
/** Gives a file's path from the repository's root, as GitHub wants it. */
function repositoryPaths(root) {
	const repository = repositoryRoot(root);
	return (file) => relativeTo(repository, node_path.default.resolve(root, file));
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
// src/commands/settings.ts
const OPTION_NAMES = Object.keys({
	cwd: 0,
	config: 0,
	command: 0,
	url: 0,
	header: 0,
	start: 0,
	name: 0,
	inventory: 0,
	server: 0,
	client: 0,
	user: 0,
	actual: 0,
	timeout: 0,
	settle: 0,
	passEnv: 0,
	failOn: 0,
	against: 0,
	fix: 0,
	force: 0,
	signal: 0
});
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
function rootOf(cwd) {
	try {
		if ((0, node_fs.statSync)(cwd).isDirectory()) return (0, node_fs.realpathSync)(node_path.default.resolve(cwd));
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
/** A flag or input wins over the settings file, which `compare` does not read. */
function resolveSettings(options, readFile = readSettingsFile) {
	requireKnown("option", Object.keys(options), OPTION_NAMES);
	const sources = [
		"config",
		"command",
		"url",
		"actual"
	].filter((key) => options[key] !== void 0 && (key === "command" || options[key].length > 0));
	if (sources.length > 1) throw new InputError(`${codeList(sources)} each say where the tools come from. Give only one.`);
	const root = rootOf(options.cwd ?? ".");
	const file = readFile(root);
	const saved = file ? settingsIn(file, RULE_IDS) : {};
	const clients = names("client", options.client ?? saved.clients);
	const failOn = names("fail-on", options.failOn);
	requireKnown("client", clients, PROFILES.map(({ id }) => id));
	requireKnown("finding kind", failOn, [
		"gaps",
		"any",
		"none",
		...KINDS
	]);
	const passEnv = names("pass-env", options.passEnv ?? saved.passEnv);
	if (passEnv.some((name) => name.includes("="))) throw new InputError("`pass-env` takes names, not `NAME=value`. Set the variable, in a workflow under `env:`, and give only its name here.");
	const single = singleServer(options);
	const servers = names("server", options.server);
	if (single) requireKnown("server", servers, [single.name]);
	return {
		root,
		file,
		serverSettings: new Map(Object.entries(saved.servers ?? {}).map(([name, own]) => [name, options.timeout === void 0 ? own : {
			...own,
			timeout: void 0
		}])),
		overrides: saved.rules ?? [],
		budget: saved.budget,
		onRunner: !/^(|0|false)$/i.test(process.env.CI ?? ""),
		namesSource: sources.length > 0,
		configs: texts("config", sources.length > 0 ? options.config : saved.config),
		single,
		inventory: relativeTo(root, options.inventory ?? "mcp-inventory.json") || ".",
		namesInventory: options.inventory !== void 0,
		servers: single ? [single.name] : servers,
		clients,
		user: options.user ?? false,
		actual: texts("actual", options.actual),
		timeoutMs: amount("timeout", options.timeout ?? saved.timeout ?? 60, "seconds", .001, MAX_SECONDS) * 1e3,
		settleMs: amount("settle", options.settle ?? saved.settle ?? 2e3, "milliseconds", 0, MAX_SECONDS * 1e3),
		passEnv,
		failOn,
		against: texts("against", options.against).at(-1),
		fix: options.fix === true,
		force: options.force ?? false,
		signal: options.signal
	};
}
// src/init/steps.ts
const TOOLCHAIN_STEPS = /* @__PURE__ */ new Map([
	["uv", { uses: "astral-sh/setup-uv@v10.3.3" }],
	["python", {
		uses: "actions/setup-python@v6",
		with: { "python-version": "3.x" }
	}],
	["bun", { uses: "oven-sh/setup-bun@v2" }],
	["deno", { uses: "denoland/setup-deno@v2" }],
	["dnx", {
		uses: "actions/setup-dotnet@v5",
		with: { "dotnet-version": "10.x" }
	}],
	["pnpm", { run: "corepack enable" }],
	["yarn", { run: "corepack enable" }],
	["poetry", { run: "pipx install poetry" }]
]);
const USE_VENV = "echo \"$PWD/.venv/bin\" >> \"$GITHUB_PATH\"";
const pip = (what) => `python -m venv .venv\n.venv/bin/pip install ${what}\n${USE_VENV}`;
const NODE = {
	runs: /^(node|p?np[mx]|yarn|bunx?|tsx)$|\.[cm]?[jt]s$|node_modules\//,
	installers: [
		[
			"pnpm-lock.yaml",
			"pnpm",
			"pnpm install --frozen-lockfile"
		],
		[
			"yarn.lock",
			"yarn",
			"yarn install --frozen-lockfile"
		],
		[
			"bun.lock",
			"bun",
			"bun install --frozen-lockfile"
		],
		[
			"bun.lockb",
			"bun",
			"bun install --frozen-lockfile"
		],
		[
			"package-lock.json",
			"npm",
			"npm ci"
		],
		[
			"npm-shrinkwrap.json",
			"npm",
			"npm ci"
		],
		[
			"package.json",
			"npm",
			"npm install"
		]
	]
};
const ECOSYSTEMS = [
	NODE,
	{
		runs: /^(python[\d.]*|uv|poetry)$|\.py$|\.venv\//,
		installers: [
			[
				"uv.lock",
				"uv",
				`uv sync --locked\n${USE_VENV}`
			],
			[
				"poetry.lock",
				"poetry",
				`POETRY_VIRTUALENVS_IN_PROJECT=true poetry install\n${USE_VENV}`
			],
			[
				"requirements.txt",
				"python",
				pip("-r requirements.txt")
			],
			[
				"pyproject.toml",
				"python",
				pip(".")
			]
		]
	},
	{
		runs: /^php$/,
		installers: [[
			"composer.lock",
			"composer",
			"composer install"
		]]
	}
];
const INSTALLED = /(^|\/)(node_modules|\.venv|vendor)\//;
/** The folders that have the file, from this one up to the repository's root. */
function foldersWith(file, folder, top) {
	const above = node_path.default.dirname(folder);
	const rest = folder === top || above === folder ? [] : foldersWith(file, above, top);
	return isFile(node_path.default.join(folder, file)) ? [folder, ...rest] : rest;
}
function packageScript(folder, name = "") {
	const script = folder && dig(manifestIn(folder), ["scripts", name]);
	return isString(script) ? script : void 0;
}
/** The words of a launch, with those of the package script that it runs, and the files they name. */
function codeOf(launch, top) {
	const { invocations, words: own } = parseLaunch(launch);
	const cwd = invocations.at(-1)?.directory ?? launch.cwd;
	const scripts = own.some((word) => /^(p?npm|yarn|bun)$/.test(word)) ? own.map((word) => packageScript(foldersWith("package.json", cwd, top)[0], word)) : [];
	const words = [...own, ...scripts.flatMap((script) => script?.split(/\s+/) ?? [])];
	const inRepository = (names) => names.map((name) => node_path.default.resolve(cwd, name)).filter((file) => file.startsWith(top + node_path.default.sep));
	const files = inRepository(words.filter((word, i) => SCRIPT.test(word) || i === 0 && word.includes("/")));
	return {
		words,
		files,
		data: inRepository(partsOf(words.filter((word) => !word.includes("-if-exists")))).filter((file) => isFile(file) && !files.includes(file) && !INSTALLED.test(file)),
		cwd
	};
}
/** `top` is the repository's root, where a workflow's steps start. */
function setupFor(server, root, top) {
	const launch = processOf(server.launch);
	const toolchain = (name) => [TOOLCHAIN_STEPS.get(name) ?? []].flat();
	const steps = setupOf(server).flatMap(toolchain);
	if (!launch) return {
		steps,
		absent: []
	};
	const { words, files, data, cwd } = codeOf(launch, top);
	const ignoredOf = (all) => ignoredFiles(top, all.map((file) => relativeTo(top, file)));
	const absent = [...ignoredOf(data)];
	const isPackage = parseLaunch(launch).packages.length > 0;
	if (!(originOf(server, root) === "repository") && (isPackage || files.length === 0)) return {
		steps,
		absent
	};
	const runIn = (folder, run) => folder === top ? { run } : {
		run,
		"working-directory": relativeTo(top, folder)
	};
	const start = files.find((file) => !INSTALLED.test(file)) ?? node_path.default.join(cwd, ".any");
	const ecosystem = ECOSYSTEMS.find(({ runs }) => words.some((word) => runs.test(word) || runs.test(programName(word))));
	const found = (ecosystem?.installers ?? []).flatMap(([file, tool, run]) => {
		const folder = foldersWith(file, node_path.default.dirname(start), top).at(0);
		return folder === void 0 || ignoredFiles(folder, [file]).size > 0 ? [] : {
			file,
			tool,
			run,
			folder
		};
	});
	const [install = found[0]] = found.filter(({ file }) => !/^(package\.json|pyproject\.toml)$/.test(file)).sort((a, b) => b.folder.length - a.folder.length);
	if (install) steps.push(...toolchain(install.tool), runIn(install.folder, install.run));
	const isWritten = files.length > 0 ? files.some((file) => !INSTALLED.test(file)) : runsOwnCode(launch, root);
	const folder = foldersWith("package.json", node_path.default.dirname(start), top).find((one) => packageScript(one, "build"));
	if (isWritten && folder && ecosystem === NODE) return {
		steps: [...steps, runIn(folder, `${install?.tool ?? "npm"} run build`)],
		absent
	};
	const ignored = ignoredOf(files);
	return {
		steps,
		absent: [...files.map((file) => relativeTo(top, file)).filter((file) => (ignored.has(file) || !isFile(node_path.default.join(top, file))) && !(install && INSTALLED.test(file))), ...absent]
	};
}
// src/init/trial.ts
function isOnPath(program) {
	const endings = ["", ...process.env.PATHEXT?.split(";") ?? []];
	return (process.env.PATH ?? "").split(node_path.default.delimiter).some((folder) => endings.some((ending) => isFile(node_path.default.join(folder, program + ending))));
}
/** Adds the programs that no step installs. One that this machine lacks too may just be mistyped. */
function localReasonHere(server, root, works) {
	const name = setupOf(server).find((one) => !TOOLCHAIN_STEPS.has(one) && isOnPath(one));
	return localReasonOf(server, root, works) ?? (name === void 0 ? void 0 : {
		kind: "program",
		name
	});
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
/** An `update` that writes nothing, starts no bridge, and excuses what `needs` would excuse. */
const trial = {
	...dryUpdate,
	prepare: (servers, { root }) => servers.map((server) => ({
		...withoutBlankHeaders(withoutBridge(server)),
		mayNeed: (failure) => explainsFailure(server, failure, root) ? "local" : "login"
	}))
};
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
// package.json
var name = "mcp-rollcall";
var version = "2.0.0";
// src/support/package.ts
const NAME = name;
const VERSION = version;
// src/commands/update-hint.ts
const FLAG_OR_WORD = /^(--?[a-z][a-z-]*|[a-z][a-z-]{0,14}|python3|\d{1,5})$/;
const PACKAGE = /^(@[a-z\d-]+\/[a-z\d.-]+|[a-z][a-z\d.-]*(?=@))(@([\^~v]?\d+(\.\d+){1,2}(-[a-z]+[.\d]*)?|\d|latest|next))?$/;
/** The flags for the servers' source. They may hold a secret, so doubt gives none. */
function sourceFlags({ root, configs, single }, from) {
	const isShared = (file) => !isOutside(relativeTo(from, node_path.default.resolve(root, file)));
	const portable = (word) => node_path.default.isAbsolute(word) && isShared(word) ? `./${relativeTo(root, word)}` : word;
	if (!single) return configs.every((config) => !isInline(config) && isShared(config)) ? configs.flatMap((config) => ["--config", portable(config)]) : void 0;
	const { name, entry, start } = single;
	const named = name === "server" ? [] : ["--name", name];
	const words = ("url" in entry ? start?.split(" ") ?? [] : [entry.command, ...entry.args]).map(portable);
	if (!words.every((word) => FLAG_OR_WORD.test(word) || PACKAGE.test(word) || (0, node_fs.existsSync)(node_path.default.resolve(root, word))) || words.includes("-p") || [...inWords(words)].length > 0) return;
	if (!("url" in entry)) return [
		...named,
		"--",
		...words
	];
	if (!(/^https?:\/\/[\w.:-]+(\/([a-z]{0,8}|v\d))*$/.test(entry.url) && [...inValue("", entry.url)].length === 0) || entry.headers) return;
	return [
		...named,
		"--url",
		entry.url,
		...start ? ["--start", words.join(" ")] : []
	];
}
/** The flags with which `update`, run in the folder `from`, has this run's servers and inventory. */
function updateFlags(settings, options, from) {
	const { root, inventory, single, servers, clients, passEnv, user } = settings;
	const source = settings.namesSource ? sourceFlags(settings, from) : [];
	if (!source || user) return;
	const values = {
		cwd: relativeTo(from, root),
		inventory: inventory === "mcp-inventory.json" ? "" : inventory,
		server: single ? "" : servers.join(),
		client: options.client ? clients.join() : "",
		"pass-env": options.passEnv ? passEnv.join() : "",
		timeout: String(options.timeout ?? ""),
		settle: String(options.settle ?? "")
	};
	return [...Object.entries(values).flatMap(([flag, value]) => value ? [`--${flag}`, value] : []), ...source];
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
/** The part of a renderer's context that every door has. `base` gives the base branch's git ref. */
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
const ONLY_AFFECTED = "With the input `only-affected: true`, a pull request starts only the servers that it can have affected, and a scheduled run reports what changes upstream.";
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
	const removals = findings.filter((one) => one.severity === "error" && isRemoval(one));
	const isGoneForGood = removals.some(({ to, toServer }) => (to ?? toServer) === void 0);
	return isHandPicked === true && (isGoneForGood || removals.length === 0 && !fixFlags);
}
function afterUpdate(findings, { fixFlags, howToUpdate }) {
	const stays = findings.some((one) => one.gap && ruleOf(one).change) ? [`What failed was not recorded. Put it right, and run ${code("update")} again.`] : [];
	const how = howToUpdate ?? `run ${code(["update", ...fixFlags ?? []].join(" "))}`;
	if (fixFlags) return [...stays, `To rewrite the old names, ${how}.`];
	const errors = findings.filter(({ severity }) => severity === "error");
	return [...stays, ...unique(errors.flatMap((one) => ruleOf(one).afterUpdate ?? []))];
}
function whenToUpdate(findings, context) {
	if (findings.some(isIntendable)) return "If this is intended";
	if (context.fixFlags) return "To rewrite the old names";
	const hasNews = findings.some((one) => ruleOf(one).change === "addition");
	const isBroken = findings.some((one) => one.gap && needsRepair(one));
	return hasNews && !context.isHandPicked && !isBroken ? "To record what is new" : void 0;
}
function afterComparing(findings, context) {
	const { inventory, howToUpdate, updateCommand, fixFlags, ownServers = [] } = context;
	const isOwnBreak = ({ server = "", to, toServer }) => ownServers.includes(server) && to !== void 0 && toServer === void 0;
	const alias = findings.some(isOwnBreak) ? [{ text: ALIAS }] : [];
	const when = howToUpdate && whenToUpdate(findings, context);
	if (!when) return alias;
	const [how, command] = takesHandEdit(findings, context) ? ["edit the list by hand"] : [howToUpdate, updateCommand];
	return [{
		text: `${when}, ${how} and commit ${fixFlags ? "the result" : code(inventory)}.`,
		command
	}, ...alias];
}
/** What to do next, a sentence or two each. */
function nextSteps({ findings }, context) {
	const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
	const isUpstream = context.couldSkipUnaffected && findings.some(({ gap, upstream }) => gap && upstream && upstream !== "loopback");
	const isUpdate = context.command === "update";
	const texts = [
		...isUpdate ? afterUpdate(findings, context) : [],
		...unique(advice),
		...isUpstream ? [ONLY_AFFECTED] : []
	];
	return [...isUpdate ? [] : afterComparing(findings, context), ...texts.map((text) => ({ text }))];
}
// src/report/rows.ts
const NAMES_IN_A_ROW = 8;
const PLACES_IN_A_ROW = 3;
/** Whether it is about one name that is gone or has changed, which files may still use. */
function removesName(finding) {
	return isRemoval(finding) && !finding.lost && Boolean(itemOf(finding) ?? finding.toServer);
}
/** The findings that such a name's own row can mention. */
function mentionable(findings) {
	const taken = new Set(findings.filter(removesName).map(subjectKey));
	return findings.filter((one) => ruleOf(one).isMentionable?.(one.data) && taken.has(subjectKey(one)));
}
function withUses(row, references) {
	const uses = unique(row.findings.flatMap((one) => removesName(one) && references.get(subjectKey(one)) || []));
	const places = unique(uses.map(({ file = "", line }) => at({
		file,
		line
	})));
	if (places.length === 0) return row;
	return {
		...row,
		message: `${row.message} Still used in ${someOf(places, PLACES_IN_A_ROW)}.`,
		findings: [...row.findings, ...uses],
		summarised: [...row.summarised, ...places.length > PLACES_IN_A_ROW ? uses : []]
	};
}
/** Names the clients, where the findings are not true of all that have the server. */
function forSome(group, servers) {
	const clients = unique(group.flatMap((one) => one.clients ?? []));
	const all = group.flatMap(({ server }) => servers.get(server) ?? []);
	return clients.length > 0 && !ruleOf(group[0]).namesClients && all.some((server) => server.clients.some((client) => !clients.includes(client))) ? ` in ${clients.map((id) => profileOf(id).title).join(", ")}` : "";
}
function upgradeOf({ releases }) {
	return releases ? ` ${code(releases.from, 40)} → ${code(releases.to, 40)}` : "";
}
function cellText(finding) {
	const { file, line } = finding;
	return ruleOf(finding).showsPlace && file !== void 0 ? `${at({
		file,
		line
	})}: ${finding.message}` : briefMessage(finding);
}
function allToolsOf(group, names, servers) {
	const [first] = group;
	const some = ruleOf(first).toolsOf?.(first.data);
	if (some) return codeList(some, NAMES_IN_A_ROW);
	const count = names.reduce((sum, name) => sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0), 0);
	return count > 1 ? `all ${plural(count, "tool")}` : count === 1 ? "its one tool" : "";
}
function toolsIn(group) {
	return unique(group.flatMap((one) => itemOf(one)?.name ?? one.lost ?? []));
}
function hasMoreToSay(finding) {
	const [first, second] = ruleOf(finding).statements?.(finding) ?? [];
	return second !== void 0 || first?.diff !== void 0;
}
function rowOf(group, servers, upgrade, summary) {
	const [first] = group;
	const names = unique(group.flatMap(({ server }) => server ?? []));
	const tools = toolsIn(group);
	const { text, alsoListsEach = false } = summary ?? {};
	const room = alsoListsEach ? 3 : NAMES_IN_A_ROW;
	const isCut = alsoListsEach || tools.length > room || names.length > NAMES_IN_A_ROW;
	return {
		severity: first.severity,
		server: codeList(names, NAMES_IN_A_ROW) + upgrade + forSome(group, servers),
		tools: isAboutServer(first) ? allToolsOf(group, names, servers) : codeList(tools, room),
		message: text ? sentences(text, upstreamRemark(first)) : cellText(first),
		findings: group,
		summarised: isCut || hasMoreToSay(first) ? group : []
	};
}
function rowsOf(findings, report) {
	const servers = groupBy(report.servers, ({ name }) => name);
	const mentioned = new Set(mentionable(findings));
	const references = groupBy(mentioned, subjectKey);
	const alike = groupBy(findings, (one) => [
		one.kind,
		one.severity,
		one.server
	].join());
	const summaries = new Map([...alike.values()].flatMap((own) => ruleOf(own[0]).summaries?.(own) ?? []));
	const keyOf = (one) => [
		one.kind,
		one.severity,
		forSome([one], servers),
		one.releases,
		summaries.get(one)?.text ?? cellText(one)
	];
	const twins = groupBy(groupBy(findings.filter((one) => !mentioned.has(one)), (one) => JSON.stringify([one.server, ...keyOf(one)])).values(), (group) => JSON.stringify([toolsIn(group), ...keyOf(group[0])]));
	const upgraded = /* @__PURE__ */ new Set();
	return [...twins.values()].map(([own, ...others]) => {
		const [first] = own;
		const key = first.server + upgradeOf(first);
		const upgrade = upgraded.has(key) ? "" : upgradeOf(first);
		upgraded.add(key);
		return withUses(rowOf([...own, ...others.flat()], servers, upgrade, summaries.get(first)), references);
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
	const [old, next] = [sentencesOf(before), sentencesOf(after)];
	const parts = require_vendor_diff.diffArrays(old, next, { maxEditLength: MAX_EDITS });
	if (!parts) return [...linesOf("-", old), ...linesOf("+", next)];
	return parts.flatMap(({ added, removed, value }) => added || removed ? linesOf(added ? "+" : "-", value) : []);
}
// src/report/server-changes.ts
const NAMES_IN_A_LINE = 40;
function tally(findings) {
	const nounOf = (one) => ruleOf(one).noun?.(one);
	return [...groupBy(findings, (one) => nounOf(one) ?? wordOf(one))].map(([word, own]) => nounOf(own[0]) ? plural(own.length, word) : `${grouped(own.length)} ${word}`).join(", ");
}
function signed(amount) {
	return `${amount > 0 ? "+" : "-"}${grouped(Math.abs(amount))}`;
}
function statementsOf(finding) {
	const statements = ruleOf(finding).statements?.(finding) ?? [{ text: cellText(finding) }];
	const tool = itemOf(finding)?.name;
	return statements.map((statement) => ({
		tool,
		...statement,
		severity: finding.severity
	}));
}
/** Tools of which the same is said share an entry, and so do the sentences on the same tools. */
function entriesOf(findings) {
	return [...groupBy([...groupBy(findings.flatMap(statementsOf), ({ text, diff }) => JSON.stringify([text, diff])).values()].flatMap((own) => {
		const [{ severity, text, diff }] = own;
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
// src/report/verdict.ts
function count(items, keyOf) {
	return groupBy(items, keyOf).size;
}
const countServers = (servers) => count(servers, ({ name }) => name);
/** A tool or prompt, or else the server itself. Variants of a server share their tools' names. */
function thingsOf(finding) {
	const { server, lost } = finding;
	const { name = server, noun } = itemOf(finding) ?? { noun: isAboutServer(finding) ? "server" : "tool" };
	return (lost?.length ? lost : [name]).map((one) => ({
		noun,
		name: one,
		server
	}));
}
/** Says in how many servers, where a name that is counted once stands in several. */
function inServers(findings) {
	const things = findings.flatMap(thingsOf);
	if (things.some(({ noun }) => noun === "server")) return "";
	const byName = groupBy(things, ({ noun, name }) => `${noun}\0${name}`);
	const servers = (own) => count(own, ({ server }) => server);
	return [...byName.values()].some((own) => servers(own) > 1) ? ` in ${servers(things)} servers` : "";
}
function removalLine(removals) {
	const where = inServers(removals);
	const counts = [...groupBy(removals.flatMap(thingsOf), ({ noun }) => noun)].map(([noun, own]) => ({
		noun,
		total: count(own, ({ name, server }) => where ? name : `${server}\0${name}`)
	})).sort((a, b) => byText(b.noun, a.noun));
	const states = unique(removals.map(wordOf));
	return `${series(counts.map(({ noun, total }, i) => plural(total, i === 0 ? `MCP ${noun}` : noun)), "and")} ${counts.length === 1 && counts[0]?.total === 1 ? "is" : "are"} ${series(states, "or")}${where}`;
}
function problemLine(findings) {
	const [only, other] = unique(findings.map(ruleOf));
	if (only?.headline && !other) {
		if (only.showsPlace) return only.headline(findings.length, findings);
		const tools = count(findings.flatMap(thingsOf), ({ name }) => name);
		return only.headline(tools, findings) + inServers(findings);
	}
	const { length } = findings;
	return findings.some(isRemoval) ? removalLine(findings.filter(isRemoval)) : `${plural(length, "MCP finding")} ${length === 1 ? "fails" : "fail"} this check`;
}
/** What is said alike of one tool in several servers counts once. */
function countChanges(findings) {
	return count(findings, (one) => itemOf(one) ? gistOf(one) : one);
}
function totals({ servers }) {
	const listed = servers.filter(({ status }) => status === "listed");
	const tools = listed.flatMap(({ name, tools: own }) => own.map((tool) => `${name}\0${tool.name}`));
	return `${plural(countServers(listed), "server")}, ${plural(unique(tools).length, "tool")}`;
}
/** What the verdict says of the findings that are prominent, and that fail nothing. */
function asideOf({ findings }, errors) {
	const prominent = findings.filter((one) => ruleOf(one).isProminent);
	const isSaid = errors.some((one) => ruleOf(one).isProminent);
	return prominent.length > 0 && !isSaid ? problemLine(prominent) : void 0;
}
function acceptedLine(accepted, { against }) {
	const changes = plural(countChanges(accepted), "change");
	return against === void 0 ? `the pull request accepts ${changes}` : `you have accepted ${changes} since ${code(against)}`;
}
function checkLine(report, errors, context) {
	const aside = asideOf(report, errors);
	if (errors.length > 0) return problemLine(errors) + (aside ? `, and ${aside}` : "");
	const unchecked = countServers(report.servers.filter(({ status }) => status === "unchecked"));
	if (report.status === "incomplete") {
		if (unchecked > 0) return `${plural(unchecked, "MCP server")} could not be checked`;
		return `${plural(count(report.findings.filter((one) => ruleOf(one).leavesUnjudged), ({ server }) => server), "MCP server")} could be checked only in part`;
	}
	const warnings = countChanges(report.findings.filter(({ severity }) => severity === "warning"));
	const but = aside ? `, but ${aside}` : report.accepted ? `, but ${acceptedLine(report.accepted, context)}` : warnings > 0 ? `, but there ${warnings === 1 ? "is" : "are"} ${plural(warnings, "warning")}` : "";
	return `${excusesRemoval(report) ? "The settings excuse all that is lost" : "No MCP tool is missing"}${but}${notListed(report)}`;
}
function excusesRemoval({ findings, switchedOff = [] }) {
	const isOff = (kind) => switchedOff.some(({ match }) => match.split("/")[0] === kind);
	return KINDS.filter((kind) => isRemoval({ kind })).some((kind) => isOff(kind) || findings.some((one) => one.kind === kind && one.overridden));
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
	].flatMap(([test, one, many]) => {
		const total = countServers(servers.filter(test));
		return total > 0 ? `${plural(total, "server")} ${total === 1 ? one : many}` : [];
	});
	return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}
function verdictOf(report, context) {
	const { command, inventory } = context;
	const gaps = report.findings.filter(({ gap }) => gap);
	const stands = (one) => one.severity === "error" && !one.recorded && (command !== "update" || ruleOf(one).change !== void 0);
	const errors = gaps.length > 0 ? gaps : report.findings.filter(stands);
	const isClean = errors.length === 0 && !report.accepted && report.status === "ok" && report.findings.every(({ severity }) => severity !== "warning");
	const mark = gaps.length > 0 ? "fail" : isClean ? "pass" : "warn";
	const trouble = errors.length > 0 ? problemLine(errors) : asideOf(report, errors);
	const but = trouble ? `, but ${trouble}` : "";
	if (command === "servers") return {
		mark,
		line: `${plural(report.servers.length, "MCP server")} configured`
	};
	if (command === "list") return {
		mark,
		line: `Listed ${totals(report)}${but}${notListed(report)}`
	};
	if (command !== "update") return {
		mark,
		line: checkLine(report, errors, context)
	};
	const unchanged = errors.length > 0 ? "was not changed" : "is up to date";
	return {
		mark,
		line: (report.changed ? `Wrote ${code(inventory)}${but}` : `${code(inventory)} ${unchanged}${trouble ? `: ${trouble}` : ""}`) + notListed(report)
	};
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
	return status === "failed" && !failure ? "absent" : status;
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
		const tried = [...clients, ...judgedAs.filter(greetsServers)];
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
function overviewOf(report, { command }) {
	if (command === "servers") return [{
		...configTable(report),
		rank: RANKS.lead
	}];
	if (command !== "list") {
		const title = `${totals(report)}${command === "update" ? "" : " checked"}`;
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
			title: "Servers",
			rank: RANKS.note
		},
		{
			...clientTable(report),
			title: "Tools that each client would pass on",
			rank: RANKS.note
		}
	];
}
// src/report/view.ts
const MAX_ROWS = 20;
/** While nothing fails, the first servers' lists are unfolded, up to this many entries. */
const MAX_OPEN_ENTRIES = 15;
/** Whether it is one of a server's everyday changes, which stand under that server's name. */
function isEveryday(finding) {
	const { change } = ruleOf(finding);
	return !countsAsError(finding) && (change === "edit" || change === "addition");
}
/** A table of what matters most, and under each server's name all that the table does not say. */
function arrange(findings, report, label) {
	const all = rowsOf(findings.filter((one) => !isEveryday(one)), report);
	const isShown = ({ findings: [first] }, i) => i < MAX_ROWS || first !== void 0 && ruleOf(first).isProminent === true;
	const rows = all.filter(isShown);
	const rest = /* @__PURE__ */ new Set([...all.flatMap((row, i) => isShown(row, i) ? row.summarised : row.findings), ...findings.filter(isEveryday)]);
	const said = new Set(report.findings.filter((one) => ruleOf(one).isProminent).map(subjectKey));
	const isListed = (one) => ruleOf(one).section !== "Added" || !said.has(subjectKey(one));
	const servers = changesByServer([...rest], report, isListed).map(({ title, entries }) => ({
		type: "changes",
		rows: entries,
		title: label ? `${label} in ${title}` : title,
		fold: "closed",
		rank: RANKS.error
	}));
	return {
		table: {
			type: "findings",
			rows,
			title: label,
			rank: RANKS.lead
		},
		servers
	};
}
function withFirstOpen(blocks) {
	let entries = 0;
	return blocks.map((block) => (entries += block.rows.length) <= MAX_OPEN_ENTRIES ? {
		...block,
		fold: "open"
	} : block);
}
function notesOf({ notes = [], switchedOff = [] }) {
	const off = switchedOff.map(({ match, count, reason = "" }) => `The settings switch off ${plural(count, "finding")} of ${code(match)}: ${code(reason)}`);
	return [...notes, ...off].map((text) => ({ text }));
}
function viewOf(report, context) {
	const isSettled = ({ recorded, severity }) => recorded === true && severity === "error";
	const standing = report.findings.filter((one) => !isSettled(one));
	const hasErrors = standing.some(countsAsError);
	const places = groupBy(standing, (one) => {
		const leads = one.severity === "error" || one.severity === "warning" && !hasErrors;
		return one.gap || leads || ruleOf(one).isProminent || isEveryday(one) ? "main" : one.severity;
	});
	const main = arrange(places.get("main") ?? [], report);
	const settled = report.findings.filter(isSettled).map((one) => ({
		...one,
		severity: "notice"
	}));
	const edits = arrange(report.accepted ?? settled, report, report.accepted ? "Accepted" : "Recorded");
	const aside = (severity, title) => {
		const own = places.get(severity) ?? [];
		return {
			type: "findings",
			rows: rowsOf(own, report),
			title: `${title}: ${tally(own)}`,
			fold: "closed",
			rank: RANKS[severity]
		};
	};
	const servers = [...main.servers, ...edits.servers];
	const overview = overviewOf(report, context);
	const showsInventory = context.command === "list" || context.command === "servers";
	const blocks = [
		...showsInventory ? overview : [],
		main.table,
		{
			type: "paragraphs",
			rows: nextSteps(report, context),
			rank: RANKS.step
		},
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
		...hasErrors ? servers : withFirstOpen(servers),
		aside("warning", "Warnings"),
		aside("notice", "Notices"),
		...showsInventory ? [] : overview,
		{
			type: "paragraphs",
			rows: notesOf(report),
			rank: RANKS.note
		}
	];
	return {
		...verdictOf(report, context),
		blocks: blocks.filter(({ rows }) => rows.length > 0)
	};
}
// src/report/markdown.ts
const MARKS = {
	pass: "✅",
	warn: "⚠️",
	fail: "❌"
};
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
function contentOf(block) {
	switch (block.type) {
		case "findings": {
			const hasErrors = block.rows.some(({ severity }) => severity === "error");
			const rows = block.rows.map(({ severity, server, tools, message }) => tableRow([
				server,
				tools,
				hasErrors && severity === "warning" ? `⚠️ ${message}` : message
			]));
			return [tableHead([
				"Server",
				"Tool",
				"What happened"
			]), rows];
		}
		case "changes": return ["", block.rows.map(listItem)];
		case "table": return [tableHead(block.head), block.rows.map(tableRow)];
		case "output": return ["", block.rows.map(({ server, text }) => ({ text: `From ${server}:\n\n${fenced(text.split("\n").map(visible).join("\n"))}\n` }))];
		case "paragraphs": return ["", block.rows.map(({ text, command }, i) => ({ text: `${i > 0 ? "\n" : ""}${paragraph(text)}${command ? `\n${fenced(visible(command), "sh")}` : ""}` }))];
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
	const [kept, opened] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
	let [left, fullAt] = [bytes, 1e400];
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
/** The comment, the issue and the job summary. `rest` says where to find what does not fit. */
function renderMarkdown(report, context, maxBytes = 1e400, rest = "the JSON report") {
	const { mark, line, blocks } = viewOf(report, context);
	const heading = `### ${MARKS[mark]} ${line}\n`;
	const parts = blocks.map(framed);
	const kept = fit(parts, maxBytes - Buffer.byteLength(heading) - RESERVED_BYTES);
	const body = parts.map(({ open, pieces, close }) => {
		const rows = pieces.flatMap((piece) => kept.get(piece) ?? []);
		return rows.length > 0 ? open + rows.join("") + close : "";
	});
	const cut = parts.flatMap(({ pieces }) => pieces).filter((piece) => kept.get(piece) !== (piece.long ?? piece.text));
	const remark = `\n${plural(cut.length, "row")} did not fit here, or not in full. See ${rest}.\n`;
	return heading + body.join("") + (cut.length > 0 ? remark : "");
}
// docs/findings.md
var findings_default = "# Rules and findings\n\nEverything that a run reports is a *finding*, and comes from one of the rules on this page. A rule's id is a kind, such as `breaking`, or a kind and a detail, such as `breaking/required-added`. To see a finding's id, run with `--format json` and read its `rule`.\n\nA finding is an error, a warning or a notice. Errors fail the run, and a finding that fails the run is called a *gap*. You can fail on more kinds with `--fail-on`, or change a severity [in the settings](settings.md#rules).\n\nEach change is reported once. A renamed tool is not also `missing` and `added`, and a failed server does not give one `missing` for each tool. Where several servers, such as the variants of one, lose a tool of the same name, the verdict counts it once: \"1 MCP tool is renamed in 2 servers\". Prompts and resource templates are checked like tools, and their findings have `prompt` or `resourceTemplate` in place of `tool`.\n\n## Lost servers and tools\n\nThese are errors, unless the row says otherwise. For `missing-server` and `missing`, the detail is also in the finding's `cause`.\n\n| Rule | Meaning | Fix |\n|---|---|---|\n| `missing-server` | A server gave no complete list. It is a warning only where a hand-picked list leaves the server out. | See the detail. For a server that cannot run in CI, the message gives the [`needs`](settings.md#needs) to add. |\n| `missing-server/not-configured` | The client's config no longer has the server, the client ignores that file or entry, or a saved run lacks it. | Restore or correct the entry, or run `update`. |\n| `missing-server/disabled` | It is switched off. | Switch it on, or run `update`. |\n| `missing-server/not-found` | Its program or working directory does not exist. | Install or build it in an earlier step. |\n| `missing-server/exited` | It ended. The message has the exit code and the line that gives the cause. | Read what it printed. |\n| `missing-server/timeout` | It gave no complete, quiet list in time. Or a saved run began without a server that a hand-picked list needs. | Read what it printed, or raise `timeout`. |\n| `missing-server/unreachable` | No connection, a 404, a redirect to another origin, or a 429 or 5xx that did not pass. For a server with [`start`](discovery.md#servers-with-a-start-command), its port was taken. | Check the URL, the proxy and the certificate. |\n| `missing-server/unauthorized` | It wants a log-in, or refuses the credential. | Renew the credential, or set [`needs`](settings.md#needs). |\n| `missing-server/unset-variable` | It failed, and an unset or empty variable can explain that. | Set the variable under the step's `env:`. |\n| `missing-server/paging` | Its cursor sticks or circles, or a later page fails. | The server needs a fix. |\n| `missing-server/protocol` | It answers with an error, or not in MCP. | Check the URL and `type`, or read the error. |\n| `missing-server/unsupported` | Its transport is not stdio, Streamable HTTP or SSE. | Ignore it. |\n| `missing-server/limit` | It went past a [limit](discovery.md#limits). | The server needs a fix. |\n| `missing` | An expected tool is gone. The message names any empty secret of its server. | Restore it or pin the server. If it is intended, run `update`. |\n| `missing/displaced` | A higher layer defines another server of that name. | Rename one of them. |\n| `missing/filtered` | An include list, exclude list or deny rule keeps the tool from the model. The tool is said to be blocked. | Edit the rule, or run `update` to record it. |\n| `missing/denied` | A saved run was refused permission to call the tool. A warning with a full inventory. | Allow the tool for that run. |\n| `renamed` | The tool is gone, and `to` is its [successor](renames.md). | Edit the references, and run `update`. An author can keep the old name as an alias. |\n| `renamed/moved` | The successor is in the server `toServer`. | The same. |\n| `renamed/server` | The whole server is now called `toServer`. | The same. |\n| `merged` | The tool is gone, and `to` does its job along with others. | Edit the references and the calls, and run `update`. |\n| `unusable` | The server lists the tools in `lost`, but `clients` would [drop](clients.md) them, because of `tool` if that is given. It is an error where it costs an expected tool or the whole server, or breaks the specification. Otherwise, and once the inventory records it, it is a warning. | Fix or pin the server, or run `update` to record the loss. |\n| `unusable/observed` | The real client was seen to drop such a tool. | The same. |\n| `unusable/spec` | The tool breaks the specification, and the client was not observed. | The same. |\n| `unusable/docs` | The docs or source of the client or [model API](clients.md#model-apis) say so. Always a warning. | The same. |\n| `unusable/timing` | The server is too slow for the client or its [first headless turn](clients.md#headless-runs), or adds the tool too late. Always a warning. | Speed the server up, or make the client wait. |\n| `degraded` | The client passes the tool on with [text cut or stripped](clients.md#what-each-client-cuts). A warning, and a notice once the inventory has that definition. | Shorten the text, or run `update`. |\n| `degraded/description` | It cuts the tool's description. | The same. |\n| `degraded/schema` | It strips the parameters' descriptions. | The same. |\n| `degraded/instructions` | It cuts the server's instructions. | The same. |\n\n## References\n\nA [reference](references.md) is an error where the inventory has the name, or had it on the base branch. Other names, and names in prose, are warnings. Write the new name, or remove the entry.\n\n| Rule | Meaning |\n|---|---|\n| `stale-reference` | A file names a tool that is not there. |\n| `stale-reference/former` | The server had that tool, and no longer does. |\n| `stale-reference/gone-server` | The server was removed or renamed. |\n| `stale-reference/unknown` | The server is not known ever to have had that tool. A notice in a deny rule. |\n| `stale-reference/server-as-tool` | A hook's matcher names a whole server, so it never fires. |\n| `stale-reference/escaped` | A pattern in a deny rule, ask rule or hook still matches other tools, but no longer a renamed one. Guard the new name too. Until then, `--fix` leaves that tool's allow rules alone. |\n| `stale-reference/misspelled` | A rule spells the server as its client does not, or a deny rule has a plugin's prefix that the server lacks. |\n| `stale-reference/arguments` | A deny or ask rule gives an MCP tool arguments, as in `mcp__docs__a(*)`, so Claude Code passes it over. |\n\n## What the agent gains\n\n`exposed` warns that the agent can do more without asking than it could before. It always appears at the top of the comment. Read the tool's description, and add an `ask` or `deny` rule if the agent should not call it freely. To make it fail the run, give it a [rule](settings.md#rules).\n\n| Rule | Meaning |\n|---|---|\n| `exposed` | A tool that is not marked read-only newly runs without asking, or a tool is no longer denied. `file` and `line` give the rule. |\n| `exposed/new` | The tool is new, and a wildcard or a trusted server covers it. |\n| `exposed/not-read-only` | It was allowed, and it is no longer marked read-only. |\n| `exposed/widened` | A rule that was added or widened now allows it. |\n| `exposed/not-denied` | Its deny rule was removed, or does not match its new name. |\n\nThe tools and rules are compared with those of the base branch. With no base, the tools are compared with the inventory, and the rules count as unchanged. A hand-picked list, or a base with no inventory, gives no such finding.\n\nThese permission settings are read: `permissions` in Claude Code and Cursor, `trust` and `tools.allowed` in Gemini CLI, `approve` as an approval mode in Codex, `permission` and `tools` in opencode, `tool_permissions.tools` in Zed, `autoApprove` in Kiro, and `alwaysAllow` in Roo Code. A client's default mode, a workflow's flags, and the rules of a single skill or subagent are not read.\n\n## Budgets\n\n| Rule | Meaning |\n|---|---|\n| `budget` | An error: one client gets more than the [`budget`](settings.md#budget) allows. It is a warning where there is a base and the total has not grown. Filter out tools, or raise the budget. |\n| `budget/tools` | It gets too many tools. |\n| `budget/tokens` | Their definitions cost too many tokens. |\n\n## Servers that were not checked\n\n| Rule | Meaning |\n|---|---|\n| `unchecked` | A warning that a server could not be judged in this run. |\n| `unchecked/withheld` | It fails or lacks tools because a [fork](github.md#forks-and-dependabot) is not given its secret. |\n| `unchecked/pending` | It was still starting. Make the client wait. |\n| `unchecked/login` | A notice: [`needs`](settings.md#needs) excuses its demand to log in. A warning if its header's variable is empty. |\n| `unchecked/local` | A notice: `needs` says that it runs only on people's machines. |\n| `unchecked/capabilities` | The saved report was not listed with the [capabilities](clients.md#capabilities) of a `--client`, so the server may keep tools from that client. Give `list` that `--client` too. |\n| `unchecked/ignored` | An accepted change: the pull request adds to `ignore`. |\n| `unchecked/names-only` | An accepted change: the pull request cuts definitions down to names. |\n\n## Changes\n\nThese findings say that a definition differs from the inventory. Read the change, and run `update` to accept it. A tool gets at most one finding for its schemas and one for its text. `data.changes` lists every change, and the first one decides the rule id.\n\nSchemas are compared by the values that they allow, so writing the same schema another way gives no finding. Nor do the habits of zod 3, zod 4 and Pydantic: a title made from a name, `\"default\": null`, zod's own `pattern` beside a `format`, or a dropped `\"additionalProperties\": false`.\n\nThe comparison assumes that callers use only the declared properties. So removing a property is breaking, and adding an optional one is not, unless the object is a map.\n\n| Rule | Meaning |\n|---|---|\n| `breaking` | A warning: a call that fitted the old input schema may not fit the new one, or the output may not fit the old output schema. |\n| `breaking/required-added` | A parameter is now required, or one of several is. |\n| `breaking/required-removed` | An output field is no longer required. |\n| `breaking/property-added` | A new property refuses values that used to fit. |\n| `breaking/property-removed` | A parameter or output field is gone. |\n| `breaking/property-renamed` | One went, and one with the same schema came under another name. |\n| `breaking/type` | A type, or a branch of a union, changed. |\n| `breaking/values` | The allowed values changed. |\n| `breaking/limit` | A bound such as `maximum` or `minLength` changed. |\n| `breaking/constraint` | Another rule changed, such as `pattern` or `additionalProperties`, or the branches of a `oneOf` now overlap. |\n| `breaking/output-schema` | The output schema is gone. |\n| `breaking/task` | The tool must now run as a task, or no longer can. |\n| `breaking/uri` | A resource template's URI changed. |\n| `breaking/too-complex` | The schemas differ, and are too complex to compare in full. Read the difference yourself. |\n| `compatible` | A notice: the schemas changed, and old calls still fit. |\n| `compatible/required-added` | An output field is now required. |\n| `compatible/required-removed` | A parameter is no longer required. |\n| `compatible/property-added` | There is a new optional parameter, or a new output field. |\n| `compatible/type` | An input takes more types, or an output gives fewer. |\n| `compatible/values` | The same, for allowed values. |\n| `compatible/limit` | The same, for a bound. |\n| `compatible/constraint` | The same, for another rule. |\n| `compatible/output-schema` | The tool has gained an output schema. |\n| `changed` | A warning: text that the model reads has changed. Read it as the prompt that it is. |\n| `changed/safety` | The tool is no longer read-only, or now counts as destructive. |\n| `changed/description` | Its description or title changed. |\n| `changed/instructions` | The server's instructions changed. |\n| `changed/schema` | A description, title or default inside a schema changed. |\n| `changed/metadata` | An annotation or another field changed. |\n| `added-server` | A notice: a full inventory lacks this server. The first 100 of its tools are described. |\n| `added` | A notice: a full inventory lacks this tool. It gives the start of the description, and says whether the tool is read-only. |\n| `added/regained` | The tool is recorded as dropped, and the client gets it now. |\n\n## Configs\n\nThese are warnings. Edit the line that the finding names. Where the client ignores a server because of one, that server is also `missing-server`.\n\n| Rule | Meaning |\n|---|---|\n| `displaced` | A layer hides another layer's server. Rename one, if both are wanted. |\n| `config` | The real client would refuse or misread a file or an entry. |\n| `config/bom` | The client refuses a file that starts with a byte order mark. |\n| `config/utf-16` | The client refuses a file in UTF-16. |\n| `config/comment` | The client does not allow comments. |\n| `config/trailing-comma` | The client does not allow trailing commas. |\n| `config/repeated-key` | A key appears twice, and only the last counts. |\n| `config/unreadable` | A file that may name tools does not parse or is too large, so its names are not checked. |\n| `config/shadowed` | The client reads another file in place of this one. |\n| `config/top-key` | The servers are under a key that the client does not read. |\n| `config/flat-map` | The servers are under no key. |\n| `config/no-servers` | The file defines no server. |\n| `config/not-enabled` | The client starts no server until MCP is switched on. |\n| `config/not-a-map` | The key for servers holds something other than a map. |\n| `config/not-an-entry` | A server's name holds something other than an entry. |\n| `config/no-target` | The entry has no `command` or `url`. |\n| `config/field-type` | A field has the wrong type, or does not belong in that kind of entry. |\n| `config/ignored-field` | The client does not read this field. |\n| `config/unknown-type` | The client does not know this `type`. |\n| `config/untyped-url` | The client needs a `type` beside `url`. |\n| `config/untyped-command` | The client needs a `type` beside `command`. |\n| `config/no-transport` | The `type` names no transport, so the command is started. |\n| `config/empty-variable` | A variable is empty and has no default. The server lists its tools, but calls may fail. |\n| `config/foreign-variable` | The variable is in another client's syntax, so it is not expanded. |\n| `config/editor-variable` | Only the editor can resolve the variable, such as `${config:x}`. |\n| `config/runner-variable` | The variable belongs to the runner, and no server is given it. |\n| `config/plugin-variable` | The variable is expanded only in a plugin. |\n| `config/undeclared-input` | `${input:id}` names an input that the file does not declare. |\n| `config/unknown-server` | The settings name a server that no config has. |\n| `config/unused-start` | The settings give a `start` to a server that has no URL. |\n| `config/setting` | An accepted change: the pull request edits the settings. |\n\n## Servers that break the specification\n\nThese are warnings. Tell the server's author.\n\n| Rule | Meaning |\n|---|---|\n| `protocol` | The server breaks the specification in a way that costs your clients nothing. |\n| `protocol/definition` | A tool's definition or a field of an answer is malformed, a `$ref` leads nowhere, or a name is outside `A-Za-z0-9_.-`. |\n| `protocol/stdout` | It prints logs on stdout. |\n| `protocol/envelope` | Its replies are not strict JSON-RPC. |\n| `protocol/handshake` | Its `serverInfo` is incomplete. |\n| `protocol/notifications` | It declares notifications that cannot be subscribed to. |\n| `protocol/paging` | Its pages have a wrong cursor, or lack a field. |\n| `protocol/list` | It declares prompts or resources, and cannot list them. Any that are expected are `missing`. |\n| `collision` | It lists two tools of one name. |\n\n## The JSON report\n\n```json\n{\n  \"version\": 1,\n  \"status\": \"gaps\",\n  \"servers\": [\n    {\n      \"name\": \"docs\",\n      \"clients\": [\"claude-code\"],\n      \"status\": \"listed\",\n      \"tools\": [{ \"name\": \"query-docs\" }]\n    }\n  ],\n  \"findings\": [\n    {\n      \"kind\": \"renamed\",\n      \"rule\": \"renamed\",\n      \"severity\": \"error\",\n      \"server\": \"docs\",\n      \"tool\": \"get-docs\",\n      \"to\": \"query-docs\",\n      \"gap\": true,\n      \"message\": \"Renamed to `query-docs` (same definition).\",\n      \"data\": { \"evidence\": \"same definition\" }\n    }\n  ]\n}\n```\n\n`status` is `ok`, `gaps`, or `incomplete` (there is no gap, but there is an `unchecked` warning or no server was listed). A server's `status` is `listed`, `failed`, `unchecked` or `skipped`, and one that was still starting also has `pending: true`. `list` gives whole definitions, and the other commands give only names. The [`Report` type](../src/report/report.ts) describes every field.\n\n`bump` is the part of a version that the changes call for: `major` for a tool that is gone, a rename or a breaking change, `minor` for additions and compatible changes, `patch` for text alone, or `none`. It counts from the base if there is one, and else from the inventory. `--format changelog` prints the same changes as release notes.\n\nA finding's `data` has the facts that its message is made from. Its type depends on the kind, and the library exports it as `FindingData`. Programs should read `rule` and `data`, since messages may be reworded. In the report of `update`, `recorded` marks the changes that were written down.\n\nA server's `tokens` estimates its context cost: the JSON of its tools' names, descriptions and input schemas, plus its instructions. It [comes close](figures.md#tokens) to the count of OpenAI's `o200k_base` tokenizer. `expected.tokens` is the same for the inventory.\n";
// src/report/sarif.ts
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
/** In SARIF, brackets make a link and braces a placeholder. */
const escaped = (text) => text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
/** What the manual says of a kind: its own row's meaning, and its section with only its rows. */
function documentationOf(kind) {
	const row = new RegExp(`^\\| (\`${kind}(?:/[\\w-]+)?\`) \\| (.*) \\|$`, "gm");
	const text = (findings_default.split(/^#+ .*/m).find((text) => text.search(row) >= 0) ?? "").replace(/\[([^\]]*)\]\([^)]*\)/g, "$1");
	const rows = Array.from(text.matchAll(row), ([, id, cells = ""]) => ({
		id,
		cells: cells.split(" | ")
	}));
	const introduction = text.slice(0, text.search(/^\|/m));
	const list = rows.map(({ id, cells }) => `- ${id}: ${cells.join(" Fix: ")}`);
	return {
		meaning: rows[0]?.cells[0] ?? "",
		help: `${introduction}${list.join("\n")}`.trim()
	};
}
function descriptorOf({ kind, title, severity }) {
	const { meaning, help } = documentationOf(kind);
	return {
		id: kind,
		shortDescription: { text: title },
		fullDescription: { text: sentences(`${title}.`, meaning) },
		help: {
			text: help || title,
			markdown: help || title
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
/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
function renderSarif({ findings }, inventory, lineOf, pathOf = String) {
	const results = findings.filter(({ recorded }) => !recorded).map((finding) => {
		const { kind, severity, gap, server, file = inventory, line = 1 } = finding;
		const physicalLocation = {
			artifactLocation: { uri: uriOf(pathOf(file)) },
			region: regionOf(line, lineOf(file, line))
		};
		return {
			ruleId: kind,
			level: gap ? "error" : LEVELS[severity],
			message: { text: escaped(withSubject(finding)) },
			locations: [{ physicalLocation }],
			partialFingerprints: { "subject/v1": JSON.stringify([
				finding.rule,
				server,
				itemOf(finding)?.name,
				file,
				finding.clients
			]) }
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
		case "paragraphs": return block.rows.flatMap(({ text, command }) => [`${colors.dim("→")} ${painted(text, colors.isColorSupported)}`, ...command ? [`    ${colors.cyan(visible(command))}`] : []]);
	}
}
/** With `whole`, as for a log, a large result is not summed up. */
function renderText(report, context, { colour = false, whole = false }) {
	const colors = import_picocolors.default.createColors(colour);
	const { mark, line, blocks } = viewOf(report, context);
	const verdict = {
		pass: colors.green("✓"),
		warn: colors.yellow("!"),
		fail: colors.red("✗")
	}[mark];
	const drawn = blocks.map((block) => ({
		...block,
		lines: blockLines(block, colors)
	}));
	const changes = drawn.filter(({ type }) => type === "changes");
	const isLarge = !whole && changes.flatMap(({ lines }) => lines).length > MAX_CHANGE_LINES;
	const heading = (title = "") => colors.bold(visible(plain(title)));
	const totals = [...changes.map(({ title }) => heading(title)), colors.dim("For each of these, use --format markdown or --format json.")];
	return `${[...drawn.flatMap((block) => {
		if (isLarge && block.type === "changes") return block === changes[0] ? totals.join("\n") : [];
		return [...block.title ? [heading(block.title)] : [], ...block.lines].join("\n");
	}), `${verdict} ${colors.bold(painted(line, colour))}`].join("\n\n")}\n`;
}
Object.defineProperty(exports, "BrokenFile", {
	enumerable: true,
	get: function() {
		return BrokenFile;
	}
});
Object.defineProperty(exports, "COMMAND_SOURCE", {
	enumerable: true,
	get: function() {
		return COMMAND_SOURCE;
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
		return LISTS;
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
Object.defineProperty(exports, "SETTINGS_FILE", {
	enumerable: true,
	get: function() {
		return SETTINGS_FILE;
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
Object.defineProperty(exports, "check", {
	enumerable: true,
	get: function() {
		return check;
	}
});
Object.defineProperty(exports, "childEnvironment", {
	enumerable: true,
	get: function() {
		return childEnvironment;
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
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf$2;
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
Object.defineProperty(exports, "filterLosses", {
	enumerable: true,
	get: function() {
		return filterLosses;
	}
});
Object.defineProperty(exports, "finish", {
	enumerable: true,
	get: function() {
		return finish$1;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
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
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf$1;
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
Object.defineProperty(exports, "inValue", {
	enumerable: true,
	get: function() {
		return inValue;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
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
Object.defineProperty(exports, "isFailure", {
	enumerable: true,
	get: function() {
		return isFailure;
	}
});
Object.defineProperty(exports, "isFilter", {
	enumerable: true,
	get: function() {
		return isFilter;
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
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
	}
});
Object.defineProperty(exports, "isRemoval", {
	enumerable: true,
	get: function() {
		return isRemoval;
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
Object.defineProperty(exports, "localReasonHere", {
	enumerable: true,
	get: function() {
		return localReasonHere;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "logToStderr", {
	enumerable: true,
	get: function() {
		return logToStderr;
	}
});
Object.defineProperty(exports, "manifestIn", {
	enumerable: true,
	get: function() {
		return manifestIn;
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
Object.defineProperty(exports, "nextSteps", {
	enumerable: true,
	get: function() {
		return nextSteps;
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
Object.defineProperty(exports, "painted", {
	enumerable: true,
	get: function() {
		return painted;
	}
});
Object.defineProperty(exports, "parseJsonc", {
	enumerable: true,
	get: function() {
		return parseJsonc;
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
Object.defineProperty(exports, "predictLosses", {
	enumerable: true,
	get: function() {
		return predictLosses;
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
Object.defineProperty(exports, "propose", {
	enumerable: true,
	get: function() {
		return propose;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "relativeTo", {
	enumerable: true,
	get: function() {
		return relativeTo;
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
Object.defineProperty(exports, "safely", {
	enumerable: true,
	get: function() {
		return safely;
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
Object.defineProperty(exports, "sentences", {
	enumerable: true,
	get: function() {
		return sentences;
	}
});
Object.defineProperty(exports, "settingsFor", {
	enumerable: true,
	get: function() {
		return settingsFor;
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
Object.defineProperty(exports, "setupFor", {
	enumerable: true,
	get: function() {
		return setupFor;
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
Object.defineProperty(exports, "startsOf", {
	enumerable: true,
	get: function() {
		return startsOf;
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
Object.defineProperty(exports, "toolDefects", {
	enumerable: true,
	get: function() {
		return toolDefects;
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
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
Object.defineProperty(exports, "visible", {
	enumerable: true,
	get: function() {
		return visible;
	}
});
Object.defineProperty(exports, "wholeReport", {
	enumerable: true,
	get: function() {
		return wholeReport;
	}
});
Object.defineProperty(exports, "widestGreeting", {
	enumerable: true,
	get: function() {
		return widestGreeting;
	}
});
Object.defineProperty(exports, "withLineFeeds", {
	enumerable: true,
	get: function() {
		return withLineFeeds;
	}
});
Object.defineProperty(exports, "withSubject", {
	enumerable: true,
	get: function() {
		return withSubject;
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
Object.defineProperty(exports, "writeError", {
	enumerable: true,
	get: function() {
		return writeError;
	}
});
Object.defineProperty(exports, "writeInventory", {
	enumerable: true,
	get: function() {
		return writeInventory;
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
