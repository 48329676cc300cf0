// The tests that run in Chromium, Firefox and WebKit. They use dist/. `--project firefox` picks one browser.
import { defineConfig } from 'vitest/config';
import { packagePath } from '../../node-host/package-root.ts';

const include = [
  'tools/browsers/*.test.ts',
  'web-host/**/*.chromium.test.ts',
  'web-host/element/script-element.test.ts',
];

export default defineConfig({
  root: packagePath(),
  test: {
    projects: ['chromium', 'firefox', 'webkit'].map((name) => ({
      test: {
        name,
        include,
        exclude: name === 'chromium' ? [] : ['**/*.chromium.test.ts'],
        env: { TEST_BROWSER: name },
        pool: 'forks',
        testTimeout: 120_000,
        hookTimeout: 120_000,
      },
    })),
  },
});
