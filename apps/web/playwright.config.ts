import { defineConfig } from '@playwright/test';
import { pathOfLightestChromium } from '@last-move/testing/programs';

const DISABLED_FEATURES = [
  // Chromium would load its address bar's own web pages for every test, which takes seconds.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  // This list replaces Playwright's own, so it repeats the parts that these tests rely on.
  ['PaintHolding', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'MediaRouter'],
  ['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'AimEnabled'],
].flat();

/** Layout and behaviour are the same with these. */
const LESS_WORK = [
  // Fewer processes pass fewer messages.
  ['--in-process-gpu', '--disable-gpu', '--enable-features=NetworkServiceInProcess2'],
  // No page lives long enough to repay the optimising of its code.
  '--js-flags=--max-optimized-bytecode-size=0,--no-maglev',
].flat();

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // More than a small machine has cores, since some tests only wait for the computer's pause.
  workers: 4,
  reporter: 'list',
  // Only nets for hangs: speed is measured in the benchmark.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    // A missing control should fail its test in seconds.
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: pathOfLightestChromium(),
      args: [
        // A name that is not localhost makes a page insecure, as a school's address does.
        '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        ...LESS_WORK,
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
    serviceWorkers: 'block',
  },
});
