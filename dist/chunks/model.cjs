/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
// src/model/listing.ts
function isTool(item) {
	return require_support.isObject(item) && require_support.isString(item.name);
}
/** Sorted, each name once. Of two with one name, the choice does not depend on their order. */
function distinctTools(tools) {
	return tools.toSorted((a, b) => require_support.byName(a, b) || require_support.byText(require_support.canonical(a), require_support.canonical(b))).filter((tool, i, sorted) => sorted[i - 1]?.name !== tool.name);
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
	return require_support.dig(tool, ["annotations", "readOnlyHint"]) === true;
}
/** The start of a description, on one line. */
function summaryOf({ description }, limit = 160) {
	const text = require_support.isString(description) ? description.trim().slice(0, limit * 10) : "";
	return require_support.shorten(text.replace(/[ \t\r\n]+/g, " "), limit) || void 0;
}
// src/model/settings.ts
const DEFAULT_INVENTORY = "mcp-inventory.json";
const SETTINGS_FILE = "mcp-rollcall.json";
/** The longest wait that can be set. */
const MAX_SECONDS = 86400;
/** Refuses a selected server that is in none of these lists. */
function requireKnownServers(selected, ...lists) {
	require_support.requireKnown("server", selected, require_support.unique(require_support.namesOf(lists.flat())).sort());
}
function isInline(config) {
	return config.trimStart().startsWith("{");
}
/** Whether `--server` leaves a server in the run. */
function isChosen(servers, name) {
	return servers.length === 0 || servers.includes(name);
}
/** The words that start a server which has no config. None for a URL that nothing starts. */
function startWordsOf({ entry, start }) {
	return "url" in entry ? start?.split(" ") ?? [] : [entry.command, ...entry.args];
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
function lostBy(client, losses) {
	const own = losses.filter((loss) => loss.client === client && isCertain(loss));
	return new Set(own.flatMap(({ lost }) => lost));
}
/** The same, apart from those that the user filters out. */
function droppedBy(client, losses) {
	return lostBy(client, losses.filter((loss) => !isFilter(loss)));
}
/** Whether no client of the server gets anything of it. */
function isRefused({ refusal, clients, tools, losses }) {
	const losesAll = (client) => droppedBy(client, losses).size === tools.length;
	return refusal !== void 0 || tools.length > 0 && clients.length > 0 && clients.every(losesAll);
}
/** Whether it is another program's list of tools, whose servers no config of the project need have. */
function isSavedListing({ origin, snapshots }) {
	return origin === "saved" && snapshots.some((own) => own.state === "listed" && own.shows === "tools");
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
	const matchesServer = require_support.anyGlobMatcher(ignore);
	const matchesTool = require_support.anyGlobMatcher(ignore.filter((glob) => glob.includes("/")));
	return {
		includes: (name) => isChosen(servers, name) && !matchesServer(name),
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
/** Also for entries that were read from two copies of the project. */
function isSameEntry(a, b) {
	return a.name === b.name && a.client === b.client;
}
// src/model/reference.ts
/** A deny rule, an ask rule or a hook. */
const isGuard = ({ role }) => role !== "allow" && role !== "prose";
function withoutArguments(rule) {
	return rule.replace(/\(.*/s, "").trim();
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
function costOf(earlier, previous, unit) {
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
/** Counts a text that comes in parts, which is quicker than one string of megabytes. */
var Counter = class {
	/** Whole hundredths add up to the same in any order of the tools, which fractions do not. */
	#hundredths = 0;
	/** The classes of the last two characters. */
	#earlier = 0;
	#previous = 0;
	get tokens() {
		return Math.round(this.#hundredths / 100);
	}
	add(text) {
		let sum = 0;
		let earlier = this.#earlier;
		let previous = this.#previous;
		for (let at = 0; at < text.length; at++) {
			const unit = text.charCodeAt(at);
			if (unit >= ASCII) {
				sum += Math.round(100 * costBeyondAscii(unit));
				previous = 0;
				continue;
			}
			const cell = (earlier * CLASSES.length + previous) * ASCII + unit;
			if (KNOWN[cell] === UNKNOWN) KNOWN[cell] = Math.round(100 * costOf(CLASSES[earlier], CLASSES[previous], unit));
			sum += KNOWN[cell] ?? 0;
			earlier = previous;
			previous = CLASS_OF[unit] ?? 0;
		}
		this.#hundredths += sum;
		this.#earlier = earlier;
		this.#previous = previous;
		return this;
	}
};
function sentOf({ name, description, inputSchema }) {
	return JSON.stringify({
		name,
		description,
		inputSchema
	});
}
/** About what one tool's definition costs in a model's context. */
function estimateToolTokens(tool) {
	return new Counter().add(sentOf(tool)).tokens;
}
const estimates = /* @__PURE__ */ new WeakMap();
/** About what a server's definitions and instructions cost in a model's context. */
function estimateTokens({ tools, instructions = "" }) {
	if (!tools.some(hasDefinition)) return;
	const known = estimates.get(tools);
	if (known?.instructions === instructions) return known.tokens;
	const counter = new Counter();
	for (const [index, tool] of tools.entries()) counter.add(index === 0 ? "[" : ",").add(sentOf(tool));
	const { tokens } = counter.add("]").add(instructions);
	estimates.set(tools, {
		instructions,
		tokens
	});
	return tokens;
}
Object.defineProperty(exports, "ANONYMOUS_REASONS", {
	enumerable: true,
	get: function() {
		return ANONYMOUS_REASONS;
	}
});
Object.defineProperty(exports, "COMMAND_SOURCE", {
	enumerable: true,
	get: function() {
		return COMMAND_SOURCE;
	}
});
Object.defineProperty(exports, "DEFAULT_INVENTORY", {
	enumerable: true,
	get: function() {
		return DEFAULT_INVENTORY;
	}
});
Object.defineProperty(exports, "DEFECT_IDS", {
	enumerable: true,
	get: function() {
		return DEFECT_IDS;
	}
});
Object.defineProperty(exports, "FAILURE_CAUSES", {
	enumerable: true,
	get: function() {
		return FAILURE_CAUSES;
	}
});
Object.defineProperty(exports, "INLINE_SOURCE", {
	enumerable: true,
	get: function() {
		return INLINE_SOURCE;
	}
});
Object.defineProperty(exports, "LEGACY_REVISIONS", {
	enumerable: true,
	get: function() {
		return LEGACY_REVISIONS;
	}
});
Object.defineProperty(exports, "LISTS", {
	enumerable: true,
	get: function() {
		return LISTS;
	}
});
Object.defineProperty(exports, "MAX_SECONDS", {
	enumerable: true,
	get: function() {
		return MAX_SECONDS;
	}
});
Object.defineProperty(exports, "OTHER_LISTS", {
	enumerable: true,
	get: function() {
		return OTHER_LISTS;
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
Object.defineProperty(exports, "asSnapshot", {
	enumerable: true,
	get: function() {
		return asSnapshot;
	}
});
Object.defineProperty(exports, "blankInventory", {
	enumerable: true,
	get: function() {
		return blankInventory;
	}
});
Object.defineProperty(exports, "distinctTools", {
	enumerable: true,
	get: function() {
		return distinctTools;
	}
});
Object.defineProperty(exports, "droppedBy", {
	enumerable: true,
	get: function() {
		return droppedBy;
	}
});
Object.defineProperty(exports, "estimateTokens", {
	enumerable: true,
	get: function() {
		return estimateTokens;
	}
});
Object.defineProperty(exports, "estimateToolTokens", {
	enumerable: true,
	get: function() {
		return estimateToolTokens;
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
Object.defineProperty(exports, "hasDefinition", {
	enumerable: true,
	get: function() {
		return hasDefinition;
	}
});
Object.defineProperty(exports, "isCertain", {
	enumerable: true,
	get: function() {
		return isCertain;
	}
});
Object.defineProperty(exports, "isChosen", {
	enumerable: true,
	get: function() {
		return isChosen;
	}
});
Object.defineProperty(exports, "isEmpty", {
	enumerable: true,
	get: function() {
		return isEmpty;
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
Object.defineProperty(exports, "isInline", {
	enumerable: true,
	get: function() {
		return isInline;
	}
});
Object.defineProperty(exports, "isOff", {
	enumerable: true,
	get: function() {
		return isOff;
	}
});
Object.defineProperty(exports, "isReadOnly", {
	enumerable: true,
	get: function() {
		return isReadOnly;
	}
});
Object.defineProperty(exports, "isRefused", {
	enumerable: true,
	get: function() {
		return isRefused;
	}
});
Object.defineProperty(exports, "isSameEntry", {
	enumerable: true,
	get: function() {
		return isSameEntry;
	}
});
Object.defineProperty(exports, "isSavedListing", {
	enumerable: true,
	get: function() {
		return isSavedListing;
	}
});
Object.defineProperty(exports, "isStartable", {
	enumerable: true,
	get: function() {
		return isStartable;
	}
});
Object.defineProperty(exports, "isTool", {
	enumerable: true,
	get: function() {
		return isTool;
	}
});
Object.defineProperty(exports, "isUnavailable", {
	enumerable: true,
	get: function() {
		return isUnavailable;
	}
});
Object.defineProperty(exports, "lacksLogin", {
	enumerable: true,
	get: function() {
		return lacksLogin;
	}
});
Object.defineProperty(exports, "listed", {
	enumerable: true,
	get: function() {
		return listed;
	}
});
Object.defineProperty(exports, "lostBy", {
	enumerable: true,
	get: function() {
		return lostBy;
	}
});
Object.defineProperty(exports, "namesAsTools", {
	enumerable: true,
	get: function() {
		return namesAsTools;
	}
});
Object.defineProperty(exports, "otherListsOf", {
	enumerable: true,
	get: function() {
		return otherListsOf;
	}
});
Object.defineProperty(exports, "processOf", {
	enumerable: true,
	get: function() {
		return processOf;
	}
});
Object.defineProperty(exports, "requireKnownServers", {
	enumerable: true,
	get: function() {
		return requireKnownServers;
	}
});
Object.defineProperty(exports, "selectionOf", {
	enumerable: true,
	get: function() {
		return selectionOf;
	}
});
Object.defineProperty(exports, "soundListing", {
	enumerable: true,
	get: function() {
		return soundListing;
	}
});
Object.defineProperty(exports, "standInOf", {
	enumerable: true,
	get: function() {
		return standInOf;
	}
});
Object.defineProperty(exports, "startWordsOf", {
	enumerable: true,
	get: function() {
		return startWordsOf;
	}
});
Object.defineProperty(exports, "summaryOf", {
	enumerable: true,
	get: function() {
		return summaryOf;
	}
});
Object.defineProperty(exports, "toolsOf", {
	enumerable: true,
	get: function() {
		return toolsOf;
	}
});
Object.defineProperty(exports, "withoutArguments", {
	enumerable: true,
	get: function() {
		return withoutArguments;
	}
});
