import { defineConfig } from 'vitest/config';

export default defineConfig({
  // headless-gl fails in worker threads.
  test: { pool: 'forks', testTimeout: 120_000, hookTimeout: 120_000 },
});
