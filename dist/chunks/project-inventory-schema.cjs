/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
const names = require_vendor_zod.array(require_vendor_zod.string());
const items = require_vendor_zod.array(require_vendor_zod.object({ name: require_vendor_zod.string() })).optional();
const storedEntry = require_vendor_zod.strictObject({
	name: require_vendor_zod.string(),
	clients: names.optional().describe("The clients whose config had the server."),
	source: require_vendor_zod.string().optional().describe("Where it was recorded from, if that is no project file that is found by itself."),
	dropped: require_vendor_zod.record(require_vendor_zod.string(), names).optional().describe("The tools that each client is known to lose."),
	instructions: require_vendor_zod.string().optional().describe("The server's instructions to the model."),
	release: require_vendor_zod.object({
		name: require_vendor_zod.string(),
		version: require_vendor_zod.string()
	}).optional().describe("The release that gave this list."),
	tools: items.describe("MCP tool objects, sorted by name. Absent if it was never listed."),
	prompts: items.describe("If absent, nothing is expected of its prompts."),
	resourceTemplates: items.describe("If absent, nothing is expected of its templates.")
});
const shared = {
	$schema: require_vendor_zod.string().optional(),
	ignore: require_vendor_zod.array(require_vendor_zod.string().min(1)).optional().describe("Globs of the form server or server/tool.")
};
const fullInventory = require_vendor_zod.looseObject({
	...shared,
	version: require_vendor_zod.literal([1, 2]),
	servers: require_vendor_zod.array(storedEntry).optional()
}).describe("What `mcp-rollcall update` writes.");
const namesInventory = require_vendor_zod.object(shared).catchall(names).describe("A hand-picked list: each server, with the names of the tools that are needed.");
Object.defineProperty(exports, "fullInventory", {
	enumerable: true,
	get: function() {
		return fullInventory;
	}
});
Object.defineProperty(exports, "namesInventory", {
	enumerable: true,
	get: function() {
		return namesInventory;
	}
});
Object.defineProperty(exports, "storedEntry", {
	enumerable: true,
	get: function() {
		return storedEntry;
	}
});
