Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_vendor_yaml = require("../vendor/yaml.cjs");
const require_core = require("./core.cjs");
// src/project/references/read/yaml.ts
var import_dist = require_vendor_yaml.require_dist();
/** Folding and quoting move a word, but its nth occurrence in the value is the nth in the source. */
function offsetIn(source, value, { word, from }) {
	let offset = source.indexOf(word);
	for (let at = value.indexOf(word); at >= 0 && at < from; at = value.indexOf(word, at + 1)) offset = source.indexOf(word, offset + 1);
	return Math.max(offset, 0);
}
/** Gives as much as can be read of YAML with errors in it. */
function parseYaml(text, file) {
	return treeOf((0, import_dist.parseDocument)(text, {
		uniqueKeys: false,
		logLevel: "silent"
	}), text, file);
}
/** Refuses YAML with an error in it. The parser's own message may quote a secret, so it is not shown. */
function parseStrictYaml(text, file) {
	const document = (0, import_dist.parseDocument)(text, {
		merge: true,
		logLevel: "error"
	});
	const [error] = document.errors;
	if (error) {
		const problem = error.code.toLowerCase().replaceAll("_", " ");
		throw require_core.syntaxError(text, {
			file,
			line: require_core.lineFinder(text)(error.pos[0])
		}, "YAML", problem);
	}
	let tree;
	try {
		tree = treeOf(document, text, file);
	} catch {
		throw require_core.syntaxError(text, { file }, "YAML", "an alias has no anchor, or is used too often");
	}
	if (require_core.nestsDeeperThan(tree.value, require_core.LIMITS.depth)) throw require_core.tooDeep(file);
	return {
		...tree,
		file,
		text,
		oddities: () => []
	};
}
function treeOf(document, text, file) {
	const lineAt = require_core.lineFinder(text);
	const resolved = (node) => (0, import_dist.isAlias)(node) ? node.resolve(document) : node;
	return {
		value: document.toJS(),
		placeOf(path, spot) {
			let node = document.contents;
			let offset = 0;
			for (const key of path) {
				const pair = (0, import_dist.isMap)(node) ? node.items.findLast((item) => String(item.key) === key) : void 0;
				node = resolved((0, import_dist.isSeq)(node) ? node.items[Number(key)] : pair?.value);
				const start = pair?.key ?? node;
				if ((0, import_dist.isNode)(start)) offset = start.range?.[0] ?? offset;
			}
			if (spot && (0, import_dist.isScalar)(node) && require_core.isString(node.value) && node.range) {
				const [start, end] = node.range;
				offset = start + offsetIn(text.slice(start, end), node.value, spot);
			}
			return {
				file,
				line: lineAt(offset)
			};
		}
	};
}
exports.parseStrictYaml = parseStrictYaml;
exports.parseYaml = parseYaml;
