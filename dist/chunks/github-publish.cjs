const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_patch = onFirstUse(() => require_patch = require("./edit-patch.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_references = onFirstUse(() => require_references = require("./references.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_init = onFirstUse(() => require_init = require("./init.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
var require_action = onFirstUse(() => require_action = require("./action.cjs"));
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var node_os = onFirstUse(() => node_os = require("node:os"));
let node_path = require("node:path");
var require_vendor_actions_core = onFirstUse(() => require_vendor_actions_core = require("../vendor/actions-core.cjs"));
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
var require_vendor_diff = onFirstUse(() => require_vendor_diff = require("../vendor/diff.cjs"));
var require_vendor_shlex = onFirstUse(() => require_vendor_shlex = require("../vendor/shlex.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/commands/patch.ts
/**
* The entries that `update --fix` would change after this check. Empty where only references are
* left to rewrite, and undefined where there is nothing to accept.
*/
function patchOf(run, hooks) {
	return changesAfter(run, hooks).catch((error) => {
		if (error instanceof require_support.InputError) return void 0;
		throw error;
	});
}
async function changesAfter({ project, offers, drift, stale }, hooks) {
	if (!offers || project.inventory.shape !== "full") return;
	const { text, differs } = require_edit.proposedText(drift);
	const isFixable = stale.some(({ data }) => require_references.editsOf(data));
	if (text === void 0 || !(differs || isFixable)) return;
	const fix = isFixable ? await require_commands.fixReferences(project, offers, hooks) : void 0;
	const { inventory } = require_edit.nextInventory(fix ? require_commands.driftOf(fix.fixed, offers) : drift, { force: false });
	const hasFailed = (name) => drift.matches.every((match) => match.name !== name || match.snapshot?.state === "failed" && !require_model.isOff(match.snapshot));
	const failed = new Set(require_support.namesOf(drift.matches).filter(hasFailed));
	const servers = require_patch.changedServers(project.inventory.entries, inventory.entries).filter(({ name }) => !failed.has(name));
	const canRewrite = fix?.edits.some(({ file }) => hooks.canPush?.(file) ?? true);
	return servers.length > 0 || canRewrite ? servers : void 0;
}
// src/github/runner.ts
const MOST_ANNOTATIONS = 9;
/** For a step that has no report. */
const NO_OUTPUTS = {
	gaps: 0,
	changed: false,
	bump: "",
	files: {}
};
const FILE_NAMES = {
	report: "report.json",
	sarif: "report.sarif",
	proposed: "mcp-inventory.json",
	patch: require_accept.PATCH_FILE
};
function setOutputs({ env }, { files, ...values }) {
	for (const [name, value] of Object.entries(values)) require_vendor_actions_core.setOutput(name, String(value));
	let folder;
	for (const [name, file] of Object.entries(FILE_NAMES)) {
		const text = files[name];
		if (text !== void 0) {
			folder ??= (0, node_fs.mkdtempSync)(node_path.default.join(env.RUNNER_TEMP || (0, node_os.tmpdir)(), `${require_support.NAME}-`));
			require_support.writeText(node_path.default.join(folder, file), file, text);
		}
		require_vendor_actions_core.setOutput(name, text === void 0 ? "" : node_path.default.join(folder ?? "", file));
	}
}
/** Marks the lines that findings stand on, gaps first. */
function annotate({ findings }, pathOf) {
	const gaps = findings.filter(({ gap }) => gap);
	const others = findings.filter(({ gap, severity }) => !gap && severity !== "notice");
	for (const [write, own] of [[require_vendor_actions_core.error, gaps], [require_vendor_actions_core.warning, others]]) for (const finding of own.slice(0, MOST_ANNOTATIONS)) {
		const file = finding.file === void 0 ? "../" : pathOf(finding.file);
		const place = require_support.isOutside(file) ? {} : {
			file: require_support.visible(file),
			startLine: finding.line
		};
		write(require_report.withSubject(finding), {
			title: `MCP: ${finding.kind}`,
			...place
		});
	}
}
async function writeSummary({ env }, markdown) {
	if (!env.GITHUB_STEP_SUMMARY) return require_vendor_actions_core.warning("This runner has no job summary.");
	try {
		await require_vendor_actions_core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true });
	} catch (error) {
		throw require_support.writeError("The job summary", error);
	}
}
function log(io, text) {
	return require_support.writeStream(io, "stdout", `${text}\n`);
}
const warn = require_vendor_actions_core.warning;
const fail = require_vendor_actions_core.setFailed;
// src/github/summary.ts
const SUMMARY_BYTES = 1e6;
const MOST_CHANGED_LINES = 4e3;
function forms({ path, before, after }, what) {
	const block = (title, use, text, language) => {
		const [open, close] = require_report.fold(title);
		return `\n${open}${use}\n\n${require_report.fenced(text.replace(/\n$/, ""), language)}${close}`;
	};
	const options = {
		context: 3,
		maxEditLength: MOST_CHANGED_LINES,
		headerOptions: require_vendor_diff.FILE_HEADERS_ONLY
	};
	const patch = before && !before.includes("\r") && require_vendor_diff.createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, void 0, void 0, options);
	const whole = block(`The proposed ${what}`, `Save this as ${require_support.code(path)}.`, after, "json");
	return patch ? [block(`The proposed ${what}, as a patch`, `Apply this with ${require_support.code("git apply")}.`, patch, "diff"), whole] : [whole];
}
function settingsProposal(proposal) {
	return `\n${`Some servers cannot be listed on a runner. The proposed inventory goes with these settings, which give them ${require_support.code("needs")}.`}\n${forms(proposal, "settings")[0]}`;
}
/** The summary, with the inventory that this run would record if there is room for it. */
function withProposal(markdown, proposal) {
	if (!proposal) return markdown;
	const room = SUMMARY_BYTES - Buffer.byteLength(markdown);
	const tooLong = `\nThe proposed inventory is too long to show. The step's ${require_support.code("proposed")} output has its path.\n`;
	return markdown + (forms(proposal, "inventory").find((form) => Buffer.byteLength(form) <= room) ?? tooLong);
}
// src/github/accept/workflows.ts
function inventoryPath({ inputs: { settings } }) {
	return require_github.repositoryPaths(settings)(settings.inventory);
}
/** Where the patch will be, if the running workflow uploads it. */
function uploadOf(job) {
	const { settings } = job.inputs;
	const artifact = require_accept.artifactOf(inventoryPath(job));
	const run = Number(settings.io.env.GITHUB_RUN_ID);
	const named = new RegExp(`\\bname["']?: *["']?${artifact}(?![\\w-])`);
	const texts = [...require_project.workflowFiles(require_github.repositoryRoot(settings), settings.io.env).values()];
	return run && texts.some((text) => named.test(text)) ? {
		artifact,
		run
	} : void 0;
}
/** Whether the label, added to what this job posts, would start a step for this project. */
function hasAcceptStep(job) {
	const event = job.event.isChange ? "pull_request" : "issues";
	return [...require_project.workflowFiles(require_github.repositoryRoot(job.inputs.settings), {})].some(([file, text]) => {
		const workflow = require_project.parseYaml(text, file).value;
		return [require_support.dig(workflow, [
			"on",
			event,
			"types"
		])].flat().includes("labeled") && require_accept.inventoriesAcceptedBy(workflow).includes(inventoryPath(job));
	});
}
// src/github/update-hint.ts
const FROM_SUMMARY = "take the proposed inventory from the job's summary";
/** How to run this very version of the CLI with nothing installed. */
function launcher(repository, io) {
	const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref } = io.env;
	const server = require_github.serverUrlOf(io.env);
	const spec = server === "https://github.com" ? `github:${source}` : `git+${server}/${source}.git`;
	if (source) return [
		"npx",
		"--allow-git=root",
		ref ? `${spec}#${ref}` : spec
	];
	const cli = require_support.relativeTo(repository, node_path.default.join(node_path.default.dirname(io.program), "cli.js"));
	return require_support.isOutside(cli) ? void 0 : ["node", cli];
}
/** "My check is red" in this very version. A local action has no repository to link to. */
function helpUrlOf({ env }) {
	const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref } = env;
	if (!source) return;
	const version = encodeURI(ref || "HEAD").replace(/[()#]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
	return `${require_github.serverUrlOf(env)}/${source}/blob/${version}/docs/guides/red-check.md`;
}
/** A command of the CLI that has this step's inputs, to be run from the repository's root. */
function commandLine({ settings, options }, words) {
	const repository = require_github.repositoryRoot(settings);
	const program = launcher(repository, settings.io);
	const flags = require_options.updateFlags(settings, options, repository);
	return program && flags && require_vendor_shlex.join([
		...program,
		...words,
		...flags
	]);
}
/** Those that the change is about. Any other may have drifted, or need a secret that the reader lacks. */
function serversInQuestion({ project, drift, stale }, patch) {
	const changed = require_support.unique([...require_support.namesOf(patch), ...stale.filter(({ data }) => require_references.editsOf(data)).map(({ server }) => server)]);
	const upstream = require_support.namesOf(drift.matches.filter(({ snapshot }) => snapshot?.upstream));
	const own = changed.filter((name) => !upstream.includes(name));
	const names = own.length > 0 ? own : changed;
	const all = require_support.unique(require_support.namesOf([...project.config.servers, ...project.inventory.entries])).filter((name) => drift.selection.includes(name));
	const fitsFlag = (name) => all.includes(name) && /^\w([^,\r\n]*\S)?$/.test(name);
	return names.every(fitsFlag) && names.length < all.length ? names.sort() : [];
}
function forServers(inputs, servers) {
	if (servers.length === 0) return inputs;
	return {
		...inputs,
		options: {
			...inputs.options,
			server: servers
		},
		settings: {
			...inputs.settings,
			servers
		}
	};
}
/** Undefined where the workflow does not upload the patch. */
function acceptCommands(job, fixFlags = []) {
	const upload = uploadOf(job);
	if (!upload) return;
	const { settings, options } = job.inputs;
	const { GITHUB_REPOSITORY: slug } = settings.io.env;
	const server = require_github.serverUrlOf(settings.io.env);
	const repository = server === "https://github.com" ? `${slug}` : `${new URL(server).host}/${slug}`;
	const folder = `/tmp/${upload.artifact}-${upload.run}`;
	const accept = commandLine({
		...job.inputs,
		options: { inventory: options.inventory },
		settings: {
			...settings,
			single: void 0
		}
	}, [
		"accept",
		`${folder}/${require_accept.PATCH_FILE}`,
		...fixFlags.filter((flag) => flag !== "--fix")
	]);
	const download = [
		"gh",
		"run",
		"download",
		String(upload.run)
	];
	const flags = [
		"--repo",
		repository,
		"--name",
		upload.artifact,
		"--dir",
		folder
	];
	return accept ? [require_vendor_shlex.join([...download, ...flags]), accept] : void 0;
}
/** The two easiest of the ways that are open. `run` is the clause that gives a command. */
function waysToUpdate(run, isProposed) {
	const byAction = !run && `run the action with ${require_support.code("mode: update")}`;
	return [
		run,
		isProposed && FROM_SUMMARY,
		byAction
	].filter(Boolean).slice(0, 2).join(", or ");
}
/** Tells an action's user how to update the inventory. */
function howToUpdate(job, run, { isProposed, fixFlags, patch }) {
	const isUnknown = isProposed && run.drift.surveys.some((survey) => survey.origin === "saved" && survey.onlyClients || require_model.isSavedListing(survey));
	const inputs = forServers(job.inputs, patch ? serversInQuestion(run, patch) : []);
	const command = isUnknown ? void 0 : commandLine(inputs, ["update", ...fixFlags ?? []]);
	const offersProposal = isProposed && !fixFlags;
	const ways = waysToUpdate(command && "run the command below", offersProposal);
	const withFix = fixFlags && !command ? ` and ${require_support.code("fix: true")}` : "";
	return {
		howToUpdate: ways + (offersProposal ? "," : withFix),
		updateCommand: command,
		acceptCommands: patch && acceptCommands(job, fixFlags)
	};
}
/** "Run `update`" is no command to an action's user, so this puts a real one in its place. */
function withRealHint(error, inputs, isProposed) {
	if (!(error instanceof require_project.InventoryError)) return error;
	const command = commandLine(inputs, ["update"]);
	const ways = waysToUpdate(command && `run ${require_support.code(command, 2e3)}`, isProposed);
	return new require_support.InputError(error.messageWith(ways));
}
// src/github/publish.ts
var publish_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	publishProblem: () => publishProblem,
	publishResult: () => publishResult
});
const REPORT_BYTES = 999e3;
function proposalOf({ command, project: { settings, inventory }, drift, text }) {
	const { text: after, differs } = command === "check" ? require_edit.proposedText(drift) : {
		text,
		differs: true
	};
	if (after === void 0 || !differs) return;
	return {
		path: require_github.repositoryPaths(settings)(inventory.file),
		before: inventory.document?.text,
		after
	};
}
/** The `needs` without which the proposed inventory would not pass. */
function proposedSettings(run) {
	const { settings, redactor } = run.project;
	const needs = require_init.excusedIn(run);
	if (needs.size === 0) return "";
	const before = settings.file && redactor.redact(settings.file.text);
	const after = redactor.redact(require_init.settingsText(settings, needs));
	return settingsProposal({
		path: require_github.repositoryPaths(settings)(require_model.SETTINGS_FILE),
		before,
		after
	});
}
/** Says everything everywhere, and fails the step last. */
async function publishResult(job, run) {
	const { mode, settings } = job.inputs;
	const { io } = settings;
	const { report } = run;
	const pathOf = require_github.repositoryPaths(settings);
	const proposal = proposalOf(run);
	const servers = await patchOf(run, { canPush: require_github.canPush });
	const patch = servers && require_patch.patchText({
		commit: job.event.commit,
		inventory: pathOf(settings.inventory),
		servers
	});
	const { GITHUB_BASE_REF: branch } = io.env;
	const common = require_commands.contextOf(run, () => branch ? `origin/${branch}` : job.event.baseRef());
	const context = {
		...common,
		inventory: pathOf(settings.inventory),
		helpUrl: report.status === "gaps" ? helpUrlOf(io) : void 0,
		isScheduled: job.event.name === "schedule",
		couldSkipUnaffected: require_action.checksChange(job) && !settings.onlyAffected && !common.isHandPicked,
		...mode === "check" && howToUpdate(job, run, {
			isProposed: Boolean(proposal),
			fixFlags: common.fixFlags,
			patch: servers
		})
	};
	await log(io, require_report.renderText(report, context, { whole: true }));
	annotate(report, pathOf);
	setOutputs(io, {
		status: report.status,
		gaps: report.findings.filter(({ gap }) => gap).length,
		changed: report.changed ?? false,
		bump: report.bump ?? "",
		files: {
			report: require_report.renderJson(report),
			sarif: require_report.renderSarif(report, settings.inventory, require_support.lineReader(settings.root), pathOf),
			proposed: proposal?.after,
			patch
		}
	});
	await writeSummary(io, withProposal(require_report.renderMarkdown(report, context, REPORT_BYTES), proposal));
	if (require_action.posts(job)) await (await Promise.resolve().then(() => require("./github-post.cjs"))).postResult(job, run, context, patch);
	if (report.status === "gaps") fail(`${require_report.headingOf(report, context).line}.`);
}
/** `look` is what came of listing the servers with no inventory, in order to propose one. */
async function publishProblem(io, error, job, look) {
	const first = look?.status === "fulfilled" ? look.value : void 0;
	const proposal = first && proposalOf(first);
	const errors = [job ? withRealHint(error, job.inputs, Boolean(proposal)) : error];
	if (look?.status === "rejected") errors.push(look.reason);
	const inputs = require_action.rawInputs(io.env);
	const redactor = require_project.jobRedactor(io.env);
	for (const line of errors.flatMap((cause) => require_sanitize.stackOf(cause, inputs, redactor))) require_action.debugLog(io)?.(line);
	const message = require_support.sentences(...errors.map((cause) => require_sanitize.problemOf(cause, inputs, redactor)));
	const markdown = `### ❌ The MCP tools could not be checked\n\nThe step failed: ${message}\n${require_report.footerOf({ helpUrl: helpUrlOf(io) })}`;
	const context = {
		command: "list",
		inventory: first?.project.inventory.file ?? ""
	};
	const found = first && first.report.status === "gaps" ? first.report : void 0;
	const details = found ? `\n${require_report.renderMarkdown(found, context, REPORT_BYTES / 2)}` : "";
	await Promise.allSettled([
		found && log(io, require_report.renderText(found, context, { whole: true })),
		Promise.resolve().then(() => setOutputs(io, {
			...NO_OUTPUTS,
			status: "error",
			files: { proposed: proposal?.after }
		})),
		writeSummary(io, withProposal(markdown + details + (first ? proposedSettings(first) : ""), proposal))
	]);
	if (job && require_action.posts(job)) await (await Promise.resolve().then(() => require("./github-post.cjs"))).postComment(job, markdown);
	fail(message);
}
exports.NO_OUTPUTS = NO_OUTPUTS;
exports.fail = fail;
exports.hasAcceptStep = hasAcceptStep;
exports.inventoryPath = inventoryPath;
exports.log = log;
exports.publishProblem = publishProblem;
exports.publishResult = publishResult;
Object.defineProperty(exports, "publish_exports", {
	enumerable: true,
	get: function() {
		return publish_exports;
	}
});
exports.setOutputs = setOutputs;
exports.uploadOf = uploadOf;
exports.warn = warn;
exports.writeSummary = writeSummary;
