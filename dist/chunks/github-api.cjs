const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_timers_promises = onFirstUse(() => node_timers_promises = require("node:timers/promises"));
var require_vendor_actions_github = onFirstUse(() => require_vendor_actions_github = require("../vendor/actions-github.cjs"));
var require_vendor_p_retry = onFirstUse(() => require_vendor_p_retry = require("../vendor/p-retry.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
var require_github = onFirstUse(() => require_github = require("./github.cjs"));
// src/github/api.ts
var api_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ connect: () => connect });
const RETRIES = 3;
const REQUEST_MS = 2e4;
const MOST_WAITING_MS = 9e4;
function connect(token, env) {
	const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
	const silent = () => {};
	const octokit = require_vendor_actions_github.getOctokit(token, {
		baseUrl: env.GITHUB_API_URL || "https://api.github.com",
		log: {
			debug: silent,
			info: silent,
			warn: silent,
			error: silent
		}
	});
	octokit.hook.before("request", (options) => {
		options.request = {
			...options.request,
			signal: AbortSignal.timeout(REQUEST_MS)
		};
	});
	octokit.hook.after("request", ({ data }, { method }) => {
		if (method === "GET" && typeof data !== "object") throw Object.assign(/* @__PURE__ */ new Error("The answer broke off, or is not JSON"), { status: 502 });
	});
	return {
		octokit,
		repo: {
			owner,
			repo
		},
		waitedMs: 0
	};
}
/** Runs `work` again after a passing fault. A write must look first whether it already happened. */
function retrying(api, work) {
	return require_vendor_p_retry.pRetry(work, {
		retries: RETRIES,
		minTimeout: 0,
		async shouldRetry({ error, attemptNumber }) {
			const asked = require_support.retryAfterMs(require_github.headerOf(error, "retry-after"));
			const backOff = require_github.statusOf(error) >= 500 ? asked ?? 250 * 2 ** attemptNumber : void 0;
			const wait = require_github.rateLimitWaitMs(error) ?? backOff;
			if (wait === void 0 || wait > MOST_WAITING_MS - api.waitedMs) return false;
			const before = api.waitedMs;
			await (0, node_timers_promises.setTimeout)(wait);
			api.waitedMs = Math.max(api.waitedMs, before + wait);
			return true;
		}
	});
}
Object.defineProperty(exports, "api_exports", {
	enumerable: true,
	get: function() {
		return api_exports;
	}
});
Object.defineProperty(exports, "connect", {
	enumerable: true,
	get: function() {
		return connect;
	}
});
Object.defineProperty(exports, "retrying", {
	enumerable: true,
	get: function() {
		return retrying;
	}
});
