Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.cjs");
const require_cli = require("./cli.cjs");
// src/terminal/init.ts
function whyLocal(reason, quote) {
	switch (reason?.kind) {
		case void 0: return "the settings say so.";
		case "loopback": return "its URL is on loopback.";
		case "container": return "it needs a container that is already running.";
		case "path": return `${quote(reason.name)} is outside the project. If a runner can do without it, remove the server's \`needs\` from ${require_core.code(require_core.SETTINGS_FILE)}.`;
		case "program": return `no step installs ${quote(reason.name)}. To check it in CI instead, add a step that installs that program before the action, and remove its \`needs\`.`;
	}
}
const firstGapOf = ({ findings }, name) => findings.find(({ gap, server }) => gap && server === name);
function serverLine(plan, { report, project }) {
	const quote = (text) => require_core.code(project.redactor.redact(text));
	const { name, entries, needs, localReason, portable, steps, absent } = plan;
	const own = report.servers.filter((server) => server.name === name);
	const listed = own.find(({ status }) => status === "listed");
	const recorded = listed && `It lists ${require_core.plural(listed.tools.length, "tool")} here.`;
	const line = (mark, ...parts) => `${mark} ${quote(name)}: ${require_core.sentences(...parts)}`;
	const gap = firstGapOf(report, name);
	if (gap) return line("✗", "CI will fail on it.", gap.message);
	if (entries.length === 0) return line("-", "CI will not start it.", own[0]?.failure?.message ?? "It is ignored.");
	if (needs === "local") {
		const later = "To record its tools, run `update` where it works.";
		const other = localReason && portable[0]?.place;
		return line(other ? "!" : "-", `CI will not start it (\`local\`): ${whyLocal(localReason, quote)}`, other && `Its entry in ${require_core.at(other)} goes unchecked too, since \`needs\` covers every entry of that name.`, recorded ?? require_core.sentences(own[0]?.failure?.message, later));
	}
	if (needs === "login" && !listed) return line("-", "CI will check only that it answers (`login`): it wants a log-in.", "To record its tools, run `login --server` with its name, and then `update`.");
	const before = require_core.unique(steps.map(({ uses, run }) => uses ?? run?.split("\n")[0] ?? ""));
	const isAbsolute = entries.some(({ definition }) => definition.includes(project.settings.root));
	return line(absent.length > 0 || isAbsolute ? "!" : "✓", `CI will check it${before.length > 0 ? `, after ${require_core.codeList(before)}` : ""}.`, recorded, absent[0] && `${quote(absent[0])} is not committed, so add a step that makes it.`, isAbsolute && "Its entry has this checkout's absolute path, so make that relative first.");
}
function fileLines({ file, state, lacks }) {
	if (state === "written") return `Wrote ${require_core.at({ file })}.`;
	const left = `${require_core.at({ file })} exists, and was left alone.`;
	if (state === "complete") return `${left} It lacks nothing.`;
	if (lacks === void 0) return `${left} To record what differs, run \`update\`.`;
	return `${left} Add this to it:\n\n${lacks.split("\n").map(require_core.visible).join("\n")}`;
}
function bindingLines(bindings) {
	const names = (context) => bindings.filter((binding) => binding.context === context).map(({ name, variable }) => require_core.code(name) + (name === variable ? "" : ` (for ${require_core.code(variable)})`)).join(", ");
	const [secrets, variables] = [names("secrets"), names("vars")];
	return [secrets && `Create these Actions secrets: ${secrets}. A placeholder is often enough to list tools.`, variables && `Create these Actions variables: ${variables}.`];
}
function printInit({ run, plans, bindings, files }) {
	const { report, project } = run;
	const lines = plans.map((plan) => serverLine(plan, run));
	const said = new Set(plans.map(({ name }) => firstGapOf(report, name)));
	const texts = [
		lines,
		[...report.findings.filter((one) => (one.gap || one.severity === "warning" && !one.recorded) && !said.has(one)).map(require_core.withSubject), ...report.notes ?? []],
		files.map(fileLines),
		[
			...bindingLines(bindings),
			...report.status === "gaps" ? require_core.nextSteps(report, {
				command: "update",
				inventory: project.inventory.file
			}).map(({ text }) => text) : ["Commit these files and push. Then make `mcp-rollcall` a required check."],
			"GitHub stops the schedules of a public repository that has been idle for 60 days."
		]
	].map((section) => section.filter(Boolean).join("\n"));
	return require_cli.print(`${texts.filter(Boolean).join("\n\n")}\n`);
}
exports.printInit = printInit;
