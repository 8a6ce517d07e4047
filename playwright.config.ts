import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'apps/web/e2e',
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // Only nets for hangs: speed is measured in the benchmark.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost makes a page insecure, as a school's address does.
      args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1'],
    },
    serviceWorkers: 'block',
  },
});
