import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    tags: [
      { name: 'slow', description: 'Packaging, browsers, and the many cases of each toolchain.' },
    ],
    env: { GITHUB_ACTIONS: '' },
    globalSetup: ['tests/support/name-missing-tools.ts'],
    // Many tests wait out a deadline, which takes no core.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
