import path from 'node:path';
import { defineConfig } from 'vitest/config';

// These need `act`, `gitea` and Node 24 on PATH, so `npm test` leaves them out.
export default defineConfig({
  test: {
    root: path.join(import.meta.dirname, '../..'),
    include: ['test/e2e/*.e2e.js'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
