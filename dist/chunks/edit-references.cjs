const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_references = onFirstUse(() => require_references = require("./references.cjs"));
var require_rules = onFirstUse(() => require_rules = require("./rules.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/edit/rewrite.ts
const keyOf = ({ line, role, server, text }) => JSON.stringify([
	line,
	role,
	server,
	text
]);
function usesIn(references) {
	return references.filter(({ isCode, readCode }) => !isCode && !readCode).flatMap((reference) => {
		const { place, role, server } = reference;
		return require_references.patternsOf(reference).map(({ text }) => ({
			line: place.line,
			role,
			server,
			text
		}));
	});
}
/** The uses that `a` has more often than `b`. */
function surplus(a, b) {
	const others = require_support.groupBy(b, keyOf);
	return [...require_support.groupBy(a, keyOf)].flatMap(([key, own]) => own.slice(others.get(key)?.length ?? 0));
}
/** Finds a word also where a string escapes some of it, as in `docs\/a` and `get\u005fpage`. */
function writtenAs(word) {
	const forms = word.split("").map((unit) => {
		const hex = unit.charCodeAt(0).toString(16).padStart(4, "0");
		const backslash = /\w/.test(unit) ? "" : String.raw`\\?`;
		return String.raw`(?:${backslash}${require_support.escapeRegExp(unit)}|\\u(?:${hex}|${hex.toUpperCase()}))`;
	});
	return new RegExp(String.raw`${forms.join("")}(?![A-Za-z\d])`, "g");
}
/** What an edit should make of a use, if it is meant for that one. */
function goalsOf(own) {
	const results = new Map(own.map(({ use, edit }) => [keyOf(use), edit.result]));
	const meant = new Set(own.map(({ use }) => keyOf(use)));
	const apart = own.find(({ edit }) => edit.result === void 0)?.edit;
	return (use) => {
		if (apart) {
			const mayMove = require_model.isGuard(use) || meant.has(keyOf(use));
			return use.server === apart.from && mayMove ? {
				...use,
				server: apart.to
			} : void 0;
		}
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
function rewrite(original, rewrites, read) {
	let text = original;
	let uses = usesIn(read(original));
	const usesOfTrial = (tried) => {
		try {
			return usesIn(read(tried));
		} catch {
			return uses;
		}
	};
	const steps = rewrites.flatMap(({ use, edits }) => {
		const text = edits.find(({ result }) => result !== void 0)?.result ?? use.text;
		return edits.map((edit) => ({
			use: edit.result === void 0 ? {
				...use,
				text
			} : use,
			edit
		}));
	}).sort((a, b) => Number(a.edit.result === void 0) - Number(b.edit.result === void 0));
	const alike = require_support.groupBy(steps, ({ edit }) => JSON.stringify([
		edit.from,
		edit.to,
		!edit.result
	]));
	for (const own of alike.values()) {
		const { from, to } = own[0].edit;
		const goalOf = goalsOf(own);
		for (const { 0: word, index } of [...text.matchAll(writtenAs(from))].reverse()) {
			const tried = text.slice(0, index) + to + text.slice(index + word.length);
			const after = usesOfTrial(tried);
			if (isAsMeant(uses, after, goalOf)) [text, uses] = [tried, after];
		}
	}
	const now = new Set(uses.map(keyOf));
	const isDone = ({ use, edits }) => {
		const goal = edits.reduce((current, edit) => goalsOf([{
			use: current,
			edit
		}])(current) ?? current, use);
		return now.has(keyOf(goal)) && !now.has(keyOf(use));
	};
	return {
		text,
		failed: rewrites.filter((wanted) => !isDone(wanted))
	};
}
// src/edit/references.ts
var references_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	rewriteReferences: () => rewriteReferences,
	withMentions: () => withMentions
});
/**
* The edits of `--fix`, and the project as it would be with them. `staleIn` gives a project's stale
* references, each with the edit that is planned for it, or the reason to leave it.
*/
function rewriteReferences(project, staleIn) {
	const stale = staleIn(project);
	const fixable = stale.filter(({ data }) => require_references.editsOf(data));
	const edits = /* @__PURE__ */ new Map();
	const failures = [];
	for (const [file, own] of require_support.groupBy(fixable, (reference) => reference.file)) failures.push(...fixFile(project, file, own, edits));
	const stuck = failures.map(([reference]) => reference).filter((reference) => require_model.isGuard(reference.data) && !project.isStuck?.(reference));
	if (stuck.length > 0) {
		const isStuck = (place) => project.isStuck?.(place) === true || stuck.some(({ file, line }) => file === place.file && line === place.line);
		return rewriteReferences({
			...project,
			isStuck
		}, staleIn);
	}
	return {
		fixed: withEdits(project, edits, notesOn(stale, new Map(failures))),
		edits: [...edits.values()]
	};
}
function referencesOf(project, file, text) {
	const { settings, config, references } = project;
	const { root } = settings;
	const found = references.readers.get(file)?.({
		root,
		file,
		text: require_project.withLineFeeds(text)
	});
	if (!config.mentions.some(({ place }) => place.file === file)) return found ?? [];
	const disk = require_project.diskReader(settings);
	const { mentions } = require_project.loadConfig(settings, (wanted) => wanted === file ? text : disk(wanted));
	return [...found ?? [], ...mentions.filter(({ place }) => place.file === file)];
}
/** Adds the edit of one file, and says of each reference that it could not rewrite why not. */
function fixFile(project, file, stale, edits) {
	const { root } = project.settings;
	const real = require_project.resolveInside(root, file);
	if (real === void 0) return stale.map((reference) => [reference, "outside"]);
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
			edits: require_references.editsOf(data) ?? []
		};
	});
	try {
		const earlier = edits.get(real);
		const old = earlier?.after ?? require_support.readText(node_path.default.resolve(root, file), file) ?? "";
		const { text, failed } = rewrite(old, rewrites, (trial) => referencesOf(project, file, trial));
		if (text !== old) edits.set(real, {
			file,
			before: earlier?.before ?? old,
			after: text
		});
		return failed.map(({ finding }) => [finding, "entangled"]);
	} catch (error) {
		if (error instanceof require_support.BrokenFile) return stale.map((reference) => [reference, "not-text"]);
		throw error;
	}
}
/** One note for each edit and for each name that is left, with all of its places. */
function notesOn(stale, failures) {
	const lines = stale.flatMap((finding) => {
		const { file, line, data } = finding;
		const { text, fix } = data;
		const place = require_support.at({
			file,
			line
		});
		const left = (why) => ({
			place,
			head: `Left ${require_support.code(data.isBare && text === "*" ? finding.server : text)}`,
			tail: `, since ${require_references.reasonFor(why)}.`
		});
		if (!fix) return require_rules.severityOf(data) === "error" ? left({ left: "no-successor" }) : [];
		if ("left" in fix) return left(fix);
		const failure = failures.get(finding);
		if (failure) return left({ left: failure });
		const tail = fix.weighed ? ". The new name is a guess from similarity, so check it." : ".";
		return fix.edits.map(({ from, to, result }) => {
			const head = `Rewrote ${require_support.code(result ? text : from)} as ${require_support.code(result ?? to)}`;
			return {
				place,
				head,
				tail
			};
		});
	});
	return [...require_support.groupBy(lines, ({ head, tail }) => head + tail).values()].map((own) => `${own[0].head} in ${require_support.unique(own.map(({ place }) => place)).join(", ")}${own[0].tail}`);
}
/** A run on saved lists reads no config, but the lists in the servers' entries are fixed there too. */
function withMentions(project) {
	if (project.settings.actual.length === 0) return project;
	const { mentions } = require_project.loadConfig(project.settings);
	return {
		...project,
		config: {
			...project.config,
			mentions
		}
	};
}
/** Reads the project again, with the edited texts in place of those on disk. */
function withEdits(project, edits, notes) {
	const { settings, config } = project;
	const { root } = settings;
	const disk = require_project.diskReader(settings);
	const read = (file) => edits.get(require_project.resolveInside(root, file) ?? "")?.after ?? disk(file);
	const edited = require_project.loadConfig(settings, read);
	const { servers, mentions } = edited;
	return {
		...project,
		config: {
			...settings.actual.length > 0 ? {
				...config,
				mentions,
				servers
			} : edited,
			notes: [...config.notes, ...notes]
		},
		references: require_project.scanReferences(root, (file) => edits.get(file)?.after)
	};
}
Object.defineProperty(exports, "references_exports", {
	enumerable: true,
	get: function() {
		return references_exports;
	}
});
Object.defineProperty(exports, "rewriteReferences", {
	enumerable: true,
	get: function() {
		return rewriteReferences;
	}
});
