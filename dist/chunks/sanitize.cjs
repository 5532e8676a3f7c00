const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var node_querystring = onFirstUse(() => node_querystring = require("node:querystring"));
let node_path = require("node:path");
var node_url = onFirstUse(() => node_url = require("node:url"));
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var node_util = onFirstUse(() => node_util = require("node:util"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/sanitize/placeholders.ts
/** The mask in a name or a regular expression, where clients would refuse `***`. */
const NAME_MASK = "_REDACTED_";
const ROOT = "${root}";
const HOME = "${home}";
const NOW = "${now}";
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
const BORDER = /[ \t|\u2500-\u259f]/;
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
		while (start > done && BORDER.test(text.charAt(start - 1))) start--;
		while (BORDER.test(text.charAt(end))) end++;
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
const COMMON_WORD = /password|postgres|database|localhost|production|development/gi;
/** A weak secret may occur by chance, as `neo4j` does in `read_neo4j_cypher`. */
function isWeak(secret) {
	return /^\w{0,5}$/.test(secret) || isMadeOfWords(secret);
}
/** The ways in which a secret may stand in a text once that is decoded. */
function plainForms(secret) {
	return require_support.unique([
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
	return require_support.unique([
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
	#sources = [];
	get secrets() {
		this.#askSources();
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
	/** For secrets that take time to find. They are looked for before any text is redacted. */
	addOnDemand(source) {
		this.#sources.push(source);
	}
	#askSources() {
		while (this.#sources.length > 0) this.add(this.#sources.shift()?.() ?? []);
	}
	addRecordedNames(entries) {
		for (const { tools } of entries) for (const { name } of tools) {
			this.recordedNames.add(name);
			if (name.includes("_REDACTED_")) this.maskedNames.add(name);
		}
	}
	/** Replaces every fragment of a secret with `***`. */
	redact(text) {
		this.#askSources();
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
		return require_support.mapStrings(value, (text) => this.recordedNames.has(text) ? text : mask(text));
	}
};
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
	const parsed = text.startsWith("\"") ? require_support.tryJson(text) : void 0;
	return require_support.isString(parsed) ? parsed : text.replace(/^(["'])(.*)\1$/s, "$2");
}
/** `SSH_KEY=~/.ssh/id_rsa` names a secret's file. `STRIPE_KEY=/Zk3x==` only starts like a path. */
function isKeyFile(name, value) {
	if (/pass|pwd/i.test(name)) return false;
	if (!isPath(value)) return RELATIVE_KEY_FILE.test(value);
	return /\.\w{2,5}$/.test(value) || isMadeOfWords(value.replaceAll("\\", "/"));
}
function* inJson(name, value, depth) {
	if (depth > MAX_DEPTH) return;
	if (require_support.isString(value) || typeof value === "number") yield* inValue(name, String(value), depth);
	if (require_support.isArray(value)) {
		for (const item of value) yield* inJson(name, item, depth + 1);
		yield* inWords(value.filter(require_support.isString), depth + 1);
	}
	for (const [key, item] of require_support.entriesOf(value)) yield* inJson(key, item, depth + 1);
}
/** Text in any syntax: a command line, a connection string, or a config that does not parse. */
function* inFields(text, depth) {
	for (const { 0: whole, groups = {} } of text.matchAll(FIELD)) {
		const { name = groups.flag ?? "", value = whole } = groups;
		if (value === text) continue;
		for (const form of require_support.unique([value.replace(/^\{(.*)\}$/, "$1"), value.replace(/^([^"'{].*?)["',}\]]{1,8}$/, "$1")])) yield* inValue(name.replace(/^PWD$/, "pwd"), form, depth);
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
	const json = /^[{[]/.test(value) ? require_support.tryJson(value) : void 0;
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
		if (value.startsWith("{") && !parts.some(({ kind }) => kind === "named")) for (const [, field] of require_support.entriesOf(require_support.tryJson(value))) parts.push(...inJson(name, field, depth));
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
	return [...require_support.isString(input) ? inValue("", input) : inWords(input)];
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
// src/sanitize/run-secrets.ts
function* secretsOf({ launch, variables, behindBridge }) {
	yield* inHeaders(behindBridge?.headers ?? {});
	for (const [name, value] of variables) yield* inVariable(name, value);
	const local = require_model.processOf(launch);
	if (local) {
		for (const [name, value] of Object.entries(local.env)) yield* inValue(name, value);
		yield* inWords([local.command, ...local.args]);
	}
	if (require_model.isStartable(launch) && launch.transport !== "stdio") {
		yield* inValue("", launch.url);
		yield* inHeaders(launch.headers);
		yield* inValue("", launch.headersHelper?.command ?? "");
	}
}
function* inEnvFiles(files) {
	for (const file of require_support.unique(files)) {
		const variables = (0, node_util.parseEnv)(require_support.textOrEmpty(file, require_support.LIMITS.referenceBytes));
		for (const [name, value = ""] of Object.entries(variables)) yield* inValue(name, value);
	}
}
/** What a server's own env files fail to give it: the secrets that are blank, or else the file. */
function lackingInEnvFiles({ launch, emptyVariables }) {
	const local = require_model.processOf(launch);
	if (!local) return [];
	const { named } = require_launch.envFilesOf(local);
	const present = named.filter((file) => (0, node_fs.existsSync)(file));
	const blank = present.flatMap((file) => Object.entries((0, node_util.parseEnv)(require_support.textOrEmpty(file, require_support.LIMITS.referenceBytes)))).flatMap(([name, value]) => !value && isSecretName(name) && !local.env[name] ? name : []);
	return [...require_support.namesOf(emptyVariables.filter(({ field }) => field === "envFile")), ...present.length > 0 ? blank : named.map((file) => `{file:${node_path.default.basename(file)}}`)];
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
	const envFiles = servers.flatMap(({ launch }) => require_model.processOf(launch) ?? []).map(require_launch.envFilesOf);
	redactor.add(inEnvFiles(envFiles.flatMap(({ named }) => named)));
	redactor.add(sparingWords(inEnvFiles(envFiles.flatMap(({ nearby }) => nearby))));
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
	if (folder.startsWith("/")) return require_support.unique([folder, (0, node_url.pathToFileURL)(folder).pathname]);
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
	return require_support.unique([...inCase("toUpperCase"), ...inCase("toLowerCase")]);
}
/** A pattern and a placeholder for each spelling of the root or the home that is in `json`. */
function foldersIn(json, { root, io: { home } }) {
	return [.../* @__PURE__ */ new Map([[root, ROOT], [home, home === root ? "***" : HOME]])].filter(([folder]) => folder.length > 3 && folder !== "/tmp").sort(([a], [b]) => b.length - a.length).flatMap(([folder, placeholder]) => spellingsOf(folder).filter((form) => json.includes(JSON.stringify(form).slice(1, -1))).map((form) => [new RegExp(`(?<![\\w.}-])${require_support.escapeRegExp(form)}(?![\\w-]|\\.\\w)`, "g"), placeholder]));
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
	if (require_support.isString(value)) {
		if (HOLDS_NAME.has(keyword)) return rewrites.name(value);
		if (keyword === "pattern") return rewrites.pattern(value);
		return keyword === "enum" || keyword === "const" ? rewrites.allowed(value) : rewrites.text(value);
	}
	if (typeof value === "number") {
		if (!BOUND.test(keyword) && rewrites.isSecretNumber(value)) return "***";
		if (keyword === "default" && isEpochNow(value)) return NOW;
		return Number.isFinite(value) ? value : Math.sign(value) * Number.MAX_VALUE;
	}
	if (require_support.isArray(value)) return value.map((item) => rewritten(item, rewrites, keyword));
	if (!require_support.isObject(value)) return value;
	const keywordOf = (key, item) => {
		if (HOLDS_DATA.has(keyword)) return keyword;
		if (!HOLDS_MAP.has(keyword)) return key;
		return require_support.isArray(item) ? "required" : "";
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
/** Whether a value is too long and too random to stand in a text by chance. */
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
		...require_model.otherListsOf(definitions)
	}), workspace, redactor);
	if (!rewrites && redactor.maskedNames.size === 0) return definitions;
	const nameOf = asRecorded(redactor, rewrites?.name);
	const normalised = (items) => items.map((item) => ({
		...rewrites ? rewritten(item, rewrites) : item,
		name: nameOf(item.name)
	}));
	return {
		...definitions,
		...require_model.otherListsOf(definitions, normalised),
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
		throw withoutSecrets(error, require_support.stringsOf(inputs.flat()), environmentRedactor(env));
	}
}
/** What to say where a run ends with no report. */
function problemOf(error, inputs, redactor) {
	const message = require_support.messageOf(withoutSecrets(error, inputs, redactor));
	return error instanceof require_support.InputError ? message : `Unexpected fault: ${require_support.code(message, 1e3)}. Please report it.`;
}
/** The lines of an unexpected fault's stack, for `--verbose`. Bad input has none. */
function stackOf(error, inputs, redactor) {
	if (!(error instanceof Error) || error instanceof require_support.InputError) return [];
	withoutSecrets(error, inputs, redactor);
	return (error.stack ?? "").split("\n").map(require_support.visible);
}
Object.defineProperty(exports, "HOME", {
	enumerable: true,
	get: function() {
		return HOME;
	}
});
Object.defineProperty(exports, "NAME_MASK", {
	enumerable: true,
	get: function() {
		return NAME_MASK;
	}
});
Object.defineProperty(exports, "NOW", {
	enumerable: true,
	get: function() {
		return NOW;
	}
});
Object.defineProperty(exports, "ROOT", {
	enumerable: true,
	get: function() {
		return ROOT;
	}
});
Object.defineProperty(exports, "addSecretsOf", {
	enumerable: true,
	get: function() {
		return addSecretsOf;
	}
});
Object.defineProperty(exports, "environmentRedactor", {
	enumerable: true,
	get: function() {
		return environmentRedactor;
	}
});
Object.defineProperty(exports, "inDeclaredSecret", {
	enumerable: true,
	get: function() {
		return inDeclaredSecret;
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
Object.defineProperty(exports, "isMadeOfWords", {
	enumerable: true,
	get: function() {
		return isMadeOfWords;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "isStrong", {
	enumerable: true,
	get: function() {
		return isStrong;
	}
});
Object.defineProperty(exports, "lackingInEnvFiles", {
	enumerable: true,
	get: function() {
		return lackingInEnvFiles;
	}
});
Object.defineProperty(exports, "normalise", {
	enumerable: true,
	get: function() {
		return normalise;
	}
});
Object.defineProperty(exports, "normaliseDefinitions", {
	enumerable: true,
	get: function() {
		return normaliseDefinitions;
	}
});
Object.defineProperty(exports, "problemOf", {
	enumerable: true,
	get: function() {
		return problemOf;
	}
});
Object.defineProperty(exports, "safely", {
	enumerable: true,
	get: function() {
		return safely;
	}
});
Object.defineProperty(exports, "secretsIn", {
	enumerable: true,
	get: function() {
		return secretsIn;
	}
});
Object.defineProperty(exports, "stackOf", {
	enumerable: true,
	get: function() {
		return stackOf;
	}
});
Object.defineProperty(exports, "withoutClock", {
	enumerable: true,
	get: function() {
		return withoutClock;
	}
});
Object.defineProperty(exports, "withoutSecrets", {
	enumerable: true,
	get: function() {
		return withoutSecrets;
	}
});
