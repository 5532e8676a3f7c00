const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_sanitize = onFirstUse(() => require_sanitize = require("./sanitize.cjs"));
var require_clients = onFirstUse(() => require_clients = require("./clients.cjs"));
var require_vendor_diff = onFirstUse(() => require_vendor_diff = require("../vendor/diff.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_vendor_jsonc_parser = onFirstUse(() => require_vendor_jsonc_parser = require("../vendor/jsonc-parser.cjs"));
var require_vendor_yaml = onFirstUse(() => require_vendor_yaml = require("../vendor/yaml.cjs"));
var require_project_inventory_schema = onFirstUse(() => require_project_inventory_schema = require("./project-inventory-schema.cjs"));
var require_project_settings_schema = onFirstUse(() => require_project_settings_schema = require("./project-settings-schema.cjs"));
let node_path = require("node:path");
var node_fs = onFirstUse(() => node_fs = require("node:fs"));
var node_util = onFirstUse(() => node_util = require("node:util"));
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/project/config/problems.ts
const SHAPES$1 = {
	text: "hold text",
	quoted: "hold text. Put the value in quotes",
	flag: "be `true` or `false`",
	number: "be a number",
	count: "be a whole number above 0",
	list: "be a list",
	object: "be an object",
	"object-or-false": "be an object, or `false`",
	"count-or-object": "be a whole number above 0",
	absent: "be left out of this entry",
	map: "map names to values",
	"command-list": "be a list of the program and its arguments",
	"command-text": "be the program, with its arguments in `args`"
};
const mustBeType = ({ expected }) => `\`type\` must be one of ${require_support.codeList(expected)}.`;
function variableAdvice({ variableAdvice, variables: [syntax] }) {
	return variableAdvice ?? (syntax ? `It reads ${require_support.code(syntax)}.` : "It expands no variables.");
}
const TEXTS = {
	bom: () => "The file starts with a byte order mark. Save it as UTF-8 without one.",
	"utf-16": () => "The file is in UTF-16. Save it as UTF-8, with no byte order mark.",
	comment: () => "A comment is not valid JSON. Remove it.",
	"trailing-comma": () => "A trailing comma is not valid JSON. Remove it.",
	"repeated-key": ({ key }) => `The key ${key} is repeated, and only the last one counts.`,
	unreadable: ({ raw }) => `The tool names in this file are not checked: ${raw.value}`,
	shadowed: ({ title, seenOn, right, value }) => `${title} ${seenOn} reads ${right} and not ${value}, where both exist. Put this server in ${right}.`,
	"top-key": ({ right, key }) => `The servers must be under ${right}, not ${key}.`,
	"flat-map": ({ title, right }) => `Outside a plugin, ${title} reads servers only under ${right}.`,
	"no-servers": ({ right }) => `The file has no ${right} key, so it defines no server.`,
	"not-enabled": ({ title, key }) => `${title} starts no server unless ${key} is \`true\`, here or in the user's config.`,
	"not-a-map": ({ key }) => `${key} must map each server's name to its entry.`,
	"not-an-entry": ({ key }) => `${key} is not a server's entry.`,
	"no-target": ({ raw, right, key, expected }) => raw.key ? `The address must be in ${right}, not in ${key}.` : `The entry needs a ${expected.map((field) => require_support.code(field)).join(" or ")}.`,
	"field-type": ({ key, raw }) => `${key} must ${SHAPES$1[raw.shape ?? "text"]}.`,
	"ignored-field": ({ title, key, expected, right, raw }) => require_support.sentences(`${title} does not read ${key}.`, expected.length > 0 ? `Use ${right}.` : raw.value),
	"unknown-type": mustBeType,
	"untyped-url": ({ expected }) => `A \`url\` needs a \`type\`. Add ${require_support.code(`"type": "${expected.find((type) => /http|remote/.test(type)) ?? "http"}"`)}.`,
	"untyped-command": mustBeType,
	"no-transport": ({ value }) => `${value} is no transport, so the \`command\` is started.`,
	"empty-variable": ({ key }) => `${key} is unset or empty, and has no default. The server answers without it, but may hide tools or refuse calls. Set it, in a workflow under \`env:\`.`,
	"foreign-variable": ({ title, value, dialect, raw }) => `${title} does not expand ${value}, so the server gets ${raw.isGarbled ? "the wrong value" : "that text"}. ${variableAdvice(dialect)}`,
	"editor-variable": ({ value }) => `Only the editor can resolve ${value}, so here the server gets that text.`,
	"runner-variable": ({ key }) => `${key} belongs to the runner, and no server is given it.`,
	"plugin-variable": ({ title, key }) => `${title} expands ${key} only in a plugin, and there is no plugin manifest here.`,
	"plugin-folder": ({ title, value, right }) => `${title} does not set ${value}, so the server gets that text. For the plugin's folder, write ${right}.`,
	"untrusted-folder": ({ title, trust, expected }) => `${title} uses a project's servers only in a folder that it trusts, and nothing in this job is seen to trust it. So it may run without ${require_support.codeList(expected)}. ${trust?.advice}`,
	"undeclared-input": ({ key }) => `The input ${key} is not declared in \`inputs\`.`,
	"withheld-variable": ({ title, dialect, expected }) => `The server gets ${require_support.codeList(expected, 12)} in this check, but its entry does not ask ${title} for that, so it may lack tools there. ${dialect.inherits?.advice}`,
	"older-release": ({ title, value, right, raw }) => `${title} runs release ${value} of this server, and ${require_clients.profileOf(raw.key ?? "spec").title} runs ${right}. Give them the same one, so that rules and instructions fit both.`,
	"misnamed-settings": ({ right }) => `This file is not read. The settings must be in ${right}.`,
	"unknown-server": ({ key, expected }) => require_support.sentences(`No config has a server called ${key}, so its settings do nothing.`, expected.length > 0 && `There is ${require_support.codeList(expected, 12)}.`),
	"unused-start": ({ key }) => `The \`start\` of ${key} is not run, since its entry has a \`command\` and no \`url\`.`,
	setting({ raw, key }) {
		if (!raw.key) return "The file is edited, and its values are the same.";
		return raw.value ? `${key} is now ${require_support.code(raw.value, 2e3)}.` : `${key} is removed.`;
	}
};
const PROBLEM_IDS = Object.keys(TEXTS);
/** Says what is wrong, what to write, and what it costs. */
function describeProblem(problem) {
	const { id, reader = require_model.SPEC, cost, expected = [] } = problem;
	const { title, seenOn, dialect, trust } = require_clients.profileOf(reader);
	const key = require_support.code(problem.key ?? "");
	const value = require_support.code(problem.value ?? "");
	const right = require_support.code(expected[0] ?? "");
	const text = TEXTS[id]({
		title,
		seenOn,
		dialect,
		trust,
		key,
		value,
		right,
		expected,
		raw: problem
	});
	const verdict = cost === "unobserved" ? `${title} may refuse it otherwise.` : `${title} ${seenOn} ignores ${id === "top-key" ? "them" : cost === "file" ? "the whole file" : "this server"} otherwise.`;
	return require_support.sentences(text, cost && verdict);
}
// src/project/config/field-reader.ts
/** The keys that any client has for a field. */
function spellingsOf(field) {
	return require_support.unique(require_clients.PROFILES.flatMap(({ dialect: { keys } }) => keys === "any" ? [] : keys[field] ?? []));
}
/** The keys under which a client reads a field. */
function keysFor({ keys }, field) {
	return keys === "any" ? spellingsOf(field) : [keys[field] ?? []].flat();
}
const isCount = (value) => Number.isInteger(value) && Number(value) > 0;
const FITS = {
	text: require_support.isString,
	flag: (value) => typeof value === "boolean",
	number: (value) => typeof value === "number",
	count: isCount,
	list: require_support.isArray,
	map: (value) => require_support.isObject(value) && !Object.values(value).includes(null),
	object: require_support.isObject,
	"object-or-false": (value) => require_support.isObject(value) || value === false,
	"count-or-object": (value) => isCount(value) || require_support.isObject(value),
	absent: () => false
};
/** Reads the fields of one entry, and notes what its client would refuse or pass over. */
var FieldReader = class {
	problems = [];
	entry;
	dialect;
	broken;
	constructor(entry) {
		this.entry = entry;
		this.dialect = entry.layer.reader.dialect;
	}
	/** The problem is placed at its `key`, or else at `field`. */
	note(problem, field = problem.key) {
		const { name: server, layer, placeOf } = this.entry;
		const place = field === void 0 ? placeOf() : placeOf(field);
		const placed = {
			...problem,
			reader: layer.reader.id,
			server,
			place
		};
		this.problems.push(placed);
		return placed;
	}
	/** Notes a problem with which the entry cannot be started. */
	break(problem) {
		const placed = this.note(problem);
		this.broken ??= placed;
	}
	/** Notes each key that the client's own check would refuse, unless reading it has said so. */
	check(kind) {
		for (const [key, shape] of Object.entries(this.dialect.checks?.[kind] ?? {})) {
			const value = this.entry.raw[key];
			const isNoted = this.problems.some((noted) => noted.id === "field-type" && noted.key === key);
			if (this.entry.layer.own && value !== void 0 && !FITS[shape](value) && !isNoted) this.note({
				id: "field-type",
				key,
				shape
			});
		}
	}
	/** Whether the client reads a key that is there as one of these fields. If not, that is noted. */
	takes(key, ...fields) {
		const own = fields.flatMap((field) => keysFor(this.dialect, field));
		if (!this.entry.layer.own || own.includes(key)) return true;
		this.note({
			id: "ignored-field",
			key,
			expected: own.slice(0, 1)
		});
		return false;
	}
	/** The first key for a field whose value `fits`, and which the client reads. */
	keyOf(field, fits) {
		return spellingsOf(field).find((key) => {
			const value = this.entry.raw[key] ?? void 0;
			return value !== void 0 && fits?.(value, key) !== false && this.takes(key, field);
		});
	}
	text(key, value = key && this.entry.raw[key]) {
		if (value === void 0 || value === null) return;
		if (require_support.isString(value)) return value;
		if (typeof value === "object") return this.break({
			id: "field-type",
			key,
			shape: "text"
		});
		if (this.dialect.refuses?.["field-type"]) this.note({
			id: "field-type",
			key,
			shape: "quoted"
		});
		return JSON.stringify(value);
	}
	list(key, value = key && this.entry.raw[key]) {
		if (value === void 0 || value === null) return;
		if (require_support.isArray(value)) return value.flatMap((item) => this.text(key, item) ?? []);
		return this.break({
			id: "field-type",
			key,
			shape: "list"
		});
	}
	pairs(key, value = key && this.entry.raw[key]) {
		if (value !== void 0 && value !== null && !require_support.isObject(value)) this.break({
			id: "field-type",
			key,
			shape: "map"
		});
		return require_support.entriesOf(value).flatMap(([name, item]) => {
			const text = this.text(key, item);
			return text === void 0 ? [] : [[name, text]];
		});
	}
};
// src/project/references/project-files.ts
/** The folders of what is another's, or is no longer in use. */
const SET_ASIDE = /^[._]*(node_modules|vendor(ed)?|third[_-]?party|archive[ds]?|backups?|deprecated|old)$/i;
/** The files that match a glob of a client's profile. A plain path need not exist. */
function filesAt(root, glob) {
	if (!require_support.isGlob(glob)) return [glob];
	const parts = node_path.default.posix.dirname(glob).split("/");
	const top = parts.filter((part) => !require_support.isGlob(part)).join("/");
	const fits = require_support.globMatcher(node_path.default.posix.basename(glob));
	return [...require_support.walk(node_path.default.resolve(root, top), {
		skip: [SET_ASIDE],
		followLinks: true,
		maxDepth: parts.includes("**") ? 6 : parts.filter(require_support.isGlob).length,
		maxFolders: 2e3
	})].flatMap(({ folder, names }) => names.filter(fits).sort().map((name) => `${top}/${folder}${name}`));
}
/** Where a path really leads, if that is a regular file inside the project. */
function resolveInside(root, file) {
	try {
		const real = node_fs.realpathSync.native(node_path.default.resolve(root, file));
		const stats = (0, node_fs.statSync)(real);
		const relative = require_support.relativeTo(node_fs.realpathSync.native(root), real);
		return stats.isFile() && !require_support.isOutside(relative) ? relative : void 0;
	} catch {
		return;
	}
}
/** Whether a path lies in the project, with no link on the way. Nothing need be there yet. */
function isPlainPath(root, file) {
	const parts = require_support.relativeTo(root, file).split("/");
	const isLink = (_part, index) => require_support.statsOf(node_path.default.join(root, ...parts.slice(0, index + 1)), node_fs.lstatSync)?.isSymbolicLink() === true;
	return !require_support.isOutside(require_support.relativeTo(root, file)) && !parts.includes(".git") && !parts.some(isLink);
}
/** Unlike a config, prose with a stray byte is still loaded by clients, so decoding is lenient. */
function readProjectFile(root, file) {
	const location = node_path.default.join(root, file);
	if ((0, node_fs.statSync)(location).size > require_support.LIMITS.referenceBytes) throw require_support.tooLarge(file, require_support.LIMITS.referenceBytes);
	return withLineFeeds(require_support.decodeLeniently((0, node_fs.readFileSync)(location)));
}
/** Empty for a file that is outside the project or cannot be read. The scan reports the latter. */
function projectText(root, file) {
	const real = resolveInside(root, file);
	return real ? withLineFeeds(require_support.textOrEmpty(node_path.default.join(root, real), require_support.LIMITS.referenceBytes)) : "";
}
/** The readers know only one kind of line break. */
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
// src/project/references/read/front-matter.ts
const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;
/** The keys under which an agent's front matter defines servers. */
const SERVER_KEYS = [
	"mcpServers",
	"mcp-servers",
	"mcp_servers"
];
const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:/;
const BARE_LIST = /^([^:]+:[ \t]+)([^\s"'[{|>&#].*?: .*|@.*)$/;
function frontMatterIn(text) {
	return FRONT_MATTER.exec(text)?.[0] ?? "";
}
/**
* Splits a Markdown file into the front matter's entries under lower-case `keys`, and the rest. Each part has
* blank lines in place of the other's, so lines keep their numbers. A description that is not
* valid YAML, as many are, thus never reaches the parser.
*/
function splitFrontMatter(text, keys) {
	const matter = frontMatterIn(text);
	const settings = [];
	const rest = [];
	let wanted = false;
	for (const line of matter.split("\n")) {
		const key = TOP_KEY.exec(line)?.[1];
		if (key !== void 0 || line.startsWith("---")) wanted = keys.has(key?.toLowerCase() ?? "");
		settings.push(wanted ? key === void 0 ? line : quoted(line) : "");
		rest.push(wanted || line.startsWith("#") ? "" : line);
	}
	return {
		settings: settings.join("\n"),
		rest: rest.join("\n") + text.slice(matter.length)
	};
}
function quoted(line) {
	const [, key, list] = BARE_LIST.exec(line.replace(/ #.*/, "")) ?? [];
	return list === void 0 ? line : `${key}${JSON.stringify(list)}`;
}
// src/project/references/read/yaml.ts
var import_dist = onFirstUse(() => import_dist = require_vendor_yaml.require_dist());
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
		throw require_support.syntaxError(text, {
			file,
			line: require_support.lineFinder(text)(error.pos[0])
		}, "YAML", problem);
	}
	let tree;
	try {
		tree = treeOf(document, text, file);
	} catch {
		throw require_support.syntaxError(text, { file }, "YAML", "an alias has no anchor, or is used too often");
	}
	if (require_support.nestsDeeperThan(tree.value, require_support.LIMITS.depth)) throw require_support.tooDeep(file);
	return {
		...tree,
		file,
		text,
		oddities: () => []
	};
}
function treeOf(document, text, file) {
	const lineAt = require_support.lineFinder(text);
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
			if (spot && (0, import_dist.isScalar)(node) && require_support.isString(node.value) && node.range) {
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
// src/project/config/server-maps.ts
const SERVERS_KEY = /mcp[-_]?servers$/i;
const TARGET_KEYS = [
	"command",
	"url",
	"serverUrl",
	...spellingsOf("httpUrl")
];
function isServer(value) {
	return TARGET_KEYS.some((key) => require_support.dig(value, [key]) !== void 0);
}
/** Stricter than `isServer`, since a schema of a config has these keys too. */
function hasTarget(value) {
	return TARGET_KEYS.some((key) => require_support.isString([require_support.dig(value, [key])].flat()[0]));
}
/** The paths of all maps and lists of servers, at any depth. An item of a list may be a map too. */
function serverMapsIn(value, path = []) {
	if (!require_support.isObject(value) && !require_support.isArray(value)) return [];
	const members = require_support.isArray(value) ? [...value.entries()] : Object.entries(value);
	if (SERVERS_KEY.test(String(path.findLast(require_support.isString))) && members.some(([, member]) => hasTarget(member))) return [path];
	return members.flatMap(([key, member]) => serverMapsIn(member, [...path, key]));
}
/** The configs that a text holds as JSON, as a workflow's step does in an input or a script. */
function inlineConfigsIn(text) {
	return Array.from(text.matchAll(/"mcpServers"\s*:/g), ({ 0: key, index }) => ({ mcpServers: require_support.leadingJson(text.slice(index + key.length)) }));
}
/** A YAML value with its inline configs parsed, and with `${{ secrets.NAME }}` as `${NAME}`. */
function withInlineConfigs(value) {
	return JSON.parse(JSON.stringify(value), (_key, text) => {
		if (!require_support.isString(text)) return text;
		const plain = text.replace(/\$\{\{\s*(?:secrets|env|vars)\.(\w+)\s*\}\}/g, "$${$1}");
		const configs = inlineConfigsIn(plain);
		return configs.length > 0 ? configs : plain;
	});
}
// src/project/config/registry.ts
/** The 2025-07 schema has snake_case where later ones have camelCase. */
function field(object, name) {
	const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
	return require_support.dig(object, [name]) ?? require_support.dig(object, [snake]);
}
function listAt(object, name) {
	const list = field(object, name);
	return require_support.isArray(list) ? list.filter(require_support.isObject) : [];
}
function textAt(object, name) {
	const value = field(object, name);
	return require_support.isString(value) ? value : void 0;
}
function reference(name, input) {
	const fallback = textAt(input, "value") ?? textAt(input, "default");
	return `\${${name.replace(/\W/g, "_")}${fallback === void 0 ? "" : `:-${fallback}`}}`;
}
/** Each `{placeholder}` becomes the environment variable of that name, in capitals. */
function filled(template, input) {
	const variables = new Map(require_support.entriesOf(field(input, "variables")));
	return template.replace(/\{([\w-]+)\}/g, (_, name) => reference(name.toUpperCase(), variables.get(name)));
}
function valueOf(input, variable, env) {
	const value = textAt(input, "value");
	if (value !== void 0) return filled(value, input);
	return field(input, "isRequired") === true || textAt(input, "default") !== void 0 || env[variable] ? reference(variable, input) : void 0;
}
function variableFor(name) {
	return name.replace(/^-+/, "").replace(/\W/g, "_").toUpperCase();
}
function argumentsAt(item, list, env) {
	return listAt(item, list).flatMap((argument) => {
		const flag = argument.type === "named" ? textAt(argument, "name") : void 0;
		const value = valueOf(argument, variableFor(flag ?? textAt(argument, "valueHint") ?? "argument"), env);
		return value === void 0 ? [] : flag ? [flag, value] : [value];
	});
}
function namedValues(inputs, variable, env) {
	const pairs = inputs.flatMap((input) => {
		const name = textAt(input, "name");
		const value = name === void 0 ? void 0 : valueOf(input, variable(name), env);
		return name === void 0 || value === void 0 ? [] : [[name, value]];
	});
	return Object.fromEntries(pairs);
}
function packageEntry(item, env) {
	const id = textAt(item, "identifier") ?? textAt(item, "name");
	if (!id || (require_support.dig(item, ["transport", "type"]) ?? "stdio") !== "stdio") return;
	const version = textAt(item, "version");
	const pinned = version ? `${id}@${version}` : id;
	const variables = namedValues(listAt(item, "environmentVariables"), (name) => name, env);
	const runtime = argumentsAt(item, "runtimeArguments", env);
	const image = version && !/:[^/]*$/.test(id) ? `${id}:${version}` : id;
	const forwarded = Object.keys(variables).flatMap((name) => ["-e", name]);
	const [command, ...args] = (/* @__PURE__ */ new Map([
		["npm", [
			"npx",
			"-y",
			...runtime,
			pinned
		]],
		["pypi", [
			"uvx",
			...runtime,
			pinned
		]],
		["nuget", [
			"dnx",
			...runtime,
			pinned,
			"--yes",
			"--"
		]],
		["oci", [
			"docker",
			"run",
			"-i",
			"--rm",
			...forwarded,
			...runtime,
			image
		]]
	])).get(textAt(item, "registryType") ?? textAt(item, "registryName") ?? "") ?? [];
	return command ? {
		command,
		args: [...args, ...argumentsAt(item, "packageArguments", env)],
		env: variables
	} : void 0;
}
function remoteEntry(remote, env) {
	return {
		type: textAt(remote, "type") ?? textAt(remote, "transportType"),
		url: filled(textAt(remote, "url") ?? "", remote),
		headers: namedValues(listAt(remote, "headers"), variableFor, env)
	};
}
/** A registry `server.json` as a config entry: its first stdio package, or else its first remote. */
function registryServer(value, env) {
	const name = textAt(value, "name");
	const packages = listAt(value, "packages");
	const remotes = listAt(value, "remotes");
	if (name === void 0 || packages.length + remotes.length === 0) return;
	const startable = packages.map((item) => packageEntry(item, env)).find(Boolean) ?? remotes.map((remote) => remoteEntry(remote, env))[0];
	const served = packages.map((item) => item.transport).filter(require_support.isObject).filter(({ url }) => url).map((remote) => remoteEntry(remote, env))[0];
	return {
		name,
		raw: startable ?? served ?? { type: `${textAt(packages[0], "registryType")} package` }
	};
}
// src/project/config/shapes.ts
const SHAPES = require_clients.PROFILES.flatMap((profile) => (profile.shapes ?? []).map((shape) => ({
	...shape,
	profile
})));
const MISSPELT = [
	"mcp-servers",
	"mcpservers",
	"mcpServer",
	"mcp_server"
];
const KNOWN_MAPS = [...require_support.groupBy([
	["mcpServers"],
	...SHAPES.map(({ at }) => at),
	...MISSPELT.map((key) => [key])
], require_support.pathText).values()].map(([path]) => path);
/** A flat map has nothing to say that it lists servers, so everything in it must look like one. */
function isFlatMap(value) {
	const members = require_support.entriesOf(value).filter(([key]) => key !== "$schema");
	return members.length > 0 && members.every(([, member]) => isServer(member));
}
/** Whether some client keeps its servers in a list at this path. */
function isListPath(path) {
	return require_clients.PROFILES.some(({ dialect }) => dialect.isList && dialect.maps.some((map) => require_support.sameJson(map, path)));
}
function holdsServers(value, path) {
	const map = require_support.dig(value, path);
	return (require_support.isObject(map) || require_support.isArray(map) && isListPath(path)) && Object.values(map).some(isServer);
}
/** For a file that is at no client's own path: the dialect that its shape suggests. */
function shapeOf$1(value) {
	const path = KNOWN_MAPS.find((map) => holdsServers(value, map));
	const shapes = SHAPES.filter(({ at }) => require_support.sameJson(at, path));
	const reader = (shapes.find(({ when }) => when?.(value)) ?? shapes.find(({ when }) => !when))?.profile ?? require_clients.profileOf("spec");
	const maps = path ? [path] : serverMapsIn(value);
	return {
		reader,
		maps: maps.length > 0 ? maps : reader.dialect.maps
	};
}
/** The client, and its file, whose own path this is. */
function ownerOf(file) {
	for (const profile of require_clients.PROFILES) {
		const own = profile.files.find(({ path }) => `/${file}`.endsWith(path.replace(/^(~\/)?/, "/")));
		if (own) return [profile, own];
	}
}
/** Whether a folder, or one up to two below it, has a file whose name matches. */
function hasFile(folder, sign) {
	for (const { names } of require_support.walk(folder, {
		skip: [/^(\.|node_modules$)/],
		maxDepth: 2
	})) if (names.some((name) => sign.test(name))) return true;
	return false;
}
/** Two clients may keep their servers in one file, each under its own key. Each gets a layer. */
function withSharers(layer, { clients }) {
	const { document, own, folder } = layer;
	const hasServers = ({ dialect }) => dialect.maps.some((map) => map.length > 0 && require_support.dig(document.value, map) !== void 0);
	const isAskedAbout = clients.includes(layer.reader.id) && !hasServers(layer.reader);
	const reader = require_clients.PROFILES.find((profile) => own && profile.shares?.path === (0, node_path.basename)(document.file) && hasServers(profile) && (clients.includes(profile.id) || !isAskedAbout && hasFile(folder, profile.shares.sign)));
	if (!reader) return [layer];
	const { maps } = reader.dialect;
	return [...hasServers(layer.reader) ? [{
		...layer,
		othersMaps: maps
	}] : [], {
		...layer,
		reader,
		maps,
		othersMaps: layer.maps
	}];
}
function entriesAt(layer, path, problems) {
	const { document, maps } = layer;
	const map = require_support.dig(document.value, path);
	const members = require_support.isArray(map) && (isListPath(path) || !layer.own) ? [...map.entries()] : require_support.entriesOf(map);
	if (map !== void 0 && map !== null && !require_support.isObject(map) && members.length === 0) {
		if (layer.plugin !== void 0 || require_support.isArray(map) && map.length === 0) return [];
		problems.push({
			id: "not-a-map",
			key: require_support.pathText(path),
			place: document.placeOf(path)
		});
	}
	return members.flatMap(([key, raw]) => {
		const inner = require_support.pathText([...path, key]);
		const isSetting = maps.some((map) => require_support.pathText(map.slice(0, -1)) === require_support.pathText(path) && map.length > 1) && !isServer(raw) && require_support.dig(raw, ["enabled"]) === void 0 && require_support.dig(raw, ["type"]) === void 0;
		if (key === "$schema" || isSetting && path.length > 0) return [];
		const name = require_support.isString(key) ? key : require_support.dig(raw, ["name"]);
		const placeOf = (...keys) => document.placeOf([
			...path,
			key,
			...keys
		]);
		if (require_support.isObject(raw) && require_support.isString(name)) return [{
			name,
			raw,
			layer,
			placeOf
		}];
		problems.push({
			id: "not-an-entry",
			key: inner,
			place: placeOf()
		});
		return [];
	});
}
function mapsWithServers({ document: { value }, maps }) {
	const present = maps.filter((path) => path.length > 0 && require_support.dig(value, path) !== void 0);
	const flat = present.length === 0 && maps.some((path) => path.length === 0);
	const misplaced = KNOWN_MAPS.some((path) => holdsServers(value, path));
	if (flat && !misplaced && isFlatMap(value)) return [[]];
	return present.filter((path) => !(isListPath(path) && isServer(require_support.dig(value, path))));
}
/** The server entries of one file. Those under a key that its client does not read count too. */
function entriesOfLayer(layer, problems) {
	const { document, maps } = layer;
	const registered = layer.own ? void 0 : registryServer(document.value, layer.env);
	if (registered) return {
		read: [{
			...registered,
			layer,
			placeOf: () => document.placeOf(["name"])
		}],
		misplaced: []
	};
	const paths = mapsWithServers(layer);
	const read = paths.flatMap((path) => entriesAt(layer, path, problems));
	const right = require_support.pathText(maps.findLast((path) => path.length === 1) ?? maps[0] ?? []);
	if (layer.own && !layer.plugin && layer.reader.dialect.refuses?.["flat-map"] && paths[0]?.length === 0) problems.push({
		id: "flat-map",
		expected: [right],
		place: document.placeOf([])
	});
	const understood = new Set([
		...maps,
		...layer.reader.dialect.maps,
		...layer.othersMaps ?? []
	].map(require_support.pathText));
	const wrong = KNOWN_MAPS.filter((path) => !understood.has(require_support.pathText(path)) && holdsServers(document.value, path));
	const misplaced = (layer.own ? wrong : []).flatMap((path) => {
		problems.push({
			id: "top-key",
			key: require_support.pathText(path),
			expected: [right],
			place: document.placeOf(path)
		});
		return entriesAt(layer, path, []);
	});
	if (paths.length + misplaced.length === 0 && !layer.general && require_support.entriesOf(document.value).length > 0) problems.push({
		id: "no-servers",
		expected: [right],
		place: document.placeOf([])
	});
	return {
		read,
		misplaced
	};
}
// src/project/config/sources.ts
const INLINE_CONFIG = "inline config";
const MAP_KEYS = require_clients.PROFILES.flatMap(({ dialect }) => dialect.maps.flatMap((map) => map.slice(-1)));
const ABOUT_MCP = new RegExp([
	"mcp",
	"[\"[](servers|tools)\\b",
	...MAP_KEYS.filter((key) => key !== "servers")
].join("|"), "i");
const isUsers = (file) => file.startsWith("~/");
function locate({ root, io }, file) {
	return isUsers(file) ? node_path.default.join(io.home, file.slice(2)) : node_path.default.resolve(root, file);
}
/** The folder of the plugin or extension whose manifest this is, as in `.codex-plugin/plugin.json`. */
function manifestFolder(workspace, file) {
	return node_path.default.dirname(locate(workspace, file)).replace(/[/\\]\.[\w-]*plugin$/, "");
}
function diskReader(workspace) {
	return (file) => {
		const text = require_support.readText(locate(workspace, file), file, require_support.LIMITS.configBytes);
		if (text === void 0 && require_support.statsOf(locate(workspace, file), node_fs.lstatSync)) throw new require_support.InputError(`${require_support.at({ file })} is a link to a file that does not exist.`);
		return text;
	};
}
/** A broken settings file is not ours to report if it has nothing to do with MCP. */
function unlessUnrelated(read) {
	try {
		return read();
	} catch (error) {
		if (error instanceof require_support.BrokenFile && !error.has(ABOUT_MCP)) return void 0;
		throw error;
	}
}
/** Those of the project's files that exist here, and that CI will not have. */
function ignoredHere(workspace, files) {
	return require_support.ignoredFiles(workspace.root, files.filter((file) => !isUsers(file) && (0, node_fs.existsSync)(locate(workspace, file))));
}
function documentsOf(files, read) {
	return files.flatMap((file) => unlessUnrelated(() => {
		const text = read(file);
		return text === void 0 ? void 0 : require_support.parseJsonc(text, file);
	}) ?? []);
}
function frontMatterOf(files, keys, read) {
	const trees = [];
	for (const file of files) {
		const { settings } = splitFrontMatter(withLineFeeds(unlessUnrelated(() => read(file)) ?? ""), new Set(keys));
		if (settings.trim() === "") continue;
		try {
			trees.push({
				...parseYaml(settings, file),
				file
			});
		} catch {}
	}
	return trees;
}
/** What a client's hooks may read. CI has neither the user's files nor those that git ignores. */
function sourcesOf$1(settings, layers, read) {
	const { root, user, io } = settings;
	const readable = (files) => {
		if (user) return files;
		const ignored = ignoredHere(settings, files);
		return files.filter((file) => !isUsers(file) && !ignored.has(file));
	};
	return {
		root,
		layers: layers.map(({ document }) => document),
		read: (...files) => documentsOf(readable(files), read),
		readFrontMatter: (files, keys) => frontMatterOf(readable(files), keys, read),
		find(glob, sign) {
			if (isUsers(glob) && !user) return [];
			return (isUsers(glob) ? filesAt(io.home, glob.slice(2)).map((file) => `~/${file}`) : filesAt(root, glob)).filter((file) => sign.test(require_support.textOrEmpty(locate(settings, file), require_support.LIMITS.configBytes)));
		}
	};
}
function layerOf(document, workspace, owner) {
	const { root } = workspace;
	const { env } = workspace.io;
	const general = owner?.[1].general ?? false;
	if (!require_support.isObject(document.value) && !(general && document.value === void 0)) {
		const state = document.value === void 0 ? "is empty" : "does not hold an object";
		throw new require_support.InputError(`${require_support.at(document.placeOf([]))} ${state}. A config looks like ${require_support.code("{\"mcpServers\": {\"name\": {\"command\": \"...\"}}}")}.`);
	}
	if (!owner) return {
		document,
		...shapeOf$1(document.value),
		own: false,
		general,
		folder: root,
		env
	};
	const [reader, file] = owner;
	const folder = isUsers(file.path) ? root : node_path.default.resolve(root, document.file, ...file.path.split("/").map(() => ".."));
	return {
		document,
		reader,
		maps: file.maps?.(root) ?? reader.dialect.maps,
		own: true,
		bom: require_support.bomOf(locate(workspace, document.file)),
		general,
		folder,
		env
	};
}
function ownLayers(profile, files, workspace, read) {
	const layers = [];
	for (const file of files) {
		const text = file.general ? unlessUnrelated(() => read(file.path)) : read(file.path);
		if (text === void 0 || file.general && !ABOUT_MCP.test(text)) continue;
		const layer = layerOf(require_support.parseDocument(text, file.path), workspace, [profile, file]);
		layers.push({
			...layer,
			source: isUsers(file.path) ? file.path : void 0
		});
	}
	return layers;
}
function viewOf(profile, found, settings, read) {
	const { root } = settings;
	const own = found.filter((layer) => layer.own && !isUsers(layer.document.file));
	const folder = own.at(-1)?.folder ?? root;
	const inFolder = (file) => require_support.relativeTo(root, node_path.default.resolve(folder, file));
	const plugin = profile.plugins?.find({
		...sourcesOf$1(settings, found, read),
		...isExplicit(settings) && { read: (...files) => documentsOf(files.map(inFolder), read) }
	});
	return {
		profile,
		layers: [...ownLayers(profile, (own.some(({ general }) => general) ? plugin?.files ?? [] : []).map((file) => ({ path: inFolder(file) })).filter((file) => file.path.endsWith(".json") && !own.some(({ document }) => document.file === file.path)), settings, read), ...found].map((layer) => plugin && !isUsers(layer.document.file) ? {
			...layer,
			plugin,
			folder
		} : layer)
	};
}
/** Beside the formats of the clients' own files, YAML and the front matter of Markdown. */
function parseNamed(text, file) {
	if (!/\.(ya?ml|md)$/i.test(file)) return require_support.parseDocument(text, file);
	const keys = new Set(SERVER_KEYS.map((key) => key.toLowerCase()));
	const whole = withLineFeeds(text);
	const document = parseStrictYaml(/\.md$/i.test(file) ? splitFrontMatter(whole, keys).settings : whole, file);
	return {
		...document,
		value: withInlineConfigs(document.value) ?? void 0
	};
}
function explicitLayer(config, workspace, read) {
	if (require_model.isInline(config)) return {
		...layerOf(require_support.parseJsonc(config, INLINE_CONFIG), workspace),
		source: require_model.INLINE_SOURCE
	};
	if (/"\s*:/.test(config)) throw new require_support.InputError("The inline config must start with `{`. Remove the quotes or the text around it.");
	const given = config.replaceAll(node_path.default.sep, "/");
	const file = isUsers(given) ? given : require_support.relativeTo(workspace.root, config) || ".";
	const text = read(file);
	if (text === void 0) throw new require_support.InputError(`The config ${require_support.at({ file })} does not exist. Paths start at the project's root.`);
	const owner = ownerOf(locate(workspace, file).replaceAll(node_path.default.sep, "/"));
	const source = !isUsers(file) && owner?.[0].files.some((own) => own.path === file) ? void 0 : require_support.isOutside(file) ? `.../${node_path.default.basename(file)}` : file;
	let document = parseNamed(text, file);
	const target = owner ? void 0 : require_support.dig(document.value, ["mcpServers"]);
	if (require_support.isString(target)) {
		const other = require_support.relativeTo(workspace.root, node_path.default.resolve(manifestFolder(workspace, file), target));
		const otherText = read(other);
		if (otherText === void 0) throw new require_support.InputError(`${require_support.at({ file })} names ${require_support.at({ file: other })}, which does not exist.`);
		document = parseNamed(otherText, other);
	}
	return {
		...layerOf(document, workspace, owner),
		source
	};
}
/** The server of `command` or `url`. Its words are taken as they are, with no expansion. */
function singleLayer({ name, entry }, { root, io }) {
	return {
		document: require_support.parseJsonc(JSON.stringify({ servers: { [name]: entry } }), INLINE_CONFIG),
		reader: require_clients.profileOf(require_model.SPEC),
		maps: [["servers"]],
		own: false,
		general: false,
		literal: true,
		source: require_model.COMMAND_SOURCE,
		folder: root,
		env: io.env
	};
}
/** The sources that the settings name. One that is no client's own is a layer of each client's. */
function explicitViews(settings, read, notes) {
	const { configs, single, user } = settings;
	const all = single ? [singleLayer(single, settings)] : configs.map((config) => explicitLayer(config, settings, read)).flatMap((layer) => withSharers(layer, settings));
	const owners = require_support.unique(all.filter(({ own }) => own).map(({ reader }) => reader));
	if (user && owners.length === 0) notes.push(`${require_support.code("--user")} adds no layer, since no config is at a client's own path.`);
	return (owners.length > 0 ? owners : [require_clients.profileOf(require_model.SPEC)]).map((profile) => {
		return viewOf(profile, [...ownLayers(profile, user ? profile.files.filter((file) => isUsers(file.path)) : [], settings, read), ...all.filter(({ own, reader }) => !own || reader === profile)], settings, read);
	});
}
function isExplicit({ configs, single }) {
	return configs.length > 0 || single !== void 0;
}
/** Each client's view of the project: the one that the settings name, or all that are found. */
function findViews(settings, read, notes) {
	if (isExplicit(settings)) return explicitViews(settings, read, notes);
	const { user } = settings;
	const ignored = ignoredHere(settings, require_clients.PROFILES.flatMap(({ files }) => files.map((file) => file.path)));
	for (const file of ignored) notes.push(`${require_support.at({ file })} is passed over: git ignores it, so CI will not have it. To read it, name it with ${require_support.code("--config")}.`);
	const all = require_clients.PROFILES.map((profile) => {
		return ownLayers(profile, profile.files.filter((file) => isUsers(file.path) ? user : !ignored.has(file.path)), settings, read);
	}).flat().flatMap((layer) => withSharers(layer, settings));
	return [...require_support.groupBy(all, ({ reader }) => reader)].map(([profile, layers]) => viewOf(profile, layers, settings, read));
}
// src/project/config/variables.ts
/** What one client or another calls the folder of a plugin or extension. */
const PLUGIN_FOLDER = /^((\w+_)?PLUGIN_(ROOT|DIR|PATH)|pluginRoot|extensionPath)$/;
const PLACEHOLDER = /\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([A-Za-z_]\w*)|\{(env|file):([^{}]+)\}/g;
/** The environment variable that stands in for a value that a client would prompt for. */
function inputVariable$1(id) {
	return `MCP_INPUT_${id.replace(/\W/g, "_").toUpperCase()}`;
}
/** Expands the variables of one entry as its client would, and records which it used. */
var Expander = class {
	used = /* @__PURE__ */ new Map();
	secrets = /* @__PURE__ */ new Set();
	empty = [];
	problems = [];
	#entry;
	#workspace;
	#read;
	#fromSettings;
	/** The value that is being expanded goes into a field that is named like a secret. */
	#fillsSecret = false;
	/** `fromSettings` gives the value for a variable that is unset or empty. */
	constructor(entry, workspace, read, fromSettings) {
		this.#entry = entry;
		this.#workspace = workspace;
		this.#read = read;
		this.#fromSettings = fromSettings;
	}
	/** Its empty variables are not recorded yet, since the settings may supply another value. */
	named(name, expand) {
		const before = this.empty.length;
		this.#fillsSecret = require_sanitize.isSecretName(name);
		const text = expand();
		this.#fillsSecret = false;
		return {
			name,
			text,
			empty: this.empty.splice(before)
		};
	}
	/** `key` is the field that the text is from. */
	expand(text, key) {
		if (this.#entry.layer.literal) return text;
		const { dialect } = this.#entry.layer.reader;
		return text.replace(PLACEHOLDER, (whole, braced, bare, kind, name) => {
			const placeholder = this.#classify(key, braced, bare, kind, name);
			if (!placeholder) return whole;
			const isForeign = !dialect.variables.includes(placeholder.syntax);
			const expand = (inner) => this.expand(inner, key);
			const value = (isForeign ? void 0 : placeholder.resolve()) ?? dialect.unexpanded?.({
				text: whole,
				field: key,
				isForeign,
				expand
			}) ?? (isForeign ? whole : "");
			if (isForeign && this.#isMeantAsVariable(text, key, placeholder.syntax)) {
				const shown = whole.replace(/:-.*/s, ":-…}");
				const garbled = value !== whole && { isGarbled: true };
				this.#note(key, {
					id: "foreign-variable",
					value: shown,
					...garbled
				});
			}
			return value;
		});
	}
	/** Records that the entry's `field` uses a variable, which comes to `value`. */
	use(name, value, field, { optional = false } = {}) {
		this.used.set(name, value);
		const isSecret = this.#fillsSecret || require_sanitize.isSecretName(name);
		if (isSecret && !name.startsWith("{file:")) this.secrets.add(name);
		if (value === "") this.empty.push({
			name,
			field,
			optional,
			isSecret,
			place: this.#entry.placeOf(field)
		});
	}
	variable(name, key, fallback) {
		if (require_launch.belongsToRunner(name)) this.#note(key, {
			id: "runner-variable",
			key: name
		});
		const given = require_launch.usableVariable(name, this.#workspace.io.env);
		const value = given || this.#fromSettings(name) || given;
		const result = (this.#entry.layer.reader.dialect.emptyIsSet ? value !== void 0 : Boolean(value)) || fallback === void 0 ? value : this.expand(fallback, key);
		const isOptional = fallback !== void 0;
		if ((value !== void 0 || !isOptional || this.#fillsSecret || require_sanitize.isSecretName(name)) && (value || !result)) this.use(name, value ?? "", key, { optional: isOptional || require_launch.belongsToRunner(name) });
		return result;
	}
	#classify(key, braced, bare, kind, name = "") {
		if (bare) return {
			syntax: "$VAR",
			resolve: () => this.variable(bare, key)
		};
		if (kind === "env") return {
			syntax: "{env:VAR}",
			resolve: () => this.variable(name, key)
		};
		if (kind) return {
			syntax: "{env:VAR}",
			resolve: () => this.#fileText(name, key)
		};
		const [, scope, rest = ""] = /^(env:|input:|user_config\.)?(.*)$/s.exec(braced ?? "") ?? [];
		if (scope === "env:") return {
			syntax: "${env:VAR}",
			resolve: () => this.variable(rest, key)
		};
		if (scope === "input:") return {
			syntax: "${input:id}",
			resolve: () => this.#input(rest, key)
		};
		if (scope) return {
			syntax: "plugin",
			resolve: () => this.#input(rest, key)
		};
		const folder = this.#editorVariable(rest.replace(/^(workspaceFolder):(?!-).*/, "$1"));
		if (folder !== void 0) return {
			syntax: "${workspaceFolder}",
			resolve: () => folder
		};
		const [, variable, fallback] = /^([A-Za-z_][\w-]*)(?::-(.*))?$/s.exec(rest) ?? [];
		if (/^(config|command):(?!-)/.test(rest)) this.#note(key, {
			id: "editor-variable",
			value: `\${${rest}}`
		});
		if (variable === void 0) return;
		const pluginPath = this.#pluginVariable(variable, key);
		const { plugin, own, source, document } = this.#entry.layer;
		const isUnsetFolder = pluginPath === void 0 && fallback === void 0 && PLUGIN_FOLDER.test(variable) && !require_launch.usableVariable(variable, this.#workspace.io.env);
		if (isUnsetFolder && plugin) {
			const expected = [`\${${plugin.rootVariable}}`];
			this.#note(key, {
				id: "plugin-folder",
				value: `\${${variable}}`,
				expected
			});
			return;
		}
		if (isUnsetFolder && !own && source !== void 0) return {
			syntax: "${VAR}",
			resolve: () => manifestFolder(this.#workspace, document.file)
		};
		if (pluginPath === void 0) return {
			syntax: "${VAR}",
			resolve: () => this.variable(variable, key, fallback)
		};
		return {
			syntax: fallback === void 0 ? "plugin" : "${VAR}",
			resolve: () => pluginPath
		};
	}
	#editorVariable(name) {
		if ([
			"workspaceFolder",
			"workspaceRoot",
			"cwd"
		].includes(name)) return this.#entry.layer.folder;
		if (name === "workspaceFolderBasename") return node_path.default.basename(this.#entry.layer.folder);
		if (name === "pathSeparator" || name === "/") return node_path.default.sep;
		return name === "userHome" ? this.#workspace.io.home : void 0;
	}
	#pluginVariable(name, key) {
		const { own, plugin, folder, reader, source } = this.#entry.layer;
		const { root, io } = this.#workspace;
		const owner = own ? reader.id : void 0;
		const layer = {
			root,
			home: io.home,
			folder,
			plugin,
			owner,
			isNamed: source !== void 0
		};
		const answers = require_clients.PROFILES.flatMap(({ plugins }) => plugins?.folderOf(name, layer) ?? []);
		if (answers.some(({ needsPlugin }) => needsPlugin)) this.#note(key, {
			id: "plugin-variable",
			key: name
		});
		return answers.find((answer) => answer.folder)?.folder;
	}
	#input(id, key) {
		const { value } = this.#entry.layer.document;
		const inputs = require_support.dig(value, ["inputs"]) ?? require_support.dig(value, ["mcp", "inputs"]);
		const declared = (require_support.isArray(inputs) ? inputs : []).find((input) => require_support.dig(input, ["id"]) === id);
		if (!declared && this.#entry.layer.reader.dialect.variables.includes("${input:id}")) this.#note(key, {
			id: "undeclared-input",
			key: id
		});
		const fallback = require_support.dig(declared, ["default"]);
		return this.variable(inputVariable$1(id), key, require_support.isString(fallback) ? fallback : void 0);
	}
	#fileText(name, key) {
		const folder = node_path.default.posix.dirname(this.#entry.layer.document.file);
		const text = this.#read(/^(~\/|\/)/.test(name) ? name : node_path.default.posix.join(folder, name))?.trim();
		this.use(`{file:${name}}`, text ?? "", key);
		return text;
	}
	/** A shell expands its own script, and a lone dollar sign is common in passwords. */
	#isMeantAsVariable(text, key, syntax) {
		if (syntax !== "$VAR" && syntax !== "${VAR}") return true;
		const program = [this.#entry.raw.command].flat()[0];
		if (require_support.isString(program) && require_launch.isShell(program) && key !== "env") return false;
		return syntax === "${VAR}" || /^(\w+ |[\w-]+=)?\$[A-Z][A-Z\d_]*$/.test(text);
	}
	#note(field, problem) {
		const { name: server, layer, placeOf } = this.#entry;
		this.problems.push({
			...problem,
			reader: layer.reader.id,
			server,
			place: placeOf(field)
		});
	}
};
// src/project/config/launch.ts
const isLacking = ({ text, empty }) => text === "" || empty.length > 0;
function expandAll(pairs, field, expander) {
	return pairs.map(([name, text]) => expander.named(name, () => expander.expand(text, field)));
}
/** The settings are expanded by the specification's rules, whichever client has the server. */
function suppliedFor(entry, { settings, read }) {
	const { env = {}, headers = {}, needs, start } = settings.serverSettings.get(entry.name) ?? {};
	const layer = {
		...entry.layer,
		reader: require_clients.profileOf(require_model.SPEC),
		own: false,
		literal: false
	};
	const placeOf = (...keys) => settings.file?.placeOf([
		"servers",
		entry.name,
		...keys
	]) ?? entry.placeOf();
	const expander = new Expander({
		...entry,
		layer,
		placeOf
	}, settings, read, () => void 0);
	return [{
		needs,
		start: start === void 0 ? void 0 : expander.named("", () => expander.expand(start, "start")),
		env: expandAll(Object.entries(env), "env", expander),
		headers: expandAll(Object.entries(headers), "headers", expander)
	}, expander];
}
/** The entry's own values, and the supplied ones wherever those are absent or empty. */
function merged(own, supplied, expander, keyOf = (name) => name) {
	const values = new Map(own.map((value) => [keyOf(value.name), value]));
	for (const value of supplied) {
		const mine = values.get(keyOf(value.name));
		if (!mine || isLacking(mine)) values.set(keyOf(value.name), value);
	}
	for (const { empty } of values.values()) expander.empty.push(...empty);
	return [...values.values()];
}
function recordOf(values) {
	return Object.fromEntries(values.map(({ name, text }) => [name, text]));
}
/** Values that are taken as they are. Without a value, a name is left out of the environment. */
function optionalValues(values, field, expander) {
	return [...values].map(([name, value = ""]) => expander.named(name, () => {
		expander.use(name, value, field, { optional: true });
		return value;
	}));
}
function envFileValues(file, { settings, read, expander }) {
	const name = require_support.relativeTo(settings.root, expander.expand(file, "envFile"));
	const text = read(name);
	if (text === void 0) expander.use(`{file:${name}}`, "", "envFile", { optional: true });
	return optionalValues(Object.entries((0, node_util.parseEnv)(text ?? "")).filter(([key, value]) => value || require_sanitize.isSecretName(key)), "envFile", expander);
}
/** `docker run -e NAME` takes the value from its own environment. */
function containerVariables({ command = "", args, env }) {
	return require_launch.commandsOf({
		command,
		args
	}).flatMap((words) => require_launch.valuesOf(require_launch.parseContainer(words)?.options ?? [], ["-e", "--env"])).filter((name) => /^\w+$/.test(name) && !env.some(([own]) => own === name));
}
/** Warns of variables that this check hands to a server, and that its real client would keep back. */
function noteWithheld(entry, fields, handedOn, expander) {
	const { id: reader, dialect } = entry.layer.reader;
	const named = /* @__PURE__ */ new Set([...fields.envNames, ...fields.env.map(([name]) => name)]);
	const withheld = handedOn.filter(({ name, text }) => text !== "" && !named.has(name) && dialect.inherits?.names.test(name) === false);
	if (withheld.length === 0) return;
	expander.problems.push({
		id: "withheld-variable",
		reader,
		server: entry.name,
		expected: require_support.unique(require_support.namesOf(withheld)),
		place: entry.placeOf()
	});
}
function stdioLaunch(entry, fields, context) {
	const { settings, passed, expander, supplied } = context;
	const { plugin, folder } = entry.layer;
	const byName = (field) => (name) => expander.named(name, () => expander.variable(name, field) ?? "");
	const handedOn = [
		...containerVariables(fields).map(byName("args")),
		...optionalValues(passed, "env", expander),
		...fields.envNames.map(byName(fields.envNamesKey ?? "env"))
	];
	noteWithheld(entry, fields, handedOn, expander);
	const own = [
		...handedOn,
		...plugin ? [{
			name: plugin.rootVariable,
			text: folder,
			empty: []
		}] : [],
		...fields.envFile === void 0 ? [] : envFileValues(fields.envFile, context),
		...expandAll(fields.env, "env", expander)
	];
	const isUnset = (value) => handedOn.includes(value) && value.text === "" && !(value.name in settings.io.env);
	const [command = "", ...args] = require_launch.withoutCmd([expander.expand(fields.command ?? "", "command"), ...fields.args.map((text, i) => {
		const value = expander.named(/^-[\w-]+=/.exec(text)?.[0] ?? fields.args[i - 1] ?? "", () => expander.expand(text, "args"));
		expander.empty.push(...value.empty);
		return value.text;
	})]);
	return {
		transport: "stdio",
		command,
		args,
		cwd: node_path.default.resolve(settings.root, expander.expand(fields.cwd ?? ".", "cwd")),
		env: recordOf(merged(own, supplied.env, expander).filter((value) => !isUnset(value)))
	};
}
/** A header with an empty variable is still sent if the real client would send it and be refused. */
function headersOf(typed, byName, { supplied, expander }) {
	return recordOf(merged([...typed, ...byName], supplied.headers, expander, (name) => name.toLowerCase()).filter((header) => !isLacking(header) || typed.includes(header) && supplied.needs !== "login"));
}
/** The environment of a shell command that goes with a remote server. */
function shellEnv({ passed, expander }, supplied = []) {
	return recordOf(merged(optionalValues(passed, "env", expander), supplied, expander).filter(({ text }) => text));
}
/** The flag wins over the settings, and is taken as it is. */
function startOf(context) {
	const { settings, supplied, expander } = context;
	const flag = settings.single?.start;
	const command = flag ?? supplied.start?.text;
	if (command === void 0) return;
	if (flag === void 0) expander.empty.push(...supplied.start?.empty ?? []);
	return {
		command,
		env: shellEnv(context, supplied.env),
		cwd: settings.root
	};
}
function remoteLaunch(transport, fields, context) {
	const { expander } = context;
	const byName = fields.headerVariables.map(([name, variable, before]) => expander.named(name, () => {
		const value = expander.variable(variable, "headers");
		return value?.trim() ? before + value : "";
	}));
	const { headersHelper: helper } = fields;
	return {
		transport,
		url: expander.expand(fields.url ?? "", "url"),
		headers: headersOf(expandAll(fields.headers, "headers", expander), byName, context),
		fallback: fields.fallback,
		start: startOf(context),
		...helper !== void 0 && { headersHelper: {
			command: expander.expand(helper, "headersHelper"),
			env: shellEnv(context)
		} }
	};
}
/** The remote server that a bridge leads to, with the settings' headers. */
function behindBridge(launch, context) {
	const target = require_launch.bridgeTarget(launch);
	const own = Object.entries(target?.headers ?? {}).map(([name, text]) => ({
		name,
		text,
		empty: []
	}));
	return target && {
		...target,
		headers: headersOf(own, [], context)
	};
}
/** How to start an entry that is switched on, or why it cannot be started. */
function launchOf(entry, fields, context) {
	const { transport, unknownType, url, broken } = fields;
	if (broken) return {
		cause: "not-configured",
		message: `Its entry cannot be started. ${describeProblem(broken)}`
	};
	const adjusted = (launch) => entry.layer.reader.dialect.adjust?.(launch, context.settings.io) ?? launch;
	if (transport === "stdio") return adjusted(stdioLaunch(entry, fields, context));
	const socket = /^(unix|pipe):/.exec(url ?? "")?.[1];
	if (socket || transport !== "http" && transport !== "sse") return {
		cause: "unsupported",
		message: `It uses the ${require_support.code(socket ?? transport ?? unknownType ?? "")} transport, and only stdio, Streamable HTTP and SSE are supported.`
	};
	if (url === "") return {
		cause: "disabled",
		message: `Its ${require_support.code("url")} is empty.`
	};
	return adjusted(remoteLaunch(transport, fields, context));
}
// src/project/config/fields.ts
const TRANSPORTS = /* @__PURE__ */ new Map([
	["stdio", "stdio"],
	["local", "stdio"],
	["http", "http"],
	["streamablehttp", "http"],
	["remote", "http"],
	["sse", "sse"],
	["ws", "ws"],
	["websocket", "ws"]
]);
function commandOf(reader) {
	const { command } = reader.entry.raw;
	const env = reader.pairs(reader.keyOf("env"));
	const form = require_support.isArray(command) ? "list" : require_support.isObject(command) ? "object" : void 0;
	const wantsList = reader.dialect.command === "list";
	if (command !== void 0 && reader.dialect.keys !== "any" && (form ? form !== reader.dialect.command : wantsList)) reader.note({
		id: "field-type",
		key: "command",
		shape: wantsList ? "command-list" : "command-text"
	});
	const args = reader.list("args") ?? [];
	if (require_support.isObject(command)) return {
		command: reader.text("command", command.path ?? null),
		args: reader.list("command", command.args ?? null) ?? args,
		env: [...env, ...reader.pairs("command", command.env ?? null)]
	};
	if (!require_support.isArray(command)) return {
		command: reader.text("command"),
		args,
		env
	};
	const [program, ...rest] = reader.list("command") ?? [];
	return {
		command: program,
		args: [...rest, ...args],
		env
	};
}
function urlOf(reader) {
	const { raw } = reader.entry;
	const present = [...new Map([
		...spellingsOf("httpUrl").map((key) => [key, raw[key]]),
		["url", raw.url],
		["serverUrl", raw.serverUrl],
		["transport", require_support.dig(raw.transport, ["url"])]
	])].filter(([, url]) => url !== void 0);
	const isRead = (key) => key === "url" || key !== "transport" && reader.dialect.keys === "any" || keysFor(reader.dialect, "httpUrl").includes(key);
	const [key, url] = present.find(([key]) => isRead(key)) ?? present[0] ?? [];
	if (key === void 0) return;
	if (!isRead(key)) reader.note({
		id: "no-target",
		key,
		expected: ["url"]
	});
	return reader.text(key, url);
}
function transportOf(reader, command, url) {
	const { dialect, entry: { raw } } = reader;
	const declared = reader.text("type");
	const key = declared === void 0 ? reader.keyOf("transport", require_support.isString) : void 0;
	const type = declared ?? require_support.stringsOf([
		key && raw[key],
		raw.transport,
		require_support.dig(raw.transport, ["type"]),
		raw.transportType
	])[0];
	const expected = dialect.types;
	if (declared !== void 0 && !dialect.types.includes(declared) && !dialect.types.includes("*")) reader.note({
		id: "unknown-type",
		expected
	}, "type");
	else if (declared === void 0 && dialect.refuses?.["untyped-url"] && url && !command) reader.note({
		id: "untyped-url",
		expected
	}, "url");
	else if (declared === void 0 && dialect.refuses?.["untyped-command"] && command) reader.note({
		id: "untyped-command",
		expected
	}, "command");
	if (type !== void 0) {
		const transport = TRANSPORTS.get(type.toLowerCase().replace(/[-_]/g, ""));
		if (!transport && command !== void 0 && dialect.types.includes("*")) {
			reader.note({
				id: "no-transport",
				value: type
			}, "type");
			return {
				transport: "stdio",
				fallback: false
			};
		}
		return {
			transport,
			unknownType: transport ? void 0 : type,
			fallback: type === "remote"
		};
	}
	if (url === void 0 || command !== void 0) return {
		transport: command === void 0 ? void 0 : "stdio",
		fallback: false
	};
	if (/^wss?:/i.test(url)) return {
		transport: "ws",
		fallback: false
	};
	return {
		transport: "http",
		fallback: spellingsOf("httpUrl").every((urlKey) => raw[urlKey] === void 0)
	};
}
/** Whether a value is a list of names that filters anything. People put other things there too. */
function isFilterList(value, key) {
	if (!require_support.isStrings(value)) return false;
	return !require_clients.PROFILES.some(({ dialect }) => value.some((name) => name === dialect.includeAll) && keysFor(dialect, "include").includes(key));
}
function filtersOf(reader) {
	const listOf = (field) => {
		const key = reader.keyOf(field, isFilterList);
		const names = reader.list(key)?.map((name) => name.replace(/\(.*\)$/, ""));
		return key === void 0 ? void 0 : {
			key,
			names: new Set(names)
		};
	};
	const offBy = (field) => spellingsOf(field).find((key) => reader.entry.raw[key] === (field === "disabled") && reader.takes(key, "enabled", "disabled"));
	return {
		offBy: offBy("enabled") ?? offBy("disabled"),
		include: listOf("include"),
		exclude: listOf("exclude")
	};
}
const TOOL_LISTS = [
	["exclude", /^(disallow|disabl|exclud|den[iy]|block)\w*tools$/i],
	["approve", /^(auto_?approve|always_?allow)/i],
	["include", /^(allow|enabl|includ)\w*tools$/i]
];
/** Notes each further list of tools that the client does not read, and that thus does nothing. */
function noteUnreadLists(reader) {
	const { dialect, entry, problems } = reader;
	for (const [key, value] of Object.entries(entry.layer.own ? entry.raw : {})) {
		const [field] = TOOL_LISTS.find(([, pattern]) => pattern.test(key)) ?? [];
		const isNoted = problems.some((problem) => problem.key === key);
		if (!field || isNoted || !require_support.isStrings(value) || value.length === 0) continue;
		const expected = keysFor(dialect, field);
		if (!expected.includes(key)) reader.note({
			id: "ignored-field",
			key,
			expected,
			value: dialect.ruleAdvice
		});
	}
}
function byNameOf(reader) {
	const envNamesKey = reader.keyOf("envNames");
	const named = envNamesKey && reader.entry.raw[envNamesKey];
	const bearer = reader.text(reader.keyOf("bearerVariable"));
	const headers = reader.pairs(reader.keyOf("headerVariables"));
	return {
		envNamesKey,
		envNames: require_support.stringsOf(require_support.isArray(named) ? named.map((item) => require_support.dig(item, ["name"]) ?? item) : []),
		headerVariables: [...headers.map(([header, variable]) => [
			header,
			variable,
			""
		]), ...bearer ? [[
			"Authorization",
			bearer,
			"Bearer "
		]] : []]
	};
}
function startTimeoutOf({ raw, layer }) {
	const [seconds, ms] = ["startSeconds", "startMs"].map((field) => keysFor(layer.reader.dialect, field).map((key) => raw[key]).find((value) => typeof value === "number"));
	return seconds === void 0 ? ms : seconds * 1e3;
}
function readFields(entry) {
	const reader = new FieldReader(entry);
	const launch = commandOf(reader);
	const url = urlOf(reader);
	const transport = transportOf(reader, launch.command, url);
	const filters = filtersOf(reader);
	noteUnreadLists(reader);
	if ((transport.transport === "stdio" ? launch.command || void 0 : url) === void 0 && !filters.offBy && !transport.unknownType && !reader.broken) {
		const expected = transport.transport ? [transport.transport === "stdio" ? "command" : "url"] : ["command", "url"];
		reader.break({
			id: "no-target",
			expected
		});
	}
	const staysInRoot = entry.raw.cwd === "." || entry.raw.cwd === "./";
	const fields = {
		...launch,
		...transport,
		...filters,
		...byNameOf(reader),
		url,
		cwd: reader.text(staysInRoot && keysFor(reader.dialect, "cwd").length === 0 ? void 0 : reader.keyOf("cwd")),
		envFile: reader.text(reader.keyOf("envFile")),
		headers: reader.pairs(reader.keyOf("headers")),
		headersHelper: reader.text(reader.keyOf("headersHelper")),
		startTimeoutMs: startTimeoutOf(entry),
		broken: reader.broken
	};
	if (fields.transport) reader.check(fields.transport === "stdio" ? "local" : "remote");
	return {
		fields,
		problems: reader.problems
	};
}
// src/project/config/layers.ts
/** What a problem costs, if the file is at its client's own path and that client minds. */
function costOf({ own, reader, source }, { id, key }, entry) {
	if (!own || id === "flat-map" && source !== void 0) return;
	const costs = reader.dialect.refuses ?? {};
	const cost = costs[`${id}:${key}`] ?? costs[id];
	return typeof cost === "function" ? cost(entry?.raw) : cost;
}
function fileProblems(layer) {
	const { file, oddities, value, placeOf } = layer.document;
	const all = oddities();
	const firstComment = all.find(({ kind }) => kind === "comment");
	const found = all.filter((oddity) => oddity.kind !== "comment" || oddity === firstComment).map(({ kind: id, line, key }) => ({
		id,
		key,
		place: {
			file,
			line
		}
	}));
	if (layer.bom) found.push({
		id: layer.bom === "utf-8" ? "bom" : "utf-16",
		place: {
			file,
			line: 1
		}
	});
	const problems = found.filter((problem) => problem.id === "repeated-key" || costOf(layer, problem));
	const [id, path] = layer.own && layer.reader.dialect.faultIn?.(value) || [];
	if (id && path) problems.push({
		id,
		key: require_support.pathText(path),
		place: placeOf(path)
	});
	return problems;
}
function mergeObjects(lower, upper) {
	const merged = Object.entries(upper).map(([key, value]) => {
		const below = require_support.dig(lower, [key]);
		return [key, require_support.isObject(value) && require_support.isObject(below) ? mergeObjects(below, value) : value];
	});
	return {
		...lower,
		...Object.fromEntries(merged)
	};
}
function mergeEntries(lower, upper) {
	return {
		...upper,
		raw: mergeObjects(lower.raw, upper.raw),
		placeOf: (...keys) => (require_support.dig(upper.raw, keys) === void 0 ? lower : upper).placeOf(...keys)
	};
}
/** What an entry starts or connects to, apart from its environment and headers. */
function targetOf({ raw }) {
	return require_support.canonical([
		raw.command,
		raw.args,
		raw.url,
		...spellingsOf("httpUrl").map((key) => raw[key])
	]);
}
/** An extension's server is left out, since only the client itself can start it. */
function normalized(entry, notes) {
	const { name, layer, placeOf } = entry;
	const { normalize } = layer.reader.dialect;
	const raw = normalize ? normalize(entry.raw) : entry.raw;
	if (raw || !layer.own) return [{
		...entry,
		raw: raw ?? entry.raw
	}];
	notes.push(`${require_support.code(name)} in ${require_support.at(placeOf())} belongs to an extension, so it is passed over.`);
	return [];
}
/** Combines one client's layers, lowest first, as that client does. */
function combineLayers(profile, layers, notes) {
	const problems = [];
	const refusals = /* @__PURE__ */ new Map();
	const record = (layer, found, entries) => {
		for (const fault of found) {
			const cost = costOf(layer, fault, entries[0]);
			const problem = {
				...fault,
				reader: layer.reader.id,
				cost
			};
			problems.push(problem);
			if (cost !== "file" && cost !== "entry") continue;
			const refusal = `${require_support.at(fault.place ?? layer.document)}: ${describeProblem(problem)}`;
			for (const lost of cost === "file" && fault.id !== "top-key" ? [layer] : entries) refusals.set(lost, refusal);
		}
	};
	const entries = layers.flatMap((layer) => {
		const found = [];
		const written = entriesOfLayer(layer, found);
		const misplaced = written.misplaced.flatMap((entry) => normalized(entry, notes));
		const read = written.read.flatMap((entry) => normalized(entry, notes));
		const hasEntries = written.read.length + written.misplaced.length > 0;
		record(layer, [...hasEntries ? fileProblems(layer) : [], ...found], misplaced);
		return [...misplaced, ...read];
	});
	const inspect = (entry) => {
		const { fields, problems: found } = readFields(entry);
		record(entry.layer, found, [entry]);
		return {
			entry,
			fields
		};
	};
	const refusalOf = (entry) => refusals.get(entry) ?? refusals.get(entry.layer);
	return {
		chosen: [...require_support.groupBy(entries, ({ name }) => name).values()].map((stack) => {
			const live = stack.filter((entry) => !refusalOf(entry));
			const merges = profile.mergesFields && live.length > 1;
			return {
				stack,
				candidates: (merges ? [live.reduce(mergeEntries)] : stack).map(inspect),
				merges
			};
		}).flatMap(({ stack, candidates, merges }) => {
			const winner = candidates.findLast(({ entry }) => !refusalOf(entry)) ?? candidates.at(-1);
			if (!winner) return [];
			const { entry } = winner;
			const hidden = stack.slice(0, merges ? -1 : stack.indexOf(entry)).filter((below) => !refusalOf(below)).filter((below) => merges ? (below.raw.command ?? below.raw.url) && targetOf(below) !== targetOf(entry) : require_support.canonical(below.raw) !== require_support.canonical(entry.raw));
			return [{
				...winner,
				hidden,
				layers: stack.map(({ layer }) => layer),
				refusal: refusalOf(entry)
			}];
		}),
		problems
	};
}
// src/project/config/oauth.ts
function settingsAt(keys, { raw }, expand) {
	const valueAt = (paths = []) => [paths].flat().map((path) => require_support.dig(raw, path.split("."))).find((value) => value !== void 0);
	const textAt = (paths) => {
		const words = require_support.stringsOf([valueAt(paths)].flat());
		return words.length > 0 ? expand(words.join(" ")) : void 0;
	};
	const settings = {
		scope: textAt(keys.scopes) || void 0,
		clientId: textAt(keys.clientId),
		clientSecret: textAt(keys.clientSecret),
		redirectUri: textAt(keys.redirectUri)?.replace(/^[\w.]*(:\d+)$/, "http://localhost$1/oauth/callback"),
		port: Number(valueAt(keys.port)) || void 0
	};
	if (Object.values(settings).every((value) => value === void 0)) return;
	const isFixed = settings.clientId !== void 0 || settings.port !== void 0;
	return {
		...settings,
		defaultRedirectUri: isFixed ? keys.defaultRedirectUri : void 0
	};
}
/** A file that is no client's own is read in the dialect that understands most of it. */
function oauthOf(entry, expand) {
	const { dialect } = entry.layer.reader;
	const dialects = dialect.keys === "any" ? require_clients.PROFILES.map((profile) => profile.dialect) : [dialect];
	const size = (settings) => Object.values(settings).filter(Boolean).length;
	return dialects.flatMap(({ oauth }) => (oauth && settingsAt(oauth, entry, expand)) ?? []).sort((a, b) => size(b) - size(a))[0];
}
// src/project/config/server.ts
const EXCLUDED = {
	basis: "excluded",
	reason: "a rule excludes it"
};
/** Inline JSON and a bare command are in no file. */
function inFile(place) {
	return place.file === "inline config" ? void 0 : place;
}
function filterOf({ entry, fields }, prefix, { permissions }) {
	const { include, exclude } = fields;
	if (!include && !exclude?.names.size && !permissions) return;
	return (tool) => {
		if (exclude?.names.has(tool)) return {
			...EXCLUDED,
			place: inFile(entry.placeOf(exclude.key))
		};
		const rule = permissions?.(prefix, tool);
		if (rule?.hidesTool) return {
			...EXCLUDED,
			reason: rule.reason ?? EXCLUDED.reason,
			place: rule.place
		};
		if (!include || include.names.has(tool)) return;
		return {
			basis: "not-included",
			reason: "the include list leaves it out",
			place: inFile(entry.placeOf(include.key))
		};
	};
}
function permissionOf({ entry, fields }, prefix, { permissions }) {
	const { raw, layer, placeOf } = entry;
	const { dialect } = layer.reader;
	const [approveKey = ""] = keysFor(dialect, "approve").filter((key) => require_support.isArray(raw[key]));
	const approved = new Set(require_support.stringsOf(raw[approveKey]));
	const { include, exclude } = fields;
	if (!permissions && !exclude && !approveKey && !dialect.trusts) return;
	const ofEntry = (tool) => {
		if (exclude?.names.has(tool)) return {
			role: "deny",
			place: inFile(placeOf(exclude.key))
		};
		const isExact = approved.has(tool);
		const path = isExact || approved.has("*") ? [approveKey] : dialect.trusts?.(raw, tool);
		return path && {
			role: "allow",
			place: inFile(placeOf(...path)),
			isExact
		};
	};
	return (tool, name = entry.name) => {
		const server = name === entry.name ? prefix : name;
		const [rule] = require_clients.strictestFirst([ofEntry(tool), permissions?.(server, tool)]);
		return rule?.role === "deny" || !include || include.names.has(tool) ? rule : void 0;
	};
}
function disabledAt(place) {
	return place && {
		cause: "disabled",
		message: `It is switched off in ${require_support.at(place)}.`
	};
}
function serverOf(chosen, client, switches, context) {
	const { entry, fields, hidden, refusal } = chosen;
	const { name, layer, raw } = entry;
	const prefix = layer.plugin?.prefix(name) ?? name;
	const files = [];
	const read = (file) => {
		files.push(file);
		return context.read(file);
	};
	const [supplied, ofSettings] = suppliedFor(entry, context);
	const fromSettings = (variable) => supplied.env.find((value) => value.name === variable && value.empty.length === 0)?.text;
	const expander = new Expander(entry, context.settings, read, fromSettings);
	const own = {
		...context,
		read,
		expander,
		supplied
	};
	const { timeout } = context.settings.serverSettings.get(name) ?? {};
	const off = fields.offBy ? entry.placeOf(fields.offBy) : switches.disables?.(name, fields);
	const below = hidden.at(-1);
	const launch = disabledAt(off) ?? launchOf(entry, fields, own);
	const ofLogin = new Expander(entry, context.settings, context.read, fromSettings);
	return {
		server: {
			name,
			client,
			prefix,
			place: inFile(entry.placeOf()),
			source: chosen.layers.some(({ source }) => source === void 0) ? void 0 : layer.source,
			transport: fields.transport,
			launch,
			behindBridge: behindBridge(launch, own),
			oauth: oauthOf(entry, (text) => ofLogin.expand(text, "oauth")),
			needs: supplied.needs,
			timeoutMs: timeout && timeout * 1e3,
			files,
			refusal,
			hides: below && {
				place: below.placeOf(),
				sameServer: !fields.command && targetOf(below) === targetOf(entry),
				all: hidden.map(({ placeOf }) => placeOf())
			},
			variables: new Map([...ofSettings.used, ...expander.used]),
			secrets: [.../* @__PURE__ */ new Set([...ofSettings.secrets, ...expander.secrets])],
			emptyVariables: expander.empty,
			definition: require_support.canonical(raw),
			filter: filterOf(chosen, prefix, switches),
			permission: permissionOf(chosen, prefix, switches),
			startTimeoutMs: fields.startTimeoutMs
		},
		problems: [...expander.problems, ...ofSettings.problems]
	};
}
/** The tools that an entry names in its own lists. */
function mentionsOf({ name: server, raw, layer, placeOf }, client) {
	if (layer.document.file === "inline config") return [];
	const { dialect } = layer.reader;
	const tree = {
		value: raw,
		placeOf: (path) => placeOf(...path)
	};
	const scope = {
		clients: [client],
		server
	};
	const mentionsIn = (keys, list) => keys.filter((key) => (list.inKeys ? require_support.isObject : require_support.isArray)(raw[key])).flatMap((key) => require_clients.itemsIn(tree, [{
		...list,
		at: [key]
	}])).map(({ text, role, allows, place }) => ({
		...scope,
		text: require_model.withoutArguments(text),
		role,
		allows,
		place: place()
	}));
	const trustsAll = dialect.trusts?.(raw, "*") ?? spellingsOf("approve").some((key) => require_support.stringsOf(raw[key]).includes("*"));
	return [
		...mentionsIn(keysFor(dialect, "include"), trustsAll ? {} : { allows: "selection" }),
		...mentionsIn(keysFor(dialect, "exclude"), { role: "deny" }),
		...mentionsIn(spellingsOf("approve"), {}),
		...mentionsIn(keysFor(dialect, "toolSettings"), { inKeys: true })
	].filter(({ text }) => text !== "*");
}
// src/project/inventory/read.ts
/** An inventory that cannot be used, and that an update replaces. Each entry point has its own way to update. */
var InventoryError = class extends require_support.InputError {
	#advice;
	/** There is nothing to check against, which the action answers with a proposal. */
	isBlank;
	constructor(advice, { isBlank = false, cliHint } = {}) {
		super(require_support.sentences(advice("run `update`"), cliHint));
		this.#advice = advice;
		this.isBlank = isBlank;
	}
	/** The message, with this clause in place of "run `update`". */
	messageWith(update) {
		return this.#advice(update);
	}
};
/** The inventory has git's conflict markers, which only `update` gets past. */
var ConflictError = class extends InventoryError {
	#text;
	constructor(place, text) {
		super((update) => `${require_support.at(place)} has a merge conflict marker. To merge its sides, ${update}.`);
		this.#text = text;
	}
	get text() {
		return this.#text;
	}
};
/** The servers of a hand-picked list, each with its names, without the file's own settings. */
function pickedLists({ value }) {
	return require_support.entriesOf(value).filter(([key]) => key !== "ignore" && key !== "$schema").map(([server, names]) => [server, require_support.stringsOf(names)]);
}
function damaged(place, problem, remedy = "Fix it, or delete it") {
	return new InventoryError((update) => `${require_support.at(place)} ${problem}. ${remedy} and ${update}.`);
}
function fullEntries(document) {
	const { servers = [] } = document.value;
	const claimed = /* @__PURE__ */ new Set();
	return servers.map((stored, i) => {
		const { name, clients = [], source, dropped = {}, instructions, release, tools = [] } = stored;
		for (const client of require_support.unique(clients).filter((id) => id !== require_model.SPEC)) {
			if (claimed.has(`${client}\0${name}`)) throw damaged(document.placeOf(["servers", i]), `has ${require_support.code(name)} a second time for ${require_support.code(client)}`);
			claimed.add(`${client}\0${name}`);
		}
		const indexes = new Map(["tools", ...require_model.OTHER_LISTS].map((key) => [key, new Map(stored[key]?.map(({ name }, j) => [name, j]))]));
		const placeOf = (item, key = "tools") => {
			const index = indexes.get(key)?.get(item);
			return document.placeOf([
				"servers",
				i,
				...index === void 0 ? [] : [key, index],
				"name"
			]);
		};
		const distinct = (key, items) => items.filter((item, j) => {
			const last = indexes.get(key)?.get(item.name) ?? j;
			if (!require_support.sameJson(item, items[last])) throw damaged(placeOf(item.name, key), `has a second definition of ${require_support.code(item.name)}`);
			return last === j;
		});
		if (!require_support.isArray(require_support.dig(dropped, ["__proto__"]) ?? [])) throw damaged(document.placeOf([
			"servers",
			i,
			"dropped"
		]), "is not an inventory: `dropped` must hold lists");
		return {
			name,
			clients: require_support.unique(clients),
			source,
			dropped: new Map(Object.entries(dropped)),
			instructions,
			release,
			tools: distinct("tools", tools),
			prompts: stored.prompts && distinct("prompts", stored.prompts),
			resourceTemplates: stored.resourceTemplates && distinct("resourceTemplates", stored.resourceTemplates),
			neverListed: !stored.tools,
			placeOf
		};
	});
}
function pickedEntries(document) {
	return pickedLists(document).map(([name, names]) => {
		const indexes = new Map(names.map((tool, i) => [tool, i]));
		const placeOf = (tool) => document.placeOf([name, indexes.get(tool) ?? -1]);
		return {
			name,
			clients: [],
			dropped: /* @__PURE__ */ new Map(),
			tools: require_model.namesAsTools(require_support.unique(names)),
			placeOf
		};
	});
}
function shapeOf(value) {
	const version = require_support.dig(value, ["version"]);
	const servers = require_support.dig(value, ["servers"]);
	return version !== void 0 && !require_support.isArray(version) || require_support.isArray(servers) && servers.some(require_support.isObject) ? "full" : "hand-picked";
}
/** What must hold before even `ignore` can be trusted. */
function requireReadable(document, shape) {
	const { value } = document;
	const version = require_support.dig(value, ["version"]);
	if (typeof version === "number" && version > 2) {
		const problem = `has format version ${version}, and this release reads up to 2`;
		throw new require_support.InputError(`${require_support.at(document.placeOf(["version"]))} ${problem}. Upgrade mcp-rollcall.`);
	}
	if (shape === "full" && require_support.isArray(require_support.dig(value, ["findings"]))) throw damaged(document.placeOf([]), "is a report, not an inventory", "Delete it");
	require_support.requireUniqueKeys(document);
}
function validEntries(document, shape) {
	const { value } = document;
	const [issue] = (shape === "full" ? require_project_inventory_schema.fullInventory : require_project_inventory_schema.namesInventory).safeParse(value).error?.issues ?? [];
	if (issue) {
		const where = [...issue.path, ...issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []];
		const problem = require_support.code(issue.message.replace(/^Invalid input: /, ""));
		throw damaged(document.placeOf(where), `is not an inventory: ${where.length > 0 ? `at ${require_support.code(require_support.pathText(where))}, ` : ""}${problem}`);
	}
	if (shape === "hand-picked" && !require_support.isArray(require_support.dig(value, ["__proto__"]) ?? [])) throw damaged(document.placeOf(["__proto__"]), "is not an inventory");
	return shape === "full" ? fullEntries(document) : pickedEntries(document);
}
/** An inventory without its entries, which take longer to validate, and the function that reads them. */
function open(document) {
	const { file, value } = document;
	if (value === void 0 || require_support.isObject(value) && Object.keys(value).length === 0) throw damaged({
		file,
		line: 1
	}, "is empty", "Restore it, or delete it");
	const ignore = require_support.dig(value, ["ignore"]);
	const onlyIgnores = ignore !== void 0 && require_support.entriesOf(value).length === 1;
	const shape = shapeOf(value);
	requireReadable(document, shape);
	const readEntries = () => validEntries(document, shape);
	const isSound = ignore === void 0 || require_support.isStrings(ignore) && !ignore.includes("");
	if (!require_support.isObject(value) || !isSound) readEntries();
	return {
		head: {
			file,
			shape: onlyIgnores ? "full" : shape,
			ignore: ignore ?? [],
			document
		},
		readEntries
	};
}
function inventoryOf(document) {
	const { head, readEntries } = open(document);
	return {
		...head,
		entries: readEntries()
	};
}
function readDocument(root, file) {
	const text = require_support.readText(node_path.default.resolve(root, file), file);
	if (text === void 0) return;
	const conflict = require_support.conflictIn(text, file);
	if (conflict) throw new ConflictError(conflict, text);
	return require_support.parseJsonc(text, file);
}
/** The inventory, or a blank one if there is no such file. */
function readInventory(root, file) {
	const document = readDocument(root, file);
	return document ? inventoryOf(document) : require_model.blankInventory(file);
}
function nothingToCheck(problem, cliHint) {
	const advice = (update) => `${problem} ${require_support.capitalized(update)}, and commit the file.`;
	return new InventoryError(advice, {
		isBlank: true,
		cliHint
	});
}
/** Whether a file that is not validated yet seems to have a tool. */
function showsTool(document) {
	const servers = require_support.dig(document.value, ["servers"]);
	return require_support.isArray(servers) && servers.some((server) => require_support.dig(server, ["tools", 0]) !== void 0) || pickedLists(document).some(([, names]) => names.length > 0);
}
/**
* An inventory that a check can rest on. So that the servers can start first, its entries are
* validated when they are first read, which throws if they are damaged.
*/
function requireInventory(root, file) {
	const document = readDocument(root, file);
	if (!document) throw nothingToCheck(`There is no inventory ${require_support.at({ file })}.`, "For a first set-up, run `init` instead, which also writes a workflow.");
	const { head, readEntries } = open(document);
	const requireEntries = require_support.once(() => {
		const entries = readEntries();
		if (!require_model.isEmpty({ entries })) return entries;
		throw nothingToCheck(`${require_support.at({
			file,
			line: 1
		})} is empty: it has no tool to check.`);
	});
	if (!showsTool(document)) requireEntries();
	return {
		...head,
		get entries() {
			return requireEntries();
		}
	};
}
// src/project/settings/file.ts
const LIKE_SETTINGS_FILE = /^\.?(mcp[-_.]?)?roll[-_]?call(rc|(rc|[-_.](config|settings))?(\.json)?\.(json[c5]?|ya?ml|toml|txt))$/i;
function nearest(key, known) {
	const distance = (other) => require_vendor_diff.diffChars(key.slice(0, 100), other, { ignoreCase: true }).filter(({ added, removed }) => added || removed).reduce((sum, { count }) => sum + count, 0);
	return known.toSorted((a, b) => distance(a) - distance(b))[0];
}
function requireKnownRules(document, rules, ruleIds) {
	for (const [i, { match }] of rules.entries()) {
		if (ruleIds.includes(match)) continue;
		throw new require_support.InputError(`${require_support.at(document.placeOf([
			"rules",
			i,
			"match"
		]))} has the unknown rule ${require_support.code(match)}. The nearest known one is ${require_support.code(nearest(match, ruleIds) ?? "")}.`);
	}
}
/** What a settings file says. Anything unknown in it is refused, since a typo would weaken a check. */
function settingsIn(document, ruleIds) {
	require_support.requireUniqueKeys(document);
	const value = document.value ?? {};
	const { data, error } = require_project_settings_schema.settingsSchema.safeParse(value);
	const [issue] = error?.issues ?? [];
	if (!issue) {
		if (data?.rules) requireKnownRules(document, data.rules, ruleIds());
		return value;
	}
	const where = issue.path;
	if (issue.code !== "unrecognized_keys") {
		const problem = require_support.code(issue.message.replace(/^Invalid \w+: /, ""));
		const what = where.length > 0 ? `a wrong ${require_support.code(require_support.pathText(where))}` : "no settings";
		throw new require_support.InputError(`${require_support.at(document.placeOf(where))} has ${what}: ${problem}.`);
	}
	const [key = ""] = issue.keys;
	const known = nearest(key, require_project_settings_schema.KNOWN_KEYS[where[0] ?? ""] ?? []);
	throw new require_support.InputError(`${require_support.at(document.placeOf([...where, key]))} has the unknown key ${require_support.code(key)}. The nearest known key is ${require_support.code(known ?? "")}.`);
}
function readSettingsFile(root) {
	const text = require_support.readText(node_path.default.join(root, require_model.SETTINGS_FILE), require_model.SETTINGS_FILE, require_support.LIMITS.configBytes);
	return text === void 0 ? void 0 : require_support.parseJsonc(text, require_model.SETTINGS_FILE);
}
/** Files that were meant to be the settings, and are not read under that name. */
function misnamedSettings(root) {
	return require_support.namesOf(require_support.entriesIn(root)).filter((file) => file !== "mcp-rollcall.json" && LIKE_SETTINGS_FILE.test(file)).map((file) => ({
		id: "misnamed-settings",
		expected: [require_model.SETTINGS_FILE],
		place: { file }
	}));
}
/** The servers that the settings name, by themselves or in a rule, and that no config has. */
function unknownServers({ file, serverSettings, overrides }, servers) {
	const known = require_support.unique(require_support.namesOf(servers));
	const problemAt = (key, where) => ({
		id: "unknown-server",
		key,
		expected: known,
		place: file?.placeOf(where)
	});
	return [...[...serverSettings.keys()].filter((name) => !known.some((other) => other.normalize() === name)).map((name) => problemAt(name, ["servers", name])), ...overrides.flatMap(({ server }, index) => server === void 0 || known.some(require_support.globMatcher(server)) ? [] : problemAt(server, [
		"rules",
		index,
		"server"
	]))];
}
/** The servers that have a `start`, and no URL in any client. */
function unusedStarts({ file, serverSettings }, servers) {
	return [...require_support.groupBy(servers, ({ name }) => name)].filter(([name]) => serverSettings.get(name)?.start !== void 0).filter(([, entries]) => entries.every(({ transport }) => transport === "stdio")).map(([name]) => ({
		id: "unused-start",
		key: name,
		place: file?.placeOf([
			"servers",
			name,
			"start"
		])
	}));
}
/** Each setting under its own path. Servers and rules are taken apart, so that each edit is shown. */
function settingsByPath(value) {
	const all = require_support.entriesOf(value).flatMap(([key, own]) => key === "servers" ? require_support.entriesOf(own).flatMap(([name, fields]) => require_support.entriesOf(fields).map(([field, value]) => ({
		path: [
			key,
			name,
			field
		],
		value
	}))) : key === "rules" && require_support.isArray(own) ? own.map((value, i) => ({
		path: [key, i],
		value
	})) : [{
		path: [key],
		value: own
	}]);
	return new Map(all.map((setting) => [require_support.pathText(setting.path), setting]));
}
/** Whether the settings that apply to a server have the same values as in the base's text. */
function sameSettingsFor(server, baseText, head) {
	const applying = (value) => [...settingsByPath(value).values()].flatMap(({ path: [key, name, field], value: own }) => {
		const glob = require_support.dig(own, ["server"]);
		if (key === "rules") return !require_support.isString(glob) || require_support.globMatcher(glob)(server) ? [[key, own]] : [];
		if (key === "servers") return String(name).normalize() === server.normalize() ? [[field, own]] : [];
		return key === "$schema" || key === "budget" ? [] : [[key, own]];
	});
	const sorted = (value) => applying(value).map(require_support.canonical).sort();
	return require_support.sameJson(sorted(require_vendor_jsonc_parser.parse(baseText ?? "")), sorted(head?.value));
}
/** How a pull request edits the settings. There is at least one, even if only a comment differs. */
function settingsEdits(baseText, head) {
	const before = settingsByPath(require_vendor_jsonc_parser.parse(baseText ?? ""));
	const after = settingsByPath(head?.value);
	const edits = [...new Map([...before, ...after])].filter(([key]) => !require_support.sameJson(before.get(key)?.value, after.get(key)?.value)).map(([key, { path, value }]) => {
		const shown = path.includes("env") || path.includes("headers") ? withoutValues(value) : value;
		return {
			id: "setting",
			key,
			value: after.has(key) ? JSON.stringify(shown) : void 0,
			place: head?.placeOf(path)
		};
	});
	return edits.length > 0 ? edits : [{
		id: "setting",
		place: { file: require_model.SETTINGS_FILE }
	}];
}
function withoutValues(value) {
	return Object.fromEntries(require_support.entriesOf(value).map(([name]) => [name, "…"]));
}
// src/project/config/load.ts
function emptyConfig() {
	return {
		servers: [],
		sources: [],
		mentions: [],
		problems: [],
		notes: [],
		files: /* @__PURE__ */ new Map(),
		ruleFiles: []
	};
}
function passedVariables({ passEnv, io: { env } }) {
	const names = passEnv.flatMap((pattern) => require_support.isGlob(pattern) ? [...require_launch.usableVariables(env).keys()].filter(require_support.globMatcher(pattern)) : [pattern]);
	return new Map(names.filter((name) => !require_launch.belongsToRunner(name)).map((name) => [name, require_launch.usableVariable(name, env)]));
}
/** A client that reads another client's file in place of its own has only that file's servers. */
function applyShadowing(config, view, views, context) {
	const { id: client, title, seenOn, files } = view.profile;
	for (const layer of view.layers) {
		const { file } = layer.document;
		const other = files.find(({ path }) => path === file)?.unless;
		if (other === void 0 || context.read(other) === void 0) continue;
		const instead = emptyConfig();
		const layers = views.flatMap(({ layers }) => layers).filter(({ document }) => document.file === other).map(({ document, bom }) => ({
			...layer,
			document,
			bom
		}));
		addView(instead, {
			...view,
			layers
		}, context);
		const reason = `${title} ${seenOn} reads ${require_support.code(other)} and not ${require_support.code(file)}, where both exist`;
		config.servers = config.servers.map((server) => {
			const { name, place, definition } = server;
			const winner = instead.servers.find((rival) => rival.name === name);
			if (place?.file !== file || winner?.definition === definition) return server;
			const found = {
				reader: client,
				value: file,
				expected: [other]
			};
			config.problems.push({
				id: "shadowed",
				...found,
				client,
				server: name,
				place
			});
			return winner ?? {
				...server,
				filter: () => ({
					basis: "shadowed",
					reason,
					place
				})
			};
		});
	}
}
/** A shared layer that overrides one client's server does not give that server to the others. */
function withoutStrayOverrides(servers, views) {
	const ownLayers = views.flatMap(({ layers }) => layers.filter(({ own }) => own));
	const namesIn = (layer) => require_support.namesOf(entriesOfLayer(layer, []).read).map((name) => `${layer.reader.id}\0${name}`);
	const own = new Set(ownLayers.flatMap(namesIn));
	const ownFiles = new Set(ownLayers.map(({ document }) => document.file));
	const isOwn = ({ client, name }) => own.has(`${client}\0${name}`);
	const overrides = new Set(require_support.namesOf(servers.filter(isOwn)));
	return servers.filter((server) => isOwn(server) || ownFiles.has(server.place?.file) || !overrides.has(server.name));
}
function switchesOf(profile, sources) {
	return require_support.defined({
		disables: profile.offSwitch?.(sources),
		permissions: profile.permissionsIn?.(sources)
	});
}
function addView(config, view, context) {
	const { profile, layers } = view;
	const { chosen, problems } = combineLayers(profile, layers, config.notes);
	const sources = sourcesOf$1(context.settings, layers, (file) => {
		config.ruleFiles.push(file);
		return context.read(file);
	});
	const own = chosen.length > 0 ? switchesOf(profile, sources) : {};
	const borrowed = /* @__PURE__ */ new Map();
	for (const layer of layers.filter(({ reader }) => reader !== profile)) {
		const alone = sourcesOf$1(context.settings, [layer], () => void 0);
		borrowed.set(layer, switchesOf(layer.reader, alone));
	}
	for (const winner of chosen) {
		const switches = {
			...own,
			...borrowed.get(winner.entry.layer)
		};
		const { server, problems: more } = serverOf(winner, profile.id, switches, context);
		config.servers.push(server);
		config.mentions.push(...mentionsOf(winner.entry, profile.id));
		problems.push(...more);
	}
	config.problems.push(...problems.map((problem) => ({
		...problem,
		client: profile.id
	})));
	config.sources.push(...layers.flatMap(({ source }) => source ?? []));
}
/** Every client's servers, as that client would read them. Starts nothing. */
function loadConfig(settings, source = diskReader(settings)) {
	const config = emptyConfig();
	const read = (file) => {
		if (!config.files.has(file)) config.files.set(file, source(file));
		return config.files.get(file);
	};
	const views = findViews(settings, read, config.notes);
	const context = {
		settings,
		read,
		passed: passedVariables(settings)
	};
	for (const view of views) addView(config, view, context);
	for (const name of settings.passEnv.filter((pattern) => require_launch.belongsToRunner(pattern) && !pattern.includes("*"))) config.notes.push(`${require_support.code(name)} belongs to the runner, so ${require_support.code("pass-env")} does not pass it on.`);
	if (isExplicit(settings)) {
		config.onlyClients = views.map(({ profile }) => profile.id);
		config.servers = withoutStrayOverrides(config.servers, views);
	} else for (const view of views) applyShadowing(config, view, views, context);
	config.problems.push(...misnamedSettings(settings.root));
	if (!settings.namesSource) config.problems.push(...unknownServers(settings, config.servers), ...unusedStarts(settings, config.servers));
	return config;
}
// src/project/base/git.ts
function commitOf(ref, { root, onlyAffected }) {
	const commit = require_support.git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
	if (commit === void 0 || !/^\w+$/.test(commit)) throw new require_support.InputError(`The git ref ${require_support.code(ref)} is unknown here. Correct it, or fetch it with ${require_support.code("git fetch")}.`);
	if (!onlyAffected) return commit;
	const fork = require_support.git(root, "merge-base", commit, "HEAD");
	if (fork !== void 0) return fork;
	throw new require_support.InputError(`${require_support.code(ref)} and ${require_support.code("HEAD")} have no common commit here. In a shallow clone, run ${require_support.code("git fetch --unshallow")}.`);
}
/** The files at the git ref of `--against`, in the place of a pull request's base branch. */
function baseAtRef(ref, settings) {
	const { root } = settings;
	const up = require_support.git(root, "rev-parse", "--show-cdup");
	if (up === void 0) throw new require_support.InputError(`${require_support.code("against")} needs git, and a project in a git repository.`);
	const top = node_path.default.resolve(root, up);
	const commit = commitOf(ref, settings);
	return {
		top,
		ref: () => commit,
		read: async (location) => {
			const file = require_support.relativeTo(top, location);
			const bytes = require_support.isOutside(file) ? void 0 : require_support.bytesAt(root, commit, file);
			return bytes && require_support.decodeLeniently(bytes);
		},
		explain: (error) => `${require_support.code(require_support.messageOf(error))}.`,
		secretsWithheld: false
	};
}
/**
* The servers of `HEAD`, which can show that a server with a new name is the same one. Undefined if
* no recorded server has left the config, or if `HEAD` cannot be read.
*/
function committedServers({ settings, inventory, config }) {
	const names = new Set(config.servers.map(({ name }) => name));
	if (names.size === 0 || inventory.entries.every(({ name }) => names.has(name))) return;
	const folder = require_support.git(settings.root, "rev-parse", "--show-prefix");
	if (folder === void 0) return;
	const read = (file) => {
		const fromTop = node_path.default.posix.join(folder, file);
		if (config.files.get(file) === void 0 || require_support.isOutside(fromTop)) return;
		const bytes = require_support.bytesAt(settings.root, "HEAD", fromTop);
		return bytes && require_support.decodeLeniently(bytes);
	};
	return require_support.unlessBroken(() => loadConfig(settings, read))?.servers;
}
// src/project/config/unread.ts
const WALKED_FOLDERS = 200;
const MAX_FILES$1 = 1e3;
const MAX_BYTES = 1048576;
const MAX_NOTES = 10;
const NOT_IN_USE = /^[._]*(git|cache|node_modules|vendor(ed)?|third[_-]?party|dist|build|target|venv|archived?|backups?|(.*[_-])?(docs?|documentation|tests?|e2e|fixtures?|testdata|snapshots?|mocks?|examples?|samples?|demos?|templates?))_*$/i;
const SAMPLE_NAME = /(^|[._-])(example|sample|template|schema|test|fixture|lock)s?[._-]/i;
const SAMPLE_TEXT = /path[/\\_]+to[/\\_]/i;
const CONFIG_FILES$1 = require_clients.PROFILES.flatMap(({ files }) => files.map((file) => file.path));
const FORMATS = [
	"*.json",
	"*.jsonc",
	"*.yaml",
	"*.yml",
	"*.toml",
	"*agents/*.md"
];
const FORMAT = /\.(jsonc?|ya?ml|toml)$|(^|\/)agents\/.*\.md$/;
const USUAL_PLACE = /^[^/]*$|(^|\/)(\.[^/]+\/([^/]+\/){0,2}|agents\/|[^/]*(mcp|plugin|extension|opencode|kilo|gptme))[^/]*$/i;
const YAML_SERVERS = /^([ -]*)[\w."']*mcp[-_]?servers["']?:(.*(?:\n(?:\1[ -].*)?$)*)/gim;
const TOML_SERVERS = /^(\[+|)mcp[_.]servers\b(.*(?:\n(?!\[).*)*)/gm;
const TARGET = /(?<![\w#-]|# )(command|url|httpUrl)["']?\s*[:=]/;
/** The files that may hold servers. A large project is not walked, since git has a list. */
function candidatesIn(root) {
	const folders = [...require_support.walk(root, {
		skip: [NOT_IN_USE],
		maxFolders: WALKED_FOLDERS
	})];
	const nearest = folders.flatMap(({ folder, names }) => names.filter((name) => /\.(jsonc?|ya?ml|toml|md)$/.test(name)).map((name) => folder + name));
	const tracked = ((folders.length < WALKED_FOLDERS ? "" : require_support.git(root, "ls-files", "-z", ...FORMATS)) ?? "").split("\0");
	const all = [...nearest, ...tracked];
	return {
		files: require_support.unique(all.filter((file) => USUAL_PLACE.test(file) && FORMAT.test(file))).filter((file) => !SAMPLE_NAME.test(node_path.default.posix.basename(file))).filter((file) => !foldersOf(file).some((folder) => NOT_IN_USE.test(node_path.default.basename(folder)))).slice(0, MAX_FILES$1),
		tracked
	};
}
/** `a` and `a/b`, for `a/b/c.json`. */
function foldersOf(file) {
	return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}
function hasServers(file, text) {
	if (/\.jsonc?$/.test(file)) {
		const isNamed = /mcp/i.test(file) || ownerOf(file) !== void 0;
		if (!isNamed && !/mcp|context_servers/i.test(text)) return false;
		const value = require_support.leadingJson(text);
		const maps = shapeOf$1(value).maps.filter((map) => isNamed || /mcp|context/i.test(map.join()));
		return serverMapsIn(value).length > 0 || maps.some((map) => require_support.entriesOf(require_support.dig(value, map)).some(([, entry]) => hasTarget(entry))) || file.endsWith("server.json") && registryServer(value, {}) !== void 0;
	}
	const settings = file.endsWith(".md") ? frontMatterIn(text) : text;
	return [...settings.matchAll(file.endsWith(".toml") ? TOML_SERVERS : YAML_SERVERS)].some(({ 2: block = "" }) => TARGET.test(block)) || serverMapsIn(inlineConfigsIn(settings.replace(/^\s*#.*/gm, ""))).length > 0;
}
function noteOn(file) {
	for (const { title, files } of require_clients.PROFILES) {
		const home = files.find(({ mistakenFor }) => mistakenFor?.includes(file));
		if (home) return `${title} reads no servers from ${require_support.at({ file })}. Move them to ${require_support.code(home.path)}.`;
	}
	const own = CONFIG_FILES$1.find((config) => file.endsWith(`/${config}`));
	const folder = own && file.slice(0, -own.length - 1);
	if (folder && !node_path.default.basename(folder).startsWith(".")) return `${require_support.at({ file })} is not read, since it belongs to a project of its own. To check that one, run ${require_support.code("init")} in ${require_support.code(folder)}.`;
	return `${require_support.at({ file })} has servers, and is not read. To check them, run ${require_support.code("update")} and then ${require_support.code("check")} with ${require_support.code(`--config ${file}`)} and an ${require_support.code("--inventory")} of their own.`;
}
function unreadNotes({ root, namesSource, configs }, config) {
	if (namesSource || configs.length > 0) return [];
	const read = /* @__PURE__ */ new Set([...CONFIG_FILES$1, ...config.servers.flatMap(({ place, hides }) => [place ?? [], hides?.all ?? []].flat()).map(({ file }) => file)]);
	const isCheckedApart = (folder) => [require_model.DEFAULT_INVENTORY, ".git"].some((marker) => (0, node_fs.existsSync)(node_path.default.join(root, folder, marker)));
	const { files, tracked } = candidatesIn(root);
	const found = files.filter((file) => {
		if (read.has(file)) return false;
		const text = require_support.textOrEmpty(node_path.default.join(root, file), MAX_BYTES).replace(/\r\n?/g, "\n");
		return hasServers(file, text) && !SAMPLE_TEXT.test(text) && !foldersOf(file).some(isCheckedApart);
	});
	const ignored = require_support.ignoredFiles(root, found.filter((file) => !tracked.includes(file)));
	const unread = found.filter((file) => !ignored.has(file)).sort();
	const rest = unread.slice(MAX_NOTES);
	const more = `Servers are not read from ${require_support.plural(rest.length, "more file")}: ${require_support.codeList(rest)}.`;
	return [...unread.slice(0, MAX_NOTES).map(noteOn), ...rest.length > 0 ? [more] : []];
}
// src/project/references/headless.ts
const WORKFLOWS = ".github/workflows/*.{yml,yaml}";
/** Text that may name a client and runs none: a title, a message, a call for help, a flag's value. */
const MENTION = /^[ -]*name:.*|\becho +("[^"`(\n]*"|'[^'\n]*')|\bexec +--help\b|--(client|model|provider)[ =]\S+/gm;
const SCRIPT = /[\w./-]+\.(sh|bash|[cm]?js|py)\b|(?<=uses: *["']?)\.\/[\w./-]+/g;
const blank = ({ length }) => " ".repeat(length);
/** Without comments, and with a command's continued lines joined. Every word keeps its offset. */
function textOf(root, file) {
	return projectText(root, file).replace(/("[^"\n]*")|(?:^|[ \t])#.*/gm, (text, quoted) => quoted ?? blank(text)).replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, blank);
}
/** Each job's own text, and `all` that applies to it. Most runs need no YAML parser. */
function jobsIn(workflow) {
	const [block, indent] = /^jobs:\s*\n( +)[^]*?(?=^\S|(?![^]))/m.exec(workflow) ?? [];
	if (!block) return [{
		own: workflow,
		all: workflow
	}];
	const shared = workflow.replace(block, "");
	return block.split(new RegExp(`^(?=${indent}\\S)`, "m")).map((own) => ({
		own,
		all: `${shared}\n${own}`
	}));
}
/** A job's text with that of the local actions and scripts that it names, and that those name. */
function withScripts(root, text, depth = 2) {
	if (depth === 0) return text;
	return [text, ...require_support.unique(text.match(SCRIPT) ?? []).flatMap((file) => [
		file,
		`${file}/action.yml`,
		`${file}/action.yaml`
	]).map((file) => withScripts(root, textOf(root, file), depth - 1))].join("\n");
}
/** The jobs that check out the project and run a client there, which will not have its servers. */
function untrustedRuns(root, servers) {
	return require_clients.PROFILES.flatMap(({ id: client, trust }) => {
		const own = servers.filter(({ place, launch }) => place && trust?.files.includes(place.file) && require_model.isStartable(launch));
		if (!trust || own.length === 0) return [];
		const expected = require_support.unique(require_support.namesOf(own));
		return filesAt(root, WORKFLOWS).flatMap((file) => {
			const text = textOf(root, file);
			return jobsIn(text).flatMap((job) => {
				const run = trust.runs.exec(job.own.replace(MENTION, blank));
				if (!run || !/checkout|\bclone\b/.test(job.own)) return [];
				if (trust.grantedBy.test(withScripts(root, job.all))) return [];
				const line = require_support.lineFinder(projectText(root, file))(text.indexOf(job.own) + run.index);
				return [{
					id: "untrusted-folder",
					reader: client,
					client,
					expected,
					place: {
						file,
						line
					}
				}];
			});
		});
	});
}
/** Only a slow server makes the wait matter, so no file is read before the first call. */
function waitsIn(root) {
	let allJobs;
	return (client, server) => {
		const { headless } = require_clients.profileOf(client);
		if (!headless) return;
		const { seconds, runs, waitIn, settingsFile } = headless;
		allJobs ??= filesAt(root, WORKFLOWS).flatMap((file) => jobsIn(textOf(root, file)).map(({ all }) => all));
		const [settings = ""] = settingsFile ? textOf(root, settingsFile).split(/^\s*\[/m) : [];
		const usual = waitIn(settings, server) ?? seconds * 1e3;
		const waits = allJobs.filter((job) => runs.test(job.replace(MENTION, blank))).map((job) => waitIn(job, server) ?? usual);
		return {
			ms: waits.length > 0 ? Math.min(...waits) : usual,
			isInWorkflow: waits.length > 0
		};
	};
}
// src/project/references/read/hooks.ts
const [HOOKS, TOOL_EVENT] = require_clients.TOOL_HOOKS;
const CODE_KEY = /^(command|args|prompt)$/;
const FULL_NAME = /(?<![\w-])mcp_[\w-]+/g;
const NOT_CODE = /\.(mdx?|jsonc?|toml|ya?ml)$/i;
const MAX_FILES = 20;
/** The project's files that some code names, also behind a variable such as `$CLAUDE_PROJECT_DIR`. */
function filesNamedIn(code, root, folder = ".") {
	const words = [/[^\s"'`;|&<>()=,]+/g, /(?<=["'])[^"'\n]+(?=["'])/g].flatMap((pattern) => code.match(pattern) ?? []).filter((word) => /[./]/.test(word));
	const names = require_support.unique(words.flatMap((word) => [word, word.replace(/^[^/]*\//, "")]));
	return require_support.unique(names.flatMap((name) => require_support.unique([name, node_path.default.join(folder, name)]).flatMap((file) => resolveInside(root, file) ?? [])));
}
/** The text of the scripts, and of what they name in turn: a library, or a list of tools. */
function textsFrom(scripts, root) {
	const texts = new Map(scripts.map((file) => [file, projectText(root, file)]));
	for (const [file, text] of texts) {
		if (NOT_CODE.test(file)) continue;
		for (const next of filesNamedIn(text, root, node_path.default.dirname(file))) if (texts.size < MAX_FILES && !texts.has(next)) texts.set(next, projectText(root, next));
	}
	return [...texts.values()];
}
function namesIn$1(code, clients, placeOf) {
	return require_clients.spotsOf(code, FULL_NAME).map((spot) => ({
		text: spot.word.replace(/(?<=[_-])$/, "*"),
		role: "hook",
		clients,
		place: placeOf(spot),
		doubtful: true,
		isCode: true
	}));
}
/** Each hook on tools as a whole, and the full names in its code. */
function hooksIn(tree, contents, root) {
	const matchers = contents.lists?.find(({ at }) => at[0] === HOOKS && at.at(-1) === "matcher");
	if (!matchers) return [];
	const clients = matchers.clients ?? contents.clients ?? [];
	const entries = require_clients.childrenOf(tree, [HOOKS]).filter((event) => TOOL_EVENT.test(require_clients.keyOf(event))).flatMap((event) => require_clients.childrenOf(tree, event));
	const read = /* @__PURE__ */ new Set();
	const inScript = (file) => {
		if (read.has(file) || NOT_CODE.test(file)) return [];
		read.add(file);
		const text = projectText(root, file);
		const lineAt = require_support.lineFinder(text);
		return namesIn$1(text, clients, ({ from }) => ({
			file,
			line: lineAt(from)
		}));
	};
	return entries.flatMap((entry) => {
		const commands = require_clients.itemsIn(tree, [{ at: [...entry, CODE_KEY] }, { at: [
			...entry,
			HOOKS,
			"*",
			CODE_KEY
		] }]);
		const [first] = commands;
		if (!first) return [];
		const scripts = require_support.unique(commands.flatMap(({ text }) => filesNamedIn(text, root)));
		const matcher = require_clients.stringAt(tree, [...entry, "matcher"]) || "*";
		let code;
		const hook = {
			text: matcher,
			syntax: matcher === "*" ? void 0 : matchers.syntax,
			role: "hook",
			clients,
			place: first.place(),
			readCode: () => code ??= [...commands.map(({ text }) => text), ...textsFrom(scripts, root)].join("\n")
		};
		return [
			...commands.flatMap(({ text, place }) => namesIn$1(text, clients, place)),
			...scripts.flatMap(inScript),
			hook
		];
	});
}
// src/project/references/read/names.ts
function withOwnServers(references, ownServers) {
	return references.map((reference) => ({
		...reference,
		ownServers
	}));
}
/** The MCP tools' names in one rule, or in a string of `several`. */
function namesIn(text, client, { role, several, anySpelling }) {
	const { namesIn: ownSyntax, mcpName } = require_clients.notationOf(client);
	const names = ownSyntax?.(text) ?? (several ? require_clients.wordsIn(text) : [{
		word: require_model.withoutArguments(text),
		from: 0
	}].filter(require_clients.isNameOrGlob));
	const isOpen = (word) => require_model.isGuard({ role }) && /^\w*\*./.test(word);
	const isOthers = (word) => anySpelling === true && /^mcp[_:]/.test(word);
	return names.filter(({ word }) => (mcpName?.test(word) ?? true) || isOpen(word) || isOthers(word));
}
function namesOfItem({ text, role, server, syntax, inKeys, isServer, isLone }, client) {
	if (isServer) return [{
		word: "*",
		from: 0
	}];
	if (syntax || inKeys && server !== void 0) return [{
		word: text,
		from: 0
	}];
	if (server !== void 0) return [{
		word: require_model.withoutArguments(text),
		from: 0
	}].filter(require_clients.isNameOrGlob);
	return namesIn(text, client, {
		role,
		several: isLone,
		anySpelling: true
	}).filter(({ word }) => !inKeys || word === text);
}
function referencesIn(tree, { lists = [], clients = [] }) {
	return require_clients.itemsIn(tree, lists).flatMap((item) => {
		const { role, allows, syntax, isServer, text, instead, path = [] } = item;
		const unreadKey = instead === void 0 ? void 0 : {
			key: require_support.pathText(path),
			instead
		};
		const scope = {
			role,
			allows,
			server: isServer ? text : item.server,
			syntax,
			clients: item.clients ?? clients
		};
		return namesOfItem(item, scope.clients[0] ?? "").map((spot) => ({
			...scope,
			text: spot.word,
			unreadKey,
			hasArguments: text[spot.from + spot.word.length] === "(",
			place: item.place(item.inKeys ? void 0 : spot)
		}));
	});
}
// src/project/references/read/prose.ts
const IN_PROSE = require_support.groupBy(require_clients.PROFILES.map(({ id }) => require_clients.notationOf(id)), ({ inProse }) => inProse?.source);
const BARE_NAME = /(?<=`)[\w.-]+(?=(\([^`\n]{0,200}\))?`)/g;
const GOES_ON = /^([<{[$%…\\]|\.\.\.|\.\w)/;
/** The name at an offset as a name or glob, or nothing where it is only the start of one. */
function completed(text, word, from) {
	const after = text.slice(from + word.length, from + word.length + 3);
	const isOpen = /[_-]$/.test(word);
	const closesEmphasis = !isOpen && (text[from - 1] === "*" || /^\.?\*\*/.test(after));
	if (/^[.\\]?\*/.test(after) && !closesEmphasis) return `${word}*`;
	return isOpen || GOES_ON.test(after) ? void 0 : word;
}
const BROKEN_REST = /^(?:(?:\s{1,80}-\s{1,80}|-[ \t]*\r?\n[ \t]*|\r?\n[ \t]*-)\w+(?:-\w+)*)+/;
const MAX_BROKEN_LENGTH = 400;
/** The name at a spot, with the longer names that it may be the start of. */
function nameAt(text, { word, from }) {
	const name = completed(text, word, from);
	const start = word.replace(/-$/, "");
	const after = text.slice(from + start.length, from + start.length + MAX_BROKEN_LENGTH);
	const [rest] = BROKEN_REST.exec(after) ?? [];
	if (rest === void 0) return name === void 0 ? void 0 : { text: name };
	const parts = [start, ...rest.match(/\w+/g) ?? []];
	const readings = parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
	return {
		text: name === void 0 || /^[(;]/.test(after.slice(rest.length)) ? parts.join("-") : name,
		readings
	};
}
/** The tool names in running text that is written for `clients`, or for any if that is empty. */
function proseIn(text, clients, placeOf) {
	const referenceAt = (spot, fields) => ({
		text: spot.word,
		role: "prose",
		place: placeOf(spot),
		clients,
		audience: clients,
		...fields
	});
	const prefixed = [...IN_PROSE.values()].flatMap((notations) => {
		const [{ inProse, isAmbiguous }] = notations;
		const all = notations.map(({ client }) => client);
		const own = all.filter((client) => clients.includes(client));
		const readers = own.length > 0 ? { clients: own } : {
			clients: all,
			doubtful: isAmbiguous
		};
		return (inProse ? require_clients.spotsOf(text, inProse) : []).flatMap((spot) => {
			const name = nameAt(text, spot);
			return name ? referenceAt(spot, {
				...name,
				...readers
			}) : [];
		});
	});
	const { inCodeSpan, builtIn } = require_clients.notationOf(clients[0] ?? "");
	const spans = inCodeSpan ? require_clients.spotsOf(text, inCodeSpan) : [];
	const bare = require_clients.spotsOf(text, BARE_NAME).filter(({ word }) => !builtIn?.includes(word));
	return [
		...prefixed,
		...spans.map((spot) => referenceAt(spot, { doubtful: true })),
		...bare.map((spot) => referenceAt(spot, {
			clients: [],
			doubtful: true
		}))
	];
}
// src/project/references/read/files.ts
const NO_ORDER = /\b(no|not|never|cannot|without|avoid|instead|delegate|parent|caller)\b|n['’]t\b/i;
const SETTING_KEYS = new Set(require_clients.PROFILES.flatMap(({ references = [] }) => references).filter(({ format }) => format === "agent").flatMap(({ lists = [], refineKeys = [] }) => [...lists.map(({ at }) => at[0]), ...refineKeys]).concat(SERVER_KEYS).map((key) => String(key).toLowerCase()));
/** The servers that the front matter defines. A mere name in a list is one of the project's. */
function serversDefinedIn(tree) {
	return SERVER_KEYS.flatMap((key) => require_support.isArray(require_support.dig(tree.value, [key])) ? require_clients.childrenOf(tree, [key]) : [[key]]).flatMap((map) => require_clients.childrenOf(tree, map).map(require_clients.keyOf).concat(require_clients.stringAt(tree, [...map, "name"]) ?? []));
}
/** Gives the agent's list of tools to each name that its text tells it to use. */
function withToolList(prose, tree, key, text) {
	const items = require_clients.itemsIn(tree, [{ at: [key] }]);
	if (items.length === 0) return prose;
	const toolList = items.flatMap((item) => require_clients.wordsIn(item.text)).map(({ word }) => word);
	const lines = text.split("\n");
	return prose.map((reference) => NO_ORDER.test(lines[(reference.place.line ?? 1) - 1] ?? "") ? reference : {
		...reference,
		toolList
	});
}
/** Reads one kind of a client's files, as its profile describes it. */
function readerOf(kind) {
	const { format, sign = /\S/, clients = [], refine, hasProse, inPlugin, toolsKey } = kind;
	const mayHook = (text) => text.includes("hooks") && (kind.lists ?? []).some(({ role }) => role === "hook");
	return ({ root, file, text }) => {
		const proseOf = (part) => {
			const lineAt = require_support.lineFinder(part);
			return proseIn(part, clients, ({ from }) => ({
				file,
				line: lineAt(from)
			}));
		};
		const inSettings = (tree, prose, defined = []) => {
			const contents = {
				...kind,
				...refine?.(tree)
			};
			const ownServers = [...defined, ...contents.ownServers ?? []];
			const found = [
				...referencesIn(tree, contents),
				...hooksIn(tree, contents, root),
				...prose
			];
			return withOwnServers(inPlugin ? found.map((reference) => ({
				...reference,
				inPlugin
			})) : found, ownServers);
		};
		if (format === "prose") return proseOf(text);
		if (format === "settings") {
			if (!sign.test(text)) {
				const tree = mayHook(text) && require_support.unlessBroken(() => require_support.parseDocument(text, file));
				return tree ? inSettings(tree, []) : [];
			}
			return inSettings(require_support.parseDocument(text, file), hasProse ? proseOf(text) : []);
		}
		const { settings, rest } = splitFrontMatter(text, SETTING_KEYS);
		const prose = proseOf(rest);
		const mayOrder = toolsKey !== void 0 && prose.some(({ doubtful }) => !doubtful);
		if (!sign.test(settings) && !mayHook(settings) && !mayOrder) return prose;
		const tree = parseYaml(settings, file);
		return inSettings(tree, mayOrder ? withToolList(prose, tree, toolsKey, text) : prose, serversDefinedIn(tree));
	};
}
// src/project/references/read/embedded.ts
/** A workflow's string, with each `${{ }}` blotted out to the same length. */
function literalAt(tree, path) {
	return (require_clients.stringAt(tree, path) ?? "").replace(/\$\{\{.{0,2000}?\}\}/gs, (expression) => "$".repeat(expression.length));
}
/** JSON that stands inside the string at a path, or undefined if that text is something else. */
function embeddedJson(outer, path, { word, from }) {
	const text = word.replace(/[:[,]\s*\$+(?=\s*[,\]}])/g, (blot) => blot.replaceAll("$", "1"));
	const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
	try {
		const inner = require_support.parseJsonc(text, "");
		if (!require_support.isObject(inner.value)) return;
		return {
			value: inner.value,
			placeOf(innerPath, spot) {
				const lineStart = lineStarts[(inner.placeOf(innerPath).line ?? 1) - 1] ?? 0;
				return outer.placeOf(path, spot && {
					word: spot.word,
					from: from + lineStart
				});
			}
		};
	} catch {
		return;
	}
}
// src/project/references/read/step-servers.ts
const CONFIG_FILES = require_clients.PROFILES.flatMap(({ workflow }) => workflow?.configFile?.source ?? []);
const WRITES_CONFIG = new RegExp(String.raw`(?:>|\btee |\b(?:cp|mv) \S+ )\s*\S{0,200}(?:${CONFIG_FILES.join("|")})`);
/** The servers of a config that a step is given, as JSON or as a file. */
function serversInConfig(root, tree, path, config) {
	const name = config.word.trim().replace(/^@/, "");
	if (/^(\.\/|\$+\/)?\.mcp\.json$/.test(name)) return [];
	const file = resolveInside(root, name);
	const value = file ? require_support.tryJson(readProjectFile(root, file)) : embeddedJson(tree, path, config)?.value;
	const servers = require_support.dig(value, ["mcpServers"]);
	return servers === void 0 ? ["*"] : require_support.entriesOf(servers).map(([server]) => server);
}
/** The servers that a step's script sets up for the steps after it. */
function serversSetUp(tree, step) {
	const script = literalAt(tree, [...step, "run"]).replaceAll("\\\n", " ");
	if (WRITES_CONFIG.test(script)) return ["*"];
	return Array.from(script.matchAll(/\bmcp add\S*(.*)/g)).flatMap(([, words = ""]) => words.match(/[^\s"']+/g) ?? []);
}
// src/project/references/read/workflow.ts
const USES = require_clients.PROFILES.flatMap(({ id, workflow }) => workflow ? [{
	id,
	...workflow
}] : []);
const TOKEN = /#.*|\\\n|[\n;|&<>]|(?:"(?:\\.|\\\n|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;|&<>])+/g;
/** Every flag's values. In a script, unlike in a list of arguments, a line ends the command. */
function flagsAt(tree, path, { isScript = false } = {}) {
	const values = [];
	let flag;
	for (const { 0: token, index } of literalAt(tree, path).matchAll(TOKEN)) {
		if (token.startsWith("#") || token === "\\\n" || token === "\n" && !isScript) continue;
		const [opening = "", name] = /^(-[\w-]+)=?|^[\n;|&<>]/.exec(token) ?? [];
		if (opening) flag = name;
		const value = token.slice(opening.length);
		if (flag === void 0 || value === "") continue;
		const word = value.replace(/^(["'])(.*)\1$/s, "$2");
		values.push({
			flag,
			word,
			from: index + opening.length,
			path
		});
	}
	return values;
}
function optionsOf(tree, step) {
	return [...require_clients.childrenOf(tree, [...step, "with"]).flatMap((path) => require_clients.keyOf(path).endsWith("args") ? flagsAt(tree, path) : [{
		flag: require_clients.keyOf(path),
		word: literalAt(tree, path),
		from: 0,
		path
	}]), ...flagsAt(tree, [...step, "run"], { isScript: true })].filter(({ word }) => word !== "");
}
/** The servers that inline settings define, and do not merely filter. */
function definedIn(json) {
	return require_support.entriesOf(require_support.dig(json.value, ["mcpServers"])).flatMap(([name, entry]) => isServer(entry) ? [name] : []);
}
function inOption(tree, { flag, word: value, from: start, path }) {
	const placeOf = ({ word, from }) => tree.placeOf(path, {
		word,
		from: start + from
	});
	if (USES.some(({ prompt }) => prompt?.test(flag))) return proseIn(value, [], placeOf);
	return USES.flatMap(({ id, allow, deny }) => {
		const notation = require_clients.flagNotationOf(id);
		const role = deny?.test(flag) ? "deny" : allow?.test(flag) && "allow";
		if (!role) return [];
		const list = value.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length));
		return namesIn(list, notation, {
			role,
			several: true
		}).map((spot) => ({
			text: spot.word,
			clients: [notation],
			role,
			hasArguments: list[spot.from + spot.word.length] === "(",
			isOfAnyClient: true,
			place: placeOf(spot)
		}));
	});
}
function inStep(root, tree, step, setUp) {
	const options = optionsOf(tree, step);
	const jsons = options.filter(({ flag }) => /^(--)?settings$/.test(flag)).flatMap((option) => embeddedJson(tree, option.path, option) ?? []);
	const inSettings = (json) => USES.map(({ id, settings }) => ({
		lists: settings,
		clients: [id]
	})).flatMap((contents) => [...referencesIn(json, contents), ...hooksIn(json, contents, root)]).map((reference) => ({
		...reference,
		isOfAnyClient: true
	}));
	const action = require_clients.stringAt(tree, [...step, "uses"]);
	return withOwnServers([...options.flatMap((option) => inOption(tree, option)), ...jsons.flatMap(inSettings)], [
		...setUp,
		...action === void 0 ? [] : USES.flatMap((use) => use.actionServers?.(action) ?? []),
		...jsons.flatMap(definedIn),
		...options.filter(({ flag }) => USES.some(({ config }) => config?.test(flag))).flatMap((option) => serversInConfig(root, tree, option.path, option))
	]);
}
/** A workflow or a composite action. */
const workflow = ({ root, file, text }) => {
	if (!USES.some(({ sign }) => sign.test(text))) return [];
	const tree = parseYaml(text, file);
	return [...require_clients.childrenOf(tree, ["jobs"]), ["runs"]].flatMap((job) => {
		const steps = [job, ...require_clients.childrenOf(tree, [...job, "steps"])];
		const setUp = steps.flatMap((step) => serversSetUp(tree, step));
		return steps.flatMap((step) => inStep(root, tree, step, setUp));
	});
};
// src/project/references/sources.ts
const NOT_SOURCE = /^(\..*|dist|build|out|target|coverage|venv|site-packages|bower_components|Pods|deps|externals?|_*(fixtures?|testdata|examples?|samples?|templates?)_*)$/;
const INSTRUCTIONS = [{
	name: "AGENTS.md",
	read: readerOf({ format: "prose" })
}, ...require_clients.PROFILES.flatMap(({ id, instructions }) => instructions ? {
	...instructions,
	read: readerOf({
		format: "prose",
		clients: [id]
	})
} : [])];
const LOCATIONS = [
	...require_clients.PROFILES.flatMap(({ id, references = [] }) => references.map((kind) => ({
		clients: [id],
		...kind
	}))).sort((a, b) => Number(a.format === "prose") - Number(b.format === "prose") || b.clients.length - a.clients.length).map((kind) => ({
		...kind,
		read: readerOf(kind)
	})),
	{
		path: ".github/workflows/*.{yml,yaml}",
		read: workflow
	},
	{
		path: ".github/actions/*/*/action.{yml,yaml}",
		read: workflow
	},
	{
		path: ".gitea/workflows/*.{yml,yaml}",
		read: workflow
	}
];
/** The folders on the way to each file of instructions that git has or would add. */
function foldersByGit(root) {
	const globs = INSTRUCTIONS.map(({ name }) => `*/${name}`);
	const listed = require_support.git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard", ...globs);
	return new Set((listed ?? "").split("\0").flatMap((file) => Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index + 1))));
}
/** The files of instructions, in any folder. A tree that is too large to walk is left to git. */
function instructionsIn(root) {
	const scope = {
		skip: [SET_ASIDE, NOT_SOURCE],
		projectMarkers: [".git", ...require_clients.PROFILES.flatMap(({ projectMarkers = [] }) => projectMarkers)]
	};
	let isCutShort = false;
	const onLimit = () => void (isCutShort = true);
	const maxFolders = (0, node_fs.existsSync)(node_path.default.join(root, ".git")) ? 1e3 : 5e3;
	const nearest = [...require_support.walk(root, {
		...scope,
		maxFolders,
		maxEntries: 1e5,
		onLimit
	})];
	const further = isCutShort ? require_support.walk(root, {
		...scope,
		only: foldersByGit(root)
	}) : [];
	return [...nearest, ...further].flatMap(({ folder, names }) => INSTRUCTIONS.filter(({ name }) => names.includes(name)).map((kind) => ({
		...kind,
		file: folder + kind.name
	})));
}
const CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]*`/gm;
const IMPORT = /(?<=(?:^|[\s(*])@)[\w./-]*\w/g;
const TEXT_FILE = /^(\.(mdx?|markdown|txt))?$/i;
/** The text files that a file of instructions brings in with `@path`, and those that they do. */
function importedBy(root, first) {
	const files = new Set([resolveInside(root, first) ?? []].flat());
	for (const file of files) for (const [name] of projectText(root, file).replace(CODE, "").matchAll(IMPORT)) {
		const target = resolveInside(root, node_path.default.resolve(root, node_path.default.dirname(file), name));
		if (target !== void 0 && TEXT_FILE.test(node_path.default.extname(name))) files.add(target);
	}
	return [...files].slice(1);
}
/** The paths that clients load, each with its reader. Some may not exist. */
function sourcesOf(root) {
	const top = new Set(require_support.namesOf(require_support.entriesIn(root)));
	const located = LOCATIONS.filter(({ path, onlyWith }) => top.has(path.replace(/\/.*/, "")) && (!onlyWith || top.has(onlyWith))).flatMap((kind) => filesAt(root, kind.path).map((file) => ({
		...kind,
		file
	})));
	const sources = [...instructionsIn(root), ...located];
	const imported = sources.filter(({ imports }) => imports).flatMap(({ file, read }) => importedBy(root, file).map((target) => ({
		file: target,
		read
	})));
	return [...sources, ...imported];
}
// src/project/references/scan.ts
const NO_REFERENCES = {
	found: [],
	unshared: [],
	problems: [],
	readers: /* @__PURE__ */ new Map()
};
/** A file that cannot be parsed may guard any name in it, as a hook's script may. */
function possibleGuard(root, place) {
	return {
		text: "*",
		role: "hook",
		clients: require_clients.PROFILES.map(({ id }) => id),
		place,
		readCode: () => projectText(root, place.file)
	};
}
/** Every spot where the project's agent files may name an MCP tool. `edited` has the texts that are not written yet. It never throws. */
function scanReferences(root, edited) {
	const lists = [];
	const problems = [];
	const readers = /* @__PURE__ */ new Map();
	for (const source of sourcesOf(root)) {
		const file = resolveInside(root, source.file);
		if (file === void 0 || readers.has(file)) continue;
		readers.set(file, source.read);
		try {
			const unsaved = edited?.(file);
			const text = unsaved === void 0 ? readProjectFile(root, file) : withLineFeeds(unsaved);
			lists.push(source.read({
				root,
				file,
				text
			}));
		} catch (error) {
			const value = error instanceof require_support.InputError ? error.message : `${require_support.code(require_support.messageOf(error))}.`;
			problems.push({
				id: "unreadable",
				value,
				place: { file }
			});
		}
	}
	const found = lists.flat();
	const ignored = require_support.ignoredFiles(root, require_support.unique([...found, ...problems].map(({ place }) => place.file)));
	const isShared = ({ place }) => !ignored.has(place.file);
	return {
		found: found.filter(isShared),
		unshared: [...found.filter((reference) => !isShared(reference)), ...problems.map(({ place }) => possibleGuard(root, place))],
		problems: problems.filter(isShared),
		waits: waitsIn(root),
		readers
	};
}
// src/project/workflows.ts
const FOLDERS = [".github/workflows", ".gitea/workflows"];
const LOCAL_USES = /\buses["']?\s*:\s*["']?\.\/([^\s"',}]*)/g;
/** The running workflow's path in the repository. */
function runningWorkflow(env) {
	return /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
}
/** A workflow, and the reusable workflows and local actions that it uses. */
function withUsed(workflow, top) {
	const locations = /* @__PURE__ */ new Set([node_path.default.join(top, workflow)]);
	const files = [];
	for (const location of locations) {
		const text = require_support.textOrEmpty(location, require_support.LIMITS.referenceBytes);
		files.push([location, text]);
		for (const [, used = ""] of text.matchAll(LOCAL_USES)) {
			const candidates = [
				"",
				"action.yml",
				"action.yaml"
			].map((name) => node_path.default.join(top, used, name));
			for (const candidate of candidates.filter(require_support.isFile)) locations.add(candidate);
		}
	}
	return files;
}
/**
* The texts of the job's files, by location. Where no workflow is running, all that run this check
* stand in for it, so that a laptop sees what a runner would. `top` is the repository's root.
*/
function workflowFiles(top, env) {
	const running = runningWorkflow(env);
	if (running) return new Map(withUsed(running, top));
	const jobs = FOLDERS.flatMap((folder) => require_support.namesOf(require_support.entriesIn(node_path.default.join(top, folder))).filter((name) => /\.ya?ml$/.test(name)).map((name) => withUsed(`${folder}/${name}`, top)));
	return new Map(jobs.filter((files) => files.some(([, text]) => text.includes("rollcall"))).flat());
}
/** The same texts for a project, which may lie deep in its repository. */
function workflowTexts(root, env) {
	const textsAt = (top) => [...workflowFiles(top, env).values()].filter(Boolean);
	const texts = textsAt(require_support.topFolder(root));
	return texts.length === 0 && env.GITHUB_WORKSPACE ? textsAt(env.GITHUB_WORKSPACE) : texts;
}
function membersOf(value) {
	if (require_support.isArray(value)) return value.flatMap(membersOf);
	return require_support.entriesOf(value).flatMap((member) => [member, ...membersOf(member[1])]);
}
function workflowMembers(texts) {
	return [...texts].flatMap((text) => {
		try {
			return membersOf(parseYaml(text, "").value);
		} catch {
			return [];
		}
	});
}
// src/project/workflow-secrets.ts
const EXPRESSION = /\$\{\{(.*?)\}\}/s;
const SECRETS_CONTEXT = /(?<![\w.-])secrets\b(?!\.GITHUB_TOKEN\b)/i;
const FROM_VARS = /\$\{\{[^}]*(?<![\w.-])vars\s*[.[]/i;
const SCRIPT_ASSIGNMENT = /\b([A-Za-z_]\w*)=["']?(.*?)["']?\s*>>.*GITHUB_ENV/g;
function inputVariable(input) {
	return `INPUT_${input.toUpperCase()}`;
}
/** At every level: the workflow, a job, its container, a step, and a script that sets a variable. */
function assignmentsIn([key, value]) {
	if (key === "run" && require_support.isString(value)) return [...value.matchAll(SCRIPT_ASSIGNMENT)].map(([, variable = "", template = ""]) => ({
		variable,
		template: template.replace(/\$\{?([A-Za-z_]\w*)\}?/g, "${{ env.$1 }}")
	}));
	if (key !== "env" && key !== "with") return [];
	return require_support.entriesOf(value).flatMap(([name, template]) => require_support.isString(template) ? {
		variable: key === "env" ? name : inputVariable(name),
		template
	} : []);
}
/** Whether an expression draws on a secret, directly or through one of these variables. */
function drawsOnSecret(expression, filled) {
	const used = expression.matchAll(/\b(env|inputs)(?:\.|\[')([\w-]+)/g);
	return SECRETS_CONTEXT.test(expression) || [...used].some(([, context, name = ""]) => filled.has(context === "env" ? name : inputVariable(name)));
}
/** Each expression of a template, with the part of `value` that it came to. Undefined if they differ. */
function aligned(template, value) {
	const [head = "", ...rest] = template.trim().split(EXPRESSION);
	if (!value.startsWith(head)) return;
	const parts = [];
	let start = head.length;
	for (let index = 0; index < rest.length; index += 2) {
		const literal = rest[index + 1] ?? "";
		const end = index === rest.length - 2 ? value.lastIndexOf(literal) : value.indexOf(literal, start);
		if (end < start) return;
		parts.push([rest[index] ?? "", value.slice(start, end)]);
		start = end + literal.length;
	}
	return parts;
}
function* valuesOf({ variable, template }, env, filled) {
	const value = env[variable]?.trim();
	if (!value) return;
	const parts = aligned(template.replace(/\}\}\$\{\{/g, " "), value);
	if (!parts && !variable.startsWith("INPUT_")) yield* require_sanitize.inDeclaredSecret(value);
	for (const [expression, text] of parts ?? []) if (drawsOnSecret(expression, filled)) yield* require_sanitize.inDeclaredSecret(text);
}
function workflowSecrets(texts, env) {
	const variables = /* @__PURE__ */ new Set();
	if (!texts.some((text) => /\$\{\{[^}]*(secrets|vars)/i.test(text))) return {
		variables,
		fromVars: [],
		values: []
	};
	const assignments = workflowMembers(texts).flatMap(assignmentsIn);
	const isSecret = ({ template }) => template.split(EXPRESSION).some((part, index) => index % 2 && drawsOnSecret(part, variables));
	for (let known = -1; known < variables.size;) {
		known = variables.size;
		for (const { variable } of assignments.filter(isSecret)) variables.add(variable);
	}
	const values = assignments.filter(isSecret).flatMap((assignment) => [...valuesOf(assignment, env, variables)]);
	return {
		variables,
		fromVars: assignments.filter(({ template }) => FROM_VARS.test(template)).map(({ variable }) => variable),
		values
	};
}
/** For an error, which may come before the project's setup is read. */
function addJobSecrets(redactor, root, env) {
	redactor.add(workflowSecrets(workflowTexts(root, env), env).values);
}
/** For an entry point's error, which may come before even the project's folder is known. */
function jobRedactor(env) {
	const redactor = require_sanitize.environmentRedactor(env);
	if (env.GITHUB_WORKSPACE) addJobSecrets(redactor, env.GITHUB_WORKSPACE, env);
	return redactor;
}
// src/project/load.ts
/** No setting weakens a hand-picked list, which says what a task cannot do without. */
function settingsFor(inventory, settings) {
	if (inventory.shape === "full") return settings;
	const servers = [...settings.serverSettings].map(([name, own]) => [name, {
		...own,
		needs: void 0
	}]);
	return {
		...settings,
		serverSettings: new require_support.NameMap(servers)
	};
}
function readSetup(given, inventory) {
	const settings = settingsFor(inventory, given.settings);
	const workflows = workflowTexts(settings.root, settings.io.env);
	const declared = require_support.once(() => workflowSecrets(workflows, settings.io.env));
	given.redactor.addOnDemand(() => declared().values);
	return {
		settings,
		inventory,
		config: settings.actual.length > 0 || settings.ask ? emptyConfig() : loadConfig(settings),
		redactor: given.redactor,
		get secretVariables() {
			const { variables, fromVars } = declared();
			return /* @__PURE__ */ new Set([...variables, ...given.hooks?.base?.secretsWithheld ? fromVars : []]);
		}
	};
}
/** The config, with a note on each file that has servers and was not read. */
function withUnreadNotes({ settings, config }) {
	return {
		...config,
		notes: [...config.notes, ...unreadNotes(settings, config)]
	};
}
/** The rest of the project. Call it once the servers have been started, to read while they boot. */
async function readProject(setup, baseline) {
	const config = withUnreadNotes(setup);
	const problems = [...config.problems, ...untrustedRuns(setup.settings.root, config.servers)];
	return {
		...setup,
		config: {
			...config,
			problems
		},
		references: scanReferences(setup.settings.root),
		committedServers: committedServers(setup),
		baseline: await baseline
	};
}
// src/project/base/job-edits.ts
const TOOLCHAIN_FIELDS = [
	"packageManager",
	"engines",
	"devEngines",
	"volta"
];
const ACTION = /^action\.ya?ml$/;
function parseWorkflows(top, env) {
	return workflowMembers(workflowFiles(top, env).values());
}
/** What counts in a file: no comments, no line ends, and no refs of the actions that it uses. */
function essenceOf(location, text = "") {
	if (node_path.default.basename(location) === "package.json") return require_support.canonical(TOOLCHAIN_FIELDS.map((field) => require_support.dig(require_support.tryJson(text), [field]) ?? null));
	if (!/\.ya?ml$/.test(location)) return text.replaceAll("\r\n", "\n").trim();
	const withoutRefs = text.replace(/^([\s-]*uses:\s*["']?[^\s@]+)@[^\s"']+/gm, "$1");
	const { contents, errors } = (0, import_dist.parseDocument)(withoutRefs, { logLevel: "silent" });
	return errors.length > 0 ? withoutRefs : JSON.stringify(contents);
}
/** The first of these files that differs from the base's, by its path from the top. */
async function firstEdited(locations, top, readBase) {
	const edits = locations.map(async (location) => {
		const before = await readBase(location);
		const after = require_support.isFile(location) ? require_support.textOrEmpty(location) : void 0;
		if (before === after) return false;
		return essenceOf(location, before) !== essenceOf(location, after);
	});
	const edited = locations[(await Promise.all(edits)).indexOf(true)];
	return edited && require_support.relativeTo(top, edited);
}
/** A local action is all of its folder, unless that is the whole repository. */
function filesBeside(definition, top) {
	const folder = node_path.default.dirname(definition);
	return (folder === top ? [] : [...require_support.walk(folder, { skip: [/^(node_modules|\.git)$/] })]).flatMap((own) => own.names.map((name) => node_path.default.join(folder, own.folder, name))).filter(require_support.isFile);
}
/** The first workflow, or file of a local action, that the change edits. */
async function editedWorkflow(top, env, readBase) {
	const files = [...workflowFiles(top, env)].map(async ([location]) => {
		if (!ACTION.test(node_path.default.basename(location))) return location;
		if (await readBase(location) === void 0) return [];
		return [location, ...filesBeside(location, top)];
	});
	return firstEdited((await Promise.all(files)).flat(), top, readBase);
}
// src/project/base/read.ts
function sameLines(a, b) {
	return a?.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}
async function hasSameWorkflows({ top, read }, { io }) {
	return await editedWorkflow(top, io.env, read) === void 0;
}
function isInRepository(file, root, { top }) {
	return !file.startsWith("~/") && !require_support.isOutside(require_support.relativeTo(top, node_path.default.resolve(root, file)));
}
/** Any other server is started, and so fails by itself. */
async function deletedFilesOf(servers, root, base) {
	const absent = servers.filter(({ needs }) => needs === "local").flatMap((server) => require_launch.absentFilesOf(server, root).map((file) => [server.name, file])).filter(([, file]) => isInRepository(file, root, base));
	const texts = await Promise.all(absent.map(([, file]) => base.read(node_path.default.resolve(root, file))));
	return new Map(absent.filter((_, index) => texts[index] !== void 0));
}
async function readBaseline(base, { settings, config, inventory: head }) {
	const read = (file) => base.read(node_path.default.resolve(settings.root, file));
	const layers = config.servers.flatMap(({ client }) => require_clients.profileOf(client).files);
	const absent = [...config.ruleFiles, ...settings.onlyAffected ? layers.map(({ path }) => path) : []];
	const wanted = [...config.files].filter(([file, text]) => text !== void 0 || absent.includes(file)).map(([file]) => file).filter((file) => isInRepository(file, settings.root, base));
	const ignored = require_support.ignoredFiles(settings.root, wanted);
	const files = wanted.filter((file) => !ignored.has(file));
	try {
		const [inventoryText, settingsText, sameWorkflow, deletedFiles, ...texts] = await Promise.all([
			read(head.file),
			read(require_model.SETTINGS_FILE),
			config.servers.some(({ place }) => !place) && hasSameWorkflows(base, settings),
			deletedFilesOf(config.servers, settings.root, base),
			...files.map(read)
		]);
		const baseTexts = new Map([...config.files, ...files.map((file, i) => [file, texts[i]])]);
		const sameConfig = files.every((file) => sameLines(baseTexts.get(file), config.files.get(file)));
		const sameSettings = sameLines(settingsText, settings.file?.text);
		const sameInventory = sameLines(inventoryText, head.document?.text);
		const servers = sameConfig ? config.servers : require_support.unlessBroken(() => loadConfig(settings, (file) => baseTexts.get(file)))?.servers ?? [];
		const inventory = sameInventory || inventoryText === void 0 ? void 0 : require_support.unlessBroken(() => inventoryOf(require_support.parseJsonc(inventoryText, head.file)));
		const unread = !sameInventory && !inventory && head.document;
		return {
			inventory: sameInventory ? head : inventory,
			formerInventory: sameInventory ? head : inventory ?? require_model.blankInventory(head.file),
			servers,
			touched: !sameConfig || !sameInventory || !sameSettings,
			settingsEdits: sameSettings ? [] : settingsEdits(settingsText, settings.file),
			deletedFiles,
			branch: base,
			isSame: ({ client, name, definition, place }) => (sameSettings || sameSettingsFor(name, settingsText, settings.file)) && (place ? files.includes(place.file) : sameWorkflow) && servers.some((old) => old.client === client && old.name === name && old.definition === definition),
			notes: unread ? [`The base branch has no readable ${require_support.at({ file: head.file })}, so edits to it are not shown.`] : []
		};
	} catch (error) {
		const trouble = base.explain(error);
		return {
			branch: base,
			trouble,
			touched: false,
			isSame: () => false,
			notes: [`The base branch could not be read, so edits to the inventory are not shown: ${trouble}`]
		};
	}
}
Object.defineProperty(exports, "ConflictError", {
	enumerable: true,
	get: function() {
		return ConflictError;
	}
});
Object.defineProperty(exports, "INLINE_CONFIG", {
	enumerable: true,
	get: function() {
		return INLINE_CONFIG;
	}
});
Object.defineProperty(exports, "InventoryError", {
	enumerable: true,
	get: function() {
		return InventoryError;
	}
});
Object.defineProperty(exports, "NO_REFERENCES", {
	enumerable: true,
	get: function() {
		return NO_REFERENCES;
	}
});
Object.defineProperty(exports, "PROBLEM_IDS", {
	enumerable: true,
	get: function() {
		return PROBLEM_IDS;
	}
});
Object.defineProperty(exports, "addJobSecrets", {
	enumerable: true,
	get: function() {
		return addJobSecrets;
	}
});
Object.defineProperty(exports, "baseAtRef", {
	enumerable: true,
	get: function() {
		return baseAtRef;
	}
});
Object.defineProperty(exports, "describeProblem", {
	enumerable: true,
	get: function() {
		return describeProblem;
	}
});
Object.defineProperty(exports, "diskReader", {
	enumerable: true,
	get: function() {
		return diskReader;
	}
});
Object.defineProperty(exports, "editedWorkflow", {
	enumerable: true,
	get: function() {
		return editedWorkflow;
	}
});
Object.defineProperty(exports, "emptyConfig", {
	enumerable: true,
	get: function() {
		return emptyConfig;
	}
});
Object.defineProperty(exports, "firstEdited", {
	enumerable: true,
	get: function() {
		return firstEdited;
	}
});
Object.defineProperty(exports, "inFile", {
	enumerable: true,
	get: function() {
		return inFile;
	}
});
Object.defineProperty(exports, "inventoryOf", {
	enumerable: true,
	get: function() {
		return inventoryOf;
	}
});
Object.defineProperty(exports, "isPlainPath", {
	enumerable: true,
	get: function() {
		return isPlainPath;
	}
});
Object.defineProperty(exports, "jobRedactor", {
	enumerable: true,
	get: function() {
		return jobRedactor;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "parseWorkflows", {
	enumerable: true,
	get: function() {
		return parseWorkflows;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "readBaseline", {
	enumerable: true,
	get: function() {
		return readBaseline;
	}
});
Object.defineProperty(exports, "readInventory", {
	enumerable: true,
	get: function() {
		return readInventory;
	}
});
Object.defineProperty(exports, "readProject", {
	enumerable: true,
	get: function() {
		return readProject;
	}
});
Object.defineProperty(exports, "readSettingsFile", {
	enumerable: true,
	get: function() {
		return readSettingsFile;
	}
});
Object.defineProperty(exports, "readSetup", {
	enumerable: true,
	get: function() {
		return readSetup;
	}
});
Object.defineProperty(exports, "requireInventory", {
	enumerable: true,
	get: function() {
		return requireInventory;
	}
});
Object.defineProperty(exports, "resolveInside", {
	enumerable: true,
	get: function() {
		return resolveInside;
	}
});
Object.defineProperty(exports, "sameLines", {
	enumerable: true,
	get: function() {
		return sameLines;
	}
});
Object.defineProperty(exports, "scanReferences", {
	enumerable: true,
	get: function() {
		return scanReferences;
	}
});
Object.defineProperty(exports, "settingsIn", {
	enumerable: true,
	get: function() {
		return settingsIn;
	}
});
Object.defineProperty(exports, "sourcesOf", {
	enumerable: true,
	get: function() {
		return sourcesOf;
	}
});
Object.defineProperty(exports, "sourcesOf$1", {
	enumerable: true,
	get: function() {
		return sourcesOf$1;
	}
});
Object.defineProperty(exports, "spellingsOf", {
	enumerable: true,
	get: function() {
		return spellingsOf;
	}
});
Object.defineProperty(exports, "withLineFeeds", {
	enumerable: true,
	get: function() {
		return withLineFeeds;
	}
});
Object.defineProperty(exports, "withUnreadNotes", {
	enumerable: true,
	get: function() {
		return withUnreadNotes;
	}
});
Object.defineProperty(exports, "workflowFiles", {
	enumerable: true,
	get: function() {
		return workflowFiles;
	}
});
Object.defineProperty(exports, "workflowTexts", {
	enumerable: true,
	get: function() {
		return workflowTexts;
	}
});
