const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
require("./sanitize.cjs");
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_vendor_diff = onFirstUse(() => require_vendor_diff = require("../vendor/diff.cjs"));
var require_vendor_fast_string_width = onFirstUse(() => require_vendor_fast_string_width = require("../vendor/fast-string-width.cjs"));
var require_vendor_picocolors = onFirstUse(() => require_vendor_picocolors = require("../vendor/picocolors.cjs"));
let node_path = require("node:path");
var node_url = onFirstUse(() => node_url = require("node:url"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/report/messages.ts
const MAX_STALE_LINES = 3;
const NO_SECRETS = `This run was given no secrets, since it comes from a fork or from Dependabot. If the server lists its tools with a placeholder, give it one under ${require_support.code("env")} or ${require_support.code("headers")} in ${require_support.code(require_model.SETTINGS_FILE)}. For Dependabot, add a Dependabot secret of the same name.`;
function upstreamRemark(finding) {
	const { upstream, against, cause, releases } = finding;
	if (!upstream) return;
	const lead = `${against === void 0 ? "This pull request" : `Your change since ${require_support.code(against)}`} did not cause it`;
	if (require_rules.isFailure(finding) && (!releases || cause === "unauthorized" || cause === "unreachable")) return `${lead}.`;
	const remarks = {
		unpinned: `: the server is not pinned. Pin it${releases?.package === void 0 ? "" : ` to ${require_support.code(`${releases.package}@${releases.from}`)}`}`,
		remote: ": the server is remote. Pin its version if you can",
		pinned: ": the base gets the same answer, though the server is pinned. Pin its dependencies too"
	};
	const where = against === void 0 ? " on the base branch" : "";
	return `${lead}${remarks[upstream]}, or update the inventory${where}.`;
}
/** Who caused a finding, and why it fails the run where that is not plain. */
function whyItCounts(finding) {
	const isUnrecorded = finding.gap && finding.severity === "notice" && require_rules.ruleOf(finding).change;
	return require_support.sentences(isUnrecorded && "It is not recorded in the inventory.", upstreamRemark(finding));
}
function messageFor(finding) {
	const rule = require_rules.ruleOf(finding);
	const { message, releases } = finding;
	const upgrade = releases && `The server went from ${require_support.code(releases.from)} to ${require_support.code(releases.to)}.`;
	return message ?? require_support.sentences(rule.message(finding), upgrade, ...rule.advice?.([finding]) ?? [], whyItCounts(finding), finding.withoutSecrets && NO_SECRETS);
}
/** The message for a row of a table, which shows the releases and the advice elsewhere. */
function briefMessage(finding) {
	const rule = require_rules.ruleOf(finding);
	return rule.standalone ? finding.message : require_support.sentences(rule.message(finding), whyItCounts(finding));
}
/** The message with its subject, for places that show it with no table around it. */
function withSubject(finding) {
	const { server, message } = finding;
	const subject = [server, require_rules.itemOf(finding)?.name].flatMap((name) => name === void 0 ? [] : require_support.code(name));
	return subject.length > 0 ? `${subject.join(" ")}: ${message}` : message;
}
function placesOf(findings, max = 3) {
	const places = findings.flatMap(({ file, line }) => file === void 0 ? [] : require_support.at({
		file,
		line
	}));
	return require_support.someOf(require_support.unique(places), max);
}
/** A line for each finding, except that a server's many stale references share one. */
function linesOf$1(findings) {
	return [...require_support.groupBy(findings, (finding) => finding.kind === "stale-reference" ? finding.server : finding).values()].flatMap((own) => {
		const names = require_support.unique(own.flatMap(({ kind, data }) => kind === "stale-reference" ? data.text : []));
		if (own.length > MAX_STALE_LINES) return `${require_support.code(own[0].server ?? "")}: ${require_support.plural(own.length, "reference")} to ${require_support.codeList(names, 3)} are out of date, in ${placesOf(own)}.`;
		return own.map((finding) => names.length > 0 ? `${placesOf([finding])}: ${finding.message}` : withSubject(finding));
	});
}
// src/report/build.ts
const KEY_ORDER = Object.fromEntries("kind rule severity server tool prompt resourceTemplate to toServer cause clients lost releases file line upstream against unrecorded withoutSecrets recorded overridden gap message data".split(" ").map((key) => [key, void 0]));
const SEVERITY_RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
function byImportance(a, b) {
	return Number(b.gap ?? false) - Number(a.gap ?? false) || SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity] || require_rules.KINDS.indexOf(a.kind) - require_rules.KINDS.indexOf(b.kind) || require_support.byText(a.server ?? "", b.server ?? "") || (require_rules.ruleOf(a).isProminent ? require_support.byText(a.rule, b.rule) : 0) || require_support.byText(a.tool ?? "", b.tool ?? "") || require_support.byText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0);
}
/** Makes the messages, and sorts the findings. */
function finish(drafts, redactor) {
	return redactor.redactJson(drafts).map((draft) => require_support.defined({
		...KEY_ORDER,
		...draft,
		message: messageFor(draft)
	})).sort(byImportance);
}
/** Puts everything in one order, however it was put together. */
function buildReport(redactor, parts) {
	const { accepted, switchedOff, bump, notes, onlyClients, judgedAs, changed, incomplete } = parts;
	const findings = finish(parts.findings, redactor);
	const servers = parts.servers.map((server) => ({
		...redactor.redactJson({
			...server,
			tools: []
		}),
		tools: server.tools
	}));
	return require_support.defined({
		version: 1,
		status: findings.some(({ gap }) => gap) ? "gaps" : incomplete ? "incomplete" : "ok",
		bump,
		onlyClients,
		judgedAs: judgedAs?.length ? judgedAs : void 0,
		changed,
		servers: servers.sort((a, b) => require_support.byName(a, b) || require_support.byText(String(a.clients), String(b.clients))),
		findings,
		accepted: accepted?.length ? finish(accepted, redactor) : void 0,
		switchedOff: switchedOff?.length ? redactor.redactJson(switchedOff) : void 0,
		notes: notes?.length ? redactor.redactJson(notes) : void 0
	});
}
// src/report/subjects.ts
function serversOf(findings) {
	return require_support.unique(findings.flatMap(({ server }) => server ?? []));
}
/** The names of tools, prompts and templates, by noun. Variants of a server share those. */
function namesByNoun(findings) {
	const byNoun = require_support.groupBy(findings, (finding) => require_rules.itemOf(finding)?.noun ?? "tool");
	const namesOf = (finding) => finding.lost?.length ? finding.lost : require_rules.itemOf(finding)?.name ?? [];
	return [...byNoun].map(([noun, own]) => [noun, require_support.unique(own.flatMap(namesOf))]);
}
/** Such as "12 tools", or with `adjective` "12 more tools". */
function countOf(group, adjective = "") {
	return namesByNoun(group).map(([noun, names]) => require_support.plural(names.length, adjective + noun)).join(", ");
}
/** Such as " 1.0.33 → 2.0.0". A version is a server's text, so only digits may stand unquoted. */
function upgradeOf({ releases }) {
	const shown = (version) => /^v?\d{1,8}(\.\d{1,8}){1,3}$/.test(version) ? version : require_support.code(version, 40);
	return releases ? ` ${shown(releases.from)} → ${shown(releases.to)}` : "";
}
// src/report/changelog.ts
/** In the order of the notes. */
const BUMPS = {
	Removed: "major",
	Renamed: "major",
	"Breaking changes": "major",
	Added: "minor",
	"Compatible changes": "minor",
	Wording: "patch"
};
const SECTIONS = Object.keys(BUMPS);
function sectionOf(change) {
	if (change.cause === "filtered" || change.cause === "failing") return;
	return require_rules.isRemoval(change) && change.severity !== "error" ? void 0 : require_rules.ruleOf(change).section;
}
/** Against a base with no inventory all would look new, so there is no bump. */
function bumpOf(changes, baseline) {
	if (baseline?.formerInventory && !baseline.formerInventory.document) return;
	const sections = new Set(changes.map(sectionOf));
	const first = SECTIONS.find((section) => sections.has(section));
	return first ? BUMPS[first] : "none";
}
function entriesOf$1(changes, namesServers) {
	const notes = changes.map((change) => {
		const rule = require_rules.ruleOf(change);
		const item = require_rules.itemOf(change);
		return {
			subject: (item?.noun === "tool" ? "" : `The ${item?.noun ?? "server"} `) + require_support.code(item?.name ?? change.server ?? ""),
			text: rule.releaseNote?.(change) ?? rule.message(change),
			server: item && change.server
		};
	});
	const lines = [...require_support.groupBy(notes, ({ subject, text, server }) => JSON.stringify([server, text || subject])).values()].map((own) => {
		const [{ text, server }] = own;
		const subjects = require_support.unique(own.map(({ subject }) => subject)).join(", ");
		return {
			line: text ? `${subjects}: ${text}` : subjects,
			server
		};
	});
	return [...require_support.groupBy(lines, ({ line }) => line)].map(([line, own]) => {
		const servers = serversOf(own);
		return `- ${line}${namesServers && servers.length > 0 ? ` (in ${require_support.codeList(servers, 20)})` : ""}\n`;
	});
}
function renderChangelog(changes, { bump, servers }, { against = "HEAD", inventory }) {
	if (bump === void 0) return `There are no release notes, since ${require_support.code(against)} has no inventory: ${require_support.code(inventory)} is not there, or cannot be read.\n`;
	const namesServers = require_support.unique(require_support.namesOf(servers)).length > 1;
	const failures = changes.filter(require_rules.isFailure);
	if (failures.length > 0) return `There are no release notes, since not everything could be listed.\n\n${require_support.unique(failures.map((finding) => `- ${withSubject(finding)}\n`)).join("")}`;
	const bySection = require_support.groupBy(changes, sectionOf);
	const sections = SECTIONS.flatMap((title) => {
		const own = bySection.get(title);
		return own ? `\n### ${title}\n\n${entriesOf$1(own, namesServers).join("")}` : [];
	});
	if (bump === "none") return "No tool, prompt or resource template has changed.\n";
	return `These changes make a **${bump}** release.\n${sections.join("")}`;
}
// src/report/server-reports.ts
function statusOf(snapshot) {
	if (require_model.isOff(snapshot) || require_model.standInOf(snapshot)) return "skipped";
	return snapshot.state === "listed" ? "listed" : "failed";
}
/** With its tools' names alone. */
function briefReport(snapshot) {
	const { name, clients, release, refusal, emptySecrets, withheld } = snapshot;
	const { why, failure = require_model.failureOf(snapshot) } = require_model.standInOf(snapshot) ?? {};
	return require_support.defined({
		name,
		clients,
		status: statusOf(snapshot),
		tokens: snapshot.state === "listed" ? require_model.estimateTokens(snapshot) : void 0,
		release,
		needs: why === "unaffected" ? void 0 : why,
		unaffected: why === "unaffected" || void 0,
		pending: snapshot.state === "pending" || void 0,
		failure,
		refusal,
		emptySecrets,
		withheld,
		tools: require_model.namesAsTools(require_support.namesOf(require_model.toolsOf(snapshot))),
		...snapshot.state === "listed" && require_model.otherListsOf(snapshot, (items) => require_model.namesAsTools(require_support.namesOf(items)))
	});
}
/** With all that it takes to judge the server later, from the report alone. */
function wholeReport(snapshot) {
	const brief = require_support.defined({
		...briefReport(snapshot),
		source: snapshot.source,
		losses: []
	});
	if (snapshot.state !== "listed" || snapshot.standIn) return brief;
	const { tools, instructions, anonymous, otherLosses } = snapshot;
	const listFailures = Object.keys(snapshot.listFailures ?? {}).length > 0 ? snapshot.listFailures : void 0;
	const losses = [...snapshot.losses, ...otherLosses ?? []].map(require_support.defined);
	const usable = otherLosses && Object.fromEntries(require_clients.OBSERVED.map(({ id }) => [id, tools.length - require_model.droppedBy(id, losses).size]));
	return require_support.defined({
		...brief,
		instructions,
		anonymous,
		losses,
		usable,
		tools,
		...require_model.otherListsOf(snapshot),
		listFailures
	});
}
function expectationOf({ expected, snapshot, diff }, tokens) {
	if (!expected) return;
	const isSame = diff && !diff.instructions && diff.lost.length + diff.changed.length === 0 && expected.tools.length === require_model.toolsOf(snapshot).length;
	const names = (items = []) => items.filter(({ list }) => list === "tools").map(({ definition }) => definition.name).sort();
	return require_support.defined({
		tools: expected.tools.length,
		tokens: isSame && expected.tools[0]?.inputSchema ? tokens : require_model.estimateTokens(expected),
		absent: names(diff?.lost),
		extra: names(diff?.gained)
	});
}
/** One for each server that was seen, expected or left out. */
function serverReports({ matches, surveys, inventory }, reportOf) {
	const absent = matches.filter(({ snapshot, renamed }) => !snapshot || renamed).map((match) => {
		const { name, clients } = match;
		return {
			name,
			clients,
			status: "failed",
			tools: [],
			expected: expectationOf({
				...match,
				diff: void 0
			})
		};
	});
	const bySnapshot = require_support.groupBy(matches.filter(({ renamed }) => !renamed), ({ snapshot }) => snapshot);
	const absentNames = new Set(require_support.namesOf(absent));
	const seen = require_support.unique(surveys.flatMap(({ snapshots }) => snapshots)).filter(({ name, state }) => state !== "skipped" || !absentNames.has(name)).map((snapshot) => {
		const report = reportOf(snapshot);
		const own = bySnapshot.get(snapshot) ?? [];
		const match = own.find(({ diff }) => diff?.lost.length) ?? own.find(({ expected }) => expected);
		const status = own.some((candidate) => require_rules.isUnchecked(candidate, inventory)) ? "unchecked" : report.status;
		return require_support.defined({
			...report,
			status,
			expected: match && expectationOf(match, report.tokens)
		});
	});
	const all = [...absent, ...seen];
	return surveys.length > 1 ? [...new Map(all.map((report) => [JSON.stringify(report), report])).values()] : all;
}
function withBaseTokens(servers, base) {
	if (!base) return servers;
	const entries = require_support.groupBy(base.entries, ({ name }) => name);
	return servers.map((server) => {
		const own = entries.get(server.name);
		const entry = own?.find(({ clients }) => clients.some((id) => server.clients.includes(id))) ?? own?.[0];
		return require_support.defined({
			...server,
			baseTokens: entry ? require_model.estimateTokens(entry) : 0
		});
	});
}
// src/report/json.ts
const ACTIVE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g;
/** JSON that is safe to print. It parses to the same value. */
function renderJson(value, indent = 2) {
	return `${JSON.stringify(value, null, indent).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
// src/report/blocks.ts
/** Where space is short, these are kept in this order. */
const RANKS = {
	step: 0,
	lead: 1,
	note: 2,
	error: 3,
	warning: 4,
	output: 5,
	notice: 6,
	table: 7
};
// src/report/next-steps.ts
const ONLY_AFFECTED = "With the input `only-affected: true`, a pull request passes what is proven to be upstream's, and a scheduled run reports it.";
const BY_PATCH = "Or take what this run saw, which needs no server and no secret:";
const ALIAS = "To spare this server's users the break, keep the old name as an alias.";
function needsRepair(finding) {
	return require_rules.ruleOf(finding).needsRepair?.(finding) === true;
}
/** Whether someone may have meant it, so that the fix is to record it. */
function isIntendable(finding) {
	if (require_rules.isRemoval(finding)) return finding.severity === "error" && !needsRepair(finding);
	return require_rules.ruleOf(finding).change === "edit";
}
/** Whether `update` would leave a hand-picked list failing, or has no rename to follow in it. */
function takesHandEdit(findings, { isHandPicked, fixFlags }) {
	const removals = findings.filter((finding) => finding.severity === "error" && require_rules.isRemoval(finding));
	const isGoneForGood = removals.some(({ to, toServer }) => (to ?? toServer) === void 0);
	return isHandPicked === true && (isGoneForGood || removals.length === 0 && !fixFlags);
}
function afterUpdate(findings, { fixFlags, howToUpdate }) {
	const stays = findings.some((finding) => finding.gap && require_rules.ruleOf(finding).change) ? [`What failed was not recorded. Put it right, and run ${require_support.code("update")} again.`] : [];
	const how = howToUpdate ?? `run ${require_support.code(["update", ...fixFlags ?? []].join(" "))}`;
	if (fixFlags) return [...stays, `To rewrite the old names, ${how}.`];
	const errors = findings.filter(({ severity }) => severity === "error");
	return [...stays, ...require_support.unique(errors.flatMap((finding) => require_rules.ruleOf(finding).afterUpdate ?? []))];
}
function whenToUpdate(findings, context) {
	if (findings.some(isIntendable)) return "If this is intended";
	if (context.fixFlags) return "To rewrite the old names";
	const hasNews = findings.some((finding) => require_rules.ruleOf(finding).change === "addition");
	const isBroken = findings.some((finding) => finding.gap && needsRepair(finding));
	return hasNews && !context.isHandPicked && !isBroken ? "To record what is new" : void 0;
}
function afterComparing(findings, context) {
	const { inventory, howToUpdate, updateCommand, acceptCommands, fixFlags, ownServers = [] } = context;
	const isOwnBreak = ({ server = "", to, toServer }) => ownServers.includes(server) && to !== void 0 && toServer === void 0;
	const alias = findings.some(isOwnBreak) ? [{ text: ALIAS }] : [];
	const when = howToUpdate && whenToUpdate(findings, context);
	if (!when) return alias;
	const advice = (how) => `${when}, ${how} and commit ${fixFlags ? "the result" : require_support.code(inventory)}.`;
	return [
		takesHandEdit(findings, context) ? { text: advice("edit the list by hand") } : {
			text: advice(howToUpdate),
			commands: updateCommand ? [updateCommand] : void 0
		},
		...acceptCommands ? [{
			text: BY_PATCH,
			commands: acceptCommands
		}] : [],
		...alias
	];
}
/** What to do next, a sentence or two each. */
function nextSteps({ findings }, context) {
	const advice = [...require_support.groupBy(findings, require_rules.ruleOf)].flatMap(([rule, own]) => rule.advice?.(own) ?? []);
	const isUpstream = context.couldSkipUnaffected && findings.some(({ gap, upstream }) => gap && upstream);
	const isUpdate = context.command === "update";
	const texts = [
		...isUpdate ? afterUpdate(findings, context) : [],
		...require_support.unique(advice),
		...isUpstream ? [ONLY_AFFECTED] : [],
		...findings.some(({ gap, withoutSecrets }) => gap && withoutSecrets) ? [NO_SECRETS] : []
	];
	return [...isUpdate ? [] : afterComparing(findings, context), ...texts.map((text) => ({ text }))];
}
// src/report/breaking-rows.ts
const FEWEST_SHARING = 3;
const NAMES_IN_A_SENTENCE = 3;
function pathsOf(changes, id) {
	return require_support.unique(changes.flatMap((change) => change.id === id && change.path || []));
}
/** The parameters that a call now needs. */
function requiredBy(changes) {
	return pathsOf(changes, "required-added");
}
function named(paths) {
	return paths.length > NAMES_IN_A_SENTENCE ? require_support.codeList(paths, NAMES_IN_A_SENTENCE) : require_support.series(paths.map((path) => require_support.code(path)), "and");
}
function briefly(changes) {
	const required = requiredBy(changes);
	const removed = pathsOf(changes, "property-removed");
	const isSaid = ({ id, path }) => Boolean(path) && (id === "required-added" || id === "property-removed");
	const others = changes.filter((change) => !isSaid(change));
	return require_support.sentences(required.length > 0 && `Now requires ${named(required)}.`, removed.length > 0 && `No longer has ${named(removed)}.`, others.length > 0 && require_rules.describeChanges(others.slice(0, 1)), others.length > 1 && `And ${require_support.plural(others.length - 1, "more change")}.`);
}
/** For the findings of one server. The most widely shared change comes first. */
function breakagesOf(findings) {
	const all = findings.flatMap((finding) => finding.data.changes.map((change) => ({
		finding,
		change
	})));
	const shared = [...require_support.groupBy(all, ({ change }) => briefly([change])).values()].filter((uses) => require_support.unique(uses.map(({ finding }) => finding)).length >= FEWEST_SHARING).sort((a, b) => b.length - a.length);
	const isShared = new Set(shared.flat());
	const ofMany = [...require_support.groupBy(shared, (uses) => uses.map(({ finding }) => findings.indexOf(finding)).join()).values()].map((changes) => {
		const [[first, ...others]] = changes;
		return {
			text: briefly(changes.map(([{ change }]) => change)),
			findings: [first.finding, ...others.map(({ finding }) => finding)],
			isShared: true
		};
	});
	const own = [...require_support.groupBy(all.filter((use) => !isShared.has(use)), ({ finding }) => finding)].map(([finding, uses]) => ({
		text: briefly(uses.map(({ change }) => change)),
		findings: [finding],
		isShared: false
	}));
	return [...ofMany, ...own];
}
// src/report/remarks.ts
function breakingRemarks(findings) {
	const breaking = findings.filter((finding) => finding.kind === "breaking");
	return [...require_support.groupBy(breaking, ({ server }) => server).values()].flatMap(breakagesOf).flatMap(({ text, findings: own, isShared }) => own.map((finding) => ({
		finding,
		text,
		isShared
	})));
}
function successorKey(finding) {
	const { to, toServer = finding.server } = finding;
	const renamed = (name) => name && (to ?? name);
	const { tool, prompt, resourceTemplate } = finding;
	return require_rules.subjectKey({
		server: toServer,
		tool: renamed(tool),
		prompt: renamed(prompt),
		resourceTemplate: renamed(resourceTemplate)
	});
}
/** A renamed tool has one row, which also says how its successor differs. */
function remarksOn(findings, rewordings) {
	const alike = require_support.groupBy(findings, ({ kind, severity, server }) => [
		kind,
		severity,
		server
	].join());
	const summaries = new Map([...alike.values()].flatMap((own) => require_rules.ruleOf(own[0]).summaries?.(own) ?? []));
	const breakages = breakingRemarks(findings);
	const breakagesOn = require_support.groupBy(breakages, ({ finding }) => require_rules.subjectKey(finding));
	const rewordingsOn = require_support.groupBy(rewordings, require_rules.subjectKey);
	const told = /* @__PURE__ */ new Set();
	const remarks = findings.filter(({ kind }) => kind !== "breaking").map((finding) => {
		const summary = summaries.get(finding);
		if (summary) return {
			finding,
			...summary,
			text: require_support.sentences(summary.text, whyItCounts(finding))
		};
		if (finding.kind !== "renamed" || !require_rules.itemOf(finding)) return {
			finding,
			text: briefMessage(finding)
		};
		const key = successorKey(finding);
		const broken = (breakagesOn.get(key) ?? []).filter(({ isShared }) => !isShared);
		const reworded = rewordingsOn.get(key) ?? [];
		for (const remark of broken) told.add(remark);
		return {
			finding,
			text: require_support.sentences(require_rules.ruleOf(finding).message(finding), ...broken.map((remark) => remark.text), ...reworded.slice(0, 1).map(whatIsReworded), whyItCounts(finding)),
			successors: broken.map((remark) => remark.finding)
		};
	});
	const untold = breakages.filter((remark) => !told.has(remark)).map((remark) => ({
		...remark,
		text: require_support.sentences(remark.text, whyItCounts(remark.finding))
	}));
	return [...remarks, ...untold];
}
/** Without diffs. A change to safety comes first, and must not hide one to the description. */
function whatIsReworded(finding) {
	const statements = require_rules.ruleOf(finding).statements?.(finding) ?? [];
	return require_support.sentences(...statements.slice(0, 2).map(({ text, diff }) => diff?.text ?? text));
}
// src/report/rows.ts
const NAMES_IN_A_ROW = 3;
const CHARACTERS_IN_A_CELL = 60;
const PLACES_IN_A_ROW = 3;
function stillUsedIn(uses) {
	return uses.length > 0 ? `Still used in ${placesOf(uses, PLACES_IN_A_ROW)}.` : "";
}
/** Whether it is about one name that is gone or has changed, which files may still use. */
function removesName(finding) {
	return require_rules.isRemoval(finding) && !finding.lost && Boolean(require_rules.itemOf(finding) ?? require_rules.isAboutServer(finding));
}
/** By removal, the stale references that its own row can mention. */
function usesByRemoval(findings) {
	const removals = require_support.groupBy(findings.filter(removesName), require_rules.subjectKey);
	const uses = findings.flatMap((use) => {
		if (!require_rules.ruleOf(use).isMentionable?.(use.data)) return [];
		const isServerGone = use.kind === "stale-reference" && use.data.serverGone;
		return (removals.get(require_rules.subjectKey(use)) ?? (isServerGone ? removals.get(require_rules.subjectKey({ server: use.server })) : []) ?? []).map((removal) => ({
			removal,
			use
		}));
	});
	const byRemoval = require_support.groupBy(uses, ({ removal }) => removal);
	return new Map([...byRemoval].map(([removal, own]) => [removal, own.map(({ use }) => use)]));
}
/** Names the clients, where the findings are not true of all that have the server. */
function clientsSuffix(group, servers) {
	const clients = require_support.unique(group.flatMap((finding) => finding.clients ?? []));
	const all = group.flatMap(({ server }) => servers.get(server) ?? []);
	return clients.length > 0 && !require_rules.ruleOf(group[0]).namesClients && all.some((server) => server.clients.some((client) => !clients.includes(client))) ? ` in ${clients.map(require_clients.titleOf).join(", ")}` : "";
}
function allToolsOf(group, servers) {
	const [first] = group;
	const some = require_rules.ruleOf(first).toolsOf?.(first.data);
	if (some) return require_support.codeList(some, NAMES_IN_A_ROW);
	const count = serversOf(group).reduce((sum, name) => sum + (servers.get(name)?.find(({ expected }) => expected)?.expected?.tools ?? 0), 0);
	return count > 1 ? `all ${require_support.plural(count, "tool")}` : count === 1 ? "its one tool" : "";
}
function toolsIn(group) {
	return require_support.unique(group.flatMap((finding) => require_rules.itemOf(finding)?.name ?? finding.lost ?? []));
}
function fitsCell(names) {
	return names.length <= NAMES_IN_A_ROW || names.join(", ").length <= CHARACTERS_IN_A_CELL;
}
/** A few names, or else their count. A summary brings its own example. */
function toolsCell$1(group, { alsoListsEach }) {
	const names = toolsIn(group);
	if (alsoListsEach) return countOf(group);
	const noun = require_support.common(group.map((finding) => require_rules.itemOf(finding)?.noun ?? "tool")) ?? "tool";
	return fitsCell(names) ? require_support.codeList(names, names.length) + (noun === "tool" ? "" : ` (${noun})`) : `${countOf(group)}, such as ${require_support.code(names[0] ?? "")}`;
}
function hasMoreToSay(finding) {
	const [first, second] = require_rules.ruleOf(finding).statements?.(finding) ?? [];
	return second !== void 0 || first?.diff !== void 0;
}
function rowOf(remarks, servers, uses) {
	const [{ finding: first, text, alsoListsEach }] = remarks;
	const group = remarks.map(({ finding }) => finding);
	const names = serversOf(group);
	const places = require_rules.ruleOf(first).showsPlace ? placesOf(group, PLACES_IN_A_ROW) : "";
	const isCut = alsoListsEach || !fitsCell(toolsIn(group)) || names.length > NAMES_IN_A_ROW || places !== "" && group.length > PLACES_IN_A_ROW;
	const successors = remarks.flatMap((remark) => remark.successors ?? []);
	return {
		severity: first.gap ? "error" : first.severity,
		server: require_support.codeList(names, NAMES_IN_A_ROW) + clientsSuffix(group, servers),
		tools: require_rules.isAboutServer(first) ? allToolsOf(group, servers) : toolsCell$1(group, remarks[0]),
		message: require_support.sentences(places && `${places}:`, text, stillUsedIn(uses)),
		findings: group,
		uses,
		summarised: [
			...isCut ? group : group.filter(hasMoreToSay),
			...successors,
			...uses.length > PLACES_IN_A_ROW ? uses : []
		]
	};
}
/** `rewordings` get no row, but that of a renamed tool mentions its successor's. */
function rowsOf(findings, report, rewordings = []) {
	const servers = require_support.groupBy(report.servers, ({ name }) => name);
	const uses = usesByRemoval(findings);
	const mentioned = new Set([...uses.values()].flat());
	const remarks = remarksOn(findings.filter((finding) => !mentioned.has(finding)), rewordings);
	const keyOf = ({ finding, text }) => [
		finding.kind,
		finding.severity,
		clientsSuffix([finding], servers),
		finding.releases,
		text
	];
	const ofOneServer = require_support.groupBy(remarks, (remark) => JSON.stringify([remark.finding.server, ...keyOf(remark)]));
	return [...require_support.groupBy(ofOneServer.values(), (own) => JSON.stringify([toolsIn(own.map(({ finding }) => finding)), ...keyOf(own[0])])).values()].map(([own, ...others]) => {
		const all = [...own, ...others.flat()];
		return rowOf(all, servers, require_support.unique(all.flatMap(({ finding }) => uses.get(finding) ?? [])));
	});
}
/** A server's change of release stands only in its first row. */
function withUpgrades(rows) {
	const said = /* @__PURE__ */ new Set();
	return rows.map((row) => {
		const upgrade = require_support.common(row.findings.map(upgradeOf));
		const server = row.server + upgrade;
		if (!upgrade || said.has(server)) return row;
		said.add(server);
		return {
			...row,
			server
		};
	});
}
/** Names one item, and counts several. */
function items(findings, ofOne, ofMany = ofOne) {
	const groups = namesByNoun(findings);
	const [only, other] = groups.flatMap(([, names]) => names);
	if (only !== void 0 && other === void 0) {
		const noun = groups[0]?.[0];
		return `${noun === "tool" ? "" : `the ${noun} `}${require_support.code(only, 60)} ${ofOne}`;
	}
	const counts = groups.map(([noun, names]) => require_support.plural(names.length, noun));
	return `${require_support.series(counts, "and")} ${ofMany}`;
}
const itemsAre = (findings, state) => items(findings, `is ${state}`, `are ${state}`);
const serversAre = (findings, state) => `${serversOf(findings).length > 1 ? "are" : "is"} ${state}`;
/** Such as " to `query-docs`", where all have one successor. */
function target(word, names) {
	const name = require_support.common(names);
	return name === void 0 ? "" : ` ${word} ${require_support.code(name, 60)}`;
}
const successors = (findings) => findings.map(({ to }) => to);
const newHomes = (findings) => findings.map(({ toServer }) => toServer);
function sayBreaking(findings) {
	const requirements = findings.flatMap((finding) => requiredBy(finding.data.changes).map((name) => ({
		name,
		finding
	})));
	const [commonest = []] = [...require_support.groupBy(requirements, ({ name }) => name).values()].sort((a, b) => b.length - a.length);
	const requiring = new Set(commonest.map(({ finding }) => finding));
	if (!commonest[0] || requiring.size * 2 <= findings.length) return items(findings, "has a breaking change", "have breaking changes");
	const name = require_support.code(commonest[0].name, 60);
	const lead = items([...requiring], `now requires ${name}`, `now require ${name}`);
	const others = findings.filter((finding) => !requiring.has(finding));
	return others.length > 0 ? `${lead}, and ${items(others, "has another breaking change", "have other breaking changes")}` : lead;
}
function sayNewServers(findings) {
	const [first] = findings;
	if (!first || serversOf(findings).length > 1) return "are new servers";
	const { tools, described } = first.data;
	const writers = described.filter(({ readOnly }) => readOnly === false).length;
	const lead = `is a new server with ${require_support.plural(tools, "tool")}`;
	if (writers === 0) return lead;
	if (writers === tools) return `${lead}, ${tools > 1 ? "and none is" : "which is not"} read-only`;
	return `${lead}, and ${writers === described.length ? "at least " : ""}${writers} of them can write`;
}
function changeOf(finding, id) {
	if (finding.kind === "changed") return finding.data.changes.find((change) => change.id === id);
}
function sayReworded(findings) {
	return `the ${findings.every((finding) => changeOf(finding, "description")) ? "description" : "definition"}${findings.length > 1 ? "s" : ""} of ${items(findings, "changed")}`;
}
/** Whether it never worked as it is written, whatever the server offers. */
const isMiswritten = (finding) => finding.kind === "stale-reference" && ![
	"former",
	"gone-server",
	"unknown",
	"escaped",
	"older-release"
].includes(finding.data.reason);
function sayStale(findings) {
	const files = require_support.unique(findings.flatMap(({ file }) => file ?? []));
	const where = files.length > 1 ? require_support.plural(files.length, "file") : require_support.codeList(files);
	const [one, several] = findings.some(isMiswritten) ? ["does not work", "do not work"] : ["is out of date", "are out of date"];
	return `${require_support.plural(findings.length, "reference")} in ${where} ${findings.length > 1 ? several : one}`;
}
function sayLessSafe(findings) {
	return items(findings, (require_support.common(findings.map((finding) => changeOf(finding, "safety")?.effect)) ?? "") || "is marked as less safe", "are marked as less safe");
}
/** Tests for kinds of finding, and for rule ids. */
const is = (...ids) => ({ kind, rule }) => ids.includes(kind) || ids.includes(rule);
/** An accepted finding is a notice whatever it was, and only a loss that is sure is accepted. */
const isSure = (finding) => finding.severity !== "warning";
const isFailedServer = (finding) => finding.kind === "missing-server" && require_rules.isFailure(finding);
const FAILURES = {
	unreachable: "cannot be reached",
	unauthorized: "refused access",
	timeout: "did not answer in time",
	"not-found": "could not be started"
};
function sayFailed(findings) {
	return require_support.common(findings.map(({ cause = "" }) => FAILURES[cause])) ?? "could not be listed";
}
function clientsOf(findings) {
	const titles = require_support.unique(findings.flatMap((finding) => finding.clients ?? [])).map(require_clients.titleOf);
	return titles.length > 2 ? `${titles.length} clients` : require_support.series(titles, "and") || "a client";
}
/** A finding belongs to the first topic that has it. */
const TOPICS = [
	{
		tier: 1,
		has: (finding) => isFailedServer(finding) && isSure(finding),
		isOfServers: true,
		say: sayFailed
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "missing-server" && isSure(finding),
		isOfServers: true,
		say: (own) => serversAre(own, own.some(require_rules.countsAsError) ? "missing" : "removed")
	},
	{
		tier: 1,
		has: is("renamed/server"),
		isOfServers: true,
		say: (own) => serversAre(own, `renamed${target("to", newHomes(own))}`)
	},
	{
		tier: 1,
		has: is("missing/failing"),
		label: "Failing:",
		say: (own) => itemsAre(own, "failing")
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "missing" && !is("missing/filtered", "missing/denied")(finding),
		verb: "lose",
		label: "Missing:",
		isSummedWhole: true,
		say: (own) => itemsAre(own, own.every(({ severity }) => severity === "notice") ? "removed" : "missing")
	},
	{
		tier: 1,
		has: is("missing"),
		label: "Blocked:",
		say: (own) => itemsAre(own, "blocked")
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "unusable" && isSure(finding),
		say: (own) => itemsAre(own, `dropped by ${clientsOf(own)}`)
	},
	{
		tier: 1,
		has: is("renamed/moved"),
		verb: "move",
		label: "Moved:",
		say: (own) => items(own, `moved${target("to", newHomes(own))}`)
	},
	{
		tier: 1,
		has: is("renamed"),
		verb: "rename",
		label: "Renamed:",
		say: (own) => itemsAre(own, `renamed${target("to", successors(own))}`)
	},
	{
		tier: 1,
		has: is("merged"),
		verb: "merge",
		label: "Merged into",
		say: (own) => itemsAre(own, `merged${target("into", successors(own))}`)
	},
	{
		tier: 1,
		has: is("exposed/not-denied", "exposed/not-guarded"),
		label: "No longer guarded:",
		say: (own) => itemsAre(own, "no longer guarded")
	},
	{
		tier: 1,
		has: is("exposed/server"),
		isOfServers: true,
		say: (own) => serversAre(own, "newly approved")
	},
	{
		tier: 1,
		has: is("exposed"),
		label: "Newly run without asking:",
		isSummedWhole: true,
		say: (own) => items(own, "newly runs without asking", "newly run without asking")
	},
	{
		tier: 1,
		has: is("breaking"),
		verb: "break",
		label: "Breaking changes:",
		say: sayBreaking
	},
	{
		tier: 1,
		has: (finding) => finding.kind === "budget" && require_rules.countsAsError(finding),
		say: () => "the MCP tools are over the budget"
	},
	{
		tier: 2,
		has: is("config/older-release"),
		say: () => "the clients run different releases"
	},
	{
		tier: 2,
		has: is("stale-reference"),
		isSummedWhole: true,
		say: sayStale
	},
	{
		tier: 2,
		has: is("unchecked/edited"),
		isOfServers: true,
		say: (own) => serversAre(own, "edited, and could not be checked")
	},
	{
		tier: 2,
		has: (finding) => changeOf(finding, "safety") !== void 0,
		say: sayLessSafe
	},
	{
		tier: 2,
		has: is("added-server"),
		isOfServers: true,
		say: sayNewServers
	},
	{
		tier: 2,
		has: is("added"),
		verb: "add",
		say: (own) => itemsAre(own, "new")
	},
	{
		tier: 2,
		has: is("changed/instructions"),
		say: () => "the instructions changed"
	},
	{
		tier: 2,
		has: is("changed"),
		verb: "reword",
		say: sayReworded
	},
	{
		tier: 3,
		has: is("unchecked/ignored", "unchecked/names-only"),
		say: () => "the inventory now checks less"
	},
	{
		tier: 3,
		has: is("unchecked/capabilities"),
		isOfServers: true,
		say: () => "could be checked only in part"
	},
	{
		tier: 3,
		has: (finding) => finding.kind === "unchecked" && !isSure(finding),
		isOfServers: true,
		say: () => "could not be checked"
	},
	{
		tier: 3,
		has: isFailedServer,
		isOfServers: true,
		say: sayFailed
	},
	{
		tier: 3,
		has: is("unusable"),
		say: (own) => items(own, `may be dropped by ${clientsOf(own)}`)
	},
	{
		tier: 3,
		has: is("compatible"),
		say: (own) => items(own, "has a compatible change", "have compatible changes")
	},
	{
		tier: 3,
		has: (finding) => finding.kind === "config" && finding.severity === "notice",
		say: () => "the settings changed"
	}
];
/** For the other kinds, whose rule's title is all that a heading needs. */
const OTHER = {
	tier: 3,
	has: () => true,
	say: ([first]) => first ? require_rules.ruleOf(first).title.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) : ""
};
/** The most important first. */
function byTopic(findings) {
	const topics = [...TOPICS, OTHER];
	const groups = require_support.groupBy(findings, (finding) => topics.find((topic) => topic.has(finding)));
	return topics.flatMap((topic) => {
		const own = groups.get(topic);
		return own ? [[topic, own]] : [];
	});
}
// src/report/row-limit.ts
const NAMES_IN_A_SUM = 4;
/** Shares out `room` rows, one at a time to each topic that wants more. Each gets at least one. */
function sharesOf(wanted, room) {
	const shares = wanted.map(() => 1);
	let left = room - shares.length;
	for (let round = 1; round < room; round++) for (const [index, count] of wanted.entries()) {
		if (count <= round || left <= 0) continue;
		shares[index] = round + 1;
		left--;
	}
	return shares;
}
/** The names in a sum. Merged tools are many, so their successors stand for them. */
function namesIn(findings) {
	const names = findings.map((finding) => {
		const name = require_support.code(require_rules.itemOf(finding)?.name ?? "");
		if (finding.to === void 0) return name;
		return finding.kind === "merged" ? require_support.code(finding.to) : `${name} → ${require_support.code(finding.to)}`;
	});
	const isRenamed = findings.some(({ kind }) => kind === "renamed");
	return require_support.someOf(require_support.unique(names), isRenamed ? NAMES_IN_A_SUM / 2 : NAMES_IN_A_SUM);
}
function sumOf(rows, topic, { isRest }) {
	const findings = require_support.unique(rows.flatMap((row) => row.findings));
	const uses = require_support.unique(rows.flatMap((row) => row.uses));
	const placed = findings.filter((finding) => require_rules.ruleOf(finding).showsPlace);
	const allowed = findings.filter(({ kind, file }) => kind === "exposed" && file !== void 0);
	const text = topic.label ? `${topic.label} ${namesIn(findings)}` : require_support.capitalized(topic.say(findings)) + (placed.length > 0 ? `: ${placesOf(placed)}` : "");
	return {
		severity: rows[0]?.severity ?? "notice",
		server: require_support.codeList(serversOf(findings), 3),
		tools: topic.label ? countOf(findings, isRest ? "more " : "") : "",
		message: require_support.sentences(`${text}.`, allowed.length > 0 && `See ${placesOf(allowed)}.`, require_support.common(findings.map(whyItCounts)), stillUsedIn(uses)),
		findings,
		uses,
		summarised: require_support.unique([
			...findings,
			...uses,
			...rows.flatMap((row) => row.summarised)
		])
	};
}
/** A name that the project's files use matters most, and then a change to many tools. */
function byWeight(a, b) {
	return Math.sign(b.uses.length) - Math.sign(a.uses.length) || b.findings.length - a.findings.length;
}
function withinLimit(rows, room) {
	if (rows.length <= room) return rows;
	const leaders = rows.flatMap(({ findings }) => findings.slice(0, 1));
	const topics = new Map(byTopic(leaders).flatMap(([topic, own]) => own.map((finding) => [finding, topic])));
	const groups = [...require_support.groupBy(rows, ({ findings }) => topics.get(findings[0]))];
	const fairShares = sharesOf(groups.map(([, own]) => own.length), room);
	const shares = sharesOf(groups.map(([topic, own], index) => topic?.isSummedWhole && own.length > (fairShares[index] ?? 1) ? Math.min(own.length, own.filter(({ uses }) => uses.length > 0).length + 1) : own.length), room);
	return groups.flatMap(([topic, own], index) => {
		const share = shares[index] ?? 1;
		if (!topic || own.length <= share) return own;
		const sorted = own.toSorted(byWeight);
		const kept = sorted.slice(0, share - 1);
		const summed = sorted.slice(share - 1);
		const shown = new Set(kept.flatMap(({ findings }) => findings));
		const isRest = shown.size > 0 && !summed.some(({ findings }) => findings.some((finding) => shown.has(finding)));
		return [...kept, sumOf(summed, topic, { isRest })];
	});
}
// src/report/text-diff.ts
const MAX_EDITS = 200;
const LINE = /(.{1,88})(?: |$)|.{88}/gsu;
function sentencesOf$1(text) {
	return text.split(/\r?\n|(?<=[.!?]) (?=\S)|(?<=[。！？])/).map((sentence) => sentence.replace(/[ \t]+/g, " ").replace(/^ | $/g, "")).filter(Boolean);
}
function linesOf(sign, sentences) {
	return sentences.flatMap((sentence) => [...require_support.visible(sentence).matchAll(LINE)].map(([all, words = all]) => `${sign} ${words}`));
}
/** Every sentence that was removed or added. Empty where only white space differs. */
function diffLines(before, after) {
	const old = sentencesOf$1(before);
	const next = sentencesOf$1(after);
	const parts = require_vendor_diff.diffArrays(old, next, { maxEditLength: MAX_EDITS });
	if (!parts) return [...linesOf("-", old), ...linesOf("+", next)];
	return parts.flatMap(({ added, removed, value }) => added || removed ? linesOf(added ? "+" : "-", value) : []);
}
// src/report/server-changes.ts
const NAMES_IN_A_LINE = 40;
function tally(findings) {
	const nounOf = (finding) => require_rules.ruleOf(finding).noun?.(finding);
	return [...require_support.groupBy(findings, (finding) => nounOf(finding) ?? require_rules.wordOf(finding))].map(([word, own]) => nounOf(own[0]) ? require_support.plural(own.length, word) : `${require_support.grouped(own.length)} ${word}`).join(", ");
}
function signed(amount) {
	return `${amount > 0 ? "+" : "-"}${require_support.grouped(Math.abs(amount))}`;
}
function statementsOf(finding) {
	const statements = require_rules.ruleOf(finding).statements?.(finding) ?? [{ text: briefMessage(finding) }];
	const tool = require_rules.itemOf(finding)?.name;
	return statements.map((statement) => ({
		tool,
		...statement,
		finding
	}));
}
/** Tools of which the same is said share an entry, and so do the sentences on the same tools. */
function entriesOf(findings) {
	const entries = [...require_support.groupBy(findings.flatMap(statementsOf), ({ text, diff }) => JSON.stringify([text, diff])).values()].flatMap((own) => {
		const [{ finding: first, text: said, diff }] = own;
		const { severity } = first;
		const alikeFindings = own.map(({ finding }) => finding);
		const places = require_rules.ruleOf(first).showsPlace && placesOf(alikeFindings, NAMES_IN_A_LINE);
		const text = places ? `${places}: ${said}` : said;
		const lines = diff ? diffLines(diff.before, diff.after) : [];
		const long = diff && lines.length > 0 ? {
			text: diff.text,
			lines
		} : void 0;
		const names = require_support.unique(own.flatMap(({ tool }) => tool ?? []));
		return Array.from({ length: Math.ceil(names.length / NAMES_IN_A_LINE) || 1 }, (_, i) => {
			const part = names.slice(i * NAMES_IN_A_LINE, (i + 1) * NAMES_IN_A_LINE);
			return {
				severity,
				tools: require_support.codeList(part, NAMES_IN_A_LINE),
				text,
				long
			};
		});
	});
	return [...require_support.groupBy(entries, ({ tools }) => tools).values()].flatMap((own) => {
		const plain = own.filter(({ long, tools }) => tools && !long);
		const joined = plain[0] && {
			...plain[0],
			text: plain.map(({ text }) => text).join(" ")
		};
		return [...joined ? [joined] : [], ...own.filter(({ long, tools }) => !tools || long)];
	});
}
/**
* `findings` are counted in each title, and those that `isListed` takes are listed below it.
* Servers that changed alike are shown as one.
*/
function changesByServer(findings, { servers, accepted }, isListed) {
	const reports = require_support.groupBy(servers, ({ name }) => name);
	const isAccepted = new Set(accepted);
	const all = [...require_support.groupBy(findings, ({ server }) => server)].map(([name, own]) => {
		const { tokens = 0, baseTokens, expected } = reports.get(name ?? "")?.[0] ?? {};
		const before = isAccepted.has(own[0]) ? baseTokens : expected?.tokens ?? tokens;
		const moved = tokens && before !== void 0 ? tokens - before : 0;
		return {
			name,
			facts: `${upgradeOf(own.find(({ releases }) => releases) ?? own[0])}: ${tally(own)}${moved ? `, ${signed(moved)} tokens` : ""}`,
			entries: entriesOf(own.filter(isListed))
		};
	});
	return [...require_support.groupBy(all, ({ facts, entries }) => JSON.stringify([facts, entries])).values()].map((own) => {
		return {
			title: own.map(({ name }) => name === void 0 ? "The project" : require_support.code(name)).join(", ") + own[0].facts,
			entries: own[0].entries
		};
	});
}
// src/report/heading.ts
const MAX_TOPICS = 4;
const MAX_NAMED_SERVERS = 3;
function subjectOf(findings) {
	const servers = serversOf(findings);
	if (servers.length > MAX_NAMED_SERVERS) return require_support.plural(servers.length, "server");
	const names = servers.map((server) => require_support.code(server, 60));
	const upgrade = require_support.common(findings.map(upgradeOf).filter(Boolean)) ?? "";
	const isOfAll = servers.length === 1 || findings.every(({ releases }) => releases);
	return require_support.series(names, "and") + (isOfAll ? upgrade : "");
}
/** Such as "renames 1 tool and breaks 2". */
function verbPhraseOf(stories, servers) {
	const counted = stories.map(([{ verb }, own]) => ({
		verb,
		groups: namesByNoun(own)
	}));
	const areTools = counted.every(({ groups }) => groups.every(([noun]) => noun === "tool"));
	const phrases = counted.map(({ verb, groups }, index) => {
		const counts = groups.map(([noun, { length }]) => areTools && index > 0 ? require_support.grouped(length) : require_support.plural(length, noun));
		return `${verb}${servers > 1 ? "" : "s"} ${require_support.series(counts, "and")}`;
	});
	return require_support.series(phrases, "and");
}
/** One sentence for all that happened to tools, with the servers named once. */
function aboutTools(stories) {
	const findings = stories.flatMap(([, own]) => own);
	const subject = subjectOf(findings);
	const clausesOf = (some) => some.map(([topic, own], index) => (index > 0 && index === some.length - 1 ? "and " : "") + topic.say(own)).join(", ");
	const withVerb = stories.filter(([{ verb }]) => verb);
	if (withVerb.length < 2) return `${subject}: ${clausesOf(stories)}`;
	const phrase = verbPhraseOf(withVerb, serversOf(findings).length);
	const others = clausesOf(stories.filter(([{ verb }]) => !verb));
	return `${subject} ${phrase}${others && `; ${others}`}`;
}
function sentencesOf(stories) {
	const ofTools = stories.filter(([topic, own]) => !topic.isOfServers && serversOf(own).length > 0);
	return stories.flatMap((story) => {
		const [topic, own] = story;
		if (topic.isOfServers) return `${subjectOf(own)} ${topic.say(own)}`;
		if (!ofTools.includes(story)) return topic.say(own);
		return story === ofTools[0] ? aboutTools(ofTools) : [];
	});
}
function ofFirstTier(stories) {
	const first = Math.min(...stories.map(([{ tier }]) => tier));
	return stories.filter(([{ tier }]) => tier === first);
}
/** What fails the run is always told. Beside that, only the first tier is worth the room. */
function storiesOf(failing, others) {
	const leading = ofFirstTier(byTopic(failing));
	const told = new Set(leading.map(([topic]) => topic));
	const further = leading.length > 0 ? byTopic(others).filter(([topic]) => topic.tier === 1 && !told.has(topic)) : ofFirstTier(byTopic(others));
	return [...leading, ...further].filter(([, [first]], index) => index < MAX_TOPICS || first && require_rules.ruleOf(first).isProminent).sort(([a], [b]) => a.tier - b.tier);
}
/** Other notices, such as that of a server which `needs` excuses, are no news. */
function isNews(finding) {
	return finding.severity !== "notice" || finding.gap === true || require_rules.ruleOf(finding).section === "Added";
}
/** A change that fails the run only because `fail-on` wants it in the inventory. */
function isUnrecorded(finding) {
	const { change } = require_rules.ruleOf(finding);
	return finding.gap === true && (change === "edit" || change === "addition");
}
/** Where nothing was committed and no release came out, a server that fails is down. */
function isOutage(findings) {
	const isDown = (finding) => require_rules.isFailure(finding) && (!finding.releases || finding.cause === "unreachable");
	return findings.length > 0 && findings.every(isDown);
}
/** The gaps, or else the errors that `fail-on` lets pass. */
function failingIn({ findings }, { command }) {
	const gaps = findings.filter(({ gap }) => gap);
	const stands = (finding) => finding.severity === "error" && !finding.recorded && (command !== "update" || require_rules.ruleOf(finding).change !== void 0);
	return gaps.length > 0 ? gaps : findings.filter(stands);
}
function newsOf(report, context) {
	const { findings, accepted = [] } = report;
	const { command, against, isScheduled } = context;
	const standing = findings.filter((finding) => !finding.recorded && isNews(finding));
	const failing = failingIn(report, context);
	const stories = storiesOf(failing, command === "check" || command === "compare" ? [...standing, ...failing.length > 0 ? [] : accepted] : standing.filter((finding) => require_rules.ruleOf(finding).isProminent));
	const told = stories.flatMap(([, own]) => own);
	if (told.length === 0) return { line: "" };
	const edits = new Set(accepted);
	const share = told.every((finding) => edits.has(finding)) ? "" : "partly ";
	const since = against === void 0 ? "" : ` since ${require_support.code(against)}`;
	const remark = told.some((finding) => edits.has(finding)) ? ` (${share}accepted${since})` : failing.length > 0 && failing.every(isUnrecorded) ? " (not recorded)" : "";
	const lead = isScheduled && isOutage(told) ? "Outage: " : "";
	return {
		line: require_support.capitalized(lead + sentencesOf(stories).join("; ") + remark),
		server: require_support.common(serversOf(told))
	};
}
function allowsRemoval({ findings, switchedOff = [] }) {
	const isOff = (kind) => switchedOff.some(({ match }) => match.split("/")[0] === kind);
	return require_rules.KINDS.filter((kind) => require_rules.isRemoval({ kind })).some((kind) => isOff(kind) || findings.some((finding) => finding.kind === kind && finding.overridden));
}
function withoutNews(report) {
	if (report.status === "incomplete") return "Not all MCP tools could be checked";
	return allowsRemoval(report) ? "The settings excuse all that is lost" : "No MCP tool is missing";
}
function markOf({ findings, accepted = [], status }) {
	if (status === "gaps") return "fail";
	const isAddition = (finding) => require_rules.ruleOf(finding).section === "Added";
	const isCalm = ({ severity, recorded }) => severity === "notice" || severity === "error" && recorded === true;
	if (status !== "ok" || !findings.every(isCalm) || !accepted.every(isAddition)) return "warn";
	const isNew = (finding) => isAddition(finding) && !finding.recorded;
	return [...findings, ...accepted].some(isNew) ? "new" : "pass";
}
function totals({ servers }) {
	const listed = servers.filter(({ status }) => status === "listed");
	const names = require_support.unique(listed.map(({ name }) => name));
	const tools = require_support.unique(listed.flatMap(({ name, tools }) => tools.map((tool) => `${name}\0${tool.name}`)));
	return `${require_support.plural(names.length, "server")}, ${require_support.plural(tools.length, "tool")}`;
}
function headingOf(report, context) {
	const { command, inventory } = context;
	const mark = markOf(report);
	if (command === "servers") return {
		mark,
		line: `${require_support.plural(report.servers.length, "MCP server")} configured`
	};
	const { line: news, server } = newsOf(report, context);
	const after = (result) => ({
		mark,
		server,
		line: news ? `${result}. ${news}` : result
	});
	if (command === "list") return after(`Listed ${totals(report)}`);
	if (command !== "update") return {
		mark,
		server,
		line: news || withoutNews(report)
	};
	if (report.changed) return after(`Wrote ${require_support.code(inventory)}`);
	const hasFailed = failingIn(report, context).length > 0;
	return after(`${require_support.code(inventory)} ${hasFailed ? "was not changed" : "is up to date"}`);
}
// src/report/tables.ts
const COSTLIEST = 5;
function tokenCell({ tokens, expected }) {
	if (tokens === void 0) return "";
	const moved = expected?.tokens === void 0 ? 0 : tokens - expected.tokens;
	return `~${require_support.grouped(tokens)}${moved === 0 ? "" : ` (${signed(moved)})`}`;
}
function clientsCell({ clients }) {
	return clients.map((id) => require_clients.profileOf(id).id === id ? id : require_support.code(id)).join(", ");
}
function toolsCell({ status, tools, failure, pending }) {
	if (status === "listed") return require_support.grouped(tools.length);
	if (pending) return "pending";
	if (status !== "failed") return "not checked";
	return failure ? "failed" : "missing";
}
function serverTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Clients",
			"Tools",
			"Tokens"
		],
		rows: servers.map((server) => [
			require_support.code(server.name),
			clientsCell(server),
			toolsCell(server),
			tokenCell(server)
		])
	};
}
function configTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Clients",
			"Transport",
			"Where",
			"Needs",
			"Setup",
			"Secrets",
			"Note"
		],
		rows: servers.map((server) => {
			const { name, file, line, alsoIn = [], transport = "", note = "" } = server;
			const places = [...file === void 0 ? [] : [{
				file,
				line
			}], ...alsoIn];
			const { needs = "", setup = [], secrets = [] } = server;
			const lacks = [
				needs,
				require_support.codeList(setup),
				require_support.codeList(secrets)
			];
			return [
				require_support.code(name),
				clientsCell(server),
				transport,
				places.map(require_support.at).join(", "),
				...lacks,
				note
			];
		})
	};
}
function clientTable({ servers, judgedAs = [] }) {
	const cell = (usable, offered, isTried) => {
		if (usable === 0 && offered > 0) return "none";
		const share = `${require_support.grouped(usable)} of ${require_support.grouped(offered)}`;
		return !isTried ? `up to ${share}` : usable === offered ? "all" : share;
	};
	const rows = servers.flatMap(({ name, clients, usable, tools }) => {
		if (!usable) return [];
		const tried = [...clients, ...judgedAs.filter(require_clients.connectsToServers)];
		const cells = require_clients.OBSERVED.map(({ id }) => cell(usable[id] ?? 0, tools.length, require_clients.isCoveredBy(id, tried)));
		return [[require_support.code(name), ...cells]];
	});
	return {
		type: "table",
		head: ["Server", ...require_clients.OBSERVED.map(({ title }) => title)],
		rows
	};
}
function toolTable({ servers }) {
	return {
		type: "table",
		head: [
			"Server",
			"Tool",
			"Description"
		],
		rows: servers.flatMap(({ name, tools }) => tools.map((tool) => {
			const summary = require_model.summaryOf(tool, 70);
			return [
				require_support.code(name),
				require_support.code(tool.name),
				summary ? require_support.code(summary) : ""
			];
		}))
	};
}
function costTable({ servers }) {
	const costs = servers.flatMap(({ name, tools }) => tools.map((tool) => ({
		name,
		tool: tool.name,
		cost: require_model.hasDefinition(tool) ? require_model.estimateToolTokens(tool) : 0
	})));
	const distinct = [...require_support.groupBy(costs, ({ name, tool }) => `${name}\0${tool}`).values()];
	return {
		type: "table",
		head: [
			"Server",
			"Tool",
			"Tokens"
		],
		rows: distinct.map(([first]) => first).filter(({ cost }) => cost > 0 && distinct.length > 1).sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST).map(({ name, tool, cost }) => [
			require_support.code(name),
			require_support.code(tool),
			`~${require_support.grouped(cost)}`
		])
	};
}
/** Counts the servers whose recorded lists stood in. */
function notListed({ servers }) {
	const counts = [
		[
			({ needs }) => needs === "login",
			"needs a log-in",
			"need a log-in"
		],
		[
			({ needs }) => needs === "local",
			"is local only",
			"are local only"
		],
		[
			({ unaffected }) => unaffected,
			"is not affected",
			"are not affected"
		]
	].flatMap(([applies, ofOne, ofMany]) => {
		const total = require_support.unique(require_support.namesOf(servers.filter(applies))).length;
		return total > 0 ? `${require_support.plural(total, "server")} ${total === 1 ? ofOne : ofMany}` : [];
	});
	return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}
function overviewOf(report, { command }) {
	if (command === "servers") return [{
		...configTable(report),
		rank: RANKS.lead
	}];
	if (command !== "list") {
		const title = `${totals(report)}${command === "update" ? "" : " checked"}${notListed(report)}`;
		return [{
			...serverTable(report),
			title,
			fold: "closed",
			rank: RANKS.table
		}];
	}
	return [
		{
			...toolTable(report),
			title: "Tools",
			fold: "closed",
			rank: RANKS.table
		},
		{
			...costTable(report),
			title: "The costliest tools",
			rank: RANKS.note
		},
		{
			...serverTable(report),
			title: `Servers${notListed(report)}`,
			rank: RANKS.note
		},
		{
			...clientTable(report),
			title: "Tools that each client would pass on",
			rank: RANKS.note
		}
	];
}
// src/report/layout.ts
/** While nothing fails, the first servers' lists are unfolded, as far as the screen has room. */
const MAX_OPEN_LINES = 20;
const LINES_OF_A_ROW = 3;
/** Whether it is one of a server's everyday changes, which stand under that server's name. */
function isEveryday(finding) {
	const { change, section } = require_rules.ruleOf(finding);
	return (change === "edit" || change === "addition") && section !== "Breaking changes" && !require_rules.countsAsError(finding);
}
/** A table of what matters most, and under each server's name all that the table does not say. */
function arrange(findings, report, { heading, maxRows, label }) {
	const everyday = findings.filter(isEveryday);
	const rows = withinLimit(rowsOf(findings.filter((finding) => !isEveryday(finding)), report, everyday.filter(({ kind }) => kind === "changed")), maxRows);
	const kindOf = ({ server, kind }) => `${server}\0${kind}`;
	const foldedKinds = new Set([...rows.flatMap((row) => row.summarised), ...everyday].map(kindOf));
	const prominent = report.findings.filter((finding) => require_rules.ruleOf(finding).isProminent);
	const said = new Set(prominent.map(require_rules.subjectKey));
	const isListed = (finding) => require_rules.ruleOf(finding).section !== "Added" || !said.has(require_rules.subjectKey(finding));
	const servers = changesByServer(findings.filter((finding) => foldedKinds.has(kindOf(finding))), report, isListed).map(({ title, entries }) => ({
		type: "changes",
		rows: entries,
		title: label ? `${label} in ${title}` : title,
		fold: "closed",
		rank: RANKS.error
	}));
	const named = heading.server === void 0 ? void 0 : require_support.code(heading.server);
	const omitsServer = rows.every(({ server }) => server === named);
	return {
		table: {
			type: "findings",
			rows: withUpgrades(rows),
			omitsServer,
			title: label,
			rank: RANKS.lead
		},
		servers
	};
}
function withFirstOpen(blocks, tableRows) {
	let lines = tableRows * LINES_OF_A_ROW;
	return blocks.map((block) => {
		if (block.type !== "changes") return block;
		for (const { long } of block.rows) lines += 1 + (long ? long.lines.length + 2 : 0);
		return lines <= MAX_OPEN_LINES ? {
			...block,
			fold: "open"
		} : block;
	});
}
function notesOf({ notes = [], switchedOff = [] }) {
	const off = switchedOff.map(({ match, count, reason = "" }) => `The settings switch off ${require_support.plural(count, "finding")} of ${require_support.code(match)}: ${require_support.code(reason)}`);
	return [...notes, ...off].map((text) => ({ text }));
}
/** `maxRows` bounds the tables that show without unfolding. */
function layoutOf(report, context, maxRows) {
	const heading = headingOf(report, context);
	const isSettled = ({ recorded, severity }) => recorded === true && severity === "error";
	const standing = report.findings.filter((finding) => !isSettled(finding));
	const hasErrors = standing.some(require_rules.countsAsError);
	const uses = [...usesByRemoval(standing)].filter(([removal]) => require_rules.countsAsError(removal));
	const mentioned = new Set(uses.flatMap(([, own]) => own));
	const isMain = (finding) => {
		const { isProminent = false, change } = require_rules.ruleOf(finding);
		if (require_rules.countsAsError(finding) || isProminent || mentioned.has(finding)) return true;
		return change === "edit" || change === "addition" || finding.severity === "warning" && !hasErrors;
	};
	const places = require_support.groupBy(standing, (finding) => isMain(finding) ? "main" : finding.severity);
	const main = arrange(places.get("main") ?? [], report, {
		heading,
		maxRows
	});
	const settled = report.findings.filter(isSettled).map((finding) => ({
		...finding,
		severity: "notice"
	}));
	const edits = arrange(report.accepted ?? settled, report, {
		heading,
		maxRows: maxRows - main.table.rows.length,
		label: report.accepted ? "Accepted" : "Recorded"
	});
	const aside = (severity, title) => {
		const own = places.get(severity) ?? [];
		return {
			type: "findings",
			rows: withUpgrades(rowsOf(own, report)),
			title: `${title}: ${tally(own)}`,
			fold: "closed",
			rank: RANKS[severity]
		};
	};
	const servers = [...main.servers, ...edits.servers];
	const overview = overviewOf(report, context);
	const showsInventory = context.command === "list" || context.command === "servers";
	const notes = {
		type: "paragraphs",
		rows: notesOf(report),
		rank: RANKS.note
	};
	const tableRows = main.table.rows.length + edits.table.rows.length;
	const blocks = [
		...showsInventory ? overview : [],
		main.table,
		{
			type: "paragraphs",
			rows: nextSteps(report, context),
			rank: RANKS.step
		},
		...hasErrors ? [notes] : [],
		edits.table,
		{
			type: "output",
			rows: report.servers.flatMap(({ name, failure, needs }) => needs !== "login" && failure?.stderr ? [{
				server: require_support.code(name),
				text: failure.stderr
			}] : []),
			title: "What the failed servers printed",
			fold: "closed",
			rank: RANKS.output
		},
		...hasErrors ? servers : withFirstOpen(servers, tableRows),
		aside("warning", "Warnings"),
		aside("notice", "Notices"),
		...showsInventory ? [] : overview,
		...hasErrors ? [] : [notes]
	];
	return {
		...heading,
		blocks: blocks.filter(({ rows }) => rows.length > 0)
	};
}
// src/report/markdown.ts
const MARKS = {
	pass: "✅",
	new: "🆕",
	warn: "⚠️",
	fail: "❌"
};
const MAX_ROWS$1 = 6;
const RESERVED_BYTES = 200;
function tableRow(cells) {
	return { text: `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n` };
}
function tableHead(cells) {
	return `${tableRow(cells).text}|${"---|".repeat(cells.length)}\n`;
}
function fenced(text, language = "text") {
	const fence = require_support.fenceFor(text, 3);
	return `${fence}${language}\n${text}\n${fence}\n`;
}
/** Markdown is not read inside a fold's title, so its code spans become HTML. */
function fold(title, isOpen = false) {
	const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
	const html = require_support.mapSpans(title, (text) => `<code>${escaped(text)}</code>`, escaped);
	return [`<details${isOpen ? " open" : ""}><summary>${html}</summary>\n\n`, "\n</details>\n"];
}
/** Text that began with three backticks would open a code block. */
function paragraph(text) {
	return `${text.startsWith("```") ? "Note: " : ""}${text}\n`;
}
function listItem({ severity, tools, text, long }) {
	const line = (said) => `- ${paragraph(tools ? `${tools}: ${said}` : said)}`;
	const diff = long && fenced(long.lines.join("\n"), "diff").replace(/^(?=.)/gm, "  ");
	return {
		text: line(text),
		long: long && line(long.text) + diff,
		rank: RANKS[severity]
	};
}
function findingsTable(rows, { omitsServer = false }) {
	const hasErrors = rows.some(({ severity }) => severity === "error");
	const isShown = [
		!omitsServer && rows.some(({ server }) => server),
		rows.some(({ tools }) => tools),
		true
	];
	const shown = (cells) => cells.filter((_, column) => isShown[column]);
	const pieces = rows.map(({ severity, server, tools, message }) => tableRow(shown([
		server,
		tools,
		hasErrors && severity === "warning" ? `⚠️ ${message}` : message
	])));
	return [tableHead(shown([
		"Server",
		"Tool",
		"What happened"
	])), pieces];
}
function contentOf(block) {
	switch (block.type) {
		case "findings": return findingsTable(block.rows, block);
		case "changes": return ["", block.rows.map(listItem)];
		case "table": return [tableHead(block.head), block.rows.map(tableRow)];
		case "output": return ["", block.rows.map(({ server, text }) => ({ text: `From ${server}:\n\n${fenced(text.split("\n").map(require_support.visible).join("\n"))}\n` }))];
		case "paragraphs": return ["", block.rows.map(({ text, commands }, i) => ({ text: `${i > 0 ? "\n" : ""}${paragraph(text)}${commands ? `\n${fenced(commands.map(require_support.visible).join("\n"), "sh")}` : ""}` }))];
	}
}
function framed(block) {
	const [head, pieces] = contentOf(block);
	const { title = "", rank } = block;
	const [open, close] = block.fold ? fold(title, block.fold === "open") : [title && `**${title}**\n\n`, ""];
	return {
		rank,
		open: `\n${open}${head}`,
		pieces,
		close
	};
}
/** The text of each row that fits, the most important first. Diffs follow the rows of their rank. */
function fit(blocks, bytes) {
	const forms = blocks.flatMap((block) => block.pieces.flatMap((piece) => {
		const { text, long, rank = block.rank } = piece;
		const short = {
			block,
			piece,
			text,
			rank
		};
		return long ? [short, {
			...short,
			text: long,
			rank: rank + .5
		}] : [short];
	}));
	const kept = /* @__PURE__ */ new Map();
	const opened = /* @__PURE__ */ new Set();
	let left = bytes;
	let fullAt = 1e400;
	for (const { block, piece, text, rank } of forms.sort((a, b) => a.rank - b.rank)) {
		const frame = opened.has(block) ? "" : block.open + block.close;
		const size = Buffer.byteLength(frame + text) - Buffer.byteLength(kept.get(piece) ?? "");
		if (rank > fullAt) break;
		if (size <= left) {
			left -= size;
			kept.set(piece, text);
			opened.add(block);
		} else if (text === piece.text) fullAt = rank;
	}
	return kept;
}
/** The links that end the text. */
function footerOf({ runUrl, helpUrl }) {
	const links = [runUrl && `Checked in [this run](${runUrl}).`, helpUrl && `For help, see [My check is red](${helpUrl}).`].filter(Boolean);
	return links.length > 0 ? `\n<sub>${links.join(" ")}</sub>\n` : "";
}
/** The comment, the issue and the job summary. `rest` says where to find what does not fit. */
function renderMarkdown(report, context, maxBytes = 1e400, rest = "the JSON report") {
	const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS$1);
	const heading = `### ${MARKS[mark]} ${line}\n`;
	const parts = blocks.map(framed);
	const footer = footerOf(context);
	const kept = fit(parts, maxBytes - Buffer.byteLength(heading + footer) - RESERVED_BYTES);
	const body = parts.map(({ open, pieces, close }) => {
		const rows = pieces.flatMap((piece) => kept.get(piece) ?? []);
		return rows.length > 0 ? open + rows.join("") + close : "";
	});
	const cut = parts.flatMap(({ pieces }) => pieces).filter((piece) => kept.get(piece) !== (piece.long ?? piece.text));
	const remark = `\n${require_support.plural(cut.length, "row")} did not fit here, or not in full. See ${rest}.\n`;
	return heading + body.join("") + (cut.length > 0 ? remark : "") + footer;
}
// src/report/sarif.ts
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
/** In SARIF, brackets make a link and braces a placeholder. */
const escaped = (text) => text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
/** Each result's message has its own cause and fix, so a rule's help only leads to the manual. */
function descriptorOf({ kind, title, severity }) {
	const help = `${title}. The alert's message gives the details. For more, see ${require_support.code(kind)} in ${require_support.code("docs/findings.md")} of ${require_support.NAME}.`;
	return {
		id: kind,
		shortDescription: { text: title },
		fullDescription: { text: `${title}.` },
		help: {
			text: help,
			markdown: help
		},
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function uriOf(file) {
	if (node_path.default.isAbsolute(file)) return (0, node_url.pathToFileURL)(file).href;
	return file.split("/").map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
}
/** A finding knows only its line, so the region is that line without the space around it. */
function regionOf(line, text) {
	return {
		startLine: line,
		startColumn: Math.max(text.search(/\S/), 0) + 1,
		endLine: line,
		endColumn: text.trimEnd().length + 1
	};
}
/**
* Code scanning tells alerts apart by `primaryLocationLineHash` alone. A hash of the line would
* confuse the findings on one line, so this is a hash of the subject, and a count where that recurs.
*/
function fingerprinter() {
	const counts = /* @__PURE__ */ new Map();
	return (finding, file) => {
		const subject = [
			finding.rule,
			finding.server,
			require_rules.itemOf(finding)?.name,
			file,
			finding.clients
		];
		const hash = require_support.hashOf("sha256", JSON.stringify(subject)).slice(0, 16);
		const count = (counts.get(hash) ?? 0) + 1;
		counts.set(hash, count);
		return `${hash}:${count}`;
	};
}
/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
function renderSarif({ findings }, inventory, lineOf, pathOf = String) {
	const fingerprintOf = fingerprinter();
	const results = findings.filter(({ recorded }) => !recorded).map((finding) => {
		const { kind, severity, gap, file = inventory, line = 1 } = finding;
		const physicalLocation = {
			artifactLocation: { uri: uriOf(pathOf(file)) },
			region: regionOf(line, lineOf(file, line))
		};
		return {
			ruleId: kind,
			level: gap ? "error" : LEVELS[severity],
			message: { text: escaped(withSubject(finding)) },
			locations: [{ physicalLocation }],
			partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding, file) }
		};
	});
	return renderJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: require_support.NAME,
				version: require_support.VERSION,
				rules: require_rules.RULES.map(descriptorOf)
			} },
			columnKind: "utf16CodeUnits",
			results
		}]
	});
}
// src/report/text.ts
var import_picocolors = onFirstUse(() => import_picocolors = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_vendor_picocolors.require_picocolors(), 1));
const MAX_CHANGE_LINES = 60;
const MAX_ROWS = 20;
function plain(text) {
	return require_support.mapSpans(text, String, String);
}
/** Colour sets quoted text apart. Without it, the backticks do. */
function painted(text, colour) {
	return colour ? require_support.mapSpans(text, import_picocolors.default.createColors(true).cyan, String) : text;
}
function signOf({ severity }, colors) {
	return {
		error: colors.red("✗"),
		warning: colors.yellow("!"),
		notice: colors.dim("+")
	}[severity];
}
function entryLines(entry, colors) {
	const { tools, text, long } = entry;
	const subject = tools && `${colors.bold(require_support.visible(plain(tools)))}: `;
	const said = painted(long?.text ?? text, colors.isColorSupported);
	const diff = long?.lines.map((line) => (line[0] === "+" ? colors.green : colors.red)(line)) ?? [];
	return [`  ${signOf(entry, colors)} ${subject}${said}`, ...diff.map((line) => `      ${line}`)];
}
function findingLines(row, colors) {
	const { server, tools, message } = row;
	const sign = signOf(row, colors);
	const subject = [server, tools].filter(Boolean).map(plain).join(": ");
	const said = painted(message, colors.isColorSupported);
	return subject ? [`  ${sign} ${colors.bold(require_support.visible(subject))}`, `      ${said}`] : [`  ${sign} ${said}`];
}
function padded(cell, width) {
	return cell + " ".repeat(width - require_vendor_fast_string_width.fastStringWidth(cell));
}
function tableLines(head, cells, colors) {
	const rows = cells.map((row) => row.map(plain));
	const widths = head.map((title, i) => rows.reduce((most, row) => Math.max(most, require_vendor_fast_string_width.fastStringWidth(row[i] ?? "")), title.length));
	const used = head.map((_, i) => i).filter((i) => rows.some((row) => row[i]));
	const line = (row) => require_support.visible(`  ${used.map((i) => padded(row[i] ?? "", widths[i] ?? 0)).join("  ")}`.trimEnd());
	return [colors.dim(line(head)), ...rows.map(line)];
}
function blockLines(block, colors) {
	switch (block.type) {
		case "findings": return block.rows.flatMap((row) => findingLines(row, colors));
		case "changes": return block.rows.flatMap((entry) => entryLines(entry, colors));
		case "table": return tableLines(block.head, block.rows, colors);
		case "output": return block.rows.flatMap(({ server, text }) => text.split("\n").map((line) => colors.dim(require_support.visible(`  [${plain(server)}] ${line.replaceAll("	", "  ")}`))));
		case "paragraphs": return block.rows.flatMap(({ text, commands = [] }) => [`${colors.dim("→")} ${painted(text, colors.isColorSupported)}`, ...commands.map((command) => `    ${colors.cyan(require_support.visible(command))}`)]);
	}
}
/** With `whole`, as for a log, a large result is not summed up. */
function renderText(report, context, { colour = false, whole = false }) {
	const colors = import_picocolors.default.createColors(colour);
	const { mark, line, blocks } = layoutOf(report, context, MAX_ROWS);
	const sign = {
		pass: colors.green("✓"),
		new: colors.green("+"),
		warn: colors.yellow("!"),
		fail: colors.red("✗")
	}[mark];
	const drawn = blocks.map((block) => ({
		...block,
		lines: blockLines(block, colors)
	}));
	const changes = drawn.filter(({ type }) => type === "changes");
	const isLarge = !whole && changes.flatMap(({ lines }) => lines).length > MAX_CHANGE_LINES;
	const titleLine = (title = "") => colors.bold(require_support.visible(plain(title)));
	const totals = [...changes.map(({ title }) => titleLine(title)), colors.dim("For each of these, use --format markdown or --format json.")];
	return `${[...drawn.flatMap((block) => {
		if (isLarge && block.type === "changes") return block === changes[0] ? totals.join("\n") : [];
		return [...block.title ? [titleLine(block.title)] : [], ...block.lines].join("\n");
	}), `${sign} ${colors.bold(painted(line, colour))}`].join("\n\n")}\n`;
}
Object.defineProperty(exports, "briefReport", {
	enumerable: true,
	get: function() {
		return briefReport;
	}
});
Object.defineProperty(exports, "buildReport", {
	enumerable: true,
	get: function() {
		return buildReport;
	}
});
Object.defineProperty(exports, "bumpOf", {
	enumerable: true,
	get: function() {
		return bumpOf;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
Object.defineProperty(exports, "finish", {
	enumerable: true,
	get: function() {
		return finish;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "footerOf", {
	enumerable: true,
	get: function() {
		return footerOf;
	}
});
Object.defineProperty(exports, "headingOf", {
	enumerable: true,
	get: function() {
		return headingOf;
	}
});
Object.defineProperty(exports, "isOutage", {
	enumerable: true,
	get: function() {
		return isOutage;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf$1;
	}
});
Object.defineProperty(exports, "painted", {
	enumerable: true,
	get: function() {
		return painted;
	}
});
Object.defineProperty(exports, "renderChangelog", {
	enumerable: true,
	get: function() {
		return renderChangelog;
	}
});
Object.defineProperty(exports, "renderJson", {
	enumerable: true,
	get: function() {
		return renderJson;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
Object.defineProperty(exports, "renderSarif", {
	enumerable: true,
	get: function() {
		return renderSarif;
	}
});
Object.defineProperty(exports, "renderText", {
	enumerable: true,
	get: function() {
		return renderText;
	}
});
Object.defineProperty(exports, "serverReports", {
	enumerable: true,
	get: function() {
		return serverReports;
	}
});
Object.defineProperty(exports, "wholeReport", {
	enumerable: true,
	get: function() {
		return wholeReport;
	}
});
Object.defineProperty(exports, "withBaseTokens", {
	enumerable: true,
	get: function() {
		return withBaseTokens;
	}
});
Object.defineProperty(exports, "withSubject", {
	enumerable: true,
	get: function() {
		return withSubject;
	}
});
