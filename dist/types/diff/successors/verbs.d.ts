declare const SYNONYMS: {
    get: string;
    describe: string;
    list: string;
    search: string;
    create: string;
    update: string;
    write: string;
    manage: string;
    delete: string;
    run: string;
    stop: string;
};
export type Verb = keyof typeof SYNONYMS;
export declare const READS: Verb[];
export declare function verbOf(term: string): Verb | undefined;
/** A tool's name or a job's value, such as `list_books`. */
export interface Phrase {
    words: string[];
    /** The first verb alone counts: in `get_workflow_run`, `run` is a noun. */
    verb?: Verb;
    /** The words, less the verb. */
    subject: string[];
    /** True for `get_books` and `books_by_author`, which list whatever their verb. */
    plural: boolean;
}
export declare function parsePhrase(text: string, words: string[]): Phrase;
/** 1 if one phrase does what the other did, less for a near verb, and 0 for another or none. */
export declare function verbFit(old: Pick<Phrase, 'verb' | 'plural'>, { verb, plural }: Pick<Phrase, 'verb' | 'plural'>): number;
/** Whether one name says the reverse of the other, as `lock` and `unlock` do. */
export declare function opposed(a: readonly string[], b: readonly string[]): boolean;
export {};
