Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.cjs");
let node_util = require("node:util");
const require_vendor_shlex = require("../vendor/shlex.cjs");
// src/commands/servers.ts
function noteOn({ launch, emptyVariables }, isIgnored) {
	if (!require_core.isStartable(launch)) return launch.message;
	if (isIgnored) return `It is in the inventory's ${require_core.code("ignore")}.`;
	return emptyVariables.length > 0 ? `Unset or empty: ${require_core.codeList(require_core.namesOf(emptyVariables))}.` : void 0;
}
/** An entry with nothing to start is no server, and has its warning. */
function isServer({ transport, launch }) {
	return transport !== void 0 || !require_core.isStartable(launch) && launch.cause !== "not-configured";
}
/** What is configured, where, and for which client. */
const servers = {
	...require_core.withoutExpectations,
	name: "servers",
	failsOn: "gaps",
	startsServers: false,
	describe({ config, settings }, { selection }) {
		const isChosen = ({ name }) => settings.servers.length === 0 || settings.servers.includes(name);
		return { servers: require_core.startsOf(config.servers.filter(isChosen).filter(isServer)).flatMap(({ entries }) => [...require_core.groupBy(entries, ({ name }) => name).values()]).map((group) => {
			const [server, ...others] = group;
			return require_core.defined({
				name: server.name,
				clients: group.map(({ client }) => client).sort(),
				status: "skipped",
				...require_core.requirementsOf(server, settings.root),
				...server.place,
				transport: server.transport,
				disabled: !require_core.isStartable(server.launch) && server.launch.cause === "disabled",
				alsoIn: others.length > 0 ? others.flatMap(({ place }) => place ?? []) : void 0,
				note: noteOn(server, selection.ignores(server.name)),
				tools: []
			});
		}) };
	}
};
// src/terminal/flags.ts
const COMMANDS$1 = {
	init: "Try the servers, and write the inventory, the settings and a workflow",
	check: "Start the servers, list their tools, and compare with the inventory",
	update: "Create or refresh the inventory, and say what changed",
	list: "Print what the servers offer now",
	servers: "Print what is configured, where, and for which client; start nothing",
	compare: "Compare two files, EXPECTED and ACTUAL, in the format lines by default",
	watch: "Keep the servers connected, and report each change",
	login: "Log in to the server of --server or --url, and keep its tokens",
	logout: "Remove the tokens of that server"
};
const FORMATS = [
	"text",
	"json",
	"markdown",
	"lines",
	"sarif",
	"changelog"
];
const one = (value, help) => ({
	type: "string",
	value,
	help
});
const many = (value, help) => ({
	...one(value, help),
	multiple: true
});
const flag = (help) => ({
	type: "boolean",
	value: "",
	help
});
const FLAGS = {
	cwd: one("DIR", "The project's root; relative paths start here"),
	config: many("FILE", "A config file or inline JSON; repeat it for layers, the later winning"),
	url: one("URL", "One remote server, with no config file"),
	header: many("'NAME: VALUE'", "A header for the server of --url; repeat it for more"),
	start: one("COMMAND", "A shell command that starts the server of --url; it is stopped after"),
	name: one("NAME", "The name of the server of --url or -- COMMAND (default: server)"),
	inventory: one("FILE", "The inventory (default: mcp-inventory.json)"),
	server: many("NAME", "Only these servers"),
	client: many("ID", "Judge the servers as these clients would, too"),
	user: flag("Also read the user's own config layers"),
	actual: many("FILE", "Take the tools from a saved listing or agent run (- is stdin)"),
	timeout: one("SECONDS", "For one server, from start to last page (default: 60)"),
	settle: one("MS", "How long a changing list must be quiet (default: 2000)"),
	"pass-env": many("NAME", "More variables for the servers that are started; globs are allowed"),
	"fail-on": many("KIND,...", "More finding kinds that fail the run, or any; with none, these alone"),
	action: one("OWNER/REPO@REF", "The workflow's action (default: where this CLI came from)"),
	against: one("REF", "Take the files at this git ref as the base branch"),
	fix: flag("Also rewrite the references to renamed tools and servers"),
	force: flag("Also drop what could not be looked for"),
	format: one("FORMAT", "text, json, markdown or sarif; after a comparison, also lines or changelog"),
	verbose: flag("Log each server's launch, timings and messages on stderr"),
	help: {
		...flag("Print this help"),
		short: "h"
	},
	version: flag("Print the version")
};
const FLAG_NAMES = Object.keys(FLAGS);
const ALL = Object.keys(COMMANDS$1);
const STARTING = [
	"check",
	"update",
	"list",
	"watch"
];
const READING = [...STARTING, "servers"];
const LOGINS = ["login", "logout"];
const REPORTING = [...READING, "compare"];
const TAKEN_BY = {
	config: [
		...READING,
		...LOGINS,
		"init"
	],
	url: [...READING, ...LOGINS],
	header: READING,
	start: READING,
	name: [...READING, ...LOGINS],
	inventory: [...READING, "init"],
	server: [...REPORTING, ...LOGINS],
	user: [...READING, ...LOGINS],
	"pass-env": [...READING, "init"],
	client: [...STARTING, "init"],
	timeout: [
		...STARTING,
		"login",
		"init"
	],
	settle: [...STARTING, "init"],
	actual: [
		"check",
		"update",
		"list"
	],
	action: ["init"],
	against: ["check", "update"],
	fix: ["update"],
	force: ["update"],
	format: REPORTING,
	"fail-on": REPORTING
};
const OWN_HELP = {
	init: { config: "A config file; repeat it for layers, the later winning" },
	list: { format: "text, json, markdown or sarif" },
	servers: { format: "text, json, markdown or sarif" },
	login: { timeout: `How long to wait for you to log in (default: 300)` }
};
const takes = (command, name) => (TAKEN_BY[name] ?? ALL).includes(command);
const helpLine = (name, help) => `  ${name.padEnd(25)}${help}`;
function flagLines(command) {
	const lines = FLAG_NAMES.filter((name) => !command || takes(command, name)).map((name) => helpLine(`--${name} ${FLAGS[name].value}`, (command && OWN_HELP[command]?.[name]) ?? FLAGS[name].help));
	const stdio = helpLine("-- COMMAND ARG...", "One stdio server, with no config file");
	return [
		"",
		"Flags:",
		...!command || READING.includes(command) ? [stdio] : [],
		...lines,
		""
	];
}
/** For one command, or else for all. */
function helpText(topic) {
	const command = ALL.find((name) => name === topic);
	if (command) return [
		`Usage: ${require_core.NAME} ${command} [flags]${command === "compare" ? " EXPECTED ACTUAL" : ""}`,
		"",
		`${COMMANDS$1[command]}.`,
		...flagLines(command)
	].join("\n");
	return [
		`Usage: ${require_core.NAME} <command> [flags] [-- COMMAND ARG...]`,
		"",
		"Lists every tool of a project's MCP servers, and fails when one is missing or renamed.",
		"",
		"Commands:",
		...ALL.map((name) => helpLine(name, COMMANDS$1[name])),
		...flagLines(),
		...ALL.map((name) => {
			return `${name} does not take --${FLAG_NAMES.filter((one) => !takes(name, one)).join(", --")}.`;
		}),
		"With no config, command or URL, every client's project file is read.",
		"Exit codes: 0 no gap, 1 gaps, 2 bad usage or input.",
		""
	].join("\n");
}
function usageError(message) {
	return new require_core.InputError(`${message} See ${require_core.code(`${require_core.NAME} --help`)}.`);
}
/** Parsed loosely first, so that each mistake gets our own words. */
function checkFlags(args) {
	for (const token of (0, node_util.parseArgs)({
		args,
		options: FLAGS,
		strict: false,
		tokens: true
	}).tokens) {
		if (token.kind !== "option") continue;
		const { name, rawName, value, inlineValue } = token;
		if (!Object.hasOwn(FLAGS, name)) throw usageError(`Unknown flag ${require_core.code(rawName)}.`);
		const wanted = FLAGS[name].value;
		if (!wanted && value !== void 0) throw usageError(`${require_core.code(rawName)} takes no value.`);
		if (wanted && (!value || !inlineValue && /^-./.test(value))) throw usageError(`${require_core.code(rawName)} needs a value: ${wanted}.`);
	}
}
function parseInvocation(argv) {
	const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
	const args = argv.slice(0, end);
	checkFlags(args);
	const { values, positionals } = (0, node_util.parseArgs)({
		args,
		options: FLAGS,
		allowPositionals: true
	});
	const { help, version, verbose, action, format: given, "pass-env": passEnv, "fail-on": failOn, ...rest } = values;
	const [name, ...files] = positionals;
	if (help || name === "help" || version) return {
		command: version && !help ? "version" : "help",
		format: "text",
		options: {},
		files: name === "help" ? files : positionals
	};
	if (name === void 0) throw usageError(`Give a command, such as ${require_core.code("check")} or ${require_core.code("update")}.`);
	require_core.requireKnown("command", [name], ALL);
	const command = name;
	const format = given ?? (command === "compare" ? "lines" : "text");
	const compares = command !== "list" && command !== "servers";
	require_core.requireKnown("format", [format], FORMATS.filter((known) => compares || known !== "lines" && known !== "changelog"));
	const refused = Object.keys(values).find((used) => !takes(command, used));
	if (refused) throw usageError(`${require_core.code(command)} does not take ${require_core.code(`--${refused}`)}.`);
	if (command === "compare" && (files.length !== 2 || end < argv.length)) throw usageError(`${require_core.code("compare")} takes two files: EXPECTED and ACTUAL.`);
	if (command !== "compare" && files[0] !== void 0) throw usageError(`Unexpected argument ${require_core.code(files[0])}. A server's command goes after ${require_core.code("--")}.`);
	return {
		command,
		format,
		verbose,
		action,
		options: {
			...rest,
			passEnv,
			failOn,
			command: end < argv.length ? argv.slice(end + 1) : void 0
		},
		files
	};
}
// src/report/lines.ts
const isCounted = (one) => one.severity === "error" && require_core.isRemoval(one) && (one.prompt ?? one.resourceTemplate) === void 0;
/** Tells whether this format has a line for a finding. */
function hasLineIn({ servers }) {
	const expected = new Set(require_core.namesOf(servers.filter((server) => server.expected)));
	return (one) => isCounted(one) && expected.has(one.server ?? "") && one.lost?.length !== 0;
}
/** One line for each name that differs, in the format of `mcp_tool_inventory.py`. */
function renderLines({ servers, findings }) {
	const lines = [];
	let [missingTools, missingServers] = [0, 0];
	const lost = require_core.groupBy(findings.filter(isCounted), ({ server }) => server);
	for (const [name, entries] of require_core.groupBy(servers.filter(({ expected }) => expected), (server) => server.name)) {
		const own = lost.get(name) ?? [];
		const absent = entries.find(({ status }) => status === "failed") ?? (own.some(require_core.isAboutServer) ? entries[0] : void 0);
		if (absent) {
			missingServers++;
			lines.push(`MISSING-SERVER ${name} (${absent.expected?.tools} expected tools)`);
			continue;
		}
		const dropped = own.flatMap(({ tool, lost: tools }) => tools ?? tool ?? []);
		const missing = require_core.unique([...entries.flatMap(({ expected, status }) => status === "listed" && expected?.absent || []), ...dropped]).sort();
		const extra = require_core.unique(entries.flatMap(({ expected }) => expected?.extra ?? [])).sort();
		missingTools += missing.length;
		for (const tool of missing) lines.push(`MISSING ${name} ${tool}`);
		for (const tool of extra) lines.push(`EXTRA ${name} ${tool}`);
	}
	lines.push(`${missingTools} expected tools missing, ${missingServers} servers missing`);
	return `${lines.map(require_core.visible).join("\n")}\n`;
}
// src/terminal/progress.ts
const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
function wantsColour(stream) {
	const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
	if (NO_COLOR) return false;
	return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}
