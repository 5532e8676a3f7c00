const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_vendor_toml_eslint_parser = onFirstUse(() => require_vendor_toml_eslint_parser = require("../vendor/toml-eslint-parser.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
// src/support/toml.ts
var toml_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ parseToml: () => parseToml });
function indexLines(node, parent, lines) {
	let path = parent;
	if (node.type === "TOMLTable") path = node.resolvedKey;
	if (node.type === "TOMLKeyValue") path = [...parent, ...require_vendor_toml_eslint_parser.getStaticTOMLValue(node.key)];
	for (let length = path.length; length > 0; length--) {
		const key = JSON.stringify(path.slice(0, length));
		if (lines.has(key)) break;
		lines.set(key, node.loc.start.line);
	}
	if (node.type === "TOMLKeyValue") indexLines(node.value, path, lines);
	else if (node.type === "TOMLArray") node.elements.forEach((element, i) => indexLines(element, [...path, i], lines));
	else if (node.type !== "TOMLValue") node.body.forEach((pair) => indexLines(pair, path, lines));
}
function parseToml(text, file) {
	const lines = /* @__PURE__ */ new Map();
	let value;
	try {
		const program = require_vendor_toml_eslint_parser.parseTOML(text, { tomlVersion: "1.1" });
		value = require_vendor_toml_eslint_parser.getStaticTOMLValue(program);
		if (require_support.nestsDeeperThan(value, require_support.LIMITS.depth)) throw require_support.tooDeep(file);
		program.body[0].body.forEach((node) => indexLines(node, [], lines));
	} catch (error) {
		if (!(error instanceof require_vendor_toml_eslint_parser.ParseError)) throw error instanceof RangeError ? require_support.tooDeep(file) : error;
		const problem = require_support.visible(error.message.replace(/^./, (first) => first.toLowerCase()));
		throw require_support.syntaxError(text, {
			file,
			line: error.lineNumber
		}, "TOML", problem);
	}
	return {
		file,
		text,
		value,
		oddities: () => [],
		placeOf: (path) => ({
			file,
			line: require_support.nearestEntry(lines, path) ?? 1
		})
	};
}
Object.defineProperty(exports, "parseToml", {
	enumerable: true,
	get: function() {
		return parseToml;
	}
});
Object.defineProperty(exports, "toml_exports", {
	enumerable: true,
	get: function() {
		return toml_exports;
	}
});
