const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_timers_promises = require("node:timers/promises");
const require_vendor_actions_github = require("../vendor/actions-github.cjs");
const require_vendor_p_retry = require("../vendor/p-retry.cjs");
const require_core = require("./core.cjs");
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
			const asked = require_core.retryAfterMs(require_core.headerOf(error, "retry-after"));
			const backOff = require_core.statusOf(error) >= 500 ? asked ?? 250 * 2 ** attemptNumber : void 0;
			const wait = require_core.rateLimitWaitMs(error) ?? backOff;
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
