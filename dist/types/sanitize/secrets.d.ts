export interface Secret {
    value: string;
    /**
     * - `named`: its name or place says that it is a secret.
     * - `guessed`: it only looks like one.
     * - `setting`: it may differ between runs, as a base URL does. Only definitions lose it.
     * - `word`: any text may have it by chance, as `staging`. Only diagnostics lose it.
     */
    kind: 'named' | 'guessed' | 'setting' | 'word';
}
type Secrets = Generator<Secret, void, void>;
/** The secrets in one value. `name` is that of its variable, flag or field, and may be empty. */
export declare function inValue(name: string, text: string, depth?: number): Secrets;
/** The secrets in a command's arguments, where a flag names the word after it. */
export declare function inWords(words: readonly string[], depth?: number): Secrets;
/** The secrets in any input: a list of arguments, or text such as a config or `NAME=value`. */
export declare function secretsIn(input: string | readonly string[]): Secret[];
/** Any header may carry a credential, whatever it is called. */
export declare function inHeaders(headers: Record<string, string>): Secrets;
/** For secrets that a server may not even use, which must not change its definitions by chance. */
export declare function sparingWords(secrets: Iterable<Secret>): Secrets;
/** A value that its owner keeps among the secrets, whatever it is called and however it looks. */
export declare function inDeclaredSecret(text: string): Secrets;
/** Whatever a config takes from a variable may be kept out of the file for a reason. */
export declare function inVariable(name: string, text: string): Secrets;
export {};
