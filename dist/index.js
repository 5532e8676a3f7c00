import { createRequire } from 'node:module';

export const { InputError, Roster, check, compare, list, update } = createRequire(import.meta.url)('./chunks/index.cjs');
