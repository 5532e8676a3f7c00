Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
let node_path = require("node:path");
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var node_util = onFirstUse(() => node_util = require("node:util"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_scratch = onFirstUse(() => require_scratch = require("./support-scratch.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
var node_events = onFirstUse(() => node_events = require("node:events"));
var node_http = onFirstUse(() => node_http = require("node:http"));
let node_zlib = require("node:zlib");
var node_readline = onFirstUse(() => node_readline = require("node:readline"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_agent_runs = onFirstUse(() => require_agent_runs = require("./collect-saved-agent-runs.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_zlib = require_rolldown_runtime.__toESM(node_zlib, 1);
// src/clients/ask/recipe.ts
const DUMMY_KEY = "dummy-key";
/** The variables that choose a model's provider, address or credential. */
const MODEL_VARIABLE = new RegExp(`^(${[
	"ANTHROPIC|CLAUDE(?!_CODE_MCP_)|OPENAI|CODEX|GEMINI(?!_CLI_TRUST_WORKSPACE)|CODE_ASSIST",
	"GOOGLE_(API|GEMINI|GENAI|GENERATIVE|VERTEX|APPLICATION|CLOUD_ACCESS)|VERTEX|AWS_BEARER",
	"AZURE_(OPENAI|AI|API)|OPENROUTER|AI_GATEWAY|LITELLM|LLM|GROQ|MISTRAL|COHERE|DEEPSEEK|XAI"
].join("|")})(_|$)|^CLAUDECODE$`, "i");
function unsafe(reason) {
	return new require_support.InputError(`Nothing was started: ${reason}`);
}
/** The files of a folder of the user's, by their paths in the scratch home's `to`. */
function copiesOf({ find, text }, { from, to, glob }) {
	const files = find(`${from}/${glob}`, /\S/);
	return Object.fromEntries(files.map((file) => [to + file.slice(from.length), text(file)]));
}
function pick(value, keys) {
	return Object.fromEntries(require_support.entriesOf(value).filter(([key]) => keys.includes(key)));
}
// src/clients/ask/flags.ts
function rowsOf(list) {
	return list.split(/\s+/).map((row) => ({
		names: row.replace(/(=|\.\.\.)$/, "").split(","),
		most: row.endsWith("...") ? 1e400 : Number(row.endsWith("="))
	}));
}
function readFlags(args, table) {
	const keptRows = rowsOf(table.kept);
	const rows = [...keptRows, ...rowsOf(table.replaced)];
	const rest = args.slice(0, args.includes("--") ? args.indexOf("--") : void 0);
	const isFlag = (word) => /^--?[a-z][\w-]*(=|$)/i.test(word);
	const kept = [];
	const given = /* @__PURE__ */ new Map();
	for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
		if (!isFlag(word)) continue;
		const [name = "", inline] = word.split(/=(.*)/s);
		const row = rows.find(({ names }) => names.includes(name));
		if (!row) throw unsafe(`${require_support.code(name)} is not known to be safe while the client is asked. Leave it out of ${require_support.code("ask")}.`);
		const next = rest.findIndex(isFlag);
		const values = inline === void 0 ? rest.splice(0, Math.min(row.most, next < 0 ? 1e400 : next)) : [];
		if (keptRows.includes(row)) {
			if (row.most > 0 && inline === void 0 && values.length === 0) throw unsafe(`${require_support.code(name)} has no value.`);
			kept.push(word, ...values);
		}
		const key = row.names.at(-1);
		given.set(key, [...given.get(key) ?? [], ...inline === void 0 ? values : [inline]]);
	}
	return {
		kept,
		valuesOf: (flag) => given.get(flag)
	};
}
// src/clients/ask/claude-code.ts
const FLAGS$2 = {
	kept: `--agent= --agents= --add-dir... --allowed-tools,--allowedTools... --tools... --bare --brief
    --disallowed-tools,--disallowedTools... --mcp-config... --strict-mcp-config --plugin-dir=
    --permission-mode= --permission-prompts= --permission-prompt-tool= --setting-sources=
    --dangerously-skip-permissions --allow-dangerously-skip-permissions --restricted --safe-mode`,
	replaced: `-p,--print --model= --fallback-model= --effort= --betas... --settings= --verbose
    --output-format= --input-format= --json-schema= --include-partial-messages --include-hook-events
    --replay-user-messages --forward-subagent-text -d,--debug= --debug-file= --max-turns=
    --max-budget-usd= --system-prompt= --system-prompt-file= --append-system-prompt= --no-chrome
    --append-system-prompt-file= --exclude-dynamic-system-prompt-sections --autocompact= -n,--name=
    --session-id= --no-session-persistence --disable-slash-commands`
};
const OWN_ARGS$1 = "-p /context --output-format stream-json --verbose --no-session-persistence";
const AGENTS = "agents/**/*.md";
const PROJECT_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
/** Those of the user's settings that decide which tools it has. */
const TOOL_SETTINGS = [
	"permissions",
	"agent",
	"enableAllProjectMcpServers",
	"enabledMcpjsonServers",
	"disabledMcpjsonServers",
	"allowedMcpServers",
	"deniedMcpServers"
];
const MANAGED_SETTINGS = [
	"/etc/claude-code",
	"/Library/Application Support/ClaudeCode",
	"C:/Program Files/ClaudeCode"
].map((folder) => `${folder}/managed-settings.json`);
/** The settings that name a command which gives a credential. */
const HELPERS = [
	"apiKeyHelper",
	"awsAuthRefresh",
	"awsCredentialExport",
	"gcpAuthRefresh",
	"otelHeadersHelper",
	"proxyAuthHelper"
];
const ENDPOINT_VARIABLE = /^ANTHROPIC_.*(URL|SOCKET)$|^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC)/;
function readAll({ read }, files) {
	return files.map(read).flatMap((document) => document ?? []);
}
const userFolder = ({ env }) => env.CLAUDE_CONFIG_DIR ?? "~/.claude";
const variablesIn = ({ value }) => require_support.entriesOf(require_support.dig(value, ["env"]));
/** The first setting that names an endpoint, a key helper, or one of the further keys. */
function diversionIn(settings, keys = []) {
	return settings.flatMap((document) => {
		const variables = variablesIn(document).filter(([name, value]) => ENDPOINT_VARIABLE.test(name) && !/^(|0|false)$/.test(String(value))).map(([name]) => ["env", name]);
		const commands = [...HELPERS, ...keys].filter((key) => require_support.dig(document.value, [key]));
		return [...variables, ...commands.map((key) => [key])].map((setting) => `${require_support.at(document.placeOf(setting))} sets ${require_support.code(setting.join("."))}`);
	})[0];
}
/** Another program cannot be given `--settings`, and may be built on the Claude Agent SDK. */
function refuseClaudeGateway(context, root) {
	const diversion = diversionIn(readAll(context, PROJECT_SETTINGS.flatMap((file) => [file, node_path.default.join(root, file)])));
	if (diversion) throw unsafe(`${diversion}, which an agent on an SDK may obey in place of the stand-in. Move that setting to your own ${require_support.code("~/.claude/settings.json")}.`);
}
function covers(rule, server, tool) {
	const { spell } = require_clients.claudeCode;
	return rule === require_clients.stemOf(spell, server) || require_support.globMatcher(rule)(spell(server, tool));
}
function agentOf(context, flags, settings) {
	const named = flags.valuesOf("--agent")?.at(-1);
	const name = named ?? settings.map(({ value }) => require_support.dig(value, ["agent"])).findLast(require_support.isString);
	if (name === void 0) return;
	const inline = (flags.valuesOf("--agents") ?? []).flatMap((given) => {
		const document = require_support.parseJsonc(context.text(given) || given, "--agents");
		return require_support.dig(document.value, [name]) ? {
			...document,
			value: require_support.dig(document.value, [name])
		} : [];
	});
	const files = [".claude", userFolder(context)].flatMap((folder) => context.find(`${folder}/${AGENTS}`, /^name:/m));
	const inFile = context.readFrontMatter(files, ["name", "tools"]).find(({ value }) => require_support.dig(value, ["name"]) === name);
	const tree = inline.at(-1) ?? inFile;
	const tools = require_support.dig(tree?.value, ["tools"]);
	if (!tools) return;
	const rules = require_clients.wordsIn([tools].flat().filter(require_support.isString).join(", ")).map(({ word }) => word);
	return {
		name,
		place: tree === inFile ? inFile?.placeOf(["tools"]) : void 0,
		isNamed: named !== void 0,
		leavesOut: (server, tool) => !rules.some((rule) => covers(require_model.withoutArguments(rule), server, tool))
	};
}
/** It skips an MCP rule that has arguments, so a tool that only such a rule allows cannot be called. */
function refusedCalls(flags, settings) {
	const mode = flags.valuesOf("--permission-mode")?.at(-1) ?? settings.map(({ value }) => require_support.dig(value, ["permissions", "defaultMode"])).findLast(require_support.isString);
	if (mode === "bypassPermissions" || mode === "auto" || ["--dangerously-skip-permissions", "--permission-prompt-tool"].some(flags.valuesOf)) return;
	const inFlags = (flags.valuesOf("--allowedTools") ?? []).flatMap((list) => list.match(/[^\s,(]+(\([^)]*\))?/g) ?? []);
	const rules = [...settings.flatMap((document) => require_clients.itemsIn(document, [{ at: ["permissions", "allow"] }])), ...inFlags.map((text) => ({
		text,
		place: () => void 0
	}))];
	return (server, tool) => {
		const own = rules.filter(({ text }) => covers(require_model.withoutArguments(text), server, tool));
		const [first] = own;
		if (!first || own.some(({ text }) => text === require_model.withoutArguments(text))) return;
		return {
			reason: `Claude Code would refuse the call, since it skips the rule ${require_support.code(first.text)} for its parentheses`,
			place: first.place()
		};
	};
}
/** The user's MCP servers and folder trust. Older keys would be moved into the project's settings. */
function userState({ read, env, folders }) {
	const { value } = read(`${env.CLAUDE_CONFIG_DIR ?? "~"}/.claude.json`) ?? {};
	const keys = [
		"mcpServers",
		"disabledMcpServers",
		"hasTrustDialogAccepted"
	];
	const projects = require_support.entriesOf(require_support.dig(value, ["projects"])).filter(([folder]) => folders.includes(node_path.default.resolve(folder))).map(([folder, state]) => [folder, pick(state, keys)]);
	return JSON.stringify({
		...pick(value, ["mcpServers"]),
		projects: Object.fromEntries(projects)
	});
}
function toolSettingsIn(document) {
	const waits = variablesIn(document).filter(([name]) => /^(CLAUDE_CODE_)?MCP_.*(TIMEOUT|WAIT)/.test(name));
	return {
		...pick(document.value, TOOL_SETTINGS),
		env: Object.fromEntries(waits)
	};
}
/** As it merges two layers of settings: objects by key, and lists end to end. */
function layered(lower, upper) {
	if (require_support.isArray(lower) && require_support.isArray(upper)) return [...lower, ...upper];
	if (!require_support.isObject(lower) || !require_support.isObject(upper)) return upper;
	const merged = require_support.entriesOf(upper).map(([key, value]) => [key, layered(lower[key], value)]);
	return {
		...lower,
		...Object.fromEntries(merged)
	};
}
function plan$2(context) {
	const { args, url, folders, text } = context;
	const flags = readFlags(args, FLAGS$2);
	const managed = diversionIn(readAll(context, MANAGED_SETTINGS), ["hooks", "policyHelper"]);
	if (managed) throw unsafe(`${managed}, and no flag outranks an administrator's settings.`);
	const given = flags.valuesOf("--settings")?.at(-1);
	const sources = flags.valuesOf("--setting-sources")?.at(-1) ?? "user";
	if (given !== void 0 && !sources.includes("user")) throw unsafe(`${require_support.code("--settings")} can be asked only with ${require_support.code("user")} in ${require_support.code("--setting-sources")}.`);
	const fromFlag = given === void 0 ? [] : [require_support.parseJsonc(text(given) || given, "--settings")];
	const user = readAll(context, sources.includes("user") ? [`${userFolder(context)}/settings.json`] : []);
	const settings = [
		...user,
		...readAll(context, PROJECT_SETTINGS),
		...fromFlag
	];
	const inHome = [...user.map(toolSettingsIn), ...fromFlag.map(({ value }) => value)];
	const above = folders.flatMap((folder) => PROJECT_SETTINGS.map((file) => node_path.default.join(folder, file)));
	const env = {
		ANTHROPIC_BASE_URL: url,
		ANTHROPIC_API_KEY: DUMMY_KEY,
		ENABLE_TOOL_SEARCH: "false",
		CLAUDE_CODE_ENABLE_TELEMETRY: "0",
		CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
	};
	const emptied = [...readAll(context, above), ...fromFlag].flatMap(variablesIn).filter(([name]) => MODEL_VARIABLE.test(name)).map(([name]) => name);
	const blank = (names) => Object.fromEntries(names.map((name) => [name, ""]));
	const own = {
		disableAllHooks: true,
		disableSkillShellExecution: true,
		...blank(HELPERS),
		env: {
			...blank(emptied),
			...env
		}
	};
	const [hiding] = [
		"--bare",
		"--strict-mcp-config",
		"--safe-mode"
	].filter(flags.valuesOf);
	return {
		args: [
			...OWN_ARGS$1.split(" "),
			...flags.kept,
			"--settings",
			JSON.stringify(own)
		],
		env,
		home: {
			".claude.json": userState(context),
			".claude/settings.json": JSON.stringify(inHome.reduce(layered, {})),
			...copiesOf(context, {
				from: userFolder(context),
				to: ".claude",
				glob: AGENTS
			})
		},
		agent: agentOf(context, flags, settings),
		explain: (_server, tool) => !tool && hiding && `With ${require_support.code(hiding)} it does not read the project's servers.`,
		refusesCall: refusedCalls(flags, settings)
	};
}
const recipe$2 = {
	client: require_clients.claudeCode.id,
	plan: plan$2,
	refusal: /Invalid MCP configuration|--agent .* not found/,
	report: /"subtype":\s*"init"/
};
// src/clients/ask/codex.ts
const FLAGS$1 = {
	kept: `-c,--config= --enable= --disable= --strict-config -s,--sandbox= -C,--cd= --add-dir= --trust
    --full-auto --approve-for-me --yolo,--dangerously-bypass-approvals-and-sandbox --ignore-rules
    --ignore-user-config`,
	replaced: `-m,--model= -i,--image... --json --color= -o,--output-last-message= --output-schema=
    --ephemeral --skip-git-repo-check -a,--ask-for-approval= --search --dangerously-bypass-hook-trust`
};
const OWN_ARGS = "exec --json --ephemeral --skip-git-repo-check --disable hooks -m stand-in";
const USER_KEYS = [
	"mcp_servers",
	"mcp_optional_startup_grace_ms",
	"projects"
];
const OUR_SETTINGS = /^\W*(model_provider|profile|notify|otel|(features\W+)?(codex_)?hooks)/;
function tomlValue(value) {
	if (require_support.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
	return require_support.isObject(value) ? `{ ${assignments(value).join(", ")} }` : JSON.stringify(value);
}
function assignments(table) {
	return require_support.entriesOf(table).filter(([, value]) => value !== void 0).map(([key, value]) => `${JSON.stringify(key)} = ${tomlValue(value)}`);
}
const tomlText = (table) => `${assignments(table).join("\n")}\n`;
function plan$1({ args, url, folders, env, read }) {
	const flags = readFlags(args, FLAGS$1);
	const clash = ["--config", "--enable"].flatMap((flag) => flags.valuesOf(flag) ?? []).find((setting) => OUR_SETTINGS.test(setting));
	if (clash) throw unsafe(`the setting ${require_support.code(clash.replace(/=.*/s, ""))} could lead Codex past the stand-in. Leave it out of ${require_support.code("ask")}.`);
	const provider = `stand-in-${new URL(url).port}`;
	const overrides = {
		model_provider: provider,
		[`model_providers.${provider}`]: {
			name: "stand-in",
			base_url: `${url}/v1`,
			env_key: "OPENAI_API_KEY",
			wire_api: "responses"
		},
		notify: [],
		otel: {
			exporter: "none",
			trace_exporter: "none",
			metrics_exporter: "none"
		},
		"analytics.enabled": false,
		"features.plugins": false,
		check_for_update_on_startup: false
	};
	const user = read(`${env.CODEX_HOME ?? "~/.codex"}/config.toml`)?.value;
	const isTrusted = flags.valuesOf("--trust") ?? require_support.entriesOf(require_support.dig(user, ["projects"])).some(([folder, project]) => folders.includes(node_path.default.resolve(folder)) && require_support.dig(project, ["trust_level"]) === "trusted");
	return {
		args: [
			...OWN_ARGS.split(" "),
			...flags.kept,
			...Object.entries(overrides).flatMap(([key, value]) => ["-c", `${key}=${tomlValue(value)}`]),
			"hi"
		],
		env: { OPENAI_API_KEY: DUMMY_KEY },
		home: { ".codex/config.toml": tomlText(pick(user, USER_KEYS)) },
		explain: ({ source }) => !isTrusted && source === void 0 && `Codex ignores the config of a project that it does not trust. Give it ${require_support.code("--trust")}, or set the project's ${require_support.code("trust_level")} in ${require_support.code("~/.codex/config.toml")}.`
	};
}
const recipe$1 = {
	client: "codex",
	plan: plan$1,
	refusal: /^Error\b.*\bconfig|required MCP servers? failed/i
};
// src/clients/ask/gemini-cli.ts
const FLAGS = {
	kept: `--skip-trust -y,--yolo --approval-mode= --policy... --admin-policy... --allowed-tools...
    --allowed-mcp-server-names... -e,--extensions... --include-directories...`,
	replaced: `-p,--prompt= -i,--prompt-interactive= -m,--model= -o,--output-format= -d,--debug
    -s,--sandbox --session-id= --screen-reader --raw-output --accept-raw-output-risk`
};
const AUTH_TYPE = "gemini-api-key";
const TOOL_RULES = [
	"allowed",
	"exclude",
	"core",
	"confirmationRequired"
];
const ENABLEMENT = "mcp-server-enablement.json";
const SYSTEM_SETTINGS = [
	"/etc/gemini-cli",
	"/Library/Application Support/GeminiCli",
	"C:/ProgramData/gemini-cli"
].map((folder) => `${folder}/settings.json`);
const HAZARDS = [
	{
		settings: "hooksConfig.enabled",
		when: Boolean,
		effect: "would run its hooks"
	},
	{
		settings: "tools.discoveryCommand",
		when: Boolean,
		effect: "would run that command"
	},
	{
		settings: "security.auth.selectedType",
		when: (type) => type !== AUTH_TYPE,
		effect: "would not use the stand-in"
	},
	{
		settings: "modelConfigs",
		when: (configs) => /"baseUrl"/.test(require_support.canonical(configs)),
		effect: "could send a request to the `baseUrl` in it"
	},
	{
		settings: "experimental.gemmaModelRouter.enabled",
		when: Boolean,
		effect: "could call a local model"
	},
	{
		settings: `general.disableAutoUpdate general.disableUpdateNag tools.approvalMode
      ui.accessibility.disableLoadingPhrases ui.accessibility.enableLoadingPhrases
      context.fileFiltering.disableFuzzySearch experimental.codebaseInvestigatorSettings
      experimental.cliHelpAgentSettings experimental.plan`,
		effect: "would rewrite the file, since that name is outdated"
	}
];
function refuseHazards(document) {
	for (const { settings, when = () => true, effect } of HAZARDS) for (const setting of settings.split(/\s+/)) {
		const keys = setting.split(".");
		const value = require_support.dig(document.value, keys);
		if (value === void 0 || !when(value)) continue;
		throw unsafe(`${require_support.at(document.placeOf(keys))} sets ${require_support.code(setting)}, so Gemini CLI ${effect}. Remove that setting, or run ${require_support.code("check")} without ${require_support.code("ask")}.`);
	}
}
function plan(context) {
	const { args, url, folders, env, read, text } = context;
	const flags = readFlags(args, FLAGS);
	const project = read(".gemini/settings.json");
	for (const document of [project, ...SYSTEM_SETTINGS.map(read)]) if (document) refuseHazards(document);
	const userFolder = `${env.GEMINI_CLI_HOME ?? "~"}/.gemini`;
	const user = read(`${userFolder}/settings.json`)?.value;
	const settings = {
		...pick(user, [
			"mcpServers",
			"mcp",
			"policyPaths"
		]),
		tools: pick(require_support.dig(user, ["tools"]), TOOL_RULES),
		security: {
			...pick(require_support.dig(user, ["security"]), ["folderTrust"]),
			auth: { selectedType: AUTH_TYPE }
		},
		hooksConfig: { enabled: false },
		privacy: { usageStatisticsEnabled: false },
		general: {
			...pick(require_support.dig(user, ["general"]), ["defaultApprovalMode"]),
			enableAutoUpdate: false,
			enableAutoUpdateNotification: false
		}
	};
	const trusted = text(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH ?? `${userFolder}/trustedFolders.json`);
	const emptied = folders.flatMap((folder) => [".env", ".gemini/.env"].map((file) => node_path.default.join(folder, file))).flatMap((file) => Object.keys((0, node_util.parseEnv)(text(file)))).filter((name) => MODEL_VARIABLE.test(name));
	const mode = flags.valuesOf("--yolo") ? "yolo" : flags.valuesOf("--approval-mode")?.at(-1) ?? require_support.dig(project?.value, ["general", "defaultApprovalMode"]) ?? require_support.dig(user, ["general", "defaultApprovalMode"]);
	const isTrustedLate = flags.valuesOf("--skip-trust") && env.GEMINI_CLI_TRUST_WORKSPACE !== "true" && !folders.some((folder) => require_support.dig(require_support.tryJson(trusted), [folder]));
	const grants = [flags.valuesOf("--allowed-tools"), require_support.dig(project?.value, ["tools", "allowed"])];
	const hasGrants = flags.valuesOf("--allowed-mcp-server-names") !== void 0 || /\bmcp_/.test(require_support.canonical(grants));
	return {
		args: [
			...flags.kept,
			"-p",
			"hi",
			"-m",
			"gemini-2.5-flash"
		],
		env: {
			...Object.fromEntries(emptied.map((name) => [name, ""])),
			GOOGLE_GEMINI_BASE_URL: url,
			GEMINI_API_KEY: DUMMY_KEY,
			GEMINI_CLI_NO_RELAUNCH: "true",
			GEMINI_SANDBOX: "false",
			GEMINI_TELEMETRY_ENABLED: "false"
		},
		home: {
			...copiesOf(context, {
				from: userFolder,
				to: ".gemini",
				glob: "policies/*.toml"
			}),
			".gemini/settings.json": JSON.stringify(settings),
			".gemini/trustedFolders.json": trusted || "{}",
			[`.gemini/${ENABLEMENT}`]: text(`${userFolder}/${ENABLEMENT}`) || "{}"
		},
		explain({ name, definition, source, permission }, tool) {
			if (!project && source === void 0) return "Gemini CLI reads the settings of the folder that it starts in, and of none above.";
			if (isTrustedLate && source === void 0) return `${require_support.code("--skip-trust")} takes effect only after the project's settings have been passed over. Set ${require_support.code("GEMINI_CLI_TRUST_WORKSPACE=true")}.`;
			if (mode === "plan") return "In plan mode, a headless Gemini CLI sends no MCP tool.";
			if (mode === "yolo") return;
			if (require_support.dig(require_support.tryJson(definition), ["trust"]) === true) return tool !== void 0 && require_clients.geminiCli.spell(name, tool).includes("...") && `Gemini CLI cuts its long name, and ${require_support.code("\"trust\": true")} then does not cover it. Give the server a shorter name.`;
			return !(tool === void 0 ? hasGrants : permission?.(tool)?.role === "allow") && `A headless Gemini CLI withholds the tools that it would have to ask about. Add ${require_support.code("\"trust\": true")} to the entry.`;
		}
	};
}
// src/clients/ask/index.ts
const RECIPES = [
	recipe$2,
	recipe$1,
	{
		client: "gemini-cli",
		plan,
		refusal: /^Error in .*settings\.json|not running in a trusted directory/
	}
];
/** Each client's programs, and then its packages. One with no recipe cannot be asked. */
const NAMES = {
	"claude-code": "claude @anthropic-ai/claude-code",
	codex: "codex @openai/codex",
	"gemini-cli": "gemini @google/gemini-cli",
	opencode: "opencode opencode-ai",
	"copilot-cli": "copilot @github/copilot",
	vscode: "code code-insiders",
	cursor: "cursor cursor-agent",
	roo: "roo",
	kiro: "kiro kiro-cli",
	zed: "zed",
	gptme: "gptme",
	junie: "junie",
	kilo: "kilo kilocode @kilocode/cli"
};
/** The client that a word names: as a program, as a package, or as a file in its package. */
function clientNamed(word) {
	const [, installed] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(word.replaceAll("\\", "/")) ?? [];
	const candidates = [
		require_launch.programName(word),
		require_launch.packageName(word),
		installed
	];
	return Object.entries(NAMES).find(([, names]) => names.split(" ").some((name) => candidates.includes(name)))?.[0];
}
/** For an agent that someone wrote on an SDK. It keeps its arguments, and gets the SDKs' variables. */
function planForProgram(context, root) {
	refuseClaudeGateway(context, root);
	const { args, url } = context;
	return {
		args,
		env: {
			ANTHROPIC_BASE_URL: url,
			ANTHROPIC_API_URL: url,
			OPENAI_BASE_URL: `${url}/v1`,
			OPENAI_API_BASE: `${url}/v1`,
			GOOGLE_GEMINI_BASE_URL: url,
			ANTHROPIC_API_KEY: DUMMY_KEY,
			OPENAI_API_KEY: DUMMY_KEY,
			GEMINI_API_KEY: DUMMY_KEY,
			GOOGLE_API_KEY: DUMMY_KEY,
			ENABLE_TOOL_SEARCH: "false",
			OPENAI_AGENTS_DISABLE_TRACING: "1"
		},
		home: {}
	};
}
// src/collect/ask/command.ts
const MAX_DEPTH = 20;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** These change nothing about the command that follows them. */
const PREFIX = /^(exec|command|nohup|time|nice( -n \S+)?|timeout \d\S*|env( --)?|cross-env)(?= [^-])/;
const PACKAGE_SCRIPT = /^(?:p?npm|yarn|bun)(?: -s| --silent)?(?: run(?:-script)?)?(?: -s| --silent)? (\S+)/;
/** After one of these words, a shell or a wrapper expects a program. */
const BEFORE_PROGRAM = /^(--|-c|then|do|else|if|!|exec|run|sudo|xargs|command|time|env|npx|\d+[smh]?|\w+=.*)$/s;
/** The text of the shell script that these words run, and its arguments. */
function scriptOf({ words, folder }) {
	const [program = "", ...rest] = words;
	const read = (file = "") => require_support.textOrEmpty(node_path.default.resolve(folder, file), require_support.LIMITS.referenceBytes);
	if (require_launch.isShell(program)) {
		const index = rest.findIndex((word) => !word.startsWith("-"));
		return /^-[a-z]*c$/.test(rest[index - 1] ?? "") ? {
			text: rest[index] ?? "",
			args: rest.slice(index + 2)
		} : {
			text: read(rest[index]),
			args: rest.slice(index + 1)
		};
	}
	const text = /[\\/]/.test(program) ? read(program) : "";
	if (require_launch.isShellScript(text)) return {
		text,
		args: rest
	};
	const [head = "", name = ""] = PACKAGE_SCRIPT.exec(words.join(" ")) ?? [];
	const script = name && require_support.dig(require_support.tryJson(read("package.json")), ["scripts", name]);
	if (!script || !require_support.isString(script)) return;
	const args = words.slice(head.split(" ").length).filter((word) => word !== "--");
	return {
		text: `${script} "$@"`,
		args
	};
}
/** A script of `cd`, `export` and `set` and then one command, with nothing for a shell to work out. */
function flatten(text, args, from) {
	const statements = text.replace(/\\\r?\n/g, " ").replace(/^\s*#.*/gm, "").match(/(?:'[^']*'|"[^"]*"|[^;&\n'"]|(?<!&)&(?!&))+/g) ?? [];
	let command = {
		...from,
		words: []
	};
	for (const statement of statements.filter((line) => line.trim())) {
		const unquoted = statement.replace(/'[^']*'|"\$@"|"[^"$`]*"/g, "");
		if (command.words.length > 0 || /[$`|&<>(){}~\\"]/.test(unquoted)) return;
		const [first = "", ...rest] = require_vendor_shlex.split(statement).flatMap((word) => word === "$@" ? args : word);
		if (first === "cd") command = {
			...command,
			folder: node_path.default.resolve(command.folder, ...rest)
		};
		else if (first === "export") command = unwrap({
			...command,
			words: rest
		});
		else if (first !== "set") command = {
			...command,
			words: [first, ...rest]
		};
	}
	return command;
}
function unwrap(command, depth = 0) {
	const { words, folder, env } = command;
	const [first = "", option, value = ""] = words;
	const onward = (next) => depth < MAX_DEPTH ? unwrap({
		...command,
		...next
	}, depth + 1) : command;
	const [, name, assigned = ""] = ASSIGNMENT.exec(first) ?? [];
	if (name) return onward({
		words: words.slice(1),
		env: {
			...env,
			[name]: assigned
		}
	});
	if (first === "env" && option === "-C") return onward({
		words: ["env", ...words.slice(3)],
		folder: node_path.default.resolve(folder, value)
	});
	const [prefix] = PREFIX.exec([require_launch.programName(first), ...words.slice(1)].join(" ")) ?? [];
	if (prefix) return onward({ words: words.slice(prefix.split(" ").length) });
	const script = clientNamed(first) ? void 0 : scriptOf(command);
	const inner = script && flatten(script.text, script.args, command);
	if (!inner) return command;
	const isPackageScript = PACKAGE_SCRIPT.test(words.join(" "));
	return onward({
		...inner,
		...isPackageScript && { binFolder: node_path.default.join(folder, "node_modules/.bin") }
	});
}
/** Where the client's name stands: first, or after `node` or a launcher such as `npx`. */
function indexOfClient({ words, folder }) {
	const [program = "", ...args] = words;
	const { packages } = require_launch.parseLaunch({
		transport: "stdio",
		command: program,
		args,
		env: {},
		cwd: folder
	});
	const isLauncher = /^(p?npx|bunx|uvx|pipx|p?npm|yarn|bun|node)$/.test(require_launch.programName(program));
	return words.findIndex((word, index) => {
		if (!clientNamed(word)) return false;
		if (index === 0) return true;
		const before = words.slice(1, index).filter((other) => !/^(-|(exec|dlx|x|run)$)/.test(other));
		const isOption = /^(-p|--package)$/.test(words[index - 1] ?? "");
		return isLauncher && !isOption && before.every((other) => packages.includes(other) && clientNamed(other));
	});
}
/** A client that the command may run in a way that we cannot follow. */
function hiddenClient(command) {
	const text = scriptOf(command)?.text.replace(/^\s*#.*/gm, "").replace(/\$\(|`/g, ";");
	const lines = text ? require_launch.commandsOf({
		command: "sh",
		args: ["-c", text]
	}) : [];
	return [command.words, ...lines].flatMap((words) => words.filter((word, index) => clientNamed(word) && (index === 0 || /^@|node_modules/.test(word) || words[0] === "env" || BEFORE_PROGRAM.test(words[index - 1] ?? ""))))[0];
}
/** Throws for a client behind a wrapper that cannot be read. */
function readCommand(words, root) {
	const command = unwrap({
		words,
		folder: root,
		env: {}
	});
	const index = !clientNamed(command.words[0] ?? "") && scriptOf(command) ? -1 : indexOfClient(command);
	const client = clientNamed(command.words[index] ?? "");
	if (client) {
		const own = command.words.slice(0, index + 1);
		const args = command.words.slice(index + 1);
		if (index > 0 && args[0] === "--") args.shift();
		if (require_launch.programName(own[0] ?? "") === "npm" && !own.includes("--")) own.push("--");
		return {
			...command,
			client,
			words: own,
			args
		};
	}
	const hidden = hiddenClient(command);
	if (hidden) throw unsafe(`the command runs ${require_support.code(hidden)} through a wrapper that we cannot read, so its traffic cannot be sent to the stand-in. Give ${require_support.code("ask")} the client's own command.`);
	return command;
}
// src/collect/ask/environment.ts
const HOME_VARIABLE = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+_HOME)$/i;
const isOurs = (name) => MODEL_VARIABLE.test(name) || HOME_VARIABLE.test(name);
function refuseOwnVariables({ env }) {
	const name = Object.keys(env).find(isOurs);
	if (name) throw unsafe(`the command sets ${require_support.code(name)}, which could lead it past the stand-in. Leave that out of ${require_support.code("ask")}.`);
}
/** The secrets that the agent does not get: any may be a model's key, unless these texts name it. */
function keptBack({ settings, secretVariables }, texts) {
	const { io, passEnv } = settings;
	const isPassed = require_support.anyGlobMatcher(passEnv);
	return [...require_launch.usableVariables(io.env).keys()].filter((name) => (require_sanitize.isSecretName(name) || secretVariables?.has(name)) && !isOurs(name) && !isPassed(name) && !texts.some((text) => text.includes(name)));
}
function agentEnvironment({ io }, { env, binFolder }, { home, secrets }) {
	const inherited = [...require_launch.usableVariables(io.env)].filter(([name]) => !isOurs(name) && !secrets.includes(name));
	const given = new Set(inherited.map(([name]) => name.toUpperCase()));
	const toolchains = require_collect.toolchainHomes(io.home).filter(([name]) => !given.has(name));
	const all = {
		...Object.fromEntries([...toolchains, ...inherited]),
		...env
	};
	const pathName = Object.keys(all).find((name) => /^path$/i.test(name)) ?? "PATH";
	const noProxy = [all.NO_PROXY ?? all.no_proxy ?? [], "127.0.0.1"].flat().join();
	return {
		...all,
		...binFolder && { [pathName]: [binFolder, all[pathName]].join(node_path.default.delimiter) },
		...process.platform === "win32" && {
			USERPROFILE: home,
			APPDATA: home,
			LOCALAPPDATA: home
		},
		HOME: home,
		NO_PROXY: noProxy,
		no_proxy: noProxy
	};
}
// src/collect/ask/request.ts
function toolsOf(item) {
	const namespace = require_support.dig(item, ["type"]) === "namespace" && require_support.dig(item, ["name"]);
	if (require_support.isString(namespace)) return require_support.listAt(item, "tools").filter(require_model.isTool).map((tool) => ({
		...tool,
		name: `${namespace.replace(/__$/, "")}__${tool.name}`
	}));
	return [
		require_support.dig(item, ["function"]) ?? item,
		...require_support.listAt(item, "functionDeclarations"),
		...require_support.listAt(item, "function_declarations")
	];
}
function referredBy(item) {
	const isEmptyNamespace = require_support.dig(item, ["type"]) === "namespace" && require_support.listAt(item, "tools").length === 0;
	return [
		require_support.dig(item, ["server_label"]),
		require_support.dig(item, ["mcp_server_name"]),
		isEmptyNamespace && require_support.dig(item, ["name"]),
		...require_support.listAt(item, "mcpServers").map((server) => require_support.dig(server, ["name"]))
	];
}
/** Undefined for a request with no tools, such as one for a title. */
function readRequest(body) {
	const items = [body, ...require_support.listAt(body, "input")].flatMap((part) => require_support.listAt(part, "tools"));
	const tools = items.flatMap(toolsOf).filter(require_model.isTool);
	const referred = require_support.stringsOf([...items.flatMap(referredBy), ...require_support.listAt(body, "mcp_servers").map((server) => require_support.dig(server, ["name"]))]);
	return tools.length + referred.length > 0 ? {
		tools,
		referred,
		body
	} : void 0;
}
// src/collect/ask/model.ts
const DECOMPRESSORS = {
	identity: (bytes) => bytes,
	gzip: node_zlib.unzipSync,
	deflate: node_zlib.unzipSync,
	br: node_zlib.brotliDecompressSync,
	zstd: node_zlib.zstdDecompressSync
};
const usage = {
	input_tokens: 1,
	output_tokens: 1,
	total_tokens: 2
};
const message = {
	id: "stand-in",
	type: "message",
	role: "assistant",
	model: "stand-in"
};
/** The word "ok" in each API, by the end of its path. */
const REPLIES = [
	[/\/messages$/, {
		...message,
		content: [{
			type: "text",
			text: "ok"
		}],
		stop_reason: "end_turn",
		usage
	}],
	[/\/responses$/, {
		id: "stand-in",
		object: "response",
		created_at: 0,
		model: "stand-in",
		status: "completed",
		output: [{
			...message,
			status: "completed",
			content: [{
				type: "output_text",
				text: "ok",
				annotations: []
			}]
		}],
		usage
	}],
	[/\/chat\/completions$/, {
		id: "stand-in",
		object: "chat.completion",
		created: 0,
		model: "stand-in",
		choices: [{
			index: 0,
			message: {
				role: "assistant",
				content: "ok"
			},
			finish_reason: "stop"
		}]
	}],
	[/:(streamG|g)enerateContent$/, { candidates: [{
		content: {
			role: "model",
			parts: [{ text: "ok" }]
		},
		finishReason: "STOP"
	}] }]
];
const NO_MODEL = { error: {
	type: "invalid_request_error",
	message: "mcp-rollcall has no model."
} };
async function bodyOf(request) {
	const encoding = request.headers["content-encoding"] ?? "identity";
	const decompress = Object.hasOwn(DECOMPRESSORS, encoding) && DECOMPRESSORS[encoding];
	if (!decompress) throw new require_support.InputError(`The agent's request is in ${require_support.code(encoding)}, which this version of Node cannot read.`);
	const limit = require_support.LIMITS.messageBytes;
	const bytes = await require_support.readUpTo(limit, request);
	if (!bytes) throw new require_support.InputError(`The agent's request is over the limit of ${require_support.megabytes(limit)}.`);
	return require_support.tryJson(decompress(bytes, { maxOutputLength: limit }).toString());
}
async function startModel() {
	const server = (0, node_http.createServer)();
	const firstWithTools = new Promise((resolve, reject) => {
		server.on("request", (request, response) => {
			const [route = ""] = (request.url ?? "").split("?");
			const send = (status, body) => void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
			const [, reply] = REPLIES.find(([ending]) => ending.test(route)) ?? [];
			if (!reply || request.method !== "POST") return send(404, NO_MODEL);
			const answer = (body) => {
				model.wasCalled = true;
				const withTools = readRequest(body);
				if (withTools) resolve(withTools);
				else if (require_support.dig(body, ["stream"]) === true || route.includes(":stream")) send(400, NO_MODEL);
				else send(200, reply);
			};
			bodyOf(request).then(answer, (error) => error instanceof require_support.InputError ? reject(error) : send(400, NO_MODEL));
		});
	});
	await (0, node_events.once)(server.listen(0, "127.0.0.1"), "listening");
	const model = {
		url: `http://127.0.0.1:${server.address().port}`,
		firstWithTools: require_support.inBackground(firstWithTools),
		wasCalled: false,
		close: () => server.close().closeAllConnections()
	};
	return model;
}
// src/collect/ask/run.ts
const REFUSAL_LINES = 8;
async function runAgent({ command, args, cwd, env }, model, { timeoutMs, signal, report }) {
	const tree = new require_collect.ProcessTree(command, args, {
		cwd,
		env
	});
	const { child } = tree;
	const output = new require_collect.OutputTail();
	let timer;
	const answer = new Promise((resolve, reject) => {
		const end = (how) => resolve({
			how,
			output: output.text()
		});
		child.on("error", ({ code: reason }) => {
			const problem = reason === "ENOENT" ? "is not installed. Install it in an earlier step" : `could not be started: ${require_support.code(reason ?? "error")}`;
			reject(new require_support.InputError(`${require_support.code(command)} ${problem}.`));
		});
		if (child.pid === void 0) return;
		child.stdin.on("error", () => {}).end();
		output.follow(child);
		if (report) (0, node_readline.createInterface)({ input: child.stdout }).on("line", (line) => {
			const message = report.test(line) ? require_support.tryJson(line) : void 0;
			if (message !== void 0) resolve({ report: message });
		});
		model.firstWithTools.then((request) => resolve({ request }), reject);
		tree.onOwnExit(end);
		timer = setTimeout(end, timeoutMs, `Was stopped after ${timeoutMs / 1e3} s`);
	});
	try {
		return await (signal ? require_support.unlessAborted(answer, signal) : answer);
	} finally {
		clearTimeout(timer);
		const stopped = tree.stop();
		if (process.platform !== "win32") child.kill();
		await stopped;
	}
}
/** Throws where the agent made no request, unless that is because it refuses the project. */
function shownBy(answer, { recipe, wasCalled, secrets, redactor }) {
	if (!("how" in answer)) return answer;
	if (wasCalled) return { request: {
		tools: [],
		referred: []
	} };
	const lines = require_collect.outputLines({ output: () => answer.output }, redactor);
	const first = lines.findIndex((line) => recipe?.refusal.test(line));
	if (recipe && first >= 0) {
		const printed = lines.slice(first, first + REFUSAL_LINES).map((line) => line.trim());
		return { refusal: {
			cause: "exited",
			message: `${require_clients.profileOf(recipe.client).title} refuses to start here. It printed ${require_support.code(printed.join(" "), 600)}.`,
			isBroken: true
		} };
	}
	const printed = require_collect.findCause(lines)?.lines.map((line) => require_support.code(line, 400));
	const named = secrets.filter((name) => answer.output.includes(name));
	throw new require_support.InputError(require_support.sentences(`The agent made no request to the stand-in for its model. ${answer.how}.`, printed ? `It printed ${printed.join(" and ")}.` : "It printed nothing.", named.length > 0 && `It was not given ${require_support.codeList(named)}. Name what it needs in ${require_support.code("pass-env")}.`));
}
// src/collect/ask/explain.ts
const inFile = (place) => place ? ` in ${require_support.at(place)}` : "";
function unexplained({ profile }) {
	return profile ? `Nothing that we know of ${profile.title} explains that. Run ${require_support.code("check")} without ${require_support.code("ask")} to try the server itself.` : "We cannot tell why, since the program is not a client that we know.";
}
/** A relative path in an entry that leads nowhere from the sub-folder in which the client starts. */
function strayPath({ settings: { root }, folder }, server) {
	const { command, args = [] } = require_model.processOf(server.launch) ?? {};
	const stray = [command ?? "", ...args].find((word) => (0, node_fs.existsSync)(node_path.default.resolve(root, word)) && !(0, node_fs.existsSync)(node_path.default.resolve(folder, word)));
	return stray && `The agent starts in ${require_support.code(require_support.relativeTo(root, folder))}, where there is no ${require_support.code(stray)}.`;
}
function adviceToWait({ profile, plan, env }, entry) {
	const given = [...Object.entries(env).map((variable) => variable.join("=")), ...plan.args];
	if (!profile?.headless || profile.headless.waitIn(given.join(" "), entry?.name ?? "")) return;
	return `If it is slow to start, set ${require_support.code(profile.headless.advice)}.`;
}
/** With `isCertain`, the client passes the server over whether it works or not. */
function explainServer(agent, entry) {
	const { profile, servers, plan } = agent;
	if (profile && servers && !entry) return {
		reason: `No config of ${profile.title} has it.`,
		isCertain: true
	};
	const reason = entry && (entry.refusal ?? plan.explain?.(entry));
	if (reason) return {
		reason,
		isCertain: true
	};
	return {
		reason: (entry && (require_model.isStartable(entry.launch) ? strayPath(agent, entry) : entry.launch.message)) ?? require_support.sentences(unexplained(agent), adviceToWait(agent, entry)),
		isCertain: false
	};
}
function explainTool(agent, { server, tool }, prefix, rival) {
	const { servers, plan } = agent;
	const entry = servers?.find(({ name }) => name === server);
	const filter = entry?.filter?.(tool.name);
	if (filter) return `The config keeps it back: ${filter.reason}${inFile(filter.place)}.`;
	if (plan.agent?.leavesOut(prefix, tool.name)) return `It runs as ${require_support.code(plan.agent.name)}, whose ${require_support.code("tools")}${inFile(plan.agent.place)} leaves it out.`;
	if (rival) return `It and ${require_support.code(rival.tool.name)} of ${require_support.code(rival.server)} have one name there, so only one of the two arrives.`;
	return entry && plan.explain?.(entry, tool.name) || unexplained(agent);
}
// src/collect/ask/match.ts
const HASH = /_[\da-f]{8,12}(?=__|$)/g;
const CUT_LENGTH = 60;
const STEM_LENGTH = 40;
/** SDKs replace the characters that an API refuses, each in its own way. */
const letters = (name) => name.replace(/[^A-Za-z0-9]/g, "");
/** The forms of an expected tool's name, the surest first. */
function expectedKeys({ server, tool: { name } }, profile) {
	if (profile) {
		const plain = profile.spell(server, name);
		return [profile.spellOnCollision?.(server, name) ?? plain, plain];
	}
	const inexact = [
		`mcp${server}${name}`,
		server + name,
		name
	].map(letters);
	return [
		`mcp__${server}__${name}`,
		name,
		...inexact.map((key) => `~${key}`)
	];
}
function sentKeys({ name }, profile) {
	const unhashed = name.replace(HASH, "");
	return profile ? [name, unhashed] : [
		name,
		`~${letters(name)}`,
		`~${letters(unhashed)}`
	];
}
/** 2 for the same description, and 1 for one that the client has added to. */
function likeness({ description: sent }, { description: recorded }) {
	if (!require_support.isString(sent) || !require_support.isString(recorded) || recorded.trim() === "") return 0;
	return sent.trim() === recorded.trim() ? 2 : Number(sent.includes(recorded.trim()));
}
/** Whether a name fits under a prefix of the agent's own, or was cut. A rename does not fit. */
function fitsLoosely(sent, { server, tool }, servers) {
	const own = letters(sent.name.replace(HASH, ""));
	const name = letters(tool.name);
	if (sent.name.length >= CUT_LENGTH && own.length >= STEM_LENGTH) {
		if ([
			`mcp${letters(server)}${name}`,
			letters(server) + name,
			name
		].some((full) => full.startsWith(own))) return true;
	}
	const prefix = own.slice(0, -name.length);
	const isOwnPrefix = /__|[.:/]/.test(sent.name) && !servers.some((other) => other !== server && prefix.endsWith(letters(other)));
	return own.endsWith(name) && isOwnPrefix && likeness(sent, tool) > 0;
}
/** Without a profile, the agent may spell a name in any of the usual ways. */
function matchTools(sent, expected, profile) {
	const servers = [...require_support.groupBy(expected, ({ server }) => server).keys()];
	const byKey = require_support.groupBy(expected.flatMap((wanted) => expectedKeys(wanted, profile).map((key, rank) => ({
		key,
		rank,
		wanted
	}))), ({ key }) => key);
	const links = sent.flatMap((tool) => {
		const exact = sentKeys(tool, profile).flatMap((key) => byKey.get(key) ?? []);
		return (exact.length > 0 || profile ? exact : expected.filter((wanted) => fitsLoosely(tool, wanted, servers)).map((wanted) => ({
			wanted,
			rank: Number.MAX_SAFE_INTEGER
		}))).map(({ wanted, rank }) => ({
			tool,
			wanted,
			rank,
			alike: likeness(tool, wanted.tool)
		}));
	});
	links.sort((a, b) => b.alike - a.alike || a.rank - b.rank || Number(a.wanted.isDropped) - Number(b.wanted.isDropped));
	const holders = /* @__PURE__ */ new Map();
	const found = /* @__PURE__ */ new Set();
	const rivals = /* @__PURE__ */ new Map();
	for (const { tool, wanted } of links) {
		if (found.has(wanted)) continue;
		const holder = holders.get(tool);
		if (holder) rivals.set(wanted, holder).set(holder, wanted);
		else {
			holders.set(tool, wanted);
			found.add(wanted);
		}
	}
	return {
		found: [...found],
		rivals,
		rest: sent.filter((tool) => !holders.has(tool)).map(({ name }) => name)
	};
}
// src/collect/ask/survey.ts
const clientsOf = ({ profile }) => profile ? [profile.id] : [];
/** The entries that the agent answers for: its client's, or all if the inventory has none of those. */
function entriesFor({ inventory: { entries }, profile }) {
	const isOwn = (id) => id === profile?.id;
	return entries.some(({ clients }) => clients.some(isOwn)) ? entries.filter(({ clients }) => clients.length === 0 || clients.some((id) => isOwn(id) || require_diff.isAnyClient(id))) : entries;
}
function expectedOf(agent) {
	const all = entriesFor(agent).flatMap(({ name: server, tools, dropped, clients }) => {
		const ids = agent.profile ? clientsOf(agent) : clients;
		const isDropped = (tool) => ids.length > 0 && ids.every((id) => dropped.get(id)?.includes(tool));
		return tools.map((tool) => ({
			server,
			tool,
			isDropped: isDropped(tool.name)
		}));
	});
	return [...require_support.groupBy(all, ({ server, tool }) => `${server}\0${tool.name}`).values()].map(([first]) => first);
}
function fromRequest(agent, { referred }, found, rest) {
	const { profile = require_clients.DEFAULT_CLIENT, servers = [] } = agent;
	const clients = clientsOf(agent);
	const expected = require_support.unique(require_support.namesOf(entriesFor(agent)));
	const known = require_support.unique([...expected, ...require_support.namesOf(servers)]).map((name) => ({
		name,
		prefix: name
	}));
	const others = require_agent_runs.toolsByServer(rest, known, [], profile);
	const own = require_support.groupBy(found, ({ server }) => server);
	const isReferred = (name) => referred.some((label) => [name, `mcp${name}`].map(letters).includes(letters(label)));
	const message = "Not checked: the request only refers to this server, and does not list its tools.";
	return require_support.unique([
		...own.keys(),
		...others.keys(),
		...expected.filter(isReferred)
	]).map((name) => {
		const tools = [...(own.get(name) ?? []).map(({ tool }) => tool.name), ...others.get(name) ?? []];
		if (tools.length > 0) return require_model.listed(name, require_model.namesAsTools(tools), {
			clients,
			shows: "kept"
		});
		return {
			name,
			clients,
			entries: [],
			state: "pending",
			failure: {
				cause: "unsupported",
				message
			},
			isReferred: true
		};
	});
}
/** The name from which the client builds those of a server's tools. */
function prefixOf({ servers }, server) {
	return servers?.find(({ name }) => name === server)?.prefix ?? server;
}
/** With a full inventory, an agent that the command names is meant to have only some of the tools. */
function isLeftOut(agent, { server, tool }) {
	const { agent: filter } = agent.plan;
	return agent.inventory.shape === "full" && filter?.isNamed === true && filter.leavesOut(prefixOf(agent, server), tool.name);
}
/** A server of which the agent showed nothing at all. */
function unseen(agent, name) {
	const clients = clientsOf(agent);
	const entry = agent.servers?.find((server) => server.name === name);
	if (entry && !require_model.isStartable(entry.launch) && entry.launch.cause === "disabled") return require_model.failed(name, clients, entry.launch);
	const { reason, isCertain } = explainServer(agent, entry);
	const failure = {
		cause: isCertain ? "not-configured" : "absent",
		message: require_support.sentences("The agent has none of its tools.", reason),
		...!isCertain && agent.settings.serverSettings.get(name)?.needs === "login" && { credentialSent: false }
	};
	return {
		...require_model.failed(name, clients, failure),
		...isCertain && { refusal: reason }
	};
}
function explained(agent, snapshot, wanted, rivals) {
	const { name, tools, losses } = snapshot;
	const has = new Set(require_support.namesOf(tools));
	const absent = wanted.filter(({ tool }) => !has.has(tool.name));
	const prefix = prefixOf(agent, name);
	const refused = [...has].flatMap((tool) => {
		const refusal = agent.plan.refusesCall?.(prefix, tool);
		return refusal ? clientsOf(agent).map((client) => ({
			client,
			basis: "denied",
			lost: [tool],
			...refusal
		})) : [];
	});
	return {
		...snapshot,
		losses: [...losses, ...refused],
		leftOut: absent.filter((expected) => isLeftOut(agent, expected)).map(({ tool }) => tool.name),
		explanations: new Map(absent.map((expected) => [expected.tool.name, explainTool(agent, expected, prefix, rivals.get(expected))]))
	};
}
function snapshotsOf(agent, shown) {
	const clients = clientsOf(agent);
	const names = require_support.unique(require_support.namesOf(entriesFor(agent)));
	if ("refusal" in shown) return names.map((name) => require_model.failed(name, clients, shown.refusal));
	const expected = expectedOf(agent);
	const sent = "request" in shown ? shown.request.tools : require_model.namesAsTools(require_support.stringsOf(require_support.dig(shown.report, ["tools"])));
	const { found, rivals, rest } = matchTools(sent, expected, agent.profile);
	const seen = "request" in shown ? fromRequest(agent, shown.request, found, rest) : require_agent_runs.fromRunLog([shown.report], "the agent", agent.inventory.entries).flatMap((run) => run.snapshots);
	const byServer = require_support.groupBy(expected, ({ server }) => server);
	return require_support.unique([...require_support.namesOf(seen), ...names]).map((name) => {
		const wanted = byServer.get(name) ?? [];
		const snapshot = seen.find((other) => other.name === name);
		if (snapshot?.state === "listed") return explained(agent, snapshot, wanted, rivals);
		const entry = agent.servers?.find((server) => server.name === name);
		const isAboutTools = wanted.filter((tool) => !tool.isDropped && !isLeftOut(agent, tool)).every((tool) => rivals.has(tool) || !snapshot && entry?.filter?.(tool.tool.name));
		if (names.includes(name) && (isAboutTools || "request" in shown && sent.length === 0 && !snapshot)) return explained(agent, require_model.listed(name, [], {
			clients,
			shows: "kept"
		}), wanted, rivals);
		if (snapshot?.state !== "failed") return snapshot ?? unseen(agent, name);
		const message = require_support.sentences(snapshot.failure.message, entry && strayPath(agent, entry));
		return {
			...snapshot,
			failure: {
				...snapshot.failure,
				message
			}
		};
	});
}
// src/collect/ask/ask.ts
function recipeFor({ client }) {
	const recipe = RECIPES.find((known) => known.client === client);
	if (recipe) return recipe;
	throw unsafe(`${require_clients.profileOf(client).title} cannot be asked safely, since we cannot keep it from its model, its hooks and the project's files. Run ${require_support.code("check")} without ${require_support.code("ask")}.`);
}
function recipeContext(settings, { folder, env }, args, url) {
	const { root, io } = settings;
	const locationOf = (file) => require_project.locate({
		root: folder,
		io
	}, file);
	const text = (file) => require_support.textOrEmpty(locationOf(file));
	function read(file) {
		const relative = require_support.relativeTo(root, locationOf(file));
		const content = text(file);
		if (content.trim() === "") return;
		try {
			return require_support.parseDocument(content, require_support.isOutside(relative) ? file : relative);
		} catch (error) {
			if (error instanceof require_support.BrokenFile) return void 0;
			throw error;
		}
	}
	const { find, readFrontMatter } = require_project.sourcesOf$1({
		...settings,
		user: true
	}, [], require_project.diskReader(settings));
	return {
		args,
		url,
		folders: require_support.foldersAbove(folder),
		env: {
			...io.env,
			...env
		},
		read,
		text,
		find,
		readFrontMatter
	};
}
/** The client's servers as its profile reads them, or every client's, and the texts of their files. */
function readServers(settings, client) {
	const foreign = require_clients.PROFILES.filter(({ id }) => client !== void 0 && id !== client).flatMap(({ files }) => files.map((file) => file.path));
	const texts = [];
	const read = (file) => {
		const text = foreign.includes(file) ? void 0 : require_project.diskReader(settings)(file);
		if (text !== void 0) texts.push(text);
		return text;
	};
	return {
		servers: require_support.unlessBroken(() => require_project.loadConfig({
			...settings,
			user: client !== void 0
		}, read))?.servers.filter((server) => (client ?? server.client) === server.client),
		texts
	};
}
function inScratchHome(files, work) {
	return require_scratch.withScratchFolder({ purpose: "home" }, (home) => {
		for (const [file, text] of Object.entries(files)) {
			(0, node_fs.mkdirSync)(node_path.default.dirname(node_path.default.join(home, file)), { recursive: true });
			(0, node_fs.writeFileSync)(node_path.default.join(home, file), text);
		}
		return work(home);
	});
}
function notesOn({ plan }, { snapshots }) {
	const leftOut = snapshots.flatMap((snapshot) => snapshot.state === "listed" && snapshot.leftOut || []);
	return plan.agent && leftOut.length > 0 ? [`The ${require_support.code("tools")} of the agent ${require_support.code(plan.agent.name)} leaves out ${require_support.codeList(leftOut)}, so that is no gap.`] : [];
}
async function ask(setup, words, write) {
	const { settings, inventory, redactor } = setup;
	redactor.add(require_sanitize.secretsIn(words));
	redactor.addRecordedNames(inventory.entries);
	const { root } = settings;
	const command = readCommand(words, root);
	if (!require_support.statsOf(command.folder)?.isDirectory()) throw unsafe(`the folder ${require_support.code(require_support.relativeTo(root, command.folder))} does not exist.`);
	refuseOwnVariables(command);
	const recipe = "client" in command ? recipeFor(command) : void 0;
	const { servers, texts } = readServers(settings, recipe?.client);
	require_model.requireKnownServers(settings.servers, servers ?? [], inventory.entries);
	require_sanitize.addSecretsOf(servers ?? [], redactor);
	if (!servers) redactor.add(texts.flatMap((text) => text.split("\n").flatMap(require_sanitize.secretsIn)));
	const model = await startModel();
	try {
		const launched = "client" in command ? command : {
			words,
			folder: root,
			env: {},
			args: []
		};
		const context = recipeContext(settings, command, launched.args, model.url);
		const plan = recipe ? recipe.plan(context) : planForProgram(context, root);
		const given = [...command.words, ...launched.args];
		const givenFiles = given.map((word) => require_support.textOrEmpty(node_path.default.resolve(command.folder, word), require_support.LIMITS.referenceBytes));
		const secrets = keptBack(setup, [
			...texts,
			...given,
			...givenFiles
		]);
		const [program = "", ...args] = [...launched.words, ...plan.args];
		const shown = shownBy(await inScratchHome(plan.home, (home) => {
			const env = {
				...agentEnvironment(settings, launched, {
					home,
					secrets
				}),
				...plan.env
			};
			const log = write && require_collect.serverLog("agent", redactor, write);
			log?.(`starting ${[program, ...args].join(" ")} in ${launched.folder}`);
			log?.(`variables: ${Object.keys(env).join(" ")}`);
			return runAgent({
				command: program,
				args,
				cwd: launched.folder,
				env
			}, model, {
				...settings,
				report: recipe?.report
			});
		}), {
			recipe,
			wasCalled: model.wasCalled,
			secrets,
			redactor
		});
		const profile = recipe && require_clients.profileOf(recipe.client);
		const agent = {
			settings,
			inventory,
			profile,
			servers: profile && servers,
			plan,
			folder: command.folder,
			env: context.env
		};
		const survey = {
			origin: "saved",
			snapshots: snapshotsOf(agent, shown).map((snapshot) => snapshot.state === "listed" ? require_sanitize.normaliseDefinitions(snapshot, settings, redactor) : snapshot),
			...profile ? { onlyClients: [profile.id] } : { likelyClients: [settings.clients[0] ?? require_clients.DEFAULT_CLIENT.id] }
		};
		return {
			surveys: [survey],
			notes: notesOn(agent, survey)
		};
	} finally {
		model.close();
	}
}
exports.ask = ask;
