/** For each client that the project shows anything about: whether it waits for slow servers. */
export type Waits = ReadonlyMap<string, boolean>;
/** A client waits if its settings say so, or if every workflow that runs it does. */
export declare function waitsIn(root: string): Waits;
