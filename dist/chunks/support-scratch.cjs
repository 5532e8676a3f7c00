const require_rolldown_runtime = require("./rolldown-runtime.cjs");
/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_child_process = onFirstUse(() => node_child_process = require("node:child_process"));
let node_fs = require("node:fs");
var node_os = onFirstUse(() => node_os = require("node:os"));
let node_path = require("node:path");
var require_vendor_signal_exit = onFirstUse(() => require_vendor_signal_exit = require("../vendor/signal-exit.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/support/scratch.ts
function removeFolder(folder) {
	try {
		node_fs.default.rmSync(folder, {
			recursive: true,
			force: true
		});
	} catch {
		(0, node_child_process.spawnSync)("chmod", [
			"-R",
			"u+w",
			folder
		]);
		node_fs.default.rmSync(folder, {
			recursive: true,
			force: true,
			maxRetries: 5
		});
	}
}
/** Lends `work` an empty folder, which is in the system's temporary one unless `parent` names another. */
async function withScratchFolder({ purpose, parent }, work) {
	const prefix = node_path.default.join(parent || (0, node_os.tmpdir)(), `${require_support.NAME}-${purpose}-`);
	const folder = node_fs.default.realpathSync(node_fs.default.mkdtempSync(prefix));
	const unhook = require_vendor_signal_exit.onExit(() => removeFolder(folder), { alwaysLast: true });
	try {
		return await work(folder);
	} finally {
		unhook();
		removeFolder(folder);
	}
}
Object.defineProperty(exports, "removeFolder", {
	enumerable: true,
	get: function() {
		return removeFolder;
	}
});
Object.defineProperty(exports, "withScratchFolder", {
	enumerable: true,
	get: function() {
		return withScratchFolder;
	}
});
