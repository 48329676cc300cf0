import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // headless-gl fails in worker threads.
    pool: 'forks',
    // The default leaves one core out, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Those have a configuration of their own.
    exclude: [...configDefaults.exclude, 'tools/browsers/**', '**/*.chromium.test.ts'],
  },
});
