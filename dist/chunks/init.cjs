/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var require_collect = onFirstUse(() => require_collect = require("./collect.cjs"));
var require_commands = onFirstUse(() => require_commands = require("./commands.cjs"));
var require_launch = onFirstUse(() => require_launch = require("./launch.cjs"));
var require_model = onFirstUse(() => require_model = require("./model.cjs"));
var require_project = onFirstUse(() => require_project = require("./project.cjs"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
// src/init/trial.ts
/** In the place of a launch, it keeps a server from being started again. */
const REHEARSED = {
	cause: "disabled",
	message: "It has been listed already."
};
function overlaps({ entries }, others) {
	return entries.some((entry) => others.some((other) => require_model.isSameEntry(entry, other)));
}
/** Whether the repository has its code. Any commit can break it, so only a person may give it `needs`. */
function isOwnServer(server, root) {
	const local = require_model.processOf(server.launch);
	if (!local || require_launch.originOf(server, root) !== "repository") return false;
	return server.transport !== "stdio" || require_launch.runsOwnCode(local, root);
}
/** As with `login`: `Bearer` with no token would be taken for a credential that was refused. */
function withoutBlankHeaders(server) {
	const { launch } = server;
	if (!("headers" in launch)) return server;
	const headers = Object.entries(launch.headers).filter(([, value]) => !require_launch.isBlankHeader(value));
	return {
		...server,
		launch: {
			...launch,
			headers: Object.fromEntries(headers)
		}
	};
}
/**
* An `update` that writes nothing, starts no bridge, and excuses what `needs` would excuse. The
* `rehearsed` servers are not started again, and `own` names more of the repository's own.
*/
async function trial(scope, { rehearsed = [], own = [] } = {}) {
	const { root, inventory } = scope.settings;
	const setup = require_project.readSetup(scope, require_project.readInventory(root, inventory));
	require_collect.requireServers(setup);
	const allOwn = [...own, ...require_support.namesOf(setup.config.servers.filter((server) => isOwnServer(server, root)))];
	const servers = setup.config.servers.map((server) => ({
		...withoutBlankHeaders(require_collect.withoutBridge(server)),
		mayNeed: allOwn.includes(server.name) ? void 0 : (failure) => require_launch.explainsFailure(server, failure, root) ? "local" : "login"
	}));
	const toStart = servers.map((server) => rehearsed.some((snapshot) => overlaps(snapshot, [server])) ? {
		...server,
		launch: REHEARSED
	} : server);
	const gathered = await require_commands.gather(scope, {
		...setup,
		config: {
			...setup.config,
			servers: toStart
		}
	});
	const project = {
		...gathered.project,
		config: {
			...gathered.project.config,
			servers
		}
	};
	const surveys = gathered.offers.surveys.map((survey) => {
		const all = [...survey.snapshots, ...rehearsed];
		const snapshots = all.filter(({ entries }, index) => !all.slice(index + 1).some((later) => overlaps(later, entries)));
		return {
			...survey,
			snapshots
		};
	});
	return require_commands.dryUpdate(project, await require_commands.withCauses(scope, project, {
		...gathered.offers,
		surveys
	}));
}
/** The servers that the trial excused, though the settings do not. */
function excusedIn({ report, project }) {
	return new Map(report.servers.flatMap(({ name, needs }) => needs && !project.settings.serverSettings.get(name)?.needs ? [[name, needs]] : []));
}
/** The settings file with these `needs` added. */
function settingsText({ file }, needs) {
	const old = file?.value ?? {};
	const added = [...needs].map(([name, need]) => [name, {
		...old.servers?.[name],
		needs: need
	}]);
	const next = {
		...old,
		servers: {
			...old.servers,
			...Object.fromEntries(added)
		}
	};
	return file?.value ? require_support.editJson(file.text, old, next) : `${JSON.stringify(next, null, 2)}\n`;
}
Object.defineProperty(exports, "excusedIn", {
	enumerable: true,
	get: function() {
		return excusedIn;
	}
});
Object.defineProperty(exports, "isOwnServer", {
	enumerable: true,
	get: function() {
		return isOwnServer;
	}
});
Object.defineProperty(exports, "settingsText", {
	enumerable: true,
	get: function() {
		return settingsText;
	}
});
Object.defineProperty(exports, "trial", {
	enumerable: true,
	get: function() {
		return trial;
	}
});
