Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.cjs");
const require_api = require("./github-api.cjs");
const require_action = require("./action.cjs");
let node_crypto = require("node:crypto");
const require_publish = require("./github-publish.cjs");
// src/github/own-posts.ts
const BODY_BYTES = 6e4;
function digest(value) {
	return require_core.hashOf("sha256", JSON.stringify(value)).slice(0, 16);
}
/** The first line of this step's comment or issue. */
function markerOf({ commentKey, settings }) {
	const { root, inventory, servers, single, actual } = settings;
	const key = commentKey ?? [
		require_core.repositoryPaths(root)(inventory),
		single ? [] : servers.toSorted(),
		single?.name,
		actual.length > 0
	];
	return `<!-- ${require_core.NAME}:${digest(key)} -->`;
}
/** A workflow's own token may not ask who it is, and then it is a bot's. */
async function ownLogin({ octokit }) {
	try {
		return (await octokit.rest.users.getAuthenticated()).data.login;
	} catch (error) {
		if (!require_action.isRefusal(error) && require_action.statusOf(error) !== 401) throw error;
		if (require_core.messageOf(error).includes("read:user")) throw new require_core.InputError(`the token needs the scope ${require_core.code("read:user")}, to know its own posts.`);
		return;
	}
}
/** The first post that starts with the marker and that is ours, and not someone's copy. */
async function findOwn(api, pages, marker, fits = () => true) {
	let login;
	for await (const { data } of pages) for (const post of data.filter((one) => one.body?.startsWith(marker) && fits(one))) {
		const own = await (login ??= ownLogin(api));
		if (own === void 0 ? post.user?.type === "Bot" : post.user?.login === own) return post;
	}
}
function findComment(api, issue, marker) {
	const { octokit, repo } = api;
	return findOwn(api, octokit.paginate.iterator(octokit.rest.issues.listComments, {
		...repo,
		issue_number: issue,
		per_page: 100
	}), marker);
}
// src/github/comment.ts
const OLD_GAPS = "The gaps that were reported here are";
/** What became of earlier gaps, if none is left. */
function outcomeOf({ status, findings, accepted }) {
	if (status !== "ok" || findings.some(({ severity }) => severity === "error")) return;
	return accepted ? "fixed, or accepted below" : "fixed";
}
/** Warnings and new tools open a comment only where the pull request can have caused them. */
function deservesComment({ report, project }) {
	const { root } = project.settings;
	const { findings, accepted } = report;
	if (accepted !== void 0 || findings.some(require_core.countsAsError)) return true;
	const news = findings.filter((one) => one.severity === "warning" || require_core.ruleOf(one).section === "Added");
	if (project.baseline?.touched) return news.length > 0;
	const named = new Set(news.map(({ server }) => server ?? ""));
	return project.config.servers.some((one) => named.has(one.name) && require_core.originOf(one, root) === "repository");
}
/** A comment that is there is always kept true. With no `run`, as after bad input, none is opened. */
function publishComment(api, pullRequest, marker, markdown, run) {
	const { octokit, repo } = api;
	const outcome = run && outcomeOf(run.report);
	return require_api.retrying(api, async () => {
		const existing = await findComment(api, pullRequest, marker);
		const before = existing?.body ?? "";
		const remark = (/^### ❌/m.test(before) || before.includes(OLD_GAPS)) && outcome ? `\n${OLD_GAPS} ${outcome}.\n` : "";
		const body = `${marker}\n${markdown.replace("\n", `\n${remark}`)}`.trimEnd();
		if (!existing && run && deservesComment(run)) await octokit.rest.issues.createComment({
			...repo,
			issue_number: pullRequest,
			body
		});
		if (existing && !require_core.sameLines(before.trimEnd(), body)) await octokit.rest.issues.updateComment({
			...repo,
			comment_id: existing.id,
			body
		});
	});
}
// src/github/issue.ts
const MAX_NAMED = 200;
function isDrift(finding) {
	const { change, section, isProminent = false } = require_core.ruleOf(finding);
	return require_core.countsAsError(finding) || isProminent || change === "edit" || section === "Added";
}
/** Whether a server that the issue names could not be checked, so that its drift may still stand. */
function hasUncheckedServer(body, { findings }) {
	const named = /^<!-- servers:(.*) -->/m.exec(body)?.[1];
	return findings.filter((one) => require_core.ruleOf(one).leavesUnjudged && one.severity !== "notice").filter((one) => !require_core.ruleOf(one).isStillCompared?.(one.data)).some(({ server = "" }) => named?.includes(digest(server)) ?? true);
}
/** A finding without what varies from run to run, such as a server's last words. */
function essenceOf(finding) {
	const { rule, to, toServer, lost, clients, data } = finding;
	return [
		rule,
		require_core.subjectKey(finding),
		to,
		toServer,
		lost,
		clients,
		!require_core.isFailure(finding) && data
	];
}
/** An issue has no list of checks beside it, through which to reach the summary. */
function runLink() {
	const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = process.env;
	return id ? `\nFound by [this run](${server}/${repository}/actions/runs/${id}).\n` : "";
}
function issueTitle({ commentKey, settings: { servers, actual } }, inventory) {
	const which = commentKey ?? [...servers, ...actual.length > 0 ? ["saved run"] : []].join(", ");
	return require_core.visible(`MCP tools differ from ${inventory}${which ? ` (${which})` : ""}`).slice(0, 200);
}
function findIssue(api, marker) {
	const { octokit, repo } = api;
	return findOwn(api, octokit.paginate.iterator(octokit.rest.issues.listForRepo, {
		...repo,
		state: "open",
		per_page: 100
	}), marker, (issue) => !issue.pull_request);
}
/** An edit notifies nobody, and a comment does. */
function notify(api, issue, text) {
	const marker = `<!-- ${require_core.NAME} note ${(0, node_crypto.randomUUID)()} -->`;
	return require_api.retrying(api, async (attempt) => {
		if (attempt > 1 && await findComment(api, issue, marker)) return;
		await api.octokit.rest.issues.createComment({
			...api.repo,
			issue_number: issue,
			body: `${marker}\n${text}`
		});
	});
}
/** Opens, edits or closes the one issue that tracks what scheduled runs find. */
async function trackDrift(api, inputs, report, context, markdown) {
	const { octokit, repo } = api;
	const [marker, title] = [markerOf(inputs), issueTitle(inputs, context.inventory)];
	const drift = report.findings.filter(isDrift);
	const state = `<!-- findings:${digest(drift.map(essenceOf))} -->`;
	const body = `${marker}\n${state}\n<!-- servers:${require_core.unique(drift.map(({ server }) => digest(server ?? ""))).slice(0, MAX_NAMED).join()} -->\n${markdown}${runLink()}`;
	const issue = await require_api.retrying(api, async () => {
		const found = await findIssue(api, marker);
		if (!found && drift.length > 0) await octokit.rest.issues.create({
			...repo,
			title,
			body
		});
		return found;
	});
	if (!issue || issue.body?.includes(state)) return;
	const edit = (fields) => require_api.retrying(api, () => octokit.rest.issues.update({
		...repo,
		issue_number: issue.number,
		...fields
	}));
	if (drift.length > 0) {
		await edit({ body });
		await notify(api, issue.number, `The findings have changed. ${require_core.verdictOf(report, context).line}. The description above is current.`);
	} else if (!hasUncheckedServer(issue.body ?? "", report)) {
		await edit({
			state: "closed",
			state_reason: "completed"
		});
		await notify(api, issue.number, "The tools agree with the inventory again.");
	}
}
// src/github/post.ts
/** Trouble with the API is a warning, and never changes the verdict. */
async function attempt(job, what, write, why) {
	try {
		await write(await job.api());
	} catch (error) {
		require_publish.warn(`The ${what} could not be written: ${why(error)} The job summary has the result.`);
	}
}
function whyNoComment({ inputs, event }, error) {
	const why = require_action.explain(error, "pull-requests: write", inputs.token);
	return event.secretsWithheld && require_action.isRefusal(error) ? `${why} On runs from forks and Dependabot it is read-only by default.` : why;
}
function whyNoIssue({ inputs }, error) {
	if (require_action.statusOf(error) === 410) return `issues are switched off in this repository. Switch them on, or set ${require_core.code("issue: false")}.`;
	const why = require_action.explain(error, "issues: write", inputs.token);
	return require_action.isRefusal(error) ? `${why} Issues must be switched on, too.` : why;
}
async function postComment(job, markdown, run) {
	const { pullRequest } = job.event;
	if (pullRequest === void 0) return;
	await attempt(job, "pull-request comment", (api) => publishComment(api, pullRequest, markerOf(job.inputs), markdown, run), (error) => whyNoComment(job, error));
}
/** The comment on a pull request, or the tracking issue of a schedule. */
async function postResult(job, run, context) {
	const markdown = require_core.renderMarkdown(run.report, context, BODY_BYTES, "the job's summary");
	await postComment(job, markdown, run);
	if (job.event.name !== "schedule") return;
	await attempt(job, "tracking issue", (api) => trackDrift(api, job.inputs, run.report, context, markdown), (error) => whyNoIssue(job, error));
}
exports.postComment = postComment;
exports.postResult = postResult;
