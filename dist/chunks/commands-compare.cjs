const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
const require_read = require("./sources-saved-read.cjs");
// src/commands/compare.ts
var compare_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ compareFiles: () => compareFiles });
const withoutSettingsFile = (options) => require_core.resolveSettings(options, () => void 0);
const comparing = {
	...require_core.check,
	name: "compare"
};
/** A saved listing serves as a full inventory too. It may say nothing of instructions. */
function expectedOf(document, context) {
	const { file, value } = document;
	const hasListings = require_core.entriesOf(value).some(([, member]) => require_core.isObject(member) || require_core.isArray(member) && member.some(require_core.isObject));
	if (require_read.isFullInventory(value) || !hasListings) return {
		inventory: require_core.inventoryOf(document),
		hasInstructions: true
	};
	const snapshots = require_read.joinSaved(require_read.savedRunsOf(document, [], context)).flatMap((survey) => survey.snapshots);
	const broken = snapshots.find((snapshot) => require_core.failureOf(snapshot) && !require_core.isOff(snapshot));
	if (broken) {
		const why = `It has no complete list of ${require_core.code(broken.name)}: ${require_core.failureOf(broken)?.message}`;
		throw new require_core.InputError(`${require_core.at({ file })} cannot serve as the inventory. ${why}`);
	}
	const lists = snapshots.filter((snapshot) => snapshot.state === "listed");
	const entries = lists.map((snapshot) => {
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
	});
	return {
		inventory: {
			...require_core.blankInventory(file),
			entries
		},
		hasInstructions: lists.every(({ shows }) => shows === "all")
	};
}
/** Compares two files' contents. It starts nothing and reads no config. */
function compareDocuments(expected, actual, settings = withoutSettingsFile({})) {
	const redactor = require_core.environmentRedactor();
	const context = {
		...settings,
		redactor
	};
	const { inventory, hasInstructions } = expectedOf(expected, context);
	if (inventory.entries.length === 0) throw new require_core.InputError(`${require_core.at({ file: expected.file })} is empty: it expects no server.`);
	const surveys = require_read.joinSaved(require_read.savedRunsOf(actual, inventory.entries, context)).map((survey) => ({
		...survey,
		snapshots: survey.snapshots.map((one) => {
			return one.state === "listed" && one.shows === "all" && !hasInstructions ? {
				...one,
				shows: "tools"
			} : one;
		})
	}));
	require_core.requireKnownServers(settings.servers, inventory.entries, surveys.flatMap(({ snapshots }) => snapshots));
	const project = {
		settings,
		inventory,
		config: require_core.emptyConfig(),
		redactor,
		references: require_core.NO_REFERENCES
	};
	return require_core.judge(comparing, project, surveys);
}
async function compareFiles([expected = "", actual = ""], options) {
	const settings = withoutSettingsFile(options);
	const { root } = settings;
	return compareDocuments(require_core.parseJsonc(...await require_read.readSavedText(root, expected)), require_read.parseSaved(...await require_read.readSavedText(root, actual)), settings);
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
