const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_action = require("./action.cjs");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_vendor_actions_core = require("../vendor/actions-core.cjs");
const require_vendor_diff = require("../vendor/diff.cjs");
const require_vendor_shlex = require("../vendor/shlex.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/github/runner.ts
const MOST_ANNOTATIONS = 9;
const FILE_NAMES = {
	report: "report.json",
	sarif: "report.sarif",
	proposed: "mcp-inventory.json"
};
function setOutputs({ files, ...values }) {
	for (const [name, value] of Object.entries(values)) require_vendor_actions_core.setOutput(name, String(value));
	let folder;
	for (const [name, file] of Object.entries(FILE_NAMES)) {
		const text = files[name];
		if (text !== void 0) {
			folder ??= (0, node_fs.mkdtempSync)(node_path.default.join(process.env.RUNNER_TEMP || (0, node_os.tmpdir)(), `${require_core.NAME}-`));
			require_core.writeText(node_path.default.join(folder, file), file, text);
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
		const place = require_core.isOutside(file) ? {} : {
			file: require_core.visible(file),
			startLine: finding.line
		};
		write(require_core.withSubject(finding), {
			title: `MCP: ${finding.kind}`,
			...place
		});
	}
}
async function writeSummary(markdown) {
	if (!process.env.GITHUB_STEP_SUMMARY) return require_vendor_actions_core.warning("This runner has no job summary.");
	try {
		await require_vendor_actions_core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true });
	} catch (error) {
		throw require_core.writeError("The job summary", error);
	}
}
function log(text) {
	return require_core.writeStream("stdout", `${text}\n`);
}
const warn = require_vendor_actions_core.warning;
const fail = require_vendor_actions_core.setFailed;
// src/github/summary.ts
const SUMMARY_BYTES = 1e6;
const MOST_CHANGED_LINES = 4e3;
function forms({ path, before, after }, what) {
	const block = (title, use, text, language) => {
		const [open, close] = require_core.fold(title);
		return `\n${open}${use}\n\n${require_core.fenced(text.replace(/\n$/, ""), language)}${close}`;
	};
	const options = {
		context: 3,
		maxEditLength: MOST_CHANGED_LINES,
		headerOptions: require_vendor_diff.FILE_HEADERS_ONLY
	};
	const patch = before && !before.includes("\r") && require_vendor_diff.createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, void 0, void 0, options);
	const whole = block(`The proposed ${what}`, `Save this as ${require_core.code(path)}.`, after, "json");
	return patch ? [block(`The proposed ${what}, as a patch`, `Apply this with ${require_core.code("git apply")}.`, patch, "diff"), whole] : [whole];
}
function settingsProposal(proposal) {
	return `\n${`Some servers cannot be listed on a runner. The proposed inventory goes with these settings, which give them ${require_core.code("needs")}.`}\n${forms(proposal, "settings")[0]}`;
}
/** The summary, with the inventory that this run would record if there is room for it. */
function withProposal(markdown, proposal) {
	if (!proposal) return markdown;
	const room = SUMMARY_BYTES - Buffer.byteLength(markdown);
	const tooLong = `\nThe proposed inventory is too long to show. The step's ${require_core.code("proposed")} output has its path.\n`;
	return markdown + (forms(proposal, "inventory").find((form) => Buffer.byteLength(form) <= room) ?? tooLong);
}
// src/github/update-hint.ts
const FROM_SUMMARY = "take the proposed inventory from the job's summary";
/** How to run this very version of the CLI with nothing installed. */
function launcher(repository) {
	const { GITHUB_ACTION_REPOSITORY: source, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server = "https://github.com" } = process.env;
	const spec = server === "https://github.com" ? `github:${source}` : `git+${server}/${source}.git`;
	if (source) return [
		"npx",
		"--allow-git=root",
		ref ? `${spec}#${ref}` : spec
	];
	const cli = require_core.relativeTo(repository, node_path.default.join(node_path.default.dirname(process.argv[1] ?? "."), "cli.js"));
	return require_core.isOutside(cli) ? void 0 : ["node", cli];
}
/** The command that does, from the repository's root, what this step would in `mode: update`. */
function updateCommand({ settings, options }, fixFlags = []) {
	const repository = require_core.repositoryRoot(settings.root);
	const [program, flags] = [launcher(repository), require_core.updateFlags(settings, options, repository)];
	return program && flags && require_vendor_shlex.join([
		...program,
		"update",
		...fixFlags,
		...flags
	]);
}
/** `run` is the clause that gives a command, if one is known. */
function waysToUpdate(run, isProposed) {
	const byAction = `run the action with ${require_core.code("mode: update")}`;
	if (!isProposed) return run ?? byAction;
	return run ? `${run}, or ${FROM_SUMMARY}` : `${FROM_SUMMARY}, or ${byAction}`;
}
/** Tells an action's user how to update the inventory. */
function howToUpdate(inputs, { comparison }, isProposed, fixFlags) {
	const command = isProposed && comparison.surveys.some(({ origin, onlyClients }) => origin === "saved" && onlyClients) ? void 0 : updateCommand(inputs, fixFlags);
	const offersProposal = isProposed && !fixFlags;
	const ways = waysToUpdate(command && "run the command below", offersProposal);
	const withFix = fixFlags && !command ? ` and ${require_core.code("fix: true")}` : "";
	return {
		howToUpdate: ways + (offersProposal ? "," : withFix),
		updateCommand: command
	};
}
/** "Run `update`" is no command to an action's user, so this puts a real one in its place. */
function withRealHint(error, inputs, isProposed) {
	if (!(error instanceof require_core.InventoryError)) return error;
	const command = updateCommand(inputs);
	const ways = waysToUpdate(command && `run ${require_core.code(command, 2e3)}`, isProposed);
	return new require_core.InputError(error.messageWith(ways));
}
// src/github/publish.ts
var publish_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	publishProblem: () => publishProblem,
	publishResult: () => publishResult
});
const REPORT_BYTES = 999e3;
function proposalOf({ command, project: { settings, inventory }, comparison, text }) {
	const { text: after, differs } = command === "check" ? require_core.propose(comparison) : {
		text,
		differs: true
	};
	if (after === void 0 || !differs) return;
	return {
		path: require_core.repositoryPaths(settings.root)(inventory.file),
		before: inventory.document?.text,
		after
	};
}
/** The `needs` without which the proposed inventory would not pass. */
function proposedSettings(run) {
	const { settings, redactor } = run.project;
	const needs = require_core.excusedIn(run);
	if (needs.size === 0) return "";
	const [before, after] = [settings.file?.text, require_core.settingsText(settings, needs)].map((text) => text && redactor.redact(text));
	return settingsProposal({
		path: require_core.repositoryPaths(settings.root)(require_core.SETTINGS_FILE),
		before,
		after: after ?? ""
	});
}
/** Says everything everywhere, and fails the step last. */
async function publishResult(job, run) {
	const { mode, settings } = job.inputs;
	const { report } = run;
	const pathOf = require_core.repositoryPaths(settings.root);
	const proposal = proposalOf(run);
	const { GITHUB_BASE_REF: branch } = process.env;
	const common = require_core.contextOf(run, () => branch ? `origin/${branch}` : job.event.baseRef());
	const context = {
		...common,
		inventory: pathOf(settings.inventory),
		couldSkipUnaffected: require_action.checksChange(job) && !job.inputs.onlyAffected && !common.isHandPicked,
		...mode === "check" && howToUpdate(job.inputs, run, Boolean(proposal), common.fixFlags)
	};
	await log(require_core.renderText(report, context, { whole: true }));
	annotate(report, pathOf);
	setOutputs({
		status: report.status,
		gaps: report.findings.filter(({ gap }) => gap).length,
		changed: report.changed ?? false,
		files: {
			report: require_core.renderJson(report),
			sarif: require_core.renderSarif(report, settings.inventory, require_core.lineReader(settings.root), pathOf),
			proposed: proposal?.after
		}
	});
	await writeSummary(withProposal(require_core.renderMarkdown(report, context, REPORT_BYTES), proposal));
	if (require_action.posts(job)) await (await Promise.resolve().then(() => require("./github-post.cjs"))).postResult(job, run, context);
	if (report.status === "gaps") fail(`${require_core.verdictOf(report, context).line}.`);
}
/** `look` is what came of listing the servers with no inventory, in order to propose one. */
async function publishProblem(error, job, look) {
	const first = look?.status === "fulfilled" ? look.value : void 0;
	const proposal = first && proposalOf(first);
	const errors = [job ? withRealHint(error, job.inputs, Boolean(proposal)) : error];
	if (look?.status === "rejected") errors.push(look.reason);
	for (const line of errors.flatMap((one) => require_core.stackOf(one, require_action.rawInputs()))) require_action.debugLog?.(line);
	const message = require_core.sentences(...errors.map((one) => require_core.problemOf(one, require_action.rawInputs())));
	const markdown = `### ❌ The MCP tools could not be checked\n\nThe step failed: ${message}\n`;
	const context = {
		command: "list",
		inventory: first?.project.inventory.file ?? ""
	};
	const found = first && first.report.status === "gaps" ? first.report : void 0;
	const details = found ? `\n${require_core.renderMarkdown(found, context, REPORT_BYTES / 2)}` : "";
	await Promise.allSettled([
		found && log(require_core.renderText(found, context, { whole: true })),
		Promise.resolve().then(() => setOutputs({
			status: "error",
			gaps: 0,
			changed: false,
			files: { proposed: proposal?.after }
		})),
		writeSummary(withProposal(markdown + details + (first ? proposedSettings(first) : ""), proposal))
	]);
	if (job && require_action.posts(job)) await (await Promise.resolve().then(() => require("./github-post.cjs"))).postComment(job, markdown);
	fail(message);
}
exports.publishProblem = publishProblem;
exports.publishResult = publishResult;
Object.defineProperty(exports, "publish_exports", {
	enumerable: true,
	get: function() {
		return publish_exports;
	}
});
exports.warn = warn;
