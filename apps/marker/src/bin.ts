#!/usr/bin/env node
import { constants } from 'node:os';
import { EXIT_USAGE, exitOnFailedWrite } from '@last-move/terminal';
import { main } from './main.ts';
import { endFamily, endStrays, running } from './running/processes.ts';

process.stdout.on('error', exitOnFailedWrite);
process.on('exit', () => {
  running.forEach(endFamily);
  endStrays();
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
void main(process.argv.slice(2)).then((status) => {
  // After an error, other hand-ins may still be under way.
  if (status === EXIT_USAGE) process.exit(status);
  process.exitCode = status;
});
