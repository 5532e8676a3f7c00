/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_references = onFirstUse(() => require_references = require("./references.cjs"));
var require_policy = onFirstUse(() => require_policy = require("./policy.cjs"));
var require_report = onFirstUse(() => require_report = require("./report.cjs"));
var require_causes = onFirstUse(() => require_causes = require("./causes.cjs"));
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
// src/commands/gather.ts
/** Starts the servers, and reads the base and the rest of the project while they boot. */
async function gather(scope, setup) {
	const { settings, inventory } = setup;
	const base = baseOf(scope, settings);
	const baseline = base && require_support.once(() => require_project.readBaseline(base, setup));
	const findUnaffected = baseline && settings.onlyAffected && inventory.shape === "full" ? async (remotes) => require_causes.unaffectedAmong(remotes, setup, await baseline()) : void 0;
	const [offers, project] = await Promise.all([scope.collector.collect(setup, { findUnaffected }), require_project.readProject(setup, baseline?.())]);
	return {
		project,
		offers
	};
}
/** The ref of `--against`, or else the pull request's base. Undefined where there is neither. */
function baseOf({ hooks }, settings) {
	return settings.against === void 0 ? hooks.base : require_project.baseAtRef(settings.against, settings);
}
/** Reads that base, if there is one. */
function baselineOf(scope, setup) {
	const base = baseOf(scope, setup.settings);
	return base && require_project.readBaseline(base, setup);
}
/** The offers with what the base shows of each difference. It may start a server again, as a control. */
async function withCauses({ hooks, collector }, project, offers, { blamesUpstream = false, drift = () => driftOf(project, offers) } = {}) {
	if (!project.baseline) return offers;
	return require_causes.attribute(offers, project, project.baseline, {
		...hooks,
		drift,
		blamesUpstream,
		stopServers: () => collector.stop()
	});
}
/** How what the clients would get differs from the project's inventory. */
function driftOf({ settings, inventory, config }, offers) {
	const surveys = offers.surveys.map((survey) => require_clients.predict(survey, {
		servers: config.servers,
		alsoAs: settings.clients
	}));
	return require_diff.compareWith(inventory, surveys, settings.servers);
}
/** That drift, and how the same differs from the base's inventory. */
function diffsOf({ settings, baseline }, drift) {
	return {
		drift,
		release: require_diff.releaseOf(drift, baseline?.formerInventory, settings.servers)
	};
}
// src/commands/check.ts
/** Lists the servers and compares them with the inventory. Writes nothing. */
async function check(scope) {
	const { root, inventory: file, onlyAffected, against } = scope.settings;
	if (onlyAffected && against === void 0 && !scope.hooks.base) throw new require_support.InputError(`${require_support.code("only-affected")} needs a base to compare with. Add ${require_support.code("--against main")}.`);
	const { project, offers: listed } = await gather(scope, require_project.readSetup(scope, require_project.requireInventory(root, file)));
	const drift = require_support.once(() => driftOf(project, listed));
	const offers = await withCauses(scope, project, listed, {
		blamesUpstream: true,
		drift
	});
	return checkOffers(project, offers, offers === listed ? drift() : driftOf(project, offers));
}
/** The part of `check` that needs no server, which `compare` and `watch` share. */
function checkOffers(project, offers, drift = driftOf(project, offers)) {
	const { settings, inventory, config, baseline, redactor } = project;
	const { release } = diffsOf(project, drift);
	const edit = require_diff.editOf(inventory, baseline?.inventory, settings.servers);
	require_policy.requireSomethingJudged(drift, settings.servers);
	const diffs = {
		drift,
		edit,
		release
	};
	const stale = require_policy.staleIn(project, diffs);
	const { findings, changes, ...judgement } = require_policy.judge(project, offers, diffs, stale);
	return {
		command: "check",
		report: require_report.buildReport(redactor, {
			...judgement,
			findings: require_policy.markGaps(findings, settings.failOn),
			servers: require_report.withBaseTokens(require_report.serverReports(drift, require_report.briefReport), edit?.inventory),
			bump: require_report.bumpOf(changes, baseline),
			notes: [
				...config.notes,
				...offers.notes ?? [],
				...notesOnUnreadClients(drift),
				...baseline?.notes ?? []
			]
		}),
		project,
		drift,
		changes,
		stale,
		offers
	};
}
/** A note on the clients that the inventory has, and whose configs `--config` left out. */
function notesOnUnreadClients({ setAside, surveys }) {
	const others = require_support.unique(setAside.filter(({ why }) => why === "other-client").map(({ client }) => client));
	if (others.length === 0 || surveys[0]?.origin !== "live") return [];
	return [`The inventory's entries for ${require_support.codeList(others.sort(), 12)} were not checked, since no config of theirs was named.`];
}
// src/commands/run.ts
/** Runs a command, keeps secrets out of its errors, and resolves once every server has stopped. */
async function execute(command, settings, hooks = {}) {
	const redactor = require_sanitize.environmentRedactor(settings.io.env);
	const collector = new require_collect.Collector(hooks);
	try {
		settings.signal?.throwIfAborted();
		const run = await command({
			settings,
			hooks,
			redactor,
			collector
		});
		await hooks.publish?.(run);
		return run;
	} catch (error) {
		require_project.addJobSecrets(redactor, settings.root, settings.io.env);
		throw require_sanitize.withoutSecrets(error, settings.configs, redactor);
	} finally {
		await collector.stop();
	}
}
/** The flags with which `update` would rewrite some of a run's stale references, if any would. */
function fixFlagsFor({ project, stale, text }, base) {
	const { settings, inventory, baseline } = project;
	if (settings.fix || !stale.some(({ data }) => require_references.editsOf(data))) return;
	return text !== void 0 || (baseline?.inventory ?? inventory) !== inventory ? [
		"--fix",
		"--against",
		settings.against ?? base?.() ?? "HEAD"
	] : ["--fix"];
}
/** The part of a renderer's context that every entry point has. `base` gives the base branch's git ref. */
function contextOf(run, base) {
	const { settings, inventory, config } = run.project;
	const concerned = new Set(run.report.findings.map(({ server }) => server));
	return {
		command: run.command,
		inventory: settings.inventory,
		against: settings.against,
		isHandPicked: inventory.shape === "hand-picked",
		fixFlags: fixFlagsFor(run, base),
		ownServers: require_launch.ownServers(config.servers.filter(({ name }) => concerned.has(name)), settings.root)
	};
}
// src/commands/list.ts
/** Shows what the servers offer now. Only `ignore` is taken from the inventory, if there is one. */
async function list(scope) {
	const { root, inventory: file } = scope.settings;
	const setup = require_project.readSetup(scope, require_project.readInventory(root, file));
	const { settings, inventory, redactor } = setup;
	require_collect.requireServers(setup);
	const collecting = scope.collector.collect(setup, { recorded: [] });
	const config = require_project.withUnreadNotes(setup);
	const reading = scope.hooks.base?.secretsWithheld ? baselineOf(scope, setup) : void 0;
	const [listed, baseline] = await Promise.all([collecting, reading]);
	const offers = await withCauses(scope, {
		...setup,
		baseline
	}, listed);
	const surveys = offers.surveys.map((survey) => require_clients.predict(survey, {
		servers: config.servers,
		alsoAs: settings.clients,
		withOtherClients: true
	}));
	const listing = require_diff.withoutExpectations(inventory, surveys, settings.servers);
	const { findings, ...standing } = require_policy.inspect({
		...setup,
		baseline
	}, offers, listing);
	const wasListedAs = (client) => listing.matches.every(({ snapshot }) => snapshot?.state !== "listed" || !snapshot.notListedAs?.includes(client));
	return {
		command: "list",
		report: require_report.buildReport(redactor, {
			...standing,
			findings: require_policy.markGaps(findings, settings.failOn, { standard: "missing-server" }),
			servers: require_report.serverReports(listing, require_report.wholeReport),
			onlyClients: surveys[0]?.onlyClients,
			judgedAs: settings.clients.filter(wasListedAs),
			notes: [...config.notes, ...offers.notes ?? []]
		}),
		project: {
			...setup,
			references: require_project.NO_REFERENCES
		},
		drift: listing,
		changes: [],
		stale: []
	};
}
// src/commands/update.ts
/** Records what the servers offer. It proposes in memory, verifies that, and only then writes. */
async function update(scope) {
	const { settings } = scope;
	if (settings.user && !settings.namesInventory) throw new require_support.InputError(`With \`--user\`, \`update\` needs its own \`--inventory\`, so that your own servers do not end up in the shared ${require_support.code(require_model.DEFAULT_INVENTORY)}.`);
	const { inventory, merge } = await readOrMerge(settings);
	const setup = require_project.readSetup(scope, inventory);
	require_collect.requireServers(setup);
	const { project, offers: listed } = await gather(scope, setup);
	const offers = await withCauses(scope, project, listed);
	const { fixed, edits } = settings.fix ? await fixReferences(project, offers, scope.hooks) : {
		fixed: project,
		edits: []
	};
	const proposal = propose(fixed, offers, merge);
	const run = verify(fixed, offers, proposal);
	require_edit.writeEdits(settings.root, [...proposal.edits, ...edits]);
	return run;
}
/** What `update` would report for these offers, with no fix. Writes nothing. */
function dryUpdate(project, offers) {
	return verify(project, offers, propose(project, offers));
}
/** An inventory with conflict markers is read from git's three versions, and merged in memory. */
async function readOrMerge({ root, inventory: file }) {
	try {
		return { inventory: require_project.readInventory(root, file) };
	} catch (error) {
		if (!(error instanceof require_project.ConflictError)) throw error;
		const merge = (await Promise.resolve().then(() => require("./edit-merge.cjs"))).mergeInventory(root, file, error.text);
		return {
			inventory: merge.inventory,
			merge
		};
	}
}
function propose(project, offers, merge) {
	const { servers, force } = project.settings;
	const { drift: driftBefore, release } = diffsOf(project, driftOf(project, offers));
	const next = require_edit.nextInventory(driftBefore, { force });
	const drift = next.text === void 0 ? driftBefore : require_diff.compareWith(next.inventory, driftBefore.surveys, servers);
	return {
		...merge?.finish(next, driftBefore) ?? next,
		diffs: {
			drift,
			release
		},
		driftBefore
	};
}
/** The project with its stale references rewritten in memory, and the edits that make it so. */
async function fixReferences(project, offers, { canPush = () => true }) {
	const { rewriteReferences, withMentions } = await Promise.resolve().then(() => require("./edit-references.cjs")).then((n) => n.references_exports);
	const unfixed = withMentions({
		...project,
		isStuck: ({ file }) => !canPush(file)
	});
	const { diffs, driftBefore } = propose(unfixed, offers);
	return rewriteReferences(unfixed, (edited) => require_policy.inSelection(require_policy.staleIn(edited, diffs, driftBefore), driftBefore.selection));
}
/** Judges the proposal with `check`'s own code, so that a clean update means a clean check. */
function verify(project, offers, proposal) {
	const { settings, config, redactor } = project;
	const { diffs, driftBefore, text, notes } = proposal;
	const stale = require_policy.staleIn(project, diffs, driftBefore);
	const { findings, changes, switchedOff, incomplete } = require_policy.judge(project, offers, diffs, stale);
	const sinceLastUpdate = diffs.release === driftBefore ? changes : require_policy.inSelection(require_rules.detect({ release: driftBefore }).release, driftBefore.selection);
	return {
		command: "update",
		report: require_report.buildReport(redactor, {
			findings: require_policy.markGaps(require_policy.withRecorded(findings, text === void 0 ? [] : sinceLastUpdate), settings.failOn, { except: require_policy.LEFT_TO_EDIT }),
			switchedOff,
			incomplete,
			servers: require_report.serverReports(driftBefore, require_report.briefReport),
			changed: text !== void 0,
			bump: require_report.bumpOf(changes, project.baseline),
			notes: [
				...config.notes,
				...offers.notes ?? [],
				...notes
			]
		}),
		project,
		drift: driftBefore,
		changes,
		stale,
		text
	};
}
Object.defineProperty(exports, "baselineOf", {
	enumerable: true,
	get: function() {
		return baselineOf;
	}
});
Object.defineProperty(exports, "check", {
	enumerable: true,
	get: function() {
		return check;
	}
});
Object.defineProperty(exports, "checkOffers", {
	enumerable: true,
	get: function() {
		return checkOffers;
	}
});
Object.defineProperty(exports, "contextOf", {
	enumerable: true,
	get: function() {
		return contextOf;
	}
});
Object.defineProperty(exports, "driftOf", {
	enumerable: true,
	get: function() {
		return driftOf;
	}
});
Object.defineProperty(exports, "dryUpdate", {
	enumerable: true,
	get: function() {
		return dryUpdate;
	}
});
Object.defineProperty(exports, "execute", {
	enumerable: true,
	get: function() {
		return execute;
	}
});
Object.defineProperty(exports, "fixReferences", {
	enumerable: true,
	get: function() {
		return fixReferences;
	}
});
Object.defineProperty(exports, "gather", {
	enumerable: true,
	get: function() {
		return gather;
	}
});
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "update", {
	enumerable: true,
	get: function() {
		return update;
	}
});
Object.defineProperty(exports, "withCauses", {
	enumerable: true,
	get: function() {
		return withCauses;
	}
});
