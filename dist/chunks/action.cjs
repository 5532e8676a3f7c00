Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
let node_path = require("node:path");
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_init = onFirstUse(() => require_init = require("./init.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/github/base.ts
const hostOf = (url = "") => URL.canParse(url) ? new URL(url).hostname : void 0;
/** The job's token, if git would send it to the server that the job belongs to. */
function tokenFor(origin, { token, settings }) {
	const { env } = settings.io;
	const ownHosts = [require_github.serverUrlOf(env), env.GITHUB_API_URL].map(hostOf);
	return /^https?:/.test(origin) && ownHosts.includes(hostOf(origin)) ? token : void 0;
}
/** The base branch through the API, so that a shallow checkout will do, or one with no git. */
function baseBranchOf({ inputs, event, api }) {
	if (!event.isChange && !event.secretsWithheld) return;
	const top = require_github.repositoryRoot(inputs.settings);
	let knownRef;
	const ref = () => knownRef ??= event.baseRef();
	const fetchText = async (file) => {
		if (require_support.isOutside(file)) return;
		const [{ readAt }, connected] = await Promise.all([Promise.resolve().then(() => require("./github-contents.cjs")), api()]);
		const commit = ref();
		if (commit === void 0) throw new Error("the event names no base");
		return readAt(connected, file, commit);
	};
	const texts = /* @__PURE__ */ new Map();
	return {
		top,
		ref,
		secretsWithheld: event.secretsWithheld,
		read(location) {
			const text = texts.get(location) ?? fetchText(require_support.relativeTo(top, location));
			texts.set(location, text);
			return text;
		},
		tokenFor: (origin) => tokenFor(origin, inputs),
		explain: (error) => require_github.explain(error, "contents: read", inputs.token)
	};
}
// src/github/debug.ts
/** The action's `--verbose`. It tests what `isDebug` of `@actions/core` does, which loads later. */
function debugLog(io) {
	return io.env.RUNNER_DEBUG === "1" ? require_support.stderrLog(io) : void 0;
}
// src/github/event.ts
const DEPENDABOT = "dependabot[bot]";
const POINTABLE = ["issue_comment", "workflow_run"];
const user = require_vendor_zod.object({
	login: require_vendor_zod.string().optional(),
	type: require_vendor_zod.string().optional()
}).nullish();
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
	action: require_vendor_zod.string().optional(),
	label: require_vendor_zod.object({ name: require_vendor_zod.string() }).nullish(),
	issue: require_vendor_zod.object({
		number: require_vendor_zod.number$1(),
		state: require_vendor_zod.string().optional()
	}).nullish(),
	sender: user,
	merge_group: require_vendor_zod.object({ base_sha: require_vendor_zod.string().optional() }).nullish(),
	repository: require_vendor_zod.object({ default_branch: require_vendor_zod.string().optional() }).nullish(),
	pull_request: require_vendor_zod.object({
		number: require_vendor_zod.number$1().optional(),
		state: require_vendor_zod.string().optional(),
		user,
		base: branch,
		head: branch
	}).nullish()
});
function isFromFork({ pull_request: pull }, env) {
	const repo = pull?.head?.repo;
	if (repo === null) return true;
	const own = pull?.base?.repo?.full_name ?? env.GITHUB_REPOSITORY;
	return repo?.full_name === void 0 ? repo?.fork === true : repo.full_name !== own;
}
function readEvent({ root, io: { env } }) {
	const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: file, GITHUB_ACTOR: actor } = env;
	const event = payload.safeParse(require_support.tryJson(file && require_support.readText(file, "the event file") || "{}")).data ?? {};
	const pull = name.startsWith("pull_request") ? event.pull_request : void 0;
	const byDependabot = [actor, (event.sender ?? pull?.user)?.login].includes(DEPENDABOT);
	const isBotPush = name === "push" && byDependabot;
	return {
		name,
		isChange: Boolean(pull) || name === "merge_group",
		pullRequest: pull ? pull.number ?? event.number : void 0,
		commit: pull?.head?.sha ?? env.GITHUB_SHA,
		isFromFork: Boolean(pull) && isFromFork(event, env),
		payload: event,
		baseRef: () => pull ? require_github.mergedBase(root, pull.head?.sha) ?? pull.base?.sha ?? pull.base?.ref : event.merge_group?.base_sha ?? (name === "merge_group" ? void 0 : event.repository?.default_branch),
		secretsWithheld: isBotPush || Boolean(pull) && name !== "pull_request_target" && (byDependabot || isFromFork(event, env))
	};
}
/** A config may lie in a second checkout, inside or beside the project's. */
function isOwnCommit({ root, configs, io }) {
	const sha = io.env.GITHUB_SHA;
	const folders = configs.filter((config) => !require_model.isInline(config)).map((config) => node_path.default.dirname(node_path.default.resolve(root, config)));
	return require_github.isCheckoutOf(root, sha) && folders.every((folder) => (require_github.headOf(folder) ?? sha) === sha);
}
/** A config is code, so it is never run where a stranger's could meet the repository's secrets. */
function refuseUnsafeEvent({ name }, settings) {
	if (settings.actual.length > 0) return;
	const instead = `Use ${require_support.code("pull_request")}, or give this step only ${require_support.code("actual")}, which starts nothing.`;
	if (name === "pull_request_target") throw new require_support.InputError(`Nothing was started: on ${require_support.code(name)}, this would either check the base branch and miss the pull request, or run the pull request's commands with the repository's secrets. ${instead}`);
	if (POINTABLE.includes(name) && !isOwnCommit(settings)) throw new require_support.InputError(`Nothing was started: ${require_support.code(name)} runs with the repository's secrets, and the checkout is not ${require_support.code("GITHUB_SHA")}, so its config may be a stranger's code. ${instead}`);
}
// src/github/inputs.ts
const MODES$1 = [
	"check",
	"update",
	"list",
	"accept"
];
/** Not through `@actions/core`, which takes longer to load than many servers do to start. */
function textOf({ input }, env) {
	return env[`INPUT_${input?.toUpperCase()}`]?.trim() || void 0;
}
/** The inputs that a workflow may have pasted a secret into. */
function rawInputs(env) {
	return require_options.ROWS.flatMap((row) => row.mayHoldSecret && textOf(row, env) || []);
}
function switchInput(text, { input = "" }) {
	if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
	throw new require_support.InputError(`The input ${require_support.code(input)} must be ${require_support.code("true")} or ${require_support.code("false")}, not ${require_support.code(text)}.`);
}
function lines(text) {
	return text.split("\n").map((line) => line.trim()).filter(Boolean);
}
/** One path a line. Inline JSON takes one line, or all the lines from its opening brace on. */
function configInput(text) {
	const start = text.search(/^\s*\{/m);
	const rest = lines(text.slice(Math.max(start, 0)));
	return start < 0 || rest.every((line) => /^\{.*\}$|^[^{}"[\]]+$/.test(line)) ? lines(text) : [...lines(text.slice(0, start)), text.slice(start)];
}
const PARSERS = {
	switch: switchInput,
	text: (text) => text,
	names: (text) => [text],
	lines,
	configs: configInput,
	words: (text, { input = "" }) => require_options.splitCommand(text, `The input ${require_support.code(input)}`)
};
function readInputs(io) {
	const mode = textOf(require_options.ENTRY_OPTIONS.mode, io.env) ?? "check";
	require_support.requireKnown("mode", [mode], MODES$1);
	const valueOf = (row) => {
		const { type, input = "", modes, isOnByDefault } = row;
		const text = textOf(row, io.env);
		const value = text === void 0 ? isOnByDefault : PARSERS[type](text, row);
		if (!value || !modes || modes.includes(mode)) return value;
		throw new require_support.InputError(`The input ${require_support.code(input)} needs ${require_support.code(`mode: ${modes.join(" or ")}`)}.`);
	};
	const given = require_options.readOptions(require_options.RUN_OPTIONS, "input", valueOf);
	const options = {
		...given,
		cwd: node_path.default.resolve(require_github.workspaceOf(io), given.cwd ?? ".")
	};
	return {
		...require_options.readOptions(require_options.ENTRY_OPTIONS, "input", valueOf),
		mode,
		options,
		settings: require_options.resolveSettings(options, io)
	};
}
// src/github/job.ts
function readJob(io) {
	const inputs = readInputs(io);
	const connect = async () => {
		if (inputs.token === void 0) throw new require_support.InputError(`the input ${require_support.code("github-token")} is empty.`);
		return (await Promise.resolve().then(() => require("./github-api.cjs")).then((n) => n.api_exports)).connect(inputs.token, io.env);
	};
	let api;
	return {
		inputs,
		event: readEvent(inputs.settings),
		api: () => api ??= connect()
	};
}
/** Whether `only-affected` would apply to the run. */
function checksChange({ inputs, event }) {
	return inputs.mode === "check" && event.isChange && inputs.settings.actual.length === 0;
}
/** Whether the run has a comment or an issue to keep. */
function posts({ inputs, event }) {
	return inputs.mode === "check" && (inputs.comment === true && event.pullRequest !== void 0 || inputs.issue === true && event.name === "schedule");
}
// src/github/main.ts
const MODES = {
	check: require_commands.check,
	update: require_commands.update,
	list: require_commands.list
};
async function runMode(job, command, hooks) {
	const settings = {
		...job.inputs.settings,
		onlyAffected: job.inputs.settings.onlyAffected && checksChange(job)
	};
	refuseUnsafeEvent(job.event, settings);
	return require_commands.execute(command, settings, {
		base: baseBranchOf(job),
		canPush: require_github.canPush,
		log: debugLog(settings.io),
		...hooks
	});
}
/** One step. `@actions/core` sets the process's exit code. */
async function main(io, hooks = {}) {
	if (textOf(require_options.ENTRY_OPTIONS.mode, io.env) === "accept") return (await Promise.resolve().then(() => require("./github-accept-main.cjs"))).main(io);
	const publisher = () => Promise.resolve().then(() => require("./github-publish.cjs")).then((n) => n.publish_exports);
	let job;
	try {
		const own = job = readJob(io);
		const publish = async (run) => (await publisher()).publishResult(own, run);
		await runMode(own, MODES[own.inputs.mode], {
			...hooks,
			publish
		});
	} catch (error) {
		const isFirstRun = error instanceof require_project.InventoryError && error.isBlank;
		const [look] = await Promise.allSettled(job && isFirstRun ? [runMode(job, require_init.trial, hooks)] : []);
		await (await publisher()).publishProblem(io, error, job, look);
	}
}
// src/action.ts
process.once("beforeExit", () => process.exit(2));
main(require_options.processIo).then(() => process.stdout.write("", () => process.exit()));
exports.baseBranchOf = baseBranchOf;
exports.checksChange = checksChange;
exports.debugLog = debugLog;
exports.posts = posts;
exports.rawInputs = rawInputs;
exports.readEvent = readEvent;
exports.readJob = readJob;
exports.textOf = textOf;
exports.tokenFor = tokenFor;
