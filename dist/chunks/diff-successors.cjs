/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_diff_keys = onFirstUse(() => require_diff_keys = require("./diff-keys.cjs"));
// src/diff/successors/words.ts
const WORD = /[vV]\d+|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu;
const STOP_WORDS = new Set(`a an the and or of for to from in on at by with as is are be it its this that these those if
  you your can will not no do does`.split(/\s+/));
/** Words that any description may have. In a name they do mean something. */
const BOILERPLATE = new Set(`use uses given specific specified optional optionally provided tool mcp description todo tbd
  placeholder something thing operation perform helper utility generic available`.split(/\s+/).map(stem));
function isBoilerplate(term) {
	return BOILERPLATE.has(term);
}
/** Words that come and go in a name while its job stays. */
const FILLER = new Set("info information details data all one single multiple tool id my resource object entity".split(" ").map(stem));
function isFiller(term) {
	return FILLER.has(term);
}
/** The lower-case words of a name or text, in any case or separator style. */
function split(text) {
	return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}
/** Just enough to make `creates`, `creating` and `create` one term. */
function stem(word) {
	if (word.length < 4) return word;
	return word.replace(/ie[sd]$/, "y").replace(/(?<![su])s$/, "").replace(/(?<=.{3})(?:ing|ed|e)$/, "");
}
/** A description gives its tool's purpose near the start. */
const MAX_TEXT = 2e3;
function textOf(value) {
	return require_support.isString(value) ? value.slice(0, MAX_TEXT) : "";
}
/** Gives the stems of the words that carry meaning. It caches them, as words repeat. */
function tokenizer() {
	const known = /* @__PURE__ */ new Map();
	return (text) => {
		const terms = [];
		for (const word of text.match(WORD) ?? []) {
			let term = known.get(word);
			if (term === void 0) {
				const lower = word.toLowerCase();
				term = STOP_WORDS.has(lower) ? "" : stem(lower);
				known.set(word, term);
			}
			if (term) terms.push(term);
		}
		return terms;
	};
}
/** Whether two terms are one word, or one is the other cut short: `repo` and `repository`. */
function sameWord(a, b) {
	if (a === b) return true;
	const [short, long] = a.length < b.length ? [a, b] : [b, a];
	return short.length >= 3 && long.startsWith(short) && !isNumber(short);
}
function isNumber(term) {
	return /^\d/.test(term);
}
// src/diff/successors/verbs.ts
const VERBS = new Map(Object.entries({
	get: "get read fetch retrieve show view download print return",
	describe: "describe inspect",
	list: "list ls browse enumerate",
	search: "search find query lookup",
	create: "create add new insert make post generate append",
	update: "update edit modify set patch change put replace",
	write: "write save upsert",
	manage: "manage",
	delete: "delete remove rm del drop destroy clear purge",
	run: "run execute exec trigger launch start begin invoke",
	stop: "stop cancel kill abort terminate"
}).flatMap(([verb, words]) => words.split(" ").map((word) => [stem(word), verb])));
const READS = [
	"get",
	"describe",
	"list",
	"search"
];
/** The other verbs under which a job may live on. Listing is not fetching one, nor writing deleting. */
const NEAR = {
	get: ["describe"],
	describe: ["get"],
	list: ["search"],
	search: ["list"],
	create: [
		"write",
		"manage",
		"run"
	],
	update: ["write", "manage"],
	write: [
		"create",
		"update",
		"manage"
	],
	manage: [
		"create",
		"update",
		"write"
	],
	run: ["create"]
};
const OPPOSITES = `open/close enable/disable import/export upload/download push/pull
  back/forward next/previous approve/reject accept/decline pause/resume show/hide attach/detach
  encode/decode encrypt/decrypt login/logout grant/revoke allow/deny increase/decrease min/max
  archive/restore send/receive up/down left/right`.split(/\s+/).map((pair) => pair.split("/").map(stem));
