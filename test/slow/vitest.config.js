import path from 'node:path';
import { defineConfig } from 'vitest/config';
import config from '../../vitest.config.js';

// These install packages or start real servers, so `npm test` leaves them out.
export default defineConfig({
  ...config,
  test: {
    ...config.test,
    root: path.join(import.meta.dirname, '../..'),
    include: ['test/slow/*.test.js'],
    exclude: [],
    testTimeout: 180_000,
  },
});
