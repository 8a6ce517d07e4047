// Runs every package's tests through turbo, and says which of them this machine must skip.
import { install, runTool } from './workspace.js';

install();
// It needs packages that may only just have been installed.
const { PROGRAMS, describeMissing } = await import('../packages/testing/programs.js');
// The tests use no network, and extra certificates would slow the start of every Node process.
delete process.env.NODE_EXTRA_CA_CERTS;

const names = /** @type {(keyof typeof PROGRAMS)[]} */ (Object.keys(PROGRAMS));
// In CI nothing is skipped, so a test fails if it lacks a program.
const missing = process.env.CI ? [] : names.filter((name) => !PROGRAMS[name].find());
process.env.LAST_MOVE_MISSING = missing.join();

const tasks = [
  'test',
  'test:shared',
  'test:package',
  ...(missing.includes('Chromium') ? [] : ['test:browser']),
];
// The large tasks use every core themselves, and more at once would only get in each other's way.
const flags = [
  '--concurrency=2',
  '--continue=dependencies-successful',
  '--output-logs=new-only',
  '--log-order=grouped',
];
process.exitCode = runTool('turbo', ['run', ...tasks, ...flags, ...process.argv.slice(2)]);

for (const name of missing)
  console.error(`SKIPPED the tests that need it: ${describeMissing(name)}`);