const OPPOSITE = new Map(OPPOSITES.flatMap(([a, b]) => [[a, b], [b, a]]));
function verbOf(term) {
	return VERBS.get(term);
}
function parsePhrase(text, words) {
	const at = words.findIndex((term) => VERBS.has(term));
	const all = split(text);
	const end = all.findIndex((word) => /^(?:by|for|from|in|of)$/.test(word));
	const noun = all.at(end > 0 ? end - 1 : -1) ?? "";
	return {
		words,
		verb: verbOf(words[at] ?? ""),
		subject: words.filter((_, index) => index !== at),
		plural: /[^siu]s$/.test(noun) && !isFiller(stem(noun))
	};
}
/** 1 if one phrase does what the other did, less for a near verb, and 0 for another or none. */
function verbFit(old, { verb, plural }) {
	if (!old.verb || !verb) return 0;
	if (old.verb === verb) return 1;
	const was = old.verb === "get" && old.plural ? "list" : old.verb;
	const is = verb === "get" && plural ? "list" : verb;
	return was === is || NEAR[was]?.includes(is) || NEAR[old.verb]?.includes(verb) ? .8 : 0;
}
/** Whether one name says the reverse of the other, as `lock` and `unlock` do. */
function opposed(a, b) {
	const onlyB = b.filter((term) => !a.includes(term));
	return a.some((x) => !b.includes(x) && onlyB.some((y) => OPPOSITE.get(x) === y || negates(x, y) || negates(y, x)));
}
function negates(a, b) {
	return b.length > 2 && a.endsWith(b) && /^(?:un|de|dis)$/.test(a.slice(0, -b.length));
}
// src/diff/successors/similarity.ts
const FILLER_WEIGHT = .25;
function counts(tools, termsOf) {
	const counted = /* @__PURE__ */ new Map();
	for (const tool of tools) for (const term of termsOf(tool)) counted.set(term, (counted.get(term) ?? 0) + 1);
	return counted;
}
/** Each list is counted apart, so that a prefix on every name of either weighs nothing. */
function idfsOf(before, after) {
	const size = Math.max(before.length, after.length) + 1;
	const idf = (termsOf) => {
		const weights = /* @__PURE__ */ new Map();
		for (const tools of [before, after]) for (const [term, count] of counts(tools, termsOf)) weights.set(term, Math.min(weights.get(term) ?? 1, Math.log(size / count) / Math.log(size)));
		return (term) => weights.get(term) ?? 1;
	};
	const name = idf((tool) => new Set(tool.words));
	return {
		name: (term) => name(term) * (isFiller(term) ? FILLER_WEIGHT : 1),
		prose: idf((tool) => tool.prose),
		parameters: idf((tool) => tool.parameters)
	};
}
/** The words that at least the given share of the names carry, such as a product's name. */
function brandOf(tools, share) {
	const least = Math.max(3, tools.length * share);
	const common = [...counts(tools, ({ words }) => new Set(words))].filter(([word, count]) => count >= least && !verbOf(word));
	return new Set(common.map(([word]) => word));
}
/** Additive smoothing, so that a few common terms do not count as a perfect match. */
const SMOOTHING = .3;
/** The mean credit of some terms, weighted by IDF. No terms at all give `neutral`. */
function share(terms, idf, credit, neutral = 0) {
	let found = SMOOTHING * neutral;
	let all = SMOOTHING;
	for (const term of terms) {
		const weight = idf(term);
		all += weight;
		found += weight * credit(term);
	}
	return found / all;
}
/** The cosine similarity of two sets of terms, weighted by IDF. */
function cosine(a, b, idf) {
	let shared = 0;
	for (const term of a) if (b.has(term)) shared += idf(term);
	return shared && shared / Math.sqrt(weightOf(a, idf) * weightOf(b, idf));
}
function weightOf(terms, idf) {
	let weight = SMOOTHING;
	for (const term of terms) weight += idf(term);
	return weight;
}
function mentions({ prose, details }, term) {
	return prose.has(term) || details.has(term);
}
function among(words, term) {
	return words.some((word) => sameWord(word, term));
}
/** Whether a tool mentions a term at all, with less credit where only a parameter does. */
function covers(tool, term) {
	if (tool.prose.has(term) || among(tool.words, term)) return 1;
	return tool.details.has(term) ? .6 : 0;
}
/** How prominently a tool mentions a term, from 0 for never to 1 for in its name. */
function prominence(tool, term) {
	if (among(tool.words, term)) return 1;
	if (tool.summary.has(term)) return .8;
	if (tool.prose.has(term)) return .6;
	return tool.details.has(term) ? .5 : 0;
}
// src/diff/successors/patterns.ts
/** If more names than this are equal without their affix, the match is ambiguous. */
const MAX_ALIKE = 4;
/** How many renames must follow a pattern. Sibling tools often share a suffix, so it takes more. */
const MIN_SUPPORT = {
	prefix: 3,
	suffix: 8
};
const MIN_SUPPORT_IF_SHARED = 20;
function cutsOf(tool) {
	const { words } = tool;
	const cuts = [];
	for (let size = 0; size <= 2 && size < words.length; size++) {
		const kept = words.length - size;
		cuts.push({
			tool,
			end: "prefix",
			affix: words.slice(0, size),
			rest: `<${words.slice(size).join()}`
		}, {
			tool,
			end: "suffix",
			affix: words.slice(kept),
			rest: `>${words.slice(0, kept).join()}`
		});
	}
	return cuts;
}
function affixKey({ end, affix }) {
	return `${end} ${affix.join()}`;
}
function affixesOf(tools) {
	const affixes = /* @__PURE__ */ new Set();
	for (const { words } of tools) for (let size = 1; size <= 2 && size < words.length; size++) {
		affixes.add(affixKey({
			end: "prefix",
			affix: words.slice(0, size)
		}));
		affixes.add(affixKey({
			end: "suffix",
			affix: words.slice(-size)
		}));
	}
	return affixes;
}
function changesTheJob(from, to) {
	const old = from.tool;
	const candidate = to.tool;
	if (old.verb && candidate.verb && old.verb !== candidate.verb) return true;
	const replaced = from.affix.length > 0 && to.affix.length > 0;
	const onlyVerbs = from.rest.slice(1).split(",").every((word) => verbOf(word));
	return replaced && (onlyVerbs || [...from.affix, ...to.affix].some(isNumber));
}
/** Renames that put on, take off or swap the same prefix or suffix, the commonest first. */
function patternRenames(lost, added, before, after) {
	const matches = require_support.groupBy(added.flatMap(cutsOf), ({ rest }) => rest);
	const edits = [];
	for (const [rest, froms] of require_support.groupBy(lost.flatMap(cutsOf), (cut) => cut.rest)) {
		const tos = matches.get(rest) ?? [];
		if (froms.length > MAX_ALIKE || tos.length > MAX_ALIKE) continue;
		for (const from of froms) for (const to of tos) if (!changesTheJob(from, to)) edits.push({
			from,
			to
		});
	}
	if (edits.length === 0) return [];
	const oldBrand = brandOf(before, .75);
	const newBrand = brandOf(after, .75);
	const oldAffixes = affixesOf(before);
	const newAffixes = affixesOf(after);
	return [...require_support.groupBy(edits, ({ from, to }) => `${affixKey(from)} ${affixKey(to)}`).values()].filter(([{ from, to }, ...others]) => {
		const rebranded = from.affix.every((word) => oldBrand.has(word)) && to.affix.every((word) => newBrand.has(word));
		const shared = newAffixes.has(affixKey(from)) || oldAffixes.has(affixKey(to));
		const support = others.length + 1;
		return rebranded || support >= (shared ? MIN_SUPPORT_IF_SHARED : MIN_SUPPORT[from.end]);
	}).sort((a, b) => b.length - a.length).flat().map(({ from, to }) => ({
		old: from.tool,
		candidate: to.tool,
		end: from.end
	}));
}
// src/diff/successors/certain.ts
/** Too little text, such as "Runs it", fits any tool. */
function isDistinctive({ prose, parameters }) {
	const terms = [...prose].filter((term) => verbOf(term) !== "run");
	return terms.length >= 2 && terms.some((term) => !verbOf(term)) || parameters.size >= 3;
}
/** Whether the names convert in opposite directions, as `html_to_pdf` and `pdf_to_html` do. */
function runsTheOtherWay(a, b) {
	const [first, second] = [a, b].map(({ name }) => /([a-z\d]+)[_-]to[_-]([a-z\d]+)/i.exec(name.slice(0, 200)));
	if (!first || !second) return false;
	const [, from, to] = first;
	return from !== to && second[1] === to && second[2] === from;
}
/** Whether the names make them different jobs on the same thing. */
function namesClash(a, b) {
	if (opposed(a.words, b.words) || runsTheOtherWay(a, b)) return true;
	if (!a.verb || !b.verb || verbFit(a, b) > 0) return false;
	if (b.verb === "manage" || READS.includes(a.verb) && READS.includes(b.verb)) return false;
	return a.subject.join() === b.subject.join();
}
/** The tools whose description one of the others has too. It spares most schemas a close look. */
function describedAlike(tools, others) {
	const descriptions = new Set(others.map(({ description }) => description));
	return tools.filter(({ description }) => descriptions.has(description));
}
function definitionKey(tool) {
	return isDistinctive(tool) ? tool.description + require_support.canonical(tool.definition.inputSchema) : void 0;
}
function descriptionKey(tool) {
	return tool.prose.size >= 6 && tool.jobs.length === 0 ? tool.description : void 0;
}
function spellingKey({ name }) {
	return name.toLowerCase().replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, "") || void 0;
}
function wordsKey({ name }) {
	const words = split(name).map(stem);
	return (words.some((word) => /^(?:to|from|into|by|for|\d+)$/.test(word)) ? words : words.sort()).join(" ") || void 0;
}
function synonymKey({ words, subject, verb }) {
	return subject.length > 0 && subject.length < words.length ? `${verb} ${subject.join()}` : void 0;
}
function unversionedKey({ words }) {
	return words.filter((word) => !/^v\d{1,2}$/.test(word)).join() || void 0;
}
/** The pairs of an old and a new tool that have a key to themselves. */
function matchesBy(before, after, keyOf) {
	return require_diff_keys.soleMatches(require_support.groupBy(before, keyOf), require_support.groupBy(after, keyOf));
}
/** The renames that exact rules settle, the most reliable rule first. */
function certainRenames({ before, after, ...upgrade }) {
	const lost = new Set(upgrade.lost);
	const added = new Set(upgrade.added);
	const claims = [];
	const accept = ([old, candidate], evidence) => {
		if (!lost.has(old) || !added.has(candidate) || namesClash(old, candidate)) return;
		lost.delete(old);
		added.delete(candidate);
		claims.push({
			kind: "renamed",
			old,
			candidate,
			evidence
		});
	};
	const olds = describedAlike(before, upgrade.added);
	const news = describedAlike(after, upgrade.lost);
	for (const pair of matchesBy(olds, news, definitionKey)) accept(pair, "same definition");
	for (const key of [spellingKey, wordsKey]) for (const pair of matchesBy(lost, added, key)) accept(pair, "same words");
	for (const pair of matchesBy(olds, news, descriptionKey)) accept(pair, "same description");
	if (lost.size === 0 || added.size === 0) return claims;
	const settled = claims.filter(({ evidence }) => evidence !== "same words");
	for (const { old, candidate, end } of patternRenames([...lost, ...settled.map(({ old }) => old)], [...added, ...settled.map(({ candidate }) => candidate)], before, after)) if (!candidate.jobs.some(({ verb }) => verb) || old.jobs.length > 0) accept([old, candidate], `same name but for its ${end}`);
	for (const pair of matchesBy(lost, added, unversionedKey)) accept(pair, "same name but for its version");
	for (const pair of matchesBy(lost, added, synonymKey)) accept(pair, "same words but for a like verb");
	return claims;
}
// src/diff/successors/features.ts
/** How many of the old tool's parameters another tool takes. */
function parametersIn(tool, old, { parameters }) {
	return share(old.parameters, parameters, (key) => Number(tool.parameters.has(key)), .5);
}
function growthOf(old, candidate, was, idfs) {
	const gained = (terms, idf, has) => share([...terms].filter((term) => !has(was, term)), idf, (term) => Number(has(candidate, term)));
	return Math.max(gained(old.words, idfs.name, mentions), gained(old.summary, idfs.prose, mentions), gained(old.parameters, idfs.parameters, (tool, key) => tool.parameters.has(key)));
}
function doesOtherwise(old, candidate) {
	if (opposed(old.words, candidate.words)) return true;
	if (old.readOnly === false && candidate.readOnly === true) return true;
	if (!old.verb) return false;
	const offered = [...candidate.verbs, ...candidate.jobs.map(({ verb }) => verb)];
	if (!offered.some((verb) => verb && verb !== "manage")) return old.verb === "delete" && ![...candidate.prose].map(verbOf).includes("delete");
	return !old.verbs.some((was) => offered.some((verb) => verbFit({
		verb: was,
		plural: old.plural
	}, {
		verb,
		plural: candidate.plural
	})));
}
function featuresOf(old, candidate, context, job) {
	const { idfs, brand, lasting } = context;
	const { name, prose } = idfs;
	const telling = (terms) => terms.filter((term) => !brand.has(term) && !isFiller(term));
	const rarestBelow = (least, terms, tool) => Math.max(0, ...terms.filter((term) => prominence(tool, term) < least).map(name));
	const oldTerms = telling(old.subject);
	const newTerms = telling(old.verb ? candidate.subject : candidate.words);
	const subject = telling(candidate.subject);
	const wordLost = rarestBelow(.5, oldTerms, candidate);
	const otherVerb = !job && doesOtherwise(old, candidate);
	const broader = !otherVerb && wordLost === 0 && newTerms.every((term) => among(old.words, term));
	const setsApart = (terms, other) => {
		const inUse = terms.filter((term) => lasting.has(term));
		return Math.max(0, ...inUse.map((term) => name(term) * (1 - prominence(other, term) ** 2)));
	};
	const parametersKept = parametersIn(candidate, old, idfs);
	const was = context.earlier.get(candidate);
	return {
		name: Math.sqrt(share(old.subject, name, (term) => Number(among(candidate.words, term))) * share(subject, name, (term) => Number(among(old.words, term)))),
		subjectKept: share(old.subject, name, (term) => prominence(candidate, term), .5),
		wordLost,
		wordGained: job ? 0 : rarestBelow(.5, newTerms, old),
		contrast: job ? 0 : (setsApart(oldTerms, candidate) + setsApart(subject, old)) / 2,
		broader: Number(broader),
		job,
		sameVerb: old.verb ? Number(candidate.verb === old.verb) : Number(among(candidate.words, oldTerms[0] ?? "")),
		otherVerb: Number(otherVerb),
		description: cosine(old.prose, candidate.prose, prose),
		descriptionKept: share(old.summary.size > 0 ? old.summary : old.words, prose, (term) => covers(candidate, term)),
		parametersKept,
		parametersStandOut: Math.max(0, parametersKept - context.siblingParameters),
		requiresMore: share(old.defined ? candidate.required : [], idfs.parameters, (key) => Number(!old.parameters.has(key))),
		unchanged: was ? 1 - growthOf(old, candidate, was, idfs) : 0,
		rivalled: 0
	};
}
// src/diff/successors/term-index.ts
/** The index entries read for one lost tool. Its rarest terms are read first. */
const MAX_ENTRIES = 150;
const MAX_CANDIDATES = 12;
/** Past this many lost tools, each gets less effort, down to a sixth. */
const FULL_EFFORT = 500;
/** The share of the best overlap below which a tool is not worth a close look. */
const MIN_SHARE = .15;
/** In a large list each word is common, and only the combination is rare. */
function bigrams(words) {
	return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}
