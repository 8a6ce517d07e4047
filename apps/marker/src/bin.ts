#!/usr/bin/env node
import { EXIT_USAGE, exitOnFailedWrite } from '@last-move/terminal';
import { main } from './main.ts';
import { endEverythingOnExit } from './running/processes.ts';

process.stdout.on('error', exitOnFailedWrite);
endEverythingOnExit();
void main(process.argv.slice(2)).then((status) => {
  // After an error, other hand-ins may still be under way.
  if (status === EXIT_USAGE) process.exit(status);
  process.exitCode = status;
});
