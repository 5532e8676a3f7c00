const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_vendor_picomatch = require("../vendor/picomatch.cjs");
const require_vendor_exodus_bytes = require("../vendor/exodus-bytes.cjs");
const require_vendor_jsonc_parser = require("../vendor/jsonc-parser.cjs");
const require_vendor_diff = require("../vendor/diff.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
const require_vendor_shlex = require("../vendor/shlex.cjs");
const require_vendor_cross_spawn = require("../vendor/cross-spawn.cjs");
const require_vendor_signal_exit = require("../vendor/signal-exit.cjs");
const require_vendor_picocolors = require("../vendor/picocolors.cjs");
let node_url = require("node:url");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_util = require("node:util");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_vm = require("node:vm");
let node_querystring = require("node:querystring");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
let node_string_decoder = require("node:string_decoder");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/support/text.ts
var import_picomatch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picomatch.require_picomatch(), 1);
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
function escaped(character) {
	return character === "\n" ? "\\n" : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
/** One line in which nothing hides, drives a terminal or reads as a workflow command. */
function visible(text) {
	return text.replace(INVISIBLE, escaped).replaceAll("##[", `##${escaped("[")}`).replace(/^(\s*:):/, `$1${escaped(":")}`);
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
	const shown = visible(shorten(text, limit)).replaceAll("\\|", `${escaped("\\")}|`) || "\"\"";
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
/** Matches names, not paths: `*` crosses slashes and dots, and a leading `!` is a letter. */
function globMatcher(glob) {
	if (!isGlob(glob)) return (name) => name === glob;
	if (glob.length > LIMITS.globLength) {
		const limit = plural(LIMITS.globLength, "character");
		throw new InputError(`The glob ${code(glob, 40)} is over the limit of ${limit}.`);
	}
	const start = /^[\w:-]*/.exec(glob)?.[0] ?? "";
	let matches;
	return (name) => name.startsWith(start) && (matches ??= (0, import_picomatch.default)(glob, {
		bash: true,
		dot: true,
		nonegate: true,
		noextglob: true
	}))(name);
}
function anyGlobMatcher(globs) {
	const matchers = globs.map(globMatcher);
	return (name) => matchers.some((matches) => matches(name));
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
function entriesOf(value) {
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
const DEFECT_IDS = [
	"definition",
	"stdout",
	"envelope",
	"handshake",
	"notifications",
	"paging"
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
/** The tools that a client is sure to drop, apart from those that the user filters out. */
function droppedBy(client, losses) {
	const own = losses.filter((loss) => loss.client === client && isCertain(loss) && !isFilter(loss));
	return new Set(own.flatMap(({ lost }) => lost));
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
	return entries.every(({ tools, neverListed }) => tools.length === 0 && !neverListed);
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
// src/support/collections.ts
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
// src/support/json-ref.ts
function unescaped$1(segment) {
	let text = segment;
	try {
		text = decodeURIComponent(segment);
	} catch {}
	return text.replaceAll("~1", "/").replaceAll("~0", "~");
}
/**
* The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
* Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
*/
function refPath(ref) {
	return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split("/").slice(1).map(unescaped$1) : void 0;
}
// src/diff/changes/resolver.ts
/** Stands for the schema `false`, which nothing fits. */
const NOTHING = { enum: [] };
/** Follows the references within one schema document. It never fetches. */
var Resolver = class {
	#root;
	#ids = /* @__PURE__ */ new Map();
	#objects;
	#anchors;
	constructor(root) {
		this.#root = root;
	}
	/** What a reference points to, or nothing where it dangles. */
	target(reference) {
		if (!isString(reference)) return;
		const path = refPath(reference);
		if (path) return dig(this.#root, path);
		this.#anchors ??= new Map(this.objects().map((part) => [isString(part.$anchor) ? `#${part.$anchor}` : part.$id, part]));
		return this.#anchors.get(reference);
	}
	/** Every object in the document. */
	objects() {
		if (this.#objects) return this.#objects;
		const values = [this.#root];
		for (const value of values) if (isObject(value) || isArray(value)) for (const inner of Object.values(value)) values.push(inner);
		return this.#objects = values.filter(isObject);
	}
	/** All that a value must fit to fit these schemas, through `$ref` and `allOf`. */
	parts(schemas) {
		const parts = /* @__PURE__ */ new Set();
		const pending = [...schemas];
		for (const schema of pending) {
			if (schema === void 0 || schema === true) continue;
			const part = isObject(schema) ? schema : schema === false ? NOTHING : { schema };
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
const RULES$1 = /* @__PURE__ */ new Map([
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
const isStrings = (value) => isArray(value) && value.every(isString);
const all$1 = (keywords, check) => keywords.map((keyword) => [keyword, check]);
/** The keywords that the comparison understands, each with the values that it may have. */
const WELL_FORMED = new Map([
	...all$1(BOUNDS.map(({ keyword }) => keyword), isNumber$1),
	...all$1([
		...RULES$1.keys(),
		"const",
		"items",
		"additionalItems",
		"additionalProperties"
	], always),
	...all$1([
		"$schema",
		"$id",
		"$anchor",
		"$defs",
		"definitions"
	], always),
	...all$1([
		"enum",
		"anyOf",
		"oneOf",
		"allOf",
		"prefixItems"
	], isArray),
	...all$1(["exclusiveMinimum", "exclusiveMaximum"], (value) => isNumber$1(value) || isBoolean(value)),
	...all$1(["properties", "patternProperties"], isObject),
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
/** Whether a keyword for one type says anything about values of another. */
function appliesTo(keywordType, valueType) {
	return keywordType === "any" || valueType === "any" || keywordType === (valueType === "integer" ? "number" : valueType);
}
// src/diff/changes/facets.ts
function membersOf$1(form, keyword) {
	if (!appliesTo("object", form.type)) return /* @__PURE__ */ new Map();
	const groups = groupBy(form.parts.flatMap((part) => entriesOf(part[keyword])), ([name]) => name);
	return new Map([...groups].map(([name, group]) => [name, group.map(([, schema]) => schema)]));
}
function requiredOf({ type, parts }) {
	return new Set(appliesTo("object", type) ? parts.flatMap((part) => stringsOf(part.required)) : []);
}
function additionalPropertiesOf({ type, parts }) {
	return appliesTo("object", type) ? parts.map((part) => part.additionalProperties) : [];
}
function tupleLength({ type, parts }) {
	if (!appliesTo("array", type)) return 0;
	return parts.flatMap((part) => [part.prefixItems, part.items]).filter(isArray).reduce((most, { length }) => Math.max(most, length), 0);
}
/** The schemas of the item at an index, in either draft's spelling of a tuple. */
function itemOf({ type, parts }, index) {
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
function branchesOf$1(start, resolver, countSteps) {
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
			countSteps(all.length);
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
function valuesOf$1(parts) {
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
	const listed = valuesOf$1(parts);
	if (!listed) return types.map((type) => ({
		type,
		parts
	}));
	const fitting = listed.filter((value) => types.some((type) => covers$1(type, typeOf(value))));
	return [...groupBy(fitting.length > 0 ? fitting : listed, typeOf)].map(([type, group]) => {
		return type === "null" || type === "boolean" && unique(group).length === 2 ? {
			type,
			parts
		} : {
			type,
			parts,
			values: new Set(group.map(canonical))
		};
	});
}
function formsOf(parts, resolver, countSteps) {
	const forms = branchesOf$1(parts, resolver, countSteps).flatMap(formsOfBranch);
	if (forms.length < 2) return forms;
	return [...groupBy(forms, (form) => form.values ? form.type : form).values()].map(([first, ...others]) => {
		if (others.length === 0) return first;
		const all = [first, ...others];
		return {
			type: first.type,
			values: new Set(all.flatMap(({ values = [] }) => [...values])),
			parts: unique(all.flatMap((form) => form.parts))
		};
	});
}
/** The values of each annotation in some parts, in an order that does not depend on theirs. */
function annotationsOf(parts) {
	const entries = [...parts].flatMap(Object.entries).filter((entry) => isAnnotation(...entry));
	const annotations = /* @__PURE__ */ new Map();
	for (const [keyword, group] of groupBy(entries, ([keyword]) => keyword)) {
		if (group.length === 1) {
			annotations.set(keyword, group[0][1]);
			continue;
		}
		const distinct = new Map(group.map(([, value]) => [canonical(value), value]));
		const values = [...distinct.keys()].sort(byText).map((key) => distinct.get(key));
		annotations.set(keyword, values.length === 1 ? values[0] : values.every(isString) ? values.join(" ") : values);
	}
	return annotations;
}
// src/diff/changes/constraints.ts
function valueList(values) {
	const bare = (json) => json.replace(/^"(?!true"|false"|null")([a-z][\w./-]*)"$/i, "$1");
	return codeList([...values].sort(byText).map(bare));
}
function typeDeltas(old, next) {
	if (old.type === next.type) return [];
	return [[
		covers$1(next.type, old.type) ? "widens" : covers$1(old.type, next.type) ? "narrows" : "both",
		"type",
		`changed type from ${code(old.type)} to ${code(next.type)}`
	]];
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
function divides(divisor, multiple) {
	return Number.isInteger(Number((Number(multiple.join()) / Number(divisor.join())).toPrecision(12)));
}
function ruleEffect(keyword, was, is) {
	if (was.every((rule) => is.includes(rule))) return "narrows";
	if (is.every((rule) => was.includes(rule))) return "widens";
	if (keyword !== "multipleOf") return "both";
	return divides(is, was) ? "widens" : divides(was, is) ? "narrows" : "both";
}
function ruleDeltas(old, next) {
	return unique([...old.keys(), ...next.keys()]).sort(byText).flatMap((keyword) => {
		const [was, is] = [old.get(keyword) ?? [], next.get(keyword) ?? []];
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
// src/diff/changes/document.ts
/** How deep a fingerprint looks. A recursive schema has no end. */
const MAX_DEPTH$2 = 12;
/** One side of a comparison. It works each place out once, however many references lead there. */
var SchemaDocument = class {
	resolver;
	#countSteps;
	#intern;
	#shapes = /* @__PURE__ */ new Map();
	#prints = /* @__PURE__ */ new Map();
	constructor(root, countSteps, intern) {
		this.resolver = new Resolver(root);
		this.#countSteps = countSteps;
		this.#intern = intern;
	}
	shape(schemas) {
		const parts = this.resolver.parts(schemas);
		this.#countSteps(parts.length);
		const key = this.resolver.keyOf(parts);
		let shape = this.#shapes.get(key);
		if (!shape) {
			const forms = formsOf(parts, this.resolver, this.#countSteps);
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
	rules({ type, parts }, depth = MAX_DEPTH$2) {
		const rules = /* @__PURE__ */ new Map();
		for (const part of parts) for (const [keyword, value] of Object.entries(part)) {
			const about = RULES$1.get(keyword);
			if (!about || !appliesTo(about, type) || this.#hasNoEffect(keyword, value)) continue;
			const text = this.#ruleText(keyword, value, depth);
			rules.set(keyword, unique([...rules.get(keyword) ?? [], text]).sort(byText));
		}
		return rules;
	}
	/** Equal for forms that say the same, however they are spelt. */
	fingerprint(form, depth = MAX_DEPTH$2) {
		const printOf = (schemas) => this.#shapePrint(schemas, depth - 1);
		const members = (keyword) => Object.fromEntries([...membersOf$1(form, keyword)].map(([name, each]) => [name, printOf(each)]));
		return this.#intern(canonical([
			form.type,
			form.values && [...form.values].sort(byText),
			[...requiredOf(form)].sort(byText),
			BOUNDS.map((bound) => limitOf(form, bound)),
			Object.fromEntries(annotationsOf(form.parts)),
			Object.fromEntries(this.rules(form, depth)),
			members("properties"),
			members("patternProperties"),
			printOf(additionalPropertiesOf(form)),
			Array.from({ length: tupleLength(form) + 1 }, (_, index) => printOf(itemOf(form, index)))
		]));
	}
	#shapePrint(schemas, depth) {
		const { key, forms, parts } = this.shape(schemas);
		if (depth < 0 || parts.every((part) => Object.keys(part).length === 0)) return -1;
		let print = this.#prints.get(`${depth} ${key}`);
		if (print === void 0) {
			const prints = unique(forms.map((form) => this.fingerprint(form, depth)));
			print = this.#intern(prints.sort((a, b) => a - b).join());
			this.#prints.set(`${depth} ${key}`, print);
		}
		return print;
	}
	#hasNoEffect(keyword, value) {
		if (keyword === "$ref") return this.resolver.target(value) !== void 0;
		if (keyword === "propertyNames") return canonical(value) === "{\"type\":\"string\"}";
		return keyword === "uniqueItems" && value === false;
	}
	#ruleText(keyword, value, depth) {
		if (nestsDeeperThan(value, MAX_DEPTH$2)) return canonical(value);
		if (HOLDS_SCHEMA.has(keyword)) return String(this.#shapePrint([value], depth - 1));
		if (!isObject(value)) return canonical(value);
		const dependencies = entriesOf(value).map(([name, needs]) => [name, isArray(needs) ? needs.map(canonical).sort(byText) : this.#shapePrint([needs], depth - 1)]);
		return canonical(Object.fromEntries(dependencies));
	}
};
// src/diff/changes/pairing.ts
function branchOf(form, document) {
	const properties = membersOf$1(form, "properties");
	const tags = /* @__PURE__ */ new Map();
	for (const [name, schemas] of properties) {
		const [only, other] = document.shape(schemas).forms;
		if (!other && only?.values?.size === 1) tags.set(name, [...only.values].join());
	}
	const traits = /* @__PURE__ */ new Set([
		`type ${form.type}`,
		...[
			1,
			2,
			3,
			5
		].map((depth) => `to depth ${depth}: ${document.fingerprint(form, depth)}`),
		`listed ${Boolean(form.values)}`,
		...[...properties.keys()].map((name) => `has ${name}`),
		...[...requiredOf(form)].map((name) => `needs ${name}`),
		...[...document.rules(form)].map((rule) => rule.join())
	]);
	return {
		form,
		print: document.fingerprint(form),
		traits,
		tags
	};
}
/** Whether a value could fit both. */
function mayOverlap(a, b) {
	if (!covers$1(a.form.type, b.form.type) && !covers$1(b.form.type, a.form.type)) return false;
	for (const [name, value] of a.tags) if ((b.tags.get(name) ?? value) !== value) return false;
	return true;
}
/** The Jaccard index of two branches' traits. */
function closeness(a, b) {
	const shared = [...a.traits].filter((trait) => b.traits.has(trait)).length;
	return shared / (a.traits.size + b.traits.size - shared);
}
/** Pairs the branches of two unions, whatever their order: equal ones first, then the closest. */
function pairBranches(before, after, countSteps) {
	const [olds, news] = [groupBy(before, ({ print }) => print), groupBy(after, ({ print }) => print)];
	const pairs = [];
	for (const [print, [old]] of olds) {
		const same = news.get(print)?.[0];
		if (same) pairs.push([old.form, same.form]);
	}
	const lost = new Set([...olds].filter(([print]) => !news.has(print)).map(([, [old]]) => old));
	const gained = new Set([...news].filter(([print]) => !olds.has(print)).map(([, [next]]) => next));
	const ranked = (from, to) => [...from].flatMap((a) => {
		countSteps(to.length / 10);
		return to.filter((b) => mayOverlap(a, b)).map((b) => ({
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
const FOLDER$1 = /(?!\/(?:etc|bin|sbin|lib|boot|dev|proc|sys|usr(?!\/(?:src|local|app))|var(?!\/))\b)(?:[a-z]:)?(?:[\\/][\w.@+~-]+){1,30}/iy;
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
function matches(a, b) {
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
/** Whether two texts differ only in what depends on when, where and with which secrets a server ran. */
function sameText(before, after, isProse = true) {
	if (before === after) return true;
	const [a, b] = [before.replaceAll(NAME_MASK, "***"), after.replaceAll(NAME_MASK, "***")];
	if (matches(a, b)) return true;
	if (a.endsWith(` ***`) ? matches(a, `${b} `) : b.endsWith(` ***`) && matches(`${a} `, b)) return true;
	const system = isProse && SYSTEMS[process.platform];
	const marked = system ? b.replace(new RegExp(`\\b(?:${system})\\b`, "gi"), () => THIS_SYSTEM) : b;
	return marked !== b && matches(a, marked);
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
/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS$1 = 3e5;
const MAX_PATH = 120;
var TooComplex = class extends Error {};
function allKeys(...collections) {
	return unique(collections.flatMap((each) => [...each.keys()])).sort(byText);
}
function below(position, step) {
	const joint = position.path === "" || step.startsWith("[") ? "" : ".";
	return {
		...position,
		path: position.path + joint + step
	};
}
function placeOf(path, side) {
	const noun = side === "input" ? "parameter" : "output field";
	if (path === "") return `the ${side} schema`;
	if (path === "*") return `any other ${noun}`;
	const half = MAX_PATH / 2;
	const shown = path.length > MAX_PATH ? `${path.slice(0, half)}…${path.slice(-60)}` : path;
	if (shown.endsWith(".*")) return `any other field of ${noun} ${code(shown.slice(0, -2))}`;
	return `${noun} ${code(shown)}`;
}
function branchText({ form, tags }) {
	if (form.values) return valueList(form.values);
	const [tag] = [...tags].sort(([a], [b]) => byText(a, b));
	return tag ? `the form with ${code(tag[0])} ${valueList([tag[1]])}` : code(form.type);
}
/** Walks two schemas breadth first, and each pair of places once: at its shortest path. */
var Comparison = class {
	/** By what they say, since several branches of a union may change alike. */
	schemaChanges = /* @__PURE__ */ new Map();
	textChanges = [];
	#side;
	#old;
	#new;
	#breaking;
	#harmless;
	#pending;
	#steps = 0;
	constructor(before, after, side) {
		this.#side = side;
		const names = /* @__PURE__ */ new Map();
		const intern = (text) => {
			if (!names.has(text)) names.set(text, names.size);
			return names.get(text) ?? 0;
		};
		this.#old = new SchemaDocument(before, this.#countSteps, intern);
		this.#new = new SchemaDocument(after, this.#countSteps, intern);
		[this.#breaking, this.#harmless] = side === "input" ? ["narrows", "widens"] : ["widens", "narrows"];
		const implied = side === "input" ? { type: "object" } : void 0;
		const rooted = (root) => [root, dig(root, ["type"]) ? void 0 : implied];
		this.#pending = [[
			rooted(before),
			rooted(after),
			{ path: "" }
		]];
	}
	run() {
		const seen = /* @__PURE__ */ new Set();
		for (const [before, after, position] of this.#pending) {
			const [old, next] = [this.#old.shape(before), this.#new.shape(after)];
			const key = `${old.key} ${next.key} ${position.only}`;
			if (seen.has(key) || old.key === "" && next.key === "") continue;
			seen.add(key);
			this.#shapes(old, next, position);
		}
	}
	#countSteps = (steps) => {
		this.#steps += steps;
		if (this.#steps > MAX_STEPS$1) throw new TooComplex();
	};
	#report({ path, only }, ...deltas) {
		for (const [effect, id, what] of deltas) {
			if (only && effect !== only && effect !== "both") continue;
			const kind = (only ?? effect) === this.#harmless ? "compatible" : "breaking";
			const change = {
				kind,
				id,
				subject: placeOf(path, this.#side),
				path,
				effect: what
			};
			this.schemaChanges.set(`${kind} ${path} ${what}`, change);
		}
	}
	/** Returns whether any annotation differs. */
	#annotations(old, next, { path, only }) {
		if (only) return false;
		const [was, is] = [annotationsOf(old), annotationsOf(next)];
		const changed = allKeys(was, is).map((keyword) => ({
			path,
			keyword,
			before: was.get(keyword),
			after: is.get(keyword)
		})).filter(({ keyword, before, after }) => !sameJson(before, stabilised(before, after, keyword)));
		for (const { keyword, ...values } of changed) {
			const subject = `the ${/^(?:description|title|default)$/.test(keyword) ? keyword : code(keyword)} of ${placeOf(path, this.#side)}`;
			this.textChanges.push({
				kind: "changed",
				id: "schema",
				subject,
				...values
			});
		}
		return changed.length > 0;
	}
	#shapes(old, next, position) {
		const hasReported = this.#annotations(old.parts, next.parts, position);
		const [[was], [is]] = [old.forms, next.forms];
		if (!was || !is) {
			if (was) this.#report(position, [
				"narrows",
				"constraint",
				"is no longer allowed"
			]);
			if (is) this.#report(position, [
				position.path.endsWith("*") ? this.#harmless : "widens",
				"constraint",
				"is now allowed"
			]);
		} else if (old.forms.length === 1 && next.forms.length === 1) this.#forms(was, is, position);
		else this.#unions(old, next, position, hasReported);
	}
	#unions(old, next, position, hasReported) {
		const before = old.forms.map((form) => branchOf(form, this.#old));
		const after = next.forms.map((form) => branchOf(form, this.#new));
		const { pairs, lost, gained } = pairBranches(before, after, this.#countSteps);
		for (const [was, is] of pairs) {
			if (!hasReported && pairs.length > 1) this.#annotations(was.parts, is.parts, position);
			this.#forms(was, is, position);
		}
		for (const [branch, standIn] of position.only === "widens" ? [] : lost) if (standIn) this.#forms(branch.form, standIn, {
			...position,
			only: "narrows"
		});
		else this.#report(position, [
			"narrows",
			"type",
			`no longer allows ${branchText(branch)}`
		]);
		for (const [branch, standIn] of position.only === "narrows" ? [] : gained) if (standIn) this.#forms(standIn, branch.form, {
			...position,
			only: "widens"
		});
		else this.#report(position, [
			"widens",
			"type",
			`now allows ${branchText(branch)}`
		]);
		const [was, is] = [old, next].map(({ parts }) => parts.some((part) => part.oneOf));
		if (was === is || before.length < 2 || after.length < 2) return;
		this.#countSteps(after.length ** 2 / 10);
		if (after.some((a) => after.some((b) => a !== b && mayOverlap(a, b)))) this.#report(position, is ? [
			"narrows",
			"constraint",
			"must now fit exactly one branch"
		] : [
			"widens",
			"constraint",
			"may now fit several branches"
		]);
	}
	#forms(old, next, position) {
		const [retyped] = typeDeltas(old, next);
		if (retyped) this.#report(position, retyped);
		if (retyped?.[0] === "both") return;
		this.#report(position, ...valueDeltas(old, next), ...boundDeltas(old, next), ...ruleDeltas(this.#old.rules(old), this.#new.rules(next)));
		this.#properties(old, next, position);
		const length = Math.max(tupleLength(old), tupleLength(next));
		for (let index = 0; index <= length; index++) {
			const step = index < length ? `[${index}]` : "[]";
			this.#pending.push([
				itemOf(old, index),
				itemOf(next, index),
				below(position, step)
			]);
		}
	}
	#properties(old, next, position) {
		const [had, has] = [membersOf$1(old, "properties"), membersOf$1(next, "properties")];
		const [needed, needs] = [requiredOf(old), requiredOf(next)];
		for (const name of allKeys(had, has, needed, needs)) {
			const [was, is, at] = [
				had.get(name),
				has.get(name),
				below(position, name || "\"\"")
			];
			const nowRequired = needs.has(name) && !needed.has(name);
			if (was && is) this.#pending.push([
				was,
				is,
				at
			]);
			if (was && !is) {
				if (next.type === old.type || next.type !== "any") this.#report(at, [
					this.#breaking,
					"property-removed",
					"was removed"
				]);
			} else if (is && !was) this.#report(at, nowRequired ? [
				"narrows",
				"required-added",
				"is new and required"
			] : [
				this.#harmless,
				"property-added",
				"is new"
			]);
			else if (nowRequired) this.#report(at, [
				"narrows",
				"required-added",
				"is now required"
			]);
			else if (needed.has(name) && !needs.has(name)) this.#report(at, [
				"widens",
				"required-removed",
				"is no longer required"
			]);
		}
		const [oldExtras, newExtras] = [additionalPropertiesOf(old), additionalPropertiesOf(next)];
		const [was, is] = [membersOf$1(old, "patternProperties"), membersOf$1(next, "patternProperties")];
		for (const pattern of allKeys(was, is)) {
			const at = below(position, `/${pattern}/`);
			this.#pending.push([
				was.get(pattern) ?? oldExtras,
				is.get(pattern) ?? newExtras,
				at
			]);
		}
		this.#pending.push([
			oldExtras,
			newExtras,
			below(position, "*")
		]);
	}
};
/** `complete` is false where the schemas were too complex to compare to the end. */
function diffSchemas(before, after, side) {
	const comparison = new Comparison(before, after, side);
	let complete = true;
	try {
		comparison.run();
	} catch (error) {
		if (!(error instanceof TooComplex)) throw error;
		complete = false;
	}
	return {
		changes: [...comparison.schemaChanges.values(), ...comparison.textChanges],
		complete
	};
}
// src/diff/changes/schema-changes.ts
function definitionsOf(schema) {
	return ["$defs", "definitions"].flatMap((keyword) => entriesOf(dig(schema, [keyword])));
}
/** No reference leads the comparison to these, but a model reads them all the same. */
function newUnusedDefinitions(before, after) {
	const definitions = definitionsOf(after);
	if (definitions.length === 0) return [];
	const resolver = new Resolver(after);
	const used = new Set(resolver.objects().map(({ $ref }) => resolver.target($ref)));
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
	const { changes, complete } = diffSchemas(before, after, side);
	const add = (subject, effect) => void changes.push({
		kind: "changed",
		id: "schema",
		subject,
		effect
	});
	for (const name of newUnusedDefinitions(before, after)) add(`the unused ${side} definition ${code(name)}`, "is new or changed");
	if (!complete) add(`the ${side} schema`, "differs, and is too complex to compare in full");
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
function isReadOnly(tool) {
	return dig(tool, ["annotations", "readOnlyHint"]) === true;
}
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
	return unique([...entriesOf(before), ...entriesOf(after)].map(([key]) => key)).sort(byText);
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
/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherChanges(field, before, after) {
	if (!isObject(before ?? {}) || !isObject(after ?? {})) return valueChanges(`the field ${code(field)}`, before, after);
	return keysOf$1(before, after).flatMap((key) => {
		const [was, is] = [dig(before, [key]), dig(after, [key])];
		if (field === "execution" && key === "taskSupport") return taskChanges(was, is);
		return valueChanges(`the ${field === "annotations" ? `annotation ${code(key)}` : `field ${code(`${field}.${key}`)}`}`, was, is);
	});
}
/** How a tool that kept its name differs, with what matters most first. */
function toolChanges(before, after) {
	const stable = stabilised(before, after);
	const valuesOf = (field) => [dig(before, [field]), dig(stable, [field])];
	return [
		...safetyChanges(before, stable),
		...PROSE.flatMap((field) => {
			const [was, is] = valuesOf(field);
			return valueChanges(`the ${field}`, was ?? "", is ?? "", "description");
		}),
		...schemaChanges(...valuesOf("inputSchema"), "input"),
		...schemaChanges(...valuesOf("outputSchema"), "output"),
		...keysOf$1(before, stable).filter((field) => !COMPARED_ELSEWHERE.has(field)).flatMap((field) => otherChanges(field, ...valuesOf(field)))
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
	return word.replace(/ie[sd]$/, "y").replace(/(?<=.{5})(?:ment|ion)s?$/, "").replace(/(?<![su])s$/, "").replace(/(?<=.{3})(?:ing|ed|e)$/, "");
}
/** A description gives its tool's purpose near the start. */
const MAX_TEXT = 2e3;
function textOf(value) {
	return isString(value) ? value.slice(0, MAX_TEXT) : "";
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
/** The verbs under which a job may live on. */
const NEAR = {
	get: [...READS, "manage"],
	describe: [...READS, "manage"],
	list: [...READS, "manage"],
	search: [...READS, "manage"],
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
	delete: ["write", "manage"],
	run: [
		"create",
		"write",
		"manage"
	],
	stop: ["write", "manage"]
};
const OPPOSITES = `open/close enable/disable import/export upload/download push/pull
  back/forward next/previous approve/reject accept/decline pause/resume show/hide attach/detach
  encode/decode encrypt/decrypt login/logout grant/revoke allow/deny increase/decrease min/max
  archive/restore send/receive up/down left/right`.split(/\s+/).map((pair) => pair.split("/").map(stem));
const OPPOSITE = new Map(OPPOSITES.flatMap(([a, b]) => [[a, b], [b, a]]));
function verbOf(term) {
	return VERBS.get(term);
}
/** The first verb alone counts: in `get_workflow_run`, `run` is a noun. */
function parsePhrase(terms) {
	const at = terms.findIndex((term) => VERBS.has(term));
	return {
		verb: verbOf(terms[at] ?? ""),
		subject: terms.filter((_, index) => index !== at)
	};
}
function verbsAgree(old, candidate) {
	return old === candidate || NEAR[old].includes(candidate);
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
		parameters: idf((tool) => tool.parameters),
		details: idf((tool) => tool.details)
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
	if (!a.verb || !b.verb || verbsAgree(a.verb, b.verb)) return false;
	return a.subject.join() === b.subject.join();
}
/** The tools whose description the other list has too. It spares most schemas a close look. */
function describedAlike(tools, others) {
	const descriptions = new Set(others.map(({ description }) => description));
	return tools.filter(({ description }) => descriptions.has(description));
}
function definitionKey$1(tool) {
	return isDistinctive(tool) ? tool.description + canonical(tool.inputSchema) : void 0;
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
function soleMatches(before, after, keyOf) {
	const matches = groupBy(after, keyOf);
	const pairs = [];
	for (const [key, olds] of groupBy(before, keyOf)) {
		const match = matches.get(key);
		if (key !== void 0 && olds.length === 1 && match?.length === 1) pairs.push([olds[0], match[0]]);
	}
	return pairs;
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
	const [olds, news] = [describedAlike(before, after), describedAlike(after, before)];
	for (const pair of soleMatches(olds, news, definitionKey$1)) accept(pair, "same definition");
	for (const key of [spellingKey, wordsKey]) for (const pair of soleMatches(lost, added, key)) accept(pair, "same words");
	for (const pair of soleMatches(olds, news, descriptionKey)) accept(pair, "same description");
	if (lost.size === 0 || added.size === 0) return claims;
	const settled = claims.filter(({ evidence }) => evidence !== "same words");
	for (const { old, candidate, end } of patternRenames([...lost, ...settled.map(({ old }) => old)], [...added, ...settled.map(({ candidate }) => candidate)], before, after)) if (!candidate.jobs.some(({ verb }) => verb) || old.jobs.length > 0) accept([old, candidate], `same name but for its ${end}`);
	for (const pair of soleMatches(lost, added, unversionedKey)) accept(pair, "same name but for its version");
	for (const pair of soleMatches(lost, added, synonymKey)) accept(pair, "same words but for a like verb");
	return claims;
}
// src/diff/successors/features.ts
const NO_GROWTH = {
	stayed: 0,
	gainedName: 0,
	gainedText: 0,
	gainedParameters: 0
};
function growthOf(old, candidate, was, idfs) {
	if (!was) return NO_GROWTH;
	const gained = (terms, idf, has) => share([...terms].filter((term) => !has(was, term)), idf, (term) => Number(has(candidate, term)));
	return {
		stayed: 1,
		gainedName: gained(old.words, idfs.name, mentions),
		gainedText: gained(old.summary, idfs.prose, mentions),
		gainedParameters: gained(old.parameters, idfs.parameters, (tool, key) => tool.parameters.has(key))
	};
}
/** How many of the old tool's parameters another tool takes. */
function parametersIn(tool, old, { parameters }) {
	return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), .5);
}
function resemblance(a, b, { prose, details }) {
	return (2 * cosine(a.prose, b.prose, prose) + cosine(a.details, b.details, details)) / 3;
}
function doesOtherwise(old, candidate) {
	const { verb } = old;
	if (opposed(old.words, candidate.words)) return true;
	if (old.readOnly === false && candidate.readOnly === true) return true;
	if (!verb || candidate.verbs.length === 0) return false;
	return !old.verbs.some((a) => candidate.verbs.some((b) => verbsAgree(a, b)));
}
const SUBJECT_PARAMETER = /(?:typ|kind|resourc|entity|endpoint)$/;
function takesAnySubject(old, candidate) {
	return candidate.verb !== void 0 && (old.subject.some((term) => !candidate.words.includes(term) && prominence(candidate, term) > 0) || [...candidate.parameters].some((name) => SUBJECT_PARAMETER.test(name)));
}
function dispatches({ verb, jobs }) {
	return verb === "manage" || jobs.some((job) => job.selects && (job.verb !== void 0 || !verb));
}
function mentionsVerb(old, candidate) {
	for (const term of candidate.summary) if (old.verb ? verbOf(term) === old.verb : term === old.words[0]) return true;
	return false;
}
/** How many of some parameters a tool does not take. */
function lacking(tool, keys, { parameters }) {
	return tool.defined ? share(keys, parameters, (key) => Number(!tool.parameters.has(key))) : 0;
}
function featuresOf(old, candidate, context, job) {
	const { idfs, brand } = context;
	const { name, prose, details } = idfs;
	const parametersKept = parametersIn(candidate, old, idfs);
	const rarestUnmentioned = (subject, by) => Math.max(0, ...subject.filter((term) => prominence(by, term) === 0).map(name));
	const subject = candidate.subject.filter((term) => !brand.has(term));
	const wordDropped = rarestUnmentioned(candidate.verb ? old.subject : old.words, candidate);
	const wordGained = rarestUnmentioned(old.verb ? candidate.subject : candidate.words, old);
	const otherVerb = doesOtherwise(old, candidate);
	const broader = !otherVerb && subject.every((term) => among(old.words, term));
	const catchAll = broader && subject.length === 0 && takesAnySubject(old, candidate);
	const rest = old.subject.filter((term) => !among(candidate.words, term));
	const sameVerb = old.verb ? candidate.verbs.includes(old.verb) : candidate.words.some((word) => word === old.words[0] && !brand.has(word) && !verbOf(word));
	const mentioned = (term) => Number(prominence(candidate, term) > 0);
	const gist = old.summary.size > 0 ? old.summary : old.words;
	return {
		nameKept: share(old.words, name, mentioned),
		subjectKept: share(old.subject, name, (term) => prominence(candidate, term), .5),
		newSubjectKnown: share(subject, name, (term) => prominence(old, term), .5),
		name: Math.sqrt(share(old.subject, name, (term) => Number(among(candidate.words, term))) * share(subject, name, (term) => Number(among(old.words, term)))),
		broader: Number(broader && subject.length > 0),
		absorbs: broader ? share(rest, name, mentioned, 1) : 0,
		catchAll: Number(catchAll),
		job,
		dispatches: Number(dispatches(candidate)),
		summary: cosine(old.summary, candidate.summary, prose),
		description: cosine(old.prose, candidate.prose, prose),
		descriptionKept: share(gist, prose, (term) => covers(candidate, term)),
		standsOut: Math.max(0, resemblance(old, candidate, idfs) - context.siblingResemblance),
		detailsKept: share(old.details, details, (term) => Number(mentions(candidate, term))),
		parametersKept,
		parametersStandOut: Math.max(0, parametersKept - context.siblingParameters),
		requiresMore: lacking(old, candidate.required, idfs),
		requiredLost: lacking(candidate, old.required, idfs),
		sameVerb: Number(sameVerb),
		verbMentioned: Number(sameVerb || mentionsVerb(old, candidate)),
		otherVerb: Number(otherVerb),
		otherSubject: job > .5 || catchAll ? 0 : Math.min(wordDropped, wordGained),
		rivalled: 0,
		...growthOf(old, candidate, context.earlier.get(candidate), idfs)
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
function verbFit(old, candidate, job) {
	const namesNoVerb = old.subject.length === old.words.length;
	if (job.selects && !job.verb && namesNoVerb) return 1;
	const verb = job.verb ?? candidate.verb;
	if (old.verb === verb) return 1;
	if (!old.verb || !verb) return job.selects ? .7 : 0;
	return verbsAgree(old.verb, verb) ? .7 : 0;
}
/** The job that, read with the name of its tool, comes closest to the old name. */
function closestJob(old, candidate, idf, brand) {
	let best = { fit: 0 };
	if (candidate.jobs.length === 0) return best;
	const kinds = candidate.jobs.flatMap(({ selects, subject }) => selects ? [] : subject);
	const otherSubject = candidate.subject.some((term) => !brand.has(term) && !isFiller(term) && !prominence(old, term));
	for (const job of candidate.jobs) {
		const known = job.subject.filter((term) => prominence(old, term) >= .8).length;
		if (known === 0 && (job.subject.length > 0 || !job.verb)) continue;
		if (!job.selects && otherSubject || opposed(old.words, job.words)) continue;
		const spelt = (term) => among(job.subject, term) || among(candidate.words, term) || job.selects && kinds.includes(term) ? 1 : prominence(candidate, term) * .75;
		const fit = share(old.subject, idf, spelt, 1) ** 2 * ((known + 1) / (job.subject.length + 1)) * verbFit(old, candidate, job);
		if (fit > best.fit) best = {
			job,
			fit
		};
	}
	return best;
}
const GOOD_JOB_FIT = .45;
/** Past this many lost tools, siblings are not looked up: what they share has almost no IDF. */
const MAX_WITH_SIBLINGS = 2e3;
function hasChanged(tool, was) {
	return was.defined && (was.description !== tool.description || was.details.size !== tool.details.size);
}
/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates) {
	const suits = ({ features }) => (features.name + features.description + features.summary + features.parametersKept) / 4;
	for (const rivals of groupBy(candidates, ({ candidate }) => candidate).values()) {
		const best = rivals.reduce((most, each) => Math.max(most, suits(each)), 0);
		for (const each of rivals) each.features.rivalled = each.job ? 0 : best - suits(each);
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
	const candidates = open.map((old) => {
		const matches = find(old);
		const siblings = matches.length > 0 ? siblingsOf(old).slice(0, 3) : [];
		const siblingResemblance = Math.max(0, ...siblings.map((tool) => resemblance(old, tool, idfs)));
		const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
		const context = {
			idfs,
			brand,
			earlier,
			siblingResemblance,
			siblingParameters
		};
		return matches.flatMap((candidate) => {
			const closest = closestJob(old, candidate, idfs.name, brand);
			const fit = earlier.get(candidate)?.jobs.some(({ value }) => value === closest.job?.value) ? 0 : closest.fit;
			const job = fit >= GOOD_JOB_FIT ? closest.job : void 0;
			if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb)) return [];
			return [{
				old,
				candidate,
				job,
				features: featuresOf(old, candidate, context, fit)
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
const PARTICIPLE = /ed(?![a-z])/;
function jobsOf(parameter, values, help, read) {
	const named = SELECTOR.test(parameter);
	const listed = named ? [...help.matchAll(LISTED_VALUE)].map((match) => match[1] ?? "") : [];
	const phrases = (values.length > 0 ? values : listed).map((value) => {
		const words = read(value.slice(0, 100));
		return {
			parameter,
			value,
			words,
			...parsePhrase(words)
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
	return !old.words.some(isNumber) && !namesClash(old, twin) && sameJson(old.inputSchema, twin.inputSchema);
}
// src/diff/successors/plausible.ts
function numberedApart(old, candidate) {
	const [a, b] = [old, candidate].map(({ words }) => words.filter(isNumber).map(Number).join());
	return a !== "" && b !== "" && a !== b;
}
/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function narrowsToPart(old, candidate) {
	const last = candidate.subject.at(-1) ?? "";
	return old.subject.length > 0 && old.subject.every((term) => candidate.subject.includes(term)) && prominence(old, last) === 0 && [...candidate.summary].slice(0, 4).includes(last);
}
function takesOldCalls({ requiresMore, requiredLost }) {
	return requiresMore === 0 && requiredLost === 0;
}
/** Even near verbs count on one subject: `get_label` and `list_labels` are siblings. */
function verbsDiffer({ old, candidate, features }) {
	if (features.otherVerb > 0) return features.verbMentioned === 0 && old.subject.length > 0;
	if (!old.verb || !candidate.verb || old.verb === candidate.verb || features.dispatches > 0) return false;
	return old.subject.join() === candidate.subject.join() && !(features.verbMentioned > 0 && takesOldCalls(features));
}
/** A tool that stayed resembles its lost siblings anyway. It must have grown to take their calls. */
function stayedApart({ features }) {
	const growth = Math.max(features.gainedName, features.gainedText, features.gainedParameters);
	return features.stayed > 0 && (growth < .3 || features.requiresMore >= .5);
}
function sharesTheSubject({ features }) {
	if (features.broader > 0 && features.dispatches > 0) return true;
	const least = features.newSubjectKnown < .3 ? .7 : .45;
	return features.subjectKept >= least && features.otherSubject < .3;
}
/** A verb and a commonplace parameter are not enough to bridge two subjects. */
function bridgesSubjects({ old, features }) {
	if (!isDistinctive(old)) return false;
	if (old.parameters.size > 1 && features.parametersStandOut >= .3) return true;
	if (old.parameters.size > 2 && features.description >= .5 && features.newSubjectKnown >= .7) return true;
	return features.otherSubject === 0 && features.description >= .3;
}
/** A job that fits this well is proof enough, even where only the old name is known. */
function spellsTheName({ features }) {
	return features.job >= .75;
}
/** Whether a candidate may be called a successor at all, however good its odds. */
function isPlausible(pair) {
	const { old, candidate, job, features } = pair;
	const sameText = features.description >= .7;
	if (numberedApart(old, candidate) && !sameText) return false;
	if (spellsTheName(pair)) return true;
	if (!old.defined || !job && !candidate.defined) return false;
	if (job || features.catchAll > 0) return true;
	if (narrowsToPart(old, candidate) || stayedApart(pair)) return false;
	if (sameText && isDistinctive(old) && (old.verb === candidate.verb || takesOldCalls(features))) return true;
	return !verbsDiffer(pair) && (sharesTheSubject(pair) || bridgesSubjects(pair));
}
// src/diff/successors/weights.ts
/** Log-odds for each feature. `scripts/score-renames.js` fits and prints them. */
const WEIGHTS = {
	base: -6.4,
	stayed: -2.6,
	gainedName: 1.1,
	gainedText: 1.5,
	gainedParameters: 1.2,
	rivalled: -1.2,
	nameKept: 1.4,
	newSubjectKnown: .8,
	broader: .5,
	detailsKept: 1,
	requiresMore: 0,
	requiredLost: -.3,
	verbMentioned: .8,
	dispatches: .9,
	subjectKept: .3,
	name: 0,
	job: 2,
	absorbs: 1.4,
	catchAll: 2.7,
	standsOut: .4,
	summary: 1.3,
	description: 1.5,
	descriptionKept: 2.9,
	parametersKept: 1.7,
	parametersStandOut: 2.1,
	sameVerb: .8,
	otherVerb: -.8,
	otherSubject: -.8
};
function oddsOf(features, weights) {
	let odds = weights.base;
	for (const name in features) odds += features[name] * weights[name];
	return odds;
}
// src/diff/successors/likely.ts
const MIN_ODDS = -.5;
const MIN_HINT_ODDS = -3;
const MIN_LEAD = .15;
const MAX_PRIOR = 1.5;
/** A runner-up that suits another lost tool this much better does not count against the best. */
const RIVAL_MARGIN = 1;
function evidenceFor({ job, features }) {
	if (job) return jobEvidence(job);
	const alike = [
		Math.max(features.name, features.absorbs, features.catchAll) >= .4 && "name",
		features.description >= .3 && "description",
		features.parametersKept > .5 && "parameters"
	].filter(Boolean);
	if (alike.length === 0) return "some words in common";
	return `similar ${alike.join(", ").replace(/, (\w+)$/, " and $1")}`;
}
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
	const strongest = /* @__PURE__ */ new Map();
	for (const [best] of rankings) {
		if (!best || best.job) continue;
		strongest.set(best.candidate, Math.max(best.odds, strongest.get(best.candidate) ?? -1e400));
	}
	const isRival = ({ candidate, job, odds }) => job !== void 0 || (strongest.get(candidate) ?? odds) - odds <= RIVAL_MARGIN;
	return rankings.flatMap((ranking, at) => {
		const [best, ...others] = ranking;
		if (!best || !deservesHint(best)) return [];
		const { old, candidate, job, odds } = best;
		const leads = odds - (others.find(isRival)?.odds ?? -1e400) >= MIN_LEAD;
		const chance = chances[at] ?? 0;
		const prior = priorOdds(found - chance, rankings.length - 1);
		const sure = leads && chance > 0 && (spellsTheName(best) || odds + prior >= MIN_ODDS);
		const kind = job && old.jobs.length === 0 && candidate.jobs.length > 1 ? "merged" : "renamed";
		return [{
			kind: sure ? kind : "unsure",
			old,
			candidate,
			evidence: evidenceFor(best)
		}];
	});
}
// src/diff/successors/inputs.ts
const MAX_PARAMETERS = 200;
const MAX_VALUES = 100;
const MAX_JOBS = 300;
const MAX_BRANCHES = 50;
/** A schema together with its items and branches, and the definitions that those refer to. */
function partsOf(schema, root) {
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
		const own = entriesOf(part.properties).sort(([a], [b]) => byText(a, b));
		properties.push(...own.slice(0, MAX_PARAMETERS));
	}
	return properties;
}
function valuesOf(parts) {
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
	const queue = propertiesOf(partsOf(root, root)).slice(0, MAX_PARAMETERS);
	const outermost = queue.length;
	for (const [at, [name, schema]] of queue.entries()) {
		const parts = partsOf(schema, root);
		const values = valuesOf(parts);
		const help = textOf(dig(schema, ["description"]));
		parameters.add(keyOf(name));
		for (const term of read(textOf(`${name} ${values.join(" ")} ${help}`))) details.add(term);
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
	const description = textOf(tool.description);
	const words = read(textOf(tool.name)).slice(0, MAX_WORDS);
	const prose = read(description).filter((term) => !isBoilerplate(term));
	const inputs = inputsOf(tool.inputSchema, read);
	const named = parsePhrase(words);
	const opening = verbOf(prose[0] ?? "");
	const verb = named.verb ?? opening;
	const secondVerbs = named.subject.filter((term, at) => at === 0 || prose.slice(0, 2).includes(term));
	const firstOther = prose.findIndex((term) => !verbOf(term));
	const offered = [
		verb,
		opening,
		...[...secondVerbs, ...prose.slice(0, Math.max(0, firstOther))].map(verbOf),
		...inputs.jobs.map((job) => job.verb)
	];
	return {
		name: tool.name,
		description,
		inputSchema: tool.inputSchema,
		defined: description !== "" || isObject(tool.inputSchema),
		words,
		subject: named.subject,
		verb,
		verbs: [...new Set(offered)].filter((each) => each !== void 0),
		readOnly: dig(tool, ["annotations", "readOnlyHint"]),
		prose: new Set(prose),
		summary: new Set(prose.slice(0, SUMMARY_TERMS)),
		...inputs
	};
}
// src/diff/successors/upgrade.ts
function termsByName(tools, read) {
	const named = /* @__PURE__ */ new Map();
	for (const tool of tools.toSorted(byName)) {
		const trusted = named.has(tool.name) ? { name: tool.name } : tool;
		named.set(tool.name, toolTermsOf(trusted, read));
	}
	return named;
}
function upgradeOf$1(oldTools, newTools) {
	const read = tokenizer();
	const [was, is] = [termsByName(oldTools, read), termsByName(newTools, read)];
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
	return new Map(claims.map(({ kind, old, candidate, evidence }) => {
		const shared = upgrade.earlier.has(candidate) || predecessors.get(candidate)?.length !== 1;
		return [old.name, {
			kind: kind === "renamed" && shared ? "merged" : kind,
			to: candidate.name,
			evidence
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
function withSuccessors(lost, expected, snapshot) {
	const successions = lost.length === 0 || displacerOf(snapshot) ? void 0 : findSuccessors(expected.tools, snapshot.tools);
	return lost.map((definition) => {
		const succession = successions?.get(definition.name);
		if (!succession) return {
			type: "tool",
			definition
		};
		const { kind, ...rest } = succession;
		return {
			type: "tool",
			definition,
			...kind === "unsure" ? { candidate: rest } : { successor: {
				kind,
				...rest
			} }
		};
	});
}
/** What `ignore` covers is in none of the lists. */
function diffItems(pair, expected, snapshot, selection) {
	const isJudged = ({ name }) => !selection.ignores(pair.name, name);
	const offered = new Map(snapshot.tools.map((tool) => [tool.name, tool]));
	const absent = knownAbsences(pair, snapshot);
	const [gone, changed] = [[], []];
	for (const before of expected.tools.filter(isJudged)) {
		const after = offered.get(before.name);
		if (!after && !absent.has(before.name)) gone.push(before);
		if (!after || sameJson(before, after) || !hasDefinition(before) || !hasDefinition(after)) continue;
		const changes = toolChanges(before, after);
		if (changes.length > 0) changed.push({
			type: "tool",
			definition: after,
			changes
		});
	}
	const lost = withSuccessors(gone, expected, snapshot);
	const successors = new Set(lost.map(({ successor }) => successor?.to));
	const known = /* @__PURE__ */ new Set([...namesOf(expected.tools), ...unwantedTools(snapshot)]);
	return {
		lost,
		gained: snapshot.tools.filter((tool) => !known.has(tool.name) && isJudged(tool)).map((definition) => ({
			type: "tool",
			definition,
			succeeds: successors.has(definition.name)
		})),
		changed,
		instructions: snapshot.shows === "all" && expected.tools.some(hasDefinition) ? instructionsChange(expected.instructions, snapshot.instructions) : void 0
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
function amend(rule, fields) {
	return (offer) => rule(offer).map((loss) => ({
		...loss,
		...fields
	}));
}
const byDocs = (rule) => amend(rule, { basis: "docs" });
function refusesOverTools(limit) {
	return refusesWhen(({ names }) => names.length > limit && `it takes ${grouped(limit)} tools at most`);
}
function keepsFirstTools(limit) {
	const reason = `it passes on ${grouped(limit)} tools at most`;
	return ({ names }) => names.length > limit ? [{
		lost: names.slice(limit),
		reason
	}] : [];
}
function dropsLongNames(limit) {
	return ({ names, spell }) => names.flatMap((tool) => {
		const { length } = spell(tool);
		const reason = `its full name there has ${length} characters, and the limit is ${limit}`;
		return length > limit ? [{
			tool,
			lost: [tool],
			reason
		}] : [];
	});
}
const needsOlderRevision = refusesWhen(({ listing }) => listing.modern && `the server speaks only revision ${listing.revision}`);
const needsKnownRevision = amend(refusesWhen(({ listing: { revision, modern } }) => !modern && !LEGACY_REVISIONS.includes(revision) && `the server answers with the unknown revision ${code(revision)}`), { breaksSpec: true });
const needsToolsCapability = amend(refusesWhen(({ listing }) => !listing.declaresTools && `the server does not declare the ${code("tools")} capability`), { breaksSpec: true });
const WIRE_DEFECTS = {
	"server-info": `${code("serverInfo")} lacks a ${code("name")} or a ${code("version")}`,
	"null-instructions": `the server gives ${code("\"instructions\": null")}, where the field should be left out`,
	"text-before-first-reply": "the server prints text with no line break before its first reply",
	"text-before-later-reply": "the server prints text with no line break before a reply",
	batch: "the server wraps a reply in a list",
	"extra-key": "a reply has a key that JSON-RPC does not define",
	"null-error": `a reply has ${code("\"error\": null")} beside its result`,
	"jsonrpc-version": `a reply lacks ${code("\"jsonrpc\": \"2.0\"")}`
};
function refusesWireDefects({ but } = { but: [] }) {
	return amend(refusesWhen(({ listing }) => {
		const wireDefect = listing.wireDefects.find((one) => !but.includes(one));
		return wireDefect !== void 0 && WIRE_DEFECTS[wireDefect];
	}), { breaksSpec: true });
}
function startsWithin(seconds) {
	return amend(refusesWhen(({ listing, server }) => {
		const limit = server.startTimeoutMs ?? seconds * 1e3;
		return listing.startMs > limit && `the server took over the ${limit / 1e3} s that it waits`;
	}), { basis: "timing" });
}
const neverListsAgain = ({ listing: { late } }) => late.length > 0 ? [{
	lost: late,
	basis: "timing",
	reason: "it lists once, before the server has added them"
}] : [];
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
function keyOf$1(path) {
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
		return childrenOf(tree, path).filter((child) => step.test(keyOf$1(child)));
	};
	return steps.reduce((paths, step) => paths.flatMap((p) => follow(p, step)), [[]]);
}
function itemsIn(tree, lists) {
	return lists.flatMap(({ at, ...list }) => pathsAt(tree, at).flatMap((top) => {
		const server = at.includes("<server>") ? String(top[at.indexOf(SERVER)]) : list.server;
		const isLone = !list.inKeys && !isArray(dig(tree.value, top));
		return (isLone ? [top] : childrenOf(tree, top)).flatMap((path) => {
			const value = dig(tree.value, path);
			const text = list.inKeys ? keyOf$1(path) : value;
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
// src/clients/claude-code.ts
const MANIFEST = ".claude-plugin/plugin.json";
const RESERVED = [
	"workspace",
	"claude-in-chrome",
	"computer-use",
	"Claude Preview",
	"Claude Browser"
];
const clean$2 = (name) => name.replace(/[^\w-]/g, "_");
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
/** Other clients' skills share this format, and are often written for Claude Code or Codex. */
function skillsIn(folder) {
	return {
		...AGENT$2,
		path: `${folder}/skills/*/SKILL.md`,
		clients: ["claude-code", "codex"]
	};
}
const AGENT_FILES = [
	"agents/**/*.md",
	"commands/**/*.md",
	"skills/*/SKILL.md"
];
const PLUGIN_FILES = [...[MANIFEST, "hooks/hooks.json"].map((path) => ({
	...SETTINGS$2,
	path
})), ...AGENT_FILES.map((path) => ({
	...AGENT$2,
	path
}))];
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
		if (!servers || !isArray(tools) || !tools.every(isString)) throw new InputError(`${at({ file })} has a \`stream-json\` \`init\` message whose tools or servers cannot be read.`);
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
		refuses: {
			comment: "file",
			"trailing-comma": "file",
			"top-key": "file",
			"field-type": "entry",
			"unknown-type": "entry",
			"no-target": "entry",
			"untyped-url": "entry"
		}
	},
	plugins: {
		find({ read }) {
			const manifest = read(MANIFEST)[0]?.value;
			const name = dig(manifest, ["name"]);
			const files = stringsOf([dig(manifest, ["mcpServers"])].flat());
			return isString(name) ? {
				name,
				files
			} : void 0;
		},
		prefix: (plugin, server) => `plugin:${plugin}:${server}`,
		serverOf: (prefix, servers) => servers.filter((server) => /^plugin_./.test(prefix) && `_${prefix}`.endsWith(`_${clean$2(server)}`)).sort((a, b) => b.length - a.length)[0],
		variables: {
			root: "CLAUDE_PLUGIN_ROOT",
			project: "CLAUDE_PROJECT_DIR",
			data: "CLAUDE_PLUGIN_DATA"
		},
		dataFolder: ".claude/plugins/data"
	},
	offSwitch({ root, read }) {
		const [settings, state] = [read(...SETTINGS_FILES), read("~/.claude.json")];
		return (server) => placeInList(settings, ["disabledMcpjsonServers"], server) ?? placeInList(state, [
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
	spell: (server, tool) => `mcp__${clean$2(server)}__${clean$2(tool)}`,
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
		refusesWireDefects({ but: ["text-before-first-reply"] }),
		needsToolsCapability,
		needsKnownRevision,
		refusesNullCursor,
		refusesOverPages(64),
		dropsLongNames(128),
		startsWithin(30),
		refusesWhen(({ server }) => RESERVED.includes(server.prefix) && "the server's name is reserved")
	],
	notation: {
		mcpName: /^mcp__/,
		namesIn: wordsIn,
		inProse: PREFIXED_NAME
	},
	instructions: {
		name: "CLAUDE.md",
		folder: ".claude"
	},
	projectMarkers: [".mcp.json", ".claude-plugin"],
	references: [
		{
			...SETTINGS$2,
			path: ".claude/settings.json"
		},
		{
			format: "prose",
			path: ".claude/CLAUDE.md"
		},
		{
			format: "prose",
			path: ".claude/rules/**/*.md"
		},
		...AGENT_FILES.map((path) => ({
			...AGENT$2,
			path: `.claude/${path}`
		})),
		...PLUGIN_FILES.map((kind) => ({
			...kind,
			onlyWith: ".claude-plugin"
		}))
	],
	workflow: {
		sign: /mcp_/,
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
		read: readSessions,
		waitAdvice: "To make Claude Code wait, set `CLAUDE_CODE_MCP_STARTUP_WAIT_MS=60000`."
	}
};
// src/clients/codex.ts
const NAME_LIMIT = 128;
const clean$1 = (name) => name.replace(/[^A-Za-z0-9_]/gu, "_") || "_";
const plain$1 = (server, tool) => `mcp__${clean$1(server)}__${clean$1(tool)}`;
function hashed(server, tool) {
	const { createHash } = process.getBuiltinModule("node:crypto");
	const identity = [
		server,
		server,
		"",
		tool,
		tool
	].join("\0");
	const suffix = `_${createHash("sha1").update(identity).digest("hex").slice(0, 12)}`;
	return plain$1(server, tool).slice(0, NAME_LIMIT - suffix.length) + suffix;
}
function serverIn(item) {
	if (!isObject(item) || !isString(item.name) || !item.tools) return [];
	const { name, toolsError: error, authStatus } = item;
	const tools = entriesOf(item.tools).map(([key, tool]) => isTool(tool) ? tool : {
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
		refuses: {
			"top-key": "file",
			"field-type": "file",
			"no-target": "file"
		}
	},
	shapes: [{ at: ["mcp_servers"] }],
	mergesFields: true,
	spell: (server, tool) => plain$1(server, tool).length > NAME_LIMIT ? hashed(server, tool) : plain$1(server, tool),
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
		refusesWireDefects({ but: ["null-instructions", "extra-key"] }),
		refusesEmptyLastCursor,
		refusesRepeatedCursor,
		refusesOverPages(100),
		refusesOverTools(2048),
		startsWithin(30),
		neverListsAgain
	],
	notation: { inProse: PREFIXED_NAME },
	references: [
		skillsIn(".agents"),
		skillsIn(".codex"),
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
// src/clients/spec.ts
/** What the specification asks of a whole server. Clients that were not observed get these too. */
const SPEC_RULES = [needsToolsCapability, needsKnownRevision].map((rule) => (offer) => rule(offer).map((loss) => ({
	...loss,
	basis: "spec"
})));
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
	spell: (server, tool) => `${server}/${tool}`,
	rules: SPEC_RULES
};
// src/clients/vscode.ts
const TOOL_SETS = "agent browser edit execute new read runCommands runNotebooks runTasks search todo vscode web".split(" ");
/** The servers that Copilot's cloud agent has by itself. */
const CLOUD_SERVERS = ["github", "playwright"];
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
	spell: (server, tool) => `${server}/${tool}`,
	rules: [...SPEC_RULES, byDocs(keepsFirstTools(128))],
	notation: {
		...EDITOR_NOTATION,
		inProse: /(?<=#tool:)[\w./-]*[A-Za-z\d](?=\.?(?:[\s`,;:)]|$))/g,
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
function clean(name) {
	const dashed = name.replace(/[^\w\u{80}-\u{10ffff}-]/gu, "-");
	return /[^ -~]/.test(dashed) ? (0, node_url.domainToASCII)(dashed) || dashed : dashed;
}
const uncut = (server, tool) => `${clean(server)}-${clean(tool)}`;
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
		refuses: {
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
	spell: (server, tool) => uncut(server, tool).slice(0, 64),
	collision: {
		keeps: "last",
		by: uncut
	},
	defects: {},
	rules: [
		refusesWireDefects({ but: [
			"text-before-first-reply",
			"null-instructions",
			"extra-key",
			"null-error"
		] }),
		refusesEmptyLastCursor,
		refusesRepeatedCursor,
		refusesOverPages(1e3),
		startsWithin(60)
	],
	notation: {
		spell: vscode.spell,
		inCodeSpan: EDITOR_NOTATION.inCodeSpan,
		alsoReads: ["vscode", "claude-code"],
		builtIn: [...EDITOR_NOTATION.builtIn, ...CLOUD_SERVERS],
		sharedServers: [...EDITOR_NOTATION.sharedServers, ...CLOUD_SERVERS]
	},
	otherNotations: { "copilot-flag": {
		spell: (server, tool) => `${server}(${tool})`,
		namesIn: rulesIn,
		alsoReads: ["claude-code"]
	} },
	references: [skillsIn(".github"), {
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
// src/clients/cursor.ts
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
		refuses: { "top-key": "unobserved" }
	},
	spell: (server, tool) => `${server}:${tool}`,
	rules: SPEC_RULES,
	notation: {
		spell: (server, tool) => `Mcp(${server}:${tool})`,
		namesIn: (text) => spotsOf(text, /^Mcp\([^\s(),]+\)$/g)
	},
	references: [
		skillsIn(".cursor"),
		{
			format: "prose",
			path: ".cursor/rules/**/*.{md,mdc}"
		},
		{
			format: "settings",
			path: ".cursor/cli.json",
			sign: /Mcp\(/,
			lists: [{ at: ["permissions", "allow"] }, {
				at: ["permissions", "deny"],
				role: "deny"
			}]
		}
	]
};
// src/clients/gemini-cli.ts
function spell(server, tool) {
	const joined = `${server}_${tool}`;
	const name = (joined.startsWith("mcp_") ? joined : `mcp_${joined}`).replace(/[^\w.:-]/g, "_");
	return name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name;
}
const SETTINGS$1 = [
	{ at: ["tools", "allowed"] },
	{
		at: ["tools", "exclude"],
		role: "deny"
	},
	{ at: ["allowedTools"] },
	{
		at: ["excludeTools"],
		role: "deny"
	},
	{
		at: [...TOOL_HOOKS, "matcher"],
		role: "hook",
		syntax: "regex"
	}
];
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
			exclude: "excludeTools"
		},
		refuses: {
			"top-key": "file",
			"trailing-comma": "file",
			"field-type": "unobserved"
		}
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
			return placeInList(layers, ["mcp", "excluded"], server) ?? enablement.find(({ value }) => dig(value, flag) === false)?.placeOf(flag);
		};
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
		refusesNullCursor
	],
	notation: {
		mcpName: /^mcp_(?!_)/,
		inProse: /(?<![\w-])mcp_(?!_)[\w-]+/g,
		isAmbiguous: true
	},
	instructions: { name: "GEMINI.md" },
	references: [
		skillsIn(".gemini"),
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
	rules: SPEC_RULES
};
// src/clients/kiro.ts
const needsDescriptions = ({ listing }) => listing.tools.filter(({ description }) => !description).map(({ name }) => ({
	tool: name,
	lost: [name],
	reason: "it has no description"
}));
const AGENT$1 = [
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
	lists: AGENT$1,
	refine: (tree) => ({ ownServers: childrenOf(tree, ["mcpServers"]).map(keyOf$1) })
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
	rules: [
		...SPEC_RULES,
		byDocs(dropsLongNames(64)),
		byDocs(needsDescriptions)
	],
	notation: {
		mcpName: /^@/,
		inCodeSpan: /(?<=`)@[\w./-]+(?=`)/g
	},
	references: [
		skillsIn(".kiro"),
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
			lists: AGENT$1
		},
		{
			format: "prose",
			path: ".kiro/steering/*.md"
		}
	]
};
// src/clients/opencode.ts
const BUILT_IN = `apply_patch bash codesearch doom_loop edit external_directory glob grep list lsp
  patch plan_enter plan_exit question read skill task todoread todowrite webfetch websearch write`;
const TYPES$2 = ["local", "remote"];
const TOOLS = {
	at: ["tools"],
	inKeys: true
};
const AGENT = [TOOLS, {
	at: ["permission"],
	inKeys: true
}];
const SETTINGS = AGENT.flatMap((list) => [list, {
	...list,
	at: [
		/^(agent|mode)$/,
		"*",
		...list.at
	]
}]);
const configsIn = (...folders) => folders.flatMap((folder) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]);
const compilesOutputSchemas = ({ defects }) => {
	if (defects.some(({ kind }) => kind.startsWith("output-"))) return [];
	return defects.filter(({ kind }) => kind === "uncompilable-output").map(({ tool, reason, breaksSpec }) => ({
		tool,
		lost: "all",
		reason,
		breaksSpec
	}));
};
// src/clients/index.ts
const PROFILES = [
	claudeCode,
	codex,
	geminiCli,
	{
		id: "opencode",
		title: "opencode",
		seenOn: "1.18.33",
		files: configsIn("~/.config/opencode/", "", ".opencode/").map((path) => ({
			path,
			general: true
		})),
		dialect: {
			maps: [["mcp", "servers"], ["mcp"]],
			variables: ["{env:VAR}"],
			types: TYPES$2,
			keys: {
				env: "environment",
				cwd: "cwd",
				headers: "headers",
				enabled: "enabled",
				disabled: "disabled"
			},
			command: "list",
			refuses: {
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
			when: (file) => entriesOf(dig(file, ["mcp", "servers"])).some(([, entry]) => TYPES$2.includes(String(dig(entry, ["type"]))))
		}, { at: ["mcp"] }],
		permissions: {
			lists: [TOOLS],
			winner: "last"
		},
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
			refusesWireDefects(),
			compilesOutputSchemas,
			needsToolsCapability,
			needsKnownRevision,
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
			skillsIn(".opencode"),
			...configsIn("", ".opencode/").map((path) => ({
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
				lists: AGENT
			}))
		]
	},
	copilotCli,
	vscode,
	cursor,
	{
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
				comment: "unobserved",
				"trailing-comma": "unobserved",
				"top-key": "unobserved",
				"field-type": "unobserved",
				"unknown-type": "unobserved",
				"untyped-url": "unobserved"
			}
		},
		spell: (server, tool) => `mcp--${server}--${tool}`.slice(0, 64),
		rules: SPEC_RULES
	},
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
		spell: (server, tool) => `mcp:${server}:${tool}`,
		rules: SPEC_RULES,
		references: [{
			format: "settings",
			path: ".zed/settings.json",
			sign: /"agent"/,
			lists: [{
				at: [
					"agent",
					"tool_permissions",
					"tools"
				],
				inKeys: true
			}, {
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
/** Many servers have a `search`, so a name is not enough where there are definitions. */
function isSameTool(before, after) {
	if (!hasDefinition(before) || !hasDefinition(after)) return true;
	const sameInput = sameJson(before.inputSchema, after.inputSchema);
	if (!before.description) return sameInput;
	return before.description === after.description || sameInput && canonical(before.inputSchema).length > 120;
}
function only(items) {
	return items?.length === 1 ? items[0] : void 0;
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
		return only(scored.filter(({ kept }) => kept === most)) ?? [];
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
			type: "tool",
			definition
		}));
		return (pair.diff?.gained.filter(({ succeeds }) => !succeeds) ?? all).map((item) => ({
			pair,
			item
		}));
	});
	const byName = groupBy(gained, ({ item }) => item.definition.name);
	const [byDefinition, lostByDefinition] = [groupBy(gained, definitionKey), groupBy(lost, definitionKey)];
	for (const { pair, item } of lost) {
		const isElsewhere = (other) => other.pair.name !== pair.name && other.item.type === item.type && shareClients(other.pair, pair);
		const namesake = only(byName.get(item.definition.name)?.filter((other) => isElsewhere(other) && isSameTool(item.definition, other.item.definition)));
		const key = definitionKey({
			pair,
			item
		});
		const twin = key !== void 0 && only(lostByDefinition.get(key)) ? only(byDefinition.get(key)) : void 0;
		const target = namesake ?? twin;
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
// src/support/files.ts
/** A path as reports give it: from the root, with forward slashes. */
function relativeTo(root, file) {
	return node_path.default.relative(root, node_path.default.resolve(root, file)).replaceAll(node_path.default.sep, "/");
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
/** The error for text that does not parse. It never quotes the text, which may hold a secret. */
function syntaxError(text, place, syntax, problem) {
	const conflict = /^(<{7}|>{7})( |$)/m.exec(text);
	if (conflict) return new BrokenFile(`${at({
		file: place.file,
		line: lineFinder(text)(conflict.index)
	})} has a merge conflict marker. Resolve the conflict.`, text);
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
	let count = 0;
	if (isArray(value)) for (const item of value) count += countKeys(item);
	else if (isObject(value)) for (const key in value) count += 1 + countKeys(value[key]);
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
	return entriesOf(value).filter(([key]) => key !== "ignore" && key !== "$schema").map(([server, names]) => [server, stringsOf(names)]);
}
/** A hand-picked list with its renames followed. Nothing is added to it or taken from it. */
function followRenames(document, matches) {
	const byServer = groupBy(matches, ({ name }) => name);
	const members = entriesOf(document.value).map(([server, value]) => {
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
const names$3 = require_vendor_zod.array(require_vendor_zod.string());
const entry = require_vendor_zod.strictObject({
	name: require_vendor_zod.string(),
	clients: names$3.optional().describe("The clients whose config had the server."),
	source: require_vendor_zod.string().optional().describe("Where it was recorded from, if that is no project file that is found by itself."),
	dropped: require_vendor_zod.record(require_vendor_zod.string(), names$3).optional().describe("The tools that each client is known to lose."),
	instructions: require_vendor_zod.string().optional().describe("The server's instructions to the model."),
	release: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		version: require_vendor_zod.string()
	}).optional().describe("The release that gave this list."),
	tools: require_vendor_zod.array(require_vendor_zod.object({ name: require_vendor_zod.string() })).optional().describe("MCP tool objects, sorted by name. Absent if it was never listed.")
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
const namesInventory = require_vendor_zod.object(shared).catchall(names$3).describe("A hand-picked list: each server, with the names of the tools that are needed.");
// src/inventory/read.ts
/** An inventory that cannot be used, and that an update replaces. Each door has its own way to update. */
var InventoryError = class extends InputError {
	#advice;
	/** There is nothing to check against, which the action answers with a proposal. */
	isBlank;
	constructor(advice, isBlank = false) {
		super(advice("run `update`"));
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
		const indexes = new Map(tools.map((tool, j) => [tool.name, j]));
		const placeOf = (tool) => {
			const index = indexes.get(tool);
			return document.placeOf([
				"servers",
				i,
				...index === void 0 ? [] : ["tools", index],
				"name"
			]);
		};
		const twin = tools.find((tool, j) => !sameJson(tool, tools[indexes.get(tool.name) ?? j]));
		if (twin) throw damaged(placeOf(twin.name), `has a second definition of ${code(twin.name)}`);
		if (!isArray(dig(dropped, ["__proto__"]) ?? [])) throw damaged(document.placeOf([
			"servers",
			i,
			"dropped"
		]), "is not an inventory: `dropped` must hold lists");
		const distinct = tools.filter((tool, j) => indexes.get(tool.name) === j);
		return {
			name,
			clients: unique(clients),
			source,
			dropped: new Map(Object.entries(dropped)),
			instructions,
			release,
			tools: distinct,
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
	const onlyIgnores = ignore !== void 0 && entriesOf(value).length === 1;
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
	return text === void 0 ? blankInventory(file) : inventoryOf(parseJsonc(text, file));
}
/** An inventory that a check can rest on. */
function requireInventory(root, file) {
	const inventory = readInventory(root, file);
	if (!isEmpty(inventory)) return inventory;
	const problem = inventory.document ? `${at({
		file,
		line: 1
	})} is empty: it has no tool to check.` : `There is no inventory ${at({ file })}.`;
	throw new InventoryError((update) => `${problem} ${capitalized(update)}, and commit the file.`, true);
}
// src/rules/rule.ts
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
function aboutItem(match, { type, definition }) {
	const { name, clients, expected } = match;
	return {
		server: name,
		[type]: definition.name,
		clients,
		...releasesOf(match),
		...expected?.placeOf?.(definition.name)
	};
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
	if (why && why !== "unaffected") return {
		why,
		isRecorded,
		empty: why === "login" ? failure?.variables : void 0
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
	if (absent.length === 0) return;
	return {
		why: "withheld",
		secrets,
		absent: absent.map(({ definition }) => definition.name)
	};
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
	details: [
		"withheld",
		"pending",
		"login",
		"local",
		"ignored",
		"names-only"
	],
	title: "An MCP server could not be checked",
	severity: "warning",
	coversServer: true,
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
			detail: one.data.why,
			severity: isAgreed(one.data) ? "notice" : "warning"
		}));
	},
	message({ tool, data }) {
		switch (data.why) {
			case "withheld": return sentences(`Not checked: ${areEmpty(data.secrets)}, since runs from forks and Dependabot are not given secrets.`, data.absent && `The server did not list ${codeList(data.absent, 40)}.`);
			case "pending": return data.status;
			case "login":
			case "local": return sentences(data.why === "login" ? `Not checked: it wants a log-in${data.empty ? `, and ${areEmpty(data.empty)}` : ""}.` : "Not checked: it runs only on people's own machines.", data.isRecorded && "Its recorded tools stand in.");
			case "ignored": return `${code(data.glob)} is now in ${code("ignore")}, so it is no longer checked.`;
			case "names-only": return tool === void 0 ? "The inventory now has names alone, so definitions are no longer checked." : "Only its name is recorded now, so its definition is not checked.";
		}
	}
};
// src/report/tokens.ts
const CHARACTERS_PER_TOKEN = 4;
/** About what a server's definitions and instructions cost in a model's context. */
function estimateTokens({ tools, instructions = "" }) {
	if (!tools.some(hasDefinition)) return;
	const sent = tools.map(({ name, description, inputSchema }) => ({
		name,
		description,
		inputSchema
	}));
	return Math.ceil((JSON.stringify(sent).length + instructions.length) / CHARACTERS_PER_TOKEN);
}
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
		failure,
		refusal,
		emptySecrets,
		withheld,
		tools: toolsOf(snapshot).map((tool) => ({ name: tool.name }))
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
	const losses = [...snapshot.losses, ...outlook ?? []].map(defined);
	const usable = outlook && Object.fromEntries(OBSERVED.map(({ id }) => [id, tools.length - droppedBy(id, losses).size]));
	return defined({
		...brief,
		instructions,
		losses,
		usable,
		tools
	});
}
function expectationOf({ expected, snapshot, diff }, tokens) {
	if (!expected) return;
	const isSame = diff && !diff.instructions && diff.lost.length + diff.changed.length === 0 && expected.tools.length === toolsOf(snapshot).length;
	const names = (items = []) => items.map(({ definition }) => definition.name).sort();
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
		const status = own.some((one) => whyUnchecked(one, inventory)) ? "unchecked" : report.status;
		return defined({
			...report,
			status,
			expected: match && expectationOf(match, report.tokens)
		});
	});
	const all = [...absent, ...seen];
	return surveys.length > 1 ? [...new Map(all.map((one) => [JSON.stringify(one), one])).values()] : all;
}
// src/rules/added-server.ts
const addedServer = {
	kind: "added-server",
	details: [],
	title: "An MCP server is not in the inventory",
	severity: "notice",
	change: "addition",
	word: "new",
	detect({ comparison: { inventory, matches }, onlyListing, settings }) {
		if (onlyListing || !wantsNews("added-server", inventory, settings)) return [];
		return matches.flatMap((match) => {
			const { expected, snapshot } = match;
			return !expected && snapshot?.state === "listed" && !snapshot.refusal && !snapshot.standIn ? {
				...aboutServer(match),
				data: { tools: snapshot.tools.length }
			} : [];
		});
	},
	message: ({ data }) => `A new server with ${plural(data.tools, "tool")}.`
};
// src/rules/added.ts
/** A loss on record is not guarded against, so one that no longer holds should leave the record. */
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
	return (diff?.gained ?? []).filter(({ succeeds }) => !succeeds).map(({ type, definition }) => ({
		server,
		[type]: definition.name,
		clients,
		data: {}
	}));
}
const added = {
	kind: "added",
	details: ["regained"],
	title: "An MCP tool is not in the inventory",
	severity: "notice",
	change: "addition",
	namesClients: true,
	detect: ({ comparison: { inventory, matches }, settings }) => wantsNews("added", inventory, settings) ? matches.flatMap((match) => [...regained(match), ...gained(match)]) : [],
	message: ({ data: { regainedBy } }) => regainedBy === void 0 ? "New." : `The inventory records it as dropped, but ${profileOf(regainedBy).title} gets it now.`
};
// src/diff/changes/change.ts
/** The ways in which what a tool takes or gives can change. Each may be breaking or compatible. */
const SCHEMA_CHANGES = [
	"required-added",
	"required-removed",
	"property-added",
	"property-removed",
	"type",
	"values",
	"limit",
	"constraint",
	"output-schema",
	"task"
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
const MAX_EDITS = 100;
/** Long runs are cut up, so that a change shows even in a text with no spaces. */
const TOKEN$2 = /\s{1,40}|\S{1,40}/gu;
/** The selector that follows an emoji is in plain sight. */
const HIDDEN = /(?!(?<=\p{Emoji})\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t\n\r]/gu;
/** A value in the place of a placeholder is not what changed, so it makes no hunk. */
function sameToken(a = "", b = "") {
	return a === b || /\*\*\*|\$\{/.test(a + b) && matches(a, b);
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
		maxEditLength: MAX_EDITS,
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
/** The same for a field that may be absent or hold any JSON. The values must differ. */
function valueChange(before, after) {
	const asText = (value) => isString(value) ? value : canonical(value);
	return textChange(asText(before), asText(after)) ?? `${jsonOf(before)} became ${jsonOf(after)}`;
}
function jsonOf(value) {
	return value === void 0 ? "nothing" : code(canonical(value), MAX_SHOWN);
}
// src/rules/changes.ts
const MAX_CLAUSES = 4;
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
/** One sentence, with `aside` before its full stop. */
function describeChanges(changes, aside = "") {
	const clauses = changes.slice(0, MAX_CLAUSES).map(({ subject, effect, before, after }) => `${subject} ${effect ?? `changed: ${valueChange(before, after)}`}`);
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
// src/rules/changed.ts
const changed = {
	kind: "changed",
	details: TEXT_CHANGES,
	title: "An MCP tool's description or a server's instructions changed",
	severity: "warning",
	change: "edit",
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
const compatible = {
	kind: "compatible",
	details: SCHEMA_CHANGES.filter((id) => id !== "property-removed" && id !== "task"),
	title: "An MCP tool's schema changed, and old calls still fit",
	severity: "notice",
	change: "addition",
	detect: ({ comparison }) => changedItems(comparison).flatMap(({ subject, breaking, compatible: changes }) => changes[0] && breaking.length === 0 ? {
		...subject,
		detail: changes[0].id,
		data: { changes }
	} : []),
	message: ({ data }) => describeChanges(data.changes)
};
// src/config/problems.ts
const PROBLEM_IDS = [
	"comment",
	"trailing-comma",
	"repeated-key",
	"unreadable",
	"shadowed",
	"top-key",
	"flat-map",
	"no-servers",
	"not-a-map",
	"not-an-entry",
	"no-target",
	"field-type",
	"ignored-field",
	"unknown-type",
	"untyped-url",
	"untyped-command",
	"no-transport",
	"empty-variable",
	"foreign-variable",
	"runner-variable",
	"plugin-variable",
	"undeclared-input",
	"unknown-server",
	"setting"
];
const SHAPES$2 = {
	text: "hold text",
	quoted: "hold text. Put the value in quotes",
	list: "be a list",
	map: "map names to values",
	"command-list": "be a list of the program and its arguments",
	"command-text": "be the program, with its arguments in `args`"
};
function whatIsWrong$1({ id, reader = SPEC, expected = [], shape = "text", ...found }) {
	const { title, seenOn, dialect } = profileOf(reader);
	const [key, value, right] = [
		code(found.key ?? ""),
		code(found.value ?? ""),
		code(expected[0] ?? "")
	];
	const types = `\`type\` must be one of ${codeList(expected)}.`;
	const ownSyntax = dialect.variables[0] ? `It reads ${code(dialect.variables[0])}.` : "It expands no variables.";
	return {
		comment: "A comment is not valid JSON. Remove it.",
		"trailing-comma": "A trailing comma is not valid JSON. Remove it.",
		"repeated-key": `The key ${key} is repeated, and only the last one counts.`,
		unreadable: `The tool names in this file are not checked: ${found.value}`,
		shadowed: `${title} ${seenOn} reads ${right} and not ${value}, where both exist. Put this server in ${right}.`,
		"top-key": `The servers must be under ${right}, not ${key}.`,
		"flat-map": `Outside a plugin, ${title} reads servers only under ${right}.`,
		"no-servers": `The file has no ${right} key, so it defines no server.`,
		"not-a-map": `${key} must map each server's name to its entry.`,
		"not-an-entry": `${key} is not a server's entry.`,
		"no-target": found.key ? `The address must be in ${right}, not in ${key}.` : `The entry needs a ${series(expected.map((one) => code(one)), "or")}.`,
		"field-type": `${key} must ${SHAPES$2[shape]}.`,
		"ignored-field": sentences(`${title} does not read ${key}.`, expected.length > 0 && `Use ${right}.`),
		"unknown-type": types,
		"untyped-url": `A \`url\` needs a \`type\`. Add ${code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? "http"}"`)}.`,
		"untyped-command": types,
		"no-transport": `${value} is no transport, so the \`command\` is started.`,
		"empty-variable": `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
		"foreign-variable": `${title} does not expand ${value}, so the server gets that text. ${dialect.variableAdvice ?? ownSyntax}`,
		"runner-variable": `${key} belongs to the runner, and no server is given it.`,
		"plugin-variable": `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
		"unknown-server": sentences(`No config has a server called ${key}, so its settings do nothing.`, expected.length > 0 && `There is ${codeList(expected, 12)}.`),
		setting: !found.key ? "The file is edited, and its values are the same." : found.value ? `${key} is now ${code(found.value, 2e3)}.` : `${key} is removed.`,
		"undeclared-input": `The input ${key} is not declared in \`inputs\`.`
	}[id];
}
/** Says what is wrong, what to write, and what it costs. */
function describeProblem(problem) {
	const { id, reader = SPEC, cost } = problem;
	const { title, seenOn } = profileOf(reader);
	const verdict = cost === "unobserved" ? `${title} may refuse it otherwise.` : `${title} ${seenOn} ignores ${id === "top-key" ? "them" : cost === "file" ? "the whole file" : "this server"} otherwise.`;
	return sentences(whatIsWrong$1(problem), cost && verdict);
}
// src/config/field-reader.ts
/** The keys that any client has for a field. */
function spellingsOf(field) {
	return unique(PROFILES.flatMap(({ dialect: { keys } }) => keys === "any" ? [] : keys[field] ?? []));
}
/** The keys under which a client reads a field. */
function keysFor({ keys }, field) {
	return keys === "any" ? spellingsOf(field) : [keys[field] ?? []].flat();
}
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
		return spellingsOf(field).find((key) => {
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
		return entriesOf(value).flatMap(([name, item]) => {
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
		packageOptions: ["--from"]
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
const SHELL$1 = /^((ba|da|z)?sh|cmd|pwsh|powershell)$/i;
const SCRIPT_OPTION = /^(-[a-z]*c|\/c|-command)$/i;
/** The bare name of a program: `npx` for `C:\nodejs\npx.cmd`. */
function programName(word) {
	return node_path.default.win32.basename(word).replace(/\.(cmd|exe|bat)$/i, "");
}
/** A package without its version: `@scope/docs` for `@scope/docs@1.2.3`. */
function packageName(spec) {
	return spec.replace(/(?<=.)[@=<>~[].*/, "");
}
function splitWords(text) {
	try {
		return require_vendor_shlex.split(text);
	} catch {
		return text.trim().split(/\s+/);
	}
}
/** The commands that these words run, with the script of `sh -c` or `cmd /c` taken apart. */
function commandsOf(words) {
	const shell = words.findIndex((word) => SHELL$1.test(programName(word)));
	const option = words.findIndex((word, index) => index > shell && SCRIPT_OPTION.test(word));
	const runsFile = words.slice(shell + 1, option).some((word) => /\.\w+$/.test(word));
	if (shell < 0 || option < 0 || runsFile) return [words];
	const inner = words.slice(option + 1).join(" ").replaceAll("\\", "/").split(/[;&|\n]+/).flatMap((text) => commandsOf(splitWords(text)));
	return [words.slice(0, shell), ...inner].filter((command) => command.length > 0);
}
/** Reads up to the given number of operands. What follows those belongs to the server. */
function parseArguments(args, operandCount) {
	const [rest, operands] = [[...args], []];
	const options = [];
	while (rest.length > 0 && operands.length < operandCount) {
		const word = rest.shift() ?? "";
		const [name = "", inline] = word.split(/=(.*)/s);
		if (!/^[-+]/.test(word)) operands.push(word);
		else if (TAKES_VALUE.test(name)) options.push({
			name,
			value: inline ?? rest.shift() ?? ""
		});
	}
	const valuesOf = (names = []) => options.filter(({ name }) => names.includes(name)).map(({ value }) => value);
	return {
		operands,
		valuesOf
	};
}
/** The launcher that the first of these words is, if it is one. */
function parseLauncher([program = "", ...args], cwd) {
	for (const { tool, commands, packageOptions, directoryOptions } of LAUNCHERS) for (const [name, ...subcommands] of commands.map((command) => command.split(" "))) {
		if (name !== programName(program)) continue;
		const { operands, valuesOf } = parseArguments(args, subcommands.length + 1);
		if (subcommands.some((word, index) => word !== operands[index])) continue;
		const named = valuesOf(packageOptions);
		return {
			tool,
			packages: packageOptions && !named[0] ? operands.slice(subcommands.length) : named,
			directory: node_path.default.resolve(cwd, ...valuesOf(directoryOptions))
		};
	}
}
/** Every launcher in a launch, also behind a shell or a wrapper such as `env` or `op run --`. */
function launchersOf({ command, args, cwd }) {
	let directory = cwd;
	return commandsOf([command, ...args]).flatMap((words) => {
		if (words[0] === "cd") directory = node_path.default.resolve(directory, words.at(-1) ?? "");
		return words.flatMap((_, index) => parseLauncher(words.slice(index), directory) ?? []);
	});
}
// src/config/bridge.ts
const BRIDGE = /(^|\/)(mcp-remote|mcp-proxy|supergateway)(@|==|$)/;
/** The remote server behind a launch, if that is a bridge. */
function bridgeTarget(launch) {
	if (!isStartable(launch) || launch.transport !== "stdio") return;
	const words = commandsOf([launch.command, ...launch.args]).flat();
	const rest = words.slice(words.findIndex((word) => BRIDGE.test(word)));
	const url = rest.find((word) => /^https?:\/\//.test(word));
	if (url === void 0 || !BRIDGE.test(rest[0] ?? "")) return;
	const headers = rest.flatMap((word, i) => {
		const [, name, text] = rest[i - 1] === "--header" && /^([\w-]+):\s*(.*)$/s.exec(word) || [];
		const value = text?.replace(/\$\{(\w+)\}/g, (whole, variable) => launch.env[variable] || whole);
		const isBlank = !value || /\$\{|^(bearer|basic)\s*$/i.test(value);
		return name === void 0 || isBlank ? [] : [[name, value]];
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
const REFERENCE = /\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([A-Za-z_]\w*)|\{(env|file):([^{}]+)\}/g;
const SHELL = /(^|[\\/])((ba|z|da)?sh|cmd|pwsh|powershell)(\.exe)?$/i;
/** The environment variable that stands in for a value that a client would prompt for. */
function inputVariable(id) {
	return `MCP_INPUT_${id.replace(/\W/g, "_").toUpperCase()}`;
}
/** Expands the variables of one entry as its client would, and records which it used. */
var Expander = class {
	used = /* @__PURE__ */ new Map();
	empty = [];
	problems = [];
	#entry;
	#root;
	#read;
	#standBy;
	/** The value that is being expanded goes into a field that is named like a secret. */
	#fillsSecret = false;
	/** `standBy` gives the settings' value for a variable that is unset or empty. */
	constructor(entry, root, read, standBy) {
		this.#entry = entry;
		this.#root = root;
		this.#read = read;
		this.#standBy = standBy;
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
		return text.replace(REFERENCE, (whole, braced, bare, kind, name) => {
			const reference = this.#classify(key, braced, bare, kind, name);
			if (!reference) return whole;
			if (!dialect.variables.includes(reference.syntax)) {
				this.#noteForeign(text, whole, key, reference.syntax);
				return whole;
			}
			const keeps = dialect.keepsUnset === "everywhere" || dialect.keepsUnset === "outside-env" && key !== "env";
			return reference.resolve() ?? (keeps ? whole : "");
		});
	}
	/** Records that the entry's `field` uses a variable, which comes to `value`. */
	use(name, value, field, optional = false) {
		this.used.set(name, value);
		const isSecret = this.#fillsSecret || isSecretName(name);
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
		const value = usableVariable(name) || this.#standBy(name) || usableVariable(name);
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
		const { own, plugin, folder, reader } = this.#entry.layer;
		const isProject = own && plugin === void 0;
		const plugins = PROFILES.find((one) => Object.values(one.plugins?.variables ?? {}).includes(name))?.plugins;
		if (!plugins) return;
		if (name === plugins.variables.project) return isProject ? void 0 : this.#root;
		if (name === plugins.variables.data) return node_path.default.join((0, node_os.homedir)(), plugins.dataFolder, plugin?.name ?? "plugin");
		if (isProject && reader.plugins) this.#note(key, {
			id: "plugin-variable",
			key: name
		});
		return folder;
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
			if (isString(program) && SHELL.test(program) && key !== "env") return;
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
	const { env = {}, headers = {}, needs } = settings.serverSettings.get(entry.name) ?? {};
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
		env: expandAll(Object.entries(env), "env", expander),
		headers: expandAll(Object.entries(headers), "headers", expander)
	}, expander];
}
/** The entry's own values, and the supplied ones wherever those are absent or empty. */
function merged$1(own, supplied, keyOf, expander) {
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
function stdioLaunch(entry, fields, context) {
	const { settings, passed, expander, supplied } = context;
	const { plugin, folder } = entry.layer;
	const handedOn = [...optionalValues(passed, "env", expander), ...fields.envNames.map((name) => expander.named(name, () => expander.variable(name, fields.envNamesKey ?? "env") ?? ""))];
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
	return {
		transport: "stdio",
		command: expander.expand(fields.command ?? "", "command"),
		args: fields.args.map((text, i) => {
			const value = expander.named(/^-[\w-]+=/.exec(text)?.[0] ?? fields.args[i - 1] ?? "", () => expander.expand(text, "args"));
			expander.empty.push(...value.empty);
			return value.text;
		}),
		cwd: node_path.default.resolve(settings.root, expander.expand(fields.cwd ?? ".", "cwd")),
		env: recordOf(merged$1(own, supplied.env, String, expander).filter((value) => !isUnset(value)))
	};
}
/** A header with an empty variable is still sent if the real client would send it and be refused. */
function headersOf(typed, byName, { supplied, expander }) {
	return recordOf(merged$1([...typed, ...byName], supplied.headers, (name) => name.toLowerCase(), expander).filter((one) => !isLacking(one) || typed.includes(one) && supplied.needs !== "login"));
}
function remoteLaunch(transport, fields, context) {
	const { expander, passed } = context;
	const byName = fields.headerVariables.map(([name, variable, before]) => expander.named(name, () => {
		const value = expander.variable(variable, "headers");
		return value?.trim() ? before + value : "";
	}));
	const { headersHelper: helper } = fields;
	const helperEnv = () => merged$1(optionalValues(passed, "env", expander), [], String, expander);
	return {
		transport,
		url: expander.expand(fields.url ?? "", "url"),
		headers: headersOf(expandAll(fields.headers, "headers", expander), byName, context),
		fallback: fields.fallback,
		...helper !== void 0 && { headersHelper: {
			command: expander.expand(helper, "headersHelper"),
			env: recordOf(helperEnv().filter(({ text }) => text))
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
	if (transport === "stdio") return stdioLaunch(entry, fields, context);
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
		...spellingsOf("httpUrl").map((key) => [key, raw[key]]),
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
	if (command !== void 0 || url === void 0) return {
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
		fallback: !dialect.noSseFallback && spellingsOf("httpUrl").every((one) => raw[one] === void 0)
	};
}
/** Whether a value is a list of names that filters anything. People put other things there too. */
function isFilterList(value, key) {
	if (!isArray(value) || !value.every(isString)) return false;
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
	const offBy = (field) => spellingsOf(field).find((key) => reader.entry.raw[key] === (field === "disabled") && reader.takes(key, "enabled", "disabled"));
	return {
		offBy: offBy("enabled") ?? offBy("disabled"),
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
	return {
		fields: {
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
		},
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
	const variables = new Map(entriesOf(field(input, "variables")));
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
const SHAPES$1 = PROFILES.flatMap((profile) => (profile.shapes ?? []).map((shape) => ({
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
	...SHAPES$1.map(({ at }) => at),
	...MISSPELT.map((key) => [key])
], pathText).values()].map(([path]) => path);
function isServer(value) {
	return [
		"command",
		"url",
		"serverUrl",
		...spellingsOf("httpUrl")
	].some((key) => dig(value, [key]) !== void 0);
}
/** A flat map has nothing to say that it lists servers, so everything in it must look like one. */
function isFlatMap(value) {
	const members = entriesOf(value).filter(([key]) => key !== "$schema");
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
	const shapes = SHAPES$1.filter(({ at }) => sameJson(at, path));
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
	const members = isArray(map) && isListPath(path) ? [...map.entries()] : entriesOf(map);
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
	const understood = new Set([...maps, ...layer.reader.dialect.maps].map(pathText));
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
	if (paths.length + misplaced.length === 0 && !layer.general && entriesOf(document.value).length > 0) problems.push({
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
function costOf({ own, reader }, id) {
	const refuses = reader.dialect.refuses ?? {};
	return own ? refuses[id] : void 0;
}
function fileProblems(layer) {
	const { file, oddities } = layer.document;
	const all = oddities();
	const firstComment = all.find(({ kind }) => kind === "comment");
	return all.filter((one) => one.kind !== "comment" || one === firstComment).filter(({ kind }) => kind === "repeated-key" || costOf(layer, kind)).map(({ kind: id, line, key }) => ({
		id,
		key,
		place: {
			file,
			line
		}
	}));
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
		...spellingsOf("httpUrl").map((key) => raw[key])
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
			const cost = costOf(layer, one.id);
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
function checkIgnore(cwd, files) {
	const { status, stdout } = run(cwd, [
		"check-ignore",
		"-z",
		"--stdin"
	], files.join("\0"));
	return status > 1 && files.length > 1 && git(cwd, "rev-parse") !== void 0 ? files.flatMap((file) => checkIgnore(cwd, [file])) : stdout.split("\0").filter(Boolean);
}
/** Those of a project's files that git ignores and does not track, so that CI will not have them. */
function ignoredFiles(root, files) {
	const ignored = files.length > 0 ? checkIgnore(root, files) : [];
	const isOutsider = ignored.length > 0 && !(0, node_fs.existsSync)(node_path.default.join(root, ".git")) && checkIgnore(node_path.default.dirname(root), [node_path.default.basename(root)]).length > 0;
	return new Set(isOutsider ? [] : ignored);
}
// src/support/parse.ts
/** TOML or JSON, by the file's name. */
async function parseDocument(text, file) {
	if (!/\.toml$/i.test(file)) return parseJsonc(text, file);
	return (await Promise.resolve().then(() => require("./support-toml.cjs"))).parseToml(text, file);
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
		const own = files.filter((file) => !isUsers(file) && !file.includes(".local."));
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
	const file = isUsers(config) ? config : relativeTo(root, config) || ".";
	const text = read(file);
	if (text === void 0) throw new InputError(`The config ${at({ file })} does not exist. Paths start at the project's root.`);
	const owner = ownerOf(locate(root, file).replaceAll(node_path.default.sep, "/"));
	const isOutside = file.startsWith("../") || node_path.default.isAbsolute(file);
	const source = !isUsers(file) && owner?.[0].files.some((own) => own.path === file) ? void 0 : isOutside ? `.../${node_path.default.basename(file)}` : file;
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
	const all = single ? [singleLayer(single, root)] : await Promise.all(configs.map((config) => explicitLayer(config, root, read)));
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
	const views = PROFILES.map(async (profile) => {
		const layers = await ownLayers(profile, profile.files.filter((file) => isUsers(file.path) ? user : !ignored.has(file.path)), root, read);
		return layers.length > 0 ? [await viewOf$1(profile, layers, settings, read)] : [];
	});
	return (await Promise.all(views)).flat();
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
function filterOf({ entry, fields }, prefix, { denies }) {
	const { include, exclude } = fields;
	if (!include && !exclude?.names.size && !denies) return;
	return (tool) => {
		if (exclude?.names.has(tool)) return {
			...EXCLUDED,
			place: inFile(entry.placeOf(exclude.key))
		};
		const denied = denies?.(prefix, tool);
		if (denied) return {
			...EXCLUDED,
			place: denied
		};
		if (!include || include.names.has(tool)) return;
		return {
			basis: "not-included",
			reason: "the include list leaves it out",
			place: inFile(entry.placeOf(include.key))
		};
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
	const standBy = (variable) => supplied.env.find((one) => one.name === variable && one.empty.length === 0)?.text;
	const expander = new Expander(entry, context.settings.root, read, standBy);
	const own = {
		...context,
		read,
		expander,
		supplied
	};
	const { timeout } = context.settings.serverSettings.get(name) ?? {};
	const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name);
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
			emptyVariables: expander.empty,
			definition: canonical(raw),
			filter: filterOf(chosen, prefix, switches),
			startTimeoutMs: fields.startTimeoutMs
		},
		problems: [...expander.problems, ...ofSettings.problems]
	};
}
/** The tools that an entry names in its own lists. */
function mentionsOf({ name: server, raw, layer, placeOf }, client) {
	if (layer.document.file === "inline config") return [];
	const { dialect } = layer.reader;
	const mentionsIn = (lists, role, inKeys = false) => lists.flatMap((list) => itemsIn({
		value: raw,
		placeOf: (path) => placeOf(...path)
	}, [{
		at: [list],
		inKeys
	}]).filter(() => (inKeys ? isObject : isArray)(raw[list])).map(({ text, place }) => ({
		server,
		client,
		tool: text,
		list,
		role,
		place: place()
	})));
	return [
		...mentionsIn(keysFor(dialect, "include"), "allow"),
		...mentionsIn(keysFor(dialect, "exclude"), "deny"),
		...mentionsIn(spellingsOf("approve"), "allow"),
		...mentionsIn(keysFor(dialect, "toolSettings"), "allow", true)
	];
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
const config = {
	kind: "config",
	details: PROBLEM_IDS,
	title: "A client would refuse or misread a config entry",
	severity: "warning",
	standalone: true,
	showsPlace: true,
	namesClients: true,
	detect: ({ problems = [], comparison }) => [...problems, ...emptyVariableProblems(comparison)].map(({ place, server, ...data }) => ({
		server,
		clients: data.client === void 0 ? void 0 : [data.client],
		detail: data.id,
		...place && inFile(place),
		data
	})),
	message: ({ data }) => describeProblem(data)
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
// src/rules/merged.ts
const merged = {
	kind: "merged",
	details: [],
	title: "An MCP tool was merged into another",
	severity: "error",
	change: "loss",
	detect: ({ comparison }) => lostItems(comparison).flatMap(({ match, item }) => {
		if (item.successor?.kind !== "merged") return [];
		const { to, evidence } = item.successor;
		return {
			...aboutItem(match, item),
			to,
			data: { evidence }
		};
	}),
	message: ({ to = "", data }) => `Merged into ${code(to)} (${data.evidence}).`
};
// src/config/origin.ts
const BUILDS = /^((npm|pnpm|yarn|bun|deno|uv|poetry|go|cargo|dotnet) (-\S+ (\S+ )?)?(run|start|task)|make|mvnw?|gradlew?|(node|bun) \.\S*)( |$)|^python[\d.]* (-\w )?-m /;
const SCRIPT = /\.([cm]?[jt]s|py)$/;
const EXACT_VERSION = /.(@v?\d+\.\d+\.\d+|==\d[^*]*$)|[#@][\da-f]{40}$/;
const PULLED_IMAGE = /^[a-z\d][a-z\d.-]*(:\d+)?\/[\w./-]+([:@][\w.:@-]+)?$/;
const EXACT_IMAGE$1 = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;
function isLoopback(url) {
	return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(url);
}
/** The words as one line, with the program by its bare name. */
function lineOf([program = "", ...args]) {
	return [programName(program), ...args].join(" ");
}
function operandsOf(words) {
	return words.filter((word) => !word.startsWith("-"));
}
/** Whether the project's `node_modules` has a package or a program of this name. */
function isInstalled(name, cwd) {
	return [`${name}/package.json`, `.bin/${name}`].some((own) => isFile(`${cwd}/node_modules/${own}`));
}
function dependsOn(manifest, name) {
	return [
		"dependencies",
		"devDependencies",
		"optionalDependencies"
	].some((key) => dig(manifest, [key, name]) !== void 0);
}
/** `npx` prefers the project's own package, and then the copy that its lockfile pins. */
function isLocalPackage(name, cwd) {
	const file = node_path.default.join(cwd, "package.json");
	const manifest = isFile(file) ? tryJson((0, node_fs.readFileSync)(file, "utf8")) : void 0;
	return /^\.\.?(\/|$)/.test(name) || dig(manifest, ["name"]) === name || dig(manifest, ["bin", name]) !== void 0 || dependsOn(manifest, name) || isInstalled(name, cwd);
}
function imageOrigin(operands) {
	const images = operands.filter((word) => PULLED_IMAGE.test(word));
	if (images.length === 0) return "repository";
	return images.some((image) => EXACT_IMAGE$1.test(image)) ? "elsewhere" : "unpinned";
}
function stdioOrigin(launch, root) {
	const { command, args, cwd } = launch;
	const words = commandsOf([command, ...args]).flat();
	const [line, operands] = [lineOf(words), operandsOf(words.slice(1))];
	const isOwn = (file) => (!node_path.default.isAbsolute(file) || !node_path.default.relative(root, file).startsWith("..")) && isFile(node_path.default.resolve(cwd, file));
	if (operands.some((file) => SCRIPT.test(file) && isOwn(file))) return "repository";
	const url = bridgeTarget(launch)?.url;
	if (url !== void 0) return isLoopback(url) ? "loopback" : "remote";
	const [name] = parseLauncher(words, cwd)?.packages ?? [];
	if (name !== void 0) {
		if (isLocalPackage(name, cwd)) return "repository";
		return words.some((word) => EXACT_VERSION.test(word)) ? "elsewhere" : "unpinned";
	}
	if (/^(docker|podman) run /.test(line)) return imageOrigin(operands);
	return BUILDS.test(line) || operandsOf(words).slice(0, 2).some(isOwn) ? "repository" : "elsewhere";
}
function originOf({ launch, place }, root) {
	if (!isStartable(launch)) return "elsewhere";
	if (launch.transport === "stdio") return stdioOrigin(launch, root);
	if (!isLoopback(launch.url)) return "remote";
	return place ? "loopback" : "repository";
}
/** Whether it is sure that a server runs no code from the repository or from an earlier step. */
function isThirdParty(server, root, workflow = "") {
	const { launch, definition, place } = server;
	const origin = originOf(server, root);
	if (!isStartable(launch) || origin === "repository" || origin === "loopback") return false;
	if (launch.transport !== "stdio") return !launch.headersHelper;
	const words = commandsOf([launch.command, ...launch.args]).flat();
	const packages = launchersOf(launch).flatMap((launcher) => launcher.packages);
	if (packages.length > 0) return packages.every((one) => definition.includes(one) && !/^(file:|\.|\/)/.test(one));
	if (/^(docker|podman) run /.test(lineOf(words))) return true;
	const program = operandsOf(words).find((word) => SCRIPT.test(word)) ?? launch.command;
	return place !== void 0 && node_path.default.isAbsolute(program) && !workflow.includes(node_path.default.basename(program));
}
// src/config/requirements.ts
/** Read from the entry alone. Nothing is started. */
function requirementsOf(server, root) {
	return originOf(server, root) === "loopback" ? { needs: "local" } : {};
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
	const mayBeLocal = requirementsOf(server, root).needs === "local" || cause === "unsupported" || cause === "not-found" && origin === "elsewhere";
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
	const remedy = server && remedyFor(failure, server, inventory, evidence.settings?.root ?? ".");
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
		detail: "not-configured",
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
	change: "loss",
	word: "missing",
	coversServer: true,
	detect: (evidence) => evidence.comparison.matches.flatMap((match) => {
		const found = causeOf(match, evidence);
		if (!found) return shadowed(match);
		const isNeeded = match.expected || evidence.comparison.inventory.shape === "full";
		return [{
			...aboutServer(match),
			...found,
			detail: found.cause,
			severity: isNeeded ? "error" : "warning"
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
	advice: (findings) => adviceOn(findings.flatMap(({ server = "", data }) => data.why === "failed" && data.remedy ? {
		server,
		remedy: data.remedy
	} : []))
};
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
function gone(match, item) {
	const { snapshot } = match;
	if (item.successor || snapshot?.state !== "listed" || isExcusedItem(match, item)) return [];
	const { hides, place } = displacerOf(snapshot) ?? {};
	const subject = aboutItem(match, item);
	if (hides) return [{
		...subject,
		cause: "displaced",
		detail: "displaced",
		data: {
			displacedBy: place,
			hidden: hides.place
		}
	}];
	const { emptySecrets, authenticated } = snapshot;
	const data = {
		absentFrom: absentFrom(match, snapshot),
		candidate: item.candidate,
		emptySecrets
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
			detail: cause,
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
const missing = {
	kind: "missing",
	details: DETAILS$2,
	title: "An expected MCP tool is gone",
	severity: "error",
	change: "loss",
	detect: ({ comparison }) => [...comparison.matches.flatMap((match) => keptFromModel(match, comparison.inventory)), ...lostItems(comparison).flatMap(({ match, item }) => gone(match, item))],
	message({ data }) {
		if ("filters" in data) return `Missing: the server has it, but ${data.filters.map(({ reason, place }) => place ? `${reason} in ${at(place)}` : reason).join(", and ")}.`;
		if ("hidden" in data) return `Missing: ${data.displacedBy ? at(data.displacedBy) : "the inline config"} displaces the server in ${at(data.hidden)}.`;
		const { absentFrom, candidate, emptySecrets, authenticated } = data;
		const credential = emptySecrets ? `${areEmpty(emptySecrets)}, and the server may hide tools because of that.` : authenticated && "The list may depend on the credential.";
		return sentences(ABSENCES[absentFrom], absentFrom !== "inventory" && candidate && hintAt(candidate), credential);
	}
};
// src/rules/protocol.ts
const protocol = {
	kind: "protocol",
	details: DEFECT_IDS,
	title: "An MCP server bends the specification",
	severity: "warning",
	standalone: true,
	detect: ({ comparison }) => listedSnapshots(comparison).flatMap(([{ name: server, defects = [], losses, entries }]) => {
		const costly = new Set(losses.filter(({ breaksSpec }) => breaksSpec !== void 0).map(({ tool }) => tool));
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
	message: ({ data: { id, text } }) => id === "definition" ? `${text}. That breaks the specification, and other clients may refuse it.` : text
};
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
	change: "loss",
	coversServer: true,
	detect: ({ comparison }) => [...comparison.matches.flatMap(renamedServer), ...lostItems(comparison).flatMap(({ match, item }) => {
		if (item.successor?.kind !== "renamed") return [];
		const { to, toServer, evidence } = item.successor;
		const detail = toServer === void 0 ? void 0 : "moved";
		return [{
			...aboutItem(match, item),
			to,
			toServer,
			detail,
			data: { evidence }
		}];
	})],
	message({ tool, to = "", toServer, data }) {
		if ("kept" in data) {
			const tools = data.kept === data.of ? "same tools" : `${data.kept} of its ${data.of} tools`;
			return `The server is now called ${code(toServer ?? "")} (${tools}), which changes every tool's full name.`;
		}
		return toServer === void 0 ? `Renamed to ${code(to)} (${data.evidence}).` : `Moved to the server ${code(toServer)}${to === tool ? "" : ` as ${code(to)}`} (${data.evidence}).`;
	}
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
// src/references/reference.ts
function withOwnServers(references, ownServers) {
	return references.map((reference) => ({
		...reference,
		ownServers
	}));
}
// src/references/judge/verdict.ts
/** Why a pattern matches nothing. `server-as-tool` is a hook on `mcp__docs`, which never fires. */
const STALE_REASONS = [
	"former",
	"gone-server",
	"unknown",
	"server-as-tool"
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
function judge$1(reference, pattern, catalog, watchdog) {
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
	if (whole || !namespace) return;
	return isMeantFor(namespace, pattern, reference, catalog.separator) ? stale("unknown", namespace) : void 0;
}
// src/rules/stale-reference.ts
const GUARDS = {
	deny: "deny rule",
	ask: "ask rule",
	hook: "hook"
};
/** Servers hide tools by flag or token, so only a name from the inventory is sure to be wrong. */
function wasKnown({ reason }) {
	return reason === "former" || reason === "gone-server";
}
/** Whether a deny rule, ask rule or hook has stopped protecting a tool. */
function isLostGuard(data) {
	return wasKnown(data) && data.role in GUARDS;
}
function severityOf(data) {
	if (wasKnown(data)) return data.role === "prose" ? "warning" : "error";
	return data.role === "deny" ? "notice" : "warning";
}
function whatIsWrong(server, { reason, text, isName, isBare, serverGone, renamedTo, lost }) {
	const name = code(text);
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
function whatToDo(data) {
	const { replacements, underServer } = data;
	if (replacements.length > 0) return `Write ${codeList(replacements, 3)}${underServer ? ` under the server ${code(underServer)}` : ""} instead.`;
	return wasKnown(data) || data.serverGone ? "Remove it, or name what does that job now." : "Correct or remove it, unless other flags or credentials make the server offer it.";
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
	detect: ({ staleReferences = [] }) => staleReferences.map((stale) => ({
		...stale,
		detail: stale.data.reason,
		severity: severityOf(stale.data)
	})),
	message: ({ server = "", data }) => `${whatIsWrong(server, data)}${effectOf(data)}. ${whatToDo(data)}`
};
// src/rules/unusable.ts
const DETAILS = [
	"observed",
	"spec",
	"docs",
	"timing"
];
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
		change: "loss",
		namesClients: true,
		detect: (evidence) => evidence.comparison.matches.flatMap((match) => detectIn(match, evidence)),
		message(finding) {
			const { clients = [], severity, data } = finding;
			const who = clients.map(profileOf).map(({ title, seenOn }) => data.basis === "observed" && seenOn ? `${title} ${seenOn}` : title);
			const verb = !isCertain(data) ? "may drop" : who.length > 1 ? "drop" : "drops";
			const source = data.basis === "docs" ? ", going by the docs" : "";
			return sentences(`${series(who, "and")} ${verb} ${whatIsLost(finding, data.offered)}${source}: ${data.reason}.`, severity === "error" && data.breaksSpec && "The server needs a fix, or a version that works.");
		}
	},
	staleReference,
	unchecked,
	breaking,
	changed,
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
/** Whether a finding is about all of a server's tools at once. */
function isAboutServer(finding) {
	return finding.tool === void 0 && ruleOf(finding).coversServer === true;
}
/** The same finding for several clients, or from several saved runs, is one finding. */
function joinAlike(findings) {
	return [...groupBy(findings, (one) => {
		const { kind, severity, server, tool, to, toServer, lost, data, message, file, line } = one;
		const place = ruleOf(one).showsPlace && [file, line];
		return JSON.stringify([
			kind,
			severity,
			server,
			tool,
			to,
			toServer,
			lost,
			data,
			message,
			place
		]);
	}).values()].map((group) => {
		const clients = unique(group.flatMap((one) => one.clients ?? [])).sort();
		return {
			...group[0],
			clients: clients.length > 0 ? clients : void 0
		};
	});
}
/** Runs every rule. */
function detect(evidence) {
	return joinAlike(KINDS.flatMap((kind) => {
		const rule = ruleOf({ kind });
		return rule.detect(evidence).map(({ detail, severity = rule.severity, ...rest }) => {
			return {
				kind,
				rule: detail ? `${kind}/${detail}` : kind,
				severity,
				...rest
			};
		});
	}));
}
// src/commands/check.ts
/** What an edit of the inventory gives up: with it, a check passes that would have failed. */
function acceptedChanges(earlier, edited) {
	return detect({
		comparison: earlier,
		edited
	}).filter((one) => {
		const { change } = ruleOf(one);
		return one.kind === "unchecked" || change === "edit" || change === "loss" && one.severity === "error";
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
		const accepted = detect({
			comparison: compareWith(blankInventory(inventory.file), [], []),
			problems: baseline?.settingsEdits
		}).map((edit) => ({
			...edit,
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
	describe: ({ baseline }, comparison) => ({
		servers: serverReports(comparison, false),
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
		judgedAs: settings.clients
	})
};
// src/clients/permissions.ts
const STRICTEST_FIRST = [
	"deny",
	"ask",
	"allow"
];
/** The rules that may concern MCP tools. The first that matches a tool decides on it. */
function permissionRules({ permissions, notation }, sources) {
	if (!permissions) return [];
	const { files, lists, winner } = permissions;
	const rules = (files ? sources.read(...files) : sources.layers).flatMap((document) => itemsIn(document, lists)).filter(({ text, isLone }) => !isLone && (notation?.mcpName?.test(text) ?? true));
	if (winner === "last") return rules.reverse();
	return STRICTEST_FIRST.flatMap((role) => rules.filter((rule) => rule.role === role));
}
/** Finds where a tool is denied. */
function denyRules(profile, sources) {
	const { spell, permissions } = profile;
	const all = permissionRules(profile, sources);
	const rules = all.slice(0, all.findLastIndex(({ role }) => role === "deny") + 1).map((rule) => ({
		...rule,
		matches: globMatcher(rule.text)
	}));
	return (server, tool) => {
		const rule = rules.find(({ text, matches, server: only }) => only === void 0 ? matches(spell(server, tool)) || permissions?.namesServers && text === stemOf(spell, server) : only === server && matches(tool));
		return rule?.role === "deny" ? rule.place() : void 0;
	};
}
// src/config/settings-schema.ts
const names$2 = require_vendor_zod.array(require_vendor_zod.string());
const values = require_vendor_zod.record(require_vendor_zod.string(), require_vendor_zod.string());
const seconds = require_vendor_zod.number$1().positive().max(MAX_SECONDS);
const server$1 = require_vendor_zod.strictObject({
	needs: require_vendor_zod._enum(["login", "local"]).optional().describe("Why a runner cannot list this server."),
	env: values.optional().describe("Values for the variables that are otherwise absent or empty."),
	headers: values.optional().describe("Values for the headers that are otherwise absent or empty."),
	timeout: seconds.optional().describe("Seconds for this server.")
});
const settingsSchema = require_vendor_zod.strictObject({
	$schema: require_vendor_zod.string().optional(),
	config: names$2.optional().describe("Config files, as layers. By default, all that are found."),
	clients: names$2.optional().describe("Judge the servers as these clients would, too."),
	timeout: seconds.optional().describe("Seconds for one server, from start to last page."),
	settle: require_vendor_zod.number$1().min(0).max(MAX_SECONDS * 1e3).optional().describe("Milliseconds for which a changing list must be quiet."),
	passEnv: names$2.optional().describe("More variables for stdio servers, as names or globs."),
	servers: require_vendor_zod.record(require_vendor_zod.string(), server$1).optional().describe("For that server, in every client.")
}).meta({ title: "mcp-rollcall settings" });
/** The keys that are known at each top-level key, and at the top itself. */
const KNOWN_KEYS = {
	"": Object.keys(settingsSchema.shape),
	servers: Object.keys(server$1.shape)
};
// src/config/settings-file.ts
function nearest(key, known) {
	const distance = (other) => require_vendor_diff.diffChars(key.slice(0, 100), other, { ignoreCase: true }).filter(({ added, removed }) => added || removed).reduce((sum, { count }) => sum + count, 0);
	return known.toSorted((a, b) => distance(a) - distance(b))[0];
}
/** What a settings file says. Anything unknown in it is refused, since a typo would weaken a check. */
function settingsIn(document) {
	requireUniqueKeys(document);
	const value = document.value ?? {};
	const [issue] = settingsSchema.safeParse(value).error?.issues ?? [];
	if (!issue) return value;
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
/** Each setting under its own path. A server's are taken apart, so that an edit names the server. */
function settingsByPath(value) {
	const all = entriesOf(value).flatMap(([key, own]) => key === "servers" ? entriesOf(own).flatMap(([name, one]) => entriesOf(one).map(([field, value]) => ({
		path: [
			key,
			name,
			field
		],
		value
	}))) : [{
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
	return Object.fromEntries(entriesOf(value).map(([name]) => [name, "…"]));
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
/** A client that reads another client's file in place of its own loses its own file's servers. */
function noteShadowedFiles(config, { profile, layers }, read) {
	for (const { document } of layers) {
		const other = profile.files.find((file) => file.path === document.file)?.unless;
		if (other === void 0 || read(other) === void 0) continue;
		const kept = new Set(namesOf(config.servers.filter(({ place }) => place?.file === other)));
		const lost = config.servers.filter(({ name, place }) => place?.file === document.file && !kept.has(name));
		const reason = `${profile.title} ${profile.seenOn} reads ${code(other)} and not ${code(document.file)}, where both exist`;
		for (const server of lost) {
			const { name, place } = server;
			server.filter = () => ({
				basis: "shadowed",
				reason,
				place
			});
			const { id: client } = profile;
			config.problems.push({
				id: "shadowed",
				reader: client,
				value: document.file,
				expected: [other],
				client,
				server: name,
				place
			});
		}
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
	const denies = profile.permissions && denyRules(profile, sources);
	return defined({
		disables: profile.offSwitch?.(sources),
		denies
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
	} else for (const view of views) noteShadowedFiles(config, view, read);
	if (!settings.namesSource) config.problems.push(...unknownServers(settings, config.servers));
	return config;
}
// src/policy/accounting.ts
const keyOf = (server, tool) => `${server}\0${tool}`;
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
/** Throws unless every expected tool is present, in a finding, ignored, or set aside for a reason. */
function requireAccounted(comparison, findings) {
	const { inventory, matches, setAside, surveys } = comparison;
	const reported = new Set(findings.flatMap((one) => {
		if (one.kind === "unchecked" && one.data.why === "withheld" && one.data.absent) return one.data.absent.map((tool) => keyOf(one.server, tool));
		if (one.rule === "renamed/server" || ruleOf(one).change !== "loss" && one.kind !== "unchecked") return [];
		return (one.lost ?? [one.tool]).map((tool) => keyOf(one.server, tool));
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
			const lost = entry.tools.find(({ name }) => !outcomeOf(name));
			if (lost) throw new Error(`The tool ${lost.name} of ${entry.name} is not accounted for`);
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
/** Marks the losses that come from a server which can change with no commit. */
function markUpstream(findings, servers, head, baseline, root) {
	if (!baseline) return findings;
	const toolsIn = (inventory, server) => inventory?.entries.filter(({ name }) => name === server).map(({ tools }) => namesOf(tools));
	const origins = /* @__PURE__ */ new Map();
	for (const [name, own] of groupBy(servers, (server) => server.name)) if (own.every((server) => baseline.isSame(server)) && sameJson(toolsIn(head, name), toolsIn(baseline.inventory, name))) origins.set(name, originOf(own[0], root));
	return findings.map((one) => {
		const origin = origins.get(one.server);
		return one.severity === "error" && ruleOf(one).change === "loss" && !LOCAL_CAUSES.includes(one.cause) && origin && origin !== "repository" && origin !== "elsewhere" ? {
			...one,
			upstream: origin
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
	const keyOf = ({ kind, server, tool }) => JSON.stringify([
		kind,
		server,
		tool
	]);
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
	const unchecked = findings.filter((one) => one.kind === "unchecked");
	const hasJudged = matches.some(({ snapshot }) => snapshot?.state === "listed" && !snapshot.standIn?.failure);
	return unchecked.some(({ severity }) => severity !== "notice" || !hasJudged);
}
// src/references/known-servers.ts
/**
* Each server's tools now, and those that it had. `earlier` compares an older inventory, whose names
* still count: the base branch's, or the one that `update` replaces.
*/
function knownServers(now, earlier) {
	const history = earlier ? [earlier, now] : [now];
	const had = groupBy(history.toReversed().flatMap(({ inventory }) => inventory.entries), ({ name }) => name);
	const matches = groupBy(history.flatMap((comparison) => comparison.matches), ({ name }) => name);
	const formerOf = (name, tools) => {
		const offered = new Set(tools);
		const lost = matches.get(name)?.flatMap(({ diff }) => diff?.lost ?? []) ?? [];
		const successors = new Map(lost.flatMap(({ definition, successor }) => successor ? [[definition.name, successor]] : []));
		const names = had.get(name)?.flatMap((entry) => namesOf(entry.tools)) ?? [];
		return new Map(names.filter((tool) => !offered.has(tool)).map((tool) => [tool, successors.get(tool) ?? {}]));
	};
	const snapshots = now.surveys.flatMap((survey) => survey.snapshots);
	const present = snapshots.map((snapshot) => {
		const { name, withheld, entries } = snapshot;
		const offered = namesOf(toolsOf(snapshot));
		const hidden = withheld ? [...formerOf(name, offered)].filter(([, { to }]) => !to) : [];
		const tools = [...offered, ...hidden.map(([tool]) => tool)];
		return {
			name,
			prefixes: unique([name, ...entries.map(({ prefix }) => prefix)]),
			clients: standsForAny(snapshot) ? [] : snapshot.clients,
			state: snapshot.state === "listed" && snapshot.shows !== "kept" && snapshot.standIn?.isRecorded !== false ? "listed" : "unlisted",
			tools,
			former: formerOf(name, tools)
		};
	});
	const [seen, expected] = [new Set(namesOf(snapshots)), new Set(namesOf(now.inventory.entries))];
	const absent = [...had].filter(([name]) => !seen.has(name)).map(([name, [entry]]) => {
		const renamedTo = matches.get(name)?.find(({ renamed }) => renamed)?.renamed?.to;
		return {
			name,
			prefixes: [name],
			clients: standsForAny(entry) ? [] : entry.clients,
			state: renamedTo !== void 0 || !expected.has(name) ? "gone" : "unlisted",
			tools: [],
			former: formerOf(name, []),
			renamedTo
		};
	});
	return [...present, ...absent];
}
// src/references/project-files.ts
/** Where a path really leads, if that is a regular file inside the project. */
function resolveInside(root, file) {
	try {
		const real = node_fs.realpathSync.native(node_path.default.resolve(root, file));
		const stats = (0, node_fs.statSync)(real);
		const relative = relativeTo(node_fs.realpathSync.native(root), real);
		const outside = relative.startsWith("../") || node_path.default.isAbsolute(relative);
		return stats.isFile() && !outside ? relative : void 0;
	} catch {
		return;
	}
}
/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
function readProjectFile(root, file) {
	const location = node_path.default.join(root, file);
	if ((0, node_fs.statSync)(location).size > LIMITS.referenceBytes) throw tooLarge(file, LIMITS.referenceBytes);
	return decodeLeniently((0, node_fs.readFileSync)(location)).replace(/\r\n?/g, "\n");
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
function withoutArguments(rule) {
	return rule.replace(/\(.*/s, "").trim();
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
function referencesIn(tree, { lists = [], clients = [], ownServers }) {
	return itemsIn(tree, lists).flatMap((item) => {
		const { role, server, syntax } = item;
		const scope = {
			role,
			server,
			syntax,
			ownServers,
			clients: item.clients ?? clients
		};
		return namesOfItem(item, scope.clients[0] ?? "").map((spot) => ({
			...scope,
			text: spot.word,
			place: item.place(item.inKeys ? void 0 : spot)
		}));
	});
}
// src/references/read/prose.ts
const IN_PROSE = groupBy(PROFILES.map(({ id }) => notationOf(id)), ({ inProse }) => inProse?.source);
const GOES_ON = /^([<{[$%…\\]|\.\.\.|\.\w)/;
/** The name at an offset as a name or glob, or nothing where it is only the start of one. */
function completed$1(text, word, from) {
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
			const name = completed$1(text, spot.word, spot.from);
			if (name === void 0) return [];
			return own.length > 0 ? found(spot, name, own) : found(spot, name, all, isAmbiguous);
		});
	});
	const { inCodeSpan } = notationOf(clients[0] ?? "");
	const spans = inCodeSpan ? spotsOf(text, inCodeSpan) : [];
	return [...prefixed, ...spans.map((spot) => found(spot, spot.word, clients, true))];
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
	return SERVER_KEYS.flatMap((key) => isArray(dig(tree.value, [key])) ? childrenOf(tree, [key]) : [[key]]).flatMap((map) => childrenOf(tree, map).map(keyOf$1).concat(stringAt(tree, [...map, "name"]) ?? []));
}
/** Reads one kind of a client's files, as its profile describes it. */
function readerOf(kind) {
	const { format, sign = /\S/, clients = [], refine } = kind;
	return async ({ file, text }) => {
		if (format === "settings") {
			const tree = sign.test(text) && await parseDocument(text, file);
			return tree ? referencesIn(tree, {
				...kind,
				...refine?.(tree)
			}) : [];
		}
		const { settings, rest } = format === "agent" ? splitFrontMatter(text, SETTING_KEYS) : {
			settings: "",
			rest: text
		};
		const lineAt = lineFinder(rest);
		const inProse = proseIn(rest, clients, ({ from }) => ({
			file,
			line: lineAt(from)
		}));
		if (!sign.test(settings)) return inProse;
		const tree = (await Promise.resolve().then(() => require("./references-read-yaml.cjs"))).parseYaml(settings, file);
		const contents = {
			...kind,
			...refine?.(tree)
		};
		return withOwnServers([...referencesIn(tree, contents), ...inProse], [...serversDefinedIn(tree), ...contents.ownServers ?? []]);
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
const TOKEN$1 = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;
/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
function flagValues(text, isScript) {
	const values = [];
	let flag;
	for (const { 0: token, index } of text.matchAll(TOKEN$1)) {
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
	return servers === void 0 ? ["*"] : entriesOf(servers).map(([server]) => server);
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
	return [...childrenOf(tree, [...step, "with"]).flatMap((path) => keyOf$1(path).endsWith("args") ? flagsAt(path, false) : [{
		flag: keyOf$1(path),
		word: literalAt(tree, path),
		from: 0,
		path
	}]), ...flagsAt([...step, "run"], true)].filter(({ word }) => word !== "");
}
/** The servers that inline settings define, and do not merely filter. */
function definedIn(json) {
	return entriesOf(dig(json.value, ["mcpServers"])).flatMap(([name, entry]) => isServer(entry) ? [name] : []);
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
// src/references/walk.ts
const SET_ASIDE = /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;
const NOT_SOURCE = /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;
const OTHER_PROJECT = /* @__PURE__ */ new Set([".git", ...PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)]);
const MAX_DEPTH$1 = 6;
const MAX_AGENT_FOLDERS = 2e3;
const ENTRIES_PER_FOLDER = 20;
/** Empty for what is absent, unreadable or no folder. */
function entriesIn(root, folder) {
	try {
		return (0, node_fs.readdirSync)(node_path.default.join(root, folder), { withFileTypes: true });
	} catch {
		return [];
	}
}
/** The files that match a glob of a client's profile. A plain path need not exist. */
function filesAt(root, glob) {
	if (!isGlob(glob)) return [glob];
	const folders = node_path.default.posix.dirname(glob).split("/");
	const top = folders.filter((folder) => !isGlob(folder));
	const depth = folders.includes("**") ? MAX_DEPTH$1 : folders.length - top.length;
	const fits = globMatcher(node_path.default.posix.basename(glob));
	const files = [];
	const queue = [{
		folder: top.join("/"),
		left: depth
	}];
	for (const { folder, left } of queue) for (const entry of entriesIn(root, folder).sort(byName)) {
		const file = `${folder}/${entry.name}`;
		if (fits(entry.name)) files.push(file);
		else if (left > 0 && !entry.isFile() && !SET_ASIDE.test(entry.name)) {
			if (queue.length < MAX_AGENT_FOLDERS) queue.push({
				folder: file,
				left: left - 1
			});
		}
	}
	return files;
}
/** Files with one of the names, nearest the root first, for as long as `maxFolders` lasts. */
function nestedFiles(root, names, maxFolders) {
	const files = [];
	const queue = [""];
	let entriesLeft = maxFolders * ENTRIES_PER_FOLDER;
	for (const folder of queue) {
		if (entriesLeft < 0) break;
		const entries = entriesIn(root, folder);
		entriesLeft -= entries.length;
		if (folder && entries.some(({ name }) => OTHER_PROJECT.has(name))) continue;
		const wanted = entries.filter((entry) => entry.isDirectory() || names.has(entry.name));
		for (const { name } of wanted.sort(byName)) if (names.has(name)) files.push(folder + name);
		else if (queue.length < maxFolders && !SET_ASIDE.test(name) && !NOT_SOURCE.test(name)) queue.push(`${folder}${name}/`);
	}
	return files;
}
// src/references/sources.ts
const MAX_FOLDERS = {
	withAgents: 5e3,
	without: 16
};
const INSTRUCTIONS = new Map([["AGENTS.md", readerOf({ format: "prose" })], ...PROFILES.flatMap(({ id, instructions }) => instructions ? [[instructions.name, readerOf({
	format: "prose",
	clients: [id]
})]] : [])]);
const SIGNS_OF_AGENTS = PROFILES.flatMap(({ instructions }) => instructions?.folder ?? []);
const LOCATIONS = [
	...PROFILES.flatMap(({ id, references = [] }) => references.map((kind) => ({
		clients: [id],
		...kind
	}))).sort((a, b) => b.clients.length - a.clients.length).map((kind) => ({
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
/** The paths that clients load, each with its reader. Some may not exist. */
function sourcesOf(root) {
	const top = new Set(namesOf(entriesIn(root, "")));
	const usesAgents = [...SIGNS_OF_AGENTS, ...INSTRUCTIONS.keys()].some((name) => top.has(name));
	const folders = MAX_FOLDERS[usesAgents ? "withAgents" : "without"];
	const instructions = nestedFiles(root, new Set(INSTRUCTIONS.keys()), folders).flatMap((file) => {
		const read = INSTRUCTIONS.get(node_path.default.posix.basename(file));
		return read ? [{
			file,
			read
		}] : [];
	});
	const located = LOCATIONS.filter(({ path, onlyWith }) => top.has(path.replace(/\/.*/, "")) && (!onlyWith || top.has(onlyWith))).flatMap(({ path, read }) => filesAt(root, path).map((file) => ({
		file,
		read
	})));
	return [...instructions, ...located];
}
// src/references/scan.ts
const NO_REFERENCES = {
	found: [],
	problems: []
};
/** Every spot where the project's agent files may name an MCP tool. It never throws. */
async function scanReferences(root) {
	const byFile = /* @__PURE__ */ new Map();
	for (const source of sourcesOf(root)) {
		const file = resolveInside(root, source.file);
		if (file === void 0 || byFile.has(file)) continue;
		try {
			const found = await source.read({
				root,
				file,
				text: readProjectFile(root, file)
			});
			byFile.set(file, found.length > 0 ? { found } : {});
		} catch (error) {
			const value = error instanceof InputError ? error.message : `${code(messageOf(error))}.`;
			byFile.set(file, { problems: [{
				id: "unreadable",
				value,
				place: { file }
			}] });
		}
	}
	const files = [...byFile].filter(([, { found, problems }]) => found ?? problems);
	const ignored = ignoredFiles(root, files.map(([file]) => file));
	const shared = files.filter(([file]) => !ignored.has(file)).map(([, read]) => read);
	return {
		found: shared.flatMap(({ found = [] }) => found),
		problems: shared.flatMap(({ problems = [] }) => problems)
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
		this.byStem = groupBy(namespaces, ({ prefix }) => stemOf(notation.spell, prefix));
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
	/** The name from which the client builds the tool names of `server`. */
	prefixOf(server, beside) {
		if (server === beside.server) return beside.prefix;
		if (beside.prefix === beside.server) return server;
		return (this.#servers.get(server)?.flatMap((entry) => entry.prefixes))?.find((prefix) => prefix !== server) ?? server;
	}
	#add(server) {
		const { spell, sharedServers } = this.notation;
		const all = this.#servers.get(server) ?? [];
		const started = startedBy(this.notation, all);
		const entries = started.length > 0 ? started : all;
		const state = ["unlisted", "listed"].find((one) => entries.some(({ state }) => state === one)) ?? "gone";
		const renamedTo = entries.find((entry) => entry.renamedTo)?.renamedTo;
		const movedTools = new Set(this.#servers.get(renamedTo ?? "")?.flatMap(({ tools }) => tools));
		const tools = entries.flatMap((entry) => entry.tools);
		const complete = started.length > 0 && !sharedServers?.includes(server);
		const nested = tools.some((tool) => tool.includes(this.separator));
		return unique(entries.flatMap(({ prefixes }) => prefixes)).map((prefix) => {
			const { head } = affixesOf(spell, prefix);
			const namespace = {
				server,
				prefix,
				head,
				state,
				renamedTo,
				complete,
				nested
			};
			for (const tool of tools) this.present.set(spell(prefix, tool), true);
			for (const { former } of state === "unlisted" ? [] : entries) for (const [tool, successor] of former) {
				const toServer = successor.toServer ?? renamedTo;
				const to = successor.to ?? (successor.toServer || movedTools.has(tool) ? tool : void 0);
				this.former.set(spell(prefix, tool), {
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
function replacementsOf({ reason, namespace, catalog, lost }, pattern, isBare) {
	const { notation } = catalog;
	if (reason === "server-as-tool") return [`${namespace.head}.*`];
	if (reason === "unknown") return [pattern.shape === "name" && catalog.lookalikeOf(pattern.start) || []].flat();
	if (reason === "gone-server") {
		if (namespace.renamedTo === void 0) return [];
		if (isBare) return [namespace.renamedTo];
		const stem = stemOf(notation.spell, catalog.prefixOf(namespace.renamedTo, namespace));
		return [pattern.text.replace(stemOf(notation.spell, namespace.prefix), () => stem)];
	}
	return unique(lost.flatMap(({ namespace, to, toServer = namespace.server }) => to === void 0 ? [] : [notation.spell(catalog.prefixOf(toServer, namespace), to)]));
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
			replacements: replacementsOf(stale, pattern, isBare),
			underServer: isBare && reason === "former" && movedTo !== namespace.server ? movedTo : void 0
		}
	};
}
// src/references/judge/branches.ts
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|./gs;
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
		compile: () => globMatcher(text.replace(/[()]/g, "\\$&"))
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
// src/references/judge/watchdog.ts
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
// src/references/stale.ts
function asReference({ server, client, tool, role, place }) {
	return {
		text: withoutArguments(tool),
		clients: [client],
		server,
		role,
		place
	};
}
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
function byPlace(a, b) {
	return byText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || byText(a.data.text, b.data.text) || byText(a.data.role, b.data.role) || byText(a.server, b.server);
}
/** The references and mentions that name a tool which its server does not have, in file order. */
function staleReferences(references, mentions, servers) {
	if (references.length + mentions.length === 0) return [];
	const catalogOf = catalogsOf(servers);
	const watchdog = createWatchdog();
	const named = mentions.map(asReference).filter(({ text }) => text !== "*");
	return [...references, ...named].flatMap((reference) => patternsOf(reference).flatMap((pattern) => {
		const stale = decisive(reference.clients.map((client) => judge$1(reference, pattern, catalogOf(client, reference.server), watchdog)));
		return stale ? [explainStale(stale, reference, pattern)] : [];
	})).sort(byPlace);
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
function wordsOf$1(secret) {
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
		for (const word of wordsOf$1(form)) weakWords.add(word);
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
		else addStrong(form, publicPrefixLength(form), wordsOf$1(form));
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
		for (const { name } of entries.flatMap(({ tools }) => tools)) this.recordedNames.add(name);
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
const NOT_CAUSED_HERE = "This pull request did not cause it";
function upstreamRemark({ upstream, kind, cause, releases }) {
	if (!upstream) return;
	const unless = upstream === "loopback" ? ", unless it changes what runs at that address." : "";
	if (kind === "missing-server" && (!releases || cause === "unauthorized" || cause === "unreachable")) return NOT_CAUSED_HERE + (unless || ".");
	const remarks = {
		unpinned: `: the server is not pinned. Pin it${releases?.package === void 0 ? "" : ` to ${code(`${releases.package}@${releases.from}`)}`}`,
		remote: ": the server is remote. Pin its version if you can",
		loopback: `${unless} Pin that server`
	};
	return `${NOT_CAUSED_HERE}${remarks[upstream]}, or update the inventory on the base branch.`;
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
function withSubject({ server, tool, message }) {
	const subject = [server, tool].flatMap((name) => name === void 0 ? [] : code(name));
	return subject.length > 0 ? `${subject.join(" ")}: ${message}` : message;
}
// src/report/build.ts
const KEY_ORDER = Object.fromEntries("kind rule severity server tool to toServer cause clients lost releases file line upstream recorded gap message data".split(" ").map((key) => [key, void 0]));
const SEVERITY_RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
function byImportance(a, b) {
	return Number(b.gap ?? false) - Number(a.gap ?? false) || SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity] || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || byText(a.server ?? "", b.server ?? "") || byText(a.tool ?? "", b.tool ?? "") || byText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0);
}
/** Makes the messages, and puts everything in one order, however it was put together. */
function buildReport(parts, redactor) {
	const { accepted, notes, onlyClients, judgedAs, changed, incomplete } = parts;
	const finish = (drafts) => redactor.redactJson(drafts).map((draft) => defined({
		...KEY_ORDER,
		...draft,
		message: messageFor(draft)
	})).sort(byImportance);
	const findings = finish(parts.findings);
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
		onlyClients,
		judgedAs: judgedAs?.length ? judgedAs : void 0,
		changed,
		servers: servers.sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients))),
		findings,
		accepted: accepted?.length ? finish(accepted) : void 0,
		notes: notes?.length ? redactor.redactJson(notes) : void 0
	});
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
	for (const [key, item] of entriesOf(value)) yield* inJson(key, item, depth + 1);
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
		if (value.startsWith("{") && !parts.some(({ kind }) => kind === "named")) for (const [, field] of entriesOf(tryJson(value))) parts.push(...inJson(name, field, depth));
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
	if (!isStartable(launch)) return;
	if (launch.transport === "stdio") {
		for (const [name, value] of Object.entries(launch.env)) yield* inValue(name, value);
		yield* inWords([launch.command, ...launch.args]);
	} else {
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
/** The same error, with no secret in its text. */
function redacted(error, redactor) {
	if (!(error instanceof Error)) return error;
	for (const field of ["message", "stack"]) {
		const text = redactor.redact(error[field] ?? "");
		if (text !== (error[field] ?? "")) Object.defineProperty(error, field, { value: text });
	}
	return error;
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
/** Resolves once all of the text has left. A reader that stops early, as `head` does, is no error. */
async function writeStream(name, text) {
	const stream = process[name];
	try {
		if (node_fs.fstatSync(stream.fd).isFile()) return node_fs.writeFileSync(stream.fd, text);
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
		...!neverListed && { tools: tools.toSorted(byName) }
	};
}
const formatted = (value) => `${JSON.stringify(value, null, 2)}\n`;
function storedEntries(entries) {
	return entries.map(storedEntry).sort((a, b) => byName(a, b) || byText(String(a.clients), String(b.clients)));
}
/** Whether two lists of entries expect the same, whatever their order, sources and releases. */
function expectSame(a, b) {
	const [x, y] = [a, b].map((entries) => storedEntries(entries.map((entry) => ({
		...entry,
		source: void 0,
		release: void 0
	}))));
	return sameJson(x, y);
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
	const layers = withAbsent ? config.servers.flatMap(({ client }) => profileOf(client).files.map(({ path }) => path)) : [];
	const files = [...config.files].filter(([file, text]) => (text !== void 0 || layers.includes(file)) && !file.startsWith("~/") && base.couldHold(file)).map(([file]) => file);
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
			touched: !sameConfig || !sameInventory || !sameSettings,
			settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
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
	const named = [...commandsOf([launch.command, ...launch.args]).flat(), ...Object.values(launch.env)].flatMap((word) => [word, ...word.split(/[=:,]/)]).filter((word) => statsOf(node_path.default.resolve(launch.cwd, word))?.isFile() ?? LOOKS_LIKE_FILE.test(word)).map((word) => node_path.default.resolve(launch.cwd, word));
	const configs = launchersOf(launch).flatMap(({ tool, directory }) => (LAUNCHER_FILES[tool] ?? []).flatMap((file) => [node_path.default.join(directory, file), node_path.default.join(root, file)]));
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
		if (!inventory.entries.some((entry) => entry.name === name && !entry.neverListed && (entry.clients.includes(client) || standsForAny(entry))) || !isStartable(launch) || !baseline.isSame(server) || !isThirdParty(server, root, base.workflowText())) return false;
		const isStdio = launch.transport === "stdio";
		const packages = isStdio ? launchersOf(launch).flatMap(({ packages }) => packages.map(packageName)) : [];
		const [manifest, ...unchanged] = await Promise.all([packages.length > 0 ? base.read("package.json") : void 0, ...[...files, ...isStdio ? filesOf(launch, root) : []].map(isUnchanged)]);
		return unchanged.every(Boolean) && !packages.some((one) => dependsOn(tryJson(manifest ?? ""), one));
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
/** A pattern and a placeholder for each spelling of the root or the home that is in `json`. */
function foldersIn(json, root) {
	const home = (0, node_os.homedir)();
	return [.../* @__PURE__ */ new Map([[root, ROOT$2], [home, home === root ? "***" : HOME]])].filter(([folder]) => folder.length > 3 && folder !== "/tmp").sort(([a], [b]) => b.length - a.length).flatMap(([folder, placeholder]) => unique([
		folder,
		folder.replaceAll("\\", "/"),
		(0, node_url.pathToFileURL)(folder).pathname
	]).filter((form) => json.includes(JSON.stringify(form).slice(1, -1))).map((form) => [new RegExp(`(?<![\\w.}-])${escapeRegExp(form)}(?![\\w-]|\\.\\w)`, "g"), placeholder]));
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
function mayOccur({ value }, json) {
	const [longest = ""] = value.split(/[^A-Za-z\d]+/).sort((a, b) => b.length - a.length);
	const encoded = encodedForms(value).map((form) => /[A-Za-z\d]{6,}/.exec(form)?.[0] ?? form);
	return [.../* @__PURE__ */ new Set([longest.replace(/^0+/, ""), ...encoded])].some((part) => json.includes(part));
}
const isStrong = (value) => value.length >= 8 && !isWeak(value);
/** A tool's name as the inventory has it, whichever secrets this run and the recording one had. */
function asRecorded({ recordedNames }, mask = (name) => name) {
	const withMask = [...recordedNames].filter((name) => name.includes(NAME_MASK));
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
/** The same tools and instructions, with placeholders for secrets and for what varies by machine. */
function normaliseDefinitions(definitions, root, redactor) {
	const { tools, instructions } = definitions;
	const rewrites = rewritesFor(JSON.stringify([tools, instructions]), root, redactor);
	const nameOf = asRecorded(redactor, rewrites?.name);
	return {
		...definitions,
		tools: tools.map((tool) => ({
			...rewrites ? rewritten(tool, rewrites) : tool,
			name: nameOf(tool.name)
		})),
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
// src/sources/live/cause-line.ts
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
// src/sources/live/environment.ts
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
/** The allow list's part of our environment, under a server's own variables. */
function childEnvironment(root, own) {
	const inherited = [...usableVariables()].filter(([name]) => IS_INHERITED.test(name));
	return {
		...Object.fromEntries(inherited),
		CLAUDE_PROJECT_DIR: root,
		...own
	};
}
// src/sources/live/npx-cache.ts
const FOLDER = /(?:[A-Z]:)?[\\/][^'"\n:]*[\\/]_npx[\\/][\da-f]{16}/;
const FILE_ERROR = /^npm .*\b(ENOTEMPTY|ENOENT|EEXIST|EJSONPARSE)\b.*_npx/;
const MISSING_MODULE = /Cannot find (module|package)/;
/**
* The folder in which npx installs a launch's packages. For its name, see
* https://github.com/npm/cli/blob/latest/workspaces/libnpmexec/lib/index.js
*/
function npxFolderOf(launch) {
	const packages = launchersOf(launch).find(({ tool }) => tool === "npm")?.packages;
	if (!packages) return;
	const env = {
		...process.env,
		...launch.env
	};
	const standard = process.platform === "win32" ? `${env.LOCALAPPDATA}/npm-cache` : `${env.HOME}/.npm`;
	const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? standard;
	const hash = (0, node_crypto.createHash)("sha512").update(packages.toSorted().join("\n")).digest("hex");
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
	return field === "args" && !isSecretName(name) || !lines.some((line) => BROKEN_CODE.test(line));
}
/** What a server printed, without blank lines. It is redacted before it is cut, so no secret is split. */
function outputLines(transport, redactor) {
	const half = MAX_LINE_LENGTH$1 / 2;
	return redactor.redact((0, node_util.stripVTControlCharacters)(redactor.redact(transport?.output?.() ?? ""))).split(/\r\n?|\n/).filter((line) => line.trim()).map((line) => line.length > MAX_LINE_LENGTH$1 ? shorten(line, half) + line.slice(-200) : line);
}
/** A real client hands a server its whole environment, and we only a part of it. */
function namedButNotPassed(lines, { launch }) {
	if (!isStartable(launch) || launch.transport !== "stdio") return [];
	const passed = childEnvironment("", launch.env);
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
async function readPage(fetchPage, cursor, number) {
	const broken = (message) => number === 1 ? new ServerFailure("protocol", message) : new ServerFailure("paging", `Page ${number} of its tools failed. ${message}`);
	const page = await fetchPage(cursor).catch((error) => {
		throw error instanceof ServerFailure && !(error instanceof SessionExpired) && ["protocol", "unreachable"].includes(error.cause) && number > 1 ? broken(error.message) : error;
	});
	const [items, next] = [dig(page, ["tools"]), dig(page, ["nextCursor"])];
	if (!isArray(items)) throw broken(`Its answer to ${code("tools/list")} has no ${code("tools")} list.`);
	if (next === void 0 && dig(page, ["next_cursor"])) throw new ServerFailure("paging", `It gives ${code("next_cursor")} for ${code("nextCursor")}, so no client gets past that page.`);
	if (next !== void 0 && next !== null && !isString(next)) throw new ServerFailure("paging", `Its ${code("nextCursor")} is not a string.`);
	if (items.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, "tool"));
	if (nestsDeeperThan(items, LIMITS.depth + 1)) throw overLimit(`${LIMITS.depth} levels of nesting depth in a tool`);
	return {
		page,
		items,
		next
	};
}
/** Follows every cursor. It gives the whole list or throws, and never a part. */
async function listAllPages(fetchPage, modern) {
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
		const { page, items, next } = await readPage(fetchPage, cursor, list.pages.length + 1);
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
		if (list.tools.length + list.nameless.length > LIMITS.tools) throw overLimit(plural(LIMITS.tools, "tool"));
		list.pages.push({
			end: list.tools.length,
			namelessEnd: list.nameless.length,
			cursor: next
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
// src/sources/live/start-queue.ts
const MAX_STARTING = Math.max(16, 4 * (0, node_os.availableParallelism)());
const waiting = /* @__PURE__ */ new Set();
const starting = /* @__PURE__ */ new Set();
function locksOf(launch) {
	return launchersOf(launch).flatMap(({ tool, packages, directory }) => {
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
// src/sources/live/framing.ts
const ENVELOPE = /* @__PURE__ */ new Set([
	"jsonrpc",
	"id",
	"method",
	"params",
	"result",
	"error"
]);
const OUR_METHODS = /^(initialize|server\/discover|tools\/list|subscriptions\/listen)$/;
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
// src/sources/live/process-table.ts
var import_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_cross_spawn.require_cross_spawn(), 1);
/** Every process that a server starts inherits this variable, whose value names that server. */
const TREE_VARIABLE = "MCP_ROLLCALL_TREE";
const MARK = new RegExp(`(?:^|\0)${TREE_VARIABLE}=([^\0]*)`);
function procFile(pid, name) {
	try {
		return (0, node_fs.readFileSync)(`/proc/${pid}/${name}`, "latin1");
	} catch {
		return "";
	}
}
/** Undefined once it has ended. https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html */
function readProcess(pid) {
	const stat = procFile(pid, "stat");
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	if (!stat || fields[0] === "Z") return;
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
/** The processes that pass the test, and all their descendants. */
function withDescendants(table, test) {
	const found = new Set(table.filter(test));
	for (const { pid } of found) for (const info of table) if (info.parent === pid) found.add(info);
	return [...found];
}
// src/sources/live/process-tree.ts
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
const WINDOWS = process.platform === "win32";
const running = /* @__PURE__ */ new Set();
const ignore = () => {};
let removeExitHook;
let timer;
let treeCount = 0;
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
	const table = processTable();
	for (const tree of running) if (tree.stopping) tree.advanceShutdown(table);
	clearTimeout(timer);
	if ([...running].some((tree) => tree.stopping !== void 0)) pollIn(POLL_MS);
	if (running.size > 0) return;
	removeExitHook?.();
	removeExitHook = void 0;
}
function pollIn(ms) {
	clearTimeout(timer);
	timer = setTimeout(poll, ms);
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
	for (const tree of running) tree.stop();
	for (poll(); running.size > 0; poll()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
	for (const signal of signals) process.off(signal, ignore);
}
/** A child in a process group of its own, which is stopped together with all that it started. */
var ProcessTree = class {
	child;
	/** Resolves when the child itself has ended. Its descendants may still run. */
	exited;
	stopping;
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
	/** Resolves as soon as the whole tree has ended. */
	stop() {
		return this.stopping ??= new Promise((resolve) => {
			this.#onStopped = resolve;
			pollIn(0);
			this.exited.then(() => running.has(this) && pollIn(0));
		});
	}
	/** Takes the next of the `SHUTDOWN_STEPS` if it is due, or finishes if nothing is left. */
	advanceShutdown(table) {
		const { pid } = this.child;
		if (pid === void 0 || !this.#isAlive(pid, table)) return this.#finish();
		if (performance.now() < this.#nextStepAt) return;
		const step = this.#steps.shift();
		if (!step) return this.#finish();
		if (step.action === "close-stdin") this.child.stdin.destroy();
		else this.#signal(pid, step.action);
		this.#nextStepAt = performance.now() + step.waitMs;
	}
	#isAlive(pid, table) {
		if (WINDOWS) return this.child.exitCode === null && kill(pid, 0);
		if (!table) return kill(-pid, 0);
		const isKnown = (info) => this.#members.some((member) => member.pid === info.pid && member.started === info.started);
		this.#members = withDescendants(table, (info) => info.group === pid || info.mark === this.#mark || isKnown(info));
		return this.#members.length > 0;
	}
	/** Each process gets the signal once: a second SIGTERM makes npm give up its rollback. */
	#signal(pid, signal) {
		if (WINDOWS) (0, node_child_process.spawnSync)("taskkill", [
			"/pid",
			String(pid),
			"/T",
			"/F"
		], { windowsHide: true });
		else kill(-pid, signal);
		for (const member of this.#members) if (member.group !== pid) kill(member.pid, signal);
	}
	#finish() {
		if (this.child.pid !== void 0 && !WINDOWS) kill(-this.child.pid, "SIGKILL");
		for (const stream of this.child.stdio ?? []) stream?.destroy();
		running.delete(this);
		this.#onStopped?.();
	}
};
// src/sources/live/stdio.ts
const MAX_OUTPUT_LENGTH = 65536;
const DRAIN_MS = 200;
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
	#output = "";
	#outputCut = false;
	#hasReplied = false;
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
		child.stderr.setEncoding("utf8").on("data", (chunk) => this.#recordOutput(chunk));
		const drained = new Promise((resolve) => child.once("close", resolve));
		child.once("exit", (status, signal) => {
			if (context.signal.aborted) return;
			const how = status === null ? `Was killed by ${signal}` : `Exited with code ${status}`;
			settlesWithin(drained, DRAIN_MS).then(() => {
				this.#recordOutput(this.#partialLine);
				context.fail(new ServerFailure("exited", how));
			});
		});
	}
	open() {
		const transport = {
			start: () => Promise.resolve(),
			send: async (message) => void this.#tree?.child.stdin.write(`${JSON.stringify(message)}\n`),
			close: async () => transport.onclose?.()
		};
		return Promise.resolve(this.#sdkTransport = transport);
	}
	output() {
		return this.#outputCut ? this.#output.slice(MAX_OUTPUT_LENGTH / 4) : this.#output;
	}
	async close() {
		await Promise.all([this.#tree?.stop(), this.#sdkTransport?.close()]);
	}
	#recordOutput(text) {
		this.#output += text;
		if (this.#output.length <= 2 * MAX_OUTPUT_LENGTH) return;
		this.#output = this.#output.slice(-65536);
		this.#outputCut = true;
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
			this.#recordOutput(`${noise}\n`);
			this.#context.defect("stdout", "It prints text on stdout, which is for protocol messages alone. Logs belong on stderr.");
		}
		if (repaired) this.#context.defect("envelope", "Its messages are not strict JSON-RPC 2.0, and strict clients drop them.");
		if (wireDefects) {
			for (const wireDefect of wireDefects) this.#context.wireDefect(wireDefect);
			if (noise?.trim()) this.#context.wireDefect(this.#hasReplied ? "text-before-later-reply" : "text-before-first-reply");
			this.#hasReplied = true;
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
			const first = await (launch.transport === "stdio" ? queueStart(launch, this.signal, start, cleanUp) : start());
			this.#startMs = Date.now() - started;
			this.#firstNames = new Set(namesOf(first.tools));
			return (this.#opened().session.announcesChanges || this.#hasAnnounced) && settleMs > 0 ? this.#settle(first, started + timeoutMs) : first;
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
		if (failure.cause === "exited") failure.message += ` ${this.#stage}.`;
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
			const { HttpTransport } = await Promise.resolve().then(() => require("./sources-live-remote.cjs"));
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
			return listAllPages((cursor) => session.page(cursor), session.modern);
		};
		try {
			return await consistentList(listPages, () => this.isStale);
		} catch (error) {
			if (!(error instanceof SessionExpired) || newSessions === 0) throw error;
			await this.#handshake(transport);
			return this.#list(newSessions - 1);
		}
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
		const timer = setTimeout(() => this.fail(this.#timeout(this.#stage)), ms);
		try {
			return await unlessAborted(work(), this.signal);
		} finally {
			clearTimeout(timer);
			this.#deadline = 1e400;
		}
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
			return { listing: normalise(this.#listingOf(list), this.root, this.redactor) };
		} catch (error) {
			this.#abortWith(error);
			this.log?.(`failed: ${messageOf(this.signal.reason)}`);
			return { failure: this.failure() };
		}
	}
	#listingOf({ tools, nameless, pages, defects, isPrivate }) {
		const { session, transport } = this.#opened();
		return {
			tools,
			nameless,
			pages,
			revision: session.revision,
			modern: session.modern,
			transport: transport.kind,
			declaresTools: session.declaresTools,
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
// src/sources/live/discover.ts
/** Lists the servers side by side, as far as the start queue allows, and stops each as soon as it has answered. */
var Discovery = class {
	#runs;
	#signal;
	constructor(starts, options) {
		this.#signal = options.signal;
		this.#signal?.throwIfAborted();
		this.#runs = starts.map((start) => {
			const connection = new Connection(start.server, options);
			const progress = isStartable(start.server.launch) ? options.progress : void 0;
			progress?.started(start.server.name);
			return {
				connection,
				result: connection.open().then((outcome) => {
					progress?.finished(start.server.name);
					connection.close();
					return {
						start,
						outcome
					};
				})
			};
		});
	}
	/** Resolves once every server has answered or failed. Some may still be stopping. */
	results() {
		const all = Promise.all(this.#runs.map(({ result }) => result));
		return this.#signal ? unlessAborted(all, this.#signal) : all;
	}
	/** Stops the servers, starts no more, and resolves once all their processes have ended. */
	async stop() {
		await Promise.all(this.#runs.flatMap(({ connection, result }) => [connection.close(), result]));
	}
};
// src/clients/losses/defect-kinds.ts
/** What can be wrong with one tool, and whether that breaks the specification. */
const BREAKS_SPEC = {
	"no-name": true,
	"empty-name": false,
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
	"unreadable-schema": false,
	"bad-header": true,
	"output-null": true,
	"output-not-object": true,
	"output-root-type": true,
	"output-root-shape": false,
	"uncompilable-output": false
};
function mustBe(wanted, value) {
	return `must be ${wanted}, but is ${value === void 0 ? "absent" : code(JSON.stringify(value), 40)}`;
}
// src/clients/losses/field-defects.ts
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
const TYPES$1 = {
	"a string": isString,
	"a boolean": (value) => typeof value === "boolean",
	"an object": isObject,
	"a list": isArray,
	"a list of strings": (value) => isArray(value) && value.every(isString)
};
const FIELDS = /* @__PURE__ */ new Map([
	["description", "a string"],
	["title", "a string"],
	["_meta", "an object"],
	["annotations", "an object"]
]);
function checkOptional(tool, path, type, note) {
	const value = dig(tool, path);
	if (value === void 0 || TYPES$1[type](value)) return;
	note(value === null ? "null-field" : "field-type", path, mustBe(type, value));
}
function checkIcons(tool, note) {
	checkOptional(tool, ["icons"], "a list", note);
	for (const [i, icon] of (isArray(tool.icons) ? tool.icons : []).entries()) {
		const [src, theme] = [dig(icon, ["src"]), dig(icon, ["theme"])];
		if (!isString(src)) note("field-type", [
			"icons",
			i,
			"src"
		], mustBe("a string", src));
		checkOptional(tool, [
			"icons",
			i,
			"mimeType"
		], "a string", note);
		checkOptional(tool, [
			"icons",
			i,
			"sizes"
		], "a list of strings", note);
		if (theme !== null && !THEMES.has(theme)) note("icon-theme", [
			"icons",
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
	for (const field in tool) {
		const type = FIELDS.get(field);
		if (type) checkOptional(tool, [field], type, note);
	}
	if (isObject(tool.annotations)) {
		checkOptional(tool, ["annotations", "title"], "a string", note);
		for (const hint of HINTS) checkOptional(tool, ["annotations", hint], "a boolean", note);
	}
	if (tool.icons !== void 0) checkIcons(tool, note);
	if (!modern) checkExecution(tool.execution, note);
	const visibility = tool._meta && dig(tool._meta, ["ui", "visibility"]);
	if (isArray(visibility) && !visibility.includes("model")) note("app-only", [
		"_meta",
		"ui",
		"visibility"
	], "hides it from the model");
}
// src/clients/losses/json-schema.ts
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";
const TYPES = new Set("null boolean object array number string integer".split(" "));
const isTypeName = (value) => TYPES.has(value);
const isSchema = (value) => isObject(value) || typeof value === "boolean";
const isDistinct = (list) => list.length < 2 || new Set(list).size === list.length;
const TEXT = [isString, "a string"];
const NUMBER = [(value) => typeof value === "number", "a number"];
const POSITIVE = [(value) => typeof value === "number" && value > 0, "a number above 0"];
const COUNT = [(value) => Number.isInteger(value) && Number(value) >= 0, "a count"];
const FLAG = [(value) => typeof value === "boolean", "true or false"];
const LIST = [isArray, "a list"];
const SCHEMA = [isSchema, "a schema"];
const SCHEMA_LIST = [(value) => isArray(value) && value.length > 0 && value.every(isSchema), "a list of schemas"];
const SCHEMA_MAP = [(value) => isObject(value) && Object.values(value).every(isSchema), "a map of schemas"];
const TYPE = [(value) => isTypeName(value) || isArray(value) && value.length > 0 && value.every(isTypeName) && isDistinct(value), "a JSON type"];
const NAMES = [(value) => isArray(value) && value.every(isString) && isDistinct(value), "a list of distinct names"];
const all = (keywords, check) => keywords.split(" ").map((keyword) => [keyword, check]);
const KEYWORDS = new Map([
	...all("type", TYPE),
	...all("required", NAMES),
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
		const keys = reference.split("/").slice(1);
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
const isNames = (value) => isArray(value) && value.every(isString);
/** What the protocol itself says of the root, which differs by revision. */
function checkRoot$1(schema, modern, note) {
	const expect = (key, fits, wanted) => {
		if (schema[key] === void 0 || fits(schema[key])) return;
		note("input-root-shape", [ROOT$1, key], mustBe(wanted, schema[key]));
	};
	if (schema.type !== "object") note("input-root-type", [ROOT$1, "type"], mustBe("\"object\"", schema.type));
	if (modern) return expect("$schema", isString, "a string");
	expect("required", isNames, "a list of names");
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
		const wanted = wantedInstead(keyword, value);
		if (!wanted || value === null && parent === schema) return;
		found = true;
		if (strict) note("invalid-schema", path, mustBe(wanted, value));
	});
	return found;
}
function checkTypedKeywords(schema, note) {
	walkUsedParts(schema, ROOT$1, (keyword, value, parent, path) => {
		if (!TYPED.has(keyword) || value === null || keyword === "required" && isNames(value)) return;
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
	if (keyword === "required") return typeof value === "boolean" && "a list of names";
	return keyword === "pattern" && isString(value) && !isPattern(value) && "a Unicode regular expression";
}
/** What the older revisions say of the root. */
function checkRoot({ type, required, properties }, note) {
	if (type !== "object") note("output-root-type", [ROOT, "type"], mustBe("\"object\"", type));
	if (required !== void 0 && !(isArray(required) && required.every(isString))) note("output-root-shape", [ROOT, "required"], mustBe("a list of names", required));
	for (const [name, property] of entriesOf(properties)) {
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
	const costOf = (defect) => profile.defects ? profile.defects[defect.kind] : defect.breaksSpec ? "tool" : void 0;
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
	const losses = (profile.rules ?? []).flatMap((rule) => rule(offer));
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
/** What one client would lose of each of the servers that it has. */
function predictLosses(profile, subjects) {
	const losses = new Map(subjects.map((subject) => [subject, serverLosses(profile, subject)]));
	addCollisions(profile, losses);
	return losses;
}
// src/sources/live/release.ts
const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;
function manifestIn(folder) {
	try {
		const { name, version } = JSON.parse((0, node_fs.readFileSync)(node_path.default.join(folder, "package.json"), "utf8"));
		return isString(name) && isString(version) ? {
			name,
			version
		} : void 0;
	} catch {
		return;
	}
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
	const words = commandsOf([launch.command, ...launch.args]).flat();
	const [launcher] = launchersOf(launch);
	const [spec] = launcher?.packages ?? [];
	if (!launcher || spec === void 0) {
		if (/^(docker|podman)$/.test(programName(launch.command))) return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
		const folder = words.flatMap((word) => INSTALLED.exec(word.replaceAll("\\", "/"))?.[1] ?? [])[0];
		return folder === void 0 ? void 0 : manifestIn(node_path.default.resolve(launch.cwd, folder));
	}
	const pin = pinIn(spec, EXACT);
	if (pin || launcher.tool !== "npm") return pin;
	const name = packageName(spec);
	const inCache = manifestIn(node_path.default.join(npxFolderOf(launch) ?? "", "node_modules", name));
	const inProject = manifestIn(node_path.default.join(launcher.directory, "node_modules", name));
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
		release: listing.serverInfo,
		instructions: listing.instructions,
		authenticated: listing.authenticated,
		defects: [...listing.defects, ...[...breaches].map(([tool, [{ reason }]]) => ({
			id: "definition",
			tool,
			text: reason
		}))]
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
	const subjects = offers.map(({ entries, listing, defects }) => {
		return {
			server: entries.find((one) => one.client === client) ?? entries[0],
			listing,
			defects
		};
	});
	const losses = [...predictLosses(profileOf(client), subjects).values()];
	return new Map(offers.map(({ snapshot }, i) => [snapshot, losses[i] ?? []]));
}
function snapshotsOf(discovered, options = {}) {
	const { alsoAs = [], withOutlook, secretVariables } = options;
	const offers = [];
	const snapshots = discovered.flatMap(({ start, outcome: { listing, failure }, standIn }) => {
		const release = standIn ? void 0 : packageRelease(start.server.launch);
		const ofPackage = release && {
			release,
			isPackage: true
		};
		const failureFor = (entry) => listing ? wrongTransport(entry, listing) : failure;
		const defects = listing ? toolDefects(listing) : [];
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
			offers.push(offer);
			return [offer.snapshot];
		});
	});
	const isJudgedAs = (client, { clients }) => alsoAs.includes(client) || clients.includes(client);
	for (const client of unique([...offers.flatMap(({ snapshot }) => snapshot.clients), ...alsoAs])) {
		const own = offers.filter(({ snapshot }) => isJudgedAs(client, snapshot));
		for (const [snapshot, losses] of lossesOf(client, own)) snapshot.losses = snapshot.losses.concat(losses);
	}
	for (const { id } of withOutlook ? OBSERVED : []) for (const [snapshot, losses] of lossesOf(id, offers)) snapshot.outlook = (snapshot.outlook ?? []).concat(isJudgedAs(id, snapshot) ? [] : losses);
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
				timeoutMs: group.find(({ timeoutMs }) => timeoutMs)?.timeoutMs,
				emptyVariables: group.flatMap(({ emptyVariables }) => emptyVariables),
				variables: new Map(group.flatMap(({ variables }) => [...variables]))
			}
		}));
	});
}
// src/sources/stand-ins.ts
/** The entry that stands in for a server, as one client has it. */
function recordedEntry(entries, name, clients) {
	const own = entries.filter((entry) => entry.name === name);
	return own.find((entry) => entry.clients.some((id) => clients.includes(id))) ?? own[0];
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
		return needs === "local" && settings.onRunner ? "local" : unaffected.has(name) ? "unaffected" : "started";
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
function excused({ start, outcome }, recorded) {
	const { failure } = outcome;
	return [...groupBy(start.entries, ({ needs }) => failure && excuseFor(needs, failure))].flatMap(([why, entries]) => why ? standIns(entries, recorded, {
		why,
		failure
	}) : [{
		start: {
			...start,
			entries
		},
		outcome
	}]);
}
function surveyOf(plan, discovered, recorded, options) {
	const all = [...discovered.flatMap((one) => excused(one, recorded)), ...plan.standIns];
	return {
		...plan.survey,
		snapshots: [...snapshotsOf(all, options), ...plan.survey.snapshots]
	};
}
function requireServers({ servers, notes, problems }) {
	if (servers.length > 0) return;
	const reasons = problems.map((problem) => {
		const place = problem.place && inFile(problem.place);
		return `${place ? `${at(place)}: ` : ""}${describeProblem(problem)}`;
	});
	throw new InputError(sentences("No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.", ...notes, ...reasons));
}
/** Learns the config's secrets, and refuses a `--server` that is nowhere. */
function admit({ settings, inventory, config, redactor }, surveys = []) {
	addSecretsOf(config.servers, redactor);
	redactor.addRecordedNames(inventory.entries);
	requireKnownServers(settings.servers, config.servers, inventory.entries, ...surveys.map(({ snapshots }) => snapshots));
}
async function collectSaved(files, recorded) {
	const { settings, inventory, redactor } = files;
	const { readSaved } = await Promise.resolve().then(() => read_exports);
	const saved = await readSaved(settings, inventory.entries, redactor);
	admit(files, saved.surveys);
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
	const { settings, inventory, config, redactor } = files;
	const recorded = command.hasExpectations ? inventory.entries : [];
	const stop = async () => {};
	if (settings.actual.length > 0) return {
		results: collectSaved(files, recorded),
		stop
	};
	admit(files);
	if (!command.startsServers) return {
		results: Promise.resolve({ surveys: [] }),
		stop
	};
	if (command.needsServers) requireServers(config);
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
				const direct = asked[bridges.indexOf(one)];
				return direct?.outcome.failure?.credentialSent === false ? direct : one;
			});
			return { surveys: [surveyOf(plan, discovered, recorded, options)] };
		}),
		stop: () => Promise.all(rounds.map((one) => one.stop()))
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
function evidenceOf(command, project, comparison, earlier) {
	const { config, references } = project;
	const namesTools = command.hasExpectations && references.found.length + config.mentions.length > 0;
	return {
		comparison,
		onlyListing: !command.hasExpectations,
		settings: project.settings,
		secretsWithheld: project.baseline?.secretsWithheld,
		problems: [...config.problems, ...references.problems],
		servers: config.servers,
		staleReferences: namesTools ? staleReferences(references.found, config.mentions, knownServers(comparison, earlier)) : []
	};
}
/** Pure: diff, rules, policy and report. */
function judge(command, project, collected) {
	const { settings, config, baseline, redactor } = project;
	const surveys = collected.map((survey) => withExcuses(survey, baseline));
	const expectation = command.expect(project, surveys);
	const { inventory, earlier, accepted, recorded, advisory = [], text } = expectation;
	const comparison = compareWith(inventory, surveys, settings.servers);
	if (command.mustJudge) requireSomethingJudged(comparison, settings.servers);
	const detected = detect(evidenceOf(command, project, comparison, earlier));
	requireAccounted(comparison, detected);
	const standing = inSelection([...detected, ...joinAlike(carriedFindings(project))], comparison.selection);
	const all = recorded ? withRecorded(standing, recorded) : markUpstream(standing, config.servers, inventory, baseline, settings.root);
	const [isGap, isAskedFor] = [gapRule(command.failsOn, settings.failOn), gapRule("none", settings.failOn)];
	const findings = all.map((one) => (advisory.includes(one.kind) ? isAskedFor : isGap)(one) ? {
		...one,
		gap: true
	} : one);
	const onDisk = recorded && earlier ? earlier : comparison;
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
		notes,
		incomplete: isIncomplete(detected, comparison)
	};
	return {
		command: command.name,
		report: buildReport(parts, redactor),
		project,
		comparison: onDisk,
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
		const files = {
			settings,
			inventory,
			config,
			redactor
		};
		const { base, onlyAffected } = hooks;
		const reading = base && readBaseline(base, files, onlyAffected);
		collection = collect(command, files, hooks, reading && onlyAffected && inventory.shape === "full" ? await unaffectedServers(files, reading, base) : void 0);
		const [{ surveys, carried, notes = [] }, references, baseline] = await Promise.all([
			collection.results,
			command.hasExpectations ? scanReferences(settings.root) : NO_REFERENCES,
			reading
		]);
		config.notes.push(...notes);
		const run = judge(command, {
			...files,
			references,
			carried,
			baseline
		}, surveys);
		command.save?.(run);
		await hooks.publish?.(run);
		return run;
	} catch (error) {
		redactor.add(given.configs.flatMap(secretsIn));
		throw redacted(error, redactor);
	} finally {
		await collection?.stop();
	}
}
// src/inventory/record.ts
function isRecordable(snapshot) {
	return snapshot?.state === "listed" && !isRefused(snapshot);
}
function goneForGood({ diff }) {
	return (diff?.lost ?? []).filter(({ successor }) => !successor).map(({ definition }) => definition);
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
/** The new entry for the clients of one match. `hidden` are old tools that stay in it. */
function entryOf(match, snapshot, hidden, selection) {
	const { name } = snapshot;
	const { expected: old, diff } = match;
	const unwanted = unwantedTools(snapshot);
	const isKept = (tool) => !unwanted.has(tool) && !selection.ignores(name, tool);
	const changed = new Set(diff?.changed.map(({ definition }) => definition.name));
	const unchanged = new Map(old?.tools.filter((tool) => tool.inputSchema && !changed.has(tool.name)).map((tool) => [tool.name, tool]));
	const hiddenNames = new Set(namesOf(hidden));
	const isForOthers = old !== void 0 && standsForAny(snapshot) && !match.covers.some(isAnyClient);
	const dropped = new Map([...old?.dropped ?? []].map(([id, tools]) => [id, isForOthers || snapshot.standIn ? tools : tools.filter((tool) => hiddenNames.has(tool))]));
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
		tools: [...snapshot.tools.filter((tool) => isKept(tool.name)).map((tool) => unchanged.get(tool.name) ?? tool), ...hidden].sort(byName)
	};
	entry.release = entry.instructions === old?.instructions && sameJson(entry.tools, old?.tools.toSorted(byName)) || snapshot.standIn ? old?.release ?? snapshot.release : snapshot.release;
	return isForOthers || match.renamed ? entry : withClients(entry, standsForAny(snapshot) ? snapshot.clients : match.clients);
}
/** A list is stored once, however many clients have it. */
function joinEqual(entries) {
	return [...groupBy(entries, ({ name }) => name).values()].flatMap((namesakes) => {
		const joined = [];
		for (const entry of namesakes) {
			const twin = joined.find(({ source, instructions, tools, neverListed }) => !neverListed === !entry.neverListed && source === entry.source && instructions === entry.instructions && sameJson(tools, entry.tools));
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
		const hidden = secrets.length > 0 && (withheld || !force) ? goneForGood(match) : [];
		if (hidden.length > 0 && !withheld) result.keptTools.push({
			server: snapshot.name,
			tools: namesOf(hidden),
			secrets
		});
		const entry = entryOf(match, snapshot, hidden, selection);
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
			advisory: ["stale-reference"]
		};
	},
	describe: (_project, comparison, { text }) => ({
		servers: serverReports(comparison, false),
		changed: text !== void 0
	})
};
const update = {
	...dryUpdate,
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
	force: 0,
	signal: 0
});
function texts(option, value) {
	const list = [value ?? []].flat();
	if (list.every(isString)) return list;
	throw new InputError(`${code(option)} takes text, or a list of texts.`);
}
function names$1(option, value) {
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
function singleServer({ command, url, name }) {
	if (name === "") throw new InputError(`${code("name")} is empty.`);
	if (url !== void 0) {
		if (/^https?:\/\//i.test(url) && URL.canParse(url)) return {
			name: name ?? "server",
			entry: { url }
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
	const saved = file ? settingsIn(file) : {};
	const clients = names$1("client", options.client ?? saved.clients);
	const failOn = names$1("fail-on", options.failOn);
	requireKnown("client", clients, PROFILES.map(({ id }) => id));
	requireKnown("finding kind", failOn, [
		"gaps",
		"any",
		"none",
		...KINDS
	]);
	const passEnv = names$1("pass-env", options.passEnv ?? saved.passEnv);
	if (passEnv.some((name) => name.includes("="))) throw new InputError("`pass-env` takes names, not `NAME=value`. Set the variable, in a workflow under `env:`, and give only its name here.");
	const single = singleServer(options);
	const servers = names$1("server", options.server);
	if (single) requireKnown("server", servers, [single.name]);
	return {
		root,
		file,
		serverSettings: new Map(Object.entries(saved.servers ?? {}).map(([name, own]) => [name, options.timeout === void 0 ? own : {
			...own,
			timeout: void 0
		}])),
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
		force: options.force ?? false,
		signal: options.signal
	};
}
// src/report/problem.ts
function redact(text, inputs) {
	const redactor = environmentRedactor();
	redactor.add(secretsIn(inputs));
	return redactor.redact(text);
}
/** What to say where a run ends with no report. `inputs` are those that it may quote. */
function problemOf(error, inputs) {
	const message = redact(messageOf(error), inputs);
	return error instanceof InputError ? message : `Unexpected fault: ${code(message, 1e3)}. Please report it.`;
}
/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
function stackOf(error, inputs) {
	if (!(error instanceof Error) || error instanceof InputError) return [];
	return redact(error.stack ?? "", inputs).split("\n").map(visible);
}
// package.json
var name = "mcp-rollcall";
var version = "1.0.0";
// src/support/package.ts
const NAME = name;
const VERSION = version;
// src/report/json.ts
const ACTIVE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
/** JSON that is safe to print. It parses to the same value. */
function renderJson(value, indent = 2) {
	return `${JSON.stringify(value, null, indent).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
// src/report/next-steps.ts
const ONLY_AFFECTED = "With the input `only-affected: true`, a pull request starts only the servers that it can have affected, and a scheduled run reports what changes upstream.";
const ALIAS = "A server's author can avoid such a break by keeping the old name as an alias.";
/** Takes the place of the command for a hand-picked list, in which `update` only follows renames. */
const BY_HAND = "edit the list by hand";
/** Whether a tool is gone with no successor, which `update` never takes out of a hand-picked list. */
function hasLossForGood({ findings }) {
	return findings.some((one) => one.severity === "error" && ruleOf(one).change === "loss" && (one.to ?? one.toServer) === void 0);
}
/** Whether someone may have meant it, so that the fix is to record it. */
function isIntendable(finding) {
	const { kind, cause, severity } = finding;
	if (kind === "missing-server") return finding.data.why !== "refused" && (cause === "not-configured" || cause === "disabled");
	const { change } = ruleOf(finding);
	return change === "edit" || change === "loss" && severity === "error" && cause !== "denied";
}
function afterUpdate(findings) {
	return [findings.some(({ gap }) => gap) && `What failed was not recorded. Put it right, and run ${code("update")} again.`, findings.some(({ kind, severity }) => kind === "stale-reference" && severity === "error") && `Edit the old names by hand, and run ${code("update")} once more.`].filter((step) => step !== false);
}
function afterComparing(findings, { inventory, howToUpdate }) {
	const isBreak = ({ kind, tool, toServer }) => (kind === "renamed" || kind === "merged") && tool !== void 0 && toServer === void 0;
	const alias = findings.some(isBreak) ? [ALIAS] : [];
	if (howToUpdate === void 0) return alias;
	const update = `${howToUpdate} and commit ${code(inventory)}.`;
	if (findings.some(isIntendable)) return [[`If this is intended, ${update}`, ...alias].join(" ")];
	return findings.some((one) => ruleOf(one).change === "addition") && howToUpdate !== "edit the list by hand" && !findings.some(({ gap, kind }) => gap && kind === "missing-server") ? [`To record what is new, ${update}`] : [];
}
/** What to do next, a sentence or two each. */
function nextSteps({ findings }, context) {
	const advice = [...groupBy(findings, ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
	const isUpstream = context.couldSkipUnaffected && findings.some(({ gap, upstream }) => gap && upstream && upstream !== "loopback");
	return [
		...context.command === "update" ? afterUpdate(findings) : afterComparing(findings, context),
		...advice,
		...isUpstream ? [ONLY_AFFECTED] : []
	];
}
// src/report/rename-patterns.ts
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
	const [before, after] = [wordsOf(from), wordsOf(to)];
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
/** The renames that are one of several alike in their server, each with its pattern. */
function bulkRenames(findings) {
	const alike = groupBy(findings.filter(({ kind, tool, toServer }) => kind === "renamed" && tool !== void 0 && toServer === void 0).map((one) => [one, renamePattern(one.tool ?? "", one.to ?? "")]), ([{ server }, pattern]) => `${server}\0${pattern}`);
	return new Map([...alike.values()].filter(({ length }) => length >= FEWEST_IN_BULK).flat());
}
// src/report/rows.ts
const NAMES_IN_A_ROW = 8;
const NAMES_IN_A_FULL_ROW = 40;
const subjectOf = ({ server, tool }) => `${server}\0${tool}`;
const isLostTool = (one) => ruleOf(one).change === "loss" && !one.lost;
/** The references that a lost tool's own row can mention. A guard that fails keeps a row to itself. */
function mentionable(findings) {
	const lost = new Set(findings.filter((one) => isLostTool(one) && one.kind !== "missing-server").map(subjectOf));
	return findings.filter((one) => one.kind === "stale-reference" && lost.has(subjectOf(one)) && !isLostGuard(one.data));
}
function usesOf(group, references) {
	const places = unique(group.flatMap((one) => isLostTool(one) && references.get(subjectOf(one)) || []).map(({ file = "", line }) => at({
		file,
		line
	})));
	return places.length === 0 ? "" : ` ${group.length > 1 ? "Old names are" : "The old name is"} still used in ${someOf(places, 3)}.`;
}
/** Names the clients, where a finding is not true of all that have the server. */
function forSome({ kind, server, clients = [] }, servers) {
	const all = servers.get(server)?.flatMap((entry) => entry.clients) ?? [];
	return clients.length > 0 && !ruleOf({ kind }).namesClients && all.some((client) => !clients.includes(client)) ? ` in ${clients.map((id) => profileOf(id).title).join(", ")}` : "";
}
function upgradeOf({ releases }) {
	return releases ? ` ${code(releases.from, 40)} → ${code(releases.to, 40)}` : "";
}
function sayingOf(finding) {
	const { file, line } = finding;
	return ruleOf(finding).showsPlace && file !== void 0 ? `${at({
		file,
		line
	})}: ${finding.message}` : briefMessage(finding);
}
function inFull(row, cell, items, message) {
	return Array.from({ length: Math.ceil(items.length / NAMES_IN_A_FULL_ROW) }, (_, i) => ({
		...row,
		[cell]: items.slice(i * NAMES_IN_A_FULL_ROW, (i + 1) * NAMES_IN_A_FULL_ROW).join(", "),
		message
	}));
}
function overflow(row, cell, names, kind) {
	return names.length > NAMES_IN_A_ROW ? inFull(row, cell, names.map((name) => code(name)), code(kind)) : [];
}
/** The row, followed by the rows that give it in full. */
function serverRows(group, servers) {
	const [first] = group;
	const names = unique(group.flatMap(({ server }) => server ?? []));
	const count = names.reduce((sum, name) => sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0), 0);
	const absent = first.kind === "unchecked" && first.data.why === "withheld" && first.data.absent;
	const tools = absent ? codeList(absent, NAMES_IN_A_ROW) : count > 1 ? `all ${grouped(count)}` : count === 1 ? "its one tool" : "";
	const row = {
		severity: first.severity,
		server: codeList(names, NAMES_IN_A_ROW) + upgradeOf(first) + forSome(first, servers),
		tools,
		message: sayingOf(first)
	};
	return [row, ...overflow({
		...row,
		tools: ""
	}, "server", names, first.kind)];
}
function toolRows(group, servers, pattern) {
	const [first] = group;
	const { kind, severity, server, tool = "", to = "" } = first;
	const names = unique(group.flatMap((one) => one.tool ?? one.lost ?? []));
	const row = {
		severity,
		server: server === void 0 ? "" : code(server) + upgradeOf(first) + forSome(first, servers),
		tools: codeList(names, pattern ? 3 : NAMES_IN_A_ROW),
		message: kind === "merged" && group.length > 1 ? sentences(`Merged into ${code(to)}.`, upstreamRemark(first)) : sayingOf(first)
	};
	if (!pattern) return [row, ...overflow(row, "tools", names, kind)];
	const pairs = group.map((one) => `${code(one.tool ?? "")} → ${code(one.to ?? "")}`);
	const message = sentences(`Renamed ${pattern}, as ${code(tool)} is now ${code(to)}.`, upstreamRemark(first));
	return [{
		...row,
		message
	}, ...inFull(row, "tools", pairs, "Renamed.")];
}
function rowsOf(findings, report) {
	const servers = groupBy(report.servers, ({ name }) => name);
	const mentioned = new Set(mentionable(findings));
	const references = groupBy(mentioned, subjectOf);
	const patterns = bulkRenames(findings);
	const rowKey = (one) => {
		const gist = one.kind === "merged" ? one.to : patterns.get(one) ?? sayingOf(one);
		return JSON.stringify([
			one.kind,
			one.severity,
			isAboutServer(one) || one.server,
			forSome(one, servers),
			one.releases,
			gist,
			mentioned.has(one)
		]);
	};
	const result = {
		rows: [],
		details: []
	};
	for (const group of groupBy(findings, rowKey).values()) {
		const [first] = group;
		const [row, ...details] = isAboutServer(first) ? serverRows(group, servers) : toolRows(group, servers, patterns.get(first));
		if (row) result[mentioned.has(first) ? "details" : "rows"].push({
			...row,
			message: row.message + usesOf(group, references)
		});
		result.details.push(...details);
	}
	return result;
}
// src/report/verdict.ts
function count(items, keyOf) {
	return groupBy(items, keyOf).size;
}
function lossLine(findings) {
	const losses = findings.filter((one) => ruleOf(one).change === "loss");
	if (losses.length === 0) return;
	const names = losses.filter((one) => !isAboutServer(one)).flatMap(({ server, tool, lost }) => (lost?.length ? lost : [tool]).map((name) => `${server}\0${name}`));
	const [tools, servers] = [new Set(names).size, count(losses.filter(isAboutServer), ({ server }) => server)];
	const states = unique(KINDS.filter((kind) => losses.some((one) => one.kind === kind)).map((kind) => ruleOf({ kind }).word ?? kind));
	return `${[tools && plural(tools, "MCP tool"), servers && plural(servers, tools ? "server" : "MCP server")].filter(Boolean).join(" and ")} ${tools + servers === 1 ? "is" : "are"} ${series(states, "or")}`;
}
function problemLine(findings) {
	const { length } = findings;
	const [only, other] = unique(findings.map(ruleOf));
	return (other ? void 0 : only?.headline?.(length)) ?? lossLine(findings) ?? `${plural(length, "MCP finding")} ${length === 1 ? "fails" : "fail"} this check`;
}
function totals({ servers }) {
	const listed = servers.filter(({ status }) => status === "listed");
	const tools = new Set(listed.flatMap(({ name, tools: own }) => own.map((tool) => `${name}\0${tool.name}`)));
	return `${plural(count(listed, ({ name }) => name), "server")}, ${plural(tools.size, "tool")}`;
}
function checkLine(report, errors) {
	if (errors.length > 0) return problemLine(errors);
	const unchecked = count(report.servers.filter(({ status }) => status === "unchecked"), ({ name }) => name);
	if (report.status === "incomplete") return `${plural(unchecked, "MCP server")} could not be checked`;
	const warnings = report.findings.filter(({ severity }) => severity === "warning").length;
	return `No MCP tool is missing${report.accepted ? `, but the pull request accepts ${plural(report.accepted.length, "change")}` : warnings > 0 ? `, but there ${warnings === 1 ? "is" : "are"} ${plural(warnings, "warning")}` : ""}${notListed(report)}`;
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
		const total = count(servers.filter(test), ({ name }) => name);
		return total > 0 ? `${plural(total, "server")} ${total === 1 ? one : many}` : [];
	});
	return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}
function verdictOf(report, { command, inventory }) {
	const gaps = report.findings.filter(({ gap }) => gap);
	const stands = (one) => one.severity === "error" && !one.recorded && (command !== "update" || ruleOf(one).change !== void 0);
	const errors = gaps.length > 0 ? gaps : report.findings.filter(stands);
	const isClean = errors.length === 0 && !report.accepted && report.status === "ok" && report.findings.every(({ severity }) => severity !== "warning");
	const mark = gaps.length > 0 ? "fail" : isClean ? "pass" : "warn";
	const but = errors.length > 0 ? `, but ${problemLine(errors)}` : "";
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
		line: checkLine(report, errors)
	};
	const unchanged = errors.length > 0 ? "was not changed" : "is up to date";
	return {
		mark,
		line: (report.changed ? `Wrote ${code(inventory)}${but}` : `${code(inventory)} ${unchanged}${but.replace(", but", ":")}`) + notListed(report)
	};
}
// src/report/view.ts
const ROWS_UNFOLDED = 20;
function tally(findings) {
	return [...groupBy(findings, ({ kind }) => kind)].map(([kind, own]) => `${grouped(own.length)} ${ruleOf({ kind }).word ?? kind}`).join(", ");
}
function tokenCell({ tokens, expected }) {
	if (tokens === void 0) return "";
	const moved = expected?.tokens === void 0 ? 0 : tokens - expected.tokens;
	return `~${grouped(tokens)}${moved === 0 ? "" : ` (${moved > 0 ? "+" : "-"}${grouped(Math.abs(moved))})`}`;
}
function clientsCell({ clients }) {
	return clients.map((id) => profileOf(id).id === id ? id : code(id)).join(", ");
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
			server.status === "listed" ? grouped(server.tools.length) : server.status === "failed" && !server.failure ? "absent" : server.status,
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
			"Note"
		],
		rows: servers.map((server) => {
			const { name, file, line, alsoIn = [], transport = "", note = "" } = server;
			const places = [...file === void 0 ? [] : [{
				file,
				line
			}], ...alsoIn];
			return [
				code(name),
				clientsCell(server),
				transport,
				places.map(at).join(", "),
				note
			];
		})
	};
}
function clientTable({ servers }) {
	const cell = (usable, offered) => usable === offered ? "all" : usable === 0 ? "none" : `${grouped(usable)} of ${grouped(offered)}`;
	const rows = servers.flatMap(({ name, usable, tools }) => usable ? [[code(name), ...OBSERVED.map(({ id }) => cell(usable[id] ?? 0, tools.length))]] : []);
	return {
		type: "table",
		head: ["Server", ...OBSERVED.map(({ title }) => title)],
		rows
	};
}
function toolTable({ servers }) {
	const summary = ({ description }) => isString(description) && description.trim() ? code(description.trim().split("\n")[0] ?? "", 70) : "";
	return {
		type: "table",
		head: [
			"Server",
			"Tool",
			"Description"
		],
		rows: servers.flatMap(({ name, tools }) => tools.map((tool) => [
			code(name),
			code(tool.name),
			summary(tool)
		]))
	};
}
function inventoryBlocks(report, { command }) {
	if (command === "servers") return [{
		...configTable(report),
		rank: 1
	}];
	if (command !== "list") return [{
		...serverTable(report),
		title: `${totals(report)}${command === "update" ? "" : " checked"}`,
		folded: true,
		rank: 6
	}];
	return [
		{
			...toolTable(report),
			title: "Tools",
			folded: true,
			rank: 8
		},
		{
			...serverTable(report),
			title: "Servers",
			rank: 3
		},
		{
			...clientTable(report),
			title: "Tools that each client would pass on",
			rank: 3
		}
	];
}
function viewOf(report, context) {
	const { notes = [], servers } = report;
	const isSettled = ({ recorded, severity }) => recorded === true && severity === "error";
	const findings = report.findings.filter((one) => !isSettled(one));
	const accepted = report.accepted ?? report.findings.filter(isSettled).map((one) => ({
		...one,
		severity: "notice"
	}));
	const level = groupBy(findings, ({ gap, severity }) => gap ? "error" : severity);
	const [errors, warnings, notices] = [
		level.get("error") ?? [],
		level.get("warning") ?? [],
		level.get("notice") ?? []
	];
	const [main, edits, doubts, news] = [
		rowsOf(errors, report),
		rowsOf(accepted, report),
		rowsOf(warnings, report),
		rowsOf(notices, report)
	];
	const lead = (rows, rank, title) => [{
		type: "findings",
		rows: rows.slice(0, ROWS_UNFOLDED),
		rank,
		title
	}, {
		type: "findings",
		rows: rows.slice(ROWS_UNFOLDED),
		rank,
		title: `${grouped(rows.length - ROWS_UNFOLDED)} more rows`,
		folded: true
	}];
	const warningsLead = errors.length === 0;
	const overview = inventoryBlocks(report, context);
	const showsInventory = context.command === "list" || context.command === "servers";
	const blocks = [
		...showsInventory ? overview : [],
		...lead(main.rows, 1),
		...warningsLead ? lead(doubts.rows, 4) : [],
		{
			type: "paragraphs",
			rows: nextSteps(report, context),
			rank: 0
		},
		...lead(edits.rows, 2, report.accepted ? "Accepted by this change" : "Recorded"),
		{
			type: "output",
			rows: servers.flatMap(({ name, failure, needs }) => !needs && failure?.stderr ? [{
				server: code(name),
				text: failure.stderr
			}] : []),
			title: "What the failed servers printed",
			folded: true,
			rank: 5
		},
		{
			type: "findings",
			rows: warningsLead ? [] : doubts.rows,
			title: `Warnings: ${tally(warnings)}`,
			folded: true,
			rank: 4
		},
		{
			type: "findings",
			rows: news.rows,
			title: `Notices: ${tally(notices)}`,
			folded: true,
			rank: 7
		},
		{
			type: "findings",
			rows: [
				main,
				edits,
				doubts,
				news
			].flatMap(({ details }) => details),
			title: "In full",
			folded: true,
			rank: 8
		},
		...showsInventory ? [] : overview,
		{
			type: "paragraphs",
			rows: notes,
			rank: 3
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
	return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
}
function tableHead(cells) {
	return `${tableRow(cells)}|${"---|".repeat(cells.length)}\n`;
}
function fenced(text, language = "text") {
	const fence = fenceFor(text, 3);
	return `${fence}${language}\n${text}\n${fence}\n`;
}
function fold(title) {
	return [`<details><summary>${title}</summary>\n\n`, "\n</details>\n"];
}
function contentOf(block) {
	switch (block.type) {
		case "findings": return [tableHead([
			"Server",
			"Tool",
			"What happened"
		]), block.rows.map(({ server, tools, message }) => tableRow([
			server,
			tools,
			message
		]))];
		case "table": return [tableHead(block.head), block.rows.map(tableRow)];
		case "output": return ["", block.rows.map(({ server, text }) => `From ${server}:\n\n${fenced(text.split("\n").map(visible).join("\n"))}\n`)];
		case "paragraphs": return ["", block.rows.map((text, i) => `${i > 0 ? "\n" : ""}${text.startsWith("```") ? "Note: " : ""}${text}\n`)];
	}
}
function framed(block) {
	const [head, rows] = contentOf(block);
	const { title, folded, rank } = block;
	const [open, close] = folded ? fold(title ?? "") : [title ? `**${title}**\n\n` : "", ""];
	return {
		rank,
		open: `\n${open}${head}`,
		rows,
		close
	};
}
/** Keeps whole rows, the most important first, and gives the number that did not fit. */
function fit(blocks, bytes) {
	let [left, dropped] = [bytes, 0];
	for (const block of blocks.toSorted((a, b) => a.rank - b.rank)) {
		let frame = Buffer.byteLength(block.open + block.close);
		const count = block.rows.findIndex((row) => {
			const size = frame + Buffer.byteLength(row);
			if (dropped > 0 || size > left) return true;
			[left, frame] = [left - size, 0];
			return false;
		});
		if (count >= 0) dropped += block.rows.splice(count).length;
	}
	return dropped;
}
/** The comment, the issue and the job summary, in at most `maxBytes`. */
function renderMarkdown(report, context, maxBytes = 1e400) {
	const { mark, line, blocks } = viewOf(report, context);
	const heading = `### ${MARKS[mark]} ${line}\n`;
	const parts = blocks.map(framed);
	const dropped = fit(parts, maxBytes - Buffer.byteLength(heading) - RESERVED_BYTES);
	const body = parts.filter(({ rows }) => rows.length > 0).map(({ open, rows, close }) => open + rows.join("") + close);
	const cut = dropped > 0 ? `\n${plural(dropped, "more row")} did not fit here. The job's log and the JSON report have them all.\n` : "";
	return heading + body.join("") + cut;
}
// src/report/sarif.ts
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
function renderSarif({ findings }, inventory, pathOf = String) {
	const results = findings.map((finding) => {
		const { kind, severity, gap, server, tool, file = inventory, line = 1 } = finding;
		const uri = pathOf(file).split("/").map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
		return {
			ruleId: kind,
			level: gap ? "error" : LEVELS[severity],
			message: { text: withSubject(finding).replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
			locations: [{ physicalLocation: {
				artifactLocation: { uri },
				region: { startLine: line }
			} }],
			partialFingerprints: { "subject/v1": JSON.stringify([
				kind,
				server,
				tool,
				file
			]) }
		};
	});
	const rules = RULES.map(({ kind: id, title, severity }) => ({
		id,
		shortDescription: { text: title },
		defaultConfiguration: { level: LEVELS[severity] }
	}));
	return renderJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: NAME,
				version: VERSION,
				rules
			} },
			results
		}]
	});
}
// src/report/text.ts
var import_picocolors = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picocolors.require_picocolors(), 1);
function plain(text) {
	return mapSpans(text, String, String);
}
/** Colour sets quoted text apart. Without it, the backticks do. */
function painted(text, colour) {
	return colour ? mapSpans(text, import_picocolors.default.createColors(true).cyan, String) : text;
}
function findingLines({ severity, server, tools, message }, colors) {
	const sign = {
		error: colors.red("✗"),
		warning: colors.yellow("!"),
		notice: colors.dim("+")
	}[severity];
	const subject = [server, tools].filter(Boolean).map(plain).join(": ");
	const said = painted(message, colors.isColorSupported);
	return subject ? [`  ${sign} ${colors.bold(visible(subject))}`, `      ${said}`] : [`  ${sign} ${said}`];
}
function tableLines(head, cells, colors) {
	const rows = cells.map((row) => row.map(plain));
	const widths = head.map((title, i) => rows.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), title.length));
	const used = head.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
	const line = (row) => visible(`  ${used.map((i) => (row[i] ?? "").padEnd(widths[i] ?? 0)).join("  ")}`.trimEnd());
	return [colors.dim(line(head)), ...rows.map(line)];
}
function blockLines(block, colors) {
	switch (block.type) {
		case "findings": return block.rows.flatMap((row) => findingLines(row, colors));
		case "table": return tableLines(block.head, block.rows, colors);
		case "output": return block.rows.flatMap(({ server, text }) => text.split("\n").map((line) => colors.dim(visible(`  [${plain(server)}] ${line.replaceAll("	", "  ")}`))));
		case "paragraphs": return block.rows.map((text) => `${colors.dim("→")} ${painted(text, colors.isColorSupported)}`);
	}
}
function renderText(report, context, colour) {
	const colors = import_picocolors.default.createColors(colour);
	const { mark, line, blocks } = viewOf(report, context);
	const verdict = {
		pass: colors.green("✓"),
		warn: colors.yellow("!"),
		fail: colors.red("✗")
	}[mark];
	const sections = blocks.map((block) => [...block.title ? [colors.bold(block.title)] : [], ...blockLines(block, colors)].join("\n"));
	return `${[`${verdict} ${colors.bold(painted(line, colour))}`, ...sections].join("\n\n")}\n`;
}
// src/sources/saved/join.ts
const UNFINISHED = {
	cause: "paging",
	message: "The saved page still has a `nextCursor`, so the listing is incomplete. Give every page, or use `list --format json`."
};
/** The pages of a server that go with those in a folder. One with a whole series keeps to itself. */
function seriesOf(runs, server, folder) {
	const folders = [...groupBy(runs, (run) => run.folder)].map(([name, own]) => {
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
			if (!isLast) return all.some((page) => page.isLast) ? [] : [failed(snapshot.name, [], UNFINISHED)];
			const parts = [snapshot, ...all.filter((page) => !page.isLast).map((page) => page.snapshot)];
			const losses = parts.flatMap((part) => part.losses);
			return [listed(snapshot.name, parts.flatMap(({ tools }) => tools), {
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
	const own = new Set(namesOf(answered(run)));
	const named = new Set(namesOf(run.snapshots));
	const shares = (run.mayBeShard && named.size > 0 ? runs.filter(({ mayBeShard }) => mayBeShard) : [run]).map((other) => {
		const theirs = answered(other);
		return {
			other,
			taken: other === run || theirs.every(({ name }) => !own.has(name)) ? theirs : theirs.filter(({ name }) => named.has(name) && !own.has(name))
		};
	});
	const snapshots = shares.flatMap(({ taken }) => taken);
	const filled = new Set(namesOf(snapshots));
	return {
		parts: shares.filter(({ other, taken }) => other === run || taken.length > 0).map(({ other }) => other),
		snapshots: [...snapshots, ...run.snapshots.filter(({ name }) => !filled.has(name))]
	};
}
/** The union of some lists, unless one of them is unknown. */
function unionOf(lists) {
	return lists.every((list) => list !== void 0) ? unique(lists.flat()) : void 0;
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
	const why = cause === "disabled" ? "" : ` To see why, run ${code("check")} on the config itself.`;
	return {
		cause,
		message: `${client} reports it as ${code(status)}.${why}`,
		...cause === "unauthorized" && { credentialSent: false }
	};
}
/** What a client would lose of these definitions, if a server without defects gave them on one page. */
function lossesOfTools(client, name, tools) {
	const listing = soundListing(tools);
	const subject = {
		server: {
			name,
			prefix: name
		},
		listing,
		defects: toolDefects(listing)
	};
	return predictLosses(profileOf(client), [subject]).get(subject) ?? [];
}
// src/sources/saved/spelled-names.ts
/** For each full name that a client would give an expected tool, that tool. */
function spellings(profile, servers, entries) {
	const byName = groupBy(entries, ({ name }) => name);
	const known = /* @__PURE__ */ new Map();
	for (const { name, prefix } of servers) {
		const own = byName.get(name) ?? [];
		const dropped = new Set(own.flatMap((entry) => entry.dropped.get(profile.id) ?? []));
		const tools = unique(own.flatMap((entry) => namesOf(entry.tools)));
		for (const tool of [...tools.filter((one) => !dropped.has(one)), ...dropped]) for (const spelled of [profile.spell(prefix, tool), profile.spellOnCollision?.(prefix, tool)]) if (spelled !== void 0 && !known.has(spelled)) known.set(spelled, [name, tool]);
	}
	return known;
}
/** Sorts a client's full names into servers and tools. Built-in tools are passed over. */
function toolsByServer(names, servers, entries, profile) {
	const known = spellings(profile, servers, entries);
	const prefixes = servers.map(({ name, prefix }) => ({
		name,
		text: affixesOf(profile.spell, prefix).head
	})).sort((a, b) => b.text.length - a.text.length);
	const found = names.flatMap((spelled) => {
		const exact = known.get(spelled);
		if (exact) return [exact];
		const owner = prefixes.find(({ text }) => spelled.startsWith(text));
		if (owner) return [[owner.name, spelled.slice(owner.text.length)]];
		const guess = splitName(DEFAULT_CLIENT.spell, spelled);
		return guess ? [guess] : [];
	});
	return new Map([...groupBy(found, ([server]) => server)].map(([server, own]) => [server, unique(own.map(([, tool]) => tool))]));
}
/** Bare names, in one client's spelling. */
function fromNameList(list, entries, client = DEFAULT_CLIENT.id) {
	if (!isArray(list) || !list.every(isString)) return [];
	const names = unique(namesOf(entries));
	const { spell, plugins } = DEFAULT_CLIENT;
	const unrivalled = [...groupBy(unique(list.flatMap((spelled) => splitName(spell, spelled)?.[0] ?? [])).flatMap((prefix) => {
		const name = plugins?.serverOf(prefix, names);
		return name === void 0 ? [] : [{
			name,
			prefix
		}];
	}), ({ name }) => name)].flatMap(([name, fitting]) => {
		const { head } = affixesOf(profileOf(client).spell, name);
		return fitting.length > 1 || list.some((spelled) => spelled.startsWith(head)) ? [] : fitting;
	});
	return [{
		snapshots: [...toolsByServer(list, [...names.map((name) => ({
			name,
			prefix: name
		})), ...unrivalled], entries, profileOf(client))].map(([server, tools]) => listed(server, namesAsTools(tools), { shows: "kept" })),
		likelyClients: [client]
	}];
}
// src/sources/saved/agent-runs.ts
/** The tools that the inventory expects a server to have in a client. */
function expectedOf$1(server, client, entries) {
	return entries.filter(({ name, clients }) => name === server && (clients.length === 0 || clients.includes(client))).flatMap(({ tools, dropped }) => namesOf(tools).filter((tool) => !dropped.get(client)?.includes(tool)));
}
/** The tools whose last call found nothing, though an earlier call had shown their server to be up. */
function missedOnceUp(calls = [], isOwn) {
	const first = calls.findIndex(({ name, found }) => found && isOwn(name));
	if (first < 0) return [];
	return namesOf([...new Map(calls.slice(first).map((call) => [call.name, call])).values()].filter(({ found }) => !found));
}
function snapshotsOfRun(profile, run, entries) {
	const { id: client, title, runLog } = profile;
	const clients = [client];
	const expected = new Set(namesOf(entries));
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
	const used = byServer(namesOf(run.calls?.filter(({ found }) => found) ?? []));
	const logged = new Map(servers.map((server) => [server.name, server]));
	return unique([...offered.keys(), ...logged.keys()]).map((name) => {
		const { status = "connected", connectedLater, error, tools = [] } = logged.get(name) ?? {};
		const refused = denied.get(name);
		if (status === "pending") {
			const missed = byServer(missedOnceUp(run.calls, (call) => byServer([call]).has(name))).get(name);
			const wanted = expectedOf$1(name, client, entries);
			const left = wanted.filter((tool) => !missed?.includes(tool));
			if (left.length < wanted.length) return listed(name, namesAsTools(left), {
				clients,
				shows: "kept"
			});
			const message = sentences("It was still starting when the run began, so the first request went without its tools.", runLog?.waitAdvice);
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
		if (status !== "connected") return failed(name, clients, reportedFailure(title, status, error));
		const losses = lossesOfTools(client, name, tools).filter(({ tool, lost }) => lost.length === 1 && lost[0] === tool);
		const reason = "the run was refused permission to call it";
		if (refused) losses.push({
			client,
			basis: "denied",
			lost: refused,
			reason
		});
		return listed(name, namesAsTools(offered.get(name) ?? namesOf(tools)), {
			clients,
			shows: "kept",
			losses
		});
	});
}
/** The runs in a log, whichever client wrote it. */
function fromRunLog(messages, file, entries) {
	return PROFILES.flatMap((profile) => (profile.runLog?.read(messages, file) ?? []).map((run) => ({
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
const sentence = require_vendor_zod.string().transform(inert);
const server = require_vendor_zod.object({
	name: require_vendor_zod.string(),
	clients: names,
	status: require_vendor_zod._enum([
		"listed",
		"failed",
		"unchecked",
		"skipped"
	]),
	tools: require_vendor_zod.custom((list) => isArray(list) && list.every(isTool)),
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
	failure: require_vendor_zod.object({
		cause: require_vendor_zod._enum(FAILURE_CAUSES).catch("exited"),
		message: sentence,
		stderr: require_vendor_zod.string().optional(),
		credentialSent: require_vendor_zod.boolean().optional(),
		variables: names.optional()
	}).optional(),
	losses: require_vendor_zod.array(require_vendor_zod.object({
		client: require_vendor_zod.string(),
		basis: require_vendor_zod.custom(isString),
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
		data: require_vendor_zod.custom(isObject).optional().catch(void 0),
		...place.partial().shape
	}))
});
function snapshotOf(saved, asked) {
	const { status, tools, instructions, failure, losses, needs, ...rest } = saved;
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
	if (status !== "listed" && (failure || !saved.withheld)) return {
		...identity,
		state: "failed",
		failure: failure ?? {
			cause: "exited",
			message: "It could not be listed."
		}
	};
	return listed(saved.name, tools, {
		...identity,
		instructions,
		shows: tools.length > 0 && !tools.some(hasDefinition) ? "tools" : "all",
		losses: losses.filter(({ client }) => asked.includes(client) || saved.clients.includes(client))
	});
}
/** Our own JSON report. */
function fromReport(value, alsoAs) {
	const { data } = report.safeParse(value);
	if (!data) return [];
	const { servers, findings, onlyClients, judgedAs } = data;
	return [{
		snapshots: servers.map((one) => snapshotOf(one, [...alsoAs, ...judgedAs])),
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
	if (!isObject(value)) return [];
	const run = {
		snapshots: [],
		pages: []
	};
	for (const [name, listing] of entriesOf(value).filter(([key]) => key !== "$schema")) {
		const items = isObject(listing) ? listing.tools : listing;
		const tools = isArray(items) ? items.map((item) => isString(item) ? { name: item } : item) : void 0;
		if (!tools?.every(isTool) || name === "tools" && isArray(listing) && listing.some(isObject)) return [];
		const snapshot = listed(name, tools, {
			shows: "tools",
			losses: alsoAs.flatMap((client) => lossesOfTools(client, name, tools.filter(hasDefinition)))
		});
		if (isObject(listing)) run.pages.push({
			snapshot,
			isLast: !isString(listing.nextCursor)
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
const LOGS = PROFILES.flatMap(({ title, runLog }) => runLog ? `${title}'s ${runLog.description}` : []);
const SHAPES = `These shapes are read: a list of names like ${code("mcp__server__tool")}; ${code("{\"server\": [\"tool\"]}")}; ${code("{\"server\": {\"tools\": [...]}}")}; an inventory; the JSON report of ${code("list")}; ${LOGS.join("; ")}.`;
function isFullInventory(value) {
	return typeof dig(value, ["version"]) === "number" && dig(value, ["findings"]) === void 0;
}
function runsIn(document, entries, clients) {
	const { value, file } = document;
	if (isFullInventory(value)) return [{
		snapshots: inventoryOf(document).entries.map(asSnapshot),
		mayBeShard: true,
		partial: true
	}];
	const messages = isArray(value) ? value : [value];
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
	throw new InputError(`${at({ file })} is ${value === void 0 ? "empty" : "in no known shape"}. ${SHAPES}`);
}
/** The job that saved a file may not have known this one's secrets. */
function sanitized(snapshot, { root, redactor }) {
	if (snapshot.state === "listed") return normaliseDefinitions(snapshot, root, redactor);
	if (snapshot.state === "skipped") return snapshot;
	const { message, stderr } = snapshot.failure;
	const failure = {
		...snapshot.failure,
		message: redactor.redact(message),
		stderr: stderr && redactor.redact(stderr)
	};
	return {
		...snapshot,
		failure: defined(failure)
	};
}
/** What a saved value says, whichever of the known shapes it has. */
function savedRunsOf(document, entries, context) {
	requireUniqueKeys(document);
	context.redactor.addRecordedNames(entries);
	return runsIn(document, entries, context.clients).map((run) => ({
		...run,
		snapshots: run.snapshots.map((snapshot) => sanitized(snapshot, context)),
		pages: run.pages?.map((page) => ({
			...page,
			snapshot: normaliseDefinitions(page.snapshot, context.root, context.redactor)
		}))
	}));
}
function hasVitalMessage(text) {
	return PROFILES.some(({ runLog }) => runLog?.vital.test(text));
}
/** One JSON value, one on each line, or bare names. */
function parseSaved(text, file) {
	const whole = tryJson(text);
	if (whole !== void 0) return parseJsonc(text, file, whole);
	const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
	const isMessage = (line) => line.startsWith("{") && tryJson(line) !== void 0;
	const messages = lines.filter((line) => PROFILES.some(({ runLog }) => runLog?.sign.test(line)) && isMessage(line));
	if (messages.length > 0) {
		const line = lines.findIndex((one) => hasVitalMessage(one) && !isMessage(one)) + 1;
		if (line === 0) return parseJsonc(`[${messages.join(",")}]`, file);
		throw new InputError(`${at({
			file,
			line
		})} is not one whole JSON message, and may tell of a lost tool. Save the run's output again, unchanged.`);
	}
	const names = text.split(/[\s,]+/).filter(Boolean);
	if (!/["{[]/.test(text) && names.some((name) => name.startsWith("mcp_"))) return parseJsonc(JSON.stringify(names), file);
	try {
		return parseJsonc(text, file);
	} catch (error) {
		throw error instanceof InputError ? new InputError(`${error.message} ${SHAPES}`) : error;
	}
}
async function standardInput() {
	const chunks = [];
	let size = 0;
	for await (const chunk of process.stdin) {
		if ((size += chunk.length) > LIMITS.fileBytes) throw tooLarge("-", LIMITS.fileBytes);
		chunks.push(chunk);
	}
	return decodeText(Buffer.concat(chunks), "-");
}
/** A file's text, and its name in messages. */
async function readSavedText(root, file) {
	const text = file === "-" ? await standardInput() : readText(node_path.default.resolve(root, file), file);
	if (text === void 0) throw new InputError(`${at({ file })} does not exist.`);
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
		if (dig(error, ["code"]) === "EACCES") throw new InputError(`${at({ file })} cannot be read: EACCES.`);
		return [file];
	}
	if (seen.has(folder)) return [];
	seen.add(folder);
	return names.flatMap((name) => filesIn(root, node_path.default.join(file, name), seen));
}
async function readSaved(settings, entries, redactor) {
	const { root, actual } = settings;
	const [runs, notes] = [[], []];
	for (const given of unique(actual).sort()) {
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
				if (!(error instanceof InputError) || isOurs) throw error;
				notes.push(`${at({ file })} is passed over, since it is no saved listing or agent run.`);
			}
		}
		if (runs.length === before) throw new InputError(`The folder ${at({ file: given })} has no saved listing or agent run in it.`);
	}
	return {
		surveys: joinSaved(runs),
		carried: runs.flatMap(({ findings = [] }) => findings),
		notes
	};
}
// src/commands/compare.ts
var compare_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ compareFiles: () => compareFiles });
const comparing = {
	...check,
	name: "compare",
	startsServers: false
};
/** A saved listing serves as a full inventory too. It may say nothing of instructions. */
function expectedOf(document, context) {
	const { file, value } = document;
	const hasListings = entriesOf(value).some(([, member]) => isObject(member) || isArray(member) && member.some(isObject));
	if (isFullInventory(value) || !hasListings) return {
		inventory: inventoryOf(document),
		hasInstructions: true
	};
	const snapshots = joinSaved(savedRunsOf(document, [], context)).flatMap((survey) => survey.snapshots);
	const broken = snapshots.find((snapshot) => failureOf(snapshot) && !isOff(snapshot));
	if (broken) {
		const why = `It has no complete list of ${code(broken.name)}: ${failureOf(broken)?.message}`;
		throw new InputError(`${at({ file })} cannot serve as the inventory. ${why}`);
	}
	const lists = snapshots.filter((snapshot) => snapshot.state === "listed");
	const entries = lists.map(({ name, clients, tools, instructions, losses }) => {
		const dropped = [...groupBy(losses, ({ client }) => client)].map(([client, own]) => [client, own.flatMap(({ lost }) => lost)]);
		return {
			name,
			clients,
			tools,
			instructions,
			dropped: new Map(dropped)
		};
	});
	return {
		inventory: {
			...blankInventory(file),
			entries
		},
		hasInstructions: lists.every(({ shows }) => shows === "all")
	};
}
/** Compares two files' contents. It starts nothing and reads no config. */
function compareDocuments(expected, actual, settings) {
	const redactor = environmentRedactor();
	const context = {
		...settings,
		redactor
	};
	const { inventory, hasInstructions } = expectedOf(expected, context);
	if (inventory.entries.length === 0) throw new InputError(`${at({ file: expected.file })} is empty: it expects no server.`);
	const surveys = joinSaved(savedRunsOf(actual, inventory.entries, context)).map((survey) => ({
		...survey,
		snapshots: survey.snapshots.map((one) => {
			return one.state === "listed" && one.shows === "all" && !hasInstructions ? {
				...one,
				shows: "tools"
			} : one;
		})
	}));
	const files = {
		settings,
		inventory,
		config: emptyConfig(),
		redactor
	};
	admit(files, surveys);
	return judge(comparing, {
		...files,
		references: NO_REFERENCES
	}, surveys);
}
async function compareFiles([expected = "", actual = ""], settings, publish) {
	const { root } = settings;
	const run = compareDocuments(parseJsonc(...await readSavedText(root, expected)), parseSaved(...await readSavedText(root, actual)), settings);
	await publish(run);
	return run;
}
// src/live/live-server.ts
const DEBOUNCE_MS = 50;
const MIN_TTL_MS = 1e3;
const HEARTBEAT_MS = 3e4;
const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 3e4;
const STABLE_MS = 1e4;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** One server, kept connected: listed again when it changes, and started again when it fails. */
var LiveServer = class {
	start;
	/** Undefined until the first attempt is over. */
	outcome;
	/** Settles after the first attempt. */
	ready;
	#options;
	#onChange;
	#connection;
	/** Resolves once the previous process has ended. */
	#closing;
	#timer;
	#dueAt = 1e400;
	#busy = false;
	#closed = false;
	#failures = 0;
	#connectedAt = 0;
	constructor(start, options, onChange, 
	/** Resolves once the server that this one replaces has stopped. */
	after) {
		this.start = start;
		this.#options = options;
		this.#onChange = onChange;
		this.#closing = after;
		this.ready = this.#connect();
	}
	async close() {
		this.#closed = true;
		this.#disconnect();
		await this.#closing;
	}
	#disconnect() {
		clearTimeout(this.#timer);
		this.#dueAt = 1e400;
		const connection = this.#connection;
		this.#connection = void 0;
		if (connection) this.#closing = connection.close();
	}
	async #connect() {
		await this.#closing;
		if (this.#closed) return;
		const connection = new Connection(this.start.server, this.#options);
		this.#connection = connection;
		this.#connectedAt = Date.now();
		connection.onChange = () => this.#relistIn(DEBOUNCE_MS, connection);
		connection.signal.addEventListener("abort", () => {
			if (!this.#busy) this.#applyOutcome(connection, { failure: connection.failure() });
		});
		await this.#list(connection, () => connection.open());
	}
	async #list(connection, listing) {
		this.#busy = true;
		const outcome = await listing();
		this.#busy = false;
		this.#applyOutcome(connection, outcome.listing && connection.signal.aborted ? { failure: connection.failure() } : outcome);
	}
	#applyOutcome(connection, outcome) {
		if (connection !== this.#connection) return;
		const before = this.outcome;
		this.outcome = outcome;
		if (outcome.failure) this.#retry(before);
		else {
			const heartbeat = outcome.listing.transport === "stdio" ? 1e400 : HEARTBEAT_MS;
			const ttl = Math.max(connection.ttlMs ?? 1e400, MIN_TTL_MS);
			this.#relistIn(connection.isStale ? DEBOUNCE_MS : Math.min(ttl, heartbeat), connection);
		}
		this.#onChange();
	}
	#retry(before) {
		this.#disconnect();
		if (!isStartable(this.start.server.launch)) return;
		if (before?.listing && Date.now() - this.#connectedAt > STABLE_MS) this.#failures = 0;
		const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, MAX_RETRY_MS);
		this.#timer = setTimeout(() => void this.#connect(), wait);
	}
	/** An earlier time wins, so that a stream of announcements cannot put the listing off. */
	#relistIn(ms, connection) {
		if (this.#busy || connection !== this.#connection || ms > MAX_TIMER_MS || Date.now() + ms >= this.#dueAt) return;
		clearTimeout(this.#timer);
		this.#dueAt = Date.now() + ms;
		this.#timer = setTimeout(() => {
			this.#dueAt = 1e400;
			this.#list(connection, () => connection.relist());
		}, ms);
	}
};
// src/live/ledger.ts
/** The live servers, each under an id of the caller's choosing. None affects another. */
var Ledger = class {
	#servers = /* @__PURE__ */ new Map();
	#closing = /* @__PURE__ */ new Map();
	#onChange;
	constructor(onChange) {
		this.#onChange = onChange;
	}
	ids() {
		return [...this.#servers.keys()];
	}
	/** Undefined while the server is still starting, or if it is not loaded. */
	get(id) {
		const live = this.#servers.get(id);
		return live?.outcome && {
			start: live.start,
			outcome: live.outcome
		};
	}
	/** The same definition keeps its connection. Another one takes its place. */
	async load(id, start, options) {
		let live = this.#servers.get(id);
		if (live?.start.key === start.key) live.start = start;
		else {
			live = new LiveServer(start, options, () => this.#onChange(id), this.unload(id));
			this.#servers.set(id, live);
		}
		await live.ready;
	}
	/** The tools go at once. The promise settles when the server has stopped. */
	async unload(id) {
		const live = this.#servers.get(id);
		if (live) {
			this.#servers.delete(id);
			const closing = Promise.all([this.#closing.get(id), live.close()]).finally(() => {
				if (this.#closing.get(id) === closing) this.#closing.delete(id);
			});
			this.#closing.set(id, closing);
			this.#onChange(id);
		}
		await this.#closing.get(id);
	}
	async close() {
		for (const id of this.ids()) this.unload(id);
		await Promise.all(this.#closing.values());
	}
};
Object.defineProperty(exports, "BY_HAND", {
	enumerable: true,
	get: function() {
		return BY_HAND;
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
Object.defineProperty(exports, "DEFAULT_INVENTORY", {
	enumerable: true,
	get: function() {
		return DEFAULT_INVENTORY;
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
Object.defineProperty(exports, "Ledger", {
	enumerable: true,
	get: function() {
		return Ledger;
	}
});
Object.defineProperty(exports, "NAME", {
	enumerable: true,
	get: function() {
		return NAME;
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
Object.defineProperty(exports, "admit", {
	enumerable: true,
	get: function() {
		return admit;
	}
});
Object.defineProperty(exports, "at", {
	enumerable: true,
	get: function() {
		return at;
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
Object.defineProperty(exports, "compareDocuments", {
	enumerable: true,
	get: function() {
		return compareDocuments;
	}
});
Object.defineProperty(exports, "compare_exports", {
	enumerable: true,
	get: function() {
		return compare_exports;
	}
});
Object.defineProperty(exports, "decodeLeniently", {
	enumerable: true,
	get: function() {
		return decodeLeniently;
	}
});
Object.defineProperty(exports, "defined", {
	enumerable: true,
	get: function() {
		return defined;
	}
});
Object.defineProperty(exports, "dig", {
	enumerable: true,
	get: function() {
		return dig;
	}
});
Object.defineProperty(exports, "dryUpdate", {
	enumerable: true,
	get: function() {
		return dryUpdate;
	}
});
Object.defineProperty(exports, "environmentRedactor", {
	enumerable: true,
	get: function() {
		return environmentRedactor;
	}
});
Object.defineProperty(exports, "execute", {
	enumerable: true,
	get: function() {
		return execute;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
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
Object.defineProperty(exports, "hasLossForGood", {
	enumerable: true,
	get: function() {
		return hasLossForGood;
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
Object.defineProperty(exports, "isCheckoutOf", {
	enumerable: true,
	get: function() {
		return isCheckoutOf;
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
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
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
Object.defineProperty(exports, "originOf", {
	enumerable: true,
	get: function() {
		return originOf;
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
Object.defineProperty(exports, "parseSaved", {
	enumerable: true,
	get: function() {
		return parseSaved;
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
Object.defineProperty(exports, "problemOf", {
	enumerable: true,
	get: function() {
		return problemOf;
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
Object.defineProperty(exports, "redacted", {
	enumerable: true,
	get: function() {
		return redacted;
	}
});
Object.defineProperty(exports, "relativeTo", {
	enumerable: true,
	get: function() {
		return relativeTo;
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
Object.defineProperty(exports, "requirementsOf", {
	enumerable: true,
	get: function() {
		return requirementsOf;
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
Object.defineProperty(exports, "settlesWithin", {
	enumerable: true,
	get: function() {
		return settlesWithin;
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
Object.defineProperty(exports, "tooDeep", {
	enumerable: true,
	get: function() {
		return tooDeep;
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
