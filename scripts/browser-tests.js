// Runs the Playwright tests, or says plainly that it cannot.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { HOW_TO_GET_CHROMIUM, findChromium } from './chromium.js';
import { pnpm, root } from './workspace.js';

if (findChromium()) {
  process.exitCode = pnpm(['exec', 'playwright', 'test', ...process.argv.slice(2)]);
} else {
  const files = readdirSync(join(root, 'apps', 'web', 'e2e')).filter((name) =>
    name.endsWith('.spec.ts'),
  );
  console.error(`SKIPPED, for want of a browser: the tests in apps/web/e2e (${files.join(', ')}).`);
  console.error(HOW_TO_GET_CHROMIUM);
  process.exitCode = process.env.LAST_MOVE_REQUIRE_BROWSER ? 1 : 0;
}
