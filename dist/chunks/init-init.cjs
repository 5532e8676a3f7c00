Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
let node_fs = require("node:fs");
const require_vendor_yaml = require("../vendor/yaml.cjs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/init/action-ref.ts
const ACTION = /^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/;
/** npm, and so npx, notes the git source of each package beside its `node_modules`. */
function installedFrom() {
	const folder = node_path.default.resolve((0, node_fs.realpathSync)(process.argv[1] ?? "."), "../..");
	const name = node_path.default.basename(folder);
	const lockfile = require_core.tryJson(require_core.textOrEmpty(node_path.default.join(folder, "../.package-lock.json")));
	const resolved = String(require_core.dig(lockfile, [
		"packages",
		`node_modules/${name}`,
		"resolved"
	]));
	const [, repository, commit] = /^git\+(?:ssh|https?):\/\/[^/]+\/([^/]+\/[^/]+?)(?:\.git)?#(\w+)$/.exec(resolved) ?? [];
	const asked = String(require_core.dependencyOf(require_core.manifestIn(node_path.default.join(folder, "../..")), name));
	return repository && `${repository}@${/#([\w./-]+)$/.exec(asked)?.[1] ?? commit}`;
}
function actionRef(given) {
	const action = given ?? installedFrom();
	if (action !== void 0 && ACTION.test(action)) return action;
	throw new require_core.InputError(given === void 0 ? "It is not known which repository this CLI was installed from. Name the action for the workflow with `--action OWNER/REPO@REF`." : `\`--action\` takes \`OWNER/REPO@REF\`, not ${require_core.code(given)}.`);
}
// src/init/workflow.ts
var import_dist = require_vendor_yaml.require_dist();
const WORKFLOW_FILE = ".github/workflows/mcp-rollcall.yml";
const HEAD = `# Fails a pull request that loses an MCP tool. The nightly run keeps an issue on upstream changes.
name: MCP tools

on:
  pull_request:
  merge_group:
  # GitHub stops the schedules of a public repository that has been idle for 60 days.
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions: {}

# Two runs at once could each post a comment.
concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  mcp-rollcall:
    name: mcp-rollcall
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
      issues: write # for the nightly issue
    steps:
`;
/** Only plain names are bound, since any other would be code inside an expression. */
function bindingsOf(servers) {
	const secrets = servers.flatMap((server) => server.secrets);
	const required = servers.flatMap(({ variables, definition }) => [...variables.keys()].filter((name) => !new RegExp(`\\b${require_core.escapeRegExp(name)}:-`).test(definition)));
	const isRunners = (name) => require_core.belongsToRunner(name) || require_core.isInherited(name) || /^(PWD|CI|RUNNER_\w+)$/.test(name);
	return require_core.unique([...secrets, ...required]).filter((variable) => /^[A-Za-z_]\w*$/.test(variable) && !isRunners(variable)).map((variable) => ({
		variable,
		context: secrets.includes(variable) ? "secrets" : "vars",
		name: variable.replace(/^(GITHUB|GITEA)_/i, "MCP_$&")
	}));
}
/** One step as an item of `steps:`. Only `bindings` become expressions. */
function stepText(step, bindings = []) {
	const yaml = (value) => (0, import_dist.stringify)(value, {
		lineWidth: 0,
		singleQuote: true
	});
	const text = yaml([step]);
	const [expression] = /.*\$\{\{.*/.exec(text) ?? [];
	if (expression) throw new require_core.InputError(`Nothing was written, since a workflow would take part of ${require_core.code(expression.trim())} for an expression. Use a name without \`\${{\`.`);
	const env = bindings.map(({ variable, context, name }) => `    ${yaml({ [variable]: `\${{ ${context}.${name} }}` }).trim()}${context === "secrets" ? " # zizmor: ignore[secrets-outside-env]" : ""}\n`);
	return [text, ...env.length > 0 ? ["  env:\n", ...env] : []].join("").replace(/^(?=.)/gm, "      ");
}
function stepTexts(setup, action, bindings) {
	return [...require_core.unique([{
		uses: "actions/checkout@v7",
		with: { "persist-credentials": false }
	}, ...setup].map((step) => stepText(step))), stepText(action, bindings)];
}
function workflowText(steps) {
	return HEAD + steps.join("");
}
/** The triggers and the steps that an existing workflow lacks, as text to add. The action is last. */
function lacksOf(old, steps) {
	const triggersOf = (text) => {
		const node = (0, import_dist.parseDocument)(text).get("on");
		return (0, import_dist.isNode)(node) ? node.toJSON() : node;
	};
	const on = triggersOf(old);
	const events = require_core.isObject(on) ? Object.keys(on) : [on].flat();
	const triggers = Object.entries(triggersOf(HEAD)).filter(([event]) => !events.includes(event));
	const linesOf = (text) => text.split("\n").map((line) => line.replace(/^[\s-]+|@.*|\s+$/g, ""));
	const has = /* @__PURE__ */ new Set(["", ...linesOf(old)]);
	const action = steps.at(-1) ?? "";
	const uses = new RegExp(`${require_core.escapeRegExp(linesOf(action)[0] ?? "")}@(?:\\w+ +# *)?v(\\d+)`);
	const isOlder = Number(uses.exec(old)?.[1]) < Number(uses.exec(action)?.[1] ?? 2);
	return [triggers.length > 0 ? (0, import_dist.stringify)({ on: Object.fromEntries(triggers) }, { nullStr: "" }) : "", ...steps.filter((step) => step === action && isOlder || !linesOf(step).every((line) => has.has(line)))].join("");
}
// src/init/init.ts
/** The flags of `init` become inputs, so that the workflow checks what was recorded. */
function actionStep(uses, options, settings, top) {
	const { root, configs, inventory, clients, passEnv } = settings;
	const inputs = {
		"working-directory": require_core.relativeTo(top, root) || void 0,
		config: options.config && configs.map((file) => require_core.relativeTo(root, file)).join("\n"),
		inventory: options.inventory && inventory,
		clients: options.client && clients.join(),
		"pass-env": options.passEnv && passEnv.join(),
		timeout: options.timeout?.toString(),
		settle: options.settle?.toString(),
		"only-affected": true
	};
	return {
		uses,
		with: require_core.defined(inputs)
	};
}
function plansOf(servers, run, top) {
	const { root } = run.project.settings;
	const excused = require_core.excusedIn(run);
	return [...require_core.groupBy(servers, ({ name }) => name)].map(([name, all]) => {
		const entries = !run.comparison.selection.includes(name) ? [] : all.filter(({ launch }) => require_core.isStartable(launch));
		const works = run.report.servers.every((one) => one.name !== name || ["listed", "skipped"].includes(one.status));
		const reasons = entries.map((entry) => require_core.localReasonHere(entry, root, works));
		const localReason = reasons.find(Boolean);
		const portable = entries.filter((_, index) => !reasons[index]);
		const needs = all[0].needs ?? excused.get(name) ?? (works && localReason ? "local" : void 0);
		const setups = entries.filter((one) => needs !== "local" && !(needs && one.behindBridge)).map((entry) => require_core.setupFor(entry, root, top));
		return {
			name,
			entries,
			needs,
			localReason,
			portable,
			steps: setups.flatMap((one) => one.steps),
			absent: setups.flatMap((one) => one.absent)
		};
	});
}
function saveInventory({ project: { settings, inventory }, text }) {
	const { file } = inventory;
	if (inventory.document) return [{
		file,
		state: text === void 0 ? "complete" : "outdated"
	}];
	if (text === void 0) return [];
	require_core.writeInventory(settings.root, inventory, text);
	return [{
		file,
		state: "written"
	}];
}
function saveSettings(settings, plans) {
	const file = require_core.SETTINGS_FILE;
	const added = plans.flatMap(({ name, needs }) => needs && !settings.serverSettings.get(name)?.needs ? [[name, needs]] : []);
	if (added.length === 0) return settings.file ? [{
		file,
		state: "complete"
	}] : [];
	const text = require_core.settingsText({
		...settings,
		file: void 0
	}, new Map(added));
	if (settings.file) return [{
		file,
		state: "outdated",
		lacks: text
	}];
	require_core.writeText(node_path.default.join(settings.root, file), file, text);
	return [{
		file,
		state: "written"
	}];
}
function saveWorkflow(root, top, steps) {
	const location = node_path.default.join(top, WORKFLOW_FILE);
	const file = require_core.relativeTo(root, location);
	const old = require_core.readText(location, file);
	if (old === void 0) {
		require_core.writeText(location, file, workflowText(steps));
		return {
			file,
			state: "written"
		};
	}
	const lacks = lacksOf(old, steps);
	return lacks ? {
		file,
		state: "outdated",
		lacks
	} : {
		file,
		state: "complete"
	};
}
/** `hooks` must have no stored log-ins, since a runner has none. */
async function init(options, action, hooks) {
	const settings = {
		...require_core.resolveSettings(options),
		onRunner: false
	};
	if (settings.single || options.config && settings.configs.some(require_core.isInline)) throw new require_core.InputError("`init` needs its servers in a config file.");
	const { root } = settings;
	const top = require_core.topFolder(root);
	const step = actionStep(actionRef(action), options, settings, top);
	const run = await require_core.execute(require_core.trial, settings, hooks);
	const plans = plansOf((await require_core.loadConfig(settings)).servers, run, top);
	const bindings = bindingsOf(plans.flatMap(({ needs, entries }) => needs === "local" ? [] : entries));
	const steps = stepTexts(plans.flatMap((plan) => plan.steps), step, bindings);
	return {
		run,
		plans,
		bindings,
		files: [
			...saveInventory(run),
			...saveSettings(settings, plans),
			saveWorkflow(root, top, steps)
		]
	};
}
exports.init = init;
