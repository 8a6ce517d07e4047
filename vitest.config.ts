import { defaultExclude, defineConfig } from 'vitest/config';

/** A file that replaces a module needs a process of its own. The rest share, and start warm. */
const ALONE = '**/*.alone.test.{ts,tsx}';

const settings = {
  // From Node 25, Node's own localStorage would hide happy-dom's.
  execArgv: 'localStorage' in globalThis ? ['--no-experimental-webstorage'] : [],
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // Only a net for hangs: speed is measured in the benchmark.
  testTimeout: 120_000,
  hookTimeout: 300_000,
};

const shared = { include: ['**/*.test.{ts,tsx}'], exclude: [ALONE, ...defaultExclude] };

export default defineConfig({
  test: {
    // A run asks for one worker if a second would spend most of its time on loading.
    // `last-move`, whose tests mostly wait, asks for more.
    maxWorkers: '100%',
    projects: [
      { test: { ...settings, ...shared, name: 'shared', isolate: false } },
      { test: { ...settings, name: 'alone', include: [ALONE] } },
    ],
  },
});
