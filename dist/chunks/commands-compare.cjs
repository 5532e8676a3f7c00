const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_read = require("./collect-saved-read.cjs");
// src/commands/compare.ts
var compare_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ compareFiles: () => compareFiles });
/** A comparison does not read the settings file. */
function comparisonSettings(options, io) {
	return require_core.resolveSettings(options, io, () => void 0);
}
/** Whether a file has definitions or lists of them, and is not a hand-picked list of names. */
function hasListings({ value }) {
	return require_core.entriesOf(value).some(([, member]) => require_core.isObject(member) || require_core.isArray(member) && member.some(require_core.isObject));
}
function entryOf(snapshot) {
	const { name, clients, release, tools, instructions, losses } = snapshot;
	const dropped = [...require_core.groupBy(losses, ({ client }) => client)].map(([client, own]) => [client, own.flatMap(({ lost }) => lost)]);
	return {
		...require_core.otherListsOf(snapshot),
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
	return require_read.joinSaved(require_read.savedRunsOf(document, [], context)).flatMap(({ snapshots }) => snapshots).map((snapshot) => entryOf(snapshot.state === "listed" ? snapshot : require_core.listed(snapshot.name, [], {})));
}
/** A saved listing serves as a full inventory too. It may say nothing of instructions. */
function expectedOf(document, actual, context) {
	const { file, value } = document;
	const isForeign = require_read.isPrinted(value);
	if (!isForeign && (require_read.isFullInventory(value) || !hasListings(document))) return {
		inventory: require_core.inventoryOf(document),
		hasInstructions: true,
		notes: []
	};
	const runs = require_read.savedRunsOf(document, isForeign ? entriesIn(actual, context) : [], context);
	const snapshots = require_read.joinSaved(runs).flatMap((survey) => require_core.predict(survey, {
		servers: [],
		alsoAs: context.clients
	}).snapshots);
	const broken = snapshots.find((snapshot) => require_core.failureOf(snapshot) && !require_core.isOff(snapshot));
	if (broken) {
		const why = `It has no complete list of ${require_core.code(broken.name)}: ${require_core.failureOf(broken)?.message}`;
		throw new require_core.InputError(`${require_core.at({ file })} cannot serve as the inventory. ${why}`);
	}
	const lists = snapshots.filter((snapshot) => snapshot.state === "listed");
	return {
		inventory: {
			...require_core.blankInventory(file),
			entries: lists.map(entryOf)
		},
		notes: require_read.notesOn(runs, file),
		hasInstructions: lists.every(({ shows }) => shows === "all")
	};
}
/** Compares two files' contents. It starts nothing and reads no config. */
function compareDocuments(expected, actual, settings) {
	const redactor = require_core.environmentRedactor(settings.io.env);
	const context = {
		...settings,
		redactor,
		isCompared: true
	};
	const { inventory, hasInstructions, notes } = expectedOf(expected, actual, context);
	if (inventory.entries.length === 0) throw new require_core.InputError(`${require_core.at({ file: expected.file })} is empty: it expects no server.`);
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
		config: require_core.emptyConfig(),
		redactor,
		references: require_core.NO_REFERENCES
	};
	return {
		...require_core.checkOffers(project, {
			surveys,
			notes: [...notes, ...require_read.notesOn(runs, actual.file)]
		}),
		command: "compare"
	};
}
async function compareFiles([expected = "", actual = ""], options, io) {
	const settings = comparisonSettings(options, io);
	return compareDocuments(require_core.parseJsonc(...await require_read.readSavedText(settings, expected)), require_read.parseSaved(...await require_read.readSavedText(settings, actual)), settings);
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
