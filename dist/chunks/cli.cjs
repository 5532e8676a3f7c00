Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_policy = onFirstUse(() => require_policy = require("./policy.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var node_util = onFirstUse(() => node_util = require("node:util"));
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
// src/commands/servers.ts
function noteOn({ name, launch, emptyVariables }, selection) {
	if (!require_model.isStartable(launch)) return launch.message;
	if (selection.ignores(name)) return `It is in the inventory's ${require_support.code("ignore")}.`;
	return emptyVariables.length > 0 ? `Unset or empty: ${require_support.codeList(require_support.namesOf(emptyVariables))}.` : void 0;
}
/** An entry with nothing to start is no server, and has its warning. */
function isServer({ transport, launch }) {
	return transport !== void 0 || !require_model.isStartable(launch) && launch.cause !== "not-configured";
}
/** One for each definition of each chosen server, with the clients that share it. */
function reportsOf({ config, settings }, selection) {
	const chosen = config.servers.filter(({ name }) => require_model.isChosen(settings.servers, name));
	return require_collect.startsOf(chosen.filter(isServer)).flatMap(({ entries }) => [...require_support.groupBy(entries, ({ name }) => name).values()]).map((group) => {
		const [server, ...others] = group;
		return require_support.defined({
			name: server.name,
			clients: group.map(({ client }) => client).sort(),
			status: "skipped",
			...require_launch.requirementsOf(server, settings.root),
			...server.place,
			transport: server.transport,
			disabled: !require_model.isStartable(server.launch) && server.launch.cause === "disabled",
			alsoIn: others.length > 0 ? others.flatMap(({ place }) => place ?? []) : void 0,
			note: noteOn(server, selection),
			tools: []
		});
	});
}
/** Shows what is configured, where, and for which client. Starts nothing. */
async function servers(scope) {
	const { root, inventory: file } = scope.settings;
	const setup = require_project.readSetup(scope, require_project.readInventory(root, file));
	const { settings, inventory, redactor } = setup;
	require_collect.prepareWithRecordedNames(setup);
	const listing = require_diff.withoutExpectations(inventory, [], settings.servers);
	const { findings, ...standing } = require_policy.inspect(setup, { surveys: [] }, listing);
	return {
		command: "servers",
		report: require_report.buildReport(redactor, {
			...standing,
			findings: require_policy.markGaps(findings, settings.failOn),
			servers: reportsOf(setup, listing.selection),
			notes: require_project.withUnreadNotes(setup).notes
		}),
		project: {
			...setup,
			references: require_project.NO_REFERENCES
		},
		drift: listing,
		changes: [],
		stale: []
	};
}
// src/terminal/flags.ts
const FORMATS = [
	"text",
	"json",
	"markdown",
	"lines",
	"sarif",
	"changelog"
];
const ALL = Object.keys(require_options.COMMANDS);
const FLAGS = require_options.ROWS.filter(({ flag }) => flag);
/** The commands that take files, with what the help calls those. */
const FILES = {
	accept: ["FILE"],
	compare: ["EXPECTED", "ACTUAL"]
};
const nameOf = (row) => require_options.flagOf(row).slice(2);
const rowOf = (name) => FLAGS.find((row) => nameOf(row) === name);
const PARSER_OPTIONS = {
	...Object.fromEntries(FLAGS.map((row) => [nameOf(row), row.type === "switch" ? { type: "boolean" } : {
		type: "string",
		multiple: row.type !== "text"
	}])),
	help: {
		type: "boolean",
		short: "h"
	}
};
const takes = (command, { commands = ALL }) => commands.includes(command);
const helpLine = (name, help) => `  ${name.padEnd(25)}${help}`;
function flagLines(command) {
	const isShown = (row) => !command || takes(command, row);
	const lines = FLAGS.filter(isShown).map(({ flag: [usage, help] = ["", ""], helpFor }) => helpLine(usage, (command && helpFor?.[command]) ?? help));
	const stdio = helpLine("-- COMMAND ARG...", "One stdio server, with no config file");
	return [
		"",
		"Flags:",
		...isShown(require_options.RUN_OPTIONS.command) ? [stdio] : [],
		...lines,
		""
	];
}
/** For one command, or else for all. */
function helpText(topic) {
	const command = ALL.find((name) => name === topic);
	if (command) return [
		[`Usage: ${require_support.NAME} ${command} [flags]`, ...FILES[command] ?? []].join(" "),
		"",
		`${require_options.COMMANDS[command]}.`,
		...flagLines(command)
	].join("\n");
	return [
		`Usage: ${require_support.NAME} <command> [flags] [-- COMMAND ARG...]`,
		"",
		"Lists every tool of a project's MCP servers, and fails when one is missing or renamed.",
		"",
		"Commands:",
		...ALL.map((name) => helpLine(name, require_options.COMMANDS[name])),
		...flagLines(),
		...ALL.map((name) => {
			return `${name} does not take ${FLAGS.filter((row) => !takes(name, row)).map(require_options.flagOf).join(", ")}.`;
		}),
		"With no config, command or URL, every client's project file is read.",
		"Exit codes: 0 no gap, 1 gaps, 2 bad usage or input.",
		""
	].join("\n");
}
function usageError(message) {
	return new require_support.InputError(`${message} See ${require_support.code(`${require_support.NAME} --help`)}.`);
}
/** Parsed loosely first, so that each mistake gets our own words. */
function checkFlags(args) {
	const { tokens } = (0, node_util.parseArgs)({
		args,
		options: PARSER_OPTIONS,
		strict: false,
		tokens: true
	});
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const { name, rawName, value, inlineValue } = token;
		const usage = rowOf(name)?.flag?.[0];
		if (!usage) throw usageError(`Unknown flag ${require_support.code(rawName)}.`);
		const [, wanted] = / (.*)/.exec(usage) ?? [];
		if (!wanted && value !== void 0) throw usageError(`${require_support.code(rawName)} takes no value.`);
		if (wanted && (!value || !inlineValue && /^-./.test(value))) throw usageError(`${require_support.code(rawName)} needs a value: ${wanted}.`);
	}
}
function parseInvocation(argv) {
	const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
	const args = argv.slice(0, end);
	checkFlags(args);
	const { values, positionals } = (0, node_util.parseArgs)({
		args,
		options: PARSER_OPTIONS,
		allowPositionals: true
	});
	const valueOf = (row) => values[nameOf(row)];
	const own = require_options.readOptions(require_options.ENTRY_OPTIONS, "flag", valueOf);
	const { help, version } = own;
	const [name, ...files] = positionals;
	if (help || name === "help" || version) return {
		command: version && !help ? "version" : "help",
		format: "text",
		options: {},
		files: name === "help" ? files : positionals
	};
	if (name === void 0) throw usageError(`Give a command, such as ${require_support.code("check")} or ${require_support.code("update")}.`);
	require_support.requireKnown("command", [name], ALL);
	const command = name;
	const format = own.format ?? (command === "compare" ? "lines" : "text");
	const compares = command !== "list" && command !== "servers";
	require_support.requireKnown("format", [format], FORMATS.filter((known) => compares || known !== "lines" && known !== "changelog"));
	const refused = FLAGS.find((row) => valueOf(row) !== void 0 && !takes(command, row));
	if (refused) throw usageError(`${require_support.code(command)} does not take ${require_support.code(require_options.flagOf(refused))}.`);
	const wanted = FILES[command];
	if (wanted && (files.length !== wanted.length || end < argv.length)) {
		const count = wanted.length === 1 ? "one file" : "two files";
		throw usageError(`${require_support.code(command)} takes ${count}: ${wanted.join(" and ")}.`);
	}
	if (!wanted && files[0] !== void 0) throw usageError(`Unexpected argument ${require_support.code(files[0])}. A server's command goes after ${require_support.code("--")}.`);
	const options = {
		...require_options.readOptions(require_options.RUN_OPTIONS, "flag", valueOf),
		command: end < argv.length ? argv.slice(end + 1) : void 0
	};
	return {
		...own,
		command,
		format,
		options,
		files
	};
}
// src/report/lines.ts
const isCounted = (finding) => finding.severity === "error" && require_rules.isRemoval(finding) && (finding.prompt ?? finding.resourceTemplate) === void 0;
/** Tells whether this format has a line for a finding. */
function hasLineIn({ servers }) {
	const expected = new Set(require_support.namesOf(servers.filter((server) => server.expected)));
	return (finding) => isCounted(finding) && expected.has(finding.server ?? "") && finding.lost?.length !== 0;
}
/** One line for each name that differs, in the format of `mcp_tool_inventory.py`. */
function renderLines({ servers, findings }) {
	const lines = [];
	let missingTools = 0;
	let missingServers = 0;
	const lost = require_support.groupBy(findings.filter(isCounted), ({ server }) => server);
	for (const [name, entries] of require_support.groupBy(servers.filter(({ expected }) => expected), (server) => server.name)) {
		const own = lost.get(name) ?? [];
		const absent = entries.find(({ status }) => status === "failed") ?? (own.some(require_rules.isAboutServer) ? entries[0] : void 0);
		if (absent) {
			missingServers++;
			lines.push(`MISSING-SERVER ${name} (${absent.expected?.tools} expected tools)`);
			continue;
		}
		const dropped = own.flatMap(({ tool, lost: tools }) => tools ?? tool ?? []);
		const missing = require_support.unique([...entries.flatMap(({ expected, status }) => status === "listed" && expected?.absent || []), ...dropped]).sort();
		const extra = require_support.unique(entries.flatMap(({ expected }) => expected?.extra ?? [])).sort();
		missingTools += missing.length;
		for (const tool of missing) lines.push(`MISSING ${name} ${tool}`);
		for (const tool of extra) lines.push(`EXTRA ${name} ${tool}`);
	}
	lines.push(`${missingTools} expected tools missing, ${missingServers} servers missing`);
	return `${lines.map(require_support.visible).join("\n")}\n`;
}
// src/terminal/progress.ts
const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
function wantsColour(stream, env) {
	const { NO_COLOR, FORCE_COLOR, TERM } = env;
	if (NO_COLOR) return false;
	return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}
/** A live line for each server that is still starting. Only a terminal gets one. */
function liveProgress({ stderr: stream, env }) {
	if (!stream.isTTY || env.TERM === "dumb") return;
	const waiting = [];
	const began = Date.now();
	let drawn = 0;
	let frame = 0;
	let timer;
	const draw = () => {
		const width = (stream.columns || 80) - 1;
		const height = Math.max(2, (stream.rows || 24) - 2);
		const seconds = Math.floor((Date.now() - began) / 1e3);
		const lines = waiting.slice(0, height - 1).map((name) => `${FRAMES[frame % 10]} Listing ${require_support.shorten(require_support.visible(name), Math.max(8, width / 2 - 10))} (${seconds} s)`);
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
function print(io, text) {
	return require_support.writeStream(io, "stdout", text);
}
function printProblem(io, message) {
	return require_support.writeStream(io, "stderr", `${require_support.NAME}: ${require_report.painted(message, wantsColour(io.stderr, io.env))}\n`);
}
function howToUpdate({ project, drift }, options, { fixFlags = [] }) {
	const { settings, redactor } = project;
	const flags = settings.single || drift.surveys.some(require_model.isSavedListing) ? void 0 : require_options.updateFlags(settings, options, settings.io.cwd);
	const isSafe = flags?.every((word) => redactor.redact(word) === word);
	const command = require_vendor_shlex.join([
		require_support.NAME,
		"update",
		...fixFlags,
		...isSafe && flags || []
	]);
	return `run ${require_support.code(command, 2e3)}${isSafe ? "" : " with the same flags"}`;
}
async function printRun(run, format, options) {
	const { report } = run;
	const { io } = run.project.settings;
	const context = require_commands.contextOf(run);
	if ((report.findings.length > 0 || context.fixFlags !== void 0) && (run.command === "check" || run.command === "update")) context.howToUpdate = howToUpdate(run, options, context);
	await print(io, {
		text: () => require_report.renderText(report, context, { colour: wantsColour(io.stdout, io.env) }),
		json: () => require_report.renderJson(report),
		markdown: () => require_report.renderMarkdown(report, context),
		lines: () => renderLines(report),
		changelog: () => require_report.renderChangelog(require_report.finish(run.changes, run.project.redactor), report, context),
		sarif: () => require_report.renderSarif(report, context.inventory, require_support.lineReader(run.project.settings.root))
	}[format]());
	if (format !== "lines" && format !== "changelog") return;
	const isSaid = format === "lines" ? hasLineIn(report) : (finding) => require_rules.ruleOf(finding).section;
	const unsaid = report.findings.filter((finding) => finding.gap && !isSaid(finding) || require_rules.ruleOf(finding).leavesUnjudged);
	for (const line of [...require_report.linesOf(unsaid), ...report.notes ?? []]) await printProblem(io, line);
}
// src/terminal/stored-logins.ts
/** The tokens that `login` has stored. Only the CLI passes this hook. */
const storedLogins = {
	accessToken: async (...args) => (await Promise.resolve().then(() => require("./collect-oauth-tokens.cjs")).then((n) => n.tokens_exports)).accessToken(...args),
	commandFor: ({ name, source }) => require_vendor_shlex.join([
		require_support.NAME,
		"login",
		...source === "command" ? ["--url", "URL"] : ["--server", name]
	])
};
// src/terminal/main.ts
const COMMANDS = {
	check: require_commands.check,
	update: require_commands.update,
	list: require_commands.list,
	servers
};
const exitCodeOf = ({ report }) => report.status === "gaps" ? 1 : 0;
async function run(invocation, io, hooks) {
	const { command, format, options, files } = invocation;
	if (command === "help" || command === "version") {
		await print(io, command === "help" ? helpText(files[0]) : `${require_support.VERSION}\n`);
		return 0;
	}
	if (command === "login" || command === "logout") {
		const settings = require_options.resolveSettings({
			timeout: 300,
			...options
		}, io);
		await (await Promise.resolve().then(() => require("./terminal-login.cjs"))).changeLogin(command, settings, hooks);
		return 0;
	}
	const progress = hooks.log ? void 0 : liveProgress(io);
	if (command === "init") return (await Promise.resolve().then(() => require("./terminal-init.cjs"))).runInit(invocation, io, {
		...hooks,
		progress
	});
	if (command === "watch") {
		await (await Promise.resolve().then(() => require("./terminal-watch.cjs"))).watchUntilSignal(options, format, io, hooks);
		return 0;
	}
	const publish = (result) => printRun(result, format, options);
	if (command === "accept") {
		const { acceptFile } = await Promise.resolve().then(() => require("./commands-accept.cjs")).then((n) => n.accept_exports);
		const accept = (scope) => acceptFile(scope, files[0] ?? "");
		return exitCodeOf(await require_commands.execute(accept, require_options.resolveSettings(options, io), {
			...hooks,
			publish
		}));
	}
	if (command === "compare") {
		const result = await (await Promise.resolve().then(() => require("./commands-compare.cjs")).then((n) => n.compare_exports)).compareFiles(files, options, io);
		await publish(result);
		return exitCodeOf(result);
	}
	const settings = require_options.resolveSettings(options, io);
	return exitCodeOf(await require_commands.execute(COMMANDS[command], settings, {
		...hooks,
		progress,
		publish
	}));
}
/** The CLI, from its arguments to its exit code. */
async function main(argv, io, given = {}) {
	const hooks = {
		...given,
		logins: storedLogins
	};
	try {
		const invocation = parseInvocation(argv);
		if (invocation.verbose) hooks.log = require_support.stderrLog(io);
		return await run(invocation, io, hooks);
	} catch (error) {
		const redactor = require_project.jobRedactor(io.env);
		for (const line of require_sanitize.stackOf(error, argv, redactor)) hooks.log?.(line);
		await printProblem(io, require_sanitize.problemOf(error, argv, redactor)).catch(() => {});
		return 2;
	}
}
// src/cli.ts
process.once("beforeExit", () => process.exit(2));
main(process.argv.slice(2), require_options.processIo).catch((error) => {
	console.error(String(error));
	return 2;
}).then((status) => process.exit(status));
exports.print = print;
exports.printProblem = printProblem;
exports.printRun = printRun;
