Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_vendor_zod = require("../vendor/zod.cjs");
let node_path = require("node:path");
const require_vendor_shlex = require("../vendor/shlex.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/github/trouble.ts
const MINUTE_MS = 6e4;
function statusOf(error) {
	const status = require_core.dig(error, ["status"]);
	return typeof status === "number" ? status : 0;
}
function headerOf(error, name) {
	return [require_core.dig(error, [
		"response",
		"headers",
		name
	])].find(require_core.isString);
}
/** The wait that GitHub asks for, if the error is a rate limit. A 403 may be one too. */
function rateLimitWaitMs(error) {
	const status = statusOf(error);
	if (status !== 403 && status !== 429) return;
	const reset = Number(headerOf(error, "x-ratelimit-reset")) * 1e3 - Date.now();
	const untilReset = headerOf(error, "x-ratelimit-remaining") === "0" && !Number.isNaN(reset) ? Math.max(reset, 0) + 250 : void 0;
	const unstated = status === 429 || /rate limit/i.test(require_core.messageOf(error)) ? MINUTE_MS : void 0;
	return require_core.retryAfterMs(headerOf(error, "retry-after")) ?? untilReset ?? unstated;
}
/** Whether the token may not do this. What a token may not even see is a 404. */
function isRefusal(error) {
	return [403, 404].includes(statusOf(error)) && rateLimitWaitMs(error) === void 0;
}
/** Why a call that needs this permission failed, as the end of a sentence. */
function explain(error, permission, token) {
	if (error instanceof require_core.InputError) return error.message;
	if (statusOf(error) === 401) return `the input ${require_core.code("github-token")} is not valid.`;
	const said = require_core.code(token ? require_core.messageOf(error).replaceAll(token, "***") : require_core.messageOf(error));
	return isRefusal(error) ? `the token needs ${require_core.code(permission)} (${said}).` : `${said}.`;
}
// src/github/workflow.ts
const FROM_SECRETS = /([A-Za-z_]\w*)["']?\s*:[^\n:]*?\$\{\{[^}\n]*\bsecrets\s*(?:\.(?!GITHUB_TOKEN\b)|\[)/g;
/** The running workflow's path in the repository, and its text if the checkout has it. */
function currentWorkflow(root) {
	const [, file] = /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? "") ?? [];
	return file ? {
		file,
		text: require_core.readText(node_path.default.join(require_core.repositoryRoot(root), file), file)
	} : void 0;
}
/** The variables that the workflow fills from `secrets`, whatever they are called. */
function secretVariablesOf(root) {
	const text = (currentWorkflow(root)?.text ?? "").replace(/(^|\s)#.*/g, "");
	return new Set(Array.from(text.matchAll(FROM_SECRETS), ([, name = ""]) => name));
}
// src/github/base.ts
/** The base branch through the API, so that a shallow checkout will do. */
function baseBranchOf({ inputs, event, api }) {
	const { root } = inputs.settings;
	if (!event.isChange && !event.secretsWithheld) return;
	let ref;
	const texts = /* @__PURE__ */ new Map();
	const readFromTop = (file) => {
		if (!texts.has(file)) texts.set(file, fetchText(file));
		return texts.get(file);
	};
	const fetchText = async (file) => {
		if (require_core.isOutside(file)) return;
		const [{ readAt }, connected] = await Promise.all([Promise.resolve().then(() => require("./github-contents.cjs")), api()]);
		ref ??= event.baseRef();
		if (ref === void 0) throw new Error("the event names no base");
		return readAt(connected, file, ref);
	};
	const pathOf = require_core.repositoryPaths(root);
	return {
		secretsWithheld: event.secretsWithheld,
		isInRepository: (file) => !require_core.isOutside(pathOf(file)),
		workflowText: () => currentWorkflow(root)?.text,
		explain: (error) => explain(error, "contents: read", inputs.token),
		read: (file) => readFromTop(pathOf(file)),
		async sameWorkflow() {
			const workflow = currentWorkflow(root);
			return workflow?.text !== void 0 && require_core.sameLines(workflow.text, await readFromTop(workflow.file));
		}
	};
}
// src/github/debug.ts
/** The action's `--verbose`. It tests what `isDebug` of `@actions/core` does, which loads later. */
const debugLog = process.env.RUNNER_DEBUG === "1" ? require_core.logToStderr : void 0;
// src/github/event.ts
const DEPENDABOT = "dependabot[bot]";
const POINTABLE = ["issue_comment", "workflow_run"];
const user = require_vendor_zod.object({ login: require_vendor_zod.string().optional() }).nullish();
const branch = require_vendor_zod.object({
	sha: require_vendor_zod.string().optional(),
	ref: require_vendor_zod.string().optional(),
	repo: require_vendor_zod.object({
		full_name: require_vendor_zod.string().optional(),
		fork: require_vendor_zod.boolean().optional()
	}).nullish()
}).optional();
const payload = require_vendor_zod.object({
	number: require_vendor_zod.number$1().optional(),
	sender: user,
	merge_group: require_vendor_zod.object({ base_sha: require_vendor_zod.string().optional() }).nullish(),
	repository: require_vendor_zod.object({ default_branch: require_vendor_zod.string().optional() }).nullish(),
	pull_request: require_vendor_zod.object({
		number: require_vendor_zod.number$1().optional(),
		user,
		base: branch,
		head: branch
	}).nullish()
});
function isFromFork({ pull_request: pull }) {
	const repo = pull?.head?.repo;
	if (repo === null) return true;
	const own = pull?.base?.repo?.full_name ?? process.env.GITHUB_REPOSITORY;
	return repo?.full_name === void 0 ? repo?.fork === true : repo.full_name !== own;
}
function readEvent(root) {
	const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: file, GITHUB_ACTOR: actor } = process.env;
	const event = payload.safeParse(require_core.tryJson(file && require_core.readText(file, "the event file") || "{}")).data ?? {};
	const pull = name.startsWith("pull_request") ? event.pull_request : void 0;
	const byDependabot = [actor, (event.sender ?? pull?.user)?.login].includes(DEPENDABOT);
	const isBotPush = name === "push" && byDependabot;
	return {
		name,
		isChange: Boolean(pull) || name === "merge_group",
		pullRequest: pull ? pull.number ?? event.number : void 0,
		baseRef: () => pull ? require_core.mergedBase(root, pull.head?.sha) ?? pull.base?.sha ?? pull.base?.ref : event.merge_group?.base_sha ?? (name === "merge_group" ? void 0 : event.repository?.default_branch),
		secretsWithheld: isBotPush || Boolean(pull) && name !== "pull_request_target" && (byDependabot || isFromFork(event))
	};
}
/** A config may lie in a second checkout, inside or beside the project's. */
function isOwnCommit({ root, configs }) {
	const sha = process.env.GITHUB_SHA;
	const folders = configs.filter((config) => !require_core.isInline(config)).map((config) => node_path.default.dirname(node_path.default.resolve(root, config)));
	return require_core.isCheckoutOf(root, sha) && folders.every((folder) => (require_core.headOf(folder) ?? sha) === sha);
}
/** A config is code, so it is never run where a stranger's could meet the repository's secrets. */
function refuseUnsafeEvent({ name }, settings) {
	if (settings.actual.length > 0) return;
	const instead = `Use ${require_core.code("pull_request")}, or give this step only ${require_core.code("actual")}, which starts nothing.`;
	if (name === "pull_request_target") throw new require_core.InputError(`Nothing was started: on ${require_core.code(name)}, this would either check the base branch and miss the pull request, or run the pull request's commands with the repository's secrets. ${instead}`);
	if (POINTABLE.includes(name) && !isOwnCommit(settings)) throw new require_core.InputError(`Nothing was started: ${require_core.code(name)} runs with the repository's secrets, and the checkout is not ${require_core.code("GITHUB_SHA")}, so its config may be a stranger's code. ${instead}`);
}
// src/github/inputs.ts
const MODES$1 = [
	"check",
	"update",
	"list"
];
/** Not through `@actions/core`, which takes longer to load than many servers do to start. */
function input(name) {
	return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || void 0;
}
/** The inputs that a workflow may have pasted a secret into. */
function rawInputs() {
	return [
		"config",
		"command",
		"url",
		"headers",
		"start"
	].flatMap((name) => input(name) ?? []);
}
function switchInput(name, standard = "true") {
	const value = input(name) ?? standard;
	if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
	throw new require_core.InputError(`The input ${require_core.code(name)} must be ${require_core.code("true")} or ${require_core.code("false")}, not ${require_core.code(value)}.`);
}
function lines(text = "") {
	return text.split("\n").map((line) => line.trim()).filter(Boolean);
}
/** One path a line. Inline JSON takes one line, or all the lines from its opening brace on. */
function configInput(text = "") {
	const start = text.search(/^\s*\{/m);
	const rest = lines(text.slice(Math.max(start, 0)));
	return start < 0 || rest.every((line) => /^\{.*\}$|^[^{}"[\]]+$/.test(line)) ? lines(text) : [...lines(text.slice(0, start)), text.slice(start)];
}
function commandInput(text) {
	if (text === void 0) return;
	const line = text.replace(/\\\r?\n/g, "");
	const hidden = process.platform === "win32" ? line.replace(/\\(?!\\*")/g, "\0") : line;
	try {
		return require_vendor_shlex.split(hidden).map((word) => word.replaceAll("\0", "\\"));
	} catch {
		throw new require_core.InputError(`The input ${require_core.code("command")} has a quote that is not closed, or ends in a backslash.`);
	}
}
function readInputs() {
	const mode = input("mode") ?? "check";
	require_core.requireKnown("mode", [mode], MODES$1);
	const options = {
		cwd: node_path.default.resolve(process.env.GITHUB_WORKSPACE || ".", input("working-directory") ?? "."),
		config: configInput(input("config")),
		command: commandInput(input("command")),
		url: input("url"),
		header: lines(input("headers")),
		start: input("start"),
		name: input("name"),
		inventory: input("inventory"),
		server: input("servers"),
		client: input("clients"),
		actual: lines(input("actual")),
		timeout: input("timeout"),
		settle: input("settle"),
		passEnv: input("pass-env"),
		failOn: input("fail-on"),
		fix: switchInput("fix", "false")
	};
	if (options.fix && mode !== "update") throw new require_core.InputError(`The input ${require_core.code("fix")} needs ${require_core.code("mode: update")}.`);
	return {
		mode,
		options,
		settings: require_core.resolveSettings(options),
		token: input("github-token"),
		comment: switchInput("comment"),
		issue: switchInput("issue"),
		onlyAffected: switchInput("only-affected", "false"),
		commentKey: input("comment-key")
	};
}
// src/github/job.ts
function readJob() {
	const inputs = readInputs();
	const connect = async () => {
		if (inputs.token === void 0) throw new require_core.InputError(`the input ${require_core.code("github-token")} is empty.`);
		return (await Promise.resolve().then(() => require("./github-api.cjs")).then((n) => n.api_exports)).connect(inputs.token);
	};
	let api;
	return {
		inputs,
		event: readEvent(inputs.settings.root),
		api: () => api ??= connect()
	};
}
/** Whether `only-affected` would apply to the run. */
function checksChange({ inputs, event }) {
	return inputs.mode === "check" && event.isChange && inputs.settings.actual.length === 0;
}
/** Whether the run has a comment or an issue to keep. */
function posts({ inputs, event }) {
	return inputs.mode === "check" && (inputs.comment && event.pullRequest !== void 0 || inputs.issue && event.name === "schedule");
}
// src/action.ts
const MODES = {
	check: require_core.check,
	update: require_core.update,
	list: require_core.list
};
async function runMode(job, command, publish) {
	const { settings } = job.inputs;
	refuseUnsafeEvent(job.event, settings);
	return require_core.execute(command, settings, {
		base: baseBranchOf(job),
		onlyAffected: job.inputs.onlyAffected && checksChange(job),
		secretVariables: secretVariablesOf(settings.root),
		log: debugLog,
		publish
	});
}
async function main() {
	const publisher = () => Promise.resolve().then(() => require("./github-publish.cjs")).then((n) => n.publish_exports);
	let job;
	try {
		const own = job = readJob();
		await runMode(own, MODES[own.inputs.mode], async (run) => (await publisher()).publishResult(own, run));
	} catch (error) {
		const isFirstRun = error instanceof require_core.InventoryError && error.isBlank;
		const [look] = await Promise.allSettled(job && isFirstRun ? [runMode(job, require_core.trial)] : []);
		await (await publisher()).publishProblem(error, job, look);
	}
}
main().then(() => process.stdout.write("", () => process.exit()));
exports.checksChange = checksChange;
exports.debugLog = debugLog;
exports.explain = explain;
exports.headerOf = headerOf;
exports.isRefusal = isRefusal;
exports.posts = posts;
exports.rateLimitWaitMs = rateLimitWaitMs;
exports.rawInputs = rawInputs;
exports.statusOf = statusOf;
