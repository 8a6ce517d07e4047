import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{ts,tsx}', 'test/*.test.ts'],
    maxWorkers: '100%',
    // Only a net for hangs: speed is measured in the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