/** A live line for each server that is still starting. Only a terminal gets one. */
function liveProgress(stream) {
	if (!stream.isTTY || process.env.TERM === "dumb") return;
	const waiting = [];
	const began = Date.now();
	let [drawn, frame] = [0, 0];
	let timer;
	const draw = () => {
		const [width, height] = [(stream.columns || 80) - 1, Math.max(2, (stream.rows || 24) - 2)];
		const seconds = Math.floor((Date.now() - began) / 1e3);
		const lines = waiting.slice(0, height - 1).map((name) => `${FRAMES[frame % 10]} Listing ${require_core.shorten(require_core.visible(name), Math.max(8, width / 2 - 10))} (${seconds} s)`);
		if (waiting.length > lines.length) lines.push(`  and ${waiting.length - lines.length} more`);
		stream.write(`${drawn > 0 ? `\x1b[${drawn}A\x1b[J` : ""}${lines.map((line) => `${line}\n`).join("")}`);
		drawn = lines.length;
	};
	return {
		started(server) {
			waiting.push(server);
			timer ??= setInterval(() => {
				frame++;
				draw();
			}, FRAME_MS).unref();
		},
		finished(server) {
			waiting.splice(waiting.indexOf(server), 1);
			if (waiting.length === 0) clearInterval(timer);
			draw();
		}
	};
}
// src/terminal/print.ts
function print(text) {
	return require_core.writeStream("stdout", text);
}
function printProblem(message) {
	return require_core.writeStream("stderr", `${require_core.NAME}: ${require_core.painted(message, wantsColour(process.stderr))}\n`);
}
function howToUpdate({ project }, options, { fixFlags = [] }) {
	const { settings, redactor } = project;
	const flags = settings.single ? void 0 : require_core.updateFlags(settings, options, process.cwd());
	const isSafe = flags?.every((word) => redactor.redact(word) === word);
	const command = require_vendor_shlex.join([
		require_core.NAME,
		"update",
		...fixFlags,
		...isSafe && flags || []
	]);
	return `run ${require_core.code(command, 2e3)}${isSafe ? "" : " with the same flags"}`;
}
async function printRun(run, format, options) {
	const [{ report }, context] = [run, require_core.contextOf(run)];
	if (run.command === "check" || run.command === "update") context.howToUpdate = howToUpdate(run, options, context);
	await print({
		text: () => require_core.renderText(report, context, { colour: wantsColour(process.stdout) }),
		json: () => require_core.renderJson(report),
		markdown: () => require_core.renderMarkdown(report, context),
		lines: () => renderLines(report),
		changelog: () => require_core.renderChangelog(require_core.finish(run.changes, run.project.redactor), require_core.unique(require_core.namesOf(report.servers)).length > 1),
		sarif: () => require_core.renderSarif(report, context.inventory, require_core.lineReader(run.project.settings.root))
	}[format]());
	if (format !== "lines" && format !== "changelog") return;
	const isSaid = format === "lines" ? hasLineIn(report) : (one) => require_core.ruleOf(one).section;
	const unsaid = report.findings.filter((one) => one.gap && !isSaid(one) || require_core.ruleOf(one).leavesUnjudged);
	for (const line of [...unsaid.map(require_core.withSubject), ...report.notes ?? []]) await printProblem(line);
}
// src/terminal/stored-logins.ts
/** The tokens that `login` has stored. Only the CLI passes this hook. */
const storedLogins = {
	accessToken: async (...args) => (await Promise.resolve().then(() => require("./sources-oauth-tokens.cjs")).then((n) => n.tokens_exports)).accessToken(...args),
	commandFor: ({ name, source }) => require_vendor_shlex.join([
		require_core.NAME,
		"login",
		...source === "command" ? ["--url", "URL"] : ["--server", name]
	])
};
// src/cli.ts
const COMMANDS = {
	check: require_core.check,
	update: require_core.update,
	list: require_core.list,
	servers
};
const statusOf = ({ report }) => report.status === "gaps" ? 1 : 0;
async function run({ command, format, action, options, files }, hooks) {
	if (command === "help" || command === "version") {
		await print(command === "help" ? helpText(files[0]) : `${require_core.VERSION}\n`);
		return 0;
	}
	if (command === "login" || command === "logout") {
		const own = require_core.resolveSettings({
			timeout: 300,
			...options
		});
		await (await Promise.resolve().then(() => require("./terminal-login.cjs"))).changeLogin(command, own, hooks);
		return 0;
	}
	const progress = hooks.log ? void 0 : liveProgress(process.stderr);
	if (command === "init") {
		const result = await (await Promise.resolve().then(() => require("./init-init.cjs"))).init(options, action, {
			log: hooks.log,
			progress
		});
		await (await Promise.resolve().then(() => require("./terminal-init.cjs"))).printInit(result);
		return statusOf(result.run);
	}
	if (command === "watch") {
		await (await Promise.resolve().then(() => require("./terminal-watch.cjs"))).watchUntilSignal(options, format, hooks);
		return 0;
	}
	const publish = (result) => printRun(result, format, options);
	if (command !== "compare") {
		const settings = require_core.resolveSettings(options);
		return statusOf(await require_core.execute(COMMANDS[command], settings, {
			...hooks,
			progress,
			publish
		}));
	}
	const result = await (await Promise.resolve().then(() => require("./commands-compare.cjs")).then((n) => n.compare_exports)).compareFiles(files, options);
	await publish(result);
	return statusOf(result);
}
async function main(argv) {
	const hooks = { logins: storedLogins };
	try {
		const invocation = parseInvocation(argv);
		if (invocation.verbose) hooks.log = require_core.logToStderr;
		return await run(invocation, hooks);
	} catch (error) {
		for (const line of require_core.stackOf(error, argv)) hooks.log?.(line);
		await printProblem(require_core.problemOf(error, argv)).catch(() => {});
		return 2;
	}
}
main(process.argv.slice(2)).then((status) => process.exit(status));
exports.print = print;
exports.printProblem = printProblem;
exports.printRun = printRun;
