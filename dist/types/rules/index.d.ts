/** Every kind of finding, the most important first. */
export declare const RULES: readonly [import("./rule.js").Rule<"missing-server", import("./missing-server.js").MissingServerData, readonly ["not-configured", "disabled", "not-found", "exited", "timeout", "unreachable", "unauthorized", "unset-variable", "paging", "protocol", "unsupported", "limit"]>, import("./rule.js").Rule<"missing", import("./missing.js").MissingData, readonly ["displaced", "filtered", "denied"]>, import("./rule.js").Rule<"renamed", import("./renamed.js").RenamedData, readonly ["moved", "server"]>, import("./rule.js").Rule<"merged", {
    evidence: string;
}, []>, import("./rule.js").Rule<"unusable", import("./unusable.js").UnusableData, readonly ["observed", "spec", "docs", "timing"]>, import("./rule.js").Rule<"stale-reference", import("../references/judge/explain.js").StaleData, readonly ["former", "gone-server", "unknown", "server-as-tool", "misspelled", "arguments", "escaped"]>, import("./rule.js").Rule<"budget", import("./budget.js").BudgetData, readonly ["tools", "tokens"]>, import("./rule.js").Rule<"exposed", import("./exposed.js").ExposedData, readonly ["new", "not-read-only", "widened", "not-denied"]>, import("./rule.js").Rule<"unchecked", import("./unchecked.js").UncheckedData, readonly ["withheld", "pending", "login", "local", "capabilities", "ignored", "names-only"]>, import("./rule.js").Rule<"breaking", import("./changes.js").ChangesData & {
    compatible: number;
}, readonly ["required-added", "required-removed", "property-added", "property-removed", "property-renamed", "type", "values", "limit", "constraint", "output-schema", "task", "uri", "too-complex"]>, import("./rule.js").Rule<"changed", import("./changes.js").ChangesData, readonly ["safety", "description", "instructions", "schema", "metadata"]>, import("./rule.js").Rule<"degraded", import("./degraded.js").DegradedData, readonly ["description", "schema", "instructions"]>, import("./rule.js").Rule<"displaced", {
    layer: import("../support/text.js").Place;
    hidden: import("../support/text.js").Place;
}, []>, import("./rule.js").Rule<"config", {
    id: import("../config/problems.js").ProblemId;
    reader?: string;
    key?: string;
    value?: string;
    expected?: string[];
    shape?: "absent" | "command-list" | "command-text" | "count" | "count-or-object" | "flag" | "list" | "map" | "number" | "object" | "object-or-false" | "quoted" | "text";
    cost?: import("../clients/profile.js").ProblemCost;
    client?: string;
}, ("bom" | "comment" | "editor-variable" | "empty-variable" | "field-type" | "flat-map" | "foreign-variable" | "ignored-field" | "no-servers" | "no-target" | "no-transport" | "not-a-map" | "not-an-entry" | "not-enabled" | "plugin-variable" | "repeated-key" | "runner-variable" | "setting" | "shadowed" | "top-key" | "trailing-comma" | "undeclared-input" | "unknown-server" | "unknown-type" | "unreadable" | "untyped-command" | "untyped-url" | "unused-start" | "utf-16")[]>, import("./rule.js").Rule<"protocol", Pick<import("../model/listing.js").Defect, "id" | "text">, readonly ["definition", "stdout", "envelope", "handshake", "notifications", "paging", "list"]>, import("./rule.js").Rule<"collision", {
    count: number;
}, []>, import("./rule.js").Rule<"added-server", import("./added-server.js").AddedServerData, []>, import("./rule.js").Rule<"added", import("./added.js").AddedData, ["regained"]>, import("./rule.js").Rule<"compatible", import("./changes.js").ChangesData, ("constraint" | "limit" | "output-schema" | "property-added" | "property-removed" | "property-renamed" | "required-added" | "required-removed" | "task" | "too-complex" | "type" | "uri" | "values")[]>];
