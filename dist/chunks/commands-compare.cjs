const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_read = onFirstUse(() => require_read = require("./collect-saved-read.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_options = onFirstUse(() => require_options = require("./options.cjs"));
// src/commands/compare.ts
var compare_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ compareFiles: () => compareFiles });
/** A comparison does not read the settings file. */
function comparisonSettings(options, io) {
	return require_options.resolveSettings(options, io, () => void 0);
}
/** Whether a file has definitions or lists of them, and is not a hand-picked list of names. */
function hasListings({ value }) {
	return require_support.entriesOf(value).some(([, member]) => require_support.isObject(member) || require_support.isArray(member) && member.some(require_support.isObject));
}
function entryOf(snapshot) {
	const { name, clients, release, tools, instructions, losses } = snapshot;
	const dropped = [...require_support.groupBy(losses, ({ client }) => client)].map(([client, own]) => [client, own.flatMap(({ lost }) => lost)]);
	return {
		...require_model.otherListsOf(snapshot),
		name,
		clients,
		release,
		tools,
		instructions,
		dropped: new Map(dropped)
	};
}
/** What a file offers, as entries. A server that failed has an entry with no tools, for its name. */
function entriesIn(document, context) {
	return require_read.joinSaved(require_read.savedRunsOf(document, [], context)).flatMap(({ snapshots }) => snapshots).map((snapshot) => entryOf(snapshot.state === "listed" ? snapshot : require_model.listed(snapshot.name, [], {})));
}
/** A saved listing serves as a full inventory too. It may say nothing of instructions. */
function expectedOf(document, actual, context) {
	const { file, value } = document;
	const isForeign = require_read.isPrinted(value);
	if (!isForeign && (require_read.isFullInventory(value) || !hasListings(document))) return {
		inventory: require_project.inventoryOf(document),
		hasInstructions: true,
		notes: []
	};
	const runs = require_read.savedRunsOf(document, isForeign ? entriesIn(actual, context) : [], context);
	const snapshots = require_read.joinSaved(runs).flatMap((survey) => require_clients.predict(survey, {
		servers: [],
		alsoAs: context.clients
	}).snapshots);
	const broken = snapshots.find((snapshot) => require_model.failureOf(snapshot) && !require_model.isOff(snapshot));
	if (broken) {
		const why = `It has no complete list of ${require_support.code(broken.name)}: ${require_model.failureOf(broken)?.message}`;
		throw new require_support.InputError(`${require_support.at({ file })} cannot serve as the inventory. ${why}`);
	}
	const lists = snapshots.filter((snapshot) => snapshot.state === "listed");
	return {
		inventory: {
			...require_model.blankInventory(file),
			entries: lists.map(entryOf)
		},
		notes: require_read.notesOn(runs, file),
		hasInstructions: lists.every(({ shows }) => shows === "all")
	};
}
/** Compares two files' contents. It starts nothing and reads no config. */
function compareDocuments(expected, actual, settings) {
	const redactor = require_sanitize.environmentRedactor(settings.io.env);
	const context = {
		...settings,
		redactor,
		isCompared: true
	};
	const { inventory, hasInstructions, notes } = expectedOf(expected, actual, context);
	if (inventory.entries.length === 0) throw new require_support.InputError(`${require_support.at({ file: expected.file })} is empty: it expects no server.`);
	const asCompared = (snapshot) => ({
		...snapshot,
		withheld: void 0,
		...!hasInstructions && snapshot.state === "listed" && snapshot.shows === "all" && { shows: "tools" }
	});
	const runs = require_read.savedRunsOf(actual, inventory.entries, context);
	const surveys = require_read.surveysOf(runs, inventory.entries, settings.servers).map((survey) => ({
		...survey,
		snapshots: survey.snapshots.map(asCompared)
	}));
	const project = {
		settings,
		inventory,
		config: require_project.emptyConfig(),
		redactor,
		references: require_project.NO_REFERENCES
	};
	return {
		...require_commands.checkOffers(project, {
			surveys,
			notes: [...notes, ...require_read.notesOn(runs, actual.file)]
		}),
		command: "compare"
	};
}
async function compareFiles([expected = "", actual = ""], options, io) {
	const settings = comparisonSettings(options, io);
	return compareDocuments(require_support.parseJsonc(...await require_read.readSavedText(settings, expected)), require_read.parseSaved(...await require_read.readSavedText(settings, actual)), settings);
}
Object.defineProperty(exports, "compareDocuments", {
	enumerable: true,
	get: function() {
		return compareDocuments;
	}
});
Object.defineProperty(exports, "compare_exports", {
	enumerable: true,
	get: function() {
		return compare_exports;
	}
});
Object.defineProperty(exports, "comparisonSettings", {
	enumerable: true,
	get: function() {
		return comparisonSettings;
	}
});
