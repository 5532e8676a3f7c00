/** Stands in for a module until its first use, which loads it. */
const onFirstUse = (load) => new Proxy({}, { get: (_, name) => load()[name] });
var node_events = onFirstUse(() => node_events = require("node:events"));
var node_net = onFirstUse(() => node_net = require("node:net"));
var require_support = onFirstUse(() => require_support = require("./support.cjs"));
// src/support/ports.ts
const CONNECT_MS = 1e3;
async function isListening(port, host) {
	const socket = (0, node_net.connect)({
		port,
		host,
		autoSelectFamily: true
	});
	await require_support.settlesWithin((0, node_events.once)(socket, "connect"), CONNECT_MS);
	const isOpen = socket.readyState === "open";
	socket.destroy();
	return isOpen;
}
Object.defineProperty(exports, "isListening", {
	enumerable: true,
	get: function() {
		return isListening;
	}
});
