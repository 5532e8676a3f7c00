import type { InventoryEntry } from '../model/inventory.js';
import type { Secret } from './secrets.js';
/** Knows a run's secrets, and hides them in any text that leaves the program. */
export declare class Redactor {
    #private;
    /** The inventory's tool names. They are public already, whichever secret they resemble. */
    readonly recordedNames: Set<string>;
    /** Those of them in which a secret was masked. */
    readonly maskedNames: Set<string>;
    get secrets(): Secret[];
    add(secrets: Iterable<Secret>): void;
    /** For secrets that take time to find. They are looked for before any text is redacted. */
    addOnDemand(source: () => Iterable<Secret>): void;
    addRecordedNames(entries: readonly InventoryEntry[]): void;
    /** Replaces every fragment of a secret with `***`. */
    redact(text: string): string;
    /**
     * The last pass, over every string of a value that has our own words and tools' names in it too.
     * A weak password such as `neo4j` must not change those, so it hides only what is unmistakable.
     */
    redactJson<T>(value: T): T;
}
