Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_offer = onFirstUse(() => require_offer = require("./github-accept-offer.cjs"));
var require_publish = onFirstUse(() => require_publish = require("./github-publish.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_api = onFirstUse(() => require_api = require("./github-api.cjs"));
var node_crypto = onFirstUse(() => node_crypto = require("node:crypto"));
// src/github/comment.ts
/** Says what became of earlier gaps, if none is left. */
function remarkOnOldGaps({ status, findings, accepted }) {
	if (status !== "ok" || findings.some(({ severity }) => severity === "error")) return "";
	return `\nThe gaps that were reported here are fixed${accepted ? ", or accepted below" : ""}.\n`;
}
/** Warnings and new tools open a comment only where the pull request can have caused them. */
function deservesComment({ report, project }) {
	const { root } = project.settings;
	const { findings, accepted } = report;
	if (accepted !== void 0 || findings.some(require_rules.countsAsError)) return true;
	const news = findings.filter((finding) => finding.severity === "warning" || require_rules.ruleOf(finding).section === "Added");
	if (project.baseline?.touched) return news.length > 0;
	const named = new Set(news.map(({ server }) => server ?? ""));
	return project.config.servers.some((server) => named.has(server.name) && require_launch.originOf(server, root) === "repository");
}
/** A comment that is there is always kept true. With no `run`, as after bad input, none is opened. */
function publishComment(api, pullRequest, marker, markdown, { run, offer }) {
	const { octokit, repo } = api;
	return require_api.retrying(api, async () => {
		const existing = await require_offer.findComment(api, pullRequest, marker);
		const before = existing?.body ?? "";
		const hadGaps = existing !== void 0 && require_offer.stateOf(existing).hadGaps === true;
		const remark = hadGaps && run ? remarkOnOldGaps(run.report) : "";
		const body = require_offer.withState(`${marker}\n${markdown.replace("\n", `\n${remark}`)}`, {
			hadGaps: hadGaps || run?.report.status === "gaps",
			offer
		});
		if (!existing && run && deservesComment(run)) await octokit.rest.issues.createComment({
			...repo,
			issue_number: pullRequest,
			body
		});
		if (existing && !require_project.sameLines(before.trimEnd(), body)) await octokit.rest.issues.updateComment({
			...repo,
			comment_id: existing.id,
			body
		});
	});
}
// src/github/issue.ts
const MAX_NAMED = 200;
const REOPEN_WITHIN_MS = 12096e5;
/** The digests of the servers that an issue is about, unless its state is lost. */
function serversIn(issue) {
	const { servers } = require_offer.stateOf(issue);
	return require_support.isArray(servers) ? servers : void 0;
}
function isDrift(finding) {
	const { change, section, isProminent = false } = require_rules.ruleOf(finding);
	return require_rules.countsAsError(finding) || isProminent || change === "edit" || section === "Added";
}
/** Whether a server that the issue names could not be checked, so that its drift may still stand. */
function hasUncheckedServer(issue, { findings }) {
	const named = serversIn(issue);
	return findings.filter((finding) => require_rules.ruleOf(finding).leavesUnjudged && finding.severity !== "notice").filter((finding) => !require_rules.ruleOf(finding).isStillCompared?.(finding.data)).some(({ server = "" }) => named?.includes(require_offer.digest(server)) ?? true);
}
/** A finding without what varies from run to run, such as a server's last words. */
function essenceOf(finding) {
	const { rule, to, toServer, lost, clients, data } = finding;
	return [
		rule,
		require_rules.subjectKey(finding),
		to,
		toServer,
		lost,
		clients,
		!require_rules.isFailure(finding) && data
	];
}
/** The heading, and what tells this step's issue from those of other steps. */
function issueTitle({ commentKey, settings: { servers, actual } }, line) {
	const which = commentKey ?? [...servers, ...actual.length > 0 ? ["saved run"] : []].join(", ");
	return require_support.shorten(line, 170) + require_support.shorten(require_support.visible(which && ` (${which})`), 80);
}
function findIssue(api, marker, query, fits = () => true) {
	const { octokit, repo } = api;
	const pages = octokit.paginate.iterator(octokit.rest.issues.listForRepo, {
		...repo,
		...query,
		per_page: 100
	});
	return require_offer.findOwn(api, pages, marker, (issue) => !issue.pull_request && fits(issue));
}
/** An issue on these servers that the action closed lately, so that a flaky server has only one. */
function findResolved(api, marker, servers) {
	const since = Date.now() - REOPEN_WITHIN_MS;
	return findIssue(api, marker, {
		state: "closed",
		since: new Date(since).toISOString()
	}, (issue) => {
		const { closed_at: closedAt, user, closed_by: closer } = issue;
		return require_offer.stateOf(issue).isResolved === true && (closer ?? user)?.login === user?.login && Date.parse(closedAt ?? "") >= since && servers.every((server) => serversIn(issue)?.includes(server));
	});
}
/** An edit notifies nobody, and a comment does. */
function notify(api, issue, text) {
	const marker = `<!-- ${require_support.NAME} note ${(0, node_crypto.randomUUID)()} -->`;
	return require_api.retrying(api, async (attempt) => {
		if (attempt > 1 && await require_offer.findComment(api, issue, marker)) return;
		await api.octokit.rest.issues.createComment({
			...api.repo,
			issue_number: issue,
			body: `${marker}\n${text}`
		});
	});
}
/** Opens, reopens, edits or closes the one issue that tracks what scheduled runs find. */
async function trackDrift(api, inputs, report, context, { markdown, offer }) {
	const { octokit, repo } = api;
	const marker = require_offer.markerOf(inputs);
	const { line } = require_report.headingOf(report, context);
	const title = issueTitle(inputs, line);
	const drift = report.findings.filter(isDrift);
	const state = {
		findings: require_offer.digest(drift.map(essenceOf)),
		servers: require_support.unique(drift.map(({ server }) => require_offer.digest(server ?? ""))).slice(0, MAX_NAMED),
		isOutage: require_report.isOutage(drift),
		offer
	};
	const body = require_offer.withState(`${marker}\n${markdown}`, state);
	const issue = await require_api.retrying(api, async () => {
		const open = await findIssue(api, marker, { state: "open" });
		if (open || drift.length === 0) return open;
		const resolved = await findResolved(api, marker, state.servers);
		if (!resolved) await octokit.rest.issues.create({
			...repo,
			title,
			body
		});
		return resolved;
	});
	if (!issue) return;
	const before = require_offer.stateOf(issue);
	const edit = (fields) => require_api.retrying(api, () => octokit.rest.issues.update({
		...repo,
		issue_number: issue.number,
		...fields
	}));
	if (drift.length > 0) {
		const isKnown = before.findings === state.findings && !before.isResolved;
		if (!isKnown || !require_support.sameJson(before.offer, offer)) await edit({
			...!isKnown && { title },
			body,
			state: "open"
		});
		if (isKnown) return;
		const lead = issue.state === "closed" ? "Reopened" : "The findings have changed";
		await notify(api, issue.number, `${lead}. ${line}. The description above is current.`);
	} else if (!hasUncheckedServer(issue, report)) {
		await edit({
			body: require_offer.withState(issue.body ?? marker, {
				...before,
				offer: void 0,
				isResolved: true
			}),
			state: "closed",
			state_reason: "completed"
		});
		const lead = before.isOutage ? "The outage is over. " : "";
		await notify(api, issue.number, `${lead}The tools agree with the inventory again.`);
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
	const why = require_github.explain(error, "pull-requests: write", inputs.token);
	return event.secretsWithheld && require_github.isRefusal(error) ? `${why} On runs from forks and Dependabot it is read-only by default.` : why;
}
function whyNoIssue({ inputs }, error) {
	if (require_github.statusOf(error) === 410) return `issues are switched off in this repository. Switch them on, or set ${require_support.code("issue: false")}.`;
	const why = require_github.explain(error, "issues: write", inputs.token);
	return require_github.isRefusal(error) ? `${why} Issues must be switched on, too.` : why;
}
async function postComment(job, markdown, shown = {}) {
	const { pullRequest } = job.event;
	if (pullRequest === void 0) return;
	await attempt(job, "pull-request comment", (api) => publishComment(api, pullRequest, require_offer.markerOf(job.inputs), markdown, shown), (error) => whyNoComment(job, error));
}
function runUrl({ inputs }) {
	const { env } = inputs.settings.io;
	const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
	return id ? `${require_github.serverUrlOf(env)}/${repository}/actions/runs/${id}` : void 0;
}
/** Undefined unless the label would work, and is there to be picked. */
async function offerOf(job, patch) {
	const upload = require_publish.uploadOf(job);
	if (!upload || job.event.isFromFork) return;
	try {
		if (!require_publish.hasAcceptStep(job)) return;
		await require_offer.createLabel(await job.api());
		return {
			...upload,
			digest: require_offer.digestOf(patch)
		};
	} catch {
		return;
	}
}
/** With the label on offer, nobody needs to download the patch. */
function withLabel(context) {
	const { isScheduled, updateCommand, howToUpdate } = context;
	const label = `add the label ${require_support.code(require_accept.ACCEPT_LABEL)}${isScheduled ? " to get a pull request" : ""}`;
	const otherwise = updateCommand ? "run the command below" : howToUpdate;
	return {
		...context,
		howToUpdate: `${label}, or ${otherwise}`,
		acceptCommands: void 0
	};
}
/** The comment on a pull request, or the tracking issue of a schedule. */
async function postResult(job, run, ofRun, patch) {
	const offer = patch === void 0 ? void 0 : await offerOf(job, patch);
	const context = {
		...offer ? withLabel(ofRun) : ofRun,
		runUrl: runUrl(job)
	};
	const markdown = require_report.renderMarkdown(run.report, context, require_offer.BODY_BYTES, "the job's summary");
	await postComment(job, markdown, {
		run,
		offer
	});
	if (job.event.name !== "schedule") return;
	await attempt(job, "tracking issue", (api) => trackDrift(api, job.inputs, run.report, context, {
		markdown,
		offer
	}), (error) => whyNoIssue(job, error));
}
exports.postComment = postComment;
exports.postResult = postResult;
