import { defineConfig } from 'vitest/config';

// The source imports a page of the manual as text, as the bundler allows.
const markdownAsText = {
  name: 'markdown-as-text',
  transform: (text, file) =>
    file.endsWith('.md') ? `export default ${JSON.stringify(text)};` : undefined,
};

export default defineConfig({
  plugins: [markdownAsText],
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/slow', '**/node_modules'],
    setupFiles: ['test/support/setup.js'],
    // A worker loads the source once, and not again for each file.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: '150%',
  },
});
