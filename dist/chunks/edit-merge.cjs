Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_diff = onFirstUse(() => require_diff = require("./diff.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_edit = onFirstUse(() => require_edit = require("./edit.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/merge.ts
const CONFLICT = /^<{7}.*\r?\n(?<ours>[^]*?)^(?:\|{7}[^]*?^)?={7}.*\r?\n(?<theirs>[^]*?)^>{7}.*(?:\r?\n|$)/gm;
function mapSides({ base, ours, theirs }, change) {
	return {
		base: change(base),
		ours: change(ours),
		theirs: change(theirs)
	};
}
function notMerged(place, why) {
	return new require_support.InputError(`${require_support.at(place)} has a merge conflict marker, and was not written: ${why}.`);
}
/** While a file is unmerged, the index has its base as stage 1, our side as 2 and theirs as 3. */
function versionsOf(root, marker) {
	const { file } = marker;
	const folder = require_support.git(root, "rev-parse", "--show-prefix");
	const texts = mapSides({
		base: ":1",
		ours: ":2",
		theirs: ":3"
	}, (stage) => {
		const bytes = folder === void 0 ? void 0 : require_support.bytesAt(root, stage, node_path.default.posix.join(folder, file));
		return bytes && require_support.decodeText(bytes, file);
	});
	const { ours, theirs } = texts;
	if (ours === void 0 || theirs === void 0 || require_support.conflictIn(ours + theirs, file)) throw notMerged(marker, `git no longer has its two sides. During the merge, ${require_support.code(`git checkout --merge ${file}`)} brings them back. Or take either side, and run ${require_support.code("update")} again`);
	return mapSides(texts, (text) => text === void 0 || require_support.conflictIn(text, file) ? require_model.blankInventory(file) : require_project.inventoryOf(require_support.parseJsonc(text, file)));
}
/** The side that has changed, if no more than one has. */
function changedSide({ base, ours, theirs }, isSame) {
	if (isSame(theirs, base) || isSame(theirs, ours)) return { value: ours };
	return isSame(ours, base) ? { value: theirs } : void 0;
}
/** What either side added, less what either side removed. */
function mergedNames({ base, ours, theirs }) {
	return require_support.unique([...ours, ...theirs]).filter((name) => !base.includes(name) || ours.includes(name) && theirs.includes(name));
}
/** The keys beside a full inventory's servers, or all those of a hand-picked list. */
function mergedKeys(versions, current) {
	const { file, shape } = versions.ours;
	const valuesOf = (sides, key) => mapSides(sides, ({ document }) => require_support.dig(document?.value, [key]));
	const keys = [
		current.ours,
		current.theirs,
		versions.ours,
		versions.theirs
	].flatMap(({ document }) => require_support.entriesOf(document?.value).map(([key]) => key));
	const namesIn = (sides) => Object.values(sides).filter(require_support.isStrings).flat();
	const committed = new Set(keys.flatMap((key) => namesIn(valuesOf(versions, key))));
	const members = require_support.unique(keys).map((key) => {
		const values = valuesOf(current, key);
		if (shape === "full" && ["version", "servers"].includes(key)) return [key, values.ours];
		const stored = valuesOf(versions, key);
		const lists = mapSides(stored, (value) => value ?? []);
		if (namesIn(stored).length > 0 && Object.values(lists).every(require_support.isStrings)) {
			const typed = namesIn(values).filter((name) => !committed.has(name));
			const side = changedSide(stored, require_support.sameJson) ?? { value: mergedNames(lists) };
			if (typed.length === 0) return [key, side.value];
			return [key, require_support.unique([...side.value ?? [], ...typed])];
		}
		const changed = changedSide(values, require_support.sameJson);
		if (changed) return [key, changed.value];
		throw notMerged({ file }, `both sides changed ${require_support.code(key)}. Resolve that by hand`);
	});
	return Object.fromEntries(members.filter(([, value]) => value !== void 0));
}
/** Our entries, with what theirs alone have of other clients, which a run may not look at. */
function startingPoint({ ours, theirs }) {
	const known = new Set(ours.flatMap(require_diff.clientIdsOf));
	const isNew = (client) => !known.has(client);
	const theirLosses = theirs.flatMap(({ dropped }) => [...dropped]).filter(([client]) => isNew(client));
	return [...ours.map((entry) => ({
		...entry,
		dropped: new Map([...theirLosses, ...entry.dropped])
	})), ...theirs.filter((entry) => require_diff.clientIdsOf(entry).some(isNew)).map((entry) => ({
		...entry,
		clients: entry.clients.filter(isNew)
	}))];
}
/** The sides as the file now has them, with what git did merge and what a person has edited since. */
function inWorkTree(versions, conflicted) {
	const resolvedFor = (side) => {
		try {
			const document = require_support.parseJsonc(conflicted.replace(CONFLICT, `$<${side}>`), versions[side].file);
			return require_project.inventoryOf(document);
		} catch {
			return versions[side];
		}
	};
	return {
		base: versions.base,
		ours: resolvedFor("ours"),
		theirs: resolvedFor("theirs")
	};
}
/** The text to edit is our side's, so a comment that only theirs has added goes to its end. */
function layoutOf(versions) {
	const texts = mapSides(versions, ({ document }) => document?.text ?? "");
	const { base, ours, theirs } = mapSides(texts, require_support.commentsIn);
	const added = theirs.filter((comment) => !base.includes(comment) && !ours.includes(comment));
	const eol = texts.ours.includes("\r\n") ? "\r\n" : "\n";
	return added.length === 0 ? texts.ours : [
		texts.ours.trimEnd(),
		...added,
		""
	].join(eol);
}
function mergedInventory(versions, conflicted) {
	const { file, shape } = versions.ours;
	if (shape !== versions.theirs.shape) throw notMerged({ file }, "one side is a hand-picked list, and the other is not. Take either side");
	const current = inWorkTree(versions, conflicted);
	const text = require_support.editJson(layoutOf(current), current.ours.document?.value, mergedKeys(versions, current));
	const outline = require_project.inventoryOf(require_support.parseJsonc(text, file));
	if (shape === "hand-picked") return {
		inventory: outline,
		disputed: []
	};
	const disputed = [];
	const entries = require_support.unique(require_support.namesOf([...versions.ours.entries, ...versions.theirs.entries])).flatMap((name) => {
		const own = mapSides(versions, (version) => version.entries.filter((entry) => entry.name === name));
		const changed = changedSide(own, require_edit.sameEntries);
		if (!changed) disputed.push(name);
		return changed?.value ?? startingPoint(own);
	});
	return {
		inventory: require_project.inventoryOf(require_support.parseJsonc(require_edit.fullText(outline, entries), file)),
		disputed
	};
}
/** `conflicted` is the file's text with its markers. */
function mergeInventory(root, file, conflicted) {
	const { inventory, disputed } = mergedInventory(versionsOf(root, require_support.conflictIn(conflicted, file) ?? { file }), conflicted);
	const finish = (next, drift) => {
		const unsettled = disputed.filter((name) => !require_edit.isRecordedAnew(drift, name));
		if (unsettled.length > 0) throw notMerged({ file }, `both sides changed ${require_support.codeList(unsettled)}, which this run could not list in full. Run ${require_support.code("update")} where it can, or resolve the conflict by hand`);
		const text = next.text ?? inventory.document?.text ?? "";
		const note = `Merged both sides of ${require_support.at({ file })}. Mark it as resolved with ${require_support.code("git add")}.`;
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
