const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var node_util = onFirstUse(() => node_util = require("node:util"));
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
let node_path = require("node:path");
var node_perf_hooks = onFirstUse(() => node_perf_hooks = require("node:perf_hooks"));
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
var node_os = onFirstUse(() => node_os = require("node:os"));
var node_string_decoder = onFirstUse(() => node_string_decoder = require("node:string_decoder"));
var require_vendor_cross_spawn = onFirstUse(() => require_vendor_cross_spawn = require("../vendor/cross-spawn.cjs"));
var require_vendor_signal_exit = onFirstUse(() => require_vendor_signal_exit = require("../vendor/signal-exit.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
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
/** What launchers keep in the real home, by the variable that can lead them there. */
const IN_HOME = {
	NPM_CONFIG_CACHE: ".npm",
	NPM_CONFIG_USERCONFIG: ".npmrc",
	UV_CACHE_DIR: ".cache/uv",
	UV_PYTHON_INSTALL_DIR: ".local/share/uv/python",
	VOLTA_HOME: ".volta",
	ASDF_DATA_DIR: ".asdf",
	MISE_DATA_DIR: ".local/share/mise",
	PYENV_ROOT: ".pyenv",
	CARGO_HOME: ".cargo",
	RUSTUP_HOME: ".rustup",
	DOCKER_CONFIG: ".docker"
};
/** For a process with a scratch home, where launchers would install everything again, or fail. */
function toolchainHomes(home) {
	return Object.entries(IN_HOME).map(([variable, folder]) => [variable, node_path.default.join(home, folder)]).filter(([, folder]) => (0, node_fs.existsSync)(folder));
}
function isInherited(name) {
	return IS_INHERITED.test(name);
}
/** The allow list's part of our environment, under a server's own variables. */
function childEnvironment({ root, io }, own) {
	const folded = new Set(process.platform === "win32" ? Object.keys(own).map((name) => name.toUpperCase()) : []);
	const inherited = [...Object.entries(DEFAULTS), ...require_launch.usableVariables(io.env)].filter(([name]) => isInherited(name) && !folded.has(name.toUpperCase()));
	const ofProject = require_clients.PROFILES.flatMap(({ plugins }) => plugins ? [[plugins.variables.project, root]] : []);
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
	const packages = require_launch.parseLaunch(launch).launchers.find(({ tool }) => tool === "npm")?.packages;
	if (!packages) return;
	const env = {
		...inherited,
		...launch.env
	};
	const standard = process.platform === "win32" ? `${env.LOCALAPPDATA}/npm-cache` : `${env.HOME}/.npm`;
	const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? standard;
	const hash = require_support.hashOf("sha512", packages.toSorted().join("\n"));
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
// src/collect/live/release.ts
const EXACT = /^(@?[^@=\s[]+)(?:\[[^\]]*\])?(?:@v?(\d+\.\d+\.\d+[\w.+-]*)|==(\d[\w.+!-]*))$/;
const EXACT_IMAGE = /^([a-z\d][\w.:-]*\/[\w./-]+):v?(\d+\.\d+\.\d+[\w.-]*)$/;
const INSTALLED = /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//;
function releaseIn(folder) {
	const manifest = require_support.manifestIn(folder);
	const name = require_support.dig(manifest, ["name"]);
	const version = require_support.dig(manifest, ["version"]);
	return require_support.isString(name) && require_support.isString(version) ? {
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
	if (!require_model.isStartable(launch) || launch.transport !== "stdio" || require_launch.bridgeTarget(launch)) return;
	const { words, launchers } = require_launch.parseLaunch(launch);
	const [launcher] = launchers;
	const [spec] = launcher?.packages ?? [];
	if (!launcher || spec === void 0) {
		if (require_launch.isDocker(launch.command)) return words.flatMap((word) => pinIn(word, EXACT_IMAGE) ?? [])[0];
		const folder = words.flatMap((word) => INSTALLED.exec(word.replaceAll("\\", "/"))?.[1] ?? [])[0];
		return folder === void 0 ? void 0 : releaseIn(node_path.default.resolve(launch.cwd, folder));
	}
	const pin = pinIn(spec, EXACT);
	if (pin || launcher.tool !== "npm") return pin;
	const name = require_launch.packageName(spec);
	const inCache = releaseIn(node_path.default.join(npxFolderOf(launch, env) ?? "", "node_modules", name));
	const inProject = releaseIn(node_path.default.join(launcher.directory, "node_modules", name));
	return name === spec ? inProject ?? inCache : inCache ?? inProject;
}
// src/collect/live/snapshots.ts
function identityOf$1(entries, { secretVariables, onRunner } = {}) {
	const [{ name, source, refusal }] = entries;
	const secrets = require_support.unique([...require_support.namesOf(entries.flatMap(({ emptyVariables }) => emptyVariables).filter(({ name, isSecret }) => isSecret || secretVariables?.has(name))), ...onRunner ? [] : entries.flatMap(require_sanitize.lackingInEnvFiles)]);
	return {
		name,
		clients: require_support.unique(entries.map(({ client }) => client)).sort(),
		entries,
		source,
		refusal,
		emptySecrets: secrets.length > 0 ? secrets : void 0
	};
}
/** A client that was told to use Streamable HTTP does not try SSE, though another one did. */
function wrongTransport({ launch }, { transport }) {
	if (transport !== "sse" || !require_model.isStartable(launch) || launch.transport !== "http" || launch.fallback) return;
	return {
		cause: "protocol",
		message: `It speaks only the older SSE transport. Its entry needs ${require_support.code("\"type\": \"sse\"")}.`
	};
}
/** The breaches of the specification outside the tools' own definitions. */
function defectsOf(listing) {
	return [
		...listing.defects,
		...require_clients.resultDefects(listing).filter((defect) => !require_clients.isEarlyCacheHint(defect, listing)).slice(0, 1).map(({ reason }) => ({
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
	return require_model.processOf(launch) ? void 0 : "no-credential";
}
function listedSnapshot(name, listing, fields) {
	const snapshot = require_model.listed(name, listing.tools, {
		...require_model.otherListsOf(listing),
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
	const duplicates = [...require_support.groupBy(listing.tools, (tool) => tool.name)].map(([tool, { length: count }]) => ({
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
	return [...require_support.groupBy(start.entries, (entry) => require_support.canonical([
		entry.name,
		!failureFor(entry),
		entry.refusal,
		entry.source
	])).values()].flatMap((entries) => {
		const identity = {
			...identityOf$1(entries, {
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
	return (needs === "login" ? failure.credentialSent === false : require_model.isUnavailable(failure)) ? needs : void 0;
}
/** The entry that stands in for a server, as one client has it. Another may be offered other tools. */
function recordedEntry(entries, name, clients) {
	const own = entries.filter((entry) => entry.name === name);
	const isForAny = (ids) => ids.length === 0 || !ids.every(require_clients.connectsToServers);
	return own.find((entry) => entry.clients.some((id) => clients.includes(id))) ?? own.find((entry) => isForAny(entry.clients) || isForAny(clients));
}
/** The servers as if they had answered with their recorded lists. */
function standIns(servers, entries, standIn) {
	return [...require_support.groupBy(servers, ({ name, client }) => recordedEntry(entries, name, [client]) ?? name)].map(([found, own]) => {
		const entry = require_support.isString(found) ? void 0 : found;
		return {
			start: {
				key: own[0].name,
				entries: own,
				server: own[0]
			},
			outcome: { listing: {
				...require_model.soundListing(entry?.tools ?? []),
				...require_model.otherListsOf(entry),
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
	return require_model.listed(name, entry?.tools ?? [], {
		...require_model.otherListsOf(entry),
		clients,
		source,
		instructions: entry?.instructions,
		standIn: {
			...standIn,
			isRecorded: entry !== void 0 && !entry.neverListed
		}
	});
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
// src/collect/live/failure.ts
const MAX_LINE_LENGTH$1 = 400;
const BROKEN_CODE = /Cannot find (module|package)|MODULE_NOT_FOUND|No module named|can't open file|: (command )?not found$|is not recognized as|\bE404\b|\bETARGET\b|No solution found|could not determine executable|^(Syntax|Indentation)Error\b(?!.*JSON)/m;
/** Whether an empty variable can explain a failure. */
function canExplain({ name, field }, { cause, details }, lines) {
	if (details.unrelatedToVariables) return false;
	if (cause === "not-found") return field === "command" || field === "cwd";
	if (cause === "unreachable") return field === "url";
	if (cause === "paging") return false;
	return ["args", "start"].includes(field) && !require_sanitize.isSecretName(name) || !lines.some((line) => BROKEN_CODE.test(line));
}
/** What a server printed, without blank lines. It is redacted before it is cut, so no secret is split. */
function outputLines(transport, redactor) {
	const half = MAX_LINE_LENGTH$1 / 2;
	return redactor.redact((0, node_util.stripVTControlCharacters)(redactor.redact(transport?.output?.() ?? ""))).split(/\r\n?|\n/).filter((line) => line.trim()).map((line) => line.length > MAX_LINE_LENGTH$1 ? require_support.shorten(line, half) + line.slice(-200) : line);
}
/** A real client hands a server its whole environment, and we only a part of it. */
function namedButNotPassed(lines, { launch }, workspace) {
	const local = require_model.processOf(launch);
	if (!local) return [];
	const passed = childEnvironment(workspace, local.env);
	return require_support.unique(lines.slice(-30).flatMap((line) => line.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? [])).filter((name) => require_launch.usableVariable(name, workspace.io.env) && !(name in passed));
}
/** Adds to a failure what the server printed, and which of its variables are unset. */
function describeFailure(failure, transport, context) {
	const { server, redactor } = context;
	const { cause, message, details } = failure;
	const lines = outputLines(transport, redactor);
	const notPassed = namedButNotPassed(lines, server, context);
	const facts = require_support.defined({
		notPassed: notPassed.length > 0 ? notPassed : void 0,
		stderr: lines.slice(-30).join("\n") || void 0,
		credentialSent: details.credentialSent,
		isBroken: details.isBroken
	});
	const parts = [message];
	let { advice } = details;
	if (cause === "exited" || cause === "timeout") {
		const printed = findCause(lines);
		if (printed) parts.push(`It printed ${printed.lines.map((line) => require_support.code(line)).join(" and ")}.`);
		if (printed?.isError) advice = void 0;
		const folder = damagedNpxFolder(lines) ?? transport?.unfinishedInstall?.();
		if (folder) {
			const shown = require_support.code(redactor.redact(folder));
			parts.push(`The install in ${shown} looks broken. Delete that folder, and run again.`);
			advice = void 0;
		}
	}
	const empty = require_support.unique(require_support.namesOf(server.emptyVariables.filter((variable) => canExplain(variable, failure, lines))));
	if (empty.length === 0) return {
		cause,
		message: require_support.sentences(...parts, advice),
		...facts
	};
	const [verb, them] = empty.length === 1 ? ["is", "it"] : ["are", "them"];
	return {
		cause: "unset-variable",
		variables: empty,
		message: `${require_support.codeList(empty)} ${verb} unset or empty. Set ${them}, in a workflow under ${require_support.code("env:")}. ${parts.join(" ")}`,
		...facts
	};
}
// src/collect/live/log.ts
const MAX_LINE_LENGTH = 2e3;
/** Makes lines such as `[docs +120 ms] listed 3 tools`. A text is redacted before it is cut. */
function serverLog(server, redactor, write) {
	const began = Date.now();
	return (text, message) => {
		if (message) text += require_support.nestsDeeperThan(message, require_support.LIMITS.depth) ? " …" : ` ${JSON.stringify(message)}`;
		const line = `[${server} +${Date.now() - began} ms] ${redactor.redact(text)}`;
		write(require_support.visible(require_support.shorten(line, MAX_LINE_LENGTH)));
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
		if (this.#message > require_support.LIMITS.objects) {
			for (const byte of chunk) if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.#objects++;
		}
		if (this.#objects > require_support.LIMITS.objects) return overLimit(`${require_support.plural(require_support.LIMITS.objects, "object")} in one message`);
		if (this.#message > require_support.LIMITS.messageBytes) return overLimit(`${require_support.megabytes(require_support.LIMITS.messageBytes)} for one message`);
		if (this.#list > require_support.LIMITS.listBytes) return overLimit(`${require_support.megabytes(require_support.LIMITS.listBytes)} for one listing`);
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
	const { method, noun } = require_model.LISTS[key];
	const broken = (message) => number === 1 ? new ServerFailure("protocol", message) : new ServerFailure("paging", `Page ${number} of its ${noun}s failed. ${message}`);
	const page = await fetchPage(cursor).catch((error) => {
		throw error instanceof ServerFailure && !(error instanceof SessionExpired) && ["protocol", "unreachable"].includes(error.cause) && number > 1 ? broken(error.message) : error;
	});
	const items = require_support.dig(page, [key]);
	const next = require_support.dig(page, ["nextCursor"]);
	if (!require_support.isArray(items)) throw broken(`Its answer to ${require_support.code(method)} has no ${require_support.code(key)} list.`);
	if (next === void 0 && require_support.dig(page, ["next_cursor"])) throw new ServerFailure("paging", `It gives ${require_support.code("next_cursor")} for ${require_support.code("nextCursor")}, so no client gets past that page.`);
	if (next !== void 0 && next !== null && !require_support.isString(next)) throw new ServerFailure("paging", `Its ${require_support.code("nextCursor")} is not a string.`);
	if (items.length > require_support.LIMITS.tools) throw overLimit(require_support.plural(require_support.LIMITS.tools, require_model.LISTS[key].noun));
	if (require_support.nestsDeeperThan(items, require_support.LIMITS.depth + 1)) throw overLimit(`${require_support.LIMITS.depth} levels of nesting depth in a tool`);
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
	for (let cursor; list.pages.length < require_support.LIMITS.pages;) {
		const { page, items, next } = await readPage(fetchPage, cursor, list.pages.length + 1, key);
		const names = JSON.stringify(items.map((item) => require_model.isTool(item) ? item.name : "").sort());
		const signature = `${names}${JSON.stringify(next)}`;
		if (cursor === "" && (signature === firstPage || items.length > 0 && firstPage?.startsWith(names))) {
			list.defects.push({
				id: "paging",
				text: `Its last page has ${require_support.code("\"nextCursor\": \"\"")}, which leads back to page one. It should leave the field out.`
			});
			return list;
		}
		firstPage ??= signature;
		const repeats = seen.get(signature) ?? 0;
		if (repeats > (items.length === 0 ? MAX_EMPTY_REPEATS : 0)) throw new ServerFailure("paging", `Its cursor goes in a circle: page ${list.pages.length + 1} repeats an earlier one, so the list has no end. The server's paging needs a fix.`);
		seen.set(signature, repeats + 1);
		for (const item of items) if (require_model.isTool(item)) list.tools.push(item);
		else list.nameless.push(`tools[${list.tools.length + list.nameless.length}]`);
		if (list.tools.length + list.nameless.length > require_support.LIMITS.tools) throw overLimit(require_support.plural(require_support.LIMITS.tools, require_model.LISTS[key].noun));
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
	throw overLimit(require_support.plural(require_support.LIMITS.pages, "page"));
}
function noteCaching(list, page, { modern }) {
	const ttlMs = require_support.dig(page, ["ttlMs"]);
	if (typeof ttlMs === "number" && ttlMs > 0) list.ttlMs = Math.min(ttlMs, list.ttlMs ?? ttlMs);
	list.isPrivate ||= require_support.dig(page, ["cacheScope"]) === "private";
	const absent = modern && list.pages.length === 1 && [
		"resultType",
		"ttlMs",
		"cacheScope"
	].find((key) => require_support.dig(page, [key]) === void 0);
	if (absent) list.defects.push({
		id: "paging",
		text: `Its pages lack ${require_support.code(absent)}, which its protocol revision requires.`
	});
}
function sameNames(a, b) {
	return require_support.sameJson(require_support.namesOf(a.tools).sort(), require_support.namesOf(b.tools).sort());
}
/** A change between two pages can hide a tool, so such a listing starts again from page one. */
async function consistentList(listPages, changedMeanwhile) {
	let previous;
	for (let errors = 0;;) try {
		const list = await listPages();
		const hasRepeats = new Set(require_support.namesOf(list.tools)).size < list.tools.length;
		if (!(list.pages.length > 1 && (changedMeanwhile() || hasRepeats)) || previous && sameNames(previous, list)) return list;
		previous = list;
	} catch (error) {
		if (!(error instanceof ServerFailure && error.cause === "paging") || !changedMeanwhile() || ++errors > MAX_RESTARTS_AFTER_ERRORS) throw error;
	}
}
// src/collect/live/other-lists.ts
/** Templates are told apart by their URIs, so two may share a name. Ours must differ. */
function withDistinctNames(items) {
	return [...require_support.groupBy(items, ({ name }) => name).values()].flatMap((namesakes) => namesakes.map((item) => namesakes.length > 1 && require_support.isString(item.uriTemplate) ? {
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
			return key === "resources" ? { [key]: require_support.dig(page, [key]) } : page;
		};
		const read = () => listAllPages(fetchPage, { key });
		try {
			context.limiter.startList();
			const items = session.declares(key) ? (await inTime(key, read)).tools : [];
			if (key !== "resources") lists[key] = withDistinctNames(items);
		} catch (error) {
			listFailures[key] = error instanceof ServerFailure ? error.message : `${context.quote(require_support.messageOf(error))}.`;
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
	return require_launch.parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }) => {
		if (packages.length === 0) return [{ key: `${tool} in ${directory}` }];
		if (tool === "npm" && packages.every((name) => require_support.isInstalled(name, directory))) return [];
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
	if (!require_support.isObject(value)) return false;
	if (require_support.isString(value.method)) return value.jsonrpc !== void 0 && !OUR_METHODS.test(value.method);
	if (value.jsonrpc === void 0) return require_support.isObject(value.result) && Object.keys(value).sort().join() === "id,result";
	return "result" in value || require_support.isObject(value.error);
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
	if (require_support.isString(method)) return {
		...head,
		method,
		...require_support.isObject(params) && { params }
	};
	return require_support.isObject(error) ? {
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
		const value = require_support.tryJson(line.slice(start));
		const messages = require_support.isArray(value) ? value : [value];
		if (messages.length > 0 && messages.every(isMessage)) {
			const repaired = !messages.every(isStrict);
			return {
				messages: repaired ? messages.map(repair) : messages,
				noise: line.slice(0, start).replace(/^[ \t]+$/, "") || void 0,
				repaired,
				wireDefects: wireDefectsOf(messages.find(({ result }) => require_support.isObject(result)), { inBatch: require_support.isArray(value) })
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
	/** Adds all that the child prints from now on, on either stream. */
	follow({ stdout, stderr }) {
		for (const stream of [stdout, stderr]) stream.setEncoding("utf8").on("data", (text) => this.add(text));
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
	const [, interpreter, lineEnd] = /^#![ \t]*(\S+)(\r?)/.exec(require_support.textOrEmpty(file)) ?? [];
	if (!interpreter) return "exists, but the loader that it needs does not. It may be built for another system.";
	return lineEnd ? `has Windows line endings, which break its ${require_support.code("#!")} line. Save it with LF.` : `exists, but its interpreter ${context.quote(interpreter)} does not. Install the program again, or correct its ${require_support.code("#!")} line.`;
}
/** `launch` has the server's whole environment. */
function spawnFailure(error, { command, cwd, env }, context) {
	const reason = error.code;
	const program = context.quote(command);
	const notFound = (message) => new ServerFailure("not-found", message);
	if (!(0, node_fs.existsSync)(cwd)) return notFound(`Its working directory ${context.quote(require_support.relativeTo(context.root, cwd))} does not exist.`);
	if (reason === "EACCES") return notFound(`${program} is not executable.`);
	if (reason !== "ENOENT") return notFound(`${program} could not be started: ${require_support.code(reason ?? "error")}.`);
	const isPath = /[\\/]/.test(command);
	const file = isPath ? node_path.default.resolve(cwd, command) : require_support.findOnPath(command, env);
	const lack = file && whatItLacks(file, context);
	if (lack) return notFound(`${program} ${lack}`);
	if (/^[\w.-]+\s/.test(command)) return notFound(`There is no program ${program}. Give the program alone, and its arguments in ${require_support.code("args")} or as further words.`);
	if (isPath) return notFound(`${program} does not exist. Build or install it in an earlier step.`);
	const action = INSTALLED_BY.get(command);
	return new ServerFailure("not-found", `${program} is not installed on this runner or machine. Install it in an earlier step${action ? `, such as ${require_support.code(action)}` : ""}.`, { unrelatedToVariables: !command.includes("${") });
}
// src/collect/live/process/tree.ts
var import_cross_spawn = onFirstUse(() => import_cross_spawn = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_cross_spawn.require_cross_spawn(), 1));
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
		removeExitHook ??= require_vendor_signal_exit.onExit(stopAllBeforeExit);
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
			require_support.settlesWithin(drained, DRAIN_MS).then(() => listener(how));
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
		if (!require_model.isStartable(launch)) return Promise.resolve({ failure: launch });
		const { timeoutMs, settleMs } = this.#options;
		let started = 0;
		const start = async () => {
			const readClock = startClock();
			const connecting = require_support.inBackground(this.#connect(launch));
			await (0, node_timers_promises.setImmediate)();
			started = Date.now();
			return this.#within(timeoutMs, async () => {
				await connecting;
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
			const local = require_model.processOf(launch);
			const first = await (local ? queueStart(local, this.signal, start, cleanUp) : start());
			this.#firstNames = new Set(require_support.namesOf(first.tools));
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
		return require_support.code(this.redactor.redact(text), 300);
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
		const { timeoutMs, otherLists = require_model.OTHER_LISTS } = this.#options;
		const probes = this.server.clientCapabilities?.probesResources ? ["resources"] : [];
		return listOthers(this.#opened().session, [...otherLists, ...probes], this, async (key, read) => {
			this.#stage = `while it listed its ${require_model.LISTS[key].noun}s`;
			const reading = require_support.unlessAborted(read(), this.signal);
			if (await require_support.settlesWithin(reading, timeoutMs)) return reading;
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
			const differs = !sameNames(list, next) || announced && !require_support.sameJson(list.tools, next.tools);
			if (!differs && (!announced || remaining <= 0)) return next;
			if (differs && Date.now() > deadline) throw this.#timeout("while its list was still changing");
			if (differs) quietSince = Date.now();
			list = next;
		}
	}
	/** Whether a change is announced within this time, or has been since the last listing began. */
	async #announced(ms) {
		if (!this.isStale) await require_support.settlesWithin(require_support.unlessAborted(new Promise((wake) => this.#wake = wake), this.signal), ms);
		this.#wake?.();
		await (0, node_timers_promises.setImmediate)();
		this.signal.throwIfAborted();
		return this.isStale;
	}
	async #within(ms, work) {
		this.#deadline = Date.now() + ms;
		const timer = setTimeout(() => this.fail(this.#timeout(this.#currentStage())), ms);
		try {
			return await require_support.unlessAborted(work(), this.signal);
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
		return new ServerFailure("timeout", message, { advice: `If it is only slow, raise ${require_support.code("timeout")}.` });
	}
	#abortWith(error) {
		this.#ending.abort(error instanceof ServerFailure ? error : new ServerFailure("protocol", `Listing it failed: ${this.quote(require_support.messageOf(error))}.`));
	}
	async #outcomeOf(work) {
		try {
			const list = await work();
			this.#stage = "after it had listed its tools";
			this.ttlMs = list.ttlMs;
			this.log?.(`listed ${require_support.plural(list.tools.length, "tool")}`);
			const listing = {
				...this.#listingOf(list),
				...await this.#otherLists()
			};
			return { listing: require_sanitize.normalise(listing, this, this.redactor) };
		} catch (error) {
			this.#abortWith(error);
			this.log?.(`failed: ${require_support.messageOf(this.signal.reason)}`);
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
			late: require_support.namesOf(tools).filter((name) => !this.#firstNames.has(name)),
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
	const joined = [...require_support.groupBy(clients.flatMap((id) => Object.entries(require_clients.capabilitiesOf(id))), ([key]) => key)].map(([key, own]) => [key, Object.fromEntries(own.flatMap(([, value]) => require_support.entriesOf(value)))]);
	return {
		declared: Object.fromEntries(joined),
		probesResources: clients.some((id) => require_clients.profileOf(id).listsResources)
	};
}
function isSame(a, b) {
	if (a === b) return true;
	const offerOf = (listing) => [
		require_model.distinctTools(listing.tools),
		require_model.otherListsOf(listing, require_model.distinctTools),
		listing.instructions ?? ""
	];
	return a.listing && b.listing ? require_support.sameJson(offerOf(a.listing), offerOf(b.listing)) : a.failure?.message === b.failure?.message;
}
/** Whether the client would read more of this list in the newest revision. Such a client tries that first. */
function readsMoreInNewest(client, { listing }) {
	const { stops = [] } = require_clients.profileOf(client);
	if (!listing || listing.modern) return false;
	const pagesRead = ({ modern }) => require_clients.readPart(stops, {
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
	const known = /* @__PURE__ */ new Map([[require_clients.featuresOf(all), widest]]);
	const outcomeWith = async (capabilities) => {
		const outcome = known.get(require_clients.featuresOf(capabilities)) ?? await list({
			...combined,
			declared: capabilities
		});
		const shared = [...known.values()].find((earlier) => isSame(earlier, outcome)) ?? outcome;
		known.set(require_clients.featuresOf(capabilities), shared);
		return shared;
	};
	const common = Object.entries(all).filter(([key]) => clients.every((id) => require_clients.capabilitiesOf(id)[key]));
	const isAlike = widest.listing ? await outcomeWith(Object.fromEntries(common)) === widest : !widest.refusedHandshake;
	const outcomes = /* @__PURE__ */ new Map();
	for (const client of clients) {
		const capabilities = require_clients.capabilitiesOf(client);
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
		const asked = this.#options.clients?.filter(require_clients.connectsToServers) ?? [];
		const progress = require_model.isStartable(server.launch) ? this.#options.progress : void 0;
		const own = entries.map(({ client }) => client);
		let last;
		progress?.started(server.name);
		const outcomes = await outcomesFor(require_support.unique([...own, ...asked]), async (clientCapabilities) => {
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
		return [...require_support.groupBy(entries, ({ client }) => outcomes.get(client))].flatMap(([outcome, group]) => outcome ? {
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
		return signal ? require_support.unlessAborted(all, signal) : all;
	}
	/** Stops the servers, starts no more, and resolves once all their processes have ended. */
	async stop() {
		this.#isStopped = true;
		await Promise.all([...this.#connections.map((connection) => connection.close()), ...this.#results]);
	}
};
// src/collect/live/starts.ts
function identityOf(launch) {
	return require_support.canonical("fallback" in launch ? {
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
	return [...require_support.groupBy(servers, ({ launch, name }) => require_model.isStartable(launch) ? identityOf(launch) : require_support.canonical([name, launch]))].flatMap(([identity, entries]) => {
		const oneEach = new Set(entries.map(({ client }) => client)).size === entries.length;
		return [...require_support.groupBy(entries, ({ name }) => oneEach ? "" : name).values()].map((group) => ({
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
function planFor({ settings, config, inventory }) {
	const selection = require_model.selectionOf(inventory, settings.servers);
	const groups = require_support.groupBy(config.servers, ({ name, launch, needs }) => {
		if (!selection.includes(name)) return "skipped";
		if (!require_model.isStartable(launch)) return "started";
		const hasStart = launch.transport !== "stdio" && launch.start !== void 0;
		return needs === "local" && settings.onRunner && !hasStart ? "local" : "started";
	});
	const skipped = [...require_support.groupBy(groups.get("skipped") ?? [], ({ name }) => name).values()];
	return {
		starts: startsOf(groups.get("started")?.map((server) => server.needs === "login" && settings.onRunner ? withoutBridge(server) : server) ?? []),
		local: groups.get("local") ?? [],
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
function excused(discovered, recorded, withToken) {
	const { start } = discovered;
	const { failure } = discovered.outcome;
	return [...require_support.groupBy(start.entries, ({ name, needs, mayNeed }) => {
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
/** `recorded` are the entries that may stand in. */
function surveyOf(plan, discovered, recorded, options) {
	const withToken = new Set(discovered.flatMap(({ start, outcome }) => outcome.listing?.credential === "sent" ? require_support.namesOf(start.entries) : []));
	const snapshots = [...discovered.flatMap((result) => excused(result, recorded, withToken)), ...standIns(plan.local, recorded, {
		why: "local",
		failure: NOT_STARTED
	})].flatMap((result) => snapshotsOf(result, options));
	return {
		...plan.survey,
		snapshots: [...snapshots, ...plan.survey.snapshots]
	};
}
/** For the commands to which a project with no server is bad input. For `check` it is a gap. */
function requireServers(setup) {
	if (setup.config.servers.length > 0 || setup.settings.actual.length > 0) return;
	const { notes, problems } = require_project.withUnreadNotes(setup);
	const reasons = problems.map((problem) => {
		const place = problem.place && require_project.inFile(problem.place);
		return `${place ? `${require_support.at(place)}: ` : ""}${require_project.describeProblem(problem)}`;
	});
	throw new require_support.InputError(require_support.sentences("No MCP server is configured here. Add a `.mcp.json`, or give a config, a command or a URL.", ...notes, ...reasons));
}
/** Learns the config's secrets, and refuses a `--server` that is nowhere or a list that is ambiguous. */
function prepareToStart({ settings, inventory, config, redactor }) {
	require_sanitize.addSecretsOf(config.servers, redactor);
	if (settings.servers.length > 0) require_model.requireKnownServers(settings.servers, config.servers, inventory.entries);
	if (inventory.shape === "hand-picked" && inventory.ignore.length > 0 && require_support.namesOf(config.servers).includes("ignore")) throw new require_support.InputError(`In ${require_support.at({ file: inventory.file })}, ${require_support.code("ignore")} lists what not to check, so it cannot list the tools of the server ${require_support.code("ignore")}. Rename that server, or use a full inventory.`);
}
/** `prepareToStart` for a command that has read its inventory: recorded names are never masked. */
function prepareWithRecordedNames(setup) {
	prepareToStart(setup);
	setup.redactor.addRecordedNames(setup.inventory.entries);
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
	/** Starts the servers at once, and resolves when all have answered or failed. */
	async collect(setup, { recorded: given, findUnaffected } = {}) {
		const { settings, inventory, redactor } = setup;
		if (settings.actual.length > 0 || settings.ask) return collectSaved(setup, given ?? inventory.entries, this.#hooks);
		prepareToStart(setup);
		const plan = planFor(setup);
		const remotes = plan.starts.filter(({ server }) => findUnaffected && isRemote(server));
		const others = plan.starts.filter((start) => !remotes.includes(start));
		const listing = require_support.inBackground(this.#start(setup, others));
		redactor.addRecordedNames(inventory.entries);
		const recorded = given ?? inventory.entries;
		const options = {
			env: settings.io.env,
			alsoAs: settings.clients,
			secretVariables: setup.secretVariables,
			onRunner: settings.onRunner
		};
		const contactAffected = async () => {
			if (remotes.length === 0) return [];
			const entries = remotes.flatMap((start) => start.entries);
			const unaffected = await findUnaffected?.(entries);
			const isUnaffected = ({ name }) => unaffected?.has(name) === true;
			return [...standIns(entries.filter(isUnaffected), recorded, { why: "unaffected" }), ...await this.#start(setup, startsOf(entries.filter((server) => !isUnaffected(server))))];
		};
		const rounds = await Promise.all([listing, contactAffected()]);
		return { surveys: [surveyOf(plan, await this.#behindBridges(setup, rounds.flat()), recorded, options)] };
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
		const bridges = discovered.filter(({ start: { server }, outcome }) => outcome.failure && server.needs === "login" && require_launch.bridgeTarget(server.launch));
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
/** Lists the servers of a copy of the project, beside the command's own, and stops them again. */
async function listOnce(setup, hooks, options) {
	const collector = new Collector(hooks);
	try {
		const { surveys } = await collector.collect(setup, options);
		return surveys.flatMap(({ snapshots }) => snapshots);
	} finally {
		await collector.stop();
	}
}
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
Object.defineProperty(exports, "OutputTail", {
	enumerable: true,
	get: function() {
		return OutputTail;
	}
});
Object.defineProperty(exports, "ProcessTree", {
	enumerable: true,
	get: function() {
		return ProcessTree;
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
Object.defineProperty(exports, "childEnvironment", {
	enumerable: true,
	get: function() {
		return childEnvironment;
	}
});
Object.defineProperty(exports, "findCause", {
	enumerable: true,
	get: function() {
		return findCause;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf$1;
	}
});
Object.defineProperty(exports, "isInherited", {
	enumerable: true,
	get: function() {
		return isInherited;
	}
});
Object.defineProperty(exports, "listOnce", {
	enumerable: true,
	get: function() {
		return listOnce;
	}
});
Object.defineProperty(exports, "outputLines", {
	enumerable: true,
	get: function() {
		return outputLines;
	}
});
Object.defineProperty(exports, "planFor", {
	enumerable: true,
	get: function() {
		return planFor;
	}
});
Object.defineProperty(exports, "prepareWithRecordedNames", {
	enumerable: true,
	get: function() {
		return prepareWithRecordedNames;
	}
});
Object.defineProperty(exports, "requireServers", {
	enumerable: true,
	get: function() {
		return requireServers;
	}
});
Object.defineProperty(exports, "serverLog", {
	enumerable: true,
	get: function() {
		return serverLog;
	}
});
Object.defineProperty(exports, "snapshotsOf", {
	enumerable: true,
	get: function() {
		return snapshotsOf;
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
Object.defineProperty(exports, "surveyOf", {
	enumerable: true,
	get: function() {
		return surveyOf;
	}
});
Object.defineProperty(exports, "toolchainHomes", {
	enumerable: true,
	get: function() {
		return toolchainHomes;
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
Object.defineProperty(exports, "withoutBridge", {
	enumerable: true,
	get: function() {
		return withoutBridge;
	}
});
