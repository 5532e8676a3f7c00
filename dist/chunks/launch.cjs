const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
let node_path = require("node:path");
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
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
function isShellScript(text) {
	return /^#!.*\b(ba|da|z)?sh\b/.test(text);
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
	if (!require_model.isStartable(launch) || launch.transport !== "stdio") return;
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
const EXACT_IMAGE = /@sha256:|:v?\d+\.\d+\.\d+[\w.-]*$/;
function isLoopback(url) {
	return /^\w+:\/\/([^/@]*@)?(([\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/?]|$)/i.test(url);
}
function operandsOf(words) {
	return words.filter((word) => !word.startsWith("-"));
}
/** A relative path may leave the project's folder, and still be in the repository. */
function isInside(file, root) {
	return !node_path.default.isAbsolute(file) || !require_support.isOutside(require_support.relativeTo(root, file));
}
function isOwnCode(invocation, root) {
	const { words, launchers, packages, container, directory } = invocation;
	const stats = (file) => isInside(file, root) ? require_support.statsOf(node_path.default.resolve(directory, file)) : void 0;
	const isOwnPackage = (name) => /^(file:|\.\.?([/[]|$))/.test(name) || name.includes("/") && stats(name) !== void 0 || require_support.dig(require_support.manifestIn(directory), ["name"]) === name || require_support.dig(require_support.manifestIn(directory), ["bin", name]) !== void 0;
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
		return EXACT_IMAGE.test(image) ? "elsewhere" : "unpinned";
	}
	const isDependency = (name, folder) => require_support.dependencyOf(require_support.manifestIn(folder), name) !== void 0 || require_support.isInstalled(name, folder);
	if (launchers.some(({ packages, directory }) => packages.some((name) => isDependency(name, directory) || isDependency(name, cwd)))) return "repository";
	return packages.length === 0 || words.some((word) => EXACT_VERSION.test(word)) ? "elsewhere" : "unpinned";
}
function originOf({ launch, place }, root) {
	if (!require_model.isStartable(launch)) return "elsewhere";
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
	return require_support.namesOf(servers.filter(isOwn).filter(({ definition }) => !definition.includes("node_modules")));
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
	const envFiles = valuesOf(container.options, ["--env-file"]);
	return [
		...words.slice(0, 1),
		...container.mounts.map(({ source }) => source),
		...envFiles
	];
}
function outsidePath(launch, root, works) {
	const { command, cwd } = launch;
	const top = require_support.topFolder(root);
	if (HOME_OR_DRIVE.test(node_path.default.relative(root, cwd))) return node_path.default.relative(root, cwd);
	const isElsewhere = (word) => HOME_OR_DRIVE.test(word) || !ON_ANY_MACHINE.test(word) && require_support.isOutside(require_support.relativeTo(top, node_path.default.resolve(cwd, word.replaceAll("\\", "/"))));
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
	const local = require_model.processOf(launch);
	const named = (local ? parseLaunch(local).invocations : []).flatMap((invocation) => partsOf(hostWords(invocation)).filter((word) => /^[^-=][^=]*$/.test(word) && /[./]/.test(word)).filter((word) => definition.includes(node_path.default.basename(word))).map((word) => node_path.default.resolve(invocation.directory, word)));
	return require_support.unique([...named, ...files.map((file) => node_path.default.resolve(root, file))]).filter((file) => !(0, node_fs.existsSync)(file)).map((file) => require_support.relativeTo(root, file));
}
/** The toolchains and other programs that a server looks for on the `PATH`, and a runner lacks. */
function setupOf(server) {
	const launch = require_model.processOf(server.launch);
	if (!launch) return [];
	const { invocations, launchers } = parseLaunch(launch);
	const programs = invocations.flatMap(({ words }) => words.find((word) => !/^(\w+=|-|exec$|(\S*\/)?env$)/.test(word)) ?? []).filter((word) => /^[\w.+-]+$/.test(word)).map(programName).map((program) => [...TOOLCHAINS].find(([, brings]) => brings.test(program))?.[0] ?? program);
	const behindWrappers = launchers.map(({ tool }) => tool).filter((tool) => TOOLCHAINS.has(tool));
	return require_support.unique([...programs, ...behindWrappers].filter((name) => !ON_RUNNER.test(name)));
}
/** A variable that the entry points at a service on this machine, also one for a container. */
function loopbackVariable({ definition, transport }, launch) {
	const ofContainers = parseLaunch(launch).invocations.flatMap(({ container }) => valuesOf(container?.options ?? [], ["-e", "--env"])).map((pair) => pair.split(/=(.*)/s));
	const isService = (value) => transport === "stdio" || value.includes("://");
	return [...Object.entries(launch.env), ...ofContainers].find(([name = "", value = ""]) => {
		const host = THIS_MACHINE.exec(value)?.[2];
		return host && definition.includes(host) && isService(value) && !NO_SERVICE.test(name);
	})?.[0];
}
/** `works` is for a server that is known to list its tools on this machine. */
function localReasonOf(server, root, works = false) {
	const launch = require_model.processOf(server.launch);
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
	const launch = require_model.processOf(server.launch);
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
	const folders = require_support.unique([launch.cwd, ...invocations.map(({ directory }) => directory)]);
	const files = [...invocations.flatMap(({ words }) => filesIn(words)), ...Object.entries(launch.env).flatMap(([name, value]) => require_support.unique([value, ...value.split(" ")]).flatMap((word) => filesIn([word], name)))];
	return {
		named: folders.flatMap((folder) => files.map((file) => node_path.default.resolve(folder, file))),
		nearby: folders.flatMap((folder) => require_support.namesOf(require_support.entriesIn(folder)).filter((name) => ENV_FILE.test(name) && !SAMPLE.test(name)).map((name) => node_path.default.join(folder, name)))
	};
}
// src/launch/dependencies.ts
const NODE_LOCKFILES = [
	"package-lock.json",
	"npm-shrinkwrap.json",
	"pnpm-lock.yaml",
	"yarn.lock",
	"bun.lock"
];
const PYTHON_FILES = [
	"pyproject.toml",
	"requirements.txt",
	"requirements-dev.txt",
	"uv.lock",
	"poetry.lock",
	"Pipfile.lock"
];
const IN_NODE_MODULES = /.*node_modules[\\/](?!\.bin)((?:@[^\\/]+[\\/])?[^\\/]+)/;
/** A folder and those above it, as far as they are inside `top`. */
function foldersUpTo(folder, top) {
	return require_support.foldersAbove(folder).filter((above) => !require_support.isOutside(require_support.relativeTo(top, above)));
}
/** Each statement about a package in a manifest or lockfile, with the version that follows it. */
function mentionsOf(name, text) {
	const mention = `(?<=^|[\\s"']|node_modules/)${require_support.escapeRegExp(name).replace(/\\?-|\\x2d|_/g, "[-_]")}(?=["'@:=<>~[])[^,\\n]*(\\s*"?version\\b[^,\\n]*)?`;
	return require_support.unique(Array.from(text.matchAll(new RegExp(mention, "gm")), ([found]) => found.trim())).sort();
}
/** `npx` and `bunx` prefer what the project or a folder above it has, and `uvx` an installed tool. */
function isProjects(name, tool, folder) {
	const textOf = (file) => require_support.textOrEmpty(node_path.default.join(folder, file));
	if (tool === "uv" || tool === "pipx") return new RegExp(`^name\\s*=\\s*["']${require_support.escapeRegExp(name)}["']`, "m").test(textOf("pyproject.toml"));
	const manifest = require_support.manifestIn(folder);
	return [require_support.dependencyOf(manifest, name), require_support.dig(manifest, ["bin", name])].some((value) => value !== void 0) || require_support.dig(manifest, ["name"]) === name || require_support.isInstalled(name, folder) || NODE_LOCKFILES.some((file) => mentionsOf(name, textOf(file)).length > 0);
}
/** The packages that a launcher may take from the project, in place of fetching them. */
function dependenciesOf(launch, top) {
	return parseLaunch(launch).launchers.flatMap(({ tool, packages, directory }) => {
		const folders = require_support.unique([directory, launch.cwd].flatMap((folder) => foldersUpTo(folder, top)));
		return packages.map(packageName).filter((name) => folders.some((folder) => isProjects(name, tool, folder)));
	});
}
/** The names under which the project may depend on what a launch runs. Most words are no such name. */
function packagesNamedBy(launch, folders) {
	const words = parseLaunch(launch).words.filter((word) => !word.startsWith("-") && !isRuntime(word));
	const programs = words.flatMap((word) => folders.map((folder) => node_path.default.join(folder, "node_modules/.bin", programName(word)))).filter(require_support.isFile).map((link) => (0, node_fs.realpathSync)(link));
	return require_support.unique([...words, ...programs].map((word) => IN_NODE_MODULES.exec(word)?.[1] ?? packageName(word)));
}
/** Whether a manifest or lockfile has another version than the base's of a package that a launch runs. */
async function isUpgraded(launch, top, readBase) {
	const directories = parseLaunch(launch).invocations.map(({ directory }) => directory);
	const folders = require_support.unique([launch.cwd, ...directories].flatMap((folder) => foldersUpTo(folder, top)));
	const names = packagesNamedBy(launch, folders);
	const versionsIn = (location, text = "") => JSON.stringify(names.map((name) => node_path.default.basename(location) === "package.json" ? require_support.dependencyOf(require_support.tryJson(text), name) : mentionsOf(name, text)));
	const changes = folders.flatMap((folder) => [
		"package.json",
		...NODE_LOCKFILES,
		...PYTHON_FILES
	].map((file) => node_path.default.join(folder, file))).filter(require_support.isFile).map(async (location) => versionsIn(location, require_support.textOrEmpty(location)) !== versionsIn(location, await readBase(location)));
	return (await Promise.all(changes)).includes(true);
}
Object.defineProperty(exports, "SCRIPT", {
	enumerable: true,
	get: function() {
		return SCRIPT;
	}
});
Object.defineProperty(exports, "absentFilesOf", {
	enumerable: true,
	get: function() {
		return absentFilesOf;
	}
});
Object.defineProperty(exports, "belongsToRunner", {
	enumerable: true,
	get: function() {
		return belongsToRunner;
	}
});
Object.defineProperty(exports, "bridgeTarget", {
	enumerable: true,
	get: function() {
		return bridgeTarget;
	}
});
Object.defineProperty(exports, "commandsOf", {
	enumerable: true,
	get: function() {
		return commandsOf;
	}
});
Object.defineProperty(exports, "dependenciesOf", {
	enumerable: true,
	get: function() {
		return dependenciesOf;
	}
});
Object.defineProperty(exports, "envFilesOf", {
	enumerable: true,
	get: function() {
		return envFilesOf;
	}
});
Object.defineProperty(exports, "explainsFailure", {
	enumerable: true,
	get: function() {
		return explainsFailure;
	}
});
Object.defineProperty(exports, "foldersUpTo", {
	enumerable: true,
	get: function() {
		return foldersUpTo;
	}
});
Object.defineProperty(exports, "isBlankHeader", {
	enumerable: true,
	get: function() {
		return isBlankHeader;
	}
});
Object.defineProperty(exports, "isDocker", {
	enumerable: true,
	get: function() {
		return isDocker;
	}
});
Object.defineProperty(exports, "isRuntime", {
	enumerable: true,
	get: function() {
		return isRuntime;
	}
});
Object.defineProperty(exports, "isShell", {
	enumerable: true,
	get: function() {
		return isShell;
	}
});
Object.defineProperty(exports, "isShellScript", {
	enumerable: true,
	get: function() {
		return isShellScript;
	}
});
Object.defineProperty(exports, "isUpgraded", {
	enumerable: true,
	get: function() {
		return isUpgraded;
	}
});
Object.defineProperty(exports, "localReasonOf", {
	enumerable: true,
	get: function() {
		return localReasonOf;
	}
});
Object.defineProperty(exports, "originOf", {
	enumerable: true,
	get: function() {
		return originOf;
	}
});
Object.defineProperty(exports, "ownServers", {
	enumerable: true,
	get: function() {
		return ownServers;
	}
});
Object.defineProperty(exports, "packageName", {
	enumerable: true,
	get: function() {
		return packageName;
	}
});
Object.defineProperty(exports, "parseContainer", {
	enumerable: true,
	get: function() {
		return parseContainer;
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
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "requirementsOf", {
	enumerable: true,
	get: function() {
		return requirementsOf;
	}
});
Object.defineProperty(exports, "runsOwnCode", {
	enumerable: true,
	get: function() {
		return runsOwnCode;
	}
});
Object.defineProperty(exports, "setupOf", {
	enumerable: true,
	get: function() {
		return setupOf;
	}
});
Object.defineProperty(exports, "usableVariable", {
	enumerable: true,
	get: function() {
		return usableVariable;
	}
});
Object.defineProperty(exports, "usableVariables", {
	enumerable: true,
	get: function() {
		return usableVariables;
	}
});
Object.defineProperty(exports, "valuesOf", {
	enumerable: true,
	get: function() {
		return valuesOf;
	}
});
Object.defineProperty(exports, "withoutCmd", {
	enumerable: true,
	get: function() {
		return withoutCmd;
	}
});
