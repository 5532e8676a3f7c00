const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
let node_path = require("node:path");
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var node_os = onFirstUse(() => node_os = require("node:os"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/options/split-command.ts
/** Splits a command line as a shell would, and expands nothing. `subject` names it in an error. */
function splitCommand(text, subject) {
	const line = text.replace(/\\\r?\n/g, "");
	const hidden = process.platform === "win32" ? line.replace(/\\(?!\\*")/g, "\0") : line;
	try {
		return require_vendor_shlex.split(hidden).map((word) => word.replaceAll("\0", "\\"));
	} catch {
		throw new require_support.InputError(`${subject} has a quote that is not closed, or ends in a backslash.`);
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
		flag: ["--inventory FILE", `The inventory (default: ${require_model.DEFAULT_INVENTORY})`],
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
const FAIL_ON_WORDS = [
	"gaps",
	"any",
	"none",
	"unrecorded"
];
const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t -~\x80-\xff]*)$/;
function texts(option, value) {
	const list = [value ?? []].flat();
	if (list.every(require_support.isString)) return list;
	throw new require_support.InputError(`${require_support.code(option)} takes text, or a list of texts.`);
}
function names(option, value) {
	const parts = texts(option, value).flatMap((text) => text.split(/[\r\n]|,(?![^{}]*\})/));
	return require_support.unique(parts.map((part) => part.trim()).filter(Boolean));
}
function amount(option, value, unit, least, most) {
	const number = require_support.isString(value) && /^\s*\d*\.?\d+\s*$/.test(value) ? Number(value) : value;
	if (typeof number === "number" && number >= least && number <= most) return number;
	throw new require_support.InputError(`${require_support.code(option)} must be a number of ${unit} from ${least} to ${most}, not ${require_support.code(String(value))}.`);
}
function rootOf(cwd, io) {
	try {
		const folder = node_path.default.isAbsolute(cwd) ? cwd : node_path.default.resolve(io.cwd, cwd);
		if ((0, node_fs.statSync)(folder).isDirectory()) return (0, node_fs.realpathSync)(folder);
	} catch {}
	throw new require_support.InputError(`The working directory ${require_support.code(cwd)} is not a directory that exists.`);
}
/** The message never quotes a header, since any part of a malformed one may be a secret. */
function headerOf(line, index) {
	const [, name, value = ""] = HEADER.exec(line) ?? [];
	if (name !== void 0) return [name, value.trim()];
	throw new require_support.InputError(`Header ${index + 1} must be ${require_support.code("NAME: VALUE")}, with no line break or other character that HTTP forbids.`);
}
function singleServer(options) {
	const { command, url, name } = options;
	const headers = texts("header", options.header).map(headerOf);
	const start = texts("start", options.start).at(-1);
	if (start?.trim() === "") throw new require_support.InputError(`${require_support.code("start")} is empty.`);
	if (url === void 0 && (start !== void 0 || headers.length > 0)) throw new require_support.InputError(`${start ? require_support.code("start") : "A header"} is for the server of ${require_support.code("url")}. For a server in a config, set ${require_support.code(start ? "start" : "headers")} in ${require_support.code(require_model.SETTINGS_FILE)}.`);
	if (name === "") throw new require_support.InputError(`${require_support.code("name")} is empty.`);
	if (url !== void 0) {
		if (require_support.isHttpUrl(url)) return {
			name: name ?? "server",
			entry: {
				url,
				...headers.length > 0 && { headers: Object.fromEntries(headers) }
			},
			start
		};
		throw new require_support.InputError(`${require_support.code("url")} must be a whole URL that starts with http or https.`);
	}
	if (command !== void 0) {
		const [program, ...args] = require_support.isArray(command) ? texts("command", command) : [];
		if (program) return {
			name: name ?? "server",
			entry: {
				command: program,
				args
			}
		};
		throw new require_support.InputError(`${require_support.code("command")} needs a program and its arguments, as a list.`);
	}
	if (name === void 0) return;
	throw new require_support.InputError(`${require_support.code("name")} names the server of a command or URL. To pick one from a config, use ${require_support.code("server")}.`);
}
function agentCommand({ ask }) {
	if (ask === void 0) return;
	const words = require_support.isString(ask) ? splitCommand(ask, require_support.code("ask")) : texts("ask", ask);
	if (words[0]) return words;
	throw new require_support.InputError(`${require_support.code("ask")} needs the agent's command, such as ${require_support.code("claude")}.`);
}
/** A flag or input wins over the settings file, which `compare` does not read. */
function resolveSettings(options, io, readFile = require_project.readSettingsFile) {
	require_support.requireKnown("option", Object.keys(options), OPTION_NAMES);
	const sources = [
		"config",
		"command",
		"url",
		"actual",
		"ask"
	].filter((key) => options[key] !== void 0 && (key === "command" || key === "ask" || options[key].length > 0));
	if (sources.length > 1) throw new require_support.InputError(`${require_support.codeList(sources)} each say where the tools come from. Give only one.`);
	const root = rootOf(options.cwd ?? ".", io);
	const file = readFile(root);
	const saved = file ? require_project.settingsIn(file, () => require_rules.RULE_IDS) : {};
	const clients = names("client", options.client ?? saved.clients);
	const failOn = names("fail-on", options.failOn);
	require_support.requireKnown("client", clients, require_clients.PROFILES.map(({ id }) => id));
	if (!failOn.every((word) => FAIL_ON_WORDS.includes(word))) require_support.requireKnown("finding kind", failOn, [...FAIL_ON_WORDS, ...require_rules.KINDS]);
	const passEnv = names("pass-env", options.passEnv ?? saved.passEnv);
	if (passEnv.some((name) => name.includes("="))) throw new require_support.InputError("`pass-env` takes names, not `NAME=value`. Set the variable, in a workflow under `env:`, and give only its name here.");
	const single = singleServer(options);
	const servers = names("server", options.server);
	if (single) require_support.requireKnown("server", servers, [single.name]);
	return {
		root,
		io,
		file,
		serverSettings: new require_support.NameMap(Object.entries(saved.servers ?? {}).map(([name, own]) => [name, options.timeout === void 0 ? own : {
			...own,
			timeout: void 0
		}])),
		overrides: saved.rules ?? [],
		budget: saved.budget,
		onRunner: options.onlyAffected === true && options.against !== void 0 || !/^(|0|false)$/i.test(io.env.CI ?? ""),
		namesSource: sources.length > 0,
		configs: texts("config", sources.length > 0 ? options.config : saved.config),
		single,
		inventory: require_support.relativeTo(root, options.inventory ?? "mcp-inventory.json") || ".",
		namesInventory: options.inventory !== void 0,
		servers: single ? [single.name] : servers,
		clients,
		user: options.user ?? false,
		actual: texts("actual", options.actual),
		ask: agentCommand(options),
		timeoutMs: amount("timeout", options.timeout ?? saved.timeout ?? 60, "seconds", .001, require_model.MAX_SECONDS) * 1e3,
		settleMs: amount("settle", options.settle ?? saved.settle ?? 2e3, "milliseconds", 0, require_model.MAX_SECONDS * 1e3),
		passEnv,
		failOn,
		onlyAffected: options.onlyAffected === true,
		against: texts("against", options.against).at(-1),
		fix: options.fix === true,
		force: options.force ?? false,
		signal: options.signal
	};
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
// src/options/update-flags.ts
/** The flags for the servers' source. They may hold a secret, so doubt gives none. */
function sourceFlags({ root, configs, single, io }, from) {
	const isShared = (file) => !require_support.isOutside(require_support.relativeTo(from, node_path.default.resolve(root, file)));
	const portable = (word) => node_path.default.isAbsolute(word) && isShared(word) ? `./${require_support.relativeTo(root, word)}` : word;
	if (!single) return configs.every((config) => !require_model.isInline(config) && isShared(config)) ? configs.flatMap((config) => ["--config", portable(config)]) : void 0;
	const { name, entry, start } = single;
	const named = name === "server" ? [] : ["--name", name];
	const words = require_model.startWordsOf(single).map(portable);
	const committed = require_project.workflowTexts(root, io.env).join("\n");
	const isPublic = (word) => new RegExp(`(?<![^\\s"'])${require_support.escapeRegExp(word)}(?![^\\s"',}])`).test(committed) || isShared(word) && (0, node_fs.existsSync)(node_path.default.resolve(root, word));
	if (words.filter((word, index) => !(index === 0 && require_launch.isRuntime(word) && /^\w+$/.test(word)) && !isPublic(word)).length > 0 || [...require_sanitize.inWords(words)].length > 0) return;
	if (!("url" in entry)) return [
		...named,
		"--",
		...words
	];
	if (!isPublic(entry.url) || [...require_sanitize.inValue("", entry.url)].length > 0 || entry.headers) return;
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
	const cwd = require_support.relativeTo(from, settings.root);
	const flags = repeatedOptions(options, settings).flatMap(({ row, value }) => [flagOf(row), value]);
	return [
		...cwd ? ["--cwd", cwd] : [],
		...flags,
		...source
	];
}
Object.defineProperty(exports, "COMMANDS", {
	enumerable: true,
	get: function() {
		return COMMANDS;
	}
});
Object.defineProperty(exports, "ENTRY_OPTIONS", {
	enumerable: true,
	get: function() {
		return ENTRY_OPTIONS;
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
Object.defineProperty(exports, "flagOf", {
	enumerable: true,
	get: function() {
		return flagOf;
	}
});
Object.defineProperty(exports, "processIo", {
	enumerable: true,
	get: function() {
		return processIo;
	}
});
Object.defineProperty(exports, "readOptions", {
	enumerable: true,
	get: function() {
		return readOptions;
	}
});
Object.defineProperty(exports, "repeatedOptions", {
	enumerable: true,
	get: function() {
		return repeatedOptions;
	}
});
Object.defineProperty(exports, "resolveSettings", {
	enumerable: true,
	get: function() {
		return resolveSettings;
	}
});
Object.defineProperty(exports, "splitCommand", {
	enumerable: true,
	get: function() {
		return splitCommand;
	}
});
Object.defineProperty(exports, "updateFlags", {
	enumerable: true,
	get: function() {
		return updateFlags;
	}
});
