import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/slow', '**/node_modules'],
    setupFiles: ['test/support/setup.js'],
    // A worker loads the source once, and not again for each file.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Many tests wait for a server, so a small machine has more workers than cores.
    maxWorkers: Math.max(6, availableParallelism()),
  },
});
