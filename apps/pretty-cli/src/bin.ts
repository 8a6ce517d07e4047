#!/usr/bin/env node
import { exitOnFailedWrite } from '@last-move/terminal';
import { main } from './program.ts';
import { assumeUsualSize } from './screen/screen.ts';

process.stdout.on('error', exitOnFailedWrite);
assumeUsualSize(process.stdout);
void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
