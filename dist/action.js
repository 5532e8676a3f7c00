import { createRequire } from 'node:module';

createRequire(import.meta.url)('./chunks/action.cjs');
