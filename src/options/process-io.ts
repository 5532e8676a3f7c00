import { homedir } from 'node:os';
import type { Io } from '../model/io.ts';

/** This process. Getters, since a stream takes time to open and a folder may not exist. */
export const processIo: Io = {
  get env() {
    return process.env;
  },
  get cwd() {
    return process.cwd();
  },
  get home() {
    return homedir();
  },
  program: process.argv[1] ?? '.',
  get stdin() {
    return process.stdin;
  },
  get stdout() {
    return process.stdout;
  },
  get stderr() {
    return process.stderr;
  },
  onInterrupt(listener) {
    process.on('SIGINT', listener).on('SIGTERM', listener);
  },
};
