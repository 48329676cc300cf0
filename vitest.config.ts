import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  // headless-gl fails in worker threads.
  test: {
    pool: 'forks',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Those have a configuration of their own.
    exclude: [...configDefaults.exclude, 'tools/browsers/**'],
  },
});
