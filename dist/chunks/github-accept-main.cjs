Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_accept = onFirstUse(() => require_accept = require("./model-accept.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
var require_scratch_repository = onFirstUse(() => require_scratch_repository = require("./project-base-scratch-repository.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_api = onFirstUse(() => require_api = require("./github-api.cjs"));
var require_action = onFirstUse(() => require_action = require("./action.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
var require_offer = onFirstUse(() => require_offer = require("./github-accept-offer.cjs"));
var require_publish = onFirstUse(() => require_publish = require("./github-publish.cjs"));
let node_fs = require("node:fs");
let node_path = require("node:path");
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_accept$1 = onFirstUse(() => require_accept$1 = require("./commands-accept.cjs"));
var require_patch = onFirstUse(() => require_patch = require("./edit-patch.cjs"));
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
var require_scratch = onFirstUse(() => require_scratch = require("./support-scratch.cjs"));
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/github/accept/request.ts
const UNATTENDED = ["schedule", "workflow_dispatch"];
const MAY_WRITE = [
	"write",
	"admin",
	"owner"
];
const MOVED = "The branch has moved since the check. Add the label again once the new check has finished.";
/** The pull request or issue that has just got the label, if that is the event. */
function labelledIn({ name, payload, pullRequest }) {
	if (payload.action !== "labeled" || payload.label?.name !== require_accept.ACCEPT_LABEL) return;
	return name === "issues" ? payload.issue?.number : pullRequest;
}
/** Calls the API, and gives a failure as a refusal. `what` is a clause such as "the run could not be read". */
async function callApi(api, { what, permission }, call) {
	try {
		return await require_api.retrying(api, call);
	} catch (error) {
		throw new require_support.InputError(`${what}: ${require_github.explain(error, permission)}`);
	}
}
async function requireWriter(api, username) {
	const { data } = await callApi(api, {
		what: `What ${require_support.code(username)} may do could not be read`,
		permission: "metadata: read"
	}, () => api.octokit.rest.repos.getCollaboratorPermissionLevel({
		...api.repo,
		username
	}));
	if (!MAY_WRITE.includes(data.permission)) throw new require_support.InputError(`${require_support.code(username)} may not write to this repository. Someone who may has to add the label.`);
}
function pullRequestOf({ payload, isFromFork }, number) {
	const { head, user } = payload.pull_request ?? {};
	if (isFromFork) throw new require_support.InputError(`The branch is a fork's, to which this job cannot push. The check's summary has the commands that accept the change on your machine.`);
	if (!head?.ref || !head.sha) throw new require_support.InputError("The event names no branch.");
	return {
		number,
		branch: head.ref,
		head: head.sha,
		isByBot: user?.type === "Bot"
	};
}
async function requestOf(event, api) {
	if (UNATTENDED.includes(event.name)) return {};
	const number = labelledIn(event);
	const sender = event.payload.sender?.login;
	if (number === void 0 || !sender || !["pull_request", "issues"].includes(event.name)) throw new require_support.InputError(`${require_support.code("mode: accept")} runs only when the label ${require_support.code(require_accept.ACCEPT_LABEL)} is added, on ${require_support.code("pull_request")} or ${require_support.code("issues")}, and on ${require_support.code("schedule")} and ${require_support.code("workflow_dispatch")}.`);
	const { issue, pull_request: pull } = event.payload;
	if ((pull ?? issue)?.state === "closed") throw new require_support.InputError(`This ${pull ? "pull request" : "issue"} is closed.`);
	const subject = event.name === "issues" ? { issue: number } : { pull: pullRequestOf(event, number) };
	await requireWriter(api, sender);
	return {
		...subject,
		sender
	};
}
// src/github/accept/commit.ts
const SUBJECT = "Update the MCP inventory";
const BOT = {
	name: "github-actions[bot]",
	email: "41898282+github-actions[bot]@users.noreply.github.com"
};
const IDENTITY = {
	GIT_AUTHOR_NAME: BOT.name,
	GIT_AUTHOR_EMAIL: BOT.email,
	GIT_COMMITTER_NAME: BOT.name,
	GIT_COMMITTER_EMAIL: BOT.email
};
function failing(what) {
	return (error) => {
		throw new require_support.InputError(`${what}. ${require_scratch_repository.gitProblem(error)}`);
	};
}
function jobIn(top, job) {
	const { options, settings } = job.inputs;
	const inventory = require_github.repositoryPaths(settings)(settings.inventory);
	if (!require_project.isPlainPath(top, inventory) || !require_github.canPush(inventory)) throw new require_support.InputError(`${require_support.at({ file: inventory })} is behind a link, or where a job may not push.`);
	const cwd = node_path.default.join(top, require_github.repositoryPaths(settings)("."));
	const io = {
		...settings.io,
		env: {
			...settings.io.env,
			GITHUB_WORKSPACE: top
		}
	};
	const own = require_options.resolveSettings({
		...options,
		cwd,
		inventory: settings.inventory
	}, io);
	return {
		...job,
		inputs: {
			...job.inputs,
			settings: own
		}
	};
}
/** Commits the patch on top of `parent`. `body` is that of the commit's message. */
async function commitPatch({ top, run: git, checkOut }, given, { patch, parent, body }) {
	node_fs.default.mkdirSync(node_path.default.join(top, ".git/info"), { recursive: true });
	node_fs.default.writeFileSync(node_path.default.join(top, ".git/info/attributes"), "* -filter\n");
	await checkOut(parent).catch(failing(`The commit ${require_support.code(parent)} could not be fetched`));
	const job = jobIn(top, given);
	const { settings } = job.inputs;
	const pathOf = require_github.repositoryPaths(settings);
	const run = await require_commands.execute((scope) => require_accept$1.accept(scope, patch, { onlyPatched: true }), settings, {
		base: require_action.baseBranchOf(job),
		canPush: (file) => require_github.canPush(pathOf(file))
	});
	if (run.written.length === 0) return {
		job,
		run
	};
	const commit = async () => {
		await git([
			"--literal-pathspecs",
			"add",
			"--force",
			"--",
			...run.written.map(pathOf)
		]);
		await git([
			"commit",
			"--quiet",
			"--no-gpg-sign",
			"--message",
			SUBJECT,
			"--message",
			body
		], IDENTITY);
		return (await git(["rev-parse", "HEAD"])).trim();
	};
	return {
		job,
		run,
		commit: await commit().catch(failing("The commit could not be made"))
	};
}
/** The commit that a branch of `origin` is at, or undefined if there is no such branch. */
async function tipOf({ remote }, branch) {
	const ref = `refs/heads/${branch}`;
	return (await remote([
		"ls-remote",
		"origin",
		ref
	]).catch(failing(`${require_support.code("origin")} could not be read`))).split("\n").map((line) => line.split("	")).find(([, name]) => name === ref)?.[0];
}
/** Whether a branch's last commit is one that we made and nobody has amended, and whether it has the tree and the parent of `HEAD`. */
async function compareTip({ run, fetch }, tip) {
	await fetch(tip).catch(failing(`The commit ${require_support.code(tip)} could not be fetched`));
	const theirs = await run([
		"cat-file",
		"commit",
		tip
	]);
	const ours = await run([
		"cat-file",
		"commit",
		"HEAD"
	]);
	const contentOf = (commit) => commit.slice(0, commit.indexOf("\nauthor "));
	const [header = "", subject] = theirs.split("\n\n");
	return {
		isOurs: ["author", "committer"].every((role) => header.includes(`\n${role} ${BOT.name} <${BOT.email}>`)) && subject === "Update the MCP inventory",
		isSame: contentOf(theirs) === contentOf(ours)
	};
}
/** Pushes only if the branch is still at `tip`, or still absent. */
async function push(scratch, branch, tip) {
	const ref = `refs/heads/${branch}`;
	const lease = `--force-with-lease=${ref}:${tip ?? ""}`;
	try {
		await scratch.remote([
			"push",
			"--quiet",
			lease,
			"origin",
			`HEAD:${ref}`
		]);
	} catch (error) {
		if (await tipOf(scratch, branch) !== tip) throw new require_support.InputError(MOVED);
		failing(`${require_support.code(branch)} did not take the push. The token needs ${require_support.code("contents: write")}, and the branch's rules must let it push. Or run the command in the check's summary`)(error);
	}
}
// src/github/accept/pull-request.ts
/** Opens or refreshes it, and gives a sentence that leads to it. */
async function keepPullRequest(api, { branch, base, body }, env) {
	const { octokit, repo } = api;
	const { pulls } = octokit.rest;
	const slug = `${repo.owner}/${repo.repo}`;
	try {
		const { data } = await require_api.retrying(api, async () => {
			const existing = (await octokit.paginate(pulls.list, {
				...repo,
				state: "open",
				head: `${repo.owner}:${branch}`,
				per_page: 100
			})).find(({ head }) => head.ref === branch && head.repo?.full_name === slug);
			return existing ? pulls.update({
				...repo,
				pull_number: existing.number,
				body
			}) : pulls.create({
				...repo,
				head: branch,
				base,
				title: SUBJECT,
				body
			});
		});
		return `It is in [pull request ${data.number}](${data.html_url}).`;
	} catch (error) {
		const range = [base, branch].map((name) => name.split("/").map(encodeURIComponent).join("/")).join("...");
		const link = `${require_github.serverUrlOf(env)}/${slug}/compare/${range}?expand=1`;
		const why = require_github.explain(error, "pull-requests: write");
		require_publish.warn(`The pull request could not be opened: ${why} The repository's settings must also let GitHub Actions create one. To open it yourself: ${link}`);
		return `This job could not open its pull request, so [open it yourself](${link}).`;
	}
}
// src/github/accept/deliver.ts
const OUTCOME_BYTES = 2e3;
const APPROVAL = "GitHub may ask you to approve the new run of the check.";
const NO_REBASE = "The bot that opened this pull request will no longer rebase it.";
/** Where the steps of one job, each for another project, note the commit that they have pushed. */
function pushedFile({ env }) {
	return env.RUNNER_TEMP && node_path.default.join(env.RUNNER_TEMP, `${require_support.NAME}-pushed`);
}
function pushedEarlier(io) {
	const file = pushedFile(io);
	return file && require_support.textOrEmpty(file) || void 0;
}
/** The report, with the outcome under its heading. */
function markdownOf({ job, run }, outcome) {
	const context = {
		...require_commands.contextOf(run),
		inventory: require_publish.inventoryPath(job),
		fixFlags: void 0
	};
	return require_report.renderMarkdown(run.report, context, require_offer.BODY_BYTES - OUTCOME_BYTES).replace("\n", () => `\n\n${outcome}\n`);
}
async function commitOnBranch(scratch, job, { pull, patch, body }) {
	const { io } = job.inputs.settings;
	const parent = pushedEarlier(io) ?? pull.head;
	if (await tipOf(scratch, pull.branch) !== parent) throw new require_support.InputError(MOVED);
	const applied = await commitPatch(scratch, job, {
		patch,
		parent,
		body
	});
	if (!applied.commit) return {
		...applied,
		outcome: "The branch has all of this already, so nothing was pushed."
	};
	await push(scratch, pull.branch, parent);
	const file = pushedFile(io);
	if (file) node_fs.default.writeFileSync(file, applied.commit);
	return {
		...applied,
		outcome: require_support.sentences(`Accepted in ${applied.commit}.`, APPROVAL, pull.isByBot && NO_REBASE)
	};
}
async function proposeOnOwnBranch(scratch, job, { patch, body }) {
	const { root, io } = job.inputs.settings;
	const base = io.env.GITHUB_REF_NAME || job.event.payload.repository?.default_branch;
	const parent = job.event.commit ?? require_github.headOf(root);
	if (!base || !parent) throw new require_support.InputError("The event names no branch.");
	const applied = await commitPatch(scratch, job, {
		patch,
		parent,
		body
	});
	if (!applied.commit) return {
		...applied,
		outcome: `${require_support.code(base)} has all of this already, so nothing was pushed.`
	};
	const branch = require_accept.updateBranchOf(require_publish.inventoryPath(job));
	const tip = await tipOf(scratch, branch);
	const old = tip === void 0 ? void 0 : await compareTip(scratch, tip);
	if (old && !old.isOurs) throw new require_support.InputError(`Someone has committed to ${require_support.code(branch)}. Merge or delete that branch first.`);
	if (!old?.isSame) await push(scratch, branch, tip);
	const proposal = {
		branch,
		base,
		body: markdownOf(applied, `${body} ${APPROVAL}`)
	};
	const link = await keepPullRequest(await job.api(), proposal, io.env);
	return {
		...applied,
		outcome: `Accepted on the branch ${require_support.code(branch)}. ${link}`
	};
}
// src/github/accept/artifact.ts
const READ_ARTIFACT = {
	what: "The check's artifact could not be read",
	permission: "actions: read"
};
/** Only that one file is read, and into memory, so the archive's paths and links mean nothing. */
function patchIn(archive, env) {
	return require_scratch.withScratchFolder({
		purpose: "artifact",
		parent: env.RUNNER_TEMP
	}, (folder) => {
		node_fs.default.writeFileSync(node_path.default.join(folder, "artifact.zip"), Buffer.from(archive));
		const { status, stdout, error } = (0, node_child_process.spawnSync)("unzip", [
			"-p",
			"artifact.zip",
			require_accept.PATCH_FILE
		], {
			cwd: folder,
			env: { PATH: env.PATH },
			encoding: "utf8",
			maxBuffer: require_support.LIMITS.fileBytes
		});
		if (status === 0) return stdout;
		throw new require_support.InputError(error?.code === "ENOENT" ? `This runner has no ${require_support.code("unzip")}, with which to open the check's artifact.` : `The check's artifact has no readable ${require_support.code(require_accept.PATCH_FILE)}.`);
	});
}
async function downloadPatch(api, offer, { pull }, env) {
	const { actions } = api.octokit.rest;
	const ofRun = {
		...api.repo,
		run_id: offer.run
	};
	const { data: run } = await callApi(api, READ_ARTIFACT, () => actions.getWorkflowRun(ofRun));
	if (pull ? run.head_sha !== pull.head : run.event !== "schedule") throw new require_support.InputError(`No check has finished on ${pull ? "this commit" : "a schedule"} yet. Add the label again once one has.`);
	if (run.status !== "completed") throw new require_support.InputError("The check is still running. Add the label again once it has finished.");
	const { data } = await callApi(api, READ_ARTIFACT, () => actions.listWorkflowRunArtifacts({
		...ofRun,
		name: offer.artifact
	}));
	const [artifact] = data.artifacts.filter(({ expired }) => !expired).sort((a, b) => b.id - a.id);
	if (!artifact) throw new require_support.InputError(`The check has no artifact ${require_support.code(offer.artifact)}: it has expired, or could not be uploaded. Run the check again, or run ${require_support.code("update")}.`);
	if (artifact.size_in_bytes > require_support.LIMITS.fileBytes) throw require_support.tooLarge(offer.artifact, require_support.LIMITS.fileBytes);
	return patchIn((await callApi(api, READ_ARTIFACT, () => actions.downloadArtifact({
		...api.repo,
		artifact_id: artifact.id,
		archive_format: "zip"
	}))).data, env);
}
// src/github/accept/offered-patch.ts
/** What checks have posted where the label was added. */
async function checkPostsAt({ pull, issue }, api) {
	const { issues } = api.octokit.rest;
	if (pull) return callApi(api, {
		what: "The comments could not be read",
		permission: "pull-requests: write"
	}, async () => require_offer.postsOfChecks(api, await api.octokit.paginate(issues.listComments, {
		...api.repo,
		issue_number: pull.number,
		per_page: 100
	})));
	if (issue === void 0) return [];
	const own = await callApi(api, {
		what: "The issue could not be read",
		permission: "issues: write"
	}, async () => require_offer.postsOfChecks(api, [(await issues.get({
		...api.repo,
		issue_number: issue
	})).data]));
	if (own.length === 0) throw new require_support.InputError("This is not the issue that the scheduled check keeps.");
	return own;
}
/** The patch of the input, or else the one that is on offer. It must be what the check saw and showed. */
async function patchFor(job, request, post) {
	const { patch: file, settings } = job.inputs;
	const offer = post && require_offer.offerIn(post);
	const text = file ? require_patch.patchTextAt(settings.root, file) : offer && await downloadPatch(await job.api(), offer, request, settings.io.env);
	if (text === void 0) throw new require_support.InputError(request.sender ? `No finished check offers anything to accept here. If one is running, add the label again once its comment offers it. Otherwise do what the check's summary says: the label cannot mend a failed server, write the first inventory or edit a hand-picked list.` : `On ${require_support.code(job.event.name)}, ${require_support.code("mode: accept")} needs the input ${require_support.code("patch")}.`);
	const patch = require_patch.parsePatch(text, file ?? "patch.json");
	if (request.pull && patch.commit !== request.pull.head) throw new require_support.InputError(MOVED);
	if (offer && offer.digest !== require_offer.digestOf(text)) throw new require_support.InputError("The patch is not the one that the check has shown. Run the check again.");
	return patch;
}
// src/github/accept/main.ts
/** Trouble with the API is a warning here, since the outcome stands. */
function orWarn(what, write) {
	return write.catch((error) => require_publish.warn(`${what}: ${require_github.explain(error, "issues: write, pull-requests: write")}`));
}
/** A pull request's comment no longer holds, and is replaced. Anything else gets a new comment. */
function reply(api, number, markdown, replaced) {
	const { issues } = api.octokit.rest;
	const marker = replaced?.body?.split("\n")[0];
	const body = replaced ? require_offer.withState(`${marker}\n${markdown}`, {
		...require_offer.stateOf(replaced),
		offer: void 0
	}) : markdown;
	return orWarn("The comment could not be written", replaced ? issues.updateComment({
		...api.repo,
		comment_id: replaced.id,
		body
	}) : issues.createComment({
		...api.repo,
		issue_number: number,
		body
	}));
}
async function acceptAndReply(job) {
	const { inputs } = job;
	const { settings } = inputs;
	const api = await job.api();
	const request = await requestOf(job.event, api);
	const { pull, issue, sender } = request;
	const posts = await checkPostsAt(request, api);
	const checkPost = posts.find((post) => require_offer.offerIn(post)?.artifact === require_accept.artifactOf(require_publish.inventoryPath(job)));
	const isForOthers = posts.some(require_offer.offerIn) || pushedEarlier(settings.io) !== void 0;
	if (!checkPost && !inputs.patch && isForOthers) {
		require_publish.setOutputs(settings.io, {
			...require_publish.NO_OUTPUTS,
			status: "ok"
		});
		return require_publish.log(settings.io, "The label is for another project of this repository.");
	}
	const patch = await patchFor(job, request, checkPost);
	const body = sender ? `Accepted by ${sender}, with a label.` : "The servers now offer other tools or definitions.";
	const source = {
		top: require_github.repositoryRoot(settings),
		tokenFor: (origin) => require_action.tokenFor(origin, inputs)
	};
	await require_scratch_repository.withScratchRepository(source, settings, async (scratch) => {
		const applied = pull ? await commitOnBranch(scratch, job, {
			pull,
			patch,
			body
		}) : await proposeOnOwnBranch(scratch, job, {
			patch,
			body
		});
		const markdown = markdownOf(applied, applied.outcome);
		if (pull) await reply(api, pull.number, markdown, checkPost);
		if (issue !== void 0) await reply(api, issue, markdown);
		await require_publish.log(settings.io, applied.outcome);
		await require_publish.publishResult(applied.job, applied.run).then(() => require_publish.writeSummary(settings.io, markdown)).catch((error) => require_publish.fail(require_sanitize.problemOf(error, [], require_project.jobRedactor(settings.io.env))));
	});
}
async function main(io) {
	const labelled = labelledIn(require_action.readEvent({
		root: require_github.workspaceOf(io),
		io
	}));
	const token = require_action.textOf(require_options.ENTRY_OPTIONS.token, io.env);
	const api = token === void 0 ? void 0 : require_api.connect(token, io.env);
	try {
		await acceptAndReply(require_action.readJob(io));
	} catch (error) {
		const known = error instanceof require_scratch_repository.NoCopy ? new require_support.InputError(error.message) : error;
		const problem = require_sanitize.problemOf(known, require_action.rawInputs(io.env), require_project.jobRedactor(io.env));
		const markdown = `### ❌ Nothing was accepted\n\n${problem}\n`;
		require_publish.fail(`Nothing was accepted. ${problem}`);
		await Promise.allSettled([
			Promise.resolve().then(() => require_publish.setOutputs(io, {
				...require_publish.NO_OUTPUTS,
				status: "error"
			})),
			require_publish.writeSummary(io, markdown),
			api && labelled !== void 0 && reply(api, labelled, markdown)
		]);
	}
	if (api && labelled !== void 0) await orWarn("The label could not be removed", require_offer.removeLabel(api, labelled));
}
exports.main = main;
