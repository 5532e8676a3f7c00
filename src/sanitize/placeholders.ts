// What stands in for text that is secret, or that varies by run or machine. Inventories hold these.

export const MASK = '***';
/** The mask in a name or a regular expression, where clients would refuse `***`. */
export const NAME_MASK = '_REDACTED_';
export const ROOT = '${root}';
export const HOME = '${home}';
export const NOW = '${now}';
