import { defineConfig } from 'vitest/config';

// Every package runs its own tests with these settings.
export default defineConfig({
  test: {
    include: ['**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Only a net for hangs: speed is measured in the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
