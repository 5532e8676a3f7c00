const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_vendor_picomatch = onFirstUse(() => require_vendor_picomatch = require("../vendor/picomatch.cjs"));
var require_vendor_exodus_bytes = onFirstUse(() => require_vendor_exodus_bytes = require("../vendor/exodus-bytes.cjs"));
var require_vendor_diff = onFirstUse(() => require_vendor_diff = require("../vendor/diff.cjs"));
var require_vendor_jsonc_parser = onFirstUse(() => require_vendor_jsonc_parser = require("../vendor/jsonc-parser.cjs"));
var require_vendor_toml_eslint_parser = onFirstUse(() => require_vendor_toml_eslint_parser = require("../vendor/toml-eslint-parser.cjs"));
var node_vm = onFirstUse(() => node_vm = require("node:vm"));
var node_querystring = onFirstUse(() => node_querystring = require("node:querystring"));
let node_path = require("node:path");
let node_fs = require("node:fs");
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/support/collections.ts
var import_picomatch = onFirstUse(() => import_picomatch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picomatch.require_picomatch(), 1));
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
/** The value that all items have. Undefined if they differ, or if there is none. */
function common(items) {
	const values = unique(items);
	return values.length === 1 ? values[0] : void 0;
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
	const closed = (part) => /[^.!?…` ] ?`+$/.test(part.slice(-20)) ? `${part}.` : part;
	const given = parts.flatMap((part) => part || []);
	return [...given.slice(0, -1).map(closed), ...given.slice(-1)].join(" ");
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
/** What `read` gives, or undefined where it finds bad input that is not this run's to report. */
function unlessBroken(read) {
	try {
		return read();
	} catch (error) {
		if (error instanceof InputError) return void 0;
		throw error;
	}
}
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
function startOf(glob) {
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
	const start = startOf(glob);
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
	})), ({ glob }) => startOf(glob));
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
function entriesOf(value) {
	return isObject(value) ? Object.entries(value) : [];
}
/** The list at a path, or else an empty one. */
function listAt(value, ...path) {
	const list = dig(value, path);
	return isArray(list) ? list : [];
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
// src/support/json-ref.ts
/** `unescape` lets a stray percent sign stand for itself. */
const keyOf = (segment) => (0, node_querystring.unescape)(segment).replaceAll("~1", "/").replaceAll("~0", "~");
/**
* The keys that a `$ref` leads through, for `dig`: `#/$defs/a~1b` gives `$defs` and `a/b`.
* Undefined unless it is a JSON Pointer (RFC 6901) into its own document.
*/
function refPath(ref) {
	return isString(ref) && /^#(\/|$)/.test(ref) ? ref.split("/").slice(1).map(keyOf) : void 0;
}
// src/support/hash.ts
/** In hex. `node:crypto` loads on first use, since few runs need it before a server starts. */
function hashOf(algorithm, text) {
	return process.getBuiltinModule("node:crypto").createHash(algorithm).update(text).digest("hex");
}
// src/support/files.ts
/** A path as reports give it: from the root, with forward slashes. */
function relativeTo(root, file) {
	return node_path.default.relative(root, node_path.default.resolve(root, file)).replaceAll(node_path.default.sep, "/");
}
/** Whether a result of `relativeTo` leaves the root. It is absolute for another drive on Windows. */
function isOutside(relative) {
	return /^\.\.(\/|$)/.test(relative) || node_path.default.isAbsolute(relative);
}
/** A folder and each one above it, nearest first. */
function foldersAbove(folder) {
	const parent = node_path.default.dirname(folder);
	return parent === folder ? [folder] : [folder, ...foldersAbove(parent)];
}
/** Matches a folder's path, with either slash, unless it is only part of another one. */
function pathPattern(folder) {
	const spelled = folder.split(node_path.default.sep).map(escapeRegExp).join("[\\\\/]");
	return new RegExp(`(?<![\\w.-])${spelled}(?![\\w.-])`, "g");
}
/** Gives a text with every path into one folder leading into another. */
function mover(from, to) {
	const pattern = pathPattern(from);
	return (text) => text.replace(pattern, () => to);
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
function isRepository(folder) {
	return (0, node_fs.existsSync)(node_path.default.join(folder, ".git"));
}
/** The root of the repository that a folder is in, or else that folder itself. */
function topFolder(start) {
	return foldersAbove(start).find(isRepository) ?? start;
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
	if (files.length === 0 || !foldersAbove(root).some(isRepository)) return /* @__PURE__ */ new Set();
	const ignored = [...checkIgnore(root, files), ...untrackedLocalFiles(root, files)];
	const isOutsider = ignored.length > 0 && !isRepository(root) && checkIgnore(node_path.default.dirname(root), [node_path.default.basename(root)]).length > 0;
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
// src/support/toml.ts
function indexLines(node, parent, lines) {
	let path = parent;
	if (node.type === "TOMLTable") path = node.resolvedKey;
	if (node.type === "TOMLKeyValue") path = [...parent, ...require_vendor_toml_eslint_parser.getStaticTOMLValue(node.key)];
	for (let length = path.length; length > 0; length--) {
		const key = JSON.stringify(path.slice(0, length));
		if (lines.has(key)) break;
		lines.set(key, node.loc.start.line);
	}
	if (node.type === "TOMLKeyValue") indexLines(node.value, path, lines);
	else if (node.type === "TOMLArray") node.elements.forEach((element, i) => indexLines(element, [...path, i], lines));
	else if (node.type !== "TOMLValue") node.body.forEach((pair) => indexLines(pair, path, lines));
}
function parseToml(text, file) {
	const lines = /* @__PURE__ */ new Map();
	let value;
	try {
		const program = require_vendor_toml_eslint_parser.parseTOML(text, { tomlVersion: "1.1" });
		value = require_vendor_toml_eslint_parser.getStaticTOMLValue(program);
		if (nestsDeeperThan(value, LIMITS.depth)) throw tooDeep(file);
		program.body[0].body.forEach((node) => indexLines(node, [], lines));
	} catch (error) {
		if (!(error instanceof require_vendor_toml_eslint_parser.ParseError)) throw error instanceof RangeError ? tooDeep(file) : error;
		const problem = visible(error.message.replace(/^./, (first) => first.toLowerCase()));
		throw syntaxError(text, {
			file,
			line: error.lineNumber
		}, "TOML", problem);
	}
	return {
		file,
		text,
		value,
		oddities: () => [],
		placeOf: (path) => ({
			file,
			line: nearestEntry(lines, path) ?? 1
		})
	};
}
// src/support/parse.ts
/** TOML or JSON, by the file's name. */
function parseDocument(text, file) {
	return /\.toml$/i.test(file) ? parseToml(text, file) : parseJsonc(text, file);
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
// src/support/once.ts
/** Does the work at the first call, and gives that result to every later one. */
function once(work) {
	let done;
	return () => (done ??= { result: work() }).result;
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
// src/support/json-edit.ts
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;
const MAX_EDITS = 2e3;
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
	const runs = require_vendor_diff.diffArrays(oldKeys, keys, { maxEditLength: MAX_EDITS }) ?? [{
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
// package.json
var name = "mcp-rollcall";
var version = "2.1.0";
// src/support/package.ts
const NAME = name;
const VERSION = version;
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
/** All of a stream. Undefined, with the rest left unread, if that is more than `limit` bytes. */
async function readUpTo(limit, stream) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		if ((size += chunk.length) > limit) return;
		chunks.push(chunk);
	}
	return Buffer.concat(chunks);
}
/** The wait that a `Retry-After` header asks for, as seconds or as a date. */
function retryAfterMs(header) {
	if (!header) return;
	const ms = /^[\d.\s]+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
	return Number.isNaN(ms) ? void 0 : Math.max(0, ms);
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
Object.defineProperty(exports, "BrokenFile", {
	enumerable: true,
	get: function() {
		return BrokenFile;
	}
});
Object.defineProperty(exports, "InputError", {
	enumerable: true,
	get: function() {
		return InputError;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "NAME", {
	enumerable: true,
	get: function() {
		return NAME;
	}
});
Object.defineProperty(exports, "NameMap", {
	enumerable: true,
	get: function() {
		return NameMap;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "anyGlobMatcher", {
	enumerable: true,
	get: function() {
		return anyGlobMatcher;
	}
});
Object.defineProperty(exports, "areEmpty", {
	enumerable: true,
	get: function() {
		return areEmpty;
	}
});
Object.defineProperty(exports, "at", {
	enumerable: true,
	get: function() {
		return at;
	}
});
Object.defineProperty(exports, "bomOf", {
	enumerable: true,
	get: function() {
		return bomOf;
	}
});
Object.defineProperty(exports, "byName", {
	enumerable: true,
	get: function() {
		return byName;
	}
});
Object.defineProperty(exports, "byText", {
	enumerable: true,
	get: function() {
		return byText;
	}
});
Object.defineProperty(exports, "bytesAt", {
	enumerable: true,
	get: function() {
		return bytesAt;
	}
});
Object.defineProperty(exports, "canonical", {
	enumerable: true,
	get: function() {
		return canonical;
	}
});
Object.defineProperty(exports, "capitalized", {
	enumerable: true,
	get: function() {
		return capitalized;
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
Object.defineProperty(exports, "commentsIn", {
	enumerable: true,
	get: function() {
		return commentsIn;
	}
});
Object.defineProperty(exports, "common", {
	enumerable: true,
	get: function() {
		return common;
	}
});
Object.defineProperty(exports, "conflictIn", {
	enumerable: true,
	get: function() {
		return conflictIn;
	}
});
Object.defineProperty(exports, "createWatchdog", {
	enumerable: true,
	get: function() {
		return createWatchdog;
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
Object.defineProperty(exports, "editJson", {
	enumerable: true,
	get: function() {
		return editJson;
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
		return entriesOf;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "fenceFor", {
	enumerable: true,
	get: function() {
		return fenceFor;
	}
});
Object.defineProperty(exports, "findOnPath", {
	enumerable: true,
	get: function() {
		return findOnPath;
	}
});
Object.defineProperty(exports, "firstMatchOf", {
	enumerable: true,
	get: function() {
		return firstMatchOf;
	}
});
Object.defineProperty(exports, "foldersAbove", {
	enumerable: true,
	get: function() {
		return foldersAbove;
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
Object.defineProperty(exports, "grouped", {
	enumerable: true,
	get: function() {
		return grouped;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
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
Object.defineProperty(exports, "inOldOrder", {
	enumerable: true,
	get: function() {
		return inOldOrder;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "isArray", {
	enumerable: true,
	get: function() {
		return isArray;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isGlob", {
	enumerable: true,
	get: function() {
		return isGlob;
	}
});
Object.defineProperty(exports, "isHttpUrl", {
	enumerable: true,
	get: function() {
		return isHttpUrl;
	}
});
Object.defineProperty(exports, "isInstalled", {
	enumerable: true,
	get: function() {
		return isInstalled;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
	}
});
Object.defineProperty(exports, "isRepository", {
	enumerable: true,
	get: function() {
		return isRepository;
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
Object.defineProperty(exports, "leadingJson", {
	enumerable: true,
	get: function() {
		return leadingJson;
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
Object.defineProperty(exports, "listAt", {
	enumerable: true,
	get: function() {
		return listAt;
	}
});
Object.defineProperty(exports, "manifestIn", {
	enumerable: true,
	get: function() {
		return manifestIn;
	}
});
Object.defineProperty(exports, "mapSpans", {
	enumerable: true,
	get: function() {
		return mapSpans;
	}
});
Object.defineProperty(exports, "mapStrings", {
	enumerable: true,
	get: function() {
		return mapStrings;
	}
});
Object.defineProperty(exports, "megabytes", {
	enumerable: true,
	get: function() {
		return megabytes;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "mover", {
	enumerable: true,
	get: function() {
		return mover;
	}
});
Object.defineProperty(exports, "namesOf", {
	enumerable: true,
	get: function() {
		return namesOf;
	}
});
Object.defineProperty(exports, "nestsDeeperThan", {
	enumerable: true,
	get: function() {
		return nestsDeeperThan;
	}
});
Object.defineProperty(exports, "once", {
	enumerable: true,
	get: function() {
		return once;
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
Object.defineProperty(exports, "parseToml", {
	enumerable: true,
	get: function() {
		return parseToml;
	}
});
Object.defineProperty(exports, "pathPattern", {
	enumerable: true,
	get: function() {
		return pathPattern;
	}
});
Object.defineProperty(exports, "pathText", {
	enumerable: true,
	get: function() {
		return pathText;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "readUpTo", {
	enumerable: true,
	get: function() {
		return readUpTo;
	}
});
Object.defineProperty(exports, "refPath", {
	enumerable: true,
	get: function() {
		return refPath;
	}
});
Object.defineProperty(exports, "relativeTo", {
	enumerable: true,
	get: function() {
		return relativeTo;
	}
});
Object.defineProperty(exports, "requireKnown", {
	enumerable: true,
	get: function() {
		return requireKnown;
	}
});
Object.defineProperty(exports, "requireUniqueKeys", {
	enumerable: true,
	get: function() {
		return requireUniqueKeys;
	}
});
Object.defineProperty(exports, "retryAfterMs", {
	enumerable: true,
	get: function() {
		return retryAfterMs;
	}
});
Object.defineProperty(exports, "sameJson", {
	enumerable: true,
	get: function() {
		return sameJson;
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
Object.defineProperty(exports, "someOf", {
	enumerable: true,
	get: function() {
		return someOf;
	}
});
Object.defineProperty(exports, "sortKeys", {
	enumerable: true,
	get: function() {
		return sortKeys;
	}
});
Object.defineProperty(exports, "statsOf", {
	enumerable: true,
	get: function() {
		return statsOf;
	}
});
Object.defineProperty(exports, "stderrLog", {
	enumerable: true,
	get: function() {
		return stderrLog;
	}
});
Object.defineProperty(exports, "stringsOf", {
	enumerable: true,
	get: function() {
		return stringsOf;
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
Object.defineProperty(exports, "writeTexts", {
	enumerable: true,
	get: function() {
		return writeTexts;
	}
});
