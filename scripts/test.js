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

const flags = [
  '--concurrency=3',
  '--continue=dependencies-successful',
  '--output-logs=new-only',
  '--log-order=grouped',
];
/** @param {string[]} tasks */
const run = (...tasks) => runTool('turbo', ['run', ...tasks, ...flags, ...process.argv.slice(2)]);
const status = run('test', 'test:shared', 'test:package');
// A browser draws frames for as long as it is kept waiting, so its tests run by themselves.
process.exitCode = Math.max(status, missing.includes('Chromium') ? 0 : run('test:browser'));

for (const name of missing)
  console.error(`SKIPPED the tests that need it: ${describeMissing(name)}`);
