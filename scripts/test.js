// Runs every package's tests through turbo, and says which of them this machine must skip.
import { PROGRAMS, describeMissing } from '../packages/testing/programs.js';
import { pnpm } from './workspace.js';

const names = /** @type {(keyof typeof PROGRAMS)[]} */ (Object.keys(PROGRAMS));
// In CI nothing is skipped, so a test fails if it lacks a program.
const missing = process.env.CI ? [] : names.filter((name) => !PROGRAMS[name].find());
process.env.LAST_MOVE_MISSING = missing.join();

const tasks = ['test', 'test:package', ...(missing.includes('Chromium') ? [] : ['test:browser'])];
// Each task uses every core itself.
const flags = [
  '--concurrency=2',
  '--continue=dependencies-successful',
  '--output-logs=new-only',
  '--log-order=grouped',
];
process.exitCode = pnpm(['exec', 'turbo', 'run', ...tasks, ...flags, ...process.argv.slice(2)]);

for (const name of missing)
  console.error(`SKIPPED the tests that need it: ${describeMissing(name)}`);
