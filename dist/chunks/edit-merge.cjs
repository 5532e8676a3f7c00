Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/merge.ts
const CONFLICT = /^<{7}.*\r?\n([^]*?)^(?:\|{7}|={7})[^]*?^>{7}.*(?:\r?\n|$)/gm;
function mapSides({ base, ours, theirs }, change) {
	return {
		base: change(base),
		ours: change(ours),
		theirs: change(theirs)
	};
}
function notMerged(place, why) {
	return new require_core.InputError(`${require_core.at(place)} has a merge conflict marker, and was not written: ${why}.`);
}
/** While a file is unmerged, the index has its base as stage 1, our side as 2 and theirs as 3. */
function versionsOf(root, marker) {
	const { file } = marker;
	const folder = require_core.git(root, "rev-parse", "--show-prefix");
	const texts = mapSides({
		base: ":1",
		ours: ":2",
		theirs: ":3"
	}, (stage) => {
		const bytes = folder === void 0 ? void 0 : require_core.bytesAt(root, stage, node_path.default.posix.join(folder, file));
		return bytes && require_core.decodeText(bytes, file);
	});
	const { ours, theirs } = texts;
	if (ours === void 0 || theirs === void 0 || require_core.conflictIn(ours + theirs, file)) throw notMerged(marker, `git no longer has its two sides. During the merge, ${require_core.code(`git checkout --merge ${file}`)} brings them back. Or take either side, and run ${require_core.code("update")} again`);
	return mapSides(texts, (text) => text === void 0 || require_core.conflictIn(text, file) ? require_core.blankInventory(file) : require_core.inventoryOf(require_core.parseJsonc(text, file)));
}
/** The side that has changed, if no more than one has. */
function changedSide({ base, ours, theirs }, isSame) {
	if (isSame(theirs, base) || isSame(theirs, ours)) return { value: ours };
	return isSame(ours, base) ? { value: theirs } : void 0;
}
/** What either side added, less what either side removed. */
function mergedNames({ base, ours, theirs }) {
	return require_core.unique([...ours, ...theirs]).filter((name) => !base.includes(name) || ours.includes(name) && theirs.includes(name));
}
/** The keys beside a full inventory's servers, or all those of a hand-picked list. */
function mergedKeys(versions, layout) {
	const { file, shape } = versions.ours;
	const documents = mapSides(versions, ({ document }) => document?.value);
	const keys = [documents.ours, documents.theirs].flatMap((value) => require_core.entriesOf(value).map(([key]) => key));
	const members = require_core.unique(keys).map((key) => {
		const values = mapSides(documents, (value) => require_core.dig(value, [key]));
		if (shape === "full" && ["version", "servers"].includes(key)) return [key, require_core.dig(layout.value, [key])];
		const changed = changedSide(values, require_core.sameJson);
		if (changed) return [key, changed.value];
		const lists = mapSides(values, (value) => value ?? []);
		if (Object.values(lists).every(require_core.isStrings)) return [key, mergedNames(lists)];
		throw notMerged({ file }, `both sides changed ${require_core.code(key)}. Resolve that by hand`);
	});
	return Object.fromEntries(members.filter(([, value]) => value !== void 0));
}
/** Our entries, with what theirs alone have of other clients, which a run may not look at. */
function startingPoint({ ours, theirs }) {
	const known = new Set(ours.flatMap(require_core.clientIdsOf));
	const isNew = (client) => !known.has(client);
	const theirLosses = theirs.flatMap(({ dropped }) => [...dropped]).filter(([client]) => isNew(client));
	return [...ours.map((entry) => ({
		...entry,
		dropped: new Map([...theirLosses, ...entry.dropped])
	})), ...theirs.filter((entry) => require_core.clientIdsOf(entry).some(isNew)).map((entry) => ({
		...entry,
		clients: entry.clients.filter(isNew)
	}))];
}
/** The text to edit: what git did merge, with both sides' comments, or else our side. */
function layoutOf(conflicted, { file, document }) {
	try {
		const merged = require_core.parseJsonc(conflicted.replace(CONFLICT, "$1"), file);
		require_core.requireUniqueKeys(merged);
		return require_core.inventoryOf(merged).document;
	} catch {
		return document;
	}
}
function mergedInventory(versions, conflicted) {
	const { file, shape } = versions.ours;
	if (shape !== versions.theirs.shape) throw notMerged({ file }, "one side is a hand-picked list, and the other is not. Take either side");
	const layout = layoutOf(conflicted, versions.ours);
	const keys = mergedKeys(versions, layout);
	const outline = require_core.inventoryOf(require_core.parseJsonc(require_core.editJson(layout.text, layout.value, keys), file));
	if (shape === "hand-picked") return {
		inventory: outline,
		disputed: []
	};
	const disputed = [];
	const entries = require_core.unique(require_core.namesOf([...versions.ours.entries, ...versions.theirs.entries])).flatMap((name) => {
		const own = mapSides(versions, (version) => version.entries.filter((entry) => entry.name === name));
		const changed = changedSide(own, require_core.sameEntries);
		if (!changed) disputed.push(name);
		return changed?.value ?? startingPoint(own);
	});
	return {
		inventory: require_core.inventoryOf(require_core.parseJsonc(require_core.fullText(outline, entries), file)),
		disputed
	};
}
/** `conflicted` is the file's text with its markers. */
function mergeInventory(root, file, conflicted) {
	const { inventory, disputed } = mergedInventory(versionsOf(root, require_core.conflictIn(conflicted, file) ?? { file }), conflicted);
	const finish = (next, drift) => {
		const unsettled = disputed.filter((name) => !require_core.isRecordedAnew(drift, name));
		if (unsettled.length > 0) throw notMerged({ file }, `both sides changed ${require_core.codeList(unsettled)}, which this run could not list in full. Run ${require_core.code("update")} where it can, or resolve the conflict by hand`);
		const text = next.text ?? inventory.document?.text ?? "";
		const note = `Merged both sides of ${require_core.at({ file })}. Mark it as resolved with ${require_core.code("git add")}.`;
		return {
			inventory: next.inventory,
			text,
			edits: [{
				file,
				before: conflicted,
				after: text
			}],
			notes: [note, ...next.notes]
		};
	};
	return {
		inventory,
		finish
	};
}
exports.mergeInventory = mergeInventory;
