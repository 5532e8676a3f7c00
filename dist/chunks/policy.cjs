/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_references = onFirstUse(() => require_references = require("./references.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
// src/policy/gaps.ts
/**
* What `update` and `accept` leave for a person to edit. These rest on the old inventory, so the next
* `check` does not fail on them, and neither do those commands unless `--fail-on` names them.
*/
const LEFT_TO_EDIT = ["stale-reference", "exposed"];
/** Leaves out what `ignore` and `--server` do not ask about. */
function inSelection(findings, selection) {
	return findings.filter(({ server, tool, lost }) => server === void 0 || selection.includes(server) && (lost || !selection.ignores(server, tool)));
}
/**
* Marks the findings that fail the run. `--fail-on` adds to the command's own `standard`, unless it
* has `none`. The standard does not apply to the kinds in `except`.
*/
function markGaps(findings, failOn, { standard = "gaps", except = [] } = {}) {
	const fails = ({ kind, severity, recorded, unrecorded }) => {
		const chosen = failOn.includes("none") || except.includes(kind) ? failOn : [standard, ...failOn];
		return !recorded && (chosen.includes(kind) || unrecorded === true || chosen.includes("gaps") && severity === "error" || chosen.includes("any") && severity !== "notice");
	};
	return findings.map((finding) => fails(finding) ? {
		...finding,
		gap: true
	} : finding);
}
/** After an update: what still stands, and the changes from before it that no longer do. */
function withRecorded(standing, before) {
	const keyOf = (finding) => finding.kind + require_rules.subjectKey(finding);
	const stands = new Set(standing.map(keyOf));
	const recorded = before.filter((finding) => require_rules.ruleOf(finding).change && !stands.has(keyOf(finding))).map(({ file: _file, line: _line, ...change }) => ({
		...change,
		recorded: true
	}));
	return [...standing, ...recorded];
}
/** A run that would judge nothing must not pass. */
function requireSomethingJudged({ inventory, matches, selection }, servers) {
	const { file, entries, ignore, shape } = inventory;
	const expected = matches.flatMap((match) => match.expected ?? []);
	const isJudged = ({ name, tools }) => tools.some((tool) => !selection.ignores(name, tool.name)) || tools.length === 0 && shape === "full";
	if (expected.some(isJudged)) return;
	const chosen = entries.filter(({ name }) => require_model.isChosen(servers, name));
	const ofServers = servers.length > 0 ? ` of ${require_support.codeList(servers)}` : "";
	const why = ignore.length > 0 && !require_model.isEmpty({ entries: chosen }) ? `has ${require_support.codeList(ignore)} in \`ignore\`, which leaves this run no tool${ofServers}` : `has no tool${ofServers} for this run. It has ${require_support.codeList(require_support.unique(require_support.namesOf(entries)), 30)}`;
	throw new require_support.InputError(`Nothing would be checked: ${require_support.at({ file })} ${why}.`);
}
// src/policy/accounting.ts
const keyOf = (server, tool) => require_rules.subjectKey({
	server,
	tool
});
function statusesOf(match, { selection }, reported) {
	const { name, snapshot, expected } = match;
	const list = snapshot?.state === "listed" && !snapshot.refusal ? snapshot : void 0;
	const offered = new Set(require_support.namesOf(list?.tools ?? []));
	const absent = list && require_diff.knownAbsences(match, list);
	for (const loss of list?.losses ?? []) {
		const { client, basis, lost } = loss;
		if (!(basis === "shadowed" ? expected?.clients.includes(client) : require_model.isCertain(loss)) || !match.clients.includes(client)) continue;
		const recorded = new Set(expected?.dropped.get(client));
		for (const tool of lost) if (!recorded.has(tool)) offered.delete(tool);
	}
	return (tool) => {
		if (offered.has(tool)) return "present";
		if (selection.ignores(name, tool)) return "ignored";
		if (absent?.has(tool)) return "dropped-on-record";
		return reported.has(keyOf(name, tool)) || reported.has(keyOf(name)) ? "finding" : void 0;
	};
}
function unaccountedItem(match, reported) {
	const { name: server, expected, snapshot } = match;
	if (snapshot?.state !== "listed" || snapshot.refusal || snapshot.withheld) return;
	return require_model.OTHER_LISTS.flatMap((key) => {
		const offered = new Set(require_support.namesOf(require_diff.offeredList(key, snapshot, match) ?? expected?.[key] ?? []));
		return expected?.[key]?.filter(({ name }) => !offered.has(name) && !reported.has(require_rules.subjectKey({
			server,
			[require_model.LISTS[key].type]: name
		}))) ?? [];
	})[0];
}
/** Throws unless every expected tool is present, in a finding, ignored, or set aside for a reason. */
function requireAccounted(comparison, findings) {
	const { inventory, matches, setAside, surveys } = comparison;
	const reported = new Set(findings.flatMap((finding) => {
		const rule = require_rules.ruleOf(finding);
		if (!(require_rules.isRemoval(finding) || rule.leavesUnjudged) || rule.isStillCompared?.(finding.data)) return [];
		return (rule.toolsOf?.(finding.data) ?? finding.lost)?.map((tool) => keyOf(finding.server, tool)) ?? [require_rules.subjectKey(finding)];
	}));
	const byEntry = require_support.groupBy(matches, ({ expected }) => expected);
	const aside = require_support.groupBy(setAside, ({ entry }) => entry);
	for (const entry of inventory.entries) {
		const own = byEntry.get(entry) ?? [];
		for (const id of require_diff.clientIdsOf(entry)) {
			const judged = require_support.unique(own.filter(({ covers }) => covers.includes(id)).map(({ survey }) => survey));
			const excused = aside.get(entry)?.filter(({ client }) => client === id) ?? [];
			if (judged.length + excused.length !== surveys.length) throw new Error(`The server ${entry.name} was neither judged nor set aside for ${id}`);
		}
		for (const match of own) {
			const statusOf = statusesOf(match, comparison, reported);
			const lost = entry.tools.find(({ name }) => !statusOf(name)) ?? unaccountedItem(match, reported);
			if (lost) throw new Error(`${lost.name} of ${entry.name} is not accounted for`);
		}
	}
}
// src/policy/blame.ts
const LOCAL_CAUSES = [
	"not-configured",
	"disabled",
	"not-found",
	"unset-variable",
	"filtered",
	"displaced"
];
/** A removal that is no error is only suspected, or is in the inventory already. */
function isDifference(finding) {
	return require_rules.ruleOf(finding).change !== void 0 && (!require_rules.isRemoval(finding) || finding.severity === "error");
}
function blameOf(finding, snapshots, project) {
	const { settings, inventory, baseline } = project;
	const upstream = snapshots.find((snapshot) => snapshot.upstream)?.upstream;
	const isUnexplained = !upstream && !snapshots.some(({ hasUnknownOrigin }) => hasUnknownOrigin);
	const isLockfile = settings.failOn.includes("unrecorded") && inventory.shape === "full";
	const lacksSecrets = snapshots.some(({ emptySecrets }) => emptySecrets);
	const isBlamable = require_rules.isRemoval(finding) && !LOCAL_CAUSES.includes(finding.cause) && !(lacksSecrets && !finding.to);
	return {
		...upstream && isBlamable && {
			upstream,
			against: settings.against
		},
		...isLockfile && isUnexplained && { unrecorded: true },
		...baseline?.branch.secretsWithheld && lacksSecrets && require_rules.isRemoval(finding) && { withoutSecrets: true }
	};
}
/** Marks each difference from the inventory with what is known of its cause. That takes a base. */
function withBlame(findings, { surveys }, project) {
	if (!project.baseline) return findings;
	const byServer = require_support.groupBy(surveys.flatMap(({ snapshots }) => snapshots), ({ name }) => name);
	return findings.map((finding) => isDifference(finding) ? {
		...finding,
		...blameOf(finding, byServer.get(finding.server) ?? [], project)
	} : finding);
}
// src/policy/overrides.ts
const STRICTEST_FIRST = [
	"error",
	"warning",
	"notice",
	"off"
];
function matcherOf(glob) {
	if (glob === void 0) return () => true;
	const matches = require_support.globMatcher(glob);
	return (name) => name !== void 0 && matches(name);
}
/** With `onlyStricter`, no finding becomes milder than it was. */
function withOverrides(findings, overrides, { onlyStricter }) {
	if (overrides.length === 0) return {
		findings,
		switchedOff: []
	};
	const rules = overrides.map((rule) => ({
		rule,
		hasServer: matcherOf(rule.server),
		hasTool: matcherOf(rule.tool)
	}));
	const outcomeOf = (finding) => {
		const { kind, server, lost } = finding;
		const ids = (require_rules.ruleOf(finding).detailsOf?.(finding.data))?.map((detail) => `${kind}/${detail}`) ?? [finding.rule];
		const tools = lost?.length ? lost : [finding.tool];
		return [...ids.flatMap((id) => tools.map((tool) => rules.findLast(({ rule: { match }, hasServer, hasTool }) => (match === kind || match === id) && hasServer(server) && hasTool(tool))?.rule ?? finding)), ...onlyStricter ? [finding] : []].reduce((a, b) => STRICTEST_FIRST.indexOf(b.severity) < STRICTEST_FIRST.indexOf(a.severity) ? b : a);
	};
	const outcomes = findings.map((finding) => ({
		finding,
		outcome: outcomeOf(finding)
	}));
	const counts = require_support.groupBy(outcomes, ({ outcome }) => outcome);
	return {
		findings: outcomes.flatMap(({ finding, outcome: { severity } }) => severity === "off" ? [] : severity === finding.severity ? finding : {
			...finding,
			severity,
			overridden: true
		}),
		switchedOff: overrides.flatMap((rule) => {
			const { severity, ...rest } = rule;
			const count = counts.get(rule)?.length;
			return severity === "off" && count ? {
				...rest,
				count
			} : [];
		})
	};
}
// src/policy/judge.ts
/** Runs the rules, and keeps the findings that count. `update` too verifies its proposal with this. */
function judge(project, offers, diffs, stale) {
	const { settings, config, references, baseline } = project;
	const found = require_rules.detect(diffs, {
		settings,
		committed: diffs.drift.inventory,
		servers: config.servers,
		problems: [...config.problems, ...references.problems],
		waits: references.waits,
		references: [...references.found.filter(({ unreadKey }) => !unreadKey), ...config.mentions],
		staleReferences: stale,
		isSameLaunch: launchesIn(project),
		baseline
	});
	requireAccounted(diffs.drift, found.drift);
	const changes = found.release.filter((finding) => require_rules.ruleOf(finding).change);
	const consequences = found.release.filter((finding) => !require_rules.ruleOf(finding).change);
	return {
		...standingOf([...withBlame(found.drift, diffs.drift, project), ...consequences], diffs.drift, project, offers),
		accepted: acceptedBy(found.edit, project),
		changes: inSelection(changes, diffs.release.selection)
	};
}
/** For `list` and `servers`, which expect nothing: what is wrong with the config or the answers. */
function inspect(setup, offers, listing) {
	const { settings, config, baseline } = setup;
	return standingOf(require_rules.detect({ listing }, {
		settings,
		servers: config.servers,
		problems: config.problems,
		baseline
	}).listing, listing, setup, offers);
}
/**
* The names in the project's files that lead nowhere. A tool's old name is known from the base's
* inventory, and for `update` from `driftBefore`, which has the inventory that it replaces.
*/
function staleIn(project, diffs, driftBefore) {
	const { references, config, isStuck } = project;
	if (references.found.length + config.mentions.length === 0) return [];
	const older = require_support.unique([
		driftBefore,
		diffs.edit,
		diffs.release
	]).flatMap((diff) => diff && diff !== diffs.drift ? diff : []);
	const servers = require_references.knownServers(diffs.drift, older, launchesIn(project));
	return require_references.staleReferences(references.found, config.mentions, servers, {
		unshared: references.unshared,
		isStuck
	});
}
/** The findings that a saved report of `list` made about the configs and the servers. */
function savedFindingsOf({ savedFindings = [] }) {
	const drafts = savedFindings.flatMap(({ rule, data = {}, ...saved }) => {
		const kind = require_rules.KINDS.find((known) => known === saved.kind);
		if (!kind || !require_rules.ruleOf({ kind }).standalone) return [];
		return {
			...saved,
			rule: require_rules.RULE_IDS.find((id) => id === rule) ?? kind,
			data
		};
	});
	return require_rules.joinAlike(drafts);
}
function isIncomplete(findings, { matches }) {
	const unchecked = findings.filter((finding) => require_rules.ruleOf(finding).leavesUnjudged);
	const hasJudged = matches.some(({ snapshot }) => snapshot?.state === "listed" && !snapshot.standIn?.failure);
	return unchecked.some(({ severity }) => severity !== "notice" || !hasJudged);
}
/** The findings under `ignore`, `--server` and the `rules` of the settings. */
function standingOf(found, comparison, { settings }, offers) {
	return {
		...withOverrides(inSelection([...found, ...savedFindingsOf(offers)], comparison.selection), settings.overrides, { onlyStricter: comparison.inventory.shape === "hand-picked" }),
		incomplete: isIncomplete(found, comparison)
	};
}
/** Settings are code, like a config, so every edit to them is shown beside those of the inventory. */
function acceptedBy(edits, { baseline }) {
	const ofSettings = (baseline?.settingsEdits ?? []).map((edit) => require_rules.draftOf("config", {
		...require_rules.aboutProblem(edit),
		severity: "notice"
	}));
	const ofInventory = edits.filter((edit) => !require_rules.isRemoval(edit) || edit.severity === "error").map(({ file: _file, line: _line, ...edit }) => ({
		...edit,
		severity: "notice"
	}));
	return [...ofSettings, ...ofInventory];
}
function launchesIn({ baseline, committedServers, config }) {
	return require_references.launchComparer([baseline?.servers, committedServers], config.servers);
}
Object.defineProperty(exports, "LEFT_TO_EDIT", {
	enumerable: true,
	get: function() {
		return LEFT_TO_EDIT;
	}
});
Object.defineProperty(exports, "inSelection", {
	enumerable: true,
	get: function() {
		return inSelection;
	}
});
Object.defineProperty(exports, "inspect", {
	enumerable: true,
	get: function() {
		return inspect;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "markGaps", {
	enumerable: true,
	get: function() {
		return markGaps;
	}
});
Object.defineProperty(exports, "requireSomethingJudged", {
	enumerable: true,
	get: function() {
		return requireSomethingJudged;
	}
});
Object.defineProperty(exports, "staleIn", {
	enumerable: true,
	get: function() {
		return staleIn;
	}
});
Object.defineProperty(exports, "withRecorded", {
	enumerable: true,
	get: function() {
		return withRecorded;
	}
});
