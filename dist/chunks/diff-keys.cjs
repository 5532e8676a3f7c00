/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
// src/diff/keys.ts
/** The keys that any of them has, sorted. */
function allKeys(...collections) {
	return require_support.unique(collections.flatMap((collection) => [...collection.keys()])).sort(require_support.byText);
}
function sole(items = []) {
	const [first, second] = items;
	return second === void 0 ? first : void 0;
}
/** The pairs of an old and a new item that each have one and the same key to themselves. */
function soleMatches(before, after) {
	return [...before].flatMap(([key, group]) => {
		const old = sole(group);
		const next = sole(after.get(key));
		return key !== void 0 && old && next ? [[old, next]] : [];
	});
}
Object.defineProperty(exports, "allKeys", {
	enumerable: true,
	get: function() {
		return allKeys;
	}
});
Object.defineProperty(exports, "sole", {
	enumerable: true,
	get: function() {
		return sole;
	}
});
Object.defineProperty(exports, "soleMatches", {
	enumerable: true,
	get: function() {
		return soleMatches;
	}
});
