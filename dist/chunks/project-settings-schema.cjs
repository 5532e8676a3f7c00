/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_vendor_zod = onFirstUse(() => require_vendor_zod = require("../vendor/zod.cjs"));
// src/project/settings/schema.ts
const names = require_vendor_zod.array(require_vendor_zod.string());
const values = require_vendor_zod.record(require_vendor_zod.string(), require_vendor_zod.string());
const seconds = require_vendor_zod.number$1().positive().max(require_model.MAX_SECONDS);
const server = require_vendor_zod.strictObject({
	needs: require_vendor_zod._enum(["login", "local"]).optional().describe("Why a runner cannot list this server."),
	env: values.optional().describe("Values for the variables that are otherwise absent or empty."),
	headers: values.optional().describe("Values for the headers that are otherwise absent or empty."),
	start: require_vendor_zod.string().regex(/\S/).optional().describe("A shell command that starts the server at its URL."),
	timeout: seconds.optional().describe("Seconds for this server.")
});
const rule = require_vendor_zod.strictObject({
	match: require_vendor_zod.string().describe("A kind of finding, or a rule id."),
	server: require_vendor_zod.string().optional().describe("A glob for the server."),
	tool: require_vendor_zod.string().optional().describe("A glob for the tool."),
	severity: require_vendor_zod._enum([
		"error",
		"warning",
		"notice",
		"off"
	]),
	reason: require_vendor_zod.string().optional().describe("Why. It is required with `off`.")
}).refine(({ severity, reason }) => severity !== "off" || Boolean(reason?.trim()), { message: "a rule that is off needs a reason" });
const most = require_vendor_zod.int().min(0).optional();
const budget = require_vendor_zod.strictObject({
	tools: most,
	tokens: most
});
const settingsSchema = require_vendor_zod.strictObject({
	$schema: require_vendor_zod.string().optional(),
	config: names.optional().describe("Config files, as layers. By default, all that are found."),
	clients: names.optional().describe("Judge the servers as these clients would, too."),
	timeout: seconds.optional().describe("Seconds for one server, from start to last page."),
	settle: require_vendor_zod.number$1().min(0).max(require_model.MAX_SECONDS * 1e3).optional().describe("Milliseconds for which a changing list must be quiet."),
	passEnv: names.optional().describe("More variables for started servers, as names or globs."),
	servers: require_vendor_zod.record(require_vendor_zod.string(), server).optional().describe("For that server, in every client."),
	rules: require_vendor_zod.array(rule).optional().describe("Severities for findings. The last match wins."),
	budget: budget.optional().describe("The most that one client may get from all its servers.")
}).meta({ title: "mcp-rollcall settings" });
/** The keys that are known at each top-level key, and at the top itself. */
const KNOWN_KEYS = {
	"": Object.keys(settingsSchema.shape),
	servers: Object.keys(server.shape),
	rules: Object.keys(rule.shape),
	budget: Object.keys(budget.shape)
};
Object.defineProperty(exports, "KNOWN_KEYS", {
	enumerable: true,
	get: function() {
		return KNOWN_KEYS;
	}
});
Object.defineProperty(exports, "settingsSchema", {
	enumerable: true,
	get: function() {
		return settingsSchema;
	}
});
