Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/references/fix/rewrite.ts
const keyOf = ({ line, role, server, text }) => JSON.stringify([
	line,
	role,
	server,
	text
]);
function usesIn(references) {
	return references.flatMap((reference) => {
		const { place, role, server } = reference;
		return require_core.patternsOf(reference).map(({ text }) => ({
			line: place.line,
			role,
			server,
			text
		}));
	});
}
/** The uses that `a` has more often than `b`. */
function surplus(a, b) {
	const others = require_core.groupBy(b, keyOf);
	return [...require_core.groupBy(a, keyOf)].flatMap(([key, own]) => own.slice(others.get(key)?.length ?? 0));
}
/** Finds a word also where a string escapes some of it, as in `docs\/a` and `get\u005fpage`. */
function writtenAs(word) {
	const forms = word.split("").map((unit) => {
		const hex = unit.charCodeAt(0).toString(16).padStart(4, "0");
		const backslash = /\w/.test(unit) ? "" : String.raw`\\?`;
		return String.raw`(?:${backslash}${require_core.escapeRegExp(unit)}|\\u(?:${hex}|${hex.toUpperCase()}))`;
	});
	return new RegExp(String.raw`${forms.join("")}(?![A-Za-z\d])`, "g");
}
/** What an edit should make of a use, if it is meant for that one. */
function goalsOf(own) {
	const results = new Map(own.map(({ use, edit }) => [keyOf(use), edit.result]));
	const apart = own.find(({ edit }) => edit.result === void 0)?.edit;
	return (use) => {
		if (apart) return use.server === apart.from ? {
			...use,
			server: apart.to
		} : void 0;
		const text = results.get(keyOf(use));
		return text === void 0 ? void 0 : {
			...use,
			text
		};
	};
}
function isAsMeant(before, after, goalOf) {
	const goals = surplus(before, after).map(goalOf);
	const wanted = new Set(goals.map((goal) => goal && keyOf(goal)));
	const found = new Set(surplus(after, before).map(keyOf));
	return found.size > 0 && found.size === wanted.size && [...found].every((key) => wanted.has(key));
}
/** The new text, and the rewrites that could not be made in it. */
async function rewrite(original, rewrites, read) {
	let [text, uses] = [original, usesIn(await read(original))];
	const steps = rewrites.flatMap(({ use, edits }) => edits.map((edit) => ({
		use,
		edit
	}))).sort((a, b) => Number(a.edit.result === void 0) - Number(b.edit.result === void 0));
	const alike = require_core.groupBy(steps, ({ edit }) => JSON.stringify([
		edit.from,
		edit.to,
		!edit.result
	]));
	for (const own of alike.values()) {
		const [{ from, to }, goalOf] = [own[0].edit, goalsOf(own)];
		for (const { 0: word, index } of [...text.matchAll(writtenAs(from))].reverse()) {
			const tried = text.slice(0, index) + to + text.slice(index + word.length);
			const after = await read(tried).then(usesIn, () => uses);
			if (isAsMeant(uses, after, goalOf)) [text, uses] = [tried, after];
		}
	}
	const now = new Set(uses.map(keyOf));
	const isDone = ({ use, edits }) => {
		const goal = edits.reduce((one, edit) => goalsOf([{
			use: one,
			edit
		}])(one) ?? one, use);
		return now.has(keyOf(goal)) && !now.has(keyOf(use));
	};
	return {
		text,
		failed: rewrites.filter((one) => !isDone(one))
	};
}
// src/commands/fix.ts
const REASONS = {
	merged: "the tool was merged into one that does more",
	"less-read-only": "the tool was read-only and its successor is not",
	pattern: "the pattern cannot be rewritten exactly",
	"unsafe-name": `the new name has a character outside ${require_core.code("A-Za-z0-9_.-")}`,
	"other-list": "the tool has moved, and belongs in another server's list",
	guarded: "a deny rule, ask rule or hook on that tool could not follow it, so it would run unguarded",
	"no-successor": "no tool is sure to have taken its place",
	outside: "the file is outside the project",
	"not-text": "the file is not UTF-8 text",
	entangled: "the new name is already a key there, or the edit would change other rules too"
};
async function referencesOf(project, file, text) {
	const { settings, config, references } = project;
	const { root } = settings;
	const found = await references.readers.get(file)?.({
		root,
		file,
		text: require_core.withLineFeeds(text)
	});
	if (!config.mentions.some(({ place }) => place.file === file)) return found ?? [];
	const disk = require_core.diskReader(root);
	const { mentions } = await require_core.loadConfig(settings, (one) => one === file ? text : disk(one));
	return [...found ?? [], ...mentions.filter(({ place }) => place.file === file)];
}
/** Writes one file, and says of each reference that it could not rewrite why not. */
async function fixFile(project, file, stale) {
	const { root } = project.settings;
	if (require_core.resolveInside(root, file) === void 0) return stale.map((one) => [one, "outside"]);
	const rewrites = stale.map((finding) => {
		const { line, server, data } = finding;
		return {
			finding,
			use: {
				line,
				role: data.role,
				server: data.isBare ? server : void 0,
				text: data.text
			},
			edits: require_core.editsOf(data) ?? []
		};
	});
	try {
		const old = require_core.readText(node_path.default.resolve(root, file), file) ?? "";
		const { text, failed } = await rewrite(old, rewrites, (one) => referencesOf(project, file, one));
		if (text !== old) require_core.writeText(node_path.default.resolve(root, file), file, text);
		return failed.map(({ finding }) => [finding, "entangled"]);
	} catch (error) {
		if (error instanceof require_core.BrokenFile) return stale.map((one) => [one, "not-text"]);
		throw error;
	}
}
/** One note for each edit and for each name that is left, with all of its places. */
function notesOn(stale, failures) {
	const lines = stale.flatMap((finding) => {
		const { file = "", line, severity, data } = finding;
		const { text, fix } = data;
		const place = require_core.at({
			file,
			line
		});
		const left = (why) => ({
			place,
			head: `Left ${require_core.code(text)}`,
			tail: `, since ${REASONS[why]}.`
		});
		if (!fix) return severity === "error" ? left("no-successor") : [];
		if ("left" in fix) return left(fix.left);
		const failure = failures.get(finding);
		if (failure) return left(failure);
		const tail = fix.weighed ? ". The new name is a guess from similarity, so check it." : ".";
		return fix.edits.map(({ from, to, result }) => {
			const head = `Rewrote ${require_core.code(result ? text : from)} as ${require_core.code(result ?? to)}`;
			return {
				place,
				head,
				tail
			};
		});
	});
	return [...require_core.groupBy(lines, ({ head, tail }) => head + tail).values()].map((own) => `${own[0].head} in ${require_core.unique(own.map(({ place }) => place)).join(", ")}${own[0].tail}`);
}
/** The same list under the config's filters as they are now. No server is started again. */
function refiltered(snapshot, { servers }) {
	const { name, clients } = snapshot;
	const own = servers.filter((one) => one.name === name && clients.includes(one.client));
	if (snapshot.state !== "listed" || own.length === 0) return snapshot;
	const others = snapshot.losses.filter((loss) => !require_core.isFilter(loss) || !own.some(({ client }) => client === loss.client));
	return {
		...snapshot,
		entries: snapshot.entries.map((old) => own.find(({ client }) => client === old.client) ?? old),
		losses: [...own.flatMap((server) => require_core.filterLosses(server, snapshot.tools)), ...others]
	};
}
async function withFixes(given, surveys, judge) {
	const { settings } = given;
	const isSaved = settings.actual.length > 0;
	const { mentions } = isSaved ? await require_core.loadConfig(settings) : given.config;
	const project = {
		...given,
		config: {
			...given.config,
			mentions
		}
	};
	const { stale } = judge(project, surveys);
	const fixable = stale.filter(({ data }) => require_core.editsOf(data));
	const failures = [];
	for (const [file = "", own] of require_core.groupBy(fixable, (one) => one.file)) failures.push(...await fixFile(project, file, own));
	const loaded = await require_core.loadConfig(settings);
	const notes = [...given.config.notes, ...notesOn(stale, new Map(failures))];
	const config = {
		...isSaved ? given.config : loaded,
		mentions: loaded.mentions,
		notes
	};
	return judge({
		...project,
		config,
		references: await require_core.scanReferences(settings.root)
	}, surveys.map((one) => ({
		...one,
		snapshots: one.snapshots.map((each) => refiltered(each, loaded))
	})));
}
exports.withFixes = withFixes;