function keysOf(tool, isLarge) {
	const keys = [
		...tool.words,
		...tool.prose,
		...tool.parameters,
		`verb ${tool.verb}`
	];
	keys.push(`all ${tool.subject.join()}`);
	for (const { subject } of [tool, ...tool.jobs]) {
		for (const word of subject) keys.push(word, `name ${word}`);
		keys.push(...bigrams(subject));
	}
	return isLarge ? keys.concat(bigrams([...tool.summary])) : keys;
}
function indexOf(tools, isLarge) {
	const index = /* @__PURE__ */ new Map();
	for (const tool of tools) for (const key of keysOf(tool, isLarge)) {
		const holders = index.get(key);
		if (!holders) index.set(key, [tool]);
		else if (holders.length <= MAX_ENTRIES && holders.at(-1) !== tool) holders.push(tool);
	}
	return index;
}
/** A look-up of the few tools that share the most with a lost one, at a bounded cost for each. */
function candidateFinder(tools, lookUps) {
	const isLarge = tools.length > FULL_EFFORT;
	const index = indexOf(tools, isLarge);
	const effort = Math.max(1 / 6, Math.min(1, FULL_EFFORT / lookUps));
	const budget = MAX_ENTRIES * Math.sqrt(effort);
	return (old) => {
		const entries = /* @__PURE__ */ new Set();
		for (const key of keysOf(old, isLarge)) {
			const holders = index.get(key);
			if (holders && holders.length <= budget) entries.add(holders);
		}
		const overlaps = /* @__PURE__ */ new Map();
		let left = budget;
		let best = 0;
		for (const holders of [...entries].sort((a, b) => a.length - b.length)) {
			left -= holders.length;
			if (left < 0) break;
			const weight = 1 / Math.sqrt(holders.length);
			for (const tool of holders) {
				if (tool === old) continue;
				const overlap = (overlaps.get(tool) ?? 0) + weight;
				overlaps.set(tool, overlap);
				best = Math.max(best, overlap);
			}
		}
		return [...overlaps].filter(([, overlap]) => overlap >= best * (MIN_SHARE / Math.sqrt(effort))).sort((a, b) => b[1] - a[1] || require_support.byName(a[0], b[0])).slice(0, Math.round(MAX_CANDIDATES * effort)).map(([tool]) => tool);
	};
}
// src/diff/successors/candidates.ts
function jobVerbFit(old, candidate, job) {
	if (job.verb) return verbFit(old, job);
	if (job.selects && old.subject.length === old.words.length) return 1;
	if (job.selects && !candidate.verb) return old.verb === "delete" ? 0 : .7;
	return verbFit(old, {
		verb: candidate.verb,
		plural: job.plural || candidate.plural
	});
}
/** The job that, read with the name of its tool, comes closest to the old name. */
function closestJob(old, candidate, was, idf, brand) {
	let best = { fit: 0 };
	if (candidate.jobs.length === 0) return best;
	const kinds = candidate.jobs.flatMap(({ selects, subject }) => selects ? [] : subject);
	const otherSubject = candidate.subject.some((term) => !brand.has(term) && !isFiller(term) && prominence(old, term) < .6);
	const isKind = old.subject.length > 0 && old.subject.every((term) => kinds.includes(term));
	for (const job of candidate.jobs) {
		const known = job.subject.filter((term) => prominence(old, term) >= .8).length;
		const adds = job.subject.some((term) => among(old.words, term) && !among(candidate.words, term));
		if (known === 0 && (job.subject.length > 0 || !job.verb || otherSubject && !isKind)) continue;
		if (!job.selects && (otherSubject || !adds) || opposed(old.words, job.words)) continue;
		const spelt = (term) => among(job.subject, term) || among(candidate.words, term) || job.selects && kinds.includes(term) ? 1 : prominence(candidate, term) * .6;
		const fit = share(old.subject, idf, spelt, 1) ** 2 * ((known + 1) / (job.subject.length + 1)) * jobVerbFit(old, candidate, job);
		if (fit > best.fit) best = {
			job,
			fit
		};
	}
	return was?.jobs.some(({ value }) => value === best.job?.value) ? { fit: 0 } : best;
}
const GOOD_JOB_FIT = .45;
/** Past this many lost tools, siblings are not looked up: what they share has almost no IDF. */
const MAX_WITH_SIBLINGS = 2e3;
function hasChanged(tool, was) {
	return was.defined && (was.description !== tool.description || was.details.size !== tool.details.size);
}
/** Marks each candidate down by how much better its tool suits another lost one. */
function noteRivals(candidates) {
	const suits = ({ features }) => (features.name + features.description + features.parametersKept) / 3;
	for (const rivals of require_support.groupBy(candidates, ({ candidate }) => candidate).values()) {
		const best = rivals.reduce((most, pair) => Math.max(most, suits(pair)), 0);
		for (const pair of rivals) pair.features.rivalled = pair.job || pair.features.broader ? 0 : best - suits(pair);
	}
}
/** For each lost tool, the few tools that may do its job, with their features. */
function candidatesFor(open, upgrade, renames) {
	if (open.length === 0) return [];
	const { before, after } = upgrade;
	const earlier = new Map(upgrade.earlier);
	for (const { candidate, old } of renames) if (old.defined) earlier.set(candidate, old);
	const idfs = idfsOf(before, after);
	const find = candidateFinder(after.filter((tool) => {
		const was = earlier.get(tool);
		return !was || hasChanged(tool, was);
	}), open.length);
	const siblingsOf = candidateFinder(open.length > MAX_WITH_SIBLINGS ? [] : before, open.length);
	const brand = brandOf(after, .5);
	const oldWords = new Set(before.flatMap(({ subject }) => subject));
	const lasting = new Set(after.flatMap(({ subject }) => subject.filter((word) => oldWords.has(word))));
	const candidates = open.map((old) => {
		const matches = find(old);
		const siblings = matches.length > 0 ? siblingsOf(old).slice(0, 3) : [];
		const siblingParameters = Math.max(0, ...siblings.map((tool) => parametersIn(tool, old, idfs)));
		const context = {
			idfs,
			brand,
			lasting,
			earlier,
			siblingParameters
		};
		return matches.flatMap((candidate) => {
			const closest = closestJob(old, candidate, earlier.get(candidate), idfs.name, brand);
			const job = closest.fit >= GOOD_JOB_FIT ? closest.job : void 0;
			if (!job && namesClash(old, candidate) && !candidate.verbs.some((verb) => verb === old.verb)) return [];
			return [{
				old,
				candidate,
				job,
				stayed: earlier.has(candidate),
				features: featuresOf(old, candidate, context, job ? closest.fit : 0)
			}];
		});
	});
	noteRivals(candidates.flat());
	return candidates;
}
// src/diff/successors/jobs.ts
const SELECTOR = /^(?:method|action|operation|op|command|subcommand|mode)s?$|[_-](?:action|operation)$|^(?:action|operation)_?type$/i;
const KIND = /^(?:kind|resource|entity|target|source|scope|include|expand)$|type$/i;
/** An item of a list in prose, such as "1. get_diff - ..." or "- 'add': ...". */
const LISTED_VALUE = /^[ \t]*(?:\d+\.|[-*])[ \t]*['"`]?([\w-]+)['"`]?[ \t]*[-:(]/gm;
/** `created` and `updated_at` are states or sort keys, not commands. */
const PARTICIPLE = /ed(?![a-z])|ED(?![A-Z])/;
function jobsOf(parameter, values, help, read) {
	const named = SELECTOR.test(parameter);
	const listed = named ? [...help.matchAll(LISTED_VALUE)].map((match) => match[1] ?? "") : [];
	const phrases = (values.length > 0 ? values : listed).map((value) => {
		const text = value.slice(0, 100);
		return {
			parameter,
			value,
			...parsePhrase(text, read(text))
		};
	});
	const commands = phrases.filter(({ verb, value }) => verb && !PARTICIPLE.test(value));
	const selects = named || commands.length * 2 > phrases.length;
	if (!selects && !KIND.test(parameter)) return [];
	return phrases.filter(({ verb }) => selects || !verb).map((job) => ({
		...job,
		selects
	}));
}
/** Jobs that are the keys of an object: `{ "action": { "list_books": { ... } } }`. */
function nestedJobsOf(parameter, inner, read) {
	if (!SELECTOR.test(parameter)) return [];
	return jobsOf(parameter, inner.filter(([, schema]) => require_support.dig(schema, ["type"]) === "object").map(([key]) => key), "", read);
}
function jobEvidence({ parameter, value }) {
	return `${require_support.code(parameter)} has the value ${require_support.code(value)}`;
}
// src/diff/successors/declared.ts
const NAME = /[\w-]+(?:\.[\w-]+)*/g;
const RETIRED = /\b(?:deprecated|renamed|replaced by|superseded|alias (?:of|for))\b/gi;
const SUCCEEDS = /\b(?:replaces|supersedes|formerly|previously (?:named|called)|renamed from|consolidates)\b/gi;
const NOTE_LENGTH = 120;
/** The tools that a description names shortly after one of the given phrases. */
function namedAfter(phrases, text, tools) {
	const named = /* @__PURE__ */ new Set();
	for (const { index } of text.matchAll(phrases)) {
		const note = text.slice(index, index + NOTE_LENGTH);
		for (const { 0: word, index: at } of note.matchAll(NAME)) {
			const tool = tools.get(word);
			const marked = /.[A-Z_.-]/.test(word) || /(?:['"`]|\buse )$/i.test(note.slice(0, at));
			if (tool && marked) named.add(tool);
		}
	}
	return named;
}
function isAlias(old, twin) {
	return !old.words.some(isNumber) && !namesClash(old, twin) && require_support.sameJson(old.definition.inputSchema, twin.definition.inputSchema);
}
/** Finds successors by a note in a description, a job with the old name, or an alias. */
function declaredSuccessors(open, upgrade) {
	if (open.length === 0) return [];
	const byName = (tools) => new Map(tools.map((tool) => [tool.name, tool]));
	const lost = byName(open);
	const offered = byName(upgrade.after);
	const claims = [];
	const claim = (old, candidate, evidence, kind = "renamed") => {
		if (lost.delete(old.name)) claims.push({
			kind,
			old,
			candidate,
			evidence
		});
	};
	for (const old of open) {
		const [candidate, other] = namedAfter(RETIRED, old.description, offered);
		if (candidate && !other) claim(old, candidate, "named in the old description");
	}
	for (const candidate of upgrade.after) for (const old of namedAfter(SUCCEEDS, candidate.description, lost)) claim(old, candidate, "its description names the old tool");
	const spelt = require_support.groupBy(open.filter(({ words }) => words.length > 1), ({ words }) => words.join());
	for (const candidate of upgrade.after) for (const job of candidate.jobs) {
		const isOld = upgrade.earlier.get(candidate)?.jobs.some(({ value }) => value === job.value);
		const [old, other] = spelt.get(job.words.join()) ?? [];
		if (old && !other && job.selects && !isOld) claim(old, candidate, jobEvidence(job), "merged");
	}
	const twins = require_support.groupBy(upgrade.before.filter(isDistinctive), ({ description }) => description);
	for (const old of open) {
		const pair = twins.get(old.description) ?? [];
		const twin = pair.length === 2 ? pair.find((tool) => tool !== old) : void 0;
		const candidate = twin && offered.get(twin.name);
		if (candidate && isAlias(old, twin)) claim(old, candidate, "was an alias with the same definition");
	}
	return claims;
}
/** "Get or list", "list/get" or "it lists them", but not "a list of versions" or `list_secrets`. */
const LISTS = /(?:^|[.,;:/]|\b(?:or|and|will|it|also|otherwise)\b)\s?(?:list|lists)(?![\w-])/i;
/** How many words may stand between "all" and its noun, as in "all the stored secrets". */
const MAX_GAP = 2;
function saysThatItLists({ description, subject }) {
	if (LISTS.test(description.replace(/\s+/g, " "))) return true;
	const isSubjects = (word) => word.endsWith("s") && sameWord(stem(word), subject.at(-1) ?? "");
	const words = split(description);
	return words.some((word, at) => word === "all" && words.slice(at + 1, at + 2 + MAX_GAP).some(isSubjects));
}
/** Whether the tool lists, and needs no name or id that the old tool did not take. */
function doesTheListing(tool, old) {
	return saysThatItLists(tool) && tool.required.every((name) => old.parameters.has(name));
}
function subjectKey({ subject }) {
	return subject.toSorted().join();
}
/**
* Finds a `secret_list` that was folded into `secret_get`. The model cannot: to it, listing and
* fetching one are different jobs, as they nearly always are.
*/
function foldedLists(open, { after, earlier }) {
	const getters = require_support.groupBy(after.filter(({ verb }) => verb === "get" || verb === "describe"), subjectKey);
	return open.flatMap((old) => {
		if (old.verb !== "list" || old.subject.length === 0) return [];
		const candidate = require_diff_keys.sole(getters.get(subjectKey(old))?.filter((tool) => doesTheListing(tool, old)));
		const was = candidate && earlier.get(candidate);
		if (!candidate || was && doesTheListing(was, old)) return [];
		return [{
			kind: "renamed",
			old,
			candidate,
			evidence: "its description says that it lists"
		}];
	});
}
// src/diff/successors/evidence.ts
function numberedApart(old, candidate) {
	const [a, b] = [old, candidate].map(({ words }) => words.filter(isNumber).map(Number).join());
	return a !== "" && b !== "" && a !== b;
}
/** Whether the new name ends in a new thing that its description leads with: `get_book_reviews`. */
function narrowsToPart(old, candidate) {
	const last = candidate.subject.at(-1) ?? "";
	return old.subject.length > 0 && old.subject.every((term) => candidate.subject.includes(term)) && prominence(old, last) === 0 && [...candidate.summary].slice(0, 4).includes(last);
}
/** As a general `get` with a `type` of `book` does, where `get_books` gave them all. */
function fetchesOneOfMany({ old, candidate, job, features }) {
	return candidate.verb === "get" && features.name < .2 && !job?.selects && old.plural && !candidate.plural && !job?.plural && features.description < .5;
}
/** A job that fits this well is proof enough, even where only the old name is known. */
function spellsTheName({ features }) {
	return features.job >= .75;
}
/** Parameters that the old tool's siblings took too prove nothing. */
function hasItsParameters({ old, features }) {
	return (old.parameters.size > 1 || features.wordLost === 0) && features.parametersStandOut >= .3 && isDistinctive(old);
}
function hasItsSubject({ features }) {
	const { subjectKept, wordLost, wordGained } = features;
	return wordGained > 0 ? subjectKept >= .65 && wordLost === 0 : subjectKept >= .45;
}
/** The candidate has the same action, and either the same subject or the same definition. */
function isPlausible(pair) {
	const { old, candidate, job, features } = pair;
	const sameText = features.description >= .7 && isDistinctive(old);
	if (numberedApart(old, candidate) && !sameText || fetchesOneOfMany(pair)) return false;
	if (spellsTheName(pair)) return true;
	if (!old.defined || !candidate.defined) return false;
	if (job) return true;
	if (narrowsToPart(old, candidate)) return false;
	const takesOldCalls = features.parametersKept >= .8 && features.requiresMore === 0;
	if (features.otherVerb) return features.description >= .5 && takesOldCalls && hasItsParameters(pair);
	return sameText || hasItsParameters(pair) || hasItsSubject(pair);
}
/** A merged tool has a job for the old one, or mentions its whole subject, or has its parameters. */
function provesMerge(pair) {
	const { job, stayed, features } = pair;
	if (job) return true;
	if (stayed && (features.unchanged > .7 || features.requiresMore >= .5)) return false;
	return features.wordLost === 0 || hasItsParameters(pair);
}
/** Each reason is a measure that the pair reached. A few words in common are no reason. */
function evidenceFor({ old, candidate, job, features }) {
	if (job) return jobEvidence(job);
	const alike = [
		features.name >= .4 && "name",
		features.description >= .3 && "description",
		features.parametersKept > .5 && "parameters"
	].filter(Boolean);
	if (alike.length > 0) return `similar ${alike.join(", ").replace(/, (\w+)$/, " and $1")}`;
	const shared = old.subject.filter((term) => prominence(candidate, term) > 0);
	if (features.broader && shared.some((term) => !among(candidate.words, term))) return "a more general tool that mentions its subject";
}
// src/diff/successors/weights.ts
/** Log-odds for each feature. docs/figures.md says how to fit them again. */
const WEIGHTS = {
	base: -2.8,
	name: 0,
	subjectKept: 0,
	wordLost: -1,
	wordGained: -.5,
	contrast: -3.8,
	broader: 1.2,
	job: 1.9,
	sameVerb: 1,
	otherVerb: -.5,
	description: 0,
	descriptionKept: 3,
	parametersKept: 1.7,
	parametersStandOut: 1.3,
	requiresMore: -.3,
	unchanged: -2.4,
	rivalled: -1.7
};
function oddsOf(features, weights) {
	let odds = weights.base;
	for (const name in features) odds += features[name] * weights[name];
	return odds;
}
// src/diff/successors/likely.ts
const MIN_ODDS = -.3;
const MIN_HINT_ODDS = -3;
const MIN_LEAD = .15;
const MAX_PRIOR = 1.5;
/** Without an old definition the odds are always poor, so similar names are enough for a hint. */
function deservesHint({ old, features, odds }) {
	return odds >= MIN_HINT_ODDS || features.job + (old.defined ? 0 : features.name) >= .6;
}
/** Zero where the best candidate is not plausible. */
function chanceOf([best]) {
	return best && isPlausible(best) ? 1 / (1 + Math.exp(-best.odds)) : 0;
}
/**
* The log-odds that the outcome for the other lost tools adds. In a redesign most have a successor;
* where a default set was trimmed, most have none.
*/
function priorOdds(othersFound, others) {
	const share = (othersFound + 1.5) / (others + 3);
	return Math.min(MAX_PRIOR, Math.log(share / (1 - share)));
}
/** Each lost tool's best candidate. It is `unsure` without good odds and a lead over the next. */
function likelySuccessors(candidates, weights) {
	const rankings = candidates.map((pairs) => pairs.map((pair) => ({
		...pair,
		odds: oddsOf(pair.features, weights)
	})).sort((a, b) => b.odds - a.odds));
	const chances = rankings.map(chanceOf);
	const found = chances.reduce((sum, chance) => sum + chance, 0);
	const sure = rankings.flatMap(([best, next], at) => {
		if (!best || !chances[at] || next && best.odds - next.odds < MIN_LEAD) return [];
		const prior = priorOdds(found - chances[at], rankings.length - 1);
		return spellsTheName(best) || best.odds + prior >= MIN_ODDS ? [best] : [];
	});
	const accepted = new Set([...require_support.groupBy(sure, ({ candidate }) => candidate).values()].flatMap((claims) => claims.sort((a, b) => b.odds - a.odds).filter((pair, at) => at === 0 && !pair.stayed || provesMerge(pair))));
	return rankings.flatMap(([best]) => {
		if (!best || !(accepted.has(best) || deservesHint(best))) return [];
		const evidence = evidenceFor(best) ?? (accepted.has(best) && "the closest match");
		if (!evidence) return [];
		const { old, candidate, job } = best;
		const kind = job && old.jobs.length === 0 && candidate.jobs.length > 1 ? "merged" : "renamed";
		return [{
			kind: accepted.has(best) ? kind : "unsure",
			old,
			candidate,
			evidence
		}];
	});
}
// src/diff/successors/inputs.ts
const MAX_PARAMETERS = 200;
const MAX_VALUES = 100;
const MAX_JOBS = 300;
const MAX_BRANCHES = 50;
/** A schema together with its items and branches, and the definitions that those refer to. */
function partsOf(schema, root) {
	const parts = [schema];
	for (const part of parts) {
		if (!require_support.isObject(part) || parts.length > MAX_BRANCHES) continue;
		const path = require_support.refPath(part.$ref) ?? [];
		const target = path.length === 2 && (path[0] === "$defs" || path[0] === "definitions") && require_support.dig(root, path);
		if (target && !parts.includes(target)) parts.push(target);
		if (part.items) parts.push(part.items);
		for (const branches of [
			part.anyOf,
			part.oneOf,
			part.allOf
		]) if (require_support.isArray(branches)) parts.push(...branches.slice(0, MAX_BRANCHES));
	}
	return parts;
}
function propertiesOf(parts) {
	const properties = [];
	for (const part of parts) {
		if (!require_support.isObject(part) || !part.properties) continue;
		const own = require_support.entriesOf(part.properties).sort(([a], [b]) => require_support.byText(a, b));
		properties.push(...own.slice(0, MAX_PARAMETERS));
	}
	return properties;
}
function valuesOf(parts) {
	const values = [];
	for (const part of parts) {
		if (!require_support.isObject(part)) continue;
		if (require_support.isArray(part.enum)) values.push(...require_support.stringsOf(part.enum.slice(0, MAX_VALUES)));
		if (require_support.isString(part.const)) values.push(part.const);
	}
	return values.slice(0, MAX_VALUES);
}
function inputsOf(root, read) {
	const parameters = /* @__PURE__ */ new Set();
	const details = /* @__PURE__ */ new Set();
	const jobs = [];
	const keyOf = (name) => read(name).join("") || name;
	const queue = propertiesOf(partsOf(root, root)).slice(0, MAX_PARAMETERS);
	const outermost = queue.length;
	for (const [at, [name, schema]] of queue.entries()) {
		const parts = partsOf(schema, root);
		const values = valuesOf(parts);
		const help = textOf(require_support.dig(schema, ["description"]));
		parameters.add(keyOf(name));
		for (const term of read(textOf(`${name} ${values.join(" ")} ${help}`))) details.add(term);
		const own = jobsOf(name, values, help, read);
		jobs.push(...at < outermost ? own : own.filter(({ selects }) => selects));
		const inner = queue.length < MAX_PARAMETERS ? propertiesOf(parts) : [];
		if (inner.length === 0) continue;
		jobs.push(...nestedJobsOf(name, inner, read));
		queue.push(...inner.slice(0, MAX_PARAMETERS - queue.length));
	}
	jobs.splice(MAX_JOBS);
	return {
		parameters,
		required: require_support.stringsOf(require_support.dig(root, ["required"])).slice(0, MAX_PARAMETERS).filter((name) => !jobs.some(({ parameter }) => parameter === name)).map(keyOf).sort(require_support.byText),
		details,
		jobs
	};
}
// src/diff/successors/tool-terms.ts
const MAX_WORDS = 16;
const SUMMARY_TERMS = 10;
function toolTermsOf(tool, read) {
	const description = textOf(tool.description);
	const name = textOf(tool.name);
	const named = parsePhrase(name, read(name).slice(0, MAX_WORDS));
	const prose = read(description).filter((term) => !isBoilerplate(term));
	const firstOther = prose.findIndex((term) => !verbOf(term));
	const opening = prose.slice(0, firstOther < 0 ? void 0 : firstOther).map(verbOf);
	const offered = [
		named.verb,
		...opening,
		verbOf(named.subject[0] ?? "")
	];
	const lists = named.verb === "list" || named.verb === "search";
	return {
		name: tool.name,
		description,
		definition: tool,
		defined: description !== "" || require_support.isObject(tool.inputSchema),
		...named,
		verb: named.verb ?? opening[0],
		verbs: [...new Set(offered)].filter((verb) => verb !== void 0).filter((verb) => !lists || verb !== "get"),
		readOnly: require_support.dig(tool, ["annotations", "readOnlyHint"]),
		prose: new Set(prose),
		summary: new Set(prose.slice(0, SUMMARY_TERMS)),
		...inputsOf(tool.inputSchema, read)
	};
}
// src/diff/successors/upgrade.ts
function termsByName(tools, termsOf) {
	const named = /* @__PURE__ */ new Map();
	for (const tool of tools.toSorted(require_support.byName)) named.set(tool.name, termsOf(named.has(tool.name) ? { name: tool.name } : tool));
	return named;
}
function upgradeOf(oldTools, newTools) {
	const read = tokenizer();
	const was = termsByName(oldTools, (tool) => toolTermsOf(tool, read));
	const is = termsByName(newTools, (tool) => {
		const old = was.get(tool.name);
		return old && require_support.sameJson(old.definition, tool) ? { ...old } : toolTermsOf(tool, read);
	});
	const before = [...was.values()];
	const after = [...is.values()];
	const earlier = /* @__PURE__ */ new Map();
	for (const tool of after) {
		const old = was.get(tool.name);
		if (old) earlier.set(tool, old);
	}
	return {
		before,
		after,
		lost: before.filter(({ name }) => !is.has(name)),
		added: after.filter(({ name }) => !was.has(name)),
		earlier
	};
}
// src/diff/successors/find.ts
function unclaimed(tools, claims) {
	const claimed = new Set(claims.map(({ old }) => old));
	return tools.filter((tool) => !claimed.has(tool));
}
/** What became of each tool that one server lost. A tool with no candidate has no entry. */
function findSuccessors(before, after, weights = WEIGHTS) {
	const offered = new Set(require_support.namesOf(after));
	if (after.length === 0 || before.every(({ name }) => offered.has(name))) return /* @__PURE__ */ new Map();
	const upgrade = upgradeOf(before, after);
	const certain = certainRenames(upgrade);
	const settled = [...certain, ...declaredSuccessors(unclaimed(upgrade.lost, certain), upgrade)];
	const scored = likelySuccessors(candidatesFor(unclaimed(upgrade.lost, settled), upgrade, certain), weights);
	const found = [...settled, ...scored.filter(({ kind }) => kind !== "unsure")];
	const sure = [...found, ...foldedLists(unclaimed(upgrade.lost, found), upgrade)];
	const open = new Set(unclaimed(upgrade.lost, sure));
	const claims = [...sure, ...scored.filter(({ old }) => open.has(old))];
	const predecessors = require_support.groupBy(sure, ({ candidate }) => candidate);
	const exact = new Set(settled.map(({ old }) => old));
	return new Map(claims.map(({ kind, old, candidate, evidence }) => {
		const shared = upgrade.earlier.has(candidate) || predecessors.get(candidate)?.length !== 1;
		const scored = kind !== "unsure" && !exact.has(old) || void 0;
		return [old.name, {
			kind: kind === "renamed" && shared ? "merged" : kind,
			to: candidate.name,
			evidence,
			scored
		}];
	}));
}
Object.defineProperty(exports, "findSuccessors", {
	enumerable: true,
	get: function() {
		return findSuccessors;
	}
});
Object.defineProperty(exports, "split", {
	enumerable: true,
	get: function() {
		return split;
	}
});
Object.defineProperty(exports, "stem", {
	enumerable: true,
	get: function() {
		return stem;
	}
});
