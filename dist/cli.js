#!/usr/bin/env node
import { createRequire } from 'node:module';

createRequire(import.meta.url)('node:module').enableCompileCache?.();
createRequire(import.meta.url)('./chunks/cli.cjs');
