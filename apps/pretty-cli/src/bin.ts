#!/usr/bin/env node
import { exitOnFailedWrite } from '@last-move/terminal';
import { main } from './program.ts';

process.stdout.on('error', exitOnFailedWrite);
void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
