import { defineConfig } from 'vitest/config';

// Every package runs its own tests with these settings.
export default defineConfig({
  test: {
    include: ['**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // From Node 25, Node's own localStorage would hide happy-dom's.
    execArgv: 'localStorage' in globalThis ? ['--no-experimental-webstorage'] : [],
    // Only a net for hangs: speed is measured in the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
