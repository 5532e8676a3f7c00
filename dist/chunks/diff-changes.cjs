/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_diff_keys = onFirstUse(() => require_diff_keys = require("./diff-keys.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_vendor_diff = onFirstUse(() => require_vendor_diff = require("../vendor/diff.cjs"));
// src/diff/changes/resolver.ts
/** Stands for the schemas `false` and `{"not":{}}`, which nothing fits. */
const NOTHING = { enum: [] };
let documents = 0;
/** Every object within a value, the outer ones first. */
function objectsIn(root) {
	const values = [root];
	for (const value of values) if (require_support.isObject(value) || require_support.isArray(value)) for (const inner of Object.values(value)) values.push(inner);
	return values.filter(require_support.isObject);
}
/** Follows the references within one schema document. It never fetches. */
var Resolver = class {
	id = documents++;
	#root;
	#ids = /* @__PURE__ */ new Map();
	#anchors;
	constructor(root) {
		this.#root = root;
	}
	/** What a reference points to, or nothing where it dangles. */
	target(reference) {
		if (!require_support.isString(reference)) return;
		const path = require_support.refPath(reference);
		if (path) return require_support.dig(this.#root, path);
		this.#anchors ??= new Map(objectsIn(this.#root).map((part) => [require_support.isString(part.$anchor) ? `#${part.$anchor}` : part.$id, part]));
		return this.#anchors.get(reference);
	}
	/** All that a value must fit to fit these schemas, through `$ref` and `allOf`. */
	parts(schemas) {
		const parts = /* @__PURE__ */ new Set();
		const pending = [...schemas];
		for (const schema of pending) {
			if (schema === void 0 || schema === true) continue;
			const part = schema === false || require_support.sameJson(schema, { not: {} }) ? NOTHING : require_support.isObject(schema) ? schema : { schema };
			if (parts.has(part)) continue;
			parts.add(part);
			pending.push(this.target(part.$ref));
			if (require_support.isArray(part.allOf)) for (const inner of part.allOf) pending.push(inner);
		}
		return [...parts];
	}
	/** The same for the same parts, whichever reference led to them. */
	keyOf(parts) {
		const ids = [];
		for (const part of parts) {
			if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
			if (!(Object.keys(part).length === 1 && this.target(part.$ref) !== void 0)) ids.push(this.#ids.get(part) ?? 0);
		}
		return ids.sort((a, b) => a - b).join();
	}
};
// src/diff/changes/keywords.ts
/** The limits on each type of value: the keyword, its exclusive twin, and which way is tighter. */
const BOUNDS = [
	{
		type: "number",
		keyword: "minimum",
		exclusive: "exclusiveMinimum",
		sign: 1
	},
	{
		type: "number",
		keyword: "maximum",
		exclusive: "exclusiveMaximum",
		sign: -1
	},
	{
		type: "string",
		keyword: "minLength",
		sign: 1
	},
	{
		type: "string",
		keyword: "maxLength",
		sign: -1
	},
	{
		type: "array",
		keyword: "minItems",
		sign: 1
	},
	{
		type: "array",
		keyword: "maxItems",
		sign: -1
	},
	{
		type: "object",
		keyword: "minProperties",
		sign: 1
	},
	{
		type: "object",
		keyword: "maxProperties",
		sign: -1
	}
];
/** Constraints that are only compared for sameness, with the type of value that each applies to. */
const RULES = /* @__PURE__ */ new Map([
	["pattern", "string"],
	["format", "any"],
	["multipleOf", "number"],
	["uniqueItems", "array"],
	["contains", "array"],
	["minContains", "array"],
	["maxContains", "array"],
	["unevaluatedItems", "array"],
	["propertyNames", "object"],
	["dependencies", "object"],
	["dependentRequired", "object"],
	["dependentSchemas", "object"],
	["unevaluatedProperties", "object"],
	["not", "any"],
	["if", "any"],
	["then", "any"],
	["else", "any"],
	["$dynamicRef", "any"],
	["$ref", "any"]
]);
const HOLDS_SCHEMA = /* @__PURE__ */ new Set([
	"contains",
	"unevaluatedItems",
	"propertyNames",
	"unevaluatedProperties",
	"not",
	"if",
	"then",
	"else"
]);
const always = () => true;
const isNumber = (value) => typeof value === "number";
const isBoolean = (value) => typeof value === "boolean";
const all$1 = (keywords, check) => keywords.map((keyword) => [keyword, check]);
/** The keywords that the comparison understands, each with the values that it may have. */
const WELL_FORMED = new Map([
	...all$1(BOUNDS.map(({ keyword }) => keyword), isNumber),
	...all$1([
		...RULES.keys(),
		"const",
		"items",
		"additionalItems",
		"additionalProperties"
	], always),
	...all$1([
		"$schema",
		"$id",
		"$anchor",
		"$defs",
		"definitions"
	], always),
	...all$1([
		"enum",
		"anyOf",
		"oneOf",
		"allOf",
		"prefixItems"
	], require_support.isArray),
	...all$1(["exclusiveMinimum", "exclusiveMaximum"], (value) => isNumber(value) || isBoolean(value)),
	...all$1(["properties", "patternProperties"], require_support.isObject),
	["type", (value) => require_support.isString(value) || require_support.isStrings(value)],
	["nullable", isBoolean],
	["required", require_support.isStrings]
]);
/**
* An annotation, in the sense of JSON Schema, constrains nothing, but a model reads it: prose, a
* default, or a malformed keyword.
*/
function isAnnotation(keyword, value) {
	return value !== void 0 && !WELL_FORMED.get(keyword)?.(value);
}
/** Whether a keyword can refuse a value that has the right type and is among those listed. */
function constrainsFurther(keyword) {
	return WELL_FORMED.has(keyword) && !/^(?:type|nullable|enum|const|\$.*|(?:any|one|all)Of|definitions)$/.test(keyword);
}
/** Whether a keyword for one type says anything about values of another. */
function appliesTo(keywordType, valueType) {
	return keywordType === "any" || valueType === "any" || keywordType === (valueType === "integer" ? "number" : valueType);
}
// src/diff/changes/spelling.ts
/** How the patterns start that zod 4 adds to the formats `email`, `uuid`, `date` and so on. */
const FORMAT_PATTERNS = [
	String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9]`,
	String.raw`^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9]`,
	String.raw`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-`,
	String.raw`^(?:(?:\d\d[2468][048]|\d\d[13579][26]|`,
	String.raw`^P(?:(\d+W)|(?!.*W)`
];
/** How the pattern starts that some releases of Pydantic add to the string form of a `Decimal`. */
const DECIMAL_PATTERN = "^(?!^[-+.]*$)[+-]?0*";
/** What newer releases of FastMCP say of the object that they put around a plain result. */
const WRAPPER_DESCRIPTION = "Generic wrapper for non-object return types.";
function startsWith(patternAsJson, start) {
	return patternAsJson.startsWith(JSON.stringify(start).slice(0, -1));
}
function restatesFormat(patternAsJson) {
	return FORMAT_PATTERNS.some((start) => startsWith(patternAsJson, start));
}
function restatesDecimal(patternAsJson) {
	return startsWith(patternAsJson, DECIMAL_PATTERN);
}
/** Pydantic takes a `Decimal` as a number or a string, which tells it from a plain string. */
function takesDecimal(parts) {
	return parts.some(({ anyOf }) => require_support.isArray(anyOf) && anyOf.some((branch) => require_support.dig(branch, ["type"]) === "number"));
}
/** One spelling for "starts with", "ends with" and "includes". Other patterns stay as they are. */
function plainPattern(pattern) {
	const [, start, text, end] = /^(?:\.\*|(\^))?((?:[^\\^$.*+?()[\]{}|]|\\\W)*)(?:\.\*|(\$))?$/.exec(pattern) ?? [];
	if (text === void 0) return pattern;
	const bare = text.replace(/\\(\W)/g, (escape, sign) => "\\^$.*+?()[]{}|".includes(sign) ? escape : sign);
	return (start ?? "") + bare + (end ?? "");
}
/** Without the annotations that a framework derives from the code, and that tell a model nothing new. */
function withoutDerived(part, name) {
	const { title, description, discriminator, default: fallback } = part;
	const bare = (text) => text.replace(/[ _-]/g, "").toLowerCase();
	const members = part.properties ?? part.additionalProperties ?? part.enum;
	const isClass = Boolean(members) && /^\w{1,64}$/.test(String(title));
	return {
		...part,
		title: require_support.isString(title) && (isClass || bare(title) === bare(name)) ? void 0 : title,
		description: description === WRAPPER_DESCRIPTION ? void 0 : description,
		default: fallback ?? void 0,
		discriminator: part.oneOf && require_support.dig(discriminator, ["propertyName"]) ? void 0 : discriminator
	};
}
// src/diff/changes/annotations.ts
function joined(values) {
	if (values.length === 1) return values[0];
	const byJson = new Map(values.map((value) => [require_support.canonical(value), value]));
	const distinct = [...byJson.keys()].sort(require_support.byText).map((key) => byJson.get(key));
	if (distinct.length === 1) return distinct[0];
	return distinct.every(require_support.isString) ? distinct.join(" ") : distinct;
}
/** The values of each annotation in some parts, in an order that does not depend on theirs. */
function annotationsOf(parts) {
	const entries = parts.flatMap(Object.entries).filter((entry) => isAnnotation(...entry));
	const groups = [...require_support.groupBy(entries, ([keyword]) => keyword)];
	return new Map(groups.map(([keyword, group]) => [keyword, joined(group.map(([, v]) => v))]));
}
/** All that a model reads about the property `name`, less what a generator derives from it. */
function annotationsAt(name, parts, resolver) {
	const rules = parts.flatMap(Object.entries).filter(([keyword]) => RULES.has(keyword));
	const prose = resolver.parts(objectsIn(rules)).map((part) => Object.fromEntries(Object.entries(part).filter(([, value]) => require_support.isString(value))));
	return annotationsOf([...parts.map((part) => withoutDerived(part, name)), ...prose]);
}
// src/diff/changes/budget.ts
/** Stops a comparison that cannot be finished. */
var TooComplex = class extends Error {};
/** A budget whose steps also count against that of the larger task, if there is one. */
function budgetOf(limit, larger) {
	let spent = 0;
	return (steps) => {
		spent += steps;
		if (spent > limit) throw new TooComplex();
		larger?.(steps);
	};
}
/** The result of some work, or undefined if it was too complex. */
function withinBudget(work) {
	try {
		return work();
	} catch (error) {
		if (!(error instanceof TooComplex)) throw error;
	}
}
// src/diff/changes/facets.ts
function membersOf(form, keyword) {
	if (!appliesTo("object", form.type)) return /* @__PURE__ */ new Map();
	const groups = require_support.groupBy(form.parts.flatMap((part) => require_support.entriesOf(part[keyword])), ([name]) => name);
	return new Map([...groups].map(([name, group]) => [name, group.map(([, schema]) => schema)]));
}
function oneOfsIn(parts) {
	return parts.map(({ oneOf }) => oneOf).filter(require_support.isArray);
}
function requiredOf({ type, parts }) {
	return new Set(appliesTo("object", type) ? parts.flatMap((part) => require_support.stringsOf(part.required)) : []);
}
function additionalPropertiesOf({ type, parts }) {
	return appliesTo("object", type) ? parts.map((part) => part.additionalProperties) : [];
}
function matches$1(pattern, name, watchdog) {
	const found = watchdog(() => {
		try {
			return new RegExp(pattern, pattern.includes("\\p{") ? "u" : "").test(name);
		} catch {
			return false;
		}
	});
	if (found === void 0) throw new TooComplex();
	return found;
}
/** What a property of this name must fit, whether each part declares it or not. */
function propertyOf({ type, parts }, name, watchdog) {
	if (!appliesTo("object", type)) return [];
	return parts.flatMap((part) => {
		const { properties, patternProperties, additionalProperties, unevaluatedProperties } = part;
		const rest = additionalProperties ?? (parts.length === 1 ? unevaluatedProperties : void 0);
		const matching = require_support.entriesOf(patternProperties).filter(([pattern]) => matches$1(pattern, name, watchdog));
		const own = [require_support.dig(properties, [name]), ...matching.map(([, schema]) => schema)];
		return own.some((schema) => schema !== void 0) ? own : [rest];
	});
}
function tupleLength({ type, parts }) {
	if (!appliesTo("array", type)) return 0;
	return parts.flatMap((part) => [part.prefixItems, part.items]).filter(require_support.isArray).reduce((most, { length }) => Math.max(most, length), 0);
}
/** The schemas of the item at an index, in either draft's spelling of a tuple. */
function itemOf({ type, parts }, index) {
	if (!appliesTo("array", type)) return [];
	return parts.map(({ items, prefixItems, additionalItems }) => {
		if (require_support.isArray(items)) return items[index] ?? additionalItems;
		return (require_support.isArray(prefixItems) ? prefixItems[index] : void 0) ?? items;
	});
}
/** Above 0 where `a` allows less than `b`. */
function tightness(a, b, { sign }) {
	if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
	return (a.value - b.value) * sign || Number(a.exclusive) - Number(b.exclusive);
}
function limitOf({ type, parts }, bound) {
	if (!appliesTo(bound.type, type)) return;
	let tightest;
	const consider = ({ value, exclusive }) => {
		if (typeof value !== "number" || value * bound.sign <= -Number.MAX_SAFE_INTEGER) return;
		if (value === 0 && bound.sign === 1 && bound.type !== "number") return;
		const limit = exclusive && type === "integer" && Number.isInteger(value) ? {
			value: value + bound.sign,
			exclusive: false
		} : {
			value,
			exclusive
		};
		if (tightness(limit, tightest, bound) > 0) tightest = limit;
	};
	for (const part of parts) {
		const exclusive = "exclusive" in bound ? part[bound.exclusive] : void 0;
		consider({
			value: part[bound.keyword],
			exclusive: exclusive === true
		});
		consider({
			value: exclusive,
			exclusive: true
		});
	}
	return tightest;
}
// src/diff/changes/forms.ts
/** The parts of each branch, with unions within unions spread out. */
function branchesOf(start, resolver, budget) {
	const branches = [];
	const pending = [{
		parts: start,
		chosen: /* @__PURE__ */ new Set()
	}];
	for (const { parts, chosen } of pending) {
		const union = parts.flatMap((part) => [part.anyOf, part.oneOf]).filter(require_support.isArray).find((list) => !chosen.has(list));
		if (!union) {
			branches.push(parts);
			continue;
		}
		const chosenNow = new Set(chosen).add(union);
		for (const branch of union) {
			const own = resolver.parts([branch]);
			if (own.some((part) => part.anyOf === union || part.oneOf === union)) continue;
			const all = require_support.unique([...parts, ...own]);
			budget(all.length);
			pending.push({
				parts: all,
				chosen: chosenNow
			});
		}
	}
	return branches;
}
function covers(wide, narrow) {
	return wide === narrow || wide === "any" || wide === "number" && narrow === "integer";
}
function typesOf(parts) {
	let types = ["any"];
	for (const { type, nullable } of parts) {
		const own = require_support.isString(type) ? [type] : require_support.stringsOf(type);
		if (own.length === 0) continue;
		if (nullable === true) own.push("null");
		types = require_support.unique(types.flatMap((a) => own.flatMap((b) => covers(a, b) ? b : covers(b, a) ? a : [])));
	}
	return types.filter((type) => type !== "integer" || !types.includes("number"));
}
function valuesOf(parts) {
	const [first, ...others] = parts.flatMap((part) => [part.enum, part.const === void 0 ? void 0 : [part.const]]).filter(require_support.isArray);
	const allowed = others.map((values) => new Set(values.map(require_support.canonical)));
	return first?.filter((value) => allowed.every((set) => set.has(require_support.canonical(value))));
}
function typeOf(value) {
	if (value === null) return "null";
	if (require_support.isArray(value)) return "array";
	return Number.isInteger(value) ? "integer" : typeof value;
}
function formsOfBranch(parts) {
	const types = typesOf(parts);
	const listed = valuesOf(parts);
	if (!listed) return types.map((type) => ({
		type,
		parts
	}));
	const fitting = listed.filter((value) => types.some((type) => covers(type, typeOf(value))));
	const contradictory = fitting.length === 0;
	return [...require_support.groupBy(contradictory ? listed : fitting, typeOf)].map(([type, group]) => {
		const all = type === "null" || type === "boolean" && require_support.unique(group).length === 2;
		return {
			type,
			parts,
			contradictory,
			values: all ? void 0 : new Set(group.map(require_support.canonical))
		};
	});
}
function formsOf(parts, resolver, budget) {
	const forms = branchesOf(parts, resolver, budget).flatMap(formsOfBranch);
	if (forms.length < 2) return forms;
	const isList = ({ values, contradictory, parts }) => Boolean(values) && !contradictory && !parts.flatMap(Object.keys).some(constrainsFurther);
	return [...require_support.groupBy(forms, (form) => isList(form) ? form.type : form).values()].map((group) => {
		if (group.length === 1) return group[0];
		return {
			type: group[0].type,
			values: new Set(group.flatMap(({ values = [] }) => [...values])),
			parts: require_support.unique(group.flatMap((form) => form.parts))
		};
	});
}
// src/diff/changes/constraints.ts
function valueList(values) {
	const bare = (json) => json.replace(/^"(?!true"|false"|null")([a-z][\w./-]*)"$/i, "$1");
	return require_support.codeList([...values].sort(require_support.byText).map(bare));
}
function typeDelta(old, next) {
	const slip = "a type that none of its values has";
	if (next.contradictory && !old.contradictory) return [
		"narrows",
		"type",
		`now has ${slip}`
	];
	if (old.contradictory && !next.contradictory) return [
		"widens",
		"type",
		`no longer has ${slip}`
	];
	if (old.type === next.type) return;
	const what = `changed type from ${require_support.code(old.type)} to ${require_support.code(next.type)}`;
	if (covers(next.type, old.type)) return [
		"widens",
		"type",
		what
	];
	return [
		covers(old.type, next.type) ? "narrows" : "both",
		"type",
		what
	];
}
function valueDeltas({ values: old }, { values: next }) {
	if (!next) return old ? [[
		"widens",
		"values",
		`is no longer limited to ${valueList(old)}`
	]] : [];
	if (!old) return [[
		"narrows",
		"values",
		`is now limited to ${valueList(next)}`
	]];
	const lost = [...old].filter((value) => !next.has(value));
	const gained = [...next].filter((value) => !old.has(value));
	const deltas = [];
	if (lost.length > 0) deltas.push([
		"narrows",
		"values",
		`no longer allows ${valueList(lost)}`
	]);
	if (gained.length > 0) deltas.push([
		"widens",
		"values",
		`now allows ${valueList(gained)}`
	]);
	return deltas;
}
function limitText({ value, exclusive }) {
	return require_support.code(String(value)) + (exclusive ? " (exclusive)" : "");
}
function boundDeltas(old, next) {
	return BOUNDS.flatMap((bound) => {
		const was = limitOf(old, bound);
		const is = limitOf(next, bound);
		const tighter = tightness(is, was, bound);
		if (tighter === 0) return [];
		const keyword = require_support.code(bound.keyword);
		const what = !is ? `no longer has a ${keyword}` : `now has a ${keyword} of ${limitText(is)}${was ? `, not ${limitText(was)}` : ""}`;
		return [[
			tighter > 0 ? "narrows" : "widens",
			"limit",
			what
		]];
	});
}
/** Rounded, since 0.3 / 0.1 is not quite 3 in floating point. */
function divides([divisor], [multiple]) {
	return Number.isInteger(Number((Number(multiple) / Number(divisor)).toPrecision(12)));
}
function ruleEffect(keyword, was, is) {
	if (keyword === "minContains") return "both";
	if (was.every((rule) => is.includes(rule))) return "narrows";
	if (is.every((rule) => was.includes(rule))) return "widens";
	if (keyword !== "multipleOf" || was.length + is.length > 2) return "both";
	return divides(is, was) ? "widens" : divides(was, is) ? "narrows" : "both";
}
function ruleDeltas(old, next) {
	return require_diff_keys.allKeys(old, next).flatMap((keyword) => {
		const was = old.get(keyword) ?? [];
		const is = next.get(keyword) ?? [];
		if (was.join() === is.join()) return [];
		const name = keyword === "$ref" ? `unresolved ${require_support.code(keyword)}` : `${require_support.code(keyword)} rule`;
		const readable = !HOLDS_SCHEMA.has(keyword) && !keyword.startsWith("depend");
		const what = is.length === 0 ? `lost its ${name}` : `has a ${was.length === 0 ? "new" : "different"} ${name}${readable ? ` (${valueList(is)})` : ""}`;
		return [[
			ruleEffect(keyword, was, is),
			"constraint",
			what
		]];
	});
}
// src/diff/changes/pairing.ts
const MAX_NAMED = 8;
function branchOf(form, document) {
	const properties = membersOf(form, "properties");
	const tags = /* @__PURE__ */ new Map();
	for (const [name, schemas] of properties) {
		const value = require_diff_keys.sole(require_diff_keys.sole(document.shape(schemas).forms)?.values);
		if (value) tags.set(name, value);
	}
	const rules = document.rules(form);
	const traits = /* @__PURE__ */ new Set([
		`type ${form.type}`,
		...[
			1,
			2,
			3,
			5
		].map((depth) => `to depth ${depth}: ${document.formFingerprint(form, depth)}`),
		`listed ${Boolean(form.values)}`,
		...[...properties.keys()].map((name) => `has ${name}`),
		...[...requiredOf(form)].map((name) => `needs ${name}`),
		...[...rules].map((rule) => rule.join())
	]);
	const isOpen = !form.values && rules.size === 0 && !form.parts.flatMap(Object.keys).some(constrainsFurther);
	return {
		form,
		fingerprint: document.formFingerprint(form),
		traits,
		tags,
		isOpen
	};
}
function branchText({ form, tags }) {
	if (form.values) return valueList(form.values);
	const [tag] = [...tags].sort(([a], [b]) => require_support.byText(a, b));
	return tag ? `the form with ${require_support.code(tag[0])} ${valueList([tag[1]])}` : require_support.code(form.type);
}
function typesMeet(a, b) {
	return covers(a.type, b.type) || covers(b.type, a.type);
}
function differingTags(a, b) {
	return [...a.tags.keys()].filter((tag) => b.tags.has(tag) && b.tags.get(tag) !== a.tags.get(tag));
}
/** Whether an edit could have turned one branch into the other. */
function areAlike(a, b) {
	return typesMeet(a.form, b.form) && differingTags(a, b).length === 0;
}
/** Whether it is plain that no value fits both. A tag tells them apart only if one requires it. */
function areApart(a, b) {
	if (!typesMeet(a.form, b.form)) return true;
	if (a.form.values && b.form.values) return ![...a.form.values].some((value) => b.form.values?.has(value));
	const isNeeded = (tag) => [a, b].some(({ traits }) => traits.has(`needs ${tag}`));
	return [a.form.type, b.form.type].includes("object") && differingTags(a, b).some(isNeeded);
}
/** Where one form became several that each require something else: "now requires one of `x` or `y`". */
function newChoice([old, other], after) {
	if (!old || other) return;
	const needed = requiredOf(old.form);
	const needs = after.filter((next) => areAlike(old, next)).map(({ form }) => requiredOf(form));
	const options = needs.map((names) => [...names].filter((name) => !needed.has(name) && !needs.every((required) => required.has(name))));
	if (options.length < 2 || options.some((names) => names.length === 0)) return;
	return {
		text: `now requires one of ${require_support.unique(options.map((names) => names.map((name) => require_support.code(name)).join(" with "))).join(" or ")}`,
		names: options.flat()
	};
}
/**
* Names the `narrow` branches, if they are of several types and `wide` takes any value or any
* number. No single branch then stands for the wide side, so pairing would give untrue sentences.
*/
function splitOf(wide, narrow) {
	const types = require_support.unique(narrow.map(({ form }) => form.type));
	if (types.length < 2 || types.includes("any")) return;
	const takesAll = ({ form, isOpen }) => isOpen && [...wide, ...narrow].every((other) => covers(form.type, other.form.type));
	if (!wide.some(takesAll)) return;
	const texts = require_support.unique(narrow.map(branchText));
	return texts.length > MAX_NAMED ? require_support.someOf(texts, MAX_NAMED) : require_support.series(texts, "or");
}
/** The Jaccard index of two branches' traits. */
function closeness(a, b) {
	const shared = [...a.traits].filter((trait) => b.traits.has(trait)).length;
	return shared / (a.traits.size + b.traits.size - shared);
}
/** Pairs the branches of two unions, whatever their order: equal ones first, then the closest. */
function pairBranches(before, after, budget) {
	const olds = require_support.groupBy(before, ({ fingerprint }) => fingerprint);
	const news = require_support.groupBy(after, ({ fingerprint }) => fingerprint);
	const pairs = [];
	for (const [print, [old]] of olds) {
		const same = news.get(print)?.[0];
		if (same) pairs.push([old.form, same.form]);
	}
	const lost = new Set([...olds].filter(([print]) => !news.has(print)).map(([, [old]]) => old));
	const gained = new Set([...news].filter(([print]) => !olds.has(print)).map(([, [next]]) => next));
	const ranked = (from, to) => [...from].flatMap((a) => {
		budget(to.length / 10);
		return to.filter((b) => areAlike(a, b)).map((b) => ({
			a,
			b,
			fit: closeness(a, b)
		}));
	}).sort((x, y) => y.fit - x.fit);
	for (const { a, b } of ranked(lost, [...gained])) {
		if (!lost.has(a) || !gained.has(b)) continue;
		lost.delete(a);
		gained.delete(b);
		pairs.push([a.form, b.form]);
	}
	return {
		pairs,
		lost: [...lost].map((branch) => [branch, ranked([branch], after)[0]?.b.form]),
		gained: [...gained].map((branch) => [branch, ranked([branch], before)[0]?.b.form])
	};
}
// src/diff/changes/formula.ts
/** Every JSON value is of exactly one. */
const VALUE_TYPES = [
	"string",
	"integer",
	"fraction",
	"true",
	"false",
	"null",
	"array",
	"object"
];
const MAX_NESTING = 50;
const UNDERSTOOD = /^(?:not|if|then|else|\$ref|depend.*)$/;
const all = (formulas) => ({ all: formulas });
const any = (formulas) => ({ any: formulas });
const truth = (holds) => holds ? all([]) : any([]);
function not(formula) {
	if ("all" in formula) return any(formula.all.map(not));
	if ("any" in formula) return all(formula.any.map(not));
	return {
		...formula,
		negated: !formula.negated
	};
}
function has(key, resolver) {
	return not({
		key,
		member: {
			schemas: [false],
			resolver
		}
	});
}
function equalTo(value, kind, resolver) {
	if ((typeof value === "boolean" ? String(value) : typeOf(value)) !== (kind === "fraction" ? "number" : kind)) return truth(false);
	if (value === null || typeof value === "boolean") return truth(true);
	const sized = (size) => [1, -1].map((sign) => ({ limit: {
		value: size,
		exclusive: false,
		sign
	} }));
	if (typeof value === "number") return all(sized(value));
	if (value === "") return all(sized(0));
	if (require_support.isString(value)) return all([{
		text: require_support.canonical(value),
		isValue: true
	}, ...sized(Array.from(value).length)]);
	const members = Object.entries(value).map(([key, inner]) => all([has(key, resolver), {
		key,
		member: {
			schemas: [{ const: inner }],
			resolver
		}
	}]));
	return all([...members, ...sized(members.length)]);
}
/** What a value of one of the `VALUE_TYPES` must be like for the claim to hold. */
function formulaOf(claim, kind, budget) {
	const { resolver } = claim;
	const type = {
		fraction: "number",
		true: "boolean",
		false: "boolean"
	}[kind] ?? kind;
	const member = (schema) => ({
		schemas: [schema],
		resolver
	});
	const opaque = (value) => {
		const text = `rule ${require_support.canonical(value)}`;
		return { text: text.includes("\"$ref\"") ? `${resolver.id} ${text}` : text };
	};
	function* membersOf(part) {
		const { items, prefixItems, additionalItems, additionalProperties, patternProperties } = part;
		const tuple = [
			items,
			prefixItems,
			[]
		].find(require_support.isArray) ?? [];
		const named = kind === "array" ? Object.entries(tuple) : require_support.entriesOf(part.properties);
		const rest = kind === "object" ? additionalProperties : require_support.isArray(items) ? additionalItems : items;
		const except = named.map(([key]) => key);
		for (const [key, schema] of named) yield {
			key,
			member: member(schema)
		};
		if (kind === "object" && patternProperties) yield opaque([
			patternProperties,
			except,
			rest
		]);
		else if (rest !== void 0) yield {
			except,
			member: member(rest)
		};
	}
	function* keywordsOf(part, of) {
		if (require_support.isArray(part.enum)) yield any(part.enum.map((value) => equalTo(value, kind, resolver)));
		if (part.const !== void 0) yield equalTo(part.const, kind, resolver);
		if (require_support.isArray(part.anyOf)) yield any(part.anyOf.map(of));
		if (require_support.isArray(part.oneOf)) {
			budget(part.oneOf.length ** 2);
			const branches = part.oneOf.map(of);
			const others = branches.map(not);
			yield any(branches.map((branch, at) => all(others.with(at, branch))));
		}
		if (part.not !== void 0) yield not(of(part.not));
		if (part.if !== void 0) yield any([all([of(part.if), of(part.then)]), all([not(of(part.if)), of(part.else)])]);
		if (part.$ref !== void 0 && resolver.target(part.$ref) === void 0) yield opaque(part.$ref);
		for (const bound of BOUNDS) {
			const limit = limitOf({
				type,
				parts: [part]
			}, bound);
			if (limit) yield { limit: {
				...limit,
				sign: bound.sign
			} };
		}
		if (kind === "array" || kind === "object") yield* membersOf(part);
		if (kind === "object") yield* require_support.stringsOf(part.required).map((key) => has(key, resolver));
		for (const [keyword, value] of Object.entries(part)) {
			if (!appliesTo(RULES.get(keyword) ?? "", type)) continue;
			if (keyword.startsWith("depend")) for (const [key, needs] of require_support.entriesOf(value)) yield any([not(has(key, resolver)), of(require_support.isArray(needs) ? { required: needs } : needs)]);
			else if (keyword === "multipleOf" && Number.isSafeInteger(value) && Number(value) > 0) yield kind === "integer" ? { step: Number(value) } : truth(false);
			else if (!UNDERSTOOD.test(keyword)) yield opaque([keyword, /contains|unevaluated/i.test(keyword) ? part : value]);
		}
	}
	function fitting(schemas, nesting) {
		const parts = resolver.parts(schemas);
		if (nesting > MAX_NESTING) throw new TooComplex();
		budget(1 + parts.length);
		if (!typesOf(parts).some((allowed) => covers(allowed, type))) return truth(false);
		const of = (schema) => fitting([schema], nesting + 1);
		return all(parts.flatMap((part) => [...keywordsOf(part, of)]));
	}
	const formula = fitting(claim.schemas, 0);
	return claim.negated ? not(formula) : formula;
}
// src/diff/changes/proof.ts
const MAX_STEPS$1 = 2e4;
const MAX_DEPTH$1 = 16;
const MAX_TRIALS = 1e3;
/** The range that the facts leave for a number, a length or a count of properties, if any. */
function sizesOf(facts, kind, least) {
	const whole = kind !== "fraction";
	const ends = {
		[1]: {
			value: least,
			open: false
		},
		[-1]: {
			value: 1e400,
			open: false
		}
	};
	for (const { limit, negated = false } of facts) {
		if (!limit) continue;
		const sign = negated ? -limit.sign : limit.sign;
		const at = limit.value * sign;
		const open = limit.exclusive !== negated;
		const value = sign * (whole ? open ? Math.floor(at) + 1 : Math.ceil(at) : at);
		if (value * sign > ends[sign].value * sign) ends[sign] = {
			value,
			open
		};
		else if (value === ends[sign].value) ends[sign].open ||= open;
	}
	const low = ends[1].value;
	const high = ends[-1].value;
	const isOut = !whole && (ends[1].open || ends[-1].open || Number.isInteger(low));
	return low > high || low === high && isOut ? void 0 : [low, high];
}
/** Multiples repeat, so one period of the range shows them all. */
function hasMultiple(facts, [low, high]) {
	const steps = facts.flatMap(({ step, negated }) => step ? {
		step,
		negated
	} : []);
	const period = require_support.unique(steps.map(({ step }) => step)).reduce((a, b) => a * b, 1);
	const length = Math.min(period, high - low + 1);
	const start = [low, high - period + 1].find(Number.isFinite) ?? 0;
	if (length > MAX_TRIALS || !Number.isSafeInteger(start)) return true;
	return Array.from({ length }, (_, at) => start + at).some((value) => steps.every(({ step, negated }) => value % step === 0 === !negated));
}
/** A value is one string at most, and cannot both obey a rule and break it. */
function textsAgree(facts) {
	const held = facts.filter(({ negated }) => !negated);
	const texts = new Set(held.map(({ text }) => text));
	return require_support.unique(held.filter(({ isValue }) => isValue).map(({ text }) => text)).length < 2 && !facts.some(({ text, negated }) => negated && text && texts.has(text));
}
/** Whether a value of this kind may exist of which all the facts hold. */
function areConsistent(facts, kind, mayFit) {
	if (!textsAgree(facts)) return false;
	const denied = facts.filter(({ negated }) => negated);
	const present = require_support.unique(denied.flatMap(({ key }) => key ?? []));
	const sizes = sizesOf(facts, kind, kind === "integer" || kind === "fraction" ? -1e400 : present.length);
	if (!sizes || kind === "integer" && !hasMultiple(facts, sizes)) return false;
	const named = new Set(facts.flatMap(({ key, except }) => key ?? except ?? []));
	let unnamed = 0;
	while (named.has(String(unnamed))) unnamed++;
	const keys = [...named, String(unnamed)];
	const isAbout = ({ key, except }, name) => key === name || except?.includes(name) === false;
	const canHave = (name, ...more) => {
		if (kind === "array" && Number(name) >= sizes[1]) return false;
		return mayFit([...facts.filter((fact) => fact.negated ? fact.key === name : isAbout(fact, name)), ...more].flatMap(({ member, negated }) => member ? {
			...member,
			negated
		} : []));
	};
	const filled = kind === "array" ? keys.filter((index) => Number(index) < sizes[0]) : [];
	return [...present, ...filled].every((name) => canHave(name)) && denied.every((fact) => !fact.except || keys.some((name) => isAbout(fact, name) && canHave(name, fact)));
}
function isPossible(claims, budget, depth = 0) {
	const mayFit = (inner) => depth >= MAX_DEPTH$1 || isPossible(inner, budget, depth + 1);
	/** Gathers what must hold, and then tries each way through the shortest open choice. */
	function search(pending, known, kind) {
		const facts = [...known];
		const choices = [];
		for (const formula of pending) if ("all" in formula) for (const part of formula.all) pending.push(part);
		else if ("any" in formula) choices.push(formula.any);
		else facts.push(formula);
		const [choice, ...later] = choices.sort((a, b) => a.length - b.length);
		if (choice?.length === 0) return false;
		budget(pending.length + facts.length);
		if (!areConsistent(facts, kind, mayFit)) return false;
		const rest = later.map((any) => ({ any }));
		return !choice || choice.some((option) => search([option, ...rest], facts, kind));
	}
	return VALUE_TYPES.some((kind) => search([all(claims.map((claim) => formulaOf(claim, kind, budget)))], [], kind));
}
/** Whether it is certain that no value satisfies all the claims. */
function isImpossible(budget, claims) {
	return withinBudget(() => isPossible(claims, budgetOf(MAX_STEPS$1, budget))) === false;
}
// src/diff/changes/document.ts
/** How deep a fingerprint looks. A recursive schema has no end. */
const MAX_DEPTH = 12;
const STRING = { type: "string" };
function digest(value) {
	return require_support.hashOf("sha256", require_support.canonical(value));
}
/** What takes members out of the reach of `unevaluatedProperties` and `unevaluatedItems`. */
function evaluatedBy(parts) {
	const keywords = parts.flatMap((part) => [
		...Object.keys(part).filter((key) => /^(?:additional|items|contains|if|then|else|dependentS)/.test(key)),
		...require_support.entriesOf(part.patternProperties).map(([pattern]) => pattern),
		...require_support.isArray(part.prefixItems) ? [String(part.prefixItems.length)] : []
	]);
	return require_support.unique(keywords).sort(require_support.byText).join();
}
/** One side of a comparison. It works each place out once, however many references lead there. */
var SchemaDocument = class {
	resolver;
	#budget;
	#shapes = /* @__PURE__ */ new Map();
	#prints = /* @__PURE__ */ new Map();
	constructor(root, budget) {
		this.resolver = new Resolver(root);
		this.#budget = budget;
	}
	shape(schemas) {
		const parts = this.resolver.parts(schemas);
		this.#budget(parts.length);
		const key = this.resolver.keyOf(parts);
		let shape = this.#shapes.get(key);
		if (!shape) {
			const forms = formsOf(parts, this.resolver, this.#budget);
			shape = {
				key,
				forms,
				parts: require_support.unique([...parts, ...forms.flatMap((form) => form.parts)])
			};
			this.#shapes.set(key, shape);
		}
		return shape;
	}
	rules({ type, parts }, depth = MAX_DEPTH) {
		const rules = /* @__PURE__ */ new Map();
		for (const part of parts) for (const [keyword, value] of Object.entries(part)) {
			const about = RULES.get(keyword);
			if (!about || !appliesTo(about, type) || this.#hasNoEffect(keyword, value)) continue;
			const scope = keyword.startsWith("unevaluated") ? evaluatedBy(parts) : "";
			const text = this.#ruleText(keyword, value, depth) + scope;
			rules.set(keyword, require_support.unique([...rules.get(keyword) ?? [], text]).sort(require_support.byText));
		}
		return rules;
	}
	/** Equal for forms that say the same, however they are spelt. */
	formFingerprint(form, depth = MAX_DEPTH) {
		const printOf = (schemas) => this.fingerprint(schemas, depth - 1);
		const members = (keyword) => Object.fromEntries([...membersOf(form, keyword)].map(([name, schemas]) => [name, printOf(schemas)]));
		return digest([
			form.type,
			form.values && [...form.values].sort(require_support.byText),
			[...requiredOf(form)].sort(require_support.byText),
			BOUNDS.map((bound) => limitOf(form, bound)),
			form.contradictory === true,
			{
				...Object.fromEntries(annotationsOf(form.parts)),
				title: void 0
			},
			Object.fromEntries(this.rules(form, depth)),
			members("properties"),
			members("patternProperties"),
			printOf(additionalPropertiesOf(form)),
			Array.from({ length: tupleLength(form) + 1 }, (_, index) => printOf(itemOf(form, index)))
		]);
	}
	/** The fingerprint of a whole place. */
	fingerprint(schemas, depth = MAX_DEPTH) {
		const { key, forms, parts } = this.shape(schemas);
		if (depth < 0 || parts.every((part) => Object.keys(part).length === 0)) return "any";
		let print = this.#prints.get(`${depth} ${key}`);
		if (print === void 0) {
			const prints = require_support.unique(forms.map((form) => this.formFingerprint(form, depth)));
			const exclusive = oneOfsIn(parts).map((branches) => branches.map((branch) => this.fingerprint([branch], depth - 1)).sort());
			const chosen = forms.map((form) => oneOfsIn(form.parts).length).sort((a, b) => a - b);
			print = digest([prints.sort(), exclusive.length > 0 && [exclusive, chosen]]);
			this.#prints.set(`${depth} ${key}`, print);
		}
		return print;
	}
	#hasNoEffect(keyword, value) {
		if (keyword === "$ref") return this.resolver.target(value) !== void 0;
		if (keyword === "format") return /^(?:starts_with|ends_with|includes)$/.test(String(value));
		if (keyword === "pattern") return value === "";
		if (keyword === "propertyNames") return require_support.canonical(value) === "{\"type\":\"string\"}";
		return keyword === "uniqueItems" && value === false;
	}
	#ruleText(keyword, value, depth) {
		if (require_support.nestsDeeperThan(value, MAX_DEPTH)) return require_support.canonical(value);
		if (keyword === "pattern" && require_support.isString(value)) return require_support.canonical(plainPattern(value));
		if (keyword === "propertyNames") return this.fingerprint([value, STRING], depth - 1);
		if (HOLDS_SCHEMA.has(keyword)) return this.fingerprint([value], depth - 1);
		if (!require_support.isObject(value)) return require_support.canonical(value);
		const dependencies = require_support.entriesOf(value).map(([name, needs]) => [name, require_support.isArray(needs) ? needs.map(require_support.canonical).sort(require_support.byText) : this.fingerprint([needs], depth - 1)]);
		return require_support.canonical(Object.fromEntries(dependencies));
	}
};
// src/diff/changes/walk.ts
/** Unions within `allOf` multiply, so a small schema can have exponentially many forms. */
const MAX_STEPS = 3e5;
const MAX_PROOF_STEPS = 2e5;
const MAX_PATH = 120;
function below(position, step) {
	const joint = position.path === "" || step.startsWith("[") ? "" : ".";
	return {
		...position,
		path: position.path + joint + step
	};
}
var Walk = class {
	budget = budgetOf(MAX_STEPS);
	proofBudget = budgetOf(MAX_PROOF_STEPS);
	pending = [];
	/** By what they say, since several branches of a union may change alike. */
	schemaChanges = /* @__PURE__ */ new Map();
	textChanges = [];
	old;
	next;
	breaking;
	harmless;
	watchdog;
	side;
	constructor(before, after, side, watchdog) {
		this.watchdog = watchdog;
		this.old = new SchemaDocument(before, this.budget);
		this.next = new SchemaDocument(after, this.budget);
		this.breaking = side === "input" ? "narrows" : "widens";
		this.harmless = side === "input" ? "widens" : "narrows";
		this.side = side;
	}
	/** Proofs are costly, so each is tried only when a change is suspected, and only once. */
	proofFor(before, after) {
		const proven = {};
		return (direction) => proven[direction] ??= isImpossible(this.proofBudget, [{
			schemas: before,
			resolver: this.old.resolver,
			negated: direction === "widens"
		}, {
			schemas: after,
			resolver: this.next.resolver,
			negated: direction === "narrows"
		}]);
	}
	/** A place as a sentence names it: "parameter `rows[].id`". */
	subjectAt(path) {
		const noun = this.side === "input" ? "parameter" : "output field";
		if (path === "") return `the ${this.side} schema`;
		if (path === "*") return `any other ${noun}`;
		const half = MAX_PATH / 2;
		const shown = path.length > MAX_PATH ? `${path.slice(0, half)}…${path.slice(-60)}` : path;
		if (shown.endsWith(".*")) return `any other field of ${noun} ${require_support.code(shown.slice(0, -2))}`;
		return `${noun} ${require_support.code(shown)}`;
	}
	/** Any difference in spelling is suspected. Those that provably change nothing are dropped here. */
	report({ path, only, proofs }, ...deltas) {
		for (const [effect, id, what, description] of deltas) {
			const happens = (direction) => (effect === direction || effect === "both") && (only ?? direction) === direction && (id.startsWith("property") || !proofs.some(({ rulesOut }) => rulesOut(direction)));
			const kind = happens(this.breaking) ? "breaking" : happens(this.harmless) && "compatible";
			if (!kind) continue;
			this.schemaChanges.set(`${kind} ${path} ${what}`, {
				kind,
				id,
				subject: this.subjectAt(path),
				path,
				effect: what,
				...description && { description }
			});
		}
	}
};
// src/diff/changes/properties.ts
/** Maps an old name to a new one, where those two alone share a schema. */
function renamesOf(walk, had, has) {
	const gone = [...had].filter(([name]) => !has.has(name));
	const come = [...has].filter(([name]) => !had.has(name));
	if (gone.length === 0 || come.length === 0) return /* @__PURE__ */ new Map();
	const matches = require_diff_keys.soleMatches(require_support.groupBy(gone, ([, schemas]) => walk.old.fingerprint(schemas)), require_support.groupBy(come, ([, schemas]) => walk.next.fingerprint(schemas)));
	return new Map(matches.map(([[from], [to]]) => [from, to]));
}
/** The descriptions at any depth, since a model reads them all. */
function descriptionsIn(schemas) {
	return require_support.stringsOf(objectsIn(schemas).map(({ description }) => description)).join("\n");
}
function propertyDescriptions(forms) {
	return descriptionsIn(forms.flatMap((form) => [...membersOf(form, "properties").values()]));
}
/**
* Whether the object only gained `"additionalProperties": false`. Frameworks add that in an upgrade,
* and callers use only declared properties. A nested object that declares none is a map, though.
*/
function isOnlyClosed(old, next, { path }) {
	const wasSilent = additionalPropertiesOf(old).every((schema) => schema === void 0);
	const isMap = path !== "" && membersOf(old, "properties").size === 0;
	return wasSilent && !isMap && additionalPropertiesOf(next).includes(false);
}
/**
* Whether a newly declared property may have been used before. Nobody sends or reads one that was
* not declared, unless the object is a map. A declaration that only forbids values shows that
* somebody does.
*/
function wasInUse(walk, owner, was, is, at) {
	const old = walk.old.shape(was);
	const isFreeForm = at.path !== at.name && !owner.parts.some(({ properties }) => properties);
	const isTyped = old.parts.some((part) => Object.keys(part).length > 0);
	const forbids = walk.next.shape(is).parts.some((part) => part.not && !part.type);
	return old.forms.length > 0 && (isFreeForm || isTyped || forbids);
}
/** `alternatives` are newly required names that were already reported as a choice. */
function compareProperties(walk, old, next, position, alternatives) {
	const { breaking, harmless, pending } = walk;
	const had = membersOf(old, "properties");
	const has = membersOf(next, "properties");
	const needed = requiredOf(old);
	const needs = requiredOf(next);
	const renames = renamesOf(walk, had, has);
	const formerly = new Map([...renames].map(([from, to]) => [to, from]));
	for (const name of require_diff_keys.allKeys(had, has, needed, needs)) {
		const at = {
			...below(position, name || "\"\""),
			name
		};
		if (had.has(name) && !has.has(name)) {
			const successor = renames.get(name);
			if (successor !== void 0) walk.report(at, [
				breaking,
				"property-renamed",
				`was renamed to ${require_support.code(successor)}`
			]);
			else if (next.type === old.type || next.type !== "any") walk.report(at, [
				breaking,
				"property-removed",
				"was removed"
			]);
			continue;
		}
		const was = propertyOf(old, name, walk.watchdog);
		const is = propertyOf(next, name, walk.watchdog);
		const wasNeeded = needed.has(formerly.get(name) ?? name);
		const isNew = has.has(name) && !had.has(name) && !formerly.has(name);
		const description = isNew ? descriptionsIn(is) : void 0;
		if (needs.has(name) && !wasNeeded && !alternatives.includes(name)) {
			const what = isNew ? "is new and required" : "is now required";
			walk.report(at, [
				"narrows",
				"required-added",
				what,
				description
			]);
		} else if (isNew) walk.report(at, [
			harmless,
			"property-added",
			"is new",
			description
		]);
		if (wasNeeded && !needs.has(name)) walk.report(at, [
			"widens",
			"required-removed",
			"is no longer required"
		]);
		if (had.has(name)) pending.push([
			was,
			is,
			at
		]);
		else if (at.only !== harmless && (needed.has(name) || wasInUse(walk, old, was, is, at))) pending.push([
			was,
			is,
			{
				...at,
				only: breaking
			}
		]);
	}
	const oldExtras = additionalPropertiesOf(old);
	const newExtras = additionalPropertiesOf(next);
	const oldPatterns = membersOf(old, "patternProperties");
	const newPatterns = membersOf(next, "patternProperties");
	for (const pattern of require_diff_keys.allKeys(oldPatterns, newPatterns)) {
		const at = below(position, `/${pattern}/`);
		pending.push([
			oldPatterns.get(pattern) ?? oldExtras,
			newPatterns.get(pattern) ?? newExtras,
			at
		]);
	}
	if (!isOnlyClosed(old, next, position)) pending.push([
		oldExtras,
		newExtras,
		below(position, "*")
	]);
}
// src/diff/changes/volatile.ts
/** Never stored. It marks where the newer text names the system that we run on. */
const THIS_SYSTEM = "${system}";
const SYSTEMS = {
	linux: "linux",
	darwin: "darwin|mac ?os(?: x)?",
	win32: "win32|windows"
};
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const DATE = [
	String.raw`\d{4}[-/]\d\d[-/]\d\d`,
	String.raw`\d\d?/\d\d?/\d{4}`,
	String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:${MONTH} \d\d?,?|\d\d? ${MONTH}) \d{4}`
].join("|");
const TIME = String.raw`(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: [ap]m)?(?:Z| GMT| UTC)?(?:[+-]\d\d:?\d\d)?`;
const EPOCH = String.raw`\d{10}(?:\d{3}){0,3}(?:\.\d{1,9})?`;
const FOLDER = /(?!\/(?:etc|bin|sbin|lib|boot|dev|proc|sys|usr(?!\/(?:src|local|app))|var(?!\/))\b)(?:\/?[a-z]:)?(?:[\\/][\w.@+~-]+){1,30}/iy;
/** The longest text that each placeholder can stand for, from some position on. */
const VALUES = /* @__PURE__ */ new Map([
	["***", /(?:(?!\*\*\*)\S){0,4000}/y],
	[require_sanitize.ROOT, FOLDER],
	[require_sanitize.HOME, FOLDER],
	[require_sanitize.NOW, new RegExp(String.raw`(?:(?:${DATE})(?:${TIME})?|${EPOCH})\b`, "iy")],
	[THIS_SYSTEM, new RegExp(String.raw`(?:${Object.values(SYSTEMS).join("|")})\b`, "iy")]
]);
const PLACEHOLDERS = [...VALUES.keys()];
/** Beyond this many ways to line two texts or sets up, they count as different. */
const MAX_ALIGNMENTS = 2e5;
function placeholderAt(text, index) {
	if (text[index] !== "*" && text[index] !== "$") return;
	return PLACEHOLDERS.find((placeholder) => text.startsWith(placeholder, index));
}
/** Where a value of the other side's placeholder may end, if it starts at `start` in `text`. */
function valueEnds(placeholder, text, start) {
	const pattern = VALUES.get(placeholder ?? "");
	if (!pattern) return [];
	pattern.lastIndex = start;
	if (!pattern.test(text)) return [];
	const longest = pattern.lastIndex;
	if (placeholder === "${now}" || placeholder === THIS_SYSTEM) return [longest];
	const ends = Array.from({ length: longest - start + 1 }, (_, length) => start + length);
	return placeholder === "***" ? ends.filter((end) => !text.startsWith("***", end)) : ends.filter((end) => end > start + 1 && !/[\w-]/.test(text.charAt(end)));
}
/** Wildcard matching with placeholders on both sides. Two that meet stand for the same value. */
function matches(a, b) {
	const pending = [[0, 0]];
	const seen = /* @__PURE__ */ new Set();
	let tries = 0;
	const tryFrom = (i, j) => {
		tries++;
		const key = i * (b.length + 1) + j;
		if (!seen.has(key)) pending.push([i, j]);
		seen.add(key);
	};
	for (let next = pending.pop(); next && tries < MAX_ALIGNMENTS; next = pending.pop()) {
		let [i, j] = next;
		while (i < a.length && a[i] === b[j] && placeholderAt(a, i) === placeholderAt(b, j)) {
			const step = placeholderAt(a, i)?.length ?? 1;
			[i, j] = [i + step, j + step];
		}
		if (i === a.length && j === b.length) return true;
		const inA = placeholderAt(a, i);
		const inB = placeholderAt(b, j);
		for (const end of valueEnds(inA, b, j)) tryFrom(i + (inA?.length ?? 0), end);
		for (const end of valueEnds(inB, a, i)) tryFrom(end, j + (inB?.length ?? 0));
	}
	return false;
}
/** One spelling for masks, and for the separators in a path below the root or the home. */
function comparable(text) {
	return text.replaceAll(require_sanitize.NAME_MASK, "***").replace(/\$\{(?:root|home)\}[\\/][^\n"'`]*/g, (file) => file.replace(/\\+/g, "/"));
}
/** Whether two texts differ only in what depends on when, where and with which secrets a server ran. */
function sameText(before, after, kind = "prose") {
	if (before === after) return true;
	const a = comparable(before);
	const b = comparable(after);
	if (matches(a, b)) return true;
	if (a.endsWith(` ***`) ? matches(a, `${b} `) : b.endsWith(` ***`) && matches(`${a} `, b)) return true;
	const system = kind === "prose" && SYSTEMS[process.platform];
	const marked = system ? b.replace(new RegExp(`\\b(?:${system})\\b`, "gi"), () => THIS_SYSTEM) : b;
	return marked !== b && matches(a, marked);
}
/** Without indentation and outer white space. Python 3.13 strips those from a docstring. */
function unindented(text) {
	return text.replace(/[ \t\r\n]+/g, (space, start) => {
		if (start === 0 || start + space.length === text.length) return "";
		return space.includes("\n") ? space.replace(/[^\n]/g, "") : space;
	});
}
/** As `sameText`, for what is written to be read, so that its indentation means nothing. */
function sameWording(before, after) {
	return before === after || sameText(unindented(before), unindented(after));
}
function isSameValue(before, after, kind) {
	if (before === after || before === "***" || after === "***") return true;
	if (require_support.isString(before) && require_support.isString(after)) return sameText(before, after, kind);
	const [number, other] = typeof before === "number" ? [before, after] : [after, before];
	if (typeof number !== "number") return false;
	if (other === "${now}") return sameText(require_sanitize.NOW, String(number));
	return Math.abs(number) >= Number.MAX_VALUE && (other === null || other === number * 1e400);
}
/** Gives each new member of a set the old member that it stands for, wherever that one is. */
function stabilisedMembers(before, after) {
	const old = new Set(before);
	const current = new Set(after);
	const lost = before.filter((member) => !current.has(member) || member === "***").sort((x, y) => Number(x === "***") - Number(y === "***"));
	const mayVary = (member) => require_support.isString(member) && /\*\*\*|\$\{|_REDACTED_/.test(member);
	if (!lost.some(mayVary) && !after.some(mayVary)) return after;
	const result = [...after];
	const gained = [...after.keys()].filter((index) => !old.has(after[index]) || after[index] === "***").sort((x, y) => Number(after[x] === "***") - Number(after[y] === "***"));
	if (lost.length * gained.length > MAX_ALIGNMENTS) return after;
	for (const isMatch of [Object.is, (x, y) => isSameValue(x, y, "literal")]) for (const index of gained.splice(0)) {
		const found = lost.findIndex((member) => isMatch(member, after[index]));
		if (found < 0) gained.push(index);
		else result[index] = lost.splice(found, 1)[0];
	}
	return result;
}
function stabilisedObject(before, after, kind) {
	const keys = stabilisedMembers(Object.keys(before), Object.keys(after));
	const entries = Object.values(after).map((value, index) => {
		const key = keys[index] ?? "";
		if (!Object.hasOwn(before, key)) return [key, value];
		const old = before[key];
		if (key === "enum" && require_support.isArray(old) && require_support.isArray(value) && !value.some(require_support.isObject)) return [key, stabilisedMembers(old, value)];
		return [key, stabilised(old, value, key, key === "enum" || key === "const" ? "literal" : kind)];
	});
	const result = Object.fromEntries(entries);
	if (before.default === "***") result.default = "***";
	else if (result.default === "***" && !Object.hasOwn(before, "default")) delete result.default;
	return result;
}
/** A copy of `after` with the old value wherever the two differ only by secret, clock, machine or indentation. */
function stabilised(before, after, key = "", kind = "prose") {
	if ((key === "description" || key === "title") && require_support.isString(before) && require_support.isString(after)) return (kind === "prose" ? sameWording(before, after) : sameText(before, after, kind)) ? before : after;
	if (require_support.isArray(before) && require_support.isArray(after)) return after.map((item, index) => index < before.length ? stabilised(before[index], item, "", kind) : item);
	if (require_support.isObject(before) && require_support.isObject(after)) return stabilisedObject(before, after, kind);
	return isSameValue(before, after, kind) ? before : after;
}
// src/diff/changes/schema-diff.ts
const MAX_OUTER_PROOFS = 3;
/** Returns whether any annotation differs. */
function compareAnnotations(walk, old, next, { path, only, name }) {
	if (only) return false;
	const was = annotationsAt(name, old, walk.old.resolver);
	const is = annotationsAt(name, next, walk.next.resolver);
	const changed = require_diff_keys.allKeys(was, is).map((keyword) => ({
		path,
		keyword,
		before: was.get(keyword),
		after: is.get(keyword)
	})).filter(({ keyword, before, after }) => !require_support.sameJson(before, stabilised(before, after, keyword)));
	for (const { keyword, ...values } of changed) {
		const subject = `the ${/^(?:description|title|default)$/.test(keyword) ? keyword : require_support.code(keyword)} of ${walk.subjectAt(path)}`;
		walk.textChanges.push({
			kind: "changed",
			id: "schema",
			subject,
			...values
		});
	}
	return changed.length > 0;
}
/** Leaves out a `pattern` that only one side has, where it spells out a type that both have. */
function compareRules(walk, old, next) {
	const was = walk.old.rules(old);
	const is = walk.next.rules(next);
	const pattern = require_diff_keys.sole([was, is].flatMap((rules) => rules.get("pattern") ?? [])) ?? "";
	const hasFormat = was.has("format") && is.has("format");
	const isDecimal = walk.side === "output" || takesDecimal(old.parts) && takesDecimal(next.parts);
	if (hasFormat && restatesFormat(pattern) || isDecimal && restatesDecimal(pattern)) {
		was.delete("pattern");
		is.delete("pattern");
	}
	return ruleDeltas(was, is);
}
function compareForms(walk, old, next, position, alternatives = []) {
	if (old.contradictory && next.contradictory) position = {
		...position,
		proofs: []
	};
	const retyped = typeDelta(old, next);
	if (retyped) walk.report(position, retyped);
	if (retyped?.[0] === "both") return;
	walk.report(position, ...valueDeltas(old, next), ...boundDeltas(old, next), ...compareRules(walk, old, next));
	compareProperties(walk, old, next, position, alternatives);
	const length = Math.max(tupleLength(old), tupleLength(next));
	for (let index = 0; index <= length; index++) {
		const step = index < length ? `[${index}]` : "[]";
		walk.pending.push([
			itemOf(old, index),
			itemOf(next, index),
			below(position, step)
		]);
	}
}
function compareShapes(walk, old, next, position) {
	const isReworded = compareAnnotations(walk, old.parts, next.parts, position);
	const [[was], [is]] = [old.forms, next.forms];
	if (!was || !is) {
		if (was) walk.report(position, [
			"narrows",
			"constraint",
			"is no longer allowed"
		]);
		const isExtra = position.path.endsWith("*");
		if (is && !(isExtra && next.key === "")) walk.report(position, [
			isExtra ? walk.harmless : "widens",
			"constraint",
			"is now allowed"
		]);
		return;
	}
	if (require_diff_keys.sole(old.forms) && require_diff_keys.sole(next.forms)) return compareForms(walk, was, is, position);
	const before = old.forms.map((form) => branchOf(form, walk.old));
	const after = next.forms.map((form) => branchOf(form, walk.next));
	const limits = splitOf(before, after);
	if (limits) {
		const description = propertyDescriptions(next.forms);
		return walk.report(position, [
			"narrows",
			"type",
			`is now limited to ${limits}`,
			description
		]);
	}
	const formerLimits = splitOf(after, before);
	if (formerLimits) return walk.report(position, [
		"widens",
		"type",
		`is no longer limited to ${formerLimits}`
	]);
	const choice = newChoice(before, after);
	if (choice) walk.report(position, [
		"narrows",
		"required-added",
		choice.text
	]);
	const { pairs, lost, gained } = pairBranches(before, after, walk.budget);
	for (const [was, is] of pairs) {
		if (!isReworded && pairs.length > 1) compareAnnotations(walk, was.parts, is.parts, position);
		compareForms(walk, was, is, position, choice?.names);
	}
	for (const [branch, nearest] of position.only === "widens" ? [] : lost) if (nearest) compareForms(walk, branch.form, nearest, {
		...position,
		only: "narrows"
	});
	else walk.report(position, [
		"narrows",
		"type",
		`no longer allows ${branchText(branch)}`
	]);
	for (const [branch, nearest] of position.only === "narrows" ? [] : gained) if (nearest) compareForms(walk, nearest, branch.form, {
		...position,
		only: "widens"
	});
	else walk.report(position, [
		"widens",
		"type",
		`now allows ${branchText(branch)}`
	]);
}
/** The pairs of branches in a union that are not plainly apart. */
function suspectsIn(walk, document, union) {
	walk.budget(union.length ** 2 / 20);
	const branches = union.map((schema) => ({
		schema,
		forms: document.shape([schema]).forms.map((form) => branchOf(form, document))
	}));
	return branches.flatMap((a, at) => branches.slice(at + 1).filter((b) => !a.forms.every((x) => b.forms.every((y) => areApart(x, y)))).map((b) => [a.schema, b.schema]));
}
/** A value that fits two branches of a `oneOf` is refused, so a wider branch can allow less. */
function compareOverlaps(walk, before, after, at) {
	const old = {
		document: walk.old,
		resolver: walk.old.resolver,
		schemas: before
	};
	const next = {
		document: walk.next,
		resolver: walk.next.resolver,
		schemas: after
	};
	for (const [allowing, { document, resolver, schemas }, effect, verb] of [[
		old,
		next,
		"narrows",
		"now refuses"
	], [
		next,
		old,
		"widens",
		"no longer refuses"
	]]) {
		const unions = oneOfsIn(document.shape(schemas).parts);
		if (unions.length === 0) continue;
		if (walk.old.fingerprint(before) === walk.next.fingerprint(after)) return;
		const refusesSome = unions.flatMap((union) => suspectsIn(walk, document, union)).some((both) => !isImpossible(walk.proofBudget, [{
			schemas: both,
			resolver
		}, allowing]));
		const what = `${verb} values that fit several branches of a ${require_support.code("oneOf")}`;
		if (refusesSome) walk.report(at, [
			effect,
			"constraint",
			what
		]);
	}
}
/** Visits each pair of places once, breadth first, so that a change is told at its shortest path. */
function compareAll(walk) {
	const seen = /* @__PURE__ */ new Set();
	for (const [before, after, outer] of walk.pending) {
		const old = walk.old.shape(before);
		const next = walk.next.shape(after);
		const key = `${old.key} ${next.key} ${outer.only}`;
		if (seen.has(key) || old.key === "" && next.key === "") continue;
		seen.add(key);
		const isPlainObject = [require_diff_keys.sole(old.forms), require_diff_keys.sole(next.forms)].every((form) => form?.type === "object" && !form.values);
		const around = outer.proofs.filter((proof) => !proof.isPlainObject).slice(0, MAX_OUTER_PROOFS);
		const proofs = [{
			rulesOut: walk.proofFor(before, after),
			isPlainObject
		}, ...around];
		compareShapes(walk, old, next, {
			...outer,
			proofs
		});
		compareOverlaps(walk, before, after, {
			...outer,
			proofs
		});
	}
	return true;
}
function diffSchemas(before, after, side, watchdog) {
	const walk = new Walk(before, after, side, watchdog);
	const rooted = (root) => side === "input" && !require_support.dig(root, ["type"]) ? [root, { type: "object" }] : [root];
	walk.pending.push([
		rooted(before),
		rooted(after),
		{
			path: "",
			name: "",
			proofs: []
		}
	]);
	const isComplete = withinBudget(() => compareAll(walk));
	const changes = [...walk.schemaChanges.values()];
	if (!isComplete) changes.push({
		kind: "breaking",
		id: "too-complex",
		subject: walk.subjectAt(""),
		effect: "differs, and is too complex to compare in full"
	});
	return [...changes, ...walk.textChanges];
}
// src/diff/changes/schema-changes.ts
function definitionsOf(schema) {
	return ["$defs", "definitions"].flatMap((keyword) => require_support.entriesOf(require_support.dig(schema, [keyword])));
}
/** No reference leads the comparison to these, but a model reads them all the same. */
function newUnusedDefinitions(before, after) {
	const definitions = definitionsOf(after);
	if (definitions.length === 0) return [];
	const resolver = new Resolver(after);
	const used = new Set(objectsIn(after).map(({ $ref }) => resolver.target($ref)));
	const known = new Set(definitionsOf(before).map(([, schema]) => require_support.canonical(schema)));
	return definitions.filter(([, schema]) => !used.has(schema) && !known.has(require_support.canonical(schema))).map(([name]) => name).sort(require_support.byText);
}
function schemaChanges(before, after, side, watchdog = require_support.createWatchdog()) {
	if (require_support.sameJson(before, after)) return [];
	const id = "output-schema";
	if (side === "output" && (before ?? void 0) === void 0) return after ? [{
		kind: "compatible",
		id,
		subject: "an output schema",
		effect: "was added"
	}] : [];
	if (side === "output" && (after ?? void 0) === void 0) return [{
		kind: "breaking",
		id,
		subject: "the output schema",
		effect: "was removed"
	}];
	const changes = diffSchemas(before, after, side, watchdog);
	for (const name of newUnusedDefinitions(before, after)) {
		const subject = `the unused ${side} definition ${require_support.code(name)}`;
		changes.push({
			kind: "changed",
			id: "schema",
			subject,
			effect: "is new or changed"
		});
	}
	return changes;
}
// src/diff/changes/tool-changes.ts
const PROSE = ["description", "title"];
const COMPARED_ELSEWHERE = /* @__PURE__ */ new Set([
	"name",
	"inputSchema",
	"outputSchema",
	...PROSE
]);
const SAFETY_HINTS = /* @__PURE__ */ new Set(["annotations.readOnlyHint", "annotations.destructiveHint"]);
/** What a field means where it is absent. Writing that out is no change. */
const DEFAULTS = /* @__PURE__ */ new Map([
	["annotations.readOnlyHint", false],
	["annotations.destructiveHint", true],
	["annotations.idempotentHint", false],
	["annotations.openWorldHint", true],
	["mimeType", "text/plain"]
]);
/** A framework's own bookkeeping, which no model reads. */
const FRAMEWORK_FIELDS = /* @__PURE__ */ new Set(["_meta._fastmcp", "_meta.fastmcp"]);
/** By the specification, `destructiveHint` means something only for a tool that may write. */
function isDestructive(tool) {
	return !require_model.isReadOnly(tool) && require_support.dig(tool, ["annotations", "destructiveHint"]) !== false;
}
function safetyChanges(before, after) {
	const effects = [require_model.isReadOnly(before) && !require_model.isReadOnly(after) && "is no longer read-only", !isDestructive(before) && isDestructive(after) && "now counts as destructive"].filter(Boolean);
	if (effects.length === 0) return [];
	return [{
		kind: "changed",
		id: "safety",
		subject: "it",
		effect: effects.join(" and ")
	}];
}
function keysOf(before, after) {
	return require_diff_keys.allKeys(new Map(require_support.entriesOf(before)), new Map(require_support.entriesOf(after)));
}
function taskChanges(before = "forbidden", after = "forbidden") {
	if (require_support.sameJson(before, after)) return [];
	const breaking = {
		kind: "breaking",
		id: "task",
		subject: "it"
	};
	if (after === "required") return [{
		...breaking,
		effect: "must now run as a task"
	}];
	if (after === "forbidden") return [{
		...breaking,
		effect: "can no longer run as a task"
	}];
	return valueChanges("its task support", before, after);
}
function valueChanges(subject, before, after, id = "metadata") {
	return require_support.sameJson(before, after) ? [] : [{
		kind: "changed",
		id,
		subject,
		before,
		after
	}];
}
/** `path` is a field's name, or `field.key` for one key of it. */
function fieldChanges(path, before, after) {
	if (path === "execution.taskSupport") return taskChanges(before, after);
	if (path === "uriTemplate" && before !== after) return [{
		kind: "breaking",
		id: "uri",
		subject: "its URI",
		before,
		after
	}];
	const fallback = DEFAULTS.get(path);
	if (FRAMEWORK_FIELDS.has(path) || require_support.sameJson(before ?? fallback, after ?? fallback)) return [];
	const hint = /^annotations\.(.*)/s.exec(path)?.[1];
	return valueChanges(hint === void 0 ? `the field ${require_support.code(path)}` : `the annotation ${require_support.code(hint)}`, before, after);
}
/** Fields such as `annotations` and `_meta` are compared key by key. */
function otherFieldsOf(before, after) {
	return keysOf(before, after).filter((field) => !COMPARED_ELSEWHERE.has(field)).flatMap((field) => {
		const was = require_support.dig(before, [field]);
		const is = require_support.dig(after, [field]);
		if (!require_support.isObject(was ?? {}) || !require_support.isObject(is ?? {})) return [[
			field,
			was,
			is
		]];
		return keysOf(was, is).map((key) => [
			`${field}.${key}`,
			require_support.dig(was, [key]),
			require_support.dig(is, [key])
		]);
	});
}
/** How two definitions of a tool differ, apart from its name, with what matters most first. */
function toolChanges(before, after, watchdog) {
	const stable = stabilised(before, after);
	const valuesOf = (field) => [require_support.dig(before, [field]), require_support.dig(stable, [field])];
	const safety = safetyChanges(before, stable);
	return [
		...safety,
		...PROSE.flatMap((field) => {
			const was = require_support.dig(before, [field]) ?? "";
			const is = stabilised(was, require_support.dig(after, [field]) ?? "", field);
			return valueChanges(`the ${field}`, was, is, "description");
		}),
		...schemaChanges(...valuesOf("inputSchema"), "input", watchdog),
		...schemaChanges(...valuesOf("outputSchema"), "output", watchdog),
		...otherFieldsOf(before, stable).filter(([path]) => safety.length === 0 || !SAFETY_HINTS.has(path)).flatMap((field) => fieldChanges(...field))
	];
}
function instructionsChange(before = "", after = "") {
	if (sameWording(before, after)) return;
	return {
		kind: "changed",
		id: "instructions",
		subject: "its instructions",
		before,
		after
	};
}
// src/diff/changes/change.ts
/** The ways in which what a tool takes or gives can change. Each may be breaking or compatible. */
const SCHEMA_CHANGES = [
	"required-added",
	"required-removed",
	"property-added",
	"property-removed",
	"property-renamed",
	"type",
	"values",
	"limit",
	"constraint",
	"output-schema",
	"task",
	"uri",
	"too-complex"
];
/** The ways in which what a model reads can change. */
const TEXT_CHANGES = [
	"safety",
	"description",
	"instructions",
	"schema",
	"metadata"
];
// src/diff/changes/text-change.ts
const MAX_HUNKS = 3;
const MAX_SHOWN = 160;
const CONTEXT_TOKENS = 4;
const MAX_TOKENS = 1e4;
const MAX_EDITS = 100;
/** Long runs are cut up, so that a change shows even in a text with no spaces. */
const TOKEN = /\s{1,40}|\S{1,40}/gu;
/** The selector that follows an emoji is in plain sight. */
const HIDDEN = /(?!(?<=\p{Emoji})\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\P{Cc}\t\n\r]/gu;
/** A value in the place of a placeholder is not what changed, so it makes no hunk. */
function sameToken(a = "", b = "") {
	return a === b || /\*\*\*|\$\{/.test(a + b) && matches(a, b);
}
function hunksOf(before, after) {
	const old = before.match(TOKEN) ?? [];
	const next = after.match(TOKEN) ?? [];
	const shorter = Math.min(old.length, next.length);
	let start = 0;
	let end = 0;
	while (start < shorter && sameToken(old[start], next[start])) start++;
	while (end < shorter - start && sameToken(old.at(-1 - end), next.at(-1 - end))) end++;
	const removed = old.slice(start, old.length - end);
	const added = next.slice(start, next.length - end);
	const parts = removed.length + added.length <= MAX_TOKENS && require_vendor_diff.diffArrays(removed, added, {
		maxEditLength: MAX_EDITS,
		comparator: sameToken
	}) || [{
		value: removed,
		removed: true,
		added: false
	}, {
		value: added,
		removed: false,
		added: true
	}];
	const contextBefore = (tokens) => tokens.slice(-4).join("");
	const contextAfter = (tokens) => tokens.slice(0, CONTEXT_TOKENS).join("");
	const hunks = [];
	let hunk = {
		lead: contextBefore(old.slice(0, start)),
		removed: "",
		added: "",
		tail: ""
	};
	for (const part of parts) {
		const text = part.value.join("");
		if (!part.added && !part.removed && part.value.length > 8) {
			hunks.push({
				...hunk,
				tail: contextAfter(part.value)
			});
			hunk = {
				lead: contextBefore(part.value),
				removed: "",
				added: "",
				tail: ""
			};
			continue;
		}
		if (!part.added) hunk.removed += text;
		if (!part.removed) hunk.added += text;
	}
	return [...hunks, {
		...hunk,
		tail: contextAfter(old.slice(old.length - end))
	}];
}
function hunkText({ lead, removed, added, tail }) {
	const shown = (text) => require_support.code(text, MAX_SHOWN);
	const trimmed = (text) => shown(text.replace(/^ | $/g, ""));
	if (removed === "" && added.trim() !== "") return `added ${trimmed(added)}`;
	if (added === "" && removed.trim() !== "") return `removed ${trimmed(removed)}`;
	const start = lead.slice(-40);
	return `${shown(start + removed + tail)} became ${shown(start + added + tail)}`;
}
/** A short diff as a lower-case clause, or nothing where the texts say the same. */
function textChange(before, after) {
	if (sameWording(before, after)) return;
	const diff = require_support.someOf(hunksOf(unindented(before), unindented(after)).map(hunkText), MAX_HUNKS);
	const hidden = after.match(HIDDEN) ?? [];
	return hidden.length > (before.match(HIDDEN)?.length ?? 0) ? `${diff}, with invisible characters (${require_support.code(hidden.join(""), 8)})` : diff;
}
function asText(value) {
	return require_support.isString(value) ? value : require_support.canonical(value);
}
/** As `textChange`, for a field that may be absent or hold any JSON. The values must differ. */
function valueChange(before, after) {
	return textChange(asText(before), asText(after)) ?? `${jsonOf(before)} became ${jsonOf(after)}`;
}
function jsonOf(value) {
	return value === void 0 ? "nothing" : require_support.code(require_support.canonical(value), MAX_SHOWN);
}
Object.defineProperty(exports, "SCHEMA_CHANGES", {
	enumerable: true,
	get: function() {
		return SCHEMA_CHANGES;
	}
});
Object.defineProperty(exports, "TEXT_CHANGES", {
	enumerable: true,
	get: function() {
		return TEXT_CHANGES;
	}
});
Object.defineProperty(exports, "asText", {
	enumerable: true,
	get: function() {
		return asText;
	}
});
Object.defineProperty(exports, "instructionsChange", {
	enumerable: true,
	get: function() {
		return instructionsChange;
	}
});
Object.defineProperty(exports, "toolChanges", {
	enumerable: true,
	get: function() {
		return toolChanges;
	}
});
Object.defineProperty(exports, "valueChange", {
	enumerable: true,
	get: function() {
		return valueChange;
	}
});
