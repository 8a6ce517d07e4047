#!/usr/bin/env node
import { exitOnFailedWrite } from '@last-move/terminal';
import { main } from './main.ts';
import { endEverythingOnExit } from './processes.ts';

process.stdout.on('error', exitOnFailedWrite);
endEverythingOnExit();
void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
